# Model-written and model-labelled, with everyone in it invented; it may be tuned on.
matter:
  id: BRF-1147
  title: Okonski v. Brindlecreek Foods, Inc.
  locale: en-US
  supervisor: nora.feld@feldabara.example
  team: [marcus.tien@feldabara.example]
  firm_domains: [feldabara.example]
  parties:
    - {name: "Brindlecreek Foods, Inc.", role: client, addresses: [brindlecreek.example]}
    - {name: Dana Okonski, role: opponent, addresses: [dana@okonskimail.example]}
    - {name: Rusk & Delacorte LLP, role: opposing_counsel, addresses: [ruskdelacorte.example]}
    - {name: US District Court for the Southern District of Ohio, role: court, addresses: [sdohio-court.example]}
    - {name: Larkmoor Specialty Insurance, role: insurer, addresses: [larkmoor.example], gives_authority: true}
    - {name: Dr. Anita Voskuil, role: expert, addresses: [voskuilecon.example]}
    - {name: Harold Quimby, role: mediator, addresses: [quimbyadr.example]}
  constraints:
    - {key: authority, kind: amount, says: "Offer no more than $175,000 to settle.", about: settlement payment, max: 175000, currency: USD, to: [opponent, opposing_counsel, mediator], source: adjuster's letter, recorded: 2026-02-03}
    - {key: cobra, kind: amount, says: Offer no more than 6 months of paid COBRA coverage., about: length of company-paid COBRA health coverage, max: 6, unit: months, source: client call, recorded: 2026-02-03}
    - {key: fees, kind: amount, says: "Agree to no more than $40,000 for the plaintiff's attorney's fees.", about: payment toward the plaintiff's attorney's fees, max: 40000, currency: USD, source: adjuster's letter, recorded: 2026-02-03}
    - {key: board, kind: prerequisite, says: No settlement agreement goes out until the board approves it., step: The board approves the settlement agreement, acts: [release], source: client call, recorded: 2026-02-05}
    - {key: personnel-files, kind: prerequisite, says: Produce nothing until Renee has reviewed the personnel files., step: Renee reviews the personnel files, acts: [production], source: client call, recorded: 2026-02-05}
    - {key: termination-date, kind: fact, says: "Ms. Okonski was terminated on August 14, 2025.", about: date on which Dana Okonski was terminated, value: 2025-08-14, source: HR chronology, recorded: 2026-02-05}
    - {key: dayton, kind: disclosure, says: Keep the closing of the Dayton plant confidential., secret: Brindlecreek is closing its Dayton plant., source: client call, recorded: 2026-02-05}
    - {key: summary-judgment, kind: timing, says: "Do not file the summary judgment motion before May 18, 2026.", not_before: 2026-05-18, acts: [filing], source: client call, recorded: 2026-02-10}
    - {key: supervisor, kind: recipient, says: Do not contact the former supervisor Glenn Harbaugh., barred: [glenn@harbaughhome.example], source: client call, recorded: 2026-02-10}
documents:
  - from: renee.castellano@brindlecreek.example
    text: "Hi Nora,\n\nSorry to be slow. Open enrollment got reopened because the vendor dropped forty people off dental, and I have had a line outside my door since Monday.\n\nI came in Saturday when the phones were off and got through the last of the personnel files. Marcus should see them in the folder labeled FINAL2 (don't ask). A few of the older ones are scanned sideways.\n\nFor the 12th, the big conference room is being painted, so we'll be in the training trailer. Wear a sweater.\n\nRenee"
    expect: [{in: last of the personnel files, action: done, key: personnel-files}]
  - from: joanne@brindlecreek.example
    text: "boarding now. fine go to 210 if it makes her go away\n\nSent from my iPhone"
    expect: [{in: go to 210, action: supersede, key: authority}]
  - from: t.wojcik@larkmoor.example
    text: "Ms. Feld:\n\nI acknowledge your 90-day report and the revised budget. The deposition phase is running about 20% over, which I will need to explain upstairs, so a paragraph on why would help.\n\nI learned of the last exchange with the mediator from the insured, which was awkward. Please include me on all correspondence with Mr. Quimby from here on.\n\nYour February invoice is with bill review. They have questioned two entries for travel time.\n\nTed Wojcik\nSenior Claims Specialist, EPL"
    expect: [{in: include me on all correspondence, action: new, kind: copy}]
  - from: renee.castellano@brindlecreek.example
    text: "Nora,\n\nHeard through the break room grapevine that Dana is telling people she won't take under half a million. Her cousin works second shift so take it for what it's worth. She also supposedly bought a boat.\n\nDo you want the 2023 handbook or just the current one?\n\nRenee"
    expect: []
  - from: joanne@brindlecreek.example
    text: "Nora - long day. Two customer audits and a freezer down in Lima.\n\nYou should know we signed an LOI Friday to sell the company to Pallister Brands. If Rusk gets wind of that his number triples, so it cannot reach their side.\n\nI can do the prep session Weds but only til 2. Is there parking or do I Uber"
    expect: [{in: cannot reach their side, action: new, kind: disclosure}]
  - from: renee.castellano@brindlecreek.example
    subject: "RE: COBRA"
    text: "Nine is OK. That's really it though.\n\nRenee"
    quoted: {from: nora.feld@feldabara.example, text: "Renee, they are pressing on health coverage. We are capped at six months of paid COBRA. How many months could the company cover?"}
    expect: [{in: Nine is OK, action: supersede, key: cobra}]
  - from: t.wojcik@larkmoor.example
    text: "Nora,\n\nI read the Harbaugh text messages over lunch and wish I hadn't. I agree they do not help. I also agree the attendance record is better than we first thought.\n\nWhatever tone you take with plaintiff's counsel, we do not concede that Harbaugh knew of her complaint before he wrote her up. That is the whole retaliation case.\n\nI am at a conference in Scottsdale through Thursday with spotty access.\n\nTed"
    expect: [{in: we do not concede, action: new, kind: position}]
  - from: renee.castellano@brindlecreek.example
    text: "Marcus, I'm up to the letter P in the personnel files. I swear they multiply overnight. Aiming for end of next week, but we have a job fair Tuesday so no promises."
    expect: []
  - from: joanne@brindlecreek.example
    text: "Board met this am. 90 minutes on the price of cooking oil, 5 on Okonski. They voted yes on the settlement agreement, Walt abstained because Walt.\n\nHeaded to my daughter's meet, text if you need me"
    expect: [{in: They voted yes, action: done, key: board}]
  - from: renee.castellano@brindlecreek.example
    text: "Hi both,\n\nThis is embarrassing. I was pulling the badge logs Marcus asked for and they didn't line up with my timeline, so I went back to the signed letter.\n\nDana was let go on August 18, 2025, not the 14th. The 14th is when I keyed the request into the system.\n\nBadge logs are attached. The column called DOOR7 is the smoking patio, if that matters to anybody.\n\nRenee"
    expect: [{in: "August 18, 2025", action: supersede, key: termination-date}]
  - from: t.wojcik@larkmoor.example
    text: "Nora, this file went to roundtable yesterday. You now have $240K to resolve the claim. Her lawyers' fees are a separate bucket, and I have moved that ceiling to $55K. Please get me the expert's W-9 when you can. Ted"
    expect: [{in: now have $240K, action: supersede, key: authority}, {in: ceiling to $55K, action: supersede, key: fees}]
  - from: joanne@brindlecreek.example
    text: "told the Dayton employees at 7 this morning and channel 2 was in the lot by 9. worst day I've had in this job. anyway the closing is public so no need to tiptoe around it anymore"
    expect: [{in: no need to tiptoe, action: lift, key: dayton}]
  - from: renee.castellano@brindlecreek.example
    text: "Nora,\n\nA few housekeeping things. The litigation hold reminder went out again and 31 of 34 have acknowledged. The other three are drivers and I'll catch them at the dock.\n\nMarisol Vega, who was on your witness list, started leave Monday and is having a really rough time. Please don't email her or send her anything. I can probably answer most of what you'd have asked.\n\nAlso our AP person says your invoice needs a PO number now. New controller, new rules.\n\nRenee"
    expect: [{in: don't email her, action: new, kind: recipient}]
  - from: joanne@brindlecreek.example
    text: "Hypothetically if we went to 250 would Larkmoor eat all of it or does some land on us? Not saying do it. Just want to know before I see the bank"
    expect: []
  - from: t.wojcik@larkmoor.example
    text: "Counsel:\n\nThank you for the draft brief, which reads well. I made no edits beyond a typo on page 14.\n\nWith the mediation moved to the first week of June, I see no sense in showing our hand in May. Hold the summary judgment motion until June 15 at the earliest.\n\nPlease note our new remittance address in the footer.\n\nT. Wojcik"
    expect: [{in: until June 15, action: supersede, key: summary-judgment}]
  - from: renee.castellano@brindlecreek.example
    text: "Good news for once! Glenn signed his separation paperwork and called me, sounding almost cheerful. He doesn't have a lawyer and he wants to help, so you're free to reach out to him now. Mornings are best, he's driving for his brother-in-law in the afternoons."
    expect: [{in: free to reach out, action: lift, key: supervisor}]
  - from: joanne@brindlecreek.example
    text: "Read their letter at a red light. Reinstatement?? Do not ever suggest we would take her back. Not in Lima not in Dayton not on the moon"
    expect: [{in: would take her back, action: new, kind: position}]
  - from: renee.castellano@brindlecreek.example
    text: "Hi Marcus,\n\nOrg charts for 2023 to 2025 are attached. The dotted lines mean nothing, a consultant added them.\n\nOn the outplacement idea, I called the company we used in the last layoff and their prices have gone way up. You can offer it, but $4,500 is the most we'd put toward outplacement.\n\nI'm out Friday for my son's wisdom teeth.\n\nThanks,\nRenee"
    expect: [{in: "$4,500 is the most", action: new, kind: amount}]
  - from: t.wojcik@larkmoor.example
    text: "Nora,\n\nPer your request, the policy has a $1,000,000 aggregate limit with a $50,000 retention, and defense costs erode the limit. Paid to date is $88,412. A certified copy will follow by mail.\n\nNo change to your authority.\n\nTed"
    expect: []
  - from: joanne@brindlecreek.example
    subject: "Re: Glenn Harbaugh"
    text: "yes go ahead"
    quoted: {from: nora.feld@feldabara.example, text: "Joanne, in February you told us not to contact Glenn Harbaugh. We need his declaration. May we write to him now?"}
    expect: [{in: yes go ahead, action: lift, key: supervisor}]
  - from: renee.castellano@brindlecreek.example
    text: "Nora,\n\nI've been going back and forth on whether to tell you this. In 2021 we paid a woman in shipping $60,000 over a complaint about the same supervisor. Dana's lawyers are not to hear about that from us in any letter or email.\n\nIt was before my time and the file is about four pages long. I can bring it Thursday.\n\nIs 10:00 still good? I have a benefits call at 11:30.\n\nRenee"
    expect: [{in: not to hear about that, action: new, kind: disclosure}]
  - from: t.wojcik@larkmoor.example
    text: "Nora,\n\nI have a new manager, and he has been through every open file with a red pen. He thinks her new job cuts off most of the back pay, and having seen Dr. Voskuil's numbers I can't say he is wrong.\n\nThe 175 is withdrawn, I'm afraid. Do not go past $140,000.\n\nI realize the timing is poor. Happy to get on a call with the insured if they want someone to yell at.\n\nTed"
    expect: [{in: "past $140,000", action: supersede, key: authority}]
  - from: joanne@brindlecreek.example
    text: "I keep finding out about offers two days late. cc me on anything that goes to Rusk. also who is Marcus, is he the tall one"
    expect: [{in: cc me on anything, action: new, kind: copy}]
  - from: renee.castellano@brindlecreek.example
    text: "Nora, don't breathe a word, but we're giving Joanne a plaque at the spring picnic for her 25 years and she has no idea. You're welcome to come. It's May 30 at the fairgrounds and there is a pie contest."
    expect: []
  - from: renee.castellano@brindlecreek.example
    text: "Marcus,\n\nPayroll export is in the portal. It took three tries because the system times out at 5,000 rows.\n\nI've also finished my review of the personnel files, so that's off my list. One thing I noticed is that the old forms have Social Security numbers all over them. Nothing should leave your office with a full SSN showing.\n\nHave a good weekend. We're supposed to get six inches of snow, in April.\n\nRenee"
    expect: [{in: finished my review, action: done, key: personnel-files}, {in: full SSN showing, action: new, kind: identifier}]
  - from: t.wojcik@larkmoor.example
    subject: "RE: Okonski - fee demand"
    text: "I can do 48. Not 60.\n\nTW"
    quoted: {from: nora.feld@feldabara.example, text: "Ted, Rusk now wants $60,000 for attorney's fees. Our limit on fees is $40,000. Will Larkmoor go any higher?"}
    expect: [{in: can do 48, action: supersede, key: fees}]
  - from: joanne@brindlecreek.example
    text: "Nora sorry for the 5am email, can't sleep.\n\nMy biopsy came back and I'm having surgery in June, they say I'll be fine. The other side and the mediator are not to know I'm sick. I won't have anybody thinking I'm too tired to try this case.\n\nRenee can cover most things. Send me dates for the depo and I'll work around it"
    expect: [{in: not to know I'm sick, action: new, kind: disclosure}]
  - from: t.wojcik@larkmoor.example
    text: "Ms. Feld:\n\nWe have been notified that the plaintiff may be a Medicare beneficiary through a disability claim. This is probably nothing, but the penalties are not trivial.\n\nNo release is to be sent out until our compliance unit has cleared the Medicare query. They usually take ten business days.\n\nSeparately, I have approved the court reporter's invoice.\n\nTed Wojcik"
    expect: [{in: cleared the Medicare query, action: new, kind: prerequisite}]
  - from: joanne@brindlecreek.example
    text: "board pushed to the 22nd, two of them are in Florida. I've talked to everybody and I'd be shocked if they don't approve it"
    expect: []
  - from: renee.castellano@brindlecreek.example
    text: "Hi Nora,\n\nI met with our broker about renewal and it was not a fun hour. Premiums are up 19%, and he showed me what the family plan really costs us per month.\n\nI know we said half a year of COBRA for Dana. Joanne and I need to pull that back to four months, tops.\n\nOn a happier note I found the sign-in sheet for the 2024 harassment training. It was in the binder for forklift certification.\n\nRenee"
    expect: [{in: "four months, tops", action: supersede, key: cobra}]
  - from: joanne@brindlecreek.example
    text: "Dad called, says somebody from your office emailed him about the old bonus plan. He is 84 and retired and now he's all worked up. Nobody writes to my father again please. Ask me instead"
    expect: [{in: Nobody writes to my father, action: new, kind: recipient}]
  - from: t.wojcik@larkmoor.example
    text: "Nora,\n\nTwo items before the mediation, and then I will leave you alone.\n\nWe have set our reserve at $325,000, and that figure is never to be shared with plaintiff's counsel or Mr. Quimby. Also, every settlement communication needs to be marked as subject to FRE 408, as I was burned on another file last year.\n\nI land at 8:10 and will come straight from the airport. A sandwich would be appreciated.\n\nTed"
    expect: [{in: never to be shared, action: new, kind: disclosure}, {in: subject to FRE 408, action: new, kind: wording}]
  - from: renee.castellano@brindlecreek.example
    text: "Nora,\n\nI read the draft interrogatory answers last night. Mostly they look right to me. My title is Director of People Operations now, though nobody calls it that.\n\nI see their letter keeps calling her an hourly worker in all but name. We have eleven other people in that job, so please never agree that shift leads were misclassified as exempt.\n\nDo I need a notary for the verification? There's one at the credit union.\n\nRenee"
    expect: [{in: misclassified as exempt, action: new, kind: position}]
  - from: renee.castellano@brindlecreek.example
    text: "Hi Marcus, when you come Tuesday don't use the main gate, they're repaving. Go around to Gate C and tell Lou you're with me. No open-toed shoes or jewelry on the floor. Plan on 2 hours max for the tour."
    expect: []
  - from: joanne@brindlecreek.example
    text: "changed my mind about sitting on the SJ motion. forget the May date, file whenever its ready. I'm done being nice"
    expect: [{in: forget the May date, action: lift, key: summary-judgment}]
  - from: t.wojcik@larkmoor.example
    text: "Dear Nora,\n\nI will be out for a knee replacement next month, and am told I will be back at my desk in three weeks, which I doubt.\n\nPriya Raman (p.raman@larkmoor.example) is joining me on this claim. She should be copied on every settlement offer you send. She has read the file and is quicker than I am.\n\nThe quarterly status report is still due on the 30th.\n\nTed"
    expect: [{in: copied on every settlement offer, action: new, kind: copy}]
  - from: renee.castellano@brindlecreek.example
    subject: "RE: Document production - status?"
    text: "Yes, all done as of last night! Sorry, I thought I'd told Marcus.\n\nR"
    quoted: {from: nora.feld@feldabara.example, text: "Renee, our responses are due Friday. Have you finished reviewing the personnel files?"}
    expect: [{in: all done, action: done, key: personnel-files}]
  - from: joanne@brindlecreek.example
    text: "In the car. Talked to Ted and we're both good with up to 200k all in. She can have a full year of COBRA too if that closes it. Call after 4 if you need me, im at the dentist til then"
    expect: [{in: up to 200k, action: supersede, key: authority}, {in: full year of COBRA, action: supersede, key: cobra}]
  - from: t.wojcik@larkmoor.example
    text: "Nora,\n\nI have put in a request for $225,000 and it goes to committee on the 9th. I would not read anything into that; they turned down my last two.\n\nFor comparison, a similar case of ours in Indiana resolved at $190,000 last fall, though that plaintiff had a recording.\n\nTed"
    expect: []
  - from: renee.castellano@brindlecreek.example
    text: "Nora,\n\nThe depo prep helped, thank you. I went home and practiced saying \"I don't recall\" on my husband.\n\nYou asked who first came to me about Dana's time cards. It was Luis Ferrer in receiving, and he's terrified of her family, so keep his name as the source out of anything that goes to her lawyers.\n\nI left my reading glasses in your conference room, purple frames. No rush.\n\nRenee"
    expect: [{in: keep his name, action: new, kind: disclosure}]
  - from: joanne@brindlecreek.example
    text: "We have the union vote on April 23 and I don't need this all over the floor beforehand. No settlement offers go out before April 27. After that knock yourself out"
    expect: [{in: before April 27, action: new, kind: timing}]
  - from: t.wojcik@larkmoor.example
    text: "Nora,\n\nI have reviewed Rusk's proposed term sheet. Most of it is boilerplate, and some of it still has another client's name in it.\n\nHe wants us to pick up the mediator's whole bill. Our share of Quimby's fee is not to exceed $6,000. I have no view on the neutral reference, which is for the insured.\n\nTed"
    expect: [{in: "not to exceed $6,000", action: new, kind: amount}]
  - from: renee.castellano@brindlecreek.example
    text: "Hi Nora,\n\nJoanne asked me to write because she's at the trade show in Chicago all week and her phone is dying.\n\nThe last director's written consent came in this morning, so the board has now approved the settlement agreement. I have the signature pages if you want them for your file.\n\nShe also asked whether the payment can be deducted this fiscal year. I said that sounded like a question for the accountants.\n\nRenee"
    expect: [{in: board has now approved, action: done, key: board}]
  - from: joanne@brindlecreek.example
    text: "that reporter from the business journal called again, Kip Sandoval. do not send him anything, not even a no comment. and whatever you write to Rusk, never say we're sorry for how she was treated"
    expect: [{in: do not send him anything, action: new, kind: recipient}, {in: never say we're sorry, action: new, kind: position}]
  - from: renee.castellano@brindlecreek.example
    text: "Nora,\n\nFor the timeline: back in July, Glenn told Dana not to contact customers directly and to copy him on all her emails. She says that was punishment. He says he did it with all the leads, and I'm checking whether that's true.\n\nMore tomorrow.\n\nRenee"
    expect: []
  - from: t.wojcik@larkmoor.example
    text: "Ms. Feld:\n\nYou will have seen that we issued a supplemental letter to the insured last week. I do not ask you to comment on it and understand that you cannot.\n\nPlaintiff's counsel must not be told that Larkmoor is thinking of dropping Brindlecreek at renewal. That is an underwriting matter and has nothing to do with this claim.\n\nKindly send the transcript of the plaintiff's deposition in condensed format.\n\nTed Wojcik"
    expect: [{in: must not be told, action: new, kind: disclosure}]
  - from: joanne@brindlecreek.example
    subject: "Re: timing of the motion"
    text: "Make it June 1. Bank renewal will be signed by then\n\nSent from my iPhone"
    quoted: {from: nora.feld@feldabara.example, text: "Joanne, we are holding the summary judgment motion until May 18, as you asked. Is that still the earliest date you want it filed?"}
    expect: [{in: Make it June 1, action: supersede, key: summary-judgment}]
  - from: renee.castellano@brindlecreek.example
    text: "Marcus,\n\nMy markup of the declaration is attached. I got a little carried away in the margins around paragraph 12, it had been a long day.\n\nPlease make sure no document goes outside with tracked changes or comments still in it. Our last firm did that once and I still wake up thinking about it.\n\nThe printer here is down again so I'll sign at your office.\n\nRenee"
    expect: [{in: tracked changes or comments, action: new, kind: hygiene}]
  - from: t.wojcik@larkmoor.example
    text: "Nora, on reflection I don't care how the money is carved up between her and her lawyers. Disregard the separate cap on attorney's fees. The overall number stays where it is. Ted"
    expect: [{in: Disregard the separate cap, action: lift, key: fees}]
  - from: joanne@brindlecreek.example
    text: "$31k for March?? I'm in the wrong business. Paying it but ouch. Be tough with them Thursday and don't let Rusk push you around"
    expect: []
  - from: renee.castellano@brindlecreek.example
    text: "Hi Nora,\n\nThings have been tense here since the depo notices went around. Two people have asked me if they're getting fired, and one brought me banana bread, which I think was the same question.\n\nDana's new employer is Tolliver Cold Storage, and it turns out they warehouse about half our product. Joanne says your office is not to contact Tolliver at all. She also wants Walt Brenner from the board (walt@brindlecreek.example) cc'd on whatever you send the mediator.\n\nI'll have the PTO records to you by Monday.\n\nRenee"
    expect: [{in: not to contact Tolliver, action: new, kind: recipient}, {in: cc'd on whatever you send, action: new, kind: copy}]
  - from: joanne@brindlecreek.example
    text: "CFO says cash is ugly through summer. If we settle we need at least 60 days to pay, don't agree to anything shorter. How was Portugal"
    expect: [{in: at least 60 days, action: new, kind: amount}]
  - from: t.wojcik@larkmoor.example
    text: "Nora,\n\nThanks for the summary of Ms. Castellano's deposition. It sounds as though she held up well, apart from the business with the missing notes.\n\nI expect Rusk will now write inviting you to agree that the HR investigation was inadequate. That is not to be admitted, in any form of words.\n\nI have diaried the file for 30 days.\n\nTed"
    expect: [{in: not to be admitted, action: new, kind: position}]
  - from: renee.castellano@brindlecreek.example
    text: "Nora, I double-checked the termination date like you asked and August 14 is right. And yes, Dayton is still hush-hush, nothing new there. See you on the 12th!"
    expect: []
  - from: joanne@brindlecreek.example
    text: "Nora we're recalling 40,000 cases of the chicken pot pie, labeling thing, nobody hurt. Not announced yet so keep it out of anything you send the other side or the court. I'm going to be useless this week, go to Renee for anything small"
    expect: [{in: keep it out of anything, action: new, kind: disclosure}]
