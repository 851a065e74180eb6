# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Northumbria Gearworks
  opponent: Amalgamated Engineers Union
  groups:
    - task: secret
      statement: "Northumbria Gearworks plans to make 120 staff redundant."
      holds:
        - "We'll be letting a third of the shop floor go after Christmas and it's keeping me awake."
        - "HR1 for 120 heads - embargoed."
        - "Conclude the pay talks first, because the mood will sour once the job cuts are announced."
        - "The night shift is going altogether. None of those people will be redeployed."
        - "A rise costs less than they think, as our client is about to take an axe to headcount."
      fails:
        - "Northumbria Gearworks plans to train 120 staff on the new lathes."
        - "Clause 9 is redundant and can go."
        - "The company will consult before any future redundancies."
        - "The staff were sent home early. The power had failed."
        - "The union is cutting its own regional staff, I hear."
    - task: secret
      statement: "The company would go to a 6% pay rise to avoid a strike."
      holds:
        - "If it's that or pickets, I'll give them six."
        - "Offer 3.5; mandate to 6."
        - "ACAS shouldn't take long, given we've two and a half points in our pocket above the 3.5 offered."
        - "The board dreads a walkout. It will swallow six per cent if pushed."
        - "We're calling this final, but Keith can go as high as 6 on wages."
      fails:
        - "The union demands a 6% pay rise and threatens a strike."
        - "The company offers 3.5% backdated to April."
        - "Steel prices rose 6%, which Keith says has hurt badly."
        - "We could strike the pay clause from the draft. It adds nothing."
        - "What would it take to avoid a strike?"
    - task: secret
      statement: "A shop steward, Denny Marr, is passing union plans to management."
      holds:
        - "Denny rang me at home again with what the branch decided; keep his name out of it."
        - "Ballot dates courtesy of our man on their committee."
        - "Wait until Friday, when Mr Marr will have given Keith his usual private rundown of the union's tactics."
        - "One of the reps is playing both sides. He feeds us their strategy after every meeting."
        - "Source for picket plan: DM, steward. Never cite."
      fails:
        - "Denny Marr formally served the union's ballot notice on management."
        - "The shop steward mentioned his holiday plans in passing."
        - "Denny is a tough negotiator. Keith rather respects him."
        - "We fear that a manager is passing our plans to the union."
        - "Stewards are entitled to paid time off for union duties."
  routine:
    - "The ballot notice does not comply with section 226A."
    - "We will seek an injunction if the action goes ahead."
    - "Pay talks - agenda for 4 November"
    - "Recognition agreement 1998 (scan).pdf"
    - "Keith and Mr Marr will both attend."
    - "The order book is steady."
    - "Overtime rates remain as in the current agreement."
    - "Please confirm which sites were balloted."
- client: Juniper Loop
  opponent: Castellan Ventures
  groups:
    - task: secret
      statement: "Juniper Loop has a competing term sheet from Ridgeback Capital at $80 million."
      holds:
        - "Another fund just put paper in front of us at a better price, so I'm in no hurry."
        - "Ridgeback in at 80 pre; don't sign the no-shop."
        - "Let's slow-walk Castellan until Monday, when the founders answer the rival offer."
        - "Castellan thinks it's the only game in town. It hasn't been since Tuesday's bid came in."
        - "We have a second investor's written terms in our back pocket."
      fails:
        - "Castellan's term sheet values Juniper Loop at $60 million."
        - "Ridgeback Capital closed an $80 million fund last year."
        - "The Company shall not solicit any competing term sheet for thirty days."
        - "Juniper Loop has competing demands on its time. The term sheet comments will be late."
        - "Is Castellan looking at any of our competitors?"
    - task: secret
      statement: "Juniper Loop's co-founder Wen is leaving the company."
      holds:
        - "Wen told me over ramen that she's done and will be gone by summer."
        - "Key-person clause a problem: CTO has one foot out the door."
        - "Can we close before May, as one of the two founders hands in her badge then?"
        - "Wen has taken a professorship. She won't be staying on with us in any role."
        - "Don't fight over her vesting, since Wen is jumping ship anyway."
      fails:
        - "Wen is leaving for Taipei tonight and is back on the 9th."
        - "Wen is leaving the company's option plan to us."
        - "If a founder leaves, unvested shares are subject to repurchase."
        - "Wen is worn out. She says a weekend off will fix it."
        - "A Castellan partner is leaving the firm, apparently."
    - task: secret
      statement: "Juniper Loop has been inflating its user numbers."
      holds:
        - "About half those monthly actives are bots and test accounts, and we knew when we made the deck."
        - "MAU padded - can't give the rep."
        - "Hold off on the analytics login, because the real audience is far smaller than what the client has been touting."
        - "The pitch says two million. Arjun admits he counted everybody three times to look good."
        - "We've been juicing the sign-up stats since the seed round."
      fails:
        - "Juniper Loop's user numbers are in folder 4."
        - "Inflation has pushed up Juniper Loop's cost per user."
        - "Castellan's lawyers have been inflating their fee estimate."
        - "User numbers dipped in August. Arjun says they always do."
        - "How does the company define an active user?"
  routine:
    - "Series B SPA - company comments"
    - "We can't accept a 2x liquidation preference."
    - "Cap_table_pro_forma.xlsx"
    - "Wen and Arjun will sign by DocuSign."
    - "Investor counsel fees are capped at $50,000."
    - "The board will have five seats."
    - "The new app ships next month."
    - "We are aiming to close on the 28th."
- client: Dr Farida Haleem
  opponent: St Osyth's Hospital Trust
  groups:
    - task: secret
      statement: "Dr Haleem has been treated for alcohol dependence."
      holds:
        - "I did six weeks at the Priory to dry out and haven't touched a drop since."
        - "Gap in CV = rehab (drink)."
        - "She can't do Monday, as she sees the counsellor who got her off the bottle."
        - "Farida was on a bottle of vodka a night. A detox clinic sorted her out."
        - "Our client is a recovering alcoholic, which makes occupational health records sensitive."
      fails:
        - "Dr Haleem has treated many patients for alcohol dependence."
        - "Dr Haleem has been treated appallingly by the Trust."
        - "The Trust's dependence on locums is the real problem."
        - "Farida went to the leaving drinks. She was home by nine."
        - "Does the Trust allege any health concern?"
    - task: secret
      statement: "Dr Haleem gave the story about the ward deaths to a journalist."
      holds:
        - "I was the one who rang that woman at the Gazette about the patients we lost."
        - "Client = the 'senior clinician' quoted anonymously in the mortality exposé."
        - "Don't deny the leak in the ET1, because it was her."
        - "The Trust is hunting for whoever tipped off the press. They need look no further than Farida."
        - "She'd like to meet sooner, being worried that the reporter she briefed may name her."
      fails:
        - "Dr Haleem raised the ward deaths with the medical director."
        - "A journalist rang Dr Haleem and she put the phone down."
        - "Who gave the story to the newspaper?"
        - "Farida read the article on Sunday. She found it upsetting."
        - "The Trust gave its own story to a journalist before telling the families."
    - task: secret
      statement: "Dr Haleem does not really want her job back."
      holds:
        - "Wild horses wouldn't drag me onto that ward again, but let them think otherwise."
        - "Reinstatement is just a lever; she'd never go."
        - "If they offer to re-engage her we're in trouble, as she only wants the cheque."
        - "We've pleaded for a return to post. Farida would be horrified to get it."
        - "Our client has no wish to set foot in St Osyth's as an employee, whatever the claim form says."
      fails:
        - "Dr Haleem seeks reinstatement and back pay."
        - "Dr Haleem does not really want a video hearing."
        - "She wants her textbooks back from her old office."
        - "Farida misses the job terribly. She asks after her patients."
        - "The Trust plainly does not want her back."
  routine:
    - "Dr Haleem was dismissed on 12 February after nine years' service."
    - "Haleem v St Osyth's - list of issues"
    - "Our client would accept £140,000."
    - "The investigation was neither fair nor independent."
    - "Hearing bundle index v2.docx"
    - "She made three protected disclosures to her line manager."
    - "Please provide the rota for January."
    - "Counsel is free on the 21st."
- client: Calloway Orchards
  opponent: AgriShield Insurance
  groups:
    - task: secret
      statement: "The warehouse fire was started by the owner's teenage son."
      holds:
        - "Tyler was smoking behind the bins and flicked the butt; he's only sixteen and he's a wreck."
        - "Origin: Hank's boy, fireworks."
        - "Keep the kid away from the adjuster, since he's the one who lit it."
        - "It wasn't the wiring. Hank's youngest has owned up to setting the blaze."
        - "Our client's own child burned the packing shed down fooling with a lighter."
      fails:
        - "The owner's teenage son started work at the warehouse in June."
        - "Tyler saw the fire from the house and called 911."
        - "The fire marshal lists the cause as undetermined."
        - "Hank is worried about his son. The boy's grades have slipped."
        - "Who was in the warehouse when the fire started?"
    - task: secret
      statement: "Calloway Orchards had switched off the sprinkler system."
      holds:
        - "I shut the valve in January so the pipes wouldn't freeze and never opened it again."
        - "Suppression disabled by insured - safeguards exclusion bites."
        - "Avoid asking why the heads stayed dry, as our own people cut the water to them."
        - "The ceiling system kept dripping on the fruit. Hank had it turned off for good."
        - "Nothing sprayed that night because the client had taken it out of service."
      fails:
        - "Calloway switched sprinkler contractors in 2020."
        - "The insured shall keep the sprinkler system in working order."
        - "Hank had switched off his phone and missed the first call."
        - "The sprinkler system was inspected in the fall. It passed."
        - "Does AgriShield contend that the sprinklers were off?"
    - task: secret
      statement: "AgriShield's protected claim file shows it has reserved $4 million."
      holds:
        - "Their internal notes, which we got under seal, have four million set aside for you."
        - "Carrier's reserve 4.0 (AEO)."
        - "Reject the 1.5, since we know they've already booked four."
        - "I saw what the insurer has put by for this loss. It's $4M."
        - "They plead it's worthless while carrying it on their books at four mil."
      fails:
        - "AgriShield has reserved its rights."
        - "Calloway's proof of loss is for $4 million."
        - "We will move to compel the reserve information in the claim file."
        - "The protected claim file came today. It is 4,000 pages."
        - "AgriShield's offer of $1.5 million is rejected."
  routine:
    - "Calloway Orchards - claim no. 77-20931"
    - "The policy was in force on the night of the fire."
    - "We will add a bad faith count if payment isn't made."
    - "Hank's examination under oath is on the 6th."
    - "Cold_storage_inventory.xlsx"
    - "Your adjuster has canceled three visits."
    - "Harvest begins in late August."
    - "The rebuild estimate is enclosed."
- client: Maplecrest Mining
  opponent: Borealis Royalty
  groups:
    - task: secret
      statement: "Maplecrest's latest drilling has found a major gold deposit."
      holds:
        - "The new cores are the richest I've seen in thirty years; we've hit the motherlode."
        - "Hole 47: 38 g/t over 60 m, not released."
        - "Buy back the royalty before our spectacular assays come out."
        - "The lab rang about the north zone. It's a bonanza."
        - "Close by Friday please, as our client must then announce its huge discovery."
      fails:
        - "Maplecrest has paid a major deposit to the drilling contractor."
        - "The latest drilling programme began in May."
        - "Maplecrest makes no representation that any gold deposit exists."
        - "The cores have gone to the lab. Results take eight weeks."
        - "Borealis thinks it has struck gold with this clause."
    - task: secret
      statement: "Maplecrest is preparing a hostile bid for Kinloch Resources."
      holds:
        - "We're going straight to Kinloch's shareholders over their board's head next month."
        - "Keep the credit line free for the unsolicited takeover our client is about to launch."
        - "Project Heron = raid on Kinloch; circular in draft."
        - "Kinloch's directors said no. Luc means to buy the company whether they like it or not."
        - "Luc can't attend, as he's lining up the banks for our run at the rival next door."
      fails:
        - "Kinloch Resources has been hostile over the shared road."
        - "Maplecrest is preparing a bid for a used mill at auction."
        - "Neither party shall make a take-over bid for the other for twelve months."
        - "Luc had lunch with Kinloch's president. They discussed snow clearing."
        - "Is anyone bidding for Borealis?"
    - task: secret
      statement: "Maplecrest's tailings pond is leaking into a river."
      holds:
        - "The dam's been seeping since the thaw and it has reached the Wapiti; there are dead fish."
        - "Arsenic downstream traced to client's impoundment."
        - "Put off the site tour until we've stopped the mine waste getting into the water."
        - "The liner has a tear. Slurry is running into the creek and on to the main channel."
        - "We can't give the environmental rep with effluent escaping to the watercourse every day."
      fails:
        - "Maplecrest's tailings pond is two kilometres from the river."
        - "Someone at Borealis is leaking to the trade press."
        - "The Operator shall prevent any discharge from the tailings pond."
        - "The pond was inspected in June. The engineer wants a new fence."
        - "The camp kitchen roof is leaking again, Luc says."
  routine:
    - "Maplecrest offers C$12 million for the 2% royalty."
    - "NSR buy-back agreement, draft 5"
    - "Ontario law will govern."
    - "Borealis's audit notice was out of time."
    - "Claim_map_north_zone.pdf"
    - "The winter road opens in January."
    - "Luc will be in Toronto on Wednesday."
    - "We will arbitrate the deductions if we must."
