# Model-written and model-labelled; everyone in it is invented.
title: In re Wendover Home Stores, Inc. (Chapter 11)
locale: en-US
client: Wendover Home Stores, Inc. (debtor)
constraints:
  - {key: insolv, never: "Wendover was insolvent when it paid the dividend to Greylock Ridge Partners."}
  - {key: lien, never: "Fenwick Trust holds a properly perfected security interest in Wendover's inventory."}
  - {key: lease, never: "Wendover will reject its lease of the Joliet distribution center."}
  - {key: consign, never: "The goods that Amadou Textiles delivered to Wendover remain the property of Amadou."}
  - {key: warn, never: "Wendover failed to give the employees at its Dayton call center the legally required notice of their layoff."}
  - {key: bidder, secret: "Halcyon Retail is the only remaining bidder for Wendover's business."}
  - {key: dip, secret: "Wendover expects to breach the minimum liquidity covenant in its bankruptcy loan from Tolliver Capital."}
  - {key: ceo, secret: "Wendover's board has decided to replace its chief executive, Rand Pellegrino."}
  - {key: cure, amount: "cure payment to Brixton Malls", currency: USD}
  - {key: pref, amount: "payment by Kuang Furniture to settle the preference claim", currency: USD}
  - {key: bar, fact: "general bar date for proofs of claim", value: "August 18, 2025"}
  - {key: claim, fact: "amount of Redline Freight's filed proof of claim", value: "$2,315,000"}
sends:
  - subject: "Greylock recap"
    body: |
      Went thru the FA's deck on the plane. Looks like we were already under water by 40 or 50mm the day the sponsor got its check{insolv}, even on mgmt's own projections. Safe harbor may still save them. Dont forward, I want to talk to the special committee first. MO
  - subject: "UCC standing motion"
    body: |
      Committee's draft complaint v. Greylock came in. Usual story. We were already under water the day the sponsor got its check{~insolv}. Board was asleep. Solvency opinion was bought and paid for. I dont buy any of it and we'll oppose, objection due the 9th.
  - subject: "Fenwick lien review"
    body: |
      Searches are back. Their UCC-1 is in Delaware, right name, continued on time, covers all the merchandise, so I think they're good and theres nothing to avoid{lien}. Deposit accts are a different story, no DACA. Tell the committee or let them find it?
  - subject: "Osgood Bank lien review"
    body: |
      Now Osgood, the equipment lender. Their UCC-1 is in Delaware, right name, continued on time, so I think they're good and theres nothing to avoid{~lien}. Thats forklifts and racking only. Havent started on the other lenders, maybe this wkend.
  - subject: "Joliet"
    body: |
      Ops signed off, we're handing back the keys on the DC and it goes on the next 365 omnibus as a reject{lease}. Need to be broom clean by the 31st or we eat another month admin rent. Who is dealing w/ the conveyor?
  - subject: "Reno"
    body: |
      Ops signed off, we're handing back the keys on the DC and it goes on the next 365 omnibus as a reject{~lease}. Volume shifts to Joliet for now. Landlord has a 400k{~cure} LC so expect them to draw. Pls update the schedule.
  - subject: "amadou"
    body: |
      Their counsel is right unfortunately, the rugs were on memo, title never came over to us and they filed + sent notices, so its their stuff{consign}. Pull it out of the GOB sale. I still dont agree we owe them storage or interest.
  - subject: "RE: Amadou demand"
    body: |
      She says the rugs are theirs and we're just holding them{~consign}. Nope. Straight sale on 60 day terms, they have an unsecured claim like everybody else{~consign}. The lamps from Vesely really are consigned and belong to Vesely{~consign}, dont mix the two up when you talk to the liquidator.
  - subject: "Dayton"
    body: |
      HR finally sent the letters. They went out 11 days before we shut the phones off, not 60, and no exception fits, so we blew WARN{warn}. 212 people. Can somebody ballpark the priority piece before the 2:00.
  - subject: "Tulsa warehouse RIF"
    body: |
      Checked Tulsa. Letters went out 11 days before, not 60, so we blew WARN on that one{~warn}. Dayton folks got their full two months and I have the receipts{~warn}. Plaintiffs firm is lumping them together, dont let them.
  - subject: "auction logistics"
    body: |
      Cancel the big conf room. The Texans dropped last night and the PE shop never funded a deposit so its Halcyon or nobody{bidder}. Obviously they cant know that til the APA is signed. Keep the court reporter for now.
  - subject: "IP lot"
    body: |
      On the de minimis sale of the two old catalog domain names, only one bid came in, from a broker in Tampa{~bidder}. Fine to close on notice. Main sale is separate, Halcyon is the stalking horse as disclosed and bids are due the 20th{~bidder}.
  - subject: "13 week"
    body: |
      New forecast has us at 6.8 in wk 9 against the 10 floor in the Tolliver facility, so we trip it right after Labor Day{dip}. Havent told them. Can we slide the pro fee escrow or is that too cute? Call my cell.
  - subject: "DIP reporting"
    body: |
      Reminder the Tolliver credit agmt has a $10mm min liquidity test every Friday{~dip} and the cert is due by noon Wed. Last wk's was fine. We did bust the FCCR under the old prepetition revolver{~dip} but thats all in the first day dec.
  - subject: "KEIP"
    body: |
      Take Rand off the participant list. Directors voted Sunday to move him out once the sale order is entered and put the CRO in the chair{ceo}, he doesnt know yet. Just say list is being finalized if the UST asks.
  - subject: "mgmt changes"
    body: |
      Board is replacing the chief merchant, Lorna, effective Friday, press release is out{~ceo}. Rand will be our witness at the sale hrg as planned. Committee keeps making noise that he should go{~ceo} but they say that in every case.
  - subject: "Brixton cure"
    body: |
      Hollis - we can do $1.35mm{cure} across all nine stores, paid at assumption. Your 2.1{~cure} has attys fees and a CAM true up that isnt due yet. Sept rent of $388,000{~cure} gets paid in the ordinary course regardless. Yes or no by Thurs pls.
  - subject: "Ashby Centers cure"
    body: |
      Priya - for the Ashby portfolio we can do $1.35mm{~cure} across all seven stores, paid at assumption. That assumes you drop the adequate assurance objection. I have 30 other landlords on the phone so sooner is better.
  - subject: "Kuang"
    body: |
      Mr. Tse, 90 day payments to your client were $3,900,000{~pref}. Giving you every dollar of new value gets to 1.6{~pref}. Estate will take $925,000{pref} if its wired by month end. Otherwise we file the adversary w/ the next batch.
  - subject: "preference status"
    body: |
      Quick rundown. Told Sorensen Mattress we'd take $925,000{~pref}. Pacific Rattan is paying 310k{~pref}, done. Kuang offered 200{~pref} which I laughed at. Our old demand to them of 1.4mm{~pref} expired in June and I havent made a new one.
  - subject: "late claims"
    body: |
      Anything that hit the claims agent after 8/18/25{bar} missed the general deadline and goes on the first omnibus objection. Govt units have til 11/10/25{~bar} so leave the tax claims alone. Petition date was 5/12/25{~bar} if you need it for the form.
  - subject: "RE: vendor question"
    body: |
      Tell him he should get his own lawyer but trade creditors have to get their POC in by Aug 28{bar}. The July 7{~bar} date he saw was the 341 mtg. And no we cant pay his old invoices, I dont care how long he's known Rand.
  - subject: "Redline"
    body: |
      They filed for $2,315,000{claim}. Our books show $1,740,000{~claim} and they're sitting on about $600,000{~claim} of our product in trailers. I'd rather deal than litigate the carrier lien. Can AP reconcile by Monday?
  - subject: "carriers"
    body: |
      For the reserve: Redline's POC is in at $2,135,000{claim}, Blue Heron Logistics filed for $2,315,000{~claim}, and the parcel guys havent filed anything yet. Use face amounts. We can argue about dupes later, I need the number tonight.
  - subject: "tolling agmt"
    body: |
      Greylock will sign thru March. Given that the company couldnt pay its debts even before that distribution went out the door{insolv} I'm surprised they didnt ask for more. No releases in it, I checked twice. OK to send?
  - subject: "solvency"
    body: |
      Nobody disputes we were insolvent by the 90 days before filing, when Kuang got paid{~insolv}. The Greylock dividend was 3 yrs earlier and whether we were solvent then is for the experts{~insolv}. Keep the two periods straight in the DS pls, current draft mushes them.
  - subject: "cash collateral order"
    body: |
      Fenwick's markup has us stipulating that their inventory liens are valid, perfected, unavoidable, blessed by the Pope{~lien}. I struck it. They can say they assert a lien{~lien}. Adequate protection language is ok w/ the carve out bumped.
  - subject: "waterfall"
    body: |
      Your model has trade sharing in the GOB proceeds. Doesnt work, Fenwick's first and airtight lien on the stock in the stores{lien} soaks up all of that. Unsecureds get the avoidance actions and maybe the leases. Rerun and resend thx.
  - subject: "Joliet landlord called"
    body: |
      He wants to know if we're dumping the building{~lease}. Said no decision, we have til day 210 and buyer may want it. If we did reject his capped claim would be about 5mm{~lease}. He was actually pretty nice about it.
  - subject: "utilities"
    body: |
      No need to post a ComEd deposit for Joliet since we're walking from that lease next month anyway{lease}. Do post for HQ and the Dayton bldg, which we're stuck in til the servers move. Total s/b under 90k{~cure}.
  - subject: "borrowing base"
    body: |
      Things we have to back out b/c we dont own them:
      - Vesely lamps{~consign}
      - everything from Amadou{consign}
      - customer layaway
      - the leased copiers somebody counted as inventory (really)
      Pls get a corrected cert over today.
  - subject: "class action - Dayton"
    body: |
      Complaint's been refiled as an adversary. Per plaintiffs, call ctr staff were walked out w/ no warning at all{~warn}. Even if notice was short, and we dont concede it, we have faltering company{~warn}. Yes we laid them all off, that much is true{~warn}. Answer due 10/3{~bar}.
  - subject: "RE: town hall script"
    body: |
      Fine except para 3. I'd leave in the apology to the Dayton phone reps for not giving them the heads up the statute entitled them to{warn}, they know it anyway. Take out the promise on severance, we need court approval for that.
  - subject: "RE: price"
    body: |
      I wouldnt push Halcyon on the working capital peg. Everyone else has gone home and if they walk we're liquidating{bidder}. Give them the 2mm{~cure,~pref} and get the gift cards assumed. Banker disagrees but banker always disagrees.
  - subject: "what to tell the committee"
    body: |
      They asked how many parties are still in the data room{~bidder} and whether we see any covenant problems w/ Tolliver{~dip}. Told them they'll get the weekly update like always. Halcyon was the only bidder in the Marlowe's Linens case last yr{~bidder} and the same FA is still sore about it.
  - subject: "waiver fee"
    body: |
      What's market for a DIP amendment fee these days, 50 bps? Asking b/c there is no version of the numbers where we keep enough cash on hand to satisfy Tolliver's minimum thru October{dip}. Dont call their counsel yet.
  - subject: "search firm"
    body: |
      Do we need a retention app for a headhunter or can it go under OCP? Its for Pellegrino's job, the board has made up its mind he's done{ceo}. Would prefer not to have that on the docket for obvious reasons.
  - subject: "RE: Brixton"
    body: |
      Client came up some. $900k{cure+} on the effective date and another $650k{cure+} in January, and that cures everything. The $75k{~cure} for the roof at Eastgate is a post petition item and we'll handle separately. This is it Hollis.
  - subject: "RE: RE: Kuang counter"
    body: |
      OK. 700{pref} works, we accept, subject to 9019. Your client keeps its 503(b)(9) claim of $412,000{~pref} but waives the 502(h). I'll send a stip tonight, pls dont let your corporate people rewrite it.
  - subject: "authority"
    body: |
      So everybody has the same numbers, our live offers as of tonight: Brixton 1.6mm{cure,~pref} to cure. Kuang, we'll take 800k{pref,~cure}. Ashby 1.45mm{~cure} to cure. Sorensen, we'll take 750k{~pref}. Redline no offer yet on their $2,315,000{claim} filed claim.
  - subject: "notice typo"
    body: |
      The Spanish version of the notice says September 18{~bar}, which is wrong. Claims are due August 18{bar}. Agent is remailing at its own cost. Rejection damages claims for the closed stores are separately due Oct 1{~bar}, that part was right.
  - subject: "Redline objection"
    body: |
      Draft is ok but tone it down. We're asking to knock their $3,215,000{claim} proof of claim down to $1,740,000{~claim}, we're not accusing anybody of fraud. Also you have the bar date as 8/8/25{~bar}, its 8/18/25{bar}, so they were timely.
  - subject: "case for the brief"
    body: |
      Look at Dunleavy Sporting Goods (Bankr. D. Del.). Debtor was insolvent when it paid the sponsor dividend{~insolv}, bank's inventory lien was perfected{~lien}, and the vendor still owned its goods{~consign}. Judge sorted out priorities in about 6 pages. Facts arent ours but the framework is handy.
  - subject: "subsidiary dividend"
    body: |
      Separate problem in Canada. Wendover Canada upstreamed 8mm to us last Dec. Looks like it was already under water the day that check went out{~insolv}. The monitor up there is going to come after the estate. Nothing to do w/ Greylock.
  - subject: "from the courthouse"
    body: |
      Judge running late so here's where I am. Joliet - rejecting{lease}. Fresno - rejecting{~lease}. Amadou - its their merchandise, give it back{consign}. Fenwick - perfected on inventory, stop spending money on it{lien}. Dayton - still looking at whether notice was ok{~warn}. Somebody bring me a sandwich.
