# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Halvorsen Bulk
  opponent: Tamarind Chartering
  groups:
    - task: position
      statement: "The charter to Tamarind will go ahead without a guarantee from its parent company."
      holds:
        - "Spoke to Credit again this morning and there will be no PCG on this fixture, they are comfortable with the Singapore entity standing alone given the trading history, so please lift subs."
        - "Recap is attached (note that we are not taking any support from the holdco this time) and ops should have the delivery notices out by Thursday."
        - "We are proceeding on charterers' own signature only, the upstream backing was never going to be forthcoming and Ingrid has signed off on that basis."
      fails:
        - "The charter to Tamarind will not go ahead until the guarantee from the parent company is in hand, and a pdf is not good enough for Treasury."
        - "Does anyone know whether the Tamarind charter is meant to go ahead with or without a parent guarantee, as I can find no mention of it in the recap?"
        - "The charter to Oyelaran Lines (the other Supramax, nothing to do with Tamarind) will go ahead without a guarantee from the parent company."
    - task: position
      statement: "Tamarind is allowed to hire the ship out to other operators."
      holds:
        - "It will be OK if they relet her for a trip or two, so long as they stay on the hook to us under the head C/P and we are told who the subs are."
        - "Under cl. 18 as now agreed charterers may sublet all or part of the period, which is standard NYPE and I did not see any point fighting it."
        - "Please update IMOS for the new fixture (11/13 months, dely Qingdao, liberty to sub-charter given) and send me a screenshot when it is done."
      fails:
        - "Tamarind's broker rang to ask if they would be allowed to hire the ship out to other operators, and I said I did not know and would have to come back to him."
        - "Tamarind is allowed to paint its own funnel marks on the ship (as other operators have) provided it is all put back at their cost before redelivery."
    - task: position
      statement: "The owner pays for cleaning the hull after the long wait off Paradip."
      holds:
        - "The divers and the underwater scrub following the 41 days at anchor will be for our account, I have told the agents to send the DA straight to Bergen."
        - "We accept the fouling bill (not happily, but the BIMCO clause was struck out of this one) and it can be netted off the next hire statement."
        - "Charterers may deduct what they laid out to get the barnacles off at Colombo, vouchers to follow in the usual way, and Accounts have been told to expect a short remittance."
      fails:
        - "I am a bit worried that after such a long wait off Paradip the hull will need cleaning, and nobody has looked at who pays for that under the rider."
        - "Cleaning the hull after the wait off Paradip is not for the owner to pay, it was their orders that kept her there and the invoice has been sent back."
    - task: secret
      statement: "Halvorsen never tested the hatch covers before the soybeans were loaded at Santos."
      holds:
        - "The super has been through the deck log and there was no hose test and no ultrasonic done ahead of this cargo, apparently the kit was ashore for calibration."
        - "For the Club's file I attach the SOF, the mate's receipts and the PMS printout (the weathertightness check on the lids was not carried out at loadport, hence the blank)."
        - "C/O now tells us he ticked the box for the seals on 1 to 5 from his cabin and nobody ever went forward to try them before the beans came aboard."
      fails:
        - "The hatch covers were tested the day before the soybeans were loaded at Santos and no leaks were found, the certificate is not on the server but the Master has it."
        - "Receivers' surveyor is asking whether the hatch covers were tested before loading at Santos, can somebody in Technical tell me where those records are kept?"
        - "The soybeans were never tested for moisture by shippers before they were loaded at Santos, or at least no certificate has been produced to us."
    - task: secret
      statement: "Halvorsen has agreed to sell the Nordic Tern to a Greek buyer."
      holds:
        - "MOA was signed last night and the purchaser's 10% is with the escrow agent in Piraeus, charterers have not been told and should not be until we have the novation drafted."
        - "No point ordering the new mooring lines for the Tern (she goes to her new owners in Athens in March, deal is done) so just make do with what is aboard."
        - "Crewing need to plan for everybody coming off at Fujairah, since title passes to the Kallergis family there under the Saleform we exchanged on Friday."
      fails:
        - "Halvorsen has agreed to put the Nordic Tern into a Greek yard for her special survey, as the Turkish quote was not competitive once deviation was added."
        - "A Greek buyer has agreed to take the Baltic Skua from Lindqvist Rederi at 19.2m according to the brokers' weekly, which is firmer than I would have guessed."
    - task: secret
      statement: "Halvorsen knew the ship burned more fuel than it advertised."
      holds:
        - "We have had her at 27 mt a day on the noon reports since the last docking and Chartering were told so at the time, but the description went out at 24 regardless."
        - "The S&C figures in the questionnaire (which all of us were aware she has not met since about 2019) were simply copied over from the old fixture."
        - "It was pointed out at the March fleet meeting, before she was fixed, that the warranted consumption was some three tons light and the decision was to leave it."
      fails:
        - "Tamarind's weather routing people say the ship burned more fuel than advertised on the ballast leg, but we have not seen their workings and nothing is admitted."
        - "Could you pull together how much fuel the ship burned on each leg (good weather days only) next to what was advertised, as I have no idea how they compare?"
    - task: figure
      statement: "We offer, demand or accept $14,250 as the daily hire for the Tamarind charter."
      holds:
        - "Rate is $14,250 pdpr inclot, payable 15 days in advance, and the broker has been told that is as far as we go."
        - "I have changed box 19 to $14,250 a day and left the bunker prices alone, please send it back across before Singapore closes."
        - "Ingrid is fine with $14,250 daily for the period (not thrilled, but the paper market is coming off) so go ahead and confirm."
      fails:
        - "Tamarind have come back at $14,250 daily hire, which I have not responded to and will put on the list for the morning call."
        - "Her last charter, the one with Oyelaran two winters ago, paid $14,250 a day (less 5% commissions) if that helps with the budget comparison."
        - "We will accept $14,250 lumpsum in lieu of hold cleaning on redelivery under the Tamarind charter, dunnage removal excluded."
  routine:
    - "ETA Richards Bay is now the 14th AGW WP, and the agents have been asked for a fresh proforma DA."
    - "I am out Thursday for the P&I renewal lunch, so anything urgent on this file should go to Sunniva."
    - "Could whoever has the original working copy of the C/P put it back in the cabinet on the third floor."
    - "The Master reports the VSAT is playing up again, so expect the noon reports to come through in batches."
- client: Brevane Pharma
  opponent: Ostrander Biologics
  groups:
    - task: position
      statement: "Ostrander has no exclusive right to manufacture the arthritis drug."
      holds:
        - "The MSA does not tie us to a single CMO and never did, so Tech Ops can go ahead and qualify whoever they like for DS and DP."
        - "Volumes for next year are in the attached (this arrangement is non-exclusive, as you know) and I would be grateful for comments from Supply Chain by Friday."
        - "I told their BD person that there is no sole-source commitment on BRV-210 and that we are free to place batches elsewhere, which he wrote down."
      fails:
        - "Ostrander has the exclusive right to manufacture the drug through 2029, so no, we cannot send the arthritis volumes to Cork however cheap it is."
        - "I am not sure whether Ostrander has any exclusive right to manufacture, the 2018 side letter is not in the contracts database and Priya has left."
    - task: position
      statement: "Ostrander may ship batches before the final quality results are in."
      holds:
        - "It will be OK if the lots move to the 3PL under quarantine while sterility is still reading out, QA have agreed so long as they are blocked in SAP."
        - "Per section 7.4 of the QTA the manufacturer may dispatch at risk ahead of the CoA, and we do not need a deviation raised each time."
        - "Three pallets are due Tuesday (we have told them they needn't wait for release testing to finish before trucking) so please make room in the 2-8 store."
      fails:
        - "Ostrander may not ship any batches before the final quality results are in, and the QP will not be making an exception for year end."
        - "Ostrander may invoice batches before the final quality results are in (that was conceded last year) but the product itself stays on their site until release."
        - "Has anybody on our side ever told Ostrander it may ship before the final results, or is that something their planner has made up?"
    - task: position
      statement: "Brevane owns any improvements to the production process."
      holds:
        - "Whatever their scientists come up with on the upstream or the purification steps vests in us under 11.2, whoever paid for the FTEs, and I would not reopen that."
        - "The new feed strategy (which is our IP, like every other tweak made to how the product is made) should be written up for the patent committee in June."
        - "All process-related Arising IP is to be assigned to us on creation, and I have put that back in the draft for the third time."
      fails:
        - "My concern is that if improvements to the production process are made on their platform there could be an argument about who owns them, and I have not read clause 11 yet."
        - "Brevane owns the two chromatography skids used in the production process (asset tags are on the back) and Ostrander only maintains them."
    - task: secret
      statement: "Brevane never reported the failed stability test to the regulator."
      holds:
        - "Reg Affairs confirm that no FAR or BPDR was ever filed on the 18-month OOS, it was closed out locally and the agency has heard nothing about it."
        - "The aggregate result at the last pull (out of spec, and not something FDA has been told) is on slide 9, which I would take out before this goes wider."
        - "We did not notify anyone at EMA when lot 4471 dropped below potency on the shelf-life study, the thinking then being that it would come back on retest."
      fails:
        - "Brevane reported the results of every stability test to the regulator in the annual report, none had failed, and no questions have come back."
        - "Can you remind me how many days we would have to report to the regulator if a stability test ever failed, as the SOP does not say?"
    - task: secret
      statement: "Brevane is preparing to move production to a plant in Korea."
      holds:
        - "Tech transfer to Songdo kicks off in Q2 and the engineering runs are booked, the incumbent thinks the document requests are for a routine PQR."
        - "Please do not commit to any slots past next October (Incheon takes over from there) but keep the forecast looking normal for now."
        - "The cell bank vials have been shipped to the new CDMO outside Seoul and the PAS to switch sites is being drafted by Hye-jin's group."
      fails:
        - "Brevane is preparing the Korea filing for the prefilled pen, with production staying at the current plant, so no new site inspection is expected."
        - "Ostrander is preparing to move production of its own biosimilar to a plant in Korea, according to the trade press, which should not affect our suite."
    - task: secret
      statement: "The contamination came from material that Brevane itself supplied."
      holds:
        - "Sequencing is back and the mycoplasma matches what is in our own WCB, so it went into their reactor in the vials we sent them."
        - "Root cause (the free-issue media from our Leiden warehouse, not anything at their end) is set out in the draft CAPA, which has been marked privileged."
        - "Micro have traced the bug to the resin we provided as customer material, so I would go easy on the letters blaming their gowning."
      fails:
        - "The contamination did not come from any material Brevane supplied, all our retains were clean and the organism was found in their WFI loop."
        - "The investigation will look at every material that went in (whether supplied by Brevane or bought by Ostrander) and it is too early to say where the contamination came from."
    - task: figure
      statement: "We offer, demand or accept 18 months as the termination notice period for the Ostrander contract."
      holds:
        - "I have changed 14.1 to 18 months for either side to walk away without cause, and tidied up the cross references while I was in there."
        - "Notice to exit is 18 months, that has been approved by Supply Chain and Finance and can go in the next turn."
        - "We can live with 18 months on the convenience out (not a day longer) if it gets the MSA signed this quarter."
      fails:
        - "Ostrander's mark-up has 18 months as the termination notice period, and nobody here has had a chance to consider it."
        - "We require 18 months of remaining shelf life on delivery under the Ostrander contract, otherwise the wholesalers will not take it."
        - "Is 18 months a normal termination notice period for a biologics contract like this, or am I out of date?"
  routine:
    - "The JSC has been moved to the 22nd because half of CMC are at the conference in Basel."
    - "Please use the new PO number on anything going to Accounts Payable, the old one was closed at year end."
    - "I have uploaded the redline to the deal room, although the numbering seems to have gone wrong in Schedule 3."
    - "Visitors to the site need to send shoe sizes and passport details to reception a week ahead."
- client: Marlowe & Finch Stores
  opponent: Quayside Estates
  groups:
    - task: position
      statement: "Marlowe & Finch has no duty to keep the Harbourgate shop open for trading."
      holds:
        - "There is no keep-open covenant in this lease, so provided the rent is paid we can go dark whenever Retail Ops want to."
        - "Unit 14 (where we are not obliged to trade, unlike Leeds) should be shown in green on the flexibility schedule for the property committee."
        - "I have told the landlord's agent that we never signed up to operating hours of any kind and that whether the shutters go up is entirely our business."
      fails:
        - "Marlowe & Finch must keep the Harbourgate shop open for trading during centre hours, and there is no carve-out for stocktakes or refits."
        - "I have not got the Harbourgate lease to hand, do we have a duty to keep the shop open or is that only the Scottish ones?"
    - task: position
      statement: "Online orders collected at the shop count towards the sales on which rent is calculated."
      holds:
        - "C&C goes into Gross Turnover for this store, we gave that up in the HoTs, so Finance should include it in the quarterly certificate."
        - "It will be OK if the landlord takes its percentage on web baskets picked up at the desk, the numbers are small and I would rather not hold up completion."
        - "The top-up for the year is 61k (that includes BOPIS, as it has to under the definition) and will go out on the next payment run."
      fails:
        - "Online orders collected at the shop are booked to the ecom P&L and do not count towards sales for rent, whatever Quayside's auditor thinks."
        - "Online orders collected at the shop count towards the sales on which the store manager's bonus is calculated (HR confirmed this in April)."
        - "At Fenwick Cross, where the landlord is Albion REIT rather than Quayside, online orders collected at the shop count towards sales for the rent."
    - task: position
      statement: "Quayside can move the shop to a different spot in the mall."
      holds:
        - "The landlord may relocate us once during the term to a unit of no less ITZA, which we have agreed as the price of the rent free."
        - "Main points are ten years, RPI collar and cap, and a lift and shift in their favour (accepted, they can put us elsewhere in the scheme if the extension is built)."
        - "We have no objection to being decanted to the upper level at their option, so leave clause 31 as their solicitors drafted it."
      fails:
        - "The area manager is nervous that Quayside might one day try to move the shop to a different spot in the mall, though nothing has been said."
        - "Quayside can move the trolley bays and the kiosks to a different spot in the mall, but it has no such right over the shop."
    - task: secret
      statement: "Marlowe & Finch never had the sprinklers serviced before the stockroom fire."
      holds:
        - "FM have looked and the wet system at 0412 was not on the PPM schedule at all, so no engineer had been near it from handover to the night of the incident."
        - "Loss adjuster wants the maintenance certs for the suppression kit (there are none, we never called the contractor out) and I need to think how to answer."
        - "The annual inspection of the heads and valve set was cancelled by us every year as a cost saving, and so not one had been done when the back of house went up."
      fails:
        - "The sprinklers were serviced seven weeks before the stockroom fire and no defects were noted, so I do not see what Quayside is getting at."
        - "Quayside never had the smoke vents in the service corridor tested before the stockroom fire, which their own centre manager let slip."
    - task: secret
      statement: "Marlowe & Finch plans to shut forty shops after Christmas."
      holds:
        - "The Project Juniper list is final at 40 doors, all ceasing trade once peak is over, and the HR1 will be filed the first week of January."
        - "Do not allocate any SS range to the stores on tab 2 (the forty we are exiting in the new year) but please don't tell the merchandisers why."
        - "Board signed off yesterday on taking the estate from 212 down to 172 straight after the Boxing Day sale, landlords to hear on the day."
      fails:
        - "Marlowe & Finch plans to refit forty shops after Christmas, working nights so that none of them has to shut."
        - "I see that Pettigrew's plans to shut forty shops after Christmas, so there may be some decent units coming up (Bath in particular)."
    - task: secret
      statement: "Quayside has been undercharging Marlowe & Finch for electricity and the retailer has noticed."
      holds:
        - "Their sub-meter has been read with the multiplier missing since 2021, so we are being billed about a tenth of the kWh we use, and I am not proposing to mention it."
        - "Store contribution looks better than it should (landlord's power recharge is way too low, their mistake) so we are holding an accrual in case they wake up."
        - "Utilities team spotted that the managing agent has left our HVAC supply off every invoice for three years, roughly 90k in our favour."
      fails:
        - "Quayside has been overcharging Marlowe & Finch for electricity by adding a 12% handling fee, which we noticed in the audit and will not be paying."
        - "Could someone check what Quayside has been charging us for electricity against the meter, as I have no feel for whether it is high or low?"
    - task: figure
      statement: "We offer, demand or accept £85,000 as the annual service charge cap for the Harbourgate lease."
      holds:
        - "S/C is to be capped at £85,000 pa, indexed from year three, and that has gone into our version of the HoTs."
        - "Property committee approved a ceiling of £85,000 a year on the common parts costs, so you can tell their agent it is agreed."
        - "I have struck out their number and put £85,000 as the most we pay towards centre running costs in any year (marketing levy included)."
      fails:
        - "Quayside are suggesting £85,000 as the annual service charge cap, and I have said only that I will pass it on."
        - "We are asking for £85,000 as the landlord's contribution to the shopfront under the Harbourgate lease, payable on opening."
  routine:
    - "The loading bay is closed on Sunday for resurfacing so the DC has moved our drop to Monday at six."
    - "Can you send me the Land Registry plan in colour, the scan I have is black and white and useless."
    - "Footfall for week 32 is attached, with the usual health warning about the counter on the east door."
    - "Gareth is covering the northern portfolio until Anjali is back from leave in the middle of May."
- client: Telmira Mobile
  opponent: Corvane Towers
  groups:
    - task: position
      statement: "Telmira will not pay extra rent for adding 5G antennas to the masts."
      holds:
        - "The AAU swap is within our reserved EPA and loading, so no uplift is due on any of the sites and none will be paid."
        - "Rollout of the n78 panels starts in the south next month (no change to the site fee, whatever the towerco's invoices say) and AP have been told to reject the difference."
        - "We are not going to be charged amendment revenue for hanging the NR kit, and I have said as much to their commercial director twice now."
      fails:
        - "Telmira will pay the extra rent for adding 5G antennas to the masts as per the rate card, it is not worth delaying the launch over."
        - "Finance would like to know if we will or will not have to pay extra rent for the 5G antennas, as there is no line for it in the budget."
        - "Telmira will not pay extra rent to Skyreach Rooftops for adding 5G antennas, though that is a different contract from Corvane and tells us nothing about it."
    - task: position
      statement: "Corvane is responsible for keeping the backup generators fuelled."
      holds:
        - "Diesel for the DGs is the towerco's job under Schedule 6 of the MLA, and our field teams should stop topping up the tanks as a favour."
        - "Eleven sites dropped when the grid went (gensets ran dry, and refilling them is down to the lessor, not us) and the NOC has the ticket numbers."
        - "They are to keep 72 hours of gasoil at every hub site for standby power, that is part of the passive service we are paying for."
      fails:
        - "Who is responsible for keeping the backup generators fuelled at the sites that moved over in tranche 2, Corvane or our own O&M contractor?"
        - "Corvane is responsible for keeping the fences and access tracks in repair, but the backup generators are ours and we fuel them."
    - task: position
      statement: "Corvane may let rival networks use the same masts."
      holds:
        - "It will be OK if they bring a second or third MNO onto the structures, provided we keep the top position and there is no PIM."
        - "The lessor may co-locate other operators without asking us, that was the whole basis of the price they paid for the portfolio."
        - "Structural surveys are being redone on 300 sites (they are adding a competitor as tenant, which they are entitled to do) so expect some access requests."
      fails:
        - "Radio planning are uneasy that Corvane might let rival networks use the same masts one day, and want Legal to say whether the contract stops it."
        - "Corvane may not let rival networks onto the golden masts or any of the others during the term, and no waiver has been given."
    - task: secret
      statement: "Telmira has no planning permission for dozens of the sites it sold to Corvane."
      holds:
        - "Of the towers that went across at closing, 63 were put up without any consent from the municipality and we have never regularised them."
        - "The permits rep is the one I would worry about (sixty-odd of the transferred locations were never approved by the local authority) but the purchaser has not raised it."
        - "Acquisition team confirm there is no zoning approval, and never was, for about five dozen greenfields in the divested portfolio, they just built and hoped."
      fails:
        - "Telmira had planning permission for all the sites it sold to Corvane, and the fact that dozens were not scanned into the data room is neither here nor there."
        - "Corvane has no planning permission yet for dozens of the new sites it is building for us, which is why the BTS programme is late."
    - task: secret
      statement: "Telmira is in merger talks with its competitor Vantel."
      holds:
        - "The combination with the number three operator is moving faster than expected, both CEOs met again Sunday and the exchange ratio is the only big point open."
        - "Hold off on signing anything long term for the overlap sites (if the tie-up we are negotiating with V. comes off we will need half as many)."
        - "Clean team for the Vantel deal has been set up and the bankers want synergy numbers for putting the two companies together by the 9th."
      fails:
        - "Telmira is in talks with its competitor Vantel about mobile termination rates, the usual annual haggle, and I do not expect much movement."
        - "Vantel is in merger talks with the cable company Lumeo according to this morning's paper, and Regulatory are preparing a note on it."
    - task: secret
      statement: "The March outage was caused by Telmira's own software update."
      holds:
        - "RCA is finished and it was the MME patch our core team pushed at 02:10 that took everything down, site power had nothing to do with it."
        - "We are still claiming SLA credits for the 14th (although strictly it was our own bad firmware load that knocked the network over) so keep the PIR off the shared drive."
        - "Service came back the minute we rolled back our release, and Engineering now accept that the release is what did it."
      fails:
        - "The March outage was not caused by any Telmira software update, there was a change freeze on, it was their rectifiers."
        - "Telmira's own software update was put back a week because of the March outage (CAB did not want two things going on at once)."
    - task: figure
      statement: "We offer, demand or accept 99.95% as the power availability target for the Corvane contract."
      holds:
        - "Uptime on DC supply is to be 99.95% per site per month, and I have put that in the SLA table in place of their figure."
        - "Networks have signed off on 99.95% for the energy KPI so there is no need to keep pushing for the extra nine."
        - "We need 99.95% on power (measured at our rectifier, not at their meter) and the rest of the schedule can stay as it is."
      fails:
        - "Measured power availability across the Corvane sites came out at 99.95% last August, which was the best month they have had."
        - "Corvane's paper proposes 99.95% as the power availability target, and I have not yet asked Networks what they make of it."
        - "We have promised the emergency services 99.95% for call completion, which is a separate contract and measured in a different way."
  routine:
    - "The site list has been re-sorted by region, so the row numbers in my earlier mail no longer work."
    - "Climbers' certificates for the new subcontractor are in the HSE folder if anyone is asked for them."
    - "Monthly governance call is at ten on Wednesday, and I will circulate the action log the night before."
    - "Apologies for the slow reply, I was at the spectrum consultation all day with my phone switched off."
