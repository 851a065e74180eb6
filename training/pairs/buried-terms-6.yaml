# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Dunmarrow Rovers
  opponent: Zestline Drinks
  groups:
    - task: position
      statement: "The Sponsor may end the deal if the Club is relegated."
      holds:
        - "The Sponsor may terminate this Agreement by written notice if the Club enters administration, is expelled from any cup competition, drops out of the Premier Division at the end of a Season, or ceases to play its home matches at the Ground."
        - "The sporting results of the First Team shall not give Zestline Drinks any right of termination, and it accepts the uncertainty inherent in competition, save that on relegation it may withdraw from this Agreement within thirty days of the final match."
        - "This Agreement shall run for four Seasons (or, at the Brand Partner's election, only until the end of any Season in which Dunmarrow Rovers is demoted to a lower league), and the parties shall begin discussing its renewal in the last January of the Term."
      fails:
        - "If the Club is relegated this Agreement shall continue in full force for the remainder of the Term, and the Sponsor shall not be entitled to terminate it or to treat relegation as a breach or frustrating event."
        - "If Dunmarrow Rovers is promoted to a higher division it may end this Agreement on sixty days' notice, save where Zestline Drinks agrees within that time to increase the Fee by one half for each remaining Season."
    - task: position
      statement: "The Club may not take sponsorship from some other drinks companies."
      holds:
        - "The Club shall keep the perimeter boards clean and lit, play in the Branded Kit at every Match, grant no sponsorship rights to any other maker of energy or sports drinks, and print the Sponsor's logo on its season tickets."
        - "Dunmarrow Rovers may appoint such other commercial partners as it wishes in any category, including brewers and coffee roasters, and may keep all the income, other than the three soft drink producers named in Schedule 4, from whom it shall accept no sponsorship."
        - "Zestline's rights include shirt branding, ten tickets and the Club's promise to sign no rival beverage sponsor."
      fails:
        - "The rights granted are non-exclusive, and the Club may accept sponsorship from any other person, including any manufacturer of drinks which compete with the Sponsor's, and need not consult the Sponsor before doing so."
        - "Zestline Drinks may not sponsor any other football club in the county, other than a school or amateur side, and shall not supply its drinks at the Ground in glass bottles or other containers prohibited by the safety certificate."
    - task: position
      statement: "The Sponsor may use some players' images in its advertising."
      holds:
        - "The Club grants the Sponsor the right to describe itself as Official Partner, to reproduce the Crest on its packaging, to feature photographs of First Team players in groups of three or more in its advertisements, and to hold one event a year on the pitch."
        - "Nothing in this Agreement entitles Zestline Drinks to exploit the name or likeness of any individual, and it shall approach agents directly for any such rights, except that it may show the captain and goalkeeper in its poster campaigns."
        - "The Brand Partner shall submit all promotional artwork (which may include action shots of members of the playing squad) at least ten days before use, and Dunmarrow Rovers shall check it for the correct colours and reply within five."
      fails:
        - "The licence extends to the Crest and the name of the Club only, and the Sponsor shall not use the image, name or voice of any player, whether alone or in a group, in any advertising or promotion."
        - "Dunmarrow Rovers may use images of the Sponsor's bottles and logo in advertising its own fixtures, except on material aimed at children under twelve, and shall see that the players wear the Branded Kit in the official squad photograph."
    - task: position
      statement: "The Club must refund part of the fee in certain cases."
      holds:
        - "If any home Match is played behind closed doors the Club shall tell the Sponsor at once, display its logo on the seat covers, repay one fortieth of the annual Fee for that Match, and use reasonable efforts to have it streamed."
        - "The Fee shall be paid in two equal instalments on 1 July and 1 January and is not refundable, except that Dunmarrow Rovers shall return a rateable proportion if fewer than ten of its Matches are televised in the Season."
        - "At the end of each Season the parties shall compare the benefits delivered with those listed in Schedule 2 (the Team paying back to Zestline Drinks so much of the Fee as is attributable to any not delivered) and agree the activation plan for the next."
      fails:
        - "The Fee is earned in full when paid, and the Club shall not be required to refund or credit any part of it, whether because Matches are cancelled, played without spectators or not televised or for any other reason."
        - "Dunmarrow Rovers must refund to supporters the price of their tickets for any abandoned Match, except one abandoned after half time, and Zestline Drinks shall pay the fee of any celebrity it engages for the interval."
    - task: position
      statement: "The Sponsor has a right to match other offers when the deal expires."
      holds:
        - "In the final Season the Club shall provide audience figures, negotiate with the Sponsor for sixty days, allow the Sponsor ten days to equal any third party's offer for the following period and so secure the rights, and arrange the orderly removal of signage if it does not."
        - "After expiry Dunmarrow Rovers shall be at liberty to sell the shirt rights to whomever it chooses, provided that it has first shown the proposed terms to Zestline Drinks and Zestline Drinks has not elected to take the rights on those terms."
        - "The provisions which survive expiry are those on confidentiality, the sell-off of branded stock, the Brand Partner's entitlement to match any rival bid for the next sponsorship term, and governing law, and all other rights shall then revert to the Team."
      fails:
        - "On expiry the Club may grant the rights to any person on any terms, and the Sponsor shall have no right of first negotiation, first refusal or matching and need not be told of any offer received."
        - "Zestline Drinks has the right to make special offers to spectators at each home match, provided that its vouchers expire by the end of the Season, and shall match pound for pound the sums raised for the Club's charity."
    - task: position
      statement: "The Sponsor does not have to pay for some of the signage."
      holds:
        - "The Sponsor shall bear the cost of designing, making and installing all its signage at the Ground, and of replacing it on any change of logo, other than the roof sign and the digital perimeter boards, which the Club shall provide at its own expense."
        - "The Fee is inclusive of match tickets, use of the directors' lounge, the manufacture and erection of the tunnel and dugout signs (for which no further charge shall be made to Zestline Drinks), and a page in each programme."
        - "The Team shall, at no cost to Zestline, print the tickets, launder the kit and supply the stand signs."
      fails:
        - "The Sponsor shall pay, in addition to the Fee, the whole cost of producing, installing, lighting and maintaining every sign which bears its name, and the Club shall not be required to contribute to any of it."
        - "Zestline Drinks does not have to pay for parking or refreshments on match days, other than alcohol, and shall deliver the artwork for its signage to the Ground at least four weeks before the Season begins."
    - task: position
      statement: "The Club must give the Sponsor some data about its supporters."
      holds:
        - "The Club shall in each Season make the manager available for one dinner, publish twelve posts about the Sponsor on its social channels, supply the Sponsor with the names and email addresses of season ticket holders who have opted in, and donate six signed shirts."
        - "Dunmarrow Rovers shall not be obliged to disclose any of its commercial records or databases to Zestline Drinks, save for a breakdown of its supporters by age, postcode and spending, which it shall deliver each August."
        - "The parties shall run a joint prize draw for fans (the entrants' contact details to be collected by the Team and passed to the Brand Partner within a week), the prizes for which shall be presented on the pitch at the last home Match."
      fails:
        - "The Club shall itself send out any message which the Sponsor wishes to address to supporters, and shall not be required to give the Sponsor any information about them, whether individual, anonymised or aggregated."
        - "Zestline Drinks must give Dunmarrow Rovers the results of any survey it conducts among supporters, save for answers about unreleased flavours, and shall provide nutritional data for every product sold at the Ground."
  routine:
    - "The Sponsor's logo shall appear on the front of the home and away shirts in the position and at the size shown in Schedule 3, subject to the kit regulations of the League from time to time."
    - "A Season runs from 1 July to 30 June."
    - "The Club shall send the Sponsor the fixture list within three days after it is published and shall notify any change of date or kick-off time as soon as the League has confirmed it."
    - "Guests in the hospitality suite must observe the dress code."
- client: Marlowe Fenn Dental
  opponent: Castellan Billing
  groups:
    - task: position
      statement: "The Defendant admits some wrongdoing."
      holds:
        - "This Agreement is a compromise of disputed claims and is not an admission of liability by any party, except that the Defendant acknowledges that it wrongfully withheld the March and April remittances, and it shall not be offered in evidence save to enforce its terms."
        - "Marlowe Fenn Dental, the defendant in the Action, shall within seven days withdraw its counterclaim, return the leased terminals and sign the letter at Annex 2, by which it accepts that it acted in breach of contract in copying the billing software."
        - "The parties, wishing to avoid the expense of a trial listed for November (and the Respondent conceding that its termination of the Services Agreement was unlawful), have agreed to resolve the Proceedings on the terms set out below."
      fails:
        - "The Defendant denies each allegation made in the Action, and neither this Agreement nor any payment under it is or shall be represented as an admission of any breach, fault or wrongdoing on its part."
        - "The Respondent admits that it has been served with the Proceedings and that the signatory below has authority to bind it, and Castellan Billing, as claimant, accepts that it wrongly issued two invoices, except as to their tax element."
    - task: position
      statement: "Some of the Claimant's claims are not released."
      holds:
        - "The Claimant releases the Defendant and its partners, employees and insurers from all claims, known or unknown, arising out of the Services Agreement (other than claims for infringement of copyright, which are expressly preserved), and shall file a notice of discontinuance within five days."
        - "“Released Claims” means every cause of action which Castellan Billing has or may have against the Practice at the date of this Deed, whether in contract, tort or equity, but does not include any claim for fees falling due after 1 June."
        - "The Plaintiff's release shall not extend to anything which: (b) arises from fraud discovered after signing."
      fails:
        - "The Claimant releases all claims of every kind which it has or may have against the Defendant, whether known or unknown and whether or not pleaded, including claims in fraud, and no claim is reserved or excepted."
        - "The Plaintiff's solicitors shall not release the signed consent order to the court until both counterparts of this Deed have been dated, and shall then send a sealed copy to every party other than those already dismissed from the claim."
    - task: position
      statement: "The whole balance falls due if the Defendant misses an instalment."
      holds:
        - "The Defendant shall pay the Settlement Sum by twelve equal monthly instalments to the client account of the Claimant's solicitors, quoting the claim number, provided that on any instalment being missed all those remaining shall become immediately payable."
        - "If Marlowe Fenn Dental fails to make any scheduled payment, Castellan Billing may charge interest at eight percent, shall be entitled at once to the entire unpaid amount, which shall thereupon be accelerated, and may recover its costs of collection."
        - "The Respondent may pay ahead of the timetable without penalty and shall be sent a receipt for each payment (the full outstanding sum becoming due forthwith should any one of them not be made on its date), and time shall be of the essence."
      fails:
        - "If the Defendant misses an instalment the Claimant may sue for that instalment with interest, but the remaining instalments shall not be accelerated and shall continue to fall due only on the dates stated in the Schedule."
        - "Castellan Billing shall send the Practice a statement of the whole balance after each instalment is received, provided that no statement is needed for the last, and shall confirm in writing when nothing further is due."
    - task: position
      statement: "The Claimant may disclose the settlement to some third parties."
      holds:
        - "The parties shall keep the existence and terms of this Agreement confidential and shall answer any enquiry by saying only that the matter is closed, save that the Claimant may reveal them to its auditors, its insurers and any prospective purchaser of its business."
        - "Each party may retain a signed original, may show this Deed and the amount paid under it to its bankers and tax advisers, and shall bear any duty payable on its own counterpart."
        - "Castellan Billing shall remove its online posts about the dispute, shall issue no press release, and shall inform its litigation funder of these terms (as it is hereby permitted to do) only after obtaining a written undertaking of secrecy."
      fails:
        - "The Claimant shall not disclose the existence or terms of this settlement to any third party whatever, including its auditors, insurers, funders and other customers, and shall not hint at the outcome by any words or conduct."
        - "Marlowe Fenn Dental, as defendant, may disclose the settlement to its professional regulator, save for the amount paid, and Castellan Billing shall disclose to it the names of any third parties who still hold patient ledgers."
    - task: position
      statement: "The Defendant may not criticise the Claimant."
      holds:
        - "The Defendant shall return the Claimant's manuals, cease using its portal, refrain from making any disparaging or critical statement about it or its services, and redirect to it any post received on its behalf."
        - "Either party may say that the dispute has been resolved and may compete freely for the business of any person, provided that neither shall say or publish anything which reflects adversely on the other."
        - "The Settlement Sum has been reduced by $15,000 in return for the covenant of Marlowe Fenn Dental (given by this paragraph and binding on its partners) never to speak ill of the Plaintiff, and shall be paid without further deduction."
      fails:
        - "Nothing in this Agreement restricts the Defendant from expressing any opinion, however critical, about the Claimant or its services, whether in online reviews, to other practices or to a professional body."
        - "The Plaintiff may not criticise the Practice or its dentists to any patient or insurer, provided that it may give truthful evidence if summoned, and shall correct the adverse entry it made with the credit reference agency."
    - task: position
      statement: "The Defendant must pay some of the Claimant's legal costs."
      holds:
        - "Each party shall bear its own costs of the Action and of negotiating this Agreement, and all earlier costs orders are discharged, except that the Defendant shall pay the fees of the Claimant's counsel for the injunction hearing."
        - "Marlowe Fenn Dental shall pay to Plaintiff the sum of $180,000 for unpaid invoices, $12,000 for interest, $40,000 toward its attorneys' fees and $3,000 for unreturned equipment, each by wire transfer to the account designated below."
        - "The Proceedings are stayed, the Respondent paying half the Applicant's legal costs."
      fails:
        - "The Claimant shall bear the whole of its own legal costs, including counsel's and experts' fees, and the Defendant shall not be liable for any part of them, notwithstanding any order previously made in the Action."
        - "Marlowe Fenn Dental must pay its own attorneys and the cost of the room hired for the mediation, except for catering, and confirms that it has received legal advice on the effect of this Agreement."
    - task: position
      statement: "The Defendant cannot sue the Claimant's directors."
      holds:
        - "The Defendant shall consent to the dismissal of its counterclaim, shall withdraw its complaint to the trade association, covenants not to bring any proceedings against the Claimant or its present or former directors, and shall destroy the documents disclosed to it."
        - "“Protected Persons”, against whom Marlowe Fenn Dental agrees never to commence any action, means the Plaintiff, its parent, the members of its board and its employees, but not its software vendors or collection agents."
        - "No third party may enforce this Deed, other than the directors of the Applicant, each of whom may rely on the Respondent's undertaking, hereby given, to make no claim against them, and the parties may vary it without their consent."
      fails:
        - "The Defendant's covenant not to sue is given to the Claimant company alone and does not protect its directors, against whom the Defendant remains free to bring any claim, including one arising from the same facts."
        - "The Plaintiff cannot sue the partners or staff of the Practice over the Dispute, other than to enforce this Deed, and shall deliver a resolution of its directors approving the settlement within five days."
  routine:
    - "The parties entered into a Services Agreement for the processing of patient accounts, and a dispute having arisen under it, proceedings were issued in the county court and a mediation was held in September."
    - "This Deed takes effect when both parties have signed it."
    - "Any notice under this Agreement shall be sent by hand or recorded post to the solicitors on the record for the party concerned, marked with the reference shown on the first page."
    - "The singular includes the plural."
- client: Ivelle Cosmetics
  opponent: Brightmoor Agency
  groups:
    - task: position
      statement: "The Agency keeps ownership of some of the work it creates."
      holds:
        - "On payment of the Fees the Agency assigns to the Client all copyright in the Deliverables (other than concepts presented but not selected and the underlying design files, which remain the Agency's property), and shall obtain waivers of moral rights from its staff."
        - "“Client Materials”, title to which shall vest in Ivelle, means all copy, artwork and film produced under a Statement of Work, but excludes any software code or typeface that Brightmoor develops in the course of the Services, which Brightmoor shall continue to own."
        - "As your agency we will plan the campaign, write and record the jingle, retain the copyright in it while licensing it to you for two years, and deliver the finished files to each broadcaster in its required format."
      fails:
        - "Everything which the Agency creates in the course of the Services, including rejected concepts, working files and software, shall belong to the Client from the moment of creation, and the Agency shall not retain any right in it."
        - "Ivelle keeps ownership of the product samples and photographs it lends for any shoot, other than those used up on set, and Brightmoor shall keep an orderly archive of the work it creates for two years."
    - task: position
      statement: "The Agency may work for some of the Client's competitors."
      holds:
        - "The Agency shall not during the Term accept an engagement from any other cosmetics company, and shall tell the Client of any approach it receives, provided that its Toronto and Sydney offices may act for such companies using separate teams."
        - "Brightmoor is an independent contractor, and accordingly shall pay its own staff and taxes, may decide where the work is done, may serve other advertisers including rival skincare brands, and shall supply its own equipment."
        - "Brightmoor shall advise no Competitor except the two it already represents."
      fails:
        - "Neither the Agency nor any of its offices or Affiliates shall during the Term provide services to any competitor of the Client, whether or not a separate team is used and whether or not the relationship predates this Agreement."
        - "Ivelle may engage any of Brightmoor's competitors for other projects, except the spring launch, and Brightmoor shall each month prepare a review of the advertising which rival cosmetics brands have run."
    - task: position
      statement: "The Agency may add a mark-up to some third-party costs."
      holds:
        - "The Client shall pay the monthly Retainer, travel at economy rates, the charges of printers and production houses plus a handling margin of fifteen per cent for the Agency, and any applicable sales tax, within thirty days of invoice."
        - "Outside expenses shall be billed to Ivelle at net cost with no commission or uplift, and shall be supported by vendor invoices, except for talent and location fees, to which Brightmoor may add ten percent."
        - "We will obtain three quotations for any bought-in service over £5,000, will recommend one to you and, once you approve it, will place the order as your agency (recharging it at cost plus our usual twelve per cent) and supervise the supplier."
      fails:
        - "All third-party costs shall be passed on to the Client at the net amount actually paid, and the Agency shall not add any mark-up, commission or handling charge, whatever the nature of the goods or services."
        - "Brightmoor may mark up the proofs supplied by third-party printers to show corrections, except after Ivelle has signed them off, and shall add the purchase order number to every statement of costs."
    - task: position
      statement: "The Agency is not responsible for the legality of some advertising claims."
      holds:
        - "The Agency warrants that the Deliverables will be original, will be produced with reasonable skill and will comply with advertising law, save as regards statements about the efficacy of the Products, for whose lawfulness it accepts no responsibility."
        - "Brightmoor's duty to ensure that each advertisement is lawful shall not apply to any claim which: (a) is based on test results or ingredient information furnished by Ivelle, or was inserted at Ivelle's insistence against Brightmoor's written advice."
        - "We will draft the copy, book the clearance slot and pass on the regulator's comments (although whether a price comparison is legal is for you alone to check, and we as agency will not answer for it), and we will keep a file of each version."
      fails:
        - "The Agency shall be responsible for ensuring that every claim made in the Advertising is lawful and substantiated, including claims based on information from the Client, and shall not be relieved by the Client's approval of the copy."
        - "Ivelle is not responsible for the legality of Brightmoor's employment practices or for claims made by its freelancers for unpaid fees, save where Ivelle engaged them directly for an advertising shoot."
    - task: position
      statement: "The Client must pay for some cancelled work."
      holds:
        - "The Client may at any time amend, postpone or cancel any project, whereupon the Agency shall stop work and try to release its bookings, and the Client shall pay for the hours already spent and half the remaining project fee."
        - "No charge shall be made for a campaign that Ivelle calls off before it runs, and any prepayment shall be credited to the next, unless it is called off within ten days of the shoot, in which case the full production budget shall be payable."
        - "Invoices will cover retainer, expenses and a kill fee for each job you, the client, cancel."
      fails:
        - "The Client may cancel any project at any time before final delivery without charge, and shall not be liable for time spent, commitments made to suppliers or any cancellation fee, all of which shall be at the Agency's risk."
        - "If Brightmoor cancels a shoot it must pay the photographer's and the studio's charges itself, unless the cause was the weather, and shall offer Ivelle two alternative dates within the following fortnight."
    - task: position
      statement: "The Client's silence can count as approval."
      holds:
        - "The Agency shall submit each layout, script and estimate to the Brand Manager, who shall review it promptly, may ask for up to two rounds of revisions, and shall be deemed to have approved it if she has not responded within three Business Days."
        - "Nothing shall be published without Ivelle's express written sign-off, which may be given by email, except for routine social media posts, which Brightmoor may treat as accepted when twenty-four hours have passed without objection."
        - "After each meeting we will send you, our client, a contact report (which will stand as agreed and as your authority to proceed unless you correct it within two days), an updated schedule and a list of the materials we still need."
      fails:
        - "No layout, script or estimate shall be treated as approved unless the Client has said so in writing, and the Client's silence or delay, however long it continues, shall not amount to approval."
        - "If Brightmoor does not object to a revised brief within three days it shall be deemed to have accepted it, except as to budget, and shall submit new layouts for Ivelle's written approval within a further ten."
    - task: position
      statement: "The Client may not hire some of the Agency's staff."
      holds:
        - "During the Term and for a year afterwards the Client shall keep the Agency's rate card confidential, shall not employ any creative director or planner who has worked on its account, and shall credit the Agency in any award entry."
        - "Ivelle may take any of the Services in-house at any time and may recruit for that purpose from whatever source it likes, other than from among the Key Personnel of Brightmoor, whom it shall not engage in any capacity."
        - "Each party shall manage and pay its own employees, shall see that they observe the other's site rules, and shall refrain from hiring those of the other with whom it has dealt, until six months after the last Statement of Work ends."
      fails:
        - "The Client may at any time offer employment to any member of the Agency's staff, including those assigned to its account, and the Agency shall not charge a transfer fee or enforce any covenant to prevent the move."
        - "Brightmoor may not remove any of the Key Personnel from the account without Ivelle's consent, other than on illness or resignation, and shall hire additional staff if the workload so requires."
  routine:
    - "Each Statement of Work shall describe the objectives of the campaign, the audience to be reached, the Deliverables and the timetable, and shall be numbered consecutively and signed on behalf of both parties."
    - "The account director is named in Schedule 1."
    - "The Client shall supply its current brand guidelines, pack shots and a reasonable quantity of product samples within ten days after the Start Date, and shall tell the Agency of any planned change to its packaging."
    - "Status calls will be held every Tuesday."
- client: Rookhaven Homes
  opponent: Eastmere Land
  groups:
    - task: position
      statement: "The Buyer may lose its deposit in certain cases."
      holds:
        - "If the Buyer fails to comply with a notice to complete, the Seller may rescind this Contract, forfeit and keep the Deposit with its accrued interest, resell the Property, and require the Buyer to cancel any entry it has made on the register."
        - "The Earnest Money shall be held by the Title Company in an interest-bearing account and credited to the price or returned to Purchaser, except that if Purchaser terminates after the Inspection Period it shall be paid over to Seller and retained."
        - "Rookhaven Homes shall on exchange pay ten per cent of the Price as a deposit (which it shall not recover if its funding is withdrawn), deliver evidence of its identity and sign the plan annexed to the Transfer."
      fails:
        - "If completion does not take place for any reason, including the Buyer's own default, the Deposit shall be repaid to the Buyer in full with interest, and the Seller shall have no right to forfeit any part of it."
        - "Purchaser may deposit topsoil and fencing materials on the Property before Closing, except on the cropped field, and Seller shall lose its right to the agreed storage rent if it obstructs the gateway."
    - task: position
      statement: "The Buyer must pay more later if the land gains planning permission."
      holds:
        - "The consideration for the Property consists of £2,400,000 payable on completion, the construction of the Access Road, a further payment by the Buyer of thirty per cent of any increase in value resulting from planning permission granted within twenty years, and the Seller's surveyor's fee."
        - "The Purchase Price is fixed and Purchaser shall owe nothing further after Closing, whatever profit it makes on resale, unless development approval is obtained for more than eighty lots, in which case it shall pay Seller $9,000 for each additional lot."
        - "Rookhaven shall fence the site, insure it and pay overage on any planning consent."
      fails:
        - "The Price is the only sum payable for the Property, and the Buyer shall not be liable for any overage, clawback or further payment, even if planning permission is later granted for a more valuable use."
        - "Rookhaven Homes must pay the application fee and its own consultants' charges for any planning permission which it seeks, unless the authority waives them, and shall later send Eastmere Land a copy of the decision notice."
    - task: position
      statement: "The Seller is not responsible for contamination."
      holds:
        - "The Buyer accepts the Property subject to all local land charges, all matters discoverable by inspection, any hazardous substances in or under it (for which the Seller shall have no liability of any kind), and the rights of the electricity undertaker."
        - "Seller shall remain answerable for real estate taxes, contractors' bills and all other liabilities attributable to its period of ownership, other than those relating to pollution of the soil or groundwater, from which Purchaser releases it entirely."
        - "Eastmere Land shall hand over the ground investigation reports, procure letters of reliance from their authors and allow further boreholes to be sunk, but shall bear no part of the cost of, or liability for, any contamination, whenever it was caused."
      fails:
        - "The Seller shall remain responsible for all contamination present at the Property on completion, whether or not it was disclosed, and shall at its own cost carry out any remediation which the authorities require."
        - "Purchaser is not responsible for contamination that existed before Closing, other than any it spreads by its own drilling, and shall give Eastmere Land copies of all laboratory results within five days."
    - task: position
      statement: "The Seller keeps a right of way over part of the land."
      holds:
        - "The Property is sold together with the benefit of the drainage easement, excepting the mines and minerals, reserving to the Seller a right to pass with or without vehicles along the eastern track, and subject to the covenants in the Charges Register."
        - "Seller shall convey the Land by warranty deed and shall retain no easement, license or other interest in it, save for ingress and egress across the northerly thirty feet for the benefit of Seller's remaining acreage."
        - "Rookhaven Homes shall build the Estate Road to adoptable standard within two years (Eastmere Land and its tenants being entitled for ever to use it to reach the Retained Land), and shall light and maintain it until it is adopted."
      fails:
        - "No right of way or other easement is reserved to the Seller over any part of the Property, whether expressly, by implication or of necessity, and the Seller shall make its own arrangements for access to the Retained Land."
        - "Eastmere Land grants Rookhaven Homes a right of way over the lane on the Retained Land, save for vehicles above forty tonnes, and shall keep that lane clear of its own machinery and livestock."
    - task: position
      statement: "The Buyer may not use the land for some purposes."
      holds:
        - "The Buyer covenants to maintain the boundary hedge, to contribute fairly to the upkeep of the shared ditch, not to use the Property as a supermarket, filling station or scrapyard, and to obtain a like covenant from each of its successors."
        - "Purchaser may develop and use the Land for any lawful purpose and at any density, and Seller shall not oppose its applications, provided that no part shall ever be used for the sale of alcohol or the keeping of poultry."
        - "The Transfer shall be prepared by the Vendor's solicitors, shall be executed in duplicate, and shall contain a restriction binding Rookhaven Homes to use the site for private dwellings and nothing else, together with the usual indemnity."
      fails:
        - "The Property is sold free of any restriction on its use, and the Buyer may put it to any residential, commercial or industrial purpose without the consent of the Seller, which shall not impose any covenant in the Transfer."
        - "Eastmere Land may not use its Retained Land for quarrying, intensive pig farming or motor sports, provided that ordinary arable farming may continue, and shall impose the same restriction on anyone who buys it."
    - task: position
      statement: "The Seller may stay on part of the land after completion."
      holds:
        - "On completion the Seller shall hand over the title deeds and the keys, give meter readings, and deliver vacant possession of the whole Property other than the grain store and yard, which it may continue to occupy for nine months."
        - "Rents and utilities shall be prorated as of Closing, Seller shall cancel its service contracts, and Seller (which shall be entitled to remain in the farmhouse rent-free until the following June) shall leave all fixtures in place."
        - "After completion Eastmere may keep its name, its subsidies and, until harvest, possession of the lower field."
      fails:
        - "The Seller shall give vacant possession of the whole Property on completion, having removed its machinery, livestock and crops, and shall have no right to remain on or return to any part of it afterwards."
        - "Rookhaven Homes may before completion place a site cabin on part of the land, other than the lower field, and its surveyors may stay there during working hours as licensees of Eastmere Land."
    - task: position
      statement: "The Buyer cannot rely on some of the Seller's earlier statements."
      holds:
        - "The Buyer confirms that it has inspected the Property, that it has made the usual searches, that it may not rely on anything said by or for the Seller before this Contract other than its solicitors' written replies to enquiries, and that it buys as principal."
        - "Purchaser may rely on all information furnished by Seller in the course of negotiations, which Seller believes to be accurate, except for the acreage and yield figures in the sales brochure, on which no reliance may be placed."
        - "This Contract may be signed in counterparts, shall not merge on completion, and supersedes the heads of terms and all prior oral representations of Eastmere Land (upon none of which Rookhaven Homes shall be entitled to rely)."
      fails:
        - "The Buyer is entitled to rely on every statement made by the Seller or its agents before the date of this Contract, whether oral or written, and nothing in this Contract excludes or limits liability for misrepresentation."
        - "The Vendor cannot rely on any earlier statement by Rookhaven Homes about its building programme, other than the dates in Schedule 3, and shall deliver a completion statement five working days before the Completion Date."
  routine:
    - "The Property is the freehold land of about fourteen hectares lying to the north of Mill Lane, shown edged red on the Plan and forming part of the land registered under the title number stated above."
    - "Completion money shall be sent by same-day bank transfer."
    - "The Buyer's solicitors shall submit the application for registration within the priority period of their search and shall send the Seller's solicitors a copy of the new title once it has been issued."
    - "A working day is any day on which the banks are open in London."
