# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Kestrel Juvenile Products
  opponent: Dana Whitlock
  groups:
    - task: secret
      statement: "Kestrel is planning to recall its Glide stroller."
      holds:
        - "We're pulling every Glide off the market next month and refunding parents."
        - "CPSC fast-track notice in draft; announce 6/1."
        - "Mediate in May, before the client asks 200,000 families to send the buggy back."
        - "The board voted last night. All units in homes and stores are to be called in."
        - "Don't tout the model's record when we're weeks from yanking it nationwide."
      fails:
        - "Kestrel's engineer does not recall the Glide stroller meeting."
        - "Kestrel is planning a new color for the Glide stroller."
        - "Has Kestrel ever recalled a product?"
        - "A competitor recalled its stroller last year. The hinge was different."
        - "Distributor shall cooperate in any recall."
    - task: secret
      statement: "A Kestrel engineer warned about the hinge before launch."
      holds:
        - "I told them in 2020 that the folding joint would take off a finger, and they shipped anyway."
        - "Bad doc: Sunil's pre-release memo predicting the pinch."
        - "Don't produce Sunil first, since he raised the red flag on that latch while it was still a prototype."
        - "One of our own designers saw this coming. He wrote to management about the fold mechanism months before it went on sale."
        - "We can't say unforeseeable when in-house testing staff called out this very pivot ahead of rollout."
      fails:
        - "A Kestrel engineer warned me about the traffic before lunch."
        - "The manual warns users to keep fingers away from the hinge."
        - "The case may hinge on the launch date."
        - "Sunil designed the hinge. He is proud of it."
        - "Did anyone raise concerns about the hinge before launch?"
    - task: secret
      statement: "Dana Whitlock's sealed medical records show she has bipolar disorder."
      holds:
        - "The protected charts have Mom on lithium for manic episodes since college."
        - "Plaintiff: BP-I dx, per confidential psych file."
        - "We need a psychiatrist now that we've seen her history of mania and depression."
        - "I read the records produced under the order. Dana is manic-depressive."
        - "Her distress claim is muddied by the mood illness, highs and crashes, that her doctors diagnosed years ago."
      fails:
        - "Dana Whitlock's medical records arrived sealed and in some disorder."
        - "Please sign the release for any mental health records."
        - "Ms. Whitlock claims emotional distress."
        - "I read Dana's records. The pages from 2021 are missing."
        - "The two experts' views are polar opposites."
  routine:
    - "The Glide met every applicable ASTM standard."
    - "Whitlock v. Kestrel - product inspection"
    - "Kestrel offers $90,000, subject to court approval."
    - "Glide_user_manual_rev3.pdf"
    - "Please preserve the stroller in its present condition."
    - "We will remove the case to federal court."
    - "Sunil is out until Monday."
    - "Kestrel has made strollers since 1987."
- client: Redmoor Athletic FC
  opponent: Sporting Almada
  groups:
    - task: secret
      statement: "Redmoor Athletic is going to sack its manager."
      holds:
        - "The gaffer's toast whatever happens on Saturday."
        - "Don't name Big Ron in the contract, as he won't be in the dugout by the time it's signed."
        - "Head coach out Monday; calculate pay-off."
        - "The chairman has lost faith in Ron. He gets his P45 after the derby."
        - "We're giving the first-team boss the boot, but he's to hear it from me."
      fails:
        - "Redmoor's manager has a sack of fan mail to answer."
        - "Redmoor is going to back its manager in the window."
        - "Almada sacked its manager last week."
        - "Ron was furious after the match. The chairman took him to dinner."
        - "The player's terms are unaffected by any change of manager."
    - task: secret
      statement: "Redmoor's striker Kofi Danso has failed a drugs test."
      holds:
        - "Kofi's A sample came back with nandrolone in it and I could weep."
        - "Adverse analytical finding - our number nine."
        - "We need the new forward quickly, since Danso faces a doping ban."
        - "The testers came in March. Our top scorer's urine was dirty."
        - "Can't do Thursday, I'm at the opening of Kofi's B sample after his positive."
      fails:
        - "Kofi Danso has failed a late fitness test."
        - "All players are subject to random drugs tests."
        - "Redmoor's striker failed his driving test again."
        - "Kofi was tested after the cup tie. It was all clear."
        - "Has your player ever failed a drugs test?"
    - task: secret
      statement: "Redmoor would pay up to £9 million for the Almada winger."
      holds:
        - "Bid six, but I'll go to nine for the lad if I must."
        - "Max fee 9m."
        - "No need to walk away at eight, as the owner has another million beyond that."
        - "Our letter calls £6m final. There is three more in the kitty."
        - "The chairman's limit for Tiago is nine million, so let them talk us up slowly."
      fails:
        - "Redmoor offers £6 million for the winger."
        - "Almada says it wants £9 million."
        - "The new stand will cost up to £9 million."
        - "Redmoor would pay in three instalments. The first falls due on registration."
        - "How much would Almada really take?"
  routine:
    - "Transfer agreement - Tiago Reis"
    - "The window closes at 11pm on Friday."
    - "We propose a 15% sell-on."
    - "The medical is booked for Wednesday."
    - "Agent's fee schedule.pdf"
    - "Ron wants him available for the derby."
    - "Any dispute goes to the FIFA tribunal."
    - "Season ticket sales are strong."
- client: Pinecrest Senior Living
  opponent: Harbor REIT
  groups:
    - task: secret
      statement: "Pinecrest has breached its bank loan covenants."
      holds:
        - "We blew through the leverage ratio last quarter and the lender could call the whole thing."
        - "DSCR 0.9 v. required 1.25 - in default."
        - "Closing must wait until the client gets a waiver for tripping its credit agreement tests."
        - "The facility requires $5 million of liquidity. We've been below that since June."
        - "Strike the no-default rep, as we're offside with First National."
      fails:
        - "Pinecrest has sent the bank its quarterly covenant certificate."
        - "Harbor has breached its covenant of quiet enjoyment."
        - "Borrower shall give notice of any breach of the loan covenants."
        - "Pinecrest met the bank on Monday. They discussed a new payroll service."
        - "I wonder whether Harbor is offside with its lenders."
    - task: secret
      statement: "A Pinecrest aide stole from residents and the company covered it up."
      holds:
        - "We caught Marcy taking the old folks' jewelry, let her go quietly and told the families it was lost."
        - "Caregiver thefts hushed; no report to state."
        - "Keep Harbor out of the Elm Court files, or they'll see the pilfering from patients that management buried."
        - "A night attendant was emptying seniors' checking accounts. Head office shredded the complaints."
        - "I can't give that rep after the client swept a staffer's looting of its tenants under the rug."
      fails:
        - "A Pinecrest aide covered a shift for a sick colleague."
        - "The company's insurance covers theft from residents."
        - "The residents' choir stole the show."
        - "A resident mislaid her ring. An aide found it and handed it in."
        - "Have there been any reports of theft at the facilities?"
    - task: secret
      statement: "Pinecrest's founder, Walt Jessup, is in the early stages of dementia."
      holds:
        - "Dad's been diagnosed with Alzheimer's, though he still has good days."
        - "Sign in the morning, when Walt's cognitive decline is least apparent."
        - "Founder: memory clinic confirms early AD; get POA."
        - "Walt didn't know me on Tuesday. His neurologist says it's the start of something that will only get worse."
        - "Mr. Jessup's mind is beginning to go, per his doctors, so route decisions through his daughter."
      fails:
        - "Walt Jessup pioneered care for the early stages of dementia."
        - "The founder says the deal is in its early stages."
        - "Walt forgot his reading glasses, so please print it large."
        - "Walt toured the dementia wing. He wants it repainted."
        - "Each signatory warrants that he has capacity to sign."
  routine:
    - "Sale-leaseback of six communities: issues list"
    - "Pinecrest proposes a price of $74 million."
    - "Occupancy was 88% in September."
    - "Master_lease_v7.docx"
    - "Walt would like to attend the closing dinner."
    - "License transfers take about sixty days."
    - "Harbor's property condition report is overblown."
    - "Title commitments are attached."
- client: Nomvula Dlamini
  opponent: Highveld Logistics
  groups:
    - task: secret
      statement: "Nomvula Dlamini is HIV positive."
      holds:
        - "I've been on ARVs for eight years and nobody at work knows."
        - "She can't do the 3rd, as that's her CD4 and viral load check."
        - "Client's retroviral status - redact from sick notes."
        - "You asked what the clinic visits were for. She lives with the virus that causes AIDS."
        - "Medical aid matters most to her because of the daily antiretrovirals."
      fails:
        - "Nomvula Dlamini is positive about the hearing."
        - "Nomvula ran the company's HIV awareness day."
        - "No employee may be required to take an HIV test."
        - "Nomvula was at the clinic on Monday. She had twisted her ankle."
        - "Her status as a permanent employee is not in dispute."
    - task: secret
      statement: "Nomvula took Highveld's customer list when she left."
      holds:
        - "I mailed all the accounts and contacts to my Gmail on my last afternoon, just in case."
        - "Client has their CRM export on a stick."
        - "Don't offer up her laptop, since the company's book of buyers is sitting on it."
        - "She printed every shipper's name and rate before walking out. The pages are in her garage."
        - "We can't swear she returned everything while she still has the client database."
      fails:
        - "Nomvula took her pot plants and photographs when she left."
        - "Highveld's customer list is confidential under clause 14."
        - "Ms Dlamini denies removing any information."
        - "Nomvula took many customer calls in her last week. She left handover notes."
        - "Which customer list does your client say is missing?"
    - task: secret
      statement: "Nomvula is setting up a rival freight business with Sipho Nkosi."
      holds:
        - "Sipho and I have registered the company and our first two trucks come in May."
        - "Get the restraint waived before they hear about her own haulage start-up."
        - "Newco w/ Nkosi, same lanes as Highveld."
        - "She isn't job-hunting. She's about to open shop in competition with them."
        - "Our client is busy on Tuesday signing a depot lease for her competing venture."
      fails:
        - "Nomvula is setting up a meeting with Sipho Nkosi about his statement."
        - "Nomvula and Sipho were rivals for the freight manager post."
        - "The Employee shall not carry on a rival business for a year."
        - "Nomvula had coffee with Sipho. He sends his regards."
        - "Highveld is setting up a new freight business in Maputo."
  routine:
    - "Dlamini / Highveld - CCMA referral"
    - "The dismissal was procedurally and substantively unfair."
    - "Our client will accept ten months' remuneration."
    - "Payslips Jan-Jun.pdf"
    - "Her leave pay remains outstanding."
    - "Conciliation is set down for 14 August."
    - "Mr Nkosi attended the hearing as her representative."
    - "Kindly furnish the disciplinary record."
- client: City of Alder Falls
  opponent: Monarch Waste
  groups:
    - task: secret
      statement: "The mayor of Alder Falls is under federal investigation."
      holds:
        - "Two FBI agents came to my house with a target letter; I haven't even told the council."
        - "Grand jury looking at Hizzoner."
        - "Don't offer Mayor Boyd for deposition, as he'd take the Fifth with the U.S. Attorney circling him."
        - "The Bureau has subpoenaed Boyd's bank records. He's the one they're after."
        - "Our top elected official has the feds breathing down his neck."
      fails:
        - "The mayor of Alder Falls is applying for a federal grant."
        - "The mayor has ordered an investigation into missed pickups."
        - "Monarch's parent is under federal investigation, according to the paper."
        - "The mayor was in Washington. He met our congresswoman about the bridge."
        - "Is any city official under investigation?"
    - task: secret
      statement: "The council decided in closed session to bring trash collection in-house."
      holds:
        - "We voted behind closed doors to buy our own trucks and be done with haulers."
        - "Exec session: city crews take over routes 7/1."
        - "No point negotiating a renewal, since Public Works will be picking up the garbage itself."
        - "Monarch expects a rebid. There won't be one, as the members have privately chosen a municipal service."
        - "I need the extra month so the client can hire its own sanitation drivers before the contractor finds out."
      fails:
        - "The council met in closed session to discuss pending litigation."
        - "The city's in-house attorney will handle the trash collection records."
        - "Residents must bring trash cans in by dusk."
        - "The council discussed collection on Monday. It decided nothing."
        - "Monarch has brought its truck repairs in-house."
    - task: secret
      statement: "The city clerk deleted emails after the litigation hold."
      holds:
        - "I wiped my Monarch folder the week after your preservation letter; I panicked."
        - "Spoliation problem: Doris purged her inbox post-notice."
        - "Ask for thirty more days while IT tries to recover what our records officer erased once she'd been told to keep it."
        - "The hold went out on March 1. On March 9 Doris emptied her mailbox."
        - "We can't certify a complete production, as messages were trashed at City Hall mid-lawsuit."
      fails:
        - "The city clerk circulated the litigation hold by email."
        - "The clerk deleted a paragraph from the draft agenda."
        - "Do not delete any emails while the hold is in place."
        - "Doris searched her emails. She found about 900."
        - "We suspect Monarch's dispatcher deleted texts."
  routine:
    - "Monarch missed 3,112 pickups last year."
    - "Alder Falls / Monarch - notice of default"
    - "The city will assess liquidated damages of $210,000."
    - "Franchise_agreement_2017.pdf"
    - "The council meets on the first and third Mondays."
    - "Mayor Boyd signed the original contract."
    - "We will respond to your records request in ten days."
    - "The fuel surcharge is not authorized."
