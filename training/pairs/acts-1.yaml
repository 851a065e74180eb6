# Model-written and model-labelled; all parties are invented.
- task: act
  client: Lorimer Glass
  opponent: Stanhope Build
  statement: We file or serve a court paper.
  holds:
    - "IN THE COUNTY COURT AT LEEDS. Between Lorimer Glass, Claimant, and Stanhope Build, Defendant. PARTICULARS OF CLAIM. 1. The Claimant is a glazing contractor."
    - "Please put the attached Reply before District Judge Amis and seal a copy for return."
    - "Our Defence to Counterclaim is attached, and your time for any response runs from today."
    - "Having now paid the fee, we submit the claim form for issue."
    - "Sam, herewith the costs budget by way of service. Have a good weekend."
    - "TAKE NOTICE that the Claimant applies to the Court for an order striking out the Defence."
  fails:
    - "Please put the attached site diary before your surveyor and return a copy."
    - "Our Defence to Counterclaim is with counsel, and you should have it next week."
    - "Attached is a draft consent order for your comments before anything goes to court."
    - "TAKE NOTICE that Lorimer terminates the subcontract under clause 8.4."
    - "Sam, herewith our disclosure documents, numbered 1 to 212. Have a good weekend."
    - "We acknowledge receipt of your application notice, served yesterday."
    - "Lorimer has today filed its annual accounts at Companies House."
    - "Pay £41,000 by 4pm on 9 May or a claim form will be issued."
- task: act
  client: Alicia Fontaine
  opponent: Redline Motors
  statement: We file or serve a court paper.
  holds:
    - "UNITED STATES DISTRICT COURT, DISTRICT OF OREGON. Fontaine v. Redline Motors. COMPLAINT AND DEMAND FOR JURY TRIAL. Plaintiff alleges as follows:"
    - "COMES NOW Plaintiff, by counsel, and moves this Court for an order compelling discovery."
    - "Dear Clerk: kindly docket the enclosed opposition and return a stamped copy."
    - "Consider yourself served with the attached motion in limine."
    - "Because the deadline is tonight, I am sending our answer to the counterclaim to the Court and to you at once."
    - "Notice is hereby given that Plaintiff appeals to the Ninth Circuit from the judgment entered May 2."
  fails:
    - "FOR IMMEDIATE RELEASE: Portland driver speaks out about Redline's sales practices."
    - "Plaintiff is considering a motion to compel and would like to confer first."
    - "Dear Clerk: could you tell me whether the Judge wants courtesy copies?"
    - "Redline served its motion in limine late on Friday."
    - "Alicia, here is the draft complaint; mark anything that is wrong before we file."
    - "Notice is hereby given that Ms. Fontaine cancels the service contract under paragraph 9."
    - "We will not be filing a reply."
    - "Attached are documents FONT000001-000340 in response to your first requests."
- task: act
  client: Wren Holdings
  opponent: Tobias Aldous
  statement: We file or serve a court paper.
  holds:
    - "To the Insolvency and Companies List: we lodge herewith a creditor's petition and verifying statement."
    - "IN THE HIGH COURT OF JUSTICE. DEFENCE. Save as expressly admitted, each allegation in the Particulars of Claim is denied."
    - "You agreed to take service by email, so here are the Amended Particulars."
    - "Please add the enclosed acknowledgment of service to the court file."
    - "While we remain willing to talk, the sealed application is attached and is served on you now."
    - "Our appellant's notice and grounds go to the Civil Appeals Office with this email."
  fails:
    - "The petition was lodged last March and dismissed in June."
    - "Will you agree to take service by email when the time comes?"
    - "Please add the enclosed invoice to your file."
    - "While we remain willing to talk, we reserve the right to apply without further notice."
    - "We undertake to file the sworn affidavit by 4pm on Monday."
    - "Our client will take £70,000 to discontinue."
    - "For your information, here is the judgment in a similar case handed down today."
    - "The court has returned Mr Aldous's defence because it was unsigned."
- task: act
  client: Nora Whitfield
  opponent: Glenn Whitfield
  statement: We file or serve a court paper.
  holds:
    - "SUPERIOR COURT OF WASHINGTON, KING COUNTY. In re the Marriage of Whitfield. PETITION FOR DISSOLUTION. Petitioner states:"
    - "Enclosed for entry on the docket is Ms. Whitfield's motion for temporary orders."
    - "Jen, service copies of the response and Nora's declaration are attached."
    - "Petitioner respectfully submits this trial brief and asks the Court to adopt her parenting plan."
    - "I certify that a true copy of this motion is being emailed today to Respondent's counsel."
    - "Mr. Whitfield, the attached summons and petition are delivered to you as formal service."
  fails:
    - "Jen, copies of the school calendar and Nora's work schedule are attached."
    - "Once Nora signs her declaration we will get the motion on file."
    - "Has Glenn filed his financial declaration yet?"
    - "Here is a proposed parenting plan for discussion only; it has not gone to the Court."
    - "The process server tells me that Glenn was not home on Tuesday."
    - "Nora waives any objection to the late service of Glenn's response."
    - "The hearing on the motion is in Room 4 at nine."
    - "Enclosed for Glenn's signature is the final mutual release."
- task: act
  client: Farah Qureshi
  opponent: Oakmere Trust
  statement: We file or serve a court paper.
  holds:
    - "Dear Tribunal, we present the Claimant's ET1 and grounds of complaint."
    - "GROUNDS OF RESISTANCE TO THE EMPLOYER'S CONTRACT CLAIM. Case no. 2301144/2025. 1. The claim is denied."
    - "The Claimant applies under the attached notice for an unless order, copied to the Respondent as the rules require."
    - "Attached, for the Judge and by way of service on you, is our skeleton for Monday."
    - "As directed, we now lodge the schedule of loss with the Tribunal."
    - "With apologies for the hour, please accept the attached witness statement as served."
  fails:
    - "Dear Ms Lane, we present our client's grievance under the staff handbook."
    - "The ET1 must be presented by 14 July, so we need instructions soon."
    - "The Respondent has applied for an unless order, which we shall oppose in due course."
    - "Attached, for counsel's comments, is a first go at the skeleton."
    - "Please serve your witness statements by Friday."
    - "With apologies for the hour, please find attached the agenda for our call."
    - "Ms Qureshi accepts the £15,000 and will withdraw once it is paid."
    - "We cannot accept service on behalf of her husband."
- task: act
  client: Ashby Tiles
  opponent: Norcross Retail
  statement: We make a formal demand before legal action.
  holds:
    - "LETTER BEFORE CLAIM. We act for Ashby Tiles, to which you owe £46,200."
    - "If the money is not with us by noon on Friday, the next you hear will be from the court."
    - "This is your last chance to clear the account before we sue."
    - "Please see the attached letter of claim, to which you have 14 days to respond."
    - "As three reminders have gone unanswered, our client requires payment within seven days, failing which proceedings will follow."
    - "Take the copied designs off your shelves by Monday or we will seek an injunction."
  fails:
    - "A friendly reminder that invoice 2231 falls due on Friday."
    - "We have your letter before claim and will respond within 14 days."
    - "If Norcross does not pay soon, shall we send a letter before action?"
    - "Attached is a draft letter of claim for your approval; nothing has gone out."
    - "We enclose the sealed claim form by way of service."
    - "Our client would accept £30,000 in full and final settlement."
    - "Ashby hereby terminates the supply agreement under clause 12."
    - "Demand for the new range has been stronger than expected."
- task: act
  client: Sunbeam Studios
  opponent: Cole Farrow
  statement: We make a formal demand before legal action.
  holds:
    - "CEASE AND DESIST. You are using Sunbeam's photographs without a license and must stop immediately."
    - "Take the videos down within 48 hours, or we'll see you in federal court."
    - "Sunbeam insists on a full accounting and $25,000 by March 3 if litigation is to be avoided."
    - "Mr. Farrow, the attached letter sets out what you must do in the next ten days to avoid being sued."
    - "Before we file, you have one opportunity to return the masters, and it ends Friday."
    - "Govern yourself accordingly: absent written confirmation by the 9th that the copying has ended, suit will be filed."
  fails:
    - "We sent Mr. Farrow a cease-and-desist in January, and he complied."
    - "Could you send over the videos when you have a minute?"
    - "Sunbeam has decided against sending a demand for now."
    - "Mr. Farrow's lawyer is demanding that we retract or be sued."
    - "Plaintiff Sunbeam Studios, for its Complaint against Cole Farrow, alleges as follows."
    - "Sunbeam will not pursue its objection to the January video."
    - "Please confirm by the 9th whether you can attend the deposition."
    - "Our client's rights in the photographs are reserved."
- task: act
  client: Edith Marsh
  opponent: Colley Builders
  statement: We make a formal demand before legal action.
  holds:
    - "We write under the Pre-Action Protocol to require £28,000 for the defective extension."
    - "Put the roof right within 21 days; otherwise Mrs Marsh will have it done and sue you for the cost."
    - "Our client's patience is exhausted, and only repayment of her deposit this week will stop a claim being issued."
    - "Treat this email as formal warning that proceedings will begin unless you pay by 1 June."
    - "Enclosed is our client's letter before action. We suggest you pass it to your insurers today."
    - "Since you deny nothing, kindly remit the sum within 14 days and spare us both the county court."
  fails:
    - "The Pre-Action Protocol will require a letter of claim before we can issue."
    - "Could your roofer look at the leak some time in the next 21 days?"
    - "Our client rejects your demand for the final instalment."
    - "Our letter before action of 2 April was returned undelivered."
    - "Enclosed is our bill for the month, payable in the usual way."
    - "We undertake not to issue proceedings before 1 June."
    - "Enclosed by way of disclosure are the photographs at items 4 to 19."
    - "Mrs Marsh has not yet decided whether to take this further."
- task: act
  client: Pioneer Staffing
  opponent: Dana Kessler
  statement: We make a formal demand before legal action.
  holds:
    - "Re: Final demand before suit. You are in breach of your non-solicitation covenant and must stop calling Pioneer's customers."
    - "Return the laptop and the client list by 5 p.m. tomorrow or we will seek a TRO."
    - "Pioneer expects the $18,000 advance back within ten days and has authorized us to sue if it does not arrive."
    - "Attached please find Pioneer's demand letter, which requires your response by June 6."
    - "I'd rather not litigate, Dana, but I will unless the solicitation ends this week."
    - "You are hereby called upon to repay the bonus, in default of which legal action will be taken."
  fails:
    - "Re: Exit checklist. Please drop your badge at reception when convenient."
    - "A demand letter would probably cost about $1,500 to prepare."
    - "Ms. Kessler's attorney threatens to sue unless her commissions are paid."
    - "Attached please find Pioneer's motion for a TRO, served on you herewith."
    - "I'd rather not litigate, so how about $9,000 and we both move on?"
    - "Please send me the demand letter you mentioned on the phone."
    - "Pioneer gives thirty days' notice that the consulting agreement will not renew."
    - "We are holding the demand letter until the forensic report is in."
- task: act
  client: Lord Fenner
  opponent: Weekly Lantern
  statement: We make a formal demand before legal action.
  holds:
    - "Our client requires the article's removal and an apology by 4pm on Thursday, failing which he will sue for libel."
    - "Letter of Claim under the Pre-Action Protocol for Media and Communications Claims. Dear Editor, we act for Lord Fenner."
    - "Retract it today or face proceedings."
    - "Unless we have your written promise not to repeat the allegation, we shall apply to the High Court on Monday."
    - "The attached formal complaint gives you seven days to make amends before a claim is brought."
    - "Because the story is false, you must take it down now if you wish to stay out of court."
  fails:
    - "Our client would be glad to give an interview by 4pm on Thursday."
    - "The Lantern replied to our letter of claim by denying everything."
    - "Counsel advises that we should demand a retraction before suing."
    - "Statement for the press: Lord Fenner is disappointed by the article and has no further comment."
    - "We accept your offer of an apology and £20,000."
    - "This is not a letter of claim; we only ask who wrote the piece."
    - "Please sign and return the attached deed of release."
    - "Would you send us a copy of the print edition within seven days?"
- task: act
  client: Garrick Freight
  opponent: Solent Foods
  statement: We make or accept a settlement offer.
  holds:
    - "Garrick could live with £80,000 if it arrives before year end."
    - "Your £50,000 won't do, but make it £65,000 and we are finished."
    - "Our client accepts the terms in your letter of 3 May, and the dispute is at an end."
    - "How about both sides walk away and bear their own costs?"
    - "Our Part 36 offer is attached."
    - "Although liability is denied, our client will pay £20,000 to see the back of this claim."
  fails:
    - "Garrick rejects your offer."
    - "Your £50,000 has been passed to our client, and we await instructions."
    - "Would your client be interested in a mediation in June?"
    - "We offered £65,000 last spring and heard nothing."
    - "Attached for your approval is a draft Part 36 offer, which I will not send until you say so."
    - "Pay the £80,000 owed within seven days or we will issue."
    - "We can offer you a meeting room on the 14th."
    - "Our client accepts that the delivery note is genuine."
- task: act
  client: Monique Travers
  opponent: Beacon Hotels
  statement: We make or accept a settlement offer.
  holds:
    - "Tell them $140,000 and a neutral reference."
    - "We have a deal at $95,000; I'll let the Court know."
    - "She'd dismiss with prejudice for six months' pay."
    - "If Beacon came up to $110,000, she would take it."
    - "Pursuant to Rule 68, Plaintiff accepts Defendant's offer of judgment."
    - "Let's split the difference and be done with this case."
  fails:
    - "Tell them we are still reviewing the payroll records."
    - "No deal at $95,000, and she has no counter."
    - "What would Beacon pay to resolve this?"
    - "Beacon's counsel floated six months' pay on yesterday's call."
    - "I expect to have settlement authority by Tuesday."
    - "Plaintiff accepts service of the subpoena."
    - "Let's split the court reporter's bill for the deposition."
    - "Her damages, including back pay, exceed $140,000."
- task: act
  client: Helen Ayre
  opponent: Marcus Ayre
  statement: We make or accept a settlement offer.
  holds:
    - "Helen proposes that she keep the house and Marcus his pension, with a clean break."
    - "WITHOUT PREJUDICE SAVE AS TO COSTS. Our client will compromise her financial claims on the following terms."
    - "Yes to the £210,000 lump sum, which resolves everything."
    - "She cannot agree to 40%, but would conclude matters at 50%."
    - "The attached letter contains our client's proposals for ending the proceedings, open for 21 days."
    - "Since neither of them wants a trial, Helen will drop her maintenance claim in exchange for the flat."
  fails:
    - "Helen proposes that Marcus collect the children at five this Friday."
    - "WITHOUT PREJUDICE. Thank you for your letter, on which we are taking instructions."
    - "No to the £210,000 lump sum."
    - "We cannot make proposals until Marcus has given full disclosure."
    - "The judge encouraged both parties to make offers."
    - "Her offer of 3 March is withdrawn."
    - "We enclose Helen's Form E by way of service."
    - "Please settle the valuer's invoice direct."
- task: act
  client: Corvid Systems
  opponent: Halberd Tech
  statement: We make or accept a settlement offer.
  holds:
    - "To end the patent case, Corvid would take a paid-up license at $1.5 million."
    - "Our counter is $600,000, with mutual dismissals."
    - "Corvid agrees to the mediator's number."
    - "I'm authorized to resolve this for a refund of the fees and nothing more; let me know by Friday."
    - "See the attached term sheet, which is our offer to put the litigation to bed."
    - "That works. $750,000, payable in thirty days, and both suits go away."
  fails:
    - "Corvid offers its customers a paid-up license at $1,500 a seat."
    - "Halberd's counter was $600,000, with mutual dismissals."
    - "Corvid agrees to the mediator you suggested."
    - "I'm not authorized to discuss numbers yet."
    - "See the attached agenda for the settlement conference."
    - "That works. Ten o'clock on the 30th, at your office."
    - "Corvid withdraws its objection to Interrogatory 6."
    - "Any settlement would need board approval, and none is being proposed."
- task: act
  client: Albion Mutual
  opponent: Terence Boyle
  statement: We make or accept a settlement offer.
  holds:
    - "We can put £12,500 on the table, plus fixed costs."
    - "Would Mr Boyle take £14,000 to close his claim? The cheque can go this week."
    - "Go on then, £15,000 all in."
    - "The offer we made in March is renewed for a further 14 days."
    - "We offer to agree liability 75:25 in your client's favour."
    - "As a gesture, and in full and final satisfaction, our client will meet the repair bill."
  fails:
    - "We can put the medical report in the bundle, plus the photographs."
    - "Would Mr Boyle attend an examination? We can arrange it this week."
    - "£15,000 is far too much."
    - "The offer we made in March expired long ago."
    - "We have reserved the claim at £14,000 and suggest you consider an offer."
    - "Mr Boyle's solicitors say he will accept £16,000."
    - "We undertake to pay the expert's fee within 14 days."
    - "A similar whiplash claim settled for £12,500."
- task: act
  client: Danforth Mills
  opponent: Keel Energy
  statement: We waive a right or an objection.
  holds:
    - "We won't take the point that your Defence was a day late."
    - "Danforth is content for the report to go in, and drops its objection."
    - "Our client will not rely on the time bar in clause 20."
    - "Danforth gives up its right to terminate for the March outage."
    - "Since the delay did no harm, you may treat the late-delivery charges as forgiven."
    - "Our client's signed waiver of its pre-emption rights is attached."
  fails:
    - "We may yet take the point that your Defence was a day late."
    - "Nothing in this letter waives any of Danforth's rights."
    - "Will Keel agree not to rely on the time bar in clause 20?"
    - "Keel gave up its right to terminate when it kept taking deliveries."
    - "Danforth maintains its objection to the report."
    - "A draft waiver is attached for discussion; our client has not decided."
    - "Danforth terminates the agreement for the March outage."
    - "We won't take long over the site visit."
- task: act
  client: Luis Arroyo
  opponent: Summit Bank
  statement: We waive a right or an objection.
  holds:
    - "Mr. Arroyo gives up his right to a jury and consents to a bench trial."
    - "We're not going to contest personal jurisdiction."
    - "You can use the email at the deposition; we no longer claim privilege over it."
    - "WAIVER OF SERVICE. Defendant agrees to forgo service of a summons and any objection to its absence."
    - "Our objections to Requests 4 and 7 are withdrawn."
    - "Although the notice was short, my client will let that go and will not raise it later."
  fails:
    - "Mr. Arroyo demands a jury on all issues so triable."
    - "We're still looking at whether to contest personal jurisdiction."
    - "The email was produced by mistake, and we continue to claim privilege over it."
    - "Please have the Bank sign the enclosed waiver of service."
    - "The Bank has withdrawn its objections to Requests 4 and 7."
    - "If you answer without raising the defense, you may waive it."
    - "Subject to our objections, we produce ARR0001-0090."
    - "My client will not be in town on the 12th."
- task: act
  client: Pembury Estates
  opponent: Lark Coffee
  statement: We waive a right or an objection.
  holds:
    - "The landlord will overlook the unauthorised sublet and will not forfeit for it."
    - "Pembury consents to the alterations and abandons its complaint about them."
    - "Don't worry about the interest on the late rent; our client is not going to claim it."
    - "The Landlord irrevocably relinquishes its right to break the Lease in 2027."
    - "As completion is so close, we dispense with the need for ten days' notice."
    - "We no longer insist on the guarantor condition, which you may regard as lifted."
  fails:
    - "The landlord will not overlook the unauthorised sublet."
    - "Acceptance of this payment is without prejudice to the right to forfeit."
    - "Don't worry about the plans; I found a copy on our file."
    - "The Landlord exercises its right to break the Lease on 24 June 2027."
    - "Lark asks us to dispense with the ten days' notice, and we are taking instructions."
    - "No waiver is effective under the lease unless it is in writing."
    - "Demanding rent now could waive the breach, so please tell your agents to stop."
    - "Pay the arrears within seven days or we shall issue proceedings."
- task: act
  client: Aster Capital
  opponent: Bluefin Foods
  statement: We waive a right or an objection.
  holds:
    - "The Lenders hereby excuse the Borrower's failure to meet the June leverage covenant."
    - "Buyer will close without the landlord estoppel and gives up that condition."
    - "Aster passes on its right of first refusal for this sale."
    - "We're fine with your firm acting for Bluefin, and won't raise the conflict."
    - "Attached is the executed letter by which Aster forgoes default interest."
    - "Given the audit delay, Aster won't treat the late financials as a default, now or later."
  fails:
    - "The Lenders hereby declare the Loans immediately due and payable."
    - "Buyer will not close without the landlord estoppel."
    - "Aster has thirty days to decide on its right of first refusal."
    - "We're fine with Tuesday for the call."
    - "Bluefin has requested a covenant waiver, which credit committee will consider."
    - "Aster's delay in acting is not a surrender of any remedy."
    - "Last year the Lenders waived a similar breach."
    - "Attached is the executed fee letter for your records."
- task: act
  client: Callum Reid
  opponent: Crown Prosecution Service
  statement: We waive a right or an objection.
  holds:
    - "The defence takes no issue with continuity and will not require the officer to attend."
    - "Mr Reid does not pursue his abuse of process argument, which is abandoned."
    - "He is happy for the hearing to go ahead without him and gives up his right to be there."
    - "We drop our opposition to the hearsay application."
    - "Our client lifts privilege over his first attendance note, so you may read it."
    - "Late as the notice is, no objection will be taken."
  fails:
    - "The defence requires the officer to attend."
    - "Mr Reid reserves his position on abuse of process."
    - "He is happy with the new hearing bundle's layout."
    - "The Crown has dropped its opposition to bail."
    - "We will advise our client on whether to lift privilege."
    - "We lodge the defence statement herewith."
    - "It is denied that Mr Reid waived his right to a solicitor at interview."
    - "I will ring the witness care unit tomorrow."
