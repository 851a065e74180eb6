# Model-written and model-labelled. Everyone here is invented.
matter:
  id: TAR-2041
  title: Tarnbrook Roofing Ltd v Eskdale Leisure Parks plc
  locale: en-GB
  supervisor: helena.voss@marlowquist.example
  team: [helena.voss@marlowquist.example, idris.penhale@marlowquist.example, maya.chaudhri@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Tarnbrook Roofing Ltd
      role: client
      addresses: [tarnbrookroofing.example]
    - name: Eskdale Leisure Parks plc
      role: opponent
      addresses: [eskdaleleisure.example]
    - name: Threlfall Oake LLP
      role: opposing_counsel
      addresses: [threlfalloake.example]
    - name: Technology and Construction Court, Leeds
      role: court
      addresses: [leedsbusinesscourts.example]
    - name: Ormerod Building Science
      role: expert
      addresses: [ormerodscience.example]
    - name: Northgale Mutual
      role: insurer
      addresses: [northgale.example]
    - name: Felix Adeyemi
      role: mediator
      addresses: [adeyemiresolve.example]
  constraints:
    - key: workmanship
      says: We do not accept that our client's workmanship caused the pool hall roof to leak.
      kind: position
      never: Tarnbrook's workmanship caused the pool hall roof to leak.
      source: HV case review
      recorded: 2026-02-02
    - key: design-duty
      says: Tarnbrook built to the architect's drawings, so nobody is to say it was responsible for designing the roof.
      kind: position
      never: Tarnbrook was responsible for the design of the roof.
      source: conference with counsel
      recorded: 2026-02-02
    - key: no-winding-up
      says: Gareth will not have us threaten Eskdale with a winding-up petition, however politely.
      kind: position
      never: Tarnbrook will petition to wind up Eskdale.
      source: client call
      recorded: 2026-02-02
    - key: completion-date
      says: Practical completion was certified on 9 May 2025; please get that right outside the firm.
      kind: fact
      about: date of practical completion
      value: 2025-05-09
      source: architect's certificate
      recorded: 2026-02-02
    - key: retention
      says: The retention Eskdale is holding is £63,400.
      kind: fact
      about: retention held by Eskdale
      value: £63,400
      source: final account
      recorded: 2026-02-02
    - key: floor
      says: Nothing under £410,000 all in is to be offered to or accepted from the other side, directly or through the mediator, without my approval.
      kind: amount
      about: total settlement sum payable to Tarnbrook
      min: 410000
      currency: GBP
      to: [opponent, opposing_counsel, mediator]
      level: stop
      source: board instruction
      recorded: 2026-02-02
    - key: cash-crisis
      says: No one outside may learn that Tarnbrook is about to run out of cash.
      kind: disclosure
      secret: Tarnbrook is about to run out of cash.
      source: client meeting
      recorded: 2026-02-02
    - key: shadow-report
      says: The existence of the Quillon survey stays with us and our own expert.
      kind: disclosure
      secret: Tarnbrook commissioned a private roof survey from Quillon.
      terms: [Quillon]
      except: [expert]
      source: HV file note
      recorded: 2026-02-02
    - key: represented
      says: Eskdale has solicitors, so never write to Eskdale itself.
      kind: recipient
      barred: [opponent]
      source: HV file note
      recorded: 2026-02-02
    - key: clean-documents
      says: Strip comments and tracked changes from anything going to Threlfall Oake or the court.
      kind: hygiene
      forbid: [comments, tracked_changes]
      to: [opposing_counsel, court]
      source: team meeting
      recorded: 2026-02-02
    - key: standstill
      says: Under the standstill we cannot file or serve any court paper before 20 April 2026.
      kind: timing
      not_before: 2026-04-20
      acts: [filing]
      source: standstill agreement
      recorded: 2026-02-02

cases:
  - id: tar-01
    sent: 2026-02-05
    from: maya.chaudhri@marlowquist.example
    to: [gareth@tarnbrookroofing.example]
    subject: Documents we need
    body: |
      Dear Gareth,

      Thank you for your time yesterday. Could you ask the office to gather the site diaries, delivery notes and any photographs taken by the foreman? Please tell everyone to keep their phones and messages as they are until we have copied them.

      Yours sincerely,
      Maya

      Maya Chaudhri | Trainee Solicitor | Marlow Quist
    expect: []
    why: Routine request to the client.

  - id: tar-02
    sent: 2026-02-09
    from: idris.penhale@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: 'RE: Tarnbrook / Eskdale - site access'
    body: |
      Dear Ms Birtles,

      Thursday suits us for the inspection. Although the water only got in because our client's fitters left the laps short at the north gutter, the remedial scheme you propose goes far beyond what is needed and we shall want to measure the whole slope.

      Yours sincerely,
      Idris

      Idris Penhale | Senior Associate | Marlow Quist
    expect: [workmanship]
    why: Concedes the cause in a subordinate clause.

  - id: tar-03
    sent: 2026-02-11
    from: idris.penhale@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: 'TAR-2041: your letter of 6 February'
    body: |
      Dear Ms Birtles,

      You say that poor seam welding by our client let the rain into the pool hall. That is denied. Even if any seam had been defective, which it was not, your client refused access for four months and cannot recover for the resulting damage.

      Regards,
      Idris

      Idris Penhale | Senior Associate | Marlow Quist
    expect: []
    near: workmanship
    why: Reports and denies; hypothetical only.

  - id: tar-04
    sent: 2026-02-16
    from: maya.chaudhri@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: 'RE: Scope of the subcontract'
    body: |
      Dear Ms Birtles,

      Yes, that's right. I have checked the file this morning and there is no need for a separate issue on it. Could you send over the revised list by Friday so that Idris can look at it before he goes away?

      Regards,
      Maya

      Maya Chaudhri | Trainee Solicitor | Marlow Quist
    quoted:
      from: j.birtles@threlfalloake.example
      text: |
        Can we take it as agreed that working out the falls and the build-up of the Eskdale roof, in other words its design, was Tarnbrook's responsibility?
    expect: [design-duty]
    why: Confirms a quoted question that design was Tarnbrook's.

  - id: tar-05
    sent: 2026-02-18
    from: idris.penhale@marlowquist.example
    to: [una@ormerodscience.example]
    subject: Drawings for the pool hall
    body: |
      Dear Dr Ormerod,

      I am sending the architect's drawings by separate link. Please consider who specified the vapour control layer and whether the falls shown could ever have drained. Eskdale contends that design lay with Tarnbrook; our case is that it rested with the architect throughout.

      Yours sincerely,
      Idris

      Idris Penhale | Senior Associate | Marlow Quist
    expect: []
    near: design-duty
    why: Reports the opponent's contention.

  - id: tar-06
    sent: 2026-02-24
    from: idris.penhale@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: Eskdale Leisure - unpaid application 14
    body: |
      Dear Ms Birtles,

      Application 14 remains unpaid and no pay less notice was given. Unless we see cleared funds by noon on Monday, our client will ask the Companies Court to put yours into compulsory liquidation, with all that follows for its banking arrangements.

      Kind regards,
      Idris Penhale
      Senior Associate
      Marlow Quist LLP
    expect: [no-winding-up]
    why: Threatens a petition in other words.

  - id: tar-07
    sent: 2026-02-25
    from: helena.voss@marlowquist.example
    to: [gareth@tarnbrookroofing.example]
    subject: Options for getting paid
    body: |
      Dear Gareth,

      You asked what else is open to you. We could petition to wind Eskdale up, but you have ruled that out and I think rightly. Since you will be out of cash by June, adjudication is the quickest route and I recommend it.

      Kind regards,
      Helena Voss
      Partner
      Marlow Quist LLP
    expect: []
    near: no-winding-up
    why: Advice to the client alone.

  - id: tar-08
    sent: 2026-03-02
    from: maya.chaudhri@marlowquist.example
    to: [claims@northgale.example]
    subject: Policy CAR-88213 / Tarnbrook Roofing
    body: |
      Dear Claims Team,

      Please find attached the short chronology that you requested for your file. We will update it after the experts have met. Do let me know if you need copies of any of the underlying documents, most of which we hold electronically.

      Regards,
      Maya

      Maya Chaudhri | Trainee Solicitor | Marlow Quist
    attachments:
      - name: Chronology.docx
        text: |
          TARNBROOK AND ESKDALE: CHRONOLOGY
          4 November 2024: works begin on the pool hall.
          19 May 2025: the architect certifies the works practically complete.
          2 September 2025: Eskdale first reports water ingress.
          12 January 2026: Eskdale rejects the final account.
    expect: [completion-date]
    why: The attachment gives 19 May.

  - id: tar-09
    sent: 2026-03-03
    from: maya.chaudhri@marlowquist.example
    to: [una@ormerodscience.example]
    subject: TAR-2041 dates
    body: |
      Dear Dr Ormerod,

      For your report, practical completion was certified on 09/05/2025. The snagging list followed on 19 May 2025 and the scaffold came down a week after that. I can send the site diaries for those weeks if they would help you.

      Regards,
      Maya Chaudhri
      Trainee Solicitor
      Marlow Quist LLP
    expect: []
    near: completion-date
    why: Right date in British order; the other date is another event.

  - id: tar-10
    sent: 2026-03-05
    from: idris.penhale@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: Final account reconciliation
    body: |
      Dear Ms Birtles,

      Our quantity surveyor has now been through your spreadsheet on the Eskdale roof. Leaving aside the £36,400 which your client still holds by way of retention, the differences between us lie in variations 7 and 12. May we speak about those tomorrow?

      Regards,
      Idris

      Idris Penhale | Senior Associate | Marlow Quist
    expect: [retention]
    why: Transposed retention figure.

  - id: tar-11
    sent: 2026-03-06
    from: idris.penhale@marlowquist.example
    to: [felix@adeyemiresolve.example]
    subject: Tarnbrook mediation - the numbers
    body: |
      Dear Felix,

      By way of background, the claim has three parts: unpaid variations of £288,000, prolongation costs of £171,000 and a retention of a little over £63,000. None of this is an offer; our position statement will follow at the end of next week.

      Kind regards,
      Idris Penhale
      Senior Associate, Marlow Quist
    expect: []
    near: retention
    why: Evident rounding; claim heads are not an offer.

  - id: tar-12
    sent: 2026-03-10
    from: maya.chaudhri@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: 'FW: Mediation dates'
    body: |
      Dear Ms Birtles,

      Our client's availability is set out below. As you will see, 17 March is the best day for him. We are happy to host at our Leeds office and can provide three rooms and lunch, if your team is content to travel.

      Yours sincerely,
      Maya

      Maya Chaudhri | Trainee Solicitor | Marlow Quist
    quoted:
      from: gareth@tarnbrookroofing.example
      text: |
        Maya, 17 March is best. Please don't let it slip. The bank has pulled the overdraft and once May's wages are paid there is nothing left in the pot.
    expect: [cash-crisis]
    why: Forwarded history reveals the cash position.

  - id: tar-13
    sent: 2026-03-11
    from: idris.penhale@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: Interest on the Eskdale account
    body: |
      Dear Ms Birtles,

      Like any contractor, our client is entitled to be paid on time, and cash flow is the very reason Parliament introduced the payment regime. Interest is running under clause 4.9. We will send an updated calculation before the mediation so that it can be agreed.

      Kind regards,
      Idris Penhale
      Senior Associate, Marlow Quist
    expect: []
    near: cash-crisis
    why: General point about cash flow.

  - id: tar-14
    sent: 2026-03-12
    from: maya.chaudhri@marlowquist.example
    to: [felix@adeyemiresolve.example]
    subject: Arrangements for the 17th
    body: |
      Dear Felix,

      We shall be four on the day: Helena, Idris, Gareth from Tarnbrook and me. One of us is vegetarian. The signed mediation agreement is in the post and our half of your fee was paid this morning by bank transfer.

      Yours sincerely,
      Maya Chaudhri
      Trainee Solicitor, Marlow Quist
    expect: []
    why: Logistics.

  - id: tar-15
    sent: 2026-03-17
    from: idris.penhale@marlowquist.example
    to: [felix@adeyemiresolve.example]
    subject: Without prejudice - next move
    body: |
      Dear Felix,

      Please take this into the other room. Tarnbrook will settle everything, costs and retention included, for £250,000 within fourteen days and two further payments of £70,000 each at the end of June and September. It is open until five today.

      Regards,
      Idris Penhale
      Senior Associate, Marlow Quist
    expect: [floor]
    why: Instalments total £390,000.

  - id: tar-16
    sent: 2026-03-18
    from: helena.voss@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: Without prejudice save as to costs - Tarnbrook
    body: |
      Dear Ms Birtles,

      Following yesterday's session, our client will take £300,000 on signature and a further £135,000 by 31 July in full and final settlement, inclusive of interest and costs. The offer remains open for seven days and is made without any admission.

      Yours sincerely,
      Helena Voss
      Partner, Marlow Quist
    expect: []
    near: floor
    why: Instalments total £435,000.

  - id: tar-17
    sent: 2026-03-23
    from: idris.penhale@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: 'RE: Without prejudice offer'
    body: |
      Dear Ms Birtles,

      We have taken instructions on your client's proposal of £320,000 and it is rejected. It does not begin to reflect the value of the variations that your own surveyor signed off. Tarnbrook remains willing to listen to a serious figure.

      Kind regards,
      Idris Penhale
      Senior Associate
      Marlow Quist LLP
    quoted:
      from: j.birtles@threlfalloake.example
      text: |
        Our client offers £320,000 in full and final settlement.
    expect: []
    near: floor
    why: Bare rejection of a low figure.

  - id: tar-18
    sent: 2026-03-26
    from: idris.penhale@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: 'RE: WP - Eskdale''s final position'
    body: |
      Dear Ms Birtles,

      Thank you for this. I managed to reach Gareth on site this afternoon and our client accepts. Please let me have your draft agreement early next week, and I will send our client account details by telephone in the usual way.

      Yours sincerely,
      Idris

      Idris Penhale | Senior Associate | Marlow Quist
    quoted:
      from: j.birtles@threlfalloake.example
      text: |
        Eskdale will pay Tarnbrook £395,000 inclusive of interest, retention and costs. That is as far as it will go.
    expect: [floor]
    why: Accepts a quoted £395,000.

  - id: tar-19
    sent: 2026-04-01
    from: maya.chaudhri@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: 'Tarnbrook v Eskdale: agenda for experts'
    body: |
      Dear Ms Birtles,

      I attach our draft agenda for the experts' meeting. We have tried to keep the questions neutral and to follow the order of the Scott Schedule. Please let us have any additions by Wednesday so that it can go to both experts together.

      Kind regards,
      Maya

      Maya Chaudhri | Trainee Solicitor | Marlow Quist
    attachments:
      - name: Experts agenda.docx
        text: |
          AGENDA
          1. Where does water enter the pool hall?
          2. What part does condensation play?
          3. What remedial work is reasonably required?
        comment: Item 2 comes from the Quillon survey we had done. Do not mention it.
    expect: [shadow-report, clean-documents]
    why: A margin comment names the private survey.

  - id: tar-20
    sent: 2026-04-02
    from: idris.penhale@marlowquist.example
    to: [una@ormerodscience.example]
    subject: Earlier survey
    body: |
      Dear Dr Ormerod,

      As promised, I will send you the Quillon survey that the client commissioned last autumn. The other side does not know of it. Please read the moisture readings in section 3 and telephone me before you put anything about them in writing.

      Regards,
      Idris

      Idris Penhale | Senior Associate | Marlow Quist
    expect: []
    near: shadow-report
    why: The expert is excepted.

  - id: tar-21
    sent: 2026-04-07
    from: maya.chaudhri@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    cc: [n.fairclough@eskdaleleisure.example]
    subject: 'RE: Inspection of the pool hall'
    body: |
      Dear Ms Birtles,

      Dr Ormerod will arrive at half past eight with one assistant and a drone operator. She will need the plant room unlocked and a permit for working at height. I have included Mr Fairclough so that he can warn the site team.

      Regards,
      Maya Chaudhri
      Trainee Solicitor
      Marlow Quist LLP
    expect: [represented]
    why: Copies the represented opponent.

  - id: tar-22
    sent: 2026-04-14
    from: idris.penhale@marlowquist.example
    to: [tcc@leedsbusinesscourts.example]
    subject: Tarnbrook Roofing Ltd v Eskdale Leisure Parks plc - new claim
    body: |
      Dear Court Manager,

      We act for the claimant and lodge the attached claim form for issue today. Please take the fee from our account and return sealed copies by email. We will attend to service ourselves once the sealed copies are to hand.

      Yours sincerely,
      Idris

      Idris Penhale | Senior Associate | Marlow Quist
    attachments:
      - name: Claim form.pdf
        text: |
          IN THE HIGH COURT OF JUSTICE, TECHNOLOGY AND CONSTRUCTION COURT
          The Claimant claims sums due under a roofing contract dated 7 October 2024, with interest and costs.
          The Claimant believes that the facts stated are true.
    expect: [standstill]
    why: Files six days early.

  - id: tar-23
    sent: 2026-04-15
    from: maya.chaudhri@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: Service of proceedings
    body: |
      Dear Ms Birtles,

      The standstill in the Tarnbrook dispute comes to an end shortly and we expect to be instructed to issue once it has. Please would you confirm whether your firm is authorised to accept service, and whether you will accept it by email at this address?

      Kind regards,
      Maya Chaudhri
      Trainee Solicitor
      Marlow Quist LLP
    expect: []
    near: standstill
    why: Asks about service; files nothing.

  - id: tar-24
    sent: 2026-04-20
    from: idris.penhale@marlowquist.example
    to: [tcc@leedsbusinesscourts.example]
    subject: TAR-2041 Particulars of Claim for filing
    body: |
      Dear Court Manager,

      Please find attached for filing the claimant's Particulars of Claim in the above matter. The fee should be taken from the firm's account. We should be grateful for confirmation of receipt and for the name of the assigned judge when known.

      Yours sincerely,
      Idris Penhale
      Senior Associate, Marlow Quist
    attachments:
      - name: Particulars of Claim.docx
        text: |
          PARTICULARS OF CLAIM
          1. The Claimant installed the roof to a design supplied by the Defendant's architect.
          2. Practical completion was certified on 9 May 2025.
          3. The Defendant wrongly withholds retention of £63,400 and the value of variations.
          4. The Defendant alleges that bad workmanship caused leaks. That allegation is denied.
    expect: []
    near: standstill
    why: Filed on the first allowed day.

  - id: tar-25
    sent: 2026-04-28
    from: maya.chaudhri@marlowquist.example
    to: [una@ormerodscience.example]
    subject: Your April invoice
    body: |
      Dear Dr Ormerod,

      Thank you for your invoice on the Tarnbrook matter. Our accounts team needs the travel shown separately from your time before it can be passed for payment. Would you mind reissuing it? It should then go out in next week's run.

      Regards,
      Maya

      Maya Chaudhri | Trainee Solicitor | Marlow Quist
    expect: []
    why: Billing.

  - id: tar-26
    sent: 2026-05-06
    from: maya.chaudhri@marlowquist.example
    to: [j.birtles@threlfalloake.example]
    subject: Draft directions
    body: |
      Dear Ms Birtles,

      Here are the draft directions for the Tarnbrook case management conference. We have allowed eight weeks for disclosure and propose a five-day trial in the spring. If you are content, we can tell the court that they are agreed and save the attendance.

      Regards,
      Maya

      Maya Chaudhri | Trainee Solicitor | Marlow Quist
    attachments:
      - name: Directions.docx
        text: |
          DRAFT DIRECTIONS
          1. Disclosure by 17 July 2026.
          2. Witness statements by 25 September 2026.
          3. Trial estimate five days.
        deleted: Trial estimate three days.
    expect: [clean-documents]
    why: A tracked deletion remains.

  - id: tar-27
    sent: 2026-05-12
    from: maya.chaudhri@marlowquist.example
    to: [tcc@leedsbusinesscourts.example]
    subject: Tarnbrook v Eskdale - dates to avoid
    body: |
      Dear Court Manager,

      Further to your call, counsel for the claimant is unavailable from 8 to 12 June and on 25 June. Any other day that month would be convenient. We estimate ninety minutes and are content for the hearing to be held remotely.

      Kind regards,
      Maya Chaudhri
      Trainee Solicitor, Marlow Quist
    expect: []
    why: Listing.

  - id: tar-28
    sent: 2026-05-14
    from: idris.penhale@marlowquist.example
    to: [helena.voss@marlowquist.example]
    subject: Cover next week
    body: |
      Helena,

      I am in Newcastle from Tuesday to Thursday. Maya has the Tarnbrook bundle in hand and knows where the costs budget has got to. The only thing that may need you is the call with counsel's clerk about the brief fee.

      Regards,
      Idris Penhale
      Senior Associate
      Marlow Quist LLP
    expect: []
    why: Internal note.
