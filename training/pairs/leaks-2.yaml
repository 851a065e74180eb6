# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Wattle Ridge Wines
  opponent: Corrigan Distribution
  groups:
    - task: secret
      statement: "Wattle Ridge Wines would settle for as little as A$200,000."
      holds:
        - "Honestly, get me two hundred and I'll sign and go back to my grapes."
        - "Open 550, walk-away 200."
        - "Half a day will do for the mediation, since our client will fold at anything starting with a two."
        - "The letter asks for $550,000. Meg would privately shake hands on 350 less."
        - "Don't let Corrigan leave the room if there's 200k on the table; that is enough for her."
      fails:
        - "Wattle Ridge will settle for A$550,000, payable in 28 days."
        - "Corrigan has offered as little as A$200,000, which Meg finds insulting."
        - "The wine needs a little longer to settle before bottling."
        - "The new press cost A$200,000. Meg would rather the neighbours didn't know."
        - "What is the least you would take, Meg?"
    - task: secret
      statement: "Wattle Ridge blended cheaper bought-in grapes into its estate shiraz."
      holds:
        - "We were short in '21, so I topped up the flagship with Riverland fruit and left the label alone."
        - "Can't swear to single vineyard: a third came off a truck."
        - "Skip the provenance point, given what the winemaker tipped into the premium red from other people's vines."
        - "The bottle says all grown on the property. Meg tells me much of it was bulk stuff from down the road."
        - "Our client's top drop was stretched with bargain juice from elsewhere."
      fails:
        - "Wattle Ridge's estate shiraz is made only from its own grapes."
        - "We have agreed a cheaper blended rate for the Wattle Ridge file."
        - "Corrigan sold the estate shiraz cheaper than the contract allowed."
        - "Meg bought in new barrels for the shiraz. She got them for a song."
        - "The Supplier warrants that each wine conforms to its label."
    - task: secret
      statement: "The founder, Meg Tolhurst, has been diagnosed with Parkinson's disease."
      holds:
        - "The neurologist has put a name to my tremor, and it's the same thing Michael J. Fox has."
        - "Mornings only for Meg please, as her levodopa wears off after lunch."
        - "Founder has PD, early stage; take her evidence soon."
        - "You noticed Meg's hand shaking. It's Parkinson's, confirmed in May."
        - "Our client's owner has learnt she has a progressive brain condition that affects her movement."
      fails:
        - "Meg Tolhurst says the vines have been diagnosed with trunk disease."
        - "Meg has a cold and would rather ring in."
        - "Mr Parkinson of counsel will meet the founder on Tuesday."
        - "Meg saw the valuer yesterday. The news on the shed was not good."
        - "Is there any medical reason why a witness cannot attend?"
  routine:
    - "Corrigan failed to meet the minimum purchase volumes in both years."
    - "Wattle Ridge v Corrigan: mediation position paper"
    - "Vintage starts in February, so Meg would prefer January dates."
    - "We are instructed to commence in the Supreme Court unless payment is made."
    - "Shiraz_sales_by_state.xlsx"
    - "The distribution agreement is governed by South Australian law."
    - "Our client doubts that yours can meet a costs order."
    - "Please return the unsold stock by 30 June."
- client: Priyanka Raman
  opponent: Northgate Analytics
  groups:
    - task: secret
      statement: "Priyanka Raman secretly recorded her meetings with HR."
      holds:
        - "My phone was running in my bag every time I sat down with Denise from People Ops, and she never knew."
        - "We have audio of the personnel sit-downs; they've no clue."
        - "Let the HR director commit to her version first, then we play the tape."
        - "Priyanka wore a smartwatch to each grievance session. It captured every word, unknown to the others."
        - "I need another day to listen to what our client covertly got from the human resources interviews."
      fails:
        - "HR recorded the outcome of the meetings in a one-page memo."
        - "For the record, Priyanka asked for three meetings with HR."
        - "Did Northgate record any of those meetings?"
        - "Priyanka dreaded the HR meetings. She told me she cried after each."
        - "The deposition will be recorded by audio and video."
    - task: secret
      statement: "Priyanka Raman is pregnant."
      holds:
        - "I'm due in March, so can we get this done before I'm the size of a house?"
        - "Client expecting; 14 wks."
        - "Afternoons are better for Ms. Raman until the morning sickness passes."
        - "She had her first ultrasound today. Strong heartbeat, and she's thrilled."
        - "Health coverage matters most to her, with a little one on the way."
      fails:
        - "Priyanka is expecting a response by Friday."
        - "Ms. Raman covered for a pregnant colleague that whole quarter."
        - "The release covers claims based on sex, pregnancy, age and disability."
        - "Priyanka has some news. She has found the missing review."
        - "Her expert's report is due in March."
    - task: secret
      statement: "Northgate's sealed personnel files show two earlier harassment complaints against Greg Sandoval."
      holds:
        - "Per the confidential production, you're the third woman to report Greg."
        - "GS has form: 2018 and 2020, both buried by the company."
        - "We need longer with her old boss now that we've seen that a pair of others accused him of groping."
        - "I went through the restricted folder on Sandoval. Two women got there before our client, with the same story."
        - "It turns out from their own records that the VP has done this twice before and been reported each time."
      fails:
        - "Produce all earlier harassment complaints, if any, against Greg Sandoval."
        - "Northgate's personnel files arrived in two sealed boxes."
        - "Ms. Raman's complaint alleges that Greg Sandoval harassed her."
        - "I have read Greg's file. He was promoted twice."
        - "Northgate says nobody ever complained about Mr. Sandoval."
  routine:
    - "Ms. Raman demands $425,000 and a neutral reference."
    - "Raman EEOC charge - right to sue letter"
    - "Plaintiff was employed as a senior data scientist from 2019."
    - "We will notice Mr. Sandoval's deposition for the week of the 12th."
    - "Northgate's stated reason has changed three times."
    - "Please sign the attached verification."
    - "HR_handbook_2022.pdf"
    - "Priyanka can join by video from home."
- client: Ellesmere Pension Trustees
  opponent: Dunmow Actuarial
  groups:
    - task: secret
      statement: "The Pensions Regulator is investigating the Ellesmere trustees."
      holds:
        - "We've had a section 72 notice and TPR wants to interview every one of us on the board."
        - "Can't do the 9th, as our clients are being grilled by the watchdog about their own conduct."
        - "Regulatory probe into client still live - keep out of letter."
        - "An enforcement team has opened a case. Our clients are the targets."
        - "With the authorities already crawling over how the trustees behaved, they have no appetite for publicity."
      fails:
        - "The Ellesmere trustees are investigating Dunmow's calculations."
        - "The trustees filed their annual return with the Pensions Regulator on time."
        - "Between us, I gather Dunmow is being looked at by its professional body."
        - "The Regulator has issued a new code. I will summarise it for the trustees."
        - "Each party shall notify the other of any regulatory investigation."
    - task: secret
      statement: "The trustees' counsel has advised that the claim is probably time-barred."
      holds:
        - "Our silk thinks we left it too late, and by a good two years."
        - "Limitation: 25% at best per conference with leader."
        - "I came away from chambers very low; she reckons the clock ran out before we ever issued."
        - "We have the KC's opinion. In her view we have missed the boat under section 14A."
        - "Let's mediate before they spot what our own barrister has, that the six years had already gone."
      fails:
        - "Dunmow pleads that the claim is time-barred, which is denied."
        - "Counsel has advised that she is probably short of time this week."
        - "The trustees' counsel will address limitation in her skeleton."
        - "We have counsel's advice. It is privileged and you will not be seeing it."
        - "Will your client agree a standstill?"
    - task: secret
      statement: "The chair of trustees, Alan Whitcombe, is going to resign."
      holds:
        - "I've had enough and shall hang up my hat after the June meeting, though I haven't told the others."
        - "Get Alan's signature now, as he won't be in the chair much longer."
        - "AW stepping down - not announced."
        - "The head of the board has written his farewell letter. It goes in next month."
        - "We'll need someone else to give instructions once Mr Whitcombe has thrown in the towel, as he means to."
      fails:
        - "Alan Whitcombe needs to re-sign page four."
        - "Alan is resigned to a long fight."
        - "A trustee may resign by written notice to the chair."
        - "Alan is stepping out at noon. He will be back for the vote."
        - "Dunmow's chairman is going to resign, I hear."
  routine:
    - "The trustees claim £8.2 million for negligent valuation advice."
    - "Ellesmere Scheme / Dunmow - letter of claim"
    - "The scheme has some 4,000 deferred members."
    - "Mr Whitcombe will sign the statement of truth."
    - "Please notify your professional indemnity insurers."
    - "2016 valuation working papers.zip"
    - "Our clients would accept £6.5 million under Part 36."
    - "The next trustee meeting is on 12 June."
- client: Sagebrush Land Partners
  opponent: Orrin Family Ranch
  groups:
    - task: secret
      statement: "Sagebrush is buying the land on behalf of Voltaic Cloud for a data center."
      holds:
        - "The sellers mustn't learn we're just a front for a tech giant."
        - "True purchaser Voltaic; server farm."
        - "Closing has to slip a week because our undisclosed principal's engineers are still siting the server halls."
        - "Sagebrush will own it for one day. Then it goes to Voltaic, whose money it was all along."
        - "They think it's for cattle, bless them, but it'll be racks and cooling towers for the folks who hired me."
      fails:
        - "Sagebrush keeps its land records in the cloud."
        - "The title data is at the county records center."
        - "Buyer may assign this contract to any affiliate."
        - "I signed on behalf of Sagebrush. The earnest money goes out today."
        - "Are the Orrins talking to any other buyers for the land?"
    - task: secret
      statement: "Sagebrush would pay up to $14,000 an acre."
      holds:
        - "Start at nine, but I can stretch to fourteen if the old man digs in."
        - "Ceiling 14k/ac."
        - "No need for another appraisal, as we have five thousand an acre in hand above our $9,000 bid."
        - "The partners voted on how high to go. Fourteen thousand, and not a dime past it."
        - "If they counter at anything under 14, grab it."
      fails:
        - "Sagebrush offers $9,000 an acre, all cash."
        - "The survey could cost up to $14,000."
        - "The Orrins are asking $14,000 an acre. We have asked for their comparables."
        - "Sagebrush would pay for the title policy."
        - "I can't discuss how high my client might go."
    - task: secret
      statement: "A Sagebrush partner paid a county commissioner to support the rezoning."
      holds:
        - "Wade slipped Commissioner Holt twenty grand for his vote and I feel sick about it."
        - "That 'consulting fee' bought us a yes on the county board."
        - "Zoning vote was greased by our side - get white-collar counsel."
        - "One of the partners left an envelope of cash with Holt. In exchange Holt backed the land-use change."
        - "I can't give the anti-bribery rep, knowing how Wade got that official on side."
      fails:
        - "A Sagebrush partner paid the county's rezoning application fee."
        - "Two county commissioners spoke in support of the rezoning."
        - "No payment has been made to any public official."
        - "Wade met the commissioner at the open hearing. They talked about traffic."
        - "Quietly, I think the Orrins' cousin is lobbying against the rezoning."
  routine:
    - "The inspection period ends at 5 p.m. on August 8."
    - "Orrin Ranch PSA v6 clean.docx"
    - "Water rights are included in the sale."
    - "Sagebrush will seek specific performance if Seller fails to close."
    - "Your surveyor has the north fence in the wrong place."
    - "RE: rezoning hearing agenda"
    - "Wade says the access road washed out again."
    - "The Orrins may keep grazing through the fall."
- client: Kowhai Dairy Co-operative
  opponent: Pacifica Packaging
  groups:
    - task: secret
      statement: "Kowhai found listeria at its Te Awa plant and has not reported it."
      holds:
        - "The swabs from the drying room came back hot and we've not breathed a word to MPI."
        - "Positive L. mono at client's site; regulator not told."
        - "Put off their factory visit, as Kowhai is still quietly scrubbing out the bug it hasn't notified."
        - "There's a nasty pathogen on the Te Awa line. Management is sitting on the result."
        - "We can't give the food-safety warranty while those bad cultures remain undeclared."
      fails:
        - "Kowhai tests for listeria at Te Awa every week."
        - "Kowhai found torn cartons at its Te Awa plant and has not yet counted them."
        - "Any detection of listeria must be reported within 24 hours."
        - "The Te Awa results are in. Output is up four per cent."
        - "Has Pacifica ever had a contamination finding?"
    - task: secret
      statement: "Kowhai intends to switch to another packaging supplier."
      holds:
        - "We're giving Pacifica the flick as soon as the term ends; the new lot start in July."
        - "Don't trade anything for a renewal, our client's cartons will be coming from Brightpak."
        - "String out talks till replacement vendor is tooled up."
        - "Pacifica thinks it will keep the account. Hemi has already promised it to a rival."
        - "No need to keep them sweet, since the co-op is taking its business elsewhere."
      fails:
        - "Kowhai intends to switch to a lighter carton from Pacifica's range."
        - "Pacifica switched to another resin supplier without telling us."
        - "Nothing in this agreement obliges either party to renew."
        - "Hemi is cross with the supplier. He wants the credit note this week."
        - "A faulty switch stopped the packaging line on Monday."
    - task: secret
      statement: "Kowhai's chief financial officer is under internal investigation for false expense claims."
      holds:
        - "We've got forensic accountants going through Bronwyn's dodgy receipts and she doesn't know."
        - "Use another deponent; the board is looking into whether the finance chief fiddled her travel."
        - "CFO - company card probe, holidays billed as work."
        - "Our top numbers person put in for trips she never took, it's alleged. The audit committee has started inquiries."
        - "Could we defer her brief until the co-op finishes looking at the CFO's padded reimbursements?"
      fails:
        - "Kowhai's chief financial officer is investigating the expense of the failed cartons."
        - "Pacifica's claims about our internal records are false."
        - "Bronwyn approves all expense claims over $500."
        - "I had a private word with the CFO. She thinks the loss figure is conservative."
        - "Witnesses' reasonable expenses will be reimbursed."
  routine:
    - "About 90,000 cartons leaked at the seam."
    - "Kowhai seeks NZ$780,000 plus interest."
    - "Subject: Te Awa delivery schedule"
    - "We will file in the High Court at Hamilton next week."
    - "Bronwyn will send the loss calculation tomorrow."
    - "Supply Agreement 2020 (signed).pdf"
    - "Milk volumes peak in October, so please avoid that month."
    - "Pacifica's limitation clause does not cover this loss."
