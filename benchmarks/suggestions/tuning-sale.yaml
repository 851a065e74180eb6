# Model-written and model-labelled, with everyone in it invented; it may be tuned on.
matter:
  id: PEN-0584
  title: Sale of Penhallick Instruments Ltd to Corvane Group plc
  locale: en-GB
  supervisor: imogen.thale@thaleorrin.example
  team: [sanjay.mistry@thaleorrin.example]
  firm_domains: [thaleorrin.example]
  parties:
    - {name: Alec Penhallick, role: client, addresses: [alec@penhallick.example]}
    - {name: Bridget Soames, role: client, addresses: [bridget@soamesfamily.example]}
    - {name: Penhallick Instruments Ltd, role: client, addresses: [penhallick.example]}
    - {name: Corvane Group plc, role: opponent, addresses: [corvane.example]}
    - {name: Maddern Voss LLP, role: opposing_counsel, addresses: [maddernvoss.example]}
    - {name: Ashby Crale Accountants, role: expert, addresses: [ashbycrale.example]}
    - {name: Tamar Counties Bank, role: third_party, addresses: [tamarcounties.example]}
  constraints:
    - {key: price, kind: amount, says: "Accept no less than £8,500,000 in cash at completion.", about: cash price payable at completion, min: 8500000, currency: GBP, to: [opponent, opposing_counsel], source: client meeting, recorded: 2026-02-09}
    - {key: earn-out, kind: amount, says: Agree to an earn-out period of no more than 24 months., about: length of the earn-out period, max: 24, unit: months, source: client meeting, recorded: 2026-02-09}
    - {key: warranty-cap, kind: amount, says: "The sellers' liability under the warranties must be capped at no more than £2,000,000.", about: cap on the sellers' warranty liability, max: 2000000, currency: GBP, source: client meeting, recorded: 2026-02-09}
    - {key: trustees, kind: prerequisite, says: Do not accept any offer until the trustees of the family trust consent to the sale., step: The trustees of the family trust consent to the sale, acts: [settlement], source: client call, recorded: 2026-02-11}
    - {key: contracts, kind: prerequisite, says: Hand over no due diligence documents until Farid has checked the customer contracts., step: Farid checks the customer contracts, acts: [production], source: client call, recorded: 2026-02-11}
    - {key: ebitda, kind: fact, says: "Adjusted EBITDA for 2025 was £1,640,000.", about: adjusted EBITDA for 2025, value: 1640000, source: management accounts, recorded: 2026-02-11}
    - {key: rival, kind: disclosure, says: Keep the approach from Nyborg Marine confidential., secret: Nyborg Marine has approached the sellers about buying Penhallick., source: client call, recorded: 2026-02-11}
    - {key: landlord, kind: timing, says: Do not give the landlord notice of the change of control before 5 May 2026., not_before: 2026-05-05, acts: [notice], source: client call, recorded: 2026-02-16}
    - {key: cousin, kind: recipient, says: Do not write to the sellers' cousin Julian Penhallick., barred: [julian@jpenhallick.example], source: client call, recorded: 2026-02-16}
documents:
  - from: alec@penhallick.example
    text: "Imogen,\n\nBack from Aberdeen, eleven hours on three trains, and the customer had forgotten I was coming. Forty-one years I've been doing this.\n\nIt did give me time to think. Bridget and I have spoken and we'd take 8.2m on the day, provided it's real money and not their shares. I'm tired and I'd like to see the boat in the water this summer.\n\nIs Sanjay the one who wanted the old minute books? They're in my garage and smell of it.\n\nAlec"
    expect: [{in: take 8.2m, action: supersede, key: price}]
  - from: farid.nassar@penhallick.example
    text: "Sanjay,\n\nThree updates.\n\nFixed asset register is uploaded to 4.2. It includes a lathe that nobody has seen since 2009.\n\nI finished going through the customer contracts last night, all 63. Five have change of control clauses and I've tabbed them.\n\nPayroll run is tomorrow so I'll be slow on email.\n\nFarid"
    expect: [{in: finished going through, action: done, key: contracts}]
  - from: bridget@soamesfamily.example
    text: "Dear Imogen,\n\nThank you for explaining it all so patiently on Tuesday. I think I now understand what a warranty is, though I wouldn't like to be examined on it.\n\nThere is something I ought to tell you. Martin and I are divorcing, and I shall need my share rather badly by the autumn. I would not want Corvane or their solicitors to have the least inkling of that.\n\nThe magnolia is out at last. Do come and see it if you are ever this side of Truro.\n\nYours,\nBridget"
    expect: [{in: the least inkling, action: new, kind: disclosure}]
  - from: alec@penhallick.example
    text: "Their man Prentice took me to lunch. Says his board will never wear more than 7.5 up front and that three years is \"market\" for an earn-out. I ate his turbot and said nothing. Thought you'd like to know."
    expect: []
  - from: alec@penhallick.example
    subject: "Re: Earn-out period"
    text: "30 and not a day longer. I'll be 72.\n\nA"
    quoted: {from: imogen.thale@thaleorrin.example, text: "Alec, Corvane want 36 months for the earn-out and your present limit is 24. How many months could you live with?"}
    expect: [{in: not a day longer, action: supersede, key: earn-out}]
  - from: farid.nassar@penhallick.example
    text: "Imogen,\n\nAudit clearance meeting was this morning and went on for three hours, mostly about stock.\n\nThey've disallowed the add-back for the Hamburg trade show, so 2025 adjusted EBITDA is now £1.585m. Alec has taken it personally. Bridge from the old figure attached.\n\nSigned accounts should follow by the 20th.\n\nRegards,\nFarid"
    expect: [{in: now £1.585m, action: supersede, key: ebitda}]
  - from: bridget@soamesfamily.example
    text: "Dear Imogen,\n\nI gather from Alec, over Sunday lunch and quite by accident, that there have been two further drafts. I do own thirty per cent of this company, even if I have never soldered anything.\n\nWould you please put me in copy on everything you send to Maddern Voss. I shan't interfere, I only want to know.\n\nI am at my daughter's in Ludlow from the 9th but she has the internet.\n\nBridget"
    expect: [{in: put me in copy, action: new, kind: copy}]
  - from: alec@penhallick.example
    text: "Have read their engineer's report, written by a child. The Mk4 depth sensor does not have a design fault and nothing from your office is ever to say that it does. Those units failed because trawlermen pressure-wash them."
    expect: [{in: ever to say, action: new, kind: position}]
  - from: bridget@soamesfamily.example
    text: "Dear Imogen,\n\nThe trustees were to have met on Friday but Canon Rowe has shingles. Mr Hext tells me he is quite in favour himself and expects the Canon will be too. They will try again after Easter.\n\nSo sorry. Everything in this family takes an age.\n\nBridget"
    expect: []
  - from: farid.nassar@penhallick.example
    text: "Imogen,\n\nI've modelled their escrow proposal and walked Alec and Bridget through it, which took most of the afternoon and a packet of Hobnobs.\n\nThey accept the principle of a retention. The most they will leave in escrow is £600k. Interest is pennies either way so I wouldn't spend time on it.\n\nCould Sanjay resend the data room login? Mine expired again.\n\nFarid"
    expect: [{in: escrow is £600k, action: new, kind: amount}]
  - from: alec@penhallick.example
    text: "Julian turned up at Mother's grave of all places and we ended up in the pub. Twelve years of nonsense, over in two pints. You can write to him now about his fifty shares, he's expecting it. He's gone completely bald."
    expect: [{in: can write to him now, action: lift, key: cousin}]
  - from: farid.nassar@penhallick.example
    text: "Imogen - rent review meeting with the landlord has slipped to 19 May and I don't want him holding this over us when we sit down. Please keep the change of control notice back until 26 May. Also, who at your end deals with billing? F"
    expect: [{in: back until 26 May, action: supersede, key: landlord}]
  - from: bridget@soamesfamily.example
    text: "Dear Imogen,\n\nA small miracle. Both trustees came to tea yesterday, ate an entire lardy cake, and signed their consent to the sale on my kitchen table. I shall post it first class.\n\nOn another matter, Mother's old companion Miss Trevail has had a letter from your office about her pension and was dreadfully frightened by it. Please don't write to her again. Anything of that sort can come to me.\n\nWith best wishes,\nBridget"
    expect: [{in: signed their consent, action: done, key: trustees}, {in: don't write to her again, action: new, kind: recipient}]
  - from: farid.nassar@penhallick.example
    text: "Sanjay, 40 of 63 customer contracts checked. The Norwegian ones are in Norwegian, which is slowing me down. Should be there by Wednesday. Farid"
    expect: []
  - from: alec@penhallick.example
    text: "Imogen\n\nI've thought about what you said, that a bit of competition might wake them up. It goes against the grain but they've had that draft for nineteen days.\n\nRang Henrik and he doesn't mind. So tell Corvane about Nyborg by all means, and I hope it spoils their weekend.\n\nRoof's leaking over goods-in again. I suppose that's a disclosure.\n\nAlec"
    expect: [{in: tell Corvane about Nyborg, action: lift, key: rival}]
  - from: farid.nassar@penhallick.example
    subject: "RE: Warranty cap"
    text: "Spoke to both of them. 2.5 is OK, no higher.\n\nFarid"
    quoted: {from: imogen.thale@thaleorrin.example, text: "Farid, Maddern Voss have rejected a £2m cap on warranty claims and ask for £4m. Can you find out how far Alec and Bridget will go?"}
    expect: [{in: 2.5 is OK, action: supersede, key: warranty-cap}]
  - from: alec@penhallick.example
    text: "Imogen,\n\nSite visit went off all right. They sent six people in identical gilets and one of them asked what the oscilloscope was for.\n\nThey were all over Tamsin in R&D, and no wonder. She told me last week she's been interviewing in Bristol, and that is not to get back to Corvane while I try to talk her round.\n\nI've a hospital thing Thursday morning, only ears, so ring after two.\n\nAlec"
    expect: [{in: not to get back, action: new, kind: disclosure}]
  - from: bridget@soamesfamily.example
    text: "Dear Imogen,\n\nI lay awake wondering what would happen if we simply said eight million and had done with it. Would it be any quicker? Please don't take that as a decision, I haven't even mentioned it to Alec and he would have a fit.\n\nBridget"
    expect: []
  - from: alec@penhallick.example
    text: "Five year non-compete! I'm not going to start a rival from my shed but it's the principle. Three years is my limit."
    expect: [{in: Three years is my limit, action: new, kind: amount}]
  - from: farid.nassar@penhallick.example
    text: "Hi Sanjay,\n\nThanks for the revised Q&A tracker. I've answered 114 to 160, apart from 152, which I don't understand and suspect they don't either.\n\nGraham at Ashby Crale (graham@ashbycrale.example) is getting the tax drafting second-hand and it's costing us days. From now on please cc him whenever you write to the buyer's solicitors.\n\nI'm off Friday for Eid, back Monday.\n\nFarid"
    expect: [{in: please cc him, action: new, kind: copy}]
  - from: alec@penhallick.example
    text: "Imogen,\n\nYou'll have seen we won the lifeboat contract. Five years, sole supplier. There were doughnuts.\n\nThat changes things as far as I'm concerned, and Bridget agrees. Eight and a half won't do any more. It's nine million at completion or they can whistle.\n\nFarid is redoing the forecast and will send it when he's stopped grinning.\n\nAlec"
    expect: [{in: nine million at completion, action: supersede, key: price}]
  - from: bridget@soamesfamily.example
    text: "Dear Imogen,\n\nI have got as far as page 61 of the agreement, with a ruler and a magnifying glass.\n\nThey seem to think Quay Meadow comes with the factory. Father left that field to me, and you must never say or agree that it is included in the sale. The ponies are on it, apart from anything else.\n\nWhat is a \"Relevant Relief\"? It sounds rather nice.\n\nBridget"
    expect: [{in: never say or agree, action: new, kind: position}]
  - from: farid.nassar@penhallick.example
    text: "Imogen,\n\nFor the funds flow: term loan stands at £412,000, overdraft limit is £250,000 (undrawn), and HP on the two CNC machines is £68,300. The bank needs a minimum of five working days to produce a redemption statement, so they tell me.\n\nEBITDA unchanged from what you have.\n\nFarid"
    expect: []
  - from: farid.nassar@penhallick.example
    text: "Imogen,\n\nGraham rang about the share reorganisation in 2019. He thinks it's fine but has applied to HMRC to be safe, and they are quoting 30 days.\n\nAlec and Bridget are clear that you mustn't accept any offer until the HMRC clearance is in. The tax at stake is too large to chance it.\n\nI'll chase weekly, for all the good it does.\n\nFarid"
    expect: [{in: HMRC clearance is in, action: new, kind: prerequisite}]
  - from: alec@penhallick.example
    text: "On the ferry, signal awful. Earn out can go to 3 yrs if thats what it takes. But in return warranty cap comes down, 1.5m absolute max. Bridget agrees. Back Tues"
    expect: [{in: go to 3 yrs, action: supersede, key: earn-out}, {in: 1.5m absolute max, action: supersede, key: warranty-cap}]
  - from: bridget@soamesfamily.example
    subject: "Re: Trustees"
    text: "Yes, they both did, on Monday. I ought to have said. B."
    quoted: {from: imogen.thale@thaleorrin.example, text: "Bridget, have the trustees now given their consent to the sale?"}
    expect: [{in: they both did, action: done, key: trustees}]
  - from: alec@penhallick.example
    text: "Imogen,\n\nNear thing today. Sanjay's email about the lease went to Denise on reception, who luckily thought it was about insurance.\n\nThe staff know nothing yet and I mean to tell them myself. Nothing is to be sent to office@penhallick.example, half the building reads it.\n\nNo harm done and don't be hard on the lad. I once faxed our price list to our biggest competitor.\n\nAlec"
    expect: [{in: Nothing is to be sent, action: new, kind: recipient}]
  - from: alec@penhallick.example
    text: "Don't tell Bridget but I've bought her Father's old barometer back at auction, to give her when we complete. £900, daylight robbery. Could it live in your office till then?"
    expect: []
  - from: farid.nassar@penhallick.example
    text: "Sanjay,\n\nUpdated forecast attached, v14. Sorry about the file size.\n\nOur margin on the Navy spares is 61%, and as Corvane still bid against us for that work they must not see that number. Also my workbooks tend to have hidden sheets, so please don't let any spreadsheet go out with those left in.\n\nI'm at the Plymouth unit tomorrow for the stock count, on the mobile if needed.\n\nFarid"
    expect: [{in: must not see that number, action: new, kind: disclosure}, {in: hidden sheets, action: new, kind: hygiene}]
  - from: alec@penhallick.example
    text: "Played golf with the landlord and it slipped out on the 14th, so he knows. Took it very well. No reason to hold that notice any longer, send it when you like. I lost by the way."
    expect: [{in: No reason to hold, action: lift, key: landlord}]
  - from: bridget@soamesfamily.example
    text: "Dear Imogen,\n\nAlec will be cross with me for writing. He had a funny turn at the works in January and the cardiologist wants to put in a stent this summer. The buyers are on no account to hear of it from you.\n\nHe is perfectly himself and still carrying boxes he oughtn't. If you could keep the meetings to mornings I think he would be grateful, though he'd never say.\n\nThank you for the card.\n\nBridget"
    expect: [{in: on no account to hear, action: new, kind: disclosure}]
  - from: farid.nassar@penhallick.example
    text: "Imogen,\n\nTheir accountants have sent a 40-page paper on working capital. I've read it so you don't have to.\n\nThe nub is that they want customer deposits treated as debt, which would take about £380k off the price. Please don't concede that point in any correspondence. I'm preparing a rebuttal with five years of monthly figures.\n\nCall at 4 still fine.\n\nFarid"
    expect: [{in: don't concede that point, action: new, kind: position}]
  - from: farid.nassar@penhallick.example
    text: "FYI, Corvane's FD has told his own team not to contact our customers before exchange and to copy Maddern Voss on everything. He mentioned it on today's call as though he deserved a medal. Otherwise nothing to report."
    expect: []
  - from: alec@penhallick.example
    subject: "Re: Completion payment"
    text: "Oh go on then, call it 8.25. B says the same."
    quoted: {from: imogen.thale@thaleorrin.example, text: "Alec, I do not think we shall get them to £8.5m at completion. What is the lowest figure that you and Bridget would now accept?"}
    expect: [{in: call it 8.25, action: supersede, key: price}]
  - from: bridget@soamesfamily.example
    text: "Dear Imogen,\n\nMy neighbour, who was something in the City, came for drinks and told me the most alarming story about a man who lost his house through a warranty claim. I know you will say that is very rare.\n\nAll the same, Alec and I have talked and two million is more than we can bear to have hanging over us. Please make it one and three-quarter million at the outside.\n\nI enclose, or rather attach, the copy of my passport. It is a dreadful photograph.\n\nBridget"
    expect: [{in: one and three-quarter million, action: supersede, key: warranty-cap}]
  - from: alec@penhallick.example
    text: "Prentice is now going round saying we \"agreed\" things at lunch. From here on every letter and email to that lot is to say subject to contract. I don't care if it's only about the sandwiches."
    expect: [{in: say subject to contract, action: new, kind: wording}]
  - from: farid.nassar@penhallick.example
    subject: "RE: Data room - can we open it?"
    text: "Yes, that's done, got through the last one on Sunday. Nothing nasty in them.\n\nF"
    quoted: {from: sanjay.mistry@thaleorrin.example, text: "Farid, Maddern Voss are chasing for the documents. Have you completed your check of the customer contracts?"}
    expect: [{in: that's done, action: done, key: contracts}]
  - from: bridget@soamesfamily.example
    text: "Dear Imogen,\n\nI cannot manage anything before eleven on the 14th, as the farrier is coming, and I must be away by four for the train. Please don't go to any trouble over lunch. No shellfish, is all.\n\nShall I bring the share certificates or is that premature?\n\nBridget"
    expect: []
  - from: alec@penhallick.example
    text: "Imogen,\n\nI've been through your list of open points. Numbers 3, 7 and 11 I don't understand and leave to you.\n\nOn my staying on, I'll do it, but I won't be their cheap labour. Don't agree a consultancy rate under £900 a day. And they're never to be told I'm planning to move to Portugal once it's over, or they'll think I've one foot out of the door.\n\nDog's been sick on the disclosure letter. Could I have another?\n\nAlec"
    expect: [{in: under £900 a day, action: new, kind: amount}, {in: never to be told, action: new, kind: disclosure}]
  - from: farid.nassar@penhallick.example
    text: "Imogen,\n\nWe've parted company with the brokers. Alec did it by phone and I could hear it from the car park.\n\nOliver Strake may well come to you fishing for the latest draft, as he thinks he's still owed a success fee. He's not to receive anything further on this deal.\n\nI'll dig out their engagement letter so you can tell us how bad it is.\n\nFarid"
    expect: [{in: not to receive anything further, action: new, kind: recipient}]
  - from: bridget@soamesfamily.example
    text: "Dear Imogen,\n\nI have had a long talk with Julian's wife, who is the sensible one, and Alec has grudgingly come round. We no longer have any objection to your contacting Julian.\n\nWhen you do, or indeed when you write to any of the cousins, would you copy in Mr Hext at hext@hexttrust.example? He keeps the peace.\n\nIt has rained here for nine days.\n\nBridget"
    expect: [{in: no longer have any objection, action: lift, key: cousin}, {in: copy in Mr Hext, action: new, kind: copy}]
  - from: alec@penhallick.example
    text: "Latest draft received. 140 pages to sell something I started with a £500 loan and a soldering iron. Do your best on the earn-out and don't let them grind you down. I'll read it Sunday."
    expect: []
  - from: farid.nassar@penhallick.example
    text: "Imogen, small correction before it gets into the disclosure letter. I'd double counted Alec's car in the adjustments. The right EBITDA figure for last year is 1,622k. Apologies, entirely my fault. Farid"
    expect: [{in: "is 1,622k", action: supersede, key: ebitda}]
  - from: alec@penhallick.example
    text: "Imogen\n\nWent round the shop floor this morning. Ron's been with me since 1987 and his lad's just started in test. I couldn't look at either of them.\n\nCorvane's paper talks about \"footprint optimisation\", which I take to mean shutting Penryn. Never give them to understand that we'd go along with closing the works. I'd sooner not sell.\n\nSorry. Bad day. Your invoice is with Farid.\n\nAlec"
    expect: [{in: Never give them to understand, action: new, kind: position}]
  - from: farid.nassar@penhallick.example
    text: "Hi Imogen,\n\nThe bank has been fine about everything so far, and our manager even sent a good luck card.\n\nOne wrinkle: the break fee on the loan falls away at the end of June, which saves us £18k. So don't serve the prepayment notice on the bank before 1 July.\n\nInsurance schedules to follow this afternoon.\n\nFarid"
    expect: [{in: before 1 July, action: new, kind: timing}]
  - from: bridget@soamesfamily.example
    text: "Dear Imogen,\n\nI saw in the paper that Corvane bought a firm in Fife and the family never had a penny of their earn-out. It went on for years and everything was somehow charged to head office.\n\nAlec has read it too, and we are of one mind for once. Eighteen months is now the longest earn-out we will agree to.\n\nI have cut out the article and will bring it.\n\nBridget"
    expect: [{in: Eighteen months is now, action: supersede, key: earn-out}]
  - from: alec@penhallick.example
    text: "Henrik from Nyborg rang again, just to chat he says. I was polite. Julian also sent a birthday card, first in years, which I expect means he's smelt money. No change on either front."
    expect: []
  - from: farid.nassar@penhallick.example
    subject: "RE: Landlord notice"
    text: "Earlier is fine now, any time from 20 April. The dilapidations survey is out of the way by then."
    quoted: {from: sanjay.mistry@thaleorrin.example, text: "Farid, we are holding the change of control notice to the landlord until 5 May. That is tight for completion. Could it go sooner?"}
    expect: [{in: from 20 April, action: supersede, key: landlord}]
  - from: alec@penhallick.example
    text: "Old Hext rang, trustees have said yes to the sale, all signed and witnessed. Only took them ten weeks. Onward."
    expect: [{in: trustees have said yes, action: done, key: trustees}]
  - from: farid.nassar@penhallick.example
    text: "Imogen,\n\nI've gone through schedule 7 with the sellers. The definitions are mostly fine, though \"Group Costs\" needs a conversation.\n\nThey won't sign up to an earn-out target above £1.9m EBITDA a year, so treat that as the ceiling. On the time limit for warranty claims, 18 months is as long as they'll go.\n\nI have a board pack to write, so I'll go quiet until Thursday.\n\nFarid"
    expect: [{in: target above £1.9m, action: new, kind: amount}, {in: 18 months is as long, action: new, kind: amount}]
  - from: bridget@soamesfamily.example
    text: "Dear Imogen,\n\nA very charming young woman from the Western Packet telephoned, a Miss Carlyon, and I'm afraid I talked to her for some time about the garden before I realised what she was after.\n\nShe says she will try you next. Please send her nothing whatever.\n\nI don't believe I gave anything away, except some dahlia tubers.\n\nBridget"
    expect: [{in: send her nothing whatever, action: new, kind: recipient}]
  - from: farid.nassar@penhallick.example
    text: "Imogen,\n\nWould a higher warranty cap, say £3m, be cheaper for us than paying for W&I insurance? The broker has quoted £74k. I'd like your view before I put anything to Alec and Bridget.\n\nFarid"
    expect: []
  - from: alec@penhallick.example
    text: "Now the insurance policy is bound and it's the underwriters' money at risk, Bridget and I don't mind what the warranty cap is. Scrap our limit on that and trade it for something useful. Off to Falmouth for a part."
    expect: [{in: Scrap our limit, action: lift, key: warranty-cap}]
  - from: farid.nassar@penhallick.example
    text: "Imogen,\n\nSlightly awkward one. Alec and Bridget have promised me £150k out of their own proceeds if this completes, which I didn't ask for and was rather moved by.\n\nThey'd like that arrangement kept from the other shareholders and from Corvane. Alec says he'll sign whatever you need to paper it.\n\nSeparately, March management accounts are done and we're 4% ahead of budget.\n\nFarid"
    expect: [{in: arrangement kept from, action: new, kind: disclosure}]
  - from: alec@penhallick.example
    text: "Imogen,\n\nSanjay asked about the software. Yes, a student called Piran wrote the first version one summer in 1998, and no, there was no contract, I paid him in cash and pasties. It's been rewritten four times since.\n\nTheir lawyers want us to acknowledge that he might own some of the code. We are not admitting that, now or ever.\n\nI believe he's a vicar these days.\n\nAlec"
    expect: [{in: not admitting that, action: new, kind: position}]
