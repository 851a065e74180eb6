# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Ferrandi Pumps
  opponent: Kwabena Trade Services
  groups:
    - task: position
      statement: "The Agent may not conclude contracts for the Principal."
      holds:
        - "3.2 The authority of the Representative is limited to the solicitation and transmission of orders, and it shall not accept any order, sign any contract of sale or otherwise purport to bind the Company, every order being subject to acceptance or rejection by the Company at its head office in its sole and unfettered discretion."
        - "Kwabena shall make it plain to every customer and prospective customer, in all correspondence and upon all quotations, that it acts as introducing agent only and that no sale comes into existence by any act or signature of its own, the power to contract being reserved to Ferrandi alone."
        - "As our agent you negotiate; you cannot close a sale in our name."
      fails:
        - "3.2 The Representative shall not be required to refer orders to the Company for acceptance and is hereby authorised to negotiate and conclude contracts of sale in the Company's name and on its behalf, provided only that no such contract departs from the Standard Conditions."
        - "The Agent shall not translate, abridge or reprint any of the Principal's catalogues, manuals or forms of contract, nor add its own name or device thereto, except in accordance with artwork which the Principal has previously seen and approved."
        - "The Principal may not conclude contracts in the Agent's name."
    - task: position
      statement: "The Agent earns no commission on sales to house accounts."
      holds:
        - "7.4 Notwithstanding clause 7.1, no commission, override or other remuneration shall accrue or be payable to you in respect of any sale to the customers listed in Annex C (the 'House Accounts'), whether or not delivery is made within your territory and whether or not you assisted in procuring the order."
        - "'Commissionable Sales', upon which alone the Representative is remunerated, means the net invoiced value of Products sold in the Territory, less and excluding freight, duties, returns and all sales made to House Accounts or to their successors in business."
        - "House Account business carries no commission for Kwabena."
      fails:
        - "7.4 The designation of a customer as a House Account shall not deprive the Agent of commission, which shall continue to be paid on all sales to that customer at not less than half the standard rate for so long as this Agreement subsists."
        - "The Agent shall earn no commission on spare parts, commissioning services or extended warranties, save where they are sold together with a new pump under one and the same order and appear upon the same invoice."
    - task: position
      statement: "The Agent may not represent competing manufacturers."
      holds:
        - "4.6 During the continuance of its appointment Kwabena shall not, whether as agent, distributor, commission merchant or in any other capacity, and whether alone or jointly with others, act for or promote the goods of any maker of pumps which are similar to or compete with the Products, without the Principal's prior written consent."
        - "The undersigned sales representative agrees that the Company shall be the only manufacturer of centrifugal or submersible pumps whose line it carries, and that such other lines as it may take on shall be confined to goods in no way competitive therewith."
        - "Agent shall hold no rival agency."
      fails:
        - "4.6 The Principal shall not during the Term appoint any other agent, distributor or representative for the Products in the Territory, nor engage any person who competes with the Agent, except in respect of countries in which the Agent has made no sale for twelve months."
        - "Nothing herein shall oblige Kwabena to give up, or prevent it from accepting, agencies for other pump manufacturers, competing or not, provided that it does not use the Principal's price lists for their benefit."
    - task: position
      statement: "The Agent will not be reimbursed for its expenses."
      holds:
        - "8.1 The Commission is the sole and entire consideration for the Representative's services, and all travelling, hotel, entertainment, office, telephone and other costs and outgoings incurred by it in or about the agency shall be for its own account and without recourse to the Company."
        - "Each party shall bear and discharge all expenses which it incurs in performing this Agreement, and neither shall have any claim upon the other for repayment of, or contribution towards, the same unless otherwise specifically agreed in writing beforehand."
        - "We do not refund what you spend in acting as our agent."
      fails:
        - "8.1 The Representative shall not be left out of pocket, and the Company shall within thirty days of receiving vouchers repay all travelling and other expenses reasonably incurred by it, no prior approval being needed for any item under 500 euros."
        - "The Principal will not be reimbursed by the Agent for the expense of demonstration units, brochures or exhibition stands, all of which the Principal shall furnish free of charge and carriage paid."
    - task: position
      statement: "The Principal may not cut the commission rate during the term."
      holds:
        - "7.2 The rate of seven per cent stated in Annex B is fixed for the whole of the Term, and Ferrandi shall have no right to reduce the commission it pays, whether directly or by reclassifying Products or altering the basis of calculation, save by written agreement with the Agent."
        - "While the Company may from time to time revise its prices, discounts and conditions of sale, any revision by it of the Representative's percentage commission before this Agreement expires may operate upwards only."
        - "Neither party can unilaterally lower the commission rate during the Term."
      fails:
        - "7.2 The rate stated in Annex B is not guaranteed, and the Principal may reduce it at any time on ninety days' notice without incurring any liability, provided that no reduction shall affect orders already accepted."
        - "The Principal shall not during the Term cut any country out of the Territory, nor withdraw any model from the range on which commission is earned, without first giving the Agent six months' notice in writing."
    - task: position
      statement: "The Agent may offer customers a discount."
      holds:
        - "5.3 The Representative shall quote the Company's list prices current at the time and shall not allow or hold out any rebate, allowance or abatement therefrom, except that on orders exceeding 50,000 euros it may in its discretion concede up to four per cent."
        - "'Unauthorised Terms' means any terms offered by Kwabena as agent which depart from the Price List, other than a prompt-payment or volume reduction within the bands shown in Annex D, which it may extend to any customer without referring back."
        - "Agent shall give no discount beyond the 5% hereby allowed to it."
      fails:
        - "5.3 The Representative shall quote the Company's list prices and shall not allow or hold out any discount whatever the size of the order, except that it may inform the customer that requests for a discount should be addressed to the Company."
        - "The Principal shall not undercut the prices which it requires the Agent to quote, save that the Principal may itself offer a discount to customers in order to clear discontinued stock."
    - task: position
      statement: "The Agent may appoint a sub-agent."
      holds:
        - "11.1 This appointment is personal to you and you shall not delegate any of your duties as our agent, provided that in Togo and Benin, where you have no office, you may act through a local sub-agent remunerated out of your own commission and for whose defaults you shall answer."
        - "Save for the engagement of sub-representatives who have signed an undertaking in the form of Annex E, which is hereby sanctioned, the Agent shall not assign, farm out or share the benefit or burden of this Agreement."
        - "Kwabena shall use no sub-agents other than its own subsidiaries."
      fails:
        - "11.1 This appointment is personal to you and you shall not appoint any sub-agent or delegate in any country, provided that this shall not be taken to prevent you from performing through your own salaried employees."
        - "The Principal shall appoint no other agent in the Territory, except that it may appoint a customs agent or forwarding sub-agent for the sole purpose of clearing its goods through the port."
  routine:
    - "The Agent shall by the tenth day of each month send the Principal a report of visits made, enquiries received and tenders expected, in such form as the Principal may reasonably prescribe."
    - "Commission statements shall be rendered quarterly in euros."
    - "15.3 This Agreement is made in English and Italian, and if the two texts do not agree the English shall prevail."
    - "The Principal shall give the Agent's sales staff three days' product training at its works each spring."
- client: Aldersyke Underwriting
  opponent: Penhallow Creamery
  groups:
    - task: position
      statement: "The policy does not cover flood damage."
      holds:
        - "Exclusion 4. We will not pay for loss, destruction or damage caused by, contributed to by or resulting from the escape of water from the normal confines of any river, lake, reservoir or canal, inundation from the sea, or any other flood, regardless of any other cause or event operating concurrently or in any sequence."
        - "The indemnity afforded by this Policy is confined to Damage by fire, lightning, explosion, aircraft and impact only, and Underwriters shall in no case be liable under any Section for Damage occasioned by flooding, whether or not driven by storm."
        - "Flood is an excluded peril under all Sections."
      fails:
        - "Endorsement 4. In consideration of the additional premium, General Exclusion 4 shall not apply, and we will not decline a claim on the ground that the Damage was caused by flood, provided that stock is not stored less than 150 millimetres above the floor."
        - "This Policy does not cover Damage caused by subsidence, ground heave or landslip, or by the normal settlement or bedding down of new structures, except where the same results from fire, explosion or flood."
    - task: position
      statement: "The Insured may not settle a claim without the Insurer's consent."
      holds:
        - "Condition 7. No admission, offer, promise, payment or compromise shall be made or given by or on behalf of the Policyholder in respect of any claim against it without the written consent of the Company, which shall be entitled if it so desires to take over and conduct the defence in the Policyholder's name."
        - "If anyone holds you responsible for injury or damage you may agree terms with them only after we, your insurers, have told you in writing that you can, and until then you must pass every letter and court paper to us unanswered."
        - "Neither Insurer nor Insured shall settle any claim unless the other consents."
      fails:
        - "Condition 7. The Company shall not settle or compromise any claim against the Policyholder without the Policyholder's consent, provided that if such consent is refused the Company's liability shall not exceed the sum for which the claim could have been settled."
        - "You do not need our consent as insurers to settle any claim made against you, whatever its amount, and your doing so in good faith shall not prejudice your right to be indemnified under this Section."
        - "The Insured may not abandon damaged property to the Insurer."
    - task: position
      statement: "The Insurer will not pay fines or penalties."
      holds:
        - "'Loss', for which alone Underwriters agree to indemnify the Assured, means compensatory damages, judgments, settlements and Defence Costs, but shall not include (i) taxes, (ii) civil or criminal fines or penalties imposed by law, or (iii) the multiplied portion of any award."
        - "Aldersyke shall have no liability under this insurance to pay, reimburse or contribute to any fine, penalty or like monetary sanction levied upon you by a court, food standards authority or enviromental regulator, however the offence came to be committed."
        - "Fines and penalties are uninsured under this Policy."
      fails:
        - "Extension 9. To the extent that the law does not forbid it, Underwriters will pay civil fines and penalties imposed upon the Assured for an inadvertent breach of food labelling rules, up to but not exceeding 100,000 pounds in the aggregate."
        - "The Insured will not be required to pay any penalty, fine or administration charge to the Insurer by reason of a mid-term adjustment to the Sums Insured, other than the additional premium calculated pro rata."
    - task: position
      statement: "The Insurer has no right of recovery against the Insured's employees."
      holds:
        - "Condition 11. Upon making any payment we shall be subrogated to all your rights against third parties, but we shall not exercise, and hereby waive, any such right against a person in your employment, unless the loss was brought about by that person's fraud or malice."
        - "Underwriters may pursue in the name of the Assured only such persons as are strangers to its business, and no action by way of subrogation, contribution or otherwise shall lie at their instance against any director, servant or workman of the Assured."
        - "Insurer waives subrogation against Penhallow's staff, Penhallow being the Insured."
      fails:
        - "Condition 11. Our rights of subrogation are not waived in favour of any person, and you shall do nothing to hinder us from recovering our outlay from any employee of yours whose carelessness caused or contributed to the loss."
        - "The Insurer shall have no right of recovery against the Insured's landlord or any tenant of the Premises, except where the Damage arose from a criminal act on the part of that landlord or tenant."
    - task: position
      statement: "The policy covers losses only in the United Kingdom."
      holds:
        - "General Condition 2. The cover granted by every Section of this Policy applies solely to loss, Damage or injury happening within England, Scotland, Wales and Northern Ireland, and no extension, endorsement or certificate shall be read as enlarging those Territorial Limits."
        - "We will not indemnify you under any part of this insurance in respect of any occurrence outside the United Kingdom, including one affecting goods in transit, goods at an exhibition or employees temporarily working abroad."
        - "Losses sustained outside the UK are not insured."
      fails:
        - "General Condition 2. Cover is not restricted to the United Kingdom and applies to loss happening anywhere in the world, except in a country against which trade sanctions are for the time being in force."
        - "Any dispute as to whether this Policy covers a loss, wherever in the world that loss occurred, shall be litigated only in the courts of the United Kingdom, and neither party shall bring proceedings elsewhere."
    - task: position
      statement: "The Insured may carry out emergency repairs before the Insurer inspects."
      holds:
        - "Claims Condition 3. You must not repair, clear away or dispose of any damaged property until our loss adjuster has had an opportunity of examining it, except for such urgent works as are needed to make the Premises safe or weathertight or to prevent further loss."
        - "No reinstatement shall be put in hand by the Assured ahead of Underwriters' survey; provided always that where a breakdown of refrigeration threatens the imminent spoilage of stock the Assured may have the plant mended forthwith, preserving the replaced parts."
        - "Save in an emergency, Insured shall make no repairs before Insurer's inspection."
      fails:
        - "Claims Condition 3. You must not carry out any repair, however urgent, until our loss adjuster has inspected, and must do nothing at the scene except to photograph it and call our twenty-four hour line."
        - "The Insurer shall not enter the Premises to inspect repairs otherwise than by appointment, save that in an emergency it may do so at any hour and without notice to the Insured."
    - task: position
      statement: "The Insurer may cancel the policy if the premium is not paid."
      holds:
        - "Condition 14. This Policy shall be non-cancellable by the Company during the Period of Insurance for any reason, including a deterioration in the risk, other than the failure of the Policyholder to pay any instalment of premium within fourteen days after written demand."
        - "We give up every right we would otherwise have as your insurers to bring this cover to an end before its renewal date, unless you fall behind with the premium, in which case we can do so on seven days' notice."
        - "Except for non-payment of premium, Aldersyke shall not cancel the Policy it has issued."
      fails:
        - "Condition 14. The Company shall not cancel this Policy for non-payment of premium, its only remedy being to sue for the arrears, nor for any other reason except fraud in the presentation of the risk."
        - "The Insured may not cancel this Policy mid-term, except where the Insurer has not paid a return premium within sixty days of its falling due or has ceased to be authorised."
  routine:
    - "This Policy, the Schedule and any Endorsements shall be read together as one contract, and any word to which a specific meaning has been attached shall bear that meaning wherever it appears."
    - "Please read the Schedule carefully and tell your broker if anything is not correct."
    - "The Sums Insured on Buildings shall be adjusted monthly in line with the rebuilding cost index and the renewal premium calculated on the adjusted figures."
    - "Complaints should be addressed in the first instance to the compliance officer."
- client: Torbrook Civils
  opponent: Eastmere Harbour Trust
  groups:
    - task: position
      statement: "The Contractor gets no extra time for bad weather."
      holds:
        - "8.4.2 Torbrook shall be deemed to have allowed in its programme for the Works for all climatic conditions, whether or not exceptional or foreseeable, and neither rain, frost, fog, high wind nor sea state shall constitute a Relevant Event or found any claim by it to an extension of the Time for Completion."
        - "The Builder shall be entitled to have the Completion Date postponed only on account of a Variation or an act of prevention by the Employer, and for no other cause whatsoever, inclement weather being expressly at the Builder's risk."
        - "Weather delays do not extend the Contractor's time."
      fails:
        - "8.4.2 The Contractor shall not be liable for delay caused by weather worse than the ten-year average for the month, and the Engineer shall not refuse a fair and reasonable extension of time in respect of it, provided notice is given within fourteen days."
        - "The Contractor shall be entitled to no additional payment, whether by way of prolongation costs, loss and expense or otherwise, in respect of any extension of time which it is granted for adverse weather."
        - "The Employer gets no extra time to pay by reason of bank holidays."
    - task: position
      statement: "The Contractor may not work on Sundays."
      holds:
        - "6.5 No work shall be carried on, and no plant shall be started, run or moved, by you or your sub-contractors upon the Site on any Sunday or public holiday, save where unavoidable for the saving of life or the safety of the Works."
        - "Having regard to the conditions attached to the planning permission, Torbrook shall execute the Works only on Mondays to Fridays between 07.30 and 18.00 and on Saturdays until 13.00, and shall ensure that the Site is at all other times shut and silent."
        - "Sunday working by the Contractor is prohibited."
      fails:
        - "6.5 The Works being tidal, the Contractor shall not be restricted as to days or hours and may work on Sundays and at night without seeking leave, provided that no additional payment shall be claimed for so doing."
        - "The Engineer shall not be required to attend the Site, inspect any work or respond to any submission of the Contractor on a Sunday, and Sundays shall not be counted in reckoning the period allowed for his reply."
    - task: position
      statement: "The Employer may not recover more than liquidated damages for delay."
      holds:
        - "8.7.3 The liquidated damages stated in the Appendix shall be the only damages due from the Contractor for failure to complete on time and shall be in full satisfaction of, and to the exclusion of, any claim by Eastmere to general damages for lost berthing dues or other consequences of delay."
        - "Apart from the agreed sum of 4,000 pounds per day, the Owner shall neither have nor assert any right to compensation, at common law or otherwise, by reason of late completion, even though its actual loss should prove to be the greater."
        - "Liquidated damages are Employer's sole and exclusive remedy for delay."
      fails:
        - "8.7.3 Payment of liquidated damages shall not be the Employer's only remedy for delay and shall not prevent it from recovering as general damages any amount by which its actual loss exceeds them."
        - "The Contractor may not recover more than the daily rate stated in the Appendix for any delay caused to it by the Employer, which rate is liquidated and is inclusive of head office overheads and profit."
    - task: position
      statement: "The Contractor has no lien over the works or materials."
      holds:
        - "17.9 To the fullest extent permitted by law the Builder, for itself and all persons claiming through or under it, waives, releases and relinquishes any and every lien, charge or right of retention upon the Works, the Site or any goods or materials intended for incorporation therein, whether for unpaid sums or otherwise."
        - "Neither party shall have or exercise any lien, general or particular, over the Permanent Works or over any Materials on or off the Site, and nothing in the payment provisions of this Contract shall be construed as creating one."
        - "Torbrook cannot hold the Works or materials as security for its price."
      fails:
        - "17.9 The Employer shall have no lien over the Contractor's cranes, barges, temporary works or surplus materials, and shall not hinder their removal from the Site, notwithstanding any sum which it claims to be due."
        - "Until it has been paid for them the Builder shall not be obliged to give up possession of the Works or of any unfixed materials, and nothing in this Contract excludes or postpones its lien thereon."
    - task: position
      statement: "The Contractor may claim extra payment for unexploded ordnance."
      holds:
        - "4.12 The Contract Sum shall not be increased on account of any physical condition or obstruction in, on or under the Site, foreseen or unforeseen, with the sole exception of unexploded bombs, mines or other munitions, the Cost of dealing with which shall be added to it on the Contractor's application."
        - "'Ground Risk', for which Torbrook as contractor shall receive nothing beyond the lump sum, means all subsurface and seabed conditions but does not include wartime ordnance, the discovery of which shall be valued and paid for as a Variation."
        - "Unexploded ordnance aside, no site condition entitles the Contractor to more money."
      fails:
        - "4.12 The Contract Sum shall not be increased on account of any obstruction in or under the Site, unexploded ordnance included, with the sole exception of uncharted live cables belonging to a statutory undertaker."
        - "The Contractor shall not stop work on discovering any object in the seabed, except that where it appears to be unexploded ordnance the Contractor shall clear the area and inform the harbour master."
    - task: position
      statement: "The Employer may use part of the works before completion."
      holds:
        - "10.2 Eastmere shall not occupy or make use of any portion of the Works being built for it until the Taking-Over Certificate has been issued, other than the northern sixty metres of the new quay, at which it may berth the lifeboat and the pilot launch as soon as the deck has cured."
        - "The Contractor's possession of the Site shall be exclusive until Practical Completion, provided that this shall not preclude the Owner from putting the finished slipway into service in the meantime, and such use shall not be deemed acceptance."
        - "Except for the access road, Employer shall not use the Works before completion."
      fails:
        - "10.2 The Employer shall not occupy or use any part of the Works before the Taking-Over Certificate has been issued, and shall not enter the Site other than to inspect progress in the company of the Contractor's agent."
        - "No part of the Works shall be used by anyone before completion, save that the Contractor alone may use the finished quay for landing its own aggregates and piles."
    - task: position
      statement: "The Contractor may substitute equivalent materials."
      holds:
        - "7.1 You shall use in the Works the materials and proprietary products named in the Specification and no others, unless a named item cannot be procured within the programme, in which event you may use another of no lesser quality, durability and performance."
        - "'Non-Conforming Materials' means any materials supplied by the Builder which differ from those specified, but shall not include an alternative make which is equal in all material respects, the use of which is open to the Builder without instruction."
        - "Contractor shall make no substitutions, other than of like-for-like materials."
      fails:
        - "7.1 You shall use the materials named in the Specification and no others, however nearly equivalent, and unless a named item has ceased to be manufactured no difficulty in procuring it shall excuse delay."
        - "The Contractor shall not change its site agent or materials engineer, except that it may substitute a person of equivalent qualifications during annual leave or sickness."
  routine:
    - "14.3 The Contractor shall submit to the Engineer after the end of each month a Statement in two copies showing in detail the amounts to which it considers itself entitled, together with supporting documents."
    - "The Defects Notification Period is fifty-two weeks."
    - "The Contractor shall set out the Works by reference to the survey stations shown on Drawing 104 and shall protect those stations until they are no longer needed."
    - "Progress meetings shall be held fortnightly in the site office."
- client: Greylock Fenwick Advisory
  opponent: Sunniva Foods
  groups:
    - task: position
      statement: "The Adviser gives no tax advice."
      holds:
        - "3. You acknowledge that our role as your financial adviser does not extend to, and that we shall not be providing or be responsible for, advice on legal, regulatory, accounting or taxation matters, as to all of which you will rely exclusively upon other professional advisers of your own choosing."
        - "Nothing said or written by Greylock Fenwick in the course of this advisory engagement, including any illustration of net proceeds, is or is to be taken as advice upon the tax consequences of the Transaction, such advice being outside the Services."
        - "We advise you on valuation and negotiation only, never on tax."
      fails:
        - "3. Our services as your adviser are not confined to the sale process and will include advice on the capital gains and stamp duty consequences of each structure proposed, for which no separate fee will be charged."
        - "The Adviser gives no advice or opinion as to the fairness of the consideration from a financial point of view, whether before or after tax, and any such opinion would be the subject of a separate letter."
        - "The Adviser's fees do not include tax."
    - task: position
      statement: "The Client may not hire another adviser for the sale."
      holds:
        - "2. We are engaged as your sole and exclusive financial adviser in connection with the Sale, and you agree that while this letter remains in force neither you nor any of your subsidiaries or shareholders will retain, instruct or pay any other bank, broker, finder or intermediary for that purpose."
        - "The undersigned company confirms by its countersignature that it has not appointed, and undertakes that it shall not during the Engagement Period appoint, any person besides Greylock Fenwick to advise upon or arrange the disposal of its business, unless Greylock Fenwick agrees in writing."
        - "Sunniva shall run the Sale through us and through no other adviser."
      fails:
        - "2. Our appointment is not exclusive, and nothing in this letter prevents you from retaining one or more other advisers on the Sale, provided that our fee shall not be reduced on that account."
        - "While this letter remains in force we will not accept an engagement from any other client to advise on the Sale, whether as bidder or as lender to a bidder, except with your informed written consent."
    - task: position
      statement: "No success fee is due unless the sale completes."
      holds:
        - "5(b). The Success Fee shall be earned and become payable if, and only if, the Sale is consummated, and neither the signing of heads of terms or a definitive agreement nor the receipt of an offer at any price shall of itself give rise to any entitlement on our part."
        - "Should the Transaction for whatever reason fail to reach Completion, including because you decide in your discretion not to proceed, you will owe us nothing by way of the success-based fee described above or any proportion of it."
        - "No completion, no Success Fee."
      fails:
        - "5(b). The Success Fee is not conditional upon Completion and shall be due on the signing of a definitive agreement, and no part of it shall be repayable if the Sale does not thereafter complete."
        - "No monthly retainer is due for any month in which the sale process is suspended at your request, unless during that month we have at your request attended a meeting with a prospective purchaser."
    - task: position
      statement: "Third parties may not rely on the Adviser's advice."
      holds:
        - "7. All advice, written or oral, which we render under this letter is given solely for the benefit and use of your board of directors, and no shareholder, creditor, purchaser or other person is entitled to place any reliance upon it or shall be owed any duty of care by us in respect of it."
        - "Greylock Fenwick's reports and recommendations as adviser are addressed to the Client alone and may not be relied upon by anyone else for any purpose, even one into whose hands they have lawfully come, absent a reliance letter signed by a partner."
        - "Only you may rely on our advice."
      fails:
        - "7. We agree that the Purchaser and its lenders may rely upon our advice and our vendor report as though addressed to them, and we shall not contend that no duty of care is owed to them."
        - "The Adviser may not rely on information furnished by third parties in preparing its advice without first making reasonable enquiry as to its source, except where it is taken from audited accounts."
    - task: position
      statement: "The Adviser may not approach a buyer without the Client's approval."
      holds:
        - "4. We will contact only those prospective purchasers whose names appear on a list which you have approved in writing, and will not sound out, send the teaser to or otherwise approach any other person, even on a no-names basis, until you have agreed to its being added."
        - "No potential acquirer shall be solicited by Greylock Fenwick or by any of its partners, employees or overseas correspondents in the performance of this mandate unless Sunniva, as client, has first cleared that acquirer by name."
        - "Each approach we make to a buyer needs your prior sign-off."
      fails:
        - "4. You will not approach or hold discussions with any prospective buyer without our approval as your advisers, and will refer to us without delay any enquiry which you or your directors receive."
        - "We shall not need your approval before approaching any person whom we consider a credible buyer, though we will not leave you uninformed and will send you a contact log each Friday."
    - task: position
      statement: "The Adviser may publicise its role after the sale."
      holds:
        - "10. We will make no public reference to this engagement or to you, except that following Completion we may at our own expense place customary tombstone announcements in the financial press and in our marketing materials stating that we acted as your adviser."
        - "The existence of this mandate is Confidential Information which neither party may divulge; provided, however, that once the Sale has closed it shall be no breach for either of them to announce the part which Greylock Fenwick played as adviser."
        - "Until the Sale completes, but no longer, the Adviser is barred from advertising its role."
      fails:
        - "10. We will make no public reference to our role, either before or after Completion, and will not mention it to anyone except our professional indemnity insurers in confidence."
        - "The Client shall issue no announcement concerning the Sale, except that after Completion it may publicise the role which its founders will have in the purchaser's group."
    - task: position
      statement: "The Client may sell to its own management without paying a fee."
      holds:
        - "'Sale', upon which alone any fee of ours is payable, means any transaction by which control of your business passes to another person, but does not include a buy-out by members of your existing management team, which you remain free to pursue at no charge."
        - "5(d). A fee shall be due on every disposal of the business during the Engagement Period, by whomsoever introduced, save and except a disposal by Sunniva to its own executive directors or to a vehicle which they control, on which the Adviser shall receive nothing."
        - "You owe us a fee on any sale other than one to your own management."
      fails:
        - "'Sale', upon which our fee is payable, means any transaction by which control of your business passes to another person, including a management buy-out, but does not include a transfer between members of the founder's family."
        - "The Client shall pay no bonus or fee to its own management in connection with the Sale, other than the retention awards already disclosed to the Adviser."
  routine:
    - "We are pleased to set out below the terms on which we will act for you in connection with the possible sale of your chilled desserts business."
    - "Your engagement team will be led by Priyamvada Roe."
    - "8. You will furnish us with such financial and other information as we reasonably request and will tell us promptly if you learn that any of it is not accurate."
    - "Our invoices are payable within twenty-one days of their date."
