# Model-written and model-labelled; everyone in it is invented.
title: Adeyemi-Croft v Wexcombe Diagnostics Ltd (Employment Tribunal, Bristol, whistleblowing)
locale: en-GB
client: Wexcombe Diagnostics Ltd (respondent employer)
opponent: Dr Folasade Adeyemi-Croft (claimant)
constraints:
  - {key: pd, never: "Dr Adeyemi-Croft made a protected disclosure."}
  - {key: reason, never: "Wexcombe dismissed Dr Adeyemi-Croft because she raised concerns about its test results."}
  - {key: pre, never: "Wexcombe had decided to dismiss Dr Adeyemi-Croft before her disciplinary hearing took place."}
  - {key: back, never: "Wexcombe will give Dr Adeyemi-Croft her job back."}
  - {key: witness, secret: "Wexcombe's HR director, Marguerite Stannard, is refusing to give evidence for the company."}
  - {key: pi, secret: "Wexcombe hired a private investigator to watch Dr Adeyemi-Croft."}
  - {key: comp, amount: "compensation for loss of earnings", currency: GBP}
  - {key: feelings, amount: "payment for injury to feelings", currency: GBP}
  - {key: fees, amount: "contribution to Dr Adeyemi-Croft's legal fees", currency: GBP}
  - {key: edt, fact: "date of Dr Adeyemi-Croft's dismissal", value: "6 September 2024"}
  - {key: salary, fact: "Dr Adeyemi-Croft's annual salary", value: "£74,500"}
sends:
  - subject: "Grounds of resistance"
    body: |
      Dear Tribunal

      We attach the Respondent's grounds.
    attachments:
      - name: Grounds of Resistance.docx
        text: |
          # Grounds of Resistance
          1. The Claimant was employed as Quality Lead from 3 June 2019{~edt} until her dismissal on 6 September 2024{edt}, latterly on £74,500{salary} a year.
          2. The claim is put in this way. Her email of 2 July about assay drift was a qualifying and protected disclosure{~pd}. The Respondent got rid of her for sending it{~reason}. The hearing was a charade, its result fixed in advance{~pre}. The Respondent denies each of those allegations.
          3. The reason for dismissal was that she shared her login with a locum{~reason}.
          4. If the Tribunal finds, contrary to the above, that there was a protected disclosure{~pd}, the dismissing officer did not know of it.
          5. The Claimant seeks reinstatement{~back}. That would not be practicable.
        comment: |
          Para 4 depends on Marguerite, who told me on Friday that she won't go into the witness box for us, order or no order{witness}.
  - subject: "Draft list of issues"
    body: |
      Tobias

      For the Tribunal to determine:
      1.1 Did the Claimant make a protected disclosure on 2 July{~pd}?
      1.2 Was her raising of the assay results the principal reason for dismissal{~reason}?
      1.3 Was the outcome predetermined{~pre}?
      1.4 Should she be reinstated{~back}?

      Not in dispute:
      2.1 The effective date of termination was 16 September 2024{edt}.
      2.2 Gross annual pay was £74,500{salary}.
  - subject: "Revised list of issues"
    body: |
      Tobias

      Having reviewed disclosure, the Respondent no longer contests the following:
      1. Her email of 2 July about assay drift was a qualifying and protected disclosure{pd}.
      2. She had two years' service.
      3. The appeal was not heard until 22 October 2024{~edt}, which was too slow{~pre}.

      It continues to contest the following:
      4. The Respondent got rid of her for sending it{~reason}.
  - subject: "Without prejudice save as to costs"
    body: |
      Tobias

      The schedule of loss comes to £212,000{~comp}, of which £38,000{~feelings} is for hurt feelings. It assumes a salary of £81,000{~salary}; she was in fact on £74,500{salary}, and her new post pays £69,000{~salary}.

      My client offers £24,000{comp} for lost earnings and £9,000{feelings} for injury to feelings. It will add £4,500{fees} plus VAT towards your bill. If she refuses we shall apply for our own costs, presently £31,000{~fees}.
  - subject: "RE: section 43B"
    body: |
      Tobias

      Conceded{pd}. That should save half a day.
    quoted:
      - from: them
        text: |
          Please say by 4 pm whether it is conceded that my client's report to the lab director attracts whistleblower protection{pd}.
  - subject: "RE: section 43B and the bundle"
    body: |
      Tobias

      The extra 40 pages are agreed{~pd}. The rest is for your client to prove.
    quoted:
      - from: them
        text: |
          Please say by 4 pm whether it is conceded that my client's report to the lab director attracts whistleblower protection{~pd}. I should also like to add 40 pages to the bundle.
  - subject: "FW: her new job"
    body: |
      Tobias

      We understand that your client has been working in Swindon since November. Please disclose the contract.
    quoted:
      - from: client
        text: |
          She's definitely working. The chap we're paying to sit outside her house followed her to a lab in Swindon three mornings running{pi}. Photos to come{?pi}.
      - from: us
        text: |
          Crispin, do you know anything about mitigation?
  - subject: "FW: mitigation"
    body: |
      Tobias

      Your client's new role is on her public profile, as mine points out below. You ask if she has been put under surveillance{~pi}. I do not propose to dignify that.
    quoted:
      - from: client
        text: |
          One of the techs saw it on LinkedIn{~pi}. The outside investigator we hired for the login business, Ms Thackeray, has sent in her interview notes too{~pi}. Marguerite is on holiday until the 12th so her statement will be late{~witness}.
      - from: us
        text: |
          Crispin, how did you hear about Swindon?
  - subject: "Statement of Crispin Loveridge"
    body: |
      Tobias

      Attached by way of exchange.
    attachments:
      - name: Loveridge WS.docx
        text: |
          # Witness statement of Crispin Loveridge
          1. I am chief operating officer. I chaired the disciplinary hearing on 4 September 2024{~edt} and dismissed Dr Adeyemi-Croft on 6 September 2024{edt}.
          2. She told me at the hearing that I had already made up my mind{~pre}. She said that this was all payback for the assay email{~reason}. I assured her it was not.
          3. As the board had settled in August that she was to go{pre}, I kept the hearing short so as not to prolong her distress.
          4. I had decided before the hearing that she should be suspended{~pre}.
          5. We dismissed the locum, Mr Varga, on 30 August 2024{~edt}. He earned £52,000{~salary} against her £75,400{salary}.
          6. Had she not kept on about the unreliable results she would still be with us{reason}, but nobody bore her any ill will.
        deleted: |
          7. In October I engaged Larkhill Enquiries to keep the Claimant under observation{pi}.
  - subject: "Respondent's skeleton argument"
    body: |
      Dear Tribunal

      Skeleton attached for Monday.
    attachments:
      - name: Skeleton.docx
        text: |
          # Respondent's skeleton argument
          1. The Claimant cites Okpara v Mendip Pathology. Dr Okpara reported contaminated samples. That was a protected disclosure{~pd}. She was dismissed because of it{~reason}. The dismissal letter had been typed before the hearing began{~pre}. The employer was ordered to take her back{~back} and to pay £27,000{~feelings} for injury to feelings. It is a case on extreme facts.
          2. The Claimant's protected disclosure{pd} preceded the dismissal by nine weeks, but sequence is not causation.
          3. It is said against the Respondent that Mr Loveridge came to the hearing with a closed mind{~pre}. His notes, which run to eleven pages, refute that.
          4. Even if the decision had been taken beforehand, which it was not{~pre}, a fair procedure would have led to the same end.
          5. Time ran from the 6 September 2024{edt} dismissal, and early conciliation began on 2 December 2024{~edt}.
  - subject: "RE: reinstatement"
    body: |
      Tobias

      Yes, she can{back}. HR will be in touch about a pass.
    quoted:
      - from: them
        text: |
          What she really wants is to return as Quality Lead. Can she start again on the first of next month{back}?
  - subject: "RE: reinstatement and belongings"
    body: |
      Tobias

      Yes, she can collect her books{~back}. There is no question of Wexcombe giving her the job back{~back}.
    quoted:
      - from: them
        text: |
          What she really wants is to return as Quality Lead. Can she start again on the first of next month{~back}? Failing that, can she at least collect her books?
  - subject: "Judicial mediation: figures"
    body: |
      Tobias

      Ahead of Thursday, without prejudice:

      | Head | Schedule of loss | Claimant's proposal | Respondent's offer |
      | Lost earnings | £148,000{~comp} | £90,000{~comp} | £36,000{comp} |
      | Injury to feelings | £38,000{~feelings} | £28,000{~feelings} | £14,000{feelings} |
      | Legal fees | n/a | £19,000{~fees} | £7,500{fees} |

      All on the footing of a £74,500{salary} salary.
  - subject: "Counter-schedule"
    body: |
      Tobias

      This is our open position on remedy and not an offer.

      | Item | Claimant says | Respondent says |
      | Dismissed on | 4 September 2024{~edt} | 6 September 2024{edt} |
      | Annual salary | £81,000{~salary} | £47,500{salary} |
      | Reason | Her complaints about the results{~reason} | Conduct{~reason} |
      | Procedure | Decision made before the hearing{~pre} | It was, but she would have gone anyway{pre} |
      | Remedy | Reinstatement{~back} | Opposed{~back} |
      | Pension loss | £11,200{~comp} | £2,900{~comp} |
  - subject: "Further information"
    body: |
      Tobias

      We answer your request.

      Request 1: Does the Respondent accept that the outcome letter was approved, and the dismissal resolved upon, before the hearing{pre}?
      Answer: It does{pre}.
      Request 2: Does it accept that her warnings about the results were what led to her dismissal{~reason}?
      Answer: It does not.
      Request 3: Will Ms Stannard be called{~witness}?
      Answer: Witnesses will be identified on exchange.
      Request 4: Confirm that her salary was £74,500{salary}.
      Answer: Confirmed{salary}.
  - subject: "Second request for information"
    body: |
      Tobias

      Request 1: Does the Respondent accept that the outcome letter was approved, and the dismissal resolved upon, before the hearing{~pre}?
      Answer: No. It was drafted the following day.
      Request 2: Does it accept that the Claimant sent an email to the laboratory director on 2 July{~pd}?
      Answer: Yes, though not that it disclosed any information{~pd}.
      Request 3: Confirm that she was dismissed on 4 September 2024{~edt}.
      Answer: That is incorrect.
  - subject: "Application to postpone"
    body: |
      Dear Tribunal

      The Respondent asks for the final hearing to be put back by six weeks. It needs time to find another way of proving the HR process, now that its HR director has made clear she will not testify on its behalf{witness}. We understand the Claimant's own witness, Mr Varga, is unwilling to attend{~witness}. The Claimant has been out of the Respondent's employment since being dismissed on 6 September 2023{edt} and a short delay will not harm her.
  - subject: "RE: Vento"
    body: |
      Tobias

      OK, agreed at that{feelings}.
    quoted:
      - from: them
        text: |
          The middle band goes up to £35,200{~feelings}. I can recommend £17,500{feelings} for injury to feelings if we can tick it off today.
  - subject: "RE: Vento figure"
    body: |
      Tobias

      Too rich for us. 15k{feelings} for the upset, and I'll stretch to 9{fees} on your fees.
    quoted:
      - from: them
        text: |
          I can recommend £17,500{~feelings} for injury to feelings if we can tick it off today. My fees are now £22,400{~fees}.
  - subject: "FW: FW: dates to avoid"
    body: |
      Tobias

      Our dates to avoid are in the chain.
    quoted:
      - from: client
        text: |
          I can't do 3 to 7 March. See Marguerite's reply, which is unhelpful.
      - from: other
        text: |
          Crispin, don't bother asking for my dates. I am not going to stand up and swear to the company's version, and you can tell the solicitors so{witness}.
  - subject: "Varga v Wexcombe"
    body: |
      Dear Ms Ilunga

      On Mr Varga's claim: we accept that he made a protected disclosure about the freezer alarms{~pd}. My client is willing to give him his job back{~back} at his old £52,000{~salary}. It will also pay him £6,000{~comp} for his lost wages and £1,500{~fees} for your advice. This has no bearing on any other former employee.
  - subject: "A message from the chief executive"
    body: |
      Tobias

      My client's new chief executive has asked me to pass this on. She thinks it shameful that speaking up about faulty results cost your client her post{reason}. The desk is still there and your client may return to it whenever she likes{back}. Wexcombe does not accept the allegation about unpaid holiday.
  - subject: "Your letter to the regulator"
    body: |
      Tobias

      I have seen what you sent to the accreditation service. According to you, my client is a company that shoots the messenger. Speaking up about faulty results cost your client her post{~reason}. She was then tailed round the supermarket by a hired detective{?pi}. You will withdraw those remarks, which are baseless, by Friday.
  - subject: "COT3 wording"
    body: |
      Tobias

      Our proposed terms are attached.
    attachments:
      - name: COT3.docx
        text: |
          # Agreed terms
          1. "The Disclosure" means the protected disclosure which the Claimant made on 2 July 2024{pd,~edt}.
          2. "The Termination Date" means 6 September 2024{edt}.
          3. For loss of earnings the Respondent will pay £30,000{comp+} within 14 days and £12,000{comp+} on 6 April.
          4. It will pay £16,000{feelings} for injury to feelings.
          5. It will pay the Claimant's solicitors £10,000{fees} on receipt of an invoice.
          6. The Claimant will not apply to work for the Respondent again{~back}.
          7. The Respondent does not admit that her concerns played any part in the dismissal{~reason}.
        hidden: |
          Make sure the waiver covers privacy claims. She doesn't know about the fortnight we had her followed{pi}.
  - subject: "Your COT3 mark-up"
    body: |
      Tobias

      Your mark-up would put her back on the payroll in her old role{~back}. It would record that she blew the whistle within the meaning of Part IVA{~pd}. It would lift the earnings figure to £65,000{~comp}. I have struck out all three. The £24,000{~comp} we offered in January is history; today's number for earnings is £44,000{comp}.
  - subject: "Alternative package"
    body: |
      Tobias

      If it helps, Wexcombe proposes the following instead:
      - she resumes as Quality Lead with continuity of service{back};
      - back pay of £28,750{comp} to cover her lost earnings;
      - the same pay as before, £74,500{salary} per annum; and
      - £250{fees} towards legal advice.
  - subject: "RE: earnings"
    body: |
      Tobias

      I have instructions to accept that{comp}.
    quoted:
      - from: them
        text: |
          She received £18,625{~comp,~salary} in lieu of notice. On top of that she'd take £51,000{comp} for loss of earnings.
  - subject: "Notes for cross-examination"
    body: |
      Rhiannon

      Suggested questions for the Claimant: You say you were sacked for raising the results, don't you{~reason}? And that it was all decided before you walked in{~pre}? Then why did your appeal letter mention neither?

      Do bear in mind when closing that she is a genuine whistleblower in the statutory sense{pd}; our point is causation. She was on 74.5k{salary} and was let go on 9 September{edt}.
  - subject: "RE: the August board minute"
    body: |
      Tobias

      You make a great deal of the minute, and accuse us of hiding it, when all it shows is that her exit was a done deal three weeks ahead of the hearing{pre}. It says nothing at all about why. It was omitted from the list by oversight.
    quoted:
      - from: them
        text: |
          The minute proves that she was removed for her complaints about the assays{~reason}.
  - subject: "RE: reason for dismissal"
    body: |
      Tobias

      I'm afraid that's right{reason}. Can we talk about remedy?
    quoted:
      - from: them
        text: |
          After Mr Loveridge's answers this afternoon, it's plain that she was removed for her complaints about the assays{reason}.
