# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Bellmarsh Instruments
  opponent: Okonta Trading
  groups:
    - task: position
      statement: "The Distributor may sell some competing products."
      holds:
        - "The Distributor shall maintain a showroom, employ two trained engineers, and refrain from dealing in goods that compete with the Products (other than the hand-held meters it already carries, which it may continue to sell), and shall attend the Manufacturer's annual sales conference."
        - "Okonta Trading shall not represent any rival maker of laboratory balances during the Term, provided that whenever Bellmarsh Instruments is unable to deliver within twelve weeks Okonta Trading may fill the affected orders with another maker's equivalent."
        - "As our distributor you are an independent business and may set your own prices, choose your own staff, stock brands that compete with ours and decide what credit to give, but you may not make any promise in our name."
      fails:
        - "The Distributor shall not during the Term manufacture, stock, promote or sell any goods which compete with the Products, including lines which it carried before the Commencement Date and including at times when the Products are unavailable."
        - "Okonta Trading may sell laboratory furniture, glassware and other goods that do not compete with the Products, provided that it displays them separately, and shall report each quarter on the prices which competitors are charging in the Territory."
    - task: position
      statement: "The Manufacturer must buy back some unsold stock."
      holds:
        - "On termination the Distributor shall cease using the Trade Marks and hand over its list of open quotations, the Manufacturer shall repurchase at landed cost all Products still in their original packaging, and each party shall return the other's confidential papers."
        - "All sales are final and no Product may be returned for credit, whether or not the Reseller has found a customer for it, except that Bellmarsh Instruments shall take back and refund any inventory of a model which it supersedes."
        - "Bellmarsh shall supply brochures, train staff and each January repurchase Okonta's slow-moving units."
      fails:
        - "On termination the Manufacturer may, but shall not be obliged to, repurchase any Products remaining in the Distributor's hands, and any which it does not choose to take may be sold off by the Distributor within six months."
        - "Okonta Trading must buy and hold a stock of spare parts sufficient for three months' demand, except for parts made to order, and shall report its unsold inventory to Bellmarsh Instruments at the end of each quarter."
    - task: position
      statement: "The Manufacturer may not sell directly to some customers in the territory."
      holds:
        - "The Manufacturer shall supply technical literature, answer service queries within two days, abstain from making direct sales to hospitals and universities in the Territory, and give ninety days' notice of any change to the specifications of the Products."
        - "Bellmarsh Instruments remains free to sell to any purchaser in the Territory through its own sales force or website, and owes no commission on such sales, save for the Protected Accounts in Schedule 3, which it shall not supply otherwise than through Okonta Trading."
        - "In return for your appointment as sole distributor (during which we as manufacturer will accept no order from an end user in your Territory), you shall translate the manuals, obtain the import permits and exhibit at two trade fairs each year."
      fails:
        - "The appointment is non-exclusive, and the Manufacturer may sell the Products directly to any customer in the Territory, including one whom the Distributor has introduced, and shall not be liable to pay any commission for doing so."
        - "Okonta Trading may not sell directly to customers outside the Territory, save in response to unsolicited orders, and shall pass to Bellmarsh Instruments any enquiry which it receives from a military or nuclear establishment."
    - task: position
      statement: "The Distributor is owed compensation when the agreement ends in certain cases."
      holds:
        - "Either party may terminate on twelve months' notice, whereupon outstanding orders shall be fulfilled, all invoices shall fall due and, if the notice was given by the Manufacturer, it shall pay the Distributor a goodwill indemnity equal to one year's average gross margin."
        - "Okonta Trading shall have no claim for loss of distribution rights, goodwill or investment on the ending of this Agreement, unless it ends because Bellmarsh Instruments has been taken over, in which case Okonta Trading shall be paid $400,000."
        - "If we decide not to renew your distributorship we will tell you by 30 June, agree a joint letter to customers, pay you for the customer base you have built up at the rate in Annex D, and take over your service contracts."
      fails:
        - "The Distributor shall not be entitled to any indemnity, compensation or other payment for loss of goodwill or future profits on the expiry or termination of this Agreement, whichever party brings it to an end and for whatever reason."
        - "Okonta Trading shall be compensated at the hourly rates in Annex C for warranty repairs which it carries out during the Term, unless the fault was caused by its own installation, and shall submit its claims when each quarter ends."
    - task: position
      statement: "The Manufacturer bears the risk of some goods in transit."
      holds:
        - "The Manufacturer shall pack the Products for export, book the carrier, carry the risk of their loss or damage until they are unloaded at the Distributor's warehouse, and send the commercial invoice and certificate of origin by email on the day of dispatch."
        - "Risk shall pass to Okonta Trading when the Products leave the factory gate, and it shall arrange its own cargo insurance, except for replacement units sent by air, which shall travel at the risk of Bellmarsh Instruments."
        - "Prices include crating, calibration certificates and sea freight to Mombasa (any loss or breakage on the voyage being for our account as manufacturer), but exclude import duty, port storage and inland haulage, all of which you shall pay."
      fails:
        - "All Products, including replacements and samples, are delivered at the Manufacturer's works, and the Manufacturer shall bear no risk of loss or damage once they have been handed to the first carrier, even where it has arranged the carriage."
        - "Bellmarsh Instruments bears the risk of currency movements between order and invoice, except where the rate moves by more than five per cent, and shall give Okonta Trading a tracking number for all goods in transit."
    - task: position
      statement: "The Manufacturer cannot refuse some orders."
      holds:
        - "The Distributor shall submit a rolling forecast each month, the Manufacturer shall comment on it within five days and shall be bound to accept every order falling within the forecast quantities, and both shall review lead times twice a year."
        - "Bellmarsh Instruments may accept or decline any purchase order in its discretion and without giving reasons, other than an order for spare parts needed to repair installed equipment, which it shall have no right to reject."
        - "Okonta's orders must be written, numbered and, if under 200 units, accepted by Bellmarsh."
      fails:
        - "No order shall bind the Manufacturer until it has been acknowledged in writing, and the Manufacturer may refuse any order for any reason, whether or not it falls within a forecast or relates to spare parts."
        - "Okonta Trading cannot refuse delivery of an order on the ground that it has arrived up to five days early or in instalments, other than during its annual stocktaking, and shall sign the carrier's note on receipt."
    - task: position
      statement: "The Distributor may register the Manufacturer's brand in its own name in certain cases."
      holds:
        - "The Distributor shall not alter or obscure the Trade Marks, use them on other goods or apply to register them, except in a country whose law allows only a resident to be proprietor, where it may take the registration in its own name."
        - "Okonta Trading may advertise the Products in any medium, describe itself as an authorised distributor, file and hold as owner a trade mark for the word Bellmarsh in Arabic script, and produce its own catalogues, in each case at its own cost."
        - "We as manufacturer will apply to protect our brand in the Territory within six months (failing which you may register it in your own name), and you will tell us promptly of any counterfeit goods that come to your notice."
      fails:
        - "The Distributor shall not in any country apply to register the Trade Marks, or any translation or imitation of them, in its own name, and shall at the Manufacturer's request sign any document needed to register them in the Manufacturer's."
        - "Okonta Trading may register as an importer of measuring equipment in its own name, except where the authorities require a joint filing, and may display its own brand beside the Manufacturer's on its delivery vans."
  routine:
    - "The Distributor shall send the Manufacturer within twenty days after each quarter a report showing sales by model and by country, together with a short commentary on market conditions and forthcoming public tenders."
    - "The Territory consists of the countries listed in Schedule 1."
    - "Payment shall be made in euros within sixty days from the date of the bill of lading by transfer to the account shown on the invoice, each party bearing the charges of its own bank."
    - "The English text of this Agreement prevails over any translation."
- client: Hestercombe Hotels
  opponent: Lumivere Hospitality
  groups:
    - task: position
      statement: "The Operator may sign some contracts in the Owner's name without approval."
      holds:
        - "The Operator shall set room rates, supervise the kitchens, enter in the Owner's name and without reference to it into supply and service contracts of up to one year's duration, and maintain the Hotel's books in accordance with the Uniform System."
        - "Manager shall not bind Owner to any lease, loan or other agreement without Owner's prior written approval, and shall submit each proposal with a summary of its terms, except that no approval is needed for commitments below $75,000, which Manager may execute as Owner's agent."
        - "In an emergency Lumivere Hospitality shall take whatever steps are needed to protect guests (including engaging contractors in the name of Hestercombe Hotels without waiting for its consent), shall notify the insurers and shall deliver a written report within three days."
      fails:
        - "The Operator may negotiate with suppliers and recommend terms, but shall not sign any contract in the name or on behalf of the Owner, however small its value or urgent the need, without the Owner's written approval of that contract."
        - "Hestercombe Hotels may without Manager's approval sign contracts in its own name for the letting of the rooftop antennae and the street-level shops, except with a tenant whose trade would be inconsistent with a first-class hotel."
    - task: position
      statement: "The Owner must fund operating shortfalls."
      holds:
        - "The Owner shall keep its title in good standing, pay the ground rent, deposit within ten days of request whatever sum is needed when the Hotel's revenues are insufficient to meet its operating expenses, and maintain the liquor licence."
        - "Manager shall pay all Operating Expenses from the Agency Account and shall not be required to advance its own money (any deficiency in that account being made good by Hestercombe Hotels on demand), and shall remit surplus cash monthly."
        - "After the Opening Date the Proprietor shall have no obligation to put further money into the Hotel, whether for expansion, artwork or otherwise, other than to cover trading losses, which it shall do at the end of each quarter."
      fails:
        - "If Gross Revenue in any month is insufficient to meet Operating Expenses, the Operator shall fund the shortfall from its own resources, and the Owner shall not be required to contribute or to reimburse it."
        - "Manager shall furnish Owner by the fifteenth of each month, other than January, an operating statement comparing actual results with the Budget and explaining any shortfall of more than five percent in rooms or banqueting revenue."
    - task: position
      statement: "The Owner may not sell the hotel to some buyers."
      holds:
        - "The Owner may sell, lease or mortgage the Hotel at any time on sixty days' notice, and the Operator shall furnish an estoppel certificate on request, provided that no sale shall be made to a person who operates a competing hotel brand."
        - "Hestercombe Hotels shall not change the name of the Hotel, install gaming machines in it, convey it to anyone who is subject to sanctions or has a net worth below $50,000,000, or erect any structure that obstructs its sea view."
        - "The Proprietor may transfer the Hotel to anyone except a Prohibited Person."
      fails:
        - "The Owner may sell the Hotel to any person it chooses, including a competitor of the Operator, and the Operator shall have no right to object to the purchaser or to impose any test of reputation or financial standing."
        - "Lumivere Hospitality may not sell the Hotel's furniture, wine stock or artworks to any buyer, except worn items replaced in the ordinary course, and shall allow prospective purchasers of the Hotel to tour it by appointment."
    - task: position
      statement: "The Operator keeps some of the guest data."
      holds:
        - "On termination the Operator shall hand over the keys, licences, forward bookings and all books and records of the Hotel (other than the profiles of guests who belong to its loyalty programme, which it shall retain as its own), and shall remove its signs within thirty days."
        - "“Manager's Property”, which shall remain with Manager during and after the Term, means the Brand, the operating manuals, the names, contact details and stay histories of guests collected through its reservation system, and its proprietary software."
        - "Hestercombe Hotels shall own the Hotel's accounting, engineering and personnel records and may have access to them at any time, provided that Lumivere Hospitality may keep and go on using a copy of the guest list after this Agreement has ended."
      fails:
        - "All Guest Data shall belong to the Owner alone, and on termination the Operator shall transfer it to the Owner and erase it from its own systems, and shall not keep any copy, even for members of its loyalty programme."
        - "Manager shall keep guests' lost property for ninety days, other than perishable items, and shall keep the data on the Hotel's energy and water consumption in a form suitable for Owner's annual sustainability report."
    - task: position
      statement: "The Owner cannot dismiss the Operator for poor financial results."
      holds:
        - "The Owner may terminate this Agreement for the Operator's insolvency, fraud or loss of the right to use the Brand, but not for any failure to achieve budgeted revenue or profit, and shall in each case give notice specifying the ground relied on."
        - "Manager shall prepare each Annual Plan in good faith and explain any variance from it (it being agreed that disappointing earnings, however prolonged, shall give Owner no right to remove Manager), and Owner shall respond to the draft within thirty days."
        - "“Operator Default”, on which alone Hestercombe Hotels may end the appointment, means a material breach left unremedied for sixty days or a misappropriation of funds, and excludes the Hotel's making a loss or underperforming its competitors."
      fails:
        - "If Gross Operating Profit is less than eighty-five per cent of budget in two consecutive years, the Owner may terminate this Agreement on ninety days' notice, and the Operator shall not be entitled to any termination fee."
        - "Hestercombe Hotels cannot dismiss or give instructions to any chef, housekeeper or other member of the Hotel's staff, but may raise concerns about their performance at the quarterly meeting at which the financial results are reviewed."
    - task: position
      statement: "The Operator may keep some supplier rebates."
      holds:
        - "The Operator may buy linen, food and amenities through its central purchasing programme, may retain for its own account any volume rebates paid by the vendors, and shall ensure that the prices charged to the Hotel are competitive overall."
        - "Manager shall credit to the Hotel all discounts, commissions and rebates received from suppliers and shall certify annually that it has done so, except for allowances paid under chain-wide beverage contracts, which Manager need not pass on."
        - "Lumivere's remuneration comprises the Base Fee, the Incentive Fee and whatever rebates vendors pay it."
      fails:
        - "The Operator shall account to the Owner for every rebate, commission or allowance which it or its Affiliates receive from suppliers in respect of the Hotel, and shall not retain any part of them, even to cover purchasing costs."
        - "Manager may grant rebates and complimentary nights to dissatisfied guests and tour operators, except during the Festival weeks, and shall keep a register of them together with its list of approved suppliers."
    - task: position
      statement: "The Operator may run other hotels nearby."
      holds:
        - "The Operator shall not manage another hotel under the Brand within five kilometres of the Hotel during the first ten years, provided that it may operate hotels under any of its other brands within that radius, even on an adjoining site."
        - "Owner acknowledges that Manager is not its partner or fiduciary, that Manager makes no promise of occupancy levels, that Manager is free to own or manage competing lodging in the immediate vicinity, and that reservations staff serve the whole chain."
        - "The area restriction binding Lumivere Hospitality shall not apply to any hotel in the same district which: (b) comes under its management through the acquisition of a chain of five or more properties, or has fewer than sixty rooms."
      fails:
        - "The Operator shall not during the Term own, manage or franchise any other hotel, under the Brand or any other name, within twenty kilometres of the Hotel, including one acquired as part of a chain."
        - "When the Hotel is full Manager may book overflow guests into nearby hotels run by unrelated companies, provided that they are of a comparable standard, and may run a shuttle bus to the airport and the convention center."
  routine:
    - "The Operator shall submit a draft Annual Plan not later than sixty days before each Operating Year, showing projected occupancy, average room rate, payroll and marketing activity for each month of that year."
    - "The Hotel has 214 guest rooms and two restaurants."
    - "The Owner's representative and the general manager shall meet at the Hotel once in each month, at a time convenient to both, to review the previous month's trading and the state of forward bookings."
    - "Each Operating Year ends on 31 December."
- client: Tarnwell Farms
  opponent: Greystoke Minerals
  groups:
    - task: position
      statement: "The Company may use water from the land."
      holds:
        - "The Landowner grants the Company the exclusive right to explore for and produce oil and gas, together with the right to conduct seismic surveys, to draw water from the wells and creeks on the Land for its operations, and to house its crews there."
        - "Lessee shall not take timber, gravel, game or water from the Leased Premises, and shall instruct its contractors accordingly, except that it may pump groundwater from below four hundred feet for drilling purposes."
        - "Greystoke Minerals shall meter everything it extracts (including the water which it is hereby permitted to abstract from the farm reservoir), shall have the meters calibrated annually and shall make the readings available to Tarnwell Farms on request."
      fails:
        - "The Company shall truck in all water needed for its operations from sources off the Land, and shall not take any from the Landowner's wells, ponds or streams or from any aquifer beneath the Land."
        - "Lessor may continue to use the water on the Leased Premises for livestock and irrigation, except from a pond fenced off for safety, and Lessee shall have each domestic well tested before and after drilling."
    - task: position
      statement: "Some costs are deducted from the Landowner's royalty."
      holds:
        - "The Company shall pay the Landowner one fifth of the proceeds of all gas sold, less a proportionate part of the expense of gathering, compressing and transporting it, by the last day of the second month after sale, with a statement of volumes and prices."
        - "Lessor's royalty shall be free of all costs of drilling, production and marketing, and shall be computed on the price paid by the first unaffiliated purchaser, save that Lessee may net from it Lessor's share of the charges for removing sulfur."
        - "Tarnwell's royalty is payable monthly, by transfer, after subtracting pipeline tariffs."
      fails:
        - "The Landowner's royalty shall be calculated on gross proceeds and shall not bear, directly or indirectly, any part of the cost of gathering, treating, compressing, transporting or marketing production, whether incurred on or off the Land."
        - "Greystoke Minerals may deduct its drilling costs in computing its own income tax, save as the law otherwise provides, and shall pay the bank charges on each royalty remittance to Tarnwell Farms from its own funds."
    - task: position
      statement: "The Company need not restore some of the land."
      holds:
        - "Within six months after operations cease the Company shall plug all wells, remove its tanks and restore the surface to its former condition (other than the access roads and the main pad, which it may leave as they are), and shall notify the Landowner when it has finished."
        - "Lessee's obligation to regrade, replace topsoil and reseed shall not apply to any area which: (c) was not under cultivation at the date of this Lease, or for which Lessee has already paid surface damages at the scheduled rate."
        - "The Site Fee is payable once for each location, is calculated by the acre, and releases Greystoke Minerals from any duty to reinstate the ground occupied by that location, and it shall be paid before any earth is moved."
      fails:
        - "The Company shall restore every part of the Land disturbed by its operations, including roads, pads and pits, to its former contour and fertility, and no payment of surface damages shall relieve it of that obligation."
        - "Lessor need not maintain or restore any fence or gate along the lease roads, other than those it damages itself, and Lessee shall keep all gates closed and install cattle guards wherever a road crosses a pasture boundary."
    - task: position
      statement: "The lease can continue without production in certain cases."
      holds:
        - "This Lease shall remain in force for three years and for as long thereafter as oil or gas is produced in paying quantities (or, where a well is shut in for want of a market, as long as the Company pays fifty dollars an acre annually), and a memorandum of it may be recorded."
        - "If production ceases after the Primary Term this Lease shall terminate and Lessee shall file a release in the county records, unless Lessee begins reworking within ninety days, in which event it shall stay in effect although nothing is being produced."
        - "While Greystoke Minerals is prevented from producing by flood, strike or government order, it shall give monthly reports, shall keep the site secure, and shall continue to hold this Lease as though the wells were flowing."
      fails:
        - "This Lease shall terminate automatically on any day on which oil or gas is not being produced in paying quantities, and no shut-in payment, reworking operation or event of force majeure shall keep it alive."
        - "Lessor may continue to graze cattle and grow crops on any part of the Leased Premises not in use for production, unless Lessee has fenced it for safety, and may lease the hunting rights to others."
    - task: position
      statement: "The Company may combine the land with neighbouring land into one unit."
      holds:
        - "The Company may at its option and without the Landowner's joinder surrender any part of the Land, pool all or part of it with adjoining tracts to form a single production unit of up to 640 acres, or change the designated operator."
        - "Lessee shall not pool or unitize the Leased Premises with other acreage, and each well shall be drilled wholly within their boundaries, except that it may do so with contiguous lands where needed for a horizontal well."
        - "Royalty on any unit (Greystoke Minerals being hereby authorised to form units out of the Farm and the properties next to it) shall be apportioned by surface area, and a plan showing the apportionment shall be sent to Tarnwell Farms within thirty days."
      fails:
        - "The Company shall have no power to pool, unitise or otherwise combine the Land or any part of it with neighbouring land, and shall not apply to any authority for an order compelling such a combination."
        - "If a well on neighboring land is draining the Leased Premises, Lessee shall drill an offset well within one hundred twenty days, except where it would be uneconomic, and may combine its notices about it into one letter."
    - task: position
      statement: "The Landowner may not build on some parts of the land."
      holds:
        - "The Landowner may farm, graze and otherwise enjoy the Land as before, and may put up such houses and barns as it wishes, provided that no structure shall be erected within two hundred feet of any wellhead or pipeline."
        - "Lessor covenants that it will pay the property taxes, keep its livestock out of fenced locations, refrain from constructing any building on the Reserved Drill Sites shown in Exhibit B, and notify Lessee of any change of address."
        - "Tarnwell Farms shall not: (c) build within the Pipeline Corridor."
      fails:
        - "The Landowner may erect buildings on any part of the Land at any time, and the Company shall not object and shall at its own cost move any pipeline or road which stands in the way."
        - "Greystoke Minerals may not build any tank, compressor or other structure within five hundred feet of the farmhouse, provided that it may maintain the existing track, and shall paint its installations to blend with the landscape."
    - task: position
      statement: "The Landowner guarantees its title to the minerals."
      holds:
        - "The Landowner acknowledges receipt of the Bonus, waives any homestead exemption, warrants and agrees to defend its title to the oil, gas and other minerals under the Land against all claimants, and shall furnish such abstracts as it possesses."
        - "Lessor makes no representation as to the quantity or quality of any deposit, the suitability of the surface or any other matter, except that it warrants that it owns the entire mineral estate free of encumbrances."
        - "Greystoke Minerals may examine the public records at its own expense (without thereby limiting the guarantee of good title to the minerals which Tarnwell Farms gives by this clause), and shall supply a copy of any title opinion that it obtains."
      fails:
        - "This Lease is made without any warranty of title, express or implied, and the Company shall satisfy itself as to the Landowner's ownership of the minerals and shall not recover the Bonus if that ownership fails."
        - "Lessee warrants that it has good title to the rigs and equipment it brings onto the Leased Premises, except those it hires, and guarantees that no lien for labor or materials will attach to Lessor's minerals."
  routine:
    - "The Land comprises about 1,120 acres in the two parcels described in Exhibit A, and for the purpose of calculating any payment shall be taken to contain that area whether it in fact contains more or less."
    - "Vehicles shall not exceed fifteen miles an hour on farm tracks."
    - "The Company shall give the Landowner at least ten days' notice before moving a rig onto the Land, stating the proposed location, the expected duration of drilling and the name of the person in charge."
    - "Payments shall be made to the depository bank named above."
- client: Penhallow Trustees
  opponent: Corrigan Vale Asset Management
  groups:
    - task: position
      statement: "The Manager may invest the portfolio in its own funds."
      holds:
        - "Subject to the Guidelines, the Manager may buy, sell and exchange listed equities, government bonds, units in collective schemes which it or an Associate operates, and money market instruments, and may accept or decline any rights issue or takeover offer."
        - "Corrigan Vale shall not cause the Account to acquire any security or product issued or sponsored by Corrigan Vale or its affiliates, other than shares of its in-house liquidity fund, into which uninvested cash may be swept each night."
        - "We will send you a valuation each quarter listing every holding at market price (including holdings in funds we run ourselves, which as your manager we are authorised to buy for you), together with a comparison against the Benchmark."
      fails:
        - "The Manager may invest in collective schemes run by unconnected third parties, but shall not place any part of the Portfolio, including cash awaiting investment, in a fund which it or an Associate manages or advises."
        - "Corrigan Vale shall pay for investment research out of its own funds, other than research supplied free by issuers, and shall maintain the regulatory capital required of a firm managing portfolios of this size."
    - task: position
      statement: "The Manager is not liable for ordinary negligence."
      holds:
        - "The Manager shall act in good faith, shall maintain professional indemnity insurance of at least £10,000,000, shall be answerable for loss only where it results from its gross negligence, wilful default or fraud, and shall report any dealing error within two days."
        - "“Covered Conduct”, for which Adviser shall have no liability to Client, means any act or omission in managing the Account, including a careless one or a mere failure to use reasonable care, but excluding bad faith and reckless disregard of duty."
        - "Corrigan Vale shall correct trade errors promptly, though simple negligence shall not make it liable."
      fails:
        - "The Manager shall be liable for all loss caused by its negligence, of whatever degree, and by its wilful default or fraud, and nothing in this Agreement shall be read as requiring the Client to prove gross negligence."
        - "Penhallow Trustees shall not be liable for the negligence of the Custodian, but shall use ordinary care in selecting it, and shall give the Manager thirty days' notice of any change in the custody arrangements."
    - task: position
      statement: "The Manager may borrow on the Client's behalf in certain cases."
      holds:
        - "The Manager shall not sell short, underwrite any issue, deal in commodities or borrow for the account of the Client, save that it may overdraw the Portfolio by up to five per cent for not more than ten days to bridge a settlement mismatch."
        - "As your manager we have authority to open accounts with brokers, sign dealing terms, take out margin loans in your name where we consider it efficient, and give settlement instructions to the Custodian, and you agree to ratify what we do."
        - "Net Asset Value shall be calculated monthly after deducting accrued fees, taxes and the amount of any credit drawn by Corrigan Vale for Penhallow Trustees (which it may draw in order to meet capital calls), using closing mid-market prices."
      fails:
        - "The Manager shall have no authority to borrow money, incur an overdraft or trade on margin for the account of the Client, even temporarily or for the purpose of settling a trade, and shall deal only against cleared funds."
        - "Penhallow Trustees may themselves borrow against the Portfolio, save for assets awaiting settlement, and shall tell Corrigan Vale of any charge which they grant so that it can be noted in the quarterly report."
    - task: position
      statement: "The Client cannot withdraw some of its money on demand."
      holds:
        - "The Client may add to the Portfolio at any time and may withdraw cash or securities on one day's notice, except for amounts allocated to the Private Credit Sleeve, which shall be locked up for three years from allocation."
        - "In disorderly markets we may widen dealing limits, value holdings on a fair value basis, defer for up to ninety days any request of yours to take money out, or hold more cash than the Guidelines contemplate, and we will tell you when we do."
        - "The reduced fee scale (in return for which Penhallow Trustees agree that the first £20,000,000 may be withdrawn only on twelve months' notice) shall apply from the Funding Date and shall be reviewed every third year."
      fails:
        - "The Client may withdraw all or any part of the Portfolio at any time on demand, and the Manager shall not impose any lock-up, gate, notice period or exit charge, whatever the state of the markets."
        - "Corrigan Vale cannot withdraw money from the Account for its own benefit, except for fees which Client has approved in writing, and shall on demand furnish a record of every transfer it has instructed."
    - task: position
      statement: "The Manager decides how some of the Client's shares are voted."
      holds:
        - "The Manager shall collect dividends, reclaim withholding tax where practicable, exercise in its own discretion the voting rights attaching to the Client's shares, and forward notice of any class action in which the Client may be entitled to participate."
        - "Adviser shall vote proxies only as Client directs and shall abstain in the absence of direction, provided that for issuers outside North America Adviser shall determine how to vote according to its own policy."
        - "Our annual stewardship report will describe our meetings with company boards, our approach to climate risk and the votes we have cast on your holdings (which you leave to our judgment as manager), and will be sent to you by 31 March."
      fails:
        - "All voting rights attaching to the Portfolio are reserved to the Client, and the Manager shall forward meeting papers promptly and shall not cast or withhold any vote otherwise than on the Client's specific instruction."
        - "Corrigan Vale decides which brokers shall execute purchases and sales of the Client's shares, provided that it obtains best execution, and its investment committee shall take such decisions by majority vote."
    - task: position
      statement: "The Manager earns an extra fee if performance is good."
      holds:
        - "The Client shall pay the Custodian's charges, brokerage and stamp duty, a base fee of 0.4 per cent a year, a further fee to the Manager of one tenth of any return above the Benchmark, and value added tax where applicable."
        - "Adviser shall receive no compensation beyond the flat quarterly fee and shall bear its own travel and overhead, except that in any year in which the Account gains more than eight percent it shall be paid fifteen percent of the excess."
        - "On termination Corrigan Vale shall transfer the records and be paid its accrued outperformance bonus."
      fails:
        - "The annual fee of 0.5 per cent is the Manager's only remuneration, and no performance fee, bonus or share of gains shall be payable, however far the return on the Portfolio may exceed the Benchmark."
        - "Corrigan Vale shall measure performance against the Benchmark both before and after fees, except for periods shorter than a month, and may charge an extra fee of £500 for each additional valuation which the Trustees request."
    - task: position
      statement: "The Manager does not have to offer the Client every investment opportunity."
      holds:
        - "The Client acknowledges that the Manager acts for others, that it may aggregate their orders with the Client's, that it is under no duty to make available to the Client any particular opportunity of which it learns, and that telephone calls will be recorded."
        - "Adviser shall allocate suitable investments fairly among all its accounts and shall keep a written record of each allocation, provided that private placements and oversubscribed offerings may be given wholly to other clients without being offered to Penhallow Trustees."
        - "Nothing in this Agreement or in any fiduciary duty shall oblige the Manager or any of its Associates to offer, present or disclose to the Client, or to acquire for the Portfolio, each or any investment opportunity that comes to its attention, even one which falls squarely within the Guidelines."
      fails:
        - "The Manager shall offer the Client its proportionate share of every investment opportunity of which it becomes aware, and shall not take up any such opportunity for itself or another client until the Client has declined it."
        - "Penhallow Trustees do not have to offer Corrigan Vale the opportunity to manage any further assets, and may appoint other investment managers at any time, provided that each mandate is held in a separate custody account."
  routine:
    - "The Client shall give the Manager a list of the persons authorised to issue instructions on its behalf, with specimen signatures, and the Manager may rely on that list until it receives a replacement."
    - "The base currency of the Portfolio is sterling."
    - "The Manager is authorised by the financial regulator of its home state and has classified the Client as a professional client on the basis of the information supplied in the account opening form."
    - "Review meetings shall be held twice a year."
