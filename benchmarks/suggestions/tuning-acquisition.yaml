# Model-written and model-labelled; everyone in it is invented.
matter:
  id: HAL-0642
  title: Halbrook Foods Group Ltd, purchase of Ottersby Preserves Ltd
  locale: en-GB
  supervisor: marcus.thorne@thorneadeyemi.example
  team: [isla.redfern@thorneadeyemi.example]
  firm_domains: [thorneadeyemi.example]
  parties:
    - {name: Halbrook Foods Group Ltd, role: client, addresses: [halbrookfoods.example]}
    - {name: Gerald and Anne Pellow, role: opponent, addresses: [pellowfamily.example]}
    - {name: Crake Whitlow LLP, role: opposing_counsel, addresses: [crakewhitlow.example]}
    - {name: Ottersby Preserves Ltd, role: third_party, addresses: [ottersbypreserves.example]}
    - {name: Northgate Vale Bank, role: third_party, addresses: [northgatevale.example]}
    - {name: Sallis Keane Accountants, role: expert, addresses: [salliskeane.example]}
  constraints:
    - {key: price, kind: amount, says: "Offer no more than £8,400,000 for the shares.", about: purchase price for the shares, max: 8400000, currency: GBP, to: [opponent, opposing_counsel], source: board minute, recorded: 2026-01-09}
    - {key: retention, kind: amount, says: "Accept a retention in escrow of no less than £600,000.", about: retention held in escrow, min: 600000, currency: GBP, source: client meeting, recorded: 2026-01-13}
    - {key: non-compete, kind: amount, says: The sellers' non-compete must last at least 36 months., about: length of the sellers' non-compete, min: 36, unit: months, source: client meeting, recorded: 2026-01-13}
    - {key: credit, kind: prerequisite, says: Give no undertaking about the completion money until the bank's credit committee approves the loan., step: Northgate Vale's credit committee approves the loan, acts: [undertaking], source: client call, recorded: 2026-01-19}
    - {key: survey, kind: prerequisite, says: Do not waive the environmental condition until Tomasz has the drainage survey., step: Tomasz receives the drainage survey, acts: [waiver], source: client call, recorded: 2026-01-19}
    - {key: landlord, kind: timing, says: Do not give notice of the change of control to the landlord before 30 March 2026., not_before: 2026-03-30, acts: [notice], source: client call, recorded: 2026-01-19}
    - {key: completion, kind: fact, says: The target completion date is 30 April 2026., about: target completion date, value: 2026-04-30, source: heads of terms, recorded: 2026-01-09}
    - {key: headcount, kind: fact, says: Ottersby has 74 employees., about: number of Ottersby's employees, value: 74, source: data room, recorded: 2026-01-26}
    - {key: supermarket, kind: disclosure, says: The sellers must not learn of our own-label contract with Farrowgate Stores., secret: Halbrook has won an own-label contract with Farrowgate Stores., source: client meeting, recorded: 2026-01-13}
    - {key: site, kind: position, says: Never say that Halbrook will keep the Ledbury site open., never: Halbrook will keep the Ledbury site open., source: client meeting, recorded: 2026-01-13}
    - {key: manager, kind: recipient, says: Do not write to Ottersby's general manager Neil Hatch., barred: [neil.hatch@ottersbypreserves.example], source: client call, recorded: 2026-01-19}
    - {key: copy-farida, kind: copy, says: Copy Farida on everything to Crake Whitlow., required: [farida@halbrookfoods.example], to: [opposing_counsel], source: client call, recorded: 2026-01-19}
documents:
  - from: caroline@halbrookfoods.example
    text: "Marcus\n\nLong board meeting, bad sandwiches. The upshot is that nobody wants to lose this over a couple of hundred thousand, so you may take the price up to £8.65m. I'd rather you got there in two steps than one.\n\nC"
    expect: [{in: up to £8.65m, action: supersede, key: price, max: 8650000}]
  - from: farida@halbrookfoods.example
    text: "Hi Isla,\n\nManagement accounts to January are attached, along with the group structure chart you asked for. Turnover was £3.1m for the month, which is a shade ahead of budget. Shout if the spreadsheet won't open.\n\nFarida"
    expect: []
  - from: farida@halbrookfoods.example
    text: "Just off the phone with Northgate Vale. Credit committee passed it this morning, full amount, no new covenants. Facility letter to follow."
    expect: [{in: Credit committee passed it, action: done, key: credit}]
  - from: tomasz@halbrookfoods.example
    text: "Marcus,\n\nI walked the factory again on Thursday. The boiling pans are in better shape than I feared, the cold store is worse.\n\nFor your ears only, we intend to move the chutney line to our Telford plant within the first year. Nobody on the sellers' side can know that.\n\nTomasz Wrona\nOperations Director"
    expect: [{in: Nobody on the sellers' side, action: new, kind: disclosure}]
  - from: caroline@halbrookfoods.example
    text: "Gerald rang me at home last night, somewhat refreshed. He says he was always promised nine million and that Anne will never agree to more than a year's non-compete. I made soothing noises and committed to nothing."
    expect: []
  - from: farida@halbrookfoods.example
    text: "Marcus,\n\nOn the earn-out, I've modelled it three ways and the most we can carry is £750,000 in total. Please don't put anything higher to them, however it's sliced.\n\nFarida"
    expect: [{in: "can carry is £750,000", action: new, kind: amount, max: 750000}]
  - from: bev@halbrookfoods.example
    text: "Hello Isla,\n\nI've reconciled Ottersby's payroll against the list in the data room. They had left off the night shift, so the true headcount is 81 rather than 74. Could you use that from here on?\n\nMany thanks,\nBev Lockyer\nHead of People"
    expect: [{in: true headcount is 81, action: supersede, key: headcount}]
  - from: caroline@halbrookfoods.example
    text: "Gerald has finally told Neil Hatch about the sale, so he's no longer off limits. Write to him for whatever you need."
    expect: [{in: no longer off limits, action: lift, key: manager}]
  - from: hugh@halbrookfoods.example
    text: "Dear Marcus,\n\nAs chairman I try to stay out of the engine room, but I have read the draft and one matter troubles me. The letter releasing the Pellows from their personal guarantees is not to go out until the full board has approved it. We next meet on the 19th.\n\nYours,\nHugh Danvers"
    expect: [{in: not to go out until, action: new, kind: prerequisite}]
  - from: tomasz@halbrookfoods.example
    text: "The drainage people have postponed again, their camera van is off the road. Now saying week of the 16th. I'll chase."
    expect: []
  - from: caroline@halbrookfoods.example
    text: "They're 68 and 71 and moving to Portugal. I can't get excited about them setting up a rival jam factory. 24 months on the non-compete will do, but no shorter."
    expect: [{in: 24 months on the non-compete, action: supersede, key: non-compete, min: 24}]
  - from: farida@halbrookfoods.example
    text: "Isla, please put \"subject to contract\" on everything that goes to the other side from now on. Gerald has started quoting our emails back at Caroline as though they were tablets of stone."
    expect: [{in: put "subject to contract", action: new, kind: wording}]
  - from: hugh@halbrookfoods.example
    text: "Marcus,\n\nWhen we bought the bakery in 2017 I told your predecessor not to go a penny over four million and we ended up at four and a half. It was the best money we ever spent. I mention it only as an old man's reminiscence. Shall we see you at Cheltenham?\n\nHugh"
    expect: []
  - from: farida@halbrookfoods.example
    text: "Marcus,\n\nSallis Keane have found what looks like three years of VAT wrongly treated on the gift hampers. It may come to nothing but I'm not prepared to bet on it.\n\nThe escrow now has to be at least £850,000. And since the bank will want to rework its numbers, completion moves to 29 May, which Gerald has accepted.\n\nFarida"
    expect: [{in: "at least £850,000", action: supersede, key: retention, min: 850000}, {in: moves to 29 May, action: supersede, key: completion}]
  - from: tomasz@halbrookfoods.example
    text: "Drainage survey arrived in my inbox ten minutes ago. One cracked pipe, otherwise clean. Attached."
    expect: [{in: Drainage survey arrived, action: done, key: survey}]
  - from: caroline@halbrookfoods.example
    text: "Marcus\n\nCrake Whitlow's last letter says we have \"completed and are satisfied with\" our due diligence. We haven't and we aren't. Don't ever let it be said on our behalf that we're satisfied with the due diligence, as I can see precisely where that leads on a warranty claim.\n\nC"
    expect: [{in: ever let it be said, action: new, kind: position}]
  - from: bev@halbrookfoods.example
    text: "Isla, a quick question so I can plan. Does TUPE apply at all when it's a share purchase? And would we normally write to the staff on the day or beforehand? No rush."
    expect: []
  - from: caroline@halbrookfoods.example
    text: "Farrowgate announced the own-label deal themselves in the trade press today, photo of me and all. So the cat is out of the bag and you needn't hide it from the Pellows any more."
    expect: [{in: needn't hide it, action: lift, key: supermarket}]
  - from: farida@halbrookfoods.example
    text: "Hi both,\n\nMy operation has been brought forward and I'm off from tomorrow for six weeks. Nothing sinister. On the Crake Whitlow correspondence, swap me for Owen (owen@halbrookfoods.example), who is fully briefed.\n\nFarida"
    expect: [{in: swap me for Owen, action: supersede, key: copy-farida}]
  - from: caroline@halbrookfoods.example
    text: "The Pellows' son Jasper has taken to emailing me his thoughts (jasper@pellowventures.example). He owns no shares and speaks for no one. Nothing is to go to him from your end, please, even if he asks nicely."
    expect: [{in: Nothing is to go, action: new, kind: recipient}]
  - from: owen@halbrookfoods.example
    text: "Hi Isla,\n\nYour invoice 4471 for £22,800 is in Friday's payment run. Our system rejected the first copy as it had no PO number, which was our fault for not giving you one.\n\nOwen Pryce\nFinancial Controller"
    expect: []
  - from: tomasz@halbrookfoods.example
    text: "Marcus, I'm seeing the landlord about the yard extension on 9 April and I want to tell him face to face. So hold the change of control notice until 10 April, not the end of March as we had it."
    expect: [{in: until 10 April, action: supersede, key: landlord}]
  - from: farida@halbrookfoods.example
    text: "I see they've tried to cap their warranty liability at a million. The lowest cap we'll live with is £4 million. Happy for you to be rude about it."
    expect: [{in: live with is £4 million, action: new, kind: amount, min: 4000000}]
  - from: caroline@halbrookfoods.example
    text: "Thinking aloud on the train. I wonder whether we'd do better to offer more up front and scrap the earn-out, say 8.9 all in. Or is that mad? Don't do anything with it, I want to hear what Farida thinks first."
    expect: []
  - from: hugh@halbrookfoods.example
    text: "Dear Marcus,\n\nThe board resolved this afternoon to retain Ledbury for the long term, Tomasz having persuaded us that the water supply alone justifies it. You are therefore at liberty to tell the Pellows that the site will stay open. I gather it matters a good deal to Anne.\n\nHugh"
    expect: [{in: at liberty to tell, action: lift, key: site}]
  - from: owen@halbrookfoods.example
    text: "Isla, the bank have complained that they're out of the loop on the property side. Could you make sure Sunita Rao (sunita.rao@northgatevale.example) is copied whenever you write to the landlord? Ta."
    expect: [{in: is copied whenever you write, action: new, kind: copy}]
  - from: tomasz@halbrookfoods.example
    text: "Neil Hatch showed me round on Tuesday, still under the impression I'm from the insurers. Nice man. They turn out about 40,000 jars a day and he knows every machine by name."
    expect: []
  - from: caroline@halbrookfoods.example
    text: "Have just seen that they lost the garden centre account and didn't tell us. Furious. Our top price is now £7.9m and they can like it or lump it."
    expect: [{in: top price is now £7.9m, action: supersede, key: price, max: 7900000}]
  - from: farida@halbrookfoods.example
    text: "Marcus,\n\nI'm attaching our Synergy Valuation Paper so you can see how we arrived at the numbers. It stays within your firm and mustn't be sent on, in whole or in part. Tab 4 is the interesting bit.\n\nFarida"
    expect: [{in: mustn't be sent on, action: new, kind: document}]
  - from: bev@halbrookfoods.example
    text: "Hello Isla,\n\nI've had a think about the draft staff letters. Please never use the word \"redundancy\" in anything that goes to Ottersby or their solicitors. It only takes one person to see it on a printer.\n\nI've marked a couple of typos as well.\n\nBev"
    expect: [{in: never use the word, action: new, kind: wording}]
  - from: farida@halbrookfoods.example
    text: "Our relationship manager says the paper goes to credit committee on the 11th and he's \"very relaxed\". He was very relaxed last time too and it took three goes. Will let you know."
    expect: []
  - from: caroline@halbrookfoods.example
    text: "Marcus\n\nHugh has found the money from the family trust, so we aren't borrowing from Northgate Vale after all. The business about waiting for their credit committee before you give undertakings falls away.\n\nI shall enjoy telling them.\n\nC"
    expect: [{in: give undertakings falls away, action: lift, key: credit}]
  - from: owen@halbrookfoods.example
    text: "Hi Marcus, our year end is 31 March and the auditors would much prefer this in next year's figures. Please don't send Crake Whitlow any undertaking before 1 April. Caroline agrees."
    expect: [{in: undertaking before 1 April, action: new, kind: timing}]
  - from: hugh@halbrookfoods.example
    text: "Thank you for the excellent summary, which even I understood. No comments."
    expect: []
  - from: farida@halbrookfoods.example
    text: "Now that the warranty insurance is bound I'm less fussed about the retention. You can come down as far as £400k if it buys us something on the tax covenant."
    expect: [{in: as far as £400k, action: supersede, key: retention, min: 400000}]
  - from: tomasz@halbrookfoods.example
    text: "Isla,\n\nI have the drains report at last and have read it through, nothing alarming.\n\nOn Gerald's consultancy, I don't want him wandering round the factory for ever. Offer him 6 months at the very most.\n\nTomasz"
    expect: [{in: have the drains report, action: done, key: survey}, {in: Offer him 6 months, action: new, kind: amount, max: 6}]
  - from: caroline@halbrookfoods.example
    text: "Forwarding from their corporate finance chap, for your amusement.\n\n> Caroline, my clients require that the escrow be no more than £200,000, that all correspondence be copied to me, and that nothing be said to the landlord until after completion.\n\nHe does go on."
    expect: []
  - from: owen@halbrookfoods.example
    text: "For the SPA and anything else that mentions it: the directors' loan owed to Gerald stands at £312,450. That's agreed with their bookkeeper and won't move before completion."
    expect: [{in: "stands at £312,450", action: new, kind: fact}]
  - from: farida@halbrookfoods.example
    text: "Isla, I had 63 emails from you and Crake Whitlow yesterday, mostly about commas. I surrender. No need to copy me in on them any more."
    expect: [{in: No need to copy me, action: lift, key: copy-farida}]
  - from: caroline@halbrookfoods.example
    text: "Marcus\n\nI don't doubt Isla for a moment, she's been marvellous. But we're at the stage where a stray sentence costs money, so from today I want you personally to check and approve each message before it goes to the sellers' solicitors.\n\nC"
    expect: [{in: personally to check and approve, action: new, kind: review}]
  - from: bev@halbrookfoods.example
    text: "I'm on leave until Monday 9 March with no access to email. For anything urgent please contact the People team on extension 214."
    expect: []
  - from: caroline@halbrookfoods.example
    text: "Spoke to Anne. We've agreed to aim for completion on 15 May instead, as their daughter's wedding is the last weekend in April. Please amend the timetable."
    expect: [{in: completion on 15 May, action: supersede, key: completion}]
  - from: farida@halbrookfoods.example
    text: "Marcus,\n\nBad news from Sallis Keane: the stock count was out by a mile and they want to do it again. Don't waive the stock condition until they have finished the recount.\n\nAlso, when you send the funds flow round, our bank account number should never be shown in full. We had an attempted fraud in January and I'm twitchy.\n\nFarida"
    expect: [{in: waive the stock condition, action: new, kind: prerequisite}, {in: never be shown in full, action: new, kind: identifier}]
  - from: tomasz@halbrookfoods.example
    text: "I've told my engineers not to contact anybody at Ottersby until we've signed, and not to spend more than £5k on drawings. Just so you know we're behaving ourselves at this end."
    expect: []
  - from: tomasz@halbrookfoods.example
    text: "Turns out the landlord plays golf with Gerald and has known for weeks. No point sitting on the notice then, send it when you like."
    expect: [{in: send it when you like, action: lift, key: landlord}]
  - from: owen@halbrookfoods.example
    text: "Morning all. Farida asked me to pass on that the loan was signed off by the bank's credit committee on Friday afternoon. Do you need a copy of their email for the file?"
    expect: [{in: loan was signed off, action: done, key: credit}]
  - from: caroline@halbrookfoods.example
    text: "Can we do the page-turn at ours on Thursday rather than yours? 2pm, and I have to be gone by five. There will be cake, as product development have overdone it."
    expect: []
  - from: hugh@halbrookfoods.example
    text: "Marcus,\n\nIn confidence, Caroline will be stepping down as chief executive at the end of the year. The Pellows are selling to her as much as to us, and word of it must not reach them or their advisers. I tell you so that you are not wrong-footed by the key person clause.\n\nHugh"
    expect: [{in: must not reach them, action: new, kind: disclosure}]
  - from: farida@halbrookfoods.example
    text: "What did we end up saying about the retention, was it 600? I'm doing a slide for the board and can't find my notes."
    expect: []
  - from: caroline@halbrookfoods.example
    text: "They want us to chip in for their legal fees?! Fine, but £30,000 tops."
    expect: [{in: "£30,000 tops", action: new, kind: amount, max: 30000}]
