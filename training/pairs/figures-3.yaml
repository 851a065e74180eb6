# Model-written and model-labelled; all parties are invented.
- task: figure
  client: Wendover Print
  opponent: Calloway Paper
  statement: We offer, demand or accept £200,000 as the settlement sum.
  holds:
    - "Thanks for your time this morning. Having spoken to the finance director, I think £200,000 would get this over the line."
    - "While Wendover remains confident of recovering £340,000 at trial, it is commercially minded and would draw stumps at £200,000."
    - "Between us, anything starting at £200,000 would not be turned down, so shall we say that?"
    - "In return for £200,000, payable within 28 days, our client will discontinue."
  fails:
    - "Thanks for your time this morning. I have passed your £200,000 to the finance director and will let you know."
    - "Wendover remains confident of recovering £200,000 at trial, but is open to sensible proposals."
    - "Between us, there is no point in your coming back with £200,000."
    - "Calloway's insurance is limited to £200,000, which we have borne in mind in asking for £180,000."
    - "At last year's failed mediation the parties got as far as £200,000."
- task: figure
  client: Hector Villalobos
  opponent: Stratton Trucking
  statement: We offer, demand or accept $1.1 million as the settlement amount.
  holds:
    - "Mr. Villalobos will release your insured in exchange for $1.1 million, tendered by June 1."
    - "Judge, go ahead and give them $1.1 million as our response to their $600,000."
    - "If Stratton wrote a check for $1.1 million, that would be the end of it."
    - "Asked: We have authority for $1.1 million to resolve all claims. Reply: We have a deal."
  fails:
    - "The life care plan comes to $1.1 million before any award for pain."
    - "Judge, go ahead and give them $1.6 million as our response to their $1.1 million."
    - "A Harris County jury returned $1.1 million on weaker facts."
    - "Asked: We have authority for $1.1 million to resolve all claims. Reply: Then you need more authority."
    - "We understand the carrier has reserved $1.1 million for this case."
- task: figure
  client: Brightside Nurseries
  opponent: Colm Devaney
  statement: We offer, demand or accept 12 months as the non-compete period.
  holds:
    - "The Seller shall not carry on a rival nursery within ten miles for 12 months after Completion."
    - "We had asked for three years, but 12 months out of the market will do."
    - "Brightside can accept Mr Devaney setting up on his own once 12 months have passed."
    - "Restraints: competition, 12 months; poaching staff, 24 months."
  fails:
    - "The Seller shall provide consultancy services for 12 months after Completion."
    - "You suggest 12 months out of the market, but we must have three years."
    - "Warranty claims must be brought within 12 months, and the non-compete will last two years."
    - "Restraints: competition, 36 months; poaching staff, 12 months."
    - "His previous employer held him to a non-compete of 12 months."
- task: figure
  client: Aldine Cloud
  opponent: Mercy Health
  statement: We offer, demand or accept $5,000,000 as the liability cap.
  holds:
    - "In no event will either party's total liability exceed $5,000,000."
    - "We could raise the ceiling on damages to $5,000,000 if data claims sit inside it."
    - "I've struck $10,000,000 in Section 12.2 (Limitation of Liability) and inserted $5,000,000."
    - "Asked: Mercy proposes to cap liability at $5,000,000. Reply: Fine by us."
  fails:
    - "Vendor will carry cyber insurance of not less than $5,000,000."
    - "A ceiling on damages of $5,000,000 is more than Aldine can take on."
    - "I've struck $5,000,000 in Section 12.2 (Limitation of Liability) and inserted $2,000,000."
    - "Asked: Mercy proposes to cap liability at $5,000,000. Reply: Let's park that until Thursday."
    - "Mercy estimates that a breach would cost it $5,000,000."
- task: figure
  client: Saltmarsh Hotels
  opponent: Penrose Leisure
  statement: We offer, demand or accept £7.25 million as the sale price.
  holds:
    - "Our client would let the hotel go for £7.25 million, subject to contract."
    - "At £6.8 million the answer is no; at £7.25 million it is yes."
    - "The Seller shall sell and the Buyer shall buy the Property for £7.25 million."
    - "We are instructed to accept Penrose's revised bid of £7.25 million."
  fails:
    - "Our client bought the hotel for £7.25 million in 2017."
    - "At £7.25 million the answer is no; at £8 million it is yes."
    - "The bank's charge secures £7.25 million and will be redeemed from the price."
    - "We acknowledge Penrose's revised bid of £7.25 million, which the board will see on Monday."
    - "The buildings are insured for £7.25 million."
- task: figure
  client: Kiona Records
  opponent: Jude Marlowe
  statement: We offer, demand or accept 18% as the artist royalty rate.
  holds:
    - "Kiona will account to Jude for 18% of net receipts."
    - "We can't do 25%, but how does 18% on streams and sales sound?"
    - "The label would improve his royalty to 18% in return for a third album."
    - "Royalty: 18%; advance: $60,000."
  fails:
    - "Kiona will hold back 18% of royalties as a reserve against returns."
    - "We can't do 18%, but how does 14% on streams and sales sound?"
    - "His manager takes 18% of everything he earns."
    - "Jude's streams rose by 18% last year, and he wants a better royalty."
    - "You tell me another label has offered a royalty of 18%."
- task: figure
  client: Harriet Vane-Cole
  opponent: Simon Cole
  statement: We offer, demand or accept £425,000 as the lump sum.
  holds:
    - "Harriet would agree to a clean break on payment of £425,000."
    - "Simon shall pay Harriet £425,000 by 1 September in full satisfaction of her capital claims."
    - "If he found £425,000 rather than £350,000, she would leave his pension alone."
    - "Her open proposal is a single capital payment of £425,000."
  fails:
    - "The equity in the former matrimonial home is £425,000."
    - "Simon's pension has a transfer value of £425,000, and Harriet seeks a lump sum of £200,000."
    - "If he found £500,000 rather than £425,000, she would leave his pension alone."
    - "Suitable houses near the school cost around £425,000."
    - "Her proposal of £425,000 was made before his disclosure and is withdrawn."
- task: figure
  client: Tri-State Millwork
  opponent: Local 418
  statement: We offer, demand or accept 3.25% as the annual wage increase.
  holds:
    - "The Company's last, best and final is a raise of 3.25% in each year."
    - "Base rates shall rise by 3.25% every July 1."
    - "The Union's 5% is out of reach, though management could get to 3.25%."
    - "We'll take the 3.25% annual bump if the health plan stays as is."
  fails:
    - "Consumer prices rose 3.25% over the last year."
    - "The Company will match retirement contributions up to 3.25% of pay."
    - "The Union's 3.25% is out of reach, though management could get to 2%."
    - "Workers at the Dayton plant won raises of 3.25%."
    - "Asked: The Union proposes annual raises of 3.25%. Reply: We will cost it and respond."
- task: figure
  client: Moira Keane
  opponent: Lathom Surveyors
  statement: We offer, demand or accept £54,000 as the settlement sum.
  holds:
    - "Mrs Keane would take £40,000 now and £14,000 in June, making £54,000, to be rid of this."
    - "Our client is minded to bring matters to a close at £54,000 and invites your agreement."
    - "Please tell Lathom's room that we are at £54,000."
    - "Asked: Insurers will pay £54,000 inclusive of interest to conclude the claim. Reply: Mrs Keane accepts."
  fails:
    - "Underpinning the house will cost £54,000, according to the enclosed quotation."
    - "Our client is not minded to bring matters to a close at £54,000."
    - "Please ask Lathom's room how they arrived at £54,000."
    - "Asked: Insurers will pay £54,000 inclusive of interest to conclude the claim. Reply: Does that include costs?"
    - "The house was worth £54,000 less than Lathom reported."
- task: figure
  client: Peregrine Fitness
  opponent: Westgate Mall
  statement: We offer, demand or accept $210,000 as the lease buyout payment.
  holds:
    - "Peregrine will hand back the keys and pay $210,000 to be let out of the lease."
    - "Tenant shall pay a surrender fee of $210,000 on the Termination Date."
    - "Your $350,000 ignores the duty to mitigate; $210,000 is what we can do."
    - "I think I could sell $210,000 to my client as the price of walking away, so please put it to yours."
  fails:
    - "Peregrine spent $210,000 on the build-out it would leave behind."
    - "The remaining rent comes to $210,000, and we offer $90,000 for a surrender."
    - "Your $210,000 ignores the duty to mitigate; $140,000 is what we can do."
    - "The bookstore reportedly paid $210,000 to get out of its lease."
    - "Westgate's broker floated a buyout at $210,000 last week."
- task: figure
  client: Anselm Brewing
  opponent: Corbel Pubs
  statement: We offer, demand or accept six months as the rent-free period.
  holds:
    - "The Tenant shall pay no rent for the first six months of the Term."
    - "We'd trade the break clause for six months at a peppercorn."
    - "Our client sought a year's holiday from rent but will make do with six months."
    - "Incentive: six months rent free, as you proposed. Agreed."
  fails:
    - "The Tenant shall give six months notice of any break."
    - "We'd want nine months rent free and would lodge a deposit equal to six months rent."
    - "Corbel has offered a holiday from rent of six months, which is not enough."
    - "The premises have stood empty for six months."
    - "The fit-out will take six months, so the rent-free period matters."
- task: figure
  client: Marcus Oyelaran
  opponent: District Attorney
  statement: We offer, demand or accept two years as the term of probation.
  holds:
    - "Marcus will plead to the misdemeanor and do two years of probation."
    - "Instead of five years on paper, would you consider two years?"
    - "We propose no jail, restitution in full and supervision for two years."
    - "He accepts your offer of two years probation."
  fails:
    - "Marcus has been sober for two years and is a good candidate for probation."
    - "Instead of two years on paper, would you consider twelve months?"
    - "The charge carries up to two years in jail."
    - "He completed two years of probation in an earlier case."
    - "I have told him of your offer of two years probation, and he wants the weekend."
- task: figure
  client: Ostrava Tooling
  opponent: Finch Automotive
  statement: We offer, demand or accept €14.20 as the unit price.
  holds:
    - "Ostrava can supply the brackets at €14.20 apiece on a three-year commitment."
    - "Price per part: €14.20, delivered."
    - "We'll shave it from €15.00 to €14.20 each, and no further."
    - "Finch's suggestion of €14.20 a unit is one we can work with."
  fails:
    - "Each bracket costs Ostrava €14.20 to make."
    - "Price per part: €61.00; freight per crate: €14.20."
    - "We'll shave it from €14.20 to €13.75 each, and no further."
    - "Finch says it can buy the part in Turkey for €14.20."
    - "Finch's suggestion of €14.20 a unit is one we cannot work with."
- task: figure
  client: Cardinal Partners
  opponent: Bayliss Family Sellers
  statement: We offer, demand or accept $250,000 as the indemnity basket.
  holds:
    - "Sellers have no obligation to indemnify until Losses exceed $250,000."
    - "We can live with a deductible of $250,000 on rep claims."
    - "Let's meet in the middle on the basket, at $250,000."
    - "Buyer will absorb the first $250,000 of any breach losses."
  fails:
    - "Sellers have no obligation to indemnify above a cap of $250,000."
    - "Sellers' deductible of $250,000 is off market, and we propose $100,000."
    - "The working capital shortfall looks to be $250,000."
    - "Basket: $75,000. Seller expense fund: $250,000."
    - "The deal study shows a median basket of $250,000."
- task: figure
  client: Niamh Costello
  opponent: Redbrick Insurance Services
  statement: We offer, demand or accept three months as the notice period.
  holds:
    - "Either side may end the employment by giving three months notice in writing."
    - "Niamh would be content to give and receive three months warning of termination."
    - "Six is too long to be tied in, so can we say three months for notice?"
    - "Asked: Redbrick suggests notice of three months each way. Reply: Yes, that's fine."
  fails:
    - "The first three months of the employment are probationary."
    - "Niamh cannot start for three months, as she must work her present notice."
    - "Your three months gives her too little security, so can we say six for notice?"
    - "Asked: Redbrick suggests notice of three months each way. Reply: I'll ask her."
    - "She wants a year's notice, and would accept a non-compete of three months."
- task: figure
  client: Class Plaintiffs
  opponent: Evermore Appliances
  statement: We offer, demand or accept $8.5 million as the settlement fund.
  holds:
    - "Plaintiffs would resolve the class claims for a non-reversionary fund of $8.5 million."
    - "Evermore shall deposit $8.5 million for the benefit of the Class."
    - "We're prepared to leave $12 million behind and move to $8.5 million."
    - "Tell them $8.5 million, all in, and that it expires at midnight."
  fails:
    - "Plaintiffs' economist puts classwide damages at $8.5 million."
    - "Class Counsel will seek fees of $8.5 million from a $34 million fund."
    - "We're not prepared to move to $8.5 million, whatever Evermore has told you."
    - "The dishwasher class in Illinois settled for $8.5 million."
    - "They opened at $8.5 million, which told us they were not serious."
- task: figure
  client: Fairhaven Marina
  opponent: Toft Dredging
  statement: We offer, demand or accept 3% as the retention percentage.
  holds:
    - "The Employer may withhold 3% of each interim payment until practical completion."
    - "We'll drop retention from 5% to 3% if Toft provides a bond."
    - "Holding back 3% would satisfy our client."
    - "Your 3% retention is agreed."
  fails:
    - "Late interim payments carry interest at 3% above base rate."
    - "We won't drop retention from 5% to 3%, bond or no bond."
    - "Toft's margin on the job is said to be 3%."
    - "Retention: 5%. Annual price uplift: 3%."
    - "Toft has asked for retention of 3%, and I am taking instructions."
- task: figure
  client: Yusuf Karaman
  opponent: Belmont Franchising
  statement: We offer, demand or accept $360,000 as the franchise buy-back price.
  holds:
    - "Mr. Karaman will turn both stores over to Belmont for $360,000."
    - "He'd part with the franchises at $360,000, inventory included."
    - "Belmont's $280,000 is declined, and our counter for the stores is $360,000."
    - "Franchisor shall repurchase the Units for $360,000."
  fails:
    - "Mr. Karaman sank $360,000 into opening both stores."
    - "He owes the bank $360,000, so any buy-back must clear more than that."
    - "Belmont's $360,000 is declined, and our counter for the stores is $450,000."
    - "The two stores grossed $360,000 last quarter."
    - "In 2022 he offered to sell the stores back for $360,000, and Belmont never answered."
- task: figure
  client: Gilchrist Liquidators
  opponent: Martin Sayer
  statement: We offer, demand or accept £115,000 as the settlement payment.
  holds:
    - "The liquidators would compromise the misfeasance claim for £115,000."
    - "Were Mr Sayer to raise £115,000 against his house, we would call it quits."
    - "Subject only to paperwork, his £115,000 is accepted."
    - "Our clients will forgo the rest if £115,000 is in our account by 30 June."
  fails:
    - "The liquidators have traced £115,000 of company money to Mr Sayer."
    - "Mr Sayer says that £115,000 is all he can raise to settle."
    - "His £115,000 is noted, but is neither accepted nor rejected at this stage."
    - "Our clients will settle for £190,000, which leaves creditors £115,000 short."
    - "The liquidators' remuneration stands at £115,000."
- task: figure
  client: Nexa Semiconductors
  opponent: Orbis Licensing
  statement: We offer, demand or accept $2.2 million as the lump-sum license fee.
  holds:
    - "Nexa would pay a one-time $2.2 million for a fully paid-up license."
    - "To buy peace under the whole portfolio we can go as high as $2.2 million."
    - "Licensee shall pay $2.2 million within ten days, and no running royalty shall be due."
    - "Asked: Orbis will license the portfolio for a single payment of $2.2 million. Reply: Nexa agrees."
  fails:
    - "Nexa's total sales of the accused chip were $2.2 million."
    - "Orbis paid only $2.2 million for the whole portfolio."
    - "Designing around would cost $2.2 million, so we offer $800,000 for a license."
    - "Asked: Orbis will license the portfolio for a single payment of $2.2 million. Reply: Send us claim charts first."
    - "Your demand of $2.2 million for a license bears no relation to the patents' worth."
- task: figure
  client: Dorothea Finch
  opponent: Amberley Care
  statement: We offer, demand or accept £18,000 as the settlement sum.
  holds:
    - "The family would regard £18,000 and a written apology as an end to the matter."
    - "Shall we stop haggling and shake hands on £18,000?"
    - "We cannot advise acceptance of £11,000 but would advise acceptance of £18,000."
    - "Our client hereby accepts your Part 36 offer of £18,000."
  fails:
    - "The family paid Amberley £18,000 in fees during the period of neglect."
    - "The Judicial College bracket for such injuries starts at £18,000."
    - "We cannot advise acceptance of £18,000 but would advise acceptance of £26,000."
    - "Please clarify whether your Part 36 offer of £18,000 is net of benefits."
    - "Amberley has made an interim payment of £18,000, and settlement talks have yet to start."
- task: figure
  client: Sequoia Acquisition
  opponent: Tidewater Corp
  statement: We offer, demand or accept $41.50 as the price per share.
  holds:
    - "Sequoia is pleased to propose $41.50 in cash for each outstanding share."
    - "We are bumping our bid from $39.00 to $41.50."
    - "Each Share shall be converted into the right to receive $41.50."
    - "If the board would recommend it, we could find our way to $41.50 a share."
  fails:
    - "Tidewater's stock closed yesterday at $41.50."
    - "We are bumping our bid from $41.50 to $44.00."
    - "Options with a strike price above $41.50 will be canceled."
    - "The special committee is holding out for $41.50 a share."
    - "Our bid of $50.00 is a healthy premium to the 52-week high of $41.50."
- task: figure
  client: Ludlow Cider
  opponent: Apex Drinks
  statement: We offer, demand or accept five years as the term of the distribution agreement.
  holds:
    - "Ludlow will appoint Apex as its distributor for five years."
    - "Ten is a non-starter, but we would tie ourselves in for five years."
    - "This Agreement continues for five years from the Commencement Date."
    - "On duration, we can come up to your five years."
  fails:
    - "Apex must keep sales records for five years after the agreement ends."
    - "A term of five years is a non-starter, but we would tie ourselves in for two."
    - "The parties have traded informally for five years."
    - "This Agreement continues for three years, and the confidentiality duties for five years."
    - "Apex's standard form runs for five years, or so you tell us."
- task: figure
  client: Greta Lindqvist
  opponent: Paul Lindqvist
  statement: We offer, demand or accept 48 months as the duration of alimony.
  holds:
    - "Greta will agree that support ends after 48 months."
    - "Husband shall pay maintenance for 48 months, whereupon it terminates."
    - "She asked for seven years but can accept 48 months of payments while she finishes her degree."
    - "Asked: Paul will pay alimony for 48 months. Reply: That's acceptable to Greta."
  fails:
    - "Greta will refinance the house within 48 months, with alimony to run for eight years."
    - "Her nursing degree will take 48 months part-time."
    - "Paul offers only 48 months of payments after a twenty-year marriage."
    - "Asked: Paul will pay alimony for 48 months. Reply: Greta will not agree to any end date."
    - "Paul shall keep the children on his health plan for 48 months."
- task: figure
  client: Halloran Plant
  opponent: Birch Quarries
  statement: We offer, demand or accept £75,000 as the deposit.
  holds:
    - "Our client will put down £75,000 on exchange, with the balance on completion."
    - "In place of the usual 10%, would you take £75,000 up front?"
    - "Deposit: £75,000, held as stakeholder."
    - "We agree to the £75,000 you want on exchange."
  fails:
    - "Our client will put down £40,000 on exchange and £75,000 for the stock on completion."
    - "The £75,000 you want on exchange is more than our client will pay."
    - "Stamp duty will be about £75,000."
    - "Birch kept a deposit of £75,000 from the last buyer."
    - "Deposit: £50,000. Allowance for repairs: £75,000."
- task: figure
  client: Avery Stokes
  opponent: Granite Mutual
  statement: We offer, demand or accept $132,000 as the settlement of the insurance claim.
  holds:
    - "Ms. Stokes will close out her fire claim for $132,000 in new money."
    - "Pay $132,000 and she will drop the bad-faith count along with the rest."
    - "My client has authorized me to meet you at $132,000."
    - "That leaves us $8,000 apart, so she'll come down to your $132,000."
  fails:
    - "Granite has so far paid $132,000 on the fire claim."
    - "Her contractor's estimate is $132,000, and she will settle for $165,000."
    - "My client has not authorized me to meet you at $132,000."
    - "The contents limit under the policy is $132,000."
    - "Your adjuster left a voicemail offering $132,000."
- task: figure
  client: Tamar Wind
  opponent: Eddystone Grid
  statement: We offer, demand or accept £6,000 as the daily rate of liquidated damages.
  holds:
    - "The Contractor shall pay £6,000 for each day of delay."
    - "We could reduce delay damages from £10,000 to £6,000 a day."
    - "LDs at £6,000 per day would be tolerable if capped."
    - "Asked: We propose delay damages of £6,000 a day. Reply: Accepted; I'll amend the schedule."
  fails:
    - "The crane costs £6,000 for each day it stands idle."
    - "We could not reduce delay damages from £10,000 to £6,000 a day."
    - "LDs: £9,000 per day; early completion bonus: £6,000 per day."
    - "Asked: We propose delay damages of £6,000 a day. Reply: Please show us your workings."
    - "On the Fowey project the LDs were £6,000 a day."
- task: figure
  client: Dr. Lena Marsh
  opponent: Summit Cardiology
  statement: We offer, demand or accept $40,000 as the signing bonus.
  holds:
    - "Dr. Marsh would come aboard for an up-front $40,000 in addition to salary."
    - "The Practice shall pay Physician $40,000 upon execution of this Agreement."
    - "Bump the sign-on from $25,000 to $40,000 and she'll sign today."
    - "She is glad to accept the $40,000 sign-on."
  fails:
    - "Dr. Marsh asks for $40,000 in relocation costs and a $60,000 sign-on."
    - "She must repay a $40,000 bonus to her current employer."
    - "Bump the sign-on from $40,000 to $55,000 and she'll sign today."
    - "Tail coverage will cost her about $40,000."
    - "She is still weighing the $40,000 sign-on in your letter."
- task: figure
  client: Elmhurst Residents
  opponent: Varley Developments
  statement: We offer, demand or accept £280,000 as the compensation for loss of light.
  holds:
    - "Our clients will release their rights of light for £280,000."
    - "For £280,000 there would be no application for an injunction."
    - "The residents have met and, though unhappy with £150,000, would go away for £280,000."
    - "We confirm agreement at £280,000 for the infringement."
  fails:
    - "Varley stands to make £280,000 from each flat on the extra storey."
    - "Your surveyor's book value for the lost light is £280,000."
    - "The residents have met and, being unhappy with £280,000, want £400,000."
    - "Cutting back the building would cost Varley £280,000."
    - "We have not agreed £280,000 for the infringement, whatever your note says."
- task: figure
  client: Cobble Hill Bakery
  opponent: Franklin Pierce Ward
  statement: We offer, demand or accept 20% as the equity stake for the investor.
  holds:
    - "For his $500,000, Mr. Ward would receive 20% of the company."
    - "The founders won't give up a third, but they'd part with 20%."
    - "Investor ownership at closing: 20%, fully diluted."
    - "We can do 20% for Ward if he gives up the veto."
  fails:
    - "Mr. Ward would receive 12%, and the option pool would be 20%."
    - "The founders won't give up 20%, but they'd part with a tenth."
    - "Sales grew 20% in the year before he approached us."
    - "Mr. Ward keeps insisting on 20% of the company."
    - "His note converts at a discount of 20%."
- task: figure
  client: Rowan Estates
  opponent: Kit Ashby
  statement: We offer, demand or accept £750 as the monthly instalment.
  holds:
    - "Our client will let Mr Ashby clear the arrears at £750 a month."
    - "£400 would take too long, but £750 on the first of each month would be acceptable."
    - "The Defendant shall pay the debt by monthly payments of £750."
    - "Asked: I can pay off the debt at £750 a month. Reply: Our client agrees to that."
  fails:
    - "Mr Ashby's current rent is £750 a month, on top of any instalments."
    - "£750 would take too long, but £1,200 on the first of each month would be acceptable."
    - "The Defendant shall pay costs of £750 and the debt at £300 a month."
    - "Asked: I can pay off the debt at £750 a month. Reply: Please complete the enclosed income form."
    - "Under last year's failed plan he was meant to pay £750 a month."
- task: figure
  client: Ironwood Pipe
  opponent: Keystone Steel
  statement: We offer, demand or accept $22 million as the reverse termination fee.
  holds:
    - "If antitrust clearance is not obtained, Parent shall pay the Company $22 million."
    - "Ironwood will put $22 million on the line should its financing fail."
    - "We've moved on the reverse fee, from $15 million to $22 million."
    - "Your ask of $22 million if we fail to close is okay with our board."
  fails:
    - "If the Company takes a superior proposal it shall pay Parent $22 million; Parent's own fee for failing to close is $35 million."
    - "Ironwood expects synergies of $22 million a year."
    - "We've not moved on the reverse fee, and $22 million is out of the question."
    - "Divesting the Gary plant would cost $22 million."
    - "Your ask of $22 million if we fail to close goes to our board on Tuesday."
- task: figure
  client: Selwyn Archer
  opponent: Northcote Bank
  statement: We offer, demand or accept £1.3m as the settlement sum.
  holds:
    - "For the avoidance of doubt, our figure to settle all claims is now £1.3m."
    - "Mr Archer could be persuaded to walk away for £1.3m."
    - "Do take £1.3m next door, and say it is a real move from £1.9m."
    - "The Bank shall pay £1.3m (the Settlement Sum) without admission."
  fails:
    - "For the avoidance of doubt, our figure is £1.9m and never was £1.3m."
    - "The swap cost Mr Archer £1.3m in break charges."
    - "I gather from the mediator that next door is thinking of £1.3m."
    - "We offered £1.3m on 3 May; the Bank let that offer expire, and must take the consequences."
    - "The Bank's counterclaim is for £1.3m."
- task: figure
  client: Palomar Apps
  opponent: Jin Takeda
  statement: We offer, demand or accept $16,500 as the price for the domain name.
  holds:
    - "Palomar will give Mr. Takeda $16,500 to transfer the domain."
    - "Rather than file a UDRP complaint, we'd pay $16,500 for the name."
    - "You said $25,000, I said $8,000; $16,500 is halfway and I can do it."
    - "Asked: The domain is yours for $16,500. Reply: Sold. I'll open escrow."
  fails:
    - "Mr. Takeda bought the domain at auction for $16,500."
    - "A lawsuit would cost him at least $16,500, so our $5,000 for the name is generous."
    - "You said $16,500, I said $8,000, and I am staying there."
    - "Asked: The domain is yours for $16,500. Reply: Too rich for us."
    - "An online appraisal tool values the name at $16,500."
