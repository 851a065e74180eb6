# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Quillon Optics
  opponent: Darrowby Capital
  groups:
    - task: position
      statement: "The Recipient may share some confidential information with its lenders."
      holds:
        - "“Permitted Persons”, to whom the Recipient may disclose Confidential Information for the Purpose, means its directors, officers, attorneys, accountants, actual or prospective sources of debt financing and insurance brokers, but does not include any portfolio company or any limited partner of its funds."
        - "Darrowby Capital shall hold the Evaluation Material in strict confidence and shall not reveal it to any third party, save that the financial model and the management accounts may be passed to the banks from which it proposes to borrow the purchase price."
        - "You shall keep the information we give you in a secure system, mark all copies as confidential, maintain a list of everyone who has seen it (which may include institutions providing you with loan facilities, to whom you are free to show it) and produce that list on request."
      fails:
        - "The Recipient may disclose Confidential Information to its employees and outside counsel who need to know it, but shall not disclose any of it to a bank, credit fund or other actual or potential provider of finance, whether or not that person has signed a confidentiality undertaking."
        - "Quillon Optics, as the disclosing party, may inform its own lenders that discussions are taking place, save that it shall not reveal the indicative price, and it shall place copies of its existing facility agreements in the data room."
    - task: position
      statement: "The Recipient may keep some confidential information after being asked to return it."
      holds:
        - "Within ten days of a written request the Recipient shall cease all use of the Confidential Information, return or destroy every document containing it (other than one archival set held by its general counsel and copies made by routine electronic backup), and deliver an officer's certificate of compliance."
        - "The obligation to deliver up or erase materials on the Discloser's demand shall not apply to anything which: (c) forms part of the minutes or papers of the Receiving Party's investment committee, or which it is required to preserve under the rules of its regulator."
        - "On our demand you must return everything, though your auditors' working copies may stay on your files."
      fails:
        - "On written request the Recipient shall return or irretrievably destroy all Confidential Information, including notes, analyses and copies held in backup systems, and shall not retain any part of it for legal, regulatory, archival or other purposes."
        - "The Receiving Party shall keep the Evaluation Material separate from its own records until it is asked to return it, and may make such copies as the Purpose requires in the meantime, other than of documents which the data room marks as view-only."
    - task: position
      statement: "Some information disclosed orally is not protected."
      holds:
        - "“Confidential Information” means all technical, financial and commercial information furnished by the Discloser, in any medium and whether before or after the date hereof, excluding anything communicated by word of mouth that is not summarized in writing and designated confidential within fifteen days."
        - "The undertakings in this letter shall not extend to information which: (d) is imparted only in conversation, whether at a site visit, at a management presentation or by telephone, without the speaker having stated at the time that it is given in confidence."
        - "Quillon Optics shall stamp each sensitive document with an appropriate legend, shall route all disclosures through its nominated contact, and accepts that unrecorded spoken remarks fall outside the protection of this Agreement, while Darrowby Capital shall direct its questions to that contact alone."
      fails:
        - "“Confidential Information” means all information furnished by the Discloser, whether in writing, orally or by inspection, and information given orally shall be protected whether or not it is identified as confidential at the time or afterwards confirmed in writing."
        - "No oral statement, whether made at a management presentation or otherwise, shall vary this Agreement or waive any right under it, and a notice given by telephone shall not be effective unless it is confirmed in writing within two Business Days."
    - task: position
      statement: "The Recipient may develop similar technology on its own."
      holds:
        - "Nothing in this Agreement obliges either party to proceed with a transaction, creates a partnership or agency between them, prevents the Recipient from independently designing products that resemble or compete with the Discloser's, or requires the Discloser to furnish any particular document."
        - "The Receiving Party shall not copy, adapt or exploit the Disclosing Party's lens coating processes, provided that it remains at liberty to arrive at comparable processes through the work of personnel who have had no access to them, and shall bear the burden of proving that it did so."
        - "The Discloser acknowledges and agrees that the Recipient and its Affiliates may now or at any time in the future, by their own efforts and without reference to the Confidential Information, research, develop, acquire and bring to market technology, systems or techniques which are the same as or similar to those disclosed hereunder."
      fails:
        - "For two years from the date of this Agreement the Recipient shall not, whether independently or with others and whether or not it makes use of the Confidential Information, research or develop any optical coating technology similar to that of the Discloser."
        - "Nothing in this letter prevents Quillon Optics, as the party disclosing, from continuing to develop its technology as it sees fit or from showing the same or similar information to other bidders, provided that it does not identify you to them."
    - task: position
      statement: "The Recipient may hire some of the Discloser's employees."
      holds:
        - "For eighteen months the Recipient shall not contact the Discloser's customers or suppliers about the Transaction, visit its plants uninvited, or solicit or employ any of its staff, except that it may take on anyone who answers a general advertisement not targeted at them."
        - "The restriction on your offering employment to members of our workforce shall not apply to any individual who: (b) approaches you on his or her own initiative, or has been given notice of redundancy by us before any discussion with you begins."
        - "Darrowby Capital may recruit Quillon's junior technicians, but none of its managers."
      fails:
        - "For eighteen months the Recipient shall not employ or engage any employee of the Discloser, even one who responds to a general advertisement, applies unprompted or has been given notice, and shall instruct its recruitment agents accordingly."
        - "You may interview the members of our senior management named in the Annex for the sole purpose of due diligence, except during the week of our annual audit, and may hire outside consultants at your own expense to attend those interviews."
    - task: position
      statement: "The duty of confidence ends after a fixed period."
      holds:
        - "This Agreement is governed by the laws of Delaware, binds the parties' successors, may be executed in counterparts, and shall together with every obligation of secrecy under it lapse on the second anniversary of its date, without prejudice to any claim for earlier breach."
        - "The Receiving Party shall, for thirty-six months from each disclosure and no longer, keep the Evaluation Material secret, protect it with the care it applies to its own most sensitive information, and notify the Disclosing Party promptly of any unauthorised access that comes to its attention."
        - "Either of us may break off discussions at any time without giving reasons, and doing so will not release you from your confidentiality undertakings (which will instead expire eighteen months after you countersign this letter) or entitle either of us to reimbursement of expenses."
      fails:
        - "The Recipient's access to the data room shall end ninety days after the date of this Agreement, but its obligations of confidence shall not be affected and shall continue without limit of time, notwithstanding the end of discussions or the return of the documents."
        - "The Exclusivity Period shall begin on the date you countersign this letter and expire six weeks later, and no longer period shall be implied from the fact that confidential negotiations are still continuing between us on that date."
    - task: position
      statement: "The Recipient need not warn the Discloser before some legally required disclosures."
      holds:
        - "If compelled by law to disclose Confidential Information, the Recipient shall give the Discloser prompt prior notice (except in the case of an examination by a banking or securities regulator, for which none is required), shall disclose only the portion demanded and shall request confidential treatment."
        - "You may, without telling us beforehand or afterwards, answer any tax authority's statutory demand for the Information, and in the case of a court order you shall consult us on timing and content and co-operate at our expense in any application to set it aside."
        - "The Receiving Party's duty to notify the Disclosing Party in advance of a compulsory disclosure shall not arise where: (ii) the subpoena or order requires production within forty-eight hours, or the giving of notice would in the opinion of counsel itself be unlawful."
      fails:
        - "Before making any disclosure required by law, regulation or court order, including one to its own supervisory authority, the Recipient shall in every case give the Discloser written notice and shall not produce anything until the Discloser has had an opportunity to object."
        - "Quillon Optics need not warn you before it withdraws a document from the data room or changes the auction timetable, except that it shall tell you if the law requires it to announce your interest in acquiring it."
  routine:
    - "The parties wish to exchange information in order to evaluate a possible acquisition of the Discloser's precision coatings division, and enter into this Agreement in consideration of the mutual promises set out below."
    - "Headings are for convenience only."
    - "If any provision of this Agreement is held invalid by a court of competent jurisdiction, it shall be modified to the least extent necessary to make it enforceable and the remaining provisions shall continue in force."
    - "Please confirm your agreement by signing and returning the enclosed copy of this letter."
- client: Ostrander Holdings
  opponent: Velmont Industrial
  groups:
    - task: position
      statement: "Part of the price will be held back after completion."
      holds:
        - "At Completion the Buyer shall deliver a certified copy of its board minutes, procure repayment of the Intra-Group Debt, pay the Consideration to the Seller's Solicitors (less £3,000,000, which shall remain in the Retention Account for eighteen months) and countersign the Disclosure Letter."
        - "The Purchase Price shall be paid at the Closing by wire transfer of immediately available funds, free of any deduction or counterclaim, except for ten percent thereof, which Purchaser shall deposit with the Escrow Agent as security until the first anniversary of the Closing Date."
        - "Velmont shall pay the price at Closing, save a tenth to be withheld for a year."
      fails:
        - "The Buyer shall pay the whole of the Consideration in cash at Completion, and no part of it shall be deferred, retained, placed in escrow or otherwise held back, whether as security for Warranty Claims or for any other purpose."
        - "The signed stock powers and share certificates shall be held in escrow by Seller's counsel until the Closing, when they shall be released to Purchaser against payment of the Purchase Price, except for any lost certificate, for which an affidavit shall be delivered."
    - task: position
      statement: "The Seller's liability is uncapped for some claims."
      holds:
        - "The aggregate liability of the Seller for all Claims (other than those under the Title Warranties, to which no financial limit shall apply) shall not exceed twenty per cent of the Consideration, and no Claim shall be brought unless it individually exceeds £25,000."
        - "None of the thresholds, caps or other limitations in this Schedule shall apply to any claim against the Vendor which: (a) arises from fraud, dishonesty or wilful concealment on the part of the Vendor or any of its directors or advisers."
        - "Ostrander Holdings, as seller, shall have conduct of the Pension Dispute, shall keep Purchaser informed of its progress, shall answer for all resulting Losses in full and without limit as to amount, and shall be entitled to any costs recovered from the plan trustees."
      fails:
        - "The aggregate liability of the Seller for all claims of every kind under this Agreement, including the Title Warranties, the Tax Covenant and all interest and costs, shall not in any circumstances exceed the amount of the Consideration actually received by it."
        - "The Purchaser's liability to pay the Consideration and to discharge the Intra-Group Debt shall not be subject to any cap or threshold in this Schedule, other than the time limit in paragraph 2, and shall bear interest from the due date until payment."
    - task: position
      statement: "The Buyer may walk away before completion in certain cases."
      holds:
        - "If before Completion the Company loses its Operating Licence, the Seller shall notify the Buyer at once, and the Buyer may elect to proceed so far as practicable, to postpone Completion by up to twenty Business Days, or to terminate this Agreement without liability."
        - "Purchaser shall have no right to rescind or terminate this Agreement, and its remedies shall lie in damages alone, unless a Material Adverse Effect occurs between signing and the Closing, in which event it may decline to close by written notice."
        - "Each party shall use reasonable endeavours to obtain the Competition Clearance, shall share drafts of its filings with the other and shall attend any meeting the authority requests (either being free to abandon the transaction if clearance has not been given by the Long Stop Date)."
      fails:
        - "The Buyer's obligation to complete is unconditional, and it shall not be entitled to rescind or terminate this Agreement before or after Completion by reason of any breach of Warranty, any failure of its financing or any adverse change in the Business."
        - "If Purchaser has not delivered evidence of committed financing by the Outside Date, Seller alone may terminate this Agreement by written notice, unless Seller's own breach was the principal cause of the delay, and shall thereupon be free to sell the Shares elsewhere."
    - task: position
      statement: "The Buyer cannot claim for matters it already knew about."
      holds:
        - "The Seller shall not be liable for any Warranty Claim to the extent that the matter giving rise to it is provided for in the Accounts, results from a change in law, was within the actual knowledge of the Buyer at the date of this Agreement, or is made good without cost."
        - "“Losses”, for which alone Purchaser may seek recovery, means all damages, judgments, penalties and reasonable expenses actually incurred, net of insurance proceeds, but excludes any arising from facts of which Purchaser's deal team was aware before signing."
        - "Velmont Industrial confirms that it has completed its due diligence as purchaser, that it has had full access to management, and that it waives any claim founded on circumstances it discovered in the course of that exercise, and the Vendor confirms that the data room index is complete."
      fails:
        - "The Buyer's right to recover for breach of any Warranty shall not be affected or limited by any investigation it has made or by any knowledge, actual or constructive, which it or its advisers had before signing, however that knowledge was acquired."
        - "Where a Warranty is qualified by the Vendor's knowledge, the Vendor shall be deemed to know everything known to its finance director and general counsel, but not matters known only to plant managers, and shall not claim against any of those individuals."
    - task: position
      statement: "The Seller must cover some of the target's past tax liabilities."
      holds:
        - "The Seller shall indemnify the Buyer against all Losses arising from the Leakage described in Schedule 7, any broker's commission, any Tax of the Company attributable to periods ended on or before Completion, and the product recall announced last March."
        - "The Company shall bear its own taxes for all periods, whether before or after the Closing, and shall prepare its own returns, provided that Ostrander Holdings as selling stockholder shall reimburse any payroll tax assessed on bonuses paid in the three preceding fiscal years."
        - "The Vendor shall pay: (e) the Target's unpaid pre-Completion VAT."
      fails:
        - "The Buyer acquires the Company with all its liabilities to Tax, whether they relate to periods before or after Completion, and the Seller gives no tax covenant or indemnity and shall not be required to contribute to any assessment."
        - "The Vendor shall bear any tax on its own gain from the sale of the Shares and shall give the Purchaser reasonable access to its records for the preparation of the Target's past tax returns, provided that the Purchaser pays the cost of copying."
    - task: position
      statement: "The Seller may not compete with the business after the sale."
      holds:
        - "The Seller undertakes that for three years after Completion it will not use the name Ostrander Valves, disparage the Company, carry on or be interested in any undertaking that competes with the Business, or induce any supplier to change its terms."
        - "The Purchase Price shall be allocated among the Shares, the transitional license and Seller's covenant, hereby given, to stay out of the industrial valve market served by the Business for five years following the Closing, in the proportions shown in Exhibit F, and each party shall report consistently with that allocation."
        - "The Vendor Group may after Completion continue and expand its Retained Operations in any territory and may acquire any other enterprise, so long as it does not before the fourth anniversary make or sell products in competition with those of the Target."
      fails:
        - "Nothing in this Agreement shall restrict the Seller or any member of its Group from carrying on, acquiring or investing in any business after Completion, including one which competes directly with the Business, so long as it does not use the Company's trade marks."
        - "Between signing and the Closing the Vendor shall not solicit or entertain any competing offer for the Shares, furnish information to a rival bidder, or permit the Target to dispose of any material part of the Business outside the ordinary course."
    - task: position
      statement: "The Seller gives no warranty about forecasts."
      holds:
        - "The Seller warrants that the information in the Data Room (other than budgets, projections and other forward-looking statements, as to which it gives no warranty whatever) was collated in good faith, and that the copies of the Material Contracts contained there are complete."
        - "Purchaser acknowledges that it is a sophisticated investor, that it is acquiring the Shares for its own account, that neither Ostrander Holdings nor anyone on its behalf makes any representation regarding estimates of future revenue or earnings, and that the Shares have not been registered."
        - "The Warranties given by the Vendor shall not extend to anything which: (b) consists of a prediction, plan or expression of opinion as to the future trading or prospects of the Group, whether it appears in the Information Memorandum or elsewhere."
      fails:
        - "The Seller warrants that the forecasts in the Business Plan were prepared with due care on reasonable assumptions, that they do not omit any known material cost, and that nothing has since occurred which would require them to be revised downwards."
        - "The Purchaser gives no warranty as to the number of employees it will retain, other than for the first six months, and shall send the Vendor a copy of its integration plan and staffing forecasts within thirty days after Completion."
  routine:
    - "Completion shall take place at the offices of the Seller's Solicitors, or remotely by exchange of electronic signatures, at ten o'clock in the morning on the fifth Business Day after the last of the Conditions has been satisfied."
    - "The Schedules form part of this Agreement."
    - "The Seller shall deliver the statutory books of the Company, written up to the day before Completion, together with its certificate of incorporation, its common seal and the authentication code for its electronic filings."
    - "Each party shall execute such further documents as may reasonably be required to vest the Shares in the Buyer."
- client: Sunmarrow Solar
  opponent: Kestwick Power
  groups:
    - task: position
      statement: "The Buyer may order the plant to reduce output in certain cases."
      holds:
        - "The Buyer shall act as scheduling coordinator for the Facility, and in that capacity shall submit day-ahead bids, receive settlement statements, be entitled to instruct the Seller to curtail generation whenever the market price is negative, and handle all routine communications with the system operator."
        - "The Offtaker shall not interfere with the operation or dispatch of the Plant, which shall be under the Generator's exclusive control, save that it may require the Plant to be turned down for up to two hundred hours in each Contract Year."
        - "Sunmarrow Solar shall install and maintain telemetry, a weather station and a remote set-point controller (by means of which Kestwick Power, as purchaser, may limit the Facility's production during grid congestion), and shall test each of them before the Commercial Operation Date."
      fails:
        - "The Buyer shall accept all Energy which the Facility is capable of producing and shall have no right to curtail, dispatch down or otherwise limit its output, whether on account of negative prices, congestion or the Buyer's own lack of demand."
        - "The Generator may of its own accord reduce the output of the Plant for cleaning, inspection or inverter replacement, save during the months of peak demand, and shall give the Offtaker five days' notice of the expected duration."
    - task: position
      statement: "The Seller must pay damages if the plant starts late."
      holds:
        - "The Seller shall obtain all Permits, construct the Facility in accordance with Prudent Practice, furnish monthly progress reports and, for each day by which Commercial Operation falls after the Guaranteed Date, pay the Buyer $200 per megawatt as liquidated damages."
        - "The Generator shall have no liability for missing any Milestone, each of which is an estimate given for planning purposes, other than the Target Start Date, failure to achieve which shall oblige it to compensate the Offtaker for the cost of replacement power."
        - "Sunmarrow shall bear commissioning costs, testing fees and Delay Damages for late start-up."
      fails:
        - "If Commercial Operation is not achieved by the Target Date the Delivery Term shall be postponed day for day, and the Seller shall not be liable for liquidated damages, replacement power costs or any other compensation on account of the delay."
        - "If the Offtaker is late in completing the metering arrangements, other than by reason of Force Majeure, and the start of the Plant is delayed as a result, the Offtaker shall pay the Generator damages equal to the revenue forgone."
    - task: position
      statement: "The Buyer gets the renewable energy certificates."
      holds:
        - "“Product”, all of which the Seller shall sell and transfer to the Buyer at the Delivery Point, means the Energy generated by the Facility together with its capacity rights, ancillary services and renewable energy certificates, but not any tax credit or depreciation allowance."
        - "The Generator shall retain every grant, subsidy and other benefit arising from the ownership or operation of the Plant, except for the green certificates issued in respect of its output, which shall be registered in the Offtaker's name within ten days of issue."
        - "The Contract Price is fixed for the Delivery Term, is stated exclusive of sales tax, and is the entire consideration both for the electricity and for the associated RECs (title to which passes to Kestwick Power as they are created), and shall be invoiced monthly."
      fails:
        - "The Buyer purchases electrical energy only, and all renewable energy certificates, carbon offsets and other environmental attributes of the Facility shall remain with the Seller, which may sell them to any person and shall not account to the Buyer for the proceeds."
        - "The Generator shall deliver to the Offtaker copies of the electrical safety certificate, the independent engineer's completion certificate and its certificates of insurance, except where they have already been supplied, within ten days after each is issued or renewed."
    - task: position
      statement: "The Seller may not sell power to anyone else."
      holds:
        - "During the Delivery Term the Seller shall not change the Site, increase the installed capacity beyond eighty megawatts, sell or deliver any Energy from the Facility to a person other than the Buyer, or replace the Operator with one lacking three years' experience."
        - "The Generator may consume electricity from the Plant for its own station load and may charge the on-site battery from it, provided that everything exported is sold exclusively to the Offtaker and that the quantities so consumed are separately metered."
        - "Sunmarrow Solar represents that it holds a valid lease of the Site, that no litigation is pending against it, and that it has not committed and covenants that it will not commit any of the Facility's output to a purchaser other than Kestwick Power."
      fails:
        - "The Seller shall deliver the Contract Quantity to the Buyer in each Settlement Period, but is not restricted in dealing with any surplus, which it may sell on the spot market or to any other person on such terms as it thinks fit."
        - "The Offtaker may not resell the power to anyone outside the Region."
    - task: position
      statement: "The Buyer may take over running the plant in some circumstances."
      holds:
        - "Upon a Seller Event of Default the Buyer may suspend payment, draw on the Performance Security, enter the Site and operate the Facility itself or through a nominee until the default is cured, or pursue any other remedy available at law."
        - "Nothing in this Agreement gives the Offtaker any interest in or right to possess the Plant, except that if the Generator abandons it for thirty consecutive days the Offtaker may step in and assume its operation and maintenance."
        - "Sunmarrow Solar shall keep at the control room a full set of manuals, passwords and spare keys (for use by Kestwick Power in exercising its right, hereby granted, to run the Facility in Sunmarrow's place following an insolvency), and shall update them every six months."
      fails:
        - "The Buyer shall have no right to step in, take possession of or operate the Facility, even while a Seller Event of Default is continuing, and acknowledges that any such rights are reserved exclusively to the Financing Parties."
        - "The Offtaker may on two days' notice visit the Plant, observe its operation and take readings from the meters, except in areas closed for safety reasons, and its representatives shall comply with all directions given by the Generator's site manager."
    - task: position
      statement: "The Seller gets no price increase for changes in law."
      holds:
        - "The Contract Price shall escalate by two percent on each anniversary of Commercial Operation, shall be rounded to the nearest cent, and shall not be raised on account of any new or amended statute, regulation or tax, the cost of which the Seller shall absorb."
        - "If a Change in Law occurs the parties shall meet within thirty days and make such amendments to the metering, notice and scheduling provisions as are needed to keep this Agreement workable, provided that the Generator shall in no case become entitled to a higher Tariff."
        - "“Adjustment Event”, being the only ground on which Sunmarrow Solar may obtain an increase in the price, means a relocation of the Delivery Point at the purchaser's request or a rebasing of the Index, and excludes the enactment, repeal or reinterpretation of any law."
      fails:
        - "If a Change in Law increases the Seller's cost of owning or operating the Facility, the Contract Price shall be raised so as to leave the Seller no worse off, and the Buyer shall not withhold its agreement to the necessary amendment."
        - "Each party shall comply with all laws applicable to it, as changed from time to time, and shall notify the other of any proposed legislation affecting the Plant, provided that neither shall be obliged to share privileged advice or to join in any lobbying."
    - task: position
      statement: "The Seller must provide financial security."
      holds:
        - "Within thirty days after the Effective Date the Seller shall submit its interconnection application, appoint an independent engineer, deliver to the Buyer an irrevocable standby letter of credit for $4,000,000, and provide a critical path schedule for the works."
        - "Neither party shall be required to post collateral or furnish any credit support in respect of its obligations, save for the parent company guarantee which the Generator shall procure before construction begins and maintain until the end of the Term."
        - "The Offtaker shall pay each invoice within twenty days, and may recover any overpayment either by deduction from the next invoice or from the cash deposit which Sunmarrow Solar is to lodge with it on signing and keep topped up to the Required Amount."
      fails:
        - "The Seller shall not be required to provide any bond, guarantee, deposit or letter of credit, save that nothing in this clause relieves the Buyer of its own duty to post collateral if its credit rating falls below investment grade."
        - "The Generator must provide security at the Site, including perimeter fencing, lighting, cameras and a night patrol, and shall report any theft of cable or panels to the police and to the Offtaker within twenty-four hours of discovering it."
  routine:
    - "The Meters shall be tested at least once in every twelve months by an accredited laboratory, and if found to be inaccurate by more than one half of one per cent shall be recalibrated without delay."
    - "All references to time are to prevailing local time at the Site."
    - "Each party shall appoint a representative to the Operating Committee, which shall meet quarterly, keep minutes of its proceedings and serve as a forum for exchanging information about planned maintenance and weather forecasts."
    - "Invoices shall show the metered quantity for each Settlement Period."
- client: Tobias Renwright
  opponent: Larkhollow Press
  groups:
    - task: position
      statement: "The Publisher gets the film rights."
      holds:
        - "The Author grants to the Publisher for the full term of copyright the exclusive right to print and sell the Work in volume form, to issue it as an electronic book, to license its adaptation for cinema and television, and to authorise quotations and anthology use."
        - "All rights other than book publication are reserved to Mr Renwright, including stage, radio and merchandising rights, with the exception of motion picture rights, which are hereby assigned to Larkhollow Press and the proceeds of which shall be divided equally."
        - "We shall account to you twice a year for your share of income from the subsidiary rights you grant us as publisher under this clause (namely large print, book club, serial and feature film), and shall send you a copy of any licence on request."
      fails:
        - "The Author grants the Publisher the exclusive right to publish the Work in print, electronic and audio form, but film, television and stage rights are not included and remain with the Author, who may dispose of them without accounting to the Publisher."
        - "If Mr Renwright sells the film rights in the Work he shall tell Larkhollow Press the expected release date, and Larkhollow Press may then issue a tie-in edition of the book, with the exception of any territory where it is out of stock."
    - task: position
      statement: "The Author may have to pay back the advance."
      holds:
        - "The Author shall deliver a complete typescript of about 90,000 words by 1 September, together with any maps and a list of sources, failing which the Publisher may fix a new date, engage a researcher to assist him, or cancel this Agreement and recover all instalments of the advance."
        - "The advance shall be paid in thirds on signature, delivery and publication and shall not be returnable, whatever the level of sales, unless the Work is rejected on counsel's advice as defamatory, in which case you shall refund it within ninety days."
        - "On cancellation the Writer shall return our proofs, our research files and the advance."
      fails:
        - "The advance shall be set against royalties as they accrue but shall not be repayable by the Author in any circumstances, including late delivery, rejection of the typescript or the failure of the Work to earn out."
        - "You shall correct and return the advance proofs within fourteen days of receiving them, unless we agree a longer period, and shall pay back to us the cost of any corrections exceeding ten per cent of the original cost of typesetting."
    - task: position
      statement: "The Publisher may make some changes to the text without the Author's approval."
      holds:
        - "The Publisher shall make no alteration to the text of the Work without the Author's approval, and shall submit the copy-edited typescript to him for that purpose, except that it may of its own motion conform spelling to house style and delete passages its lawyers consider actionable."
        - "Larkhollow Press shall have sole discretion, and need not seek Mr Renwright's agreement, as to the paper, binding and jacket, the print run, any cuts or rewording needed to bring the book within 320 pages, and the number of review copies distributed."
        - "We will consult you about the cover and the catalogue copy and will send you two sets of proofs (although for the American edition we may revise your wording as we think fit without referring to you), and you will respond within ten working days."
      fails:
        - "The Publisher may suggest revisions to the Work, but no change to the text, however slight and whether made for reasons of style, length or legal risk, shall be made in any edition without the Author's prior written approval."
        - "Larkhollow Press may without Mr Renwright's approval change the retail price, the trim size or the month of publication, except that it shall not bring out the paperback less than nine months after the hardback."
    - task: position
      statement: "The Author must offer his next book to the Publisher first."
      holds:
        - "The Author shall make himself available for ten days of publicity, supply a photograph and biographical note, submit his next full-length work to the Publisher before showing it to any other house, and keep the Publisher informed of his current address."
        - "You are free to place your articles, short stories and screenplays wherever you please and need not tell us about them, provided that the novel you write after this one comes to us, and to us alone, for six weeks' consideration before it goes elsewhere."
        - "In consideration of the advance (which is paid also for the right of first refusal that Mr Renwright hereby gives Larkhollow Press over his following book), the Work shall be delivered in electronic form, double-spaced and ready for the copy-editor."
      fails:
        - "This Agreement relates to the Work alone, and the Author shall be under no obligation to offer, submit or show his next or any later book to the Publisher before placing it with another house on whatever terms he chooses."
        - "Before remaindering or pulping any copies of the book we must first offer them to you at the manufacturing cost, provided that you collect them from our warehouse within the next thirty days and do not resell them to the trade."
    - task: position
      statement: "No royalty is paid on some copies."
      holds:
        - "The Publisher shall pay the Author ten per cent of the recommended retail price on the first 5,000 hardback copies and twelve and a half per cent thereafter, save on copies given away for review, destroyed in transit or sold at or below cost, on which nothing shall be payable."
        - "“Royalty-Bearing Sales” means all copies of the Work invoiced by Larkhollow Press or its distributors in any format and territory, less returns, but does not include copies supplied to the Writer at discount or donated to prison libraries, which earn no royalty."
        - "We may license braille editions, supply schools and, royalty-free, sell off damaged stock."
      fails:
        - "The Publisher shall pay the full royalty on every copy of the Work that it prints or supplies, and no exception shall be made for copies which are remaindered, damaged, given away for review or sold at a high discount."
        - "On copies sold for export or at a discount of more than fifty-five per cent the royalty shall be four fifths of the prevailing rate, save that it shall not fall below thirty pence a copy, and no further reduction shall be made for small reprints."
    - task: position
      statement: "The Author must cover the Publisher's losses from libel claims."
      holds:
        - "The Author warrants that the Work is original, that he has full power to make this Agreement and that any recipe or instruction in it is safe, and shall indemnify the Publisher against all damages and costs resulting from any allegation of plagiarism, defamation or breach of privacy."
        - "Each party shall bear its own expenses of any third-party proceedings concerning the Work and shall co-operate in the defence, except that where the proceedings are for libel Mr Renwright shall reimburse Larkhollow Press for everything it pays in judgment, settlement or fees."
        - "We may have the typescript read by counsel at our own expense (which will not lessen your obligation as author to make good to us any loss we suffer if someone sues over a defamatory passage), and we will send you a copy of the report."
      fails:
        - "The Publisher shall add the Author as a named insured under its media liability policy and shall itself bear the deductible and any uninsured loss arising from a claim for libel, and shall not seek any indemnity or contribution from him."
        - "Mr Renwright shall notify Larkhollow Press promptly of any complaint that the Work is libellous and shall make his notes and recordings available to its solicitors, except for material which would identify a confidential source."
    - task: position
      statement: "The Publisher is not obliged to publish the book."
      holds:
        - "The Publisher shall read the typescript within sixty days, shall give the Author its editorial comments in writing, and may then in its absolute discretion issue the Work or decline to do so, the imprint and season of any publication being likewise for it to decide."
        - "Larkhollow Press shall bear all costs of editing, design and manufacture of any edition it brings out, provided that nothing in this Agreement shall be construed as an undertaking to bring out the Work at all, and shall register the copyright in the Writer's name."
        - "Our acceptance of your manuscript (which does not commit us to publishing it) will be notified to you in writing, will trigger the second instalment of the advance, and will be followed by a meeting with your editor to discuss illustrations and the index."
      fails:
        - "The Publisher shall publish the Work at its own expense within twelve months of delivery in a first printing of not fewer than 4,000 copies, and shall not be excused from doing so by any change in its list or in market conditions."
        - "We are not obliged to return your original typescript or to insure any photographs you send us, provided that we take reasonable care of them until the book is published, and you should therefore keep duplicates of everything you deliver."
  routine:
    - "The Author shall receive twelve presentation copies of the first edition on publication and may buy further copies for personal use at the trade discount current at the time of his order."
    - "The Work is provisionally entitled The Salt Ledger."
    - "All sums due under this Agreement shall be paid to the Author's agent, whose receipt shall be a good discharge and who is authorised to act on his behalf in all matters arising from it."
    - "The Author asserts his right to be identified as the author of the Work."
