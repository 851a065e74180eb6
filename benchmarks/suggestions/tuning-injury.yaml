# Model-written and model-labelled; everyone in it is invented.
matter:
  id: BRK-1187
  title: Quenneville v. Brannock Freight Lines, Inc.
  locale: en-US
  supervisor: nadine.okafor@okaforstrand.example
  team: [theo.marchetti@okaforstrand.example]
  firm_domains: [okaforstrand.example]
  parties:
    - {name: "Brannock Freight Lines, Inc.", role: client, addresses: [brannockfreight.example]}
    - {name: Marisol Quenneville, role: opponent, addresses: [mquenneville@homemail.example]}
    - {name: Sprague & Dunleavy LLC, role: opposing_counsel, addresses: [spraguedunleavy.example]}
    - {name: Tamarack County Court of Common Pleas, role: court, addresses: [tamarackcourts.example]}
    - {name: Prairie Lantern Casualty, role: insurer, addresses: [prairielantern.example], gives_authority: true}
    - {name: Dr. Anselm Pruitt, role: expert, addresses: [pruittreconstruction.example]}
    - {name: Celeste Hargrave, role: mediator, addresses: [hargraveadr.example]}
  constraints:
    - {key: authority, kind: amount, says: "Offer no more than $275,000 to settle the bodily injury claim.", about: settlement of the bodily injury claim, max: 275000, currency: USD, to: [opponent, opposing_counsel, mediator], source: adjuster's letter, recorded: 2026-01-12}
    - {key: vehicle, kind: amount, says: "Pay no more than $18,000 for the plaintiff's car.", about: payment for damage to the plaintiff's car, max: 18000, currency: USD, source: adjuster's letter, recorded: 2026-01-12}
    - {key: funding, kind: amount, says: Agree to no fewer than 30 days to fund a settlement., about: time to fund a settlement, min: 30, unit: days, source: call with adjuster, recorded: 2026-01-15}
    - {key: medicare, kind: prerequisite, says: No release goes out until the carrier has Medicare's conditional payment letter., step: Prairie Lantern receives Medicare's conditional payment letter, acts: [release], source: adjuster's letter, recorded: 2026-01-12}
    - {key: driver-file, kind: prerequisite, says: Produce nothing until Lorna has reviewed the driver qualification file., step: Lorna reviews the driver qualification file, acts: [production], source: client call, recorded: 2026-01-21}
    - {key: third-party, kind: timing, says: "Do not file the third-party complaint against Kessel Brake before April 15, 2026.", not_before: 2026-04-15, acts: [filing], source: client call, recorded: 2026-01-21}
    - {key: speed, kind: fact, says: The truck was traveling at 42 mph before braking., about: speed of the truck before braking in mph, value: 42, source: safety department's report, recorded: 2026-01-21}
    - {key: inspection, kind: fact, says: "The brakes were last inspected on August 6, 2024.", about: date of the truck's last brake inspection, value: 2024-08-06, source: maintenance log, recorded: 2026-01-21}
    - {key: terminal, kind: disclosure, says: Keep the sale of the Dayton terminal confidential., secret: Brannock is selling its Dayton terminal., source: client meeting, recorded: 2026-01-28}
    - {key: following, kind: position, says: Never concede that our driver Curtis was following too closely., never: Brannock's driver was following too closely., source: client meeting, recorded: 2026-01-28}
    - {key: dispatcher, kind: recipient, says: Do not contact the former dispatcher Renny Stoltz., barred: [rstoltz@postbox.example], source: client meeting, recorded: 2026-01-28}
    - {key: copy-gwen, kind: copy, says: Copy Gwen Tillery on every settlement offer., required: [g.tillery@prairielantern.example], acts: [settlement], source: adjuster's letter, recorded: 2026-01-12}
documents:
  - from: g.tillery@prairielantern.example
    text: "Nadine,\n\nWe roundtabled this one Friday. The fusion recommendation moved some people, and I came out of the room with $340,000 on the BI. Please make them work for it.\n\nGwen Tillery, AIC\nSenior Claims Specialist"
    expect: [{in: "with $340,000 on the BI", action: supersede, key: authority, max: 340000}]
  - from: walt@brannockfreight.example
    text: "Got the deposition notice. Is this a coat and tie thing? And where do I park down there, last time I got a $45 ticket."
    expect: []
  - from: lorna@brannockfreight.example
    text: "Hi Theo,\n\nI got through the last of Curtis's DQ file over the weekend, all 212 pages, and nothing in there gives me heartburn. Sorry it took so long, we had an audit in the middle of it.\n\nLorna Vickery\nDirector of Safety"
    expect: [{in: got through the last, action: done, key: driver-file}]
  - from: walt@brannockfreight.example
    text: "Nadine, something you should know since it may turn up in the records. Curtis's wife is in treatment for leukemia and that's why he switched to day runs. That is the family's private business and I don't want Sprague's office hearing it from us.\n\nWalt"
    expect: [{in: family's private business, action: new, kind: disclosure}]
  - from: d.ashgrove@prairielantern.example
    text: "Ms. Okafor:\n\nI am Gwen's manager and have been reviewing her larger files for the quarter. Your evaluation was clear and I appreciated the verdict research.\n\nGoing forward, no dispositive motion is to be filed until I have read and approved it. This is no reflection on your office; we are doing it with all panel counsel.\n\nDesmond Ashgrove\nClaims Manager, Commercial Auto"
    expect: [{in: no dispositive motion, action: new, kind: prerequisite}]
  - from: g.tillery@prairielantern.example
    text: "Saw Sprague's letter. He says his client won't take a dime under $900,000 and that we have until March 20 to pay it. He said the same on the last two files I had with him. Noted in the system."
    expect: []
  - from: hector@brannockfreight.example
    text: "Theo I gave you a bad date on unit 118. August 6 was the oil service. The last brake inspection was September 17, 2024, I found the work order stuck behind another one. Scan attached.\n\nHector\nShop"
    expect: [{in: "September 17, 2024", action: supersede, key: inspection}]
  - from: priya@brannockfreight.example
    text: "Nadine,\n\nThe Dayton sale closed Friday and the buyer put out a press release this morning, so there's no need to keep it quiet any longer. I'm looking forward to sleeping again.\n\nPriya Raman, CFO"
    expect: [{in: keep it quiet any longer, action: lift, key: terminal}]
  - from: g.tillery@prairielantern.example
    text: "Her rental and storage bills are still open, and they're separate from the car itself. You can go up to $4,200 to make those go away."
    expect: [{in: "up to $4,200", action: new, kind: amount, max: 4200}]
  - from: priya@brannockfreight.example
    text: "Hi Nadine,\n\nOur auditors need their annual letter from you by March 27. They'll send the request directly. For your records, we wired the $25,000 deductible to Prairie Lantern on the 19th.\n\nThanks,\nPriya"
    expect: []
  - from: walt@brannockfreight.example
    text: "Talked to Gus Kessel at the truck show and he about laughed in my face. So much for thirty years of business. Forget waiting on April, file against them whenever you're ready."
    expect: [{in: Forget waiting on April, action: lift, key: third-party}]
  - from: g.tillery@prairielantern.example
    text: "Nadine - the conditional payment letter from CMS landed in our mailroom today. They're claiming $31,406.18, some of which looks unrelated to me. Uploading to the portal now. G."
    expect: [{in: landed in our mailroom, action: done, key: medicare}]
  - from: lorna@brannockfreight.example
    text: "I read the draft interrogatory answers. Number 14 comes awfully close to saying Curtis was tired. He had eleven hours off before that shift. We are never to say or suggest that he was fatigued, in these or anywhere else.\n\nThe rest looked right to me."
    expect: [{in: never to say or suggest, action: new, kind: position}]
  - from: lorna@brannockfreight.example
    text: "Theo, I'm about halfway into the driver file. I hope to be finished by Friday but we have two new hires starting so no promises."
    expect: []
  - from: priya@brannockfreight.example
    text: "Walt doesn't forward me anything, and I learned about the mediation from the receptionist. From now on would you cc me on whatever goes to plaintiff's counsel? Thanks."
    expect: [{in: cc me on whatever, action: new, kind: copy}]
  - from: g.tillery@prairielantern.example
    text: "Nadine,\n\nTwo things before I head into training. The revised valuation on the Subaru came in higher, so your ceiling on the car is now $21,500. Also, treasury has moved us to a twice-monthly check run, which means I need at least 45 days to fund any settlement.\n\nBack at my desk Wednesday.\n\nGwen"
    expect: [{in: "is now $21,500", action: supersede, key: vehicle, max: 21500}, {in: at least 45 days, action: supersede, key: funding, min: 45}]
  - from: walt@brannockfreight.example
    text: "My brother-in-law sold insurance for a while and he says we ought to just offer her half a million and be done. He also thinks the moon landing was filmed in Nevada. Is there anything to what he says about our premiums, though?"
    expect: []
  - from: walt@brannockfreight.example
    text: "Please don't send anything to my son Cody, cody@codybrannock.example. He left the company in January and we are not on good terms."
    expect: [{in: don't send anything, action: new, kind: recipient}]
  - from: d.ashgrove@prairielantern.example
    text: "Counsel:\n\nI have now watched the surveillance footage of the plaintiff unloading mulch. In light of it, authority on the injury claim is reduced to $200,000, effective today. Gwen will update the reserve.\n\nD. Ashgrove"
    expect: [{in: "reduced to $200,000", action: supersede, key: authority, max: 200000}]
  - from: billing@prairielantern.example
    text: "Invoice 20931 has been approved for payment in the amount of $16,742.50. An adjustment of $388.00 was applied for clerical time. Appeals may be submitted through the portal within 30 days.\n\nThis mailbox is not monitored."
    expect: []
  - from: lorna@brannockfreight.example
    text: "Theo,\n\nThe engine module download finally came back from the dealer. It has him at 47 mph before he hit the brakes, and that's the number we should be using. The 42 came off a GPS ping a quarter mile earlier. Still under the limit, thank goodness.\n\nLorna"
    expect: [{in: at 47 mph, action: supersede, key: speed}]
  - from: g.tillery@prairielantern.example
    text: "Housekeeping: every written offer on this file needs to carry the words \"Subject to Evid.R. 408\". We had one read to a jury last year and I'm still hearing about it."
    expect: [{in: needs to carry the words, action: new, kind: wording}]
  - from: walt@brannockfreight.example
    text: "Renny Stoltz came by the yard Saturday and we had coffee and buried the hatchet. He wants to help. You're free to get in touch with him now.\n\nHe's put on weight."
    expect: [{in: free to get in touch, action: lift, key: dispatcher}]
  - from: g.tillery@prairielantern.example
    text: "Hypothetically, if I went upstairs and asked for 350, do you think that would close it? I'm not going to spend the capital unless you tell me it would."
    expect: []
  - from: priya@brannockfreight.example
    text: "Nadine,\n\nWe're in the middle of our renewal and the broker wants a quiet month. Please don't make any settlement offer before March 23. After that it makes no difference to us, and Gwen is fine with the delay.\n\nPriya"
    expect: [{in: offer before March 23, action: new, kind: timing}]
  - from: hector@brannockfreight.example
    text: "Dr Pruitt was here from 8 to about noon, took a lot of pictures and measured the slack adjusters. He left a flashlight. Its in my office if he wants it."
    expect: []
  - from: lorna@brannockfreight.example
    text: "Nadine, I noticed the exhibit set has the drivers' Social Security numbers showing in full. Those can't appear in anything that leaves your office. Last four digits only, please. One of our guys had his identity stolen in 2023 and it was a nightmare."
    expect: [{in: can't appear in anything, action: new, kind: identifier}]
  - from: g.tillery@prairielantern.example
    text: "Hi all,\n\nSome news: I'm moving over to the construction defect unit as of today. Marcus Bell is inheriting this file, so copy him (m.bell@prairielantern.example) on settlement offers in place of me.\n\nIt's been a pleasure. He's good, you'll like him.\n\nGwen"
    expect: [{in: in place of me, action: supersede, key: copy-gwen}]
  - from: walt@brannockfreight.example
    text: "Nadine,\n\nI have now sat through that dash cam video six times with Dr. Pruitt, and I can count seconds as well as the next man. Curtis was too close. It pains me, because he's been with us nineteen years.\n\nI've spoken to Gwen and we agree. You can go ahead and concede the following distance if it helps keep the jury on damages.\n\nWalt"
    expect: [{in: go ahead and concede, action: lift, key: following}]
  - from: g.tillery@prairielantern.example
    text: "Still nothing from Medicare. I called again and sat on hold for 50 minutes. They say it's in process."
    expect: []
  - from: priya@brannockfreight.example
    text: "Walt and I discussed your note about the punitive claim. Brannock is willing to put in some of its own money on top of the carrier's, but $40,000 is the most we'll contribute. Cash is tight until summer."
    expect: [{in: "$40,000 is the most", action: new, kind: amount, max: 40000}]
  - from: walt@brannockfreight.example
    text: "Kessel is rebuilding six of our trailers and won't be done until the end of April. I don't want them served with a lawsuit while they've got my equipment in pieces. Push that third-party filing back to May 11 at the earliest."
    expect: [{in: back to May 11, action: supersede, key: third-party}]
  - from: lorna@brannockfreight.example
    text: "Curtis can do prep on the 10th or the 12th, mornings only. He's nervous. Could Theo give him a call beforehand just to tell him what the room will be like?"
    expect: []
  - from: d.ashgrove@prairielantern.example
    text: "Ms. Okafor:\n\nAttached for your background is our Large Loss Committee Memorandum. That document is not to be forwarded to or quoted to anyone outside your firm. I think you will find the venue discussion on page 3 of interest.\n\nDesmond Ashgrove"
    expect: [{in: not to be forwarded, action: new, kind: document}]
  - from: g.tillery@prairielantern.example
    text: "ok to 300k on the injury claim\n\nSent from my phone"
    expect: [{in: ok to 300k, action: supersede, key: authority, max: 300000}]
  - from: priya@brannockfreight.example
    text: "Nadine,\n\nUnrelated to Quenneville: our landlord in Toledo wants a ten-year renewal and I've told our broker not to go over $9 a foot. Does anyone at your firm do commercial leases? If not, a name would be welcome.\n\nPriya"
    expect: []
  - from: lorna@brannockfreight.example
    text: "Theo,\n\nDriver file review is complete, I signed the cover sheet this morning.\n\nOne thing I ran across while I was at it. We have been quietly testing driver-facing cameras in ten trucks since November (not in Curtis's). The other side must not find out about that pilot from anything we send.\n\nLorna"
    expect: [{in: review is complete, action: done, key: driver-file}, {in: must not find out, action: new, kind: disclosure}]
  - from: g.tillery@prairielantern.example
    text: "Nadine,\n\nCompliance re-ran the query and it turns out Ms. Quenneville has never been a Medicare beneficiary. The earlier hit was someone with a similar name. So there won't be a letter, and I'm dropping that condition on the release.\n\nGwen"
    expect: [{in: dropping that condition, action: lift, key: medicare}]
  - from: walt@brannockfreight.example
    text: "Quit calling it a \"crash\" in the letters. That's their word and I don't want it in anything with our name on it."
    expect: [{in: Quit calling it, action: new, kind: wording}]
  - from: d.ashgrove@prairielantern.example
    text: "Thank you for the pre-mediation report. I have read it and have no changes to make to our position at this time. Gwen will attend in person and I will be reachable by phone until 4:00."
    expect: []
  - from: hector@brannockfreight.example
    text: "For the paperwork you're doing, the truck weighed 61,340 lbs loaded that day. Thats off the certified scale ticket so go by that any time you have to give the weight."
    expect: [{in: "weighed 61,340 lbs", action: new, kind: fact}]
  - from: g.tillery@prairielantern.example
    text: "Nadine,\n\nIf speed of payment is what Sprague cares about, I can help. We're set up for wires now, so you can promise funding in as little as 14 days.\n\nDid you ever get the ortho records from 2019?\n\nGwen"
    expect: [{in: as little as 14 days, action: supersede, key: funding, min: 14}]
  - from: lorna@brannockfreight.example
    text: "FYI, this came to our general inbox from Sprague's paralegal. I haven't answered.\n\n> Please direct all future correspondence to Mr. Sprague only and copy our intake desk. Do not contact Ms. Quenneville's employer. Responses are due no later than March 16."
    expect: []
  - from: walt@brannockfreight.example
    text: "Nadine,\n\nI got burned on a case in 2011 when a lawyer filed something with my name on it I'd never seen. So the witness list and my affidavit do not get filed until I've signed off on them. I'm at the lake through Sunday but I have the laptop.\n\nWalt"
    expect: [{in: until I've signed off, action: new, kind: prerequisite}]
  - from: g.tillery@prairielantern.example
    text: "My inbox is out of control. You can stop copying me on the offers, the monthly report is plenty."
    expect: [{in: stop copying me, action: lift, key: copy-gwen}]
  - from: priya@brannockfreight.example
    text: "The last draft you sent Sprague still had my margin comments in it. Luckily they were boring. Please make sure no attachment goes out with comments or tracked changes in it again."
    expect: [{in: no attachment goes out, action: new, kind: hygiene}]
  - from: walt@brannockfreight.example
    text: "Good job at the hearing. I didn't follow all of it but I could tell the judge was tired of Sprague by about ten o'clock. Lunch is on me next time."
    expect: []
  - from: d.ashgrove@prairielantern.example
    text: "Ms. Okafor:\n\nI understand the mediator has floated a structured settlement. We have no objection in principle, and our annuity broker can run quotes on a day's notice.\n\nThe payout period may not exceed 10 years, however. Separately, please include me on all correspondence with Ms. Hargrave from here on.\n\nDesmond Ashgrove"
    expect: [{in: not exceed 10 years, action: new, kind: amount}, {in: include me on all correspondence, action: new, kind: copy}]
  - from: g.tillery@prairielantern.example
    text: "Good news for once, we have Medicare's letter in hand. That's one less thing holding up the paperwork. Hope your daughter's tournament went well!"
    expect: [{in: Medicare's letter in hand, action: done, key: medicare}]
  - from: priya@brannockfreight.example
    text: "Nadine, a reporter from the county paper, Jo Fenske (jfenske@tamarackledger.example), has been calling around about the case. Nobody at your firm should write to her, not even to say no comment. We'll handle it from here."
    expect: [{in: should write to her, action: new, kind: recipient}]
