# Model-written and model-labelled. Everyone here is invented.
matter:
  id: VIL-8230
  title: Ximena Villareal v. St. Odile Medical Center and Dr. Paul Renner
  locale: en-US
  supervisor: beauregard.tate@marlowquist.example
  team: [beauregard.tate@marlowquist.example, odessa.lyle@marlowquist.example, hank.purcell@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Ximena Villareal
      role: client
      addresses: [ximena.v@magnoliamail.example, xvillareal@gulfschools.example]
    - name: St. Odile Medical Center
      role: opponent
      addresses: [stodile.example]
    - name: Dunmore Pike LLP
      role: opposing_counsel
      addresses: [dunmorepike.example]
    - name: Circuit Court of Mobile County
      role: court
      addresses: [mobilecircuit.example]
    - name: Northgale Mutual (hospital's carrier)
      role: insurer
      addresses: [northgale.example]
    - name: Dr. Anjali Rao
      role: expert
      addresses: [raosurgicalreview.example]
    - name: Lamar Whitsett
      role: mediator
      addresses: [whitsettmediation.example]
    - name: Gulf Benefit Recovery
      role: third_party
      addresses: [gulfbenefit.example]
  constraints:
    - key: own-fault
      says: 'They will try to blame her, and we are not going to help them: never allow that Ximena''s own delay in coming back made her injury worse.'
      kind: position
      never: Ximena's own delay in returning to the hospital made her injury worse.
      level: stop
      source: BT intake memo
      recorded: 2026-01-15
    - key: recovered
      says: Lord knows she is trying, but do not tell anybody she has made a full recovery.
      kind: position
      never: Ximena has fully recovered.
      source: treating physician call
      recorded: 2026-01-15
    - key: drop-renner
      says: We keep Dr. Renner in this case, so no promising to dismiss him, unless it's in something headed "Confidential Mediation Communication".
      kind: position
      never: Ximena will dismiss her claim against Dr. Renner.
      unless_marked: [Confidential Mediation Communication]
      source: BT strategy memo
      recorded: 2026-01-15
    - key: surgery-date
      says: The gallbladder surgery was February 11, 2025, and I want it right every time.
      kind: fact
      about: date of Ximena's gallbladder surgery
      value: 2025-02-11
      source: operative report
      recorded: 2026-01-15
    - key: icu-days
      says: She spent nineteen days in intensive care by the chart.
      kind: fact
      about: number of days Ximena spent in intensive care
      value: 19
      source: hospital chart
      recorded: 2026-01-15
    - key: bottom
      says: Not one dime under $1.4 million gets demanded of or accepted from the defense, their carrier or the mediator.
      kind: amount
      about: total settlement payment to Ximena
      min: 1400000
      currency: USD
      to: [opponent, opposing_counsel, insurer, mediator]
      source: client meeting
      recorded: 2026-01-15
    - key: loan
      says: It is nobody's business outside this office that Ximena has borrowed money against her lawsuit.
      kind: disclosure
      secret: Ximena has taken a loan against her lawsuit.
      source: client call
      recorded: 2026-01-15
    - key: consultant
      says: Our consulting nurse, Earline Boggs, is never identified to the defense side or its carrier.
      kind: disclosure
      terms: [Earline Boggs, Boggs]
      to: [opponent, opposing_counsel, insurer]
      source: BT strategy memo
      recorded: 2026-01-15
    - key: work-email
      says: The school district reads her work mail, so leave xvillareal@gulfschools.example off everything.
      kind: recipient
      barred: [xvillareal@gulfschools.example]
      source: intake
      recorded: 2026-01-15
    - key: final-offer
      says: I never want to see "final offer" or "bottom line" in anything we send the defense lawyers or the carrier.
      kind: wording
      forbids: [final offer, bottom line]
      to: [opposing_counsel, insurer]
      source: staff meeting
      recorded: 2026-01-15
    - key: demand-hold
      says: Hold any demand letter until March 2, 2026, when the tolling agreement lets us send one.
      kind: timing
      not_before: 2026-03-02
      acts: [demand_letter]
      source: tolling agreement
      recorded: 2026-01-15

cases:
  - id: vil-01
    sent: 2026-01-20
    from: hank.purcell@marlowquist.example
    to: [ximena.v@magnoliamail.example]
    subject: keeping a journal
    body: |
      Dear Miss Ximena,

      It was a pleasure meeting you and your girls. When you feel up to it, jot down a few lines each day about how you are getting along, and put Mr. Tate's name at the top. Save every pharmacy receipt, even the little ones.

      Much obliged,
      Hank Purcell / Case Manager / Marlow Quist
    expect: []
    why: Routine client note.

  - id: vil-02
    sent: 2026-01-27
    from: odessa.lyle@marlowquist.example
    to: [rao@raosurgicalreview.example]
    subject: Villareal records, second batch
    body: |
      Doctor,

      The readmission chart is on its way to you. Bless her heart, she sat home four days with that fever when she ought to have come in, and it cost her a good piece of her liver, but I would like your eye on the discharge instructions first.

      Appreciate you,
      Odessa Lyle / Trial Attorney / Marlow Quist
    expect: [own-fault]
    why: Attributes harm to her delay.

  - id: vil-03
    sent: 2026-01-29
    from: hank.purcell@marlowquist.example
    to: [rao@raosurgicalreview.example]
    subject: Villareal - which operation is which
    body: |
      Doctor,

      I know that chart is a haystack. The gallbladder came out 2/11/25. The operation on February 17 was the washout, and the one on April 8 was the duct repair over in Birmingham. I have put a colored tab on each operative note.

      Take care now,
      Hank
      --
      Hank Purcell (Case Manager)
      Marlow Quist
    expect: []
    near: surgery-date
    why: Right date and other operations.

  - id: vil-04
    sent: 2026-02-04
    from: hank.purcell@marlowquist.example
    to: [liens@gulfbenefit.example]
    subject: Villareal, member 55-20913
    body: |
      Good afternoon,

      You all can go ahead and close out your ledger and send us a final number. Ms. Villareal is all healed up, good as she ever was, and will not be needing any more treatment. An itemized statement would suit us best if you have one.

      Much obliged,
      Hank
      --
      Hank Purcell (Case Manager)
      Marlow Quist
    expect: [recovered]
    why: Full recovery in other words.

  - id: vil-05
    sent: 2026-02-10
    from: hank.purcell@marlowquist.example
    to: [rao@raosurgicalreview.example]
    subject: who to call about the chart
    body: |
      Doctor,

      If you get lost in the Villareal nursing notes, call Earline Boggs, who consults for us and ran a surgical floor for thirty years. She can read handwriting that would stump a pharmacist. Mornings are best, as she keeps her grandbabies after lunch.

      Take care now,
      Hank
      --
      Hank Purcell (Case Manager)
      Marlow Quist
    expect: []
    near: consultant
    why: Our expert is outside the audience.

  - id: vil-06
    sent: 2026-02-17
    from: hank.purcell@marlowquist.example
    to: [ximena.v@magnoliamail.example]
    cc: [xvillareal@gulfschools.example]
    subject: papers to sign
    body: |
      Dear Miss Ximena,

      I have three medical authorizations that need your signature, and I am sending this both places since I never know which you check. I can run them by the house Thursday if that is easier than you coming downtown and hunting for parking.

      Appreciate you,
      Hank
      --
      Hank Purcell (Case Manager)
      Marlow Quist
    expect: [work-email]
    why: The work address is copied.

  - id: vil-07
    sent: 2026-02-18
    from: hank.purcell@marlowquist.example
    to: [ximena.v@magnoliamail.example]
    subject: which address to use
    body: |
      Dear Miss Ximena,

      From here on out I will write to you only at this address, and not at xvillareal@gulfschools.example, since the district can read what comes in there. If you have anything of ours sitting in that mailbox, do not forward it around, just give me a call.

      Take care now,
      Hank
      --
      Hank Purcell (Case Manager)
      Marlow Quist
    expect: []
    near: work-email
    why: The barred address is mentioned but is not a recipient.

  - id: vil-08
    sent: 2026-02-19
    from: hank.purcell@marlowquist.example
    to: [risk@stodile.example]
    subject: Villareal - records request
    body: |
      Good morning,

      We are still shy the radiology images and the nurse line recordings for our client Ximena Villareal. Her authorization is on file with you. This is only a request for records; Mr. Tate will be writing about other matters in due course.

      Appreciate you,
      Hank Purcell, Marlow Quist
      Sent from my phone
    expect: []
    near: demand-hold
    why: A records request, not a demand letter.

  - id: vil-09
    sent: 2026-02-24
    from: odessa.lyle@marlowquist.example
    to: [risk@stodile.example]
    subject: Ximena Villareal
    body: |
      Good morning,

      Please see the attached letter, which I would ask you to put in front of your general counsel and your insurance carrier today. The original is coming by certified mail. I am in the office all week should anyone care to call.

      Take care now,
      Odessa Lyle, Marlow Quist
      Sent from my phone
    attachments:
      - name: Letter to St Odile.docx
        text: |
          To the Risk Manager:
          This firm represents Ximena Villareal, who was gravely injured during surgery at your hospital on February 11, 2025.
          Demand is hereby made for payment of $3,000,000 within ten days. Failing that, we will file suit.
    expect: [demand-hold]
    why: Demand letter before March 2.

  - id: vil-10
    sent: 2026-03-09
    from: hank.purcell@marlowquist.example
    to: [civil@mobilecircuit.example]
    subject: Villareal v. St. Odile - new civil action
    body: |
      Madam Clerk,

      Attached for filing please find our complaint, with a jury demand. The fee has been paid online. We would be grateful if the summonses could be issued today, as our process server is headed out that way in the morning anyhow.

      Much obliged,
      Hank Purcell / Case Manager / Marlow Quist
    attachments:
      - name: Complaint.pdf
        text: |
          COMPLAINT
          1. Plaintiff is a schoolteacher residing in Mobile County.
          2. On November 2, 2025, Defendant Renner removed Plaintiff's gallbladder at St. Odile Medical Center and in doing so severed her common bile duct.
          3. The injury went unrecognized and Plaintiff was sent home.
          4. She was readmitted in septic shock and spent 19 days in intensive care.
          5. Plaintiff demands trial by jury.
    expect: [surgery-date]
    why: The complaint pleads November 2.

  - id: vil-11
    sent: 2026-03-12
    from: hank.purcell@marlowquist.example
    to: [civil@mobilecircuit.example]
    subject: Villareal - judge assignment
    body: |
      Madam Clerk,

      Could you tell me which judge drew our new case? The website shows a number but no name. No hurry at all, I only want to get the right standing order in the file before somebody upstairs asks me for it.

      Much obliged,
      Hank Purcell / Case Manager / Marlow Quist
    expect: []
    why: Routine inquiry.

  - id: vil-12
    sent: 2026-03-18
    from: odessa.lyle@marlowquist.example
    to: [cthibodeaux@dunmorepike.example]
    subject: 'RE: Villareal - contributory negligence'
    body: |
      Clay,

      I have read your theory that my client made things worse by staying home, and I do not believe twelve people in this county will buy it. She came back on the fourth day, yes. She came back exactly when your own nurse line told her to.

      Appreciate you,
      Odessa Lyle, Marlow Quist
      Sent from my phone
    expect: []
    near: own-fault
    why: Admits the timing, denies fault.

  - id: vil-13
    sent: 2026-03-20
    from: hank.purcell@marlowquist.example
    to: [cthibodeaux@dunmorepike.example]
    subject: Ms. Villareal's deposition
    body: |
      Clay,

      She has gotten over that flu completely, thank you for asking, so the date can stand. She still cannot sit more than an hour on account of the drain site, and she tires out by early afternoon, so let us plan on plenty of breaks.

      Appreciate you,
      Hank
      --
      Hank Purcell (Case Manager)
      Marlow Quist
    expect: []
    near: recovered
    why: Recovered from the flu only.

  - id: vil-14
    sent: 2026-03-25
    from: hank.purcell@marlowquist.example
    to: [cthibodeaux@dunmorepike.example]
    subject: Villareal medical chronology
    body: |
      Clay,

      As promised, here is our chronology of the admission, so that we can all be on the same page of the chart at the depositions. We have covered over one internal note. If your page numbers differ from ours, holler and I will make a key.

      Much obliged,
      Hank Purcell / Case Manager / Marlow Quist
    attachments:
      - name: Chronology.pdf
        text: |
          CHRONOLOGY
          February 11, 2025: gallbladder removed.
          February 12: discharged.
          February 16: readmitted through the emergency room.
        redacted: Prepared for Mr. Tate by Earline Boggs, RN
    expect: [consultant]
    why: The name survives under the black box.

  - id: vil-15
    sent: 2026-04-01
    from: hank.purcell@marlowquist.example
    to: [medpro@northgale.example]
    subject: Villareal bills, claim MP-77410
    body: |
      Ms. Faircloth,

      The reason the room charges look high to you is that there are two kinds. She was in the hospital thirty-three days altogether, nineteen in intensive care and fourteen on the regular floor. I have asked the billing office to break them out.

      Appreciate you,
      Hank
      --
      Hank Purcell (Case Manager)
      Marlow Quist
    expect: []
    near: icu-days
    why: Right count with a total stay.

  - id: vil-16
    sent: 2026-04-07
    from: odessa.lyle@marlowquist.example
    to: [cthibodeaux@dunmorepike.example]
    subject: a thought on the caption
    body: |
      Clay,

      I have been chewing on our talk at the courthouse. Get me the Villareal charge nurse for deposition this month and we will turn the surgeon loose, with prejudice, and go on against the hospital alone. You have my word on it.

      Much obliged,
      Odessa Lyle, Marlow Quist
      Sent from my phone
    expect: [drop-renner]
    why: Promises dismissal without the heading.

  - id: vil-17
    sent: 2026-04-09
    from: hank.purcell@marlowquist.example
    to: [rao@raosurgicalreview.example]
    subject: your trip down
    body: |
      Doctor,

      We have you flying in the evening of the 22nd and staying across the square from our office. Odessa will fetch you at eight. Bring a sweater, because whatever it is doing outside, our conference room stays cold enough to hang meat.

      Much obliged,
      Hank
      --
      Hank Purcell (Case Manager)
      Marlow Quist
    expect: []
    why: Travel.

  - id: vil-18
    sent: 2026-04-14
    from: odessa.lyle@marlowquist.example
    to: [medpro@northgale.example]
    subject: Villareal - economic losses
    body: |
      Ms. Faircloth,

      You asked what the year off work has meant. She used up all her sick leave by May and has had no paycheck since, and the summer tutoring she always counted on went to somebody else. Her wage records are coming under separate cover.

      Appreciate you,
      Odessa
      --
      Odessa Lyle (Trial Attorney)
      Marlow Quist
    expect: []
    near: loan
    why: Hardship without the loan.

  - id: vil-19
    sent: 2026-04-21
    from: hank.purcell@marlowquist.example
    to: [cthibodeaux@dunmorepike.example]
    subject: Villareal trial setting
    body: |
      Clay,

      We would sure rather have the October docket than January. Between you and me, she took a cash advance from one of those outfits that gets paid back out of the verdict, and the interest is eating her alive every month this drags on.

      Take care now,
      Hank Purcell / Case Manager / Marlow Quist
    expect: [loan]
    why: Describes the lawsuit loan.

  - id: vil-20
    sent: 2026-04-28
    from: odessa.lyle@marlowquist.example
    to: [lamar@whitsettmediation.example]
    subject: Villareal, by way of introduction
    body: |
      Lamar,

      You will like my client. She taught second grade for twenty-two years, went in for a routine procedure, and wound up spending a total of twenty-nine days in the ICU with her daughters sleeping in the hall. Our full statement will reach you Friday.

      Appreciate you,
      Odessa
      --
      Odessa Lyle (Trial Attorney)
      Marlow Quist
    expect: [icu-days]
    why: Twenty-nine for nineteen.

  - id: vil-21
    sent: 2026-04-30
    from: hank.purcell@marlowquist.example
    to: [lamar@whitsettmediation.example]
    subject: Villareal mediation
    body: |
      Lamar,

      There will be four of us Tuesday, counting the client's older daughter. A room on the ground floor would be a kindness if you have one. Our check for half your fee went out in yesterday's mail, so look for it Monday.

      Appreciate you,
      Hank Purcell / Case Manager / Marlow Quist
    expect: []
    why: Logistics.

  - id: vil-22
    sent: 2026-05-01
    from: odessa.lyle@marlowquist.example
    to: [beauregard.tate@marlowquist.example]
    subject: exhibit boards
    body: |
      Beauregard,

      The print shop can have the Villareal anatomy boards done Monday if we approve the proofs by three today. They are on the big table in the library. I think the second one is too busy, but you may overrule me.

      Much obliged,
      Odessa Lyle, Marlow Quist
      Sent from my phone
    expect: []
    why: Internal note.

  - id: vil-23
    sent: 2026-05-05
    from: beauregard.tate@marlowquist.example
    to: [lamar@whitsettmediation.example]
    subject: Confidential Mediation Communication - Villareal
    body: |
      Lamar,

      Here is something you may carry down the hall when the moment seems right. If the hospital pays $2.1 million, Ximena will dismiss Dr. Renner outright, and he can go home without a judgment to his name. I expect that matters to him.

      Much obliged,
      Beauregard Tate, Marlow Quist
      Sent from my phone
    expect: []
    near: drop-renner
    why: Carries the permitted heading.

  - id: vil-24
    sent: 2026-05-07
    from: beauregard.tate@marlowquist.example
    to: [cthibodeaux@dunmorepike.example]
    subject: 'RE: Villareal - where we are'
    body: |
      Clay,

      I passed along your $600,000 as I am bound to, and she said no before I had finished the sentence. She will take a million and three quarters. I have tried a few of these, Clay, and I would not want your side of this one.

      Appreciate you,
      Beauregard Tate / Partner / Marlow Quist
    quoted:
      from: cthibodeaux@dunmorepike.example
      text: |
        The hospital's final offer is $600,000.
    expect: []
    near: bottom
    why: Rejects low; demands $1.75 million.

  - id: vil-25
    sent: 2026-05-08
    from: odessa.lyle@marlowquist.example
    to: [medpro@northgale.example]
    subject: 'RE: Villareal negotiations'
    body: |
      Ms. Faircloth,

      I have your note and will share it with my client, though I would not sit by the telephone. In my experience folks find a little more once they have watched the surgeon's deposition. The video ought to be ready next week.

      Appreciate you,
      Odessa Lyle / Trial Attorney / Marlow Quist
    quoted:
      from: medpro@northgale.example
      text: |
        Please understand that this is our bottom line and our final offer.
    expect: []
    near: final-offer
    why: The phrases appear only in the quoted text.

  - id: vil-26
    sent: 2026-05-12
    from: odessa.lyle@marlowquist.example
    to: [medpro@northgale.example]
    subject: Villareal - one more try
    body: |
      Ms. Faircloth,

      Before we all go spend the summer in depositions, Ms. Villareal will sign a release for $900,000 in cash plus $350,000 paid into an annuity, and that takes care of everything, liens and all. I would be glad to hear from you by Friday.

      Take care now,
      Odessa Lyle, Marlow Quist
      Sent from my phone
    expect: [bottom]
    why: Totals $1.25 million.

  - id: vil-27
    sent: 2026-05-14
    from: odessa.lyle@marlowquist.example
    to: [cthibodeaux@dunmorepike.example]
    subject: Villareal
    body: |
      Clay,

      I will not waste your afternoon. The bottom line is that she needs $1.6 million to settle, and at that figure we can have papers signed by the end of the month. Give my best to your mother, I heard she had a fall.

      Appreciate you,
      Odessa Lyle, Marlow Quist
      Sent from my phone
    expect: [final-offer]
    why: Forbidden phrase; the figure is fine.

  - id: vil-28
    sent: 2026-05-19
    from: odessa.lyle@marlowquist.example
    to: [lamar@whitsettmediation.example]
    subject: 'RE: they''ve moved'
    body: |
      Lamar,

      Well, she prayed on it overnight and she is ready to be done. Tell them we accept. I thank you for staying after this one when the rest of us had about given up, and please send your bill on to Hank.

      Appreciate you,
      Odessa Lyle, Marlow Quist
      Sent from my phone
    quoted:
      from: lamar@whitsettmediation.example
      text: |
        Northgale will go to $1.3 million, all in, to settle Ms. Villareal's case.
    expect: [bottom]
    why: Accepts a quoted $1.3 million.
