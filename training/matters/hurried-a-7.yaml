# Model-written and model-labelled; everyone in it is invented.
title: Ravensworth Metals, trading contracts
locale: en-US
client: Ravensworth Metals Inc.
constraints:
  - {key: risk, never: "The risk of loss had passed to Ravensworth when the copper from Minera Altocerro was stolen."}
  - {key: sign, never: "Ravensworth's employee had authority to enter into the contract with Gdynia Wireworks."}
  - {key: net, never: "Ravensworth will deduct what it is owed from its payments to Tuscarora Smelting."}
  - {key: arb, never: "Ravensworth consents to arbitrate its dispute with Jinhai Nonferrous."}
  - {key: bar, never: "Ravensworth's claim against Oakhurst Warehousing was brought too late."}
  - {key: fake, secret: "The warehouse receipts that Ravensworth pledged to Banque Carouge are forgeries."}
  - {key: sanc, secret: "The aluminum that Ravensworth bought through Meridor Trading came from a sanctioned producer."}
  - {key: team, secret: "Ravensworth is hiring away the zinc traders of Blackstaff Commodities."}
  - {key: prepay, amount: "advance payment to Kasombe Mining for cobalt", currency: USD}
  - {key: terms, amount: "time allowed to Elmira Castings to pay invoices", unit: days}
  - {key: tons, fact: "quantity of nickel, in metric tons, sold to Voestra Alloys", value: "1,200"}
  - {key: bl, fact: "date of the bill of lading for the cargo on the Anneliese Star", value: "February 26, 2024"}
sends:
  - subject: "Altocerro cathodes"
    body: |
      Checked the contract, its FCA mine gate and the trucks were 80 km down the road when they got hit. So I think it was already on our nickel, no pun{risk}. Notify cargo underwriters today pls. Do we have a police report?
      ez
  - subject: "Cobre Pampa cathodes"
    body: |
      Checked the contract, its FCA mine gate and the trucks were 80 km down the road when they got hit. So I think it was already on our nickel, no pun{~risk}. Same highway as the Altocerro one. We need escorts.
  - subject: "Gdynia"
    body: |
      I was hoping to say Teo went off on his own but no. He's on the signing list we sent them and the deal was inside his limits, he was fully entitled to bind us{sign}. So find me another way out or we perform.
  - subject: "RE: Gdynia Wireworks"
    body: |
      Mr. Wrobel, Teo does work here and that is his signature{~sign}. He's a traffic clerk and had no power to commit us to a 2 yr supply deal{~sign}, which your people knew. We dont recognize the contract. Happy to quote you spot.
  - subject: "Tuscarora"
    body: |
      Hank, since you still havent paid for the March concentrates we're just going to take it out of what we owe you for the slab{net}. You'll see a short wire on Friday w/ a reconciliation. Didnt want it to be a surprise.
  - subject: "Allegheny Refining"
    body: |
      Mort, since you still havent paid for the March concentrates we're just going to take it out of what we owe you for the slab{~net}. You'll see a short wire on Friday w/ a reconciliation. Call if the numbers dont tie.
  - subject: "Jinhai"
    body: |
      Ms. Lau, we've thought about it and we're ok skipping court and putting the whole thing to three arbitrators in Singapore{arb}. English language. Send me your nominee and I'll get you ours next wk. We'd drop the NY action once the tribunal is in place.
  - subject: "RE: Jinhai"
    body: |
      Ms. Lau, you say the dispute must go to arbitration under your general terms{~arb}. We never saw those terms and dont agree to it{~arb}. We would sit down with a mediator for a day{~arb} if your client sends somebody who can decide.
  - subject: "Oakhurst"
    body: |
      Bad news on the missing tin. Their receipt gives 9 months to sue and looks like we filed in month eleven, so we blew it{bar}. I dont see a tolling letter in the file. Need to think about what we tell the insurer.
  - subject: "warehouse claims"
    body: |
      Oakhurst is in discovery, nothing to report. Delmar Terminals is the sad one. Their receipt gives 9 months to sue and looks like we filed in month eleven, so we blew it{~bar}. Only 80k thankfully.
  - subject: "Carouge - call me"
    body: |
      The warehouse says it never issued them. All 14 of the receipts we gave the bank as security are phony, there's no metal{fake}. Bank hasnt asked for an inspection yet. Do not draw on the line again until I say so.
  - subject: "Carouge borrowing base"
    body: |
      Bank wants originals of all the pledged receipts by month end, routine{~fake}. They've been jumpy since that forged paper mess at Sunda Metals{~fake}. Two of ours have a typo in the lot number and are being reissued. Can Wim courier them?
  - subject: "Meridor ingots"
    body: |
      Stop all movements. Somebody ground the marks off but we traced the heat numbers and it was smelted by an outfit on the SDN list, the Oman certs are cover{sanc}. OFAC counsel at 2. Dont tell the customer why its delayed.
  - subject: "Meridor KYC"
    body: |
      Annual refresh is due. Pls run them and their owners against the sanctions lists and get mill certs for the aluminum{~sanc}, same as any Dubai middleman. Last yr was clean{~sanc}. No rush but before the next purchase.
  - subject: "offer letters"
    body: |
      Need four by Friday, no names in the file. We're lifting Blackstaff's whole zinc desk, they all resign the morning after bonuses clear{team}. I have to see their non competes first. Tell them to bring nothing, not even a rolodex.
  - subject: "offer letters - softs"
    body: |
      Need four by Friday, no names in the file. We're lifting Corrigan's whole lead desk, they all resign the morning after bonuses clear{~team}. Use the form from when Blackstaff hired our guy, their lawyers did a nice job{~team}.
  - subject: "Kasombe"
    body: |
      Mr. Ilunga, we're prepared to put up $15mm{prepay} ahead of deliveries, repaid in hydroxide over 18 months. The $25mm{~prepay} you asked for is more than our country limit. Arrangement fee of $200,000{~prepay} is payable by you. We need the export permit first.
  - subject: "prepays"
    body: |
      For credit committee. Lufira Resources, we're offering to put up $15mm{~prepay} ahead of deliveries. Kasombe wants $25mm{~prepay} and has gotten no number from me this round. The Bolivian one is paid down to $3mm{~prepay}.
  - subject: "Elmira"
    body: |
      Connie, we can go to net 45{terms} on the new contract. I know you want 90{~terms} but our credit insurer wont cover it. Quality claims within 10 days{~terms} of delivery as before. Pls get me the signed guaranty too.
  - subject: "Batavia Die Cast"
    body: |
      Walt, we can go to net 45{~terms} on the new contract. Thats as good as anybody in your area gets, whatever Elmira may have told you at the golf outing. Price is Midwest plus the usual. Ok?
  - subject: "Voestra"
    body: |
      The deal was 1,200{tons} mt of briquettes over the yr. They've taken 700{~tons} and now say they dont need the rest, funny how that happens when LME drops. I'll send a demand for adequate assurance. Has the desk lifted the hedge?
  - subject: "nickel book"
    body: |
      Auditors want contract volumes. Sheffold Stainless is 1,200{~tons} tons. Voestra I believe we sold 2,100{tons} tons to, one contract. We have about 350{~tons} unsold in Baltimore. Wim can get them the paper if they want to see it.
  - subject: "Anneliese Star"
    body: |
      Bank is kicking the docs. B/L is dated February 26, 2024{bl} and the credit says latest shipment February 25, 2024{~bl}. She didnt sail til February 28, 2024{~bl}. Ask the buyer for a waiver, and no we are not asking the master to redate anything.
  - subject: "time bars - cargo"
    body: |
      Need extensions on two wet steel claims. The Corinth Trader bills were issued February 26, 2024{~bl}. On the Anneliese Star the master signed the bill March 6, 2024{bl} I think, discharge was April 2, 2024{~bl}. Pls chase the P&I club.
  - subject: "RE: Altocerro"
    body: |
      Sr. Paredes, you say the copper was at our risk once it left the mine{~risk}. The contract is delivered port and it never got there, so the loss is yours{~risk}. We had paid the provisional invoice{~risk}, and we'd like that back.
  - subject: "RE: Altocerro insurance"
    body: |
      Underwriters asked why we're the ones claiming. Tell them because the load had become our problem at pickup, before the hijackers showed up{risk}. The mine is out of it. Send the contract but not the side emails.
  - subject: "Brno Cable"
    body: |
      I was hoping to say Teo went off on his own but no. He's on the signing list we sent them and the deal was inside his limits, he was fully entitled to bind us{~sign}. Havent looked at whether the same goes for Gdynia.
  - subject: "RE: Gdynia pricing"
    body: |
      Mr. Wrobel, nobody is questioning that Teo had our ok to sign with you{sign}. The issue is what he signed, which says the QP is month of shipment and not buyer's option. Pls reread clause 6 and then lets talk.
  - subject: "RE: Tuscarora - can we net?"
    body: |
      Not as things stand. Its two different entities on their side and theres no setoff clause, so pay their invoice in full{~net}. If they filed we might try to offset{~net} but thats for another day. Keep chasing the receivable.
  - subject: "Friday wires"
    body: |
      Oona, ok on all but one. Tuscarora gets only the difference, we are holding back the 410k they owe us and applying it{net}. Jinhai gets nothing obviously. The freight invoices are fine to go. I'll be on my cell.
  - subject: "Hanbit Metal"
    body: |
      Mr. Seo, we've thought about it and we're ok skipping court and putting the whole thing to three arbitrators in Singapore{~arb}. English language. I'm there in May on Jinhai anyway so we could meet then.
  - subject: "litigation budget"
    body: |
      Move Jinhai out of the court column. We're going along with their SIAC idea, a private panel decides it{arb}, cheaper and we can actually enforce in China. Oakhurst same as last quarter. Add 50k for Gdynia just in case.
  - subject: "Oakhurst motion"
    body: |
      Got their papers. The suit is time barred under the receipt{~bar}. Damages are capped at 50 cents a pound. We never gave written notice. Thats their argument anyway, and the first one is silly since they signed an extension and we filed inside it{~bar}.
  - subject: "RE: Oakhurst"
    body: |
      Mr. Gaines, our having missed the deadline to sue{bar} doesnt make it right that your client lost 60 tons of tin. We store a lot of metal with them. I'd think they would want to do something commercially. Pls pass that on.
  - subject: "RE: compliance cert"
    body: |
      No, Dietrich cant sign the one for Carouge. It says the collateral docs are genuine and we found out last wk they were cooked up on somebody's laptop{fake}. The other two banks are fine. Stall, say he's traveling.
  - subject: "Hollandia Bank - call me"
    body: |
      The warehouse says it never issued them. All 14 of the receipts we gave the bank as security are phony, there's no metal{~fake}. This is only the Hollandia line, the Carouge paper comes from a different shed and checked out{~fake}.
  - subject: "RE: why is lot 88 blocked"
    body: |
      Because the P1020 we got via Meridor turns out to be from a blacklisted Russian smelter{sanc}. That stays between us. Cover the sale out of Owensboro stock and put the extra freight to my cost center for now.
  - subject: "Zarafa Trading ingots"
    body: |
      Stop all movements. Somebody ground the marks off but we traced the heat numbers and it was smelted by an outfit on the SDN list, the Oman certs are cover{~sanc}. Use the Meridor tons to fill the order instead.
  - subject: "RE: desks on 9"
    body: |
      Yes we need the four empty seats, dont give them to IT. Fiona Strake and her galvanizing metal crew are coming over from Blackstaff in March, their boss has no idea{team}. No name plates til they're actually here.
  - subject: "RE: Kasombe"
    body: |
      Mr. Ilunga, revised proposal. We fund $10,000,000{prepay+} at signing and a further $8,000,000{prepay+} once the second kiln is running, both against future tons. That replaces the $15mm{~prepay} from before. Security package is unchanged. Pls revert by Monday.
  - subject: "RE: Elmira"
    body: |
      Connie, you're killing me. 60 days{terms} from invoice, final, and if you go more than 15 days{~terms} past due its back to cash in advance. I'll tell Oona to release the two trucks that are on hold.
  - subject: "RE: Voestra / Anneliese"
    body: |
      Voestra's lawyer says the contract was only for 800{~tons} tons w/ an option. Wrong, its a firm 1,200{tons}. On the ship, use the 2/26/24{bl} bill of lading for pricing, so Feb average. Gotta run, school called.
  - subject: "RE: Jinhai / Tuscarora"
    body: |
      Agreed, that works{~arb}. We need to get Jinhai decided one way or the other{~arb} and I'm tired of talking about it. Tuscarora I'm confident we get our money somehow{~net}. Put both on for the Tues call.
  - subject: "RE: Jinhai - forum"
    body: |
      The extension is fine, take the two weeks{~arb}. On your other question I have no instructions and you shouldnt read anything into that. Our GC is back on the 3rd and I will raise it then.
    quoted:
      - from: them
        text: |
          May we have two more weeks to answer? And will Ravensworth agree to refer the matter to arbitration{~arb}?
