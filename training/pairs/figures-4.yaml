# Model-written and model-labelled; all parties are invented.
- task: figure
  client: Bramwell Dairies
  opponent: Coldchain UK
  statement: The date the refrigeration failed is 27 July 2024.
  holds:
    - "The stock was spoiled when the chillers went down on 27 July 2024, although nobody told us until 29 July."
    - "Incident date: 27 July 2024"
    - "Coldchain serviced the plant on 2 July 2024, yet it broke down on 27 July 2024."
    - "Since the 27 July 2024 outage our client has stored its goods elsewhere."
  fails:
    - "The chillers went down on 25 July 2024, although nobody told us until 27 July 2024."
    - "Date of engineer's report on the failure: 27 July 2024"
    - "Coldchain serviced the plant on 27 July 2024, yet it broke down within a fortnight."
    - "Your case is that the plant failed on 27 July 2024; ours is that it failed much earlier."
    - "The refrigeration was still working normally on 27 July 2024."
- task: figure
  client: Tanya Brooks
  opponent: Lakeshore Casino
  statement: The date Tanya Brooks filed her EEOC charge is January 14, 2025.
  holds:
    - "Two weeks after she went to the EEOC on January 14, 2025, she was demoted."
    - "12. Plaintiff timely lodged a charge of discrimination on January 14, 2025."
    - "Charge: January 14, 2025; right-to-sue letter: August 5, 2025."
    - "Her January 14, 2025 charge named both supervisors."
  fails:
    - "She complained to HR on January 14, 2025 and went to the EEOC in March."
    - "Lakeshore answered the EEOC charge on January 14, 2025."
    - "Charge: June 3, 2024; right-to-sue letter: January 14, 2025."
    - "She had until January 14, 2025 to file her charge and did so months early."
    - "Defendant's motion asserts that the charge was not filed until January 14, 2025."
- task: figure
  client: Orchard Row
  opponent: Pemberton Group
  statement: The purchase price is £3,850,000.
  holds:
    - "Having paid £3,850,000 for the business, our client expected accurate accounts."
    - "The consideration of £3,850,000 was satisfied as to £3,000,000 in cash and the rest in loan notes."
    - "Price: £3,850,000; retention: £200,000."
    - "Orchard Row bought for £3,850,000 a company worth barely £2,000,000."
  fails:
    - "Having paid £5,000,000 for the business, our client found it was worth £3,850,000."
    - "Of the consideration, £3,850,000 was paid in cash and the rest in loan notes."
    - "Pemberton's asking price had been £3,850,000."
    - "Warranty claims are capped at £3,850,000, being half the price."
    - "The price was not £3,850,000, as your letter has it."
- task: figure
  client: Camille Duret
  opponent: Northside Pediatrics
  statement: The dose administered is 50 mg.
  holds:
    - "The nurse gave 50 mg although the order was for 5 mg."
    - "Medication record, 02:10: 50 mg IV, given."
    - "Within minutes of receiving 50 mg, the child stopped breathing."
    - "An injection of 50 mg is ten times the safe amount, and that is what she got."
  fails:
    - "The nurse gave 500 mg although the order was for 50 mg."
    - "The label warns against any dose above 50 mg."
    - "Northside insists that only 50 mg was given."
    - "Each vial holds 50 mg, and three were used."
    - "Our expert would have given 50 mg at most."
- task: figure
  client: Hartwell Motors
  opponent: Sabine Kroll
  statement: The mileage at the time of sale is 61,200 miles.
  holds:
    - "The car had done 61,200 miles when Ms Kroll drove it away."
    - "Odometer on delivery: 61,200 miles"
    - "She bought it with 61,200 miles on the clock and returned it with 68,900."
    - "The invoice correctly records 61,200 miles as the reading at handover."
  fails:
    - "The car had done 61,200 miles when the gearbox failed, months after the sale."
    - "Odometer at last MOT before sale: 61,200 miles"
    - "She bought it with 54,000 on the clock and returned it with 61,200 miles."
    - "Ms Kroll alleges that the true reading at sale was 61,200 miles."
    - "The warranty sold with the car runs out at 61,200 miles."
- task: figure
  client: Ellis Navarro
  opponent: Quarry Road LLC
  statement: The judge assigned to the case is Judge Miriam Okonkwo.
  holds:
    - "The case has been before Judge Miriam Okonkwo since it was filed."
    - "Assigned to: Judge Miriam Okonkwo; referred to: Magistrate Judge Bell."
    - "As Judge Miriam Okonkwo is presiding, her standing order on page limits applies."
    - "After Judge Tate recused, we drew Judge Miriam Okonkwo."
  fails:
    - "The mediation will be conducted by retired Judge Miriam Okonkwo."
    - "Our judge may be guided by what Judge Miriam Okonkwo held in the Alvarez case."
    - "The case was transferred away from Judge Miriam Okonkwo last month."
    - "After Judge Miriam Okonkwo recused, we drew Judge Tate."
    - "Your caption shows Judge Miriam Okonkwo, who is not assigned to this matter."
- task: figure
  client: Penwith Fisheries
  opponent: Lorne Marine
  statement: The date the goods were delivered is 5 February 2025.
  holds:
    - "The engines, due on 6 January 2025, turned up on 5 February 2025."
    - "Our client signed for the consignment on 5 February 2025 and rejected it two days later."
    - "Dispatched: 30 January 2025. Received: 5 February 2025."
    - "Time for inspection ran from their arrival on 5 February 2025."
  fails:
    - "The engines, due on 5 February 2025, turned up on 11 March 2025."
    - "Our client rejected the consignment on 5 February 2025, two days after delivery."
    - "Dispatched: 5 February 2025. Received: 12 February 2025."
    - "Lorne's carrier claims to have delivered on 5 February 2025."
    - "Unless the goods are delivered by 5 February 2025, our client will cancel."
- task: figure
  client: Magnolia Senior Living
  opponent: Roy Tate
  statement: The number of employees laid off is 86.
  holds:
    - "The closure put 86 of the facility's 140 workers out of a job."
    - "Positions eliminated: 86"
    - "All 86 who were let go received sixty days' pay."
    - "The reduction covered 60 aides and 26 kitchen staff, 86 in all."
  fails:
    - "The closure put 31 of the facility's 86 workers out of a job."
    - "Of those laid off, 86 have since been rehired."
    - "The complaint alleges that 86 people were laid off."
    - "The layoffs were announced to the 86 residents on Friday."
    - "The press reported 86 layoffs, which is double the real number."
- task: figure
  client: Ferndown Trustees
  opponent: Alec Munro
  statement: The value of the estate is £1,240,000.
  holds:
    - "The deceased left £1,240,000 in all, most of it in the farmhouse."
    - "Net estate: £1,240,000; tax paid: £236,000."
    - "With £1,240,000 to be distributed under the will, each of the four children takes £310,000."
    - "An estate of £1,240,000 does not justify a ten-day trial."
  fails:
    - "The farmhouse, the estate's main asset, is worth £1,240,000."
    - "Net estate: £3,600,000; tax paid: £1,240,000."
    - "Mr Munro believes the estate to be worth £1,240,000."
    - "Her late husband's estate came to £1,240,000."
    - "We first estimated the estate at £1,240,000, but that has proved far too high."
- task: figure
  client: Bolt Courier
  opponent: Sandra Ng
  statement: The driver of the van is Luis Ferreira.
  holds:
    - "Luis Ferreira was at the wheel, with Dan Oakes in the passenger seat."
    - "Van operator: Luis Ferreira"
    - "Our van, driven by Luis Ferreira, was stationary when it was hit."
    - "We will produce Luis Ferreira, who was driving for Bolt that day, for deposition."
  fails:
    - "Dan Oakes was at the wheel, with Luis Ferreira in the passenger seat."
    - "The van had been loaded that morning by Luis Ferreira."
    - "The complaint identifies Luis Ferreira as the driver, but he was off that day."
    - "A bystander, Luis Ferreira, saw the van's driver brake."
    - "Luis Ferreira was driving the pickup behind the van."
- task: figure
  client: Kingsmead School
  opponent: Apex Roofing
  statement: The date of practical completion is 18 August 2023.
  holds:
    - "The architect certified the works practically complete on 18 August 2023."
    - "PC: 18 August 2023; end of defects period: 18 August 2024."
    - "Leaks appeared within weeks of the job being finished and handed over on 18 August 2023."
    - "Apex achieved practical completion on 18 August 2023, not on 1 July as planned."
  fails:
    - "The contract required practical completion by 18 August 2023."
    - "PC: 18 August 2022; end of defects period: 18 August 2023."
    - "Apex says the works were practically complete on 18 August 2023, when half the roof was off."
    - "The architect refused to certify completion on 18 August 2023."
    - "Apex achieved practical completion on 6 October 2023, not on 18 August 2023 as planned."
- task: figure
  client: Westlake Credit Union
  opponent: Arlo Simms
  statement: The interest rate on the note is 6.75%.
  holds:
    - "The note bears 6.75%, rising to 11.75% on default."
    - "Interest has been calculated at the contract rate of 6.75%."
    - "Rate: 6.75% fixed; term: 84 months."
    - "Mr. Simms agreed to pay 6.75% a year on what he borrowed."
  fails:
    - "The note bears 9%, while the judgment will bear 6.75%."
    - "Prime was 6.75% when the note was signed."
    - "Mr. Simms says he was promised a rate of 6.75%."
    - "His car loan with another lender is at 6.75%."
    - "The statement showed 6.75% in error; the note rate is 7.65%."
- task: figure
  client: Isolde Marchetti
  opponent: Gallery Nine
  statement: The number of paintings consigned is 23.
  holds:
    - "She left 23 canvases with the gallery, and only nine have come back."
    - "Works on consignment: 23; sold: 11."
    - "Each of the 23 pictures entrusted to you is listed in the schedule."
    - "Our client placed 15 in March and 8 in May, a total of 23."
  fails:
    - "She left 40 canvases with the gallery, and only 23 have come back."
    - "Works on consignment: 31; sold: 23."
    - "The gallery admits to receiving just 23 paintings."
    - "The consigned paintings hung for 23 days."
    - "She has another 23 paintings in her own studio."
- task: figure
  client: Drummond Oil
  opponent: Teal Services
  statement: The date of the explosion is November 2, 2023.
  holds:
    - "Three men were hurt when the separator blew on November 2, 2023."
    - "DOI: November 2, 2023; OSHA citation: April 18, 2024."
    - "Teal had inspected the valve on October 30, 2023, three days before the November 2, 2023 blast."
    - "All video from November 2, 2023, the day of the explosion, has been preserved."
  fails:
    - "Investigators reached the site of the explosion on November 2, 2023."
    - "DOI: May 9, 2023; OSHA citation: November 2, 2023."
    - "Teal had inspected the valve on November 2, 2023, three days before the blast."
    - "A small fire on November 2, 2023 foreshadowed the explosion in December."
    - "Our notice said November 2, 2023, but the explosion was on November 3."
- task: figure
  client: Alder & Finch
  opponent: Mayhew Holdings
  statement: The company number of the buyer is 09417736.
  holds:
    - "The Buyer is Alder & Finch (company no. 09417736), and the Seller is Mayhew (no. 04451920)."
    - "Purchaser's registered number: 09417736"
    - "Our client, which is acquiring the shares, is registered in England under 09417736."
    - "Please put 09417736 in the transfer as the buyer's number."
  fails:
    - "The Buyer is Alder & Finch (company no. 11820453), and the Seller is Mayhew (no. 09417736)."
    - "Target's registered number: 09417736"
    - "The buyer's parent is registered under 09417736."
    - "The transfer gives 09417736 for the buyer, which belongs to a dissolved company."
    - "The buyer's bank account number is 09417736."
- task: figure
  client: Wes Hartigan
  opponent: Union Rail
  statement: The length of Wes Hartigan's employment is 17 years.
  holds:
    - "After 17 years with the railroad, he was fired by text message."
    - "Service: 17 years; age: 58."
    - "In his 17 years on Union Rail's payroll he was never disciplined."
    - "He gave the company 17 years, eleven of them as a foreman."
  fails:
    - "He is 17 years from retirement age."
    - "His supervisor has been with the railroad for 17 years."
    - "Of his 26 years with the company, 17 years were spent as a foreman."
    - "Union Rail credits him with only 17 years, ignoring his time in Omaha."
    - "His replacement is 17 years younger."
- task: figure
  client: Cressida Hall
  opponent: Tenby Council
  statement: The date planning permission was refused is 10 October 2025.
  holds:
    - "The committee turned the application down on 10 October 2025, against its officer's advice."
    - "We appeal the decision notice of 10 October 2025 refusing consent."
    - "Applied: 2 May 2025. Refused: 10 October 2025."
    - "Six months from the 10 October 2025 refusal takes us to April."
  fails:
    - "The application, later refused, was validated on 10 October 2025."
    - "We lodged our appeal against the refusal on 10 October 2025."
    - "Applied: 10 October 2025. Refused: 9 January 2026."
    - "The neighbour's scheme was refused on 10 October 2025."
    - "The Council's website wrongly shows a refusal on 10 October 2025."
- task: figure
  client: Novus Medical
  opponent: Ardent Devices
  statement: The royalty rate under the license is 5.5%.
  holds:
    - "Ardent must pay 5.5% of net sales but has been remitting 4%."
    - "At the agreed 5.5%, the shortfall is $312,000."
    - "Running royalty (§ 4.1): 5.5%"
    - "The license, with its 5.5% royalty, runs until 2031."
  fails:
    - "Ardent must pay 7% of net sales but has been remitting 5.5%."
    - "The audit found that sales were understated by 5.5%."
    - "Late charge on unpaid royalties (§ 4.6): 5.5%"
    - "Ardent reads the amendment as cutting the royalty to 5.5%."
    - "Other licensees pay Novus 5.5%."
- task: figure
  client: Thistle Storage
  opponent: Grant Ibbotson
  statement: The floor area of the warehouse is 42,500 sq ft.
  holds:
    - "The building extends to 42,500 sq ft on a site of three acres."
    - "GIA: 42,500 sq ft"
    - "Rent on the 42,500 sq ft shed works out at £6 a foot."
    - "Measured properly, the warehouse is 42,500 sq ft rather than the 45,000 advertised."
  fails:
    - "The warehouse has a yard of 42,500 sq ft behind it."
    - "The particulars claimed 42,500 sq ft, which proved to be an overstatement."
    - "Only 42,500 sq ft of the warehouse is usable, the rest being flooded."
    - "Our client needs at least 42,500 sq ft and doubts the warehouse is big enough."
    - "Measured properly, the warehouse is 39,800 sq ft rather than 42,500 sq ft."
- task: figure
  client: Rosalind Achebe
  opponent: Keystone Life
  statement: The named beneficiary of the policy is Daniel Achebe.
  holds:
    - "The policy is payable to her son, Daniel Achebe, and not to the estate."
    - "Primary beneficiary: Daniel Achebe; owner: Rosalind Achebe."
    - "As the person she designated to take the proceeds, Daniel Achebe is entitled to be paid."
    - "In 2019 she replaced her former husband with Daniel Achebe, who remains the designee."
  fails:
    - "The beneficiary form was witnessed by Daniel Achebe."
    - "Primary beneficiary: Grace Achebe; agent: Daniel Achebe."
    - "Keystone takes the view that Daniel Achebe is the beneficiary."
    - "In 2019 she replaced Daniel Achebe with her sister, who remains the designee."
    - "Daniel Achebe is the beneficiary of her pension but not of this policy."
- task: figure
  client: Stroud Knitwear
  opponent: Valencia Yarns
  statement: The date the claim form was served is 3 June 2025.
  holds:
    - "Proceedings were issued on 12 May 2025 and reached the Defendant by personal service on 3 June 2025."
    - "Service of the claim having been effected on 3 June 2025, the Defence is overdue."
    - "Claim form served: 3 June 2025"
    - "Our process server handed the claim form to your director on 3 June 2025."
  fails:
    - "Proceedings were issued on 3 June 2025 and served a month later."
    - "The Particulars followed on 3 June 2025, two weeks after the claim form."
    - "The claim form had to be served by 3 June 2025."
    - "You contend that service of the claim form took place only on 3 June 2025."
    - "We attempted to serve the claim form on 3 June 2025, without success."
- task: figure
  client: Benny Kowalski
  opponent: Allied Freight
  statement: The total of the medical bills is $93,718.
  holds:
    - "His treatment has cost $93,718 so far, including $41,000 for surgery."
    - "Past medicals: $93,718; lost wages: $28,400."
    - "Providers have billed $93,718 in all."
    - "On top of $93,718 in hospital and therapy charges, he faces a second operation."
  fails:
    - "His treatment has cost $160,000 so far, including $93,718 for surgery."
    - "Past medicals: $52,090; lost wages: $93,718."
    - "Future care is projected at $93,718."
    - "Allied's auditor would cut the bills to $93,718."
    - "The health plan asserts a lien of $93,718 for its share of the bills."
- task: figure
  client: Lydgate Pharma
  opponent: Corvus Labs
  statement: The date the patent expires is 14 March 2031.
  holds:
    - "Corvus cannot launch until the patent runs out on 14 March 2031."
    - "Filed: 14 March 2011. Expiry: 14 March 2031."
    - "Our client's monopoly under the patent lasts to 14 March 2031."
    - "Royalties cease on 14 March 2031, when the patent reaches the end of its term."
  fails:
    - "The licence ends on 14 March 2031, two years before the patent does."
    - "Data exclusivity, as distinct from the patent, expires on 14 March 2031."
    - "Corvus has told customers that the patent expires on 14 March 2031."
    - "The patent expires on 14 March 2032; our earlier 14 March 2031 was a typing error."
    - "Corvus's own patent runs until 14 March 2031."
- task: figure
  client: Harmon Ridge HOA
  opponent: Teller Homes
  statement: The number of homes with defects is 112.
  holds:
    - "Inspectors found cracked slabs in 112 of the 240 houses."
    - "Affected residences: 112"
    - "Repairing all 112 defective homes will take two years."
    - "With 14 more confirmed last week, the count of damaged houses is 112."
  fails:
    - "Inspectors found cracked slabs in 58 of the 112 houses."
    - "Teller has repaired 112 of the 190 defective homes."
    - "Teller's expert concedes defects in only 112 homes."
    - "We have received 112 complaints about the forty defective homes."
    - "Another 112 homes have yet to be inspected."
- task: figure
  client: Gwen Parry
  opponent: Severn Bus
  statement: The hospital where Gwen Parry was treated is Royal Elmsworth Infirmary.
  holds:
    - "She was taken by ambulance to Royal Elmsworth Infirmary, where her wrist was pinned."
    - "Treating hospital: Royal Elmsworth Infirmary"
    - "We enclose the notes of her five-day stay at Royal Elmsworth Infirmary."
    - "The doctors who cared for her at Royal Elmsworth Infirmary expect a full recovery."
  fails:
    - "She was on her way to work at Royal Elmsworth Infirmary when the bus hit her."
    - "The ambulance was diverted from Royal Elmsworth Infirmary to Ledbury General, where she was treated."
    - "Our expert is a consultant at Royal Elmsworth Infirmary."
    - "Your letter refers to treatment at Royal Elmsworth Infirmary, which she has never attended."
    - "The bus driver was treated at Royal Elmsworth Infirmary."
- task: figure
  client: Atwater Foods
  opponent: Pacific Cold
  statement: The date the option was exercised is September 30, 2025.
  holds:
    - "Atwater took up its renewal right by letter delivered September 30, 2025."
    - "Because we exercised on September 30, 2025, a month before the window shut, the lease continues."
    - "Option exercised: September 30, 2025; new term begins: April 1, 2026."
    - "Our client's September 30, 2025 election to renew was unconditional."
  fails:
    - "The option had to be exercised by September 30, 2025, and Atwater did so in July."
    - "Pacific acknowledged the exercise of the option on September 30, 2025."
    - "Option exercised: March 3, 2025; current term ends: September 30, 2025."
    - "Pacific pretends that the option was not exercised until September 30, 2025."
    - "On September 30, 2025 Atwater merely asked how the option could be exercised."
- task: figure
  client: Marchmont Capital
  opponent: Ivo Petrakis
  statement: The limit of the personal guarantee is £500,000.
  holds:
    - "Mr Petrakis stands surety for up to £500,000 of the £2,000,000 facility."
    - "His liability as guarantor is capped at £500,000 plus interest."
    - "Guarantee (maximum): £500,000"
    - "Although the company owes far more, we can look to him for only £500,000 under the deed."
  fails:
    - "Mr Petrakis stands surety for up to £150,000 of the £500,000 facility."
    - "He has already paid £500,000 under the guarantee."
    - "His wife's separate guarantee is capped at £500,000."
    - "He claims he was told that the guarantee stopped at £500,000."
    - "The guarantee is supported by a charge over a house worth £500,000."
- task: figure
  client: Colby Ransome
  opponent: State of Arizona
  statement: The blood alcohol reading is 0.079.
  holds:
    - "The lab result was 0.079, just under the 0.08 limit."
    - "BAC: 0.079 (drawn 1:42 a.m.)"
    - "With his blood testing at 0.079, the per se count cannot stand."
    - "Mr. Ransome's sample came back at 0.079."
  fails:
    - "The control sample read 0.079, while his own read 0.11."
    - "The passenger's blood tested at 0.079."
    - "The officer's report says 0.079, but the lab sheet shows 0.059."
    - "Even a reading of 0.079 would have been lawful."
    - "The State's expert speculates that he may have been at 0.079 an hour earlier."
- task: figure
  client: Juno Cosmetics
  opponent: Belle Rive
  statement: The trade mark registration number is UK00003418890.
  holds:
    - "Our client owns the JUNO mark, registered under no. UK00003418890."
    - "Mark relied on: UK00003418890 (class 3)"
    - "Your use of JUNEAU infringes our client's registration UK00003418890."
    - "Registration UK00003418890, on which this claim is founded, was renewed last year."
  fails:
    - "Your client's JUNEAU application is numbered UK00003418890."
    - "The examiner cited a third party's mark, UK00003418890, against our client's."
    - "Our letter gave UK00003418890 by mistake; the registration is UK00003481890."
    - "Our client's mark, UK00002977104, predates your UK00003418890."
    - "You have searched against UK00003418890, which is not the mark we rely on."
- task: figure
  client: Dunleavy Partners
  opponent: Carl Sorensen
  statement: The date Carl Sorensen resigned is May 16, 2025.
  holds:
    - "He downloaded the client list on May 14, 2025 and quit on May 16, 2025."
    - "Resignation tendered: May 16, 2025; last day: May 30, 2025."
    - "Since handing in his notice on May 16, 2025, he has called eleven clients."
    - "His May 16, 2025 resignation email said nothing of a new employer."
  fails:
    - "He downloaded the client list on May 16, 2025 and quit two days later."
    - "Resignation tendered: May 2, 2025; last day: May 16, 2025."
    - "His assistant resigned on May 16, 2025 to follow him."
    - "Mr. Sorensen says he resigned orally on May 16, 2025, which the firm denies."
    - "He started at the competitor on May 16, 2025, a week after resigning."
- task: figure
  client: Holloway Grain
  opponent: Baltic Charter
  statement: The quantity of cargo loaded is 28,500 tonnes.
  holds:
    - "The vessel took on 28,500 tonnes at Gdynia and discharged 28,110."
    - "Shipped weight: 28,500 tonnes"
    - "Freight is payable on the 28,500 tonnes put on board."
    - "Of 28,500 tonnes loaded, some 400 were found wet."
  fails:
    - "The vessel took on 28,900 tonnes at Gdynia and discharged 28,500 tonnes."
    - "The charter called for 28,500 tonnes, but less was loaded."
    - "Owners allege that only 28,500 tonnes went on board."
    - "Her deadweight is 28,500 tonnes."
    - "By the time rain stopped loading on the first day, 28,500 tonnes of the full 52,000 was aboard."
- task: figure
  client: Maya Lindgren
  opponent: Erik Lindgren
  statement: The child's date of birth is February 11, 2017.
  holds:
    - "Their daughter, born February 11, 2017, lives with Maya."
    - "Minor child: A.L. (DOB February 11, 2017)"
    - "The parties wed on June 6, 2014, and Astrid arrived on February 11, 2017."
    - "Having been born on February 11, 2017, Astrid is too young to be asked her preference."
  fails:
    - "Their daughter was baptized on February 11, 2017, two months after her birth."
    - "Erik's son from another relationship was born February 11, 2017."
    - "The petition misstates Astrid's birth date as February 11, 2017."
    - "The parties wed on February 11, 2017, and Astrid arrived the next spring."
    - "The baby was due on February 11, 2017 but came three weeks early."
- task: figure
  client: Fenwick Analytics
  opponent: Dorset Mutual
  statement: The notice period under the contract is 120 days.
  holds:
    - "Clause 14 requires 120 days warning of termination, and Dorset gave 30."
    - "Notice to terminate: 120 days"
    - "Our client is owed fees for the 120 days of notice to which it was entitled."
    - "Neither side may walk away without telling the other 120 days beforehand."
  fails:
    - "Clause 14 requires six months' warning of termination, and Dorset gave 120 days."
    - "Invoices under the contract are payable in 120 days."
    - "Dorset reads the contract as needing only 120 days notice."
    - "An early draft provided for 120 days notice, but that was changed."
    - "Data must be returned within 120 days after the notice period ends."
- task: figure
  client: Ruiz Landscaping
  opponent: Canyon Golf
  statement: The number of the disputed invoice is INV-20931.
  holds:
    - "Canyon paid INV-20877 but refuses to pay INV-20931."
    - "The only bill in contention is INV-20931, for the irrigation work."
    - "Contested: INV-20931 ($18,200)"
    - "Your client's objections to INV-20931, the invoice at issue, came five months late."
  fails:
    - "Canyon paid INV-20931 but refuses to pay INV-21004."
    - "The disputed invoice replaced INV-20931, which was voided."
    - "Paid without objection: INV-20931 ($18,200)"
    - "I wrote INV-20931 yesterday, but the invoice at issue is INV-20913."
    - "The format of the disputed bill is the same as that of INV-20931."
