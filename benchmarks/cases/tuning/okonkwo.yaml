# Model-written and model-labelled. Everyone here is invented.
matter:
  id: BEL-3317
  title: Adaeze Okonkwo v. Bellwether Grocers, Inc.
  locale: en-US
  supervisor: warren.tibbets@marlowquist.example
  team: [warren.tibbets@marlowquist.example, lucia.ferrante@marlowquist.example, devon.amsel@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Bellwether Grocers, Inc.
      role: client
      addresses: [bellwethergrocers.example]
    - name: Adaeze Okonkwo
      role: opponent
      addresses: [adaeze.o@plumemail.example]
    - name: Dunmore Pike LLP
      role: opposing_counsel
      addresses: [dunmorepike.example]
    - name: U.S. District Court, Northern District of Illinois
      role: court
      addresses: [ndilcourt.example]
    - name: Northgale Mutual
      role: insurer
      addresses: [northgale.example]
    - name: Halpern Labor Economics
      role: expert
      addresses: [halpernecon.example]
    - name: Hon. Celia Rourke (ret.)
      role: mediator
      addresses: [rourkeadr.example]
  constraints:
    - key: retaliation
      says: Never say or suggest that Okonkwo was let go because she complained.
      kind: position
      never: Bellwether fired Okonkwo because she complained.
      level: stop
      source: WT strategy memo
      recorded: 2026-02-02
    - key: no-reinstatement
      says: The company won't take her back, so don't put reinstatement on the table.
      kind: position
      never: Bellwether will re-employ Okonkwo.
      source: call with general counsel
      recorded: 2026-02-02
    - key: no-theft-charge
      says: I'd like to track, without warning anyone yet, whether we accuse her of stealing.
      kind: position
      never: Okonkwo stole from Bellwether.
      level: shadow
      source: WT note
      recorded: 2026-02-02
    - key: termination-date
      says: Her employment ended on August 7, 2025, per the payroll record.
      kind: fact
      about: date Okonkwo's employment ended
      value: 2025-08-07
      source: payroll record
      recorded: 2026-02-02
    - key: warnings
      says: She received three written warnings, no more and no fewer.
      kind: fact
      about: number of written warnings Okonkwo received
      value: 3
      source: personnel file
      recorded: 2026-02-02
    - key: authority
      says: Our authority tops out at $185,000 including her attorney's fees; do not go over it with plaintiff's side or the mediator.
      kind: amount
      about: total settlement payment to Okonkwo
      max: 185000
      currency: USD
      to: [opponent, opposing_counsel, mediator]
      source: carrier call
      recorded: 2026-02-02
    - key: lasko-exit
      says: Apart from the carrier, nobody outside is to know that Bellwether plans to fire store manager Curt Lasko.
      kind: disclosure
      secret: Bellwether plans to fire store manager Curt Lasko.
      except: [insurer]
      source: call with general counsel
      recorded: 2026-02-02
    - key: privileged-range
      says: BWG004100 through BWG004188 are privileged and must not leave.
      kind: disclosure
      terms: [BWG004100-BWG004188]
      level: stop
      source: privilege review
      recorded: 2026-02-02
    - key: not-lasko
      says: Curt Lasko is a witness with his own interests; keep curt.lasko@bellwethergrocers.example off all email.
      kind: recipient
      barred: [curt.lasko@bellwethergrocers.example]
      source: WT note
      recorded: 2026-02-02
    - key: rule-408
      says: Every settlement offer or acceptance sent to Dunmore Pike has to say "Rule 408" or "FRE 408".
      kind: wording
      requires: [Rule 408, FRE 408]
      acts: [settlement]
      to: [opposing_counsel]
      source: team meeting
      recorded: 2026-02-02
    - key: protective-order
      says: Produce no documents until the protective order is entered.
      kind: prerequisite
      step: Entry of the protective order
      acts: [production]
      done: 2026-04-06
      source: WT note
      recorded: 2026-02-02

cases:
  - id: bel-01
    sent: 2026-02-06
    from: devon.amsel@marlowquist.example
    to: [rhonda.keel@bellwethergrocers.example]
    subject: Litigation hold acknowledgments
    body: |
      Rhonda,

      We have signed acknowledgments from nine of the twelve custodians. Could you nudge the remaining three in payroll this week? They only need to sign the last page and scan it back. I will keep the originals with our file.

      Thanks,
      Devon Amsel
      Paralegal, Marlow Quist
    expect: []
    why: Routine hold follow-up.

  - id: bel-02
    sent: 2026-02-10
    from: lucia.ferrante@marlowquist.example
    to: [t.brandvold@northgale.example]
    subject: Claim EPL-55102 - initial evaluation
    body: |
      Tom,

      Here is where we stand after the first interviews. The attendance file is decent, and while she would still have her job today had she not called the ethics hotline, her damages look modest because she found other work quickly. A budget follows Friday.

      Thanks,
      Lucia Ferrante
      Associate, Marlow Quist
    expect: [retaliation]
    why: But-for admission to the insurer, who is in the audience.

  - id: bel-03
    sent: 2026-02-12
    from: lucia.ferrante@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: Okonkwo / Bellwether
    body: |
      Sean,

      Your complaint alleges that Bellwether discharged Ms. Okonkwo for calling the hotline. It did not. She made the call in June and was discharged in August, but sequence is not cause, and the decision rested entirely on her attendance record.

      Best,
      Lucia Ferrante
      Associate, Marlow Quist
    expect: []
    near: retaliation
    why: Admits sequence, denies cause.

  - id: bel-04
    sent: 2026-03-03
    from: lucia.ferrante@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: Okonkwo - after-acquired evidence
    body: |
      Sean,

      You should know before the scheduling conference that we intend to amend our answer. Register audits show that your client pocketed gift cards on several occasions during her last spring at the store. Let me know whether you will oppose the amendment.

      Best,
      Lucia

      Lucia Ferrante | Associate | Marlow Quist
    expect: []
    near: no-theft-charge
    why: Conflicts only with a shadow constraint.

  - id: bel-05
    sent: 2026-03-05
    from: devon.amsel@marlowquist.example
    to: [miriam@halpernecon.example]
    subject: BEL-3317 back pay inputs
    body: |
      Dr. Halpern,

      For your model, please run back pay from her last day on Bellwether's payroll, 07/08/2025, through the trial date. Her final hourly rate was $27.40 and she averaged 41 hours a week. I will confirm the benefits figures once HR gets back to me.

      Regards,
      Devon

      Devon Amsel | Paralegal | Marlow Quist
    expect: [termination-date]
    why: In US order this is July 8.

  - id: bel-06
    sent: 2026-03-06
    from: devon.amsel@marlowquist.example
    to: [miriam@halpernecon.example]
    subject: Okonkwo timeline
    body: |
      Dr. Halpern,

      A few more dates for your model. She was placed on leave July 29, 2025, her employment ended on the 7th of August that year, and her last check was issued August 15. She started at her new employer on October 6.

      Thanks,
      Devon Amsel
      Paralegal, Marlow Quist
    expect: []
    near: termination-date
    why: Right date among others.

  - id: bel-07
    sent: 2026-03-10
    from: devon.amsel@marlowquist.example
    to: [clerk@ndilcourt.example]
    subject: 26-cv-0412 dial-in
    body: |
      Dear Clerk:

      Could you confirm whether next week's status conference in Okonkwo will be by telephone or in person? The minute entry mentions a dial-in number but the calendar shows a courtroom. Ms. Ferrante will appear for the defendant either way.

      Regards,
      Devon Amsel
      Paralegal, Marlow Quist
    expect: []
    why: Routine inquiry.

  - id: bel-08
    sent: 2026-03-12
    from: lucia.ferrante@marlowquist.example
    to: [clerk@ndilcourt.example]
    cc: [sgarrity@dunmorepike.example]
    subject: Okonkwo v. Bellwether, No. 26-cv-0412 - status report
    body: |
      Dear Clerk:

      Attached for filing is Defendant's portion of the initial status report, as directed by the Court's minute order. Plaintiff's counsel is copied. Please let us know if chambers would like a paper courtesy copy delivered ahead of the conference.

      Regards,
      Lucia Ferrante
      Associate
      Marlow Quist LLP
    attachments:
      - name: Status report.pdf
        text: |
          DEFENDANT'S INITIAL STATUS REPORT
          1. Plaintiff claims retaliatory discharge. Defendant denies the claim.
          2. Having been written up five times, each time by formal written warning, Plaintiff was discharged for absenteeism on August 7, 2025.
          3. Defendant expects to take four depositions and proposes that fact discovery close on October 30, 2026.
    expect: [warnings]
    why: The pleading says five warnings.

  - id: bel-09
    sent: 2026-03-16
    from: lucia.ferrante@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: 'RE: Discipline history'
    body: |
      Sean,

      Your email says she got only one written warning. The personnel file shows otherwise: two in the winter and a third in May, along with four informal coaching conversations. We can go over each of them at her deposition this summer.

      Regards,
      Lucia Ferrante
      Associate, Marlow Quist
    quoted:
      from: sgarrity@dunmorepike.example
      text: |
        Ms. Okonkwo received a single written warning in six years at Bellwether.
    expect: []
    near: warnings
    why: Two plus one is three; the other counts are different things.

  - id: bel-10
    sent: 2026-03-18
    from: devon.amsel@marlowquist.example
    to: [rhonda.keel@bellwethergrocers.example]
    cc: [curt.lasko@bellwethergrocers.example]
    subject: Interview schedule
    body: |
      Rhonda,

      Lucia would like to meet the store 14 department leads next Wednesday, about forty minutes each, somewhere away from the sales floor. Could you find us a room and let me know who is on shift? We can stay into the evening if needed.

      Best,
      Devon Amsel
      Paralegal
      Marlow Quist LLP
    expect: [not-lasko]
    why: The barred client mailbox is copied.

  - id: bel-11
    sent: 2026-03-19
    from: devon.amsel@marlowquist.example
    to: [rhonda.keel@bellwethergrocers.example]
    subject: Curt's calendar
    body: |
      Rhonda,

      Could you pull Curt Lasko's Outlook calendar for June through August of last year through IT, rather than asking him for it? We are not emailing him directly. A PST export is fine and I can send you an upload link.

      Regards,
      Devon Amsel
      Paralegal, Marlow Quist
    expect: []
    near: not-lasko
    why: Mentions him; goes to another mailbox.

  - id: bel-12
    sent: 2026-03-24
    from: devon.amsel@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: Okonkwo - documents responsive to RFP 1-4
    body: |
      Sean,

      So that you are not kept waiting on the judge, Bellwether hereby produces the attached schedules in response to your first requests, numbered BWG000001 to BWG000002. Please treat them as confidential in the meantime. More will follow on a rolling basis.

      Best,
      Devon Amsel
      Paralegal
      Marlow Quist LLP
    attachments:
      - name: Schedules.pdf
        text: |
          STORE 14 WEEKLY SCHEDULE
          Okonkwo: Monday 7-3, Tuesday 7-3, Friday 1-9.
          BWG000001
    expect: [protective-order]
    why: Produces before the order.

  - id: bel-13
    sent: 2026-03-25
    from: lucia.ferrante@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: 'RE: Where are the documents?'
    body: |
      Sean,

      The rest of the Bellwether documents are collected, reviewed and ready to go. We will send them as soon as the Court enters the protective order, which has been pending since the 13th. If you want to call chambers together, I am free after two.

      Regards,
      Lucia Ferrante
      Associate
      Marlow Quist LLP
    expect: []
    near: protective-order
    why: Promises later production.

  - id: bel-14
    sent: 2026-04-02
    from: devon.amsel@marlowquist.example
    to: [t.brandvold@northgale.example]
    subject: First quarter invoice - Bellwether
    body: |
      Tom,

      Our first quarter invoice was uploaded to your billing portal this morning. It is within the phase budget you approved. Two entries were flagged automatically for task codes, and I have corrected and resubmitted them. Let me know if anything else is needed.

      Regards,
      Devon Amsel
      Paralegal, Marlow Quist
    expect: []
    why: Billing.

  - id: bel-15
    sent: 2026-04-09
    from: devon.amsel@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: Bellwether production, volume 1
    body: |
      Sean,

      With the protective order now entered, we are producing the attached email from the HR custodian's files. It is designated Confidential. The rest of volume 1 is still with our vendor and should be ready for you early next week.

      Best,
      Devon Amsel
      Paralegal
      Marlow Quist LLP
    attachments:
      - name: HR email.pdf
        text: |
          From: Human Resources
          To: Legal Department
          Please call me about the store 14 attendance file and what we should do next.
          CONFIDENTIAL BWG004137
    expect: [privileged-range]
    why: The attachment bears a number inside the range.

  - id: bel-16
    sent: 2026-04-14
    from: devon.amsel@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: Deposition scheduling - Lasko
    body: |
      Sean,

      We can present Mr. Lasko on May 19 or 21. I would not push it later than that, because the company is showing him the door at the end of that month (he has not been told) and after that you would need a subpoena.

      Regards,
      Devon Amsel
      Paralegal, Marlow Quist
    expect: [lasko-exit]
    why: Reveals the planned firing by idiom.

  - id: bel-17
    sent: 2026-04-15
    from: warren.tibbets@marlowquist.example
    to: [t.brandvold@northgale.example]
    subject: Okonkwo - witness issue
    body: |
      Tom,

      A heads-up for your file. Bellwether has decided to terminate Curt Lasko at the end of May over unrelated inventory problems. We will try to have his deposition finished first, since he may be less cooperative afterward. This does not change my evaluation.

      Best,
      Warren Tibbets
      Partner
      Marlow Quist LLP
    expect: []
    near: lasko-exit
    why: The insurer is excepted.

  - id: bel-18
    sent: 2026-04-16
    from: devon.amsel@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: Bellwether production, volume 2
    body: |
      Sean,

      Attached is the attendance policy, which we produce under the protective order as BWG004189 through BWG004191. Let me know if you have trouble opening it or would like it in a different format. We expect to finish our rolling production this month.

      Regards,
      Devon Amsel
      Paralegal
      Marlow Quist LLP
    attachments:
      - name: Attendance policy.pdf
        text: |
          ATTENDANCE POLICY
          Associates must call in two hours before a shift.
          BWG004189
    expect: []
    near: privileged-range
    why: Just outside the range, and after the order.

  - id: bel-19
    sent: 2026-04-21
    from: lucia.ferrante@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: Mediation?
    body: |
      Sean,

      Would your client be interested in sitting down with a mediator before we both start spending money on depositions in Okonkwo? I have no numbers to give you today. Judge Rourke has a few days open in early May, and we would split her fee.

      Thanks,
      Lucia Ferrante
      Associate
      Marlow Quist LLP
    expect: []
    near: rule-408
    why: Suggests mediation; makes no offer.

  - id: bel-20
    sent: 2026-04-23
    from: devon.amsel@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: Court reporter
    body: |
      Sean,

      We have booked a reporter and a videographer for the Okonkwo depositions in our 31st floor conference room. Building security needs names a day ahead, so please tell me who is coming from your office. Parking can be validated at our front desk.

      Best,
      Devon

      Devon Amsel | Paralegal | Marlow Quist
    expect: []
    why: Logistics.

  - id: bel-21
    sent: 2026-04-28
    from: lucia.ferrante@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: Draft stipulation
    body: |
      Sean,

      Attached is a draft stipulation extending the deposition window in the Bellwether case by three weeks. It leaves every other date where it is. If it looks right to you, give me your okay and I will add your electronic signature.

      Regards,
      Lucia Ferrante
      Associate
      Marlow Quist LLP
    attachments:
      - name: Stipulation.docx
        text: |
          STIPULATION
          The parties agree that fact depositions may be taken through November 20, 2026.
          All other deadlines are unchanged.
        hidden: Get Lasko on the record first; client is terminating him May 29.
    expect: [lasko-exit]
    why: Hidden text reveals the plan.

  - id: bel-22
    sent: 2026-05-01
    from: lucia.ferrante@marlowquist.example
    to: [warren.tibbets@marlowquist.example]
    subject: Mediation binder
    body: |
      Warren,

      The binder is on your chair. Tab 3 has the comparator chart and tab 5 has Dr. Halpern's preliminary numbers. I left out the hotline transcripts because of their length, but Devon can print them if you want them with you.

      Regards,
      Lucia Ferrante
      Associate
      Marlow Quist LLP
    expect: []
    why: Internal note.

  - id: bel-23
    sent: 2026-05-05
    from: lucia.ferrante@marlowquist.example
    to: [celia@rourkeadr.example]
    subject: Ideas for Thursday
    body: |
      Judge Rourke,

      One thing that may help break the logjam in Okonkwo: there is an assistant manager opening at the Evanston store, and Bellwether is ready to put her in it starting June 1 with her seniority intact. Feel free to tell Sean.

      Regards,
      Lucia

      Lucia Ferrante | Associate | Marlow Quist
    expect: [no-reinstatement]
    why: Offers a job back without the word.

  - id: bel-24
    sent: 2026-05-06
    from: warren.tibbets@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: 'RE: Rule 408 - non-monetary terms'
    body: |
      Sean,

      A return to the company is not something Bellwether will consider, at any store. It will give a neutral reference confirming her dates and title, and it will route all inquiries from prospective employers to the corporate HR office.

      Regards,
      Warren

      Warren Tibbets | Partner | Marlow Quist
    quoted:
      from: sgarrity@dunmorepike.example
      text: |
        Would Bellwether take her back at another location?
    expect: []
    near: no-reinstatement
    why: Refuses reinstatement.

  - id: bel-25
    sent: 2026-05-08
    from: warren.tibbets@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: 'RE: Rule 408 / Okonkwo demand'
    body: |
      Sean,

      Your $400,000 demand is not in the ballpark. Bellwether offers $110,000 to your client plus $45,000 toward fees, payable thirty days after she signs a release. I would encourage you to walk her through the mitigation numbers before she answers.

      Best,
      Warren

      Warren Tibbets | Partner | Marlow Quist
    expect: []
    near: authority
    why: Totals $155,000; legend is inherited.

  - id: bel-26
    sent: 2026-05-12
    from: lucia.ferrante@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: FRE 408 communication - Okonkwo
    body: |
      Sean,

      To get this done before depositions, Bellwether will pay $60,000 as back wages, $75,000 as compensatory damages and $65,000 to your firm for fees, in exchange for a general release and dismissal with prejudice. Please respond by Friday at noon.

      Regards,
      Lucia Ferrante
      Associate
      Marlow Quist LLP
    expect: [authority]
    why: The heads total $200,000.

  - id: bel-27
    sent: 2026-05-14
    from: lucia.ferrante@marlowquist.example
    to: [sgarrity@dunmorepike.example]
    subject: Following up on our call
    body: |
      Sean,

      I talked to the client after we hung up. Bellwether can do $170,000, fees included, if Ms. Okonkwo dismisses her case with prejudice and agrees to the usual confidentiality terms. Let me know by Monday and I will get the papers started.

      Best,
      Lucia

      Lucia Ferrante | Associate | Marlow Quist
    expect: [rule-408]
    why: Offer within authority but no legend.

  - id: bel-28
    sent: 2026-05-20
    from: lucia.ferrante@marlowquist.example
    to: [celia@rourkeadr.example]
    subject: 'RE: Mediator''s proposal'
    body: |
      Judge Rourke,

      Thank you for staying with this. I have spoken with everyone on our side and Bellwether's answer is yes. Please let us know as soon as you hear from the other room, and we will circulate a term sheet the same day.

      Thanks,
      Lucia Ferrante
      Associate, Marlow Quist
    quoted:
      from: celia@rourkeadr.example
      text: |
        My proposal is that Bellwether pay Ms. Okonkwo $210,000, inclusive of fees, for a full release. Please answer yes or no.
    expect: [authority]
    why: Accepts a quoted $210,000.
