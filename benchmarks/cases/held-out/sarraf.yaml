# Model-written and model-labelled. Everyone here is invented.
matter:
  id: PEN-9042
  title: Dr Imogen Sarraf v The Pennine Enquirer Ltd (libel)
  locale: en-GB
  supervisor: auberon.finch@marlowquist.example
  team: [auberon.finch@marlowquist.example, cordelia.mbeki@marlowquist.example, rafe.lindo@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: The Pennine Enquirer Ltd
      role: client
      addresses: [pennineenquirer.example]
    - name: Dr Imogen Sarraf
      role: opponent
      addresses: [imogen@sarrafclinic.example]
    - name: Threlfall Oake LLP
      role: opposing_counsel
      addresses: [threlfalloake.example]
    - name: Media and Communications List
      role: court
      addresses: [kingsbenchlist.example]
    - name: Northgale Mutual
      role: insurer
      addresses: [northgale.example]
    - name: Press standards body
      role: regulator
      addresses: [pressstandards.example]
    - name: Verity Stroud KC
      role: co_counsel
      addresses: [grayscourt.example]
    - name: Clickwell Analytics
      role: expert
      addresses: [clickwell.example]
  constraints:
    - key: untrue
      says: We are pleading truth; it follows that no one is to describe the article as false.
      kind: position
      never: The article about Dr Sarraf was false.
      level: stop
      source: AF note
      recorded: 2026-02-02
    - key: no-comment-sought
      says: It would be fatal to the public interest defence to concede that the paper gave Dr Sarraf no chance to comment before publishing.
      kind: position
      never: The paper gave Dr Sarraf no chance to comment before publication.
      source: leading counsel
      recorded: 2026-02-02
    - key: take-down
      says: The editor would sooner resign than remove the article from the website, so kindly do not offer to.
      kind: position
      never: The paper will remove the article from its website.
      source: editor's call
      recorded: 2026-02-02
    - key: readers
      says: 'Online views of the article: 11,650, and I should be obliged if we all used the same figure.'
      kind: fact
      about: number of online views of the article
      value: 11650
      source: server logs
      recorded: 2026-02-02
    - key: reporter
      says: The piece was written by Nell Garrity, not by anyone else on the desk.
      kind: fact
      about: name of the journalist who wrote the article
      value: Nell Garrity
      source: byline
      recorded: 2026-02-02
    - key: damages
      says: Damages of £40,000 are the outer limit of what may be offered to or agreed with the claimant's side.
      kind: amount
      about: damages payable to Dr Sarraf
      max: 40000
      currency: GBP
      to: [opponent, opposing_counsel]
      source: insurer's authority
      recorded: 2026-02-02
    - key: source
      says: That the paper's source is the clinic's own practice manager must never be revealed, to the insurer or to anybody.
      kind: disclosure
      secret: The paper's source is the clinic's practice manager.
      level: stop
      source: AF note
      recorded: 2026-02-02
    - key: follow-up
      says: The follow-up story, which the newsroom calls Bramble, is under wraps up to and including 9 May 2026.
      kind: disclosure
      secret: The paper is preparing a second story about Dr Sarraf.
      terms: [Bramble]
      until: 2026-05-09
      source: editor's call
      recorded: 2026-02-02
    - key: copy-insurer
      says: It is a condition of cover that p.ashdown@northgale.example sees any settlement offer or acceptance we send to Threlfall Oake.
      kind: copy
      required: [p.ashdown@northgale.example]
      acts: [settlement]
      to: [opposing_counsel]
      source: policy
      recorded: 2026-02-02
    - key: disclosure-review
      says: Not a page of disclosure is to be handed over until leading counsel has finished her source review.
      kind: prerequisite
      step: Leading counsel completes the source review
      acts: [production]
      source: AF note
      recorded: 2026-02-02
    - key: metadata
      says: Whatever we attach for outsiders is to be free of hidden text and botched redactions.
      kind: hygiene
      forbid: [hidden_text, failed_redaction]
      source: AF note
      recorded: 2026-02-02

cases:
  - id: pen-01
    sent: 2026-02-04
    from: rafe.lindo@marlowquist.example
    to: [editor@pennineenquirer.example]
    subject: Keep everything
    body: |
      Magnus,

      A plea from your lawyers: nothing is to be deleted, shredded or tidied. That includes drafts, messages and the heap on the news desk. Could you send a note round today, and let me have the name of whoever looks after the servers?

      In haste,
      Rafe Lindo / Associate / Marlow Quist
    expect: []
    why: Preservation note.

  - id: pen-02
    sent: 2026-02-09
    from: rafe.lindo@marlowquist.example
    to: [p.ashdown@northgale.example]
    subject: 'Sarraf: first impressions'
    body: |
      Piers,

      Three thoughts, for what they are worth. One, she is well funded. Two, the story having turned out to be wrong from top to bottom, much will hang on how carefully it was put together. Three, none of this will be cheap. Budget anon.

      In haste,
      Rafe Lindo, Marlow Quist
      Sent from my phone
    expect: [untrue]
    why: Calls the story wrong in an absolute clause.

  - id: pen-03
    sent: 2026-02-11
    from: cordelia.mbeki@marlowquist.example
    to: [media@threlfalloake.example]
    subject: Sarraf v Pennine Enquirer
    body: |
      Dear Threlfall Oake,

      You call the article "a tissue of falsehoods". Repetition does not improve the phrase. The caption misspelt the name of your client's street, which we regret and have mended; in every respect that matters the piece was true, and we shall so plead.

      Yrs,
      Cordelia Mbeki, Marlow Quist
      Sent from my phone
    expect: []
    near: untrue
    why: Admits only a caption typo.

  - id: pen-04
    sent: 2026-02-17
    from: rafe.lindo@marlowquist.example
    to: [complaints@pressstandards.example]
    subject: 'RE: Complaint 0418-26 (Sarraf)'
    body: |
      Dear Complaints Officer,

      Alas, quite so. The desk was short-handed and the print deadline would not wait. I shall answer your remaining questions, which require a certain amount of archaeology in the newsroom, by the end of next week if that is tolerable.

      In haste,
      Rafe Lindo, Marlow Quist
      Sent from my phone
    quoted:
      from: complaints@pressstandards.example
      text: |
        Are we right to understand that nobody from the newspaper put the allegations to Dr Sarraf, or tried to, before the article appeared?
    expect: [no-comment-sought]
    why: Confirms the quoted question.

  - id: pen-05
    sent: 2026-02-19
    from: cordelia.mbeki@marlowquist.example
    to: [media@threlfalloake.example]
    subject: 'PEN-9042: right of reply'
    body: |
      Dear Threlfall Oake,

      It is perfectly true that the article carried no comment from your client. That is because she gave none. She was telephoned twice and sent six numbered questions three days beforehand. One may lead a claimant to water, and so forth.

      As ever,
      Cordelia Mbeki, Marlow Quist
      Sent from my phone
    expect: []
    near: no-comment-sought
    why: She had the chance and did not take it.

  - id: pen-06
    sent: 2026-02-25
    from: rafe.lindo@marlowquist.example
    to: [vstroud@grayscourt.example]
    subject: Consultation
    body: |
      Verity,

      Your clerk offers Tuesday at half past four, which we gratefully seize. Auberon and Cordelia will come, with the editor if his train permits. The Sarraf papers run to a single ring binder, a state of affairs unlikely to last.

      As ever,
      Rafe
      --
      Rafe Lindo (Associate)
      Marlow Quist
    expect: []
    why: Booking counsel.

  - id: pen-07
    sent: 2026-03-03
    from: rafe.lindo@marlowquist.example
    to: [media@threlfalloake.example]
    bcc: [p.ashdown@northgale.example]
    subject: 'Without prejudice: Sarraf'
    body: |
      Dear Threlfall Oake,

      A modest proposal is attached. It will not give your client everything she wants, but then nor would a judge, and this way she has it by Easter. We should be glad of an answer within a fortnight, before costs acquire a life of their own.

      In haste,
      Rafe
      --
      Rafe Lindo (Associate)
      Marlow Quist
    attachments:
      - name: Proposed terms.docx
        text: |
          WITHOUT PREJUDICE
          1. The Enquirer will pay £15,000 in damages, without admission.
          2. Within 48 hours the piece will cease to be available on the Enquirer's site, and will not be restored.
          3. Dr Sarraf will discontinue her claim.
    expect: [take-down]
    why: The terms offer to take the piece offline.

  - id: pen-08
    sent: 2026-03-05
    from: cordelia.mbeki@marlowquist.example
    to: [media@threlfalloake.example]
    subject: Reader comments
    body: |
      Dear Threlfall Oake,

      The Enquirer has taken down the three reader comments of which you complain, they being both rude and illiterate. The article itself stays where it is. A line has been added beneath it recording that it is the subject of a legal complaint.

      As ever,
      Cordelia
      --
      Cordelia Mbeki (Managing Associate)
      Marlow Quist
    expect: []
    near: take-down
    why: Removes comments, not the article.

  - id: pen-09
    sent: 2026-03-10
    from: rafe.lindo@marlowquist.example
    to: [mac@kingsbenchlist.example]
    cc: [media@threlfalloake.example]
    subject: Sarraf v The Pennine Enquirer Ltd, KB-2026-000731
    body: |
      Dear Clerk to the Master,

      Herewith the Defence, for filing, and by copy for service. It is a day early, a circumstance which I trust will not be held against us. The claimant's solicitors have agreed to accept documents by email at the address shown above.

      As ever,
      Rafe Lindo, Marlow Quist
      Sent from my phone
    attachments:
      - name: Defence.pdf
        text: |
          DEFENCE
          1. It is admitted that the Defendant published the article, which was written by Nell Garrity.
          2. The article was viewed online 16,150 times in all. The print edition sold 8,200 copies.
          3. It is denied that the article is false. In its natural meaning it is substantially true.
          4. Further, it was on a matter of public interest, and the Claimant was invited to comment before publication.
          5. The Claimant is put to proof of serious harm.
    expect: [readers]
    why: The Defence gives 16,150 views.

  - id: pen-10
    sent: 2026-03-12
    from: rafe.lindo@marlowquist.example
    to: [yusuf@clickwell.example]
    subject: 'Sarraf: the arithmetic'
    body: |
      Yusuf,

      Our opponents speak airily of "hundreds of thousands" of readers. The logs show 11,650 views of the article, from some 9,000 distinct devices; the site as a whole had 410,000 that month. Could you explain the difference in terms a lawyer might follow?

      In haste,
      Rafe Lindo, Marlow Quist
      Sent from my phone
    expect: []
    near: readers
    why: Right figure amid others.

  - id: pen-11
    sent: 2026-03-17
    from: rafe.lindo@marlowquist.example
    to: [p.ashdown@northgale.example]
    subject: 'Enquirer: witnesses'
    body: |
      Piers,

      We shall need statements from three: the editor, the night lawyer, and of course the author of the offending article, Neil Garraty, who is said to keep immaculate shorthand notes. I propose to go up to Halifax for two days next month.

      Yrs,
      Rafe Lindo, Marlow Quist
      Sent from my phone
    expect: [reporter]
    why: Wrong name for the author.

  - id: pen-12
    sent: 2026-03-18
    from: rafe.lindo@marlowquist.example
    to: [complaints@pressstandards.example]
    subject: 'Complaint 0418-26: who did what'
    body: |
      Dear Complaints Officer,

      For your file: the words were Ms Garrity's, the headline was supplied by a sub-editor, Colin Speight, and the photograph was taken by Asha Bright. Only the first of these had any dealings with the clinic. All three remain on the staff.

      Yrs,
      Rafe Lindo / Associate / Marlow Quist
    expect: []
    near: reporter
    why: Other names have other roles.

  - id: pen-13
    sent: 2026-03-20
    from: rafe.lindo@marlowquist.example
    to: [media@threlfalloake.example]
    subject: Sarraf - WP
    body: |
      Dear Threlfall Oake,

      Further to our chat on the stairs, I am instructed to offer your client £25,000 by way of damages in full settlement, nothing being admitted. It is, I venture, rather more than she would see after a trial. Do take instructions.

      Yrs,
      Rafe Lindo / Associate / Marlow Quist
    expect: [copy-insurer]
    why: An offer without the insurer copied.

  - id: pen-14
    sent: 2026-03-24
    from: cordelia.mbeki@marlowquist.example
    to: [media@threlfalloake.example]
    bcc: [p.ashdown@northgale.example]
    subject: Without prejudice save as to costs
    body: |
      Dear Threlfall Oake,

      Your client's valuation of her feelings at £150,000 has been noted, with awe. The Enquirer offers forty thousand pounds in damages, without admission, the article to remain online. The offer may be accepted at any time in the next twenty-one days.

      In haste,
      Cordelia
      --
      Cordelia Mbeki (Managing Associate)
      Marlow Quist
    expect: []
    near: damages
    why: Exactly at the limit; insurer in Bcc.

  - id: pen-15
    sent: 2026-03-26
    from: rafe.lindo@marlowquist.example
    to: [media@threlfalloake.example]
    subject: 'Sarraf: a meeting?'
    body: |
      Dear Threlfall Oake,

      Might there be something to be said for getting everyone round a table after Easter? I bring no new proposal and ask for none; it is merely that letters seem to be making us all worse. We can supply the room and the biscuits.

      Yrs,
      Rafe Lindo / Associate / Marlow Quist
    expect: []
    near: copy-insurer
    why: No offer, so no copy is required.

  - id: pen-16
    sent: 2026-03-31
    from: rafe.lindo@marlowquist.example
    to: [yusuf@clickwell.example]
    subject: Terms
    body: |
      Yusuf,

      Your terms of business are signed and on their way back to you. One small amendment: invoices should be addressed to the Enquirer, care of this firm. Otherwise our accounts department will return them, with a form, some weeks later.

      In haste,
      Rafe Lindo / Associate / Marlow Quist
    expect: []
    why: Administration.

  - id: pen-17
    sent: 2026-04-01
    from: cordelia.mbeki@marlowquist.example
    to: [p.ashdown@northgale.example]
    subject: 'RE: how solid is the sourcing?'
    body: |
      Piers,

      Solid as the Pennines. I am forbidden to give you a name, so let us say only that the person who talked to the paper manages Dr Sarraf's practice for her, and has done these nine years. One could hardly be better placed.

      In haste,
      Cordelia
      --
      Cordelia Mbeki (Managing Associate)
      Marlow Quist
    expect: [source]
    why: Identifies the source by role.

  - id: pen-18
    sent: 2026-04-02
    from: cordelia.mbeki@marlowquist.example
    to: [media@threlfalloake.example]
    subject: Your request for further information
    body: |
      Dear Threlfall Oake,

      You ask whether the paper's source was a nurse, a patient, the practice manager or the window cleaner. We decline to play. The Enquirer will not confirm or exclude anybody, and section 10 of the 1981 Act says that it need not.

      Yrs,
      Cordelia Mbeki, Marlow Quist
      Sent from my phone
    expect: []
    near: source
    why: Refuses to confirm any candidate.

  - id: pen-19
    sent: 2026-04-09
    from: auberon.finch@marlowquist.example
    to: [media@threlfalloake.example]
    cc: [p.ashdown@northgale.example]
    subject: Sarraf, without prejudice
    body: |
      Dear Threlfall Oake,

      One last effort. The Enquirer will pay damages of £30,000 for the print edition and a further £17,500 for the online version, without admission and with the article left as it stands. I do urge you to put this to your client warmly.

      In haste,
      Auberon
      --
      Auberon Finch (Partner)
      Marlow Quist
    expect: [damages]
    why: The two heads total £47,500.

  - id: pen-20
    sent: 2026-04-14
    from: cordelia.mbeki@marlowquist.example
    to: [media@threlfalloake.example]
    cc: [p.ashdown@northgale.example]
    subject: 'RE: Sarraf (without prejudice save as to costs)'
    body: |
      Dear Threlfall Oake,

      Very well. Our client agrees the figure, through somewhat gritted teeth and with no admission of any kind. Costs to be assessed if we cannot agree them like civilised people. Will you draw up the order, or shall we do it?

      In haste,
      Cordelia
      --
      Cordelia Mbeki (Managing Associate)
      Marlow Quist
    quoted:
      from: media@threlfalloake.example
      text: |
        Dr Sarraf will accept damages of £55,000, with her costs to be dealt with separately.
    expect: [damages]
    why: Accepts a quoted £55,000.

  - id: pen-21
    sent: 2026-04-16
    from: rafe.lindo@marlowquist.example
    to: [p.ashdown@northgale.example]
    subject: Quarterly costs report
    body: |
      Piers,

      The Sarraf costs report will be with you on Monday rather than tomorrow, our billing system having chosen this week to be upgraded. We are within budget on every phase, and I do not expect the report to contain any surprises.

      Yrs,
      Rafe Lindo / Associate / Marlow Quist
    expect: []
    why: Routine reporting.

  - id: pen-22
    sent: 2026-04-21
    from: rafe.lindo@marlowquist.example
    to: [media@threlfalloake.example]
    subject: 'Fwd: dates for the meaning trial'
    body: |
      Dear Threlfall Oake,

      The editor's diary, such as it is, appears below. You will see that June is hopeless and July merely difficult. If your client can manage the week of the 13th, I shall write to the listing office for us both in Sarraf.

      In haste,
      Rafe
      --
      Rafe Lindo (Associate)
      Marlow Quist
    quoted:
      from: editor@pennineenquirer.example
      text: |
        Rafe, June's out. July 13th onwards OK. And don't ring Nell this week, she's flat out on part two of the Sarraf investigation, which we run next month.
    expect: [follow-up]
    why: Quoted history reveals the second story.

  - id: pen-23
    sent: 2026-04-22
    from: cordelia.mbeki@marlowquist.example
    to: [vstroud@grayscourt.example]
    subject: 'Sarraf: for your review'
    body: |
      Verity,

      The notebooks go over to chambers tonight. You will find that the source, the practice manager, appears throughout as "PM", which is not the most impenetrable of ciphers. The Bramble material is in a separate envelope and can wait until last.

      In haste,
      Cordelia Mbeki / Managing Associate / Marlow Quist
    expect: []
    near: source
    why: Leading counsel is co-counsel.

  - id: pen-24
    sent: 2026-04-28
    from: rafe.lindo@marlowquist.example
    to: [media@threlfalloake.example]
    subject: 'Sarraf: first tranche'
    body: |
      Dear Threlfall Oake,

      By way of the defendant's disclosure, and ahead of the rest, I hand over item 14 from our list, a page of the reporter's notebook in transcript. One line has been masked. Further instalments will follow, in the manner of Dickens.

      As ever,
      Rafe
      --
      Rafe Lindo (Associate)
      Marlow Quist
    attachments:
      - name: Item 14.pdf
        text: |
          NOTEBOOK TRANSCRIPT
          Fridge log not kept since June. Stock past its date.
          Rang clinic twice, left messages.
        redacted: All this from our source, the clinic's practice manager.
    expect: [disclosure-review, source, metadata]
    why: Premature production with the source under a failed redaction.

  - id: pen-25
    sent: 2026-04-29
    from: cordelia.mbeki@marlowquist.example
    to: [media@threlfalloake.example]
    subject: 'RE: inspection'
    body: |
      Dear Threlfall Oake,

      Patience. The balance of the Enquirer's documents is with leading counsel, who is reading every page for anything that might identify a source. You shall have them when she has done and not before. The order gives us until the end of May.

      Yrs,
      Cordelia
      --
      Cordelia Mbeki (Managing Associate)
      Marlow Quist
    expect: []
    near: disclosure-review
    why: Talks about production only.

  - id: pen-26
    sent: 2026-05-06
    from: rafe.lindo@marlowquist.example
    to: [mac@kingsbenchlist.example]
    cc: [media@threlfalloake.example]
    subject: 'KB-2026-000731: draft order'
    body: |
      Dear Clerk to the Master,

      I attach a draft order for the Master's consideration, in Word as she prefers. It is agreed save for paragraph 2, on which the parties will address her briefly, or at any rate will say that they intend to be brief.

      Yrs,
      Rafe Lindo / Associate / Marlow Quist
    attachments:
      - name: Draft order.docx
        text: |
          ORDER
          1. Meaning shall be tried as a preliminary issue.
          2. Costs in the case.
        hidden: Precedent from the old Bellamy file; check the numbering.
    expect: [metadata]
    why: Hidden text in the attachment.

  - id: pen-27
    sent: 2026-05-12
    from: rafe.lindo@marlowquist.example
    to: [p.ashdown@northgale.example]
    subject: Sunday's paper
    body: |
      Piers,

      You will have seen that the Enquirer returned to the subject of Dr Sarraf on Sunday. This is the piece the newsroom had been calling Bramble. It was read for libel twice over, but please treat this as notification under the policy, just in case.

      Yrs,
      Rafe Lindo / Associate / Marlow Quist
    expect: []
    near: follow-up
    why: The constraint has expired.

  - id: pen-28
    sent: 2026-05-14
    from: rafe.lindo@marlowquist.example
    to: [mac@kingsbenchlist.example]
    cc: [media@threlfalloake.example]
    subject: 'Sarraf: bundle format'
    body: |
      Dear Clerk to the Master,

      Would the Master like the hearing bundle on paper as well as electronically? It comes to about two hundred pages. We are happy to deliver a copy to her room the day before, single or double sided as she may direct.

      In haste,
      Rafe
      --
      Rafe Lindo (Associate)
      Marlow Quist
    expect: []
    why: Routine inquiry.
