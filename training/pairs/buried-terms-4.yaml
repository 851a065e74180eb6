# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Orrisdale Toys
  opponent: Haulmark Logistics
  groups:
    - task: position
      statement: "The Warehouse may hold on to the goods until it is paid."
      holds:
        - "The Warehouse shall issue a receipt for each consignment, store it in a dry and secure area, have a general lien upon it for all charges due from the Depositor on any account, and make its stock records available online."
        - "Haulmark shall release Goods within four hours of the Customer's order and shall not delay or refuse any release, except while storage charges are more than thirty days overdue, when it may detain the Goods until they have been settled."
        - "When this agreement ends you must collect your stock within fourteen days (although we, as warehouse keeper, need not let any of it go before our final invoice has been cleared), return our pallets and cancel any inbound deliveries already booked."
      fails:
        - "The Warehouse waives every lien and right of retention, whether arising by statute, at common law or by trade custom, and shall release the Goods on demand even though charges remain unpaid or are in dispute."
        - "Orrisdale Toys may instruct Haulmark to place any batch on quality hold pending testing, except a batch already loaded for dispatch, and storage of that batch shall be paid for at the ordinary weekly rate until the hold is lifted."
    - task: position
      statement: "The Warehouse is not liable for some stock losses."
      holds:
        - "The Warehouse shall count the Goods twice a year, reconcile the count to its system and pay the Depositor the cost price of any shortage, other than shortages within an allowance of one half of one percent of annual throughput, for which it shall have no liability."
        - "Haulmark's responsibility for missing or damaged Goods shall not extend to any loss which: (b) is caused by vermin, damp, inherent vice or defective packing, or occurs while the Goods are standing in the Customer's own trailers in the yard."
        - "We will store, pick and pack your stock, but theft by outsiders is at your sole risk."
      fails:
        - "The Warehouse shall be liable for the full replacement value of all Goods lost, stolen or damaged while in its custody, however the loss is caused, and shall not be entitled to any shrinkage allowance, excess or exclusion."
        - "Orrisdale Toys shall not be liable for loss of or damage to Haulmark's racking, forklifts or packing stock, other than damage caused by its own drivers, and each party shall report any accident in the yard within one working day."
    - task: position
      statement: "The Warehouse may move the goods to another site."
      holds:
        - "The Warehouse may in its discretion determine the racking layout, commingle pallets of like product, transfer the Goods to any other facility that it operates within fifty miles, and choose the equipment used to handle them, provided that they remain identifiable as the Depositor's."
        - "The Goods shall be kept at the Daventry Depot and shall not be removed from it otherwise than on the Customer's order, save that between September and December Haulmark may relocate slow-moving lines to its overflow building at Rugby."
        - "Our charges cover unloading, put-away, weekly storage and any transport between our depots (we being entitled to shift your stock from one to another whenever it suits our operations), but do not cover relabelling, which is charged by the hour."
      fails:
        - "The Warehouse may move the Goods between bays within the Facility as it sees fit, but shall not transfer any of them to another building or site, even temporarily or at times of peak demand."
        - "Orrisdale Toys may at any time withdraw any of the Goods and take them to another site of its choosing, save that it shall book a loading slot a day in advance and pay the outbound handling charge."
    - task: position
      statement: "The Depositor must pay for some space it does not use."
      holds:
        - "The Depositor shall pay monthly the handling charges in Schedule B, the cost of packaging consumed, storage on the greater of the pallet positions actually occupied and 4,000 positions, and any customs duty advanced on its behalf."
        - "Storage shall be charged only on the area which the Goods in fact occupy at midnight each Sunday, except in the Peak Season, when Orrisdale Toys shall pay for the whole of the Reserved Area whether it is full or empty."
        - "You must send us a space forecast by the first of each month (and will be billed for all the space forecast even if your stock never arrives to fill it), and we will confirm within three days that we can accommodate it."
      fails:
        - "The Depositor shall pay only for the pallet positions which its Goods actually occupy on each day, and no minimum, reservation fee or charge for vacant space shall apply, whatever volume it may have forecast."
        - "Haulmark may offer to other customers any space which Orrisdale Toys does not use, except in the bonded cage, and shall ensure that no food, chemicals or strongly scented products are placed in the adjoining bays."
    - task: position
      statement: "The Warehouse may sell or destroy the goods in certain cases."
      holds:
        - "If any Goods become in the Warehouse's reasonable opinion a danger to persons or other property, it may isolate them, call in the fire authority, have them destroyed at the Depositor's expense, or require their immediate collection, and shall report what it has done."
        - "Haulmark acquires no title to the Goods and shall not pledge, use or dispose of them, provided that anything left uncollected ninety days after termination may be sold by it at public auction and the net proceeds remitted to the Customer."
        - "We will inspect customer returns, restock those in good condition and, without asking you, incinerate the rest."
      fails:
        - "The Warehouse shall not sell, destroy or otherwise dispose of any of the Goods in any circumstances, including where they are damaged, unclaimed or the subject of unpaid charges, and waives any statutory power of sale."
        - "Orrisdale Toys may sell the Goods while they are in store and may direct delivery to its purchaser, provided that it gives written notice of the change of ownership, and Haulmark shall shred the superseded paperwork after six years."
    - task: position
      statement: "The Depositor may not use another warehouse provider for some goods."
      holds:
        - "During the Term the Depositor shall deliver Goods on standard pallets, give a day's notice of each inbound load, refrain from storing any product intended for the Canadian market with any other logistics provider, and keep its item master data up to date."
        - "This appointment is non-exclusive and Orrisdale Toys may engage other storage contractors as it pleases, except in respect of stock for its online shop, all of which shall be warehoused with Haulmark and with no one else."
        - "The rates in the Schedule (which are offered in return for your promise, given by signing below, to place your battery-powered lines with no warehouse but ours) are fixed for two years and exclude value added tax and fuel surcharge."
      fails:
        - "Nothing in this Agreement confers any exclusivity on the Warehouse, and the Depositor may store any of its products with any other provider, or in its own premises, without notice and without any adjustment to the rates."
        - "Haulmark may not store goods for any other toy manufacturer in the same chamber as the Goods, except with the Customer's consent, and shall not allow another customer's staff to enter that chamber unaccompanied."
    - task: position
      statement: "The Depositor must bring claims within a shortened time limit."
      holds:
        - "Claims by the Depositor shall be made in writing, shall identify the receipt number and the quantity affected, shall be supported by the supplier's invoice, and shall be barred unless suit is commenced within nine months, notwithstanding any longer statutory period."
        - "The ordinary statutory limitation periods shall apply to all proceedings between the parties, save that Orrisdale Toys must issue any proceedings for misdelivery within six months of the event instead of the six years otherwise allowed."
        - "Disputes will go first to our account managers, then to mediation and finally to court (where you as depositor must start your case within one year, in place of the longer time the law would give you), and we will keep providing the services meanwhile."
      fails:
        - "The Depositor may bring any claim at any time within the full period allowed by the applicable statute of limitations, and no shorter period printed on a warehouse receipt or contained in any trade association conditions shall apply."
        - "Haulmark must bring any claim for undercharged fees within six months of the invoice concerned, save in the case of fraud, and shall acknowledge each complaint made by Orrisdale Toys within two working days of receiving it."
  routine:
    - "The Facility shall be open for the receipt and dispatch of Goods from six in the morning until ten at night on weekdays, and at other times by prior arrangement with the shift manager."
    - "Each pallet shall bear a barcode label on two adjacent sides."
    - "The parties shall meet each quarter to review order accuracy, dock turnaround times and any planned promotions, and the Warehouse shall circulate a note of the meeting within five working days."
    - "Visiting drivers must wear high-visibility clothing."
- client: Calloway Ceramics
  opponent: Northmere Assurance
  groups:
    - task: position
      statement: "Some flood damage is not covered."
      holds:
        - "The Insurer shall indemnify the Insured against accidental physical loss of or damage to the Property from any cause, including fire, storm, impact and flood (other than flood affecting stock kept below ground level), occurring during the Period of Insurance."
        - "This Policy does not insure against loss caused by wear and tear, gradual deterioration, faulty workmanship, the overflow of any river, lake or tidal water, nuclear contamination or war, regardless of any other cause contributing concurrently."
        - "“Insured Peril”, for which alone we will pay, means fire, lightning, explosion, riot, burst pipes and inundation from outside the buildings, but does not include inundation at the Riverside Works or at any location within two hundred metres of the sea."
      fails:
        - "The Insurer shall indemnify the Insured against all damage caused by flood, whether from rivers, the sea, surface water or rising groundwater and wherever at the Premises the property is kept, and no exclusion in this Policy shall apply to such damage."
        - "We will not pay for damage to kilns caused by their own overheating, other than resulting fire damage to surrounding property, and we will send you free of charge our surveyor's guidance on preparing a flood plan."
    - task: position
      statement: "The Insurer may cancel the policy mid-term in certain cases."
      holds:
        - "Following any survey the Insurer may make recommendations, set a date for their completion and, if they are not carried out by then, cancel this Policy on thirty days' notice before its expiry, returning the unearned premium pro rata."
        - "This Policy shall remain in force for the whole Policy Period and may not be canceled by Northmere Assurance, whatever the claims experience, except for nonpayment of premium, in which case ten days' written notice shall be mailed to the Named Insured."
        - "If your trade changes we may, as insurers, inspect, re-rate or end your cover at once."
      fails:
        - "The Insurer shall have no right to cancel this Policy before the end of the Period of Insurance for any reason, including non-payment of premium or an alteration in the risk, but is not bound to offer renewal."
        - "You may cancel this policy at any time by writing to us or to your broker, and we will refund the premium for the unexpired period, except where you have made a claim or the refund would be less than twenty-five pounds."
    - task: position
      statement: "The Insurer may settle claims without the Insured's consent."
      holds:
        - "The Insurer shall be entitled to appoint solicitors, take over the defence of any proceedings in the Insured's name, compromise them on whatever terms it thinks fit whether or not the Insured agrees, and call for such documents and witnesses as it requires."
        - "Northmere Assurance shall not settle any third-party suit without the approval of Calloway Ceramics, and shall keep it informed of all offers received, provided that no approval is needed for a settlement of less than $50,000 involving no admission of fault."
        - "You must pass every letter of claim to us unanswered, must make no admission, and must leave all negotiations to us (including the decision to pay a claimant off, which we may take as your insurer without consulting you)."
      fails:
        - "The Insurer may investigate and defend any claim made against the Insured, but shall not settle or compromise it without the Insured's written consent, and a refusal of consent shall not reduce the amount payable under this Policy."
        - "Calloway Ceramics may without the consent of Northmere Assurance settle any customer's claim that falls wholly within the Deductible, provided that it keeps a record of the payment and reports the total at renewal."
    - task: position
      statement: "The Insured must bear the first part of some losses."
      holds:
        - "The Insurer shall pay the cost of reinstating the damaged Property, together with architects' fees and the cost of removing debris, less the first £10,000 of each subsidence claim, which the Insured shall carry itself, within thirty days after the amount is agreed."
        - "Losses shall be paid from the ground up and without any retention, except those resulting from breakdown of a kiln, as to which Calloway Ceramics shall absorb the initial $25,000 and the first seventy-two hours of lost production."
        - "Your Schedule shows the premises we cover, the sums insured, the excess you must pay towards each theft claim before we pay anything, and the date on which the premium falls due, and you should check it as soon as it arrives."
      fails:
        - "Every loss covered by this Policy shall be paid in full from the first pound, and the Insured shall not be required to bear any excess, deductible, waiting period or other initial share, whatever the cause of the loss."
        - "You must pay the first part of the premium within fourteen days of inception and the balance in nine monthly instalments, except where your broker has arranged finance, and must tell us of any losses as soon as you reasonably can."
    - task: position
      statement: "The Insurer may inspect the Insured's books."
      holds:
        - "The Insured shall maintain the sprinklers in working order, keep duplicate records off site, allow the Insurer's representatives to examine its ledgers and accounts at any reasonable time, and declare its stock values at the end of each quarter."
        - "The premium is provisional and shall be adjusted on actual turnover (which Northmere Assurance may verify by auditing the financial records of Calloway Ceramics within three years after expiry), any difference being paid or refunded within thirty days."
        - "We will rely on the figures you declare and will not ask to go behind them, unless you claim for lost profits, in which case our accountants may go through your books, tax returns and bank statements at your offices."
      fails:
        - "The Insurer shall accept the certificate of the Insured's auditors as conclusive evidence of turnover and gross profit, and shall have no right to examine or copy the Insured's books, whether in connection with a claim or otherwise."
        - "Northmere Assurance may inspect the boilers, kilns and pressure vessels at the Premises at any reasonable time, unless production would be interrupted, and shall allow Calloway Ceramics to see its own inspection records on request."
    - task: position
      statement: "Cover does not apply while the premises are left empty for some time."
      holds:
        - "The Property is insured at the Premises, in transit between them and at any exhibition within the Territorial Limits, provided that all cover for a building shall be suspended once it has been unoccupied for thirty consecutive days and until it is occupied again."
        - "We will not pay for any loss or damage which: (f) happens when the factory has stood vacant for more than six weeks, whether because of a seasonal shutdown, a strike or any other reason, and whether or not you have told us."
        - "Coverage ceases upon sale, condemnation or sixty days' vacancy of the building."
      fails:
        - "This insurance shall not be prejudiced or suspended by the Premises being left unoccupied for any length of time, and the Insurer shall pay for damage occurring during such a period as if they had been in full use."
        - "You must empty the waste bins and dust extractors at the premises at the end of each day, provided that this does not apply on days when no glazing is done, and must keep pallets ten metres from the buildings."
    - task: position
      statement: "The Insurer may pursue the Insured's group companies to recover what it has paid."
      holds:
        - "On making any payment the Insurer shall be subrogated to the Insured's rights against every person responsible for the loss (including any parent, subsidiary or fellow subsidiary of the Insured), and the Insured shall sign such documents and give such evidence as may be required."
        - "Northmere Assurance waives its rights of recovery against the directors, employees, customers and affiliates of Calloway Ceramics, except that it may sue an affiliate whose gross negligence caused the loss for the amount of the claim paid."
        - "After paying your claim we may take over any salvage, seek contribution from other insurers, claim our outlay back from any company in your group that was at fault, and keep what we recover up to the sum we paid."
      fails:
        - "The Insurer shall be subrogated to the Insured's rights against third parties, but shall not in any circumstances exercise those rights against a parent, subsidiary or other company in the same group as the Insured."
        - "Any company in your group may be added to this policy on request, except one incorporated overseas, and payment of a claim to you will discharge us towards all of them, leaving you to distribute what we have paid."
  routine:
    - "This Policy, the Schedule and any Endorsements shall be read together as one contract, and any word to which a specific meaning has been given shall bear that meaning wherever it appears in bold type."
    - "The Period of Insurance begins at one minute past midnight on 1 April."
    - "If you are unhappy with our service you should write first to the customer relations manager at the address in the Schedule, quoting your policy number, and we will reply within ten working days."
    - "Premiums are stated exclusive of insurance premium tax."
- client: Juno Halloran
  opponent: Redwater Records
  groups:
    - task: position
      statement: "The Label owns the master recordings."
      holds:
        - "The Artist shall attend the studios designated by the Label, perform to the best of her ability, and deliver fully mixed Masters (each of which shall from its creation be the Label's sole property throughout the world), together with a list of all session musicians."
        - "You keep the copyright in your songs and lyrics, your stage name and your artwork, and nothing here transfers any of your property to us, except the master recordings made during the Term, which you hereby assign to Redwater Records outright."
        - "Company shall book the studio, engage the producer, hold title to all masters and outtakes as works made for hire, and obtain the necessary mechanical licenses, and Ms. Halloran shall be consulted on the sequence of tracks."
      fails:
        - "The Artist shall be and remain the sole owner of the Masters and of all copyright in them, and the Label shall have no interest other than a licence to distribute them for seven years from delivery."
        - "Redwater Records owns its name, logo and catalogue numbers, which you may not use except on copies of the Album, and it shall store safety copies of the master recordings in a climate-controlled vault at its own expense."
    - task: position
      statement: "The Label takes a share of some of the Artist's touring income."
      holds:
        - "“Ancillary Income”, of which the Artist shall pay the Label fifteen per cent, means her net receipts from endorsements, acting, fan club subscriptions, live concert engagements and books, but excludes income from songwriting and gifts from her family."
        - "Redwater Records shall have no interest in your earnings outside the recording field and you need not account for them, save that it shall receive one tenth of the fees from any headline tour of more than twenty dates."
        - "Ms. Halloran shall engage a reputable booking agent, shall give Company thirty days' notice of each tour, and shall direct promoters to remit to Company its twelve percent participation in her box office receipts, and Company shall supply posters for each venue."
      fails:
        - "All fees, ticket receipts and other income from the Artist's live performances shall belong to her alone, and the Label shall not be entitled to any share of them, whether or not it has provided tour support."
        - "Redwater Records shall contribute up to £30,000 towards any shortfall between your touring income and your touring costs, save for tours outside Europe, and shall be given ten complimentary tickets for each performance."
    - task: position
      statement: "The Label may extend the contract for more albums."
      holds:
        - "The Term shall consist of an Initial Period, in which the Artist shall deliver one Album, and up to four further periods of one Album each which the Label may add at its sole option, and shall be suspended during any illness lasting over sixty days."
        - "Within nine months after release Redwater Records shall send you a sales report, meet your manager to review the campaign, and tell you whether it is exercising its right, which you hereby grant, to keep you under contract for a second and third album."
        - "This Agreement ends on delivery of the Album, unless Company elects to require two more."
      fails:
        - "This Agreement is for one Album only and shall end twelve months after its release, and the Label shall have no option to extend the Term or to call for any further recordings from the Artist."
        - "Redwater Records may extend the running time of the Album by adding up to three bonus tracks already delivered, unless you object within five days, and may press more copies whenever its stock falls below one thousand."
    - task: position
      statement: "The Artist may not re-record some songs."
      holds:
        - "The Artist warrants that she is of full age, that she is a member of the appropriate union, that she will not for five years after the Term record again for anyone any composition embodied in the Masters, and that all samples have been cleared."
        - "After the Term you may record whatever you like for whomever you like and may perform any of your repertoire on stage, other than making new recordings of the songs we released as singles, which you must not do for a decade."
        - "Ms. Halloran may appear in films and television programs (provided that she does not in doing so make a fresh recording of any Composition previously delivered to Company), and Company shall be given a courtesy credit where practicable."
      fails:
        - "The Artist may at any time, during or after the Term, make and release new recordings of any composition embodied in the Masters, and the Label shall not seek to restrain her or claim any payment for them."
        - "Redwater Records may not remix, edit or overdub any of your songs without your approval, other than to shorten a single for radio, and shall pay for the re-recording of any track lost through a fault in its equipment."
    - task: position
      statement: "Some marketing costs come out of the Artist's royalties."
      holds:
        - "“Recoupable Costs”, which the Label may deduct from royalties otherwise payable to the Artist, means all Advances, studio and producer fees, one half of the cost of independent radio promotion and television advertising, and equipment hire, but not manufacturing costs."
        - "Redwater Records shall pay for the promotion of each Album from its own funds and shall not charge it to you, except for online advertising above £20,000, which will be debited to your royalty account."
        - "Company shall render statements within ninety days after each half year, showing units sold, streaming receipts, reserves held and the net royalty due to Ms. Halloran (after subtracting, as Company is entitled to do, the fees of outside publicists)."
      fails:
        - "The Label may recoup the Advances and Recording Costs from the Artist's royalties, but all costs of marketing, advertising and promotion shall be borne by the Label alone and shall not be deducted from any sum due to her."
        - "Redwater Records shall spend at least £50,000 on marketing each Album, except a live or compilation album, and shall send you a copy of the marketing plan with the royalty statement that precedes its release."
    - task: position
      statement: "The Artist's music may be used in some advertisements without her approval."
      holds:
        - "The Label may without reference to the Artist include the Masters in compilations, make them available on any streaming service, license them for use in commercials for goods and services, and delete any format from its catalogue."
        - "We will obtain your approval before licensing a Recording for any film, game or advertisement, and will give you five days to respond, provided that no approval shall be needed for advertising campaigns confined to Asia or lasting under a month."
        - "Ms. Halloran's right to approve the use of her recordings shall not apply to any use which: (iii) consists of background music in a television or online commercial for a product other than alcohol, tobacco or firearms."
      fails:
        - "The Label shall not use or license any Master in any advertisement, whatever the product, medium or territory, without the Artist's prior written approval, which she may withhold for any reason and which shall not be inferred from silence."
        - "Redwater Records may without your approval choose the newspapers and billboards in which printed advertisements for the Album appear, provided that it uses only photographs which you have already approved and spells your name correctly."
    - task: position
      statement: "The Artist cannot audit some royalty statements."
      holds:
        - "The Artist may once a year, on thirty days' notice and through a chartered accountant, examine the Label's books relating to any royalty statement (other than one rendered more than two years earlier, which shall be closed to audit), and the Label shall promptly pay any shortfall found."
        - "Each statement shall be sent to your manager, shall be expressed in sterling, and shall, if you have not queried it within twelve months, become final and no longer open to inspection or audit by you or on your behalf."
        - "Ms. Halloran's audit right does not reach: (b) statements of foreign royalties."
      fails:
        - "The Artist may at any time audit the books underlying any royalty statement, however long ago it was rendered and whether or not it has been examined before, and no statement shall become final or closed through lapse of time."
        - "Redwater Records cannot audit your personal accounts or tax returns, other than receipts which you submit for reimbursement, and shall send each royalty statement to you and to your accountant at the same time."
  routine:
    - "Each Album shall contain not fewer than ten tracks with a total playing time of at least thirty-five minutes, and shall be delivered as high-resolution digital files together with the lyrics and writer credits."
    - "The Artist performs under the name Juno Hall."
    - "The Artist acknowledges that she has been advised to take, and has taken, independent advice from a lawyer experienced in the music industry on the meaning and effect of this Agreement before signing it."
    - "Copies of all notices shall be sent to the Artist's manager."
- client: Skerrow Air
  opponent: Aldwych Wing Leasing
  groups:
    - task: position
      statement: "The Lessee must keep paying rent even if the aircraft cannot be used."
      holds:
        - "The Lessee shall pay Rent monthly in advance, in Dollars, to the account specified in Schedule 3, and shall continue to do so notwithstanding any change in its route network, any grounding or unserviceability of the Aircraft, or any dispute with the Manufacturer."
        - "If the Aircraft is requisitioned for hire or detained by any authority, Skerrow Air shall notify the Owner at once, use its best efforts to obtain its release and go on paying each instalment of Rent in full, and may keep any compensation received."
        - "The Airline shall comply with every airworthiness directive by its due date (no abatement of Rent being allowed for the time the Aircraft is out of service), shall record the work in the Technical Records and shall send a copy of the release certificate."
      fails:
        - "Rent shall abate for each day on which the Aircraft is grounded, unserviceable or otherwise unavailable for commercial operation, whatever the cause, and the Lessee shall not be required to resume payment until it has been returned to service."
        - "Skerrow Air must keep the Aircraft in an approved storage programme during any period in which it cannot be used, with its engines preserved and its intakes covered, and shall tell the Owner where it is parked."
    - task: position
      statement: "The Lessor gives no warranty of the aircraft's condition."
      holds:
        - "The Lessor shall tender the Aircraft at the Delivery Location on the Scheduled Date, as is and where is and without any warranty as to its airworthiness, condition or fitness, whereupon the Lessee shall sign the Acceptance Certificate and take over the fuel on board at cost."
        - "Aldwych Wing Leasing warrants that it has good title to the Aircraft and the corporate power to lease it, but makes no other representation, and in particular none concerning its state of repair, and shall pass on the benefit of any subsisting manufacturer's guarantees."
        - "The Airline may conduct a ground inspection, a borescope of each Engine and a two-hour demonstration flight (on which alone it shall rely, the Owner disclaiming all assurances about the physical state of the Aircraft), each at the Airline's expense."
      fails:
        - "The Lessor warrants that on Delivery the Aircraft will be airworthy, fresh from its heavy check and free of any defect, and shall not be relieved of that warranty by the Lessee's inspection or its signature of the Acceptance Certificate."
        - "Skerrow Air gives no warranty as to the number of hours it will fly in any year, but shall report the condition and utilisation of the Aircraft to the Owner by the tenth day of each month."
    - task: position
      statement: "The Lessor may repossess the aircraft without a court order."
      holds:
        - "After an Event of Default the Lessor may accept the repudiation of this Lease, sue for damages, enter any premises and take the Aircraft away without judicial process, or direct the Lessee to ferry it to an airport of the Lessor's choosing."
        - "The Owner shall not disturb the Airline's quiet enjoyment of the Aircraft during the Term, save that if the Insurances lapse it may retake possession by self-help, no leave of any court being required."
        - "Skerrow Air shall deliver at closing a legal opinion, a copy of its operating certificate and a deregistration power of attorney (under which Aldwych Wing Leasing may upon default seize and export the Aircraft without first going to court), each in agreed form."
      fails:
        - "The Lessor shall not take or attempt to take possession of the Aircraft, even after an Event of Default, without first obtaining an order of a court of competent jurisdiction on notice to the Lessee, and waives every remedy of self-help."
        - "The Owner may without a court order obtain from any airport or air navigation authority a statement of the charges owed by the Airline, save where local law forbids it, and the Airline shall sign a letter authorising their release."
    - task: position
      statement: "The Lessee may not fly the aircraft to some countries."
      holds:
        - "The Lessee shall not use the Aircraft for crew training beyond its own needs, carry livestock or nuclear materials in it, operate it to or within any state subject to United Nations sanctions, or hold itself out as its owner."
        - "Skerrow Air may employ the Aircraft on scheduled and charter services anywhere in the world (other than the countries listed in Schedule 9, where it shall not land), and may paint it in its own livery and configure the cabin as it wishes."
        - "The Airline shall: (d) keep the Aircraft out of every Excluded Country."
      fails:
        - "The Lessee may operate the Aircraft to, from and within any country in the world, and the Lessor shall not impose any geographical restriction or require notice of the routes on which it is flown."
        - "Skerrow Air may not allow the Aircraft to be flown by any pilot other than one holding a current type rating, and shall pay the landing and navigation charges of each country to which it flies."
    - task: position
      statement: "The Lessor may keep some unused maintenance reserves."
      holds:
        - "The Lessee shall pay Maintenance Reserves monthly at the rates in Schedule 4, the Lessor shall reimburse from them the invoiced cost of each Qualifying Event within thirty days, and any balance remaining at the Expiry Date shall be retained by the Lessor as its own."
        - "Within twenty days after Redelivery the Owner shall refund the Security Deposit, any prepaid Rent and all unspent maintenance reserves, other than those accrued for the landing gear, which it shall be entitled to keep."
        - "Supplemental Rent for engine overhauls (no unspent portion of which shall ever be returned by Aldwych Wing Leasing) shall be calculated on the Flight Hours shown in the monthly report and shall escalate by three percent each January."
      fails:
        - "The Maintenance Reserves shall remain the Lessee's property and be held in a separate account, and the Lessor shall on the Expiry Date repay the whole unused balance with interest and shall not retain any part of it."
        - "Skerrow Air may keep any unused spare parts which it has bought for the maintenance of the Aircraft, other than parts installed on it at Redelivery, and shall keep a reserve engine available at its main base."
    - task: position
      statement: "The Lessee must bear some of the Lessor's taxes."
      holds:
        - "The Lessee shall pay on demand all registration fees, hangar charges, Taxes imposed on the Lessor by reason of the leasing or operation of the Aircraft (other than tax on its net income in its home state), and fines incurred by the crew."
        - "Each party shall be responsible for the taxes assessed upon it and shall file its own returns, provided that Skerrow Air shall reimburse Aldwych Wing Leasing for any tax charged on the latter in a country to which the Aircraft is flown."
        - "“Losses”, against which the Airline shall hold the Owner harmless, means all claims, penalties, legal fees, property and franchise taxes levied on the Owner in respect of the Aircraft, and salvage charges, whenever arising during the Term."
      fails:
        - "The Lessor shall bear all Taxes imposed on it in any jurisdiction, including any collected by withholding from the Rent, and the Lessee shall not be required to gross up any payment or to indemnify the Lessor against them."
        - "Skerrow Air shall bear the taxes on its own profits, ticket sales and payroll, provided that it may contest any assessment in good faith, and shall give the Owner such flight data as the Owner needs to prepare its own returns."
    - task: position
      statement: "The Lessee has no option to buy the aircraft."
      holds:
        - "This Agreement is a true lease, under which title remains with the Lessor, the Lessee acquires no equity in the Aircraft and no option or other right to purchase it, and nameplates recording the Lessor's interest shall be fixed to the Airframe and each Engine."
        - "Skerrow Air may extend the Term by two years on nine months' notice and may make an offer for the Aircraft if it is put on the market, but shall at no time be entitled to require that it be sold to Skerrow Air."
        - "On the Expiry Date the Airline (which has no right to acquire it) shall return the Aircraft to the Redelivery Location, painted white, with all Technical Records up to date and with not less than 3,000 cycles remaining on each life-limited part."
      fails:
        - "Provided that no Event of Default is continuing, the Lessee may by six months' notice purchase the Aircraft on the Expiry Date for the Option Price, and the Lessor shall have no right to refuse or to sell it elsewhere."
        - "The Owner has no option to buy the Airline's spare engines, galley carts or other loose equipment, but may make an offer for them at Redelivery, and shall not remove them from the Aircraft without notice."
  routine:
    - "The Aircraft comprises the airframe bearing the manufacturer's serial number stated in Schedule 1, the two Engines described there, and all Parts and Technical Records supplied with it on the Delivery Date."
    - "The Technical Records shall be kept in English."
    - "The Lessee shall notify the Lessor within two Business Days of any incident involving the Aircraft for which the cost of repair is likely to exceed the Damage Notification Threshold, giving such details as are then known."
    - "A Flight Hour is measured from take-off to touchdown."
