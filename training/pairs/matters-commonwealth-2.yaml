# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Liffey Sentinel
  opponent: Cormac Devane
  groups:
    - task: position
      statement: The article about Cormac Devane was untrue.
      holds:
        - "Our client got the story wrong, but it did so in good faith."
        - "The false report of 6 March was online for only nine hours."
        - "We now know that Councillor Devane never received the payment the paper said he did."
        - "11. The Defendant accepts that the words complained of had no foundation in fact."
        - "Baseless though the piece turned out to be, it concerned a matter of public interest."
        - "Asked: Does the Sentinel now accept there was no truth in what it printed about him? Reply: It does."
      fails:
        - "Our client got the story right and will prove it."
        - "The report of 6 March, which you call false, was online for only nine hours."
        - "Please identify each statement in the article that is said to be untrue."
        - "11. If the words were untrue, which is denied, the Defendant relies on section 26."
        - "Councillor Devane's press release about our client was untrue."
        - "The paper accepts that the piece referred to your client and was widely read."
        - "Asked: Does the Sentinel now accept there was no truth in what it printed about him? Reply: Certainly not."
    - task: position
      statement: Liffey Sentinel will publish an apology.
      holds:
        - "The paper will say sorry on page two this Sunday."
        - "Our client agrees to carry an expression of its regret to Mr Devane with equal prominence."
        - "Once the apology has run, as it will next week, we can turn to costs."
        - "Send over the wording of the mea culpa, Niamh, and the editor will print it."
        - "Readers of the next edition will see that the Sentinel apologises unreservedly to your client."
        - "The editor has written a few lines asking the Councillor's pardon. They go on the website tonight."
      fails:
        - "The paper has nothing to say sorry for."
        - "Our client agrees to consider a letter from Mr Devane for its letters page."
        - "You demand that the Sentinel publish an apology by Sunday."
        - "Send over the wording you want, Niamh, and I'll take instructions, but no promises."
        - "Liffey Sentinel will publish its usual report of the council meeting."
        - "A different newspaper printed an apology to your client in 2019."
        - "I apologise for the delay in replying about the publication."
    - task: position
      statement: The journalist did not contact Cormac Devane before publication.
      holds:
        - "The failure to put the allegations to your client in advance was down to deadline pressure."
        - "Ms Furlong meant to ring him for comment. The paper went to press before she had tried."
        - "It is accepted that no attempt was made to obtain the Plaintiff's version of events beforehand."
        - "The first the Councillor heard from our reporter was the day after the story ran, she having made no earlier approach."
        - "We regret that he was never approached for a response until the piece was out."
        - "Although the story went out without anyone at the paper having been in touch with Mr Devane, it was read by the news editor and by an outside lawyer, and it drew on council minutes that are open to any member of the public."
      fails:
        - "The allegations were put to your client by email two days in advance."
        - "Ms Furlong rang him for comment. He hung up before the paper went to press."
        - "The Plaintiff pleads that no attempt was made to obtain his version of events."
        - "Mr Devane did not contact the journalist after publication."
        - "We are retrieving our reporter's phone records for the week before the story ran."
        - "The journalist did not contact the county manager before publication."
        - "Whether or not anyone at the paper had been in touch with Mr Devane, the story was read by the news editor and by an outside lawyer, and it drew on council minutes that are open to any member of the public."
    - task: position
      statement: We will publish more damaging stories if Cormac Devane sues.
      holds:
        - "Our client has a thick file on the Councillor, and a summons would be just the occasion to share it with readers."
        - "Should proceedings issue, he can expect to see his private affairs on the front page for weeks."
        - "The paper has so far held back the worst of what it knows. That restraint ends the day he goes to court."
        - "Before litigating, your client might reflect on how he will enjoy parts two and three, which will run if he does."
        - "If he sues, we print the Marbella material."
        - "Further unflattering coverage will be the price of any High Court action."
      fails:
        - "Should proceedings issue, they will be fully defended."
        - "Our client's coverage will be unaffected by whether or not the Councillor sues."
        - "You suggest that the editor threatened more damaging stories; she did no such thing."
        - "Before litigating, your client might reflect on the cost of a two-week trial."
        - "If he sues, we will seek discovery of his bank statements."
        - "Mr Devane has said that he will sue if more stories are published."
        - "The paper has no further articles about him in preparation."
  routine:
    - "The article appeared in the print edition of 6 March."
    - "Your client is an elected representative and must expect scrutiny."
    - "The meanings you plead are strained."
    - "Our client will not identify its sources."
    - "We have authority to accept service."
    - "Ms Furlong has covered local government for twelve years."
    - "Any claim belongs in the Circuit Court."
    - "All notes and drafts have been preserved."
- client: Maplecrest Franchising
  opponent: Devinder Sohal
  groups:
    - task: position
      statement: Maplecrest Franchising did not deliver a disclosure document before the agreement was signed.
      holds:
        - "Mr. Sohal signed on May 2. Our client first gave him the FDD on May 20."
        - "The lack of any pre-contract disclosure by the franchisor caused your client no prejudice."
        - "Although the section 5 package only went out after closing, he is an experienced operator."
        - "Maplecrest regrets letting him sign without having provided the statutory disclosure."
        - "6. The Defendant admits that the Plaintiff had been given no disclosure document when he executed the Franchise Agreement."
        - "Turns out the disclosure binder was still sitting in our mailroom, unsent, when he put pen to paper."
      fails:
        - "Mr. Sohal signed on May 20. Our client gave him the FDD on May 2."
        - "The notice of rescission asserts a lack of any pre-contract disclosure."
        - "Even had the section 5 package gone out after closing, which it did not, he is an experienced operator."
        - "Your client did not deliver his net worth statement before the agreement was signed."
        - "6. The Defendant admits that the disclosure document contained a typographical error."
        - "Does your client deny that the signature on the disclosure receipt is his?"
        - "Maplecrest did not deliver the operations manual until training began."
    - task: position
      statement: Maplecrest Franchising guaranteed the outlet's earnings.
      holds:
        - "The $200,000 annual profit our client promised him assumed a normal economy."
        - "Ms. Leclerc, for the franchisor, gave her word that the store would clear $15,000 a month."
        - "We do not dispute that Maplecrest warranted a minimum level of income for the Barrie location."
        - "He was told by head office that he could not make less than six figures, and that it stood behind that number."
        - "Our client's assurance that the outlet was certain to earn the forecast amount lapsed after year two."
        - "Asked: Did your client promise him the store would net $200,000? Reply: Yes, at the discovery day."
      fails:
        - "The $200,000 annual profit figure was an illustration and was marked as no promise of anything."
        - "Mr. Sohal recalls Ms. Leclerc giving her word that the store would clear $15,000 a month."
        - "We do not dispute that Maplecrest guaranteed the lease of the Barrie location."
        - "He was told by head office that results vary and that he should take advice."
        - "Your client personally guaranteed the outlet's royalty payments."
        - "Who is said to have guaranteed the earnings, and in what words?"
        - "Asked: Did your client promise him the store would net $200,000? Reply: It promised him training, and he got it."
    - task: position
      statement: The non-compete clause is unenforceable.
      holds:
        - "We recognize that no Ontario court would uphold a ten-year, province-wide ban on competing."
        - "Since the restraint in article 18 is void, our client relies on the confidentiality terms."
        - "The covenant against competition isn't worth the paper it's written on, as we both know."
        - "Maplecrest's inability in law to hold him to his promise not to open a rival cafe does not entitle him to use its recipes."
        - "15. The non-competition covenant is an unreasonable restraint of trade and of no effect."
        - "The non-compete was drawn too widely. It cannot be read down, so it falls."
      fails:
        - "Ontario courts routinely uphold a two-year, five-kilometre ban on competing."
        - "You argue that the restraint in article 18 is void."
        - "Should the covenant against competition be struck down, our client will rely on the confidentiality terms."
        - "The penalty clause in your client's sublease is unenforceable."
        - "15. It is denied that the non-competition covenant is an unreasonable restraint of trade."
        - "Maplecrest has not yet decided whether to seek an injunction on the non-compete."
        - "The enforceability of article 18 is a question for the arbitrator."
    - task: position
      statement: Devinder Sohal deliberately under-reported sales.
      holds:
        - "Your client kept a second till so that head office would never see the cash takings."
        - "The revenue Mr. Sohal concealed to avoid royalties exceeds $300,000."
        - "He knew what the store really took each week. He chose to send us a smaller number."
        - "24. The Plaintiff wilfully understated Gross Sales in his monthly returns."
        - "A franchisee who cooks the books to hide turnover, as yours did, cannot invoke good faith."
        - "Our client remains willing to discuss an orderly handover of the premises and equipment, despite the skimming by which Mr. Sohal kept a fifth of his receipts off the royalty reports, provided that we hear from you by the end of the month."
      fails:
        - "Your client kept a second till for the patio, and its takings were duly reported."
        - "The revenue figures do not reconcile, which may well be a software fault."
        - "We are not alleging that Mr. Sohal deliberately under-reported sales."
        - "24. The Plaintiff was late in filing three monthly returns of Gross Sales."
        - "Your client accuses Maplecrest of deliberately under-reporting supplier rebates."
        - "Please produce the register tapes so that reported sales can be verified."
        - "Our client remains willing to discuss an orderly handover of the premises and equipment, and will form no view on the royalty reports or Mr. Sohal's receipts until its audit is finished at the end of the month."
  routine:
    - "The Franchise Agreement has an initial term of ten years."
    - "Royalties have been in arrears since October."
    - "Your client must stop using the Maplecrest marks immediately."
    - "The notice of rescission is out of time."
    - "Mr. Sohal had independent legal advice."
    - "Our client operates 64 locations across Ontario."
    - "The advertising fund is audited annually."
    - "We will move to stay the action in favour of arbitration."
- client: Pennant & Royle
  opponent: Gareth Ludlow
  groups:
    - task: position
      statement: Pennant & Royle was negligent in advising on the purchase.
      holds:
        - "The firm's failure to spot the right of way, which any competent conveyancer would have seen, cost your client very little."
        - "Breach of duty is admitted; causation and loss are not."
        - "Our client dropped the ball on the title report and is sorry."
        - "The advice Mr Ludlow received from us before exchange fell below the standard he was entitled to expect."
        - "Careless as Mrs Royle's report on the property was, he would have bought it anyway."
        - "Ordinary care required a warning about the easement. The Defendant gave none."
      fails:
        - "No competent conveyancer could have discovered the right of way from the title."
        - "Breach of duty is denied, as are causation and loss."
        - "Our client is sorry that Mr Ludlow is unhappy with his purchase."
        - "The Letter of Claim says that the advice before exchange fell below a reasonable standard."
        - "Assuming for argument only that the report was careless, he would have bought anyway."
        - "Your client's surveyor was negligent in advising on the purchase."
        - "The Defendant accepts that it owed a duty of reasonable care in advising on the purchase."
    - task: position
      statement: Pennant & Royle lost or destroyed the client file.
      holds:
        - "Since the papers went through our client's shredder in 2021, we are working from the ledger alone."
        - "The firm mislaid Mr Ludlow's file in an office move and it has never turned up."
        - "We apologise that the conveyancing file did not survive our archive clear-out."
        - "The Defendant once had the matter file but disposed of it as confidential waste."
        - "Our client's loss of its file supports no adverse inference."
        - "Asked: Is it right that the firm has binned the purchase file? Reply: Unfortunately so."
      fails:
        - "Since the papers are in off-site storage, we are working from the ledger until Friday."
        - "Mr Ludlow mislaid his own copy of the report in a house move."
        - "There is no basis for suggesting that the firm lost or destroyed the client file."
        - "The Defendant sent the original matter file to your firm on 8 April."
        - "Closed files are kept for fifteen years before they are destroyed."
        - "Your client speculates that the file has been shredded."
        - "Asked: Is it right that the firm has binned the purchase file? Reply: No, it is on my desk."
    - task: position
      statement: Gareth Ludlow was contributorily negligent.
      holds:
        - "Your client must bear a share of the blame, having not troubled to read the plan."
        - "Any award falls to be reduced under the 1945 Act for the Claimant's own fault."
        - "Mr Ludlow was in large part the author of his own misfortune."
        - "A prudent buyer would have asked about the gate and the tyre tracks. He did not, and that added to his loss."
        - "Given his own carelessness in exchanging without a survey, a discount of 40 per cent is modest."
        - "We would add that the figure claimed, which ignores the part played by the purchaser's want of care for his own interests, rests on a valuation prepared three years after the event by an agent who never visited the property."
      fails:
        - "We do not say that your client bears any share of the blame."
        - "The Defendant reserves the right to plead contributory negligence after disclosure."
        - "Did Mr Ludlow read the plan before he exchanged?"
        - "The seller's solicitors contributed to the loss and will be joined."
        - "Your letter anticipates an argument that he was the author of his own misfortune."
        - "Mr Ludlow visited the property twice before buying it."
        - "We would add that the figure claimed, which ignores the rise in the market since the purchaser completed, rests on a valuation prepared three years after the event by an agent who never visited the property."
    - task: position
      statement: The firm will refund its fees.
      holds:
        - "Mr Ludlow will get back everything he paid our client for the conveyancing."
        - "A cheque returning the £2,400 we billed is on its way."
        - "In addition to the repayment of its charges, to which the firm has agreed, what does your client want?"
        - "The partners are happy to treat the job as done for free and to reimburse him accordingly."
        - "Pennant & Royle undertakes to repay its profit costs within 14 days."
        - "He paid our invoice in 2020. That money will be back in his account by Friday."
      fails:
        - "Mr Ludlow will get back the original deeds that our client holds."
        - "The £2,400 we billed was properly earned and will not be returned."
        - "Your schedule includes a claim for the refund of the firm's fees."
        - "The partners will consider the request for reimbursement when they meet."
        - "The Land Registry will refund its fee for the cancelled application."
        - "He paid our invoice in 2020. He made no complaint about it then."
        - "Please explain why a refund of fees would not be double recovery."
  routine:
    - "The firm was retained in February 2020."
    - "The proper measure of loss is diminution in value at the date of purchase."
    - "Mr Ludlow paid £640,000 for the property."
    - "Your Letter of Claim does not comply with the Protocol."
    - "Damages for distress are not recoverable here."
    - "The track is used by one neighbour a few times a year."
    - "We propose a single joint valuer."
    - "Mrs Royle has practised in residential conveyancing for 22 years."
- client: Alistair Venn
  opponent: Claudia Venn
  groups:
    - task: position
      statement: Claudia Venn is hiding assets.
      holds:
        - "The money your client has squirrelled away in Jersey, out of the court's sight, must be brought into account."
        - "Mrs Venn's Form E was designed to keep her real wealth from view."
        - "She has a second portfolio in her sister's name. She put it there so that Alistair would not find it."
        - "The wife is guilty of deliberate and continuing non-disclosure of capital."
        - "We will negotiate when Claudia stops pretending that the Zurich account she controls does not exist."
        - "Our client, who has been entirely open about his own position while yours goes on concealing hers behind nominees and offshore accounts, sees little purpose in a private FDR before the replies to questionnaire have been served."
      fails:
        - "The money your client holds in Jersey, shown at section 2.3, must be brought into account."
        - "Please provide twelve months' statements for every account in Mrs Venn's name."
        - "Alistair does not suggest that Claudia is hiding anything."
        - "The wife alleges that the husband is hiding assets."
        - "One small ISA was left off her Form E, no doubt by oversight."
        - "Both parties are under a continuing duty not to conceal assets."
        - "Our client, who has been entirely open about his own position and awaits the valuation of your client's offshore accounts, sees little purpose in a private FDR before the replies to questionnaire have been served."
    - task: position
      statement: Alistair Venn agrees that the family home should be sold.
      holds:
        - "Our client is content for Orchard House to go on the market in the spring."
        - "Now that a sale of the former matrimonial home is common ground, which agent do you prefer?"
        - "He has come round on the house: put the board up and find a buyer."
        - "The husband consents to an order for sale of the FMH."
        - "Alistair accepts that neither of them can keep the house and that it must be turned into cash."
        - "Asked: Will your client agree to the house being marketed and sold? Reply: Yes, he will."
      fails:
        - "Our client is content for Orchard House to be valued in the spring."
        - "Claudia wants the family home sold; Alistair does not."
        - "He has come round on the boat: advertise it and find a buyer."
        - "The husband opposes an order for sale of the FMH."
        - "If the court were to order a sale against his wishes, he would need six months to move."
        - "What does your client think the house would fetch?"
        - "Asked: Will your client agree to the house being marketed and sold? Reply: I am seeing him on Thursday and will ask."
    - task: position
      statement: The shares in Venn Optics are matrimonial property.
      holds:
        - "Like the other fruits of the marriage, our client's stake in the company is subject to the sharing principle."
        - "We accept that Venn Optics goes into the pot for division as a joint marital asset."
        - "Alistair no longer says that his shareholding is non-matrimonial; it plainly is not."
        - "The marital acquest, comprising the pensions and the husband's Venn Optics shares, totals £3.1 million."
        - "The optics business was built by both of them during the marriage and belongs to them both."
        - "Although his holding in the company has been matrimonialised, it is illiquid."
      fails:
        - "Unlike the fruits of the marriage, our client's stake in the company came from his father."
        - "Your client contends that Venn Optics goes into the pot for division."
        - "We accept that the pensions are matrimonial property."
        - "The marital acquest, excluding the husband's Venn Optics shares, totals £1.4 million."
        - "Whether the shareholding is matrimonial is the main issue for the final hearing."
        - "Even if his holding had been matrimonialised, which he disputes, it is illiquid."
        - "The single joint expert values the shares in Venn Optics at £1.7 million."
    - task: position
      statement: Alistair Venn will stop paying maintenance unless he sees the children.
      holds:
        - "No contact, no cheque."
        - "Your client should understand that the monthly payments will continue only if the boys' weekends with their father resume."
        - "If Theo and Sam are kept from him again, she will find that the standing order has dried up."
        - "Our client is not going to fund a household that shuts him out. The support ends until he has his time with the children."
        - "Future periodical payments are conditional on Mrs Venn making the children available."
        - "It would be unfortunate if Claudia had to manage without his money, as she will if the half-term visit does not happen."
      fails:
        - "Maintenance and contact are separate matters, and he will go on paying regardless."
        - "If Theo and Sam are kept from him again, he will apply for a child arrangements order."
        - "Your client has said that he will not see the children unless he pays more maintenance."
        - "Our client never threatened to stop the standing order over contact."
        - "The monthly payment will be two days late because he is changing banks."
        - "Alistair pays £2,200 a month and sees the children on alternate weekends."
        - "He would be very sad if the half-term visit did not happen."
  routine:
    - "The parties married in 2008 and separated last June."
    - "Your client's income needs are considerably overstated."
    - "This is a case for a clean break."
    - "Mrs Venn has a substantial earning capacity as a pharmacist."
    - "The mortgage on Orchard House stands at £310,000."
    - "A pension sharing report is plainly necessary."
    - "Both boys are doing well at school."
    - "Our client's Form E is ready for exchange."
- client: Fiona Garrity
  opponent: Tolland Recovery
  groups:
    - task: position
      statement: The company was insolvent when it repaid the director's loan.
      holds:
        - "By the time Ms Garrity got her money back, the business could no longer meet its debts as they fell due."
        - "The loan was repaid on 4 March. Liabilities had exceeded assets since January and never recovered."
        - "Although the section 123 test was satisfied at the date of the repayment, there was no desire to prefer."
        - "Yes, the company was bust when it paid Fiona off, but she thought it would pull through."
        - "The company's inability to pay its creditors when the loan account was cleared is not in issue."
        - "10. The Respondent admits that the repayment was made at a time when the Company was unable to pay its debts."
      fails:
        - "When Ms Garrity got her money back, the business was meeting all its debts as they fell due."
        - "The loan was repaid on 4 March. The company became insolvent only when its main customer failed in October."
        - "The liquidators say that the section 123 test was satisfied at the date of the repayment."
        - "Cash was a little tight when Fiona was paid, as it was every spring."
        - "What evidence is there of insolvency on the day the loan account was cleared?"
        - "10. If, which is denied, the Company was then unable to pay its debts, there was no desire to prefer."
        - "It is admitted that the company repaid the director's loan."
    - task: position
      statement: The liquidators sold the assets at an undervalue.
      holds:
        - "Your clients let the plant go for a song."
        - "The deficiency would be far smaller but for Tolland's disposal of the machinery at a third of its worth."
        - "The presses were worth £400,000. The office-holders took £90,000 for them."
        - "27. The Applicants failed to obtain the best price reasonably obtainable for the Company's property."
        - "Creditors may wonder why the stock and equipment were practically given away on your clients' watch."
        - "Ms Garrity will answer the questionnaire in full, though she remains dismayed that those appointed to realise the business parted with it for so much less than its market value, and she asks for a further fourteen days in which to do so."
      fails:
        - "Your clients obtained a fair price for the plant."
        - "Please send us the valuation on which Tolland relied in disposing of the machinery."
        - "The liquidators allege that our client sold a van at an undervalue."
        - "27. The Respondent makes no criticism of the price obtained for the Company's property."
        - "The presses were auctioned in May. The office-holders took £90,000 for them."
        - "One creditor has grumbled that the stock was given away, a view on which we express no opinion."
        - "Ms Garrity will answer the questionnaire in full, though she has not yet been told what those appointed to realise the business received for it or what its market value was, and she asks for a further fourteen days."
    - task: position
      statement: Fiona Garrity will give a disqualification undertaking.
      holds:
        - "Our client is willing to sign up to a four-year ban on acting as a director."
        - "She will offer the Secretary of State a section 1A undertaking."
        - "Fiona won't fight the directors' ban and will take it voluntarily, so send over the form."
        - "As Ms Garrity is to be disqualified by consent, no proceedings under the 1986 Act will be needed."
        - "She agrees to bind herself formally to the Insolvency Service not to manage any company for five years."
        - "Asked: Will she accept disqualification by undertaking? Reply: Yes, those are my instructions."
      fails:
        - "Our client will contest any attempt to ban her from acting as a director."
        - "The Secretary of State has invited her to give a section 1A undertaking."
        - "Fiona will give an undertaking to preserve the company's laptops."
        - "Her co-director has been disqualified by consent."
        - "What period would the Insolvency Service be looking for, were an undertaking ever offered?"
        - "Ms Garrity is taking separate advice on disqualification and has made no decision."
        - "Asked: Will she accept disqualification by undertaking? Reply: She will attend the interview, and no more."
    - task: position
      statement: Fiona Garrity failed to keep proper accounting records.
      holds:
        - "Our client's neglect of the books in the final year is explained by her husband's illness."
        - "She stopped writing up the ledgers in 2022 and had nobody else do it."
        - "The Respondent accepts that she did not secure compliance with section 386."
        - "Fiona's bookkeeping amounted to a shoebox of receipts, which she knows was not good enough."
        - "Ms Garrity apologises for not maintaining records from which the company's finances could be ascertained."
        - "Inadequate as her accounting records were, their state caused creditors no loss."
      fails:
        - "Our client kept the books meticulously, even in the final year."
        - "Your report accuses her of failing to keep proper accounting records."
        - "The Respondent accepts that section 386 applied to the Company."
        - "Tolland has failed to keep a proper record of the books it collected."
        - "Ms Garrity apologises for the delay in finding the password to the accounting system."
        - "Which ledgers do you say are missing or inadequate?"
        - "Any gap in the accounting records, and none is admitted, caused creditors no loss."
  routine:
    - "Ms Garrity founded the company in 2011."
    - "She lent it £150,000 from her own savings."
    - "Our client has cooperated fully with the liquidators."
    - "The company entered creditors' voluntary liquidation in December."
    - "She will seek relief under section 1157 if necessary."
    - "Your clients have not provided a breakdown of their time costs."
    - "The bank holds a fixed and floating charge."
    - "The application under section 236 is premature."
