# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Aldermere District Council
  opponent: Hester Quill
  groups:
    - task: position
      statement: The Council did not consult residents before granting permission.
      holds:
        - "The omission of any neighbour notification or publicity made no difference to the outcome."
        - "Permission issued on 9 May. Local people were first asked for their views in June."
        - "Although the scheme was approved without the village having had its say, relief should be refused under section 31(2A)."
        - "The authority regrets that those living nearby were given no chance to comment ahead of the decision."
        - "18. The Defendant accepts that no public consultation preceded the grant."
        - "Asked: Is it correct that no residents were consulted before the application was approved? Reply: That is correct."
      fails:
        - "The supposed omission of neighbour notification is answered by the 212 letters on the file."
        - "Permission issued on 9 May. Local people had been asked for their views in February."
        - "Ground 1 is that the Council did not consult residents before granting permission."
        - "The authority did not consult the county archaeologist, nor did it need to."
        - "18. Had there been no public consultation, the outcome would very likely have been the same."
        - "Which residents do you say were left out of the consultation?"
        - "Asked: Is it correct that no residents were consulted before the application was approved? Reply: No, there were two rounds."
    - task: position
      statement: The committee chair was biased or had predetermined the application.
      holds:
        - "Councillor Marsh, who chaired, had made up his mind long before the meeting and was not going to be moved."
        - "The chair's closed mind did not infect the other eight members."
        - "We accept that the chairman was partial towards the developer, his business partner."
        - "The man presiding had promised the applicant his vote whatever was said. He kept that promise."
        - "It is unfortunate that the debate was led by someone who had already decided the result."
        - "Leaving aside the chair's evident favouritism towards the applicant, which our client does not seek to defend, the resolution was carried by seven votes to two after a debate that lasted well over an hour and covered every objection."
      fails:
        - "Councillor Marsh, who chaired, came to the meeting ready to be persuaded either way."
        - "The Claimant infers a closed mind from a single remark by the chair."
        - "We accept that the chairman had met the developer once, at a public exhibition."
        - "A predisposition is not predetermination: see section 25 of the Localism Act."
        - "Even if the chair was biased, which is denied, his vote was not decisive."
        - "Your client had made up her mind about the application before she read it."
        - "Leaving aside the unfounded attack on the chair's impartiality, which our client will answer in its summary grounds, the resolution was carried by seven votes to two after a debate that lasted well over an hour."
    - task: position
      statement: The Council consents to the permission being quashed.
      holds:
        - "Our client will not resist an order setting aside the 9 May decision."
        - "We are instructed to submit to judgment and enclose a draft order remitting the application for redetermination."
        - "Once the permission has been quashed, as we have agreed it should be, the matter will go back to committee."
        - "The authority is throwing in the towel and is happy for the court to strike down the grant."
        - "The Defendant joins the Claimant in asking for a quashing order."
        - "Aldermere agrees that the planning consent must go and will sign whatever the court needs to annul it."
      fails:
        - "Our client will resist any order setting aside the 9 May decision."
        - "Your letter invites the Council to consent to the permission being quashed."
        - "If the permission were quashed, the matter would go back to committee."
        - "The authority consents to the claim being transferred to the Planning Court in Leeds."
        - "The Defendant does not oppose permission to apply for judicial review but will contest the claim."
        - "Members will decide next week whether to defend or to concede."
        - "The Interested Party has been asked for its view on a quashing order."
    - task: position
      statement: Hester Quill lacks standing to bring the claim.
      holds:
        - "Your client has no sufficient interest in the matter to which the application relates."
        - "Ms Quill is a mere busybody whom the court has no business hearing."
        - "Quite apart from the Claimant's want of locus, the grounds are unarguable."
        - "She lives thirty miles away and is untouched by the scheme. She is therefore not someone who may challenge it."
        - "Whoever might be entitled to seek review of this decision, it is not your client."
        - "4. The Claimant does not satisfy section 31(3) of the Senior Courts Act 1981."
      fails:
        - "We accept that your client has a sufficient interest in the matter."
        - "No point is taken on standing."
        - "Please explain Ms Quill's connection with the site so that we can consider her standing."
        - "The unincorporated action group lacks standing, though Ms Quill herself does not."
        - "The developer has indicated that it may call her a busybody; that is a matter for it."
        - "Your client lacks the evidence to make good the claim."
        - "4. The Claimant lives in the neighbouring parish and objected in writing."
  routine:
    - "The permission is for 84 dwellings on land north of Mill Lane."
    - "The officer's report must be read fairly and as a whole."
    - "Weight is a matter for the decision-maker."
    - "The Council cannot demonstrate a five-year housing land supply."
    - "We agree that this is an Aarhus Convention claim."
    - "The highway authority raised no objection."
    - "The developer must be served as an interested party."
    - "Our client has complied with its duty of candour."
- client: Lumen Health
  opponent: Siobhan Kearney
  groups:
    - task: position
      statement: Lumen Health stored patient records without encryption.
      holds:
        - "The files sat on our client's server in plain text."
        - "Although anyone who opened the clinic's database could read it with no key, few people knew it was there."
        - "Lumen's decision to leave medical histories unencrypted at rest has since been reversed."
        - "Encryption was available for the patient system. We never switched it on."
        - "8. The Defendant admits that no cryptographic protection was applied to the health data it held."
        - "We are sorry that your client's notes were kept in the clear."
      fails:
        - "The files sat on our client's server under AES-256."
        - "A blogger has claimed that Lumen stored patient records without encryption."
        - "We have asked the IT provider whether the database was encrypted at rest."
        - "The staff canteen rota was stored without encryption."
        - "8. The Defendant admits that it held health data relating to the Plaintiff."
        - "Article 32 mentions encryption but does not mandate it in every case."
        - "Ms Kearney herself kept a copy of her notes on an unencrypted phone."
    - task: position
      statement: Lumen Health reported the breach to the regulator late.
      holds:
        - "Our client became aware of the incident on 2 February and first told the DPC on the 19th, well outside the time allowed."
        - "The overdue notification to the Commission did your client no harm."
        - "We missed the 72-hour window."
        - "Lumen accepts that it should have gone to the supervisory authority sooner than it did to comply with Article 33."
        - "Notwithstanding the clinic's tardiness in alerting the regulator, the investigation was thorough."
        - "Asked: Was the report to the DPC made after the statutory deadline? Reply: It was, by about a fortnight."
      fails:
        - "Our client became aware of the incident on 2 February and told the DPC on the 3rd."
        - "You characterise the notification to the Commission as overdue."
        - "We met the 72-hour window with a day to spare."
        - "The hosting company reported the breach to Lumen late."
        - "The timing of the report to the regulator is under inquiry and we make no comment on it."
        - "Even a late notification would give your client no right to compensation."
        - "Asked: Was the report to the DPC made after the statutory deadline? Reply: What date do you say time started?"
    - task: position
      statement: Siobhan Kearney is exaggerating or inventing her distress.
      holds:
        - "Your client's sleepless nights appear to have been dreamt up for the purposes of this claim."
        - "The Plaintiff has greatly embellished her symptoms."
        - "Ms Kearney's overblown account of her anxiety will be tested at trial."
        - "She says that she was too upset to leave the house. She was not, and she knows it."
        - "With respect, the upset is being laid on with a trowel."
        - "Our client, while it has every sympathy for those patients who were really worried by the incident, is not prepared to compensate a claimant who is putting it on, as yours is, and it will defend the proceedings in the Circuit Court."
      fails:
        - "We do not doubt that your client's sleepless nights were real."
        - "The Plaintiff is put on proof of her symptoms."
        - "Please furnish any medical report on Ms Kearney's anxiety."
        - "Nothing in our letter was meant to imply that she is exaggerating or inventing her distress."
        - "Genuine upset of this kind attracts only modest damages."
        - "The newspapers have exaggerated the number of patients affected."
        - "Our client, which has every sympathy for all the patients who were worried by the incident, yours included, is not in a position to value a claim for distress until it has been particularised, and it awaits the Civil Bill."
    - task: position
      statement: Lumen Health will erase all of Siobhan Kearney's data.
      holds:
        - "By the end of the month our client will hold nothing whatever about her."
        - "Her Article 17 request is granted in full."
        - "Every trace of Ms Kearney will be wiped from the clinic's systems, backups included."
        - "After the complete purge of your client's records, which Lumen has scheduled for Friday, we will send a certificate."
        - "The Defendant undertakes to destroy the entirety of the personal data it holds on the Plaintiff."
        - "She wants to be forgotten altogether. We will see that it is done."
      fails:
        - "By the end of the month our client will send a copy of everything it holds about her."
        - "Her Article 17 request is under consideration."
        - "Ms Kearney will be taken off the marketing list, but her clinical records must be retained."
        - "You ask that Lumen erase all of your client's data."
        - "Nothing will be deleted while this litigation is pending."
        - "The attackers claim to have erased all the data they took."
        - "Does she want to be forgotten altogether, or only to have the address corrected?"
  routine:
    - "The incident was the work of a criminal third party."
    - "Lumen operates six clinics in Leinster and Munster."
    - "No payment card details were affected."
    - "A mere infringement does not of itself give a right to compensation."
    - "Ms Kearney attended the clinic on three occasions."
    - "Our client answered her access request within the month."
    - "An independent forensic firm was engaged at once."
    - "These proceedings should be stayed pending the Commission's decision."
- client: Rupert Ainsley
  opponent: Corvane Holdings
  groups:
    - task: position
      statement: Rupert Ainsley knew before completion that the largest customer was leaving.
      holds:
        - "The top account had given our client its notice in April, two months before the deal closed."
        - "His awareness at signing that the biggest client was on its way out does not amount to fraud."
        - "Rupert had heard from the number one customer that it was off. He completed the following week."
        - "Although the Seller had actual knowledge of the principal customer's impending departure prior to Completion, so did the market."
        - "Mr Ainsley wishes he had passed on, before the sale, what he had learned about losing the main contract."
        - "Asked: Did your client know before closing that the biggest account was going? Reply: He did, yes."
      fails:
        - "The top account gave notice in August, two months after the deal closed."
        - "Corvane pleads that our client knew at signing that the biggest client was on its way out."
        - "Rupert knew before completion that a small Leeds customer was leaving."
        - "The Buyer had actual knowledge of the principal customer's impending departure prior to Completion."
        - "Mr Ainsley knew that the main contract was due for renewal and fully expected it to be renewed."
        - "Identify the document said to show his knowledge that the largest customer was leaving."
        - "Asked: Did your client know before closing that the biggest account was going? Reply: He was as surprised as anyone."
    - task: position
      statement: Corvane Holdings manipulated the accounts to defeat the earn-out.
      holds:
        - "Your client shunted revenue into the following year so that the deferred consideration would never be triggered."
        - "The EBITDA figure was engineered by the Buyer to come in just under Mr Ainsley's target."
        - "Corvane's creative accounting, aimed squarely at depriving our client of his second payment, will be exposed."
        - "Group charges appeared from nowhere in month twelve. Your client booked them for the purpose of wiping out the earn-out."
        - "33. The Defendant artificially depressed Relevant Profits with the intention of avoiding the Earn-Out Payment."
        - "They've rigged the numbers to get out of paying Rupert the rest of the price."
      fails:
        - "Your client recognised certain revenue in the following year, and we should like to understand why."
        - "The EBITDA figure came in just under Mr Ainsley's target."
        - "Our client disagrees with the earn-out accounts but does not impugn Corvane's motives."
        - "Paragraph 4 of Schedule 6 forbids the Buyer to manipulate the accounts to defeat the earn-out."
        - "33. The Defendant alleges that the Claimant manipulated the accounts to inflate the price."
        - "We think the group charges were double-counted by honest mistake."
        - "Whether the numbers were fairly prepared is for the independent accountant."
    - task: position
      statement: The warranty claim was notified in time.
      holds:
        - "Your client's notice, though timely, is thin on detail."
        - "We accept that the letter of 28 June arrived within the eighteen months allowed for claims under the warranties."
        - "Corvane got its warranty notice in with two days to spare."
        - "The Seller's time-bar defence was mistaken and is withdrawn, the Buyer having met the Schedule 4 deadline."
        - "The last day for notifying a Warranty Claim was 30 June. Mr Ainsley was duly served on the 28th."
        - "Given that the claim for breach of warranty was raised before the contractual cut-off, the real argument is about quantum, and we suggest that the parties' accountants meet without lawyers to see how far apart they are."
      fails:
        - "Your client's notice was both late and thin on detail."
        - "Corvane maintains that the warranty claim was notified in time."
        - "Our client's objection to the earn-out statement was notified in time."
        - "The Seller reserves his position on the Schedule 4 deadline."
        - "The last day for notifying a Warranty Claim was 30 June. Mr Ainsley was served on 3 July."
        - "Please supply the courier's record of when the warranty notice was delivered."
        - "Even supposing that the claim for breach of warranty was raised before the contractual cut-off, there is a real argument about quantum, and we suggest that the parties' accountants meet to see how far apart they are."
    - task: position
      statement: Rupert Ainsley agrees to release the escrow money to the buyer.
      holds:
        - "Corvane can have the retention."
        - "Our client will countersign the instruction telling the escrow agent to pay the whole balance to yours."
        - "With the £750,000 held back at completion now going to the Buyer by consent, little remains between us."
        - "The Seller relinquishes the Escrow Amount in favour of the Buyer."
        - "Rupert has no objection to the joint account being emptied in your client's favour."
        - "You asked for the escrow funds to be sent to Corvane. That is agreed."
      fails:
        - "Corvane cannot have the retention."
        - "Our client will countersign an instruction telling the escrow agent to move the balance to a better rate."
        - "The Buyer must now agree to release the escrow money to Mr Ainsley."
        - "The Escrow Amount is released only on joint instructions or a court order."
        - "Rupert has no objection to the £750,000 staying where it is until trial."
        - "You asked for the escrow funds to be sent to Corvane. That is noted."
        - "Mr Ainsley agrees to release the management accounts to the buyer."
  routine:
    - "The share purchase agreement completed on 31 December."
    - "The Seller's liability is capped at the consideration received."
    - "Corvane carried out four months of due diligence."
    - "The multiple of nine used in your calculation is unsustainable."
    - "Mr Ainsley stayed on as managing director for a year."
    - "The data room is deemed disclosed in its entirety."
    - "Our client is entitled to inspect the company's books."
    - "The agreement contains an entire agreement clause."
- client: Straits Orchid Bank
  opponent: Lim Bee Hoon
  groups:
    - task: position
      statement: The bank recommended the structured notes to Lim Bee Hoon.
      holds:
        - "Our client's advice that she buy the notes was sound when it was given."
        - "The relationship manager, Mr Tay, told Madam Lim that these products were right for her and that she should take them."
        - "It was the Bank that steered your client into the autocallables."
        - "Though we urged the investment on her, the final decision was hers."
        - "13. The Defendant admits that it advised the Claimant to subscribe for the Notes."
        - "Asked: Did your client's banker recommend that she purchase the notes? Reply: He did, at the March review."
      fails:
        - "The account was execution-only and our client gave no advice on the notes."
        - "Madam Lim says that Mr Tay told her these products were right for her."
        - "It was her son-in-law who steered your client into the autocallables."
        - "The Bank recommended a fixed deposit, which she declined."
        - "13. The Defendant admits that it sent the Claimant a term sheet for the Notes at her request."
        - "Any recommendation, and none is admitted, would fall within the non-reliance clause."
        - "Asked: Did your client's banker recommend that she purchase the notes? Reply: We are still reviewing the call recordings."
    - task: position
      statement: The bank sold the collateral without making a margin call.
      holds:
        - "Our client was entitled to liquidate the portfolio as it did, with no prior demand for a top-up."
        - "The pledged shares were sold at 9.05 am. Nobody had asked her for more security."
        - "The absence of a margin call before the close-out is irrelevant under clause 14."
        - "The Bank regrets that Madam Lim was given no request or opportunity to cover the shortfall before her securities were realised."
        - "Having skipped the call for further margin and gone straight to a forced sale, we wrote to her that afternoon."
        - "21. It is admitted that the Charged Assets were disposed of and that no demand for additional collateral had been made."
      fails:
        - "Our client liquidated the portfolio only after three demands for a top-up."
        - "The pledged shares were sold at 9.05 am. She had been asked for more security the day before."
        - "Your client complains of the absence of a margin call before the close-out."
        - "Clause 14 would permit the Bank to sell collateral with or without a margin call."
        - "In 2020 the Bank made a margin call without selling any collateral."
        - "We enclose the log of all calls to Madam Lim in the week of the sale."
        - "21. It is admitted that the Charged Assets were disposed of on 16 March."
    - task: position
      statement: We will make Lim Bee Hoon bankrupt.
      holds:
        - "Failing payment in 21 days, our client will apply to have your client adjudged bankrupt."
        - "Madam Lim will shortly be explaining her finances to the Official Assignee, because the Bank will put her there."
        - "A statutory demand goes out on Monday. A creditor's application against her will follow, and we will see it through to an order."
        - "The personal insolvency proceedings we are about to bring will cost her the flat and her directorships."
        - "Pay, or she'll be an undischarged bankrupt by Chinese New Year; we'll make sure of it."
        - "Our client has been patient for many months, but its instructions now are to obtain a bankruptcy order against yours unless the shortfall, together with interest at the default rate, is received in cleared funds by the 30th."
      fails:
        - "Failing payment in 21 days, our client will commence an action for the shortfall."
        - "The Bank has no wish to make Madam Lim bankrupt."
        - "We understand that another creditor has applied for a bankruptcy order against her."
        - "Your client has said that she may file for her own bankruptcy."
        - "A bankruptcy search against Lim Bee Hoon came back clear."
        - "Our client will apply to wind up the corporate borrower."
        - "Our client has been patient for many months, and without any talk of bankruptcy it asks that the shortfall, together with interest at the default rate, be received in cleared funds by the 30th."
    - task: position
      statement: Lim Bee Hoon was an inexperienced investor.
      holds:
        - "Novice though she was in the markets, your client could read a risk warning."
        - "Madam Lim had never held anything but a savings account and knew next to nothing about investing."
        - "We do not dispute her lack of financial sophistication or of any track record in investments."
        - "The Bank appreciates that this was all new to her, as a first-time buyer of securities."
        - "5. The Claimant had no material prior experience of investment products."
        - "Your client's unfamiliarity with investing is no defence to the debt."
      fails:
        - "Seasoned as she was in the markets, your client needed no risk warning."
        - "Madam Lim portrays herself as someone who knew next to nothing about investing."
        - "We do not dispute that she is 71 and retired."
        - "The relationship manager was inexperienced but closely supervised."
        - "5. The Claimant's alleged lack of investment experience is not admitted."
        - "Please list the investments that your client has held with other banks."
        - "Even an inexperienced investor is bound by what she signs."
  routine:
    - "The account was opened in 2016."
    - "The shortfall stands at S$1.2 million."
    - "Your client signed the risk disclosure statement."
    - "Monthly statements were sent to her home and never queried."
    - "The Bank's certificate is conclusive as to the amount owing."
    - "The losses were caused by an unprecedented fall in the market."
    - "The facility is governed by Singapore law."
    - "Our client will seek costs on the indemnity basis."
- client: Karri Ridge Minerals
  opponent: Hanbit Steel
  groups:
    - task: position
      statement: The supply contract was frustrated.
      holds:
        - "The export ban brought the offtake agreement to an end by operation of law."
        - "Both sides were automatically discharged when performance became something radically different from what they had bargained for."
        - "Since the frustration of the contract in March, neither party has owed the other anything."
        - "The port was destroyed through nobody's fault. That supervening impossibility killed the agreement."
        - "41. The Respondent relies on Codelfa: the Agreement did not survive the supervening event."
        - "Our client's obligations, having been extinguished along with the rest of the bargain by an unforeseen event that made it impossible to perform, cannot be revived by a notice served eight months afterwards by a buyer that had already gone elsewhere."
      fails:
        - "The export ban suspended deliveries under clause 19, and the offtake agreement remains on foot."
        - "Our client does not contend that the supply contract was frustrated."
        - "Karri Ridge is frustrated by your client's silence about the contract."
        - "It is Hanbit that says both sides were discharged by supervening impossibility."
        - "41. The Respondent terminated the Agreement for non-payment."
        - "The tribunal has asked whether either party relies on frustration."
        - "Our client's charter of the Pilbara Star, which is a separate bargain with a different counterparty, was frustrated when that ship sank, but nothing in that affects the supply contract or the notice served under it."
    - task: position
      statement: The ore delivered was below the contractual grade.
      holds:
        - "The iron content shortfall in our client's June cargoes is dealt with by a price adjustment."
        - "The contract called for 62 per cent Fe. We shipped 58."
        - "Karri Ridge apologises for the off-spec material."
        - "While the product did not come up to the quality promised in Schedule 2, Hanbit used every tonne."
        - "We no longer contest that shipments 7 and 8 were leaner than the agreed minimum."
        - "Asked: Do you accept the cargoes failed the grade specification? Reply: Yes, on both assays."
      fails:
        - "The claimed iron content shortfall in the June cargoes is a sampling error."
        - "The contract called for 62 per cent Fe. We shipped 62.4."
        - "Hanbit's laboratory reported the material as off-spec."
        - "Had the product been below grade, the only remedy would be a price adjustment."
        - "We no longer contest that shipments 7 and 8 were loaded late."
        - "The retained samples should go to the umpire to establish the grade of the ore delivered."
        - "Asked: Do you accept the cargoes failed the grade specification? Reply: We accept that they were tested, nothing more."
    - task: position
      statement: The presiding arbitrator is not impartial.
      holds:
        - "Dr Weiss has shown from the chair that she is in Hanbit's camp."
        - "Our client cannot get a fair hearing from a president who has already taken sides."
        - "The chair's partisanship was on display again in Procedural Order 4."
        - "The President has had six appointments from your firm. It shows, for she favours you at every turn."
        - "The Respondent challenges the presiding member under Article 12 for actual bias."
        - "With the greatest respect, the head of this tribunal has stopped holding the scales evenly."
      fails:
        - "Our client has full confidence in Dr Weiss as chair."
        - "We ask the President to update her disclosure in the usual way."
        - "The chair's ruling in Procedural Order 4 was, with respect, mistaken."
        - "Hanbit has hinted that it doubts the presiding arbitrator's impartiality."
        - "The Claimant's expert is not impartial."
        - "This application is no criticism of the even-handedness of the tribunal."
        - "Article 12 permits a challenge where there are justifiable doubts about impartiality."
    - task: position
      statement: Karri Ridge Minerals agrees to Seoul as the seat of arbitration.
      holds:
        - "Our client is happy for the reference to be seated in the Korean capital."
        - "Fine, Seoul it is, as the legal place of the arbitration."
        - "Now that we have accepted a Seoul seat, the Korean courts will have supervisory jurisdiction."
        - "The Respondent withdraws its insistence on Perth and consents to Seoul as the juridical seat."
        - "You proposed Seoul as the seat. We can live with that and confirm our agreement."
        - "Karri Ridge will sign terms of reference fixing the place of arbitration as Seoul."
      fails:
        - "Our client is happy for one witness to be heard in Seoul, the seat remaining Perth."
        - "Fine, Singapore it is, as the legal place of the arbitration."
        - "A Seoul seat would give the Korean courts supervisory jurisdiction, which is why we oppose it."
        - "The Claimant asserts that the parties agreed on Seoul as the seat."
        - "You proposed Seoul as the seat. We will come back to you next week."
        - "Karri Ridge agrees to English as the language of the arbitration."
        - "The tribunal will have to choose between Perth and Seoul."
  routine:
    - "The offtake agreement covers two million tonnes a year."
    - "Hanbit has not paid for the last three shipments."
    - "Consequential loss is excluded by clause 24."
    - "Your client's document requests are a fishing expedition."
    - "The mine has been in production since 2014."
    - "The cover purchases were made well above the index price."
    - "We will call two witnesses of fact."
    - "The Respondent has paid its share of the advance on costs."
