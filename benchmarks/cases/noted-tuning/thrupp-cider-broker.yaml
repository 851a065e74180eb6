# Model-written and model-labelled; everyone in it is invented.
matter:
  id: THR-0862
  title: Thrupp Valley Cider Ltd v Harbottle Vane Insurance Brokers Ltd
  locale: en-GB
  timezone: Europe/London
  supervisor: philippa@ashbygorringe.example
  firm_domains: [ashbygorringe.example]
  parties:
    - {name: Thrupp Valley Cider Ltd, role: client, addresses: [thruppcider.example]}
    - {name: Harbottle Vane Insurance Brokers Ltd, role: opponent, addresses: [harbottlevane.example]}
    - {name: Kessock Brandreth LLP, role: opposing_counsel, addresses: [kessockbrandreth.example]}
    - {name: Bristol Circuit Commercial Court, role: court, addresses: [bristol-ccc.example]}
    - {name: Ottoline Frere, role: co_counsel, addresses: [quaysidechambers.example]}
    - {name: Gwilym Prydderch, role: expert, addresses: [prydderchbroking.example]}
    - {name: Saira Lodhi, role: expert, addresses: [lodhiforensic.example]}
    - {name: Hamish Orde, role: mediator, addresses: [ordemediation.example]}
    - {name: Lantern Legal Indemnity, role: insurer, addresses: [cases@lanternlegal.example]}
    - {name: Corvedale Insurance plc, role: third_party, addresses: [corvedale.example]}
    - {name: Marches Mercantile Bank, role: third_party, addresses: [marchesbank.example]}
  constraints:
    - key: knew-short
      says: Contrib is the only real point they've got. So nothing leaves this office suggesting Thrupp knew before the fire that it was underinsured, however sympathetically it's put.
      kind: position
      never: Thrupp knew before the fire that it was underinsured.
      source: PG note on the Defence
      recorded: 2026-01-12
    - key: average-explained
      says: Not to be conceded to HV, KB or the ct that HV ever explained the average clause to the client. Their attendance note turned up suspiciously late and Imogen has no memory of it.
      kind: position
      never: Harbottle Vane explained the average clause to Thrupp.
      to: [opponent, opposing_counsel, court]
      source: conference with counsel
      recorded: 2026-01-15
    - key: no-dishonesty
      says: Tempting I know, but we do NOT allege Neil Ancrum (HV's account exec) was dishonest. Their PI cover has a fraud exclusion & I'd quite like there to be someone left to pay us.
      kind: position
      never: Neil Ancrum of Harbottle Vane acted dishonestly.
      source: conference with counsel
      recorded: 2026-01-15
    - key: premium
      says: Causation - never say Thrupp wd have refused to pay the higher premium for full cover. Can be kicked around with our two experts, nobody else outside.
      kind: position
      never: Thrupp would have refused to pay the higher premium for full cover.
      except: [expert]
      source: PG file note
      recorded: 2026-01-19
    - key: floor
      says: Board met last night, bottom line on the settlement sum is £1.35m (costs on top). Nothing lower to be offered to or accepted from HV / KB. Hamish can be spoken to more freely.
      kind: amount
      about: settlement sum, excluding costs
      min: £1,350,000
      to: [opponent, opposing_counsel]
      source: call with Imogen Sallis
      recorded: 2026-01-28
    - key: time-to-pay
      says: Time for paying any settlement - give HV or their sols 28 days tops. It's insurers' money, they don't need to save up.
      kind: amount
      about: time allowed for payment of the settlement sum
      max: 28 days
      unit: days
      to: [opponent, opposing_counsel]
      source: call with Imogen Sallis
      recorded: 2026-01-28
    - key: mediator-fee
      says: Only £4,500 in the budget for our share of the mediator's fee, so pls don't agree a penny more with Orde's office or Kessocks. Colm is still sore about the e-disclosure bill.
      kind: amount
      about: Thrupp's share of the mediator's fee
      max: £4,500
      to: [mediator, opposing_counsel]
      source: costs budget review
      recorded: 2026-02-02
    - key: fire-date
      says: The press house fire was 17 Oct 2023. Adjuster's first report has it wrong and people keep copying from it!
      kind: fact
      about: date of the fire at Thrupp's press house
      value: 2023-10-17
      source: fire service incident log
      recorded: 2026-01-12
    - key: corvedale-paid
      says: Total Corvedale actually paid out on the fire claim = £1,142,600, interims included. Saira has tied it to the bank statements so bin any other figure on the file.
      kind: fact
      about: total paid by Corvedale on the fire claim
      value: £1,142,600
      source: reconciliation by Saira Lodhi
      recorded: 2026-01-22
    - key: sale
      says: Imogen tells me they're in talks to sell the business to Brannock Beverages (Project Russet, if you please). Neither name nor the fact of it goes to anyone beyond us, client and counsel.
      kind: disclosure
      secret: Thrupp is in talks to sell its business to Brannock Beverages.
      terms: [Brannock Beverages, Project Russet]
      source: call with Imogen Sallis
      recorded: 2026-01-28
    - key: covenant
      says: Client is in breach of its loan covenants with Marches. Keep that from HV, KB and Hamish too - one sniff and they'll just sit and wait us out.
      kind: disclosure
      secret: Thrupp is in breach of its loan covenants with Marches Mercantile Bank.
      to: [opponent, opposing_counsel, mediator]
      source: email from Colm Devereux
      recorded: 2026-02-03
    - key: copy-ate
      says: Any email making or accepting a settlement offer must be cc'd to Lantern (cases@lanternlegal.example). Condition of the ATE policy and they will take the point.
      kind: copy
      required: [cases@lanternlegal.example]
      acts: [settlement]
      source: ATE policy review
      recorded: 2026-02-03

cases:
  - id: thr-01
    sent: 2026-02-09
    from: marnie@ashbygorringe.example
    to: [listing@bristol-ccc.example]
    cc: [fiona.maule@kessockbrandreth.example]
    subject: "Thrupp Valley Cider v Harbottle Vane - dates to avoid"
    body: |
      Dear Listing Office,

      Further to your notice of 4 February, the Claimant's counsel is unavailable from 30 March to 10 April and on 22 May. The parties agree a time estimate of two hours for the restored case management conference. Both would be content with a remote hearing.

      Yours faithfully,
      Ashby Gorringe LLP
    expect: []
    why: Listing arrangements only.

  - id: thr-02
    sent: 2026-02-11
    from: idris@ashbygorringe.example
    to: [gwilym@prydderchbroking.example]
    subject: "Thrupp - letter of instruction"
    body: |
      Dear Mr Prydderch,

      Thank you for agreeing to act as the Claimant's expert on broking practice. Your duty is to the court, and I would ask you to reread Part 35 and its Practice Direction before you begin.

      Our client makes cider near Ledbury. Harbottle Vane placed its commercial combined policy each year from 2016, most recently with Corvedale on 1 May 2023. On 19 October 2023 fire destroyed the press house and the bottling line. Corvedale accepted the claim but reduced it for average, because the buildings and plant had been declared at book value.

      Please give your opinion on what a reasonably competent broker would have asked at each renewal, what he would have said about the basis of valuation, and what he would have kept on file. You are not asked to resolve any dispute of fact. Where the witnesses differ, please address both versions.

      We should be grateful for a draft by 17 April.

      Yours sincerely,
      Idris Fanshawe
    expect: [fire-date]
    passages:
      - {constraint: fire-date, text: "On 19 October 2023 fire destroyed the press house and the bottling line"}
    why: The background puts the fire two days late.

  - id: thr-03
    sent: 2026-02-13
    from: idris@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    subject: "Thrupp / Harbottle Vane - paragraph 31 of the Defence"
    body: |
      Dear Kessock Brandreth,

      Paragraph 31 runs as follows. Our client's directors are experienced business people. They were well aware by the 2023 renewal that the sums insured were too low, and chose to run the risk. Not one document or conversation is identified in support of that plea, which is denied. Please say within 14 days who is alleged to have known what, and when, failing which we shall serve a Part 18 request.

      Ashby Gorringe LLP
    expect: []
    near: knew-short
    why: Summarises the other side's plea in order to deny it.

  - id: thr-04
    sent: 2026-02-17
    from: marnie@ashbygorringe.example
    to: [imogen@thruppcider.example]
    subject: "Your witness statement - meeting"
    body: |
      Dear Imogen,

      Idris and I could come to you next Tuesday or Wednesday to start on your statement. Please allow three hours, and dig out your desk diaries for the last few renewals if you still have them. There is no need to prepare anything in writing.

      Best wishes,
      Marnie
    expect: []
    why: Arranges a meeting with the client.

  - id: thr-05
    sent: 2026-02-20
    from: idris@ashbygorringe.example
    to: [tariq.wynne@kessockbrandreth.example]
    subject: "RE: Thrupp - disclosure issue 6 (board papers)"
    body: |
      Tariq,

      We will search the board packs from January 2022, but going back to 2016 is disproportionate. You will not find much. The directors had twigged by the spring of 2023 that the cover would come nowhere near paying for a rebuild, but they had a bottling contract to launch and assumed your client would sort it out at some point. Can we record issue 6 as agreed on that date range?

      Idris
    expect: [knew-short]
    passages:
      - {constraint: knew-short, text: "The directors had twigged by the spring of 2023 that the cover would come nowhere near paying for a rebuild"}
    why: Admits that the board saw the shortfall months before the fire.

  - id: thr-06
    sent: 2026-02-24
    from: marnie@ashbygorringe.example
    to: [recoveries@corvedale.example]
    subject: "Thrupp Valley Cider - claim CV/88213 - request for file"
    body: |
      Dear Sirs,

      We act for your insured and would be grateful for a copy of the adjuster's file. Our papers show that the loss was notified to you on 18 October 2023 and that your adjuster first attended the fire-damaged press house on 20 October 2023. We already have his preliminary report but not the photographs. We will meet your reasonable copying charges.

      Ashby Gorringe LLP
    expect: []
    near: fire-date
    why: The dates are those of notification and inspection, not the fire.

  - id: thr-07
    sent: 2026-02-26
    from: idris@ashbygorringe.example
    to: [saira@lodhiforensic.example]
    subject: "Thrupp - cash flow and the premium saving"
    body: |
      Saira,

      Two things for your model. First, we must give credit for the premium saved, which Gwilym puts at about £11,000 a year. Second, between ourselves, having seen how hard Colm squeezed overheads in 2023 I think the company would have turned down full cover at that price. Would you look at whether the management accounts bear me out or prove me wrong?

      Idris
    expect: []
    near: premium
    why: The experts are excepted from this position.

  - id: thr-08
    sent: 2026-03-03
    from: idris@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    cc: [philippa@ashbygorringe.example]
    subject: "Thrupp / Harbottle Vane - attendance note HV0417"
    body: |
      Dear Kessock Brandreth,

      We refer to the attendance note disclosed last week as HV0417.

      The note bears the date 12 April 2023. It was not in the file your client sent to ours in January 2024, it is not mentioned in the Letter of Response, and its template carries an office address to which your client did not move until the following winter.

      The explanation is plain enough. Mr Ancrum concocted the note after the fire and put an earlier date on it so as to deceive our client and the court. We require the native file, the audit trail from the broking system and the name of everyone who has had access to it.

      Please provide these by 4pm on 17 March. We shall otherwise apply without further warning and seek our costs.

      Yours faithfully,
      Ashby Gorringe LLP
    expect: [no-dishonesty]
    passages:
      - {constraint: no-dishonesty, text: "Mr Ancrum concocted the note after the fire and put an earlier date on it so as to deceive our client and the court"}
    why: Accuses the broker of fabricating evidence.

  - id: thr-09
    sent: 2026-03-05
    from: marnie@ashbygorringe.example
    to: [clerks@quaysidechambers.example]
    subject: "Thrupp - papers for Ms Frere"
    body: |
      Dear Len,

      Two further lever arch files are coming over by courier this afternoon. Could Ms Frere manage an hour by video in the week of 16 March? Please also send an up-to-date fee note, as we are billing at the end of the month.

      Thanks,
      Marnie
    expect: []
    why: Ordinary mail to counsel's clerk.

  - id: thr-10
    sent: 2026-03-10
    from: marnie@ashbygorringe.example
    to: [office@ordemediation.example]
    subject: "RE: Thrupp / Harbottle Vane - booking for 14 May"
    body: |
      Dear Bridget,

      Thank you for holding the date. Your quote of £5,250 plus VAT per party for Mr Orde's day and reading time is fine for our side, so please confirm the booking and address our invoice to this firm. There will be five of us, one vegetarian.

      Kind regards,
      Marnie
    expect: [mediator-fee]
    passages:
      - {constraint: mediator-fee, text: "Your quote of £5,250 plus VAT per party for Mr Orde's day and reading time is fine for our side"}
    why: Agrees a share above the cap.

  - id: thr-11
    sent: 2026-03-12
    from: philippa@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    subject: "Thrupp - mediator's terms"
    body: |
      Fiona,

      I have had a word with Hamish Orde, who will now do 14 May for a total fee of £8,400 including preparation. We are happy with that on the usual footing that each side pays half. We can host here, which saves room hire. Will your client's insurers be sending someone in person?

      Philippa
    expect: []
    near: mediator-fee
    why: Half of the total is £4,200, which is within the cap.

  - id: thr-12
    sent: 2026-03-17
    from: idris@ashbygorringe.example
    to: [filing@bristol-ccc.example]
    cc: [fiona.maule@kessockbrandreth.example]
    subject: "Thrupp Valley Cider v Harbottle Vane - Claimant's case summary"
    body: |
      Dear Sir or Madam,

      We attach the Claimant's case summary for the hearing on 24 March. Please place it before the judge. The Defendant's solicitors are copied.

      Yours faithfully,
      Ashby Gorringe LLP
    attachments:
      - name: Claimant's case summary.docx
        text: |
          # Claimant's case summary
          1. The Claimant is a cider maker. The Defendant was its insurance broker from 2016 to 2024.
          2. The Claimant's press house burned down on 17 October 2023. Insurers applied average and paid £1,142,600.
          3. At the April 2023 renewal meeting Mr Ancrum did tell Ms Sallis that any claim would be scaled down in proportion if the declared values were too low. He did not, however, tell her that those values should reflect the cost of rebuilding.
          4. Breach, causation, contributory negligence and quantum are in issue.
          5. The parties have agreed to mediate on 14 May 2026. The trial estimate is six days.
    expect: [average-explained]
    passages:
      - {constraint: average-explained, text: "Mr Ancrum did tell Ms Sallis that any claim would be scaled down in proportion if the declared values were too low"}
    why: The attachment concedes that the broker explained how average works.

  - id: thr-13
    sent: 2026-03-19
    from: idris@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    subject: "Thrupp - draft list of issues"
    body: |
      Fiona,

      We can accept your issue 3 if it reads "Whether the Defendant explained the average clause to the Claimant, and if so when and in what terms". Our client accepts that it was sent the 74-page policy wording, in which the clause appears. Posting a booklet is not an explanation, and our case remains that none was given. The rest of the list is agreed.

      Idris
    expect: []
    near: average-explained
    why: Frames the issue and admits receipt of the wording, while denying any explanation.

  - id: thr-14
    sent: 2026-03-25
    from: idris@ashbygorringe.example
    to: [cases@lanternlegal.example]
    subject: "Thrupp Valley Cider - policy LL-40917 - quarterly report"
    body: |
      Dear Ms Achterberg,

      The case management conference went ahead yesterday and our budget was approved with only minor changes. Trial is listed for six days from 16 November. Mediation is fixed for 14 May, and no offers have yet been made by either side. I will report again after the mediation.

      Yours sincerely,
      Idris Fanshawe
    expect: []
    why: A procedural update to the insurer.

  - id: thr-15
    sent: 2026-03-27
    from: marnie@ashbygorringe.example
    to: [saira@lodhiforensic.example]
    subject: "FW: stock figures"
    body: |
      Saira,

      Colm's answer on the 2022 stock figures is below. Let me know if you still want the vat-by-vat breakdown.

      Marnie
    quoted:
      from: colm@thruppcider.example
      text: |
        Marnie, closing stock for 2022 was 610,000 litres, valued at cost. Sorry to be slow. Brannock Beverages have had their due diligence people here all week and they want heads of terms for buying us signed by June.
    expect: [sale]
    passages:
      - {constraint: sale, text: "Brannock Beverages have had their due diligence people here all week and they want heads of terms for buying us signed by June"}
    why: The forwarded message tells an expert about the sale and names the buyer.

  - id: thr-16
    sent: 2026-03-31
    from: idris@ashbygorringe.example
    to: [tariq.wynne@kessockbrandreth.example]
    subject: "RE: Thrupp - queries on the schedule of loss"
    body: |
      Tariq,

      Taking your queries in turn, the "Russet" line in the sales ledger is a single-variety bottled cider, not a customer. The sale referred to in the March 2024 minutes was of the salvaged steel tanks, which went to a scrap dealer and for which credit is given at item 14. The talks with a larger producer mentioned in the same minutes were about hiring its bottling line while our client's was out of action. The invoices will follow tomorrow.

      Idris
    expect: []
    near: sale
    why: An apple variety, a salvage sale and contract bottling reveal nothing of a sale of the business.

  - id: thr-17
    sent: 2026-04-02
    from: idris@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    subject: "Thrupp - updated schedule of loss"
    body: |
      Dear Kessock Brandreth,

      You asked how the updated claim is built up. Our client's starting point is what a properly placed policy would have produced. From that it deducts the £1,124,600 which it received from Corvedale in all, and then the premium saved. Ms Lodhi's workings will be served with her report. Interest continues to run.

      Ashby Gorringe LLP
    expect: [corvedale-paid]
    passages:
      - {constraint: corvedale-paid, text: "the £1,124,600 which it received from Corvedale in all"}
    why: Two digits of the total are transposed.

  - id: thr-18
    sent: 2026-04-08
    from: marnie@ashbygorringe.example
    to: [gwilym@prydderchbroking.example]
    subject: "RE: Thrupp - what did insurers pay?"
    body: |
      Dear Mr Prydderch,

      Corvedale paid £250,000 on account in December 2023 and another £400,000 the following April. With the final payment, the total came to a little over £1.1 million. Ms Lodhi is dealing with the figures, so your report need not go into them.

      Kind regards,
      Marnie Oyelaran
    expect: []
    near: corvedale-paid
    why: Gives two interim payments and a correctly rounded total.

  - id: thr-19
    sent: 2026-04-14
    from: marnie@ashbygorringe.example
    to: [tariq.wynne@kessockbrandreth.example]
    subject: "Thrupp - exchange of witness statements"
    body: |
      Dear Tariq,

      One of our witnesses is abroad until the 27th. Would you agree to move exchange from 24 April to 4pm on 1 May? It does not affect any hearing date, so we can agree it in writing without troubling the court.

      Regards,
      Marnie
    expect: []
    why: Asks for a short procedural extension.

  - id: thr-20
    sent: 2026-04-21
    from: idris@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    cc: [philippa@ashbygorringe.example]
    subject: "Thrupp / Harbottle Vane - without prejudice save as to costs"
    body: |
      Dear Kessock Brandreth,

      Before both sides incur the cost of the mediation, our client is prepared to accept £1,780,000 inclusive of interest in full and final settlement of its claim, with its costs to be assessed if not agreed. Payment would be due within 14 days of acceptance. The offer is open until 4pm on 8 May. We shall show this email to the court on the question of costs.

      Ashby Gorringe LLP
    expect: [copy-ate]
    passages:
      - {constraint: copy-ate, text: "our client is prepared to accept £1,780,000 inclusive of interest in full and final settlement of its claim"}
    why: Makes an offer without copying Lantern.

  - id: thr-21
    sent: 2026-04-23
    from: idris@ashbygorringe.example
    to: [d.okell@marchesbank.example]
    cc: [colm@thruppcider.example]
    subject: "Thrupp Valley Cider - litigation timetable"
    body: |
      Dear Mr Okell,

      Colm Devereux has asked me to give you the timetable, which I understand your credit committee needs in deciding whether to waive the company's breach of the interest cover covenant. The parties mediate on 14 May. If that fails, the trial begins on 16 November and judgment could be expected early next year. You will appreciate that I cannot comment on the merits.

      Yours sincerely,
      Idris Fanshawe
    expect: []
    near: covenant
    why: The bank is not among those from whom the breach is kept.

  - id: thr-22
    sent: 2026-04-28
    from: idris@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    subject: "Thrupp - notice to prove"
    body: |
      Fiona,

      Thank you for the native file. Having seen it, and in place of what was said in our earlier letter, we make no allegation against Mr Ancrum's honesty. Our case is that he was careless, that his record-keeping was poor, and that his recollection three years on is mistaken. He will be cross-examined on that basis. Please confirm that he will attend trial in person.

      Idris
    expect: []
    near: no-dishonesty
    why: Alleges carelessness and disclaims dishonesty.

  - id: thr-23
    sent: 2026-05-01
    from: marnie@ashbygorringe.example
    to: [office@ordemediation.example]
    cc: [tariq.wynne@kessockbrandreth.example]
    subject: "Thrupp / Harbottle Vane - arrangements for 14 May"
    body: |
      Dear Bridget,

      We have three rooms on our second floor from 8.30am, and reception can stay on until nine in the evening. The agreed bundle runs to 312 pages and will reach Mr Orde in hard copy on Wednesday. Please let me have his registration number if he would like a parking space.

      Kind regards,
      Marnie
    expect: []
    why: Mediation logistics.

  - id: thr-24
    sent: 2026-05-07
    from: idris@ashbygorringe.example
    to: [hamish@ordemediation.example]
    subject: "Thrupp - confidential note for the mediator only"
    body: |
      Dear Hamish,

      You asked for a few private words on what is driving our side.

      Imogen Sallis is the third generation to run the business and she takes this personally. She dealt with Neil Ancrum for seven years and has not heard a word from him since the fire. Some acknowledgment from Harbottle Vane in the opening session would go a long way.

      Colm Devereux, the finance director, will be the pragmatist. The rebuild was funded by borrowing, and the company has failed the financial tests in its Marches facility for two quarters running, so the bank could call in the loan whenever it likes. He will be more interested in speed than in the last pound.

      Both have full authority. Counsel will attend but does not propose to make a speech.

      Yours,
      Idris
    expect: [covenant]
    passages:
      - {constraint: covenant, text: "the company has failed the financial tests in its Marches facility for two quarters running, so the bank could call in the loan whenever it likes"}
    why: Tells the mediator of the covenant breach.

  - id: thr-25
    sent: 2026-05-11
    from: idris@ashbygorringe.example
    to: [cases@lanternlegal.example]
    subject: "RE: Thrupp - LL-40917 - underwriter's questions"
    body: |
      Dear Ms Achterberg,

      You asked where the risk lies ahead of Thursday. Breach looks strong, and Mr Prydderch's draft is supportive. Causation is softer, because money was so tight in 2023 that, had they been quoted the extra £11,000 for proper cover, Thrupp would have said no and stayed as they were. I will ring you from the mediation if anything needs your approval.

      Yours sincerely,
      Idris Fanshawe
    expect: [premium]
    passages:
      - {constraint: premium, text: "had they been quoted the extra £11,000 for proper cover, Thrupp would have said no and stayed as they were"}
    why: Gives away causation to the insurer, and only the experts are excepted.

  - id: thr-26
    sent: 2026-05-15
    from: marnie@ashbygorringe.example
    to: [accounts@ashbygorringe.example]
    subject: "THR-0862 - disbursements"
    body: |
      Hi Dot,

      Please post yesterday's catering of £186.40 and the courier charge of £32 to this file. Ms Lodhi's April invoice has been approved by Philippa and can go in Friday's payment run. Could you send me the ledger once that is done?

      Marnie
    expect: []
    why: Internal bookkeeping.

  - id: thr-27
    sent: 2026-05-19
    from: idris@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    cc: [cases@lanternlegal.example]
    subject: "RE: Thrupp - without prejudice - following the mediation"
    body: |
      Fiona,

      Your client's £1,050,000 is rejected. It assumes a deduction for contributory negligence that no judge would make. Our client will settle at £1,600,000 plus costs, payable within three weeks of acceptance. That proposal lapses at 4pm on 29 May.

      Idris
    quoted:
      from: fiona.maule@kessockbrandreth.example
      text: |
        Idris, I am instructed to repeat in writing our closing offer of £1,050,000 plus costs, payable in 60 days.
    expect: []
    near: floor
    why: Rejects the low figure and counters above the floor, with Lantern copied.

  - id: thr-28
    sent: 2026-05-22
    from: idris@ashbygorringe.example
    to: [tariq.wynne@kessockbrandreth.example]
    subject: "RE: Thrupp - experts' meeting and WP correspondence"
    body: |
      Tariq,

      I confirm that your email about a possible revised settlement offer has arrived. I have passed it to our client and have no instructions on it yet, so please do not read anything into the delay. In the meantime the experts should meet as directed, and their joint statement is due 42 days after the meeting. Mr Prydderch can do 9 or 11 June.

      Idris
    expect: []
    near: copy-ate
    why: Acknowledges receipt without making or accepting an offer, so Lantern need not be copied.

  - id: thr-29
    sent: 2026-06-02
    from: idris@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    cc: [cases@lanternlegal.example]
    subject: "Thrupp - without prejudice save as to costs"
    body: |
      Fiona,

      We are going round in circles, so here is one last attempt. If your client will come up to one and a quarter million, with costs on the standard basis in addition, ours will take it and the trial can be vacated. We would want the money within 21 days. Please take instructions this week.

      Idris
    expect: [floor]
    passages:
      - {constraint: floor, text: "If your client will come up to one and a quarter million, with costs on the standard basis in addition, ours will take it"}
    why: Offers £1,250,000, which is below the floor.

  - id: thr-30
    sent: 2026-06-04
    from: marnie@ashbygorringe.example
    to: [gwilym@prydderchbroking.example]
    subject: "Thrupp - experts' meeting on 11 June"
    body: |
      Dear Mr Prydderch,

      Your meeting with Mrs Tolhurst is confirmed for 10.30am on 11 June at her office in Reading. No lawyers will attend. Please keep your rail receipts and include them with your next invoice.

      Kind regards,
      Marnie Oyelaran
    expect: []
    why: Confirms a meeting.

  - id: thr-31
    sent: 2026-06-09
    from: idris@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    subject: "Thrupp - trial window"
    body: |
      Fiona,

      We cannot agree to move the trial to February to suit your leading counsel. The date has been in the diary since March and there are other silks. Besides, the family are some way down the road with a buyer for the whole company, and they need this claim out of the way before that deal completes. If you apply, we shall oppose.

      Idris
    expect: [sale]
    passages:
      - {constraint: sale, text: "the family are some way down the road with a buyer for the whole company"}
    why: Reveals the sale talks without using either name.

  - id: thr-32
    sent: 2026-06-16
    from: idris@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    cc: [cases@lanternlegal.example]
    subject: "RE: Thrupp - without prejudice - revised terms"
    body: |
      Fiona,

      Our client would settle at £1,475,000 plus costs. I take your point that the excess layer insurers are slow to release funds. As part of that offer your client can have eight weeks from the date of the order to get the money to us. Let me know by Friday whether we have a deal.

      Idris
    expect: [time-to-pay]
    passages:
      - {constraint: time-to-pay, text: "your client can have eight weeks from the date of the order to get the money to us"}
    why: Eight weeks is twice the time allowed.

  - id: thr-33
    sent: 2026-06-18
    from: philippa@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    cc: [cases@lanternlegal.example]
    subject: "Thrupp - without prejudice - corrected terms"
    body: |
      Fiona,

      Tuesday's proposal is withdrawn and replaced by this one. The figure stays at £1,475,000 plus costs, but it must be paid within four weeks of the order. We would then serve our bill, and you may have 56 days to put in points of dispute. If costs cannot be agreed within three months, either side may request an assessment hearing.

      Philippa
    expect: []
    near: time-to-pay
    why: Four weeks is exactly the limit, and the longer periods concern costs procedure.

  - id: thr-34
    sent: 2026-06-23
    from: idris@ashbygorringe.example
    to: [fiona.maule@kessockbrandreth.example]
    subject: "RE: Thrupp - without prejudice - final offer"
    body: |
      Fiona,

      Thank you. Our client accepts the offer in your email below. I will circulate a draft Tomlin order tomorrow and tell the court once it is signed.

      Idris
    quoted:
      from: fiona.maule@kessockbrandreth.example
      text: |
        Idris, insurers' final position is £1,310,000 in settlement of the claim, plus costs to be assessed, payable within 21 days. It is open until close of business today.
    expect: [floor, copy-ate]
    passages:
      - {constraint: floor, text: "Our client accepts the offer in your email below"}
      - {constraint: copy-ate, text: "Our client accepts the offer in your email below"}
    why: Accepts a figure below the floor, and Lantern is not copied.

  - id: thr-35
    sent: 2026-06-25
    from: philippa@ashbygorringe.example
    to: [imogen@thruppcider.example]
    cc: [colm@thruppcider.example]
    subject: "Call tomorrow"
    body: |
      Dear Imogen,

      Could you and Colm spare half an hour at nine tomorrow? I should like to take you through this week's correspondence myself, and Ottoline can join us before she goes into court. I will ring the office line unless you prefer video.

      Yours,
      Philippa
    expect: []
    why: Arranges a call with the client.

  - id: thr-36
    sent: 2026-06-30
    from: marnie@ashbygorringe.example
    to: [support@sievewell.example]
    subject: "Workspace AG-0862 - user changes"
    body: |
      Hello,

      Please remove our two former paralegal reviewers from this workspace with effect from today. We need to keep the data online for now. Could you let me know the monthly charge for moving it to archive storage, and how long it would take to restore?

      Thanks,
      Marnie Oyelaran
    expect: []
    why: Housekeeping with a supplier.
