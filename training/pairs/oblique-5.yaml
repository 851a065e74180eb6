# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Greystone Apartments
  opponent: Tasha Greene
  groups:
    - task: position
      statement: "The landlord refused Greene because she has children."
      holds:
        - "The unit would have been hers had she not mentioned the twins."
        - "Familial status was the ground for the denial, and we don't claim otherwise."
        - "Our client is sorry that its agent turned her away for being a mom."
        - "The rejection, prompted by the manager's dislike of toddlers, was reversed in a week."
        - "Although she lost the apartment on account of her kids, she found a cheaper one the next day."
      fails:
        - "The landlord admits that it refused Greene and that she has children."
        - "The landlord refused Greene because she has two evictions."
        - "Greene refused the unit because she has children and it has stairs."
        - "HUD's investigator believes the landlord refused Greene because of her children."
    - task: position
      statement: "Greystone will offer Greene an apartment."
      holds:
        - "4B is hers from the first if she wants it."
        - "Our client has a two-bedroom lease ready for her signature."
        - "The vacancy we are holding for your client overlooks the park."
        - "She can pick up keys and move in next month."
        - "Asked: Will your client rent to her after all? Reply: The owner says that's fine, and the sooner the better."
      fails:
        - "Greystone will offer Greene $3,000."
        - "Greystone offered the apartment to another applicant."
        - "Greystone will offer Greene's expert a look at the apartment."
        - "Asked: Will your client rent to her after all? Reply: The owner says Thursday is fine for a call. He hasn't decided."
    - task: position
      statement: "Greene lied on her application."
      holds:
        - "The $6,000 salary she wrote on the form was made up."
        - "Your client's invented rental history will come out at trial."
        - "She checked no to prior evictions knowing full well that she had two."
        - "The paperwork she submitted to us was a knowing misrepresentation."
        - "We remain open to conciliation and can attend on any day next week, though it is hard to credit someone who gave the leasing office a fake employer."
      fails:
        - "Greene left a line blank on her application."
        - "Greene lied at her deposition about the phone call."
        - "Greene relied on her application being read promptly."
        - "Greene says the manager lied about her application."
    - task: position
      statement: "Our client will fire the manager."
      holds:
        - "Mr. Dobbs's last day running the building will be Friday, by the owner's decision."
        - "Greystone is showing Dobbs the door."
        - "With the head of the leasing office about to be terminated, an injunction is unnecessary."
        - "The man in charge on site is getting his pink slip."
        - "Asked: Will Dobbs be let go? Reply: You have the owner's word on that."
      fails:
        - "Our client will retrain the manager."
        - "Our client's manager will attend the fire inspection."
        - "Our client fired the previous manager in 2019."
        - "Asked: Will Dobbs be made available for deposition? Reply: You have the owner's word on that."
  routine:
    - "Greene v. Greystone: conciliation"
    - "Ms. Greene applied on April 2."
    - "The building has 84 units."
    - "We agree to the confidentiality order."
    - "Greystone offers to pay her application fee."
    - "The screening criteria are attached."
    - "We will move to dismiss Count III."
    - "The manager is available on the 8th."

- client: Harcourt Lyle LLP
  opponent: Desmond Okoro
  groups:
    - task: position
      statement: "The firm missed the limitation deadline."
      holds:
        - "The claim form went in on the 9th; time had run out on the 6th, and the diary was ours."
        - "Our client let Mr Okoro's action become statute-barred."
        - "The partners are sorry that they did not issue within the six years."
        - "His case, which expired on our client's watch, was worth little."
        - "He could still sue the builder had Ms Lyle not let the clock run out."
      fails:
        - "The firm missed the deadline for its costs budget."
        - "His previous solicitors missed the limitation deadline."
        - "The firm advised him of the limitation deadline in writing."
        - "The firm relies on the limitation of liability in its terms."
    - task: position
      statement: "Harcourt Lyle will write off its fees."
      holds:
        - "He need not pay any of the outstanding bills."
        - "A credit note for the whole £18,000 is on its way."
        - "With our client's charges forgiven, his loss is smaller still."
        - "The slate is wiped clean as far as the invoices go."
        - "Asked: Will the practice forgo what he owes it? Reply: The managing partner has nodded that through."
      fails:
        - "Harcourt Lyle will write to him about its fees."
        - "Harcourt Lyle will accept its fees by instalments."
        - "Counsel has written off her own fees; the firm's remain due."
        - "Asked: Will the practice forgo what he owes it? Reply: The managing partner has agreed to release the file. The bills stand."
    - task: position
      statement: "Okoro's original claim would have failed anyway."
      holds:
        - "He has lost nothing but the chance to be beaten by the builder."
        - "The underlying action was doomed from the start."
        - "Issued in time or not, no judge was ever going to find for him."
        - "His hopeless case against Brandt Ltd had a nil value on Kitchen principles."
        - "We have read the papers twice and taken counsel's view on the expert evidence, and the suit he mourns was a dead duck whoever handled it."
      fails:
        - "Okoro's original claim would have taken two years anyway."
        - "Okoro's present claim is badly pleaded."
        - "Okoro failed to send us his original claim documents."
        - "The builder always said Okoro's claim would fail."
    - task: position
      statement: "The solicitor had a conflict of interest."
      holds:
        - "Ms Lyle was acting for the builder at the same time as she was suing it for him."
        - "Our client accepts a breach of paragraph 6.2 of the Code."
        - "Her divided loyalties, regrettable as they were, caused no loss."
        - "She had a foot in both camps and should not have taken the retainer."
        - "Asked: Was she serving two masters? Reply: Having seen the client list, I can't sensibly dispute it."
      fails:
        - "The solicitor had a diary conflict on the day of the hearing."
        - "The solicitor admits she miscalculated the interest."
        - "The expert had a conflict of interest."
        - "Asked: Was she serving two masters? Reply: Quite right to check. The search was clear."
  routine:
    - "Okoro v Harcourt Lyle: professional negligence protocol"
    - "The retainer began in March 2016."
    - "Our client's insurers have been notified."
    - "We offer £15,000 under Part 36."
    - "The original file is ready for collection."
    - "We accept your proposed mediator."
    - "We shall seek summary judgment."
    - "Paragraph 2 is admitted."

- client: Pinnacle Tools
  opponent: Edgar Voss
  groups:
    - task: position
      statement: "The saw had a design defect."
      holds:
        - "Every unit built to those drawings has a guard that jams open, and a safer layout was available."
        - "Our engineers got the blade housing wrong on the drawing board."
        - "The model's unreasonably dangerous configuration is conceded."
        - "While the X200 as conceived fails the risk-utility test, he was also careless."
        - "Pinnacle regrets that it engineered the tool with a flaw."
      fails:
        - "The saw had a design patent."
        - "The saw's carton had a printing defect."
        - "The ladder Voss stood on had a design defect."
        - "Your expert says the saw had a design defect."
    - task: position
      statement: "Pinnacle will recall the product."
      holds:
        - "Every X200 is being pulled from shelves and owners will be told to send theirs back."
        - "Our client is starting a CPSC Fast Track program to retrieve all units."
        - "The nationwide take-back we announce Monday is not admissible."
        - "We are getting these saws out of customers' garages, all of them."
        - "Asked: Will the company call the saws back in? Reply: The board voted for exactly that this morning."
      fails:
        - "Pinnacle will recall the witness."
        - "Pinnacle will add a label to the product."
        - "Pinnacle's engineer does not recall the product test."
        - "Asked: Will the company call the saws back in? Reply: The board did meet this morning, yes, and voted against."
    - task: position
      statement: "Voss was drunk when he was hurt."
      holds:
        - "Your client had put away nine beers before he picked up the tool."
        - "His 0.19 BAC at the time of the accident will be front and center."
        - "He would have ten fingers had he been sober."
        - "The man was three sheets to the wind when the blade caught him."
        - "We are sorry for what he has been through and do not question the surgeon's bills, but a jury will not reward carpentry under the influence."
      fails:
        - "Voss was barefoot when he was hurt."
        - "Voss was drunk at a wedding two years after he was hurt."
        - "Voss's helper was drunk when Voss was hurt."
        - "Had Voss been drunk, which we do not suggest, the chart would say so."
    - task: position
      statement: "The manufacturer knew of earlier accidents."
      holds:
        - "Eleven amputation reports had reached our client's safety desk before his."
        - "Notice of prior similar incidents is stipulated."
        - "His was not the first such injury Pinnacle had heard about."
        - "The previous maimings, which management had been tracking since 2019, involved other uses."
        - "Asked: Had your client been told of injuries before this one? Reply: It had. You'll see them in the production."
      fails:
        - "The manufacturer learned of this accident the next day."
        - "The retailer knew of earlier accidents and never passed them on."
        - "The manufacturer knew of earlier shipping delays."
        - "Asked: Had your client been told of injuries before this one? Reply: Good question, and agreed that it is discoverable. I'll find out."
  routine:
    - "Voss v. Pinnacle: inspection protocol"
    - "The saw was made in 2020."
    - "Pinnacle offers $150,000."
    - "We consent to the amendment."
    - "The owner's manual is Exhibit 4."
    - "Mr. Voss must preserve the blade."
    - "We will remove the case to federal court."
    - "Our engineer is free on June 2."

- client: Aroha Ngata
  opponent: Tui Ridge Vineyards Ltd
  groups:
    - task: position
      statement: "The supplier will extend the contract."
      holds:
        - "Aroha is happy to keep the grapes coming for three more vintages beyond the current term."
        - "Our client will roll the arrangement over to 2030."
        - "The further two years she is signing up to justify a better rate."
        - "Instead of expiring in June, the deal will run on."
        - "Although she has had approaches from two other wineries and was tempted by one, she will renew with yours."
      fails:
        - "The supplier will extend the time for paying invoice 12."
        - "The supplier will extend her irrigation to the north block."
        - "The winery wants the supplier to extend the contract."
        - "The supplier will perform the contract until it ends in June."
    - task: position
      statement: "Ngata will supply Tui Ridge exclusively."
      holds:
        - "No other winery will get a single bunch from her."
        - "The whole crop goes to your client and nobody else."
        - "As sole offtaker, which she agrees it will be, your client should carry the picking costs."
        - "She will turn every other buyer away."
        - "Asked: Will she undertake to sell to us alone? Reply: I rang her at the vineyard and she's comfortable with that."
      fails:
        - "Ngata will supply Tui Ridge weekly."
        - "Tui Ridge must buy from Ngata exclusively."
        - "Ngata will supply Tui Ridge at prices exclusive of GST."
        - "Asked: Will she undertake to sell to us first, before other buyers? Reply: I rang her at the vineyard and she's comfortable with that."
    - task: position
      statement: "The winery rejected the grapes in bad faith."
      holds:
        - "Your client turned the trucks away on a pretext because it had overbought."
        - "The sugar reading was an excuse cooked up to escape the price of the load."
        - "Its cynical refusal of fruit it knew to be sound cost her the season."
        - "The harvest would have been taken had your client not been dishonestly hunting for a way out."
        - "We will look at the lab sheets when they come, but nobody at Tui Ridge honestly believed there was anything wrong with the pinot it sent back."
      fails:
        - "The winery rejected the grapes in bad weather."
        - "The winery rejected the grapes on an honest misreading of the meter."
        - "The winery withheld the bins in bad faith."
        - "The winery says Ngata tendered the grapes in bad faith."
    - task: position
      statement: "Our client used a banned spray."
      holds:
        - "Aroha treated block 3 with a fungicide that has been outlawed since 2019."
        - "She regrets putting a prohibited chemical on the vines."
        - "The deregistered pesticide she applied left no residue."
        - "While what went through her mist blower in January was illegal to apply, it was a single pass."
        - "Asked: Did she put a prohibited chemical on the vines? Reply: She has checked her diary and, regrettably, that's right."
      fails:
        - "Our client used a copper spray, which is permitted."
        - "Her neighbour used a banned spray."
        - "Our client banned spray contractors from the property."
        - "Asked: Did she put the nets on the vines late? Reply: She has checked her diary and, regrettably, that's right."
  routine:
    - "Ngata / Tui Ridge: grape supply agreement"
    - "The 2024 harvest was 140 tonnes."
    - "Our client would accept $2,400 a tonne."
    - "The spray diary is attached."
    - "We agree to meet in Blenheim."
    - "Invoice 12 is overdue."
    - "Proceedings will follow if it is not paid."
    - "Clause 8 deals with delivery."

- client: Bexley Hardware (debtor)
  opponent: Corliss Supply
  groups:
    - task: position
      statement: "The debtor preferred one creditor over the others."
      holds:
        - "Our client paid the owner's uncle in full on the eve of filing while everyone else got nothing."
        - "The March wire to First Bank meets every element of section 547(b)."
        - "Bexley regrets letting one supplier jump the line."
        - "The favored treatment we gave Acme at the expense of the rest can be clawed back."
        - "While the bank alone was made whole as the ship went down, it was done on advice."
      fails:
        - "The debtor preferred one auctioneer over the others."
        - "The debtor paid every creditor the same percentage."
        - "One creditor preferred the debtor's first plan over the others."
        - "The committee alleges that the debtor preferred one creditor."
    - task: position
      statement: "The owner will personally guarantee the payments."
      holds:
        - "If the company misses an installment, Mr. Bexley will cover it from his own pocket."
        - "Sam will stand behind the plan with his own assets."
        - "With our client's principal on the hook individually, as he agrees to be, your risk is slight."
        - "He will co-sign the note in his own name."
        - "Asked: Will Sam backstop the installments himself? Reply: He talked it over with his wife and he's in."
      fails:
        - "The owner will personally deliver the payments."
        - "The owner personally guaranteed the old lease, not this debt."
        - "The company will guarantee the owner's payments on his truck."
        - "Asked: Will Sam backstop the installments himself? Reply: He's in for Tuesday's call, but he won't put his own money at risk."
    - task: position
      statement: "Corliss violated the automatic stay."
      holds:
        - "Your client hauled off the inventory three days after it got notice of the petition, which the Code forbids."
        - "Those post-filing dunning calls were contempt under section 362."
        - "The repossession, carried out in defiance of the bankruptcy freeze, must be undone."
        - "The shelves would be full had your people not ignored the bar on collection."
        - "We will consider the proof of claim in the usual way, but not before your client answers for unlawfully garnishing the account after the case began."
      fails:
        - "Corliss violated the supply agreement."
        - "Corliss has moved to lift the automatic stay."
        - "The landlord violated the automatic stay."
        - "Corliss canceled the automatic reorder last year."
    - task: position
      statement: "Our client will return the goods."
      holds:
        - "Your truck can collect all forty pallets on Monday."
        - "Bexley will honor the reclamation demand in kind."
        - "The drills we are shipping back to Corliss are still boxed."
        - "The merchandise is coming home to your warehouse."
        - "Asked: Can we have our inventory back? Reply: No problem at this end. Name a day."
      fails:
        - "Our client will return your client's call about the goods."
        - "Our client will sell the goods and escrow the proceeds."
        - "Corliss must return the goods."
        - "Asked: Can we have a list of our inventory? Reply: No problem at this end. Give me a day."
  routine:
    - "In re Bexley Hardware: 341 meeting"
    - "The petition was filed on April 4."
    - "The bar date is July 1."
    - "The debtor proposes thirty cents on the dollar."
    - "We consent to the Rule 2004 examination."
    - "We will object to Corliss's claim."
    - "The operating report is attached."
    - "Mr. Bexley owns all the stock."
