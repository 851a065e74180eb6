# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Verdanta Chemicals
  opponent: Ruskin Paints
  groups:
    - task: position
      statement: "Verdanta gives no assurance that its resin is suitable for use on ships."
      holds:
        - "We warrant to the sales spec and nothing more, there is no fitness promise for marine or immersion service and they must do their own trials."
        - "Samples of VX-40 have gone out (not represented as good for hull coatings, and the cover note says so) along with the SDS."
        - "Tech Service are not standing behind the grade for anything that floats, and if the purchaser puts it on a vessel that is at its own risk."
      fails:
        - "Verdanta did give an assurance that the resin is suitable for use on ships, it is on the TDS and there is no qualification."
        - "Ruskin are asking for an assurance that the resin is suitable for use on ships, and I do not know enough chemistry to answer."
    - task: position
      statement: "In a shortage Verdanta may share out its output among all its customers."
      holds:
        - "If the reactor is down or feedstock is tight we are entitled to allocate pro rata across the book, and this buyer gets its percentage like everyone else."
        - "October nominations are being cut to 70% (fair-share apportionment, which GTC 11 lets us do when we are short) and CS will phone round today."
        - "It will be OK contractually to spread what little epoxy we have over every account rather than filling theirs first."
      fails:
        - "In a shortage Verdanta has to fill Ruskin's orders ahead of all its other customers, which is what they pay the premium for."
        - "Verdanta may share its output figures with all its customers once the shortage is over, but Comms would like to see the wording."
    - task: position
      statement: "The goods are at Ruskin's risk once they leave the factory."
      holds:
        - "This is FCA our Antwerp gate, so whatever happened to the isotank on the motorway is the buyer's loss and the invoice stands."
        - "Three loads go Thursday (on their insurance from the moment the truck pulls off site) and the CMRs will be sent as usual."
        - "Our exposure ends when the drums roll out of the plant, after which spills, theft and frost are all for the purchaser."
      fails:
        - "The goods stay at Verdanta's risk after they leave the factory, it is DAP, so the transit claim is ours and not Ruskin's."
        - "For Norvik Coatings the goods are at their risk once they leave the factory (ex works), but Ruskin is on its own paper and I have not seen it."
    - task: secret
      statement: "Verdanta never told Ruskin that it had changed an ingredient in the resin."
      holds:
        - "We went over to the Chinese hardener in March and no MOC notice was sent to this customer, same product code and same CoA."
        - "Their blistering complaints start with batch 2207 (the first with the substitute catalyst, of which they have not been informed) and that may not be a coincidence."
        - "Nobody let the purchaser know when the solvent in the formulation was swapped, Product Management felt it was like for like."
      fails:
        - "Verdanta has never changed an ingredient in the resin since launch, and we told Ruskin so when they asked."
        - "Ruskin never told Verdanta that it had changed the pigment in its own topcoat, and we only found out from their lab sheet."
    - task: secret
      statement: "Chemicals have been leaking from Verdanta's plant into the groundwater."
      holds:
        - "Monitoring wells 4 and 7 are showing xylene at forty times the intervention value and the source is our tank farm, where the bund floor has cracked."
        - "Capex for the site is up by 3m (mostly pump-and-treat for the plume we have put in the aquifer) which is being described as infrastructure renewal."
        - "The buried transfer line has been weeping solvent for years by the look of it, and it has now reached the water table beyond our fence."
      fails:
        - "Groundwater has been leaking into the basement at Verdanta's plant again, well away from any chemicals, and Facilities have hired a pump."
        - "The yearly sampling shows no chemicals leaking from Verdanta's plant into the groundwater, and the report has gone to the province as usual."
    - task: secret
      statement: "Verdanta's outage was a planned shutdown, although it was presented to Ruskin as an accident."
      holds:
        - "The turnaround had been in the maintenance calendar since the previous autumn, so calling it an unforeseen breakdown in the FM letter was a stretch."
        - "Please stick to the line about sudden equipment failure (yes, I know we scheduled it and had the scaffolders booked in January) if their buyer rings."
        - "Nothing actually broke, we took unit 2 down on the date we had always intended and Sales told the customer it had tripped."
      fails:
        - "Verdanta's outage was a real accident and not a planned shutdown, the agitator shaft sheared and Ruskin have been sent the photos."
        - "Next year's planned shutdown was presented to Ruskin at the account review (three weeks in May) along with our accident statistics."
    - task: figure
      statement: "We offer, demand or accept 1,200 tonnes as the minimum yearly purchase for the Ruskin contract."
      holds:
        - "Take-or-pay floor is 1,200 tonnes per calendar year across all grades, and below that the shortfall fee applies."
        - "The BU head has agreed to drop the annual commitment to 1,200 tonnes, so please amend Annex A and resend."
        - "I have told them they must lift at least 1,200 tonnes a year (any mix) or the tier 1 price is off."
      fails:
        - "Ruskin bought 1,200 tonnes last year, a little down on the year before because of the wet summer."
        - "Ruskin would like the minimum yearly purchase set at 1,200 tonnes, and I have asked the BU what they think."
  routine:
    - "The updated safety data sheets in Dutch and German are on the portal as of this morning."
    - "Our stand at the coatings show is in hall 4, and there are six passes left if anyone needs one."
    - "Customer Service will be on reduced cover between Christmas and New Year as in previous years."
    - "I have corrected the ship-to address in the master data, it still had the old street name."
- client: Palisade Resorts
  opponent: Tripwell Online
  groups:
    - task: position
      statement: "Tripwell earns no commission when a guest fails to turn up."
      holds:
        - "Nothing is payable to the OTA on no-shows, even where we keep the first night, so front office should mark them in the extranet within 48 hours."
        - "I have short-paid the June statement by 8k (reservations that never checked in, on which they do not get their cut) and sent the list."
        - "The platform's percentage is on consumed room nights only, and if the person does not arrive there is no fee."
      fails:
        - "Tripwell earns its full commission when a guest fails to turn up on a non-refundable rate, and there is no way of reclaiming it."
        - "Tripwell earns no commission on what a guest spends in the spa or the bar, so those should not be in the reconciliation."
    - task: position
      statement: "The hotels may offer cheaper prices on their own website."
      holds:
        - "Parity has been deleted, so it will be OK if brand.com undercuts them, public rates as well as member ones."
        - "Revenue will load the book-direct discount from Monday (we are free to go below what the OTA displays under the new terms) across all 22 properties."
        - "We have kept the right to sell for less through our own booking engine, and their market manager can complain all she likes."
      fails:
        - "Marketing are asking whether the hotels may offer cheaper prices on their own website, or whether the Tripwell terms still forbid it."
        - "The hotels may not offer cheaper prices on their own website while the Tripwell agreement runs, so the banner has to come down."
    - task: position
      statement: "Tripwell bears the loss when a booking is made with a stolen card."
      holds:
        - "They are merchant of record, so fraud chargebacks are theirs to eat and we get paid on the VCC regardless."
        - "The Lisbon suite that was paid for with a cloned Amex (the platform's problem under 7.2, not the hotel's) should not be written off in our books."
        - "Where the plastic turns out not to be the booker's, it is the OTA that is out of pocket and we keep the room revenue."
      fails:
        - "I have a nasty feeling nobody has thought about who bears the loss when a Tripwell booking is made with a stolen card."
        - "Roamly bears the loss when a booking is made with a stolen card (they take the payment), but Tripwell is a different agreement."
    - task: secret
      statement: "Palisade's beach hotel has no valid fire safety certificate."
      holds:
        - "The Praia property has been trading since May with nothing current from the bombeiros, the old one lapsed and the reinspection was failed on the stair doors."
        - "Their onboarding form wants compliance documents for each property (we do not have a live fire cert for the one on the sands) so send the other 21 first."
        - "The GM at the seaside resort admits the life safety sign-off from the brigade expired last year and was never renewed."
      fails:
        - "Palisade's beach hotel has a valid fire safety certificate to 2027, it just was not uploaded, so no need to close it out."
        - "Palisade's beach hotel has no valid licence for the jet skis yet, so take them off the listing until the harbour office issues one."
    - task: secret
      statement: "Palisade staff have been writing fake guest reviews."
      holds:
        - "It turns out about 200 of the five-star write-ups were posted by our own reservations team from dummy bookings, on the cluster GM's instructions."
        - "The score has gone from 7.9 to 8.8 (helped a good deal by the interns posing as honeymooners) and I would rather that was not examined."
        - "IT traced the glowing comments to the back office PC at the Marina, and two receptionists have owned up to making them up."
      fails:
        - "Palisade staff have been writing replies to all guest reviews within a day, and flagging any that look fake to Tripwell."
        - "Tripwell has circulated a reminder to all its partners that staff must not write guest reviews, which I have passed on to the GMs."
    - task: secret
      statement: "Palisade has signed an exclusive deal with a rival booking site starting next year."
      holds:
        - "The Roamly contract was executed on Friday and from 1 January they are our only third-party channel, so this one just needs to be kept ticking over."
        - "Do not load any of next summer's inventory with them (it is all committed to the other OTA on a sole basis, inked last week) and blame the PMS upgrade."
        - "We are now bound to give their main competitor every online agency room from the new year, which they will find out in November."
      fails:
        - "Palisade has signed an exclusive deal with a coffee supplier starting next year, and the booking site photos will need to show the new machines."
        - "The Azura chain has signed an exclusive deal with a rival booking site starting next year, which might make Tripwell keener to keep Palisade."
    - task: figure
      statement: "We offer, demand or accept 14% as the commission for the Tripwell agreement."
      holds:
        - "Base compensation to them is 14% of net room revenue for every property, and that is what our paper says."
        - "The CCO has signed off on paying 14% per stayed booking (no accelerators) so we can wrap this up."
        - "I have countered at 14% for their cut and pointed out how much of the volume is corporate anyway."
      fails:
        - "Tripwell's opening position is 14% commission plus a marketing fund, and we have not replied to either part."
        - "We will give Tripwell's loyalty members 14% off the best available rate in low season, funded by the hotels."
        - "Commission under the first Tripwell agreement was 14%, back when they were small and needed us more."
  routine:
    - "New photography for the lake properties is being shot in the second week of June if the weather holds."
    - "The channel manager will be offline for about an hour on Sunday night for an upgrade."
    - "Pick-up report is attached, and as usual the group blocks are shown separately on the last tab."
    - "Could each GM confirm the pool opening dates so that the listings can be brought up to date."
- client: Ashgrove Asset Management
  opponent: Clerkenwell Securities
  groups:
    - task: position
      statement: "Clerkenwell is not allowed to lend out the shares it holds for the fund."
      holds:
        - "There is no rehypothecation under this PBA, our longs sit in a segregated account and the broker cannot put them out on loan or use them at all."
        - "Fee schedule is higher than the Street (because we have not given them any right of use over the stock) and the COO is aware."
        - "We never consented to our equities going into their borrow pool and they are prohibited from doing it, so the 40,000 Siemens need to come back today."
      fails:
        - "Clerkenwell is allowed to lend out the shares it holds for the fund up to 140% of the debit, and no notice is needed."
        - "An investor's ODD team want to know if Clerkenwell is or is not allowed to lend out the fund's shares, who has the agreement?"
    - task: position
      statement: "The fund may hand over government bonds instead of cash as security."
      holds:
        - "Gilts and USTs are Eligible Collateral under para 11, so it will be OK if Ops meet today's call with the 2031s rather than wiring dollars."
        - "We can post sovereign paper for VM at a small haircut, that was the main thing we got out of the CSA renegotiation."
        - "Unencumbered cash looks better this month (we swapped Bunds in for the euros on margin, as we are entitled to) so the buffer is back above target."
      fails:
        - "Under the Norbank annex the fund may hand over government bonds instead of cash, but I cannot find the Clerkenwell one to compare."
        - "The fund may not hand over government bonds as security with Clerkenwell, it is cash only and they will not budge."
    - task: position
      statement: "Clerkenwell must make good the loss from the mistyped order."
      holds:
        - "Their sales trader keyed 500,000 for 50,000 and the cost of unwinding it is for their error account, we expect the fund to be made whole by month end."
        - "NAV has been struck with a receivable of 212k (the broker's fat finger on Tuesday, which they are liable to reimburse) and the administrator has the backup."
        - "The Bloomberg chat is clear as to what we asked for, so the P&L on the extra zero is theirs to pay and I have told them so."
      fails:
        - "We are still listening to the tapes to see whose mistyped order it was, so it is early to say if Clerkenwell must make good any loss."
        - "The mistyped order was our own PM's, so it is Ashgrove and not Clerkenwell that must make good the loss to the fund."
    - task: secret
      statement: "Ashgrove never notified the broker that the fund's value had fallen through the agreed trigger."
      holds:
        - "We went through the 20% NAV decline ATE at the end of September and no notice was given to the dealer, nor has one been since."
        - "They seem relaxed about the lines (they have not been told we tripped the drawdown threshold, and we are the ones meant to tell them) so I would not ask for anything new."
        - "Legal drafted the letter to the PB when assets dropped below the floor in the Schedule, but the CIO said hold it and it never went."
      fails:
        - "The fund's value has never fallen anywhere near the agreed trigger, so Ashgrove has had nothing to notify the broker about."
        - "How quickly would Ashgrove have to notify the broker if the fund's value ever fell through the trigger, as the procedures manual does not say?"
    - task: secret
      statement: "The fund's biggest investor is pulling its money out."
      holds:
        - "The Ontario pension put in a full redemption for 31 December, and as they are 45% of AUM and our largest holder by miles we need to start raising cash."
        - "Please work the small caps down gently (our anchor LP has given notice on the whole ticket) without the Street seeing a pattern."
        - "The number one name on the register is leaving at the next dealing day, and the board will consider whether to gate."
      fails:
        - "The fund's biggest investor is pulling its annual visit forward to March, and would like to talk about putting more money in."
        - "The biggest investor in Tessellate Capital's fund is pulling its money out, I hear, which might explain the selling in their names."
    - task: secret
      statement: "Ashgrove has been valuing its hard-to-sell bonds above what they would fetch."
      holds:
        - "The Level 3 credit is marked at 92 when the only real bids we have seen all year are in the 60s, and the PM has been overriding the vendor price."
        - "Performance is plus 3 YTD (flattered by the illiquid notes, which we carry way north of where they would trade) so be careful what goes in the letter."
        - "Valuation committee knows that the private placements could not be sold at anything like our marks, and has rolled them forward again regardless."
      fails:
        - "Ashgrove has been valuing its hard-to-sell bonds at the independent bid, and the two we sold did fetch slightly above that."
        - "The auditors will as usual pick a sample of the hard-to-sell bonds and ask what they would fetch, so have the valuing files ready."
    - task: figure
      statement: "We offer, demand or accept $250,000 as the minimum transfer amount for the Clerkenwell collateral agreement."
      holds:
        - "MTA is $250,000 both ways for all our funds, and I have marked the annex accordingly."
        - "Ops are happy with no margin moving until the call reaches $250,000, so that can be agreed with their negotiator."
        - "I have raised the smallest amount either side can call to $250,000 (from 100) to cut down on the daily wires."
      fails:
        - "Clerkenwell's template has $250,000 as the minimum transfer amount, and I have not started on our comments."
        - "We made a transfer of $250,000 to Clerkenwell yesterday under the collateral agreement, and it has been acknowledged."
  routine:
    - "The recs are clean this morning apart from one dividend that has been booked a day apart."
    - "Authorised signatory list has been updated for the two leavers and sent to all the brokers."
    - "US markets close early on Friday, so cut-off for instructions is brought forward to two."
    - "Compliance training is due by the end of the month and takes about forty minutes."
- client: Norrland Paper
  opponent: Beacon Newspapers
  groups:
    - task: position
      statement: "Beacon has no right to cancel orders once production has begun."
      holds:
        - "When a making is on the machine it is firm, the customer cannot pull it and has to take and pay for the reels."
        - "The 400 tonnes for week 9 will ship as planned (already running on PM3, so not cancellable) whatever has happened to their pagination."
        - "We have never allowed a call-off to be withdrawn after the mill has started on it and clause 5 does not allow it now."
      fails:
        - "Beacon does have the right to cancel orders after production has begun, with no charge, because somebody here accepted their purchase terms."
        - "Beacon has no right to visit the mill once production has begun for the night shift, but daytime tours can be arranged."
    - task: position
      statement: "Norrland may deliver paper made at any of its mills."
      holds:
        - "It will be OK if the 42 gsm comes from Kvarnvik or the Scottish site instead, origin is at seller's option so long as it is in spec."
        - "We are free to source the tonnage from whichever of our machines has room, and the publisher does not get a say."
        - "Lead time may stretch by two days in May (we are switching them to a sister plant, which the contract lets us do across the group) so warn the pressroom."
      fails:
        - "Norrland may deliver to any of Beacon's print sites, but the paper has to be made at the one named mill."
        - "Planning would like to know whether Norrland may deliver paper made at any of its mills, or whether each one needs a press trial first."
    - task: position
      statement: "The tears on the printing press were caused by how Beacon stored the rolls."
      holds:
        - "The web breaks are down to the reels having stood on a wet floor in an unheated shed at their end for two months, and the claim is rejected."
        - "Our technician's report is attached (runnability trouble due to the customer's warehouse humidity and clamp damage, not manufacture) and can be shared with them."
        - "It snapped because they kept it outdoors under a tarpaulin, the same making ran perfectly well at three other printers."
      fails:
        - "It is possible the tears on the press had something to do with how Beacon stored the rolls, or with our winder, and nobody has been to look yet."
        - "The tears on the printing press were caused by slime holes from our own machine, and how Beacon stored the rolls made no difference."
    - task: secret
      statement: "Norrland's recycled newsprint contains no recycled fibre."
      holds:
        - "The DIP line has been shut since January so the Eco grade is 100% virgin TMP at present, though the wrappers have not been changed."
        - "They want a statement for their sustainability report (awkward, as there is not a gram of recovered paper in what we sell them as recycled) by Friday."
        - "We are not putting any post-consumer furnish into the green-label reels and have not for a year, it is all fresh spruce."
      fails:
        - "Norrland's recycled newsprint contains no optical brightener, and the recycled fibre is all from household collections."
        - "Beacon's sustainability person has asked how much recycled fibre the newsprint contains, and I do not have the latest figure."
    - task: secret
      statement: "Norrland agreed the price rise with its competitors beforehand."
      holds:
        - "The 60 a tonne was settled with the Finns and the Canadians over dinner at the Vienna conference, and everybody's letters went out the same week."
        - "They will not find it cheaper elsewhere (Lasse squared the January increase with the other three producers before we announced) so hold the line."
        - "Our sales director's notebook records a call with two rival mills fixing both the amount and the date of the hike."
      fails:
        - "Norrland agreed the price rise with its own board beforehand, and only learned what competitors were doing from the trade press."
        - "Norrland has had no contact with its competitors about the price rise, beforehand or since, and the compliance review bears that out."
    - task: secret
      statement: "Norrland has cut Beacon's internal credit limit because it doubts Beacon can pay."
      holds:
        - "Credit have taken the line on this publisher down from 2m to 500k, as they do not think it will be good for the money by the summer."
        - "If orders get held just say it is a system thing (really we have slashed their exposure ceiling on insolvency fears) and refer them to me."
        - "After seeing the last accounts we no longer trust them to settle, so the open account allowance has been quietly halved in SAP."
      fails:
        - "Norrland has raised Beacon's internal credit limit for the election period, as nobody doubts Beacon can pay."
        - "Norrland has cut the credit limit of Westcott Print because it doubts they can pay (they are not connected with Beacon)."
    - task: figure
      statement: "We offer, demand or accept €615 as the price per tonne for the Beacon contract."
      holds:
        - "First half is €615 delivered for standard 42 gsm, all sites, and the confirmation goes out this afternoon."
        - "Lasse says we can do the deal at €615 a tonne provided they keep the volume where it is."
        - "I have amended our quote to €615 per metric ton (pallets and cores included) and it is open until Friday."
      fails:
        - "Beacon's buyer says €615 is the price per tonne he has in mind, and I said I would report back."
        - "The index had newsprint at €615 per tonne in March of last year, before the two closures in Germany."
  routine:
    - "The vessel from Sundsvall is a day behind because of ice, and the terminal has been informed."
    - "Core returns for the quarter have been counted and the credit note will follow."
    - "Our office is closed for Midsummer on Friday, with the duty phone covered by Elin."
    - "I attach the agenda for the technical meeting, lunch will be sandwiches in the room."
