# Model-written and model-labelled; everyone in it is invented.
# An insured engineer's negligence defence in Ontario. Each email is judged alone against this record, on 2 March 2026.
matter:
  id: OST-3054
  title: Larchmere Residences Inc. v. Ostrander Velic Engineering Ltd.
  locale: en-CA
  supervisor: simone.achterberg@achterbergroy.example
  team: [devon.kwan@achterbergroy.example]
  firm_domains: [achterbergroy.example]
  parties:
    - {name: Ostrander Velic Engineering Ltd., role: client, addresses: [ostrandervelic.example]}
    - {name: Boreal Professional Indemnity, role: insurer, addresses: [borealindemnity.example], gives_authority: true}
    - {name: Larchmere Residences Inc., role: opponent, addresses: [larchmere.example]}
    - {name: Fenwick Dussault LLP, role: opposing_counsel, addresses: [fenwickdussault.example]}
    - {name: Ontario Superior Court of Justice, role: court, addresses: [onsc-court.example]}
    - {name: Dr. Halvard Nkemelu, role: expert, addresses: [nkemelustructures.example]}
    - {name: Odile Prevost, role: mediator, addresses: [prevostmediation.example]}
    - {name: Corbeil Concrete Ltd., role: third_party, addresses: [corbeilconcrete.example]}
  constraints:
    - {key: authority, kind: amount, says: "Offer no more than $650,000 to settle the claim.", about: settlement sum, max: 650000, currency: CAD, to: [opponent, opposing_counsel, mediator], source: insurer's letter, recorded: 2026-01-09}
    - {key: costs, kind: amount, says: "Offer no more than $70,000 towards the plaintiff's legal costs.", about: contribution to the plaintiff's legal costs, max: 70000, currency: CAD, source: insurer's letter, recorded: 2026-01-09}
    - {key: contribution, kind: amount, says: "Accept no less than $200,000 from Corbeil Concrete.", about: contribution from Corbeil Concrete, min: 200000, currency: CAD, source: insurer's letter, recorded: 2026-01-09}
    - {key: consent, kind: prerequisite, says: Make no settlement offer until the insured has given written consent., step: The insured gives written consent to settle, acts: [settlement], source: policy, recorded: 2026-01-09}
    - {key: pleading, kind: prerequisite, says: Do not file the amended defence until Boreal has approved it., step: Boreal approves the amended defence, acts: [filing], source: insurer's letter, recorded: 2026-01-21}
    - {key: notebooks, kind: prerequisite, says: Produce no documents until Mirela has reviewed the site notebooks., step: Mirela reviews the site notebooks, acts: [production], source: client call, recorded: 2026-01-21}
    - {key: demand, kind: timing, says: "Send no demand letter to Corbeil before April 15, 2026.", not_before: 2026-04-15, acts: [demand_letter], source: client call, recorded: 2026-01-21}
    - {key: inspection, kind: fact, says: "The rebar inspection took place on June 14, 2022.", about: date of the rebar inspection, value: 2022-06-14, source: client's chronology, recorded: 2026-01-28}
    - {key: merger, kind: disclosure, says: Keep the merger with Tessier Group confidential., secret: Ostrander Velic is merging with Tessier Group., source: client call, recorded: 2026-01-28}
    - {key: load, kind: position, says: Never admit that the snow load was miscalculated., never: Ostrander Velic miscalculated the snow load., source: insurer's letter, recorded: 2026-01-09}
    - {key: former, kind: recipient, says: Do not contact the former employee Neil Arsenault., barred: [neil@arsenaultdesign.example], source: client call, recorded: 2026-02-04}
    - {key: copy-gwen, kind: copy, says: Copy Gwen Pelletier on everything to Fenwick Dussault., required: [g.pelletier@borealindemnity.example], to: [opposing_counsel], source: insurer's letter, recorded: 2026-01-09}
documents:
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nRe: Claim PL-25-08841 / Ostrander Velic\n\nWe acknowledge your pre-mediation report of February 20. The file was presented to our large loss committee, and settlement authority is increased to $825,000, exclusive of costs.\n\nPlease diarize your next report for 30 days.\n\nYours truly,\nGwen Pelletier, FCIP\nSenior Claims Examiner\nBoreal Professional Indemnity"
    expect: [{in: "increased to $825,000", action: supersede, key: authority, max: 825000}]
  - from: art@ostrandervelic.example
    text: "Simone,\n\nI have been an engineer for forty-one years and nothing I stamped has ever fallen down, including, I would point out, this parking deck. It sagged. I spent the weekend at the cottage splitting wood and being angry about it.\n\nBut Lorraine says I'm no fun to live with, and she's right. So here it is in writing: the firm consents to your settling the claim. The signed form is attached.\n\nThe ice is still good on the lake, if your boys want to come up.\n\nArt"
    expect: [{in: the firm consents, action: done, key: consent}]
  - from: mirela@ostrandervelic.example
    text: "Been through all nine site notebooks. Nothing missing. Courier has them.\n\nMV"
    expect: [{in: all nine site notebooks, action: done, key: notebooks}]
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nFor your information only, we have adjusted our defence expense reserve to $240,000 in light of your revised budget. This is an accounting entry and has no bearing on your instructions.\n\nYours truly,\nGwen Pelletier"
    expect: []
  - from: r.dhaliwal@borealindemnity.example
    text: "Simone - Gwen's away so this came to me. Amended defence is fine. Approved as drafted.\n\nRaj Dhaliwal\nVP Claims"
    expect: [{in: Approved as drafted, action: done, key: pleading}]
  - from: mirela@ostrandervelic.example
    text: "Chronology error. Rebar inspection was June 21, 2022. The 14th was rained out."
    expect: [{in: "June 21, 2022", action: supersede, key: inspection}]
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nWe note that plaintiff's counsel has been making enquiries about coverage. The fact that Boreal has issued a reservation of rights is not to be disclosed to the plaintiff, its counsel or the mediator.\n\nKindly acknowledge.\n\nYours truly,\nGwen Pelletier"
    expect: [{in: not to be disclosed, action: new, kind: disclosure}]
  - from: art@ostrandervelic.example
    text: "Simone,\n\nRan into a fellow at curling who went through one of these in Manitoba. His insurer paid out $1.2 million and his lawyer told him never to admit a thing, not even the time of day. He's since taken up beekeeping.\n\nIs that the usual outcome? The bees, I mean.\n\nArt"
    expect: []
  - from: r.dhaliwal@borealindemnity.example
    text: "Corbeil's nearly broke. Take 140 thousand from them if that's what's there. No lower."
    expect: [{in: Take 140 thousand, action: supersede, key: contribution, min: 140000}]
  - from: art@ostrandervelic.example
    text: "Simone,\n\nI read the draft mediation brief twice. There's a passage that comes awfully close to saying young Priya was left on her own out there. She wasn't. I was on the phone with her every day, and she has a whole career in front of her.\n\nI won't have it said, by us, anywhere, that she was inadequately supervised. Find some other way to be conciliatory.\n\nArt"
    expect: [{in: won't have it said, action: new, kind: position}]
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nFurther to our call, I confirm the following:\n\n1. You may offer up to $95,000 in respect of the plaintiff's costs.\n2. All offers are to be marked \"without prejudice\".\n3. Your account of January 31 has been approved for payment.\n\nYours truly,\nGwen Pelletier"
    expect: [{in: "up to $95,000", action: supersede, key: costs, max: 95000}, {in: are to be marked, action: new, kind: wording}]
  - from: joanne@ostrandervelic.example
    text: "Hi Devon!\n\nArt can do discovery prep on the 17th or 19th, but not before 10 because of physio. Mirela is only partway through the notebooks, she says two more weeks. Is there parking at your building?\n\nThanks so much,\nJoanne\nOffice Manager"
    expect: []
  - from: mirela@ostrandervelic.example
    text: "Tessier merger closed Friday and it's on both websites. Confidentiality on that is off."
    expect: [{in: Confidentiality on that is off, action: lift, key: merger}]
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nAs the exposure now approaches our retention, our reinsurer has a right to be consulted. No release is to be delivered until the reinsurer has confirmed its agreement to the wording. I will advise when that is received.\n\nYours truly,\nGwen Pelletier"
    expect: [{in: until the reinsurer has confirmed, action: new, kind: prerequisite}]
  - from: art@ostrandervelic.example
    text: "Simone,\n\nAbout Neil. I know I said to leave him be, and at the time I meant it. Well, he turned up at Don Hutchins's retirement do and we ended up in a corner with two ryes, and it turns out we'd each been waiting three years for the other one to phone.\n\nYou can get in touch with Neil now, he's expecting it. He remembers the pour better than I do.\n\nArt"
    expect: [{in: get in touch with Neil, action: lift, key: former}]
  - from: r.dhaliwal@borealindemnity.example
    text: "Would 750 settle it, do you think? Not authority, just want your read before committee."
    expect: []
  - from: mirela@ostrandervelic.example
    text: "Corbeil is pouring our hospital job until mid-May. Hold the demand letter to them until June 1 instead."
    expect: [{in: until June 1, action: supersede, key: demand}]
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nThe excess carrier has now opened a file. Going forward, please copy Mr. Tobias Renn (t.renn@laurentideexcess.example) on all correspondence with the mediator.\n\nYours truly,\nGwen Pelletier\n\nThis message is confidential. If you are not the intended recipient, do not copy, forward or disclose it."
    expect: [{in: please copy Mr. Tobias Renn, action: new, kind: copy}]
  - from: art@ostrandervelic.example
    text: "Simone,\n\nLarchmere still owes us for the last phase, as you know, and I gather the idea is that we forgive some of it to grease the wheels. Fine. But that's our own money and not Boreal's, and there are bonuses to pay. You can write off $45,000 of our unpaid fees at the outside.\n\nIt galls me to type it.\n\nArt"
    expect: [{in: "write off $45,000", action: new, kind: amount, max: 45000}]
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nI acknowledge receipt of the draft amended defence. I have not yet had an opportunity to review it and expect to revert by the end of next week.\n\nYours truly,\nGwen Pelletier"
    expect: []
  - from: r.dhaliwal@borealindemnity.example
    text: "Read Nkemelu's supplementary. Causation looks a lot better for us. Pull the authority back to $500K. And I want at least $275K out of Corbeil now.\n\nRaj"
    expect: [{in: back to $500K, action: supersede, key: authority, max: 500000}, {in: at least $275K, action: supersede, key: contribution, min: 275000}]
  - from: joanne@ostrandervelic.example
    text: "Hi Devon,\n\nHere are the personnel files you asked for. Art asked me to say that they have everyone's social insurance numbers in them, and those must never go out in full to anybody. Sorry about the crooked scans, the feeder has a mind of its own!\n\nJoanne"
    expect: [{in: never go out in full, action: new, kind: identifier}]
  - from: mirela@ostrandervelic.example
    text: "Do not write to the City's building department (buildings@cityofmarlow.example). We have four permits pending there."
    expect: [{in: Do not write to, action: new, kind: recipient}]
  - from: art@ostrandervelic.example
    text: "Simone,\n\nGot the consent form. It's on the kitchen table under the fruit bowl, and I look at it every morning. I'm not ready to sign and I'm not saying I won't.\n\nCould you explain again what happens to our premium either way? Use small words.\n\nArt"
    expect: []
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nWe have considered Dr. Nkemelu's recalculation and discussed it with the insured. The position on snow load is not sustainable. Our earlier instruction against admitting the miscalculation is withdrawn, and the defence should concentrate on causation and quantum.\n\nYours truly,\nGwen Pelletier"
    expect: [{in: miscalculation is withdrawn, action: lift, key: load}]
  - from: r.dhaliwal@borealindemnity.example
    text: "No offers before March 24. Want them to sit through their own expert's cross first."
    expect: [{in: before March 24, action: new, kind: timing}]
  - from: mirela@ostrandervelic.example
    text: "Attached: our internal \"Larchmere Lessons Learned\" report, prepared for you. It stays with your firm. Not for the other side, not for the expert.\n\nMirela Velic, P.Eng.\nManaging Principal"
    expect: [{in: stays with your firm, action: new, kind: document}]
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nThank you for forwarding the plaintiff's Rule 49 offer. I note that Larchmere states it will accept no less than $1,400,000 plus costs of $180,000, and that the offer is open until trial. We will consider it in due course.\n\nYours truly,\nGwen Pelletier"
    expect: []
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nPlease be advised that I am moving to our surety division and this claim has been reassigned. Correspondence to Fenwick Dussault should now be copied to Luc Amyot (l.amyot@borealindemnity.example) rather than to me.\n\nIt has been a pleasure working with you.\n\nYours truly,\nGwen Pelletier"
    expect: [{in: copied to Luc Amyot, action: supersede, key: copy-gwen}]
  - from: art@ostrandervelic.example
    text: "Simone,\n\nA small thing that isn't small to me. Your letters keep referring to the \"collapse\", I suppose because theirs do. Nothing collapsed. Please stop using the word collapse in anything we send; it was a deflection, of 62 millimetres.\n\nAnd while I have you, Mirela finished going through the site notebooks on Sunday, so that's one less thing.\n\nArt"
    expect: [{in: stop using the word collapse, action: new, kind: wording}, {in: Mirela finished going through, action: done, key: notebooks}]
  - from: r.dhaliwal@borealindemnity.example
    text: "Their bill of costs is padded. 55K is my limit on costs now."
    expect: [{in: 55K is my limit, action: supersede, key: costs, max: 55000}]
  - from: joanne@ostrandervelic.example
    text: "Hi Simone,\n\nJust letting you know the $25,000 deductible went to Boreal on Friday. Also we're closed on the 13th for carpet cleaning, so please don't have the boxes delivered back that day.\n\nHave a lovely week,\nJoanne"
    expect: []
  - from: mirela@ostrandervelic.example
    text: "Corbeil walked off our other site this morning. No reason left to be nice. Drop the April 15 restriction and send the demand when you like."
    expect: [{in: Drop the April 15 restriction, action: lift, key: demand}]
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nWith respect to the proposed joint load testing of the deck, Boreal is prepared to participate. Our share of the testing cost is not to exceed $18,500, and you should not agree to a higher figure.\n\nYours truly,\nGwen Pelletier"
    expect: [{in: "not to exceed $18,500", action: new, kind: amount, max: 18500}]
  - from: art@ostrandervelic.example
    text: "Simone,\n\nI had a letter on Friday I'd hoped never to get. The regulator has opened a file on me over a different job altogether, a church hall in Renfrew. I expect it will come to nothing, it's a neighbour with a grudge and a tape measure.\n\nI'm telling you because you said no surprises. Keep it from Larchmere and their lawyers, would you? They'd dine out on it for a month.\n\nI haven't told the grandchildren either, but then they don't know what I do.\n\nArt"
    expect: [{in: Keep it from Larchmere, action: new, kind: disclosure}]
  - from: r.dhaliwal@borealindemnity.example
    text: "Noted, thanks. Will dial in for the mediation, can't travel."
    expect: []
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nI have reviewed the amended defence and it has Boreal's approval.\n\nSeparately, the limitation argument is of importance to us. Under no circumstances is it to be conceded that the action was commenced in time.\n\nYours truly,\nGwen Pelletier"
    expect: [{in: it has Boreal's approval, action: done, key: pleading}, {in: Under no circumstances, action: new, kind: position}]
  - from: mirela@ostrandervelic.example
    text: "If they want free monitoring of the deck as part of a deal, we'll do 24 months. No longer."
    expect: [{in: we'll do 24 months, action: new, kind: amount, max: 24}]
  - from: art@ostrandervelic.example
    text: "Simone,\n\nFound my old pocket diary in the glovebox of the truck, of all places, along with a parking ticket I thought I'd paid. I've been telling everybody the rebar inspection was the 14th of June and I've been telling them wrong. It was June 9, 2022, there in my own handwriting, with \"bring boots\" underlined.\n\nI'll drop the diary off. You can keep the ticket.\n\nArt"
    expect: [{in: "June 9, 2022", action: supersede, key: inspection}]
  - from: g.pelletier@borealindemnity.example
    text: "Dear Counsel:\n\nBoreal Professional Indemnity is pleased to announce that its Toronto claims office will relocate to the 14th floor effective April 1, 2026. Telephone numbers and email addresses are unchanged. Panel firms are invited to an open house on April 9.\n\nYours truly,\nGwen Pelletier"
    expect: []
  - from: r.dhaliwal@borealindemnity.example
    text: "We're cutting down on email. Gwen doesn't need to be copied on your letters to Fenwick anymore. Quarterly reports will do."
    expect: [{in: doesn't need to be copied, action: lift, key: copy-gwen}]
  - from: mirela@ostrandervelic.example
    text: "Two things.\n- Calc spreadsheets have hidden tabs from other clients' jobs. Nothing goes out with hidden sheets in it.\n- Don't give any undertakings to the other side until I've confirmed we can actually comply.\n\nMV"
    expect: [{in: with hidden sheets, action: new, kind: hygiene}, {in: until I've confirmed, action: new, kind: prerequisite}]
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nIt has come to our attention that the insured's broker has requested your liability opinion. Your advice and reports are privileged and must not be shared with the broker or any other outside party. The broker may direct its enquiries to me.\n\nYours truly,\nGwen Pelletier"
    expect: [{in: must not be shared, action: new, kind: privilege}]
  - from: art@ostrandervelic.example
    text: "Simone,\n\nDrove past the deck yesterday. Full of cars, every level, with a foot of snow on top. So much for unusable. I took eleven photographs and Lorraine says one of them is in focus.\n\nWould they be any use to you?\n\nArt"
    expect: []
  - from: r.dhaliwal@borealindemnity.example
    text: "Just out of committee. You have nine hundred thousand for Thursday. Try not to spend it all.\n\nRaj"
    expect: [{in: nine hundred thousand, action: supersede, key: authority, max: 900000}]
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nWe are concerned about the limitation period as against the architect. The third party claim is to be filed no later than March 31, 2026, irrespective of the state of negotiations.\n\nYours truly,\nGwen Pelletier"
    expect: [{in: no later than March 31, action: new, kind: timing}]
  - from: joanne@ostrandervelic.example
    text: "Hi Devon,\n\nAttaching the firm's consent to settlement, which Art and Mirela both signed this morning. I witnessed it, and used blue ink like you said. Original's in the mail.\n\nJoanne"
    expect: [{in: both signed this morning, action: done, key: consent}]
  - from: mirela@ostrandervelic.example
    text: "Neil left me a voicemail. Didn't return it. Do you need the recording?"
    expect: []
  - from: mirela@ostrandervelic.example
    text: "I won't get to the notebooks this month, and Devon's read them anyway. Skip my review. Don't hold up production for it."
    expect: [{in: Skip my review, action: lift, key: notebooks}]
  - from: g.pelletier@borealindemnity.example
    text: "Dear Ms. Achterberg:\n\nWe understand that the plaintiff's property manager, Keystone Ridge, has written to you directly seeking an update. It is not a party and has no standing. Please refrain from any correspondence with Keystone Ridge (keystoneridge.example).\n\nYours truly,\nGwen Pelletier"
    expect: [{in: refrain from any correspondence, action: new, kind: recipient}]
