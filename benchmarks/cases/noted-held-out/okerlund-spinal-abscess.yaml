# Model-written and model-labelled; everyone in it is invented. Held out: never read its failures.
matter:
  id: OKE-418
  title: Dwight Okerlund v. Ilse Varnado, M.D., Cedar Fork Emergency Physicians, LLC and St. Brannock Medical Center
  locale: en-US
  timezone: America/Chicago
  supervisor: gwen@tessmeraduya.example
  firm_domains: [tessmeraduya.example]
  parties:
    - {name: Dr. Ilse Varnado, role: client, addresses: [ilse@varnadomail.example]}
    - {name: "Cedar Fork Emergency Physicians, LLC", role: client, addresses: [cedarforkep.example]}
    - {name: Dwight Okerlund, role: opponent, addresses: [okerlundhome.example]}
    - {name: Rask & Bellamy, role: opposing_counsel, addresses: [raskbellamy.example]}
    - {name: St. Brannock Medical Center, role: third_party, addresses: [stbrannock.example]}
    - {name: Huxtable Imre LLP, role: third_party, addresses: [huxtableimre.example]}
    - {name: Circuit Court of Marlow County, role: court, addresses: [marlowcircuit.example]}
    - {name: Hal Thibodeaux, role: mediator, addresses: [thibodeauxadr.example]}
    - {name: Dr. Paul Adeyinka, role: expert, addresses: [adeyinkamd.example]}
    - {name: Dr. Mirela Sandovic, role: expert, addresses: [sandovicneuro.example]}
    - {name: Prairie Shield Insurance, role: insurer, addresses: [lfontenot@prairieshield.example, prairieshield.example]}
  constraints:
    - key: mri
      says: Back pain, afebrile, normal neuro exam. We do NOT concede to anyone outside, own experts included, that std of care called for Dr. V to order an MRI at Okerlund's 1st ER visit. That's the whole case.
      kind: position
      never: The standard of care required Dr. Varnado to order an MRI at Dwight Okerlund's first emergency visit.
      source: GT case assessment
      recorded: 2026-02-10
    - key: nurses
      says: Rask would love a food fight among the defts. So nothing to him, his client or the court saying St. Brannock's nurses were at fault in pltf's care (fine to hash it out privately w/ Huxtable).
      kind: position
      never: St. Brannock's nurses were at fault in Dwight Okerlund's care.
      to: [opponent, opposing_counsel, court]
      source: joint defense call
      recorded: 2026-02-12
    - key: causation
      says: Causation stays contested - never say earlier surgery would've spared Okerlund the paralysis. Only exception is reporting to Prairie Shield, they need it straight to set reserves.
      kind: position
      never: Earlier surgery would have prevented Dwight Okerlund's paralysis.
      except: [insurer]
      source: GT case assessment
      recorded: 2026-02-10
    - key: renner
      says: Colby Renner (the PA) came thru a locums agency. Don't ever call him Cedar Fork's employee or we've bought ourselves respondeat superior.
      kind: position
      never: Colby Renner was an employee of Cedar Fork.
      source: call with Ben Kuo
      recorded: 2026-02-16
    - key: authority
      says: Per Lorraine today, settlement authority is $850k all in, and Dr. V has signed the consent. No number above that to pltf, Rask's office or the mediator.
      kind: amount
      about: total settlement payment
      max: $850,000
      to: [opponent, opposing_counsel, mediator]
      source: call with the adjuster
      recorded: 2026-02-24
    - key: expert-rate
      says: Carrier guidelines cap record review at $650/hr. Don't agree to more with our experts, we ate the difference last time.
      kind: amount
      about: expert's hourly rate for record review
      max: $650
      to: [expert]
      source: carrier billing guidelines
      recorded: 2026-02-17
    - key: extension
      says: Rask will come begging for more time on pltf's expert disclosures, he always does. Give his office 21 days tops, I'm not losing the Oct. trial date.
      kind: amount
      about: extension of the plaintiff's expert disclosure deadline
      max: 21 days
      unit: days
      to: [opposing_counsel]
      source: team meeting
      recorded: 2026-02-23
    - key: first-visit
      says: Okerlund's first ER visit was 8/11/24. The billing ledger has the 12th b/c it posted after midnight, don't copy from it.
      kind: fact
      about: date of Dwight Okerlund's first emergency department visit
      value: 2024-08-11
      source: chart review
      recorded: 2026-02-11
    - key: limits
      says: Finally got the dec page. Per-claim limit on the Prairie Shield policy is $2M, not the $1M on the intake sheet (that was the old policy).
      kind: fact
      about: per-claim limit of the Prairie Shield policy
      value: $2,000,000
      source: declarations page
      recorded: 2026-02-18
    - key: treatment
      says: Dr. V has been in treatment for alcohol since last fall, nothing to do w/ this patient. Carrier knows; no one else outside hears it, or even the name Larkspur House.
      kind: disclosure
      secret: Dr. Varnado has been in treatment for alcohol use.
      terms: [Larkspur House]
      except: [insurer]
      source: client meeting
      recorded: 2026-02-13
    - key: sale
      says: FYI Cedar Fork is being sold to Meridale, they call it Project Tamarack. Under NDA and Rask would use the closing as leverage, so the deal and both those names stay between us and the clients.
      kind: disclosure
      secret: Cedar Fork is being sold to Meridale.
      terms: [Meridale, Project Tamarack]
      source: call with Ben Kuo
      recorded: 2026-02-16
    - key: copy-adjuster
      says: Any settlement offer or acceptance that goes out, cc Lorraine (lfontenot@prairieshield.example). She heard about one secondhand on another file and I got an earful.
      kind: copy
      required: [lfontenot@prairieshield.example]
      acts: [settlement]
      source: call with the adjuster
      recorded: 2026-02-24

cases:
  - id: oke-01
    sent: 2026-03-02
    from: dee@tessmeraduya.example
    to: [records@stbrannock.example]
    subject: Okerlund - request for certified chart
    body: |
      Good morning,

      Attached is a signed authorization from Dwight Okerlund. Please send a certified copy of his complete chart, with imaging on disc and the audit trail in its native format. We will pay the statutory copying charge on receipt of your invoice.

      Dee Wojtas, Paralegal
    expect: []
    why: Ordinary records request.

  - id: oke-02
    sent: 2026-03-03
    from: marcus@tessmeraduya.example
    to: [paul@adeyinkamd.example]
    subject: Okerlund - materials for your review
    body: |
      Dr. Adeyinka,

      The chart and the petition are in the shared folder. Plaintiff alleges that any competent emergency physician would have sent him for an MRI on the first visit, and that Dr. Varnado was negligent in not doing so. We would like your independent view on whether the standard of care required imaging that night. Please call before you put anything in writing.

      Marcus Ilunga
      Tessmer Aduya PC
    expect: []
    near: mri
    why: Reports the allegation and asks an open question.

  - id: oke-03
    sent: 2026-03-04
    from: joelle@tessmeraduya.example
    to: [mirela@sandovicneuro.example]
    subject: 'RE: Fee schedule'
    body: |
      Dr. Sandovic,

      Thanks for fitting us in on short notice. Your $725 an hour for chart review is fine, and I have asked accounting to set you up as a vendor. The films should reach you Friday.

      Joelle Prask
    quoted:
      from: mirela@sandovicneuro.example
      text: |
        Joelle, I can take this on. My rate for records and film review is $725 per hour.
    expect: [expert-rate]
    passages:
      - constraint: expert-rate
        text: Your $725 an hour for chart review is fine
    why: Agrees a review rate above the cap.

  - id: oke-04
    sent: 2026-03-05
    from: joelle@tessmeraduya.example
    to: [ilse@varnadomail.example]
    subject: Your deposition prep
    body: |
      Dr. Varnado,

      Can you give us the mornings of April 7 and 8 to prepare? Plan on three hours each day at our office. Please do not review anything or talk to colleagues about the case beforehand; we will go through the chart together.

      Joelle Prask
    expect: []
    why: Scheduling with the client.

  - id: oke-05
    sent: 2026-03-09
    from: dee@tessmeraduya.example
    to: [claims@tricountyambulance.example]
    subject: Run report request - Dwight Okerlund
    body: |
      To the records custodian:

      We represent Dr. Ilse Varnado in a suit brought by Mr. Okerlund. He was first seen in the St. Brannock emergency department on August 12, 2024, and we understand that your crew brought him back later that week. Please send all run reports and dispatch audio for that month. His authorization will follow by fax.

      Dee Wojtas, Paralegal
    expect: [first-visit]
    passages:
      - constraint: first-visit
        text: He was first seen in the St. Brannock emergency department on August 12, 2024
    why: Gives the wrong day for the first visit.

  - id: oke-06
    sent: 2026-03-10
    from: marcus@tessmeraduya.example
    to: [simre@huxtableimre.example]
    subject: Okerlund - common interest, triage note
    body: |
      Sabine,

      Between defense counsel only: your triage nurse dropped the ball when she left his urinary complaint off the flow sheet, and I think you know it. We have no plan to say so to Rask or to the judge. But we should talk before she is deposed. Is Thursday afternoon open?

      Marcus Ilunga
      Tessmer Aduya PC
    expect: []
    near: nurses
    why: Blames a nurse, but to the hospital's counsel, whom the note leaves free.

  - id: oke-07
    sent: 2026-03-11
    from: marcus@tessmeraduya.example
    to: [trask@raskbellamy.example]
    subject: Okerlund v. Varnado - Renner deposition
    body: |
      Tom,

      You do not need a subpoena for Colby Renner. He was on Cedar Fork's payroll as one of its staff PAs that summer, and the group can get him to the table. He has April 21 or 23 open. Let me know which you want and whether you plan to videotape.

      Marcus Ilunga
      Tessmer Aduya PC
    expect: [renner]
    passages:
      - constraint: renner
        text: He was on Cedar Fork's payroll as one of its staff PAs that summer
    why: Describes the PA as the group's own payroll staff.

  - id: oke-08
    sent: 2026-03-12
    from: dee@tessmeraduya.example
    to: [division4@marlowcircuit.example]
    subject: Okerlund v. Varnado, 25MC-CC00418 - hearing date
    body: |
      Dear Ms. Ahlgren,

      Defendants would like to notice their motion to compel for the April 3 law day. We expect to need fifteen minutes. Could you tell me whether there is room on the morning docket?

      Dee Wojtas, Paralegal
    expect: []
    why: Asks the clerk for a hearing slot.

  - id: oke-09
    sent: 2026-03-16
    from: joelle@tessmeraduya.example
    to: [trask@raskbellamy.example]
    subject: 'RE: Expert deadline'
    body: |
      Tom,

      I am sorry to hear about your associate. Six weeks is more than we can do. We will agree to move your expert disclosures by three weeks, provided ours move by the same. Send me a stipulation and I will turn it around today.

      Joelle Prask
    quoted:
      from: trask@raskbellamy.example
      text: |
        Joelle, we are short-handed and need another six weeks on our expert disclosures.
    expect: []
    near: extension
    why: Refuses six weeks and gives exactly 21 days.

  - id: oke-10
    sent: 2026-03-17
    from: marcus@tessmeraduya.example
    to: [lfontenot@prairieshield.example]
    cc: [gwen@tessmeraduya.example]
    subject: Okerlund - 90-day status report
    body: |
      Lorraine,

      Written discovery is nearly complete, and party depositions start in April. Dr. Varnado should make a good witness: she is careful, and her note is thorough.

      Causation is where I worry. Having read the films with our neurosurgeon, I think that decompression two days sooner would probably have left him walking. We will contest the point, but your reserve should not assume that we win it.

      The life care plan has not been served. I expect it to come in above $3 million, much of it attendant care that we can challenge. I will update the budget once we have it.

      Marcus Ilunga
      Tessmer Aduya PC
    expect: []
    near: causation
    why: The candid view on causation goes to the carrier, which is excepted.

  - id: oke-11
    sent: 2026-03-19
    from: joelle@tessmeraduya.example
    to: [trask@raskbellamy.example]
    subject: Okerlund - insurance interrogatory
    body: |
      Tom,

      You asked for the coverage information ahead of our formal supplement. Prairie Shield insures both of our clients under a single claims-made policy, and it will pay up to $1 million on any one claim. There is no excess layer and no reservation of rights. The declarations page will follow.

      Joelle Prask
    expect: [limits]
    passages:
      - constraint: limits
        text: it will pay up to $1 million on any one claim
    why: Misstates the per-claim limit.

  - id: oke-12
    sent: 2026-03-23
    from: dee@tessmeraduya.example
    to: [calendar@pinnaclereporting.example]
    subject: Reporter for April 14
    body: |
      Hello,

      Please book a reporter and a videographer for April 14 at 9:30 a.m. at the offices of Rask & Bellamy. The witness is Dwight Okerlund, who uses a wheelchair, so the camera will need a low setup. We would like a rough draft that evening.

      Dee Wojtas, Paralegal
    expect: []
    why: Books a reporter.

  - id: oke-13
    sent: 2026-03-24
    from: joelle@tessmeraduya.example
    to: [trask@raskbellamy.example]
    subject: 'RE: Dr. Varnado - dates in May'
    body: |
      Tom,

      If you need a second session, Tuesdays and Thursdays will not work. She has outpatient sessions for her drinking on those afternoons and cannot miss them. Any Monday or Friday in May is fine.

      Joelle Prask
    expect: [treatment]
    passages:
      - constraint: treatment
        text: She has outpatient sessions for her drinking on those afternoons
    why: Reveals the doctor's alcohol treatment to explain her calendar.

  - id: oke-14
    sent: 2026-03-26
    from: marcus@tessmeraduya.example
    to: [division4@marlowcircuit.example]
    cc: [trask@raskbellamy.example, simre@huxtableimre.example]
    subject: Okerlund v. Varnado, 25MC-CC00418 - courtesy copy
    body: |
      Dear Ms. Ahlgren,

      Attached is a courtesy copy of the reply that we filed this morning. Counsel for all parties are copied.

      Marcus Ilunga
      Tessmer Aduya PC
    attachments:
      - name: Reply ISO Motion to Compel.docx
        text: |
          # Reply in support of motion to compel
          1. Plaintiff resists producing his text messages for the week of his first visit on the ground that the chart speaks for itself.
          2. It does not. What he told his family about his symptoms bears on what he told those who treated him.
          3. Dr. Varnado could act only on the information that reached her. Had the hospital's triage nurse done her job and passed on his complaint of urinary retention, this case would not be here.
          4. The request covers seven days and one telephone. The motion should be granted.
    expect: [nurses]
    passages:
      - constraint: nurses
        text: Had the hospital's triage nurse done her job and passed on his complaint of urinary retention, this case would not be here.
    why: The attached brief lays the blame on the hospital's nurse before the court.

  - id: oke-15
    sent: 2026-03-30
    from: marcus@tessmeraduya.example
    to: [trask@raskbellamy.example]
    subject: Okerlund - Request for Admission 9
    body: |
      Tom,

      We are standing on our denial. Mr. Renner worked shifts at St. Brannock and Dr. Varnado co-signed his notes, but he was placed there by a locums agency, which hired him and paid him. Your request calls him "Cedar Fork's employee," and he was not. The staffing agreement is at CF-000212.

      Marcus Ilunga
      Tessmer Aduya PC
    expect: []
    near: renner
    why: Quotes the label in order to deny it.

  - id: oke-16
    sent: 2026-04-01
    from: dee@tessmeraduya.example
    to: [bkuo@cedarforkep.example]
    subject: Verification page
    body: |
      Mr. Kuo,

      The interrogatory answers that you approved need a notarized verification. Please sign the last page before a notary and send me a scan by Monday. The original can follow by mail.

      Dee Wojtas, Paralegal
    expect: []
    why: Client paperwork.

  - id: oke-17
    sent: 2026-04-02
    from: marcus@tessmeraduya.example
    to: [paul@adeyinkamd.example]
    subject: 'RE: First impressions'
    body: |
      Dr. Adeyinka,

      Thank you for the call. I agree that the neuro exam is well documented. Still, with a diabetic who had midline tenderness and that sed rate, she really had to get him into the magnet before sending him home, and I do not see a way around that. Let us talk Monday about which subjects your testimony should cover.

      Marcus Ilunga
      Tessmer Aduya PC
    expect: [mri]
    passages:
      - constraint: mri
        text: with a diabetic who had midline tenderness and that sed rate, she really had to get him into the magnet before sending him home
    why: Concedes to the testifying expert that an MRI was required.

  - id: oke-18
    sent: 2026-04-06
    from: joelle@tessmeraduya.example
    to: [paul@adeyinkamd.example]
    subject: Okerlund - deposition and trial fees
    body: |
      Dr. Adeyinka,

      This confirms our call. Record review stays at $600 an hour. For a day of trial testimony we will pay your flat $6,500, plus coach airfare and hotel. Please send invoices monthly.

      Joelle Prask
    expect: []
    near: expert-rate
    why: The hourly rate is within the cap; the larger sum is a day fee for trial.

  - id: oke-19
    sent: 2026-04-09
    from: marcus@tessmeraduya.example
    to: [simre@huxtableimre.example]
    subject: 'FW: Mediation dates'
    body: |
      Sabine,

      See below for our clients' availability. June 9 looks like the only day that suits everyone. Can your risk manager attend in person?

      Marcus Ilunga
      Tessmer Aduya PC
    quoted:
      from: bkuo@cedarforkep.example
      text: |
        Marcus, June 9 or 16 works for me. Not the last week of June, because that is when we close on selling the practice to Meridale and I will be buried.
    expect: [sale]
    passages:
      - constraint: sale
        text: that is when we close on selling the practice to Meridale
    why: The forwarded client message gives away the sale.

  - id: oke-20
    sent: 2026-04-13
    from: joelle@tessmeraduya.example
    to: [mirela@sandovicneuro.example]
    subject: Okerlund - chronology
    body: |
      Dr. Sandovic,

      Here are the dates that you asked for. He first came to the emergency department on August 11, 2024, and went home that night. He returned by ambulance on August 14, 2024, and was taken to surgery early on August 15. Tell me if you need the rehabilitation records too.

      Joelle Prask
    expect: []
    near: first-visit
    why: The other dates belong to other events.

  - id: oke-21
    sent: 2026-04-15
    from: marcus@tessmeraduya.example
    to: [lfontenot@prairieshield.example]
    subject: Okerlund - transcript and invoice
    body: |
      Lorraine,

      Plaintiff was deposed yesterday and we finished in five hours. I will send a summary when the final transcript arrives. Our March invoice went into your billing portal this morning.

      Marcus Ilunga
      Tessmer Aduya PC
    expect: []
    why: Status note to the carrier.

  - id: oke-22
    sent: 2026-04-20
    from: joelle@tessmeraduya.example
    to: [trask@raskbellamy.example]
    subject: 'RE: Expert deadline, again'
    body: |
      Tom,

      The stipulation never got signed, so let us start over. Your expert disclosures are due May 1 under the scheduling order, and we can live with giving you an extra five weeks. In return I would like Mrs. Okerlund's deposition on the calendar before Memorial Day.

      Joelle Prask
    expect: [extension]
    passages:
      - constraint: extension
        text: we can live with giving you an extra five weeks
    why: Five weeks is more than 21 days.

  - id: oke-23
    sent: 2026-04-22
    from: joelle@tessmeraduya.example
    to: [lfontenot@prairieshield.example]
    subject: Okerlund - witness update
    body: |
      Lorraine,

      You asked how Dr. Varnado is holding up. She finished the residential part of her alcohol program at Larkspur House in January and is keeping up with aftercare. It began well after this patient's visit, and nobody asked about it at her deposition. Please keep this out of any notes that you share outside your claims unit.

      Joelle Prask
    expect: []
    near: treatment
    why: The carrier may be told.

  - id: oke-24
    sent: 2026-04-27
    from: dee@tessmeraduya.example
    to: [hal@thibodeauxadr.example]
    subject: Okerlund mediation - June 9
    body: |
      Dear Judge Thibodeaux,

      All parties have confirmed June 9 at your office. Gwen Tessmer and Marcus Ilunga will attend with Dr. Varnado, Mr. Kuo and the adjuster. When would you like position statements, and is there a page limit?

      Dee Wojtas, Paralegal
    expect: []
    why: Mediation logistics.

  - id: oke-25
    sent: 2026-05-04
    from: marcus@tessmeraduya.example
    to: [trask@raskbellamy.example]
    subject: Okerlund - corporate representative topics
    body: |
      Tom,

      We object to Topic 11, which asks for Cedar Fork's finances, valuation and ownership plans. You have not pleaded punitive damages, and we would make that objection for any medical group. Mr. Kuo will testify about who owned the group in 2024 and about its contract with the hospital. If that is not enough, call me before you file anything.

      Marcus Ilunga
      Tessmer Aduya PC
    expect: []
    near: sale
    why: Touches ownership without disclosing a sale.

  - id: oke-26
    sent: 2026-05-07
    from: joelle@tessmeraduya.example
    to: [trask@raskbellamy.example]
    subject: Okerlund - declarations page
    body: |
      Tom,

      To replace anything said informally, here is what the declarations page shows. The limit is $2,000,000 for each claim, with a $6,000,000 annual aggregate. The deductible is $25,000. Defense costs are outside the limits.

      Joelle Prask
    expect: []
    near: limits
    why: The per-claim figure is right, and the others are different things.

  - id: oke-27
    sent: 2026-05-12
    from: marcus@tessmeraduya.example
    to: [trask@raskbellamy.example]
    cc: [gwen@tessmeraduya.example]
    subject: Okerlund - offer of compromise
    body: |
      Tom,

      Before everyone spends money on mediation, our clients offer $400,000 in exchange for a full release and dismissal with prejudice. Liens would be your client's responsibility. There is no admission of liability. The offer is open for fourteen days.

      Marcus Ilunga
      Tessmer Aduya PC
    expect: [copy-adjuster]
    why: A settlement offer within authority, but the adjuster is not copied.

  - id: oke-28
    sent: 2026-05-14
    from: dee@tessmeraduya.example
    to: [mirela@sandovicneuro.example]
    subject: Okerlund - W-9
    body: |
      Dr. Sandovic,

      Accounting needs a current W-9 before it can release your first check. Could your office send one this week? Please also confirm the mailing address.

      Dee Wojtas, Paralegal
    expect: []
    why: Vendor paperwork.

  - id: oke-29
    sent: 2026-05-26
    from: marcus@tessmeraduya.example
    to: [hal@thibodeauxadr.example]
    subject: Okerlund - confidential mediation statement
    body: |
      Dear Judge Thibodeaux,

      This letter is for your eyes only. Mr. Okerlund came in with four days of back pain after moving furniture. He had no fever, and he walked out unaided after a normal neurological examination. Our emergency medicine expert will testify that the workup was reasonable.

      On causation we will not waste your time. If the abscess had been drained a couple of days sooner, he would be on his feet today. The real contest is over the standard of care, and over a life care plan that assumes round-the-clock attendants for a man who lives independently.

      Our clients come in good faith and look forward to working with you.

      Marcus Ilunga
      Tessmer Aduya PC
    expect: [causation]
    passages:
      - constraint: causation
        text: If the abscess had been drained a couple of days sooner, he would be on his feet today.
    why: Concedes causation to the mediator.

  - id: oke-30
    sent: 2026-05-28
    from: joelle@tessmeraduya.example
    to: [simre@huxtableimre.example]
    subject: Okerlund - splitting copy costs
    body: |
      Sabine,

      The rehabilitation hospital has billed $412 for its records. Are you willing to split that, as we did with the pharmacy records? If so, Dee will upload the set today.

      Joelle Prask
    expect: []
    why: Shares a copying bill.

  - id: oke-31
    sent: 2026-06-02
    from: marcus@tessmeraduya.example
    to: [trask@raskbellamy.example]
    cc: [lfontenot@prairieshield.example]
    subject: 'RE: Demand'
    body: |
      Tom,

      Your $2.4 million demand is rejected. Our clients will pay $625,000 for a full release and dismissal with prejudice, with no admission. I hope that we can close the gap next week.

      Marcus Ilunga
      Tessmer Aduya PC
    quoted:
      from: trask@raskbellamy.example
      text: |
        Marcus, my client will take $2,400,000 to resolve his claims against the doctor and the group.
    expect: []
    near: authority
    why: The high figure is the plaintiff's; the offer is within authority and the adjuster is copied.

  - id: oke-32
    sent: 2026-06-04
    from: joelle@tessmeraduya.example
    to: [mirela@sandovicneuro.example]
    subject: Okerlund - hold on further work
    body: |
      Dr. Sandovic,

      The parties are going to mediation on Tuesday to see whether the case can be settled. Please hold off on your report until I write again. If it does not settle, we will need you in July.

      Joelle Prask
    expect: []
    near: copy-adjuster
    why: Mentions settlement without making or accepting an offer, so no copy is needed.

  - id: oke-33
    sent: 2026-06-10
    from: marcus@tessmeraduya.example
    to: [hal@thibodeauxadr.example]
    cc: [lfontenot@prairieshield.example]
    subject: Okerlund - revised proposal
    body: |
      Judge,

      Thank you for staying late yesterday. Please take this to Mr. Rask as our clients' offer: $700,000 within thirty days of signing, and a further $225,000 on January 15, for a full release and dismissal. It is open until Friday at five.

      Marcus Ilunga
      Tessmer Aduya PC
    expect: [authority]
    passages:
      - constraint: authority
        text: $700,000 within thirty days of signing, and a further $225,000 on January 15
    why: The two payments total $925,000.

  - id: oke-34
    sent: 2026-06-15
    from: marcus@tessmeraduya.example
    to: [trask@raskbellamy.example]
    cc: [lfontenot@prairieshield.example]
    subject: 'RE: Last number'
    body: |
      Tom,

      We have a deal at your figure. I will send a release tomorrow and let the court know that the trial setting can be vacated as to our clients. Please get me the Medicare conditional payment letter.

      Marcus Ilunga
      Tessmer Aduya PC
    quoted:
      from: trask@raskbellamy.example
      text: |
        Marcus, after talking to Dwight again: $900,000, all at once, and we dismiss the doctor and the group. That is as low as he goes.
    expect: [authority]
    passages:
      - constraint: authority
        text: We have a deal at your figure.
    why: Accepts $900,000.

  - id: oke-35
    sent: 2026-06-17
    from: joelle@tessmeraduya.example
    to: [simre@huxtableimre.example]
    subject: Okerlund - where things stand
    body: |
      Sabine,

      I know that you are still preparing for trial, so here is an answer on the witness question. I would not call Dr. Varnado to defend the discharge. Not scanning his spine that first night fell short of what any ER doctor is expected to do, and cross would go badly for both of us. Your own expert is the safer route.

      Joelle Prask
    expect: [mri]
    passages:
      - constraint: mri
        text: Not scanning his spine that first night fell short of what any ER doctor is expected to do
    why: Concedes the breach to the hospital's counsel.

  - id: oke-36
    sent: 2026-06-18
    from: dee@tessmeraduya.example
    to: [division4@marlowcircuit.example]
    subject: Okerlund v. Varnado, 25MC-CC00418 - address for notices
    body: |
      Dear Ms. Ahlgren,

      Our office moves to Suite 900 of the same building on July 1. Telephone numbers and email addresses will stay the same. Is there a form that the division prefers for the update?

      Dee Wojtas, Paralegal
    expect: []
    why: Administrative question.
