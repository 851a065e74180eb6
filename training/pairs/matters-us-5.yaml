# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Larkspur Media
  opponent: Coach Ray Dempsey
  groups:
    - task: position
      statement: "The article's claim that Ray Dempsey took bribes was false."
      holds:
        - "Our client's mistaken report that the coach was paid off came from two sources it had reason to trust."
        - "We accept that Mr. Dempsey never took a cent from any booster or parent."
        - "Falsity of the bribery allegation is conceded; fault is not."
        - "The paper is sorry for wrongly telling its readers that he sold roster spots."
        - "We printed that he was on the take. He wasn't."
        - "Asked: Does Larkspur now accept the bribery story was untrue? Reply: It does."
      fails:
        - "Larkspur stands by its report that the coach was paid off."
        - "Your client insists he never took a cent from any booster."
        - "Plaintiff bears the burden of proving the bribery allegation false."
        - "The article misstated the year he was hired, and that has been corrected."
        - "Even if the story were untrue, it would be protected as a fair report."
        - "We printed that he was on the take. He didn't like it."
        - "Asked: Does Larkspur now accept the bribery story was untrue? Reply: It accepts only that he denies it."
    - task: position
      statement: "The reporter did not ask Ray Dempsey for comment before publishing."
      holds:
        - "Ms. Chen's decision to run the piece without calling your client was driven by the deadline."
        - "The story went up on Tuesday. Our first attempt to reach him was on Thursday."
        - "We regret that the coach was given no chance to tell his side beforehand."
        - "Defendants admit that no pre-publication inquiry was directed to Plaintiff."
        - "It's true nobody from the newsroom contacted Ray until it was already in print."
        - "While it would have been better practice for our journalist to seek your client's response first instead of skipping that step, a departure from professional standards has never been enough to establish liability to a public figure."
      fails:
        - "Ms. Chen left your client three messages before the piece ran."
        - "Paragraph 27 alleges that no one from the newsroom contacted him."
        - "Mr. Dempsey did not respond to the request for comment before publication."
        - "The reporter did not ask the school's principal for comment."
        - "Our first attempt to reach him was on Tuesday. The story went up on Thursday."
        - "Even if our journalist had skipped the step of seeking your client's response, and her phone records show otherwise, a departure from professional standards has never been enough to establish liability to a public figure."
        - "We are collecting the reporter's call logs for the week before publication."
    - task: position
      statement: "Larkspur will reveal its confidential source."
      holds:
        - "You'll have the name of the person who tipped us off by Friday."
        - "Defendant will identify the unnamed informant in its supplemental answers."
        - "Once we have unmasked \"Parent A\" for you, which our client has agreed to do, you can notice her deposition."
        - "The paper has decided to set the shield law aside and tell you who talked."
        - "We promised our tipster anonymity. We are going to give you his identity all the same."
        - "Our client is prepared to burn the source and will do it at the deposition."
      fails:
        - "Larkspur will go to the state supreme court before it names the tipster."
        - "Your motion asks that we be ordered to unmask \"Parent A.\""
        - "You'll have the names of the on-the-record interviewees by Friday."
        - "Larkspur will reveal its sources of advertising revenue under the protective order."
        - "Defendant will describe the informant's reliability without identifying her."
        - "We promised our tipster anonymity. We are going to give you a privilege log."
        - "Mr. Dempsey says he will reveal who he thinks the source is."
    - task: position
      statement: "Ray Dempsey is a private figure."
      holds:
        - "Since your client is not in the public eye for First Amendment purposes, negligence is the standard."
        - "We accept that Plaintiff is neither a public official nor any kind of public figure."
        - "The coach is an ordinary citizen who never thrust himself into any controversy, so Sullivan doesn't apply."
        - "His status as a private individual still leaves him needing to prove fault."
        - "Defendants agree that Mr. Dempsey falls on the private side of the Gertz line."
        - "Granted, Ray is just a private person, but the subject was one of public concern."
      fails:
        - "A three-time state champion coach with his own radio show is a public figure."
        - "Plaintiff styles himself a private individual."
        - "The parent quoted in the article is a private figure."
        - "Were he a private person, he would still need to prove fault."
        - "Mr. Dempsey coaches at a private school."
        - "The Court should decide his status under Gertz before discovery opens."
        - "We will keep Ray's salary figure private."
  routine:
    - "The article appeared online on October 3 and in print the next day."
    - "We will file a special motion to strike under the anti-SLAPP statute."
    - "The headline must be read together with the body of the story."
    - "Your retraction demand arrived after the twenty-day statutory period."
    - "Ms. Chen has covered high school sports for twelve years."
    - "The column that followed is protected opinion."
    - "Plaintiff has pleaded no special damages."
    - "The school opened its own inquiry in August."

- client: Torvald Tools
  opponent: Hector Baines
  groups:
    - task: position
      statement: "A safer design for the saw was feasible."
      holds:
        - "The flesh-sensing brake that our client could readily have fitted would have added $60 to the price."
        - "We don't contest the existence of a reasonable alternative design."
        - "Torvald's engineers had a guard that worked better and cut the risk. It was practical and ready for production."
        - "Yes, the saw could have been built to be less dangerous without hurting its usefulness."
        - "Defendant stipulates to the technical and economic viability of the more protective configuration."
        - "Although the company passed over a workable and less hazardous blade housing in 2017, it did so for reasons that a jury will understand, and the model it sold met every standard then in force."
      fails:
        - "No practical design would have made this saw any safer."
        - "Your expert believes that a flesh-sensing brake could readily have been fitted."
        - "Plaintiff must prove the existence of a reasonable alternative design."
        - "Torvald's engineers tested a different guard. It jammed and made kickback worse."
        - "A cheaper design for the carrying case was feasible."
        - "Even if the company could have used a less hazardous blade housing in 2017, which it disputes, the model it sold met every standard then in force and would not have been defective for that reason."
        - "Please produce any prototype of the design you say was feasible."
    - task: position
      statement: "Hector Baines was drunk when he was injured."
      holds:
        - "A man who runs a table saw after eight beers, as your client did, has himself to blame."
        - "Plaintiff's intoxication was the sole proximate cause of the accident."
        - "Hector was three sheets to the wind when his hand met the blade."
        - "He was cut at 3:10. His blood alcohol at that moment was 0.19."
        - "We sympathize with Mr. Baines, but he was in no state to use power tools after all that whiskey."
        - "Asked: Are you claiming my client was drunk at the time? Reply: We are."
      fails:
        - "We do not contend that Mr. Baines had been drinking."
        - "Please produce any toxicology results from the emergency room."
        - "The coworker who drove him to the hospital was drunk."
        - "His ex-wife says he had eight beers that day, which we have not been able to verify."
        - "The manual tells users never to operate the saw while intoxicated."
        - "He was cut at 3:10. He was heavily sedated by the time he reached surgery."
        - "Asked: Are you claiming my client was drunk at the time? Reply: Not on what we've seen so far."
    - task: position
      statement: "Torvald had received earlier complaints about the blade guard."
      holds:
        - "The dozen prior reports our client got of the guard sticking involved no serious injury."
        - "Customers had been calling us about that shield over the blade for years before this accident."
        - "Defendant admits notice of other similar incidents concerning the guard predating Plaintiff's."
        - "Mr. Baines was not the first to tell Torvald the guard had failed."
        - "Our warranty desk logged its first gripe about the blade cover in 2018. Your client was hurt in 2023."
        - "Leaving aside the guard grievances already in our files by then, the product had an excellent record."
      fails:
        - "Mr. Baines was the first person ever to report a problem with the guard."
        - "You allege a dozen prior reports of the guard sticking."
        - "Torvald had received earlier complaints about the length of the power cord."
        - "We are searching the warranty database for any complaint about the guard."
        - "The only other report about the guard came in a year after this accident."
        - "Prior incidents, if there were any, would be admissible only if substantially similar."
        - "A competitor had received complaints about the blade guard on its own saw."
    - task: position
      statement: "Torvald will recall the saw."
      holds:
        - "Our client is going to pull every TS-10 off the market and call back the ones in customers' hands."
        - "The upcoming recall of this model will be inadmissible under Rule 407."
        - "Owners will be getting a letter next month telling them to stop using the saw and return it for a refund."
        - "Defendant commits to a CPSC corrective action retrieving all units sold."
        - "There are 80,000 of these saws out there. We're bringing them all back in."
        - "You can assure Hector that Torvald is taking the product back from everyone who bought one."
      fails:
        - "Torvald has no plan to recall the saw."
        - "Your client's demand includes pulling every TS-10 off the market."
        - "Torvald recalled a cordless drill in 2015."
        - "Our witness does not recall the saw being returned for service."
        - "A recall, should one ever occur, would be inadmissible under Rule 407."
        - "There are 80,000 of these saws out there. They have an excellent record."
        - "Torvald will return the saw to you after the inspection."
  routine:
    - "The saw was manufactured in 2019 and certified to UL 987."
    - "No destructive testing may occur without an agreed protocol."
    - "Mr. Baines bought the unit secondhand."
    - "The warning label appears on the table in English and Spanish."
    - "His employer will be named as a responsible third party."
    - "Our design engineer is available for deposition in June."
    - "The life care plan double-counts prosthetic replacement."
    - "We will remove the case on diversity grounds."

- client: Juniper Court Apartments
  opponent: Odessa Grant
  groups:
    - task: position
      statement: "Juniper Court refused to rent to Odessa Grant because she has children."
      holds:
        - "The manager's turning her away on account of her kids was contrary to company policy."
        - "We do not dispute that the application was denied on the basis of familial status."
        - "She would have gotten the unit if it weren't for the twins."
        - "Our leasing agent learned that Ms. Grant had two toddlers. For that reason he told her no."
        - "Our client is sorry that its preference for an adults-only building cost her the apartment."
        - "Asked: Was she rejected for having children? Reply: That appears to be what happened, yes."
      fails:
        - "Ms. Grant was turned down because her income was below the published minimum."
        - "The charge alleges a denial on the basis of familial status."
        - "Forty families with children live at Juniper Court."
        - "Our leasing agent learned that Ms. Grant had two toddlers. For that reason he showed her the playground."
        - "Our client is sorry that no apartment was available for her and the twins."
        - "Ms. Grant refused the third-floor unit because she has children."
        - "Asked: Was she rejected for having children? Reply: She was rejected, but for her credit score."
    - task: position
      statement: "Juniper Court failed to keep the rental application records."
      holds:
        - "The applicant files our client threw out last spring can't be re-created."
        - "We should still have the 2023 applications. They went in the shredder."
        - "Respondent acknowledges its noncompliance with the retention requirement for tenant applications."
        - "I'm sorry to say the office didn't hang on to the paperwork that prospective renters submitted."
        - "Management's loss of the application logs was accidental."
        - "Because the leasing office discarded each would-be tenant's forms as soon as a unit was filled, we cannot give you the comparison you have asked for, although we can offer the current rent roll."
      fails:
        - "All applications for the last five years are on file and available."
        - "The investigator has suggested that applicant files were thrown out."
        - "Ms. Grant failed to keep a copy of her rental application."
        - "We have the 2023 applications. They went to the copy service yesterday."
        - "Juniper Court did not keep the old pool maintenance logs."
        - "Because the leasing office stores each would-be tenant's forms off site once a unit is filled, we cannot give you the comparison you have asked for until next week, although we can offer the current rent roll now."
        - "I am checking how long the office holds on to that paperwork."
    - task: position
      statement: "We will blacklist Odessa Grant with other landlords if she pursues her complaint."
      holds:
        - "If she keeps this up, we'll see to it that no building in town will take her."
        - "Property owners talk, and our client will be doing a lot of talking about Ms. Grant unless the charge is withdrawn."
        - "Should Complainant proceed, Respondent will circulate her name to area housing providers as someone to avoid."
        - "She can go ahead with HUD. She'll then find that we have warned off every rental office in the county."
        - "Your client should weigh this case against the do-not-rent flag we will put on her if it continues."
        - "It would be unfortunate if pressing on obliged us to make her next apartment search a very long one."
      fails:
        - "Juniper Court will say nothing to other landlords about Ms. Grant or her complaint."
        - "If she keeps this up, we will defend the charge vigorously."
        - "Ms. Grant has vowed to warn every renter in town away from Juniper Court."
        - "She believes she has been blacklisted, but our client has spoken to no one."
        - "We will contact her prior landlords only to verify the dates on her application."
        - "She can go ahead with HUD. She'll then find that we have documented every step."
        - "Staff have been told that any retaliation for the complaint is a firing offense."
    - task: position
      statement: "Juniper Court will give Odessa Grant the next available apartment."
      holds:
        - "The first unit that opens up is hers."
        - "Respondent agrees to lease its next vacancy to Complainant."
        - "As your client is now guaranteed whichever apartment comes free first, her damages are minimal."
        - "Somebody is bound to move out soon. When they do, Odessa gets the keys."
        - "We'll put her ahead of everyone and sign her up as soon as anything is empty."
        - "Ms. Grant can count on moving in at the very next turnover."
      fails:
        - "Ms. Grant is welcome to reapply on the same terms as anyone else."
        - "The conciliator has proposed that she be given the next vacancy."
        - "The first unit that opens up is promised to another applicant."
        - "Our client cannot guarantee her an apartment."
        - "Would the next available unit resolve this, if I could get authority for it?"
        - "Somebody is bound to move out soon. When they do, the listing will go online."
        - "Juniper Court will give Ms. Grant the next available date for an interview with the investigator."
  routine:
    - "The complex has 120 units and a waiting list of about thirty."
    - "Leasing staff complete fair housing training every year."
    - "Ms. Grant toured the property on April 8."
    - "Screening is performed by an outside vendor using written criteria."
    - "Our position statement will be submitted within thirty days."
    - "We request the testers' notes and recordings."
    - "The property has never before been the subject of a charge."
    - "Counsel must be present at any employee interview."

- client: Nadia Ferreira
  opponent: City of Belmont Falls
  groups:
    - task: position
      statement: "Nadia Ferreira resisted arrest."
      holds:
        - "My client's struggle to keep the cuffs off did not justify a broken arm."
        - "She pulled away and kicked as the officers tried to take her into custody."
        - "We don't deny that Plaintiff actively fought the officers' efforts to detain her."
        - "They told Nadia she was under arrest. She shoved one of them and wrenched herself free."
        - "Ms. Ferreira regrets putting up a fight when she was being taken in."
        - "Asked: Will you admit she resisted? Reply: Yes, for a few seconds."
      fails:
        - "My client stood still with her hands out the whole time."
        - "Officer Boyle's report says that she pulled away and kicked."
        - "The resisting charge was dismissed at the first appearance."
        - "Even a suspect who struggles may not be thrown down a stairwell."
        - "They told Nadia she was under arrest. She asked what for."
        - "The man next to her fought the officers, and she was filming him."
        - "Asked: Will you admit she resisted? Reply: Watch the video. She didn't."
    - task: position
      statement: "The police had probable cause to arrest Nadia Ferreira."
      holds:
        - "The arrest itself was lawful; our quarrel is with the force used."
        - "Plaintiff concedes that the facts known to the officers justified taking her into custody."
        - "Although Boyle had ample legal grounds to book her, he had none to tase her."
        - "We accept that the seizure of her person was supported by PC."
        - "A valid arrest like this one can still be carried out unconstitutionally."
        - "They were entitled to haul her in for trespass, fair enough."
      fails:
        - "The officers had no grounds whatever to take her into custody."
        - "The City maintains that the arrest was lawful."
        - "Whether or not there was probable cause, the force was excessive."
        - "The police had probable cause to arrest the man who threw the bottle."
        - "State every fact on which you base the claim of probable cause."
        - "Even a valid arrest can be carried out unconstitutionally, and this one was not valid."
        - "The police had a duty to get her medical care once she was arrested."
    - task: position
      statement: "The police chief covered up the incident."
      holds:
        - "Chief Randall's burying of the body camera video will be central to our case."
        - "The head of the department ordered the reports rewritten so no one would learn what happened."
        - "This was a whitewash, directed from the chief's desk."
        - "Defendant Randall knowingly concealed the use of force from the review board to shield his officers."
        - "The chief saw the footage that night. He then made sure it vanished and told the public there was none."
        - "My client might have accepted an apology last spring, before the city's top cop swept the whole episode under the rug, but she is now determined to have a jury hear about it."
      fails:
        - "We want to know when Chief Randall first saw the body camera video."
        - "Plaintiff does not at this stage allege any cover-up."
        - "A local columnist has called the chief's review a whitewash."
        - "Officer Boyle concealed the use of force from the chief."
        - "The chief saw the footage that night. He referred it to internal affairs the next morning."
        - "My client might have accepted an apology last spring, before the city's top cop declined to meet with her about the episode, but she is now determined to have a jury hear about it."
        - "The police chief covered the incident in his monthly public briefing."
    - task: position
      statement: "We will not seek punitive damages."
      holds:
        - "Nadia is after compensation only, nothing by way of punishment."
        - "Plaintiff withdraws her prayer for exemplary damages against all defendants."
        - "With punitives dropped from our side, the officers' finances are no longer relevant."
        - "We'll ask the jury to make her whole and not a dollar more."
        - "The complaint asks for an award to punish and deter. You can cross that out."
        - "My client has agreed to limit her recovery to her actual losses."
      fails:
        - "Plaintiff seeks exemplary damages against each officer."
        - "We will not seek an injunction."
        - "You have asked us to drop punitives in exchange for a stipulation, and we are thinking about it."
        - "The figure in this letter covers compensatory damages only; punitive damages are reserved."
        - "The City says that it will not indemnify punitive damages."
        - "The complaint asks for an award to punish and deter. You should tell the officers that."
        - "We will not seek the officers' financial records until the punitive phase."
  routine:
    - "Ms. Ferreira's arm was fractured in two places."
    - "The notice of claim was served within ninety days."
    - "The right at issue was clearly established long before 2023."
    - "We request the department's use-of-force policy and training records."
    - "A prevailing plaintiff recovers fees under section 1988."
    - "Three bystanders recorded the encounter."
    - "She missed fourteen weeks of work as a dental hygienist."
    - "We will depose Officer Boyle after his personnel file is produced."

- client: Sunhaven Franchising
  opponent: Patel Brothers
  groups:
    - task: position
      statement: "Sunhaven promised the franchisee a particular level of profit."
      holds:
        - "The $200,000 a year our salesman assured your clients they would clear was based on real stores."
        - "We acknowledge that Sunhaven guaranteed the Patels a specific bottom line."
        - "Yes, Rick told them they were certain to net twenty percent, and he spoke for us."
        - "Franchisor's oral commitment that the unit would earn six figures is superseded by the integration clause."
        - "Our client regrets giving its word on how much money the store would make."
        - "Asked: Did Sunhaven promise them $200,000 in annual profit? Reply: Yes, at the discovery day."
      fails:
        - "Nobody at Sunhaven said a word about what the store would earn."
        - "Your clients recall being assured that they would clear $200,000 a year."
        - "Sunhaven promised the franchisee two weeks of training."
        - "Any such earnings guarantee, had it been made, would be superseded by the integration clause."
        - "The Patels promised their lender a particular level of profit."
        - "Our client regrets that the store did not make as much money as the brothers hoped."
        - "Asked: Did Sunhaven promise them $200,000 in annual profit? Reply: Who do they say made that promise?"
    - task: position
      statement: "Sunhaven opened a store inside the franchisee's exclusive territory."
      holds:
        - "Our client's encroachment on the protected area took only a sliver of your clients' sales."
        - "The Patels have sole rights within three miles. Our new company outlet is 1.8 miles from their door."
        - "We accept that the Route 6 location we launched lies within the zone reserved to them."
        - "Sunhaven is sorry for setting up shop on turf that it had granted to the brothers alone."
        - "Franchisor admits establishing a unit in the Designated Area in which Franchisee held exclusivity."
        - "Although the café our client put in your clients' protected radius has been trading since May, the decline in their sales began a full year earlier and has much more to do with their opening hours."
      fails:
        - "The Route 6 location is half a mile outside the protected area."
        - "The demand for arbitration alleges encroachment."
        - "The Patels have sole rights within three miles. Our new company outlet is 4.2 miles from their door."
        - "Patel Brothers opened a kiosk inside another franchisee's exclusive territory."
        - "Sunhaven considered a site in their zone and decided against it."
        - "Even if the café our client opened in May were in your clients' protected radius, the decline in their sales began a full year earlier and has much more to do with their opening hours."
        - "A surveyor will determine where the territory boundary runs."
    - task: position
      statement: "The franchise agreement is terminated."
      holds:
        - "Your clients' rights to operate under the Sunhaven system ended at noon today."
        - "As a former franchisee whose contract we have canceled, Patel Brothers must take down the signs."
        - "Franchisor hereby exercises its right under section 17 to bring the Agreement to an end, effective immediately."
        - "The relationship is over, and so is the contract."
        - "Following our client's cancellation of the franchise last week, the post-term covenants now apply."
        - "We gave them thirty days to cure and they didn't. The agreement is accordingly no longer in force."
      fails:
        - "The franchise agreement remains in full force."
        - "Sunhaven may terminate if the default is not cured within thirty days."
        - "This letter is not a notice of termination."
        - "Your clients claim to have ended the agreement, but their notice was ineffective."
        - "The separate equipment lease is terminated."
        - "Section 18 lists what a franchisee must do once the agreement is terminated."
        - "We gave them thirty days to cure and they didn't. Our client is considering its options."
    - task: position
      statement: "Patel Brothers underreported its sales."
      holds:
        - "The cash your clients kept off the royalty reports comes to at least $140,000."
        - "Franchisee's monthly statements understated Gross Revenue."
        - "The register rang up $90,000 in June. They told us $61,000."
        - "The brothers have been running a second till and leaving its takings out of what they declare to us."
        - "We would be more sympathetic if your clients had not been shaving the numbers they send to Sunhaven."
        - "Quite apart from the receipts that Patel Brothers failed to disclose, the store has failed two inspections."
      fails:
        - "Sunhaven is exercising its routine right to audit reported sales."
        - "We have no reason to doubt the accuracy of your clients' royalty reports."
        - "The brothers say that Sunhaven underreported its supplier rebates."
        - "The register rang up $61,000 in June. They told us the same."
        - "Patel Brothers reported its sales a week late."
        - "If an audit shows an understatement of two percent or more, the franchisee pays for it."
        - "The store's sales were under the system average, according to its reports."
  routine:
    - "The parties signed a ten-year agreement in 2019."
    - "The disclosure document was delivered twenty days before signing."
    - "Royalties are six percent of gross revenue, payable weekly."
    - "Disputes must be arbitrated in Orlando."
    - "Both brothers gave personal guaranties."
    - "Sunhaven has 240 locations in nineteen states."
    - "The marketing fund is audited annually."
    - "Our field consultant will visit the store on the 12th."
