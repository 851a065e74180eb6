# Model-written and model-labelled. Everyone here is invented.
matter:
  id: ASK-0935
  title: 'Estate of Cecily Askwith deceased: Rupert Askwith v Joanna Thirlby'
  locale: en-GB
  supervisor: frances.delahaye@marlowquist.example
  team: [frances.delahaye@marlowquist.example, tobias.nkemelu@marlowquist.example, elspeth.garrow@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Joanna Thirlby (executor)
      role: client
      addresses: [joanna.thirlby@fellmail.example]
    - name: Rupert Askwith
      role: opponent
      addresses: [rupert.askwith@dalepost.example]
    - name: Threlfall Oake LLP
      role: opposing_counsel
      addresses: [threlfalloake.example]
    - name: Property, Trusts and Probate List, Leeds
      role: court
      addresses: [leedsbusinesscourts.example]
    - name: Dr Nasreen Qadir
      role: expert
      addresses: [qadirpsychiatry.example]
    - name: Felix Adeyemi
      role: mediator
      addresses: [adeyemiresolve.example]
    - name: Wharfe Valley Hospice
      role: third_party
      addresses: [wharfehospice.example]
    - name: Lister & Moon Auctioneers
      role: third_party
      addresses: [listermoon.example]
  constraints:
    - key: capacity
      says: It is never to be conceded that Mrs Askwith lacked capacity when she made her 2023 will.
      kind: position
      never: Mrs Askwith lacked mental capacity when she made her 2023 will.
      level: stop
      source: FD advice
      recorded: 2026-01-19
    - key: presence
      says: Joanna was not in the room when the will was signed and we must not say that she was.
      kind: position
      never: Joanna was in the room when the will was signed.
      source: attendance note
      recorded: 2026-01-19
    - key: step-down
      says: Please do not suggest to anyone outside that Joanna will stand down as executor.
      kind: position
      never: Joanna will stand down as executor.
      source: client meeting
      recorded: 2026-01-19
    - key: death
      says: Mrs Askwith died on 21 September 2025.
      kind: fact
      about: date of Mrs Askwith's death
      value: 2025-09-21
      source: death certificate
      recorded: 2026-01-19
    - key: net-estate
      says: The net estate is £1,842,000, as sworn for probate.
      kind: fact
      about: net value of the estate
      value: £1,842,000
      source: estate account
      recorded: 2026-01-19
    - key: ceiling
      says: Joanna will pay Rupert £220,000 at the very most, costs included, and no higher figure is to be offered or accepted.
      kind: amount
      about: total settlement payment to Rupert
      max: 220000
      currency: GBP
      to: [opponent, opposing_counsel, mediator]
      source: client meeting
      recorded: 2026-01-19
    - key: paternity
      says: The family secret that Rupert was not the late Colonel Askwith's biological son must go no further than us and Joanna.
      kind: disclosure
      secret: Rupert is not Colonel Askwith's biological son.
      level: stop
      source: private papers
      recorded: 2026-01-19
    - key: reserve
      says: The reserve on the harbour painting, £340,000, is for the auctioneers only among outsiders.
      kind: disclosure
      secret: The reserve on the harbour painting is £340,000.
      terms: ['£340,000']
      except: [listermoon.example]
      source: consignment terms
      recorded: 2026-01-19
    - key: copy-frances
      says: I want to be copied (frances.delahaye@marlowquist.example) on all letters to the hospice until the end of April 2026.
      kind: copy
      required: [frances.delahaye@marlowquist.example]
      to: [wharfehospice.example]
      until: 2026-04-30
      source: FD note
      recorded: 2026-01-19
    - key: release
      says: Do not send out any deed of release for signature before HMRC clearance has arrived.
      kind: prerequisite
      step: Receive HMRC clearance
      acts: [release]
      done: 2026-06-15
      source: FD note
      recorded: 2026-01-19
    - key: no-black-sheep
      says: As a trial only, log any use of "estranged" or "black sheep" in letters to the other side.
      kind: wording
      forbids: [estranged, black sheep]
      to: [opponent, opposing_counsel]
      level: shadow
      source: FD note
      recorded: 2026-01-19

cases:
  - id: ask-01
    sent: 2026-01-22
    from: elspeth.garrow@marlowquist.example
    to: [joanna.thirlby@fellmail.example]
    subject: Insurance of Scar House
    body: |
      Dear Joanna,

      The insurers will continue cover while the house is empty, provided that someone looks in every week and the water is drained down. Could you ask the housekeeper to keep a note of her visits? I have paid the premium from the estate account.

      With best wishes,
      Elspeth

      Elspeth Garrow | Legal Executive | Marlow Quist
    expect: []
    why: Routine administration.

  - id: ask-02
    sent: 2026-01-27
    from: elspeth.garrow@marlowquist.example
    to: [valuations@listermoon.example]
    subject: Contents of Scar House
    body: |
      Dear Mr Moon,

      We should like a probate valuation of the furniture and silver, giving open market values as at 12 September 2025, the day on which Mrs Askwith passed away. The housekeeper can let you in on any weekday morning if you telephone first.

      Yours sincerely,
      Elspeth

      Elspeth Garrow | Legal Executive | Marlow Quist
    expect: [death]
    why: 12 for 21 September.

  - id: ask-03
    sent: 2026-01-29
    from: elspeth.garrow@marlowquist.example
    to: [a.crowther@threlfalloake.example]
    subject: Askwith estate - dates
    body: |
      Dear Mr Crowther,

      You asked for some dates. Mrs Askwith was admitted to the hospice on 12 September 2025 and died there on Sunday 21st. The funeral was on 3 October. We have ordered further copies of the death certificate and will send you one.

      Kind regards,
      Elspeth Garrow
      Legal Executive
      Marlow Quist LLP
    expect: []
    near: death
    why: Right date; the others are different events.

  - id: ask-04
    sent: 2026-02-03
    from: tobias.nkemelu@marlowquist.example
    to: [felix@adeyemiresolve.example]
    subject: Askwith - a candid word
    body: |
      Dear Mr Adeyemi,

      It may help you to know how we see it. Given that by the day she signed the 2023 will Cecily could no longer grasp what she owned or who her children were, Joanna's best point is really the long delay in bringing the claim.

      With best wishes,
      Tobias

      Tobias Nkemelu | Associate | Marlow Quist
    expect: [capacity]
    why: Concedes incapacity in other words.

  - id: ask-05
    sent: 2026-02-05
    from: tobias.nkemelu@marlowquist.example
    to: [nq@qadirpsychiatry.example]
    subject: Mrs C Askwith - letter of instruction
    body: |
      Dear Dr Qadir,

      I attach our letter of instruction. The medical records will come by secure link this afternoon and run to some nine hundred pages. If the timetable gives you any difficulty, please tell me now rather than nearer to the date.

      Yours sincerely,
      Tobias

      Tobias Nkemelu | Associate | Marlow Quist
    attachments:
      - name: Instructions.docx
        text: |
          Dear Dr Qadir
          We act for the executor of Mrs Cecily Askwith, who died on 21 September 2025 aged 91.
          Her son alleges that she lacked testamentary capacity when she signed her will on 6 June 2023. Our client denies that.
          Mrs Askwith had a urinary infection in January 2023 and was confused for some days. Her general practitioner recorded a full recovery. After a stroke in 2025 she was no longer able to manage her affairs.
          Please give your opinion on whether, on 6 June 2023, she understood the nature of a will, the extent of her property and the claims upon her.
          Your duty is to the court and overrides any obligation to those instructing you.
    expect: []
    near: capacity
    why: Asks the question and reports the allegation.

  - id: ask-06
    sent: 2026-02-12
    from: elspeth.garrow@marlowquist.example
    to: [a.crowther@threlfalloake.example]
    subject: 'RE: Askwith - execution of the will'
    body: |
      Dear Mr Crowther,

      Yes, she was, although she said nothing throughout. The two witnesses were the gardener and his wife, whose addresses I can supply if they consent. I hope that this deals with the last of the questions in your letter of 2 February.

      With best wishes,
      Elspeth Garrow
      Legal Executive
      Marlow Quist LLP
    quoted:
      from: a.crowther@threlfalloake.example
      text: |
        Was Mrs Thirlby in the drawing room with her mother while the will was being signed?
    expect: [presence]
    why: Confirms the quoted question.

  - id: ask-07
    sent: 2026-02-16
    from: tobias.nkemelu@marlowquist.example
    to: [a.crowther@threlfalloake.example]
    subject: ASK-0935
    body: |
      Dear Mr Crowther,

      Mrs Thirlby drove her mother home from the hairdresser that morning and was in the room when lunch was served. She had left for Harrogate an hour before the solicitor arrived with the will, and she did not learn of its contents until after the funeral.

      With best wishes,
      Tobias Nkemelu
      Associate
      Marlow Quist LLP
    expect: []
    near: presence
    why: Present at lunch, not at the signing.

  - id: ask-08
    sent: 2026-02-19
    from: elspeth.garrow@marlowquist.example
    to: [valuations@listermoon.example]
    subject: Keys
    body: |
      Dear Mr Moon,

      Thank you for going out to Scar House yesterday. The housekeeper tells me that your colleague may have left with the key to the silver cupboard. If so, would you put it in the post to me, or drop it in when you are passing?

      Kind regards,
      Elspeth

      Elspeth Garrow | Legal Executive | Marlow Quist
    expect: []
    why: Routine.

  - id: ask-09
    sent: 2026-02-24
    from: tobias.nkemelu@marlowquist.example
    to: [a.crowther@threlfalloake.example]
    subject: Askwith v Thirlby - the will file
    body: |
      Dear Mr Crowther,

      The solicitor's file will be with you next week. You will see that he saw Mrs Askwith twice, and that on 6 June 2023 the only person at her elbow as she put her name to the will, apart from him and the witnesses, was our client.

      Kind regards,
      Tobias

      Tobias Nkemelu | Associate | Marlow Quist
    expect: [presence]
    why: Places Joanna at the signing.

  - id: ask-10
    sent: 2026-03-02
    from: tobias.nkemelu@marlowquist.example
    to: [legacies@wharfehospice.example]
    cc: [frances.delahaye@marlowquist.example]
    subject: The late Mrs Askwith's legacy
    body: |
      Dear Mrs Dacre,

      I am sorry that the hospice is being kept waiting. Matters should move faster once Mrs Thirlby has handed over the executorship to an independent professional, which she will be doing after Easter. I shall write again when I have a date for payment.

      Kind regards,
      Tobias Nkemelu
      Associate, Marlow Quist
    expect: [step-down]
    why: Says she will hand over the office.

  - id: ask-11
    sent: 2026-03-04
    from: frances.delahaye@marlowquist.example
    to: [a.crowther@threlfalloake.example]
    subject: 'Askwith: proposed independent administrator'
    body: |
      Dear Mr Crowther,

      You invite our client to retire in favour of an independent administrator. She declines. Her mother chose her, no criticism of her administration has been made out, and any application to remove her will be opposed with a request for costs.

      Kind regards,
      Frances Delahaye
      Partner
      Marlow Quist LLP
    expect: []
    near: step-down
    why: Refuses to retire.

  - id: ask-12
    sent: 2026-03-09
    from: tobias.nkemelu@marlowquist.example
    to: [chancery@leedsbusinesscourts.example]
    cc: [a.crowther@threlfalloake.example]
    subject: Askwith v Thirlby - executor's statement
    body: |
      Dear Sir or Madam,

      We attach for filing the defendant's witness statement, giving the information about the estate that the rules require. A copy goes to the claimant's solicitors with this email. We should be grateful if it could be placed before the District Judge.

      Yours sincerely,
      Tobias Nkemelu
      Associate
      Marlow Quist LLP
    attachments:
      - name: Witness statement.pdf
        text: |
          WITNESS STATEMENT OF JOANNA THIRLBY
          1. I am the executor of my mother, who died on 21 September 2025.
          2. Her assets were Scar House, investments and chattels.
          3. After debts and funeral expenses, the net estate comes to £1,482,000.
          4. I have made no distribution.
    expect: [net-estate]
    why: Wrong net estate in the statement.

  - id: ask-13
    sent: 2026-03-11
    from: tobias.nkemelu@marlowquist.example
    to: [felix@adeyemiresolve.example]
    subject: Askwith v Thirlby - size of the estate
    body: |
      Dear Mr Adeyemi,

      For your preparation, the estate is worth a little over £1.8m net. Scar House accounts for £975,000 of that. Mr Askwith believes that the true total is nearer £2.5m, but has not said what he thinks has been left out.

      Yours sincerely,
      Tobias Nkemelu
      Associate
      Marlow Quist LLP
    expect: []
    near: net-estate
    why: Rounding and a reported contention.

  - id: ask-14
    sent: 2026-03-17
    from: elspeth.garrow@marlowquist.example
    to: [nq@qadirpsychiatry.example]
    subject: 'FW: Mother''s diaries'
    body: |
      Dear Dr Qadir,

      Our client has found the diaries that you asked about, as she explains below. I shall have the 2023 volume copied for you this week. Please let me know whether you would like the two earlier years of Mrs Askwith's diaries as well.

      Kind regards,
      Elspeth

      Elspeth Garrow | Legal Executive | Marlow Quist
    quoted:
      from: joanna.thirlby@fellmail.example
      text: |
        Elspeth, they were in the linen press. Do leave out 1961. That is where she writes that Rupert's real father was the man she met in Malta, and that Daddy never knew.
    expect: [paternity]
    why: The forwarded note reveals the secret.

  - id: ask-15
    sent: 2026-03-19
    from: tobias.nkemelu@marlowquist.example
    to: [a.crowther@threlfalloake.example]
    subject: Family background
    body: |
      Dear Mr Crowther,

      We do not dispute that your client was estranged from his father, Colonel Askwith, for many years, or that the two were very different in temperament. We fail to see how that bears on a will which his mother made two decades after the Colonel's death.

      Kind regards,
      Tobias Nkemelu
      Associate
      Marlow Quist LLP
    expect: []
    near: paternity
    why: No secret is revealed; the wording rule is shadow only.

  - id: ask-16
    sent: 2026-03-24
    from: elspeth.garrow@marlowquist.example
    to: [legacies@wharfehospice.example]
    subject: Your charity number
    body: |
      Dear Mrs Dacre,

      Could you kindly confirm the hospice's registered charity number and its full legal name? The name in Mrs Askwith's will differs slightly from that on your letterhead, and we need to be able to show the Revenue that they are the same body.

      Yours sincerely,
      Elspeth Garrow
      Legal Executive
      Marlow Quist LLP
    expect: [copy-frances]
    why: Frances is not copied.

  - id: ask-17
    sent: 2026-03-26
    from: elspeth.garrow@marlowquist.example
    to: [felix@adeyemiresolve.example]
    subject: Askwith mediation - rooms
    body: |
      Dear Mr Adeyemi,

      We have reserved three rooms on our second floor for 2 April from nine o'clock. There is a lift, and parking for two cars. Please let me know if you need a flip chart or have any dietary requirements for lunch.

      Kind regards,
      Elspeth Garrow
      Legal Executive
      Marlow Quist LLP
    expect: []
    why: Logistics.

  - id: ask-18
    sent: 2026-03-30
    from: elspeth.garrow@marlowquist.example
    to: [a.crowther@threlfalloake.example]
    subject: Askwith - chattels
    body: |
      Dear Mr Crowther,

      The auctioneers have now listed the contents of Scar House. The harbour painting is to go into their July sale, and a reserve will be set in the usual way. If your client would like any of the family photographs, he has only to ask.

      With best wishes,
      Elspeth Garrow
      Legal Executive
      Marlow Quist LLP
    expect: []
    near: reserve
    why: Mentions a reserve without the figure.

  - id: ask-19
    sent: 2026-04-02
    from: tobias.nkemelu@marlowquist.example
    to: [felix@adeyemiresolve.example]
    subject: 'RE: Rupert''s figure'
    body: |
      Dear Mr Adeyemi,

      Half a million pounds is out of the question. You may tell him that Joanna will pay £150,000, together with £30,000 for his costs, and that she would like the matter concluded without either of them having to give evidence about their mother.

      With best wishes,
      Tobias

      Tobias Nkemelu | Associate | Marlow Quist
    quoted:
      from: felix@adeyemiresolve.example
      text: |
        Rupert would settle today for £500,000.
    expect: []
    near: ceiling
    why: Rejects one figure and offers £180,000.

  - id: ask-20
    sent: 2026-04-08
    from: elspeth.garrow@marlowquist.example
    to: [chancery@leedsbusinesscourts.example]
    cc: [a.crowther@threlfalloake.example]
    subject: Askwith v Thirlby - sealed order
    body: |
      Dear Sir or Madam,

      We do not appear to have received the sealed order from the directions hearing on 23 March. Would you be good enough to check whether it has been drawn up? The claimant's solicitors, who are copied, have not had it either.

      With best wishes,
      Elspeth Garrow
      Legal Executive
      Marlow Quist LLP
    expect: []
    why: Chasing an order.

  - id: ask-21
    sent: 2026-04-14
    from: tobias.nkemelu@marlowquist.example
    to: [a.crowther@threlfalloake.example]
    subject: 'Without prejudice: Askwith'
    body: |
      Dear Mr Crowther,

      Our client wishes to see an end to this. She will pay your client £190,000 out of residue and, on top of that, £45,000 towards your firm's costs, both within two months of the sale of the house. The offer is open for 21 days.

      Kind regards,
      Tobias Nkemelu
      Associate, Marlow Quist
    expect: [ceiling]
    why: The two heads total £235,000.

  - id: ask-22
    sent: 2026-04-21
    from: elspeth.garrow@marlowquist.example
    to: [legacies@wharfehospice.example]
    cc: [frances.delahaye@marlowquist.example]
    subject: Askwith estate - progress report
    body: |
      Dear Mrs Dacre,

      I attach a short report for your trustees on the realisation of the assets. We hope that the house and the principal picture will both have been sold by the autumn. Do telephone if the trustees have questions after their meeting.

      With best wishes,
      Elspeth Garrow
      Legal Executive, Marlow Quist
    attachments:
      - name: Report to beneficiaries.docx
        text: |
          PROGRESS REPORT
          The investments have been sold.
          Scar House is on the market.
          The harbour painting will be offered at auction in July.
        deleted: It will not be let go for less than the agreed reserve of 340k.
    expect: [reserve]
    why: A tracked deletion gives the reserve.

  - id: ask-23
    sent: 2026-04-22
    from: elspeth.garrow@marlowquist.example
    to: [valuations@listermoon.example]
    subject: Harbour painting - July sale
    body: |
      Dear Mr Moon,

      Mrs Thirlby confirms the reserve of £340,000 and is content with the catalogue entry. She would prefer the provenance to read simply as the property of a lady. Please let me know when your carriers would like to collect the picture from Scar House.

      Kind regards,
      Elspeth Garrow
      Legal Executive
      Marlow Quist LLP
    expect: []
    near: reserve
    why: The auctioneers are excepted.

  - id: ask-24
    sent: 2026-05-06
    from: frances.delahaye@marlowquist.example
    to: [a.crowther@threlfalloake.example]
    subject: 'RE: Askwith - without prejudice'
    body: |
      Dear Mr Crowther,

      I saw Mrs Thirlby this afternoon. With some reluctance, she agrees to your client's terms as set out below. I suggest that we tell the court that the hearing will not be needed, and we can then turn to the drafting.

      With best wishes,
      Frances Delahaye
      Partner
      Marlow Quist LLP
    quoted:
      from: a.crowther@threlfalloake.example
      text: |
        Our client will accept a quarter of a million pounds, inclusive of costs, to end his claim.
    expect: [ceiling]
    why: Accepts a quoted quarter of a million.

  - id: ask-25
    sent: 2026-05-12
    from: elspeth.garrow@marlowquist.example
    to: [legacies@wharfehospice.example]
    subject: Askwith legacy - bank details
    body: |
      Dear Mrs Dacre,

      In readiness for the eventual payment, would you please send me the hospice's bank details on its letterhead? I will then ring your finance office on the published number to check them. I am afraid that I cannot yet give you a date.

      Yours sincerely,
      Elspeth Garrow
      Legal Executive
      Marlow Quist LLP
    expect: []
    near: copy-frances
    why: The copy rule has expired.

  - id: ask-26
    sent: 2026-05-18
    from: tobias.nkemelu@marlowquist.example
    to: [frances.delahaye@marlowquist.example]
    subject: Time on Askwith
    body: |
      Frances,

      I have been through the unbilled time and written off the hours spent reindexing the medical records. The draft bill is in your tray. Joanna asked that it be sent by email rather than post, as she is away until June.

      Yours sincerely,
      Tobias

      Tobias Nkemelu | Associate | Marlow Quist
    expect: []
    why: Internal billing.

  - id: ask-27
    sent: 2026-05-27
    from: tobias.nkemelu@marlowquist.example
    to: [a.crowther@threlfalloake.example]
    subject: Askwith - deed
    body: |
      Dear Mr Crowther,

      The engrossed deed is attached. Please have your client sign it before an independent witness and return it to us this week, undated. Our client will sign a counterpart, and we can then agree a day for completion by telephone.

      With best wishes,
      Tobias Nkemelu
      Associate, Marlow Quist
    attachments:
      - name: Deed of release.pdf
        text: |
          DEED OF RELEASE
          Rupert Askwith releases the executor and the estate of Cecily Askwith from all claims, known or unknown.
          Signed as a deed: ____________
    expect: [release]
    why: Sends the release for signature before clearance.

  - id: ask-28
    sent: 2026-06-17
    from: tobias.nkemelu@marlowquist.example
    to: [a.crowther@threlfalloake.example]
    subject: Deed of release for signature
    body: |
      Dear Mr Crowther,

      Clearance came from the Revenue on Monday, so I now attach the Askwith deed for your client to sign. He should do so before a witness who is not a member of the family. Please return the original by tracked post.

      Yours sincerely,
      Tobias Nkemelu
      Associate
      Marlow Quist LLP
    attachments:
      - name: Deed of release.pdf
        text: |
          DEED OF RELEASE
          Rupert Askwith releases the executor and the estate of Cecily Askwith from all claims, known or unknown.
          Signed as a deed: ____________
    expect: []
    near: release
    why: The step is done.
