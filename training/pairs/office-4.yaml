# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Greythorn Rail Freight
  opponent: Castellan Cement
  groups:
    - task: position
      statement: "Greythorn does not guarantee when its trains will arrive."
      holds:
        - "The times in Schedule 2 are indicative paths and no more, we give no commitment on ETA and passenger services will always be put ahead of us."
        - "Their claim for the idle silo crew has been rejected (punctuality is not warranted under our conditions of carriage) and I have closed the case."
        - "We have never promised any customer a delivery hour at the terminal and this contract is no different, it is reasonable endeavours only."
      fails:
        - "Greythorn does guarantee that its trains will arrive within the hour on this flow, and there is no relief for congestion."
        - "Greythorn does not guarantee which class of loco its trains will arrive behind, so the siding must be able to take either."
    - task: position
      statement: "Castellan pays for wagons damaged while being loaded at its works."
      holds:
        - "Anything that happens to the PCAs under their spout is for the customer's account, so the two bent hatches are being recharged at cost plus ten."
        - "Three tanks are stopped at the depot (struck by the shipper's gantry during filling, so the repair bill is theirs) and the set is running short."
        - "They are to make good all harm done to our rolling stock in the course of putting product in at the plant, fair wear excepted, and that stays in."
      fails:
        - "Who pays for wagons damaged while being loaded at Castellan's works, as the fleet engineer has an invoice and no cost code?"
        - "Tarnbrook Aggregates pays for wagons damaged while being loaded at its quarry (always has), though I have not seen the Castellan terms."
    - task: position
      statement: "Greythorn may carry the cement by lorry when the line is closed."
      holds:
        - "During a possession or blockade we are entitled to substitute road tankers at the same rate per tonne, and it counts as performance."
        - "It will be OK under clause 12 if we put the Easter tonnage on trucks while the viaduct is shut, no consent is needed."
        - "Week 14 plan is attached (by HGV, as the contract allows whenever the route is blocked) and the hauliers have been booked."
      fails:
        - "Greythorn may not carry the cement by lorry even when the line is closed, as the works' planning consent has no allowance for it."
        - "Ops wondered aloud if the cement might go by lorry when the line is closed, but nobody has looked at whether we are allowed."
    - task: secret
      statement: "The driver of the derailed train had not been trained on that route."
      holds:
        - "His competence card shows no sign-off for the branch, he had never been over it even with a conductor, and Control rostered him on 6M41 anyway."
        - "Draft report on the incident at the junction is attached (the man at the controls did not have road knowledge, see para 31) and is not for the customer."
        - "We put someone on the job that night who had done no learning trips past Hope Sidings, which is where it came off."
      fails:
        - "The driver of the derailed train had been trained on that route and reassessed in May, and there is no mark on his record."
        - "The investigators want the route training records for the driver of the derailed train, which is standard and I have not opened them."
    - task: secret
      statement: "Greythorn loses money on every train it runs for Castellan."
      holds:
        - "Fully costed, each return trip on this flow is about 1,900 under water, and has been since track access went up."
        - "I would not be heartbroken if they walked (not one of their services covers its costs) but Commercial want the tonnage for the league table."
        - "The cement account is negative at contribution level on all five weekly diagrams, which we obviously do not want them knowing."
      fails:
        - "Castellan claims it loses money on every train Greythorn runs late, and has sent a spreadsheet that I cannot make add up."
        - "Finance are going to work out whether Greythorn makes or loses money on each train (Castellan and all the rest) once the new costing tool is in."
    - task: secret
      statement: "Greythorn's drivers are about to go on strike."
      holds:
        - "The ballot came back 91% in favour and the union has told us privately that the footplate grades walk out from the 18th, customers have not been warned."
        - "Get the extension signed this week if you can (traincrew are downing tools a fortnight on Monday) and leave the FM clause as it is."
        - "Talks collapsed last night and there will be nobody to take the locos out from the middle of the month, notice of action is being served tomorrow."
      fails:
        - "Greythorn's drivers are not about to go on strike, the pay deal was accepted in June and runs for two years."
        - "Castellan's own lorry drivers are about to go on strike, so they may want an extra train or two from Greythorn."
    - task: figure
      statement: "We offer, demand or accept £4,800 as the cancellation fee per train for the Castellan contract."
      holds:
        - "Any service they pull inside 48 hours is charged at £4,800, and that is now in the rate schedule we sent."
        - "I have dropped the late caping charge to £4,800 a train, which Commercial have approved, in the hope of finishing this."
        - "We are fine with £4,800 for each booked working they call off (crew and path are sunk by then)."
      fails:
        - "Under the contract that ended in 2019 the cancellation fee per train was £4,800, not that we ever collected it."
        - "Castellan have suggested £4,800 as the cancellation fee per train and I have said I will take it away."
        - "We want £4,800 a month for stabling the spare set under the Castellan contract, shunting included."
  routine:
    - "The December timetable bid has gone in and we should hear back from the infrastructure manager in six weeks."
    - "Hi-vis and boots are needed for the site walk, and there are spares in the Doncaster office."
    - "Weighbridge tickets for last week have been scanned and are in the usual folder."
    - "I have asked Moira to find a date for the contract review that avoids half term."
- client: Oakhollow Dairies
  opponent: Brandt Supermarkets
  groups:
    - task: position
      statement: "Oakhollow will not pay for Brandt's price promotions."
      holds:
        - "There is no trade funding from us behind the 2-for-3 or any other deal they choose to run, it comes out of their own margin."
        - "JBP is attached (nil supplier contribution to multibuys and rollbacks, and that is final) and the NAM will present it on Tuesday."
        - "We are not picking up the retro on the half-price yoghurt event or on future ones, and the debit note has been returned."
      fails:
        - "Oakhollow will pay for Brandt's price promotions in the first half as usual, there is no appetite for a fight before range review."
        - "Oakhollow will not pay for price promotions at Corner Fresh any more, though no decision has been taken about Brandt."
    - task: position
      statement: "Brandt may turn away deliveries that have too little shelf life left."
      holds:
        - "It will be OK for their RDC to refuse anything arriving under MLOR, we have signed up to that and the haulier should just bring it back."
        - "The customer may reject at the gate where there are fewer than nine days to use-by, with no charge to them."
        - "Waste was high in week 6 (two loads bounced for short code, which they are within their rights to do) and Planning are looking at rotation."
      fails:
        - "Transport are worried that Brandt may start to turn away deliveries over shelf life, and ask if there is anything in the terms about it."
        - "Brandt may turn away deliveries that miss the booking slot by over an hour (that is agreed), but shelf life is not a ground."
    - task: position
      statement: "The recipe for the supermarket's own-brand yoghurt belongs to Oakhollow."
      holds:
        - "The formulation and the culture blend for the PL Greek style are our IP, they own the artwork and nothing else, so it cannot go in their tender pack."
        - "NPD have sent over the spec (ingredients list only, the make-up and method being ours and staying ours) for their technologist to approve."
        - "We developed what is in the pot and we keep title to it, regardless of whose label is on the outside."
      fails:
        - "The recipe for the own-brand yoghurt belongs to the supermarket, Oakhollow assigned it in 2017 and cannot make it for anyone else."
        - "Can Legal tell me who the recipe for the own-brand yoghurt belongs to, as Oakhollow's NPD team and the buyer each seem to assume something different?"
    - task: secret
      statement: "Oakhollow never told Brandt about the listeria found at its creamery."
      holds:
        - "The L. mono positives on filler 3 in April were dealt with in house and the retailer's technical manager was not notified, then or since."
        - "Their auditor is in on the 9th (she knows nothing of the pathogen swabs from the spring, we did not put them on the portal) so brief the shift leads."
        - "No call was made to the customer when the lab confirmed Listeria in the high-care drains, Site took the view it was not product contact."
      fails:
        - "No listeria has ever been found at the creamery, and Oakhollow told Brandt as much when the story about the other dairy broke."
        - "Would we have to tell Brandt if listeria were ever found at a creamery that does not supply them, I am just updating the crisis manual?"
    - task: secret
      statement: "Oakhollow charges a rival discount chain less than it charges Brandt for the same milk."
      holds:
        - "Pennywise are on 4ppl below this account for the identical four-pint poly, so the MFN certificate needs some careful wording."
        - "Do not send the full price file (it shows the hard discounter getting a better number than they do on liquid, same SKU) just the one tab."
        - "We have been invoicing the German limited-range people under what this customer pays for whole and semi since last autumn."
      fails:
        - "Oakhollow charges the discount chain a little more than it charges Brandt for the same milk, because the drops are smaller."
        - "A rival discount chain charges shoppers less than Brandt does for milk (1.45 against 1.55), which is why the buyer is in a mood."
    - task: secret
      statement: "Some of the milk sold as organic came from ordinary farms."
      holds:
        - "When the certified pool ran short in August, silo 2 was topped up with conventional and it all went out under the green label."
        - "Mass balance does not close (we packed 1.3m litres more organic than we collected, the rest being standard ex-farm) and the certifier is due in May."
        - "Two tankers a week from non-accredited herds were being run into the org line, the intake supervisor has confirmed it."
      fails:
        - "Some of the milk from organic farms was sold as ordinary in the spring flush, which is perfectly legal and just costs us the premium."
        - "All of the milk sold as organic was traced back in the audit and none came from ordinary farms, so the certificate has been renewed."
    - task: figure
      statement: "We offer, demand or accept 30 days as the payment term for the Brandt contract."
      holds:
        - "Terms are 30 days from invoice for all their buying entities, and Credit Control will set the account up that way."
        - "I have put it back to 30 days for settlement, since we pay the farmers fortnightly and cannot bank them as well."
        - "The FD has okayed giving them 30 days to pay (no early settlement discount) so that can be ticked off."
      fails:
        - "We are asking for 30 days of warning before any change of packaging under the Brandt contract, to run down the old film."
        - "Was it 30 days that Brandt used to have as a payment term before the takeover, or has it always been longer?"
  routine:
    - "Samples for the taste panel will go on the Wednesday van in the blue cool box."
    - "The buyer has changed again, and the new one starts after Easter having come over from pet food."
    - "EPOS data for last week is late because their portal was down over the weekend."
    - "Could you let me have your Christmas week availability so that I can do the on-call rota."
- client: Quillon Software
  opponent: Harrowgate Logistics
  groups:
    - task: position
      statement: "The warehouse system will go live without the customs module."
      holds:
        - "Cutover is confirmed for 3 June and the bonded and declarations piece is not in it, that follows in a later drop."
        - "Release scope is inbound, pick and despatch (no CDS functionality on day one, as agreed at SteerCo) and training is being cut down to match."
        - "We are switching the WMS on regardless, and they will carry on doing duty entries by hand because that component will not be there."
      fails:
        - "The warehouse system will not go live without the customs module, SteerCo were clear that there is no partial launch."
        - "There is a risk that we get asked to go live without the customs module, but I have not heard anybody propose it."
    - task: position
      statement: "Harrowgate's sister companies may use the software too."
      holds:
        - "It will be OK if other entities under the same holdco log in, so long as the total stays within the 900 named seats."
        - "The licensee may extend access to its Affiliates as defined, with no separate order form, and Deal Desk has approved that."
        - "Provisioning should add the Polish and Irish opcos to the tenant (the subscription covers the whole group) before the end of the week."
      fails:
        - "Harrowgate's sister companies may not use the software, the grant is to the one legal entity and the rep should quote them separately."
        - "The account manager thinks Harrowgate's sister companies may want to use the software too one day (they are on spreadsheets), so it has gone in the pipeline at 10%."
    - task: position
      statement: "Harrowgate caused the delay by handing over its data late."
      holds:
        - "The eleven weeks of slip are down to the customer, whose item master and location files were due in January and turned up in April."
        - "Revised plan attached (the move to the right is entirely because their extracts did not reach us on time) and we will be claiming relief under 6.3."
        - "We could not begin migration until they gave us the legacy tables, which they did three months after the dependency date, and that is why the milestone was missed."
      fails:
        - "Harrowgate handed over its data a day late, but that caused no delay as the environment was not ready anyway."
        - "PMO have been asked to work out what caused the delay and whether the date Harrowgate handed over its data had anything to do with it."
        - "On the Pemberton Foods project the customer caused the delay by handing over its data late, and I do not want the same happening with Harrowgate."
    - task: secret
      statement: "Quillon has no working version of the forecasting feature it demonstrated."
      holds:
        - "What presales showed them in the bake-off was a Figma click-through with canned numbers, there is no demand prediction code behind it even now."
        - "They keep asking when the ML planner will be enabled (it does not exist, the demo was mocked up) and I am running out of things to say."
        - "Product confirm the predictive replenishment screen from the pitch has never been built and is not on the roadmap for this year."
      fails:
        - "Quillon has a working version of the forecasting feature it demonstrated running at six customers, so there is no reason not to switch it on."
        - "Quillon has no Polish version of the user guide for the forecasting feature it demonstrated, and translation will take a month."
    - task: secret
      statement: "Hackers got at Harrowgate's records on Quillon's servers."
      holds:
        - "Forensics confirm the intruder pulled down this customer's whole tenant from our EU cluster on the 4th, consignee addresses included."
        - "Keep the QBR short (they are one of the nine accounts exfiltrated in the incident and have not been notified) and stay off the subject of security."
        - "The stolen admin token was used to read their shipment tables in our prod environment for about three weeks before SecOps caught it."
      fails:
        - "Hackers tried Quillon's servers last month as they do every month, and did not get at Harrowgate's records or anyone else's."
        - "Harrowgate's security questionnaire asks what Quillon would do if hackers got at records on its servers, can InfoSec paste in the standard answer?"
    - task: secret
      statement: "Quillon intends to discontinue the product that Harrowgate is buying."
      holds:
        - "Classic is being sunset at the end of next year, ELT decided in March, but the rep is not to mention it while this five-year order is open."
        - "I would not put much effort into their enhancement requests (the platform they are going on is slated for EOL, unannounced) beyond logging them."
        - "Engineering is being moved off that SKU and we will stop selling and supporting it in eighteen months, which the customer has no idea about."
      fails:
        - "Quillon intends to discontinue the printed manuals for the product that Harrowgate is buying, as nobody has asked for one in years."
        - "Quillon does not intend to discontinue the product Harrowgate is buying, it is funded through 2032 and the competitor's rep is making it up."
    - task: figure
      statement: "We offer, demand or accept 4% as the cap on yearly price rises for the Harrowgate contract."
      holds:
        - "Annual uplift is limited to 4% for the initial term and first renewal, and RevOps have approved the non-standard language."
        - "I have written in 4% as the most the subscription can go up on any anniversary, in place of the CPI wording."
        - "We can give them a 4% ceiling on the escalator (not on services rates) if they sign by quarter end."
      fails:
        - "Harrowgate's procurement lead is insisting on 4% as the cap on yearly price rises, and Deal Desk has not looked at it."
        - "We are offering 4% off the first year's price on the Harrowgate contract if they agree to be a reference site."
  routine:
    - "Stand-up moves to 9.15 from next week so that the team in Porto can join."
    - "The sandbox will be refreshed on Friday night, so save any test scripts you care about."
    - "Timesheets for the project need to be in by noon on the last working day, please."
    - "I have put the RAID log in the shared channel and colour-coded it by owner."
- client: Tolland Construction
  opponent: Eastmere Airport
  groups:
    - task: position
      statement: "Tolland is not responsible for the design of the terminal roof."
      holds:
        - "The canopy steel and glazing are not a CDP item, we build what the Employer's engineer draws and take no liability for whether it works."
        - "RFI 412 has gone in about the deflection over the check-in hall (their consultant's calcs, for which we have never had any responsibility) and we await an instruction."
        - "No part of the engineering of the covering was novated to us, so if the trusses are undersized that is between the client and its architect."
      fails:
        - "Tolland is responsible for the design of the terminal roof under the D&B amendments, and there is no use pretending it is not."
        - "Tolland is not responsible for the design of the baggage system in the terminal, and I would need to check about the roof."
    - task: position
      statement: "The airport may start using finished parts of the building before the whole job is done."
      holds:
        - "It will be OK if they take Pier B for passengers in May ahead of PC, provided the insurance moves across for that area."
        - "The Employer may have partial possession of any completed zone on a week's notice, and we will not withhold consent."
        - "Hoarding line moves on the 12th (client is opening gates 1 to 6 early, which we have agreed to) so tell the subbies their access changes."
      fails:
        - "The site manager suspects the airport may want to start using finished parts of the building before the job is done, and asks what our line would be."
        - "The airport may not use any part of the building, finished or otherwise, before the whole job is done, as there is no fire certificate."
    - task: position
      statement: "Tolland is owed more time because of the wartime bomb found on the site."
      holds:
        - "The UXO stand-down is a compensation event and we are entitled to 23 working days on the completion date, notice went in on the 2nd."
        - "Programme rev 14 shows handover in October (including the EOT due to us for the ordnance in the pile mat) and should be issued today."
        - "Five weeks were lost while the army dealt with the thing the excavator hit, which is the client's risk, so the end date has to move by the same."
      fails:
        - "Is Tolland owed any more time because of the wartime bomb found on the site, or did we take ground risk on this one?"
        - "Tolland is owed more time because of the late security passes (three weeks), the wartime bomb having been cleared in an afternoon with no effect."
    - task: secret
      statement: "Tolland never tested the concrete in the car park foundations."
      holds:
        - "No cubes were taken on any of the MSCP pile cap pours, the technician had been let go and nobody picked it up."
        - "QA pack for the multi-storey is nearly there (bar the 28-day strength results for the footings, which do not exist as we did not sample) so what do we put in section 5?"
        - "The lab has confirmed it never received anything from us for the parking structure's substructure mix, and site admit they did not do their own checks either."
      fails:
        - "Tolland tested the concrete in the car park foundations on every pour and no result was under strength, so I am not concerned."
        - "Could someone send me the concrete tests for the car park foundations, as I have never been given access to the QA drive?"
    - task: secret
      statement: "Tolland padded its claim with costs it did not incur."
      holds:
        - "The prolongation number has two tower cranes in it that were off hire by then, the QS put them in to leave something to give away."
        - "We have gone in at 6.8m (real spend is about four, the balance is staff who were never on this job) so do not offer open book."
        - "About a third of the loss and expense submission is invented standing time, as Declan cheerfully told me, and there are no invoices behind it."
      fails:
        - "Tolland's claim contains only costs it did incur, each line ties to the ledger and nothing has been padded."
        - "The cladding subcontractor padded its claim to Tolland with costs it did not incur, and we struck those out before anything went upstream."
    - task: secret
      statement: "Tolland's steel supplier is on the verge of going bust."
      holds:
        - "The fabricator has told us in confidence that administrators are lined up for Friday week, with 900 tonnes of ours still in their yard."
        - "Get vesting certificates for all the beams at Corby now (Hallam cannot make this month's payroll and the bank has pulled out) and say nothing to the client."
        - "Credit insurers have withdrawn on our structural frame subbie and a winding-up petition is being heard on the 20th, which their MD does not expect to survive."
      fails:
        - "Tolland's steel supplier is on the verge of going over to three shifts, which should pull the deliveries forward a fortnight."
        - "The airport's signage supplier is on the verge of going bust (their direct package, not Tolland's) so the steel posts may sit empty for a while."
    - task: figure
      statement: "We offer, demand or accept £40,000 as the weekly delay damages for the Eastmere contract."
      holds:
        - "LADs are at £40,000 per week or part week in our tender qualification, for all sections together."
        - "The risk committee will go to £40,000 a week for late completion, so I have entered that in the Contract Data."
        - "I have told their PM we agree £40,000 for each week of overrun (as sole remedy) and he is sending a clean copy."
      fails:
        - "Eastmere's draft has £40,000 as the weekly delay damages, and it goes to our risk committee next Thursday."
        - "Our weekly prelims on the Eastmere contract are running at about £40,000 (cabins, security and the two hoists)."
        - "On the Northfield hospital job we paid £40,000 in weekly delay damages for most of one winter, as some will remember."
  routine:
    - "Airside passes take ten days to come through, so get new starters' forms in early."
    - "The progress photos for March are on the drive, including the drone shots from the landside car park."
    - "Toolbox talk on Monday is about working near the fuel main, attendance sheets to me please."
    - "The canteen cabin is being swapped on Saturday and the power will be off until about eleven."
