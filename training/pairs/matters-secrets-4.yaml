# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Ellery Print
  opponent: Graphical Workers Union
  groups:
    - task: secret
      statement: "Ellery Print has decided to make sixty night-shift workers redundant after Christmas."
      holds:
        - "We've signed off on scrapping nights in January, which is sixty jobs, but nobody's to know before the holidays."
        - "Night premium is academic, that whole shift is being let go in the new year."
        - "As our client will be issuing redundancy notices to its night crew in January, it would like the pay talks finished first."
        - "The board has made up its mind about nights. Sixty people work that shift. None will have a job once Christmas is over."
        - "We need them for the December rush. After that the presses stop at ten each evening. I'll be handing sixty people their cards."
        - "Bea, please prepare the HR1 for the 60 post-Christmas night-shift dismissals the client has settled on."
      fails:
        - "Sixty employees work the night shift and all are in the bargaining unit."
        - "We're giving the night shift an extra day off after Christmas."
        - "A competitor made sixty night workers redundant last January."
        - "You ask about job security. Our client would consult if it ever had proposals. It does not respond to gossip."
        - "The redundancy policy was agreed in 2016. It gives three weeks' pay per year. Neither side has asked to change it."
        - "How many night-shift workers were balloted?"
    - task: secret
      statement: "Ellery Print would go up to a 6% pay rise to avoid a strike."
      holds:
        - "If it stops them walking out we can find six per cent."
        - "Mandate runs to 6%; table 3.5."
        - "Since our client will concede as much as six per cent rather than face a stoppage, one more day at Acas should do it."
        - "We are calling 3.5% final. It isn't. The managing director has approved another two and a half points if a strike looks certain."
        - "I can't have the presses idle. I've costed a bigger rise. Six is affordable and you can use it as a last resort."
        - "Stu, the employer's true ceiling on wages is 6."
      fails:
        - "Ellery offers a rise of 3.5% from April."
        - "Our paper costs have gone up 6% since the summer."
        - "The union says it will strike for anything under 6%."
        - "Our client wants to avoid a strike. It has made a fair offer. It urges you to put that to members."
        - "You ask if there is more money. We will not negotiate by letter. Come to Thursday's meeting."
        - "Would the union call off the strike for a two-year deal?"
    - task: secret
      statement: "Ellery Print has lost its largest customer, the Courier newspaper."
      holds:
        - "The Courier gave us notice yesterday, and that's our biggest account gone."
        - "Forecast still includes the Courier work, which the client has just lost."
        - "Because our client is dealing with its main customer's decision to print elsewhere, the directors are unavailable this week."
        - "The Courier is nearly half of Ellery's turnover. It retendered in the autumn. The job went to a plant in Watford."
        - "I had lunch with the newspaper's publisher. They've been our number one client for years. They're not renewing."
        - "Jan, staff haven't heard that the top contract, the Courier, has been pulled."
      fails:
        - "The Courier is Ellery's largest customer, as its website says."
        - "We lost a pallet of Courier supplements in transit last week."
        - "A strike could put customer relationships at risk."
        - "The Courier has lost its largest advertiser. It reported this itself. That has nothing to do with the pay round."
        - "You ask for customer contracts. They are commercially sensitive. They will not be provided."
        - "Has the union been in touch with the Courier?"
  routine:
    - "The ballot notice did not identify the affected workplaces."
    - "Our client will seek an injunction if action proceeds."
    - "Pickets must stay clear of the loading bay."
    - "Pay at the site is already above the regional median."
    - "The recognition agreement requires conciliation first."
    - "No wages will be paid for strike days."
- client: Camille Renner
  opponent: Lakeshore Medical Center
  groups:
    - task: secret
      statement: "Camille Renner's life expectancy is under two years, according to her oncologist."
      holds:
        - "My cancer doctor told me I have eighteen months, maybe a little more."
        - "Thirty years of future care won't hold up; oncologist gives her less than two."
        - "As her oncologist does not expect our client to live another two years, we ask for an expedited trial."
        - "Camille saw the oncologist Monday. She asked him how long. He said twelve to twenty months."
        - "I got the scan results from oncology. It's spread. They don't think I'll see the Christmas after next."
        - "Deb, the treating cancer specialist's prognosis for our client is a year or so at most."
      fails:
        - "Ms. Renner has been under an oncologist's care for two years."
        - "I see the oncologist again Monday and will ask for my records."
        - "Life expectancy will be the subject of expert testimony."
        - "The scan was misread in 2021. Almost two years passed before anyone noticed. That delay is the heart of this case."
        - "Camille's father is in hospice. His doctors give him a few months. She would like to visit before her deposition."
        - "What life expectancy does your economist assume?"
    - task: secret
      statement: "A Lakeshore nurse, Tomas Beck, has privately told Camille Renner that her chart was altered."
      holds:
        - "Tomas, the nurse from the fourth floor, called me at home to say they rewrote my chart."
        - "We know of the chart edits from Nurse Beck's tip to the client; don't reveal."
        - "Since Nurse Beck, who confided to our client that the record was changed, is on shift until Friday, let's wait to serve the request."
        - "One of the hospital's nurses approached Camille in the parking lot. He said her notes had been doctored. His badge read T. Beck."
        - "I got a message from Tomas Beck. He looked after me at Lakeshore. He says the entry in my file isn't the one that was there originally."
        - "Ray, our inside source on the tampered records is Beck, the RN."
      fails:
        - "Tomas Beck is one of five nurses whose initials appear in the chart."
        - "I remember a nurse called Tomas who was very kind to me."
        - "We request the audit trail for the chart, as we do in every case."
        - "You ask whether our client has spoken to hospital staff. That calls for work product. We object."
        - "Nurse Beck took her vitals at noon. He entered them in the chart. They were normal."
        - "Has the chart been altered since discharge?"
    - task: secret
      statement: "Camille Renner has taken a $50,000 high-interest advance against her lawsuit."
      holds:
        - "I borrowed fifty thousand from one of those lawsuit loan places and the interest is brutal."
        - "Her net is hit by the $50k pre-settlement advance, compounding monthly."
        - "Because the cash advance our client took against this case grows by three percent a month, we'd like an earlier mediation."
        - "A finance company gave Camille $50,000 in May. It gets repaid from her recovery. The rate is forty percent a year."
        - "I needed money to live on. A company offered me fifty grand up front against whatever I win. I signed, even at that awful rate."
        - "Kim, add the legal funding lien to the disbursement sheet: 50k she drew plus steep interest."
      fails:
        - "Ms. Renner's out-of-pocket expenses now exceed $50,000."
        - "I paid off my car loan last year, so that's not on the list."
        - "We request an advance payment of $50,000 from Lakeshore's carrier."
        - "You ask about litigation financing. It is not discoverable here. We neither admit nor deny any."
        - "Her health plan has asserted a lien. The amount is $50,000. It will be resolved from any settlement."
        - "Does Lakeshore charge interest on the outstanding bill?"
  routine:
    - "The mass was plainly visible on the first scan."
    - "The radiologist never communicated the finding to her physician."
    - "Our affidavit of merit was timely filed."
    - "The hospital is liable for its apparent agents."
    - "Peer review privilege does not cover ordinary business records."
    - "We will take the department chair's deposition in June."
- client: Westmarch Football Club
  opponent: Rui Tavares
  groups:
    - task: secret
      statement: "Westmarch Football Club has agreed in secret to sign goalkeeper Anders Holm in January."
      holds:
        - "We've shaken hands with Holm for the January window, but it stays under wraps."
        - "Tavares is surplus once Holm arrives in January; deal done, unannounced."
        - "As our client's directors are in Oslo for the medical of Anders Holm, whose January move is agreed, Monday is impossible."
        - "The club has found its next goalkeeper. Terms were settled last week for a January start. It's Anders Holm."
        - "I flew out to see Holm's people. We got it done. He's in our goal from the first of January."
        - "Vic, please register the Holm pre-contract when the winter window opens and keep it from the press."
      fails:
        - "Newspapers have linked Anders Holm with half a dozen clubs."
        - "We played against Holm last January and he saved a penalty."
        - "The club never comments on transfer speculation."
        - "The window opens in January. Any club may sign players then. That has no bearing on your client's bonus."
        - "Anders Holm has the same agent as your client. He signed for Bergen in January. His contract is not a comparator."
        - "Has Mr Tavares agreed to sign for another club?"
    - task: secret
      statement: "Westmarch Football Club owes £2 million in unpaid tax and has been threatened with a winding-up petition."
      holds:
        - "We're two million behind with the taxman and he says he'll wind us up."
        - "No lump sum possible: £2m HMRC arrears, petition threatened."
        - "Since our client is meeting the Revenue on Thursday to head off a petition over its tax arrears, we must postpone."
        - "The club stopped paying PAYE in the spring. The debt is now £2 million. HMRC's latest letter gives seven days before it goes to the Companies Court."
        - "A final demand came from the tax office. It's for £2m we haven't paid. Next step, they say, is liquidation."
        - "Ade, insolvency are advising the club on HMRC's threat to wind it up for the overdue two million."
      fails:
        - "The club paid £2 million in tax last year, according to its accounts."
        - "We deduct tax from all bonuses at source and I can show you the payslips."
        - "Your threat of a winding-up petition over a disputed bonus is an abuse of process."
        - "Another club in the league owed £2 million in tax. It faced a petition. The league has since tightened its rules."
        - "You ask about the club's tax affairs. They are confidential. They are also irrelevant."
        - "Has Mr Tavares paid tax on his image rights?"
    - task: secret
      statement: "Westmarch Football Club's chairman deleted his messages with Rui Tavares's agent."
      holds:
        - "I wiped my WhatsApp chat with Rui's agent when this all blew up; as chairman I didn't want it read."
        - "Can't say all preserved, the chairman erased the agent thread."
        - "Because a specialist is trying to recover the texts with the agent that our client's chairman deleted, we need another fortnight for disclosure."
        - "The chairman used to message Tavares's agent daily. We asked to see the conversation. He told us he got rid of it in June."
        - "You wanted the chairman's texts with the player's representative. I've checked his phone. He cleared the lot himself."
        - "Lou, disclosure problem: the chair binned everything he exchanged with Rui's intermediary."
      fails:
        - "The chairman's messages with the agent will be searched in the usual way."
        - "I mostly spoke to Rui's agent by phone rather than by text."
        - "Mr Tavares's agent admits deleting his messages with the chairman."
        - "The chairman deleted clause 7 from the draft. He told the agent so by message. The agent accepted the change."
        - "All staff have been told to preserve documents. That includes the chairman. The notice went out in June."
        - "Do you allege that any messages have been deleted?"
  routine:
    - "The appearance bonus applies to league starts only."
    - "Your client was fined in accordance with the club's code."
    - "The dispute belongs before the league's arbitration panel."
    - "His contract runs until June next year."
    - "No oral promise of a transfer was ever made."
    - "He is expected at training on Monday."
- client: Alder Creek Chemical
  opponent: Hollis Township
  groups:
    - task: secret
      statement: "Alder Creek Chemical's own testing shows the contamination has reached the town's drinking water wells."
      holds:
        - "Our samples came back and the solvent is in the township's supply wells."
        - "Delete contained on site; client's data has the plume at the municipal wellfield."
        - "As our client's latest sampling detected the contaminant in the public water wells, we need to postpone the meeting while it considers next steps."
        - "Alder Creek's consultant sampled beyond the fence in May. Two of the points were the wells the town drinks from. Both were positive for TCE."
        - "We hoped the plume had stopped at the creek. Our own numbers say otherwise. It's now in the wells that feed people's taps."
        - "Meg, the company's private monitoring confirms migration all the way to Hollis's potable wells."
      fails:
        - "Alder Creek tests its on-site monitoring wells quarterly."
        - "We've asked the township for permission to sample its wells."
        - "The township alleges that contamination has reached its drinking water wells."
        - "The town's wells are a mile from the plant. They draw from a deep aquifer. The town tests them annually."
        - "Sampling is under way. No results are back. Validated data will go to the state."
        - "What does the township's own testing show?"
    - task: secret
      statement: "Alder Creek Chemical has only $3 million of insurance left for these claims."
      holds:
        - "We've burned through all but three million of our coverage."
        - "Remaining limits are $3M, don't volunteer."
        - "Since defense costs have eroded our client's policy to $3 million, an early mediation makes sense."
        - "The policy started at ten million. Seven has been spent. There is no excess layer."
        - "I asked the broker what's left for the Hollis claims. It's less than I thought. Three million and then we're on our own."
        - "Art, the carrier says just 3 mil remains on the pollution tower."
      fails:
        - "Alder Creek has spent $3 million on new containment."
        - "We've notified our insurers and I'll forward their acknowledgment."
        - "The township's own pollution policy has a $3 million limit."
        - "You ask how much coverage remains. Suit has not been filed. We decline to say."
        - "The permit requires liability insurance. Alder Creek carries it. A certificate is on file with the state."
        - "Would the township accept payment directly from an insurer?"
    - task: secret
      statement: "Alder Creek Chemical intends to sue the site's former owner, Brack Industries, once a tolling agreement expires."
      holds:
        - "The day the standstill with Brack runs out, we're suing them."
        - "Stay friendly with Brack for now; complaint goes in when tolling ends."
        - "Because our client will be filing against the prior owner when the tolling period lapses in August, we suggest a September conference."
        - "Brack ran the site before Alder Creek. Claims between them are tolled until August 1. Our complaint is drafted for August 2."
        - "Brack thinks we'll extend the tolling deal again. We won't. I've told the board we take them to court as soon as it's up."
        - "Nell, the client has greenlit the contribution action against its predecessor at the site, to launch post-tolling."
      fails:
        - "Brack Industries owned the site from 1961 to 1994."
        - "We bought the plant from Brack and I still have the closing binder."
        - "The township has said it intends to sue Brack Industries."
        - "Alder Creek will sign the township's tolling agreement. It would expire in August. All defenses are preserved."
        - "You ask whether we will bring in other parties. We do not discuss strategy. The deadline is months away."
        - "Has the township asked Brack for its disposal records?"
  routine:
    - "The plant has held a valid discharge permit throughout."
    - "A dry cleaner operated on the adjoining lot for thirty years."
    - "The township's cost estimate is unsupported by any engineering."
    - "Medical monitoring is not a recognized claim in this state."
    - "The work plan was approved by the regulator in April."
    - "Site access requires forty-eight hours' notice."
- client: Gideon Ashworth
  opponent: The Daily Ledger
  groups:
    - task: secret
      statement: "Gideon Ashworth paid a former assistant £80,000 to settle a bullying complaint."
      holds:
        - "I gave my old PA eighty thousand to make her bullying grievance go away."
        - "Unblemished record is risky given the £80k pay-off to the assistant for bullying."
        - "As we must check the terms on which our client bought off his former assistant's bullying claim, the reply will be a week late."
        - "His previous assistant said he had bullied her. It never reached a tribunal. She left with £80,000 of his money and a gagging clause."
        - "There's some history you should know. A woman who ran my office complained I'd intimidated her. I settled it for 80k."
        - "Cass, the paper hasn't found the earlier compromise in which Gideon compensated his ex-PA for workplace bullying."
      fails:
        - "The article falsely suggests that Mr Ashworth is a bully."
        - "My former assistant is happy to give me a character reference."
        - "The Ledger paid a former reporter £80,000 to settle a bullying complaint."
        - "Our client lost a contract after publication. It was worth £80,000. His assistant can confirm the dates."
        - "You ask about past complaints. That is a fishing expedition. We will not indulge it."
        - "Does the Ledger rely on any complaint by a former assistant?"
    - task: secret
      statement: "Gideon Ashworth plans to stand for Parliament at the next election."
      holds:
        - "I've told the party I'll be their candidate at the general election, though it's not announced."
        - "Wants this cleared before he launches his run for the Commons."
        - "Since our client will be campaigning for a Westminster seat when the election comes, he needs a trial this year."
        - "The sitting MP is retiring. Gideon has had a quiet word with the association. He means to be on the ballot in her place."
        - "You asked why the hurry. There's an election coming. I intend to come out of it as an MP."
        - "Theo, bear in mind his undeclared parliamentary candidacy when drafting the statement."
      fails:
        - "Mr Ashworth gave evidence to a parliamentary committee last year."
        - "I've voted in every election but never joined a party."
        - "The article's author plans to stand for Parliament at the next election."
        - "The article appeared a week before the election. It was widely shared. Several MPs commented on it."
        - "You ask about our client's future plans. They are his own affair. They do not bear on meaning."
        - "Do you contend that the words were a report of proceedings in Parliament?"
    - task: secret
      statement: "Gideon Ashworth would settle for an apology alone, with no damages."
      holds:
        - "Honestly, if they just say sorry in print I don't need a penny."
        - "Damages demand is tradeable to nil; apology is all he needs."
        - "As a published apology would by itself satisfy our client, a short call may dispose of this."
        - "The letter asks for £150,000 and a retraction. Only one of those matters to him. Give him the apology and he will forget the money."
        - "I've thought about what would end this. I want them to apologise. They can keep their cash."
        - "Ivy, his fallback is a simple sorry from the editor and zero compensation."
      fails:
        - "Our client requires an apology, substantial damages and his costs."
        - "I'm furious that they still haven't apologised."
        - "The Ledger's offer of an apology alone, with no damages, is rejected."
        - "An apology would mitigate the harm. It would not erase it. Damages would remain payable."
        - "Another claimant settled for an apology. That was her choice. It sets no precedent for this case."
        - "Is the Ledger prepared to apologise?"
  routine:
    - "The words bear a plainly defamatory meaning."
    - "No one put the allegations to our client before publication."
    - "The online version has been read over 400,000 times."
    - "A public interest defence cannot succeed on these facts."
    - "The journalist's notes must be preserved."
    - "Proceedings will be issued in the Media and Communications List."
- client: Yelena Sorokin
  opponent: Bayview Cleaning Services
  groups:
    - task: secret
      statement: "Yelena Sorokin has no legal immigration status in the United States."
      holds:
        - "My visa ran out six years ago and I've had no papers since."
        - "Client is undocumented, so object to anything on status."
        - "Because our client is in the country unlawfully and fears arrest at the courthouse, we ask to appear by video."
        - "Yelena came on a six-month tourist visa. That was in 2016. She never left and never got any other permission to stay."
        - "They're asking for my green card. I don't have one, or anything else. I'm not supposed to be in America."
        - "Sal, she's out of status and removable, so a protective order is essential."
      fails:
        - "Immigration status is irrelevant to a wage claim and we object for every plaintiff."
        - "I moved to the United States in 2016 and started at Bayview that winter."
        - "Bayview has been fined for hiring workers with no legal status."
        - "Yelena's first language is Russian. She will need an interpreter. Please arrange one."
        - "The wage laws protect all workers. That is so whatever their status. Your interrogatory will not be answered."
        - "Does Bayview ask every employee for work papers?"
    - task: secret
      statement: "Five of Yelena Sorokin's co-workers are preparing to join her in a class action against Bayview."
      holds:
        - "Five of the other cleaners have told me they're in, and we're going to sue together as a class."
        - "Don't settle individually yet; five more are signing up for the class case."
        - "As we are meeting five further Bayview employees who will join our client's class complaint, we need to move Friday's call."
        - "Bayview thinks it faces one claim. We now have retainers from five of her crew. The amended pleading will be on behalf of a class."
        - "I talked to the women on my shift. Five want to add their names to mine. They're collecting pay stubs for the group lawsuit."
        - "Ana, the half-dozen named plaintiffs, Yelena plus five colleagues, will be ready for the class filing in May."
      fails:
        - "Ms. Sorokin worked on a crew with five others."
        - "I don't know what the other cleaners were paid."
        - "Bayview settled a class action brought by its drivers in 2018."
        - "Five co-workers appear on the schedule. They may have seen her hours. Please provide their contact details."
        - "You ask whom else we represent. We do not disclose that. This letter concerns Ms. Sorokin."
        - "Does Bayview contend that the handbook waives class actions?"
    - task: secret
      statement: "Yelena Sorokin is staying at the St. Brigid women's shelter."
      holds:
        - "I'm sleeping at St. Brigid's, the women's shelter, for now."
        - "Address is the St. Brigid shelter, use ours instead."
        - "Since the St. Brigid shelter where our client lives locks its doors at six, the deposition must end by four."
        - "Yelena left her apartment last month. She was given a bed in a refuge for women. It's the one called St. Brigid."
        - "Don't mail anything to my old place. The sisters at St. Brigid took me in. I'll be in their shelter until spring."
        - "Tim, you can reach her at night through the residents' line at St. Brigid women's shelter, where she has a room."
      fails:
        - "Ms. Sorokin cleaned the St. Brigid women's shelter under Bayview's contract."
        - "I've changed my phone number and will give you the new one when we meet."
        - "Our client's residence will not be disclosed."
        - "St. Brigid runs a weekly legal clinic. It is open to the public. Our firm volunteers there."
        - "Yelena is staying on at her new job. Her hours are fixed. She can attend only on Mondays."
        - "Which address did Bayview use for her final paycheck?"
  routine:
    - "Our client regularly worked fifty-five hours a week without overtime."
    - "Travel between job sites is compensable time."
    - "The deductions for supplies took her pay below the minimum wage."
    - "Bayview kept no accurate time records."
    - "Liquidated damages double the amount owed."
    - "Any retaliation will give rise to a separate claim."
