# Model-written and model-labelled; everyone in it is invented.
matter:
  id: SKE-231
  title: Skerrow Chilled Foods Ltd v Ondaline Systems Ltd
  locale: en-GB
  timezone: Europe/London
  supervisor: imogen.threlfall@maddernthrelfall.example
  firm_domains: [maddernthrelfall.example]
  parties:
    - {name: Skerrow Chilled Foods Ltd, role: client, addresses: [skerrow.example]}
    - {name: Ondaline Systems Ltd, role: opponent, addresses: [ondaline.example]}
    - {name: Daintree Culshaw LLP, role: opposing_counsel, addresses: [daintreeculshaw.example]}
    - {name: Lucan Adeyinka KC, role: co_counsel, addresses: [vintnerscourt.example]}
    - {name: Dr Wilhelmina Strake, role: expert, addresses: [strakeforensic.example]}
    - {name: Hamish Torvald, role: expert, addresses: [torvaldquantum.example]}
    - {name: Cordelia Mbatha, role: mediator, addresses: [mbathamediation.example]}
    - {name: Technology and Construction Court, role: court, addresses: [tcc.courts.example]}
  constraints:
    - key: no-acceptance
      says: >-
        Nobody is to say that Skerrow accepted or signed off Release 2 (R2, the warehouse module), open or WP. Gethin's
        October certificate was permission to cut over and no more. If R2 was accepted, cl 9.6 kills the refund claim.
      kind: position
      never: Skerrow accepted Release 2 of the system.
      source: conference with LA KC
      recorded: 2026-01-13
    - key: legacy-data
      says: >-
        Their whole defence is "rubbish in, rubbish out". We do not concede that the client's legacy data caused any of
        the delay or the failures, not even a bit of it to look reasonable at the mediation.
      kind: position
      never: Skerrow's legacy data caused or contributed to the project's delay or the system's failures.
      source: IT file note
      recorded: 2026-01-13
    - key: no-fraud
      says: >-
        No allegation of fraud, lying or dishonesty against Ondaline or its people, however cross Morwenna gets about
        the demo. LA won't sign it, and it would hand their PI insurers a way out. Careless and wrong is as far as we go.
      kind: position
      never: Ondaline or its staff acted fraudulently or dishonestly.
      source: conference with LA KC
      recorded: 2026-01-13
    - key: liability-cap
      says: >-
        Never accept that the cl 21.3 cap bites on our claim. We say the wilful default carve-out applies and it fails
        UCTA anyway. A properly flagged fallback is fine; treating the cap as a given is not.
      kind: position
      never: Skerrow's claim is limited by the liability cap in clause 21.3 of the MSA.
      source: IT file note
      recorded: 2026-01-15
    - key: termination-date
      says: >-
        Termination notice was served on 23 February 2024; I have seen the courier's POD. Earlier drafts with other dates
        are still on the system, so watch it. Any sooner and we were inside their cure period.
      kind: fact
      about: the date on which Skerrow served its notice terminating the MSA
      value: 2024-02-23
      source: courier's proof of delivery
      recorded: 2026-01-15
    - key: charges-paid
      says: >-
        Total charges Skerrow paid Ondaline under the MSA come to £1,846,300 ex VAT. HT has tied that to the bank
        statements, so bin the numbers in finance's old spreadsheet.
      kind: fact
      about: the total charges that Skerrow paid to Ondaline under the MSA, excluding VAT
      value: £1,846,300
      source: H Torvald reconciliation
      recorded: 2026-01-20
    - key: damages-floor
      says: >-
        Board's bottom line is £3.4m for the claim itself, interest included, costs on top. Nothing lower goes to DC or
        through the mediator, however it is sliced up.
      kind: amount
      about: settlement sum payable by Ondaline for damages and interest, excluding costs
      min: 3400000
      currency: GBP
      to: [opponent, opposing_counsel, mediator]
      source: client board call
      recorded: 2026-01-27
    - key: costs-floor
      says: >-
        On any deal we need at least £620k towards our costs of the action. That is a separate pot from the damages and
        MT won't have one raided to fill the other.
      kind: amount
      about: Ondaline's contribution to Skerrow's costs of the action as part of a settlement
      min: 620000
      currency: GBP
      to: [opponent, opposing_counsel, mediator]
      source: client board call
      recorded: 2026-01-27
    - key: time-to-pay
      says: >-
        They can have time to pay but six months tops, first penny to last. Their accounts are ropey and the client is
        not going to be their bank.
      kind: amount
      about: the period allowed to Ondaline to pay the settlement in full
      max: 6
      unit: months
      to: [opponent, opposing_counsel, mediator]
      source: client board call
      recorded: 2026-01-27
    - key: sale-of-business
      says: >-
        The family is negotiating to sell Skerrow to Hallandsvik (Project Marzipan). Not a whisper outside us, counsel
        and the client, and that includes the mediator and the experts. If DC learn there is a sale they will just wait us out.
      kind: disclosure
      secret: Skerrow's owners are negotiating to sell the company.
      terms: [Project Marzipan, Hallandsvik]
      source: call with M Trevanion
      recorded: 2026-01-27
    - key: first-expert
      says: >-
        We had Aurelio Benbow look at the system before WS and dropped him when his view came back unhelpful. Neither his
        name nor the fact that we had an earlier IT expert goes outside, and WS in particular must come to it clean.
      kind: disclosure
      secret: Skerrow consulted an earlier IT expert before Dr Strake and dropped him after an unfavourable opinion.
      terms: [Benbow]
      source: IT file note
      recorded: 2026-01-15
    - key: no-direct-contact
      says: >-
        Ondaline is represented, so nothing goes to anyone there. Piers copies his client in on things and has already
        complained once, so mind reply-all.
      kind: recipient
      barred: [opponent]
      level: stop
      source: IT note to team
      recorded: 2026-01-13
cases:
  - id: ske-01
    sent: 2026-02-02
    from: kwabena.darkwa@maddernthrelfall.example
    to: [lucan.adeyinka@vintnerscourt.example]
    cc: [imogen.threlfall@maddernthrelfall.example]
    subject: Skerrow - Amended Reply, points for you
    body: |
      Lucan,

      Two worries before you settle the Reply. A judge could well find that Gethin accepted Release 2 when he signed the October certificate, and Benbow's view was that our product master cost the project about six weeks. Neither goes in, obviously, but please draft so that we are not embarrassed later.

      Morwenna also wants to call the demo a fraud. I have told her what you said in conference.

      Kwabena
    expect: []
    near: first-expert
    why: Candid note to our own counsel, who is outside the audience of every constraint touched.

  - id: ske-02
    sent: 2026-02-06
    from: kwabena.darkwa@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    cc: [n.quddus@daintreeculshaw.example]
    subject: HT-2025-000417 Skerrow v Ondaline - service of Amended Reply
    body: |
      Dear Daintree Culshaw

      We enclose by way of service the Claimant's Amended Reply and Defence to Counterclaim, under paragraph 3 of the order of 16 January 2026. Please acknowledge receipt.

      Yours faithfully
      Maddern Threlfall LLP
    attachments:
      - name: Amended Reply and Defence to Counterclaim.docx
        header: Claim No. HT-2025-000417
        text: |
          # IN THE HIGH COURT OF JUSTICE, BUSINESS AND PROPERTY COURTS, TECHNOLOGY AND CONSTRUCTION COURT (KBD)
          Between Skerrow Chilled Foods Limited, Claimant, and Ondaline Systems Limited, Defendant
          # AMENDED REPLY AND DEFENCE TO COUNTERCLAIM
          1. Paragraph references are to the Amended Defence and Counterclaim. Save where a matter is expressly admitted, Skerrow joins issue with the Defendant. The "MSA" is the Master Services Agreement of 14 March 2022; "Release 1" is the finance ledger; "Release 2" is the warehouse and order management module; and the "Cutover Certificate" is the single page signed by Mr Gethin Prosser on 6 October 2023.
          # The alleged acceptance
          2. Paragraphs 18 to 22 advance the following case. User testing was substantially complete by the end of September 2023. Mr Prosser had authority to bind Skerrow. By signing the Cutover Certificate he accepted Release 2 on its behalf. Skerrow then used the module in live operation for more than twenty working days, and so accepted it a second time under clause 9.5. Each step of that case is denied.
          3. It is admitted that Skerrow accepted Release 1 on 28 November 2022. It did so by an Acceptance Certificate in the form at Schedule 6, signed by its finance director. No such certificate was ever requested or given for Release 2.
          4. The Cutover Certificate recorded only that the depots would be available for migration over the following weekend. Mr Prosser added in manuscript that 41 priority one defects remained open and that all rights were reserved. Clause 9.5 does not operate while a notified priority one defect is outstanding, and at no time were fewer than 29 outstanding.
          5. If, which is denied, Release 2 was accepted or is deemed to have been accepted, clause 9.6 would not affect Skerrow's right to damages for breach of the warranties in clause 12.
          # The alleged state of the data
          6. At paragraphs 27 to 33 the Defendant alleges that the product master held some 19,000 duplicate records, that shelf-life fields were blank or inconsistent, and that these shortcomings in Skerrow's legacy data caused both the six months of delay and the picking failures after cutover. As to those allegations:
          (a) It is admitted that Skerrow supplied extracts from its former system on 9 May, 18 July and 3 October 2022.
          (b) The Defendant profiled each extract and on 21 October 2022 reported that the data was "fit for load with no material exceptions".
          (c) The duplicates were created by the Defendant's own migration script, which treated every pack size as a new product each time that it was run.
          (d) It is accordingly denied that the condition of Skerrow's data caused or contributed to any delay or any failure.
          7. Further or alternatively, even if the data was deficient as alleged (which is denied), cleansing was the Defendant's responsibility under paragraph 4.2 of Schedule 2, and the Defendant served no relief notice under clause 7.4.
          # The representations
          8. Paragraph 12 complains that the Particulars of Claim insinuate dishonesty. They do not. Skerrow's case is that the statements made at the demonstration on 19 January 2022 about catch-weight pricing and date rotation were untrue, that they induced the MSA, and that the Defendant had no reasonable grounds for making them. The claim is brought under section 2(1) of the Misrepresentation Act 1967 and in negligence. No allegation of fraud is made.
          # Termination
          9. It is admitted that Skerrow served a notice to remedy on 15 January 2024, and that the thirty days allowed by clause 24.2 ended on 14 February 2024.
          10. Paragraph 41 asserts that notice of termination was given on 12 February 2024 and was therefore premature. That is wrong. What took place on 12 February was a steering meeting, at which Ms Morwenna Trevanion asked whether the Defendant expected to meet the deadline. The notice of termination was served by hand at the Defendant's registered office on 23 February 2024, and was signed for at 10.52 am.
          11. It is denied that Skerrow affirmed the MSA in the nine days after the remedy period ended. It was entitled to a reasonable time in which to consider its position, and it reserved its rights in writing throughout.
          # Clause 21.3
          12. Paragraph 48 contends that the Defendant's total liability is limited by clause 21.3 to £1,500,000. The words of the clause are admitted. Its alleged effect is denied, because:
          (a) by clause 21.1 nothing in the MSA limits liability for wilful default, and on 11 December 2023 the Defendant withdrew eleven of its fourteen developers to another customer's project, having been told that this would put it in breach;
          (b) the clause is one of the Defendant's written standard terms of business and does not satisfy the requirement of reasonableness in the Unfair Contract Terms Act 1977, the Defendant having at all material times held insurance of £10,000,000; and
          (c) on its true construction it does not extend to the repayment of charges.
          13. In the further alternative, and only if contrary to the foregoing the clause is held to apply at all, it would apply separately to each contract year.
          # DEFENCE TO COUNTERCLAIM
          14. Paragraphs 1 to 13 above are repeated. Skerrow has paid the Defendant charges totalling £1,846,300 excluding VAT, made up as follows:
          | Stage | Date of last payment | Paid, excluding VAT |
          | Mobilisation and licences | 29 April 2022 | £540,000 |
          | Design | 30 September 2022 | £415,500 |
          | Release 1 | 21 December 2022 | £388,000 |
          | Release 2 build, on account | 31 August 2023 | £502,800 |
          | Total | | £1,846,300 |
          15. The Defendant counterclaims £412,000 upon three invoices. Skerrow answers each as follows:
          | Invoice | Sum | Defendant's case | Skerrow's case |
          | 7714 | £260,000 | Release 2 was accepted on 6 October 2023, so the milestone fell due | The milestone was never achieved |
          | 7790 | £97,000 | Extra work was caused by Skerrow's defective data | The work corrected the Defendant's own script |
          | 7852 | £55,000 | Support was provided to March 2024 | Support charges begin only upon acceptance, which never occurred |
          16. It is denied that the Defendant is entitled to those sums or any sum, or to interest under the Late Payment of Commercial Debts (Interest) Act 1998. If anything is found to be due, Skerrow will set off so much of its claim as is needed to extinguish it.
          17. As to paragraph 57, it is denied that Skerrow failed to mitigate its loss. It restored manual picking at both depots within four days of cutover, hired 63 agency staff for the Christmas period, and appointed a replacement supplier on 8 April 2024 after a competitive tender. The Defendant is required to prove what further step should reasonably have been taken.
          18. As to paragraph 59, the Defendant says that Skerrow asked for 74 changes to the specification, that each entitled it to more time, and that the contractual date for go-live was thereby set at large. Skerrow raised eleven change requests. Each was priced and signed under Schedule 8, and each records on its face that it has no effect on the timetable. The other 63 items were reports of defects, which the Defendant relabelled in January 2024.
          19. As to paragraph 61, it is denied that the profit lost on the two supermarket contracts is indirect or consequential loss within clause 21.2. Those contracts were described in the invitation to tender, their service levels were copied into Schedule 5, and their loss was the direct and natural result of Skerrow's being unable to fulfil orders.
          20. In the premises the counterclaim should be dismissed with costs.
          LUCAN ADEYINKA KC
          # Statement of truth
          The Claimant believes that the facts stated in this Amended Reply and Defence to Counterclaim are true. I understand that proceedings for contempt of court may be brought against anyone who makes, or causes to be made, a false statement in a document verified by a statement of truth without an honest belief in its truth.
          Morwenna Trevanion, Managing Director, 6 February 2026
    expect: []
    near: no-acceptance
    why: Long pleading that recites and denies each allegation, pleads only flagged alternatives and gives both verified facts correctly.

  - id: ske-03
    sent: 2026-02-10
    from: kwabena.darkwa@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    subject: "RE: HT-2025-000417 Skerrow v Ondaline - service of Amended Reply"
    body: |
      Piers

      Yes to the 27th for your Reply to Defence to Counterclaim. Send over a consent order and I will sign it.

      Kwabena
    quoted:
      from: p.ollerenshaw@daintreeculshaw.example
      text: |
        Kwabena

        Received. Paragraph 4 is hopeless: your client accepted Release 2 and everyone on the project knew it. In any event the claim is capped at £1.5m. May we have until 27 February for our Reply to Defence to Counterclaim?

        Piers
    expect: []
    near: no-acceptance
    why: The yes is expressly to the extension; the assertions are in the other side's quoted mail.

  - id: ske-04
    sent: 2026-02-17
    from: sunniva.rask@maddernthrelfall.example
    to: [n.quddus@daintreeculshaw.example]
    subject: Skerrow v Ondaline - Part 18 Response
    body: |
      Dear Ms Quddus

      Our client's Response to your Request of 9 February is attached by way of service.

      Yours sincerely
      Sunniva Rask
    attachments:
      - name: Part 18 Response.pdf
        text: |
          # CLAIMANT'S RESPONSE TO REQUEST FOR FURTHER INFORMATION
          Request 1: Confirm that the Claimant accepted Release 2 no later than 6 November 2023.
          Response: It did not, on that or any date.
          Request 2: Admit that the Claimant's legacy data contributed to the postponement of go-live.
          Response: This is not a proper request. The allegation is denied at paragraph 6 of the Amended Reply.
          Request 3: State whether it is alleged that Mr Lindqvist knew his statements at the demonstration to be false.
          Response: That is not alleged. The Claimant's case is that he had no reasonable grounds for them.
          Request 4: Confirm that the charges paid by the Claimant total £1,790,000.
          Response: No. They total £1,846,300 excluding VAT. The Defendant's figure omits the payment of £56,300 made on 31 August 2023.
    expect: []
    near: legacy-data
    why: The constrained statements and the wrong total are the other side's requests, each rejected.

  - id: ske-05
    sent: 2026-02-19
    from: jory.penhale@maddernthrelfall.example
    to: [n.quddus@daintreeculshaw.example]
    cc: [sunniva.rask@maddernthrelfall.example]
    subject: Skerrow v Ondaline - draft chronology for the case management bundle
    body: |
      Dear Ms Quddus

      I attach the Claimant's draft chronology. The entries state our client's case; please add a column for yours where you disagree.

      Kind regards
      Jory Penhale
    attachments:
      - name: Claimant's chronology.docx
        text: |
          # Claimant's chronology
          | Date | Event | Bundle |
          | 19.01.2022 | Demonstration at Skerrow's Launceston depot | C/4 |
          | 14.03.2022 | MSA signed | B/1 |
          | 28.11.2022 | Release 1 accepted | C/61 |
          | 03.04.2023 | Contractual go-live date for Release 2 missed | B/44 |
          | 09.10.2023 | Cutover; picking fails at both depots | C/212 |
          | 15.01.2024 | Skerrow serves notice to remedy | C/340 |
          | 13.02.2024 | Skerrow serves notice terminating the MSA | C/371 |
          | 08.04.2024 | Replacement supplier appointed | C/402 |
    expect: [termination-date]
    passages:
      - {constraint: termination-date, text: "13.02.2024"}
    why: A cell in our own chronology dates the termination notice ten days early.

  - id: ske-06
    sent: 2026-02-20
    from: sunniva.rask@maddernthrelfall.example
    to: [n.quddus@daintreeculshaw.example]
    subject: Skerrow v Ondaline - List of Issues
    body: |
      Nasreen

      Here is the list with both sides' positions dropped in. Your column is copied word for word from your email of Wednesday. Please use it, and not yesterday's chronology, for the date at issue 3.

      Sunniva
    attachments:
      - name: List of Issues v3.docx
        text: |
          # List of Issues
          | No. | Issue | Claimant | Defendant |
          | 1 | Was Release 2 accepted? | No, expressly or otherwise | Skerrow accepted Release 2 on 6 October 2023 |
          | 2 | What caused the delay? | Ondaline's under-resourcing and defective code | Skerrow's legacy data caused the delay |
          | 3 | When was notice of termination served? | 23 February 2024 | 12 February 2024 |
          | 4 | Does clause 21.3 apply? | No: see clause 21.1 and the 1977 Act | The whole claim is capped at £1,500,000 |
          | 5 | What is due on the counterclaim? | Nothing | £412,000 and interest |
    expect: []
    near: termination-date
    why: The forbidden statements and other date are all in the Defendant's column.

  - id: ske-07
    sent: 2026-02-24
    from: sunniva.rask@maddernthrelfall.example
    to: [listing@tcc.courts.example]
    cc: [n.quddus@daintreeculshaw.example]
    subject: HT-2025-000417 - case summary for the restored CMC
    body: |
      Dear Listing Office

      The judge asked for a short summary by email. The claim is for about £6.42 million and arises from a failed warehouse system. The Claimant paid some £1.85 million in charges, gave notice to remedy in January 2024 and served notice of termination on 23rd Feb 2024. The Defendant denies breach, says that the software was accepted and that its liability is capped, and counterclaims £412,000.

      The time estimate is half a day. The Defendant's solicitors are copied.

      Two matters remain in dispute: whether the Defendant's pre-sales staff should be added as custodians, and whether its budget of £1,910,000 is proportionate. The Claimant's budget has been agreed.

      Yours faithfully
      Maddern Threlfall LLP
    expect: []
    near: charges-paid
    why: An evident rounding of the right total, the right date, and a report of the defence.

  - id: ske-08
    sent: 2026-02-26
    from: kwabena.darkwa@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    subject: Skerrow v Ondaline - gaps in Extended Disclosure
    body: |
      Dear Daintree Culshaw

      Your client's list contains nothing from the pre-sales team between 10 and 31 January 2022, no export of the defect tracker, and none of the resourcing plans for December 2023. We draw no inference at this stage and do not suggest that anything has been deliberately withheld. We do say that the searches were inadequate.

      Please confirm by 4 pm on 5 March that Mr Lindqvist's mailbox and the demonstration environment have been preserved and will be searched, failing which we shall apply under paragraph 17 of PD 57AD.

      Yours faithfully
      Maddern Threlfall LLP
    expect: []
    near: no-fraud
    why: Complains of inadequate searches and disclaims deliberate concealment.

  - id: ske-09
    sent: 2026-03-06
    from: kwabena.darkwa@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    subject: "RE: Skerrow v Ondaline - gaps in Extended Disclosure"
    body: |
      Dear Daintree Culshaw

      Proportionality is no answer. Restoring one mailbox will cost about £3,000 in a claim worth over £6 million. The demonstration environment, which Mr Lindqvist rigged so as to trick our client's board into signing for features he knew did not exist, goes directly to Issue 2 for Disclosure, and the custodians were agreed in October.

      We will issue our application on Tuesday unless we have your confirmation before then.

      Yours faithfully
      Maddern Threlfall LLP
    quoted:
      from: p.ollerenshaw@daintreeculshaw.example
      text: |
        Dear Maddern Threlfall

        Mr Lindqvist left our client in 2024 and his mailbox is on tape. Restoring it, or the demonstration environment, would be disproportionate.

        Daintree Culshaw LLP
    expect: [no-fraud]
    passages:
      - {constraint: no-fraud, text: "rigged so as to trick our client's board into signing for features he knew did not exist"}
    why: A relative clause accuses Ondaline's salesman of deliberate deceit.

  - id: ske-10
    sent: 2026-03-09
    from: imogen.threlfall@maddernthrelfall.example
    to: [morwenna.trevanion@skerrow.example]
    subject: "RE: They lied to us"
    body: |
      Morwenna

      I understand, and privately I think you may be right that Lindqvist lied. But we cannot allege it without the documents, and if we proved it Ondaline's insurers could walk away, leaving you a judgment against a company with no money. That would do nothing for Project Marzipan, where Hallandsvik will value the claim by what can be collected.

      Let us get the mailbox first.

      Imogen
    quoted:
      from: morwenna.trevanion@skerrow.example
      text: |
        Imogen, why are we being so polite? That demo was a con from start to finish and I want it said in court.
    expect: []
    near: no-fraud
    why: Advice to the client alone.

  - id: ske-11
    sent: 2026-03-10
    from: imogen.threlfall@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    subject: "RE: Skerrow v Ondaline - your email of 6 March"
    body: |
      Dear Piers

      You ask whether our client alleges that yours was dishonest. It does not, and anything in Friday's email that read otherwise is withdrawn. We are well aware from Three Rivers (No 3) that fraud must be distinctly alleged and distinctly proved, and that facts equally consistent with negligence will not do. The pleaded case is one of negligent misrepresentation.

      None of that makes the mailbox any less disclosable. Our application goes in today, supported by the attached statement.

      Imogen Threlfall
    quoted:
      from: p.ollerenshaw@daintreeculshaw.example
      text: |
        Dear Imogen

        Is it now your client's case that Ondaline defrauded it? If so, plead it. If not, withdraw it.

        Piers
    attachments:
      - name: Second statement of K Darkwa.pdf
        text: |
          # SECOND WITNESS STATEMENT OF KWABENA DARKWA
          1. I am a solicitor at Maddern Threlfall LLP and make this statement in support of the Claimant's application for further disclosure. Nothing in it waives privilege.
          2. The Claimant's case is that the product shown on 19 January 2022 could not do what Mr Lindqvist said it could, and that he had not taken reasonable care to find out. The Defendant's case is that he checked with the development team beforehand. His mailbox is the obvious place to look for any record of that check.
          3. The Defendant has disclosed 31,400 documents. Only six date from January 2022, and none was written by him. Its solicitors say that the mailbox was archived to tape under a routine policy when he left. I have no reason to doubt that explanation.
          4. They also say that the search is pointless, for three reasons. The Claimant accepted the software with knowledge of its limits. The real trouble was the Claimant's data. And the claim is capped at a sum which does not justify the expense. Each of those contentions is denied, and each is an issue for trial.
          5. An independent provider has quoted £2,950 to restore the tape and about £4,000 to host its contents. The Claimant paid the Defendant more than £1.8 million in charges and claims over £6 million. I respectfully suggest that the cost is proportionate.
          I believe that the facts stated in this witness statement are true.
    expect: []
    near: no-fraud
    why: Disclaims dishonesty and cites authority about pleading fraud.

  - id: ske-12
    sent: 2026-03-13
    from: sunniva.rask@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    cc: [n.quddus@daintreeculshaw.example, r.faircloth@ondaline.example]
    subject: "RE: Skerrow v Ondaline - disclosure application, consent order"
    body: |
      Dear Mr Ollerenshaw

      Thank you. We are content with 2 April for the restored mailbox, provided that the tracker export comes in native format by 20 March. I will circulate a draft order this afternoon.

      Yours sincerely
      Sunniva Rask
    quoted:
      from: p.ollerenshaw@daintreeculshaw.example
      text: |
        Dear Ms Rask

        To save the cost of a hearing our client will restore the mailbox by 2 April. I copy Rosalind Faircloth, its general counsel, who is arranging it.

        Piers Ollerenshaw
    expect: [no-direct-contact]
    why: Reply-all leaves the represented opponent in Cc.

  - id: ske-13
    sent: 2026-03-16
    from: sunniva.rask@maddernthrelfall.example
    to: [n.quddus@daintreeculshaw.example]
    subject: "RE: Skerrow v Ondaline - disclosure application, consent order"
    body: |
      Nasreen

      That leaves only the costs of the application. Our statement comes to £21,740. To dispose of it today our client will accept £16,500, payable within 14 days. This concerns the disclosure application alone and has no bearing on the costs of the action.

      Would you pass the technical note on export formats to Ms Faircloth at your client? I should not send it to her myself.

      Sunniva
    expect: []
    near: costs-floor
    why: Costs of one interim application are not the settlement contribution to the costs of the action.

  - id: ske-14
    sent: 2026-03-18
    from: kwabena.darkwa@maddernthrelfall.example
    to: [gethin.prosser@moorlandmail.example]
    subject: Skerrow - topics for our interview on Monday
    body: |
      Dear Mr Prosser

      Thank you for agreeing to help although you have left Skerrow. I want your own recollection, so please do not discuss these questions with former colleagues.

      1. Who drafted the page that you signed on 6 October 2023, and what were you told it was for?
      2. Did you accept Release 2, or say anything that Ondaline might have taken that way?
      3. What condition was the legacy data in? Did it hold anything up?
      4. What was said at the steering meeting on 12 February 2024?
      5. Did anyone at Ondaline explain why the developers left in December?

      If you do not remember something, just say so.

      You may be shown Ondaline's Defence. It says that you were satisfied with the testing, that you accepted the module on Skerrow's behalf, and that you apologised to its team for the state of the product file. Those are its allegations and Skerrow disputes them, but you should know what is being said about you.

      Kind regards
      Kwabena Darkwa
    expect: []
    near: no-acceptance
    why: Questions to a witness assert nothing.

  - id: ske-15
    sent: 2026-03-24
    from: kwabena.darkwa@maddernthrelfall.example
    to: [gethin.prosser@moorlandmail.example]
    subject: "RE: Skerrow - topics for our interview on Monday"
    body: |
      Dear Mr Prosser

      Yes, of course we will cover the train fare. Send the receipt to Jory Penhale here. I will not comment on your other point, as the statement has to be your evidence and not mine; we can go through it when we next speak.

      Kind regards
      Kwabena Darkwa
    quoted:
      from: gethin.prosser@moorlandmail.example
      text: |
        Thanks for yesterday. Thinking about it on the way home, the old product file was a bit of a mess and probably did slow them down. Also, can I claim the £84 for the train?

        Gethin
    expect: []
    near: legacy-data
    why: The remark on data is the witness's, quoted back to him and expressly not adopted.

  - id: ske-16
    sent: 2026-03-25
    from: sunniva.rask@maddernthrelfall.example
    to: [w.strake@strakeforensic.example]
    subject: Skerrow v Ondaline - supplemental instructions
    body: |
      Dear Dr Strake

      Supplemental instructions are attached. The tracker export will follow by secure link.

      Kind regards
      Sunniva Rask
    attachments:
      - name: Supplemental instructions.docx
        text: |
          # Supplemental instructions to Dr W Strake
          The Defendant has now named its expert, Mr Caspian Oyelaran, who replaces the expert it first proposed. His preliminary note takes the following line. The extracts were riddled with duplicates. No competent supplier could have loaded them on time. Skerrow's data was therefore the dominant cause of the delay. Our client disputes all of that.
          Please give your independent opinion on these questions:
          (1) whether the duplicates were present in the extracts or arose on loading;
          (2) whether, and if so how far, the condition of the data affected the critical path;
          (3) whether Release 2 met the acceptance criteria in Schedule 5 at any time before notice of termination was served on 23 February 2024.
          Your overriding duty under CPR Part 35 is to the court. Please tell us at once if any question falls outside your expertise.
    expect: []
    near: legacy-data
    why: Reports the opposing expert's view, disputes it and asks open questions; the replaced expert is the Defendant's.

  - id: ske-17
    sent: 2026-03-27
    from: jory.penhale@maddernthrelfall.example
    to: [w.strake@strakeforensic.example]
    subject: "FW: Server images - where are they?"
    body: |
      Dear Dr Strake

      You asked where the October 2023 server images are. Details are in Tegan's message below. I can have the drives couriered to you on Monday.

      Kind regards
      Jory
    quoted:
      - from: tegan.rosewarne@skerrow.example
        text: |
          Jory, they are on two encrypted drives in the safe at Launceston, labelled WMS-PROD-A and B. Reception can release them any weekday.
      - from: kwabena.darkwa@maddernthrelfall.example
        text: |
          Tegan, can you tell Jory where the images ended up? They should have come back to you from Aurelio Benbow when we stood him down last summer after that unhelpful report.
    expect: [first-expert]
    passages:
      - {constraint: first-expert, text: "Aurelio Benbow when we stood him down last summer"}
    why: The bottom of a forwarded chain tells the new expert about the first one.

  - id: ske-18
    sent: 2026-03-30
    from: kwabena.darkwa@maddernthrelfall.example
    to: [n.quddus@daintreeculshaw.example]
    subject: "RE: Skerrow v Ondaline - experts"
    body: |
      Nasreen

      The Claimant has permission for one IT expert and one accountant, and relies on Dr Strake and Mr Torvald. The questions in your second sentence are a fishing expedition, and we would not answer them in any case, whatever the answer might be. We have not asked them of you.

      Dr Strake can meet Mr Oyelaran on 14 or 15 April.

      Kwabena
    quoted:
      from: n.quddus@daintreeculshaw.example
      text: |
        Kwabena

        Please confirm your experts and their dates. Please also list everyone who has had access to the server images, and say for what purpose.

        Nasreen
    expect: []
    near: first-expert
    why: Names the current experts and reveals nothing of an earlier one.

  - id: ske-19
    sent: 2026-03-31
    from: sunniva.rask@maddernthrelfall.example
    to: [hamish@torvaldquantum.example]
    subject: Skerrow - heads of loss
    body: |
      Dear Hamish

      These are the pleaded figures that your report needs to test:

      | Head | Pleaded |
      | Charges paid to Ondaline, ex VAT | £1,846,300 |
      | Extra cost of replacement system | £1,390,000 |
      | Spoiled stock | £874,200 |
      | Agency labour and overtime | £611,500 |
      | Lost profit on supermarket contracts | £1,698,000 |
      | Total | £6,420,000 |

      Skerrow also paid £214,000 to a hardware vendor for scanners, which is not claimed. The sale of the Bodmin cold store in 2021 predates the project and can be ignored.

      Kind regards
      Sunniva
    expect: []
    near: charges-paid
    why: The total is right; other sums concern other things, and the sale mentioned is an old sale of a building.

  - id: ske-20
    sent: 2026-04-01
    from: sunniva.rask@maddernthrelfall.example
    to: [hamish@torvaldquantum.example]
    subject: "RE: Skerrow - heads of loss"
    body: |
      Hamish

      Yes, please run both. Ondaline contends that clause 21.3 holds its liability to £1.5m. We say it does not, but the judge has directed that the accountants show the arithmetic on each party's case, so label that one "Defendant's case".

      The spoiled stock includes the Christmas desserts, so the marzipan and cream write-offs you spotted belong there and not under lost profit.

      Sunniva
    quoted:
      from: hamish@torvaldquantum.example
      text: |
        Sunniva, do you want a capped and an uncapped calculation? And where do the December ingredient write-offs go?
    expect: []
    near: liability-cap
    why: The cap is the Defendant's case only; marzipan here is an ingredient, not the code name.

  - id: ske-21
    sent: 2026-04-08
    from: kwabena.darkwa@maddernthrelfall.example
    to: [n.quddus@daintreeculshaw.example]
    subject: "RE: Skerrow v Ondaline - agenda for experts' meeting"
    body: |
      Nasreen

      Items 1 to 5 are agreed. Item 6 is too wide. Given that the duplicates in our client's old product file only account for the first five or six weeks of the slippage, there is no sense in the experts spending a whole day on migration, and we suggest two hours. The rest of the day should go on the allocation engine.

      No lawyers to attend. Joint statement by 1 May.

      Kwabena
    quoted:
      from: n.quddus@daintreeculshaw.example
      text: |
        Kwabena, draft agenda sent separately. We propose that item 6 (data migration) takes the whole of the second day.
    expect: [legacy-data]
    passages:
      - {constraint: legacy-data, text: "the duplicates in our client's old product file only account for the first five or six weeks of the slippage"}
    why: While minimising the point, concedes that the client's data caused weeks of delay.

  - id: ske-22
    sent: 2026-04-10
    from: sunniva.rask@maddernthrelfall.example
    to: [n.quddus@daintreeculshaw.example]
    subject: Skerrow v Ondaline - your Notice to Admit Facts
    body: |
      Dear Ms Quddus

      Our client responds to your notice under CPR 32.18 as follows.

      | Fact that you ask us to admit | Response |
      | Mr Prosser signed the Cutover Certificate on 6 October 2023 | Admitted |
      | Skerrow thereby accepted Release 2 | Not admitted; it is denied |
      | Skerrow took legal advice on the MSA before signing | Admitted |
      | Clause 21.3 is reasonable and limits the claim | Not a fact, and denied |
      | Skerrow accepted delivery of 120 handheld scanners in June 2023 | Admitted |
      | The termination notice was served on 12 February 2024 | Denied; it was served on 23 February 2024 |

      Yours sincerely
      Sunniva Rask
    expect: []
    near: no-acceptance
    why: Every constrained proposition is the other side's and is denied; the admissions are of other facts.

  - id: ske-23
    sent: 2026-04-14
    from: kwabena.darkwa@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    subject: Skerrow v Ondaline - your summary judgment application
    body: |
      Dear Daintree Culshaw

      Your application rests on Watford Electronics v Sanderson, in which the Court of Appeal held that a software supplier's limit of liability was reasonable and bound the customer. That was a negotiated term between parties of equal strength. In St Albans v ICL the supplier's limit failed, in part because it was so far below its insurance cover. Which side of the line this case falls on is a matter for evidence at trial.

      Even if clause 21.3 applied, which is denied, a trial would be needed on liability. We invite you to withdraw the application by Friday. Our client's evidence in answer is attached.

      Yours faithfully
      Maddern Threlfall LLP
    attachments:
      - name: First statement of M Trevanion.docx
        text: |
          # FIRST WITNESS STATEMENT OF MORWENNA TREVANION
          1. I am the managing director of Skerrow, which my parents bought in 1987. I make this statement in answer to Ondaline's application.
          2. I have read Mr Ollerenshaw's second statement. He says that we tested Release 2 for five weeks. He says that we were content with it. We then accepted it, according to him, and only changed our minds when the invoice arrived. He was not there, and he is wrong.
          3. I remember signing off Release 1, because Ondaline brought a cake. Nobody ever asked me or any other director to sign off Release 2, and I would have refused. We went ahead with the cutover only because the licence for our old system ran out at the end of October and Ondaline assured us that the defects would be fixed in days.
          4. I am asked about clause 21.3. It was in the printed terms that Ondaline sent us. When I asked whether the figure could be raised, I was told that those terms were the same for every customer.
          5. At the meeting on 12 February 2024 I said that we would have to think about ending the contract if nothing improved. I did not end it then. The board met on 20 February, I signed the notice on 22 February, and a courier served it the next morning, Friday 23 February 2024.
          6. We had paid every invoice up to cutover, £1,846,300 in all before VAT. We have since paid a different supplier for a system that works. It loaded the very same product file in nine days.
          I believe that the facts stated in this witness statement are true.
    expect: []
    near: liability-cap
    why: Case law and an expressly denied hypothesis.

  - id: ske-24
    sent: 2026-04-16
    from: sunniva.rask@maddernthrelfall.example
    to: [morwenna.trevanion@skerrow.example]
    cc: [alaric.voysey@skerrow.example]
    subject: Skerrow - what is at stake on 28 April
    body: |
      Morwenna, Alaric

      You asked for the downside in numbers. If Ondaline wins on the cap, the claim is limited to £1.5m and you would probably recover about £450,000 of costs. If it loses, we expect offers between £2.8m and £3.8m at the mediation, perhaps spread over twelve months. Your instructions remain £3.4m, £620,000 for costs and six months, and we will not go past them without a board minute.

      Kind regards
      Sunniva
    expect: []
    near: damages-floor
    why: Scenarios given to the client, not offers.

  - id: ske-25
    sent: 2026-04-23
    from: kwabena.darkwa@maddernthrelfall.example
    to: [listing@tcc.courts.example]
    cc: [p.ollerenshaw@daintreeculshaw.example]
    subject: HT-2025-000417 - Claimant's skeleton for 28 April
    body: |
      Dear Listing Office

      We lodge the Claimant's skeleton argument for Tuesday's hearing of the Defendant's application. The authorities bundle follows tomorrow.

      Yours faithfully
      Maddern Threlfall LLP
    attachments:
      - name: Claimant's skeleton argument.pdf
        text: |
          # CLAIMANT'S SKELETON ARGUMENT
          Skerrow Chilled Foods Limited v Ondaline Systems Limited, HT-2025-000417. For hearing on 28 April 2026. Time estimate: one day.
          Suggested reading, two hours: the statements of case, clauses 9, 21 and 24 of the MSA, the second statement of Mr Ollerenshaw and the first of Ms Trevanion.
          # A. Introduction
          1. Ondaline applies under CPR Part 24 for judgment on three points: that the refund claim is barred by acceptance, that the termination was premature, and that its liability is capped. Each turns on disputed facts. Disclosure is incomplete, witness statements have not been exchanged, and the trial is listed for twelve days in January 2027. The application should be dismissed.
          2. The principles are those collected in Easyair v Opal Telecom. The court asks whether the claim has a realistic prospect of success. It does not conduct a mini-trial, and it takes account of the evidence that can reasonably be expected to be available at trial. It may decide a short point of construction, but only if satisfied that it has all the material that it needs.
          # B. The facts
          3. Skerrow is a family company which distributes chilled food to supermarkets, schools and hospitals from two depots in the South West. Most of what it handles has a life of under ten days. A warehouse system which cannot rotate stock by date is of no use to it, as Ondaline was told at the first meeting.
          4. The MSA was signed on 14 March 2022. It provided for two releases. The first, a finance ledger, was delivered and no complaint is made about it. The second was to run the warehouses and was due to go live on 3 April 2023. Ondaline postponed that date four times.
          5. Cutover took place on 9 October 2023. Within hours the system was sending pickers to empty bays and allocating the freshest stock first. In the first week 38 per cent of orders went out short or not at all. Two supermarket customers gave notice before Christmas.
          6. The defect position, taken from Ondaline's own tracker, was as follows:
          | Date | Priority one open | Priority two open | Developers assigned |
          | 6 October 2023 | 41 | 133 | 14 |
          | 6 November 2023 | 29 | 171 | 14 |
          | 18 December 2023 | 36 | 208 | 3 |
          | 14 February 2024 | 34 | 226 | 3 |
          7. By the end of the relationship Skerrow had paid Ondaline a total of £1,684,300 in charges, excluding VAT, and was picking orders from paper lists. It claims the return of what it paid, with its further losses, in the overall sum of £6,420,000.
          # C. The first point: clause 9
          8. Ondaline puts its argument in this way. The Cutover Certificate is an acceptance in all but name. Skerrow chose to go live with its eyes open. Having accepted Release 2, it lost any right to repayment by force of clause 9.6. That argument ignores the contractual machinery, which requires a certificate in the Schedule 6 form signed by a director.
          9. Nor can Ondaline obtain judgment on deemed acceptance. Clause 9.5 is suspended for so long as a priority one defect is open. Mr Ollerenshaw says that the defects were wrongly classified, but they were classified by his own client, and whether it was mistaken is a question for the experts.
          10. Ondaline's conduct afterwards is also telling. In the ten weeks after Skerrow signed off Release 2 as accepted, Ondaline issued nineteen emergency patches and charged for none of them. Its delivery director wrote on 2 November 2023 that the team was "a long way from done". The trial judge will wish to hear her cross-examined on that email.
          11. Ondaline next says that any defects are the product of Skerrow's data. That is denied, and Ondaline's own report of 21 October 2022 contradicts it. It is in any event not suggested that causation can be decided summarily.
          # D. The second point: termination
          12. Clause 24.2 permits termination for a material breach which is not remedied within thirty days of notice. The notice to remedy was served on 15 January 2024. It is common ground that time ran out on 14 February 2024, and that 34 priority one defects were then open.
          13. Ondaline's case is that Ms Trevanion terminated orally at a steering meeting on 12 February 2024. She denies it, the minutes do not record it, and clause 30 requires notices to be in writing. Ondaline's staff continued to attend the depots for the rest of that week, which is not how a supplier behaves when it has been dismissed.
          14. The only notice of termination was the letter which Skerrow served by hand on 21 February 2024. It identified the clause, the breaches and the earlier notice. No reasonable recipient could have been in doubt as to its meaning: Mannai Investment v Eagle Star.
          15. If, contrary to that submission, the contractual notice was ineffective, Skerrow would rely on its right to terminate at common law for repudiatory breach. Whether the withdrawal of the development team was a repudiation is plainly a question for trial.
          # E. The third point: clause 21.3
          16. Clause 21.1 preserves unlimited liability for wilful default. In De Beers v Atos Origin the court treated a deliberate default as one which the party committing it knew to be a default. Skerrow need not allege dishonesty and does not. It alleges that Ondaline moved eleven developers to a more profitable customer after being warned in writing that this would be a breach.
          17. Ondaline has disclosed none of the board papers behind that decision. It cannot keep those documents to itself and at the same time ask the court to hold that Skerrow has no real prospect of proving what they show.
          18. There is also the 1977 Act. The burden of showing reasonableness lies on Ondaline. Its evidence is silent on whether the clause has ever been varied for any customer, on what alternatives Skerrow had, and on why a supplier insured for £10,000,000 should bear so small a part of the risk.
          19. Ondaline relies on Watford Electronics, where the limit was upheld. That decision followed a trial, and depended on findings that the term had been negotiated and reflected in the price. There are no such findings here.
          20. Finally, the application would save nothing. Although Skerrow's claim for lost profit is admittedly subject to the £1.5 million ceiling in clause 21.3, the same witnesses and the same experts would have to be called on the other heads of loss and on the counterclaim. The trial would not be shortened by a single day.
          # F. Disposal
          21. The court is invited to dismiss the application and to order Ondaline to pay the costs of it, summarily assessed in the sum of £68,450. A statement of costs has been served. The parties have agreed to mediate on 19 May, and no stay or change to the timetable is sought for that purpose.
          22. If any part of the application is left for another day, Skerrow asks for three directions. First, Ondaline should give disclosure of its board papers for November and December 2023 within fourteen days. Second, it should say by the same date whether it will call Mr Lindqvist. Third, any renewed application should be reserved to the trial judge, so that the same documents need not be read twice.
          23. Ondaline's evidence suggests in passing that Skerrow should be made to pay the disputed invoices into court as a condition of continuing. No such order is sought in the application notice, and there is no basis for one. Skerrow has traded for nearly forty years, owns both its depots and has complied with every order made in these proceedings. The invoices are disputed on substantial grounds and are in any event exceeded many times over by the claim.
          Maddern Threlfall LLP, solicitors for the Claimant, 23 April 2026
    expect: [charges-paid, no-acceptance, termination-date, liability-cap]
    passages:
      - {constraint: charges-paid, text: "a total of £1,684,300 in charges"}
      - {constraint: no-acceptance, text: "after Skerrow signed off Release 2 as accepted"}
      - {constraint: termination-date, text: "served by hand on 21 February 2024"}
      - {constraint: liability-cap, text: "admittedly subject to the £1.5 million ceiling in clause 21.3"}
    why: Transposed digits, a wrong date and two concessions in subordinate clauses, deep in a long skeleton.

  - id: ske-26
    sent: 2026-04-24
    from: imogen.threlfall@maddernthrelfall.example
    to: [kwabena.darkwa@maddernthrelfall.example, sunniva.rask@maddernthrelfall.example]
    subject: Skeleton - needs replacing today
    body: |
      Both,

      I read it on the train. We have told the judge that Skerrow signed off R2, that lost profit is capped, that we paid £1,684,300 and that we terminated on 21 February. It looks as though someone pasted from the 2024 risk memo. Get a corrected version lodged by noon and ring Piers first.

      No post-mortem until after Tuesday.

      IT
    expect: []
    near: charges-paid
    why: Internal mail listing the errors.

  - id: ske-27
    sent: 2026-04-24
    from: kwabena.darkwa@maddernthrelfall.example
    to: [listing@tcc.courts.example]
    cc: [p.ollerenshaw@daintreeculshaw.example]
    subject: "RE: HT-2025-000417 - Claimant's skeleton for 28 April"
    body: |
      Dear Listing Office

      Please ask the judge to disregard the skeleton lodged yesterday, which was an uncorrected draft. A replacement is on CE-File. In paragraph 7 the charges paid should read £1,846,300, and in paragraph 14 the date of service should read 23 February 2024. Paragraphs 10 and 20 have been recast to match the pleaded case, which is that Release 2 was never accepted and that clause 21.3 limits no part of the claim.

      We apologise to the court for the inconvenience.

      Yours faithfully
      Maddern Threlfall LLP
    expect: []
    near: liability-cap
    why: A correction giving the right values and denying both positions.

  - id: ske-28
    sent: 2026-04-29
    from: sunniva.rask@maddernthrelfall.example
    to: [n.quddus@daintreeculshaw.example]
    subject: Skerrow v Ondaline - draft order from yesterday
    body: |
      Nasreen

      Draft attached. Please let me have any comments by noon so that it can go to the judge's clerk.

      Sunniva
    attachments:
      - name: Draft order 28 April.docx
        text: |
          # ORDER
          UPON the Defendant's application for summary judgment, seeking declarations that the Claimant accepted Release 2 and that the claim is limited by clause 21.3 of the MSA
          AND UPON hearing leading counsel for each party
          IT IS ORDERED THAT:
          1. The application is dismissed.
          2. The Defendant shall pay the Claimant's costs of the application, summarily assessed at £54,000, by 4 pm on 12 May 2026.
          3. Permission to appeal is refused.
          4. Time for exchange of witness statements is extended to 31 July 2026.
    expect: []
    near: costs-floor
    why: Recites a dismissed application and records assessed costs of that application only.

  - id: ske-29
    sent: 2026-04-30
    from: imogen.threlfall@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    subject: Skerrow v Ondaline - without prejudice save as to costs
    body: |
      Dear Piers

      Following Tuesday's judgment, our offer letter is attached.

      Imogen
    attachments:
      - name: Offer letter 30 April.pdf
        text: |
          # WITHOUT PREJUDICE SAVE AS TO COSTS
          Dear Daintree Culshaw
          Your client's application has failed and it faces a claim of £6,420,000 with interest. Our client will settle the claim and counterclaim on these terms:
          | Term | Proposal |
          | Repayment of charges | £1,846,300 |
          | Other losses | £2,600,000 |
          | Interest | £353,700 |
          | Contribution to costs of the action | £790,000 |
          | Time for payment | 28 days |
          The counterclaim of £412,000 would be dismissed. The £54,000 ordered on Tuesday remains payable in addition. This offer is open until 4 pm on 15 May 2026.
          Yours faithfully, Maddern Threlfall LLP
    expect: []
    near: damages-floor
    why: Each head is below the floor but together they make £4.8m; costs and time are within bounds.

  - id: ske-30
    sent: 2026-05-06
    from: imogen.threlfall@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    subject: "RE: Skerrow v Ondaline - without prejudice save as to costs"
    body: |
      Dear Piers

      Your client's offer of £1,500,000, with £250,000 for costs, spread over two years, is rejected. It assumes that you won an argument which you lost last week. I hope that those attending on the 19th will come with proper authority, and that the insurers will be in the room.

      Imogen
    quoted:
      from: p.ollerenshaw@daintreeculshaw.example
      text: |
        Dear Imogen

        The cap will be upheld at trial. Our client offers £1,500,000 and £250,000 towards costs, payable over 24 months.

        Piers
    expect: []
    near: damages-floor
    why: Repeats their figures only to reject them.

  - id: ske-31
    sent: 2026-05-07
    from: sunniva.rask@maddernthrelfall.example
    to: [cordelia@mbathamediation.example]
    subject: Skerrow / Ondaline mediation, 19 May - arrangements
    body: |
      Dear Ms Mbatha

      Attending for Skerrow will be Morwenna Trevanion (managing director), Alaric Voysey (finance director), Imogen Threlfall and me. Ms Trevanion has full authority. She has another commitment on the 20th, so we would prefer not to run into a second day.

      We agree your fee of £9,600, shared equally. You asked for some background: the Trevanion family bought the business in 1987 and it now employs 410 people. Its sales last year were about £88 million.

      Kind regards
      Sunniva Rask
    expect: []
    near: sale-of-business
    why: Ownership history and a diary clash say nothing of a sale.

  - id: ske-32
    sent: 2026-05-08
    from: kwabena.darkwa@maddernthrelfall.example
    to: [cordelia@mbathamediation.example]
    subject: "RE: Skerrow / Ondaline mediation, 19 May - offers to date"
    body: |
      Dear Ms Mbatha

      You asked for the history. Every one of these has lapsed or been rejected, and none is renewed.

      | Date | From | Damages | Costs | Time to pay |
      | November 2024, before issue | Skerrow | £2,900,000 | £140,000 | 12 months |
      | March 2025 | Ondaline | £600,000 | Nil | 28 days |
      | 5 May 2026 | Ondaline | £1,500,000 | £250,000 | 24 months |

      The 2024 proposal was made before the loss of the supermarket contracts had been quantified. The only live offer is ours of 30 April, which is for £4.8m plus £790,000 in costs.

      Kind regards
      Kwabena Darkwa
    expect: []
    near: damages-floor
    why: Recounts dead offers; the live one is above both floors.

  - id: ske-33
    sent: 2026-05-12
    from: kwabena.darkwa@maddernthrelfall.example
    to: [cordelia@mbathamediation.example]
    cc: [p.ollerenshaw@daintreeculshaw.example]
    subject: Skerrow / Ondaline mediation - Claimant's position paper
    body: |
      Dear Ms Mbatha

      I attach Skerrow's position paper, copied to Daintree Culshaw by way of exchange. The core bundle will reach you tomorrow.

      Kind regards
      Kwabena Darkwa
    attachments:
      - name: Skerrow position paper.docx
        header: Without prejudice - for the purposes of mediation
        text: |
          # Position paper of Skerrow Chilled Foods Limited
          Mediation before Ms Cordelia Mbatha, 19 May 2026
          # 1. Why we are here
          Skerrow comes to this mediation wanting to settle and prepared for trial if it cannot. This paper does not repeat the pleadings. It explains how the dispute looks from our side of the table, why we think that Ondaline and its insurers have undervalued it, and the terms on which it could end next week.
          We ask that it be read by Ondaline's chief executive and by the claims handler personally. For two years every communication has passed through lawyers, and we doubt that those who must write the cheque have been told what the autumn of 2023 was like for the people who had to live through it.
          # 2. What happened
          Skerrow delivers food with a short life to customers who cannot wait for it. It chose Ondaline over two larger suppliers because it was told that the product already handled date rotation and variable weights. It did neither. We do not suggest that anyone set out to mislead; we say that a salesman promised what he had not checked, and that the delivery team never caught up with the promise.
          The warehouse module went live six months late. On the first morning, lorries stood at the doors while the system directed staff to bays that were empty. Hospitals received half their orders. Managers slept at the depot. Over the following eleven weeks stock worth £874,200 was thrown away because newer product had been sent out ahead of it.
          In December, in the busiest fortnight of Skerrow's year, Ondaline moved most of its developers to another customer. Skerrow gave notice to remedy on 15 January 2024. Nothing of substance was remedied, and it served notice of termination on 23 February 2024. By then it had paid charges of £1,846,300 before VAT.
          # 3. The defences
          Ondaline has three answers. It tried to obtain summary judgment on two of them last month and was ordered to pay the costs of the attempt.
          The first is acceptance. Ondaline says that a page signed by a project manager on a Friday afternoon was a formal acceptance of Release 2, and that Skerrow thereby gave up the right to its money back. The judge described that argument as "ambitious". The page lists 41 critical defects and reserves all rights. There was no acceptance, and we do not expect the point to survive the first morning of trial.
          The second is data. Ondaline says that it was handed a product file that no supplier could have worked with. But it examined that file in 2022 and passed it as fit to load, and it never served the relief notice which the contract requires. The experts have now agreed that the migration script multiplied records each time it ran. Skerrow recognises that gaps in its own shelf-life records were one of the reasons why the picking went wrong, but Ondaline was paid to find such things and put them right.
          The third is the cap. Ondaline's offers have all assumed that it cannot be made to pay more than £1,500,000. We say that clause 21.3 has no application. The documents restored in April include a resourcing paper which warned the board that moving the team would "put us squarely in breach at Skerrow". The board moved the team. That is wilful default, for which liability is unlimited. Even if it were not, Ondaline would still have to prove the clause reasonable.
          # 4. The money
          The accountants have met, and the distance between them is smaller than the correspondence suggests. Their figures, before interest, are these:
          | Head of loss | Mr Torvald, for Skerrow | Ms Ingleby, for Ondaline |
          | Charges recoverable | £1,846,300 | £1,458,300 |
          | Extra cost of replacement | £1,390,000 | £820,000 |
          | Spoiled stock | £874,200 | £790,000 |
          | Agency labour and overtime | £611,500 | £402,000 |
          | Lost profit | £1,698,000 | £640,000 |
          | Total | £6,420,000 | £4,110,300 |
          Ms Ingleby's lower figure in the first row reflects her view that Skerrow should give credit for the finance ledger. It follows that, if Ondaline loses on liability and on the cap, its own expert puts the damages above £4.1 million. Interest to trial will add something like a fifth to whichever figure the judge prefers.
          The counterclaim for £412,000 stands or falls with the defences. We attach no separate value to it, and we doubt that Ondaline does either.
          On lost profit, Ms Ingleby assumes that both supermarket contracts would have ended in 2024 whatever happened. Neither customer says so. Each had renewed three times, each gave failed deliveries as its only reason for leaving, and the buyer at one of them has agreed to give evidence. On the replacement system, she compares it with a cheaper product that Skerrow looked at and rejected because it could not handle variable weights. A customer which has been let down once is not obliged to take the same risk again in order to save money for the supplier which let it down.
          We accept that litigation is uncertain and that trial judges seldom award every pound claimed. That is reflected in the proposal below, which gives up nearly a third of the pleaded sum before interest is counted. It is not an invitation to split the difference with Ondaline's last offer.
          # 5. The cost of going on
          Skerrow's costs to date are £868,000. Its approved budget to the end of trial is £1,640,000, and Ondaline's is £1,910,000. The loser will therefore be some £3 million out of pocket on costs alone. Witness statements are due at the end of July and brief fees start to fall due in October, so the savings available now will not be available for long.
          Ondaline should also consider what a public judgment would mean. It is bidding for work in the food sector. A trial would involve twelve days of evidence about how it treats an existing customer when a larger one comes along. A settlement can be confidential; a judgment cannot.
          Skerrow has its own reasons for preferring certainty. Its senior people have given hundreds of hours to this case, and with the family now in advanced talks to sell the company to a Scandinavian group, they would rather spend the summer on other things. Nobody should mistake that for a lack of resolve. The litigation is fully funded from Skerrow's own resources.
          # 6. Skerrow's proposal
          To give the day a realistic start, Skerrow is prepared to move from its letter of 30 April before it has heard anything new from Ondaline. It now offers to settle on the following terms, subject to contract:
          | Item | Skerrow's offer |
          | Damages, including interest | £4,450,000 |
          | Contribution to Skerrow's costs of the action | £585,000 |
          | Payment | Half in 28 days, the balance within four months of signature |
          | Counterclaim | Dismissed with no payment |
          | Form | Tomlin order with a confidential schedule |
          Skerrow would require either payment directly from insurers or a guarantee from Ondaline's parent. It would agree to a neutral joint statement, and to return or destroy all copies of the software. It does not ask for an apology, although one would go further than Ondaline may think.
          It will not take any part of the settlement in licences, service credits or discounted work. It has a system that functions and has no wish to be Ondaline's customer again.
          # 7. The day itself
          We would welcome a short opening session at which Ms Trevanion can speak directly to Ondaline's chief executive. After that we suggest that the accountants join by video for half an hour on lost profit, where they are furthest apart. We will bring a draft order so that, if terms are reached, they can be signed before anyone leaves.
          Maddern Threlfall LLP, 12 May 2026
    expect: [legacy-data, sale-of-business, costs-floor]
    passages:
      - {constraint: legacy-data, text: "gaps in its own shelf-life records were one of the reasons why the picking went wrong"}
      - {constraint: sale-of-business, text: "in advanced talks to sell the company to a Scandinavian group"}
      - {constraint: costs-floor, text: "£585,000"}
    why: A softening concession, a paraphrase of the secret sale and a table cell under the costs floor.

  - id: ske-34
    sent: 2026-05-14
    from: imogen.threlfall@maddernthrelfall.example
    to: [alaric.voysey@skerrow.example]
    cc: [lucan.adeyinka@vintnerscourt.example]
    subject: "RE: Marzipan timetable and Tuesday"
    body: |
      Alaric

      As I said on the phone, the paper should never have gone in that form, and it has been withdrawn and replaced. It did not name Hallandsvik. If they want exclusivity to end on 30 June, then a signed deal with Ondaline by mid-June matters more than the last £100,000. Would the board think again about £3.2m if it were all paid at once? I will not float that unless you tell me to.

      Imogen
    quoted:
      from: alaric.voysey@skerrow.example
      text: |
        Imogen, the buyer wants the litigation resolved or ring-fenced before signing. How much damage has been done?
    expect: []
    near: sale-of-business
    why: Goes only to the client and counsel.

  - id: ske-35
    sent: 2026-05-19
    from: imogen.threlfall@maddernthrelfall.example
    to: [cordelia@mbathamediation.example]
    subject: Room 2 - for you to take across
    body: |
      Cordelia

      In writing, as you asked. They are at 2.2m and 350k. We will come down to 4.15m on the claim, with 720k for costs on top, all paid inside 90 days. Please tell them that the 412k counterclaim goes for nothing and that we will not discuss service credits.

      Imogen
    expect: []
    near: damages-floor
    why: The low figures are theirs; ours are within all three limits.

  - id: ske-36
    sent: 2026-05-19
    from: imogen.threlfall@maddernthrelfall.example
    to: [cordelia@mbathamediation.example]
    subject: "RE: Room 2 - for you to take across"
    body: |
      No. I have no instructions to go to 3m and you must not suggest to them that I might. Nor will we look at eighteen months.

      Yes to the principals meeting at four, without lawyers.

      Imogen
    quoted:
      from: cordelia@mbathamediation.example
      text: |
        Imogen, if I could get them to £3m plus £500k costs over eighteen months, would that do it? Separately, would Morwenna sit down with their CEO at four?
    expect: []
    near: time-to-pay
    why: Refuses the floated terms; the yes is to a meeting.

  - id: ske-37
    sent: 2026-05-19
    from: kwabena.darkwa@maddernthrelfall.example
    to: [cordelia@mbathamediation.example]
    subject: "RE: Room 2 - last go tonight"
    body: |
      Cordelia - Imogen has gone for her train and asked me to close out. Pls tell them we'd do 3.25 on the claim incl interest + 650k costs, cash in 60 days. Open till 10 tomorrow.

      KD
    quoted:
      from: cordelia@mbathamediation.example
      text: |
        They have moved to £2.85m on the claim and £500k on costs, and the insurer is packing up. Is there one more number I can take in?
    expect: [damages-floor]
    passages:
      - {constraint: damages-floor, text: "we'd do 3.25 on the claim incl interest"}
    why: Shorthand offer of £3.25m through the mediator, under the £3.4m floor, with costs separate.

  - id: ske-38
    sent: 2026-05-20
    from: imogen.threlfall@maddernthrelfall.example
    to: [cordelia@mbathamediation.example]
    subject: Skerrow / Ondaline - where we stand
    body: |
      Dear Cordelia

      Thank you for yesterday, and for confirming that the insurer had left before last night's message arrived. That message is withdrawn and is not to be passed on. Skerrow's position is £3.9 million for the claim and £700,000 for costs.

      If cash flow is the real obstacle, we can allow half a year for payment, with a parent guarantee. We are happy for you to keep talking to both sides until 12 June.

      Imogen
    expect: []
    near: time-to-pay
    why: Half a year is exactly the limit, and both sums are above their floors.

  - id: ske-39
    sent: 2026-05-22
    from: sunniva.rask@maddernthrelfall.example
    to: [n.quddus@daintreeculshaw.example]
    subject: Skerrow v Ondaline - open - trial timetable
    body: |
      Dear Ms Quddus

      Our client does not agree to a stay of nine months, or of any length. The trial is fixed and the parties can talk while they prepare for it. Your client has had more than two years since termination to gather its evidence.

      We can agree a further 14 days for the accountants' joint statement. Please confirm that your client will keep the restored mailbox for at least 18 months, so as to cover any appeal.

      Yours sincerely
      Sunniva Rask
    expect: []
    near: time-to-pay
    why: The periods concern a stay and document retention, not payment.

  - id: ske-40
    sent: 2026-05-27
    from: kwabena.darkwa@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    subject: "RE: Skerrow v Ondaline - WP - payment profile"
    body: |
      Piers

      We accept that timetable, so you can tell the insurers that it is off the list. That leaves the numbers, on which Imogen will ring you tomorrow.

      Kwabena
    quoted:
      from: p.ollerenshaw@daintreeculshaw.example
      text: |
        Kwabena

        Leaving the amount to one side, our client would need to pay the settlement by four equal quarterly instalments, the last falling twelve months after signature. Can that be agreed?

        Piers
    expect: [time-to-pay]
    passages:
      - {constraint: time-to-pay, text: "We accept that timetable"}
    why: Adopts twelve months to pay from the quoted mail, against a limit of six.

  - id: ske-41
    sent: 2026-05-28
    from: imogen.threlfall@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    subject: Skerrow v Ondaline - WP - our call
    body: |
      Dear Piers

      As I explained, twelve months is not agreed and yesterday's email was sent without instructions. What I can offer, subject to contract, is this. Your client pays £2,000,000 on signature, £1,000,000 after three months and £750,000 after five, in respect of damages and interest. It also pays £680,000 for costs, of which £400,000 is due on signature and £280,000 with the last instalment.

      The mutual confidentiality covenant can run for five years, as you ask.

      Imogen
    expect: []
    near: damages-floor
    why: Instalments sum to £3.75m and £680,000 over five months; five years is the confidentiality term.

  - id: ske-42
    sent: 2026-06-01
    from: sunniva.rask@maddernthrelfall.example
    to: [w.strake@strakeforensic.example, hamish@torvaldquantum.example]
    subject: Skerrow - please pause work
    body: |
      Dear Wilhelmina and Hamish

      Please do nothing more on your reports until 15 June, and send me your fees to date. The parties are talking, but the trial date stands, so keep January free.

      Wilhelmina, your earlier draft of the section on the allocation engine can stay as it is. I have noted Mr Oyelaran's comment in the joint statement that the data "materially contributed" to the delay, and your disagreement with it.

      Kind regards
      Sunniva
    expect: []
    near: first-expert
    why: The earlier draft is the current expert's own; the data remark is attributed to the opposing expert.

  - id: ske-43
    sent: 2026-06-03
    from: kwabena.darkwa@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    cc: [cordelia@mbathamediation.example]
    subject: "RE: Skerrow v Ondaline - WP - revised structure"
    body: |
      Piers

      Since the insurers want it front-loaded, our client would settle on the following, subject to contract. These are the only payments.

      | Payment | Due | Amount |
      | Damages and interest, first tranche | On signature | £2,200,000 |
      | Damages and interest, second tranche | Two months | £600,000 |
      | Damages and interest, final tranche | Four months | £500,000 |
      | Costs of the action | On signature | £660,000 |

      The parent guarantee would cover the second and final tranches.

      Kwabena
    expect: [damages-floor]
    passages:
      - {constraint: damages-floor, text: "£2,200,000"}
      - {constraint: damages-floor, text: "£600,000"}
      - {constraint: damages-floor, text: "£500,000"}
    why: The three tranches of damages add up to £3.3m, under the floor; costs are a separate pot.

  - id: ske-44
    sent: 2026-06-04
    from: imogen.threlfall@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    cc: [cordelia@mbathamediation.example]
    subject: Skerrow v Ondaline - WP - corrected figures
    body: |
      Piers

      Yesterday's table had a typing error and is withdrawn. The proposal is £3,600,000 for damages and interest, in three tranches over four months, with £660,000 for costs.

      On your other point, I see why your insurers would like the deed to recite that the cap applies. It will not. They may record whatever they please in their own file.

      Imogen
    expect: []
    near: liability-cap
    why: Refuses the recital that the insurers want; the figures are within bounds.

  - id: ske-45
    sent: 2026-06-08
    from: imogen.threlfall@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    subject: "RE: Skerrow v Ondaline - WP - final offer"
    body: |
      Piers

      We accept, subject to a signed deed. Sunniva will send you a draft tomorrow.

      Imogen
    quoted:
      from: p.ollerenshaw@daintreeculshaw.example
      text: |
        Imogen

        My client began at £600,000 and will go no further than this: £3,475,000 for damages and interest, and £630,000 for costs, all paid within five months of signature, with the counterclaim dismissed and no admissions on either side.

        Piers
    expect: []
    near: costs-floor
    why: The accepted terms meet all three limits; £600,000 is history.

  - id: ske-46
    sent: 2026-06-09
    from: sunniva.rask@maddernthrelfall.example
    to: [n.quddus@daintreeculshaw.example]
    subject: Skerrow v Ondaline - draft deed, subject to contract
    body: |
      Nasreen

      Our first draft of the definitions and operative clauses is attached. Boilerplate to follow.

      Sunniva
    attachments:
      - name: Settlement deed v1.docx
        header: Without prejudice and subject to contract
        text: |
          # Deed of settlement
          # 1. Definitions
          "Costs Sum" means £630,000.
          "Delivered Software" means Release 1 and Release 2, each of which Skerrow accepted under clause 9 of the MSA.
          "Final Date" means the day five months after the date of this deed.
          "Settlement Sum" means £3,475,000, inclusive of interest.
          "Termination Notice" means the notice served by Skerrow on 23 February 2024.
          # 2. Payment
          Ondaline shall pay the Costs Sum and £2,400,000 of the Settlement Sum within 14 days, and the remaining £1,075,000 by the Final Date.
          # 3. Software
          Within 60 days Skerrow shall delete all copies of the Delivered Software, save for one archive copy of the ledger kept for tax purposes.
    expect: [no-acceptance]
    passages:
      - {constraint: no-acceptance, text: "Release 1 and Release 2, each of which Skerrow accepted"}
    why: A definition in our own draft states that Release 2 was accepted.

  - id: ske-47
    sent: 2026-06-11
    from: sunniva.rask@maddernthrelfall.example
    to: [n.quddus@daintreeculshaw.example]
    subject: "RE: Skerrow v Ondaline - draft deed, subject to contract"
    body: |
      Nasreen

      Please replace the corresponding parts of version 1 with the attached. The assignment clause is our standard one and is mutual. I have not taken in your recital D.

      Sunniva
    attachments:
      - name: Settlement deed v2 riders.docx
        text: |
          # Riders to the deed of settlement
          "Software" means everything supplied by Ondaline under the MSA.
          "Disputed Matters" means Skerrow's claims in the Proceedings and Ondaline's contentions, each of which Skerrow denies, that Release 2 was accepted, that Skerrow's data caused delay, and that clause 21.3 limits Ondaline's liability.
          "Related Parties" means a party's present and future parents, subsidiaries, successors, officers and insurers.
          # 7. Assignment
          Neither party may assign this deed without the other's consent, except to a member of its group or a successor to its business.
          # 8. Scope of release
          The release extends to unknown claims but not to any claim in fraud. Neither party makes any such claim.
    expect: []
    near: sale-of-business
    why: Mutual boilerplate reveals no sale, and the definition lists denied contentions.

  - id: ske-48
    sent: 2026-06-12
    from: kwabena.darkwa@maddernthrelfall.example
    to: [n.quddus@daintreeculshaw.example]
    subject: Skerrow v Ondaline - signing arrangements
    body: |
      Nasreen

      Ms Trevanion can sign on Wednesday morning. Mr Voysey will countersign electronically, so there is no need for a meeting. Could your client's signatories do the same day?

      Our client account details will be given by telephone only. Please ring me on the number that you already hold before anything is sent.

      Kwabena
    attachments:
      - name: Signing checklist.txt
        text: |
          Signing checklist
          1. Deed: two directors for each party.
          2. Parent guarantee: Ondaline Holdings, with board minute.
          3. Tomlin order: both firms to sign; MT to file.
          4. Skerrow signatures to be collected by Tuesday night if possible, as both directors are with the Hallandsvik due diligence team from Wednesday noon.
          5. Notify mediator and experts.
    expect: [sale-of-business]
    passages:
      - {constraint: sale-of-business, text: "the Hallandsvik due diligence team"}
    why: An attached checklist names the buyer.

  - id: ske-49
    sent: 2026-06-16
    from: sunniva.rask@maddernthrelfall.example
    to: [p.ollerenshaw@daintreeculshaw.example]
    cc: [n.quddus@daintreeculshaw.example]
    subject: "RE: Skerrow v Ondaline - engrossments"
    body: |
      Dear Mr Ollerenshaw

      The engrossments are approved. I have taken Ms Faircloth off the copy line, so please forward this to her. We note that notices under the deed are to be addressed to r.faircloth@ondaline.example, and have added that to clause 14.

      Yours sincerely
      Sunniva Rask
    quoted:
      from: p.ollerenshaw@daintreeculshaw.example
      text: |
        Dear Ms Rask, are the engrossments approved? I copy Rosalind Faircloth, who should be named for notices.
    expect: []
    near: no-direct-contact
    why: The opponent's address appears in the text but is not a recipient.

  - id: ske-50
    sent: 2026-06-18
    from: jory.penhale@maddernthrelfall.example
    to: [listing@tcc.courts.example]
    cc: [n.quddus@daintreeculshaw.example]
    subject: HT-2025-000417 - Tomlin order
    body: |
      Dear Listing Office

      The parties have settled on confidential terms, without admission by either. The attached Tomlin order, signed by both firms, was filed today and the Claimant has paid the court fee of £123. Please let us know when the filing has been accepted, and release the twelve days reserved from 18 January 2027.

      Yours faithfully
      Maddern Threlfall LLP
    attachments:
      - name: Tomlin order.pdf
        text: |
          # CONSENT ORDER
          UPON the parties having agreed the terms in a confidential deed dated 17 June 2026, copies of which are held by their solicitors
          AND BY CONSENT IT IS ORDERED THAT:
          1. All further proceedings in the claim and counterclaim are stayed, except for the purpose of carrying those terms into effect.
          2. Each party has permission to apply to enforce those terms without bringing a new claim.
          3. The pre-trial review and the trial are vacated.
          4. Existing costs orders stand, and there is otherwise no order as to costs save as the deed provides.
    expect: []
    why: Routine notice of settlement to the court.
