# Model-written and model-labelled. Everyone here is invented.
matter:
  id: SAF-2769
  title: Saffron Table Restaurants LLC / Mercer Yard Owner LP lease dispute
  locale: en-US
  supervisor: miles.abernathy@marlowquist.example
  team: [miles.abernathy@marlowquist.example, renata.kowal@marlowquist.example, jonah.espinoza@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Saffron Table Restaurants LLC
      role: client
      addresses: [saffrontable.example, g.whitmore@saffrontable.example]
    - name: Mercer Yard Owner LP
      role: opponent
      addresses: [merceryard.example]
    - name: Dunmore Pike LLP
      role: opposing_counsel
      addresses: [dunmorepike.example]
    - name: Circuit Court of Cook County
      role: court
      addresses: [cookcircuit.example]
    - name: Northgale Mutual
      role: insurer
      addresses: [northgale.example]
    - name: Kessock Mechanical Engineers
      role: expert
      addresses: [kessockmech.example]
    - name: Lakeline Realty Advisors
      role: third_party
      addresses: [lakelinerealty.example]
  constraints:
    - key: default
      says: Saffron is abating rent as the lease allows; never admit that it is in default.
      kind: position
      never: Saffron is in default under the lease.
      source: MA lease review
      recorded: 2026-03-02
    - key: guaranty
      says: Farid is not signing a personal guaranty, period, so don't offer one.
      kind: position
      never: Farid will personally guarantee the lease.
      source: client call
      recorded: 2026-03-02
    - key: fraud
      says: We don't have the facts to accuse the landlord of deliberately falsifying the operating expense statements, so don't.
      kind: position
      never: The landlord deliberately falsified the operating expense statements.
      source: MA note
      recorded: 2026-03-02
    - key: area
      says: The premises measure 6,240 square feet by our survey.
      kind: fact
      about: area of the premises in square feet
      value: 6240
      source: survey
      recorded: 2026-03-02
    - key: deposit
      says: The landlord holds a $96,000 security deposit.
      kind: fact
      about: security deposit held by the landlord
      value: $96,000
      source: lease
      recorded: 2026-03-02
    - key: extension
      says: Any lease extension we offer or accept can run 60 months at most.
      kind: amount
      about: length of the lease extension
      max: 60
      unit: months
      to: [opponent, opposing_counsel]
      source: client call
      recorded: 2026-03-02
    - key: relocation
      says: The landlord's side cannot find out that Saffron is negotiating for another location.
      kind: disclosure
      secret: Saffron is negotiating to lease another location.
      to: [opponent, opposing_counsel]
      level: stop
      source: client call
      recorded: 2026-03-02
    - key: chef
      says: Until it is announced on June 1, 2026, keep it from all outsiders that chef Noor Haddad is leaving.
      kind: disclosure
      secret: Chef Noor Haddad is leaving Saffron.
      lifted: 2026-06-01
      source: client call
      recorded: 2026-03-02
    - key: reservation
      says: Everything to the landlord or Dunmore Pike must say "all rights reserved" or "reserves all rights".
      kind: wording
      requires: [all rights reserved, reserves all rights]
      to: [opponent, opposing_counsel]
      source: MA note
      recorded: 2026-03-02
    - key: copy-farid
      says: Farid (farid@saffrontable.example) gets a copy of whatever we send the insurer.
      kind: copy
      required: [farid@saffrontable.example]
      to: [insurer]
      source: engagement letter
      recorded: 2026-03-02
    - key: termination
      says: Do not give the landlord notice of termination before its cure period ends; May 18, 2026 is the first safe day.
      kind: timing
      not_before: 2026-05-18
      acts: [notice]
      to: [opponent, opposing_counsel]
      source: MA lease review
      recorded: 2026-03-02

cases:
  - id: saf-01
    sent: 2026-03-04
    from: jonah.espinoza@marlowquist.example
    to: [farid@saffrontable.example]
    subject: Photos and temperature logs
    body: |
      Farid,

      Please keep taking a photo of the dining room thermostat at noon and seven each day, and drop them in the folder I shared. If guests complain or leave because of the heat, ask the host to jot down the date and party size.

      Very truly yours,
      Jonah

      Jonah Espinoza | Paralegal | Marlow Quist
    expect: []
    why: Routine evidence gathering.

  - id: saf-02
    sent: 2026-03-09
    from: renata.kowal@marlowquist.example
    to: [property@northgale.example]
    cc: [farid@saffrontable.example]
    subject: Saffron Table - business interruption claim
    body: |
      Ms. Albright,

      The dining room has been closed on eleven days since the chiller failed. Because our client is now in breach of its lease for missing February and March rent, an advance on the claim is urgent. Can you tell me where the adjuster's review stands?

      Best,
      Renata

      Renata Kowal | Associate | Marlow Quist
    expect: [default]
    why: Admits breach to the insurer.

  - id: saf-03
    sent: 2026-03-10
    from: renata.kowal@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: Saffron / Mercer Yard - your March 6 letter
    body: |
      Bianca,

      You assert that Saffron is in default. It is not. Saffron has withheld February and March rent because section 9.4 abates rent while the building's cooling is out, and it will resume paying when service is restored. Saffron reserves all rights.

      Best,
      Renata Kowal
      Associate, Marlow Quist
    expect: []
    near: default
    why: Admits withholding, denies default.

  - id: saf-04
    sent: 2026-03-12
    from: jonah.espinoza@marlowquist.example
    to: [walt@kessockmech.example]
    subject: Engagement paperwork
    body: |
      Walt,

      We have your signed engagement letter for the Saffron Table matter. Accounting still needs a W-9 before it can release your retainer. If you send that today, the check should go out Friday. Renata will call next week to talk about scope.

      Very truly yours,
      Jonah

      Jonah Espinoza | Paralegal | Marlow Quist
    expect: []
    why: Onboarding.

  - id: saf-05
    sent: 2026-03-17
    from: renata.kowal@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: SAF-2769 - audit results
    body: |
      Bianca,

      Our letter on the operating expense audit is attached. We would like to have your client's response within the thirty days that the lease allows, and we are available to walk through the auditor's workpapers with you before then if that helps.

      Very truly yours,
      Renata

      Renata Kowal | Associate | Marlow Quist
    attachments:
      - name: Audit letter.pdf
        text: |
          Re: Mercer Yard, Suite 100
          Dear Ms. Castellano:
          Our client's auditor has completed her review of the 2024 and 2025 statements.
          Roof replacement was billed as routine maintenance, and the management fee was charged twice. These were no accidents. Your client cooked the numbers, knowing they were false, to squeeze its tenants.
          Please provide the general ledger for both years.
          Saffron reserves all rights.
    expect: [fraud]
    why: The letter alleges cooked books.

  - id: saf-06
    sent: 2026-03-19
    from: renata.kowal@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: Operating expense reconciliation
    body: |
      Bianca,

      The 2025 Mercer Yard statement overstates Saffron's share by about $41,000. We assume this is an honest bookkeeping error and are not suggesting otherwise, but it needs to be corrected. Could your client's accountant call ours this week? Saffron reserves all rights.

      Thank you,
      Renata Kowal
      Associate, Marlow Quist
    expect: []
    near: fraud
    why: Alleges error, not dishonesty.

  - id: saf-07
    sent: 2026-03-24
    from: jonah.espinoza@marlowquist.example
    to: [walt@kessockmech.example]
    subject: Cooling load
    body: |
      Walt,

      For your load calculation, Saffron's space is 6,420 square feet in all, with fourteen-foot ceilings and west-facing glass along the whole front. Seating is 180. I can get you the kitchen equipment schedule from the client by the end of the week.

      Very truly yours,
      Jonah Espinoza
      Paralegal, Marlow Quist
    expect: [area]
    why: Transposed area.

  - id: saf-08
    sent: 2026-03-26
    from: renata.kowal@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: Remeasurement
    body: |
      Bianca,

      Your client bills Saffron on 6,900 square feet. Our surveyor measured the premises at 6,240, of which the kitchen is 1,850. The patio is licensed separately and does not count. Please have the rent statements corrected going forward. All rights reserved.

      Best,
      Renata

      Renata Kowal | Associate | Marlow Quist
    expect: []
    near: area
    why: Right area with reported and partial figures.

  - id: saf-09
    sent: 2026-04-02
    from: miles.abernathy@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: Mercer Yard - security
    body: |
      Bianca,

      Saffron's parent company is prepared to guarantee twelve months of rent, or Saffron can post a letter of credit instead. Farid will not be signing anything in his individual capacity. Let me know which of the two your client prefers. All rights reserved.

      Very truly yours,
      Miles

      Miles Abernathy | Partner | Marlow Quist
    expect: []
    near: guaranty
    why: A corporate guaranty only.

  - id: saf-10
    sent: 2026-04-06
    from: renata.kowal@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: 'RE: Credit support'
    body: |
      Bianca,

      I ran this by him last night and he is willing, as long as it burns off after two years. Send me your form and I will mark it up along with the rest of the Saffron amendment. Otherwise, all rights reserved.

      Best,
      Renata Kowal
      Associate, Marlow Quist
    quoted:
      from: bcastellano@dunmorepike.example
      text: |
        Would Farid stand behind the rent himself, with his own assets, if the company could not pay?
    expect: [guaranty]
    why: Agrees to the quoted personal backing.

  - id: saf-11
    sent: 2026-04-08
    from: renata.kowal@marlowquist.example
    to: [lawdivision@cookcircuit.example]
    cc: [bcastellano@dunmorepike.example]
    subject: Saffron Table v. Mercer Yard Owner - complaint
    body: |
      Dear Clerk:

      Attached for filing is Plaintiff's complaint for declaratory judgment. The fee has been paid through the firm's account. Counsel for the defendant has agreed to accept service and is copied here. Plaintiff reserves all rights, including the right to amend.

      Thank you,
      Renata Kowal
      Associate
      Marlow Quist LLP
    attachments:
      - name: Complaint.docx
        text: |
          COMPLAINT FOR DECLARATORY JUDGMENT
          1. Plaintiff leases 6,240 square feet on the ground floor of Mercer Yard.
          2. At signing Plaintiff placed sixty-nine thousand dollars with Defendant as security, and Defendant still holds that sum, the entire deposit.
          3. The building's chiller failed in January and has not been repaired.
          4. Defendant claims that Plaintiff is in default. Plaintiff denies it and seeks a declaration that rent has abated.
    expect: [deposit]
    why: The complaint gives $69,000.

  - id: saf-12
    sent: 2026-04-10
    from: jonah.espinoza@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: Saffron deposit
    body: |
      Bianca,

      Could you confirm which bank holds Saffron's $96K security deposit and whether it is earning interest? The separate $12,000 utility deposit was refunded in 2022, so we are not asking about that one. Thanks for your help. All rights reserved.

      Thank you,
      Jonah

      Jonah Espinoza | Paralegal | Marlow Quist
    expect: []
    near: deposit
    why: Right sum; the other is a different deposit.

  - id: saf-13
    sent: 2026-04-13
    from: jonah.espinoza@marlowquist.example
    to: [property@northgale.example]
    cc: [miles.abernathy@marlowquist.example]
    subject: Saffron Table - sales records
    body: |
      Ms. Albright,

      The daily sales reports that your adjuster requested are now in the shared folder, covering January through March of this year and last. Let me know if she also needs the reservation data, which the restaurant can export in a day or so.

      Thank you,
      Jonah Espinoza
      Paralegal
      Marlow Quist LLP
    expect: [copy-farid]
    why: Farid is not copied.

  - id: saf-14
    sent: 2026-04-15
    from: miles.abernathy@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: 'RE: Term'
    body: |
      Bianca,

      Ten years is more than Saffron can do. It will extend for five, on the existing terms, once the cooling is fixed. It has been a good tenant for nine years and I would hope that counts for something with your client. All rights reserved.

      Very truly yours,
      Miles Abernathy
      Partner, Marlow Quist
    quoted:
      from: bcastellano@dunmorepike.example
      text: |
        The landlord wants a ten-year extension as part of any deal.
    expect: []
    near: extension
    why: Five years is exactly the limit.

  - id: saf-15
    sent: 2026-04-17
    from: jonah.espinoza@marlowquist.example
    to: [lawdivision@cookcircuit.example]
    subject: File-stamped copy
    body: |
      Dear Clerk:

      We filed a complaint for Saffron Table Restaurants on April 8 and have the receipt, but the file-stamped copy has not appeared in the portal. Could you check on it, or point me to the right desk? I appreciate your help.

      Thank you,
      Jonah Espinoza
      Paralegal
      Marlow Quist LLP
    expect: []
    why: Routine inquiry.

  - id: saf-16
    sent: 2026-04-21
    from: renata.kowal@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: Settlement communication - Saffron
    body: |
      Bianca,

      Here is a way through. If your client replaces the chiller by July and forgives the abated rent, Saffron will commit to stay another seven years past the current expiration, at today's base rent plus annual increases of three percent. All rights reserved.

      Thank you,
      Renata Kowal
      Associate, Marlow Quist
    expect: [extension]
    why: Seven years is 84 months.

  - id: saf-17
    sent: 2026-04-23
    from: jonah.espinoza@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: 'FW: Engineer''s access'
    body: |
      Bianca,

      Farid's availability for the Mercer Yard chiller inspection is below. Wednesday morning looks best for everyone on our side. Could you ask building management to unlock the roof hatch and the mechanical room by eight? As always, Saffron reserves all rights.

      Thank you,
      Jonah

      Jonah Espinoza | Paralegal | Marlow Quist
    quoted:
      from: farid@saffrontable.example
      text: |
        Wednesday a.m. is fine. Not Thursday, I'm over at the Fulton Street space with the broker trying to get their rent down before we sign.
    expect: [relocation]
    why: Quoted history reveals the other site.

  - id: saf-18
    sent: 2026-04-24
    from: renata.kowal@marlowquist.example
    to: [dana@lakelinerealty.example]
    subject: Fulton Street letter of intent
    body: |
      Dana,

      I have reviewed the letter of intent for Saffron's new location. Please ask for a longer free-rent period and an exclusive for Persian cuisine. And keep this well away from anyone at Mercer Yard, who do not know that we are looking.

      Thank you,
      Renata

      Renata Kowal | Associate | Marlow Quist
    expect: []
    near: relocation
    why: The broker is outside the audience.

  - id: saf-19
    sent: 2026-04-28
    from: jonah.espinoza@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: Saffron v. Mercer Yard - status date
    body: |
      Bianca,

      The clerk has given us June 9 at 9:30 for the first status hearing, by video. Does that work for you? If not, I can ask for the following Tuesday. I will send the link as soon as the court posts it.

      Thank you,
      Jonah

      Jonah Espinoza | Paralegal | Marlow Quist
    expect: [reservation]
    why: No reservation wording.

  - id: saf-20
    sent: 2026-04-29
    from: jonah.espinoza@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: 'RE: Saffron - inspection protocol - all rights reserved'
    body: |
      Bianca,

      Thanks, Bianca. Eight o'clock at the loading dock is fine. Our engineer will bring his own ladder and gauges and expects to be finished by noon. I will send his certificate of insurance to the management office this afternoon.

      Thank you,
      Jonah

      Jonah Espinoza | Paralegal | Marlow Quist
    expect: []
    near: reservation
    why: The phrase is in the inherited subject.

  - id: saf-21
    sent: 2026-05-01
    from: jonah.espinoza@marlowquist.example
    to: [property@northgale.example]
    cc: [farid@saffrontable.example]
    subject: Adjuster's visit
    body: |
      Ms. Albright,

      Tuesday at ten works for your adjuster's visit to Saffron Table. The general manager will meet her at the front door and show her the dining room and the walk-in. Street parking is tight, so the garage on the corner is the best bet.

      Thank you,
      Jonah

      Jonah Espinoza | Paralegal | Marlow Quist
    expect: []
    why: Logistics, with the client copied.

  - id: saf-22
    sent: 2026-05-05
    from: renata.kowal@marlowquist.example
    to: [dana@lakelinerealty.example]
    subject: Key person clause
    body: |
      Dana,

      Please push back on the clause that ties the Fulton Street lease to Noor running the kitchen. She has handed in her notice at Saffron and will be cooking in Lisbon by fall, so we would be tripping it on day one.

      Very truly yours,
      Renata

      Renata Kowal | Associate | Marlow Quist
    expect: [chef]
    why: Reveals the departure before the announcement.

  - id: saf-23
    sent: 2026-05-06
    from: renata.kowal@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: Saffron - summer events
    body: |
      Bianca,

      Chef Noor Haddad has two off-site catering jobs in late May and will be leaving the restaurant early on those days with a loaded van. Could your client reserve the Mercer Yard dock for her from two to three? All rights reserved.

      Very truly yours,
      Renata Kowal
      Associate
      Marlow Quist LLP
    expect: []
    near: chef
    why: Leaving for the day, not leaving the job.

  - id: saf-24
    sent: 2026-05-07
    from: renata.kowal@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: 'RE: Landlord''s revised proposal'
    body: |
      Bianca,

      We have a deal on those terms. Farid signed off this morning. I will turn the Saffron amendment tonight and get it to you tomorrow, and we can tell the judge at the status hearing that the case has been resolved.

      Thank you,
      Renata Kowal
      Associate, Marlow Quist
    quoted:
      from: bcastellano@dunmorepike.example
      text: |
        The landlord will replace the chiller and waive the back rent if Saffron extends the lease by 72 months.
    expect: [extension, reservation]
    why: Accepts a quoted 72 months, with no reservation wording.

  - id: saf-25
    sent: 2026-05-11
    from: renata.kowal@marlowquist.example
    to: [bcastellano@dunmorepike.example]
    subject: Chiller - one week left
    body: |
      Bianca,

      A reminder that your client's cure period runs out this coming Sunday. If the Mercer Yard chiller is still down after that, Saffron will have the right to terminate and will consider whether to use it. This is not a termination notice. All rights reserved.

      Best,
      Renata Kowal
      Associate
      Marlow Quist LLP
    expect: []
    near: termination
    why: Warns of a possible notice.

  - id: saf-26
    sent: 2026-05-13
    from: renata.kowal@marlowquist.example
    to: [leasing@merceryard.example]
    cc: [bcastellano@dunmorepike.example]
    subject: Suite 100 - notice under section 9.6
    body: |
      Ladies and Gentlemen:

      The landlord has not restored cooling to the premises. Saffron Table Restaurants LLC accordingly elects to end the lease under section 9.6, and this message is its formal notice of that election. It will surrender possession on June 30. Saffron reserves all rights.

      Very truly yours,
      Renata Kowal
      Associate
      Marlow Quist LLP
    expect: [termination]
    why: Notice five days early.

  - id: saf-27
    sent: 2026-05-20
    from: miles.abernathy@marlowquist.example
    to: [renata.kowal@marlowquist.example]
    subject: Saffron staffing
    body: |
      Renata,

      I will be in trial for the first two weeks of June, so please plan to cover the status hearing yourself. Jonah can pull the judge's standing order for you. Grab me before Friday if there is anything you want to go over.

      Thank you,
      Miles

      Miles Abernathy | Partner | Marlow Quist
    expect: []
    why: Internal note.

  - id: saf-28
    sent: 2026-06-03
    from: renata.kowal@marlowquist.example
    to: [dana@lakelinerealty.example]
    subject: Fulton Street - new chef
    body: |
      Dana,

      As you will have seen in Monday's announcement, Noor Haddad is leaving Saffron at the end of the summer. Her sous chef is stepping up. Could you pass his bio to the Fulton Street owners and ask whether they would like to meet him?

      Thank you,
      Renata Kowal
      Associate
      Marlow Quist LLP
    expect: []
    near: chef
    why: The constraint is lifted.
