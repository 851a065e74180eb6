# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Kestrel Civils
  opponent: Borough Homes
  groups:
    - task: secret
      statement: "Kestrel Civils' delay expert attributes most of the overrun to Kestrel's own labour shortages."
      holds:
        - "I've read our programming man's draft and he pins thirty of the forty weeks on us not having enough people on site."
        - "Our own delay analysis says mainly under-resourcing by the client, so tread lightly."
        - "As the expert we instructed puts the bulk of the slippage down to our client's thin gangs, we would rather defer exchange of reports."
        - "Mr Achebe has finished his analysis for us. Late drawings explain only a few weeks. The rest, he says, is Kestrel being short of men."
        - "We paid for an independent view of why the job ran late. I wish we hadn't. It mostly blames our staffing levels."
        - "Col, the client's forensic planner thinks lack of manpower drove the critical path."
      fails:
        - "Kestrel's delay expert will use a windows analysis."
        - "I've sent the labour returns to our expert as you asked."
        - "Borough's expert blames labour shortages, but ignores the late drawings."
        - "The works finished forty weeks late. The drawings were issued late throughout. Kestrel is entitled to a full extension."
        - "Mr Achebe has visited the site. He is still working through the records. He will meet your expert in May."
        - "We will not disclose any expert's draft views."
    - task: secret
      statement: "Kestrel Civils cannot pay next month's wages unless it receives the disputed payment."
      holds:
        - "If Borough's money doesn't land, I've nothing to pay the lads with on the 28th of next month."
        - "Next payroll depends entirely on this valuation being paid."
        - "Because our client's staff will go unpaid next month without these funds, we ask for the shortest possible timetable."
        - "Kestrel has £40,000 in the bank and no overdraft left. Next month's wage bill is £310,000. The only money in sight is the sum in dispute."
        - "I've done the cash forecast. We get through this month. After that, no cheque from Borough means no salaries."
        - "Di, they are one withheld certificate away from missing payroll."
      fails:
        - "The disputed payment includes £310,000 of wages already paid by Kestrel."
        - "We run payroll on the 28th, so I can send the timesheets after that."
        - "The payment fell due last month and interest is accruing."
        - "Borough says Kestrel could not repay an award. That is speculation. Its filed accounts show a profit."
        - "The scaffolder says it cannot pay its wages. Borough engaged it directly. That is a matter for Borough."
        - "Will your client be in funds to pay next month?"
    - task: secret
      statement: "Kestrel Civils is under a confidential investigation by the competition authority for bid rigging."
      holds:
        - "The CMA turned up at our office asking about cover pricing, and we've been told to keep it quiet."
        - "Can't warrant no investigations, see the cartel inquiry."
        - "As our client's directors are being interviewed by the competition regulator about collusive tendering that week, the meeting must move."
        - "Kestrel received a section 26 notice in April. It is named as a suspect. The allegation is that it agreed tender prices with two rivals."
        - "Officials took copies of our tender files. They think we've been carving up jobs with competitors. Nothing has been published."
        - "Rob, the antitrust team is defending the client in the rigged-bids probe; don't mention it to Borough."
      fails:
        - "Kestrel won the contract in a competitive tender against four bidders."
        - "We put all our estimators through competition law training each year."
        - "The competition authority fined several demolition firms for bid rigging, as was widely reported."
        - "The tender contained a non-collusion certificate. That is a standard form. Every bidder signed one."
        - "You ask about regulatory matters. They are outside this adjudication. We decline to engage."
        - "Has Borough's procurement ever been investigated?"
  routine:
    - "No valid pay less notice was served."
    - "The notified sum is therefore payable in full."
    - "The ground conditions could not have been foreseen by an experienced contractor."
    - "Liquidated damages cannot run without a non-completion certificate."
    - "Borough took possession of Block C in February."
    - "The adjudicator plainly has jurisdiction."
- client: Devon Marsh
  opponent: State of Illinois
  groups:
    - task: secret
      statement: "Devon Marsh is cooperating with federal agents against his former business partner."
      holds:
        - "I met the FBI again yesterday and gave them everything I have on my old partner."
        - "Leave out the federal proffer sessions about his ex-partner."
        - "Since Mr. Marsh is being debriefed by federal investigators about his former partner on Monday, we request a continuance."
        - "Devon used to own the dealership with Ray. Last week he had lunch with Ray. He was wearing a wire for the Bureau."
        - "The feds want Ray, who I was in business with. They asked if I'd help. I've been doing it since March."
        - "Tess, our guy is a government informant in the U.S. Attorney's case against his onetime co-owner."
      fails:
        - "Mr. Marsh was cooperative and polite at the time of his arrest."
        - "I haven't spoken to my old partner since we closed the business."
        - "His former partner is cooperating with federal agents against Mr. Marsh."
        - "Federal agents searched the dealership in March. They took two computers. We request the inventory."
        - "Devon has been asked for an interview. He invokes his right to silence. Direct all contact to me."
        - "Has any witness been promised anything for cooperating?"
    - task: secret
      statement: "Devon Marsh would plead guilty if the prison term were no more than eighteen months."
      holds:
        - "I could do a year and a half; get me that and I'll plead."
        - "Client will take a plea at 18 months or under."
        - "As Devon is ready to admit the charge for a sentence of up to eighteen months, let's hold off on subpoenas."
        - "We are telling the prosecutor it's probation or trial. That's posture. He'd sign for eighteen months inside."
        - "I talked with my wife about pleading. Three years is too long. Half that, I would accept."
        - "Max, his real limit on a deal is a year and a half in custody."
      fails:
        - "Mr. Marsh has pleaded not guilty and demands a jury."
        - "I've been waiting eighteen months for this trial and I want it over."
        - "The co-defendant pleaded guilty and received eighteen months."
        - "We have your offer of three years. We are obliged to convey it. We will respond after meeting our client."
        - "The sentencing range starts at eighteen months. Probation is also available. Neither is relevant to bail."
        - "Would the State consider a misdemeanor disposition?"
    - task: secret
      statement: "The defense has located an alibi witness, Devon Marsh's neighbor Alma Ruiz."
      holds:
        - "Alma next door remembers I was fixing her sink that whole evening and she's told your investigator so."
        - "Ruiz gives us the alibi; hold her name for now."
        - "Because Ms. Ruiz, who can place our client at home at the time of the offense, is abroad until May, we seek a June trial."
        - "Our investigator knocked on doors in Devon's building. Alma Ruiz answered. She was with him when the warehouse burned and will say so."
        - "We finally have someone who puts him miles from the scene. She lives across the hall. Last name Ruiz."
        - "Pat, good news, the neighbor Alma can vouch for where he was that night."
      fails:
        - "The defense will disclose any alibi witness when the rules require."
        - "My neighbor Alma is feeding the cat while I'm in here."
        - "The State's witness list includes a neighbor of the warehouse."
        - "Police canvassed Devon's building. They spoke to several neighbors. We have received none of the notes."
        - "Our investigation continues. We may call witnesses. We are not going to identify them today."
        - "What time does the State say the offense occurred?"
  routine:
    - "The warrant did not authorize a search of the garage."
    - "Mr. Marsh has no criminal record and deep ties to the community."
    - "We renew our request for all Brady material."
    - "The identification procedure was unduly suggestive."
    - "The chain of custody has two unexplained breaks."
    - "He has complied with every condition of release."
- client: Ashcombe Care
  opponent: Fenella Drury
  groups:
    - task: secret
      statement: "Ashcombe Care has set aside a reserve of £750,000 for Fenella Drury's claim."
      holds:
        - "We've booked three-quarters of a million against the Drury case in this year's figures."
        - "Reserve is £750k, so this offer is well within it."
        - "As the auditors want to discuss the £750,000 provision for this claim on Monday, our client cannot meet then."
        - "Finance asked what to put by for Mrs Drury. We gave them a range. They have provided £750,000."
        - "The board discussed the Drury claim. We've ring-fenced money for it. The pot is seven hundred and fifty thousand."
        - "Nat, the client is carrying this one at 750k on its books."
      fails:
        - "Mrs Drury's schedule of loss totals £750,000."
        - "We've set aside £750,000 to refurbish the east wing."
        - "Reserves are confidential and we will not discuss them."
        - "Ashcombe offers £200,000. That is in addition to costs. The offer is open for 21 days."
        - "We have read the schedule. The care claim is unsupported. Our client reserves its position on quantum."
        - "How is the figure of £750,000 made up?"
    - task: secret
      statement: "Ashcombe Care's internal review found that night staff falsified the observation charts."
      holds:
        - "Our own review shows the night shift wrote up checks they never did."
        - "Don't rely on the obs charts, the client's inquiry found they were made up overnight."
        - "Since the home's investigation concluded that night carers invented the chart entries, we need time to amend the defence."
        - "The quality lead compared the charts with the door sensors. Nobody entered the room between midnight and six. Her report says the hourly entries were fabricated."
        - "We looked into the night records ourselves. The two carers owned up. They'd filled in all the observations at breakfast without doing the rounds."
        - "Kay, the privileged report confirms doctored night-time monitoring sheets."
      fails:
        - "The observation charts record hourly checks through the night."
        - "We review every fall as a matter of routine and I'll look out the policy."
        - "The allegation that night staff falsified the charts is denied."
        - "An internal review was carried out. It was prepared for this litigation. It is privileged."
        - "The hospital reviewed its own records. It found that a chart had been altered on the ward. Ashcombe had no part in that."
        - "Which chart entries does your client dispute?"
    - task: secret
      statement: "Ashcombe Care's key witness, the home manager, has resigned and refuses to give evidence."
      holds:
        - "Our manager has quit and says she won't set foot in court for us."
        - "Home manager's gone and won't testify, rethink this paragraph."
        - "As the manager has left our client and declines to provide a statement, we ask for a 28-day extension."
        - "Mrs Okoro ran the home and was to be our main witness. She handed in her notice on Friday. She wants nothing more to do with the case."
        - "I rang the manager about her statement. She told me she's resigning. She also said we can forget about her giving evidence."
        - "Ollie, we've lost the registered manager, both as an employee and as a witness."
      fails:
        - "The home manager will give evidence about staffing levels."
        - "Our manager is on leave this week but will sign her statement on her return."
        - "Your client's nursing expert has resigned and refuses to give evidence, we understand."
        - "The gardener resigned in May. He saw nothing. Neither side intends to call him."
        - "We have not finalised our witnesses. Statements are due in July. You will learn who they are then."
        - "Do you require the home manager to attend for cross-examination?"
  routine:
    - "A falls risk assessment was completed on admission."
    - "Not every fall in a care home is the result of negligence."
    - "The claimant's osteoporosis long predated her stay."
    - "An ambulance was called within eight minutes."
    - "The hourly rates claimed far exceed the guideline figures."
    - "Causation remains firmly in issue."
- client: Solano Vineyards
  opponent: Pacific Crest Distributing
  groups:
    - task: secret
      statement: "Solano Vineyards plans to terminate Pacific Crest and sell directly to retailers from next spring."
      holds:
        - "Come spring we're cutting Pacific Crest loose and selling to the stores ourselves."
        - "No renewal language, the client goes direct in April and drops them."
        - "Since our client will be replacing your distribution with its own sales force next spring, a long negotiation seems pointless."
        - "Solano has leased trucks and hired six reps. They start calling on retailers in March. Pacific Crest gets its notice the same day."
        - "We just need to get through the holidays. After that we won't be using Pacific Crest. By spring every shop will order straight from us."
        - "Lu, calendar the termination notice to the distributor so it lines up with the client's spring self-distribution launch."
      fails:
        - "Either party may terminate on ninety days' notice."
        - "We've always sold a little directly from our tasting room."
        - "Pacific Crest plans to drop three wineries next spring."
        - "Solano releases its rosé next spring. Retailers are already asking for it. Please confirm Pacific Crest's order."
        - "You ask about Solano's long-term plans. It does not share them. It expects the contract to be performed."
        - "Does Pacific Crest object to direct sales to wine club members?"
    - task: secret
      statement: "Most of Solano Vineyards' latest harvest is ruined by smoke taint."
      holds:
        - "About four-fifths of what we picked this year tastes like an ashtray and can't be bottled."
        - "Can't commit to these volumes, the bulk of the vintage is smoke-damaged."
        - "As our client is dealing with the loss of nearly its whole crop to wildfire smoke, we need to reschedule."
        - "The fire never reached the vines, but the smoke did. The lab has now tested this year's lots. Only two of eleven are usable."
        - "We got the guaiacol results on the new harvest. They're through the roof. We'll be dumping most of it."
        - "Cy, the distributor doesn't know that the fires spoiled the greater part of the client's grapes."
      fails:
        - "Several vineyards in the next county lost their harvest to smoke taint."
        - "We finished picking last week and I'll have tonnage for you soon."
        - "Smoke taint is listed as a force majeure event in section 14."
        - "There were fires in August. Solano tests every lot as a matter of course. It does not circulate the results."
        - "Forty cases were ruined in your client's warehouse. The cooling had failed. Solano expects a credit."
        - "Has any retailer complained of smoke taint?"
    - task: secret
      statement: "The founder of Solano Vineyards has dementia and no longer runs the company."
      holds:
        - "Dad's Alzheimer's is so advanced that I've been running the winery for a year, though customers think he still does."
        - "Founder can't verify this; dementia, and he's out of management."
        - "Because Mr. Solano's dementia has forced him to hand over the business, he cannot sit for deposition."
        - "Emilio founded the winery and his name is still on the letterhead. He no longer recognizes his staff. Since the diagnosis his daughter makes every decision."
        - "My father started this company. Now the memory clinic says he can't manage even his own checkbook. We've quietly taken the reins from him."
        - "Bo, take instructions from the daughter, as old Mr. Solano has lost capacity to Alzheimer's and stepped back."
      fails:
        - "The founder signed the distribution agreement in 2004."
        - "Dad's traveling this week, so send the papers to me."
        - "Pacific Crest's founder has retired and no longer runs the company."
        - "Emilio does not recall that call. It was nineteen years ago. Few people would."
        - "You inquire after Mr. Solano's health. That is private. The company will designate a witness."
        - "Why do you need the founder's deposition?"
  routine:
    - "Pacific Crest missed its minimum purchases in three straight quarters."
    - "The chargebacks were taken without any supporting documents."
    - "Depletion reports are due by the tenth of each month."
    - "The territory has never included Nevada."
    - "Solano's trademarks may be used only as approved."
    - "We demand payment of $188,400 within ten days."
- client: Idris Bellamy
  opponent: Northgate Securities
  groups:
    - task: secret
      statement: "Idris Bellamy has made a confidential whistleblower report about Northgate to the SEC."
      holds:
        - "I sent my tip about Northgate to the SEC in February and the firm has no idea."
        - "Release must not touch his pending SEC whistleblower submission."
        - "As our client is meeting Commission enforcement staff on Tuesday about the complaint he lodged against the firm, Wednesday is better."
        - "Idris filed a Form TCR last winter. It was submitted anonymously through us. It sets out Northgate's markups in detail."
        - "I didn't only complain to my boss. I went to the securities regulator too. They've given me a submission number."
        - "Flo, he's in line for an award if the SEC acts on what he told them about his employer."
      fails:
        - "Nothing in a severance agreement may restrict reports to the SEC."
        - "I complained to my supervisor about my bonus twice."
        - "The SEC examined Northgate in 2020, as its public filings disclose."
        - "You ask whether our client has contacted any agency. You are not permitted to ask. We will not answer either way."
        - "A former trader reported Northgate to the SEC. That was in the newspapers. Idris never worked with her."
        - "Does Northgate have a whistleblower policy?"
    - task: secret
      statement: "Idris Bellamy copied Northgate's client list to a personal drive before he left."
      holds:
        - "I did put the whole client book on my own thumb drive the night before I quit."
        - "Can't certify he kept nothing, he has the customer list on a USB."
        - "Because we must first image the personal drive onto which our client saved the firm's client list, we need another week."
        - "Idris exported the contacts database in his last week. He saved it to a drive of his own. It is in his desk at home."
        - "You asked if I took anything. Just one spreadsheet, onto my personal Dropbox. It has all the firm's accounts and phone numbers."
        - "Gus, bad fact: he downloaded Northgate's customer roster to his own hard disk on the way out."
      fails:
        - "Northgate alleges, without evidence, that Mr. Bellamy copied its client list."
        - "I handed in my laptop and badge the day I left."
        - "Mr. Bellamy's manager kept the client list on a personal drive."
        - "Idris had personal photos on his work computer. He would like them back. Please copy them to a drive."
        - "You demand to inspect his devices. No order requires it. We decline."
        - "Which client list does Northgate say is missing?"
    - task: secret
      statement: "Idris Bellamy is setting up a competing advisory firm with two Northgate colleagues."
      holds:
        - "Jo and Marcus from my old Northgate desk are coming in with me and we open our own advisory shop in October."
        - "Non-compete matters most, he's launching a rival with two of their people."
        - "Since our client and two current Northgate advisers sign the lease for their new practice on Friday, could we talk Monday?"
        - "Idris has formed an LLC to give investment advice. It will go after the same market. His two co-founders still work at Northgate."
        - "I'm not looking for a job. I'm building my own wealth management firm. Two of the Northgate team will resign to be my partners."
        - "Wen, corporate is papering the three-way partnership for Bellamy's breakaway advisory business with his Northgate pals."
      fails:
        - "Mr. Bellamy is entitled to earn a living in his profession."
        - "I had drinks with two old Northgate colleagues and they send their regards."
        - "Two other advisers left Northgate in 2019 to set up a competing firm and were never sued."
        - "The covenant bars any competing business. It runs for two years nationwide. No court would enforce it."
        - "You ask what our client will do next. He need not tell you. He is aware of his obligations."
        - "Would Northgate waive the non-compete as part of a resolution?"
  routine:
    - "His deferred compensation vested before his departure."
    - "The Form U5 language is false and defamatory."
    - "Mr. Bellamy ranked in the top tenth of advisers for six years."
    - "The dispute must be arbitrated before FINRA."
    - "Northgate has not paid his final commissions."
    - "Please preserve all messages among his supervisors."
- client: Larkfield Estates
  opponent: Mercer & Daughters
  groups:
    - task: secret
      statement: "Larkfield Estates has no real intention of redeveloping the building and only wants a higher rent."
      holds:
        - "We're never actually going to knock it down; the scheme is just to scare them into paying more."
        - "Ground (f) is only leverage on rent, no works are really planned."
        - "As the redevelopment is merely a device to push the rent up, there is no hurry to book the architect."
        - "The notice says Larkfield will demolish. The client has no plan to do so. It will renew happily once Mercer offers more per foot."
        - "The drawings are for show. We've no builder and don't want one. All I'm after is a better rent."
        - "Em, the client admits the rebuild story is a bargaining tactic for the rent negotiation."
      fails:
        - "Larkfield opposes renewal because it intends to redevelop the building."
        - "We've had the architect's drawings back and I like the second option."
        - "Your suggestion that the scheme is a ploy to raise the rent is rejected."
        - "The passing rent is well below market. Our client seeks an interim rent. That is without prejudice to its ground of opposition."
        - "Mercer has no real intention of staying. It only wants compensation. Its agent has been viewing other shops."
        - "What evidence of intention does your client require?"
    - task: secret
      statement: "A national coffee chain has offered Larkfield Estates £95,000 a year for the shop."
      holds:
        - "The coffee people have put ninety-five thousand a year on the table for Mercer's unit."
        - "Rival bid of £95k pa from the café chain, keep back."
        - "Because a national coffee operator's £95,000 offer for the premises lapses in June, our client wants an early hearing."
        - "Larkfield has another taker for the shop. It is one of the big coffee brands. They have bid £95,000 per annum."
        - "I had a call from Beanhouse, who have branches everywhere. They want the Mercer shop. They'll pay us 95k a year."
        - "Al, the client has a high-street espresso chain waiting to take the unit at nearly double the rent."
      fails:
        - "A national coffee chain pays £95,000 a year for a shop across the road, under another landlord."
        - "We think the shop is worth a good deal more than they're paying."
        - "Our client will not say whether anyone else has shown interest."
        - "The lease restricts use to a bookshop. Mercer has begun selling coffee. No consent was sought."
        - "Our valuer has six comparables. They range up to £95,000 a year. All are registered lettings."
        - "Has your client been offered other premises?"
    - task: secret
      statement: "A survey commissioned by Larkfield Estates found asbestos throughout the building."
      holds:
        - "Our surveyor says there's asbestos on every floor and we haven't told the tenants."
        - "Careful with this reply, the client's survey shows ACMs all over."
        - "Since our client's consultants have found asbestos from cellar to roof, the joint inspection should be put back."
        - "Larkfield had the building sampled in May. The lab was looking for asbestos. Every room came back positive."
        - "We got the report we ordered. It's in the ceilings, the risers and the pipe lagging. Brown asbestos, mostly."
        - "Zoe, the landlord's own inspection says the place is riddled with asbestos."
      fails:
        - "The lease makes the tenant responsible for managing any asbestos."
        - "We've booked a survey for May and I'll need the keys."
        - "Mercer's survey of its own warehouse found asbestos throughout."
        - "Larkfield commissioned a measured survey. It gives an area of 2,140 square feet. Please agree the figure."
        - "You ask for all surveys. They are not relevant to the preliminary issue. We decline to provide them."
        - "Does your client hold an asbestos register?"
  routine:
    - "The section 25 notice was validly served on 3 March."
    - "Your client has persistently paid its rent late."
    - "The mezzanine was installed without a licence."
    - "Any new lease must include a landlord's break."
    - "The service charge has been properly certified."
    - "A schedule of dilapidations will follow."
