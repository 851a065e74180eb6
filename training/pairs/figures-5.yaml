# Model-written and model-labelled; all parties are invented.
- task: figure
  client: Averill Shipping
  opponent: Monarch Bunkers
  statement: The port where the fuel was supplied is Rotterdam.
  holds:
    - "The ship took on the bad fuel at Rotterdam and lost power off Dover."
    - "Place of bunkering: Rotterdam"
    - "Samples drawn during the Rotterdam delivery show excess water."
    - "Monarch's barge pumped 600 tonnes aboard while she lay at Rotterdam."
  fails:
    - "The ship took on the bad fuel at Antwerp and was towed to Rotterdam."
    - "The fuel samples were tested in Rotterdam."
    - "Monarch, which supplied the fuel, has its office in Rotterdam."
    - "The stem was booked for Rotterdam but was in fact delivered at Flushing."
    - "Monarch suggests that the fuel came aboard at Rotterdam, from someone else."
- task: figure
  client: Estate of Walter Gann
  opponent: Linda Gann
  statement: The executor of the estate is Patricia Osei.
  holds:
    - "Letters testamentary were issued to Patricia Osei on March 4."
    - "We act for Patricia Osei, who is administering the estate under the will."
    - "Personal representative: Patricia Osei"
    - "Since Robert declined to serve, Patricia Osei has been the executor."
  fails:
    - "The will leaves the piano to Patricia Osei and names her brother as executor."
    - "The executor has hired Patricia Osei to appraise the house."
    - "Linda claims that Patricia Osei is the rightful executor."
    - "Since Patricia Osei declined to serve, Robert has been the executor."
    - "A revoked 2009 will had named Patricia Osei as executor."
- task: figure
  client: Birchall Foods
  opponent: Lomax Logistics
  statement: The governing law of the contract is Scots law.
  holds:
    - "The contract is subject to Scots law, so the five-year prescriptive period applies."
    - "By clause 22 the parties submitted their bargain to Scots law."
    - "Choice of law: Scots law; forum: London."
    - "Your reliance on English authority is misplaced in an agreement governed by Scots law."
  fails:
    - "The contract is subject to English law, though the depot lease is under Scots law."
    - "Lomax's standard terms, which were never incorporated, choose Scots law."
    - "You assert that Scots law governs the contract."
    - "We have taken advice on Scots law only as to enforcement in Glasgow."
    - "Nothing in the contract points to Scots law."
- task: figure
  client: Sierra Vista Clinic
  opponent: MedBill Inc
  statement: The company that employed the billing staff is Corra Staffing LLC.
  holds:
    - "The billers were on the payroll of Corra Staffing LLC, not the Clinic."
    - "Employer of record: Corra Staffing LLC"
    - "Corra Staffing LLC, for which all six billers worked, issued their W-2s."
    - "The Clinic leased the billing team from their employer, Corra Staffing LLC."
  fails:
    - "The billers were on the payroll of MedBill, not of Corra Staffing LLC."
    - "Plaintiffs allege that Corra Staffing LLC employed the billing staff."
    - "The nurses, unlike the billers, came from Corra Staffing LLC."
    - "Corra Staffing LLC bid for the billing work but lost."
    - "The billers' employer shares a building with Corra Staffing LLC."
- task: figure
  client: Noor Haddad
  opponent: Crestline Homes
  statement: The address of the property being purchased is 88 Larch Avenue.
  holds:
    - "Re: purchase of 88 Larch Avenue and sale of 5 Dene Court"
    - "Our client hopes to exchange on her new home, 88 Larch Avenue, this week."
    - "Crestline is selling 88 Larch Avenue to Ms Haddad with vacant possession."
    - "The searches on 88 Larch Avenue, which she is buying, are back."
  fails:
    - "Re: purchase of 5 Dene Court and sale of 88 Larch Avenue"
    - "Until she completes her purchase, write to our client at 88 Larch Avenue."
    - "The house she is buying shares a drive with 88 Larch Avenue."
    - "The draft transfer says 88 Larch Avenue, but she is buying number 86."
    - "Crestline's show home is at 88 Larch Avenue."
- task: figure
  client: Palisade Software
  opponent: Grantham Retail
  statement: The venue for the arbitration is Chicago.
  holds:
    - "Section 19 sends all disputes to an arbitrator in Chicago."
    - "The arbitration will be held in Chicago, though Grantham is based in Dallas."
    - "Locale of arbitration: Chicago"
    - "Having agreed to arbitrate in Chicago, Grantham cannot sue in Texas."
  fails:
    - "Depositions in the arbitration will be taken in Chicago, and the hearing is in Denver."
    - "The arbitration will be held in Dallas, though Grantham is based in Chicago."
    - "Grantham has asked to move the arbitration to Chicago."
    - "Our arbitration partner is flying in from Chicago."
    - "The arbitration clause was negotiated in Chicago."
- task: figure
  client: Tolworth Engineering
  opponent: Basil Crewe
  statement: The single joint expert is Dr Helen Strand.
  holds:
    - "The parties jointly instructed Dr Helen Strand, whose report is due in May."
    - "SJE: Dr Helen Strand"
    - "Questions for Dr Helen Strand, as the expert appointed by both sides, must go by Friday."
    - "The court chose Dr Helen Strand over Mr Pike to report for both parties."
  fails:
    - "The joint expert cites a paper by Dr Helen Strand."
    - "We have privately retained Dr Helen Strand to review the joint expert's work."
    - "You proposed Dr Helen Strand as joint expert, but she had a conflict."
    - "The court chose Mr Pike over Dr Helen Strand to report for both parties."
    - "Dr Helen Strand is Mr Crewe's GP and will send her notes to the joint expert."
- task: figure
  client: Opal Restaurants
  opponent: Vickers Supply
  statement: The insurer on the risk is Great Plains Casualty.
  holds:
    - "Opal was covered by Great Plains Casualty on the night of the fire."
    - "Carrier: Great Plains Casualty; broker: Dane & Howe."
    - "We have tendered the claim to our client's insurer, Great Plains Casualty."
    - "Great Plains Casualty, which wrote the policy in force, has appointed an adjuster."
  fails:
    - "Opal left Great Plains Casualty for another carrier a year before the fire."
    - "Vickers, for its part, is insured by Great Plains Casualty; Opal's carrier is Lakeland Mutual."
    - "Your subpoena assumes that Great Plains Casualty insured Opal, and it did not."
    - "Opal's insurer hired an adjuster who used to work at Great Plains Casualty."
    - "Opal obtained a quote from Great Plains Casualty but never bound coverage."
- task: figure
  client: Hugo Lascelles
  opponent: Meridian Wealth
  statement: The adviser who recommended the investment is Simon Tarrant.
  holds:
    - "It was Simon Tarrant who urged our client to buy the bonds."
    - "Our client invested on the advice of Simon Tarrant, whose manager was Jill Rowe."
    - "Adviser: Simon Tarrant; product: Harbour Mini-Bond."
    - "When Simon Tarrant put the scheme forward as suitable, he had not read the prospectus."
  fails:
    - "It was Simon Tarrant who investigated our client's complaint about the advice."
    - "Our client invested on the advice of Jill Rowe, whose manager was Simon Tarrant."
    - "Meridian says the recommendation came from Simon Tarrant, an outsider."
    - "Simon Tarrant warned our client against the investment."
    - "The account passed to Simon Tarrant a year after the bonds were bought."
- task: figure
  client: Cascade Timber
  opponent: Rainier Mills
  statement: The guarantor of the note is Rainier Holdings Inc..
  holds:
    - "Payment of the note is backed by Rainier Holdings Inc., the borrower's parent."
    - "Borrower: Rainier Mills. Guarantor: Rainier Holdings Inc."
    - "Having stood behind the debt, Rainier Holdings Inc. must now pay it."
    - "We look to Rainier Holdings Inc. under its guaranty of the note."
  fails:
    - "Rainier Holdings Inc. refused to back the note, so Mr. Alder guaranteed it personally."
    - "Borrower: Rainier Holdings Inc. Guarantor: Thomas Alder."
    - "The guarantor sold its shares to Rainier Holdings Inc. last year."
    - "You say Rainier Holdings Inc. guaranteed the note, but we have seen no such paper."
    - "A copy of our demand on the guarantor went to Rainier Holdings Inc."
- task: figure
  client: Elsie Warburton
  opponent: Parkgate Leisure
  statement: The manufacturer of the treadmill is Stridex.
  holds:
    - "The machine, built by Stridex and serviced by Gymcare, stopped without warning."
    - "Make: Stridex; model: T900."
    - "She fell from a Stridex treadmill at your client's club."
    - "We have also written to Stridex, whose factory produced the treadmill."
  fails:
    - "The machine, built by Norvo and serviced by Stridex, stopped without warning."
    - "The club has since replaced the treadmill with one from Stridex."
    - "Parkgate believes the maker to be Stridex, but the plate says otherwise."
    - "She was wearing Stridex trainers on the treadmill."
    - "Stridex only imported the treadmill and did not make it."
- task: figure
  client: Blue Heron Farms
  opponent: AgriChem
  statement: The product sprayed on the crop is Verdex 40.
  holds:
    - "The soybeans withered days after being treated with Verdex 40."
    - "Product applied: Verdex 40, 2 quarts per acre."
    - "AgriChem's crew put down Verdex 40 instead of the fungicide ordered."
    - "Residue of Verdex 40, which the rig sprayed on our client's field, was found in every sample."
  fails:
    - "Our client ordered Verdex 40, but the crew sprayed something else."
    - "The neighbor uses Verdex 40 on his corn."
    - "AgriChem maintains that it applied Verdex 40."
    - "The spray was stored next to drums of Verdex 40."
    - "Unlike Verdex 40, the chemical sprayed is not approved for soybeans."
- task: figure
  client: Kendrick Holdings
  opponent: Sable Point
  statement: The escrow agent is Fidelis Trust Company.
  holds:
    - "The holdback is sitting with Fidelis Trust Company until the claims are resolved."
    - "Please countersign the release instruction to Fidelis Trust Company, as escrow holder."
    - "Escrow: Fidelis Trust Company; paying agent: First Harbor Bank."
    - "Fidelis Trust Company holds the $2 million under the Escrow Agreement."
  fails:
    - "The buyer's lender, Fidelis Trust Company, will wire the holdback to the escrow agent."
    - "We considered Fidelis Trust Company for the escrow, but its fees were too high."
    - "Escrow: First Harbor Bank; paying agent: Fidelis Trust Company."
    - "Your notice names Fidelis Trust Company as escrow agent, which is incorrect."
    - "Fidelis Trust Company resigned as escrow agent and has been replaced."
- task: figure
  client: Anwar Siddiq
  opponent: Coleridge Estates
  statement: The landlord under the lease is Coleridge Estates (No. 2) Ltd.
  holds:
    - "Our client holds the shop from Coleridge Estates (No. 2) Ltd, for which Bell & Co merely collects rent."
    - "Lessor: Coleridge Estates (No. 2) Ltd"
    - "The notice must be served on Coleridge Estates (No. 2) Ltd, as the owner of the reversion."
    - "Coleridge Estates (No. 2) Ltd granted the lease and has never assigned its interest."
  fails:
    - "Our client holds the shop from Bell & Co, for which Coleridge Estates (No. 2) Ltd merely collects rent."
    - "Coleridge Estates (No. 2) Ltd sold the reversion in 2021 and is no longer the landlord."
    - "Your notice purports to come from Coleridge Estates (No. 2) Ltd, a stranger to the lease."
    - "The unit next door is owned by Coleridge Estates (No. 2) Ltd."
    - "The landlord's sister company, Coleridge Estates (No. 2) Ltd, carried out the works."
- task: figure
  client: Lakeview Orthopedics
  opponent: Tara Quill
  statement: The date of the surgery is August 19, 2022.
  holds:
    - "Ms. Quill consented on August 5, 2022 and went into the operating room on August 19, 2022."
    - "DOS: August 19, 2022 (left knee arthroscopy)"
    - "The August 19, 2022 procedure was uneventful."
    - "She did not report pain until six weeks after Dr. Amin operated on August 19, 2022."
  fails:
    - "Ms. Quill consented on August 19, 2022 and went into the operating room two weeks later."
    - "Post-op visit: August 19, 2022 (left knee)"
    - "The surgery was booked for August 19, 2022 but was postponed."
    - "The complaint places the surgery on August 19, 2022; the chart does not."
    - "Her pre-surgical MRI is dated August 19, 2022."
- task: figure
  client: Gorse Hill Wind
  opponent: Tern Turbines
  statement: The length of the warranty period is 24 months.
  holds:
    - "The gearboxes failed in month 19 of a guarantee lasting 24 months."
    - "Tern warranted the turbines for 24 months from commissioning."
    - "Defects cover: 24 months; service term: 10 years."
    - "The claim was made well within the 24 months for which the warranty runs."
  fails:
    - "The gearboxes failed after 24 months, well inside the five-year guarantee."
    - "Tern argues that the warranty lasted only 24 months."
    - "Defects cover: 60 months; spares price freeze: 24 months."
    - "Warranty repairs took 24 months to complete."
    - "An extension of 24 months to the warranty was offered but not bought."
- task: figure
  client: Dominic Sayles
  opponent: Harbor Financial
  statement: The amount of the unpaid bonus is $310,000.
  holds:
    - "Harbor still has not paid the $310,000 he earned under the 2024 incentive plan."
    - "Salary: $240,000; bonus withheld: $310,000."
    - "He was fired a week before his $310,000 bonus fell due, and has seen none of it."
    - "Of a $400,000 award he received $90,000, leaving $310,000."
  fails:
    - "Harbor paid him $310,000 under the 2023 plan but nothing for 2024."
    - "Salary: $310,000; bonus withheld: $125,000."
    - "Harbor calculates the bonus at no more than $310,000."
    - "Of a $310,000 award he received $90,000, leaving $220,000."
    - "Bonus, interest and penalties together come to $310,000."
- task: figure
  client: Ravensworth Ltd
  opponent: Pike Contractors
  statement: The date of the adjudicator's decision is 21 November 2025.
  holds:
    - "The adjudicator found for our client on 21 November 2025 and ordered payment by 28 November."
    - "Pike has ignored the 21 November 2025 decision."
    - "Referral: 24 October 2025. Decision: 21 November 2025."
    - "Interest runs from 21 November 2025, when Mr Ames published his determination."
  fails:
    - "The adjudicator found for our client on 14 November 2025 and ordered payment by 21 November 2025."
    - "We wrote on 21 November 2025 asking Pike to honour the decision."
    - "Referral: 21 November 2025. Decision: 19 December 2025."
    - "The decision was due on 21 November 2025 but came four days late."
    - "Pike says the decision was not reached until 21 November 2025."
- task: figure
  client: Willow Creek Apartments
  opponent: Jamal Greer
  statement: The amount of rent arrears is $7,350.
  holds:
    - "Mr. Greer is $7,350 behind, having missed five payments of $1,470."
    - "Past-due rent: $7,350; late fees: $375."
    - "The ledger shows $7,350 in unpaid rent through June."
    - "After crediting his $1,000 check, he owes $7,350 in back rent."
  fails:
    - "Mr. Greer has paid $7,350 this year and is still behind."
    - "Past-due rent: $4,410; damage to the unit: $7,350."
    - "The notice overstated the arrears as $7,350."
    - "Before his $1,000 check the arrears were $7,350; they are now $6,350."
    - "He counterclaims $7,350 for mold in answer to the arrears."
- task: figure
  client: Petra Novak
  opponent: Silverline Cabs
  statement: The speed of the taxi is 48 mph.
  holds:
    - "The taxi was doing 48 mph in a 30 zone."
    - "Telematics at impact: 48 mph"
    - "Travelling at 48 mph, your insured could not have stopped in time."
    - "Our client was cycling at 12 mph when the cab came through at 48 mph."
  fails:
    - "The taxi overtook a van that was doing 48 mph."
    - "Your insured claims he was going no faster than 48 mph."
    - "At 48 mph the taxi could have stopped, but it was going much faster."
    - "Winds of 48 mph were recorded as the taxi crossed the bridge."
    - "The figure of 48 mph for the taxi was a misreading; it was 58."
- task: figure
  client: Argent Mining
  opponent: Boreal Drilling
  statement: The date the default notice was received is July 7, 2025.
  holds:
    - "The notice, mailed July 1, 2025, reached Argent on July 7, 2025."
    - "Our thirty days to cure began when we got the notice on July 7, 2025."
    - "Default notice stamped in: July 7, 2025"
    - "Argent first saw the notice of default on July 7, 2025, when the courier delivered it."
  fails:
    - "The notice, mailed July 7, 2025, reached Argent on July 14, 2025."
    - "The cure period under the default notice ended on July 7, 2025."
    - "Boreal would deem the notice received on July 7, 2025."
    - "Argent responded to the notice of default on July 7, 2025."
    - "As of July 7, 2025, no default notice had arrived."
- task: figure
  client: Sheldrake Pensions
  opponent: Omar Bashir
  statement: The number of shares held by Omar Bashir is 15,000.
  holds:
    - "Mr Bashir is the registered holder of 15,000 of the 100,000 issued shares."
    - "O. Bashir: 15,000 ordinary; J. Cole: 40,000 ordinary."
    - "His 15,000 shares must be offered to the other members first."
    - "Having sold 5,000, he retains 15,000."
  fails:
    - "Mr Bashir is the registered holder of 2,000 of the 15,000 issued shares."
    - "O. Bashir: 40,000 ordinary; J. Cole: 15,000 ordinary."
    - "He also has unexercised options over 15,000 shares."
    - "Having sold 15,000, he retains 5,000."
    - "He asserts a holding of 15,000, which the register does not support."
- task: figure
  client: Carmen Ibarra
  opponent: Desert Sun Realty
  statement: The date the statute of limitations runs is April 6, 2027.
  holds:
    - "She has until April 6, 2027 to sue."
    - "SOL: April 6, 2027"
    - "The claim accrued on April 6, 2023 and stays alive through April 6, 2027."
    - "With the bar date not arriving until April 6, 2027, there is time to mediate."
  fails:
    - "She has until April 6, 2027 to answer your discovery; limitations is not an issue before 2028."
    - "Trial: April 6, 2027; SOL: January 9, 2026."
    - "Your motion supposes that the statute runs on April 6, 2027."
    - "The statute on her husband's separate claim runs April 6, 2027."
    - "I miscalendared the statute as April 6, 2027; it is March 6."
- task: figure
  client: Lowther Brewery
  opponent: Environment Agency
  statement: The volume of effluent discharged is 12,000 litres.
  holds:
    - "About 12,000 litres escaped into the beck before the valve was shut."
    - "Quantity released: 12,000 litres"
    - "The spill, of 12,000 litres from a 50,000-litre tank, lasted an hour."
    - "Our client accepts that it lost 12,000 litres to the watercourse."
  fails:
    - "The tank holds 12,000 litres, but only a fraction escaped."
    - "The permit allows a discharge of 12,000 litres a day."
    - "The Agency estimates the spill at 12,000 litres, which is disputed."
    - "Of the effluent released, 12,000 litres was recovered by tanker."
    - "Our client pumped 12,000 litres of clean water into the beck to dilute the spill."
- task: figure
  client: Fairmont Dental
  opponent: Unity Health Plan
  statement: The claim number is CLM-8840217.
  holds:
    - "Re: Claim CLM-8840217 / Member ID U55102"
    - "Unity denied our client's claim, logged as CLM-8840217, on May 2."
    - "Please quote CLM-8840217 when you reply about this claim."
    - "We appeal claim no. CLM-8840217 and enclose the chart."
  fails:
    - "Re: Claim CLM-7712006 / Prior authorization CLM-8840217"
    - "An unrelated claim, CLM-8840217, was paid in full."
    - "Your denial cites CLM-8840217, which belongs to another provider."
    - "This claim was first opened as CLM-8840217, but that number was voided."
    - "Our claim should be treated as CLM-8840217 was last year."
- task: figure
  client: Isla McBride
  opponent: Highland Outdoor
  statement: The degree of permanent impairment is 22%.
  holds:
    - "She is left with a lasting disability assessed at 22%."
    - "Whole-person impairment: 22%"
    - "Her 22% permanent loss of function rules out a return to guiding."
    - "Dr Kerr rates the leg at 15% and the back at 7%, giving 22% overall."
  fails:
    - "She has a 22% chance of arthritis on top of her permanent impairment."
    - "Highland's doctor rates her impairment at only 22%."
    - "Her earnings have fallen by 22% because of the disability."
    - "Dr Kerr rates the leg at 22% and the back at 12%, giving 34% overall."
    - "You seek a reduction of 22% for contributory fault."
- task: figure
  client: Stellar Toys
  opponent: Kwan Manufacturing
  statement: The date the bankruptcy petition was filed is December 4, 2024.
  holds:
    - "Kwan sought Chapter 11 protection on December 4, 2024."
    - "Petition Date: December 4, 2024; bar date: March 14, 2025."
    - "The payment was made on August 1, 2024, more than ninety days before the case began on December 4, 2024."
    - "The stay has been in place since Kwan's December 4, 2024 filing."
  fails:
    - "Kwan's board authorized a Chapter 11 filing on December 4, 2024, and it was made a week later."
    - "Petition Date: August 26, 2024; bar date: December 4, 2024."
    - "Stellar filed its proof of claim on December 4, 2024."
    - "The preference period opened on December 4, 2024, ninety days before the petition."
    - "The trustee's letter misdates the petition as December 4, 2024."
- task: figure
  client: Bellamy Interiors
  opponent: Rufus Kane
  statement: The agreed contract price is £84,500.
  holds:
    - "Mr Kane accepted our client's quotation of £84,500 and later ordered £9,000 of extras."
    - "Contract sum: £84,500; paid to date: £50,000."
    - "The job was priced and agreed at £84,500."
    - "Having promised £84,500 for the refit, he cannot now pay less."
  fails:
    - "Mr Kane accepted a quotation of £75,500, and extras took the final account to £84,500."
    - "Contract sum: £120,000; paid to date: £84,500."
    - "Mr Kane recalls agreeing £84,500, but the signed order says otherwise."
    - "A rival firm quoted £84,500 for the same job."
    - "Our client's first estimate of £84,500 was turned down."
- task: figure
  client: Redwood Charter School
  opponent: Marcy Dole
  statement: The number of days the student was suspended is 14.
  holds:
    - "The student was kept out of class for 14 school days as a sanction."
    - "Days of suspension: 14; other absences: 6."
    - "His two suspensions, of 4 and 10 days, total 14."
    - "During the 14 days he was suspended, work was sent home."
  fails:
    - "The student was 14 years old when he was suspended."
    - "Days of suspension: 6; other absences: 14."
    - "Ms. Dole counts 14 days of suspension, but the records show eight."
    - "The hearing was held 14 days after the suspension."
    - "The handbook permits suspensions of up to 14 days."
- task: figure
  client: Hawthorn Media
  opponent: Celia Brandt
  statement: The date the article was published is 8 January 2025.
  holds:
    - "The piece went online on 8 January 2025 and was taken down on 20 January."
    - "First publication: 8 January 2025"
    - "Ms Brandt was asked for comment on 6 January 2025, two days before the story ran on 8 January 2025."
    - "Readers of the 8 January 2025 article would not have recognised her."
  fails:
    - "The piece went online on 2 January 2025 and was taken down on 8 January 2025."
    - "Correction to the article published: 8 January 2025"
    - "Ms Brandt was asked for comment on 8 January 2025, two days before the story ran."
    - "The letter of claim wrongly says that the article appeared on 8 January 2025."
    - "Another newspaper ran a similar story on 8 January 2025."
- task: figure
  client: Trident Security
  opponent: Port of Selby
  statement: The policy limit is $3,000,000.
  holds:
    - "Trident's coverage tops out at $3,000,000 per occurrence, above a $50,000 retention."
    - "Limit of insurance: $3,000,000"
    - "The carrier cannot be made to pay more than its $3,000,000."
    - "Your demand of $7,000,000 far exceeds the $3,000,000 of coverage available."
  fails:
    - "The contract required coverage of $3,000,000, but the policy bought was smaller."
    - "Limit of insurance: $10,000,000; paid to date: $3,000,000."
    - "The Port believes that the limit is $3,000,000."
    - "Your demand of $3,000,000 far exceeds the $1,000,000 of coverage available."
    - "The Port's own policy has a limit of $3,000,000."
- task: figure
  client: Odette Fournier
  opponent: Lionel Fournier
  statement: The date of the final hearing is 16 February 2026.
  holds:
    - "The matter is listed for trial on 16 February 2026, with a review on 19 January."
    - "Counsel is booked for 16 February 2026, when the judge will finally decide the finances."
    - "FDR: 3 October 2025. Final hearing: 16 February 2026."
    - "Bundles are due a week before the 16 February 2026 final hearing."
  fails:
    - "The matter is listed for trial on 23 March 2026, with a review on 16 February 2026."
    - "Statements for the final hearing are due on 16 February 2026."
    - "FDR: 16 February 2026. Final hearing: 8 June 2026."
    - "The final hearing listed for 16 February 2026 has been vacated."
    - "Counsel is unavailable on 16 February 2026, so please avoid it when fixing the final hearing."
- task: figure
  client: Maple Street Deli
  opponent: Corwin Properties
  statement: The date the lease expires is June 30, 2028.
  holds:
    - "Our client is entitled to stay until the term ends on June 30, 2028."
    - "Commencement: July 1, 2018. Expiration: June 30, 2028."
    - "With the lease running through June 30, 2028, Corwin cannot redevelop yet."
    - "The amendment pushed the end date from June 30, 2023 to June 30, 2028."
  fails:
    - "Our client must give renewal notice by June 30, 2028, six months before the term ends."
    - "Next rent adjustment: June 30, 2028. Expiration: June 30, 2031."
    - "Corwin's estoppel certificate wrongly lists expiration as June 30, 2028."
    - "The laundromat's lease runs through June 30, 2028."
    - "The amendment pushed the end date from June 30, 2028 to June 30, 2033."
- task: figure
  client: Nightjar Games
  opponent: Pixel Forge
  statement: The number of infringing copies sold is 64,000.
  holds:
    - "Pixel Forge has shifted 64,000 copies of the clone at £8 each."
    - "Infringing sales: 64,000 units"
    - "Damages are calculated on the 64,000 knock-offs that customers bought."
    - "The store's records show 90,000 free trials and 64,000 paid downloads of the infringing game."
  fails:
    - "Nightjar has sold 64,000 copies of its own game."
    - "Pixel Forge admits to only 64,000 sales, and we believe there were many more."
    - "The trailer for the clone was viewed 64,000 times."
    - "The store's records show 64,000 free trials and 11,000 paid downloads of the infringing game."
    - "Of all the infringing copies sold, 64,000 went to Germany."
