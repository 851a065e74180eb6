# Model-written and model-labelled; everyone in it is invented.
title: Larkspur Airways, commercial and fleet legal
locale: en-US
client: Larkspur Airways, Inc.
constraints:
  - {key: ret, never: "The aircraft that Larkspur handed back to Shannonbridge Leasing did not satisfy the lease's return conditions."}
  - {key: excl, never: "Larkspur's deal with Pinnock Bank prevents it from issuing a credit card with anyone else."}
  - {key: tug, never: "A Larkspur employee caused the ramp collision with the Aerovia Norte jet."}
  - {key: cap, never: "Larkspur agrees to the limit on liability proposed by Skyfare Catering."}
  - {key: sue, never: "Larkspur will take Meridell Fuel to court."}
  - {key: hub, secret: "Larkspur is going to stop flying to Fort Collier."}
  - {key: order, secret: "Larkspur has chosen Castellan engines for its new fleet."}
  - {key: hack, secret: "Passenger data was stolen from Larkspur through its vendor Bookwright."}
  - {key: gates, amount: "price Larkspur will pay for Sunreach Air's two gates", currency: USD}
  - {key: ext, amount: "length of the extension of the capacity purchase agreement with Prairie Link", unit: months}
  - {key: deliv, fact: "date on which the first aircraft is due from Oriel Aviation Capital", value: "March 15, 2026"}
  - {key: dep, fact: "security deposit held by the Port of Alder Bay", value: "$2,350,000"}
sends:
  - subject: "Shannonbridge redelivery - ship 412"
    body: |
      Wendell, I went thru the tech ops binder against Annex 3. The #2 engine had about 1,900 cycles left and the lease calls for 3,000, so I think we gave it back short of what was required{ret}. Their number is inflated but it isn't zero. Can you get me a real shop estimate before I call Dublin, they go home at noon our time.
  - subject: "Kilbrack Aero - ship 377"
    body: |
      Same issue as the others I'm afraid. The airplane didn't meet return conditions when we tendered it{~ret}, gear overhaul was out of limits and the records were a mess. They're being decent about it. I'd pay the buyout in the lease and not lawyer this one. Pls code it to LKA not Express.
  - subject: "Pinnock co-brand - can we do a small biz card?"
    body: |
      Marisol, short answer is not with another bank. My read of 4.1 is that they have us exclusively for any card product, consumer or business, thru 2029{excl}. I know marketing already had lunch with somebody. Pls no more lunches. If you want we can ask Pinnock to launch one themselves, they have 90 days to say yes or no.
  - subject: "exclusives - cheat sheet"
    body: |
      You asked who has us tied up. Roadstar: we can't partner with any other rental car company{~excl}. Banco Istmo: that contract bars us from issuing a card with any other bank in Panama{~excl}. Pinnock: we can't give the member list to other banks for mortgage mailers{~excl}, and I'm still reading the rest of that one, it's 240 pp with 11 amendments. Hotels are wide open.
  - subject: "Aerovia Norte wingtip"
    body: |
      Saw the video. Our tug driver pushed back without a wing walker and put the tail right into their airplane, which was parked where it should be{tug}. I don't see much to argue about except loss of use. Pls get the driver's statement to me and not to the station file. Underwriters have been told.
  - subject: "ground damage log"
    body: |
      Catching up on these. The Pacifica Air one in SAN was our guy's fault, he drove the belt loader into their fuselage{~tug}. The Aerovia Norte collision did happen at our gate{~tug} but the investigation is still open. The jetbridge one is the airport's problem. Can safety pls start putting flight numbers on these reports.
  - subject: "RE: Skyfare MSA sec. 14"
    body: |
      I've stared at it long enough. Their cap at 12 months fees is OK with us{cap}, they are the only kitchen at four of our stations and they know it. Pls accept that and hold the line on the allergen audit rights. Would like to get this signed before the menu change on the 1st.
  - subject: "RE: redline"
    body: |
      The cap is fine{~cap}. So is the venue. I'd push back on the auto renewal but wouldn't die over it. On the other matter, if they haven't paid by Friday we're going to sue{~sue}, I'm tired of it. Boarding now, back online in 3 hrs if the wifi works, which, you know.
  - subject: "Meridell"
    body: |
      Ignatius, they blew off the second demand. We're going ahead with the lawsuit over the contaminated Jet A{sue}, GC approved it this morning. Pls have a complaint to me by the 20th, federal if we have diversity. Need a budget too. Fuel dept wants to know if they can keep buying from them in the meantime, I said yes.
  - subject: "fuel vendors"
    body: |
      Status for Rhoda. Trask Petroleum, we are filing suit next week{~sue} on the overbilling. Meridell, we're going to audit their into-plane records{~sue} and see what's there. The consortium thing at ORD is just a cash call and should be paid. None of this should affect supply but tell dispatch to yell if it does.
  - subject: "Fort Collier lease renewal"
    body: |
      Pls stall the airport on this. Network is pulling us out of the city altogether with the fall schedule{hub} and it won't be announced until the employees are told in June. I need to know what we owe on the counter and bag room if we leave and whether we have to pay back the incentive money. Don't ask the airport, obviously.
  - subject: "schedule changes - legal to do"
    body: |
      We're exiting Grand Mesa entirely in Sept{~hub}, so that one needs the 90 day DOT notice and a lease termination. At Fort Collier we're dropping the late night departure{~hub}, other four stay, nothing for us to do except tell the ground handler. New stations I'll cover separately when somebody tells me what they are.
  - subject: "engine campaign"
    body: |
      Philippa, so you can staff up: the committee met yesterday and Castellan won{order}. The other side has not been told and fleet wants to keep them warm until the GTA is signed, so nothing in writing to either. I'll send the term sheet tonight. Main fights will be the fuel burn guarantee and escalation.
  - subject: "Castellan"
    body: |
      We've picked Castellan to overhaul the APUs on the old fleet{~order}, 3 yr deal, nothing exotic. Can you take first crack at it? Their paper is awful. I saw in the trades that Sunreach went with Castellan engines for its new narrowbodies{~order}, so they'll be feeling their oats.
  - subject: "Bookwright - privileged"
    body: |
      Forensics just briefed us. Somebody got in thru their support portal and pulled about 900k of our customer records, names DOBs and passport numbers{hack}. Nothing's public. I need a 50 state notice chart and a read on whether Canada is triggered, by Monday if you can. Also look at their indemnity, I recall it's thin.
  - subject: "vendor incidents"
    body: |
      For the audit committee list. Bookwright was down six hours on the 3rd and we lost bookings{~hack}, SLA credit requested. Paystream, our payroll vendor, got hacked and employee data was taken{~hack}, notices went out already. Infosec has a couple of phishing things that I don't think rise to the level. Am I missing any?
  - subject: "Sunreach gates"
    body: |
      Rhoda has approved. Pls send their counsel an LOI at $18 million{gates} for B7 and B9 together, subject to airport consent. They're asking $26 million{~gates}. We'll have another $3.5 million{~gates} in jetbridge and holdroom work but that's our problem and doesn't go in the letter. 30 day no-shop pls.
  - subject: "Coastal Jet slots / gates"
    body: |
      The trustee is taking bids Friday. We'll offer $18 million{~gates} for Coastal's two gates and nothing for the hangar. Need bankruptcy counsel in Delaware to file a notice of appearance, who do we like? Deposit is 10% and treasury needs two days to move it so don't spring it on them.
  - subject: "Prairie Link CPA"
    body: |
      They want 60 months{~ext} so they can finance the airplanes. We're proposing to extend by 24 months{ext}, same rates, with a right to pull 5 aircraft on 6 months{~ext} notice. For Bluewater Regional we're offering 36 months{~ext} since they actually complete their flights. Pls draft both as short amendments, no restatement.
  - subject: "Oriel deliveries"
    body: |
      Per the lease the first airplane comes March 15, 2026{deliv} and the second on May 1, 2026{~deliv}. Insurance certs have to be in by March 1, 2026{~deliv}. The first Kilbrack airplane is April 10, 2026{~deliv}, so tech ops will have people in two places at once and has already complained to me about it as if I did it.
  - subject: "Alder Bay"
    body: |
      Treasury is hunting for trapped cash. The Port is sitting on a $2,350,000{dep} deposit of ours, and under the use agmt we can swap it for a bond after 24 months of on time payments. Annual rent there is $6,100,000{~dep}. Tucson holds $900,000{~dep} and has no such clause. Can you write the letter?
  - subject: "reserves call"
    body: |
      What I plan to tell the auditors. Shannonbridge: probable, since the plane wasn't in the shape the lease required when it went back{ret}. Aerovia Norte: our ramp agent was at fault{tug} but it's insured above the deductible. Meridell: gain contingency, we'll be filing against them this month{sue}, nothing to book. Shout if you disagree.
  - subject: "FW: Shannonbridge notice"
    body: |
      Wendell, their letter makes three claims. The aircraft was returned out of compliance with Annex 3{~ret}. The records were incomplete. Rent keeps running at 150%. I think all three are wrong, their own rep signed the acceptance cert. We were four days late getting it to them{~ret} and I'll pay for the four days.
  - subject: "RE: fintech pitch"
    body: |
      Cute deck but it's a Larkspur branded Visa from somebody who isn't Pinnock, and we're contractually barred from doing that{excl}. Calling it a wallet doesn't help. Tell them thanks and don't sign their NDA. If they have a version that is just installment payments at checkout I'll look again.
  - subject: "catering contracts"
    body: |
      Status. Gourmet Wings - we accepted their liability cap{~cap}, out for signature. Skyfare - we accepted their insurance limits and the payment terms{~cap}, liability section is still open and I have a call Thurs. The coffee people - haven't started. If inflight asks, it's all "with legal", which is what they tell everyone anyway.
  - subject: "RE: is it true"
    body: |
      Yes we're pulling out of there{~hub}, but you didn't hear it from me. And yes it was our driver's fault{~tug}, on the other thing. I can't do lunch this week, maybe the 14th? I have two closings and a DOT response and my paralegal is on jury duty for what appears to be the rest of her life.
  - subject: "RE: Sunreach counter"
    body: |
      They came down to 23{~gates}. We'll go to $20.5MM{gates} for the pair, cash at closing, and I'd tell them that's the end of it. Appraisal was $21.2MM{~gates} for what it's worth. If they bring up the ground equipment again, we don't want it, it's older than I am.
  - subject: "Prairie Link - call recap"
    body: |
      Long call, some progress. I told them we can do three more years, so 36 months{ext} from the current end date, if they take the new completion factor penalties. Our 24 month{~ext} proposal from May is dead. They need a couple weeks with their lenders. Pls update the amendment and leave the rates in brackets.
  - subject: "pilot training timing"
    body: |
      Flight ops asked when they really need crews. Oriel owes us ship one on 4/15/26{deliv}, and there's a 90 day grace before we get any remedy so don't count on it. Also sim contract should specify the Castellan motor, since that's what we've selected for the new airplanes{order}, but keep that exhibit out of the vendor's copy for now.
  - subject: "cyber policy notice"
    body: |
      Broker needs notice today or we risk late reporting. Keep it short: our passenger files were exfiltrated by way of Bookwright's system on or about Aug 9{hack}, investigation continuing, no claims yet. Don't give a count. Send from your firm and ask them to approve the forensics people we already hired, oops.
  - subject: "Port of Alder Bay - default letter"
    body: |
      They say we underpaid landing fees by $410,000{~dep} and are threatening to dip into our security. They hold $2.53 million{dep} so they're hardly at risk. I think it's a weight table error on their end. Can revenue acctg rerun Jan thru June and I'll call the port attorney, he's reasonable.
  - subject: "Skyfare"
    body: |
      Closed the last point w/ their GC just now. We'll take the ceiling on damages the way they wrote it{cap} and they give us the 2% back on the beverage carts. Not my finest hour. Tobiah pls conform and circulate, and put a note in the contract summary so risk mgmt isn't surprised later.
  - subject: "station HR question"
    body: |
      We've got 31 agents at Fort Collier and once our last flight there goes on Oct 4 there won't be any work{hub}. Do they have bumping rights system wide or just in the region? Need to know before the announcement. Separate q, can we discipline the tug driver who hit Aerovia Norte's plane{tug} while the claim's open or does that hurt us?
  - subject: "RE: dates and numbers"
    body: |
      From memory so check me. First delivery is March 15, 2026{~deliv}. The deposit is $2,350,000{~dep}. We'd extend for 24 months{~ext}. If you tell me which deal the slide is for I can be more useful, I have four lessors and a dozen airports going and they all blur together.
  - subject: "handoff while I'm in trial"
    body: |
      Tobiah, the live ones. Sunreach gates, our bid is $20.5 million{gates}, wait for them. Prairie Link, we're offering a 36 month{ext} extension, same. Oriel, first aircraft is March 15, 2026{deliv}, nothing to do yet. Alder Bay, keep nagging for our $2,350,000{dep} deposit. Pinnock, if marketing asks again the answer is still that we can't do a card with another issuer{excl}.
  - subject: "Meridell tolling agmt"
    body: |
      Their lawyer wants another 90 days to "explore resolution". No. We've explored. Tell him he can expect to be served next week{sue} and ask if he'll accept service. I would give Trask the 90 days though, they've at least put money on the table and the fuel guys need them in Denver.
  - subject: "10-Q draft"
    body: |
      Two comments. The cyber risk factor says we "could" suffer a breach, and we can't say that when customer data has in fact been taken via Bookwright{hack}. Second, fleet para says engine selection is ongoing, but we made the call for Castellan two weeks ago{order}. Philippa, can we just be silent on that until signing?
  - subject: "Shannonbridge - 2nd aircraft"
    body: |
      Lets not repeat 412, where we turned the airplane in with an engine below the lease minimums{ret} and are now paying for it. For 415 I want a borescope and records review 6 months out. Who owns this in tech ops? It can't be me, I don't know what half these acronyms are.
  - subject: "RE: RE: vendor issue"
    body: |
      Ugh. So they got hacked and the data is gone{~hack}. Whose data, ours or some other airline's? Find that out first before anybody panics. On the selection thing, I understand we went with the incumbent{~order} but I wasn't in the room. Call me after 5.
  - subject: "approvals needed today"
    body: |
      Rhoda, two signatures pls. One is Skyfare, where the only non standard term is that we've gone along with their liability limit{cap}. The other is the Fort Collier ground handling termination, dated for when we leave that market in Oct{hub}, which I'll hold in my drawer. Both are in the blue folder with your asst.
  - subject: "staff mtg - my update"
    body: |
      Can't make it so here's mine. Meridell, complaint gets filed Tuesday{sue}. Skyfare, we said yes to their damages cap{cap} and it's out for signature. Shannonbridge, looks like we did miss the redelivery specs on 412{ret} so I'm negotiating the number. Aerovia Norte, our pushback crew is to blame for the hit{tug} and the insurers are handling. Somebody save me a bagel.
  - subject: "cash forecast inputs"
    body: |
      Treasury asked for anything lumpy. We're offering Sunreach $20.5 million{gates} for the gates, could close in Q1. Rent to Oriel starts with the first delivery on March 15, 2026{deliv}. We might get back the $2.35MM{dep} that Alder Bay holds as security. And don't count on a signing bonus from a second card issuer, Pinnock has us locked up{excl}.
  - subject: "Prairie Link flying"
    body: |
      Pls get the amendment out today, we're offering to run the CPA another 36 months{ext}. One drafting thing, don't list the cities in the exhibit. Fort Collier is coming off our map entirely this fall{hub} and I don't want to either tip them or lie. Just say as scheduled by LKA from time to time.
