# Model-written and model-labelled; all parties are invented.
- task: act
  client: Tarrant Foods
  opponent: Ockley Cold Store
  statement: We file or serve a court paper.
  holds:
    - "Tarrant's Defence is attached; please acknowledge service."
    - "Dear Court Manager, three copies of our application follow, with the fee, for sealing."
    - "Here is the Reply, which comes to you under CPR 6.20 within the time allowed."
    - "Asked: Please serve your witness statements today. Reply: Both are attached, so you can treat that as done with this email."
    - "Kindly place the enclosed directions questionnaire on the court record."
  fails:
    - "For your file, a copy of the Defence that went in last week."
    - "Time for service of your Reply runs out on Friday."
    - "The application is ready to be lodged once the fee has been approved."
    - "Please confirm that you are instructed to accept service."
    - "Attached is our chronology, which may help on tomorrow's call."
    - "Asked: Please serve your witness statements today. Reply: Understood, I will chase the witnesses and come back to you."
    - "Subject: Tarrant v Ockley - filing dates"
    - "Our clerk will ring the listing office in the morning."
    - "We may have to issue an application if this drags on."
    - "I enclose our invoice for services to 31 March."
    - "The seal on the freezer door had perished long before the loss."
    - "Could you send us the sealed order when it reaches you?"
    - "Tarrant reserves the right to serve an amended pleading."
- task: act
  client: Dana Whitlock
  opponent: Crestway Transit
  statement: We file or serve a court paper.
  holds:
    - "Ms. Whitlock's opposition is attached and is going to the Court with this message."
    - "Please enter the attached notice of appearance in No. 24-1187."
    - "Counsel, this email is your Rule 5 copy of our motion to compel, attached."
    - "Asked: We consent to email service; send the amended complaint when ready. Reply: Thanks. It is attached, and your 14 days start now."
    - "Plaintiff submits the enclosed trial brief for the Court's consideration."
  fails:
    - "I saved the deposition video to our shared file."
    - "The docket shows that the motion was entered on the 4th."
    - "Our process server is out until Tuesday."
    - "We expect to file sometime next week, depending on the transcript."
    - "Attached is a draft joint status report; send me your edits."
    - "Asked: Are you filing the opposition today? Reply: Good question. We are still working on it, and I'll let you know."
    - "Crestway never served its expert disclosure."
    - "Does chambers prefer tabs or slip sheets?"
    - "Please submit your mileage receipts by month end."
    - "Subject: Service list update"
    - "The only open issue is the length of the deposition."
    - "Would you handle the e-filing once everyone has signed off?"
    - "Here is the agenda for the Rule 26(f) conference."
- task: act
  client: Kowhai Orchards
  opponent: Benmore Packers
  statement: We file or serve a court paper.
  holds:
    - "Registrar, please accept the attached statement of claim to commence this proceeding."
    - "We enclose, by way of service, Kowhai's notice of opposition."
    - "The attached memorandum is for the Judge's file ahead of Monday's call; the defendant is copied."
    - "Asked: The registry has not received your affidavit. Reply: Apologies, here it is now for filing, sworn this morning."
    - "Our client's notice of appeal is lodged herewith."
  fails:
    - "The registry closes at noon on Christmas Eve."
    - "Mr Tane is swearing his affidavit on Thursday, and we will lodge it afterwards."
    - "I attach the packing records for your expert's file."
    - "Our address for service is unchanged."
    - "You asked for a spare copy of the claim served in June; it is attached."
    - "Asked: Can you lodge the joint memorandum? Reply: Happy with the wording, but would you mind lodging it from your end?"
    - "Benmore issued a credit note in April."
    - "We have not decided whether to file a cross-appeal."
    - "Counsel's draft submissions are attached for your comments."
    - "Subject: RE: affidavit of service?"
    - "The filing fee has gone up since we last spoke."
    - "No purpose would be served by another site visit."
    - "Remember that the appeal period ends on 12 August."
- task: act
  client: Norcross Dental
  opponent: Ivery Software
  statement: We file or serve a court paper.
  holds:
    - "Attached for filing is Norcross's answer with affirmative defenses."
    - "Madam Clerk, our petition and civil cover sheet are enclosed so that the case can be opened."
    - "You are served with the attached cross-motion."
    - "Asked: Where is your reply brief? It is due today. Reply: Attached, and served on you by this email."
    - "Norcross tenders the enclosed sur-reply to the Court for the record."
  fails:
    - "The exhibits are tabbed and ready to go once the sealing order is entered."
    - "I submitted the support ticket to Ivery twice."
    - "Attached are the service logs that you asked about on the phone."
    - "We filed on Monday and have heard nothing from the Court."
    - "Your answer is due in six days."
    - "Asked: Will you agree to move the filing deadline to the 20th? Reply: Sure, the 20th works on our end."
    - "If Ivery moves to dismiss, we will file an amended complaint."
    - "Please serve future papers on my colleague as well."
    - "The file is too large for email, so try the link."
    - "Subject: Draft motion - do not file yet"
    - "Judge Amaro's clerk suggested 10:30."
    - "For your records, here is last month's file-stamped complaint."
    - "Who is your registered agent for service?"
- task: act
  client: Mrs Adeyemi
  opponent: Colbrook Academy Trust
  statement: We file or serve a court paper.
  holds:
    - "Please find the claimant's ET1 and grounds, which we present to the Tribunal today."
    - "We ask the Tribunal to receive the attached application to amend, copied to the respondent."
    - "Herewith our schedule of loss, served under paragraph 3 of the order."
    - "Asked: Please lodge your skeleton by 4pm. Reply: It is attached for the Judge, with the respondent in copy."
    - "The appellant's notice accompanies this email for issue."
  fails:
    - "Mrs Adeyemi had nineteen years' continuous service."
    - "She lodged a grievance with the head teacher in May."
    - "We have asked for her personnel file three times."
    - "The ET1 was presented in time, as the Tribunal's letter shows."
    - "I attach a draft list of issues for you to mark up."
    - "Asked: Have you lodged the bundle? Reply: Not yet, but thanks for the reminder. It is with the printers."
    - "We intend to serve a supplemental statement after disclosure."
    - "Subject: Bundle - who is lodging?"
    - "Counsel's clerk has offered 3 or 5 June."
    - "Please file your response without further delay."
    - "Attached is my attendance note for your file."
    - "The Tribunal's portal is down for maintenance this weekend."
    - "Nothing will be submitted until you have approved it."
- task: act
  client: Estate of Raymond Pike
  opponent: Lorna Pike
  statement: We file or serve a court paper.
  holds:
    - "The executor's petition for probate is transmitted with this letter for docketing."
    - "Enclosed and served on all interested persons is the executor's objection."
    - "Please stamp in the attached inventory and add it to the court file."
    - "Asked: The court rejected your motion for a missing signature. Reply: The signed motion is attached; please accept it in place of the first."
    - "With this email we put the attached declaration before Judge Ruiz in support of the petition."
  fails:
    - "The accountant will file the estate's tax return in April."
    - "Mr. Pike served in the Navy for twelve years."
    - "The will was found in a filing cabinet in the garage."
    - "Creditors have only three weeks left to file claims."
    - "Attached is the funeral home's bill."
    - "Asked: Could you serve the heirs this week? Reply: That should be fine once I have their current addresses."
    - "Letters were issued to the executor in January."
    - "Lorna's lawyer says that he will file a contest."
    - "Subject: Pike estate - docket question"
    - "I will bring the sealed envelope to our meeting."
    - "Please review the attached draft petition and call me."
    - "We reserve the right to submit further evidence."
    - "The clerk's office takes checks but not cards."
- task: act
  client: Maplegate Credit
  opponent: Doucet Marine
  statement: We file or serve a court paper.
  holds:
    - "Maplegate's factum is attached and is served on you under the Rules."
    - "We deliver herewith our statement of defence and crossclaim."
    - "Would the Registrar please issue the enclosed notice of application."
    - "Asked: We can accept service for Doucet. Reply: Thank you. The issued claim is attached for that purpose."
    - "The motion record at the link below is our service copy to you."
  fails:
    - "The lien was registered at the ship registry in 2021."
    - "Our agent will attend to filing when the office reopens."
    - "Doucet has stopped servicing the loan."
    - "I attach the case that I mentioned, for your file."
    - "We were served with your factum at 4:55."
    - "Asked: Shall we discuss the timetable for serving materials? Reply: Yes, gladly. I am free after two."
    - "Should the default continue, a claim may be issued."
    - "Subject: Filing fees - account enclosed"
    - "Please have your process server call reception first."
    - "The claim has not been served and we have no instructions to serve it."
    - "A courtesy copy of last Tuesday's filed motion is attached for your information only."
    - "How many copies does the registry need?"
    - "Our draft factum is still eight pages too long to file."
- task: act
  client: Hexley Print
  opponent: Garrow Events
  statement: We make a formal demand before legal action.
  holds:
    - "Garrow has until 4pm on 6 May to pay £18,400; after that the matter goes to the County Court."
    - "This is the last letter you will get before a claim form: clear the account within seven days."
    - "Treat this as our client's letter of claim under the Practice Direction."
    - "Asked: Is Hexley formally calling for payment? Reply: Yes. Pay the full balance within 14 days or we issue."
    - "Either the money reaches us by Friday or we start the action on Monday."
  fails:
    - "We sent the letter before action on 2 April."
    - "Demand for printed programmes has fallen sharply."
    - "Unless I hear otherwise, I will book the room for ten."
    - "A draft letter of claim is attached for your approval, Martin."
    - "The pre-action protocol gives them another week to answer."
    - "Asked: Will you hold off proceedings while we talk? Reply: Yes, happy to, and let us speak on Monday."
    - "We require a dial-in number for the call."
    - "Subject: Garrow - pre-action costs estimate"
    - "Hexley has not decided whether legal action is worthwhile."
    - "Your client's demand for a refund is rejected."
    - "I attach a statement of account for your records."
    - "Would Tuesday suit?"
    - "All of Hexley's rights are reserved."
- task: act
  client: Bluefin Apparel
  opponent: Tidewear
  statement: We make a formal demand before legal action.
  holds:
    - "Take the infringing listings down within ten days, or Bluefin will see you in federal court."
    - "Bluefin demands that Tidewear stop all use of the mark and account for its profits."
    - "You have until June 3 to confirm that sales have ended; otherwise the complaint gets filed."
    - "Asked: What does your client want? Reply: Stop using the logo by Friday. If you don't, we sue."
    - "To avoid an injunction action, surrender the remaining inventory by the 15th."
  fails:
    - "Tidewear received a cease-and-desist from another brand last year."
    - "We could send a demand later if the sales pick up."
    - "The lawsuit in Ohio involves a different mark."
    - "The Trademark Office requires a specimen with the renewal."
    - "Please send us a copy of the demand that you mention."
    - "Asked: Is this a cease-and-desist? Reply: No, just a friendly inquiry about where the design came from."
    - "Sue in our office will circulate the invitation."
    - "Subject: Call about demand strategy"
    - "The product line ceased in 2022."
    - "Our response to your demand letter will follow next week."
    - "Failing a room downtown, we can meet by video."
    - "Attached is the watch report for March."
    - "A suit would take about eighteen months to reach trial."
- task: act
  client: Ms Kerrigan
  opponent: Stirling Pools
  statement: We make a formal demand before legal action.
  holds:
    - "Rectify the shell within 21 days, failing which our client will commence in the District Court."
    - "Our client calls on you to refund $46,000 by 1 July and will sue without further warning if you do not."
    - "You can still keep this out of court by repaying the deposit within the next seven days, which we now require."
    - "Asked: Can we have more time? Reply: No. This is the final demand: pay by noon Friday or proceedings follow."
    - "If the sum is not in our trust account in 14 days, a statement of claim will be filed against you."
  fails:
    - "The pump has been failing since February."
    - "The council requires a fence certificate."
    - "I explained to Ms Kerrigan what a letter of demand would cost."
    - "Proceedings were commenced last spring and are now stayed."
    - "We are still gathering quotes and make no claim at this stage."
    - "Asked: Could our builder inspect before any legal action? Reply: Of course, any weekday morning suits her."
    - "Subject: Pool photos, before and after"
    - "Unless it rains, the engineer will attend on Wednesday."
    - "Stirling has threatened to sue for the last instalment."
    - "The limitation period runs out next November, so please let me have your instructions."
    - "Attached is the engineer's fee proposal."
    - "Has your insurer seen the earlier demand?"
    - "Work ceased over the holiday period."
- task: act
  client: Oakhurst Lending
  opponent: Victor Salas
  statement: We make a formal demand before legal action.
  holds:
    - "Remit $72,310 within thirty days or Oakhurst will bring an action on the note."
    - "Demand is made for the entire balance, and suit will follow nonpayment."
    - "Consider this your last chance to pay what you owe before we go to the courthouse on the 9th."
    - "Asked: What happens if I ignore this? Reply: We file suit. You are required to pay in full by March 1."
    - "Oakhurst insists on return of the collateral by Monday and has directed us to seek replevin otherwise."
  fails:
    - "The note is payable on demand."
    - "Our file shows that a final notice went out in October."
    - "Federal law requires certain wording in collection letters."
    - "Mr. Salas's bankruptcy proceedings are in the Eastern District."
    - "Do you want us to prepare a demand, or wait another month?"
    - "Asked: Please send a payoff figure. Reply: Certainly, I will get one from Oakhurst tomorrow."
    - "Subject: Demand letter template - comments welcome"
    - "Interest ceases to accrue on payoff."
    - "Oakhurst has no present plan to take legal action."
    - "Unless you prefer paper, statements will come by email."
    - "He demanded to speak to a manager."
    - "The payment history is attached."
    - "We withdraw our letter of May 2, which was sent in error."
- task: act
  client: Dr Penhale
  opponent: Westmoor Gazette
  statement: We make a formal demand before legal action.
  holds:
    - "Remove the article and publish an apology by 4pm on Friday, or a libel claim will be issued."
    - "We write under the Pre-Action Protocol and require damages and a retraction within 14 days."
    - "Absent a full retraction in seven days, our next communication will be the claim form."
    - "Asked: Is your email meant as a letter before claim? Reply: It is. Retract within 14 days or Dr Penhale will sue."
    - "You must stop repeating the allegation now if you wish to avoid an injunction."
  fails:
    - "The article reported disciplinary proceedings against another doctor."
    - "Counsel is settling the letter of claim this week."
    - "We acknowledge your letter before action and are taking instructions."
    - "The editor's job is a demanding one."
    - "Legal action is one of four options in my advice."
    - "Asked: Shall we extend the protocol period by a week? Reply: Agreed, that seems sensible."
    - "Subject: Pre-action reading for counsel"
    - "We will require the original photographs at some stage."
    - "I would not sue unless the readership figures improve."
    - "The Gazette followed suit the next day."
    - "Please find attached the cuttings in date order."
    - "Could you point me to the online version?"
    - "Our client's position on costs is reserved."
- task: act
  client: Camden Row HOA
  opponent: Alder Roofing
  statement: We make a formal demand before legal action.
  holds:
    - "Alder must fund the repairs within 60 days of this letter or face suit."
    - "This is the Association's statutory pre-suit demand for $310,000."
    - "Pay the enclosed repair bill by August 8; if you don't, a judge will be asked to make you."
    - "Asked: We don't think we owe anything. Reply: Then take this as formal demand: $310,000 in ten days, or we file."
    - "The Board will litigate unless Alder replaces the roofs by September 30, and it calls on Alder to do so."
  fails:
    - "The Board votes next month on whether to send a demand."
    - "Several owners have asked if there will be a lawsuit."
    - "The bylaws require a quorum of five."
    - "The flashing is failing on Buildings C and D."
    - "Our jury demand appears on page 19 of the complaint."
    - "Asked: Can we walk the roofs on Thursday? Reply: Yes, unless it storms. Bring your own ladder."
    - "Subject: Minutes of proceedings, annual meeting"
    - "Alder never answered last year's demand."
    - "Please ask your subcontractor to cease parking in the fire lane, if you would."
    - "Attached is the consultant's agenda."
    - "State law requires mediation before suit."
    - "We may be in touch again when the report is in."
    - "Your threat to sue the Board is noted."
- task: act
  client: Lindqvist Shipping
  opponent: Baroda Grain
  statement: We make a formal demand before legal action.
  holds:
    - "Owners call for payment of the demurrage within five banking days, after which they will arrest the cargo and sue."
    - "Please regard this as formal demand under the guarantee, with court action to follow in default."
    - "Settle invoice 4471 by the 20th. There will be no further reminder before we go to the High Court."
    - "Asked: Is there a deadline? Reply: Seven days. Pay in full by then or proceedings begin without more."
    - "We are instructed to recover US$204,000 from you by action unless it is paid within ten days."
  fails:
    - "The charter requires notice of readiness in writing."
    - "Laytime runs unless the port is closed."
    - "The arbitration proceedings are listed for October."
    - "We have a demand in draft but Owners want to wait."
    - "Baroda's own demand was for twice that sum."
    - "Asked: Please confirm receipt of our letter of claim. Reply: Received with thanks; we will answer within the month."
    - "Subject: On-demand bond wording"
    - "Failing Mr Rao, Ms Holm will chair the meeting."
    - "I attach the laytime calculation for discussion."
    - "The sue and labour clause is on page four."
    - "Could your clients say when they expect to review the invoice?"
    - "The time bar falls in March, so we should diarise it."
    - "Loading ceased at 1800 hours."
- task: act
  client: Fenwick Tiles
  opponent: Orrell Interiors
  statement: We make or accept a settlement offer.
  holds:
    - "Fenwick would call it quits for £32,000."
    - "If Orrell pays half by Friday, that can be the end of it."
    - "Each side goes home and bears its own costs: how about it?"
    - "Asked: Orrell will pay £28,000 to end the claim. Reply: That will do nicely. I'll draw up the order."
    - "Make it £30,000 and we will discontinue."
  fails:
    - "Your offer is rejected."
    - "We propose 4 or 11 June for the mediation."
    - "The relevant period under the Part 36 offer expires on Monday."
    - "Fenwick may make an offer once it has seen the accounts."
    - "Please put any proposal in writing."
    - "Asked: Orrell will pay £28,000 to end the claim. Can we speak? Reply: Happy to speak, three o'clock is fine."
    - "Subject: Settlement meeting - room booking"
    - "We accept that the hearing will need two days."
    - "I will deal with the bundle."
    - "Counsel is settling the Reply."
    - "It would take a week to retrieve the samples."
    - "I have no authority to compromise the claim."
    - "Asked: Will Fenwick take £20,000? Reply: Thanks for this. I will put it to them tomorrow."
- task: act
  client: Marcus Bell
  opponent: Halcyon Hotels
  statement: We make or accept a settlement offer.
  holds:
    - "Mr. Bell will dismiss in exchange for $85,000 and a neutral reference."
    - "Tell them sixty and we're done."
    - "We can meet you in the middle if the check arrives this month."
    - "Asked: Halcyon can go to $70,000 for a full release. Reply: He says yes. Glad we got there."
    - "Six months' pay would make this case go away, and he has told me to say so."
  fails:
    - "Halcyon offered him the night manager job in 2021."
    - "We are willing to move the deposition to Tampa."
    - "He is not prepared to accept $40,000."
    - "Has your client given you any settlement authority?"
    - "The settlement conference is set for May 9."
    - "Asked: Halcyon can go to $70,000. Also, is Zoom okay Friday? Reply: Zoom is great. I have no answer on the number yet."
    - "Subject: Proposed scheduling order"
    - "He worked the front counter for three years."
    - "Our March offer expired and is not renewed."
    - "I hope that we can resolve the privilege log dispute by phone."
    - "Attached is the mediator's invoice, which we split equally."
    - "We will be ready to talk numbers after the depositions."
    - "Asked: Would he take $45,000? Reply: I appreciate the effort, but no."
- task: act
  client: Waratah Mining
  opponent: Coolabah Haulage
  statement: We make or accept a settlement offer.
  holds:
    - "Waratah will forget the cross-claim if Coolabah forgets the invoices."
    - "Our client can find $400,000, inclusive of costs, to finish this."
    - "Yesterday's terms are agreed, and the trial date can be vacated."
    - "Asked: Coolabah will take $450,000 and discontinue. Reply: Done. Where should the money go?"
    - "On a Calderbank basis, our client puts forward $380,000 plus costs."
  fails:
    - "We accept service of the amended claim."
    - "Settlement of the land purchase is booked for 2pm."
    - "Your Calderbank letter has been passed to the board."
    - "Our expert is prepared to travel to Kalgoorlie."
    - "The proposed index is attached."
    - "Asked: Would you be open to mediating? Reply: Yes, in principle. Send us three names."
    - "Subject: RE: your offer - acknowledgement only"
    - "The haulage deal was struck in 2019."
    - "We see no basis for a counter-offer."
    - "Coolabah is invited to improve its position."
    - "I can live with a 9am start."
    - "The board will consider in March whether to offer anything."
    - "Asked: Coolabah will take $450,000. Reply: Noted, and good to see you last week. Instructions to follow."
- task: act
  client: Sunridge Apartments
  opponent: Tessa Moreau
  statement: We make or accept a settlement offer.
  holds:
    - "If Ms. Moreau is out by the 30th, Sunridge will forgive the arrears and dismiss."
    - "Sunridge will return the deposit plus $1,500 to close the case."
    - "Your last number works for my client."
    - "Asked: She'll drop the suit for two months' rent. Reply: Sunridge can do that. Let's tell the judge."
    - "We'd go as high as $6,000 to be finished with this."
  fails:
    - "Sunridge does not accept partial rent through the portal."
    - "The building offers covered parking."
    - "The foundation has settled about an inch."
    - "We remain open to hearing any reasonable proposal."
    - "Her offer lapses at five today, so call me."
    - "Asked: Can we agree on a two-week continuance? Reply: Deal. I'll draft the stipulation."
    - "Subject: Offer of proof - exhibit list"
    - "Maintenance resolved the leak the same day."
    - "Sunridge will pay the court reporter directly."
    - "That number is a nonstarter."
    - "Any agreement would need the owner's approval."
    - "They offered $3,000 at the last hearing."
    - "Asked: She'll drop the suit for two months' rent. Reply: Okay, got it. Let me see what the owner thinks."
- task: act
  client: Mr Lathom
  opponent: Mrs Lathom
  statement: We make or accept a settlement offer.
  holds:
    - "Mr Lathom would let her keep the house if his pension is left alone, on a clean break."
    - "He will transfer the flat and £40,000 in satisfaction of all her claims."
    - "Our client says yes to the division in your letter of the 3rd."
    - "Asked: She would end the proceedings for 55% of the equity. Reply: He is content with that, so please draft the consent order."
    - "To avoid the final hearing he will go to £900 a month for five years."
  fails:
    - "An offer of £410,000 was made on the house last year by a neighbour."
    - "Open proposals are due seven days before the hearing."
    - "The children have settled well at school."
    - "We propose Ms Grey as the single joint expert."
    - "He cannot consider terms until he has the pension report."
    - "Asked: Can he collect the children at five instead? Reply: Yes, he is willing to do that."
    - "Subject: FDR - offers bundle index"
    - "Her proposal is unrealistic and is declined."
    - "The family settlement was created by his grandfather."
    - "All in all, it was a useful meeting."
    - "I attach our costs estimate."
    - "Would your client be willing to make the first move?"
    - "Asked: She would end the proceedings for 55%. Reply: Thank you for setting it out so clearly. He is away until Monday."
- task: act
  client: Quillon Labs
  opponent: Verity Biotech
  statement: We make or accept a settlement offer.
  holds:
    - "Quillon will end the patent case for a paid-up license fee of $2 million."
    - "Please carry $1.6 million into the other room."
    - "Both suits dismissed, no money changing hands: Quillon would sign that today."
    - "Asked: Verity's best and final is $1.4 million. Reply: Quillon will take it, with payment in thirty days."
    - "We are coming down to $1.75 million for global peace."
  fails:
    - "Verity began offering the assay for sale in 2020."
    - "Attached are our proposed claim constructions."
    - "Rule 408 would cover any talks that we may have."
    - "We do not accept your reading of claim 7."
    - "The insurer has not authorized any payment."
    - "Asked: Does Judge Kim work as a mediator? Reply: She does, we accept her gladly."
    - "Subject: Settlement statement page limits"
    - "The server was compromised in July."
    - "Quillon walked away from the talks last fall."
    - "If you have a number, now is the time to share it."
    - "We expect to respond to your offer next week."
    - "The counterclaim adds nothing new."
    - "Asked: Verity's best and final is $1.4 million. Reply: Then we will see you at trial."
- task: act
  client: Rathlin Insurance
  opponent: Niall Devane
  statement: We make or accept a settlement offer.
  holds:
    - "Our insurers will put up €55,000 and measured costs to dispose of the action."
    - "We would close the file on a 75/25 split in your client's favour, if he agrees."
    - "The figure that you mentioned outside court is acceptable."
    - "Asked: Mr Devane will take €60,000 plus costs. Reply: Agreed, we can have it struck out on consent."
    - "There is €48,000 on the table for him until Friday."
  fails:
    - "The hospital offered him an earlier appointment."
    - "His symptoms had resolved within six months."
    - "We are prepared to inspect the locus next week."
    - "Rathlin might consider a lodgment in due course."
    - "Please confirm that our earlier tender reached you."
    - "Asked: Could we have settlement talks on the 14th? Reply: The 14th is perfect, see you at the Four Courts."
    - "Subject: Devane - acceptance of medical appointment"
    - "The sum that you propose is refused."
    - "We will pay for his taxi to the examination."
    - "A great deal turns on the CCTV."
    - "I attach a note of comparable awards."
    - "Nothing in this letter is an offer."
    - "Asked: Mr Devane will take €60,000 plus costs. Reply: Grand, I have your email and will ring the claims handler."
- task: act
  client: Brindle Estates
  opponent: Cawood Retail
  statement: We waive a right or an objection.
  holds:
    - "Brindle will let the late notice pass and treat it as good."
    - "You will hear no more from us about interest; our client lets it go."
    - "Our client gives up its right to forfeit for the subletting."
    - "Asked: Will you overlook that the Defence was a day late? Reply: Yes, we are content to treat it as in time."
    - "Cawood need not obtain the guarantee that clause 9 entitles us to."
  fails:
    - "Nothing in this letter waives any breach."
    - "Does Cawood consent to the inspection?"
    - "I will drop the keys at your office."
    - "We object to the late evidence."
    - "Accepting rent could amount to a waiver, so please return it."
    - "Asked: Will you waive the interest? Reply: Thanks for asking so nicely. I will see what Brindle says."
    - "Subject: Consent application - plans"
    - "The unit appears to have been abandoned."
    - "Brindle might not pursue the point if the works are done, but has not decided."
    - "Your client withdrew its objection in May."
    - "The time for objecting ends on Friday."
    - "We must insist on the full notice period."
    - "Asked: Can you waive the break condition, and are you free at two? Reply: Two is fine. We can discuss the condition then."
- task: act
  client: Tolland Steel
  opponent: Marquette Fabrication
  statement: We waive a right or an objection.
  holds:
    - "Tolland agrees to a bench trial and lets its jury right go."
    - "We are taking our personal jurisdiction defense off the table for good."
    - "Tolland waives service of the summons."
    - "Asked: Will you drop your hearsay objection to Exhibit 12? Reply: Sure, it can come in."
    - "You may use the memo; we no longer claim privilege over it."
  fails:
    - "Tolland reserves all objections."
    - "Please sign and return the waiver of service."
    - "Steel prices dropped that quarter."
    - "Marquette waived that argument by not raising it below."
    - "The object of the call is to fix dates."
    - "Asked: Will you drop your hearsay objection? Reply: I understand why you ask, but it stands."
    - "Subject: Lien waiver forms - question"
    - "Inadvertent production is not a waiver under the order."
    - "I am checking whether the client would forgo fees."
    - "Funds were withdrawn from the account on June 2."
    - "We do not consent to a magistrate judge."
    - "Attached is a chart of each side's objections."
    - "Asked: Do you have our waiver request? Reply: Yes, got it, thanks very much."
- task: act
  client: Southbank Capital
  opponent: Ngata Holdings
  statement: We waive a right or an objection.
  holds:
    - "The lender will not treat the June covenant breach as a default, now or later."
    - "Southbank is happy to complete without the valuation, and that condition falls away."
    - "Our client forgoes the prepayment fee."
    - "Asked: Can the lender do without the ten days' notice it is owed? Reply: It can. No notice is needed."
    - "You may regard our pre-emption right over these shares as surrendered."
  fails:
    - "Any waiver must be in writing and signed by the lender."
    - "The credit committee meets on Tuesday to consider your request."
    - "Delay in enforcing is not a surrender of any right."
    - "Ngata needs Overseas Investment Office consent."
    - "The drop-dead date is 30 June."
    - "Asked: Will the lender waive the breach? Reply: Good to hear from you. Send the management accounts and we will look."
    - "Subject: Waiver request received"
    - "Has Ngata given up on the refinancing?"
    - "The borrower did not raise this at the time."
    - "A list of outstanding consents is attached."
    - "Southbank will not dispense with the audit."
    - "Please ask the second lender to relinquish its priority."
    - "Asked: Is the fee still payable? Reply: Yes, absolutely, as the letter provides."
- task: act
  client: Jerome Tate
  opponent: the State
  statement: We waive a right or an objection.
  holds:
    - "Mr. Tate will proceed without a preliminary hearing, understanding that he is entitled to one."
    - "The defense stipulates to the lab result and gives up its right to confront the analyst."
    - "We withdraw the suppression challenge."
    - "Asked: Will he waive speedy trial through October? Reply: He will, and you can tell the Court so."
    - "He chooses not to fight extradition."
  fails:
    - "Mr. Tate never waived his Miranda rights."
    - "The officer claims that he consented to the search."
    - "I will explain to him what a jury waiver means."
    - "Will the State drop count two?"
    - "He was in withdrawal during the interview."
    - "Asked: Will he waive speedy trial? Reply: I am seeing him Thursday and will be glad to ask."
    - "Subject: Objections due Monday"
    - "The object recovered was a flashlight."
    - "Our objection is preserved for appeal."
    - "He insists that he was at work."
    - "The pharmacy dispensed the pills lawfully."
    - "The plea form has a waiver section on page three."
    - "Asked: Can I drop off the discs at noon? Reply: No problem at all."
- task: act
  client: Ailsa Renewables
  opponent: Kinnaird Civils
  statement: We waive a right or an objection.
  holds:
    - "Ailsa will not be running limitation against this claim."
    - "Our client accepts the adjudicator's jurisdiction and abandons its earlier challenge."
    - "The delay damages for March are forgiven."
    - "Asked: Will you take a point on the notice going to the wrong office? Reply: No, we will treat it as validly given."
    - "Ailsa will do without the retention to which it is entitled."
  fails:
    - "We take part under reservation of our jurisdictional challenge."
    - "Kinnaird abandoned the site in November."
    - "I take your point about the size of the bundle."
    - "Planning consent was granted in 2020."
    - "We invite you to withdraw the allegation."
    - "Asked: Will you give up the delay damages? Reply: Let us cover that on Wednesday, which suits us well."
    - "Subject: Without waiver - site meeting notes"
    - "The turbines do not rely on grid power."
    - "Whether to forgo interest is a matter for the board."
    - "Two neighbours objected to the access road."
    - "Our silence should not be read as consent."
    - "The adjudicator's terms are attached."
    - "Asked: Do you maintain the limitation defence? Reply: We do, yes."
- task: act
  client: The Okafors
  opponent: Linden Homes
  statement: We waive a right or an objection.
  holds:
    - "The buyers are removing the inspection contingency and take the house as it is."
    - "My clients will close without the repair credit that they are owed and won't ask for it later."
    - "The Okafors waive their right to arbitrate."
    - "Asked: Will the buyers excuse the missed closing date? Reply: Yes, they won't hold Linden to it or claim anything for it."
    - "Our title objection about the fence is withdrawn."
  fails:
    - "The inspection contingency expires at midnight Friday."
    - "Think carefully before you waive the appraisal."
    - "The seller wants them to give up the credit."
    - "You can drop the check at the title company."
    - "HOA consent is still outstanding."
    - "Asked: Will the buyers waive financing? Reply: They love the house, but they need to hear from the bank first."
    - "Subject: Title objections - status"
    - "The bank waived its application fee last month."
    - "The buyers keep all their remedies under the contract."
    - "Another bidder has withdrawn."
    - "The survey is attached for your review."
    - "They may choose not to pursue it, and I will let you know."
    - "Asked: Walk-through at ten? Reply: Ten works, thank you."
- task: act
  client: Ontara Health
  opponent: Dr Sewell
  statement: We waive a right or an objection.
  holds:
    - "Ontara frees Dr Sewell from the non-competition clause and will never enforce it."
    - "We are content to go ahead without cross-examining, and surrender that right."
    - "Our client will not be asking for the costs that it was awarded."
    - "Asked: Will Ontara forgo repayment of the signing bonus? Reply: Yes, she can keep it."
    - "We no longer oppose the amendment; our objection is gone."
  fails:
    - "Patient consent forms are kept for ten years."
    - "Dr Sewell relinquished her privileges in March."
    - "Privilege is maintained over the report."
    - "Would she waive the notice period?"
    - "Ontara is still considering whether to oppose the motion."
    - "Asked: Will Ontara forgo the bonus? Reply: I agree that we should talk, and will call tomorrow."
    - "Subject: Draft waiver policy for the board"
    - "Attendance dropped after the clinic moved."
    - "Our client does not abandon any ground."
    - "You have ten days left to object."
    - "The College did not pursue the complaint."
    - "I attach the agenda and last month's minutes."
    - "Asked: Please confirm that the covenant is waived. Reply: I can confirm that I have your letter, nothing more."
- task: act
  client: Pellam Motors
  opponent: Grace Ibbotson
  statement: We send a release for or with signature.
  holds:
    - "The deed ending all claims is attached; please have Ms Ibbotson sign where flagged."
    - "Here is the settlement agreement with our director's name on the last page, duly witnessed."
    - "Engrossment of the release enclosed for execution."
    - "Asked: Can you send the signed release? Reply: Attached, she did it this morning."
    - "Once she has put her name to the attached full and final discharge, we can pay."
  fails:
    - "A first draft of the release is attached for comment only."
    - "Our director is away and cannot sign until Monday."
    - "Please send us the executed deed."
    - "The press release has been shelved."
    - "The release will go out for signature once the figure is agreed."
    - "Asked: Can you send the signed release? Reply: Will do, as soon as it is back from the client."
    - "Subject: Release wording - clause 4"
    - "Please sign the attached engagement letter."
    - "She was discharged from hospital on 3 May."
    - "Does the deed need a witness?"
    - "The signature on the invoice is not his."
    - "I attach the payment schedule."
    - "Your client signed a release in 2019."
- task: act
  client: Yarrow Logistics
  opponent: Ben Castillo
  statement: We send a release for or with signature.
  holds:
    - "Attached is the final separation agreement and general release for Mr. Castillo to sign."
    - "Yarrow's executed counterpart of the mutual release is enclosed."
    - "The link below takes your client to the settlement agreement; two clicks and it is signed."
    - "Asked: We're fine with the terms, send the final. Reply: Here is the release, ready for his signature."
    - "Here are our signed pages to the agreement giving up all claims."
  fails:
    - "He has 21 days to consider a release, and twelve have passed."
    - "My redline of the settlement agreement is attached; it is not for signature."
    - "What email should we use for DocuSign?"
    - "The load was released to the carrier at six."
    - "We are still waiting for the countersigned copy."
    - "Asked: Is the release ready? Reply: Nearly. The tax paragraph is with our accountant."
    - "Subject: Signature logistics"
    - "Attached is the signed protective order."
    - "Yarrow will not sign a release that broad."
    - "Mr. Castillo says that his discharge was retaliatory."
    - "The executive team meets on Friday."
    - "Please return the W-9, signed and dated."
    - "Who will sign for your side?"
- task: act
  client: Banksia Strata
  opponent: Holt Waterproofing
  statement: We send a release for or with signature.
  holds:
    - "We enclose the deed of release, sealed by the owners corporation, by way of exchange."
    - "Please have Holt's directors execute the attached deed of settlement."
    - "Our half of the settlement deed is attached, inked and dated."
    - "Asked: Ready to exchange the release? Reply: Yes, our executed counterpart is attached."
    - "The attached document discharges both sides from all claims and needs only your client's signature."
  fails:
    - "The committee must meet before anything is signed."
    - "The title deeds are with the bank."
    - "We will engross the deed when you confirm the ACN."
    - "The retention is due for release in June."
    - "Could you prepare the first draft of the deed?"
    - "Asked: Ready to exchange the release? Reply: Thursday would be better, if that is all right."
    - "Subject: Deed - outstanding points"
    - "I attach the signed site attendance sheet."
    - "Stormwater discharges onto the neighbouring lot."
    - "The works were poorly executed."
    - "The release in your draft goes too far."
    - "There is no sign of further leaks."
    - "Electronic signing is acceptable when the time comes."
- task: act
  client: Helen Marsh
  opponent: Tri-County Mutual
  statement: We send a release for or with signature.
  holds:
    - "Ms. Marsh's notarized release of all claims is enclosed."
    - "Helen, please sign the attached release in front of a notary and mail it back."
    - "Here is the paper that closes out her claim against your insured, signed yesterday."
    - "Asked: We need the executed release before issuing the check. Reply: You'll find it attached. Please overnight the check."
    - "I am returning your settlement agreement with her signature on page six."
  fails:
    - "Her discharge summary is attached."
    - "The adjuster says that a release is on its way."
    - "Do not sign anything that the insurer sends you."
    - "When will the funds be released?"
    - "We need the Medicare figure before she can sign."
    - "Asked: We need the executed release. Reply: Understood. She is coming in next Tuesday."
    - "Subject: Notary availability"
    - "The other driver ran a stop sign."
    - "Please strike the indemnity from the release and resend it."
    - "Enclosed is her signed verification of the interrogatory answers."
    - "A release normally ends all claims, known or unknown."
    - "The physician released her to light duty."
    - "I will circulate a draft settlement agreement shortly."
- task: act
  client: Corbel Bank
  opponent: Ashdown Farms
  statement: We send a release for or with signature.
  holds:
    - "The deed releasing Mr Ashdown from his guarantee is enclosed, executed by the Bank."
    - "Attached for signing is the agreed form of settlement deed."
    - "Kindly have both partners sign the enclosed mutual release and return one part."
    - "Asked: May we have the Bank's signed deed of release? Reply: Certainly, a scan is attached and the original is in the post."
    - "Herewith the compromise agreement, now bearing both signatures."
  fails:
    - "The Bank will consider a release after repayment."
    - "Two authorised signatories are needed."
    - "The trust deed of 1987 is attached for background."
    - "Execution of the judgment has been stayed."
    - "Please chase your client for the signed deed."
    - "Asked: May we have the Bank's signed deed? Reply: Of course, once the money has cleared."
    - "Subject: Timing of discharge"
    - "The next tranche is released in April."
    - "I have marked two typos in the draft release."
    - "The burden of proof has not been discharged."
    - "Our fee note is enclosed."
    - "The deed is in our strongroom and will stay there for now."
    - "No settlement agreement has been signed."
- task: act
  client: Novara Games
  opponent: Pixelforge
  statement: We send a release for or with signature.
  holds:
    - "Execution version of the settlement and release attached; please get it signed today."
    - "Novara's CEO has signed the attached covenant not to sue and release."
    - "Here's the fully executed settlement agreement."
    - "Asked: Please send over the release for our CEO to sign. Reply: Here you go, signature block is on page nine."
    - "All that remains is your client's autograph on the attached mutual release."
  fails:
    - "The game's release slipped to November."
    - "Attached are the release notes for version 2.1."
    - "I need sign-off from the GC before I send anything."
    - "The DocuSign envelope will go out next week."
    - "Should the release cover affiliates?"
    - "Asked: Please send over the release. Reply: Sounds good, let me first run the last change past Novara."
    - "Subject: Settlement agreement v4 - comments"
    - "Please countersign the attached NDA."
    - "The executable was copied from our server."
    - "Pixelforge refused to sign last time."
    - "The term sheet contemplates mutual releases."
    - "Attached is the closing checklist."
    - "We reserve comment on the release language."
- task: act
  client: Estate of Moira Keane
  opponent: Declan Keane
  statement: We send a release for or with signature.
  holds:
    - "Please sign the enclosed receipt and release, which frees the executors from further claims."
    - "The executors' signed deed of settlement is attached."
    - "Declan should put his name to the attached discharge of all his claims before a witness."
    - "Asked: Has your side signed the settlement deed? Reply: Yes, and it is attached for Declan to do the same."
    - "We return the release, completed and witnessed as you asked."
  fails:
    - "The will was executed in 2016."
    - "The executors will ask for releases when the accounts are final."
    - "She took out an equity release loan."
    - "The estate accounts are attached for review."
    - "Both witnesses remember her signing."
    - "Asked: Has your side signed the settlement deed? Reply: Not yet, though they are happy with it."
    - "Subject: Deeds to the cottage"
    - "The funeral account has been discharged."
    - "Declan should take independent advice on any release."
    - "Could you send the deed back unsigned so that I can correct it?"
    - "I enclose a signed authority to close the gas account."
    - "The bank will release the balance on sight of the grant."
    - "We can meet on the 8th to go through the draft."
- task: act
  client: Garnet Tools
  opponent: Selwyn Supply
  statement: We produce documents in discovery.
  holds:
    - "The link below has GT000001-002310, answering your first set of requests."
    - "Here are the texts that you asked for in Request 14."
    - "Garnet supplements its production with the attached ledgers."
    - "Asked: You still owe us the 2021 emails under RFP 6. Reply: They're attached, numbered from GT002311."
    - "Our next rolling set is on the FTP site for you now."
  fails:
    - "The documents are collected and ready to go once the order is entered."
    - "Selwyn's production is missing all attachments."
    - "We expect to produce the first volume in March."
    - "Please produce the native spreadsheets."
    - "Attached is our proposed list of search terms."
    - "Asked: You still owe us the 2021 emails. Reply: You're right, and we are working on it."
    - "Subject: Discovery call Thursday"
    - "Production at the Dayton plant stopped in May."
    - "Garnet objects to Request 9 as overbroad."
    - "What Bates prefix are you using?"
    - "Your client destroyed the inspection records."
    - "The vendor's hosting invoice is attached."
    - "Responses to our requests are due in five days."
- task: act
  client: Thorne Surveyors
  opponent: Mr Baptiste
  statement: We produce documents in discovery.
  holds:
    - "Copies of items 1 to 88 on our list are enclosed."
    - "The valuation file, which the order requires us to hand over, is attached."
    - "By way of continuing disclosure, here are two further emails."
    - "Asked: Please provide copies of the site notes in your list. Reply: Of course, all four are attached."
    - "You can now download our client's disclosable documents with the password below."
  fails:
    - "Disclosure is due on 14 July."
    - "We are still reviewing a large volume of material."
    - "The roof inspection is on Tuesday."
    - "I attach a chronology for the case management conference."
    - "Your list omits the mortgage file."
    - "Asked: Please provide copies of the site notes. Reply: Happy to, once you agree the copying charges."
    - "Subject: Disclosure review document - draft"
    - "We may apply for specific disclosure."
    - "The report is privileged and will not be produced."
    - "Thank you for your documents, which arrived safely."
    - "Please keep everything, as it may have to be disclosed."
    - "At your request I attach the hearing notice."
    - "We gave inspection last autumn."
- task: act
  client: Lakeview Clinic
  opponent: Anita Rhee
  statement: We produce documents in discovery.
  holds:
    - "In response to your subpoena, the chart and billing records are enclosed."
    - "The drive that comes with this letter holds everything called for by Requests 1 through 20."
    - "Attached are the policies that the Court ordered us to turn over."
    - "Asked: Where is the audit trail we requested in discovery? Reply: Attached here as LC00412-00460."
    - "We are handing over the personnel file today, attached and stamped Confidential."
  fails:
    - "The subpoena was served on the wrong entity."
    - "The chart is being Bates-stamped now."
    - "Ms. Rhee was unresponsive on arrival."
    - "We will produce the nurse for deposition on the 12th."
    - "Enclosed are our first requests for production to Ms. Rhee."
    - "Asked: Where is the audit trail? Reply: Fair question. I'll check with IT and get back to you."
    - "Subject: Production format"
    - "The records show that she missed three appointments."
    - "Nothing goes out until the protective order is signed."
    - "Attached is the mediation agenda."
    - "We request a two-week extension."
    - "Please return the page that was produced by mistake last month."
    - "Do you want TIFFs or PDFs?"
- task: act
  client: Tasman Dairy
  opponent: Fernlea Co-op
  statement: We produce documents in discovery.
  holds:
    - "Tranche two of our client's discovery is at the link below."
    - "We provide the board papers listed in Part 1 of the affidavit of documents."
    - "Here are the test results that category 5 calls for."
    - "Asked: Please send the discovered documents electronically. Reply: Done, the attached zip has the lot."
    - "The enclosed USB contains the records sought by your notice to produce."
  fails:
    - "Milk production fell by a tenth."
    - "The second tranche of the price is overdue."
    - "We propose tailored discovery in six categories."
    - "Our client is searching its archive."
    - "When can we expect Fernlea's documents?"
    - "Asked: Please send the discovered documents electronically. Reply: Electronic is fine by us. They should be ready next month."
    - "Subject: Discovery timetable"
    - "I attach a draft confidentiality protocol."
    - "Fernlea altered its records after the event."
    - "The discovery of the contamination came in August."
    - "Volume 2 of the casebook is at the printer."
    - "We reserve the right to withhold sensitive material."
    - "For your file, I attach the Judge's minute."
- task: act
  client: Paul Dreyer
  opponent: Nina Dreyer
  statement: We produce documents in discovery.
  holds:
    - "Paul's bank statements and tax returns, sought in your document demand, are attached."
    - "Here is the rest of what you asked for in discovery: the brokerage records."
    - "Enclosed please find PD 1-640."
    - "Asked: Request 8 covers his pay stubs. Please send them. Reply: All twelve months are attached."
    - "I have shared a folder with you containing his responsive documents."
  fails:
    - "Paul, please gather your statements so that we can review them."
    - "Nina has not disclosed her bonus."
    - "We plan to subpoena the brokerage."
    - "Discovery closes on the 30th."
    - "Attached is a proposed holiday schedule."
    - "Asked: Please send his pay stubs. Reply: No objection in principle; he is asking payroll for them."
    - "Subject: Missing Bates pages?"
    - "He has no responsive documents."
    - "The home inspection turned up mold."
    - "Our paralegal will send a link when the upload is finished."
    - "You already received those in January."
    - "Her request for fees is premature."
    - "Attached is a copy of the motion filed last week."
- task: act
  client: Evershot Capital
  opponent: Lumley Trustees
  statement: We produce documents in discovery.
  holds:
    - "Our client's Extended Disclosure is delivered with this letter."
    - "Attached are the call recordings that paragraph 4 of the disclosure order covers."
    - "We enclose unredacted copies of the disclosed minutes for inspection."
    - "Asked: We seek the side letter mentioned in your Defence, under CPR 31.14. Reply: A copy is attached."
    - "These three known adverse documents came to light yesterday and are now provided."
  fails:
    - "The disclosure letter for the share sale is still in draft."
    - "Our provider estimates 40,000 documents."
    - "Lumley's disclosure is plainly incomplete."
    - "We shall give inspection seven days after lists."
    - "Which custodians do you propose?"
    - "Asked: We seek the side letter. Reply: Thank you, we will consider the request and revert."
    - "Subject: e-disclosure costs"
    - "Counsel has produced a helpful note."
    - "The fund failed to disclose its commission."
    - "I attach directions to our office."
    - "The boxes are packed and await the confidentiality order."
    - "Trading volume doubled that week."
    - "Your request is a fishing expedition."
- task: act
  client: Ridgeline Energy
  opponent: Harmon Ranch
  statement: We produce documents in discovery.
  holds:
    - "Ridgeline's well logs, RE-5001 to 5890, accompany this email."
    - "As compelled, the royalty statements are now in your portal."
    - "We are turning over our expert's file with this message."
    - "Asked: Can you send natives of the spreadsheets responsive to No. 11? Reply: Sure, natives attached."
    - "Please find the lease files that answer your second requests."
  fails:
    - "The well has produced since 2014."
    - "Review is eighty percent complete."
    - "Harmon's records contradict his testimony."
    - "We will supplement if anything else turns up."
    - "Attached is a draft ESI stipulation."
    - "Asked: Can you send natives? Reply: Let's discuss on the meet-and-confer; Friday is good."
    - "Subject: Subpoena to the county"
    - "Please ask Mr. Harmon to bring the originals."
    - "The discovery rule does not save this claim."
    - "Thanks for being so responsive."
    - "The privilege review is holding up volume three."
    - "Our requests have gone unanswered for 45 days."
    - "Here is the parking map for the site visit."
- task: act
  client: Aldous Catering
  opponent: Merton Halls
  statement: We give a formal contractual notice.
  holds:
    - "Our client brings the contract to an end on 30 June under clause 14, and this letter is how it does so."
    - "Aldous takes up its option for a further three years."
    - "You are in breach of clause 6 and have 28 days from this letter to put it right, as clause 15 provides."
    - "Asked: Is your email a notice under clause 14? Reply: Yes, it is, and the three months run from today."
    - "Aldous will not be renewing, and this is the written word that clause 2 requires."
  fails:
    - "The window for giving notice closes on 31 March."
    - "Aldous may terminate if matters do not improve."
    - "I noticed a typo in the schedule."
    - "Sorry to cancel lunch at such short notice."
    - "A draft termination notice is attached for your comments."
    - "Asked: Is your client terminating? Reply: It would much rather talk. Thursday is fine."
    - "Subject: Notice provisions - query"
    - "Merton's purported notice is invalid."
    - "Please notify us of any change of address."
    - "Our client reserves its right to rescind."
    - "Notice was given last September."
    - "We can break for lunch at one."
    - "Clause 14 allows either party to terminate on three months' notice."
- task: act
  client: Keystone Data
  opponent: Arbor Cloud
  statement: We give a formal contractual notice.
  holds:
    - "Keystone is ending the MSA under Section 11.2, effective thirty days from today."
    - "This email starts the cure period under Section 9."
    - "Keystone invokes force majeure under Section 17 as of this morning."
    - "Asked: Do you intend to renew? Reply: No. Take this as our non-renewal under Section 3."
    - "Under Section 8, Keystone tenders the attached claim to Arbor and calls for indemnity."
  fails:
    - "The agreement auto-renews unless someone acts by October 1."
    - "We will send a default notice if the outage recurs."
    - "Attached is the deposition notice that we received."
    - "What address does Arbor use for notices?"
    - "The termination fee is set out in Exhibit C."
    - "Asked: Please confirm that you received our termination notice. Reply: Confirmed, it came this morning."
    - "Subject: Termination options memo"
    - "This has been a costly exercise."
    - "Keystone has not elected a remedy."
    - "I get a notification each time the server fails."
    - "Tomorrow's call is canceled."
    - "This is not a notice of breach."
    - "Arbor threatened to terminate in May."
- task: act
  client: Harbour Books
  opponent: Quayside Properties
  statement: We give a formal contractual notice.
  holds:
    - "The tenant will leave on the break date, 24 March, and so informs you under clause 31."
    - "We enclose our client's break notice by way of service."
    - "Harbour Books calls for a new five-year term as clause 28 permits."
    - "Asked: Does the tenant exercise the option? Reply: It does, by this email, under clause 28."
    - "By this letter the tenant triggers the rent review in Schedule 3."
  fails:
    - "The break date is only seven months away."
    - "We will serve the notice once the board has approved it."
    - "There was a break-in at the shop."
    - "The notice board in the lobby needs replacing."
    - "Has the landlord served anything yet?"
    - "Asked: Does the tenant exercise the option? Reply: It likes the premises and will decide next month."
    - "Subject: Break clause advice"
    - "For your file, I attach a copy of last year's notice."
    - "The electrical survey is attached."
    - "Any notice must go by recorded delivery."
    - "Quayside is asked to withdraw its notice to quit."
    - "The lease would terminate in 2031 in any event."
    - "The landlord must exercise its discretion reasonably."
- task: act
  client: Prairie Bank
  opponent: Dalton Implements
  statement: We give a formal contractual notice.
  holds:
    - "The Bank declares the loan due in full under Section 7.2."
    - "An Event of Default has occurred, and this letter so advises you as the Credit Agreement requires."
    - "The Bank's commitment to lend ends today by this letter."
    - "Asked: Is the Bank calling the loan? Reply: Yes. This message is its notice of acceleration under Section 7.2."
    - "The Bank exercises its right to the default rate from June 1."
  fails:
    - "The Bank is weighing whether to accelerate."
    - "Dalton's grace period has four days left."
    - "Attached is the monthly statement."
    - "A new chair was elected in April."
    - "We need the canceled checks."
    - "Asked: Can we meet before any notice goes out? Reply: Certainly. Nothing is being sent this week."
    - "Subject: Form of default notice (draft)"
    - "Please have Dalton notify its insurer."
    - "The Court may take judicial notice of the prime rate."
    - "The guarantor invoked the Fifth at his deposition."
    - "All rights, including termination, are reserved."
    - "Dalton says that it never got the March notice."
    - "This email and its attachments may be privileged; notify the sender if received in error."
- task: act
  client: Karri Constructions
  opponent: Swan Developments
  statement: We give a formal contractual notice.
  holds:
    - "Karri suspends work from Monday under clause 37."
    - "This is the contractor's written advice under clause 34 of a delay for which it claims 18 days."
    - "Karri refers the dispute under clause 42, and this letter begins that process."
    - "Asked: Should we read your letter as a show cause notice? Reply: Yes, treat this as one under clause 39. You have seven days."
    - "The subcontract is over as of this letter, Karri having accepted your repudiation."
  fails:
    - "Clause 34 requires notice within 28 days."
    - "Karri would be entitled to suspend, but prefers not to."
    - "The concrete pour was cancelled for rain."
    - "Attached is the updated programme."
    - "Swan gave no notice before changing the locks."
    - "Asked: Will you be issuing a notice of dispute? Reply: Possibly. Let us see how Friday goes."
    - "Subject: Register of notices"
    - "The cable terminates in the plant room."
    - "The superintendent should issue that notice, not us."
    - "Our office closes for the summer break on the 20th."
    - "Counsel is reviewing the termination grounds."
    - "The meeting was at an end by three."
    - "We will give you plenty of notice of the inspection."
- task: act
  client: Elena Voss
  opponent: Brightline Media
  statement: We give a formal contractual notice.
  holds:
    - "Ms. Voss resigns for Good Reason under Section 5(c), effective in thirty days."
    - "Ms. Voss is buying the 20,000 option shares under her grant, and this is her written election."
    - "She puts her units to the Company under Section 9.4 by this letter."
    - "Asked: Is she giving her sixty days under the agreement? Reply: She is, starting today."
    - "Her consulting agreement will end May 31; please treat this as the writing that Section 4 calls for."
  fails:
    - "Her options must be exercised within ninety days."
    - "She was terminated without warning."
    - "She is thinking about giving notice after the bonus is paid."
    - "Please send the COBRA election forms."
    - "Her notice period is sixty days."
    - "Asked: Is she resigning? Reply: She is glad to keep working while we talk."
    - "Subject: Termination timeline"
    - "Attached is her latest pay statement."
    - "Brightline rescinded another candidate's offer."
    - "Nobody noticed the error until June."
    - "We dispute that the Company's letter was proper notice."
    - "I will notify you when she is back from leave."
    - "Do not exercise anything until we speak."
- task: act
  client: Northgate Pharma
  opponent: Veld Distribution
  statement: We give a formal contractual notice.
  holds:
    - "Veld's appointment as distributor ceases ninety days from this letter, under clause 19."
    - "Northgate hereby converts the territory to non-exclusive under clause 4.3."
    - "We write under Schedule 5 to tell you formally of a warranty claim."
    - "Asked: Is Northgate cancelling the agreement? Reply: Yes, with this email and under clause 19.2."
    - "Northgate elects to buy back the stock as clause 21 allows."
  fails:
    - "Sales have fallen noticeably."
    - "If targets are missed again, Northgate could invoke clause 19."
    - "The regulator published a safety notice."
    - "I attach the quarterly figures."
    - "Which clauses survive termination?"
    - "Asked: Can we move the termination discussion to Monday? Reply: Yes, Monday is good."
    - "Subject: RE: cancellation of site visit"
    - "The deadline to elect falls on Friday."
    - "Veld has told us that it wants to cancel."
    - "The agreement remains in force."
    - "Our draft would shorten the notice period to thirty days."
    - "Please ask Veld to give any notice in writing."
    - "We are preparing a notice but have no instructions to send it."
- task: act
  client: Mr and Mrs Coyle
  opponent: Denby Homes
  statement: We give a lawyer's undertaking.
  holds:
    - "This firm will pay off the Halifax charge from the proceeds, and you may rely on that."
    - "The deeds will not leave our hands without your say-so; you have my word as a solicitor."
    - "We undertake to forward the transfer within two days of completion."
    - "Asked: Please undertake to hold the deposit to our order. Reply: Confirmed, you have that from this firm."
    - "I make myself answerable for your fees up to £1,500, whether or not this completes."
  fails:
    - "Please let us have your usual undertaking."
    - "The buyers will undertake a survey next week."
    - "The damp guarantee is attached."
    - "We will send you our comments tomorrow."
    - "We cannot give an undertaking until we are in funds."
    - "Asked: Please undertake to hold the deposit to our order. Reply: Thanks, I will check with the partner and revert."
    - "Subject: Undertakings - wording to discuss"
    - "This firm has moved to Castle Street."
    - "Rest assured that we are chasing the searches."
    - "Our earlier undertaking has been discharged."
    - "I personally think that the price is high."
    - "Denby promised to finish the drive."
    - "Asked: Can you give the undertaking and complete on Friday? Reply: Friday is fine. The undertaking needs more thought."
- task: act
  client: Luis Ortega
  opponent: Mercy Regional
  statement: We give a lawyer's undertaking.
  holds:
    - "My firm will keep $14,000 in trust until your lien is resolved, and I stand behind that."
    - "You have my commitment as counsel that nothing will be disbursed before the release is signed."
    - "This office guarantees payment of your bill out of any recovery."
    - "Asked: Will your firm protect our lien from the proceeds? Reply: Yes, we will. You can rely on this email."
    - "I will personally see that the check stays in escrow until you authorize otherwise."
  fails:
    - "I can't guarantee any result."
    - "We will hold the meeting in our large conference room."
    - "Mr. Ortega promised his doctor that he would rest."
    - "My firm does not issue letters of protection."
    - "Will you commit to holding the funds?"
    - "Asked: Will your firm protect our lien? Reply: Happy to look at it. Please send the itemized bill."
    - "Subject: Trust account wiring details"
    - "We will send a calendar invite."
    - "The hospital assured him that he was covered."
    - "Prior counsel gave that promise, not us."
    - "Surgery is a major undertaking."
    - "Attached is this firm's W-9."
    - "Asked: Did you get our lien notice? Reply: Yes, we have it, thank you."
- task: act
  client: Totara Trust
  opponent: Mako Finance
  statement: We give a lawyer's undertaking.
  holds:
    - "We, as solicitors, bind ourselves to register the mortgage immediately after the advance."
    - "The funds will sit in our trust account, untouched, until you authorise payment, and you may hold us to that."
    - "Our firm undertakes to return the advance if settlement does not occur."
    - "Asked: We need your undertaking not to release the instruments until paid. Reply: So given."
    - "Take this as my professional promise that the rates will be paid from the proceeds."
  fails:
    - "The form of undertaking is still being reviewed."
    - "The trustees have personally guaranteed the loan."
    - "Mako's commitment fee is one percent."
    - "We will transfer the file to our Nelson office."
    - "Your undertaking of 4 May is overdue."
    - "Asked: We need your undertaking. Reply: Quite understood. What wording did you have in mind?"
    - "Subject: Solicitor's certificate query"
    - "We expect to be able to undertake once the loan is approved."
    - "Due diligence was undertaken in March."
    - "This firm acts for the trustees only."
    - "I promise that this is my last question."
    - "The settlement statement is attached."
    - "Asked: Will you undertake to pay our costs? Reply: With respect, no. That is for the client."
- task: act
  client: Axiom Robotics
  opponent: Stellan Corp
  statement: We give a lawyer's undertaking.
  holds:
    - "As counsel, I give you my word that the source code will stay in my office and no one at Axiom will see it."
    - "Our firm agrees to be bound to hold the signature pages in escrow until you release them."
    - "We, not the client, will be responsible for the reporter's fee, and you can hold the firm to it."
    - "Asked: Will you personally ensure that all copies are destroyed at the end? Reply: I will, on my word as an attorney."
    - "I undertake to return the prototype to you by Friday."
  fails:
    - "Axiom is committed to a fair process."
    - "The commit history shows who wrote the code."
    - "We will pay attention to the page limit."
    - "Each expert must sign the undertaking in Exhibit A."
    - "Stellan's assurances have proved worthless."
    - "Asked: Will you ensure that all copies are destroyed? Reply: Good point, let's put it on the agenda."
    - "Subject: Escrow mechanics"
    - "My firm is closed on Monday."
    - "Our Word version is attached."
    - "This is an estimate and not a promise."
    - "We will hold off on scheduling for now."
    - "Please confirm that your firm will keep the drive secure."
    - "Asked: Can you commit to a call this week? Reply: Sure, Wednesday at four."
- task: act
  client: Sefton Group
  opponent: Larch Partners
  statement: We give a lawyer's undertaking.
  holds:
    - "We will meet your reasonable costs up to £10,000, and this is a solicitor's promise."
    - "On receipt, the money will be held by this firm strictly to your order."
    - "You may rely on us as a firm to deliver the stamped transfers within five days."
    - "Asked: Can we have a costs undertaking for £10,000 plus VAT? Reply: You can; please treat this email as it."
    - "We accept the originals on your terms and bind ourselves to return them on demand."
  fails:
    - "Sefton has six subsidiary undertakings."
    - "A parent company guarantee is under discussion."
    - "Any undertaking needs two partners' approval."
    - "We will send round the agenda later."
    - "Please release us from last month's undertaking."
    - "Asked: Can we have a costs undertaking? Reply: I do not see a problem, but I must get funds and approval first."
    - "Subject: Costs undertaking request"
    - "Nothing in this email is an undertaking by this firm."
    - "The committee meets on the 9th."
    - "Larch's solicitors are holding the money to our order."
    - "I have not met the finance director personally."
    - "The quality assurance report is attached."
    - "Asked: Are you acting for Sefton? Reply: Yes, this firm is."
- task: act
  client: Carla Nunes
  opponent: Peter Nunes
  statement: We give a lawyer's undertaking.
  holds:
    - "I will keep the children's passports in my safe and release them only by court order; you have my promise as her attorney."
    - "The sale proceeds will not leave this firm's trust account without both signatures, and I vouch for that."
    - "I bind myself and my firm not to record the deed until Peter is paid."
    - "Asked: Will you hold the quitclaim in escrow until the refinance funds? Reply: Agreed. You have my word that it stays with me."
    - "Our firm guarantees that the $20,000 will be wired to you on closing."
  fails:
    - "Peter promised to pay for camp."
    - "Carla has a work commitment that day."
    - "We will send the school calendar when it is out."
    - "The promissory note is attached."
    - "Would your office be willing to hold the passports?"
    - "Asked: Will you hold the quitclaim in escrow? Reply: I'd rather the title company did, but thanks for asking."
    - "Subject: Who holds the proceeds?"
    - "I assure you that no offense was meant."
    - "He was personally served on Sunday."
    - "It is her word against his."
    - "My firm's invoice is enclosed."
    - "There is no guarantee that the house will sell."
    - "Asked: Can we swap weekends? Reply: Yes, Carla is fine with that."
- task: act
  client: Birchmount Dental
  opponent: Laurier Leasing
  statement: We give a lawyer's undertaking.
  holds:
    - "We accept your trust conditions and will be bound by them."
    - "I shall obtain and register a discharge within 60 days, on my professional responsibility."
    - "In consideration of your closing today, this firm will pay the tax arrears from the funds."
    - "Asked: Do you undertake to hold back $25,000 until the lien is vacated? Reply: We do."
    - "You have our firm's binding assurance that the cheque will not be cashed before closing."
  fails:
    - "A chart of the undertakings from Laurier's examination is attached."
    - "Your trust conditions are not acceptable."
    - "The mortgage commitment expires on Friday."
    - "Renovations will be undertaken by the landlord."
    - "We may be able to offer a holdback later."
    - "Asked: Do you undertake to hold back $25,000? Reply: Thanks for the figure. Let me speak to Dr Amin."
    - "Subject: Outstanding undertakings - reminder"
    - "Breach of an undertaking is a Law Society matter."
    - "We will transfer you to our conveyancing clerk when you call."
    - "Laurier wants a personal guarantee."
    - "This firm was retained in June."
    - "Please remit our fee at your convenience."
    - "Asked: Shall we close at noon? Reply: Noon works for us."
