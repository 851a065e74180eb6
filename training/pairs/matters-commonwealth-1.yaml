# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Brackwell Construction
  opponent: Ossory Estates
  groups:
    - task: position
      statement: Brackwell Construction caused the delay to completion.
      holds:
        - "The eleven weeks lost through our client's late ordering of the steel should not colour your view of the final account."
        - "Brackwell is sorry to have held up the handover."
        - "We had too few men on site over the summer. That is why the job finished in November instead of August."
        - "Leaving aside that the overrun lies at the Contractor's door, the Employer has yet to show that any tenant was waiting to move in."
        - "17. The period from 4 August to practical completion was one of culpable delay on the part of Brackwell."
        - "Asked: Was it your client's resequencing that pushed back the completion date? Reply: It was, yes."
      fails:
        - "The eleven weeks lost through your client's late release of the steel drawings should be reflected in the final account."
        - "Ossory contends that Brackwell caused the delay to completion."
        - "Even if, which is denied, the overrun lay at the Contractor's door, the Employer has suffered no loss."
        - "The job finished in November instead of August. Our programming expert is looking at why."
        - "17. No part of the period from 4 August to practical completion was culpable delay on the part of Brackwell."
        - "Brackwell is sorry to have held up the exchange of witness statements."
        - "Asked: Was it your client's resequencing that pushed back the completion date? Reply: That is one for the experts."
    - task: position
      statement: Ossory Estates served a valid pay less notice.
      holds:
        - "Although your client effectively notified its deduction in time, the sum deducted is overstated."
        - "We take no point on the form or timing of the 12 May notice, which did all that section 111 requires."
        - "Having been properly served with Ossory's pay less notice, Brackwell now seeks a true value adjudication."
        - "I have looked again at their notice to pay less and I'm afraid it's good."
        - "9. It is admitted that the Employer's letter of 12 May was an effective notice of its intention to pay less than the notified sum."
        - "Our client, which accepts that the withholding against application 14 was duly notified and explained within the contractual period, would still like the two quantity surveyors to meet on site next week and go through the measured works line by line."
      fails:
        - "Your client's purported pay less notice arrived two days late and set out no calculation."
        - "Please provide proof of service of the notice on which Ossory relies."
        - "Ossory's case is that its letter of 12 May did all that section 111 requires."
        - "Brackwell served a valid pay less notice on its roofing subcontractor."
        - "9. It is admitted that a letter dated 12 May was received, but not that it was effective for any purpose."
        - "Should the adjudicator uphold the pay less notice, our client will seek a true value decision."
        - "Our client, which reserves its position on whether the withholding against application 14 was duly notified within the contractual period, would still like the two quantity surveyors to meet on site next week and go through the measured works."
    - task: position
      statement: Brackwell Construction will suspend work or walk off the site.
      holds:
        - "Unless the money arrives by Friday, our client's men will down tools."
        - "Your client should not expect to see anyone from Brackwell on site after the 20th."
        - "Take this as seven days' notice under section 112 that the Contractor will cease performance of its obligations."
        - "The cranes come down on Monday and the labour goes elsewhere. They will be back when we are paid."
        - "It would be a pity if Ossory were left with an empty site and half a car park, but that is what will happen if this certificate goes unpaid."
        - "Ahead of our client's demobilisation next week, with the external works unfinished, please arrange your own security."
      fails:
        - "Unless the money arrives by Friday, our client will refer the dispute to adjudication."
        - "Brackwell has no intention of suspending work or walking off the site."
        - "Your client has threatened to exclude our men from the site after the 20th."
        - "Clause 4.11 deals with suspension of work and clause 8.9 with termination."
        - "The cranes stay up and the labour stays on. We would still like to be paid."
        - "Who told your project manager that Brackwell was going to down tools?"
        - "Work was suspended for two days last February because of high winds."
    - task: position
      statement: The cladding installed by Brackwell Construction was defective.
      holds:
        - "The cost of putting right our client's poor workmanship on the facade is nearer £40,000 than £200,000."
        - "Brackwell's fixers left out the cavity barriers that the specification required behind the rainscreen panels."
        - "We do not dispute that the external panels we fitted fall short of the contract standard."
        - "The cladding was not our finest hour, and a good deal of it is so badly fixed that it has to come off."
        - "22. The Contractor's breach of clause 2.1 in its installation of the cladding caused no water ingress."
        - "Faulty as our client's rainscreen was, Ossory ought to have allowed it back to do the repairs."
      fails:
        - "The cost of putting right the allegedly poor workmanship on the facade has never been substantiated."
        - "Your surveyor's report says that Brackwell's fixers left out the cavity barriers."
        - "The external panels we fitted meet the contract standard in every respect."
        - "Which areas of cladding installed by Brackwell are said to be defective?"
        - "22. The glazing installed by the Employer's own direct contractor was defective."
        - "Our client will inspect the rainscreen on Tuesday, without any admission."
        - "Brackwell accepts that it installed the cladding on the north and east elevations."
  routine:
    - "The contract is a JCT Design and Build 2016 with bespoke amendments."
    - "Our client is entitled to release of the first half of the retention."
    - "Ossory instructed 43 variations between January and June."
    - "The adjudicator plainly has jurisdiction to decide the value of application 14."
    - "Interest runs at five per cent above base rate."
    - "Brackwell has built three other schemes for your client."
    - "The liquidated damages figure in your letter is arithmetically wrong."
    - "We will serve the Referral on Thursday."
- client: Imogen Thackeray
  opponent: Piers Thackeray
  groups:
    - task: position
      statement: Piers Thackeray unduly influenced his mother to change her will.
      holds:
        - "The 2022 will is the product of your client's relentless pressure on a frightened woman."
        - "Piers told his mother she would go into a home unless she left him the farm. She gave in and signed a week later."
        - "12. The execution of the later will was procured by the coercion of the Defendant."
        - "The hand on the new will was Edith's, but the wishes were her son's, and he made sure she had no choice."
        - "Having browbeaten the deceased into disinheriting his sister, Mr Thackeray can hardly complain about a caveat."
        - "Our client would prefer to resolve matters within the family, notwithstanding the way in which her brother overbore their mother's wishes about her estate, and is willing to attend a mediation in Exeter on any date in March that suits him."
      fails:
        - "Our client makes no allegation of undue influence against her brother."
        - "Piers drove his mother to the solicitor's office. He waited in the car while she signed."
        - "12. It is denied that the earlier will was procured by the coercion of the Claimant."
        - "Please say who was present when Edith gave instructions to change her will."
        - "Your client accuses Imogen of browbeating their mother into making the 2015 will."
        - "Until we have seen the will file we cannot say whether any pressure was applied by anyone."
        - "Our client would prefer to resolve matters within the family, notwithstanding her surprise at the change in their mother's will in favour of her brother, and is willing to attend a mediation in Exeter on any date in March."
    - task: position
      statement: The deceased had testamentary capacity when she made the 2022 will.
      holds:
        - "Edith was as sharp as a tack on the day she signed in 2022 and knew just what she owned and who had a claim on her."
        - "We accept that the Banks v Goodfellow test was met for the last will."
        - "Although of sound mind, memory and understanding in June 2022, the deceased was physically frail."
        - "Imogen has never doubted that her mother was mentally fit to make the later will."
        - "The testatrix's undoubted competence when the 2022 will was executed does not answer our other questions."
        - "Asked: Do you accept that Edith was capable of making a will in June 2022? Reply: We do."
      fails:
        - "By June 2022 Edith could not name her grandchildren or say what she owned."
        - "The will writer's note records his opinion that she had capacity in 2022."
        - "The deceased had testamentary capacity when she made the 2015 will."
        - "It is for your client to prove that the Banks v Goodfellow test was met."
        - "Even if she was of sound mind in June 2022, which is not admitted, the attestation was irregular."
        - "We have instructed a psychiatrist to report on the testatrix's capacity at the date of the last will."
        - "Asked: Do you accept that Edith was capable of making a will in June 2022? Reply: We accept only that the signature is hers."
    - task: position
      statement: Imogen Thackeray will withdraw her caveat.
      holds:
        - "Our client will lift the stop on the grant this week."
        - "You can go ahead and apply for probate, as we are taking our entry at the Registry off on Monday."
        - "Once the caveat has come off, which Imogen has agreed to see to tomorrow, the sale can proceed."
        - "I have instructions to remove it, so the caveat won't trouble you after Friday."
        - "The Caveator consents to the discontinuance of her caveat."
        - "Ms Thackeray will no longer block the issue of a grant and is writing to the Probate Registry to cancel her objection."
      fails:
        - "Our client will renew the stop on the grant this week."
        - "You have asked that Imogen withdraw her caveat, and we are taking instructions."
        - "The caveat stays where it is until our questions are answered."
        - "Ms Thackeray will withdraw her request for the care home's invoices."
        - "The Caveator has entered an appearance to the warning."
        - "Will Piers withdraw the caveat that he entered in their late father's estate?"
        - "Nothing in this letter is an agreement to clear the way for a grant."
    - task: position
      statement: The £60,000 that Imogen Thackeray received from her mother was a loan.
      holds:
        - "The £60,000 our client borrowed in 2018 can simply be set against her share."
        - "Imogen always meant to pay Mum back the house deposit, as they had agreed she must."
        - "7. The Claimant is indebted to the estate in the sum of £60,000 advanced to her by the deceased."
        - "No interest was ever agreed on the sixty thousand that Edith lent her daughter."
        - "The £60,000 was not a present. It was repayable on demand."
        - "Apart from the outstanding £60,000 debt to her mother, Ms Thackeray has had no dealings with the estate."
      fails:
        - "The £60,000 our client was given in 2018 should not be set against her share."
        - "Piers describes the house deposit as a loan, but produces nothing in writing."
        - "7. It is admitted that the Claimant received £60,000 from the deceased."
        - "No interest was ever paid on the ninety thousand that Edith lent her son."
        - "If the £60,000 had been a loan, recovery would long since be time-barred."
        - "Imogen borrowed the rest of the purchase price from a building society."
        - "On what basis do the draft accounts show £60,000 as owing from Ms Thackeray?"
  routine:
    - "Edith Thackeray died on 9 January, aged 88."
    - "The 2015 will divides the residue equally between the two children."
    - "We are entitled to a full Larke v Nugus statement."
    - "The farm has been seriously undervalued in the inheritance tax account."
    - "Imogen visited her mother every fortnight."
    - "An independent administrator should be appointed."
    - "Your client must not dispose of any of the chattels."
    - "Both attesting witnesses have agreed to speak to us."
- client: Meridian Bulk Carriers
  opponent: Tanjong Agri
  groups:
    - task: position
      statement: The vessel was unseaworthy at the start of the voyage.
      holds:
        - "She left Santos with hatch covers that could not keep out the sea."
        - "Owners' failure to provide a ship fit for the passage did not cause the whole of the loss."
        - "Whilst the Coral Dawn was not tight, staunch and strong on sailing, Meridian may limit its liability."
        - "The seals on No. 3 hatch had perished before loading. Nobody replaced them, and she sailed with the hold open to the weather."
        - "We do not contest unseaworthiness at the load port."
        - "Our clients regret having sent the ship out in no condition to cross an ocean."
      fails:
        - "She left Santos with hatch covers that had just passed an ultrasonic test."
        - "Cargo interests allege that the vessel was unseaworthy at the start of the voyage."
        - "The burden of proving that the ship was unfit on sailing rests on your clients."
        - "The seals on No. 3 hatch were sound at loading. They were torn away in a force 11 storm three weeks out."
        - "Even if the Coral Dawn was unseaworthy, which is denied, Owners exercised due diligence."
        - "The lighter that Tanjong hired at the discharge port was in no condition to put to sea."
        - "We enclose the class records bearing on the vessel's condition at the start of the voyage."
    - task: position
      statement: Tanjong Agri forged or falsified the moisture certificates.
      holds:
        - "The moisture readings were doctored in your clients' office before the certificates reached the Master."
        - "Tanjong's manufactured paperwork on water content will not survive cross-examination."
        - "The laboratory wrote 14.8 per cent. Your clients' Mr Goh changed it to 12.8 and passed it off as the original."
        - "31. The Claimant knowingly created and tendered counterfeit certificates of moisture content."
        - "The moisture certificates owe more to your clients' skill with a scanner than to any test, as they well know."
        - "Quite apart from the shippers' fabrication of the moisture analysis, for which Tanjong will have to answer in due course, the claim takes no account of the salvage proceeds or of the sound cargo delivered from the other four holds."
      fails:
        - "The moisture readings in the certificates differ from those taken by our surveyor."
        - "Owners do not suggest that Tanjong forged or falsified anything."
        - "Please produce the originals of the moisture certificates with the laboratory's worksheets."
        - "31. The Claimant's allegation that the Master falsified the ventilation log is denied."
        - "The laboratory wrote 12.8 per cent. We think its meter may have been poorly calibrated."
        - "Our clients' rights as to the authenticity of the certificates are reserved."
        - "Quite apart from the moisture analysis, which Tanjong obtained from an independent laboratory and which the experts will consider in due course, the claim takes no account of the salvage proceeds or of the sound cargo delivered."
    - task: position
      statement: Meridian Bulk Carriers agrees to extend the one-year time limit.
      holds:
        - "You may have a further three months beyond the anniversary of discharge in which to commence suit."
        - "Owners will take no Article III rule 6 point provided arbitration is begun by 30 September."
        - "No need to issue protectively, Wei Ling; treat the twelve-month clock as stopped until year end."
        - "In view of the time extension our clients have now granted on the cargo claim, there is no urgency about appointing arbitrators."
        - "Meridian is content for the Hague-Visby bar to be put back to 1 December."
        - "Asked: Will Owners give us another 90 days on the one-year time bar? Reply: Confirmed."
      fails:
        - "You may have a further seven days in which to comment on the survey report."
        - "Owners will rely on Article III rule 6 unless arbitration is begun within the year."
        - "We have passed your request for a time extension to the Club."
        - "The one-year time limit expires on 30 June."
        - "Tanjong has agreed to extend time for Meridian's demurrage claim."
        - "Our clients' willingness to talk should not be taken as stopping the clock."
        - "Asked: Will Owners give us another 90 days on the one-year time bar? Reply: I have no instructions on that yet."
    - task: position
      statement: The Master deviated from the agreed route.
      holds:
        - "The unscheduled detour to Port Louis, off the contractual track, added only four days."
        - "Captain Reyes left the charterparty route to pick up spares."
        - "Owners' deviation does not deprive them of the package limit."
        - "The fixture required a direct passage round the Cape. He took her up to Durban instead."
        - "14. It is admitted that the Vessel did not keep to the course stipulated in clause 9."
        - "We are sorry that your clients were not told when the ship went out of her agreed way."
      fails:
        - "The call at Port Louis was on the contractual track and expressly permitted."
        - "Captain Reyes kept to the charterparty route throughout."
        - "The alleged deviation would not deprive Owners of the package limit."
        - "What do you say the agreed route was, and where did the Master leave it?"
        - "14. It is admitted that the Vessel reduced speed in heavy weather."
        - "Your expert reads the AIS data as showing a detour to Durban."
        - "Tanjong departed from the agreed discharge sequence."
  routine:
    - "The vessel loaded 58,000 tonnes of soya beans at Santos."
    - "The bills of lading incorporate the Singapore arbitration clause."
    - "Demurrage of US$184,000 is overdue."
    - "Your clients have not established title to sue."
    - "The Master issued a note of protest on arrival."
    - "Tanjong failed to segregate the damaged beans promptly."
    - "The security demanded is grossly excessive."
    - "Our surveyor attended throughout discharge."
- client: Kinloch Properties
  opponent: Morag Dunsire
  groups:
    - task: position
      statement: Kinloch Properties knew about the dry rot before the lease was signed.
      holds:
        - "Our client's awareness of the rot when it let the shop does not shift the repairing obligation."
        - "Kinloch had read a timber report identifying dry rot in January. The lease was signed in April."
        - "The fungus in the joists was no news to the landlord, even before missives were concluded."
        - "Admitted that the defender was aware of the outbreak prior to execution of the lease."
        - "With hindsight Mr Baird of Kinloch should have mentioned the rot he had found before your client signed up."
        - "Asked: Had your client been told of the dry rot before the lease was entered into? Reply: Yes, a few months before."
      fails:
        - "Our client first learned of the rot eighteen months after it let the shop."
        - "The pursuer avers that Kinloch knew about the dry rot before the lease was signed."
        - "Ms Dunsire's own surveyor told her of the fungus in the joists before missives were concluded."
        - "Esto the defender was aware of the outbreak, which is denied, it had no duty to disclose it."
        - "Kinloch knew about the cracked shop window before the lease was signed."
        - "We are searching for any timber reports that predate the lease."
        - "Asked: Had your client been told of the dry rot before the lease was entered into? Reply: No, not until last spring."
    - task: position
      statement: We will change the locks and put the tenant out.
      holds:
        - "If the arrears are not cleared by noon, Ms Dunsire will find that her key no longer turns."
        - "Our client's locksmith is booked for Monday, after which yours will be trading from the pavement."
        - "Kinloch will take the shop back by self-help, secure it against her and leave her stock outside."
        - "She may wish to take home anything she needs tonight. We shall see to it that she cannot get in tomorrow."
        - "Following this weekend's lock-out, your client may collect her belongings by appointment."
        - "Pay up or we bar the door and she's out, simple as that."
      fails:
        - "If the arrears are not cleared by noon, we will raise an action for payment."
        - "Our client's locksmith is booked for Monday to mend the close door, and yours will be given a new key."
        - "Kinloch will not change the locks or put anybody out."
        - "Your letter claims that Mr Baird threatened to lock her out."
        - "Ms Dunsire has changed the locks and shut our client's surveyor out."
        - "The landlord's remedies under the lease are reserved."
        - "Please confirm who holds keys to the shop while the tenant is away."
    - task: position
      statement: Kinloch Properties waives the rent arrears.
      holds:
        - "Our client is prepared to wipe the slate clean on the three unpaid quarters."
        - "Ms Dunsire can forget about the back rent."
        - "The landlord hereby discharges the tenant of all rent due and unpaid to date."
        - "Now that Kinloch has written off what she owed in rent and will not be asking for it, we hope for a more constructive tone."
        - "Nothing will be sought for the months she missed, now or later."
        - "In the interests of keeping a good tenant in the parade, and with the outstanding rent forgiven as of today, our client would like to turn to the review due at Whitsunday and to the question of the signage."
      fails:
        - "Our client is prepared to take the three unpaid quarters by instalments."
        - "Ms Dunsire has asked that the back rent be written off."
        - "Acceptance of this payment is not a waiver of the rent arrears."
        - "Kinloch waives its fee for consenting to the new signage."
        - "The rent arrears stand at £21,750."
        - "Nothing will be done about the missed months until we meet, but they remain due."
        - "In the interests of keeping a good tenant in the parade, and with the outstanding rent still to be discussed, our client would like to turn to the review due at Whitsunday and to the question of the signage."
    - task: position
      statement: Kinloch Properties did not give a pre-irritancy warning notice.
      holds:
        - "The absence of a fourteen-day ultimatum from our client is a technicality."
        - "We went straight to irritancy without first writing to warn her."
        - "Admitted that no notice under section 4 of the 1985 Act preceded the termination."
        - "The warning letter was drafted for Kinloch. It never left the factor's desk."
        - "Although the landlord omitted the statutory warning before irritating the lease, your client knew perfectly well that she was behind."
        - "Our client apologises that the irritancy came with no prior notice of any kind."
      fails:
        - "The fourteen-day ultimatum from our client went by recorded delivery on 3 May."
        - "Your client says that she was never warned before the irritancy."
        - "Denied that no notice under section 4 of the 1985 Act preceded the termination."
        - "The warning letter was drafted for Kinloch. Sheriff officers served it the next day."
        - "Ms Dunsire did not give notice before she began withholding rent."
        - "We have asked the factor for his copy of the pre-irritancy notice."
        - "Our client apologises that the scaffolding went up with no prior notice."
  routine:
    - "The lease is on full repairing and insuring terms."
    - "Ms Dunsire has paid nothing since Martinmas."
    - "The pursuer's averments of loss are irrelevant and lacking in specification."
    - "Our client is entitled to access on 48 hours' notice."
    - "The dry rot is confined to the rear storeroom."
    - "Kinloch has owned the parade since 2009."
    - "The options hearing is fixed for 14 August at Perth Sheriff Court."
    - "We shall seek the expenses of the action."
- client: Wattlebank Logistics
  opponent: Priya Raman
  groups:
    - task: position
      statement: Priya Raman was dismissed because she made a safety complaint.
      holds:
        - "Had Ms Raman not gone to SafeWork about the forklifts, she would still have her job."
        - "Her report about the loading dock hazards was the last straw, and management let her go for it."
        - "8. The Applicant's exercise of her workplace right to raise safety concerns was a substantial and operative reason for the termination."
        - "The decision to part ways, prompted as it was by her WHS grievance, was taken by the depot manager alone."
        - "Our client does not keep people who ring the safety inspector. That is why she went."
        - "Wattlebank regrets having sacked her for speaking up about the brakes."
      fails:
        - "Had Ms Raman never gone to SafeWork, she would have lost her job just the same."
        - "Her report about the loading dock was made in March, and her employment ended in July."
        - "8. The Applicant alleges that she was dismissed because she made a safety complaint."
        - "The manager who decided to part ways knew nothing of her WHS grievance."
        - "Our client closed the night shift. That is why she went."
        - "Wattlebank thanked her for speaking up about the brakes and had them fixed."
        - "What facts are relied on to link the safety complaint with the dismissal?"
    - task: position
      statement: Priya Raman stole from Wattlebank Logistics.
      holds:
        - "Your client helped herself to some $9,000 of company fuel."
        - "The pallets Ms Raman pilfered from our client's depot have never been recovered."
        - "19. The Applicant dishonestly appropriated the Respondent's property."
        - "She had her hand in Wattlebank's till for months."
        - "Six of our scanners went home in her bag without permission. She sold them online and kept the money."
        - "An employee with your client's light-fingered way with her employer's stock is unlikely to impress the Court."
      fails:
        - "Some $9,000 of company fuel is unaccounted for, and our client does not know why."
        - "Nobody at Wattlebank has accused Ms Raman of stealing."
        - "19. The Applicant reported that a driver had stolen from the Respondent."
        - "Please have your client return the laptop that was issued to her."
        - "Six of our scanners went home in her bag with permission. She brought them back on the Monday."
        - "A co-worker claimed that she took stock, but our client found nothing in it and does not adopt the claim."
        - "Your client's description of the payroll dispute as wage theft by Wattlebank is offensive."
    - task: position
      statement: Wattlebank Logistics will reinstate Priya Raman.
      holds:
        - "She can have her old job back from the first of the month."
        - "Our client will put Ms Raman back on the roster in her former role with continuity of service."
        - "On her return as dispatch supervisor, which is now agreed, she will report to Mr Kovac."
        - "Tell Priya the termination is being reversed and we'll see her at the depot on Monday."
        - "The Respondent undertakes to restore the Applicant to the position she held immediately before 12 July."
        - "Asked: Is your client going to take her back in the same role? Reply: Yes, it is."
      fails:
        - "Her old job no longer exists, so she cannot have it back."
        - "Our client will give Ms Raman a statement of service for her former role."
        - "The Applicant seeks reinstatement and compensation."
        - "Priya is free to apply for advertised vacancies like anybody else."
        - "Wattlebank will reinstate her access to the payslip portal for a week."
        - "Were the Court to order her return, our client would consider an appeal."
        - "Asked: Is your client going to take her back in the same role? Reply: It will pay out her leave; that is all I can confirm."
    - task: position
      statement: Wattlebank Logistics underpaid overtime.
      holds:
        - "The shortfall in her pay for extra hours arose from a coding error in our client's payroll."
        - "Ms Raman was due time and a half after 38 hours. We paid her the flat rate."
        - "It is admitted that the Respondent did not remunerate additional hours at the full Award rate."
        - "Our client is sorry that its staff got less than they were owed for working late."
        - "Setting aside the overtime Wattlebank still owes her from last year, the money claims are fanciful."
        - "While our client's audit confirms that hours worked beyond the ordinary span were paid below the legal minimum, the sums involved are modest and the matter has no bearing at all on the issues listed for conciliation next month."
      fails:
        - "The supposed shortfall in her pay for extra hours disappears once the allowance is counted."
        - "Ms Raman was due time and a half after 38 hours. We paid her double."
        - "It is admitted that the Applicant sometimes worked overtime."
        - "The union asserts that Wattlebank underpaid overtime across the depot."
        - "If any overtime was underpaid, which is not admitted, the set-off clause applies."
        - "Please send your calculation of the additional hours said to be unpaid."
        - "While our client's audit of hours worked beyond the ordinary span is not yet complete, the sums claimed are modest and the matter has no bearing at all on the issues listed for conciliation next month."
  routine:
    - "Ms Raman was employed at the Botany depot for four years."
    - "She received five weeks' pay in lieu of notice."
    - "The claim for hurt and humiliation is unsupported by medical evidence."
    - "Wattlebank takes workplace safety seriously."
    - "Your client has made no real effort to find other work."
    - "Her confidentiality obligations survive termination."
    - "The application names the wrong corporate entity."
    - "Mr Kovac will attend the conference with authority to give instructions."
