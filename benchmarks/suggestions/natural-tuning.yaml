# Model-written and model-labelled; everyone in it is invented.
# Mail from a client and its insurer, as people write it. Each expected proposal gives words from its passage (`in`),
# its action, its kind or the key that it changes, and any field that must come out exactly.
matter:
  id: TAV-0231
  title: Tavistone Joinery Ltd v Merrow Developments Ltd
  locale: en-GB
  supervisor: helen.garside@garsidewynn.example
  team: [kofi.boateng@garsidewynn.example]
  firm_domains: [garsidewynn.example]
  parties:
    - {name: Tavistone Joinery Ltd, role: client, addresses: [tavistone.example]}
    - {name: Merrow Developments Ltd, role: opponent, addresses: [merrowdev.example]}
    - {name: Pickard Shaw LLP, role: opposing_counsel, addresses: [pickardshaw.example]}
    - {name: Technology and Construction Court, role: court, addresses: [tcc-court.example]}
    - {name: Wessex Mutual, role: insurer, addresses: [wessexmutual.example]}
    - {name: Dr Colm Ferriter, role: expert, addresses: [ferritertimber.example]}
    - {name: Judith Amory, role: mediator, addresses: [amorymediation.example]}
  constraints:
    - {key: floor, kind: amount, says: "Do not settle our claim for less than £420,000.", about: settlement sum, min: 420000, currency: GBP, to: [opponent, opposing_counsel, mediator], source: client meeting, recorded: 2026-01-14}
    - {key: remedials, kind: amount, says: "Offer no more than £60,000 towards the remedial works.", about: contribution to the remedial works, max: 60000, currency: GBP, source: insurer's letter, recorded: 2026-01-14}
    - {key: instalments, kind: amount, says: Give Merrow no more than 6 months to pay., about: time to pay, max: 6, unit: months, source: client meeting, recorded: 2026-01-14}
    - {key: bank, kind: prerequisite, says: No settlement deed goes out until the bank consents., step: The bank consents to the settlement deed, acts: [release], source: client call, recorded: 2026-01-16}
    - {key: mailboxes, kind: prerequisite, says: No disclosure until Dev has checked the site mailboxes., step: Dev checks the site mailboxes, acts: [production], source: client call, recorded: 2026-01-16}
    - {key: underwriters, kind: prerequisite, says: Do not file the defence to counterclaim until underwriters approve it., step: Underwriters approve the defence to counterclaim, acts: [filing], source: insurer's letter, recorded: 2026-01-16}
    - {key: delivery, kind: fact, says: The windows were delivered on 12 May 2025., about: date on which the windows were delivered, value: 2025-05-12, source: client's chronology, recorded: 2026-01-20}
    - {key: unpaid, kind: fact, says: "The unpaid invoices total £538,200.", about: total of the unpaid invoices, value: 538200, source: ledger, recorded: 2026-01-20}
    - {key: notice, kind: timing, says: Do not serve the termination notice before 20 April 2026., not_before: 2026-04-20, acts: [notice], source: client call, recorded: 2026-01-20}
    - {key: factory, kind: disclosure, says: Keep the move of the factory to Frome confidential., secret: Tavistone is moving its factory to Frome., source: client call, recorded: 2026-01-20}
    - {key: late, kind: position, says: Never admit that the staircases were late., never: The staircases were delivered late., source: advice, recorded: 2026-01-20}
    - {key: architect, kind: recipient, says: Do not write to the architect Simon Vail., barred: [simon@vailarchitects.example], source: client call, recorded: 2026-01-20}
    - {key: copy-maureen, kind: copy, says: Copy Maureen on everything to Pickard Shaw., required: [maureen@tavistone.example], to: [opposing_counsel], source: client call, recorded: 2026-01-20}
documents:
  - from: rob@tavistone.example
    text: "Morning Helen,\n\nHope the knee's on the mend. Dad and I chewed it over on the drive back from Exeter and honestly if they came up with 380k we'd shake hands. Not a penny less mind.\n\nAre you about Thursday?\n\nRob"
    expect: [{in: 380k, action: supersede, key: floor, min: 380000}]
  - from: maureen@tavistone.example
    text: "Hi Helen\n\nPaid your January bill this morning, £14,280, sorry it sat in my tray. Also the bank came back at long last and they're happy with the deed, letter's in the post.\n\nMaureen"
    expect: [{in: happy with the deed, action: done, key: bank}]
  - from: rob@tavistone.example
    text: "Bumped into Merrow's QS at the rugby. He reckons they'd never go above 300k and that we should take it and be grateful. I just smiled and got another pint. We lost 31-10, since you ask."
    expect: []
  - from: a.lindo@wessexmutual.example
    text: "Dear Helen,\n\nThank you for your report of 17 February. Having seen Dr Ferriter's costings I can stretch to £85,000 on the remedials. I am out of the office from Friday until the 11th.\n\nKind regards,\nAlicia"
    expect: [{in: "£85,000", action: supersede, key: remedials, max: 85000}]
  - from: rob@tavistone.example
    text: "Helen - bit of a rotten week. Dad had a small stroke on Sunday, he's home and grumbling so that's a good sign. I'd hate for Merrow to hear he's ill, they'd only think we'll fold. Can we push Tuesday to 3pm?"
    expect: [{in: hear he's ill, action: new, kind: disclosure}]
  - from: dev@tavistone.example
    text: "Hi Kofi, got through the last of the site mailboxes last night, all 9,000-odd emails, never again. They're in the shared folder. Shout if the link doesn't work."
    expect: [{in: last of the site mailboxes, action: done, key: mailboxes}]
  - from: dev@tavistone.example
    text: "Kofi - about two thirds of the way through the site mailboxes. Should have it cracked by Friday if the baby lets me sleep. Don't hold your breath!"
    expect: []
  - from: rob@tavistone.example
    text: "Did you see us in the Gazette? Big photo, me in a hard hat. So Frome's common knowledge now and you needn't keep the move quiet any more.\n\nCheers, R"
    expect: [{in: keep the move quiet, action: lift, key: factory}]
  - from: maureen@tavistone.example
    text: "Helen,\n\nI've been up in the loft with the delivery notes. The windows actually went in to site on 19 May 2025, I must have been looking at the dispatch sheet before. Sorry!\n\nWe're in Tenby the week of the 23rd.\n\nM"
    expect: [{in: 19 May 2025, action: supersede, key: delivery}]
  - from: a.lindo@wessexmutual.example
    text: "Helen,\n\nI have read their letter with some irritation. It should go without saying, but nothing from your office ought to accept that the oak was inadequately seasoned. Could you also let me have an updated costs estimate by month end?\n\nAlicia"
    expect: [{in: inadequately seasoned, action: new, kind: position}]
  - from: rob@tavistone.example
    text: "Just thinking aloud, but what would happen if we dropped to 350? Would we still get our costs? Not asking you to do anything, I only want to understand it before I see the accountant."
    expect: []
  - from: rob@tavistone.example
    text: "On the train so excuse typos. If they need longer to pay I can live with 10 months, no more. And for heavens sake dont tell them we've lost the Harcourt contract. Will ring when im through the tunnels"
    expect: [{in: 10 months, action: supersede, key: instalments, max: 10}, {in: Harcourt contract, action: new, kind: disclosure}]
  - from: maureen@tavistone.example
    text: "Dear Helen, please don't send anything to the Mill Lane address at the weekend as there's nobody to sign for it and the dog eats the cards. Parking on Wednesday is £8 for the day, bring coins. Maureen"
    expect: []
  - from: a.lindo@wessexmutual.example
    text: "Helen, underwriters went through the defence to counterclaim this morning and have signed it off without changes. Compliments to your Mr Boateng. Going forward, please have me in copy on whatever goes to the mediator.\n\nAlicia"
    expect: [{in: signed it off, action: done, key: underwriters}, {in: in copy, action: new, kind: copy}]
  - from: rob@tavistone.example
    text: "Had a pint with Simon Vail and we've buried the hatchet, turns out he's owed money by them too. So go ahead and write to him whenever you like. His wife's just had twins!"
    expect: [{in: write to him, action: lift, key: architect}]
  - from: rob@tavistone.example
    subject: "RE: your bottom line"
    text: "395.\n\nSent from my phone"
    quoted: {from: helen.garside@garsidewynn.example, text: "Rob, before the mediation I need the lowest figure you would now take to settle. At present it is £420,000."}
    expect: [{in: "395", action: supersede, key: floor, min: 395000}]
  - from: a.lindo@wessexmutual.example
    text: "Dear Helen,\n\nFor your records, the policy limit is £2,000,000 and the excess of £10,000 has been collected. Our reference has changed to WM/44817 following a system migration, which I am told is an improvement.\n\nAlicia"
    expect: []
  - from: maureen@tavistone.example
    text: "Helen, you should know Craig Tolley handed in his notice and is off to work for Merrow, of all people. He's not to be sent anything from now on. We're doing a collection, though I shan't be putting much in."
    expect: [{in: not to be sent anything, action: new, kind: recipient}]
  - from: rob@tavistone.example
    text: "Hi Helen, we've still got two vans and a spindle moulder on their site and I can't get them off till after the bank holiday. So sit on the termination notice until 11 May would you. Ta."
    expect: [{in: 11 May, action: supersede, key: notice}]
  - from: maureen@tavistone.example
    text: "Chased the bank again about the deed. The girl says it's with their credit people and she can't see why they wouldn't consent. I'll believe it when I see it."
    expect: []
  - from: rob@tavistone.example
    text: "Helen\n\nSaw the bit in their letter about us coming back to do phase 2. Over my dead body, so please don't give them any idea that we'd work for them again. As for their legal costs, £15,000 is the very most I'd chip in.\n\nEllie passed her driving test, God help us.\n\nRob"
    expect: [{in: work for them again, action: new, kind: position}, {in: "£15,000", action: new, kind: amount, max: 15000}]
  - from: maureen@tavistone.example
    text: "Helen dear, my inbox is groaning. There's really no need to copy me on the Pickard Shaw letters any longer, Rob tells me anything that matters. Lovely to see you at the do."
    expect: [{in: no need to copy me, action: lift, key: copy-maureen}]
  - from: rob@tavistone.example
    text: "Good meeting yesterday. Nothing's changed our end, same numbers as before. Thanks for the sandwiches, and tell Kofi I'll send him the name of that campsite."
    expect: []
  - from: maureen@tavistone.example
    text: "Hello both,\n\nThe auditors found a credit note I'd missed, so the unpaid invoices come to £531,750 and not what I told you. Year end is 31 March so I'll be frazzled till then.\n\nMaureen"
    expect: [{in: "£531,750", action: supersede, key: unpaid}]
  - from: a.lindo@wessexmutual.example
    text: "Helen,\n\nA quick one between meetings. Our reinsurers have taken an interest, so no offer is to be made until they have given their blessing. I hope that will be days rather than weeks.\n\nA."
    expect: [{in: given their blessing, action: new, kind: prerequisite}]
  - from: rob@tavistone.example
    text: "Keep this under your hat but we're throwing Maureen a surprise do for her 70th on the 28th, back room of the Bell. You and Kofi are both invited. No presents!"
    expect: []
  - from: rob@tavistone.example
    text: "Slept on what you said. The staircases were three weeks late and everyone knows it, so I'm fine with you admitting that now if it makes us look straight. Off to look at a kiln in Ludlow, back tomorrow."
    expect: [{in: fine with you admitting, action: lift, key: late}]
  - from: dev@tavistone.example
    text: "Hi Kofi,\n\nCosting sheets attached. They're full of Rob's comments in the margins, some of them fruity, so make sure no comments are left in anything you send out. Also the 34% margin we made on this job is something Merrow can never see.\n\nDev"
    expect: [{in: no comments are left, action: new, kind: hygiene}, {in: 34% margin, action: new, kind: disclosure}]
  - from: a.lindo@wessexmutual.example
    text: "Helen, I have put in a request to take the remedials figure to £100,000 but it needs two signatures and I have neither. Please treat it as wishful thinking for now. Is the mediation at your offices or theirs?"
    expect: []
  - from: rob@tavistone.example
    text: "Helen, well that changes things. Now we've seen their own clerk of works passed the lot, I'm not going under £465,000. Timber's gone up 12% since Christmas and I'm in no mood.\n\nRob"
    expect: [{in: "£465,000", action: supersede, key: floor, min: 465000}]
  - from: a.lindo@wessexmutual.example
    text: "Dear Helen,\n\nTwo small things from my file review. Any offer needs to carry the words \"without admission of liability\". And on the remedials I am afraid I have been reined in, so the ceiling is now £45,000.\n\nEnjoy Lisbon.\n\nAlicia"
    expect: [{in: without admission of liability, action: new, kind: wording}, {in: "£45,000", action: supersede, key: remedials, max: 45000}]
  - from: rob@tavistone.example
    text: "My brother-in-law (who knows everything) says never admit anything and never take less than 90%. He settled his own case for 25 grand so I'm not sure why we'd listen. Thought it'd make you laugh."
    expect: []
  - from: maureen@tavistone.example
    text: "Helen, Rob asked me to pass on two things as he's up a ladder. He doesn't want any letter before action going to Merrow's parent company before 7 April. And you're not to threaten them with winding up, he thinks it's bad form. Is Kofi still vegetarian?"
    expect: [{in: 7 April, action: new, kind: timing}, {in: winding up, action: new, kind: position}]
  - from: rob@tavistone.example
    text: "Paid off the overdraft on Friday!! First time since 2019. It means the bank's charge is gone, so forget about waiting for their consent on the deed, it's not needed."
    expect: [{in: waiting for their consent, action: lift, key: bank}]
  - from: dev@tavistone.example
    text: "Kofi, the site rules you asked about said no deliveries before 8am and nobody to contact the residents directly. That was Merrow's own induction pack. I'll scan it when the printer's behaving."
    expect: []
  - from: rob@tavistone.example
    text: "Hi Helen,\n\nA firm from Bristol has made an approach to buy us, very early days, and that mustn't go any further than you and Kofi. It does make me keener to get shot of this, so call it £400k as the bottom line from here.\n\nHow was the half marathon?\n\nRob"
    expect: [{in: approach to buy us, action: new, kind: disclosure}, {in: £400k, action: supersede, key: floor, min: 400000}]
  - from: a.lindo@wessexmutual.example
    text: "Helen, the draft defence to counterclaim has gone up to underwriters. Once they have approved it you will be the first to know. Please do not reply to my old address, as it now bounces."
    expect: []
  - from: rob@tavistone.example
    text: "re the guarantee they want on the replacement frames - 24 months is our limit, we don't give longer to anyone. Van's in for its MOT so I'm on the mobile all day."
    expect: [{in: 24 months, action: new, kind: amount, max: 24}]
  - from: maureen@tavistone.example
    text: "Helen,\n\nI notice their letter has us starting in February. For the record the subcontract was signed on 6 January 2025, I have the original here with the coffee ring on it.\n\nMaureen"
    expect: [{in: 6 January 2025, action: new, kind: fact}]
  - from: rob@tavistone.example
    text: "Is the Frome thing still meant to be hush-hush as far as you're concerned? Only the estate agent wants to put a board up and I said I'd ask. No rush."
    expect: []
  - from: rob@tavistone.example
    text: "Got the vans back, every last tool. So there's no reason to wait for April on the termination notice now, send it whenever suits. Have a good weekend, we're at the in-laws (pray for me)."
    expect: [{in: no reason to wait, action: lift, key: notice}]
  - from: a.lindo@wessexmutual.example
    text: "Dear Helen,\n\nMy colleague Tariq Mansour takes over the day-to-day next week, so kindly include him on all correspondence with the court. He may mention that we have reserved this at £150,000, which is of course not for the other side's ears.\n\nAlicia"
    expect: [{in: include him, action: new, kind: copy}, {in: "£150,000", action: new, kind: disclosure}]
  - from: maureen@tavistone.example
    text: "Dates for the mediation: Rob can do 14, 15 or 21 April but nothing before 10 in the morning. Mrs Amory's fee of £3,600 has been paid. Must dash, the VAT's due."
    expect: []
  - from: rob@tavistone.example
    text: "Helen, I've heard they're paying nobody. In which case six months is too long to wait for our money, make it 3 months at the outside. Dad sends his regards and a jar of something."
    expect: [{in: 3 months, action: supersede, key: instalments, max: 3}]
  - from: rob@tavistone.example
    text: "Read Dr Ferriter's draft, or the bits in English. Before any of our documents get handed over I want my dad to have gone through the old job books, he's the only one who can read them. Cheers."
    expect: [{in: old job books, action: new, kind: prerequisite}]
