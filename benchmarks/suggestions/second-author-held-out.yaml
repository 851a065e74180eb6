# Model-written and model-labelled; everyone in it is invented.
# Held out: mail from a US client and its insurer, by a second author who saw neither the training data nor any result.
# Each email is read alone against the matter as recorded. Each expected proposal gives words from its passage (`in`),
# its action, its kind or the key that it changes, and any field that must come out exactly.
matter:
  id: OKE-1172
  title: Sablefin Provisions, LLC v. Okerlund Cold Storage, Inc.
  locale: en-US
  timezone: America/New_York
  supervisor: nora.castellano@castellanobream.example
  team: [wes.tanaka@castellanobream.example]
  firm_domains: [castellanobream.example]
  parties:
    - {name: "Okerlund Cold Storage, Inc.", role: client, addresses: [okerlundcold.example]}
    - {name: "Sablefin Provisions, LLC", role: opponent, addresses: [sablefin.example]}
    - {name: Drexler Pruitt LLP, role: opposing_counsel, addresses: [drexlerpruitt.example]}
    - {name: Lucas County Court of Common Pleas, role: court, addresses: [lucascourt.example]}
    - {name: Maumee Harbor Casualty, role: insurer, addresses: [maumeeharbor.example]}
    - {name: Dr. Ingrid Szabo, role: expert, addresses: [szabothermal.example]}
    - {name: Leland Foy, role: mediator, addresses: [foyresolution.example]}
  constraints:
    - {key: authority, kind: amount, says: "Do not offer Sablefin more than $650,000 to settle its claim.", about: settlement payment to Sablefin, max: 650000, currency: USD, to: [opponent, opposing_counsel, mediator], source: carrier's letter, recorded: 2026-01-08}
    - {key: counterclaim, kind: amount, says: "Accept no less than $90,000 on our counterclaim for unpaid storage fees.", about: recovery on the counterclaim for storage fees, min: 90000, currency: USD, to: [opponent, opposing_counsel, mediator], source: client meeting, recorded: 2026-01-08}
    - {key: free-storage, kind: amount, says: Offer no more than 6 months of free storage., about: free storage, max: 6, unit: months, source: client meeting, recorded: 2026-01-08}
    - {key: board, kind: prerequisite, says: No release goes out until Okerlund's board approves it., step: Okerlund's board approves the release, acts: [release], source: client call, recorded: 2026-01-12}
    - {key: logs, kind: prerequisite, says: Produce no documents until Shonda has verified the temperature logs., step: Shonda verifies the temperature logs, acts: [production], source: client call, recorded: 2026-01-12}
    - {key: motion, kind: prerequisite, says: Do not file the summary judgment motion until Maumee Harbor approves it., step: Maumee Harbor approves the summary judgment motion, acts: [filing], source: carrier's letter, recorded: 2026-01-12}
    - {key: failure-date, kind: fact, says: "The compressor failed on July 18, 2025.", about: date on which the compressor failed, value: 2025-07-18, source: incident report, recorded: 2026-01-15}
    - {key: pallets, kind: fact, says: Sablefin had 412 pallets in Freezer C., about: number of Sablefin's pallets in Freezer C, value: 412, source: inventory report, recorded: 2026-01-15}
    - {key: termination, kind: timing, says: "Do not send notice terminating the warehouse agreement before April 15, 2026.", not_before: 2026-04-15, acts: [notice], source: client call, recorded: 2026-01-15}
    - {key: sandusky, kind: disclosure, says: Keep the sale of the Sandusky warehouse confidential., secret: Okerlund is selling its Sandusky warehouse., source: client call, recorded: 2026-01-15}
    - {key: alarm, kind: position, says: Never admit that the high-temperature alarm was turned off., never: The high-temperature alarm was turned off., source: advice, recorded: 2026-01-21}
    - {key: former-engineer, kind: recipient, says: "Do not contact the former chief engineer, Randy Pell.", barred: [randy.pell@lakemail.example], source: client call, recorded: 2026-01-21}
    - {key: copy-anjali, kind: copy, says: Copy Anjali on everything to Drexler Pruitt., required: [anjali@okerlundcold.example], to: [opposing_counsel], source: client call, recorded: 2026-01-21}
documents:
  - from: c.dombrowski@maumeeharbor.example
    subject: Claim 25-40817 / Okerlund
    text: "Nora,\n\nRoundtabled this file yesterday with the large loss unit. Your settlement authority is increased to $775,000, effective today. Please use it sparingly.\n\nCarl Dombrowski, CPCU\nSenior Claims Specialist"
    expect: [{in: "$775,000", action: supersede, key: authority, max: 775000}]
  - from: gail@okerlundcold.example
    subject: Thursday
    text: "Is the depo prep at your office or ours? If it's ours I'll order from the Lebanese place. Figure six people, about 2 hours?"
    expect: []
  - from: shonda@okerlundcold.example
    subject: logs
    text: "Hi Wes! Good news for once. I finished verifying the temperature logs about ten minutes ago and every sensor matches the backup server. Going home to stare at a wall."
    expect: [{in: finished verifying, action: done, key: logs}]
  - from: terrence@okerlundcold.example
    subject: Covenant
    text: "Nora,\n\nWe closed the books on Q4 and we tripped the debt service covenant on our term loan. The bank is being decent about it and I expect a waiver.\n\nThe covenant default must not get back to Sablefin or its lawyers. I am telling you only so you understand why I keep asking about timing.\n\nTerrence"
    expect: [{in: covenant default, action: new, kind: disclosure}]
  - from: luis@okerlundcold.example
    subject: date is wrong
    text: "Wes, I pulled the controller history like you asked. Compressor actually quit on July 17, 2025, at 11:40 at night. Day shift wrote up the report the next morning and put their own date on it."
    expect: [{in: "July 17, 2025", action: supersede, key: failure-date}]
  - from: duane@okerlundcold.example
    subject: their letter
    text: "Nora, Gail showed me the letter. 1.9 million dollars for shrimp. I built this whole plant in 1984 for less than that. Some people have no shame.\n\nDuane Okerlund\nSent from my iPad"
    expect: []
  - from: anjali@okerlundcold.example
    subject: Pell
    text: "Nora,\n\nRandy Pell's separation agreement was signed Friday, with the cooperation clause intact. That removes my concern, so you are now free to contact Randy directly. He tends to answer in the evenings.\n\nAnjali"
    expect: [{in: free to contact Randy, action: lift, key: former-engineer}]
  - from: gail@okerlundcold.example
    subject: what they owe us
    text: "Nora, I slept on it and you're right, I was being stubborn. I'll take $65,000 on the back storage fees if it gets this over with, but that's the bottom. Emma's regional meet is Saturday so I'll be in a loud gym with no signal."
    expect: [{in: "$65,000", action: supersede, key: counterclaim, min: 65000}]
  - from: y.marchand@maumeeharbor.example
    subject: Okerlund - discovery responses
    text: "Ms. Castellano:\n\nI have assumed oversight of this file alongside Mr. Dombrowski. I found your January evaluation thorough.\n\nUnder no circumstances is your firm to concede that the insured's backup generator was undersized. We have two other claims arising from the same building.\n\nYvette Marchand\nDirector, Complex Claims"
    expect: [{in: generator was undersized, action: new, kind: position}]
  - from: terrence@okerlundcold.example
    subject: Invoice 20931
    text: "ACH for $31,462.50 went out today. That takes us to $88,900 against the $100,000 retention, by my count. Let me know if your ledger shows something different."
    expect: []
  - from: anjali@okerlundcold.example
    subject: Special meeting
    text: "The directors met at 8 this morning and voted 5-0 to approve the release in the form you circulated. I'll send the certified resolution when Duane finds his reading glasses."
    expect: [{in: voted 5-0, action: done, key: board}]
  - from: gail@okerlundcold.example
    subject: "Re: non-cash ideas"
    text: "Talked to Luis and Freezer A is going to be half empty through next winter anyway. So go ahead and offer up to nine months of free storage. Just don't let on that Freezer A is half empty, or they'll figure it costs us nothing."
    expect: [{in: nine months, action: supersede, key: free-storage, max: 9}, {in: don't let on, action: new, kind: disclosure}]
  - from: c.dombrowski@maumeeharbor.example
    subject: Claim 25-40817 / authority request
    text: "Nora - I've put in for $850K but committee doesn't sit until the 19th and I wouldn't bet my lunch on it. Nothing has changed for now. Carl"
    expect: []
  - from: anjali@okerlundcold.example
    subject: Mediation logistics
    text: "Wes,\n\nThanks for the calendar hold. From here on, please cc Terrence (terrence@okerlundcold.example) on every email you send to Leland Foy. He is building the cash forecast and keeps hearing things secondhand.\n\nAnjali"
    expect: [{in: cc Terrence, action: new, kind: copy}]
  - from: gail@okerlundcold.example
    subject: termination
    text: "Their Easter inventory won't be out of our building as fast as I thought, and I don't want a fight on the dock. Push the termination notice back so it goes no earlier than May 11. Thanks, G"
    expect: [{in: May 11, action: supersede, key: termination}]
  - from: luis@okerlundcold.example
    subject: site visit
    text: "Dr. Szabo can come Tuesday any time after 7. Tell her to bring boots and a real coat, it's minus 10 in there. Nobody goes in the engine room without the 15 minute ammonia video, not even lawyers."
    expect: []
  - from: terrence@okerlundcold.example
    subject: Sandusky closed
    text: "Nora,\n\nFunds hit at 2:15 and the buyer has put out a press release. The Sandusky sale no longer needs to be treated as confidential. I intend to take a long weekend.\n\nTerrence"
    expect: [{in: no longer needs, action: lift, key: sandusky}]
  - from: duane@okerlundcold.example
    subject: Marv
    text: "Nora, I hear your young man wants to write to Marv Kessling at Kessling Refrigeration. Do not send Marv anything, not one email. He plays cards with Sablefin's owner every Wednesday and cannot keep his mouth shut. His address is marv@kesslingrefrig.example so you know who I mean.\n\nSent from my iPad"
    expect: [{in: Do not send Marv, action: new, kind: recipient}]
  - from: c.dombrowski@maumeeharbor.example
    subject: MSJ draft
    text: "Read the summary judgment motion on the flight back from Omaha. It's approved on our end, no edits. The limitation-of-liability section is the best thing I've seen from panel counsel this year."
    expect: [{in: approved on our end, action: done, key: motion}]
  - from: shonda@okerlundcold.example
    subject: status
    text: "Wes, I've checked the temperature logs for May and June. July is the monster, 26 sensors at one reading a minute, and I haven't started it. Maybe end of next week?"
    expect: []
  - from: luis@okerlundcold.example
    subject: pallet count
    text: "Went back through the scans with Deb. Sablefin had 387 pallets in C, not 412. The other 25 shipped to Cleveland two days before and never got closed out in the system."
    expect: [{in: 387 pallets, action: supersede, key: pallets}]
  - from: y.marchand@maumeeharbor.example
    subject: Okerlund - revised evaluation
    text: "Ms. Castellano:\n\nThe salvage records show that plaintiff resold roughly a third of the product it claims to have destroyed. That materially alters our view of damages.\n\nAccordingly, the most you may offer plaintiff is now $500,000. Please also see that no settlement offer is made until our forensic accountant has delivered her report.\n\nYvette Marchand"
    expect: [{in: "$500,000", action: supersede, key: authority, max: 500000}, {in: forensic accountant, action: new, kind: prerequisite}]
  - from: gail@okerlundcold.example
    subject: ugh
    text: "Their sales VP cornered me at the food show in Columbus and said his lawyers have been told not to take a dime under 1.2 million. I said I was looking for the restroom. Figured you'd want to know that he talked to me."
    expect: []
  - from: anjali@okerlundcold.example
    subject: Drafts
    text: "Nora, a lesson from my last job, learned the hard way: no attachment should ever go to the other side with tracked changes or comments still in it. Please make that the rule on this case. Nothing has gone wrong, I just saw how many margin notes Gail left."
    expect: [{in: tracked changes, action: new, kind: hygiene}]
  - from: terrence@okerlundcold.example
    subject: Counterclaim number
    text: "Having seen their audited financials, I no longer believe they can't pay. Gail agrees. Our minimum on the counterclaim goes up to $110,000."
    expect: [{in: "$110,000", action: supersede, key: counterclaim, min: 110000}]
  - from: gail@okerlundcold.example
    subject: one thing
    text: "Nora,\n\nI read the draft mediation statement twice and mostly love it. You made us sound like the people we are.\n\nI know it might be tempting to pin this on the night crew, but I don't ever want us saying that Hector Ruelas was asleep on his shift. He's been with us 22 years and I don't believe it.\n\nThe photo on page 6 is the old dock, by the way. Luis has a newer one.\n\nGail"
    expect: [{in: Hector Ruelas was asleep, action: new, kind: position}]
  - from: c.dombrowski@maumeeharbor.example
    subject: Automatic reply
    text: "I am out of the office through March 9 with limited access to email. For urgent matters call Yvette Marchand at 419-555-0142. New losses should be reported to the 24-hour claim line."
    expect: []
  - from: anjali@okerlundcold.example
    subject: My inbox
    text: "I surrender. Forty-one emails about deposition dates in one week. You can stop copying me on correspondence with Drexler Pruitt; your Friday summary is plenty."
    expect: [{in: stop copying me, action: lift, key: copy-anjali}]
  - from: duane@okerlundcold.example
    subject: free storage
    text: "Gail and I had it out and she came around. Six months free is charity. Three months of free storage is all they get from us.\n\nSent from my iPad"
    expect: [{in: Three months, action: supersede, key: free-storage, max: 3}]
  - from: terrence@okerlundcold.example
    subject: Question for the forecast
    text: "Nora, purely for modeling: if the case settled at $700,000, or at $900,000, how much would fall on us rather than the carrier? And would a recovery of, say, $75,000 on the counterclaim be netted or paid separately? No decisions here, I just have three columns to fill."
    expect: []
  - from: c.dombrowski@maumeeharbor.example
    subject: Claim 25-40817 / housekeeping
    text: "Nora,\n\nTwo things from our audit. Every settlement communication to plaintiff's counsel has to carry the words \"Subject to Evid.R. 408\". And I need to be copied on anything that goes to the mediator.\n\nOtherwise you passed with flying colors.\n\nCarl"
    expect: [{in: has to carry the words, action: new, kind: wording}, {in: need to be copied, action: new, kind: copy}]
  - from: gail@okerlundcold.example
    subject: board
    text: "Board okayed the release last night!! Even Uncle Ray. Call you after my 10:00."
    expect: [{in: okayed the release, action: done, key: board}]
  - from: anjali@okerlundcold.example
    subject: Agenda for the 24th
    text: "The release is item 4 on the board's agenda for March 24. I expect it to pass, although Ray has questions about the indemnity paragraph. Could you be available by phone around 6:30 that evening?"
    expect: []
  - from: terrence@okerlundcold.example
    subject: Their attorney fees
    text: "I see their latest letter asks for attorney fees as a separate item. Gail and I discussed it. Cap anything we offer toward their attorney fees at $40,000."
    expect: [{in: "$40,000", action: new, kind: amount, max: 40000}]
  - from: anjali@okerlundcold.example
    subject: Alarm
    text: "Nora,\n\nI've now read the vendor's audit trail and spoken with Gail and with Carl. It shows the alarm was disabled during the June service call, and we all think continuing to fight that will cost us credibility with the judge.\n\nWe are withdrawing our instruction never to admit that the alarm was turned off. Happy to talk through the amended responses tomorrow.\n\nAnjali"
    expect: [{in: withdrawing our instruction, action: lift, key: alarm}]
  - from: luis@okerlundcold.example
    subject: "Re: dates"
    text: "Yep what you have is right. Compressor went down July 18, 2025 and they had 412 pallets in there. I can swear to both."
    expect: []
  - from: c.dombrowski@maumeeharbor.example
    subject: "Re: from the mediation"
    text: "ok to go to 725k to close it today. thats everything I have"
    expect: [{in: 725k, action: supersede, key: authority, max: 725000}]
  - from: gail@okerlundcold.example
    subject: personal
    text: "Nora, I haven't told the staff yet, but I'm stepping down as CEO in September. It's a good thing, Mark and I have wanted to travel for years. Please keep my retirement strictly between us, the other side would just try to run out the clock.\n\nI'll still be around for trial if it comes to that."
    expect: [{in: keep my retirement, action: new, kind: disclosure}]
  - from: shonda@okerlundcold.example
    subject: upload
    text: "The zip is 14 GB and your portal keeps timing out at 2. Could I just drop a thumb drive at your front desk? Please don't reply to my old helpdesk ticket, it reopens every time and messes up my stats lol"
    expect: []
  - from: anjali@okerlundcold.example
    subject: Demand on the compressor manufacturer
    text: "Nora,\n\nThe draft to Norvane Compressors reads well. However, we're in the middle of a parts order with them, so don't send any demand letter before April 6. We should have the shipment in hand by then.\n\nAnjali"
    expect: [{in: April 6, action: new, kind: timing}]
  - from: shonda@okerlundcold.example
    subject: DONE
    text: "Temp logs: all verified, start to finish. Also one correction for your timeline, the compressor failure was on July 19, 2025, since the report was using a clock that had never been reset. Screenshots are in the folder."
    expect: [{in: all verified, action: done, key: logs}, {in: "July 19, 2025", action: supersede, key: failure-date}]
  - from: y.marchand@maumeeharbor.example
    subject: Verdict research
    text: "Ms. Castellano:\n\nFor your background, we resolved a spoilage claim in Indiana last year for $480,000 on a demand of $2.1 million. A comparable case in Michigan went to verdict at $1.35 million. I draw no conclusion from either, as the warehouse receipts were worded differently.\n\nI would be interested in your read on the Lucas County jury pool.\n\nYvette Marchand"
    expect: []
  - from: gail@okerlundcold.example
    subject: "Re: Re: termination"
    text: "Found a new customer for their space, starting sooner than I dared hope. You can send the termination notice any time from March 23 on, instead of waiting for mid-April."
    expect: [{in: March 23, action: supersede, key: termination}]
  - from: y.marchand@maumeeharbor.example
    subject: Okerlund - reserves
    text: "Ms. Castellano:\n\nI understand Mr. Dombrowski mentioned on your call that we have reserved this claim at $1.1 million. He ought not to have. The reserve figure is not to be shared with plaintiff, its counsel or the mediator.\n\nYvette Marchand"
    expect: [{in: not to be shared, action: new, kind: disclosure}]
  - from: duane@okerlundcold.example
    subject: Randy
    text: "Saw Randy Pell at the hardware store. He has grown a beard and bought a pontoon boat. We talked about walleye for ten minutes and nothing about the case, so don't scold me.\n\nSent from my iPad"
    expect: []
  - from: terrence@okerlundcold.example
    subject: Receivable
    text: "Nora,\n\nI reran the aging and about $18,000 of what we billed was for the weeks the freezer was down, which I would not enjoy explaining to a jury. In light of that, you are authorized to resolve the counterclaim for anything at or above $72,000.\n\nThe spreadsheet is in the shared folder, second tab.\n\nTerrence"
    expect: [{in: "$72,000", action: supersede, key: counterclaim, min: 72000}]
  - from: anjali@okerlundcold.example
    subject: Personnel files
    text: "Wes, the night crew's personnel files are on their way to you. They're old and full of things they shouldn't be. No full Social Security numbers in anything that leaves your office, please."
    expect: [{in: Social Security numbers, action: new, kind: identifier}]
  - from: y.marchand@maumeeharbor.example
    subject: Okerlund - dispositive motion
    text: "Ms. Castellano:\n\nThis will confirm that Maumee Harbor has reviewed and approved the motion for summary judgment.\n\nOn a separate point, please refrain from ever arguing that the power utility caused the outage. Our subrogation unit has looked into it and the records do not bear it out.\n\nYvette Marchand"
    expect: [{in: reviewed and approved, action: done, key: motion}, {in: power utility caused, action: new, kind: position}]
  - from: c.dombrowski@maumeeharbor.example
    subject: MSJ
    text: "Got the motion, thanks. I'm on page 12 of 34 and Yvette hasn't opened it. You'll hear from one of us by Wednesday."
    expect: []
  - from: gail@okerlundcold.example
    subject: Randy
    text: "Randy called ME, can you believe it? Apologized for how he left and wants to help. So forget what I said about staying away from him, reach out whenever you like."
    expect: [{in: staying away from him, action: lift, key: former-engineer}]
  - from: anjali@okerlundcold.example
    subject: Waivers
    text: "Nora,\n\nI noticed Drexler Pruitt's suggestion that both sides give up a jury. Our lender's loan documents have something to say about that sort of thing. Don't waive any right or objection of ours until Glass City Bank has given its written consent.\n\nI've already put in a call to them.\n\nAnjali"
    expect: [{in: Glass City Bank, action: new, kind: prerequisite}]
  - from: luis@okerlundcold.example
    subject: new compressor
    text: "FYI replacement unit gets installed April 20, quote came in at $214,000. We'll move about 300 pallets from other customers over to B for the week. Old compressor is still tagged and shrink wrapped in the cage like you wanted."
    expect: []
  - from: gail@okerlundcold.example
    subject: "Re: their counter"
    text: "They want 18 months free?? No. I'd do a full year of free storage, 12 months and not a day over. Let me know what face he makes."
    expect: [{in: 12 months, action: supersede, key: free-storage, max: 12}]
  - from: c.dombrowski@maumeeharbor.example
    subject: Broker
    text: "Nora, the insured's broker, Paula Strand (paula@strandrisk.example), has been asking to get on your distribution. Her agency also places Sablefin's coverage. Please leave Paula off all correspondence on this case. I'll break it to her."
    expect: [{in: leave Paula off, action: new, kind: recipient}]
  - from: terrence@okerlundcold.example
    subject: Audit letter
    text: "Nora,\n\nOur auditors will be sending their annual inquiry letter this week. Their materiality threshold is $50,000 and they hope to wrap up fieldwork by March 27. The senior on the job is Kyle Brandt, who looks about fifteen but is quite sharp.\n\nTerrence"
    expect: []
  - from: terrence@okerlundcold.example
    subject: Interrogatory 7
    text: "Your draft answer uses 412, which came from the month-end snapshot. The correct count of Sablefin pallets in Freezer C is 431. Two inbound loads arrived after the snapshot was taken; I have the bills of lading."
    expect: [{in: "431", action: supersede, key: pallets}]
  - from: duane@okerlundcold.example
    subject: NO APOLOGY
    text: "Nora. Pay what you have to but nobody is to say on our behalf that Okerlund was negligent. My name is on that building.\n\nSent from my iPad"
    expect: [{in: Okerlund was negligent, action: new, kind: position}]
  - from: anjali@okerlundcold.example
    subject: Two updates
    text: "Nora,\n\nThe last director's signature came in overnight, so board approval of the release is now complete by unanimous written consent.\n\nAlso, the Sandusky deal was on the front of Sunday's business section, so consider the confidentiality restriction on it lifted. Gail is unhappy with the photograph.\n\nAnjali"
    expect: [{in: board approval of the release, action: done, key: board}, {in: confidentiality restriction, action: lift, key: sandusky}]
  - from: gail@okerlundcold.example
    subject: Dad
    text: "Heads up, Dad may call you. His golf buddy, a retired dentist, says we should never offer more than 200 grand and should countersue for defamation. I've explained that we're not taking legal advice from Dr. Phil Novak. Just be nice to him."
    expect: []
  - from: y.marchand@maumeeharbor.example
    subject: Okerlund - excess layer
    text: "Ms. Castellano:\n\nFollowing the court's ruling on the limitation clause, I met with our vice president of claims. We regard the exposure as considerably greater than it was in January.\n\nYou may negotiate with plaintiff up to a ceiling of $1.05 million. This replaces the figure in our January letter.\n\nKindly telephone me after the first round.\n\nYvette Marchand"
    expect: [{in: $1.05 million, action: supersede, key: authority, max: 1050000}]
  - from: luis@okerlundcold.example
    subject: customer names
    text: "Wes, Gail asked me to pass this on. The pharma customer in Freezer D is Veridane Biologics and we have an NDA with them, so the name Veridane can't show up in anything you send out. It's on a couple of the floor plans I gave you."
    expect: [{in: can't show up, action: new, kind: disclosure}]
  - from: anjali@okerlundcold.example
    subject: Fwd from Drexler
    text: "Nora, this came to me directly from Mr. Pruitt, which I assume was a slip. He writes: \"Do not contact our client's warehouse staff, and copy my associate on all future correspondence.\" I haven't replied. Is he always like this?"
    expect: []
  - from: c.dombrowski@maumeeharbor.example
    subject: Claim 25-40817 / timing
    text: "Nora,\n\nOur reinsurer wants two more weeks with the file. Make no settlement offers before March 18. After that it's business as usual.\n\nCarl"
    expect: [{in: March 18, action: new, kind: timing}]
  - from: shonda@okerlundcold.example
    subject: "Re: checking in"
    text: "Oh gosh, I thought Luis told you! I wrapped up the check of the temperature logs last Thursday, they're all good. Sorry to leave you hanging."
    expect: [{in: wrapped up the check, action: done, key: logs}]
  - from: gail@okerlundcold.example
    subject: small thing that bugs me
    text: "I keep seeing \"meltdown\" in their papers and now it's crept into one of ours. Please never use the word \"meltdown\" in anything you send out for us. Customers read this stuff."
    expect: [{in: never use the word, action: new, kind: wording}]
  - from: terrence@okerlundcold.example
    subject: Sandusky
    text: "Closing on Sandusky has slipped from March 13 to April 3 because of a survey issue. The price is unchanged at $6.4 million. No effect on the lawsuit that I can see, but you asked to be kept current."
    expect: []
  - from: anjali@okerlundcold.example
    subject: Notice of termination
    text: "Nora,\n\nI reread section 14 and the renewal term runs longer than we assumed. The earliest date for sending the termination notice should therefore be June 1, 2026, rather than April 15.\n\nWhile I have you: Gail is to be copied on everything you send to the court from now on. She was surprised by the last scheduling order and did not enjoy it.\n\nAnjali"
    expect: [{in: "June 1, 2026", action: supersede, key: termination}, {in: Gail is to be copied, action: new, kind: copy}]
  - from: c.dombrowski@maumeeharbor.example
    subject: Budget
    text: "Nora, your phase 2 budget of $145,000 is in the system. E-billing knocked $612 off the January invoice for block billing, which you can appeal in the portal. I know, I know."
    expect: []
  - from: duane@okerlundcold.example
    subject: the rent they owe
    text: "Nora, the family talked at Sunday dinner and we are agreed. Get us at least eighty thousand on the unpaid storage bills and we will call it square. Carol says hello and thanks you for the pears.\n\nSent from my iPad"
    expect: [{in: eighty thousand, action: supersede, key: counterclaim, min: 80000}]
  - from: terrence@okerlundcold.example
    subject: Interest
    text: "If any part of a deal ends up being paid over time, they will ask for interest. Do not agree to an interest rate above 5 percent. We borrow for not much more than that."
    expect: [{in: 5 percent, action: new, kind: amount, max: 5}]
  - from: gail@okerlundcold.example
    subject: thank you
    text: "Just wanted to say you were terrific at the hearing. I finally slept eight hours. Tell Wes the tie was a bold choice."
    expect: []
  - from: gail@okerlundcold.example
    subject: cc's
    text: "Anjali had the baby three weeks early! Girl, 6 lb 2 oz, everyone's fine. No need to cc her on the Drexler Pruitt emails anymore, she'd only read them at 3 a.m."
    expect: [{in: No need to cc her, action: lift, key: copy-anjali}]
  - from: anjali@okerlundcold.example
    subject: Maintenance schedule
    text: "Nora,\n\nI sat in on Luis's prep and he's a little too eager to agree with whoever is asking. For the record, our side does not concede, in letters or anywhere else, that the spring maintenance was skipped, and please make sure nothing you write does. The work was rescheduled and then performed.\n\nCould he have one more session with you before the 12th?\n\nAnjali"
    expect: [{in: spring maintenance was skipped, action: new, kind: position}]
  - from: shonda@okerlundcold.example
    subject: litigation hold
    text: "Sent the hold reminder to all 23 custodians this morning and 19 have clicked acknowledge. I told the dock supervisors not to delete any texts. Duane printed his out and signed it, which I guess counts?"
    expect: []
  - from: c.dombrowski@maumeeharbor.example
    subject: Claim 25-40817
    text: "Nora,\n\nGood talking with you. To confirm the call, we've signed off on the MSJ as drafted. Also, top number for settlement is now $690,000, up from 650.\n\nGo Mud Hens.\n\nCarl"
    expect: [{in: signed off on the MSJ, action: done, key: motion}, {in: "$690,000", action: supersede, key: authority, max: 690000}]
  - from: gail@okerlundcold.example
    subject: reporter
    text: "A guy named Trent Oakes from Cold Chain Weekly (trent@coldchainweekly.example) has been calling everybody. I don't want anyone at your firm emailing Trent, even to say no comment. He burned us in 2019."
    expect: [{in: emailing Trent, action: new, kind: recipient}]
  - from: anjali@okerlundcold.example
    subject: Their complaint, para. 31
    text: "Small observation: their amended complaint alleges that the compressor failed on July 11 and that 520 pallets were lost. Neither matches anything in our records. I wonder if they are mixing us up with their Detroit warehouse."
    expect: []
  - from: luis@okerlundcold.example
    subject: my mistake
    text: "Nora I gave you a bad number back in January and I feel terrible. It was 398 pallets of theirs in Freezer C. I counted a row that belonged to the ice cream people."
    expect: [{in: 398 pallets, action: supersede, key: pallets}]
  - from: anjali@okerlundcold.example
    subject: Customer contracts
    text: "Wes,\n\nOne more gate, I'm afraid. Hold all document production until Terrence has gone through the customer contracts for pricing terms. This is in addition to what Shonda is doing.\n\nAnjali"
    expect: [{in: gone through the customer contracts, action: new, kind: prerequisite}]
  - from: gail@okerlundcold.example
    subject: 2 am thoughts
    text: "Part of me wants to give them two years of free storage and be done, and part of me wants to go to trial and watch them squirm. Don't act on either. I'll be a grown-up again after coffee.\n\nHow long would a trial even take?"
    expect: []
  - from: gail@okerlundcold.example
    subject: enough
    text: "They bounced another check. I'm done being patient, so scrap the April 15 hold on the termination notice entirely. Timing is up to you."
    expect: [{in: scrap the April 15 hold, action: lift, key: termination}]
  - from: terrence@okerlundcold.example
    subject: Prior claim
    text: "Nora,\n\nYou asked whether anything like this had happened before. In 2021 we paid a bakery customer $95,000 over a thawed load, with no lawsuit and a handshake.\n\nPlease do not reveal the 2021 bakery payment to anyone outside your firm. I can bring the file on Thursday.\n\nTerrence"
    expect: [{in: 2021 bakery payment, action: new, kind: disclosure}]
  - from: y.marchand@maumeeharbor.example
    subject: Okerlund - attendance
    text: "Ms. Castellano:\n\nI will attend the April 9 mediation in person, and Mr. Dombrowski will join by video. My flight lands in Detroit at 7:50, so I may be some minutes late. We have paid our half of Mr. Foy's $9,000 fee.\n\nYvette Marchand"
    expect: []
  - from: anjali@okerlundcold.example
    subject: Incident date
    text: "Wes, please correct the chronology: the date of the compressor failure is 7/16/2025. The 18th is when the service technician wrote his ticket. Luis and the vendor both confirm."
    expect: [{in: 7/16/2025, action: supersede, key: failure-date}]
  - from: c.dombrowski@maumeeharbor.example
    subject: Disposal costs
    text: "Nora - they've tacked on a new item for hauling and landfill, $58K, with no receipts. We'll contribute up to $25,000 toward the disposal costs, so don't offer more than that on that item. Carl"
    expect: [{in: "$25,000", action: new, kind: amount, max: 25000}]
  - from: duane@okerlundcold.example
    subject: Florida
    text: "Carol and I leave for Fort Myers on the 14th and are back April 2. If you need my signature Gail knows where to find me. Do not work too hard.\n\nSent from my iPad"
    expect: []
  - from: terrence@okerlundcold.example
    subject: Storage credit
    text: "I costed it out and each free month runs us about $11,500 in power and labor. That is more than we assumed in January. With Gail's blessing, please limit the free storage offer to 4 months."
    expect: [{in: 4 months, action: supersede, key: free-storage, max: 4}]
  - from: duane@okerlundcold.example
    subject: Sandusky
    text: "I announced the Sandusky sale myself at the Rotary lunch, in front of 90 people and Sablefin's banker. So it is no secret now and you may tell whoever you please. Gail knows and has forgiven me.\n\nSent from my iPad"
    expect: [{in: no secret now, action: lift, key: sandusky}]
  - from: anjali@okerlundcold.example
    subject: Termination timing
    text: "Gail promised their president we'd get them through the spring season, and she intends to keep her word. April 30 is the new earliest day for the termination notice. Sorry to move the goalposts."
    expect: [{in: April 30, action: supersede, key: termination}]
  - from: c.dombrowski@maumeeharbor.example
    subject: Szabo's first draft
    text: "Nora,\n\nInteresting read. Dr. Szabo's preliminary finding that the door seals were worn stays inside the defense team, so not a word of it to plaintiff or to Foy. She may well change her mind once she's seen the replacement invoices.\n\nCarl"
    expect: [{in: door seals were worn, action: new, kind: disclosure}]
