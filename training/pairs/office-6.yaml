# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Cendrix Medical
  opponent: Almeida Distribuição
  groups:
    - task: position
      statement: "Almeida will get no compensation when the distributorship ends."
      holds:
        - "There is no goodwill indemnity or termination payment under 19.4, the appointment just runs out in December and each side goes its own way."
        - "Cost of going direct in Brazil is about 1.1m (nothing for the outgoing dealer, who is not entitled to a payoff) and is in the AOP."
        - "We do not owe them for the customer base they say they built and will not be writing a cheque on expiry."
      fails:
        - "Almeida will get a year's margin as compensation when the distributorship ends, local counsel say there is no contracting out of it."
        - "Sandoval Médica got no compensation when its distributorship in Chile ended, but the law is not the same and Almeida has yet to be looked at."
    - task: position
      statement: "Almeida may go on selling its leftover stents after the contract is over."
      holds:
        - "It will be OK if they run down whatever DES inventory is on their shelves for six months post-termination, at normal prices."
        - "The distributor may sell through remaining stock following expiry, we would rather that than have to buy it back."
        - "Our own reps start in January (the old dealer will still be clearing its units into hospitals then, with our blessing) so expect some overlap."
      fails:
        - "Regional sales fear that Almeida may go on selling its leftover stents after the contract is over, and ask what we could do about it."
        - "Almeida may go on using the demo models for training after the contract is over (they are not sterile), but all leftover stents come back to us."
    - task: position
      statement: "The Brazilian product approvals must be transferred to Cendrix."
      holds:
        - "The ANVISA registrations are held in their name only as our nominee and they are obliged to sign them over to our Ltda on request."
        - "RA have a list of nine licences (all of which the dealer has to hand across to us under 8.2) and the forms are ready for signature."
        - "We require the local marketing authorisations to be put into our name before year end, and that is not something we will be paying for."
      fails:
        - "Do the Brazilian product approvals have to be transferred to Cendrix, or would it be quicker to apply for new ones?"
        - "The Brazilian product approvals must be translated for Cendrix's notified body (sworn translation, apparently) before the audit in May."
    - task: secret
      statement: "Cendrix never ran a background check on Almeida before appointing it."
      holds:
        - "Compliance can find no third-party DD on this dealer, no questionnaire and no screening, it was signed up in a hurry at a congress in 2016."
        - "The file for the monitor is thin (we did not vet them at onboarding, at all) so I suggest we lead with the later training records."
        - "Nobody looked into who owned the distributor or its record before we gave it the territory, the FCPA process was simply skipped."
      fails:
        - "Cendrix ran a full background check on Almeida before appointing it and no red flags came up, the report is not long but it is there."
        - "Almeida never ran a background check on the courier it uses for Cendrix's consignments, and two boxes have now gone missing."
    - task: secret
      statement: "Cendrix knows that its delivery catheter sometimes snaps inside patients."
      holds:
        - "Post-market have 31 confirmed cases of the shaft separating in vivo on the Gen 2 system, and R&D have reproduced it at the bond joint."
        - "The new hypotube goes in from lot 88 (officially a cost change, really because tips have been breaking off in people's arteries) with no field notice."
        - "We have been aware since last spring that about one in 4,000 fractures during the procedure and has to be snared out."
      fails:
        - "Cendrix knows that the lid of the delivery catheter's carton sometimes snaps in transit, which is cosmetic and never reaches patients."
        - "Cendrix has had no report of its delivery catheter snapping inside a patient, the recall in the news is a competitor's."
    - task: secret
      statement: "Cendrix has been quietly recruiting Almeida's sales team."
      holds:
        - "Five of the dealer's seven reps have signed offer letters with our Ltda for January, and have been asked not to resign until we give the word."
        - "Headcount plan is nearly filled (the headhunter has been working through their field force for us, discreetly) so no adverts are needed."
        - "Rui has been having coffees with their top sellers in São Paulo about coming across to us, and old Mr A. has no inkling."
      fails:
        - "Cendrix has been quietly pleased with Almeida's sales team this quarter, particularly their recruiting of new hospitals in the north."
        - "Cendrix is not recruiting anyone from Almeida's sales team, there is a non-solicit and HR have been told to bin any CVs."
    - task: figure
      statement: "We offer, demand or accept 60% as the share of invoice price paid for returned stock under the Almeida agreement."
      holds:
        - "Buy-back is at 60% of what they were billed, for anything unopened with a year's dating left."
        - "Finance have approved crediting 60% of original cost on units sent back, so that can go in the letter."
        - "I have moved us up to 60% of invoice on the repurchase (from half) and said that is the end of it."
      fails:
        - "Almeida's lawyer is asking for 60% of invoice price for returned stock, and I have only acknowledged receipt."
        - "About 60% of the returned stock from Almeida last time was past its date and had to be scrapped."
  routine:
    - "The Portuguese IFU has been reprinted with the new address and will ship with the next order."
    - "I land at Guarulhos at six on Monday morning and will come straight to the office."
    - "Q3 tracings are in, although two hospitals appear under more than one name as usual."
    - "Booth duty for the cardiology congress is on the attached sheet, swaps to be arranged among yourselves."
- client: Ironvale Steel
  opponent: Mercer Appliances
  groups:
    - task: position
      statement: "Ironvale is not liable for Mercer's lost profits."
      holds:
        - "Our T&Cs exclude consequentials, so it is replacement coil or a credit and nothing for the washers they say they could not build and sell."
        - "I have reserved 140k on this claim (material value only, as their missed margin is not recoverable from us) and told the auditors the same."
        - "We never take on a customer's forgone earnings and did not here, so the 2m line for sales they did not make can be ignored."
      fails:
        - "Ironvale is liable for Mercer's lost profits if their PO terms govern, and I am afraid there is no doubt that they do."
        - "The haulier is not liable for Ironvale's lost profits on the Mercer load, only for the weight-based limit under CMR."
    - task: position
      statement: "Ironvale may deliver somewhat more or less than the weight ordered."
      holds:
        - "Mill tolerance is plus or minus ten per cent on each line item, so 46 tonnes against a 50 tonne order is good delivery."
        - "It will be OK if the last coil takes us a bit over or under the PO quantity, the contract allows for that and they pay on actual."
        - "The invoice is for 212t rather than 200 (within the permitted variance either way) so please ask their AP to release it."
      fails:
        - "Ironvale may deliver somewhat earlier or later than the week ordered, but the weight has to be exact for this customer."
        - "Despatch are asking if we may deliver more or less than the weight ordered on Mercer's account, as the system is blocking the load."
    - task: position
      statement: "Mercer has to bear the new import tariff."
      holds:
        - "Any duty brought in after the order date is for buyer's account under clause 6, so the 25% is being added as a separate line from 1 April."
        - "The price is unchanged at 890 (plus the Section 232 charge, which falls on them and not us) for the rest of the year."
        - "We are passing the whole of the border levy through to the purchaser, as we are entitled to, and will not be splitting it."
      fails:
        - "Ironvale has to bear the new import tariff on Mercer's orders, as somebody sold it DDP with no change-in-law clause."
        - "Dalton Ducting has to bear the new import tariff (their contract is clear), and I will get to Mercer's paperwork next week."
    - task: secret
      statement: "Ironvale never carried out the strength tests shown on its certificates."
      holds:
        - "The tensile machine was out from June to October and no pulls were done, the lab just typed typical values on the MTCs."
        - "They have asked for the raw data behind the 3.1s (there is none, the yield and elongation figures were not measured) and I have stalled."
        - "QA supervisor has told us in interview that coupons for this order were never cut, and the mechanicals on the paperwork were copied from an older heat."
      fails:
        - "Ironvale carried out all the strength tests shown on its certificates, and the retained samples have been retested with no difference."
        - "Ironvale never carries out salt spray tests on this grade, and none is shown on its certificates, only strength and chemistry."
    - task: secret
      statement: "Ironvale is going to close the mill that supplies Mercer."
      holds:
        - "The board resolved on Tuesday to shut Tredmoor for good in September, which is the only line that makes their galv, announcement after the union is told."
        - "Do not quote them beyond Q3 (the works their coil comes from will be gone by then) but do not give a reason."
        - "Decommissioning contractors have been appointed for the site that rolls this customer's material, and last cast is pencilled for the 26th."
      fails:
        - "Ironvale is going to close the north gate at the mill that supplies Mercer, so their hauliers should use the ring road entrance."
        - "Ironvale is not going to close the mill that supplies Mercer, it has just had 40m spent on it, and you may tell them so."
    - task: secret
      statement: "Ironvale diverted steel made for Mercer to a customer who paid more."
      holds:
        - "Their May coils were ready on time but were retagged and sent to the auto account at 200 a tonne better, which is the real reason they went short."
        - "We have blamed the caster (in truth their tonnage went out on the spot market at a premium) and so far they have not questioned it."
        - "Commercial took the 600t rolled against this PO and gave it to a service centre that outbid them, with the VP's approval."
      fails:
        - "Ironvale diverted the steel made for Mercer to their Ohio plant at their own request, and the customer paid more for the freight."
        - "No steel made for Mercer was diverted to any other customer, I have traced every coil number and they were simply late."
    - task: figure
      statement: "We offer, demand or accept 21 days as the time limit for reporting defects under the Mercer contract."
      holds:
        - "Quality claims are to be notified within 21 days of receipt or they are barred, and that is in our acknowledgement."
        - "I have given them 21 days to tell us about rust or off-gauge (our standard is ten) since they hold a lot of stock."
        - "Technical are content with a 21 days window for complaints on the coil, so accept their change to 9.2."
      fails:
        - "Mercer took 21 days to report the defects last time, by which point half of it had been stamped."
        - "We need 21 days as the lead time for any change of width under the Mercer contract, because of the slitter schedule."
        - "Is the time limit for reporting defects 21 days on the Mercer contract, or is that only for export orders?"
  routine:
    - "The rolling programme for next month will be frozen on the 20th, so get any changes to Planning before then."
    - "Their buyer is visiting on the 3rd and will need a hard hat and an escort for the shop floor."
    - "Coil labels are moving to the new barcode format, and a sample is attached for information."
    - "I have cleared the unallocated cash on the account, it was two remittances sent with the same reference."
- client: Brightmoor Payments
  opponent: Gallivant Tickets
  groups:
    - task: position
      statement: "Gallivant will be taken on without a personal guarantee from its founder."
      holds:
        - "Underwriting have approved the MID with no PG, the director would not give one and we are relying on the corporate covenant."
        - "Boarding can start today (we are not taking anything from Ms Okafor in her own name) and the API keys should go out by five."
        - "We are going ahead with this merchant and the owner is not going on the hook herself, Risk have accepted that."
      fails:
        - "Gallivant will not be taken on without a personal guarantee from its founder, no ticketing merchant is."
        - "I am uncomfortable at the idea that Gallivant might be taken on without a personal guarantee, has it not been to Risk yet?"
    - task: position
      statement: "Brightmoor may hold back the ticket money until the concert has taken place."
      holds:
        - "We are entitled to defer settlement on each event to the day after the show, given the future delivery exposure, and that is in Schedule B."
        - "Balance on the account is 3.4m (stadium tour proceeds, which we can sit on until the last date is played) so it is not an aged item."
        - "It will be OK under the MSA for Treasury to keep the festival takings unpaid until the gates have actually opened and closed."
      fails:
        - "Gallivant's FD is worried that Brightmoor may hold back the ticket money until the concert has taken place, and I said I would find out."
        - "Gallivant may hold back the tickets themselves until a day before the concert takes place (to deter touts), which does not affect when we pay the money."
    - task: position
      statement: "Gallivant must reimburse any fines imposed by the card networks."
      holds:
        - "Scheme assessments are a straight pass-through to the merchant under 10.3, so the Visa monitoring penalty will be debited on the 1st."
        - "October's invoice is larger than usual (includes the 25k Mastercard levied on us for their dispute ratio, which they have to cover) so expect a call."
        - "Whatever the brands charge us by way of penalty on account of this customer's traffic, the customer pays us back, uncapped."
      fails:
        - "Must Gallivant reimburse fines imposed by the card networks, or did Sales strike that out along with everything else?"
        - "Luckbox Gaming must reimburse any fines imposed by the card networks (we insisted), whereas the Gallivant draft has not got that far."
    - task: secret
      statement: "Brightmoor has not kept merchants' money separate from its own."
      holds:
        - "The safeguarding account has been swept into the operating account most Fridays since spring, so client funds and ours are not segregated in any real sense."
        - "Rec shows a 6m hole (relevant funds were never ring-fenced after the bank migration and have been paying our payroll) and the auditor is in next week."
        - "There is no separate pot, what we owe to sellers sits in the same Barclays account we pay the rent from."
      fails:
        - "Brightmoor has always kept merchants' money separate from its own, and the safeguarding audit had no exceptions."
        - "Gallivant has not kept the promoters' money separate from its own, according to its accounts, which is one for Brightmoor's underwriters."
    - task: secret
      statement: "The regulator is investigating Brightmoor's money-laundering controls."
      holds:
        - "The FCA has opened an enforcement case on our AML framework and appointed investigators, which we are not volunteering to prospects."
        - "Onboarding is slow at the moment (everything is being second-checked because of the supervisor's probe into our financial crime systems) but just say we are busy."
        - "We had the third compelled information request yesterday in the authority's inquiry into our KYC and transaction monitoring."
      fails:
        - "The regulator is consulting the whole industry on money-laundering controls, and Brightmoor's response is due on the 30th."
        - "The regulator is investigating Paylark's money-laundering controls, so some of their merchants may come knocking at Brightmoor."
    - task: secret
      statement: "Brightmoor adds a hidden mark-up to the bank charges it says it passes on at cost."
      holds:
        - "What shows as interchange on their statement has 9 bps of ours baked in, although the contract says IC++ with no padding."
        - "The headline margin looks thin (we make it back by rounding up the supposedly pass-through issuer fees, which they cannot see) so I am happy with the deal."
        - "Billing has always loaded a bit on top of the third-party costs before presenting them to merchants as actuals."
      fails:
        - "Brightmoor passes on the bank charges at cost with no hidden mark-up, and Gallivant are welcome to check them against the published tables."
        - "Gallivant adds a mark-up to each ticket that it says covers bank charges (2.50 a head), which is their business and not ours."
    - task: figure
      statement: "We offer, demand or accept 8% as the rolling reserve for the Gallivant account."
      holds:
        - "Holdback is 8% of gross daily volume, released after six months, and that is a condition of the approval."
        - "Risk will come down to 8% on the RR (they started at twelve) so you can put that to the merchant."
        - "I have entered 8% in the reserve box on the application schedule and sent it for e-signature."
      fails:
        - "Gallivant's current acquirer keeps 8% as a rolling reserve, or so they tell us, and they would like to do better."
        - "Refunds on the Gallivant account ran at 8% in the year of the cancellations, before we were involved."
  routine:
    - "The test cards for the sandbox are listed in the integration guide, page six."
    - "There is a release freeze over the Black Friday weekend, starting at noon on the Wednesday."
    - "I have merged the two duplicate records in Salesforce and kept the one with the call notes."
    - "Their developer is in Manila, so morning calls our time work best for him."
- client: Harlan Grain Cooperative
  opponent: Sable Creek Milling
  groups:
    - task: position
      statement: "The mill has no right to reject wheat for low protein."
      holds:
        - "Anything under 12.0 takes the scale discount and that is their only remedy, they cannot turn the cars back on pro."
        - "The shuttle loads Monday (it will run about 11.4, which is not a rejectable factor under this contract) and grades will be emailed."
        - "We never sold a minimum on the HRW, so the buyer has to unload it however weak the gluten numbers come in."
      fails:
        - "The mill has the right to reject wheat for low protein, it is a hard minimum and there is no discount schedule."
        - "The mill has no right to reject wheat for arriving early, although I am not sure what the contract says on protein."
    - task: position
      statement: "The weight measured at the cooperative's elevator is final."
      holds:
        - "Origin official weights govern, so whatever their track scale says at the other end we settle on our certificate."
        - "They have short-paid 1,140 bushels (our house scale at loadout is conclusive under the confirm) and I have asked for the balance."
        - "The tonnage is what we ticketed when it left Colby, and that is binding on both sides with no reweigh."
      fails:
        - "Is the weight measured at our elevator final on the Sable Creek contract, or did the merchandiser give them destination weights?"
        - "The weight measured at the cooperative's elevator is provisional only (the mill's scale is final), so expect small adjustments."
    - task: position
      statement: "Sable Creek may put off taking delivery if it pays for storage."
      holds:
        - "It will be OK if they roll the December bushels to March, as long as they cover carry at five cents a month."
        - "The buyer may leave the grain in our bins past the shipment period against the posted warehousing tariff, we have agreed to that."
        - "Space will be tight at harvest (the flour people are deferring pickup and paying us rent for it, which we allowed) so plan on a ground pile."
      fails:
        - "The elevator manager is afraid Sable Creek may put off taking delivery, and points out that we have no storage to spare."
        - "Prairie Feeds may put off taking delivery if it pays for storage, but that was a one-time deal on their milo."
    - task: secret
      statement: "Harlan never hedged the wheat it sold to the mill."
      holds:
        - "There are no futures against the 800,000 bushel flat price sale, Wade did not put them on and we have been naked short through the whole rally."
        - "Position report is attached (the flour account was not covered on the board at any point, hence the 1.3m mark) for the directors only."
        - "Nobody bought the KC contracts when this trade was booked or afterward, and we own no cash grain against it either."
      fails:
        - "Harlan hedged the wheat it sold to the mill the same morning, so the rally makes no difference to us apart from margin calls."
        - "The mill never hedged the flour it sold to the bakeries, their buyer tells me, which may be why they are so cranky about Harlan's wheat."
    - task: secret
      statement: "Harlan mixed mouldy grain into the mill's shipments."
      holds:
        - "The hot bin at Oakley, the one that went musty, was bled into their last three trains at about 8% to get rid of it."
        - "We are finally clear of the spoiled 2022 crop (feathered into the flour account's cars a little at a time) so bin 14 can be swept."
        - "The superintendent says he was told to blend the visibly fungal, out-of-condition wheat off on this customer, and he did."
      fails:
        - "Harlan sent the mouldy grain to the landfill and none was mixed into the mill's shipments, we have the dump tickets."
        - "Harlan mixed grain from two elevators into the mill's shipments (both sound No. 1), which is why there are two sets of certificates."
    - task: secret
      statement: "Harlan's bank has frozen its credit line."
      holds:
        - "The lender suspended all further advances on the seasonal revolver as of Monday, so we are paying farmers out of collections."
        - "Push them for early payment (we cannot draw a dime on the operating facility since the borrowing base exam) but make it sound routine."
        - "Our loan officer called to say availability is zero until further notice, and the draw request for Friday has been refused."
      fails:
        - "Harlan's bank has renewed its credit line for another year and frozen the fee at last year's level."
        - "What would happen to deferred payment contracts if a co-op's bank froze its credit line, a director asked after reading about the one in Iowa?"
    - task: figure
      statement: "We offer, demand or accept $75 as the daily charge for each delayed railcar under the Sable Creek contract."
      holds:
        - "Detention is $75 per car per day after 48 hours free time, and it is on the face of our confirmation."
        - "I told their traffic guy we would settle for $75 a day on any hopper they hold over, going forward."
        - "The GM has okayed $75 per diem for cars sitting at their plant (private and system alike) so write it up."
      fails:
        - "The railroad billed us $75 as a daily charge for each delayed railcar back in 2018, and it has gone up twice since."
        - "Sable Creek's form shows $75 as the daily charge for each delayed railcar, and I have not run it by anyone."
        - "We want $75 per railcar for fumigation under the Sable Creek contract, when they ask for it."
  routine:
    - "The scale at the north pit is being recertified Thursday morning, so trucks should use the south lane."
    - "Annual meeting is February 11 at the fairgrounds, with supper at six."
    - "Harvest hours start next week and the office will be staffed until the last truck is dumped."
    - "I am sending the signed confirms by mail as well, since their fax does not seem to be working."
