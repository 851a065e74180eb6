# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Wexcombe University
  opponent: Nantero Materials
  groups:
    - task: position
      statement: "Nantero has no power to stop the researchers from publishing."
      holds:
        - "The sponsor gets a look at manuscripts but no veto, that is Senate policy and OSP cannot sign anything that says otherwise."
        - "Dr Achebe's paper goes to the journal on the 1st (the company cannot block it, only comment) and the thesis follows in the summer."
        - "We never give a funder the right to suppress results and have not done so here, so the PI can tell the postdoc to stop worrying."
      fails:
        - "Nantero has the power to stop the researchers from publishing under clause 9, which should not have been signed but there is no getting out of it."
        - "Does Nantero have any power to stop the researchers from publishing, because the department has not kept a copy of the SRA?"
    - task: position
      statement: "Nantero pays the cost of patenting the battery coating."
      holds:
        - "All prosecution and maintenance fees on the family are to be reimbursed by the licensee, including the PCT and national phase, so send the attorneys' bills on."
        - "We are filing in the US, EP and Japan (at the company's expense, per the option) and the inventors need to sign the declarations."
        - "It is for them and not the TTO budget to fund getting the cathode invention protected, and the term sheet has been written that way."
      fails:
        - "The cost of patenting the battery coating could reach 200k, and I do wonder whether Nantero or anybody else will be willing to pay it."
        - "Nantero pays the cost of shipping the battery coating samples (dangerous goods, so not cheap) while the patenting stays on our own budget."
    - task: position
      statement: "Company staff may work in the university's laboratory."
      holds:
        - "It will be OK if two of their engineers use the dry room and gloveboxes, once they have done the EHS induction and signed the visitor form."
        - "The sponsor may second its own people into Professor Lund's group for bench work, and no separate facilities agreement is required."
        - "Estates need to issue three more swipe cards for Chemistry B2 (industry partner's scientists, who we have agreed can run experiments there) by Monday."
      fails:
        - "University staff may work in the company's laboratory for up to a day a week, provided it is declared as outside activity."
        - "Company staff may not work in the university's laboratory because of the bond financing on the building, and I have had to tell the Dean no."
        - "Staff from Halcyon Optics may work in the university's laser laboratory under their own agreement, which does not extend to Nantero."
    - task: secret
      statement: "The graduate student who co-invented the coating never signed her rights over to the university."
      holds:
        - "There is no assignment on file from Mei-Lin, she was on an outside scholarship and was not asked for one, and she is named on claims 1 to 9."
        - "The title rep is awkward (one of the inventors, the PhD candidate, has not conveyed her share to us and has now gone home) so can we qualify it by knowledge?"
        - "We hold the professor's interest only, the doctoral researcher's IP form was sent out twice and never came back."
      fails:
        - "The graduate student who co-invented the coating signed her rights over to the university at enrolment, so no confirmatory deed is needed."
        - "The graduate student who co-invented the coating never signed the leavers' form for her locker, and the university would like the key back."
    - task: secret
      statement: "The lab has been unable to repeat its headline result."
      holds:
        - "Three different people in the group have now rerun the 2,000 cycle experiment from the Nature paper and not one cell has got past 600."
        - "Milestone report is attached (it says nothing about the failed attempts to reproduce Figure 3, of which there have been eleven) for you to look over."
        - "The PI told me in the corridor that the big retention number was seen once, in 2022, and try as they might they cannot get it again."
      fails:
        - "The lab has been unable to repeat its open day this year because of the building work, with the result that outreach numbers are down."
        - "The lab repeated its headline result in June with a new batch and had no difficulty, and the raw data has gone to Nantero."
    - task: secret
      statement: "The professor leading the project holds shares in one of Nantero's competitors."
      holds:
        - "His COI return, which came in late, shows 8% of Voltaris, who as you know are going after exactly the same customers as the sponsor."
        - "The committee met about Lund (the founder's stock he has in the rival cell company) and decided on a management plan rather than telling the funder."
        - "It turns out our PI is on the cap table of the other anode start-up, the one they are always complaining about, through a family trust."
      fails:
        - "The professor leading the project shares a corridor with a group funded by one of Nantero's competitors, so the doors have been put on separate locks."
        - "The annual form asks every professor leading a project whether they hold shares in a sponsor or its competitors, and this year's has not gone out yet."
    - task: figure
      statement: "We offer, demand or accept 3.5% as the royalty for the Nantero licence."
      holds:
        - "Running royalty is 3.5% of net sales in all fields, and I have taken out the stacking language they added."
        - "The Vice-Provost is content with 3.5% on product revenue so the TTO can go ahead and issue the term sheet."
        - "We have moved to 3.5% of whatever they sell (from four) and I do not intend to move again."
      fails:
        - "Nantero's CEO keeps saying that 3.5% is the right royalty for the licence, and we have not yet put any number of our own."
        - "We want 3.5% of the company's equity as part of the Nantero licence, undiluted through the Series A."
        - "The royalty on the old polymer licence to Brack Chemical was 3.5%, but that expired before my time."
  routine:
    - "The research office is short-staffed during exam boards, so please allow a few extra days for signatures."
    - "I have booked the small seminar room for the quarterly review, the one with the working projector."
    - "Grant code for the project has changed following the finance system migration and is now RG-88412."
    - "Parking permits for visitors can be collected from the porters' lodge from eight o'clock."
- client: St Odile Health
  opponent: Meridane Insurance
  groups:
    - task: position
      statement: "Emergency patients can be admitted without the insurer's advance approval."
      holds:
        - "No prior auth is required for anyone coming up to the floor through the ED, and the plan's denials on that ground should all be appealed."
        - "UM will keep sending the daily census (precert does not apply to emergent inpatient stays under this agreement) but that is a courtesy only."
        - "We do not have to wait for the payer's say-so before giving a bed to a trauma or a STEMI, section 4.6 is explicit on it."
      fails:
        - "Emergency patients cannot be admitted under this product without the insurer's approval once stabilized, and no auth number means no payment."
        - "Registration is asking whether emergency patients can be admitted without the insurer's advance approval, and I did not want to guess."
    - task: position
      statement: "Meridane may take back overpayments by deducting them from later bills."
      holds:
        - "It will be OK if the plan offsets against future remits, so long as the 835 shows which account the recoupment belongs to."
        - "The payer may net anything it paid in excess out of the next cycle, we agreed to that in the 2021 amendment and PFS should stop disputing it."
        - "Cash is light this week by about 300k (they clawed back the duplicate DRG payments from current claims, as the contract lets them) so do not be alarmed."
      fails:
        - "Revenue cycle is concerned Meridane might start deducting supposed overpayments from later bills, and has asked Legal what the contract says."
        - "Bluestem Mutual may take back overpayments by deducting them from later bills (it is in their manual), but that is not a Meridane contract."
    - task: position
      statement: "The new cancer center is covered by the same prices as the main hospital."
      holds:
        - "The Westfield oncology site bills under our TIN as an HOPD and so the downtown fee schedule applies to it from the day it opens."
        - "I have added the infusion and rad onc building to Exhibit A (at flagship rates, not freestanding) and sent the roster to their network rep."
        - "Our position is that chemo given at the new location is reimbursed exactly as it would be on the main campus, with no site-of-service haircut."
      fails:
        - "The new cancer center is covered by the same property policy as the main hospital, and the broker says the price will not change."
        - "The new cancer center is not covered by the main hospital's prices, it goes on the ambulatory schedule and Finance has budgeted accordingly."
    - task: secret
      statement: "St Odile never checked the license of a surgeon who operated on Meridane's members."
      holds:
        - "Med Staff Office has no primary source verification for Dr. Ruel at all, he was given temporary privileges and did 44 cases on this plan's patients."
        - "The delegated credentialing audit is on the 12th (the locum orthopod, whose state board status we did not ever look up, did a lot of their knees) so let us hope he is not sampled."
        - "Nobody here queried the medical board before or after he started in the OR, and roughly a third of his cases were billed to this payer."
      fails:
        - "St Odile checked the license of every surgeon who operated on Meridane's members, and the audit closed with no findings."
        - "How often are we supposed to check the license of a surgeon who operates on Meridane's members, as the policy does not give an interval?"
    - task: secret
      statement: "The hospital has been billing routine infections as sepsis to get paid more."
      holds:
        - "The outside coding review found that simple UTIs were being pushed into DRG 871 on CDI's instructions, for the higher weight, in 58 of 100 charts."
        - "Our CMI is up nicely (largely because uncomplicated pneumonias go out as A41.9, which was the revenue idea) and I would not draw the plan's attention to it."
        - "Coders say they were told to call it septic whenever there was a fever and a white count, criteria met or not, since it is worth about 6k more a case."
      fails:
        - "The hospital has been screening routine infections for sepsis at triage, which has nothing to do with billing and has cut mortality."
        - "Meridane has sent all hospitals a bulletin about billing infections as sepsis (they are moving to Sepsis-3) and HIM will summarize it."
    - task: secret
      statement: "St Odile cannot afford to leave Meridane's network and its threat to do so is a bluff."
      holds:
        - "The term notice is theater, we would trip the bond covenants inside ninety days of going OON and the board has already said we sign whatever is there on the 31st."
        - "Keep the patient letters looking serious (we are never actually going non-par, we could not survive losing that volume) and let Comms handle the press."
        - "This payer is 38% of commercial revenue and there is no scenario where we really walk, whatever Dale has been telling them across the table."
      fails:
        - "St Odile can afford to leave Meridane's network for a year if it must, and nobody over there should think the threat is a bluff."
        - "Two of the independent cardiology groups say they cannot afford to stay in Meridane's network and have made a threat to leave."
    - task: figure
      statement: "We offer, demand or accept 180 days as the deadline for filing claims under the Meridane contract."
      holds:
        - "Timely filing is 180 days from discharge in our redline, for both facility and professional."
        - "PFS says it can work with 180 days to get a bill out the door, so I have accepted that change."
        - "We are holding at 180 days for initial claim submission (not the 90 they want) and will trade on appeals if we need to."
      fails:
        - "We are proposing 180 days as the notice either side must give to end the Meridane contract without cause."
        - "Is the deadline for filing claims with Meridane 180 days, or am I thinking of the Medicaid plan?"
  routine:
    - "The JOC meeting is virtual this month because the boardroom is being used for the accreditation survey."
    - "Please send anything with patient identifiers through the secure portal rather than replying to this thread."
    - "Decision Support will refresh the volume tables once the month closes, probably by the eighth."
    - "Their new provider relations contact is Tanya, and her details are at the bottom of this note."
- client: Dravik Automotive
  opponent: Lumetal Castings
  groups:
    - task: position
      statement: "Dravik makes no promise about how many housings it will buy."
      holds:
        - "The EAU in the nomination letter is for capacity planning only and is not a commitment, we are bound by firm releases and nothing beyond."
        - "Program volumes have been cut to 140k (no take-or-pay on this part, we never guaranteed a quantity) so I do not see a claim."
        - "There is no floor in the scheduling agreement, if the OEM builds nothing we call off nothing, and the supplier quoted on that basis."
      fails:
        - "Dravik did promise to buy 200,000 housings a year, it is in the buyer's email and there is no disclaimer on it."
        - "Lumetal makes no promise about how many housings it can cast on the old press, which is not much comfort to Planning."
    - task: position
      statement: "The moulds at Lumetal's foundry belong to Dravik."
      holds:
        - "Title to all four dies passed to us when the tooling PO was paid, they hold them as bailee and we can send a truck any time."
        - "SQE is going over Thursday to photograph the HPDC tools (our property, though you would not know it from the missing tags) and count shots."
        - "The cavities and inserts sitting in their plant are our assets and are not to be listed in any security they give their bank."
      fails:
        - "I cannot tell from SAP whether the moulds at Lumetal's foundry belong to Dravik or were amortised in the piece price, does anyone remember?"
        - "The moulds at Ferrox's foundry in Brno belong to Dravik (paid in full), but Lumetal is a separate story that I have not looked into."
    - task: position
      statement: "Lumetal may pass on rises in the price of aluminium."
      holds:
        - "It will be OK if they adjust the piece price each quarter in line with LME, that is the metal only and conversion stays fixed."
        - "The supplier may surcharge us when the alloy index goes above the base in Annex 2, and Purchasing do not need to approve each one."
        - "Standard cost goes up 41 cents in January (ingot escalator, which we agreed to at sourcing) so please reflect it in the BOM."
      fails:
        - "Controlling are worried that Lumetal may try to pass on rises in the price of aluminium, though no letter has come so far."
        - "Lumetal may not pass on rises in the price of aluminium, it is a fixed price for life of program and they should have hedged."
    - task: secret
      statement: "Dravik never ran the cold-weather test on the redesigned housing."
      holds:
        - "The minus 40 thermal shock line on the DVP&R for rev D was marked as carried over, in fact no parts at that level ever went in the chamber."
        - "Field returns are all from Canada and Finland (we skipped low temp validation after the design change, to hold SOP) and the 8D is due Friday."
        - "Test lab confirm they were not asked to do the winter cycle on the new geometry and so it was not done, then or later."
      fails:
        - "Dravik ran the cold-weather test on the redesigned housing twice and there were no cracks, so I do not accept that validation was thin."
        - "Lumetal never ran the X-ray test on the first lot of the redesigned housing, although the control plan calls for it."
    - task: secret
      statement: "Dravik has already been repaid for the recall by its insurer."
      holds:
        - "The carrier settled the campaign costs in full in August and the money is in, which the supplier does not know and need not."
        - "We are still debiting them the whole 3.1m for the field action (never mind that underwriters have made us whole) so keep the two ledgers apart."
        - "Treasury received the last instalment under the product withdrawal policy yesterday, so we are no longer out of pocket on any of this."
      fails:
        - "Dravik has not been repaid anything for the recall by its insurer, who has declined cover, so Lumetal is the only place to go."
        - "Has anyone in Risk looked at whether Dravik could be repaid for a recall by its insurer, or do we not buy that cover?"
    - task: secret
      statement: "Dravik's assembly line would stop within three days if Lumetal halted deliveries."
      holds:
        - "We have about 60 hours of castings between the dock and lineside and no second source, so if they go on stop-ship Zilina is down by Thursday."
        - "Be firm but do not provoke them (cover on this part number is two and a half days, after which we are not building anything)."
        - "The bank we were meant to have built was eaten in the summer, and one missed truck from them now idles the plant inside 72 hours."
      fails:
        - "Dravik's assembly line will stop for three days at Easter for maintenance, and Lumetal has been asked to halt deliveries for that week."
        - "Dravik's assembly line would not stop if Lumetal halted deliveries, we have eleven weeks in the warehouse and a second foundry approved."
    - task: figure
      statement: "We offer, demand or accept 25 ppm as the defect threshold for the Lumetal contract."
      holds:
        - "Reject limit is 25 ppm on a rolling three months for all part numbers, above which controlled shipping kicks in at their cost."
        - "I have tightened the quality target in the SQA to 25 ppm and will send it over with the other changes."
        - "Plant Quality have agreed to 25 ppm as the trigger for chargebacks (they wanted ten) so we can sign."
      fails:
        - "Lumetal were running at 25 ppm for defects back in 2020, before they moved the machining to the new hall."
        - "Lumetal's sales director wants 25 ppm as the defect threshold, and I have forwarded that to Quality without comment."
        - "We have accepted 25 ppm as the defect threshold with Okuda Seals, which is a different commodity and no precedent for Lumetal."
  routine:
    - "The EDI link will be down on Saturday morning while IT move the server, releases will be resent afterwards."
    - "Returnable packaging count is due at the end of the month, same form as last time."
    - "I am driving to the plant tomorrow, so call the mobile if anything comes up before noon."
    - "Minutes of the supplier day are on the portal together with the slides and the group photo."
- client: Fennimore Mutual
  opponent: Alpenrose Re
  groups:
    - task: position
      statement: "The reinsurance has no exclusion for losses from computer attacks."
      holds:
        - "There is no cyber carve-out anywhere in the 2023 wording, the LMA clause was proposed and not taken up, so the ransomware BI claims go in the bordereau."
        - "Ceded estimate is 12.4m (the treaty does not exclude hacking or malware, I checked the signed slip) and the broker will send first advice today."
        - "We never agreed to take network intrusion events out of the cover and reinsurers are on risk for them like any other peril."
      fails:
        - "The reinsurance has a full exclusion for losses from computer attacks, so there is no point notifying and it all stays net."
        - "I could not say whether the reinsurance has an exclusion for losses from computer attacks, the endorsements are not on the system."
    - task: position
      statement: "The two January storms count as a single event."
      holds:
        - "Ilse and Jorund both fall inside one 168 hour period and came off the same system, so we are presenting them as one occurrence with one retention."
        - "The UNL is 48m (the blows on the 9th and the 13th being aggregated, as the hours clause allows) and that takes us well into the second layer."
        - "We do not accept that two deductibles apply to that week's wind, it was one loss and has been coded to one cat number."
      fails:
        - "Whether the two January storms count as a single event is something the met consultant will have to tell us, I have no view."
        - "The two January storms count as separate events (nine days apart, so not within the clause) and we bear the retention twice."
    - task: position
      statement: "Alpenrose may inspect the insurer's claim files."
      holds:
        - "It will be OK if their audit team comes in the week of the 6th and goes through whichever loss records they pick, read-only."
        - "Reinsurers may examine our books and adjusters' reports on reasonable notice under Article 17, and we are not going to be difficult about it."
        - "Please set up two guest logins to ClaimCenter (for the Zurich people, who are entitled to look) and find them a room with a window."
      fails:
        - "The regulator may inspect the insurer's claim files at any time, and Compliance would like them tidier than they are."
        - "Alpenrose have written asking if they may inspect the claim files, and I have not replied pending advice from outside counsel."
    - task: secret
      statement: "Fennimore never told Alpenrose that it had begun insuring homes on flood plains."
      holds:
        - "The renewal pack made no mention of the Zone 3 household scheme although it had been live since April, and nothing was said at Baden-Baden either."
        - "Most of the loss is from the riverside book (which we started writing in 2022 and have not at any point disclosed to the lead reinsurer)."
        - "Underwriting dropped the high-risk postcode ban for dwellings two years ago, and I can find no sign that the treaty market was informed, Piers confirms they were not."
      fails:
        - "Fennimore told Alpenrose at every renewal that it does not insure homes on flood plains, and that has never stopped being true."
        - "Alpenrose never told Fennimore that it had begun using a new model for homes on flood plains, which explains the quote."
    - task: secret
      statement: "Fennimore's actuaries think its reserves are far too low."
      holds:
        - "The reserving team's own best estimate is some 90m above what is booked, and the chief actuary has put in writing that she cannot support the carried number."
        - "A commutation would suit us less than it looks (IBNR is badly light, according to our in-house triangles people) so go slowly."
        - "Internal actuarial review came back with a deficiency of about a quarter on the held provisions, and it has been kept to the audit committee."
      fails:
        - "Fennimore's actuaries think their headcount is far too low to get the reserves done by the 10th, and have asked for two contractors."
        - "Fennimore's actuaries think the reserves are about right, if anything a little prudent, and no strengthening is planned."
    - task: secret
      statement: "Fennimore paid some storm claims that it knew its policies did not cover."
      holds:
        - "Around 600 fence and gate losses were settled on the CEO's say-so for PR reasons, everyone being aware they are excluded, and they have been ceded with the rest."
        - "The paid figure includes 2.2m of ex gratia (handlers flagged these as outside the wording at the time) which is not split out in what reinsurers get."
        - "We sent cheques to lapsed customers after the January wind, fully realising they were off risk, because the local MP was making a noise."
      fails:
        - "Fennimore paid only those storm claims that its policies covered, and the ones it knew were not covered were declined in the normal way."
        - "Alpenrose's questionnaire asks every cedant whether it paid any storm claims its policies did not cover, who should I send that to?"
    - task: figure
      statement: "We offer, demand or accept £15,000,000 as the retention for the Alpenrose treaty."
      holds:
        - "Firm order terms are for the programme to attach at £15,000,000 each and every loss, and the broker has been instructed."
        - "The board is prepared to keep the first £15,000,000 net next year, so please confirm that to the lead."
        - "I have amended the deductible on the slip to £15,000,000 (it was twelve) and initialled the change."
      fails:
        - "Alpenrose are pushing for £15,000,000 as the retention, and Capital Management have not yet modelled what that would do."
        - "We are asking for £15,000,000 as a cash advance under the Alpenrose treaty, given how quickly the storm claims are being paid."
  routine:
    - "The Q2 technical account has been agreed with the broker apart from a small currency rounding."
    - "I will be in the London office on Tuesday and Wednesday if anybody wants to go through the slides."
    - "Exposure data is being re-geocoded overnight and should be ready for the modellers in the morning."
    - "Please note the claims team have moved to the second floor, next to the post room."
