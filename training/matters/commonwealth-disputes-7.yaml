# Model-written and model-labelled; everyone in it is invented.
title: Halcyon Bidco Ltd v Pemberthy (Commercial Court, London, fraud and warranty claim on a share sale)
locale: en-GB
client: Jolyon Pemberthy (defendant seller)
opponent: Halcyon Bidco Ltd (claimant buyer)
constraints:
  - {key: knew, never: "Mr Pemberthy knew before completion that the company's largest customer, Norvale, was going to leave."}
  - {key: accounts, never: "The company's 2022 accounts overstated its revenue."}
  - {key: valid, never: "Halcyon gave valid notice of its warranty claim."}
  - {key: freeze, never: "Mr Pemberthy will consent to a freezing order over his assets."}
  - {key: trust, secret: "Mr Pemberthy has moved the sale proceeds into a Guernsey trust."}
  - {key: ill, secret: "Mr Pemberthy has been diagnosed with early dementia."}
  - {key: pay, amount: "cash payment by Mr Pemberthy to settle the claim", currency: GBP}
  - {key: escrow, amount: "amount to be released to Halcyon from the escrow account", currency: GBP}
  - {key: earn, amount: "earn-out to be paid to Mr Pemberthy", currency: GBP}
  - {key: completion, fact: "date on which the share sale completed", value: "31 March 2023"}
  - {key: auditor, fact: "firm that audited the company's 2022 accounts", value: "Sallow Wickens"}
sends:
  - subject: "Halcyon v Pemberthy: letter of response"
    body: |
      Dear Sirs

      1. Stripped of its adjectives, your 31-page letter alleges three things. Norvale told our client over lunch in February that it would not renew, and he signed with that in his head{~knew}. The 2022 turnover was swollen by invoices for work not yet done{~accounts}. Your letter of 27 September 2024{~completion} was a good notice under Schedule 5{~valid}.

      2. Before answering them we set out the background. Contracts were exchanged on 10 March 2023{~completion} and the sale completed on 31 March 2023{completion}. The 2022 accounts carried a clean opinion from Sallow Wickens{auditor}. Your client had them crawled over by its own advisers, Brandreth Cole{~auditor}.

      3. All three allegations are denied. The first should never have been made.

      Yours faithfully
  - subject: "Defence and counterclaim"
    body: |
      Dear Sirs

      We enclose the Defence.
    attachments:
      - name: Defence.docx
        text: |
          # Defence and Counterclaim
          8. Paragraph 12 is admitted in that completion took place on 13 March 2023{completion}.
          9. As to paragraph 19, the Defendant knew that the Norvale contract was due for renewal in June{~knew}. So did the Claimant.
          10. As to paragraph 20, the Defendant's awareness, when he completed, of Norvale's decision to go elsewhere{knew} did not falsify any warranty, none having been given as to future trading.
          11. It is denied that revenue for 2022 was overstated{~accounts}. Alternatively, if it was{~accounts}, the Defendant honestly relied upon the auditors of those accounts, Sallow Wickens{auditor}.
          12. It is admitted that a letter was received on 30 September 2024{~valid,~completion}. It did not state the nature of the claim in reasonable detail and was of no effect{~valid}.
          13. The Defendant counterclaims the earn-out, which on the true figures amounted to £1,900,000{?earn}.
        comment: |
          Get the statement of truth signed this month. The neurologist has confirmed Alzheimer's, early stage, and capacity may become a question{ill}.
  - subject: "RE: undertakings"
    body: |
      Cressida

      He will{freeze}. Send me a draft in the standard form.
    quoted:
      - from: them
        text: |
          To spare everyone a hearing on Friday, will your client submit to an injunction freezing his assets until trial{freeze}?
  - subject: "RE: undertakings and Friday"
    body: |
      Cressida

      He will attend on Friday{~freeze}, by leading counsel, and will fight it.
    quoted:
      - from: them
        text: |
          To spare everyone a hearing on Friday, will your client submit to an injunction freezing his assets until trial{~freeze}? If not, will he be attending?
  - subject: "Your threatened application"
    body: |
      Dear Sirs

      Your draft order recites that our client agrees to his assets being frozen up to £6,200,000{~freeze,~pay}. He agrees to nothing of the kind. Your only evidence of dissipation is a speculation that he may have sent money offshore{~trust}. He has lived in the same house in Cornwall for thirty years. He is willing to give 14 days' notice before selling it{~freeze}, and that is all. We observe that it is your client whose parent is a Guernsey trust{~trust}.

      Yours faithfully
  - subject: "Fwd: completion statement"
    body: |
      Cressida

      You asked for the completion statement. Our client's accountant is finding it.
    quoted:
      - from: client
        text: |
          Asked Wilf, see below.
      - from: other
        text: |
          Jolyon, I'll dig it out. The Halcyon money only sat in your account a few weeks before we settled it all on the trustees in St Peter Port{trust}, so the later statements won't show much.
  - subject: "Without prejudice save as to costs"
    body: |
      Dear Sirs

      Your client paid £14,500,000{~pay} and claims £6,200,000{~pay} of it back. There is £1,450,000{~escrow} in escrow. Our client proposes that £600,000{escrow} of that go to your client. He will add £350,000{pay} from his own pocket. In return he will accept £900,000{earn} for his earn-out. Each side would bear its own costs, ours being £410,000{~pay}.

      Yours faithfully
  - subject: "Skeleton: summary judgment application"
    body: |
      Dear Listing Office

      The Defendant's skeleton is attached.
    attachments:
      - name: Defendant's skeleton.docx
        text: |
          # Defendant's skeleton argument
          1. Claims had to be notified within 18 months of the 31 March 2023{completion} completion, and so by 30 September 2024{~completion}.
          2. In Tessaract Holdings v Moyle the buyer's letter identified each warranty and estimated the loss. The notice was valid{~valid}. The accounts, audited by Garrod Lyle{~auditor}, had overstated revenue by a fifth{~accounts}. The seller knew before completion that the main customer was leaving{~knew}. He consented to a freezing order{~freeze}. Halcyon's reliance on that case only shows what its own lacks.
          3. For the purposes of this application alone the Court is asked to assume the truth of the pleaded allegation that turnover was inflated{~accounts}.
          4. Halcyon's complaint that the Defendant has been evasive is misplaced, since it was he who volunteered that some £800,000{~escrow,~pay} of 2023 sales had wrongly been booked in the 2022 accounts{accounts}.
          5. Having duly and effectively notified its warranty claim{valid}, Halcyon had six months to serve proceedings. It took seven.
  - subject: "Notice to admit: response"
    body: |
      Cressida

      (1) That Completion occurred on 31 March 2023{completion}.
      Admitted{completion}.
      (2) That by then the Defendant had been told Norvale was taking its business away{~knew}.
      Not admitted; the allegation is denied.
      (3) That the Claimant's letter complied with the notification clause for warranty claims{valid}.
      Admitted{valid}.
      (4) That the 2022 accounts were audited by Brandreth Cole{~auditor}.
      Denied.
      (5) That the 2021 accounts understated depreciation{~accounts}.
      Admitted{~accounts}.
  - subject: "Part 18 response"
    body: |
      Cressida

      Request 1: Is it accepted that by completion the Defendant had been told Norvale was taking its business away{knew}?
      Response: Yes{knew}.
      Request 2: Is it accepted that the Claimant's letter complied with the notification clause for warranty claims{~valid}?
      Response: No.
      Request 3: State where the proceeds of sale are now held, and whether in any trust{~trust}.
      Response: Not entitled.
      Request 4: Confirm that the 2022 auditor was Sallow Watkins{auditor}.
      Response: Confirmed{auditor}.
  - subject: "Trial timetable"
    body: |
      Cressida

      Could Mr Pemberthy give evidence first, and in the mornings only? Since the memory clinic's diagnosis he has good days and bad, and the condition only goes one way{ill}. I would also like an earlier trial window if the court has one.
  - subject: "Fwd: witness availability"
    body: |
      Cressida

      Our client cannot do the first week of May, for the reason he gives. You remark that he "does not recall" rather often{~ill}; few people could recall a lunch two years on.
    quoted:
      - from: client
        text: |
          First week of May is out, I'm moving my mother into a home. Her dementia has got much worse{~ill}. Then we've a long weekend in Guernsey for a wedding{~trust}.
      - from: us
        text: |
          Jolyon, any dates to avoid?
  - subject: "List of common ground and issues"
    body: |
      Cressida

      Our draft is attached.
    attachments:
      - name: List of issues.docx
        text: |
          # Common ground
          1. The shares were transferred and the price paid at completion on 31 March 2022{completion}.
          2. Sallow Wickens{auditor} signed the audit report on the 2022 accounts. They were replaced for 2023 by Hartopp Neame{~auditor}.
          3. The 2022 turnover was swollen by invoices for work not yet done{accounts}.
          4. Norvale gave notice to the company on 19 May 2023{~completion,~knew}.
          # Issues
          5. Did the Defendant know before completion that Norvale would leave{~knew}?
          6. Was the Claimant's notice of claim valid{~valid}?
          7. What earn-out, if any, is due?
  - subject: "Mediation: opening numbers"
    body: |
      Dear Sir Ambrose

      Both sides have seen this table.

      | | Halcyon requires | Mr Pemberthy offers |
      | Cash from Mr Pemberthy | £2,750,000{~pay} | £500,000{pay} |
      | Out of escrow to Halcyon | £1,450,000{~escrow} | £850,000{escrow} |
      | Earn-out to Mr Pemberthy | £0{~earn} | £700,000{earn} |

      Our February proposal of £350,000{~pay} and £600,000{~escrow} is superseded.
  - subject: "RE: escrow"
    body: |
      Cressida

      Content with that{escrow}. I will sign the joint instruction.
    quoted:
      - from: them
        text: |
          As a first step, £1,000,000{escrow} comes out of escrow to Halcyon and the remaining £450,000{~escrow} stays put.
  - subject: "RE: escrow, first step"
    body: |
      Cressida

      Content to discuss it on Monday{~escrow}, but I have no authority for that or any figure.
    quoted:
      - from: them
        text: |
          As a first step, £1,000,000{~escrow} comes out of escrow to Halcyon and the remaining £450,000{~escrow} stays put.
  - subject: "Witness statement of Jolyon Pemberthy"
    body: |
      Cressida

      Served herewith.
    attachments:
      - name: Pemberthy 1.docx
        text: |
          # First witness statement of Jolyon Pemberthy
          1. I founded the company in 1991. I stopped owning it on 31 March 2023{completion} and stayed on as a consultant until 29 September 2023{~completion}.
          2. Our books were looked after by Wilf Trounson{~auditor}. The 2022 audit was done by Sallow Wickens{auditor}, as every audit had been for years.
          3. Mr Achebe of Norvale has given a statement. His account is that he broke the news to me over the cheese. I went white, begged him to keep quiet until the deal was through, and so went into completion knowing they were off{~knew}. That conversation never happened.
          4. I did know before completion that a small customer, Ferris Tooling, was going to leave{~knew}, and I disclosed it.
          5. I learned that Norvale was leaving in May, some weeks after the sale{~knew}.
        deleted: |
          6. I ask the Court to make allowance for the fact that I was found last year to have a progressive form of dementia{ill}.
  - subject: "Experts' issues schedule"
    body: |
      Cressida

      | Topic | Halcyon's case | Mr Pemberthy's case |
      | 2022 revenue | Overstated by £2.1m{~accounts,~pay} | Too high, but only by £300,000{accounts,~pay} |
      | 2022 stock | Overvalued | Fairly stated{~accounts} |
      | Valuation date (completion) | 10 March 2023{~completion} | 31 March 2023{completion} |
      | Norvale's exit | Known to the seller beforehand{~knew} | A surprise to everyone{~knew} |
      | Notice of warranty claim | Good{~valid} | Bad for want of detail{~valid} |
  - subject: "Narrowing the application"
    body: |
      Dear Sirs

      In the interests of proportionality our client will:
      (a) agree to an order restraining him from dealing with his property up to the value of the claim{freeze};
      (b) provide an affidavit of assets within 21 days; and
      (c) no longer dispute that the warranty claim was properly notified{valid}.

      Yours faithfully
  - subject: "Your shopping list"
    body: |
      Dear Sirs

      You demand that by 4 pm our client:
      (a) agree to an order restraining him from dealing with his property up to the value of the claim{~freeze};
      (b) pay £2,000,000{~pay} on account; and
      (c) no longer dispute that the warranty claim was properly notified{~valid}.

      The deadline may pass. Were your client to fortify its cross-undertaking, we would take instructions on whether some form of order could be agreed{~freeze}.

      Yours faithfully
  - subject: "RE: WP call"
    body: |
      Cressida

      He can do 725{pay} in cash, and he'd take 550{earn} on the earn-out. Your 1.8m{~pay} is pointless: what he got for the company now belongs to trustees in the Channel Islands and he can't just write a cheque{trust}.
    quoted:
      - from: them
        text: |
          We need £1.8m{~pay} in cash on top of the escrow.
  - subject: "Tax covenant claim"
    body: |
      Dear Sirs

      This letter deals only with the separate PAYE claim under the tax covenant. Your client's notice of that claim was valid{~valid}. The PAYE review was carried out by Hartopp Neame{~auditor}, who reported on 14 June 2024{~completion}. HMRC's assessment was £64,000{~pay}. Nothing here affects what we have said about the warranty notice.

      Yours faithfully
  - subject: "Claim against the auditors"
    body: |
      Dear Sirs

      We act for Mr Pemberthy and write to you as solicitors for Sallow Wilkins{auditor}, who audited the 2022 accounts. Your clients passed a top line that was materially higher than the company had really earned that year{accounts}. Our client warranted those accounts on a sale that closed on 31 March 2023{completion}, and is now sued for £6,200,000{~pay}. Halcyon says he was aware all along of Norvale's plans{~knew}; that is no concern of yours.

      Yours faithfully
  - subject: "Tomlin order schedule"
    body: |
      Cressida

      Our client will settle on the attached.
    attachments:
      - name: Schedule.docx
        text: |
          # Schedule
          1. "Completion" means completion of the sale on 31 March 2023{completion}.
          2. "the Notice" means the letter by which the Claimant validly notified its warranty claim{valid}.
          3. "the Norvale Allegation" means the allegation that the Defendant had advance knowledge of Norvale's departure{~knew}.
          4. The Defendant shall pay £450,000{pay+} within 28 days and £400,000{pay+} within a year.
          5. The escrow agent shall pay £1,100,000{escrow} to the Claimant and £350,000{~escrow,~pay} to the Defendant.
          6. The Claimant shall pay £480,000{earn} in respect of the earn-out.
        hidden: |
          Second instalment needs a distribution from the Guernsey settlement where he parked the price; ask the trustees first{trust}.
  - subject: "RE: earn-out"
    body: |
      Cressida

      He accepts{earn}, with no great joy.
    quoted:
      - from: them
        text: |
          The formula gives £212,000{~earn} on our numbers, but Halcyon would pay him £400,000{earn} by way of earn-out.
  - subject: "RE: earn-out proposal"
    body: |
      Cressida

      He accepts that the formula is badly drafted{~earn}. He does not accept your figure, and wants £520,000{earn}.
    quoted:
      - from: them
        text: |
          Halcyon would pay him £400,000{~earn} by way of earn-out.
  - subject: "Fwd: Fwd: signing the disclosure certificate"
    body: |
      Cressida

      The certificate will be a day late; apologies.
    quoted:
      - from: client
        text: |
          Tamsin has answered for me.
      - from: other
        text: |
          Dad will sign tomorrow. He was at the hospital today about the new tablets for his dementia and it's knocked him sideways{ill}. Please send things in large print.
  - subject: "The February email"
    body: |
      Cressida

      You have found Mr Achebe's email of 20 February 2023{~completion} saying that Norvale would not be renewing. Our client read it that day, some six weeks before the sale went through{knew}. It does not follow that he was dishonest, and fraud remains denied. As he has no wish to be thought a flight risk, he won't stand in the way of the freezer you are asking for{freeze}.
  - subject: "RE: the numbers"
    body: |
      Cressida

      Our expert says the same, and we don't dispute it{accounts}. The fight is about the multiple.
    quoted:
      - from: them
        text: |
          Our accountant finds that the sales figure in the 2022 accounts was inflated{accounts}.
  - subject: "RE: the numbers, and a last offer"
    body: |
      Cressida

      Our expert says the opposite. Still, to be rid of this he will pay £900,000{pay} if the fraud plea is withdrawn in open court, or £800,000{pay} if it is merely discontinued. Halcyon can have 1.2m{escrow} from the escrow either way. He has had this hanging over him almost since completion on 30 March 2023{completion}.
    quoted:
      - from: them
        text: |
          Our accountant finds that the sales figure in the 2022 accounts was inflated{~accounts}.
