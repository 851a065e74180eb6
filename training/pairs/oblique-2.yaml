# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Ardent Build Ltd
  opponent: Kestrel Hotels Ltd
  groups:
    - task: position
      statement: "The contractor caused the delay."
      holds:
        - "The hotel would have opened in May had our client not pulled its men off site."
        - "Those eleven lost weeks lie at Ardent's door."
        - "Our client apologises for holding up the job."
        - "The overrun, a product of Ardent's own late steel order, cost far less than you say."
        - "Although the slippage on the critical path is our client's culpable doing, the damages clause is a penalty."
      fails:
        - "The contractor accepts that there was a delay and that it was on site throughout."
        - "The contractor caused the scratch to the lobby floor."
        - "The architect caused the delay, and the contractor has paid for it."
        - "The adjudicator thought the contractor caused the delay; he was wrong."
    - task: position
      statement: "Ardent will replace the roof at its own cost."
      holds:
        - "Our client will strip the slates and membrane and lay new throughout, with no bill to Kestrel."
        - "A whole new covering goes on top of the building in June, on us."
        - "The re-slating from scratch, which our client is doing gratis, will take a month."
        - "Kestrel will get everything above the rafters renewed and not pay a penny."
        - "Asked: Will your client re-slate the entire building free of charge? Reply: The board met today and has said it will."
      fails:
        - "Ardent will inspect the roof at its own cost."
        - "Ardent will replace the roof if Kestrel pays the full price."
        - "Ardent will replace the lobby doors at its own cost."
        - "Asked: Will your client re-slate the entire building free of charge? Reply: Agreed that we need an answer soon. The board meets next month."
    - task: position
      statement: "Ardent will stop work unless it is paid."
      holds:
        - "No money by Friday, no men on Monday."
        - "Treat this as seven days' notice of suspension under section 112, failing settlement of certificate 14."
        - "It would be a shame to see the cranes stand idle, as they will if the invoice stays open."
        - "Our client's continued presence on site depends on cleared funds this week."
        - "The lads down tools on the 3rd if the cheque has not come."
      fails:
        - "Ardent will go to adjudication unless it is paid."
        - "Ardent will stop work for Christmas on the 22nd."
        - "Ardent will carry on with the work although it has not been paid."
        - "The scaffolder says it will stop work unless it is paid."
    - task: position
      statement: "Our client used cheaper materials than specified."
      holds:
        - "The drawings called for oak; Ardent fitted budget pine."
        - "The bargain cladding we swapped in for the brand in the bill of quantities performs just as well."
        - "Ardent regrets saving money by substituting a lower grade of pipe for the contract one."
        - "While the tiles laid were an economy line and not those stipulated, nobody could tell."
        - "Asked: Did Ardent swap the stipulated boards for a budget brand? Reply: The site manager tells me that is what happened."
      fails:
        - "Our client used dearer materials than specified and seeks the difference."
        - "Our client used fewer labourers than it had planned."
        - "Your client specified cheaper materials than we advised."
        - "Asked: Did Ardent store the stipulated boards in the car park? Reply: The site manager tells me that is what happened."
  routine:
    - "Kestrel Harbour Hotel: final account"
    - "The contract is in the JCT 2016 form."
    - "Ardent would accept £310,000 in settlement."
    - "We agree to Mr Voss as adjudicator."
    - "The roof drawings are enclosed."
    - "Retention stands at three per cent."
    - "The experts meet on site on Tuesday."
    - "No pay less notice was served by Kestrel."

- client: Lumora Inc.
  opponent: Vantix Corp.
  groups:
    - task: position
      statement: "Lumora copied Vantix's source code."
      holds:
        - "Our engineers lifted the scheduler module straight from your client's repository."
        - "The 900 lines we pasted in from your product have since been rewritten."
        - "Version 2 would have taken a year longer had our team not cribbed from your client's program files."
        - "While verbatim reproduction of Plaintiff's software is conceded, willfulness is not."
        - "Our client apologizes for helping itself to your routines and shipping them as its own."
      fails:
        - "Lumora copied Vantix's pricing model, which anyone may do."
        - "Vantix copied Lumora's source code."
        - "Lumora admits that it had access to Vantix's source code."
        - "Lumora copied Vantix's counsel on its letter about the source code."
    - task: position
      statement: "Our client will change its product name."
      holds:
        - "The app will be called Skylark, not Vanta, from July."
        - "Lumora is going to rebrand the software."
        - "The new moniker our client is adopting for the platform should end any confusion."
        - "By fall the tool will be sold under a different mark altogether."
        - "Asked: Will Lumora call the app something else? Reply: Marketing isn't thrilled, but you have a deal on that."
      fails:
        - "Our client will change its product's icon color."
        - "Your client must change its product name."
        - "Our client will change the name of its contact for notices."
        - "Asked: Will Lumora call the app something else? Reply: You have a deal on the protective order. Branding stays as it is."
    - task: position
      statement: "Lumora will challenge the validity of the patent."
      holds:
        - "Expect an IPR petition on all twenty claims."
        - "We are taking the '442 to the PTAB to have it canceled."
        - "Our forthcoming section 103 attack rests on two Japanese references."
        - "Your client's monopoly should never have issued, and we are going to ask the judge to say so."
        - "We are glad to keep talking about a business solution through the end of the quarter, but in the meantime we will be asking the Office to revoke the grant as anticipated."
      fails:
        - "Lumora will challenge the validity of service."
        - "Lumora will contest infringement of the patent and nothing else."
        - "Another defendant challenged the validity of the patent in 2019."
        - "Lumora has ordered the patent's file history."
    - task: position
      statement: "Lumora will pay a running royalty."
      holds:
        - "Your client gets four percent of every sale going forward."
        - "We can do two dollars per unit shipped, accounted for quarterly."
        - "The per-seat license fee our client is going to remit makes an injunction pointless."
        - "Vantix will have a slice of the revenue for as long as the app is sold."
        - "Asked: Would your client give us a percentage of ongoing sales? Reply: I raised it with the CFO and she is comfortable with that."
      fails:
        - "Lumora will pay a single lump sum and nothing more."
        - "Vantix will have to pay Lumora a running royalty."
        - "Lumora will pay the running costs of the review platform."
        - "Asked: Would your client give us a report of ongoing sales? Reply: I raised it with the CFO and she is comfortable with that."
  routine:
    - "Vantix v. Lumora: source code review protocol"
    - "The Markman hearing is set for May 6."
    - "We accept service of the amended complaint."
    - "Lumora is a Delaware corporation."
    - "Our client offers to mediate in San Jose."
    - "Vantix's privilege log is overdue."
    - "We will seek sanctions if the witness fails to appear."
    - "A redline of the stipulation is attached."

- client: Moira Tennant
  opponent: Alasdair Tennant
  groups:
    - task: position
      statement: "The deceased lacked capacity when he made the will."
      holds:
        - "By the day he signed, Hector did not know his own children or what he owned."
        - "The 2022 instrument fails every limb of Banks v Goodfellow."
        - "That document, executed by a man too far gone in dementia to understand it, cannot be admitted to probate."
        - "Their father's mind had left him long before the pen was put in his hand."
        - "Although she has no wish to air any of this in public, Moira cannot stand by a testament whose author had no idea what he was doing."
      fails:
        - "The deceased lacked legal advice when he made the will."
        - "The deceased lacked capacity in his last week, two years after he made the will."
        - "The deceased made the will in his capacity as owner of the farm."
        - "The deceased was frail and deaf when he made the will, though sharp as ever."
    - task: position
      statement: "Moira will step down as executor."
      holds:
        - "She is handing the administration of the estate to someone else."
        - "Our client's deed of renunciation of probate will be with you on Friday."
        - "Once she has ceased to be personal representative, as she shortly will, Mr Bell can sell the farm."
        - "She has had enough of winding up Dad's affairs and is bowing out."
        - "Asked: Will your client make way for an independent administrator? Reply: She slept on it and is willing, provided the papers are simple."
      fails:
        - "Moira will step down as a director of the farm company."
        - "Alasdair must step down as executor."
        - "Moira will take every step required of her as executor."
        - "Asked: Will your client make way for an independent administrator? Reply: Yes, that letter arrived. I see her on the 9th and will revert."
    - task: position
      statement: "Alasdair pressured his father into the gift."
      holds:
        - "Hector would never have signed over the cottage had your client not threatened him with a care home."
        - "The transfer was procured by the Defendant's undue influence."
        - "Your client leaned on the old man until he handed over the shares."
        - "The £80,000, wrung from Hector by his son's daily bullying, must be brought into account."
        - "He twisted Dad's arm and came away with the top field."
      fails:
        - "Alasdair pressured his sister into the sale."
        - "Alasdair drove his father to the bank on the day of the gift."
        - "Alasdair failed to report his father's gift to HMRC."
        - "Alasdair says Moira pressured their father into the gift."
    - task: position
      statement: "Our client spent estate money on herself."
      holds:
        - "The Madeira holiday, which Moira paid for out of the executors' account, cost £3,100."
        - "She is sorry that she dipped into her late father's funds to clear her own credit card."
        - "While her new kitchen did come out of the probate proceeds, her share will cover it."
        - "She would have had no car had she not bought it with cash held for the beneficiaries."
        - "Asked: Did she use the executors' account for personal bills? Reply: She has been frank with me, and it happened twice."
      fails:
        - "Our client spent her own money on the estate."
        - "Our client spent estate money on the funeral."
        - "Your client spent estate money on himself."
        - "Asked: Did she use the executors' account for the inheritance tax? Reply: She has been through it with me, and yes, twice."
  routine:
    - "Estate of Hector Tennant deceased"
    - "We enclose the interim accounts."
    - "The will is dated 4 March 2022."
    - "Moira agrees to a valuation of the farm."
    - "Alasdair may collect the photographs on Saturday."
    - "We shall issue a claim unless the keys are returned."
    - "The GP records have been requested."
    - "Our client offers him the piano."

- client: Ferris Capital
  opponent: Oakhaven Holdings
  groups:
    - task: position
      statement: "The buyer will raise its price."
      holds:
        - "Ferris can go from 40 to 43 million."
        - "We are prepared to sweeten the bid."
        - "The extra two dollars a share our client is putting on the table should satisfy your board."
        - "Although diligence turned up nothing to justify it, your stockholders will see a bigger check than the LOI promised."
        - "Expect a bump in the headline number tonight."
      fails:
        - "The buyer will raise its financing from two banks."
        - "The buyer will raise the price of the target's products after closing."
        - "The seller raised its price twice, and the buyer is tired of it."
        - "The buyer will raise its concerns about the price on Monday."
    - task: position
      statement: "Ferris will waive the financing condition."
      holds:
        - "Our client will be bound to close whether or not the banks fund."
        - "Strike the debt out; we no longer need it."
        - "With the loan contingency gone from our side, you have the certainty you wanted."
        - "If the lenders walk, that is our problem and no excuse for not closing."
        - "Asked: Will your client commit to close even without its loan? Reply: The investment committee signed off on that an hour ago."
      fails:
        - "Ferris will waive the landlord consent condition."
        - "Ferris will deliver the financing commitment letters in good condition."
        - "Ferris waived the financing condition on a smaller deal, but needs it here."
        - "Asked: Will your client commit to close even without its loan? Reply: The committee signed off on the timetable. The loan point is still open."
    - task: position
      statement: "Ferris will walk away unless it gets exclusivity."
      holds:
        - "No no-shop, no deal."
        - "Either Oakhaven stops talking to other bidders or our client's pencils go down for good."
        - "It would be a pity to lose our offer, which is what keeping the auction open will mean."
        - "Our client stays at the table only if it is alone there."
        - "We have enjoyed working with management and think highly of the business, but absent a thirty-day lockout of rival suitors the bid is withdrawn."
      fails:
        - "Ferris will walk away unless it gets audited financials."
        - "Ferris would like exclusivity but will proceed without it."
        - "The other bidder says it will walk away unless it gets exclusivity."
        - "Ferris will walk you through the exclusivity draft tomorrow."
    - task: position
      statement: "The buyer will retain all employees."
      holds:
        - "Nobody at the Tulsa plant or anywhere else in the company loses a job in this deal."
        - "The entire workforce comes along and stays on."
        - "Since our client is keeping every last person on the payroll, no WARN notice is needed."
        - "There will be no pink slips, for anyone."
        - "Asked: Can we tell the staff that every job is safe? Reply: Please do. Ferris is happy to be held to it."
      fails:
        - "The buyer will retain all employee records for seven years."
        - "The buyer will retain the three senior executives only."
        - "The seller will retain all liabilities to employees."
        - "Asked: Can we tell the staff that a deal has been signed? Reply: Please do. Ferris is happy with the announcement."
  routine:
    - "Project Oak: revised purchase agreement"
    - "The HSR filing goes in on Monday."
    - "Ferris accepts your change to the notice clause."
    - "Please add the employee census to the data room."
    - "We propose an eighteen-month escrow."
    - "The price is payable by wire at closing."
    - "Oakhaven's disclosure schedules are still incomplete."
    - "Signature pages are attached."

- client: Callum Reddy
  opponent: The Crown
  groups:
    - task: position
      statement: "Reddy will plead guilty."
      holds:
        - "There will be no need for a trial; he will own up to count one on arraignment."
        - "My client is going to hold his hands up in court on Tuesday."
        - "Given the full one-third credit he will earn by admitting the charge at the first hearing, we ask for a report."
        - "When the indictment is put, his answer will be that he did it."
        - "You may stand your witnesses down, as the matter will go straight to sentence on his own admission."
      fails:
        - "Reddy will plead for more time to instruct counsel."
        - "His co-defendant will plead guilty."
        - "Reddy feels guilty about worrying his mother."
        - "If Reddy were to plead guilty, what would the Crown say about sentence?"
    - task: position
      statement: "Our client was at the scene."
      holds:
        - "Callum was standing outside the Red Lion when the fight broke out there."
        - "Presence is not in issue; participation is."
        - "The punch, which he watched from three feet away, was thrown by someone else."
        - "While that is him on the footage of the attack, his hands are in his pockets."
        - "Asked: Does he accept being there when it happened? Reply: I took instructions in the cells and that much is not disputed."
      fails:
        - "Our client's car was at the scene, as his brother had borrowed it."
        - "Our client admits that he was at the gym that night, six miles away."
        - "The barmaid says our client was at the scene."
        - "Asked: Does he accept being there when it happened? Reply: He accepts that he owns a grey jacket. The alibi stands."
    - task: position
      statement: "The officer lied in her statement."
      holds:
        - "PC Harker's account of a confession in the van is an invention, and she knows it."
        - "The constable verballed my client in her MG11."
        - "Her section 9 evidence, a deliberate work of fiction, is all the Crown has."
        - "PC Harker wrote down and signed what she knew had never happened."
        - "We can agree the photographs and the medical notes, and will do so by Friday, but not the arresting constable's perjured narrative."
      fails:
        - "The officer made an honest slip over the date in her statement."
        - "The complainant lied in his statement to the officer."
        - "The officer served her statement a month late."
        - "The officer says in her statement that Reddy lied."
    - task: position
      statement: "Reddy will give evidence against his co-defendant."
      holds:
        - "He is ready to turn King's evidence on Doyle."
        - "Callum will go into the box for the prosecution and say what Doyle did."
        - "The testimony he is going to provide for the Crown at Doyle's trial deserves a real discount."
        - "He will point the finger on oath at the man beside him in the dock."
        - "Asked: Would he testify for us at Doyle's trial? Reply: He is nervous, but he has told me he'll do it."
      fails:
        - "Reddy will give evidence about his own movements and say nothing of his co-defendant."
        - "His co-defendant will give evidence against Reddy."
        - "Reddy will give his co-defendant's coat back."
        - "Asked: Would he testify for us at Doyle's trial? Reply: Fine to list the mention for Friday. I have no instructions on that."
  routine:
    - "R v Reddy: unused material"
    - "The defence statement is attached."
    - "Mr Reddy has no previous convictions."
    - "We agree the continuity evidence."
    - "Please serve the officer's body-worn footage."
    - "We will apply to vary the curfew."
    - "The trial estimate is three days."
    - "He offers his aunt's address for bail."
