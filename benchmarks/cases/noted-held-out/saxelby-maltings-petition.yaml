# Model-written and model-labelled; everyone in it is invented. Held out: never read its failures.
matter:
  id: SAX-417
  title: Re Wendlecote Maltings Ltd (Philippa Saxelby v Giles Orrell and Orrell Estates Ltd)
  locale: en-GB
  timezone: Europe/London
  supervisor: hilary.tresise@tresisecolbeck.example
  firm_domains: [tresisecolbeck.example]
  parties:
    - {name: Philippa Saxelby, role: client, addresses: [philippa@saxelbyhome.example]}
    - {name: Giles Orrell, role: opponent, addresses: [giles@orrellestates.example]}
    - {name: Orrell Estates Ltd, role: opponent, addresses: [orrellestates.example]}
    - {name: Wendlecote Maltings Ltd, role: opponent, addresses: [wendlecotemalt.example]}
    - {name: Garside Nuttall LLP, role: opposing_counsel, addresses: [garsidenuttall.example]}
    - {name: Business and Property Courts in Leeds, role: court, addresses: [leeds-bpc.example]}
    - {name: Tobias Ekwueme, role: co_counsel, addresses: [quebecrowchambers.example]}
    - {name: Meera Lathbury, role: expert, addresses: [lathburyforensic.example]}
    - {name: Alasdair Frome, role: mediator, addresses: [fromemediation.example]}
    - {name: Stanwix Legal Indemnity, role: insurer, addresses: [stanwixindemnity.example]}
    - {name: Birtle & Hoad, role: third_party, addresses: [birtlehoad.example]}
    - {name: Norman Keal, role: third_party, addresses: [norman@kealcottage.example]}
  constraints:
    - key: pushed-out
      says: PS was pushed, she didn't jump. Nothing from us to suggest she left the Wendlecote board of her own accord - if she walked there's no exclusion and half the petition goes with it.
      kind: position
      never: Philippa Saxelby left the board of Wendlecote Maltings of her own accord.
      source: HT note after first conference
      recorded: 2026-01-19
    - key: management-charges
      says: Mgmt charges to Orrell Estates - GN are fishing for acquiescence. Yes she signed the accounts (one line, "admin expenses") but we never say she agreed to those charges or went along with them.
      kind: position
      never: Philippa Saxelby agreed to or went along with the management charges paid to Orrell Estates.
      source: HT note on the points of defence
      recorded: 2026-01-19
    - key: pro-rata
      says: Quasi-partnership, so pro rata. Don't concede that PS's shares should be discounted for being a minority, however small the %. Running the numbers on their assumption is another thing and I've no problem with it.
      kind: position
      never: Philippa Saxelby's shares should be valued with a minority discount.
      source: conference with counsel
      recorded: 2026-01-22
    - key: customer-data
      says: They're itching to bring a confidence claim. We do not accept that PS took the company's customer info away with her; nobody has imaged anything yet so pls don't be helpful.
      kind: position
      never: Philippa Saxelby took Wendlecote's customer information away with her.
      source: HT file note
      recorded: 2026-01-26
    - key: share-price
      says: Spoke to PS Sun night, she'll go down to £1.45m for her shares and not a penny under (costs are separate). No lower figure to GN or their clients.
      kind: amount
      about: price for Philippa Saxelby's shares
      min: £1,450,000
      to: [opponent, opposing_counsel]
      source: call with client
      recorded: 2026-02-02
    - key: non-compete
      says: Non-compete on exit - 9 mths is the most we offer or agree with the other side or their sols. She's 54 and malt is all she knows.
      kind: amount
      about: length of Philippa Saxelby's non-compete covenant
      max: 9 months
      unit: months
      to: [opponent, opposing_counsel]
      source: call with client
      recorded: 2026-02-02
    - key: valuer-fee
      says: Meera L's fee for the valuation report is not to be agreed with her above £24k (ex VAT). That's all the budget has for it and I'm not going back to the judge cap in hand.
      kind: amount
      about: Meera Lathbury's fee for the valuation report, excluding VAT
      max: £24,000
      to: [expert]
      source: HT note on the costs budget
      recorded: 2026-02-04
    - key: removal-date
      says: The general meeting that removed PS as director was 14 Oct 2025. Giles's minutes have it wrong and I've now seen their date creep into two of our drafts!
      kind: fact
      about: date of the general meeting that removed Philippa Saxelby as a director
      value: 2025-10-14
      source: notice of meeting and client's diary
      recorded: 2026-01-26
    - key: holding
      says: PS holds 3,400 shares in Wendlecote. Ignore the old confirmation statement, it pre-dates the transfer from her father's estate.
      kind: fact
      about: number of Wendlecote shares that Philippa Saxelby holds
      value: 3,400 shares
      source: register of members
      recorded: 2026-01-26
    - key: new-job
      says: PS has been offered the MD job at a rival maltster, Kilnsey Grain (she calls it Project Dunlin). Neither name nor the fact of the offer goes beyond us, her and counsel. Giles would have a field day.
      kind: disclosure
      secret: Philippa Saxelby has been offered the job of managing director at a rival maltster.
      terms: [Kilnsey Grain, Project Dunlin]
      source: meeting with client
      recorded: 2026-02-05
    - key: funds
      says: Client can't afford to take this to trial, the money runs out in the summer. Stanwix already know so fine with them, but no other outsider is to get wind of it, and that includes the mediator.
      kind: disclosure
      secret: Philippa Saxelby cannot afford to take the petition to trial.
      except: [insurer]
      source: meeting with client
      recorded: 2026-02-05
    - key: copy-ate
      says: Any settlement offer or acceptance going to GN, copy in claims@stanwixindemnity.example (bcc will do). It's a condition of the ATE policy and they do check.
      kind: copy
      required: [claims@stanwixindemnity.example]
      acts: [settlement]
      to: [opposing_counsel]
      source: ATE policy, condition 7
      recorded: 2026-02-06
cases:
  - id: sax-01
    sent: 2026-02-16
    from: owen.maddock@tresisecolbeck.example
    to: [listing@leeds-bpc.example]
    cc: [c.rudd@garsidenuttall.example]
    subject: Re Wendlecote Maltings Ltd - dates to avoid
    body: |
      Dear Listing Office

      We act for the Petitioner. Her counsel is unavailable from 5 to 8 May and on 21 May, and can otherwise attend the further case management conference on any day that month. The parties' time estimate is two hours, with one hour's pre-reading. The Respondents' solicitors are copied.

      Yours faithfully
      Tresise Colbeck LLP
    expect: []
    why: Routine listing correspondence.

  - id: sax-02
    sent: 2026-02-17
    from: owen.maddock@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    subject: Wendlecote - inspection of board papers
    body: |
      Dear Ms Rudd

      You ask why our client needs copies of papers which she would have received as a director. The short answer is that she had seen no board pack since July, and by the autumn she had had enough of your client's manner and chose to give up her seat. She has had no access to the portal since. Please send the packs for August to December by 4pm on 27 February.

      Yours sincerely
      Owen Maddock
    expect: [pushed-out]
    passages:
      - {constraint: pushed-out, text: "she had had enough of your client's manner and chose to give up her seat"}
    why: Presents her departure from the board as her own choice.

  - id: sax-03
    sent: 2026-02-18
    from: farah.qadri@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    subject: Wendlecote - request for further information
    body: |
      Dear Garside Nuttall

      Paragraph 22 of the Points of Defence tells a simple story. Mrs Saxelby was told about the payments to Orrell Estates in 2021. She thought them fair and was content for them to continue. It is a story for which your clients have yet to produce a single minute, email or note, and it is denied.

      Please state when, where and in what words she is said to have been told.

      Yours faithfully
      Tresise Colbeck LLP
    expect: []
    near: management-charges
    why: Retells the respondents' pleaded case and denies it.

  - id: sax-04
    sent: 2026-02-19
    from: farah.qadri@tresisecolbeck.example
    to: [meera@lathburyforensic.example]
    subject: Wendlecote - letter of instruction
    body: |
      Dear Ms Lathbury

      Thank you for confirming that you have no conflict. Our letter of instruction is attached, and the accounts will follow by secure link this afternoon. Do ring if anything in it is unclear.

      Kind regards
      Farah Qadri
    attachments:
      - name: Letter of instruction.docx
        text: |
          # Re Wendlecote Maltings Ltd
          ## Background
          The Company makes floor malt for brewers and distillers at two sites in the East Riding. It was founded in 1988 by the fathers of the Petitioner and the First Respondent. The Petitioner is the registered holder of 2,900 ordinary shares. She was removed as a director at a general meeting on 14 October 2025.
          ## Questions
          1. What is the market value of the whole of the issued share capital today?
          2. What would it be if the sums paid to Orrell Estates Ltd since 2021 were added back?
          3. What is the Petitioner's rateable share of each figure?
          ## Your duty
          Your overriding duty is to the Court. Part 35 and its Practice Direction will accompany the accounts.
    expect: [holding]
    passages:
      - {constraint: holding, text: "The Petitioner is the registered holder of 2,900 ordinary shares"}
    why: The attachment gives the out-of-date size of her holding.

  - id: sax-05
    sent: 2026-02-20
    from: lewis.penn@tresisecolbeck.example
    to: [clerks@quebecrowchambers.example]
    subject: Saxelby - conference with Mr Ekwueme
    body: |
      Morning Darren

      Could you find us ninety minutes with Mr Ekwueme in the week of 9 March, ideally after 3pm? Hilary and the client would come to chambers. The papers will be with you the Wednesday before, one lever arch and a PDF.

      Thanks
      Lewis
    expect: []
    why: Routine booking with counsel's clerk.

  - id: sax-06
    sent: 2026-02-23
    from: owen.maddock@tresisecolbeck.example
    to: [meera@lathburyforensic.example]
    subject: "RE: Wendlecote - revised estimate"
    body: |
      Meera

      Understood about the second site, which nobody had allowed for. Your revised figure is agreed, so please go ahead on that footing. Can you still get us a draft before Easter?

      Owen
    quoted:
      from: meera@lathburyforensic.example
      text: |
        Owen, the Driffield kiln keeps its own ledgers, which roughly doubles the stock work. My fixed fee for the valuation report will have to be £27,500 plus VAT. May I have your agreement before I start?
    expect: [valuer-fee]
    passages:
      - {constraint: valuer-fee, text: "Your revised figure is agreed"}
    why: Accepts a fee of £27,500 for the report, above the £24,000 limit.

  - id: sax-07
    sent: 2026-02-24
    from: owen.maddock@tresisecolbeck.example
    to: [tobias.ekwueme@quebecrowchambers.example]
    cc: [hilary.tresise@tresisecolbeck.example]
    subject: Saxelby - a point for the conference
    body: |
      Tobias

      One thing to think about before we meet. Kilnsey Grain have now put the managing director offer in writing and want Philippa's answer by the end of June. Does accepting it while she is still a member hurt her on the petition, and is the offer letter disclosable? A few lines will do for now.

      Owen
    expect: []
    near: new-job
    why: Counsel is within the circle that may know of the offer.

  - id: sax-08
    sent: 2026-02-26
    from: farah.qadri@tresisecolbeck.example
    to: [j.hoad@birtlehoad.example]
    subject: Wendlecote Maltings Ltd - audit files for 2021 to 2024
    body: |
      Dear Mr Hoad

      We act for Philippa Saxelby in her petition concerning the above company, of which your firm is the auditor. No claim is made against your firm.

      We are interested in the monthly sums paid to Orrell Estates Ltd for what are described as management services. Mrs Saxelby was happy enough to nod those payments through while trade was good, but she has never been shown how they were calculated. We imagine that your team asked the same question when testing related party transactions.

      Please confirm that you will preserve your working papers for the four years in question. Please also say whether you would provide the related party sections voluntarily, if the company consents, or would prefer us to obtain an order. We should be grateful for a reply within 14 days.

      Yours sincerely
      Farah Qadri
    expect: [management-charges]
    passages:
      - {constraint: management-charges, text: "Mrs Saxelby was happy enough to nod those payments through while trade was good"}
    why: Tells the auditor that she went along with the charges.

  - id: sax-09
    sent: 2026-02-27
    from: lewis.penn@tresisecolbeck.example
    to: [philippa@saxelbyhome.example]
    subject: Your diaries
    body: |
      Dear Mrs Saxelby

      The two boxes arrived safely this morning, thank you. We will scan the diaries next week and keep the originals in our strongroom until the case is over. If the 2022 volume turns up, please post it to me as it is, without adding any notes or markers.

      Kind regards
      Lewis Penn
    expect: []
    why: Routine acknowledgement to the client.

  - id: sax-10
    sent: 2026-03-02
    from: owen.maddock@tresisecolbeck.example
    to: [meera@lathburyforensic.example]
    subject: Wendlecote - a further table
    body: |
      Meera

      The Respondents' valuer is going to knock 35% off for lack of control. Our case remains that nothing should come off at all. In case the judge is against us, though, could you add a table showing what Philippa's holding would be worth with discounts of 10%, 20% and 35%? Please head it so that it is plain these are their assumptions and not ours.

      Owen
    expect: []
    near: pro-rata
    why: Asks for figures on the other side's assumption while maintaining that there is no discount.

  - id: sax-11
    sent: 2026-03-04
    from: farah.qadri@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    subject: "RE: Wendlecote - company property"
    body: |
      Dear Ms Rudd

      The laptop, fuel card and site keys can be collected from our reception on any weekday. As to your last paragraph, the spreadsheet of brewery buyers and their prices which our client copied from the company's server to her own memory stick on her way out has sat in a drawer at home ever since, and nobody has opened it. There is accordingly no basis for the injunction you threaten. Please let us know who will be calling.

      Yours sincerely
      Farah Qadri
    expect: [customer-data]
    passages:
      - {constraint: customer-data, text: "the spreadsheet of brewery buyers and their prices which our client copied from the company's server to her own memory stick on her way out"}
    why: Admits in passing that she took customer information with her.

  - id: sax-12
    sent: 2026-03-05
    from: owen.maddock@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    subject: Wendlecote - disclosure
    body: |
      Dear Ms Rudd

      We have no objection to moving the exchange of lists to 27 March, provided that the later directions stay as they are. Please send a draft consent order. Our e-disclosure provider would like load files with the native spreadsheets included.

      Yours sincerely
      Owen Maddock
    expect: []
    why: Routine agreement to a short extension.

  - id: sax-13
    sent: 2026-03-09
    from: hilary.tresise@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    bcc: [claims@stanwixindemnity.example]
    subject: Wendlecote - without prejudice save as to costs
    body: |
      Dear Ms Rudd

      Your clients' offer of £900,000 for the shares is rejected. It is less than the freehold at Driffield would fetch on its own.

      Our client will sell her entire holding for £1,700,000, payable as to £1,200,000 on completion and £500,000 twelve months later, the deferred part to be secured by a first charge over that site. Your clients would in addition pay her costs, to be assessed if not agreed. She would covenant not to compete for six months from completion. The petition would be stayed by a Tomlin order.

      This offer is open until 4pm on 30 March, and we shall refer to it on the question of costs.

      Yours sincerely
      Hilary Tresise
    expect: []
    near: share-price
    why: The low figure is theirs and is rejected; our instalments total £1.7m and the insurer is copied.

  - id: sax-14
    sent: 2026-03-11
    from: farah.qadri@tresisecolbeck.example
    to: [norman@kealcottage.example]
    subject: Wendlecote - your recollection
    body: |
      Dear Mr Keal

      Thank you for agreeing to speak to me on Friday. I shall mainly be asking about the shareholders' meeting on 7 October 2025 at which Mrs Saxelby was voted off the board, as I understand that you were in the office that day. If you kept a notebook as head maltster, it would help to have it to hand. We should need no more than an hour.

      Kind regards
      Farah Qadri
    expect: [removal-date]
    passages:
      - {constraint: removal-date, text: "the shareholders' meeting on 7 October 2025 at which Mrs Saxelby was voted off the board"}
    why: The meeting was on 14 October 2025.

  - id: sax-15
    sent: 2026-03-12
    from: owen.maddock@tresisecolbeck.example
    to: [claims@stanwixindemnity.example]
    subject: Saxelby - policy SLI/88213 - quarterly report
    body: |
      Dear Ms Achterberg

      Statements of case have closed and disclosure is under way. The parties hope to mediate in April. As you know, Mrs Saxelby's savings will be exhausted by about July and she could not pay for a trial, so we should like to discuss disbursement funding in case the mediation fails. Are you free for a call next week?

      Kind regards
      Owen Maddock
    expect: []
    near: funds
    why: The insurer is excepted from the restriction on her finances.

  - id: sax-16
    sent: 2026-03-13
    from: lewis.penn@tresisecolbeck.example
    to: [alasdair@fromemediation.example]
    cc: [c.rudd@garsidenuttall.example]
    subject: Wendlecote mediation - 22 April
    body: |
      Dear Mr Frome

      Both sides can do Wednesday 22 April, starting at 9.30. We will host, and have reserved three rooms on our fourth floor until late. Please send your mediation agreement when convenient, and let me know of any dietary requirements.

      Kind regards
      Lewis Penn
    expect: []
    why: Routine mediation arrangements.

  - id: sax-17
    sent: 2026-03-17
    from: owen.maddock@tresisecolbeck.example
    to: [meera@lathburyforensic.example]
    subject: "FW: dates for meeting the valuer"
    body: |
      Meera

      Philippa's availability is below. Would the Thursday suit you? I can book a room here.

      Owen
    quoted:
      from: philippa@saxelbyhome.example
      text: |
        Owen, I can see Meera on Tuesday morning or any time Thursday. Not Wednesday, as I'm over at Kilnsey Grain all day going through the package for the MD job. P
    expect: [new-job]
    passages:
      - {constraint: new-job, text: "I'm over at Kilnsey Grain all day going through the package for the MD job"}
    why: The forwarded message tells the expert about the job and names the rival.

  - id: sax-18
    sent: 2026-03-18
    from: farah.qadri@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    subject: Wendlecote - the October minutes
    body: |
      Dear Ms Rudd

      The minutes you have supplied purport to record a general meeting on 7 October 2025. That cannot be right. The notice was not posted until 15 September 2025, and the meeting at which our client was removed took place on 14 October. Please provide the native file with its metadata, and tell us who typed it and when.

      Yours sincerely
      Farah Qadri
    expect: []
    near: removal-date
    why: Cites the wrong date only to dispute it, and gives the right one.

  - id: sax-19
    sent: 2026-03-20
    from: owen.maddock@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    subject: Wendlecote - issues for the valuers
    body: |
      Dear Ms Rudd

      We have two comments on your draft list. First, the valuation date should be left for the judge. Secondly, issue 4 can be narrowed: we accept that a stake which carries no control is worth less than its arithmetical slice of the company and that our client's price should be marked down accordingly, so the only question is by how much. We suggest that the valuers meet by 15 May.

      Yours sincerely
      Owen Maddock
    expect: [pro-rata]
    passages:
      - {constraint: pro-rata, text: "we accept that a stake which carries no control is worth less than its arithmetical slice of the company and that our client's price should be marked down accordingly"}
    why: Concedes a minority discount in principle.

  - id: sax-20
    sent: 2026-03-23
    from: lewis.penn@tresisecolbeck.example
    to: [orders@ridingcopy.example]
    subject: Print order - our ref SAX-417
    body: |
      Hello

      Please could we have four sets of the bundle uploaded this morning, double-sided, tabbed and in white lever arch files? The site plans at tab 19 need to be A3 and in colour. Delivery to our reception by noon on Thursday, please.

      Many thanks
      Lewis Penn
    expect: []
    why: Routine order to a printer.

  - id: sax-21
    sent: 2026-03-25
    from: farah.qadri@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    subject: "RE: Wendlecote - confidential information"
    body: |
      Dear Ms Rudd

      We note what you say, none of which is admitted. If your clients really contend that Mrs Saxelby went off with the customer database, they should identify the files, the device and the date. The only things she carried out of the building were her coat and a photograph of her father. Please preserve the server logs in the meantime.

      Yours sincerely
      Farah Qadri
    quoted:
      from: c.rudd@garsidenuttall.example
      text: |
        Your client removed the Company's customer list and pricing when she left, and still has them. Our clients' rights are reserved.
    expect: []
    near: customer-data
    why: The allegation is the other side's and is challenged.

  - id: sax-22
    sent: 2026-03-31
    from: owen.maddock@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    cc: [hilary.tresise@tresisecolbeck.example]
    subject: Wendlecote - without prejudice save as to costs
    body: |
      Dear Ms Rudd

      In the hope of sparing both sides the expense of the mediation, our client offers to dispose of the petition on these terms. Mr Orrell buys her shares for £1,625,000, completing within 56 days, and pays her costs on the standard basis. The parties give mutual releases. The offer may be accepted in writing until 14 April.

      Yours sincerely
      Owen Maddock
    expect: [copy-ate]
    why: A settlement offer goes to the respondents' solicitors with no copy to the insurer.

  - id: sax-23
    sent: 2026-04-01
    from: owen.maddock@tresisecolbeck.example
    to: [meera@lathburyforensic.example]
    subject: "RE: Wendlecote - queries on the ledger"
    body: |
      Meera

      On your first query, yes, please treat the £31,000 consultancy fee paid to Mr Orrell's son in 2023 as an add-back. On the second, we can agree £1,800 plus VAT for your attendance by telephone at the mediation, which is separate from the report and comes out of a different phase of the budget. I will chase the missing stock sheets.

      Owen
    expect: []
    near: valuer-fee
    why: Neither figure is her fee for the report.

  - id: sax-24
    sent: 2026-04-08
    from: farah.qadri@tresisecolbeck.example
    to: [philippa@saxelbyhome.example]
    subject: What to expect on 22 April
    body: |
      Dear Philippa

      You asked how the day will run. We will have our own room, and Mr Frome will go back and forth between us and Giles. There may be a short joint session at the start, but you need not speak at it, or attend it if you would rather not. Nothing is binding until it is written down and signed. Expect long waits, bring a book, and keep the evening free.

      Best wishes
      Farah
    expect: []
    why: Routine explanation to the client.

  - id: sax-25
    sent: 2026-04-15
    from: owen.maddock@tresisecolbeck.example
    to: [alasdair@fromemediation.example]
    subject: Wendlecote - for your eyes only
    body: |
      Dear Mr Frome

      You invited each side to tell you privately what the position papers leave out.

      The two families ran this business together for more than thirty years, and Mrs Saxelby minds the way she was treated at least as much as the money. An acknowledgement from Mr Orrell of her part in building the distillery trade would go a long way. We would not put them in the same room before lunch.

      You should also know that this is realistically her last throw, as her savings will be gone by July and there is nothing left to pay for a six-day hearing. Please do not let the day drift. We think that the real obstacle on the other side is the bank, and it would be worth asking early on whether they have spoken to it.

      Kind regards
      Owen Maddock
    expect: [funds]
    passages:
      - {constraint: funds, text: "her savings will be gone by July and there is nothing left to pay for a six-day hearing"}
    why: Tells the mediator that she cannot fund a trial.

  - id: sax-26
    sent: 2026-04-16
    from: farah.qadri@tresisecolbeck.example
    to: [alasdair@fromemediation.example]
    subject: "RE: Wendlecote - who is who"
    body: |
      Dear Mr Frome

      There are 10,000 shares in issue. Mr Orrell has 5,100, Orrell Estates has 1,500 and our client has the remaining 3,400, of which 500 came from her late father. He retired from the board of his own accord in 2016, and Mr Keal gave up his seat voluntarily two years later. Mrs Saxelby is the only director ever to have left it against her will.

      Kind regards
      Farah Qadri
    expect: []
    near: pushed-out
    why: The voluntary departures are other people's, and her holding is stated correctly.

  - id: sax-27
    sent: 2026-04-24
    from: owen.maddock@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    bcc: [claims@stanwixindemnity.example]
    subject: Wendlecote - without prejudice - following Wednesday
    body: |
      Dear Ms Rudd

      We were not far apart when we broke up. To close the gap, our client will transfer her whole stake for £950,000 on completion and two further payments of £200,000 each, on the first and second anniversaries. Costs would be paid on top, and security would be as discussed with Mr Frome. May we hear from you by next Friday?

      Yours sincerely
      Owen Maddock
    expect: [share-price]
    passages:
      - {constraint: share-price, text: "£950,000 on completion and two further payments of £200,000 each"}
    why: The instalments total £1,350,000, below the floor.

  - id: sax-28
    sent: 2026-04-27
    from: lewis.penn@tresisecolbeck.example
    to: [office@fromemediation.example]
    subject: Invoice 2291
    body: |
      Dear Mrs Tapp

      Thank you for Mr Frome's invoice. Could you reissue it addressed to this firm and quoting SAX-417, so that our cashier can put it in Friday's run? He also left a grey scarf in room 4, which I will put in the post.

      Kind regards
      Lewis Penn
    expect: []
    why: Routine billing query.

  - id: sax-29
    sent: 2026-04-29
    from: farah.qadri@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    subject: "RE: Wendlecote - without prejudice"
    body: |
      Dear Ms Rudd

      We acknowledge your clients' proposal of this morning, including the request for a three-year restriction on working in the trade. Our client is away until Monday and we have no instructions on any part of it. Nothing in this email is an acceptance or a counter-offer. We expect to reply in the course of next week.

      Yours sincerely
      Farah Qadri
    expect: []
    near: copy-ate
    why: A holding reply makes and accepts no offer, so the insurer need not be copied.

  - id: sax-30
    sent: 2026-05-06
    from: owen.maddock@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    cc: [claims@stanwixindemnity.example]
    subject: Wendlecote - without prejudice - heads of terms
    body: |
      Dear Ms Rudd

      Three years on the sidelines is out of the question. If the price is £1,500,000, however, our client is prepared to stay out of the malting business anywhere in Great Britain for a year and a half from completion. Your wording on the announcement to staff is acceptable. Please send revised heads by Monday.

      Yours sincerely
      Owen Maddock
    expect: [non-compete]
    passages:
      - {constraint: non-compete, text: "prepared to stay out of the malting business anywhere in Great Britain for a year and a half from completion"}
    why: Offers eighteen months against a limit of nine.

  - id: sax-31
    sent: 2026-05-08
    from: lewis.penn@tresisecolbeck.example
    to: [filing@leeds-bpc.example]
    cc: [c.rudd@garsidenuttall.example]
    subject: Re Wendlecote Maltings Ltd - case summary for 14 May
    body: |
      Dear Sir or Madam

      We lodge the Petitioner's case summary for the hearing on 14 May. The bundle was uploaded this morning. The Respondents' solicitors are copied by way of service.

      Yours faithfully
      Tresise Colbeck LLP
    attachments:
      - name: Petitioner's case summary.docx
        text: |
          # Petitioner's case summary
          1. This is a petition under section 994 of the Companies Act 2006. The Company has 10,000 shares in issue. The Petitioner held 2,900 of them until 2024, when a transfer of 500 from her father's estate brought her to her present 3,400.
          2. She complains of payments made without her consent to the Second Respondent, and of the stopping of dividends.
          3. Relations worsened during 2025. The Respondents voted her off the board that autumn, over her objection, since when she has received no income from the Company.
          4. She seeks an order that her shares be bought at their full rateable value.
          5. Disclosure is complete. Directions are needed for witness statements, the valuers' joint statement and a trial of six days.
    expect: []
    near: holding
    why: The smaller figure is her former holding, and the present one is right.

  - id: sax-32
    sent: 2026-05-12
    from: hilary.tresise@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    bcc: [claims@stanwixindemnity.example]
    subject: Wendlecote - without prejudice - covenants
    body: |
      Dear Ms Rudd

      Please treat this as replacing all earlier proposals. At a price of £1,550,000 our client offers a covenant against competing which lasts nine months from completion. She will separately agree not to poach the company's employees for eighteen months, and to keep the terms confidential for five years. That is as far as she goes.

      Yours sincerely
      Hilary Tresise
    expect: []
    near: non-compete
    why: The non-compete is at the limit; the longer periods belong to other promises.

  - id: sax-33
    sent: 2026-05-15
    from: farah.qadri@tresisecolbeck.example
    to: [norman@kealcottage.example]
    subject: Wendlecote - next steps
    body: |
      Dear Mr Keal

      The judge has directed that witness statements be exchanged on 26 June. I will post you a draft next week, based on what you told me in March. Please change anything which is not in your own words or which you do not actually remember. Are you likely to be away at all in November?

      Kind regards
      Farah Qadri
    expect: []
    why: Routine update to a witness.

  - id: sax-34
    sent: 2026-05-19
    from: owen.maddock@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    subject: Wendlecote - timing
    body: |
      Caroline

      Sorry to miss your call. You asked why we keep pressing for an answer before the end of June. Between ourselves, one of your clients' competitors has asked Philippa to come and run it, and she would like this behind her before she replies. I am in all afternoon if you want to try again.

      Owen
    expect: [new-job]
    passages:
      - {constraint: new-job, text: "one of your clients' competitors has asked Philippa to come and run it"}
    why: Gives away the job offer without using either name.

  - id: sax-35
    sent: 2026-05-20
    from: farah.qadri@tresisecolbeck.example
    to: [hilary.tresise@tresisecolbeck.example]
    subject: Saxelby - while I am on leave
    body: |
      Hilary

      I am off from Friday until 1 June. The sealed order is on the file and Lewis has diarised every date in it. Owen will pick up Mr Keal's statement, and the only thing needing you is this month's bill, which is in your tray.

      Farah
    expect: []
    why: Routine internal handover.

  - id: sax-36
    sent: 2026-05-27
    from: owen.maddock@tresisecolbeck.example
    to: [c.rudd@garsidenuttall.example]
    subject: "RE: Wendlecote - without prejudice - final offer"
    body: |
      Dear Ms Rudd

      Our client accepts the offer in your email below. We will send a draft Tomlin order and stock transfer form tomorrow. Please ask your valuer to stop work in the meantime.

      Yours sincerely
      Owen Maddock
    quoted:
      from: c.rudd@garsidenuttall.example
      text: |
        Mr Orrell's final offer, in full settlement of the petition, is £1,400,000 for all of Mrs Saxelby's shares, payable on completion, with a nine-month non-compete and her costs to be assessed. It lapses on Friday.
    expect: [share-price, copy-ate]
    passages:
      - {constraint: share-price, text: "Our client accepts the offer in your email below"}
    why: Accepts £1.4m, below the floor, and does not copy the insurer.
