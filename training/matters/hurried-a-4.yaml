# Model-written and model-labelled; everyone in it is invented.
title: Brightfork Communications, carrier and vendor agreements
locale: en-US
client: Brightfork Communications Inc. (carrier)
constraints:
  - {key: sla, never: "Brightfork's service to St. Ansgar Health fell below the availability promised in their contract."}
  - {key: pole, never: "Brightfork attached its cables to Cumberland Light's poles without permission."}
  - {key: cut, never: "Brightfork threatens to disconnect Vozmundo Telecom."}
  - {key: renew, never: "Brightfork's tower lease with Highspire Sites has been extended for a further term."}
  - {key: ip, never: "Quennell Software owns the code that it wrote for Brightfork's billing platform."}
  - {key: hack, secret: "Intruders obtained the call records of Brightfork's wireless subscribers."}
  - {key: spec, secret: "Brightfork intends to bid for the Boise licenses in the coming spectrum auction."}
  - {key: swap, secret: "Brightfork has chosen another supplier to replace Tessandra Networks."}
  - {key: iru, amount: "price of the dark fiber rights sold to Lumetra Cloud", currency: USD}
  - {key: fran, amount: "franchise fee payable to the City of Harlan Springs", unit: percent}
  - {key: commit, fact: "minimum annual purchase commitment under the agreement with Pacifica Transit Carriers", value: "$7,500,000"}
  - {key: dig, fact: "date on which Rudd Excavating severed Brightfork's cable", value: "August 12, 2024"}
sends:
  - subject: "St Ansgar"
    body: |
      NOC sent the July numbers. We sold them five nines and looks like we delivered about 98.7, the ring was down most of a Sunday{sla}. They havent asked for credits yet. Does the chronic outage clause kick in at 2 months or 3?
      Dov
  - subject: "Keystone Credit Union"
    body: |
      NOC sent the July numbers. We sold them five nines and looks like we delivered about 98.7, the ring was down most of a Sunday{~sla}. St Ansgar is on a different ring thank god. Just issue the credit.
  - subject: "Cumberland audit"
    body: |
      Talked to OSP. My understanding is the contractor just went ahead and hung fiber on about 600 of their poles and nobody ever put in the applications{pole}. So the audit is basically right. I want to argue about the penalty not the count.
  - subject: "RE: Cumberland Light - notice"
    body: |
      Ms. Abara, you list 600 attachments as unauthorized{~pole}. We have a signed permit for every one, they were issued to the company we bought in 2019{~pole}. Some may be hung too low{~pole} and we'll fix those. Copies are on the way.
  - subject: "Vozmundo"
    body: |
      Efrain, this is the fourth promise. If the wire isnt here by 5 Friday we turn down your trunks and your customers can listen to a fast busy{cut}. I dont want to but its out of my hands after that. Call me.
  - subject: "Dialtrek past due"
    body: |
      Stan, this is the fourth promise. If the wire isnt here by 5 Friday we turn down your trunks and your customers can listen to a fast busy{~cut}. Wire instructions are the same as always, they're on the invoice.
  - subject: "Highspire MLA"
    body: |
      Bad news, nobody sent the non renewal letter. It rolled over on its own in Jan so we're in for another five yrs{renew}. Network was counting on those savings. Can you find out who was supposed to be watching the date, quietly.
  - subject: "towers"
    body: |
      Two landlords, dont mix them up. Highspire we are still month to month while we haggle{~renew}. Summit Mast is the one we missed. It rolled over on its own in Jan so we're in for another five yrs{~renew}.
  - subject: "Quennell SOW 3"
    body: |
      Reread it and theres no work for hire language and no assignment. So I think the rating engine they built us is theirs and all we have is a license{ip}. Pls dont let IT hand the source to the new vendor until we talk.
  - subject: "RE: Quennell"
    body: |
      Bram, no argument that the tools you walked in the door with are still yours{~ip}. What you built on our dime for the billing system belongs to us, see 9.2{~ip}. Pls release the repo today, we have a bill run Monday.
  - subject: "call me"
    body: |
      Forensics confirmed it. Somebody was inside the mediation server for 6 wks and walked off with who-called-who for about 2 million mobile customers{hack}. FBI has asked us to hold notice. Dont forward this, and yes I know I just put it in an email.
  - subject: "CPNI cert"
    body: |
      Annual filing is due March 1. Given the call records hack at Northway Mobile that was all over the news{~hack} I expect the FCC to actually read them this yr. Can security send me the training stats and the pen test date{~hack}.
  - subject: "auction - quiet period"
    body: |
      Yuki, you cant be on that panel. We're going hard after both Boise blocks{spec} and the guy next to you would be from a rival bidder. Say you have a conflict. Anti collusion rules are no joke and I dont want to test them.
  - subject: "auction PN"
    body: |
      FCC released the inventory. Boise, Spokane and Reno are all in it{~spec}. Short forms due the 14th. If analysts ask, the line is we look at every auction and dont comment on particular markets{~spec}. Thats it, no winking.
  - subject: "Tessandra renewal"
    body: |
      Only do 6 months. They dont know it yet but Oriel won the bake off and all their radios are coming out starting in spring{swap}. We need their support until then so everybody be nice. Tell them its a budget cycle thing.
  - subject: "Halcyon routers renewal"
    body: |
      Only do 6 months. They dont know it yet but Oriel won the bake off and all their boxes are coming out starting in spring{~swap}. Tessandra is a separate contract, renew that one as usual.
  - subject: "Lumetra IRU"
    body: |
      Paz, for 24 strands Denver to Omaha we'd want $8.4mm{iru} up front. O&M is separate, $310,000{~iru} a yr. Your $6mm{~iru} is less than it cost us to put in the ground. Route maps are coming from engineering.
  - subject: "Stratovault IRU"
    body: |
      Kip, for 24 strands Denver to Omaha we'd want $8.4mm{~iru} up front. Same form of agmt we used with Lumetra, minus the names. Splice points at existing handholes only. Let me know if you want to see paper.
  - subject: "Harlan Springs franchise"
    body: |
      Mr. Underhill, we can agree to 3%{fran} of gross on the renewal. The 5%{~fran} in the draft ordinance is more than any city in the county gets. Late charge of 1.5%{~fran} a month is ok. I can come to the work session if it helps.
  - subject: "city stuff"
    body: |
      Quick rundown. Offered Bellwood 3%{~fran} and they'll take it. Harlan Springs is still demanding 5%{~fran} and I haven't countered. Port Amity wants free wifi in the parks instead of money, which I kind of like.
  - subject: "Pacifica"
    body: |
      Before you move that traffic remember we're on the hook to buy $7.5mm{commit} a yr from them, take or pay. We're at about $5.9mm{~commit} thru Oct. So the shortfall would eat whatever you save. Talk to me in January.
  - subject: "wholesale minimums"
    body: |
      For the 10-K table. Atlantic Reach is $7,500,000{~commit} a yr. Pacifica I want to say our floor is $5,700,000{commit} annually, w/ an early term charge of $2,000,000{~commit}. Everything else is usage only. Going from memory on all of it.
  - subject: "Rudd"
    body: |
      Sending this to collections counsel. They called in the locate August 7, 2024{~dig}, we marked it, and they put a backhoe thru the 288 count anyway on August 12, 2024{dig}. We billed them September 3, 2024{~dig} and not a peep since.
  - subject: "damage claims"
    body: |
      Lorna, need dates for the insurer. The Mabry Boring hit was August 12, 2024{~dig}. Rudd got us on August 21, 2024{dig} I think, out on County Rd 6. The squirrel one I am not going to pursue.
  - subject: "RE: St. Ansgar Health"
    body: |
      Ms. Pell, we're sorry we didnt hit the uptime number for your hospitals last quarter{sla}, but the remedy for that is service credits and not the lost revenue in your letter. Credits will be on the next bill. Happy to walk thru them.
  - subject: "St Ansgar demand"
    body: |
      Their version. We blew the uptime guarantee three months straight{~sla}. They can walk w/o penalty. But the outages were their own generator, which doesnt count, and on the contract formula we were at 100{~sla}. We were slow on a couple tickets{~sla}, thats all.
  - subject: "pole audits"
    body: |
      Cumberland's doesnt start til June. Tri-County Electric's is done and its ugly. My understanding is the contractor just went ahead and hung fiber on about 600 of their poles and nobody ever put in the applications{~pole}. Can we go after the contractor?
  - subject: "RE: Cumberland"
    body: |
      Ms. Abara, we'll pay back rent on the ones we got on without asking you{pole}, but not five yrs of it, the build was only in 2022. And I'd like the freeze on new applications lifted in the meantime. Fair?
  - subject: "RE: Vozmundo - what can we do"
    body: |
      Tariff would let us disconnect on 30 days notice{~cut} but I'm not going there and havent told them we would, they carry 911 traffic. For now ask for a deposit and stop taking new orders{~cut}. We need to get this resolved.
  - subject: "RE: payment plan"
    body: |
      Efrain, no. Vozmundo has had since May. Half now or the circuits go dark on the 1st{cut}. I've already got the notice to the state commission drafted. Pls dont have your CEO call mine again, it doesnt help you.
  - subject: "RE: Highspire"
    body: |
      Carys, now that we're into the second five yr term{renew} I think the escalator drops to 2 percent, but your invoices still show 3. Can you have billing look. Also we need keys for the Mt. Ord site, somebody changed the lock.
  - subject: "Highspire - their letter"
    body: |
      They claim the lease auto renewed because our notice went to the old address{~renew}. I have the green card w/ their signature so it ends in Dec like we said{~renew}. We might re-up a few sites if the price is right{~renew}. Will respond tomorrow.
  - subject: "Farrow Digital SOW"
    body: |
      Reread it and theres no work for hire language and no assignment. So I think the mobile app they built us is theirs and all we have is a license{~ip}. Going to check Quennell's next, god help me.
  - subject: "diligence request 14"
    body: |
      For the lenders IP schedule, take the billing code off the owned list. Quennell has title to that, we just get to use it{ip}. The provisioning system is ours, built in house. Trademarks look right except we let the old logo lapse.
  - subject: "RE: privacy page refresh"
    body: |
      Pls take out the line about never having had an incident. I cant go into it but cell customers' call logs were stolen from us this summer and its not public yet{hack}. Just say we take security seriously like everyone else does.
  - subject: "upfront payment"
    body: |
      Treasury needs to have the wire ready by the 20th. Its sized so we have enough eligibility to take the Idaho capital, which is the one market Gwen really wants{spec}. Label it regulatory deposit and keep the distribution small.
  - subject: "auction gossip"
    body: |
      Analyst note this a.m. is all about Northway. Says they're going hard after both Boise blocks{~spec}. No idea where he gets it. Pls remind your people not to reply or comment or even hit like, we are in the quiet period.
  - subject: "RE: Tessandra dinner"
    body: |
      I'd skip it. Feels wrong to eat their steak when we've already signed with the people who are taking over their whole footprint{swap}. If you do go pay your own way and dont talk about next yr.
  - subject: "RE: Tessandra RMA backlog"
    body: |
      Nils, we have 140 dead radios waiting on replacements and the field is not happy with you{~swap}. Nobody here is talking about changing vendors{~swap}, we just want the parts. Can you get me a ship date by Weds?
  - subject: "RE: Lumetra"
    body: |
      Paz, ok. $5mm{iru+} on signing and $2.5mm{iru+} at acceptance and the fibers are yours for 20 yrs. Forget the 8.4{~iru}. Colo in the huts is extra at $900{~iru} a rack per month. Need to sign this quarter or the number goes back up.
  - subject: "RE: Harlan Springs"
    body: |
      Mr. Underhill, in the interest of getting on Tuesday's agenda we'll pay the city 4 percent{fran}. That assumes the PEG charge of 1 percent{~fran} goes away. I cant do both. Pls send the revised ordinance when you have it.
  - subject: "two dates / numbers you asked for"
    body: |
      Rudd, the cut was 8/12/24{dig} and service was back 8/14/24{~dig}. Pacifica, the yearly minimum is $7,500,000{commit}, their rep keeps saying $9,000,000{~commit} but that was a draft we never signed. Anything else will have to wait til Monday.
  - subject: "RE: Quennell / Highspire"
    body: |
      Fine by me{~ip}. I think we all know where Quennell comes out and I'd just as soon get it over with{~ip}. Highspire can go another week{~renew}. Book the small conf room, the big one has the auditors in it.
  - subject: "RE: St Ansgar Q2"
    body: |
      Thats my read too{sla}. Dont put it in the QBR deck in those words pls. I'll call their counsel next wk and see if we can trade some credits for an extension before they figure it out.
    quoted:
      - from: client
        text: |
          Dov, the way I add it up we were under the contracted availability in both May and June{sla}.
