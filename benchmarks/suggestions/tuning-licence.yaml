# Model-written and model-labelled; everyone in it is invented.
# A US technology licence dispute. Each email is judged alone against this record, on 2 March 2026.
matter:
  id: QUI-1187
  title: Quillfeather Systems, Inc. v. Brandvold Logistics Corp.
  locale: en-US
  supervisor: nora.castellan@castellanpruitt.example
  team: [eli.marchetti@castellanpruitt.example]
  firm_domains: [castellanpruitt.example]
  parties:
    - {name: "Quillfeather Systems, Inc.", role: client, addresses: [quillfeather.example]}
    - {name: Brandvold Logistics Corp., role: opponent, addresses: [brandvold.example]}
    - {name: Haskew Oberlin LLP, role: opposing_counsel, addresses: [haskewoberlin.example]}
    - {name: US District Court for the District of Colorado, role: court, addresses: [cod-court.example]}
    - {name: Dr. Imogen Sato, role: expert, addresses: [satoforensics.example]}
    - {name: Warren Thibault, role: mediator, addresses: [thibaultadr.example]}
  constraints:
    - {key: floor, kind: amount, says: "Do not settle the back license fees for less than $2,400,000.", about: settlement sum for back license fees, min: 2400000, currency: USD, to: [opponent, opposing_counsel, mediator], source: client meeting, recorded: 2026-01-12}
    - {key: transition, kind: amount, says: Give Brandvold no more than 90 days to migrate off the software., about: transition period to migrate off the software, max: 90, unit: days, source: client meeting, recorded: 2026-01-12}
    - {key: credits, kind: amount, says: "Offer no more than $150,000 in service credits.", about: service credits offered to Brandvold, max: 150000, currency: USD, source: CFO's email, recorded: 2026-01-15}
    - {key: board, kind: prerequisite, says: No release goes out until the board approves it., step: The board approves the release, acts: [release], source: client call, recorded: 2026-01-15}
    - {key: scrub, kind: prerequisite, says: Produce nothing until engineering has removed the customer credentials from the repository export., step: Engineering removes the customer credentials from the repository export, acts: [production], source: client call, recorded: 2026-01-22}
    - {key: termination, kind: timing, says: "Do not send the termination notice before April 6, 2026.", not_before: 2026-04-06, acts: [notice], source: client call, recorded: 2026-01-22}
    - {key: seats, kind: fact, says: "Brandvold deployed 1,860 seats.", about: number of seats that Brandvold deployed, value: 1860, source: usage audit, recorded: 2026-01-26}
    - {key: discovered, kind: fact, says: "Quillfeather discovered the overuse on August 19, 2025.", about: date on which Quillfeather discovered the overuse, value: 2025-08-19, source: client's chronology, recorded: 2026-01-26}
    - {key: funding, kind: disclosure, says: Keep the Series C round confidential., secret: Quillfeather is raising a Series C round., source: client call, recorded: 2026-01-26}
    - {key: outage, kind: position, says: Never concede that our software caused the October outage., never: Quillfeather's software caused the October outage., source: client meeting, recorded: 2026-01-12}
    - {key: reseller, kind: recipient, says: "Do not contact the reseller, Tamarack Channel Partners.", barred: [tamarackchannel.example], source: client call, recorded: 2026-02-02}
    - {key: copy-anjali, kind: copy, says: Copy Anjali on everything to Haskew Oberlin., required: [anjali@quillfeather.example], to: [opposing_counsel], source: client call, recorded: 2026-02-02}
documents:
  - from: dex@quillfeather.example
    text: "2.1M gets it done. Nothing lower.\n\nD"
    expect: [{in: 2.1M gets it done, action: supersede, key: floor, min: 2100000}]
  - from: anjali@quillfeather.example
    text: "Nora,\n\nThe directors met by video Friday afternoon and voted 5-0 to approve the release in the form you circulated. I'll send the certified resolution once our secretary is back from jury duty.\n\nBest,\nAnjali\n\nAnjali Rourke | General Counsel\nQuillfeather Systems, Inc."
    expect: [{in: voted 5-0 to approve, action: done, key: board}]
  - from: walt@quillfeather.example
    text: "Nora,\n\nI was up at 3 again going through old tickets, which my wife says is not a hobby. It's strange reading them. We were so happy to land Brandvold that we had a cake with a truck on it.\n\nOne thing I ran across reminded me that we've been quietly rewriting the whole routing engine and plan to retire version 4 next year. Brandvold can't find that out, they'd just wait us out.\n\nAnyway the cake was carrot. I don't know why I remember that.\n\nWalt"
    expect: [{in: can't find that out, action: new, kind: disclosure}]
  - from: lucinda@quillfeather.example
    text: "Hi Nora - closing the February books. Can you give me an accrual estimate for unbilled time by Wednesday? Last month came in at $96,400 against the $70,000 I'd penciled in.\n\nThanks,\nLucinda Baptiste\nCFO"
    expect: []
  - from: teo@quillfeather.example
    text: "hey Eli, repo export is clean. pulled 214 customer keys and passwords out, reran the scanner twice, zero hits. it's in the same share as before under /final\n\nteo"
    expect: [{in: repo export is clean, action: done, key: scrub}]
  - from: anjali@quillfeather.example
    text: "Nora,\n\nTwo items from this morning's exec staff meeting:\n\n1. We can live with a migration window of up to 120 days.\n2. Every settlement communication needs to carry the legend \"Subject to FRE 408\".\n\nThe rest of the hour was about parking.\n\nAnjali"
    expect: [{in: up to 120 days, action: supersede, key: transition, max: 120}, {in: carry the legend, action: new, kind: wording}]
  - from: dex@quillfeather.example
    text: "Their CEO cornered me at the Dallas show. Says 900K is the most we'll ever see and I should tell my lawyers to stand down. I finished my drink. FYI."
    expect: []
  - from: lucinda@quillfeather.example
    text: "Nora,\n\nI reran the model with the new hosting costs and credits are more expensive for us than I thought. Please bring the ceiling on those down to $110,000.\n\nSpreadsheet available if you enjoy that kind of thing.\n\nLucinda"
    expect: [{in: "down to $110,000", action: supersede, key: credits, max: 110000}]
  - from: dex@quillfeather.example
    text: "Series C hit the wires at 6am. No need to keep it quiet anymore. Tell whoever you like."
    expect: [{in: keep it quiet anymore, action: lift, key: funding}]
  - from: walt@quillfeather.example
    text: "I read the draft letter on the plane. It's good, it's a lot meaner than I am.\n\nBut I knew Gus Brandvold's father and I go to the same barber as half their dispatchers. Please don't use the word \"piracy\" or \"theft\" in anything that goes out with our name on it. They used more than they paid for, and that's plenty.\n\nAlso page 3 has my name as Walter, which only my mother ever did.\n\nWalt"
    expect: [{in: don't use the word, action: new, kind: wording}]
  - from: teo@quillfeather.example
    text: "so the 1,860 number is wrong, sorry. we double counted the Reno warehouse. real deployed seat count is 1,715. query + output attached"
    expect: [{in: "seat count is 1,715", action: supersede, key: seats}]
  - from: anjali@quillfeather.example
    text: "Nora,\n\nFor the board deck, could you give me a paragraph on the likely range if we go to trial? One director asked whether we would be better off taking $1.8 million now, and I'd like to have a reasoned answer rather than a shrug.\n\nAnjali"
    expect: []
  - from: anjali@quillfeather.example
    text: "Nora,\n\nBrandvold's peak season now runs through the end of April, and we don't want to look like we're stranding their trucks. Let's push the earliest date for the termination notice out to May 4.\n\nThanks,\nAnjali"
    expect: [{in: out to May 4, action: supersede, key: termination}]
  - from: dex@quillfeather.example
    text: "No demand letter to their parent company until I've read it. Me personally, not Anjali."
    expect: [{in: until I've read it, action: new, kind: prerequisite}]
  - from: lucinda@quillfeather.example
    text: "Nora,\n\nOn the go-forward license, if they want to stay on as a customer: the annual fee has to be at least $640,000. Below that we lose money supporting them. This is separate from whatever they pay for the past.\n\nLucinda"
    expect: [{in: "at least $640,000", action: new, kind: amount, min: 640000}]
  - from: teo@quillfeather.example
    text: "status on the credentials scrub: about 70% through. the old mobile repo is a swamp. hoping for thursday but don't quote me"
    expect: []
  - from: anjali@quillfeather.example
    text: "Eli,\n\nMy inbox is losing the war. You can stop copying me on the back-and-forth with Haskew Oberlin; your Friday summary tells me what I need.\n\nAnjali"
    expect: [{in: stop copying me, action: lift, key: copy-anjali}]
  - from: walt@quillfeather.example
    text: "Nora,\n\nYou asked about Perry Lindqvist, who ran the account for us until last summer. Perry and I did not part well. There was a thing about commissions and then a thing about a laptop, and I hear he's been having lunch with Brandvold's IT people.\n\nSo nobody from your office should write to him, at all. He's at perry@lindqvistadvisory.example these days, just so you recognize it.\n\nI can walk you through the account history myself. Bring a sandwich, it takes a while.\n\nWalt"
    expect: [{in: should write to him, action: new, kind: recipient}]
  - from: dex@quillfeather.example
    text: "Saw Sato's report. It's worse than we knew. My number just went up: $2.75 million minimum on the back fees. And they get 60 days to get off the platform, tops.\n\nSent from my phone"
    expect: [{in: $2.75 million minimum, action: supersede, key: floor, min: 2750000}, {in: they get 60 days, action: supersede, key: transition, max: 60}]
  - from: lucinda@quillfeather.example
    text: "Automatic reply: I'm at our sales kickoff through March 5 with limited access to email. For invoices, please contact payables@quillfeather.example."
    expect: []
  - from: anjali@quillfeather.example
    text: "Nora,\n\nI expect they will argue that our account team knew about the extra seats and waved them through. Whatever else we give up in negotiation, we must never say or suggest that Quillfeather consented to use by Brandvold's affiliates. Eleven other customers have the same clause.\n\nBest,\nAnjali"
    expect: [{in: never say or suggest, action: new, kind: position}]
  - from: walt@quillfeather.example
    text: "Had a long breakfast with Joanie from Tamarack, who is a sweetheart and felt terrible about all this. They've signed the renewal with us, so the thing I was nervous about is behind us. Go ahead and reach out to Tamarack whenever you want. She says she has the original order forms in a box somewhere, possibly under a cat.\n\nWalt"
    expect: [{in: reach out to Tamarack, action: lift, key: reseller}]
  - from: teo@quillfeather.example
    text: "Eli - the Word doc you sent Haskew last week still had my margin comments in it (I opened it from the sent copy). from now on pls make sure no attachment leaves with comments or tracked changes in it. some of mine are not polite"
    expect: [{in: no attachment leaves with comments, action: new, kind: hygiene}]
  - from: anjali@quillfeather.example
    text: "Nora,\n\nForwarding what came to our legal inbox by mistake. I have not replied.\n\n> From: Calvin Oberlin\n> Brandvold will not pay more than $1,100,000 and requires a transition period of at least twelve months. Do not contact any Brandvold employee regarding this proposal.\n\nCharming as ever.\n\nAnjali"
    expect: []
  - from: lucinda@quillfeather.example
    text: "Nora, please add me to the cc line on any settlement offer you send out (lucinda@quillfeather.example). The auditors keep asking me about numbers I'm hearing for the first time."
    expect: [{in: add me to the cc, action: new, kind: copy}]
  - from: anjali@quillfeather.example
    text: "Nora,\n\nA correction to the chronology I gave you. We first discovered the overuse on July 28, 2025, not August 19. August 19 is when it was escalated to me, but support had flagged it three weeks before. I'm sorry; I know that matters for the notice argument.\n\nAnjali"
    expect: [{in: "July 28, 2025", action: supersede, key: discovered}]
  - from: dex@quillfeather.example
    text: "Don't file the injunction motion before March 23. I'm in front of our biggest prospect on the 20th and don't want headlines."
    expect: [{in: before March 23, action: new, kind: timing}]
  - from: walt@quillfeather.example
    text: "Nora,\n\nNo business in this one, really. I just wanted to say the deposition prep was less awful than I'd feared and your Eli is a very patient young man.\n\nSome days I think we should take a million bucks and go fishing, and other days I want to see them in front of a jury. Don't mind me, Dex and the board make those calls now.\n\nDid I leave a green thermos in your conference room?\n\nWalt"
    expect: []
  - from: lucinda@quillfeather.example
    text: "Nora,\n\nIf they ask to pay over time, the longest I can accept is 18 months. Also, our cash runway (seven months as of today) must not get to the other side or the mediator in any form.\n\nLucinda"
    expect: [{in: accept is 18 months, action: new, kind: amount, max: 18}, {in: must not get to, action: new, kind: disclosure}]
  - from: anjali@quillfeather.example
    text: "Nora,\n\nThe postmortem is final and unfortunately it's unambiguous: the October outage was our patch. Dex agrees that fighting it only costs us credibility, so you are now free to concede that our software caused it.\n\nCall me if you'd like to talk about how.\n\nAnjali"
    expect: [{in: now free to concede, action: lift, key: outage}]
  - from: dex@quillfeather.example
    text: "Where are we? Need 5 min before my 2:00."
    expect: []
  - from: dex@quillfeather.example
    text: "Credits are funny money. Go to 225K if it closes the deal."
    expect: [{in: Go to 225K, action: supersede, key: credits, max: 225000}]
  - from: anjali@quillfeather.example
    text: "Eli,\n\nCatching you up on our end:\n\n- Teo's team finished stripping the customer credentials out of the repository export last night.\n- The litigation hold reminder went to 42 custodians.\n- Anything stamped \"Highly Confidential - Source Code\" is not to be sent to anyone at Brandvold itself.\n\nAnjali"
    expect: [{in: finished stripping the customer credentials, action: done, key: scrub}, {in: not to be sent, action: new, kind: stamp}]
  - from: walt@quillfeather.example
    text: "Nora,\n\nI gather you've been given that memo I wrote in 2023 called \"Licensing Gaps and Regrets\". I wrote it on a bad Sunday and it reads like it. That memo must never be sent outside your firm, not to the mediator and not to Dr. Sato either.\n\nIn my defense, about half the regrets have since been fixed.\n\nWalt"
    expect: [{in: never be sent outside, action: new, kind: document}]
  - from: anjali@quillfeather.example
    text: "Nora,\n\nThe release is on the agenda for the March 12 board meeting. I expect it to pass, although one director has questions about the carve-outs. I'll let you know that evening.\n\nAnjali"
    expect: []
  - from: dex@quillfeather.example
    text: "Done being patient. Forget the April 6 hold. Termination notice can go whenever you're ready."
    expect: [{in: Forget the April 6 hold, action: lift, key: termination}]
  - from: lucinda@quillfeather.example
    text: "Nora,\n\nThe insurance broker and I have been talking about cost shifting. If the deal ends up with us chipping in toward Brandvold's data migration consultant, cap our share at $40,000.\n\nYour January invoice went out by ACH today.\n\nLucinda"
    expect: [{in: "our share at $40,000", action: new, kind: amount, max: 40000}]
  - from: teo@quillfeather.example
    text: "can't open the link you sent, it says expired. also don't call my desk phone, I don't think it's plugged in. cell is fine after 10"
    expect: []
  - from: walt@quillfeather.example
    text: "Well, we had the board over at my place Saturday since the office heat was out. Six adults around a ping-pong table. They went through the release line by line and signed off on it, even Marguerite, who doesn't sign birthday cards without counsel.\n\nThe other thing we decided is that we'd go as low as two million even on the back fees, to have it over with by summer. Dex was there and he's on board.\n\nThere is a great deal of chili left if your office wants any.\n\nWalt"
    expect: [{in: signed off on it, action: done, key: board}, {in: as low as two million, action: supersede, key: floor, min: 2000000}]
  - from: anjali@quillfeather.example
    text: "Nora,\n\nI finally read our credit agreement closely. Section 7.4 means Foothill Venture Bank has to consent in writing before we waive any claim against Brandvold, so please hold any waiver until I have that in hand. I've asked them today.\n\nAnjali"
    expect: [{in: hold any waiver until, action: new, kind: prerequisite}]
  - from: lucinda@quillfeather.example
    text: "Nora - you asked whether anything had moved after the budget review. It hasn't. The numbers you have from January are still the numbers.\n\nLucinda"
    expect: []
  - from: anjali@quillfeather.example
    text: "Nora,\n\nThe amended complaint has to be filed no later than March 27. Our auditors sign on the 30th and I have told them it will be on the docket, so please treat that as a hard stop whatever extension Haskew offers.\n\nAnjali"
    expect: [{in: no later than March 27, action: new, kind: timing}]
  - from: dex@quillfeather.example
    text: "Reporter from FreightStack Daily is sniffing around. Nothing goes to anyone at freightstack.example. Not even a no comment."
    expect: [{in: Nothing goes to anyone, action: new, kind: recipient}]
  - from: teo@quillfeather.example
    text: "fyi for the timeline doc, saw a vendor blog saying a company like ours got $5M out of a customer for seat overuse and gave them only 30 days to get off. no idea if it's true. thought you'd enjoy it"
    expect: []
  - from: anjali@quillfeather.example
    text: "Nora,\n\nI start parental leave on Wednesday (earlier than planned, all is well). From here on, copy Marcus Yee at marcus@quillfeather.example instead of me on everything to Haskew Oberlin. He has read the file and is already indignant.\n\nSee you in June,\nAnjali"
    expect: [{in: copy Marcus Yee, action: supersede, key: copy-anjali}]
  - from: walt@quillfeather.example
    text: "Nora, a thought from the dog walk. Their lawyer keeps saying the license agreement was confusing, and I noticed on the call that we sort of nodded along to be polite. I wrote that agreement. Don't ever agree that the definition of a seat is ambiguous, because it isn't, a seat is a person with a login.\n\nThe dog concurs.\n\nWalt"
    expect: [{in: Don't ever agree that, action: new, kind: position}]
  - from: lucinda@quillfeather.example
    text: "Nora,\n\nAttached are the wire details you wanted for the settlement draft. Please never put our full bank account number in an email to anyone outside; last four digits only. We had a spoofing attempt in December and I'm still twitchy.\n\nLucinda"
    expect: [{in: full bank account number, action: new, kind: identifier}]
  - from: dex@quillfeather.example
    text: "Good work at the hearing. Judge seemed to get it. Dinner's on me when this is over."
    expect: []
  - from: anjali@quillfeather.example
    text: "Nora,\n\nUnder the delegation the directors adopted last month, Dex can sign settlements of this size alone. Board approval of the release is therefore no longer required, and you can take that condition off your list.\n\nAnjali"
    expect: [{in: no longer required, action: lift, key: board}]
  - from: teo@quillfeather.example
    text: "talked to Dex and Anjali about how long a migration really takes. 90 days was never realistic for a fleet that size. they both ok'd giving Brandvold as much as 150 days and asked me to pass it on, so that's the new limit\n\nteo"
    expect: [{in: as much as 150 days, action: supersede, key: transition, max: 150}]
