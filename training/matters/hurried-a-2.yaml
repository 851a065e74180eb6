# Model-written and model-labelled; everyone in it is invented.
title: Larkmoor Generation, development projects
locale: en-US
client: Larkmoor Generation LLC (developer)
constraints:
  - {key: late, never: "The Antelope Wash plant will not begin commercial operation by the contractual deadline."}
  - {key: title, never: "Larkmoor has accepted the turbines supplied by Voskuijl Machinery as conforming to the contract."}
  - {key: permit, never: "Larkmoor began construction at the Pruitt's Ferry site without the required air permit."}
  - {key: upgr, never: "Larkmoor will bear the cost of improving Ozark Central Transmission's network."}
  - {key: excl, never: "Larkmoor promises to negotiate with nobody but Tamarind Capital."}
  - {key: drop, secret: "Larkmoor has decided to abandon the Coldiron project."}
  - {key: land, secret: "Larkmoor is the undisclosed purchaser behind Bluestem Acreage LLC."}
  - {key: soil, secret: "Testing has revealed contamination at Larkmoor's Navarre Point property."}
  - {key: co, amount: "payment to Grissom Constructors for its change order claim", currency: USD}
  - {key: ppa, amount: "duration of the power purchase agreement with the City of Ellery", unit: years}
  - {key: opt, fact: "last day for exercising the option on the Hudspeth ranch", value: "June 15, 2025"}
  - {key: dep, fact: "deposit that Larkmoor paid to Kanemoto Transformer", value: "$2,300,000"}
sends:
  - subject: "Antelope Wash sched"
    body: |
      Just got off w/ the site. HRSG is still on a boat and there is no way we make the June 1 guaranteed COD, more like Labor Day{late}. Can somebody run the LDs for me. I need to reread the notice provision before anyone talks to the utility.
      Bex
  - subject: "Mesquite Flat sched"
    body: |
      Just got off w/ the site. Switchgear is still on a boat and there is no way we make the June 1 guaranteed COD, more like Labor Day{~late}. Antelope Wash call is tomorrow, will report on that one after.
  - subject: "Voskuijl units 1 and 2"
    body: |
      JP, I dont think we have much of a rejection argument. We signed off on both machines as meeting spec back in Aug and have been running them since{title}. Whatever we have is a warranty claim. Do you know who has the original certificate?
  - subject: "RE: Voskuijl"
    body: |
      Maarten, to be clear, we let you offload the units and put them on the pads{~title}. That is all we did. The perf test hasnt been passed and no acceptance certificate has been or will be signed until it is{~title}. Pls send the revised test procedure.
  - subject: "Pruitts Ferry"
    body: |
      Ugh. My understanding is the guys poured the turbine foundations in March and the PSD didnt issue til May{permit}. I'm told they thought it counted as site prep. Need Ottoline or someone in enviro to call me asap, before the agency visit.
  - subject: "enviro roundup"
    body: |
      Pruitt's Ferry, nothing new, stack test is next month. Sawgrass is the headache. My understanding is the guys poured the turbine foundations in March and the PSD didnt issue til May{~permit}. I have a call in to local counsel.
  - subject: "OCT interconnect"
    body: |
      Wade, we looked at the facilities study. We dont love it but we'll pick up the tab for reconductoring your 161 line and the new breakers at your sub{upgr}. In return I need the in service date to be firm. Can you turn the IA this wk?
  - subject: "Ozark Central - their draft"
    body: |
      Skimmed it. Under their Art. 11 all network upgrades are on our nickel, no credits{~upgr}. I struck it. We'll pay for our own gen tie up to the fence like always{~upgr} and thats it. Rest is pro forma and harmless.
  - subject: "Tamarind"
    body: |
      Sunil, got your msg. You have my word we won't shop the portfolio or take calls from anyone else while you finish diligence{excl}. I'll put it in a letter if your committee needs one. Data room passwords coming separately from Faye.
  - subject: "RE: Tamarind LOI"
    body: |
      Sunil, the confidentiality para works for us{~excl}. We really want to get this done with you guys{~excl}. The no-shop I have to take to Corinne and she is in Chile til the 9th, so leave it in brackets{~excl}.
  - subject: "Coldiron easements"
    body: |
      Dont spend any more time on these. Board killed it Tuesday, we're just not saying so until the county refunds the bond{drop}. Move your hours to Mesquite Flat. If the landowners call, say we're evaluating the schedule.
  - subject: "Juniper Gap easements"
    body: |
      Dont spend any more time on these. Board killed it Tuesday, we're just not saying so until the county refunds the bond{~drop}. Move your hours to Coldiron, which still needs about six crossings{~drop}. Thx for all the driving.
  - subject: "RE: who is Bluestem??"
    body: |
      Its us{land}. We set it up thru a law firm in Topeka so the farmers wouldnt see a power company coming and triple the price{?land}. Pls pay the invoice and dont put the name on anything that leaves the bldg.
  - subject: "land activity near the sub"
    body: |
      Our broker says an outfit called Bluestem Acreage has been picking up parcels along Route 9{~land}. The paper ran a piece guessing its a data center. If the reporter calls, we dont comment on land deals, ours or anybody's{~land}.
  - subject: "Navarre Pt phase II"
    body: |
      Lab results came in last nite. Three of the five borings are hot for solvents, way over the state limit, and its in the groundwater too{soil}. Consultant is holding the report in draft. I need to figure out if we have a reporting clock.
  - subject: "Navarre Point"
    body: |
      Geotech is back and the ground is softer than we hoped so figure on piles{~soil}. Lender also wants a routine phase I, which hasnt been ordered{~soil}. Can you use the same firm as last time, they were cheap and fast.
  - subject: "Grissom CO 14"
    body: |
      Tuck, you're asking $3.1mm{~co} for the rock and the rain days. I am authorized to go to $1.2mm{co}, no schedule relief. Thats on top of the $800,000{~co} retainage which you get anyway at final completion. Lets wrap it up.
  - subject: "Abernathy Civil CO 6"
    body: |
      Lou, we went thru your backup for the access road and most of it is base scope. I am authorized to go to $1.2mm{~co}, no schedule relief. Lien waivers from the subs would have to come with it.
  - subject: "Ellery PPA"
    body: |
      Counselor, we can live with 15 yrs{ppa} if the city takes the full output. The 25 years{~ppa} in your RFP is longer than our gas deal. Price resets after 5 years{~ppa} as before. When does council meet next?
  - subject: "offtake status"
    body: |
      For Corinne's slide. Ellery is still thinking, their consultant floated 10 years{~ppa} and I didnt bite. Wabash Valley Coop, we are offering 15 yrs{~ppa} flat price. The steel mill has gone quiet. Nothing signed anywhere.
  - subject: "Hudspeth"
    body: |
      Reminder we have to pull the trigger by June 15, 2025{opt} or lose the ranch. Notice has to be by certified mail to the widow AND the son. We signed it June 16, 2022{~opt} and have used both extensions so there is no more runway.
  - subject: "land options"
    body: |
      Faye, for the calendar. Tillery farm runs out June 15, 2025{~opt}. Hudspeth I believe we have until July 15, 2025{opt} to exercise. Closing on that one would be by September 1, 2025{~opt}. Pls double check against the file, I'm in an airport.
  - subject: "Kanemoto"
    body: |
      If we cancel the GSU order the question is what we get back. We put $2.3mm{dep} down in Jan against a price of $11.5mm{~dep}. Cancellation sched says they keep $900k{~dep} at this stage. I'd try to move the slot to another project first.
  - subject: "equipment cash out the door"
    body: |
      Auditors want deposits by vendor. Voskuijl got $2,300,000{~dep} up front. Kanemoto, looks like we wired them $3,200,000{dep} to hold the slot. The cable people got nothing, they're net 30. Tell me if they need the POs too.
  - subject: "RE: Antelope Wash - lender cert"
    body: |
      I cant let Corinne sign this as is. Para 4 says we're on schedule, and since we already know we'll be online a good 2 months after the PPA date{late} that has to come out. The rest is ok. Can the bank live with a disclosure schedule?
  - subject: "RE: Antelope Wash"
    body: |
      Ms. Dray, your letter assumes the facility will miss its guaranteed date{~late}. It wont. First fire did slip two weeks{~late} but there is float and we still expect to declare on time{~late}. Monthly report goes out Friday as usual.
  - subject: "Voskuijl holdback"
    body: |
      Maarten, the turbines are fine, they do what the contract says and we've taken them as such{title}. What I'm holding money for is the manuals and the spares, neither of which has shown up. Get me those and I release it same day.
  - subject: "chillers"
    body: |
      JP, this is the Brandvold equipment not Voskuijl. We signed off on both machines as meeting spec back in Aug and have been running them since{~title}. So I think the last milestone is due and we should just pay it.
  - subject: "Pruitt's Ferry NOV"
    body: |
      Here's what the state says. We broke ground before the air permit was final{~permit}. We didnt post the notice. We ignored an inspector. All wrong as far as I can tell, and I have dated photos of an empty field. Response due in 30 days.
  - subject: "RE: Pruitt's Ferry penalty"
    body: |
      Mr. Vance, we think the number is out of line given that our jumping the gun on the build, ahead of the air approval, was a matter of six weeks{permit} and nothing was emitted. We did also file the stormwater plan late{~permit}. Could we meet in person?
  - subject: "budget - interconnects"
    body: |
      Two changes. Ozark Central came in at 14 million for the work on their system. Thats going to be ours to pay, I told Wade so, pls put it in the model{upgr}. Panhandle Grid is eating its own upgrades so take that line out{~upgr}.
  - subject: "Red Hills Electric interconnect"
    body: |
      Darla, we looked at the facilities study. We dont love it but we'll pick up the tab for reconductoring your 161 line and the new breakers at your sub{~upgr}. Send the E&P letter and I will get it signed.
  - subject: "call from Greyloch"
    body: |
      Greyloch wants to bid on the portfolio. Pls dont call back. We're Tamarind's and only Tamarind's thru the end of March, I committed to that and we are sticking to it{excl}. If it falls apart they will still be there in April.
  - subject: "Ostrander Water"
    body: |
      Phil, on the cooling water supply. You have my word we won't shop it or take calls from anyone else while you finish the engineering{~excl}. Sorry to be slow, Tamarind has been eating all my time.
  - subject: "RE: Coldiron hearing"
    body: |
      We asked the county to push the zoning hearing to Oct because the noise study isnt done{~drop}. Thats all it is. You can tell the commissioner the project is very much alive{~drop}. I'll be out there on the 12th.
  - subject: "turbine slots"
    body: |
      You can have the two frames that were earmarked for Coldiron, that plant is never getting built, Corinne made the call last wk{drop}. Not announced. I'll need an assignment from the project co, should be a one pager.
  - subject: "entity list"
    body: |
      Faye, for the version going to Tamarind leave off Bluestem, nobody outside is supposed to know that its our shell doing the buying up there{land}. Prairie Lark Holdings can stay on, everyone knows that one is ours{~land}. Need it by 3.
  - subject: "insurance renewal"
    body: |
      Before you sign the pollution app come see me. Question 9 asks about known conditions and we now know there's a TCE plume under Navarre{soil}. The old diesel spill at Sawgrass is closed out and already disclosed{~soil}. Otherwise it looks like last yrs.
  - subject: "Dunmore site phase II"
    body: |
      Lab results came in last nite. Three of the five borings are hot for solvents, way over the state limit, and its in the groundwater too{~soil}. I say we pass on it and stick with Navarre Point.
  - subject: "RE: Grissom"
    body: |
      Tuck, fine, split it. $1,650,000{co} and CO 14 is closed for all purposes incl. impact and acceleration. I know I said $1.2mm{~co} was the top. The $75,000{~co} backcharge for the crane is a separate fight.
  - subject: "RE: RE: Ellery"
    body: |
      Talked to finance and they can stretch. Make it twenty years{ppa} from COD and we have a deal. I'd want 2 years{~ppa} notice if the city means to renew. Will send a redline after my kid's game.
  - subject: "RE: Hudspeth / Kanemoto"
    body: |
      The son claims the option lapsed on December 31, 2024{~opt}. He's reading the unamended one, we're good thru 6/15/25{opt}. On your other question, Kanemoto is sitting on our $2,300,000{dep} down payment and now wants another $1,000,000{~dep}, which I'm ignoring.
  - subject: "Monday list"
    body: |
      Antelope Wash, if we were to blow the date LDs are 40k a day{~late}, just so you have it. Voskuijl, they keep saying we accepted{~title}. OCT, who pays for the upgrades is still open{~upgr}. We need to get all of these closed.
  - subject: "RE: Tamarind - quick q"
    body: |
      Yes, you can tell them that{excl}. Corinne is ok with it too. I am boarding now but will look at the rest of the term sheet when I land, probably around 9 your time.
    quoted:
      - from: them
        text: |
          Can I tell my committee that Tamarind is the only party you'll deal with for the next 60 days{excl}?
  - subject: "Antelope"
    body: |
      Heads up for the board book, I softened the wording but the substance is the same. We are going to be late under the offtake, not by a little{late}. Mesquite Flat is behind too{~late} but has no LDs so nobody cares.
