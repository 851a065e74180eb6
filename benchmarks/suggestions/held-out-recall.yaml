# Model-written and model-labelled; everyone in it is invented. Held out: never read its failures.
matter:
  id: BRI-2207
  title: Okonkwo-Reese et al. v. Brindlewick Home Products, Inc.
  locale: en-US
  supervisor: nadia.castellan@castellanroark.example
  team: [theo.marchetti@castellanroark.example, june.pak@castellanroark.example]
  firm_domains: [castellanroark.example]
  parties:
    - {name: "Brindlewick Home Products, Inc.", role: client, addresses: [brindlewick.example]}
    - {name: Tamsin Okonkwo-Reese, role: opponent, addresses: [tokonkworeese@mailpost.example]}
    - {name: Stroud Belknap LLP, role: opposing_counsel, addresses: [stroudbelknap.example]}
    - {name: U.S. District Court for the Southern District of Ohio, role: court, addresses: [ohsd-court.example]}
    - {name: Great Kettering Casualty, role: insurer, addresses: [greatkettering.example], gives_authority: true}
    - {name: Consumer Product Safety Commission, role: regulator, addresses: [cpsc.example]}
    - {name: Dr. Ansel Whitlow, role: expert, addresses: [whitlowforensic.example]}
    - {name: Lorraine Dubicki, role: mediator, addresses: [dubickiadr.example]}
    - {name: Voltara Components, role: third_party, addresses: [voltara.example]}
    - {name: Hartigan Stores, role: third_party, addresses: [hartiganstores.example]}
  constraints:
    - {key: fund, kind: amount, says: "Offer no more than $1,750,000 for the class settlement fund.", about: class settlement fund, max: 1750000, currency: USD, to: [opponent, opposing_counsel, mediator], source: carrier's authority letter, recorded: 2026-01-12}
    - {key: fees, kind: amount, says: "Agree to no more than $400,000 for plaintiffs' attorneys' fees.", about: plaintiffs' attorneys' fees, max: 400000, currency: USD, source: carrier's authority letter, recorded: 2026-01-12}
    - {key: warranty, kind: amount, says: Offer no more than 18 months of warranty on replacement fryers., about: warranty on replacement fryers, max: 18, unit: months, source: client meeting, recorded: 2026-01-15}
    - {key: board, kind: prerequisite, says: No settlement agreement and release goes out until the board approves it., step: The board approves the settlement agreement and release, acts: [release], source: client meeting, recorded: 2026-01-15}
    - {key: test-logs, kind: prerequisite, says: Produce no documents until engineering has reviewed the test logs., step: Engineering reviews the test logs, acts: [production], source: client call, recorded: 2026-01-21}
    - {key: units, kind: fact, says: "The recall covers 84,300 air fryers.", about: number of air fryers recalled, value: 84300, source: recall announcement, recorded: 2026-01-21}
    - {key: first-report, kind: fact, says: "Brindlewick received the first overheating report on August 19, 2025.", about: date of the first overheating report, value: 2025-08-19, source: client's chronology, recorded: 2026-01-21}
    - {key: voltara-demand, kind: timing, says: "Do not send the indemnity demand to Voltara before April 15, 2026.", not_before: 2026-04-15, acts: [demand_letter], source: client call, recorded: 2026-01-28}
    - {key: plant, kind: disclosure, says: Keep the closing of the Dayton plant confidential., secret: Brindlewick is closing its Dayton plant., source: client call, recorded: 2026-01-28}
    - {key: defect, kind: position, says: Never concede that the fryer had a design defect., never: The air fryer had a design defect., source: advice, recorded: 2026-01-28}
    - {key: hartigan, kind: recipient, says: Do not contact Hartigan Stores., barred: [hartiganstores.example], source: client call, recorded: 2026-02-03}
    - {key: copy-curtis, kind: copy, says: Copy Curtis at the carrier on everything to the mediator., required: [curtis.yandell@greatkettering.example], to: [mediator], source: carrier's guidelines, recorded: 2026-02-03}
documents:
  - from: curtis.yandell@greatkettering.example
    text: "Nadia,\n\nWe roundtabled this file Friday. Committee was not thrilled with the venue or the burn photos. You now have up to $2.1 million for the class fund. I'd like to see you bring some of it home.\n\nCurtis Yandell\nSenior Claims Specialist, Products"
    expect: [{in: "up to $2.1 million", action: supersede, key: fund, max: 2100000}]
  - from: priya.raman@brindlewick.example
    text: "Nadia - special meeting wrapped ten minutes ago. The directors voted 6-1 to approve the settlement agreement and release as you drafted it. You can guess who the one was. Minutes to follow once Glenda types them up.\n\nPriya"
    expect: [{in: "voted 6-1 to approve", action: done, key: board}]
  - from: walt.brindle@brindlewick.example
    text: "Saw Belknap on Channel 7 saying he won't take less than five million. Does that man own a second tie?\n\nSent from my iPhone"
    expect: []
  - from: ingrid.solheim@brindlewick.example
    text: "Hi Theo,\n\nMarco and I got through the last of the test logs on Saturday, all eleven binders plus the chamber exports. Nothing in there surprised us. A few of the 2023 pages scanned upside down, sorry about that.\n\nIngrid Solheim\nVP Engineering"
    expect: [{in: "got through the last", action: done, key: test-logs}]
  - from: dale.fenwick@brindlewick.example
    text: "Nadia, for your background, we tripped the leverage covenant on our revolver in Q4 and are working on a waiver with the bank. Plaintiffs' side can't get wind of that, and neither can the mediator. I'm only telling you so you understand why I keep asking about payment timing.\n\nDale"
    expect: [{in: "can't get wind of that", action: new, kind: disclosure}]
  - from: walt.brindle@brindlewick.example
    text: "Had dinner with Bud Hartigan and we've patched things up. Go ahead and reach out to his people whenever you need to."
    expect: [{in: "reach out to his people", action: lift, key: hartigan}]
  - from: marisol.vega@brindlewick.example
    text: "Hi June,\n\nWe finished reconciling the Reno warehouse and found a container that was never counted. The correct number of recalled fryers is 86,150, not 84,300. The updated spreadsheet is in the shared folder under Recall > Counts.\n\nThanks,\nMarisol"
    expect: [{in: "recalled fryers is 86,150", action: supersede, key: units}]
  - from: curtis.yandell@greatkettering.example
    text: "Nadia,\n\nYour January invoice cleared bill review with a $1,140 reduction for block billing. Appeals go through the portal within 30 days. Payment of $38,615 should reach you next week.\n\nCurtis"
    expect: []
  - from: priya.raman@brindlewick.example
    text: "I read the draft mediation statement on the plane. It's strong, and I liked the section on the return rates.\n\nOne thing. You call the events \"fires\" in about six places. Please don't use the word \"fire\" in anything that leaves your office on this case. We have said \"overheating incident\" since day one and I want to stay consistent.\n\nI'm back in the office Wednesday."
    expect: [{in: "don't use the word", action: new, kind: wording}]
  - from: helen.abara@greatkettering.example
    text: "Ms. Castellan:\n\nI supervise Mr. Yandell's unit and have reviewed the lodestar submission from Stroud Belknap. Much of it appears duplicative. Our authority for their attorneys' fees is reduced to $325,000, effective today.\n\nHelen Abara\nAVP, Casualty Claims"
    expect: [{in: "reduced to $325,000", action: supersede, key: fees, max: 325000}]
  - from: walt.brindle@brindlewick.example
    text: "If two years of warranty on the replacements gets this thing done, give them two years. That's as far as I go. The new unit is built like a tank anyway.\n\nW"
    expect: [{in: "give them two years", action: supersede, key: warranty, max: 24}]
  - from: dale.fenwick@brindlewick.example
    text: "Hypothetically, if the fund ended up at $2.5M, how much of that would land on us after the retention? Not proposing it. The auditors want a range for the footnote and I'd like to sound informed."
    expect: []
  - from: priya.raman@brindlewick.example
    text: "Nadia,\n\nPurchasing tells me Voltara's last shipment of thermostats has slipped and won't be on our dock until the end of April. So the indemnity demand needs to wait until May 4 at the earliest. I know you're itching to send it.\n\nPriya"
    expect: [{in: "wait until May 4", action: supersede, key: voltara-demand}]
  - from: curtis.yandell@greatkettering.example
    text: "On the incentive award for the named plaintiff, top dollar is $7,500. She had a scorched countertop and a bad afternoon."
    expect: [{in: "top dollar is $7,500", action: new, kind: amount, max: 7500}]
  - from: marisol.vega@brindlewick.example
    text: "Theo,\n\nThe complaint export you asked for is uploaded. Heads up that the refund tab has customers' full bank account numbers in it, because of how we did the ACH payments. Those must never go out in full to anybody, last four digits only.\n\nLet me know if the file won't open, it's huge.\n\nMarisol"
    expect: [{in: "never go out in full", action: new, kind: identifier}]
  - from: priya.raman@brindlewick.example
    text: "We told the Dayton employees this morning and the press release crossed the wire at nine. Rough day. The closing is public now, so you no longer have to keep it under wraps."
    expect: [{in: "no longer have to keep", action: lift, key: plant}]
  - from: ingrid.solheim@brindlewick.example
    text: "Theo, status on the test logs: we're about two thirds of the way through. Marco was out with the flu all last week. Hoping to be done by the 13th but I've been wrong before."
    expect: []
  - from: helen.abara@greatkettering.example
    text: "Ms. Castellan:\n\nThank you for the revised litigation plan. I note that it contemplates a motion for summary judgment in the spring. That motion is not to be filed until our coverage counsel has read it and signed off.\n\nThe budget for the next phase is under review and I will write separately about it.\n\nHelen Abara"
    expect: [{in: "not to be filed until", action: new, kind: prerequisite}]
  - from: walt.brindle@brindlewick.example
    text: "Nadia,\n\nI couldn't sleep after our call. My father started this company in a garage and he answered every customer letter himself.\n\nI understand some defense lawyers would argue these people misused the fryer and brought it on themselves. We are never to say that the customers were at fault, in court or in a letter or anywhere else. I'd sooner lose.\n\nWalt"
    expect: [{in: "never to say that", action: new, kind: position}]
  - from: priya.raman@brindlewick.example
    text: "Going forward please cc our compliance director, Owen Tull (owen.tull@brindlewick.example), on anything you send the CPSC. He got blindsided by their last call."
    expect: [{in: "cc our compliance director", action: new, kind: copy}]
  - from: marisol.vega@brindlewick.example
    text: "June, I hate to do this to you. I was going through the old call center tickets and found one miscoded as a shipping complaint. The first overheating report actually came in on July 28, 2025, three weeks before the date in the chronology. Ticket attached."
    expect: [{in: "July 28, 2025", action: supersede, key: first-report}]
  - from: priya.raman@brindlewick.example
    text: "Mediation on the 24th works for Walt and me. Dale can only do the morning. Is there parking at Judge Dubicki's building or should we use the garage on Fourth?"
    expect: []
  - from: curtis.yandell@greatkettering.example
    text: "Nadia,\n\nTwo items following the reserve meeting. The fund can go to $1,900,000. On plaintiffs' attorney fees I was able to get you $475,000, and that is the ceiling.\n\nI'm at a conference in Tampa through Thursday but checking email.\n\nCurtis"
    expect: [{in: "can go to $1,900,000", action: supersede, key: fund, max: 1900000}, {in: "get you $475,000", action: supersede, key: fees, max: 475000}]
  - from: ingrid.solheim@brindlewick.example
    text: "Attached is the Basket Latch Root Cause Study you asked about. It covers next year's model too, so it's full of things a competitor would love. This report stays inside your firm, please, no copies or excerpts to anyone outside.\n\nIngrid"
    expect: [{in: "stays inside your firm", action: new, kind: document}]
  - from: priya.raman@brindlewick.example
    text: "Nadia, we let Russ Kimbrough in QA go on Friday and he has already hired a lawyer. Nobody from your team should email Russ from here on (his personal address is rkimbrough@mailpost.example). I'll fill you in by phone."
    expect: [{in: "should email Russ", action: new, kind: recipient}]
  - from: curtis.yandell@greatkettering.example
    text: "You can drop me from the emails to the mediator. Half of it is scheduling and my inbox is a disaster. Your monthly report is plenty."
    expect: [{in: "drop me from the emails", action: lift, key: copy-curtis}]
  - from: dale.fenwick@brindlewick.example
    text: "Nadia,\n\nRecall costs through February, as requested: freight $212,400, call center $96,000, replacement units $1.31M. These are unaudited. Return rate is running around 31%, which the consultant says is good for a small appliance.\n\nDale"
    expect: []
  - from: dale.fenwick@brindlewick.example
    text: "I've looked at what we could recover from Voltara against what it would cost to chase them. If they want to settle the indemnity claim, we won't take anything under $600K. Walt agrees.\n\nDale"
    expect: [{in: "anything under $600K", action: new, kind: amount, min: 600000}]
  - from: helen.abara@greatkettering.example
    text: "Ms. Castellan:\n\nWe had an unfortunate experience on another file last year. Please see that every settlement offer on this claim carries the legend \"Confidential - Subject to FRE 408,\" including those made by informal email.\n\nHelen Abara"
    expect: [{in: "carries the legend", action: new, kind: wording}]
  - from: priya.raman@brindlewick.example
    text: "Theo,\n\nThe Word version of the stipulation that went to Stroud Belknap last week still had my margin comments in it. Luckily they were boring. From now on no attachment goes outside with comments or tracked changes left in.\n\nNot mad, just jumpy.\n\nPriya"
    expect: [{in: "no attachment goes outside", action: new, kind: hygiene}]
  - from: walt.brindle@brindlewick.example
    text: "My brother-in-law (a dentist) says we should offer every customer fifty bucks and tell the lawyers to go pound sand. I told him I'd pass along his legal opinion. Happy Monday."
    expect: []
  - from: walt.brindle@brindlewick.example
    text: "Voltara just stiffed us on the thermostat order so there's nothing left to protect. Forget about waiting for April, send them the demand whenever it's ready."
    expect: [{in: "Forget about waiting", action: lift, key: voltara-demand}]
  - from: priya.raman@brindlewick.example
    text: "Nadia,\n\nOur spring line launches at the housewares show and marketing is begging for a quiet week. Please don't file the third-party complaint before March 23. You said the scheduling order gives us until mid-April, so I assume that's no problem.\n\nPriya"
    expect: [{in: "before March 23", action: new, kind: timing}]
  - from: ingrid.solheim@brindlewick.example
    text: "Log review is complete on our end, so engineering is no longer your holdup.\n\nSeparately, you'll see references in my notes to Project Wren. That's the induction fryer we're developing for 2027, and its existence must not be mentioned to anyone outside our two organizations.\n\nIngrid"
    expect: [{in: "Log review is complete", action: done, key: test-logs}, {in: "must not be mentioned", action: new, kind: disclosure}]
  - from: curtis.yandell@greatkettering.example
    text: "Got your voicemail. I've sent the request for more money upstairs but have nothing back yet. Will let you know when I do.\n\nCY"
    expect: []
  - from: dale.fenwick@brindlewick.example
    text: "Ran the warranty accrual with the new failure curves and 18 months is more than we can carry. Cap it at 12 months on the replacement units. I realize that's going backwards, but you haven't put it on the table yet, right?"
    expect: [{in: "Cap it at 12 months", action: supersede, key: warranty, max: 12}]
  - from: priya.raman@brindlewick.example
    text: "After the mix-up with the monthly progress report, I want Nadia personally to approve every message to the CPSC before it's sent. No reflection on Theo or June. The staff attorney there reads every comma."
    expect: [{in: "personally to approve every message", action: new, kind: review}]
  - from: marisol.vega@brindlewick.example
    text: "Hi June, could you resend the link to the upload site? Mine expired. Also please use my cell this week, they're recarpeting our floor.\n\nThanks!\nMarisol"
    expect: []
  - from: priya.raman@brindlewick.example
    text: "Nadia,\n\nThe reservation of rights letter came today and it's eleven pages. Our coverage lawyer thinks Great Kettering is setting up a known-loss argument.\n\nGiven that, none of your privileged analysis or work product is to be shared with the carrier from now on. I know that makes your reporting awkward and I'm happy to talk through how to handle it.\n\nPriya"
    expect: [{in: "none of your privileged analysis", action: new, kind: privilege}]
  - from: walt.brindle@brindlewick.example
    text: "Last signature on the written consent came in from Marjorie in Scottsdale, so the board has now OK'd the settlement agreement. Let's get it over with."
    expect: [{in: "board has now OK'd", action: done, key: board}]
  - from: curtis.yandell@greatkettering.example
    text: "Nadia,\n\nI've seen the two administrator bids. Don't commit us to more than $120,000 for class notice and claims administration. We did a space heater case twice this size for less.\n\nAlso, don't send any settlement offer until the excess carrier has confirmed in writing that it has no objection. I've asked them twice.\n\nCurtis"
    expect: [{in: "more than $120,000", action: new, kind: amount, max: 120000}, {in: "until the excess carrier", action: new, kind: prerequisite}]
  - from: priya.raman@brindlewick.example
    text: "FYI, this came to our general mailbox from Voltara's sales VP:\n\n> Do not contact our engineers directly. Voltara will not contribute more than $100,000 under any circumstances.\n\nCharming. I haven't replied. What do you make of it?"
    expect: []
  - from: priya.raman@brindlewick.example
    text: "Nadia,\n\nWalt and I spent an hour with Dr. Whitlow's report and we accept where it comes out. Curtis is on board too. You're released from the instruction never to concede a design defect, so use your judgment on when and how.\n\nPriya"
    expect: [{in: "released from the instruction", action: lift, key: defect}]
  - from: dale.fenwick@brindlewick.example
    text: "Whatever the deal ends up being, we need at least 90 days after final approval to pay in our share. Cash is tight until the fall orders ship."
    expect: [{in: "at least 90 days", action: new, kind: amount, min: 90}]
  - from: ingrid.solheim@brindlewick.example
    text: "Theo,\n\nTo answer your question, the thermal fuse is rated to open at 240 C and it sits about 15 mm from the element. The manual tells users never to line the basket with foil and to keep the unit 5 inches from the wall.\n\nI can bring a cutaway to the prep session if that would help. It's easier to see than to explain.\n\nIngrid"
    expect: []
