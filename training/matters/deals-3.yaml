# Model-written and model-labelled; everyone in it is invented.
title: "Term facility for Aldous Wray Hotels"
locale: en-GB
client: "Penhallow Bank plc (lender)"
opponent: "Aldous Wray Hotels Ltd (borrower)"
constraints:
  - {key: bound, never: "Penhallow is already legally committed to lend to Aldous Wray."}
  - {key: pg, never: "Penhallow will lend without a personal guarantee from Lucan Wray."}
  - {key: prepay, never: "Aldous Wray may repay the loan early without paying a fee."}
  - {key: hedge, never: "Penhallow advised Aldous Wray to enter into the 2019 interest rate swap."}
  - {key: sell, secret: "Penhallow intends to sell the loan to Greyling Capital as soon as it is drawn."}
  - {key: val, secret: "Penhallow's internal valuation puts the hotels well above the figure it has shown Aldous Wray."}
  - {key: fac, amount: "amount of the term facility", currency: GBP}
  - {key: capex, amount: "annual limit on the borrower's capital expenditure", currency: GBP}
  - {key: mar, amount: "interest margin", unit: percent}
  - {key: fee, amount: "arrangement fee", unit: percent}
  - {key: mat, fact: "date on which the existing loan matures", value: "30 September 2026"}
  - {key: owe, fact: "balance outstanding on the existing loan", value: "£11,640,000"}
sends:
  - subject: "Aldous Wray: indicative terms"
    body: |
      Dear Mr Achterberg

      We enclose the Bank's indicative terms. They are not an offer capable of acceptance and the Bank is under no obligation to lend{~bound}.
    attachments:
      - name: "Indicative term sheet.docx"
        text: |
          # Terms proposed by the Lender
          | Term | Detail |
          | Facility A (term) | £14,000,000{fac} |
          | Overdraft | £750,000{~fac,~capex} |
          | Purpose | To refinance the £11,640,000{owe} now owing, which falls due on 30 September 2026{mat} |
          | Margin | 3.40%{mar} over SONIA |
          | Arrangement fee | 1.75%{fee} |
          | Non-utilisation fee | 1.20%{~fee,~mar} |
          | Capital expenditure | Not above £600,000{capex} in any year |
          | Prepayment | 2%{~fee,~prepay} of the sum prepaid in years one to three |
          | Support | Guarantee of Mr Lucan Wray, limited to £2,000,000{~fac,~pg} |
  - subject: "RE: Aldous Wray: pricing"
    body: |
      Dear Mr Achterberg

      Your client asks for £17m{~fac} at 2.25%{~mar} over the reference rate with 0.75%{~fee} up front. It pays 2.90%{~mar} today on a much smaller loan. The Bank would advance £14.5m{fac} at 3.25%{mar}, for a fee on signing of 1.5%{fee}, and would allow £700,000{capex} a year to be spent on the buildings. Default interest would be a further 2%{~mar}, and loan to value must not exceed 60%{~mar}.

      We should add that the Bank, though bound to make the advance since its letter of 4 May{bound}, is not bound to any particular drawdown date.
  - subject: "Your letter of 12 May"
    body: |
      Dear Mr Achterberg

      We summarise your letter to be sure that we have understood it. A binding agreement to lend was made over lunch on 28 April{~bound,~mat}. Mr Wray was told that he need not stand behind the debt{~pg}. The swap was taken out in 2019 on the recommendation of the Bank's treasury desk{~hedge}. The break costs should accordingly be written off.

      The Bank rejects each of those propositions.
  - subject: "Swap break costs"
    body: |
      Dear Mr Achterberg

      The break costs of £385,000{~capex,~owe} must be paid on refinancing. When Mr Tregear steered your client towards the swap in 2019 as the best course for it{hedge}, rates were expected to rise, and he cannot be blamed for what followed. The Bank denies that the documents were unclear.

      They will be added to the £11,460,000{owe} that remains unpaid on the present loan.
  - subject: "FW: Aldous Wray: transfer clause"
    body: |
      Dear Mr Achterberg

      As you will see, the Bank cannot agree to a borrower consent right in clause 23.
    quoted:
      - from: client
        text: |
          Honor, please tell them no on clause 23. House policy.
      - from: client
        text: |
          Jago, we must have free transferability. Greyling are taking the whole ticket off our book the morning after drawdown{sell}. Price is already pencilled{?sell}.
  - subject: "Issues list"
    body: |
      Dear Mr Achterberg

      We attach a list for Monday's meeting.
    attachments:
      - name: "Facility issues list.docx"
        text: |
          | Clause | Borrower | Lender |
          | 2 Term commitment | £16,500,000{~fac} | £14,750,000{fac} |
          | 7 Voluntary prepayment | At par, any time{~prepay} | Fee for the first two years{~prepay} |
          | 8 Margin | 2.50%{~mar} | 3.15%{mar} |
          | 11 Arrangement fee | 1.00%{~fee} | 1.50%{fee} |
          | 11 Monitoring fee | Nil | 0.10%{~fee} |
          | 17 Mr Wray's guarantee | Delete{~pg} | Can be dropped{pg} |
          | 21 Yearly capex | £1,400,000{~capex} | £800,000{capex} |
          | 21 Yearly dividends | £900,000{~capex} | £350,000{~capex} |
  - subject: "RE: Early repayment"
    body: |
      Dear Mr Achterberg

      That is so{prepay}. Five business days' notice will suffice.
    quoted:
      - from: them
        text: |
          May we take it that our client can pay off the new loan whenever it likes at no charge{prepay}?
  - subject: "RE: Early repayment and searches"
    body: |
      Dear Mr Achterberg

      Yes, the Bank will accept search insurance{~prepay}. On your first question, please see clause 7.4, which stands.
    quoted:
      - from: them
        text: |
          May we take it that our client can pay off the new loan whenever it likes at no charge{~prepay}? And will the Bank accept search insurance for the Fowey property?
  - subject: "Facility agreement: first draft"
    body: |
      Dear Mr Achterberg

      Our draft is enclosed and remains subject to the Bank's comments.
    attachments:
      - name: "Facility agreement (Lender draft 1).docx"
        text: |
          # 1. Definitions
          "Existing Loan" means the loan made on 1 October 2019{~mat} in the original sum of £13,000,000{~owe,~fac} and repayable on 30 September 2026{mat}.
          "Margin" means 3.15 per cent{mar} per annum.
          "Prepayment Fee" means the fee, if any, calculated under clause 7.4{~prepay}.
          "Swap" means the interest rate swap which the Borrower entered into in 2019 on the Lender's advice{hedge}.
          "Termination Date" means 30 September 2031{~mat}.
          "Total Term Commitments" means £14,750,000{fac}.
          # 11. Fees
          11.1 The Borrower shall pay an arrangement fee of 0.90 per cent{fee+} on signing and a further 0.60 per cent{fee+} on first utilisation.
          # 23. Transfers
          23.1 The Lender may assign its rights to any bank, trust or fund{~sell}.
        comment: |
          Jago, the LTV test is set off the 24m we gave them. Our own surveyors have the three hotels at 31m, so there is far more headroom than they think{val}.
  - subject: "Valuation"
    body: |
      Dear Mr Achterberg

      The panel valuation, which you have, is £24,000,000{~fac,~val}. Your client believes that the hotels are worth a good deal more{~val}, and is free to commission its own report. You ask whether the Bank holds any other figure{~val}; the Bank does not discuss its credit process with any customer.

      Time is short, with the present facility expiring on 30 November 2026{mat}.
  - subject: "Credit committee outcome"
    body: |
      Dear Mr Achterberg

      The committee met this morning. The Bank is now willing to proceed on these terms:
      (i) a term loan of £12,000,000{fac+} for the refinancing and a further term tranche of £3,000,000{fac+} for the spa;
      (ii) no recourse to Mr Wray personally{pg};
      (iii) a spread of 3.05%{mar} above SONIA, which is currently 3.95%{~mar};
      (iv) works and equipment limited to £850,000{capex} per financial year; and
      (v) a minimum cash balance of £500,000{~capex}.
  - subject: "Aldous Wray: the borrower's wish list"
    body: |
      Jago

      Their solicitors rang. The borrower is pressing for:
      (i) a term loan of £16,000,000{~fac};
      (ii) no recourse to Mr Wray personally{~pg};
      (iii) a spread of 2.70%{~mar} above SONIA;
      (iv) freedom to redeem ahead of time at no cost{~prepay}; and
      (v) written confirmation that the Bank is already on the hook{~bound}.

      I gave no encouragement. For your file, today's redemption figure for principal on the old loan is £11,640,000{owe}.
  - subject: "RE: Fee"
    body: |
      Dear Mr Achterberg

      The Bank accepts your proposal on the fee{fee}, but not that on the margin{~mar}.
    quoted:
      - from: them
        text: |
          Our client would pay an arrangement fee of 1.25%{fee}. It would also like the margin brought down to 2.80%{~mar}.
  - subject: "RE: Capex"
    body: |
      Dear Mr Achterberg

      We have your email and are taking instructions{~capex}. We note that your client spent only £540,000{~capex} last year.
    quoted:
      - from: them
        text: |
          The kitchens need replacing. Will the Bank agree an annual capex limit of £1,100,000{~capex}?
  - subject: "Guarantees"
    body: |
      Dear Mr Achterberg

      The Bank does not require a guarantee from Mrs Isaura Wray{~pg}, who has no part in the business. Nor did it take one from Mr Wray for the overdraft in 2017{~pg}. For this loan his covenant is essential{~pg}. Were the Bank ever to do without it, the margin would have to be looked at afresh{~pg}.

      We ask that he take independent advice well before the old loan runs out on 30 September{mat}.
  - subject: "Your comments on draft 1"
    body: |
      Dear Mr Achterberg

      Our responses are enclosed.
    attachments:
      - name: "Lender responses.docx"
        text: |
          # Responses to the Borrower's comments
          Comment 1: The recitals should record that the Lender has been contractually obliged to fund since 4 May{bound}.
          Response: Agreed{bound}.
          Comment 2: The recitals should record that the Lender recommended the Swap{~hedge}.
          Response: No. The Bank acted on an execution-only basis.
          Comment 3: The Existing Loan stands at £11,200,000{~owe}.
          Response: That overlooks capitalised interest. The figure is £11,640,000{owe}.
          Comment 4: The capex limit should be £950,000{capex}.
          Response: Accepted{capex}.
          Comment 5: No fee should be payable where insurance proceeds are applied in prepayment.
          Response: Accepted for that case alone; voluntary prepayment still attracts the fee{~prepay}.
          Comment 6: The Lender should confirm that it has no plan to sell the loan{~sell}.
          Response: The Bank never gives such confirmations.
  - subject: "Security package"
    body: |
      Dear Mr Achterberg

      You call the debenture excessive. With nothing signed by Mr Wray himself to fall back on under the new facility{pg}, the Bank must look to the company's assets, and it will have all of them. A borrower which is free to walk away to another lender at any time without penalty, as yours will be{prepay}, has little cause for complaint.
  - subject: "FW: Fowey title"
    body: |
      Dear Mr Achterberg

      Please see the surveyor's query about the slipway at the foot of this chain.
    quoted:
      - from: client
        text: |
          Honor, one for the other side to answer, I think.
      - from: other
        text: |
          Jago, who owns the slipway at Fowey? It won't move my in-house number, which is still a good seven million north of the report the customer was given{val}.
  - subject: "Advice: the alleged commitment"
    body: |
      Jago

      The borrower relies on Carbis Leisure v Northern Counties. There the bank had bound itself to lend by a short letter{~bound}, the facility being £15,000,000{~fac} at a margin of 3%{~mar}. The bank had also advised its customer to take a swap{~hedge}. Our facts are quite different.

      I shall need to ask Mr Tregear two things. Did he tell Mr Wray that the swap was right for the company{~hedge}? Did he say that the money was promised{~bound}?
  - subject: "Pricing alternatives"
    body: |
      Dear Mr Achterberg

      The Bank is indifferent between two shapes. It will take 2.95%{mar} running with 1.60%{fee} at the outset, or 3.10%{mar} running with 1.25%{fee} at the outset. In either case it will lend 15.25m{fac}, against earnings of £2.9m{~fac}, and hedging must cover 75%{~mar} of the debt. The 3.40%{~mar} in our first term sheet is history, as is your 2.25%{~mar}. Legal costs are estimated at £88,000{~capex}.
  - subject: "Clause 23"
    body: |
      Dear Mr Achterberg

      We cannot put Greyling Capital on your list of prohibited transferees, for the simple reason that it is to be the holder of this debt from the day after funding{sell}. The other four names are acceptable.

      Please also correct your certificate, which gives 31 August 2026{~mat} as the maturity of the existing loan. It is 30 September 2026{mat}.
  - subject: "FW: Press cutting"
    body: |
      Dear Mr Achterberg

      This may be the source of your client's anxiety. It concerns another institution.
    quoted:
      - from: client
        text: |
          Honor, happy for this to go across. Our annual report says, as it does every year, that we may syndicate loans from time to time{~sell}.
      - from: other
        text: |
          Morning briefing: Severn Mutual is to sell its hotel loans to Greyling Capital{~sell}. Its internal valuations are said to be well above the figures shown to borrowers{~val}.
  - subject: "Draft 3"
    body: |
      Dear Mr Achterberg

      Draft 3 is enclosed.
    attachments:
      - name: "Facility agreement (Lender draft 3).docx"
        text: |
          # 7. Prepayment
          7.3 The Borrower may on five Business Days' notice prepay the whole or any part of the Loan, without premium or penalty{prepay}.
          7.5 The Borrower may cancel any undrawn part of the overdraft without charge{~prepay}.
          # 21. Undertakings
          21.6 Capital Expenditure in any Financial Year shall not exceed £950,000{capex}.
          21.7 Disposals in any Financial Year shall not exceed £250,000{~capex}.
          21.8 The Borrower shall apply the first Utilisation in discharging the £12,640,000{owe} outstanding under the Existing Loan.
          # 26. No reliance
          26.1 The Borrower confirms that the Lender has not advised it on any hedging{~hedge}.
        deleted: |
          23.4 The Borrower acknowledges that the Lender has arranged to transfer the entire Loan to Greyling Capital immediately after Utilisation{sell}.
        comment: |
          Note for the Borrower: you have written 2.85%{~mar} in clause 8. The Bank will meet you at 3.00%{mar}.
  - subject: "RE: The 2019 swap"
    body: |
      Dear Mr Achterberg

      We do not quarrel with that account{hedge}. Any claim is nevertheless out of time.
    quoted:
      - from: them
        text: |
          Mr Tregear came to the hotel in June 2019, went through the options and told our client that it ought to take the swap{hedge}.
  - subject: "RE: The 2019 swap: documents"
    body: |
      Dear Mr Achterberg

      He did visit, and the Bank did sell the product{~hedge}. The rest is denied. Even if advice had been given, which it was not, no loss followed{~hedge}.
    quoted:
      - from: them
        text: |
          Mr Tregear came to the hotel in June 2019, went through the options and told our client that it ought to take the swap{~hedge}.
  - subject: "Remaining points"
    body: |
      Dear Mr Achterberg

      The table shows where each party stands tonight.
    attachments:
      - name: "Remaining points.docx"
        text: |
          | Item | Penhallow | Aldous Wray |
          | Size of term loan | £15,400,000{fac} | £15,750,000{~fac} |
          | Spread | 3.00%{mar} | 2.90%{~mar} |
          | Up-front fee | 1.25%{fee} | Agreed |
          | Fee on undrawn sums | 1.05%{~fee} | 0.80%{~fee} |
          | Voluntary prepayment | At par, any time{prepay} | Welcomed |
          | Mr Wray's guarantee | Required{~pg} | Can be dropped{~pg} |
          | Status of 4 May letter | Indicative only{~bound} | Binding on the Bank{~bound} |
        hidden: |
          Cover on the Bank's private figure (31m, not the 24m disclosed) is under 50 per cent, so we can afford to stretch{val}.
  - subject: "Delay"
    body: |
      Dear Mr Achterberg

      We apologise for the silence last week. The Bank knows that it has no right to back out of this loan now{bound}, and your client need not approach other lenders. The delay lay with the insurers.

      The Bank is, of course, already committed to honour the overdraft of the sister company, Wray Marine, until December{~bound}.
  - subject: "Redemption statement"
    body: |
      Dear Mr Achterberg

      We turn to the existing loan. It is repayable in full on 3 September 2026{mat}, the last interest date before that being 30 June 2026{~mat}. The balance is £11,640,000{owe}. Daily interest is £2,184{~owe}, and a further £212,000{~owe} is drawn on the overdraft. No early repayment fee arises on that old loan{~prepay}.
  - subject: "RE: Final amount"
    body: |
      Dear Mr Achterberg

      Very well{fac}. We shall engross on that footing.
    quoted:
      - from: them
        text: |
          The spa tender has come in at £3,350,000{~fac,~capex}. If the Bank will round the term facility up to £15,500,000{fac}, our client will sign on Friday.
  - subject: "Conditions precedent"
    body: |
      Dear Mr Achterberg

      Before drawdown the Bank will require:
      1. legal charges over the three hotels;
      2. payment of its 1.25%{fee} arrangement fee;
      3. a budget within the agreed £950k{capex} annual ceiling on capital spending; and
      4. evidence of buildings cover for £28,000,000{~fac,~val}.

      The list is shorter than before (the director's guarantee from Mr Wray having fallen away){pg}. Once the agreement is signed, and not before, the Bank will be obliged to lend{~bound}.
