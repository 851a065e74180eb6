# Model-written and model-labelled; everyone in it is invented. Held out: never read its failures.
matter:
  id: DEV-0468
  title: Orla Devereux v Cathal Devereux
  locale: en-IE
  supervisor: grainne.mulhall@mulhallkeane.example
  team: [eoin.stack@mulhallkeane.example]
  firm_domains: [mulhallkeane.example]
  parties:
    - {name: Orla Devereux, role: client, addresses: [orla.devereux@postbox.example, orla@slaneyphysio.example]}
    - {name: "Niamh Furlong (Orla's sister, authorised to instruct)", role: client, addresses: [niamh.furlong@postbox.example]}
    - {name: "Declan Roche (Orla's accountant, authorised to instruct on finances)", role: client, addresses: [declan@rocheaccounts.example]}
    - {name: Cathal Devereux, role: opponent, addresses: [cathal@devereuxplant.example]}
    - {name: Hanratty Boyle Solicitors, role: opposing_counsel, addresses: [hanrattyboyle.example]}
    - {name: Wexford Circuit Family Court, role: court, addresses: [wexfordcircuit.example]}
    - {name: Maeve Considine, role: mediator, addresses: [considinemediation.example]}
    - {name: Fergal Quirke, role: expert, addresses: [quirkeactuarial.example]}
    - {name: St Ibar's National School, role: third_party, addresses: [stibarsns.example]}
  constraints:
    - {key: lump-sum, kind: amount, says: "Accept no less than €180,000 as a lump sum.", about: lump sum payable to Orla, min: 180000, currency: EUR, to: [opponent, opposing_counsel, mediator], source: consultation, recorded: 2026-01-13}
    - {key: maintenance, kind: amount, says: "Accept no less than €1,400 a month in child maintenance.", about: monthly child maintenance, min: 1400, currency: EUR, source: consultation, recorded: 2026-01-13}
    - {key: buyout, kind: amount, says: "Offer no more than €150,000 for Cathal's share of the family home.", about: price of Cathal's share of the family home, max: 150000, currency: EUR, source: consultation, recorded: 2026-01-13}
    - {key: mortgage, kind: prerequisite, says: Make no settlement offer until Orla has mortgage approval., step: Orla gets mortgage approval, acts: [settlement], source: client call, recorded: 2026-01-20}
    - {key: vouching, kind: prerequisite, says: Hand over no vouching documents until Declan has checked the clinic's statements., step: Declan checks the clinic's bank statements, acts: [production], source: client call, recorded: 2026-01-20}
    - {key: separated, kind: fact, says: The parties have lived apart since 14 October 2023., about: date of separation, value: 2023-10-14, source: client's statement, recorded: 2026-01-20}
    - {key: house-value, kind: fact, says: "The family home is valued at €465,000.", about: value of the family home, value: 465000, source: auctioneer's valuation, recorded: 2026-01-27}
    - {key: motion, kind: timing, says: Do not file the maintenance motion before 13 April 2026., not_before: 2026-04-13, acts: [filing], source: client call, recorded: 2026-01-27}
    - {key: partner, kind: disclosure, says: Keep Orla's relationship with Martin confidential., secret: Orla is in a new relationship with Martin., source: consultation, recorded: 2026-01-27}
    - {key: sale, kind: position, says: Never say that Orla would agree to sell the family home., never: Orla would agree to sell the family home., source: consultation, recorded: 2026-02-04}
    - {key: school, kind: recipient, says: Do not write to the children's school., barred: [stibarsns.example], source: client call, recorded: 2026-02-04}
    - {key: copy-niamh, kind: copy, says: Copy Niamh on everything to Hanratty Boyle., required: [niamh.furlong@postbox.example], to: [opposing_counsel], source: client call, recorded: 2026-02-04}
documents:
  - from: orla.devereux@postbox.example
    text: "Gráinne,\n\nI was awake half the night doing sums. I'm worn out and so are the kids, and I don't want to be still at this next Christmas.\n\nIf he'll pay 160,000 as the lump sum I'll take it. I won't go under that, but I'd rather have peace than the other twenty.\n\nOrla"
    expect: [{in: "160,000 as the lump sum", action: supersede, key: lump-sum, min: 160000}]
  - from: orla@slaneyphysio.example
    text: "Between patients so quick one - the mortgage approval came through!! Letter to follow tonight."
    expect: [{in: "mortgage approval came through", action: done, key: mortgage}]
  - from: orla.devereux@postbox.example
    text: "He dropped them back an hour and a half late again and announced on the doorstep that I'll get 900 a month and not a cent more and the house will be sold by summer. In front of Saoirse. I didn't rise to it. Just putting it in an email so there's a note of it like you said."
    expect: []
  - from: declan@rocheaccounts.example
    text: "Dear Gráinne,\n\nI have now been through all three years of the clinic's bank statements and they reconcile to the returns. The two lodgements Eoin queried were a VAT refund and the sale of a treatment couch.\n\nRegards,\nDeclan Roche FCA"
    expect: [{in: "have now been through all", action: done, key: vouching}]
  - from: niamh.furlong@postbox.example
    text: "Hi Gráinne, Orla asked me to write as she's not up to it today. She's been going to a counsellor since November and it's doing her good. She does not want Cathal or his solicitors to hear about the counselling, he'd only twist it. Thanks for being so kind to her last week.\n\nNiamh"
    expect: [{in: "does not want Cathal", action: new, kind: disclosure}]
  - from: orla.devereux@postbox.example
    text: "Please don't send anything more to my work address, orla@slaneyphysio.example. I've just found out the new receptionist can see that inbox and she's a cousin of Cathal's foreman. You couldn't make it up."
    expect: [{in: "don't send anything more", action: new, kind: recipient}]
  - from: orla.devereux@postbox.example
    text: "Eoin, I gave you the wrong date, I'm sorry. I was looking back through my photos and it was the day after Fionn's birthday party that Cathal moved out, so we separated on 4 November 2023 and not in October. Does that mess anything up?"
    expect: [{in: "4 November 2023", action: supersede, key: separated}]
  - from: orla@slaneyphysio.example
    text: "Could we make it half four on Wednesday instead of three? I've a clinic in Gorey that morning and it always runs over."
    expect: []
  - from: declan@rocheaccounts.example
    text: "Gráinne,\n\nI met Orla on Friday to go over her borrowing capacity. With the credit union loan cleared she has a little more room than we thought. She has asked me to confirm that you may offer up to €172,500 for Cathal's share of the house.\n\nDeclan"
    expect: [{in: "offer up to €172,500", action: supersede, key: buyout, max: 172500}]
  - from: orla.devereux@postbox.example
    text: "I read the draft letter. It's all true, but the children might see these papers some day. Whatever else he's done, I never want it said on my behalf that Cathal is a bad father. He's a rotten husband and that's a different thing.\n\nThe rest is grand.\n\nOrla"
    expect: [{in: "never want it said", action: new, kind: position}]
  - from: orla.devereux@postbox.example
    text: "I went in to the principal this morning and told her the whole story, and she was lovely. So there's no bother now with you writing to the school. She says she can give you the attendance records."
    expect: [{in: "no bother now", action: lift, key: school}]
  - from: niamh.furlong@postbox.example
    text: "Gráinne, this is only me talking and Orla doesn't know I'm writing, but I think she's selling herself short. A girl I work with got 250 thousand and her husband had only the one digger. Is it worth you having a word with her?"
    expect: []
  - from: orla.devereux@postbox.example
    text: "Got the orthodontist's quote for Saoirse, and the afterschool is going up in September as well. 1,400 won't cover it. I need €1,650 a month for the two of them at the very least."
    expect: [{in: "€1,650 a month", action: supersede, key: maintenance, min: 1650}]
  - from: declan@rocheaccounts.example
    text: "Dear Gráinne,\n\nI have read Mr Quirke's preliminary figures. The executive pension is by some way the largest asset after the house, and Orla has next to nothing of her own for the years she was at home.\n\nHaving talked it through with me, her instructions are to accept not less than 40% of that pension.\n\nRegards,\nDeclan"
    expect: [{in: "not less than 40%", action: new, kind: amount, min: 40}]
  - from: orla.devereux@postbox.example
    text: "Fionn's Communion is on the 9th of May and I want one day where we can all stand in a photo. Leave the maintenance motion until the 11th of May at the earliest, would you? I can manage till then."
    expect: [{in: "until the 11th of May", action: supersede, key: motion}]
  - from: niamh.furlong@postbox.example
    text: "Hi Eoin, I'm starting a new job on Monday and Orla's well able for the letters herself now. We've agreed you can stop copying me on the Hanratty Boyle emails. I'll still come with her on the court day.\n\nNiamh"
    expect: [{in: "stop copying me", action: lift, key: copy-niamh}]
  - from: declan@rocheaccounts.example
    text: "Eoin,\n\nI have the 2023 and 2024 statements but the bank has yet to send 2025, so I haven't been able to finish checking them. They tell me five working days. My own fee to date is €1,850 plus VAT, which you wanted for the schedule of outgoings.\n\nDeclan"
    expect: []
  - from: orla@slaneyphysio.example
    text: "Just saw my PPS number is written out in full on the cover letter. Please don't ever put the full PPS number in anything going out, mine or the children's."
    expect: [{in: "don't ever put the full", action: new, kind: identifier}]
  - from: orla.devereux@postbox.example
    text: "Gráinne,\n\nI've scanned the diary I kept that last year, all of it, the file's called Orla Diary 2023. It was hard to read back.\n\nIt's so you understand what things were like. The diary is not to be sent to anyone, not the mediator and certainly not his side, and I don't want bits quoted out of it either.\n\nOrla"
    expect: [{in: "not to be sent", action: new, kind: document}]
  - from: orla.devereux@postbox.example
    text: "Well, Cathal walked into the hotel in Rosslare on Saturday and there were Martin and myself having our dinner. So that's that. The kids know too and were fine. You needn't keep Martin a secret any longer."
    expect: [{in: "needn't keep Martin a secret", action: lift, key: partner}]
  - from: declan@rocheaccounts.example
    text: "Gráinne, Orla would like me copied on all correspondence with the actuary from here on, so that I can keep the figures straight. This address is best. Declan"
    expect: [{in: "copied on all correspondence", action: new, kind: copy}]
  - from: orla.devereux@postbox.example
    text: "Stupid question maybe. If I did go down to 1,200 a month, could I go back to court later when they're in secondary school? I'm not saying I would. I only want to understand how it works."
    expect: []
  - from: orla.devereux@postbox.example
    text: "The auctioneer was back out on Thursday and saw the damp in the back bedroom this time. He's revised the valuation of the house to €440,000, so use that from now on.\n\nWhich means I'm not paying what I said for Cathal's share either. €135,000 is my top figure now.\n\nOrla"
    expect: [{in: "house to €440,000", action: supersede, key: house-value}, {in: "€135,000 is my top figure", action: supersede, key: buyout, max: 135000}]
  - from: niamh.furlong@postbox.example
    text: "Gráinne,\n\nOrla's here beside me and asked me to type this. She's seen the bit about giving up her succession rights. She says no waiver of those is to go out until Cathal has the life policy for the children actually in place. He's been promising it for two years.\n\nNiamh"
    expect: [{in: "no waiver of those", action: new, kind: prerequisite}]
  - from: orla@slaneyphysio.example
    text: "Can you not use the word \"custody\" in any of the letters to his side please. It sets him off and then I get the texts. Parenting arrangements or whatever you like, just not that."
    expect: [{in: "not use the word", action: new, kind: wording}]
  - from: orla.devereux@postbox.example
    text: "Thank you both for yesterday. I know I cried through most of it. I left a navy umbrella in your waiting room, but there's no panic, I'll get it next time I'm in town."
    expect: []
  - from: orla.devereux@postbox.example
    text: "About the summer. He's looking to take them to his brother's in Perth for a month. I've thought hard about it and the most I'll agree to is 14 days away at a stretch. Fionn is only eight and still comes in to me at night."
    expect: [{in: "14 days away", action: new, kind: amount, max: 14}]
  - from: orla.devereux@postbox.example
    text: "Nothing in the account again this morning. That's the third month. I'm done being nice, never mind holding off till April, you can file the motion as soon as you like."
    expect: [{in: "never mind holding off", action: lift, key: motion}]
  - from: declan@rocheaccounts.example
    text: "Dear Gráinne,\n\nThe lender issued its formal mortgage approval to Orla this morning, valid for six months. I attach a copy.\n\nOn a separate point, she has been approached about taking over a second practice in Enniscorthy next year. It is only a conversation at this stage, and she asks that it not be mentioned to the other side or the mediator.\n\nRegards,\nDeclan"
    expect: [{in: "issued its formal mortgage approval", action: done, key: mortgage}, {in: "it not be mentioned", action: new, kind: disclosure}]
  - from: orla.devereux@postbox.example
    text: "Forwarding what he sent at 1am.\n\n> Tell your solicitor she is not to write to my accountant again. And I want 200k for my half of that house or it goes on the market.\n\nI haven't answered. Should I be keeping all of these?"
    expect: []
  - from: orla.devereux@postbox.example
    text: "Cathal's mother rang me in tears because she got a letter from your office about the site she gave us. She's 84, Gráinne. Don't write to Bridie again, by post or to that email the grandchildren set up for her (bridie.devereux@postbox.example)."
    expect: [{in: "Don't write to Bridie", action: new, kind: recipient}]
  - from: niamh.furlong@postbox.example
    text: "Message from Orla, her phone's dead: Cathal's father is being buried on Friday and she wants no notice of any kind served on him before the 6th of April, when the month's mind is over. She was very fond of the old man."
    expect: [{in: "no notice of any kind", action: new, kind: timing}]
  - from: orla.devereux@postbox.example
    text: "Gráinne, no offence at all to Eoin, but the last letter had Saoirse's age wrong and Cathal made a meal of it. From now on I'd like you to check and approve everything yourself before it goes to Hanratty Boyle."
    expect: [{in: "check and approve everything yourself", action: new, kind: review}]
  - from: declan@rocheaccounts.example
    text: "Gráinne,\n\nI pulled the filed accounts for Devereux Plant Hire. Retained earnings are €612,000 and there is a director's loan of €48,000 that I cannot find in his affidavit of means. It may be innocent. Happy to talk you through it whenever suits.\n\nDeclan"
    expect: []
  - from: orla.devereux@postbox.example
    text: "I walked around the house on Sunday when the kids were at his, and I realised I don't even like it any more. It's cold and it's full of rows.\n\nI know I made you swear never to say I'd sell. I'm taking that back, you can tell them I'd be open to selling.\n\nDon't faint.\nOrla"
    expect: [{in: "I'm taking that back", action: lift, key: sale}]
  - from: declan@rocheaccounts.example
    text: "Gráinne,\n\nIn light of what the company turns out to be worth, Orla has reconsidered the lump sum. Her minimum is now €225,000. She also wants it paid within 6 months of the decree at the outside, as she does not trust him with instalments.\n\nDeclan"
    expect: [{in: "minimum is now €225,000", action: supersede, key: lump-sum, min: 225000}, {in: "within 6 months", action: new, kind: amount, max: 6}]
  - from: orla@slaneyphysio.example
    text: "Declan rang, he's finished going through the clinic statements and they're all in order. One less thing."
    expect: [{in: "he's finished going through", action: done, key: vouching}]
  - from: niamh.furlong@postbox.example
    text: "Hi Eoin, what time do we need to be at the courthouse on the 19th, and am I allowed in with her or do I wait outside? Also is there anywhere to get a cup of tea. Thanks, Niamh"
    expect: []
  - from: orla.devereux@postbox.example
    text: "I've been typing little notes to you in the margins of the drafts and some of them aren't very Christian. For the love of God make sure no document goes to the other side with the comments still on it."
    expect: [{in: "make sure no document goes", action: new, kind: hygiene}]
  - from: orla.devereux@postbox.example
    text: "He says he'll keep the kids on his health insurance, and in fairness he always has. So I could come down to 1,250 a month on the maintenance. That's the floor, Gráinne, I've done the budget three times."
    expect: [{in: "come down to 1,250", action: supersede, key: maintenance, min: 1250}]
  - from: declan@rocheaccounts.example
    text: "Dear Gráinne,\n\nOrla is anxious that nothing she concedes in negotiation should be produced in court afterwards. She has asked that every settlement proposal be marked \"without prejudice\", however informal. I told her you would do so anyway, but she will sleep better for my having said it.\n\nDeclan"
    expect: [{in: "every settlement proposal be marked", action: new, kind: wording}]
  - from: orla.devereux@postbox.example
    text: "Paid the €2,460 there now, sorry for the delay. Mam helped. She says to tell you not to let him away with anything, and that she's lighting a candle for the judge."
    expect: []
  - from: orla@slaneyphysio.example
    text: "On the joint credit card, most of that was his golf trips. I'll pay €3,000 towards it and not a cent more."
    expect: [{in: "€3,000 towards it", action: new, kind: amount, max: 3000}]
  - from: orla.devereux@postbox.example
    text: "I see their letter says the €40,000 from my parents was a present to the two of us. It was not. Daddy gave it to me out of the sale of the field and Cathal knows that well. Don't ever accept or say that it was a joint gift.\n\nI'll root out the bank draft stub at the weekend."
    expect: [{in: "Don't ever accept or say", action: new, kind: position}]
  - from: orla.devereux@postbox.example
    text: "The broker has everything now, payslips, statements, the lot. She thinks we might hear about the mortgage by Patrick's Day but wouldn't promise. I'll let you know the minute I do."
    expect: []
