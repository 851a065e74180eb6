# Model-written and model-labelled; all parties are invented.
- task: figure
  client: Ashgrove Joinery
  opponent: Kelmscott Homes
  statement: We offer, demand or accept £90,000 as the settlement sum.
  holds:
    - "Asked: Our client will pay £90,000 in full and final settlement. Reply: That is agreed."
    - "Your £60,000 is too low, but Ashgrove could live with £90,000."
    - "If Kelmscott came to £90,000 I think we would have a deal."
    - "You are at £70,000 and we are at £110,000, so let's split it at £90,000."
  fails:
    - "Asked: Our client will pay £90,000 in full and final settlement. Reply: Thank you, I will take instructions."
    - "Your £90,000 is too low, but Ashgrove could live with £125,000."
    - "Our offer of £90,000 lapsed in May and will not be repeated."
    - "Ashgrove will take £140,000 to settle, its unpaid invoices alone being £90,000."
    - "The adjudicator in a similar case awarded £90,000."
- task: figure
  client: Renata Solberg
  opponent: Pinecrest Markets
  statement: We offer, demand or accept $175,000 as the settlement payment.
  holds:
    - "Please tell them $175,000, and that she is close to the end of her patience."
    - "Ms. Solberg rejects $80,000 and counters at $175,000."
    - "Asked: Pinecrest can do $175,000 for a general release. Reply: She'll take it. Send the paperwork."
    - "I would recommend $175,000 to her if it were paid this month."
  fails:
    - "Please tell them $175,000 is an insult and that she stays at $300,000."
    - "Ms. Solberg rejects $175,000 and counters at $260,000."
    - "Asked: Pinecrest can do $175,000 for a general release. Reply: No. See you at the deposition."
    - "Her medical specials now stand at $175,000, which any settlement must reflect."
    - "The mediator says Pinecrest has moved to $175,000."
- task: figure
  client: Corvane Holdings
  opponent: Littlejohn Plastics
  statement: We offer, demand or accept $12.4 million as the purchase price.
  holds:
    - "Corvane is prepared to acquire all outstanding shares for $12.4 million in cash."
    - "Consideration: $12.4 million, on a cash-free, debt-free basis."
    - "We can't reach your $14 million, but the board has signed off on a bid of $12.4 million."
    - "Buyer shall pay $12.4 million for the Assets, of which $1 million will be held in escrow."
  fails:
    - "Littlejohn's revenue last year was $12.4 million, which hardly supports the price you ask."
    - "We can't reach your $12.4 million, but the board has signed off on a bid of $10.8 million."
    - "Purchase price: $31 million, with a further $12.4 million available as an earn-out."
    - "Your banker's valuation of $12.4 million assumes that the Toledo contract renews."
    - "Corvane paid $12.4 million for a comparable molder in 2021."
- task: figure
  client: Nimbus Ledger
  opponent: Harcastle Bank
  statement: We offer, demand or accept £2 million as the liability cap.
  holds:
    - "Nimbus's aggregate liability under this Agreement shall not exceed £2 million."
    - "We cannot go unlimited, though we could stretch our maximum exposure to £2 million."
    - "You wanted £5 million on the cap; meet us at £2 million and we can sign on Friday."
    - "Clause 18 (limit of liability): your £2 million is fine."
  fails:
    - "Nimbus shall maintain professional indemnity cover of at least £2 million."
    - "Your mark-up lifts the cap to £2 million; we have put it back to £750,000."
    - "Fees over the term will be about £2 million, and we propose a cap at half that."
    - "Asked: Can you accept a cap of £2 million? Reply: Noted, I will put it to the client."
    - "The outage at another supplier reportedly cost Harcastle £2 million."
- task: figure
  client: Fennel & Rye
  opponent: Oldacre Estates
  statement: We offer, demand or accept £48,000 as the annual rent.
  holds:
    - "Our client would renew at £48,000 a year if the roof is repaired first."
    - "Rent: £48,000 per annum exclusive, payable quarterly in advance."
    - "Rather than the £56,000 you quote, we suggest £48,000 for the new term."
    - "Asked: The landlord will grant the new lease at £48,000 a year. Reply: Our client is happy with that."
  fails:
    - "The unit next door was let at £48,000 a year last spring."
    - "Rent: £39,000 per annum; landlord's fit-out contribution: £48,000."
    - "Rather than the £48,000 you quote, we suggest £41,000 for the new term."
    - "The rateable value is £48,000, which has little bearing on the rent."
    - "Asked: The landlord will grant the new lease at £48,000 a year. Reply: Received with thanks; we will revert."
- task: figure
  client: Veridane Bio
  opponent: Halcyon Pharma
  statement: We offer, demand or accept 4.5% as the royalty rate.
  holds:
    - "Licensee shall pay Veridane 4.5% of Net Sales of each Licensed Product."
    - "We opened at 7% and you at 3%; we could get comfortable with 4.5% running."
    - "If the milestones stay, 4.5% on sales works for us."
    - "Having slept on it, Veridane accepts your 4.5% royalty."
  fails:
    - "Late royalties shall bear interest at 4.5% a year."
    - "Halcyon's 4.5% doesn't work, and we need 6% on sales."
    - "The survey you cite puts the median royalty at 4.5%."
    - "We propose a 6% royalty, with deductions for freight limited to 4.5% of gross sales."
    - "Last year's term sheet, since withdrawn, offered a 4.5% royalty."
- task: figure
  client: Tobias Wren
  opponent: Axiom Staffing
  statement: We offer, demand or accept 9 months as the non-compete period.
  holds:
    - "Mr. Wren is willing to stay out of the industry for 9 months."
    - "Two years is unenforceable, but he would sit on the sidelines for 9 months."
    - "For 9 months after separation, Executive shall not work for a Competing Business."
    - "Make it 9 months on the non-compete and 18 on the non-solicit and we're done."
  fails:
    - "Mr. Wren will agree not to solicit employees for 9 months, but he will sign no non-compete."
    - "Axiom's proposed 9 months is too long; he would sit out for three."
    - "Severance shall continue for 9 months, and the non-compete for six."
    - "He had been at Axiom only 9 months when he was handed the covenant."
    - "The court in Dalby cut a similar non-compete to 9 months."
- task: figure
  client: Brackwater Capital
  opponent: Sunhollow Foods
  statement: We offer, demand or accept $1,500,000 as the escrow amount.
  holds:
    - "At Closing, Buyer shall deposit $1,500,000 with the Escrow Agent."
    - "We can come down from $2,000,000 to a holdback of $1,500,000."
    - "Leave $1,500,000 with the bank to back the indemnities and we'll drop the special tax rep."
    - "Escrow: $1,500,000, released after 18 months."
  fails:
    - "At Closing, Buyer shall pay $1,500,000 to Seller's lender and $600,000 to the Escrow Agent."
    - "Sellers suggest an escrow of $1,500,000, which is far too thin."
    - "The sales tax exposure could reach $1,500,000, hence our request for an escrow."
    - "Earn-out: up to $1,500,000; escrow: $900,000."
    - "Where did the $1,500,000 escrow figure in your draft come from?"
- task: figure
  client: Imogen Thackray
  opponent: Piers Thackray
  statement: We offer, demand or accept £2,200 as the monthly spousal maintenance.
  holds:
    - "Imogen could manage on £2,200 a month for herself, on top of the child support."
    - "The Respondent shall pay the Applicant periodical payments for her own benefit of £2,200 per month."
    - "£1,400 will not meet her needs; she would agree to £2,200."
    - "Asked: Piers will pay your client £2,200 a month by way of spousal maintenance. Reply: Imogen agrees."
  fails:
    - "Imogen seeks £2,200 a month for the children and £3,000 for herself."
    - "Her mortgage alone is £2,200 a month."
    - "Piers's £2,200 will not meet her needs; she would agree to £3,100."
    - "Before proceedings began she had offered to take £2,200 a month, but that is no longer available."
    - "Asked: Piers will pay your client £2,200 a month by way of spousal maintenance. Reply: That is not acceptable."
- task: figure
  client: Darnell Whitcombe
  opponent: State of Ohio
  statement: We offer, demand or accept 30 months as the prison term under the plea.
  holds:
    - "Mr. Whitcombe would plead to Count Two for 30 months."
    - "He won't take five years, but I believe I can get him to 30 months."
    - "The parties agree to recommend a sentence of 30 months in custody."
    - "Asked: Best I can do is 30 months on a guilty plea. Reply: He accepts. Please put us on Tuesday's calendar."
  fails:
    - "His co-defendant pleaded and received 30 months."
    - "He won't take your 30 months, but would plead for a year and a day."
    - "We propose 12 months in custody followed by 30 months of supervision."
    - "The case has been pending for 30 months with no plea offer."
    - "Asked: Best I can do is 30 months on a guilty plea. Reply: I will visit him on Monday and convey it."
- task: figure
  client: Stannard Group
  opponent: Mirefield plc
  statement: We offer, demand or accept £3.5 million as the break fee.
  holds:
    - "If the board changes its recommendation, Mirefield shall pay Stannard £3.5 million."
    - "We asked for £5 million if you walk away, but will settle for £3.5 million."
    - "An inducement fee of £3.5 million would be enough to get this through our committee."
    - "We're content with £3.5 million for the break fee."
  fails:
    - "Stannard has already spent £3.5 million on diligence, which is why it wants a break fee."
    - "You offered £3.5 million if you walk away; we need £5 million."
    - "The break fee in the Orrin takeover was £3.5 million."
    - "Break fee: £1 million. Management retention pool: £3.5 million."
    - "I have no instructions on the £3.5 million break fee that your bankers mentioned."
- task: figure
  client: Quillon Logistics
  opponent: Marden Retail
  statement: We offer, demand or accept 90 days as the termination notice period.
  holds:
    - "Either party may end this Agreement on 90 days written notice."
    - "Thirty is too short to redeploy the fleet, but give us 90 days warning of an exit and we can agree."
    - "We'll go along with 90 days for termination for convenience."
    - "Our client would come down from six months' notice to 90 days."
  fails:
    - "Invoices are payable within 90 days, and either party may terminate on six months' notice."
    - "Your draft lets Marden leave on 90 days notice; we require a year."
    - "This proposal, including the notice clause, is open for 90 days."
    - "The old contract, which expired in June, had a notice period of 90 days."
    - "We can accept a cure period of 90 days."
- task: figure
  client: Pelham Insurance
  opponent: Gareth Odum
  statement: We offer, demand or accept £37,500 as the settlement sum.
  holds:
    - "The Defendant offers £37,500 in settlement of the whole claim, pursuant to Part 36."
    - "I have a little more in the tank: £37,500, plus costs."
    - "Would £37,500 make this go away? If so, I can have it with you in a week."
    - "Although we value the claim at £25,000, our client will go to £37,500 to avoid trial."
  fails:
    - "The Claimant's Part 36 offer of £37,500 was received on Monday."
    - "We offer £20,000 in damages and regard your costs of £37,500 as excessive."
    - "The schedule of loss claims £37,500 for future care."
    - "Although you ask for £37,500, our client will go no higher than £25,000."
    - "Our client will not be paying £37,500 or anything like it."
- task: figure
  client: Lucia Ferrante
  opponent: Bexley Software
  statement: We offer, demand or accept $85,000 as the severance payment.
  holds:
    - "Lucia would sign the separation agreement for $85,000."
    - "The Company shall pay Employee $85,000 as separation pay, less withholding."
    - "Move from $50,000 to $85,000 and I can close this today."
    - "Asked: We can raise the package to $85,000. Reply: Done, thank you."
  fails:
    - "Lucia's unpaid commissions total $85,000, quite apart from severance."
    - "Move from $85,000 to $120,000 and I can close this today."
    - "Her male counterpart left with $85,000."
    - "Asked: We can raise the package to $85,000. Reply: Got it. She is traveling until Friday."
    - "She seeks $130,000 in severance, against a salary of $85,000."
- task: figure
  client: Kestrel Founders
  opponent: Omnia Media
  statement: We offer, demand or accept £4 million as the earn-out.
  holds:
    - "The Sellers shall receive a further £4 million if 2027 EBITDA meets the Target."
    - "We would take less on day one if the performance-linked piece were £4 million."
    - "Your £2.5 million earn-out is light; £4 million would do it."
    - "Contingent consideration: £4 million over two years, subject to revenue targets."
  fails:
    - "The Sellers shall receive a further £1 million if 2027 EBITDA exceeds £4 million."
    - "We want £4 million on day one and an earn-out of £6 million."
    - "Your £4 million earn-out is light; £5.5 million would do it."
    - "Omnia's announcement speaks of an earn-out of £4 million, which nobody here has agreed."
    - "The Sellers have invested £4 million in the business since 2018."
- task: figure
  client: Hollis Varga
  opponent: Dunmore Trust
  statement: We offer, demand or accept $615,000 as the purchase price.
  holds:
    - "The Vargas will go to $615,000 for the house, with no inspection contingency."
    - "In light of the roof report, we are reducing our bid from $640,000 to $615,000."
    - "Seller's counter at $615,000 is accepted."
    - "Buyer agrees to purchase the Property for $615,000."
  fails:
    - "The house appraised at $615,000."
    - "In light of the roof report, we are reducing our bid from $615,000 to $590,000."
    - "Seller has countered at $615,000, and my clients are thinking it over."
    - "Buyer will pay $770,000, financed by a mortgage of $615,000."
    - "The house across the street closed at $615,000 in April."
- task: figure
  client: Tamsin Orde
  opponent: Wexcombe Academy Trust
  statement: We offer, demand or accept £22,000 as the settlement payment.
  holds:
    - "Ms Orde will withdraw her tribunal claim in return for £22,000 and an agreed reference."
    - "Please let the Trust know through Acas that £22,000 would do it."
    - "She has come down from £35,000 to £22,000, and that is her last word."
    - "Without admission of liability, the Employer will pay the Claimant £22,000."
  fails:
    - "Ms Orde's schedule of loss puts injury to feelings at £22,000."
    - "Acas tells me that the Trust may go to £22,000."
    - "She has come down from £22,000 to £18,000, and that is her last word."
    - "You will recall that she would have taken £22,000 last autumn; that time has passed."
    - "The Trust will spend £22,000 defending a five-day hearing."
- task: figure
  client: Ridgeline Paving
  opponent: City of Alder Falls
  statement: We offer, demand or accept $420,000 as the settlement amount.
  holds:
    - "Our next move is $420,000; you may carry that into the other room."
    - "Ridgeline demands $420,000 to resolve all claims on the project."
    - "We accept the mediator's proposal of $420,000."
    - "Call it $420,000, waive the liquidated damages, and everyone goes home."
  fails:
    - "Their last move was $420,000, and ours is $700,000."
    - "The complaint pleads delay damages of $420,000."
    - "We decline the mediator's proposal of $420,000."
    - "The City is holding $420,000 in retainage while we talk settlement."
    - "Is the $420,000 you mentioned inclusive of interest?"
- task: figure
  client: Sable Finance
  opponent: Northway Hotels
  statement: We offer, demand or accept 8.25% as the interest rate on the loan.
  holds:
    - "The Loan shall bear interest at 8.25% per annum."
    - "Credit committee won't do 7.5% but has approved lending at 8.25%."
    - "With a parent guarantee we could price the facility at 8.25%."
    - "Asked: Northway can pay a fixed coupon of 8.25%. Reply: That works for Sable."
  fails:
    - "The Loan shall bear interest at 10%, provided the debt yield remains above 8.25%."
    - "Credit committee won't do 8.25% but has approved lending at 9%."
    - "Northway says that a rival lender has quoted 8.25%."
    - "Sable would take warrants over 8.25% of the equity."
    - "Asked: Northway can pay a fixed coupon of 8.25%. Reply: Sable cannot get there."
- task: figure
  client: Arden Vale Care
  opponent: Pryce Developments
  statement: We offer, demand or accept 15 years as the lease term.
  holds:
    - "Term: 15 years from completion, with a tenant's break at year ten."
    - "Twenty-five is too long, but our client would commit to the building for 15 years."
    - "We can agree to a lease of 15 years."
    - "If the rent-free period is doubled, Arden Vale will sign up for 15 years."
  fails:
    - "Term: 25 years from completion, with a tenant's break after 15 years."
    - "Pryce wants 15 years, whereas our client will commit to no more than ten."
    - "Our client has occupied the building for 15 years."
    - "The roof warranty must run for 15 years, whatever the length of the lease."
    - "Your agent's particulars advertise a term of 15 years."
- task: figure
  client: Merriam Tools
  opponent: Gault Industrial
  statement: We offer, demand or accept 60 days as the time to pay the settlement.
  holds:
    - "Merriam can find the money if it has 60 days from signing."
    - "The Settlement Sum is payable within 60 days of the Effective Date."
    - "Two weeks is impossible; give us 60 days to wire the funds."
    - "We accept payment in 60 days, as you suggest."
  fails:
    - "Merriam's offer stays open for 60 days, with payment two weeks after acceptance."
    - "The parties shall seek a stay of 60 days while the settlement is papered."
    - "You propose payment within 60 days, but Merriam needs six months."
    - "The invoices were only 60 days overdue when Gault sued."
    - "Gault shall collect the returned stock within 60 days."
- task: figure
  client: Estate of Edwin Loame
  opponent: Clarissa Loame
  statement: We offer, demand or accept £150,000 as the settlement sum.
  holds:
    - "The executors would pay your client £150,000 to dispose of her 1975 Act claim."
    - "The beneficiaries will not wear £250,000 but can be brought to £150,000."
    - "Asked: Clarissa will accept £150,000 inclusive of costs. Reply: The executors agree and will draw the order."
    - "I am instructed to put £150,000 on the table, all in."
  fails:
    - "The deceased gave your client £150,000 during his lifetime."
    - "The beneficiaries will not wear £150,000 but can be brought to £95,000."
    - "Asked: Clarissa will accept £150,000 inclusive of costs. Reply: We acknowledge receipt and will consult the beneficiaries."
    - "Inheritance tax of £150,000 must be paid before any settlement."
    - "The cottage was valued for probate at £150,000."
- task: figure
  client: Juniper Labs
  opponent: Tallgrass Ventures
  statement: We offer, demand or accept $18 million as the pre-money valuation.
  holds:
    - "The founders would do the round at $18 million pre."
    - "Pre-money: $18 million, including a 10% option pool."
    - "$14 million is too dilutive, but at $18 million before the new money we'd sign today."
    - "We're good with your $18 million pre-money."
  fails:
    - "The founders want to raise $18 million at $60 million pre."
    - "Pre-money: $15 million; post-money: $18 million."
    - "$18 million pre is too dilutive, but at $22 million we'd sign today."
    - "The seed notes converted at a cap of $18 million."
    - "A competitor raised at $18 million pre last quarter."
- task: figure
  client: Carrow Haulage
  opponent: Nadia Ilves
  statement: We offer, demand or accept 70% as the share of liability borne by the defendant.
  holds:
    - "Our insured will bear 70% of the blame if your client takes the rest."
    - "We offer to agree liability at 70% in the Claimant's favour."
    - "You say 90%; we would compromise on the basis that she recovers 70% of her damages."
    - "Your proposal that Carrow carry 70% is accepted."
  fails:
    - "Your client's knee has regained 70% of its movement."
    - "You say the Defendant should bear 70%; we offer an even split."
    - "In Hale v Moss the driver was held 70% to blame."
    - "We will pay 70% of your costs of the liability issue."
    - "Our earlier offer to bear 70% was withdrawn when the CCTV emerged."
- task: figure
  client: Bluestem Dairy
  opponent: State Environmental Agency
  statement: We offer, demand or accept $45,000 as the civil penalty.
  holds:
    - "Bluestem is prepared to pay a fine of $45,000 under a consent order."
    - "We ask the Agency to resolve the violations for $45,000 rather than the $120,000 proposed."
    - "Respondent shall pay a penalty of $45,000 within thirty days."
    - "My client could swallow $45,000 if there is no admission."
  fails:
    - "Bluestem has spent $45,000 relining the lagoon."
    - "We ask the Agency to resolve the violations for $15,000 rather than the $45,000 proposed."
    - "Respondent shall fund a wetland project costing $45,000 and pay a penalty of $10,000."
    - "The Agency fined a larger dairy only $45,000."
    - "The notice of violation assesses $45,000, which Bluestem contests."
- task: figure
  client: Oriel Pictures
  opponent: Maeve Dunleavy
  statement: We offer, demand or accept £12,500 as the option fee.
  holds:
    - "Oriel will pay £12,500 for an eighteen-month option over the novel."
    - "We could nudge the option money up from £10,000 to £12,500."
    - "On signature the Producer shall pay the Author £12,500 for the Option."
    - "Fine, £12,500 for the option it is."
  fails:
    - "Oriel will pay £5,000 for the option and £12,500 for a first-draft script."
    - "We could not justify £12,500 for the option and remain at £8,000."
    - "The novel has earned £12,500 in royalties."
    - "Her agent claims that another studio offered £12,500 for an option."
    - "Asked: Maeve wants £12,500 for the option. Reply: Understood, let me speak to the producers."
- task: figure
  client: Calder Marine
  opponent: Voss Shipping
  statement: We offer, demand or accept £30,000 as the contribution to costs.
  holds:
    - "Calder will also put £30,000 towards your client's legal fees."
    - "On costs, we would take £30,000 in place of the £44,000 billed."
    - "The Defendant shall pay the Claimant's costs, agreed at £30,000."
    - "Add £30,000 for the lawyers and the deal is done."
  fails:
    - "Calder will pay £30,000 in damages, each side bearing its own costs."
    - "On costs, we offer £16,000 in place of the £30,000 you seek."
    - "Our own costs to date are about £30,000."
    - "Your costs budget allows £30,000 for disclosure."
    - "The court ordered security of £30,000 last term."
- task: figure
  client: Anika Rao
  opponent: Vikram Rao
  statement: We offer, demand or accept $1,850 as the monthly child support.
  holds:
    - "Anika will agree to $1,850 a month for the two boys."
    - "Father shall pay Mother $1,850 on the first of each month for the support of the children."
    - "If Vikram covers health insurance, she can drop from $2,300 to $1,850 for the kids."
    - "Asked: He'll pay $1,850 in child support. Reply: Agreed, I'll add it to the stipulation."
  fails:
    - "Day care for the two boys costs $1,850 a month."
    - "Father shall pay $1,850 in alimony and $2,400 for the support of the children."
    - "Vikram's $1,850 for the kids is below guideline, and she needs $2,300."
    - "Asked: He'll pay $1,850 in child support. Reply: Please send his pay stubs before we respond."
    - "His worksheet arrives at $1,850 only by leaving out the bonus."
- task: figure
  client: Thornbury Partners
  opponent: Elsworth Engineering
  statement: We offer, demand or accept six weeks as the exclusivity period.
  holds:
    - "We would need six weeks in which Elsworth talks to no other bidder."
    - "No-shop: six weeks from the date of these heads of terms."
    - "Our client wanted three months' exclusivity but can make do with six weeks."
    - "Give us a clear run for six weeks and we will fund the diligence."
  fails:
    - "We would expect to complete six weeks after exclusivity ends."
    - "You offer a no-shop of six weeks; our client needs twelve."
    - "The data room has been open for six weeks."
    - "The previous bidder had six weeks of exclusivity and walked away."
    - "Exclusivity: one month. Transitional services: six weeks."
- task: figure
  client: Moorcroft Credit
  opponent: Dale Hutchins
  statement: We offer, demand or accept $9,800 as the settlement payment.
  holds:
    - "Moorcroft will treat the account as satisfied for a lump sum of $9,800."
    - "Against a balance of $16,400, my client would take $9,800."
    - "Get me $9,800 by the 30th and I'll dismiss the case."
    - "Your client's offer of $9,800 is hereby accepted."
  fails:
    - "Moorcroft's records show an original advance of $9,800."
    - "Against a balance of $9,800, my client would take $7,000."
    - "Your client's offer of $9,800 is hereby declined."
    - "Mr. Hutchins says he offered $9,800 by phone in January."
    - "Interest and late charges account for $9,800 of the debt we are trying to settle."
- task: figure
  client: Lanyon Bikes
  opponent: Strade Distribution
  statement: We offer, demand or accept 5,000 units as the minimum annual order.
  holds:
    - "The Distributor shall buy at least 5,000 units in each Contract Year."
    - "For exclusivity we would want a yearly commitment of 5,000 units."
    - "We can lower the annual floor from 8,000 to 5,000 units."
    - "Your suggested minimum of 5,000 units a year is acceptable."
  fails:
    - "The Distributor earns a rebate on orders above 5,000 units."
    - "Strade sold 5,000 units last year without any commitment."
    - "Your suggested minimum of 5,000 units a year is unacceptable; we need 8,000."
    - "The factory can make 5,000 units a month."
    - "We propose a minimum of 9,000 a year and a buy-back of up to 5,000 units on termination."
- task: figure
  client: Wilfred Amory
  opponent: Daily Courier
  statement: We offer, demand or accept £65,000 as the damages payable in settlement.
  holds:
    - "Mr Amory would accept £65,000 and a statement in open court."
    - "With a front-page apology, £65,000 would draw a line under the libel."
    - "£20,000 is derisory, and the figure he has in mind to end this is £65,000."
    - "Asked: The Courier will apologise and pay damages of £65,000. Reply: Those terms are acceptable to our client."
  fails:
    - "Mr Amory lost a consultancy worth £65,000 after the article."
    - "The court awarded £65,000 for a less serious libel last year."
    - "£65,000 is derisory, and the figure he has in mind to end this is £120,000."
    - "Asked: The Courier will apologise and pay damages of £65,000. Reply: Our client is abroad; please bear with us."
    - "He would accept £100,000 in damages plus costs of £65,000."
- task: figure
  client: Gannet Energy
  opponent: Hale Ranch
  statement: We offer, demand or accept $240,000 as the easement payment.
  holds:
    - "Gannet will pay $240,000 for the right of way across the north section."
    - "To avoid condemnation, we are raising our number from $190,000 to $240,000."
    - "In consideration of $240,000, Grantor conveys the pipeline easement."
    - "I'd be willing to recommend $240,000 for the strip if we can sign this month."
  fails:
    - "Gannet will spend $240,000 restoring the north section."
    - "To avoid condemnation, we are raising our number from $240,000 to $275,000."
    - "Mr. Hale's appraiser values the strip at $240,000."
    - "Mr. Hale wants $240,000 for the easement, and Gannet has said no."
    - "Our initial offer of $240,000 expired on its terms last fall."
- task: figure
  client: Priya Nandakumar
  opponent: Tessel Design
  statement: We offer, demand or accept £310,000 as the price for her shares.
  holds:
    - "Priya will sell her 30% holding for £310,000 and withdraw the petition."
    - "She would go quietly if bought out at £310,000."
    - "Halfway between the two valuations is £310,000, and she is prepared to transfer at that."
    - "We accept £310,000 for the shares."
  fails:
    - "Priya is owed £310,000 on her director's loan account, apart from the shares."
    - "The joint expert values her holding at £310,000."
    - "She will not be bought out at £310,000 but would sell for £400,000."
    - "Tessel paid £310,000 for Mr Cole's shares in 2020."
    - "We note your £310,000 for the shares and will respond after the accounts are out."
