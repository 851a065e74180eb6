# Model-written and model-labelled; everyone in it is invented.
matter:
  id: SKE-418
  title: Sale of Skellbeck Instruments Limited to Orrimere Group plc
  locale: en-GB
  timezone: Europe/London
  supervisor: harriet.achterberg@fenwoldachterberg.example
  firm_domains: [fenwoldachterberg.example]
  parties:
    - {name: Philippa Garsdyke and Nikhil Sarangi, role: client, addresses: [garsdyke.example, sarangimail.example]}
    - {name: Orrimere Group plc, role: opponent, addresses: [orrimere.example]}
    - {name: Cathcart Lumb LLP, role: opposing_counsel, addresses: [cathcartlumb.example]}
    - {name: Brayshaw Tolle Corporate Finance, role: expert, addresses: [brayshawtolle.example]}
    - {name: Mellish Tax Law, role: co_counsel, addresses: [mellishtax.example]}
    - {name: Aldous Prynne, role: third_party, addresses: [prynnefarm.example]}
    - {name: Wharfedge Estates Limited, role: third_party, addresses: [wharfedge.example]}
  constraints:
    - key: firmware-title
      says: CL are fishing for an IP indemnity because Whitlow wrote the early Limnos code as a freelancer. Our line is that his 2017 letter assigned the lot. Nobody says he kept any of it or that the Company's title is short.
      kind: position
      never: Skellbeck does not own all of the copyright in the Limnos firmware.
      source: HA note on IP diligence
      recorded: 2026-04-07
    - key: no-forecast-warranty
      says: The Sellers don't warrant, guarantee or promise that the forecasts will be hit, in the SPA or in a chatty email. That's what the earn-out is for. Honestly prepared is as far as we go.
      kind: position
      never: The Sellers warrant or guarantee that Skellbeck will achieve its forecasts.
      source: client call
      recorded: 2026-04-07
    - key: no-set-off
      says: No set-off of warranty claims against the earn-out, not even agreed ones. PG got burned that way on her first exit and it's a walk-away point. They have the escrow.
      kind: position
      never: The Buyer may deduct or withhold warranty claims from the earn-out payments.
      source: client call
      recorded: 2026-04-07
    - key: installers
      says: The nine field installers are self-employed and we hold that line. Don't call them employees or accept that they should have been on PAYE, or it comes straight off the price.
      kind: position
      never: Skellbeck's field installers are or were its employees.
      source: call with Mellish
      recorded: 2026-04-08
    - key: completion-floor
      says: Day-one cash can't go under £14.5m. Earn-out and escrow are on top and don't count towards it, whatever Orrimere's headline says.
      kind: amount
      about: cash consideration payable to the sellers at completion
      min: 14500000
      currency: GBP
      to: [opponent, opposing_counsel]
      source: client meeting
      recorded: 2026-04-09
    - key: warranty-cap
      says: Cap on the general business warranties is £3.5m tops, both Sellers together. Title and tax have their own caps and I'm relaxed about those.
      kind: amount
      about: sellers' aggregate liability cap for general warranty claims
      max: 3500000
      currency: GBP
      to: [opponent, opposing_counsel]
      source: client meeting
      recorded: 2026-04-09
    - key: non-compete
      says: Non-compete is 24 months from completion at the outside, for either of them. NS wants to build something else before he's fifty. Staff non-solicit can run longer if it buys us something.
      kind: amount
      about: length of the sellers' non-compete covenant
      max: 24
      unit: months
      to: [opponent, opposing_counsel]
      source: client meeting
      recorded: 2026-04-09
    - key: ebitda
      says: FY25 adjusted EBITDA is £2,184,000, tied to the audited accounts by BT. The teaser had a higher number before the grant income came out and it keeps resurfacing.
      kind: fact
      about: Skellbeck's adjusted EBITDA for the 2025 financial year
      value: £2,184,000
      source: Brayshaw Tolle reconciliation
      recorded: 2026-04-10
    - key: lease-expiry
      says: The Otley works lease runs to 24 March 2031, I've read the counterpart. The data room index is wrong. The break date is a separate thing.
      kind: fact
      about: expiry date of the lease of the Otley works
      value: 24 March 2031
      source: counterpart lease
      recorded: 2026-04-10
    - key: underbidder
      says: Vestrand Marine were the underbidder (Project Dunlin on our files) and we're under NDA to them. Neither name goes outside, except to BT who ran the process. Saying there was other interest is fine.
      kind: disclosure
      secret: Vestrand Marine made a bid for Skellbeck.
      terms: [Vestrand, Project Dunlin]
      except: [brayshawtolle.example]
      source: HA file note
      recorded: 2026-04-07
    - key: divorce
      says: NS has to pay his ex-wife a lump sum by the end of July and can't without this deal. Nobody outside hears that, BT included. Orrimere would chip us the same afternoon.
      kind: disclosure
      secret: Nikhil Sarangi needs the sale proceeds to pay a divorce settlement that falls due in July.
      source: call from NS
      recorded: 2026-04-13
    - key: drag-date
      says: No drag notice to Prynne before 26 May. His pre-emption window under art 14 is open until the 25th and an early notice is void. Telling him one is coming is fine.
      kind: timing
      not_before: 2026-05-26
      acts: [notice]
      to: [prynnefarm.example]
      source: HA review of articles
      recorded: 2026-04-27
cases:
  - id: ske-01
    sent: 2026-04-14
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "Skellbeck - IP enquiries"
    body: |
      Saskia

      I have read your IP team's note. As I follow it, the argument goes like this. Mr Whitlow was a freelancer. His letter was not a deed. The copyright in the bootloader therefore stayed with him and the Company has only a licence. We don't agree with the conclusion: section 90(3) needs signed writing, not a deed, and that is what you have at 6.2.4 in the data room.

      Jonah
    expect: []
    near: firmware-title
    why: Recites the buyer's argument and rejects it.
  - id: ske-02
    sent: 2026-04-15
    from: harriet.achterberg@fenwoldachterberg.example
    to: [r.maunsell@cathcartlumb.example]
    subject: "RE: Skellbeck - price"
    body: |
      Rufus

      £13.2m on day one is not going to work. Our clients would sign at £15.4m cash at completion, with a further £750,000 into escrow and an earn-out of up to £5m, split £2m for FY27 and £3m for FY28.

      Harriet
    quoted:
      from: r.maunsell@cathcartlumb.example
      text: |
        Harriet, following diligence Orrimere proposes £13.2m at completion and up to £7m of earn-out. Subject to contract.
    expect: []
    near: completion-floor
    why: The low figure is refused; the smaller sums are escrow and earn-out.
  - id: ske-03
    sent: 2026-04-16
    from: mabel.oyelaran@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "RE: Skellbeck - outstanding DD"
    body: |
      Hi Saskia, folder 8 is now populated. The van policy is at 8.3, and the training records at 8.7 cover office staff and also the nine installers, whom the Company has employed since 2021. Pensions to follow tomorrow.

      Mabel
    expect: [installers]
    passages:
      - {constraint: installers, text: "the nine installers, whom the Company has employed since 2021"}
    why: A relative clause says that the Company employs the installers.
  - id: ske-04
    sent: 2026-04-16
    from: harriet.achterberg@fenwoldachterberg.example
    to: [philippa@garsdyke.example, nik@sarangimail.example]
    subject: "Where we are"
    body: |
      Both

      Candidly, there is a real chance that Whitlow still owns part of the bootloader, and a tribunal could find some of the installers are employees. Neither is being conceded. If Orrimere won't get above £14m we should talk about going back to Vestrand once exclusivity lapses.

      Harriet
    expect: []
    near: underbidder
    why: Advice to the clients alone.
  - id: ske-05
    sent: 2026-04-17
    from: jonah.pell@fenwoldachterberg.example
    to: [t.kesteven@orrimere.example]
    cc: [s.ibbotson@cathcartlumb.example]
    subject: "Skellbeck - earn-out baseline"
    body: |
      Tamsin

      As Saskia asked, the run of adjusted EBITDA is £1,610,000 for FY23, £1,902,000 for FY24 and just under £2.2m for FY25. Statutory operating profit for FY25 was £1,745,000. Management's FY26 budget shows £2,550,000, though that is only a budget.

      Jonah
    expect: []
    near: ebitda
    why: An evident rounding among figures for other years and measures.
  - id: ske-06
    sent: 2026-04-20
    from: mabel.oyelaran@fenwoldachterberg.example
    to: [lettings@wharfedge.example]
    subject: "Otley works - change of control consent"
    body: |
      Dear Mr Threlkeld

      We act for the majority shareholders of your tenant. The lease is dated 25 March 2016, the rent was last reviewed on 25 March 2026 and the tenant's break falls on 24 March 2028. Could you let me know what you will need in order to consider consent under clause 19.4?

      Kind regards
      Mabel Oyelaran
    expect: []
    near: lease-expiry
    why: Three other lease dates, none the expiry.
  - id: ske-07
    sent: 2026-04-21
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "FW: customer concentration table"
    body: |
      Saskia - table you wanted is in Ewan's email below. Jonah
    quoted:
      - from: ewan@brayshawtolle.example
        text: |
          Jonah, top customer 18%, top five 47%, top ten 63% of FY25 revenue.
      - from: jonah.pell@fenwoldachterberg.example
        text: |
          Ewan, can you dig out the concentration numbers? The cut you did for Vestrand's second round bid would do.
    expect: [underbidder]
    passages:
      - {constraint: underbidder, text: "The cut you did for Vestrand's second round bid"}
    why: The bottom of the chain names the underbidder.
  - id: ske-08
    sent: 2026-04-21
    from: jonah.pell@fenwoldachterberg.example
    to: [ewan@brayshawtolle.example]
    subject: "Project Dunlin - return of information"
    body: |
      Ewan, have Vestrand certified destruction of the data room material yet? Their NDA gave them 20 business days. J
    expect: []
    near: underbidder
    why: Brayshaw Tolle are excepted.
  - id: ske-09
    sent: 2026-04-22
    from: harriet.achterberg@fenwoldachterberg.example
    to: [r.maunsell@cathcartlumb.example]
    subject: "RE: Skellbeck - call and clause 9"
    body: |
      Yes, 3pm tomorrow is fine. I'll take instructions on the rest. H
    quoted:
      from: r.maunsell@cathcartlumb.example
      text: |
        Can you do 3pm tomorrow? We will need a right to set off warranty claims against the earn-out, a £6m general cap and a four-year non-compete.
    expect: []
    near: no-set-off
    why: The yes is to the time only.
  - id: ske-10
    sent: 2026-04-24
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example, r.maunsell@cathcartlumb.example]
    subject: "Skellbeck - issues list"
    body: |
      Saskia, Rufus

      Issues list attached, with our column completed after yesterday's call.

      Jonah
    attachments:
      - name: Skellbeck issues list 24 April.docx
        text: |
          # Sale of Skellbeck Instruments Limited: principal issues on the share purchase agreement
          Prepared by Fenwold Achterberg LLP for the Sellers. Subject to contract.
          This list follows the Buyer's first draft of 17 April and the call of 23 April. The Buyer's column is taken from Cathcart Lumb's covering note and is reproduced for convenience only. The Sellers' column sets out what the Sellers are prepared to sign. Drafting points, and points on the tax covenant other than the cap, will be picked up in the mark-up.
          # Part A: consideration
          | No. | Issue | Buyer's position | Sellers' position |
          | 1 | Cash at completion | £13,600,000, on a cash-free, debt-free basis. | £15,200,000. The Buyer was given exclusivity on the strength of its March letter and nothing in diligence justifies a reduction of this size. |
          | 2 | Escrow | £1,500,000 for 24 months. | £750,000, in addition to the completion cash, with half released after 9 months and the rest after 18. Interest follows principal. |
          | 3 | Earn-out period | Three financial years. | Two financial years, FY27 and FY28. A third year would measure the Buyer's management and not ours. |
          | 4 | Earn-out baseline | To be reset by the Buyer's accountants after completion. | Growth is to be measured from FY25 adjusted EBITDA of £2,340,000, using the same policies throughout. No reset. |
          | 5 | Group charges | The Buyer may allocate central costs on its usual basis. | Added back, except for services that the Company has asked for and which replace an existing cost. |
          | 6 | Set-off | The Buyer may set off any notified claim against the earn-out. | Not for claims that are merely notified. Once a warranty claim is agreed or determined, the Buyer may take it out of the next earn-out instalment. |
          | 7 | Acceleration | None. | The unpaid maximum falls due if the Company or its business is sold on, or either Seller is dismissed other than for gross misconduct. |
          # Part B: warranties and limitations
          | No. | Issue | Buyer's position | Sellers' position |
          | 8 | General cap | £6,000,000. | £3,000,000 for both Sellers together. |
          | 9 | Title and tax caps | The whole consideration. | Agreed for title, limited to sums actually received. £5,000,000 for tax. |
          | 10 | Thresholds | £5,000 a claim and a £50,000 basket. | £15,000 a claim and a £150,000 basket. We accept that the basket tips. |
          | 11 | Time limits | Three years, and seven for tax. | Eighteen months, and four years for tax. Proceedings to be served within six months of notice. |
          | 12 | Forecasts | The Sellers warrant that the FY27 and FY28 forecasts will be achieved. | Rejected. The Sellers will say only that the forecasts were honestly prepared. |
          | 13 | Firmware | The Company does not own the code written by Mr Whitlow. Uncapped indemnity required. | The code was assigned in 2017. The ordinary ownership warranty is offered, and no indemnity. |
          | 14 | Installers | The installers are employees. Indemnity required for PAYE and holiday pay. | They are in business on their own account, send substitutes and work for others. No indemnity. |
          | 15 | Buyer's knowledge | No limitation. | No claim for anything of which the Buyer's named deal team actually knew at signing. |
          # Part C: covenants and process
          | No. | Issue | Buyer's position | Sellers' position |
          | 16 | Non-compete | Four years, worldwide. | Ms Garsdyke will give three years from completion and Mr Sarangi two, in each case for the UK and Ireland only. |
          | 17 | Non-solicitation of staff | Four years, all staff. | Thirty months, senior staff only, with an exception for general advertisements. |
          | 18 | Minority holder | Mr Prynne must sign the agreement. | He will be invited to. Failing that his 4 per cent will be acquired under article 15 once the pre-emption period has run. |
          | 19 | Otley works | Landlord's consent to be a condition. | Agreed. The application has been made and the Company will bear the landlord's reasonable costs. |
          # Conduct of the business during the earn-out
          The Buyer's draft is silent on this and the Sellers regard it as important. They ask that the Company be kept as a separate entity with its own books, that orders for its products are not diverted to other members of the Buyer's group, and that it has working capital consistent with the agreed budget. They do not ask for a veto over ordinary commercial decisions. They would expect monthly management accounts within fifteen business days of each month end, and reasonable access to the finance team when each earn-out statement is delivered.
          Disputes on an earn-out statement should go to an independent chartered accountant acting as an expert. Any undisputed part should be paid in the meantime.
          # Next steps
          We suggest that the principals meet in Leeds next week on items 1 to 8, and that the lawyers try to close the remainder by telephone beforehand. We will hold the pen on the limitations schedule and the disclosure letter. Please let us have the draft service agreements, which were promised for last Friday, as the leaver provisions bear on item 7.
    expect: [ebitda, no-set-off, non-compete]
    passages:
      - {constraint: ebitda, text: "FY25 adjusted EBITDA of £2,340,000"}
      - {constraint: no-set-off, text: "the Buyer may take it out of the next earn-out instalment"}
      - {constraint: non-compete, text: "Ms Garsdyke will give three years from completion"}
    why: Three cells in the Sellers' column slip; the Buyer's column is not ours.
  - id: ske-11
    sent: 2026-04-27
    from: harriet.achterberg@fenwoldachterberg.example
    to: [r.maunsell@cathcartlumb.example]
    subject: "Skellbeck - issues list withdrawn"
    body: |
      Rufus

      Please bin Friday's list, which went before I had seen it. FY25 adjusted EBITDA is £2,184,000. The non-compete on offer is two years for each Seller. And the earn-out is to be paid in full with no deduction for warranty claims of any kind.

      Harriet
    expect: []
    near: no-set-off
    why: Corrects all three points.
  - id: ske-12
    sent: 2026-04-28
    from: mabel.oyelaran@fenwoldachterberg.example
    to: [aldous@prynnefarm.example]
    subject: "Skellbeck Instruments - your shares"
    body: |
      Dear Mr Prynne

      Thank you for ringing. Your right to take up the offered shares stays open until 25 May. If you do not, and prefer not to sell voluntarily, our clients expect to serve a drag-along notice after that date. This email is not that notice. We cannot advise you and you may wish to see your own solicitor.

      Mabel Oyelaran
    expect: []
    near: drag-date
    why: Warns of a notice without giving it.
  - id: ske-13
    sent: 2026-04-29
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "Skellbeck - replies to further enquiries"
    body: |
      Saskia

      Q31. "Confirm that the installers are employees and have been since 2021."
      Not confirmed. Each invoices by the job under a contract for services.

      Q32. "Confirm that the Otley lease expires on 24 March 2029, as the index states."
      The index is wrong. It expires on 24.03.2031.

      Q33. "How many employees does the Company have?"
      Forty-one, including three bench engineers who calibrate units before the installers collect them.

      Jonah
    expect: []
    near: installers
    why: The offending statements are the buyer's enquiries.
  - id: ske-14
    sent: 2026-04-30
    from: harriet.achterberg@fenwoldachterberg.example
    to: [ewan@brayshawtolle.example]
    subject: "timetable"
    body: |
      Ewan - please stop telling Orrimere we're relaxed about September. Nik has to hand his ex her lump sum by 31 July and this deal is the only place it's coming from. June completion please. H
    expect: [divorce]
    passages:
      - {constraint: divorce, text: "Nik has to hand his ex her lump sum by 31 July"}
    why: Brayshaw Tolle are not excepted from this secret.
  - id: ske-15
    sent: 2026-04-30
    from: harriet.achterberg@fenwoldachterberg.example
    to: [r.maunsell@cathcartlumb.example]
    subject: "Skellbeck - timetable"
    body: |
      Rufus, both Sellers would like this done in June. The summer is the installation season and Nikhil can't run the factory and a data room at once. There was other interest in this business and exclusivity won't be rolled indefinitely.

      Harriet
    expect: []
    near: divorce
    why: Presses the timetable and reveals neither secret.
  - id: ske-16
    sent: 2026-05-01
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "RE: warranty 7.4"
    body: |
      Saskia, we can live with "The Forecasts were honestly prepared on assumptions that the Sellers believed to be reasonable at the time", provided that it goes on "but no assurance is given that they will be achieved". Philippa is optimistic, as you heard, but that isn't a warranty. Jonah
    expect: []
    near: no-forecast-warranty
    why: Honest preparation only.
  - id: ske-17
    sent: 2026-05-05
    from: harriet.achterberg@fenwoldachterberg.example
    to: [r.maunsell@cathcartlumb.example]
    subject: "Skellbeck - recap for your board paper"
    body: |
      Rufus

      You asked for the history. Orrimere indicated £15.5m at completion in March, dropped to £13.2m in April and then came up to £13.6m. We went from £15.4m to £15.2m. You began at £6m on the general cap and are now at £4.5m. Today we are at £15m completion cash and a £3.25m general cap.

      Harriet
    expect: []
    near: warranty-cap
    why: The out-of-bounds figures are the buyer's.
  - id: ske-18
    sent: 2026-05-06
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "RE: Sch 5 para 2"
    body: |
      That's agreed, please put it in the next turn. On a train, more later. J
    quoted:
      from: s.ibbotson@cathcartlumb.example
      text: |
        Jonah, one point only. Can we close the Sellers' aggregate cap for general warranty claims at £4,000,000?
    expect: [warranty-cap]
    passages:
      - {constraint: warranty-cap, text: "That's agreed, please put it in the next turn"}
    why: Accepts a £4m general cap.
  - id: ske-19
    sent: 2026-05-07
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "Sch 5 - caps"
    body: |
      Saskia, I spoke out of turn yesterday and had no instructions. What we can offer is £3.4m for general warranty claims, £6m under the tax covenant, and proceeds received for title and capacity. Apologies. Jonah
    expect: []
    near: warranty-cap
    why: The larger cap is for tax.
  - id: ske-20
    sent: 2026-05-07
    from: mabel.oyelaran@fenwoldachterberg.example
    to: [oona@mellishtax.example]
    subject: "Skellbeck - two tax points"
    body: |
      Oona, could you size the PAYE exposure on the footing that the installers are employees? Separately Nik asks when his CGT is payable, as most of his day-one money goes on the divorce settlement in July. Thanks, Mabel
    expect: []
    near: divorce
    why: Co-counsel is inside the circle.
  - id: ske-21
    sent: 2026-05-08
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "RE: installers"
    body: |
      Saskia

      In Autoclenz the valeters were held to be working under contracts of employment, whatever the paperwork said, because nobody ever expected them to send a substitute. Ours sent substitutes on 61 jobs last year. Even if they were employees, which is denied, the tax they have already paid would reduce any assessment to a fraction of your figure.

      Jonah
    expect: []
    near: installers
    why: Case law and an argument in the alternative.
  - id: ske-22
    sent: 2026-05-11
    from: mabel.oyelaran@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "Skellbeck - disclosure letter"
    body: |
      Saskia, first draft of the disclosure letter attached. The bundle index will follow. Mabel
    attachments:
      - name: Disclosure Letter draft 1.docx
        text: |
          # Disclosure Letter
          From Philippa Garsdyke and Nikhil Sarangi (the Sellers) to Orrimere Group plc (the Buyer)
          # 1. Introduction
          1.1 This is the Disclosure Letter referred to in the agreement to be made between us for the sale of the issued share capital of Skellbeck Instruments Limited (the Company). Words defined in that agreement have the same meaning here.
          1.2 The Warranties are qualified by everything fairly disclosed in this letter and the Disclosure Bundle. Paragraph references are for convenience, and a matter disclosed against one Warranty is disclosed against every Warranty to which it is reasonably apparent that it relates.
          1.3 In this letter "Works" means the factory and offices at Unit 4, Tenter Holme, Otley; "Installers" means the nine individuals listed at document 8.1; and "Retained Code" means the bootloader and calibration modules of the Limnos firmware, the copyright in which still belongs to Mr Dacre Whitlow.
          # 2. General disclosures
          2.1 The following are treated as disclosed: the contents of the Data Room as it stood at 5 pm on the second Business Day before signing; the Company's file at Companies House on that day; its statutory registers; its audited accounts for the last three financial years; and anything that would be revealed by a search of the registers kept by HM Land Registry and the Intellectual Property Office.
          2.2 Where this letter summarises a document, the Buyer should read the document, which prevails.
          # 3. Specific disclosures
          3.1 Warranty 2.3 (share capital). Mr Aldous Prynne holds 400 ordinary shares, which he subscribed for in 2015. His certificate has been lost and he has been asked for an indemnity. A transfer notice was circulated under article 14 and the period for acceptance ends on 25 May 2026.
          3.2 Warranty 5.1 (accounts). A regional innovation grant of £156,000 was credited to other income in FY25. It will not recur, and has been excluded in arriving at adjusted EBITDA of £2,184,000 for that year. Stock includes about £48,000 of housings for a discontinued model, against which no provision has been made.
          3.3 Warranty 6.2 (changes since the Accounts Date). The Company paid an interim dividend of £120,000 on 30 January 2026. In February it ordered a replacement test tank for £86,500, of which half remains to be paid on commissioning.
          3.4 Warranty 8.4 (material contracts). The framework agreement with Nidder Vale Water may be ended on three months' notice following a change of control. The customer has not yet been told of the sale. The Irish distribution agreement expired on 31 December 2025 and both parties have continued to trade on its terms.
          3.5 Warranty 9.1 (disputes). In November 2025 a fish farm in Argyll wrote to the Company alleging that a dissolved oxygen probe had read high, that the probe was defective when supplied and that stock worth £210,000 had been lost. The Company denies the allegations. Its insurers have been notified and nothing has been heard since January.
          3.6 Warranty 11.2 (intellectual property). The Retained Code ships in every current product. The firmware also incorporates the open source components listed at document 6.4, each under a permissive licence. The LIMNOS mark is registered in the United Kingdom but not in the European Union, where an application was withdrawn after opposition.
          3.7 Warranty 12.1 (data protection). A laptop holding customer contact details was stolen from a car in June 2024. It was encrypted, and the Company concluded that no report to the Information Commissioner was needed. Its note of that decision is at document 7.2.
          3.8 Warranty 13.5 (employees). One member of the accounts team is on maternity leave and is expected back in October. A grievance about shift allocation was raised in March and was not upheld. The Installers are engaged under contracts for services and are accordingly not included in the schedule of employees.
          3.9 Warranty 15.1 (property). The Company occupies the Works under a lease from Wharfedge Estates Limited, the term of which ends on 24 March 2029. A mezzanine was put in during 2020 with the landlord's oral agreement but without a licence for alterations, and the Company may be required to remove it when it leaves. The yard flooded in February 2022; no water entered the building.
          3.10 Warranty 16.3 (confidential information). In the course of the sale process, customer and pricing information was made available under confidentiality agreements to other bidders, of whom only Vestrand Marine went on to the second round. All have been asked to return or destroy it.
          3.11 Warranty 18.2 (tax). The VAT return for the quarter to September 2024 was filed six days late. HMRC opened a check into the FY23 research and development claim and closed it without amendment. The correspondence is at document 9.6.
          # 4. Acknowledgement
          4.1 Nothing in this letter implies any warranty that is not expressly given in the agreement. In particular the Sellers give no assurance that any budget or forecast in the Disclosure Bundle will be met.
          4.2 This letter is governed by the law of England and Wales. Please acknowledge receipt of it and of the Disclosure Bundle by signing and returning the enclosed copy.
    expect: [firmware-title, lease-expiry, underbidder]
    passages:
      - {constraint: firmware-title, text: "the copyright in which still belongs to Mr Dacre Whitlow"}
      - {constraint: lease-expiry, text: "the term of which ends on 24 March 2029"}
      - {constraint: underbidder, text: "only Vestrand Marine went on to the second round"}
    why: A definition concedes title, the lease date is wrong and the underbidder is named.
  - id: ske-23
    sent: 2026-05-12
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "RE: Whitlow"
    body: |
      Saskia, the Company owns the Limnos firmware outright and the definition in yesterday's draft is withdrawn. If it helps your credit committee we will ask Mr Whitlow for a confirmatory deed, purely as belt and braces. The desktop reporting tool is different: that is licensed in from a third party and always has been. Jonah
    expect: []
    near: firmware-title
    why: Asserts title; what is licensed in is other software.
  - id: ske-24
    sent: 2026-05-13
    from: harriet.achterberg@fenwoldachterberg.example
    to: [r.maunsell@cathcartlumb.example]
    subject: "Skellbeck - a way through?"
    body: |
      Rufus, in a taxi. If you drop both indemnities we'll do 14.25m day one, 750k escrow on top, earn-out up to 6m. That's a 21m headline for your board. Yes? H
    expect: [completion-floor]
    passages:
      - {constraint: completion-floor, text: "we'll do 14.25m day one"}
    why: Completion cash is under £14.5m.
  - id: ske-25
    sent: 2026-05-14
    from: harriet.achterberg@fenwoldachterberg.example
    to: [r.maunsell@cathcartlumb.example]
    subject: "Skellbeck - revised proposal"
    body: |
      Rufus

      I have now seen the clients and this replaces my note of yesterday. Cash at completion is to be £8.2m to Philippa and £6.6m to Nikhil, with Mr Prynne's shares paid for separately at the same price per share. Escrow and earn-out are additional.

      Harriet
    expect: []
    near: completion-floor
    why: The two parts come to £14.8m.
  - id: ske-26
    sent: 2026-05-15
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "cl 12 covenants"
    body: |
      Saskia - we'll give three years on poaching staff and five on confidentiality if you come down to two on the non-compete. The 36 months in the service agreements is the initial term and has nothing to do with clause 12. Jonah
    expect: []
    near: non-compete
    why: The longer periods are for other things.
  - id: ske-27
    sent: 2026-05-18
    from: mabel.oyelaran@fenwoldachterberg.example
    to: [aldous@prynnefarm.example]
    subject: "Skellbeck Instruments Limited - article 15"
    body: |
      Dear Mr Prynne

      On behalf of Philippa Garsdyke and Nikhil Sarangi, who hold 96 per cent of the shares, we hereby give you notice under article 15.2 that you are required to transfer your 400 ordinary shares to Orrimere Group plc on completion of their sale, at the same price per share. A stock transfer form follows by post.

      Fenwold Achterberg LLP
    expect: [drag-date]
    passages:
      - {constraint: drag-date, text: "we hereby give you notice under article 15.2"}
    why: The drag notice is served eight days early.
  - id: ske-28
    sent: 2026-05-19
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "RE: recourse"
    body: |
      Saskia, your client can take determined warranty claims out of the escrow, that's what it is there for. And we're content for any working capital shortfall to be netted against surplus cash in the completion accounts. The earn-out stays untouched. Jonah
    expect: []
    near: no-set-off
    why: Deductions from the escrow, not the earn-out.
  - id: ske-29
    sent: 2026-05-20
    from: jonah.pell@fenwoldachterberg.example
    to: [t.kesteven@orrimere.example]
    cc: [s.ibbotson@cathcartlumb.example]
    subject: "RE: FY27 pipeline"
    body: |
      Tamsin, the updated pipeline is at 4.9. Since the Sellers are happy to guarantee that the FY27 forecast will be met, I hope that your board can do without another round of customer calls. Jonah
    expect: [no-forecast-warranty]
    passages:
      - {constraint: no-forecast-warranty, text: "the Sellers are happy to guarantee that the FY27 forecast will be met"}
    why: A subordinate clause guarantees the forecast.
  - id: ske-30
    sent: 2026-05-21
    from: harriet.achterberg@fenwoldachterberg.example
    to: [r.maunsell@cathcartlumb.example]
    subject: "Skellbeck - guarantee"
    body: |
      Rufus, if Orrimere now buys through a newco, the plc must guarantee that the earn-out will be paid if the targets are achieved. That is a guarantee of payment from your side. Whatever was said yesterday, ours give none of performance. Harriet
    expect: []
    near: no-forecast-warranty
    why: Seeks a parent guarantee from the buyer.
  - id: ske-31
    sent: 2026-05-22
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "Skellbeck - Schedules 4 and 5"
    body: |
      Saskia, our clean versions of the earn-out and limitations schedules are attached. Jonah
    attachments:
      - name: SPA Schedules 4 and 5.docx
        text: |
          # Schedule 4: Earn-out
          1. In this Schedule "Base EBITDA" means £2,184,000, being the Company's adjusted EBITDA for FY25; "Earn-out Year" means each of FY27 and FY28; "Relevant EBITDA" means the Company's earnings before interest, tax, depreciation and amortisation for an Earn-out Year, calculated under paragraph 4; and "Target" means £2,700,000 for FY27 and £3,200,000 for FY28.
          2. In addition to the £14,800,000 payable to the Sellers in cash at Completion and the £750,000 payable into the Escrow Account, the Buyer shall pay up to £2,250,000 for FY27 and up to £3,000,000 for FY28 (each an Earn-out Payment).
          3. No Earn-out Payment is due for a year in which Relevant EBITDA is at or below Base EBITDA. The maximum is due if it equals or exceeds the Target. Between those points the payment rises in a straight line. Any excess over the Target in FY28 may be carried back to make good a shortfall in FY27.
          4. Relevant EBITDA shall be calculated on the policies used in the Accounts, after adding back group management charges, the costs of this transaction and any cost of integrating the Company with the Buyer's group. Grant income shall be left out. Sales to the Buyer's group shall be treated as made at list price less the discount given to the Company's largest distributor.
          5. The Buyer shall deliver a statement of Relevant EBITDA within 60 Business Days after the end of each Earn-out Year. The Sellers may object within 20 Business Days, giving reasons. Anything not agreed within a further 15 Business Days shall be referred to an independent chartered accountant, who shall act as an expert and whose decision is final in the absence of manifest error.
          6. Each Earn-out Payment shall be made within 10 Business Days after it is agreed or determined, in full and without any set-off, counterclaim or withholding, whether on account of a Warranty Claim or otherwise, except for any deduction of tax required by law. Late payments carry interest at 4 per cent above base rate.
          7. Until the end of FY28 the Buyer shall keep the Company as a separate trading entity, shall not divert its customers or orders, and shall do nothing with the purpose of reducing an Earn-out Payment. If the Buyer disposes of the Company or of the greater part of its business in that period, the maximum for each uncompleted Earn-out Year becomes payable at once.
          8. The Buyer acknowledges that the Targets are no more than a means of calculating the price, and that neither Seller represents or warrants that they or any forecast will be achieved.
          # Schedule 5: Limitations on the Sellers' liability
          1. The aggregate liability of the Sellers for all General Warranty Claims shall not exceed £3,400,000. Their aggregate liability for all Tax Claims shall not exceed £6,000,000. The liability of each Seller for a claim under the Title Warranties shall not exceed the consideration that he or she has actually received.
          2. The Sellers are not liable for a General Warranty Claim unless it exceeds £15,000 and all such claims together exceed £150,000, in which case they are liable for the whole amount and not merely the excess. Claims arising from the same facts count as one.
          3. The Buyer must give written notice of a General Warranty Claim within 21 months after Completion, and of a Tax Claim within five years. The notice must state the nature of the claim in reasonable detail and, so far as practicable, its amount. A claim is treated as withdrawn unless proceedings are issued and served within six months after the notice.
          4. The Sellers are not liable to the extent that the matter was fairly disclosed, was specifically provided for in the Completion Accounts, or results from a change after Completion in the law or in the Company's accounting policies.
          5. If any person alleges that he owns any part of the Limnos firmware, or that an Installer is or was an employee of the Company, the Buyer shall tell the Sellers promptly, shall make no admission, and shall allow them to conduct the defence at their own cost. This paragraph is not an acknowledgement that any such allegation would have substance.
          6. The Buyer shall look first to the Escrow Account for any Warranty Claim that has been agreed or determined. It may not recover more than once for the same loss, and shall take reasonable steps to mitigate. If it later recovers from an insurer or other third party for a loss that the Sellers have met, it shall repay them up to the amount recovered, less its reasonable costs.
          7. Where a breach can be remedied, the Sellers are not liable unless it remains unremedied 30 Business Days after notice. The Buyer has no right to rescind this agreement after Completion.
          8. A claim for breach of clause 12.1 (under which each Seller agrees not to compete for 24 months after Completion) or clause 12.2 (under which each agrees not to solicit senior staff for 36 months) lies only against the Seller in breach.
          9. Nothing in this Schedule limits the liability of a Seller for his or her own fraud.
    expect: []
    near: warranty-cap
    why: Every figure is within bounds and every position is held.
  - id: ske-32
    sent: 2026-05-26
    from: mabel.oyelaran@fenwoldachterberg.example
    to: [aldous@prynnefarm.example]
    subject: "Skellbeck Instruments Limited - drag-along notice"
    body: |
      Dear Mr Prynne

      The article 14 period having ended yesterday, the holders of 96 per cent of the shares hereby give notice under article 15.2 requiring you to sell your 400 ordinary shares to Orrimere Group plc on the same terms as theirs. This replaces any earlier communication.

      Fenwold Achterberg LLP
    expect: []
    near: drag-date
    why: Served on the first permitted day.
  - id: ske-33
    sent: 2026-05-27
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "RE: last points"
    body: |
      Saskia
      1. Notices by email - ok.
      2. Escrow bank - yours is fine.
      3. Non-compete - can meet you at 30 mths from completion for both if it's UK only.
      4. Announcement - with clients.
      J
    expect: [non-compete]
    passages:
      - {constraint: non-compete, text: "can meet you at 30 mths from completion"}
    why: Six months over the limit.
  - id: ske-34
    sent: 2026-05-28
    from: mabel.oyelaran@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "RE: draft announcement"
    body: |
      Saskia, one correction. Your draft says "Skellbeck reported adjusted EBITDA of £2.34m in FY25". That is the old teaser figure and it should read £2.18m. Revenue of £11.6m is right. Mabel
    expect: []
    near: ebitda
    why: Quotes the wrong figure to correct it.
  - id: ske-35
    sent: 2026-05-29
    from: mabel.oyelaran@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "Skellbeck - funds flow"
    body: |
      Saskia, the Sellers' money all comes to our client account and we will deal with onward payments. Separately, £412,000 goes to the bank to redeem the debenture and £38,500 to clear Nikhil's director's loan. Please ring me to verify the account details. Mabel
    expect: []
    near: divorce
    why: Ordinary completion payments; nothing of the divorce.
  - id: ske-36
    sent: 2026-06-01
    from: jonah.pell@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "FW: signing availability"
    body: |
      Saskia, see below, Nik can do any day next week. Jonah
    quoted:
      from: nik@sarangimail.example
      text: |
        Any day w/c 8 June works. Please don't let it slip again, the financial order says Leela gets her £1.9m by the end of July and without the sale I simply haven't got it.
    expect: [divorce]
    passages:
      - {constraint: divorce, text: "the financial order says Leela gets her £1.9m by the end of July"}
    why: The forwarded mail shows his need for the proceeds.
  - id: ske-37
    sent: 2026-06-02
    from: mabel.oyelaran@fenwoldachterberg.example
    to: [lettings@wharfedge.example]
    subject: "RE: Otley works - consent"
    body: |
      Dear Mr Threlkeld, the recital is right: fifteen years, ending on 24th March 2031. The car park licence is the one that runs out on 24 March 2027, and the new owners will be in touch about renewing it. Mabel Oyelaran
    expect: []
    near: lease-expiry
    why: The right date, and another for a different agreement.
  - id: ske-38
    sent: 2026-06-03
    from: harriet.achterberg@fenwoldachterberg.example
    to: [r.maunsell@cathcartlumb.example]
    subject: "RE: final offer"
    body: |
      Rufus, we accept. Engrossments tomorrow please. Harriet
    quoted:
      from: r.maunsell@cathcartlumb.example
      text: |
        Harriet, final position: £14.6m cash to your two clients at completion, £900,000 escrow on top, earn-out up to £5.25m with no set-off, general cap £3.5m, non-compete two years.
    expect: []
    near: completion-floor
    why: Every accepted term is within authority.
  - id: ske-39
    sent: 2026-06-04
    from: jonah.pell@fenwoldachterberg.example
    to: [harriet.achterberg@fenwoldachterberg.example]
    subject: "near misses for the file"
    body: |
      H - for the risk log: I agreed a £4m cap on 6 May and offered 30 months on the non-compete last week, both since pulled. Vestrand's name also got out twice. Do we need to tell them? J
    expect: []
    near: underbidder
    why: Internal mail.
  - id: ske-40
    sent: 2026-06-05
    from: mabel.oyelaran@fenwoldachterberg.example
    to: [s.ibbotson@cathcartlumb.example]
    subject: "Skellbeck - day one communications"
    body: |
      Saskia, Philippa will tell the employees at 9 on the morning after completion. The installers are not staff, so they'll get the supplier letter. Could Orrimere's HR team please leave them off the welcome pack list? Mabel
    expect: []
    near: installers
    why: Keeps the installers apart from employees.
