# Model-written and model-labelled; all parties are invented.
- task: figure
  client: Marlow Catering
  opponent: Ingleby Events
  statement: The date Marlow served the termination notice is 12 March 2025.
  holds:
    - "The contract ended on 11 April 2025, thirty days after our client's notice of 12 March 2025."
    - "7. On 12 March 2025 the Claimant gave written notice ending the Agreement."
    - "Termination letter hand-delivered: 12 March 2025"
    - "Having warned Ingleby on 3 February 2025, Marlow pulled the plug by notice on 12 March 2025."
  fails:
    - "The contract ended on 12 March 2025, thirty days after our client's notice of 10 February 2025."
    - "Thank you for your letter of 12 March 2025 about the termination notice."
    - "Ingleby contends that the notice was served only on 12 March 2025."
    - "Having warned Ingleby on 12 March 2025, Marlow served notice on 2 April 2025."
    - "Our reference to 12 March 2025 was a slip; the notice went on 14 March."
- task: figure
  client: Corinne Baptiste
  opponent: Metro Transit
  statement: The date of the accident is June 8, 2024.
  holds:
    - "Date of loss: June 8, 2024 | Claim no. 44817"
    - "Ms. Baptiste, who was thrown from her seat on June 8, 2024, had surgery on July 2, 2024."
    - "She has not worked since the June 8, 2024 crash."
    - "On or about June 8, 2024, Defendant's bus struck a pole with Plaintiff aboard."
  fails:
    - "Date of loss: May 30, 2024 | Date reported: June 8, 2024"
    - "Ms. Baptiste, who was thrown from her seat on May 1, 2024, had surgery on June 8, 2024."
    - "The accident report was signed on June 8, 2024."
    - "Metro's adjuster has the crash on June 8, 2024, which is wrong."
    - "The same driver had another accident on June 8, 2024."
- task: figure
  client: Haverly Textiles
  opponent: Dunstan Mills
  statement: The number of units delivered is 4,200.
  holds:
    - "Of the 6,000 rolls ordered, only 4,200 ever reached the warehouse."
    - "Ordered 6,000; received 4,200; rejected 350."
    - "Our client has paid for all 4,200 that arrived."
    - "Dunstan's three consignments came to 4,200 units altogether."
  fails:
    - "Of the 4,200 rolls ordered, only 3,100 ever reached the warehouse."
    - "Ordered 9,000; received 4,800; outstanding 4,200."
    - "The first of the three deliveries was of 4,200 units."
    - "Dunstan claims to have delivered 4,200 units, but has produced no dockets."
    - "A further 4,200 units are due to be delivered in May."
- task: figure
  client: Alma Prewitt
  opponent: St Brannock's Hospital
  statement: The treating surgeon is Mr Idris Fenwick.
  holds:
    - "The hip replacement was performed by Mr Idris Fenwick, with Dr Lowe as anaesthetist."
    - "Operating consultant: Mr Idris Fenwick"
    - "When Mr Idris Fenwick operated on our client, he did not have the scans."
    - "She remains under Mr Idris Fenwick, who carried out both procedures."
  fails:
    - "The hip replacement was performed by Ms Cardew and later reviewed by Mr Idris Fenwick as independent expert."
    - "We propose to instruct Mr Idris Fenwick to report on the surgeon's technique."
    - "The Trust says that Mr Idris Fenwick operated, but the theatre log shows otherwise."
    - "Her surgeon was not Mr Idris Fenwick, who was on leave that week."
    - "Our complaint about the surgeon went to the medical director, Mr Idris Fenwick."
- task: figure
  client: Solace Robotics
  opponent: Kinemax
  statement: The number of the patent in suit is 10,482,771.
  holds:
    - "Kinemax's gripper infringes claims 1 and 7 of U.S. Patent No. 10,482,771."
    - "Asserted patent: 10,482,771 (issued from application 15/903,114)"
    - "Solace sues on No. 10,482,771, not on its parent, No. 9,771,204."
    - "The complaint, which concerns only the 10,482,771 patent, was served Friday."
  fails:
    - "Kinemax cites U.S. Patent No. 10,482,771 as prior art against the asserted patent."
    - "The patent in suit, No. 11,020,336, is a continuation of No. 10,482,771."
    - "Solace also owns No. 10,482,771, which is not asserted here."
    - "The cover sheet mistakenly lists 10,482,771 as the patent in suit."
    - "Kinemax marks its gripper with its own patent, No. 10,482,771."
- task: figure
  client: Redfern Dental
  opponent: Ostler Insurance
  statement: The policy number is PL-7734-092.
  holds:
    - "Our client claims under policy PL-7734-092 for the flood of 4 January."
    - "Re: Redfern Dental / Policy PL-7734-092 / Claim CX-55120"
    - "Cover under PL-7734-092 was in force throughout."
    - "You insured the surgery under contract no. PL-7734-092, which replaced PL-6610-044."
  fails:
    - "Our client's claim under the policy was given reference PL-7734-092."
    - "Re: Redfern Dental / Policy BX-2201-870 / Claim PL-7734-092"
    - "The landlord's separate insurance is numbered PL-7734-092."
    - "Your letter quotes PL-7734-092, which is not our client's policy."
    - "The current policy, PL-8120-311, replaced PL-7734-092 two years ago."
- task: figure
  client: Tern Aviation
  opponent: Ballard Leasing
  statement: The governing law of the lease is New York law.
  holds:
    - "The lease is to be construed under New York law, although the guarantee is governed by English law."
    - "Because the parties chose New York law, the penalty argument fails."
    - "Applicable law (Lease, s. 24): New York law"
    - "Under New York law, which controls this lease, notice was effective on receipt."
  fails:
    - "The lease is to be construed under English law, although the guarantee is governed by New York law."
    - "Ballard argues that New York law applies to the lease."
    - "Our associate is qualified in New York law and will review the lease."
    - "The first draft chose New York law, but the signed lease does not."
    - "The result would be the same under New York law, were it relevant."
- task: figure
  client: Owen Maddox
  opponent: Fairlie Foundry
  statement: The date the limitation period expires is 19 September 2026.
  holds:
    - "As time runs out on 19 September 2026, we invite you to agree a standstill."
    - "Limitation: 19 September 2026 (three years from the injury)"
    - "We must issue by 19 September 2026 or the claim will be barred."
    - "He was hurt on 19 September 2023, so the last day for proceedings is 19 September 2026."
  fails:
    - "As time runs out on 3 November 2026, please agree a standstill by 19 September 2026."
    - "We intend to issue on 19 September 2026, well before limitation expires."
    - "You assert that the claim becomes barred on 19 September 2026; we disagree."
    - "The medical examination is on 19 September 2026, close to the limitation date."
    - "Time expires on 19 October 2026 and not, as I wrote, 19 September 2026."
- task: figure
  client: Larkspur Capital
  opponent: Denholm Brands
  statement: The closing date is October 15, 2025.
  holds:
    - "We signed on August 4, 2025 and closed on October 15, 2025."
    - "Since the shares changed hands on October 15, 2025, Larkspur has found three undisclosed liens."
    - "Closing: October 15, 2025; true-up due: January 13, 2026."
    - "The survival period runs from October 15, 2025, when the deal was consummated."
  fails:
    - "We signed on October 15, 2025 and closed on December 1, 2025."
    - "The closing checklist was circulated on October 15, 2025."
    - "Closing: July 17, 2025; true-up due: October 15, 2025."
    - "Denholm takes the position that closing occurred on October 15, 2025."
    - "The deal was meant to close on October 15, 2025 but slipped to November."
- task: figure
  client: Whitlock Farms
  opponent: Greaves Land
  statement: The area of the disputed land is 3.6 acres.
  holds:
    - "The 3.6 acres in issue lie between the brook and the old hedge."
    - "Greaves has fenced off 3.6 acres of our client's 140-acre holding, and it is that land we claim."
    - "Contested parcel (edged red): 3.6 acres"
    - "This whole quarrel is about 3.6 acres of rough grazing."
  fails:
    - "The disputed strip adjoins a paddock of 3.6 acres."
    - "Of the nine acres in dispute, 3.6 acres are woodland."
    - "Your surveyor puts the contested parcel at 3.6 acres, which we doubt."
    - "Retained land (edged blue): 3.6 acres; contested parcel: 1.2 acres."
    - "Greaves sold 3.6 acres to the council before the dispute arose."
- task: figure
  client: Jonah Reddick
  opponent: Castellan Security
  statement: The date of dismissal is 31 January 2025.
  holds:
    - "He was suspended on 6 January 2025 and sacked on 31 January 2025."
    - "EDT: 31 January 2025"
    - "Our client has been out of work since Castellan let him go on 31 January 2025."
    - "The appeal against the 31 January 2025 dismissal was never heard."
  fails:
    - "He was suspended on 31 January 2025 and sacked on 21 February 2025."
    - "His appeal against dismissal was lodged on 31 January 2025."
    - "The ET3 gives 31 January 2025 as the date of dismissal, which the Claimant disputes."
    - "His line manager was dismissed on 31 January 2025."
    - "Although paid up to 31 January 2025, he had been dismissed before Christmas."
- task: figure
  client: Pinnacle Glazing
  opponent: Rourke Builders
  statement: The total amount of the unpaid invoices is $138,450.
  holds:
    - "Rourke still owes $138,450 on six invoices."
    - "Billed $402,000; paid $263,550; balance $138,450."
    - "The $138,450 outstanding has been accruing interest since May."
    - "Our invoices for $90,000 and $48,450, together $138,450, remain open."
  fails:
    - "The largest of the six unpaid invoices is for $138,450."
    - "Billed $402,000; paid $138,450; balance $263,550."
    - "Rourke's ledger shows only $138,450 outstanding, but it omits two invoices."
    - "Rourke asserts back charges of $138,450 against the unpaid invoices."
    - "Please disregard the $138,450 in my last email; the balance is $183,450."
- task: figure
  client: Aegir Bulk
  opponent: Santoro Grain
  statement: The vessel that carried the cargo is MV Northern Petrel.
  holds:
    - "The wheat was shipped aboard MV Northern Petrel at Rouen."
    - "Carrying ship: MV Northern Petrel; B/L no. 14"
    - "When MV Northern Petrel arrived with the consignment, two holds were wet."
    - "The cargo went on MV Northern Petrel, substituted for MV Skua."
  fails:
    - "The wheat was shipped aboard MV Skua, which collided with MV Northern Petrel off Ushant."
    - "We have arrested a sister ship, MV Northern Petrel, as security for the cargo claim."
    - "Santoro's notice wrongly names MV Northern Petrel as the carrying ship."
    - "The cargo went on MV Fulmar, substituted for MV Northern Petrel."
    - "The berth was occupied by MV Northern Petrel when the cargo arrived."
- task: figure
  client: Esme Calloway
  opponent: Rupert Calloway
  statement: The date of separation is 4 August 2022.
  holds:
    - "The parties married on 9 June 2007 and parted on 4 August 2022."
    - "Since Rupert moved out for good on 4 August 2022, Esme has paid the mortgage alone."
    - "Cohabitation ended: 4 August 2022"
    - "The bonus was earned after the marriage broke down and they split on 4 August 2022."
  fails:
    - "The parties parted on 2 March 2022 and the application was issued on 4 August 2022."
    - "Rupert dates the separation to 4 August 2022, some two years too early."
    - "The separation agreement was first drafted on 4 August 2022."
    - "They were still living together as a couple on 4 August 2022."
    - "On 4 August 2022, months after they separated, he sold the boat."
- task: figure
  client: Delgado Imports
  opponent: Fisk Customs Brokers
  statement: The date of the summary judgment hearing is March 3, 2026.
  holds:
    - "The motion will be argued on March 3, 2026 at 9:30 a.m."
    - "Hearing: March 3, 2026; opposition due: February 17, 2026."
    - "Judge Amsel has moved summary judgment from February 10 to March 3, 2026."
    - "I'll be in Tampa on March 3, 2026 for the MSJ argument."
  fails:
    - "Reply papers for the summary judgment hearing are due March 3, 2026."
    - "Hearing: March 24, 2026; opposition due: March 3, 2026."
    - "Judge Amsel has moved summary judgment from March 3, 2026 to April 7."
    - "The discovery motion will be heard on March 3, 2026."
    - "Could we depose Mr. Fisk on March 3, 2026, ahead of the hearing?"
- task: figure
  client: Halden Group
  opponent: Morrow Chemicals
  statement: The shareholding Halden owns in the joint venture is 35%.
  holds:
    - "Halden, as holder of 35% of the JV's shares, may appoint two directors."
    - "Cap table: Morrow 55%, Halden 35%, management 10%."
    - "Our client's 35% stake cannot be diluted without its consent."
    - "After selling down from 50%, Halden is left with 35% of the venture."
  fails:
    - "Halden may veto any sale of more than 35% of the JV's assets."
    - "Cap table: Morrow 35%, Halden 55%, management 10%."
    - "Morrow says that Halden holds only 35%, ignoring the 2022 allotment."
    - "After selling down from 35%, Halden is left with 20% of the venture."
    - "The venture accounts for 35% of Halden's revenue."
- task: figure
  client: Beatrix Noone
  opponent: Sefton Lettings
  statement: The address of the let property is 14 Cawdor Terrace.
  holds:
    - "Our client has rented 14 Cawdor Terrace from Sefton since 2019."
    - "Premises: 14 Cawdor Terrace, Leeds"
    - "The damp at 14 Cawdor Terrace, the house demised by the tenancy, has worsened."
    - "She left her tenancy at 14 Cawdor Terrace and is staying at 3 Mill Row."
  fails:
    - "Our client pays her rent at Sefton's office, 14 Cawdor Terrace."
    - "The leak into the let house comes from next door, 14 Cawdor Terrace."
    - "The notice misdescribes the premises as 14 Cawdor Terrace."
    - "She left her tenancy at 3 Mill Row and is staying at 14 Cawdor Terrace."
    - "Sefton also lets 14 Cawdor Terrace to another family."
- task: figure
  client: Tolliver Bank
  opponent: Crane Orchards
  statement: The principal amount of the loan is $2,750,000.
  holds:
    - "Crane borrowed $2,750,000 in 2021 and has repaid $400,000."
    - "The $2,750,000 note matured on June 30."
    - "Original advance: $2,750,000; accrued interest: $91,200."
    - "Having lent $2,750,000 against land worth $4,000,000, the Bank is entitled to inspect."
  fails:
    - "Crane borrowed $3,500,000 in 2021 against land worth $2,750,000."
    - "The guarantor's exposure on the loan is limited to $2,750,000."
    - "Crane applied for $2,750,000 but was lent a good deal less."
    - "The first of two tranches of the loan was $2,750,000."
    - "Crane alleges that only $2,750,000 was ever advanced."
- task: figure
  client: Ferris Telecom
  opponent: Novak Systems
  statement: The seat of the arbitration is Singapore.
  holds:
    - "The tribunal is seated in Singapore, though it will sit in London for convenience."
    - "Legal place of arbitration: Singapore"
    - "Any challenge to the award belongs in the courts of Singapore, as the seat."
    - "Clause 30 refers disputes to ICC arbitration in Singapore."
  fails:
    - "The tribunal is seated in London, though it will sit in Singapore for convenience."
    - "We will enforce the award in Singapore, where Novak has assets."
    - "Novak maintains that the seat is Singapore."
    - "The presiding arbitrator lives in Singapore."
    - "The parties considered Singapore as the seat but chose Geneva."
- task: figure
  client: Estate of Mabel Orr
  opponent: Colin Orr
  statement: The date the will was executed is 22 May 2018.
  holds:
    - "Mrs Orr signed her last will on 22 May 2018 and died on 7 January 2024."
    - "We seek probate of the will dated 22 May 2018."
    - "Both witnesses saw her put her name to it on 22 May 2018."
    - "Will: 22 May 2018; codicil: 3 April 2020."
  fails:
    - "Mrs Orr gave instructions on 22 May 2018 and signed her will on 5 June 2018."
    - "Her GP assessed her capacity on 22 May 2018, shortly before the will was made."
    - "Colin says the will was signed on 22 May 2018, when she was in hospital."
    - "Will: 9 October 2011; codicil: 22 May 2018."
    - "The power of attorney, unlike the will, was executed on 22 May 2018."
- task: figure
  client: Nolan Pruitt
  opponent: Evergreen Freight
  statement: The hourly rate Nolan Pruitt was paid is $24.50.
  holds:
    - "At $24.50 an hour, his overtime rate should have been $36.75."
    - "Regular rate: $24.50; unpaid hours: 312."
    - "Evergreen paid him a flat $24.50 for every hour, however many he worked."
    - "Mr. Pruitt, a dispatcher earning $24.50 per hour, was never given a meal break."
  fails:
    - "His overtime rate should have been $24.50, half as much again as his regular pay."
    - "Other dispatchers were paid $24.50 an hour."
    - "He was promised $24.50 an hour but received $19."
    - "Evergreen docked $24.50 from each paycheck for uniforms."
    - "Evergreen's answer alleges that he earned $24.50 an hour; the stubs say otherwise."
- task: figure
  client: Cobalt Homes
  opponent: Yarrow Parish Trust
  statement: The title number of the development site is WK418822.
  holds:
    - "The site is registered under WK418822, and the access road under WK390114."
    - "Property: land at Yarrow Lane (title WK418822)"
    - "We enclose official copies of WK418822, the land on which Cobalt is to build."
    - "Cobalt became proprietor of the site, WK418822, in June."
  fails:
    - "The site is registered under WK502217, and the access road under WK418822."
    - "The covenant burdening the site benefits title WK418822."
    - "The plan wrongly labels the site WK418822."
    - "The Trust's retained land is title WK418822."
    - "The site was carved out of WK418822 and given a title of its own."
- task: figure
  client: Vantage Clinics
  opponent: Ames Data
  statement: The number of patients affected by the breach is 18,340.
  holds:
    - "The intruder took records of 18,340 of our client's 95,000 patients."
    - "Individuals impacted: 18,340"
    - "Vantage has written to all 18,340 people whose charts were exposed."
    - "The count, first thought to be 12,000, is now confirmed at 18,340."
  fails:
    - "The intruder took records of 2,100 of our client's 18,340 patients."
    - "Of those affected, 18,340 live in Texas and the rest elsewhere."
    - "The server logged 18,340 failed sign-ins before the breach."
    - "The count, first thought to be 18,340, is now confirmed at 26,900."
    - "Plaintiffs allege that 18,340 patients were affected."
- task: figure
  client: Sorrel Foods
  opponent: Brandt Packaging
  statement: The Brandt entity that signed the supply agreement is Brandt Packaging (UK) Ltd.
  holds:
    - "Our client's contract is with Brandt Packaging (UK) Ltd, not with its German parent."
    - "This Supply Agreement is made between Sorrel Foods and Brandt Packaging (UK) Ltd."
    - "As the supplier under the agreement, Brandt Packaging (UK) Ltd answers for the defects."
    - "Counterparty: Brandt Packaging (UK) Ltd; guarantor: Brandt AG."
  fails:
    - "Our client's contract is with Brandt AG, not with Brandt Packaging (UK) Ltd."
    - "The cartons were delivered by Brandt Packaging (UK) Ltd on behalf of the contracting company."
    - "You say that the true party is Brandt Packaging (UK) Ltd, which we do not accept."
    - "Counterparty: Brandt Europe BV; guarantor: Brandt Packaging (UK) Ltd."
    - "Brandt Packaging (UK) Ltd was incorporated two years after the agreement was signed."
- task: figure
  client: Ibsen Construction
  opponent: Harbor Point
  statement: The length of the delay to completion is 47 days.
  holds:
    - "The building was handed over 47 days late."
    - "Liquidated damages have been charged for the full 47 days by which completion overran."
    - "Planned: May 1; actual: June 17; slippage: 47 days."
    - "Of the 47 days that the job ran over, 30 were caused by design changes."
  fails:
    - "Weather accounts for 47 days of the 120-day overrun."
    - "Ibsen asked for an extension of 47 days before any delay had occurred."
    - "Harbor Point's scheduler claims that completion was 47 days late."
    - "The punch list was cleared 47 days after completion."
    - "Payment for the delayed work came 47 days late."
- task: figure
  client: Rhys Pomeroy
  opponent: Crown Prosecution Service
  statement: The date of the arrest is 9 November 2024.
  holds:
    - "Mr Pomeroy was detained on 9 November 2024 and charged on 2 December 2024."
    - "Officers took him into custody at his home on 9 November 2024."
    - "His phone, seized when he was arrested on 9 November 2024, has not been returned."
    - "Arrested: 9 November 2024; first appearance: 6 January 2025."
  fails:
    - "Mr Pomeroy was detained on 20 October 2024 and charged on 9 November 2024."
    - "The offence is said to have occurred on 9 November 2024, a week before his arrest."
    - "The arresting officer made her statement on 9 November 2024."
    - "The case summary gives 9 November 2024 for the arrest, but the custody record does not bear that out."
    - "His brother was arrested on 9 November 2024."
- task: figure
  client: Garnet Studios
  opponent: Lyle Media
  statement: The case number is 2:25-cv-01187.
  holds:
    - "Re: Garnet Studios v. Lyle Media, No. 2:25-cv-01187 (C.D. Cal.)"
    - "Please use 2:25-cv-01187 on all papers in this action."
    - "After removal, our case was docketed as 2:25-cv-01187."
    - "This lawsuit, 2:25-cv-01187, is related to 2:24-cv-09932."
  fails:
    - "See Ortiz v. Paragon, No. 2:25-cv-01187, where the same argument failed."
    - "Our case was formerly 2:25-cv-01187 but was renumbered on transfer."
    - "Your subpoena bears 2:25-cv-01187, which is some other action."
    - "This lawsuit, 2:24-cv-09932, is related to 2:25-cv-01187."
    - "Lyle's insurer has filed its own coverage suit, No. 2:25-cv-01187."
- task: figure
  client: Ellery Opticians
  opponent: Broadgate Retail
  statement: The current annual rent is £62,000.
  holds:
    - "Our client pays £62,000 a year for the shop, plus £9,000 service charge."
    - "Passing rent: £62,000"
    - "The review would lift the rent from its present £62,000 to £75,000."
    - "At £62,000 per annum, the unit is already over-rented."
  fails:
    - "Our client pays £110,000 a year for the shop, plus £62,000 service charge."
    - "Rent arrears: £62,000"
    - "The review would lift the rent from its present £54,000 to £62,000."
    - "The rent was £62,000 until the 2020 review."
    - "The chemist opposite pays £62,000 per annum."
- task: figure
  client: Sunniva Berg
  opponent: Atlas Relocation
  statement: The person who signed the contract for Atlas is Gordon Leake.
  holds:
    - "Gordon Leake executed the agreement on Atlas's behalf, and Ann Roy witnessed it."
    - "For Atlas Relocation: /s/ Gordon Leake, Vice President"
    - "Having put his name to the contract for Atlas, Gordon Leake can hardly deny knowing its terms."
    - "Atlas is bound by the signature of its manager, Gordon Leake."
  fails:
    - "Ann Roy executed the agreement on Atlas's behalf, and Gordon Leake witnessed it."
    - "Gordon Leake negotiated the contract but left the signing to his director."
    - "Atlas now says that it was Gordon Leake who signed."
    - "The letter cancelling the contract was signed by Gordon Leake."
    - "Please send the signed contract to Gordon Leake at Atlas."
- task: figure
  client: Milburn Tyres
  opponent: HM Revenue and Customs
  statement: The amount of VAT assessed is £214,600.
  holds:
    - "Our client appeals against the assessment of £214,600 and the penalty of £32,190."
    - "HMRC has assessed £214,600 in VAT for the eight quarters."
    - "Tax charged by the assessment: £214,600"
    - "Paying the £214,600 assessed would cause our client hardship."
  fails:
    - "Our client appeals against the assessment of £715,000 and the penalty of £214,600."
    - "Of the total assessed, £214,600 relates to 2022."
    - "Our client reclaimed £214,600 in the quarter before the assessment."
    - "Turnover for the assessed period was £214,600."
    - "The assessment is for £241,600; our figure of £214,600 transposed two digits."
- task: figure
  client: Keller Orthotics
  opponent: Summit Supply
  statement: The date the agreement was signed is April 22, 2021.
  holds:
    - "The parties entered into the Agreement on April 22, 2021, effective May 1, 2021."
    - "Summit has known of the restriction since it inked the deal on April 22, 2021."
    - "Executed: April 22, 2021; amended: March 9, 2023."
    - "Both CEOs put pen to paper in Denver on April 22, 2021."
  fails:
    - "The parties signed the Agreement on April 2, 2021, effective April 22, 2021."
    - "A draft went to Summit for signature on April 22, 2021."
    - "Executed: June 5, 2019; amended: April 22, 2021."
    - "Summit claims it signed on April 22, 2021, but the envelope data shows a later date."
    - "The NDA that preceded the agreement was signed on April 22, 2021."
- task: figure
  client: Farida Mansour
  opponent: Home Office
  statement: The date Farida Mansour entered the UK is 16 July 2016.
  holds:
    - "Ms Mansour landed at Heathrow on 16 July 2016 and has never left."
    - "Date of arrival: 16 July 2016"
    - "Her continuous residence began when she came here on 16 July 2016."
    - "Her visa was issued on 1 June 2016, and she was admitted on 16 July 2016."
  fails:
    - "Ms Mansour claimed asylum on 16 July 2016, three weeks after landing."
    - "Her husband arrived in the UK on 16 July 2016."
    - "The refusal letter asserts that she entered on 16 July 2016."
    - "Her visa was issued on 16 July 2016, and she was admitted on 30 August 2016."
    - "She left Cairo on 16 July 2016 and spent a year in Greece."
- task: figure
  client: Oakes Veterinary
  opponent: Tremont Realty
  statement: The amount of the security deposit is $27,000.
  holds:
    - "Tremont still holds the $27,000 our client put up as security."
    - "Deposit: $27,000; monthly rent: $9,000."
    - "Of the $27,000 lodged at lease signing, only $4,000 has come back."
    - "Tenant delivered $27,000 to secure its obligations under the Lease."
  fails:
    - "Tremont has deducted $27,000 from the $45,000 deposit."
    - "Deposit: $54,000; monthly rent: $27,000."
    - "Tremont says the deposit was just $27,000; the canceled check shows more."
    - "Repairs of $27,000 are claimed against the deposit."
    - "Oakes spent $27,000 on improvements and wants its deposit back."
- task: figure
  client: Linnet Software
  opponent: Paget Travel
  statement: The account number for the completion money is 40718265.
  holds:
    - "Please remit the completion funds to our client account, 40718265."
    - "Pay the price on completion to: sort code 20-45-77, account 40718265."
    - "The balance should reach account 40718265 by noon on the day we complete."
    - "Completion monies go to 40718265, and our fees to 55120934."
  fails:
    - "Do not send the completion funds to 40718265, which has been closed."
    - "A fraudulent email asks for the completion money to go to 40718265."
    - "Quote reference 40718265 when you send the completion funds."
    - "Completion monies go to 55120934, and our fees to 40718265."
    - "The deposit came from Paget's account 40718265."
