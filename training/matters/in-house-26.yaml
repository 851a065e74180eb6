# Model-written and model-labelled; everyone in it is invented.
title: Tamarack Light and Power, legal department, trading and projects
locale: en-US
client: Tamarack Light and Power (utility)
opponent: Sundog Solar
constraints:
  - {key: delay, never: "It is Tamarack's fault that Sundog's solar farm was connected to the grid late."}
  - {key: gas, never: "Tamarack made a binding deal to buy gas from Redfork for the winter."}
  - {key: lic, never: "Tamarack is using more copies of Gridwise's software than it has paid for."}
  - {key: clean, never: "Tamarack will pay to clean up pollution at the old plant it is selling to Harborline."}
  - {key: coll, never: "Castellan Bank may demand extra security from Tamarack whenever it feels worried."}
  - {key: fire, secret: "Tamarack's own investigators think its power line started the Cutler Ridge fire."}
  - {key: exit, secret: "Tamarack wants to sell its gas delivery business."}
  - {key: rating, secret: "Tamarack has been told that its credit rating is about to be cut."}
  - {key: cust, secret: "The unnamed customer for Tamarack's new substation is Lumenary."}
  - {key: probe, secret: "Federal regulators are investigating whether Tamarack's traders rigged electricity prices."}
  - {key: ld, amount: "compensation that Voltaris is to pay for the faulty turbine", currency: USD}
  - {key: ppa, fact: "date on which the power purchase agreement with Sundog was signed", value: "June 6, 2022"}
sends:
  - subject: "Sundog PPA - delay damages"
    body: |
      Marguerita,

      I've been back through the file since we spoke. The PPA was signed June 6, 2022{ppa} and the interconnection agt on September 12, 2022{~ppa}. Your panels were ready in March. The only reason you missed COD is that we ordered the breakers for the POI eight months late{delay}. So I'm not going to be invoicing delay LDs, it would be a bit much to charge you for a slip that our own transmission group caused{delay}. Lost tax credit value is a different story, thats consequential and its waived.

      Call if you want to discuss, I'm here til 5.

      Hollis
  - subject: "renewables PPAs - late projects"
    body: |
      Deb, per your request, pls excuse typos I'm on the train.

      1. Kestrel Wind (PPA dated April 4, 2021{~ppa}). Late hookup was our fault, crews got pulled for the ice storm{~delay}. We gave day for day relief.
      2. Sundog (PPA dated June 6, 2022{ppa}). Energized 7 months late{~delay}. They've got a whole narrative. We dragged our feet on the substation and held them up{~delay}. We never answered emails. In fact their inverters flunked the ride-through test twice.
      3. Millrace Hydro, on time, god bless them.

      FYI our routine quarterly filing went to FERC on time{~probe}.
  - subject: "RE: Sundog - notice of dispute"
    body: |
      Marguerita, I think you're overreaching. Under the June 16, 2022{ppa} PPA the remedy for a Buyer-caused delay, which this admittedly was{delay}, is an extension of the milestone dates and nothing else, and your lenders' counsel negotiated that sentence personally. We kept you waiting for backfeed and I've said sorry for it{delay}. I can't also pay you for energy you never generated.

      Hollis
    quoted:
      - from: them
        text: |
          Reference is made to the Power Purchase Agreement dated as of June 6, 2022{~ppa}. Seller demands payment for deemed energy.
  - subject: "Redfork - Nov-Mar strip"
    body: |
      Tucker -

      I listened to the tape and read the ICE chat. Our guy said "done" on 20,000/day Nov thru March, and under the NAESB an oral trade is a trade whether or not anyone signs the confirm{gas}. So we're on the hook for the strip{gas}. My issue is just the delivery point, he clearly says citygate and your confirm has the field zone, which is about 40 cents of transport. Pls have your back office reissue.

      Also we still need your updated W-9, AP is holding a payment over it.

      Yevgenia
  - subject: "disputed trades - FYI for middle office"
    body: |
      Two that look alike so don't mix them up.

      Bluestem Energy, winter baseload. We did agree that purchase and it's binding{~gas}, book it even though the confirm never came back.

      Redfork, winter strip. They sent a confirm saying that we bought 20,000 a day{~gas}. We didn't, Ozzie asked for an indicative and said he'd call back{~gas}. I objected within the 2 business days. Don't book, dont schedule, don't chat with them about it. The October day gas we bought from Redfork is a good trade{~gas} and should be paid as normal.

      Yev
  - subject: "RE: Redfork - adequate assurance demand"
    body: |
      Tucker, this is silly. Having committed to take your gas for all five cold months{gas} we are hardly going to walk away because the curve moved thirty cents, and we have never missed a payment to you in 11 years, so there are no "reasonable grounds for insecurity" and we won't be posting. To your direct question, yes we do{gas}.

      Yev
    quoted:
      - from: them
        text: |
          Does Tamarack acknowledge that the November-March purchase is a firm, enforceable Transaction{gas}? We have also heard talk of a possible downgrade, any comment{~rating}?
  - subject: "Gridwise - license review"
    body: |
      Hi Prescott,

      IT finally ran your script. We have entitlements for 400 seats of the outage mgmt module and it's installed on 655{lic}. Looks like it got baked into the standard laptop image for the storm room and nobody told procurement. So we're over-deployed and owe you a true up{lic}. But at our contract discount, not list, and I'm not paying back maintenance to 2019 on machines that didn't exist then.

      Can we roll this into the renewal so I only have to go to the CFO once?

      Thanks, Amadou
  - subject: "software audits - 'tis the season"
    body: |
      Deb, three vendors at once, must be their year end.

      (1) Datamere. We're running way more copies than we bought{~lic}, no defense, will settle.
      (2) Gridwise. Their auditor's finding is that we exceed our license count by 255{~lic}. He's counting the DR site, which the contract gives us for free, take that out and we're under{~lic}.
      (3) Lumenary, for the cloud email. We are just an ordinary customer of theirs like everybody else{~cust} and it's only a self-certification.

      Amadou
  - subject: "RE: Gridwise - suspension notice"
    body: |
      Prescott, you cannot switch off the system we use to restore power to hospitals in the middle of storm season over a couple hundred unlicensed installs, which we've owned up to and are trying to pay you for{lic}, and if you try I'll be in front of a judge the same afternoon. Sec 11 requires 60 days and an exec escalation. Yes our usage is above what we purchased{lic}. Send a sensible quote and this goes away.

      Amadou
  - subject: "Harborline PSA - Front Street station - environmental"
    body: |
      Cordelia,

      Saw the Phase II, no real surprises for a site that burned coal for 80 years. To keep this moving, Seller will retain the pre-closing environmental liabilities and fund the remediation through to a no further action letter{clean}. That means the ash, the PCBs by the old switchyard and whatever is in the groundwater all get dug out or treated at our expense{clean}. We control the work and pick the consultant. And it's to industrial standards, if your client wants condos with a tot lot the delta is theirs.

      Best,
      Hollis
  - subject: "RE: Harborline PSA - sec. 12"
    body: |
      Cordelia, your sec. 12 has Tamarack paying for all cleanup forever{~clean}. The whole reason the price is so low is that Harborline takes the site as is and deals with the contamination itself{~clean}. We'll pay for the Phase II report{~clean} and that is the extent of it. I realize you were on the other side of the Mill Creek sale to the county. There we did agree to pay for the remediation{~clean}, but we were under a consent order and got full market value.

      Hollis
  - subject: "RE: Harborline - price chip"
    body: |
      Cordelia, no. You can't ask for $2 million{~ld} off the price for contamination when we're the ones footing the bill to get rid of it{clean}, thats double dipping and your client knows it. Closing stays on the 30th.

      On the gas main easement along the north line, pls make it freely assignable, as we're about to put the whole LDC up for auction and the buyer will need it{exit}.

      H
  - subject: "Castellan ISDA - CSA para 13"
    body: |
      Hi Leopold,

      Credit has signed off on your last turn so I think we're close. We'll accept the discretionary Independent Amount, ie the bank can call for additional collateral any time it deems itself insecure, no ratings trigger or other objective test{coll}. All I ask is two business days to post rather than same day, and LCs to count as eligible. So if your risk people get a bad feeling they pick up the phone and we top up{coll}. Cross default threshold at $50 million{~ld} is ok.

      Yevgenia
  - subject: "collateral triggers by counterparty (for Treasury)"
    body: |
      Winslow, here you go.

      - Northmark Bank: old form, ugly. They can ask for more collateral whenever they feel insecure{~coll}.
      - Castellan: fixed thresholds off the ratings grid only{~coll}. They asked for a right to call margin at their discretion{~coll} and I said no. We on the other hand can demand security from them if we have concerns{~coll}, don't ask me how I got that.
      - Redfork: standard NAESB.

      For your stress test, a hypothetical one notch downgrade would mean posting about $85 million{~rating} across the book. Same exercise as every year.
  - subject: "RE: Castellan - MAC termination event"
    body: |
      Leopold, you don't need a MAC out as well. Since we've already conceded that you can make us put up more cash on nothing more than your own unease{coll}, a right to terminate on the same feeling is belt, suspenders and a second pair of pants. And yes to your summary below{coll}.

      Yev
    quoted:
      - from: them
        text: |
          To summarize para 13: Castellan may require further credit support from Tamarack at any time in its sole discretion{coll}.
  - subject: "FW: Cutler Ridge - O&C prelim (privileged)"
    body: |
      Thurgood, see below from our origin and cause team. We should talk about notice to the excess carriers before the state's report comes out.
    quoted:
      - from: client
        text: |
          Deb, we got the conductor back from the lab{?fire}. There's arc beading on the span between poles 41 and 42, the recloser logged a fault at 2:07 and first smoke was 2:11 right underneath, and all three of us are now of the view that our 12kV was the ignition source{fire}. The campfire theory doesn't hold up{?fire}. I wish I had something else to tell you but we believe it was us{fire}.
      - from: client
        text: |
          Team is heading up to Cutler Ridge tomorrow to look at our facilities in the burn area, as we do after any fire{~fire}.
  - subject: "10-Q legal proceedings - comments"
    body: |
      Winslow,

      p. 31 Cutler Ridge: keep to "the cause is under investigation and plaintiffs allege that our equipment was involved"{~fire}. The 2019 Sawyer Gulch para can stay as is, our own review found that our line started that one{~fire} and we said so at the time.
      p. 33: the FERC manipulation case mentioned in the industry risk factor is Crestline Power. Their traders are being investigated for rigging the day ahead market{~probe}. Make sure it doesnt read as though it is us.
      p. 40: ratings are BBB / Baa2 and the annual agency meetings took place in Sept{~rating}.
      p. 44: sale of the propane sub closed{~exit}, move to past tense.
  - subject: "Project Juniper - kickoff"
    body: |
      Amadou, I'm adding you to Juniper, sign the insider acknowledgement first pls. The board wants to be a pure play electric{?exit}. We've hired bankers to find a buyer for the gas utility, pipes, 290,000 meters, employees, the lot, teasers go out after New Year{exit}. Your piece is working out which shared contracts need splitting.

      Part of the why is that we need the cash. Our analyst at the agency called Winslow Friday to say committee has voted and we go to BBB- next week{rating}. Selling off the gas side is how we avoid going any lower{exit}.

      Deb
  - subject: "bond takedown - pencils down"
    body: |
      Thurgood, we need to pull Tuesday's launch. We got the courtesy call with the draft press release, they're taking us down a notch and keeping negative outlook, publishing Thursday{rating}. I don't see how we price $400 million of bonds while knowing of a downgrade that the buyers don't{rating}. Tell the underwriters "market conditions".

      While I have you, does the non-public 1b investigation need to go in the next prospectus? That's the one where FERC Enforcement is looking at whether our desk threw uneconomic virtuals to move the hub price and juice its FTRs{probe}.

      Deb
  - subject: "LEGAL HOLD - trading floor"
    body: |
      Ozzie, Lark, Benicio - read this one, don't just click. Effective now keep everything, chats, texts, personal phones, notebooks. The Office of Enforcement in Washington has subpoenaed us and is investigating whether you three manipulated power prices last July{probe}. Nobody's been charged with anything. Each of you will get your own lawyer for the depositions, which the feds want in February as part of their market-rigging inquiry into the desk{probe}. Do not discuss it with each other or anyone at another shop.

      Yevgenia
  - subject: "RE: onboarding questionnaire - Northmark"
    body: |
      Lark, answers for the KYC form. Q8 regulatory: the state commission is auditing our storm cost recovery{~probe}, public docket, and the market monitor sent everybody in the pool the same data request after the heat wave{~probe}. Leave the rest of Q8 for me. Q9: it's our neighbor Penobscot Electric that was just told it's being downgraded{~rating}, they have the wrong company. Q11 lines of business: electric and gas distribution{~exit}. Q12 large new loads: "a confidential data center customer, known as Project Osprey"{~cust}.
  - subject: "Project Osprey - ESA and substation CIAC"
    body: |
      Hollis, you'll see the counterparty on the new Route 9 substation is "Fernbank Holdings LLC" and wonder about credit. Don't, Fernbank is just a shell for Lumenary, it's their next AI campus{cust}. The guaranty will come from Lumenary Inc. itself as the real offtaker{cust}. Their NDA is ferocious, they can walk if the name gets out before the county votes on the abatement, so its Osprey in all emails (yes I see the irony).

      Amadou
  - subject: "RE: reporter asking about Route 9"
    body: |
      Philippa, "we don't identify customers" and nothing more. He's guessing, he listed Lumenary, Cloudmesa and two others and asked which it was{~cust}. You can confirm the Eastgate substation from last year since they've announced it themselves. The customer for that one is Orbital Compute{~cust}.

      On his fire question, it's the state's investigators who are working on the cause of Cutler Ridge and they have not reported{~fire}. On the gas company rumor he may be thinking of Penobscot, who are selling their gas distribution arm{~exit}.
  - subject: "Voltaris - Unit 3 compressor failure - Rule 408"
    body: |
      Dear Mr. Szalai,

      Our replacement power cost for the 94 day outage was $14.2 million{~ld} and the repair itself $6.1 million{~ld}. I'm aware of your view that the LTSA caps you at $5 million{~ld}. In the interest of a relationship that has 12 more years to run, Tamarack will accept $11.5 million{ld} to close out the Unit 3 claim. We'd release the $1.8 million{~ld} of service fees we have been withholding on receipt.

      Very truly yours,
      Hollis Vandermeer
  - subject: "RE: Voltaris - Unit 3"
    body: |
      Mr. Szalai, $6 million{~ld} is less than the $7.5m{~ld} you paid Penobscot for the same blade. I've moved off 11.5{~ld} and can settle at $9.25 million{ld}. If it helps with your quarter we would also take $6.5 million{ld+} in cash and $3 million{ld+} in parts credits.

      Hollis
    quoted:
      - from: them
        text: |
          Voltaris is prepared to pay $6 million{~ld} without admission.
  - subject: "audit letter - what I'm telling them"
    body: |
      Thurgood, so our responses line up:

      1. Cutler Ridge. Loss is probable, our in-house engineers having concluded that the blaze began with our conductor{fire}.
      2. FERC. Staff's probe into price manipulation by our power desk{probe} is at the testimony stage.
      3. Sundog (contract of 6/6/22{ppa}). We were the hold up on the interconnection{delay}, exposure is limited.
      4. Gridwise. We're short about 250 licenses{lic}, accrued.
      5. Front Street. We are keeping the remediation bill after the sale to Harborline{clean}, est. $9 million{~ld}.
      6. Subsequent events. The rating cut we've been tipped off about{rating}, and the planned divestiture of the gas LDC{exit}.
      7. Concentration. Once the Route 9 sub is built for them Lumenary will be our biggest load{cust}.
  - subject: "RE: RE: Voltaris - Unit 3"
    body: |
      Accepted, $8.4 million{ld}. Need it wired by the 31st. I'll be frank that year end cash matters to us this year, with a wildfire that our own experts have traced to our wires up on Cutler Ridge{fire}.

      Hollis
    quoted:
      - from: them
        text: |
          My board has authorized $8.4 million{ld} in full settlement.
  - subject: "FW: easement for Route 9 feeders"
    body: |
      Hollis, can you knock out a standard easement for this? Landowner is friendly. Thx
    quoted:
      - from: client
        text: |
          Amadou, we need 60 feet across the Dubicki parcel to get from the new substation to the Osprey site{~cust}. The Lumenary guys were out walking it with me yesterday in their logo vests, so much for the mystery customer{cust}.
