# Training pairs, task "act": 8 acts x 6 groups, 5 holds and 7 fails each. Model-written and model-labelled; all parties are invented.

# ---- filing ----
- task: act   # England, construction
  client: Penhallow Roofing
  opponent: Castlemere Homes
  statement: We file or serve a court paper.
  holds:
    - "We enclose, by way of service, the sealed Claim Form and Particulars of Claim."
    - "Dear Court Office, please find attached the Claimant's Reply and Defence to Counterclaim for the court file."
    - "Although time does not expire until Monday, here is Mr Penhallow's witness statement, which you should treat as served today."
    - "Because the hearing is only three days away, we lodge our skeleton argument by email rather than at the counter."
    - "Tom, our application notice and draft order are attached. This counts as service, so no hard copy will follow."
  fails:
    - "Please confirm whether you are instructed to accept service of the Claim Form and Particulars of Claim."
    - "We expect to file the Claimant's Reply once counsel has settled it, probably late next week."
    - "Although we attach the draft Amended Particulars as a courtesy, they are sent for information only and not by way of service."
    - "Your client served its Defence on 9 June, two days after the extended deadline."
    - "Because the mediation is going ahead, we are not lodging the application for the time being."
    - "Unless Castlemere pays the retention of £84,000 within 14 days of this letter, we will issue proceedings."
    - "Tom, the scaffolding photos are attached. Could your surveyor do a site visit on the 12th?"
- task: act   # US, employment
  client: Denise Okafor
  opponent: Tri-County Medical Group
  statement: We file or serve a court paper.
  holds:
    - "Attached for filing in the above-captioned action is Plaintiff's Opposition to Defendant's Motion for Summary Judgment."
    - "Counsel: you are hereby served with Ms. Okafor's First Amended Complaint, a copy of which is attached."
    - "I certify that I am serving the foregoing Motion to Compel on all counsel of record by this email."
    - "Since the e-filing portal is down, we are submitting our reply brief to the Clerk with this message and ask that it be docketed today."
    - "Hi Greg, service copy of our notice of appeal attached, per our e-service agreement."
  fails:
    - "Has the Clerk said whether exhibits to an opposition brief have to be filed under seal?"
    - "Counsel: if we cannot work this out on Thursday's call, Plaintiff intends to move to compel."
    - "The docket shows that the original Complaint was filed on March 3 of last year and served a week later."
    - "Since the e-filing portal is down, would you agree to give us until Wednesday for our reply brief?"
    - "Hi Denise, attached is a first draft of your declaration. Nothing goes to the court until you have approved it."
    - "Ms. Okafor will accept $140,000 and a neutral reference to dismiss her lawsuit."
    - "Defendant says it served its Answer by mail, but we have never received it."
- task: act   # Australia, family
  client: Marguerite Tull
  opponent: Dean Tull
  statement: We file or serve a court paper.
  holds:
    - "By way of service, we attach our client's Initiating Application, Financial Statement and supporting affidavit."
    - "Dear Registry, we would be grateful if you would accept the enclosed Application for Consent Orders for filing."
    - "Even though Dean has had an unsealed copy for a week, we now formally serve the sealed Response on you as his solicitors."
    - "The Wife lodges herewith her Outline of Case for the interim hearing on 18 August."
    - "Morning Priya, Marguerite's affidavit in reply is attached, so consider yourselves served."
  fails:
    - "What is your client's address for service, and will he accept documents by email?"
    - "Dear Registry, could you let us know the current filing fee for an Application for Consent Orders?"
    - "Even though the affidavit has been sworn, we are holding off serving it until the family report arrives."
    - "The Husband lodged his Outline of Case without annexing the valuation on which it relies."
    - "Morning Priya, Marguerite's affidavit is nearly done, and you should have it by Friday."
    - "By way of disclosure, we attach our client's bank statements and her last three tax returns."
    - "Under order 4, each party must file and serve an updated Financial Statement 14 days before the conference."
- task: act   # Canada, insolvency
  client: Lakehead Credit Union
  opponent: Norvik Timber
  statement: We file or serve a court paper.
  holds:
    - "To the Service List: please find attached the Applicant's Motion Record, returnable 6 October, served upon you pursuant to the Rules."
    - "We hand up to the Commercial List office, for filing, Lakehead's factum and book of authorities."
    - "If you act for Norvik, take this email and its attachment as service of our Notice of Application for a receiver."
    - "Enclosed for issuance by the registrar is the credit union's Statement of Claim, together with the fee."
    - "With apologies for the late hour, we deliver and serve the supplementary affidavit of Joanne Roy."
  fails:
    - "To the Service List: please tell us if your contact details have changed since the last hearing."
    - "We have read the factum that Norvik filed yesterday and do not think it answers the priority point."
    - "If Norvik misses another payment, we may be instructed to serve a Notice of Application for a receiver."
    - "Enclosed is our account for preparing the Statement of Claim, including the court's fee."
    - "With apologies for the delay, the supplementary affidavit is not ready and will not be served today."
    - "Lakehead gives notice under section 9.1 of the credit agreement that the operating line is cancelled."
    - "Service of a motion record by fax is not valid without the recipient's consent."
- task: act   # Singapore, shipping
  client: Meridian Bunkers
  opponent: Halcyon Tankers
  statement: We file or serve a court paper.
  holds:
    - "We forward herewith by way of service the Originating Claim and Statement of Claim in ADM 212."
    - "Our clients' written submissions are tendered to the Registry with this letter; kindly place them on the Court's file."
    - "While we maintain that no further pleading was needed, the Claimants' Further and Better Particulars are attached and are hereby served."
    - "Pursuant to the learned Registrar's directions, we now file the 2nd affidavit of Captain Lim."
    - "Wei Ling, attaching our summons for sale of the vessel as service on your firm. Pls acknowledge."
  fails:
    - "We do not accept that leaving the papers with a deckhand amounted to good service."
    - "Our clients' written submissions are still with Senior Counsel; kindly bear with us for a few more days."
    - "While the Defendants claim to have filed a notice of intention to contest, none appears on the Court's file."
    - "Pursuant to the learned Registrar's directions, reply affidavits are due by 4 pm on 22 May."
    - "Wei Ling, are you planning to file a summons to set aside the arrest? Pls let me know."
    - "We, as solicitors for Meridian, undertake to pay the Sheriff's expenses of the arrest on demand."
    - "We forward herewith a map showing the anchorage where the joint inspection will take place."
- task: act   # Ireland, personal injury
  client: Ballyvane Stores
  opponent: Orla Fennessy
  statement: We file or serve a court paper.
  holds:
    - "We hereby deliver the Defendant's Defence to the Personal Injuries Summons; please endorse acceptance of service on the copy."
    - "Herewith our Memorandum of Appearance for lodgment in the Central Office."
    - "As your client's pleadings remain incomplete, we serve with this letter a Notice of Motion and grounding affidavit."
    - "Ciaran, you'll find the Third Party Notice attached, which I'm serving on you now to save the courier."
    - "Not having heard from you, we are by this email effecting service of the attached Notice of Trial."
  fails:
    - "We should be obliged for your consent to the late delivery of the Defence, which we hope to have next month."
    - "Our predecessors entered an Appearance in the Central Office as long ago as 2022."
    - "As your client's pleadings remain incomplete, we reserve the right to bring a motion in due course."
    - "Ciaran, I've no instructions to serve a Third Party Notice on the cleaners, so don't expect one."
    - "Not having heard from you, we wonder whether the Notice of Trial was ever actually served."
    - "The Defendant waives any objection to the late service of Ms Fennessy's engineering report."
    - "Herewith directions to the store and the name of the manager who will meet your engineer."

# ---- demand ----
- task: act   # England, debt
  client: Ashgrove Packaging
  opponent: Dunmore Foods
  statement: We make a formal demand before legal action.
  holds:
    - "Unless we receive £46,210 in cleared funds by 4 pm on 17 March, our client will issue proceedings without further warning."
    - "This is a letter before claim under the Practice Direction, and Ashgrove requires payment of the four outstanding invoices within 14 days."
    - "Although our client values the relationship, it now insists on the full balance by Friday, failing which we are instructed to sue."
    - "You have seven days to clear the arrears. After that, the next thing you hear from us will be a claim form."
    - "Treat this as your last chance to pay what you owe before the matter goes to the County Court."
  fails:
    - "Would you like us to send Dunmore a letter before claim, or try one more phone call first?"
    - "We acknowledge your letter before action of 2 March and will respond within the 14 days allowed."
    - "Although the balance is overdue, this is only a friendly reminder and our client is not contemplating proceedings."
    - "Your client has threatened to sue unless Ashgrove refunds £12,000 for the allegedly faulty cartons."
    - "A letter of claim would normally give the debtor 14 days to pay before proceedings are issued."
    - "We enclose by way of service the sealed claim form in respect of the four invoices."
    - "Could your accounts team send over a remittance advice for last week's payment?"
- task: act   # US, trademarks
  client: Juniper & Jay Coffee
  opponent: Bluejay Roasters
  statement: We make a formal demand before legal action.
  holds:
    - "We demand that you immediately cease and desist from all use of the JAYBIRD mark, or our client will seek an injunction in federal court."
    - "If the infringing listings are not down by noon on Friday, Juniper & Jay will file suit for damages and attorneys' fees."
    - "To avoid litigation, Bluejay must within ten days pull the packaging, destroy remaining inventory and account for its profits."
    - "Mr. Castellano, stop selling under our client's logo now. Otherwise we will see you in court."
    - "Because two informal requests have been ignored, this letter is our final pre-suit demand that you surrender the domain name."
  fails:
    - "We are drafting a cease-and-desist letter and should have it ready for your review by Tuesday."
    - "If the listings are still up next quarter, we can talk about whether a demand letter is worth the cost."
    - "Bluejay's lawyers demand that we drop the bird logo within ten days or face suit; we see no merit in that."
    - "Mr. Castellano, thank you for taking the logo down. Our client considers the matter closed."
    - "Because the two companies are talking, Juniper & Jay has told us not to send any demand."
    - "Our client offers to resolve the pending action by a coexistence agreement, with each side bearing its own fees."
    - "Consumer demand for the JAYBIRD blend has doubled since it was launched in Portland."
- task: act   # Australia, defamation
  client: Dr Anika Rao
  opponent: Coastal Bulletin
  statement: We make a formal demand before legal action.
  holds:
    - "Dr Rao requires that you remove the article and publish an apology within 28 days, failing which she will commence defamation proceedings."
    - "This letter is a concerns notice: retract the imputations set out above or our client will sue."
    - "Should the post still be online at 5 pm tomorrow, we hold instructions to go straight to the Federal Court, so take it down."
    - "We call on the Bulletin, for the last time before proceedings are begun, to withdraw the allegation and compensate our client."
    - "While she would prefer not to litigate, she will do so unless the podcast episode is deleted within seven days, as we now require."
  fails:
    - "Anika, the law requires a concerns notice before you can sue, and I'll explain what goes in one when we meet."
    - "This letter is not a demand and no proceedings are threatened; we simply offer some corrections for your records."
    - "Should the Bulletin run a second story, we would advise you to consider a formal letter."
    - "We understand that another surgeon sent the paper a letter of demand last year and later sued."
    - "While she was upset by the podcast, she has not yet decided whether to take any step at all."
    - "Dr Rao accepts your offer to make amends on the terms of your letter of 4 July."
    - "Could you tell us who in the newsroom handles legal correspondence?"
- task: act   # South Africa, agricultural supply
  client: Karoo Seed Co
  opponent: Van Tonder Boerdery
  statement: We make a formal demand before legal action.
  holds:
    - "We are instructed to demand from you, as we hereby do, payment of R780,000 within ten days, failing which summons will be issued."
    - "Kindly note that unless the planter is returned to our client by Monday, we shall approach the High Court without further notice to you."
    - "Even though you have ignored every statement, our client allows you a final five days to pay before it institutes action."
    - "Pay the capital and interest into our trust account by month end, Mr van Tonder, or legal steps will follow at your cost."
    - "Your immediate payment is required, and this letter of demand is the only warning you will get before we litigate."
  fails:
    - "We are instructed to ask whether you received the letter of demand that our client's previous attorneys sent in 2023."
    - "Kindly note that our offices close on 15 December and that our trust account details have not changed."
    - "Even though the account is in arrears, our client does not wish to demand payment or sue until after the harvest."
    - "Mr van Tonder says that he will approach the High Court unless he is paid R200,000 for the failed crop."
    - "Your demand is rejected, and any action you institute will be defended."
    - "Interest ordinarily runs from the date of demand where the contract fixes no date for payment."
    - "Karoo Seed hereby gives three months' notice under clause 11 that the supply agreement will not be renewed."
- task: act   # India, cheque dishonour and real estate
  client: Sundaram Tiles
  opponent: Mehra Buildcon
  statement: We make a formal demand before legal action.
  holds:
    - "We hereby call upon you to pay Rs 18,50,000 within 15 days of receipt hereof, failing which our client shall initiate civil and criminal proceedings."
    - "Take this legal notice as a final opportunity to make good the dishonoured cheque before a complaint is filed against you."
    - "Since the goods remain unpaid for, you are required to remit the entire dues forthwith or face a suit for recovery."
    - "If the security deposit is not refunded in a fortnight, as my client now demands, he will be constrained to move the court at your risk as to costs."
    - "Mr Mehra, clear the outstanding by the 30th. We have the plaint ready and will file it if you do not."
  fails:
    - "We hereby confirm receipt of Rs 18,50,000 by demand draft, and nothing further remains due."
    - "The statute requires a written demand within 30 days of the cheque being returned, so please send us the bank memo soon."
    - "Since the goods remain unpaid for, we propose to discuss with the directors next week whether a legal notice should go."
    - "If Mehra Buildcon has sent you any legal notice, please forward it to us along with the envelope."
    - "Mr Mehra's advocate has called upon our client to replace the tiles within 15 days, failing which he threatens a suit."
    - "Paragraph 9 of the plaint records that a demand was made two years ago and went unanswered."
    - "Please find enclosed the Plaintiff's rejoinder, which is served on you herewith."
- task: act   # Canada, restrictive covenants
  client: Aurora Analytics
  opponent: Felix Tremblay
  statement: We make a formal demand before legal action.
  holds:
    - "Aurora demands that you stop soliciting its customers and return its laptop by 9 May, failing which it will commence an action. Govern yourself accordingly."
    - "Absent written confirmation within 48 hours that you have deleted the source code, we will be seeking an injunction against you."
    - "You are hereby put on formal notice to repay the $35,000 signing bonus within ten days, in default of which proceedings will be instituted."
    - "Felix, the company is done waiting: hand back the client list this week or it sues."
    - "Although no claim has been issued yet, one will be unless you comply with each of the three requirements above by Friday."
  fails:
    - "Aurora wishes you well and encloses a copy of your employment agreement for your records."
    - "Absent better evidence that he took the source code, I would not recommend sending a demand."
    - "You have put our client on formal notice to pay $35,000 in severance within ten days, and we are taking instructions."
    - "Has Felix's new employer ever been sent a cease-and-desist letter by anyone else?"
    - "Although a demand letter has been discussed internally, none has been approved and this email is not one."
    - "The company waives the non-competition covenant so far as it concerns your new role at Borealis."
    - "Felix, a courier can pick up your desk things on Thursday if that suits you."

# ---- settlement ----
- task: act   # England, professional negligence
  client: Whitlock Surveyors
  opponent: Imogen Strand
  statement: We make or accept a settlement offer.
  holds:
    - "Our client will pay £65,000 inclusive of interest, plus reasonable costs, in full and final settlement of the claim."
    - "The Defendant hereby accepts the Claimant's Part 36 offer dated 11 January."
    - "Although liability is denied, Whitlock is prepared to drop hands, with each side bearing its own costs."
    - "Sam, we can't do 90, but if she'll take 72 all in, we have a deal."
    - "Because a trial would cost more than the roof, we propose that our client funds the repairs and Mrs Strand discontinues."
  fails:
    - "Our client rejects your offer of £90,000 and makes no counter-proposal."
    - "The Claimant's Part 36 offer dated 11 January has been passed to insurers for instructions."
    - "Although liability is denied, Whitlock is willing to attend a mediation in the spring."
    - "Sam, is she likely to put a number forward before the CMC?"
    - "Because the expert has not reported, it is too early for our client to make any offer."
    - "Our surveyor values the cost of the roof repairs at £65,000 including VAT."
    - "We accept your offer of a meeting room and will arrive at ten."
- task: act   # US, auto injury
  client: Raymond Vasquez
  opponent: Keystone Mutual
  statement: We make or accept a settlement offer.
  holds:
    - "Mr. Vasquez will release your insured in exchange for the $250,000 policy limits; this offer stays open for 30 days."
    - "I spoke with Ray this morning and he'll take the $180,000. Send over the paperwork."
    - "Subject to Rule 408, Plaintiff counters at $215,000, with the carrier paying the mediator."
    - "If Keystone picks up the hospital lien on top of its last number, my client agrees to dismiss with prejudice."
    - "Let's split the difference at $195,000 and put this case to bed."
  fails:
    - "Your adjuster floated $120,000 last week, which Mr. Vasquez has turned down."
    - "I spoke with Ray this morning and he's still thinking it over. I have no authority yet."
    - "Subject to Rule 408, please tell us the policy limits and whether there is any umbrella coverage."
    - "If the MRI confirms a tear, we plan to put together a settlement proposal sometime in the fall."
    - "Let's get the settlement conference on the calendar before the judge does it for us."
    - "Plaintiff's medical bills to date come to $88,400, and he is still in treatment."
    - "The passenger in the other car settled with Keystone for $40,000 in June."
- task: act   # New Zealand, employment
  client: Tasman Orchards
  opponent: Hemi Parata
  statement: We make or accept a settlement offer.
  holds:
    - "On a Calderbank basis, the company offers three months' salary and $10,000 compensation to resolve the personal grievance."
    - "Mr Parata's terms of 5 April for ending the dispute are agreed, and we will ask a mediator to sign them off."
    - "Even though we think the dismissal was justified, Tasman will go to $28,000 to make the claim go away."
    - "Kia ora Jo, my client can live with your figure provided Hemi withdraws from the Authority, so that's a yes from us."
    - "Our final position is a written reference and $2,500 towards his fees in return for an end to all claims."
  fails:
    - "The company's Calderbank offer lapsed on 5 April and is not being renewed."
    - "Mr Parata says he would resolve the grievance for six months' salary."
    - "Even though we think the dismissal was justified, you should consider whether to authorise an offer."
    - "Kia ora Jo, nothing in this email is an offer; I only want to understand how Hemi calculates his lost wages."
    - "Our final position is that the dismissal was fair, and we will defend it in the Authority."
    - "Tasman offered him the packhouse manager's job in 2019 at a salary of $78,000."
    - "We consent to a two-week extension for your client's witness statements."
- task: act   # Hong Kong, shareholders
  client: Golden Crane Holdings
  opponent: Victor Leung
  statement: We make or accept a settlement offer.
  holds:
    - "Without prejudice save as to costs, our client offers to buy out Mr Leung's shares for HK$14 million in return for dismissal of the Petition."
    - "We are instructed to accept the sanctioned offer contained in your letter of 20 September."
    - "While your figure is too high, Golden Crane would pay HK$11 million in two instalments to dispose of all disputes, and we so propose."
    - "Done, Karen. HK$12.5 million, mutual releases, no order as to costs."
    - "To bring the proceedings to an end, the Respondents are willing to give up the counterclaim if the Petitioner abandons his claim."
  fails:
    - "Without prejudice save as to costs, we invite your client to tell us whether he has any proposals."
    - "We are instructed not to accept the sanctioned offer contained in your letter of 20 September."
    - "While the accountants value Mr Leung's shares at HK$14 million, their report ignores the shareholder loans."
    - "Noted, Karen. I'll put HK$12.5 million to the board and come back to you."
    - "The Petitioner alleges that a settlement was agreed over dinner, which the Respondents deny."
    - "Any settlement would need the approval of the bank, and none has been sought."
    - "We enclose by way of service the Respondents' Points of Defence."
- task: act   # Scotland, executry
  client: Morag Sinclair
  opponent: Alasdair Sinclair
  statement: We make or accept a settlement offer.
  holds:
    - "The Pursuer is prepared to settle extrajudicially on the footing that she keeps the croft and your client takes the investments."
    - "Morag accepts her brother's proposal of £40,000 in satisfaction of her claim on the estate."
    - "If Alasdair hands over their mother's paintings, she will abandon the action with no expenses due to or by either party. That is our offer."
    - "Not without reluctance, our client agrees to the compromise set out in your email of Tuesday."
    - "How about sixty-forty in her favour to finish the whole dispute? I have instructions to offer that today."
  fails:
    - "The Pursuer has always hoped that the family could settle matters without a proof."
    - "Morag accepts that her brother visited their mother every week."
    - "If Alasdair were to make a proposal, we would of course take her instructions on it."
    - "Not without reluctance, our client declines the compromise set out in your email of Tuesday."
    - "How did you arrive at the sixty-forty split in your client's offer? I can't follow the arithmetic."
    - "The executors have received an offer of £310,000 for the croft from a neighbouring farmer."
    - "Unless the estate accounts are exhibited within 14 days, our client will raise an action of count, reckoning and payment."
- task: act   # UAE, software contract arbitration
  client: Qamar Systems
  opponent: Delta Gulf Retail
  statement: We make or accept a settlement offer.
  holds:
    - "Qamar proposes to credit AED 900,000 and provide a year's free support in final resolution of the arbitration."
    - "We confirm our client's acceptance of the revised settlement terms you circulated last night."
    - "Since neither side wants a hearing, the Claimant will take seventy cents on the dollar and withdraw its claims."
    - "Omar, we're improving our number: AED 1.1 million to close the dispute, open until Thursday."
    - "In response to your offer, our client counter-offers payment over six months, without admission, against a discontinuance."
  fails:
    - "Qamar proposes that the hearing be held in Abu Dhabi over four days in November."
    - "We confirm receipt of the revised settlement terms you circulated last night."
    - "Since neither side wants a hearing, should the two chief executives meet to explore a deal?"
    - "Omar, we're withdrawing our last number and there is nothing on the table now."
    - "In its offer, Delta Gulf suggested payment over six months, without admission, against a discontinuance."
    - "The board meets on Sunday to decide whether any offer should be made."
    - "Our client gives notice under clause 22 that the support agreement ends on 31 December."

# ---- waiver ----
- task: act   # US, commercial litigation
  client: Redfern Tooling
  opponent: Apex Castings
  statement: We waive a right or an objection.
  holds:
    - "Defendant hereby waives its right to a jury trial on all claims and counterclaims."
    - "We withdraw our objections to Interrogatories 4 through 9 and will not reassert them."
    - "Although the summons was left with a janitor, Redfern agrees not to contest service or personal jurisdiction."
    - "Beth, we're dropping our privilege claim over the March audit memo, so use it however you like."
    - "Our client gives up any right to compel arbitration of this dispute."
  fails:
    - "Nothing in this letter waives any of Defendant's rights, all of which are expressly reserved."
    - "We stand on our objections to Interrogatories 4 through 9."
    - "Although Apex argues that Redfern waived arbitration by answering the complaint, that is not the law in this Circuit."
    - "Beth, would your client be willing to waive a jury?"
    - "Our client is still weighing whether to give up its venue objection."
    - "Plaintiff waived privilege when it forwarded the audit memo to its bank."
    - "Attached for service is Defendant's Answer and Affirmative Defenses."
- task: act   # England, banking
  client: Northgate Bank
  opponent: Selby Marinas
  statement: We waive a right or an objection.
  holds:
    - "The Lender waives the Event of Default arising from the breach of the leverage covenant for the June quarter."
    - "Our client will take no point on the late delivery of the audited accounts, now or later."
    - "Because the sale proceeds are being reinvested, the Bank relinquishes its entitlement to mandatory prepayment under clause 8.3."
    - "Good news, Hugh: Northgate is forgoing the default interest it is owed for July, and you can treat this email as confirming that."
    - "The condition precedent in paragraph 5 is dispensed with, and the Bank may no longer insist on it."
  fails:
    - "No failure or delay by the Lender in exercising any right shall operate as a waiver of it."
    - "Our client does take the point that the audited accounts were late, and will rely on it."
    - "Because credit committee has not met, we cannot yet say whether a waiver will be given."
    - "Bad news, Hugh: Northgate has refused to forgo the default interest for July."
    - "The Borrower has requested that the condition precedent in paragraph 5 be dispensed with."
    - "Even if the relationship manager's remark could have amounted to a waiver, which is denied, he had no authority to give one."
    - "The Bank gives notice under clause 24.13 that all Loans are immediately due and payable."
- task: act   # Canada, real estate purchase
  client: Priya Nandakumar
  opponent: Elmstead Developments
  statement: We waive a right or an objection.
  holds:
    - "The Buyer waives the financing and inspection conditions, and the agreement is now firm."
    - "Ms. Nandakumar abandons her requisition about the encroaching fence and will take title as it stands."
    - "Even though the delay entitles her to walk away, our client elects to give up that right and close."
    - "Marc, Priya won't be exercising her right of first refusal on the parking unit and surrenders it for good."
    - "We no longer object to the hydro easement; please consider that objection withdrawn."
  fails:
    - "The Buyer has until 6 p.m. on Friday to waive the financing and inspection conditions."
    - "Ms. Nandakumar maintains her requisition about the encroaching fence."
    - "Even though she is attending the walk-through, our client does so without giving up any right to terminate."
    - "Marc, if Priya were to surrender her right of first refusal, what would she get for it? She hasn't agreed to anything."
    - "We understand that Elmstead waived its assignment fee for two other purchasers."
    - "Please do not sign any waiver that the sales office hands you until we have seen it."
    - "We personally undertake to register the transfer promptly after closing."
- task: act   # Australia, insurance litigation
  client: Southern Cross Underwriting
  opponent: Barossa Cold Stores
  statement: We waive a right or an objection.
  holds:
    - "Our client irrevocably gives up any limitation defence to the claim arising from the 2018 fire."
    - "The insurer will not rely on the late notification of the claim and renounces its right to do so."
    - "While the report is plainly privileged, we are instructed to waive that privilege and do so by this letter."
    - "Nick, we don't press our objection to your expert's evidence any more. It can go in."
    - "Southern Cross forgoes its rights of subrogation against the refrigeration contractor."
  fails:
    - "Our client intends to plead a limitation defence to the claim arising from the 2018 fire."
    - "The insured contends that, by appointing a loss adjuster, our client gave up its right to rely on late notification."
    - "While the report was sent to you by mistake, privilege in it is not waived and we ask for its return."
    - "Nick, do you still press your objection to our expert's evidence?"
    - "Southern Cross would need its reinsurers' approval before forgoing any rights of subrogation."
    - "Our advice on whether to waive privilege will follow early next week."
    - "We object to paragraphs 12 to 30 of the affidavit as hearsay."
- task: act   # US, criminal defence
  client: Marcus Bell
  opponent: State of Ohio
  statement: We waive a right or an objection.
  holds:
    - "Mr. Bell, through counsel, knowingly and voluntarily waives his right to a speedy trial."
    - "The defense gives up its challenge to the chain of custody of the blood sample."
    - "Having been advised of his entitlement to a preliminary hearing, my client elects to forgo it."
    - "Dana, Marcus is passing on his right to be present at Tuesday's arraignment; take this as his formal word on that."
    - "If it helps move things along, we hereby drop our hearsay objection to the lab report."
  fails:
    - "Mr. Bell, through counsel, asserts his right to a speedy trial."
    - "The State claims that my client waived his Miranda rights at the roadside."
    - "Having been advised of his entitlement to a preliminary hearing, my client wants the weekend to think about it."
    - "Dana, does the judge require a written waiver if a defendant skips arraignment?"
    - "If we fail to object to the lab report at trial, the issue could be treated as waived on appeal."
    - "The defense will not give up its challenge to the chain of custody."
    - "Enclosed for filing is Defendant's Motion to Suppress."
- task: act   # Kenya, arbitration and shareholders
  client: Rift Valley Tea
  opponent: Oakhurst Commodities
  statement: We waive a right or an objection.
  holds:
    - "The Respondent abandons its preliminary objection to the Tribunal's jurisdiction."
    - "Having read the arbitrator's disclosure, our client waives any right to challenge her appointment on that ground."
    - "Although entitled to 21 days' notice of the meeting, Rift Valley Tea dispenses with that entitlement."
    - "Wanjiru, our client renounces its pre-emption rights over the new shares, so the allotment can proceed."
    - "We do not require Mr Otieno to attend, and we relinquish our right to cross-examine him."
  fails:
    - "The Respondent takes part in the hearing under protest and maintains its objection to jurisdiction."
    - "Having read the arbitrator's disclosure, our client asks for seven days to consider its position."
    - "Although Oakhurst dispensed with notice of the meeting, the other members did not."
    - "Wanjiru, kindly have your client renounce its pre-emption rights in writing before the allotment."
    - "We do not relinquish our right to cross-examine Mr Otieno."
    - "Under the Act, a party who proceeds without objecting promptly may be deemed to have waived the irregularity."
    - "Unless the price of the March consignment is paid within seven days, we shall file suit."

# ---- release ----
- task: act   # US, premises liability
  client: Lorraine Whitaker
  opponent: Sunbelt Grocers
  statement: We send a release for or with signature.
  holds:
    - "Enclosed is the General Release, signed by Ms. Whitaker and notarized this morning."
    - "Lorraine, please sign the attached release of all claims where flagged and mail it back to me."
    - "Although the check has not arrived, I am sending you the fully executed Settlement Agreement and Release."
    - "Here's the release with my client's signature on page 4. When can we expect payment?"
    - "Because Sunbelt's countersignature is all that is missing, the mutual release is attached for its officer to execute."
  fails:
    - "Ms. Whitaker will not sign a release that covers future medical claims."
    - "Lorraine, once the store's lawyers have prepared the release I will call and walk you through it."
    - "Although I attach my redline of the release, it is a working draft and not for signature."
    - "Who is drafting the release, your office or the carrier's?"
    - "Because Sunbelt says she signed a release at the store that day, we have asked to see it."
    - "Enclosed is our engagement letter; please sign where flagged and mail it back to me."
    - "Plaintiff accepts your offer of $47,500, with paperwork to follow."
- task: act   # Australia, employment
  client: Kestrel Mining Services
  opponent: Bronwyn Hale
  statement: We send a release for or with signature.
  holds:
    - "We attach the Deed of Release for execution by Ms Hale before a witness."
    - "By way of exchange, please find our client's signed counterpart of the deed of settlement and release."
    - "If Bronwyn is happy, she can sign the attached final deed releasing the company and scan it back today."
    - "Hi Lachlan, execution copy of the release is attached, already signed by both Kestrel directors."
    - "The enclosed deed, under which your client discharges Kestrel from all claims, now needs only her signature; please arrange that."
  fails:
    - "We expect to have a Deed of Release ready for execution some time next week."
    - "Payment falls due 14 days after the parties exchange signed counterparts of the deed."
    - "If Bronwyn has concerns about the scope of the release, please set them out in writing."
    - "Hi Lachlan, the media release about the restructure is attached for your information."
    - "The deed that your client signed in 2021 released only her bonus claim."
    - "We cannot send the signed deed until the second director is back from site."
    - "We attach the company's Form F3 response, lodged with the Commission and served on you herewith."
- task: act   # England, construction
  client: Marlowe Civils
  opponent: Eastbrook Council
  statement: We send a release for or with signature.
  holds:
    - "We enclose the engrossed Settlement Deed, containing the mutual releases, for sealing by the Council."
    - "Attached is the deed of release duly executed by Marlowe, which you may now date."
    - "Even though the side letter is still being agreed, here is the release for your client to sign in the meantime."
    - "Fiona, PDF of the signed full and final discharge attached; wet-ink original is in tonight's DX."
    - "Please have an authorised signatory execute the accompanying release of the final account claims and return one part to us."
  fails:
    - "We enclose the engrossed collateral warranty for sealing by the Council."
    - "Attached is our client's application for release of the second half of the retention."
    - "Even though the figures are agreed, nobody has begun drafting the settlement deed."
    - "Fiona, has the Council signed the release yet, or is it still with Legal?"
    - "Please note that Marlowe refuses to execute any release extending to latent defects."
    - "Thank you for sending the signed deed of release, which reached us yesterday."
    - "Our client offers £410,000 in full and final settlement, subject to contract."
- task: act   # Canada, estates
  client: Estate of Walter Dubois
  opponent: Colette Dubois
  statement: We send a release for or with signature.
  holds:
    - "Enclosed for your signature is a Full and Final Release in favour of the estate trustee."
    - "We return the Mutual Release, which the executor signed and had witnessed on Monday."
    - "So that the last distribution can be made, kindly have Colette sign and date the attached release and indemnity."
    - "Jean, I've attached the release in its final form. Two signatures from your client and we're finished."
    - "While our client disagrees with the recitals, he has executed the release, and it accompanies this letter."
  fails:
    - "Enclosed for your review are the estate accounts to 31 December."
    - "Beneficiaries are usually asked to sign a release before the last distribution is made."
    - "So that I can prepare the release, kindly confirm the spelling of Colette's full legal name."
    - "Jean, I've not attached the release, as the executor still wants changes to it."
    - "While Colette claims she was pressured into signing the release, she had her own lawyer throughout."
    - "We have asked the bank to release the funds in the savings account to the estate."
    - "Her brother returned his signed release to the previous solicitors two years ago."
- task: act   # South Africa, insurance
  client: Protea Assurance
  opponent: Sipho Dlamini
  statement: We send a release for or with signature.
  holds:
    - "We annex the release and discharge form for signature by Mr Dlamini and two witnesses."
    - "Herewith the deed of settlement and release, signed on behalf of Protea and initialled on each page."
    - "As the amount is now agreed, your client must please sign the attached form giving up all further claims against the insurer."
    - "Thandi, the release is attached for e-signature; he only has to click the yellow tabs."
    - "Not wishing to hold up payment, we transmit our client's executed release with this email."
  fails:
    - "We annex the assessor's report, signed by him and two colleagues."
    - "Herewith our comments on clause 4 of your draft release, which is not yet in a form anyone can sign."
    - "As the amount is not yet agreed, it would be premature to send a release."
    - "Thandi, will he be able to sign a release electronically when the time comes?"
    - "Not having seen the discharge your client is said to have signed, we cannot comment on it."
    - "The Defendant pleads that the claim was extinguished by a release concluded at Durban."
    - "The panel beater will release the vehicle once the storage charges are paid."
- task: act   # Singapore, technology licensing
  client: Lumina Optics
  opponent: Tessera Devices
  statement: We send a release for or with signature.
  holds:
    - "Please find enclosed two originals of the Deed of Mutual Release and Discharge for your clients' execution."
    - "Our clients' CEO has signed the patent settlement and release agreement, a scan of which is attached."
    - "Since completion is at 3 pm, I am circulating the signature version of the release now; please sign and revert."
    - "Daniel, signed release from Lumina enclosed. Over to Tessera."
    - "We tender with this letter the instrument releasing Tessera from all past infringement claims, executed under our clients' seal."
  fails:
    - "Please find enclosed two originals of the non-disclosure agreement for your clients' execution."
    - "Our clients' CEO is travelling and will look at the release when she returns."
    - "Since completion is next month, I will circulate a signature version of the release nearer the time."
    - "Daniel, release notes for firmware 4.2 enclosed. Over to your engineers."
    - "We do not agree that the release should extend to Tessera's customers."
    - "Tessera's solicitors say that they couriered a signed release to our clients last Friday."
    - "Would a release signed by the parent company alone be sufficient for your clients?"

# ---- production ----
- task: act   # US, product liability
  client: Corvane Appliances
  opponent: Helen Marsh
  statement: We produce documents in discovery.
  holds:
    - "Enclosed please find Defendant's third production, Bates-numbered COR004100 through COR006982."
    - "Subject to our objections, Corvane produces herewith the test reports responsive to Request No. 12."
    - "Although we dispute their relevance, the warranty files you requested in discovery are attached, designated Confidential."
    - "Kate, here's the download link for today's rolling production; password to follow separately."
    - "Because the Court granted your motion to compel, we are turning over the engineer's notebooks with this letter."
  fails:
    - "Defendant anticipates making its third production by the end of next month."
    - "Corvane objects to Request No. 12 and will not produce the test reports."
    - "Although Plaintiff has produced 300 pages, her medical records are not among them."
    - "Kate, do you want the spreadsheets in native format or as TIFFs when we get to them?"
    - "Because the vendor is still processing the emails, nothing is going out today."
    - "Enclosed please find Defendant's First Requests for Production to Plaintiff."
    - "Production of the dryer model ended at the Dayton plant in 2020."
- task: act   # England, fraud
  client: Alderney Capital
  opponent: Rupert Vane
  statement: We produce documents in discovery.
  holds:
    - "By way of inspection, we enclose copies of documents 1 to 214 in the Claimant's disclosure list."
    - "Our client's Extended Disclosure is provided with this letter on an encrypted drive."
    - "Further searches turned up eleven WhatsApp threads, which we attach as supplemental disclosure."
    - "James, the board minutes you were chasing under the specific disclosure order are in the attached zip."
    - "While the ledgers add little, they fall within Issue 6 for disclosure and we now hand them over."
  fails:
    - "By way of inspection, please send us copies of documents 1 to 90 in the Defendant's list."
    - "Our client's Extended Disclosure is not due until 30 April."
    - "Further searches are under way, and we will write again when we know whether anything has turned up."
    - "James, the board minutes are privileged and you won't be getting them."
    - "While Mr Vane claims to have disclosed all his bank statements, three months are missing."
    - "We enclose a copy of the Court of Appeal authority that we mentioned on the telephone."
    - "You must preserve every document that might have to be disclosed, including texts and voicemails."
- task: act   # Canada, wrongful dismissal
  client: Gordon Achterberg
  opponent: Maple Ridge Foods
  statement: We produce documents in discovery.
  holds:
    - "Attached are the Plaintiff's Schedule A productions, tabs 1 to 63."
    - "In answer to the requests made at his examination for discovery, we enclose Mr. Achterberg's job search records and tax slips."
    - "Even though you asked for only one year, we are producing all of Gordon's pay statements with this email."
    - "Sandra, our documentary discovery is in the shared folder linked below, ready for you to download."
    - "Pursuant to his continuing disclosure obligation, our client now delivers the offer letter from his new employer."
  fails:
    - "Attached are our proposed dates for the examinations for discovery."
    - "In answer to your request, we are still looking for Mr. Achterberg's job search records."
    - "Even though you have asked twice, his counselling notes are irrelevant and are being withheld."
    - "Sandra, when can we expect the company's Schedule A productions?"
    - "Pursuant to the discovery plan, the parties are to exchange documents by 15 November."
    - "Gordon, please gather your pay statements so that we can decide what has to be produced."
    - "Our client offers to settle for fourteen months' pay in lieu of notice."
- task: act   # Ireland, medical negligence
  client: St Brendan's Clinic
  opponent: Niamh Costello
  statement: We produce documents in discovery.
  holds:
    - "We furnish herewith the documents listed in the First Schedule, First Part, of our client's affidavit of discovery."
    - "In compliance with the Order for discovery, the theatre logs and nursing notes are enclosed."
    - "As the CTG traces have now been located, we attach them by way of supplemental discovery."
    - "Eoin, that's the last of the Clinic's discovery attached now, categories 4 and 5."
    - "Without conceding that they are necessary, the Defendant makes over the enclosed rosters in response to your request for voluntary discovery."
  fails:
    - "We seek voluntary discovery of the Plaintiff's GP records for the five years before the operation."
    - "In order to comply with the Order for discovery, our client will need a further eight weeks."
    - "As the CTG traces cannot be located, there is nothing for us to furnish."
    - "Eoin, I'm going through the Plaintiff's discovery now and half of it is illegible."
    - "Without a court order, the Defendant declines to make over the staff rosters."
    - "The discovery of the retained swab was made during a routine scan in May."
    - "We deliver herewith the Defendant's Amended Defence by way of service."
- task: act   # Switzerland-seated arbitration, energy
  client: Helvetia Solar
  opponent: Andes Grid
  statement: We produce documents in discovery.
  holds:
    - "Claimant hereby produces the documents responsive to Requests 2, 5 and 7 of Respondent's Redfern Schedule."
    - "As ordered in Procedural Order No. 3, the inverter maintenance records accompany this message, numbered HS-0001 to HS-0740."
    - "If you open the attached archive you will find our client's full document production, with an index."
    - "Dear Mateo, we are handing over the financial model you requested in the document production phase; see attached."
    - "Although lightly redacted for privilege, the enclosed emails are provided in response to your Request 9."
  fails:
    - "Claimant hereby objects to Requests 2, 5 and 7 of Respondent's Redfern Schedule as overbroad."
    - "Procedural Order No. 3 requires Andes Grid to produce its dispatch records by 1 March."
    - "If the Tribunal so orders, our client will produce the maintenance records in due course."
    - "Dear Mateo, could we agree a numbering convention before either side hands anything over?"
    - "Although Respondent complains that our production last spring was incomplete, it names no missing document."
    - "The attached chart shows the plant's electricity production for the Tribunal's site visit."
    - "We are reviewing about 9,000 emails for privilege ahead of the exchange."
- task: act   # New Zealand, leaky building
  client: Harbourview Body Corporate
  opponent: Totara Builders
  statement: We produce documents in discovery.
  holds:
    - "The plaintiff's discovered documents, HBC.001 to HBC.880, are provided for inspection at the link below."
    - "We enclose, as tailored discovery, the committee minutes and moisture readings for 2016 to 2022."
    - "Because they were missed in the first tranche, the plumber's invoices are attached as further discovery."
    - "Hi Aroha, USB with all our discovery on it is enclosed. Shout if anything won't open."
    - "Not all of these photographs are relevant, but we produce the whole set now in answer to your discovery request."
  fails:
    - "The plaintiff's documents will be ready for inspection once listing is finished, probably in July."
    - "We suggest tailored discovery limited to committee minutes and moisture readings."
    - "Because Totara's first tranche omitted the site diaries, we ask that you provide them."
    - "Hi Aroha, thanks for the USB with your client's discovery on it. It all opens fine."
    - "Not one of the photographs is discoverable, and we do not propose to supply them."
    - "We enclose our invoice for the time spent on discovery in May."
    - "The council gave discovery of its consent file before our client was joined."

# ---- notice ----
- task: act   # England, commercial lease
  client: Fenwick Opticians
  opponent: Grosvale Estates
  statement: We give a formal contractual notice.
  holds:
    - "On behalf of the Tenant, we give you notice under clause 7.2 that the Lease will determine on 24 December."
    - "Our client hereby exercises its option to renew the lease for a further five years."
    - "Although relations have been cordial, Fenwick is operating the break clause, and this letter is the six months' written notice it requires."
    - "Please treat this email as the Tenant's formal notification under Schedule 3 that it requires the rent review to go to an expert."
    - "Take notice that the car park licence is terminated with effect from the next quarter day."
  fails:
    - "Under clause 7.2 the Tenant may end the Lease by giving six months' written notice."
    - "Our client is thinking about exercising its option to renew but has not decided."
    - "Although Fenwick is looking at other premises, this letter is not a break notice."
    - "Please confirm the Landlord's current address for the service of notices."
    - "The Landlord's purported notice of 3 May was sent to the wrong address and is ineffective."
    - "We notice that the service charge has gone up by a third since last year."
    - "We enclose by way of service the Claimant's Notice of Discontinuance, filed at court today."
- task: act   # US, M&A
  client: Stratton Holdings
  opponent: Pinecrest Labs
  statement: We give a formal contractual notice.
  holds:
    - "Pursuant to Section 9.1(b), Buyer hereby terminates the Merger Agreement, effective immediately."
    - "This letter constitutes a Claim Notice under Section 8.4 of the Purchase Agreement with respect to the unpaid sales taxes."
    - "Because regulatory approval is still pending, Stratton elects by this written notice to extend the Outside Date to September 30."
    - "Alan, consider this our official notice under the stockholders' agreement that we're calling your client's shares."
    - "You are notified, as Section 2.6 requires, that our client disputes the Closing Statement in the respects listed below."
  fails:
    - "Pursuant to Section 11.2, all notices must be in writing and sent by overnight courier."
    - "This letter is only a heads-up; any Claim Notice under Section 8.4 would come separately."
    - "Because regulatory approval is still pending, should we send a notice extending the Outside Date?"
    - "Alan, your client's termination notice arrived this morning and we're reviewing it."
    - "You assert that Buyer terminated the Merger Agreement on the June 5 call; it did not."
    - "Stratton's board will vote on Thursday on whether to exercise the call option."
    - "Buyer offers $2 million to settle the pending escrow lawsuit."
- task: act   # Qatar, FIDIC construction
  client: Al Noor Contracting
  opponent: Lusail Waterfront
  statement: We give a formal contractual notice.
  holds:
    - "The Contractor gives notice under Sub-Clause 20.1 of its claim to an extension of time for late access to Zone C."
    - "This is Al Noor's Notice of Dissatisfaction with the Engineer's determination of 14 February."
    - "As the port closure prevents performance, we hereby notify you of a Force Majeure event in accordance with Clause 19."
    - "Be advised that our client will suspend the Works 21 days from today, this letter being the notice required by Sub-Clause 16.1."
    - "While talks continue, the Contract's time bar obliges us to notify the unforeseen ground conditions formally, which we now do."
  fails:
    - "The Contractor has 28 days under Sub-Clause 20.1 in which to give notice of any claim."
    - "Al Noor's Notice of Dissatisfaction was delivered last year and is at tab 14 of the bundle."
    - "As the port has reopened, our client sees no need to notify a Force Majeure event."
    - "Be advised that the weekly progress meeting has moved to the site office."
    - "While talks continue, we are keeping a suspension notice in draft and will not issue it without your approval."
    - "The Employer contends that it validly terminated the Contract by its letter of 2 March."
    - "Did the Engineer ever receive a written notice about the ground conditions?"
- task: act   # Australia, franchising
  client: Bondi Bowls Franchising
  opponent: Kemp Hospitality
  statement: We give a formal contractual notice.
  holds:
    - "The Franchisor notifies you under clause 28 that you are in breach of the operating standards and have 30 days to remedy."
    - "Our client gives you the required six months' notice that it will not renew the Franchise Agreement."
    - "Since the default was not remedied in time, the franchise is terminated by this letter under clause 29.1."
    - "Mr Kemp, this is formal written notice that Bondi Bowls is taking up its contractual option to buy the fit-out."
    - "In accordance with clause 14, notice is given that the marketing levy rises to three per cent from 1 July."
  fails:
    - "The Franchisor may issue a breach notice if the next audit is no better."
    - "Our client has no intention of terminating the Franchise Agreement."
    - "Since Kemp has given notice that it will not renew, we should start looking for a new operator."
    - "Mr Kemp, sorry for the short notice, but could we move tomorrow's call to two o'clock?"
    - "In our view, a notice under clause 28 has to specify the breach and allow a reasonable time."
    - "Would you like us to prepare a termination notice for the board to consider?"
    - "We attach by way of discovery the audit reports for the Manly store."
- task: act   # Germany, distribution
  client: Rothaus Maschinenbau
  opponent: Iberia Agro
  statement: We give a formal contractual notice.
  holds:
    - "In the name and on behalf of Rothaus, we terminate the Distribution Agreement for cause, alternatively at the next permissible date."
    - "Our client herewith declares its rescission of the purchase contract pursuant to section 12 thereof."
    - "Because the minimum volumes were missed, you are formally notified under Article 5.3 that your exclusivity ends on 31 March."
    - "Dear Mr Serrano, with this letter we give the notice of assignment required by Article 18: Rothaus has transferred the contract to its Austrian subsidiary."
    - "Even though the parties are negotiating, Rothaus now invokes the hardship clause and serves this as its written notice under Article 16."
  fails:
    - "In the name and on behalf of Rothaus, we invite you to discuss the future of the Distribution Agreement."
    - "Our client reserves the right to rescind the purchase contract but does not do so today."
    - "Because the minimum volumes were missed, Rothaus would be entitled to give notice under Article 5.3."
    - "Dear Mr Serrano, does your client regard its email of 8 January as a notice of termination?"
    - "Even though Iberia Agro has invoked the hardship clause, deliveries are continuing as usual."
    - "A distributor terminated without proper notice may have a claim to compensation."
    - "Rothaus terminated its contract with the former Portuguese dealer in 2017."
- task: act   # India, executive employment and services
  client: Vayu Infotech
  opponent: Rohan Kapadia
  statement: We give a formal contractual notice.
  holds:
    - "Under instructions from Vayu, we hereby give you 90 days' notice of termination under Clause 15 of your Consultancy Agreement."
    - "The Company exercises its right under Clause 6.4 to repurchase your unvested shares, and this communication is the Repurchase Notice."
    - "Kindly treat this letter as the Dispute Notice contemplated by Clause 21, from which the 30-day negotiation period shall run."
    - "Rohan, this is your formal notice under the contract: the engagement ends on 31 August."
    - "Although the term would otherwise renew automatically, our client by this writing intimates its election not to extend it."
  fails:
    - "Under instructions from Vayu, we are examining whether Clause 15 permits termination on 90 days' notice."
    - "The Company is likely to send a Repurchase Notice after the valuation is complete."
    - "Kindly share a copy of the Dispute Notice that you claim to have sent in April."
    - "Rohan, nobody is giving you notice; the engagement carries on exactly as before."
    - "Although Mr Kapadia says he resigned by written notice on 1 June, he kept billing until August."
    - "It has come to our notice that the office laptop needs a software update."
    - "The High Court has issued notice on the petition, returnable on 9 October."

# ---- undertaking ----
- task: act   # England, conveyancing
  client: Graham and Tessa Lyle
  opponent: Oakfield Homes
  statement: We give a lawyer's undertaking.
  holds:
    - "We undertake to redeem the Halifax charge out of the sale proceeds and to send you evidence of discharge on receipt."
    - "This firm will hold the deposit strictly to your order pending exchange, and you may rely on that as our undertaking."
    - "Although the lease is not yet agreed, please accept our undertaking to meet your costs up to £2,500 plus VAT, whether or not the matter completes."
    - "Sue, you have my word as a solicitor, binding on the firm, that the signed TR1 goes to you on the day of completion."
    - "In consideration of your sending us the title deeds, we bind ourselves personally to return them on demand."
  fails:
    - "Please let us have your undertaking to redeem the charge out of the sale proceeds."
    - "This firm is unable to give an undertaking about funds that it does not hold."
    - "Although we hope to send the signed TR1 this week, that is an estimate and not an undertaking."
    - "Sue, once the Lyles have put us in funds I should be in a position to consider a costs undertaking."
    - "The seller's solicitors undertook to return the deeds and have not done so."
    - "Our clients will undertake the repainting themselves after they move in."
    - "We give notice to complete under condition 6.8 of the contract."
- task: act   # Canada, real estate finance
  client: Cedarline Properties
  opponent: Pacific Trust
  statement: We give a lawyer's undertaking.
  holds:
    - "I personally undertake not to release the mortgage funds from trust until the transfer has been accepted for registration."
    - "We accept the trust conditions in your letter and give our professional undertaking to comply with each of them."
    - "If you forward the discharge today, we undertake to pay out the lien from the closing proceeds within two business days."
    - "Raj, you've got my undertaking: $50,000 stays in our trust account until the holdback period ends."
    - "As Cedarline's solicitors, we commit ourselves, and not merely our client, to deliver the state of title certificate within 30 days."
  fails:
    - "I am not prepared to undertake to anything that depends on the City's timing."
    - "We send these documents on your undertaking not to use them until the funds are in your trust account."
    - "If we were to give an undertaking in that form, we could be personally liable for the lien, so we must decline."
    - "Raj, what wording do you need for the holdback undertaking?"
    - "As Cedarline's solicitors, we remind you that your own undertaking is now 30 days overdue."
    - "The Law Society treats a breach of undertaking as professional misconduct."
    - "Redeveloping the cannery site is a large undertaking for a company of this size."
- task: act   # Ireland, personal injury and banking
  client: Declan Moran
  opponent: Shannon Credit
  statement: We give a lawyer's undertaking.
  holds:
    - "We hereby irrevocably undertake to discharge Mr Moran's loan from the proceeds of his claim when they come to hand."
    - "You may take this letter as this firm's formal undertaking to hold the title documents on accountable trust receipt."
    - "Because the hospital will not otherwise release the chart, we give our solicitors' undertaking to pay its fee within 14 days."
    - "Aoife, I'm undertaking on behalf of the firm not to pay anything out to Declan until your charge is cleared."
    - "Our professional promise, enforceable against the partners, is that the deed will be stamped and registered within one month of closing."
  fails:
    - "We should be obliged if you would release this firm from the undertaking given by Mr Moran's former solicitor."
    - "You may take it that no undertaking is given or implied by this letter."
    - "Because an undertaking cannot be withdrawn, we need Declan's written authority before we could give one."
    - "Aoife, I'll ask the managing partner whether we can undertake in those terms."
    - "Shannon Credit alleges that we undertook to discharge the loan, which we do not accept."
    - "Mr Moran hopes to clear the loan himself when he is back at work."
    - "The undertaker's account for his late father's funeral is enclosed."
- task: act   # Australia, commercial litigation
  client: Wattle Creek Wines
  opponent: Fairbairn Distributors
  statement: We give a lawyer's undertaking.
  holds:
    - "I, as solicitor on the record, undertake to the Court to file the original affidavit within two business days."
    - "We undertake that the confidential pricing schedules will be seen only by this firm and counsel, and not by our client."
    - "While the appeal is pending, this firm will retain the judgment sum in its controlled money account, and so undertakes."
    - "Mel, happy to give a solicitor's undertaking, and I give it now: we'll pay the transcript fee by Friday."
    - "Our firm assumes a personal professional obligation to you to destroy all copies of the report when the proceeding ends."
  fails:
    - "The Court will probably expect the solicitor on the record to give an undertaking about the original affidavit."
    - "We require your firm to undertake that the pricing schedules will not be shown to Fairbairn."
    - "While the appeal is pending, we will undertake a review of the trial transcript."
    - "Mel, sorry, firm policy is no solicitor's undertakings for third-party fees."
    - "Our firm has noted the undertaking in your letter of 6 May and is relying on it."
    - "A draft form of undertaking is with our risk partner and has not been approved or given."
    - "Wattle Creek will accept $310,000 in settlement of the proceeding."
- task: act   # Hong Kong, share sale completion
  client: Jade Harbour Investments
  opponent: Kowloon Textiles
  statement: We give a lawyer's undertaking.
  holds:
    - "Against your cashier's order, we undertake to send you the duly executed instruments of transfer within 17 days."
    - "We, Messrs Chow & Lam, give you our firm's undertaking to hold the balance as stakeholders until completion."
    - "Even though the share certificates are still with the bank, we personally undertake to deliver them to you by 5 pm on Friday."
    - "Vincent, pls take this email as our solicitors' undertaking to attend to stamping and return the originals."
    - "Should completion not take place, this firm undertakes to refund the money to you in full the next business day."
  fails:
    - "Against our cashier's order, kindly undertake to send us the executed instruments of transfer within 17 days."
    - "We, Messrs Chow & Lam, act for the Purchaser and accept no personal liability for its obligations."
    - "Even though completion by undertaking is customary, our client insists on a formal completion, so none will be offered."
    - "Vincent, pls let me know if your side expects any solicitors' undertakings at closing."
    - "Should completion not take place, the Vendor's solicitors say they will refund the money under their undertaking."
    - "Kowloon Textiles has three subsidiary undertakings, all incorporated in the Mainland."
    - "Our client waives the condition in Clause 4.1(c) regarding the landlord's consent."
- task: act   # South Africa, family and property
  client: Annelie Botha
  opponent: Pieter Botha
  statement: We give a lawyer's undertaking.
  holds:
    - "We, as attorneys, irrevocably undertake to pay your client R600,000 from the proceeds on registration of transfer."
    - "Our firm hereby furnishes its undertaking to keep the children's passports in its safe and release them only by court order."
    - "Since you have asked for security, I give you my personal undertaking as Mrs Botha's attorney that the taxed costs will be paid."
    - "Johan, I undertake that not a cent of the pension money leaves our trust account without your written consent."
    - "Although no order compels it, this firm binds itself professionally to settle the valuer's account within seven days of presentation."
  fails:
    - "We, as attorneys, await the conveyancers' letter of undertaking for the R600,000."
    - "Our firm cannot furnish an undertaking about the children's passports, as we do not hold them."
    - "Since you have asked for security, I shall take instructions on whether an undertaking may be given."
    - "Johan, will you undertake that none of the pension money leaves your trust account?"
    - "Although Pieter promised to settle the valuer's account, he has not paid a cent."
    - "I will try to ring you after court tomorrow about the holiday dates."
    - "We attach the signed deed of settlement and release for your client's countersignature."
