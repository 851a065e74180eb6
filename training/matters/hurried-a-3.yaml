# Model-written and model-labelled; everyone in it is invented.
title: Merriden Trust Bank, derivatives desk
locale: en-US
client: Merriden Trust Bank, N.A.
constraints:
  - {key: advice, never: "Merriden advised Okafor Poultry to enter into the interest rate swap."}
  - {key: waive, never: "Merriden gives up its right to terminate on account of Silvermere Fund's decline in net asset value."}
  - {key: calc, never: "Merriden miscalculated the close-out amount under its agreement with Banco Litoral del Sur."}
  - {key: auth, never: "The Tule Lake Hospital District lacked the legal power to enter into its swap."}
  - {key: law, never: "Merriden agrees that English law will govern its master agreement with Nordhavn Shipping."}
  - {key: marks, secret: "A Merriden trader falsified the valuations of the Castellan portfolio."}
  - {key: exit, secret: "Merriden is going to close its commodity derivatives business."}
  - {key: buy, secret: "Drummond Aggregates is about to acquire a competitor."}
  - {key: unwind, amount: "fee for unwinding the Pellworth Realty swap", currency: USD}
  - {key: ia, amount: "initial margin required from Kestrel Bay Partners", unit: percent}
  - {key: dated, fact: "date of the master agreement with Ironton Mutual", value: "April 9, 2018"}
  - {key: coll, fact: "collateral that Merriden holds from Zephyrine Airlines", value: "$46,000,000"}
sends:
  - subject: "Okafor"
    body: |
      Went thru Chaz's emails, not great. He told them rates were going up and they'd be crazy not to fix, and they did the trade on his say so{advice}. We do have the non reliance rep in the Schedule. Can you get me the pitch book too.
      MV
  - subject: "Lindgren Dairy complaint"
    body: |
      Different RM from Okafor, same movie. He told them rates were going up and they'd be crazy not to fix, and they did the trade on his say so{~advice}. Small notional, I would just settle it.
  - subject: "Silvermere"
    body: |
      Anneke, I spoke to credit re the Sept drawdown. We're going to let the NAV trigger go and won't be calling an ATE over it, now or later{waive}. I'll paper it when I get a minute. Pls keep the monthlies coming on time.
  - subject: "RE: Silvermere NAV"
    body: |
      Anneke, we have your request that we waive the Sept trigger{~waive}. Its with credit. In the meantime the fact that we keep trading with you doesnt mean we've given anything up{~waive}. The late financials we can overlook{~waive}.
  - subject: "Litoral 6(d) statement"
    body: |
      Looks like ops used the wrong days peso fixing, so the number we sent them is off by about 700k in our favor{calc}. I think we have to send a corrected one. Dont talk to their NY counsel until I've seen the spreadsheet.
  - subject: "closeouts"
    body: |
      Litoral is quiet for now. On Caja Ribereña we have a problem. Looks like ops used the wrong days peso fixing, so the number we sent them is off by about 700k in our favor{~calc}. Who checks these?
  - subject: "Tule Lake"
    body: |
      Read the enabling act last nite. Districts like this one can borrow but I see nothing letting them do derivatives, so I think the trade was ultra vires from day one{auth}. No opinion in the file either. Who onboarded them?
  - subject: "Tule Lake - letter from their new GC"
    body: |
      Summary so you dont have to read 11 pages. The district never had authority to do swaps{~auth}. The board was misled. They want all payments back. Thats her pitch and I dont buy any of it, the statute was amended in 09 to allow exactly this{~auth}.
  - subject: "Nordhavn Schedule"
    body: |
      Torvald, down to two points. On Part 4(h) you win, we'll go with English instead of NY{law}. On the cross default I cant move, $10mm is policy. If thats a deal I can have signature copies to you before you go home.
  - subject: "RE: Nordhavn"
    body: |
      Torvald, a London process agent is fine and so are London business days{~law}. Governing law stays New York, I know your draft says English{~law} but we dont have a netting opinion that way for this booking entity. Sorry.
  - subject: "Castellan - privileged"
    body: |
      Interviewed RB this a.m. He admitted he's been typing in his own vols on that book since spring to hide the loss{marks}. He's been walked out. Product control is redoing everything back to March. Nobody outside the four of us knows.
  - subject: "Castellan valuation dispute"
    body: |
      They are disputing our marks again, about 2mm apart{~marks}. Its the usual thing, they use a different curve{~marks}. Para 5 says we go get four quotes. Can the desk do that by noon tomorrow pls, and keep the screenshots.
  - subject: "RE: new commodity annexes"
    body: |
      I wouldnt bother updating the forms. Between us the whole oil and metals desk is being shut at yr end, they get told after bonuses are set{exit}. Do the rates protocol stuff instead, thats actually due.
  - subject: "commodity desk"
    body: |
      FYI the commodities desk is closing early Friday for the move to the 14th floor{~exit}. Confirms will go out Monday. Also I hear Harcastle Bank is getting out of commodities altogether{~exit} so expect a bunch of novation requests.
  - subject: "Drummond - deal contingent"
    body: |
      Need a long form confirm by Thurs. You are now over the wall. They're buying Pike Quarries, their biggest rival in Ontario, announcing the 22nd{buy}, and want to lock the CAD. Use the code name in the file pls.
  - subject: "Weller Cement - deal contingent"
    body: |
      Use the Drummond Schedule as a go by. They're buying Stroh Lime, their biggest rival in Ontario, announcing the 22nd{~buy}, and want to lock the CAD. Control room has been told. Need a draft by Thurs.
  - subject: "Pellworth"
    body: |
      Sy, the mark this morning is $2.9mm{~unwind} our way. Given the relationship we'll tear it up for $2.6mm{unwind} if you close the refi by month end. Accrued of $41,000{~unwind} is due on the 1st regardless. Let me know.
  - subject: "Garrity Storage swap"
    body: |
      Ron, sorry, was tied up on Pellworth. As to your client's trade, given the relationship we'll tear it up for $2.6mm{~unwind} if you close the refi by month end. Number is good til 4 pm.
  - subject: "Kestrel Bay CSA"
    body: |
      Imogen, risk wants 12%{ia} of notional up front on the TRS and thats our ask. Haircut on treasuries 2%{~ia}. I know you proposed 5%{~ia} but thats what we give funds ten times your size. Rest of your changes ok.
  - subject: "hedge fund IAs"
    body: |
      For the committee. Silvermere is at 8%{~ia} and has been forever. Thornapple we are asking 12%{~ia}. Kestrel Bay I havent gone back to yet, they tell me their other dealer takes 6%{~ia}, which I doubt.
  - subject: "Ironton"
    body: |
      Found it, it was misfiled under their old name. ISDA is as of April 9, 2018{dated}, CSA was added February 2, 2020{~dated}. No amendments that I can see. Pls fix the system so the confirms stop going out w/ a blank.
  - subject: "confirm headers"
    body: |
      Dez, two fixes. The Paxton Life confirm should refer to a master dated April 9, 2018{~dated}. For Ironton use September 4, 2018{dated}, I'm pretty sure thats when their master was signed. Trade date on both is May 6, 2024{~dated}.
  - subject: "Zephyrine"
    body: |
      If they file this weekend we are in decent shape. Exposure on the jet hedges is about $52mm{~coll} and we're sitting on $46mm{coll} of their cash. There's a call out for $6mm{~coll} which I dont expect to see. Keep your phone on.
  - subject: "airlines"
    body: |
      Per your question. Boreal Air has posted $46,000,000{~coll}, all treasuries. Zephyrine my understanding is we have $64 million{coll} in the margin acct. The two regionals are under threshold so nothing. These are as of last nights close.
  - subject: "RE: Okafor Poultry"
    body: |
      Mr. Teal, your letter says the bank recommended the swap and acted as your client's advisor{~advice}. We quoted a price when asked and explained how the payments worked{~advice}. They had their own consultant. We're not going to rescind.
  - subject: "Okafor mediation"
    body: |
      My two cents for the statement. The hedge we steered them into{advice} did exactly what it was supposed to, rates just went the other way. I would lead w/ that and keep Chaz out of the room. What time do we start?
  - subject: "fund triggers"
    body: |
      Two tripped at quarter end. Thornapple, we're going to let the NAV trigger go and won't be calling an ATE over it, now or later{~waive}. Silvermere I want to think about some more, send the usual reservation letter{~waive}.
  - subject: "RE: can we close them out?"
    body: |
      If you mean Silvermere, no. We've given them a pass on the drop in assets, for good, so that out is gone{waive}. You would need a new event. If you mean somebody else tell me who, I have 40 of these.
  - subject: "RE: Banco Litoral"
    body: |
      Sra. Quiroga, apologies for the bad math in our termination statement{calc}, a revised one is coming. That doesnt change the fact that your client defaulted or that it still owes us most of the money. Interest continues to run.
  - subject: "Litoral"
    body: |
      Had the quants redo the close out from scratch and it ties to the penny{~calc}. We did send the notice to an old fax number{~calc}, which is embarrassing but they got it by hand too. I'm inclined to tell them to pound sand.
  - subject: "muni book review"
    body: |
      Got thru six so far. Tule Lake has a clean opinion{~auth}. Harney School District worries me. I see nothing letting them do derivatives, so I think the trade was ultra vires from day one{~auth}. Other four are fine.
  - subject: "RE: Tule Lake reserve"
    body: |
      I'd write it off. Since the hospital had no business signing a swap under state law{auth} the best we get is some kind of restitution and that will take years. Happy to say so to the auditors, by phone.
  - subject: "Aegir Tankers Schedule"
    body: |
      Solveig, down to two points. On Part 4(h) you win, we'll go with English instead of NY{~law}. On setoff I need affiliates in. And no I cant tell you what we gave Nordhavn, nice try.
  - subject: "status for Lucan"
    body: |
      Nordhavn is about done. I caved on choice of law so its going to be under UK rules like they wanted{law}, London office will need to eyeball it. Kestrel Bay is stuck on margin. Ironton is just waiting for a signature.
  - subject: "RE: where is Rafe"
    body: |
      Not coming back. Turns out the prices he was sending on the Castellan positions were made up, for months{marks}. Officially its personal leave so stick to that. His open confirms go to Dez for now, sorry Dez.
  - subject: "Ambrose book - privileged"
    body: |
      Interviewed TK this a.m. about the Ambrose CLO positions. He admitted he's been typing in his own vols on that book since spring to hide the loss{~marks}. Compliance wants to sample other accts, I suggested Castellan and Paxton just because they're big{~marks}.
  - subject: "5 yr crude swap for Zephyrine?"
    body: |
      Pls steer them to something short. We arent going to be in energy or any other physical-linked stuff after Q1, the exec committee voted to wind it all down{exit}. Obviously you cant give them that as the reason. Blame credit.
  - subject: "restricted list"
    body: |
      Add Drummond as of today{?buy}. Their takeover of the other big gravel outfit signs this weekend{buy} and we're doing the hedge. Weller can come off, that one was announced. Confirm back to me pls so I have it for the file.
  - subject: "Drummond"
    body: |
      Nothing exciting, they are buying 30 new trucks and want to fix the rate on the loan{~buy}. Their CFO asked if the merger clause in the Schedule is standard and I said yes everybody gets it{~buy}. Plain vanilla confirm is fine.
  - subject: "RE: Pellworth"
    body: |
      Sy, 1.8{~unwind} doesnt get it done. I can take $2,000,000{unwind+} at the closing and a note for $350,000{unwind+} due in a yr, and the swap goes away. Thats below where the desk wanted me to stop so dont make me regret it.
  - subject: "RE: Kestrel Bay"
    body: |
      Imogen, got some movement. We'd do an independent amount of 9 percent{ia}, down from the 12%{~ia} I gave you last wk, as long as no single name is over 20%{~ia} of the book. Can we sign Friday?
  - subject: "notice drafts"
    body: |
      Comments. In the Ironton one, the reference to our 4/9/18{dated} master is right, but the missed payment was June 3, 2024{~dated}. In the Zephyrine one say we'll apply the $46,000,000{coll} they have on deposit with us. Otherwise good to go.
  - subject: "RE: Nordhavn / Silvermere"
    body: |
      That works for us{~law}. Send me whatever you have on both and I will look tonite. I really want Silvermere off my desk{~waive}, its been three weeks and Anneke calls every single day at 8:01.
  - subject: "RE: Nordhavn open points"
    body: |
      The call time is fine{~law}. I havent looked at the other thing and cant until I hear from our London people, who are apparently all on holiday. Use my cell, the desk line is forwarding to nowhere.
    quoted:
      - from: them
        text: |
          Can we speak at 3 tomorrow? Also we take it that English law will apply{~law}.
  - subject: "Okafor depo prep"
    body: |
      Things they will ask Chaz. Did he tell them to do the swap{~advice}? Did he know the loan could be prepaid? What did the desk make on it? Pls have him block a full day, he thinks it will take an hour.
