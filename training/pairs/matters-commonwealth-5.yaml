# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Fernhill Brewing
  opponent: Stoat & Barrel
  groups:
    - task: position
      statement: Fernhill Brewing copied the label design.
      holds:
        - "Our client's designer had your can on her desk and traced the artwork from it."
        - "The borrowing of Stoat & Barrel's get-up for our label was meant as a tribute."
        - "Although Fernhill lifted the fox motif and layout from your client's bottle, it added its own colours."
        - "12. Derivation of the Defendant's label from the Claimant's work is admitted."
        - "We saw their label and liked it. So we reproduced it on ours."
        - "Asked: Was your client's label taken from ours? Reply: In all honesty, yes."
      fails:
        - "Our client's designer had never seen your can when she drew the artwork."
        - "The alleged borrowing of Stoat & Barrel's get-up is mere coincidence."
        - "Your client copied the label design from a Victorian poster."
        - "12. It is admitted that both labels feature a fox."
        - "Fernhill copied the label design to its printers on 3 May for a quotation."
        - "Even if there had been copying, no substantial part was taken."
        - "Asked: Was your client's label taken from ours? Reply: No, it was drawn from scratch."
    - task: position
      statement: Customers have confused the two beers.
      holds:
        - "The handful of drinkers who bought our ale thinking it was yours were given refunds."
        - "Pubs keep ordering one brew when they mean the other, having mistaken the brands."
        - "We do not dispute that there have been instances of actual confusion in the market."
        - "Several shoppers wrote to Fernhill to praise the stout. They had in fact been drinking your client's and believed it ours."
        - "Such mix-ups between the products as have occurred among buyers, and there have been some, are trivial."
        - "While people at the bar have on occasion taken Red Fox for Old Reynard, the two are sold at different prices through different wholesalers, and your client's turnover has risen in every quarter since ours was launched."
      fails:
        - "Not one drinker has bought our ale thinking it was yours."
        - "Your sales manager claims that pubs keep ordering one brew when they mean the other."
        - "Please give particulars of each instance of actual confusion relied on."
        - "Your letter confuses two different trade mark registrations."
        - "Several shoppers wrote to Fernhill to praise the stout. All of them knew whose it was."
        - "The test is whether the average consumer is likely to be confused."
        - "While people at the bar may see Red Fox next to Old Reynard, the two are sold at different prices through different wholesalers, and your client's turnover has risen in every quarter since ours was launched."
    - task: position
      statement: Fernhill Brewing will stop using the Red Fox name.
      holds:
        - "Our client will rebrand the ale by September."
        - "You have seen the last of Red Fox, as the beer will be called something else from the next batch."
        - "Fernhill undertakes to cease all use of the sign RED FOX in the course of trade."
        - "During the run-off before our client retires the name for good, about 4,000 cans will be sold."
        - "They've decided the name isn't worth the fight and are dropping it."
        - "New pump clips are on order. Neither they nor anything else of ours will say Red Fox again."
      fails:
        - "Our client will go on selling the ale under its present name."
        - "You demand an undertaking to cease all use of the sign RED FOX."
        - "Fernhill will stop using the photograph on its website."
        - "A rebrand would cost our client about £80,000, and it sees no reason to incur that."
        - "Would your client contribute to the cost if a change of name were ever considered?"
        - "Stoat & Barrel stopped using the Silver Fox name in 2019."
        - "New pump clips are on order. They will say Red Fox in larger letters."
    - task: position
      statement: Stoat & Barrel registered its trade mark in bad faith.
      holds:
        - "Your client filed for the mark dishonestly, with the sole aim of holding ours to ransom."
        - "The registration is bad under section 3(6)."
        - "Stoat & Barrel never meant to use the sign. It applied purely to block a rival it knew was there first."
        - "A monopoly obtained by such sharp practice at the Registry as your client's cannot be enforced."
        - "The Claimant's cynical and improper trade mark filing will be the subject of a counterclaim."
        - "In applying for the mark, your client fell well short of the standards of honest commercial behaviour."
      fails:
        - "Your client's mark is descriptive and should not have been registered."
        - "We do not at present plead section 3(6)."
        - "Stoat & Barrel says that Fernhill applied for its own mark in bad faith."
        - "What use did your client intend when it applied to register the sign?"
        - "The Claimant's registration is vulnerable to revocation for non-use."
        - "We assume that the application was made in good faith."
        - "Bad faith is a serious allegation and must be distinctly proved."
  routine:
    - "Fernhill has brewed in Shropshire since 2012."
    - "Foxes are commonplace on beer labels."
    - "The ale accounts for eight per cent of our client's sales."
    - "Your client waited two years before complaining."
    - "The claim is suitable for the Intellectual Property Enterprise Court."
    - "Your letters to our client's stockists are actionable threats."
    - "An interim injunction would be refused on the balance of convenience."
    - "Please provide the assignment from the illustrator."
- client: Harbourline Residential
  opponent: Denise Achterberg
  groups:
    - task: position
      statement: The flat was unfit to live in.
      holds:
        - "For the three months when the premises were uninhabitable, a modest abatement is all that is due."
        - "Nobody could reasonably have been expected to stay in number 14 in that state."
        - "Our client accepts that the dwelling failed the section 9A standard for human habitation."
        - "Mould covered every wall and there was no water or heat. It was no place for a person to live."
        - "Harbourline is sorry that your client's home was not suitable for occupation last winter."
        - "Asked: Do you agree the flat was not habitable? Reply: Having seen the photographs, yes."
      fails:
        - "The premises were habitable throughout, so no abatement is due."
        - "Your surveyor's opinion is that nobody could be expected to stay in number 14."
        - "Our client accepts that the bathroom fan needed replacing."
        - "The flat upstairs was unfit to live in after its fire, but your client's was untouched."
        - "In what respects is the dwelling said to fail the section 9A standard?"
        - "Harbourline is sorry that your client is dissatisfied with her home."
        - "Asked: Do you agree the flat was not habitable? Reply: I agree that it needs decorating."
    - task: position
      statement: Harbourline Residential did not protect the deposit.
      holds:
        - "The £1,500 has sat in our client's own current account ever since she paid it, outside any scheme."
        - "The landlord's failure to lodge the deposit was an oversight, so the penalty should be at the bottom of the range."
        - "Her security money should have gone to an authorised scheme. It never did."
        - "Although the tenancy deposit was never registered or insured, it is all still there."
        - "6. The Defendant admits that it did not comply with section 213(1) in respect of the sum received."
        - "It seems we forgot to put the bond with the DPS or anyone else, for which apologies."
      fails:
        - "The £1,500 has sat with the DPS ever since she paid it."
        - "The landlord's alleged failure to lodge the deposit is disproved by the enclosed certificate."
        - "Her security money had to go to an authorised scheme within 30 days. It went in six."
        - "Ms Achterberg did not pay the deposit until a week after moving in."
        - "6. The Defendant admits that it received a deposit of £1,500."
        - "We are asking the former agent which scheme holds the bond."
        - "If the deposit was unprotected, which is not admitted, the lowest penalty would be appropriate."
    - task: position
      statement: The eviction notice was served in retaliation for the tenant's complaints.
      holds:
        - "Had she not gone to environmental health, our client would never have asked her to leave."
        - "The notice to quit was Harbourline's way of paying her back for making a fuss."
        - "Your client would keep on complaining. So the landlord decided to teach her a lesson and get her out."
        - "Possession is sought because Ms Achterberg reported us to the council."
        - "Tenants who grumble get notice, as yours has now discovered."
        - "Although the decision to end the tenancy was a reprisal for her letters about the damp, the notice is in the prescribed form, it gives the full period required, and it was delivered by hand in front of a witness."
      fails:
        - "Our client had decided to sell before she ever went to environmental health."
        - "The Defence describes the notice as Harbourline's way of paying her back."
        - "Your client complained in January. The notice was served in June, with those for the rest of the block."
        - "Possession is sought because Ms Achterberg is four months in arrears."
        - "The tenant's complaints were made in retaliation for the eviction notice."
        - "The retaliatory eviction provisions apply only where an improvement notice has been served."
        - "Although the decision to end the tenancy had nothing to do with her letters about the damp, we will answer them, and we note that the notice is in the prescribed form and gives the full period required."
    - task: position
      statement: Denise Achterberg caused the damp herself.
      holds:
        - "The mould is down to your client's habit of drying washing indoors with the windows shut."
        - "This is lifestyle condensation of the tenant's own making."
        - "She taped over the vents and never ran the heating. The wet walls are the result."
        - "Our client should not have to pay for moisture damage that Ms Achterberg brought about."
        - "14. The dampness is attributable to the Claimant's failure to use the premises in a tenant-like manner."
        - "If Denise wants to know who is to blame for the black patches, she need only look in the mirror."
      fails:
        - "The mould is down to a leaking gutter on the neighbouring building."
        - "We are not blaming the tenant or her lifestyle for the condensation."
        - "Does your client dry washing indoors, and how often is the heating on?"
        - "Ms Achterberg reported the damp herself."
        - "14. The cause of the dampness is not admitted and awaits expert evidence."
        - "The previous tenant caused damp by taping over the vents."
        - "You say that our client's contractor unfairly told Denise the black patches were her fault."
  routine:
    - "The tenancy began on 1 September 2022."
    - "Our client's contractors were refused access twice."
    - "The rent is £1,300 a month."
    - "A current gas safety record is enclosed."
    - "The claim for ruined furniture is unsupported by receipts."
    - "Harbourline manages 240 homes in the city."
    - "A joint inspection should take place within 20 working days."
    - "Any damages will be set off against the arrears."
- client: Tasman Cloudworks
  opponent: Bellbird Credit Union
  groups:
    - task: position
      statement: The software failed the acceptance tests.
      holds:
        - "The platform's unsuccessful showing at UAT did not entitle your client to terminate."
        - "A pass needed 95 per cent of the scripts. Our build managed 71."
        - "Although the system did not meet the Acceptance Criteria when put through them, a fix was days away."
        - "We all know the release flunked its sign-off trials."
        - "Tasman regrets that the product could not get through customer testing in either round."
        - "Asked: Did the system fail UAT in August? Reply: Yes, on both runs."
      fails:
        - "The platform's successful showing at UAT obliged your client to pay."
        - "A pass needed 95 per cent of the scripts. Our build managed 97."
        - "Bellbird's notice asserts that the software failed the acceptance tests."
        - "Your client failed to carry out the acceptance tests."
        - "Had the system not met the Acceptance Criteria, clause 11 would have allowed two further attempts."
        - "Please send the test logs and say which scripts are alleged to have failed."
        - "Asked: Did the system fail UAT in August? Reply: UAT did take place in August; the outcome is disputed."
    - task: position
      statement: Bellbird Credit Union owns the source code.
      holds:
        - "Our client will take good care of your client's source code, title to which passed on creation."
        - "Copyright in the codebase vests in the Customer."
        - "The code is Bellbird's property. Tasman merely hosts it."
        - "As proprietor of the program and its source, the credit union can hand it to whomever it likes."
        - "We do not dispute that all IP in what our developers wrote belongs to your client."
        - "Leaving aside that the repository and everything in it is now the credit union's own, our client is under no obligation to provide transition services free of charge or to keep its engineers available beyond the end of the month."
      fails:
        - "Our client will take good care of your client's member data, title to which has never been in doubt."
        - "Copyright in the codebase vests in the Supplier."
        - "Bellbird has a licence to use the code and nothing more."
        - "You contend that all IP in what our developers wrote belongs to your client."
        - "The credit union would have owned the source code had it exercised the buy-out option."
        - "A copy of the source code is held in escrow."
        - "Leaving aside who owns the repository, which is for the Court, our client is under no obligation to provide transition services free of charge or to keep its engineers available beyond the end of the month."
    - task: position
      statement: We will switch off the customer's system unless the invoices are paid.
      holds:
        - "No payment by Friday, no platform on Monday."
        - "Bellbird's members will find their online banking dark if the account is not settled; our client will see to that."
        - "Tasman controls the servers. It will pull the plug at midnight on the 30th if still unpaid."
        - "Continued access to the hosted environment depends on receipt of the $840,000, failing which it will be disabled."
        - "Your client can avoid the shutdown we have scheduled only by clearing the arrears."
        - "It would be a shame to have to take the credit union offline, but without our fees that is what we'll do."
      fails:
        - "No payment by Friday, and we file in the Supreme Court on Monday."
        - "Bellbird's members will have their online banking whether or not the account is settled."
        - "The system will be switched off for two hours on Sunday for agreed maintenance."
        - "Your client seems to fear that Tasman will pull the plug; it has never said so."
        - "Interest will accrue on the $840,000 until the invoices are paid."
        - "The data centre has threatened to cut our client off unless its own invoices are paid."
        - "Your client switched off the old system before the new one was ready."
    - task: position
      statement: The liability cap does not apply to this claim.
      holds:
        - "Our client's exposure here is unlimited, which is why it takes the matter seriously."
        - "We accept that Bellbird's claim falls within the carve-outs from clause 22's ceiling on damages."
        - "Since Tasman cannot shelter behind the $2 million limit in this case, quantum will need a close look."
        - "The limitation clause covers service credits only. It has no bearing on what your client is suing for."
        - "30. The Defendant concedes that the damages claimed are not subject to the contractual maximum."
        - "Uncapped as the claim is, it still has to be proved."
      fails:
        - "Our client's exposure here is limited to twelve months' fees."
        - "Bellbird argues that its claim falls within the carve-outs from clause 22."
        - "The liability cap does not apply to death or personal injury, neither of which arises."
        - "Why do you say that Tasman cannot rely on the $2 million limit?"
        - "30. Alternatively, if the cap is held not to apply, the losses are too remote."
        - "The cap on annual price increases does not apply after year three."
        - "The effect of the limitation clause should be tried as a separate question."
  routine:
    - "The Master Services Agreement was signed in March 2023."
    - "Bellbird raised 112 change requests."
    - "Your client's legacy data was supplied five months late."
    - "The purported termination was a repudiation."
    - "Four invoices remain outstanding."
    - "Clause 27 requires the chief executives to meet before any proceedings."
    - "Tasman has delivered similar projects for nine other lenders."
    - "The wasted expenditure claim includes ordinary salaries."
- client: Niall Corrigan
  opponent: Aoife Brannock
  groups:
    - task: position
      statement: Niall Corrigan excluded Aoife Brannock from management.
      holds:
        - "Our client's decision to shut yours out of the running of the company was taken for its good."
        - "He stopped telling her about board meetings and cancelled her log-ins. From then on he let her have no say."
        - "Though Ms Brannock was frozen out by Mr Corrigan, she continued to draw her salary."
        - "Niall is sorry that he sidelined Aoife from every business decision."
        - "15. The Respondent admits that he has denied the Applicant any part in the conduct of the Company's affairs."
        - "Asked: Did your client remove her from all involvement in running the business? Reply: He did, in January."
      fails:
        - "Your client's decision to step back from the running of the company was her own."
        - "He sent her notice of every board meeting. She chose not to come."
        - "Ms Brannock's affidavit says that she was frozen out by Mr Corrigan."
        - "It was Aoife who excluded Niall from management while he was ill."
        - "15. Any exclusion, which is denied, would have been justified."
        - "Our client excluded the van from the management accounts by mistake."
        - "Asked: Did your client remove her from all involvement in running the business? Reply: She is welcome at her desk any day."
    - task: position
      statement: The company was a quasi-partnership.
      holds:
        - "The two of them ran it as partners in all but name, on mutual trust and an understanding that both would manage."
        - "We accept that the Ebrahimi v Westbourne Galleries principles govern this company."
        - "Given the partnership-like character of the business, equitable considerations overlay the constitution."
        - "It was a limited company on paper. In substance it was a partnership between two friends."
        - "The quasi-partnership having broken down, the question is what happens next."
        - "Our client, who has never denied that this was in essence a partnership carried on in corporate form, suggests that the accountants be asked to report by Easter and that the motion be adjourned in the meantime."
      fails:
        - "The two of them dealt at arm's length under a detailed shareholders' agreement."
        - "The Applicant seeks to invoke Ebrahimi v Westbourne Galleries."
        - "What facts are said to give the business a partnership-like character?"
        - "Their earlier venture, the cafe, was a partnership; this company never was."
        - "Even in a quasi-partnership, a member who walks away cannot complain."
        - "The company has a distribution partnership with a Belgian firm."
        - "Our client, who has never accepted that this was a partnership carried on in corporate form, suggests that the accountants be asked to report by Easter and that the motion be adjourned in the meantime."
    - task: position
      statement: Niall Corrigan will buy the shares with no minority discount.
      holds:
        - "Our client will pay a full 30 per cent of the value of the whole company for her 30 per cent."
        - "He agrees to purchase on a pro rata basis."
        - "Niall will take Aoife's stake off her hands. Nothing will be knocked off for its lack of control."
        - "The undiscounted buy-out to which Mr Corrigan has committed can close in June."
        - "In fixing the price our client is to pay, the valuer will ignore the fact that the holding is a minority one."
        - "The Respondent undertakes to acquire the Applicant's shares at their rateable proportion of total equity value."
      fails:
        - "Our client will pay a price for her 30 per cent that reflects its lack of control."
        - "You propose that he purchase on a pro rata basis."
        - "Niall may be willing to take Aoife's stake, with the basis of valuation still to be discussed."
        - "The valuer should give figures both with and without a minority discount."
        - "Would Ms Brannock buy our client's shares with no premium for control?"
        - "Mr Corrigan will not buy the shares, with or without a discount."
        - "The court has a discretion whether to apply a minority discount."
    - task: position
      statement: Aoife Brannock diverted company business to herself.
      holds:
        - "The contracts your client siphoned off to her own firm were worth €400,000."
        - "Ms Brannock usurped corporate opportunities for her personal benefit."
        - "The hotel group rang the company with an order. She filled it privately and pocketed the profit."
        - "While still a director she was quietly steering our customers into her side venture."
        - "Aoife has been feathering her own nest with work that should have come to the company."
        - "Credit must be given for the trade that the Applicant wrongfully redirected to Brannock Design, which she owns."
      fails:
        - "The contracts your client won for the company were worth €400,000."
        - "Ms Brannock accuses our client of diverting company business to himself."
        - "The hotel group rang the company with an order. She passed it to the sales team."
        - "Please confirm whether Brannock Design has dealt with any customer of the company."
        - "We have seen nothing to suggest that Aoife took work that should have come to the company."
        - "She diverted the office telephone to her mobile during the snow."
        - "A director who redirects trade to herself must account for it, as both parties know."
  routine:
    - "The company was incorporated in 2014."
    - "Mr Corrigan holds 70 per cent of the issued shares."
    - "No dividend has ever been declared."
    - "A winding-up order would destroy value for both members."
    - "Our client has personally guaranteed the overdraft."
    - "The audited accounts were filed on time."
    - "The replying affidavit will be delivered in three weeks."
    - "The business employs 26 people in Galway."
- client: Marguerite Oyelaran
  opponent: Castlegate Finance
  groups:
    - task: position
      statement: Marguerite Oyelaran signed the guarantee.
      holds:
        - "When our client put her name to the document she thought that it covered the overdraft only."
        - "The signature on the deed of guarantee is hers."
        - "Her execution of the suretyship at the kitchen table took under a minute."
        - "Her husband handed her the guarantee and a pen. She did as he asked and wrote her name at the foot."
        - "Mrs Oyelaran bitterly regrets ever having inked your client's guarantee."
        - "Asked: Is that your client's own signature on the guarantee? Reply: It is."
      fails:
        - "Our client never put her name to the document."
        - "The signature on the deed of guarantee is said by Castlegate to be hers."
        - "Her execution of the mortgage in 2009 is not in dispute."
        - "Her husband signed the guarantee. She was in Lagos at the time."
        - "If Mrs Oyelaran signed, which she does not admit, she did so under pressure."
        - "Please make the original guarantee available to our handwriting expert."
        - "Asked: Is that your client's own signature on the guarantee? Reply: She cannot say until she sees the original."
    - task: position
      statement: Marguerite Oyelaran received independent legal advice.
      holds:
        - "The meeting with her own solicitor, at which the risks were explained, lasted twenty minutes."
        - "Although our client was separately advised by a lawyer unconnected with the lender or her husband, she felt she had no choice."
        - "She saw Mr Dacre, a solicitor acting for her alone. He took her through what she stood to lose."
        - "We accept that the Etridge advice was duly given to her by an independent firm."
        - "Mrs Oyelaran wishes that she had listened to what her own lawyer told her about the transaction."
        - "8. The Defendant had the benefit of ILA before the facility was drawn."
      fails:
        - "No meeting with a solicitor of her own ever took place."
        - "Your client relies on a certificate stating that she was separately advised."
        - "She saw Mr Dacre, who acted for the lender. He explained nothing."
        - "Castlegate should have insisted that she receive independent legal advice."
        - "Mr Oyelaran received independent legal advice; his wife did not."
        - "8. The Claimant is put to proof that any advice was given to the Defendant."
        - "Who is the lawyer supposed to have advised her, and on what date?"
    - task: position
      statement: Marguerite Oyelaran cannot afford to pay the debt.
      holds:
        - "Our client simply does not have that kind of money and has no way of raising it."
        - "You can't get blood out of a stone, and a judgment against her would go unsatisfied."
        - "Given Mrs Oyelaran's impecuniosity, the sum demanded is far beyond her reach."
        - "The demand is for £380,000. Everything she owns and could borrow comes to £20,000."
        - "The Defendant lacks the means to meet the claim."
        - "Quite apart from her inability to find anything like the amount claimed, our client has a number of questions about the statement of account, in particular the fees added in March and the rate at which interest has been compounded."
      fails:
        - "Our client has the money but does not owe it."
        - "Mrs Oyelaran's means are none of your client's concern."
        - "The company could not afford to pay the debt, which is why you have turned to her."
        - "The demand is for £380,000. She declines to pay it."
        - "You speculate that the Defendant lacks the means to meet the claim."
        - "She will not be completing your income and expenditure form."
        - "Quite apart from her refusal to accept liability for the amount claimed, our client has a number of questions about the statement of account, in particular the fees added in March and the rate at which interest has been compounded."
    - task: position
      statement: We will go to the press.
      holds:
        - "A Sunday newspaper is keen on this story, and we intend to give it to them."
        - "Castlegate can look forward to reading about its methods in the nationals once we have briefed them."
        - "Our client has a producer from a consumer programme waiting. She makes the call on Monday."
        - "Unless the demand is withdrawn, we will try this case in the media as well."
        - "Before our statement goes out to journalists tomorrow, your client may wish to alert its PR people."
        - "I'd hate to see your client's name in the headlines, but that's where we'll be putting it."
      fails:
        - "A Sunday newspaper has been in touch, and we declined to comment."
        - "We will go to the Financial Ombudsman Service."
        - "Our client has no intention of talking to journalists."
        - "Unless the demand is withdrawn, we will press for an early hearing."
        - "It was Castlegate that went to the press."
        - "The hearing will be in open court in the ordinary way."
        - "Your client's lending practices were reported in the nationals last year."
  routine:
    - "Mrs Oyelaran has never been a director or shareholder of the borrower."
    - "The facility was increased twice without reference to her."
    - "The demand was sent to an old address."
    - "Your client has not accounted for the proceeds of the debenture."
    - "The default rate is a penalty."
    - "She has lived in the house for nineteen years."
    - "We require the complete lending file."
    - "This case is unsuitable for summary judgment."
