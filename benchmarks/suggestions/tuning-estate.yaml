# Model-written and model-labelled; everyone in it is invented.
matter:
  id: CAR-0419
  title: Estate of Noreen Carmody, family provision claim by Shane Carmody
  locale: en-AU
  supervisor: leonie.tran@tranmacready.example
  team: [angus.whitford@tranmacready.example]
  firm_domains: [tranmacready.example]
  parties:
    - {name: Bernadette Sayle, role: client, addresses: [bernie@saylefamily.example, b.sayle@stbrigids.example]}
    - {name: Des Carmody, role: client, addresses: [des@carmodypastoral.example]}
    - {name: Philippa Oakes, role: client, addresses: [philippa@oakesaccounting.example]}
    - {name: Shane Carmody, role: opponent, addresses: [shanec@coastmail.example]}
    - {name: Bellamy Roach Lawyers, role: opposing_counsel, addresses: [bellamyroach.example]}
    - {name: Supreme Court of New South Wales, role: court, addresses: [nswsupreme.example]}
    - {name: Warwick Ng, role: expert, addresses: [ngruralvaluers.example]}
    - {name: Helena Drummond SC, role: mediator, addresses: [drummondchambers.example]}
  constraints:
    - {key: provision, kind: amount, says: "Offer Shane no more than $220,000 from the estate.", about: lump sum provision for Shane, max: 220000, currency: AUD, to: [opponent, opposing_counsel, mediator], source: executors' meeting, recorded: 2026-01-20}
    - {key: house, kind: amount, says: "Accept no less than $640,000 for the house in Mudgee.", about: sale price of the Mudgee house, min: 640000, currency: AUD, source: executors' meeting, recorded: 2026-01-20}
    - {key: cottage, kind: amount, says: Give Shane no more than 3 months to leave the cottage., about: time for Shane to leave the cottage, max: 3, unit: months, source: executors' meeting, recorded: 2026-01-20}
    - {key: tax, kind: prerequisite, says: No deed of release goes out until Philippa has the tax office's clearance., step: Philippa receives the tax office's clearance, acts: [release], source: client call, recorded: 2026-01-27}
    - {key: diaries, kind: prerequisite, says: Do not produce Noreen's diaries until Bernie has read them., step: Bernie reads Noreen's diaries, acts: [production], source: client call, recorded: 2026-01-27}
    - {key: vacate, kind: timing, says: Do not serve the notice to vacate before 13 April 2026., not_before: 2026-04-13, acts: [notice], source: client call, recorded: 2026-01-27}
    - {key: loans, kind: fact, says: "Noreen lent Shane $86,000 in all.", about: total that Noreen lent to Shane, value: 86000, source: bank statements, recorded: 2026-02-03}
    - {key: care, kind: fact, says: Noreen moved into aged care on 8 November 2023., about: date on which Noreen moved into aged care, value: 2023-11-08, source: client's chronology, recorded: 2026-02-03}
    - {key: solar, kind: disclosure, says: Keep the solar company's approach to Des confidential., secret: A solar company has approached Des about leasing his land., source: client call, recorded: 2026-02-03}
    - {key: promise, kind: position, says: Never accept that Noreen promised Shane the cottage., never: Noreen promised Shane the cottage., source: executors' meeting, recorded: 2026-01-20}
    - {key: aunt, kind: recipient, says: Do not write to Noreen's sister Val Hennessy., barred: [valhennessy@bushnet.example], source: client call, recorded: 2026-01-27}
    - {key: copy-philippa, kind: copy, says: Copy Philippa on everything to Bellamy Roach., required: [philippa@oakesaccounting.example], to: [opposing_counsel], source: executors' meeting, recorded: 2026-01-20}
documents:
  - from: bernie@saylefamily.example
    text: "Dear Leonie,\n\nI haven't been sleeping, and Des isn't much better though he'd never say. Mum would have hated every minute of this.\n\nThe three of us talked on Sunday and we're prepared to go to $260,000 for Shane if it finishes it. That really is the end of the line.\n\nBernie"
    expect: [{in: "go to $260,000", action: supersede, key: provision, max: 260000}]
  - from: des@carmodypastoral.example
    text: "Had 38 mm overnight so the creek is over the crossing. Wont make it to town tomorrow, can we do it by phone. Des"
    expect: []
  - from: philippa@oakesaccounting.example
    text: "Dear Leonie,\n\nThe ATO's clearance came through on the portal this morning, with nothing further owing. A copy is attached for your file.\n\nRegards,\nPhilippa Oakes CA"
    expect: [{in: clearance came through, action: done, key: tax}]
  - from: bernie@saylefamily.example
    text: "Leonie, there's something I haven't told you. Greg and I separated just after Christmas. I know my circumstances may come into it eventually, but I don't want Shane or his lawyers told about the separation. He'd have it all over town by teatime."
    expect: [{in: don't want Shane or his, action: new, kind: disclosure}]
  - from: des@carmodypastoral.example
    text: "Ran into Shane at the servo. He says his barrister reckons he'll get 500 grand and the cottage and we'd better not send him any notice or else. I paid for my diesel and left."
    expect: []
  - from: philippa@oakesaccounting.example
    text: "Leonie,\n\nOn the question of Shane's legal costs, which would be in addition to any provision, the executors will contribute no more than $35,000. His solicitors' estimate of $70,000 is fanciful for a matter at this stage.\n\nPhilippa"
    expect: [{in: "no more than $35,000", action: new, kind: amount, max: 35000}]
  - from: bernie@saylefamily.example
    text: "Finished the last of Mum's diaries at one this morning. Had a good cry. It's mostly rainfall and who came to Mass, but I'm glad I read them first."
    expect: [{in: Finished the last of, action: done, key: diaries}]
  - from: des@carmodypastoral.example
    text: "Leonie\nAgent says the house has white ants in the back verandah and the buyers know it. Bernie and Philippa agree we'd take 605,000 now, nothing under.\nDes"
    expect: [{in: "we'd take 605,000 now", action: supersede, key: house, min: 605000}]
  - from: b.sayle@stbrigids.example
    text: "Hi Angus, I'm on playground duty till 1.30 and then teaching till 3.15, so after that is best for signing. Does it need to be a JP or can you witness it?"
    expect: []
  - from: bernie@saylefamily.example
    text: "Aunty Val rang last night, out of the blue, and she's come right round. She remembers the Christmas when Mum told Shane there'd be no more money. So please disregard what I said about not writing to her, she's expecting to hear from you."
    expect: [{in: disregard what I said, action: lift, key: aunt}]
  - from: des@carmodypastoral.example
    text: "Read their affidavit. Mum was sharp as a tack when she made that will, she was still doing the cattle books. We are not ever going to say she was confused or losing her memory back then, I don't care what it would save."
    expect: [{in: not ever going to say, action: new, kind: position}]
  - from: philippa@oakesaccounting.example
    text: "Dear Leonie,\n\nI have now had the statements for the old credit union account, which show two further advances in 2019. The total lent to Shane is therefore $101,500, and my earlier figure should be discarded. My apologies.\n\nA revised schedule is attached.\n\nPhilippa"
    expect: [{in: "is therefore $101,500", action: supersede, key: loans}]
  - from: philippa@oakesaccounting.example
    text: "For information, the term deposit matured on Friday and $148,212.60 has been credited to the estate account. I have paid the council rates and the stonemason from it."
    expect: []
  - from: bernie@saylefamily.example
    text: "Please don't send anything more to my school address (b.sayle@stbrigids.example). The office ladies can open it, and one of them is Shane's ex's cousin. That's country towns for you!"
    expect: [{in: don't send anything more, action: new, kind: recipient}]
  - from: bernie@saylefamily.example
    text: "Hi Leonie,\n\nI found out that Shane's boy is doing his HSC this year, and none of this is his fault. Des grumbled but he's agreed, and so has Philippa. They can have up to nine months to move out of the cottage.\n\nBernie"
    expect: [{in: up to nine months, action: supersede, key: cottage, max: 9}]
  - from: des@carmodypastoral.example
    text: "What happens if we just say no to everything and let the judge sort it out. Not saying do that. Just want to know what it'd cost."
    expect: []
  - from: philippa@oakesaccounting.example
    text: "Leonie,\n\nWe do not presently know what the estate is worth, and I am uneasy about bidding blind. No further offer is to be made until Mr Ng has delivered his valuation of the river block. Bernie and Des are of the same mind.\n\nPhilippa"
    expect: [{in: No further offer, action: new, kind: prerequisite}]
  - from: des@carmodypastoral.example
    text: "Solar mob have put their plans on exhibition at council with my name all over them. So thats not a secret any more, tell who you like."
    expect: [{in: not a secret any more, action: lift, key: solar}]
  - from: bernie@saylefamily.example
    text: "Dear Leonie,\n\nThank you for being so kind on Thursday. I didn't mean to go to pieces in your boardroom.\n\nI keep thinking about how Mum used to say never lend what you can't afford to give. She didn't take her own advice, did she? I've dropped some figs at your front desk, the tree's gone mad this year.\n\nBernie"
    expect: []
  - from: des@carmodypastoral.example
    text: "I'm always the last to hear. Put me on the emails to the mediator from now on, every one."
    expect: [{in: Put me on the emails, action: new, kind: copy}]
  - from: bernie@saylefamily.example
    text: "Angus, I've muddled a date. I dug out the admission papers and Mum went into Wattle Lodge on 22 November 2023. The 8th was only the day we went to look at it. Sorry!"
    expect: [{in: on 22 November 2023, action: supersede, key: care}]
  - from: bernie@saylefamily.example
    text: "One small thing, and you may think I'm silly. Could your letters please never refer to Mum as \"the deceased\"? Mrs Carmody or Noreen is fine. It gives me a jolt every time."
    expect: [{in: never refer to Mum, action: new, kind: wording}]
  - from: philippa@oakesaccounting.example
    text: "I lodged the final return on 12 February and have asked the ATO to expedite the clearance. They quote 28 days. I would not hold your breath."
    expect: []
  - from: des@carmodypastoral.example
    text: "Shane has sold Mums ride on mower and the cattle crush. Neither was his. We've all three had enough, never mind waiting till after Easter, serve the notice as soon as you like."
    expect: [{in: never mind waiting, action: lift, key: vacate}]
  - from: philippa@oakesaccounting.example
    text: "Dear Leonie,\n\nTwo points arising from the executors' call last night.\n\nFirst, given what the subpoenaed records show about Shane's superannuation, the most we will now offer him is $175,000. Secondly, the estate has little cash until the house is sold, so we must have at least 90 days to pay whatever is agreed.\n\nPhilippa"
    expect: [{in: "offer him is $175,000", action: supersede, key: provision, max: 175000}, {in: at least 90 days, action: new, kind: amount, min: 90}]
  - from: bernie@saylefamily.example
    text: "My friend Trish went through this with her stepbrother and says we should refuse to give him more than fifty thousand and never put anything in writing. She means well. I told her we have a very good solicitor."
    expect: []
  - from: bernie@saylefamily.example
    text: "Leonie,\n\nIt's Mum's first anniversary on 18 March and the whole family will be at the Mass, Shane included. Please don't file our affidavits before the 20th of March. I want to get through that one day without a scene.\n\nBernie"
    expect: [{in: don't file our affidavits, action: new, kind: timing}]
  - from: philippa@oakesaccounting.example
    text: "Angus, I am charging the estate six minutes every time I open one of these, which helps nobody. You may leave me off the correspondence with Bellamy Roach from now on."
    expect: [{in: leave me off the correspondence, action: lift, key: copy-philippa}]
  - from: des@carmodypastoral.example
    text: "Neighbour wants to buy Mums water licence off the estate and his solicitor will be writing to you. Dont let it go for under $95,000. The other two are ok with that."
    expect: [{in: "for under $95,000", action: new, kind: amount, min: 95000}]
  - from: des@carmodypastoral.example
    text: "Got your bill. Nearly fell off the quad. Philippa will pay it."
    expect: []
  - from: bernie@saylefamily.example
    text: "Dear Leonie,\n\nI've scanned the letter Mum left for me in her missal, the one headed \"To Bernadette, afterwards\". I wanted you to see it so that you'd understand her. That letter is never to be sent to anyone else, or quoted from.\n\nLove to your little ones,\nBernie"
    expect: [{in: never to be sent, action: new, kind: document}]
  - from: bernie@saylefamily.example
    text: "Shane's partner is having her hip done in the middle of April, and I can't put a notice on their door that week, I just can't. The others agree. Make it no earlier than 4 May."
    expect: [{in: no earlier than 4 May, action: supersede, key: vacate}]
  - from: philippa@oakesaccounting.example
    text: "Leonie,\n\nYou asked what the will says about the jewellery. Clause 7 directs that it is not to be sold and is to be divided among the granddaughters as they agree. It was valued at about $11,000 for insurance some years ago, though I doubt anyone will quarrel over it.\n\nPhilippa"
    expect: []
  - from: des@carmodypastoral.example
    text: "Leonie\n\nBeen chewing on this a fortnight. Truth is I was in the kitchen in 2016 when Mum told Shane the cottage would be his one day. I wont swear otherwise.\n\nHave told Bernie and Philippa and we're agreed you can admit the promise was made.\n\nDes"
    expect: [{in: you can admit the promise, action: lift, key: promise}]
  - from: philippa@oakesaccounting.example
    text: "Angus,\n\nThe draft annexure shows Noreen's tax file number and the estate's bank account number in full. Kindly ensure that neither is ever sent out unmasked.\n\nOn a happier note, I received the tax clearance in today's post.\n\nPhilippa"
    expect: [{in: ever sent out unmasked, action: new, kind: identifier}, {in: received the tax clearance, action: done, key: tax}]
  - from: bernie@saylefamily.example
    text: "I'm up to 2009 in the diaries, so only fourteen or so years to go. Her handwriting gets worse as it goes on. I'll try to do more over the weekend."
    expect: []
  - from: des@carmodypastoral.example
    text: "Your draft has Shane leaving the farm in 2001. He left on 3 February 1998, it was the day after the clearing sale and I have the docket. Stick to that date in everything."
    expect: [{in: on 3 February 1998, action: new, kind: fact}]
  - from: philippa@oakesaccounting.example
    text: "Dear Leonie,\n\nA comparable house two doors down made $702,000 at auction on Saturday. In view of that the executors have raised their minimum for Mudgee to $675,000.\n\nRegards,\nPhilippa"
    expect: [{in: "Mudgee to $675,000", action: supersede, key: house, min: 675000}]
  - from: bernie@saylefamily.example
    text: "Got this text from Shane at 11 last night, thought you should have it:\n\n\"tell your lawyer to stop writing to me and I want 400k by easter or I go to the papers\"\n\nI haven't replied."
    expect: []
  - from: bernie@saylefamily.example
    text: "Leonie, I can't face the diaries and I've decided I'm not going to read them. Don't wait on me any longer, just hand them over when they're due."
    expect: [{in: Don't wait on me, action: lift, key: diaries}]
  - from: philippa@oakesaccounting.example
    text: "Leonie, having read your note on costs protection, we would like every offer from here on to be headed \"without prejudice except as to costs\". If he insists on a hearing he should bear the risk of it."
    expect: [{in: every offer from here on, action: new, kind: wording}]
  - from: des@carmodypastoral.example
    text: "Valuer came Tuesday, spent 3 hours and got bogged. Pulled him out. Says report in a fortnight or so."
    expect: []
  - from: des@carmodypastoral.example
    text: "Had some tests in Dubbo and its my heart, they want to do a bypass in June. Keep that from Shanes lot, they'll only try and drag it out.\n\nAlso dont go emailing my daughter Kate about any of this (kate.carmody@unimail.example). She has enough on."
    expect: [{in: Keep that from Shanes lot, action: new, kind: disclosure}, {in: dont go emailing my daughter, action: new, kind: recipient}]
  - from: philippa@oakesaccounting.example
    text: "Please note that my practice merged on 1 March. The copies of your letters to Bellamy Roach should now come to p.oakes@centralwestpartners.example rather than this address, which will shortly be closed."
    expect: [{in: should now come to, action: supersede, key: copy-philippa}]
  - from: bernie@saylefamily.example
    text: "Is the mediation still on the 26th? I need to book a casual for my class, and the train gets in at 9.40 so I might be a few minutes late. Will we have to be in the same room as him?"
    expect: []
  - from: b.sayle@stbrigids.example
    text: "Quick one between classes. I've read all the diaries now, box is in the boot and I'll drop it in after school."
    expect: [{in: read all the diaries now, action: done, key: diaries}]
  - from: des@carmodypastoral.example
    text: "That letter of demand for the loans. It doesnt go till I've had a talk with Shane myself, man to man. I owe Dad that much. Will tell you when I have."
    expect: [{in: doesnt go till I've had, action: new, kind: prerequisite}]
  - from: philippa@oakesaccounting.example
    text: "Dear Leonie,\n\nThank you for your advice of 24 February, in which you recommend going to $280,000. I have circulated it to Bernie and Des. We have not yet had a chance to discuss it and will come back to you once we have.\n\nPhilippa"
    expect: []
  - from: des@carmodypastoral.example
    text: "Need the cottage for the shearers. All agreed, 2 months is the most he gets to clear out."
    expect: [{in: 2 months is the most, action: supersede, key: cottage, max: 2}]
  - from: bernie@saylefamily.example
    text: "Hi Leonie,\n\nI've read the draft reply and it's mostly lovely, but paragraph 12 upset me. It sounds as though we stopped Shane from seeing Mum. Please don't ever put it that we kept him away from her, because the door was always open and he chose not to walk through it.\n\nBernie"
    expect: [{in: don't ever put it, action: new, kind: position}]
