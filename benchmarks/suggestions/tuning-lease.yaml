# Model-written and model-labelled; everyone in it is invented.
# A Scottish commercial lease, for the tenant. Each email is judged alone against this record, on 2 March 2026.
matter:
  id: KIN-0462
  title: Kinnaber Bakehouse Ltd, lease of Unit 4 Ferryhill Quay from Ardlarach Estates Ltd
  locale: en-GB
  supervisor: catriona.moncur@moncurbaird.example
  team: [euan.sandhu@moncurbaird.example]
  firm_domains: [moncurbaird.example]
  parties:
    - {name: Kinnaber Bakehouse Ltd, role: client, addresses: [kinnaber.example]}
    - {name: Ardlarach Estates Ltd, role: opponent, addresses: [ardlarach.example]}
    - {name: Geddes Rennick LLP, role: opposing_counsel, addresses: [geddesrennick.example]}
    - {name: Fiona Tulloch, role: expert, addresses: [tullochsurveys.example]}
    - {name: Strathmore Commercial Bank, role: third_party, addresses: [strathmorebank.example]}
    - {name: Pirie Lamb Property Agents, role: third_party, addresses: [pirielamb.example]}
  constraints:
    - {key: rent, kind: amount, says: "Agree no more than £88,000 a year in rent.", about: annual rent, max: 88000, currency: GBP, to: [opponent, opposing_counsel], source: client meeting, recorded: 2026-01-13}
    - {key: rent-free, kind: amount, says: Accept no less than 9 months rent free., about: rent-free period, min: 9, unit: months, source: client meeting, recorded: 2026-01-13}
    - {key: deposit, kind: amount, says: "Offer a rent deposit of no more than £30,000.", about: rent deposit, max: 30000, currency: GBP, source: finance director's email, recorded: 2026-01-19}
    - {key: funding, kind: prerequisite, says: Give no undertaking until the bank confirms the fit-out loan., step: The bank confirms the fit-out loan, acts: [undertaking], source: client call, recorded: 2026-01-19}
    - {key: survey, kind: prerequisite, says: Do not waive the suspensive conditions until the drainage survey has been received., step: The drainage survey is received, acts: [waiver], source: client call, recorded: 2026-01-19}
    - {key: quit, kind: timing, says: Do not serve notice to quit the Canal Street premises before 30 April 2026., not_before: 2026-04-30, acts: [notice], source: client call, recorded: 2026-01-27}
    - {key: area, kind: fact, says: "Unit 4 extends to 7,400 square feet.", about: floor area of Unit 4 in square feet, value: 7400, source: agent's particulars, recorded: 2026-01-13}
    - {key: entry, kind: fact, says: The date of entry is 1 June 2026., about: date of entry, value: 2026-06-01, source: heads of terms, recorded: 2026-01-13}
    - {key: supermarket, kind: disclosure, says: Keep the Dalgety's supermarket contract confidential., secret: Kinnaber has won a contract to supply Dalgety's supermarkets., source: client meeting, recorded: 2026-01-13}
    - {key: guarantee, kind: position, says: Never say that the directors will give personal guarantees., never: Kinnaber's directors will give personal guarantees., source: client meeting, recorded: 2026-01-13}
    - {key: agents, kind: recipient, says: "Do not write to the landlord's agents, Pirie Lamb.", barred: [pirielamb.example], source: client call, recorded: 2026-02-03}
    - {key: copy-ishbel, kind: copy, says: Copy Ishbel on everything to Geddes Rennick., required: [ishbel@kinnaber.example], to: [opposing_counsel], source: client call, recorded: 2026-02-03}
documents:
  - from: hamish@kinnaber.example
    text: "Catriona,\n\nI went down and stood in the unit again on Sunday, in the rain, like a man visiting a grave. The light in the mornings is really something. You could see the whole line from the mezzanine.\n\nI've been thrawn about the rent, I know. If it takes ninety-two thousand a year then pay them ninety-two, but that's the top of the tin.\n\nThere's a box of butteries at your reception. They don't keep.\n\nHamish"
    expect: [{in: takes ninety-two thousand, action: supersede, key: rent, max: 92000}]
  - from: ishbel@kinnaber.example
    text: "Dear Catriona,\n\nStrathmore's credit committee sat on Thursday and the fit-out loan is now confirmed. The signed facility letter is attached for your file.\n\nKind regards,\n\nIshbel Nairn CA\nFinance Director, Kinnaber Bakehouse Ltd"
    expect: [{in: loan is now confirmed, action: done, key: funding}]
  - from: zofia@kinnaber.example
    text: "Service charge must be capped. £12,500 a year max.\n\nZ"
    expect: [{in: "£12,500 a year max", action: new, kind: amount, max: 12500}]
  - from: callum@kinnaber.example
    text: "Hi Euan,\n\nDrain guys turned up today but their camera packed in ten metres down the pipe. Coming back next Tuesday, report a few days after that.\n\nCheers\nCallum\nOperations"
    expect: []
  - from: zofia@kinnaber.example
    text: "Six months rent free will do if they fix the roof first. Wouldn't go under that. Roof's agreed as of this morning, so six it is."
    expect: [{in: Six months rent free, action: supersede, key: rent-free, min: 6}]
  - from: hamish@kinnaber.example
    text: "Catriona, between ourselves, I've been told I need a valve done and I'll be stepping back from the business in the autumn. Zofia runs it anyway, I just get in the road.\n\nI don't want Ardlarach or their solicitors hearing a whisper about me stepping back. They think they're letting to a man with forty years behind him and they'd only get jumpy.\n\nNo flowers, I'm fine.\n\nH"
    expect: [{in: hearing a whisper, action: new, kind: disclosure}]
  - from: ishbel@kinnaber.example
    text: "Dear Catriona,\n\nFor cash-flow purposes, could you let me have an estimate of the LBTT on two bases, a rent of £88,000 and a rent of £95,000? The second is purely for the sensitivity table that the bank likes to see.\n\nKind regards,\nIshbel"
    expect: []
  - from: callum@kinnaber.example
    text: "Hi Euan,\n\nDrainage survey landed this morning, all 31 pages, attached. One cracked gully and otherwise fine.\n\nAlso Fiona lasered the place while she was in and it's actually 7,120 sq ft, so the agents' figure is out. Use hers.\n\nCheers\nCallum"
    expect: [{in: Drainage survey landed, action: done, key: survey}, {in: "actually 7,120 sq ft", action: supersede, key: area}]
  - from: zofia@kinnaber.example
    text: "Dalgety's announced us in their trade newsletter today, so the contract's no secret now. Use it with the landlord if it helps on covenant."
    expect: [{in: no secret now, action: lift, key: supermarket}]
  - from: ishbel@kinnaber.example
    text: "Dear Catriona,\n\nHaving been caught out once before, I should be grateful if every letter and email to Geddes Rennick would include the words \"not intended to form part of any contract\". I appreciate that this may be belt and braces.\n\nKind regards,\nIshbel"
    expect: [{in: would include the words, action: new, kind: wording}]
  - from: hamish@kinnaber.example
    text: "Met old Sandy Pirie at a funeral (not his). He tells me the brewery in Unit 2 is paying £14 a foot and only got three months free, and that I'd be daft to hold out for more. Sandy has been telling me I'm daft since 1979.\n\nGood steak pie after.\n\nHamish"
    expect: []
  - from: ishbel@kinnaber.example
    text: "Dear Catriona,\n\nThe oven manufacturer now wants half its money up front, which leaves us rather thinner in May than I would like. The most we can lodge by way of rent deposit is accordingly £22,000.\n\nKind regards,\nIshbel"
    expect: [{in: "accordingly £22,000", action: supersede, key: deposit, max: 22000}]
  - from: zofia@kinnaber.example
    text: "Ovens delayed. Canal Street notice now not to go before 29 May."
    expect: [{in: before 29 May, action: supersede, key: quit}]
  - from: callum@kinnaber.example
    text: "Euan,\n\nHeads up, the landlord's building manager (Rab, rab@quayfacilities.example) has been asking me for copies of stuff. Please don't send him anything, he forwards it round the whole estate. The brewery knew our opening hours before I did.\n\nCallum"
    expect: [{in: don't send him anything, action: new, kind: recipient}]
  - from: zofia@kinnaber.example
    text: "Can do Thursday 3pm or Friday before 10. Teams is fine."
    expect: []
  - from: hamish@kinnaber.example
    text: "Catriona,\n\nI've had a go at the draft lease, with a ruler under each line. Who writes these? There's a sentence on page 19 that's longer than my first marriage.\n\nWhat bothers me is the bit about the state of the place. That floor is cracked and the roof lets in at the north end. On no account are we to say that the unit is in good and tenantable condition, or we'll be handing them back a palace in fifteen years at our expense.\n\nThe rest I'll take your word for.\n\nHamish"
    expect: [{in: On no account are we, action: new, kind: position}]
  - from: ishbel@kinnaber.example
    text: "Dear Catriona,\n\nFollowing this morning's directors' meeting:\n\n(a) the limit on rent is revised to £90,500 per annum;\n(b) our contribution to the landlord's legal expenses is not to exceed £3,000; and\n(c) the minutes will follow when Hamish returns my pen.\n\nKind regards,\nIshbel"
    expect: [{in: "revised to £90,500", action: supersede, key: rent, max: 90500}, {in: "not to exceed £3,000", action: new, kind: amount, max: 3000}]
  - from: zofia@kinnaber.example
    text: "Made peace with Pirie Lamb. Fine for you to deal with them direct from now on."
    expect: [{in: deal with them direct, action: lift, key: agents}]
  - from: callum@kinnaber.example
    text: "Hi Euan, daft question, what's a suspensive condition? Zofia keeps saying it and I keep nodding. Also does the lease say we can't park the vans overnight or did I dream that?\n\nCallum"
    expect: []
  - from: hamish@kinnaber.example
    text: "One more thing and then I'll leave you in peace. Some of the Canal Street staff have been with me since they left school, and they're not hearing about the move from the old landlord's factor. So no notice is to be served there until I've told the staff myself, face to face. I'll ring you when I have.\n\nHamish"
    expect: [{in: until I've told the staff, action: new, kind: prerequisite}]
  - from: ishbel@kinnaber.example
    text: "Dear Euan,\n\nPlease note that the date of entry is now 13 July 2026, the outgoing tenant having been given a further six weeks to remove its racking. Zofia agreed this with Ardlarach on Friday.\n\nKind regards,\nIshbel"
    expect: [{in: now 13 July 2026, action: supersede, key: entry}]
  - from: zofia@kinnaber.example
    text: "Put Callum in copy on anything you send Fiona Tulloch. He's the one who has to let her in."
    expect: [{in: Put Callum in copy, action: new, kind: copy}]
  - from: ishbel@kinnaber.example
    text: "Dear Catriona,\n\nI had a cordial call with our relationship manager at Strathmore. He is personally supportive of the fit-out loan and sees no difficulty, but it has still to go to credit committee, probably on the 12th.\n\nKind regards,\nIshbel"
    expect: []
  - from: hamish@kinnaber.example
    text: "Catriona,\n\nWell, Morag and I had it out over the weekend, and Zofia's spoken to her man as well. None of us likes it. But if we don't believe in the business, why should Ardlarach?\n\nSo you can forget what I said about personal guarantees, you're free to tell them the directors will give them. Try and look pained when you do.\n\nHamish"
    expect: [{in: forget what I said, action: lift, key: guarantee}]
  - from: zofia@kinnaber.example
    text: "Lease length: 10 years at the very most. They can stop asking for 15."
    expect: [{in: 10 years at the very, action: new, kind: amount, max: 10}]
  - from: callum@kinnaber.example
    text: "Hi Euan,\n\nThat's the drains report in now, I've dropped it in your portal thing. Nothing scary. Photos are disgusting, don't open at lunch.\n\nCallum"
    expect: [{in: drains report in now, action: done, key: survey}]
  - from: hamish@kinnaber.example
    text: "Thanks for the plan, Catriona. I've pinned it up in the proving room and everyone has an opinion about where the kettle goes.\n\nWhen my father took Canal Street in 1968 the rent was £340 a year and the lease was one page. He told the solicitor not to go a shilling over, and then went over it himself in the pub that night.\n\nHamish"
    expect: []
  - from: ishbel@kinnaber.example
    text: "Dear Catriona,\n\nI enclose the paper entitled \"Five Year Forecast 2026-31\", as you asked. It is for your own understanding and must not be passed to the landlord or its advisers. They may have the filed accounts, like anybody else.\n\nKind regards,\nIshbel"
    expect: [{in: must not be passed, action: new, kind: document}]
  - from: zofia@kinnaber.example
    text: "They've dropped the new shutters from their works. Fine, but then I want 12 months rent free minimum, and the rent ceiling comes down to 85k.\n\nZofia Kinnaber-Wrona\nManaging Director"
    expect: [{in: 12 months rent free, action: supersede, key: rent-free, min: 12}, {in: comes down to 85k, action: supersede, key: rent, max: 85000}]
  - from: ishbel@kinnaber.example
    text: "Dear Euan,\n\nWith the year end upon me I am not reading the Geddes Rennick correspondence, and it is dishonest to pretend otherwise. There is no need to copy me in any longer.\n\nKind regards,\nIshbel"
    expect: [{in: no need to copy me, action: lift, key: copy-ishbel}]
  - from: callum@kinnaber.example
    text: "Euan, this is the sign on the gate at the Quay, in case it matters for the lease:\n\n\"No deliveries before 7am. All contractors must report to the site office. Maximum stay 2 hours.\"\n\nOur flour comes at 5. Is that going to be a problem?\n\nCallum"
    expect: []
  - from: ishbel@kinnaber.example
    text: "Dear Catriona,\n\nOur VAT quarter closes on 31 March and I would prefer the liability to fall in the next one. Please therefore give no undertaking for the landlord's costs earlier than 1 April.\n\nKind regards,\nIshbel"
    expect: [{in: earlier than 1 April, action: new, kind: timing}]
  - from: hamish@kinnaber.example
    text: "Catriona, I see in your last letter we're a \"factory\". I know it's only a word but the folk in the flats across the water will read that on a planning notice and picture chimneys. Never call it a factory in anything you send, please. It's a bakery. It'll be a big bakery, but still.\n\nHope the wee one's chickenpox has cleared.\n\nHamish"
    expect: [{in: Never call it a factory, action: new, kind: wording}]
  - from: zofia@kinnaber.example
    text: "Bank said yes to the fit-out money, paperwork signed. Also we have a fallback unit lined up at Tealing. Ardlarach mustn't know about that."
    expect: [{in: Bank said yes, action: done, key: funding}, {in: mustn't know about that, action: new, kind: disclosure}]
  - from: ishbel@kinnaber.example
    text: "Dear Catriona,\n\nYour interim fee note for £4,860 has been passed for payment on the 15th. Would you ask your cashroom to quote our purchase order number, KB-2291, next time? It saves me a hunt.\n\nKind regards,\nIshbel"
    expect: []
  - from: zofia@kinnaber.example
    text: "If a bigger deposit shuts them up, go to £45k."
    expect: [{in: go to £45k, action: supersede, key: deposit, max: 45000}]
  - from: callum@kinnaber.example
    text: "Hi Euan,\n\nHad the sparky round. The supply is nowhere near enough for the deck ovens and the upgrade's going to be dear. Zofia says the landlord has to put in at least £35,000 towards the power upgrade, so don't settle for less than that.\n\nQuote attached.\n\nCheers\nCallum"
    expect: [{in: "at least £35,000", action: new, kind: amount, min: 35000}]
  - from: hamish@kinnaber.example
    text: "Catriona,\n\nYou'll laugh. After all my fuss about timing, the Canal Street landlord has found a climbing-wall outfit who want in as soon as we're out, and he's being as nice as ninepence about an overlap.\n\nSo there's no call to wait for the end of April any more, serve the notice whenever suits you.\n\nA climbing wall! In my bakehouse!\n\nHamish"
    expect: [{in: no call to wait, action: lift, key: quit}]
  - from: zofia@kinnaber.example
    text: "Ardlarach rang me direct. They want 96k and a 50k deposit. Said I'd think about it. I haven't yet. Views?"
    expect: []
  - from: ishbel@kinnaber.example
    text: "Dear Euan,\n\nI attach the directors' identification for your anti-money-laundering checks. Their dates of birth and National Insurance numbers are not to appear in anything sent outside your firm. Hamish had his identity borrowed in 2022 and we have only just got it back.\n\nKind regards,\nIshbel"
    expect: [{in: are not to appear, action: new, kind: identifier}]
  - from: zofia@kinnaber.example
    text: "Landlord's agreed to warrant the drains for the whole term. So I've cancelled the drainage survey and you needn't wait on it before waiving."
    expect: [{in: needn't wait on it, action: lift, key: survey}]
  - from: hamish@kinnaber.example
    text: "Catriona, their surveyor was sniffing round asking how we got on with the neighbours at Canal Street. There was one man, in 2019, who objected to the smell of bread, if you can credit it, and the council found nothing.\n\nWe are not to admit to anybody that our baking has ever caused a nuisance. It never has.\n\nHe used to come in for a pie, too.\n\nHamish"
    expect: [{in: not to admit to anybody, action: new, kind: position}]
  - from: callum@kinnaber.example
    text: "Keys returned to the site office, meter photos attached. I'm off to Tenerife till the 10th so try Zofia if anything's on fire.\n\nC"
    expect: []
  - from: ishbel@kinnaber.example
    text: "Dear Catriona,\n\nTwo points of housekeeping.\n\nFirst, the last draft reached the other side with our tracked changes and internal comments showing. Kindly ensure that no document goes out with comments in it again.\n\nSecondly, please do not waive the planning condition until our architect has confirmed that the flue is covered by the consent.\n\nKind regards,\nIshbel"
    expect: [{in: goes out with comments, action: new, kind: hygiene}, {in: until our architect has confirmed, action: new, kind: prerequisite}]
  - from: zofia@kinnaber.example
    text: "Ishbel's off for six weeks (hip). Copy me on the Geddes Rennick emails in her place."
    expect: [{in: Copy me on the Geddes, action: supersede, key: copy-ishbel}]
  - from: hamish@kinnaber.example
    text: "Catriona,\n\nI woke up wondering if we should have just bought a field and built a shed. Morag says I did this before the last move as well, and before the wedding.\n\nNothing's changed, carry on exactly as you were. I only wanted to say it to somebody who's paid to listen.\n\nHamish"
    expect: []
  - from: callum@kinnaber.example
    text: "Euan, spotted a mistake in the draft. You've got Unit 4 down as 7,400 sq ft but that was without the loading bay, which we're getting. Correct figure is 7,950.\n\nCallum"
    expect: [{in: "Correct figure is 7,950", action: supersede, key: area}]
  - from: ishbel@kinnaber.example
    text: "Dear Catriona,\n\nThe terms of our enterprise grant require the application for the building warrant to be lodged by 20 March. Please make sure that it is filed on or before that date and in no circumstances later, as the grant would lapse.\n\nKind regards,\nIshbel"
    expect: [{in: on or before that date, action: new, kind: timing}]
  - from: zofia@kinnaber.example
    text: "Read your report on title. Clear, thanks. No comments."
    expect: []
  - from: hamish@kinnaber.example
    text: "Catriona, put out the flags. The letter from the Strathmore came in the second post and we've got our loan for the fit-out, every penny, all confirmed. Ishbel very nearly smiled.\n\nI only had to put on a tie twice.\n\nHamish"
    expect: [{in: we've got our loan, action: done, key: funding}]
