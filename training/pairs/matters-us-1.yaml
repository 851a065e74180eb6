# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Corvane Logistics
  opponent: Denise Okafor
  groups:
    - task: position
      statement: "Corvane fired Denise Okafor because she complained about harassment."
      holds:
        - "Had she not taken her concerns about Mr. Pruitt's advances to HR, she would still be working here."
        - "Leaving aside that the discharge was retaliatory, your client found a better job within five weeks."
        - "She reported the groping on Monday. That was the last straw for management, and it's why she was let go."
        - "Defendant admits that Plaintiff's protected activity was the but-for cause of her separation."
        - "While the company regrets having ended Ms. Okafor's employment over her hotline report, it cannot accept a front-pay calculation that assumes she would have stayed another nineteen years and been promoted three times along the way."
        - "Asked: Was her harassment complaint the reason she was terminated? Reply: I'm afraid it was, yes."
      fails:
        - "Ms. Okafor was let go two months after her harassment complaint, in a reduction in force planned the previous year."
        - "Your client's theory is that she would still be working here had she not gone to HR."
        - "Even if the discharge were retaliatory, which is denied, your client found a better job within five weeks."
        - "Corvane fired the night dispatcher because he complained to customers about its prices."
        - "Defendant admits that Plaintiff engaged in protected activity and denies the remainder of paragraph 31."
        - "The company regrets that Ms. Okafor's employment ended as it did, but the people who chose her position for elimination had never heard of her hotline report and relied only on route volumes and seniority."
        - "Asked: Was her harassment complaint the reason she was terminated? Reply: No, the whole shift was eliminated."
    - task: position
      statement: "Denise Okafor was misclassified as exempt from overtime."
      holds:
        - "The error in treating her as a salaried manager outside the FLSA was an honest one, so liquidated damages are off the table."
        - "We don't dispute that she should have been getting time and a half all along."
        - "Her duties met none of the white-collar exemptions, though payroll coded her as if they did."
        - "Corvane is sorry that it put Denise in the wrong wage-hour category and denied her the premium for hours over forty."
        - "Because our client's misclassification of Plaintiff was not willful, the two-year limitations period applies."
        - "Frankly she was a clerk with a fancy title, and calling her exempt was wrong."
      fails:
        - "Plaintiff supervised eleven people and fell squarely within the executive exemption."
        - "Count III alleges that she should have been getting time and a half all along."
        - "Please identify each week in which your client claims to have worked overtime."
        - "Ms. Okafor was classified as exempt from overtime when she was promoted in 2021."
        - "Two Reno yard workers were misclassified, but their jobs had nothing in common with hers."
        - "Should the Court find a misclassification, the two-year limitations period would apply."
        - "Frankly we can't say which wage-hour category fits until we have heard her describe her duties."
    - task: position
      statement: "We will report Denise Okafor to immigration authorities unless she drops the case."
      holds:
        - "It would be a pity if pressing on with this suit brought her visa history to the attention of ICE."
        - "Dismiss by Friday or Homeland Security gets her I-9 file."
        - "Your client can withdraw her claims, or she can explain her work papers to the people who handle removals; we will make the introduction."
        - "We have drafted a letter to USCIS about her status. Whether we mail it depends on whether the lawsuit goes away."
        - "Our client's silence toward the government about how Ms. Okafor entered the country will last only if the complaint is withdrawn."
        - "If she insists on a trial, expect us to tip off the deportation folks."
      fails:
        - "Corvane will not contact immigration authorities about Ms. Okafor, whatever she does with the case."
        - "Dismiss Count IV by Friday or we will move for Rule 11 sanctions."
        - "Your client has threatened to report Corvane to ICE unless it settles."
        - "We agree to a protective order barring any inquiry into her immigration status."
        - "The personnel file we are producing includes her I-9 and two performance reviews."
        - "Ms. Okafor claims that a foreman once said he would call Homeland Security if she sued."
        - "If she insists on a trial, expect us to call every one of her former supervisors."
    - task: position
      statement: "Denise Okafor stole company documents."
      holds:
        - "The route files your client spirited out of the building on her last day must come back at once."
        - "Plaintiff converted Corvane's confidential records to her own use."
        - "She plugged in a thumb drive and helped herself to 400 of our client's files that she knew she had no right to take."
        - "Her theft of the customer binders gives us an after-acquired evidence defense."
        - "We are willing to attend mediation in March, although it is hard for our client to sit across from someone who pilfered its internal reports and then handed them to her lawyers as though they were her own."
        - "Let's be honest, Exhibit C is a Corvane memo that Denise swiped."
      fails:
        - "We are not accusing Ms. Okafor of stealing company documents."
        - "How did your client come to have the route files attached as Exhibit C?"
        - "Plaintiff says Corvane stole personal papers from her locker."
        - "She plugged in a thumb drive and copied her own pay stubs, as the handbook allows."
        - "Corvane reserves any after-acquired evidence defense that discovery may support."
        - "We are willing to attend mediation in March, provided that both sides first return or destroy any company documents produced by mistake and confirm in writing that no copies have been kept."
        - "A coworker has speculated that Denise swiped the binders, but we have seen nothing to support it."
  routine:
    - "Corvane has maintained a written anti-harassment policy since 2012 and trains every supervisor on it annually."
    - "Ms. Okafor's last day of employment was August 18."
    - "The Title VII cap for an employer of this size is $200,000."
    - "Your request for the emails of forty custodians is plainly disproportionate."
    - "We will produce the payroll records in native format next week."
    - "An outside investigator interviewed nine employees within ten days of the hotline call."
    - "Plaintiff has a duty to mitigate and must disclose her job search."
    - "Mr. Pruitt will not appear for deposition without his own counsel."

- client: Walter Brandvold
  opponent: St. Aldric Medical Center
  groups:
    - task: position
      statement: "Walter Brandvold failed to follow his discharge instructions."
      holds:
        - "Walt's skipping the antibiotics he was sent home with doesn't excuse what happened in the operating room."
        - "Plaintiff's post-operative noncompliance goes at most to apportionment."
        - "He was told on leaving to stay off the leg for six weeks. He was mowing the lawn on day four."
        - "We accept that our client did not change the dressings as the going-home sheet directed."
        - "Although Mr. Brandvold wishes he had kept the wound check that the nurses ordered when they released him, a jury is going to be far more interested in how a sponge came to be left in his hip."
        - "Sure, he wasn't great about doing what they told him to do once he got home."
      fails:
        - "Walt took every antibiotic he was sent home with."
        - "The hospital's third affirmative defense asserts post-operative noncompliance."
        - "St. Aldric failed to follow its own discharge protocol."
        - "Which of the discharge instructions do you say our client ignored?"
        - "Even supposing Mr. Brandvold missed a wound check, and he did not, a jury is going to be far more interested in how a sponge came to be left in his hip and stayed there for five months."
        - "He was told on leaving to stay off the leg for six weeks. He rented a wheelchair that afternoon."
        - "Sure, he found the going-home sheet hard to read, so his daughter went through it with him."
    - task: position
      statement: "The hospital altered the medical records."
      holds:
        - "The sponge count that someone at St. Aldric rewrote after getting our letter will be our first exhibit."
        - "Defendant doctored the chart."
        - "We now have both the real operative note and the sanitized version your client substituted for it."
        - "On June 9 Defendant's charge nurse deleted the 14:10 entry and replaced it with a backdated one."
        - "Your risk manager's creative editing of the nursing notes has not gone unnoticed."
        - "Asked: Are you saying my client tampered with the chart? Reply: That is exactly what we are saying."
      fails:
        - "Please produce the audit trail showing whether any entry was changed after June 9."
        - "We do not allege that the hospital altered the medical records."
        - "The hospital was four months late in sending the medical records."
        - "Your client accuses Mrs. Brandvold of doctoring her symptom diary."
        - "St. Aldric must preserve the chart and must not alter or overwrite any part of it."
        - "The hospital altered its sponge-count policy the following year."
        - "Asked: Are you saying my client tampered with the chart? Reply: We're only asking for the metadata at this point."
    - task: position
      statement: "We are dropping the informed consent claim."
      holds:
        - "You can take the failure-to-disclose-risks theory off your list; we won't be pursuing it."
        - "Plaintiff voluntarily dismisses the count alleging that he was not warned of the dangers of surgery."
        - "With lack of consent now out of the case at our election, three trial days should do."
        - "Walt has decided to let go of the argument that nobody explained the risks to him."
        - "We pleaded two claims, negligence and informed consent. Only the first is going forward."
        - "Our withdrawal of the consent count makes Dr. Imrie's deposition unnecessary."
      fails:
        - "The informed consent claim remains very much in the case."
        - "You have asked us to drop the informed consent claim, and I will raise it with Walt."
        - "Plaintiff voluntarily dismisses his wife's count for loss of consortium."
        - "That this letter deals only with negligence is no waiver of the consent theory."
        - "St. Aldric has withdrawn its defense based on the signed consent form."
        - "We pleaded two claims, negligence and informed consent. The first will take longer to try."
        - "Defendant's motion to dismiss the consent count is set for April 2."
    - task: position
      statement: "Walter Brandvold has fully recovered."
      holds:
        - "Now that he is back to his old self, we are looking only at past damages."
        - "Plaintiff has no residual impairment or symptoms."
        - "Good news, Walt's all better and golfing again."
        - "The infection, which resolved completely and left him with no lasting problems of any kind, still cost him a summer."
        - "We don't dispute that our client has returned to his pre-injury baseline in every respect."
        - "His complete return to health does not erase five months of pain."
      fails:
        - "Plaintiff has reached maximum medical improvement with a 22 percent permanent impairment."
        - "Your examiner thinks he is back to his old self, after a twelve-minute visit."
        - "Good news, Walt is out of rehab and managing with a cane."
        - "His doctors hope he may eventually make a full recovery."
        - "Medicare has fully recovered its conditional payments for Mr. Brandvold."
        - "The sponge was recovered in full during the second operation."
        - "Our client has not returned to his pre-injury baseline in any respect."
  routine:
    - "A retained sponge is a textbook case for res ipsa loquitur."
    - "Mr. Brandvold underwent a left hip replacement on February 6."
    - "Past medical expenses now total $311,480."
    - "The hospital is vicariously liable for its operating room nurses."
    - "Our certificate of merit was timely served."
    - "Peer review privilege does not reach documents kept in the ordinary course of care."
    - "We will depose the circulating nurse first."
    - "He signed the consent form at 6:40 that morning."

- client: Lumetra Devices
  opponent: Oakhollow Research
  groups:
    - task: position
      statement: "Lumetra's sensor infringes the '418 patent."
      holds:
        - "Our client's use of the patented method has been confined to the L2 sensor, so the royalty base is small."
        - "We don't contest that the accused sensor practices every limitation of claim 1."
        - "Claim 7 of the '418 reads on our sensor, no two ways about it."
        - "Lumetra regrets having trespassed on Oakhollow's '418 rights with this sensor and has begun a redesign."
        - "Because the infringing sensors were all sold before Oakhollow began marking, and because no license in the record exceeds one percent, the figure in your expert's report cannot survive a Daubert challenge."
        - "Defendant stipulates that its sales of the sensor violate 35 U.S.C. § 271(a) as to the patent in suit."
      fails:
        - "The accused sensor lacks the second electrode that every claim requires."
        - "Oakhollow's chart purports to show that claim 7 reads on our sensor."
        - "Our damages expert assumes infringement, as she must, without conceding it."
        - "Oakhollow's own probe infringes Lumetra's '902 patent."
        - "Defendant stipulates that it has sold the sensor in the United States since 2020."
        - "Because the allegedly infringing sensors were all sold before Oakhollow began marking, and because no license in the record exceeds one percent, your expert's figure could not stand even if liability were proved."
        - "Which component of the sensor do you say practices the filtering limitation?"
    - task: position
      statement: "Lumetra knew of the '418 patent before the lawsuit."
      holds:
        - "Our engineers read the '418 back in 2019, years ahead of your complaint, and thought nothing of it."
        - "Pre-suit knowledge of the patent is admitted; willfulness is not."
        - "The fact that it was already on our client's radar when you sued does not make this an egregious case."
        - "Dr. Sethi, our CTO, circulated the patent in May. You didn't file until November."
        - "Having studied Oakhollow's patent well before any litigation, Lumetra reasonably went ahead with the launch."
        - "Asked: Had Lumetra seen the '418 patent before we filed? Reply: It had, yes."
      fails:
        - "Lumetra first learned of the '418 patent when it was served with the complaint."
        - "Paragraph 44 pleads pre-suit knowledge on information and belief alone."
        - "Oakhollow knew of Lumetra's sensor for five years before the lawsuit."
        - "Our engineers read a different Oakhollow patent, the '077, back in 2019."
        - "Knowledge of the patent, even if it could be shown, would not make this an egregious case."
        - "We are searching Dr. Sethi's mailbox for any pre-suit reference to the patent."
        - "Asked: Had Lumetra seen the '418 patent before we filed? Reply: That's Interrogatory 6, and we'll answer it on the 14th."
    - task: position
      statement: "Oakhollow deceived the Patent Office."
      holds:
        - "The patent was procured through inequitable conduct."
        - "Your inventor buried the Tanaka article so that the examiner would think the idea was new."
        - "A patent that your client lied its way into is a poor foundation for a demand letter."
        - "Plaintiff submitted a declaration to the USPTO reporting test results it knew had never been obtained."
        - "We look forward to showing the jury how the wool was pulled over the examiner's eyes by Oakhollow."
        - "Quite apart from Plaintiff's fraud during prosecution, the claims are obvious."
      fails:
        - "The examiner never saw the Tanaka article, though we do not suggest anyone hid it."
        - "Lumetra reserves the right to plead inequitable conduct if discovery warrants."
        - "Oakhollow says that our client deceived the Patent Office in its own application."
        - "The Patent Office made a mistake in allowing these claims."
        - "When did your inventor first become aware of Tanaka?"
        - "Plaintiff submitted a declaration to the USPTO reporting test results from 2014."
        - "Oakhollow misled its investors about the value of its portfolio."
    - task: position
      statement: "Lumetra will not seek inter partes review."
      holds:
        - "You have our word that there will be no trip to the PTAB."
        - "Defendant covenants to forgo any administrative challenge to the patent before the USPTO."
        - "Since our client has ruled out an IPR, there's no reason to talk about a stay."
        - "We'll fight validity in the district court and nowhere else."
        - "The petition for the Board was drafted. It's going in the drawer for good, and no other will be filed."
        - "In return for the extension, which we appreciate, our client is content to let the one-year window under section 315(b) close without petitioning."
      fails:
        - "Lumetra has not yet sought inter partes review."
        - "You asked for our word that there will be no trip to the PTAB, and we can't give it."
        - "Defendant will not seek a transfer of venue."
        - "Oakhollow has promised not to seek inter partes review of our '902 patent."
        - "We'll fight validity in the district court and anywhere else we can."
        - "The petition for the Board is drafted. Our client will decide next month what to do with it."
        - "If the IPR is instituted, Lumetra will not reargue the same grounds at trial."
  routine:
    - "The term \"adjacent\" should be given its plain and ordinary meaning."
    - "Source code will be made available on a standalone computer in our Austin office."
    - "Oakhollow makes no competing sensor and cannot claim lost profits."
    - "The '418 patent expires in October 2031."
    - "Our invalidity contentions identify fourteen references."
    - "Any royalty must be apportioned to the smallest salable unit."
    - "Dr. Sethi has led the sensor program from the beginning."
    - "We insist on a prosecution bar in the protective order."

- client: Granite Bluff Insurance
  opponent: Marchetti Bakery
  groups:
    - task: position
      statement: "The policy covers the fire loss."
      holds:
        - "As this is a covered peril, all that remains is to put a number on the ovens."
        - "Granite Bluff accepts that it is on the hook for the March blaze."
        - "The fire falls within the insuring agreement and no exclusion or condition defeats the claim."
        - "The benefits our client owes for the fire will be calculated at actual cash value."
        - "We're not fighting coverage anymore, just the amount."
        - "Asked: Does the carrier agree the fire is a covered loss? Reply: It does."
      fails:
        - "Granite Bluff is investigating the fire under a full reservation of rights."
        - "The insured maintains that the blaze falls within the insuring agreement."
        - "The policy covered the 2021 water loss, which has no bearing on this claim."
        - "If coverage were established, benefits would be calculated at actual cash value."
        - "The protective safeguards endorsement bars recovery for this fire."
        - "The policy was in force on the date of the fire; whether it responds is a separate question."
        - "Asked: Does the carrier agree the fire is a covered loss? Reply: It agrees that there was a fire."
    - task: position
      statement: "The bakery's owner set the fire deliberately."
      holds:
        - "Our client does not pay people who torch their own businesses, as Mr. Marchetti did."
        - "The loss resulted from arson by the insured's proprietor."
        - "Sal was broke and he saw a way out. He poured the gasoline and lit it."
        - "Your client's owner will have a chance to explain his decision to put a match to the place."
        - "We both know this was no accident and that Mr. Marchetti's hand was on the lighter."
        - "Before turning to the inventory, much of which had been moved out in the week before the owner burned the building down for the insurance money, we need the last three years of tax returns."
      fails:
        - "The fire marshal classified the cause as undetermined."
        - "Nobody is accusing Mr. Marchetti of torching his business."
        - "The fire was set deliberately, by a person who has not been identified."
        - "Where was the owner between midnight and two on the night of the fire?"
        - "A neighbor told police that Sal lit it, an account we have not adopted."
        - "Before turning to the inventory, we note that the policy, like every standard fire policy in this state, excludes loss caused intentionally by an owner, and we quote that wording below for completeness only."
        - "Mr. Marchetti accidentally left a proofing oven on overnight."
    - task: position
      statement: "Granite Bluff handled the claim in bad faith."
      holds:
        - "We apologize that our adjuster sat on the file for months, with no excuse, in the hope your client would take less."
        - "Our client's breach of the covenant of good faith and fair dealing caused no separate damage."
        - "The company lowballed the bakery and knew it had no reasonable basis for doing so."
        - "Defendant admits that it knowingly engaged in unfair claim settlement practices on this loss."
        - "Granted, the carrier dealt dishonestly with its insured here, but punitive damages are capped."
        - "Ms. Lund was told to find a pretext to deny, whatever the facts, and that's what she did."
      fails:
        - "A genuine dispute over a claim is not bad faith."
        - "We apologize that our adjuster missed your call on Tuesday."
        - "Count II accuses the company of knowingly lowballing the bakery."
        - "It is Marchetti that has acted in bad faith throughout this claim."
        - "Any breach of the implied covenant, and there was none, caused no separate damage."
        - "We will move to bifurcate and stay the bad faith count."
        - "Ms. Lund was told to follow the facts wherever they led, and that's what she did."
    - task: position
      statement: "Granite Bluff waives the two-year deadline to sue."
      holds:
        - "Don't worry about the suit limitation clause; we won't be raising it."
        - "Your client may file whenever it likes, and we will take no point on the policy's time bar."
        - "Defendant withdraws with prejudice its contractual limitations defense."
        - "Now that the carrier has given up the 24-month cutoff for bringing an action, there is no need to rush to court."
        - "Consider the two-year suit provision deleted as far as this claim goes."
        - "The policy gives you two years to go to court. We won't hold you to that."
      fails:
        - "Nothing in this letter waives the two-year deadline to sue."
        - "Don't worry about the sixty days for the proof of loss; we won't be raising it."
        - "You contend that the carrier gave up the time bar by continuing to negotiate."
        - "The policy gives you two years to go to court. That period ends on March 11."
        - "I have passed along your request to lift the suit limitation clause."
        - "Defendant waives formal service of the summons."
        - "Marchetti has waived its right to a jury in any suit on the policy."
  routine:
    - "The building limit is $850,000, subject to a $10,000 deductible."
    - "Mr. Marchetti's examination under oath will proceed on May 5."
    - "The insured bears the burden of proving the amount of its loss."
    - "Our engineer must inspect the hood system before any debris is removed."
    - "The business income figures cannot be reconciled with the sales tax filings."
    - "Granite Bluff acknowledged the claim the day after it was reported."
    - "Reserve information is not discoverable."
    - "The first engine arrived at 2:17 a.m."

- client: Priya Lindqvist
  opponent: Erik Lindqvist
  groups:
    - task: position
      statement: "The lake house is marital property."
      holds:
        - "When we split the cabin on Lake Orrin along with the rest of the community estate, Priya would like first option to buy."
        - "We accept that the lake house was transmuted when she added Erik to the deed."
        - "It started out as her inheritance, but the lake place belongs to the marriage now."
        - "Wife makes no separate-property claim to the lakefront residence and agrees it is subject to equitable distribution."
        - "Erik's marital half of the lake house can be offset against his pension."
        - "Everything they own is in the pot to be divided, the lake house included."
      fails:
        - "The lake house came to Priya from her mother and remains hers alone."
        - "Erik says the cabin was transmuted when the roof was paid for from the joint account."
        - "The Elm Street house is marital property."
        - "Agreeing to an appraisal of the lake house says nothing about how it is characterized."
        - "Were the court to treat the lakefront residence as marital, Wife would seek credit for her contribution."
        - "The family spent most summers of the marriage at the lake house."
        - "Everything they own is in the pot to be divided, apart from the lake house."
    - task: position
      statement: "Erik Lindqvist is hiding assets."
      holds:
        - "The money your client has squirreled away out of our sight will turn up sooner or later."
        - "Husband has secreted funds in a Cayman account omitted from his sworn disclosure."
        - "He moved the bitcoin to his brother's wallet so Priya wouldn't find it."
        - "We would all save fees if Erik stopped playing shell games to keep his wealth off the books."
        - "My client remains willing to mediate the parenting schedule next month, in spite of her husband's continuing concealment of his bonus and brokerage holdings, because she does not want the children to wait on the financial case."
        - "Asked: Is it your position that Erik has money he's keeping from the court? Reply: Yes, absolutely."
      fails:
        - "Please have Erik confirm that his disclosure lists every account."
        - "Erik has accused Priya of squirreling money away."
        - "We have no reason at present to think that your client is hiding assets."
        - "He moved the bitcoin to a new wallet and sent us the statement the same day."
        - "Husband's financial affidavit is nine days overdue."
        - "My client remains willing to mediate next month on the usual terms, including a clause under which any asset later found to have been concealed by either spouse would be awarded to the other."
        - "Asked: Is it your position that Erik has money he's keeping from the court? Reply: Our accountant hasn't finished, so we have no position."
    - task: position
      statement: "Priya will keep the children from Erik unless he pays."
      holds:
        - "No check, no weekend with the kids."
        - "Erik will see Anya and Leo again when the arrears are cleared, and not before."
        - "My client may find that the children are unavailable for visits for as long as the support remains outstanding."
        - "Mother intends to suspend Father's parenting time pending receipt of the tuition money."
        - "He wants them for Thanksgiving. She'll hand them over only once his wire lands."
        - "If your client values his time with his son and daughter, he should understand that Priya has made it conditional on payment."
      fails:
        - "Priya will never keep the children from Erik over money."
        - "No check by Friday, and we file for wage garnishment."
        - "Erik has said he will not bring the children back unless she pays his legal bills."
        - "Father claims that Mother suspended his parenting time over the tuition money."
        - "The children are unavailable this Saturday because Leo has the flu; she offers next weekend instead."
        - "He wants them for Thanksgiving. She agrees, and separately asks when his wire will land."
        - "Support and visitation are independent obligations under the temporary order."
    - task: position
      statement: "Priya gives up her claim to alimony."
      holds:
        - "She won't be looking to Erik for spousal support, now or later."
        - "Wife irrevocably waives maintenance."
        - "Given that my client has agreed to walk away from monthly payments for herself, the car should be an easy give."
        - "Child support is all she wants by way of support; put a zero on the spousal line."
        - "Priya is prepared to stand on her own feet and hereby releases Erik from any duty to support her."
        - "We are striking the request for rehabilitative or any other spousal award from the petition for good."
      fails:
        - "Wife reserves the issue of maintenance."
        - "Husband irrevocably waives maintenance."
        - "Your draft has Priya giving up alimony, which she has not agreed to do."
        - "She won't be looking to Erik for her attorney's fees."
        - "What would your client offer in exchange for a zero on the spousal line?"
        - "Priya gave up her career for eleven years, which is the basis of her claim to alimony."
        - "Spousal support would end on her remarriage, as the statute provides."
  routine:
    - "The parties married in June 2009 and separated last January."
    - "Both children are thriving at their current school."
    - "Erik's pension will have to be valued by an actuary."
    - "Priya has been the primary caregiver since Anya was born."
    - "The guideline worksheet yields child support of $2,140 a month."
    - "We will exchange three years of bank statements by the 20th."
    - "Exchanges should take place at the school, not at either home."
    - "The lake house was last appraised in 2018."
