# Model-written and model-labelled; everyone in it is invented. Held out: never read its failures.
matter:
  id: SAL-0914
  title: Saltmarsh Hospitality Ltd, franchise from Pennywhistle Bakeries Ltd
  locale: en-GB
  supervisor: imogen.thackray@thackraybell.example
  team: [yusuf.demir@thackraybell.example]
  firm_domains: [thackraybell.example]
  parties:
    - {name: Saltmarsh Hospitality Ltd, role: client, addresses: [saltmarshhospitality.example]}
    - {name: Pennywhistle Bakeries Ltd, role: opponent, addresses: [pennywhistle.example]}
    - {name: Orme Cavendish LLP, role: opposing_counsel, addresses: [ormecavendish.example]}
    - {name: Fenland Commercial Bank, role: third_party, addresses: [fenlandbank.example]}
    - {name: Gaywood Estates, role: third_party, addresses: [gaywoodestates.example]}
    - {name: Lubbock Rayne Accountants, role: expert, addresses: [lubbockrayne.example]}
  constraints:
    - {key: initial-fee, kind: amount, says: "Agree no more than £90,000 for the initial franchise fee.", about: initial franchise fee, max: 90000, currency: GBP, to: [opponent, opposing_counsel], source: client meeting, recorded: 2026-01-08}
    - {key: royalty, kind: amount, says: Agree a royalty of no more than 6 per cent., about: royalty on turnover, max: 6, unit: percent, source: client meeting, recorded: 2026-01-08}
    - {key: term, kind: amount, says: The term must be at least 10 years., about: length of the franchise term, min: 10, unit: years, source: client meeting, recorded: 2026-01-08}
    - {key: loan, kind: prerequisite, says: Give no undertaking until Fenland has approved the loan., step: Fenland Commercial Bank approves the loan, acts: [undertaking], source: client call, recorded: 2026-01-19}
    - {key: accounts, kind: prerequisite, says: Hand over no due diligence documents until Lubbock Rayne have signed off the accounts., step: Lubbock Rayne sign off the accounts, acts: [production], source: client call, recorded: 2026-01-19}
    - {key: opening, kind: fact, says: The first shop opens on 7 September 2026., about: opening date of the first shop, value: 2026-09-07, source: business plan, recorded: 2026-01-22}
    - {key: turnover, kind: fact, says: "Saltmarsh's turnover for 2025 was £1,840,000.", about: Saltmarsh's turnover for 2025, value: 1840000, source: management accounts, recorded: 2026-01-22}
    - {key: break-notice, kind: timing, says: Do not serve the break notice on the Cromer lease before 1 May 2026., not_before: 2026-05-01, acts: [notice], source: client call, recorded: 2026-01-22}
    - {key: rival, kind: disclosure, says: Keep our talks with Crumb & Kettle confidential., secret: Saltmarsh is in talks with the rival franchisor Crumb & Kettle., source: client call, recorded: 2026-02-02}
    - {key: guarantee, kind: position, says: Never say that the directors will give personal guarantees., never: Saltmarsh's directors will give personal guarantees., source: client meeting, recorded: 2026-02-02}
    - {key: landlord, kind: recipient, says: "Do not write to the landlord, Gaywood Estates.", barred: [gaywoodestates.example], source: client call, recorded: 2026-02-09}
    - {key: copy-bernard, kind: copy, says: Copy Bernard on everything to Orme Cavendish., required: [bernard@saltmarshhospitality.example], to: [opposing_counsel], source: client call, recorded: 2026-02-09}
documents:
  - from: anjali@saltmarshhospitality.example
    text: "Hi Imogen,\n\nWe went round their Stamford shop on Saturday and there was a queue out of the door at ten past eight. Annoyingly it's made me want it more. You can go up to £105,000 on the initial fee if you have to.\n\nThe cardamom buns are overrated, for the record.\n\nAnjali"
    expect: [{in: "go up to £105,000", action: supersede, key: initial-fee, max: 105000}]
  - from: fiona@saltmarshhospitality.example
    text: "Imogen\n\nGood news for once. Fenland's credit committee met on Friday and the loan has been approved in full. Facility letter attached for your file.\n\nFiona Garrod\nFinance Director"
    expect: [{in: "loan has been approved", action: done, key: loan}]
  - from: tom@saltmarshhospitality.example
    text: "Their franchise manager was on the phone again saying nobody in the network pays under 7% and the board would never wear it. I made sympathetic noises. Is that just what they all say?\n\nTom"
    expect: []
  - from: bernard@saltmarshhospitality.example
    text: "Dear Mrs Thackray,\n\nI have now read the draft agreement twice, with a ruler. Clause 14 would oblige us to pay into a national marketing fund over which we should have no say whatever.\n\nI have spoken to my fellow directors and we are not prepared to contribute more than 2 per cent of turnover to that fund. I should be obliged if you would hold them to it.\n\nYours sincerely,\nBernard Oakeshott"
    expect: [{in: "more than 2 per cent", action: new, kind: amount, max: 2}]
  - from: tom@saltmarshhospitality.example
    text: "Shopfitters can't start till August now so opening day for the first shop has moved to 12 October. Can you make sure the paperwork says that. Ta"
    expect: [{in: "moved to 12 October", action: supersede, key: opening}]
  - from: anjali@saltmarshhospitality.example
    text: "I've had a coffee with Gaywood's agent and told him what we're planning, and he was perfectly nice about it. So feel free to write to Gaywood direct now. He's expecting something about the change of use."
    expect: [{in: "feel free to write", action: lift, key: landlord}]
  - from: anjali@saltmarshhospitality.example
    text: "Imogen, a personal one. I'm expecting, due in early November, and will be off for about six months. We're thrilled! But Pennywhistle bang on so much about the \"hands-on principal\" that I don't want them or their solicitors knowing until I choose to tell them.\n\nA x"
    expect: [{in: "them or their solicitors knowing", action: new, kind: disclosure}]
  - from: fiona@saltmarshhospitality.example
    text: "Yusuf,\n\nI've sent £5,000 on account this morning, reference SAL-0914. Could your cashiers let me have a VAT invoice before our quarter end? The certified passports are in the post.\n\nFiona"
    expect: []
  - from: fiona@saltmarshhospitality.example
    text: "I've rerun the model with April's wage rise and the new butter price and it no longer washes its face at six. The most we can pay by way of royalty is 5.5%. Sorry to move the goalposts. Workings attached if you can bear it."
    expect: [{in: "royalty is 5.5%", action: supersede, key: royalty, max: 5.5}]
  - from: bernard@saltmarshhospitality.example
    text: "Dear Mrs Thackray,\n\nI was once held to a bargain on the strength of a letter I had thought merely exploratory, and it cost me a hotel. Kindly ensure that every communication to the other side is headed \"Subject to Contract\".\n\nYours sincerely,\nBernard Oakeshott"
    expect: [{in: "ensure that every communication", action: new, kind: wording}]
  - from: tom@saltmarshhospitality.example
    text: "Talked to Anj. The King's Lynn lease is only seven years anyway so we could live with a seven year franchise term. Nothing shorter though or we never get the fit-out back."
    expect: [{in: "seven year franchise term", action: supersede, key: term, min: 7}]
  - from: fiona@saltmarshhospitality.example
    text: "Hi Yusuf, Lubbock Rayne signed the accounts off yesterday afternoon, no qualifications. PDF attached.\n\nOne change came out of it. After stripping out some deposits, 2025 turnover is £1,792,500, so that's the figure to quote from here on.\n\nFiona"
    expect: [{in: "signed the accounts off", action: done, key: accounts}, {in: "turnover is £1,792,500", action: supersede, key: turnover}]
  - from: anjali@saltmarshhospitality.example
    text: "What would happen if we offered them 120 up front in return for a lower royalty? Just thinking aloud on the train, haven't run it past Fiona. Is that a thing people do?"
    expect: []
  - from: anjali@saltmarshhospitality.example
    text: "Please don't send anything to their founder, Giles Pennington (giles@pennywhistle.example). He takes every comment on the draft as an insult to his grandmother's recipes and then rings me for an hour."
    expect: [{in: "don't send anything to", action: new, kind: recipient}]
  - from: bernard@saltmarshhospitality.example
    text: "Dear Mrs Thackray,\n\nMargaret and I sail for Madeira on Thursday and I am under orders to leave the tablet at home. In truth I have found the volume of correspondence rather wearing. There is no need to copy me in on your letters to Orme Cavendish any longer.\n\nWith kind regards,\nBernard Oakeshott"
    expect: [{in: "no need to copy me", action: lift, key: copy-bernard}]
  - from: tom@saltmarshhospitality.example
    text: "Re Cromer - we've just taken a big wedding booking for the end of May and I don't want the staff hearing we're off before that. Push the break notice back, not before 1 June please."
    expect: [{in: "not before 1 June", action: supersede, key: break-notice}]
  - from: tom@saltmarshhospitality.example
    text: "Had a flick through their ops manual. 340 pages!! Staff must never call a roll a bap. No loaf to be sold more than 9 hours after baking. Aprons to be tied at the back. What are we getting into"
    expect: []
  - from: fiona@saltmarshhospitality.example
    text: "Imogen\n\nI see Orme Cavendish are asking us to pay their client's legal costs. I gather that's usual, but £4,000 is our limit for that and they can whistle for the rest (no pun intended).\n\nFiona"
    expect: [{in: "£4,000 is our limit", action: new, kind: amount, max: 4000}]
  - from: anjali@saltmarshhospitality.example
    text: "Hi Imogen,\n\nI noticed their draft has a line where we confirm we haven't relied on their sales projections. We absolutely have, the whole plan is built on them. Never tell them, in any form, that we didn't rely on those projections.\n\nOtherwise the mark-up looks fine to me, as far as I understood it.\n\nAnjali"
    expect: [{in: "Never tell them", action: new, kind: position}]
  - from: anjali@saltmarshhospitality.example
    text: "Well, Giles knows about Crumb & Kettle. I told him myself at the trade show and he went a lovely colour. It's not a secret any more, so use it if it helps."
    expect: [{in: "not a secret any more", action: lift, key: rival}]
  - from: fiona@saltmarshhospitality.example
    text: "Yusuf, please add me in cc whenever you email the bank. They keep ringing me about things you've sent and I have to pretend I've seen them."
    expect: [{in: "add me in cc", action: new, kind: copy}]
  - from: fiona@saltmarshhospitality.example
    text: "Chased Fenland again. Our relationship manager says it's \"looking very positive\" and should go to credit on the 10th, but he said that about February. Nothing in writing yet."
    expect: []
  - from: bernard@saltmarshhospitality.example
    text: "Dear Mrs Thackray,\n\nI understand that Pennywhistle want a letter from you waiving our right to a refund of the reservation deposit. Under our shareholders' agreement that is a reserved matter. No such waiver is to be given until the shareholders have passed a resolution approving it.\n\nMy sister holds twelve per cent and is not a quick correspondent.\n\nYours sincerely,\nBernard Oakeshott"
    expect: [{in: "No such waiver", action: new, kind: prerequisite}]
  - from: tom@saltmarshhospitality.example
    text: "Territory - I drove it on Sunday. We need an exclusive radius of 8 miles minimum round each shop, any less and they could stick one in Hunstanton and nick all our summer trade."
    expect: [{in: "8 miles minimum", action: new, kind: amount, min: 8}]
  - from: fiona@saltmarshhospitality.example
    text: "Imogen\n\nAttached is our Five Year Site Plan, so that you can see why the development schedule matters. It lists every unit we have our eye on and what we'd pay. That document mustn't go to Pennywhistle or Orme Cavendish, whole or in part.\n\nFiona"
    expect: [{in: "That document mustn't go", action: new, kind: document}]
  - from: anjali@saltmarshhospitality.example
    text: "Thursday at 2 is fine. Teams or your office? If it's your office I'll bring samples."
    expect: []
  - from: anjali@saltmarshhospitality.example
    text: "Imogen,\n\nBoard met last night (kitchen table, lasagne). We'll stretch to 6.5% on the royalty, but no further. And as they've now taken training out of the package, the initial fee has to come down to £75k at most.\n\nBernard abstained on the lasagne.\n\nAnjali"
    expect: [{in: "stretch to 6.5%", action: supersede, key: royalty, max: 6.5}, {in: "£75k at most", action: supersede, key: initial-fee, max: 75000}]
  - from: tom@saltmarshhospitality.example
    text: "Anj and I have slept on it and we accept there's no deal without personal guarantees. So scrap what we said before, you can tell them the directors will give them. Bernard's grumbling but he's in."
    expect: [{in: "scrap what we said before", action: lift, key: guarantee}]
  - from: fiona@saltmarshhospitality.example
    text: "Yusuf,\n\nThe director forms are attached. They have everyone's dates of birth on, and after Tom's identity theft saga we're twitchy. Please never give our full dates of birth in an email to anyone outside your firm.\n\nThanks\nFiona"
    expect: [{in: "never give our full dates", action: new, kind: identifier}]
  - from: bernard@saltmarshhospitality.example
    text: "Dear Mrs Thackray,\n\nThank you for your lucid note on restrictive covenants. In 1988 I told my then solicitor never to accept more than a twelve-month restraint, and he ignored me, and as it turned out he was quite right.\n\nI enclose a cutting from the weekend paper about sourdough, which may amuse you.\n\nYours sincerely,\nBernard Oakeshott"
    expect: []
  - from: anjali@saltmarshhospitality.example
    text: "On the non-compete after it all ends, nine months is the longest we'll sign up to. Cafes are the only thing Tom and I know how to do and we'd need to eat."
    expect: [{in: "nine months is the longest", action: new, kind: amount, max: 9}]
  - from: fiona@saltmarshhospitality.example
    text: "Imogen, when I opened the spreadsheet Orme Cavendish sent I found a hidden tab with all their other franchisees' margins on it. I closed it again, honest. Please make sure nothing we send out ever has hidden sheets or internal comments left in it."
    expect: [{in: "nothing we send out", action: new, kind: hygiene}]
  - from: tom@saltmarshhospitality.example
    text: "bank's said yes to the loan!!! formal approval just landed in Fiona's inbox. pub"
    expect: [{in: "said yes to the loan", action: done, key: loan}]
  - from: anjali@saltmarshhospitality.example
    text: "Hi Yusuf,\n\nYou asked about the letter demanding our deposit back from the first shopfitter. I do want it sent, but his wife's in hospital and I'd feel awful. Hold it until 30 March, please, and not a day sooner.\n\nAnjali"
    expect: [{in: "Hold it until 30 March", action: new, kind: timing}]
  - from: fiona@saltmarshhospitality.example
    text: "Thank you for your email. I am away from the office until Wednesday 4 March with limited access to messages. For supplier payments please contact accounts@saltmarshhospitality.example.\n\nThis email is confidential. If you are not the intended recipient, do not copy, forward or disclose it."
    expect: []
  - from: bernard@saltmarshhospitality.example
    text: "Dear Mrs Thackray,\n\nYour Mr Demir is plainly able, but he is young, and Orme Cavendish are not. The board would like nothing further to go to that firm unless you have yourself read and approved it. We accept that this will be reflected in the bill.\n\nYours sincerely,\nBernard Oakeshott"
    expect: [{in: "yourself read and approved it", action: new, kind: review}]
  - from: tom@saltmarshhospitality.example
    text: "Roof's leaking at Cromer again and the staff all know we're going anyway. No reason to sit on the break notice till May any more, serve it whenever suits you."
    expect: [{in: "No reason to sit", action: lift, key: break-notice}]
  - from: anjali@saltmarshhospitality.example
    text: "Small thing but it's driving me mad. Can you stop calling us a \"start-up\" in your letters? We've been trading for fourteen years. I don't want that word used about us again.\n\nAlso, please don't let on to the other side that our head baker has resigned. We'll have replaced her by the time it matters."
    expect: [{in: "don't want that word used", action: new, kind: wording}, {in: "don't let on", action: new, kind: disclosure}]
  - from: tom@saltmarshhospitality.example
    text: "Spoke to the couple who run the Ely one. They paid 80k to join and got a 15 year term, but that was 2019. They say the support's decent and the flour's a rip-off. Happy for you to ring them if useful, nice people."
    expect: []
  - from: fiona@saltmarshhospitality.example
    text: "Imogen\n\nThe repayments are going to be spread over twelve years rather than ten, and the franchise can't run out before the borrowing does. So we now need a term of 12 years as a minimum.\n\nFiona"
    expect: [{in: "12 years as a minimum", action: supersede, key: term, min: 12}]
  - from: fiona@saltmarshhospitality.example
    text: "Just to let you know Priti at Lubbock Rayne has put her signature on the accounts at last, so that box is ticked. Only five weeks late."
    expect: [{in: "put her signature on", action: done, key: accounts}]
  - from: anjali@saltmarshhospitality.example
    text: "Thanks Imogen, that all makes sense and I've nothing to add. Sorry for being short with you on the phone, it was the dishwasher I was cross with."
    expect: []
  - from: anjali@saltmarshhospitality.example
    text: "They've offered to chip in for the fit-out, which is new. Given what they're making us spend on those copper counters, don't accept a contribution below £30,000. I'd rather have the argument."
    expect: [{in: "below £30,000", action: new, kind: amount, min: 30000}]
  - from: tom@saltmarshhospitality.example
    text: "Imogen, our old business partner Craig Mallett has been sniffing round and may well get in touch saying he's still involved. He isn't. Don't reply to him or send him anything - craig@mallettleisure.example. Long story, involves a van."
    expect: [{in: "Don't reply to him", action: new, kind: recipient}]
  - from: fiona@saltmarshhospitality.example
    text: "Yusuf,\n\nQuestion on clause 9.3. It says the franchisee must not disclose the manual to any third party and must give 30 days' notice of a change of directors. Does our payroll bureau count as a third party? No rush, next week is fine.\n\nFiona"
    expect: []
