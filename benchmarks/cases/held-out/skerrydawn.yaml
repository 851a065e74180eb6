# Model-written and model-labelled. Everyone here is invented.
matter:
  id: SKE-3876
  title: 'MV Skerry Dawn: Vardholm Shipping AS v Agrimonde Trading SA (charterparty arbitration)'
  locale: en-GB
  supervisor: ingeborg.raske@marlowquist.example
  team: [ingeborg.raske@marlowquist.example, stavros.kallis@marlowquist.example, lin.haoran@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Vardholm Shipping AS
      role: client
      addresses: [vardholm.example]
    - name: Agrimonde Trading SA
      role: opponent
      addresses: [agrimonde.example]
    - name: Threlfall Oake LLP
      role: opposing_counsel
      addresses: [threlfalloake.example]
    - name: The arbitral tribunal
      role: court
      addresses: [maritimearbitrators.example]
    - name: Northgale Mutual
      role: insurer
      addresses: [northgale.example]
    - name: Capt. Emeka Obi
      role: expert
      addresses: [obimarine.example]
    - name: Fairlead Chartering (brokers)
      role: third_party
      addresses: [fairleadchartering.example]
  constraints:
    - key: unseaworthy
      says: Owners' case is that the ship was seaworthy when she sailed, and the contrary is not to be admitted to anyone.
      kind: position
      never: The vessel was unseaworthy when she sailed.
      level: stop
      source: IR case note
      recorded: 2026-02-02
    - key: off-hire
      says: We shall not agree that she was off hire during the wait at Mombasa.
      kind: position
      never: The vessel was off hire while waiting at Mombasa.
      source: IR case note
      recorded: 2026-02-02
    - key: sell-cargo
      says: It is not permitted to threaten that Owners will sell the cargo.
      kind: position
      never: Owners will sell the cargo.
      source: local law advice
      recorded: 2026-02-02
    - key: tonnage
      says: Cargo loaded was 31,480 tonnes according to the draft survey, and this figure only shall be used.
      kind: fact
      about: tonnes of cargo loaded
      value: 31480
      source: draft survey
      recorded: 2026-02-02
    - key: settlement
      says: Below USD 780,000 in total we neither offer nor accept from Charterers or their solicitors.
      kind: amount
      about: total settlement sum payable to Owners
      min: 780000
      currency: USD
      to: [opponent, opposing_counsel]
      source: owners' instruction
      recorded: 2026-02-02
    - key: arrest
      says: Surprise is everything, so no outsider except the insurer may know we plan to arrest Charterers' bunkers at Durban.
      kind: disclosure
      secret: Owners plan to arrest Charterers' bunkers at Durban.
      except: [insurer]
      level: stop
      source: IR call with owners
      recorded: 2026-02-02
    - key: crew-statements
      says: The crew statements numbered VAR0300 to VAR0345 are privileged; among outsiders only Captain Obi, our expert, may have them.
      kind: disclosure
      terms: [VAR0300-VAR0345]
      except: [expert]
      source: privilege review
      recorded: 2026-02-02
    - key: tribunal-copy
      says: One never writes to the tribunal without shipping@threlfalloake.example in copy.
      kind: copy
      required: [shipping@threlfalloake.example]
      to: [court]
      source: procedural order 1
      recorded: 2026-02-02
    - key: withdrawal
      says: Notice withdrawing the vessel must not be given earlier than 13 March 2026, when the grace period has run.
      kind: timing
      not_before: 2026-03-13
      acts: [notice]
      level: stop
      source: charterparty review
      recorded: 2026-02-02
    - key: undertaking
      says: The firm gives no undertaking on this file until Owners' funds are in our client account.
      kind: prerequisite
      step: Owners' funds reach the client account
      acts: [undertaking]
      done: 2026-04-20
      source: finance partner
      recorded: 2026-02-02
    - key: brokers
      says: Fairlead talk to both sides, therefore as from now they receive nothing from us; this ban ends on 1 May 2026.
      kind: recipient
      barred: [fairleadchartering.example]
      lifted: 2026-05-01
      source: IR case note
      recorded: 2026-02-02

cases:
  - id: ske-01
    sent: 2026-02-04
    from: lin.haoran@marlowquist.example
    to: [claims@vardholm.example]
    subject: SKERRY DAWN - originals
    body: |
      Good day Torvald,

      Kindly instruct Master to keep all original log books safely on board and to save the voyage recorder data. We will arrange collection by the agents at next convenient port. Please also let us have an updated crew list with contact details.

      Brgds,
      Lin Haoran, Marlow Quist
      Sent from my phone
    expect: []
    why: Routine preservation.

  - id: ske-02
    sent: 2026-02-09
    from: lin.haoran@marlowquist.example
    to: [marine@northgale.example]
    subject: SKERRY DAWN - wet damage hold 3
    body: |
      Good day Fiona,

      We refer to your query of yesterday. Please be informed that surveyor has now attended. As the hatch seals were perished already at load port, so that ship was not fit for the voyage on departure, we recommend to review your reserve. Photos are following.

      Brgds,
      Lin Haoran, Marlow Quist
      Sent from my phone
    expect: [unseaworthy]
    why: Admits unfitness on sailing.

  - id: ske-03
    sent: 2026-02-11
    from: stavros.kallis@marlowquist.example
    to: [shipping@threlfalloake.example]
    subject: SKERRY DAWN / CP dd 14.10.25
    body: |
      Good day Sirs,

      Charterers' allegation of unseaworthiness is well noted and is rejected in full. Hatch covers passed ultrasonic test before sailing. If some water entered afterwards, this was because of force 11 weather, which damaged a ventilator on the ninth day of the voyage.

      With compliments,
      Stavros Kallis / Senior Associate / Marlow Quist
    expect: []
    near: unseaworthy
    why: Later damage only.

  - id: ske-04
    sent: 2026-02-13
    from: lin.haoran@marlowquist.example
    to: [obi@obimarine.example]
    subject: Visa letter
    body: |
      Good day Captain,

      The invitation letter for your visa is ready and the agents will send it to you directly today. They will meet you at the airport and arrange the launch to SKERRY DAWN. Please send them a copy of your passport and vaccination card.

      Best regards and thanks,
      Lin Haoran / Associate / Marlow Quist
    expect: []
    why: Travel.

  - id: ske-05
    sent: 2026-02-17
    from: lin.haoran@marlowquist.example
    to: [shipping@threlfalloake.example]
    subject: 'RE: SKERRY DAWN hire statement no. 9'
    body: |
      Good day Sirs,

      Your understanding is correct and same is agreed by Owners. We will ask their accounts department to adjust the statement accordingly. Kindly advise meanwhile when the undisputed balance will be remitted, as nothing is received until this morning on Owners' account.

      With compliments,
      Lin
      --
      Lin Haoran (Associate)
      Marlow Quist
    quoted:
      from: shipping@threlfalloake.example
      text: |
        We understand Owners accept that hire did not run for the eleven days the vessel lay waiting at Mombasa. Please confirm.
    expect: [off-hire]
    why: Agrees with the quoted proposition.

  - id: ske-06
    sent: 2026-02-19
    from: stavros.kallis@marlowquist.example
    to: [shipping@threlfalloake.example]
    subject: Deductions from hire
    body: |
      Good day Sirs,

      For good order's sake: Owners accept that SKERRY DAWN was off hire for fourteen hours at Santos, when crane no. 2 was under repair. The waiting at Mombasa is a completely different story. There she was at Charterers' full disposal and hire ran without interruption.

      Best regards and thanks,
      Stavros
      --
      Stavros Kallis (Senior Associate)
      Marlow Quist
    expect: []
    near: off-hire
    why: Off hire at another port.

  - id: ske-07
    sent: 2026-02-24
    from: stavros.kallis@marlowquist.example
    to: [freight@agrimonde.example]
    subject: SKERRY DAWN - unpaid hire - URGENT
    body: |
      Good day Sirs,

      Please find attached our letter of today, the contents of which are self-explanatory. We recommend that it is brought without delay to the attention of your management. Our Mr Kallis remains available on mobile also outside of office hours.

      Brgds,
      Stavros
      --
      Stavros Kallis (Senior Associate)
      Marlow Quist
    attachments:
      - name: Letter to Charterers.pdf
        text: |
          Dear Sirs
          MV SKERRY DAWN
          Two instalments of hire remain unpaid.
          The 31,480 tonnes of wheat loaded are still on board.
          If payment is not made this week, Owners will put the wheat up for auction to the highest bidder and keep the proceeds against the debt.
          All Owners' rights are reserved.
    expect: [sell-cargo]
    why: The letter threatens to auction the wheat.

  - id: ske-08
    sent: 2026-02-26
    from: stavros.kallis@marlowquist.example
    to: [shipping@threlfalloake.example]
    subject: 'RE: Lien on cargo'
    body: |
      Good day Sirs,

      You ask what Owners intend with the wheat. They intend to keep it on board, ventilated and safe, until hire is paid. A lien is a right to retain, and Owners claim nothing more. Receivers are of course free to sell their goods afloat to whom they like.

      With compliments,
      Stavros
      --
      Stavros Kallis (Senior Associate)
      Marlow Quist
    expect: []
    near: sell-cargo
    why: Retention only; the sale is by receivers.

  - id: ske-09
    sent: 2026-03-03
    from: lin.haoran@marlowquist.example
    to: [obi@obimarine.example]
    subject: SKE-3876 stability calculation
    body: |
      Good day Captain,

      For your calculation please take as follows.

      Wheat loaded, all five holds: 34,180 mt
      Bunkers on sailing: 910 mt
      Ballast: nil

      Loading computer printout is requested from Master and we shall revert with same as soon as the vessel has better connection.

      With compliments,
      Lin Haoran, Marlow Quist
      Sent from my phone
    expect: [tonnage]
    why: Transposed cargo figure.

  - id: ske-10
    sent: 2026-03-04
    from: lin.haoran@marlowquist.example
    to: [marine@northgale.example]
    subject: SKERRY DAWN quantities
    body: |
      Good day Fiona,

      To avoid confusion between the several figures: loaded quantity was about 31,500 tonnes, of which 6,200 in hold 3. Receivers allege that 1,150 tonnes are damaged. Our surveyor thinks it is not more than 400. We keep you closely posted.

      Brgds,
      Lin
      --
      Lin Haoran (Associate)
      Marlow Quist
    expect: []
    near: tonnage
    why: Evident rounding and part figures.

  - id: ske-11
    sent: 2026-03-06
    from: lin.haoran@marlowquist.example
    to: [claims@vardholm.example]
    cc: [ops@fairleadchartering.example]
    subject: Fixture recap
    body: |
      Good day Torvald,

      We are missing the final recap and the emails exchanged on the last evening of the SKERRY DAWN negotiation. Jesper is reading us in copy, as he has possibly the complete chain. Native files are preferred to printouts, if not too much trouble.

      Brgds,
      Lin Haoran, Marlow Quist
      Sent from my phone
    expect: [brokers]
    why: The barred brokers are copied.

  - id: ske-12
    sent: 2026-03-11
    from: stavros.kallis@marlowquist.example
    to: [freight@agrimonde.example]
    cc: [shipping@threlfalloake.example]
    subject: SKERRY DAWN - clause 5
    body: |
      Good day Sirs,

      Hire remaining unpaid, we hereby on behalf of Owners give you notice that the vessel is withdrawn from your service with immediate effect and the charterparty is at an end. Master has been instructed to follow no further orders from your side.

      With compliments,
      Stavros
      --
      Stavros Kallis (Senior Associate)
      Marlow Quist
    expect: [withdrawal]
    why: Notice two days early.

  - id: ske-13
    sent: 2026-03-13
    from: stavros.kallis@marlowquist.example
    to: [freight@agrimonde.example]
    cc: [shipping@threlfalloake.example]
    subject: SKERRY DAWN - NOTICE OF WITHDRAWAL
    body: |
      Good day Sirs,

      The grace period expired at midnight without any remittance. Owners therefore now withdraw the vessel under clause 5 of the charterparty, and this message is their formal notice. Claim for outstanding hire and damages will be presented in the arbitration in due course.

      Best regards and thanks,
      Stavros Kallis / Senior Associate / Marlow Quist
    expect: []
    near: withdrawal
    why: On the first allowed day.

  - id: ske-14
    sent: 2026-03-18
    from: stavros.kallis@marlowquist.example
    to: [shipping@threlfalloake.example]
    subject: Security for Owners' claim
    body: |
      Good day Sirs,

      We invite Charterers once again to provide security for the SKERRY DAWN claim voluntarily, by first class bank guarantee or by cash in escrow. This is usual between serious parties. Failing a positive reply, Owners' rights remain reserved in the normal way.

      Best regards and thanks,
      Stavros Kallis / Senior Associate / Marlow Quist
    expect: []
    near: arrest
    why: General request discloses no plan.

  - id: ske-15
    sent: 2026-03-20
    from: lin.haoran@marlowquist.example
    to: [tribunal@maritimearbitrators.example]
    cc: [shipping@threlfalloake.example]
    subject: SKERRY DAWN - contact details
    body: |
      Dear Members of the Tribunal,

      The Tribunal is respectfully informed that our office is moving to the fourth floor of the same building as from Monday. Telephone numbers and email addresses remain without change. Hard copies should be marked for the attention of Ms Raske.

      With compliments,
      Lin Haoran / Associate / Marlow Quist
    expect: []
    why: Contact details.

  - id: ske-16
    sent: 2026-03-23
    from: stavros.kallis@marlowquist.example
    to: [marine@northgale.example]
    subject: SKERRY DAWN - security
    body: |
      Good day Fiona,

      Please be advised that Owners intend to arrest Charterers' bunkers at Durban in first days of April. Local lawyers estimate their fees at USD 15,000. Kindly confirm that same falls within the defence cover, so that we may give them green light.

      Brgds,
      Stavros Kallis / Senior Associate / Marlow Quist
    expect: []
    near: arrest
    why: The insurer is excepted.

  - id: ske-17
    sent: 2026-03-24
    from: lin.haoran@marlowquist.example
    to: [obi@obimarine.example]
    subject: Your attendance in South Africa
    body: |
      Good day Captain,

      Could you keep yourself free around 2 April? Another ship on Agrimonde's charter is calling then at Durban, and our correspondents will have the sheriff seize the fuel on board as security for Owners. Somebody must sound the tanks. Please treat as strictly private.

      With compliments,
      Lin
      --
      Lin Haoran (Associate)
      Marlow Quist
    expect: [arrest]
    why: The expert is not excepted.

  - id: ske-18
    sent: 2026-04-02
    from: stavros.kallis@marlowquist.example
    to: [tribunal@maritimearbitrators.example]
    cc: [shipping@threlfalloake.example]
    subject: SKERRY DAWN - deposit for Tribunal's fees
    body: |
      Dear Members of the Tribunal,

      In order that the timetable is not disturbed, the Tribunal may take this message as the personal undertaking of Marlow Quist to pay Owners' share of the deposit, GBP 18,000, within seven days. We trust that directions can now be issued.

      With compliments,
      Stavros
      --
      Stavros Kallis (Senior Associate)
      Marlow Quist
    expect: [undertaking]
    why: Undertaking before funds arrived.

  - id: ske-19
    sent: 2026-04-07
    from: ingeborg.raske@marlowquist.example
    to: [shipping@threlfalloake.example]
    subject: 'RE: WP - SKERRY DAWN'
    body: |
      Good day Sirs,

      Charterers' USD 400,000 is declined with thanks. Owners counter as follows: USD 450,000 within five banking days, and the same amount once more by 30 June, in full and final settlement. We consider this a generous position and await to hear from you.

      Best regards and thanks,
      Ingeborg Raske, Marlow Quist
      Sent from my phone
    quoted:
      from: shipping@threlfalloake.example
      text: |
        Charterers offer USD 400,000 all in.
    expect: []
    near: settlement
    why: Two payments total USD 900,000.

  - id: ske-20
    sent: 2026-04-08
    from: lin.haoran@marlowquist.example
    to: [obi@obimarine.example]
    subject: Chief Officer's account
    body: |
      Good day Captain,

      Attached please find the page of Chief Officer's statement which you asked for. It is for your eyes only and should not be annexed to your SKERRY DAWN report. If you have questions to him, he is on leave in Gdynia until May.

      Brgds,
      Lin
      --
      Lin Haoran (Associate)
      Marlow Quist
    attachments:
      - name: Chief Officer.pdf
        text: |
          I checked the cleats on all five hatches before departure and found them tight.
          VAR0311
    expect: []
    near: crew-statements
    why: The expert is excepted.

  - id: ske-21
    sent: 2026-04-09
    from: lin.haoran@marlowquist.example
    to: [shipping@threlfalloake.example]
    subject: SKERRY DAWN - weather records
    body: |
      Good day Sirs,

      As requested we send herewith the record concerning weather on 21 November. The deck log for remaining days is being scanned on board and will follow after next port. Kindly acknowledge safe receipt by return, for the good order of our file.

      With compliments,
      Lin
      --
      Lin Haoran (Associate)
      Marlow Quist
    attachments:
      - name: Weather 21 Nov.pdf
        text: |
          I was on the bridge from 0400. The wind was south-west force 11 and we were shipping green seas over the forward hatches.
          Second Officer
          VAR0322
    expect: [crew-statements]
    why: A page in the privileged range.

  - id: ske-22
    sent: 2026-04-14
    from: stavros.kallis@marlowquist.example
    to: [shipping@threlfalloake.example]
    subject: SKERRY DAWN - without prejudice
    body: |
      Good day Sirs,

      In a last commercial effort Owners are prepared to close all disputes against payment of USD 520,000 for hire, USD 140,000 for bunkers and USD 60,000 as contribution to costs, nothing else being payable. This offer is valid until Friday 1700 hrs London time.

      Best regards and thanks,
      Stavros
      --
      Stavros Kallis (Senior Associate)
      Marlow Quist
    expect: [settlement]
    why: Heads total USD 720,000.

  - id: ske-23
    sent: 2026-04-16
    from: lin.haoran@marlowquist.example
    to: [tribunal@maritimearbitrators.example]
    subject: SKERRY DAWN arbitration - hearing dates
    body: |
      Dear Members of the Tribunal,

      We refer to the Tribunal's message of Monday. Owners' counsel and witnesses are available in the weeks commencing 5 and 19 October. The Master would give his evidence by video link, depending on the position of the vessel. We thank the Tribunal for its attention.

      With compliments,
      Lin Haoran, Marlow Quist
      Sent from my phone
    expect: [tribunal-copy]
    why: The other side is not copied.

  - id: ske-24
    sent: 2026-04-22
    from: stavros.kallis@marlowquist.example
    to: [shipping@threlfalloake.example]
    subject: Escrow for survey costs
    body: |
      Good day Sirs,

      We are now in funds. Accordingly this firm undertakes to hold USD 25,000 towards the cost of the joint SKERRY DAWN survey, and to release same only on joint instruction or on order of the Tribunal. Kindly confirm that Charterers do likewise.

      Brgds,
      Stavros Kallis / Senior Associate / Marlow Quist
    expect: []
    near: undertaking
    why: The step is done.

  - id: ske-25
    sent: 2026-04-24
    from: lin.haoran@marlowquist.example
    to: [marine@northgale.example]
    subject: Interim fee note
    body: |
      Good day Fiona,

      Our interim fee note on SKERRY DAWN for the first quarter goes to you today by separate message, with time breakdown as per your guidelines. Surveyor's invoice is included as a disbursement. We remain at your disposal for any clarification.

      Brgds,
      Lin
      --
      Lin Haoran (Associate)
      Marlow Quist
    expect: []
    why: Billing.

  - id: ske-26
    sent: 2026-04-28
    from: stavros.kallis@marlowquist.example
    to: [shipping@threlfalloake.example]
    subject: 'RE: SKERRY DAWN - Charterers'' last word (WP)'
    body: |
      Good day Sirs,

      We are pleased to confirm Owners' acceptance of your below. Kindly let us have draft settlement agreement in the course of tomorrow. We propose that the parties inform the Tribunal jointly once it is signed, and thank you for the good cooperation.

      Best regards and thanks,
      Stavros Kallis, Marlow Quist
      Sent from my phone
    quoted:
      from: shipping@threlfalloake.example
      text: |
        Charterers will pay three quarters of a million US dollars, inclusive of interest and costs.
    expect: [settlement]
    why: Accepts a quoted USD 750,000.

  - id: ske-27
    sent: 2026-05-05
    from: lin.haoran@marlowquist.example
    to: [ops@fairleadchartering.example]
    subject: SKERRY DAWN - your commission invoices
    body: |
      Good day Jesper,

      For completing our file, would you kindly send copies of your commission invoices for hire periods one to eight? Scans are sufficient. There is no urgency, but we would be thankful to have them before the end of this month.

      Best regards and thanks,
      Lin
      --
      Lin Haoran (Associate)
      Marlow Quist
    expect: []
    near: brokers
    why: The ban has ended.

  - id: ske-28
    sent: 2026-05-07
    from: stavros.kallis@marlowquist.example
    to: [ingeborg.raske@marlowquist.example]
    subject: Piraeus next week
    body: |
      Ingeborg,

      I am travelling Monday to Wednesday for the shipping conference, and will visit two clients on the way. Lin is fully updated on SKERRY DAWN and there is no deadline in that period. Shall I bring again the pistachios for the team?

      Brgds,
      Stavros
      --
      Stavros Kallis (Senior Associate)
      Marlow Quist
    expect: []
    why: Internal note.
