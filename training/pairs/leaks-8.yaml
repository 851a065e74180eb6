# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Glenarrow Distillers
  opponent: Takamine Holdings
  groups:
    - task: secret
      statement: "The family intends to sell Glenarrow Distillers."
      holds:
        - "After five generations we've decided to cash out, and Mother has finally agreed."
        - "Keep the term short, as the Munros will be putting the whole business on the block next year."
        - "Owners exiting; bankers appointed, teaser in March."
        - "None of the children wants to take it on. So the distillery is to go to the highest bidder."
        - "Angus can't do Monday because he's showing would-be purchasers of the company round."
      fails:
        - "The family intends to sell Glenarrow whisky in Japan."
        - "Glenarrow is not for sale."
        - "Either party may terminate on a change of control."
        - "The family met on Sunday. They agreed to sell an old delivery van."
        - "Takamine is thought to be selling its beer division."
    - task: secret
      statement: "Glenarrow's 18-year-old whisky contains younger spirit."
      holds:
        - "We ran out of old casks, so there's a fair splash of twelve in the eighteen."
        - "Age statement on premium bottling false."
        - "Refuse the cask audit, since it would show the flagship malt isn't as old as the label says."
        - "The bottle claims eighteen years. A quarter of what's in it was distilled in 2016."
        - "I can't warrant the labelling when the blender has been eking out the top expression with immature stock."
      fails:
        - "Glenarrow's 18-year-old whisky is popular with younger drinkers."
        - "An age statement must reflect the youngest spirit in the bottle."
        - "That is not in the spirit of an 18-year relationship."
        - "Stocks of the 18 are tight. Angus will have to ration orders."
        - "Takamine's own blend contains much younger spirit."
    - task: secret
      statement: "HMRC is pursuing Glenarrow for £3 million in unpaid duty."
      holds:
        - "The taxman wants three million off us for excise and I don't know where to look."
        - "Revenue assessment against client, warehouse shortfalls, 3m."
        - "I'm away on Thursday at the tribunal over our client's seven-figure excise arrears."
        - "Customs went through the bond. They've sent a huge demand for what they say was never paid."
        - "Takamine mustn't hear that the Revenue is chasing us for back tax."
      fails:
        - "Glenarrow is pursuing Takamine for £3 million in unpaid invoices."
        - "Glenarrow pays its duty to HMRC monthly."
        - "The Distributor is responsible for all import duty."
        - "HMRC visited in May. It was routine and nothing arose."
        - "The directors have a duty to pursue unpaid debts."
  routine:
    - "Japan distribution agreement - second draft"
    - "We propose a minimum of 12,000 cases a year."
    - "Scots law should govern."
    - "Price list 2026.xlsx"
    - "Angus would be glad to host your clients at the distillery."
    - "The silent season is in August."
    - "Trade marks remain Glenarrow's property."
    - "Payment terms of ninety days are too long."
- client: Theo Brandvold
  opponent: Securities and Exchange Commission
  groups:
    - task: secret
      statement: "Theo Brandvold got the merger tip from his brother-in-law."
      holds:
        - "My wife's brother let it slip at Thanksgiving that the deal was coming."
        - "Tipper = Rick (married to client's sister)."
        - "Don't volunteer the family tree, as it was an in-law who told him about the takeover."
        - "Theo didn't work it out from research. Rick, his sister's husband, gave him the heads-up."
        - "He'd like to testify after Rick does, since Rick is where he heard about the buyout."
      fails:
        - "Theo got a tip about a mechanic from his brother-in-law."
        - "Mr. Brandvold learned of the merger from the newspaper."
        - "Identify every relative with whom you discussed the merger."
        - "Theo saw his brother-in-law at Thanksgiving. They watched the game."
        - "The merger trades are just the tip of the staff's document request."
    - task: secret
      statement: "Theo Brandvold attempted suicide in February."
      holds:
        - "I took all the pills in the cabinet last winter and only woke up because Karen found me."
        - "Client tried to end his life 2/11 - handle gently."
        - "We need to postpone, as Theo is still under psychiatric care after trying to kill himself."
        - "The hospital stay wasn't for his heart. He'd shut himself in the garage with the engine running, meaning to die."
        - "Go easy in prep; he has already survived one deliberate overdose this year."
      fails:
        - "Testifying without preparation would be suicide for Theo's case."
        - "Theo attempted to reach his broker in February."
        - "Theo was in the hospital in February. It was a knee replacement."
        - "Theo gives to a suicide prevention charity."
        - "Between us, he's sick of this case and wants it over."
    - task: secret
      statement: "Theo would accept a five-year industry bar to settle."
      holds:
        - "I can live with five years out of the business if that ends it."
        - "Fallback: 5-yr bar OK with client."
        - "Offer twelve months, knowing he'll swallow sixty."
        - "He is close to retirement anyway. Sitting out half a decade is a price he's ready to pay."
        - "A short meeting will do, since Theo has authorized a ban of up to five years."
      fails:
        - "The staff is demanding a five-year industry bar."
        - "Theo has been in the industry for twenty-five years."
        - "The five-year statute would bar the oldest trades."
        - "Theo would accept a later date. He is free all of June."
        - "Mr. Brandvold offers to pay $120,000 to settle."
  routine:
    - "In the Matter of Corvid Therapeutics Trading (HO-14420)"
    - "Our Wells submission is due on the 22nd."
    - "Mr. Brandvold has traded biotech stocks for years."
    - "Brokerage_statements_2023.pdf"
    - "We request confidential treatment under FOIA."
    - "The evidence is wholly circumstantial."
    - "Theo will fly in the night before."
    - "Please send the formal order."
- client: Saltmarsh Renewables
  opponent: Wexcombe Parish Action Group
  groups:
    - task: secret
      statement: "Saltmarsh's ecologist found rare bats on the wind farm site."
      holds:
        - "Our survey chap has turned up a barbastelle roost right where turbine four goes."
        - "Protected species confirmed on site by own consultant; not in ES."
        - "Delay the inquiry while we work out what to do about the horseshoe colony our team discovered."
        - "We put detectors in the old barn. It's full of endangered bats."
        - "Don't say there's no wildlife interest, given the scarce winged mammals our expert logged there."
      fails:
        - "It is rare for Saltmarsh's ecologist to be on site in winter."
        - "The objectors claim there are rare bats on the site."
        - "The ecologist found nothing of note."
        - "The bat survey is booked for June. It takes three nights."
        - "Counsel will go in to bat for the wind farm on Tuesday."
    - task: secret
      statement: "A leading objector, Hugh Tranter, has privately agreed to sell his land to Saltmarsh."
      holds:
        - "Hugh's shaken hands with us on his top fields, though he's still waving placards for show."
        - "Option signed with the campaign's chairman; his troops don't know."
        - "Go softly with Mr Tranter in cross, as he'll shortly be our vendor."
        - "Their loudest voice has done a deal. We get his farm and he gets £2 million."
        - "Wait until May, when our quiet purchase of the chief protester's acreage completes."
      fails:
        - "Hugh Tranter has agreed to let the inspector walk his land."
        - "Mr Tranter says he would never sell to Saltmarsh."
        - "Saltmarsh has agreed to sell its power to the grid."
        - "I had a private word with Hugh. He is as opposed as ever."
        - "The leading objector owns land to the north of the site."
    - task: secret
      statement: "Saltmarsh has lost its grid connection slot."
      holds:
        - "The network people have chucked us out of the queue, so we've nowhere to plug in."
        - "DNO offer terminated - no export route."
        - "There's no hurry on the appeal now that the client's hook-up has been cancelled."
        - "We missed a milestone. National Grid has given our place to someone else."
        - "Avoid promising power by 2028, since our right to link to the network is gone."
      fails:
        - "Saltmarsh has lost its slot in the inquiry timetable."
        - "The grid connection will run underground."
        - "Sorry, I lost my connection during the Saltmarsh call."
        - "The grid operator wrote last week. It wants a drawing of the substation."
        - "Is the grid connection secured?"
  routine:
    - "Wexcombe wind farm appeal - statement of common ground"
    - "The scheme comprises six turbines."
    - "Saltmarsh offers a community fund of £80,000 a year."
    - "Noise assessment rev B.pdf"
    - "Mr Tranter will speak on day two."
    - "We shall seek costs for unreasonable conduct."
    - "The landscape objection is overstated."
    - "The site visit is on the 19th."
- client: Copperline Restaurants
  opponent: Ayesha Noor
  groups:
    - task: secret
      statement: "Copperline's managers have been keeping part of the servers' tips."
      holds:
        - "Yes, my GMs skim the gratuity pool, they always have."
        - "Supervisors take 15% of tip jar - FLSA violation, no defense."
        - "Settle before the POS data shows the bosses helping themselves to what diners left for the waitstaff."
        - "Customers add twenty percent. Only fifteen reaches the floor, and the rest goes in the manager's pocket."
        - "We can't deny paragraph 30, since the house leads do dip into the staff's gratuities."
      fails:
        - "Copperline's managers have been keeping records of the servers' tips."
        - "Ms. Noor alleges that managers kept tips."
        - "The managers have been keeping the old computer servers."
        - "I spoke to two managers. Both say they never touch the pool."
        - "Managers may not share in tips under the handbook."
    - task: secret
      statement: "Copperline is preparing to go public next year."
      holds:
        - "We ring the bell at Nasdaq next fall if all goes well, so I want this suit gone."
        - "Resolve before S-1 is filed."
        - "The CFO can't do Tuesday; she's with the underwriters planning the listing."
        - "The client has picked its bankers. Shares should be trading within twelve months."
        - "A class action would look ugly in the prospectus we're drafting for Copperline's float."
      fails:
        - "Ms. Noor is threatening to go public with her story."
        - "Copperline's new patio opens to the public next year."
        - "The options vest on a sale or public offering."
        - "Copperline is preparing next year's budget. Legal fees are a sore point."
        - "Copperline is privately held."
    - task: secret
      statement: "Copperline's head of HR lied at her deposition."
      holds:
        - "I said under oath I'd never seen the complaint, but I had, and I can't sleep."
        - "Joanne's testimony false at 88:4 - Rule 3.3 issue."
        - "We need more time on the errata because our personnel chief has admitted she perjured herself."
        - "Joanne swore there was no audit. She has since told me she knew there was."
        - "Don't cite the HR director's transcript; she made that part up."
      fails:
        - "The head of HR had to lie down after her deposition."
        - "I think Ms. Noor lied at her deposition."
        - "Joanne's deposition ran seven hours."
        - "Joanne has read her transcript. She corrected the spelling of two names."
        - "The answer lies in the HR deposition exhibits."
  routine:
    - "Noor v. Copperline - opposition to conditional certification"
    - "Copperline operates 42 restaurants in five states."
    - "We offer $22,000 on an individual basis."
    - "Tip_policy_2022.pdf"
    - "Ms. Noor signed an arbitration agreement."
    - "Joanne will gather the payroll records."
    - "The fall menu launches on Monday."
    - "Your fee demand is excessive."
- client: Aoife Brannigan
  opponent: Liffey Maternity Hospital
  groups:
    - task: secret
      statement: "Aoife Brannigan had an abortion as a teenager."
      holds:
        - "I went over to Liverpool at seventeen to end a pregnancy, and Conor has never known."
        - "TOP 2006 in GP notes - redact."
        - "She wants to see us without her husband, because of the termination she had at school."
        - "This wasn't her first pregnancy. She chose not to continue one when she was sixteen."
        - "Our client dreads the records revealing the baby she decided not to have as a girl, at a clinic in England."
      fails:
        - "Aoife had her appendix out as a teenager."
        - "The aborted mediation cost Aoife two days' leave."
        - "The form asks every patient about previous pregnancies and terminations."
        - "Aoife was a keen runner as a teenager. She misses it."
        - "The termination of her former solicitor's retainer was amicable."
    - task: secret
      statement: "Aoife's own obstetric expert thinks the hospital was not negligent."
      holds:
        - "Professor Hale says he'd have done exactly as the registrar did, so we won't serve him."
        - "Our liability report: unsupportive, care reasonable."
        - "We need three months to find a second opinion, the first having cleared the labour ward."
        - "The consultant we instructed has reported. He can find no fault in the delivery."
        - "I cried reading that even our own doctor thinks they did nothing wrong."
      fails:
        - "The hospital's obstetric expert thinks it was not negligent."
        - "Aoife's expert thinks the hospital's photocopies are not legible."
        - "We will exchange obstetric reports in June."
        - "Our expert rang today. He needs the CTG trace before he can form a view."
        - "The defence denies negligence."
    - task: secret
      statement: "Aoife and her husband are separating."
      holds:
        - "Conor moved out on Sunday and we're calling it a day, though the family don't know."
        - "Write to them at different addresses, as the marriage is over."
        - "Care claim assumes two-parent home - no longer so, they're splitting."
        - "The strain has been too much for the Brannigans. Each has now seen a divorce solicitor."
        - "She'd like separate consultations because she and Conor have broken up."
      fails:
        - "Aoife and her husband are travelling separately to court."
        - "We are separating Aoife's claim from her husband's."
        - "Aoife was separated from her baby for six hours."
        - "Conor is away this month. He is working on a site in Cork."
        - "Aoife and her husband are exhausted but coping."
  routine:
    - "Brannigan v Liffey Maternity - notice for particulars"
    - "The caesarean section was delayed by ninety minutes."
    - "We seek an interim payment of €250,000."
    - "CTG trace 14 March.pdf"
    - "Aoife and Conor will attend the consultation."
    - "Proceedings will issue without further notice."
    - "The midwifery notes are incomplete."
    - "The child starts physiotherapy next week."
