# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Sunil Varma
  opponent: Eleanor Varma
  groups:
    - task: position
      statement: "The husband will share his pension."
      holds:
        - "Half the NHS pot will be transferred into a scheme of her own."
        - "Sunil consents to a 40 per cent PSO."
        - "With a slice of his retirement fund going to her, as he agrees it should, maintenance can end at 60."
        - "What he has put by for old age will be split between them."
        - "Although he built up most of the superannuation before they met and feels that keenly, she can have a third of it."
      fails:
        - "The husband will share his pension statement."
        - "The wife should share her pension."
        - "The husband will share the cost of the pension actuary."
        - "The husband will draw his pension at 67."
    - task: position
      statement: "Sunil consents to the children moving abroad."
      holds:
        - "He will not stand in the way of the girls settling in Lisbon."
        - "Leave to remove permanently from the jurisdiction can be given unopposed."
        - "The relocation to Portugal, which has their father's blessing, makes holiday contact vital."
        - "With a heavy heart he says they may go and live overseas."
        - "Asked: May she take the girls to live in Lisbon? Reply: He has thought hard and will go along with it, if summers are his."
      fails:
        - "Sunil consents to the children's week abroad at Easter."
        - "Sunil consents to the children moving school."
        - "Sunil is moving abroad and will miss the children."
        - "Asked: May she take the girls to live in Lisbon? Reply: He agrees the girls come first, which is why he must refuse."
    - task: position
      statement: "Our client hit his wife."
      holds:
        - "The slap Sunil gave Eleanor in 2021 is something he will always regret."
        - "The respondent admits the battery of the applicant at item 3 of the schedule."
        - "She would not have had the black eye had he kept his fists to himself."
        - "While he did raise his hand to her and land a blow, the girls were not at home."
        - "He wants to say sorry for striking her."
      fails:
        - "Our client admits that he shouted at his wife."
        - "Our client hit his wife's car while reversing."
        - "Our client was hit by his wife."
        - "His wife told the police that our client hit her."
    - task: position
      statement: "Eleanor is turning the children against him."
      holds:
        - "The girls' sudden hatred of their father has been coached by your client."
        - "This is parental alienation by the mother."
        - "Her daily drip of poison about Daddy has to stop."
        - "They would still run to him had she not been teaching them to fear him."
        - "Asked: Are you really saying she is poisoning the girls' minds about their father? Reply: I am sorry to say that we are."
      fails:
        - "Eleanor is turning the children's bedroom into an office."
        - "Eleanor is turning their old friends against him."
        - "Eleanor is bringing the children to him late."
        - "Asked: Are you really saying she is poisoning the girls' minds about their father? Reply: Yes, I thought you might read it so. We say no such thing."
  routine:
    - "Varma: first directions appointment"
    - "Form E is ready for exchange."
    - "Sunil offers £1,200 a month."
    - "We agree the valuation of the house."
    - "The children break up on 19 July."
    - "We shall apply for a penal notice if disclosure is late."
    - "Eleanor's questionnaire is too long."
    - "Cafcass has been in touch."

- client: Nimbus Health Data
  opponent: Carver Clinics
  groups:
    - task: position
      statement: "Our client's lax security caused the breach."
      holds:
        - "The hackers would never have got in had Nimbus not left the admin password at its default."
        - "The intrusion, made possible by a server we neglected to patch, lasted two days."
        - "We are sorry that our own sloppy access controls let the records out."
        - "While the leak traces directly to our failure to turn on MFA, the cap applies."
        - "We left the door unlocked, and that is how the thieves came in."
      fails:
        - "Our client accepts that its security was lax in places and that a breach occurred, but the two are unconnected."
        - "Carver's lax security caused the breach."
        - "Our client's tight security caused the login delays."
        - "The regulator suspects that lax security caused the breach."
    - task: position
      statement: "Nimbus will indemnify Carver."
      holds:
        - "Whatever the patients recover from your client, ours will make good."
        - "We will hold the clinics harmless."
        - "Since any judgment against your client will land on our tab, we should choose counsel."
        - "Your tender of the class action is accepted, defense and judgment both."
        - "Asked: Will your client cover what we have to pay the patients? Reply: I've cleared it with the general counsel. It will."
      fails:
        - "Carver must indemnify Nimbus."
        - "Nimbus will identify the affected records for Carver."
        - "Nimbus will indemnify its own directors."
        - "Asked: Will your client cover what we have to pay the patients? Reply: I've cleared my calendar to discuss it on Friday."
    - task: position
      statement: "Nimbus will cut off service unless Carver pays."
      holds:
        - "The portal goes dark on the first if the invoices are still open."
        - "It would be awkward for your doctors to find their logins dead, and only a wire will prevent it."
        - "No check, no access."
        - "Our client's servers will keep running for yours only if the arrears clear this week."
        - "We value the relationship and hope to renew it next year on better terms for both sides, but absent the $90,000 we pull the plug."
      fails:
        - "Nimbus will charge interest unless Carver pays."
        - "Nimbus will cut off service for two hours on Sunday for maintenance."
        - "Carver says it will cut off payment unless Nimbus restores service."
        - "Nimbus will maintain service whether or not Carver pays."
    - task: position
      statement: "Nimbus sold patient data."
      holds:
        - "Our client took $200,000 from an ad broker for the clinics' medical records."
        - "The charts we licensed to a drug marketer for a fee had names removed."
        - "Nimbus regrets monetizing PHI by handing it to third parties."
        - "While the diagnoses were traded for cash, the contract allowed it."
        - "Asked: Did your client hand the medical records to brokers for money? Reply: It did, in 2022 only."
      fails:
        - "Nimbus stored patient data in Ireland."
        - "Nimbus sold its patient scheduling software."
        - "The hackers sold patient data taken from Nimbus."
        - "Asked: Did your client hand the medical records to brokers for money? Reply: I can confirm we've looked into it. It did not."
  routine:
    - "Nimbus / Carver: incident timeline"
    - "The forensic report is due on the 15th."
    - "Nimbus offers two months of service credits."
    - "We accept your edits to the patient notice."
    - "The liability cap is in section 11."
    - "We will file for arbitration next week."
    - "Carver has 14 locations."
    - "Please send the logs securely."

- client: Wexcombe Borough Council
  opponent: Larkfield Homes
  groups:
    - task: position
      statement: "The council's decision was biased."
      holds:
        - "The chair, whose brother owns the rival site, had made up his mind before the meeting, and it tainted the vote."
        - "Our client concedes the Porter v Magill ground."
        - "The authority regrets that the committee did not come to the application impartially."
        - "While the dice were loaded against your client that evening, a fair hearing would have ended the same way."
        - "The refusal, infected as it was by members' partiality, has caused no loss."
      fails:
        - "The council's decision was late."
        - "The council's decision was based on the wrong plan."
        - "The objectors' survey was biased."
        - "Ground 2 asserts that the council's decision was biased."
    - task: position
      statement: "The council will reconsider the application."
      holds:
        - "The scheme will go back to committee for a fresh vote in May."
        - "Our client will take the decision again from scratch."
        - "As the proposal is to be redetermined, the claim is academic."
        - "Members will look at the 90 homes anew with open minds."
        - "Asked: Will your client take the decision afresh? Reply: The monitoring officer is content with that course."
      fails:
        - "The council will reconsider its copying charges."
        - "The council will publish the application on its website."
        - "Larkfield should reconsider its application for costs."
        - "Asked: Will your client supply the minutes of the decision? Reply: The monitoring officer is content with that course."
    - task: position
      statement: "The developer built without permission."
      holds:
        - "Plots 7 to 12 went up with no consent of any kind."
        - "Your client's unauthorised erection of the show home is a breach of planning control."
        - "Larkfield put up the garages first and never troubled to get approval."
        - "The block, for which no grant has ever existed, is already three storeys high."
        - "We will gladly meet to discuss the highways contribution, though members are unlikely to warm to a company that threw up six houses unlawfully."
      fails:
        - "The developer built without scaffolding."
        - "The developer used the council's logo without permission."
        - "The developer has permission but has built nothing."
        - "A resident claims that the developer built without permission."
    - task: position
      statement: "The council will prosecute Larkfield."
      holds:
        - "A summons to the magistrates' court is being prepared for your client."
        - "Our client has resolved to bring criminal proceedings under section 179."
        - "The charges we are laying next week carry an unlimited fine."
        - "Your client will be answering for this in the dock, at our suit."
        - "Asked: Does the authority intend criminal proceedings against my client? Reply: It does; the decision was taken on Monday."
      fails:
        - "The council will sue Larkfield for the unpaid levy."
        - "The council will prosecute the fly-tippers on Larkfield's land."
        - "The council will prosecute its appeal against Larkfield diligently."
        - "Asked: Does the authority intend criminal proceedings against my client? Reply: You are right to ask. Nothing has been decided."
  routine:
    - "Land at Mill Lane: pre-action response"
    - "The committee met on 6 February."
    - "The officer's report is enclosed."
    - "We agree to extend time by 14 days."
    - "Larkfield owns the freehold."
    - "The council will seek its costs."
    - "We offer a site meeting on Friday."
    - "The draft section 106 agreement is with highways."

- client: Jamal Whitaker
  opponent: City of Easton
  groups:
    - task: position
      statement: "The officer used excessive force."
      holds:
        - "Sergeant Kroll broke a handcuffed, compliant man's jaw for no reason."
        - "The takedown was objectively unreasonable under Graham v. Connor."
        - "Our client's needless beating at the hands of your patrolman was filmed."
        - "Six Taser cycles for a jaywalker was wildly over the top."
        - "We can agree to the schedule you propose and to a single site inspection, but not to sealing the video of a cop brutalizing our client."
      fails:
        - "The officer used excessive profanity."
        - "The officer has been on the force for nine years."
        - "The officer wrote that Whitaker used force."
        - "The officer admits he used his radio to call for backup."
    - task: position
      statement: "Whitaker will release the individual officers."
      holds:
        - "Kroll and Diaz can be dismissed with prejudice; he will look to the City alone."
        - "He is giving up all claims against the two patrolmen personally."
        - "With the named cops let off the hook by our client, qualified immunity drops out."
        - "He will sign a covenant never to sue either policeman."
        - "Asked: Will he let Kroll and Diaz out of the case for good? Reply: He didn't love it, but he has said okay."
      fails:
        - "Whitaker will release his medical records to the individual officers."
        - "The individual officers released Whitaker at 3 a.m."
        - "Whitaker will depose the individual officers."
        - "Asked: Will he let Kroll and Diaz out of the case for good? Reply: He has said okay to moving their depositions, nothing more."
    - task: position
      statement: "Our client resisted arrest."
      holds:
        - "Jamal did wrench his arm away and wrestle as they tried to cuff him."
        - "His brief struggle against being taken into custody cannot justify what followed."
        - "He is sorry that he fought the officers' attempt to take him in."
        - "While he did not go quietly, and kicked to get free, he was unarmed."
        - "The cuffing would have taken seconds had he not been bucking and pulling loose."
      fails:
        - "Our client resisted the urge to argue during the arrest."
        - "Our client admits he filmed the arrest."
        - "Our client's cousin resisted arrest."
        - "The report claims that our client resisted arrest."
    - task: position
      statement: "The city covered up the incident."
      holds:
        - "Internal Affairs buried the footage and rewrote the reports so that nobody would learn of that night."
        - "Your client's whitewash is a claim in itself."
        - "The brass swept the whole thing under the rug."
        - "The truth would have come out a year ago had the department not hushed it up."
        - "Asked: Are you accusing my client of suppressing what happened? Reply: That is precisely what we're doing."
      fails:
        - "The city covered the ambulance bill for the incident."
        - "The city was slow to investigate the incident."
        - "The store owner covered up his camera before the incident."
        - "Asked: Are you accusing my client of poor training? Reply: That is precisely what we're doing."
  routine:
    - "Whitaker v. Easton: Rule 26(f) report"
    - "Mr. Whitaker was stopped on July 8."
    - "Our demand is $750,000."
    - "We accept the magistrate judge for discovery."
    - "Please produce the dispatch audio."
    - "We will move to compel on Monday."
    - "The city was served on the 3rd."
    - "His dental records are attached."

- client: Orchard Retail Ltd
  opponent: Stanhope REIT
  groups:
    - task: position
      statement: "The tenant will leave early."
      holds:
        - "Orchard will hand back the keys in March, two years before the term ends."
        - "Our client is exercising the break."
        - "The surrender we are giving ahead of expiry lets you relet sooner."
        - "The shop will be empty and yours by Easter rather than in 2029."
        - "Although trade has picked up a little since the summer and the staff would like to stay, our client will not be seeing out the lease."
      fails:
        - "The tenant will pay early."
        - "The tenant will leave the shelving behind at the end of the term."
        - "The tenant next door will leave early."
        - "The tenant will open early on Saturdays."
    - task: position
      statement: "Orchard will pay the arrears in full."
      holds:
        - "Every penny of the three missed quarters will be with you on Friday."
        - "Our client will bring the rent account back to nil."
        - "Once the whole backlog is cleared, as it will be this week, relief should follow."
        - "You will be made whole for all the back rent."
        - "Asked: Will your client clear all the back rent? Reply: The finance director has just told me to say it will."
      fails:
        - "Orchard will pay half the arrears."
        - "Orchard will pay next quarter's rent in full."
        - "Orchard will set out its case on the arrears in full."
        - "Asked: Will your client clear all the back rent? Reply: The finance director confirms the figure is being checked."
    - task: position
      statement: "Our client sublet without consent."
      holds:
        - "Orchard let the basement to a nail bar and never asked Stanhope."
        - "The unlicensed underlease we granted has now ended."
        - "Our client apologises for taking in a paying undertenant behind the landlord's back."
        - "While renting out the upper floor was a breach of the alienation covenant for want of approval, it was waived."
        - "The barber would not be there had we not given him a tenancy without clearing it with you."
      fails:
        - "Our client repainted the shopfront without consent."
        - "Our client sublet after obtaining written consent."
        - "Our client asked for consent to sublet and then dropped the idea."
        - "The section 146 notice alleges that our client sublet without consent."
    - task: position
      statement: "The landlord inflated the service charge."
      holds:
        - "Your client padded the common-parts bill with costs it never incurred."
        - "The £40,000 for cleaning a mall that cost £9,000 to clean is a rip-off."
        - "Stanhope's overstated maintenance levy must be repaid."
        - "We would owe nothing had the estate expenses not been bumped up beyond their true figure."
        - "Asked: Is it your case that the estate costs were padded? Reply: Very much so, and we have the invoices."
      fails:
        - "The landlord was late in certifying the service charge."
        - "The landlord inflated its dilapidations claim."
        - "The landlord blames inflation for the service charge."
        - "Asked: Is it your case that the estate costs were padded? Reply: Fine to send the invoices over. We take no position until then."
  routine:
    - "Unit 14, Stanhope Centre"
    - "The lease is dated 1 June 2019."
    - "Orchard proposes monthly rent payments."
    - "We accept the insurance figure."
    - "We will seek an injunction if the locks are changed."
    - "The service charge accounts are awaited."
    - "Our surveyor can attend on Wednesday."
    - "The engrossed licence is enclosed."
