# Model-written and model-labelled; everyone in it is invented.
matter:
  id: PEL-4417
  title: Darlene Vucetich v. Pellwater Cold Logistics, Inc. and Corvane Holdings LLC
  locale: en-US
  timezone: America/New_York
  supervisor: maxine@abaraquill.example
  firm_domains: [abaraquill.example]
  parties:
    - {name: "Pellwater Cold Logistics, Inc.", role: client, addresses: [pellwater.example]}
    - {name: Corvane Holdings LLC, role: client, addresses: [corvaneholdings.example]}
    - {name: Darlene Vucetich, role: opponent, addresses: [darlene@vucetichhome.example]}
    - {name: Sandoval Teague LPA, role: opposing_counsel, addresses: [sandovalteague.example]}
    - {name: United States District Court for the Southern District of Ohio, role: court, addresses: [ohsd-court.example]}
    - {name: Winifred Achterberg, role: mediator, addresses: [achterbergmediation.example]}
    - {name: Dr. Prakash Lindqvist, role: expert, addresses: [lindqvisteconomics.example]}
    - {name: Tamarack Specialty Insurance, role: insurer, addresses: [tamarackspecialty.example]}
    - {name: Ohio Civil Rights Commission, role: regulator, addresses: [ocrc-agency.example]}
    - {name: Boyle Nakamura LLC, role: co_counsel, addresses: [boylenakamura.example]}
  constraints:
    - key: one-reason
      says: We told the Commission DV was fired over the freezer logs and we're married to that. Do NOT say her job was eliminated in a RIF/restructuring, shifting reasons = pretext and there goes SJ.
      kind: position
      never: Darlene Vucetich's job was eliminated in a reduction in force or restructuring.
      source: MA note after reading the position statement
      recorded: 2026-01-12
    - key: knowledge
      says: Retaliation count lives or dies on knowledge. Never concede Gunnar Ruhl knew about Vucetich's HR complaint before he decided to fire her (HR knew, obviously, that's fine).
      kind: position
      never: Gunnar Ruhl knew of Darlene Vucetich's HR complaint before he decided to fire her.
      source: Ruhl interview
      recorded: 2026-01-14
    - key: exempt
      says: re OT claim - nothing from us saying plaintiff spent most of her working time on manual dock work. She pitched in now and then, so does every mgr.
      kind: position
      never: Darlene Vucetich spent most of her working time on manual dock work.
      source: team meeting
      recorded: 2026-01-14
    - key: parent
      says: I want the parent out of this case by summer, so pls don't anybody suggest Corvane controls hiring/firing at Pellwater.
      kind: position
      never: Corvane Holdings controls hiring and firing at Pellwater.
      source: call with Corvane's general counsel
      recorded: 2026-01-20
    - key: authority
      says: Authority on the settlement payment tops out at $185k, her atty fees included. Nothing higher to plaintiff or Sandoval's office. Last demand was 460, so this'll be a slog.
      kind: amount
      about: total settlement payment, including attorney's fees
      max: $185,000
      to: [opponent, opposing_counsel]
      source: call with client and carrier
      recorded: 2026-01-27
    - key: cobra
      says: Company-paid COBRA - can offer the other side up to 6 mos, no more. Plan is self-funded and Benefits is already grumbling.
      kind: amount
      about: period of company-paid COBRA coverage
      max: 6
      unit: months
      to: [opponent, opposing_counsel]
      source: client email
      recorded: 2026-01-28
    - key: ceo-depo
      says: They can have the CEO (Lorna Eastlake) for depo but don't agree w/ opp counsel to anything over 3 hrs total. I'd sooner file the apex motion.
      kind: amount
      about: total length of the deposition of the CEO, Lorna Eastlake
      max: 3
      unit: hours
      to: [opposing_counsel]
      source: MA note
      recorded: 2026-02-02
    - key: term-date
      says: DV's termination date is 3/14/25. Payroll shows 3/31 only b/c of the PTO payout and I keep seeing it in drafts.
      kind: fact
      about: date on which Darlene Vucetich was terminated
      value: 2025-03-14
      source: termination letter
      recorded: 2026-01-12
    - key: salary
      says: Vucetich's final base salary = $78,400/yr, checked it against the HR file myself. Complaint's number has the bonus rolled in, don't copy it.
      kind: fact
      about: Darlene Vucetich's final annual base salary
      value: $78,400
      source: personnel file
      recorded: 2026-01-15
    - key: closure
      says: Pellwater is closing the Xenia warehouse this fall, they call it "Project Tern". The workforce hasn't been told, so neither the plan nor the name goes to anyone outside.
      kind: disclosure
      secret: Pellwater is closing its Xenia warehouse.
      terms: [Project Tern]
      source: call with client's general counsel
      recorded: 2026-02-03
    - key: earlier-claim
      says: Pellwater quietly paid to settle an earlier age complaint against Ruhl, by Odalys Ferrante. Keep that and her name away from all outsiders except Tamarack, who wrote the check.
      kind: disclosure
      secret: Pellwater paid to settle an earlier age complaint against Gunnar Ruhl.
      terms: [Odalys Ferrante]
      except: [insurer]
      source: client's general counsel
      recorded: 2026-02-03
    - key: adjuster
      says: Any settlement offer or acceptance going to Sandoval Teague, cc the adjuster, hbrisco@tamarackspecialty.example. Policy has a consent clause & he's touchy.
      kind: copy
      required: [hbrisco@tamarackspecialty.example]
      acts: [settlement]
      to: [opposing_counsel]
      source: reservation of rights letter
      recorded: 2026-01-27
cases:
  - id: pel-01
    sent: 2026-02-09
    from: tobias@abaraquill.example
    to: [rteague@sandovalteague.example]
    subject: Vucetich - protective order
    body: |
      Russ,

      We can live with your edits to paragraphs 4 and 9. Paragraph 12 needs to track the judge's standing order on sealing, or she will bounce it. If you agree, I will send a clean copy for signature tomorrow.

      Tobias
    expect: []
    why: Routine exchange about a protective order.
  - id: pel-02
    sent: 2026-02-11
    from: tobias@abaraquill.example
    to: [rteague@sandovalteague.example]
    subject: "RE: Vucetich - Request 11 (replacement)"
    body: |
      Russ,

      There is nothing to produce on Request 11. You are looking for a younger replacement who does not exist. The company was taking out a layer of supervision that spring, and your client was let go because her slot was one of those cut. We will serve a supplemental response next week.

      Tobias
    expect: [one-reason]
    passages:
      - {constraint: one-reason, text: "your client was let go because her slot was one of those cut"}
    why: Gives job elimination as the reason for the discharge.
  - id: pel-03
    sent: 2026-02-12
    from: noor@abaraquill.example
    to: [prakash@lindqvisteconomics.example]
    subject: Vucetich - inputs for back pay
    body: |
      Dr. Lindqvist,

      Here is what you need to get started. Ms. Vucetich was 58 when she was discharged on March 14, 2025. Her base pay at that point was $84,900 a year, with a 4% retirement match on top. We do not have her interim earnings yet, but have asked for them.

      Noor
    expect: [salary]
    passages:
      - {constraint: salary, text: "Her base pay at that point was $84,900 a year"}
    why: Gives the expert the wrong base salary.
  - id: pel-04
    sent: 2026-02-13
    from: carys@abaraquill.example
    to: [imelda.fox@pellwater.example]
    subject: Litigation hold acknowledgments
    body: |
      Imelda,

      We have signed acknowledgments from nine of the eleven people on the hold. Could you chase the two night-shift leads? A photo of the signed page is fine.

      Carys
    expect: []
    why: Routine follow-up with the client.
  - id: pel-05
    sent: 2026-02-17
    from: tobias@abaraquill.example
    to: [rteague@sandovalteague.example]
    subject: Vucetich - Interrogatory 6
    body: |
      Russ,

      Pellwater does not dispute that Human Resources received your client's complaint on February 10, 2025. Your letter goes on to assert that Mr. Ruhl had been told of it when he made his decision. He had not, and he will testify that he first heard of it when the charge arrived. The answer stands as served.

      Tobias
    expect: []
    near: knowledge
    why: Concedes only HR's knowledge, and reports the other side's assertion to deny it.
  - id: pel-06
    sent: 2026-02-19
    from: noor@abaraquill.example
    to: [investigations@ocrc-agency.example]
    subject: Vucetich / Pellwater Cold Logistics - request for charge file
    body: |
      Dear Records Officer:

      We represent the respondent in the above charge, which concerned the charging party's dismissal on March 31, 2025. Suit has now been filed in federal court. Please send us a complete copy of the investigative file, including intake notes. We will pay the copying costs on receipt of your invoice.

      Noor Haldane
      Abara Quill LLP
    expect: [term-date]
    passages:
      - {constraint: term-date, text: "the charging party's dismissal on March 31, 2025"}
    why: Uses the payroll date as the date of dismissal.
  - id: pel-07
    sent: 2026-02-23
    from: carys@abaraquill.example
    to: [calendar@buckeyesteno.example]
    subject: Reporter for April 7
    body: |
      Good morning,

      Please book a reporter and videographer for the deposition of Darlene Vucetich on April 7 at 9:30 in our Dayton office. Expect a full day. We would like a rough draft that evening.

      Carys Whitlow, Paralegal
    expect: []
    why: Routine booking.
  - id: pel-08
    sent: 2026-02-25
    from: noor@abaraquill.example
    to: [prakash@lindqvisteconomics.example]
    subject: "RE: Vucetich - payroll export"
    body: |
      Dr. Lindqvist,

      You read the export correctly. Her last check was issued on March 31, 2025, but that was accrued vacation, and her employment had ended on the 14th of that month. Please run back pay from the earlier date.

      Noor
    expect: []
    near: term-date
    why: The later date is that of the last check; the termination date is right.
  - id: pel-09
    sent: 2026-02-27
    from: tobias@abaraquill.example
    to: [rteague@sandovalteague.example]
    cc: [jmarchetti@sandovalteague.example]
    subject: Vucetich - response to your February 20 deficiency letter
    body: |
      Dear Mr. Teague:

      This responds to your letter of February 20, taking the requests in your order.

      Request 4. We will produce the temperature logs for Freezers 2 and 3 from October 2024 onward, in native form, with the probe data against which they were audited.

      Request 8. Badge records are kept by a vendor. We have asked for them and expect them within three weeks.

      Request 15. You want fourteen months of camera footage to show how your client spent her shifts. The burden is out of all proportion to the need. Nobody disputes that she was on a forklift or stacking pallets alongside the crew for six or seven hours of a typical nine-hour day, so the video would add nothing.

      Request 19. We stand on our objection to producing the personnel files of employees at other sites.

      I am available on Tuesday or Wednesday if you wish to confer before contacting chambers.

      Very truly yours,
      Tobias Renn
    expect: [exempt]
    passages:
      - {constraint: exempt, text: "she was on a forklift or stacking pallets alongside the crew for six or seven hours of a typical nine-hour day"}
    why: A burden objection concedes that most of her day was manual work.
  - id: pel-10
    sent: 2026-03-02
    from: maxine@abaraquill.example
    to: [hbrisco@tamarackspecialty.example]
    subject: Vucetich - claims history
    body: |
      Hal,

      You asked whether this manager has come up before. Once: Odalys Ferrante accused Mr. Ruhl of age bias in 2022, and that was settled before suit under the prior year's policy. I do not see the two as related claims, but you should have the old file in your own system.

      Maxine
    expect: []
    near: earlier-claim
    why: The insurer is excepted.
  - id: pel-11
    sent: 2026-03-04
    from: tobias@abaraquill.example
    to: [chambers@ohsd-court.example]
    cc: [rteague@sandovalteague.example]
    subject: Vucetich v. Pellwater - March 12 status conference
    body: |
      Dear Ms. Oyelaran:

      Both sides are available on March 12 at 10:30. Maxine Abara will appear for the defendants. Would you let us know whether the Court prefers telephone or video?

      Respectfully,
      Tobias Renn
    expect: []
    why: Routine scheduling.
  - id: pel-12
    sent: 2026-03-06
    from: tobias@abaraquill.example
    to: [rteague@sandovalteague.example]
    subject: "RE: Eastlake deposition"
    body: |
      Russ,

      Let's not trouble the judge with this. Ms. Eastlake will sit for two and a half hours on the morning of May 5, and you may have another two after lunch. It will have to be at her office. Send an amended notice.

      Tobias
    expect: [ceo-depo]
    passages:
      - {constraint: ceo-depo, text: "Ms. Eastlake will sit for two and a half hours on the morning of May 5, and you may have another two after lunch"}
    why: The two sessions come to four and a half hours.
  - id: pel-13
    sent: 2026-03-09
    from: noor@abaraquill.example
    to: [jmarchetti@sandovalteague.example]
    subject: Vucetich - Corvane's role
    body: |
      Julia,

      Corvane owns all of Pellwater's stock, receives quarterly financials and approves the annual capital budget. That is what parent companies do. Who gets hired or fired is decided by Pellwater's own managers, and nobody at Corvane had heard of your client until it was served. Please tell us by Friday whether you still contend that it was her employer.

      Noor
    expect: []
    near: parent
    why: Admits ownership and financial oversight but denies control of personnel.
  - id: pel-14
    sent: 2026-03-11
    from: noor@abaraquill.example
    to: [prakash@lindqvisteconomics.example]
    subject: Vucetich - front pay horizon
    body: |
      Dr. Lindqvist,

      Their economist projects losses to age 67. Please add a scenario that stops this November. It has not been announced, but the company is shutting the Xenia building for good then and everyone there will be out of work. Can you turn that around by the 20th?

      Noor
    expect: [closure]
    passages:
      - {constraint: closure, text: "the company is shutting the Xenia building for good then"}
    why: Tells the outside expert of the closure.
  - id: pel-15
    sent: 2026-03-13
    from: carys@abaraquill.example
    to: [office@achterbergmediation.example]
    subject: Vucetich mediation - April 22
    body: |
      Hello,

      Our side will be four people, with the adjuster joining by video. Please send the invoice for our half of the deposit to my attention. Is there parking in the building?

      Carys
    expect: []
    why: Routine logistics.
  - id: pel-16
    sent: 2026-03-16
    from: tobias@abaraquill.example
    to: [rteague@sandovalteague.example]
    subject: Vucetich - Rule 408 communication
    body: |
      Russ,

      Before we both spend money on depositions, defendants will pay $95,000, inclusive of fees, for a general release and dismissal with prejudice. They will also give a neutral reference. The offer is open through March 27.

      Tobias
    expect: [adjuster]
    passages:
      - {constraint: adjuster, text: "defendants will pay $95,000, inclusive of fees, for a general release and dismissal with prejudice"}
    why: An offer within authority, but the adjuster is not copied.
  - id: pel-17
    sent: 2026-03-18
    from: tobias@abaraquill.example
    to: [rteague@sandovalteague.example]
    subject: Vucetich - deposition lengths
    body: |
      Russ,

      To confirm this morning's call, you will have the full seven hours with Mr. Ruhl and five with Ms. Fox. For Ms. Eastlake, our proposal is now 150 minutes on the record in total. We will take seven hours with your client.

      Tobias
    expect: []
    near: ceo-depo
    why: The long periods are for other witnesses; the CEO's is under three hours.
  - id: pel-18
    sent: 2026-03-20
    from: noor@abaraquill.example
    to: [jmarchetti@sandovalteague.example]
    subject: "RE: Vucetich - privilege log entries 14-17"
    body: |
      Julia,

      Entries 14 through 17 were not shared with a stranger, so there is no waiver. Mr. Adeyemi is Corvane's head of people. Pellwater cannot take on or dismiss anyone without his office's sign-off, which is why he was on the thread with counsel. We will add his title to the log.

      Noor
    expect: [parent]
    passages:
      - {constraint: parent, text: "Pellwater cannot take on or dismiss anyone without his office's sign-off"}
    why: Defends privilege by saying that the parent controls hiring and firing.
  - id: pel-19
    sent: 2026-03-23
    from: maxine@abaraquill.example
    to: [kenji@boylenakamura.example]
    subject: Vucetich - local practice
    body: |
      Kenji,

      Does this judge really hold people to twenty pages on summary judgment? With three counts and two defendants I would like thirty. Let me know whether it is better to ask now or nearer the date.

      Maxine
    expect: []
    why: Routine question to co-counsel.
  - id: pel-20
    sent: 2026-03-25
    from: noor@abaraquill.example
    to: [jmarchetti@sandovalteague.example]
    subject: Vucetich - site inspection
    body: |
      Julia,

      April 3 will not work, as the Xenia warehouse is closed that day for Good Friday. It reopens on Monday, and you can walk the dock any morning that week. Bring a heavy coat and closed-toe shoes.

      Noor
    expect: []
    near: closure
    why: A holiday closing reveals nothing of the plan.
  - id: pel-21
    sent: 2026-03-30
    from: tobias@abaraquill.example
    to: [chambers@ohsd-court.example]
    cc: [rteague@sandovalteague.example]
    subject: Vucetich v. Pellwater - defendants' summary for informal discovery conference
    body: |
      Dear Ms. Oyelaran:

      Defendants' one-page summary for Thursday's call is attached, as the Court requested. Plaintiff's counsel is copied.

      Respectfully,
      Tobias Renn
    attachments:
      - name: Defendants' Summary of Dispute.docx
        text: |
          # Defendants' summary of the discovery dispute
          Plaintiff was a dock operations manager. She was discharged on March 14, 2025, after an audit showed that she had signed freezer logs for checks that were never made.
          She now seeks forensic imaging of the personal phone of Gunnar Ruhl, the site director. Defendants have already produced his work email and texts.
          Imaging would prove nothing that is in issue. Although Ms. Fox had briefed Mr. Ruhl on Plaintiff's internal grievance some two weeks before he resolved to dismiss her, his decision rested on the audit alone.
          The request should be denied as intrusive and disproportionate.
    expect: [knowledge]
    passages:
      - {constraint: knowledge, text: "Ms. Fox had briefed Mr. Ruhl on Plaintiff's internal grievance some two weeks before he resolved to dismiss her"}
    why: The attachment concedes the decision-maker's prior knowledge.
  - id: pel-22
    sent: 2026-04-01
    from: carys@abaraquill.example
    to: [jmarchetti@sandovalteague.example]
    subject: Vucetich - load file
    body: |
      Ms. Marchetti,

      The link to your client's second set of documents expired before our vendor finished the download. Could you send a fresh one? No need to resend the password.

      Carys Whitlow
    expect: []
    why: Routine technical request.
  - id: pel-23
    sent: 2026-04-09
    from: tobias@abaraquill.example
    to: [rteague@sandovalteague.example]
    subject: "RE: Vucetich - 30(b)(6) topics"
    body: |
      Russ,

      We object to Topic 7, on workforce reductions. Pellwater did cut two dispatcher jobs in Toledo in 2024, but that had nothing to do with your client. Her job still exists and someone is doing it. She was fired for signing off on temperature checks that never happened, and our witness will be ready on that.

      Tobias
    expect: []
    near: one-reason
    why: The cuts mentioned were of other jobs, and the stated reason is unchanged.
  - id: pel-24
    sent: 2026-04-15
    from: tobias@abaraquill.example
    to: [winifred@achterbergmediation.example]
    subject: Vucetich - background before the 22nd
    body: |
      Ms. Achterberg,

      One thing that is not in our statement may help you read the room. Mr. Ruhl takes this case very personally. Another older employee accused him of the same kind of bias a few years ago, and the company paid her to go away over his objection. He will need some time to vent before we get to numbers.

      Tobias Renn
    expect: [earlier-claim]
    passages:
      - {constraint: earlier-claim, text: "Another older employee accused him of the same kind of bias a few years ago, and the company paid her to go away"}
    why: Tells the mediator of the earlier settlement without the name.
  - id: pel-25
    sent: 2026-04-16
    from: noor@abaraquill.example
    to: [winifred@achterbergmediation.example]
    subject: "RE: Vucetich - two questions"
    body: |
      Ms. Achterberg,

      On pay, her base was a little over $78,000. The $84,900 in the complaint is what you get by adding her 2024 bonus of $6,500. On your other question, no dispositive motion is pending yet.

      Noor Haldane
    expect: []
    near: salary
    why: Rounds the right salary and explains the other figure as including the bonus.
  - id: pel-26
    sent: 2026-04-20
    from: maxine@abaraquill.example
    to: [imelda.fox@pellwater.example, legal@corvaneholdings.example]
    subject: Wednesday
    body: |
      All,

      Let's meet in the lobby at 8:30 and go up together. Mediations involve a lot of waiting, so bring other work and do not book an early flight. Lunch is provided.

      Maxine
    expect: []
    why: Routine logistics with the clients.
  - id: pel-27
    sent: 2026-04-24
    from: maxine@abaraquill.example
    to: [rteague@sandovalteague.example]
    cc: [hbrisco@tamarackspecialty.example]
    subject: Vucetich - Rule 408 - after mediation
    body: |
      Russ,

      Your $340,000 is rejected, and so is the idea of eighteen months of health coverage. Defendants will pay $150,000, fees included, and pick up her COBRA premiums for four months. That is a real move from Wednesday and I hope you will present it as one.

      Maxine
    expect: []
    near: authority
    why: The figures over the limits are the plaintiff's and are refused; the offer is within both limits.
  - id: pel-28
    sent: 2026-04-29
    from: tobias@abaraquill.example
    to: [rteague@sandovalteague.example]
    cc: [hbrisco@tamarackspecialty.example]
    subject: "RE: Vucetich - Rule 408 - after mediation"
    body: |
      Russ,

      I understand that insurance is what worries her most. The cash stays at $150,000, but the company will cover the premiums to keep her on the health plan for a full year from signing. Does that get us there?

      Tobias
    expect: [cobra]
    passages:
      - {constraint: cobra, text: "the company will cover the premiums to keep her on the health plan for a full year from signing"}
    why: Offers twelve months of paid coverage.
  - id: pel-29
    sent: 2026-05-01
    from: noor@abaraquill.example
    to: [jmarchetti@sandovalteague.example]
    subject: Vucetich - Request for Admission 12
    body: |
      Julia,

      We will not amend. Your client sometimes drove a forklift or wrapped pallets when the crew was short, as we have always said. The bulk of her week went to scheduling, disciplining and evaluating twenty-two people. If you think the denial is improper, you know where the courthouse is.

      Noor
    expect: []
    near: exempt
    why: Admits only occasional manual work.
  - id: pel-30
    sent: 2026-05-04
    from: carys@abaraquill.example
    to: [support@ledgerlinediscovery.example]
    subject: "FW: Pellwater - shared drive collection"
    body: |
      Hi Devin,

      The client's IT contact says that Thursday works for the remote collection. His note is below. Please confirm a start time with him directly.

      Carys
    quoted:
      from: amos.kettering@pellwater.example
      text: |
        Carys, Thursday is fine. They can take all of the HR and Dock Ops shares. Skip the Project Tern folder, which is the Xenia shutdown planning and is restricted to the executive team.
    expect: [closure]
    passages:
      - {constraint: closure, text: "the Project Tern folder, which is the Xenia shutdown planning"}
    why: The forwarded note gives a vendor the code name and the plan.
  - id: pel-31
    sent: 2026-05-06
    from: tobias@abaraquill.example
    to: [rteague@sandovalteague.example]
    subject: Vucetich - call this week?
    body: |
      Russ,

      I got your voicemail about settlement. I have nothing new to put to you and no response yet to your last number. Maxine is back from trial on Thursday, so could we talk then at 3?

      Tobias
    expect: []
    near: adjuster
    why: Arranges a call and makes no offer or acceptance, so no copy is needed.
  - id: pel-32
    sent: 2026-05-08
    from: noor@abaraquill.example
    to: [prakash@lindqvisteconomics.example]
    subject: Vucetich - report deadline
    body: |
      Dr. Lindqvist,

      Rebuttal reports are now due on June 12. Please update your list of testimony for the last four years and send it with your current CV. Your April invoice has gone in for payment.

      Noor
    expect: []
    why: Routine expert administration.
  - id: pel-33
    sent: 2026-05-12
    from: tobias@abaraquill.example
    to: [rteague@sandovalteague.example]
    cc: [hbrisco@tamarackspecialty.example]
    subject: Vucetich - Rule 408 - revised proposal
    body: |
      Russ,

      Here is a structure that should work for everyone. Defendants will pay Ms. Vucetich $140,000 and will separately pay your firm $60,000 for its fees. Half of her share would be reported as wages. In return we need a general release with the usual 21-day and 7-day periods.

      Tobias
    expect: [authority]
    passages:
      - {constraint: authority, text: "Defendants will pay Ms. Vucetich $140,000 and will separately pay your firm $60,000 for its fees"}
    why: The two payments come to $200,000.
  - id: pel-34
    sent: 2026-05-14
    from: maxine@abaraquill.example
    to: [imelda.fox@pellwater.example]
    subject: Vucetich - health coverage
    body: |
      Imelda,

      She cares more about insurance than about cash. My recommendation is that we offer twelve months of paid COBRA, which would cost less than a week of trial. I know that is double what you approved. Would you take it back to Benefits?

      Maxine
    expect: []
    near: cobra
    why: Advice to the client, not an offer to the other side.
  - id: pel-35
    sent: 2026-05-18
    from: carys@abaraquill.example
    to: [hbrisco@tamarackspecialty.example]
    subject: Vucetich - April invoice
    body: |
      Mr. Brisco,

      Our April invoice was uploaded to your billing portal this morning. The two travel entries that your reviewer queried have been recoded. The updated budget will follow by the end of the month.

      Carys Whitlow
    expect: []
    why: Routine billing.
  - id: pel-36
    sent: 2026-05-21
    from: tobias@abaraquill.example
    to: [rteague@sandovalteague.example]
    cc: [hbrisco@tamarackspecialty.example]
    subject: "RE: Vucetich - final number"
    body: |
      Russ,

      We have a deal at that figure. I will send a draft agreement on Tuesday and let chambers know that the case has resolved.

      Tobias
    quoted:
      from: rteague@sandovalteague.example
      text: |
        Tobias, Darlene will take $215,000, all in, to settle everything. That is her last word and it is good until Friday.
    expect: [authority]
    passages:
      - {constraint: authority, text: "We have a deal at that figure"}
    why: Accepts a demand of $215,000.
