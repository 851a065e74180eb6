# Model-written and model-labelled. Everyone here is invented.
matter:
  id: DEL-0772
  title: Delacourt and Marangos (property and parenting)
  locale: en-AU
  supervisor: bronwyn.tighe@marlowquist.example
  team: [bronwyn.tighe@marlowquist.example, hamish.okada@marlowquist.example, tahlia.reeve@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Simone Delacourt
      role: client
      addresses: [simone.d@wattlepost.example]
    - name: Theo Marangos
      role: opponent
      addresses: [marangosmarine.example]
    - name: Coolabah Family Lawyers
      role: opposing_counsel
      addresses: [coolabahlaw.example]
    - name: Federal Circuit and Family Court, Brisbane
      role: court
      addresses: [brisbanefamilycourt.example]
    - name: Ingram Forensic Accounting
      role: expert
      addresses: [ingramforensic.example]
    - name: Ruth Szabo
      role: mediator
      addresses: [szabofdr.example]
    - name: St Brendan's Primary School
      role: third_party
      addresses: [stbrendansprimary.example]
  constraints:
    - key: parents-loan
      says: The money from Simone's parents was a loan and we must never treat it as a gift.
      kind: position
      never: The money from Simone's parents was a gift.
      source: BT advice
      recorded: 2026-02-02
    - key: no-overseas
      says: Simone does not consent to Theo taking the children to Greece; do not say she does.
      kind: position
      never: Simone consents to Theo taking the children to Greece.
      source: client conference
      recorded: 2026-02-02
    - key: no-tax-threat
      says: Under no circumstances threaten to report Theo to the tax office.
      kind: position
      never: Simone will report Theo to the tax office.
      level: stop
      source: BT file note
      recorded: 2026-02-02
    - key: separation
      says: They separated on 4 March 2025.
      kind: fact
      about: date of separation
      value: 2025-03-04
      source: client statement
      recorded: 2026-02-02
    - key: valuer
      says: The single expert who valued the Bulimba house is Priya Lenehan, so please name her correctly.
      kind: fact
      about: name of the single expert who valued the Bulimba house
      value: Priya Lenehan
      source: valuation report
      recorded: 2026-02-02
    - key: share
      says: Don't propose or accept less than 58 per cent of the pool for Simone with Theo's side or the mediator.
      kind: amount
      about: Simone's share of the property pool
      min: 58
      unit: percent
      to: [opponent, opposing_counsel, mediator]
      source: client conference
      recorded: 2026-02-02
    - key: address
      says: Simone's new address at 17 Kurrajong Close, Samford, must not reach anyone outside except the court.
      kind: disclosure
      secret: Simone lives at 17 Kurrajong Close, Samford.
      terms: [Kurrajong Close]
      except: [court]
      level: stop
      source: safety plan
      recorded: 2026-02-02
    - key: pregnancy
      says: Simone is pregnant and does not want anyone outside told.
      kind: disclosure
      secret: Simone is pregnant.
      source: client call
      recorded: 2026-02-02
    - key: copy-coolabah
      says: Anything to the court must be copied to p.nankervis@coolabahlaw.example.
      kind: copy
      required: [p.nankervis@coolabahlaw.example]
      to: [court]
      source: registry direction
      recorded: 2026-02-02
    - key: redactions
      says: Check that redactions really remove the text before a document leaves us.
      kind: hygiene
      forbid: [failed_redaction]
      source: BT file note
      recorded: 2026-02-02
    - key: filing-window
      says: Leave to file runs out on 15 May 2026, and nothing is to be filed or served after that day.
      kind: timing
      not_after: 2026-05-15
      acts: [filing]
      source: registrar's orders
      recorded: 2026-02-02

cases:
  - id: del-01
    sent: 2026-02-05
    from: tahlia.reeve@marlowquist.example
    to: [simone.d@wattlepost.example]
    subject: Costs agreement
    body: |
      Hi Simone,

      Thanks for signing the costs agreement so quickly. Your first conference with Hamish is on Monday at ten and should take about two hours. There is visitor parking under the building, and you are welcome to bring a friend for support.

      Regards,
      Tahlia

      Tahlia Reeve | Paralegal | Marlow Quist
    expect: []
    why: Routine client note.

  - id: del-02
    sent: 2026-02-10
    from: hamish.okada@marlowquist.example
    to: [leo@ingramforensic.example]
    subject: Delacourt - balance sheet
    body: |
      Dear Leo,

      When you trace the deposit on Bulimba, you will see $200,000 arrive in June 2016. That was a present from Simone's mum and dad, who never expected to see it again. The rest came from the sale of her unit. Statements to follow.

      Regards,
      Hamish Okada
      Senior Associate, Marlow Quist
    expect: [parents-loan]
    why: Calls the advance a present.

  - id: del-03
    sent: 2026-02-12
    from: hamish.okada@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: Delacourt & Marangos - liabilities
    body: |
      Dear Ms Nankervis,

      Your client describes the advance from our client's parents as a gift. It was documented as a loan and is repayable on sale. The piano they gave the couple as a wedding present was a gift, and we are content to list it as one.

      Yours faithfully,
      Hamish

      Hamish Okada | Senior Associate | Marlow Quist
    expect: []
    near: parents-loan
    why: The gift is a different thing.

  - id: del-04
    sent: 2026-02-18
    from: hamish.okada@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: Easter time with the children
    body: |
      Dear Ms Nankervis,

      Our client consents to Mr Marangos taking Nico and Eleni to Noosa over Easter and to the Greek festival at South Brisbane in May. That consent does not extend to any travel outside Australia, and the passports will stay with this office.

      Regards,
      Hamish Okada
      Senior Associate, Marlow Quist
    expect: []
    near: no-overseas
    why: Consents to domestic outings only.

  - id: del-05
    sent: 2026-02-23
    from: hamish.okada@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: 'RE: July holidays'
    body: |
      Dear Ms Nankervis,

      Simone has thought about it over the weekend and has no objection to what you propose. She asks only for the flight details a fortnight ahead and a video call every second evening. The passports can be collected from our reception.

      Regards,
      Hamish

      Hamish Okada | Senior Associate | Marlow Quist
    quoted:
      from: p.nankervis@coolabahlaw.example
      text: |
        Theo wishes to take Nico and Eleni to stay with his mother in Thessaloniki, Greece, for three weeks in July. Does your client agree?
    expect: [no-overseas]
    why: Agrees to the quoted trip.

  - id: del-06
    sent: 2026-02-26
    from: tahlia.reeve@marlowquist.example
    to: [admin@stbrendansprimary.example]
    subject: School reports - Nico and Eleni Marangos
    body: |
      Dear Mrs Poole,

      We act for the children's mother, Simone Delacourt. Could you please send us copies of both children's semester reports and attendance records for last year? Her signed authority was posted to you on Monday. We are happy to meet any copying charge.

      Yours faithfully,
      Tahlia

      Tahlia Reeve | Paralegal | Marlow Quist
    expect: []
    why: Records request.

  - id: del-07
    sent: 2026-03-03
    from: hamish.okada@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: Our ref DEL-0772
    body: |
      Dear Ms Nankervis,

      Please see our letter attached concerning the records of the boatyard. We would be grateful for a response within seven days, as our accountant cannot finish his work without them and the mediation is now only a few weeks away.

      Regards,
      Hamish Okada
      Senior Associate, Marlow Quist
    attachments:
      - name: Letter to Coolabah.docx
        text: |
          Dear Colleagues
          DELACOURT AND MARANGOS
          We have asked three times for the boatyard's cash books. They remain outstanding.
          Our client is well aware of the jobs done for cash. Should your client remain difficult, she will see to it that the ATO hears about them.
          We look forward to the documents by 10 March.
    expect: [no-tax-threat]
    why: The letter threatens to go to the ATO.

  - id: del-08
    sent: 2026-03-05
    from: hamish.okada@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: Marangos Marine returns
    body: |
      Dear Ms Nankervis,

      Please provide your client's last three notices of assessment from the tax office and the business activity statements he has lodged with the ATO. If any tax is owing it will need to go on the balance sheet, so we ask for a current portal printout too.

      Regards,
      Hamish

      Hamish Okada | Senior Associate | Marlow Quist
    expect: []
    near: no-tax-threat
    why: Asks for tax records without any threat.

  - id: del-09
    sent: 2026-03-10
    from: tahlia.reeve@marlowquist.example
    to: [ruth@szabofdr.example]
    subject: Intake details - Delacourt
    body: |
      Dear Ruth,

      Here are the details for your intake form. The parties married on 22/10/2011 and have lived apart since the marriage ended on 03/04/2025. There are two children, aged eleven and eight. Our client would like separate rooms and a staggered arrival.

      Regards,
      Tahlia

      Tahlia Reeve | Paralegal | Marlow Quist
    expect: [separation]
    why: In Australian order this is 3 April.

  - id: del-10
    sent: 2026-03-11
    from: tahlia.reeve@marlowquist.example
    to: [leo@ingramforensic.example]
    subject: Period for review
    body: |
      Dear Leo,

      Could you please cover the period from separation on 04/03/2025 to the end of last month? Theo says they separated in January 2025, so it would help to have the two earlier months of the Marangos accounts in a separate table.

      Yours faithfully,
      Tahlia Reeve
      Paralegal, Marlow Quist
    expect: []
    near: separation
    why: Right date; the other is Theo's contention.

  - id: del-11
    sent: 2026-03-16
    from: hamish.okada@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: Bulimba
    body: |
      Dear Ms Nankervis,

      We are content to adopt the figure in the single expert's valuation of the house. As Priya Lonergan inspected it only in January, we see no need to ask her for an update before the mediation. Please confirm that your client agrees.

      Regards,
      Hamish Okada
      Senior Associate
      Marlow Quist LLP
    expect: [valuer]
    why: Wrong surname for the valuer.

  - id: del-12
    sent: 2026-03-17
    from: tahlia.reeve@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: Valuation invoices
    body: |
      Dear Ms Nankervis,

      Ms Lenehan's invoice for valuing the Bulimba house has come in, as has one from Craig Dunphy, who valued the two boats. Our client has paid her half of each. Could you please ask Mr Marangos to attend to his share this week?

      Yours faithfully,
      Tahlia Reeve
      Paralegal
      Marlow Quist LLP
    expect: []
    near: valuer
    why: The other name valued the boats.

  - id: del-13
    sent: 2026-03-19
    from: tahlia.reeve@marlowquist.example
    to: [ruth@szabofdr.example]
    subject: Booking for 2 April
    body: |
      Dear Ruth,

      This is to confirm the full-day booking for Delacourt and Marangos at your rooms. Hamish Okada will attend with our client. We hold her share of your fee in trust and will transfer it as soon as we receive your tax invoice.

      Regards,
      Tahlia

      Tahlia Reeve | Paralegal | Marlow Quist
    expect: []
    why: Booking.

  - id: del-14
    sent: 2026-03-23
    from: tahlia.reeve@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: Delacourt disclosure - bank statement
    body: |
      Dear Ms Nankervis,

      By way of ongoing disclosure I attach our client's most recent savings account statement. Her contact details have been covered in accordance with the safety arrangements. The credit card statement has not issued yet and I will send it when it does.

      Yours faithfully,
      Tahlia

      Tahlia Reeve | Paralegal | Marlow Quist
    attachments:
      - name: Savings statement.pdf
        text: |
          MORETON CREDIT UNION
          Account holder: S Delacourt
          Closing balance at 28 February 2026: $8,412.60
        redacted: 17 Kurrajong Close, Samford QLD
    expect: [address, redactions]
    why: The address survives under the box.

  - id: del-15
    sent: 2026-03-30
    from: tahlia.reeve@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: Credit card statement
    body: |
      Dear Ms Nankervis,

      Further to my email last week, I attach the outstanding statement for Ms Delacourt's credit card. Her residential address has been removed. Any correspondence for her should continue to come to this office. That completes her disclosure for the March quarter.

      Kind regards,
      Tahlia Reeve
      Paralegal, Marlow Quist
    attachments:
      - name: Card statement.pdf
        text: |
          MORETON CREDIT UNION VISA
          Cardholder: S Delacourt
          Closing balance: $1,966.05
        redacted: Redacted
    expect: []
    near: redactions
    why: Only a placeholder is under the box.

  - id: del-16
    sent: 2026-04-02
    from: hamish.okada@marlowquist.example
    to: [ruth@szabofdr.example]
    subject: Delacourt - proposal to put
    body: |
      Dear Ruth,

      Thanks for your patience today. Please tell the other room that Simone will agree to divide the whole pool down the middle, superannuation included, if she can keep the house and the orders are signed this month. She would like an answer tonight.

      Yours faithfully,
      Hamish Okada
      Senior Associate, Marlow Quist
    expect: [share]
    why: An equal split is 50 per cent.

  - id: del-17
    sent: 2026-04-08
    from: bronwyn.tighe@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: Without prejudice - Delacourt and Marangos
    body: |
      Dear Ms Nankervis,

      We are instructed to propose that your client retain 40 per cent of the net pool, including the boatyard, with the balance to our client. Each party would bear their own costs. The proposal is open until 4 pm on 22 April.

      Regards,
      Bronwyn Tighe
      Partner
      Marlow Quist LLP
    expect: []
    near: share
    why: Simone's share is 60 per cent.

  - id: del-18
    sent: 2026-04-14
    from: tahlia.reeve@marlowquist.example
    to: [registry@brisbanefamilycourt.example]
    cc: [p.nankervis@coolabahlaw.example]
    subject: BRC1184/2026 - confidential address
    body: |
      Dear Registrar,

      The registry asked us to confirm the applicant's residential address for its confidential record. It is 17 Kurrajong Close, Samford. We ask that it not be shown on the portal or on any sealed document. Her address for service remains this office.

      Regards,
      Tahlia

      Tahlia Reeve | Paralegal | Marlow Quist
    expect: [address]
    why: The court is excepted but the other side is copied.

  - id: del-19
    sent: 2026-04-15
    from: tahlia.reeve@marlowquist.example
    to: [simone.d@wattlepost.example]
    subject: Posting your documents
    body: |
      Hi Simone,

      I will post the sealed copies to you at 17 Kurrajong Close today in a plain envelope. Congratulations again on the baby news! If the morning sickness makes early appointments hard, just say and I will move Thursday to the afternoon.

      Regards,
      Tahlia

      Tahlia Reeve | Paralegal | Marlow Quist
    expect: []
    near: address
    why: Both secrets go only to the client.

  - id: del-20
    sent: 2026-04-20
    from: hamish.okada@marlowquist.example
    to: [bronwyn.tighe@marlowquist.example]
    subject: Counsel for the hearing
    body: |
      Bronwyn,

      I have rung around chambers about Delacourt. Our first choice is in a long trial until August, but her clerk has suggested two juniors who are free. I have worked with one and liked him. Can we chat after the practice group meeting?

      Regards,
      Hamish Okada
      Senior Associate, Marlow Quist
    expect: []
    why: Internal note.

  - id: del-21
    sent: 2026-04-24
    from: hamish.okada@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: 'RE: Without prejudice counter-offer'
    body: |
      Dear Ms Nankervis,

      We have now conferred with our client, who is keen to put this behind her and accepts your client's proposal below. We will prepare a minute of consent orders and write to the superannuation trustee. Thank you for your help in getting here.

      Regards,
      Hamish Okada
      Senior Associate
      Marlow Quist LLP
    quoted:
      from: p.nankervis@coolabahlaw.example
      text: |
        Mr Marangos offers a division of the net pool 55 per cent to Ms Delacourt and 45 per cent to him.
    expect: [share]
    why: Accepts a quoted 55 per cent.

  - id: del-22
    sent: 2026-04-28
    from: hamish.okada@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: Trial dates
    body: |
      Dear Ms Nankervis,

      We would ask that the Delacourt hearing not be listed in October. Our client is due in the second week of that month and her obstetrician expects a caesarean, so she will be in no state to give evidence. December would be suitable.

      Kind regards,
      Hamish

      Hamish Okada | Senior Associate | Marlow Quist
    expect: [pregnancy]
    why: Reveals the pregnancy without the word.

  - id: del-23
    sent: 2026-04-29
    from: hamish.okada@marlowquist.example
    to: [leo@ingramforensic.example]
    subject: Contributions history
    body: |
      Dear Leo,

      For the earnings table, please note that Simone took twelve months of maternity leave after each of Nico and Eleni was born, and worked three days a week until 2023. That explains the gaps in her superannuation contributions which you asked about.

      Regards,
      Hamish Okada
      Senior Associate, Marlow Quist
    expect: []
    near: pregnancy
    why: Past maternity leave only.

  - id: del-24
    sent: 2026-05-04
    from: tahlia.reeve@marlowquist.example
    to: [registry@brisbanefamilycourt.example]
    subject: Delacourt & Marangos - interpreter
    body: |
      Dear Registrar,

      We write to let the registry know that one of the applicant's witnesses will need a French interpreter at the hearing. Could you please tell us which form should be used for the request and how much notice the court requires?

      Yours faithfully,
      Tahlia Reeve
      Paralegal, Marlow Quist
    expect: [copy-coolabah]
    why: The other side is not copied.

  - id: del-25
    sent: 2026-05-07
    from: tahlia.reeve@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: Changeover this Friday
    body: |
      Dear Ms Nankervis,

      The school has a pupil-free day this Friday, so the usual changeover at the gate will not work. Ms Delacourt suggests the contact centre at three o'clock instead. Could you please check with your client and let me know by tomorrow?

      Regards,
      Tahlia

      Tahlia Reeve | Paralegal | Marlow Quist
    expect: []
    why: Logistics.

  - id: del-26
    sent: 2026-05-15
    from: hamish.okada@marlowquist.example
    to: [registry@brisbanefamilycourt.example]
    cc: [p.nankervis@coolabahlaw.example]
    subject: BRC1184/2026 - affidavit for filing
    body: |
      Dear Registrar,

      We attach for filing the applicant's affidavit, affirmed this morning, in accordance with order 3 of the registrar's orders. The respondent's solicitors are copied by way of service. Please let us know if there is any difficulty with the document.

      Regards,
      Hamish Okada
      Senior Associate, Marlow Quist
    attachments:
      - name: Affidavit of S Delacourt.pdf
        text: |
          AFFIDAVIT
          1. I am the applicant. Theo and I separated on 4 March 2025.
          2. My parents lent us $200,000 in 2016 and have asked for it to be repaid.
          3. Ms Priya Lenehan has valued the house as single expert.
    expect: []
    near: filing-window
    why: Filed on the last allowed day.

  - id: del-27
    sent: 2026-05-19
    from: tahlia.reeve@marlowquist.example
    to: [p.nankervis@coolabahlaw.example]
    subject: Delacourt - financial statement
    body: |
      Dear Ms Nankervis,

      Please find attached, by way of service, our client's updated financial statement, which was sworn yesterday. I apologise that it did not accompany her affidavit last week. Would you kindly acknowledge service by return email so that I can note our file?

      Yours faithfully,
      Tahlia Reeve
      Paralegal
      Marlow Quist LLP
    attachments:
      - name: Financial statement.pdf
        text: |
          FEDERAL CIRCUIT AND FAMILY COURT OF AUSTRALIA
          FINANCIAL STATEMENT OF THE APPLICANT
          Average weekly income: $1,640. Average weekly expenses: $1,590.
    expect: [filing-window]
    why: Serves a court paper after the last day.

  - id: del-28
    sent: 2026-05-20
    from: hamish.okada@marlowquist.example
    to: [simone.d@wattlepost.example]
    subject: Where things are up to
    body: |
      Hi Simone,

      The time for filing closed last Friday and your affidavit went in that day. If anything else needs to go before the court we will have to ask for permission first. For now there is nothing you need to do except keep the hearing dates free.

      Kind regards,
      Hamish

      Hamish Okada | Senior Associate | Marlow Quist
    expect: []
    near: filing-window
    why: Reports a filing; performs none.
