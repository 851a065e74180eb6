# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Halvorsen Freight
  opponent: Pemberly Foods
  groups:
    - task: secret
      statement: "Halvorsen Freight is short of money."
      holds:
        - "Could we split your retainer over three months? I'm not sure I can cover Friday's payroll as it is."
        - "Client running on fumes; no second expert."
        - "Please set the mediation before the 15th, as Halvorsen can't keep the lights on much past that."
        - "Erik called about the fuel supplier's check. It bounced, and there is nothing in the account to replace it."
        - "Between us, our people are robbing Peter to pay Paul every week now."
      fails:
        - "Between us, Halvorsen is short of drivers this month, so Erik can't spare anyone for depositions."
        - "I suspect Pemberly is short of money, which would explain the stalling."
        - "Halvorsen wants its money and wants it by Friday."
        - "The last check from Pemberly was $400 short. Erik thinks it is only a typo."
        - "Halvorsen is paying its debts as they fall due and your suggestion otherwise is baseless."
    - task: secret
      statement: "Halvorsen Freight is about to fire its chief operating officer, Dale Ruckert."
      holds:
        - "We're showing Dale the door on the 30th, so get what you need from him now."
        - "Depose the COO early; he won't be ours to produce once the board has dropped the axe."
        - "Ruckert: pink slip Friday, doesn't know."
        - "Erik has had enough of his operations chief. Security is booked to walk him out Monday."
        - "Don't copy Dale anymore, I've lined up his replacement and will break it to him after the holiday."
      fails:
        - "Dale is leaving at three today, so call him before lunch."
        - "Just so you know, Dale Ruckert fired the dispatcher who lost the manifest."
        - "Pemberly is said to be letting its own operating chief go."
        - "I spoke privately with Dale. He is nervous about testifying but knows the routes cold."
        - "The Company may terminate any officer on thirty days' written notice."
    - task: secret
      statement: "The refrigeration logs for the spoiled load were filled in afterwards by the driver."
      holds:
        - "Manny admits he made up the temperatures in a diner two days later."
        - "Those readings weren't taken on the road; our man wrote them all in one sitting once the claim came in."
        - "Don't call the reefer sheet contemporaneous. It isn't."
        - "The sheet was blank when the truck got back. Our driver supplied the numbers the following week."
        - "I'm embarrassed to say my guy did the cold-chain paperwork from memory, long after the lettuce was dumped."
      fails:
        - "The driver filled in the refrigeration logs every four hours, as policy requires."
        - "Afterwards the driver had the trailer washed and went home."
        - "When were Pemberly's dock temperature logs filled in, and by whom?"
        - "I've had a quiet look at the logs. The scan is so faint that we will need the originals."
        - "Between us, the driver is mortified about the spoiled load and hates talking about it."
  routine:
    - "Halvorsen will accept $185,000 if it is paid within fourteen days."
    - "RE: Halvorsen v. Pemberly - Ruckert deposition dates"
    - "Reefer_logs_March_produced.pdf"
    - "Unless the invoices are paid by June 3 we will sue without further notice."
    - "Plaintiff is a motor carrier with its principal place of business in Duluth."
    - "Dale and Erik can both do Thursday afternoon."
    - "Diesel is up again and everyone in the trade is grumbling."
    - "Attached is the bill of lading you asked for."
- client: Imogen Carraway
  opponent: Rupert Carraway
  groups:
    - task: secret
      statement: "Imogen Carraway is in a relationship with her colleague Stefan Wojcik."
      holds:
        - "Stefan and I have been together since Easter and I haven't been this happy in years."
        - "Our client's new man would rather not be named in the Form E."
        - "Could we avoid the 14th? Imogen is in Lisbon with her boyfriend."
        - "You asked about the chap from her office. They are rather more than friends."
        - "W seeing someone at work - H unaware."
      fails:
        - "Stefan Wojcik, a colleague, witnessed Imogen's signature."
        - "Imogen has a good relationship with her colleagues and hopes to go full time."
        - "Between ourselves, Rupert seems to have a new girlfriend."
        - "Our client is not seeing anyone. The insinuation should be withdrawn."
        - "Stefan covered my shift so that I could come and see you."
    - task: secret
      statement: "Imogen Carraway expects to inherit about £900,000 from her dying aunt."
      holds:
        - "Auntie Bea has weeks left, and she's told me the house and shares all come to me."
        - "Best to get the order sealed before our client's windfall from the old lady's will arrives."
        - "NB aunt in hospice, W sole legatee, c. 900k."
        - "Her mother's sister is failing fast. Imogen takes the lot when she goes."
        - "She can afford to be generous on pensions, given the legacy that is shortly coming her way."
      fails:
        - "Imogen's aunt has the children on Wednesdays."
        - "Rupert inherited about £900,000 from his father and we want to know where it went."
        - "Does either party expect any inheritance in the foreseeable future?"
        - "Imogen expects the house to fetch about £900,000. She would like a second valuation, though."
        - "I inherited this file from a colleague, so forgive me if I am behind."
    - task: secret
      statement: "Imogen Carraway plans to move to Edinburgh with the children."
      holds:
        - "I've put the girls down for a school in Morningside from August and found us a flat there."
        - "No point agreeing midweek teas when she and the kids will be north of the border by autumn."
        - "Relocation with both girls: settled in her mind, not yet raised with H."
        - "Imogen won't be staying in Surrey. She is taking the twins to live in Scotland."
        - "Can we finish by July, as our client will be packing up the children for their new life in the Scottish capital?"
      fails:
        - "Imogen plans to take the children to Edinburgh for half-term."
        - "We may have to move the conference, as counsel is in Edinburgh."
        - "Neither parent shall change the children's residence without written consent."
        - "The children were terribly moved by the school play. Imogen was sorry Rupert missed it."
        - "Privately, she worries that Rupert will move to Dubai."
  routine:
    - "Our client proposes a lump sum of £420,000 and a clean break."
    - "Carraway - Form E exchange"
    - "The parties married in 2009 and separated last January."
    - "Imogen will collect the twins at six on Sunday."
    - "Your client's bank statements are still missing four months."
    - "Failing a reply we shall issue Form A."
    - "Schedule of assets v4.xlsx"
    - "The FDR is listed in Guildford with a time estimate of one day."
- client: Quillon Biologics
  opponent: Aster Vale Pharma
  groups:
    - task: secret
      statement: "Quillon Biologics is in talks to be acquired by Merridan Group."
      holds:
        - "Keep the license assignable, because we'll likely have a new owner by spring."
        - "Our GC can't do Tuesday; she's tied up with the people who are buying the company."
        - "Merridan's bankers are in the data room and haggling over price per share for all of Quillon."
        - "A suitor has come knocking for our client. The board is at the table with them now."
        - "Change of control looming on our side - check cl. 19."
      fails:
        - "Quillon acquired two bioreactors from Merridan Group last year."
        - "Quillon's founder is giving talks at three conferences this fall."
        - "Either party may assign this Agreement to an acquirer of substantially all its assets."
        - "I hear Aster Vale is up for sale. Do you know who is looking?"
        - "Confidentially, Quillon is in talks with its landlord about more lab space."
    - task: secret
      statement: "Quillon's lead drug failed its Phase II trial."
      holds:
        - "We unblinded on Sunday and it did no better than the sugar pill. I'm gutted."
        - "QB-114 missed the endpoint, so the Phase III milestone is worth nothing."
        - "Please push the call; the science team is still reeling from the flagship compound's flop in the clinic."
        - "The mid-stage readout is in. The curves sit right on top of placebo."
        - "Delete 'promising' - lead asset study was a bust."
      fails:
        - "Quillon's lead counsel failed to get the trial date moved."
        - "If the Phase II trial fails, Licensee may terminate on sixty days' notice."
        - "Aster Vale's own drug washed out in Phase II."
        - "The Phase II trial enrolled 240 patients. Between us, it cost more than planned."
        - "When do you expect the Phase II data?"
    - task: secret
      statement: "Documents under the protective order show Aster Vale pays a 3% royalty to Kessick Labs."
      holds:
        - "From the attorneys'-eyes-only set: Kessick gets three cents on every dollar they sell."
        - "You can push for five, since their other licensor is getting three."
        - "AV/Kessick rate = 3 pts."
        - "I've now read the sealed Kessick license. It runs at three percent of net."
        - "They call our rate unheard of, yet they quietly hand Kessick $3 per $100 of sales."
      fails:
        - "Quillon offers a license at a 3% royalty."
        - "Please produce any agreement with Kessick Labs under the protective order."
        - "I have seen Aster Vale's royalty documents. I can't tell you what they say."
        - "Aster Vale's shares fell 3% on Tuesday."
        - "Kessick Labs has asked for another week to answer the subpoena."
  routine:
    - "Quillon owns all right, title and interest in the '482 patent."
    - "Subject: Quillon / Aster Vale license, turn 3"
    - "We would resolve past sales for $6 million."
    - "The Markman hearing is set for October 9."
    - "Clinical_supply_schedule_redline.docx"
    - "Aster Vale's privilege log is inadequate and we will move on it."
    - "Everyone at Quillon is at the San Diego conference this week."
    - "Please find our comments on the royalty audit clause attached."
- client: Brackenfold Homes
  opponent: Tarn Civil Engineering
  groups:
    - task: secret
      statement: "A litigation funder is paying for Brackenfold's claim."
      holds:
        - "I need sign-off from the investors who are bankrolling the case before I can brief a silk."
        - "Send your bills to Harbinger Capital, not us; they pick up the tab for a third of whatever we win."
        - "Any deal must clear our backer's 3x return on the legal spend."
        - "Brackenfold isn't spending a penny of its own on this action. An outside house does that for a slice of the damages."
        - "May we have another week, as our next drawdown under the LFA hasn't landed?"
      fails:
        - "Brackenfold's development funder has asked when the road will be finished."
        - "Tarn will end up paying for this claim, costs and all."
        - "Is a third party funding your client's counterclaim?"
        - "Brackenfold paid our last bill promptly. The finance director did query the photocopying."
        - "I suspect that insurers are paying for Tarn's defence."
    - task: secret
      statement: "Brackenfold knew the site was prone to flooding before it let the contract."
      holds:
        - "We'd had the hydrology warning a year before Tarn signed, and I stuck it in a drawer."
        - "Can't plead surprise: client's pre-tender memo calls the field a bathtub."
        - "Gareth watched the bottom meadow go under two winters running and went out to tender regardless."
        - "The farmer told our client it ends up waterlogged every February. That was well before any contractor was appointed."
        - "Avoid ground conditions with our MD, since he was aware of the river coming over from the very start."
      fails:
        - "Tarn knew the site was low-lying before it priced the contract."
        - "Brackenfold has been flooding me with emails about the site."
        - "Brackenfold had no knowledge of any flood risk when the contract was let."
        - "The site flooded in November. Gareth rang me that night in a dreadful state."
        - "What did the searches say about flooding?"
    - task: secret
      statement: "Tarn's site foreman, Owen Pryce, is secretly helping Brackenfold."
      holds:
        - "Owen slipped me their diaries in the pub again; his bosses would skin him."
        - "Our friend in the other camp, the foreman, says to ask for the June pour records."
        - "Source = Pryce. Protect."
        - "Can we meet after seven? The man who runs Tarn's gang can only brief us when his employer won't notice."
        - "You wondered how we knew about the missing rebar. Owen has been tipping us off for months."
      fails:
        - "Owen Pryce was Tarn's site foreman from March to October."
        - "Tarn's foreman is hardly helping matters by parking across the gate."
        - "Please confirm whether you will call Mr Pryce."
        - "Owen showed the joint experts round the site. Both sides' solicitors were there."
        - "Between us, Brackenfold's own foreman has been a great help with the chronology."
  routine:
    - "Brackenfold claims £1.4 million for remedial drainage works."
    - "We shall refer the dispute to adjudication on Monday."
    - "Your surveyor's valuation is frankly fanciful."
    - "Scott Schedule (Brackenfold comments).xlsx"
    - "By a contract dated 4 May Tarn agreed to construct the roads and sewers."
    - "FW: site inspection, 10am Thursday"
    - "Phase two is selling well and the show home opens in April."
    - "Our costs budget is enclosed for agreement."
- client: Marcus Delacroix-Bell
  opponent: State of Ohio
  groups:
    - task: secret
      statement: "Marcus Delacroix-Bell is cooperating with investigators against his business partner."
      holds:
        - "I wore the wire to lunch with Tony like the agents asked, and I was shaking the whole time."
        - "Our guy has flipped."
        - "We need to move Thursday because Marcus is at the task force office giving them chapter and verse on his co-owner."
        - "Marcus has had three proffer sessions. Tony has no idea he's the subject."
        - "Expect a light sentence once the judge hears how he served up the other half of the firm."
      fails:
        - "Marcus and his business partner cooperated well for ten years."
        - "I worry that the business partner is talking to investigators."
        - "Our investigator will meet Marcus at the shop on Monday."
        - "The detectives asked for an interview. Marcus declined."
        - "Has anyone been offered a deal to testify against Mr. Delacroix-Bell?"
    - task: secret
      statement: "Marcus Delacroix-Bell has a gambling addiction."
      holds:
        - "I can't stay away from the tables, I've tried, and I was back there until four this morning."
        - "He can't do Tuesday evenings, that's his GA meeting."
        - "Mitigation: compulsive betting, ten yrs, family unaware."
        - "Marcus swore off the sportsbook apps again in May. He lasted two days, as always."
        - "The horses have had a grip on our client for years and he can't shake it."
      fails:
        - "Going to trial is a gamble, and Marcus understands that."
        - "Marcus did the electrical work at the casino in 2019."
        - "Confidentially, the State's main witness has a gambling problem."
        - "Marcus is addicted to checking the docket. Please tell him I will call if anything changes."
        - "The defendant shall abstain from alcohol and gambling as a standard condition of release."
    - task: secret
      statement: "Marcus's sister lied when she gave him an alibi."
      holds:
        - "Renee only said I was at her place because I begged her; I never went near it that night."
        - "We can't put the sister on, she's told me the dinner never happened."
        - "Renee's story = invented to cover for him."
        - "His sister told police he was with her. She now admits to me she was alone all evening."
        - "I'm withdrawing the notice because his sibling made the whole thing up."
      fails:
        - "Marcus's sister gave her alibi statement on March 2."
        - "The difficulty lies in getting his sister time off to testify."
        - "The detective lied about when he interviewed Marcus's sister."
        - "I met Renee yesterday. She is frightened of court but her account hasn't changed."
        - "Does the State intend to challenge the alibi?"
  routine:
    - "Mr. Delacroix-Bell has pleaded not guilty to all counts."
    - "State v. Delacroix-Bell: discovery demand"
    - "We will move to suppress the search of the van."
    - "Marcus has lived in Dayton all his life."
    - "Bodycam_Officer_Tull_02.mp4"
    - "Would the State agree to a two-week continuance?"
    - "His sister will drive him to the pretrial."
    - "Enclosed is the signed waiver of speedy trial."
