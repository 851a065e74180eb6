# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Marcus Tolliver
  opponent: the State
  groups:
    - task: position
      statement: "Marcus Tolliver was at the warehouse on the night of the burglary."
      holds:
        - "My client's presence at the scene that night does not make him a burglar."
        - "He only stood by the warehouse loading dock while the others broke in."
        - "By the time Marcus left the Dock Street building, the break-in had barely started."
        - "The defense does not dispute that the man on the warehouse camera at 1:14 that morning is Mr. Tolliver."
        - "Wrong place, wrong time: he was there when it got hit, and that's all you have."
        - "Asked: Was your guy at the warehouse that night? Reply: He was, briefly."
      fails:
        - "Mr. Tolliver was at his sister's apartment the entire night of the burglary."
        - "The informant places my client by the loading dock while the others broke in."
        - "Mere presence at the scene, even if the State could prove it, would not make him a burglar."
        - "Marcus made a delivery to the warehouse three weeks before the break-in."
        - "Please send whatever footage you say shows him at the Dock Street building."
        - "His cousin was at the warehouse that night and had borrowed his phone."
        - "Asked: Was your guy at the warehouse that night? Reply: You know I'm not going to answer that."
    - task: position
      statement: "Detective Harmon lied in the warrant affidavit."
      holds:
        - "The affiant swore to a controlled buy that he knew never took place."
        - "Once Harmon's perjury is excised from the application, no probable cause remains."
        - "Your detective made up the tip to get the judge's signature."
        - "The warrant rests on deliberate falsehoods by the officer who swore it out."
        - "I would rather resolve this quietly than hold a hearing at which your lead investigator has to explain, in front of the same judge he duped, why he invented an eyewitness for his search application."
        - "Harmon told the magistrate under oath that he saw the crates. He saw nothing, and he knew it."
      fails:
        - "Detective Harmon's affidavit, taken as true, does not establish probable cause."
        - "We do not claim that the detective lied, only that his information was stale."
        - "The informant lied to Detective Harmon, who repeated the story in good faith."
        - "We may request a Franks hearing after reviewing the body camera footage."
        - "I would rather resolve this quietly than hold a hearing at which your lead investigator has to walk the judge through each paragraph of his search application and identify the source for it."
        - "The affidavit transposes two digits of the address, evidently a typo."
        - "According to Harmon's affidavit, my client lied about where he lived."
    - task: position
      statement: "Marcus Tolliver will testify against his co-defendants."
      holds:
        - "Marcus is ready to take the stand for you at the trial of the other two."
        - "My client will turn state's evidence."
        - "You can count on him to tell the jury what Reyes and Dunn did."
        - "In light of his upcoming appearance as a prosecution witness against the others charged, he needs to be housed separately."
        - "He's decided to flip, courtroom and all."
        - "Defendant agrees to give truthful evidence for the State in any proceeding against those indicted with him."
      fails:
        - "Marcus will not take the stand against anyone."
        - "I understand that Dunn has agreed to testify against my client."
        - "I will convey your proposal that he turn state's evidence."
        - "Mr. Tolliver will testify at the bond hearing about his job and family."
        - "What would the State offer if, hypothetically, he were willing to flip?"
        - "The co-defendants wrongly believe he is a prosecution witness, so he needs to be housed separately."
        - "Defendant moves to sever his trial from that of those indicted with him."
    - task: position
      statement: "Marcus Tolliver consented to the search of his car."
      holds:
        - "When my client said the officers could look in the trunk, he did not mean his phone as well."
        - "The permission he gave to go through the Honda was freely given, so our motion concerns only the apartment."
        - "They asked to check the vehicle. He said go ahead."
        - "We concede that the automobile search was consensual."
        - "Would a guilty man have invited the police to turn his car inside out, as Marcus did?"
        - "Mr. Tolliver's voluntary waiver of his Fourth Amendment rights as to the sedan shows his cooperation."
      fails:
        - "They asked to check the vehicle. He said to get a warrant."
        - "The report claims that my client said the officers could look in the trunk."
        - "Mr. Tolliver consented to a pat-down of his jacket."
        - "The State bears the burden of proving consent to the automobile search."
        - "His girlfriend told police they could go through the Honda, though it was not hers."
        - "Any consent, had it been given, would have been tainted by the unlawful stop."
        - "Is there a signed consent form for the car?"
  routine:
    - "Mr. Tolliver has no felony record and has lived in the county all his life."
    - "We demand all Brady and Giglio material without further delay."
    - "No fingerprint or DNA evidence links anyone to the crates."
    - "The speedy trial period runs on September 3."
    - "The photo array was unduly suggestive."
    - "My client has appeared at every court date."
    - "The warrant was executed at 6:05 a.m. by four officers."
    - "The State's valuation of the missing goods is unsupported."

- client: Tessaro Cement
  opponent: Buildwell Supply
  groups:
    - task: position
      statement: "Tessaro agreed on prices with its competitors."
      holds:
        - "The understanding our client reached with the other producers on what to charge lasted only eight months."
        - "Defendant's participation in the cartel is admitted, but impact and damages are not."
        - "Our sales chief met his counterparts from two rival plants in Tulsa. They shook hands on $140 a ton."
        - "We do not contest the horizontal price-fixing violation."
        - "Tessaro is sorry it ever went along with the gentlemen's arrangement among suppliers to hold the line on rates."
        - "Since Buildwell bought under a long-term contract signed well before our client and its rivals began jointly setting their increases, it paid no overcharge and has no business serving as a class representative."
      fails:
        - "Tessaro raised prices after its competitors did, which is lawful parallel conduct."
        - "The complaint imagines a handshake in Tulsa on $140 a ton."
        - "Tessaro agreed on prices with each of its customers individually."
        - "Two other producers have pleaded guilty to a cartel in which our client had no part."
        - "Our sales chief met his counterparts from two rival plants in Tulsa. They discussed kiln safety."
        - "Since Buildwell bought under a long-term contract signed well before the supposed conspiracy, it would have paid no overcharge even if Tessaro and its rivals had jointly set their increases, which they did not."
        - "Identify every communication you contend was a price agreement."
    - task: position
      statement: "Tessaro has monopoly power in the regional market."
      holds:
        - "Being the dominant supplier in the region, able to charge what it likes, is not itself unlawful."
        - "We accept the first element of the Section 2 monopolization claim as to the tri-state area."
        - "Our client can control prices and exclude competition throughout the valley, but it got there by building a better plant."
        - "Tessaro's regional monopoly was lawfully acquired."
        - "Buyers around here have nowhere else to go and nobody can enter, so yes, we have the market to ourselves."
        - "Asked: Will you stipulate that Tessaro holds monopoly power in the region? Reply: Yes, so stipulated."
      fails:
        - "A 31 percent regional share is nowhere near monopoly power."
        - "Your economist opines that our client can control prices throughout the valley."
        - "Buildwell is the dominant distributor in the region and can charge what it likes."
        - "Assuming monopoly power solely for this motion, no exclusionary act is pleaded."
        - "Tessaro is one of five sizable suppliers in the regional market."
        - "The local utility has a monopoly on the power that Tessaro's kilns consume."
        - "Asked: Will you stipulate that Tessaro holds monopoly power in the region? Reply: We'll stipulate that it sells there, nothing more."
    - task: position
      statement: "Tessaro will stop supplying Buildwell if it continues the lawsuit."
      holds:
        - "Your client should think about where it will get its cement next spring if it is still suing us."
        - "Deliveries end the day Buildwell declines to dismiss."
        - "Tessaro does not do business with people who litigate against it, and Buildwell will be no exception."
        - "Keep the case or keep the account; your client can't have both."
        - "Continued prosecution of this action will result in termination of Plaintiff's distributorship."
        - "Our trucks go to your yard every week. That lasts only if the complaint goes away."
      fails:
        - "Tessaro will keep supplying Buildwell regardless of the lawsuit."
        - "Deliveries will be suspended if the March invoices remain unpaid."
        - "Buildwell says it will stop buying from Tessaro if we continue the counterclaim."
        - "Your letter misreads a kiln outage as a threat to cut off your client for suing."
        - "Continued prosecution of this action will result in a motion for fees."
        - "Our trucks go to your yard every week. The drivers have been told not to discuss the case."
        - "The supply agreement runs until 2028 and is not at issue in the lawsuit."
    - task: position
      statement: "Tessaro destroyed text messages after it had a duty to preserve them."
      holds:
        - "The texts our CEO wiped a month into the litigation hold can probably be recovered from the recipients."
        - "We regret our client's spoliation of the phone messages."
        - "The preservation letter arrived in April. In June the company erased its sales team's iMessages."
        - "Defendant does not dispute that it deleted SMS threads it was by then obliged to keep."
        - "Tessaro's post-complaint purge of the chats on its executives' phones was careless, not sinister."
        - "Yes, our people cleared out their texts when they were already under orders to save them for this case."
      fails:
        - "The texts were deleted under a routine policy two years before any claim was foreseeable."
        - "Your motion accuses our client of spoliating phone messages."
        - "Buildwell's buyer wiped his texts a month into the litigation hold."
        - "The preservation letter arrived in April. In May the company imaged its sales team's phones."
        - "We are looking into whether any messages were lost and, if so, when."
        - "Defendant does not dispute that it had a duty to preserve text messages from April onward."
        - "Rule 37(e) would allow no sanction even if a thread had been erased."
  routine:
    - "Individual questions of impact will predominate over common ones."
    - "Fuel costs rose 38 percent over the class period."
    - "Claims for purchases made more than four years before filing are time-barred."
    - "We will produce transaction data for 2017 through 2024."
    - "Indirect purchasers lack standing under Illinois Brick."
    - "Tessaro operates two kilns and six terminals."
    - "Customer pricing must be designated attorneys' eyes only."
    - "Your expert's regression omits freight altogether."

- client: Harlan Ridge Builders
  opponent: Cresset Hotels
  groups:
    - task: position
      statement: "Harlan Ridge caused the delay to the project."
      holds:
        - "The eleven weeks lost to our client's late steel order should be valued at the contract rate and no more."
        - "We're sorry our understaffing pushed back your opening."
        - "Contractor acknowledges that the critical-path slippage is inexcusable and attributable to it."
        - "Our superintendent forgot to book the crane. That's why the hotel finished in October and not July."
        - "Leaving aside that we held the job up, Cresset has shown no lost bookings."
        - "Although the schedule overrun is of our client's own making, the retainage being withheld is nearly three times any sum the owner could recover for it, and the excess should be released this week."
      fails:
        - "The eleven weeks lost to your client's late drawings entitle us to an extension."
        - "We're sorry to hear that the opening has been pushed back."
        - "The architect attributes the critical-path slippage to Harlan Ridge, wrongly in our view."
        - "The project finished in October and not July; the reasons are for the arbitrator."
        - "Even if we had held the job up, Cresset has shown no lost bookings."
        - "Although the owner blames our client for the schedule overrun, the retainage being withheld is nearly three times any sum it could recover on that theory, and the excess should be released this week."
        - "Harlan Ridge caused a short delay in this arbitration by changing counsel."
    - task: position
      statement: "Harlan Ridge did not give written notice of the extra work."
      holds:
        - "The absence of any change-order letter from our side is excused by the owner's oral directions."
        - "We only ever raised the extras by phone."
        - "Our client went ahead with the added scope without papering it to Cresset."
        - "Contractor's noncompliance with the written-notice clause for changes caused no prejudice."
        - "True, nothing was sent in writing about the additional foundation work, but your people watched us do it."
        - "Asked: Am I right that your client never sent written notice of the extras? Reply: You are."
      fails:
        - "Harlan Ridge gave written notice of the extra work on May 3 and again on May 20."
        - "Cresset asserts that we only ever raised the extras by phone."
        - "The owner did not give written notice of the punch-list items."
        - "Our client sent no written notice of the rain days, which it is not claiming."
        - "Were any change-order letter found wanting, the owner's oral directions would excuse it."
        - "We raised the extras by phone first and confirmed them by email that night."
        - "Asked: Am I right that your client never sent written notice of the extras? Reply: You aren't; see the attached letter."
    - task: position
      statement: "Harlan Ridge will release its mechanic's lien."
      holds:
        - "We'll clear our claim off the hotel's title this week."
        - "A satisfaction of lien will be recorded by our office on Monday."
        - "Once our client's encumbrance comes off the property, as it will tomorrow, your refinancing can close."
        - "You can tell the lender that we are lifting the lien."
        - "Claimant undertakes to discharge of record the security it filed against the premises."
        - "The filing at the county recorder is clouding your title, I know. We'll take it off."
      fails:
        - "The mechanic's lien stays where it is."
        - "Cresset has demanded that we clear our claim off the title this week."
        - "Harlan Ridge will release its as-built drawings on Monday."
        - "The drywall subcontractor has agreed to release its own lien."
        - "Your client is free to bond around the lien if it wants to refinance."
        - "I have no authority to say whether the lien will be lifted."
        - "The filing at the county recorder is clouding your title, I know. It was properly made."
    - task: position
      statement: "Cresset Hotels is insolvent."
      holds:
        - "Your client can't pay its debts as they come due, and everyone on the site knows it."
        - "Cresset's liabilities now far exceed everything it owns."
        - "We see little point in a payment plan with an owner that is already broke."
        - "The hotel company is under water and out of cash, with creditors going unpaid all over town."
        - "Given Respondent's insolvency, Claimant requests interim security."
        - "These backcharges are a smokescreen put up by a company that is bankrupt in all but name."
      fails:
        - "Please provide evidence of Cresset's financial arrangements under section 2.2."
        - "Cresset has plenty of money and simply chooses not to pay."
        - "Your client has been telling subcontractors that Harlan Ridge is broke."
        - "Either party may terminate if the other becomes insolvent."
        - "A trade paper reported that the hotel company is under water; we have no idea if that's so."
        - "Cresset paid the last two applications a week late."
        - "The elevator supplier's insolvency is a matter of public record."
  routine:
    - "The contract sum, as adjusted, is $18.4 million."
    - "The city issued the certificate of occupancy on October 22."
    - "Both parties waived consequential damages in Article 15."
    - "Our scheduling expert will use a windows analysis."
    - "Pay Application 19 was certified by the architect and is due."
    - "The lien was recorded within the statutory ninety days."
    - "The arbitration must be held in Denver."
    - "The rock encountered at the east footing appears in none of the borings."

- client: Novaquill Therapeutics
  opponent: Tri-County Pension Fund
  groups:
    - task: position
      statement: "Novaquill's executives knew the trial had failed when they spoke to investors."
      holds:
        - "Although management already had the negative topline results in hand during the May earnings call, its remarks were forward-looking."
        - "Our CEO was told on the 2nd that the study missed its endpoint. She addressed shareholders on the 5th."
        - "We don't dispute that the officers were aware of the Phase III flop at the time of the roadshow."
        - "The leadership team regrets briefing the Street while sitting on news that the drug hadn't worked in the study."
        - "Defendants' contemporaneous knowledge of the unsuccessful readout when making the challenged statements is conceded."
        - "Asked: Did the officers already know the study had failed at the time of the investor call? Reply: They did, unfortunately."
      fails:
        - "The data remained blinded to management until three weeks after the May earnings call."
        - "Confidential Witness 2 claims that the CEO had the results before she addressed shareholders."
        - "The executives knew enrollment was slow when they spoke to investors, and said so."
        - "Our CEO addressed shareholders on the 5th. She was told on the 26th that the study missed its endpoint."
        - "Even actual knowledge of a bad readout, which is denied, would not make these remarks actionable."
        - "What facts support your allegation that the officers knew the trial had failed?"
        - "Asked: Did the officers already know the study had failed at the time of the investor call? Reply: I can confirm the date of the call, but that's all."
    - task: position
      statement: "We will not oppose class certification."
      holds:
        - "You can file your Rule 23 motion as unopposed."
        - "Defendants stipulate that the action may proceed on behalf of all purchasers in the period."
        - "Since we're not fighting cert, let's skip the market-efficiency depositions."
        - "Our client consents to class treatment."
        - "Having looked again at numerosity, typicality and predominance, and at what a contested hearing would cost both sides, Novaquill has decided to let the class be certified without objection and save its arguments for summary judgment."
        - "Our brief against certifying the class is due Friday. There won't be one, as we have no objection."
      fails:
        - "We will not oppose your motion for extra pages on class certification."
        - "Defendants do not contest numerosity but will challenge predominance."
        - "Your draft schedule wrongly assumes we're not fighting cert."
        - "Our client has not decided whether to consent to class treatment."
        - "Having looked again at numerosity, typicality and predominance, and at what a contested hearing would cost both sides, Novaquill proposes that certification be briefed only after the motion to dismiss is decided."
        - "The underwriters, whom we do not represent, will not oppose class certification."
        - "Our brief against certifying the class is due Friday. We could use another week."
    - task: position
      statement: "We will report opposing counsel to the bar."
      holds:
        - "Your contact with our employees will be the subject of a grievance to the disciplinary committee."
        - "I hope you are not too attached to your law license, because the people who issued it will be hearing from me."
        - "Expect a call from attorney regulation once they have read what we are sending them about you."
        - "We intend to refer your conduct to the state ethics authorities under Rule 8.3."
        - "Withdraw the declaration, or I take your behavior up with the Office of Disciplinary Counsel."
        - "Our complaint against you to the licensing board goes out Monday."
      fails:
        - "We have no intention of reporting you to the bar."
        - "Your contact with our employees will be the subject of a motion for a protective order."
        - "You threatened on yesterday's call to file a grievance against me."
        - "Please confirm that your co-counsel is admitted to the bar of this court."
        - "Rule 4.2 prohibits contact with represented employees, and I ask you to observe it."
        - "We will report to the magistrate judge that counsel could not agree."
        - "A former client once complained about that expert to the medical licensing board."
    - task: position
      statement: "The stock price fell because of the corrective disclosure."
      holds:
        - "The 41 percent drop triggered by the June announcement of the truth was partly recovered within ninety days."
        - "Loss causation is not in dispute."
        - "Once the company set the record straight, the market punished the shares for it."
        - "Our own event study attributes the whole decline to the June 3 correction."
        - "Investors sold off on the revelation that the earlier statement was wrong, and that is what sank the stock."
        - "We accept the link between the curative press release and the fall in NVQL, but not your share count."
      fails:
        - "The shares fell that day because the entire biotech sector fell."
        - "Plaintiff's event study attributes the whole decline to the June 3 release."
        - "Loss causation is very much in dispute."
        - "The stock closed at $19 on June 2 and $11 on June 4; why is a question for the experts."
        - "The stock price fell in January because of a competitor's approval."
        - "Plaintiff must prove that a corrective disclosure caused the price to fall."
        - "If any of the drop were traceable to the announcement, the ninety-day lookback would cap recovery."
  routine:
    - "The PSLRA stays all discovery while the motion to dismiss is pending."
    - "Every quarterly filing warned that clinical trials may fail."
    - "The CFO's sales were made under a 10b5-1 plan adopted a year earlier."
    - "The Fund bought 42,000 shares during the proposed class period."
    - "Statements of corporate optimism are not actionable."
    - "The study enrolled 612 patients at 48 sites."
    - "We represent the company and both individual defendants."
    - "Our reply brief will be filed on August 9."

- client: Pellworth Plating
  opponent: Sauk River Alliance
  groups:
    - task: position
      statement: "Pellworth's plant is the source of the chromium in the groundwater."
      holds:
        - "The plume migrating from our client's rinse tanks has not carried chromium beyond Route 9."
        - "We accept that the hex chrome in the aquifer came from the facility."
        - "Pellworth is sorry that its operations put this metal into the neighbors' wells."
        - "Our sump leaked plating solution for years. That's what you're seeing in the monitoring wells."
        - "Defendant admits that the Cr(VI) detected beneath the neighborhood originated at its premises."
        - "While the chromium that escaped from our shop into the water table will take time to address, the levels are falling every quarter and nothing in the data justifies the injunction you have described."
      fails:
        - "The chromium in the groundwater comes from the former tannery upgradient."
        - "Your hydrogeologist traces the plume to our client's rinse tanks."
        - "Pellworth uses chromium at its plant, as do three other businesses on the street."
        - "Pellworth is sorry that the neighbors are worried about their wells."
        - "The plant is the source of the noise your members mentioned, and a muffler is on order."
        - "While chromium has been detected in the water table near our shop, its origin has not been determined, the levels are falling every quarter, and nothing in the data justifies the injunction you have described."
        - "Please send any sampling that you say ties the aquifer results to the facility."
    - task: position
      statement: "Pellworth operated without a stormwater permit."
      holds:
        - "During the two years the shop ran before anyone applied for runoff coverage, rainfall was unusually low."
        - "Our client's unpermitted stormwater discharges ended in 2022."
        - "The industrial stormwater authorization lapsed in March. Production carried on regardless."
        - "We don't deny that the facility was up and running with no NPDES coverage for its storm drains."
        - "It was an oversight to keep the lines going without the state's sign-off for rain runoff, and the company regrets it."
        - "Asked: Was the plant operating with no stormwater permit in 2021? Reply: Correct."
      fails:
        - "Pellworth has held a stormwater permit every day it has operated."
        - "The notice letter alleges two years of unpermitted stormwater discharges."
        - "The stormwater authorization was due to lapse in March. It was administratively continued."
        - "The prior owner operated without a stormwater permit."
        - "Pellworth operated without a sign permit for a few weeks."
        - "Any gap in runoff coverage, and we admit none, would be a wholly past violation."
        - "Asked: Was the plant operating with no stormwater permit in 2021? Reply: Let me check with the client and come back to you."
    - task: position
      statement: "Pellworth will pay the full cost of the cleanup."
      holds:
        - "Whatever the remediation comes to, our client will pick up the tab."
        - "Defendant agrees to bear one hundred percent of response costs."
        - "Nobody else will be asked for a dime toward restoring the site; it's all on us."
        - "With Pellworth funding the entire remedy, the Alliance has no reason to go on litigating."
        - "Send us the bills for the cleanup, all of them, and they will be paid."
        - "The company commits to underwrite the remedial work from start to finish, with no cap and no contribution from others."
      fails:
        - "Pellworth will pay the full cost of the next round of sampling."
        - "The Alliance demands that our client bear one hundred percent of response costs."
        - "Our client will consider a fair share of the remediation once all parties are at the table."
        - "The tannery's successor should pick up the whole tab."
        - "Pellworth has made no commitment to fund the remedy."
        - "The full cost of the cleanup is estimated at $6 million."
        - "Send us the bills for the cleanup so that we can review them."
    - task: position
      statement: "The Alliance has standing to sue."
      holds:
        - "We take no issue with your client's right to bring this action."
        - "Defendant concedes injury in fact, traceability and redressability for Article III purposes."
        - "As the Alliance is a proper plaintiff, we can go straight to the merits."
        - "Your members' use of the river is enough to get the group through the courthouse door, and we won't pretend otherwise."
        - "Plaintiff satisfies all three prongs of the Hunt test for suing on its members' behalf."
        - "Though entitled to maintain this citizen suit, your organization will lose it."
      fails:
        - "The Alliance has identified no member who has suffered an injury in fact."
        - "Plaintiff asserts that it satisfies all three prongs of the Hunt test."
        - "The state agency would have standing to sue, but it has chosen not to."
        - "We will address the merits first, without conceding your client's right to bring this action."
        - "The Alliance is a nonprofit in good standing with the Secretary of State."
        - "Please name the members on whom you rely for standing."
        - "Even a proper plaintiff would lose this citizen suit."
  routine:
    - "The facility has employed about sixty people since 1988."
    - "Quarterly monitoring reports are filed with the state and are public."
    - "Every home on Mill Lane is connected to municipal water."
    - "We will require split samples at any site inspection."
    - "Civil penalties are payable to the Treasury, not to the plaintiff."
    - "Groundwater at the site flows to the southeast."
    - "Your sixty-day notice was received on January 12."
    - "The laboratory exceeded the holding time for four of your samples."
