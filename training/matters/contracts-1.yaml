# Model-written and model-labelled; everyone in it is invented.
title: Services, distribution and consultancy agreements for Averlane Group
locale: en-GB
client: Averlane Group Ltd
constraints:
  - {key: sub, never: "The Supplier may subcontract without consent."}
  - {key: surv, never: "Some duties continue after the agreement ends."}
  - {key: conv, never: "The Customer may terminate without cause."}
  - {key: cap, never: "The Supplier's liability is capped."}
  - {key: excl, never: "The Distributor's appointment is exclusive."}
  - {key: renew, never: "The agreement renews automatically."}
  - {key: ip, never: "The Customer owns what the Supplier creates."}
  - {key: rise, never: "The Supplier may raise its prices unilaterally."}
  - {key: min, never: "The Distributor must buy a minimum quantity."}
  - {key: audit, never: "The Customer may inspect the Supplier's records."}
  - {key: poach, never: "A party may not solicit the other's staff."}
  - {key: setoff, never: "The Customer may set off sums against the charges."}
sends:
  - subject: "Clause 9"
    body: |
      9.2 The Supplier shall be at liberty, at any time and without reference to the Customer, to procure that all or any part of the Services is performed by such third parties as it thinks fit, provided always that it shall remain answerable for their acts and omissions as though they were its own{sub}.
  - subject: "Clause 9 revised"
    body: |
      9.2 The Supplier shall not be at liberty, at any time, to procure that all or any part of the Services is performed by a third party unless the Customer has first approved that third party in writing, and shall in any event remain answerable for its acts and omissions as though they were its own{~sub}.
  - subject: "Dealings"
    body: |
      Neither party shall assign, novate, charge, subcontract or otherwise deal with its rights or obligations hereunder without the prior written consent of the other, save that no such consent shall be required for the Supplier to delegate performance to any contractor of its choosing, whether or not a member of its group{sub}.
  - subject: "Dealings, alternative"
    body: |
      The Customer may, without the consent of the Supplier, assign, subcontract or otherwise delegate any of its rights and obligations to an outsourcing provider or successor body{~sub}. The Supplier, having been selected for its particular skill and reputation, shall perform the Services personally and through its own employees alone{~sub}.
  - subject: "Plain English terms"
    body: |
      We (the Supplier) sometimes use other businesses to do some or all of the work, and we don't have to ask you or tell you first{sub}. If our costs go up, or for any other reason, we can change what we charge by emailing you thirty days ahead, and the new rates will apply whether or not you reply{rise}.
  - subject: "Consequences of expiry"
    body: |
      Notwithstanding the expiry or sooner determination of this Agreement, howsoever occasioned, the covenants on the part of the Consultant contained in clauses 11 (Confidence) and 14 (Records) shall remain binding upon him for six years, save in respect of matters which have by then come into the public domain otherwise than through his default{surv}.
  - subject: "Consequences of expiry, short form"
    body: |
      Upon the expiry or sooner determination of this Agreement, howsoever occasioned, each and every obligation of the parties, including for the avoidance of doubt those contained in clauses 11 (Confidence) and 14 (Records), shall cease absolutely, and neither party shall thereafter owe any duty whatever to the other{~surv}.
  - subject: "Exit"
    body: |
      For nine months following the Termination Date the Supplier shall, at the rates in Schedule 4 and to the extent reasonably requested, answer the questions of any Replacement Provider, keep the Customer Data available for download and refrain from any step that would impede an orderly migration{surv}. The Customer shall nominate an exit manager before the Termination Date.
  - subject: "Force majeure"
    body: |
      Where a Force Majeure Event prevents performance of part only of the Services, the remaining obligations of the parties shall continue in full force for the rest of the Term{~surv}. Should the event persist for more than ninety consecutive days, but not otherwise, the Customer may bring this Agreement to an end by written notice{~conv}.
  - subject: "Break right"
    body: |
      Without prejudice to clause 18.1 (Default), the Customer may in its absolute discretion, and without being obliged to assign any reason, bring this Agreement to an end in whole or in part on not less than sixty days' written notice, whereupon the Charges shall be apportioned to the date on which the notice expires{conv}.
  - subject: "Break right, supplier paper"
    body: |
      Without prejudice to clause 18.1 (Default), the Supplier may in its absolute discretion, and without being obliged to assign any reason, bring this Agreement to an end on not less than sixty days' written notice, it being acknowledged that the Customer enjoys no corresponding right{~conv}.
  - subject: "Duration"
    body: |
      This Agreement shall commence on the Effective Date and continue for twenty-four months, and thereafter for successive periods of twelve months each unless notice to the contrary is given before the end of the period then current{renew}. Either party may nevertheless withdraw at any time, whether or not the other is in breach, by giving three months' notice{conv}.
  - subject: "Duration, fixed"
    body: |
      This Agreement shall commence on the Effective Date and continue for twenty-four months, at the end of which it shall lapse without need of notice unless both parties have by then signed a memorandum extending it{~renew}. The Customer may terminate earlier only if the Supplier commits a material breach and fails to remedy it within thirty days{~conv}.
  - subject: "Limitation"
    body: |
      Subject to clause 15.1 (which concerns death, personal injury and fraud), the total amount recoverable from the Supplier in respect of all claims arising in any Contract Year, whether in contract, tort (including negligence), for breach of statutory duty or otherwise, shall in no circumstances be greater than 125% of the Charges paid in that year{cap}.
  - subject: "Limitation, customer paper"
    body: |
      The total amount recoverable from the Customer in respect of all claims arising in any Contract Year, whether in contract, tort or otherwise, shall in no circumstances be greater than the Charges payable in that year{~cap}. Nothing in this Agreement shall operate to limit the amount for which the Supplier may be liable{~cap}.
  - subject: "Insurance"
    body: |
      The Supplier shall throughout the Term maintain with a reputable insurer professional indemnity cover with a limit of not less than £5,000,000 for each claim, provided that neither the existence nor the amount of such cover shall relieve the Supplier of, or be taken to restrict, any liability under this Agreement{~cap}.
  - subject: "US form, section 11"
    body: |
      EXCEPT FOR A PARTY'S WILLFUL MISCONDUCT, IN NO EVENT WILL EITHER PARTY BE REQUIRED TO PAY THE OTHER, IN THE AGGREGATE AND UNDER ANY THEORY, MORE THAN TWO HUNDRED FIFTY THOUSAND DOLLARS, EVEN IF A REMEDY FAILS OF ITS ESSENTIAL PURPOSE{cap}. Sections 7 (Confidentiality) and 10 (Indemnification) will outlast any expiration or cancellation hereof{surv}.
  - subject: "Appointment"
    body: |
      The Principal appoints the Distributor to market the Products in the Territory and undertakes that, for so long as this Agreement subsists, it will neither appoint any other person for that purpose nor itself supply the Products to any buyer there, but will pass to the Distributor every enquiry which it receives from the Territory{excl}.
  - subject: "Appointment, open"
    body: |
      The Principal appoints the Distributor to market the Products in the Territory, reserving to itself the right, without compensation and as often as it sees fit, to appoint other persons for that purpose and to supply buyers there directly{~excl}. The courts of England shall have exclusive jurisdiction over any dispute concerning the appointment{~excl}.
  - subject: "Sourcing"
    body: |
      The Distributor, whose appointment is one of several in the Territory, shall obtain its requirements for the Products exclusively from the Principal{~excl}. It shall furnish a rolling twelve-month forecast each quarter, it being understood that forecasts are for planning purposes only and do not oblige the Distributor to order any quantity at all{~min}.
  - subject: "Volumes"
    body: |
      In consideration of being the only person, the Principal included, entitled to sell the Products in Ireland{excl}, the Distributor shall in each Year place and pay for orders amounting to no fewer than 14,000 cases, such figure to be reduced rateably for any period in which the Principal is unable to deliver{min}.
  - subject: "Take or pay"
    body: |
      Distributor covenants that its net purchases in each calendar quarter will equal or exceed the Quarterly Floor shown on Exhibit C, and if they do not, then within fifteen days after quarter end, and without limiting Manufacturer's other remedies, Distributor will issue a non-cancellable order for enough Units to make up the difference{min}.
  - subject: "Rebate"
    body: |
      If in any Year the Distributor, being under no obligation to do so, purchases more than 14,000 cases, it shall be credited with a rebate of three per cent on the excess{~min}. The Principal shall hold a minimum quantity of 2,000 cases in its own warehouse so as to be able to meet orders promptly{~min}.
  - subject: "Rollover"
    body: |
      Unless the Customer shall have notified the Supplier, not later than ninety days before an anniversary of the Start Date, that it does not wish the subscription to carry on, a fresh term of one year shall begin on that anniversary without further act of either party{renew}, at such fees as the Supplier shall in its sole judgment have fixed for that year{rise}.
  - subject: "Option to extend"
    body: |
      The Customer may, by notice served not later than ninety days before the Expiry Date, elect to renew this Agreement for one further year, failing which it shall end on the Expiry Date{~renew}. The fees for any such further year shall be those which the parties, negotiating in good faith, have agreed in writing{~rise}.
  - subject: "Work product"
    body: |
      The Supplier hereby assigns to the Customer, with full title guarantee and by way of present assignment of future rights, all copyright, database right, inventions and other rights in everything conceived, written or developed in the course of the Services, excepting only the Supplier's tools which existed before the Commencement Date{ip}.
  - subject: "Work product, licence back"
    body: |
      All copyright, database right, inventions and other rights in everything conceived, written or developed in the course of the Services shall vest and remain in the Supplier, which grants to the Customer, conditionally upon payment in full, a personal and non-transferable licence to use the same for its internal purposes{~ip}.
  - subject: "Made for hire"
    body: |
      Each Deliverable prepared by Supplier shall be deemed a work made for hire for Customer and, to the extent that it may not by operation of law be so regarded, title to it shall pass to Customer upon its creation{ip}. Supplier shall, both during the engagement and at any time after it has ended, sign whatever papers are needed to perfect that title{surv,?ip}.
  - subject: "Customer materials"
    body: |
      The Customer owns, and shall continue to own, all data, specifications and branding which it furnished to the Supplier before or during the Term, and the Supplier shall use them for no purpose other than the Services; but nothing in this clause gives the Customer title to anything that the Supplier itself produces{~ip}.
  - subject: "Price list"
    body: |
      The prices payable shall be those in the Supplier's list in force on the day of despatch, which list the Supplier may amend upwards or downwards from time to time as it sees fit, provided only that it shall use reasonable endeavours to let the buyer know of any amendment before it takes effect{rise}.
  - subject: "Price hold"
    body: |
      The Charges are fixed for the Term and are inclusive of all labour, materials and overheads; the Supplier may propose an increase once in each year, supported by evidence of its costs, but no increase shall take effect unless and until the Customer, which may refuse for any reason, has countersigned a Change Note{~rise,~conv}.
  - subject: "Open book"
    body: |
      The Supplier shall keep full and accurate books relating to the Services and shall, on five Business Days' notice (or without notice where fraud is suspected), admit the Customer and its accountants to any premises at which they are kept and allow them to be examined and copied, though not more than twice in any year{audit}.
  - subject: "Verification"
    body: |
      The Customer shall keep full and accurate books relating to its use of the Software and shall, on five Business Days' notice, admit the Supplier and its accountants to any premises at which they are kept and allow them to be examined and copied, though not more than twice in any year{~audit}.
  - subject: "Assurance"
    body: |
      The Supplier shall once a year deliver a certificate, signed by a director, that the Charges have been correctly calculated, which certificate shall stand in place of any right of the Customer to see the underlying ledgers or timesheets{~audit}. The Customer may inspect the Goods on delivery and reject any that are damaged{~audit}.
  - subject: "Timesheets"
    body: |
      Timesheets, receipts and ledgers maintained by the Supplier shall be open to the Customer's review at all reasonable hours during the Term and for three years afterwards{audit,surv}. Where a review shows an overpayment, or the Supplier otherwise owes the Customer money on any account, the Customer may keep back the equivalent from the next invoice in satisfaction{setoff}.
  - subject: "People"
    body: |
      Except by means of a general advertisement not aimed at any individual, neither party shall during the Term, whether on its own account or for another, approach, entice or endeavour to entice away any person employed by the other in a managerial or technical capacity, whether or not that person would break his contract by leaving{poach}.
  - subject: "People, free movement"
    body: |
      Nothing in this Agreement restricts either party from approaching, soliciting or engaging any employee of the other, and no introduction fee shall be payable if it does so{~poach}. The Consultant shall not, however, during the Term canvass the custom of any client of the Company with whom she has dealt{~poach}.
  - subject: "Restrictions"
    body: |
      The Consultant covenants with the Company that for twelve months after the Engagement ends she will not, directly or through any firm in which she is interested, invite or encourage any member of the Company's workforce to take up work elsewhere, provided that this shall not prevent her from giving a reference when asked{poach,surv}.
  - subject: "Payment"
    body: |
      The Customer shall pay each invoice within thirty days, in full and in cleared funds, without any set-off, counterclaim, deduction or withholding other than one required by law{~setoff}. The Supplier may at any time apply any sum that it owes to the Customer in reduction of any sum that the Customer owes to it{~setoff}.
  - subject: "Recovery of sums due"
    body: |
      Whenever under this or any other contract a sum of money is recoverable from or payable by the Supplier, whether liquidated or not, the same may be deducted by the Customer from any Charges then due or which at any later time may become due, without prejudice to any other means of recovering it{setoff}.
  - subject: "Late payment"
    body: |
      If the Customer disputes an invoice it shall nonetheless pay the whole by the due date and pursue its claim separately under clause 27{~setoff}. Overdue sums shall bear interest at four per cent above base rate, and the Supplier's charges for travel shall be capped at £400 for each visit{~cap}.
  - subject: "Framework call-off"
    body: |
      The Customer may cancel this Agreement whenever it no longer wishes to receive the Services, on paying for work properly done to date, and no default on the Supplier's part need be shown{conv}. In that or any other event the Supplier shall not be answerable for more than the price stated on the Order Form{cap}.
  - subject: "Evergreen distribution"
    body: |
      Company grants Distributor the sole right, to the exclusion of Company and all other resellers, to sell the Products in Ontario and Quebec, subject to Distributor's compliance with Section 6{excl}. This Agreement will roll over from year to year on each December 31 unless one party has by October 1 told the other otherwise{renew}.
  - subject: "Approved subcontractors"
    body: |
      Where the Customer has given its consent to a subcontract, without which none may be let, the Supplier shall ensure that the subcontractor is paid within thirty days and is bound by terms no less onerous than these{~sub}. The Supplier shall not, while this Agreement is in force, offer a job to or otherwise seek to recruit anyone on the Customer's payroll{poach}.
