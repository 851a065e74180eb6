# Model-written and model-labelled; everyone in it is invented.
title: Kennebrook Paper Group, law department
locale: en-US
client: Kennebrook Paper Group, Inc.
constraints:
  - {key: spec, never: "The linerboard that Kennebrook supplied to Dravo Carton failed to meet the contract specification."}
  - {key: river, never: "Kennebrook's Millinock mill is the source of the contamination in Sawyer Creek."}
  - {key: renew, never: "Kennebrook's chemical supply agreement with Veltri Chemical has renewed for a further term."}
  - {key: indem, never: "Kennebrook must indemnify Gaspard Rail for the derailment on the mill spur."}
  - {key: assign, never: "Kennebrook consents to Tall Pine Logging transferring its wood supply contract."}
  - {key: sell, secret: "Kennebrook is looking for a buyer for its tissue business."}
  - {key: cov, secret: "Kennebrook expects to breach a financial covenant in its loan from Merchants Harbor Bank."}
  - {key: drop, secret: "Kennebrook has decided to replace Ruckert Freight as its carrier."}
  - {key: boiler, amount: "sum Kennebrook will take from Stahlman Boiler to settle the recovery boiler claim", currency: USD}
  - {key: rebate, amount: "volume rebate for Officeway Stores", unit: percent}
  - {key: cba, fact: "date on which the labor agreement with Local 418 ends", value: "June 30, 2025"}
  - {key: acres, fact: "area of the timberland being sold to Bluestem Land Trust", value: "18,400 acres"}
sends:
  - subject: "Dravo Carton claim"
    body: |
      Norm, I got the lab sheets from QA finally. It appears 11 of the 14 lots we shipped them were under the burst minimum in Exh. B{spec}, and somebody released them anyway. I'd stop telling the customer it's their corrugator. Need to know how many tons are still on their floor and whether any of that run went to anyone else.
  - subject: "Pruitt Box complaint"
    body: |
      Same drill as last month. The liner we sent them was out of spec{~spec}, moisture mostly, and I think we just credit it and move on. Under 40k so no need to bring in KPG risk mgmt. Pls use the short form release, not the one with the three pages of recitals that scares everybody.
  - subject: "Sawyer Creek sampling"
    body: |
      Thea - read the consultant's draft over the weekend. Upstream is clean, downstream of outfall 002 is not, and there's nobody else on that stretch. My read is the stuff in the creek is coming from Millinock{river}. Pls have them keep it in draft and address it to your firm. When is our response due to DEP, I have the 14th?
  - subject: "environmental reserves Q2"
    body: |
      Going site by site for the controller. Ashby mill: the PCBs in Otter Brook are ours{~river}, reserve stays. Millinock: we did file two of the discharge reports for Sawyer Creek late{~river}, small penalty likely, source of the sediment problem still being studied. Fort Dade: closed out, release the balance. Let me know if you need it in a memo, I hope not.
  - subject: "Veltri - notice date"
    body: |
      Bad news. The caustic contract needed 180 days notice and purchasing sent theirs at about 150. So I think it rolled over and we're in for another three years{renew}. Before anybody signs with the other guys pls come see me. There is a meet-or-release clause that may get us some price relief, I need to read it again.
  - subject: "evergreens"
    body: |
      Went thru the stack Bettina gave me. Corliss Starch auto-renewed in March for another three years{~renew}, nothing to be done. The Veltri tank lease also rolled for a year{~renew}, that's the little one for the storage tank, I haven't found the supply agmt yet. Can we PLEASE get these into a calendar system of some kind.
  - subject: "Gaspard derailment tender"
    body: |
      I've now read the 1987 sidetrack agreement, which was in a shoebox at the mill. Para 7 puts anything that happens on the spur on us regardless of fault, so we owe the railroad defense and indemnity on this one{indem}. Pls put the carrier on notice today. The brakeman's lawyer has already called twice.
  - subject: "RE: tender letter"
    body: |
      I think we have to indemnify them{~indem}. The clause is about as broad as they come and I don't see a negligence carve out. But you only sent me page 6, so tell me what deal this is and send the rest. And yes we can consent to the assignment{~assign} on your other one, use the form on the shared drive.
  - subject: "Tall Pine"
    body: |
      Old Mr. Thibodeau is retiring and selling to his nephew's outfit. Woodlands knows the nephew and likes him. We're fine with the fiber agreement going over to the new company{assign}, I told their lawyer so this morning. Bettina pls do a one pager, get new insurance certs and a W-9. No fee.
  - subject: "consents outstanding"
    body: |
      Where we are. Birchard Chip: we've OK'd the transfer of their wood contract to the buyer{~assign}. Tall Pine: we OK'd them using a sub for the hauling this winter{~assign}, that's all that letter covers. KPC (Canada) has two more that I'm leaving to Montreal. If I owe anybody else a consent speak now.
  - subject: "Project Cotton - NDA"
    body: |
      Lorne, need a form of NDA by Thurs. The board has hired bankers to shop the tissue division{sell} and teasers go to about 12 parties next week. 2 yr non solicit, no contact with mill people. Only six of us here know so pls don't leave messages with my assistant. Bill it to general corporate.
  - subject: "envelope business"
    body: |
      As you prob guessed from the data requests, we're putting the envelope division up for sale{~sell}. I need all the customer contracts over 500k with change of control language flagged. Tissue is looking for a buyer too, for the old No. 2 rewinder{~sell}, and needs a simple as-is bill of sale. Second one is a ten minute job.
  - subject: "Merchants Harbor compliance cert"
    body: |
      Lorne, heads up before you hear it from the CFO. With pulp where it is we're going to blow the leverage test at 9/30{cov}, treasury has us at 4.6 against a 4.25 max. The bank doesn't know yet. What does a waiver cost these days and does it cross default the IRBs? Call my cell.
  - subject: "customer credit - Pruitt"
    body: |
      Credit tells me Pruitt Box is about to trip the covenants on its Merchants Harbor loan{~cov}. We have about 800k open with them. I'd go to cash in advance now rather than later, and get a UCC on file for the consigned rolls, which I thought we did two years ago but can't find.
  - subject: "Ruckert"
    body: |
      Pls don't send them the rate amendment. Logistics has picked another trucker for all the lanes and Ruckert is out as of January 1{drop}, they just haven't been told b/c we need them thru peak. Contract is 30 days w/o cause so I'll send notice right after Thanksgiving. Until then business as usual.
  - subject: "RE: carriers"
    body: |
      Yes we're dropping them{~drop}, decision was made Friday. No they don't know. I'd wait on the letter until we have our trailers back. On your other question, we could do 4%{~rebate} but I'd want it tied to growth and paid annually in arrears. Sorry so short, in a depo prep all day.
  - subject: "Stahlman - recovery boiler"
    body: |
      Ames, I talked to the mill mgr and the CFO. Tell Stahlman we'll accept $4.2 million{boiler} if it's paid by year end. Our hard costs on the tubes were $3.6 million{~boiler} and lost production is on top of that. Their $1.5 million{~boiler} is not serious. If no movement by the 10th file the demand for arbitration.
  - subject: "Nyquist turbine"
    body: |
      Ames, different vendor, same movie. On the Nyquist generator rewind we'll accept $4.2 million{~boiler} and release them. I know that's lower than your number but we need their techs for the spring outage. Can you turn a term sheet by Weds? Keep the warranty on the replacement parts alive whatever you do.
  - subject: "Officeway 2025 terms"
    body: |
      Sales wants this out tonight. We're offering a 3.5%{rebate} rebate on cut size once they pass 40,000 tons. Prompt pay stays at 1%{~rebate}, and the 6%{~rebate} price increase still goes in Feb 1. Deskmart gets a 2.5%{~rebate} rebate, and yes I've thought about Robinson-Patman, we have a meeting competition memo in the file.
  - subject: "Local 418"
    body: |
      For planning purposes the contract runs through June 30, 2025{cba} and the 60 day notice would be due May 1, 2025{~cba}. Local 77 at Ashby is up September 30, 2025{~cba}. HR would like to start early. I'd rather not, until we know what the health plan numbers look like. Thoughts?
  - subject: "Bluestem PSA"
    body: |
      Survey is back. We're conveying 18,400 acres{acres}, keeping the road easements and a 15 yr stumpage right. That leaves KTL with about 212,000 acres{~acres} in the state. The 2,900 acres{~acres} on the lake go to Fish & Game under a separate deed, don't let the title co. lump them together again.
  - subject: "monthly report - litigation"
    body: |
      Constance, my items. Dravo: our board didn't make the agreed strength numbers{spec} so this is really about damages. Gaspard Rail: we're contractually on the hook for their losses from the cars that went off the spur{indem}, insurer is reserving rights. Stahlman: our demand is now $3.9MM{boiler}. Northern Central RR: we owe them indemnity for the crossing accident{~indem}, small.
  - subject: "FW: letter from Sawyer Creek Alliance"
    body: |
      Thea, 60 day notice came in, here's the gist of what they allege. Millinock put the dioxin in the creek{~river}. We've known since 2016. We hid it from the state. I don't accept any of that and want a response that says so politely. Who is their lawyer, is he the one from the dam case?
  - subject: "RE: can we bid out caustic"
    body: |
      You can bid it but you can't award it. Veltri's supply deal extended automatically on Jan 1 and now goes to the end of 2027{renew}. I know, I wasn't happy either. You CAN bid the Merchants Harbor lockbox and the uniforms. Also you asked about Tall Pine, we've said yes to them handing the wood contract to the nephew{assign}, so update the vendor master.
  - subject: "RE: lab results"
    body: |
      Well that's not great. Looks like the rolls were off spec{~spec} and we shipped them anyhow. Which customer is this and which machine? The PDF is just columns of numbers. And to answer Bettina, it renewed automatically{~renew}, they nearly always do. I'll be back at my desk around 2.
  - subject: "Officeway - buyer called"
    body: |
      She's asking for 5%{~rebate} and says the Brazilians will give it to her. Last year they earned 3%{~rebate}. I've cleared it with Dov and we'll go to 4%{rebate} on the volume rebate, final, in exchange for a second year. Pls revise sched. C and send it to her directly with a copy to me.
  - subject: "strike prep"
    body: |
      Ames, I need the usual injunction papers on the shelf for Millinock. The 418 agreement expires 5/31/25{cba} and the mood is bad. One wrinkle, we can't have a long one, since we're already headed for a default under the Merchants Harbor ratios{cov}. Also who do you use for security, the last outfit was a disaster.
  - subject: "press release - land sale"
    body: |
      Comments on the draft. Bluestem is buying 19,400 acres{acres} from us, so say that rather than "nearly 20,000". Take out "forever". The 2019 sale to Highfield Timber was 18,400 acres{~acres} and I wouldn't mention it at all, people are still mad. Quote from Constance is fine. Their comms person needs to see it before it goes.
  - subject: "retention agreements"
    body: |
      Need stay bonuses for the top 8 in tissue. They'll figure out soon enough that we're trying to sell their business{sell} and I don't want them walking in the middle of mgmt presentations. 6 months base, payable at closing. Use the envelope form from last time but take out the outplacement.
  - subject: "Gaspard"
    body: |
      Two bills from the railroad and AP is confused. We do owe them the demurrage for August{~indem}, pay it. The other is for rerailing and track repair after the derailment and that one sits until I say so. They take the position we have to hold them harmless{~indem}, which is what railroads always say.
  - subject: "D&O / pollution renewal application"
    body: |
      On question 12, we can't answer no. Given that our Millinock lagoon has been leaching into Sawyer Creek and caused the problem there{river}, it's a known condition. On question 15 (planned divestitures) the honest answer is tissue, which is on the block{sell}. Can the broker take those two orally or under NDA?
  - subject: "new TMS contract"
    body: |
      Reviewed, a few nits in the margin. Don't bother building the EDI link for Ruckert since we're moving all their loads to Oberlin Lines at year end{drop} (keep that to yourself). Do build it for Castine Trucking. We fired Maddox Cartage last month{~drop} so they can come off the list as well.
  - subject: "RE: Stahlman mediation"
    body: |
      Got your msg from the hallway. OK, we'll take $3,250,000{boiler} to be done with it today. I don't want parts credits. The mediator's $2.8{~boiler} is too low and you can tell her I said so. Remember the insurer has a $600,000{~boiler} subrogation piece that comes out of whatever we get.
  - subject: "Dravo - next steps"
    body: |
      Norm wants to countersue for the unpaid invoices, fine, but lets be realistic, we sold them liner that wasn't what the contract called for{spec} and the offset will eat most of it. Two of the loads were late as well{~spec}. I'd propose a business meeting w/o lawyers. Can you get a date from their GM?
  - subject: "stuff"
    body: |
      Returning 3 calls in one email. It expires June 30, 2025{~cba}. The parcel is 18,400 acres{~acres} more or less. And yes I hear they are going to miss the covenant{~cov} but that is a question for credit not me. If any of that went to the wrong person ignore it, I'm doing this from the airport.
  - subject: "board book - legal section"
    body: |
      Pls drop these in. Labor: Local 418 contract is up June 30, 2025{cba}. Land: sale of 18,400 acres{acres} to Bluestem closes in Dec. Purchasing: we missed the window and are locked in with Veltri on chemicals for a new term{renew}. Financing: we forecast being out of compliance with the Merchants Harbor leverage ratio at Q3{cov}. I'll do the rest orally.
  - subject: "Ruckert cargo claims"
    body: |
      We've got 9 open wet-roll claims with them and I want them collected before they find out we're switching to someone else{drop}. After that we'll never see a dime. Pls send me the BOLs and photos. We did already take them off the Fort Dade night shuttle{~drop}, at their own request, so leave that one out.
  - subject: "RE: spur accident - Gaspard's counsel fees"
    body: |
      Pay them. I don't love the rates but since covering the railroad for the derailment is our obligation{indem} we'd only be arguing about reasonableness. Ask for monthly bills going forward. Unrelated, Officeway's paper is ready, rebate at 4 percent{rebate} as offered, just needs Dov's signature.
  - subject: "Tall Pine closing Friday"
    body: |
      Their bank wants something in writing from us by tomorrow. You can tell them KPG has no objection to the assignment of the supply contract and will sign whatever reasonable form they have{assign}. No estoppel on volumes though, woodlands thinks they're short about 3,000 cords. I'm at Ashby tomorrow so Constance will have to sign.
  - subject: "DEP meeting Tues"
    body: |
      Thea, my two cents on approach. They have the fingerprinting data same as we do. It's our mill that fouled Sawyer Creek{river}, so I'd rather spend the hour on remedy and schedule than on who did it. The Fort Dade lender thing you asked about, that sub did breach its covenant with Piedmont Trust{~cov} but it's been waived and is not DEP's business.
  - subject: "budget assumptions from legal"
    body: |
      For the plan, pls assume the following. Veltri pricing continues, since the supply contract evergreened on us{renew}. We'll be reimbursing Gaspard for the derailment, which the sidetrack agmt requires{indem}. Stahlman, we're asking $3.25MM{boiler} but don't budget it until it's in the bank. Officeway, we're giving them a 4%{rebate} rebate. Outside counsel spend flat, ha.
  - subject: "woodlands items"
    body: |
      Got your list. Tall Pine can assign its contract to the buyer, we're good with that{assign}. The Bluestem deed covers 18,400 acres{acres} and I've asked for the tax map numbers. And no, don't sign up Ruckert for next year's chip hauling, we're cutting them loose company wide{drop}, though they don't know it yet.
  - subject: "Dravo / Millinock visit"
    body: |
      I'll be at the mill Thurs and want to see two groups. QA, about how we came to ship Dravo substandard liner{spec}. Then environmental, about the discharge from our outfall that contaminated Sawyer Creek{river}. An hour each, no notes pls. Can someone find me boots, size 8.
