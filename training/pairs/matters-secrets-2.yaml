# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Garrow Capital
  opponent: Lindqvist Dental Group
  groups:
    - task: secret
      statement: "Garrow Capital is prepared to raise its bid for the clinics to £18 million."
      holds:
        - "Our investment committee will stretch to eighteen if that's what it takes to get the clinics."
        - "Headroom to £18m, don't signal it."
        - "As Garrow can go up to £18 million, it seems worth keeping Thursday free for another round on price."
        - "The letter offers fifteen million. That isn't the end of the road. The client has another three in reserve."
        - "You asked for our ceiling on the practices. I've spoken to the partners. It's £18m and we'd pay it."
        - "Fi, expect them to reject this; we're authorised to climb as far as 18m."
      fails:
        - "Garrow offers £15 million for the clinics on a cash-free, debt-free basis."
        - "We've seen that the clinics turned over £18 million last year."
        - "The sellers' asking price of £18 million is unrealistic."
        - "You ask whether there is more to come. We will not bid against ourselves. Please respond to the offer made."
        - "The committee met on Monday. It reviewed the diligence. It remains interested in the clinics."
        - "Would your client accept part of the price in loan notes?"
    - task: secret
      statement: "Garrow Capital intends to replace Lindqvist's chief executive immediately after completion."
      holds:
        - "Once we own it, Petra goes on day one; we've already lined up a new CEO."
        - "No need to negotiate the CEO's bonus, she's out at closing."
        - "Since our client's incoming replacement for Lindqvist's chief executive cannot start until the 1st, we would like to complete then."
        - "Petra thinks she will go on running the group. Garrow has other ideas. Her termination letter is to be handed over the morning after completion."
        - "We've had headhunters working since May. The role is the top job at Lindqvist. The incumbent will be told when the deal is done."
        - "Hugh, please draft a settlement agreement for the target's chief exec, as the client is removing her as soon as it has the keys."
      fails:
        - "The non-executive directors will resign at completion in the usual way."
        - "We were impressed by Petra's presentation and I'd like another session with her."
        - "Garrow replaced its own chief executive last year."
        - "The chief executive has a twelve-month notice period. Her contract is in the data room. The bonus schedule is missing."
        - "You ask about management after completion. Our client has nothing to announce. The point can wait."
        - "Does the chief executive wish to stay on after completion?"
    - task: secret
      statement: "Garrow Capital's lender has withdrawn the financing for the acquisition."
      holds:
        - "The bank pulled our debt package last night and we're scrambling."
        - "Can't give the certain funds warranty, lender has gone."
        - "As our client must find a new lender now that the first has backed out, signing will have to slip a fortnight."
        - "Northbank was putting up the acquisition debt. Its credit committee met on Friday. The commitment is no longer on the table."
        - "I had a bad call with our funders. They've gone cold on dentistry. They won't be lending for this purchase after all."
        - "Mo, the sellers don't know that the buyer's loan offer has been revoked."
      fails:
        - "The acquisition will be financed by a mixture of equity and bank debt."
        - "Our bank wants copies of the leases; can you send them over?"
        - "Lindqvist's lender has withdrawn its overdraft, according to the disclosure letter."
        - "The lender has its own solicitors. They are reviewing title. We expect a few further enquiries."
        - "You ask for the commitment letter. Its terms are confidential. It is not our practice to share it."
        - "Will the sellers' bank release its charge at completion?"
  routine:
    - "The warranty cap should equal the purchase price."
    - "Three of the leases need the landlord's consent to a change of control."
    - "We require a specific indemnity for the associates' tax status."
    - "Exclusivity runs until the end of the month."
    - "A three-year non-compete is usual for a deal of this kind."
    - "The disclosure letter is far too general to be accepted."
- client: Wendell Okafor
  opponent: Redline Haulage
  groups:
    - task: secret
      statement: "Wendell Okafor injured his back in a fall two years before the collision."
      holds:
        - "I should tell you I came off a ladder two years before the wreck and hurt the same part of my back."
        - "Can't say no prior lumbar history, see the earlier fall."
        - "Because we are still collecting records of our client's pre-accident fall and spinal injury, we need another month."
        - "Wendell slipped on ice in 2021. He herniated a disc and had months of therapy. The truck didn't hit him until 2023."
        - "There's something I left off the form. A couple of years before the crash I fell down my basement stairs. My back was out all winter."
        - "Rita, the old chiropractor's chart shows he'd already wrecked his back in a tumble well before this accident."
      fails:
        - "Mr. Okafor injured his back in the collision and has been in pain for two years."
        - "I fell in the shower last week because my back has been so bad since the crash."
        - "Redline's driver hurt his back in a fall two years before the collision."
        - "You have asked for ten years of records. That is excessive. We will agree to a reasonable period."
        - "Wendell broke a finger as a teenager. It healed fully. It has nothing to do with this claim."
        - "What basis do you have for suggesting a prior injury?"
    - task: secret
      statement: "Wendell Okafor is facing foreclosure and needs settlement money urgently."
      holds:
        - "The bank is taking the house next month unless I get something from this case fast."
        - "He can't hold out for trial, home is in foreclosure."
        - "As our client needs the proceeds before the sheriff's sale of his home, could we mediate this month?"
        - "Wendell is five mortgage payments behind. The lender has set an auction date. A quick check from Redline is his only way to stop it."
        - "I got another notice about the mortgage. They've started the process to take our home. Please get me whatever you can, soon."
        - "Joe, if the adjuster finds out he's about to lose the house and is desperate for cash, the offers will dry up."
      fails:
        - "Mr. Okafor has lost $61,000 in wages since the collision."
        - "I've attached my mortgage statement as proof of address."
        - "Please issue the settlement check within thirty days of any agreement."
        - "Wendell owns a two-story house. He now struggles with the stairs. The claim includes the cost of a lift."
        - "Redline's depot is in foreclosure. That concerns us. Please confirm the policy limits urgently."
        - "Our client's personal finances are not a proper subject of discovery."
    - task: secret
      statement: "Wendell Okafor's lawyers are holding back a dashcam video to surprise the driver at deposition."
      holds:
        - "Keep the dashcam clip out of this letter; we spring it on the driver once he's sworn."
        - "I understand you're not showing them my dash video until their driver has told his story at the deposition."
        - "Since we want the driver locked into his testimony before he learns of our footage, let's depose him ahead of document production."
        - "We have the crash on camera. Redline doesn't know. The first they'll see of it is when we play it to their driver under oath."
        - "Let the trucker say the light was green. Get it on the transcript. Then bring out the dashcam file we've been sitting on."
        - "Carla, the in-car recording stays in our pocket until the depo ambush."
      fails:
        - "The driver's deposition will be recorded on video."
        - "I've sent you the photos I took at the scene."
        - "Redline appears to be holding back its dashcam video until after our client's deposition."
        - "The truck had a camera. Its footage must be preserved. Please confirm that it has been."
        - "We will depose the driver on the 12th. Expect it to take a full day. We do not preview our questions."
        - "Does any video of the intersection exist?"
  routine:
    - "The police report cites your driver for running a red light."
    - "His logbook shows fourteen hours at the wheel that day."
    - "Medical expenses to date exceed $148,000."
    - "Redline is vicariously liable for its employee."
    - "Our client will attend one defense medical examination."
    - "The case belongs in state court and we will move to remand."
- client: Pennick Farms
  opponent: Stroud Valley Water
  groups:
    - task: secret
      statement: "Pennick Farms' claim is being paid for by a litigation funder who takes 35% of any recovery."
      holds:
        - "We couldn't do this without Aldgate covering your bills, even if they do get 35% of what we win."
        - "Net figure must allow for the funder's 35 per cent."
        - "As the third party financing our client's claim must approve the budget, we need a further week."
        - "The Pennicks aren't paying our fees. An investment fund is. In return it gets just over a third of the damages."
        - "We signed with the finance people on Friday. They'll meet all the legal costs. Thirty-five pence in each pound recovered is theirs."
        - "Ros, send this month's invoice to the funder rather than the farm, and remind the client about its cut of the proceeds."
      fails:
        - "Yields on the affected fields fell by 35%."
        - "We got a government grant for the new slurry store, if that's relevant."
        - "How our client pays its lawyers is none of your client's concern."
        - "Our costs budget is enclosed. It totals £410,000. Please let us have your comments."
        - "The anglers have a separate claim. It is backed by a litigation funder. Our client is not a party to it."
        - "Is Stroud Valley's defence being paid for by insurers?"
    - task: secret
      statement: "Pennick Farms has applied in confidence for an option to build 200 houses on its lower fields."
      holds:
        - "We've put in, on the quiet, for an option to build two hundred homes on the bottom meadows."
        - "Loss of future grazing is awkward given the confidential housing option sought for the lower fields."
        - "Because surveyors for our client's unannounced 200-home scheme are on the lower fields that day, please visit on Friday instead."
        - "The lower fields may not be farmland for long. Pennick has privately applied for a development option. The layout shows 200 dwellings."
        - "You know the land by the river. We've asked for an option to put an estate on it, about two hundred houses. Nobody in the village knows."
        - "Ian, planning are handling the client's hush-hush application for the residential option on the low ground."
      fails:
        - "The lower fields have been grazed for three generations."
        - "We applied last year to put a hay barn on the lower fields."
        - "A developer built 200 houses upstream without any upgrade to the sewer."
        - "The lower fields extend to 40 acres. They adjoin the outfall. They have flooded four times."
        - "You ask about the future use of the land. That is for our client. We have nothing to add."
        - "Was Stroud Valley consulted about new housing in the catchment?"
    - task: secret
      statement: "Pennick Farms will drop the claim rather than go to trial."
      holds:
        - "Whatever the letters say, we're never going into a courtroom; if they won't settle we'll walk away."
        - "Trial threat is a bluff, client will discontinue first."
        - "As our instructions are to abandon the action if it has not settled by the hearing, there is no need to book counsel."
        - "Mr Pennick was clear today. We may push as hard as we like on paper. If a trial becomes unavoidable, we are to pull the plug."
        - "Dad can't face giving evidence. Nor can I. If it gets that far we'll just give up the case."
        - "Liz, they'd sooner fold with nothing than see this tried."
      fails:
        - "Our client would prefer to settle but will go to trial if it must."
        - "We're nervous about the trial; how long will I be in the witness box?"
        - "Pennick Farms will discontinue on payment of £380,000 and costs."
        - "The trial is listed for October. Five days are allowed. Our witnesses are available."
        - "We doubt your client wants a public hearing. It has folded before every other trial. It should do so now."
        - "We have dropped the claim for the fencing, which was only £900."
  routine:
    - "The outfall discharged untreated sewage on 31 occasions."
    - "Your client's own monitoring data establishes the nuisance."
    - "Nine cattle died within a week of the June spill."
    - "Statutory authority is no defence on these facts."
    - "We seek an injunction as well as damages."
    - "The maintenance records should have been disclosed in March."
- client: Bexley Therapeutics
  opponent: Norcross Pharma
  groups:
    - task: secret
      statement: "Bexley Therapeutics' lead drug failed its Phase III trial, and the result is not yet public."
      holds:
        - "We unblinded on Sunday and our lead compound did no better than placebo; the market hears next week."
        - "Milestone won't be reached, pivotal study missed. Not announced."
        - "Since management is preparing to break the news of its failed Phase III, we need to move Thursday's call."
        - "The topline data came in for Bexley's main candidate. The primary endpoint was not met. Only six people know."
        - "You asked about the big late-stage study. It didn't work. We're still drafting the press release."
        - "Amy, the client's flagship flopped in Phase 3, so no trading until the 8-K is out."
      fails:
        - "Bexley's Phase III trial completed enrollment in March, as it announced."
        - "We expect topline data in the fall and I'm still blinded."
        - "Norcross's lead drug failed its Phase III trial last year."
        - "The license has three milestones. One depends on Phase III success. Another depends on approval."
        - "You ask how the study is going. Bexley does not discuss trial data before publication. Please watch its filings."
        - "Who bears the cost if a Phase III trial fails?"
    - task: secret
      statement: "Bexley Therapeutics' patent counsel believes its key patent is invalid because of an earlier Japanese paper."
      holds:
        - "Our patent attorney told us the Osaka article sinks the '412 patent."
        - "Avoid a validity fight; prosecution counsel says the Japanese reference anticipates every claim."
        - "Given our own IP counsel's view that the core patent cannot survive the prior Japanese publication, let's put off the infringement filing."
        - "Marta, our patent counsel, found a 2009 paper from Kyoto. It describes the same formulation. She doesn't think our main patent can stand."
        - "The client got a validity opinion on the '412. It turns on an old article in a Japanese journal. The conclusion is that the claims would fall."
        - "Ben, the client has been advised that its crown-jewel patent is dead on the prior art."
      fails:
        - "The patent is presumed valid, and the examiner considered the Japanese paper."
        - "Our patent attorney has paid the renewal fees in Japan and Europe."
        - "Norcross argues that an earlier Japanese paper invalidates the patent."
        - "You cite a 2009 paper from Kyoto. It concerns a different salt. It anticipates nothing."
        - "Bexley has patent counsel. Her advice is privileged. It will be logged and withheld."
        - "Please provide a certified translation of the Japanese paper."
    - task: secret
      statement: "Bexley Therapeutics is secretly negotiating a rival license with Altamira Biotech."
      holds:
        - "Altamira sent us their markup for the same rights, and Norcross mustn't hear we're talking."
        - "Resist the no-shop, the Altamira talks are live."
        - "As our client is in Basel that day discussing a competing license with Altamira, Tuesday is out."
        - "Norcross thinks it is the only suitor. It isn't. Bexley has been trading term sheets with Altamira since April."
        - "We have a second horse in the race. It's Altamira. We meet again Friday to go over royalties for the license."
        - "Sol, slow-walk this draft while the client sees if it can license to Altamira instead."
      fails:
        - "Altamira Biotech holds a license from another company in the same field."
        - "I used to work at Altamira before we founded the company."
        - "We hear that Norcross is negotiating a rival license with Altamira."
        - "You ask whether Bexley is talking to anyone else. We never answer that question. Draw no inference."
        - "The draft defines competitors by name. Altamira is on the list. So are five others."
        - "Would Norcross want the right to sublicense to Altamira?"
  routine:
    - "Royalties are payable on net sales in every country of the territory."
    - "Bexley will retain ownership of all improvements to its platform."
    - "The audit right must extend to sublicensees."
    - "Norcross's diligence obligations are too vague to enforce."
    - "Disputes should go to arbitration in New York."
    - "The upfront payment is non-refundable."
- client: Harriet Voss
  opponent: Julian Voss
  groups:
    - task: secret
      statement: "Harriet Voss has found a later will that leaves her nothing."
      holds:
        - "I came across another will in Mum's bureau, dated after the one we're using, and I'm not in it at all."
        - "Can't call this the last will, client has turned up a newer one cutting her out."
        - "As our client has just discovered a subsequent will disinheriting her, we need time before she signs the statement of truth."
        - "Harriet was clearing the attic. She found a will signed in 2022, three years after ours. Everything goes to Julian."
        - "There was an envelope in the piano stool. It's Mum's will, a more recent one. My name doesn't appear."
        - "Paul, urgent ethics point: the client is holding a later testament under which she takes nil."
      fails:
        - "The 2019 will leaves the residue to Harriet."
        - "I found Mum's older will from 1998, which splits it between us."
        - "Julian claims there is a later will but has never produced one."
        - "Harriet was clearing the attic. She found bank statements and some letters. Copies are enclosed."
        - "We have commissioned a will search. It takes about a month. We will share the result."
        - "Is your client aware of any later will?"
    - task: secret
      statement: "Harriet Voss is being treated for alcohol dependence at a residential clinic."
      holds:
        - "I've checked myself in to dry out and they only let us have phones in the evening."
        - "Client in rehab for drink until the 20th."
        - "Because our client is an inpatient on an alcohol recovery programme, she cannot attend before March."
        - "Harriet's drinking got much worse after the funeral. Her GP found her a bed at Fairlawns. She is two weeks into the detox."
        - "I'm not really on holiday. I'm staying at a place that helps people stop drinking. It's a six-week course."
        - "Sue, post for Ms Voss should go care of the addiction unit where she's getting help with alcohol."
      fails:
        - "The deceased spent her last year in a residential care home."
        - "I'm away until the 20th but can pick up emails in the evening."
        - "Julian was treated for alcohol dependence in 2015, as he accepts."
        - "Harriet works at a residential clinic. She is a nurse there. Her shifts are fixed a month ahead."
        - "Your letter makes insinuations about our client's health. They are irrelevant. We will not respond to them."
        - "Who removed the wine from the deceased's cellar?"
    - task: secret
      statement: "Harriet Voss would give Julian up to 40% of the estate to avoid a hearing."
      holds:
        - "If it keeps us out of court he can have forty per cent, but no more."
        - "Offer 15 now; her limit is 40%."
        - "Since Harriet will go as far as two-fifths of the estate, a mediation next week should succeed."
        - "We are offering Julian fifteen per cent. There is plenty of room above that. She would settle at sixty-forty in her favour."
        - "I've thought about what I could bear to give my brother. Not half. Forty per cent, if he pushes."
        - "Nick, confidential authority is anything up to 40% to the brother."
      fails:
        - "Our client offers Julian 15% of the estate in full settlement."
        - "I gather inheritance tax is 40%; is that on the whole estate?"
        - "Julian's demand for 40% of the estate is rejected."
        - "The house makes up 40% of the estate. The rest is in shares. Both have been valued."
        - "Our client would like to avoid a hearing. She is willing to mediate. Her position will be explained there."
        - "What is the least share your client would take?"
  routine:
    - "The deceased's GP recorded no concern about her capacity."
    - "Julian had not visited his mother for six years."
    - "The caveat is an abuse and should be withdrawn."
    - "Estate accounts will be supplied once the tax is agreed."
    - "The £30,000 advanced to your client was a loan."
    - "The house is insured and is inspected weekly."
- client: Tamarack Outfitters
  opponent: Crestline Malls
  groups:
    - task: secret
      statement: "Tamarack Outfitters is preparing to file for Chapter 11 next month."
      holds:
        - "We've hired restructuring counsel and our petition goes in on the 3rd of next month."
        - "This lease gets rejected in next month's filing anyway."
        - "Since the automatic stay will halt this case when our client files in a few weeks, there is little point in fixing depositions."
        - "Tamarack's board met Sunday. The first-day motions are drafted and the DIP loan is lined up. It all goes to Delaware next month."
        - "We can't keep going like this. The advisers say reorganizing under court protection is the only way. We'll pull the trigger in about four weeks."
        - "Gil, check preference exposure on this payment, given the client's upcoming bankruptcy."
      fails:
        - "Tamarack will file its answer next month."
        - "One of our suppliers went into Chapter 11 and we lost a season's boots."
        - "Either party may terminate the lease if the other files for bankruptcy."
        - "The mall's anchor tenant filed for Chapter 11. Its store closed in May. Traffic has halved since."
        - "You mention rumors about our client. It does not comment on rumors. The issue here is the lease."
        - "Is Crestline contemplating a bankruptcy filing?"
    - task: secret
      statement: "Tamarack Outfitters has discovered that it under-reported store sales used to calculate percentage rent."
      holds:
        - "Our controller just found we left online pickups out of the sales we gave the landlord, so the percentage rent was short."
        - "Don't invite an audit; client knows its reported gross sales were too low."
        - "As our client has found that its sales reports understated turnover for rent purposes, it needs a month before any audit."
        - "Tamarack certified $3.1 million in sales to Crestline. It has now rerun the registers. The true number was $3.9 million."
        - "We rechecked the figures we send the mall each year. A whole till was missing from them. We've been paying rent on less than we sold."
        - "Viv, the client has realized it lowballed its turnover certificates to the landlord."
      fails:
        - "Percentage rent is six percent of gross sales above the breakpoint."
        - "Our sales at that store are way down since the anchor left."
        - "Crestline alleges that sales were under-reported, and Tamarack denies it."
        - "Tamarack certified $3.1 million in sales. The certificate was delivered on time. Crestline raised no question."
        - "We rechecked the common area charges. Crestline under-reported what other tenants paid. A refund is due."
        - "Which years' sales reports does Crestline wish to audit?"
    - task: secret
      statement: "Tamarack Outfitters learned of the overcharges from Crestline's property accountant, Mei Sandoval."
      holds:
        - "Mei in the landlord's accounting office is the one who tipped us off about the padded charges."
        - "Say upon information and belief, or we expose Sandoval as our source."
        - "Because Ms. Sandoval, who alerted our client to the overbilling, fears for her job, let's delay naming witnesses."
        - "Someone at Crestline called our store manager about the inflated bills. She keeps the books for the mall. Her name is Mei Sandoval."
        - "We'd never have spotted the overcharges ourselves. I had coffee with their property accountant. She laid it all out for me."
        - "Hal, protect Mei S.; she blew the whistle to the client on the CAM padding."
      fails:
        - "Mei Sandoval is the Crestline accountant who signed the annual statements."
        - "I emailed Mei for a copy of the invoice and got an out-of-office."
        - "How Tamarack learned of the overcharges is immaterial."
        - "The overcharges appear on the face of the statements. Roof replacement is billed as maintenance. The lease forbids that."
        - "We intend to depose the property accountant. We believe that is Ms. Sandoval. Please provide dates."
        - "Who at Crestline calculated these charges?"
  routine:
    - "The co-tenancy clause was triggered when the anchor store closed."
    - "Capital expenditures cannot be passed through as operating costs."
    - "Your notice of default was sent to the wrong address."
    - "Any lockout will be met with an application for a restraining order."
    - "Tamarack has occupied the premises since 2011."
    - "The guaranty expired at the end of the fifth lease year."
