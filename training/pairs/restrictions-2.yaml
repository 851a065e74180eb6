# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Halcombe Industrial
  opponent: Yarrowgate Holdings
  groups:
    - task: position
      statement: "The deal will close without a parent guarantee."
      holds:
        - "6.4 The Vendor acknowledges that it has satisfied itself as to the covenant strength of the Purchaser, and that no guarantee, indemnity, keep-well or letter of comfort from the holding company of either of them will be given or required at or before Completion."
        - "Each party contracts solely upon its own credit, and the Closing shall take place on the footing that neither party's ultimate parent stands surety for, or otherwise underwrites, any obligation arising under this Agreement or any other Transaction Document."
        - "The parties have agreed to complete with no parent company guarantee."
      fails:
        - "6.4 The Vendor shall not be obliged to complete unless and until there has been delivered to it a guarantee in the agreed form duly executed by the Purchaser's ultimate parent, and this condition may not be waived except in writing."
        - "The Closing shall take place without any escrow, retention or holdback from the Purchase Price, and no part of the consideration shall be deferred or made contingent upon the performance of the Company or of its parent."
        - "The Parent's guarantee, delivered at Closing, shall not be revocable."
    - task: position
      statement: "The Seller may not talk to other bidders."
      holds:
        - "5.6 From the date hereof until the earlier of Closing and termination, Yarrowgate shall not, and shall cause its Representatives not to, solicit, initiate, encourage or participate in any discussions or negotiations with any other person concerning an acquisition of the Shares it has agreed to sell hereunder."
        - "The Vendor undertakes that during the Exclusivity Period it will deal solely with the Purchaser in relation to any disposal of the Company, will forthwith break off all contact with every other interested party, and will leave unanswered any approach which it may recieve."
        - "Neither party shall hold talks with any rival bidder for the Company."
      fails:
        - "5.6 Notwithstanding anything to the contrary herein, during the Go-Shop Period Seller shall not be restricted from soliciting, or from entering into and maintaining discussions with, any other person who may wish to bid for the Company."
        - "The Purchaser shall not before Completion communicate with any other bidder or prospective bidder for the Company, nor enter into any consortium or joint bidding arrangement, without the consent of the Vendor's financial adviser."
    - task: position
      statement: "The Buyer cannot bring a warranty claim after eighteen months."
      holds:
        - "Schedule 5, para 2.1: The Warrantors shall be under no liability in respect of any Warranty Claim, and any such claim shall be wholly barred and unenforceable, unless proceedings have been issued by the Purchaser on or before the date falling eighteen months after Completion (save in the case of fraud)."
        - "The representations and warranties of each party shall survive the Closing only until the eighteen (18) month anniversary thereof, whereupon they shall expire, and no action, suit or demand may thereafter be commenced or asserted by either party on account of any breach of them."
        - "Halcombe, as purchaser, may sue on the Warranties within eighteen months and not later."
      fails:
        - "Schedule 5, para 2.1: No Warranty Claim shall be barred by reason only that more than eighteen months have elapsed since Completion, it being agreed that the Purchaser may bring the same at any time up to the sixth anniversary."
        - "The Buyer shall not within eighteen months after Completion change the accounting reference date of the Company or cease to carry on any material part of its trade, except as required by law."
        - "The Buyer cannot bring a Warranty Claim for less than 25,000 pounds."
    - task: position
      statement: "The Buyer's obligation to close does not depend on getting finance."
      holds:
        - "4.7 Halcombe expressly acknowledges and agrees that its obligation to purchase and pay for the Shares is not subject to any condition or contingency regarding the availability, receipt or terms of the Debt Financing or of any alternative financing."
        - "The only condition to the Purchaser's obligation to complete is the Merger Clearance, and accordingly neither the withdrawal of any lender nor any failure on the part of the Purchaser to raise funds shall excuse or postpone its performance."
        - "Buyer has no financing out."
      fails:
        - "4.7 Halcombe shall not be obliged to purchase the Shares unless the Debt Financing has been funded in an amount not less than that stated in the Commitment Letter, and shall incur no liability if it is not."
        - "The Buyer's obligation to close is not conditional upon the consent of any landlord, customer or supplier of the Company, nor upon the Finance Director agreeing to remain in office after Completion."
    - task: position
      statement: "The Seller makes no warranty about the forecasts."
      holds:
        - "7.9 Nothing in the Warranties or elsewhere in this Agreement shall be taken as a warranty, representation or assurance by the Vendor as to the accuracy, reasonableness or achievability of any projection, budget, estimate or forecast, whether contained in the Data Room or otherwise communicated."
        - "Yarrowgate, in selling the Shares, warrants only the historical matters expressly set out in Schedule 4 and disclaims all responsibility for the five-year plan and every other forward-looking statement furnished to the Purchaser or its advisers."
        - "Neither party warrants any forecast."
      fails:
        - "7.9 The Vendor warrants that the Forecasts were not prepared otherwise than honestly and with due care, and that there is no fact known to it which makes any assumption underlying them unreasonable or misleading."
        - "The Purchaser gives no warranty or assurance to the Vendor as to any forecast of the earnings of the enlarged group or the future value of the Consideration Shares, and the Vendor confirms that it has relied on none."
    - task: position
      statement: "The Company may pay a dividend before closing."
      holds:
        - "'Leakage' means any dividend, distribution or return of capital declared, paid or made by the Company between the Locked Box Date and Completion, but does not include the interim dividend of 1,400,000 pounds to be paid on 30 June, which is permitted."
        - "5.2 Pending Closing the Seller shall procure that the Target does not (a) issue any share; (b) dispose of any material asset; or (c) make any distribution to its members, other than a cash dividend out of distributable profits which leaves it with not less than the Minimum Cash."
        - "Save for the Agreed Dividend, the Company shall distribute nothing before Closing."
      fails:
        - "'Leakage' means any dividend or distribution made by the Company before Completion, all of which are prohibited, but does not include salaries paid in the ordinary course to those of the Sellers who are its employees."
        - "The Buyer shall procure that the Company pays no dividend in the two years following Closing, except to the extent that the Deferred Consideration has first been discharged in full."
    - task: position
      statement: "The Buyer may assign the agreement to its lenders."
      holds:
        - "16.1 No party may assign, transfer or encumber the benefit of this Agreement, provided that the Purchaser may do so by way of security in favour of any bank or financial institution providing facilities for the acquisition, so long as the Vendor's liability is not thereby increased."
        - "Except for a collateral assignment to the Debt Financing Sources, for which no consent shall be needed, Halcombe shall not assign this Agreement or any of its rights as purchaser hereunder, by operation of law or otherwise."
        - "Neither party shall assign this Agreement other than to its own lenders."
      fails:
        - "16.1 No party may assign, transfer or encumber the benefit of this Agreement, whether to a lender or to anyone else, provided that the Vendor alone may assign its right to the Deferred Consideration to its shareholders."
        - "The Buyer shall keep the terms of this Agreement confidential, except that it may furnish a copy to its lenders and their counsel on condition that they do not pass it on."
  routine:
    - "Completion shall take place at the offices of the Purchaser's Solicitors at 11.00 a.m. on the fifth Business Day after the Condition has been satisfied, or at such other time and place as the parties agree."
    - "The Seller shall deliver the statutory books of the Company written up to date."
    - "19. This Agreement may be executed in any number of counterparts, but shall not be effective until each party has executed at least one."
    - "The Company is a private company limited by shares, brief particulars of which are set out in Part 1 of Schedule 1."
- client: Ostrava Lane Bank
  opponent: Wexmoor Cold Storage
  groups:
    - task: position
      statement: "The Borrower may not grant security over its assets to anyone else."
      holds:
        - "21.3 No Obligor (which term includes the Borrower) shall create or permit to subsist any mortgage, charge, pledge, lien or other Security over any of its present or future assets, revenues or undertaking in favour of any person other than the Lender, save for liens arising by operation of law in the ordinary course of trading."
        - "For so long as any amount we have lent you remains outstanding, you agree that we alone shall hold security over your property, and that you will neither mortgage nor charge any of it to another creditor, whether ranking ahead of, equally with or behind us."
        - "Wexmoor shall keep its assets free of third-party charges until it has repaid the Loan."
      fails:
        - "21.3 Nothing in the Finance Documents restricts the Borrower from creating Security over any of its assets in favour of any other person, and the Lender shall not be entitled to call for equal and rateable security if it does so."
        - "The Lender shall not sub-charge, pledge or otherwise grant security over its own rights under this Agreement to any person, except to a central bank for the purposes of its ordinary liquidity operations."
        - "The Borrower shall not leave its assets uninsured."
    - task: position
      statement: "The Borrower may use the loan only to build the new warehouse."
      holds:
        - "3.1 The Company shall apply all amounts borrowed by it under the Facility solely in or towards the costs of constructing the New Warehouse, and no Utilisation shall be applied, directly or indirectly, in refinancing existing debt or for working capital or any other purpose."
        - "The undersigned, having applied for the advance described above, certifies and agrees that not one part of the proceeds shall be expended upon anything other than the erection of the proposed warehouse at Saltings Road in accordance with the approved plans."
        - "Loan proceeds are for construction of the new warehouse and nothing else."
      fails:
        - "3.1 The Company may apply amounts borrowed by it towards the New Warehouse or for its general corporate purposes, and the Lender is not bound to monitor, and shall not seek to restrict, the application of any Utilisation."
        - "The Borrower shall engage only contractors named on the Approved List to build the new warehouse, and shall not replace the architect or the quantity surveyor without first consulting the Lender's monitoring surveyor."
    - task: position
      statement: "Amounts repaid cannot be borrowed again."
      holds:
        - "7.8 The Facility is a term and not a revolving facility, and accordingly no part of it which has been repaid or prepaid, whether voluntarily or pursuant to clause 7.2 (Illegality), shall be available for redrawing, the Commitment being cancelled pro tanto."
        - "Each payment of principal you make permanently reduces your limit by the same amount, and you will not be able to draw that money a second time even though the Availability Period may not yet have ended."
        - "Wexmoor may not reborrow."
      fails:
        - "7.8 Unless a Default is continuing, no repayment or prepayment shall reduce the Commitment, and any amount so repaid may be redrawn in accordance with clause 5 on not less than three Business Days' notice."
        - "Amounts paid by way of arrangement fee or commitment fee cannot be recovered by the Borrower, and shall not be refunded or credited, even if the Facility is never drawn or is repaid on the day after it is drawn."
    - task: position
      statement: "The Lender may not transfer the loan to a distressed debt fund."
      holds:
        - "24.2 The Bank may assign or transfer its rights in respect of the Loan only to another deposit-taking institution, and in no circumstances to any fund, trust or other entity whose principal business is the purchase of distressed or non-performing debt or the pursuit of loan-to-own strategies."
        - "We will not sell, novate or sub-participate what you owe us under this facility to a vulture fund or any similar investor in distressed credits unless you have first agreed in writing, and silence on your part shall not count as agreement."
        - "No Distressed Debt Fund may become a transferee of the Loan."
      fails:
        - "24.2 The Bank shall not require the consent of the Borrower to any assignment or transfer of the Loan, and no class of transferee, including any hedge fund or distressed debt fund, is excluded."
        - "The Borrower may not transfer the Loan or any of its rights or obligations under the Finance Documents to any person, including any fund which acquires its business in a distressed sale."
        - "The Lender may not charge the Borrower the costs of any transfer."
    - task: position
      statement: "The Borrower may repay the loan early."
      holds:
        - "7.4 The Borrower shall not repay all or any part of the Loan before the Final Maturity Date except on an Interest Payment Date, in a minimum amount of 250,000 pounds and after giving not less than ten Business Days' prior notice."
        - "You must keep to the instalment dates in the schedule and cannot pay ahead of them, provided that once the first anniversary of drawdown has passed you are free to clear the whole balance whenever you choose."
        - "Prepayment is barred, save out of Wexmoor's surplus cash flow."
      fails:
        - "7.4 The Borrower shall have no right to repay all or any part of the Loan before the Final Maturity Date, and any sum tendered early shall be returned to it, except for bank charges incurred in the return."
        - "The Lender shall not call for repayment of the Loan before the Final Maturity Date, save that it may do so by notice at any time while an Event of Default is continuing."
    - task: position
      statement: "The Borrower may sell worn-out equipment."
      holds:
        - "21.5 The Company shall not, by one transaction or a series of transactions, sell, lease, transfer or otherwise dispose of any asset while the Loan made to it is outstanding, other than (a) trading stock, (b) cash, and (c) plant, vehicles and machinery which are obsolete or have reached the end of their useful life."
        - "'Restricted Disposal' means any sale by the Borrower of a fixed asset, excluding however the sale for cash on arm's length terms of compressors, racking or other equipment which is worn out or no longer servicable."
        - "Except for worn-out equipment, you must not sell anything charged to us for your loan."
      fails:
        - "21.5 The Company shall not sell, scrap or otherwise dispose of any plant or equipment, whatever its age or condition, and shall dispose of no other asset except trading stock in the ordinary course of business."
        - "The Borrower shall not incur capital expenditure in any financial year, other than on the purchase of replacements for equipment which is worn out or has been destroyed by an insured peril."
    - task: position
      statement: "The Borrower may take on finance leases."
      holds:
        - "21.7 Wexmoor shall not, until the Facility extended to it has been discharged, incur or allow to remain outstanding any Financial Indebtedness, provided that this clause does not apply to finance or capital leases of vehicles and refrigeration units whose aggregate capital value does not exceed 600,000 pounds."
        - "'Prohibited Debt' means all indebtedness of the Borrower for or in respect of moneys borrowed or raised, with the exception of (i) the Loan, (ii) trade credit of not more than ninety days and (iii) liabilities under hire purchase contracts and finance leases."
        - "Finance leases aside, the Borrower shall raise no other credit."
      fails:
        - "'Prohibited Debt' means all indebtedness of the Borrower for moneys borrowed or raised, including liabilities under hire purchase contracts and finance leases, with the sole exception of trade credit of not more than ninety days."
        - "The Borrower shall not appoint or remove any senior officer without notice to the Lender, provided that it may take on an interim finance director for a period not exceeding six months."
  routine:
    - "9.1 Interest on the Loan for each Interest Period shall accrue at the percentage rate per annum which is the aggregate of the Margin and the Reference Rate and shall be calculated on the basis of a year of 365 days."
    - "The Borrower shall deliver its audited accounts within 150 days of each year end."
    - "If a payment falls due on a day which is not a Business Day it shall be made on the next Business Day in the same calendar month, if there is one, or otherwise on the preceding Business Day."
    - "This Agreement is governed by English law."
- client: Norrland Mutual
  opponent: Quillon Business Services
  groups:
    - task: position
      statement: "The Provider may not move customer data outside the European Economic Area."
      holds:
        - "17.6 Quillon shall, in providing the Services, host, store and otherwise Process the Customer Data exclusively within the European Economic Area, and shall not export it to, or permit it to be accessed from, any third country without the Customer's specific prior written authorisation."
        - "Neither party shall cause or allow any Customer Data, or any copy, extract or back-up thereof, to be transferred to a location that is not within a member state of the EEA, whether for support, testing, disaster recovery or any other purpose."
        - "The Contractor must keep Customer Data inside the EEA."
      fails:
        - "17.6 The Provider shall not be prevented by anything in this Schedule from transferring Customer Data to its delivery centres in Manila and Pune, provided that the standard contractual clauses have been entered into and have not been suspended."
        - "The Provider shall not invoice the Charges from, or require payment to be made to a bank account situated in, any country outside the European Economic Area, except with the agreement of the Customer's treasurer."
        - "The Customer shall not take the Provider's manuals outside the EEA."
    - task: position
      statement: "The Provider may not suspend the services during a dispute."
      holds:
        - "32.9 Pending the final resolution of any Dispute, including one as to non-payment, neither party shall suspend, withhold, slow down or otherwise interrupt the performance of its obligations, and the Services shall continue to be rendered as though no Dispute had arisen."
        - "Quillon acknowledges that its customer's business is critically dependent upon the Services and irrevocably waives any right it might otherwise have, at law or in equity, to cease or discontinue providing them by reason of or during any disagreement between the parties."
        - "No dispute entitles the Supplier to stop the Services."
      fails:
        - "32.9 Where any invoice has been in Dispute for more than forty-five days the Supplier shall not be obliged to continue, and may on five days' notice suspend, all or any of the Services until the Dispute is resolved."
        - "The Customer shall not suspend or withhold payment of the undisputed portion of any invoice for the Services during a Dispute, and shall not be relieved of interest on any portion later found to have been due."
    - task: position
      statement: "The Provider is not the exclusive supplier."
      holds:
        - "2.5 Nothing in this Agreement or any Statement of Work grants Quillon any exclusivity, and Norrland may at any time and without liability perform for itself, or obtain from any third party, services the same as or similar to those which Quillon supplies."
        - "The Contractor is appointed as one of a number of suppliers on a non-exclusive basis and acknowledges that it has been given no assurance, express or implied, that work of the kind described in Schedule 2 will be placed with it alone."
        - "This Agreement is non-exclusive as to both parties."
      fails:
        - "2.5 Norrland shall not during the Term obtain claims-handling services from any person other than the Provider, nor perform them in-house, except for so long as it is exercising its step-in rights under clause 29."
        - "Service Credits are not the exclusive remedy of the Customer for a failure by the Provider to meet the Service Levels, and nothing in Schedule 3 limits its right to recover damages."
    - task: position
      statement: "No staff will transfer to the Provider."
      holds:
        - "22.1 The parties agree that neither the commencement of the Services nor any Transition activity will operate to transfer the contract of employment of any person to the Supplier or any Sub-contractor, and that all of the Customer's personnel shall remain in the Customer's employ."
        - "Quillon takes on the outsourced functions without any of the individuals presently performing them, each of whom will be retained or redeployed by Norrland, and the Charges have been calculated on the basis that there are no Transferring Employees."
        - "None of the Customer's employees shall pass to the Provider."
      fails:
        - "22.1 The contracts of employment of the persons listed in Schedule 9 shall not be terminated by the commencement of the Services but shall have effect from that date as if originally made with the Supplier, except as regards old age pension rights."
        - "No hardware, premises or software licences will transfer to the Provider, and such of them as are made available for use by its staff shall remain at all times the property of the Customer."
    - task: position
      statement: "The Provider may not replace key personnel without approval."
      holds:
        - "12.3 The Contractor shall not remove, reassign or substitute any of the Key Personnel during the first twenty-four months (other than by reason of death, long-term sickness or resignation) unless the Customer has approved both the change and the proposed successor in writing."
        - "A person named in Schedule 7 (Key Personnel) may be taken off the account by Quillon, as service provider, only where Norrland has first signified its consent, such consent not to be unreasonably withheld or delayed."
        - "Neither party shall change its Key Personnel unless the other agrees."
      fails:
        - "12.3 The Contractor shall not need the approval of the Customer to remove or substitute any of the Key Personnel, provided that the successor is no less qualified and that no charge is made for the handover."
        - "The Customer shall not replace its Contract Manager or any other of its own key personnel without the approval of the Provider until Transition has been completed, save in the case of dismissal for cause."
        - "Key Personnel may not incur travel expenses without approval."
    - task: position
      statement: "The Provider may use anonymised customer data to improve its own services."
      holds:
        - "17.2 The Supplier shall not use Customer Data for any purpose of its own, save that data which has been irreversibly de-identified and aggregated may be used to develop, train and enhance the Supplier's tools and service offerings."
        - "'Restricted Use' means any use by Quillon of the data of its customer otherwise than in performing the Services, but shall not include the analysis of such data in anonymous form with a view to improving Quillon's products generally."
        - "Except in anonymised form for improving its services, Provider shall not exploit Customer Data."
      fails:
        - "17.2 The Supplier shall not use Customer Data, even if anonymised or aggregated, to develop or improve its services or for any other purpose of its own, save that it may keep such records as its regulator requires."
        - "The Customer shall not use the Provider's performance reports for any purpose other than managing this Agreement, except that it may use them in anonymised form to improve its own procurement."
    - task: position
      statement: "The Customer may audit the Provider without notice if it suspects fraud."
      holds:
        - "26.2 Audits shall be conducted not more than once in any Contract Year and upon not less than twenty Business Days' written notice, provided that neither of those limits shall apply where the Customer has reasonable grounds to suspect fraud on the part of the Supplier or its personnel."
        - "Other than in a case of suspected fraud or dishonesty, when its auditors may attend unannounced, Norrland shall not enter upon the premises or inspect the books of its service provider except by prior appointment."
        - "Neither party may audit the other unannounced, unless it suspects fraud."
      fails:
        - "26.2 Audits shall in every case, including one of suspected fraud, be conducted upon not less than twenty Business Days' written notice, provided that the limit of one audit per year shall not apply to an audit required by a regulator."
        - "The Provider shall not refuse any policyholder's claim without notice to the Customer, except that where it suspects fraud it may withhold payment and refer the file to its own internal audit team."
  routine:
    - "The Supplier shall within ten Business Days after the end of each month deliver a report showing its performance against each Service Level, the volumes handled and any Service Credits accrued."
    - "The Steering Committee shall meet monthly during Transition and quarterly afterwards."
    - "1.4 If there is any conflict between the clauses and the Schedules the clauses shall prevail, but only to the extent of the conflict."
    - "The Customer shall provide desks, network access and security passes for up to twelve of the Provider's staff at its head office."
- client: Bramblecourt Bakeries
  opponent: Osei Retail Ventures
  groups:
    - task: position
      statement: "The Franchisee may sell only approved products."
      holds:
        - "9.2 You shall not offer, display, sell or give away at or from your franchised Bakery any food, beverage or merchandise other than such as we have from time to time authorised in the Manual, and shall discontinue forthwith any item which we disapprove."
        - "Osei shall confine the range carried at the Outlet which it operates under this franchise strictly and exclusively to the Approved Products, it being acknowledged that uniformity of offering is of the essence of the System and of the goodwill attaching thereto."
        - "Franchisee shall stock no unapproved lines for sale."
      fails:
        - "9.2 You are not limited to the Approved Products and may, without reference to us, devote up to one quarter of the counter in your franchised Bakery to local lines of your own choosing, provided they are not sold in our packaging."
        - "The Franchisee may clean the ovens and food preparation surfaces only with approved products, and shall not keep any solvent, bleach or pesticide in a room where dough is proved or finished goods are stored."
    - task: position
      statement: "The Franchisee gets no exclusive territory."
      holds:
        - "2.3 The franchise is granted for the Location only and carries with it no exclusive, protected or reserved area of any kind, and we and our affiliates may open, or license others to open, Bakeries anywhere, regardless of proximity to yours or the effect upon your sales."
        - "The undersigned applicant for a franchise acknowledges having been told, and agrees, that it will not receive any territorial exclusivity and may face competition from other franchisees, from company-owned shops and from other channels which Bramblecourt controls."
        - "Nothing herein gives Franchisee sole rights in any area."
      fails:
        - "2.3 So long as you are not in default we shall neither open nor license any other person to open a Bakery within two miles of your Location, and no such right shall be reserved to any affiliate of ours."
        - "The Franchisee shall have no exclusive right to any delivery van, oven engineer or field consultant provided by the Franchisor, all of which are shared among the network according to need."
    - task: position
      statement: "The initial franchise fee is not refundable."
      holds:
        - "5.1 The Initial Fee is fully earned by us upon your execution of this Agreement, in consideration of our administrative expense and of opportunities forgone, and shall not be returned to you in whole or in part under any circumstances, including your failure to complete training."
        - "Neither the termination or rescission of this Agreement nor the failure of the Outlet to open shall entitle Osei to repayment of, or to any credit for, the up-front franchise fee of 35,000 pounds paid by it on signature."
        - "No fee paid hereunder, initial or continuing, will be refunded."
      fails:
        - "5.1 If no site has been approved within one hundred and eighty days, and the delay is not attributable to you, we shall not retain the Initial Fee but shall return it without deduction, though without interest."
        - "The deposit paid for places at the annual franchise convention is not refundable, and no credit shall be given for any delegate of the Franchisee who fails to attend, except on production of a medical certificate."
        - "The Initial Fee does not include VAT."
    - task: position
      statement: "The Franchisee may not sell online."
      holds:
        - "10.6 You may make sales solely over the counter to customers physically present at your franchised premises, and shall not take or fulfil orders by means of any website, mobile application, marketplace or other electronic channel unless we so permit in writing."
        - "All internet and e-commerce sales of the Products are reserved to the Franchisor to the exclusion of the Operator, who shall neither maintain a web shop nor list the franchised Outlet upon any third party ordering platform."
        - "Online selling by Franchisee is forbidden."
      fails:
        - "10.6 Nothing in this Agreement shall be read as prohibiting you from selling the Products of your franchised Bakery through the internet, so long as your website does not depart from the brand standards in the Manual."
        - "The Franchisor shall not itself sell the Products online for delivery to any address within the Franchisee's postcode district, save for seasonal hampers dispatched from its central kitchen."
    - task: position
      statement: "The Franchisee must not use the brand after the franchise ends."
      holds:
        - "19.1 Upon expiration or termination for any reason you shall immediately and permanently cease to use, by advertising or in any manner whatsoever, the name Bramblecourt, the Marks and any colourable imitation thereof, and shall not thereafter hold yourself out as our present or former franchisee."
        - "The licence of the Trade Name and the Marks subsists only for so long as the franchise does, and from the day following its determination Osei shall have no right to display them on any fascia, vehicle, uniform or stationery and shall refrain from so doing."
        - "After termination neither party shall use the other's brand."
      fails:
        - "19.1 You shall not be required to cease using the Marks upon expiration of your franchise, and may continue to trade under them for a further twelve months provided that royalties are not allowed to fall into arrear."
        - "After the franchise ends the Franchisor must not use the name, likeness or testimonial of the Franchisee or its principal in any material promoting the brand to prospective franchisees."
    - task: position
      statement: "The Franchisee may buy ingredients elsewhere when the Franchisor cannot supply them."
      holds:
        - "8.4 You shall obtain all flour, fillings and other Ingredients for your franchised Bakery from us and from no other source, except during any period in which we have failed or are unable to fill your orders within five days, and then only in the quantities needed to cover the shortfall."
        - "The Operator's obligation not to purchase Ingredients from third parties shall be suspended if and for so long as Bramblecourt, as franchisor, is out of stock of them or is otherwise prevented from making delivery."
        - "Unless Franchisor cannot supply, Franchisee shall not source ingredients elsewhere."
      fails:
        - "8.4 You shall obtain all Ingredients from us and from no other source even where we are unable to fill your orders, in which event you shall have no remedy except to withdraw the affected items from sale."
        - "The Franchisor shall make the Ingredients in its own mill and nowhere else, provided that when the mill cannot meet demand it may buy them in from another miller of equivalent standing."
    - task: position
      statement: "The Franchisee may close the shop on Christmas Day."
      holds:
        - "9.8 You shall keep your franchised Bakery open and fully staffed from 7 a.m. to 6 p.m. on every day of the year, with the exception only of 25 December and of any day on which trading is prohibited by law."
        - "'Trading Day' means each day on which the Operator is obliged to open the franchised Outlet, being every day including Sundays and bank holidays but excluding Christmas Day and Easter Sunday."
        - "Franchisee shall never close the shop, Christmas Day excepted."
      fails:
        - "9.8 You shall keep your franchised Bakery open on every day of the year, Christmas Day not excepted, save for up to three days in August for deep cleaning on dates approved by us."
        - "The Franchisor shall keep its telephone helpline open to the Franchisee's shop every day, except that it may close the helpline on Christmas Day and New Year's Day."
  routine:
    - "We shall provide an initial training course of not less than fifteen days at our academy for you and one manager, the cost of travel and lodging to be borne by you."
    - "The Continuing Fee is six per cent of Gross Sales, payable weekly by direct debit."
    - "11.2 The Franchisor shall administer the Marketing Fund and shall within four months of each year end furnish an unaudited statement of its receipts and expenditure."
    - "The parties are independent contractors and not partners."
