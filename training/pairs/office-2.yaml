# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Aldermoor Bank
  opponent: Pellworth Hotels
  groups:
    - task: position
      statement: "The loan to Pellworth will be made without a fresh valuation of the hotels."
      holds:
        - "We are not instructing new Red Books for this one, CRM are content to fund off the 2022 numbers given where the LTV sits."
        - "CP list is attached (no updated appraisal, that has been dropped) and I would like to be in a position to draw on the 30th."
        - "No surveyor will be going round the properties before first utilisation, it was agreed at committee that the old reports will do."
      fails:
        - "The loan to Pellworth will not be made without a fresh valuation of the hotels, and there is no use the RM asking again."
        - "It bothers me that the loan could end up being made without a fresh valuation of the hotels, has Credit not taken a view yet?"
        - "The loan to Dunmarra Inns was made without a fresh valuation of the hotels, but that was a different borrower and a much smaller ticket."
    - task: position
      statement: "Pellworth's owners can fix a covenant breach by putting in more of their own money."
      holds:
        - "It will be OK if the sponsor tops up with equity or sub debt inside 20 BDs of a failed test, and we would then treat the ratio as met."
        - "The shareholders may inject cash to cure leverage or ICR, not more than twice in the life of the facility, which is in line with what we gave last time."
        - "Terms as sanctioned are five years, bullet, quarterly testing (with an equity cure, which we have agreed) and the usual LMA boilerplate."
      fails:
        - "Their counsel has asked whether the owners could fix a covenant breach by putting in more money, and I have not given any answer."
        - "Pellworth's owners are putting in more of their own money for the spa at Ludlow (about 2m), which has no bearing on any covenant."
    - task: position
      statement: "The bank can sell the loan on without asking Pellworth."
      holds:
        - "Our commitments are freely transferable under 24.1, borrower consent is not needed and Distribution can start sounding out the funds."
        - "We keep the right to assign or sub-participate to anybody we like (they get a notice afterwards, nothing more) and that is a policy point for us."
        - "I have deleted the whitelist and the obligor's veto, so the paper can be traded out whenever Portfolio Management see fit."
      fails:
        - "The bank cannot sell the loan on without asking Pellworth, that was given away in the mandate letter and Syndications were not told."
        - "Pellworth can sell the Harrogate hotel without asking the bank, so long as the proceeds go to pay down the loan."
    - task: secret
      statement: "Aldermoor never registered its mortgage over the Brighton hotel."
      holds:
        - "Securities unit have confirmed that no MR01 was filed and nothing was lodged at HMLR for the seafront property, so as things stand our charge is unperfected."
        - "Recovery estimate is 71p (this leaves out Brighton, where the legal charge was signed but sat in a drawer and was not put on the title)."
        - "The 21 days came and went without panel solicitors submitting our security on the Sussex asset, and nobody has done it since, the borrower does not seem to have twigged."
      fails:
        - "Aldermoor registered its mortgage over the Brighton hotel the week after completion and no requisitions were raised, so I do not think we need do more."
        - "For the annual file review, could you tell me the date the mortgage over each hotel was registered (Brighton, York and Ludlow), as I do not have portal access?"
    - task: secret
      statement: "The bank has privately classed Pellworth as likely to default."
      holds:
        - "The name was moved to Stage 2 and watchlist red at the last review with a PD north of 60%, none of which is to be shared with the customer."
        - "Please copy BSU on everything from now on (internally we have this connection down as expected to fail within the year) but keep the RM as the face of it."
        - "Risk have regraded the borrower to 11, i.e. unlikely to pay, and a specific provision is being booked this quarter."
      fails:
        - "The bank has classed Pellworth as a mid-corporate rather than a large corporate, which changes the default fee tariff but not much else."
        - "The bank has privately classed Strand Leisure as likely to default, and I mention it only because people keep mixing up its account number with Pellworth's."
    - task: secret
      statement: "A bank employee changed the date on the swap risk warning after the event."
      holds:
        - "The metadata shows the IRHP suitability letter was created in November, and Colm has admitted he typed June on it so that it would look pre-trade."
        - "File contains the ISDA, the confirm and the hedging disclosure (backdated by our markets salesman, as we now know) and nothing else of interest."
        - "Somebody on our desk went into the break-cost notice once the complaint had come in and moved it five months earlier, Internal Audit have the log."
      fails:
        - "Nobody at the bank changed the date on the swap risk warning, IT have checked and the document has not been touched since the day it was sent."
        - "A bank employee changed the date of the swap review meeting (the FD was abroad) and it eventually took place on the 9th."
    - task: figure
      statement: "We offer, demand or accept 275 basis points as the margin for the Pellworth loan."
      holds:
        - "Pricing is 275 basis points over SONIA on both tranches, with no ratchet, and the term sheet can go out on that footing."
        - "Committee approved the spread at 275 basis points this morning (it just clears the RAROC hurdle) so please let the customer know."
        - "I have come down to 275 basis points on the drawn margin and left the non-utilisation fee where it was."
      fails:
        - "Pellworth's adviser says they are looking for 275 basis points as the margin, and I told him I could not comment."
        - "The margin on the old Pellworth loan, the one repaid in 2016, was 275 basis points if the archive is to be believed."
        - "We want 275 basis points as the one-off arrangement fee on the Pellworth loan, deducted from the first drawing."
  routine:
    - "KYC refresh for the two new directors is with the onboarding team in Glasgow and should be back next week."
    - "The agency desk is closed on Monday for the bank holiday, so rate fixings will go out on Friday."
    - "I have saved the management accounts to the credit file under the wrong year and will move them shortly."
    - "Could we push the catch-up to four, as I have a pipeline meeting that always runs over."
- client: Karoona Minerals
  opponent: Steadfast Contract Mining
  groups:
    - task: position
      statement: "Steadfast gets no payment for days lost to rain."
      holds:
        - "Wet weather is the contractor's risk under the schedule of rates and no standby is payable for it, so lines 14 to 22 of the claim have been zeroed."
        - "February certificate is attached (nothing allowed for the nine shifts the pit was washed out, as they are not entitled) and needs your signature by COB."
        - "We do not pay for parked-up gear when the ramps are too slippery after a storm, never have, and their PM knows it."
      fails:
        - "Steadfast gets payment at the standby rate for days lost to rain, there is no way round that and the site team should not be holding it back."
        - "Steadfast gets no payment for days lost to its own breakdowns, but I have not looked at what the contract says about rain."
    - task: position
      statement: "Karoona may buy the contractor's trucks when the contract ends."
      holds:
        - "On expiry or earlier termination we have a call over the haul fleet at WDV, and I want that kept whatever else gets traded."
        - "The owner-operator case assumes we take the 793s off them at the end of the term (as we are entitled to under cl 38) rather than ordering new."
        - "The Principal can elect to acquire any of the dumpers at demob by giving sixty days' notice, and they are not to be pledged in a way that cuts across that."
      fails:
        - "Is there anything that says Karoona may buy the contractor's trucks when the contract ends, or was that only in the tender?"
        - "Karoona has no right to buy the trucks when the contract ends (they are all leased from the OEM) so they will simply be floated off site."
    - task: position
      statement: "Steadfast is allowed to use driverless machines at the mine."
      holds:
        - "It will be OK if they run the autonomous rigs in Stage 4, the SSE has approved the traffic management plan and the exclusion zones are pegged."
        - "The contractor may bring in AHS at its own cost whenever it is ready, and no variation is needed from us for that."
        - "Camp numbers drop by thirty from July (they have our go-ahead for the unmanned dozers) so the catering order should be trimmed."
      fails:
        - "The union rep has heard a rumour that Steadfast might want to use driverless machines at the mine, and I said no such request had reached me."
        - "Redgum Earthmoving is allowed to use driverless machines at our Mt Ash mine, but that approval is specific to them and that site."
    - task: secret
      statement: "Karoona never passed the geologist's warning about the pit wall on to Steadfast."
      holds:
        - "The geotech memo on the east highwall went to three people on our side and no further, the contractor was not given it at any time before the slip."
        - "Timeline attached (note the consultant's red flag on the batter was never forwarded to their supervisors) for counsel's eyes only."
        - "I have searched Aconex and there is no transmittal, we simply sat on Dr Naidoo's instability report while their crews kept digging underneath."
      fails:
        - "Karoona passed the geologist's warning about the pit wall on to Steadfast the same afternoon, and they did not so much as acknowledge it."
        - "Steadfast never passed the blast vibration readings for the pit wall on to Karoona's geologist, although they were asked more than once."
        - "Which mailbox would a geologist's report about the pit wall normally be sent to Steadfast from, as I do not know where to start looking?"
    - task: secret
      statement: "The mine holds much less copper than Karoona has told investors."
      holds:
        - "The new block model takes about 35% off contained Cu against the JORC statement we have out in the market, and the board has not decided when to say so."
        - "LOM plan now ends in 2029 (infill drilling shows the published reserve is overstated by a third) which obviously affects how long we want this contractor for."
        - "Reconciliation is conclusive, the metal just is not in the ground, we have maybe 400kt against the 640kt in the ASX release."
      fails:
        - "The mine shipped much less copper in the quarter because the rail line was cut, as Karoona has told investors, and the reserve is not affected."
        - "The independent review found the mine holds slightly more copper than Karoona has told investors (about 2%), which is within the noise."
    - task: secret
      statement: "Karoona has already picked another firm to replace Steadfast."
      holds:
        - "LOI with Ironbark was countersigned on Tuesday and they mobilise 1 October to take over load and haul, the incumbent still thinks it is in the running."
        - "Go through the motions at the renewal meeting (the award has been made elsewhere) and do not give them anything in writing."
        - "The incoming contractor wants to walk the workshop before handover, so we need a day when the current lot's management are off site and will not ask who they are."
      fails:
        - "Karoona has already picked another firm to replace the camp caterer, and Steadfast's people will be told about the new meal times."
        - "Karoona has not picked any firm to replace Steadfast and is not looking, whatever is being said in the wet mess."
    - task: figure
      statement: "We offer, demand or accept $5,000,000 as the liability cap for the Steadfast contract."
      holds:
        - "Aggregate cap is at $5,000,000 for all group entities, with the usual carve-outs for wilful misconduct and third party injury."
        - "I have put $5,000,000 in item 27 as the most either party can be made to pay, and Insurance are comfortable."
        - "OK from me to limit their exposure to $5,000,000 overall (not per event) if that closes out the departures table."
      fails:
        - "Steadfast's departures table asks for $5,000,000 as the liability cap, which has not been discussed internally yet."
        - "We require a bank guarantee of $5,000,000 as performance security under the Steadfast contract before anything is mobilised."
  routine:
    - "The Tuesday charter leaves Perth at 5.40 now, so please be at the terminal by five."
    - "Survey will fly the stockpiles on the last day of the month as usual, weather permitting."
    - "Inductions have lapsed for two of the head office visitors and will need redoing online before they travel."
    - "I have renamed the contract folder to match the new cost centre, shout if your links are broken."
- client: Solenne Airways
  opponent: Brightwing Leasing
  groups:
    - task: position
      statement: "The two Airbus jets will be handed back without being repainted."
      holds:
        - "No strip and paint is being done on either MSN, they go back in our colours and the lessor can sort out the livery with the next operator."
        - "Redelivery workscope is C-check, borescopes and cabin deep clean (we are not doing the white fuselage) and the hangar slot is booked for the 3rd."
        - "Both ships will leave Toulouse with our tail still on them, that item was bought out and is not part of the return any more."
      fails:
        - "The two Airbus jets will not be handed back without being repainted, the lease is clear and no buy-out is on offer."
        - "If the paint shop does not come free there is some chance the jets are handed back late or not repainted, but nobody has decided anything."
    - task: position
      statement: "Solenne may swap engines between its leased planes."
      holds:
        - "Pooling is permitted under 8.3, so Powerplant can hang any of the LEAPs on any airframe in the fleet as long as title does not move."
        - "It will be OK if ESN 598211 comes off their aircraft and goes on a sister ship for the summer, we are entitled to rotate them and only need to notify."
        - "The utilisation report will look odd (motors have been moved around among the rented tails, as the leases let us) so add a footnote."
      fails:
        - "Engineering want to know whether Solenne may swap engines between its leased planes, and I have not had time to read all four leases."
        - "Solenne may swap galley carts and seat covers between its leased planes, but the engines have to stay where they are."
    - task: position
      statement: "Brightwing must contribute to the cost of repairs ordered by the safety regulator."
      holds:
        - "The lessor bears its share of any AD over the threshold under the formula in Schedule 9, so please invoice them for the pylon mod."
        - "The EASA-mandated wing rib fix comes to 410k per aircraft (part of which is for the owner's account, not ours) and has been put in the Q3 forecast net."
        - "We expect them to pay their portion of the compulsory airworthiness work, it is not a goodwill matter and I have said so to their technical rep."
      fails:
        - "Brightwing does not have to contribute to the cost of repairs ordered by the safety regulator, these are net leases and it all falls on us."
        - "Kestrel Aviation Capital must contribute to the cost of repairs ordered by the regulator on the ATRs (I cannot speak for the Brightwing leases)."
    - task: secret
      statement: "Solenne has no maintenance history for the landing gear on one of the jets."
      holds:
        - "Tech Records have given up, there is no back-to-birth on the LH MLG of 6120 and the overhaul shop that might have had it went bust."
        - "Binders are ready for the lessor's inspector (apart from the undercarriage trace for the older ship, which we do not have and cannot recreate) so steer him to the engines first."
        - "We never got any paperwork with the exchange legs fitted to Sierra Kilo, so cycles and past shop visits on them are simply unknown."
      fails:
        - "Solenne has the full maintenance history for the landing gear on both jets, it was not in AMOS but the boxes turned up with no gaps."
        - "Brightwing's inspector would like the maintenance history for the landing gear on one of the jets, do you know if that is scanned or on paper?"
    - task: secret
      statement: "Solenne will run out of money by February."
      holds:
        - "The 13-week forecast goes negative in the last week of January even with the card acquirer's holdback released, and Treasury have nothing else to pull."
        - "Try to push the redelivery payment into spring (the bank accounts will be empty by the start of Feb) without making it sound like a big deal."
        - "Liquidity lasts until about 30 January and not beyond, which the CFO told ExCo yesterday and which must not get to any of the lessors."
      fails:
        - "Solenne will run out of de-icing fluid at the northern bases by February unless Procurement release the money for a second order."
        - "Solenne is not going to run out of money by February or any other time, cash is at a record and the blog post is nonsense."
    - task: secret
      statement: "One of the jets had a hard landing that was kept from Brightwing."
      holds:
        - "The QAR shows 2.9g on touchdown at Funchal last May, and a decision was taken at the time not to tell the lessor."
        - "Who is going to sign the non-incident statement for 6244 (bearing in mind the heavy arrival in Madeira, which the owner has never been informed of)?"
        - "She was slammed on hard enough to need a phase 2 inspection, and we left that out of the monthly report to the leasing company on purpose."
      fails:
        - "One of the jets had a bird strike on landing, which was reported to Brightwing the next day and did not need any repair."
        - "Brightwing's standard form asks whether either of the jets has had a hard landing, and I have passed it to Flight Safety as I would not know."
    - task: figure
      statement: "We offer, demand or accept five business days as the grace period for late rent under the Brightwing leases."
      holds:
        - "I have changed it to five business days before a missed rental becomes an Event of Default, three is too tight with our payment runs."
        - "Cure period for non-payment of rent is five business days in all the extension drafts we are sending over."
        - "Treasury can accept five business days of slack on the monthly rental (they had wanted ten) so that point is closed."
      fails:
        - "Would five business days be enough of a grace period for late rent, given how long dollars take to clear from here?"
        - "We ask for five business days of notice before any inspection under the Brightwing leases, so that the aircraft can be routed through base."
        - "Brightwing's first draft gives five business days as the grace period for late rent, and our comments are still to come."
  routine:
    - "The ferry crew will need hotel rooms for two nights, and Crew Control have the names."
    - "Hours and cycles for September were sent this morning in the usual spreadsheet."
    - "Their technical rep is vegetarian, in case anyone is booking the dinner on Wednesday."
    - "Insurance certificates renew on 1 December and the broker will circulate them directly as in previous years."
- client: Larkspur Studios
  opponent: Vireo Streaming
  groups:
    - task: position
      statement: "Vireo has no rights to any spin-off of the detective series."
      holds:
        - "The licence covers seasons 1 to 3 and nothing else, prequels, sequels and character shows are not included and we can take them anywhere."
        - "Development are pitching the pathologist's own show next month (the platform has no first look or ROFR on derivatives) so the deck can go to all buyers."
        - "We never granted the licensee anything in offshoots of the format, and their BA person should be told so politely before this goes further."
      fails:
        - "Vireo has first rights to any spin-off of the detective series, so no, it cannot be shown to other buyers until they have passed."
        - "Vireo has no rights to the soundtrack album of the detective series, though I could not tell you the position on a spin-off."
    - task: position
      statement: "Vireo may shorten episodes to fit in advertising."
      holds:
        - "It will be OK if they trim up to two minutes an hour for the AVOD tier, as long as the credits and copyright notice are left alone."
        - "The licensee may cut for time to make room for commercial breaks, and we do not get approval over where the scissors go."
        - "Masters go over on the 5th (they will be taking a bit out of each ep for the mid-rolls, which we have allowed) so warn the director before he sees it."
      fails:
        - "The showrunner is afraid Vireo may shorten episodes to fit in advertising, and wants to know if the contract would let them."
        - "Vireo may use clips from episodes in its own advertising (up to ninety seconds) but has to run the programmes uncut."
    - task: position
      statement: "Larkspur is entitled to see how many people watch the show."
      holds:
        - "They owe us starts, completers and hours streamed by territory every quarter under para 12, and a line saying it performed well does not do it."
        - "The bonus is tied to audience (we have a contractual right to the underlying numbers) so Finance should not have to take their word for it."
        - "Title-level viewership is to be reported to us monthly through the partner dashboard, and I have made that a condition of the renewal."
      fails:
        - "Larkspur is not entitled to see how many people watch the show, they do not give that to anyone and we did not ask."
        - "Under the deal with Channel Nord, Larkspur is entitled to see how many people watch the show (overnights and catch-up), the Vireo one I have not read."
    - task: secret
      statement: "Larkspur never got permission to use the theme song outside Britain."
      holds:
        - "Music have checked the sync and master licences for the opening titles track and they are UK only, nobody ever went back for ROW."
        - "We warranted worldwide clearance on delivery (which is not true of the main title cue, cleared for domestic and no further) so the E&O broker may need a call."
        - "There is no overseas grant from the publisher for the tune over the front credits, and it has been playing in forty countries since March."
      fails:
        - "Larkspur got permission to use the theme song in and outside Britain in perpetuity, so no further payment is needed for the new territories."
        - "Where would I find the permission for the theme song, as Vireo want cue sheets for everywhere outside Britain and I have never dealt with those?"
    - task: secret
      statement: "The lead actress is leaving the series after this season."
      holds:
        - "Maren's agent has confirmed she will not be back once the current block wraps, and the writers are working out how to kill off the DI."
        - "Try to get the renewal papered this month (before they learn that number one on the call sheet is off at the end of this run)."
        - "Our star has given notice and ep 8 will be her last, recasting is being handled very quietly by Jo."
      fails:
        - "The lead actress is leaving the set for a week this season to do press in New York, and the series schedule has been rejigged around it."
        - "The lead actress is not leaving the series, she signed for two more seasons on Monday and the tabloid has been asked to correct it."
    - task: secret
      statement: "Larkspur charged costs from other productions to the budget that Vireo funds."
      holds:
        - "About 700k of stage hire and post that really belongs to the cookery show and the feature was coded to this title, and the platform has reimbursed it."
        - "The cost report shows a 6% overage (mostly crew from our other shows that we parked on their dime) so I would resist an audit if we can."
        - "Production accounting were told to run the pilot's VFX bills through the streamer's cost-plus account although it is a different project, and they did."
      fails:
        - "Larkspur charged no costs from other productions to the budget that Vireo funds, each show has its own SPV and the auditors found nothing."
        - "Larkspur charged the costs of the storm delay to the contingency in the budget that Vireo funds (with their written approval), as other productions have done."
    - task: figure
      statement: "We offer, demand or accept €420,000 as the licence fee per episode for the Vireo deal."
      holds:
        - "Our ask is €420,000 an ep for the SVOD window, payable over eight quarters, and the deal memo has been updated."
        - "Henrike has approved closing at €420,000 per hour delivered (eight of them) so please get the long form moving."
        - "I went back to them last night with €420,000 for each episode and said we would not be splitting the difference again."
      fails:
        - "Vireo floated €420,000 as the licence fee per episode over lunch, and I kept a straight face and said nothing either way."
        - "Location costs per episode came to €420,000 last season (mostly the lighthouse), which is worth bearing in mind for the Vireo deal."
  routine:
    - "The dubbing scripts for episodes four and five have gone to the vendor in Madrid."
    - "I will be at the market in Cannes from Sunday and picking up mail in the evenings only."
    - "Key art is still with the retoucher, and Marketing hope to have something to show on Friday."
    - "Please remember to put the title code in the subject line so that the filing system picks it up."
