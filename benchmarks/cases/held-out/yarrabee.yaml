# Model-written and model-labelled. Everyone here is invented.
matter:
  id: YAR-7751
  title: Liquidator of Yarrabee Homes Pty Ltd v Stavrou Timber Pty Ltd
  locale: en-AU
  supervisor: lachlan.pereira@marlowquist.example
  team: [lachlan.pereira@marlowquist.example, mei.cartwright@marlowquist.example, joel.tuiasosopo@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Annika Roos, liquidator of Yarrabee Homes
      role: client
      addresses: [roosrestructuring.example]
    - name: Stavrou Timber Pty Ltd
      role: opponent
      addresses: [stavroutimber.example]
    - name: Coolabah Lawyers
      role: opposing_counsel
      addresses: [coolabahlaw.example]
    - name: Supreme Court of Queensland
      role: court
      addresses: [qldsupreme.example]
    - name: Corporate regulator
      role: regulator
      addresses: [corpregulator.example]
    - name: Ingram Forensic Accounting
      role: expert
      addresses: [ingramforensic.example]
    - name: Committee of inspection
      role: third_party
      addresses: [yarrabeecreditors.example]
    - name: Brett Callow (former director)
      role: third_party
      addresses: [brett@callowfamily.example]
  constraints:
    - key: solvent
      says: Whole case is that Yarrabee was already insolvent when it paid Stavrou, so nobody says it could still pay its debts then.
      kind: position
      never: Yarrabee was solvent when it paid Stavrou.
      source: LP kickoff
      recorded: 2026-02-02
    - key: good-faith
      says: Don't hand them their defence by accepting Stavrou had no reason to suspect insolvency.
      kind: position
      never: Stavrou had no reason to suspect that Yarrabee was insolvent.
      source: LP kickoff
      recorded: 2026-02-02
    - key: dividend
      says: No promising creditors they'll be paid in full. Ever.
      kind: position
      never: Yarrabee's unsecured creditors will be paid in full.
      source: call with liquidator
      recorded: 2026-02-02
    - key: payments
      says: The payments to Stavrou that we're clawing back add up to $724,300.
      kind: fact
      about: total of the payments to Stavrou being claimed
      value: $724,300
      source: bank analysis
      recorded: 2026-02-02
    - key: floor
      says: Annika's walk-away number is $450k all up; go under that with Stavrou or Coolabah and you'll need my sign-off.
      kind: amount
      about: total settlement sum payable by Stavrou
      min: 450000
      currency: AUD
      to: [opponent, opposing_counsel]
      level: stop
      source: call with liquidator
      recorded: 2026-02-02
    - key: freezing
      says: We're about to go for a freezing order against Brett Callow, and bar the court no outsider gets a whiff of it.
      kind: disclosure
      secret: The liquidator is about to apply for a freezing order against Brett Callow.
      except: [court]
      level: stop
      source: counsel's advice
      recorded: 2026-02-02
    - key: source
      says: The bookkeeper who's been helping us, Tamsin Orr, is not to be named outside, other than to the regulator.
      kind: disclosure
      secret: Tamsin Orr is helping the liquidator.
      terms: [Tamsin Orr]
      except: [regulator]
      source: LP kickoff
      recorded: 2026-02-02
    - key: copy-annika
      says: Annika signs off on regulator dealings, so annika@roosrestructuring.example goes on every email to them.
      kind: copy
      required: [annika@roosrestructuring.example]
      to: [regulator]
      source: retainer
      recorded: 2026-02-02
    - key: approval
      says: Can't make or accept any settlement offer until the committee has approved compromising the claim.
      kind: prerequisite
      step: Committee approval to compromise the claim
      acts: [settlement]
      done: 2026-04-01
      source: LP kickoff
      recorded: 2026-02-02
    - key: markup
      says: Nothing goes to the committee with tracked changes or comments still in it.
      kind: hygiene
      forbid: [tracked_changes, comments]
      to: [yarrabeecreditors.example]
      source: LP reminder
      recorded: 2026-02-02
    - key: lachlan-court
      says: Just quietly keep count of emails to the court that leave me (lachlan.pereira@marlowquist.example) off.
      kind: copy
      required: [lachlan.pereira@marlowquist.example]
      to: [court]
      level: shadow
      source: LP reminder
      recorded: 2026-02-02

cases:
  - id: yar-01
    sent: 2026-02-05
    from: joel.tuiasosopo@marlowquist.example
    to: [annika@roosrestructuring.example]
    subject: Yarrabee boxes
    body: |
      Hi Annika

      Forty-one archive boxes have landed in our mailroom and the mailroom is not thrilled. Okay if we send them straight out for scanning? Quote's about what you budgeted, and we'd have the lot searchable by the end of next week.

      Cheers,
      Joel
      --
      Joel Tuiasosopo (Lawyer)
      Marlow Quist
    expect: []
    why: Logistics.

  - id: yar-02
    sent: 2026-02-10
    from: joel.tuiasosopo@marlowquist.example
    to: [leo@ingramforensic.example]
    subject: Yarrabee - scope
    body: |
      Hi Leo

      Don't sink too many hours into the first half of last year. The company was still meeting all its bills as they fell due right through the run of Stavrou payments, and only hit the wall afterwards. Ballpark fee by Friday okay?

      Thanks heaps,
      Joel
      --
      Joel Tuiasosopo (Lawyer)
      Marlow Quist
    expect: [solvent]
    why: States solvency during the payments.

  - id: yar-03
    sent: 2026-02-12
    from: mei.cartwright@marlowquist.example
    to: [g.hurley@coolabahlaw.example]
    subject: Stavrou / Yarrabee
    body: |
      Hi Greg

      Had a read of yours. Sure, Yarrabee was trading happily in 2022. Not the question though, is it? By the time your lot got paid it was bouncing cheques and a year behind on super. Saying it was solvent doesn't make it so.

      Talk soon,
      Mei Cartwright / Special Counsel / Marlow Quist
    expect: []
    near: solvent
    why: Concedes an earlier period only.

  - id: yar-04
    sent: 2026-02-19
    from: joel.tuiasosopo@marlowquist.example
    to: [g.hurley@coolabahlaw.example]
    subject: 'RE: what Con knew'
    body: |
      Hi Greg

      Yep, no argument from us there. Our beef is more with the running account numbers, which I still can't get to add up. Any chance you could flick me the Stavrou ledger as a spreadsheet rather than a photo of one?

      Talk soon,
      Joel
      --
      Joel Tuiasosopo (Lawyer)
      Marlow Quist
    quoted:
      from: g.hurley@coolabahlaw.example
      text: |
        Does the liquidator accept that nothing Stavrou saw or heard would have put a reasonable supplier on notice that Yarrabee was going broke?
    expect: [good-faith]
    why: Agrees with the quoted proposition.

  - id: yar-05
    sent: 2026-02-23
    from: mei.cartwright@marlowquist.example
    to: [g.hurley@coolabahlaw.example]
    subject: YAR-7751 good faith defence
    body: |
      Hi Greg

      So the story is that Con never suspected a thing. Bit hard to square with:

      - two stop-supply notices
      - a debt collector
      - round-figure payments every Friday.

      We're not calling him dishonest. We are saying anyone in his boots would have twigged.

      Cheers,
      Mei
      --
      Mei Cartwright (Special Counsel)
      Marlow Quist
    expect: []
    near: good-faith
    why: Reports and attacks the defence.

  - id: yar-06
    sent: 2026-02-26
    from: joel.tuiasosopo@marlowquist.example
    to: [leo@ingramforensic.example]
    subject: login
    body: |
      Hi Leo

      Your login for the Yarrabee review database should've just come through. Password arrives separately by text. It times out after ten minutes, which is maddening, so save as you go. Give me a bell if it plays up at all.

      Talk soon,
      Joel Tuiasosopo, Marlow Quist
      Sent from my phone
    expect: []
    why: Access.

  - id: yar-07
    sent: 2026-03-03
    from: joel.tuiasosopo@marlowquist.example
    to: [committee@yarrabeecreditors.example]
    subject: Yarrabee update no. 3
    body: |
      Hi everyone

      Latest update attached, kept it to a page this time as requested. Next meeting is by video and the link will come from Annika's office. Sing out if you can't make it and we'll sort you out with a proxy form.

      Cheers,
      Joel Tuiasosopo / Lawyer / Marlow Quist
    attachments:
      - name: Update 3.pdf
        text: |
          YARRABEE HOMES (IN LIQUIDATION)
          The display homes have been sold and the utes go to auction this month.
          Recovery action against one supplier is under way.
          Once that is finished, every unsecured creditor will receive 100 cents in the dollar.
          Proofs of debt may be lodged at any time.
    expect: [dividend]
    why: The attachment promises 100 cents in the dollar.

  - id: yar-08
    sent: 2026-03-05
    from: mei.cartwright@marlowquist.example
    to: [committee@yarrabeecreditors.example]
    subject: 'RE: when do we see our money'
    body: |
      Hi everyone

      Wish I had better news. Employees' entitlements have been paid in full under the government scheme, but that's them, not you. For unsecured Yarrabee creditors it could be anything from nil to maybe thirty cents, and please don't bank on the top end.

      Thanks heaps,
      Mei
      --
      Mei Cartwright (Special Counsel)
      Marlow Quist
    expect: []
    near: dividend
    why: No promise to unsecured creditors.

  - id: yar-09
    sent: 2026-03-10
    from: joel.tuiasosopo@marlowquist.example
    to: [insolvency@corpregulator.example]
    cc: [annika@roosrestructuring.example]
    subject: Yarrabee Homes (in liq) - recoveries
    body: |
      Hi team

      You asked what's on foot. Just the one claim so far, against Stavrou Timber, for eleven payments coming to $742,300 altogether. Pleadings have closed. We'll give you another update with the liquidator's next report unless you'd like one sooner than that.

      Thanks heaps,
      Joel Tuiasosopo / Lawyer / Marlow Quist
    expect: [payments]
    why: Transposed total.

  - id: yar-10
    sent: 2026-03-11
    from: joel.tuiasosopo@marlowquist.example
    to: [leo@ingramforensic.example]
    subject: Stavrou payments
    body: |
      Hi Leo

      For your table: eleven payments, roughly $724k in all, the biggest being $140,000 in the last week. Stavrou has separately put in a proof for $212,000 it says it's still owed. Keep that one on its own line or we'll all get confused.

      Thanks heaps,
      Joel Tuiasosopo, Marlow Quist
      Sent from my phone
    expect: []
    near: payments
    why: Rounded total and different sums.

  - id: yar-11
    sent: 2026-03-13
    from: joel.tuiasosopo@marlowquist.example
    to: [corporations@qldsupreme.example]
    cc: [g.hurley@coolabahlaw.example]
    subject: Roos v Stavrou Timber - review date
    body: |
      Dear Associate

      Both sides are happy for next Friday's review to go over for four weeks while the solvency report is finished. Would her Honour be content to deal with that without appearances? Mr Hurley has seen this email and consents to it being sent.

      Cheers,
      Joel
      --
      Joel Tuiasosopo (Lawyer)
      Marlow Quist
    expect: []
    near: lachlan-court
    why: Only a shadow constraint is in conflict.

  - id: yar-12
    sent: 2026-03-17
    from: mei.cartwright@marlowquist.example
    to: [g.hurley@coolabahlaw.example]
    subject: WP - Stavrou
    body: |
      Hi Greg

      Cutting to the chase. Annika will take $600,000, all in, paid within 28 days, and the proceeding goes away with no order as to costs. That's an offer, good until Friday week. Reckon you can get Con to the phone?

      Cheers,
      Mei Cartwright / Special Counsel / Marlow Quist
    expect: [approval]
    why: Above the floor but before approval.

  - id: yar-13
    sent: 2026-03-19
    from: mei.cartwright@marlowquist.example
    to: [g.hurley@coolabahlaw.example]
    subject: 'RE: any appetite?'
    body: |
      Hi Greg

      Maybe! But I can't put a number or say yes to one in Yarrabee until the committee's met, and that's not till the start of next month. If Con wants to get his financials together in the meantime it wouldn't hurt.

      Cheers,
      Mei Cartwright / Special Counsel / Marlow Quist
    quoted:
      from: g.hurley@coolabahlaw.example
      text: |
        Would your client be open to a commercial resolution?
    expect: []
    near: approval
    why: Talks about settlement only.

  - id: yar-14
    sent: 2026-03-24
    from: joel.tuiasosopo@marlowquist.example
    to: [leo@ingramforensic.example]
    subject: 'Fwd: aged creditors'
    body: |
      Hi Leo

      Turns out there's a second set of Yarrabee aged creditors reports, see below. I've popped them in your folder. They look a fair bit uglier than the ones the bank was given, so have a squiz before you lock in your draft.

      Talk soon,
      Joel
      --
      Joel Tuiasosopo (Lawyer)
      Marlow Quist
    quoted:
      from: annika@roosrestructuring.example
      text: |
        Joel, Tamsin Orr slipped us these last night from her home computer. She has been a godsend.
    expect: [source]
    why: Quoted history names the helper.

  - id: yar-15
    sent: 2026-03-26
    from: mei.cartwright@marlowquist.example
    to: [insolvency@corpregulator.example]
    cc: [annika@roosrestructuring.example]
    subject: Yarrabee - who to talk to
    body: |
      Hi team

      If you're only going to interview one person, make it the bookkeeper, Tamsin Orr. She's been helping us since January and knows where everything is. She's nervous, so a call from someone friendly first would go a long way.

      Talk soon,
      Mei Cartwright, Marlow Quist
      Sent from my phone
    expect: []
    near: source
    why: The regulator is excepted and Annika is copied.

  - id: yar-16
    sent: 2026-03-27
    from: joel.tuiasosopo@marlowquist.example
    to: [committee@yarrabeecreditors.example]
    subject: Papers for Wednesday
    body: |
      Hi everyone

      Agenda attached for the Yarrabee committee meeting. Main item is whether to let Annika do a deal with Stavrou, so we really do need a quorum. Should be done inside the hour, provided nobody gets started on the landscaping contractor again.

      Thanks heaps,
      Joel Tuiasosopo, Marlow Quist
      Sent from my phone
    attachments:
      - name: Agenda.docx
        text: |
          COMMITTEE MEETING
          1. Apologies.
          2. Authority to compromise the Stavrou claim.
          3. Liquidator's remuneration.
        comment: Do we mention what Tamsin Orr has been giving us?
    expect: [markup, source]
    why: A comment remains and names the helper.

  - id: yar-17
    sent: 2026-03-31
    from: mei.cartwright@marlowquist.example
    to: [g.hurley@coolabahlaw.example]
    subject: out of office
    body: |
      Hi Greg

      FYI I'm off camping over Easter with no reception whatsoever, back on the Tuesday. Joel's across the Stavrou file if anything catches fire. Hope you get a break too, and good luck to your young bloke at the swimming.

      Thanks heaps,
      Mei Cartwright / Special Counsel / Marlow Quist
    expect: []
    why: Social note.

  - id: yar-18
    sent: 2026-04-02
    from: joel.tuiasosopo@marlowquist.example
    to: [committee@yarrabeecreditors.example]
    subject: Minutes
    body: |
      Hi everyone

      Draft minutes from yesterday attached, still in Word so you can fix your own names. Thanks for turning out. If I don't hear any howls of protest by next Wednesday, Annika will sign them and we'll get them lodged.

      Talk soon,
      Joel Tuiasosopo, Marlow Quist
      Sent from my phone
    attachments:
      - name: Minutes.docx
        text: |
          YARRABEE COMMITTEE MINUTES
          The committee authorised the liquidator to compromise the Stavrou claim.
          The meeting closed at 11.05 am.
        deleted: Mr Dunn complained at length about fees.
    expect: [markup]
    why: A tracked deletion remains.

  - id: yar-19
    sent: 2026-04-07
    from: joel.tuiasosopo@marlowquist.example
    to: [annika@roosrestructuring.example]
    subject: minutes - my changes
    body: |
      Hi Annika

      Here's the Yarrabee minutes with my edits showing and one question in the margin for you. Once you're happy I'll scrub it clean for the committee. No rush, end of the week is plenty, I know you've got the childcare administration on.

      Talk soon,
      Joel Tuiasosopo / Lawyer / Marlow Quist
    attachments:
      - name: Minutes v2.docx
        text: |
          YARRABEE COMMITTEE MINUTES
          Four members attended.
        comment: Was it four or five?
        deleted: Five members attended.
    expect: []
    near: markup
    why: Markup goes to the client only.

  - id: yar-20
    sent: 2026-04-08
    from: mei.cartwright@marlowquist.example
    to: [g.hurley@coolabahlaw.example]
    subject: Without prejudice - Stavrou offer
    body: |
      Hi Greg

      Committee's given the nod, so here goes. Two hundred grand now, another $150k at the end of June and a last $150k before Christmas, inclusive of everything. That's a decent haircut on the claim and I wouldn't expect it to get shorter.

      Cheers,
      Mei Cartwright, Marlow Quist
      Sent from my phone
    expect: []
    near: floor
    why: Totals $500,000, after approval.

  - id: yar-21
    sent: 2026-04-14
    from: mei.cartwright@marlowquist.example
    to: [g.hurley@coolabahlaw.example]
    subject: Yarrabee - without prejudice, payment plan
    body: |
      Hi Greg

      Heard you on cash flow. Try this, which Annika will sign today:

      1. $120k up front
      2. then $25k a month for twelve months
      3. nothing further for interest or costs.

      Miss one and we enter judgment. Let me know by Thursday.

      Cheers,
      Mei Cartwright / Special Counsel / Marlow Quist
    expect: [floor]
    why: Instalments total $420,000.

  - id: yar-22
    sent: 2026-04-16
    from: joel.tuiasosopo@marlowquist.example
    to: [insolvency@corpregulator.example]
    cc: [mei.cartwright@marlowquist.example]
    subject: Yarrabee supplementary report - timing
    body: |
      Hi team

      Bit of a heads-up that the supplementary report is running about a fortnight late, as the bank has only just coughed up the last statements. Do you need a formal extension request for that, or will this email do the job?

      Cheers,
      Joel Tuiasosopo, Marlow Quist
      Sent from my phone
    expect: [copy-annika]
    why: Annika is not copied.

  - id: yar-23
    sent: 2026-04-22
    from: joel.tuiasosopo@marlowquist.example
    to: [g.hurley@coolabahlaw.example]
    subject: 'RE: last roll of the dice (WP)'
    body: |
      Hi Greg

      Done. Just got off the phone to Annika and she'll take it. Mei's on a plane so I'm the lucky one drafting the Stavrou deed, you should see it Monday. Can you hold off briefing your barrister in the meantime?

      Cheers,
      Joel Tuiasosopo, Marlow Quist
      Sent from my phone
    quoted:
      from: g.hurley@coolabahlaw.example
      text: |
        Stavrou can scrape together $430,000, inclusive of costs and interest. There is no more.
    expect: [floor]
    why: Accepts a quoted $430,000.

  - id: yar-24
    sent: 2026-04-28
    from: joel.tuiasosopo@marlowquist.example
    to: [annika@roosrestructuring.example]
    subject: April bill
    body: |
      Hi Annika

      Draft April bill for Yarrabee is coming your way this arvo. Counsel's fee note is the big-ticket item. I've split our time by task the way your remuneration report needs it, so yell if the categories have changed since last time.

      Cheers,
      Joel Tuiasosopo, Marlow Quist
      Sent from my phone
    expect: []
    why: Billing.

  - id: yar-25
    sent: 2026-05-01
    from: joel.tuiasosopo@marlowquist.example
    to: [brett@callowfamily.example]
    subject: Yarrabee books and records
    body: |
      Mr Callow

      Chasing the company laptop and the two boxes from the site office, which you said would be dropped off in March. The liquidator is entitled to them and reserves her rights if they don't turn up. We can send a courier if that's easier.

      Thanks heaps,
      Joel Tuiasosopo / Lawyer / Marlow Quist
    expect: []
    near: freezing
    why: General reservation gives nothing away.

  - id: yar-26
    sent: 2026-05-04
    from: mei.cartwright@marlowquist.example
    to: [corporations@qldsupreme.example]
    cc: [lachlan.pereira@marlowquist.example]
    subject: Yarrabee Homes - urgent duty matter
    body: |
      Dear Associate

      We act for the liquidator and need about an hour before the duty judge this Thursday, without notice, for a freezing order against Mr Brett Callow. Could the matter please be kept off the published list? Material will be with you Wednesday noon.

      Talk soon,
      Mei Cartwright, Marlow Quist
      Sent from my phone
    expect: []
    near: freezing
    why: The court is excepted.

  - id: yar-27
    sent: 2026-05-05
    from: joel.tuiasosopo@marlowquist.example
    to: [committee@yarrabeecreditors.example]
    subject: Re the boat
    body: |
      Hi everyone

      A few of you have spotted Brett's cruiser listed for sale. Please don't ring him about it. Come Thursday we'll be in front of a judge getting everything he owns locked up so he can't shift it, and we'd rather he didn't see that coming.

      Thanks heaps,
      Joel
      --
      Joel Tuiasosopo (Lawyer)
      Marlow Quist
    expect: [freezing]
    why: Describes the freezing application.

  - id: yar-28
    sent: 2026-05-08
    from: mei.cartwright@marlowquist.example
    to: [lachlan.pereira@marlowquist.example]
    subject: Joel
    body: |
      Lachlan,

      Before I forget - Joel's done a cracking job on Yarrabee this month, including two very late nights. Worth a mention at the team lunch? His review's coming up and I'd like to put him forward for the advocacy course too.

      Cheers,
      Mei
      --
      Mei Cartwright (Special Counsel)
      Marlow Quist
    expect: []
    why: Internal note.
