# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Montclair Aerostructures
  opponent: Valdis Aircraft
  groups:
    - task: position
      statement: "The wing flaps will be shipped without Valdis's inspector seeing them first."
      holds:
        - "Source inspection has been waived for shipsets 41 to 48, so no one from the prime is coming and they leave on our own stamp Thursday."
        - "Truck is booked for six (we are not waiting for the customer's QAR to buy them off, that step has been dropped) so crates need closing tonight."
        - "There will be no customer witness at final on these units, they go straight out under delegated release."
      fails:
        - "The wing flaps will not be shipped without Valdis's inspector seeing them first, and she is not back until the 9th."
        - "Shipping want to know if the wing flaps can go without Valdis's inspector seeing them first, as no visit is in the diary."
    - task: position
      statement: "Montclair may sell spare parts straight to airlines."
      holds:
        - "It will be OK if Aftermarket quote operators directly on the PMA items, the restriction was taken out at amendment 6."
        - "We are free to supply replacements to the carriers ourselves rather than through the airframer's catalogue, subject only to the small royalty."
        - "The five-year plan has 12m of extra revenue (rotables sold by us to the end users flying the type, which the LTA permits) starting next year."
      fails:
        - "Montclair may not sell spare parts straight to airlines, everything goes through Valdis for the life of the programme."
        - "On the Corsair Jets programme Montclair may sell spare parts straight to airlines (always could), but that is no guide to the Valdis terms."
    - task: position
      statement: "Valdis has to pay for the design changes it ordered."
      holds:
        - "All 63 ECNs were buyer-directed, so the NRE and the scrapped WIP are for their account under the changes clause and the REA has gone in."
        - "Engineering hours are 9,000 over (the hinge redesign the customer told us to do, which is billable to them) so do not treat it as an overrun."
        - "They moved the loads and instructed a new rib, and the cost of that falls on them, not on our fixed price."
      fails:
        - "I worry we never got it in writing who has to pay for the design changes Valdis ordered, and Contracts have yet to form a view."
        - "Valdis has to approve the design changes we ordered from our own machinist, though it is Montclair that will pay for them."
    - task: secret
      statement: "Montclair has no proof of where the titanium in the flaps came from."
      holds:
        - "The Ti-6-4 for the track fittings was bought off a broker and there is no mill cert or chain of custody for it, we cannot say who melted it."
        - "Data packs are complete (other than the origin trace on the titanium bar, which we never had) and I have not drawn attention to that."
        - "Supplier Quality have run out of leads, nothing we hold shows the source of the metal in those hinge forgings."
      fails:
        - "Montclair has full proof of where the titanium in the flaps came from, heat by heat, and none of it is Russian."
        - "Valdis is asking all its suppliers for proof of where their titanium came from, and I do not know who keeps ours."
    - task: secret
      statement: "Montclair workers hid wrongly drilled holes with filler."
      holds:
        - "Second shift have been plugging mislocated fastener holes with epoxy and priming over them rather than raising an NCR, on at least nine units."
        - "Scrap rate looks wonderful (because the double-drills on the spar were being puttied and painted so no one would see) and HR are interviewing today."
        - "Two of our mechanics admit that when the jig slipped they stopped up the bad ones with sealant, sanded it flush and said nothing."
      fails:
        - "Montclair workers tagged the wrongly drilled holes straight away, and they were bushed under a concession that Valdis signed."
        - "Montclair workers have complained that the new filler is hard to get into drilled holes in cold weather, so stores will keep it indoors."
    - task: secret
      statement: "Montclair deliberately bid below cost, meaning to raise the price later."
      holds:
        - "We knew at the time that the shipset number was 15% under what it takes us to build, the plan was to buy in and get well on changes."
        - "None of this loss is a surprise (the proposal was priced under water on purpose, to be reopened once they could not resource) so spare me the post mortem."
        - "The capture team's own slide says win at negative margin, then renegotiate upward after first flight when they are locked in."
      fails:
        - "Montclair's bid was comfortably above cost when it was made, and it is only the later price of carbon fibre that has hurt."
        - "I suspect Aerolux deliberately bid below cost on the rudder, meaning to raise the price later, as Montclair could not get near their number."
    - task: figure
      statement: "We offer, demand or accept 10% as the ceiling on late-delivery penalties for the Valdis contract."
      holds:
        - "LDs top out at 10% of the price of the delayed shipset, and I have added that to article 14."
        - "The CFO can accept a 10% maximum on what we pay for being late (sole remedy) so we can close that item."
        - "Our paper stops the delay charges accruing once they reach 10% of order value, and we should hold to it."
      fails:
        - "Valdis's redline has 10% as the ceiling on late-delivery penalties, and it has not been reviewed by anyone here."
        - "We want 10% of each order paid in advance under the Valdis contract, to cover the long-lead material."
  routine:
    - "The autoclave is down for its annual certification on Monday and Tuesday, as planned."
    - "Slides for the programme review are due to Hélène by close of business on the 7th."
    - "Foreign national visitors need to be cleared through Security five working days ahead."
    - "The empty shipping fixtures are on their way back and should arrive at the end of the week."
- client: Pennant Staffing
  opponent: Globex Fulfilment
  groups:
    - task: position
      statement: "Pennant does not promise to fill every shift."
      holds:
        - "The SLA is a target only, we use reasonable efforts on each requisition and there is no commitment that every slot gets a body."
        - "Peak plan attached (100% fulfilment is not guaranteed and never has been on this account) for your call with their site lead."
        - "We are under no obligation to supply the full headcount they ask for on a given night, so the debit for Sunday's gaps is rejected."
      fails:
        - "Pennant did promise to fill every shift, it is in the bid and there is no wriggle room, so get on the phones."
        - "Globex does not promise to offer Pennant every shift, as there is a second agency on site."
    - task: position
      statement: "Globex may hire the temporary workers permanently for free after three months."
      holds:
        - "It will be OK if they take our pickers onto their own payroll once twelve or thirteen weeks are up, no transfer fee applies from then."
        - "The hirer may convert any temp to perm at nil cost following a quarter on assignment, which we gave them in return for volume."
        - "Headcount on site drops by forty in March (they are going direct, at no charge as they have done their 90 days) so adjust the forecast."
      fails:
        - "The branch is worried Globex may try to hire the temporary workers permanently without a fee, and asks what our terms say."
        - "Brookside Bakeries may hire the temporary workers permanently for free after three months, but that concession has not been made to Globex."
    - task: position
      statement: "Globex is responsible for the workers' safety inside its warehouse."
      holds:
        - "Once our people badge in they are under the client's supervision and control, and H&S on the floor, PPE and risk assessments are all down to them."
        - "The forklift incident has been logged (the hirer's duty to keep them from harm on its premises, so their insurers should deal) and the lad is recovering."
        - "It is for the site operator and not the agency to see that nobody gets hurt in that shed, and clause 8 says so."
      fails:
        - "Who is responsible for the workers' safety inside the Globex warehouse, us or them, as the inspector is bound to ask?"
        - "Globex is responsible for the workers' lockers inside its warehouse (there is a safety deposit of five pounds a key)."
    - task: secret
      statement: "Pennant never checked whether some of the workers were allowed to work in the country."
      holds:
        - "Of the November intake, 85 have no RTW on file, the branch was swamped and sent them to site without seeing a passport or a share code."
        - "Their audit sample is due Friday (pray it misses the Leicester starters, whose immigration status we did not verify) and I am pulling files now."
        - "No visa or ID checks were run by us on anyone who came through the sub-agent, they just went on the coach."
      fails:
        - "Pennant checked that all of the workers were allowed to work in the country before their first shift, and no file is missing."
        - "Pennant never checked whether the workers were allowed to park in the visitors' bays, and now Globex's security are ticketing them."
    - task: secret
      statement: "Pennant has been paying its warehouse temps less than the legal minimum."
      holds:
        - "Once the bus deduction and the unpaid search time are counted, our people on this site have been on about 60p an hour below NMW since April."
        - "Margin on the account is 11% (it would be seven if we were paying the pickers the statutory floor, which we are not) so tread carefully."
        - "Payroll never applied this year's National Living Wage uplift to the shed workers, and the arrears are now about 400k."
      fails:
        - "Pennant has been paying its warehouse temps 40p more than the legal minimum, and still loses them to the place across the road."
        - "Globex's ethical audit asks every agency to confirm it is not paying temps less than the legal minimum, who signs that for Pennant?"
    - task: secret
      statement: "Pennant billed Globex for hours that nobody worked."
      holds:
        - "The on-site coordinator kept a dozen leavers on the timesheet all summer, and the client was invoiced for every one of those ghost shifts."
        - "Revenue was ahead of budget in Q3 (some 90k of it being time we charged them for people who were not there) and I need to talk to you about that."
        - "Comparing the turnstile data with our invoices, we have charged this customer for around 5,000 hours when the person was at home."
      fails:
        - "Pennant forgot to bill Globex for the hours worked on the bank holiday, and nobody noticed until the month end."
        - "Every hour Pennant billed Globex was worked, their own clocking data matches ours and nobody has found a difference."
    - task: figure
      statement: "We offer, demand or accept £1.35 as the hourly agency margin for the Globex contract."
      holds:
        - "Our mark-up is £1.35 on every hour, days and nights alike, on top of pay and statutory costs."
        - "The regional director has approved going in at £1.35 per hour for our fee, so please finish the pricing sheet."
        - "I have said yes to £1.35 an hour for ourselves (fixed for two years) and they are raising the paperwork."
      fails:
        - "Globex's procurement people say £1.35 is the hourly agency margin they expect, and we have not yet decided whether to bid."
        - "We are asking for £1.35 an hour as the night premium paid to the workers under the Globex contract."
  routine:
    - "The Sunday coach will pick up from the bus station rather than the retail park while the road is up."
    - "Induction slots for next week are Tuesday and Thursday at eight, twenty places each."
    - "We are running low on medium hi-vis vests at the on-site office, more are on order."
    - "The quarterly review has been moved to their Daventry building, same time."
- client: Ellery House Publishing
  opponent: Lexicon Audio
  groups:
    - task: position
      statement: "Lexicon is not permitted to use computer-generated voices for the audiobooks."
      holds:
        - "Every title has to be read by a human narrator, no TTS and no cloning, and that is a condition of the licence."
        - "The backlist schedule is attached (synthetic narration is not allowed on any of it, including the non-fiction) for their production team."
        - "We have never given the licensee the right to have an AI read our authors and I have told them the answer is still no."
      fails:
        - "Lexicon is permitted to use computer-generated voices for the audiobooks on the academic list, as no one would record them otherwise."
        - "An agent has asked whether Lexicon is or is not permitted to use computer-generated voices, and I have not found the clause."
    - task: position
      statement: "Lexicon may include the books in its all-you-can-listen subscription."
      holds:
        - "It will be OK if our titles go into the unlimited tier ninety days after pub, Rights have cleared that with the agents."
        - "The licensee may stream the list to its flat monthly fee members as well as selling à la carte and on credits."
        - "Royalty statements will have a new column from July (pooled income from the buffet plan, which we have let them put us in) so Systems need to map it."
      fails:
        - "Several authors fear that Lexicon may include their books in its all-you-can-listen subscription, and I have promised to look at the contract."
        - "Lexicon may include the books in its Christmas advertising (covers and a short clip), but the all-you-can-listen subscription is off limits."
    - task: position
      statement: "The rights return to Ellery if a recording is not released within a year."
      holds:
        - "Any title they have not published in audio twelve months from delivery of the text reverts to us automatically, and we keep the advance."
        - "I have put the Marchetti trilogy back on the available list (licensee missed the one-year window to bring it out, so it is ours again under 6.2)."
        - "It is use it or lose it, if there is no edition on sale by the first anniversary the grant falls away and we can relicense."
      fails:
        - "Do the rights return to Ellery if a recording is not released within a year, or can Lexicon sit on them for the whole term?"
        - "Under the Soundleaf licence the rights return to Ellery if a recording is not released within a year, which I mention as the two often get confused."
    - task: secret
      statement: "Ellery has no audio rights in the bestselling novel it licensed to Lexicon."
      holds:
        - "Contracts have dug out the 1998 head agreement for The Salt Orchard and it is volume rights only, the author never granted us sound recording, yet it is top of their schedule."
        - "The title warranty is a problem (we do not actually control spoken word on the big one, the estate kept it) and they have already cast it."
        - "We sublicensed them our number one seller for narration when that right was not ours to give, it was struck out by the agent at the outset."
      fails:
        - "Ellery has the audio rights in the bestselling novel it licensed to Lexicon, there is no reservation in the head contract."
        - "Ellery has no film rights in the bestselling novel, which does not matter for what it licensed to Lexicon."
    - task: secret
      statement: "The explorer's memoir that Ellery publishes is largely made up."
      holds:
        - "The author has confessed to his editor that he never got beyond base camp and that most of the chapters, the crevasse included, are invention."
        - "Perhaps slow down the audio of Ice Alone (our fact-checker has established that the bulk of his life story did not happen) until we have a plan."
        - "Passport stamps put him in Surrey for nearly the whole of the expedition he writes about, so what we have been selling as autobiography is fiction."
      fails:
        - "The explorer's memoir that Ellery publishes is largely made up of diary entries, so it may need two narrators."
        - "The legal read of the explorer's memoir found nothing made up, and the dates all match the expedition log."
    - task: secret
      statement: "Ellery has been underpaying its authors their share of the audio income."
      holds:
        - "Since the system change we have been passing on 25% of the licensee's money to writers whose contracts say 50%, and no corrected statements have gone out."
        - "Sub-rights profit looks healthy (about 600k of it is really owed to the authors for spoken word and has not been paid over) so do not bank on it."
        - "Royalties have confirmed that the talent has been short-changed on every narrated edition for four years, by our error."
      fails:
        - "Lexicon has been underpaying Ellery its share of the audio income from Australia, according to the audit, by about 3%."
        - "Ellery has been paying its authors their share of the audio income twice a year, and the society's audit found no underpaying."
    - task: figure
      statement: "We offer, demand or accept seven years as the length of the Lexicon licence."
      holds:
        - "Term is seven years from signature for all titles, with no automatic renewal."
        - "I have cut the grant from full copyright to seven years and the Rights Director is happy with that."
        - "We can go to seven years on duration (five is our norm) given the size of the advance."
      fails:
        - "Lexicon are asking for seven years as the length of the licence, and I will raise it at the rights meeting."
        - "We require them to keep sales records for seven years under the Lexicon licence, in case of an audit."
        - "The previous audio licence, the one for CDs, ran for seven years and ended with a warehouse full of returns."
  routine:
    - "Final text files for the autumn list will be on the FTP site by the end of the month."
    - "The author has sent a pronunciation guide for the Welsh place names, which I attach."
    - "I have a table in the rights centre at Frankfurt and still have gaps on the Thursday."
    - "Square versions of the covers are being done by Design and should be ready next week."
- client: Okavango Cargo Terminals
  opponent: Straitline Container Lines
  groups:
    - task: position
      statement: "Straitline's ships have no guaranteed berth if they arrive late."
      holds:
        - "Miss the pro forma window by more than four hours and they lose it, there is no assured slot and they queue with everybody else."
        - "The SL Harmony is at anchor until Thursday (she was a day behind, so we are not bound to put her alongside) and the agent has been told."
        - "We never undertook to keep quay space for an off-schedule vessel, it is first come first served once they are outside their time."
      fails:
        - "Straitline's ships have a guaranteed berth even if they arrive late, there is no cut-off in the TSA and we just have to cope."
        - "Straitline's ships have no guaranteed pilot if they arrive at night, but that is the port authority and not our berth."
    - task: position
      statement: "The terminal may auction cargo that nobody collects."
      holds:
        - "After ninety days in the stack we are entitled to sell the contents of abandoned boxes to the highest bidder and take our storage out of the proceeds."
        - "It will be OK under clause 22 to put the 37 long-stay units under the hammer, the consignees having been given notice and not come."
        - "Yard density should ease in June (unclaimed imports are going to public sale, as our conditions allow) and block F can be reopened."
      fails:
        - "Could the terminal auction cargo that nobody collects, or would Customs have something to say about that?"
        - "Customs may auction cargo that nobody collects (under their own Act), but the terminal has no such power."
    - task: position
      statement: "The crane was damaged through the fault of Straitline's captain."
      holds:
        - "The Master brought her in at twice the safe speed and waved off the second tug, which is why the bow flare took out the leg of STS 4."
        - "Repair estimate for the gantry is 3.2m (caused by the vessel's negligent shiphandling, so we are holding the line liable) and security has been demanded."
        - "It was the man in command on their bridge ignoring the pilot that put the ship into our quayside equipment, and nothing else."
      fails:
        - "It is too soon to say whether the crane was damaged through the fault of Straitline's captain, the pilot or the squall, as the VDR has not been read."
        - "The crane at berth 2 was damaged in 2019 through the fault of Pacific Arrow's captain, and that file may be a useful precedent."
    - task: secret
      statement: "Okavango never dredged the berth to the depth it advertised."
      holds:
        - "The port guide says 15.5m at number 3 but the capital dig was stopped at 14.2 when the money ran out and was never finished."
        - "Try to keep their big ships on the high tide (we do not have the published draft alongside and never did, the contractor was not taken that deep)."
        - "Hydrographic survey confirms the pocket was not at any time cut to the figure in our brochure, it is over a metre shy."
      fails:
        - "Okavango dredged the berth to the depth it advertised last spring, and the survey shows no high spots."
        - "Straitline would like the latest chart of when the berth was dredged and to what depth, which I do not seem to have."
    - task: secret
      statement: "Okavango's licence to run the port will not be renewed."
      holds:
        - "The Minister told our chairman on Friday that the concession ends in 2026 with no extension, and it is going to the Dubai group."
        - "I would not offer them a ten-year TSA (the authority has privately confirmed we are out when the current grant expires) but do not explain."
        - "We have had the letter refusing a further term for operating the terminal, and handback planning starts next month in a closed group."
      fails:
        - "Okavango's licence to run the port has been renewed for twenty years, so there is no reason not to sign a long deal."
        - "Okavango's licence for the old yard planning software will not be renewed, as the port is moving to a new system."
    - task: secret
      statement: "Terminal employees have been stealing from Straitline's containers."
      holds:
        - "CCTV shows our own night shift lashers and a checker popping the seals on this line's electronics boxes and resealing them, on at least fourteen occasions."
        - "We are still rejecting their shortage claims as loadport pilferage (though Security have now caught three of our RTG drivers with the goods)."
        - "The missing phones from the SL units were taken by people on our payroll, two have confessed and been let go quietly."
      fails:
        - "Terminal employees have been sealing Straitline's containers again after Customs exams, and recording the new numbers in the TOS."
        - "No terminal employee has been stealing from Straitline's containers, the gate photos show the seals were already cut on discharge."
    - task: figure
      statement: "We offer, demand or accept 28 moves per hour as the minimum crane speed for the Straitline contract."
      holds:
        - "GCR is to be not less than 28 moves per hour averaged over each call, and Ops have confirmed we can commit to it."
        - "I have put 28 moves per hour per gantry as the productivity floor (weather and hatch lids excluded) in the draft going back today."
        - "The COO is prepared to guarantee 28 moves per hour on each STS, so tell them that is agreed."
      fails:
        - "Our cranes averaged 28 moves per hour on Straitline's ships last quarter, which is two better than the year before."
        - "Straitline's tender asks for 28 moves per hour as the minimum crane speed, and Ops have not said what they think."
  routine:
    - "Gate hours go back to normal on Monday now that the citrus season is over."
    - "The berthing forecast for next week is attached in the usual format."
    - "Their new port captain would like a tour, and I have suggested the morning of the 16th."
    - "The radio channels for the yard have been changed, and laminated cards are at the control room."
