# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Garland Trust Company
  opponent: Beatrice Lowell
  groups:
    - task: position
      statement: "The trustee invested imprudently."
      holds:
        - "Putting ninety percent of the fund in one crypto stock was something no careful fiduciary would do, and we did it."
        - "Our client concedes a breach of the UPIA standard of care."
        - "Garland regrets its reckless bet with the portfolio."
        - "The ill-judged concentration our client chose cost less than you calculate."
        - "While we gambled with the corpus when we should not have, the exculpation clause applies."
      fails:
        - "The trustee invested in bonds, and admittedly they fell."
        - "The trustee spoke imprudently at the family meeting."
        - "The prior trustee invested imprudently."
        - "The objection says that the trustee invested imprudently."
    - task: position
      statement: "Garland will provide a full accounting."
      holds:
        - "She will get a statement of every receipt and disbursement since 2015."
        - "Our client will open the books, down to the last dollar in and out."
        - "The complete ledger we are preparing for her will moot the petition."
        - "By June she will be shown where every cent went."
        - "Asked: Will she be shown all the ins and outs of the fund? Reply: The trust officer is glad to do that; give us thirty days."
      fails:
        - "Garland will provide a full copy of the trust instrument."
        - "Garland will change accounting firms."
        - "Beatrice must provide a full accounting of the jewelry."
        - "Asked: Will she be shown all the ins and outs of the fund? Reply: The trust officer agrees that she has asked. He declines."
    - task: position
      statement: "Beatrice will be disinherited if she sues."
      holds:
        - "The day she files, we will invoke the in terrorem clause and she takes nothing."
        - "She can have her day in court or her share, not both."
        - "It would be sad to see a petition cost her the entire legacy, as it will."
        - "One pleading from your client and her bequest is forfeit."
        - "We understand that she is upset and are willing to sit down with her at any time, but litigating means being cut out altogether."
      fails:
        - "Beatrice will be deposed if she sues."
        - "Beatrice's brother was disinherited in 2015."
        - "Beatrice will inherit the same amount whether or not she sues."
        - "Beatrice says she will sue if she is disinherited."
    - task: position
      statement: "Our client profited from the trust's property."
      holds:
        - "Garland pocketed $60,000 by renting out the beneficiaries' lake house for its own account."
        - "The secret commission we earned on the fund's assets will be credited."
        - "Our client apologizes for lining its pockets out of the corpus."
        - "While the bank did come out ahead by flipping the family's land, the price was fair."
        - "Asked: Did the bank make money for itself out of the lake house? Reply: It did, I'm sorry to report."
      fails:
        - "Our client insured the trust's property."
        - "Your client profited from the trust's property by living there rent free."
        - "The trust profited from our client's property expertise."
        - "Asked: Did the bank leave the lake house empty all winter? Reply: It did, I'm sorry to report."
  routine:
    - "Lowell Family Trust: status conference"
    - "The trust was settled in 1998."
    - "Garland offers a $20,000 distribution."
    - "We agree to the guardian ad litem."
    - "Beatrice is one of three beneficiaries."
    - "We will petition for instructions."
    - "Her K-1 is in the mail."
    - "The hearing is on April 11."

- client: Thandi Mokoena
  opponent: Secretary of State
  groups:
    - task: position
      statement: "Our client overstayed her visa."
      holds:
        - "Her leave ran out in March 2021 and she simply remained."
        - "Thandi regrets not going home when her permission expired."
        - "The fourteen months she spent here after her student entry had lapsed should not be held against her."
        - "While she has been in the country without status since her papers ran out, she has never claimed benefits."
        - "She would have a clean record had she not stopped on past the date in her passport."
      fails:
        - "Our client lost her visa card."
        - "Our client's husband overstayed his visa."
        - "Our client admits she applied on the last day of her visa."
        - "The refusal letter says our client overstayed her visa."
    - task: position
      statement: "Mokoena will leave the country voluntarily."
      holds:
        - "She has decided to fly home to Durban on the 9th at her own expense."
        - "No removal directions are needed, as she is going of her own accord."
        - "Her self-funded departure from the UK next month makes detention pointless."
        - "She will pack up and quit Britain without being made to."
        - "Asked: Will she return to South Africa of her own accord? Reply: I saw her today and she has made her peace with that."
      fails:
        - "Mokoena will attend the interview voluntarily."
        - "Mokoena will leave the county to live with her aunt in Kent."
        - "Mokoena will apply for leave to remain in the country."
        - "Asked: Will she return to South Africa of her own accord? Reply: I saw her today and she is happy to report weekly. She is staying."
    - task: position
      statement: "The marriage was a sham."
      holds:
        - "Thandi and Paul went through the ceremony purely for the papers."
        - "Our client accepts that it was a union of convenience."
        - "The wedding, a paid arrangement between strangers, was the agent's idea."
        - "She is sorry for pretending that they were ever a real couple when they wed."
        - "Although she took Mr Reid as her husband only to get status, her later relationship is real."
      fails:
        - "The marriage was short and unhappy."
        - "The consultation was a sham."
        - "The caseworker concluded that the marriage was a sham."
        - "The marriage was a small affair with two guests."
    - task: position
      statement: "We will seek judicial review."
      holds:
        - "The next you hear from us will be a claim in the Administrative Court."
        - "A Part 54 claim form will be lodged on Monday."
        - "Our forthcoming application for a quashing order will include costs."
        - "We are going to ask a High Court judge to rule on the lawfulness of this decision."
        - "Asked: Do you intend to take the decision to the Administrative Court? Reply: We do, and counsel is drafting now."
      fails:
        - "We will seek an internal administrative review."
        - "We will review the judicial comments with our client."
        - "We will seek help from her MP."
        - "Asked: Do you intend to take the delay to the Ombudsman? Reply: We do, and the form is being drafted now."
  routine:
    - "Ms T Mokoena: further submissions"
    - "She arrived in September 2018."
    - "Her passport is enclosed."
    - "We offer two financial condition supporters."
    - "Our client agrees to the interview date."
    - "The marriage certificate is at page 40."
    - "Please release her file."
    - "An interpreter is not needed."

- client: Keystone Poultry
  opponent: Local 88
  groups:
    - task: position
      statement: "The company threatened workers for organizing."
      holds:
        - "Our supervisor told the line that anyone who signed a union card would be out of a job."
        - "We do not contest the 8(a)(1) coercion allegation about the card drive."
        - "Keystone regrets warning employees that backing Local 88 would cost them their hours."
        - "The foreman's sign-and-you're-gone speech about the union was a one-off."
        - "While management did try to scare people off the campaign with talk of firings, the vote was not close."
      fails:
        - "The company thanked workers for organizing the picnic."
        - "The company threatened workers with discipline for skipping sanitation."
        - "The union threatened workers who opposed organizing."
        - "The charge alleges that the company threatened workers for organizing."
    - task: position
      statement: "Keystone will recognize the union."
      holds:
        - "Our client will treat Local 88 as the employees' exclusive bargaining agent."
        - "No election is needed; the cards are good enough for us."
        - "Now that we are accepting your client's 9(a) status, let's set dates."
        - "From Monday your people speak for the plant floor, and management accepts that."
        - "Asked: Will your client accept us as the workers' representative? Reply: The owners talked last night and they're ready to."
      fails:
        - "Keystone will recognize Juneteenth as a holiday."
        - "Keystone recognizes that the union is frustrated."
        - "Keystone will give the union the voter list."
        - "Asked: Will your client accept us as the workers' representative? Reply: The owners are ready, all right, for an election."
    - task: position
      statement: "The employer will raise wages."
      holds:
        - "Everyone on the line gets another $1.50 an hour in January."
        - "Our client will put three percent on the scale."
        - "The bump in hourly rates that Keystone is granting costs $2 million."
        - "Paychecks are going to be fatter from next month."
        - "Although feed prices have doubled and two customers have left us this year, the base rate goes from $17 to $19."
      fails:
        - "The employer will raise the subject of wages on Tuesday."
        - "The employer will raise line speeds."
        - "The employer will pay wages weekly."
        - "The union demands that the employer raise wages."
    - task: position
      statement: "The strike was illegal."
      holds:
        - "The walkout flouted both the no-stoppage clause and the Act."
        - "Your members' unlawful wildcat cost three days of production."
        - "Downing tools on May 2 was against the law, and your client knows it."
        - "We will meet on the 9th, though the prohibited work stoppage has not helped."
        - "Asked: Is it your position that the walkout broke the law? Reply: It is, and has been from day one."
      fails:
        - "The strike was costly."
        - "The parking during the strike was illegal."
        - "The union says the lockout was illegal."
        - "Asked: Is it your position that the walkout broke the law? Reply: Understood, and yes, you'll have our position once we have formed one."
  routine:
    - "Keystone and Local 88: information request"
    - "The plant has 310 hourly employees."
    - "We accept the hotel as a meeting place."
    - "Keystone offers an extra break room."
    - "The current wage table is attached."
    - "We will file a charge if the gate is blocked."
    - "The hearing opens on June 6."
    - "Please copy me on notices."

- client: Alder Pharma GmbH
  opponent: Brookvale Biotech Ltd
  groups:
    - task: position
      statement: "The licensee will accept a narrower territory."
      holds:
        - "Alder can live with Germany and Austria instead of the whole of Europe."
        - "Take Asia out of our patch; we will not fight for it."
        - "With the map shrunk as you wished, the upfront should come down too."
        - "Our client is giving up five of the twelve countries."
        - "Although the commercial team had set its heart on worldwide rights and built its forecasts round them, the EU alone will do."
      fails:
        - "The licensee will accept a shorter term."
        - "The licensee insists on a wider territory."
        - "The licensor must accept a narrower audit right in the territory."
        - "The licensee will accept deliveries anywhere in the territory."
    - task: position
      statement: "Brookvale will own any improvements."
      holds:
        - "Whatever our scientists add to the platform belongs to your client."
        - "Alder will assign back all foreground enhancements."
        - "As title to later refinements vests in the licensor, we need a licence to them."
        - "If we make it better, the better version is yours."
        - "Asked: Can title to future enhancements sit with us? Reply: Munich has come back and is relaxed about that."
      fails:
        - "Alder will own any improvements."
        - "Brookvale will be told of any improvements."
        - "Brookvale will make its own improvements to the lab."
        - "Asked: Can title to future enhancements sit with us? Reply: Munich is relaxed about the timetable but not about that."
    - task: position
      statement: "Our client has another deal lined up."
      holds:
        - "A Swiss rival of yours has a term sheet ready for Alder to sign."
        - "If this falls over, we go straight to the alternative licensor waiting in the wings."
        - "Our fallback transaction, already agreed in principle elsewhere, is cheaper."
        - "Yours is not the only contract on our client's desk awaiting a signature."
        - "While Alder would rather work with your team, it has a second partner standing by on settled terms."
      fails:
        - "Our client has another meeting lined up with you."
        - "Your client appears to have another deal lined up."
        - "Our client did another deal with Brookvale in 2018."
        - "Our client has a great deal of work lined up for the diligence team."
    - task: position
      statement: "Brookvale withheld bad trial results."
      holds:
        - "Your client kept the liver toxicity findings out of the data room."
        - "The failed Phase II readout, which your side sat on, changes the valuation."
        - "We would not have bid so high had the adverse study data not been kept from us."
        - "You showed us the good cohort and held back the one that went wrong."
        - "Asked: Are you suggesting we sat on the adverse study data? Reply: More than suggesting, I'm afraid."
      fails:
        - "Brookvale withheld tax on the option fee."
        - "Brookvale disclosed bad trial results on day one."
        - "The contract lab withheld the trial results from Brookvale."
        - "Asked: Are you suggesting we sat on the draft for too long? Reply: More than suggesting, I'm afraid."
  routine:
    - "Project Linden: licence agreement, draft 5"
    - "Alder proposes an upfront of €8 million."
    - "English law is accepted."
    - "Territory is defined in clause 1."
    - "Please upload the trial protocol."
    - "We aim to sign on the 30th."
    - "Our tax comments will follow."
    - "Brookvale's board minute is awaited."

- client: Sunrise Manor
  opponent: Estate of Olga Petrov
  groups:
    - task: position
      statement: "Understaffing led to the resident's fall."
      holds:
        - "Mrs. Petrov would not have hit the floor had there been more than one aide for forty beds."
        - "Her tumble, the result of a night shift three people short, was unwitnessed."
        - "Our client is sorry that its thin roster left nobody to catch her and so caused the accident."
        - "While she went down because we had too few hands on the wing, the fracture healed."
        - "We ran a skeleton crew, and that is why she slipped getting to the bathroom."
      fails:
        - "We admit both the understaffing and the resident's fall, which happened with an aide at her side and for other reasons."
        - "Understaffing led to late meals."
        - "A dizzy spell led to the resident's fall."
        - "The state surveyor wrote that understaffing led to the fall."
    - task: position
      statement: "Sunrise will not enforce the arbitration clause."
      holds:
        - "The family can have its jury; we won't move to compel."
        - "Our client waives paragraph 22 and its private tribunal."
        - "Since we are content to stay in court despite the admission agreement, let's fix a schedule."
        - "There will be no attempt to send this to the AAA."
        - "Asked: Will you let this stay in court despite paragraph 22? Reply: My client is fine with that."
      fails:
        - "Sunrise will not enforce the late-fee clause."
        - "Sunrise will not waive the arbitration clause."
        - "A Dade County judge would not enforce another home's arbitration clause."
        - "Asked: Will you let this stay in court despite paragraph 22? Reply: My client is fine with an extension, but our motion is coming."
    - task: position
      statement: "Staff sedated Petrov without authorization."
      holds:
        - "The night nurse gave her Haldol to keep her quiet, with no order and no consent."
        - "The unapproved chemical restraint we used wore off by morning."
        - "Our client apologizes that its aides knocked Olga out with pills nobody had signed off on."
        - "While our people did dope her up on their own say-so, it happened once."
        - "She would have been awake had our nurse not slipped her an unprescribed tranquilizer."
      fails:
        - "Staff photographed Petrov without authorization."
        - "Staff sedated Petrov on Dr. Lund's written order, with her son's consent."
        - "The hospital sedated Petrov without authorization, after she left our care."
        - "Her daughter believes staff sedated Petrov without authorization."
    - task: position
      statement: "The settlement must be confidential."
      holds:
        - "No deal unless the family's lips are sealed about it."
        - "An NDA covering the terms is a condition of any payment."
        - "The figure, which our client insists never be disclosed, can be wired in ten days."
        - "We will resolve this only on the footing that nobody hears what was agreed."
        - "Asked: Is secrecy about the deal really essential to your client? Reply: It is. There's no moving them."
      fails:
        - "The settlement must be approved by the probate court."
        - "The other residents' charts must be confidential."
        - "The settlement need not be confidential."
        - "Asked: Is a full release really essential to your client? Reply: It is. There's no moving them."
  routine:
    - "Petrov v. Sunrise Manor: records request"
    - "Mrs. Petrov was admitted in 2021."
    - "Sunrise offers $120,000."
    - "We accept the letters of administration."
    - "The staffing schedules will be produced."
    - "We will move to strike the punitive claim."
    - "The fall was reported at 2:40 a.m."
    - "The director is available on the 17th."
