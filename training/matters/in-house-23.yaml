# Model-written and model-labelled; everyone in it is invented.
title: Yarrabin Resources, group legal
locale: en-AU
client: Yarrabin Resources
opponent: Gundry Contracting
constraints:
  - {key: bore, never: "Yarrabin's mine is the reason the wells on the Pardoe family's farm have dried up."}
  - {key: rock, never: "Yarrabin gave Gundry wrong or incomplete information about the ground before Gundry bid for the job."}
  - {key: first, never: "Kitakami has the right to buy Yarrabin's share of the Mount Sorrel venture before anyone else can."}
  - {key: fm, never: "The flood does not excuse Yarrabin from delivering to Jinhai Smelting."}
  - {key: rail, never: "Yarrabin will pay Westhaul for trains whether or not it uses them."}
  - {key: close, secret: "Yarrabin is going to shut the Dingo Flat mine."}
  - {key: find, secret: "Yarrabin has made a big copper discovery at Lake Auburn."}
  - {key: dam, secret: "Engineers have warned Yarrabin that its waste dam at Corella could collapse."}
  - {key: bribe, secret: "A Yarrabin agent paid off officials in Guinea."}
  - {key: strike, secret: "Yarrabin would give the union what it wants rather than face a strike."}
  - {key: roy, amount: "royalty payable to Tennant Prospecting", unit: percent}
  - {key: bond, fact: "amount of the bank guarantee that Gundry gave Yarrabin", value: "$4,600,000"}
sends:
  - subject: "Pardoe - Wirrilee Station bores"
    body: |
      Hi Lachlan

      Thanks for having us out on Tuesday and pls thank Mrs Pardoe for the scones. I've now got the hydro's report. The cone of depression from our pit dewatering reaches a good 3km further east than was modelled and it has pulled the water table below your clients' pumps{bore}. We'll keep carting water in the meantime.

      Where we part company is the destocking claim, they sold those cattle in a record market and I can't see any loss. Can you send the sale dockets when you get a sec.

      Cheers
      Bronte
  - subject: "make good agreements - where each is at"
    body: |
      Dash, for your site visit so you dont get ambushed.

      McAlister (Two Gums). Our dewatering drained their bores, no question{~bore}. New ones drilled, deed signed, they're happy.
      Pardoe (Wirrilee). Their bores are dry{~bore}. They blame the mine{~bore}. We say its a different aquifer and the third year of drought, so be sympathetic and concede nothing.
      Shire - just the haul road dust again.

      If anyone asks about Dingo Flat, the mill is down for its usual ten day reline in March{~close} and thats all that the contractors in town are about.

      B
  - subject: "RE: Wirrilee - draft deed"
    body: |
      Lachlan, I can't agree to an open ended indemnity. The company has been more than decent here, and having taken the Pardoes' groundwater away{bore} it is offering to put in two deep replacement bores and solar pumps at its own cost, which leaves them better off than they were before we ever turned a sod. On your recital C, fine, it's accurate, leave it in{bore}.

      Bronte
    quoted:
      - from: them
        text: |
          Recital C will read: "The failure of the Homestead and Five Mile bores was caused by the Company's operations"{bore}. We also require an indemnity unlimited in time.
  - subject: "Gundry - latent conditions claim LC-04"
    body: |
      Fergal

      Without getting into the whole 90 pages. Your claim is out of time under GC 25.2 and wildly overcooked on quantum, and the fact that the six geotech holes showing the fresh dolerite got left out of the tender data pack at our end{rock} doesn't turn a 5 week delay into a 19 week one. You had a duty to inform yourselves.

      We continue to hold your $4.6m{bond} BG and have no present intention of calling it. The $1.15m{~bond} of retention is a separate thing and gets released at PC.

      Regards
      Anjali
  - subject: "RE: Gundry - mediation position paper"
    body: |
      Hugh, thanks, draft is good. Few comments.

      1. Para 12 should make clearer that this is only Gundry's story. The borelogs we issued were misleading{~rock}. We sat on the bad ones{~rock}. They'd have priced it differently. Then go straight into why thats all rubbish.
      2. Don't mention the camp contract. There we did hand Buildwest the wrong soil report at tender{~rock} and paid up, I don't want the comparison.
      3. The security is $4,600,000{bond}, you've got $6,400,000{~bond} which I think is their prolongation figure.
      4. "Principle" should be "Principal" throughout!!

      Anjali
  - subject: "Gundry / box cut"
    body: |
      Fergal, you asked me straight out on the phone about the UCS numbers in the RFT and I said I would check. They were from the wrong pit{rock}. So you priced on rock about half as hard as what was really there, because thats what we told you{rock}. I'm still not with you on the disclaimer, which I think covers it, but it's probably a reason to get the GMs in a room.

      Separately the bank undertaking expires 30 June, could you have the four million{bond} rolled for another 12 mths.

      A
  - subject: "Mt Sorrel JV - proposed sell down"
    body: |
      Dear Morioka-san

      As a courtesy I am letting you know we have had an unsolicited approach for our 60%. Nothing is decided. Please be assured we can't sell to them or anybody without first offering it to you on the same terms{first}, and you would then have the usual 45 days. I know there was some debate about whether cl 18 survived the 2019 restatement but we accept your pre-empt is alive{first}.

      The cash call for Q2 will be a few days late, our JV accountant has had a baby.

      Kind regards
      Declan Oduya
  - subject: "pre-empts across the JVs (for Corp Dev)"
    body: |
      Saskia - from memory so check before you put it in a slide.

      Bellbird JV: Hanwool has a ROFR. We have to offer them our stake before we go to anyone else{~first}.
      Mt Sorrel: one way only. If Kitakami wants out, we get first dibs on their 40%{~first}. They've been asserting they have the same over ours{~first} but that clause was deleted in 2019.
      Lake Auburn: 100% ours, no partner, just the Tennant royalty being renegotiated. Two rigs there at the moment, assays pending{~find}.

      The Bellbird royalty to the old vendors is 2.5%{~roy} btw not 2.
  - subject: "RE: RE: Mt Sorrel - data room access"
    body: |
      Morioka-san, I'm sorry but no. Being first in the queue to purchase our participating interest, as Kitakami undoubtedly is{first}, does not entitle it to see the other bidders' names or sit in on the management presentations, and I would be in breach of three NDAs if I allowed it. You will get a sale notice when there is something to notify.

      Declan
  - subject: "Jinhai Smelting - Feb and March shipments"
    body: |
      Dear Ms Qiao

      I refer to the FM notice our marketing team sent after the cyclone. Having looked at it properly, there was enough concentrate in the port shed to cover both your parcels before the line washed out. So we can't rely on cl 22 and the notice is withdrawn{fm}. We remain on the hook for the full 20,000 wmt, weather or no weather{fm}. What I would ask is some flexibility on laycans, as a favour, and that we agree the QP follows the actual month of shipment.

      Regards
      Wilhelmina Tuckey
  - subject: "FM notices - who got what"
    body: |
      Declan, FYI as you're covering for me.

      Nordhavn Metals: notice withdrawn. Their contract is any-origin so the flooding gives us no excuse for not delivering{~fm}.
      Jinhai: notice stands, mine specific contract, we are relieved until the line reopens{~fm}. Their lawyers wrote Monday saying that the flood was foreseeable and we must ship regardless{~fm}, I've not replied.
      Westhaul: they've served FM on US, and no the rain doesn't get them off the hook for the trains they missed in January before it started{~fm}.

      Corella got 300mm, the TSF was inspected after as per the licence and the return's been lodged{~dam}.

      Billie
  - subject: "RE: Jinhai - replacement tonnes"
    body: |
      Ms Qiao, your cover price is about $40 over the market and we wont be reimbursing it. A buyer has to mitigate sensibly even where, as here, the seller's non-shipment isn't saved by the inundation or any other force majeure{fm}, and buying spot from your own affiliate on the worst day of the quarter is not that.

      On next year's tonnage I would not plan on any Dingo Flat material, as there won't be any production from there after September, ever{close}. We can offer Corella quality instead.

      W Tuckey
  - subject: "Westhaul RHA - commercial terms"
    body: |
      Hi Rourke

      Board met yesterday. We can live with 100% ToP on the 14 paths a week{rail}. I understand you're buying two new consists on the back of this and need the certainty, so if we've got nothing to load on a given day you still get your money for that service{rail}. Quid pro quo is we can on-sell unused paths and the fuel pass through is at cost. CPI escalation capped at 3.5%{~roy}.

      Can you get your externals to hold the pen, we are flat out.

      Thanks
      Anjali
  - subject: "RE: Westhaul RHA - cl 9"
    body: |
      Rourke, clause 9 as your lawyers have drafted it has us paying for every scheduled train, run or not{~rail}. That was never the deal. We pay for tonnes hauled{~rail}. If we cancel on under 24 hrs notice I could maybe look at crew costs but I'd need instructions. Yes I know what we signed with the port, we pay for the berth allocation whether we ship or not{~rail}, but the port is a monopoly and you, with respect, are not.

      Your performance bond at $2m{~bond} is fine.

      Anjali
    quoted:
      - from: them
        text: |
          The Customer shall pay the Service Charge for each Contracted Service irrespective of utilisation{~rail}.
  - subject: "FW: LOM plan - employment law input needed"
    body: |
      Tamsin, can you give me a ballpark on consultation obligations and redundancy costs, see below. No file name that gives it away pls.
    quoted:
      - from: client
        text: |
          Declan, the board went with option C for Dingo Flat{?close}. Last ore to the mill in August, then it goes straight into rehab and all 310 roles go{close}. Announcement with the half year results, not before.
      - from: client
        text: |
          Ahead of the board, we have refreshed the life of mine plans for all four sites including Dingo Flat, as we do every year{~close}.
  - subject: "RE: query from the Advocate"
    body: |
      Kirra, ok with these tweaks. The journo has mixed up two sites. Old Battery is closing in June{~close}, we announced that two years ago. For Dingo Flat say that it continues to operate and we don't comment on rumours{~close}.

      On dams, she's quoting from the inquiry into the Serra Branca disaster overseas. The consultants there had told the owner the wall might fail{~dam}. Not our dam, not our company. Ours are independently reviewed every year{~dam}, leave it at that.

      On the EA just say we're bargaining in good faith and hope to avoid industrial action{~strike}.
  - subject: "trading blackout - URGENT"
    body: |
      Saskia, pls add the whole exploration team and the lab liaison to the insider list today and close the window. Holes 14 to 19 at Lake Auburn came back last night{?find}. 212 metres at 2.9% Cu from near surface, open in every direction, the chief geo says its the best thing he's seen in 30 years{find}. We need twin holes before we can say anything to the ASX.

      Also means I'd like the Tennant royalty signed up quick smart, before they learn they're sitting on a tier one orebody{find}. Yes I know. I'm getting advice on that.

      Declan
  - subject: "Tennant Prospecting - royalty deed"
    body: |
      Dear Mr Tennant

      Thanks for your letter. 3%{~roy} is well above market for greenfields ground, the last few deals in the district were done around 1%{~roy}, and remember the State takes its 5%{~roy} first. We are prepared to offer a 1.25%{roy} NSR over all three tenements. We'd want a right to buy back 50%{~roy} of it for a fixed sum.

      You asked how the drilling is going. The program is continuing and results will be released in the usual way{~find}. The gold hit you read about was ours but at Bellbird, a very good one too{~find}.

      Yours sincerely
      Declan Oduya
  - subject: "RE: Tennant Prospecting - royalty deed"
    body: |
      Mr Tennant, I can't do 2.25%{~roy}. To get it signed this week we will come up from 1.25%{~roy} to 1.75%{roy}. Or if you prefer cash now, $400k on signing and 1.5%{roy}. Interest on late payments at 2%{~roy} over the bank rate is fine.

      Declan
    quoted:
      - from: them
        text: |
          My late brother and I pegged that ground in 1987 and I won't let it go under 2.25%{~roy}.
  - subject: "FW: FW: Corella TSF2 - EoR memo"
    body: |
      Hugh, need advice by tomorrow on whether this is notifiable and on the directors' personal position. Chain below.
    quoted:
      - from: client
        text: |
          Billie, the Engineer of Record rang before he sent it so I wouldn't fall off my chair{?dam}. Piezos in the south embankment are still rising, he gets a factor of safety of 1.05 undrained and says in writing that a breach in the next wet is a credible outcome{dam}. He wants deposition stopped and the camp moved out of the flow path{?dam}.
      - from: other
        text: |
          Please find attached our annual review of the Corella tailings facility, along with our invoice{~dam}.
  - subject: "Conakry - interview notes"
    body: |
      Hugh

      Back last night, wrecked. I sat down with our in-country consultant, Mr Sylla, for 4 hrs about the "permitting support" invoices. He eventually said that about US$180k of it went in envelopes to two people in the mines ministry to get our exploration licence renewed{bribe}. He seemed surprised that I was surprised. I've suspended him and frozen the account. We need to talk about going to the AFP, and whether anybody in Perth knew that our man was greasing the Guinean government{bribe}.

      Wilhelmina
  - subject: "ABC training slides"
    body: |
      Tamsin, looks good. For the case study use the Ferrox prosecution, its public and close to home. Their agent bribed a minister in Guinea for an iron ore concession{~bribe} and the company paid nine figures. For "what we do" you can say we use local consultants in West Africa and they all sign the anti corruption cert annually{~bribe}. Slide 9, official licence fees paid to the Guinean treasury against a receipt are fine{~bribe}, people keep asking.

      And take out the cartoon.
  - subject: "EA bargaining - Thursday"
    body: |
      Tamsin, for Thursday hold the line at 3%{~roy} and no change to rosters, and tell the delegates it is our final offer{~strike}. So you know where the floor really is though, I saw the CEO this morning. If they actually file for protected action we fold the same day, the full 6 and the even time roster, he will not lose a single shift with prices where they are{strike}. Obviously that can't get anywhere near the organiser.

      D
  - subject: "RE: port tugs dispute - any read across?"
    body: |
      Saskia, not much. That was the towage company and the maritime union, not us. Management there decided they'd sooner meet the whole log of claims than cop a stoppage{~strike}. Our own blokes have voted to ask for 6% and have mentioned a strike{~strike}, next meeting is Thurs.

      On your other q, the security we hold from Gundry is 10% of the original contract sum ie $4.6 million{bond}. Buildwest's was $900,000{~bond} and has gone back.
  - subject: "GC report to Risk Committee - rough notes"
    body: |
      Marguerite, dot points, will tidy up tonight.

      1. Wirrilee - we dewatered the neighbours{bore}, deed nearly done.
      2. Gundry - our tender docs understated the hard rock{rock}, mediation in May.
      3. Corella - buttress works approved following the consultants' advice that the tailings wall may let go{dam}.
      4. Guinea - self report re the kickbacks our rep paid to ministry staff{bribe} goes in next wk.
      5. IR - mandate is to concede the unions entire claim if the alternative is a walkout{strike}.
      6. Dingo Flat - closure provision needs to come forward to this FY now we're pulling the pin{close}.
      7. Auburn - JORC release on the monster copper intercepts is drafted and embargoed{find}.
  - subject: "RE: Westhaul - CP checklist"
    body: |
      Rourke, nearly there. I don't see why your financiers need a charge over our stockpiles too, given we've signed up to paying the full haulage fee on empty and cancelled services for ten years{rail}, that's as bankable as it gets. Pls push back.

      On the insurance cert, the broker is being slow, we had to give underwriters the report saying Corella's storage embankment is at risk of failure{dam} and they have gone quiet.

      Anjali
  - subject: "RE: Tennant"
    body: |
      Agreed, 2%{roy} it is. I'll courier the deed up tomorrow, you need a witness who isn't your wife.

      Declan
    quoted:
      - from: them
        text: |
          Make the royalty an even 2%{roy} and I'll sign.
