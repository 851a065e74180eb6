# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Averill Foods
  opponent: Moss Packaging
  groups:
    - task: position
      statement: "The Supplier may subcontract some of the work."
      holds:
        - "The Supplier shall not assign, charge, subcontract or otherwise deal with any of its obligations under this Agreement, except that printing and carriage may be delegated to reputable third parties for whose acts the Supplier remains responsible."
        - "In performing the Services the Supplier shall be entitled to (a) determine its own working methods; (b) use any of its manufacturing sites; and (c) engage such independent contractors as it reasonably considers appropriate."
        - "No part of the Manufacturing Services shall be performed by any person other than the Supplier, save for the Approved Converters listed in Schedule 4, whom the Supplier may appoint without further reference to the Customer."
        - "The Customer hereby consents to the tooling being produced on the Supplier's behalf by a third party of the Supplier's choosing, provided that such third party is bound by terms no less onerous than these."
      fails:
        - "The Supplier shall perform the Services solely through its own employees and shall not subcontract, delegate or outsource any part of them, whether to an Affiliate or to any other person."
        - "The Customer may subcontract the collection, inspection and warehousing of the Products to any logistics provider, and the Supplier shall afford that provider reasonable access to the Delivery Location."
        - "The Supplier may assign its right to receive the Charges to a bank or invoice discounter, provided that it gives the Customer not less than ten Business Days' written notice."
        - "The Supplier shall ensure that all personnel engaged in the work are suitably trained, adequately supervised and entitled to work in the United Kingdom, and shall keep records sufficient to show this."
    - task: position
      statement: "The Customer must buy a minimum quantity."
      holds:
        - "In each Contract Year the Customer shall place Orders for not fewer than 2,000,000 Units, failing which it shall within thirty days pay the Price of the shortfall."
        - "The Customer shall (a) provide artwork in the agreed format; (b) take delivery of at least the Base Volume in every Quarter; and (c) return all pallets in good condition."
        - "Forecasts shall not bind the Customer, save that it shall in all events purchase eighty per cent of the volume shown for the first three months of the Initial Forecast in Schedule 2."
        - "Except during a Force Majeure Event, the Customer shall not permit its aggregate purchases of Products in any calendar year to fall below the tonnage stated in the Commercial Terms."
      fails:
        - "Nothing in this Agreement obliges the Customer to order any particular volume of Products, and any forecast is given in good faith for planning purposes only and creates no commitment."
        - "The Supplier shall at all times hold a minimum of six weeks' stock of each Product at its own cost, and shall report stock levels to the Customer every Monday."
        - "If the Customer's purchases in a Contract Year exceed 2,000,000 Units, the Supplier shall credit it with a rebate of three per cent of the Charges for that year."
        - "Each Order shall state the quantity of Products required, the Delivery Location and the Delivery Date, and shall be deemed accepted unless rejected in writing within two Business Days."
    - task: position
      statement: "The Supplier can raise prices without the Customer's agreement."
      holds:
        - "The Prices shall remain fixed for the Term, provided that the Supplier may by thirty days' notice adjust them upwards to reflect any increase in the cost of board, energy or labour."
        - "The Supplier reserves the right at any time to revise its lead times, pack sizes and Price List, and each revision, whether an increase or a decrease, shall apply to all later Orders."
        - "No variation shall be effective unless signed by both parties, other than an annual uplift in the Charges notified by the Supplier under Schedule 3, which shall take effect on the date specified."
        - "On each anniversary the Supplier may in its sole discretion increase the Unit Price by up to six per cent, and the Customer shall pay the increased amount from the next invoice."
      fails:
        - "The Prices are firm for the Term and shall not be increased for any reason, including changes in the cost of materials or exchange rates, without the Customer's prior written agreement."
        - "The Supplier may propose revised Prices once in each Contract Year, but unless and until the Customer accepts the proposal in writing the existing Prices shall continue to apply."
        - "The Supplier may at any time and without the Customer's consent reduce the Prices or offer promotional discounts, and shall show any such reduction separately on its invoices."
        - "The Prices include packaging, insurance and carriage to the Delivery Location, and the Supplier shall invoice them in sterling monthly in arrears, quoting the relevant Order number."
    - task: position
      statement: "The Customer shall not buy similar goods from anyone else."
      holds:
        - "During the Term the Customer shall obtain all of its requirements for the Products, and for any goods of a like kind, exclusively from the Supplier."
        - "The Customer undertakes that it will not (a) resell unfilled Products; (b) remove the Supplier's marks; or (c) procure from any third party cartons that are the same as or substitutable for the Products."
        - "The Supplier is appointed sole source of corrugated packaging to the Customer, which shall place no order for such packaging elsewhere for so long as this Agreement remains in force."
        - "Neither party is restricted in its dealings with third parties, except that the Customer shall refrain from purchasing Competing Products from any person other than the Supplier."
      fails:
        - "This Agreement is non-exclusive, and the Customer remains free at all times to purchase goods identical or similar to the Products from any other person on any terms."
        - "The Supplier shall not during the Term sell goods made to the Customer's Specification, or any goods confusingly similar to them, to anyone other than the Customer."
        - "If the Supplier fails to deliver by the Delivery Date, the Customer may obtain substitute goods from a third party and recover any additional cost reasonably incurred."
        - "The Customer shall not alter, deface or obscure any batch code or safety marking on the Products, and shall store them in dry conditions in accordance with the Supplier's instructions."
  routine:
    - "This Agreement and any dispute arising out of it shall be governed by the law of England and Wales."
    - "Clause headings are for convenience only and shall not affect the interpretation of this Agreement."
    - "A notice sent by first class post shall be deemed received on the second Business Day after posting."
- client: Quillon Optics
  opponent: Hartwell Devices
  groups:
    - task: position
      statement: "The Licensee may grant sublicenses."
      holds:
        - "The license granted in Section 2.1 is personal and may not be transferred or sublicensed, other than to Licensee's Affiliates and contract manufacturers who agree in writing to be bound by it."
        - "Licensor grants Licensee a worldwide, royalty-bearing right under the Licensed Patents to make, use, sell and import Licensed Products, and to authorize others, through multiple tiers, to do the same."
        - "Licensee shall be entitled to extend any of the rights conferred hereunder to its distributors, provided that it furnishes Licensor with a copy of each such grant within thirty days."
        - "The rights granted include the right to (i) reproduce the Technical Materials, (ii) adapt them for use in the Field, and (iii) license the foregoing rights onward to Licensee's OEM customers."
      fails:
        - "Licensor grants Licensee a non-exclusive, non-transferable license, without the right to sublicense, to make and sell Licensed Products in the Territory, and any purported sublicense shall be void."
        - "Licensor may grant further licenses under the Licensed Patents to any third party, in or outside the Field, on such terms as Licensor in its discretion sees fit."
        - "Licensee may grant its customers discounts, rebates and extended payment terms, provided that no such allowance shall reduce Net Sales by more than five percent in any quarter."
        - "Licensor represents that it has not granted any license or sublicense that conflicts with the rights conferred on Licensee, and that the Licensed Patents are free of liens."
    - task: position
      statement: "The Licensee shall not challenge the validity of the licensed rights."
      holds:
        - "Licensee covenants that it will not, directly or by assisting another, commence or maintain any proceeding asserting that any claim of the Licensed Patents is invalid or unenforceable."
        - "Licensee shall not (a) use the Marks as part of its corporate name; (b) contest Licensor's title to, or the validity of, the Licensed IP; or (c) register any similar mark."
        - "Licensee acknowledges that the Licensed Patents are valid and irrevocably waives any right to petition for their reexamination, inter partes review or revocation in any forum."
        - "Nothing herein limits the defenses available to Licensee in an action for royalties, except that Licensee agrees never to attack the validity of the Patent Rights, by counterclaim or otherwise."
      fails:
        - "Nothing in this Agreement shall prevent or estop Licensee from contesting the validity, scope or enforceability of any Licensed Patent before any court or patent office."
        - "If a third party challenges the validity of a Licensed Patent, Licensor shall control the defense at its own expense and shall keep Licensee reasonably informed."
        - "Licensor shall not challenge the validity of any patent owned by Licensee that covers Licensee's housings, nor assist any other person in doing so, during the Term."
        - "Licensee shall not dispute any invoice more than ninety days after its date, and shall pay all undisputed amounts by wire transfer in United States dollars."
    - task: position
      statement: "The Licensor will own improvements made by the Licensee."
      holds:
        - "Licensee hereby assigns to Licensor all right, title and interest in any modification or enhancement of the Licensed Technology conceived by Licensee's personnel during the Term."
        - "Each party retains the inventions it makes, except that Improvements, by whichever party made, shall vest upon creation in Licensor and be deemed part of the Licensed Technology."
        - "Licensor's Property comprises (a) the Licensed Patents, (b) the Know-How, and (c) all derivatives and refinements of either, including those developed by or for Licensee."
        - "Licensee shall promptly disclose each advance it makes upon the Process and shall execute all documents needed to record Licensor as sole proprietor of it, without further compensation."
      fails:
        - "As between the parties, Licensee shall solely own all Improvements conceived by its employees, and Licensor shall acquire no interest in them by implication, estoppel or otherwise."
        - "Licensor shall own all Improvements made solely by Licensor, and shall make them available to Licensee under this Agreement at no additional royalty within sixty days."
        - "Licensee grants Licensor a non-exclusive, royalty-free license to use Licensee's Improvements for internal research, title to such Improvements remaining at all times with Licensee."
        - "The parties' technical representatives shall meet twice a year to discuss possible improvements to the Licensed Products, each party bearing its own costs of attendance."
    - task: position
      statement: "The agreement gives no assurance that the technology does not infringe others' rights."
      holds:
        - "The Licensed Technology is provided as is, and Licensor disclaims all warranties, express or implied, including those of merchantability, fitness for a particular purpose, title and non-infringement."
        - "Nothing in this Agreement shall be construed as (a) an obligation to sue infringers; (b) a representation that practice of the Licensed Patents will be free from third-party patent claims; or (c) a duty to furnish know-how."
        - "Licensee accepts that Licensor has made no freedom-to-operate search and makes no promise as to whether exploitation of the Technology would violate the intellectual property of any other person."
        - "Licensor warrants only that it is duly incorporated and has authority to sign this Agreement; every other warranty concerning the Technology, including as to third-party rights, is excluded."
      fails:
        - "Licensor represents and warrants that use of the Licensed Technology as contemplated herein does not and will not infringe or misappropriate the intellectual property rights of any third party."
        - "Licensor gives no assurance that Licensee will achieve any particular level of sales or profit, and Licensee confirms that it has relied on its own market projections."
        - "Each party shall promptly notify the other upon learning of any actual or suspected infringement of the Licensed Patents by a third party, and shall furnish available evidence."
        - "Except for the warranty of non-infringement in Section 9.2, which shall apply in full, Licensor makes no warranty regarding the yield or performance of the Technology."
  routine:
    - "This Agreement may be executed in counterparts, each of which shall be deemed an original."
    - "The parties are independent contractors, and neither has authority to bind the other."
    - "No waiver shall be effective unless made in writing and signed by the waiving party."
- client: Fallow Books
  opponent: Regent Arcade Properties
  groups:
    - task: position
      statement: "The Landlord can end the lease early without any default by the Tenant."
      holds:
        - "The Landlord may determine this Lease on or at any time after the third anniversary of the Term Commencement Date by giving the Tenant not less than six months' written notice."
        - "This Lease shall not be terminated before the Expiry Date except by forfeiture or where the Landlord, wishing to redevelop the Centre, serves nine months' notice to that effect."
        - "Either party may bring the Term to an end on the Break Date, for any reason or none, whereupon the Tenant shall yield up the Premises with vacant possession."
        - "The Landlord reserves the rights to (a) alter the Common Parts; (b) erect scaffolding; and (c) on a sale of the Building, cancel the unexpired residue of the Term on three months' notice."
      fails:
        - "The Landlord may re-enter the Premises and forfeit this Lease only if the Rent is unpaid for twenty-one days or the Tenant is in material breach of covenant."
        - "The Tenant may terminate this Lease on the fifth anniversary of the Term Commencement Date by giving the Landlord not less than six months' prior written notice."
        - "The Landlord shall have no right to break or otherwise determine this Lease before the Expiry Date for so long as the Tenant observes its covenants."
        - "The Landlord may close the Arcade early on public holidays or in an emergency, provided that it gives the Tenant as much notice as is reasonably practicable."
    - task: position
      statement: "The Tenant is responsible for structural repairs."
      holds:
        - "The Tenant shall keep the whole of the Premises, including the roof, foundations, load-bearing walls and floor slabs, in good and substantial repair and condition throughout the Term."
        - "The Tenant shall at its own cost (a) clean the windows monthly; (b) redecorate every fifth year; and (c) make good any defect in the Structure, however arising."
        - "The Landlord shall maintain the Building, except for the main frame, joists and external walls of the Premises, the repair and renewal of which shall fall to the Tenant."
        - "The Tenant's obligation to repair extends to every part of the Property, whether structural or non-structural, and includes rebuilding where necessary, damage by Insured Risks only excepted."
      fails:
        - "The Tenant shall keep the interior of the Premises in good repair, excluding the roof, foundations and all other structural parts, which the Landlord shall maintain at its own cost."
        - "The Tenant shall not make any structural alteration or addition to the Premises, nor cut into any load-bearing wall, column or beam forming part of the Building."
        - "The Landlord covenants to repair and, where necessary, renew the Structure, and no part of the cost of doing so shall be recoverable through the Service Charge."
        - "The Tenant shall notify the Landlord of any structural defect of which it becomes aware and shall allow access on reasonable notice so that the Landlord may remedy it."
    - task: position
      statement: "The Tenant may not sublet any of the premises."
      holds:
        - "The Tenant shall not underlet, or part with or share possession of, the whole or any part of the Premises in any circumstances during the Term."
        - "The Tenant covenants not to (a) hold the Lease on trust; (b) grant any sub-tenancy or other derivative interest, whether of whole or part; or (c) charge the Premises."
        - "Save for an assignment of the whole with the Landlord's consent, all dealings with the Premises, including every form of underletting, are absolutely prohibited by this Lease."
        - "This Lease is personal to the Tenant, which shall itself remain in sole occupation and shall create no lease or licence of any portion of the Property in favour of another."
      fails:
        - "The Tenant shall not underlet the Premises except by an underlease of the whole or of the first floor at the open market rent, for which no consent is required."
        - "The Landlord shall not let any other unit in the Arcade for use as a bookshop for so long as the Tenant is trading from the Premises."
        - "The Tenant may not use any part of the Premises for residential purposes, for any auction, or for any activity that causes a nuisance to neighbouring occupiers."
        - "Within one month after any assignment or underletting the Tenant shall give the Landlord a certified copy of the instrument and pay a registration fee of fifty pounds."
    - task: position
      statement: "The rent can never go down on review."
      holds:
        - "From each Review Date the Annual Rent shall be the greater of the rent payable immediately before that date and the Open Market Rent as agreed or determined."
        - "The Rent shall be adjusted annually in line with the Index, provided that if the Index has fallen the Rent shall continue at its existing level."
        - "On every review the Surveyor shall (a) act as an expert; (b) invite written representations; and (c) in no event fix a figure lower than the Passing Rent."
        - "The Basic Rent shall be reviewed on an upwards-only basis on each fifth anniversary of the Term Commencement Date in accordance with the provisions of Schedule 5."
      fails:
        - "From each Review Date the Annual Rent shall be the Open Market Rent, whether that is higher or lower than the rent payable immediately before that date."
        - "The Rent payable following any review shall not exceed one hundred and ten per cent of the Rent payable immediately before the relevant Review Date."
        - "The Tenant shall pay the Rent by equal quarterly instalments in advance, by standing order, without any deduction, counterclaim or set-off, on the usual quarter days."
        - "If the revised Rent has not been agreed by the Review Date, either party may refer the question to an independent surveyor appointed by the President of the RICS."
  routine:
    - "Words importing the singular include the plural and vice versa."
    - "A person who is not a party to this Lease has no right to enforce any of its terms."
    - "This document is executed as a deed and delivered on the date stated at its beginning."
- client: Verity Robotics
  opponent: Calloway Industrial
  groups:
    - task: position
      statement: "The Recipient may share confidential information with potential lenders or investors."
      holds:
        - "Recipient shall not disclose Evaluation Material to any person except its directors, legal counsel and actual or prospective sources of debt or equity financing who need it for the Purpose."
        - "Recipient may furnish Confidential Information to its Representatives, meaning its officers, accountants, insurers and any bank or fund that is considering providing capital for the Transaction."
        - "Notwithstanding Section 3, no consent shall be required for disclosure to a bona fide potential co-investor, provided that such person has first signed a joinder in the form of Exhibit A."
        - "The restrictions above do not prevent the Receiving Party from including the Information in a credit paper circulated in confidence to institutions it has invited to fund the acquisition."
      fails:
        - "Recipient's Representatives shall not include any actual or potential lender, investor or other financing source, and Recipient shall make no disclosure of Confidential Information to any such person."
        - "Recipient may disclose Confidential Information only to its outside auditors and legal counsel, and shall be liable for any breach of this Agreement by either of them."
        - "Discloser remains free to provide its own Confidential Information to other potential purchasers, lenders or investors, and need not inform Recipient that it has done so."
        - "Recipient represents that it is acting as principal and has not entered into any exclusive arrangement with a lender or investor in connection with the Transaction."
    - task: position
      statement: "The Recipient may use whatever its staff remember."
      holds:
        - "Nothing herein restricts Recipient's use, for any purpose, of Residuals, meaning ideas, concepts and techniques retained in the unaided memory of personnel who had access to the Confidential Information."
        - "Recipient shall not use the Information other than for the Purpose, except to the extent that it is carried in the minds of its employees without reference to any document."
        - "The obligations in Section 2 do not apply to (a) public information; (b) information lawfully obtained elsewhere; or (c) mental impressions that Recipient's engineers recall after the materials are returned."
        - "Discloser acknowledges that individuals cannot erase what they have learned, and agrees that Recipient is free to exploit such recollections in its own products without payment."
      fails:
        - "The restrictions on use apply to Confidential Information in every form, including information retained in the memory of Recipient's personnel, and no residuals right is granted."
        - "Recipient shall keep a list of the staff to whom Confidential Information has been given and shall remind each of them of this Agreement when their employment ends."
        - "Recipient may use the Confidential Information solely to evaluate the Transaction, and shall not use it to design, develop or market any product or service."
        - "Discloser may use for any purpose any suggestion about its products that Recipient's staff volunteer during a demonstration, without attribution or any obligation to pay."
    - task: position
      statement: "The duty of confidence ends after a fixed period."
      holds:
        - "This Agreement and all obligations of the Recipient under it shall expire on the second anniversary of the Effective Date, without the need for notice by either party."
        - "For eighteen months from the date hereof, but not thereafter, the Receiving Party shall hold the Proprietary Information in confidence and protect it with reasonable care."
        - "Information shall cease to be Confidential Information upon the earliest of (a) its publication by Discloser; (b) completion of the Transaction; and (c) the date three years after its disclosure."
        - "No provision shall lapse by passage of time, except the non-disclosure covenants in Sections 2 and 3, from which Recipient shall be released after thirty-six months."
      fails:
        - "Recipient's obligations of confidentiality shall continue without limit in time, notwithstanding the end of discussions or the return or destruction of the Confidential Information."
        - "The period during which disclosures may be made ends one year after the Effective Date, but the duty to protect information so disclosed shall be perpetual."
        - "Within ten days after Discloser's written request, Recipient shall return all documents containing Confidential Information and shall deliver an officer's certificate that it has done so."
        - "Recipient's access to the electronic data room shall end at 5:00 p.m. on the Bid Date, unless Discloser extends it by notice to all participants."
    - task: position
      statement: "The Discloser shall not hire the Recipient's employees."
      holds:
        - "For twelve months neither party shall employ or engage any person who is on the other party's payroll, whether or not that person made the first approach."
        - "Discloser agrees that it will not (a) contact Recipient's customers about the Transaction; (b) offer employment to, or take into its service, any member of Recipient's staff; or (c) issue any press release."
        - "Discloser's recruitment shall be unrestricted, save that during the Restricted Period it shall not hire any individual then employed by Recipient or any of its subsidiaries."
        - "In consideration of being introduced to the Receiving Party's engineering team, the Disclosing Party undertakes that none of them will be given a position with it before the second anniversary hereof."
      fails:
        - "For twelve months Recipient shall not solicit or hire any employee of Discloser with whom it had contact in connection with its evaluation of the Transaction."
        - "Nothing in this Agreement restricts either party from soliciting, recruiting or hiring any employee of the other, whether through general advertisement or by direct approach."
        - "Discloser shall direct all communications concerning the Transaction to Recipient's general counsel and shall not send Confidential Information to any other of Recipient's employees."
        - "Each party is solely responsible for the wages, benefits and travel expenses of its own employees who attend any meeting or site visit under this Agreement."
  routine:
    - "This Agreement is governed by the laws of the State of Delaware, without regard to its conflicts rules."
    - "If any provision is held unenforceable, the remaining provisions shall not be affected."
    - "Signatures delivered by electronic means shall be as effective as originals."
- client: Noor Haddad
  opponent: Sable Analytics
  groups:
    - task: position
      statement: "The Employer may change the Employee's place of work."
      holds:
        - "Your normal place of work is the Company's Leeds office or such other location within the United Kingdom as the Company may from time to time direct."
        - "The Company reserves the right on reasonable notice to vary (a) your job title; (b) your reporting line; and (c) the office at which you are based."
        - "No term of this Agreement may be altered without the Executive's consent, except that the Board may relocate her permanently to any premises of the Group within fifty miles."
        - "The Employee agrees to transfer to another of the Employer's establishments whenever so required, and the Employer shall in that event reimburse reasonable removal expenses."
      fails:
        - "Your place of work is the Company's Leeds office, and you shall not be required to work from or move to any other location without your written agreement."
        - "The Employee may choose to work from home on up to three days a week and may change those days by notice to her line manager."
        - "The Company may change the provider of its private medical scheme at any time, provided that the level of cover is not materially reduced as a result."
        - "The Employer shall provide a safe place of work and such equipment as is reasonably necessary for the performance of the Employee's duties under this Agreement."
    - task: position
      statement: "The Employee must repay a bonus in some circumstances."
      holds:
        - "If the Executive resigns within twelve months after receiving any Annual Incentive Award, she shall within thirty days reimburse the Company the net amount of that award."
        - "Bonuses once paid shall not be recoverable, save where the accounts on which they were calculated are later restated, in which case the excess shall be a debt due from you."
        - "On termination you shall (a) return all Company property; (b) resign any directorship; and (c) if dismissed for gross misconduct, refund the Signing Bonus in full."
        - "The Retention Payment is a bonus advanced on condition that the Employee remains in service on the Vesting Date, failing which she shall pay it back on demand."
      fails:
        - "No bonus that has been paid to the Executive shall be subject to clawback, set-off or repayment, whatever the reason for the termination of her employment."
        - "You may be considered for a discretionary bonus each year, and payment of a bonus in one year creates no entitlement to one in any later year."
        - "The Employee shall repay any outstanding season ticket loan on the termination of her employment, and authorises the Company to deduct it from her final salary."
        - "The Company shall repay all expenses properly incurred by the Executive, and shall pay any bonus awarded to her within sixty days after the financial year end."
    - task: position
      statement: "The Employee shall not work for a competitor after leaving."
      holds:
        - "For nine months after the Termination Date you shall not be employed, engaged or concerned in any business that competes with any part of the Business in which you were involved."
        - "The Executive covenants that during the Restricted Period following termination she will not (a) entice away any Key Employee; (b) provide services to a Rival Concern; or (c) interfere with any supplier."
        - "After her employment ends the Employee may take any position she wishes, other than one with a provider of competing analytics services during the first six months."
        - "Except as holder of up to three per cent of a listed company's shares, you shall have no role in any Competing Business until a year has passed since you left."
      fails:
        - "During your employment you shall devote your whole working time to the Company and shall not work for any competitor; this clause ceases to apply on the Termination Date."
        - "Nothing in this Agreement prevents the Executive, after the Termination Date, from joining or establishing any business, whether or not it competes with the Company."
        - "After leaving, the Employee shall not hold herself out as connected with the Company and shall promptly update any professional networking profile to show that she has left."
        - "You warrant that you are not bound by any restriction owed to a former employer that would prevent you from starting work on the Commencement Date."
    - task: position
      statement: "The agreement gives no extra pay for overtime."
      holds:
        - "You shall work such additional hours as are necessary for the proper performance of your duties, and acknowledge that you will receive no further remuneration for them."
        - "The Salary is inclusive of (a) any director's fees; (b) time spent travelling; and (c) all work done outside Normal Hours, including at weekends and on public holidays."
        - "Hours worked in excess of forty a week shall not attract any payment, although the Employee's manager may in her discretion allow time off in lieu."
        - "The Executive's sole monetary reward for her services, however many hours she is called on to work beyond the contractual week, shall be the fixed Basic Salary."
      fails:
        - "Authorised hours worked in excess of forty in any week shall be paid at one and a half times the basic hourly rate in the following month's payroll."
        - "Your normal hours are 9.00 a.m. to 5.30 p.m., Monday to Friday, with one hour for lunch, and you shall record them using the Company's time system."
        - "You shall receive no extra pay for acting as a first aider or fire marshal, but the Company will meet the cost of any necessary training."
        - "The Salary covers Normal Hours only, and no overtime shall be worked except at the Company's request and at the enhanced rates set out in the Schedule."
  routine:
    - "The Company's grievance procedure is set out in the Staff Handbook."
    - "References to a statute include that statute as amended or re-enacted."
    - "The courts of England and Wales have exclusive jurisdiction over any claim under this Agreement."
- client: Brandt Millwork
  opponent: First Harbor Bank
  groups:
    - task: position
      statement: "The Lender may demand repayment at any time."
      holds:
        - "Notwithstanding any schedule of installments, all principal and accrued interest shall be due immediately upon Lender's demand, which may be made whether or not an Event of Default exists."
        - "Lender may in its sole discretion and at any time (a) decline further Advances; (b) reduce the Line; or (c) call the entire outstanding balance."
        - "The Loan shall not fall due before the Maturity Date unless Bank, for any reason or no reason, sooner notifies Borrower that it requires payment in full."
        - "Borrower acknowledges that this is a demand facility, and that the listing of covenants herein does not limit Bank's right to require payment whenever it chooses."
      fails:
        - "Lender may accelerate the Loan only upon the occurrence and during the continuance of an Event of Default, and after any applicable cure period has expired."
        - "Borrower may at any time request a statement of the outstanding balance, which Lender shall furnish within five Business Days and which shall be conclusive absent manifest error."
        - "Lender may at any time, upon reasonable notice and during business hours, demand access to Borrower's books and inspect the Collateral at Lender's own expense."
        - "Borrower shall repay the Term Loan in sixty equal monthly installments, beginning on the first day of the month following the Closing Date and ending on the Maturity Date."
    - task: position
      statement: "The Borrower must pay a charge for repaying early."
      holds:
        - "Any voluntary prepayment made before the third anniversary of the Closing Date shall be accompanied by a premium equal to two percent of the principal so prepaid."
        - "Borrower may not retire the Note ahead of its stated maturity except upon thirty days' notice and tender of the Make-Whole Amount in addition to principal and interest."
        - "Borrower shall pay (a) an origination fee at closing; (b) an annual agency fee; and (c) an exit fee of $40,000 if, and only if, the Loan is paid off before the Maturity Date."
        - "Prepayments shall be free of penalty, other than those funded by another lender, on which Borrower shall pay Bank a fee equal to six months' interest."
      fails:
        - "Borrower may prepay the Loan in whole or in part at any time without premium, penalty, breakage or other charge, upon three Business Days' notice to Lender."
        - "If any installment is more than ten days late, Borrower shall pay a late charge equal to five percent of the overdue amount to cover Lender's administrative costs."
        - "Partial prepayments shall be applied to the remaining installments in inverse order of maturity, and amounts prepaid may not be borrowed again under this Agreement."
        - "Borrower shall pay a commitment fee of one quarter of one percent per year on the undrawn portion of the Facility, quarterly in arrears from the Closing Date."
    - task: position
      statement: "The Borrower shall not pay dividends."
      holds:
        - "So long as any Obligations remain outstanding, Borrower shall not declare or make any distribution, in cash or in kind, on account of its capital stock."
        - "Borrower will not (i) merge with any Person; (ii) change its fiscal year; (iii) pay any dividend or redeem any shares; or (iv) enter a new line of business."
        - "All earnings of Borrower shall be retained in the business until the Loan is paid in full, and no portion shall be paid out to its shareholders as such."
        - "Borrower shall make no payment of any kind to holders of its Equity Interests, whether from profits or surplus, except reasonable salaries for services actually rendered."
      fails:
        - "Borrower shall make no Restricted Payment, except that it may declare and pay cash dividends to its shareholders in such amounts as its board determines."
        - "Borrower shall cause each Subsidiary to remain free of any agreement restricting that Subsidiary's ability to pay dividends or make loans to Borrower during the term hereof."
        - "Borrower shall not pay any amount on the Subordinated Debt before its scheduled due date, nor amend its terms in any manner adverse to Lender."
        - "Borrower's annual financial statements shall show all dividends paid during the year and shall be delivered to Lender within ninety days after its fiscal year end."
    - task: position
      statement: "The Lender can transfer the loan without the Borrower's consent."
      holds:
        - "Lender may sell, assign or grant participations in all or any part of the Loan to any Person without notice to or approval of Borrower."
        - "Neither party may assign this Agreement without the other's consent, except that Bank may freely transfer its rights and obligations to any Affiliate, fund or other financial institution."
        - "Borrower irrevocably agrees that Lender is at liberty to (a) appoint a servicer; (b) pledge the Note; and (c) dispose of its entire interest in the Facility, no further consent being needed."
        - "The Note is freely negotiable by its holder, and Borrower shall pay any transferee upon being told of the transfer, to which it shall have no right to object."
      fails:
        - "Lender shall not assign, participate or otherwise transfer any interest in the Loan without Borrower's prior written consent, which Borrower may withhold in its discretion."
        - "Borrower may not assign or transfer any of its rights or obligations under the Loan Documents without the prior written consent of Lender, and any attempt is void."
        - "Lender may, without Borrower's further consent, transfer funds from the Operating Account to pay any installment of interest on the date that it falls due."
        - "Lender shall disburse the Loan by wire transfer to the account designated by Borrower within two Business Days after the conditions in Article 3 are satisfied."
  routine:
    - "Capitalized terms have the meanings given to them in Article 1."
    - "All notices shall be in writing and sent to the addresses on the signature page."
    - "Accounting terms shall be construed in accordance with GAAP, consistently applied."
- client: Thistle Health
  opponent: Cloudmere
  groups:
    - task: position
      statement: "The Provider may use the Customer's data to train its own models."
      holds:
        - "Customer grants Provider a perpetual license to process Customer Data in order to (a) deliver the Service; (b) prevent fraud; and (c) develop and train Provider's machine learning systems."
        - "Provider shall not use Customer Content for any purpose of its own, except to tune and improve the algorithms and predictive models that it offers to its customers generally."
        - "Customer acknowledges that Inputs and Outputs may be added to the corpus from which Provider's artificial intelligence features learn, and that the resulting weights belong to Provider."
        - "Nothing in Section 6 prevents Provider from using records uploaded by Customer as training material for its current or future models, provided that direct identifiers are first removed."
      fails:
        - "Provider shall not use Customer Data, whether or not de-identified, to train, fine-tune or otherwise improve any model, and shall process it solely to deliver the Service."
        - "Customer may export its data at any time and use it, together with any Output, to train Customer's own models, without any additional fee to Provider."
        - "Provider shall train up to twenty of Customer's administrators in the use of the Service, using fictitious sample data, within thirty days after the Go-Live Date."
        - "Provider may use Customer's billing contact details to send invoices and service announcements, and shall keep those details in accordance with its published privacy notice."
    - task: position
      statement: "The agreement renews automatically."
      holds:
        - "Upon expiry of the Initial Term, the subscription shall continue for successive twelve-month periods unless either party gives notice of non-renewal at least ninety days beforehand."
        - "This Agreement shall not end on the Expiration Date unless Customer has so elected in writing, and absent that election a further term of equal length shall begin."
        - "Customer agrees that (a) fees are billed annually in advance; (b) seats may be added at any time; and (c) the Agreement rolls over on each anniversary without action by either party."
        - "Each Renewal Term shall commence by operation of this Section on the day after the preceding term ends, at Provider's then-current rates, save where timely cancellation has been received."
      fails:
        - "This Agreement expires at the end of the Initial Term and shall not renew or be extended except by a new Order Form signed by both parties."
        - "Customer may, at its option, renew for one further year by giving written notice at least sixty days before expiry, failing which the subscription shall end."
        - "Updates and security patches shall be applied to the Service automatically during the maintenance window, and Provider shall renew its encryption certificates before they expire."
        - "Not later than ninety days before the Term ends, the parties shall meet to discuss whether to renew, but neither shall be under any obligation to do so."
    - task: position
      statement: "Service credits are the Customer's only remedy for downtime."
      holds:
        - "The credits set out in Exhibit B constitute Customer's sole and exclusive remedy, and Provider's entire liability, for any failure to meet the Availability Commitment."
        - "Customer shall have no claim, whether for damages, refund, termination or otherwise, arising from any outage of the Platform, except for the Service Credits calculated under the SLA."
        - "Service Credits (a) must be claimed within thirty days; (b) have no cash value; and (c) are in lieu of every other right Customer might have for unavailability."
        - "By agreeing to the credit regime in this Schedule, Customer waives all other recourse at law or in equity in respect of periods when the Service cannot be accessed."
      fails:
        - "Service Credits are a price adjustment only and are without prejudice to Customer's right to claim damages or to terminate for any failure of availability."
        - "If monthly availability falls below 99.9 percent, Provider shall apply a credit of five percent of that month's Fees to the next invoice issued to Customer."
        - "Interest at one percent per month shall be Provider's sole and exclusive remedy for late payment of Fees that Customer has disputed in good faith."
        - "Downtime does not include scheduled maintenance of up to four hours a month, of which Provider has given Customer at least five days' advance notice."
    - task: position
      statement: "The Provider may store data outside the United States."
      holds:
        - "Customer Data may be hosted, backed up and otherwise processed in any country in which Provider or its subprocessors maintain facilities, including Ireland, India and Singapore."
        - "Provider shall keep Customer Data within the continental United States, except for encrypted disaster recovery copies, which may be held at its Frankfurt data center."
        - "Customer authorizes Provider to (a) engage the listed subprocessors; (b) create backups; and (c) replicate the Customer Database to servers located abroad, subject to appropriate safeguards."
        - "Provider gives no data residency commitment and shall be free to select and change the hosting region for Customer Content anywhere in the world."
      fails:
        - "Provider shall store and process Customer Data, including all backups, exclusively in data centers located in the United States, and shall not permit access from elsewhere."
        - "Customer's Authorized Users may access the Service while traveling outside the United States, provided that they comply with applicable export control and sanctions laws."
        - "Provider may store backup copies of Customer Data outside its primary data center, at a secondary facility in Oregon or Virginia, for up to ninety days."
        - "Provider shall encrypt all stored Customer Data using AES-256 or a stronger standard, and shall rotate the encryption keys at least once every twelve months."
  routine:
    - "In the event of conflict, the Order Form prevails over these terms."
    - "Section headings are included for reference only."
    - "This Agreement is the parties' entire agreement on its subject and supersedes all earlier proposals."
