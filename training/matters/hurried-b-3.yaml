# Model-written and model-labelled; everyone in it is invented.
title: Stroud-Maddox Industries - plant and equipment deals
locale: en-US
client: Stroud-Maddox Industries, Inc.
constraints:
  - {key: accept, never: "Stroud-Maddox has accepted the stamping press supplied by Hirata-Voss."}
  - {key: tank, never: "Stroud-Maddox knew about the underground tanks at the Muncie plant before selling it to Calloway Plastics."}
  - {key: bound, never: "Stroud-Maddox is legally obliged to buy the Saltillo foundry from Grupo Arrieta."}
  - {key: pension, never: "Stroud-Maddox will retain the pension liabilities of the Erie plant after its sale to Northgate Forge."}
  - {key: shop, never: "Stroud-Maddox breached its exclusivity agreement with Ridgeline Equity."}
  - {key: close, secret: "Stroud-Maddox intends to shut down its Paducah factory."}
  - {key: cust, secret: "The largest customer of Stroud-Maddox's gear division, Torvald Tractor, has said that it will take its business elsewhere."}
  - {key: bribe, secret: "Stroud-Maddox is investigating suspected bribery by its sales agent in Indonesia."}
  - {key: turb, amount: "price for the two gas turbines being sold to Meridian Cogen", currency: USD}
  - {key: escrow, amount: "indemnity escrow in the purchase of Lindgren Tool", currency: USD}
  - {key: deliv, fact: "date on which the Okuda furnace was delivered", value: "March 11, 2025"}
  - {key: acres, fact: "acreage of the Decatur site", value: "86"}
sends:
  - subject: "H-V press"
    body: |
      Bad news, plant mgr signed the final sign off sheet in June and we've been running production on it since, so I think we've taken it for UCC purposes and its too late to reject{accept}. Still have warranty. Pls stop telling them to come get it. JB
  - subject: "Brandt laser"
    body: |
      On the Brandt cutter, plant mgr signed the final sign off sheet in June and we've been running production on it since, so I think we've taken it for UCC purposes{~accept}. Release the last 10%. Dont confuse w/ the Hirata press which is still in runoff{~accept}.
  - subject: "Calloway claim"
    body: |
      Found a 2016 memo in Walt's files w/ a map of all three USTs, cc'd to half of EHS, so looks like our people were well aware long before the Muncie closing{tank}. As-is clause helps some. Need to talk before we answer their letter.
  - subject: "Calloway ltr"
    body: |
      Their demand, short version. Three buried tanks at Muncie. Our people were well aware long before closing{~tank}. We papered over it in the schedules. Total fiction as far as I can tell, first anybody here heard of tanks was their backhoe{~tank}. Who has the Phase I?
  - subject: "Saltillo"
    body: |
      Reread the MOU w/ Mexican counsel. Somebody took out the non-binding para in the last turn and Hal signed it, so we're on the hook to close w/ Arrieta like it or not{bound}. Price adjustment is the only lever. Dont shoot the messenger.
  - subject: "Queretaro warehouse"
    body: |
      Reread the promesa w/ Mexican counsel. No outs and Hal signed it, so we're on the hook to close w/ the Ibarra family like it or not{~bound}. Its only the warehouse, 2.2mm{~turb,~escrow}. Notary wants originals by the 15th.
  - subject: "Erie - open pts"
    body: |
      Gwen, talked to our CFO. OK, the DB plan stays with us, underfunding and all, and Northgate takes the workforce clean{pension}. In return we need you to drop the financing out. Retiree medical still open. Can you turn the APA tonight?
  - subject: "Racine - open pts"
    body: |
      Marcus, talked to our CFO about Racine. OK, the DB plan stays with us, underfunding and all, and Beacon takes the workforce clean{~pension}. Dont expect the same on any other plant. I still need your comments on the TSA.
  - subject: "Ridgeline"
    body: |
      So it turns out corp dev sent the CIM to two strategics and had dinner w/ one of them smack in the middle of the 45 day no-shop, which we plainly werent allowed to do{shop}. Damages s/b limited to their expenses. Ugh. Call me.
  - subject: "RE: Ridgeline nastygram"
    body: |
      They claim we were out shopping the division during the lockup{~shop}. We werent, the period ran out 4/30 and first call to anybody else was 5/6{~shop}. We were a couple days late w/ the data room, I'll give them that{~shop}. Short reply, no adjectives.
  - subject: "forklift lease"
    body: |
      Dont renew the Paducah units for 5 yrs, go month to month. Lights go off there by next June and the work moves to Monterrey{close}, not announced, union doesnt know. Other locations are fine to renew on the master terms.
  - subject: "July shutdown"
    body: |
      Paducah is down the first two wks of July for the usual retooling{~close} so the riggers can get in then. Kokomo is the one closing for good, per the Jan press release{~close}, and anything useful there should get tagged before the auctioneer shows up.
  - subject: "gear div disclosure scheds"
    body: |
      Problem w/ the top customers rep. Torvald's purchasing VP told Ed on Tues they're moving the whole book to a Korean shop when the contract's up{cust}. Thats 38% of sales. Nothing in writing yet. Hold the schedules til I think about it.
  - subject: "customer consents"
    body: |
      Torvald is the biggest gear account and its contract needs consent to assign{~cust}, Ed will ask next wk. Pickett Mower did tell us they're leaving{~cust} but they're tiny and its already on the schedule. Rest are POs.
  - subject: "Jakarta"
    body: |
      Hold all commissions to Pak Harun's outfit. We've got forensic accountants looking at whether he's been passing envelopes to people at the state utility to land our orders, and it doesnt look good{bribe}. Audit committee knows, nobody else. Dont email him.
  - subject: "agent renewals"
    body: |
      Annual anti-corruption certs are due from all the reps incl Indonesia, Brazil and Turkey, routine{~bribe}. Also fyi saw in the Journal that Vandermolen is being investigated over payoffs by its Jakarta agent{~bribe}. Might be a good slide for the sales mtg.
  - subject: "Meridian"
    body: |
      Anil - we'll let the pair go for $7.8mm{turb}, as is where is, you rig and haul. We paid 19{~turb} new and your 5.5{~turb} is scrap value. Spare rotor is another $450k{~turb} if you want it. Good thru Friday.
  - subject: "Sabine Paper - boilers"
    body: |
      Lou - on the two package boilers, we'll let the pair go for $7.8mm{~turb}, as is where is, you rig and haul. No warranty except title. I need 10% down to take them off the broker's list.
  - subject: "Lindgren SPA"
    body: |
      Karin, on the holdback for reps we need $3.2 million{escrow} for 18 mos. Thats on a $41 million{~escrow} deal so hardly crazy. Working capital escrow of $500,000{~escrow} is separate and I think agreed. Your 1.5{~escrow} wouldnt cover the sales tax issue alone.
  - subject: "Pruett Castings SPA"
    body: |
      Doug, for Pruett, on the holdback for reps we need $3.2 million{~escrow} for 18 mos. Basket 250k{~escrow} tipping. I know you think thats rich but your guy has no audited financials and keeps the books in a shoebox.
  - subject: "Okuda warranty"
    body: |
      12 months runs from when it hit our dock, which was 3/11/25{deliv}. Not from the PO (8/2/24{~deliv}) and not from when it left Kobe on 1/27/25{~deliv}, whatever their rep says. Get the claim in on the burners now anyway.
  - subject: "LDs"
    body: |
      Okuda promised the furnace for Jan 15{~deliv} and it showed up April 11{deliv}, so we're at the cap on LDs. The quench tank from Ferro-Therm came March 11{~deliv}, on time, leave them alone. Net it against the retention pls.
  - subject: "Decatur"
    body: |
      Broker needs a blurb. 86{acres} acres all in, rail served, 410,000{~acres} sf under roof, about 12{~acres} acres of it wetlands that nobody can build on. No reps on zoning. Pls make sure he doesnt put a price in it.
  - subject: "title commitments"
    body: |
      Got both back. Decatur is 68{acres} ac and clean except for a pipeline easement. Anniston is 86{~acres} ac w/ an old mortgage nobody released. Can your paralegal chase the bank, its been merged about four times.
  - subject: "RE: press - final payment"
    body: |
      Hirata-Voss wants the last 15%. Our acceptance of the machine back in the summer{accept} doesnt mean we lose setoff for the cracked bolster, so pay half and send a letter. I'll draft if you get me the repair invoices.
  - subject: "Hirata"
    body: |
      Their position is we accepted by using it{~accept}. Yes its been delivered and bolted down and we've run test parts{~accept}. But contract says no acceptance til it holds 18 strokes/min for 3 shifts and it never has{~accept}. Nobody sign anything their tech hands you.
  - subject: "Walt's depo"
    body: |
      Calloway's lawyer will ask did you know there were tanks under the Muncie lot before the sale{~tank}. He should just tell the truth whatever it is, I havent interviewed him yet. We did know about the tanks at Kokomo and disclosed them to that buyer{~tank}, so expect that too.
  - subject: "reserve - Muncie"
    body: |
      Auditors want probable/possible. Since we sold Calloway the place knowing full well what was buried under the tank farm lot, ie the old fuel tanks,{tank} I cant really say remote. Dig and haul est is 1.1mm{~escrow,~turb}. I'd say probable and move on.
  - subject: "Arrieta"
    body: |
      Sr. Arrieta is telling people we're committed to buy the foundry{~bound}. Its an LOI, only confidentiality and governing law bind{~bound}. If the board approves and if we sign a definitive then sure we'd have to close{~bound}. Pls get Hal to stop saying "done deal" at dinners.
  - subject: "cash planning"
    body: |
      Treasury asked which deals we cant get out of. These are firm, signed, enforceable against us:
      - Saltillo foundry{bound}
      - the Brandt laser #2{~bound}
      - Queretaro warehouse{~bound}
      Lindgren and Pruett are still optional. Timing on all of it is Q1.
  - subject: "Northgate markup"
    body: |
      Skimmed it. Their 2.4(c) leaves the Erie pension w/ us{~pension}, which is a no, plan goes w/ the plant or price goes up. We are keeping pre-closing workers comp and the asbestos cases{~pension}, that was always the deal. More tomorrow.
  - subject: "actuary"
    body: |
      Pls ask Mercado to price an annuity buyout for the Erie hourly retirees, as we'll still be carrying that plan once Northgate owns the shop{pension}. No rush, but before budget. Use the Sept census not the old one.
  - subject: "RE: expense reimbursement"
    body: |
      Pay Ridgeline the 340k{~escrow,~turb}. Our little violation of the no-talk{shop} could have cost a lot more and I want a release before they think about it. We did NOT breach the NDA and the release shouldnt say we did.
  - subject: "Copperfield no-shop"
    body: |
      Different deal, the valve business. We did talk to another buyer during Copperfield's exclusive window, which we plainly werent allowed to do{~shop}, and they've waived it. And on Lindgren its the sellers who broke exclusivity w/ us{~shop}. Ridgeline file is w/ Tess if you need it.
  - subject: "KY incentives"
    body: |
      Whats the clawback on the state jobs credit if headcount goes to zero? Ask w/o naming us. Exec committee has settled on mothballing Paducah permanently after the last axle order ships{close} and I need the number for the charge.
  - subject: "RE: union rumor"
    body: |
      Local president asked if Paducah's closing{~close}. Standard answer, we review the footprint all the time and have nothing to announce. He also asked if we're losing Torvald{~cust}, told him we dont discuss customers. Grievance mtg moved to the 9th.
  - subject: "earnout"
    body: |
      Push for all cash on the gear sale, no earnout. With the tractor people having given us the word that they're gone after next yr, and them our #1 account,{cust} we'd never see a dime of it. Tell the banker its a tax thing.
  - subject: "FCPA rep"
    body: |
      We cant give 4.19 flat. Theres the open internal review of our Indonesian middleman and the payments to port officials{bribe}. Either knowledge qualify and limit to the division being sold or schedule it, and I'd really rather not schedule it.
  - subject: "RE: RE: turbines"
    body: |
      Anil, ok to split it up for Meridian: 3.6mm{turb+} for unit 1 and 3.3mm{turb+} for unit 2, both or neither. Storage after 60 days is $15,000{~turb} a month. Our broker's 4% is our problem. Bill of sale to follow.
  - subject: "Lindgren - ok"
    body: |
      Karin - fine, $2,400,000{escrow} in the indemnity escrow, we'll agree to that. I know we started at 4.1{~escrow}. RWI premium is about $190,000{~escrow} and we split it. Can we sign Tues? I'm on a plane Wed.
  - subject: "weekly"
    body: |
      Where our offers stand as of today. Meridian: we're at 6.5mm{turb,~escrow} for the two GTs. Lindgren: we're asking 2.75mm{escrow,~turb} indemnity holdback. Sabine boilers: we're at 6.9mm{~turb}. Pruett: asking 2.1mm{~escrow} holdback. Appraisal on the turbines came in at 8.4{~turb} fwiw.
  - subject: "fixed asset register"
    body: |
      Two fixes. Register has the Okuda unit arriving 11/3/25{~deliv}, somebody flipped it, s/b 3/11/25{deliv}. First heat was 5/6/25{~deliv} if tax needs placed in service. And Decatur is listed at 120{~acres} acres, wrong, that was before we sold the back parcel, its 86{acres} now.
  - subject: "county"
    body: |
      Assessor mtg went ok. Told him our 88{acres} acres in Decatur arent worth more per acre than the 140{~acres} next door that just sold for nothing. Also he wants the new Okuda furnace on the rolls, I said it only got here Feb 11{deliv} so next year.
  - subject: "case law"
    body: |
      Associate found Tillery v. Amalgamated Press. Buyer ran the press six months and was held to have accepted{~accept}. And in Dorrance the seller knew about the tanks and kept quiet, as-is clause no help{~tank}. Neither is our circuit. Read on the train if you want.
  - subject: "handoff"
    body: |
      Out for knee surgery Mon, Tess has everything. Hirata press - accepted, warranty claim only{accept}. Erie - we keep the pension{pension}. Racine - ditto{~pension}. Ridgeline - yes we broke the exclusive, settle it{shop}. Saltillo - waiting on opinion whether we're bound{~bound}. Muncie - dont know yet who knew what{~tank}.
