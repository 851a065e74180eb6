# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Harrowgate Mills
  opponent: Tessaly Bank
  groups:
    - task: position
      statement: "The Lender may take money from the Borrower's accounts to pay the debt."
      holds:
        - "While an Event of Default is continuing the Lender may, without presentment, demand or protest of any kind, (a) terminate the Commitments; (b) apply any and all deposits, general or special, time or demand, then standing to the credit of the Borrower against the Obligations; and (c) exercise every other remedy available to it at law or in equity."
        - "You shall pay each instalment in cleared funds by noon on its due date (failing which you irrevocably authorise us, as your lender, to debit the amount to any current or savings account you hold with us), and where that date is not a Business Day payment shall be made on the preceding Business Day."
        - "The Bank shall not combine, freeze or otherwise interfere with any account maintained with it by the Borrower, save that it may withdraw from the Proceeds Account, and apply in reduction of the Loan, any sum which has remained due and unpaid for more than five Business Days."
      fails:
        - "The Lender irrevocably waives every banker's lien, right of combination and right of set-off which it might otherwise have over monies standing to the credit of the Borrower, and agrees that no such monies shall be applied towards the Loan, whether before or after the occurrence of an Event of Default."
        - "You shall maintain your principal operating accounts with us throughout the Facility Period and may draw on them freely in the ordinary course of trading, save that cheques above the Clearing Limit must bear two authorised signatures and foreign currency receipts will be converted at our prevailing spot rate."
    - task: position
      statement: "The Borrower may not pay dividends in certain cases."
      holds:
        - "So long as the Leverage Ratio exceeds 3.25 to 1.00, the Borrower shall not, and shall not permit any Subsidiary to, make any Acquisition, incur Capital Expenditures above the Annual Budget, declare or pay any dividend on its Equity Interests, or enter into any sale and leaseback transaction."
        - "Harrowgate Mills, as borrower, may apply Retained Excess Cashflow for any lawful corporate purpose, including the funding of bolt-on acquisitions and the payment of staff bonuses, provided that no distribution of profits shall be made to its shareholders at any time when a Default is outstanding or would result."
        - "During a Lock-Up Period the Borrower shall not: (d) pay any dividend."
      fails:
        - "Nothing in the Finance Documents shall prevent the Borrower from declaring and paying dividends in such amounts and at such times as its directors think fit, whether or not a Default is continuing and irrespective of the level of the Leverage Ratio on the most recent Test Date."
        - "Each Compliance Certificate shall set out in reasonable detail the computation of the financial covenants, the amount of any dividend declared or paid by the Company during the Relevant Period and the balance of its distributable reserves, but need not be reported on by the Auditors."
    - task: position
      statement: "The Borrower must pay some of the Lender's legal costs."
      holds:
        - "The obligation of the Lender to make the initial Advance is subject to its receipt of (i) certified resolutions of the Borrower's board, (ii) a solvency certificate, (iii) payment by the Borrower, which the Borrower hereby undertakes to make, of the invoiced fees of Lender's counsel, and (iv) lien searches dated within thirty days of the Closing Date."
        - "Each party shall bear its own expenses of negotiating, preparing and executing the Finance Documents and of any amendment to them, except that the solicitors' charges incurred by the Bank in perfecting or enforcing the Security shall be for the account of the Borrower on a full indemnity basis."
        - "“Secured Liabilities” means all sums which you, the borrower, are bound to pay to us under this letter, namely principal, interest, commitment commission, whatever we spend on lawyers in recovering the Loan, and any stamp or registration duty, whether those sums are present or future, actual or contingent."
      fails:
        - "The Lender shall bear the whole of the fees and disbursements of its own legal advisers in connection with the negotiation, amendment and enforcement of the Finance Documents, and no part of them shall be recharged to the Borrower, added to the Loan or deducted from any Advance."
        - "The Borrower shall at its own expense obtain such independent legal and tax advice on the Finance Documents as it considers necessary, and acknowledges that the Bank's solicitors act for the Bank alone and owe no duty of care to any member of the Group."
    - task: position
      statement: "The Lender can transfer the loan without the Borrower's consent."
      holds:
        - "Neither party may assign or novate any of its rights or obligations under the Finance Documents without the prior written consent of the other, such consent not to be unreasonably withheld, provided that no consent shall be required for a transfer by the Lender to an Affiliate, a Related Fund or any central bank."
        - "We may at any time, and without asking you, change the branch through which we lend, appoint an agent to administer your account, sell or transfer the Loan and all our rights in it to another institution, or alter the form in which statements are delivered."
        - "The Lender may at any time and from time to time, without the consent of or any consultation with the Borrower or any other Obligor, assign, transfer by novation or otherwise dispose of all or any part of the Loan, together with the corresponding benefit of the Security, to any bank, trust, fund or other entity."
      fails:
        - "The Lender may not assign, novate or sub-participate any part of the Loan, whether to an Affiliate or to any other person and whether or not a Default is continuing, without the prior written consent of the Borrower, which the Borrower may withhold in its absolute discretion."
        - "The Bank may, without the Borrower's consent, transfer its paper records of the Loan to electronic storage."
    - task: position
      statement: "The Lender is not obliged to make further advances in some circumstances."
      holds:
        - "Subject to the terms hereof, the Lender shall make Revolving Loans in Dollars on any Business Day during the Availability Period, in minimum amounts of $250,000 and integral multiples of $50,000, it being understood that it shall have no duty to fund any Loan requested after a Material Adverse Change has occurred."
        - "If a Market Disruption Event occurs, Tessaly Bank shall promptly notify the Borrower, the parties shall negotiate for up to thirty days with a view to agreeing a substitute benchmark, and in the meantime Tessaly Bank may decline any new Utilisation Request without liability."
        - "The Lender's commitment to lend shall not apply to any drawing which: (c) is requested while a Default subsists, or would cause the aggregate of the Advances then outstanding to exceed the Borrowing Base shown in the most recent certificate delivered under clause 14."
      fails:
        - "The Facility is fully committed, and the Lender shall fund each Advance on the date requested notwithstanding any Default, market disruption or change in the Borrower's condition, and shall not in any circumstances be entitled to cancel, suspend or refuse a drawing."
        - "The Borrower is not obliged to request any further Advance after the first, and may on five Business Days' notice cancel the whole or any part of the undrawn Commitment, in which case commitment commission shall cease to accrue on the amount cancelled."
    - task: position
      statement: "A fee may be payable if the Borrower repays early."
      holds:
        - "The Borrower may prepay the Term Loan in whole or in part on ten days' irrevocable notice, together with accrued interest (and, if prepayment is made before the second anniversary of Closing, a premium of two percent of the principal prepaid), and amounts so prepaid shall be applied to installments in inverse order of maturity."
        - "You will pay us the following charges, each of which is exclusive of tax and non-refundable: an arrangement fee on acceptance, a monitoring fee each quarter, an exit charge of ninety days' interest on any sum you pay back ahead of schedule, and a release fee for each property discharged."
        - "Prepayment shall be without penalty, except for a one per cent fee where it is funded by another bank."
      fails:
        - "The Borrower may at any time repay the whole or any part of the Loan before the Final Maturity Date, from whatever source, without premium, penalty, break cost or fee of any description, provided that it gives three Business Days' notice and pays the interest accrued to that date."
        - "If you fail to repay any instalment within seven days after its due date you will pay a late fee of two per cent of the overdue amount, except where the failure was caused solely by a disruption to the payment systems which was outside your control."
    - task: position
      statement: "A change in the Borrower's ownership can be an event of default."
      holds:
        - "It shall be an Event of Default if the Borrower suspends payment of its debts, ceases to carry on a material part of its business, ceases to be beneficially owned as to at least fifty-one per cent by the Founders, or has its accounts qualified by the Auditors in any material respect."
        - "Each of the following constitutes an Event of Default: (k) any person or group acting in concert acquires, directly or indirectly, more than thirty-five percent of the voting stock of Harrowgate Mills, other than by inheritance or pursuant to an underwritten public offering approved in advance."
        - "No reorganisation, change of name or alteration of the constitutional documents of the borrowing company shall of itself be an Event of Default, unless as a result the majority of its shares passes to someone who was not a shareholder at the date of this Agreement, in which case it shall."
      fails:
        - "No sale, issue or transfer of shares in the Borrower, and no resulting change in the persons who control it, shall constitute a Default or an Event of Default, although the Borrower shall supply such know-your-customer information about any new shareholder as the Lender reasonably requests."
        - "It shall be an Event of Default if any Financial Indebtedness of the Company exceeding £500,000 is not paid when due or is declared due before its stated maturity, unless that indebtedness is owed to one of its shareholders and is fully subordinated to the Loan."
  routine:
    - "Interest shall accrue from day to day and shall be calculated on the actual number of days elapsed and a year of 365 days."
    - "The Borrower shall deliver its audited consolidated financial statements, together with any accompanying management letter, as soon as they become available and in any event within one hundred and twenty days after the end of each financial year."
    - "Any notice under the Finance Documents must be in English."
    - "The Borrower represents that it is duly incorporated and validly existing under the law of its place of incorporation and has the power to own its assets and carry on its business as it is being conducted."
- client: Pellam Opticians
  opponent: Corvane Estates
  groups:
    - task: position
      statement: "The Landlord may enter the premises without notice in certain cases."
      holds:
        - "The Tenant shall permit the Landlord and its surveyors, at reasonable hours and on forty-eight hours' written notice (or at any hour and with none in an emergency), to enter the Premises in order to view their condition, read meters, take inventories of fixtures and show them to prospective mortgagees."
        - "There are excepted and reserved to the Lessor the free passage of services through the Conduits, the right to erect scaffolding against the exterior, the right to come into the Demised Premises unannounced whenever a leak or fire is suspected, and all rights of light and air."
        - "Corvane Estates, as landlord, shall not enter the Shop without first giving two Business Days' notice and shall cause as little disturbance as practicable, provided that the requirement of notice shall not apply where the Shop has been left unoccupied for fourteen consecutive days."
      fails:
        - "The Landlord shall not in any circumstances, including an emergency, enter the Premises without having first given notice to the Tenant's nominated keyholder, and shall while there be accompanied by the Tenant's representative and make good all damage caused to the Premises or the stock."
        - "The Lessor may without notice close, repaint or re-route any of the malls, stairways and service yards of the Centre lying outside the Demised Premises, provided that a reasonably convenient means of access for the Lessee and its customers remains available during Trading Hours."
    - task: position
      statement: "The Tenant must pay for some structural repairs."
      holds:
        - "The Tenant shall pay by way of Service Charge its Proportion of the cost of lighting and cleaning the Common Parts, employing security staff, repairing and where necessary renewing the roof, foundations and load-bearing walls of the Building, landscaping the forecourt and preparing the annual accounts."
        - "Lessor shall at its sole expense maintain the slab, columns, exterior walls and other structural elements of the Building in good order, except that Lessee shall reimburse the cost of any repair to those elements made necessary by the weight or vibration of Lessee's equipment."
        - "Your repairing costs as tenant include those of the shopfront, the drains and the main roof beams."
      fails:
        - "The Service Costs shall not include, and the Tenant shall not otherwise be required to bear, any expenditure on the repair, rebuilding or renewal of the foundations, frame, roof or other structural parts of the Building, however the need for that work may have arisen."
        - "The Lessee shall at its own cost keep the internal plaster, floor coverings, ceiling tiles, doors and sanitary fittings in good and tenantable repair, except for fair wear and tear, and shall promptly report to the Lessor any structural defect of which it becomes aware."
    - task: position
      statement: "The Tenant cannot sublet part of the premises."
      holds:
        - "The Tenant shall not hold the Premises on trust for another, charge this Lease otherwise than by way of floating charge, underlet any part of the Premises as distinct from the whole, or permit any person to acquire an easement over them by prescription."
        - "Pellam Opticians may, with the Landlord's consent, assign this Lease or grant a sublease of the entire Premises at not less than the open market rent, but subleases of a single floor, consulting room or other portion are absolutely prohibited, and every permitted dealing shall be registered within one month."
        - "“Prohibited Dealing”, which the Lessee covenants never to effect, means any of the following: (b) the grant of an underlease of less than the whole of the Demised Premises, whether for a premium or at a rack rent and however short its term."
      fails:
        - "The Tenant shall not assign part only of the Premises, but may without consent underlet any part of them which is capable of separate occupation, provided that there are never more than three occupiers and each underlease expires before the end of the Term."
        - "The Lessor shall not during the Term let any other part of the Centre, or permit any other tenant to sublet its own unit, for use as an optician's practice or for the sale of spectacles, contact lenses or hearing aids."
    - task: position
      statement: "The Landlord may end the lease early in order to redevelop."
      holds:
        - "The Term shall be fifteen years from the Commencement Date, subject to the Tenant's option to renew in Schedule 6, to forfeiture under clause 31, and to the right of the Landlord, hereby reserved, to determine it on nine months' notice if it intends to demolish and rebuild the Centre."
        - "Lessor shall have no right to cancel this Lease before the Expiration Date so long as Lessee is not in default, other than upon a total taking by eminent domain or upon Lessor's election, made after the fifth Lease Year, to raze the Building and construct new improvements on the Land."
        - "If at any time during the Term the Landlord shall desire to redevelop, reconstruct or substantially remodel the Building or any part of it that includes the Premises, it may by not less than six months' notice in writing bring this Lease to an end before its contractual expiry, without prejudice to accrued rights."
      fails:
        - "The Landlord may redevelop, extend or remodel any other part of the Centre as it thinks fit, but no such scheme shall entitle it to determine this Lease before the end of the Contractual Term or to require the Tenant to give up possession."
        - "If the Lessor begins works of redevelopment which reduce footfall in the Centre by more than one quarter for three consecutive months, the Lessee, and the Lessee alone, may terminate this Lease on sixty days' notice and recover the unamortised cost of its fit-out."
    - task: position
      statement: "The rent can never go down on review."
      holds:
        - "On each Review Date the Annual Rent shall be adjusted to the Open Market Rent as agreed or determined by an independent surveyor acting as an expert (but shall in no event be less than the rent payable immediately before that date), and a memorandum of the result shall be endorsed on this Lease."
        - "Base Rent shall be recalculated on each anniversary by reference to the change in the Index over the preceding twelve months, rounded to the nearest dollar and notified to Lessee in writing, provided that any fall in the Index shall be disregarded and the existing Base Rent shall then continue."
        - "Reviews shall be five-yearly, conducted by an arbitrator and upwards only."
      fails:
        - "From each Review Date the Annual Rent shall be the Open Market Rent, whether that is higher or lower than the rent previously payable, and the Landlord shall not be entitled to retain any overpayment made while the review was pending but shall refund it with interest."
        - "The rent shall be reviewed on every third anniversary in line with the movement of the Index in either direction, provided that it shall in no event rise by more than four per cent a year, compounded, over the rent payable immediately before the review."
    - task: position
      statement: "The Tenant must remove its alterations when the lease ends."
      holds:
        - "At the end of the Term the Tenant shall deliver up all keys and security passes, hand over the health and safety file, take out every partition, mezzanine and other alteration it has made, give a forwarding address and apply to close its registered title."
        - "You may as tenant install counters, testing booths and non-structural partitions without our approval, on condition that the work is done by competent contractors outside Trading Hours, that you send us drawings afterwards and that it is all stripped out at your expense when the tenancy expires."
        - "Lessee shall make no additions or improvements to the Premises other than the Initial Fit-Out (which Lessee shall dismantle and haul away upon expiration or sooner termination hereof), and shall keep the Premises free of mechanics' liens arising from any labor or materials furnished to it."
      fails:
        - "At the end of the Term the Tenant shall return the keys and remove its stock and loose furniture, but shall not be required to take out or reinstate any alteration, all of which may be left in place and shall become the Landlord's property."
        - "Before beginning any alterations the Lessee shall submit plans in duplicate, obtain all necessary statutory approvals and notify the insurers, and during the works it shall remove rubble and packaging from the service yard at the end of each working day."
    - task: position
      statement: "The Landlord does not promise that the premises can lawfully be used for the Tenant's business."
      holds:
        - "This Lease contains the whole agreement between the parties, confers no rights on third parties, implies no warranty by the Landlord that the Permitted Use is authorised under planning legislation, and may be varied only by a deed executed by both of them."
        - "Lessee shall use the Premises solely as an optical dispensary and for ancillary offices (Lessor making no representation that zoning or other laws allow such use), and shall keep them open, fully stocked and adequately staffed during the hours established for the Shopping Center."
        - "We confirm as landlord that we own the freehold, that our mortgagee has approved this letting and that we know of no boundary dispute, but whether the law permits you to carry on your trade at the Shop is a matter on which we give no assurance and you must satisfy yourself."
      fails:
        - "The Landlord warrants that the Permitted Use is a lawful use of the Premises under all planning and zoning legislation, that no enforcement notice has been served and that there is no covenant on its title which would prevent the Tenant from trading there."
        - "The Lessee shall not use the Demised Premises for any unlawful or immoral purpose, for any sale by auction or as sleeping accommodation, and gives no warranty to the Lessor as to the level of turnover which its business will achieve there."
  routine:
    - "The Annual Rent shall be paid by four equal instalments in advance on the usual quarter days, by standing order to such account as the Landlord nominates, the first instalment being apportioned from the Rent Commencement Date."
    - "The plans annexed to this Lease are for identification only."
    - "The Landlord shall keep the Building insured with a reputable insurer against the Insured Risks for its full reinstatement value and shall produce evidence of the policy on request, though not more than once a year."
    - "Refuse shall be placed only in the containers provided in the service yard."
- client: Imogen Thackwray
  opponent: Brindlecote Analytics
  groups:
    - task: position
      statement: "The Employer may require the Employee to relocate."
      holds:
        - "The Company may from time to time, according to the needs of the business, alter your job title, change the person to whom you report, require you to move your place of work and your home permanently to any city in which it has an office, or second you to a Group Company."
        - "The Employee shall be based at the Leeds office and shall not be obliged to work elsewhere for more than ten days in any month, save that on the closure of that office the Employer may direct her to transfer permanently to its Dublin headquarters."
        - "Executive shall devote her full business time to her duties, shall comply with all lawful directives of the Board (including a directive to relocate to another metropolitan area on ninety days' notice), and shall serve without additional compensation as an officer of any Subsidiary."
      fails:
        - "The Employee's place of work shall be the Leeds office, and the Employer shall not be entitled to transfer her to any other location, or to require her to move house, whether on a reorganisation, on the closure of that office or for any other reason."
        - "Should you choose for your own reasons to move house, you must tell the Company your new address within fourteen days, and you may apply for an interest-free season ticket loan, save that only one such loan may be outstanding at a time."
    - task: position
      statement: "The Employer owns some inventions that the Employee makes in her own time."
      holds:
        - "“Company Inventions”, all of which shall vest in the Employer on creation, means every invention, design and discovery made by the Employee during the Employment, excluding those made wholly outside working hours unless they relate to data analytics, in which case they are included."
        - "You shall keep proper laboratory notebooks, disclose your work promptly to the Chief Technology Officer, and hereby assign to Brindlecote Analytics all patentable ideas you conceive while employed (whether at your desk or at home during evenings, weekends and holidays), and you shall sign any document needed to record its title."
        - "The Employer shall own: (c) inventions made by the Employee off duty using its data."
      fails:
        - "The Employer shall own all inventions made by the Employee during working hours in the course of her duties, but anything she devises in her own time shall remain her sole property, whether or not it relates to the Employer's business or was made with its equipment."
        - "Executive may in her own time teach, write for professional journals and attend inventors' conferences, unless those activities materially interfere with her duties, and shall give the Company a list of such engagements at the end of each calendar year."
    - task: position
      statement: "The Employee will not be paid extra for overtime."
      holds:
        - "Your salary of £94,000 a year accrues from day to day, is payable monthly in arrears, is the only remuneration you will receive however many hours you work beyond the normal week, and will be reviewed each April without any obligation to increase it."
        - "The Employee shall work from 9.00 a.m. to 5.30 p.m. on weekdays, with one hour for lunch, together with such additional hours (for which no further payment shall be due) as the proper performance of her duties requires, and shall record her time in the Employer's system."
        - "Executive shall be eligible to participate in the medical, dental, retirement and other plans that the Company maintains for its senior staff, subject to their terms, provided that as an exempt employee she shall receive no overtime pay or other premium for evening or weekend work."
      fails:
        - "The Employee shall not be required to work more than forty hours in any week, and every additional hour which she agrees to work shall be paid at one and a half times her basic rate, or at double that rate on a Sunday or public holiday."
        - "You will not be paid for any period of unauthorised absence, and no payment will be made in lieu of untaken holiday except on the termination of your employment, when it will be calculated at 1/260th of your salary for each day."
    - task: position
      statement: "The Employee may have to repay a bonus."
      holds:
        - "The Employer shall pay the Employee a signing bonus of £20,000 with her first month's salary, less tax and national insurance, which shall not be pensionable, shall not count towards any severance calculation, and shall be refunded by her in full if she resigns within eighteen months."
        - "On the termination of your employment you must immediately resign any directorships, hand back your laptop and pass, return to the Company any annual bonus that was calculated on results later found to be misstated, and remove all reference to current employment from your online profiles."
        - "Compensation once paid to Ms. Thackwray shall not be subject to forfeiture or recoupment, except for incentive bonuses received in the twenty-four months preceding a finding of Misconduct, which she shall restore to the Company within sixty days of the Board's written demand."
      fails:
        - "Any bonus once paid shall belong to the Employee absolutely and shall not be subject to clawback, repayment or set-off, even if she resigns the next day or the accounts by reference to which it was calculated are afterwards restated."
        - "You may be considered for a discretionary bonus each March, except during your probationary period, and if you leave within a year of completing a course which the Company has funded you must repay half of the tuition fees."
    - task: position
      statement: "The Employee may not work for a competitor for some time after leaving."
      holds:
        - "For nine months after the Termination Date the Employee shall not solicit any Restricted Customer, entice away any Key Employee, be employed or engaged by any business which competes with the Employer in the United Kingdom, or represent herself as still connected with the Group."
        - "After your employment ends you are free to take up any occupation you wish and to use the general skill and knowledge you have gained, other than a position with one of the rival firms named in Schedule 2, which you must not accept until six months have passed."
        - "The Company shall continue Executive's base salary for twelve months following separation (throughout which period Executive covenants to render no services to any Competing Business), payable in accordance with its normal payroll practices and subject to her delivery of a general release."
      fails:
        - "During the Employment, but not after it has ended, the Employee shall not be engaged or interested in any business which competes with the Employer, other than as the holder of up to three per cent of the shares of a listed company."
        - "After leaving you may join any competitor at once, but must not take our files with you."
    - task: position
      statement: "The Employer may read the Employee's personal messages in certain cases."
      holds:
        - "The Company may, in order to protect its systems and meet its regulatory duties, log the websites you visit, block attachments, open and read any message sent or received on its devices (including those marked private or personal), and operate closed-circuit cameras in the reception area."
        - "The Employer shall respect the Employee's privacy and shall not access her personal emails or texts, except where it reasonably suspects insider dealing, in which event the Head of Compliance may review their contents and shall keep a written record of having done so."
        - "Executive may make reasonable incidental use of the corporate network for family and social correspondence, provided that such use is lawful, does not consume excessive bandwidth, and is made on the understanding that Brindlecote Analytics is entitled to inspect the content of that correspondence during any internal investigation."
      fails:
        - "The Employer may monitor the volume of traffic on its network and may review business correspondence in the Employee's absence, but shall not in any circumstances open, read or copy a message which is personal to her, even in the course of a disciplinary investigation."
        - "You may on written request read and take copies of your personnel file, including appraisals and any messages between managers concerning your performance, except for material which is legally privileged or which would reveal personal information about a colleague."
    - task: position
      statement: "The Employee can be dismissed without notice in certain cases."
      holds:
        - "After the Probationary Period (during which the Employer may end the Employment immediately and without any notice or payment in lieu) either party shall give the other three months' notice in writing, increasing by one week for each complete year of service after the fifth."
        - "If you are found to have committed gross misconduct the Company may, at its option, issue a final written warning, demote you, terminate your employment summarily, or withdraw your authority to sign on its behalf, and its delay in doing so shall not be a waiver."
        - "The Company's obligation to give notice before terminating Executive's employment shall not apply where she: (iii) is convicted of, or pleads no contest to, a felony or any crime involving dishonesty, or is barred by a regulator from holding her position."
      fails:
        - "Whatever the ground of dismissal, including gross misconduct, the Employer shall give the Employee not less than one month's written notice, stating its reasons, and shall not treat the Employment as ended until that notice has expired and any appeal has been heard."
        - "You may resign without notice if the Company fails to pay your salary for two consecutive months or enters liquidation, in which case you will be entitled to all sums accrued to the date of your resignation, including pay for untaken holiday."
  routine:
    - "The Employee is entitled to twenty-eight days' paid holiday in each holiday year in addition to public holidays, to be taken at times approved in advance by her line manager, and may carry forward up to five days."
    - "No collective agreement affects your employment."
    - "The Company shall reimburse all reasonable travel and subsistence expenses properly incurred by Executive in the performance of her duties, upon submission of receipts within sixty days and in accordance with its policy then in effect."
    - "Any grievance should be raised in writing with the Head of People."
- client: Ledwick Health
  opponent: Nimbrel Cloud
  groups:
    - task: position
      statement: "The Provider may use customer data to improve its own products."
      holds:
        - "Customer grants Provider a worldwide, royalty-free license to host, copy, transmit and display Customer Data as needed to deliver the Service, to prevent fraud and abuse, to train and refine Provider's machine-learning models and other offerings, and to respond to support requests."
        - "Nimbrel shall not process Customer Data for any purpose other than performing this Agreement, and shall ensure that its personnel are bound accordingly, except that it may analyse such data in order to develop new features for the platform which it markets generally."
        - "You keep ownership of the records you upload to our service (although you agree that we may draw on them to make our software better for all subscribers), and you are responsible for their accuracy, their legality and obtaining any patient consents that they require."
      fails:
        - "Provider shall process Customer Data solely to deliver the Service to Customer and shall not use it, whether in identifiable, aggregated or de-identified form, to train any model or to develop, benchmark or improve any product of Provider or its Affiliates."
        - "The Subscriber may use the reports and dashboards generated from its data to improve its own clinical products and services, and may share them with its advisers, except that it shall not remove any proprietary notice which Nimbrel has placed on them."
    - task: position
      statement: "Some customer data may be stored abroad."
      holds:
        - "The Provider shall keep Customer Data in data centres within Australia, being the Customer's home jurisdiction, and shall encrypt it in transit and at rest, provided that disaster recovery copies may be held in Singapore or Ireland for up to ninety days."
        - "By signing the Order Form you authorise us to appoint the listed sub-processors, to contact your administrators about outages, to keep your content on servers in countries other than your own, and to verify your billing details with a credit reference agency."
        - "Patient files shall remain onshore, save for archived images, which Nimbrel may host overseas."
      fails:
        - "The Provider shall ensure that all Customer Data, including backups, logs and archived copies, is stored and processed only within the Customer's own country, and no sub-processor may hold or replicate any of it elsewhere, even temporarily or for disaster recovery."
        - "Authorised Users may be located in any country, save for one subject to comprehensive trade sanctions, and Nimbrel may send its invoices from an overseas billing office and denominate them in the currency stated in the Order Form."
    - task: position
      statement: "The Provider is not liable for lost data."
      holds:
        - "In no event shall either party be liable to the other, whether in contract, tort or otherwise, for loss of profits, loss of anticipated savings, loss or corruption of data, damage to goodwill or any indirect or consequential loss, even if advised of the possibility."
        - "We will take nightly snapshots of your environment and will use reasonable efforts to restore from the latest of them on request, but we accept no responsibility for any records that are erased or cannot be recovered, and we recommend that you test your own exports quarterly."
        - "“Recoverable Losses”, being the only losses for which the Provider shall be answerable, means direct losses reasonably foreseeable at the Effective Date, including the cost of procuring replacement services and wasted management time but excluding anything arising from the destruction or disappearance of Customer Data."
      fails:
        - "Neither party shall be liable for indirect or consequential loss, but the parties agree that loss or corruption of Customer Data, and the cost of reconstituting it, is a direct loss for which the Provider shall be liable and which is not subject to any exclusion."
        - "Ledwick Health shall not be liable for any loss of or damage to Nimbrel's test data or demonstration equipment left on its premises, and Nimbrel shall remove all such items within ten Business Days after the end of the implementation phase."
    - task: position
      statement: "The subscription renews automatically."
      holds:
        - "This Agreement takes effect on the date of the last signature, supersedes the evaluation licence between the parties, and continues for thirty-six months and thereafter for successive periods of twelve months unless either party gives ninety days' notice, each Order Form being coterminous with it."
        - "Fees for the Initial Term and for each Renewal Term (which shall commence without further action by either party upon expiration of the preceding term, absent timely notice of non-renewal) are invoiced annually in advance and are due thirty days from the invoice date."
        - "You may add seats at any time at the prices in your Order Form, and those seats will be billed pro rata, will carry the same support entitlement as your existing ones and, like the rest of your plan, will roll over for another year on each anniversary if you have not cancelled."
      fails:
        - "This Agreement shall expire at the end of the Initial Term unless both parties have by then signed a written extension, and neither continued use of the Service nor payment of an invoice after that date shall be treated as a renewal."
        - "Security certificates and access tokens renew automatically every ninety days."
    - task: position
      statement: "The Provider may suspend the service in some circumstances."
      holds:
        - "If any undisputed invoice remains unpaid fifteen days after a reminder, the Provider may charge interest at one per cent a month, refer the debt for collection, disable the Customer's access to the Service until it is paid, and require future Fees to be paid by direct debit."
        - "Nimbrel shall not throttle, interrupt or withhold the Platform during the Subscription Term, notwithstanding any dispute between the parties, other than for so long as is reasonably necessary to contain a security threat originating from the Subscriber's systems."
        - "You must not probe our network, upload malicious code or share log-in details (and we may switch off your account while we look into any suspected breach of this sentence), and you must tell us promptly if you believe a password has been compromised."
      fails:
        - "The Provider acknowledges that the Service is critical to patient care and shall not suspend, disable or degrade it for any reason, including non-payment or alleged breach, its remedy for unpaid Fees being limited to an action for the debt and interest."
        - "The Subscriber may through the administration console suspend or reinstate any of its Authorised Users, other than the primary administrator, and may suspend payment of any invoice which it disputes in good faith until the dispute has been resolved."
    - task: position
      statement: "The Customer gets no remedy for downtime other than service credits."
      holds:
        - "Where Availability in any month falls below 99.9 per cent the Provider shall carry out a root cause analysis, report its findings within ten days and apply the Service Credits in Schedule 3 (which shall be the Customer's sole and exclusive remedy for the shortfall) to the next invoice."
        - "Credits must be claimed within thirty days of the outage, may not exceed one fifth of the monthly fee, cannot be exchanged for cash, and are all that you are entitled to, by way of damages, termination or otherwise, when the service is unavailable."
        - "The rights of the parties under this Agreement are cumulative and additional to those provided by law, except that Ledwick Health shall have no claim or recourse in respect of any period of unavailability beyond the credits calculated under the Service Level Schedule."
      fails:
        - "Service Credits are a price adjustment reflecting the reduced value of the Service and are not the Customer's exclusive remedy, and the Customer may in addition recover damages for any outage and terminate if Availability falls below ninety-eight per cent in two consecutive months."
        - "Credits for downtime shall be calculated at five per cent of the monthly fee for each full hour of unavailability, shall be shown as a separate line on the next invoice, and need not be claimed by the Subscriber, except where no further invoice is due."
    - task: position
      statement: "The Provider may name the Customer in its marketing."
      holds:
        - "Neither party shall issue any press release or make any public statement concerning this Agreement, or use the other's trade marks, without prior written approval, save that the Provider may include the Customer's name and logo in the client lists on its website and in its sales presentations."
        - "In consideration of the discount shown in the Order Form, Ledwick Health shall pay annually in advance, nominate an executive sponsor, allow Nimbrel to identify it as a customer in advertising and case studies, and attend two product advisory meetings in each year."
        - "Either party may mention the other by name in promotional materials, tenders and investor reports."
      fails:
        - "The Provider shall not name the Customer, display its logo or describe it in terms from which it could be identified in any advertisement, client list, case study or sales presentation, and this restriction shall continue after the Agreement has ended."
        - "You may state in your own marketing that your patient portal is powered by Nimbrel and may display our badge for that purpose, save that you must follow our brand guidelines and must stop doing so when your subscription ends."
  routine:
    - "Support is available by telephone and email between 8.00 a.m. and 6.00 p.m. on Business Days, and each request shall be given a reference number and a priority level in accordance with the table in Schedule 2."
    - "Capitalized terms not defined in an Order Form have the meanings given in this Agreement."
    - "The Customer shall provide the Provider with such information about its existing systems, and such access to its technical staff, as the Provider reasonably requires in order to complete the configuration by the Target Date."
    - "The Documentation is supplied in electronic form only."
