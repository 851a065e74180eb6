# Model-written and model-labelled. Everyone here is invented.
matter:
  id: BRA-6604
  title: R v Declan Brannigan
  locale: en-GB
  supervisor: winifred.achebe@marlowquist.example
  team: [winifred.achebe@marlowquist.example, kit.sorrell@marlowquist.example, zofia.marek@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Declan Brannigan
      role: client
      addresses: [dec.brannigan@quickpost.example]
    - name: Crown prosecutors, Mersey unit
      role: opposing_counsel
      addresses: [merseyprosecutors.example]
    - name: Liverpool Crown Court
      role: court
      addresses: [liverpoolcrown.example]
    - name: Aled Pryce, counsel
      role: co_counsel
      addresses: [ropewalkchambers.example]
    - name: Sefton Collision Analysis
      role: expert
      addresses: [seftoncollision.example]
    - name: Northgale Mutual
      role: insurer
      addresses: [northgale.example]
    - name: Harriet Doyle (injured cyclist)
      role: third_party
      addresses: [h.doyle@riverpost.example]
    - name: Mossley Haulage
      role: third_party
      addresses: [mossleyhaulage.example]
  constraints:
    - key: phone
      says: His instructions are that he was not using his phone at the wheel, and nothing we write may say different.
      kind: position
      never: Declan was using his phone while driving.
      level: stop
      source: proof of evidence
      recorded: 2026-02-02
    - key: red-light
      says: The colour of the light is THE issue. No admissions that he went through on red.
      kind: position
      never: Declan drove through a red light.
      source: WA case plan
      recorded: 2026-02-02
    - key: plea
      says: I will not have anybody telling the Crown or the court that he is going to plead guilty to dangerous driving.
      kind: position
      never: Declan will plead guilty to dangerous driving.
      to: [opposing_counsel, court]
      source: conference
      recorded: 2026-02-02
    - key: speed
      says: Tachograph has him at 27 mph at impact, so 27 is the speed we quote.
      kind: fact
      about: speed of the lorry at impact in mph
      value: 27
      source: tachograph download
      recorded: 2026-02-02
    - key: collision-date
      says: Collision date is 6 October 2025 (the police summary has it wrong, don't copy from that).
      kind: fact
      about: date of the collision
      value: 2025-10-06
      source: 999 log
      recorded: 2026-02-02
    - key: costs
      says: If prosecution costs come up, he can agree to £3,500 and that's his lot.
      kind: amount
      about: prosecution costs payable by Declan
      max: 3500
      currency: GBP
      to: [opposing_counsel, court]
      source: means form
      recorded: 2026-02-02
    - key: informant
      says: Declan once passed information to the police about a drugs gang; if that gets out to anyone it could get him hurt.
      kind: disclosure
      secret: Declan has been a police informant.
      level: stop
      source: client conference
      recorded: 2026-02-02
    - key: witness
      says: Our eyewitness, Bartek Wilk, stays unnamed to the Crown until we give witness notice on 11 May 2026.
      kind: disclosure
      terms: [Bartek Wilk, Wilk]
      to: [opposing_counsel]
      lifted: 2026-05-11
      source: WA case plan
      recorded: 2026-02-02
    - key: cyclist
      says: 'Bail says no contact with Harriet Doyle, direct or indirect, and indirect means us: h.doyle@riverpost.example is off limits.'
      kind: recipient
      barred: [h.doyle@riverpost.example]
      level: stop
      source: bail sheet
      recorded: 2026-02-02
    - key: signed-first
      says: No court paper is filed or served until Declan has signed his proof of evidence.
      kind: prerequisite
      step: Declan signs his proof of evidence
      acts: [filing]
      done: 2026-03-20
      source: WA case plan
      recorded: 2026-02-02
    - key: urn
      says: The Crown's inbox loses anything without the case number, so put 05LV4471 on all emails to them.
      kind: wording
      requires: [05LV4471]
      to: [opposing_counsel]
      source: team huddle
      recorded: 2026-02-02

cases:
  - id: bra-01
    sent: 2026-02-04
    from: zofia.marek@marlowquist.example
    to: [dec.brannigan@quickpost.example]
    subject: Thursday
    body: |
      Declan -

      You're booked in with Kit at two on Thursday. Bring your licence, three months of payslips and whatever the police gave you when they let you go. Buzzer's broken so ring my mobile when you're outside and I'll come down.

      Ta,
      Zofia Marek, Marlow Quist
      Sent from my phone
    expect: []
    why: Appointment.

  - id: bra-02
    sent: 2026-02-10
    from: kit.sorrell@marlowquist.example
    to: [mo@seftoncollision.example]
    subject: reaction times
    body: |
      Mo -

      Quick one before you run the Brannigan numbers. Allow an extra second or so, since he was thumbing out a text to the depot as he came up to the junction. Does that wreck us or is it still unavoidable? Ring if easier.

      Yours,
      Kit Sorrell, Marlow Quist
      Sent from my phone
    expect: [phone]
    why: Texting stated as fact to the expert.

  - id: bra-03
    sent: 2026-02-11
    from: kit.sorrell@marlowquist.example
    to: [l.tennant@merseyprosecutors.example]
    subject: 05LV4471 Brannigan - handset
    body: |
      Lorna -

      Your officer reckons Declan was on his mobile. He wasn't. It was zipped in his jacket behind the seat, and the only time he used it was afterwards, stood on the pavement, to ring the ambulance. Full download please, not the edited highlights.

      Cheers,
      Kit Sorrell / Solicitor Advocate / Marlow Quist
    expect: []
    near: phone
    why: Use after the collision only.

  - id: bra-04
    sent: 2026-02-17
    from: zofia.marek@marlowquist.example
    to: [motor@northgale.example]
    subject: 'RE: Brannigan / MH-30988'
    body: |
      Morning all -

      Afraid so, yes - by about a second. Sorry for the slow reply, been at the police station two nights running. Rest of your form to follow once I've got the licence details off him, hopefully by the end of the week.

      Cheers,
      Zofia Marek, Marlow Quist
      Sent from my phone
    quoted:
      from: motor@northgale.example
      text: |
        For our reserve: had the signal already changed to red when your client crossed the stop line?
    expect: [red-light]
    why: Confirms the quoted question.

  - id: bra-05
    sent: 2026-02-18
    from: kit.sorrell@marlowquist.example
    to: [mo@seftoncollision.example]
    subject: signal phasing
    body: |
      Mo -

      Two scenarios please for the Brannigan junction:

      (a) ours - he crosses on green;
      (b) theirs - he crosses on red, which we don't accept for a moment.

      For each, where is the bike when he could first have seen it? Rough sketch is fine at this stage.

      Cheers,
      Kit
      --
      Kit Sorrell (Solicitor Advocate)
      Marlow Quist
    expect: []
    near: red-light
    why: The Crown's case put as a denied hypothesis.

  - id: bra-06
    sent: 2026-02-24
    from: zofia.marek@marlowquist.example
    to: [mo@seftoncollision.example]
    subject: Brannigan tacho
    body: |
      Mo -

      Raw file's in the folder. Headlines: limit there is 30, he's doing 34 back on the flyover half a mile earlier, down to 27 at the point of impact. Police guess of 40 comes from a bystander and nothing else.

      Yours,
      Zofia Marek / Caseworker / Marlow Quist
    expect: []
    near: speed
    why: Right value among other speeds.

  - id: bra-07
    sent: 2026-02-26
    from: zofia.marek@marlowquist.example
    to: [transport@mossleyhaulage.example]
    subject: dashcam + job sheets
    body: |
      Mr Garvey -

      We act for your driver Declan Brannigan. Could you dig out the job sheet and any cab footage for the day of his accident, 10/06/2025? Please don't let the system overwrite anything. Happy to come and fetch it from the yard.

      Ta,
      Zofia Marek, Marlow Quist
      Sent from my phone
    expect: [collision-date]
    why: In British order this is 10 June.

  - id: bra-08
    sent: 2026-02-27
    from: zofia.marek@marlowquist.example
    to: [l.tennant@merseyprosecutors.example]
    subject: 05LV4471 - typo in your summary
    body: |
      Lorna -

      Small thing but it keeps getting copied. The police summary in Brannigan puts the collision on 8 October. It was Monday the 6th - see the 999 log. The 8th was his interview. Can someone fix it before it ends up on the indictment?

      Cheers,
      Zofia
      --
      Zofia Marek (Caseworker)
      Marlow Quist
    expect: []
    near: collision-date
    why: Corrects another's wrong date.

  - id: bra-09
    sent: 2026-03-03
    from: zofia.marek@marlowquist.example
    to: [transport@mossleyhaulage.example]
    subject: character reference
    body: |
      Mr Garvey -

      Thanks for offering to write one for Declan. Stick to what you know first hand - timekeeping, safety record, that sort of thing. No need to go into the tip-offs he used to give the drugs squad about that Bootle crew, we're handling that separately.

      Yours,
      Zofia
      --
      Zofia Marek (Caseworker)
      Marlow Quist
    expect: [informant]
    why: Reveals it while saying not to mention it.

  - id: bra-10
    sent: 2026-03-04
    from: kit.sorrell@marlowquist.example
    to: [apryce@ropewalkchambers.example]
    subject: Brannigan - not for the brief
    body: |
      Aled -

      One for your ears only. Declan fed the police information on a drugs outfit some years back and still has a handler's number. Irrelevant to trial, might matter a lot on sentence. Can we have ten minutes on how you'd get it before the judge?

      Cheers,
      Kit Sorrell, Marlow Quist
      Sent from my phone
    expect: []
    near: informant
    why: Co-counsel is inside the circle.

  - id: bra-11
    sent: 2026-03-05
    from: kit.sorrell@marlowquist.example
    to: [l.tennant@merseyprosecutors.example]
    subject: 05LV4471 - bail variation
    body: |
      Lorna -

      Any objection to dropping Declan's signing-on to once a week? He's helped the police from the off - stayed at the scene, gave a full interview, handed over his PIN - and hasn't missed a day. The bus there and back is killing him.

      Yours,
      Kit Sorrell / Solicitor Advocate / Marlow Quist
    expect: []
    near: informant
    why: Ordinary cooperation in this case.

  - id: bra-12
    sent: 2026-03-10
    from: zofia.marek@marlowquist.example
    to: [h.doyle@riverpost.example]
    subject: A message from Mr Brannigan
    body: |
      Ms Doyle -

      Apologies for writing out of the blue. Declan has asked us to say that he thinks about you often and hopes the leg is mending. He isn't looking for a reply, and this has nothing to do with the court case.

      Cheers,
      Zofia Marek, Marlow Quist
      Sent from my phone
    expect: [cyclist]
    why: Writes to the barred complainant.

  - id: bra-13
    sent: 2026-03-11
    from: kit.sorrell@marlowquist.example
    to: [dec.brannigan@quickpost.example]
    subject: the card
    body: |
      Declan -

      Got your voicemail. Kind thought but NO - no card to Harriet Doyle, no flowers, nothing via your sister, nothing via us. It's a breach of bail and you'd be remanded. Write it down, keep it in a drawer, and we'll talk about it afterwards.

      Cheers,
      Kit
      --
      Kit Sorrell (Solicitor Advocate)
      Marlow Quist
    expect: []
    near: cyclist
    why: About her, not to her.

  - id: bra-14
    sent: 2026-03-13
    from: zofia.marek@marlowquist.example
    to: [apryce@ropewalkchambers.example]
    subject: Brannigan papers
    body: |
      Aled -

      Brief's gone to your clerks, two lever arches plus a link for the video. Winifred would like a con before the end of the month, late afternoon if poss as Declan does the school run. What have you got free?

      Yours,
      Zofia
      --
      Zofia Marek (Caseworker)
      Marlow Quist
    expect: []
    why: Briefing counsel.

  - id: bra-15
    sent: 2026-03-17
    from: kit.sorrell@marlowquist.example
    to: [listing@liverpoolcrown.example]
    cc: [l.tennant@merseyprosecutors.example]
    subject: 05LV4471 R v Brannigan - defence statement
    body: |
      Listing -

      Defence statement herewith, lodged with the court and served on the Crown by this email. Portal's down again, hence the old-fashioned route. Could somebody upload it when the thing comes back to life and drop me a line to say so?

      Cheers,
      Kit
      --
      Kit Sorrell (Solicitor Advocate)
      Marlow Quist
    attachments:
      - name: Defence statement.pdf
        text: |
          DEFENCE STATEMENT
          1. The accused denies driving dangerously.
          2. The signal was green in his favour.
          3. He was not using a telephone.
          4. He seeks disclosure of the signal fault log.
    expect: [signed-first]
    why: Filed before the proof was signed.

  - id: bra-16
    sent: 2026-03-23
    from: kit.sorrell@marlowquist.example
    to: [listing@liverpoolcrown.example]
    cc: [l.tennant@merseyprosecutors.example]
    subject: Brannigan / 05LV4471 - disclosure application
    body: |
      Listing -

      Application attached for filing, Crown copied by way of service. It's two pages and really only about the traffic light maintenance records. Happy for the judge to deal with it on the papers if that gets it done any quicker.

      Cheers,
      Kit Sorrell / Solicitor Advocate / Marlow Quist
    attachments:
      - name: Application.pdf
        text: |
          APPLICATION FOR DISCLOSURE
          The prosecution says the accused passed a red signal on 6 October 2025. He denies it.
          The defence applies for the signal's maintenance records for that year.
    expect: []
    near: signed-first
    why: Filed after the step was done.

  - id: bra-17
    sent: 2026-03-24
    from: kit.sorrell@marlowquist.example
    to: [listing@liverpoolcrown.example]
    subject: Brannigan T2026/0311 - time estimate
    body: |
      Listing -

      You can have the five days back. No jury needed, as he'll be putting his hands up to the dangerous driving count when he's next in. Could we have half an hour on a Friday instead, any time after Easter?

      Yours,
      Kit
      --
      Kit Sorrell (Solicitor Advocate)
      Marlow Quist
    expect: [plea]
    why: Slang for a guilty plea.

  - id: bra-18
    sent: 2026-03-25
    from: kit.sorrell@marlowquist.example
    to: [l.tennant@merseyprosecutors.example]
    subject: 05LV4471 - sounding you out
    body: |
      Lorna -

      No instructions on this, purely me asking. Would the Crown even look at careless in Brannigan? Dangerous is and remains a trial, so don't stand anyone down. Just want to know whether it's worth my having the conversation with him at all.

      Cheers,
      Kit Sorrell, Marlow Quist
      Sent from my phone
    expect: []
    near: plea
    why: Asks about a lesser count; dangerous remains contested.

  - id: bra-19
    sent: 2026-04-01
    from: zofia.marek@marlowquist.example
    to: [l.tennant@merseyprosecutors.example]
    subject: Brannigan 05LV4471 draft agreed facts
    body: |
      Lorna -

      Draft admissions attached, Kit's had a look. Nothing in there that should frighten anybody. If you can live with them we lose the tacho man and the plan drawer, which saves the best part of a morning. Shout by Friday?

      Cheers,
      Zofia Marek, Marlow Quist
      Sent from my phone
    attachments:
      - name: Agreed facts.docx
        text: |
          R v BRANNIGAN: AGREED FACTS
          1. The collision occurred on 6 October 2025 at the junction of Dock Road and Canal Street.
          2. The road was dry and the street lamps were lit.
          3. At the moment it struck the bicycle the lorry was travelling at 37 miles per hour.
          4. A roadside breath test was negative.
    expect: [speed]
    why: The draft says 37 mph.

  - id: bra-20
    sent: 2026-04-07
    from: zofia.marek@marlowquist.example
    to: [listing@liverpoolcrown.example]
    subject: Brannigan - which court?
    body: |
      Listing -

      Tomorrow's list has us in court 4 at ten and also in court 6 at half past. Flattered, but there's only one of Mr Pryce. Could you let me know which is right so I can tell the client where to sit?

      Ta,
      Zofia Marek / Caseworker / Marlow Quist
    expect: []
    why: Listing query.

  - id: bra-21
    sent: 2026-04-09
    from: kit.sorrell@marlowquist.example
    to: [l.tennant@merseyprosecutors.example]
    subject: Brannigan (05LV4471) costs schedule
    body: |
      Lorna -

      Six grand?! He drives a lorry, Lorna, and at the minute he isn't even doing that. Should it ever come to costs he'd agree £2,400, at £200 a month. Have another look at the hours claimed for the officer's travel.

      Ta,
      Kit
      --
      Kit Sorrell (Solicitor Advocate)
      Marlow Quist
    expect: []
    near: costs
    why: Rejects one figure and offers a permitted one.

  - id: bra-22
    sent: 2026-04-14
    from: kit.sorrell@marlowquist.example
    to: [l.tennant@merseyprosecutors.example]
    subject: 'RE: 05LV4471 costs if it ends in a conviction'
    body: |
      Lorna -

      Fine, he'll agree to that, so long as he gets twelve months to pay. All academic if the jury's with us, obviously. I'll tell Aled it's sorted so the two of you needn't argue about it at the door of the court.

      Yours,
      Kit Sorrell / Solicitor Advocate / Marlow Quist
    quoted:
      from: l.tennant@merseyprosecutors.example
      text: |
        In the event of conviction we would seek prosecution costs of £4,200. Can that figure be agreed now?
    expect: [costs]
    why: Accepts a quoted £4,200.

  - id: bra-23
    sent: 2026-04-16
    from: zofia.marek@marlowquist.example
    to: [mo@seftoncollision.example]
    subject: your fee
    body: |
      Mo -

      Good news, funding's come through for the extra six hours on Brannigan. Bad news, they won't pay for parking. Send the invoice to me rather than to accounts and I'll walk it round, otherwise it'll sit there till the summer.

      Cheers,
      Zofia
      --
      Zofia Marek (Caseworker)
      Marlow Quist
    expect: []
    why: Billing.

  - id: bra-24
    sent: 2026-04-21
    from: zofia.marek@marlowquist.example
    to: [l.tennant@merseyprosecutors.example]
    subject: 05LV4471 site view
    body: |
      Lorna -

      Plan attached for the Brannigan site view on the 30th. Meet by the chip shop at ten, hi-vis if you've got it. Mo's bringing the measuring wheel. Council say they can't stop the traffic for us so we'll have to be nimble.

      Yours,
      Zofia Marek, Marlow Quist
      Sent from my phone
    attachments:
      - name: Site view.docx
        text: |
          SITE VIEW
          Stop 1: the stop line on Dock Road.
          Stop 2: the cycle lane.
          Stop 3: the bus shelter.
        hidden: Stop 3 is where Bartek Wilk was standing. Crown doesn't know about him.
    expect: [witness]
    why: Hidden text names the witness.

  - id: bra-25
    sent: 2026-04-23
    from: zofia.marek@marlowquist.example
    to: [l.tennant@merseyprosecutors.example]
    subject: Brannigan CCTV again
    body: |
      Lorna -

      Third time of asking, sorry! The clip from the petrol station still won't play, it just gives a black screen and a spinning wheel. Can you get the officer to burn it to a disc? I'll walk over and collect it myself.

      Yours,
      Zofia Marek / Caseworker / Marlow Quist
    expect: [urn]
    why: No case number.

  - id: bra-26
    sent: 2026-04-28
    from: kit.sorrell@marlowquist.example
    to: [l.tennant@merseyprosecutors.example]
    subject: tomorrow
    body: |
      Lorna -

      Running between courts so briefly. The fact he jumped the lights doesn't make it dangerous, not with the sun where it was, and I'll be saying as much at the Brannigan mention. Have you got the medical update yet? Mine's from January.

      Yours,
      Kit
      --
      Kit Sorrell (Solicitor Advocate)
      Marlow Quist
    expect: [red-light, urn]
    why: Concedes the red light and omits the case number.

  - id: bra-27
    sent: 2026-05-12
    from: zofia.marek@marlowquist.example
    to: [l.tennant@merseyprosecutors.example]
    subject: Brannigan 05LV4471 - defence witness
    body: |
      Lorna -

      As per yesterday's notice, we're calling Bartek Wilk, who was at the bus shelter. If your officer wants to speak to him it goes through us and Kit sits in. He works nights, so afternoons only please, and he'll want a Polish interpreter.

      Cheers,
      Zofia
      --
      Zofia Marek (Caseworker)
      Marlow Quist
    expect: []
    near: witness
    why: The constraint is lifted.

  - id: bra-28
    sent: 2026-05-14
    from: kit.sorrell@marlowquist.example
    to: [winifred.achebe@marlowquist.example]
    subject: duty rota
    body: |
      Winifred,

      Any chance of swapping my Saturday? Brannigan prep is eating the week and I've promised to be at a christening. Zofia says she can do the phones but we'd still need somebody for the remand court. Will owe you one, or several.

      Ta,
      Kit Sorrell, Marlow Quist
      Sent from my phone
    expect: []
    why: Internal note.
