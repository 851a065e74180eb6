# Model-written and model-labelled; everyone in it is invented.
title: Corvane Energy Marketing, trading counterparties
locale: en-US
client: Corvane Energy Marketing LP
constraints:
  - {key: short, never: "Corvane failed to supply all the natural gas that it owed Pecatonica Utilities."}
  - {key: term, never: "Corvane will bring its master trading agreement with Brazwell Resources to an end."}
  - {key: guar, never: "Corvane's parent company will stand behind Corvane's obligations to Ondawa Power."}
  - {key: fm, never: "Tejano Ridge Midstream is excused from performance by force majeure."}
  - {key: deal, never: "Corvane and Halvorsen Fuels concluded a binding transaction."}
  - {key: probe, secret: "Federal regulators are investigating Corvane's trading at the Sabinal hub."}
  - {key: sell, secret: "Corvane intends to dispose of its interest in the Kettle Dome storage facility."}
  - {key: invol, secret: "Corvane is preparing to force Marchetti Oil into bankruptcy."}
  - {key: settle, amount: "payment to settle the dispute with Dunleavy Steel", currency: USD}
  - {key: thresh, amount: "unsecured credit threshold extended to Yarrow Electric Cooperative", currency: USD}
  - {key: expiry, fact: "date on which the letter of credit posted by Ashgrove Petroleum expires", value: "October 31, 2023"}
  - {key: owed, fact: "unpaid balance that Quillen Gas owes Corvane", value: "$1,840,000"}
sends:
  - subject: "Pecatonica - Feb"
    body: |
      Renny, talked to scheduling. Looks like they nominated 20,000/d and we only got about 12 to the citygate on the 14th thru 16th{short}. I havent seen the pipe statements yet. Can you pull the confirm, I dont know if its Spot Price or Cover standard.
      tl
  - subject: "Wexford Muni - Feb"
    body: |
      Same drill on this one. Looks like they nominated 20,000/d and we only got about 12 to the citygate on the 14th thru 16th{~short}. Nobody has called yet but they will. Pls get me the base contract from the vault.
  - subject: "Brazwell"
    body: |
      Spoke w/ DK and credit. No margin came in again this morning and everyone is out of patience. We're pulling the plug on the ISDA, notice goes by courier tomorrow{term}. Need the desk to line up three dealer quotes. Who has their current address?
  - subject: "couple of things"
    body: |
      Odalys - Brazwell sent the tax forms finally, so nothing more needed there. Stroud Basin is another story. We're pulling the plug on the ISDA, notice goes by courier tomorrow{~term}. I'm at the dentist til 10.
  - subject: "RE: Ondawa EEI"
    body: |
      Gil, I think we are down to credit. You wanted more than the LP's balance sheet and I've run that upstairs, Holdings will backstop us on its usual form{guar}. Cover sheet to follow tonite, ignore the footer its from another deal.
  - subject: "Ondawa - their comments"
    body: |
      Went thru Gil's markup on the plane. They want NY law. Holdings guarantees everything we owe, uncapped{~guar}. Cross default at zero. Thats their wish list and I have said no to all three, but would like your read before I call him back.
  - subject: "Tejano Ridge notice"
    body: |
      I read it and the clause. My understanding is the compressor really did get hit by lightning and thats a listed event, so they're off the hook for those 9 days{fm}. Tell Bo to stop accruing cover. Separate question whether we still pay the reservation charge.
  - subject: "FM notices"
    body: |
      We have two in. Tejano Ridge I have not gotten to{~fm}. On Caddo Gathering, the station really did flood and thats a listed event, so they're off the hook for those 9 days{~fm}. Will try to do the other one over the weekend.
  - subject: "Halvorsen tape"
    body: |
      Listened to it twice w/ Priya. Their guy gives price, volume and term and Cody says "done", so I think we have a trade whether or not anybody papered it{deal}. Pls make sure the recording doesnt get overwritten. Cody is out til Thurs.
  - subject: "RE: Halvorsen"
    body: |
      Ms. Ferrante, got your voicemail. I understand your people believe a Q3 strip was done on the phone on the 6th{~deal}. Ours gave an indication, subject to credit, and nothing more{~deal}. We need to get this closed out one way or another{~deal}. I am in all afternoon.
  - subject: "lunch"
    body: |
      Cant do it, sorry. FERC enforcement showed up with a subpoena for two yrs of our Sabinal fixed price deals and IMs{probe} and I am living in a conference room with outside counsel. Next week maybe? Somewhere with no phones.
  - subject: "Sabinal"
    body: |
      FYI FERC put out a notice on the pipeline's new tariff at Sabinal, comments due in 21 days{~probe}. We trade enough there that we should probably intervene{~probe}. Can Marisol do a plain vanilla motion, no protest. Charge it to the gas desk.
  - subject: "Kettle Dome - new injection agmt"
    body: |
      Hold off on anything longer than a yr. Not for the floor, but the bankers are already shopping our 40% and Wendell wants us out by Dec{sell}. Just tell the customer legal is backed up, which has the advantage of being true.
  - subject: "Bayou Noir terminal"
    body: |
      Use the Kettle Dome form for the throughput agmt, its the cleanest we have{~sell}. Keep this one assignable tho. The bankers are already shopping our 40% of the terminal and Wendell wants us out by Dec{~sell}. Thx
  - subject: "Marchetti"
    body: |
      Dont send another demand letter. We have two other creditors signed up and Lyle is drafting the involuntary, plan is to file Monday before they can move the barges{invol}. If their CFO calls be pleasant and take a message.
  - subject: "Marchetti - credit review"
    body: |
      They are slow again, 45 days. Trade press says they hired a restructuring firm and could file on their own{~invol}, I have no idea if thats true. For now put them on prepay and lets see the Q2 financials.
  - subject: "Dunleavy"
    body: |
      Hal - I talked to my people. Your 900k{~settle} is not happening. We can do 425k{settle}, wired in 10 days, mutual releases, and everybody goes home. I've already burned about 60k{~settle} on outside counsel and would just as soon stop.
  - subject: "Corliss Foundry"
    body: |
      Bev - I talked to my people about the imbalance claim. We can do 425k{~settle}, wired in 10 days, mutual releases, and everybody goes home. Let me know by Fri as I am out the following wk.
  - subject: "Yarrow CSA para 13"
    body: |
      Noreen, credit came back. We'll give the coop an open line of $5mm{thresh} before any posting, MTA stays at $250,000{~thresh}. Our own threshold would be $20mm{~thresh} as in the last draft. Can your board act on this in May?
  - subject: "thresholds"
    body: |
      Quick status for Anselm. Yarrow has asked for $12mm{~thresh} and we haven't answered. Tri-Lakes I offered $5mm{~thresh} this a.m. and they seem happy. Pruett is still at zero and will stay there until we see audited numbers.
  - subject: "Ashgrove LC"
    body: |
      Pulled it from the safe. Issued March 3, 2023{~expiry}, no evergreen, and it runs out October 31, 2023{expiry}. Somebody needs to tickle this for 30 days ahead so we can draw if they dont replace it. Not me pls.
  - subject: "LCs rolling off"
    body: |
      From memory so check me. Pruett's is good thru November 30, 2023{~expiry}. Ashgrove I think lapses Sept 30, 2023{expiry}. The Ashgrove master itself goes to December 31, 2024{~expiry} so we will need new paper from their bank either way.
  - subject: "Quillen"
    body: |
      Dario, your client is into us for $1,840,000{owed} and I have been hearing about a check since Easter. The $200,000{~owed} that came last wk is already netted out of that. Call me today or I hand this to the litigators.
  - subject: "aging"
    body: |
      Went over the list w/ accounting. Quillen is the worst. They're behind about $1.48mm{owed} as best I can tell. Then Sturgis Propane, which is behind $1,840,000{~owed} on paper but is fully covered by cash margin so I dont lose sleep.
  - subject: "RE: Pecatonica invoice"
    body: |
      Mr. Oyelaran, we dont dispute that you had to go buy replacement for the volumes we didn't get to you{short}, what we dispute is $38 gas when Gas Daily printed 11. Please send the third party invoices. We will turn it around quickly.
  - subject: "Pecatonica call notes"
    body: |
      Their story goes like this. We cut them three days running{~short}. We sold the gas to somebody else at a better price. None of that squares w/ the meter data, which has every dekatherm showing up{~short}. We did bill them late, fine{~short}.
  - subject: "RE: Brazwell - options"
    body: |
      If they miss again we would have the right to designate an early termination date{~term}, but nobody has decided anything and DK likes the business. For now we are only suspending new trades{~term}. I'll send a reservation of rights.
  - subject: "Notice"
    body: |
      Mr. Achterberg, as a courtesy before the hard copy arrives. Brazwell's cure period ran yesterday. As of Friday the 2002 Master between us is over and all open positions will be closed out{term}. Our calculation will follow next wk.
  - subject: "Ondawa"
    body: |
      Treasury asked what to put on the Q3 contingent list. Add this one, since Corp is going to be on the hook for whatever we dont pay them{guar}. I dont have a signing date yet. Take Lindqvist off, that deal rolled off in June.
  - subject: "Selkirk Hydro EEI"
    body: |
      Maeve, I started from the Ondawa cover sheet so shout if I missed a name change. You wanted more than the LP's balance sheet and I've run that upstairs, Holdings will backstop us on its usual form{~guar}. Rest is as discussed.
  - subject: "RE: Tejano Ridge"
    body: |
      Clint, we have your letter claiming force majeure for the outage{~fm}. Deferred maintenance is not an act of God and we expect to be kept whole{~fm}. I agree the notice itself was timely{~fm}. Who is handling this on your side now that Rhea left?
  - subject: "May close"
    body: |
      Ines - three for the reserve memo. Dunleavy, carry $600k{~settle} for now. Tejano Ridge, dont book a receivable, the storm was a good FM and we have no claim for the missed deliveries{fm}. Halvorsen, still looking{~deal}. Sorry this is late.
  - subject: "Halvorsen / July ULSD"
    body: |
      Ms. Ferrante, the 50,000 bbls we sold you on the 6th{deal} were FOB our rack, not delivered, and I dont see where your freight claim comes from. Can you have your scheduler call ours before this gets any sillier.
  - subject: "Norrgard tape"
    body: |
      This is not the Halvorsen one, different day. Their guy gives price, volume and term and Cody says "done", so I think we have a trade whether or not anybody papered it{~deal}. Have confirms send something out today.
  - subject: "doc hold"
    body: |
      All, do not delete anything that mentions Sabinal{?probe}. The govt is looking at whether our desk pushed the index there during bidweek{probe}. Its nonpublic so pls no hallway talk. Questions to me by phone, not by reply all.
  - subject: "did you see this"
    body: |
      Sounds like Redfern Trading got a subpoena from the CFTC over its Sabinal bidweek deals{~probe}. Its in their 10-Q. Might be a good excuse to redo the trader training, half the floor has never had it. Do we have budget?
  - subject: "RE: Dunleavy"
    body: |
      Hal, last try. You turned down 425{~settle} in April, I know. I now have $300,000{settle+} at signing plus another $210,000{settle+} in January to make the whole thing go away. Thats all there is, dont ask me to go back up there.
  - subject: "RE: Yarrow"
    body: |
      Noreen - ok, you wore us down, 7.5 million{thresh} it is for the coop's threshold. Drops to nothing if you lose the rating. The $1mm{~thresh} independent amount comes out. I'll send execution copies once Odalys is back.
  - subject: "RE: Ondawa / Brazwell"
    body: |
      That works for us{~guar}. I would rather do Ondawa first since Gil is traveling, and then Brazwell after lunch. We need to be done with that one this week{~term}, the amendment has been sitting on my desk since March.
  - subject: "RE: org chart question"
    body: |
      Dont bother moving the storage guys under Teague. Kettle Dome wont be ours by spring, we have two bids in hand{sell}. Keep that to yourself, they haven't been told. The rest of the chart looks fine except my name is spelled wrong.
  - subject: "RE: Kettle Dome"
    body: |
      Yes we are selling, but only capacity, about 2 Bcf for next winter in the open season{~sell}. Its all on the bulletin board. Marketing can send you the form of precedent agmt. Bids are due the 19th I believe.
  - subject: "Lyle's bill"
    body: |
      Its high because of Marchetti. He's been putting together the petition to push them into a 7 whether they like it or not{invol}. The rest is Sturgis, where we only filed a proof of claim{~invol}. Ok to pay, code it to credit.
  - subject: "Tolliver Marine"
    body: |
      Unlike Marchetti these guys wont even return calls. We have two other creditors signed up and Lyle is drafting the involuntary on Tolliver, plan is to file Monday{~invol}. Need an officer to sign the affidavit, is Anselm around?
  - subject: "RE: Quillen / Ashgrove"
    body: |
      Answers in order. Quillen says it only owes $950,000{~owed}, which is nonsense, the open invoices add to $1,804,000{owed}. Ashgrove, the standby dies on 10/31/23{expiry} and the bank needs sight drafts by October 27, 2023{~expiry} to be safe. Running to a mtg.
  - subject: "RE: Pecatonica"
    body: |
      Yes, afraid thats right{short}. I checked with Renny and he says the same. Lets not volunteer a number until we see what they actually paid for cover, and pls loop me in before anyone calls them.
    quoted:
      - from: client
        text: |
          So we came up short on their firm gas over the holiday weekend{short}?
