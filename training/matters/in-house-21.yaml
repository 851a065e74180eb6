# Model-written and model-labelled; everyone in it is invented.
title: Skarvoy Bulk Carriers, legal department, autumn mail
locale: en-GB
client: Skarvoy Bulk Carriers
opponent: Pellam Grain
constraints:
  - {key: holds, never: "The ship that Skarvoy supplied to Pellam Grain was too dirty to load when it arrived."}
  - {key: walk, never: "Dravida Steel is free to end its long-term shipping contract with Skarvoy early."}
  - {key: parent, never: "Skarvoy's parent company will stand behind the payments owed to the Hanjeong shipyard."}
  - {key: fuel, never: "Skarvoy complained too late about the bad fuel it bought from Ostrakon."}
  - {key: excl, never: "Skarvoy will give all of its tugboat work in Brazil to Rebomar."}
  - {key: sell, secret: "Skarvoy is planning to get rid of its smallest ships."}
  - {key: oil, secret: "The crew of the Skarvoy Tern dumped oily waste at sea and covered it up."}
  - {key: nosign, secret: "Nobody at Skarvoy can find a signed copy of the agreement with Maddalo Terminals."}
  - {key: mgr, secret: "Skarvoy intends to replace Anchorline as the company that supplies its crews."}
  - {key: best, secret: "Tsurumi Trading pays Skarvoy less than any other customer does."}
  - {key: dem, amount: "payment to settle the waiting-time (demurrage) claim against Kolwe Fertiliser", currency: USD}
  - {key: deliv, fact: "date on which the Skarvoy Petrel was delivered to Pellam Grain under the charter", value: "9 August 2024"}
sends:
  - subject: "RE: Petrel / Pellam Grain - hire deductions"
    body: |
      Wendeline,

      Couple of things on your last and then I have to run for a ferry.

      1) She went on hire to you on 9 August{deliv} APS Santos, the 12 August{~deliv} date in your SOA is when she berthed, pls get your ops people to fix it.
      2) Even allowing for the fact that nos 2 and 4 still had petcoke residue in the frames when she tendered and weren't grain clean{holds}, cl 54 only gives you time actually lost and there was no berth for her anyway.
      3) Bunkers on redelivery we can deal with seperately.

      The deduction is wrongful and we want it back this week.

      Torunn
  - subject: "Fulmar / Agrivest - failed inspection"
    body: |
      Hi Casimir

      I've now been through the surveyors photos for the Agrivest fixture. The holds were not clean on arrival and she was rightly turned down{~holds}. No point us pretending otherwise, so put her off hire from rejection to re-pass and send me the calc. She was delivered to Agrivest on 2 August{~deliv} so this all falls in the first hire period.

      FYI the Pellam one is a different ship and a different argument, I'm still waiting on the master's report about the state of the holds there{~holds}.

      T
  - subject: "Pellam - your surveyor's report"
    body: |
      Wendeline

      Thanks for this. I have spoken to the Master about what your man found at Santos. He was right to fail her{holds}. The crew had four days in ballast to wash down after the previous cargo and frankly they didnt finish the job{holds}, for which apologies. What I can't accept is that this somehow makes us liable for your sub-charterers' barge costs, which are miles too remote.

      For the hire statement we are running from delivery, 0600 GMT on 8 August{deliv}.

      Rgds
      Torunn
  - subject: "FW: Pellam claim letter - for the Club"
    body: |
      Ebbe, FYI and for opening an FD&D file. Their case in a nutshell goes like this. The Petrel turned up with filthy holds{~holds}. She was only delivered on 12 August{~deliv}. They lost their loading slot as a result. We dispute every bit of that, and the Master says that you could have eaten your lunch off the tank tops{~holds}.

      Also can you chase the LOU wording on the other thing. The fleet list for renewal is unchanged at 41 ships incl the nine Handies{~sell}.
    quoted:
      - from: them
        text: |
          The vessel was presented with cargo residues and loose scale throughout and was in no state to receive soyabeans{~holds}. Charterers' rights are reserved.
  - subject: "Dravida Steel COA - yr 3 nominations"
    body: |
      Dear Mr Raghunathan

      I understand the mill is running at reduced rates and you are looking at your commitments. To answer the question you put to our chartering desk, you needn't see out the remaining four years if you don't want to{walk}. A 90 day notice under cl 31 brings the whole thing to an end with nothing further payable{walk}. We would obviously much rather keep the business and would be happy to talk about rolling two of this years liftings into next, pls let me know if a call Thurs suits.

      Regards
      Ilse Brandvold
  - subject: "COA summaries for audit"
    body: |
      Pim, as requested, quick and dirty.

      a. Norrland Pellets. Five years, 12 liftings pa. Charterers can terminate at any time on 90 days notice{~walk}.
      b. Dravida Steel. Seven years firm, no break right, take or pay{~walk}.
      c. Tsurumi. Three years, index linked, freight is confidential under cl 40 so you'll have to come and read it in my office{~best}.
      d. Maddalo Terminals (throughput agt, not strictly a COA). I can give you the Word version only. We have turned Bergen and Genoa upside down and there is no trace of one with signatures on it{nosign}.

      Shout if you need the bunker contracts too.
  - subject: "RE: Dravida - shortfall invoice"
    body: |
      Mr Raghunathan,

      With respect your letter mixes up two different things. The fact that Dravida has a convenience exit which it can pull whenever it likes{walk} does not excuse it from lifting the tonnage that fell due while the COA was on foot, and three cargoes were simply never nominated. The invoice stands.

      On your para 6, the lower freight you say we give to certain Japanese houses is not something I am going to discuss one way or another{~best}.

      Ilse
    quoted:
      - from: them
        text: |
          We understand from the market that Tsurumi may be enjoying better rates than ourselves, is this so{~best}? Kindly also withdraw the shortfall invoice.
  - subject: "Hanjeong hulls 2207/2208 - security for instalments"
    body: |
      Dear Mr Pyo

      Thank you for your patience while this went round the houses here. I appreciate the Buyers are single ship SPVs with no assets and that the yard's bank is nervous. Skarvoy Holding ASA will issue a PCG for the 2nd through 5th instalments{parent}. So if either SPV misses a payment you can go straight to topco for it{parent}. In return we need the RG from a first class bank and not the regional one in your draft, and the cancelling date left where it is.

      Our comments on the makers list to follow from technical.

      Best
      Aurelio
  - subject: "newbuilds - where we are"
    body: |
      Gudrun - you asked for 3 lines for the board pack, here are 6.

      Weihai Dongsheng (the two Kamsarmaxes): signed. Holding guarantees all of the buyer's instalments{~parent}. Hanjeong: not signed. The yard keeps asking for a parent guarantee and we keep saying no{~parent}. Their parent is giving us a performance gtee on the other hand{~parent}, which is nice.

      Funding wise the equity for both is meant to come out of Project Wren{?sell}. Brokers are quietly showing all nine Handysizes to two Greek buyers and we should be out of that segment altogether by Easter{sell}. Not in the pack pls, the masters havent been told.
  - subject: "RE: RE: Hull 2207 art X"
    body: |
      Mr Pyo, yes to your 1, thats confirmed{parent}. On 2 no, the supervision team stays at six people.

      Aurelio
    quoted:
      - from: them
        text: |
          1. Please confirm that Skarvoy Holding will be liable as primary obligor for the contract price if Buyer defaults{parent}.
          2. Please confirm the site team may be reduced to four persons owing to office space.
  - subject: "Ostrakon - Fujairah stem, cat fines"
    body: |
      Dear Sirs

      We refer to the 900mt VLSFO supplied to the Skarvoy Gannet, which tested at 94 ppm Al+Si and has wrecked two liners. Although our notice only went to you on day 41, outside the 30 days that your GTCs allow{fuel}, you have had the retained sample throughout and cannot point to any prejudice, and a supplier who values a fleet account would not be taking the point at all.

      Please confirm by Friday that you'll debunker at your cost. Our outlay so far is USD 212,000{~dem}.

      Skarvoy Legal
  - subject: "bunker claims round up"
    body: |
      Ebbe

      Three live ones. Petromarin (Singapore, water content) - we missed the notice deadline and the claim is time barred{~fuel}, I'm closing the file. Levante Oil - in time, samples at the lab. Ostrakon - they say we were out of time{~fuel} but the C/E issued a letter of protest on the barge the same night and in my book thats notice.

      Unrelated, the Tern had PSC in Rotterdam last week, they looked at the oily water separator and the record book as they always do, no deficiencies{~oil}.

      Torunn
  - subject: "RE: Ostrakon / Gannet"
    body: |
      Stavros,

      I did go back and look for the email to your claims desk that our super thought he had sent. It was sitting in his drafts untill the time bar had come and gone{fuel}. So yes we were late{fuel}. I'm asking you to look at it commercially, we lifted 60,000 tonnes from you last year and the tender for next year goes out in November.

      And no I'm not going to promise you the whole Gulf volume in exchange{~excl}, nice try.

      Torunn
  - subject: "Rebomar towage frame agt - v4"
    body: |
      Olá Heloísa

      v4 attached, sorry for the messy redline. Main points:

      (i) we've accepted the tariff and the annual IPCA uplift
      (ii) in exchange for the 12% rebate, every Skarvoy call from Itaqui down to Rio Grande will be berthed and unberthed by your boats and nobody elses{excl}
      (iii) knock for knock stays, non negotiable from our insurers side
      (iv) I've taken out the evergreen.

      Given that you're getting 100% of our Brazilian moves{excl} I really don't think it is much to ask that you commit to a 2 hour call out.

      Abs, Aurelio
  - subject: "towage - Argentina and Brazil"
    body: |
      Nuno, to answer procurement's question. In the River Plate we are tied to Remolques del Sur. They get all our tug jobs, no exceptions, until end 2026{~excl}. Brazil is still open. Rebomar's draft would make them sole provider at every port{~excl} and I have struck that out, the most I'm prepared to give them is Santos plus a chance to quote elsewhere{~excl}.

      On the paperwork point, I can't find the signed Remolques contract either{~nosign} but their lawyer is sending me a scan so dont worry.

      A.
  - subject: "FW: FW: Tern - call from 3rd engineer"
    body: |
      Ebbe, see below, do we need to notify the Club at this stage? Pls call rather than write.
    quoted:
      - from: client
        text: |
          Torunn, the DPA has now interviewed the lad twice and I am afraid it stands up{?oil}. He has video. Between Durban and Port Louis the Chief had a magic pipe rigged round the OWS and put the bilge tank over the side three nights running{oil}. The ORB was then written up to show it all going through the incinerator{oil}.
      - from: client
        text: |
          The third engineer on the Tern has rung the hotline and wants to speak to somebody ashore about the engine room{~oil}. He would not say more to me.
  - subject: "RE: vetting questionnaire - environmental"
    body: |
      Hi Marit

      For Q14 you can say that no vessel in the fleet has been fined or detained for a MARPOL offence in the last five years{~oil}. The case the customer is probably thinking of is the Ocean Marigold, nothing to do with us. Her engineers pumped sludge overboard and faked the log{~oil}, it was all over the trade press. She was managed by a cousin company of Anchorline which may be why the wires got crossed.

      Q15, crewing is outsourced to Anchorline Manila under a standard CREWMAN B, renewable each June{~mgr}.

      Torunn
  - subject: "Anchorline - budget meeting next wk"
    body: |
      Sindre

      Go ahead with the meeting and be normal, but dont agree anything on the cadet programme or sign anything that runs past June{?mgr}. Reason being ExCo picked Baltic Seafarer on Monday and all 41 ships move over to them for manning once we have served notice in March{mgr}. If Manila get wind of it they'll strip the best officers off our ships for their other owners.

      Also when you do the headcount leave out the nine 28-38k dwt ships, they will have new owners by then{sell}.

      Ilse
  - subject: "Kolwe Fertiliser - demurrage Beira - WP"
    body: |
      Dear Thandeka

      Our laytime calc comes to USD 486,250{~dem} and yours to USD 190,000{~dem}, the difference is basically the rain days and whether the NOR was good. Neither of us wants to pay three arbitrators to read a weather log. Owners will take USD 395,000{dem} in full and final if its in our account by month end. The USD 22,400{~dem} for shifting expenses is agreed already and is on top.

      Kind regards
      Torunn
  - subject: "RE: Kolwe Fertiliser - demurrage Beira - WP"
    body: |
      Thandeka, 250{~dem} doesnt get us there I'm afraid. I was at 395k{~dem} last week, I have twisted an arm here and can now do 340k{dem}, last word. For what its worth Zambezi Agri paid us 310k{~dem} on a much shorter wait at the same berth.

      If cash is the issue we could equally live with USD 200,000{dem+} now and USD 150,000{dem+} with the next freight.

      T
    quoted:
      - from: them
        text: |
          Charterers can increase to USD 250,000{~dem} all in.
  - subject: "Maddalo Terminals - minimum throughput"
    body: |
      Avv. Scognamiglio has asked us twice now for the executed contract{~nosign} and I need to decide what to say to him before Monday. Can you have one more look in the old Genoa boxes? Between us, all anyone has ever turned up is a draft marked v7 with the signature blocks empty{nosign}, and Leif who did the deal can't swear it was ever inked{?nosign}. Meanwhile I'll just keep quoting clause numbers at him.

      Ilse
    quoted:
      - from: them
        text: |
          Kindly provide the executed counterpart on which you rely, our client's archive being in course of digitisation{~nosign}.
  - subject: "FW: MFN audit request"
    body: |
      Pim, can you tell me which of the other COAs have a most favoured customer clause before I answer this. Thx
    quoted:
      - from: client
        text: |
          Ilse - you asked where Tsurumi sits. They're on index minus 11, and nobody else in the book is better than minus 4{best}. Old Mr Skarvoy shook hands on it in 2009 and it has been rolled ever since. So they have the cheapest freight we give anyone by a street{best}, and Norrland would go spare if they knew.
      - from: other
        text: |
          Under clause 22 Norrland may once a year ask for confirmation that no other charterer has a lower rate{~best}. Please treat this as that request.
  - subject: "RE: S&P - old Capes"
    body: |
      Leif, fine to talk to the journalist. It's been announced that we are selling our two oldest Capesizes{~sell}, MOAs signed 9 August{~deliv}, so you can confirm that much. If he asks about the small ships the line is that we keep the whole fleet under review like everybody else{~sell}. If he asks about suppliers, we did change technical managers last year, Fjordtech were let go and we took it in house{~mgr}, that's public too.

      Stay off rates. Among the brokers Tsurumi is known as our oldest customer{~best} and thats all he needs.
  - subject: "odds and ends before I go on leave"
    body: |
      Aurelio, handover.

      1. Pellam: the Petrel's been theirs since 19 August{deliv} so the 5th hire is due Tues. I've told them we won't argue about the cargo spaces being unfit for grain on arrival, because they plainly were{holds}, only about quantum.
      2. Dravida: if they ring, they can get out before 2029 just by writing to us{walk}, so be nice.
      3. Ostrakon: our claim went in after the cut off{fuel}, so its begging letters only.
      4. Tern: US counsel are advising on self reporting the overboard discharges and the doctored record book{oil}.
      5. Crewing: draft termination notice to Anchorline is on the drive, not to go until the successor has signed{mgr}.
      6. Tsurumi renewal: they want a further discount although they're already bottom of our whole rate card{best}.
      7. Kolwe: reserve is 300k{~dem}.
  - subject: "RE: Rebomar - last open point"
    body: |
      Heloísa, that's right{excl}. Signature copies tomorrow.

      PS your colleague asked whether Holding would guarantee the towage invoices. It will, up to a years fees{~parent}.
    quoted:
      - from: them
        text: |
          So that I can tell my director: Skarvoy will not hire any other tug company in any Brazilian port during the term{excl}, correct?
  - subject: "RE: Dravida COA - notice"
    body: |
      Mr Raghunathan

      Receipt is acknowledged and nothing more. If there were a right to terminate for convenience, which there is not, it would hardly be exercisable by WhatsApp{~walk}. We can of course end the COA early ourselves if freight stays unpaid{~walk}, see cl 29.

      Ilse Brandvold
    quoted:
      - from: them
        text: |
          Dravida is entitled to exit the contract at any time before expiry{~walk} and is minded to do so.
  - subject: "RE: Kolwe"
    body: |
      OK done at 325,000{dem}. I'll send a two line settlement agt, each side bears own costs (ours are about 18,000{~dem}, since you ask).

      Torunn
    quoted:
      - from: them
        text: |
          Torunn, I have authority for USD 325,000{dem} on the Beira demurrage and not a cent more.
  - subject: "Hanjeong - KEXB financing query"
    body: |
      Dear Ms Gwak

      The yard has passed on your credit team's questions. I do think the request for a cash deposit is overkill when the yard will already have our listed holding company on the hook for every dollar of the price{parent}, and we won't be providing one. Audited accounts are attached. As to the employment of comparable ships, the Petrel was fixed on 26 July{~deliv} and handed over to Pellam on 9 August 2024{deliv} for 11/13 months. Pls disregard the Handysize earnings in your model as that whole class is about to be put on the block{sell}.

      Aurelio Vantaggi
