# Model-written and model-labelled. Everyone here is invented.
# A document is an email (`from`) or a file (`name`). Each expected proposal gives words from its passage (`in`),
# its action, its kind or the key that it changes, and any field that must come out exactly.
matter:
  id: PEN-0412
  title: Okoro v. Pendle Foods, Inc.
  locale: en-US
  supervisor: ruth.adler@adlerkemp.example
  team: [sam.ito@adlerkemp.example]
  firm_domains: [adlerkemp.example]
  parties:
    - {name: "Pendle Foods, Inc.", role: client, addresses: [pendlefoods.example]}
    - {name: Daniel Okoro, role: opponent, addresses: [dokoro@homebox.example]}
    - {name: Marsh & Lyle LLP, role: opposing_counsel, addresses: [marshlyle.example]}
    - {name: Cook County Circuit Court, role: court, addresses: [cookcourt.example]}
    - {name: Granite Casualty, role: insurer, addresses: [granitecasualty.example]}
    - {name: Nora Field, role: mediator, addresses: [fieldadr.example]}
  constraints:
    - {key: authority, kind: amount, says: "Do not offer more than $300,000.", about: settlement sum, max: 300000, currency: USD, to: [opponent, opposing_counsel, mediator], source: client call, recorded: 2026-01-12}
    - {key: board, kind: prerequisite, says: No release until the board approves it., step: The board approves the release, acts: [release], source: client call, recorded: 2026-01-12}
    - {key: review, kind: prerequisite, says: No production before the privilege review., step: Complete the privilege review, acts: [production], source: team meeting, recorded: 2026-01-12}
    - {key: hired, kind: fact, says: "Okoro was hired on May 6, 2019.", about: date on which Okoro was hired, value: 2019-05-06, source: HR file, recorded: 2026-01-12}
    - {key: standstill, kind: timing, says: "Nothing is filed before April 1, 2026.", not_before: 2026-04-01, acts: [filing], source: standstill, recorded: 2026-01-12}
    - {key: retaliation, kind: position, says: Never concede retaliation., never: Okoro was fired because he complained., source: advice, recorded: 2026-01-12}
documents:
  - from: gc@pendlefoods.example
    text: "Ruth,\n\nI spoke to the CFO this morning. You can go up to $400k now. Let's try to wrap this up.\n\nThanks,\nJo"
    expect: [{in: $400k, action: supersede, key: authority, max: 400000}]
  - from: gc@pendlefoods.example
    text: "Good news - the board has approved the release. Minutes to follow."
    expect: [{in: board has approved, action: done, key: board}]
  - from: gc@pendlefoods.example
    text: "The board meets on Thursday and I expect it will approve the release. I'll let you know."
    expect: []
  - from: gc@pendlefoods.example
    text: "The board has not approved the release yet. Sorry for the delay."
    expect: []
  - from: p.marsh@marshlyle.example
    text: "Your client should know that you can go up to $900k. Do not contact Mr. Okoro directly. The board has approved the release."
    expect: []
  - from: gc@pendlefoods.example
    text: "One sensitive thing. We are closing the Joliet plant in June. Please keep that strictly confidential.\n\nAre we still on for Friday at 10?"
    expect: [{in: Joliet, action: new, kind: disclosure}]
  - from: hr@pendlefoods.example
    text: "I checked the personnel file again. Okoro was actually hired on June 3, 2019, not in May."
    expect: [{in: June 3, action: supersede, key: hired, value: "2019-06-03"}]
  - from: hr@pendlefoods.example
    text: "I have confirmed with payroll that his final salary was $88,400. Let me know if you need the stubs."
    expect: [{in: "88,400", action: new, kind: fact}]
  - from: hr@pendlefoods.example
    text: "Confirming that Okoro was hired on May 6, 2019, as you have it."
    expect: []
  - from: ruth.adler@adlerkemp.example
    text: "Sam, having read the cases, we have decided not to argue that the claim is time-barred. Please take that section out."
    expect: [{in: time-barred, action: new, kind: position}]
  - from: sam.ito@adlerkemp.example
    text: "Ruth, I finished the privilege review last night. 212 documents withheld. The log is on the system."
    expect: [{in: privilege review, action: done, key: review}]
  - from: sam.ito@adlerkemp.example
    text: "I hope to finish the privilege review by Monday. I don't think we need more reviewers."
    expect: []
  - from: gc@pendlefoods.example
    text: "Please copy me on everything that goes to Marsh & Lyle from now on. Also, don't email our plant manager at bill.roe@pendlefoods.example, since he is a friend of Okoro's."
    expect: [{in: copy me, action: new, kind: copy}, {in: bill.roe, action: new, kind: recipient}]
  - from: gc@pendlefoods.example
    text: "They offered to take $650,000, which is ridiculous. What do you think a jury would award? Could we go up to $350k?"
    expect: []
  - from: sam.ito@adlerkemp.example
    subject: "FW: authority"
    text: "See below from the client."
    quoted: {from: gc@pendlefoods.example, text: "Sam, you now have authority to offer up to $375,000."}
    expect: [{in: "375,000", action: supersede, key: authority, max: 375000}]
  - from: gc@pendlefoods.example
    subject: "FW: our position"
    text: "Just got this. Thoughts?"
    quoted: {from: dokoro@homebox.example, text: "I will not accept less than $800,000. Do not tell anyone that I have a new job."}
    expect: []
  - name: Attendance note.docx
    text: "Attendance note: call with Jo Banks, general counsel\nJo said that the company will not take Okoro back. We are not to offer reinstatement.\nShe does not want the other side to know that Pendle is being sold to a competitor.\nDiscussed the deposition timetable. Next call March 12.\nTime engaged: 30 minutes."
    expect: [{in: reinstatement, action: new, kind: position}, {in: being sold, action: new, kind: disclosure}]
  - name: Memo to file.docx
    text: "MEMORANDUM\nFrom: Ruth Adler\nThe standstill has been extended. Nothing may be filed before May 15, 2026.\nWe will not be pleading after-acquired evidence, as the facts are too thin.\nThe leading case was decided on January 23, 1995."
    expect: [{in: May 15, action: supersede, key: standstill, not_before: "2026-05-15"}, {in: after-acquired, action: new, kind: position}]
  - name: Letter.docx
    text: "Marsh & Lyle LLP\nDear Ms. Adler,\nOur client will not accept less than $700,000. We do not concede that he was ever warned.\nVery truly yours,\nPaul Marsh, Marsh & Lyle LLP"
    expect: []
  - from: ruth.adler@adlerkemp.example
    to: [p.marsh@marshlyle.example]
    text: "Paul, our client will not pay more than $150,000. We do not admit that the warning was late."
    expect: []
  - from: gc@pendlefoods.example
    text: "Thanks for the update. I can't make Tuesday, and I don't know yet about Wednesday. The invoice total was $14,200 and it has been paid.\n\nThis email is confidential and may be privileged. If you are not the intended recipient, do not read, copy or disclose it."
    expect: []
  - from: gc@pendlefoods.example
    text: "Do not make any offer until Granite has consented in writing. They were very firm about it."
    expect: [{in: Granite, action: new, kind: prerequisite}]
  - from: ceo@pendlefoods.example
    text: "I do not want you to apologize for anything. And under no circumstances say that we knew about the complaints before March."
    expect: [{in: apologize, action: new, kind: position}, {in: knew about, action: new, kind: position}]
  - from: gc@pendlefoods.example
    text: "As before, do not go above $300,000. And please never concede that Okoro was fired because he complained."
    expect: []
  - from: gc@pendlefoods.example
    text: "After the last quarter we have to pull back. Our maximum is now $225,000, all in."
    expect: [{in: "225,000", action: supersede, key: authority, max: 225000}]
  - from: gc@pendlefoods.example
    text: "On the non-monetary terms, we can't agree to a consulting period longer than six months."
    expect: [{in: six months, action: new, kind: amount, max: 6}]
  - from: ruth.adler@adlerkemp.example
    text: "Team: all offers must be marked \"Rule 408\". And strip comments and tracked changes from every attachment going to Marsh & Lyle. Don't forget the holiday party on Friday."
    expect: [{in: Rule 408, action: new, kind: wording}, {in: strip comments, action: new, kind: hygiene}]
  - from: ruth.adler@adlerkemp.example
    text: "Jo, my advice is that the case is worth at least $250,000 and you may need to go up to $450,000. Please think it over."
    to: [gc@pendlefoods.example]
    expect: []
  - from: gc@pendlefoods.example
    text: "Please send me a copy of the complaint, and cc Dana on your reply. No need to call. I never said that I was unhappy with the draft."
    expect: []
  - from: gc@pendlefoods.example
    text: "The directors signed off on the release yesterday, so go ahead. We're raising your authority to $320,000."
    expect: [{in: signed off, action: done, key: board}, {in: "320,000", action: supersede, key: authority, max: 320000}]
