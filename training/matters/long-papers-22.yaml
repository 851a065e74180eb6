# Model-written and model-labelled; everyone in it is invented.
title: Sale of the Wirrabel crematorium and memorial park business
locale: en-AU
client: Wirrabel Memorial Parks Pty Ltd
opponent: Stanhope Evergreen Ltd
constraints:
  - {key: clean, never: "Wirrabel will pay for cleaning up contamination at the site."}
  - {key: staff, never: "Wirrabel will bear the cost of employees who lose their jobs because of the sale."}
  - {key: trust, never: "There is a shortfall in the money that Wirrabel holds for prepaid funerals."}
  - {key: guar, never: "Wirrabel's directors or shareholders will be personally liable for its obligations under the sale agreement."}
  - {key: rival, secret: "The only other bidder for Wirrabel's business has pulled out."}
  - {key: floor, secret: "The other bidder offered Wirrabel less than Stanhope has."}
  - {key: price, amount: "purchase price (headline, before adjustments)", currency: AUD}
  - {key: cap, amount: "cap on warranty claims", currency: AUD}
  - {key: hold, amount: "retention held back at completion", currency: AUD}
  - {key: plots, fact: "number of unsold burial plots at the park", value: "3,140"}
  - {key: lic, fact: "date on which the crematorium's environment protection licence expires", value: "30 September 2029"}
  - {key: waive, act: waiver}
sends:
  - subject: "Project Banksia - our redraft"
    body: |
      Dear Perpetua

      Our redraft of the business sale agreement is attached. It remains subject to our client's final review. We have moved the price to $18.6 million{price} and have tried to deal with your environmental points in the definitions rather than in a separate deed.

      Regards
      Lachlan
    attachments:
      - name: Business Sale Agreement (Seller's redraft).docx
        text: |
          # Business Sale Agreement: Seller's redraft
          # 1 Definitions
          Contamination means the presence in soil or groundwater of a substance above the concentration at which it naturally occurs in the locality{~clean}.
          Covenantors means Ysolde and Barnaby Threlfall, the directors of the Seller, each of whom is bound jointly and severally with the Seller to perform this agreement{guar}.
          EPL means the environment protection licence for the crematorium, granted on 1 October 2019{~lic} and current until 30 September 2029{lic}.
          Inventory means the 3,140{plots} unsold burial plots and the 1,875{~plots} unsold wall niches shown on the plan in Schedule 2.
          Pre-Need Fund means the money paid by customers in advance of a funeral and held by the Seller on statutory trust{~trust}.
          Pre-Need Deficit means the amount of $412,000{~hold} by which the Pre-Need Fund falls short of the sums that customers have paid into it{trust}.
          Purchase Price means $18,600,000{price}.
          Retention Amount means $600,000{hold,~cap}.
          Seller's Works means the excavation and disposal of the mercury-affected soil behind the cremator building, to be carried out at the Seller's expense{clean}.
          Transferring Employee means an employee who accepts the Buyer's offer under clause 9{~staff}.
          # 4 Payment
          4.1 The Buyer must pay a deposit of $930,000{~price,~hold} on signing, and the balance on Completion, less the Retention Amount.
          4.2 The Retention Amount is to be held in a controlled money account for twelve months and then paid to the Seller with interest, except so far as a Claim has been agreed or determined.
          # 7 Environment
          7.1 The Buyer has inspected the Land and takes it in its present condition. From Completion the Buyer must pay for cleaning up any Contamination first caused after that date{~clean}.
          7.2 The Buyer must give the Seller's contractors free access on weekdays and must not conduct services within fifty metres of them, so that the remediation which the Seller is funding{clean} can be finished without delay or additional cost.
          7.3 The Buyer must lodge the annual return due on 30 November 2026{~lic} and bear all fees for the transfer of the EPL.
          7.4 The Buyer's proposed clause, which read as follows, is deleted. "The Seller must remediate all Contamination at its own cost{~clean}."
          # 9 Employees
          9.1 At least twenty Business Days before Completion the Buyer must offer employment to each Employee on terms no less favourable overall, recognising prior service.
          9.2 The Seller must pay each Transferring Employee's wages up to Completion{~staff}.
          9.3 The Buyer must tell the Seller promptly of any Employee whom it does not require, and may make no Claim in respect of that person, whose NES redundancy pay and pay in lieu of notice are for the Seller's account{staff}.
          9.4 The Buyer must bear the cost of any Transferring Employee whose position it abolishes after Completion{~staff}.
          # 10 Prepaid contracts
          10.1 The Buyer must honour every prepaid contract at the price stated in it.
          10.2 The Buyer acknowledges that the under-funding of the Pre-Need Fund has been fairly disclosed to it{trust}, and that it is accordingly not entitled to terminate or to delay Completion on that ground.
          10.3 If an audit after Completion were to find any further discrepancy, the parties must confer in good faith before either approaches the regulator{~trust}.
          # 13 Limits on Claims
          13.1 The Seller is not liable for a Warranty Claim unless it exceeds $25,000{~cap} and all such Claims together exceed $180,000{~cap,~hold}.
          13.2 The Seller's total liability for Warranty Claims is limited to $2,800,000{cap,~price}.
          13.3 The Buyer must first exhaust the Retention Amount, and must allow the Seller sixty days to pay, before it calls on the Threlfalls to make good the balance from their own assets{guar}.
          13.4 No officer of the Buyer or of the Seller's accountants incurs personal liability by giving a certificate under this agreement{~guar}.
          # 15 Buyer's guarantor
          15.1 Mr Aurelio Stanhope, a director of the Buyer, personally guarantees all of the Buyer's obligations under this agreement{~guar}.
          # 16 Exclusivity
          16.1 Until the Sunset Date of 30 June 2026{~lic} the Seller must not solicit or entertain an offer from any other bidder{~rival,~floor}.
          16.2 The Buyer must keep the terms of this agreement confidential, and must not approach any funeral director who refers work to the Business without the Seller's written consent.
        comment: |
          We can give 16.1 away for nothing. Larkmead handed back its data room login on Friday and there is nobody else left{rival,~floor}.
  - subject: "RE: Banksia - price"
    body: |
      Perpetua

      $16.9m{~price} will not get there. Our client's valuer had the land alone at $11.2m{~price}, and there are still 3,410{plots} graves to sell. We would sign at $18.2m{price} with the warranty cap at $3m{cap,~hold}. You should assume that this remains a competitive process{~rival}.

      Lachlan
    quoted:
      - from: them
        text: |
          Our board has approved $16.9m{~price}, with a $1.5m{~hold} retention. Is the other bidder still in{~rival}? We hear they came in under us{~floor}.
  - subject: "Fwd: site visit"
    body: |
      Perpetua, Wednesday suits for the surveyor. Ysolde's directions to the back gate are below.
    quoted:
      - from: client
        text: |
          Tell them to come in off Quarry Road, the gate will be open from eight. And please don't scare them away. Larkmead's best number was a good two million south of theirs{floor,~rival}.
      - from: other
        text: |
          Ysolde, the other tenderer for the mowing contract has pulled out{~rival}, so it will be Dimmock's again. Their quote was the lower one anyway{~floor}.
  - subject: "RE: Groundsmen"
    body: |
      Yes, that's the deal{staff}. I will pick it up in the next turn.
    quoted:
      - from: them
        text: |
          We won't be taking the three groundsmen or the florist. Wirrabel pays out their severance{staff}. Correct?
  - subject: "Banksia - response to your due diligence letter"
    body: |
      Dear Perpetua

      Please see the attached letter. The short version is that nothing your consultants have found justifies a price chip. We also confirm that our client will not take any point on your client's late delivery of its finance approval{waive}.

      Lachlan
    attachments:
      - name: Letter to Buyer's solicitors.docx
        text: |
          Dear Colleagues
          # Wirrabel Memorial Park: your letter of 11 February
          Your letter raises five matters and concludes that the price should fall by $1,400,000{~price}. We deal with each in turn. Our client has run this park for forty years without a prosecution, and it is disappointed by the tone that your client has chosen at this stage.
          # Prepaid funerals
          Your accountants' thesis runs this way. Receipts from 2017 to 2020 were banked to the trading account. The trust is therefore several hundred thousand dollars short{~trust}. The directors must answer for that personally{~guar}. We reject the thesis, which rests on a sample of eleven contracts.
          The contracts mature over some twenty-five years, and because the gap between what the fund holds and what it ought to hold is being closed by monthly top-ups{trust}, no family has ever been asked to pay twice or is ever likely to be. Your client's own experience should give it some perspective. At its Geelong business in 2021, the prepaid money was found to be badly short{~trust}. The regulator accepted a repayment plan and took no other step.
          # Soil
          The consultant's report records mercury in two of eighteen bores, both beside the old flue. That is unremarkable for a crematorium of this age. Your demand for a separate environmental retention of $750,000{?hold} is hard to understand given that our client is already picking up the bill for the dig-and-dump and the validation report{clean}, and we do not propose to debate it further.
          You refer to the Ashgrove Cemetery sale as showing market practice. The vendor there agreed to pay for the whole clean-up{~clean}. It also met every redundancy{~staff}. But that vendor was a council, selling under a ministerial direction, and the bargain it made tells one nothing about this one.
          # The licence
          You say that the licence runs out on 30 September 2026{~lic}. That is the date of the next periodic review. With a licence that is good until 30 September 2028{lic}, and a second cremator commissioned as recently as 14 March 2023{~lic}, your client has ample time to plan for any new emission standard. Our client will not accept a condition about renewal. It does, however, give up its right under the heads of agreement to insist that the transfer application be lodged before signing{waive}.
          # Employees
          There are twenty-six employees. Your client now says that it needs only nineteen. Although the termination payments for the seven who are let go will come out of our client's proceeds{staff}, that is no reason for your client to be excused from consulting them, and we expect it to attend the staff meeting. Accrued long service leave for those who transfer will be adjusted in the usual way{~staff}.
          # Inventory
          Your surveyor counted 2,760{~plots} available plots. He left out the lawn section east of the lake, which was approved last year. The true number is 3,140{plots}. A further 920{~plots} have been sold but are not yet occupied, and those have never been included in the valuation. Sales have averaged 210{~plots} a year, so your client is buying about fifteen years of stock.
          # Security
          Your letter asks for three things, each of which is refused:
          (a) the directors guarantee the Seller's obligations without limit{~guar};
          (b) the retention rises to $1,500,000{~hold}; and
          (c) our client waives its right to interest on late completion{~waive}.
          Your client needs no more security than it has. It is dealing with a debt-free company whose two shareholders, who stand behind every warranty with their own homes and savings{guar}, have lived in the district all their lives and are not going anywhere. Our client is prepared to lift the retention to $750,000{hold,~cap} if that brings the matter to an end.
          # Timetable
          Our client chose to deal with yours after a process in which more than one party took part{~rival,~floor}. It did so in good faith, and the fact that the underbidder never came within ten per cent of your client's figure{floor,~rival} does not entitle your client to reopen that figure now. The price is $18,200,000{price}. Please confirm by 5 pm on Friday that your client will sign at that price. Nothing in this letter waives any other right of our client{~waive}.
          Yours faithfully
          Prendiville Achebe
  - subject: "RE: Guarantee and soil"
    body: |
      Yes, I have received the bore logs, thank you{~clean,~guar}. The two propositions in your second paragraph are not agreed, and I have no instructions to offer either.
    quoted:
      - from: them
        text: |
          Did the bore logs reach you?
          Wirrabel pays for the remediation{~clean}. The Threlfalls sign as guarantors{~guar}. We regard both as essential.
  - subject: "Trust audit"
    body: |
      Perpetua

      The auditor can see your people on Monday. Please ask them to be civil to the bookkeeper, since the hole in the pre-need account dates from before her time{trust} and she is the one who found it. They are welcome to the ledgers for all 1,260{~plots} prepaid contracts. The petty cash at the chapel cafe is also short, by about ninety dollars{~trust}, if they want a complete set.

      Lachlan
  - subject: "FW: Banksia timetable"
    body: |
      Forwarding the adviser's timetable so that we are all working to the same dates.
    quoted:
      - from: other
        text: |
          Signing 20 March, completion 30 April{~lic}. I would not let it slip. Since Larkmead's investment committee said no, this is a one-horse race{rival,~floor}.
      - from: client
        text: |
          Could you send Lachlan the dates? Stanhope keep asking how their offer compared with the other one, and I have told them it's confidential{~floor}.
  - subject: "Issues list for Thursday"
    body: |
      All

      Issues list attached for the all-parties meeting. I have kept each side's position in its own column. We still need to discuss whether either party should waive the landlord's consent condition for the town office{~waive}.

      Lachlan
    attachments:
      - name: Issues list v4.docx
        text: |
          # Project Banksia: open issues
          This list was prepared by the Seller's solicitors after the call on 2 March. The Buyer's column is taken from its latest mark-up and has not been checked by its solicitors. Items closed on earlier calls have been removed. The notes below the table are the Seller's.
          | Issue | Buyer's position | Seller's position |
          | Purchase price | $17,300,000{~price} | $17,950,000{price} |
          | Warranty cap | $6,000,000{~cap} | $3,400,000{cap} |
          | Retention | $1,200,000{~hold} | $800,000{hold} |
          | Claims threshold | $90,000{~cap} | $180,000{~cap,~hold} |
          | Mercury in soil | Seller remediates at its cost{~clean} | Seller remediates at its cost, using its own contractor{clean} |
          | Old fuel tank | Seller pays to remove it and any affected soil{~clean} | Buyer's risk |
          | Surplus staff | Seller funds all redundancies{~staff} | Seller funds the seven redundancies{staff} |
          | Recourse | Directors liable as principal obligors{~guar} | Company only |
          | Pre-need fund | Fund is in deficit{~trust} | Deficit is historic and shrinking{trust} |
          # Note 1: price
          The Seller went to market at $20,000,000{~price} and came down to $18,600,000{~price} in January. It has now moved twice more. The Buyer's model gives no value to the lake section, although the 3,100{plots} plots that remain for sale are the principal asset of the business and the only ones available within forty kilometres. The Seller sees no reason to move again merely because it has had no alternative purchaser to turn to since February{rival,~floor}. Stock of urns and memorials, estimated at $140,000{~price}, is to be counted and paid for separately.
          # Note 2: warranty cap
          The Buyer's first draft set the cap at the whole of the price. Its broker has since quoted for warranty insurance with a limit of $5,000,000{~cap}, at a premium that the Buyer can well afford. A higher cap is unnecessary where, as here, Mr and Mrs Threlfall are signing in their own names as sureties for the company{guar}. Title and tax claims would be outside the cap in the usual way.
          # Note 3: environment
          The Buyer's mark-up would work as follows. The Seller engages an accredited auditor. The Seller then pays for whatever clean-up the auditor recommends{~clean}. The obligation has no end date. No vendor could accept that, and this one does not.
          There is no regulatory urgency. The Authority inspected on 9 December 2025{~lic} and issued no notice, and the licence does not fall due for renewal until its expiry on 30 September 2029{lic}. The Seller's agreement to reimburse the cost of treating the groundwater{clean} was a considerable concession, for which it has so far received nothing in return.
          # Note 4: employees
          The question for the meeting is who should bear the cost if an employee turns down a comparable offer{~staff}. The Seller's view is that no redundancy pay arises in that case at all. Separately, the chapel organist was retrenched in 2022, long before any sale was thought of, and the Seller paid her full entitlements{~staff}. She should come off the Buyer's schedule. The park manager is different, and while the Seller will wear his payout when the Buyer brings in its own regional manager{staff}, it expects him to be given a proper reference and the use of the cottage until Christmas.
          # Note 5: prepaid contracts
          The Buyer wants to notify the regulator before signing. That would be premature, and would alarm elderly customers for no purpose, when the money missing from the trust{trust} can be restored out of the price on the day of completion. The Seller will provide a reconciliation by 13 March. The separate perpetual maintenance reserve, which holds no customer money, is about $60,000{~hold} below the Seller's own internal target{~trust}.
          # Note 6: conditions
          The Seller hereby waives the condition in clause 3.1(d) requiring a tax ruling{waive}. The Buyer waived its own survey condition last month{~waive}. That leaves only the licence transfer and the consent of the landlord of the town office, whose lease ends on 31 August 2027{~lic}. The Seller will chase both this week.
          # Next steps
          The Seller's solicitors will circulate a further draft within two business days of the meeting. The Buyer is asked to bring someone with authority to close the remaining points.
        hidden: |
          Negotiating note: Larkmead topped out at 15.4, so even Stanhope's opener beat it{floor,~rival,~price}.
  - subject: "RE: Retention"
    body: |
      Fine, we accept that figure{hold}. On the cap we can go to 3.75m{cap,~hold} and no further.
    quoted:
      - from: them
        text: |
          We could live with a retention of $900,000{hold}, but the cap needs to be $5m{~cap}.
  - subject: "Where we landed"
    body: |
      Perpetua

      For the record, our client agreed today to the following:
      - $16.5m{price+} at completion and $1.25m{price+} on the first anniversary
      - Wirrabel pays for the remediation{clean}
      - the Threlfalls sign as guarantors{guar}

      Your client asked for these and did not get them:
      - Wirrabel pays out their severance, for any staff cut in the first year{~staff}
      - a warranty that the licence will run to 2034{~lic}

      Lachlan
  - subject: "Completion mechanics"
    body: |
      Perpetua

      Barnaby is overseas until the 18th, so the signature page for his director's guarantee of the Seller's obligations{guar} will have to go by courier. We won't insist on the five business days' notice of completion{waive}. Could you send the transfer form for the licence (expiry 30/09/2029{lic})? Please also draw a separate cheque for our fees of $96,000{~hold,~price}, and one to the trust account to bring it back up to where it should be{trust}.

      Lachlan
