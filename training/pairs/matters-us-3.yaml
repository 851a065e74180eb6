# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Redfern Freight
  opponent: Luis Carmona
  groups:
    - task: position
      statement: "Redfern's driver fell asleep at the wheel."
      holds:
        - "Mr. Haskell's nodding off was a one-time event in a twenty-year career."
        - "Our driver dozed for a second or two as the rig came up on the curve."
        - "Dale remembers closing his eyes near mile 88. The impact woke him."
        - "We do not dispute that Defendant's operator experienced a microsleep while the tractor was in motion."
        - "The company is deeply sorry that its employee drifted off to sleep on the interstate that night."
        - "Asked: Was your driver asleep when the truck crossed the line? Reply: He was, and he's told us so."
      fails:
        - "Mr. Haskell was wide awake and talking to dispatch at the moment of impact."
        - "The trooper guessed that our driver had dozed, but did not interview him."
        - "It was Mr. Carmona who nodded off and drifted into the truck's lane."
        - "Dale slept for nine hours at the Amarillo truck stop. He got behind the wheel at six."
        - "Fatigue, even if proved, would not support punitive damages."
        - "The company is deeply sorry that Mr. Carmona was hurt on the interstate that night."
        - "Asked: Was your driver asleep when the truck crossed the line? Reply: No, he swerved for a deer."
    - task: position
      statement: "The truck's brakes were defective."
      holds:
        - "The worn-out brakes on Unit 52 added only a few feet to the stopping distance."
        - "Our own mechanic found that the rig's air chambers leaked so badly it couldn't stop properly."
        - "Defendant admits that the tractor's service braking system was in an unsafe, out-of-service condition."
        - "Setting to one side that our truck's brakes weren't working right, your client was doing eighty."
        - "The linings on our tractor were down to bare metal and two drums were cracked."
        - "While Redfern would obviously have preferred not to have a vehicle on the road with failing brakes, that problem was created by the outside shop that serviced it, which we intend to bring in as a third party."
      fails:
        - "The truck's brakes passed a federal inspection nine days earlier."
        - "Paragraph 18 alleges that the braking system was in an out-of-service condition."
        - "The brakes on your client's pickup were down to bare metal."
        - "One of the truck's marker lights was defective."
        - "Both experts may attend when the brake assemblies are taken apart."
        - "While Redfern has seen nothing to suggest that the vehicle had failing brakes, any such problem would be the responsibility of the outside shop that serviced it, which we may bring in as a third party."
        - "The linings on our tractor were replaced in April as routine maintenance."
    - task: position
      statement: "Luis Carmona is faking his injuries."
      holds:
        - "Your client's limp seems to appear only when there is a doctor watching, and we both know it's an act."
        - "Plaintiff is a malingerer."
        - "We won't pay for a back condition that Mr. Carmona invented for this lawsuit."
        - "He says he can't lift a gallon of milk. That's a performance, and the video proves it."
        - "The jury will see through Luis's pretended disability."
        - "Plaintiff has feigned his symptoms for secondary gain."
      fails:
        - "No one suggests that Mr. Carmona is faking; we question only what caused his pain."
        - "Plaintiff's back condition is real but degenerative."
        - "We request an independent examination under Rule 35."
        - "A physical therapist's note raises the possibility of malingering, on which we express no view."
        - "Your client says our driver is faking his shoulder injury."
        - "He says he can't lift a gallon of milk. Has any doctor given him a written restriction?"
        - "Luis's injuries, though painful, did not require surgery."
    - task: position
      statement: "Dale Haskell was acting within the scope of his employment."
      holds:
        - "Since Haskell was on the job for us at the time, you don't need the negligent entrustment count."
        - "Redfern accepts that respondeat superior applies to Mr. Haskell's driving that night."
        - "Dale was on the clock, hauling our load on the route we assigned him as his employer."
        - "Defendant admits course and scope as to its driver."
        - "Our employee was carrying out his duties for the company when the collision happened."
        - "We won't argue frolic or detour, because he was doing exactly what Redfern employs him to do."
      fails:
        - "Mr. Haskell was an independent contractor using the tractor for a personal errand."
        - "Plaintiff pleads that the driver was acting in the course and scope of employment."
        - "Whether Dale was on the clock is something we are still investigating."
        - "Mr. Carmona was on the job at the time, so there will be a workers' compensation lien."
        - "Defendant admits that it owned the trailer and otherwise denies paragraph 7."
        - "If respondeat superior applied, the negligent entrustment count would be redundant."
        - "The scope of Mr. Haskell's deposition will be limited to the day of the collision."
  routine:
    - "The engine control module shows a speed of 61 in a 65 zone."
    - "Texas limits medical damages to amounts actually paid or incurred."
    - "The tractor is being preserved at our client's Lubbock yard."
    - "Post-accident drug and alcohol tests were negative."
    - "We need signed authorizations for ten years of medical records."
    - "Redfern holds a satisfactory federal safety rating."
    - "Your time-limited demand gives us too little information to evaluate."
    - "Mr. Carmona returned to work in September."

- client: Ashgrove Capital
  opponent: Bellamy Software
  groups:
    - task: position
      statement: "Ashgrove has waived the financing condition."
      holds:
        - "Our client will close whether or not the banks show up."
        - "Treat the debt contingency in section 7.2(d) as gone."
        - "Now that Buyer has given up its financing out, we expect some movement on the escrow."
        - "Purchaser irrevocably relinquishes the right to make closing conditional on obtaining its loan."
        - "The deal used to be subject to our raising the money. As of today it isn't."
        - "Asked: Can I tell my board the financing condition is waived? Reply: Yes, go ahead."
      fails:
        - "Ashgrove's obligation to close remains subject to obtaining its loan."
        - "Your markup deletes the debt contingency, and we have restored it."
        - "Ashgrove has waived the landlord-consent condition."
        - "Our client is confident that the banks will fund on time."
        - "Bellamy's press release wrongly says that Buyer has given up its financing out."
        - "Any waiver of the financing condition would need investment committee approval."
        - "Asked: Can I tell my board the financing condition is waived? Reply: Please don't; that hasn't been decided."
    - task: position
      statement: "Bellamy inflated its revenue figures."
      holds:
        - "The padded sales numbers your client put in the data room drove our valuation."
        - "Seller booked $9 million of contracts that did not exist."
        - "Bellamy's top line was cooked."
        - "The Company overstated ARR by counting canceled subscriptions as live."
        - "Our client is still prepared to talk about a closing in the first quarter, but not at a price that was set before it discovered that management had been pumping up reported sales with round-trip deals."
        - "You told us the business billed forty million. It billed thirty-one, and your CFO added the rest with a keystroke."
      fails:
        - "Our accountants have a few questions about how Bellamy recognizes revenue."
        - "We are not saying that your client's sales numbers were padded."
        - "Bellamy's revenue figures have been adjusted for inflation in our model."
        - "Seller shall represent that its revenue is not overstated."
        - "An anonymous post claims the top line was cooked; we give it no weight."
        - "Our client is still prepared to talk about a closing in the first quarter, but not at a price that was set before reported sales began to slow and two large customers announced that they were leaving."
        - "Bellamy accuses Ashgrove of inflating its fund returns."
    - task: position
      statement: "No material adverse effect has occurred."
      holds:
        - "Bad as the quarter was, it falls short of an MAE."
        - "We accept that nothing has happened to the business that would trigger the MAC clause."
        - "The absence of any material adverse change does not dispose of the other conditions."
        - "Buyer concedes that the customer losses, and everything else since signing, are too minor to meet the Akorn standard."
        - "Nobody on our side thinks the company has suffered the sort of serious, lasting harm that the walk-away clause requires, and it hasn't."
        - "The no-MAE condition is satisfied."
      fails:
        - "The loss of the two largest customers is a material adverse effect."
        - "Seller's certificate states that no MAE has occurred, and we are reviewing it."
        - "Ashgrove has not yet determined whether the MAC clause is triggered."
        - "It is a condition of closing that no material adverse effect shall have occurred."
        - "Even if the quarter fell short of an MAE, the ordinary-course covenant was breached."
        - "No material change has been made to the disclosure schedules in this draft."
        - "Please explain why you say the customer losses do not meet the Akorn standard."
    - task: position
      statement: "Ashgrove will keep all of Bellamy's employees after closing."
      holds:
        - "Nobody at the company is going to lose a job when we take over."
        - "Buyer commits to retain the entire workforce following the Effective Time."
        - "You can tell the staff that every one of them has a place under the new ownership."
        - "Because our client is guaranteeing zero layoffs post-acquisition, a severance pool is unnecessary."
        - "There are 212 people on the payroll. All 212 will stay on with us."
        - "Headcount won't be touched after the deal is done, not by a single person, and you have Ashgrove's word on that."
      fails:
        - "Buyer makes no commitment about headcount after closing."
        - "Ashgrove will keep Bellamy's three founders on after closing."
        - "Your client has asked for a guarantee of zero layoffs."
        - "Employees who are retained will receive comparable benefits for twelve months."
        - "Seller must use reasonable efforts to keep all of its employees until closing."
        - "There are 212 people on the payroll. We need a census covering all 212."
        - "Ashgrove will keep all of Bellamy's employee records after closing."
  routine:
    - "The HSR waiting period expires at midnight on the 14th."
    - "Delaware law governs the merger agreement."
    - "The working capital peg should be a trailing twelve-month average."
    - "Our client will bind representation and warranty insurance at its own cost."
    - "The outside date is March 31."
    - "We still need invention assignments from four former developers."
    - "Fundamental representations must survive for six years."
    - "Exclusivity remains in effect and we expect Bellamy to honor it."

- client: Dunmore Paper
  opponent: the Trustee
  groups:
    - task: position
      statement: "Dunmore knew the debtor was insolvent when it took the payments."
      holds:
        - "Our client, well aware by then that Calloway was broke, naturally cashed the checks as fast as it could."
        - "Defendant's knowledge of the Debtor's insolvency at the time of the Transfers is not contested."
        - "The credit manager learned in January that Calloway's debts swamped its assets. She accepted the wires in February."
        - "Of course we knew they were under water when the money came in; everybody did."
        - "Dunmore had seen the negative net worth and understood what it meant before it received a cent of these funds."
        - "Asked: Did Dunmore know Calloway was insolvent when it was paid? Reply: Yes, it had been told."
      fails:
        - "Dunmore had no inkling of Calloway's condition until the petition was filed."
        - "The Trustee infers from one email that our client knew the Debtor was broke."
        - "The Debtor's own officers knew it was insolvent when they made the payments."
        - "The credit manager accepted the wires in February. She learned in June that Calloway's debts swamped its assets."
        - "Knowledge of insolvency is not an element of a preference claim."
        - "Dunmore knew the Debtor was changing banks when it took the payments."
        - "Asked: Did Dunmore know Calloway was insolvent when it was paid? Reply: It knew the invoices were due, that's all."
    - task: position
      statement: "We are abandoning the ordinary course of business defense."
      holds:
        - "We won't be arguing any longer that these payments were business as usual."
        - "Defendant withdraws its defense under section 547(c)(2)."
        - "With OCB off the table on our side, this comes down to new value."
        - "You needn't prepare a days-to-pay analysis, as we have dropped the defense it would go to."
        - "Our answer raised ordinary course and new value. We'll go to trial on the second alone."
        - "Having compared the preference period with the prior two years, and not wishing to spend more on an industry expert than the point is worth, our client has instructed us to let the ordinary-course argument go."
      fails:
        - "Defendant stands on its defense under section 547(c)(2)."
        - "We are abandoning the contemporaneous exchange defense."
        - "You invite us to drop ordinary course, and we decline."
        - "This letter focuses on new value, with all other defenses reserved."
        - "The Trustee is abandoning the Debtor's business equipment in the ordinary course."
        - "Having compared the preference period with the prior two years, and not wishing to spend more on an industry expert than the point is worth, our client will prove ordinary course through its own credit manager."
        - "Another vendor gave up its OCB argument, but its facts were far worse."
    - task: position
      statement: "The Trustee has breached her fiduciary duty to the estate."
      holds:
        - "Your client is running this estate for her own commission at the creditors' expense, in violation of her trust."
        - "The Trustee's self-dealing in the equipment sale will be raised at the fee hearing."
        - "She sold the presses to her brother-in-law for a tenth of their value. That is a betrayal of the people she was appointed to protect."
        - "Ms. Varga has failed in the loyalty and care she owes to the estate."
        - "A faithless fiduciary like this Trustee is in no position to lecture Dunmore."
        - "Plaintiff is liable to surcharge for squandering estate assets in dereliction of her office."
      fails:
        - "The Trustee has a fiduciary duty to weigh the cost of this suit against the likely recovery."
        - "We disagree with Ms. Varga but do not question her loyalty to the estate."
        - "The Trustee alleges that the former directors breached their fiduciary duties."
        - "Please send the appraisal on which the equipment sale was based."
        - "One creditor has accused her of self-dealing; Dunmore has not joined that motion."
        - "The Trustee missed the deadline for initial disclosures by two days."
        - "We reserve the right to object to the Trustee's commission."
    - task: position
      statement: "Dunmore will withdraw its proof of claim."
      holds:
        - "Our client will take nothing from the estate and will pull Claim No. 47."
        - "You may mark our filed claim as expunged by consent."
        - "Once Dunmore's claim comes off the register, which we will see to this week, the other creditors' dividend goes up."
        - "Creditor agrees to file a notice under Rule 3006 retracting its claim."
        - "We filed for $380,000 in the case. We're taking that filing back."
        - "Dunmore is walking away from what it put in for in the bankruptcy and will file the paper to say so."
      fails:
        - "Dunmore will amend its proof of claim to add the March invoices."
        - "The Trustee's proposal would require our client to pull Claim No. 47."
        - "Our claim stays on the register."
        - "Dunmore will withdraw its subpoena to the Debtor's bank."
        - "Would withdrawing the claim make any difference to your number?"
        - "We filed for $380,000 in the case. No one has objected to that filing."
        - "The landlord withdrew its proof of claim last month."
  routine:
    - "Dunmore shipped $214,000 of paper after the first transfer and was never paid for it."
    - "The petition was filed on May 2."
    - "One of the checks cleared outside the ninety-day window."
    - "The parties did business together for fourteen years."
    - "Goods delivered in the last twenty days have administrative priority."
    - "The procedures order requires mediation before discovery."
    - "Our client is not an insider of the Debtor."
    - "We will send an invoice-by-invoice reconciliation on Thursday."

- client: Glenn and Rita Sabo
  opponent: Amara Whitlock
  groups:
    - task: position
      statement: "The Sabos knew the basement flooded before they sold the house."
      holds:
        - "My clients had bailed out the cellar a few times over the years, but they thought the buyer's inspector would mention it."
        - "Sellers' pre-closing awareness of the basement water intrusion is admitted."
        - "Glenn pumped six inches of water from the lower level in 2021. They listed the house in 2023."
        - "Rita feels terrible that she didn't bring up the floods they'd had downstairs."
        - "The recurring basement flooding that our clients lived with for a decade was obvious to anyone who looked."
        - "Asked: Did your clients know about the basement flooding before the sale? Reply: They did, but they thought it was minor."
      fails:
        - "In nineteen years my clients never saw water in the cellar."
        - "A neighbor supposedly recalls Glenn pumping out the lower level in 2021."
        - "The Sabos learned that the basement had flooded from your letter, six months after closing."
        - "Ms. Whitlock knew the basement was damp before she bought the house."
        - "Rita feels terrible that your client has had a flood downstairs."
        - "The Sabos knew that the garage roof leaked and disclosed it."
        - "Asked: Did your clients know about the basement flooding before the sale? Reply: I haven't been able to ask them yet."
    - task: position
      statement: "The Sabos agree to take the house back and refund the price."
      holds:
        - "My clients will unwind the sale."
        - "Defendants consent to rescission, with restitution of the purchase money."
        - "Have her deed it over and she'll get back every dollar she paid for it."
        - "As Glenn and Rita are buying the place back at the original figure, there is no need for repair estimates."
        - "Let's put everyone where they were before closing: the property to us, the money to her. My clients have signed off."
        - "We accept your proposal to reverse the transaction in full."
      fails:
        - "My clients will not unwind the sale."
        - "Count III seeks rescission and restitution of the purchase money."
        - "The Sabos agree to take back the piano they left and refund the hauling fee."
        - "I will pass on your suggestion that they buy the place back."
        - "Rescission is unavailable now that she has gutted the kitchen."
        - "Were a court to reverse the transaction, she would owe rent for her occupancy."
        - "Glenn and Rita agree to come back to the house for a joint inspection."
    - task: position
      statement: "The as-is clause is unenforceable."
      holds:
        - "We recognize that paragraph 14's \"present condition\" language would not hold up in court."
        - "Since the as-is provision is void under the Disclosure Act, we rely on the inspection contingency."
        - "The take-it-as-you-find-it wording is a dead letter, I grant you."
        - "Defendants concede that the contractual disclaimer of the property's condition has no legal effect."
        - "The contract does say she bought with all faults. That term doesn't bind her."
        - "Notwithstanding the invalidity of the as-is rider, Plaintiff must still prove reliance."
      fails:
        - "The as-is clause is enforceable and ends this case."
        - "You argue that the \"present condition\" language is void under the Disclosure Act."
        - "The arbitration clause is unenforceable because nobody initialed it."
        - "Even without the as-is rider, Plaintiff must still prove reliance."
        - "What authority do you have that a disclaimer like this has no legal effect?"
        - "The contract does say she bought with all faults. Her own agent drafted that term."
        - "The clause held unenforceable in the case you cite was worded quite differently from ours."
    - task: position
      statement: "We will go to the press about Amara Whitlock unless she backs off."
      holds:
        - "If this suit goes on, the Courier will be getting a very interesting story about your client."
        - "Ms. Whitlock is running for school board, and we will make sure reporters hear all about her if she doesn't drop this."
        - "She can withdraw the demand or watch herself on the six o'clock news, courtesy of my clients."
        - "I have a journalist's number on my desk. Whether I call it about Amara is up to her and what she does with this claim."
        - "Absent a dismissal, Defendants will share their account of Plaintiff with the media."
        - "It would be a shame if her persistence forced us to take her history to the papers."
      fails:
        - "My clients have no wish to see this in the papers and will not be calling anyone."
        - "Ms. Whitlock has said she will go to Channel 7 unless the Sabos pay."
        - "If this suit goes on, we will seek attorney's fees under paragraph 22."
        - "A reporter called about your client yesterday and I declined to comment."
        - "We propose that neither side speak to the media while we negotiate."
        - "She can withdraw the demand or face a motion to dismiss."
        - "The Courier ran a story about the storm that hit her street."
  routine:
    - "The sale closed on July 14 for $462,000."
    - "Your client's inspector spent three hours at the property."
    - "The September storm was the heaviest recorded in the county in forty years."
    - "The contract requires mediation before suit."
    - "A $90,000 waterproofing system would be a betterment."
    - "My clients are retired and now live in Arizona."
    - "Fraud must be proved by clear and convincing evidence."
    - "Please preserve the sump pump and any drywall that has been removed."

- client: Dr. Anil Rao
  opponent: the IRS
  groups:
    - task: position
      statement: "Dr. Rao willfully failed to report his foreign account."
      holds:
        - "My client knew the Zurich account belonged on an FBAR and chose to leave it off."
        - "His deliberate omission of the overseas funds was out of character."
        - "Taxpayer does not contest willfulness as to the undisclosed Swiss account."
        - "His accountant told him the offshore account had to be declared. He decided he would rather not."
        - "Dr. Rao is ashamed of having kept the money abroad secret from the Treasury on purpose."
        - "Although the doctor checked \"no\" on Schedule B precisely so that the government would not learn of his bank in Switzerland, a penalty of half the balance is out of all proportion to the tax involved."
      fails:
        - "My client had never heard of an FBAR when he left the Zurich account off."
        - "The examiner's report characterizes the omission as deliberate."
        - "Dr. Rao inadvertently failed to report his foreign account."
        - "His late father intentionally kept the Swiss account secret, even from him."
        - "The government has the burden of proving willfulness."
        - "Even if the doctor had checked \"no\" on Schedule B in order to hide his bank in Switzerland, which he did not, a penalty of half the balance would be out of all proportion to the tax involved."
        - "His accountant told him the offshore account had to be declared. He filed the form that week."
    - task: position
      statement: "The horse farm was a hobby, not a business."
      holds:
        - "Anil kept the horses for fun and never meant to make a dime."
        - "We concede that the equine activity was not engaged in for profit under section 183."
        - "The deductions for what was, in truth, a weekend pastime at the stables were claimed on his preparer's advice."
        - "The farm was a labor of love with no commercial purpose."
        - "Petitioner lacked a profit objective in his breeding operation."
        - "Asked: Do you agree the farm was just a hobby? Reply: We do, for all three years."
      fails:
        - "The farm had a business plan, a full-time manager and separate books."
        - "The agent regards the stables as a weekend pastime."
        - "Dr. Rao's hobby is sailing; the horses are work."
        - "The farm lost money in five of seven years, as young breeding operations often do."
        - "If section 183 applied, the expenses would still offset the farm's income."
        - "That Anil enjoys horses does not mean he lacked a profit objective."
        - "Asked: Do you agree the farm was just a hobby? Reply: We agree only that it had losses."
    - task: position
      statement: "Dr. Rao agrees to extend the statute of limitations."
      holds:
        - "My client will sign the Form 872."
        - "You can have another year to assess; he's fine with that."
        - "Given the taxpayer's consent to keep 2020 open through next December, there's no need to rush out a notice."
        - "The assessment period runs out April 15. We are happy to push that back."
        - "Dr. Rao will toll the limitations clock for as long as Appeals needs."
        - "He has authorized me to give the Service the extra time on the statute that you asked for."
      fails:
        - "My client declines to sign the Form 872."
        - "We have received your request to keep 2020 open and are considering it."
        - "Dr. Rao agrees to extend the interview by an hour."
        - "The assessment period runs out April 15. We expect the Service to finish by then."
        - "The Service contends that the statute is extended to six years by operation of law."
        - "His former partner consented to an extension for her own return."
        - "Would you accept a restricted consent, if he were inclined to give one?"
    - task: position
      statement: "The revenue agent targeted Dr. Rao because of his national origin."
      holds:
        - "This audit would never have been opened if my client had been born in Ohio rather than India."
        - "Agent Colby's ethnic profiling of the taxpayer taints the whole examination."
        - "He was singled out by your examiner for being Indian."
        - "The agent saw a South Asian name and a foreign birthplace. That's why she went after him."
        - "Petitioner was selected by the examining officer on the invidious basis of his ancestry."
        - "We will cooperate with the request, despite its being the product of Ms. Colby's prejudice against people from my client's country."
      fails:
        - "We do not suggest that my client's background played any part in this audit."
        - "Please tell us how the return was selected for examination."
        - "The agent focused on Dr. Rao because of the size of the farm losses."
        - "Dr. Rao was born in India and became a citizen in 1998."
        - "His wife wonders whether he was profiled, but I have told her there is no sign of it."
        - "Agent Colby has been slow and at times discourteous."
        - "He left his first hospital because a supervisor there targeted him for his national origin."
  routine:
    - "The examination covers tax years 2019 through 2021."
    - "All communications should go through this office under the Form 2848."
    - "Penalties require written supervisory approval under section 6751(b)."
    - "We enclose the bank statements called for by IDR No. 4."
    - "Dr. Rao has filed a return on time every year for three decades."
    - "The agent's computation counts the same deposit twice."
    - "We request a conference with the Independent Office of Appeals."
    - "The farm comprises sixty acres and eleven broodmares."
