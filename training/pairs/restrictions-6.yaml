# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Ambrecht Partners
  opponent: Tollgate Pension Trustees
  groups:
    - task: position
      statement: "The Investor may not withdraw from the fund early."
      holds:
        - "9.5 No Limited Partner shall have the right to retire or withdraw from the Partnership, to have its Interest redeemed, or to demand the return of all or any part of its Capital Contribution, at any time prior to the dissolution and completion of the winding up of the Partnership, except with the consent of the General Partner."
        - "The undersigned subscriber understands and agrees that the Fund is closed-ended, that its subscription is irrevocable, and that it will be able to exit only upon the expiry of the Fund's ten-year term and must bear the economic risk of its investment until then."
        - "Tollgate cannot redeem its investment before the Fund's term ends."
      fails:
        - "9.5 A Limited Partner shall not be bound to remain until the end of the term and may withdraw as of any quarter day on ninety days' notice, provided that withdrawals on any one such day do not exceed one tenth of net asset value."
        - "The General Partner may not resign or withdraw from the Fund before its dissolution, nor transfer its interest as general partner, without the approval of Investors holding three quarters of Total Commitments."
        - "The Investor may not withdraw its nominee from the advisory committee mid-year."
    - task: position
      statement: "The Investor may not take part in managing the fund."
      holds:
        - "5.2 The Limited Partners, in their capacity as such, shall take no part in the conduct, management or control of the business and affairs of the Partnership, and shall have no right or authority to act for it or to vote upon the making or realisation of any Investment."
        - "By subscribing you accept that the running of the Fund is vested solely and exclusively in the General Partner and its delegates, and that your position is that of a passive investor who must refrain from any involvement in it."
        - "Subscribers are excluded from the Fund's management."
      fails:
        - "5.2 Nothing in this Agreement shall preclude Tollgate, as cornerstone investor, from taking part in the management of the Fund, and no Investment shall be made or sold unless its representative has had the opportunity to vote on it."
        - "The Investor may not take part in any co-investment alongside the Fund, nor deal directly with the management of a Portfolio Company about one, unless it has been invited to do so by the Manager."
    - task: position
      statement: "The Manager may not invest the fund's money in tobacco companies."
      holds:
        - "3. In consideration of your Commitment we confirm that, for so long as we manage the Fund, we shall not cause or permit it to acquire, directly or through any holding vehicle, any interest in an undertaking which grows, manufactures or wholesales tobacco or tobacco products."
        - "Ambrecht may apply the Partnership's capital, as its manager, only in Eligible Investments, from which there are excluded the securities of any issuer engaged in (a) controversial weapons, (b) thermal coal extraction, or (c) the production of cigarettes, cigars or other tobacco goods."
        - "Tobacco businesses are off limits to the Manager when investing the Fund."
      fails:
        - "3. The Manager is subject to no sector exclusion and shall not be prevented from investing the Fund in tobacco companies, although you will not be required to fund your share of any such Investment."
        - "The Manager may not invest the Fund's money in any company whose principal business is the operation of casinos or online gaming, whether or not that company also retails alcohol or tobacco."
    - task: position
      statement: "The Investor is not liable beyond its commitment."
      holds:
        - "4.8 Except as required by the Act, no Limited Partner shall be obliged to contribute to the Partnership, or be answerable for its debts, liabilities or obligations, in any amount exceeding in the aggregate that Limited Partner's Commitment, whether during the term or on a winding up."
        - "Your total exposure as an investor, including under the indemnity and giveback provisions, is limited to the sum of 40,000,000 euros which you have committed, and neither we nor any creditor of the Fund shall have recourse to you for more."
        - "Tollgate's liability as subscriber stops at its Commitment."
      fails:
        - "4.8 The obligation of each Limited Partner to fund the indemnity in clause 12 is not limited to its Commitment and shall not be discharged by the drawing down of that Commitment in full."
        - "The Manager shall not be liable to the Fund or to any Investor beyond the amount of the management fees received by it in the preceding two years, save in the case of fraud or wilful default."
    - task: position
      statement: "The Manager gets no fee during an extension of the fund's term."
      holds:
        - "7.1(c) The Management Fee shall accrue only until the tenth anniversary of the Final Closing, and if the term of the Partnership is prolonged under clause 2.4 Ambrecht shall continue to manage it throughout the additional period without that or any other fee."
        - "We agree that neither we as manager nor any of our Affiliates will charge, accrue or receive any fee from the Fund in respect of any year by which its life is extended, whoever proposed the extension."
        - "Extension periods are fee-free for the Fund, the Manager earning none."
      fails:
        - "7.1(c) The Management Fee shall not cease or abate by reason of any extension of the term, and shall continue to be paid at a rate of not less than one per cent of Invested Capital until the last Investment is sold."
        - "The Manager shall receive no fee from any Portfolio Company for arranging an extension of the term of that company's borrowings, except to the extent that the fee is credited to the Fund."
    - task: position
      statement: "The Manager may reinvest proceeds from sales."
      holds:
        - "8.3 All Disposal Proceeds shall be distributed to the Partners within sixty days of receipt and shall not be retained or recycled, provided that the Manager may apply in making new Investments the proceeds of any Investment realised within eighteen months of its acquisition."
        - "'Distributable Cash', which Ambrecht as manager must pay out forthwith, means all receipts of the Fund other than such proceeds of realisations, not exceeding a fifth of Total Commitments, as it elects to put back to work in further acquisitions."
        - "Except during the Investment Period, Manager shall not reinvest sale proceeds."
      fails:
        - "8.3 All Disposal Proceeds shall be distributed within sixty days and shall in no case be reinvested, provided that the Manager may hold back a reasonable reserve for taxes and audit fees."
        - "The Investor shall have no right to increase its Commitment, except that the Investor may elect to reinvest in a successor fund the proceeds of sales distributed to it."
    - task: position
      statement: "The Investor may tell its beneficiaries how the fund has performed."
      holds:
        - "6. You shall keep confidential all information concerning the Fund which you receive as an investor, save that you may without notice to us report to the members and beneficiaries of your pension scheme the name of the Fund, its net internal rate of return and its investment multiple."
        - "'Restricted Information', which no Limited Partner may divulge, does not include fund-level performance figures when furnished by a Limited Partner that is a trustee to the persons for whom it holds on trust."
        - "Other than headline returns given to its beneficiaries, Investor shall disclose nothing."
      fails:
        - "6. You shall not disclose the performance of the Fund to any person, your own beneficiaries included, save that you may show our reports to your scheme actuary under a written duty of confidence."
        - "The Manager shall not name the Investor or its beneficiaries to anyone, except that it may tell the Fund's lenders how the Investor has performed its funding obligations."
  routine:
    - "Each Drawdown Notice shall specify the amount to be paid, the account to which it is to be paid and the due date, which shall be not less than ten Business Days after the notice."
    - "The Fund's accounts shall be prepared in euros."
    - "13.2 The General Partner shall convene a meeting of Investors once in each calendar year, which may be held in person or by video conference."
    - "Capitalised terms not defined in this letter have the meanings given in the Partnership Agreement."
- client: Inchcolm Bonded Stores
  opponent: Delacroix Fine Wines
  groups:
    - task: position
      statement: "The Customer may not store dangerous goods."
      holds:
        - "4.1 The Depositor shall not tender, deliver or cause to be brought to the Warehouse for storage any article or substance which is explosive, corrosive, toxic, radio-active or otherwise of a dangerous or hazardous nature, and any such article may be removed or destroyed at the Depositor's risk and expense."
        - "You may place in store with us only goods that are harmless to persons, to the building and to other goods, and you undertake that nothing classed as dangerous under the carriage regulations will be included in any consignment, unless we have agreed otherwise in writing."
        - "Delacroix shall deposit no hazardous goods."
      fails:
        - "4.1 The Company shall not refuse goods by reason only that they are classed as dangerous, and the Depositor may store them in the bunded annexe provided that the safety data sheet is not more than two years old."
        - "The Warehouse Keeper shall not store dangerous goods belonging to any other person in the same chamber as the Customer's wine, nor anything else which is liable to taint it."
        - "The Customer may not store empty pallets."
    - task: position
      statement: "The Warehouse may not mix the Customer's goods with other people's."
      holds:
        - "5.3 Inchcolm shall at all times keep the Goods entrusted to it physically separate and apart from its own goods and those of every other depositor, marked with the owner's name and rotation number, and shall not commingle, pool or interchange them with any others, even of the same producer and vintage."
        - "The bays allotted to you will be used by us, as your warehouse keeper, for your cases only, and at no time will your stock be merged or stacked together with stock which belongs to anyone else."
        - "Commingling of the Goods by the Bailee is forbidden."
      fails:
        - "5.3 The Company shall not be obliged to segregate the Goods and may store them in common with like goods of other depositors, the Depositor being entitled to redelivery of an equal quantity but not of the identical cases."
        - "The Customer may not mix different wines or bottle sizes within a single case, nor present other people's goods for storage under its own account, except where it has declared the fact on the pre-advice."
    - task: position
      statement: "The Warehouse is not liable for natural deterioration of the goods."
      holds:
        - "10.2 The Company shall in no circumstances be responsible for loss of or damage to Goods stored with it arising from (a) inherent vice; (b) ullage, evaporation, cork failure or oxidation; or (c) any other wastage, decay or change in quality occurring naturally with the passage of time."
        - "We answer as warehouse keepers only for physical loss caused by our own negligence, and the risk that your wine may of its own nature spoil, fade or pass its best while in our care remains wholly with you."
        - "No claim lies against Inchcolm for natural spoilage of what it stores."
      fails:
        - "10.2 It shall be no defence to the Company that deterioration of the Goods was natural or due to inherent vice, and the Company shall make good any such deterioration, though not beyond the Declared Value."
        - "The Customer is not liable for natural wear or deterioration of the racking, floors or lifting gear of the Warehouse, notwithstanding that it results from the weight or handling of the Goods."
    - task: position
      statement: "The Warehouse may release goods only on written instructions."
      holds:
        - "7.1 No Goods shall be delivered out of the Warehouse by the Company to any person, including the Depositor's own drivers, except against a release order in writing signed by an Authorised Signatory, and the Company shall not act upon a request made by telephone or by word of mouth."
        - "Inchcolm's authority to part with possession of any case held by it in store arises solely upon its receipt of the owner's written direction identifying the case and the consignee, and not otherwise."
        - "Without your written order we shall let none of your goods leave our warehouse."
      fails:
        - "7.1 Instructions need not be in writing, and the Company may release Goods on the oral request of any person whom it does not have reason to doubt is acting for the Depositor."
        - "The Warehouse may photograph, weigh or re-label the Goods only on written instructions, and shall not be obliged to do so within less than five Working Days of receiving them."
    - task: position
      statement: "The Warehouse does not insure the goods."
      holds:
        - "11.1 The Charges include no element for insurance, and the Company neither effects nor undertakes to effect any cover upon Goods in its custody against fire, theft, breakage or any other risk, the Depositor being left to make such arrangements in that behalf as it thinks prudent."
        - "Your wine is not covered by any policy of ours while it lies in our cellars, and nothing in our brochure or in these storage conditions is to be taken as a promise that we will insure it."
        - "Insuring the Goods is for Delacroix alone, not the Bailee."
      fails:
        - "11.1 The Company shall keep the Goods insured against all risks for not less than their replacement value, and shall not allow the policy to lapse or do anything by which it might be avoided."
        - "The Customer does not insure, and shall not be asked to contribute to the cost of insuring, the Warehouse building or the plant with which the Goods are handled."
    - task: position
      statement: "The Warehouse may move the goods to another site in an emergency."
      holds:
        - "5.1 The Goods shall be kept at the Leith vaults and shall not be removed by the Company to any other premises, save that in the event of fire, flood, failure of cooling or like emergency it may transfer them to any other bonded store, informing the Depositor as soon as practicable."
        - "We will not shift your stock from the warehouse named overleaf without asking you first, unless a sudden danger to it leaves us no time to ask, when we can take it to whichever of our other depots is nearest."
        - "Emergencies excepted, Inchcolm shall not relocate the stored Goods to another site."
      fails:
        - "5.1 The Goods shall not be removed by the Company to any other premises, even in an emergency, save that it may move them from one rack to another within the same vault."
        - "The Customer shall give two days' notice of any collection, except that in an emergency the Customer may itself move the Goods to another site on one hour's notice."
    - task: position
      statement: "The Customer may enter the warehouse to count its stock."
      holds:
        - "8.2 Neither the Depositor nor its servants or agents shall have any right of access to the Warehouse, other than on two Working Days in each year, by appointment and under escort, for the purpose of taking a physical inventory of the Goods."
        - "The bonded area is closed to all persons not employed by the Company; provided that this rule shall not be applied so as to exclude Delacroix when it attends to carry out a stock-take of the wines it has deposited."
        - "Save to count your stock, you may not come into our warehouse."
      fails:
        - "8.2 The Depositor shall have no right of access to the Warehouse for stock-taking or any other purpose, and shall receive no verification other than the Company's own annual certificate of count."
        - "No person shall enter the Warehouse other than its own staff and officers of the revenue authority, who may do so at any time to count the Customer's stock."
  routine:
    - "Storage charges are calculated per nine-litre case per week or part of a week and are invoiced monthly in arrear together with handling charges at the tariff rates."
    - "The Company shall issue a landing account within three Working Days of each receipt."
    - "14. These Conditions shall be governed by Scots law and the parties prorogate the jurisdiction of the Court of Session."
    - "Vehicles are not unloaded after 4 p.m. on Fridays."
- client: Hesper Ridge Solar
  opponent: Aldous Wrenfield
  groups:
    - task: position
      statement: "The Landowner may not plant trees that shade the panels."
      holds:
        - "6.2 The Grantor covenants for himself and his successors in title, so as to bind the Retained Land into whosesoever hands it may come, not to plant or suffer to be planted thereon any tree, hedge or shrub which would overshadow the Array or obstruct or diminish the passage of sunlight to it."
        - "You may carry out new tree planting on the land you are keeping only in positions from which, at full growth and at any season, no shadow can fall upon our solar modules, and any planted elsewhere must be grubbed up at your cost."
        - "Mr Wrenfield, as owner, shall plant nothing that shades the panels."
      fails:
        - "6.2 No right to light is granted, and the Grantor shall not be restricted from planting woodland upon any part of the Retained Land, notwithstanding that it may in time cast shade upon the panels."
        - "The Developer shall not plant any screening trees which would shade the Landowner's glasshouses, nor erect panels within fifteen metres of them, except as a planning condition may require."
        - "The Landowner may not fell the trees that screen the panels from the road."
    - task: position
      statement: "The Developer gets no mineral rights."
      holds:
        - "2.3 There are excepted and reserved out of this grant unto the Owner all mines, minerals, sand, gravel, clay and hydrocarbons in or under the Property, and the Grantee shall have no estate or interest therein nor any right to win, work or carry away the same."
        - "The rights which Hesper Ridge acquires for its project are rights over the surface and so much of the subsoil as its piles and cables occupy, and nothing in this Deed passes to it any title to, or liberty to extract, minerals."
        - "Minerals are not included in the grant to Developer."
      fails:
        - "2.3 The grant is not confined to the surface and includes the mines and minerals, which the Grantee may dig and use for its tracks and foundations without payment of any royalty."
        - "The Developer acquires no shooting, fishing or other sporting rights over the Property, all of which remain with the Landowner, who shall not exercise them within two hundred metres of the old mineral workings."
    - task: position
      statement: "The Landowner may not object to the planning application."
      holds:
        - "5.4 The Owner shall not, and shall not encourage, fund or procure any other person to, lodge any objection to or make any representation against the Planning Application or any appeal arising from it, nor seek to challenge by judicial review any permission granted upon it."
        - "The undersigned freeholder agrees that any communication he may have with the local planning authority concerning the Developer's application shall be in support of it only, and he hereby waives all right to oppose it."
        - "Neither party shall oppose the Planning Application."
      fails:
        - "5.4 Nothing in this Agreement fetters the right of the Owner as a local resident to object to the Planning Application, and no such objection shall be treated as a breach or as a ground for withholding the Option Fee."
        - "The Developer may not object to any planning application which the Landowner makes for the conversion of the barns at Home Farm, unless the proposal would obstruct the Access Track."
    - task: position
      statement: "The Developer is not obliged to build the solar farm."
      holds:
        - "3.6 Nothing in this Agreement, express or implied, shall be construed as requiring the Grantee to exercise the Option or to construct, commission or operate the Solar Farm or any part of it, whether and when to do so being matters for its sole and absolute discretion."
        - "You acknowledge that we have made no promise that the solar project will ever be built on your land, and that you will have no claim against us for lost rent or otherwise should we decide, for any reason or none, not to build it."
        - "Hesper Ridge has the right, but no duty, to construct the solar farm."
      fails:
        - "3.6 The Grantee shall not delay the construction of the Solar Farm and shall complete it not later than twenty-four months after the grant of a Satisfactory Permission, unless prevented by Force Majeure."
        - "The Developer is not obliged to build or maintain any cattle grid, field gate or drinking trough for the Landowner, other than those displaced by the construction of the Solar Farm."
    - task: position
      statement: "The Landowner may graze sheep on the site."
      holds:
        - "7.1 From the Works Date the Grantor shall not enter upon, cultivate or keep livestock on the Site, save that he may depasture sheep (but not cattle, goats or horses) between and beneath the rows of panels from March to October at his own risk."
        - "'Interfering Use', from which you as owner must refrain, means any agricultural or other use of the fenced area, but does not include the grazing of ewes and lambs at a density of up to six to the hectare."
        - "Sheep grazing aside, Mr Wrenfield shall make no use of the Site he has let."
      fails:
        - "7.1 The Grantor shall not graze sheep or any other animal on the Site, nor enter upon it at all, save for the purpose of clearing the ditch along its eastern boundary."
        - "The Developer shall not use the Site for agriculture, except that it may bring in a grazier of its own choosing, not being the Landowner, to keep the grass down with sheep."
    - task: position
      statement: "The Developer may install batteries on the site."
      holds:
        - "4.2 The Grantee shall not place or erect upon the Site any plant, building or apparatus other than photovoltaic modules, inverters, a substation and not more than eight containerised battery storage units, with their associated cabling and fencing."
        - "No equipment that does not itself generate electricity shall be brought on to the Site by Hesper Ridge; provided always that this restriction shall not extend to batteries for storing the output of its project, which may be sited within the compound hatched green."
        - "Apart from panels and batteries, Developer shall install nothing."
      fails:
        - "4.2 The Grantee shall not place upon the Site any plant other than photovoltaic modules, inverters and a substation, and for the avoidance of doubt battery storage is not permitted."
        - "The Landowner shall install no electrical apparatus near the Site, except that he may install a battery to power the stock fence on his own side of the boundary."
    - task: position
      statement: "The Developer may leave buried cables in place when the project ends."
      holds:
        - "12.1 Within twelve months after the end of the Term the Grantee shall remove from the Property everything which it has placed there and reinstate the land to agricultural condition, except for cables and ducts lying more than one metre below the surface, which may be made safe and abandoned in situ."
        - "'Removable Works', being those which we must take away from your land on decommissioning our solar project, means all of our installations other than underground cabling, which we shall be at liberty to leave where it lies."
        - "On expiry Hesper Ridge shall leave nothing of its project behind but buried cables."
      fails:
        - "12.1 After the end of the Term the Grantee shall remove everything which it has placed on or under the Property, including all cables at whatever depth, except for the stone access track, which the Owner wishes to keep."
        - "The Developer shall not disturb any buried cable or water pipe of the Landowner during the project, except that it may divert one temporarily if it puts it back in place within seven days."
  routine:
    - "The Option Fee shall be paid on the date of this Agreement and on each anniversary of it during the Option Period to such account as the Owner's land agent shall notify."
    - "The Property is registered with title absolute."
    - "8.3 Before commencing any survey the Grantee shall prepare a photographic schedule of condition and supply a copy to the Owner."
    - "The plans annexed are for identification only and are not to scale."
- client: Maribel Okonkwo-Hart
  opponent: Sablefish Interactive
  groups:
    - task: position
      statement: "The Consultant is not entitled to employee benefits."
      holds:
        - "9.2 You are engaged as an independent contractor, and accordingly you shall not be eligible for, and hereby waive any claim to, paid vacation, sick pay, health or dental coverage, pension contributions, stock purchase rights or any other benefit which the Company makes available to its employees, even if you are later reclassified by a court or agency."
        - "The Fees are the only consideration which Ms Okonkwo-Hart shall receive for her consultancy, and neither she nor anyone she engages shall participate in any plan, scheme or perquisite maintained for the staff of Sablefish or its affiliates."
        - "No staff benefits accrue to the Contractor."
      fails:
        - "9.2 Although not an employee, you shall not be excluded from the Company's medical and pension plans and shall be entitled to participate in them on terms no less favourable than those applying to salaried staff."
        - "The Consultant is not entitled to give instructions to, appraise or discipline any employee of the Company, nor to see any record of an employee's pay or benefits."
    - task: position
      statement: "The Consultant keeps no rights in the work she delivers."
      holds:
        - "6.1 The undersigned hereby irrevocably assigns to the Company all right, title and interest throughout the world in the music, sound effects and other Deliverables created by her as consultant, and acknowledges that she retains no ownership, licence, moral right or other interest of any kind therein."
        - "Everything you deliver under this consulting letter shall from the moment of its creation be our sole and exclusive property, and nothing in this letter or in any custom of the trade reserves to you any right in or over it."
        - "No rights in the Deliverables remain with Contractor."
      fails:
        - "6.1 Nothing in this Agreement transfers the copyright in the Deliverables, which remains with the Consultant, and the Company shall have no rights in them other than a licence to include them in the Game."
        - "The Company keeps no rights in any sketch or demo which it rejects, and shall not use the same in the Game or in any trailer, except upon payment of the full fee for it."
        - "The Consultant shall keep no keys or passes after her last delivery."
    - task: position
      statement: "The Consultant may not include open source code in the deliverables."
      holds:
        - "6.5 Contractor shall not incorporate into, link with or embed in any Deliverable any software that is distributed under an open source, free software, copyleft or similar licence, unless the Company's general counsel has approved the specific component in advance and in writing."
        - "The audio plug-ins and scripts which you supply to us as our consultant must consist solely of code written by you or furnished by us from our proprietary code base, to the entire exclusion of open source material, however permissive its licence."
        - "Ms Okonkwo-Hart's Deliverables shall be free of open source code."
      fails:
        - "6.5 Contractor is not prohibited from including open source components in the Deliverables and need not seek approval for them, provided that none is omitted from the notices file supplied with each build."
        - "The Company shall not release the Consultant's Deliverables under an open source licence, nor post their code to any public repository, without first removing her name from the headers if she so asks."
    - task: position
      statement: "The Consultant may not bill more than twenty days a month."
      holds:
        - "4.2 The number of days for which you may invoice us for your consultancy in respect of any calendar month shall in no event exceed twenty (20), and any time worked beyond that number without a signed change order shall be deemed to have been given gratuitously and shall not be carried forward."
        - "Contractor shall be entitled to charge the Day Rate for only the first twenty days worked in each month, irrespective of the time actually required to meet a Milestone or of any request made informally by a producer."
        - "Consultant's billing is capped at 20 days monthly."
      fails:
        - "4.2 The figure of twenty days a month is an estimate only and not a cap, and you shall not be precluded from invoicing at the Day Rate for every further day which you actually work."
        - "The Company may not take more than twenty days to pay the Consultant's bill for any month, nor reject it on account of a merely clerical error."
    - task: position
      statement: "The Company may not end the contract without cause in the first six months."
      holds:
        - "11.1 Neither party shall be entitled to terminate this Agreement for convenience before the date falling six months after the Start Date, and until that date it may be brought to an end only for material breach or insolvency under Section 11.2."
        - "Sablefish guarantees its consultant a minimum engagement of six (6) months, during which it shall have no right to dispense with her services, by notice or by payment in lieu, otherwise than for Cause."
        - "For the first six months we can end your consultancy only for cause."
      fails:
        - "11.1 The Consultant may not terminate this Agreement without cause during the first six months, it being acknowledged that the Company's release schedule depends upon her continued availability."
        - "The Company need not show cause or await the expiry of any minimum period, and may end this Agreement at any time, in the first six months or afterwards, on not less than ten days' notice."
    - task: position
      statement: "The Consultant may send a substitute."
      holds:
        - "3.3 You shall render the Services personally and shall not delegate them, provided that if you are unavailable through illness or a prior booking you may at your own cost furnish a suitably skilled replacement who has signed our confidentiality undertaking."
        - "No person other than Ms Okonkwo-Hart shall perform the consultancy work, except such stand-in of equivalent experience as she may from time to time nominate, for whose fees and conduct she shall be solely responsible."
        - "Save by a qualified substitute of her choosing, Contractor shall not delegate."
      fails:
        - "3.3 You shall render the Services personally and shall have no right to send a substitute, provided that if you are unavailable through illness the Milestone dates shall be put back by an equal period."
        - "The Company's audio director shall attend every review with the Consultant, except that he may send a substitute when he is travelling."
    - task: position
      statement: "The Consultant may mention the project on her CV."
      holds:
        - "8.4 Contractor shall make no statement to any person concerning the Project or her connection with it, other than a bare listing of the title, her role and the dates of her engagement in her resume or professional profile."
        - "'Publicity', in which you must not engage, means any interview, post or talk about the game on which you are consulting, but does not include naming it among your credits in a curriculum vitae."
        - "Except on her CV, the Consultant shall not refer to the Project."
      fails:
        - "8.4 Contractor shall not mention the Project to any person, whether in a resume, a showreel or otherwise, except to her accountant so far as is needed to prepare her tax return."
        - "The Company shall not circulate the Consultant's CV, save that it may mention her past projects to the Game's publisher when seeking approval of the audio budget."
  routine:
    - "The Consultant shall compose and implement the score and ambient sound for the Game in accordance with the Milestones in Exhibit A, as they may be revised by agreement."
    - "Audio files shall be delivered at 48 kHz and 24 bits."
    - "13.1 Notices may be given by email to the addresses on the signature page and are deemed received on the next business day, unless the sender learns that the message was not delivered."
    - "The Company will lend a development kit for the duration of the engagement."
