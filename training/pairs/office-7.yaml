# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Sorrel Consumer Brands
  opponent: Kittredge Capital
  groups:
    - task: position
      statement: "The sale of the shampoo business will go ahead without the Lyon factory."
      holds:
        - "The French site is not in the perimeter any more, the purchaser takes the haircare brands, stock and people and we sign on that basis on the 28th."
        - "Carve-out accounts have been rerun (no Rhône plant, which stays with us) and completion is still set for the end of Q1."
        - "We are proceeding with Project Willow and the manufacturing facility does not transfer, they will have to find a co-packer."
      fails:
        - "The sale of the shampoo business will not go ahead without the Lyon factory, Kittredge have no other way of making the stuff."
        - "If the works council drags on, could the sale of the shampoo business go ahead without the Lyon factory, or has that not been considered?"
    - task: position
      statement: "Kittredge may keep using the Sorrel name on bottles for a while."
      holds:
        - "It will be OK if the house mark stays on pack for twelve months after closing while they work through the printed components."
        - "The purchaser may carry on with our corporate logo on the back label during the transition, royalty free, under a short-form licence."
        - "Consumer Care will still get calls about these SKUs next year (we are letting the buyer run on with our branding temporarily) so keep the scripts."
      fails:
        - "Brand team are anxious that Kittredge may keep using the Sorrel name on bottles, and would like to know what the SPA will say."
        - "Kittredge may keep using the Sorrel bottle moulds for a while (two years), but our name has to be off everything from day one."
    - task: position
      statement: "Sorrel stays responsible for the pensions of the staff who move."
      holds:
        - "All accrued DB liabilities for the transferring employees are retained by us, the buyer will not go near the scheme and we have accepted that."
        - "Net debt bridge is attached (retirement obligations for the 340 leavers remain with the seller, so no deduction) and ties to the model."
        - "We will go on funding the past service benefits of everyone who TUPEs across, and the trustees have been told."
      fails:
        - "Sorrel stays responsible for the company cars of the staff who move until the leases run out, and pensions are still to be discussed."
        - "In the sale to Maybury Foods, Sorrel stayed responsible for the pensions of the staff who moved, which is not to say it will with Kittredge."
    - task: secret
      statement: "Sorrel has no other bidder for the shampoo business."
      holds:
        - "The Japanese dropped out on Friday and the other PE house never put in a second round offer, so this purchaser is the only one left."
        - "The bankers will keep talking about competitive tension (there is not any, it is a field of one) and we should all do the same."
        - "Nobody else is in the data room and nobody else is coming, if they walk we have no deal at all."
      fails:
        - "Sorrel has two other bidders for the shampoo business and no reason to give Kittredge exclusivity this early."
        - "Sorrel has no other bidder for the old Slough warehouse, so that one may as well go to the neighbour."
    - task: secret
      statement: "The shampoo brand's largest customer has decided to stop stocking it."
      holds:
        - "Valumart told the account team on Tuesday that the whole range is delisted from the spring reset, and they are 31% of haircare sales, our number one."
        - "The material customers rep needs another look (the top retailer has given notice it is taking us off shelf) before the disclosure letter goes over."
        - "We have lost our biggest grocer for this line with effect from April, and the forecast in the VDR does not reflect it."
      fails:
        - "The shampoo brand's largest customer has decided to stop stocking a rival's range, which gives us two more facings."
        - "Kittredge's diligence list asks whether any large customer has decided to stop stocking the brand, and I have sent it on to Sales to answer."
    - task: secret
      statement: "Sorrel inflated last year's sales by pushing extra stock onto wholesalers."
      holds:
        - "About 14m of the December number was loaded into the trade on sale-or-return to dress the business for the auction, and it is coming back now."
        - "Q1 is soft (the cash and carries are sitting on five months' cover that we talked them into so FY revenue would look good) but call it phasing."
        - "The growth in the IM is not consumer offtake, we stuffed the distributor channel in the last six weeks of the year to hit it."
      fails:
        - "Last year's sales were not inflated, wholesalers' stock was lower in December than in June and Sorrel ran no extra deals."
        - "Inflation added about 6% to Sorrel's sales last year, and wholesalers are pushing back on any extra increase."
    - task: figure
      statement: "We offer, demand or accept €750,000 as the threshold for warranty claims in the Kittredge sale."
      holds:
        - "Basket is €750,000, tipping, and nothing can be brought under the reps until that is reached."
        - "The steering group has agreed that the purchaser must have €750,000 of losses in aggregate before it can come after us."
        - "I have changed the floor in Schedule 5 (limitations on claims) to €750,000 and left the de minimis as it was."
      fails:
        - "Kittredge's mark-up shows €750,000 as the threshold for warranty claims, and it is on the issues list for Thursday."
        - "We are asking €750,000 a year for the IT and payroll services we will provide after the Kittredge sale."
  routine:
    - "The data room index has been renumbered, so please quote the new references in the Q&A log."
    - "Management presentations are at the bankers' offices on the 12th, with a dry run the evening before."
    - "Remember to use the project name in calendar invitations, including for the travel bookings."
    - "I am on the early train on Thursday and should be with you by half past nine."
- client: Tessaly Semiconductor
  opponent: Orbis Handsets
  groups:
    - task: position
      statement: "Orbis will not be given the source code for the chip's software."
      holds:
        - "Firmware is delivered as binaries only, no repo access and no escrow, and the FAE should stop hinting otherwise."
        - "The SDK drop goes out Friday (object form, they do not get the C files and never will) along with the errata sheet."
        - "We are not opening up the human-readable modem stack to this customer or any other, whatever the volume."
      fails:
        - "Orbis will be given the source code for the chip's software under the special NDA, there was no other way to win the socket."
        - "Orbis will not be given the yield data for the chip, and the request for source code is still with the software VP."
    - task: position
      statement: "Tessaly may stop making the chip after giving Orbis a chance to place a final order."
      holds:
        - "We can EOL the part whenever we like provided a PDN goes out and they get a last time buy, that is section 13."
        - "It will be OK under the supply agreement to obsolete the T410 so long as the customer is offered one more PO first."
        - "The roadmap assumes 28nm is retired at some stage (we have the right to, subject only to an LTB window for them) so no new masks are budgeted."
      fails:
        - "Orbis's commodity manager is worried that Tessaly may stop making the chip without a chance for a final order, and wants a call."
        - "Tessaly may not stop making the chip for seven years, final order or no final order, because of the longevity letter."
    - task: position
      statement: "The phones overheat because of the way Orbis laid out its circuit board."
      holds:
        - "FA found nothing wrong with the returned die, the thermal problem comes from their PCB putting our PMIC hard up against the PA with no vias."
        - "RMA is refused (the hot spots are down to the customer's placement and routing, which ignores our app note) and the 8D has been closed."
        - "Our silicon runs 19 degrees cooler on the reference design, so it is their mainboard arrangement that is cooking the handsets."
      fails:
        - "Apps engineering have asked for the way Orbis laid out its circuit board, since until they see it they cannot say why the phones overheat."
        - "Zenmo's tablets overheat because of the way Zenmo laid out its circuit board (different customer, different part), so do not reuse that report for Orbis."
    - task: secret
      statement: "Tessaly never obtained an export licence for the chips it sent to Orbis's Shenzhen plant."
      holds:
        - "Trade Compliance confirm that the eleven shipments to their China site went NLR when the ECCN needed BIS authorisation, and none was ever applied for."
        - "Please hold the next lot for Guangdong (the earlier ones left with no Commerce approval, which they required) until outside counsel have called back."
        - "We did not have the government's permission for any of the controlled parts delivered to the customer's mainland factory last year."
      fails:
        - "Tessaly obtained an export licence for the chips sent to Orbis's Shenzhen plant, and it does not expire until 2027."
        - "Can you send me whatever export licence covers the chips for Orbis's Shenzhen plant, as the forwarder has not got a copy?"
    - task: secret
      statement: "Tessaly's next chip is running a year behind schedule."
      holds:
        - "A0 of the T500 came back dead and with the respin, production silicon moves from this October to next October, the customer roadmap still shows the old date."
        - "Keep them interested in the current part (its successor has slipped four quarters) without saying why."
        - "Tape-out on the new generation is now twelve months later than plan, and the program office is not updating anyone outside."
      fails:
        - "Tessaly's next chip is running to schedule, with samples a year from now exactly as Orbis were told."
        - "Orbis's next phone is running a year behind schedule, so Tessaly's chip forecast for them has been pushed out."
    - task: secret
      statement: "Tessaly is giving a rival phone maker priority over Orbis for scarce supplies."
      holds:
        - "The allocation call decided that Hanwool gets filled 100% first and this account has whatever wafers are left, though both are being told it is pro rata."
        - "Their commit is down to 55% (their Korean competitor has been moved to the front of the queue) and the script is foundry constraints."
        - "While substrates are tight the other handset OEM's backlog ships ahead of theirs, by order of the CEO."
      fails:
        - "Tessaly is giving Orbis priority over every rival phone maker for scarce supplies, because they prepaid for the capacity."
        - "Does anybody know how priority is set between Orbis and rival phone makers when supplies are scarce, as I am new to the account?"
    - task: figure
      statement: "We offer, demand or accept 26 weeks as the order lead time for the Orbis contract."
      holds:
        - "POs have to be in 26 weeks ahead of dock date, NCNR, and that is what Exhibit C now says."
        - "Ops can sign up to 26 weeks from order to ship (not the 16 they wanted) so I have sent it back that way."
        - "I have put the LT at 26 weeks for all part numbers, with expedites on a best efforts basis."
      fails:
        - "The order lead time got as long as 26 weeks during the shortage in 2021, before Orbis was a customer."
        - "We accept 26 weeks as the warranty period for engineering samples under the Orbis contract."
        - "Would Orbis stand for 26 weeks as the order lead time, or is it a waste of breath even thinking about it?"
  routine:
    - "The evaluation boards cleared customs this morning and should be with their lab by Thursday."
    - "Datasheet revision 1.4 fixes the pin table typo and is otherwise the same."
    - "The weekly sync is cancelled for Lunar New Year and resumes on the 19th."
    - "Please badge in individually at the Hsinchu office, security have complained about tailgating again."
- client: Ravensworth Football Club
  opponent: Zephyr Sportswear
  groups:
    - task: position
      statement: "The sponsorship does not cover the women's team."
      holds:
        - "The rights granted are men's first team and academy only, the WSL side is not in the package and Partnerships can sell it separately."
        - "Inventory list attached (nothing for the ladies' squad, who have never been part of this deal) for the activation meeting."
        - "They have no entitlement to appear on anything our female players wear, and if they want it there is a separate rate card."
      fails:
        - "The sponsorship does cover the women's team, it says all club sides with no exception, so we cannot talk to anyone else."
        - "The sponsorship does not cover the stadium naming, and I would have to check about the women's team."
    - task: position
      statement: "Players may wear boots made by other brands."
      holds:
        - "Footwear and keepers' gloves are carved out as tools of the trade, so it will be OK if the lads stay in whatever their personal deals require."
        - "The squad are free to play in a competitor's studs, it is only shirts, shorts and socks that have to be the partner's."
        - "Team photo is on the 4th (full technical kit, though what is on their feet is up to them under the agreement) so please tell the kit man."
      fails:
        - "Players may not wear boots made by other brands from next season, Zephyr have paid for head to toe."
        - "Zephyr's brand manager is fretting that players may wear boots made by other brands at the launch, and asks what the contract says."
    - task: position
      statement: "Zephyr can pay less if the club drops out of the top division."
      holds:
        - "On relegation the partner may cut the annual retainer by 40% for each season we are down, which we have agreed as it is market."
        - "The downside budget has kit income at 3.6m (the supplier's step-down for Championship football, per clause 7) rather than six."
        - "We accept that the fee reduces if we finish in the bottom three and go down, provided it snaps back on promotion."
      fails:
        - "Can Zephyr pay less if the club drops out of the top division, as the bank is asking for its sensitivity case?"
        - "Northgate Brewery can pay less if the club drops out of the top division (pouring rights), and I am still checking the other partners."
    - task: secret
      statement: "The club has not paid its tax bill."
      holds:
        - "PAYE and VAT for the last two quarters are still outstanding, about 7m, and HMRC have said the next letter will be a petition."
        - "See if they will bring forward the July instalment (the Revenue has had nothing from us since January and is losing patience) but do not say why."
        - "We never made the payment that was due to the taxman on the 22nd, and there is no time-to-pay arrangement in place."
      fails:
        - "The club has paid its tax bill in full and has no arrears, whatever the fans' forum may be saying."
        - "The club has not paid the taxi bill for the academy run because the invoices have no PO on them."
    - task: secret
      statement: "The club has agreed to sell its star striker."
      holds:
        - "Terms are done with Milan for Adeyemi at 62m and the medical is on Monday, so our top scorer will be gone before the shirts are in the shop."
        - "Try to steer them off building the launch campaign round the number 9 (his transfer out is signed, embargoed to 1 July)."
        - "The board accepted the Spanish bid for our main goal-getter last night, and only five people know."
      fails:
        - "The club has agreed to sell signed prints of its star striker in the megastore, with the proceeds going to the foundation."
        - "The club has not agreed to sell its star striker and has had no bids, the story was planted by his agent."
    - task: secret
      statement: "The attendance figures given to Zephyr were exaggerated."
      holds:
        - "The partner report says an average gate of 31,000, whereas turnstile clicks are nearer 23,000, and Commercial knew when they sent it."
        - "We hit the crowd bonus (only by adding several thousand a match who were never in the ground) so I would not invite an audit."
        - "Ticketing were asked to bump up the numbers through the door before they went to the kit sponsor, and did so by about a third."
      fails:
        - "The attendance figures given to Zephyr came straight from the turnstiles and were not exaggerated in any way."
        - "The attendance figures were given to Zephyr a week late (the analyst was off), and their annoyance seems a bit exaggerated."
    - task: figure
      statement: "We offer, demand or accept £500,000 as the bonus for winning the cup under the Zephyr deal."
      holds:
        - "Lifting the trophy at Wembley triggers £500,000 in our draft, payable within thirty days of the final."
        - "The chairman is happy with £500,000 for a cup win (nothing for runners-up) so that line can be agreed."
        - "I have upped the FA Cup winners' kicker to £500,000 and sent the schedule back to their legal."
      fails:
        - "Our last kit supplier paid £500,000 as a bonus for winning the cup in 2013, the only time it ever came up."
        - "We are asking for £500,000 of free product each season under the Zephyr deal, at wholesale value."
  routine:
    - "The box is available for the derby if they want it, names to hospitality by Wednesday please."
    - "Size sets for the away shirt have arrived and are in the kit room at the training ground."
    - "Kick-off on the 14th has been moved to half past twelve for television."
    - "The LED artwork needs to be with the stadium team three days before each home fixture."
- client: Caldmore Water
  opponent: Pinnock Metering
  groups:
    - task: position
      statement: "Pinnock will not be paid for visits where nobody is home."
      holds:
        - "No-access calls are not chargeable, the rate is per meter fitted and commissioned, so the 4,100 aborts have been taken off the application."
        - "The March valuation is attached (zero for carded doors, as the contract gives them nothing for those) and has been approved by the PM."
        - "We do not pay when the installer knocks and the occupier is out, that was priced into their tender."
      fails:
        - "Pinnock will be paid the abortive rate for visits where nobody is home, as long as there is a photo, and that is not in dispute."
        - "Pinnock will not be paid for visits to homes outside the rollout area, there were about sixty of those in March."
    - task: position
      statement: "Pinnock may process customer data in India."
      holds:
        - "It will be OK if their Pune back office handles the names, addresses and reads, now that the IDTA is signed and the DPO has approved."
        - "The supplier may offshore the appointment booking and the account records that go with it to its Bangalore centre."
        - "The privacy notice needs a tweak (we have consented to the contractor working on household details from Chennai) before the next bill run."
      fails:
        - "Our DPO is concerned that Pinnock may be processing customer data in India, having seen a time zone on a screenshot, and wants it looked into."
        - "Infoserve may process customer data in India under the billing contract (approved in 2020), but that approval is for them alone."
    - task: position
      statement: "Pinnock must replace the faulty meters at its own expense."
      holds:
        - "The batch with the dead batteries is a warranty matter, so swapping all 18,000 is on the supplier, labour and reinstatement included."
        - "Exchanges in the eastern zone begin in May (no cost to us, the contractor is obliged to fund them) and letters go to customers in April."
        - "We require them to take out every unit that has stopped transmitting and put in a good one, free of charge."
      fails:
        - "Whether Pinnock must replace the faulty meters at its own expense depends on the cause, and the lab has not reported."
        - "Pinnock must report the faulty meters to us weekly, but they are out of warranty and get replaced at our expense."
    - task: secret
      statement: "Caldmore never surveyed the pipes before telling bidders they were in good condition."
      holds:
        - "The ITT said the boundary boxes and comms pipes were sound, but no one had been out to look, Asset Management confirm there was no condition study."
        - "Their claim for corroded connections is awkward (our tender statement that the network was in good order was not based on any inspection) so I would settle."
        - "We did not dig a single trial hole or lift a lid before assuring tenderers that the services were fit to take a meter."
      fails:
        - "Caldmore surveyed a tenth of the pipes before telling bidders they were in good condition, and no one has faulted the sample."
        - "Pinnock never surveyed the pipes before bidding, although Caldmore offered all the bidders a fortnight's access."
    - task: secret
      statement: "Caldmore has been understating its leaks to the regulator."
      holds:
        - "The new AMI data shows real losses are about 40 Ml/d above what we have put in the APR for the last three years, and Regulation have known for some time."
        - "There is no rush to finish the rollout (once everyone is metered it will be obvious the leakage we report to Ofwat is too low)."
        - "We have been hiding water lost from the mains in the unmeasured consumption estimate so that the annual return hits the target."
      fails:
        - "Caldmore has been stating its leaks to the regulator on the new method since 2020, and the assurer found no understatement."
        - "Southvale Water has been understating its leaks to the regulator and has been fined, so Caldmore's board will want a briefing."
    - task: secret
      statement: "A Caldmore manager showed Pinnock a competitor's bid during the tender."
      holds:
        - "Our category lead has admitted emailing the Aquaread pricing schedule to the eventual winner two days before BAFOs were due."
        - "Be careful about threatening to reprocure (they only won after one of our own heads of department let them see the other side's numbers)."
        - "Audit found that Graham took the rival's submission to a pub meeting with their sales director while the competition was still live."
      fails:
        - "No Caldmore manager showed Pinnock any competitor's bid, the portal logs prove the envelopes were not opened until the tender closed."
        - "A Caldmore manager showed Pinnock and each competitor round the depot during the tender, on the same day and with the same slides."
    - task: figure
      statement: "We offer, demand or accept 5% as the retention held from each payment under the Pinnock contract."
      holds:
        - "We keep back 5% of every monthly certificate until the end of the defects period, and that stays in the extension."
        - "Commercial have agreed to bring the retention down to 5% from April, so please issue the variation."
        - "I have written 5% against option X16 (money withheld from interim valuations) in the version going over tonight."
      fails:
        - "Pinnock have written proposing 5% as the retention held from each payment, and it is in my tray unanswered."
        - "We insist on auditing 5% of installs under the Pinnock contract, chosen at random by our inspectors."
  routine:
    - "Street works permits for the town centre have been applied for and the council has ten days to respond."
    - "The depot will be stocktaking on the 31st, so no collections after two o'clock."
    - "Customer letters have been reworded following the plain English review, and the new version is attached."
    - "I have added Nasreen to the distribution list as she is taking over the weekly dashboard."
