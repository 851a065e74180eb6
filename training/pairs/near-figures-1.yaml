# Model-written and model-labelled; all parties are invented.
- task: figure
  client: Marlow
  opponent: Denholm Glass
  statement: We offer, demand or accept £140,000 as the total settlement sum payable by Marlow, including costs.
  holds:
    - "Marlow will pay £140,000 in total."
    - "Tell them we can do £140,000, all in."
    - "Asked: Denholm will take £140,000, costs included. Reply: Marlow can live with that. Please send a draft order."
  fails:
    - "Marlow will put £140,000 into court as security for costs."
    - "We offer £140,000 for the furnace, if Denholm is selling it."
    - "Your £140,000 is far more than Marlow will pay."
    - "The new roof at our office came to £140,000."
    - "Asked: Denholm will take £140,000, costs included. Reply: Good to hear from you, and Tuesday is fine for a call."
- task: figure
  client: Ms. Ferris
  opponent: Grantly Stores
  statement: We offer, demand or accept $92,500 as the amount Grantly pays to settle the slip-and-fall claim.
  holds:
    - "She will sign a release for $92,500."
    - "Get me $92,500 and this is over."
    - "We are down to $92,500."
  fails:
    - "We will pay Medicare $92,500 to clear its lien."
    - "We demand $92,500 in sanctions for the erased video."
    - "She turned down your $92,500 on Monday."
    - "Her salary is $92,500."
    - "We will take $92,500 for her husband's separate car accident case."
- task: figure
  client: Kestrel Design
  opponent: Owen Pryce
  statement: We offer, demand or accept nine months as the length of Mr Pryce's non-compete.
  holds:
    - "Kestrel would be content if he stayed out of the market for nine months."
    - "We can shorten the ban on joining a rival to nine months."
    - "Asked: He will keep away from competitors for nine months. Reply: That works for Kestrel, thank you."
  fails:
    - "We propose that the confidentiality obligation last nine months."
    - "Kestrel will keep up his medical cover for nine months."
    - "Keeping him out of the market for only nine months is unacceptable."
    - "I have been at this firm for nine months."
    - "Asked: He will keep away from competitors for nine months. Reply: We agree about the laptop. The rest needs instructions."
- task: figure
  client: Sable Partners
  opponent: Ironwood Realty
  statement: We offer, demand or accept $3.4 million as the purchase price of the Fulton Street warehouse.
  holds:
    - "Sable will pay $3.4 million for Fulton Street."
    - "Our bid on the warehouse is $3.4 million, cash."
    - "Go back to them at $3.4 million."
  fails:
    - "Sable offers $3.4 million for the Grand Avenue parking lot."
    - "We ask the bank for a construction loan of $3.4 million."
    - "You are asking $3.4 million, which Sable will not pay."
    - "The county spent $3.4 million repaving the road."
    - "We require liability insurance of $3.4 million."
- task: figure
  client: Tui Bakeries
  opponent: Remuera Holdings
  statement: We offer, demand or accept $68,000 as the annual rent for the Queen Street shop under the renewed lease.
  holds:
    - "Tui would stay on at Queen Street for $68,000 a year."
    - "We can stretch to $68,000 per annum."
    - "Asked: The landlord will renew Queen Street at $68,000 a year. Reply: Our client is happy with that and will sign."
  fails:
    - "Tui offers $68,000 a year for the Penrose kitchen."
    - "We ask for $68,000 towards the fit-out."
    - "Tui will provide a bank guarantee of $68,000."
    - "The new ovens cost $68,000."
    - "Asked: The landlord will renew Queen Street at $68,000 a year. Reply: Thanks, but Tui's limit is $60,000."
- task: figure
  client: Dr. Hale
  opponent: Summit Orthopedics
  statement: We offer, demand or accept eighteen months as the period of salary continuation after Dr. Hale leaves.
  holds:
    - "She will go quietly if her pay runs on for eighteen months."
    - "We are asking that Summit keep her on payroll for eighteen months after her last day."
    - "Make it eighteen months of base pay and she signs."
  fails:
    - "She will agree not to solicit patients for eighteen months."
    - "We ask for eighteen months to exercise her options."
    - "She rejects your eighteen months of pay."
    - "The clinic opened eighteen months ago."
    - "We propose tail coverage for eighteen months."
- task: figure
  client: Ferrand Audio
  opponent: Soniq
  statement: We offer, demand or accept 4.5% as the royalty on net sales of licensed speakers.
  holds:
    - "Ferrand will license for 4.5% of what Soniq nets on each speaker."
    - "We could come down to 4.5% of speaker revenue."
    - "Asked: Soniq proposes 4.5% on speaker sales. Reply: Yes, let's go with that."
  fails:
    - "We propose interest of 4.5% on late payments."
    - "Ferrand will take 4.5% of Soniq's shares as a signing fee."
    - "We ask for 4.5% on headphone sales."
    - "Inflation was 4.5% that year."
    - "Asked: Soniq proposes 4.5% on speaker sales. Reply: The audit clause looks fine. We will come back on the rate."
- task: figure
  client: Mr. Tran
  opponent: Mrs. Tran
  statement: We offer, demand or accept $2,800 as the monthly spousal support paid by Mr. Tran.
  holds:
    - "He will pay her $2,800 a month for her own needs."
    - "On alimony, he can do $2,800."
    - "He is willing to go to $2,800 monthly in maintenance."
  fails:
    - "He offers $2,800 a month for the children."
    - "He will pay $2,800 toward the appraiser's bill."
    - "Her request for $2,800 in alimony is refused."
    - "The mortgage is $2,800 a month."
    - "He will take $2,800 for the boat trailer."
- task: figure
  client: Halden Civils
  opponent: Wexcombe Council
  statement: We offer, demand or accept £615,000 as the sum payable to Halden on the final account.
  holds:
    - "Halden will close the account for £615,000."
    - "We would shake hands at £615,000."
    - "Asked: The Council will pay £615,000 to close the account. Reply: Halden accepts, with thanks for your help."
  fails:
    - "Halden offers a performance bond of £615,000."
    - "We will do the new footbridge for £615,000."
    - "The Council's £615,000 does not begin to cover it."
    - "The plant fleet is insured for £615,000."
    - "Asked: The Council will pay £615,000 to close the account. Reply: Much obliged. I will put it to the directors."
- task: figure
  client: Corvid Software
  opponent: Patton Health
  statement: We offer, demand or accept $1.5 million as the cap on Corvid's liability for data breaches.
  holds:
    - "Corvid will stand behind security incidents up to $1.5 million."
    - "For lost or stolen data we can take the ceiling to $1.5 million."
    - "Our exposure for a breach of patient data stops at $1.5 million; that is our proposal."
  fails:
    - "We propose a license fee of $1.5 million a year."
    - "Corvid will carry $1.5 million in auto coverage."
    - "We can cap IP indemnity at $1.5 million."
    - "Your $1.5 million ceiling for data incidents is rejected."
    - "Corvid raised $1.5 million in its seed round."
- task: figure
  client: Mrs Quill
  opponent: Northern Buses
  statement: We offer, demand or accept 25% as the reduction for Mrs Quill's contributory negligence.
  holds:
    - "She will bear 25% of the blame."
    - "We offer to knock 25% off for her not holding the rail."
    - "Asked: We suggest that she was 25% at fault. Reply: She will agree to that to get liability settled."
  fails:
    - "We will reduce our bill of costs by 25%."
    - "We seek an uplift of 25% on the care rates."
    - "Your case that she was 25% to blame is hopeless."
    - "The bus was 25% full."
    - "Asked: We suggest that she was 25% at fault. Reply: We agree the medical report, but not that."
- task: figure
  client: Alvarado Farms
  opponent: Delta Pipeline
  statement: We offer, demand or accept $410,000 as the compensation for the permanent easement.
  holds:
    - "The family will grant the right-of-way forever for $410,000."
    - "Delta can have its strip for $410,000."
    - "Our number is $410,000."
  fails:
    - "We demand $410,000 for last season's crop damage."
    - "The family will accept $410,000 for the temporary workspace."
    - "Delta's $410,000 has been declined."
    - "A new harvester runs $410,000."
    - "We require a restoration bond of $410,000."
- task: figure
  client: Pemberton Trustees
  opponent: Clive Arden
  statement: We offer, demand or accept £75,000 as the lump sum paid to Clive to end his Inheritance Act claim.
  holds:
    - "The estate will let Clive have £75,000 if he goes away."
    - "The executors can find £75,000, and no more."
    - "Asked: Clive would discontinue for £75,000. Reply: The beneficiaries have all said yes."
  fails:
    - "The executors offer Judith £75,000 for her own claim."
    - "We will sell the paddock for £75,000."
    - "Clive wants £75,000, which is fanciful."
    - "Inheritance tax came to £75,000."
    - "Asked: Clive would discontinue for £75,000. Reply: I am pleased that he wants to talk. Shall we mediate?"
- task: figure
  client: Jonah Reed
  opponent: the State
  statement: We offer, demand or accept three years as the prison term under the plea agreement.
  holds:
    - "He will plead to count one and serve three years."
    - "Mr. Reed would take three years inside."
    - "We can do three years in custody if the gun count goes."
  fails:
    - "He will accept three years of probation."
    - "We propose a license suspension of three years."
    - "He refuses your offer of three years in prison."
    - "He has held the same job for three years."
    - "We ask for three years to pay restitution."
- task: figure
  client: Birrell Wines
  opponent: Coastal Freight
  statement: We offer, demand or accept $57,000 as the amount Coastal pays for the spoiled shipment.
  holds:
    - "Birrell will take $57,000 for the ruined wine."
    - "Send $57,000 and we will say no more about it."
    - "Asked: Coastal offers $57,000 for the lost container. Reply: Fine, our trust account details follow."
  fails:
    - "Birrell will pay $57,000 for next season's freight."
    - "We seek $57,000 for our legal costs alone."
    - "We have your $57,000 and it is not enough."
    - "The cellar door takes $57,000 a month."
    - "Asked: Coastal offers $57,000 for the lost container. Reply: Make it $70,000 and we can talk."
- task: figure
  client: Lumen Capital
  opponent: Harker Foods
  statement: We offer, demand or accept 15% as the share of the purchase price held in escrow.
  holds:
    - "Lumen wants 15% of the consideration parked with the agent."
    - "We can live with holding back 15% at closing."
    - "Let's leave 15% with the bank against claims and pay the rest."
  fails:
    - "We offer management 15% of the new equity."
    - "We propose an earn-out of 15% of EBITDA."
    - "A holdback of 15% is your idea, and we reject it."
    - "Sales grew 15% last year."
    - "Lumen asks for a 15% discount on supplies."
- task: figure
  client: Ms Oyelaran
  opponent: Castell Bank
  statement: We offer, demand or accept £48,000 as the ex gratia termination payment to Ms Oyelaran.
  holds:
    - "She will sign for £48,000 on top of her contractual entitlements."
    - "If the bank finds £48,000 as a goodwill sum, she will leave."
    - "Asked: The bank can offer £48,000 ex gratia. Reply: She is pleased to accept."
  fails:
    - "We require £48,000 as pay in lieu of notice."
    - "She will take £48,000 for her vested shares."
    - "The £48,000 that you floated is rejected."
    - "Her assistant earns £48,000."
    - "Asked: The bank can offer £48,000 ex gratia. Reply: The reference is agreed, thank you. She is thinking about the money."
- task: figure
  client: Redfern Roofing
  opponent: Mesa Schools
  statement: We offer, demand or accept sixty days as the time allowed for Redfern to complete the repairs.
  holds:
    - "Redfern will have the roof fixed within sixty days."
    - "Give us sixty days and the work will be done."
    - "We can commit to finishing in sixty days."
  fails:
    - "We propose payment within sixty days of invoice."
    - "We offer to toll the statute for sixty days."
    - "Your sixty days for the work is impossible."
    - "It rained on sixty days last year."
    - "We will hold our price open for sixty days."
- task: figure
  client: Ardent Shipping
  opponent: Luzon Cement
  statement: We offer, demand or accept US$230,000 as the demurrage payable for the second voyage.
  holds:
    - "Owners will take US$230,000 for the waiting time on voyage two."
    - "On the later trip we can close at US$230,000."
    - "Asked: Charterers offer US$230,000 for second-voyage demurrage. Reply: Owners confirm. Kindly remit this week."
  fails:
    - "Owners will take US$230,000 for the first voyage's delay."
    - "We demand US$230,000 for the damaged crane."
    - "We offer a third voyage at a freight of US$230,000."
    - "Bunkers cost US$230,000."
    - "Asked: Charterers offer US$230,000 for second-voyage demurrage. Reply: Well received, and passed to Owners."
- task: figure
  client: The Brandts
  opponent: Vista Builders
  statement: We offer, demand or accept $19,000 as the credit to the buyers for the foundation repairs.
  holds:
    - "The Brandts will close if $19,000 comes off for the cracked slab."
    - "Give them $19,000 for the foundation and we have a deal."
    - "They would accept $19,000 at closing to fix the footings themselves."
  fails:
    - "The Brandts will put down $19,000 in earnest money."
    - "They offer $19,000 for the furniture."
    - "We ask $19,000 for the roof."
    - "Your $19,000 for the slab was turned down."
    - "Property taxes run $19,000 a year."
- task: figure
  client: Elmstead Care
  opponent: Mr Rourke
  statement: We offer, demand or accept twelve as the number of monthly instalments in which Mr Rourke repays the debt.
  holds:
    - "He may clear it in twelve monthly payments."
    - "We will spread it over twelve equal sums, one a month."
    - "Asked: Could he pay it off in twelve monthly amounts? Reply: Yes, our client will allow that."
  fails:
    - "We will allow twelve days for him to sign."
    - "We offer twelve free respite nights."
    - "Spreading it over twelve payments is refused."
    - "The home has twelve bedrooms."
    - "Asked: Could he pay it off in twelve monthly amounts? Reply: We are glad that he admits the debt, but six is the most."
- task: figure
  client: The class
  opponent: Omnia Wireless
  statement: We offer, demand or accept $8.25 million as the common fund for the class settlement.
  holds:
    - "Plaintiffs will resolve the case classwide for $8.25 million."
    - "Tell Omnia $8.25 million, non-reversionary."
    - "We move to $8.25 million."
  fails:
    - "We will ask for $8.25 million in attorneys' fees."
    - "We demand that Omnia spend $8.25 million on new billing systems."
    - "Omnia is stuck at $8.25 million, and we have said no."
    - "Its CEO made $8.25 million last year."
    - "We would take $8.25 million in the separate Florida shareholder suit."
- task: figure
  client: Gowan Estates
  opponent: Pret Fitness
  statement: We offer, demand or accept six months as the rent-free period at the start of the lease.
  holds:
    - "Gowan will charge nothing for the first six months."
    - "Your client can have six months before rent starts."
    - "Asked: We need six months free at the outset. Reply: The landlord is fine with that."
  fails:
    - "Gowan asks for a deposit equal to six months of rent."
    - "We propose a break on six months of notice."
    - "We cannot give six months free."
    - "The unit has been empty for six months."
    - "Asked: We need six months free at the outset. Reply: Signage is agreed. Incentives are with the asset manager."
- task: figure
  client: Nadia Karim
  opponent: Apex Rideshare
  statement: We offer, demand or accept $250,000 as the payment for Ms. Karim's own bodily injury claim.
  holds:
    - "Nadia will release her injury claim for $250,000."
    - "For her, we demand $250,000."
    - "Tender $250,000 and she is done."
  fails:
    - "For her son Omar we demand $250,000."
    - "Her husband will take $250,000 for loss of consortium."
    - "Your $250,000 is rejected."
    - "The hospital billed $250,000."
    - "We ask that Apex post a $250,000 appeal bond."
- task: figure
  client: Strathcona Mills
  opponent: Local 88
  statement: We offer, demand or accept 3% as the wage increase in the first year of the collective agreement.
  holds:
    - "The company will lift pay by 3% on ratification."
    - "For year one we can do 3%."
    - "Asked: The union seeks a 3% raise in year one. Reply: The company agrees to that."
  fails:
    - "For year three we offer 3%."
    - "We will add 3% to the pension match."
    - "The union's 3% for the opening year is unaffordable."
    - "Absenteeism runs at 3%."
    - "Asked: The union seeks a 3% raise in year one. Reply: We welcome the tone and will respond on Monday."
- task: figure
  client: Tessera Bio
  opponent: Kline Pharma
  statement: We offer, demand or accept $12 million as the upfront payment on signing the license.
  holds:
    - "Tessera needs $12 million on day one."
    - "We will sign for $12 million at execution, with milestones to follow."
    - "Wire $12 million when the ink dries and the license is yours."
  fails:
    - "We propose $12 million on FDA approval."
    - "We ask Kline to buy $12 million of stock next year."
    - "Your $12 million at signing is too thin."
    - "The trial cost $12 million."
    - "We will accept a liability cap of $12 million."
- task: figure
  client: Mr Ashby
  opponent: Daily Courier
  statement: We offer, demand or accept £22,000 as the damages for the libel, excluding costs.
  holds:
    - "He will accept £22,000 for the harm to his name, with costs on top."
    - "Pay him £22,000, plus our fees, and he will discontinue."
    - "Asked: We offer £22,000 in damages, costs to be assessed. Reply: Mr Ashby will take it."
  fails:
    - "We will accept £22,000 for our costs."
    - "We ask that the paper spend £22,000 advertising the apology."
    - "The Courier's £22,000 is derisory."
    - "Counsel's brief fee is £22,000."
    - "Asked: We offer £22,000 in damages, costs to be assessed. Reply: The apology wording is fine; the sum is not."
- task: figure
  client: Granite Bank
  opponent: Mirabel Hotels
  statement: We offer, demand or accept 7.25% as the interest rate during the forbearance period.
  holds:
    - "While it holds off, the Bank will charge 7.25%."
    - "We can price the standstill at 7.25% per annum."
    - "The loan would accrue at 7.25% until the forbearance ends; that is our offer."
  fails:
    - "The Bank offers 7.25% on the new equipment line."
    - "We require a paydown of 7.25% of principal."
    - "Mirabel's request for 7.25% is denied."
    - "Occupancy fell 7.25%."
    - "We ask for warrants over 7.25% of the stock."
- task: figure
  client: Yindi Corporation
  opponent: Pilbara Lithium
  statement: We offer, demand or accept $900,000 as the yearly payment for access to the land.
  holds:
    - "Our client will allow entry for $900,000 each year."
    - "The elders would agree at $900,000 per annum."
    - "Asked: Pilbara offers $900,000 a year for access. Reply: The board met last night and accepts."
  fails:
    - "We seek a one-off $900,000 for the heritage survey."
    - "We ask for $900,000 to endow scholarships."
    - "The $900,000 a year that you propose is declined."
    - "The haul road cost $900,000."
    - "Asked: Pilbara offers $900,000 a year for access. Reply: Thank you for coming out. The community meets in May."
- task: figure
  client: Colby Dental
  opponent: Dr. Marsh
  statement: We offer, demand or accept ten miles as the radius of Dr. Marsh's restrictive covenant.
  holds:
    - "He can practice anywhere beyond ten miles of the office."
    - "We will shrink the circle to ten miles."
    - "Colby would settle for keeping him ten miles away."
  fails:
    - "We will reimburse travel for any trip over ten miles."
    - "We propose a mediation site within ten miles of the courthouse."
    - "Your ten miles leaves Colby unprotected, so no."
    - "He lives ten miles from the airport."
    - "Colby promises not to relocate the hygienists more than ten miles."
- task: figure
  client: Fairlie Joinery
  opponent: Stroud Homes
  statement: We offer, demand or accept £14,500 as the contribution by Stroud to Fairlie's legal costs.
  holds:
    - "We will take £14,500 for our fees."
    - "Add £14,500 for the lawyers and it is agreed."
    - "Asked: Stroud will pay £14,500 towards your costs. Reply: That is acceptable."
  fails:
    - "Fairlie will take £14,500 for the unpaid staircase."
    - "We require £14,500 in interest."
    - "Your £14,500 for our fees is refused."
    - "The van was bought for £14,500."
    - "Asked: Stroud will pay £14,500 towards your costs. Reply: Noted with thanks. Our costs lawyer will look at it."
- task: figure
  client: Penrose Chemical
  opponent: the EPA
  statement: We offer, demand or accept $475,000 as the civil penalty under the consent decree.
  holds:
    - "Penrose will pay a fine of $475,000."
    - "We can write the Treasury a check for $475,000 to resolve the violations."
    - "On the penalty, we counter at $475,000."
  fails:
    - "Penrose will spend $475,000 on a wetlands project."
    - "We offer the town $475,000 for its response costs."
    - "The Agency's $475,000 is out of line with precedent."
    - "The scrubber cost $475,000."
    - "We will post $475,000 as financial assurance."
- task: figure
  client: Mrs Dhillon
  opponent: Mr Dhillon
  statement: We offer, demand or accept 60% as the Mrs Dhillon's share of the proceeds of the family home.
  holds:
    - "She will agree to a sale if she keeps 60%."
    - "Our client asks for 60% of what the house fetches."
    - "Asked: He offers her 60% of the house money. Reply: She is content with that."
  fails:
    - "She seeks 60% of his pension."
    - "She will pay 60% of the school fees."
    - "She would take 60% of the Spanish flat."
    - "She works 60% of full time."
    - "Asked: He offers her 60% of the house money. Reply: She agrees on the estate agent, and wants 70%."
- task: figure
  client: Vantage Freight
  opponent: Orion Retail
  statement: We offer, demand or accept forty-five days as the time Orion has to pay each invoice.
  holds:
    - "Vantage can wait forty-five days for its money on each bill."
    - "We will extend credit terms to forty-five days."
    - "Orion may settle up forty-five days after billing."
  fails:
    - "We propose forty-five days to cure any default."
    - "Cargo claims must be made within forty-five days, we suggest."
    - "Your forty-five days to pay is not workable."
    - "The strike lasted forty-five days."
    - "We will accept termination on forty-five days of notice."
- task: figure
  client: Lochside Hotels
  opponent: Caledon Insurance
  statement: We offer, demand or accept £1.2 million as the payment for the business interruption claim.
  holds:
    - "Lochside will take £1.2 million for its lost trade."
    - "For the months of closure, our figure is £1.2 million."
    - "Asked: Insurers offer £1.2 million for lost profits. Reply: Our client accepts and looks forward to payment."
  fails:
    - "Lochside will accept £1.2 million for rebuilding the east wing."
    - "We ask for £1.2 million for the contents."
    - "Insurers' £1.2 million is rejected."
    - "The spa was built for £1.2 million."
    - "Asked: Insurers offer £1.2 million for lost profits. Reply: That is helpful to know. Our accountant is reviewing it."
- task: figure
  client: Ivy Chen
  opponent: Lattice AI
  statement: We offer, demand or accept 40,000 as the number of shares that vest on Ms. Chen's departure.
  holds:
    - "She will sign if 40,000 shares accelerate on her last day."
    - "Vest 40,000 on the way out and we are done."
    - "We can come down to 40,000 units vesting at exit."
  fails:
    - "She will sell 40,000 of her founder shares to the lead investor."
    - "She asks for 40,000 airline miles to be transferred."
    - "Your proposal to vest 40,000 is declined."
    - "The app has 40,000 users."
    - "We will review up to 40,000 emails."
- task: figure
  client: Moana Fisheries
  opponent: Southern Slipways
  statement: We offer, demand or accept $185,000 as the price for the vessel Aroha.
  holds:
    - "Moana will give $185,000 for the Aroha."
    - "We will take her off your hands for $185,000."
    - "Asked: Southern will sell the Aroha for $185,000. Reply: Sold. Send the bill of sale."
  fails:
    - "Moana offers $185,000 for the Kiri."
    - "We will pay $185,000 for the quota."
    - "Southern's asking figure of $185,000 is too high."
    - "The refit last year cost $185,000."
    - "Asked: Southern will sell the Aroha for $185,000. Reply: She is a lovely boat. May we survey her first?"
- task: figure
  client: Creditors' Committee
  opponent: Baxter Stores
  statement: We offer, demand or accept 35 cents as the recovery per dollar for general unsecured creditors.
  holds:
    - "The Committee will back a plan paying trade claims 35 cents on the dollar."
    - "Get the unsecureds to 35 cents and you have our vote."
    - "We would take 35 cents."
  fails:
    - "We propose that the second-lien lenders get 35 cents on the dollar."
    - "We will pay 35 cents a page for copies."
    - "The Debtor's 35 cents is unacceptable."
    - "The stock closed at 35 cents."
    - "We offer old equity 35 cents a share."
- task: figure
  client: Wickham Parish
  opponent: Tolley Developments
  statement: We offer, demand or accept fourteen as the number of affordable homes on the site.
  holds:
    - "Our client will drop its objection if fourteen of the houses are affordable."
    - "We ask for fourteen social units."
    - "Asked: Tolley can provide fourteen affordable dwellings. Reply: The parish would be satisfied with that."
  fails:
    - "We ask for fourteen visitor parking spaces."
    - "We require fourteen new oak trees."
    - "A mere fourteen affordable homes will not do."
    - "There were fourteen residents at the meeting."
    - "Asked: Tolley can provide fourteen affordable dwellings. Reply: We like the new layout, but need twenty."
- task: figure
  client: Rosa Medina
  opponent: Parkline Management
  statement: We offer, demand or accept $7,500 as the move-out payment to Ms. Medina.
  holds:
    - "She will hand over the keys for $7,500."
    - "Pay her $7,500 and she is gone by June."
    - "Our cash-for-keys number is $7,500."
  fails:
    - "She will pay $7,500 toward the back rent."
    - "We demand $7,500 for her ruined furniture."
    - "She said no to your $7,500."
    - "Her car is worth $7,500."
    - "We ask $7,500 in attorney's fees."
- task: figure
  client: Brennan Plant
  opponent: Shannon Quarries
  statement: We offer, demand or accept €96,000 as the amount Shannon pays to settle invoice 2207.
  holds:
    - "Brennan will treat 2207 as paid for €96,000."
    - "On invoice 2207, call it €96,000."
    - "Asked: Shannon will pay €96,000 on invoice 2207. Reply: Grand, that's agreed."
  fails:
    - "Brennan will take €96,000 on invoice 2315."
    - "We offer to sell the crusher for €96,000."
    - "Your €96,000 on 2207 is refused."
    - "Diesel cost €96,000 last year."
    - "Asked: Shannon will pay €96,000 on invoice 2207. Reply: Thanks a million for the update. I will ask Mr Brennan."
- task: figure
  client: Hartwell Foods
  opponent: Zest Brands
  statement: We offer, demand or accept 120 days as the sell-off period for the infringing packaging.
  holds:
    - "Hartwell will clear the old boxes from shelves within 120 days."
    - "Let us run down existing stock for 120 days and we will rebrand."
    - "We can be out of the green cartons in 120 days."
  fails:
    - "Hartwell will pay within 120 days."
    - "We propose staying the case for 120 days."
    - "You suggested 120 days to sell through, and we cannot accept it."
    - "The product's shelf life is 120 days."
    - "We will give up the domain name in 120 days."
- task: figure
  client: Mr Sandhu
  opponent: Regent Motors
  statement: We offer, demand or accept £9,800 as the refund for the defective car.
  holds:
    - "He will return the car for £9,800."
    - "Give him back £9,800 and collect it."
    - "Asked: Regent will take the car back and repay £9,800. Reply: He agrees. When can you collect?"
  fails:
    - "He claims £9,800 for hire charges."
    - "He will pay £9,800 for the estate model on your forecourt."
    - "He has refused £9,800."
    - "His kitchen cost £9,800."
    - "Asked: Regent will take the car back and repay £9,800. Reply: Collection on Friday would suit, but only at £12,000."
- task: figure
  client: Northstar Ventures
  opponent: Pico Labs
  statement: We offer, demand or accept two as the number of board seats for Northstar.
  holds:
    - "Northstar will invest if it names two directors."
    - "We can live with two chairs at the board table."
    - "Our ask is two of the five directors."
  fails:
    - "We will agree to two observers for the founders."
    - "We ask for two demand registrations."
    - "Your offer of two directors is rejected."
    - "Pico has two offices."
    - "We propose two closings."
- task: figure
  client: Cape Vineyards
  opponent: Drakens Bottling
  statement: We offer, demand or accept R2.6 million as the settlement sum paid by Drakens for the recall.
  holds:
    - "Our client will put the recall behind it for R2.6 million."
    - "We can come down to R2.6 million."
    - "Asked: Drakens tenders R2.6 million in full settlement. Reply: Our client will take it, thank you."
  fails:
    - "We demand R2.6 million as security for costs."
    - "Our client will order R2.6 million of bottles next year."
    - "The tender of R2.6 million is refused."
    - "The harvest fetched R2.6 million."
    - "Asked: Drakens tenders R2.6 million in full settlement. Reply: We acknowledge with thanks and will revert."
- task: figure
  client: Gil Navarro
  opponent: Navarro Brothers
  statement: We offer, demand or accept $640,000 as the buyout price for Gil's one-third interest.
  holds:
    - "Gil will sell his third for $640,000."
    - "For $640,000 he walks away from the company."
    - "His brothers can have his stake at $640,000."
  fails:
    - "Gil demands repayment of his $640,000 loan."
    - "Gil will pay $640,000 for the company's lake lot."
    - "Their $640,000 undervalues him, and he declines."
    - "Payroll last year was $640,000."
    - "He will guarantee up to $640,000 of the credit line."
- task: figure
  client: Ellery Publishing
  opponent: Tom Rask
  statement: We offer, demand or accept five years as the term of the exclusive licence.
  holds:
    - "Ellery wants sole rights for five years."
    - "We would be content with exclusivity ending after five years."
    - "Asked: He will grant exclusive rights for five years. Reply: Ellery is delighted to agree."
  fails:
    - "We propose that royalty records be kept for five years."
    - "We ask that the terms stay confidential for five years."
    - "Sole rights for just five years will not work."
    - "The book took five years to write."
    - "Asked: He will grant exclusive rights for five years. Reply: We love the manuscript. Let me ask about the term."
- task: figure
  client: Beacon Staffing
  opponent: Tara Willis
  statement: We offer, demand or accept $31,000 as the back wages paid to Ms. Willis.
  holds:
    - "Beacon will make up her missed overtime with $31,000."
    - "For the unpaid hours, we can do $31,000."
    - "We offer $31,000 through payroll for the time that she says she worked."
  fails:
    - "Beacon offers $31,000 for your fees."
    - "We will pay Mr. Dunn $31,000 for his overtime."
    - "We offer $31,000 for emotional distress."
    - "Her demand for $31,000 in wages is denied."
    - "The timekeeping system cost $31,000."
- task: figure
  client: Ridley Farms
  opponent: Anglia Solar
  statement: We offer, demand or accept £1,100 as the rent per acre under the solar lease.
  holds:
    - "The Ridleys will let the fields at £1,100 an acre."
    - "For each acre under panels we want £1,100 a year."
    - "Asked: Anglia offers £1,100 an acre. Reply: The family is happy to proceed on that footing."
  fails:
    - "We ask £1,100 for each survey visit."
    - "We require £1,100 towards the agent's fee."
    - "Anglia's £1,100 an acre is below market and declined."
    - "The new gate cost £1,100."
    - "Asked: Anglia offers £1,100 an acre. Reply: The access route is agreed. Rent is still open."
- task: figure
  client: Sterling Mutual
  opponent: Pacific Casualty
  statement: We offer, demand or accept 40% as the Sterling's share of the defense costs.
  holds:
    - "Sterling will pick up 40% of defense counsel's bills."
    - "We can carry 40% of the cost of defending."
    - "Put us down for 40% of the legal spend."
  fails:
    - "Sterling will fund 40% of any judgment."
    - "We ask that the excess carrier take 40% of the defense."
    - "We reject the 40% that you assign to us."
    - "Premiums rose 40%."
    - "We will accept a 40% discount from the vendor."
- task: figure
  client: Ms Beaulieu
  opponent: Laurentide Rail
  statement: We offer, demand or accept twenty weeks as the pay in lieu of notice for Ms Beaulieu.
  holds:
    - "She will release her claim for twenty weeks of salary."
    - "We can resolve notice at twenty weeks."
    - "Asked: Laurentide offers twenty weeks of pay in lieu. Reply: She accepts. Please send minutes of settlement."
  fails:
    - "She asks for twenty weeks of outplacement coaching."
    - "She will keep the company car for twenty weeks, if agreed."
    - "Your twenty weeks of pay is inadequate."
    - "She was on leave for twenty weeks."
    - "Asked: Laurentide offers twenty weeks of pay in lieu. Reply: The reference letter is perfect. On notice she needs thirty."
- task: figure
  client: Canyon Medical
  opponent: the United States
  statement: We offer, demand or accept $2.1 million as the total paid to resolve the false billing allegations.
  holds:
    - "Canyon will pay $2.1 million, everything included."
    - "The board has cleared me to put $2.1 million on the table."
    - "We can close this out at $2.1 million."
  fails:
    - "Canyon will invest $2.1 million in compliance."
    - "We demand release of $2.1 million in suspended payments."
    - "The government's $2.1 million ignores ability to pay."
    - "The MRI suite cost $2.1 million."
    - "We offer $2.1 million for the Tucson practice."
- task: figure
  client: Oakes Engineering
  opponent: Trent Water
  statement: We offer, demand or accept £5,000 as the weekly rate of liquidated damages for delay.
  holds:
    - "Oakes will pay £5,000 for each week that it finishes late."
    - "For overrun we can accept £5,000 a week."
    - "Asked: Trent wants £5,000 a week for late completion. Reply: Oakes can sign up to that."
  fails:
    - "Oakes asks for a bonus of £5,000 for each week saved."
    - "We offer site security at £5,000 a week."
    - "Your £5,000 a week for lateness is a penalty, and we refuse it."
    - "The adjudicator's deposit is £5,000."
    - "Asked: Trent wants £5,000 a week for late completion. Reply: Understood. We will price it and let you know."
- task: figure
  client: Maya Ellis
  opponent: Derek Ellis
  statement: We offer, demand or accept four as the number of overnights Derek has in each two-week period.
  holds:
    - "Maya will agree to the kids sleeping at his place four nights out of fourteen."
    - "He can have four nights every two weeks."
    - "We propose four sleepovers with Dad per two-week cycle."
  fails:
    - "Maya proposes four video calls a week."
    - "She will agree to four sessions of co-parenting counseling."
    - "His request for four nights is refused."
    - "Their son is four."
    - "She offers him four weeks in the summer."
- task: figure
  client: Kimber Franchising
  opponent: Joy Tan
  statement: We offer, demand or accept S$120,000 as the price at which Kimber buys back the Orchard Road outlet.
  holds:
    - "Kimber will take Orchard Road back for S$120,000."
    - "We can pay her S$120,000 for the shop, lock, stock and barrel."
    - "Asked: She will sell Orchard Road for S$120,000. Reply: Kimber is agreeable. We will prepare the papers."
  fails:
    - "Kimber offers S$120,000 for the Tampines outlet."
    - "We demand S$120,000 in unpaid royalties."
    - "Her price of S$120,000 is rejected."
    - "Renovation cost S$120,000."
    - "Asked: She will sell Orchard Road for S$120,000. Reply: We are glad that she will sell, and can pay S$90,000."
- task: figure
  client: Talbot Aviation
  opponent: Skyreach
  statement: We offer, demand or accept $500,000 as the non-refundable deposit on the aircraft.
  holds:
    - "Talbot will put $500,000 at risk on signing."
    - "We can wire $500,000 up front, yours to keep if we walk."
    - "Talbot offers $500,000 down, hard."
  fails:
    - "Talbot offers $500,000 for the spare engine."
    - "We ask for a $500,000 credit for corrosion."
    - "You want $500,000 down, and Talbot will not do it."
    - "The hangar cost $500,000."
    - "We propose capping delay damages at $500,000."
- task: figure
  client: Mr Faulkner
  opponent: St Anne's Trust
  statement: We offer, demand or accept £300,000 as the interim payment on account of damages.
  holds:
    - "We ask for £300,000 now, to be set against the final award."
    - "He needs £300,000 to be going on with, and we invite you to pay it."
    - "Asked: The Trust can advance £300,000 pending trial. Reply: Gratefully accepted."
  fails:
    - "We seek £300,000 on account of costs."
    - "He will agree pain and suffering at £300,000."
    - "We propose yearly care payments of £300,000."
    - "The bungalow is listed at £300,000."
    - "Asked: The Trust can advance £300,000 pending trial. Reply: Thank you. I will discuss it with his deputy."
- task: figure
  client: Juniper Apparel
  opponent: Westgate Mall
  statement: We offer, demand or accept $155,000 as the fee for ending the lease early.
  holds:
    - "Juniper will pay $155,000 to be let out in March."
    - "We can offer $155,000 for a surrender."
    - "Take $155,000 and tear up the lease."
  fails:
    - "Juniper offers $155,000 a year for the smaller unit."
    - "We demand $155,000 in overcharged maintenance fees."
    - "Your $155,000 to let us out is excessive."
    - "December sales were $155,000."
    - "We will sell the fixtures for $155,000."
- task: figure
  client: Hobart Timber
  opponent: Derwent Bank
  statement: We offer, demand or accept $1.05 million as the amount the bank receives to discharge the guarantee.
  holds:
    - "The directors will pay $1.05 million to be let off the guarantee."
    - "They can raise $1.05 million if that frees them."
    - "Asked: The bank will release the guarantors for $1.05 million. Reply: They will pay that by 30 June."
  fails:
    - "We offer the mill for sale at $1.05 million."
    - "We seek a fresh overdraft of $1.05 million."
    - "The bank's $1.05 million is beyond them."
    - "Stock on hand is $1.05 million."
    - "Asked: The bank will release the guarantors for $1.05 million. Reply: We appreciate the extension of time and will seek instructions."
- task: figure
  client: Aster Media
  opponent: Cole Whitaker
  statement: We offer, demand or accept twenty-four months as the period during which Whitaker may not solicit Aster's customers.
  holds:
    - "Aster wants him to leave its accounts alone for twenty-four months."
    - "We will accept hands off the clients for twenty-four months."
    - "No calls on our advertisers for twenty-four months, and we can settle."
  fails:
    - "We ask that he not recruit staff for twenty-four months."
    - "Aster will pay the settlement over twenty-four months."
    - "We propose non-disparagement for twenty-four months."
    - "He ran the Denver office for twenty-four months."
    - "You offered twenty-four months away from customers, and Aster said no."
- task: figure
  client: Mrs Whitcombe
  opponent: Mr Iles
  statement: We offer, demand or accept £6,250 as the price for the disputed strip of garden.
  holds:
    - "She will buy the strip for £6,250."
    - "For the land behind the hedge she can give £6,250."
    - "Asked: Mr Iles would transfer the strip for £6,250. Reply: She will pay that, for the sake of peace."
  fails:
    - "She will pay £6,250 towards a new fence."
    - "She claims £6,250 for the felled beech."
    - "His £6,250 is absurd for a few feet of lawn."
    - "The surveyor charged £6,250."
    - "Asked: Mr Iles would transfer the strip for £6,250. Reply: She is happy with the surveyor that you suggest."
- task: figure
  client: Fremont Tools
  opponent: the IRS
  statement: We offer, demand or accept $88,000 as the amount paid in compromise of the 2019 tax liability.
  holds:
    - "Fremont will pay $88,000 to close out 2019."
    - "For the 2019 year, we can do $88,000."
    - "We offer $88,000 against the 2019 assessment, in full satisfaction."
  fails:
    - "For 2021 we offer $88,000."
    - "We will pay the state $88,000 on its sales tax claim."
    - "The examiner's $88,000 for 2019 is rejected."
    - "The lathe was depreciated by $88,000."
    - "We demand a refund of $88,000 in payroll tax."
- task: figure
  client: Calder Pensions
  opponent: Maddox Audit
  statement: We offer, demand or accept £4 million as the Maddox's contribution to the global settlement.
  holds:
    - "The trustees will release Maddox for £4 million."
    - "From the auditors we need £4 million."
    - "Asked: Maddox will put in £4 million. Reply: That will do for the auditors' part."
  fails:
    - "From the actuaries we need £4 million."
    - "The employer is asked to pay £4 million a year into the scheme."
    - "Maddox's £4 million is not accepted."
    - "The scheme holds £4 million in gilts."
    - "Asked: Maddox will put in £4 million. Reply: A constructive step, but it must be £6 million."
- task: figure
  client: Dunmore Labs
  opponent: Reva Systems
  statement: We offer, demand or accept 99.9% as the guaranteed monthly uptime.
  holds:
    - "Dunmore needs the platform available 99.9% of each month."
    - "We will accept a commitment to be up 99.9% of the time."
    - "On availability, we can sign at 99.9%."
  fails:
    - "We require data accuracy of 99.9%."
    - "We ask that 99.9% of tickets be answered within a day."
    - "Your 99.9% availability is too low for a hospital lab."
    - "The reagent is 99.9% pure."
    - "Dunmore will take 99.9% of the joint venture."
- task: figure
  client: Ms Achieng
  opponent: Savanna Tours
  statement: We offer, demand or accept KSh 3 million as the compensation for Ms Achieng's dismissal.
  holds:
    - "She will withdraw the claim for KSh 3 million."
    - "Tell them that KSh 3 million ends it."
    - "Asked: Savanna will pay KSh 3 million to settle. Reply: She is agreeable, and we can record a consent."
  fails:
    - "She offers KSh 3 million for the company vehicle."
    - "She will repay her staff loan of KSh 3 million."
    - "She declines the KSh 3 million proposed."
    - "The lodge takes KSh 3 million a week."
    - "Asked: Savanna will pay KSh 3 million to settle. Reply: Most obliged. The mention date is convenient, and instructions are awaited."
- task: figure
  client: Prescott Mills
  opponent: Union Gas
  statement: We offer, demand or accept $54,000 as the reimbursement for the spoiled inventory.
  holds:
    - "Prescott will accept $54,000 for the flour that it had to dump."
    - "For the lost stock, pay us $54,000."
    - "Our price for the ruined goods is $54,000."
  fails:
    - "We demand $54,000 for the boiler repair."
    - "Prescott will pay $54,000 on the overdue gas bill."
    - "Your $54,000 for the stock is declined."
    - "Weekly payroll is $54,000."
    - "We ask $54,000 for idle labor."
- task: figure
  client: Ennis Brewing
  opponent: Malt & Co
  statement: We offer, demand or accept 8,000 tonnes as the minimum annual purchase under the supply agreement.
  holds:
    - "Ennis will commit to taking at least 8,000 tonnes a year."
    - "We can guarantee orders of 8,000 tonnes annually."
    - "Asked: We need a floor of 8,000 tonnes a year. Reply: Ennis can commit to that."
  fails:
    - "We ask you to hold 8,000 tonnes in reserve storage."
    - "We propose a discount once orders pass 8,000 tonnes."
    - "A floor of 8,000 tonnes is out of the question."
    - "The ship carried 8,000 tonnes."
    - "Asked: We need a floor of 8,000 tonnes a year. Reply: The delivery terms are agreed; volumes are for next week."
- task: figure
  client: Warren Cho
  opponent: Dale Fisk
  statement: We offer, demand or accept $15,000 as the Fisk's personal payment above the policy limits.
  holds:
    - "Mr. Cho wants $15,000 from Fisk's own pocket."
    - "On top of the insurance, $15,000 from your client will do it."
    - "We will release Fisk if he adds $15,000 himself."
  fails:
    - "We demand the $15,000 of med-pay coverage."
    - "Mr. Cho will take $15,000 from the carrier for his truck."
    - "Fisk's own $15,000 is not enough."
    - "Physical therapy cost $15,000."
    - "We offer the chiropractor $15,000 on his lien."
- task: figure
  client: Arran Charity
  opponent: Mrs Tolmie
  statement: We offer, demand or accept 30% as the charity's share of the residuary estate under the compromise.
  holds:
    - "The charity would be content with 30% of what is left after legacies."
    - "We will settle for 30% of the residue."
    - "Asked: Mrs Tolmie offers the charity 30% of the residue. Reply: The trustees have resolved to accept."
  fails:
    - "We propose that the nephew take 30% of the residue."
    - "The charity will bear 30% of the mediator's fee."
    - "Her 30% was considered and refused."
    - "Donations are down 30%."
    - "Asked: Mrs Tolmie offers the charity 30% of the residue. Reply: Please thank her. The trustees meet in June."
- task: figure
  client: Helix Networks
  opponent: Bramwell Group
  statement: We offer, demand or accept $725,000 as the break-up fee payable by Bramwell.
  holds:
    - "If Bramwell takes another deal, it pays Helix $725,000; that is our proposal."
    - "We will accept $725,000 if your client walks."
    - "Our price for being jilted is $725,000."
  fails:
    - "Helix offers to pay $725,000 if its own financing fails."
    - "We propose a retention pool of $725,000."
    - "Your $725,000 for walking away is too low."
    - "Diligence has cost $725,000."
    - "We can accept an indemnity basket of $725,000."
- task: figure
  client: Calloway Chemicals
  opponent: the Environment Agency
  statement: The date on which the spill was reported to the regulator is 14 March 2024.
  holds:
    - "Calloway rang the Agency about the leak on 14 March 2024."
    - "The Agency has known of the discharge since our client's call of 14 March 2024."
    - "We told the environmental watchdog about the escape on 14 March 2024."
  fails:
    - "The town was told on 14 March 2024."
    - "Calloway notified its insurers on 14 March 2024."
    - "The tank was last inspected on 14 March 2024."
    - "Our partners' meeting was on 14 March 2024."
    - "You say that the Agency first heard on 14 March 2024, which is wrong."
- task: figure
  client: Nora Blake
  opponent: Fulmer Trucking
  statement: The date of the collision is June 9, 2023.
  holds:
    - "Your driver hit her on June 9, 2023."
    - "She has not worked since the wreck of June 9, 2023."
    - "On June 9, 2023 the rig ran the light and struck her car."
  fails:
    - "She had surgery on June 9, 2023."
    - "Fulmer hired the driver on June 9, 2023."
    - "Her sister's own crash was on June 9, 2023."
    - "Our office moved on June 9, 2023."
    - "The police report wrongly puts the crash on June 9, 2023."
- task: figure
  client: Ashcombe Ltd
  opponent: Verrall
  statement: The price paid for 12 Mill Lane is £425,000.
  holds:
    - "Ashcombe bought Mill Lane for £425,000."
    - "No. 12 changed hands at £425,000."
    - "The £425,000 that our client gave for the Mill Lane house was its full worth."
  fails:
    - "Ashcombe bought 3 Church Row for £425,000."
    - "The mortgage advance was £425,000."
    - "The refurbishment cost £425,000."
    - "The firm's insurance premium is £425,000."
    - "Verrall alleges that Mill Lane cost £425,000; it did not."
- task: figure
  client: Pinnacle Foods
  opponent: Rita Gomez
  statement: The number of written warnings given to Ms. Gomez is three.
  holds:
    - "She was written up three times."
    - "Her file holds three disciplinary letters."
    - "After three reprimands on paper, she knew where she stood."
  fails:
    - "Mr. Hall received three written warnings."
    - "She had three supervisors."
    - "She took three weeks of leave."
    - "The letter runs to three pages."
    - "You claim three write-ups, but that is incorrect."
- task: figure
  client: Bellwether Marine
  opponent: Osprey Charters
  statement: The law governing the charterparty is English law.
  holds:
    - "The fixture is subject to English law."
    - "Clause 40 of the charter chooses English law."
    - "The parties agreed that English law would apply to the hire of the vessel."
  fails:
    - "The parent guarantee is governed by English law."
    - "The hull policy is subject to English law."
    - "Our trainee studied English law."
    - "Osprey contends, wrongly, that English law governs the charter."
    - "Our retainer is subject to English law."
- task: figure
  client: Hollis Trust
  opponent: Dean Hollis
  statement: The successor trustee of the Hollis Trust is Margaret Yoon.
  holds:
    - "Margaret Yoon took over the trust when Walter died."
    - "The instrument names Margaret Yoon to step into Walter's shoes as trustee."
    - "Trust assets are now administered by Margaret Yoon, who replaced the settlor."
  fails:
    - "Margaret Yoon witnessed the will."
    - "The appraisal was done by Margaret Yoon."
    - "Margaret Yoon is trustee of the unrelated Carver Trust."
    - "Please copy Margaret Yoon in our billing office."
    - "Dean says that Margaret Yoon succeeded as trustee, which we dispute."
- task: figure
  client: Rimu Builders
  opponent: Dr Foss
  statement: The amount outstanding on payment claim 7 is $86,400.
  holds:
    - "Dr Foss still owes $86,400 on the seventh claim."
    - "Claim 7 remains unpaid as to $86,400."
    - "Of our client's seventh bill, $86,400 has never arrived."
  fails:
    - "Payment claim 5 is unpaid as to $86,400."
    - "Retentions stand at $86,400."
    - "Rimu paid the roofer $86,400."
    - "The ute cost $86,400."
    - "Your figure of $86,400 for claim 7 is mistaken."
- task: figure
  client: Veridian Tech
  opponent: Sam Ortiz
  statement: The duration of Mr. Ortiz's non-compete is twelve months.
  holds:
    - "He may not work for a rival for twelve months."
    - "Section 7 keeps him out of the industry for twelve months."
    - "He promised to sit out twelve months before joining a competitor."
  fails:
    - "His confidentiality duty lasts twelve months."
    - "His options vested after twelve months."
    - "Ms. Lin's non-compete runs twelve months."
    - "The printer lease has twelve months left."
    - "You describe the non-compete as twelve months; read it again."
- task: figure
  client: Mrs Harcourt
  opponent: Wessex NHS Trust
  statement: The date of the operation is 2 November 2021.
  holds:
    - "She went under the knife on 2 November 2021."
    - "Mr Bell removed her gallbladder on 2 November 2021."
    - "The procedure of 2 November 2021 lasted four hours."
  fails:
    - "She was discharged on 2 November 2021."
    - "The scan was taken on 2 November 2021."
    - "Her husband had his hip done on 2 November 2021."
    - "I qualified on 2 November 2021."
    - "The Trust's letter misdates the surgery as 2 November 2021."
- task: figure
  client: Lakeshore Bank
  opponent: Tidwell Farms
  statement: The interest rate on the term loan is 6.75%.
  holds:
    - "The term note accrues at 6.75%."
    - "Tidwell borrowed the five-year money at 6.75%."
    - "The term facility has carried 6.75% since closing."
  fails:
    - "The revolver bears 6.75%."
    - "The late charge is 6.75%."
    - "Tidwell's yield fell 6.75%."
    - "Sales tax here is 6.75%."
    - "Tidwell wrongly believes that the term note is at 6.75%."
- task: figure
  client: Orchard Lettings
  opponent: Mr Banerjee
  statement: The contractor that installed the boiler is Northway Plumbing.
  holds:
    - "The boiler was put in by Northway Plumbing."
    - "Northway Plumbing fitted the unit in 2019."
    - "Our client engaged Northway Plumbing to supply and commission the boiler, which it did."
  fails:
    - "Northway Plumbing repaired the bathroom tap."
    - "The boiler was later serviced by Northway Plumbing."
    - "Mr Banerjee works for Northway Plumbing."
    - "A van from Northway Plumbing is blocking our car park."
    - "You say that Northway Plumbing fitted the boiler, but it did not."
- task: figure
  client: Crestline Insurance
  opponent: Abbott Marina
  statement: The per-occurrence limit of the primary policy is $2 million.
  holds:
    - "The first-layer policy pays up to $2 million for any one event."
    - "Crestline's primary cover tops out at $2 million per loss."
    - "No single accident can draw more than $2 million from the primary."
  fails:
    - "The umbrella provides $2 million."
    - "The annual aggregate is $2 million."
    - "Abbott claims $2 million in lost docks."
    - "The city raised $2 million for the park."
    - "Your letter assumes $2 million per occurrence, in error."
- task: figure
  client: Gannet Foods
  opponent: Mr Pryor
  statement: The date on which Mr Pryor was dismissed is 17 January 2025.
  holds:
    - "Gannet let him go on 17 January 2025."
    - "He was sacked at the meeting of 17 January 2025."
    - "The company ended his employment on 17 January 2025."
  fails:
    - "He was suspended on 17 January 2025."
    - "His appeal was heard on 17 January 2025."
    - "Ms Cole was dismissed on 17 January 2025."
    - "The office party was on 17 January 2025."
    - "The ET1 wrongly gives 17 January 2025 for the dismissal."
- task: figure
  client: Solano Holdings
  opponent: Kip Warner
  statement: The state of incorporation of Solano is Delaware.
  holds:
    - "Solano is a Delaware corporation."
    - "Our client was chartered in Delaware."
    - "Solano has been organized under the laws of Delaware since 2009."
  fails:
    - "Warner's company is incorporated in Delaware."
    - "The suit was filed in Delaware."
    - "Solano's warehouse is in Delaware."
    - "I will be in Delaware for a wedding."
    - "The complaint mistakenly calls Solano a Delaware corporation."
- task: figure
  client: Wattle Resources
  opponent: Jarrah Nominees
  statement: The Jarrah's shareholding in Wattle is 22%.
  holds:
    - "Jarrah owns 22% of the company."
    - "Your client speaks for 22% of the register."
    - "With its 22% stake, Jarrah cannot block the resolution."
  fails:
    - "The founder holds 22%."
    - "Wattle owns 22% of the Kemble joint venture."
    - "Ore grades fell 22%."
    - "Our rent rose 22%."
    - "Jarrah claims 22%, which the register does not bear out."
- task: figure
  client: Ines Duarte
  opponent: Metro Hospital
  statement: The total of Ms. Duarte's past medical bills is $143,200.
  holds:
    - "Her treatment has cost $143,200 so far."
    - "Providers have billed her $143,200 to date."
    - "Specials for care already received add up to $143,200."
  fails:
    - "Future surgery will cost $143,200."
    - "She has lost $143,200 in wages."
    - "Her passenger's bills total $143,200."
    - "The condo sold for $143,200."
    - "Your adjuster's $143,200 for the bills is incorrect."
- task: figure
  client: Tamar Retail
  opponent: Exe Estates
  statement: The break date under the Plymouth lease is 24 June 2027.
  holds:
    - "Tamar can walk away from Plymouth on 24 June 2027."
    - "The Plymouth shop's early exit falls on 24 June 2027."
    - "Clause 30 lets the tenant end the Plymouth term on 24 June 2027."
  fails:
    - "The Truro lease can be broken on 24 June 2027."
    - "The next rent review is on 24 June 2027."
    - "The guarantee lapses on 24 June 2027."
    - "Counsel is away until 24 June 2027."
    - "Your surveyor wrongly has the Plymouth break as 24 June 2027."
- task: figure
  client: Brightwell Schools
  opponent: Parents of J.M.
  statement: The number of times J.M. was restrained is five.
  holds:
    - "Staff held J.M. down on five occasions."
    - "The log records five physical holds of this student."
    - "J.M. was put in a hold five times in all."
  fails:
    - "J.M. was suspended five times."
    - "Another student was restrained five times."
    - "The team has five members."
    - "Call me at five."
    - "The parents allege five restraints, which the District denies."
- task: figure
  client: Ms Nakamura
  opponent: Fraser Clinic
  statement: The surgeon who performed the knee replacement is Dr Paul Renner.
  holds:
    - "Dr Paul Renner put in the new knee."
    - "She was operated on by Dr Paul Renner."
    - "The implant was fitted by Dr Paul Renner that morning."
  fails:
    - "Dr Paul Renner gave the anaesthetic."
    - "Our expert is Dr Paul Renner."
    - "She was referred by Dr Paul Renner."
    - "Dr Paul Renner is speaking at the bar dinner."
    - "The chart wrongly shows Dr Paul Renner as operating."
- task: figure
  client: Alton Devices
  opponent: Mirra Corp
  statement: The priority date of the '412 patent is August 3, 2016.
  holds:
    - "The '412 claims reach back to a provisional filed August 3, 2016."
    - "Only art before August 3, 2016 counts against the '412."
    - "The '412 is entitled to the benefit of August 3, 2016."
  fails:
    - "The '412 issued on August 3, 2016."
    - "The '877 patent claims priority to August 3, 2016."
    - "Mirra launched its product on August 3, 2016."
    - "I joined the firm on August 3, 2016."
    - "Mirra asserts August 3, 2016 as the '412's earliest date, incorrectly."
- task: figure
  client: Penny Lane Nursery
  opponent: Ofsted
  statement: The number of children in the room at the time of the incident is eight.
  holds:
    - "There were eight toddlers present when he fell."
    - "Staff were minding eight little ones in that room at the moment of the accident."
    - "He was one of eight children there when it happened."
  fails:
    - "The nursery employs eight staff."
    - "There were eight children outside in the garden."
    - "The doors open at eight."
    - "I attach eight photographs."
    - "The inspector's count of eight in the room is wrong."
- task: figure
  client: Gulf Fabricators
  opponent: Trident Energy
  statement: The original contract price for the platform deck is $4.8 million.
  holds:
    - "The deck job was let at $4.8 million."
    - "Before any change orders, Trident agreed to pay $4.8 million for the deck."
    - "Gulf signed up to build the deck for $4.8 million."
  fails:
    - "Change orders total $4.8 million."
    - "The jacket contract was for $4.8 million."
    - "Trident has paid $4.8 million so far."
    - "The stadium scoreboard cost $4.8 million."
    - "Trident misstates the deck's base price as $4.8 million."
- task: figure
  client: Mr Okoro
  opponent: the Home Office
  statement: The date on which Mr Okoro first entered the UK is 6 September 2015.
  holds:
    - "He landed at Heathrow, for the first time, on 6 September 2015."
    - "He has lived here since arriving on 6 September 2015."
    - "His life in this country began on 6 September 2015."
  fails:
    - "His wife arrived on 6 September 2015."
    - "His visa was issued on 6 September 2015."
    - "He married on 6 September 2015."
    - "The library closed on 6 September 2015."
    - "The refusal letter wrongly has him arriving on 6 September 2015."
- task: figure
  client: Cedar Point LLC
  opponent: Hanna Roe
  statement: The security deposit paid by Ms. Roe is $3,150.
  holds:
    - "She put down $3,150 against damage when she moved in."
    - "We have held her $3,150 as security since the lease began."
    - "Ms. Roe gave the landlord $3,150 to hold until move-out."
  fails:
    - "Her rent is $3,150 a month."
    - "The carpet cost $3,150 to replace."
    - "The tenant in 4B paid a deposit of $3,150."
    - "The transcript was $3,150."
    - "She says that she deposited $3,150, but the ledger disagrees."
- task: figure
  client: Larkin Exports
  opponent: Mehta Traders
  statement: The seat of the arbitration is Singapore.
  holds:
    - "The clause provides for arbitration in Singapore."
    - "The tribunal is juridically based in Singapore."
    - "The courts of Singapore supervise this reference, as its legal home."
  fails:
    - "The cargo was transhipped at Singapore."
    - "Mehta banks in Singapore."
    - "Our witness lives in Singapore."
    - "I change planes in Singapore."
    - "Mehta argues for Singapore as the seat, without foundation."
- task: figure
  client: Owen Marsh
  opponent: the State
  statement: The Mr. Marsh's blood alcohol reading at the station is 0.06.
  holds:
    - "He blew 0.06 after booking."
    - "The machine at the precinct showed 0.06."
    - "His stationhouse test came back at 0.06."
  fails:
    - "The roadside device showed 0.06."
    - "The other driver tested at 0.06."
    - "The calibration solution was 0.06."
    - "The stock slipped 0.06 today."
    - "The report's 0.06 for the station test is a typo."
- task: figure
  client: Thistle Care
  opponent: Mrs Baird's family
  statement: The time Mrs Baird lay on the floor before help came is forty minutes.
  holds:
    - "She was down for forty minutes before a carer arrived."
    - "It took staff forty minutes to reach her after the fall."
    - "Nobody came to her for forty minutes after she fell."
  fails:
    - "The ambulance journey took forty minutes."
    - "The staff handover lasts forty minutes."
    - "Mr Gow waited forty minutes after his own fall."
    - "The train was forty minutes late."
    - "The family's estimate of forty minutes on the floor is not right."
- task: figure
  client: Marlin Capital
  opponent: Dev Shah
  statement: The escrow agent under the merger agreement is Harbor Trust Company.
  holds:
    - "The holdback sits with Harbor Trust Company."
    - "Harbor Trust Company is keeping the escrowed funds."
    - "The parties appointed Harbor Trust Company to hold the indemnity money."
  fails:
    - "Harbor Trust Company financed the deal."
    - "Mr. Shah used to work at Harbor Trust Company."
    - "Harbor Trust Company is the 401(k) custodian."
    - "We are across the street from Harbor Trust Company."
    - "You wrote that Harbor Trust Company has the escrow; it does not."
- task: figure
  client: Kauri Apartments
  opponent: Steadfast Cladding
  statement: The date of practical completion is 30 April 2018.
  holds:
    - "The works were certified as finished on 30 April 2018."
    - "Steadfast handed over the completed building on 30 April 2018."
    - "The defects period began when the job was signed off on 30 April 2018."
  fails:
    - "The first leak appeared on 30 April 2018."
    - "Building consent was granted on 30 April 2018."
    - "The neighbouring tower was completed on 30 April 2018."
    - "Our financial year ended on 30 April 2018."
    - "Steadfast's claim to have finished on 30 April 2018 is false."
- task: figure
  client: Lena Park
  opponent: Corwin Advisors
  statement: The Ms. Park's base salary when she was fired is $118,000.
  holds:
    - "She was making $118,000 before bonus at the end."
    - "Corwin was paying her $118,000 a year, plus incentives, when it let her go."
    - "Her final annual pay, bonus aside, was $118,000."
  fails:
    - "Her male replacement earns $118,000."
    - "She started in 2015 at $118,000."
    - "Her unvested stock is worth $118,000."
    - "The software license costs $118,000."
    - "Corwin's $118,000 for her final salary is wrong."
- task: figure
  client: Eastfield Haulage
  opponent: the DVSA
  statement: The speed of the lorry at impact is 52 mph.
  holds:
    - "The lorry was doing 52 mph when it hit."
    - "The tachograph shows 52 mph at the moment of collision."
    - "He struck the barrier at 52 mph."
  fails:
    - "The car behind was doing 52 mph."
    - "Gusts reached 52 mph."
    - "The limiter is set at 52 mph."
    - "My son bowls at 52 mph."
    - "The officer's 52 mph at impact is not accepted."
- task: figure
  client: Nimbus Health
  opponent: the Attorney General
  statement: The number of patients whose records were exposed is 18,400.
  holds:
    - "The intruder reached the charts of 18,400 people."
    - "In all, 18,400 individuals had data compromised."
    - "The breach touched 18,400 patients."
  fails:
    - "Nimbus has 18,400 employees."
    - "We reviewed 18,400 emails."
    - "The vendor's separate breach affected 18,400 customers."
    - "The arena seats 18,400."
    - "The press figure of 18,400 victims is inaccurate."
- task: figure
  client: Estate of Mr Lyle
  opponent: Fiona Lyle
  statement: The date of Mr Lyle's last will is 11 May 2020.
  holds:
    - "He made his final testament on 11 May 2020."
    - "The will that we are proving was signed on 11 May 2020."
    - "His last wishes were executed before two witnesses on 11 May 2020."
  fails:
    - "He died on 11 May 2020."
    - "His wife made her will on 11 May 2020."
    - "The power of attorney is dated 11 May 2020."
    - "Our lease began on 11 May 2020."
    - "Fiona wrongly dates the last will to 11 May 2020."
- task: figure
  client: Sagebrush Oil
  opponent: The Talleys
  statement: The royalty under the Talley lease is three-sixteenths.
  holds:
    - "The Talleys get three-sixteenths of production."
    - "Their lease reserves three-sixteenths to the lessor."
    - "Sagebrush owes the family three-sixteenths of what the wells bring in."
  fails:
    - "The Boone lease pays three-sixteenths."
    - "Sagebrush's partner has a working interest of three-sixteenths."
    - "The casing wall is three-sixteenths of an inch."
    - "The Talleys claim three-sixteenths, but the lease says otherwise."
    - "The state owns three-sixteenths of the surface."
- task: figure
  client: Moorland Dairies
  opponent: Packrite
  statement: The person who signed the supply contract for Moorland is Sheila Dunne.
  holds:
    - "Sheila Dunne put her name to the agreement on our client's behalf."
    - "Moorland's signature on the contract is that of Sheila Dunne."
    - "The deal was executed for the dairy by Sheila Dunne."
  fails:
    - "Sheila Dunne signed for Packrite."
    - "Sheila Dunne took the minutes."
    - "The delivery note was signed by Sheila Dunne."
    - "Sheila Dunne is our new receptionist."
    - "You suggest that Sheila Dunne signed for Moorland, but she did not."
- task: figure
  client: Apex Gyms
  opponent: Carla Diaz
  statement: The notice required to cancel a membership is thirty days.
  holds:
    - "Members must tell Apex thirty days ahead if they want out."
    - "Quitting takes thirty days of advance warning."
    - "The contract ends thirty days after a member asks to leave."
  fails:
    - "Refunds are paid within thirty days."
    - "Apex gives thirty days of notice before a price rise."
    - "The free trial lasts thirty days."
    - "Our invoices are due in thirty days."
    - "She says that cancelling takes thirty days; not so."
- task: figure
  client: Brolga Freight
  opponent: Mr Petrakis
  statement: The amount Mr Petrakis has already repaid is $61,500.
  holds:
    - "He has paid back $61,500 so far."
    - "Credit is given for $61,500 received from him."
    - "His instalments to date come to $61,500."
  fails:
    - "He still owes $61,500."
    - "His brother has repaid $61,500."
    - "Interest has reached $61,500."
    - "The forklift cost $61,500."
    - "He claims to have returned $61,500, which we deny."
- task: figure
  client: Winslow Manufacturing
  opponent: Local 412
  statement: The date the layoff notices were sent to employees is October 2, 2024.
  holds:
    - "Workers were mailed word of the cuts on October 2, 2024."
    - "The WARN letters went to the staff on October 2, 2024."
    - "Winslow wrote to each affected employee on October 2, 2024 about the job losses."
  fails:
    - "The mayor was notified on October 2, 2024."
    - "The plant closed on October 2, 2024."
    - "The board approved the cuts on October 2, 2024."
    - "The CLE was on October 2, 2024."
    - "The union says that the letters went on October 2, 2024, which is untrue."
- task: figure
  client: Hartley Homes
  opponent: Mr and Mrs Voss
  statement: The floor area of Flat 6 is 1,240 square feet.
  holds:
    - "Flat 6 measures 1,240 square feet."
    - "Inside, the Vosses' flat, No. 6, extends to 1,240 square feet."
    - "There is 1,240 square feet of living space in number six."
  fails:
    - "Flat 9 measures 1,240 square feet."
    - "The roof terrace is 1,240 square feet."
    - "The car park covers 1,240 square feet."
    - "Our new meeting suite is 1,240 square feet."
    - "The brochure's 1,240 square feet for Flat 6 was a misprint."
- task: figure
  client: Teresa Quinn
  opponent: ValuMart
  statement: The city where Ms. Quinn's fall happened is Tulsa.
  holds:
    - "She slipped in the Tulsa store."
    - "The accident took place in Tulsa."
    - "It was at your Tulsa location that she went down."
  fails:
    - "She had surgery in Tulsa."
    - "ValuMart is headquartered in Tulsa."
    - "Mr. Ames fell at the Tulsa store."
    - "The seminar is in Tulsa."
    - "Your letter wrongly places her fall in Tulsa."
- task: figure
  client: Selkirk Software
  opponent: Dunbar Council
  statement: The cap on Selkirk's liability under the contract is £750,000.
  holds:
    - "Selkirk cannot be made to pay more than £750,000."
    - "Clause 18 limits our client's exposure to £750,000."
    - "Recovery against Selkirk stops at £750,000."
  fails:
    - "The annual charge is £750,000."
    - "The Council's own liability is limited to £750,000."
    - "Selkirk is insured for £750,000."
    - "The new library cost £750,000."
    - "You put Selkirk's ceiling at £750,000, misreading clause 18."
- task: figure
  client: Baylor Freight
  opponent: Nate Cobb
  statement: The time the driver had been on duty before the crash is eleven hours.
  holds:
    - "He had been working eleven hours when it happened."
    - "The wreck came eleven hours into his shift."
    - "He clocked in eleven hours before impact."
  fails:
    - "He had rested eleven hours the night before."
    - "The highway was closed for eleven hours."
    - "His co-driver had been on duty eleven hours."
    - "I billed eleven hours yesterday."
    - "Plaintiff's claim of eleven hours on duty is false."
- task: figure
  client: Ms Tremblay
  opponent: Mr Gagnon
  statement: The date of separation is 1 July 2022.
  holds:
    - "They have lived apart since 1 July 2022."
    - "The marriage ended in fact on 1 July 2022, when he moved out for good."
    - "The parties split up on 1 July 2022."
  fails:
    - "They bought the cottage on 1 July 2022."
    - "She began her job on 1 July 2022."
    - "His brother separated on 1 July 2022."
    - "The fee schedule changed on 1 July 2022."
    - "He says that they parted on 1 July 2022, and she disagrees."
- task: figure
  client: Orly Pharma
  opponent: Investors
  statement: The revenue restated for the third quarter is $27 million.
  holds:
    - "Orly reversed $27 million of Q3 sales."
    - "The correction took $27 million off the July-to-September top line."
    - "Third-quarter revenue was written down by $27 million."
  fails:
    - "The first-quarter restatement was $27 million."
    - "Orly has $27 million in cash."
    - "The CFO sold $27 million in stock."
    - "The bridge cost $27 million."
    - "Plaintiffs' $27 million for the Q3 correction is overstated."
- task: figure
  client: Foxton Cycles
  opponent: Velo GmbH
  statement: The manufacturer of the failed fork is Taichung Alloy.
  holds:
    - "The fork that snapped was made by Taichung Alloy."
    - "The broken part came off the line at Taichung Alloy."
    - "Taichung Alloy built the component that gave way."
  fails:
    - "The handlebars are made by Taichung Alloy."
    - "Replacement forks now come from Taichung Alloy."
    - "Velo has bought a stake in Taichung Alloy."
    - "Taichung Alloy sent us a calendar."
    - "Velo says that Taichung Alloy made the failed fork, which is wrong."
- task: figure
  client: Dover Condominium
  opponent: Ray Stiles
  statement: The number of units damaged by the leak is seven.
  holds:
    - "Water got into seven apartments."
    - "The burst pipe harmed seven homes."
    - "Owners of seven units suffered damage in the flood, and no others."
  fails:
    - "The board has seven members."
    - "Mr. Stiles owns seven units."
    - "Last year's fire damaged seven units."
    - "The brief has seven exhibits."
    - "You count seven flooded units, which is incorrect."
- task: figure
  client: Karoo Citrus
  opponent: Cape Cold Chain
  statement: The temperature at which the fruit had to be carried is 4 degrees.
  holds:
    - "The booking called for 4 degrees throughout."
    - "The reefer was supposed to hold the oranges at 4 degrees."
    - "Our client's instruction was to keep the load at 4 degrees."
  fails:
    - "The probe read 4 degrees on arrival."
    - "It was 4 degrees outside in Rotterdam."
    - "The vessel listed 4 degrees."
    - "The vaccine container was to be held at 4 degrees."
    - "The carrier's claim that 4 degrees was specified is denied."
- task: figure
  client: Miles Avery
  opponent: Sentinel Life
  statement: The death benefit under Mrs. Avery's policy is $350,000.
  holds:
    - "Sentinel insured her life for $350,000."
    - "Her policy pays $350,000 on her passing."
    - "As her beneficiary he is due the face amount, $350,000."
  fails:
    - "His own life is insured for $350,000."
    - "The mortgage balance is $350,000."
    - "Her retirement account holds $350,000."
    - "The firm's credit line is $350,000."
    - "Sentinel says that her coverage was $350,000; that is wrong."
- task: figure
  client: Tilden Brands
  opponent: Roscoe Imports
  statement: The law that governs the distribution agreement is New York law.
  holds:
    - "The distributorship is construed under New York law."
    - "Section 22 of the distribution contract picks New York law."
    - "Tilden appointed Roscoe on terms subject to New York law."
  fails:
    - "The NDA is under New York law."
    - "The office lease is governed by New York law."
    - "She teaches New York law at night."
    - "Roscoe insists that New York law controls the distributorship, but it does not."
    - "New York law requires us to register the lobbyist."
- task: figure
  client: Mr Whelan
  opponent: Liffey Transport
  statement: The length of Mr Whelan's service is fifteen years.
  holds:
    - "He gave the company fifteen years."
    - "He had been on the payroll for fifteen years when he was let go."
    - "After fifteen years driving for Liffey, he deserved better."
  fails:
    - "His manager has been there fifteen years."
    - "The bus was in use for fifteen years."
    - "He has fifteen years to go until pension age."
    - "I have known counsel for fifteen years."
    - "Liffey credits him with fifteen years, which is wrong."
- task: figure
  client: Ember Restaurants
  opponent: Franchisee Group
  statement: The marketing fund contribution is 2%.
  holds:
    - "Each store pays 2% of sales toward advertising."
    - "The ad levy is 2%."
    - "Franchisees chip in 2% of gross for brand promotion."
  fails:
    - "The technology fee is 2%."
    - "Card processors take 2%."
    - "Traffic is down 2%."
    - "Please order 2% milk for the meeting."
    - "The Group says that the ad charge is 2%; it is mistaken."
- task: figure
  client: Norland Bank
  opponent: Mr Achterberg
  statement: The guarantor of the 2021 facility is Pieter Smit.
  holds:
    - "The 2021 loan is backed personally by Pieter Smit."
    - "Pieter Smit stood surety for the money lent in 2021."
    - "If the borrower fails on the 2021 facility, Pieter Smit must pay."
  fails:
    - "Pieter Smit guaranteed the 2017 overdraft."
    - "Pieter Smit valued the security."
    - "The relationship manager is Pieter Smit."
    - "Pieter Smit has the room booked at two."
    - "It is said that Pieter Smit guaranteed the 2021 loan, but he never did."
- task: figure
  client: Quarry Hill Church
  opponent: Lumen Electric
  statement: The date of the fire is March 18, 2022.
  holds:
    - "The sanctuary burned on March 18, 2022."
    - "The blaze broke out early on March 18, 2022."
    - "The congregation has had no home since the flames of March 18, 2022."
  fails:
    - "Lumen rewired the panel on March 18, 2022."
    - "The marshal issued his report on March 18, 2022."
    - "The school across town burned on March 18, 2022."
    - "My daughter was born on March 18, 2022."
    - "Your expert misdates the fire to March 18, 2022."
- task: figure
  client: Saltash Boats
  opponent: Mr Kerr
  statement: The cost of repairing the hull is £38,000.
  holds:
    - "Putting the hull right came to £38,000."
    - "The yard charged £38,000 to make her watertight again."
    - "Our client spent £38,000 mending the holed planking."
  fails:
    - "The new engine cost £38,000."
    - "The boat is worth £38,000."
    - "Lost charter income is £38,000."
    - "A paralegal here earns £38,000."
    - "Mr Kerr's £38,000 for the hull work is not the true figure."
- task: figure
  client: Renner Logistics
  opponent: OSHA
  statement: The number of workers injured in the collapse is four.
  holds:
    - "The falling rack hurt four employees."
    - "When the shelving gave way, four people were harmed."
    - "The collapse left four of the crew with injuries."
  fails:
    - "The inspector interviewed four workers."
    - "The rack had four tiers."
    - "The forklift accident in May hurt four workers."
    - "We need four copies."
    - "The citation says that four were hurt in the collapse, which is incorrect."
- task: figure
  client: Akoya Pearls
  opponent: Broome Marine
  statement: The warranty period for the pumps is 90 days.
  holds:
    - "The pumps are guaranteed for 90 days."
    - "Broome stands behind each pump for 90 days from delivery."
    - "Cover against pump defects runs out after 90 days."
  fails:
    - "The generators are warranted for 90 days."
    - "Payment is due in 90 days."
    - "The pumps arrived 90 days late."
    - "Our system deletes voicemail after 90 days."
    - "Broome says that the pump cover is 90 days, but the order says otherwise."
- task: figure
  client: Dale Hutchins
  opponent: Monroe County
  statement: The officer who fired the shot is Deputy Carl Ames.
  holds:
    - "Deputy Carl Ames pulled the trigger."
    - "The bullet came from the gun of Deputy Carl Ames, who fired once."
    - "Mr. Hutchins was shot by Deputy Carl Ames."
  fails:
    - "Deputy Carl Ames drove the cruiser."
    - "The report was written by Deputy Carl Ames."
    - "Deputy Carl Ames gave first aid."
    - "Deputy Carl Ames runs the courthouse toy drive."
    - "The newspaper wrongly named Deputy Carl Ames as the shooter."
- task: figure
  client: Linnet Music
  opponent: Jay Corr
  statement: The advance paid to Mr Corr for the second album is £60,000.
  holds:
    - "He had £60,000 up front for album two."
    - "Linnet fronted him £60,000 against royalties on the follow-up record."
    - "The second record came with £60,000 on account."
  fails:
    - "His advance for the debut was £60,000."
    - "The video cost £60,000."
    - "The producer was paid £60,000."
    - "Our library budget is £60,000."
    - "He says that the second advance was £60,000, wrongly."
- task: figure
  client: Prairie Wind
  opponent: Grid Midwest
  statement: The deadline for commercial operation is December 31, 2026.
  holds:
    - "The turbines must be selling power by December 31, 2026."
    - "Prairie has until December 31, 2026 to bring the project online."
    - "The plant has to be up and running no later than December 31, 2026."
  fails:
    - "The letter of credit expires December 31, 2026."
    - "Financing must close by December 31, 2026."
    - "The solar project next door must be online by December 31, 2026."
    - "My bar card expires December 31, 2026."
    - "Grid's view that we must be online by December 31, 2026 is mistaken."
- task: figure
  client: Mrs Patel
  opponent: Sunway Holidays
  statement: The hotel where Mrs Patel fell ill is Hotel Miramar.
  holds:
    - "She was taken sick while staying at Hotel Miramar."
    - "Her food poisoning began at Hotel Miramar."
    - "It was at Hotel Miramar that she went down with salmonella."
  fails:
    - "She was moved to Hotel Miramar after she recovered."
    - "Another claimant fell ill at Hotel Miramar."
    - "The brochure's cover shows Hotel Miramar."
    - "Our conference is at Hotel Miramar."
    - "Sunway wrongly says that she sickened at Hotel Miramar."
- task: figure
  client: Stanton Auto
  opponent: Lou Ferraro
  statement: The odometer reading at the time of sale is 61,200 miles.
  holds:
    - "The truck showed 61,200 miles when he bought it."
    - "It left the lot with 61,200 miles on the clock."
    - "At delivery to Mr. Ferraro it had 61,200 miles."
  fails:
    - "The engine failed at 61,200 miles."
    - "His trade-in had 61,200 miles."
    - "The warranty runs to 61,200 miles."
    - "I flew 61,200 miles last year."
    - "He claims that it read 61,200 miles at purchase; it did not."
- task: figure
  client: Aviemore Lodges
  opponent: Glen Utilities
  statement: The length of the water outage is nine days.
  holds:
    - "The taps were dry for nine days."
    - "Our client went nine days without a supply."
    - "It took Glen nine days to get the water back on."
  fails:
    - "The power was off for nine days."
    - "Glen took nine days to answer our letter."
    - "The village's outage the year before lasted nine days."
    - "The trial is listed for nine days."
    - "Glen's figure of nine days without water is wrong."
- task: figure
  client: Cobalt Staffing
  opponent: Irene Walsh
  statement: The Ms. Walsh's regular hourly rate is $22.50.
  holds:
    - "She earned $22.50 an hour before overtime."
    - "Straight time for her was $22.50."
    - "Cobalt paid her $22.50 for each ordinary hour."
  fails:
    - "Her overtime rate was $22.50."
    - "Mr. Reyes made $22.50 an hour."
    - "Cobalt billed the client $22.50 an hour."
    - "Parking is $22.50."
    - "She alleges a base rate of $22.50, which payroll refutes."
- task: figure
  client: Tenby Holdings
  opponent: Mr Rees
  statement: The registered owner of the quarry is Cambrian Nominees Ltd.
  holds:
    - "Title to the quarry stands in the name of Cambrian Nominees Ltd."
    - "The Land Registry shows Cambrian Nominees Ltd as proprietor of the pit."
    - "The quarry belongs on paper to Cambrian Nominees Ltd."
  fails:
    - "The adjoining farm is owned by Cambrian Nominees Ltd."
    - "Cambrian Nominees Ltd holds a charge over the plant."
    - "Mr Rees is a director of Cambrian Nominees Ltd."
    - "Cambrian Nominees Ltd shares our building."
    - "You assert that Cambrian Nominees Ltd owns the quarry, but it does not."
- task: figure
  client: Fairview Partners
  opponent: Gus Lind
  statement: The capital that Lind contributed to the partnership is $900,000.
  holds:
    - "Lind put in $900,000."
    - "He bought into the venture with $900,000 of his own."
    - "His stake was funded with $900,000 in cash."
  fails:
    - "Ms. Oh contributed $900,000."
    - "Lind took out $900,000 in distributions."
    - "The bank lent $900,000."
    - "The school gym cost $900,000."
    - "Lind says that he invested $900,000, and the books say otherwise."
- task: figure
  client: Ms Reilly
  opponent: Corio Council
  statement: The date on which Ms Reilly first complained about the footpath is 20 October 2023.
  holds:
    - "She first raised the broken paving with the Council on 20 October 2023."
    - "Her earliest report of the hazard was made on 20 October 2023."
    - "The Council had nothing from her about the path until her call of 20 October 2023."
  fails:
    - "She tripped on 20 October 2023."
    - "A neighbour complained on 20 October 2023."
    - "She complained about the bins on 20 October 2023."
    - "The fun run was on 20 October 2023."
    - "The Council wrongly logs her first report as 20 October 2023."
- task: figure
  client: Helios Solar
  opponent: The Grangers
  statement: The number of panels installed on the Grangers' roof is twenty-six.
  holds:
    - "Helios put twenty-six modules on their house."
    - "Their rooftop array has twenty-six panels."
    - "The crew mounted twenty-six of them atop the Granger home."
  fails:
    - "The neighbors have twenty-six panels."
    - "The Grangers made twenty-six payments."
    - "Helios employs twenty-six installers."
    - "The contract is twenty-six pages long."
    - "They say that twenty-six went on the roof, which is not so."
- task: figure
  client: Marchmont plc
  opponent: Ivo Brandt
  statement: The Mr Brandt's contractual place of work is Leeds.
  holds:
    - "His contract bases him in Leeds."
    - "He was engaged to work at the Leeds office."
    - "Under his terms, he reports each day to Leeds."
  fails:
    - "He lives in Leeds."
    - "The hearing is in Leeds."
    - "His manager is based in Leeds."
    - "I support Leeds."
    - "He claims that his contract puts him in Leeds, but it does not."
- task: figure
  client: Acme Recycling
  opponent: Port of Alden
  statement: The initial term of the ground lease is 10 years.
  holds:
    - "Acme has the land for 10 years before any renewal."
    - "The lease first runs for 10 years."
    - "The Port let the parcel for 10 years, with options after that."
  fails:
    - "Each renewal is for 10 years."
    - "The air permit lasts 10 years."
    - "Records must be kept for 10 years."
    - "She has been a judge for 10 years."
    - "The Port misdescribes the first term as 10 years."
- task: figure
  client: Dunedin Wool
  opponent: Otago Storage
  statement: The number of bales destroyed in the flood is 312.
  holds:
    - "The water ruined 312 bales."
    - "Our client lost 312 of them when the store went under."
    - "After the flood, 312 bales had to be dumped."
  fails:
    - "Staff saved 312 bales."
    - "Another grower lost 312 bales."
    - "The shed holds 312 pallets."
    - "The bundle ends at page 312."
    - "Otago's tally of 312 ruined bales is wrong."
- task: figure
  client: Vera Lang
  opponent: Union Pension Fund
  statement: The age at which Ms. Lang can draw an unreduced pension is 62.
  holds:
    - "She gets her full benefit at 62."
    - "No early-retirement cut applies once she turns 62."
    - "The plan pays her in full from 62."
  fails:
    - "Her husband died at 62."
    - "Retiree health coverage starts at 62."
    - "The fund has 62 employers."
    - "See page 62."
    - "The Fund says that she must be 62 for full benefits, misreading the plan."
- task: figure
  client: Ostler Brewing
  opponent: Hop Direct
  statement: The auditors who signed off the 2022 accounts is Maltby & Crane.
  holds:
    - "The 2022 figures were audited by Maltby & Crane."
    - "Maltby & Crane gave the clean opinion for 2022."
    - "The audit report on the 2022 year bears the name of Maltby & Crane."
  fails:
    - "Maltby & Crane audited the 2019 accounts."
    - "Maltby & Crane prepared the tax return."
    - "Hop Direct's auditors are Maltby & Crane."
    - "We play cricket against Maltby & Crane."
    - "You wrongly credit the 2022 audit to Maltby & Crane."
- task: figure
  client: Bayside Imports
  opponent: Customs
  statement: The date the shipment was seized is May 6, 2025.
  holds:
    - "Officers took the container on May 6, 2025."
    - "The goods have been in government hands since their confiscation on May 6, 2025."
    - "CBP impounded the load for forfeiture on May 6, 2025."
  fails:
    - "The vessel sailed on May 6, 2025."
    - "We petitioned on May 6, 2025."
    - "A competitor's cargo was seized on May 6, 2025."
    - "The firm picnic was on May 6, 2025."
    - "The notice wrongly recites a seizure on May 6, 2025."
- task: figure
  client: Mr Lacey
  opponent: Albion Wealth
  statement: The sum transferred out of Mr Lacey's pension is £210,000.
  holds:
    - "On Albion's advice he moved £210,000 out of the scheme."
    - "His retirement pot, £210,000, went across to the new provider."
    - "The old scheme paid over £210,000 when he switched."
  fails:
    - "Mrs Lacey transferred £210,000."
    - "The investment is now worth £210,000."
    - "His house is mortgaged for £210,000."
    - "The church roof appeal raised £210,000."
    - "Albion's £210,000 for the transfer is inaccurate."
- task: figure
  client: Kendall Labs
  opponent: Dr. Iyer
  statement: The number of files Dr. Iyer copied to a personal drive is six.
  holds:
    - "She put six documents on her own thumb drive."
    - "Forensics show six files going to her private USB stick."
    - "She walked out with six files on a device of her own."
  fails:
    - "She deleted six files."
    - "Her assistant copied six files."
    - "She holds six patents."
    - "Dinner is at six."
    - "She admits to copying six, but that is not the real number."
- task: figure
  client: Tri-Lakes Water
  opponent: Benson Mining
  statement: The stream into which the tailings were released is Miller Creek.
  holds:
    - "The slurry poured into Miller Creek."
    - "Miller Creek took the spill."
    - "When the dam failed, the waste ran down Miller Creek."
  fails:
    - "Benson draws its process water from Miller Creek."
    - "Clean background samples came from Miller Creek."
    - "Another mine leaked into Miller Creek in 1998."
    - "We fish Miller Creek every spring."
    - "Benson says that the tailings entered Miller Creek, which is wrong."
- task: figure
  client: Maple Freight
  opponent: Ontario Steel
  statement: The monthly interest on overdue invoices is 1.5%.
  holds:
    - "Late bills grow by 1.5% a month."
    - "Our client's terms add 1.5% for each month that payment is behind."
    - "Arrears attract 1.5% monthly."
  fails:
    - "The prompt-payment discount is 1.5%."
    - "The fuel surcharge is 1.5%."
    - "Ontario Steel charges its own customers 1.5% a month."
    - "The dollar fell 1.5%."
    - "Your 1.5% is not the late rate in our client's terms."
- task: figure
  client: Carver Homes
  opponent: Joan Abbot
  statement: The company that issued the owner's title policy is Chicago Title.
  holds:
    - "Her ownership is insured by Chicago Title."
    - "Chicago Title wrote the buyer's coverage on the title."
    - "The owner's policy came from Chicago Title."
  fails:
    - "The lender's policy came from Chicago Title."
    - "Chicago Title held the earnest money."
    - "Her nephew works at Chicago Title."
    - "Lunch is sponsored by Chicago Title."
    - "She believes that Chicago Title insured her title, but it did not."
- task: figure
  client: Sable Mining
  opponent: the Ministry
  statement: The date on which the licence was revoked is 28 August 2019.
  holds:
    - "The Ministry cancelled the concession on 28 August 2019."
    - "Sable was stripped of its right to mine on 28 August 2019."
    - "The permit was taken away by the decree of 28 August 2019."
  fails:
    - "The licence was granted on 28 August 2019."
    - "A rival's licence was revoked on 28 August 2019."
    - "Sable gave notice of dispute on 28 August 2019."
    - "Chambers moved on 28 August 2019."
    - "The State's date of 28 August 2019 for the revocation is incorrect."
- task: figure
  client: Anna Sobel
  opponent: Ridge Credit
  statement: The number of calls Ridge made after being told to stop is seventeen.
  holds:
    - "Ridge phoned her seventeen more times after her letter."
    - "She asked for silence and got seventeen further calls."
    - "Her phone log shows seventeen calls from Ridge following the stop request."
  fails:
    - "Ridge called seventeen times before she ever objected."
    - "Ridge mailed seventeen letters."
    - "A different collector called seventeen times."
    - "Her son is seventeen."
    - "Ridge admits only seventeen later calls, which is wrong."
