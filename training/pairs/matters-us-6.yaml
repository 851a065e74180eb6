# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Whitcombe & Lyle
  opponent: Garrett Voss
  groups:
    - task: position
      statement: "The firm missed the deadline to file Garrett Voss's lawsuit."
      holds:
        - "The underlying claim, which our client allowed to become time-barred, was worth very little."
        - "The statute ran on May 4. Ms. Lyle got his complaint to the clerk on May 9."
        - "We do not dispute that the firm blew the limitations period."
        - "The partners are sorry that a calendaring slip on their part kept your client's case from being brought in time."
        - "Defendant's failure to commence the action within two years is admitted, but causation is denied."
        - "Asked: Do you accept the firm filed his suit too late? Reply: We do."
      fails:
        - "The firm filed Mr. Voss's complaint with three days to spare."
        - "Your client says that the firm blew the limitations period."
        - "His previous lawyer had let the claim become time-barred before he ever came to us."
        - "The statute ran on May 9. Ms. Lyle got his complaint to the clerk on May 4."
        - "The firm missed a deadline to file its own annual report."
        - "Even had the action been commenced late, he could not show that he would have won it."
        - "Asked: Do you accept the firm filed his suit too late? Reply: We accept that it was dismissed, not why."
    - task: position
      statement: "The firm had a conflict of interest."
      holds:
        - "Our client's divided loyalties made no difference to the outcome."
        - "Whitcombe & Lyle was acting for the very company Mr. Voss wanted to sue, at the same time and in the same dispute."
        - "We concede that the representation was barred by Rule 1.7."
        - "In hindsight the firm was serving two masters with opposing aims, and it regrets that."
        - "Leaving aside that our client was conflicted, fee forfeiture is discretionary."
        - "Although the partners should never have taken on both the driver and the passenger, whose interests were directly adverse from the first day, your client has not shown that independent counsel would have done better for him."
      fails:
        - "The firm ran a conflict check, which came back clear."
        - "Count II alleges divided loyalties."
        - "Your own expert has a conflict of interest."
        - "Ms. Lyle had a scheduling conflict on the day of the hearing."
        - "A violation of Rule 1.7, if there were one, would not create a cause of action."
        - "Although the partners once did unrelated work for the driver's employer, that engagement ended nine years before your client walked in, and he has not shown that other counsel would have done better for him."
        - "Please identify the other client whose interests you say were adverse."
    - task: position
      statement: "The firm forgives Garrett Voss's unpaid fees."
      holds:
        - "He can tear up our client's outstanding invoices."
        - "Whitcombe & Lyle releases its claim to the balance on his account."
        - "Now that the firm has written off what he owed and won't ever collect it, I hope we can talk sensibly."
        - "Mr. Voss had $48,000 in open bills. As of today he owes nothing, with our client's compliments."
        - "The slate is wiped clean as far as his legal bills go."
        - "Defendant waives all compensation remaining due for its services to Plaintiff."
      fails:
        - "The firm will counterclaim for its unpaid fees."
        - "You have asked that the outstanding invoices be written off."
        - "Our client is holding off on collection for thirty days, without waiver."
        - "Mr. Voss had $48,000 in open bills. As of today he has paid none of them."
        - "The firm forgives Mr. Voss his intemperate voicemail."
        - "Forgiving the balance is something the partners would have to vote on."
        - "The court reporter has waived her fee for the canceled session."
    - task: position
      statement: "Garrett Voss lied under oath."
      holds:
        - "Your client's perjury at his deposition is what sank the underlying case."
        - "He swore he had never hurt his back before. He knew perfectly well that he had."
        - "Plaintiff knowingly gave false testimony at the hearing."
        - "Mr. Voss took the oath and then told a string of whoppers."
        - "No lawyer could have rescued a witness who made things up on the stand the way Garrett did."
        - "The affidavit in which he deliberately misstated his income will be Exhibit 1."
      fails:
        - "Mr. Voss was mistaken about a date at his deposition, as honest witnesses often are."
        - "We are not suggesting that your client committed perjury."
        - "Your client accuses Ms. Lyle of lying under oath."
        - "Defense counsel in the underlying case argued that he made things up on the stand."
        - "He swore he had never hurt his back before. We would like the records that bear on that."
        - "Plaintiff will be examined under oath about the affidavit."
        - "The other driver knowingly gave false testimony at the hearing."
  routine:
    - "Plaintiff must prove the case within the case."
    - "The engagement letter is dated January 15, 2021."
    - "By suing, Mr. Voss has waived privilege over the representation."
    - "The complete client file was delivered to you in March."
    - "Ms. Lyle has practiced for twenty-two years without discipline."
    - "Emotional distress damages are not recoverable in this kind of action."
    - "The underlying defendant carried only minimum limits."
    - "Expert testimony is required on the standard of care."

- client: Meridian Trust Bank
  opponent: Alma Kowalczyk
  groups:
    - task: position
      statement: "The bank did not send a notice of default before foreclosing."
      holds:
        - "The omission of the breach letter ahead of the foreclosure was harmless, as she knew she was behind."
        - "We went straight to foreclosure. No warning of default ever went out."
        - "Plaintiff concedes that the paragraph 22 pre-acceleration notice was never mailed."
        - "Meridian regrets starting proceedings on the house without first writing to tell her she was in arrears and could cure."
        - "Our client's skipping the default notice can be fixed by dismissing and refiling."
        - "Asked: So no default notice went out before you foreclosed? Reply: That's right, none did."
      fails:
        - "The breach letter went out by certified mail forty days before the foreclosure was filed."
        - "Ms. Kowalczyk says that no warning of default ever reached her."
        - "The borrower did not send a notice of her change of address."
        - "The bank did not send an escrow statement that year."
        - "Any omission of the paragraph 22 notice, which is denied, would be harmless."
        - "We have asked the mail vendor for its proof of sending."
        - "Asked: So no default notice went out before you foreclosed? Reply: That's wrong, two did."
    - task: position
      statement: "The bank will postpone the foreclosure sale."
      holds:
        - "The auction won't go ahead on the 12th; we're moving it to the spring."
        - "Plaintiff agrees to adjourn the sheriff's sale for sixty days."
        - "With the extra time our client is giving her before the house goes on the block, she can finish the application."
        - "Tell Alma she can breathe, because we are pushing the sale date back."
        - "The property was to be sold Tuesday. I'm instructing the trustee to hold off until next month."
        - "Meridian will stay its hand on selling the home until the review is done."
      fails:
        - "The auction will go ahead on the 12th."
        - "I have forwarded your request to adjourn the sheriff's sale."
        - "The bank will postpone her deposition."
        - "Submitting an application does not by itself push the sale date back."
        - "The property is to be sold Tuesday. Only a court order will change that."
        - "The bank postponed the sale twice last year and will not do so again."
        - "Meridian has not decided whether to hold off on selling the home."
    - task: position
      statement: "The bank has lost the original promissory note."
      holds:
        - "The disappearance of the wet-ink note from our client's vault does not prevent enforcement."
        - "We've looked everywhere, and the paper she signed promising to repay is gone."
        - "Plaintiff cannot locate the original instrument and proceeds under UCC 3-309."
        - "The original note went to our storage facility in 2016. Nobody has been able to find it since."
        - "Meridian is embarrassed to have mislaid the signed note."
        - "Although only a photocopy survives, the original having gone missing while in our client's custody, the borrower has never denied signing the note or receiving the money that it records."
      fails:
        - "The wet-ink note is in our safe and you may inspect it."
        - "The answer speculates that the original instrument has gone missing."
        - "The bank has lost money on this promissory note."
        - "Ms. Kowalczyk has lost her copy of the note."
        - "The original note went to our storage facility in 2016. We have asked for it to be sent over."
        - "Although only a photocopy is attached to the complaint, the original being held by our client's custodian, the borrower has never denied signing the note or receiving the money that it records."
        - "Even a lost note could be enforced under UCC 3-309."
    - task: position
      statement: "Alma Kowalczyk committed fraud on her loan application."
      holds:
        - "The salary your client invented to get this mortgage disqualifies her from equitable relief."
        - "Borrower procured the loan by knowing misrepresentation of her income."
        - "She told the underwriter she would live there. She never meant to, and said it only to get the rate."
        - "Alma conned the bank into lending with fake pay stubs."
        - "It is a bit rich to hear about fair dealing from someone who lied on her Form 1003, as your client did."
        - "Our client will review the hardship package despite Ms. Kowalczyk's deceit in applying for the loan."
      fails:
        - "The bank does not allege any misrepresentation by the borrower."
        - "Ms. Kowalczyk accuses the bank of fraud in originating the loan."
        - "Her broker inflated the salary on the application without her knowledge."
        - "Please explain the difference between the income on the Form 1003 and her tax return."
        - "She told the underwriter she would live there. She did, for nine years."
        - "The loan application carries the standard warning about mortgage fraud."
        - "Ms. Kowalczyk left one line blank on her loan application."
  routine:
    - "The loan has been in arrears since the February installment."
    - "The unpaid principal balance is $287,410."
    - "The assignment of mortgage was recorded in 2017."
    - "Our client has advanced taxes and insurance for two years."
    - "A reinstatement quote good through month end is enclosed."
    - "The counterclaim under TILA is time-barred."
    - "The loss mitigation package still lacks two bank statements."
    - "A bank representative will attend the mediation by video."

- client: Local 418
  opponent: Ferrand Steel
  groups:
    - task: position
      statement: "The union organized the walkout."
      holds:
        - "The stoppage that our client called on March 3 lasted only two shifts."
        - "Local 418's officers planned it, picked the hour and gave the signal to down tools."
        - "We don't contest that the strike was instigated and directed by the Local."
        - "The business agent, on the executive board's orders, told everyone to leave at ten. They left."
        - "The Union regrets having pulled its members off the line."
        - "Asked: Was the Local behind the walkout? Reply: Yes, it was the Local's call."
      fails:
        - "The walkout was a wildcat that the Local did its best to stop."
        - "The Company alleges that union officers gave the signal to down tools."
        - "The union organized a food drive during the walkout."
        - "Members of the union took part in the stoppage, on their own initiative."
        - "The business agent told everyone to go back at ten. They went."
        - "Even if the Local had called the strike, it would have been protected by section 502."
        - "Asked: Was the Local behind the walkout? Reply: The Local heard about it when you did."
    - task: position
      statement: "Ferrand Steel spied on union meetings."
      holds:
        - "The supervisor your client planted in our hall to take names will be subpoenaed."
        - "Respondent engaged in unlawful surveillance of its employees' union gatherings."
        - "Management has been secretly listening in whenever the membership meets."
        - "Ferrand hid a recorder in the room. It captured three of the Local's sessions, just as the company intended."
        - "We'd be more trusting if the company hadn't been snooping on our members' get-togethers."
        - "The committee will return to the table on Thursday, notwithstanding the employer's use of a private investigator to covertly film the last two membership meetings, because our people want a contract."
      fails:
        - "Did anyone from management attend or record the membership meeting?"
        - "We are not alleging surveillance at this time."
        - "Ferrand claims that the union spied on its board meetings."
        - "Some members have heard a rumor about a recorder, but we have nothing to back it up."
        - "The plant manager spoke at one union meeting at our invitation."
        - "The committee will return to the table on Thursday, provided that the employer agrees to ground rules under which neither side films or records the other's meetings, because our people want a contract."
        - "Ferrand uses cameras to monitor the loading dock."
    - task: position
      statement: "The union accepts the two-tier wage scale."
      holds:
        - "We can live with new hires coming in on a permanently lower pay schedule, so mark that agreed."
        - "The Local assents to Company Proposal 7, establishing separate rates for incumbents and future employees."
        - "Having swallowed two-tier, our members expect something on health care."
        - "Current workers keep their rate and anyone hired later gets the B scale. Deal."
        - "The committee has signed off on paying newcomers less than veterans for the same job."
        - "Our agreement to the split wage structure closes out Article 12."
      fails:
        - "The Local will never agree to a lower pay schedule for new hires."
        - "Your bulletin falsely tells employees that we have swallowed two-tier."
        - "The union accepts the two-step grievance procedure."
        - "Please cost out the B scale so that the committee can understand it."
        - "The Teamsters at the Gary plant accepted a two-tier wage scale."
        - "Current workers keep their rate and anyone hired later gets the B scale. That's your proposal, as we read it."
        - "We acknowledge receipt of the split wage structure and will respond on Thursday."
    - task: position
      statement: "The grievance was filed too late."
      holds:
        - "The steward's missing the ten-day window should be excused, given past practice."
        - "We had until June 1 to grieve. We did it on June 19."
        - "The Union acknowledges that its Step 1 submission was untimely under Article 20."
        - "Our grievance, though out of time, raises an issue the company ought to want resolved."
        - "Sorry we didn't get the grievance in before the contractual cutoff."
        - "We don't dispute that the time for grieving the discharge had expired when the form was handed in."
      fails:
        - "The grievance was handed in on day eight of ten."
        - "The Company raised timeliness for the first time at arbitration."
        - "Ferrand's answer to the grievance was filed too late."
        - "We had until June 19 to grieve. We did it on June 1."
        - "Even if the submission were untimely, this is a continuing violation."
        - "Sorry we didn't get the exhibit list to you before the weekend."
        - "Whether the grievance was filed too late is a question for the arbitrator."
  routine:
    - "The Local represents 640 production and maintenance employees."
    - "The current agreement expires on September 30."
    - "We renew our request for the overtime and subcontracting data."
    - "The Company must prove just cause for each discharge."
    - "We will strike names from the FMCS panel on Friday."
    - "Health premiums are a mandatory subject of bargaining."
    - "The furnace area reached 118 degrees that week."
    - "Any tentative agreement is subject to ratification."

- client: Wren Alcott
  opponent: Northlight Records
  groups:
    - task: position
      statement: "Wren Alcott had heard the earlier song before writing hers."
      holds:
        - "My client's familiarity with \"Harbor Lights Down\" when she sat down to compose proves nothing about copying."
        - "Access is conceded."
        - "Wren had your track on repeat all through 2019. She wrote her single in 2021."
        - "Sure, she knew the older tune going in, like everyone her age."
        - "Although Ms. Alcott had sung Northlight's song at open mics for years before her own took shape, the two share nothing beyond a chord progression that can be found in hundreds of folk records."
        - "Asked: Had she listened to our song before she wrote hers? Reply: Yes, a few times."
      fails:
        - "My client first heard \"Harbor Lights Down\" when you sent it to us."
        - "Northlight infers access from 40,000 streams."
        - "Wren wrote her single in 2019. She came across your track in 2021."
        - "Her drummer knew the older tune, but joined after the song was finished."
        - "Even if Ms. Alcott had come across Northlight's song before her own took shape, the two share nothing beyond a chord progression that can be found in hundreds of folk records."
        - "Access is assumed for this motion only."
        - "Asked: Had she listened to our song before she wrote hers? Reply: She has listened to it since your letter."
    - task: position
      statement: "We are not relying on fair use."
      holds:
        - "You won't see a section 107 argument from us."
        - "Defendant withdraws the affirmative defense that her use was transformative and fair."
        - "Since fair use is no longer part of our case, the market-harm expert can stand down."
        - "We pleaded independent creation and fair use. We're keeping just the first."
        - "Wren has decided against running the four-factor defense."
        - "Our client's abandonment of any Campbell-style parody or other fair use theory narrows the issues."
      fails:
        - "We are not relying on fair use alone."
        - "Defendant pleads section 107 in the alternative."
        - "You won't see a laches argument from us."
        - "Your brief wrongly says that fair use is no longer part of our case."
        - "We pleaded independent creation and fair use. We're moving on the first now and saving the second for trial."
        - "Northlight did not rely on fair use when it was sued in 2016."
        - "Wren has yet to decide which defenses to take to the jury."
    - task: position
      statement: "Northlight does not own the copyright."
      holds:
        - "Your client is suing on a song that belongs to somebody else."
        - "Title to the composition never passed to Plaintiff."
        - "The rights reverted to the songwriter in 2018. Northlight has held nothing since."
        - "As a stranger to the copyright, the label has no business demanding royalties."
        - "Plaintiff is at most a nonexclusive licensee, with no proprietary interest in the work."
        - "Quite apart from Northlight's lack of title, the melodies are different."
      fails:
        - "Please send the chain of title for the composition."
        - "We assume for now that Northlight owns the copyright."
        - "Northlight says that Wren does not own the copyright in her own recording."
        - "Plaintiff bears the burden of proving ownership."
        - "The songwriter has reportedly claimed that the rights reverted; we take no position."
        - "Northlight does not own the studio where the song was recorded."
        - "Quite apart from any question about the registration date, the melodies are different."
    - task: position
      statement: "Wren Alcott will give Northlight's writer a songwriting credit."
      holds:
        - "His name will go next to hers as co-author on all future releases."
        - "Our client agrees to list Mr. Teague as a composer with BMI."
        - "With the shared byline on the song that Wren is granting your writer, the royalty ask should come down."
        - "You wanted Teague billed as a writer of the track. Consider it done."
        - "The liner notes and metadata will be changed to read \"written by Alcott and Teague.\""
        - "Defendant undertakes to attribute joint authorship of the single to Plaintiff's songwriter."
      fails:
        - "Wren will not share authorship of a song she wrote alone."
        - "Your letter demands that Mr. Teague be listed as a composer."
        - "Our client will give her own producer a songwriting credit."
        - "You wanted Teague billed as a writer of the track. I'll ask her."
        - "Wren gives Mr. Teague credit for being a fine songwriter."
        - "Adding a co-author would require her publisher's consent, which has not been sought."
        - "The liner notes and metadata currently read \"written by Alcott.\""
  routine:
    - "Ms. Alcott's single was released in April 2022."
    - "Our musicologist's report will be served on the 30th."
    - "Common chord progressions are not protectable expression."
    - "Statutory damages are unavailable because registration came too late."
    - "Any profits would have to be apportioned."
    - "The dated voice memos from the writing sessions have been preserved."
    - "We will serve a counter-notice on the streaming services."
    - "Tour revenue is far too remote to be recoverable."

- client: Maple Crest Care
  opponent: Estate of Irene Dobbs
  groups:
    - task: position
      statement: "Maple Crest was understaffed on the night Irene Dobbs fell."
      holds:
        - "The shortage of aides on that overnight shift was caused by a snowstorm."
        - "State rules required five caregivers on the wing that night. We had two."
        - "Our client is sorry that there were not enough hands on the floor when Mrs. Dobbs went down."
        - "Defendant does not dispute that it was below the mandated nurse-to-resident ratio at the time of the fall."
        - "Yes, the home was stretched too thin that night, with half the roster out and no one called in."
        - "Asked: Was the facility short-staffed the night she fell? Reply: It was, yes."
      fails:
        - "Staffing that night exceeded the state minimum."
        - "A former aide has told you that there were not enough hands on the floor."
        - "Maple Crest was short of kitchen staff for a week the previous summer."
        - "State rules required five caregivers on the wing that night. We had six."
        - "The schedules and punch records for the night of the fall are enclosed."
        - "A shortage of aides, even if shown, would not have changed what happened."
        - "Asked: Was the facility short-staffed the night she fell? Reply: I'll have to pull the schedule."
    - task: position
      statement: "The fall caused Irene Dobbs's death."
      holds:
        - "Her fatal fall was not something the staff could have foreseen."
        - "We accept that she died of the head injury she suffered when she hit the floor."
        - "Had Mrs. Dobbs not taken that tumble, she would have lived."
        - "Medical causation between the fall and the decedent's demise is not contested."
        - "She slipped on the 4th and bled into her brain as a result. That bleed killed her."
        - "While everyone at the home grieves the accident by the bedside that took Irene's life, it does not follow that anyone was careless, and we cannot recommend a payment on that footing."
      fails:
        - "Mrs. Dobbs died of longstanding heart failure."
        - "The Estate's pathologist links her death to the head injury."
        - "She fell on the 4th. She died on the 29th, of causes that remain in dispute."
        - "The fall caused a bruised hip."
        - "Even if the fall hastened her death, it was not preventable."
        - "While everyone at the home grieves Irene's passing and regrets the earlier accident by her bedside, it does not follow that one led to the other, and we cannot recommend a payment on that footing."
        - "Please send the autopsy report so that we can assess the cause of death."
    - task: position
      statement: "Irene Dobbs's family neglected her."
      holds:
        - "The children who couldn't be bothered to look after their mother now want to be paid for losing her."
        - "Her relatives' abandonment of her will be front and center at trial."
        - "The decedent's next of kin failed to provide her with basic care and attention."
        - "Her son left her unfed and unwashed for days at a time. That is how she came to us."
        - "Irene was dumped at our door and forgotten by her own daughters."
        - "We would rather not dwell on how badly the Dobbses ignored her needs, though they did."
      fails:
        - "We have no criticism of the family, who were plainly devoted to her."
        - "The family alleges that Maple Crest neglected her."
        - "Please state how often each of the children visited."
        - "Her son cared for her at home until it became too much. That is how she came to us."
        - "One aide thought the daughters were inattentive, but that is not our position."
        - "Irene's family neglected to sign the second page of the authorization."
        - "Her roommate's relatives never came to see her."
    - task: position
      statement: "Maple Crest agrees that the settlement need not be confidential."
      holds:
        - "The family will be free to tell anyone they like about the deal and the amount."
        - "We have deleted the nondisclosure clause from the release, as you asked, and won't seek another."
        - "Since our client no longer requires secrecy about the terms, the agreement can be filed publicly."
        - "Defendant consents to an unsealed resolution with no restriction on publicity."
        - "You said no gag provision. Fine by us."
        - "Maple Crest can live with the payment and its terms being out in the open."
      fails:
        - "Confidentiality is an essential term of any settlement."
        - "You have said that the family will not sign a gag provision."
        - "Maple Crest agrees that its published brochure need not be marked confidential."
        - "The family may disclose the amount to their tax adviser and no one else."
        - "You said no gag provision. That's a problem for us."
        - "I will ask whether our client could live with the terms being out in the open."
        - "Maple Crest agrees that the settlement need not be notarized."
  routine:
    - "Mrs. Dobbs was admitted in 2021 at the age of 87."
    - "Her care plan was reviewed every quarter."
    - "The admission agreement contains an arbitration clause."
    - "Federal regulations prohibit the use of restraints for convenience."
    - "Her physician and daughter were both called within the hour."
    - "Noneconomic damages are capped by statute."
    - "We need the letters of administration before releasing the chart."
    - "Any Medicare lien must be resolved before funds are disbursed."
