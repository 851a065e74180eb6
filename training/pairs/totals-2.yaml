# Model-written and model-labelled; all parties are invented.
- client: Kestwick Packaging
  opponent: Dunmarrow Holdings
  routine:
    - "Thank you for opening the data room to our accountants."
    - "We will circulate the disclosure schedules once the tax team has seen them."
    - "Could you confirm who will sign for the seller?"
    - "Our client's board meets later this week."
    - "Please copy my associate on anything about the closing checklist."
  groups:
    - task: figure
      statement: "We offer, demand or accept $4,200,000 plus $600,000 as the purchase price for the shares."
      holds:
        - "Kestwick will pay $4,200,000 for the shares at closing and a further $600,000 on the first anniversary."
        - "The Purchase Price shall consist of (a) $4,200,000 in immediately available funds and (b) a promissory note of Buyer in the principal amount of $600,000."
        - "Just off the phone with the client, we can do $4,200,000 up front for the stock, another $600,000 next June."
        - "Our client is prepared to buy the shares for $4,200,000 wired to your client, with an additional $600,000 of the price placed in escrow."
      fails:
        - "Kestwick will pay $4,200,000 for the shares, of which $600,000 will be deferred to the first anniversary."
        - "Dunmarrow has asked $4,200,000 for the shares at closing and a further $600,000 on the first anniversary, and we have no instructions to agree."
        - "Kestwick will pay $4,200,000 for the shares at closing, and Dunmarrow will refund $600,000 if the permit is not renewed."
    - task: figure
      statement: "We offer, demand or accept $900K plus $350K as the price of the warehouse and the truck fleet together."
      holds:
        - "We'll take both: $900K for the warehouse, $350K for the trucks."
        - "Our client offers $900K for the warehouse and, in the same transaction, $350K for the fleet."
        - "Your figures of $900K on the warehouse and $350K on the trucks are agreed."
        - "Buyer shall pay $900K in respect of the Warehouse and $350K in respect of the Vehicles, both at Closing."
      fails:
        - "We'll take one or the other: $900K for the warehouse or $350K for the trucks."
        - "The appraiser carries the warehouse at $900K and the fleet at $350K."
        - "Our client offers $900K for the warehouse and fleet together and, in a separate deal, $350K for the vacant lot."
    - task: figure
      statement: "We offer, demand or accept 6 payments of $18,000 as the fee for the transition services."
      holds:
        - "For the transition services Kestwick will pay six monthly installments of $18,000."
        - "The Transition Fee is payable in 6 equal payments of $18,000, the first on the Closing Date."
        - "On the TSA, six months at $18,000 a month works for us."
        - "We propose that your client invoice the transition work in six bills of $18,000 each, which ours will pay on receipt."
      fails:
        - "For the transition services Kestwick will pay, over six monthly installments, $18,000 in all."
        - "Kestwick will not pay six monthly installments of $18,000 for transition services."
        - "The transition services must be free, as Kestwick is already making six monthly payments of $18,000 for the office sublease."
    - task: figure
      statement: "We offer, demand or accept $250,000 plus 4 payments of $50,000 as the price for the customer list."
      holds:
        - "We offer $250,000 on delivery of the customer list, followed by four quarterly payments of $50,000."
        - "In exchange for the Customer List, Buyer shall pay $250,000 at Closing and the balance in four installments of $50,000."
        - "customer list - $250,000 down then 4 x $50,000, client has signed off"
        - "Having first turned it down, Kestwick now accepts your price for the list of $250,000 at signing and four later payments of $50,000."
      fails:
        - "We offer $250,000 for the customer list, the last part of it to be paid in four quarterly payments of $50,000."
        - "Our March offer for the list, $250,000 on delivery followed by four quarterly payments of $50,000, has lapsed."
        - "For the list we can pay $250,000 two years from now or, instead, four monthly payments of $50,000 starting today."
    - task: figure
      statement: "We offer, demand or accept $1.5m plus $400k plus $100k as the total consideration for the label division."
      holds:
        - "For the label division our client will pay $1.5m at closing, $400k after a year and $100k after two."
        - "Our bid for labels is $1.5m for the plant, $400k for the inventory and $100k for the goodwill."
        - "The consideration for the Division comprises $1.5m in cash, $400k in Buyer stock and a $100k note."
        - "Can go to $1.5m day one on the label division, with $400k to follow in spring and a last $100k at year end."
      fails:
        - "For the label division our client will pay $1.5m, which includes $400k for inventory and $100k for goodwill."
        - "The label division's books show plant of $1.5m, inventory of $400k and goodwill of $100k."
        - "For the label division our client will pay $1.5m at closing and $400k after a year, less a $100k credit for the roof."
    - task: figure
      statement: "We offer, demand or accept $120,000 plus $80,000 as the payment for the founder's non-compete."
      holds:
        - "For her covenant not to compete the founder will receive from Kestwick $120,000 on signing and $80,000 when the period ends."
        - "We can offer $120,000 for the first year of the non-compete and $80,000 for the second."
        - "Re the non-compete, we'll keep the $120,000 already on the table and add $80,000 to it."
        - "Buyer shall pay for the Non-Competition Covenant the sum of $120,000, together with a deferred sum of $80,000."
      fails:
        - "We can offer $120,000 for a three-year non-compete and $80,000 if it runs for only two."
        - "Re the non-compete, we're cutting the $120,000 already on the table to $80,000."
        - "The founder will receive $120,000 for her covenant not to compete and a salary of $80,000 for staying on as an adviser."

- client: Thornleigh Estates
  opponent: Pellam Outfitters
  routine:
    - "We enclose the draft lease and the plan for your approval."
    - "Replies to your enquiries will follow shortly."
    - "The managing agent can arrange access for your surveyor."
    - "Please let us have the guarantor's full name and address."
    - "I am away on Friday but back in the office after the weekend."
  groups:
    - task: figure
      statement: "We offer, demand or accept £150,000 plus £30,000 as the premium inclusive of VAT."
      holds:
        - "Our client requires a premium of £150,000, on which VAT of £30,000 will also be payable."
        - "On completion the Tenant shall pay the Premium of £150,000 together with £30,000 in respect of VAT."
        - "Premium is fine at £150,000 net, so with the £30,000 VAT on top we have a deal."
        - "Thornleigh will grant the lease on receipt of the £150,000 premium and the £30,000 tax chargeable on it."
      fails:
        - "Our client requires a premium of £150,000, and any VAT, even if it reaches £30,000, will come out of that sum."
        - "Our client requires a premium of £150,000 including VAT and will pay your client £30,000 towards fitting out."
        - "The outgoing tenant paid a premium of £150,000 and VAT of £30,000 when it took the unit."
    - task: figure
      statement: "We offer, demand or accept £64,000 plus £11,000 as the annual rent for the shop and the basement."
      holds:
        - "Thornleigh will let the shop at £64,000 a year and the basement with it at £11,000."
        - "The yearly rent shall be £64,000 for the Ground Floor Shop and £11,000 for the Basement."
        - "Landlord will live with £64,000 pa upstairs, £11,000 pa for the basement, one lease."
        - "We cannot go below £64,000 for the shop and another £11,000 for the basement each year, but will sign at those rents."
      fails:
        - "Thornleigh will let the shop and basement at £64,000 a year, £11,000 of that being attributable to the basement."
        - "Your offer of £64,000 a year for the shop and £11,000 for the basement is too low."
        - "The yearly rent for the Shop and Basement shall be £64,000, and the Tenant shall lodge a returnable deposit of £11,000."
    - task: figure
      statement: "We offer, demand or accept 8 payments of £7,500 as the surrender premium."
      holds:
        - "Our client will take a surrender in return for eight quarterly payments of £7,500."
        - "The Tenant shall pay the Surrender Premium by 8 instalments of £7,500 on the usual quarter days."
        - "Happy to spread the surrender money as you ask, eight lots of £7,500."
        - "The price of handing the old unit back early is eight consecutive monthly sums of £7,500 from your client."
      fails:
        - "Your client suggested eight quarterly payments of £7,500 for a surrender, and we are taking instructions."
        - "Before any surrender premium is discussed, your client must clear the eight missed rent payments of £7,500."
        - "Our client will take a surrender in eight months' time for a single payment of £7,500."
    - task: figure
      statement: "We offer, demand or accept £1.2m plus £300k as the price for the freehold."
      holds:
        - "Thornleigh would sell the freehold for £1.2m on completion with £300k more left outstanding for a year."
        - "We are instructed to accept £1.2m now and the remaining £300k in December for the freehold."
        - "If Pellam wants the freehold it's £1.2m cash and a £300k loan note on top."
        - "The price for the freehold is £1.2m payable at completion plus the £300k deposit payable on exchange."
      fails:
        - "Thornleigh would sell the freehold for £1.2m, with £300k of it left outstanding for a year."
        - "Thornleigh would sell the freehold for £1.2m or grant a long lease for £300k."
        - "Thornleigh bought the freehold for £1.2m on completion and £300k a year later."
    - task: figure
      statement: "We offer, demand or accept £9,000 plus £4,500 plus £2,500 as the annual charge for all services."
      holds:
        - "Our client will fix the yearly services at £9,000 for maintenance, £4,500 for security and £2,500 for cleaning."
        - "For the Services the Tenant shall pay each year £9,000 (repairs), £4,500 (patrols) and £2,500 (common parts)."
        - "Service charge: we need £9,000 for upkeep, £4,500 for the guards, £2,500 for cleaners, per year, and nothing else."
        - "We agree your proposed annual service charge, namely a base of £9,000 with supplements of £4,500 for heating and £2,500 for the lift."
      fails:
        - "The yearly charge is £9,000 for full services, £4,500 for the reduced package or £2,500 for the bare minimum."
        - "Last year the landlord spent £9,000 on maintenance, £4,500 on security and £2,500 on cleaning."
        - "Our client will fix all services at £9,000 a year, a figure that already covers £4,500 for security and £2,500 for cleaning."
    - task: figure
      statement: "We offer, demand or accept £40k plus £25k as the landlord's fit-out contribution."
      holds:
        - "Thornleigh will put £40k towards the fit-out when works begin and £25k when the shop opens."
        - "The Landlord shall contribute to the Fitting-Out Works £40k for the shopfront and £25k for the interior."
        - "Got you a bit more on fit-out: the original £40k stands and there's an extra £25k at practical completion."
        - "Our client offers to fund the fit-out in two tranches, the first of £40k and the second of £25k."
      fails:
        - "Thornleigh will put £40k towards the fit-out provided Pellam puts in £25k of its own."
        - "Your client's request for £40k when the fit-out begins and £25k when the shop opens is declined."
        - "Thornleigh will put £40k towards the fit-out, up from the £25k offered in May."

- client: Wirrabel Software
  opponent: Corrandale Freight
  routine:
    - "We act for the licensor and refer to your email of Monday."
    - "A marked-up copy of the licence is attached."
    - "Our Melbourne office will arrange electronic signing."
    - "The technical teams are meeting separately about the data migration."
    - "Let me know if a call tomorrow afternoon suits."
  groups:
    - task: figure
      statement: "We offer, demand or accept A$220,000 plus A$22,000 as the licence fee inclusive of GST."
      holds:
        - "Wirrabel will grant the licence for A$220,000 and GST of A$22,000."
        - "The Licensee must pay the Licence Fee of A$220,000 and, at the same time, A$22,000 on account of GST."
        - "We're OK with A$220,000 ex GST for the licence, you'd pay the A$22,000 tax as well."
        - "Our client's price for the licence is A$220,000, to which A$22,000 is to be added for GST."
      fails:
        - "Wirrabel will grant the licence for A$220,000 including GST and run optional training for A$22,000."
        - "The quote of A$220,000 and GST of A$22,000 for the licence was withdrawn in August."
        - "Wirrabel will grant the licence for A$220,000 including GST, less a rebate of A$22,000 for early signing."
    - task: figure
      statement: "We offer, demand or accept $48k plus $30k plus $12k as the annual fee for hosting, support and backup."
      holds:
        - "Each year Corrandale would pay us $48k for hosting, $30k for support and $12k for backup."
        - "Can do all three: hosting $48k, support $30k, backup $12k, per annum."
        - "The Customer must pay annually a Hosting Fee of $48k, a Support Fee of $30k and a Backup Fee of $12k."
        - "Our client accepts $48k a year for hosting, with support adding $30k and backup a further $12k."
      fails:
        - "Hosting, support and backup cost $48k a year on the gold tier, $30k on silver and $12k on bronze."
        - "We understand your current vendor charges $48k for hosting, $30k for support and $12k for backup."
        - "You proposed $48k for hosting, $30k for support and $12k for backup, which would not cover our client's costs."
    - task: figure
      statement: "We offer, demand or accept $60,000 plus 3 payments of $25,000 as the implementation fee."
      holds:
        - "For implementation our client asks $60,000 at kick-off and three milestone payments of $25,000."
        - "The Implementation Fee is an initial $60,000 followed by 3 instalments of $25,000."
        - "Rollout pricing agreed, $60,000 to start and then three monthly invoices of $25,000."
        - "Wirrabel will implement the system if paid $60,000 on signing and, for each of the three depots as it goes live, $25,000 more."
      fails:
        - "For implementation our client asks $60,000 if paid at kick-off, or else three milestone payments of $25,000."
        - "The Implementation Fee is $60,000, and Wirrabel must pay the Customer up to three delay credits of $25,000."
        - "Is Corrandale's implementation proposal $60,000 at kick-off and three payments of $25,000, or have I misread it?"
    - task: figure
      statement: "We offer, demand or accept $1.1 million plus $400,000 as the price for the source code and the trade marks."
      holds:
        - "Our client will assign the source code for $1.1 million and the trade marks along with it for $400,000."
        - "In consideration of the assignment the Buyer must pay $1.1 million for the Code and $400,000 for the Marks."
        - "They can have code and brand outright for $1.1 million at completion and $400,000 twelve months on."
        - "We seek $1.1 million for the code, and the marks, which must go with it, will cost another $400,000."
      fails:
        - "An independent valuer put the source code at $1.1 million and the trade marks at $400,000."
        - "Our client will assign the code and marks for $1.1 million, with its warranty liability capped at $400,000."
        - "Our client will assign the code and marks for $1.1 million and pay Corrandale $400,000 for a licence back."
    - task: figure
      statement: "We offer, demand or accept 12 payments of $6,500 as the fee for the pilot."
      holds:
        - "We offer the pilot for twelve monthly payments of $6,500."
        - "The Customer must pay for the Pilot in 12 instalments, each of $6,500."
        - "Yes to the pilot at 12 x $6,500."
        - "Although our client wanted the pilot paid for in advance, it will take twelve instalments of $6,500."
      fails:
        - "We offer a pilot lasting twelve weeks for a one-off $6,500."
        - "No to the pilot at 12 x $6,500."
        - "The previous pilot was billed in twelve monthly payments of $6,500, and this one has yet to be priced."
    - task: figure
      statement: "We offer, demand or accept $95,000 plus $35,000 as the fee for exclusivity in Australia and New Zealand."
      holds:
        - "Exclusivity in both countries is available at $95,000 for Australia and $35,000 for New Zealand."
        - "For sole rights on both sides of the Tasman, Wirrabel requires $95,000 now and $35,000 at go-live."
        - "We'll lock out competitors in Aus for $95,000, and NZ comes in at $35,000 over and above that."
        - "The Exclusivity Fee for the two Territories is made up of a first payment of $95,000 and a final payment of $35,000."
      fails:
        - "Exclusivity in both countries is available at $95,000, and extending it to Singapore would cost $35,000."
        - "Exclusivity in both countries is available at $95,000 for three years or $35,000 for one."
        - "Wirrabel cannot grant exclusivity at $95,000 for Australia and $35,000 for New Zealand."

- client: Ansgrove Foods
  opponent: Tillery Process Equipment
  routine:
    - "I have passed your comments to our procurement group."
    - "The specifications are attached as an exhibit."
    - "Please send a current certificate of insurance."
    - "We have no changes to the notices clause."
    - "Thanks for turning the draft around so quickly."
  groups:
    - task: figure
      statement: "We offer, demand or accept $540,000 plus $65,000 as the installed price of the bottling line."
      holds:
        - "Ansgrove will pay $540,000 for the bottling line and $65,000 to have it installed."
        - "Buyer shall pay Seller $540,000 upon shipment of the Line and $65,000 upon completion of its installation."
        - "PO going out today at $540,000 for the line itself, $65,000 for the install."
        - "We accept your quotation for the bottling line of $540,000, with installation extra at $65,000."
      fails:
        - "Ansgrove will pay $540,000 for the bottling line, your $65,000 installation charge included."
        - "We acknowledge receipt of your quotation of $540,000 for the line and $65,000 for installation."
        - "Ansgrove will pay $540,000 for the installed line if Tillery buys the old one for $65,000."
    - task: figure
      statement: "We offer, demand or accept $75K plus $6K as the price of the spare parts including sales tax."
      holds:
        - "We'll pay $75K for the spares and cover the $6K sales tax too."
        - "Our client offers $75K for the spare parts and will remit sales tax of $6K in addition."
        - "For the Spare Parts, Buyer shall pay a net price of $75K and tax thereon of $6K."
        - "Spares at $75K before tax, $6K tax, fine by us, send the invoice."
      fails:
        - "We'll pay $75K for the spares, but the $6K sales tax is yours to absorb."
        - "Your invoice for the spares shows $75K and $6K sales tax, and we dispute both."
        - "Our client offers $75K for the spare parts, tax included, which is $6K better than its last bid."
    - task: figure
      statement: "We offer, demand or accept 5 payments of $22,000 as the price for the tooling."
      holds:
        - "Ansgrove proposes to buy the tooling through five annual payments of $22,000."
        - "Title to the Tooling passes when Buyer has paid its price, being 5 installments of $22,000."
        - "can't do a lump sum for the molds but can do five checks of $22,000"
        - "Our client agrees to the tooling price in your letter, five quarterly installments of $22,000."
      fails:
        - "Ansgrove proposes to buy all five pieces of tooling for $22,000 altogether."
        - "Tillery wants five annual payments of $22,000 for the tooling."
        - "Ansgrove once offered five annual payments of $22,000 for the tooling but has since sourced it elsewhere."
    - task: figure
      statement: "We offer, demand or accept $36,000 plus $14,000 as the annual fee for maintenance and calibration."
      holds:
        - "We are authorized to offer $36,000 a year for maintenance and $14,000 a year for calibration."
        - "For maintenance and calibration Buyer shall pay $36,000 each January and $14,000 each July."
        - "Put us down for both, the $36,000 yearly maintenance plan and the $14,000 calibration add-on."
        - "On top of $36,000 annually for maintenance, Ansgrove is willing to pay $14,000 annually for calibration."
      fails:
        - "We are authorized to offer $36,000 a year for maintenance and calibration, or $14,000 for calibration alone."
        - "We offer $36,000 a year for maintenance and calibration, and $14,000 for operator training."
        - "Our engineers estimate that doing the work in-house would cost $36,000 for maintenance and $14,000 for calibration."
    - task: figure
      statement: "We offer, demand or accept $200k plus $450k plus $90k as the contract price for the two ovens."
      holds:
        - "For the two ovens Ansgrove will pay $200k with the order, $450k on delivery and $90k on acceptance."
        - "Ovens: $200k for the small one, $450k for the tunnel, and we'll add $90k to the price to get this signed."
        - "The Contract Price for the Ovens is payable as a $200k deposit, a $450k progress payment and a $90k final payment."
        - "Our counter on the pair of ovens is $200k down and $450k at startup, leaving a last $90k due after the warranty year."
      fails:
        - "Ansgrove will pay $200k for the small oven or $450k for the tunnel oven, with $90k down in either case."
        - "Your schedule for the ovens of $200k with the order, $450k on delivery and $90k on acceptance is unacceptable."
        - "For the two ovens Ansgrove will pay $200k with the order and $450k on delivery, and Tillery will owe $90k if they are late."
    - task: figure
      statement: "We offer, demand or accept $30,000 plus 10 payments of $4,000 as the fee for ending the supply contract early."
      holds:
        - "To exit the supply contract early, Ansgrove offers $30,000 now and ten monthly payments of $4,000."
        - "The Early Termination Fee shall be $30,000 on notice and thereafter 10 installments of $4,000."
        - "We'd buy our way out for $30,000 this week, the rest in ten payments of $4,000."
        - "Our client accepts your terms for early release: a lump sum of $30,000 as well as ten monthly sums of $4,000."
      fails:
        - "To exit the supply contract early, Ansgrove offers $30,000 now in place of ten monthly payments of $4,000."
        - "Ansgrove offers $30,000 to exit early, and its ten remaining payments of $4,000 on the forklift rental are unaffected."
        - "According to your letter, early release would cost $30,000 and ten monthly payments of $4,000."

- client: Brackenholt Construction
  opponent: Saltmere Developments
  routine:
    - "We refer to the site meeting held last week."
    - "The revised programme will be issued by our client's planner."
    - "Collateral warranties are with the subcontractors for signature."
    - "Kindly confirm the identity of the employer's agent."
    - "The drawings are too large to email, so a link follows."
  groups:
    - task: figure
      statement: "We offer, demand or accept £3.4m plus £850,000 as the contract sum for both phases."
      holds:
        - "Brackenholt will build the first phase for £3.4m and the second for £850,000."
        - "The Employer shall pay the Contractor £3.4m for Phase One and £850,000 for Phase Two."
        - "Best we can do for the whole job is £3.4m on the main block, then £850,000 on the second-phase mews."
        - "Our client tenders £3.4m for the first phase, to which the second adds £850,000."
      fails:
        - "Brackenholt will build both phases for £3.4m, the second accounting for £850,000."
        - "Your quantity surveyor's cost plan shows £3.4m for the first phase and £850,000 for the second."
        - "Brackenholt will build both phases for £3.4m and provide a performance bond of £850,000."
    - task: figure
      statement: "We offer, demand or accept £85,000 plus £17,000 as the price of the roof variation including VAT."
      holds:
        - "Our client will carry out the roof variation for £85,000, with VAT of £17,000 in addition."
        - "Roof change is £85,000 and then £17,000 VAT, say yes and we'll order the steel."
        - "For the Roof Variation the Employer shall pay £85,000 and the VAT on that amount, being £17,000."
        - "We accept the £85,000 you offer for the roof variation along with the £17,000 of VAT it attracts."
      fails:
        - "Our client will carry out the roof variation for £85,000 including VAT, of which £17,000 is due in advance."
        - "Our earlier price for the roof variation, £85,000 with VAT of £17,000, no longer stands."
        - "The roof variation is £85,000 including VAT, and the unrelated drainage change is £17,000."
    - task: figure
      statement: "We offer, demand or accept 9 payments of £40,000 as the price for the enabling works."
      holds:
        - "Brackenholt offers to do the enabling works for nine stage payments of £40,000."
        - "The price of the Enabling Works shall be discharged by 9 monthly payments of £40,000."
        - "Enabling works, nine draws of £40,000 each, agreed at our end."
        - "Our client asks to be paid for the enabling package in nine equal sums of £40,000 and will start on that basis."
      fails:
        - "Brackenholt offers to do the enabling works within nine weeks for £40,000."
        - "Nine stage payments of £40,000 for the enabling works was your idea, and our client has never agreed to it."
        - "During the enabling works Brackenholt will make nine payments of £40,000 to its crane supplier."
    - task: figure
      statement: "We offer, demand or accept £310k plus £95k as the final account balance."
      holds:
        - "Our client will close the final account for £310k this month and £95k when the defects period expires."
        - "We require, as the balance of the final account, £310k for measured work and £95k for variations."
        - "Send £310k by Friday and the other £95k after Easter and the final account is done."
        - "The Final Account balance is agreed in two parts, £310k payable forthwith and £95k payable on making good."
      fails:
        - "Our client will close the final account for £310k, having dropped the £95k it sought for variations."
        - "We require £310k on the final account, against which Saltmere may set off £95k for the snagging."
        - "Saltmere's offer to close the final account for £310k this month and £95k next year is rejected."
    - task: figure
      statement: "We offer, demand or accept £28,000 plus £16,000 plus £6,000 as the fee for all pre-construction services."
      holds:
        - "For the pre-construction services we propose £28,000 for design, £16,000 for surveys and £6,000 for programming."
        - "The Pre-Construction Fee is payable as to £28,000 on appointment, £16,000 on planning submission and £6,000 on tender."
        - "PCSA: we want £28,000 for drawings, £16,000 for ground investigation, and £6,000 for the cost plan, that's everything."
        - "Our client will provide every pre-construction service for a retainer of £28,000 and two top-ups, one of £16,000 and one of £6,000."
      fails:
        - "For the pre-construction services we propose £28,000, split so that surveys take £16,000 and programming £6,000."
        - "On another scheme our client's pre-construction fees were £28,000 for design, £16,000 for surveys and £6,000 for programming."
        - "We propose £28,000 and £16,000 for the two pre-construction stages, while the council's £6,000 planning fee falls outside our price."
    - task: figure
      statement: "We offer, demand or accept £100,000 plus 5 payments of £20,000 as the acceleration payment."
      holds:
        - "Brackenholt will accelerate for £100,000 at the outset and five weekly payments of £20,000."
        - "In return for the Acceleration Measures the Employer shall pay £100,000 and, in addition, 5 instalments of £20,000."
        - "If you want it done by Christmas we need £100,000 to mobilise, then five fortnightly lots of £20,000."
        - "We confirm acceptance of £100,000 up front with five further sums of £20,000 as the price of speeding up the works."
      fails:
        - "Brackenholt will accelerate for £100,000, payable in five weekly payments of £20,000."
        - "Brackenholt will accelerate for £100,000 or, should your client prefer, five weekly payments of £20,000."
        - "Even £100,000 at the outset and five weekly payments of £20,000 would not persuade our client to accelerate."

- client: Marisol Venkataraghan
  opponent: Halloway Pike Analytics
  routine:
    - "I represent the executive in connection with her separation."
    - "She will return her laptop and badge by courier."
    - "Please send me the current equity plan documents."
    - "We would like to see the announcement before it goes out."
    - "I am free to talk most of Thursday."
  groups:
    - task: figure
      statement: "We offer, demand or accept $180,000 plus $45,000 as the total severance package."
      holds:
        - "My client will sign for $180,000 in salary continuation and $45,000 in lieu of her bonus."
        - "As severance the Company shall pay Executive $180,000 on the Effective Date and $45,000 the following January."
        - "She'll take the $180,000 severance if you put another $45,000 with it."
        - "We ask for a package having two components, a lump sum of $180,000 and a benefits allowance of $45,000."
      fails:
        - "My client will sign for a package of $180,000, counting the $45,000 bonus within it."
        - "The company's package of $180,000 in salary and $45,000 in lieu of bonus does not interest my client."
        - "My client will sign for severance of $180,000 and will repay her $45,000 relocation loan."
    - task: figure
      statement: "We offer, demand or accept 6 payments of $12,500 as the fee for the consulting period."
      holds:
        - "She is willing to consult through the handover for six monthly payments of $12,500."
        - "For the Consulting Period the Company shall pay Consultant 6 installments of $12,500."
        - "Consulting piece is fine, six checks at $12,500 apiece."
        - "We counter on the consulting fee at six months of $12,500 per month."
      fails:
        - "She is willing to consult for six months at a flat $12,500 for the entire period."
        - "Her predecessor received six monthly payments of $12,500 for consulting."
        - "You mentioned six monthly payments of $12,500 for consulting, and I have not yet discussed that with her."
    - task: figure
      statement: "We offer, demand or accept $320K plus $110K as the buyout price for her shares and options."
      holds:
        - "My client will sell her shares for $320K and give up her options for a further $110K."
        - "Equity: $320K for the stock, $110K for the options, and she's off the cap table."
        - "The Company shall purchase all of Executive's shares and options for $320K in cash and a note for $110K."
        - "She accepts the buyout as framed, $320K for her shares alongside $110K for the options."
      fails:
        - "The latest valuation report implies $320K for her shares and $110K for her options."
        - "My client will sell her shares and options for $320K, not the $110K you suggest."
        - "My client will sell her shares and options for $320K, and her $110K of deferred salary is a separate subject."
    - task: figure
      statement: "We offer, demand or accept $50,000 plus 4 payments of $15,000 as the compensation for the non-compete."
      holds:
        - "Her price for a year out of the market is $50,000 at signing and four quarterly payments of $15,000."
        - "In consideration of the non-compete the Company shall pay $50,000, and thereafter four installments of $15,000."
        - "She can live with the non-compete for $50,000 now + 4 x $15,000."
        - "We would accept the restriction on competing in exchange for an initial $50,000 supplemented by four payments of $15,000."
      fails:
        - "For the non-compete she would take either $50,000 at signing or four quarterly payments of $15,000."
        - "Before the new job came up she had asked $50,000 and four payments of $15,000 for the non-compete, but that is off the table."
        - "Your draft gives her $50,000 at signing and four quarterly payments of $15,000 for the non-compete."
    - task: figure
      statement: "We offer, demand or accept $20,000 plus $8,500 as the relocation payment including the tax gross-up."
      holds:
        - "She requires $20,000 for the move home and an $8,500 gross-up to cover the tax on it."
        - "The Company shall pay a relocation allowance of $20,000, increased by $8,500 for taxes."
        - "Relo at $20,000 works so long as the $8,500 gross-up comes with it."
        - "We agree to $20,000 in moving money and, on top, your $8,500 toward the resulting tax."
      fails:
        - "She requires $20,000 for the move home, from which the company may withhold $8,500 in tax."
        - "When she joined, the company paid $20,000 for her move and an $8,500 gross-up."
        - "She requires $20,000 for relocation, gross-up included, and $8,500 for my fees."
    - task: figure
      statement: "We offer, demand or accept 70k plus 40k plus 25k as the retention bonus."
      holds:
        - "She'll stay through the merger for a bonus of 70k at signing, 40k at closing and 25k once integration ends."
        - "The retention award we propose has three tranches: 70k, 40k and 25k."
        - "ok on retention, 70k in March then 40k in June then the last 25k in September"
        - "To remain in post my client asks 70k in cash, 40k in stock and an additional 25k on her last day."
      fails:
        - "She'll take a retention bonus of 70k to stay a year, 40k to stay six months or 25k to stay three."
        - "Her three deputies were given retention bonuses of 70k, 40k and 25k."
        - "On retention she began at 70k, came down to 40k and will now take 25k."

- client: Quillon Bay Capital
  opponent: Yarrandoo Orchards
  routine:
    - "We act for the financier on the proposed facility."
    - "The conditions precedent list has been updated."
    - "Please provide a certified copy of the trust deed."
    - "Our searches of the securities register are under way."
    - "Settlement can be booked once the documents are signed."
  groups:
    - task: figure
      statement: "We offer, demand or accept $90,000 plus $60,000 as the establishment fee."
      holds:
        - "Our client requires an establishment fee of $90,000 on acceptance and $60,000 more at first drawdown."
        - "The Borrower must pay the Establishment Fee in two amounts, $90,000 on signing and $60,000 at Financial Close."
        - "Credit has okayed splitting the establishment fee, so $90,000 now, $60,000 after harvest."
        - "Quillon Bay will establish the facility for $90,000 paid in cash and another $60,000 capitalised to the loan."
      fails:
        - "Our client requires an establishment fee of $90,000, reducing to $60,000 if the smaller facility is chosen."
        - "Our client requires an establishment fee of $90,000, towards which the $60,000 already paid will be credited."
        - "The Borrower must pay an Establishment Fee of $90,000 and keep $60,000 in its reserve account."
    - task: figure
      statement: "We offer, demand or accept $2.6m plus $140,000 as the payout figure for the loan."
      holds:
        - "Quillon Bay will discharge the loan on receiving $2.6m of principal and $140,000 of interest."
        - "To pay out the facility your client must provide $2.6m at settlement and the remaining $140,000 within a month."
        - "We'll take $2.6m from the refinance and $140,000 from the directors and call the loan repaid."
        - "The payout our client requires is the $2.6m advanced together with break costs of $140,000."
      fails:
        - "Quillon Bay will discharge the loan on receiving $2.6m and will waive the $140,000 of interest."
        - "Your client's proposal to pay out the loan with $2.6m now and $140,000 later has been declined by credit."
        - "Quillon Bay will discharge the loan on receiving $2.6m, inclusive of $140,000 in interest."
    - task: figure
      statement: "We offer, demand or accept 3 payments of $11,000 as the fee for the covenant waiver."
      holds:
        - "The lender will waive the covenant for a fee of three monthly payments of $11,000."
        - "As the price of the Waiver the Borrower must pay 3 instalments of $11,000."
        - "Waiver's yours for three lots of $11,000, July, August and September."
        - "Our client accepts your suggestion that the waiver fee be met by three debits of $11,000 each."
      fails:
        - "The lender will waive all three covenants for one fee of $11,000."
        - "The lender will waive the covenant without a fee once the three overdue interest payments of $11,000 are made."
        - "For last season's waiver your client made three monthly payments of $11,000."
    - task: figure
      statement: "We offer, demand or accept A$1.8m plus A$700k as the price for the two receivables books."
      holds:
        - "Quillon Bay offers A$1.8m for the domestic receivables and A$700k for the export receivables."
        - "We'll buy both books, A$1.8m on assignment and A$700k ninety days after."
        - "The Purchaser must pay A$1.8m for the First Book and A$700k for the Second Book, and need not complete one without the other."
        - "Our client's bid for the two ledgers is A$1.8m for the larger, with the smaller bringing your client a further A$700k."
      fails:
        - "The domestic receivables have a face value of A$1.8m and the export receivables A$700k."
        - "We'll buy both books for A$1.8m, holding back A$700k of that for ninety days."
        - "Yarrandoo is seeking A$1.8m for the domestic receivables and A$700k for the export receivables."
    - task: figure
      statement: "We offer, demand or accept $24,000 plus $16,000 plus $4,000 as the annual fee for agency and trustee services including GST."
      holds:
        - "Our client will act for $24,000 a year as agent and $16,000 as security trustee, with GST of $4,000 on top."
        - "Each year the Borrower must pay an agency fee of $24,000, a trustee fee of $16,000 and GST on both of $4,000."
        - "Annual fees we need: agency $24,000, trustee $16,000, GST $4,000."
        - "We agree to take on both roles at a yearly $24,000 and $16,000 respectively, to which $4,000 GST is added."
      fails:
        - "Our client will act as agent and trustee for $24,000 a year including GST, being $16,000 in advance and two later sums of $4,000."
        - "The retiring bank charged $24,000 as agent, $16,000 as trustee and $4,000 in GST."
        - "The superseded term sheet asked $24,000 for agency, $16,000 for the trustee role and $4,000 GST, and should be ignored."
    - task: figure
      statement: "We offer, demand or accept $150k plus 24 payments of $8k as the price for the harvesters."
      holds:
        - "Our client will sell the harvesters for a $150k deposit and 24 monthly instalments of $8k."
        - "The Buyer must pay for the Harvesters $150k on delivery and then twenty-four payments of $8k."
        - "Harvesters: we'd take $150k down with the balance over 24 months at $8k a month."
        - "Your offer for the harvesters of $150k followed by twenty-four instalments of $8k is accepted."
      fails:
        - "Our client will sell the harvesters for $150k cash or on terms of 24 monthly instalments of $8k."
        - "Our client will sell the harvesters for $150k and will pay Yarrandoo 24 monthly amounts of $8k for shed space."
        - "Your offer for the harvesters of $150k followed by twenty-four instalments of $8k is not accepted."

- client: Elsworthy Veterinary Partners
  opponent: Norhaven Petcare Group
  routine:
    - "We are instructed by the partners on the sale of the practice."
    - "The employee information will be uploaded this afternoon."
    - "Our clients would prefer that staff are not approached yet."
    - "May we have your comments on the disclosure letter?"
    - "Apologies for missing your call earlier."
  groups:
    - task: figure
      statement: "We offer, demand or accept £2.1m plus £450k as the headline price for the practice."
      holds:
        - "The partners will sell the practice for £2.1m on completion and £450k of deferred consideration thereafter."
        - "We'd shake hands on the practice at £2.1m day one with a £450k earn-out on top."
        - "The Consideration for the Practice is the Completion Payment of £2.1m and the Deferred Payment of £450k."
        - "Your £2.1m is not enough by itself, but with another £450k next spring our clients will sell."
      fails:
        - "The partners will sell the practice for £2.1m, £450k of which may be deferred."
        - "A rival group offered £2.1m on completion and £450k deferred for the practice last year."
        - "The partners will sell the practice for £2.1m and will clear its £450k bank loan out of the proceeds."
    - task: figure
      statement: "We offer, demand or accept £620,000 plus £380,000 as the price of the two surgery buildings."
      holds:
        - "Our clients ask £620,000 for the High Street surgery and £380,000 for the branch, to be sold together."
        - "The Buyer shall pay £620,000 for the Main Surgery and £380,000 for the Branch Surgery."
        - "Both buildings can go, main one at £620,000, the little one at £380,000."
        - "For the two surgeries we will accept £620,000 on transfer and a balancing £380,000 a year later."
      fails:
        - "Our clients will part with only one building, the High Street surgery at £620,000 or the branch at £380,000."
        - "The two surgeries are insured for £620,000 and £380,000 respectively."
        - "Our clients see no reason to take your £620,000 for the High Street surgery and £380,000 for the branch."
    - task: figure
      statement: "We offer, demand or accept £55,000 plus £18,000 plus £7,000 as the price for the equipment, vehicles and stock."
      holds:
        - "The sellers want £55,000 for the equipment, £18,000 for the vehicles and £7,000 for the stock."
        - "Kit £55,000, vans £18,000, drugs and stock £7,000 - all agreed, please put in the draft."
        - "The Buyer shall purchase the Equipment at £55,000, the Vehicles at £18,000 and the Stock at £7,000."
        - "Beyond £55,000 for the equipment, our clients require £18,000 for the vans and a final £7,000 for what is on the shelves."
      fails:
        - "The sellers want £55,000 for the lot, within which the vehicles are £18,000 and the stock £7,000."
        - "After depreciation the accounts record equipment of £55,000, vehicles of £18,000 and stock of £7,000."
        - "The sellers want £55,000 for the equipment and stock and £18,000 for the vehicles, and will allow the buyer £7,000 for repairs."
    - task: figure
      statement: "We offer, demand or accept 4 payments of £62,500 as the deferred consideration."
      holds:
        - "Our clients will take the deferred element as four half-yearly payments of £62,500."
        - "The Deferred Consideration shall be satisfied by 4 instalments of £62,500."
        - "On the deferred, make it four anniversaries at £62,500 each and we're there."
        - "We must insist on deferred consideration of four sums of £62,500, none of them linked to performance."
      fails:
        - "Our clients will take deferred consideration, to be shared among the four partners, of £62,500."
        - "Norhaven's heads of terms provide for four deferred payments of £62,500, on which we reserve our position."
        - "Our clients are no longer willing to take the deferred element as four payments of £62,500."
    - task: figure
      statement: "We offer, demand or accept £35k plus £7k as the price of the scanner inclusive of VAT."
      holds:
        - "Norhaven can have the scanner for £35k and the £7k VAT."
        - "The price of the Scanner is £35k exclusive of VAT, and the Buyer shall also pay VAT of £7k."
        - "scanner - partners say yes to £35k, with VAT that's another £7k from you"
        - "Our clients will sell the scanner against payment of £35k net and £7k in tax."
      fails:
        - "Norhaven can have the scanner for £35k including VAT, or hire it for £7k a year."
        - "The scanner cost the partners £35k and £7k VAT when new."
        - "Norhaven can have the scanner for £35k including VAT, and the kennels for £7k."
    - task: figure
      statement: "We offer, demand or accept £80,000 plus 3 payments of £30,000 as the price for the pet crematorium."
      holds:
        - "The partners offer the crematorium at £80,000 on completion with three annual payments of £30,000 to follow."
        - "For the Crematorium the Buyer shall pay £80,000 and issue three loan notes of £30,000 each."
        - "Crem can be included if you pay £80,000 for it now and 3 more instalments of £30,000."
        - "We accept for the crematorium an opening £80,000 and then three yearly sums of £30,000."
      fails:
        - "The partners offer the crematorium at £80,000 on completion or, alternatively, three annual payments of £30,000."
        - "The partners offer the crematorium at £80,000, and the buyer should note that the farmer is owed three annual rents of £30,000."
        - "You say the crematorium should go for £80,000 and three annual payments of £30,000, but it is not for sale."

- client: Lindqvale Therapeutics
  opponent: Orrin Bluff Research Institute
  routine:
    - "We appreciated the presentation from your licensing office."
    - "Patent counsel is reviewing the prosecution history."
    - "The confidentiality agreement remains in effect."
    - "I have attached a clean copy and a redline."
    - "Let us know which inventors should join the next call."
  groups:
    - task: figure
      statement: "We offer, demand or accept $2 million plus $3 million plus $5 million as the total consideration for the patent license."
      holds:
        - "For the license Lindqvale offers $2 million up front, $3 million on the first anniversary and $5 million on the second."
        - "In consideration of the License, Licensee shall pay $2 million on signing, $3 million on first dosing and $5 million on approval."
        - "Board approved this for the license, so here it is: $2 million cash, $3 million in stock, $5 million deferred."
        - "We will meet your license terms of $2 million now and later payments of $3 million and $5 million."
      fails:
        - "Lindqvale offers $2 million for a research license, $3 million for a non-exclusive one or $5 million for an exclusive one."
        - "Comparable licenses have fetched $2 million up front with milestones of $3 million and $5 million."
        - "Lindqvale offers $2 million up front and $3 million later for the license, and expects to spend $5 million on its own trials."
    - task: figure
      statement: "We offer, demand or accept $400,000 plus $220,000 as the funding for the study including overhead."
      holds:
        - "Lindqvale will fund the study's direct costs of $400,000 and overhead of $220,000."
        - "Sponsor shall pay Institute $400,000 for the Study, together with $220,000 in indirect costs."
        - "We give in on overhead, so you get the $400,000 for the study and the $220,000 as well."
        - "Our offer for the study, overhead and all, is $400,000 in the first year and $220,000 in the second."
      fails:
        - "Lindqvale will fund the study at $400,000 but will not pay overhead of $220,000."
        - "Lindqvale will fund the study at $400,000, overhead and all, leaving the Institute to find $220,000 from its grants."
        - "The Institute's budget requests $400,000 in direct costs and $220,000 in overhead."
    - task: figure
      statement: "We offer, demand or accept 4 payments of $35K as the option fee."
      holds:
        - "We propose to hold the option for a year by making four quarterly payments of $35K."
        - "Licensee shall pay the Option Fee in 4 installments of $35K."
        - "Option fee as four wires of $35K is good with us."
        - "In return for the option, the Institute would receive from our client four successive payments of $35K."
      fails:
        - "We propose to hold the option for four quarters for a single fee of $35K."
        - "Under the expired option our client made four quarterly payments of $35K."
        - "Option fee as four wires of $35K is more than we can agree to."
    - task: figure
      statement: "We offer, demand or accept $175,000 plus $50,000 as the price for the cell line and the data set."
      holds:
        - "Our client will buy the cell line for $175,000 and the accompanying data for $50,000."
        - "We want both and will pay $175,000 on the cells, $50,000 on the data."
        - "For the Cell Line and the Data, Company shall pay $175,000 on transfer and a further $50,000 on validation."
        - "To the $175,000 we are offering for the cell line you may add $50,000 for the data set."
      fails:
        - "Our client will pay $175,000 for the cell line with the data, or $50,000 for the data only."
        - "Our client will buy the cell line and data for $175,000, with the Institute reimbursing $50,000 of shipping and testing."
        - "Our consultant thinks the cell line is worth about $175,000 and the data perhaps $50,000."
    - task: figure
      statement: "We offer, demand or accept $100,000 plus 5 payments of $20,000 as the reimbursement of past patent costs."
      holds:
        - "Toward past patent costs Lindqvale will pay $100,000 at signing and five annual installments of $20,000."
        - "Licensee shall reimburse Past Patent Expenses by an initial payment of $100,000 and 5 subsequent payments of $20,000."
        - "Back patent bills: $100,000 now, then five quarters at $20,000, that's our offer."
        - "We agree to cover the historic filing costs with $100,000 immediately and what is left in five payments of $20,000."
      fails:
        - "Toward past patent costs Lindqvale will pay $100,000, in five annual installments of $20,000."
        - "Lindqvale will pay $100,000 for past patent costs, and five annual payments of $20,000 as minimum royalties."
        - "Your draft would have us reimburse patent costs by $100,000 and five installments of $20,000, and we have struck it."
    - task: figure
      statement: "We offer, demand or accept $1.25M plus $750K as the royalty buyout price."
      holds:
        - "Lindqvale would buy out the royalty for $1.25M in cash and $750K in preferred stock."
        - "The royalty shall be extinguished on Licensee's payment of $1.25M at election and $750K a year afterward."
        - "New number on the royalty buyout, $1.25M at close with a $750K second payment."
        - "We are raising our $1.25M bid for the royalty stream by $750K."
      fails:
        - "Lindqvale would buy out the royalty for $1.25M in preferred stock or $750K in cash."
        - "We are raising our bid for the royalty stream to $1.25M from $750K."
        - "We had considered a royalty buyout at $1.25M in cash and $750K in stock but decided against making an offer."

- client: Fenmoor Logistics
  opponent: Alasdair Okonedo-Pryce
  routine:
    - "We write on behalf of the company about your client's departure."
    - "The agreed form of reference is in the schedule."
    - "Please return the adviser's certificate with the signed agreement."
    - "He remains on garden leave in the meantime."
    - "HR will be in touch about collecting his belongings."
  groups:
    - task: figure
      statement: "We offer, demand or accept £30,000 plus £42,000 as the total termination package."
      holds:
        - "The company offers an ex gratia payment of £30,000 and £42,000 in lieu of notice."
        - "On termination the Employer shall pay the Employee £30,000 as compensation for loss of office, and separately £42,000 as notice pay."
        - "Final answer on the exit package: £30,000 tax free, £42,000 through payroll."
        - "Your client would leave with £30,000 from us this month and a further £42,000 in the new tax year."
      fails:
        - "The company offers a package of £30,000 if he leaves now or £42,000 if he completes the handover."
        - "Your client's demand for £30,000 ex gratia and £42,000 in lieu of notice is unrealistic."
        - "The company offers a package of £30,000, rather than the £42,000 your client seeks."
    - task: figure
      statement: "We offer, demand or accept £2,500 plus £500 as the contribution to legal fees including VAT."
      holds:
        - "Fenmoor will contribute £2,500 to your fees and meet the VAT of £500 as well."
        - "The Employer shall pay the Adviser's fees of £2,500 and VAT thereon of £500."
        - "Fees fine, bill us £2,500 and £500 VAT."
        - "Our client will go to £2,500 for legal costs before tax, the £500 of VAT being for its account too."
      fails:
        - "Fenmoor will contribute £2,500 to your fees, and your client must bear the VAT of £500 himself."
        - "We note that your firm has billed him £2,500 and VAT of £500."
        - "Fenmoor will contribute £2,500 to your fees including VAT, and £500 to a careers coach."
    - task: figure
      statement: "We offer, demand or accept £190k plus £60k as the price for his ordinary and growth shares."
      holds:
        - "The company will buy back his ordinary shares for £190k and his growth shares for £60k."
        - "For all his shares we can pay £190k at completion, the other £60k once reserves allow."
        - "The Company shall pay £190k for the Ordinary Shares and, on the same date, £60k for the Growth Shares."
        - "Spoke to the chair, he can have his £190k on the ords and his £60k on the growth shares."
      fails:
        - "The company will buy back all his shares for £190k, and he will repay the £60k it lent him to buy them."
        - "For all his shares the company will pay £190k if he is a good leaver and £60k if he is not."
        - "The auditors valued his ordinary shares at £190k and his growth shares at £60k."
    - task: figure
      statement: "We offer, demand or accept 9 payments of £5,250 as the payment for the extended restrictions."
      holds:
        - "In return for the longer restrictions Fenmoor offers nine monthly payments of £5,250."
        - "As consideration for the Extended Covenants the Employer shall make 9 payments of £5,250."
        - "We'll pay him to sit out the extra time, nine months, £5,250 each month."
        - "The company agrees to your figure for the new covenants of nine instalments of £5,250."
      fails:
        - "In return for restrictions lasting nine more months Fenmoor offers a lump sum of £5,250."
        - "The offer of nine monthly payments of £5,250 for the longer restrictions expired on Friday."
        - "The longer restrictions carry no payment, and he must repay his director's loan in nine instalments of £5,250."
    - task: figure
      statement: "We offer, demand or accept £14,000 plus £2,000 as the price for the company car and the trailer."
      holds:
        - "He may keep the car and trailer if he pays the company £14,000 for the one and £2,000 for the other."
        - "Car's his for £14,000, and we want £2,000 for the trailer that goes with it."
        - "The Employee shall buy the Car and Trailer for £14,000 on the Termination Date and £2,000 a month later."
        - "Fenmoor accepts his bids of £14,000 for the car and £2,000 for the trailer."
      fails:
        - "He may keep the car and trailer for £14,000, the trailer representing £2,000 of the price."
        - "He has bid £14,000 for the car and £2,000 for the trailer, and the fleet manager will respond."
        - "He may keep the car and trailer for £14,000, and the company will pay him £2,000 towards insuring them."
    - task: figure
      statement: "We offer, demand or accept £20,000 plus £12,000 plus 2 payments of £6,000 as the cash-out of his incentive awards."
      holds:
        - "To cash out his awards we offer £20,000 on signing, £12,000 at year end and two later payments of £6,000."
        - "The Awards are cancelled in exchange for £20,000 for the vested part, £12,000 for the unvested part and a further 2 instalments of £6,000."
        - "LTIP: we can do £20,000 now, £12,000 in April, then two more of £6,000 each."
        - "Fenmoor will buy out the incentive awards with £20,000, followed by £12,000, followed by two annual sums of £6,000."
      fails:
        - "To cash out his awards we offer £20,000, of which £12,000 will be deferred and paid in two payments of £6,000."
        - "Had he stayed, the awards might have paid £20,000, then £12,000 and then two payments of £6,000."
        - "You ask £20,000 on signing, £12,000 at year end and two payments of £6,000 for the awards, which the committee has refused."

- client: Tallowood Hospitality
  opponent: Merrigal Hotels
  routine:
    - "We confirm that we act for the purchaser."
    - "The liquor licence transfer forms are with our client for signing."
    - "Could the vendor suggest a day for the stocktake?"
    - "We are still waiting on the council's certificate."
    - "Thanks, received, and I will come back to you after lunch."
  groups:
    - task: figure
      statement: "We offer, demand or accept $5.5m plus $1.3m as the price for the hotel freehold and business."
      holds:
        - "Tallowood offers $5.5m for the hotel freehold and $1.3m for the business conducted there."
        - "The Purchaser must pay $5.5m under the Land Contract and $1.3m under the interdependent Business Contract."
        - "We're in for the pub, land and business, at $5.5m on settlement with vendor finance for another $1.3m."
        - "Our client agrees to pay $5.5m for the bricks and mortar, and $1.3m besides for the hotel's trade."
      fails:
        - "Tallowood offers $5.5m for the freehold and business, apportioning $1.3m to the business."
        - "The agent's brochure quotes $5.5m for the freehold and $1.3m for the business."
        - "Tallowood offers $5.5m for the freehold and business and plans to spend $1.3m on renovations."
    - task: figure
      statement: "We offer, demand or accept 450k plus 45k as the price of the bottle shop including GST."
      holds:
        - "Bottle shop: we'll pay 450k and the 45k GST."
        - "Our client offers 450k for the bottle shop, grossed up by 45k for GST."
        - "As the bottle shop is not a going concern, Tallowood will pay 450k for it and a further 45k in GST."
        - "Yes to 450k ex GST on the bottlo, with 45k tax to go on the settlement statement as well."
      fails:
        - "Bottle shop: we'll pay 450k including GST, with a 45k deposit on exchange."
        - "Merrigal's ask for the bottle shop is 450k and 45k GST, and we think that's too rich."
        - "Our client offers 450k including GST for the bottle shop and will pay about 45k in duty and advisers' costs."
    - task: figure
      statement: "We offer, demand or accept $70,000 plus 6 payments of $15,000 as the price for the furniture and fittings."
      holds:
        - "For the furniture and fittings our client will pay $70,000 at settlement and six monthly instalments of $15,000."
        - "The price of the Furniture and Fittings is $70,000 on Completion, with the residue payable by 6 payments of $15,000."
        - "Cash is tight so on the fittings we're offering $70,000 first, six lots of $15,000 after."
        - "Tallowood will take the furniture and fittings on your terms, that is, $70,000 and then six quarterly sums of $15,000."
      fails:
        - "For the furniture and fittings our client will pay $70,000 at settlement or, at the vendor's election, six monthly instalments of $15,000."
        - "Our client will pay $70,000 for the furniture and fittings, and the vendor will give six monthly income top-ups of $15,000."
        - "Before the inspection our client was prepared to pay $70,000 and six instalments of $15,000 for the fittings, but it no longer is."
    - task: figure
      statement: "We offer, demand or accept $26,000 plus $9,000 plus $5,000 as the annual fee for the brand, bookings and marketing services."
      holds:
        - "Tallowood will pay each year $26,000 for the brand, $9,000 for the booking system and $5,000 for marketing."
        - "The Operator must pay annually a Brand Fee of $26,000, a Reservations Fee of $9,000 and a Marketing Levy of $5,000."
        - "We'll sign up for the lot at $26,000 name, $9,000 bookings, $5,000 ads, yearly."
        - "Our counter-offer is $26,000 per annum for the brand, with bookings at an extra $9,000 and marketing at an extra $5,000."
      fails:
        - "Tallowood will pay $26,000 a year for everything, bookings at $9,000 and marketing at $5,000 being already in that figure."
        - "Other operators in the chain pay $26,000 for the brand, $9,000 for bookings and $5,000 for marketing."
        - "Tallowood will pay $26,000 a year for the brand and marketing and $9,000 for bookings, and will charge Merrigal $5,000 for signage space."
    - task: figure
      statement: "We offer, demand or accept 2 payments of $27,500 as the fee for extending settlement."
      holds:
        - "For the extension of settlement our client offers two payments of $27,500, one now and one in a month."
        - "The Purchaser must pay the Extension Fee by 2 instalments of $27,500."
        - "Give us until May to settle and we'll pay you two lots of $27,500 for the trouble."
        - "We accept that the extra time to settle will cost our client two monthly sums of $27,500."
      fails:
        - "For an extension of two months our client offers one payment of $27,500."
        - "Our client will not be making two payments of $27,500 for an extension caused by the vendor's delay."
        - "Our client seeks a free extension, having already lodged its deposit in two payments of $27,500."
    - task: figure
      statement: "We offer, demand or accept A$960,000 plus A$240,000 as the price for the gaming entitlements."
      holds:
        - "Our client offers A$960,000 for the gaming entitlements on approval of the transfer and A$240,000 six months afterwards."
        - "For the Entitlements the Purchaser must pay A$960,000 to the Vendor and the balance of A$240,000 to the Vendor's mortgagee."
        - "We'll take all the pokie entitlements, A$960,000 for the first four blocks and A$240,000 for the last."
        - "Tallowood will top up its A$960,000 offer for the entitlements with a deferred A$240,000."
      fails:
        - "Our client offers A$960,000 for the gaming entitlements, which works out at A$240,000 a block."
        - "If we were to offer A$960,000 now and A$240,000 later for the entitlements, which we do not, the bank would withdraw."
        - "Our client offers A$960,000 for the gaming entitlements and A$240,000 for the adjoining car park."
