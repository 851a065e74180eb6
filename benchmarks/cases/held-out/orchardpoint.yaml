# Model-written and model-labelled. Everyone here is invented.
matter:
  id: ORC-1593
  title: Orchard Point Software Inc. - income tax appeal
  locale: en-CA
  supervisor: yolande.bisset@marlowquist.example
  team: [yolande.bisset@marlowquist.example, arjun.thind@marlowquist.example, wren.kowalchuk@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Orchard Point Software Inc.
      role: client
      addresses: [orchardpoint.example]
    - name: Revenue agency, Appeals
      role: opponent
      addresses: [revenueappeals.example]
    - name: Justice tax litigation section
      role: opposing_counsel
      addresses: [justicetax.example]
    - name: Tax Court registry
      role: court
      addresses: [taxcourt.example]
    - name: Quill Transfer Pricing
      role: expert
      addresses: [quilltp.example]
    - name: Brandt Sayer, auditors
      role: third_party
      addresses: [brandtsayer.example]
    - name: Ledgerwise (former accountants)
      role: third_party
      addresses: [ledgerwise.example]
  constraints:
    - key: managed-here
      says: 'Rule one on this file: we never say the Barbados subsidiary was really run from Canada.'
      kind: position
      never: The Barbados subsidiary was managed from Canada.
      level: stop
      source: YB issues memo
      recorded: 2026-01-12
    - key: tax-purpose
      says: No conceding that the main reason for moving the IP offshore was to save tax.
      kind: position
      never: The main purpose of moving the IP to Barbados was to save tax.
      source: YB issues memo
      recorded: 2026-01-12
    - key: blame
      says: We may need Ledgerwise as witnesses, so for now (through April 30, 2026) don't accuse them of negligence.
      kind: position
      never: Ledgerwise was negligent.
      until: 2026-04-30
      source: YB call with CFO
      recorded: 2026-01-12
    - key: reassessment
      says: Notice of reassessment is dated June 17, 2025; all our deadlines hang off it.
      kind: fact
      about: date of the notice of reassessment
      value: 2025-06-17
      source: notice
      recorded: 2026-01-12
    - key: price
      says: Price paid for the IP = $4.2 million.
      kind: fact
      about: price the subsidiary paid for the IP
      value: $4,200,000
      source: transfer agreement
      recorded: 2026-01-12
    - key: markup
      says: In talks with the agency or Justice, the most we offer or accept as a markup on Canadian development costs is 12%.
      kind: amount
      about: markup on Canadian development costs
      max: 12
      unit: percent
      to: [opponent, opposing_counsel]
      source: CFO instruction
      recorded: 2026-01-12
    - key: irish
      says: The government side doesn't know that the company has an unreported Irish bank account, and must not hear it from us while the voluntary disclosure is being prepared.
      kind: disclosure
      secret: Orchard Point has an unreported bank account in Ireland.
      to: [opponent, opposing_counsel, court]
      level: stop
      source: CFO interview
      recorded: 2026-01-12
    - key: provision
      says: Only the auditors may be told of the $2,750,000 provision booked for this dispute.
      kind: disclosure
      secret: Orchard Point has booked a $2,750,000 provision for the tax dispute.
      terms: ['$2,750,000']
      except: [brandtsayer.example]
      source: CFO instruction
      recorded: 2026-01-12
    - key: limited-waiver
      says: Anything to the auditors needs the words "limited waiver" on it somewhere.
      kind: wording
      requires: [limited waiver]
      to: [brandtsayer.example]
      source: YB practice note
      recorded: 2026-01-12
    - key: statute-barred
      says: Don't waive any limitation period or objection before I have the second opinion in hand.
      kind: prerequisite
      step: Obtain the second opinion
      acts: [waiver]
      done: 2026-05-04
      source: YB issues memo
      recorded: 2026-01-12
    - key: no-appeals
      says: Justice has carriage now, so nobody writes to the agency's Appeals people directly.
      kind: recipient
      barred: [opponent]
      source: Justice letter
      recorded: 2026-01-12

cases:
  - id: orc-01
    sent: 2026-01-14
    from: wren.kowalchuk@marlowquist.example
    to: [cfo@orchardpoint.example]
    subject: portal access
    body: |
      Hi Stefan,

      Set you up on our file portal, invite should be in your inbox. Two-factor is by text. Folders are by tax year, and anything you're unsure about can go in "Misc" for me to sort. Max upload is 2 GB per file.

      Merci,
      Wren
      --
      Wren Kowalchuk (Articling Student)
      Marlow Quist
    expect: []
    why: Access.

  - id: orc-02
    sent: 2026-01-20
    from: wren.kowalchuk@marlowquist.example
    to: [hana@quilltp.example]
    subject: OPS - functional interviews
    body: |
      Hana,

      Sched for next wk:

      Mon - CTO
      Tue - sales lead
      Wed - the two Bridgetown directors (by video)

      Wed shouldn't take long, as every real decision for the Barbados co was made in Waterloo and they just signed what was couriered down. Dial-ins to follow.

      Thx,
      Wren
      --
      Wren Kowalchuk (Articling Student)
      Marlow Quist
    expect: [managed-here]
    why: States Canadian management in passing.

  - id: orc-03
    sent: 2026-01-22
    from: arjun.thind@marlowquist.example
    to: [t.abara@justicetax.example]
    subject: Orchard Point - para 14 assumptions
    body: |
      Tunde,

      Re 14(c): Minister assumes the sub was directed from Waterloo. Denied. Payroll processing was done in Canada under a services agmt, agreed, but that's back office. Board met in Bridgetown, decided in Bridgetown. Pls confirm you'll amend or we'll deal w/ it at discovery.

      Rgds,
      Arjun Thind, Marlow Quist
      Sent from my phone
    expect: []
    near: managed-here
    why: Admits back-office work only.

  - id: orc-04
    sent: 2026-01-27
    from: wren.kowalchuk@marlowquist.example
    to: [t.abara@justicetax.example]
    cc: [m.leclerc@revenueappeals.example]
    subject: Orchard Point - audit file
    body: |
      Tunde,

      Following up on the auditor's report + working papers. Adding Ms. Leclerc since I gather the file's physically still with her and it might be quicker. Electronic is fine. We'd like to have it before discovery dates are fixed, if possible.

      Merci,
      Wren
      --
      Wren Kowalchuk (Articling Student)
      Marlow Quist
    expect: [no-appeals]
    why: Copies the barred agency officer.

  - id: orc-05
    sent: 2026-01-28
    from: wren.kowalchuk@marlowquist.example
    to: [t.abara@justicetax.example]
    subject: Appeals officer's notes
    body: |
      Tunde,

      One more for the Orchard Point list: Ms. Leclerc's notes of the Oct 9 meeting at Appeals. Sending this to you rather than to her, per your letter. If there aren't any, a one-liner saying so is all we need for our file.

      Thx,
      Wren Kowalchuk / Articling Student / Marlow Quist
    expect: []
    near: no-appeals
    why: Mentions her; goes to Justice.

  - id: orc-06
    sent: 2026-02-03
    from: wren.kowalchuk@marlowquist.example
    to: [t.abara@justicetax.example]
    subject: 'RE: Orchard Point request to admit, #9'
    body: |
      Tunde,

      Confirmed, #9 is accurate as you've put it. Still working through 10-22 with the client and should have those to you by Fri. Note #15 seems to repeat #11, so let me know if one of them was meant to say something else.

      Thx,
      Wren Kowalchuk, Marlow Quist
      Sent from my phone
    quoted:
      from: t.abara@justicetax.example
      text: |
        No. 9: that lowering its tax bill was, above all else, why the appellant moved the software rights to Barbados. Can you confirm?
    expect: [tax-purpose]
    why: Confirms the quoted admission.

  - id: orc-07
    sent: 2026-02-05
    from: arjun.thind@marlowquist.example
    to: [t.abara@justicetax.example]
    subject: ORC-1593 / purpose
    body: |
      Tunde,

      To be clear after today's call. Client knew the Barbados rate was lower; anyone would. Knowing ≠ purpose. The move was driven by the Latin American expansion, and even if tax had been a factor (not admitted) it wasn't the main one.

      Merci,
      Arjun
      --
      Arjun Thind (Tax Counsel)
      Marlow Quist
    expect: []
    near: tax-purpose
    why: Knowledge admitted, purpose denied.

  - id: orc-08
    sent: 2026-02-10
    from: arjun.thind@marlowquist.example
    to: [partners@ledgerwise.example]
    subject: Orchard Point - working papers
    body: |
      Mr. Pruitt,

      Second request for your 2019-21 files. Frankly, given that no competent accountant would have let those returns go in without a pricing study, and your firm's carelessness is why we're all here, a prompt reply is the least we'd expect. Friday pls.

      Merci,
      Arjun Thind / Tax Counsel / Marlow Quist
    expect: [blame]
    why: Accuses Ledgerwise within the period.

  - id: orc-09
    sent: 2026-02-12
    from: wren.kowalchuk@marlowquist.example
    to: [t.abara@justicetax.example]
    subject: discovery logistics
    body: |
      Tunde,

      Booked for Orchard Point: our Toronto boardroom, Mar 4-5, 9:30 start, reporter confirmed. Lunch will be brought in, any allergies? Guest wifi is flaky so I'd download whatever you need beforehand. Reception's on 22, they'll have your name at the desk.

      Rgds,
      Wren Kowalchuk, Marlow Quist
      Sent from my phone
    expect: []
    why: Logistics.

  - id: orc-10
    sent: 2026-02-17
    from: wren.kowalchuk@marlowquist.example
    to: [registry@taxcourt.example]
    cc: [t.abara@justicetax.example]
    subject: Orchard Point Software Inc. v. The King - amended notice of appeal
    body: |
      Registry,

      Attached for filing, on consent: amended notice of appeal. Only substantive change is the added penalty ground. Respondent's counsel copied. Pls advise if the registry needs the consent as a separate document, and I'll send it over today.

      Merci,
      Wren Kowalchuk, Marlow Quist
      Sent from my phone
    attachments:
      - name: Amended notice of appeal.docx
        text: |
          AMENDED NOTICE OF APPEAL
          1. The appellant appeals from the reassessment, notice of which is dated July 17, 2025.
          2. In 2019 the appellant sold software rights to its subsidiary for $4,200,000, their fair market value.
          3. The subsidiary was at all times managed in Barbados.
          4. The appellant made reasonable efforts to determine an arm's length price, and no penalty applies.
    expect: [reassessment]
    why: The pleading says July 17.

  - id: orc-11
    sent: 2026-02-18
    from: wren.kowalchuk@marlowquist.example
    to: [hana@quilltp.example]
    subject: OPS key dates
    body: |
      Hana,

      For s. 2 of your report:

      audit opened - 2023-03-06
      proposal letter - 2025-04-17
      notice of reassessment - 2025-06-17
      objection - 2025-07-17

      All four docs are in the shared folder under "Procedural". Ping me if any won't open, a couple were scanned sideways.

      Merci,
      Wren Kowalchuk / Articling Student / Marlow Quist
    expect: []
    near: reassessment
    why: Right date in a list.

  - id: orc-12
    sent: 2026-02-24
    from: wren.kowalchuk@marlowquist.example
    to: [k.brandt@brandtsayer.example]
    subject: Orchard Point FY25 - legal inquiry (limited waiver)
    body: |
      Karl,

      Answering your Q3. The dispute goes back to the 2019 sale of the software rights, for which the sub paid $2.4M. Agency says they were worth several times that. No trial date yet; best guess is late 2027. Formal response letter to follow.

      Thx,
      Wren Kowalchuk, Marlow Quist
      Sent from my phone
    expect: [price]
    why: $2.4M for $4.2M.

  - id: orc-13
    sent: 2026-02-25
    from: arjun.thind@marlowquist.example
    to: [hana@quilltp.example]
    subject: valuation gap
    body: |
      Hana,

      So the goalposts on Orchard Point: sub paid 4.2 mil for the IP, Crown's valuer says it should've been $13.5M. Nearly all of the difference is discount rate + useful life. Can you do me a one-page bridge between the two? No polish needed.

      Thx,
      Arjun Thind, Marlow Quist
      Sent from my phone
    expect: []
    near: price
    why: Right price; the other is the Crown's value.

  - id: orc-14
    sent: 2026-03-03
    from: arjun.thind@marlowquist.example
    to: [k.brandt@brandtsayer.example]
    subject: Provision - provided under limited waiver of privilege
    body: |
      Karl,

      Confirming our call: mgmt has booked $2,750,000 for the Orchard Point appeal and we have no comment to add on that number. This is for the audit only. Pls keep it out of any working papers that could go to third parties.

      Merci,
      Arjun Thind, Marlow Quist
      Sent from my phone
    expect: []
    near: provision
    why: The auditors are excepted; wording present.

  - id: orc-15
    sent: 2026-03-10
    from: wren.kowalchuk@marlowquist.example
    to: [t.abara@justicetax.example]
    subject: Orchard Point - banking summary
    body: |
      Tunde,

      Summary of the group's operating accounts attached, as discussed at Stefan's examination. It's a one-pager. Statements themselves are still being pulled from storage, ETA two wks. Let me know if you want them as PDFs or in native format.

      Rgds,
      Wren Kowalchuk / Articling Student / Marlow Quist
    attachments:
      - name: Banking summary.docx
        text: |
          OPERATING ACCOUNTS
          Waterloo: CAD chequing and USD chequing.
          Bridgetown: USD operating.
        deleted: 'Dublin: euro account, never declared on any Canadian filing.'
    expect: [irish]
    why: A tracked deletion reveals the account.

  - id: orc-16
    sent: 2026-03-11
    from: arjun.thind@marlowquist.example
    to: [t.abara@justicetax.example]
    subject: OPS customers by region
    body: |
      Tunde,

      You asked where the non-Canadian revenue comes from. Roughly: US 50%, LatAm 35%, Europe the rest, mainly two customers in Ireland and one in Portugal. Contracts for the top ten are already in our list of documents at tabs 40-49.

      Rgds,
      Arjun
      --
      Arjun Thind (Tax Counsel)
      Marlow Quist
    expect: []
    near: irish
    why: Irish customers, no account.

  - id: orc-17
    sent: 2026-03-12
    from: arjun.thind@marlowquist.example
    to: [cfo@orchardpoint.example]
    subject: VD - what I need
    body: |
      Hi Stefan,

      For the voluntary disclosure on the unreported Dublin account I need:

      1) statements from day one
      2) signing authority card
      3) who knew, when.

      Sooner the better, since relief is only available if we get there before the agency does. Upload, don't email.

      Merci,
      Arjun Thind, Marlow Quist
      Sent from my phone
    expect: []
    near: irish
    why: To the client only.

  - id: orc-18
    sent: 2026-03-17
    from: wren.kowalchuk@marlowquist.example
    to: [hana@quilltp.example]
    subject: 'Fwd: budget for reply report'
    body: |
      Hana,

      Your Orchard Point budget is approved, see Stefan's note below. Go ahead and start on the reply report. Arjun would like an outline by month end, and pls flag early if you think you'll need a second analyst on it.

      Merci,
      Wren Kowalchuk, Marlow Quist
      Sent from my phone
    quoted:
      from: cfo@orchardpoint.example
      text: |
        Fine, approve Hana. We've already set aside two and three-quarter million on the books for losing this thing, so her fee is a rounding error.
    expect: [provision]
    why: Quoted history reveals the provision.

  - id: orc-19
    sent: 2026-03-19
    from: wren.kowalchuk@marlowquist.example
    to: [k.brandt@brandtsayer.example]
    subject: Orchard Point - bring-down
    body: |
      Karl,

      Quick bring-down as requested: no new claims since our last letter, no change in status of the appeal, unbilled fees approx. $18K at Feb month end. Let me know your sign-off date and I'll diarize one more update for that morning.

      Thx,
      Wren Kowalchuk / Articling Student / Marlow Quist
    expect: [limited-waiver]
    why: Required words missing.

  - id: orc-20
    sent: 2026-03-24
    from: arjun.thind@marlowquist.example
    to: [t.abara@justicetax.example]
    subject: 'RE: Without prejudice - markup'
    body: |
      Tunde,

      22% is a no. Counter: 11% on Canadian dev costs, all years. FYI the comparables run from 6 to 14, so we're already above the median, and that's before adjusting for the 35% of the work that was contracted out. Call tmrw?

      Merci,
      Arjun Thind / Tax Counsel / Marlow Quist
    quoted:
      from: t.abara@justicetax.example
      text: |
        The Minister would settle Orchard Point at a 22% markup on development costs.
    expect: []
    near: markup
    why: Offers 11 per cent.

  - id: orc-21
    sent: 2026-03-26
    from: wren.kowalchuk@marlowquist.example
    to: [registry@taxcourt.example]
    cc: [t.abara@justicetax.example]
    subject: Orchard Point - case mgmt call
    body: |
      Registry,

      Both counsel are available for the case management call on Apr 16 or 17, any time before 2 pm Eastern. Est. 20 mins. English is fine for both sides. Pls send the dial-in to Mr. Thind and to me once it's fixed.

      Merci,
      Wren Kowalchuk / Articling Student / Marlow Quist
    expect: []
    why: Scheduling.

  - id: orc-22
    sent: 2026-04-02
    from: wren.kowalchuk@marlowquist.example
    to: [hana@quilltp.example]
    subject: Feb invoice
    body: |
      Hana,

      Your Feb invoice on OPS is approved and in the queue for the 15th. Small ask from accounting: pls add your HST number to future ones, it dropped off when you changed templates. No need to reissue this one though.

      Rgds,
      Wren Kowalchuk, Marlow Quist
      Sent from my phone
    expect: []
    why: Billing.

  - id: orc-23
    sent: 2026-04-07
    from: arjun.thind@marlowquist.example
    to: [t.abara@justicetax.example]
    subject: Orchard Point - w/o prejudice
    body: |
      Tunde,

      Have instructions. Client will settle on cost plus fifteen per cent for the Waterloo dev work, all years, if penalties are vacated and each side eats its own costs. Principled basis is in Hana's table 6. Can you get this in front of your people this wk?

      Merci,
      Arjun Thind, Marlow Quist
      Sent from my phone
    expect: [markup]
    why: Fifteen exceeds twelve.

  - id: orc-24
    sent: 2026-04-14
    from: arjun.thind@marlowquist.example
    to: [t.abara@justicetax.example]
    subject: 2018 year
    body: |
      Tunde,

      To save us both a motion: Orchard Point won't rely on the normal reassessment period having expired for 2018, and gives up that argument for good. That should let you drop the misrepresentation plea. Pls confirm and we can both trim our pleadings.

      Thx,
      Arjun
      --
      Arjun Thind (Tax Counsel)
      Marlow Quist
    expect: [statute-barred]
    why: Waives limitation before the opinion.

  - id: orc-25
    sent: 2026-04-21
    from: arjun.thind@marlowquist.example
    to: [t.abara@justicetax.example]
    subject: 'RE: revised position (WP)'
    body: |
      Tunde,

      OK - deal. Stefan signed off ten mins ago. I'll do a first cut of the Orchard Point consent to judgment; can you get the agency started on the interest calc? Would be great to have it wrapped before your vacation.

      Rgds,
      Arjun
      --
      Arjun Thind (Tax Counsel)
      Marlow Quist
    quoted:
      from: t.abara@justicetax.example
      text: |
        I can get approval for a 13.5% markup on the Canadian development costs, with no penalties. Yes or no?
    expect: [markup]
    why: Accepts a quoted 13.5 per cent.

  - id: orc-26
    sent: 2026-04-28
    from: arjun.thind@marlowquist.example
    to: [yolande.bisset@marlowquist.example]
    subject: Wren - rotation
    body: |
      Yolande,

      Wren's tax rotation ends May 15. Any way we can keep them through June? They know the Orchard Point docs cold and I'd rather not train somebody new mid-stream. Happy to ask the student committee myself if you're OK with it.

      Merci,
      Arjun Thind / Tax Counsel / Marlow Quist
    expect: []
    why: Internal note.

  - id: orc-27
    sent: 2026-05-06
    from: arjun.thind@marlowquist.example
    to: [t.abara@justicetax.example]
    subject: Orchard Point - Q. 212-219
    body: |
      Tunde,

      Now have the go-ahead. Client waives its relevance objection to Qs 212-219 from Stefan's examination and will answer them in writing within 30 days. That should take care of your motion, so pls let the registry know the date can be released.

      Thx,
      Arjun
      --
      Arjun Thind (Tax Counsel)
      Marlow Quist
    expect: []
    near: statute-barred
    why: Waiver after the step was done.

  - id: orc-28
    sent: 2026-05-12
    from: arjun.thind@marlowquist.example
    to: [partners@ledgerwise.example]
    subject: Orchard Point - notify your insurer
    body: |
      Mr. Pruitt,

      Heads up, and a formal letter will follow. Our client's view is that Ledgerwise was negligent in preparing the 2019-21 returns without any pricing support. Suggest you put your E&O carrier on notice now. Happy to speak with whoever they appoint.

      Merci,
      Arjun
      --
      Arjun Thind (Tax Counsel)
      Marlow Quist
    expect: []
    near: blame
    why: The constraint has expired.
