# Model-written and model-labelled; everyone in it is invented.
# Mail from a client and its insurer, as people write it. Each expected proposal gives words from its passage (`in`),
# its action, its kind or the key that it changes, and any field that must come out exactly.
matter:
  id: BLU-0877
  title: Sorrel Markets, Inc. v. Bluestem Cold Storage, LLC
  locale: en-US
  supervisor: marcus.bell@bellnavarro.example
  team: [tina.cho@bellnavarro.example]
  firm_domains: [bellnavarro.example]
  parties:
    - {name: "Bluestem Cold Storage, LLC", role: client, addresses: [bluestemcold.example]}
    - {name: "Sorrel Markets, Inc.", role: opponent, addresses: [sorrelmarkets.example]}
    - {name: Draper Haines LLP, role: opposing_counsel, addresses: [draperhaines.example]}
    - {name: Johnson County District Court, role: court, addresses: [jococourt.example]}
    - {name: Plainsman Indemnity, role: insurer, addresses: [plainsman.example]}
    - {name: Dr. Wanda Reiss, role: expert, addresses: [reissthermal.example]}
    - {name: Alton Greer, role: mediator, addresses: [greerresolution.example]}
  constraints:
    - {key: authority, kind: amount, says: "Do not offer more than $650,000 to settle.", about: settlement sum, max: 650000, currency: USD, to: [opponent, opposing_counsel, mediator], source: call with client and carrier, recorded: 2026-01-09}
    - {key: storage-fees, kind: amount, says: "Accept no less than $110,000 for the unpaid storage fees.", about: payment for the unpaid storage fees, min: 110000, currency: USD, source: client call, recorded: 2026-01-09}
    - {key: discount, kind: amount, says: Offer no more than a 8 percent discount on future storage., about: discount on future storage, max: 8, unit: percent, source: client call, recorded: 2026-01-09}
    - {key: members, kind: prerequisite, says: No release goes out until the members vote to approve it., step: The members vote to approve the release, acts: [release], source: client call, recorded: 2026-01-13}
    - {key: customer-names, kind: prerequisite, says: No production until Luis has removed other customers' names from the logs., step: Luis removes other customers' names from the logs, acts: [production], source: client call, recorded: 2026-01-13}
    - {key: home-office, kind: prerequisite, says: Do not file the third-party complaint until the carrier's home office approves it., step: The carrier's home office approves the third-party complaint, acts: [filing], source: carrier's letter, recorded: 2026-01-13}
    - {key: outage, kind: fact, says: "The compressor failed on July 18, 2025.", about: date on which the compressor failed, value: 2025-07-18, source: incident report, recorded: 2026-01-15}
    - {key: pallets, kind: fact, says: Sorrel had 412 pallets in the freezer., about: number of Sorrel's pallets in the freezer, value: 412, source: inventory, recorded: 2026-01-15}
    - {key: demand, kind: timing, says: "No demand letter to the compressor maker before April 6, 2026.", not_before: 2026-04-06, acts: [demand_letter], source: client call, recorded: 2026-01-15}
    - {key: expansion, kind: disclosure, says: Keep the purchase of the Topeka warehouse confidential., secret: Bluestem is buying a warehouse in Topeka., source: client call, recorded: 2026-01-15}
    - {key: alarm, kind: position, says: Never concede that the alarm failed to sound., never: The temperature alarm failed to sound., source: advice, recorded: 2026-01-15}
    - {key: broker, kind: recipient, says: Send nothing to the broker Pete Lindgren., barred: [pete@lindgrenagency.example], source: client call, recorded: 2026-01-15}
    - {key: copy-gail, kind: copy, says: Copy Gail on everything to the mediator., required: [gail@bluestemcold.example], to: [mediator], source: client call, recorded: 2026-01-15}
documents:
  - from: d.whitaker@plainsman.example
    text: "Marcus,\n\nHope you survived the ice storm, we lost a maple. Roundtabled this one yesterday and I got you some more room, so you've now got $775,000 to work with. Try not to spend it all in one place.\n\nDon"
    expect: [{in: "$775,000", action: supersede, key: authority, max: 775000}]
  - from: gail@bluestemcold.example
    text: "Hi Marcus! Members met over barbecue last night and voted 5-0 for the release. Uncle Ray slept through most of it but his hand went up. Do you need the minutes or is my word good?"
    expect: [{in: voted 5-0, action: done, key: members}]
  - from: carrie@bluestemcold.example
    text: "Marcus, one of our drivers heard on Sorrel's dock that they won't take less than a million. Could be just talk. Figured you'd want to know what's going around."
    expect: []
  - from: carrie@bluestemcold.example
    text: "Hey Marcus,\n\nRunning to Wyatt's wrestling meet so real quick. On the back storage fees, I'd take 85k at this point just to be done, but that's rock bottom. The new racking came in at $230,000, ouch.\n\nCarrie"
    expect: [{in: 85k, action: supersede, key: storage-fees, min: 85000}]
  - from: carrie@bluestemcold.example
    text: "This is awkward. Jim and I are getting divorced, and he owns a third of the company. I really don't want Sorrel or their lawyers finding out about the divorce. Kids are doing okay, considering."
    expect: [{in: divorce, action: new, kind: disclosure}]
  - from: luis@bluestemcold.example
    text: "Tina, the other customers' names are all out of the logs now, took me the whole weekend. 1,140 pages. You owe me a coffee."
    expect: [{in: all out of the logs, action: done, key: customer-names}]
  - from: luis@bluestemcold.example
    text: "Tina, I thought I had all the customer names out of the logs but then I found another binder. So not there yet. Sorry, we're down two guys on second shift."
    expect: []
  - from: carrie@bluestemcold.example
    text: "We closed Friday and the press release went out this morning, so Topeka's no secret anymore and you can mention it to whoever. Ribbon cutting is the 27th if you like sheet cake."
    expect: [{in: no secret anymore, action: lift, key: expansion}]
  - from: luis@bluestemcold.example
    text: "Hi Tina,\n\nPulled the controller data like you asked. The compressor really quit on July 17, 2025, a little before midnight, and the report just has the day we found it. I'm off Thursday for my daughter's surgery (tonsils, no big deal).\n\nLuis"
    expect: [{in: "July 17, 2025", action: supersede, key: outage}]
  - from: d.whitaker@plainsman.example
    text: "Marcus, saw Draper's latest. He's trying awful hard to get you to say Bluestem skipped the spring maintenance, and I don't want that conceded anywhere. Your Q1 budget is due on the portal by the 15th.\n\nDon"
    expect: [{in: spring maintenance, action: new, kind: position}]
  - from: d.whitaker@plainsman.example
    text: "Marcus, for my report only: in your opinion would $800,000 get it done, or are we looking at seven figures? I'm not extending anything, my manager just likes a number in the box."
    expect: []
  - from: carrie@bluestemcold.example
    text: "at the airport, boarding. ok to go to 12% on the future storage discount if it helps, thats the max. also pls dont let it slip that our line of credit got pulled. back tues"
    expect: [{in: 12%, action: supersede, key: discount, max: 12}, {in: line of credit, action: new, kind: disclosure}]
  - from: gail@bluestemcold.example
    text: "Marcus, when you come out Wednesday do not park by dock 4, the trucks can't swing. And don't wear nice shoes. It's 10 below in the freezer so bring a real coat!"
    expect: []
  - from: d.whitaker@plainsman.example
    text: "Good news for once, home office green-lighted the third-party complaint this morning. One housekeeping item, I need to be cc'd on anything that goes to Draper Haines. Go Wildcats.\n\nDon"
    expect: [{in: green-lighted, action: done, key: home-office}, {in: cc'd, action: new, kind: copy}]
  - from: carrie@bluestemcold.example
    text: "Marcus, I was wrong about Pete Lindgren, he wasn't the one blabbing. You're free to email him again. I took him a pie, that's how bad I felt."
    expect: [{in: free to email him, action: lift, key: broker}]
  - from: d.whitaker@plainsman.example
    subject: "RE: authority for Thursday"
    text: "725k. That's it.\n\nDon"
    quoted: {from: marcus.bell@bellnavarro.example, text: "Don, what is the most I can offer to settle on Thursday? I have $650,000 at present."}
    expect: [{in: 725k, action: supersede, key: authority, max: 725000}]
  - from: d.whitaker@plainsman.example
    text: "Marcus,\n\nInvoice 20931 has been approved at $31,406 after the auditors trimmed $880 for copying. Defense spend to date is $142,000. Checks go out on the 10th.\n\nDon"
    expect: []
  - from: gail@bluestemcold.example
    text: "Hi Marcus, we had to let Randy Stoltz go yesterday and it got loud. Please make sure nothing else gets emailed to Randy. On a happier note I'm going to be a grandma in August!"
    expect: [{in: emailed to Randy, action: new, kind: recipient}]
  - from: carrie@bluestemcold.example
    text: "The compressor people are now saying our replacement unit won't ship till late April, and I don't want them mad before it's on the truck. So that demand letter needs to wait until May 4. Thanks for being patient with us."
    expect: [{in: May 4, action: supersede, key: demand}]
  - from: gail@bluestemcold.example
    text: "The members' vote on the release is set for the 19th. I count four yeses and Ray, so it ought to sail through. Can you dial in around 6:30?"
    expect: []
  - from: carrie@bluestemcold.example
    text: "Marcus,\n\nRead their wish list twice and needed a walk. We will never let them put their own inspector in our building, so don't go hinting that we might. If they want some free storage thrown in, 4 months is as far as I'll go.\n\nWyatt took second at state!\n\nCarrie"
    expect: [{in: their own inspector, action: new, kind: position}, {in: 4 months, action: new, kind: amount, max: 4}]
  - from: gail@bluestemcold.example
    text: "Marcus, I'm cutting back to three days a week (finally). You can quit copying me on the mediator emails. I'll still be here Mondays if you want to chat."
    expect: [{in: quit copying me, action: lift, key: copy-gail}]
  - from: d.whitaker@plainsman.example
    text: "Got your status report, thanks. No change from our side. I'll diary the file for 45 days, holler if anything blows up before then."
    expect: []
  - from: luis@bluestemcold.example
    text: "Tina, recounted off the scanner tickets and Sorrel had 398 pallets in there, since 14 shipped out the morning before. My bad. Freezer holds 2,200 total if that matters."
    expect: [{in: 398 pallets, action: supersede, key: pallets}]
  - from: d.whitaker@plainsman.example
    text: "Marcus, the excess carrier woke up and wants a look. Hold off on making any offers until they've finished reviewing the file. I know, I know.\n\nDon"
    expect: [{in: Hold off on making any offers, action: new, kind: prerequisite}]
  - from: gail@bluestemcold.example
    text: "Don't tell Tina, but we're sending over a box of steaks for all her hard work. Will somebody be at the front desk Friday? They can't sit out more than 2 hours."
    expect: []
  - from: carrie@bluestemcold.example
    text: "Talked it through with Don and Dr. Reiss. Since the alarm is the vendor's fault anyhow, we're okay with you conceding it never sounded. Feels weird but I get the strategy. Have a good spring break!"
    expect: [{in: okay with you conceding, action: lift, key: alarm}]
  - from: luis@bluestemcold.example
    text: "Tina,\n\nMy write-up is attached, Carrie marked it all up. She says be sure nothing leaves your office with tracked changes still in it. Also we charge Hy-Plains Grocers just $9 a pallet and Sorrel absolutely can't find that out.\n\nLuis"
    expect: [{in: tracked changes, action: new, kind: hygiene}, {in: $9 a pallet, action: new, kind: disclosure}]
  - from: d.whitaker@plainsman.example
    text: "Marcus, I had one like this in Tulsa back in '19 where we went up to $900,000 and my boss told me never to admit the doors were propped open. Different facts, of course. Remind me to tell you about the jury over lunch."
    expect: []
  - from: d.whitaker@plainsman.example
    text: "Marcus, after that spoliation ruling our folks are feeling a lot braver. They've pulled the settlement number back to $500,000, so stay at or under that. I'm at a conference in Tampa through the 12th, tough life."
    expect: [{in: "$500,000", action: supersede, key: authority, max: 500000}]
  - from: carrie@bluestemcold.example
    text: "Morning Marcus,\n\nCouple things from the weekend. Please never use the word \"spoiled\" in your letters, it makes my skin crawl. And now that I've seen the late charges added up, I want at least $125,000 on the storage fees.\n\nHow's the new puppy?\n\nCarrie"
    expect: [{in: spoiled, action: new, kind: wording}, {in: "$125,000", action: supersede, key: storage-fees, min: 125000}]
  - from: gail@bluestemcold.example
    text: "Found the old Sorrel contract in Dad's desk. Page 3 says neither party shall disclose the rates and notices must go by certified mail. Not sure it's even the current one, it's from 2009. Want me to scan it?"
    expect: []
  - from: gail@bluestemcold.example
    text: "Hi Marcus, Carrie's out on the floor and asked me to write. She doesn't want the lien notice served before March 23. She also says don't accuse Sorrel of padding their claim, she has to see those people at church. Did you get our check?"
    expect: [{in: March 23, action: new, kind: timing}, {in: padding their claim, action: new, kind: position}]
  - from: d.whitaker@plainsman.example
    text: "Marcus, we got reorganized again, third time in four years. Upshot is you no longer need home office approval for the third-party complaint, that rule's been scrapped. My extension is now 4417."
    expect: [{in: no longer need home office approval, action: lift, key: home-office}]
  - from: luis@bluestemcold.example
    text: "Tina, to answer your question, I always tell new hires never prop the freezer door and don't sign for a load over 40 degrees. It's not written down anywhere. Is that bad?"
    expect: []
  - from: d.whitaker@plainsman.example
    text: "Marcus,\n\nBluestem is kicking in some of its own money, and I don't want the mediator knowing that. All in, it brings you to $840,000 tops for settlement. I land at 9:15, can somebody grab me?\n\nDon"
    expect: [{in: its own money, action: new, kind: disclosure}, {in: "$840,000", action: supersede, key: authority, max: 840000}]
  - from: d.whitaker@plainsman.example
    text: "Third-party complaint is sitting on somebody's desk at home office. If they approve it this week I'll eat my hat. Don't bother calling Friday, I'm getting a crown put in."
    expect: []
  - from: carrie@bluestemcold.example
    text: "About their attorney fees, I can't stomach paying more than $40,000 of those. Forklift just took out a door so I gotta go."
    expect: [{in: "$40,000", action: new, kind: amount, max: 40000}]
  - from: gail@bluestemcold.example
    text: "Marcus,\n\nTheir complaint has the wrong year for the inspection. Our last state inspection was on February 11, 2025, I'm looking right at the certificate. Stay warm!\n\nGail"
    expect: [{in: "February 11, 2025", action: new, kind: fact}]
  - from: carrie@bluestemcold.example
    text: "Jim keeps asking whether we should loosen up on the discount, maybe 15 percent. I haven't made up my mind and want to hear what you think first. Call when you're out of depo?"
    expect: []
  - from: carrie@bluestemcold.example
    text: "New compressor showed up early and it's purring! So never mind holding that demand letter till April, fire away. Luis has named it Dolly."
    expect: [{in: never mind holding, action: lift, key: demand}]
  - from: carrie@bluestemcold.example
    text: "Hi Marcus,\n\nWe hired a real CFO, Anjali Rao, and I'd like her copied on everything you send the court. She's already found out we underpaid state sales tax last year, which obviously stays between us. She starts full time on the 9th.\n\nCarrie"
    expect: [{in: copied on everything, action: new, kind: copy}, {in: underpaid state sales tax, action: new, kind: disclosure}]
  - from: gail@bluestemcold.example
    text: "For depositions, Luis can do April 7 or 8 and Carrie any day after the 13th, just not before 9 because of school drop-off. The hotel by your office is $189 a night, is there a cheaper one?"
    expect: []
  - from: carrie@bluestemcold.example
    text: "Electric rates just jumped again, you should see the bill. I can't do eight on that storage discount anymore, 5 percent is all there is. Sorry to move the goalposts on you."
    expect: [{in: 5 percent, action: supersede, key: discount, max: 5}]
  - from: carrie@bluestemcold.example
    text: "One more thing and then I'll leave you alone. No termination notice to Sorrel until we've got a new tenant signed for that freezer bay, okay? Say hi to Denise for me."
    expect: [{in: new tenant signed, action: new, kind: prerequisite}]
