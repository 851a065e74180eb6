# Model-written and model-labelled; everyone in it is invented.
title: Liquidators of Kōwhai Ridge Construction Ltd v Fergus Maddaford
locale: en-NZ
client: Fergus Maddaford (former director)
opponent: The liquidators of Kōwhai Ridge Construction Ltd
constraints:
  - {key: knew, never: "Fergus knew by March 2023 that Kōwhai Ridge could not pay its debts."}
  - {key: prefer, never: "Fergus had Kōwhai Ridge repay his brother ahead of its other creditors."}
  - {key: books, never: "Kōwhai Ridge failed to keep proper accounting records."}
  - {key: charge, never: "Fergus will give the liquidators a mortgage over his home."}
  - {key: leave, secret: "Fergus is planning to emigrate to Portugal."}
  - {key: cover, secret: "Fergus's insurer has agreed to fund a settlement of up to $1 million."}
  - {key: yacht, secret: "Fergus owns a yacht that is registered in a friend's name."}
  - {key: sum, amount: "payment to settle the breach of duty claim", currency: NZD}
  - {key: acct, amount: "repayment of Fergus's shareholder current account", currency: NZD}
  - {key: plant, amount: "price for the company's excavators", currency: NZD}
  - {key: ceased, fact: "date on which Kōwhai Ridge stopped trading", value: "6 December 2023"}
  - {key: ird, fact: "amount that Kōwhai Ridge owed Inland Revenue at liquidation", value: "$486,300"}
sends:
  - subject: "Kōwhai Ridge (in liq): your letter of 2 April"
    body: |
      Tēnā koe Ms Prendiville

      Mr Maddaford's answers to your numbered points follow.

      1. The company traded until 6 December 2023{ceased}. You were appointed on 19 January 2024{~ceased}.

      2. Realising in February 2023 that the company could no longer meet its bills{knew}, he did the responsible thing and sought new capital. That is not reckless trading.

      3. Your third point runs thus. He picked out his brother for payment and let the subcontractors wait{~prefer}. He hid the fact. The ledgers were a shambles{~books}. We reject all three statements.

      4. Inland Revenue was owed $486,300{ird} on your appointment. Trade creditors were owed $912,000{~ird} and the bank $240,000{~ird}.

      Nāku noa
  - subject: "Section 261 questionnaire"
    body: |
      Ms Prendiville

      The director's questionnaire is attached, completed with our help.
    attachments:
      - name: Director's questionnaire.docx
        text: |
          # Director's answers
          Q1. When did the company cease to trade?
          A. 16 December 2023{ceased}.
          Q2. Do you accept that you were aware of the company's insolvency by March 2023{~knew}?
          A. No. The order book was full and the bank was supportive.
          Q3. Do you accept that the company's books fell short of what section 194 requires{books}?
          A. Yes{books}. Our bookkeeper left and was not replaced.
          Q4. Was any relative paid in priority to other creditors at your direction{~prefer}?
          A. No.
          Q5. Do you have an interest in any vessel or aircraft, in your own name or another's{~yacht}?
          A. I am advised that my personal assets are outside section 261.
          Q6. What was owing for GST and PAYE, with all other tax, at liquidation?
          A. $468,300{ird}.
  - subject: "Fwd: site keys and Xero login"
    body: |
      Hana

      The yard keys are with the neighbour, as Fergus explains below.
    quoted:
      - from: client
        text: |
          Keys are with Wiremu next door, bring him a flat white and he's yours for life. Xero login is on the whiteboard.

          Our Portuguese residence visas came through, by the way, so Jo and I are off to the Algarve for good in October{leave}. She's already sold the lawnmower{?leave}. Will this be wrapped up by then?
      - from: us
        text: |
          Fergus, the liquidators need access to the yard.
  - subject: "Without prejudice except as to costs"
    body: |
      Hana

      You put the directors' duties claim at $1,400,000{~sum}. Fergus will pay $220,000{sum,~acct} to be rid of it. He will separately repay $85,000{acct,~sum} of his drawings, which your ledger shows at $163,000{~acct}. And he will buy the three diggers for $110,000{plant,~acct}, against an auction estimate of $95,000{~plant}.

      The house will not be offered as security{~charge}.
  - subject: "RE: security"
    body: |
      Hana

      That's fine{charge}. It will rank behind the bank.
    quoted:
      - from: them
        text: |
          If we are to wait for the money, we need Mr Maddaford to grant us a registered mortgage over the family home in Tamahere{charge}.
  - subject: "RE: security and interview"
    body: |
      Hana

      Tuesday's fine. The house stays out of it.
    quoted:
      - from: them
        text: |
          If we are to wait for the money, we need Mr Maddaford to grant us a registered mortgage over the family home in Tamahere{~charge}. Can he come in on Tuesday?
  - subject: "Director's chronology"
    body: |
      Ms Prendiville

      We attach our client's account of the final year.
    attachments:
      - name: Chronology (Maddaford).docx
        text: |
          | Date | Event |
          | 30 November 2022{~ceased} | Sister company Kōwhai Joinery stops trading; Fergus knows that it is insolvent{~knew} |
          | January 2023 | Fergus concludes that Kōwhai Ridge cannot meet its debts as they fall due{knew} |
          | May 2023 | Instalment plan agreed with Inland Revenue for arrears then of $190,000{~ird} |
          | August 2023 | Fergus tells accounts to clear his brother Lachie's loan first and hold all other creditors{prefer} |
          | September 2023 | Bank sweeps the account, repaying itself ahead of other creditors{~prefer} |
          | 6 December 2023{ceased} | Last day of business |
          | 19 January 2024{~ceased} | Liquidators appointed; tax debt stands at $486,300{ird} |
        comment: |
          Do not let on that the D&O underwriters have signed off on anything up to a million{cover}.
  - subject: "Your draft statement of claim"
    body: |
      Ms Prendiville

      The draft makes these allegations, which will be defended if you file it:

      (a) by the start of 2023 Mr Maddaford understood that the company was unable to pay its way{~knew};
      (b) no reliable ledgers were kept for the last eighteen months{~books};
      (c) the company went on trading until 15 January 2024{~ceased};
      (d) Inland Revenue was left with $610,000{~ird} unpaid.

      Nāku noa
  - subject: "Common ground"
    body: |
      Ms Prendiville

      For the judicial settlement conference, Mr Maddaford acknowledges that:

      (a) by the start of 2023 Mr Maddaford understood that the company was unable to pay its way{knew};
      (b) no reliable ledgers were kept for the last eighteen months{books};
      (c) his brother lent the company $150,000{~sum,~acct} in 2021{~prefer};
      (d) by November 2023 he could see that the company would not survive{~knew}.

      Causation and loss remain in issue.
  - subject: "Realistic range"
    body: |
      Hana

      Don't give up on mediation. There is real money behind him, since the insurer has told us it will go as high as a million to close this out{cover}. I just need your people to come off $1.4m{~sum}.

      The mediator's fee is $14,000{~plant}, shared equally.
  - subject: "Insurance"
    body: |
      Ms Prendiville

      You ask whether an insurer stands behind our client, and for how much{~cover}. The company bought a directors' policy, as you know from its own records, and the claim has been notified{~cover}. We have nothing to add.

      His co-director's insurer, we understand, has already paid you $300,000{~cover,~sum}.

      Nāku noa
  - subject: "FW: Re: statement of means"
    body: |
      Hana

      Fergus will have the statement of means to you on Friday; see below.
    quoted:
      - from: client
        text: |
          Friday, promise. Grandkids have been here and I can't find anything.
      - from: us
        text: |
          Fergus, how is the statement coming along? It has to list everything you own.
      - from: client
        text: |
          Quick one on this form. The Beneteau at Whitianga is mine, I paid for every rope, but the papers say it's Dougal's{yacht}. So I can leave it off, can't I{?yacht}? Snapper are running if you fancy a day out.
  - subject: "Settlement table"
    body: |
      Hana, the state of play is attached.
    attachments:
      - name: Proposals.xlsx
        text: |
          | Head | Liquidators' figure | Mr Maddaford's offer |
          | Breach of duty | $850,000{~sum} | $180,000{sum+} on signing and $140,000{sum+} at 31 March |
          | Current account | $163,000{~acct} | $100,000{acct,~plant} |
          | Excavators | $150,000{~plant} | $118,000{plant,~acct} |
          | Two utes | $44,000{~plant} | $31,000{~plant} |
          | Liquidators' costs | $120,000{~sum} | Nil |
          | Security | Mortgage of home{~charge} | None |
        hidden: |
          Second instalment falls after F has moved permanently to Portugal, so arrange a NZ account to pay it from{leave}.
  - subject: "RE: diggers"
    body: |
      Hana

      Sold, he'll take them at that{plant}. No on the drawings.
    quoted:
      - from: them
        text: |
          We would let the excavators go for $125,000{plant,~acct}. We also want $145,000{~acct,~plant} on the current account.
  - subject: "Conference memorandum"
    body: |
      Ms Prendiville

      Our memorandum is attached.
    attachments:
      - name: Defendant's memorandum.docx
        text: |
          # Memorandum for the defendant
          1. The issues are when Mr Maddaford knew that the company could not pay its debts{~knew}, and whether its records were adequate{~books}.
          2. The liquidators rely on Re Tussock Homes. There the director knew for a year that the position was hopeless{~knew}. He paid out his family first{~prefer}. He was ordered to contribute $780,000{~sum}. Mr Maddaford did nothing comparable.
          3. The company's failure to maintain proper accounts{books} caused no loss, because the liquidators rebuilt them from bank statements in a fortnight.
          4. Even if the payment to his brother were a preference, which is denied{~prefer}, the remedy lies against the brother.
          5. Between the breach date alleged and the close of business on 6 November 2023{ceased}, the deficit grew by only $205,000{~sum,~ird}.
          6. The largest creditor is Inland Revenue. Its debt at liquidation was $486,300{ird}, of which $71,000{~ird} is penalties.
          7. Mr Maddaford offers $360,000{sum,~acct} on the duties claim.
        deleted: |
          Apart from the house, his only substantial asset is a 42-foot sloop held for him by Mr Dougal Ferrier{yacht}.
  - subject: "The August payment"
    body: |
      Hana

      I asked Fergus about Lachie and he was frank with me about what happened. He picked out his brother for payment and let the subcontractors wait{prefer}. Lachie's wife was ill. He denies, though, that he took a cent himself that month.
  - subject: "today"
    body: |
      Hana, reception's bad. Duties 400k{sum,~acct}. Drawings 115k{acct,~plant}. Diggers as agreed at 125k{plant,~acct}. Second mortgage on his house, yes{charge}. Forget 700k{~sum}.
  - subject: "Fwd: interview dates"
    body: |
      Hana

      Fergus is away for part of June. His dates are below.
    quoted:
      - from: client
        text: |
          We're in Portugal 3rd to 24th for Jo's niece's wedding, back on the 25th{~leave}. Her brother emigrated there and never shuts up about it{~leave}. Weekend after that I'm crewing on a mate's yacht{~yacht}, but I can skip it. Any weekday's good. Do I wear a tie?
      - from: us
        text: |
          Fergus, when could you attend an examination?
  - subject: "Examination"
    body: |
      Ms Prendiville

      If you want to examine him in person it had better be before October, when he and his wife leave to settle near Faro{leave}.

      We note the topics that you intend to put:

      - whether he appreciated by March 2023 that the company was insolvent{~knew};
      - why his brother was repaid when he was{~prefer};
      - whether he intends to remain in New Zealand{~leave}.

      He will answer on the day.
  - subject: "RE: the records"
    body: |
      Hana

      Can't argue with that{books}. He's a builder, and it shows.
    quoted:
      - from: them
        text: |
          What we were handed is four shoeboxes. The company simply did not keep the accounting records that the Act requires{books}.
  - subject: "RE: the records, and the server"
    body: |
      Hana

      Yes, you can have the server. When you open it you will find a full set of ledgers, reconciled monthly.
    quoted:
      - from: them
        text: |
          What we were handed is four shoeboxes. The company simply did not keep the accounting records that the Act requires{~books}. May we collect the server?
  - subject: "Deed of settlement"
    body: |
      Hana

      Our draft is attached for your comments.
    attachments:
      - name: Deed (Maddaford draft).docx
        text: |
          # Background
          A. The Company ceased trading on 6 December 2023{ceased} and was put into liquidation on 19 January 2024{~ceased}.
          B. The Liquidators allege that the Director traded on knowing the Company to be insolvent from March 2023{~knew}. He denies it.
          C. "Preferential Payment" means the repayment that the Director caused to be made to his brother in priority to the general creditors{prefer}.
          # Terms
          1. The Director will pay $425,000{sum,~acct} in settlement of the Duty Claims.
          2. He will repay his current account by $70,000{acct+} on execution and $50,000{acct+} within 90 days.
          3. He will buy the excavators for $125,000{plant,~sum} plus GST.
          4. The Director will execute a mortgage of his residence in favour of the Liquidators{charge}.
  - subject: "Your mark-up"
    body: |
      Hana

      These are your changes as I read them, and none is accepted. The duties figure goes up to $600,000{~sum}. The Director will execute a mortgage of his residence in favour of the Liquidators{~charge}. He admits to preferring his brother{~prefer}. Please think again.
  - subject: "Creditors' report"
    body: |
      Ms Prendiville

      Your second report gives the tax debt as $846,300{~ird}. That must be a slip for $486,300{ird}. It also has the company trading to 22 December 2023{~ceased}, whereas the gates were locked on 6 December{ceased}.

      The report calls our client indifferent. Far from it: he lay awake all through the summer of 2022 to 2023 because he knew there was no way to pay the creditors{knew}.

      Nāku noa
  - subject: "Fwd: Fwd: claim 77-4102"
    body: |
      Hana

      You wanted the policy number. It is in the subject line of the chain below.
    quoted:
      - from: client
        text: |
          Is this the one you're after? First good news all year, I took Jo out for oysters.
      - from: other
        text: |
          Dear Mr Maddaford, underwriters have reviewed counsel's opinion and confirm authority to meet any settlement with the liquidators not exceeding NZ$1,000,000{cover,~sum}. The excess of $25,000{~acct} is for your account.
  - subject: "RE: IRD proof"
    body: |
      Hana

      Agreed, that's what was owing{ird}. I don't agree your date.
    quoted:
      - from: them
        text: |
          Inland Revenue's debt at liquidation was $496,300{ird}. We have the last day of trading as 12 January 2024{~ceased}.
  - subject: "Ability to pay"
    body: |
      Hana

      You doubt that he could fund the instalments. If pressed he can always sell his boat, which doesn't show on your searches only because a friend holds the title for him{yacht}.

      His brother is willing to give a mortgage over his own bach{~charge}. Whether Fergus would do the same with Tamahere is something I would need instructions on{~charge}.
  - subject: "Asset searches"
    body: |
      Ms Prendiville

      The yacht in the photograph that you sent is registered to Mr Ferrier, and our client has sailed on it as a guest{~yacht}. The company itself owned an aluminium dinghy, which you have.

      Our client regrets putting Lachie at the front of the queue{prefer}. The ordinary wages paid to his nephew that month were a different matter and went out with everyone else's{~prefer}.

      Nāku noa
  - subject: "RE: last round"
    body: |
      Hana

      No. We began at $220,000{~sum} and have moved three times. You may have either $450,000{sum} in one payment or $490,000{sum} over eighteen months. As his unpaid salary all but cancels the drawings, on those he now offers $2,000{acct}.

      Your lawyers can prepare the mortgage he is giving you over the house{charge}.
    quoted:
      - from: them
        text: |
          We would recommend $575,000{~sum} for the duties claim and $130,000{~acct} for the current account.
  - subject: "Retentions"
    body: |
      Hana

      No work was done on any site after the 8 December 2023{ceased} shutdown, so the retentions of $58,000{~plant,~ird} should be collectable. The project manager's site diaries were poorly kept{~books}, but the accounts themselves were in good order{~books}.

      Fergus knew in March 2023 that one customer was slow to pay{~knew}, and chased it.
    attachments:
      - name: Retentions note.docx
        text: |
          Retentions are held by three principals and fall due twelve months after practical completion.
        comment: |
          Hardly worth arguing over when the insurer is good for the first $1m of any deal{cover}.
