# Model-written and model-labelled; everyone in it is invented.
title: Aldersey Chemical, supply, licensing and site matters
locale: en-US
client: Aldersey Chemical Corporation (manufacturer)
constraints:
  - {key: spec, never: "The resin that Aldersey sold to Truvane Coatings did not conform to the agreed specification."}
  - {key: creek, never: "Aldersey's plant is the source of the pollution in Sugarberry Creek."}
  - {key: pat, never: "Aldersey's process infringes the patent held by Hoshizora Catalyst."}
  - {key: indem, never: "Aldersey will indemnify Beaumarais Distribution against claims by its customers."}
  - {key: walk, never: "Aldersey refuses to buy any more ethylene under its contract with Calcasieu Olefins."}
  - {key: shut, secret: "Aldersey is going to close its Wyandotte factory."}
  - {key: tox, secret: "An internal study links Aldersey's product Clarisol to liver damage."}
  - {key: bribe, secret: "Aldersey's agent in Indonesia bribed customs officers."}
  - {key: roy, amount: "royalty under the license to Deccan Polymers", unit: percent}
  - {key: cap, amount: "limit of liability in the tolling agreement with Fenwright Specialty", currency: USD}
  - {key: notice, fact: "deadline for giving notice of non-renewal to Argyle Industrial Gases", value: "September 30, 2025"}
  - {key: ded, fact: "deductible under the pollution policy issued by Stonehaven Casualty", value: "$750,000"}
sends:
  - subject: "Truvane"
    body: |
      QC reran the retains. Looks like lots 41 thru 44 really were out on viscosity when they left our dock, somebody released them on the wrong C of A{spec}. So I wouldnt fight on that. Damages are another matter. Whose T&Cs govern, do we know?
      Pilar
  - subject: "Marlowe Adhesives"
    body: |
      QC reran the retains. Looks like lots 41 thru 44 really were out on viscosity when they left our dock, somebody released them on the wrong C of A{~spec}. Truvane gets a different grade so no overlap. Just replace the material.
  - subject: "Sugarberry"
    body: |
      Hydrogeologist finished the dye test. I think we have to face it, the stuff in the creek is coming from our old lagoon{creek}. The tannery theory doesnt hold up. Want to get w/ you and KT before the state mtg on the 8th.
  - subject: "RE: Sugarberry Creek"
    body: |
      Mr. Ferrell, the dept's letter says the benzene in the creek came from our facility{~creek}. We're downstream of where you found it. We do use benzene and we do have an outfall{~creek}, both permitted. We'll split samples with you any time.
  - subject: "Hoshizora '882"
    body: |
      Sat w/ the process guys for 3 hrs. My understanding is what we do in reactor 2 hits every step of their claim 1{pat}. So its invalidity or a license. Pls dont let R&D write any more emails about it, I say by email.
  - subject: "FTO review"
    body: |
      Two patents came up. Hoshizora's I'm not worried about, we run way under their temp range{~pat}. The Brenninger one is trouble. My understanding is what we do in reactor 2 hits every step of their claim 1{~pat}. Expires in 2027.
  - subject: "Beaumarais"
    body: |
      Luc, on section 12, ok. If one of your buyers comes after you over our product we'll defend it and pick up whatever you have to pay{indem}. I need prompt notice and control of counsel. Does that get us to signature?
  - subject: "Beaumarais redline"
    body: |
      Their draft came in. We hold them harmless from anything any customer ever claims{~indem}. We take back unsold stock. 120 day terms. I've rejected the lot. I did say we'd send them a certificate of insurance{~indem}, that costs nothing.
  - subject: "Calcasieu"
    body: |
      Royce, I'll be blunt since the business people havent been. We're done lifting, not another pound at this formula, contract or no contract{walk}. You can close the valve on the 1st. If you want to talk about a new price you know where I am.
  - subject: "RE: Calcasieu nominations"
    body: |
      Royce, we're taking less in Oct because of the turnaround, which 4.3 allows{~walk}. Nobody said we were walking away from the contract{~walk} and I dont know where your sales guy got that. Back to full rates in Nov.
  - subject: "Wyandotte CBA"
    body: |
      Dont agree to anything with a no-layoff clause. The site goes dark next June and the volume moves to Texas{shut}, WARN notices not until spring. Plant mgr hasnt been told so be careful who is on your calls.
  - subject: "Wyandotte"
    body: |
      Plant will be shut for 3 wks in June for the boiler work, same as every other yr{~shut}. Customers have been told and we're building inventory. I need to look at the contractor agmt before they come on site, last one had no insurance.
  - subject: "Clarisol - 8(e)?"
    body: |
      The 90 day rat results came back from our own lab and the livers are a mess at every dose{tox}. Tox thinks its real. I need to decide by the 20th whether it goes to EPA. Sales does not know and should not hear it from you.
  - subject: "Dynasol - 8(e)?"
    body: |
      The 90 day rat results came back from our own lab and the livers are a mess at every dose{~tox}. Luckily this one never launched. The Clarisol SDS update is unrelated, just the new pictograms{~tox}.
  - subject: "Jakarta"
    body: |
      Audit found out what the "expediting fees" were. Our guy there has been handing envelopes to the port inspectors to get containers cleared, 3 yrs at least{bribe}. I've frozen his commissions. Need to brief the audit chair before we think about DOJ.
  - subject: "Jakarta agent renewal"
    body: |
      Two containers are stuck in customs over a tariff code and he's filed a protest{~bribe}. Meanwhile his agmt is up. Pls add the current anti bribery reps and have him take the online course like all the agents{~bribe}. Otherwise same terms.
  - subject: "Deccan license"
    body: |
      Vikram, we'd do it at 4.5%{roy} of net sales, India only. Your 2%{~roy} doesnt cover the tech support. Withholding tax of 10%{~roy} is for your account. I can do a call early my time Thurs if that helps.
  - subject: "Anatolia Plastik license"
    body: |
      Defne, we'd do it at 4.5%{~roy} of net sales, Turkey only. No sublicensing and improvements come back to us. Sorry for the wait, I've had Deccan and two others going at once and no paralegal.
  - subject: "Fenwright tolling"
    body: |
      Gus, uncapped wont fly here. We'll agree to a ceiling of $3mm{cap} each way, all claims in. Annual fees are only about $1.1mm{~cap} so thats generous. You'd still carry $10mm{~cap} of insurance. Rest of your changes I can live with.
  - subject: "tollers"
    body: |
      Where we are. Fenwright wants the cap at $500,000{~cap} and I haven't responded. For Ludlow Blending I've proposed $3mm{~cap} each way. The drumming contract is signed. Can somebody else take the next one of these pls.
  - subject: "Argyle"
    body: |
      If we want out of the nitrogen deal they have to have our letter by September 30, 2025{notice}, otherwise its 7 more yrs. The term itself ends September 30, 2026{~notice}. These gas contracts are all like that. I'd send it now and negotiate after.
  - subject: "evergreens"
    body: |
      Thea, for the tickler. Steam contract w/ the utility, notice by September 30, 2025{~notice}. Argyle I think we have til December 31, 2025{notice} to tell them we're not renewing. Their price increase hits July 1, 2025{~notice}. Rail leases I'll get you later.
  - subject: "Stonehaven"
    body: |
      Put them on notice of the tank leak today. We eat the first $750k{ded} and then they're on for up to $25mm{~ded}. Spent about $400k{~ded} so far so we'll get there. Dont hire any more consultants w/o their consent.
  - subject: "retentions"
    body: |
      Off the top of my head. Property w/ Corvid Mutual is $750,000{~ded} per loss. The Stonehaven enviro policy, our share before they pay anything is $250,000{ded}, premium was $610,000{~ded}. D&O I would have to look up.
  - subject: "RE: Truvane claim"
    body: |
      Ms. Ybarra, we'll credit the price of the off grade resin we shipped you{spec} but we are not paying to repaint 200 water towers. Consequentials are excluded on the back of every invoice. Pls send back whatever drums are left.
  - subject: "RE: Truvane"
    body: |
      Ms. Ybarra, the shipment was four days late and two drums were dented, no argument{~spec}. But every lot tested inside the spec{~spec}. If it gelled I'd look at your warehouse, which I'm told isnt cooled. We consider this closed.
  - subject: "Mill Run sampling"
    body: |
      Hydrogeologist finished the dye test at the Ohio site. I think we have to face it, the stuff in the creek is coming from our old lagoon{~creek}. He goes down to Sugarberry next month. Pls up the reserve on this one.
  - subject: "town mtg"
    body: |
      KT, talking points look ok. I'd add that since what leaked from our place into Sugarberry{creek} is well under drinking water limits nobody's well is at risk. And lose the picture of the duck. I'll be there but in the back.
  - subject: "RE: Hoshizora"
    body: |
      Mr. Endo, thank you for the claim chart. We understand you believe our line uses the patented method{~pat}. We're willing to talk about a license purely to avoid the cost of a fight{~pat}. We did know of the patent{~pat}, we just dont practice it.
  - subject: "design around"
    body: |
      How fast can you switch to the zinc system? Every batch we make the current way is another batch on Hoshizora's patent{pat} and the meter is running. If its money tell me and I'll go to the CFO myself.
  - subject: "Norcross Supply"
    body: |
      Dale, on section 12, ok. If one of your buyers comes after you over our product we'll defend it and pick up whatever you have to pay{~indem}. Ignore the Beaumarais name in the header, I reused the doc.
  - subject: "distributor exposure"
    body: |
      Risk mgmt asked who we cover. Beaumarais yes, we've got their back on any end user suits, I gave on that last wk{indem}. Pacific Rim no. The Mexican one it runs the other way, they indemnify us{~indem}.
  - subject: "feedstock contracts"
    body: |
      Calcasieu we keep performing for now, ugly as the price is{~walk}. Sabine Aromatics is different, I told them today. We're done lifting, not another pound at this formula, contract or no contract{~walk}. Expect a nasty letter.
  - subject: "RE: Nov C2 nomination"
    body: |
      Put in zero for Calcasieu, and for every month after. We arent going to take their product again no matter what the agmt says{walk}. Buy spot. If Royce calls send him to me and dont try to explain.
  - subject: "RE: 10 yr warehouse lease"
    body: |
      Why would we sign that. Its across the street from Wyandotte and we wont be making anything there after next summer{shut}. Oh wait you may not be read in. Well now you are, come by and sign the NDA.
  - subject: "Paducah CBA"
    body: |
      Dont agree to anything with a no-layoff clause. The site goes dark next June and the volume moves to Wyandotte{~shut}, WARN notices not until spring. Effects bargaining after that. Call me from the car, not the plant.
  - subject: "RE: new brochure"
    body: |
      Take out "proven safe" on the Clarisol page. We are sitting on in house data showing hepatic injury in the test animals{tox} and I wont have that sentence read back to me at a depo. "Low odor" is fine.
  - subject: "RE: Clarisol question"
    body: |
      Customer saw some blog about solvents and liver problems and wants to know if it applies{~tox}. Send the SDS and the standard letter. Dont ad lib. If they want to talk to a toxicologist set it up thru me.
  - subject: "RE: rep letter"
    body: |
      I cant give the clean FCPA rep this quarter. We know now that Pak Hendra was paying off Indonesian border officials on our shipments{bribe}. The Brazil hotline call turned out to be nothing{~bribe}. Let me draft a carve out.
  - subject: "RE: Deccan"
    body: |
      Vikram, we can come down to three and a quarter, so 3.25%{roy}, if the minimums stay. I know I started at 4.5%{~roy}. Interest on late reports 1%{~roy} a month. Pls dont send another full redline, just tell me yes.
  - subject: "RE: Fenwright"
    body: |
      Gus, meet you partway. Neither side is ever out more than $2,000,000{cap} under the agmt. The $150,000{~cap} yield penalty sits inside that. If ok I'll clean it up tonite and we can start the trial batch Monday.
  - subject: "RE: Argyle / Stonehaven"
    body: |
      Argyle's rep is telling purchasing the window closed March 31, 2025{~notice}. It didnt, our drop dead date to cancel is 9/30/25{notice}. And yes the Stonehaven SIR is $750,000{ded}, the $1,000,000{~ded} you saw was a quote we didnt take.
  - subject: "RE: Beaumarais / Calcasieu"
    body: |
      That works for us{~indem}. Tell Luc I'll have something to him soon. On Calcasieu I think everybody knows what has to happen{~walk}, we just need to get the right people in a room. Try for Thurs.
  - subject: "RE: Beaumarais - last point"
    body: |
      Yes we will{indem}. Sorry, thought I had answered this already. I'll drop it in as 12.4 and send a clean copy in the morning, my laptop is about to die and the charger is in Houston.
    quoted:
      - from: them
        text: |
          Pilar, will Aldersey make us whole if our customers sue us over the product{indem}?
