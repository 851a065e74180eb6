# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Desmond Achterberg
  opponent: Celia Achterberg
  groups:
    - task: secret
      statement: "Desmond Achterberg has hidden money in an offshore account."
      holds:
        - "There's a little nest egg in Grand Cayman that Celia has never heard of, and I'd like to keep it that way."
        - "Affidavit omits Zurich funds - can't file as is."
        - "I need a week to persuade him to come clean about what he's stashed overseas."
        - "Des wired $700,000 to Belize in 2021. It appears on none of his disclosures."
        - "Our client has been squirreling cash away in the islands where she can't see it."
      fails:
        - "Desmond worked offshore for years and gave a full account of his pay."
        - "Identify every account, domestic or offshore, in which you have an interest."
        - "Des suspects Celia has money tucked away abroad."
        - "Desmond complained about hidden fees on the joint account. He wants it closed."
        - "Mr. Achterberg has no foreign assets."
    - task: secret
      statement: "Desmond Achterberg was arrested for drunk driving in May."
      holds:
        - "I got pulled over after the golf dinner, blew a .14 and spent the night in a cell."
        - "DUI pending, next county; she doesn't know."
        - "He can't do the 8th, as he's being arraigned for being over the limit at the wheel."
        - "Des had five bourbons and took the truck home. A trooper booked him."
        - "Don't offer to do the school run, since he may lose his license over that breathalyzer bust."
      fails:
        - "Desmond may be driving the children to camp in May."
        - "Neither parent shall drive the children after drinking."
        - "Celia's brother was arrested for drunk driving."
        - "Des was stopped in May. It was a broken taillight and he got a warning."
        - "Has either party ever been arrested?"
    - task: secret
      statement: "Desmond would give up the lake house to get equal custody."
      holds:
        - "She can have the cabin if I get the boys half the time."
        - "Trade in reserve: Tahoe for 50/50."
        - "Keep fighting for the waterfront place only so we can swap it for week-on, week-off."
        - "He says he'll never part with the vacation home. For an even parenting split he would, in a heartbeat."
        - "Skip the appraisal, as Des will let the lake property go once the kids' schedule is level."
      fails:
        - "Desmond seeks both the lake house and equal custody."
        - "Desmond would give up golf to coach the boys' team."
        - "Would Celia give up the lake house for more support?"
        - "Des is taking the boys to the lake house. They are back on Sunday."
        - "The deed to the lake house is in the custody of the bank."
  routine:
    - "Marriage of Achterberg - mediation dates"
    - "Desmond proposes support of $4,200 a month."
    - "The parties have two sons, aged nine and twelve."
    - "We will ask for fees if the disclosures are late again."
    - "Holiday_schedule_draft.docx"
    - "Celia's appraiser has overvalued the dental practice."
    - "He will pay the orthodontist directly."
    - "Enclosed are three years of tax returns."
- client: Harrowgate Defence Systems
  opponent: Ministry of Supply
  groups:
    - task: secret
      statement: "Harrowgate paid bribes through an agent to win a contract in Malaysia."
      holds:
        - "The 'commission' to our fixer in KL went straight into the general's pocket, as we meant it to."
        - "Backhanders via intermediary on the Asian order - s.7 exposure."
        - "We can't sign the integrity declaration, given how our middleman oiled the wheels with officials out east."
        - "The local rep was given £2 million. He used it to buy the tender committee for us."
        - "I need Friday for the interviews about the client's kickbacks in Kuala Lumpur."
      fails:
        - "Harrowgate paid its shipping agent for the Malaysia delivery."
        - "The Contractor warrants that it has paid no bribe, directly or through an agent."
        - "A French rival is said to have bribed its way in."
        - "Harrowgate won a contract in Malaysia. The margin was disappointing."
        - "All agents complete anti-bribery training annually."
    - task: secret
      statement: "Harrowgate's radar does not meet the contract's range specification."
      holds:
        - "We promised 200 kilometres and on a good day the thing sees 140."
        - "Kit falls short on detection distance; customer hasn't twigged."
        - "Postpone acceptance trials, because our set would flunk the long-distance test."
        - "The engineers tried again at Aberporth. It still can't pick up targets as far out as we signed up to."
        - "Don't plead conformity when the array is thirty per cent shy of the required reach."
      fails:
        - "The contract's range specification is in Annex C."
        - "Harrowgate's radar team cannot meet on Tuesday."
        - "There is a range of views on what the specification means."
        - "The radar was tested last week. The report is being typed."
        - "The Ministry's own mast does not meet the specification."
    - task: secret
      statement: "Harrowgate's chief executive has cancer."
      holds:
        - "The biopsy was malignant, so I'll be running the company from a hospital bed for a while."
        - "Sir Paul can't do Wednesdays, which are his chemo days."
        - "CEO - oncology, stage 3; market not told."
        - "You asked why the boss has lost his hair. It's the treatment for the tumour."
        - "Take Paul's statement soon, in case the lymphoma gets worse."
      fails:
        - "The chief executive calls these delays a cancer on the programme."
        - "Sir Paul is running a marathon for a cancer charity."
        - "The chief executive has a dental appointment on Wednesday."
        - "Paul had bad news today. The export licence is delayed."
        - "The Ministry's project lead is off having cancer treatment."
  routine:
    - "Harrowgate claims £11 million for delay and disruption."
    - "Radar programme - notice of dispute"
    - "The Ministry issued 63 change requests."
    - "Sir Paul will attend the escalation meeting."
    - "Milestone payments schedule.xlsx"
    - "Liquidated damages are capped at ten per cent."
    - "We reserve the right to arbitrate."
    - "The Farnborough stand is booked."
- client: Tessaly Brands
  opponent: Nuvo Cosmetics
  groups:
    - task: secret
      statement: "Tessaly's designer copied Nuvo's packaging on purpose."
      holds:
        - "I told Bree to make ours look just like theirs, and boy, did she."
        - "Mood board literally says 'knock off the Nuvo jar'. Willfulness."
        - "Keep our creative lead off the stand, as she traced their box."
        - "The resemblance is no accident. Our artist worked with their bottle on her desk and matched it."
        - "Independent creation won't fly; we set out to ape their look."
      fails:
        - "Tessaly's designer copied me on the packaging email."
        - "Nuvo alleges deliberate copying, which Tessaly denies."
        - "The purpose of the packaging is to keep out light."
        - "I met the designer. She is hurt by the accusation."
        - "Nuvo lifted its own look from a Korean brand, if you ask me."
    - task: secret
      statement: "Tessaly is going to drop the Lumen name and rebrand in the spring."
      holds:
        - "We're killing Lumen in April anyway, so I don't care about an injunction."
        - "New name launches Q2; sell the phase-out as a concession."
        - "Stretch the schedule past March, when the disputed mark will be off our shelves by choice."
        - "Marketing has already picked a replacement. The line will be called Solace from Easter."
        - "They're fighting for a label our client has privately decided to retire."
      fails:
        - "Tessaly is going to drop the price of Lumen in the spring."
        - "Nuvo demands that Tessaly drop the Lumen name."
        - "Tessaly has used the Lumen name since spring 2019."
        - "The spring Lumen drop is a lip oil. Samples are on the way."
        - "Would Nuvo consider a rebrand of its own?"
    - task: secret
      statement: "Nuvo's attorneys'-eyes-only data shows a 71% margin on its serum."
      holds:
        - "They clear seventy-one cents on the dollar on that little bottle, per the restricted spreadsheet."
        - "Nuvo serum GM 71 (outside counsel only)."
        - "Their hero product sells for $100 and, I now see, costs them $29."
        - "I've been through their sealed financials. The serum makes just over seventy percent."
        - "Our expert needs more time, since the other side's 71-point serum margin is higher than he modeled."
      fails:
        - "Nuvo's margin data has been designated attorneys' eyes only."
        - "Nuvo advertises that 71% of users prefer its serum."
        - "My notes are in the margin of the serum exhibit."
        - "I have seen Nuvo's numbers. The order bars me from sharing them."
        - "What margin does Nuvo claim on the serum?"
  routine:
    - "There is no likelihood of confusion between the two products."
    - "Nuvo v. Tessaly - survey expert disclosure"
    - "Tessaly offers $75,000 without admission."
    - "Lumen_carton_photos.zip"
    - "Frosted glass is common throughout the industry."
    - "Bree's deposition is confirmed for the 17th."
    - "We will counterclaim to cancel the registration."
    - "Holiday orders are ahead of last year."
- client: Oakhanger School
  opponent: Mr and Mrs Dacre
  groups:
    - task: secret
      statement: "Oakhanger's headmaster ignored earlier warnings about the rugby coach."
      holds:
        - "Matron came to me twice about him in 2019 and, God forgive me, I did nothing."
        - "Head on notice re Stubbs years before; no action."
        - "We can't plead that it came out of the blue, as the top man sat on three reports about the games master."
        - "Staff had flagged the coach long before. Dr Lyle binned their notes."
        - "Settle before disclosure shows our principal turned a deaf ear to the alarm bells over Stubbs."
      fails:
        - "The headmaster passed on the weather warnings to the rugby coach."
        - "The Dacres allege that warnings were ignored; that is denied."
        - "The coach to the rugby match left earlier than planned."
        - "The headmaster is very shaken. He suspended Mr Stubbs the day he heard."
        - "Were any concerns raised about the coach before 2022?"
    - task: secret
      statement: "Oakhanger School is merging with Fernleigh College."
      holds:
        - "From September year we and Fernleigh will be one school, but parents mustn't hear yet."
        - "The governors want this gone before the tie-up with the girls' college completes."
        - "Liability passes to combined entity post-amalgamation - warn Fernleigh's solicitors."
        - "Oakhanger won't exist on its own much longer. It is joining forces with its neighbour."
        - "The bursar is away on Tuesday negotiating the union of the two foundations."
      fails:
        - "Oakhanger plays Fernleigh College on Saturday."
        - "The school is merging its two Year 9 sets."
        - "A clearer picture is emerging at Oakhanger."
        - "The bursar visited Fernleigh. He admired their new pool."
        - "Could you merge the two bundles into a single PDF?"
    - task: secret
      statement: "The school's insurer has refused to cover the claim."
      holds:
        - "The underwriters have washed their hands of us, so every pound comes out of fees."
        - "Indemnity declined - late notification."
        - "Ask for instalments, since our client is on its own with no policy behind it."
        - "The broker rang with the decision. Ecclesia won't pay a penny towards the Dacre case."
        - "They assume a deep-pocketed carrier stands behind us, but it has walked away."
      fails:
        - "The school has notified its insurer of the claim."
        - "The school has refused to cover the cost of private tutoring."
        - "Please confirm whether your client is insured."
        - "The insurer rang today. It wants quarterly reports."
        - "The Dacres' legal expenses insurer has turned them down, I gather."
  routine:
    - "Dacre v Oakhanger - letter of response"
    - "The school takes safeguarding extremely seriously."
    - "Our client offers £30,000 and a refund of fees."
    - "Staff handbook 2021.pdf"
    - "Term ends on 8 July."
    - "Dr Lyle has been headmaster since 2015."
    - "We ask for a 28-day extension for the defence."
    - "The particulars of loss are inadequate."
- client: Granite Peak Credit Union
  opponent: Lyle Fenstermacher
  groups:
    - task: secret
      statement: "Granite Peak has filed a suspicious activity report on Lyle Fenstermacher."
      holds:
        - "We flagged Lyle's cash deposits to FinCEN in March, and he can never be told."
        - "SAR on borrower went in 3/12."
        - "Withhold tab 9, as it would reveal that we reported him to Treasury for structuring."
        - "The BSA officer thought his wires looked like laundering. She made the federal filing."
        - "Our client has already tipped the financial crimes people about this member."
      fails:
        - "Granite Peak has filed a collection suit against Lyle Fenstermacher."
        - "Lyle is suspicious of the appraisal report."
        - "As a matter of policy we neither confirm nor deny any such filing for any member."
        - "Granite Peak pulled his credit report. It shows little activity."
        - "Tellers receive annual training on suspicious activity reports."
    - task: secret
      statement: "A Granite Peak loan officer forged the signature on the guaranty."
      holds:
        - "Kyle admitted he signed Mrs. Fenstermacher's name himself to get the deal closed."
        - "Guaranty is a fake; our employee's handiwork."
        - "Drop the count against the wife, since that autograph was supplied by our own lender."
        - "She says she never signed. She's right; our man at the branch traced it from her license."
        - "Don't let Kyle authenticate Exhibit C, which he faked."
      fails:
        - "The loan officer witnessed the signature on the guaranty."
        - "Kyle forged a close relationship with the Fenstermachers."
        - "The allegation of forgery is denied."
        - "I talked to the loan officer. He remembers the signing well."
        - "We wonder whether Lyle forged his tax returns."
    - task: secret
      statement: "Granite Peak is about to sell the loan to a debt buyer at forty cents on the dollar."
      holds:
        - "We're unloading Lyle's note next month, so don't run up fees."
        - "Paper goes to Vulcan Recovery at 40."
        - "Continue the hearing to July, by which time the client will have offloaded this credit at a deep discount."
        - "A distressed fund has bid for the Fenstermacher debt. The board said yes."
        - "It'll soon be some collector's problem, as we're taking a sixty percent haircut to be rid of it."
      fails:
        - "Lender may sell or assign the loan without notice."
        - "Mr. Fenstermacher offered forty cents on the dollar and was refused."
        - "Granite Peak is about to sell the repossessed tractor."
        - "Lyle says he has a buyer for the land. He would use the proceeds to pay the debt."
        - "Granite Peak is the holder of the note."
  routine:
    - "The loan has been in default since November."
    - "Notice of acceleration - Fenstermacher"
    - "The payoff figure is $612,440.18."
    - "We will foreclose unless the arrears are cured."
    - "Payment_history.pdf"
    - "Your client's finances appear to be in disarray."
    - "Kyle can be deposed at the Helena branch."
    - "The credit union would consider a six-month forbearance."
