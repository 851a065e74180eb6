# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Northgate Hospitals Trust
  opponent: Owen Pryce
  groups:
    - task: position
      statement: The hospital misread the scan.
      holds:
        - "The tumour that our radiologist overlooked on the March CT was then 14 mm across."
        - "Dr Anand reported the images as normal. They were not."
        - "The Trust is truly sorry that the lesion visible on the film was not picked up."
        - "Notwithstanding the erroneous interpretation of the imaging by the Defendant's staff, causation is denied."
        - "We got the CT report wrong, and there's no point saying otherwise."
        - "Asked: Does the Trust accept that the March scan was wrongly reported? Reply: It does."
      fails:
        - "The tumour was not visible on the March CT, even with hindsight."
        - "Dr Anand reported the images as normal. Two independent radiologists agree with her."
        - "The Trust is truly sorry to learn of Mr Pryce's diagnosis."
        - "Your expert considers that the hospital misread the scan."
        - "The private clinic that he attended in May misread its own ultrasound."
        - "If the imaging was misinterpreted, which is denied, causation remains in issue."
        - "Asked: Does the Trust accept that the March scan was wrongly reported? Reply: Our Letter of Response will address that."
    - task: position
      statement: Earlier treatment would have avoided the surgery.
      holds:
        - "Had therapy begun in the spring, your client would have kept his kidney and never gone to theatre."
        - "The operation, which prompt treatment would have spared him, went well."
        - "But for the lost months, the nephrectomy would not have been required."
        - "Caught in March, it would have cleared with drugs alone. By November only the knife would do."
        - "We accept on the balance of probabilities that timely care would have made an operation unnecessary."
        - "Although Mr Pryce would have escaped the surgeon altogether if he had been treated sooner, he has made an excellent recovery, and the claim for future care and lost earnings is out of all proportion to his present condition."
      fails:
        - "Had therapy begun in the spring, your client would still have lost his kidney."
        - "The Claimant's case is that prompt treatment would have spared him the operation."
        - "Whether the nephrectomy was avoidable is a question for the oncologists."
        - "Earlier treatment might have eased his pain, though he would have needed the same surgery."
        - "On what literature do you rely to say that drugs alone would have sufficed?"
        - "The operation took place in November and went well."
        - "Although nobody can yet say what would have happened if Mr Pryce had been treated sooner, he has made an excellent recovery from surgery, and the claim for future care is out of all proportion to his present condition."
    - task: position
      statement: Owen Pryce was not warned of the risk of nerve damage.
      holds:
        - "The surgeon's silence about possible nerve injury reflected how rare it is."
        - "Mr Cole went through bleeding and infection with your client. He mentioned no other risk, neurological or otherwise."
        - "It is admitted that neuropathy formed no part of the consent discussion or of any written information."
        - "Though nobody told him that he might lose sensation through harm to a nerve, he would have gone ahead regardless."
        - "We apologise that the patient went into the procedure without having been alerted to the danger to his nerves."
        - "The Montgomery duty was not discharged as regards nerve damage, which was never raised with him."
      fails:
        - "The surgeon's warning about possible nerve injury is recorded on the consent form."
        - "Your client does not recall being told about nerve damage."
        - "It is admitted that neuropathy is a recognised risk of the procedure."
        - "He was not warned that the operation might be moved to the afternoon."
        - "Even had nobody told him of the danger to his nerves, he would have gone ahead."
        - "We are taking a statement from Mr Cole about what risks were discussed."
        - "The allegation that Mr Pryce was not warned of nerve damage is denied."
    - task: position
      statement: The Trust will make an interim payment.
      holds:
        - "Our client will put £50,000 on account of damages in your hands within 21 days."
        - "There is no need for a Part 25 application, as the money you ask for up front is agreed."
        - "The advance on his compensation, which we are sending next week, should fund the physiotherapy."
        - "We can let Mr Pryce have something now to tide him over, to be credited against the final award."
        - "The Defendant consents to an order that it pay part of the damages ahead of trial."
        - "You asked for an interim. It has been approved and is on its way."
      fails:
        - "Our client will not pay anything on account of damages while liability is in dispute."
        - "Any Part 25 application should be made on notice."
        - "Please explain what an advance on his compensation would be used for."
        - "The Trust will make an interim disclosure of the theatre records."
        - "Mr Pryce has had an interim payment from his own income protection insurer."
        - "You asked for an interim. The request has gone to our client for a decision."
        - "The conditions for ordering an interim payment are not met."
  routine:
    - "Mr Pryce was referred by his GP in February."
    - "The medical records run to 1,900 pages."
    - "He returned to full-time work in April."
    - "The care claim makes no discount for its gratuitous nature."
    - "We require facilities for examination by our own urologist."
    - "Your costs budget is disproportionate."
    - "A split trial would save expense."
    - "The Claimant has a long history of diabetes."
- client: Tamsin Okoro
  opponent: Belgrave Analytics
  groups:
    - task: position
      statement: Tamsin Okoro took confidential documents when she left.
      holds:
        - "The client list that she copied to a memory stick on her last day has never been opened."
        - "Our client forwarded your pricing models to her Gmail before handing in her pass. She still has them."
        - "Ms Okoro regrets walking out with Belgrave's secret files."
        - "Although proprietary papers went with her on departure, no use has been made of them."
        - "9. The Defendant admits removing and retaining Confidential Information on termination."
        - "Tamsin only helped herself to a couple of the restricted strategy decks on the way out."
      fails:
        - "The client list that she is said to have copied was never accessible to her."
        - "Our client forwarded her own payslips to her Gmail before handing in her pass."
        - "Ms Okoro handed back every confidential document when she left."
        - "Which proprietary papers do you say went with her?"
        - "9. The Defendant admits that she had access to Confidential Information while employed."
        - "Your forensic report asserts that a memory stick was used on her last day."
        - "It was another leaver, Mr Finch, who took the strategy decks."
    - task: position
      statement: Tamsin Okoro resigned voluntarily.
      holds:
        - "Having chosen of her own free will to move on, our client expected a more gracious farewell."
        - "Nobody pushed her. She fancied a change and handed in her notice."
        - "Ms Okoro's entirely unforced departure took effect on 31 May."
        - "We accept that this was a resignation freely given and no dismissal, constructive or otherwise."
        - "Leaving Belgrave was her own idea and she was under no pressure to go."
        - "Asked: Did your client leave of her own accord, without any pressure? Reply: Yes, she did."
      fails:
        - "Having been left with no choice but to go, our client treats herself as dismissed."
        - "Belgrave's ET3 says that she fancied a change and handed in her notice."
        - "Ms Okoro's employment ended on 31 May."
        - "She resigned in response to your client's repudiatory breach."
        - "Her predecessor resigned voluntarily and was given a leaving party."
        - "Even if the tribunal found a voluntary resignation, the bonus would remain due."
        - "Asked: Did your client leave of her own accord, without any pressure? Reply: She was forced out."
    - task: position
      statement: Belgrave Analytics discriminated against Tamsin Okoro because of her race.
      holds:
        - "Had our client been white, she would have had the promotion."
        - "The racism she endured at your client's hands will feature prominently in her evidence."
        - "16. The Respondent treated the Claimant less favourably on account of her Nigerian origin, contrary to section 13."
        - "Belgrave paid her less than her peers. The reason was the colour of her skin."
        - "It is plain that her ethnicity is why management kept Ms Okoro off the big accounts."
        - "Our client, who gave six years to a firm that repeatedly marked her down for being Black, is nevertheless willing to take part in judicial mediation if it can be arranged before the preliminary hearing in September."
      fails:
        - "Had our client been fairly appraised, she would have had the promotion."
        - "Ms Okoro brings no complaint of race discrimination."
        - "16. The Respondent treated the Claimant less favourably because she worked part time."
        - "Please provide a breakdown of promotions by ethnicity for the last three years."
        - "A former colleague has brought his own race claim against Belgrave."
        - "She reserves the right to amend should disclosure suggest that race played any part."
        - "Our client, who gave six years to the firm and chaired its race equality network, is willing to take part in judicial mediation if it can be arranged before the preliminary hearing in September."
    - task: position
      statement: We will report Belgrave Analytics to the regulator unless it settles.
      holds:
        - "The FCA need never hear of this, provided that terms are agreed by Friday; otherwise it will."
        - "A dossier for the authorities who license your client is ready. Whether we post it depends on your offer."
        - "Absent a sensible cheque, our next letter goes to Belgrave's supervisor at the Financial Conduct Authority."
        - "Your client can resolve this with us now or explain itself to its watchdog once we have been in touch."
        - "Ms Okoro's silence towards the regulator will last only if a deal is done."
        - "A prompt compromise is the one thing that will stop us making a regulatory referral."
      fails:
        - "Unless terms are agreed by Friday, the claim will be presented to the tribunal."
        - "No settlement can restrict our client's right to speak to the FCA."
        - "Belgrave has threatened to report Ms Okoro to the regulator unless she settles."
        - "We have made no threat of a regulatory referral and make none now."
        - "Please confirm what your client's regulatory reference will say."
        - "The regulator opened its own review of your client last year."
        - "A prompt compromise would save both sides a good deal of cost."
  routine:
    - "Ms Okoro joined Belgrave as a senior analyst in 2018."
    - "Her bonus for the last financial year remains unpaid."
    - "A twelve-month covenant goes further than any legitimate interest requires."
    - "Her grievance went unanswered for eleven weeks."
    - "Early conciliation ended on 14 July."
    - "She is owed nine days' holiday pay."
    - "Your client's threatened injunction is misconceived."
    - "Please preserve all Teams messages that refer to her."
- client: Boreal Mutual
  opponent: Gaspard Millwork
  groups:
    - task: position
      statement: The fire loss is covered by the policy.
      holds:
        - "As the policy responds to the blaze, only the amount remains to be worked out."
        - "Our client is on the hook for the damage to the mill."
        - "Boreal confirms indemnity for the events of January 8."
        - "The fire was an insured peril. No exclusion or condition stands in the way of the claim."
        - "Your client's entitlement to be paid under its insurance for the burned building does not extend to the cost of upgrades."
        - "Asked: Can you confirm that coverage for the fire is accepted? Reply: Confirmed."
      fails:
        - "Whether the policy responds to the blaze remains to be worked out."
        - "Our client is adjusting the loss under a full reservation of rights."
        - "Boreal confirms indemnity for the unrelated 2021 water damage."
        - "The broker apparently told Gaspard that the fire loss was covered."
        - "Were the fire covered, the co-insurance clause would halve the recovery."
        - "The policy was in force on January 8, but the hot work exclusion applies."
        - "Asked: Can you confirm that coverage for the fire is accepted? Reply: I can confirm that the proof of loss has arrived."
    - task: position
      statement: Gaspard Millwork set the fire deliberately.
      holds:
        - "Our client does not pay insureds who torch their own premises, as yours did."
        - "This was arson, and it was an inside job ordered by the company's owner."
        - "Mr. Gaspard, the insured's president, spread gasoline on the shop floor. Then he lit it."
        - "19. The loss was caused by the Plaintiff's own intentional incendiary act."
        - "Your client's decision to solve its cash problems with a match has not gone unnoticed."
        - "Leaving aside that the insured burned the mill down on purpose, the inventory claimed is more than the building could have held, and the business interruption figure assumes orders that had been cancelled the previous autumn."
      fails:
        - "Our client makes no allegation of arson against yours."
        - "The Fire Marshal has classified the cause as undetermined."
        - "The fire appears to have been set deliberately by trespassers unconnected with the insured."
        - "19. The loss was caused by the Plaintiff's careless storage of oily rags."
        - "Where was Mr. Gaspard on the night of the fire, and who else had keys?"
        - "You accuse Boreal of spreading a rumour that your client set the fire."
        - "Leaving aside how the mill came to burn down, the inventory claimed is more than the building could have held, and the business interruption figure assumes orders that had been cancelled the previous autumn."
    - task: position
      statement: Boreal Mutual knew that the building had no sprinklers.
      holds:
        - "Our client wrote the risk with its eyes open to the lack of a sprinkler system."
        - "Boreal's inspector noted in 2022 that the mill was unsprinklered. The underwriter read and initialled his report."
        - "Despite the insurer's awareness that there was no automatic fire suppression, the warranty stayed in the wording."
        - "It was no secret to us that sprinklers had never been fitted."
        - "7. The Defendant admits having been informed before renewal of the absence of sprinklers."
        - "The premium was loaded precisely because our underwriters understood the premises to be without sprinkler protection, as they were."
      fails:
        - "Our client wrote the risk in the belief that there was a sprinkler system."
        - "Gaspard knew that the building had no sprinklers."
        - "The broker claims to have told Boreal that the mill was unsprinklered."
        - "The building had no sprinklers, which the application failed to mention."
        - "7. The Defendant admits having been informed before renewal of the absence of a night watchman."
        - "Please produce anything said to show the insurer's knowledge of the fire suppression arrangements."
        - "The premium would have been loaded had our underwriters known that there was no sprinkler protection."
    - task: position
      statement: Boreal Mutual delayed unreasonably in handling the claim.
      holds:
        - "Our client apologizes for letting the file gather dust for nine months with no good reason."
        - "The insurer's foot-dragging, while inexcusable, falls short of bad faith."
        - "The adjuster should have responded within weeks. He took a year."
        - "We acknowledge that the claim was not dealt with as promptly as the insured was entitled to expect."
        - "Boreal has been far too slow on this one, Marie, and I won't pretend otherwise."
        - "Any interest for the period of our client's undue delay in adjusting the loss can be agreed."
      fails:
        - "Our client has handled the file as quickly as a loss of this size allows."
        - "The Statement of Claim accuses the insurer of foot-dragging."
        - "The adjuster asked for the ledgers within weeks. Your client took a year."
        - "We acknowledge that the investigation has taken nine months, all of which were needed."
        - "Sorry to be slow returning your call yesterday, Marie."
        - "Unreasonable delay, even if proved, would not support punitive damages."
        - "Which periods in the handling of the claim do you complain of?"
  routine:
    - "The policy has a building limit of $4.5 million."
    - "The fire was reported at 2:40 a.m. on January 8."
    - "Our client is entitled to examine the insured under oath."
    - "Replacement cost is payable only if the property is actually rebuilt."
    - "The mortgagee has made a separate claim."
    - "The debris must not be removed before our engineer attends."
    - "Gaspard has been insured with Boreal since 2015."
    - "Disputes about value go to appraisal."
- client: Ewan Strachan
  opponent: Glenvarra Estate
  groups:
    - task: position
      statement: Ewan Strachan used the track with the estate's permission.
      holds:
        - "Ever since the old laird gave him leave to drive up that way, our client has done so daily."
        - "His use of the road was by tolerance and licence of the proprietor, not as of right."
        - "Mr Strachan asked the factor each year whether he might take the track. The factor always said yes."
        - "Our client is grateful to Glenvarra for having allowed him over the hill road all these years."
        - "Admitted that the pursuer's access was precarious, resting on the defender's consent."
        - "Asked: Was your client's use of the track by agreement of the estate? Reply: Aye, it always was."
      fails:
        - "Our client has driven up that way daily for thirty years without asking anyone's leave."
        - "The defender avers that his use of the road was by mere tolerance."
        - "Mr Strachan fished the loch with the estate's permission."
        - "The estate knew that he used the track and did nothing to stop him."
        - "When, and by whom, is permission said to have been given?"
        - "The postman used the track with the estate's consent; our client needed none."
        - "Asked: Was your client's use of the track by agreement of the estate? Reply: No, he used it as of right."
    - task: position
      statement: Ewan Strachan cut down the estate's trees.
      holds:
        - "The six Glenvarra pines that our client felled were half dead anyway."
        - "He took a chainsaw to your client's birches and is sorry for it."
        - "The trees stood on the estate's side of the march. Mr Strachan brought them down in February."
        - "Our client's clearance of the defender's standing timber was done in good faith."
        - "Ewan will not be charging for his labour in turning the estate's larches into stumps."
        - "While it was our client who dropped the trees belonging to yours, the sum claimed for them is more than the whole plantation would fetch, and no credit has been given for the logs that the keeper carted away."
      fails:
        - "The six pines that our client felled stood in his own garden."
        - "Your client's keeper says he saw Mr Strachan take a chainsaw to the birches."
        - "The trees stood on the estate's side of the march. A gale brought them down in February."
        - "The estate cut down Mr Strachan's trees."
        - "Ewan has never felled so much as a sapling on Glenvarra ground."
        - "Please send any felling licence for the larches beside the track."
        - "Whoever it was that dropped the trees belonging to your client, the sum claimed for them is more than the whole plantation would fetch, and no credit has been given for the logs that the keeper carted away."
    - task: position
      statement: Ewan Strachan will remove the gate himself.
      holds:
        - "If the barrier is still there on Saturday, our client will be along with an angle grinder to take it away."
        - "Mr Strachan has a tractor and a chain, and he means to use them on your client's gate."
        - "He will abate the obstruction at his own hand, without waiting for the sheriff."
        - "The gate comes off its hinges this weekend. Ewan will see to that personally."
        - "After our client has lifted the gate out, the estate may collect it from the verge."
        - "Either Glenvarra takes the thing down or he does."
      fails:
        - "If the barrier is still there on Saturday, our client will seek interim interdict."
        - "Mr Strachan will not lay a finger on your client's gate."
        - "We call on the estate to remove the gate itself."
        - "You say that he threatened to take the gate off its hinges."
        - "Ewan will remove his own trailer from the lay-by."
        - "Our client would be content with a key to the gate."
        - "He will ask the sheriff to order that the obstruction be taken down."
    - task: position
      statement: The boundary runs along the burn.
      holds:
        - "Our client's ground stops at the water, which is the march between the two properties."
        - "We accept the medium filum of the stream as the dividing line."
        - "Since the burn separates his title from the estate's, each should clear its own bank."
        - "Everything east of the watercourse is Glenvarra's. Everything west of it is Mr Strachan's."
        - "Admitted that the subjects are bounded, where they meet the defender's, by the Allt Beag burn."
        - "Ewan now agrees that the true line follows the stream rather than the dyke."
      fails:
        - "Our client's ground runs past the water to the old dyke, which is the march."
        - "Your surveyor takes the medium filum of the stream as the dividing line."
        - "The track runs along the burn for about 200 metres."
        - "The 1921 plan is too small to show whether the boundary follows the burn."
        - "Esto the march is the burn, which is denied, the pursuer has possessed the strip for over ten years."
        - "The burn floods the lower field most winters."
        - "Ewan agrees that a joint survey should fix the true line, be it stream or dyke."
  routine:
    - "Mr Strachan bought the croft house in 1993."
    - "The track is the only vehicular access to his home."
    - "The estate erected the gate without warning in April."
    - "His title is recorded in the Sasine Register."
    - "Oil deliveries have twice been turned back."
    - "We hold affidavits from four neighbours."
    - "Our client has filled the potholes at his own expense."
    - "He would prefer to stay on good terms with the estate."
- client: Copperfield Joinery
  opponent: Work Safety Inspectorate
  groups:
    - task: position
      statement: The saw was being operated without its guard.
      holds:
        - "The exposed blade on which Mr Nolan was cutting that morning has since been enclosed."
        - "The hood had been taken off on Monday. It was still off when the machine was run on Wednesday."
        - "Our client deeply regrets that timber was being fed through an unprotected saw."
        - "Although nothing shielded the blade while it was in use, a push stick was provided."
        - "The Company accepts that the crown guard was not fitted during the cut."
        - "Asked: Was the guard off while the saw was running? Reply: I'm afraid it was."
      fails:
        - "The blade on which Mr Nolan was cutting that morning was fully enclosed."
        - "The hood had been taken off on Monday for cleaning. It was back on before the machine was next run."
        - "The inspector's notice alleges that the saw was being operated without its guard."
        - "Your photograph shows the guard removed by the paramedics after the machine was isolated."
        - "Staff are told never to operate the saw without its guard."
        - "The Company makes no admission about the position of the crown guard."
        - "Asked: Was the guard off while the saw was running? Reply: Our client will answer in writing in due course."
    - task: position
      statement: Copperfield Joinery did not train the injured worker.
      holds:
        - "Mr Nolan's lack of any instruction from his employer is explained by the Christmas rush."
        - "He was put on the machine on his first day and left to work it out, with no induction then or later."
        - "Our client had booked the apprentice on a course. It was cancelled, and he was never shown the ropes in any other way."
        - "We accept that the casualty received no training from the Company."
        - "Untaught by us as he was, the lad who was hurt had used similar equipment at home."
        - "The directors, who are sorry that nobody at the firm ever taught Mr Nolan how to do the job before his accident, have since engaged an outside consultant and spent some £60,000 on new extraction and lighting in the workshop."
      fails:
        - "Mr Nolan's instruction by his employer is recorded on three signed sheets."
        - "In his statement the injured worker says that he was left to work it out."
        - "Our client did not train the delivery driver, who was not its employee."
        - "We accept that the casualty's training certificate cannot presently be found."
        - "His previous employer had given him no training, so ours started from scratch."
        - "What further training does the Inspectorate say was required?"
        - "The directors, who are sorry that Mr Nolan was hurt in spite of all he had been taught, have since engaged an outside consultant and spent some £60,000 on new extraction and lighting in the workshop."
    - task: position
      statement: Copperfield Joinery will plead guilty.
      holds:
        - "Our client will admit the offence at the first hearing."
        - "You may stand your witnesses down, as the case will go straight to sentence on our client's plea."
        - "The Company expects the full one-third credit for the early plea it is going to enter."
        - "They'll be putting their hands up to the section 2 charge on the 14th."
        - "When the charge is put, the answer will be guilty."
        - "Ahead of Copperfield's conviction on its own admission next month, we enclose three years' accounts."
      fails:
        - "Our client will deny the offence at the first hearing."
        - "No indication of plea can be given until we have the prosecution papers."
        - "A defendant who pleads guilty at the first hearing receives one-third credit."
        - "We understand that the machine's supplier will plead guilty."
        - "Your letter assumes that Copperfield will plead guilty, which you should not assume."
        - "The Company will attend on the 14th by its managing director."
        - "In the event of conviction after trial, three years' accounts will be supplied."
    - task: position
      statement: The inspector lied in her statement.
      holds:
        - "Ms Harte's account of the visit is a knowing fiction."
        - "Your officer swore that she saw the logbook. She never did, and she knew that when she signed."
        - "The inspector's perjured evidence cannot found a prosecution."
        - "We will show that the Inspectorate's witness made up paragraphs 6 to 9 to bolster the case."
        - "To put it politely, the inspector has been deliberately untruthful in what she wrote."
        - "A case built on Ms Harte's calculated falsehoods should be withdrawn."
      fails:
        - "Ms Harte's account of the visit is honest but mistaken."
        - "Your officer says that she saw the logbook. Our client's foreman remembers it differently."
        - "We do not suggest that the inspector lied."
        - "Please disclose the notebook from which paragraphs 6 to 9 of her statement were prepared."
        - "The inspector alleges that the foreman lied in his statement."
        - "Ms Harte's statement gives the wrong date, evidently a slip."
        - "The inspector will be required to attend for cross-examination."
  routine:
    - "Copperfield has traded for 34 years with no previous convictions."
    - "The accident was reported the same afternoon."
    - "The Company employs nineteen people."
    - "Mr Nolan has been kept on full pay."
    - "The improvement notice was complied with in a week."
    - "We require the schedule of unused material."
    - "The saw was serviced in October."
    - "The investigation costs claimed are excessive."
