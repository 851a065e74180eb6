# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Garrowmere Build
  opponent: Ashcombe Quays
  groups:
    - task: position
      statement: "The Contractor bears the risk of unforeseen ground conditions."
      holds:
        - "The Contract Sum shall be deemed to include all labour, plant and temporary works, the cost of dealing with rock, groundwater or other subsurface conditions whether or not the Contractor could have foreseen them, all fees payable to statutory undertakers, and the Contractor's overheads and profit."
        - "“Compensation Event” means any instruction, impediment or physical condition which an experienced builder would not have allowed for at tender, other than a condition of the soil or subsoil, which however unexpected shall be at the sole risk of Garrowmere Build."
        - "The Owner shall furnish a boundary survey, a legal description of the Site and such geotechnical reports as it possesses (it being agreed that Builder alone shall absorb the time and expense of anything unanticipated found below grade), and shall stake the property corners before mobilization."
      fails:
        - "If the Contractor encounters ground conditions which could not reasonably have been foreseen from the Site Investigation Report, it shall not bear the consequences, and the Employer shall pay the additional cost and extend the Completion Date accordingly."
        - "Garrowmere Build shall at its own risk keep the grounds in a clean and orderly condition, other than areas handed back to the Owner, and shall fence all excavations, wash the wheels of departing vehicles and sweep the adjoining highway daily."
    - task: position
      statement: "The Employer may give some of the work to another builder."
      holds:
        - "The Employer may by instruction alter the design or quality of the Works, change their sequence, omit any part of them and have it carried out by others, or restrict working hours, and no such instruction shall vitiate this Contract."
        - "The Contractor shall have the exclusive right to execute the whole of the Works and shall have uninterrupted possession of the Site for that purpose, save that Ashcombe Quays may withdraw the marina pontoons from the scope and award them to a different firm."
        - "Owner may reject materials, order tests and reassign delayed portions of the Work to other contractors."
      fails:
        - "The Employer may instruct the omission of work which it no longer requires, but shall not omit or withdraw any part of the Works in order to carry it out itself or to have it carried out by another contractor."
        - "Garrowmere Build may sublet the piling, roofing and lift installation to specialist firms of its own choosing, save that it shall give the Owner their names beforehand and shall remain answerable for their workmanship as if it were its own."
    - task: position
      statement: "The Contractor gets no extra time for bad weather."
      holds:
        - "The Completion Date shall be extended for delay caused by Variations, late access, civil commotion or any other cause beyond the Contractor's control (weather of whatever severity excepted), by such period as the Architect considers fair and reasonable."
        - "Builder represents that it has visited the Site, that its schedule allows for local holidays and the availability of labor, and that it shall not be entitled to any extension of the Contract Time for rain, snow, wind or frost, and it shall update that schedule monthly."
        - "No extension of time shall be granted to Garrowmere Build for any delay which: (d) results from adverse climatic conditions, whether or not they are exceptional for the season and whether they affect the Site itself or the transport of materials to it."
      fails:
        - "The Contractor shall be entitled to an extension of time, but not to any additional payment, for each working day lost to rain, frost or high wind, and the Architect shall not refuse it on the ground that the weather was usual for the season."
        - "Builder shall not pour concrete when the air temperature is below forty degrees Fahrenheit, heated enclosures excepted, and shall cover stored materials in bad weather and record the conditions each morning in the daily log."
    - task: position
      statement: "The Contractor loses a claim if it gives notice late."
      holds:
        - "The Contractor shall keep contemporary records of any event for which it seeks additional payment, shall notify the Engineer within twenty-eight days of its occurrence (failing which its entitlement shall be extinguished), and shall submit full particulars monthly for as long as the effects continue."
        - "No failure or delay by either party in asserting a right shall operate as a waiver of it, except that any claim by Builder for an increase in the Contract Price is forever barred unless presented in writing within ten days after the event giving rise to it."
        - "The final account shall take in all measured work, Variations, provisional sums and claims, other than claims which Garrowmere Build notified after the period allowed by clause 20 and has thereby forfeited, and shall be issued within three months of Practical Completion."
      fails:
        - "The Contractor shall give notice of any claim within twenty-eight days, but that notice is not a condition precedent, and a failure to give it in time shall not bar, extinguish or reduce the Contractor's entitlement."
        - "Unless the Owner gives notice of its intention to pay less at least five days before the final date for payment, it shall lose the right to make any deduction from that instalment and shall pay Garrowmere Build the notified sum in full."
    - task: position
      statement: "The Contractor is responsible for some errors in the Employer's design."
      holds:
        - "The Contractor shall complete the detailed design, co-ordinate the work of the specialist trades, accept responsibility for any mistake or inadequacy in the drawings supplied by the Employer as if it had prepared them itself, and provide as-built records on completion."
        - "Builder shall not be liable for defects in the plans and specifications furnished by Owner, and may rely upon their dimensions in ordering materials, except for errors in the structural steel calculations, which Builder adopts and shall correct at its own cost."
        - "On novation of the Architect's appointment (from which date Garrowmere Build shall answer for all faults in the design previously produced for Ashcombe Quays), the parties shall execute the deed in Appendix 5 and outstanding fees shall be apportioned between them."
      fails:
        - "The Contractor shall be responsible for the design which it prepares itself, but not for any error, omission or inadequacy in the Employer's design, the correction of which shall be treated as a Variation and paid for by the Employer."
        - "Owner shall furnish Builder with three printed sets of the design drawings and one electronic copy, and Builder shall be responsible for keeping one set at the Site, except during shutdowns, and for marking it to show changes made in the field."
    - task: position
      statement: "The Contractor may not stop work over unpaid bills."
      holds:
        - "The Contractor shall proceed regularly and diligently with the Works, shall maintain a competent agent on the Site, shall not suspend or slow the Works by reason of any non-payment by the Employer, and shall attend fortnightly progress meetings."
        - "Builder may suspend the Work where necessary to protect life or property or to comply with an order of a public authority, but never because an invoice is overdue, and shall secure the Site and notify Owner within one hour of any suspension."
        - "Overdue sums bear interest, Garrowmere being bound to keep working meanwhile."
      fails:
        - "If the Employer does not pay a certified sum by the final date for payment, the Contractor may on seven days' notice suspend any or all of the Works until it is paid, and shall not be liable for the resulting delay."
        - "Owner may not withhold payment of an approved bill because work has been stopped by a public authority, and Builder shall not leave its suppliers unpaid for more than ten days after receiving the corresponding progress payment."
    - task: position
      statement: "The Employer may end the contract without any fault by the Contractor."
      holds:
        - "The Employer may terminate the Contractor's engagement if the Contractor becomes insolvent, if it abandons the Works, if it commits an offence of bribery or, on thirty days' notice, for the Employer's own convenience, and the Contractor shall then vacate the Site in an orderly manner."
        - "Neither party may terminate this Contract except for a material breach left unremedied for twenty-one days, provided that Ashcombe Quays may also do so at any time if it decides that the development is no longer commercially viable."
        - "Upon any termination by Owner (which Owner may effect with or without cause), Builder shall assign its subcontracts as directed, deliver all materials for which it has been paid, and submit a final application for the Work performed to that date."
      fails:
        - "The Employer may terminate this Contract only where the Contractor has committed a material breach and failed to remedy it after notice, and shall have no right to terminate for convenience, for want of funding or on any other ground."
        - "If the Works are suspended for more than ninety days without any fault on its part, Garrowmere Build may end its engagement by notice, provided that it has first asked the Owner for permission to resume and received none within fourteen days."
  routine:
    - "The Contractor shall set out the Works by reference to the benchmarks shown on the Site Plan and shall give the Architect two days' notice before covering up any drainage or reinforcement."
    - "Site working hours are 7.30 a.m. to 6.00 p.m. on weekdays."
    - "Applications for payment shall be submitted on the twenty-fifth day of each month, shall state the sum considered due and the basis of its calculation, and shall be accompanied by delivery notes for materials on the Site."
    - "The Contract Documents are to be read as a whole."
- client: Finchley Crumb
  opponent: Bagelworth Systems
  groups:
    - task: position
      statement: "The Franchisor may sell in the Franchisee's territory in certain cases."
      holds:
        - "Franchisor shall not operate or license another Bakery within the Territory during the Term, and shall refer to Franchisee all catering inquiries originating there, provided that Franchisor may itself sell Branded Products at airports, stadiums and supermarkets located within the Territory."
        - "As franchisor we reserve the right to acquire other chains, to be acquired ourselves, to take online orders from and deliver to customers inside your Protected Area, and to use the Marks for any purpose outside it, in each case without compensating you."
        - "Finchley Crumb shall achieve the Sales Target in each year (failing which Bagelworth Systems may open its own shops in the area allotted to Finchley Crumb), shall report its takings every Monday and shall keep its till records for six years."
      fails:
        - "Franchisor shall not during the Term sell Branded Products within the Territory by any means, whether through its own outlets, supermarkets, delivery platforms or its website, and shall pass to Franchisee every order received from an address there."
        - "You may as franchisee sell at farmers' markets and festivals inside your Protected Area, provided that you use our approved stall design, and may deliver to customers outside it where no other franchisee has been appointed."
    - task: position
      statement: "The Franchisee must buy some supplies from the Franchisor."
      holds:
        - "Franchisee may obtain ingredients, packaging and equipment from any source that meets the Specifications, and may negotiate its own prices and credit terms, except for frozen dough and the proprietary seasoning blend, which it shall purchase solely from Franchisor."
        - "You must keep the Shop open during the hours in the Manual, dress your staff in the current uniform, order all your coffee beans and printed cups from us as your franchisor, and display the hygiene rating where customers can see it."
        - "The Franchisee shall: (g) buy its flour from Bagelworth Systems alone."
      fails:
        - "Franchisor may offer ingredients and packaging for sale at its list prices, but Franchisee is not required to buy anything from Franchisor or its Affiliates and may obtain all its supplies from any source that meets the Specifications."
        - "On expiry of this Agreement Bagelworth Systems must buy from Finchley Crumb, at cost, all unopened supplies bearing the Marks, except for perishable goods, and shall collect them from the Shop within fourteen days at its own expense."
    - task: position
      statement: "The Franchisee has no right to renew."
      holds:
        - "The franchise is granted for ten years from the Opening Date, is personal to the Franchisee, relates to the Approved Location only, carries no option or entitlement to a further term, and is conditional on completion of the initial training programme."
        - "We will write to you about six months before expiry to say whether we are willing to discuss a new agreement (which we may refuse for any reason, you having no claim to one), and will at the same time send you our checklist for de-branding the Shop."
        - "Finchley Crumb acknowledges that it has received the disclosure document, that it has been advised to consult an accountant, and that neither its investment in the Shop nor its length of service shall entitle it to have the franchise renewed or extended."
      fails:
        - "Provided that it is not then in material default, Franchisee may renew the franchise for two further terms of five years each by giving six months' notice, and Franchisor shall have no right to refuse or to charge a renewal fee."
        - "You have no right to use the Marks in a company name or domain name, and you must renew your food business registration and your music licence each year (sending us a copy of each) before the existing one expires."
    - task: position
      statement: "The Franchisee may be made to refurbish at its own cost."
      holds:
        - "Franchisee shall at its expense keep the Bakery clean, service the ovens twice a year, remodel the interior to the then-current brand image whenever Franchisor so directs, and maintain a broadband connection for the point-of-sale system."
        - "We will not require you to make any capital expenditure after opening, and will pay for any new signage that we introduce, other than one complete refit of the Shop, which we may call for in the fifth year and which you must fund."
        - "Bagelworth Systems may inspect the premises at any time during trading hours and shall leave a written report, and if the report finds the decor worn or outdated it may serve a schedule of renovation works, which Finchley Crumb shall carry out and pay for within ninety days."
      fails:
        - "Franchisor may redesign the brand image from time to time, but any resulting refurbishment of the Bakery shall be carried out entirely at Franchisor's cost, and Franchisee shall not be required to pay for any remodeling during the Term."
        - "If you choose to refurbish the Shop you must first send us the drawings and colour samples, other than for like-for-like repainting, and we will give you our comments within twenty days and lend you temporary signage free of charge."
    - task: position
      statement: "The Franchisee's owners must personally guarantee some of its obligations."
      holds:
        - "Before the Opening Date Franchisee shall furnish a copy of its lease, evidence of the required insurance, a guaranty of all sums due hereunder signed by each of its shareholders in an individual capacity, and the names of two managers for training."
        - "No member or director of the franchisee company shall be personally liable under this Agreement, save that the two individuals who own it shall by separate deed stand surety for the Continuing Fees up to a limit of £75,000."
        - "You may hold the franchise through a limited company, provided that it carries on no other business, that its name does not include the Marks, and that everyone who owns shares in it promises us in writing to pay its debts to us if it does not."
      fails:
        - "Franchisor shall look solely to the assets of Franchisee for the performance of this Agreement, and none of Franchisee's shareholders, members or officers shall be required to give a personal guaranty or other security for any of its obligations."
        - "At least one of the owners of Finchley Crumb must personally attend the annual conference and supervise the Shop for thirty hours a week, save during illness or holidays, and shall honour the freshness guarantee advertised to customers."
    - task: position
      statement: "The Franchisor can change the operating rules on its own."
      holds:
        - "Franchisee shall operate the Bakery in strict conformity with the Operations Manual (as Franchisor may in its sole discretion amend it from time to time), shall keep its copy in a locked cabinet, and shall ensure that each manager has read it."
        - "No variation of this Agreement or of any document referred to in it shall be effective unless signed by both parties, except for the System Standards governing the running of the Shop, which Bagelworth Systems may revise simply by posting a new version on the intranet."
        - "As franchisor we will train you, advise you and, without needing your agreement, rewrite the operating procedures."
      fails:
        - "The Operations Manual shall remain in the form initialed by the parties at signing, and Franchisor may not add to, withdraw or amend any of its requirements unless Franchisee has agreed to the change in writing."
        - "Finchley Crumb may on its own initiative change its staff rotas, wage rates and house rules for employees, except where the law provides otherwise, and may send Bagelworth Systems suggestions for improving the Manual at any time."
    - task: position
      statement: "The Franchisor does not have to spend the advertising fund in the Franchisee's area."
      holds:
        - "Franchisor shall hold the Advertising Fund in a separate account, may use it for media, agency fees and market research, is under no obligation to spend any part of it in Franchisee's Territory, and shall furnish an unaudited statement of it annually."
        - "You must contribute two per cent of Gross Sales to the national marketing fund (which we may apply wherever we think best, even if none of it is spent in your locality), and the contribution will be collected weekly by direct debit."
        - "Bagelworth Systems shall consult the Franchise Council on each year's campaign plan and shall consider its views in good faith, provided that nothing shall require any of the Promotion Fund to be laid out in the district served by Finchley Crumb."
      fails:
        - "Franchisor shall in each year spend not less than sixty percent of Franchisee's contributions to the Advertising Fund on media directed at Franchisee's Territory, and shall not use the Fund to solicit new franchise sales."
        - "You do not have to spend anything on local advertising in your first six months, provided that your contributions to the marketing fund are up to date, but any advertisement you do place in your area must use our approved artwork."
  routine:
    - "The Franchisor shall provide an initial training course of ten days for up to three of the Franchisee's staff at its training centre, on dates to be agreed not later than one month before the Opening Date."
    - "Gross Sales are calculated net of sales tax and customer refunds."
    - "Franchisee shall display at the counter, in the form prescribed, a notice stating that the Bakery is independently owned and operated under license, and shall include the same words on its stationery and receipts."
    - "The Marks are listed in Schedule 1."
- client: Maren Oyelaran
  opponent: Thornfield Ventures
  groups:
    - task: position
      statement: "The Founder can be forced to sell her shares in certain cases."
      holds:
        - "If the holders of a majority of the Preferred Shares accept an offer for the Company, they shall notify the Board, may require every other Shareholder including the Founder to transfer all of his or her Shares to the offeror, and shall procure that completion occurs within sixty days."
        - "On ceasing to be employed by the Company Ms Oyelaran shall hand over all passwords, sell her unvested Shares to such person as the Board directs at their nominal value, and co-operate in the preparation of an announcement to staff and customers."
        - "No Shareholder shall be compelled to dispose of any Shares, and each may hold them for as long as it wishes, except that the Founder, if declared bankrupt, shall be bound to sell her entire holding to the others at Fair Value."
      fails:
        - "If the Investor accepts an offer for its Shares, the Founder may, but shall not be obliged to, sell her own Shares to the same buyer on the same terms, and nothing in this Agreement or the Articles shall compel her to sell in any circumstances."
        - "Ms Oyelaran shall not sell or charge any of her Shares during the first three years, except to a family trust of which she is a trustee, and any purported transfer in breach of this clause shall be void."
    - task: position
      statement: "The Investor can veto some borrowing."
      holds:
        - "The Company shall not without the prior written consent of the Investor alter its Articles, change the nature of its business, incur indebtedness for borrowed money exceeding $250,000 in the aggregate, acquire any subsidiary or change its auditors."
        - "The Board may manage the Company's finances as it thinks fit, including by opening bank accounts, granting credit to customers and raising loans, provided that no loan secured on the Company's intellectual property shall be taken out if Thornfield Ventures objects."
        - "Matters requiring Investor Consent include: (f) any new overdraft."
      fails:
        - "The Company may borrow such sums on such terms as a simple majority of the Board approves, and no consent of the Investor or of any director appointed by it shall be required for any borrowing or for the grant of security."
        - "The Company shall within ten days after each quarter send Thornfield Ventures a statement of its cash, borrowings and unused facilities, provided that it need not include trade credit, and shall answer any reasonable questions about it."
    - task: position
      statement: "The Investor gets its money back before other shareholders on a sale or liquidation."
      holds:
        - "The Series A Shares held by the Investor shall carry one vote each, shall be convertible into Ordinary Shares at any time, shall on a winding up or Exit be repaid their subscription price in priority to every other class, and shall be evidenced by certificates under seal."
        - "The proceeds of any sale or liquidation of the Company shall be distributed among all holders pro rata within ten Business Days of receipt, but only after Thornfield Ventures has first been paid an amount equal to the whole of its original investment."
        - "All Shares shall rank equally in every respect, including as to dividends and voting, save that on a return of capital or a sale of the Company no other member shall receive anything until the Investor has recovered its subscription monies."
      fails:
        - "On a sale or liquidation the net proceeds shall be distributed among all Shareholders at the same time in proportion to the number of Shares held, and the Investor shall not be entitled to any preference or prior return of its subscription monies."
        - "Thornfield Ventures shall pay its subscription money before any other shareholder is called on to pay, save for sums already advanced by the Founder, and shall be given twenty days' notice of any meeting to consider a sale or liquidation."
    - task: position
      statement: "The Founder has no pre-emption right over some new share issues."
      holds:
        - "Before allotting any New Securities the Company shall offer them to the Founder and the Investor in proportion to their holdings, and for this purpose “New Securities” means all shares and convertible instruments other than those issued under the Option Plan or as consideration for an acquisition."
        - "Ms Oyelaran's right of first offer on an allotment shall not apply to any shares which: (c) are issued to a bank, equipment lessor or strategic partner on terms approved by the Board, up to five per cent of the fully diluted capital."
        - "The Founder shall vote in favour of the Resolutions, shall sign the amended Articles, hereby waives all rights of pre-emption in respect of the Second Tranche Shares to be issued next year, and shall deliver her service agreement duly executed."
      fails:
        - "The Company shall not issue any share, option or convertible instrument, whether for cash, to employees or as consideration for an acquisition, unless it has first offered the Founder her proportionate part on the same terms, and no exception shall apply."
        - "Thornfield Ventures shall have no right of pre-emption over shares issued under the Option Plan, other than any issued to a director, and the Company shall send each Shareholder an updated capitalisation table after every new issue."
    - task: position
      statement: "The Founder may lose her board seat."
      holds:
        - "The Board shall consist of two directors named by the Investor, one independent chair and the Founder (whose office shall be vacated automatically if her holding falls below ten percent), and shall meet at least six times a year on seven days' notice."
        - "If the Company misses its Revenue Milestone in two consecutive years, Thornfield Ventures may commission an independent review, require a revised budget, remove Ms Oyelaran as a director, or defer the Second Tranche until the shortfall has been made up."
        - "No Shareholder shall vote to dismiss a director appointed by another, and each shall vote to re-elect those directors when they retire by rotation, except that the Founder may be voted off the Board once she has ceased to work full time in the business."
      fails:
        - "The Founder shall be entitled to remain a director for life, whatever the size of her holding and whether or not she is still employed by the Company, and no Shareholder shall propose or vote for her removal from the Board."
        - "A director appointed by Thornfield Ventures shall lose his seat if that shareholder ceases to hold five per cent of the Shares, except where it has transferred them to an affiliated fund, and Ms Oyelaran shall then nominate his replacement."
    - task: position
      statement: "The Investor may invest in competitors."
      holds:
        - "No Shareholder (other than the Investor and its affiliated funds, which shall be free to do so) shall hold any interest in a business that competes with the Company, and each Shareholder shall on request confirm in writing that it has complied with this clause."
        - "The Company acknowledges that Thornfield Ventures is a professional fund manager, that its partners sit on many boards, that it is at liberty to finance enterprises whose products rival the Company's, and that it gives no investment advice to the other Shareholders."
        - "Nothing contained in this Agreement or implied by law shall preclude or in any way restrict the Investor from evaluating, purchasing securities of, or otherwise investing or participating in any enterprise, whether or not that enterprise has products or services which compete directly or indirectly with those of the Company."
      fails:
        - "For so long as it holds any Shares, the Investor shall not, and shall procure that its affiliated funds do not, invest in or lend to any business which competes with the Company, whether or not an information barrier is in place."
        - "Thornfield Ventures may sell its Shares to anyone other than a competitor of the Company."
    - task: position
      statement: "The Investor is not required to put in more money."
      holds:
        - "The Company shall seek any additional working capital first from its retained earnings, then from its bankers and lastly from its members, none of whom (the Investor included) shall be under any obligation to subscribe, lend or give a guarantee, and shall keep a rolling cash forecast."
        - "Thornfield Ventures shall introduce the Company to potential customers, assist in recruiting a finance director and consider in good faith any request for follow-on funding, provided that it may refuse such a request for any reason and has no commitment beyond the sum paid at Completion."
        - "Upon payment for the Initial Shares the Investor shall be entered in the register of members, shall be issued a certificate within five days, and shall be discharged from all liability to contribute further capital, any later tranche being entirely at its option."
      fails:
        - "If the Company's cash falls below three months' operating costs, the Investor shall within twenty days subscribe a further $2,000,000 at the Original Issue Price, and shall not be entitled to decline or to impose any additional condition."
        - "Ms Oyelaran is not required to put any more money into the Company, provided that she pays up the amount outstanding on her existing Shares, and her director's loan shall be repaid out of the subscription proceeds at Completion."
  routine:
    - "The Company shall maintain its registered office in Edinburgh and shall prepare its accounts to 31 December in each year in accordance with the accounting standards applicable to private companies of its size."
    - "Board meetings may be held by video conference."
    - "If there is any conflict between this Agreement and the Articles, this Agreement shall prevail as between the Shareholders, who shall exercise their votes so as to bring the Articles into line with it."
    - "The share capital at Completion is shown in Schedule 2."
- client: Wexcombe University
  opponent: Altheris Pharma
  groups:
    - task: position
      statement: "The Licensee may grant sublicences in certain cases."
      holds:
        - "The Licensor grants the Licensee an exclusive licence under the Patents to make, have made, import, use and sell Licensed Products in the Field, with the right to sublicense to its Affiliates and regional distributors, subject to payment of the Upfront Fee within thirty days."
        - "Altheris shall not assign, mortgage, sublicense or otherwise part with any of the rights granted to it, and any attempt to do so shall be void, except that it may license them onward to a contract manufacturer for the sole purpose of supplying Altheris."
        - "The Company shall keep complete books of account, shall report Net Sales quarterly by country (including sales by those third parties to whom it is hereby permitted to extend its license after completion of Phase II), and shall convert foreign currency at the quarter-end rate."
      fails:
        - "The licence is personal to the Licensee, which may make, use and sell Licensed Products in the Field but shall not grant any sublicence, whether to an Affiliate, a manufacturer, a distributor or any other person."
        - "The University may grant further licences under the Patents to third parties outside the Field, except for veterinary use, and shall tell Altheris the name of each such licensee within thirty days after the licence is signed."
    - task: position
      statement: "The Licensor must hand over rights to some future improvements."
      holds:
        - "“Licensed Technology”, all of which the Licensor hereby licenses to the Licensee, means the Patents listed in Schedule 1, their continuations and foreign counterparts, the Know-How, and any improvement made in Professor Adeyemi-Roth's laboratory during the next three years."
        - "Each party shall own the inventions made by its own staff after the Effective Date and shall have no duty to disclose them, save that the University shall assign to Altheris any new formulation of the Compound which it develops."
        - "Wexcombe shall deliver the cell lines, train two scientists and license Altheris all later enhancements."
      fails:
        - "The licence extends only to the Patents and Know-How existing at the Effective Date, and the Licensor shall not be obliged to disclose, license, assign or offer to the Licensee any improvement which it makes afterwards."
        - "Altheris shall disclose to the University every improvement which Altheris makes to the Compound, save for manufacturing trade secrets, and hereby grants the University a royalty-free licence to use those improvements for the life of the Patents."
    - task: position
      statement: "The Licensor may not publish some research without the Licensee's consent."
      holds:
        - "The Licensor and its staff may teach, present and publish the results of their work freely, acknowledging the Licensee's support where appropriate, provided that no paper containing toxicology data on the Compound shall be submitted unless the Licensee has agreed in writing."
        - "Until the first Marketing Authorisation the University shall not, without the approval of Altheris, supply the Compound to another institution, publish any findings concerning its mechanism of action, or accept commercial sponsorship for work in the Field."
        - "Manuscripts shall be sent to the Joint Committee, which shall check authorship, identify patentable matter and forward them to Altheris (whose permission must be obtained before Wexcombe University releases any that report clinical results), and a copy of each shall be kept on file."
      fails:
        - "The Licensor shall send the Licensee a courtesy copy of each manuscript on the day it is submitted, but the Licensee's consent shall not be required, and it shall have no right to prevent, edit or delay the publication of any research."
        - "Altheris may not publish any advertisement or investor presentation which uses the name or crest of the University without its consent, provided that it may state accurately that the Compound was discovered there and cite published research."
    - task: position
      statement: "Royalties may be reduced in some circumstances."
      holds:
        - "The Licensee shall pay a royalty of four per cent of Net Sales (or half that rate in any country once a generic product has been launched there) within forty-five days after each quarter, in sterling and accompanied by a statement certified by its finance director."
        - "All payments shall be made in full without set-off, credit or abatement, and shall bear interest if late, except that Altheris may deduct from the running royalty up to one third of what it pays third parties for blocking patents."
        - "If a court holds every claim covering a Licensed Product invalid, the University shall notify the Company within ten days, the parties shall confer about an appeal, the royalty shall step down to one percent, and the patent marking on the packaging shall be removed."
      fails:
        - "The royalty shall remain at four per cent of Net Sales throughout the Term and shall not be reduced on account of generic competition, the expiry or invalidity of any Patent, payments to third parties or any other matter."
        - "Altheris may reduce the selling price of Licensed Products in any country as it sees fit, except where local law fixes that price, and shall show each such change in the royalty statement for the quarter in which it takes effect."
    - task: position
      statement: "The Licensee has no duty to bring a product to market."
      holds:
        - "The Licensee shall have sole control of clinical development, regulatory filings, branding and pricing, shall bear the cost of whatever it undertakes, and shall be under no obligation, express or implied, to develop or launch any Licensed Product."
        - "Altheris shall furnish an annual summary of its activities and its projected launch dates (which are for information only, Altheris being free to shelve the Compound altogether), and the University shall treat that summary as Confidential Information."
        - "The Upfront Fee is non-refundable, is payable in two instalments, and is accepted by Wexcombe University in place of any covenant by its licensee to commercialise the invention, every such covenant being hereby disclaimed."
      fails:
        - "The Licensee shall use diligent efforts to develop the Compound and shall launch at least one Licensed Product in a Major Market by the eighth anniversary, and shall not suspend that work in favour of any other product in its portfolio."
        - "The University has no duty to assist in bringing any product to market, to supply further quantities of the Compound or to attend meetings with regulators (though it may do so at its usual consultancy rates if Altheris asks)."
    - task: position
      statement: "The Licensor must pay some of the patent costs."
      holds:
        - "The Licensee shall reimburse all costs of filing, prosecuting and maintaining the Patents within thirty days of invoice, other than renewal fees in countries outside the Major Markets and the costs of any opposition, which shall be borne by the Licensor."
        - "The University shall instruct patent attorneys acceptable to Altheris, copy Altheris on all correspondence with patent offices, meet one half of the attorneys' charges and official fees from its own funds, and give sixty days' notice before abandoning any application."
        - "Wexcombe shall, at its own expense, keep the Patents in force and record this licence."
      fails:
        - "The Licensor shall conduct the prosecution and maintenance of the Patents, but all official fees, attorneys' charges and translation costs, past and future, shall be paid by the Licensee, and no part of them shall fall on the Licensor."
        - "The University shall pay the inventors their share of patent income under its own revenue-sharing policy, other than any inventor who has waived that share, and Altheris shall have no responsibility for the cost of administering those payments."
    - task: position
      statement: "The Licensor warrants that the technology does not infringe other people's rights."
      holds:
        - "The Licensor represents and warrants that it is duly constituted by charter, that it has obtained assignments from each named inventor, that the practice of the Licensed Technology will not infringe any intellectual property of a third party, and that no government funding was used."
        - "The Know-How and Patents are provided as is, and the University disclaims all warranties of merchantability, fitness and validity, other than its warranty, given here, that their use as contemplated violates no patent belonging to anyone else."
        - "Altheris enters into this Agreement in reliance on the data package, on the inventors' declarations and on the assurance of Wexcombe University (which the University repeats as a warranty) that the Compound can be made and sold free of third-party rights."
      fails:
        - "The Licensor warrants that it is the registered proprietor of the Patents, but gives no warranty that they are valid or that the use of the Licensed Technology will not infringe the rights of any other person."
        - "Altheris warrants that the brand names and packaging it chooses for Licensed Products will not infringe the rights of any third party, other than rights of which it could not reasonably have known, and shall notify the University of any suspected infringement of the Patents."
  routine:
    - "Each party shall appoint an alliance manager to act as its principal point of contact, and may replace that person at any time by giving the other the name and contact details of the successor."
    - "The Field is the treatment of inflammatory disease in humans."
    - "The Licensee shall mark all Licensed Products or their packaging with the numbers of the applicable Patents in the manner required by the law of each country in which they are sold."
    - "This Agreement is drawn up in two originals."
