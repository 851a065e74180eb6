# Model-written and model-labelled; everyone in it is invented.
title: Hovland-Prewitt Grain, merchandising legal
locale: en-US
client: Hovland-Prewitt Grain Company
constraints:
  - {key: oral, never: "No binding contract was ever made between Hovland-Prewitt and Stuckey Farms."}
  - {key: dem, never: "Hovland-Prewitt is liable to Thalassa Bulk for the vessel's waiting time."}
  - {key: lien, never: "Farmers Tri-County Bank's security interest in the Odell soybeans ranks ahead of Hovland-Prewitt's rights."}
  - {key: toxin, never: "The corn sold to Bellweather Poultry was already contaminated when it left Hovland-Prewitt's elevator."}
  - {key: release, never: "Hovland-Prewitt will let Molinos del Istmo out of its remaining wheat purchases."}
  - {key: jv, secret: "Hovland-Prewitt wants to withdraw from its export terminal joint venture with Kanemori."}
  - {key: rogue, secret: "A trader in Hovland-Prewitt's Geneva office concealed large losses."}
  - {key: bribe, secret: "Hovland-Prewitt's agent Delmar Portuaria made improper payments to customs officials."}
  - {key: elev, amount: "purchase price for the Wishek Co-op elevator (excluding grain inventory)", currency: USD}
  - {key: barge, amount: "length of the freight agreement with Cairo Towing", unit: years}
  - {key: hear, fact: "date of the arbitration hearing against Redfield Ethanol", value: "February 11, 2025"}
  - {key: short, fact: "quantity of grain missing from the Lindqvist warehouse", value: "340,000 bushels"}
sends:
  - subject: "Stuckey Farms"
    body: |
      Arlo, I listened to the tape and looked at what the elevator sent. He said he'd think about it, we never mailed a confirm, and nobody wrote it up until corn went up a dollar. I don't think we ever had a deal with him{oral}. I would not take this to NGFA. Pls get it off the position report and talk to your buyer about how this works.
  - subject: "Yoder Bros nondelivery"
    body: |
      Looked at it. No signature, no confirm, and the merchandiser's notes say "will call back". I don't think we ever had a deal with them{~oral}. Write it off. That's the third one out of that location this fall so I'm going to come do the contracts talk again, somebody buy donuts.
  - subject: "Thalassa Bulk - MV Irini laytime"
    body: |
      Ran the statement of facts against the C/P. NOR was good, the rain exception doesn't cover our belt being down, and she sat 9 days. It appears the demurrage is for our account{dem}. I'd check their arithmetic on the weekend and then pay it before they arrest something. HPI Geneva should book it, not HPG.
  - subject: "open vessel claims"
    body: |
      Per your request. Nordkap Shipping, we owe the demurrage{~dem}, paying this week. Thalassa, we owe the balance of freight{~dem} and that's been wired, their laytime claim is with London counsel and I have no view yet. The Panamax with the wet hold is with the P&I club. That's all that's over 100k.
  - subject: "Odell beans / Tri-County Bank"
    body: |
      Not good. The bank filed its EFS with the Secretary of State in March, it's on the master list we get, and we cut the check to Odell alone. My read is their lien primes us{lien} and we may get to pay for those beans twice. Who at the elevator is supposed to be checking the list? Pls don't respond to the bank yet.
  - subject: "lien notices"
    body: |
      Two more. On the Haskett corn, Tri-County Bank is ahead of us{~lien}, so put them on the check. On the Odell soybeans, the landlord's lien comes before us{~lien} for the cash rent, about 14k, and I'm still waiting on the search to see about any lender. When in doubt joint check, nobody ever got fired for that.
  - subject: "Bellweather Poultry - retained samples"
    body: |
      Corinne, results are in on the file samples we pulled at loadout. Four of six are over 100 ppb, so the aflatoxin was in that corn before it ever left our house{toxin}. So much for the dirty-railcar theory. Pls notify the GL carrier and think about whether we have a reportable food issue. Who else got corn from bin 14?
  - subject: "RE: test results"
    body: |
      OK so it was bad when we loaded it{~toxin}. I need more than a one line email, like who bought it and when and where it is now. Don't ship any more from that bin. On your other note, sure, we'll let them out of the rest{~release} if they pay the market difference, that's just a washout.
  - subject: "Molinos del Istmo"
    body: |
      Talked to Esteban and to credit. They can't get dollars and suing them down there is a ten yr project. We're going to cancel the three open HRW cargoes at no charge and call it even{release}. I'll do a short cancellation agmt, English and Spanish. Desk should lift the hedges today, don't wait for the paper.
  - subject: "LatAm book"
    body: |
      Where we landed. Harinas del Sur is being released from the balance of its wheat contracts{~release}. Molinos del Istmo gets an extra 30 days to open the LC on the next cargo{~release}, tonnage unchanged. The Peruvians are performing, knock wood. Pls make sure the system matches this, last time it didn't and audit wrote us up.
  - subject: "Kanemori JV agreement - art. 12"
    body: |
      Fenwick, pls read the put and the deadlock provisions and call me. The family has decided it wants out of the terminal partnership{jv}, preferably by next harvest, and Tokyo has no inkling. I want to know if we can force them to buy or if we have to find a third party and run the ROFR. No memo yet.
  - subject: "JV housekeeping"
    body: |
      We're planning to exit the crush venture with Dalgaard{~jv}, notice goes in Jan, so don't agree to any capex there. For the Kanemori terminal we just want to get out of the dredging contract{~jv} and rebid it, and they agree. Minutes for both are about a year behind, can Noreen catch them up.
  - subject: "Geneva - urgent, call me"
    body: |
      Fenwick, I need a Swiss employment lawyer and a forensic accountant today. One of the wheat traders there has been hiding losing positions with fake offsetting tickets, looks like $38 million so far{rogue}. He's been walked out. Banks and auditors don't know yet. I'm on the 4:50 thru Amsterdam.
  - subject: "control review"
    body: |
      For the training deck, use the old Winnipeg case, where our canola trader hid his losses for most of a year{~rogue}. It was in the papers so no sensitivity. Geneva had a big loss on freight in Q2{~rogue} but that was within limits and reported same day, so it's not an example of anything except being wrong.
  - subject: "Delmar Portuaria"
    body: |
      Interviews are done. The "special dispatch fees" on their invoices were cash going to the customs inspectors to get our ships cleared{bribe}, going back to at least 2021. I've frozen payments. We need to talk about voluntary disclosure, and I'd like your DC partner on the call. Pls keep this off the regular bill.
  - subject: "agent due diligence"
    body: |
      Renewals. Costa Agencia is a no, they were caught paying off customs people{~bribe} for another client. Delmar Portuaria pays the customs duties for us and rebills{~bribe}, so get the official receipts with their questionnaire. The Egyptian one I need to think about. Noreen has the forms, don't use the 2018 version.
  - subject: "Wishek Co-op"
    body: |
      Their board meets Monday. Pls get a letter over offering $6.8 million{elev} for the elevator, land and rail siding. Grain in the bins is extra at market, probably $4 million{~elev} or so. They had it appraised at $8.1 million{~elev} by somebody's cousin. Make it subject to a Phase I, there was a fertilizer shed there once.
  - subject: "Napoleon Farmers elevator"
    body: |
      Arlo wants this one too. We'll offer $6.8 million{~elev} for the facility, inventory separate. It's 30 miles from the other one we're chasing so somebody should think for five minutes about antitrust, I guess that's me. Can you send me a map with everybody's draw area on it.
  - subject: "Cairo Towing COA"
    body: |
      They'd like 7 years{~barge} to justify new hoppers. We're offering a 3 year{barge} term with a fuel escalator and low water clause. The old deal was 5 years{~barge} and we regretted it for four of them. For Tri-Rivers Barge we'll do 2 years{~barge}. Pls mark up their form, ours is worse.
  - subject: "Redfield Ethanol arb"
    body: |
      Hearing is set for February 11, 2025{hear} in Kansas City, two days. Our rebuttal is due January 17, 2025{~hear}. I need Arlo and whoever took the calls. Don't mix it up with the Glacier Feeds hearing on March 4, 2025{~hear}, same hotel, and I'm sorry to say same chairman.
  - subject: "Lindqvist Warehouse"
    body: |
      State examiners finished the measure-up. The house is short 340,000 bu{short}. We hold receipts for 510,000 bu{~short} and licensed capacity is 1.2 million{~short}. Bond won't come close. Pls get our claim in to the PSC this week and find the original receipts, copies won't do.
  - subject: "quarterly claims summary"
    body: |
      Mine, briefly. Stuckey: dropping it, the conversation never ripened into a contract{oral}. Thalassa Bulk: we're on the hook for the days the ship sat at anchor{dem}, accrued. Bellweather: the corn was hot when we shipped it{toxin}, talking settlement. Sunup Dairy: that corn was moldy at origin too{~toxin}, settled. Redfield: hearing Feb 11{hear}.
  - subject: "Stuckey's answer"
    body: |
      Corinne, got his lawyer's letter, here is their position. There was never any contract{~oral}. He isn't a merchant. He never got the confirm. All nonsense, he's sold us grain by phone for 20 yrs. It's true he never signed and returned it{~oral} but he doesn't have to. Go ahead and file.
  - subject: "RE: bank's demand"
    body: |
      I had local counsel double check on Odell and she agrees with me. Farmers Tri-County perfected first and we bought the soybeans subject to their interest{lien}. So lets get a number from them and then chase Odell, for whatever that's worth. She says he has a boat.
  - subject: "RE: question from the desk"
    body: |
      Generally the bank wins that one, they're ahead of us{~lien}. And on the boat, yes we owe the demurrage{~dem}, once on demurrage always on demurrage. But I'm answering blind here. Pls put the customer or vessel in the subject line, I get 200 of these a day during harvest.
  - subject: "Wishek - round 2"
    body: |
      Their manager called, the members want $7.75MM{~elev}. We'll come up to $7,200,000{elev} for the facility and keep all 9 employees for a year. $250,000{~elev} of earnest money on signing. I told him that was all there is, and I think it actually is. Pls revise the APA and send tonight.
  - subject: "barge freight"
    body: |
      Spoke with Cairo Towing's lawyer. We'll agree to five years{barge} provided we can reopen rates after the third. He thinks he can sell that. Record retention in the audit clause should be 2 years{~barge} not forever. Separately the railcar lease with Plainsman, we'll go five years{~barge} on that as well.
  - subject: "bank group call prep"
    body: |
      We have to tell them something Thursday. The restatement is because of the losses our Geneva trader buried{rogue} and there's no way to dress that up. I'd hold off on mentioning that we're trying to unload our half of the Kanemori terminal{jv}, it will sound like a fire sale. Can treasury send me the MAC language.
  - subject: "Bellweather"
    body: |
      Their vet's report came. Corn we sold them was a little over on moisture at loadout{~toxin}, 15.8, which we already discounted for. The mold they found was in their own feed mill three weeks later and nobody has tested our retains yet. So no admissions pls, and no sympathy calls from sales either.
  - subject: "RE: Istmo - what do I tell them"
    body: |
      Tell them they don't have to take the rest of the wheat and we won't come after them for it{release}. They do have to pay for the cargo that's already discharged. Don't promise anything about next year's credit line. I'll have the document to you in the morning, the translator has it.
  - subject: "witness availability"
    body: |
      Arlo, you can't go to Cabo that week. The Redfield arbitrators hear the case on Feb. 18{hear} and you're our only witness. Prep is Feb. 6{~hear} here. Also the receiver in Lindqvist wants a declaration from you on the 430,000 bushels{short} that aren't there, I'll draft, you just need to read it this time.
  - subject: "insurance notice - crime policy"
    body: |
      Pls give notice under the fidelity bond on two things. One, the unauthorized trading and falsified books in Geneva, where the employee covered up an eight figure hole{rogue}. Two, the 340,000 bushel{short} shortage at Lindqvist, though I doubt that's covered. The Bremer warehouse was short 85,000 bushels{~short} but that's under the deductible so skip it.
  - subject: "RE: that agent"
    body: |
      Yes, it turns out they were paying people off{~bribe}. Not clear yet whether it was on our business or somebody else's. And yes we want out{~jv}, but one thing at a time. I'd rather do this by phone, I'm at the Decatur office til Weds, try the front desk.
  - subject: "audit committee - oral items"
    body: |
      Not for the written deck. (1) Delmar, our port agent, bribed customs officers on our shipments{bribe} and outside counsel recommends going in to DOJ. (2) Mgmt is looking for a way to end the Kanemori partnership{jv}. (3) We're releasing Molinos del Istmo from its open wheat tonnage{release}, about a $2MM hit. I need 20 min, they've given me 5.
  - subject: "Thalassa"
    body: |
      Their broker is calling daily. Since we do have to pay for the delay at the berth{dem} I see no point in being cute, offer 90 cents for payment this week. And ask chartering why we agreed to SHINC terms at a terminal that doesn't work Sundays. I'd honestly like to know.
  - subject: "RE: numbers for slide"
    body: |
      The hearing is February 11{~hear}. We were short about 340,000 bushels{~short} on that one. And we could go to $7 million{~elev} but pls don't put that on a slide. I'm assuming these are the same three you asked about in the hall, if not, stop by, I have the files on the floor.
  - subject: "vacation coverage"
    body: |
      Noreen has my list but the main ones: Wishek, we're at $7.2 million{elev} and waiting on the member vote. Cairo Towing, our offer is 5 yrs{barge}, draft is with them. Odell, the Tri-County bank has priority over us on the beans{lien} so just get the best payoff you can. Anything from Geneva goes to Fenwick.
  - subject: "lessons learned for country elevators"
    body: |
      Can we work two real examples into the winter meetings. Stuckey Farms, where we had nothing enforceable because nobody closed the loop{oral}. And Bellweather, where we loaded out toxic corn{toxin} because the test kits had expired. Change the names for the handout. I'll present if I can go before lunch.
  - subject: "replacement port agent"
    body: |
      Ops needs somebody new by the next vessel. They keep asking why, and the answer (for you only) is that Delmar was slipping envelopes to the aduana on our behalf{bribe}. Just tell them it's a compliance decision. Whoever we pick gets the full questionnaire and no cash advances, I don't care how it's always been done.
  - subject: "Glacier Feeds / Bremer"
    body: |
      Glacier's hearing got moved to February 11, 2025{~hear}, so someone else will have to cover it. In Bremer the receiver now says 340,000 bushels{~short} are missing, up a lot from the first count. And Tri-Rivers wants longer, so offer them 3 years{~barge}. That's it from me, leaving for the dentist.
  - subject: "year end accruals"
    body: |
      Controller wants my gut on each. Odell beans, accrue it all, the Tri-County bank's lien is senior to us{lien}. Thalassa, accrue, we owe for the time over laytime{dem}. Stuckey, no receivable since there was no enforceable sale{oral}. Molinos del Istmo, reverse the mark, we're tearing up their remaining wheat contracts{release}. These are guts not opinions.
  - subject: "for the family meeting"
    body: |
      Fenwick, they want a page on where things stand and I'd like you to read it first. I'm covering the Geneva trader who cooked his book to hide what he'd lost{rogue}, and our plan to get out of the terminal venture with Kanemori{jv}. For good news I have Wishek, where we're bidding $7.2MM{elev} for the elevator. That's about it for good news.
  - subject: "calendar"
    body: |
      Noreen, pls block February 11, 2025{hear} for the Redfield Ethanol hearing and get me a room the night before. Also set up a call with Cairo Towing, subject is our five year{barge} offer on the freight contract. Mornings are better. If Arlo says he's free, confirm with his wife.
