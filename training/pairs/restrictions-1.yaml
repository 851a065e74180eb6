# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Pellworth Resins
  opponent: Okaro Marine Coatings
  groups:
    - task: position
      statement: "The Buyer may not resell the resin in unprocessed form."
      holds:
        - "4.3 Okaro represents and covenants that all Resin purchased by it hereunder is purchased for consumption in its own manufacturing operations and that it will not, directly or through any broker, trader or other intermediary, sell, barter, swap or otherwise dispose of any quantity thereof in the state in which it was delivered."
        - "Buyer shall be entitled to sell the Product on to third parties solely after the same has been reacted, compounded or otherwise incorporated into Finished Coatings, it being understood and agreed that mere decanting, re-drumming or relabelling does not constitute incorporation for the purposes of this Section 4."
        - "No resale of neat Product is permitted without Seller's written consent."
      fails:
        - "4.3 Buyer shall not be required to consume the whole of any shipment in its own plants and may, without accounting to Seller for any profit thereby realised, sell or otherwise dispose of surplus Product as is, in the original drums or in bulk, to such persons as it sees fit."
        - "Okaro shall not store any Resin delivered to it, whether processed or unprocessed, at a temperature exceeding 25 degrees Celsius or in direct sunlight, except for such period (not exceeding six hours) as is reasonably necessary for unloading."
        - "Seller shall not resell any pigment furnished to it by Buyer."
    - task: position
      statement: "The Seller is not liable for lost profits."
      holds:
        - "11.2 NEITHER PARTY SHALL UNDER ANY CIRCUMSTANCES BE ANSWERABLE TO THE OTHER, WHETHER IN CONTRACT, TORT (INCLUDING NEGLIGENCE), STRICT LIABILITY OR OTHERWISE, FOR ANY LOSS OF PROFITS, REVENUE, GOODWILL OR ANTICIPATED SAVINGS, EVEN IF ADVISED OF THE POSSIBILTY THEREOF, SAVE IN THE CASE OF FRAUD."
        - "The damages recoverable from Pellworth in respect of any Product sold by it shall be confined solely to the invoice price of the affected batch and the freight paid thereon, to the exclusion of all claims for downtime, lost margin or profit, and loss of contracts, howsoever arising."
        - "There are hereby excluded from the liability of Seller, to the fullest extent that the law allows, (i) loss of production, (ii) loss of profit, whether direct or indirect, and (iii) the cost of dry-docking any vessel."
      fails:
        - "11.2 Buyer shall in no event be liable to Seller for any loss of profit or of anticipated margin on quantities which Buyer fails to lift, and Seller hereby waives and releases any and all such claims, provided that nothing herein relieves Buyer of the price of Product actually delivered."
        - "Nothing in this Article 11 shall exclude or limit Pellworth's liability, as supplier, for profits lost by its customer in consequence of off-specification Product, which the parties agree are a direct and foreseeable loss and shall be recoverable accordingly."
    - task: position
      statement: "The Buyer may not set off claims against the price."
      holds:
        - "All sums falling due from either party under or in connection with this Agreement shall be paid in full in cleared funds, free and clear of any set-off, counterclaim, abatement, deduction or withholding whatsoever (other than a withholding of tax required by law)."
        - "6.5 The existence of any claim or alleged claim by Okaro, whether for short weight, late delivery or otherwise, shall not entitle it to net the amount thereof against, or to retain any part of, the price invoiced to it for the Resin, and any such claim must be pursued seperately."
        - "Buyer waives all rights of set-off."
      fails:
        - "6.5 Seller shall not set off, apply or appropriate any rebate or credit standing to the account of Buyer against any amount claimed by Seller, except where that amount has been admitted in writing or is the subject of a final and unappealable award."
        - "Neither party shall be obliged to pay any invoice in full where it has a bona fide cross-claim against the other, and each may deduct its reasonable estimate of that cross-claim from the price or other sum otherwise due, without prejudice to any other remedy."
        - "Buyer may not pay the price by credit card."
    - task: position
      statement: "The Buyer must buy its epoxy resin only from the Seller."
      holds:
        - "2.1 During the Term and any renewal or extension thereof Okaro shall not, and shall cause its Affiliates not to, purchase, procure or otherwise obtain epoxy resin of any grade from any person, firm or corporation other than Seller, except while a Force Majeure Event prevents Seller from shipping."
        - "Buyer hereby appoints Seller its sole and exclusive source of epoxy resins and agrees to take from Seller one hundred percent (100%) of its requirements therefor, as the same may exist from time to time at each and every of its Facilities."
        - "Buyer shall have no second source for epoxy resin."
      fails:
        - "2.1 During the Term Seller shall sell the Marine Grade epoxy resin only to Buyer, and shall not offer, supply or otherwise make the same available to any other manufacturer of hull coatings, provided that Buyer is not then more than sixty days in arrears."
        - "Nothing contained herein shall be construed as a requirements contract or as preventing Okaro from qualifying, and purchasing epoxy resin from, one or more alternative vendors in such quantities and upon such terms as it in its sole discretion determines."
    - task: position
      statement: "The Seller may not change the formulation on its own."
      holds:
        - "7.4 Pellworth shall make no alteration to the recipe, raw materials or catalyst system of the Product which it manufactures and supplies hereunder, whether or not the altered Product would continue to meet the Specification, unless and until its customer has approved the alteration in writing."
        - "Any Change (which expression includes any variation in formulation, molecular weight distribution or stabiliser package) may be implemented by Seller only upon a change order countersigned by Buyer's Head of Quality, and Product made otherwise shall be deemed non-conforming."
        - "Neither party may unilaterally vary the Product's formulation."
      fails:
        - "7.4 Seller shall not be required to seek or obtain the approval of Buyer before reformulating the Product, provided only that the viscosity and epoxide equivalent weight remain within the ranges in Exhibit A and that an updated safety data sheet accompanies the first shipment."
        - "Pellworth shall not change the size, colour or marking of the drums in which it ships the Product, nor the carrier by whom they are shipped, without first having obtained the written agreement of Buyer's logistics manager."
    - task: position
      statement: "The Buyer may cancel an order that is delivered late."
      holds:
        - "3.6 Purchase Orders once acknowledged are firm and may not be cancelled, rescinded or withdrawn by Buyer for any reason, save where the Product has not been tendered within fifteen (15) days after the Confirmed Date, in which case written notice to Seller shall suffice."
        - "Okaro shall be bound to take and pay for every quantity it has ordered; provided, however, that it shall not be so bound, and may strike the order from the schedule without charge, if the shipment misses the delivery window by more than one week."
        - "Except for orders overdue for delivery, which it may revoke, Buyer has no right of cancellation."
      fails:
        - "3.6 Purchase Orders once acknowledged may not be cancelled by Buyer, notwithstanding any delay in delivery however long, save where the Product has been banned from sale by a competent regulatory authority, time of delivery not being of the essence."
        - "Seller shall not cancel any acknowledged Purchase Order, except that it may do so by notice if Buyer is more than ten days late in opening the letter of credit or in making its tanks available to receive delivery."
    - task: position
      statement: "The Buyer may have the resin analysed by an outside laboratory."
      holds:
        - "9.1 Okaro shall not analyse, or cause or suffer any third party to analyse, any Resin sold to it, other than by submitting retained samples to an independent accredited laboratory for the purpose of verifying conformity with the Certificate of Analysis."
        - "'Prohibited Analysis' means any chromatographic, spectroscopic or other examination of the Product carried out by or for Buyer, but does not include quality testing by an external test house of Buyer's choosing, which Buyer remains free to commission at its own expense."
        - "Neither party shall part with samples of the Product to any person, provided that either of them may send a sample to an unaffiliated laboratory for assay where a question has arisen as to its purity."
      fails:
        - "9.1 Okaro shall not analyse any Resin sold to it, except by the viscosity and colour tests in Exhibit C performed by its own employees on its own premises, and in no case shall a sample be furnished to an outside laboratory."
        - "Seller shall not release Buyer's paint panels to anyone other than an outside laboratory."
  routine:
    - "1.2 In this Agreement references to a tonne are to a metric tonne of one thousand kilograms, and references to an Exhibit are to the exhibit so lettered and annexed hereto, as amended from time to time."
    - "Seller shall furnish with each shipment a packing list showing the lot number, net weight and date of manufacture."
    - "Neither party shall be taken to have waived any provision hereof by reason only of a delay in enforcing it."
    - "The parties' account managers shall meet once in each calendar quarter, alternately at the offices of each, to review forecasts, delivery performance and any other matters which either of them has placed on the agenda."
- client: Tessivane Software
  opponent: Brackwater Ports
  groups:
    - task: position
      statement: "The Licensee gets no right to the source code."
      holds:
        - "2.4 The Programs are furnished and licensed to you in machine-executable object form only, and nothing in these Terms, in any Order Form or in any course of dealing shall be construed as entitling you to receive, inspect or use the human-readable code from which they are compiled."
        - "Brackwater acknowledges and agrees that the licence granted to it by clause 2.1 does not extend to, and that it neither has nor shall acquire any right, title, licence or interest in or to, the Source Materials (being the source code, build scripts and programmers' notes for the Software)."
        - "All rights in source code are reserved exclusively to Licensor."
      fails:
        - "2.4 The licence granted to you is not confined to object code, and we shall within ten days of each Release deliver the corresponding source code, which you may compile and adapt without further payment, though not for any purpose other than your own business."
        - "Licensor shall acquire no right, title or interest in or to the source code of any berth-planning application independently written by Licensee, notwithstanding that Licensor's personnel may have had sight of it in the course of the Implementation Services."
        - "The Licensee gets no right to use the Licensor's logos."
    - task: position
      statement: "The Licensee may use the software only at the named site."
      holds:
        - "3.1 Customer shall not install, load, run or otherwise use the Software licensed to it, or permit the same to be done, at any premises other than the container terminal identified in Item 4 of the Order Form, without the prior written consent of Tessivane."
        - "Subject to payment of the Fees, Licensor grants to Licensee a personal and non-exclusive licence to Use the Software solely at the Designated Site, and any Use elsewhere, whether by remote access or otherwise, shall be outside the scope of the licence and an infringement."
        - "Your licence is good for the Named Site and nowhere else."
      fails:
        - "3.1 The Site is named in the Order Form for invoicing purposes only, and Customer shall not be restricted from installing and running the Software at any other port, depot or office which it owns or operates anywhere in the world."
        - "Licensor shall be obliged to provide on-premises training only at the Named Site, and shall not be required to send its instructors to any other location unless Licensee has first agreed to bear their travel and subsistence."
    - task: position
      statement: "The Licensee may not grant sublicences."
      holds:
        - "The rights conferred on Brackwater by this clause 2 are personal to it and are non-transferable, non-assignable and non-sublicensable, and any purported grant by it of a derivative right to any stevedore, shipping line or other person shall be null, void and of no effect."
        - "14.1 Neither party shall assign, novate, charge, sub-licence or declare a trust of all or any of the rights granted to it under this Agreement without the prior written consent of the other, which may be given or witheld in its absolute discretion."
        - "You must not (a) rent, lease or lend the Software; (b) remove any proprietary legend from it; (c) license it on to anybody else, whether or not for value; or (d) use it in breach of any applicable export control law."
      fails:
        - "Licensor shall not sublicense to any third party the Port Data which Licensee makes available to it under clause 8, nor use the same except for the purpose of diagnosing faults reported by Licensee."
        - "You do not need our consent to sub-license the Software to your haulage contractors, provided that no such sub-licence shall outlast your own and that you remain answerable for their acts and defaults as if they were yours."
        - "Licensee may not grant any charge over the dongles."
    - task: position
      statement: "The Licensor gives no warranty that the software is free of errors."
      holds:
        - "9.3 TESSIVANE AND ITS SUPPLIERS DO NOT REPRESENT, WARRANT OR GUARANTEE THAT THE SOFTWARE LICENSED BY IT HEREUNDER WILL MEET YOUR REQUIREMENTS, THAT ITS OPERATION WILL BE UNINTERRUPTED OR ERROR FREE, OR THAT ALL DEFECTS CAN OR WILL BE CORRECTED."
        - "Licensee accepts that complex software is never wholly without bugs, that the Software is supplied as is and with all faults, and that every condition, warranty or other term to the contrary, whether express or implied by statute or common law, is hereby excluded."
        - "We make no promise that the Programs we license to you are bug-free."
      fails:
        - "9.3 Licensor warrants that the Software does not and will not during the Warranty Period contain any error, bug or defect, and this warranty shall not be limited or diminished by any acceptance test carried out by or on behalf of Licensee."
        - "Licensee gives no warranty that the vessel schedules, manifests and other data which it loads into the Software are complete, current or free of errors, and Licensor shall not rely upon them for any purpose of its own."
    - task: position
      statement: "The Licensee may not publish benchmark results."
      holds:
        - "5.7 You may run performance or comparative tests of the Software, but the results are for your internal evaluation only and shall not be posted, circulated to the trade press or otherwise communicated to any person outside your organisation unless we have agreed in writing."
        - "Neither party shall publish or cause to be published, in any medium, the outcome of any benchmarking, load testing or competitive analysis of the Software, whether conducted by itself or by a consultant on its behalf, and this clause shall survive expiry."
        - "Publication of benchmarks by Licensee is prohibited."
      fails:
        - "5.7 Nothing in clause 12 (Confidentiality) shall prevent you from publishing the results of any benchmark of the Software, so long as you do not misdescribe the configuration tested and you include enough detail for the test to be repeated."
        - "Licensor shall not publish, in any case study, white paper or sales material, any crane productivity benchmark or other performance result obtained at Licensee's terminal, except in a form from which Licensee cannot be identified."
    - task: position
      statement: "The Licensee may make a backup copy of the software."
      holds:
        - "4.2 Except for one (1) archival copy, to be kept off-line and restored only in the event of the loss or corruption of the production instance, you shall not copy, duplicate or reproduce the Software in whole or in part by any means whatsoever."
        - "'Unauthorised Copy' means any reproduction of the Software made by or for Brackwater, other than a reproduction made by it as licensee for bona fide back-up or disaster recovery purposes and bearing the same copyright notices as the original."
        - "Licensee shall make no copies, save for backup."
      fails:
        - "4.2 Except for the transient copy necessarily made in memory when the Software is run, you shall not copy, duplicate or reproduce it for any purpose, back-up and archiving included, replacement media being obtainable from us on request."
        - "Licensor shall not retain any of Licensee's data after termination, other than a single backup copy thereof which it may hold in encrypted form for not more than ninety days and shall thereafter irretrievably destroy."
    - task: position
      statement: "The Licensee may decompile the software to make it work with other programs."
      holds:
        - "Customer shall not disassemble, decompile or reverse engineer the Software licensed to it except to the extent that doing so is indispensable to achieve the interoperability of the Software with an independently created program, and then only as to the parts necessary for that purpose."
        - "4.5 Reverse compilation by Licensee is forbidden; provided always that this prohibition shall not apply where Licensee's sole object is to interface the Software with its gate, customs or billing systems and the information so obtained is put to no other use."
        - "You may not decompile, other than for interoperability."
      fails:
        - "Customer shall not disassemble, decompile or reverse engineer the Software for any purpose, including that of interoperability, and where it wishes the Software to work with another program it shall have no recourse except to request an interface from Tessivane at the then current rates."
        - "4.5 Licensee shall not connect the Software to any other program, provided always that this prohibition shall not apply to a connection made through the published application programming interface in accordance with the Documentation."
  routine:
    - "Licensor shall make each Maintenance Release available for download within thirty days after its general release and shall send notice thereof to the technical contact named in the Order Form."
    - "Headings are for convenience only and do not affect interpretation."
    - "7.1 The Annual Fee shall be invoiced on the Effective Date and on each anniversary of it, and shall be paid within thirty days of the date of invoice together with value added tax at the prevailing rate."
    - "Support requests may be logged by telephone or through the portal between 08.00 and 18.00 on Business Days."
- client: Ilse Varnhagen
  opponent: Corrowmere Analytics
  groups:
    - task: position
      statement: "The Employee may not work for a competitor after leaving."
      holds:
        - "18.2 You covenant with the Company (for itself and as trustee for each Group Company) that you will not for nine months following the Termination Date, less any time spent on garden leave, be employed, engaged or otherwise concerned in any business which is or is about to be in competition with the Restricted Business."
        - "The undersigned, in consideration of her employment and of the Confidential Information to be entrusted to her, agrees that for one year after such employment ends, for whatever cause, she shall render services only to enterprises that do not compete with the Company."
        - "For six months post-termination the Executive shall join no rival firm."
      fails:
        - "18.2 The Company shall not seek to restrain you, after the Termination Date, from accepting employment with any person whatsoever, whether or not a competitor, and any covenant to that effect in any earlier agreement is hereby released and discharged."
        - "The Employee shall not, for a period of twelve months after leaving, solicit or entice away, or endeavour to solicit or entice away, any analyst with whom she worked, whether for the benefit of a competitor or otherwise, save by general advertisement."
        - "The Company shall not hire from its competitors during the Employee's notice period."
    - task: position
      statement: "The Employee is not paid for overtime."
      holds:
        - "6.1 Your normal hours are 9.00 to 17.30, but you shall work such additional hours, including at weekends and on public holidays, as are necessary for the proper discharge of your duties, and you shall not be entitled to any further remuneration in respect thereof."
        - "The Salary is the whole of Ms Varnhagen's pay for all hours worked by her in the employment, however many, and neither an overtime premium nor any payment at plain time shall accrue for hours in excess of the standard week."
        - "No overtime is payable to the Employee."
      fails:
        - "6.1 You shall not be required to work beyond your normal hours without additional pay, and each hour so worked at the request of your line manager shall be remunerated at not less than one and one half times your basic hourly rate."
        - "The Employee shall not be paid for any period of unauthorised absence, nor for time spent travelling between her home and her normal place of work, and the Company may adjust the next instalment of Salary accordingly."
    - task: position
      statement: "The Employee has no right to a bonus."
      holds:
        - "8.3 Any bonus is wholly ex gratia and in the absolute discretion of the Board, forms no part of your contractual remuneration, and the fact that one has been paid in any year or years shall give rise to neither an entitlement nor an expectation for any other."
        - "Nothing in this Agreement, in the offer letter or in any statement made at interview confers upon the Executive any right to receive a bonus, commission or other incentive payment, whether or not the Company or the Executive attains any target."
        - "The Employee is entitled to Salary only and to no bonus."
      fails:
        - "8.3 You shall receive for each financial year a bonus of not less than twenty per cent of Salary, which is not discretionary and shall not be reduced, deferred or withheld by reason only that notice has been given by either side."
        - "The Company shall have no right to claw back, recoup or otherwise recover any bonus once paid to the Employee, except where the accounts by reference to which it was calculated are restated on account of her dishonesty."
        - "The Employee has no right to a company car."
    - task: position
      statement: "The Employer may not make the Employee relocate abroad."
      holds:
        - "5.2 The Company may from time to time change your place of work, but only to another location within the United Kingdom, and nothing in this clause entitles it to require you to live or be based overseas without your agreement."
        - "Corrowmere undertakes to Ms Varnhagen, as its employee, that she shall not at any time during the Appointment be posted, seconded or transferred against her wishes to any office outside her present country of residence, short business trips excepted."
        - "The Employer has no power to impose a foreign posting."
      fails:
        - "5.2 You shall not unreasonably object to, and the Company may on three months' notice require, your permanent transfer to any of its offices in Europe or North America, provided that your Salary is not thereby reduced."
        - "The Employee shall not relocate abroad, nor perform her duties from any place outside the United Kingdom for more than twenty days in a tax year, without first obtaining the written approval of the Employer's Head of People."
    - task: position
      statement: "The Employee may hold a small stake in a listed company."
      holds:
        - "12.1 During the Appointment you shall not be directly or indirectly interested in any other trade or undertaking, save as the holder for investment only of not more than three per cent of any class of securities quoted on a recognised investment exchange."
        - "'Outside Interest' means any office, shareholding or other financial interest of the Executive in a body corporate, but excludes a passive holding of under 2% in a publicly traded corporation, for which no clearance is needed."
        - "Apart from de minimis holdings of listed stock, the Employee shall own no shares."
      fails:
        - "12.1 During the Appointment you shall not hold shares in any company, listed or unlisted and however small the holding, save for shares in the Company's private parent allotted to you under the Growth Plan."
        - "The Employee shall not disclose to any person that the Company holds or proposes to acquire a stake in a listed company, except where the stake has already been announced through a regulatory information service."
    - task: position
      statement: "The Employee may report wrongdoing to a regulator."
      holds:
        - "14.4 You shall not at any time divulge the affairs of the Company to any person, provided that nothing in this clause 14 shall prevent or inhibit you from bringing suspected misconduct or a breach of law to the attention of any supervisory or regulatory authority, with or without notice to us."
        - "The undersigned employee's obligations of secrecy extend to every communication with a third party other than a good-faith complaint of unlawful conduct made to a government agency having oversight of the Company."
        - "Whistleblowing to a regulator is excepted from the Employee's duty of silence."
      fails:
        - "14.4 You shall not at any time divulge the affairs of the Company to any person, provided that nothing in this clause 14 shall prevent you from showing the terms of your remuneration to your spouse, mortgage lender or tax adviser."
        - "The Company shall keep the Employee's disciplinary record confidential, except that it may report to any regulator any wrongdoing on her part which it reasonably believes to bear on her fitness and propriety."
    - task: position
      statement: "The Employee may carry unused holiday into the next year."
      holds:
        - "9.4 Holiday not taken by the end of the Holiday Year in which it accrues shall lapse without compensation, except as to a maximum of five days, which you may take at any time before the following 31 March."
        - "Ms Varnhagen's annual leave as an employee shall not accumulate from one year to another; provided, however, that where she has been prevented from taking it by sickness or by pressure of work the untaken balance shall be added to her next year's allowance."
        - "Save for three days, the Employee may not roll leave over."
      fails:
        - "9.4 Holiday not taken by the end of the Holiday Year in which it accrues shall in every case lapse, and no payment shall be made in lieu except in the year in which your employment terminates."
        - "The Employee may not carry any unused part of her training allowance into the next year, other than a sum already committed to a course which has been postponed by its provider."
  routine:
    - "Your employment will begin on 3 February, and no employment with a previous employer counts towards your period of continuous service."
    - "7.1 The Salary shall accrue from day to day and be paid by equal monthly instalments in arrear on or about the twenty-fifth day of each month by credit transfer to the account nominated by the Employee."
    - "The Employee shall report to the Chief Data Officer."
    - "A copy of the grievance procedure, which does not form part of this Agreement, is available on the intranet or from the People team on request."
- client: Dunmarrow Estates
  opponent: Fig and Kettle
  groups:
    - task: position
      statement: "The Tenant may not sublet."
      holds:
        - "3.14.1 The Lessee hereby covenants with the Lessor not at any time during the Term to underlet or agree to underlet the Demised Premises or any part or parts thereof nor to grant any tenancy derived out of this Lease howsoever described."
        - "Fig and Kettle shall not, whether voluntarily or by operation of law, sublease all or any portion of the premises leased to it hereunder without Landlord's prior written consent in each instance, and acceptance of rent from a purported subtenant shall not be deemed such consent."
        - "Tenant's only permitted dealing is an assignment of the whole; underleases are barred."
      fails:
        - "3.14.1 The Lessee shall not require the licence or consent of the Lessor to underlet the whole or any part of the Demised Premises provided that no underlease shall be granted for a term expiring later than the Term hereby granted."
        - "The Landlord shall not during the Term let or sublet any other unit in the Arcade to a person whose principal trade is the sale of coffee, except for Unit 9 for so long as the present occupier remains there."
        - "The Tenant may not mortgage this Lease."
    - task: position
      statement: "The Tenant may use the premises only as a cafe."
      holds:
        - "3.9 Not to use or permit or suffer the Demised Premises or any part thereof to be used otherwise than as a cafe for the sale of light refreshments, the Lessee acknowledging that no warranty is given that such use is authorised under the Planning Acts."
        - "The shop is let to you for the purpose of carrying on a cafe and for no other trade, business or purpose whatsoever, and you will be in breach of this lease if you change that use, even temporarily, without our written agreement."
        - "Tenant shall occupy the Premises solely as a cafe."
      fails:
        - "3.9 The Lessee shall not be confined to use as a cafe and may carry on at the Demised Premises any retail, restaurant or office use, provided only that it is not noisy, noxious or offensive."
        - "The Tenant shall take deliveries for the cafe only between the hours of 6 a.m. and 9 a.m. and only by way of the rear service yard, and shall not leave any crate, cage or pallet standing in the Common Parts."
    - task: position
      statement: "The Tenant may not make structural alterations."
      holds:
        - "3.11 The Lessee shall not cut, maim, injure or remove any of the load-bearing walls, columns, beams, floor slabs or roof timbers of the Demised Premises nor make any other alteration or addition affecting the structure thereof."
        - "Such works as you may carry out to the unit we are letting to you are limited to those of a purely cosmetic and non-structural character, and nothing in this lease or in any approval of your fit-out drawings authorises you to go further."
        - "Neither party shall alter the structure of the Premises without the other's consent."
      fails:
        - "3.11 The Lessor shall not during the Term carry out any structural alteration to the Building which would obstruct the shopfront of the Demised Premises or materially reduce its floor area, save in case of emergency."
        - "Nothing in this Lease shall prevent Fig and Kettle from opening up the load-bearing wall between the two rooms demised to it or from making such other structural alterations as its engineer certifies to be safe, and no licence fee shall be charged."
        - "Tenant shall not alter the locks."
    - task: position
      statement: "The Tenant has no right to renew the lease."
      holds:
        - "8.1 This Lease shall cease and determine absolutely on the Expiry Date, and the Lessee shall have no option, right of first refusal or other entitlement, statutory or contractual, to a further or extended term, notwithstanding any holding over or any acceptance of rent."
        - "The undersigned occupier declares that it has received the landlord's warning notice and understands that, by entering into this tenancy, it gives up any right to be granted a new tenancy when the present one comes to an end."
        - "Nothing herein gives Tenant a renewal option."
      fails:
        - "8.1 If the Lessee is not then in arrear and gives not less than six months' notice, the Lessor shall not refuse to grant, and shall at the Lessee's cost execute, a further lease for five years upon the like terms."
        - "The Tenant shall have no right to determine this Lease before the Expiry Date, whether by notice, surrender or otherwise, and neither the closure of its business nor any fall in footfall in the Arcade shall release it."
    - task: position
      statement: "The Tenant gets no parking rights."
      holds:
        - "Schedule 2, para 6: The demise does not include, and there shall not be implied by statute, prescription or otherwise, any easement, licence or liberty for the Lessee its servants or customers to park or leave standing any motor vehicle upon any part of the Estate."
        - "The car park and the yard are reserved for the exclusive use of Dunmarrow as landlord and of the residents of the flats above, and no space there or elsewhere is let, allocated or made available to you under this lease."
        - "The Premises are let without parking."
      fails:
        - "Schedule 2, para 6: The right for the Lessee to park not more than two private motor cars in the spaces edged blue on the Plan, which spaces shall not be relocated without the Lessee's consent."
        - "The Landlord reserves no right to park upon the forecourt comprised in the Premises and shall not permit its contractors to do so, except for so long as is needed to erect or strike scaffolding."
    - task: position
      statement: "The Tenant may put up a sign outside."
      holds:
        - "3.16 Not to affix or exhibit on the exterior of the Demised Premises any sign, placard, flag or advertisement whatsoever other than one fascia board stating the Lessee's trading name in lettering not exceeding 300 millimetres in height."
        - "You must keep the outside of the shop you rent from us free of all displays and fixtures, but this does not stop you hanging a single projecting sign from the existing bracket above the door."
        - "Except for its name board over the street entrance, Tenant shall erect no signage."
      fails:
        - "3.16 Not to affix or exhibit any sign, placard or advertisement whatsoever other than a price list kept inside the Demised Premises behind the counter and not visible from the street."
        - "The Landlord shall not place anything upon the exterior of the Premises, except that during the last six months of the Term it may put up a board advertising them for reletting."
    - task: position
      statement: "The Tenant may stop paying rent while fire damage makes the premises unusable."
      holds:
        - "5.3 The Rent shall be paid throughout the Term without interruption or abatement, save only for any period during which the Demised Premises are by reason of fire or other Insured Risk unfit for occupation and use, for which period none shall be payable."
        - "'Rent Period' means every day of the Term for which you are liable to pay us rent, and does not include any day on which the shop cannot be used because it has been damaged by fire, flood or explosion."
        - "Rent runs continuously, unless and for so long as fire renders the Premises untenantable."
      fails:
        - "5.3 The Rent shall continue to be paid in full notwithstanding that the Demised Premises are rendered unfit for use by fire, save only that the Lessor shall not charge interest on an instalment paid within fourteen days of the due date."
        - "The Landlord shall provide the Services throughout the Term, except that it may stop heating and cleaning the Common Parts while they are unusable by reason of fire damage."
  routine:
    - "The Lessor demises to the Lessee ALL THAT ground floor shop known as Unit 4 Cordwainers Arcade shown for identification only edged red on the Plan TO HOLD the same for a term of ten years."
    - "The Landlord shall on request produce a summary of the buildings policy."
    - "9.2 Any notice under this Lease shall be in writing and shall be sufficiently served if sent by recorded delivery to the registered office of the party to be served."
    - "A person who is not a party to this Lease has no right to enforce it."
