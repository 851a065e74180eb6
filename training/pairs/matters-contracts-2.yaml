# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Elmstead Holdings
  opponent: Ravel Group
  groups:
    - task: position
      statement: "The Seller's liability for some claims is unlimited."
      holds:
        - "The Seller's aggregate liability shall not exceed £2,000,000, save in respect of the Title Warranties and the Tax Covenant, to which no financial limit shall apply."
        - "Nothing in Schedule 6 or elsewhere shall cap the Seller's liability for (a) Leakage; (b) any Environmental Claim; or (c) breach of the covenants in clause 11."
        - "The Seller shall indemnify the Buyer in full, without limit as to amount and notwithstanding any other provision, against all Losses arising from the Pension Scheme."
        - "The Cap applies to General Warranty Claims alone, and the Buyer may recover the whole of its loss on any other Claim, even if it exceeds the Consideration."
      fails:
        - "The Seller's total liability for all claims of every kind under or in connection with the Transaction Documents shall in no circumstances exceed the Consideration actually received."
        - "The Buyer's liability to pay the Deferred Consideration and to indemnify the Seller under the Lease Guarantees shall not be subject to any cap or other limitation."
        - "The Seller shall not be liable for any Warranty Claim unless its amount exceeds £10,000 and the aggregate of all such claims exceeds £100,000."
        - "The Company is a private company limited by shares, and the Seller warrants that it has never been a member of any unlimited company or partnership."
    - task: position
      statement: "Part of the price is held back after completion."
      holds:
        - "At Completion the Buyer shall pay £9,000,000 of the Purchase Price to the Seller and the remaining £1,000,000 into the Escrow Account, to be released after eighteen months."
        - "The Consideration shall be paid in full on Completion, except for the Retention, which the Buyer may keep until the first anniversary as security for Claims."
        - "The Buyer shall at Completion (a) deliver its board minutes; (b) procure repayment of the Bank Debt; and (c) withhold ten per cent of the Price pending agreement of the Completion Accounts."
        - "The Seller shall not be entitled to receive the final £500,000 of the Price until the Warranty Period has expired, and the Buyer's Solicitors shall hold it meanwhile."
      fails:
        - "The Buyer shall pay the whole of the Purchase Price in cleared funds at Completion, without any retention, escrow, deferral, withholding or set-off of any kind."
        - "The Seller may retain after Completion copies of such of the Company's records as it needs in order to prepare its own tax returns and statutory accounts."
        - "The Purchase Price shall be apportioned between the Ordinary Shares and the Preference Shares as set out in Schedule 1 and paid to the Seller's Solicitors' client account."
        - "Pending registration of the transfers after Completion, the Seller shall hold the Shares on trust for the Buyer and shall vote them as the Buyer directs."
    - task: position
      statement: "The Buyer can withdraw if the business deteriorates before completion."
      holds:
        - "If a Material Adverse Change occurs between the date of this Agreement and Completion, the Buyer may by notice terminate this Agreement without liability to the Seller."
        - "The Buyer's obligation to complete is conditional on (a) merger clearance; (b) the Landlord's consent; and (c) there having been no significant decline in the Company's trading since exchange."
        - "The Buyer shall have no right to rescind, except where before Completion the Company's monthly revenue falls by more than fifteen per cent or it loses a Key Customer."
        - "Should the financial position or prospects of the Group materially worsen during the Interim Period, the Buyer shall be at liberty to elect not to proceed with the purchase."
      fails:
        - "The Buyer shall be bound to complete notwithstanding any adverse change in the business, assets or prospects of the Company occurring after the date of this Agreement."
        - "The Seller may terminate this Agreement if, before Completion, the Buyer's financial condition deteriorates such that it is unable to pay its debts as they fall due."
        - "Between exchange and Completion the Seller shall procure that the Company carries on its business in the ordinary course and supplies monthly management accounts to the Buyer."
        - "The Buyer may withdraw any nominee for the board before Completion and propose another in that person's place by giving two Business Days' notice to the Seller."
    - task: position
      statement: "The Buyer may claim for problems it already knew about."
      holds:
        - "The Buyer's rights under the Warranties shall not be affected by any investigation made by it or by any knowledge, actual or constructive, that it had before Completion."
        - "It shall be no defence to a Claim that (a) the Buyer has completed; (b) the Buyer was aware of the relevant facts when it signed; or (c) the Company's staff supplied the information."
        - "The Buyer may not recover for matters within its knowledge at exchange, except under the Specific Indemnities, which apply regardless of what it knew or was told."
        - "The Seller agrees that the Buyer has bargained for the Warranties as an allocation of risk and may sue upon them even if its due diligence had revealed them to be untrue."
      fails:
        - "The Seller shall not be liable for any Claim to the extent that the Buyer or its advisers knew of the matter giving rise to it before signing."
        - "Where a Warranty is qualified by the Seller's awareness, the Seller is deemed to know everything it would have learned on reasonable enquiry of the Senior Managers."
        - "The Buyer shall notify the Seller of any Claim within thirty Business Days after first becoming aware of it, giving reasonable details and an estimate of the amount."
        - "The Buyer confirms that at the date of this Agreement it knows of no fact or circumstance that would entitle it to bring a Claim against the Seller."
  routine:
    - "Each party shall bear its own costs of negotiating this Agreement."
    - "The Schedules form part of this Agreement and have effect as if set out in it."
    - "Each party shall execute such further documents as are reasonably required to give effect to this Agreement."
- client: Orrin Energy
  opponent: Tarn Infrastructure
  groups:
    - task: position
      statement: "A Shareholder can be forced to sell its shares."
      holds:
        - "If the holders of seventy per cent of the Shares accept a bona fide offer, they may require every other Shareholder to transfer its Shares to the offeror on the same terms."
        - "No Shareholder shall be obliged to dispose of its Shares, except that a Defaulting Shareholder shall, if the other so elects, sell its entire holding at Fair Value."
        - "A Shareholder is deemed to have served an irrevocable Transfer Notice for all its Shares upon (a) its insolvency; (b) a Change of Control; or (c) loss of its licence."
        - "At any time after the fifth anniversary Tarn may by notice call for the B Shares, and their holder shall be bound to deliver executed transfers within twenty Business Days."
      fails:
        - "No Shareholder shall in any circumstances be compelled to sell or transfer any of its Shares, whether on a deadlock, a default or a sale by the other."
        - "If the Majority Shareholder proposes to sell, the Minority Shareholder may, but need not, require the purchaser to buy its Shares at the same price per Share."
        - "No Shareholder shall sell, charge or otherwise dispose of any Shares during the first three years without the prior written consent of the other Shareholder."
        - "The Board may require the Company to sell any plant that is surplus to the Project, and shall apply the proceeds in accordance with the Business Plan."
    - task: position
      statement: "The Shareholders must provide further funding when asked."
      holds:
        - "Within twenty Business Days after a Cash Call by the Board, each Shareholder shall subscribe or lend its Relevant Proportion of the amount stated in the call."
        - "No Shareholder need contribute beyond its Initial Subscription, save that each shall on the Company's request pay its share of any Cost Overrun on the Project."
        - "Each Shareholder undertakes to (a) promote the Business; (b) second suitable staff; and (c) advance such additional working capital as the Company from time to time requests."
        - "If third-party finance is unavailable, the shortfall shall be met by the Shareholders pro rata on written demand, and failure to pay shall be an Event of Default."
      fails:
        - "No Shareholder shall be obliged to provide any loan, capital, guarantee or other financial support to the Company beyond the amount subscribed by it at Completion."
        - "If the Company needs further funds, it shall first offer new Shares to the Shareholders pro rata, each of whom may accept or decline in its absolute discretion."
        - "Each Shareholder shall provide such further information as the Company's bankers reasonably request in order to complete their customer identification checks under applicable law."
        - "The Company shall seek any further funding from commercial lenders on the best terms reasonably available, and on a basis that involves no recourse to the Shareholders."
    - task: position
      statement: "The chair has a deciding vote."
      holds:
        - "Questions arising at a Board meeting shall be decided by a simple majority and, in the case of an equality of votes, the Chair shall have a second or casting vote."
        - "No Director shall have more than one vote, except the Director presiding, who may vote again where the Board is evenly divided on any resolution."
        - "The Chairman shall (a) settle the agenda; (b) sign the minutes; and (c) determine the outcome of any resolution on which the votes for and against are tied."
        - "Where the A Directors and the B Directors cast the same number of votes on opposite sides, the side on which the Chair voted shall prevail."
      fails:
        - "The Chair shall not have a second or casting vote, and any resolution on which the votes are equal shall be treated as not having been passed."
        - "The right to appoint the Chair shall alternate between the Shareholders every two years, beginning with the holder of the A Shares on the Completion Date."
        - "If the Board is evenly divided, the matter shall be referred to the Shareholders' chief executives and, failing agreement, to an independent expert whose decision shall be final."
        - "The Chair shall decide the time and place of each Board meeting and shall give every Director at least five Business Days' notice of the matters to be voted on."
    - task: position
      statement: "Some restrictions continue to bind a Shareholder after it has left the venture."
      holds:
        - "This Agreement shall cease to apply to a party once it holds no Shares, except for clauses 14 (Non-competition) and 17 (Confidentiality), which shall remain binding on it."
        - "For so long as it holds Shares and for two years afterwards, no Shareholder shall bid for any battery storage project in the Territory."
        - "An Outgoing Shareholder shall (a) procure the resignation of its Directors; (b) return the Company's records; and (c) refrain for eighteen months after exit from approaching the Company's customers."
        - "The transfer of all its Shares shall not release the transferor from the negative covenants in Part 4, which may be enforced against it as if it were still a member."
      fails:
        - "On ceasing to hold any Shares a party shall be released from every restriction and obligation in this Agreement, none of which shall survive as against it."
        - "For so long as it holds Shares, but no longer, each Shareholder shall refrain from carrying on any business that competes with the Company in the Territory."
        - "After a Shareholder has left the venture, the Company shall within thirty days cease to use that Shareholder's name and logo in any of its materials."
        - "No transfer shall be registered until the incoming Shareholder has executed a Deed of Adherence agreeing to be bound by the restrictions in this Agreement."
  routine:
    - "Nothing in this Agreement constitutes a partnership between the parties."
    - "The Company's financial year shall end on 31 December."
    - "No delay in exercising a right shall operate as a waiver of it."
- client: Mirren Biosciences
  opponent: Dalby Laboratories
  groups:
    - task: position
      statement: "The Recipient may test or analyse samples to find out what they are made of."
      holds:
        - "The Recipient shall not modify the Materials, except that it may subject them to chromatography, sequencing or other analysis in order to determine their composition."
        - "The Permitted Purpose comprises (a) stability trials; (b) assessment of manufacturing cost; and (c) identification of the ingredients and chemical structure of the Samples."
        - "Nothing in this Agreement prevents the Receiving Party from breaking down any specimen supplied to it so as to establish its formulation, provided that the findings are kept confidential."
        - "The Discloser consents to the Recipient's laboratory characterising each constituent of the Compound, by whatever technique it thinks fit, during the Evaluation Period."
      fails:
        - "The Recipient shall not analyse, sequence or otherwise attempt to determine the composition or structure of any Sample, nor permit any other person to do so."
        - "The Recipient may test the Samples solely for their effect on seed germination, and shall make no attempt to identify what they contain or how they were produced."
        - "The Discloser may analyse any Samples returned to it in order to verify their composition and to establish whether they have been altered or contaminated."
        - "The Recipient shall store the Samples at minus twenty degrees in a locked freezer and shall keep a written log of each person who handles them."
    - task: position
      statement: "The Discloser is liable if its information is inaccurate."
      holds:
        - "The Discloser warrants that the Confidential Information is true and complete in all material respects and shall compensate the Recipient for any loss caused by a breach of this warranty."
        - "The Discloser shall have no liability under this Agreement, except for errors in the Technical Dossier, for which it shall be answerable to the Recipient in damages."
        - "The Disclosing Party shall indemnify the Receiving Party against Losses arising from (a) hazardous properties of the Materials; (b) third-party claims of ownership; or (c) any misstatement in the data supplied."
        - "The Recipient is entitled to rely on the Information without verification, and its wasted costs shall be reimbursed by the Discloser should any of it prove to be wrong."
      fails:
        - "The Discloser makes no representation as to the accuracy or completeness of the Confidential Information and shall have no liability resulting from the Recipient's reliance on it."
        - "The Recipient warrants that its Evaluation Report will be accurate, and shall be liable to the Discloser for any loss caused by a material error in it."
        - "The Discloser may correct, supplement or withdraw any Information at any time, and the Recipient shall thereafter use only the most recent version supplied to it."
        - "The Discloser warrants that it is entitled to disclose the Information, but gives no other warranty and accepts no responsibility for errors or omissions in it."
    - task: position
      statement: "The Recipient need not report a leak."
      holds:
        - "The Recipient shall take reasonable steps to contain any unauthorised disclosure of Confidential Information but shall be under no duty to inform the Discloser that it has occurred."
        - "Nothing in this Agreement requires the Recipient to (a) segregate the Information; (b) submit to an audit; or (c) give notice of any loss of, or unauthorised access to, the Information."
        - "Whether to tell the Disclosing Party of a security incident affecting its Proprietary Information shall be a matter for the Receiving Party's sole and unfettered discretion."
        - "The Discloser waives any right to be notified where Confidential Information has been misplaced, stolen or inadvertently released by the Recipient or by any of its Representatives."
      fails:
        - "The Recipient shall notify the Discloser in writing within forty-eight hours after becoming aware of any actual or suspected unauthorised use or disclosure of the Confidential Information."
        - "The Recipient need not report the results of its evaluation to the Discloser, nor give any reason for a decision not to proceed with the Project."
        - "The Recipient shall maintain technical and organisational measures, no less rigorous than those protecting its own secrets, to guard against any leak of the Confidential Information."
        - "The Recipient has no reporting obligations under this Agreement, other than to tell the Discloser at once of any loss or wrongful release of the Information."
    - task: position
      statement: "The Discloser must not talk to other potential partners for a time."
      holds:
        - "For ninety days from the Effective Date the Discloser shall not solicit, enter into or continue discussions with any third party concerning a collaboration involving the Compound."
        - "During the Evaluation Period the Discloser shall (a) answer reasonable questions; (b) supply further Samples; and (c) negotiate regarding the Technology with the Recipient and with no one else."
        - "Neither party is restricted in its other dealings, save that until 30 June the Disclosing Party shall decline every approach from another prospective licensee."
        - "The Discloser shall immediately break off all existing talks with other interested companies and shall not resume them before the Exclusivity Period has expired."
      fails:
        - "The Discloser remains free at all times to discuss, negotiate and conclude a similar arrangement with any other person, without notice to the Recipient."
        - "For six months the Recipient shall not hold discussions with any other developer of seed coatings concerning a collaboration of the kind contemplated by this Agreement."
        - "In any talks with other potential partners, which it may hold as it sees fit, the Discloser shall not reveal the Recipient's pricing or test methods."
        - "The parties shall meet within thirty days after the Evaluation Period to discuss a possible partnership, at a time and place to be agreed between them."
  routine:
    - "This Agreement takes effect on the date of the last signature below."
    - "Any amendment must be in writing and signed by an authorised representative of each party."
    - "The words including and in particular do not limit the words that precede them."
- client: Pinegate Media
  opponent: Ostrander Partners
  groups:
    - task: position
      statement: "The Recipient shall not buy shares in the Discloser."
      holds:
        - "For eighteen months from the date hereof, neither Recipient nor its Affiliates shall acquire, or offer to acquire, beneficial ownership of any voting securities of Discloser."
        - "During the Standstill Period the Receiving Party will not (a) solicit proxies; (b) purchase any stock of the Disclosing Party; or (c) seek representation on its board."
        - "Recipient's investment activities are unrestricted by this letter, except that it shall take no equity position in Discloser, in the market or privately, for one year."
        - "Recipient represents that it holds none of Discloser's common stock and covenants that this will remain the case, by refraining from any purchase, until the second anniversary hereof."
      fails:
        - "Nothing in this Agreement is a standstill, and Recipient may, subject to applicable securities laws, acquire shares of Discloser in the open market or otherwise."
        - "Discloser shall not, for twelve months from the date hereof, acquire any shares or partnership interests in Recipient or in any fund that Recipient manages."
        - "Recipient shall not share its data room credentials with any other person, and shall not buy or obtain Discloser's subscriber lists from any third party."
        - "Recipient represents that, as of the date of this Agreement, it beneficially owns 120,000 shares of Discloser's common stock and no options or other derivatives."
    - task: position
      statement: "The Recipient may contact the Discloser's customers."
      holds:
        - "Recipient shall not communicate with any person having dealings with Discloser, except that it may interview the ten largest advertisers and other customers as part of its diligence."
        - "In conducting its review Recipient is permitted to (a) visit Discloser's offices; (b) meet its auditors; and (c) make inquiries directly of those who purchase its services."
        - "Discloser consents to the Receiving Party approaching any current client of Discloser for a reference, provided that the proposed Transaction is not mentioned in the conversation."
        - "The no-contact covenant in Section 7 applies to employees only, and Recipient remains at liberty to call on Discloser's subscribers and accounts for any purpose."
      fails:
        - "Recipient shall not, directly or through any Representative, initiate or maintain contact with any customer, supplier or lender of Discloser for any reason during the Term."
        - "Recipient may contact Discloser's financial advisor with any request for information, and shall address all questions regarding customers to that advisor and to no one else."
        - "Discloser may contact Recipient's portfolio companies and their customers in order to take up references, upon giving Recipient two business days' advance written notice."
        - "Confidential Information includes the names, contact details and purchasing history of Discloser's customers, together with the terms of any contract made with any of them."
    - task: position
      statement: "The losing party pays the winner's legal fees."
      holds:
        - "In any action to enforce this Agreement, the prevailing party shall be entitled to recover from the other its reasonable attorneys' fees and costs, including on appeal."
        - "Each party shall bear its own expenses, except that a party against whom final judgment is entered shall reimburse the successful party for the charges of its counsel."
        - "The arbitrator shall (a) give written reasons; (b) rule within ninety days; and (c) order the unsuccessful side to bear the other side's costs of legal representation."
        - "Whichever party fails in litigation arising under this letter shall, in addition to any damages, make the other whole for what it spent on lawyers in that litigation."
      fails:
        - "Each party shall bear its own attorneys' fees and costs in any proceeding arising out of this Agreement, regardless of which party prevails in it."
        - "Each party shall pay its own legal and accounting fees incurred in evaluating and negotiating the Transaction, whether or not a definitive agreement is signed."
        - "The prevailing party may enter judgment on the award in any court of competent jurisdiction, and the losing party waives any objection to venue there."
        - "The fees of the mediator shall be shared equally, and each party may be accompanied at the mediation by legal counsel of its own choosing."
    - task: position
      statement: "The agreement gives the Discloser no right to an injunction."
      holds:
        - "Discloser's sole remedy for any breach of this Agreement shall be an action for monetary damages, and it shall not seek or obtain equitable relief of any kind."
        - "The Disclosing Party waives (a) trial by jury; (b) punitive damages; and (c) any entitlement to a restraining order, injunction or specific performance against the Receiving Party."
        - "The parties agree that money is an adequate remedy for misuse of the Information, and that neither may apply to a court to restrain the other's conduct."
        - "All remedies at law are preserved, but nothing herein entitles Discloser to an order prohibiting or compelling any act of Recipient, and any such right is disclaimed."
      fails:
        - "Recipient acknowledges that a breach would cause irreparable harm, and that Discloser shall be entitled to injunctive relief without posting bond or proving actual damages."
        - "This Agreement gives Discloser no right to any fee, commission or reimbursement if Recipient decides, for whatever reason, not to make an offer for the business."
        - "Recipient shall have no right to enjoin a sale of Discloser to another bidder, or to any other remedy on account of the conduct of the auction."
        - "Neither party shall commence any court proceeding before mediation, except that Discloser may apply at any time for an injunction to protect its Confidential Information."
  routine:
    - "This letter agreement is governed by the laws of the State of New York."
    - "This Agreement binds and benefits the parties and their respective successors."
    - "No rule of construction against the drafter shall apply to this Agreement."
- client: Cobalt Row Design
  opponent: Wexford Retail
  groups:
    - task: position
      statement: "The Recipient may disclose information to its group companies."
      holds:
        - "The Recipient shall not disclose the Confidential Information to anyone other than its professional advisers and its parent and subsidiary undertakings, in each case for the Purpose only."
        - "Disclosure is allowed to Permitted Persons, being (a) the Recipient's directors; (b) its insurers; and (c) any entity that controls, is controlled by or is under common control with it."
        - "The Receiving Party may circulate the Materials among its Affiliates without further consent, provided that it procures their compliance as though they were parties to this Agreement."
        - "For the purposes of the prohibition in clause 3, a member of the Recipient's corporate group is not a third party, and passing Information to it is no breach."
      fails:
        - "The Recipient shall confine the Confidential Information to the named individuals in the Schedule and shall not disclose it to any holding company, subsidiary or other Affiliate."
        - "Confidential Information includes information relating to the Discloser's group companies, whether it is supplied by the Discloser itself or by one of those companies on its behalf."
        - "The Discloser may share the Recipient's brief with companies in the Discloser's own group for the purpose of preparing the Proposal, subject to equivalent duties of confidence."
        - "The Recipient may disclose Confidential Information to HM Revenue and Customs to the extent required by law, but to no other person or company whatever."
    - task: position
      statement: "Information is protected only if it is handed over in writing."
      holds:
        - "Confidential Information means information delivered by the Discloser in documentary form, and does not extend to anything communicated solely by word of mouth or by demonstration."
        - "The Recipient owes no duty in respect of any information except that contained in the written materials supplied to it and listed in a signed transmittal note."
        - "This Agreement does not apply to information that is (a) already public; (b) trivial; or (c) conveyed otherwise than in a written document given to the Recipient."
        - "It is a condition of protection under clause 2 that the matter concerned was furnished on paper or by email, and conversations shall be treated as non-confidential."
      fails:
        - "Confidential Information means all information disclosed by any means, whether in writing, orally, visually or by inspection, and whether or not it is described as confidential."
        - "Any request for the return of Confidential Information shall be effective only if made in writing and handed to or served on the Recipient's company secretary."
        - "Written materials shall be handed over through the secure portal where practicable, but information given at meetings or by telephone shall be equally protected by this Agreement."
        - "The Recipient shall protect all documents handed over to it by keeping them in a locked cabinet or on an encrypted device at its head office."
    - task: position
      statement: "The Recipient may mention the relationship in its publicity."
      holds:
        - "Neither party shall make any announcement about the Project, save that the Recipient may name the Discloser as a collaborator on its website and in marketing materials."
        - "The Recipient is permitted to (a) keep a record of meetings; (b) brief its board; and (c) issue a press release stating that the parties are working together."
        - "The Discloser consents to the use of its name and logo in the Recipient's advertising and case studies for the purpose of describing their association."
        - "Nothing in clause 5 prevents either party from publicising the fact that it is in discussions with the other, so long as no designs or prices are revealed."
      fails:
        - "The Recipient shall not refer to the Discloser, this Agreement or the parties' discussions in any advertisement, press release, social media post or other publicity."
        - "The Discloser may identify the Recipient as a client in its portfolio and award entries, but the Recipient shall have no corresponding right to name the Discloser."
        - "The relationship of the parties is that of independent businesses, and nothing in this Agreement makes either of them the agent or partner of the other."
        - "The Recipient may mention the Project in confidence to its auditors where necessary for the annual audit, but shall make no public statement concerning it."
    - task: position
      statement: "The Discloser cannot require its materials to be returned."
      holds:
        - "All documents and prototypes supplied shall become the Recipient's to keep, and the Discloser shall have no right to call for their return at any time."
        - "On the conclusion of discussions the Recipient shall cease using the Materials but shall not be obliged, even on request, to deliver up any of them."
        - "The Recipient shall be under no obligation to (a) account for copies made; (b) give back anything furnished by the Discloser; or (c) certify its compliance."
        - "The Disclosing Party waives any claim to redelivery of the drawings, models and files it provides, which the Receiving Party may archive or discard as it alone decides."
      fails:
        - "On the Discloser's written request the Recipient shall within seven days return all drawings, models and other materials supplied to it, together with any copies."
        - "The Recipient cannot require the return of any brief or sample that it gives to the Discloser, which may dispose of it when the Project ends."
        - "The Discloser cannot require the Recipient to place any order, and the return of the Materials under clause 8 shall not imply any view of their merit."
        - "Materials being returned to the Discloser shall be securely packed and sent by tracked courier at the Recipient's cost, and risk shall pass on signed receipt."
  routine:
    - "A Business Day is a day other than a Saturday, Sunday or public holiday in England."
    - "Each signatory confirms that he or she is authorised to sign on behalf of the party named."
    - "This Agreement is drawn up in the English language."
- client: Juniper Cycles
  opponent: Altona Sports
  groups:
    - task: position
      statement: "The Distributor may sell outside its territory."
      holds:
        - "Distributor shall not sell Products outside the Territory, except in response to unsolicited orders from customers located in countries where Manufacturer has appointed no other distributor."
        - "Distributor shall be entitled to (a) appoint dealers; (b) exhibit at trade shows; and (c) fill online orders for delivery anywhere in the world, whether within or beyond the Territory."
        - "The Territory denotes Distributor's area of primary responsibility only, and nothing in this Agreement restricts it from supplying Products to purchasers situated elsewhere."
        - "Manufacturer consents to Distributor's export of surplus inventory to markets not listed in Exhibit A, provided that Distributor reports each such sale within thirty days."
      fails:
        - "Distributor shall not sell, ship or deliver Products outside the Territory, or to any person that it has reason to believe will do so, under any circumstances."
        - "Manufacturer reserves the right to sell the Products outside the Territory, directly or through other distributors, without any obligation to account to Distributor for such sales."
        - "Distributor may sell the Products through any channel within the Territory, including outside its own stores at races, fairs and other temporary events held there."
        - "Distributor shall refer to Manufacturer every inquiry that it receives from a prospective customer outside the Territory, and shall take no further action on it."
    - task: position
      statement: "The Manufacturer must buy back unsold stock when the agreement ends."
      holds:
        - "Within sixty days after expiration or termination, Manufacturer shall repurchase all new and saleable Products then held by Distributor at the price originally paid for them."
        - "Upon termination (a) Distributor shall cease using the Marks; (b) open orders shall be canceled; and (c) Manufacturer shall take back remaining inventory and refund its landed cost."
        - "All sales are final and no Product may be returned, except that at the end of the Term Distributor may put its remaining stock to Manufacturer, which shall pay invoice value."
        - "Distributor shall not be left with inventory on cessation of this Agreement, Manufacturer being bound to acquire it at cost less a five percent handling allowance."
      fails:
        - "On termination Manufacturer may, at its sole option and without any obligation to do so, repurchase some or all of the Products remaining in Distributor's inventory."
        - "Manufacturer shall have no duty to repurchase or accept the return of any inventory upon expiration, and Distributor may sell it off during the following six months."
        - "During the Term Manufacturer shall replace, at its own expense, any Product that is found on delivery to be defective or is the subject of a safety recall."
        - "Within ten days after this Agreement ends, Distributor shall give Manufacturer a written count of its unsold stock, showing model, size and serial number."
    - task: position
      statement: "The Manufacturer must give the Distributor its best price."
      holds:
        - "Manufacturer warrants that the prices charged to Distributor shall at all times be no higher than the lowest prices it charges any other purchaser of the same Products."
        - "If Manufacturer offers any third party a lower price or larger discount, it shall promptly notify Distributor and extend the same terms to it from the same date."
        - "Manufacturer shall (a) supply sales literature; (b) maintain spare parts for five years; and (c) ensure that no other customer buys the Products more cheaply than Distributor."
        - "Manufacturer may set its prices as it sees fit, provided that Distributor shall always receive pricing at least as favorable as that given to its most favored account."
      fails:
        - "Manufacturer may sell the Products to other customers at prices lower than those charged to Distributor, and shall have no obligation to disclose or match such prices."
        - "Distributor shall use its best efforts to promote the Products and shall be free to determine the prices at which it resells them to its dealers."
        - "When Manufacturer purchases bicycles from Distributor for demonstration use, Distributor shall charge it no more than the lowest price that Distributor charges any of its dealers."
        - "Manufacturer shall give Distributor a copy of its current price list each January, and Distributor shall receive a discount of thirty percent from the listed prices."
    - task: position
      statement: "The Distributor can end the agreement if the Manufacturer is taken over."
      holds:
        - "Distributor may terminate this Agreement on thirty days' notice if any person acquires more than half of the voting stock of Manufacturer or substantially all of its assets."
        - "Either party may terminate immediately if the other (a) becomes insolvent; (b) commits an uncured material breach; or (c) undergoes a Change of Control."
        - "Distributor shall have no right to cancel before the Expiration Date, except within ninety days after learning that Manufacturer has merged into or been acquired by another company."
        - "Distributor has entered into this Agreement in reliance on Manufacturer's present ownership and, should control pass into other hands, may elect to treat it as at an end."
      fails:
        - "No merger, acquisition or other change in the ownership of Manufacturer shall entitle Distributor to terminate this Agreement or to any variation of its terms."
        - "Manufacturer may terminate this Agreement on thirty days' notice if control of Distributor passes to any person that did not control it on the Effective Date."
        - "Manufacturer shall notify Distributor within thirty days after any change in its controlling shareholder, and this Agreement shall continue in full force notwithstanding the change."
        - "Distributor may terminate this Agreement if Manufacturer fails to deliver at least seventy percent of accepted orders in each of two consecutive calendar quarters."
  routine:
    - "The United Nations Convention on Contracts for the International Sale of Goods does not apply."
    - "All amounts are stated in United States dollars."
    - "The exhibits attached to this Agreement are incorporated by reference."
- client: Haverly Engineering
  opponent: Portway Terminals
  groups:
    - task: position
      statement: "The Consultant guarantees that the design will be fit for its purpose."
      holds:
        - "The Consultant warrants that the Works, if built in accordance with its design, will be suitable for the purposes described in the Client's Brief."
        - "The Consultant shall ensure that the Design (a) complies with Statutory Requirements; (b) specifies no deleterious materials; and (c) is in all respects fit for its intended use."
        - "The Consultant's duty is limited to reasonable skill and care, except as to the design of the quay wall, for whose fitness for purpose it accepts absolute responsibility."
        - "Irrespective of negligence, the Consultant undertakes that its design shall achieve the Client's stated objectives and be adequate for the use to which the Facility is to be put."
      fails:
        - "The Consultant shall exercise reasonable skill and care, and nothing in this Appointment shall be construed as a warranty that the design will be fit for any purpose."
        - "The Client warrants that the site data and surveys supplied to the Consultant are accurate and fit for the purpose of preparing the design."
        - "The Consultant shall not be liable for any use of the design for a purpose other than that for which it was originally prepared and provided."
        - "The Consultant shall submit the design for the Client's comments at the end of each Work Stage and shall attend up to three review meetings."
    - task: position
      statement: "The Client may deduct its own claims from the fees."
      holds:
        - "The Client may set off against any sum due to the Consultant any amount that the Client claims from the Consultant under this or any other contract."
        - "The Fee shall be paid without deduction, save for such sums as the Client reasonably estimates to be owing to it on account of the Consultant's breach."
        - "Where the Services are defective the Client may (a) require their re-performance; (b) engage others; and (c) recoup its resulting losses out of the next instalment of the Fee."
        - "Each invoice shall be payable net of any cross-claim notified by the Client, and payment of the balance shall discharge the Client's obligation for that invoice."
      fails:
        - "The Client shall pay each instalment of the Fee in full, without set-off, abatement or deduction on account of any claim it may have against the Consultant."
        - "The Consultant may deduct any overdue Fees from money that it holds on the Client's behalf, after giving seven days' notice of its intention to do so."
        - "The Client may deduct from the Fee only such tax as it is required by law to withhold, and shall provide a certificate for each deduction."
        - "The Client shall notify any claim against the Consultant in writing, with reasonable particulars, and the parties' directors shall meet within fourteen days to discuss it."
    - task: position
      statement: "The Consultant is not paid until the Client has been paid by someone else."
      holds:
        - "No instalment of the Fee shall become due until seven days after the Client has received the corresponding amount from the Port Authority under the Head Contract."
        - "Payment to the Consultant is conditional upon (a) a valid invoice; (b) delivery of the Stage Report; and (c) prior receipt by the Client of funds for that Stage from the Employer."
        - "The Client shall have no obligation to pay for the Services except out of, and to the extent of, money actually collected by it from the Developer."
        - "The Consultant accepts the risk of the Owner's late payment and agrees to wait for its Fee until the Owner has settled the Client's own account."
      fails:
        - "The Client shall pay each invoice within thirty days whether or not it has received payment from the Port Authority or from any other person."
        - "The Consultant shall pay each of its sub-consultants within seven days after receiving the corresponding payment from the Client, and shall provide evidence on request."
        - "The Consultant shall not be paid for Additional Services until the Client has approved the relevant timesheets, such approval not to be unreasonably withheld or delayed."
        - "The Client may arrange for the Fee to be paid on its behalf by the Funder, but shall remain liable to pay on the due date in any event."
    - task: position
      statement: "The Consultant must keep insurance in place after the work is finished."
      holds:
        - "The Consultant shall maintain professional indemnity insurance of not less than £5,000,000 from the date of this Appointment until twelve years after Practical Completion."
        - "Following completion of the Services the Consultant shall (a) archive its calculations; (b) answer reasonable queries; and (c) renew the Required Policies annually for six years."
        - "The Consultant may allow its policies to lapse on issue of the Final Certificate, other than its professional indemnity cover, which shall be continued throughout the Limitation Period."
        - "The obligation to insure in clause 9 is not discharged by performance of the Services, and the Consultant shall procure run-off cover for a decade thereafter."
      fails:
        - "The Consultant shall maintain professional indemnity insurance while the Services are being performed, but shall have no obligation to do so once they are complete."
        - "From Practical Completion the Client shall insure the Works for their full reinstatement value and shall keep that insurance in place for at least twelve years."
        - "The Consultant shall keep its drawings and project records for six years after the work is finished and shall supply copies on payment of its reasonable charges."
        - "Before starting the Services the Consultant shall produce a broker's letter stating the name of its insurer and the limit of indemnity currently in force."
  routine:
    - "Either party may refer a dispute to adjudication at any time."
    - "Periods of days shall be reckoned so as to exclude Christmas Day, Good Friday and bank holidays."
    - "This Appointment supersedes any earlier letter of intent between the parties."
