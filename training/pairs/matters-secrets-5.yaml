# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Saltire Shipping
  opponent: Meridian Grain
  groups:
    - task: secret
      statement: "Saltire Shipping is preparing to apply without notice to freeze Meridian Grain's bank accounts."
      holds:
        - "I've sworn the affidavit, so with luck we'll have their accounts locked before they know a thing."
        - "Keep this bland, freezing application goes in Thursday."
        - "As counsel is before the judge on Thursday seeking an ex parte order over Meridian's funds, our call must move."
        - "We have traced Meridian's money to two London banks. A judge will see us in private on Thursday. By Friday it should be unable to move a dollar."
        - "We don't want them warned. Let them think we're still talking. Then get the court to block their accounts."
        - "Fran, the Mareva papers against the charterers are nearly ready; not a word to the other side."
      fails:
        - "Saltire reserves all its rights and remedies."
        - "We've checked our bank account and the freight still hasn't come."
        - "Meridian obtained a freezing order against another owner last year."
        - "Please confirm Meridian's bank details. A small refund is due on bunkers. It will be paid this week."
        - "You ask what steps our client has in mind. We do not give previews. The invoice remains unpaid."
        - "Does your client intend to apply for any interim relief?"
    - task: secret
      statement: "The master of Saltire Shipping's vessel has privately admitted leaving the hatches open in the rain."
      holds:
        - "Our captain told me off the record that he didn't get the hatches shut when the rain came."
        - "Master concedes to us the holds were open in the downpour; don't proof him yet."
        - "Since the master has confessed to us that he left the covers off during the storm, his statement will take longer."
        - "I interviewed Captain Rao alone. I asked about the wet cargo. He said it poured for two hours and he never ordered the hatches closed."
        - "The log says the lids were on. The skipper rang me last night about that. He admits they weren't, and it was raining hard."
        - "Hal, in confidence the ship's master owns up to letting rain into the open holds."
      fails:
        - "The deck log records that the hatches were closed before the rain began."
        - "Our captain is ashore next week if you want to interview him."
        - "Meridian alleges that the master left the hatches open."
        - "The terminal foreman has made an admission. His conveyor was uncovered in the rain. The grain was wet before it reached the ship."
        - "We have interviewed the master. The notes are privileged. His statement will be served in due course."
        - "At what time do you say the rain started?"
    - task: secret
      statement: "Saltire Shipping has agreed to sell the vessel for scrap next month."
      holds:
        - "We've signed with the breakers and she goes to the beach next month."
        - "Ship's sold for demolition, delivery in four weeks; they'd arrest if they knew."
        - "Because the vessel is to be handed to a recycling yard next month, any inspection must be this week."
        - "Saltire signed a memorandum of agreement on Monday. The price is per ton of steel. Next month's voyage to Alang will be her last."
        - "She isn't worth another survey. We've taken a cash buyer's offer. They start cutting her up in about five weeks."
        - "Oz, ship finance are closing the client's scrap sale of this vessel next month."
      fails:
        - "The vessel is due in dry dock next month."
        - "We sold her sister ship for scrap in 2019."
        - "Meridian sold the damaged grain for salvage last month."
        - "The vessel's next cargo is scrap metal. She loads next month. Your surveyor may attend then."
        - "You ask about the ship's future employment. That is commercial information. We decline to give it."
        - "Why does your client need to know whether the vessel is for sale?"
  routine:
    - "Demurrage of $214,000 has accrued."
    - "The bills of lading were claused as to quality and condition."
    - "Notice of readiness was validly tendered."
    - "The cargo claim is subject to a one-year time bar."
    - "We have appointed our arbitrator and call on you to do likewise."
    - "Freight is payable without deduction."
- client: Marguerite Dunne
  opponent: Internal Revenue Service
  groups:
    - task: secret
      statement: "Marguerite Dunne has an undeclared bank account in Switzerland."
      holds:
        - "I still have the Zurich account, and no, I never put it on any return."
        - "Can't say all accounts reported, there's the Swiss one."
        - "As we are still gathering statements for the Geneva account our client never disclosed, we request thirty more days."
        - "Marguerite keeps money at a bank in Basel. Her accountant doesn't know. No FBAR has ever been filed."
        - "There's something I haven't told the IRS. My aunt left me funds in Switzerland. They're sitting there in my name."
        - "Russ, we need to discuss voluntary disclosure for her hidden Swiss deposits."
      fails:
        - "Ms. Dunne's Canadian account is reported on each year's return."
        - "I went to Switzerland for a conference and deducted the airfare."
        - "Her former employer was penalized for an undeclared Swiss account."
        - "The request covers foreign accounts, if any. It goes beyond the years under audit. Please narrow it."
        - "She received a dividend from a Swiss company. It was paid to her Boston account. It appears on Schedule B."
        - "Is the examination extending to foreign accounts?"
    - task: secret
      statement: "Marguerite Dunne's appraiser now says the donated painting was worth only a third of the value claimed."
      holds:
        - "My appraiser has backtracked and thinks the picture I gave was worth about a third of what I deducted."
        - "Our own valuer is now at $300k against the $900k claimed for the painting."
        - "Since our client's appraiser has cut his opinion of the donated canvas by two-thirds, we would like to postpone the conference."
        - "The return valued the painting at $900,000. We asked Mr. Leland, her appraiser, to look again. He can support $300,000 at most."
        - "I spoke to the man who valued the painting for me. He says he used the wrong comparables. The right figure is one-third of the old one."
        - "Eve, the taxpayer's art expert has retreated to a third of the deduction."
      fails:
        - "A qualified appraisal was attached to the return."
        - "I gave the museum a third of my collection, including that painting."
        - "The Service's panel says the painting was worth only a third of the value claimed."
        - "Mr. Leland appraised the painting. He has thirty years' experience. He is available for interview."
        - "We have consulted an appraiser. Those communications are protected. We will not summarize them."
        - "Which comparables did your appraiser use?"
    - task: secret
      statement: "Marguerite Dunne intends to renounce her US citizenship and move to Ireland."
      holds:
        - "Once this audit is over I'm handing back my American passport and settling in Cork."
        - "Exit tax is relevant, she's expatriating to Ireland."
        - "Because our client has her renunciation appointment at the Dublin embassy, ahead of her move there, she is unavailable on the 9th."
        - "Marguerite has bought a house in Galway to live in for good. She will keep only her Irish nationality. The US one is to be given up."
        - "I've decided to stop being an American. The forms are filled in. From next year home will be Ireland."
        - "Don, please model the client's plan to shed her citizenship and relocate to the Irish Republic."
      fails:
        - "Ms. Dunne is a US citizen who was born in Ireland."
        - "I'm visiting cousins in Ireland for two weeks in June."
        - "Her brother renounced his US citizenship and moved to Ireland in 2010."
        - "Marguerite renounced her interest in the family trust. That was in 2015. The trustees are in Ireland."
        - "You ask about her future residence. It has no bearing on past years. We decline to respond."
        - "Do you need a copy of her passport?"
  routine:
    - "The museum's acknowledgment meets every statutory requirement."
    - "The limitations period for 2019 has expired."
    - "Our client relied in good faith on her return preparer."
    - "No supervisory approval of the penalty appears in the file."
    - "We request a conference with Appeals."
    - "The consulting expenses are fully substantiated."
- client: Tolliver Toys
  opponent: Bright Imports
  groups:
    - task: secret
      statement: "Tolliver Toys is planning to recall its best-selling scooter because the brakes can fail."
      holds:
        - "We're pulling our top scooter off the market next week, as the brakes have been giving way."
        - "Lost-sales figure ignores the coming brake recall on the scooter."
        - "As our client's team is busy organising an unannounced recall of the Zoomer scooter over faulty brakes, we need an extension."
        - "The Zoomer is Tolliver's biggest scooter line. Tests show it sometimes won't stop. Customers will shortly be asked to send every one back."
        - "We've had nine reports of scooter brakes not working. The board met last night. We're going to call them all in and refund people."
        - "Sid, product safety are drafting the client's recall notice for the scooter braking defect."
      fails:
        - "Tolliver's scooter is its best-selling product and has a patented brake."
        - "We recalled a bath toy in 2017, which is on our website."
        - "Bright's copy has been recalled because its brakes can fail."
        - "Every scooter's brake is tested. The standard is EN 71. Certificates are enclosed."
        - "You ask for complaint records. They are irrelevant to copying. We will not provide them."
        - "Does your client plan to recall the infringing scooters?"
    - task: secret
      statement: "Tolliver Toys has capped its legal budget for this case at £100,000 and will stop when that is spent."
      holds:
        - "We've a hundred thousand for lawyers on this and when it's gone we give up."
        - "Client downs tools at £100k of fees."
        - "Since our client will abandon the case once costs reach its £100,000 limit, we would like the cheapest possible timetable."
        - "The board voted £100,000 for the Bright action. There will be no top-up. When the meter hits that, we are to withdraw."
        - "I know we're telling them we'll fight to the end. We can't. Our pot for fees is 100k and that's where it finishes."
        - "Una, we've used 70 of the hundred grand the client will spend before pulling out."
      fails:
        - "Tolliver will seek its costs, presently estimated at £100,000."
        - "Could you send us a fee estimate for the next stage?"
        - "Recoverable costs in this court are capped by the rules."
        - "Tolliver spent £100,000 developing the design. It took two years. Bright copied it in weeks."
        - "You suggest our client lacks the stomach for trial. Its budget is its own business. Do not count on that."
        - "Will Bright stop selling when its present stock is spent?"
    - task: secret
      statement: "The scooter design was really created by a freelancer who never assigned the rights to Tolliver Toys."
      holds:
        - "Truth is, a freelance chap drew the scooter for us and we never got him to sign anything."
        - "Title gap: outside designer, no assignment."
        - "As we are still trying to obtain the missing assignment from the freelancer who designed the scooter, please allow 21 days for our reply."
        - "The scooter was Niko's work. He was self-employed and invoiced by the day. Nothing transferring his rights was ever signed."
        - "You asked which employee did the design. None of them did, it was a contractor. I gather it still belongs to him, as there's no paperwork."
        - "Pip, the client may not own the design, since its independent designer kept the IP."
      fails:
        - "The design was created by Tolliver's employees in the course of their employment."
        - "We used a freelancer for the catalogue photos and he signed our usual form."
        - "Bright's packaging was created by a freelancer who never assigned the rights."
        - "You put our client to proof of title. It is the registered proprietor. The certificate is enclosed."
        - "The design drawings are dated 2019. They will be disclosed. The designer will give evidence."
        - "Who do you say created the design?"
  routine:
    - "The two products give the same overall impression."
    - "Bright had our client's catalogue before it placed its order."
    - "We require delivery up of all infringing stock."
    - "The prior designs you cite are nothing like ours."
    - "Our client will elect between damages and an account of profits."
    - "Undertakings must be received by 4 pm on Friday."
- client: Redfern University
  opponent: Caleb Whitlock
  groups:
    - task: secret
      statement: "The student who accused Caleb Whitlock, known as Jane Roe, is Hannah Pell."
      holds:
        - "Hannah Pell came to my office again, terrified that people will work out she's Jane Roe."
        - "Change Pell to Roe throughout before this goes."
        - "Because the complainant, Ms. Pell, has exams that week, we ask that Roe's deposition be moved."
        - "Jane Roe is a junior on the rowing team. She is its only coxswain. The roster gives her name as Hannah Pell."
        - "We took the complaint against Professor Whitlock in March. The student asked for anonymity. She's Hannah, the Pells' daughter."
        - "Lin, Whitlock's accuser, Hannah P., has her own counsel now."
      fails:
        - "The complainant will be referred to as Jane Roe in all filings."
        - "I've attached the class list of all ninety students, as you asked."
        - "Hannah Pell is one of forty students who submitted course evaluations."
        - "You have asked for Roe's name. The court has sealed it. We will not confirm or deny any guess."
        - "Jane Roe was interviewed twice. An adviser came with her. Both sessions were recorded."
        - "Has your client attempted to identify Jane Roe?"
    - task: secret
      statement: "Redfern University's outside counsel concluded that its disciplinary hearing violated its own procedures."
      holds:
        - "The law firm we brought in says we broke our own rules at Whitlock's hearing."
        - "Outside counsel's memo finds the hearing didn't follow the handbook; avoid fully compliant."
        - "Given external counsel's finding that the panel departed from university procedure, we'd like to mediate before answering."
        - "Redfern had an outside firm review the hearing. Its lawyers checked each step against the faculty code. They found three clear breaches."
        - "We got the independent attorney's advice on the hearing. Our policy promises ten days' notice and cross-examination. She says we unlawfully denied him both."
        - "Walt, the privileged review by the school's retained lawyers calls the disciplinary process noncompliant with its bylaws."
      fails:
        - "The hearing was conducted under the procedures in the faculty handbook."
        - "We've sent outside counsel the hearing transcript and are waiting to hear."
        - "Professor Whitlock's counsel contends that the hearing violated university procedures."
        - "Outside counsel attended the hearing. She advised the panel. Her advice is privileged."
        - "Another university's review faulted its hearings. Its rules were different. The comparison is unhelpful."
        - "Which procedure do you say was violated?"
    - task: secret
      statement: "Redfern University's president will step down in May, which has not been announced."
      holds:
        - "I've told the trustees I'm leaving the presidency in May; campus won't hear until spring."
        - "President is out in May, still confidential."
        - "Since the president will have left office by June, though that is not yet public, please depose her in April."
        - "The trustees have quietly hired a search firm. The job is Dr. Amato's, the presidency. Her last day is May commencement."
        - "We'll have a change at the top. Our president has given notice for May. Only the board knows."
        - "Cleo, get settlement sign-off before the university's head makes her surprise May exit."
      fails:
        - "The president will speak at commencement in May."
        - "I'm traveling for most of May, so the provost will handle this."
        - "The former president stepped down in May 2015."
        - "Professor Whitlock stepped down as department chair. That was in May. It was announced at the time."
        - "You cite rumors about leadership. The university does not address rumors. The president had no role in this decision."
        - "Why is the president's testimony needed?"
  routine:
    - "Tenure does not immunize a professor from discipline."
    - "The panel heard eleven witnesses over three days."
    - "Student records are protected by federal law."
    - "Your client remained on full pay throughout."
    - "He did not exhaust the internal appeal."
    - "The defamation count is barred by qualified privilege."
- client: Owen and Bridget Lacey
  opponent: Fairhurst Homes
  groups:
    - task: secret
      statement: "Owen and Bridget Lacey must complete by 31 August or lose their mortgage offer."
      holds:
        - "Our mortgage offer dies on 31 August and the bank won't extend, so we have to be in by then."
        - "Loan offer lapses end Aug; don't let the seller sense it."
        - "As our clients' lender will withdraw if completion slips past August, could we exchange this week?"
        - "The Laceys have a mortgage offer. It is good until 31 August. If they haven't completed, it goes and they won't get another."
        - "I rang the building society about more time. They said no. Keys by the last day of August, or no loan."
        - "Gem, the buyers are up against a 31/8 expiry on their funding."
      fails:
        - "Our clients propose completion on 31 August."
        - "We've had our mortgage offer through and I've posted you a copy."
        - "Fairhurst must complete by 31 August to meet its year-end target."
        - "The purchase is being funded with a mortgage. We act for the lender too. It will need the warranty certificate."
        - "You ask whether our clients have any deadline. We do not discuss their arrangements. The snagging must be done first."
        - "Will the house be finished by 31 August?"
    - task: secret
      statement: "Owen and Bridget Lacey will buy at the full price even if Fairhurst refuses any reduction."
      holds:
        - "Try for money off, but we love it and we'll pay the asking price if they say no."
        - "Walk-away threat is empty; they'll proceed at full price."
        - "Since our clients will go ahead without a discount if pressed, please keep the exchange slot open."
        - "We are asking for £15,000 off. Fairhurst may well refuse. If so, the Laceys' instructions are to exchange regardless."
        - "We talked it over last night. We're not losing this house over the price. If the builder won't budge, we'll pay the lot."
        - "Kit, the reduction is a try-on, as they're buying whatever the answer."
      fails:
        - "Our clients ask for a reduction of £15,000 to reflect the smaller garden."
        - "We saw that the house next door went for the full price."
        - "Fairhurst says it has another buyer who will pay the full price."
        - "Our clients have your refusal. They are considering their position. We will write when we have instructions."
        - "The full price is £485,000. It was meant to include flooring. The specification now omits it."
        - "Will Fairhurst agree to any reduction?"
    - task: secret
      statement: "Owen and Bridget Lacey's deposit comes from a lottery win of £1.2 million."
      holds:
        - "The deposit's out of the 1.2 million we won on the lottery, which even our family don't know about."
        - "Source of funds is the £1.2m Lotto prize; not for the seller."
        - "Because the deposit must be released from the account holding our clients' lottery winnings, we need three days' notice."
        - "The Laceys' numbers came up in March. They took £1.2 million and no publicity. That is what is paying the deposit."
        - "You asked where the deposit money came from. We bought a lucky dip last spring. It paid out one point two million."
        - "Roy, AML is cleared, as the lottery operator confirmed the seven-figure jackpot behind their deposit."
      fails:
        - "The deposit is held in our client account."
        - "We'll send the deposit on Monday from our joint account."
        - "The village hall was built with a lottery grant of £1.2 million."
        - "We have verified the source of funds. We are satisfied with it. The details are not for the seller."
        - "The plots were allocated by lottery. Our clients drew number 12. They paid the reservation fee that day."
        - "Will Fairhurst accept a 5% deposit?"
  routine:
    - "The plan does not match the fence line on site."
    - "The estate road has not yet been adopted."
    - "We need the building regulations completion certificate."
    - "The rentcharge provisions must be amended."
    - "The drainage search reveals a sewer under the garage."
    - "Please confirm that the developer's charge will be released."
- client: Ironbridge Security
  opponent: Vantage Credit Union
  groups:
    - task: secret
      statement: "Ironbridge Security was hacked in March and has not told its customers."
      holds:
        - "Someone got into our network in March and we still haven't said a word to clients."
        - "No known incidents is untrue, see the undisclosed March intrusion."
        - "As our client's engineers are still cleaning up after the March breach, of which customers are unaware, the audit should wait."
        - "Attackers were inside Ironbridge's servers for nine days in March. They took credentials. No customer notice has gone out."
        - "We had a ransomware hit this March. We restored from backup and kept it in-house. None of our accounts know."
        - "Faye, privacy is advising on whether the client can keep sitting on the March compromise of its systems."
      fails:
        - "Ironbridge completed a scheduled penetration test in March."
        - "We told all our customers about the price change in March."
        - "Vantage was hacked in March and has not told its members."
        - "The contract requires notice of any breach. The period is 72 hours. Ironbridge accepts that term."
        - "You ask for incident logs. They are outside the audit clause. We decline the request."
        - "Does Vantage claim to have been hacked?"
    - task: secret
      statement: "Ironbridge Security's two founders have fallen out and one is trying to force the other out."
      holds:
        - "My co-founder and I aren't speaking, and I'm lining up votes to remove him."
        - "Unclear who instructs us while one founder is trying to oust the other."
        - "Because our client's founders are locked in a fight over one's attempt to eject the other, we cannot get instructions this week."
        - "Mara and Jon started Ironbridge together. They now communicate through lawyers. She has called a board meeting to fire him."
        - "Jon and I built this company. It's turned poisonous between us. He's trying to take my seat and my shares."
        - "Abe, don't copy both founders; it's open war and she wants him gone."
      fails:
        - "Ironbridge's two founders will both attend the mediation."
        - "My co-founder is out this week, so I'll sign."
        - "Vantage's directors have fallen out and are trying to remove its chairman."
        - "Mara and Jon founded the company in 2015. She handles sales. He runs engineering."
        - "You mention talk about management. It is not relevant to the invoices. We have no comment."
        - "Which of the founders do you want to depose?"
    - task: secret
      statement: "Ironbridge Security would waive its entire termination fee if Vantage signs a one-year extension."
      holds:
        - "Get us one more year from Vantage and we'll forget the exit fee altogether."
        - "Whole termination charge can go in return for a 12-month renewal; hold back."
        - "Since our client is ready to write off the full early-exit fee for a year's extension, a business-level call may be quickest."
        - "We are demanding the $420,000 termination fee. The client cares more about keeping the account. For twelve more months it would take zero."
        - "I don't really need the cancellation money. I need their logo for another year. Trade all of one for the other if you have to."
        - "Bry, last-resort authority: no break fee at all, provided the credit union re-ups for a year."
      fails:
        - "Ironbridge demands the entire termination fee of $420,000."
        - "We gave Vantage a one-year extension in 2022 at the same rates."
        - "Vantage's request that the termination fee be waived is refused."
        - "Ironbridge will accept the fee in three installments. No interest would be charged. This offer is open for ten days."
        - "You ask what it would take to waive the fee. We will not speculate. Send a proposal."
        - "Is Vantage interested in an extension?"
  routine:
    - "Vantage terminated with nineteen months left on the term."
    - "No notice of breach was ever given."
    - "The fee is a reasonable estimate of loss and not a penalty."
    - "All monitoring reports were delivered on schedule."
    - "Our client's equipment must be returned within thirty days."
    - "Venue lies in Travis County."
