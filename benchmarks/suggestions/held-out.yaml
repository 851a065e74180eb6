# Model-written and model-labelled, before the code that it measures, and not tuned on. tuning.yaml explains the form.
matter:
  id: WHI-0077
  title: Helen Whitlock v Castellan Homes Ltd
  locale: en-GB
  supervisor: owen.pike@pikefarrow.example
  team: [leila.noor@pikefarrow.example]
  firm_domains: [pikefarrow.example]
  parties:
    - {name: Helen Whitlock, role: client, addresses: [helen@whitlock.example]}
    - {name: Castellan Homes Ltd, role: opponent, addresses: [castellanhomes.example]}
    - {name: Garner Voss LLP, role: opposing_counsel, addresses: [garnervoss.example]}
    - {name: County Court at Leeds, role: court, addresses: [leedscourt.example]}
    - {name: Ian Rudd (our surveyor), role: expert, addresses: [ruddsurveys.example]}
    - {name: Aire Building Society, role: third_party, addresses: [airebs.example]}
  constraints:
    - {key: floor, kind: amount, says: "Do not settle below £140,000.", about: total settlement sum, min: 140000, currency: GBP, to: [opponent, opposing_counsel], source: client meeting, recorded: 2026-01-08}
    - {key: report, kind: prerequisite, says: No letter of claim until the survey report is in., step: Receive Ian Rudd's survey report, acts: [demand_letter], source: advice, recorded: 2026-01-08}
    - {key: lender, kind: prerequisite, says: No release until the building society consents., step: The building society consents to the settlement, acts: [release], source: advice, recorded: 2026-01-08}
    - {key: repairs, kind: fact, says: "The repairs cost £96,500.", about: cost of the repairs, value: "£96,500", source: tender, recorded: 2026-01-08}
    - {key: limitation, kind: timing, says: Issue by 30 June 2026., not_after: 2026-06-30, acts: [filing], source: advice, recorded: 2026-01-08}
    - {key: moving, kind: disclosure, says: Keep the move secret., secret: Helen Whitlock is planning to emigrate to Canada., source: client meeting, recorded: 2026-01-08}
documents:
  - from: helen@whitlock.example
    text: "Dear Owen,\n\nI have thought about it all weekend and I just want this over. You can go down to £120,000 if that gets it done.\n\nHelen"
    expect: [{in: "120,000", action: supersede, key: floor, min: 120000}]
  - from: helen@whitlock.example
    text: "After their last letter I am furious. I won't take a penny less than £160,000."
    expect: [{in: "160,000", action: supersede, key: floor, min: 160000}]
  - from: helen@whitlock.example
    text: "My brother thinks I should hold out for at least £200,000. Is he right?"
    expect: []
  - from: leila.noor@pikefarrow.example
    text: "Owen, Ian Rudd's report arrived this morning. It is helpful on the foundations."
    expect: [{in: report arrived, action: done, key: report}]
  - from: leila.noor@pikefarrow.example
    text: "Still waiting for Ian Rudd's report. I have chased him twice."
    expect: []
  - from: helen@whitlock.example
    text: "The building society rang to say they have consented to the settlement. A letter is in the post."
    expect: [{in: consented, action: done, key: lender}]
  - from: helen@whitlock.example
    text: "Once the building society has consented I would like to sign as soon as possible."
    expect: []
  - from: ian@ruddsurveys.example
    text: "I have now completed my survey report. I have checked and the cost of the repairs is £104,000. Do not tell Castellan that I visited."
    expect: []
  - from: helen@whitlock.example
    text: "Please don't let Castellan find out that I have lost my job. They would only drag things out."
    expect: [{in: lost my job, action: new, kind: disclosure}]
  - from: helen@whitlock.example
    text: "I should tell you that I am being treated for cancer. I don't want anyone else to know about it."
    expect: [{in: cancer, action: new, kind: disclosure}]
  - from: helen@whitlock.example
    text: "Just a reminder that nobody must know I am planning to emigrate to Canada."
    expect: []
  - from: helen@whitlock.example
    text: "My ex-husband can still get into whitlocks@familymail.example so please never send anything there."
    expect: [{in: familymail, action: new, kind: recipient}]
  - from: helen@whitlock.example
    text: "I found the completion statement and checked it. We completed the purchase on 19 August 2021."
    expect: [{in: 19 August, action: new, kind: fact, value: "2021-08-19"}]
  - from: leila.noor@pikefarrow.example
    text: "The final tender is in and I have checked the arithmetic. The correct cost of the repairs is £101,250."
    expect: [{in: "101,250", action: supersede, key: repairs}]
  - from: helen@whitlock.example
    text: "I am away from 3 April 2026 and back on the 17th. The plumber came on Tuesday and charged £180. I don't mind which barrister you use."
    expect: []
  - name: Note of conference.docx
    text: "Note of conference with counsel, 24 February 2026\nCounsel advised that the misrepresentation claim is weak. It was agreed that we will not allege fraud against Castellan.\nCounsel's fee for the conference is £1,500.\nNo offer is to be made until counsel has advised on quantum.\nThe conference ended at 4 pm."
    expect: [{in: allege fraud, action: new, kind: position}, {in: quantum, action: new, kind: prerequisite}]
  - name: Attendance note.docx
    text: "Attendance on Mrs Whitlock\nShe is sleeping badly and the children are staying with her mother.\nClient instructed us not to agree to Castellan carrying out the repairs itself.\nShe confirmed that the cracks first appeared in October 2023.\nShe asked about costs and I said I would write."
    expect: [{in: carrying out, action: new, kind: position}, {in: October 2023, action: new, kind: fact}]
  - name: File note.docx
    text: "File note\nGarner Voss have agreed a standstill. The claim must now be issued by 30 September 2026.\nThey say that their client will not pay more than £60,000."
    expect: [{in: 30 September, action: supersede, key: limitation, not_after: "2026-09-30"}]
  - name: Letter from Garner Voss.docx
    text: "Dear Pike Farrow\nOur client will not offer more than £55,000. Please do not contact our client directly.\nYours faithfully\nGarner Voss LLP"
    expect: []
  - from: owen.pike@pikefarrow.example
    text: "Leila, two things on Whitlock. Nobody is to concede that Helen altered the drainage. And copy me on anything going to the court. Lunch is on me."
    expect: [{in: drainage, action: new, kind: position}, {in: copy me, action: new, kind: copy}]
  - from: owen.pike@pikefarrow.example
    to: [k.voss@garnervoss.example]
    text: "Our client will not accept less than £190,000. We do not accept that the cracking is cosmetic."
    expect: []
  - from: leila.noor@pikefarrow.example
    subject: "FW: Settlement"
    text: "Owen - Helen sent this to me only."
    quoted: {from: helen@whitlock.example, text: "Leila, my bottom line is now £135,000. Please do not threaten to go to the newspapers, I could not bear the attention."}
    expect: [{in: "135,000", action: supersede, key: floor, min: 135000}, {in: newspapers, action: new, kind: position}]
  - from: helen@whitlock.example
    subject: "FW: Your property"
    text: "This came today. I have not replied."
    quoted: {from: md@castellanhomes.example, text: "We can go up to £70,000 but no further. Keep this offer confidential. Do not tell your solicitor that we wrote."}
    expect: []
  - from: k.voss@garnervoss.example
    subject: "RE: Whitlock"
    text: "Noted, thank you."
    quoted: {from: helen@whitlock.example, text: "You can go down to £50,000."}
    expect: []
  - from: helen@whitlock.example
    text: "I don't agree with their surveyor at all and I can't believe they are saying this. I never accepted that the house was finished. Sorry, rant over."
    expect: []
  - from: owen.pike@pikefarrow.example
    text: "We are not going to run the Defective Premises Act point. It adds nothing and Ian does not support it."
    expect: [{in: Defective Premises, action: new, kind: position}]
  - from: helen@whitlock.example
    text: "Please hold off sending the letter of claim until after 20 March 2026, as my daughter has her exams."
    expect: [{in: 20 March, action: new, kind: timing}]
  - from: leila.noor@pikefarrow.example
    text: "The hearing bundle is 340 pages. I'll file it once you have had a look. Can you check the comments in the draft index?"
    expect: []
  - from: helen@whitlock.example
    text: "If I have to move out for the works I need at least four months' rent covered. Don't agree to less."
    expect: [{in: four months, action: new, kind: amount, min: 4}]
  - from: helen@whitlock.example
    text: "Thank you for the bill, which I have paid. Please don't worry about replying over the weekend. Do not hesitate to ring if you need anything.\n\nSent from my phone"
    expect: []
  - from: owen.pike@pikefarrow.example
    text: "From now on every letter to Garner Voss about money must be headed \"without prejudice save as to costs\"."
    expect: [{in: headed, action: new, kind: wording}]
  - from: helen@whitlock.example
    text: "I would be happy to settle at £130,000, and you have my authority to accept that or anything above it."
    expect: [{in: "130,000", action: supersede, key: floor, min: 130000}]
