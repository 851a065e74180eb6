# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Skerrow Tidal
  opponent: Amadeo Infrastructure
  groups:
    - task: position
      statement: "Skerrow is not obliged to put more money into the joint venture."
      holds:
        - "7.3 Save for the Initial Subscriptions, which have been paid, no Shareholder shall be under any obligation to subscribe for further shares in, lend to, or otherwise provide finance for the JVC, notwithstanding that the Business Plan may show a funding shortfall."
        - "Any participation by Skerrow in a future capital call shall be entirely voluntary, and nothing in this Agreement, the Articles or any Budget shall be construed as a commitment on its part to contribute anything over and above the sum it has already contributed."
        - "Neither party need fund the Venture further."
      fails:
        - "7.3 No Shareholder shall be entitled to decline a Funding Notice duly issued by the Board, and each shall within twenty Business Days pay to the JVC its Relevant Proportion of the amount called, without set-off or deduction."
        - "Amadeo shall not be obliged to put any further money into the Company after Financial Close, whether by way of equity or shareholder loan, and shall suffer no dilution by reason of declining to do so."
        - "Skerrow is not obliged to second more engineers to the joint venture."
    - task: position
      statement: "Amadeo may not sell its shares in the first three years."
      holds:
        - "12.1 Neither of the Shareholders shall, before the third anniversary of the date of this Agreement, sell, transfer, grant any option over or otherwise dispose of the legal or beneficial interest in any Share, except with the prior written consent of the other."
        - "The B Shares held by Amadeo shall become capable of sale only upon the expiry of thirty-six months from Completion, and the directors shall refuse to register any instrument of transfer executed in contravention of this lock-up."
        - "Each party is locked in and cannot sell its Shares for the first three years."
      fails:
        - "12.1 Skerrow shall not before the third anniversary of Completion sell, transfer or otherwise dispose of any of its Shares, it being acknowledged that Amadeo has invested in reliance upon Skerrow's continued involvement."
        - "No lock-up applies to Amadeo, which may sell all (but not some only) of its Shares at any time, whether within the first three years or afterwards, provided that the buyer is not a Sanctioned Person."
    - task: position
      statement: "The joint venture company cannot borrow unless both shareholders agree."
      holds:
        - "Schedule 3: The Shareholders shall procure that the JVC does not, without the prior written approval of each of them, (a) alter its articles; (b) admit any new member; (c) borrow or raise money in any amount; or (d) commence any litigation other than for the collection of debts."
        - "The power of Newco to obtain loans, overdrafts or other credit is exercisable solely upon the unanimous resolution of its two members, and any facility purportedly entered into on the authority of one of them alone shall as between the parties be a nullity."
        - "Each of the two Shareholders has a veto over any borrowing by the Company."
      fails:
        - "Schedule 3: Borrowing is not a Reserved Matter, and the Board may by simple majority, and without the approval of either Shareholder, cause the JVC to raise such loans as it thinks fit."
        - "The Company cannot lend money, or give credit otherwise than in the ordinary course of trade, to any director or employee or to any person connected with them unless both Shareholders have agreed in writing."
    - task: position
      statement: "The chair has no casting vote."
      holds:
        - "5.8 Questions arising at any meeting of the Board shall be decided by a majority of votes, and in the case of an equality of votes the person presiding shall not be entitled to a second or deciding vote and the resolution shall be treated as not carried."
        - "The Chairperson, who shall be nominated by each Shareholder in alternate years, shall have only the single vote which he or she has as a director, and any tie shall be dealt with exclusively under clause 15 (Deadlock)."
        - "Model Article 13 (chairman's casting vote) is disapplied."
      fails:
        - "5.8 No resolution of the Board shall fail by reason only of an equality of votes, and in that event the person presiding shall have a second vote, which he shall not be required to cast in the same way as his first."
        - "The observer appointed by the lenders may attend and, with the leave of the chair, speak at meetings of the Board, but shall have no vote and shall not be counted in the quorum."
    - task: position
      statement: "Skerrow has no authority to bind Amadeo."
      holds:
        - "21. Nothing in this Agreement constitutes either party the partner or agent of the other, and neither has any right, power or authority, express or implied, to enter into any contract, incur any liability or pledge any credit in the name or on behalf of the other."
        - "In acting as Operator Skerrow shall contract only in its own name or that of the Company, and no commitment made, or purported to be made, by it or its officers shall be binding upon Amadeo."
        - "No Venturer can commit another Venturer to anything."
      fails:
        - "21. Amadeo shall have no authority to sign any turbine supply contract, seabed lease or other instrument on behalf of Skerrow, and shall not represent to any person that it has such authority."
        - "Skerrow is hereby irrevocably appointed the attorney of Amadeo to execute the Grid Connection Agreement in its name, and Amadeo shall not dispute that it is bound by anything so executed."
    - task: position
      statement: "Skerrow may carry on its existing Orkney project."
      holds:
        - "14.1 No Shareholder shall be concerned in any tidal generation business in the Territory otherwise than through the JVC, provided that this shall not prevent the continued ownership and operation by Skerrow of its Orkney array as conducted at the date hereof."
        - "'Competing Business' means the development or operation of marine energy installations in Scottish waters, but excludes any project in which either party was already engaged before signing, namely the Skerrow Orkney scheme, which that party is at liberty to pursue."
        - "Its present Orkney project apart, Skerrow shall not compete with the Company."
      fails:
        - "14.1 Skerrow shall not be concerned in any tidal generation business in the Territory, and shall wind down its Orkney array before Completion, provided that this shall not prevent it from supplying consultancy services overseas."
        - "Neither party shall disclose any seabed survey commissioned by the Company, except that Amadeo may show the Orkney survey to its investment committee and its existing auditors."
    - task: position
      statement: "Amadeo may charge the joint venture for seconded staff."
      holds:
        - "9.5 Neither Shareholder shall be entitled to any fee, recharge or other remuneration from the JVC for services or support provided by it, other than reimbursement at cost of the salaries and benefits of employees whom it has seconded to the JVC."
        - "All assistance rendered by Amadeo to the Company shall be rendered free of charge; provided, however, that the foregoing shall not extend to the time of Secondees, which it may invoice monthly at the day rates in Schedule 6."
        - "Except for its secondees, no party may bill the Venture."
      fails:
        - "9.5 Neither Shareholder shall be entitled to any fee or recharge from the JVC, whether for seconded employees or otherwise, other than rent for the quayside workshop at the rate in Schedule 6."
        - "No Shareholder shall charge the JVC for seconded staff, save that Skerrow (but not the other Shareholder) may recover the salary of the Project Director for the first twelve months."
  routine:
    - "The business of the JVC shall be the development, financing, construction and operation of a tidal stream generating station of up to forty megawatts, together with such ancillary activities as the Board may approve."
    - "The financial year of the Company shall end on 31 December."
    - "5.4 Board meetings shall be held not less than six times a year on at least seven days' notice accompanied by an agenda and the relevant papers."
    - "Each Shareholder shall receive monthly management accounts within fifteen Business Days of month end."
- client: University of Carrowdale
  opponent: Lumeris Biologics
  groups:
    - task: position
      statement: "The University may not use the materials in humans."
      holds:
        - "3.2 The Institution acknowledges that the Materials are experimental in nature and of unknown toxicity and agrees that they shall under no circumstances be administered to, or used in the diagnosis or treatment of, any human subject, whether in a clinical trial or otherwise."
        - "The Compound and any progeny or derivative thereof are supplied to Carrowdale for use by its academic staff solely in vitro and in laboratory rodents, and any other use, in particular any use in man, is strictly prohibited."
        - "Neither party shall use the Materials in people."
      fails:
        - "3.2 Once a favourable ethics opinion has been obtained, nothing in this clause shall prevent the Institution from administering the Materials to healthy volunteers, provided that the dose does not exceed that stated in the Protocol."
        - "The University shall not use the Materials in dogs, cats or non-human primates, nor keep them in any laboratory which has not been certified to containment level 2."
    - task: position
      statement: "The Sponsor has no right to block publication."
      holds:
        - "8.3 Lumeris, as funder of the Project, shall be furnished with each manuscript thirty days before submission for the purpose of comment only, and shall have no right of approval, veto or editorial control over whether, where or in what form the Results are published."
        - "Nothing in this Agreement shall entitle the Sponsor to prevent, suppress or forbid the appearance in any journal or thesis of the findings of the Research, whether or not those findings are favourable to the Sponsor or its products."
        - "Neither party may veto the other's publications."
      fails:
        - "8.3 No manuscript, abstract or poster reporting the Results shall be submitted for publication unless and until the Sponsor has approved it in writing, and the Sponsor need give no reason for refusing."
        - "The University shall have no right to block or delay any publication by the Sponsor's own scientists of data generated in the Sponsor's laboratories, though it shall be acknowledged as a collaborator."
        - "The Sponsor has no right to be named as an author of any publication."
    - task: position
      statement: "The University does not promise any particular result from the research."
      holds:
        - "10.1 The Institution will use reasonable endeavours to carry out the Project, but research being by its nature uncertain, it gives no undertaking, warranty or assurance that the Project will lead to any specific outcome or that its objectives will be attained in whole or in part."
        - "Each party accepts that the Programme is exploratory and that neither of them represents or guarantees to the other that it will succeed, or will yield any invention, data or conclusion of any given kind or of any commercial value."
        - "Carrowdale, which performs the Research, undertakes effort only and guarantees no outcome."
      fails:
        - "10.1 The Institution guarantees that the Project will yield not fewer than three antibody candidates meeting the Target Profile, and shall not be excused from this obligation by any scientific difficulty, whether or not foreseeable."
        - "The University does not promise that any particular laboratory, instrument or technician will be allocated to the Research, and may substitute others of equivalent standard without notice."
    - task: position
      statement: "The Sponsor gets no licence to the University's background intellectual property."
      holds:
        - "7.1 All Background IP shall remain the sole and absolute property of the party introducing it, and nothing in this Agreement shall operate, by implication, estoppel or otherwise, to grant to the other party any licence or right to use the same."
        - "The rights granted to Lumeris in return for its funding extend to the Foreground only and do not include any right under patents, know-how or software which the University owned before the Start Date or develops outside the Project, even if needed to exploit the Foreground."
        - "University Background is not licensed to Sponsor."
      fails:
        - "7.1 Each party grants to the other a non-exclusive, royalty-free licence of its Background IP so far as needed to carry out the Project, and shall not revoke that licence during the Project Period."
        - "The University acquires no licence or other right in or to the Sponsor's Background, including its cell lines and expression vectors, and shall not file any patent application which discloses them."
    - task: position
      statement: "The Sponsor may not use the University's name in advertising."
      holds:
        - "13.2 Neither party shall use the name, crest, logo or trade marks of the other, or the name of any member of its staff, in any advertisement, sales literature or other promotional matter without the other's express prior written permission in each case."
        - "You may refer to the University by name only where a statute or listing rule obliges you to identify the recipients of your sponsorship, and never in marketing or so as to state or imply that it endorses you or your products."
        - "Sponsor's advertising shall not mention the University."
      fails:
        - "13.2 The University shall not use the name or logo of the Sponsor in any prospectus, fundraising appeal or advertisement for staff or students, except with the permission of the Sponsor's communications office."
        - "The Sponsor needs no further permission to name the University in its advertising and investor materials, provided that the description of the collaboration is not inaccurate or misleading."
    - task: position
      statement: "The University may use the results for teaching."
      holds:
        - "7.5 The Institution shall not use or exploit the Results assigned to the Sponsor under clause 7.4 for any purpose whatsoever, save for the instruction of its students and its own internal non-commercial research, for which purposes a perpetual right is reserved."
        - "The licence of the Results to Lumeris is exclusive, even as against Carrowdale, provided always that such exclusivity shall not be taken to prohibit Carrowdale's academic staff from drawing on them in university lectures, seminars and coursework."
        - "Other than in teaching, the University shall make no use of the Results."
      fails:
        - "7.5 The Institution shall not use the Results for any purpose whatsoever, teaching included, save that it may keep one sealed copy of the laboratory notebooks as evidence of good research practice."
        - "The Principal Investigator shall devote the whole of her working time to achieving the Results, except for not more than six hours a week which she may spend on teaching."
    - task: position
      statement: "The University may keep equipment bought with the funding."
      holds:
        - "15.4 On expiry or termination the Institution shall deliver up to the Sponsor everything supplied or paid for under this Agreement, other than instruments and apparatus purchased out of the Grant, title to which shall vest and remain in the Institution."
        - "'Returnable Property' means all tangible items in the possession of Carrowdale for the purposes of the Project, but does not include equipment acquired with the Sponsor's funds, which the university may retain without payment."
        - "Funded equipment excepted, University shall retain nothing after the Project."
      fails:
        - "15.4 On expiry or termination the Institution shall deliver up all instruments and apparatus purchased out of the Grant, and shall retain nothing other than equipment which it bought with its own money."
        - "The University shall not spend the funding on equipment, except that it may buy one plate reader, which shall belong to the Sponsor and be shipped to it when the Project ends."
  routine:
    - "The Project shall be carried out in the School of Life Sciences under the direction of Professor Anneke Dhillon, commencing on 1 October and continuing for thirty months."
    - "The Sponsor shall pay the Grant quarterly in advance against invoice."
    - "4.2 The Institution shall submit a written progress report every six months and a final report not later than sixty days after the end of the Project Period."
    - "No variation of this Agreement is effective unless signed by both parties."
- client: Marchetti Haulage
  opponent: Denholm Tyre Company
  groups:
    - task: position
      statement: "The Defendant does not admit liability."
      holds:
        - "6. This Deed is entered into by way of compromise of disputed claims and solely to avoid the expense and inconvenience of further litigation, and neither it nor any payment under it is, or shall be represented or construed as, an admission of liability or wrongdoing by any party."
        - "Denholm has denied and continues to deny each and every allegation made against it in the Particulars of Claim, and agrees to pay the Settlement Sum strictly without any concession that the tyres were defective or that it is in any way answerable."
        - "The Defendant pays ex gratia, liability being denied."
      fails:
        - "6. The Defendant does not dispute, and hereby formally acknowledges, that it is liable for the tread separations pleaded in the Action, and shall not hereafter contend otherwise in any forum."
        - "Nothing in this Deed is an admission by the Claimant of any liability on the Counterclaim, or that its vehicles were overloaded or ill maintained, all of which the Claimant continues to deny."
    - task: position
      statement: "The Claimant may not sue again over the same dispute."
      holds:
        - "4.1 Each party agrees, on behalf of itself and its Related Parties, not to sue, commence, voluntarily aid in any way, prosecute or cause to be commenced against the other any action or other proceeding concerning the Released Claims, in this or any other jurisdiction, save to enforce this Deed."
        - "The undersigned, being the plaintiff in the above-entitled action, covenants that it shall be forever barred and estopped from instituting any further suit, arbitration or demand arising out of the matters which were or could have been alleged therein."
        - "Marchetti's claim is dismissed with prejudice and cannot be refiled."
      fails:
        - "4.1 The discontinuance of the Action shall not operate as a release or bar, and the Claimant shall not be precluded from issuing fresh proceedings upon the same facts at any time within the limitation period."
        - "The Defendant shall not commence or revive any proceedings against the Claimant for the unpaid invoices which were the subject of the Counterclaim, nor assign those invoices to any collection agency."
    - task: position
      statement: "The Claimant will not recover its legal costs."
      holds:
        - "5. The parties shall each bear their own legal and experts' costs of and incidental to the Action and this Deed, and all existing costs orders, whether or not assessed, are hereby discharged and shall not be enforced."
        - "Marchetti acknowledges that no sum is or will become payable to it, under this Deed or otherwise, in respect of the solicitors' charges, counsel's fees or disbursements which it has incurred in bringing its claim, and it waives any right to apply for them."
        - "There shall be no order or payment as to costs on either side."
      fails:
        - "5. The Settlement Sum does not include costs, and the Defendant shall in addition pay the Claimant's costs of the Action on the standard basis, to be assessed if not agreed."
        - "The Defendant shall not be entitled to recover from the Claimant any of its legal costs, including those reserved at the hearing of its unsuccessful application for security."
        - "The Claimant will not recover the tyres held by the joint expert."
    - task: position
      statement: "The Claimant may not criticise the Defendant in public."
      holds:
        - "9.1 Neither party shall make, publish or procure the making of any statement, orally or in writing and including on social media or in the trade press, which is derogatory or disparaging of the other or its products, except when giving truthful evidence under compulsion of law."
        - "You agree, in return for the payment made in settlement of your claim, that you will refrain from any adverse or critical public comment about the Defendant, its directors or its tyres, and will take down within seven days the reviews already posted."
        - "Claimant shall say nothing negative about Defendant publicly."
      fails:
        - "9.1 The Defendant shall not, and shall instruct its sales force not to, make any public statement critical of the Claimant or of the manner in which the Claimant loads, drives or maintains its fleet."
        - "Nothing in this Deed restricts Marchetti, as claimant, from publicly expressing its honest opinion of the Defendant's products, however unfavourable, and no such comment shall be a ground for withholding any instalment."
    - task: position
      statement: "The Claimant may tell its insurers the terms of the settlement."
      holds:
        - "8.2 The terms of this Deed are confidential and shall not be disclosed by either party to any third party, other than (a) to its auditors, insurers and lawyers on terms which preserve confidentiality, or (b) pursuant to an order of a court of competent jurisdiction."
        - "Marchetti shall keep secret the amount and other terms upon which its claim has been compromised, provided that it shall not be in breach of this undertaking by reporting them to the underwriters of its motor fleet policy."
        - "Save to its insurers, Claimant shall reveal these terms to nobody."
      fails:
        - "8.2 The terms of this Deed shall not be disclosed by either party to any third party, insurers and brokers included, other than pursuant to an order of a court of competent jurisdiction."
        - "The Claimant shall not disclose these terms to anyone at all; the Defendant is likewise bound, except that it alone may report them to its product liability insurers."
    - task: position
      statement: "The Claimant can still claim for personal injury."
      holds:
        - "'Released Claims' means all and any actions, claims, rights and demands, whether or not presently known, which either party has against the other arising out of the supply of the Tyres, but excluding any claim in respect of death or personal injury, all of which are preserved."
        - "3.2 The undersigned releasor, claimant in the Action, gives up every cause of action against the Defendant of whatsoever nature, save and except for such as may lie for bodily injury, as to which its rights are expressly reserved."
        - "The Claimant releases everything but personal injury claims."
      fails:
        - "'Released Claims' means all claims of the Claimant arising out of the supply of the Tyres, including any in respect of personal injury, but excluding a claim to enforce payment of the Settlement Sum."
        - "The Claimant shall not be required to preserve any document after the Payment Date, except for its accident book and personal injury records, which it shall keep for six years."
    - task: position
      statement: "The Defendant may pay the settlement sum in instalments."
      holds:
        - "2.1 The Settlement Sum shall be paid in one amount within fourteen days and not otherwise, provided that if Denholm, the paying party, lodges a bank guarantee within that time it may instead discharge the same by six equal monthly payments."
        - "The Defendant shall have no time to pay beyond the Payment Date, except that it may elect by notice to spread the Settlement Sum over four quarterly tranches, each carrying interest at four per cent."
        - "Unless it opts for three monthly instalments, as it may, Defendant shall pay at once."
      fails:
        - "2.1 The Settlement Sum shall be paid in one amount and not by instalments, provided that if the fourteenth day is not a Business Day payment may be made on the next day which is."
        - "The Claimant shall return the unused tyres in a single consignment, except that if no trailer is available it may return them in instalments over not more than six weeks."
  routine:
    - "WHEREAS the Claimant issued proceedings in the Circuit Commercial Court on 9 May concerning four hundred and twelve commercial vehicle tyres supplied between January and September of the preceding year."
    - "Payment shall be made to the client account of the Claimant's solicitors."
    - "11. Each party warrants that the person signing on its behalf is duly authorised and that it has not assigned any of the claims to which this Deed relates."
    - "The parties' solicitors shall sign and file the consent order within three Business Days."
- client: Veltrane Optics
  opponent: Hollis Peak Capital
  groups:
    - task: position
      statement: "The Recipient may use the information only to evaluate the proposed transaction."
      holds:
        - "2. You agree that the Evaluation Material furnished to you will be used by you and your Representatives solely for the purpose of considering a possible negotiated transaction with the Company, and not for any competitive, commercial, trading or other purpose whatsoever."
        - "Each party undertakes in respect of Confidential Information received from the other that it shall not exploit, apply or derive any benefit from the same, directly or indirectly, otherwise than in assessing whether and on what terms to proceed with the Proposed Transaction."
        - "Hollis Peak shall use what it receives for appraising the deal and nothing else."
      fails:
        - "2. Your use of the Evaluation Material is not limited to considering the Transaction, and you may take it into account in managing your existing portfolio, provided only that it is not attributed to the Company."
        - "The Recipient may visit the Discloser's factory to evaluate the proposed transaction only on dates fixed by the Discloser's financial adviser, and shall not bring any camera or recording device on to the site."
    - task: position
      statement: "The Recipient may not contact the Discloser's customers."
      holds:
        - "6. Without the Company's prior written consent neither you nor anyone acting on your behalf, having received the Information, will initiate or maintain contact with any customer, distributor or supplier of the Company, except for contacts in the ordinary course of your business wholly unconnected with the Transaction."
        - "All enquiries of the Receiving Party shall be addressed exclusively to the Disclosing Party's chief financial officer, and no approach of any kind, whether by way of reference call, survey or otherwise, shall be made to those who buy from the Disclosing Party."
        - "Neither party shall approach the other's customers."
      fails:
        - "6. Nothing in this letter prevents you from making reference calls to the Company's ten largest customers, so long as you do not tell them that the Company is or may be for sale."
        - "The Disclosing Party shall not contact any investor in, or customer of a portfolio company of, the Receiving Party for the purpose of taking up references, save through the Receiving Party's managing partner."
        - "The Recipient may not contact the Discloser's landlord."
    - task: position
      statement: "The Discloser is not obliged to go ahead with any deal."
      holds:
        - "9. Unless and until a definitive agreement has been executed and delivered, neither party will be under any legal obligation of any kind with respect to a transaction by virtue of this or any other written or oral expression, and either may break off discussions at any time."
        - "You understand that Veltrane, in furnishing the Information to you, makes no offer and gives no commitment to sell, and reserves the right in its sole discretion and without assigning reasons to reject any and all proposals and to abandon the process."
        - "Nothing herein binds the Disclosing Party to transact."
      fails:
        - "9. If the Recipient submits an offer of not less than the Floor Price by 30 April, the Discloser shall not be at liberty to withdraw and shall be bound to enter into the sale agreement in the form annexed."
        - "The Discloser is not obliged to label or mark any document as confidential, and no failure to do so in the course of the deal shall deprive the document of protection under this Agreement."
    - task: position
      statement: "The Recipient may not reverse engineer the samples."
      holds:
        - "4.3 The undersigned, to whom prototype lenses are being entrusted, shall not itself or through others dismantle, section, strip the coatings from or otherwise examine the same with a view to ascertaining their composition, design or method of manufacture."
        - "Samples furnished by either party may be subjected by the other to visual inspection and ordinary performance testing only, and any disassembly, chemical analysis or other reverse engineering thereof is expresly prohibited."
        - "No reverse engineering of samples by Receiving Party is allowed."
      fails:
        - "4.3 The Receiving Party shall not be in breach of this Agreement by reason of dismantling or reverse engineering any Sample, which it is free to do, and need not compensate the Disclosing Party for Samples so destroyed."
        - "The Recipient shall not remove the Samples from the United Kingdom, nor allow them to be handled by any engineer who has not been cleared under the applicable export control regulations."
    - task: position
      statement: "The Recipient may keep a copy of the information after being asked to return it."
      holds:
        - "7. Promptly upon our request you will return or destroy all Evaluation Material and retain no copy, extract or reproduction; provided, however, that your legal department may hold one set in a restricted file solely to demonstrate compliance with law and with this letter."
        - "The obligation of each party to deliver up the other's Confidential Information on demand does not extend to copies created by automatic electronic back-up or contained in board papers, which may be retained subject to the continuing terms hereof."
        - "Bar one archival copy, Recipient shall hand everything back on request."
      fails:
        - "7. Promptly upon our request you will return all Evaluation Material and retain no copy, whether for archival, compliance or any other purpose; provided, however, that you may destroy rather than return your own notes."
        - "The Discloser shall on request return the Recipient's indicative offer letter, except that the Discloser may keep one copy of it with the minutes of the board meeting at which it was considered."
    - task: position
      statement: "The Recipient may share the information with its financing sources."
      holds:
        - "'Third Party', to whom the Receiving Party is forbidden to disclose, means any person other than the Receiving Party's directors, employees and professional advisers and its actual or prospective providers of debt or equity finance who have a need to know."
        - "3. You will not divulge any of the Information you receive to any person whomsoever, except to those banks and co-investors from whom you are seeking funds for the Transaction and who have first been told of its confidential nature."
        - "Neither party shall pass the other's information to anyone but its own lenders."
      fails:
        - "3. You will not divulge the Information to any person except your Representatives, which term means your officers and outside counsel and, for the avoidance of doubt, does not include any actual or potential source of financing."
        - "The Discloser shall not reveal the identity of the Recipient to any person, save that it may name the Recipient to the Discloser's own financing banks where its facility agreement so requires."
    - task: position
      statement: "The Recipient may hire the Discloser's staff who answer a general advertisement."
      holds:
        - "8. For eighteen months you will not solicit or employ any employee of the Company of whom you learn through the Information, provided that the foregoing shall not preclude your engaging a person who responds to a bona fide public job posting not targeted at the Company's personnel."
        - "Neither party shall during the Restricted Period offer employment to or take into its service any member of the other's staff, other than one who has applied of his own accord in answer to a generally circulated advertisement."
        - "Respondents to general advertisements are outside the Recipient's no-hire covenant."
      fails:
        - "8. For eighteen months you will not employ any employee of the Company, even one who responds to a general advertisement, provided that the foregoing shall not apply to persons who left the Company's service more than a year earlier."
        - "The Recipient shall not mention the Discloser or any of its staff in any general advertisement or press release, except in a form of words which the Discloser has approved."
  routine:
    - "This Agreement shall take effect on the date of the later signature below and shall continue for two years, without prejudice to any right which has accrued before its expiry."
    - "Access to the virtual data room will be by individual password."
    - "12. If any provision of this letter is held invalid, the remaining provisions shall not be affected and shall continue in full force and effect."
    - "Please countersign and return the enclosed duplicate."
