# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Halvorsen Foods
  opponent: Marisol Quint
  groups:
    - task: position
      statement: "Halvorsen will re-employ Quint."
      holds:
        - "The second-shift lead job in Dayton is hers from March 3."
        - "Her badge will be switched back on Monday and she should report to Gail at eight."
        - "Since your client is coming back onto our payroll, front pay drops out of the calculation."
        - "The company offers unconditional reinstatement."
        - "We cannot agree to the fee figure, which strikes us as high for a case in which nobody has yet been deposed, but she can have her old desk again."
      fails:
        - "Halvorsen will give Quint a neutral employment reference."
        - "Halvorsen will re-employ the two packers laid off in May."
        - "We accept that Quint applied to be re-employed and that nobody answered her."
        - "The company will reinstate her dental coverage through June."
    - task: position
      statement: "Quint was dismissed because of her pregnancy."
      holds:
        - "She would still be here had she not told Gail she was expecting."
        - "The company is sorry that the baby on the way cost your client her job."
        - "The discharge, which her due date prompted, caused only six weeks of lost pay."
        - "Management did not want to cover a maternity leave, so they let her go."
        - "Asked: Was it the news that she was expecting that ended her job? Reply: I have spoken to the plant manager and I am afraid that is so."
      fails:
        - "We admit that Quint was pregnant and that she was dismissed in April."
        - "Quint was dismissed because of her timekeeping, and we make no apology for it."
        - "We accept that she was moved off the freezer line because of her pregnancy."
        - "Asked: Was it the news that she was expecting that ended her job? Reply: Yes, I have your question and will put it to the plant manager."
    - task: position
      statement: "Our client destroyed evidence."
      holds:
        - "The floor video, which our IT manager wiped after your hold letter came, ran only nine minutes."
        - "We do not contest spoliation, only the sanction."
        - "I regret that Gail fed her notes of the meeting into the shredder once she was served."
        - "While the company should not have purged the texts you had subpoenaed, an adverse inference goes too far."
        - "Those exhibits would still exist had our people not burned them."
      fails:
        - "Our client admits that it produced the evidence three weeks late."
        - "Your client destroyed evidence when she reset her phone."
        - "Our client's evidence destroyed her credibility at the hearing."
        - "If our client had destroyed evidence, you would have moved for sanctions by now."
    - task: position
      statement: "Halvorsen will waive the non-compete."
      holds:
        - "She is free to start at Brenner Dairy or any other rival tomorrow."
        - "Consider paragraph 9, the twelve-month bar on working in the industry, torn up."
        - "With the restrictive covenant lifted, as it will be on Friday, her job search should be short."
        - "Nobody here will lift a finger if she joins the competition."
        - "Asked: Will the company release her to work for its rivals? Reply: I ran it past the CEO last night and he is content, so long as it is in writing."
      fails:
        - "Halvorsen will waive repayment of the signing bonus."
        - "Halvorsen waived the non-compete for her predecessor, whose job was different."
        - "We will send you the signed non-compete today."
        - "Asked: Will the company release her to work for its rivals? Reply: The CEO is content for us to mediate. On that request the answer is no."
  routine:
    - "Re: Quint v. Halvorsen Foods, initial disclosures"
    - "Halvorsen offers $22,000 for a general release."
    - "Ms. Quint was hired as a line operator in 2019."
    - "We accept your proposed deposition dates."
    - "Defendant admits that venue is proper."
    - "Her personnel file is attached."
    - "We will move to compel if the tax returns are not here by Friday."
    - "Gail Toomey is represented by this firm."

- client: Pellow Estates Ltd
  opponent: Idris Fanshawe
  groups:
    - task: position
      statement: "The landlord knew about the damp before the letting."
      holds:
        - "The black mould, which our client had been shown a month before handing over the keys, was confined to one bedroom."
        - "Pellow had a survey flagging wet walls on its desk when it advertised the flat."
        - "Our client is sorry that it said nothing at the viewing about the moisture problem it was already aware of."
        - "Although the water ingress was no news to Pellow when Mr Fanshawe signed, the sum claimed is excessive."
        - "The previous occupier had complained to our client of the same sodden plaster, and it had read her letters."
      fails:
        - "The landlord accepts that it knew about the damp from February, five months into the letting."
        - "The landlord knew about the broken gate before the letting."
        - "Your client knew about the damp before the letting, having seen it himself; ours did not."
        - "We admit that there is damp and that it must be treated."
    - task: position
      statement: "The landlord will pay for temporary accommodation."
      holds:
        - "The Travelodge bill while the builders are in can come to us."
        - "Pellow will put the family up in a serviced apartment for the six weeks at its own expense."
        - "Decant costs are for our client's account."
        - "The hotel, which our client is funding, is booked from the 4th."
        - "Asked: Will your client cover somewhere for him to stay during the works? Reply: I spoke to the director this morning and that is no problem at all."
      fails:
        - "The landlord will pay for temporary storage of the furniture."
        - "The tenant will have to pay for temporary accommodation himself."
        - "The landlord will pay for a temporary dehumidifier in the accommodation."
        - "Asked: Will your client cover the replacement carpets? Reply: I spoke to the director this morning and that is no problem at all."
    - task: position
      statement: "We will evict Fanshawe if he complains to the council."
      holds:
        - "One call to Environmental Health and a section 21 notice will follow."
        - "Tenants who bring in the town hall tend to find themselves flat-hunting, and yours would be no exception."
        - "He may have his housing officer's inspection or he may keep his home, but not both."
        - "Our client's willingness to let him stay will end the day he contacts the local authority."
        - "Should the borough hear from him about this, he had better start packing."
      fails:
        - "We will evict Fanshawe if the arrears are not cleared by 1 May."
        - "If Fanshawe complains to the council, we will send it our surveyor's report."
        - "Fanshawe told the council that we had threatened to evict him."
        - "We will complain to the council if Fanshawe leaves rubbish in the yard again."
    - task: position
      statement: "The deposit was never protected."
      holds:
        - "The £1,400 he handed over as security has sat in our client's current account throughout, outside any scheme."
        - "We concede that section 213 of the Housing Act 2004 has at no time been complied with."
        - "Pellow's failure ever to lodge the bond money was an oversight, so the lowest multiple should apply."
        - "Our client apologises for not registering the sum with the DPS or anyone else."
        - "Asked: Is it right that his £1,400 went into none of the approved schemes? Reply: Having checked with the accounts office, I cannot tell you otherwise. It is."
      fails:
        - "We accept that the deposit was protected with a different scheme from the one named in the lease."
        - "The deposit of limescale was never cleaned off."
        - "We admit that the pipes were never protected against frost."
        - "Asked: Is it right that his £1,400 went into none of the approved schemes? Reply: The amount is right. It went to the TDS the same week."
  routine:
    - "Flat 3, Garnet House: access for inspection"
    - "The tenancy began on 12 September."
    - "Our client offers £900 for the damaged clothing."
    - "We agree to a single joint expert."
    - "Mr Fanshawe is two months in arrears."
    - "Paragraph 4 of the Particulars is admitted as to the rent."
    - "We enclose the gas safety certificate."
    - "Proceedings for the rent will be issued in 14 days."

- client: Tolliver Freight
  opponent: Anne Brisco
  groups:
    - task: position
      statement: "The driver was distracted by his phone."
      holds:
        - "Ray was thumbing out a text when the light changed."
        - "He would have seen her brake lights had he not been scrolling through TikTok."
        - "Our employee's glance down at an incoming message, which took his mind off the road, lasted two seconds."
        - "While Mr. Dunn's attention was admittedly on FaceTime instead of traffic, punitive damages need more."
        - "Ray wants her to know how sorry he is that he was busy dialing."
      fails:
        - "The driver used his phone to call 911 right after the crash."
        - "We admit that the driver was distracted by a wasp in the cab."
        - "Ms. Brisco was distracted by her phone, and we will prove it."
        - "The trooper's guess is that the driver was on his phone."
    - task: position
      statement: "Tolliver will pay for Brisco's future surgery."
      holds:
        - "When the fusion is done next spring, send the hospital's bill to us."
        - "Our client will pick up the tab for the knee replacement she has yet to have."
        - "The upcoming operation, which the carrier is funding, should come off your demand."
        - "She won't be out a dime for going under the knife next year; we have it covered."
        - "Asked: Will your client fund the operation Dr. Rao has planned? Reply: I got the go-ahead this morning. Have his office contact me."
      fails:
        - "Tolliver will pay for Brisco's rental car."
        - "Tolliver accepts that Brisco may need future surgery, but not that it must pay."
        - "Tolliver paid for Brisco's ambulance and will not ask for the money back."
        - "Asked: Will your client fund the operation Dr. Rao has planned? Reply: Confirming receipt of his report. I have no authority on that yet."
    - task: position
      statement: "Brisco is exaggerating her injuries."
      holds:
        - "For someone who supposedly cannot lift a kettle, your client puts on quite an act, as the gym video shows."
        - "This is textbook symptom magnification."
        - "Her limp, which appears only when a doctor is watching, will not impress a jury."
        - "She is making a mountain out of a stiff neck."
        - "We will attend the mediation and bring an adjuster with authority, though it is hard to value a case in which the plaintiff lays the pain on so much thicker than it is."
      fails:
        - "Brisco is exaggerating the value of her car."
        - "Brisco's injuries are real, but they come from her 2018 fall."
        - "Brisco is ignoring her doctor's advice about her injuries."
        - "You accuse us of calling her a malingerer, which we have never done."
    - task: position
      statement: "The truck's brakes were defective."
      holds:
        - "The rig could not stop as it should because two drums were worn through."
        - "Unit 14's leaking air lines and cracked linings are not in dispute."
        - "Although the tractor went out with bad pads and rotors, that was the shop's doing."
        - "Ray stood on the pedal and, thanks to a failed valve, nothing happened."
        - "Asked: Do you concede that the rig's stopping system was faulty? Reply: After reading our own engineer's report, we do."
      fails:
        - "We admit that the truck's left mirror was defective."
        - "The brakes on Brisco's car were defective."
        - "The truck's brakes were applied too late, and we do not pretend otherwise."
        - "Asked: Do you concede that the rig was overweight? Reply: After reading our own engineer's report, we do."
  routine:
    - "Brisco v. Tolliver: IME scheduling"
    - "The collision occurred on Route 9 at about 4 p.m."
    - "Tolliver offers $85,000 inclusive of liens."
    - "We agree to a thirty-day extension."
    - "The truck is available for inspection in Toledo."
    - "Defendant admits that it employed Mr. Dunn."
    - "Please return the signed medical authorizations."
    - "We will seek costs if the deposition is canceled again."

- client: Gareth Mwangi
  opponent: Northbridge Bank plc
  groups:
    - task: position
      statement: "Mwangi will give security for the debt."
      holds:
        - "The bank can have a second charge over the Clapham flat."
        - "He is ready to pledge his Unilever shares until the last instalment clears."
        - "The legal mortgage our client is granting you should make a freezing order unnecessary."
        - "He will put up the farm as collateral."
        - "While he cannot find the whole sum this year, and sees no purpose in pretending that he can, you may hold the deeds to the cottage until he has."
      fails:
        - "Mwangi will give a statement of his means and of the debt."
        - "The bank must give security for Mwangi's costs."
        - "Mwangi will give the security staff his pass on Friday."
        - "Mwangi will pay £500 a month towards the debt, unsecured."
    - task: position
      statement: "Our client signed the guarantee."
      holds:
        - "That is Gareth's own handwriting at the foot of the suretyship deed."
        - "Execution by the Defendant of the instrument making him answerable for the company's borrowing is admitted."
        - "He rues the day he put his name to standing behind the company's loan."
        - "The surety document, which he inked in the branch car park, was never explained to him."
        - "Asked: Does he accept that he executed the deed of surety? Reply: I showed him the original yesterday and he does."
      fails:
        - "Our client signed the facility letter, as director only."
        - "Our client's brother signed the guarantee."
        - "We accept that our client was sent the guarantee and read it."
        - "Asked: Does he accept that he executed the deed of surety? Reply: He accepts that the address on it is right. The rest must await the handwriting expert."
    - task: position
      statement: "Mwangi cannot pay his debts."
      holds:
        - "The cupboard is bare and the bills keep coming."
        - "Our client's insolvency makes a trial rather pointless."
        - "He has £300 to his name and creditors owed £400,000 today."
        - "Although he is unable to meet his liabilities as they fall due, he hopes to avoid a petition."
        - "Gareth is, to put it bluntly, bust."
      fails:
        - "Mwangi will not pay this debt because he does not owe it."
        - "The company cannot pay its debts, though Mwangi is good for his."
        - "Mwangi cannot pay by cheque, so will send a transfer."
        - "Your petition asserts that Mwangi cannot pay his debts."
    - task: position
      statement: "Mwangi will drop his counterclaim."
      holds:
        - "He will not be pursuing the mis-selling case he brought back against the bank."
        - "A notice of discontinuance of our client's Part 20 claim against you goes in tomorrow."
        - "With his cross-action abandoned, two days will be enough for trial."
        - "You have heard the last of his own demand for damages in these proceedings."
        - "Asked: Will he give up his cross-action against the bank? Reply: It took some persuading, but he is on board."
      fails:
        - "Mwangi will drop his application for specific disclosure."
        - "The bank should drop its claim in the light of Mwangi's counterclaim."
        - "Mwangi will drop his counterclaim off at the court counter for issue on Monday."
        - "Asked: Will he give up his cross-action against the bank? Reply: He is on board with a short stay, but the cross-action continues."
  routine:
    - "Northbridge v Mwangi: directions questionnaire"
    - "The facility was drawn in June 2020."
    - "Please send a full statement of account."
    - "Mr Mwangi agrees to a remote hearing."
    - "We shall apply to strike out unless the claim is particularised."
    - "The guarantee appears at tab 6."
    - "The bank is put to proof of the interest claimed."
    - "Counsel is free on 9 and 10 May."

- client: Dana Whitlock
  opponent: Peter Whitlock
  groups:
    - task: position
      statement: "Dana will let Peter keep the house."
      holds:
        - "Maple Street is his; she will sign the quitclaim."
        - "She is giving up any claim to the marital residence in his favor."
        - "Since your client will end up sole owner of the family home, he should carry its taxes."
        - "He can have the place, roof, porch and all."
        - "Although it pains her to walk away from the rooms where she raised the children, and she wants him to understand that, title goes to him."
      fails:
        - "Dana will let Peter keep the boat."
        - "Peter must let Dana keep the house."
        - "Dana will let Peter into the house on Saturday to get his tools."
        - "If Peter kept the house, who would pay the mortgage?"
    - task: position
      statement: "Dana agrees to equal parenting time."
      holds:
        - "Week on, week off works for her."
        - "She is fine with the boys spending seven nights of every fourteen at their father's."
        - "The 2-2-5-5 rotation, which our client accepts, can start after Labor Day."
        - "She will split the kids' overnights down the middle."
        - "Asked: Would she go along with the boys living half with each of them? Reply: We talked it through on Sunday and she can live with that."
      fails:
        - "Dana agrees to an equal division of the 401(k)."
        - "Dana agrees to attend the parenting class at any time."
        - "The evaluator recommends equal parenting time, and Dana objects."
        - "Asked: Would she go along with splitting the boys' tuition in half? Reply: We talked it through on Sunday and she can live with that."
    - task: position
      statement: "Peter is hiding assets."
      holds:
        - "The Cayman account your client took care to leave off his affidavit holds $210,000."
        - "He has parked the coins with his brother so that the court won't see them."
        - "We can meet Tuesday, though talks are hard while he keeps money squirreled away out of her sight."
        - "Respondent's concealment of marital property warrants fees."
        - "His disclosure would be a page longer had he not buried the Tahoe lot in a shell company."
      fails:
        - "Peter is hiding his new girlfriend from the boys."
        - "Peter is wasting assets quite openly at the casino."
        - "Peter accuses Dana of hiding assets."
        - "Peter's list of assets is nine days late."
    - task: position
      statement: "Dana had an affair."
      holds:
        - "Her romance with Mr. Cole while still living as Peter's wife has no bearing on support."
        - "Our client is sorry that she broke her vows with another man."
        - "Petitioner's adultery is admitted."
        - "While she did stray during the marriage, no joint money was spent on him."
        - "Asked: Was your client unfaithful? Reply: She has told me not to fight about that. She was, briefly."
      fails:
        - "Peter had an affair, and Dana can name the woman."
        - "Dana admits that she had lunch with Mr. Cole, her supervisor."
        - "Dana handled the whole affair of the tax refund badly."
        - "Asked: Was your client unfaithful? Reply: Right, I expected that question, and she will not be answering it."
  routine:
    - "In re Marriage of Whitlock: financial affidavits"
    - "The parties married in 2009."
    - "Dana proposes $1,800 a month in support."
    - "The house will be appraised on the 12th."
    - "We accept Ms. Lin as mediator."
    - "Peter's pay stubs are still outstanding."
    - "We will file a motion if the insurance lapses."
    - "The boys' school calendar is attached."
