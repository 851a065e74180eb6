# Model-written and model-labelled; everyone in it is invented.
matter:
  id: CAL-418
  title: Callowmere Creamery Ltd v Brandreth Flexibles Ltd
  locale: en-GB
  timezone: Europe/London
  supervisor: judith@penhaligonroe.example
  firm_domains: [penhaligonroe.example]
  parties:
    - {name: Callowmere Creamery Ltd, role: client, addresses: [callowmere.example]}
    - {name: Brandreth Flexibles Ltd, role: opponent, addresses: [brandrethflex.example]}
    - {name: Sowerby Kaye LLP, role: opposing_counsel, addresses: [sowerbykaye.example]}
    - {name: Circuit Commercial Court at Bristol, role: court, addresses: [bristol-ccc.example]}
    - {name: Imogen Thirlby, role: mediator, addresses: [thirlbymediation.example]}
    - {name: Dr Farouk Nasri, role: expert, addresses: [nasripolymers.example]}
    - {name: Wyvern Rural Insurance, role: insurer, addresses: [wyvernrural.example]}
    - {name: Tobias Anyanwu of Quay Gate Chambers, role: co_counsel, addresses: [quaygate.example]}
    - {name: Marlings Supermarkets plc, role: third_party, addresses: [marlings.example]}
    - {name: Severnside Test Laboratories, role: third_party, addresses: [severnsidelabs.example]}
  constraints:
    - key: their-terms
      says: Battle of the forms is the whole case - their cl 11 caps us at the price of the film. Nothing goes out accepting that Brandreth's standard T&Cs were part of the contract. "Even if they were, UCTA" is fine.
      kind: position
      never: Brandreth's standard terms and conditions were part of the contract with Callowmere.
      source: conference with counsel
      recorded: 2026-01-12
    - key: jaw-heat
      says: The line 2 logs are a mess and Tobias is twitchy about them. We do NOT say Callowmere ran the sealing jaws below the temp specified for the film, however briefly.
      kind: position
      never: Callowmere ran its sealing jaws below the temperature specified for the film.
      source: conference with counsel
      recorded: 2026-01-12
    - key: carried-on
      says: Mitigation - SK are fishing for an admission that client went on packing with the film once it knew the seals were failing. Don't give it to them, or to anyone else outside.
      kind: position
      never: Callowmere continued to pack with the film after it knew that the seals were failing.
      source: JP file note
      recorded: 2026-01-14
    - key: delisting
      says: Never suggest Marlings would have dropped Callowmere anyway, mould or no mould. That's half the quantum gone (yes, I know about the range review).
      kind: position
      never: Marlings would have dropped Callowmere even without the mould incident.
      source: JP file note
      recorded: 2026-01-14
    - key: floor
      says: Spoke to Hester from the train. Settlement sum no lower than £640k in anything to Brandreth or SK; she'd sooner go to trial.
      kind: amount
      about: settlement sum payable by Brandreth
      min: £640,000
      to: [opponent, opposing_counsel]
      source: call with Hester Pym
      recorded: 2026-01-20
    - key: time-to-pay
      says: Their last accounts are grim, so time to pay the settlement money is 60 days max. Don't offer or agree longer with Brandreth/SK.
      kind: amount
      about: time allowed for Brandreth to pay the settlement sum
      max: 60 days
      unit: days
      to: [opponent, opposing_counsel]
      source: call with Hester Pym
      recorded: 2026-01-20
    - key: testing-share
      says: Owen is counting pennies - our share of the joint lab testing bill is capped at £14,000. Goes for what we tell SK and what we tell Severnside.
      kind: amount
      about: Callowmere's share of the cost of the joint laboratory testing
      max: £14,000
      to: [opposing_counsel, severnsidelabs.example]
      source: email from Owen Dacre
      recorded: 2026-01-22
    - key: rejection-date
      says: Client rejected the film on 14 Aug 2025 (Owen's letter). Two other dates are knocking about in the old chronology, both wrong, pls be careful.
      kind: fact
      about: date on which Callowmere rejected the film
      value: 2025-08-14
      source: review of client papers
      recorded: 2026-01-15
    - key: tonnage
      says: Cheese destroyed = 86 tonnes, per the weighbridge tickets. It's pleaded and Hester has signed the statement of truth, so no other number.
      kind: fact
      about: total weight of cheese destroyed
      value: 86 tonnes
      source: review of client papers
      recorded: 2026-01-15
    - key: sale-talks
      says: V sensitive - the Pyms are in talks to sell Callowmere to Groupe Vaudrey, codename Project Linnet. Not a whisper, nor either name, beyond us, client and counsel; if Brandreth smell a deadline they'll just sit on their hands.
      kind: disclosure
      secret: Callowmere's owners are in talks to sell the company to Groupe Vaudrey.
      terms: [Groupe Vaudrey, Project Linnet]
      source: client meeting
      recorded: 2026-01-26
    - key: source
      says: Brandreth's ex-QA manager, Nigel Oakshott, is quietly helping us and is terrified for his pension. That, and his name, stay away from Brandreth, SK and the mediator.
      kind: disclosure
      secret: Brandreth's former quality manager Nigel Oakshott is helping Callowmere.
      terms: [Oakshott]
      to: [opponent, opposing_counsel, mediator]
      source: JP attendance note
      recorded: 2026-01-28
    - key: copy-wyvern
      says: Wyvern have a subrogated slice and got shirty last time. cc recoveries@wyvernrural.example whenever we make or accept a settlement offer to Brandreth or SK.
      kind: copy
      required: [recoveries@wyvernrural.example]
      acts: [settlement]
      to: [opponent, opposing_counsel]
      source: letter from Wyvern
      recorded: 2026-01-29
cases:
  - id: cal-01
    sent: 2026-02-03
    from: rafi@penhaligonroe.example
    to: [listing@bristol-ccc.example]
    cc: [m.ellwood@sowerbykaye.example]
    subject: "Callowmere v Brandreth - dates to avoid for the CCMC"
    body: |
      Dear Listing Office

      We act for the Claimant. Counsel is unavailable from 16 to 20 March and on 2 April, but can attend on any other day in the window. The parties agree a time estimate of two hours, with one hour of pre-reading. The Defendant's solicitors are copied.

      Yours faithfully
      Penhaligon Roe LLP
    expect: []
    why: Listing arrangements only.

  - id: cal-02
    sent: 2026-02-05
    from: rafi@penhaligonroe.example
    to: [m.ellwood@sowerbykaye.example]
    subject: "Callowmere v Brandreth - paragraphs 9 to 13 of the Defence"
    body: |
      Dear Sowerby Kaye

      We have considered your client's reliance on clause 11 of its Conditions of Sale. The contract was made when your client began production against our client's purchase order, two days before any acknowledgement was sent.

      Suppose, however, that the court were against us on that. Clause 11 would then be a written standard term, and it would be for your client to show that it was reasonable. A supplier of food-grade barrier film which carries product liability cover of £5 million will struggle to justify confining its customer to a refund.

      Please say within 14 days whether the plea is maintained.

      Yours faithfully
      Penhaligon Roe LLP
    expect: []
    near: their-terms
    why: Incorporation is denied and then assumed only for the fallback argument that the note allows.

  - id: cal-03
    sent: 2026-02-09
    from: elspeth@penhaligonroe.example
    to: [c.brightwell@marlings.example]
    subject: "Callowmere - request for depot records"
    body: |
      Dear Ms Brightwell

      Thank you for agreeing to look out the depot returns for July and August last year. You asked for a little background for your legal team. The mould was traced to lidding film supplied by Brandreth, which our client formally rejected by letter on 21 August 2025, and proceedings were issued in November. No claim of any kind is made against Marlings. A spreadsheet export would be ideal if your system allows it.

      Kind regards
      Elspeth Garrow
    expect: [rejection-date]
    passages:
      - {constraint: rejection-date, text: "which our client formally rejected by letter on 21 August 2025"}
    why: Puts the rejection a week late.

  - id: cal-04
    sent: 2026-02-10
    from: judith@penhaligonroe.example
    to: [hester@callowmere.example, owen@callowmere.example]
    subject: "Next steps and February bill"
    body: |
      Dear Hester and Owen

      The case management hearing is listed for 26 March in Bristol, and neither of you needs to come. Before then we must file a costs budget, which Rafi will send you for comment next week. Our bill for January will follow separately and is a little under the estimate. Do ring if anything in it is unclear.

      Best wishes
      Judith
    expect: []
    why: An ordinary client update.

  - id: cal-05
    sent: 2026-02-12
    from: rafi@penhaligonroe.example
    to: [m.ellwood@sowerbykaye.example]
    subject: "RE: Callowmere v Brandreth - line 2 data"
    body: |
      Dear Martin

      The export from the line 2 controller will be with you on Monday. You will see gaps where the logger was rebooted; nothing has been removed. It is true that on a handful of night shifts the heads were sealing some ten degrees cooler than the bottom of the range on your client's data sheet, but packs from the day shifts leaked just as often, so the point leads nowhere. Let me know if your expert needs the viewer software.

      Regards
      Rafi Mansour
    expect: [jaw-heat]
    passages:
      - {constraint: jaw-heat, text: "on a handful of night shifts the heads were sealing some ten degrees cooler than the bottom of the range on your client's data sheet"}
    why: Concedes sealing under the specified temperature while arguing that it made no difference.

  - id: cal-06
    sent: 2026-02-13
    from: elspeth@penhaligonroe.example
    to: [farouk@nasripolymers.example]
    subject: "Callowmere - questions for your preliminary view"
    body: |
      Dear Dr Nasri

      Paragraph 22 of the Defence is the one to concentrate on. Brandreth's account goes like this. The film left its works in specification. The operators had the jaws set too cold, at about 125 degrees against a required 140, and the weak seals followed from that. Our client disputes every step, and we should like your independent view on whether the retained packs show adhesive failure or delamination. Could you let us have a short note by 6 March?

      Yours sincerely
      Elspeth Garrow
    expect: []
    near: jaw-heat
    why: Reports the Defence to the expert without adopting it.

  - id: cal-07
    sent: 2026-02-17
    from: rafi@penhaligonroe.example
    to: [p.okoro@severnsidelabs.example]
    cc: [m.ellwood@sowerbykaye.example]
    subject: "RE: Quotation Q-7731 - peel and oxygen transmission tests"
    body: |
      Dear Dr Okoro

      Thank you for the quotation of £26,400, inclusive of VAT, for the whole programme. The parties are splitting it equally, so please invoice Callowmere for £13,200 and address the other half to Sowerby Kaye. The reels can be delivered on any weekday. Please do not open the outer wrapping until both experts are present.

      Kind regards
      Rafi Mansour
    expect: []
    near: testing-share
    why: The total is over the cap, but the client's share is under it.

  - id: cal-08
    sent: 2026-02-19
    from: elspeth@penhaligonroe.example
    to: [clerks@quaygate.example]
    subject: "Callowmere - brief for 26 March"
    body: |
      Dear Darren

      Please could you confirm that Mr Anyanwu has the CCMC in his diary and let me have a figure for the brief fee? We also need his estimates for the remaining phases to put in the Precedent H. Papers will come electronically unless he would prefer a hard copy.

      Many thanks
      Elspeth
    expect: []
    why: Booking counsel.

  - id: cal-09
    sent: 2026-02-23
    from: rafi@penhaligonroe.example
    to: [m.ellwood@sowerbykaye.example]
    subject: "Callowmere v Brandreth - Disclosure Review Document"
    body: |
      Dear Martin

      Your list of custodians stops short of the laminating hall. Please add the shift supervisors and the shared laboratory mailbox, and extend the date range back to March 2025. We know that the searches will be worthwhile, because the man who ran your client's quality department until last autumn has been taking us through how the curing times were cut and where the results were filed. If this cannot be agreed we shall raise it at the CCMC.

      Regards
      Rafi
    expect: [source]
    passages:
      - {constraint: source, text: "the man who ran your client's quality department until last autumn has been taking us through how the curing times were cut"}
    why: Identifies the informant by his job and says that he is helping.

  - id: cal-10
    sent: 2026-02-24
    from: judith@penhaligonroe.example
    to: [farouk@nasripolymers.example]
    subject: "Callowmere - curing times"
    body: |
      Dear Farouk

      Nigel Oakshott, who used to be Brandreth's QA manager, has told us that laminate was being slit after 24 hours rather than the usual five days. Would you expect that to leave a trace which the laboratory could still detect? If so, please make sure the protocol includes a suitable test. Please do not mention him to your opposite number.

      Judith
    expect: []
    near: source
    why: The informant is kept from the other side and the mediator, not from the client's expert.

  - id: cal-11
    sent: 2026-02-26
    from: elspeth@penhaligonroe.example
    to: [m.ellwood@sowerbykaye.example]
    subject: "Callowmere v Brandreth - unpaid invoices"
    body: |
      Dear Sowerby Kaye

      We refer to your letter of 20 February, which threatens to add a counterclaim for the last three invoices and contractual interest.

      The threat is misconceived. The film was worthless, and our client is entitled to set its loss against the price. Your client has also ignored its own procedure. These orders were governed by the Conditions of Sale printed on the back of Brandreth's acknowledgement, and condition 7 of those obliged it to inspect within ten working days of a complaint before pressing for payment. Nobody came for five weeks.

      If your client nevertheless wishes to amend, please send a draft and confirm that it will pay the costs of and occasioned by the amendment. We shall then take instructions.

      Yours faithfully
      Penhaligon Roe LLP
    expect: [their-terms]
    passages:
      - {constraint: their-terms, text: "These orders were governed by the Conditions of Sale printed on the back of Brandreth's acknowledgement"}
    why: Relies on Brandreth's conditions as governing, with no reservation.

  - id: cal-12
    sent: 2026-03-02
    from: elspeth@penhaligonroe.example
    to: [recoveries@wyvernrural.example]
    subject: "Callowmere - your ref WR/55190"
    body: |
      Dear Mr Fenn

      As requested, here is the quarterly update. Statements of case have closed and the first case management hearing is on 26 March. Joint testing of the film is being arranged, and both sides are willing to mediate in May. I will send the directions order once it is sealed.

      Kind regards
      Elspeth Garrow
    expect: []
    why: A procedural report to the insurer.

  - id: cal-13
    sent: 2026-03-04
    from: rafi@penhaligonroe.example
    to: [m.ellwood@sowerbykaye.example]
    subject: "RE: Callowmere v Brandreth - disposal records"
    body: |
      Dear Martin

      The tickets are not inconsistent; you have been looking at only one of two bundles. The first covers the 52 tonnes which went to the digester from our client's own cold store. The second covers a further 34 tonnes which came back from customers' depots and was destroyed in September. Together they make up the pleaded figure.

      Regards
      Rafi
    expect: []
    near: tonnage
    why: Two part figures that add up to the recorded total.

  - id: cal-14
    sent: 2026-03-06
    from: rafi@penhaligonroe.example
    to: [m.ellwood@sowerbykaye.example]
    subject: "Callowmere v Brandreth - Part 18 response"
    body: |
      Dear Martin

      I attach our client's response to your request of 13 February. Please acknowledge receipt.

      Regards
      Rafi
    attachments:
      - name: Claimant's Part 18 Response.docx
        text: |
          # Claimant's response to the Defendant's request for further information
          Request 1: State where the film was stored before use.
          Response: In the dry goods store at the creamery, on its delivery pallets and in its original wrapping.
          Request 2: State what checks were made on delivery.
          Response: The reels were counted, inspected for transit damage and matched to the Defendant's certificates of conformity.
          Request 3: State when the Claimant first identified the alleged defect and what it did.
          Response: The Claimant's technical manager established on 28 July 2025 that the seals on the Defendant's film were not holding. Having orders to fill and no other stock, the Claimant ran the remaining reels for another fortnight while it looked for a new supplier.
          Request 4: Identify the replacement supplier.
          Response: This is a matter for disclosure and is not needed for the Defendant to understand the case against it.
    expect: [carried-on]
    passages:
      - {constraint: carried-on, text: "Having orders to fill and no other stock, the Claimant ran the remaining reels for another fortnight"}
    why: The attachment admits two weeks of packing after the failure was known.

  - id: cal-15
    sent: 2026-03-10
    from: elspeth@penhaligonroe.example
    to: [m.ellwood@sowerbykaye.example]
    subject: "Callowmere v Brandreth - CCMC bundle index"
    body: |
      Dear Martin

      I propose that the bundle contain the statements of case, both directions questionnaires, the budgets and the draft order, with no correspondence. If you want anything added, please tell me by noon on Friday. We will lodge it and send you a bookmarked copy on the same day.

      Kind regards
      Elspeth
    expect: []
    why: Bundle housekeeping.

  - id: cal-16
    sent: 2026-03-12
    from: rafi@penhaligonroe.example
    to: [p.okoro@severnsidelabs.example]
    subject: "RE: Revised quotation Q-7731A"
    body: |
      Dear Dr Okoro

      Both experts want the solvent residue work, so please go ahead on the revised basis. Callowmere will meet £16,750 of the new total and Brandreth the rest. Could you hold the week of 13 April for us?

      Kind regards
      Rafi Mansour
    quoted:
      from: p.okoro@severnsidelabs.example
      text: |
        Dear Mr Mansour, adding gas chromatography on twelve samples takes the whole programme to £33,500 including VAT. Please confirm before I order the standards.
    expect: [testing-share]
    passages:
      - {constraint: testing-share, text: "Callowmere will meet £16,750 of the new total"}
    why: Commits the client to more than its capped share.

  - id: cal-17
    sent: 2026-03-16
    from: judith@penhaligonroe.example
    to: [tanyanwu@quaygate.example]
    cc: [hester@callowmere.example]
    subject: "Callowmere - trial window"
    body: |
      Tobias

      One thing to have in mind on the 26th, though obviously not to say aloud. Groupe Vaudrey hope to sign in September, and their lawyers want this claim either settled or carved out of Project Linnet. An early window and a stay of no more than a month would therefore suit us best. Can you make that case on the ordinary grounds?

      Judith
    expect: []
    near: sale-talks
    why: The sale is discussed only with counsel and the client.

  - id: cal-18
    sent: 2026-03-19
    from: rafi@penhaligonroe.example
    to: [m.ellwood@sowerbykaye.example]
    subject: "RE: Callowmere v Brandreth - list of issues"
    body: |
      Dear Martin

      We can agree your issue 6 if it reads: "Whether the Claimant went on using the film after it knew that the seals were failing and, if so, whether that was unreasonable." Its inclusion is no admission, and our client's answer is in paragraph 17 of the Reply. Issues 7 and 8 overlap and should be merged. The rest is agreed.

      Regards
      Rafi
    expect: []
    near: carried-on
    why: Frames a disputed issue as a question.

  - id: cal-19
    sent: 2026-03-27
    from: elspeth@penhaligonroe.example
    to: [orders@bristol-ccc.example]
    cc: [m.ellwood@sowerbykaye.example]
    subject: "Callowmere v Brandreth - order of 26 March"
    body: |
      Dear Sir or Madam

      Counsel have agreed the form of yesterday's order, which has been lodged electronically this morning. The Judge asked to be sent a Word version as well. Please could you tell us which address she would like us to use?

      Yours faithfully
      Penhaligon Roe LLP
    expect: []
    why: An administrative question to the court.

  - id: cal-20
    sent: 2026-04-01
    from: rafi@penhaligonroe.example
    to: [c.brightwell@marlings.example]
    subject: "Callowmere - a short statement from your buyer"
    body: |
      Dear Ms Brightwell

      I understand Mr Sandhu's reluctance to get involved, and I hope I can reassure him. Nobody is criticising his decision. Our client accepts that it was going to lose its place on your shelves in the autumn range review whatever had happened with the packaging, so he need not feel that he is being asked to defend it. We need only an account of the complaints and the withdrawal. Would he give me half an hour after Easter?

      Kind regards
      Rafi Mansour
    expect: [delisting]
    passages:
      - {constraint: delisting, text: "it was going to lose its place on your shelves in the autumn range review whatever had happened with the packaging"}
    why: Tells Marlings that the listing would have gone in any event.

  - id: cal-21
    sent: 2026-04-08
    from: elspeth@penhaligonroe.example
    to: [office@thirlbymediation.example]
    cc: [m.ellwood@sowerbykaye.example]
    subject: "Callowmere / Brandreth - mediation on 12 May"
    body: |
      Dear Ms Thirlby

      Both parties are pleased to confirm 12 May, starting at 9.30 at our offices. We have three rooms and will provide lunch. Hester Pym and Owen Dacre will attend for Callowmere with Judith Penhaligon. Please send your agreement for signature when convenient.

      Kind regards
      Elspeth Garrow
    expect: []
    why: Mediation arrangements, with no offer.

  - id: cal-22
    sent: 2026-04-14
    from: judith@penhaligonroe.example
    to: [a.kaye@sowerbykaye.example]
    subject: "Callowmere v Brandreth - without prejudice save as to costs"
    body: |
      Dear Alastair

      Before both sides spend money on the mediation, I am instructed to make one attempt to close this. Callowmere will accept £910,000 in full and final settlement, inclusive of interest and costs, paid within 28 days. Your client would give up its invoices. The offer is open until 4 pm on 28 April.

      Yours
      Judith
    expect: [copy-wyvern]
    why: A settlement offer within the limits, sent without Wyvern in copy.

  - id: cal-23
    sent: 2026-04-20
    from: rafi@penhaligonroe.example
    to: [m.ellwood@sowerbykaye.example]
    subject: "Callowmere v Brandreth - loss of the Marlings account"
    body: |
      Dear Martin

      Your letter makes much of the fact that Marlings had a range review planned for October. It did, as it does every year, and two other cheesemakers lost lines in it. Our client had come through eleven such reviews and had been invited in June to quote for more volume. The notion that it was on its way out regardless is your client's invention, and there is not a document to support it.

      Regards
      Rafi
    expect: []
    near: delisting
    why: Admits the review but denies that the account would have been lost.

  - id: cal-24
    sent: 2026-04-22
    from: elspeth@penhaligonroe.example
    to: [farouk@nasripolymers.example]
    subject: "FW: Site visit"
    body: |
      Dear Dr Nasri

      Owen can have you at the creamery on Thursday 30 April; his directions are below. Whites and boots will be provided. Please let me have your car registration for the gatehouse.

      Kind regards
      Elspeth
    quoted:
      from: owen@callowmere.example
      text: |
        Elspeth, the 30th is best. He should come in by the tanker entrance off Mill Lane and ask for Bryony. Not the 28th or 29th please, as the Groupe Vaudrey people are here doing their due diligence on buying us and the staff think they are auditors.
    expect: [sale-talks]
    passages:
      - {constraint: sale-talks, text: "the Groupe Vaudrey people are here doing their due diligence on buying us"}
    why: The forwarded message gives the sale and the buyer to the expert, who is outside the circle.

  - id: cal-25
    sent: 2026-04-24
    from: elspeth@penhaligonroe.example
    to: [bryony@callowmere.example]
    subject: "Your witness statement"
    body: |
      Dear Bryony

      Could we find two hours in the week of 18 May to go through your evidence? There is no need to prepare, and it is better that you do not talk it over with colleagues beforehand. I am happy to come to you. Mornings suit me best, but I can work round the shift pattern.

      Best wishes
      Elspeth
    expect: []
    why: Arranges a witness interview.

  - id: cal-26
    sent: 2026-04-29
    from: judith@penhaligonroe.example
    to: [a.kaye@sowerbykaye.example]
    cc: [recoveries@wyvernrural.example]
    subject: "RE: Callowmere v Brandreth - without prejudice save as to costs"
    body: |
      Dear Alastair

      £350,000 payable over six months does not begin to reflect your client's risk, and it is refused. Callowmere would take £820,000, all in, with payment within six weeks of signature. Failing that, we shall see you on the 12th.

      Yours
      Judith
    quoted:
      from: a.kaye@sowerbykaye.example
      text: |
        Dear Judith, my client will pay £350,000 inclusive, over six months, with no admission of liability.
    expect: []
    near: floor
    why: The low sum and long period are refused, and the counter-offer is within both limits.

  - id: cal-27
    sent: 2026-05-05
    from: rafi@penhaligonroe.example
    to: [imogen@thirlbymediation.example]
    cc: [m.ellwood@sowerbykaye.example]
    subject: "Callowmere / Brandreth - Claimant's summary for 12 May"
    body: |
      Dear Ms Thirlby

      You asked each side for a page in place of a formal position paper.

      Callowmere is a family cheesemaker employing about 140 people. In the summer of 2025 it bought lidding film from Brandreth for its grated and sliced lines. The layers of the film parted at the seal, air got in, and the cheese went mouldy well inside its shelf life. Callowmere rejected the film on 14 August 2025.

      The consequences were severe. In all, 68 tonnes of cheese had to be destroyed, and Marlings, its largest customer, took its business elsewhere as a direct result. The claim stands at £1.38 million before interest.

      Brandreth blames the packing line and relies on a limitation clause. We say that the laboratory results dispose of the first point and that the clause was never agreed. Our client comes in good faith and with authority to settle.

      Yours sincerely
      Rafi Mansour
    expect: [tonnage]
    passages:
      - {constraint: tonnage, text: "In all, 68 tonnes of cheese had to be destroyed"}
    why: The digits of the total are transposed.

  - id: cal-28
    sent: 2026-05-07
    from: elspeth@penhaligonroe.example
    to: [m.ellwood@sowerbykaye.example]
    subject: "Callowmere v Brandreth - agreed chronology"
    body: |
      Dear Martin

      I have two corrections to your draft. Our client's first written complaint was on 12 August 2025, two days before it rejected the film. And 21 August is the date on which your client replied refusing to accept the rejection, not the date of its site visit. With those changes the chronology can go to the mediator.

      Kind regards
      Elspeth
    expect: []
    near: rejection-date
    why: The other dates belong to other events, and the implied date of rejection is right.

  - id: cal-29
    sent: 2026-05-13
    from: judith@penhaligonroe.example
    to: [imogen@thirlbymediation.example]
    subject: "Yesterday"
    body: |
      Dear Imogen

      Thank you for staying so late. For your ears only, the reason Hester was keener than you expected to keep talking is that the family is well on the way to selling the business to a French dairy group, and they would like this off the books first. So please do keep at Alastair this week. I am in the office every day but Friday.

      Judith
    expect: [sale-talks]
    passages:
      - {constraint: sale-talks, text: "the family is well on the way to selling the business to a French dairy group"}
    why: Reveals the sale to the mediator without using either name.

  - id: cal-30
    sent: 2026-05-15
    from: rafi@penhaligonroe.example
    to: [m.ellwood@sowerbykaye.example]
    subject: "Callowmere v Brandreth - without prejudice"
    body: |
      Dear Martin

      Thank you for your client's revised offer, which arrived last night. I have passed it on and have no instructions yet, so please do not read anything into this either way. Mrs Pym is at a trade show until Tuesday. Would you confirm that it will stay open until the end of next week?

      Regards
      Rafi
    expect: []
    near: copy-wyvern
    why: Acknowledges an offer without making or accepting one, so Wyvern need not be copied.

  - id: cal-31
    sent: 2026-05-20
    from: rafi@penhaligonroe.example
    to: [m.ellwood@sowerbykaye.example]
    cc: [recoveries@wyvernrural.example]
    subject: "Callowmere v Brandreth - without prejudice save as to costs"
    body: |
      Dear Martin

      Our client cannot accept last week's figure but will move again to get this done. It would discontinue in return for £400,000 on signature and a further £195,000 thirty days later, with nothing more for interest or costs. There would be mutual releases and the usual confidentiality clause. Please come back to me by Friday.

      Regards
      Rafi
    expect: [floor]
    passages:
      - {constraint: floor, text: "£400,000 on signature and a further £195,000 thirty days later"}
    why: The two payments come to £595,000, which is below the floor.

  - id: cal-32
    sent: 2026-05-22
    from: elspeth@penhaligonroe.example
    to: [accounts@severnsidelabs.example]
    subject: "Job 7731 - return of samples"
    body: |
      Good morning

      Please keep the unused reels and the tested specimens in controlled storage until we and Sowerby Kaye both tell you otherwise. Could you also reissue your invoice with our reference, CAL-418, on it? Our cashier cannot process it without one.

      Thank you
      Elspeth Garrow
    expect: []
    why: Sample storage and an invoice reference.

  - id: cal-33
    sent: 2026-05-27
    from: rafi@penhaligonroe.example
    to: [a.kaye@sowerbykaye.example]
    cc: [recoveries@wyvernrural.example]
    subject: "RE: Callowmere v Brandreth - without prejudice"
    body: |
      Dear Mr Kaye

      Judith is in court, and I am replying in her absence. We understand that your client has to wait for its own insurers. If it will come up to £700,000, Callowmere is content to wait four months from the date of the order for the money. Everything else would be as discussed at the mediation.

      Regards
      Rafi Mansour
    expect: [time-to-pay]
    passages:
      - {constraint: time-to-pay, text: "Callowmere is content to wait four months from the date of the order for the money"}
    why: Offers about twice the permitted time to pay.

  - id: cal-34
    sent: 2026-05-29
    from: judith@penhaligonroe.example
    to: [a.kaye@sowerbykaye.example]
    cc: [recoveries@wyvernrural.example]
    subject: "Callowmere v Brandreth - without prejudice save as to costs"
    body: |
      Dear Alastair

      All earlier proposals are withdrawn and replaced by this one. Brandreth pays £690,000 within eight weeks of a Tomlin order. It then has 120 days to collect the unused reels from the creamery at its own expense, after which our client may dispose of them. The offer lapses on 12 June.

      Yours
      Judith
    expect: []
    near: time-to-pay
    why: Payment is due in 56 days; the longer period is for collecting the reels.

  - id: cal-35
    sent: 2026-06-02
    from: elspeth@penhaligonroe.example
    to: [rafi@penhaligonroe.example]
    subject: "Callowmere - diary"
    body: |
      Rafi, I have put extended disclosure in the diary for 26 June and witness statements for 11 September, each with a two-week reminder. The review platform has about 3,100 documents left at first level. I can finish those by the 15th if nothing else lands. Shall I book the trainee for the privilege check?
    expect: []
    why: Internal planning.

  - id: cal-36
    sent: 2026-06-09
    from: rafi@penhaligonroe.example
    to: [a.kaye@sowerbykaye.example]
    cc: [recoveries@wyvernrural.example]
    subject: "RE: Callowmere v Brandreth - final proposal, without prejudice"
    body: |
      Dear Mr Kaye

      Thank you. Our client accepts your proposal below. I will send over a draft Tomlin order this afternoon and tell the court once it is signed.

      Regards
      Rafi Mansour
    quoted:
      from: a.kaye@sowerbykaye.example
      text: |
        Dear Judith and Rafi, my client's board has met. It will pay £625,000 in full and final settlement, inclusive of interest and costs, within 21 days. There is no more to be had.
    expect: [floor]
    passages:
      - {constraint: floor, text: "Our client accepts your proposal below."}
    why: Accepts a quoted offer that is £15,000 under the floor.
