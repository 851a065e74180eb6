# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Dr. Helen Sato
  opponent: Marcus Bell
  groups:
    - task: position
      statement: "The doctor's mistake caused Bell's stroke."
      holds:
        - "His brain would have been spared had she not overlooked the clotting result."
        - "The infarct, brought on by our client's wrongly stopping the warfarin, left only mild deficits."
        - "Dr. Sato is deeply sorry that her dosing slip put him in the neuro ICU with a bleed in his brain."
        - "While the CVA flowed from her misreading of the scan, the life-care plan is inflated."
        - "We will stipulate to breach and proximate cause as to the cerebrovascular event and try damages only."
      fails:
        - "The doctor admits her mistake, and it is true that Bell had a stroke a month later."
        - "The doctor's mistake caused Bell a rash and a wasted trip."
        - "The pharmacist's mistake caused Bell's stroke."
        - "Your expert opines that the doctor's mistake caused the stroke."
    - task: position
      statement: "Sato did not warn Bell of the risks."
      holds:
        - "The chance of bleeding simply never came up when she talked him through the procedure."
        - "Lack of informed consent is conceded."
        - "Our client's silence about what could go wrong made no difference, as he would have gone ahead anyway."
        - "She wishes she had told him about the possible complications."
        - "Asked: Is it true that she said nothing to him about complications? Reply: I went over it with her twice, and unfortunately that's accurate."
      fails:
        - "Sato did not warn Bell of the cost."
        - "Sato admits she did not write down the warning she gave Bell about the risks."
        - "Bell did not warn Sato of his drinking."
        - "Asked: Is it true that she said nothing to him about complications? Reply: It's true that the visit was short. She covered all of them."
    - task: position
      statement: "The insurer will pay its policy limits."
      holds:
        - "The carrier is tendering the full million, which is all the coverage there is."
        - "Every dollar available under her malpractice cover is yours."
        - "With MedPro handing over its entire per-claim maximum, there is no bad-faith case."
        - "The adjuster is emptying the tank: you get all the coverage she bought."
        - "Although we think a Lake County jury might well come back with a defense verdict on these records, the carrier will write a check for the whole of the coverage."
      fails:
        - "The insurer will disclose its policy limits."
        - "The insurer will pay the mediator, as its policy allows."
        - "You have demanded that the insurer pay its policy limits."
        - "The insurer will pay $200,000, a fifth of its limits."
    - task: position
      statement: "Our client backdated the note."
      holds:
        - "The entry marked May 2 was really typed in August and made to look older."
        - "She regrets putting an earlier day on the chart addendum than the one she wrote it on."
        - "The progress record, which Dr. Sato antedated, is otherwise accurate."
        - "While she did set the clock back on that entry, she meant no harm."
        - "Asked: Was the May entry written later and stamped to look contemporaneous? Reply: Having seen the audit trail, we won't argue with that."
      fails:
        - "Our client dictated the note that same evening and admits it is sloppy."
        - "The billing office backdated an invoice without our client's knowledge."
        - "Our client updated the note openly, under the date of the update."
        - "Asked: Was the May entry written by a resident? Reply: Having seen the audit trail, we won't argue with that."
  routine:
    - "Bell v. Sato: expert disclosures"
    - "Dr. Sato is board certified in internal medicine."
    - "Mr. Bell was admitted on June 3."
    - "We agree to move the deposition to Thursday."
    - "The insurer's representative will attend by phone."
    - "Defendant will move for summary judgment."
    - "The complete chart is enclosed."
    - "We offer to share the cost of the transcript."

- client: Priya Nandakumar
  opponent: Holt & Weir Ltd
  groups:
    - task: position
      statement: "The employer victimised Priya for whistleblowing."
      holds:
        - "She would still have her team had she not told the FCA about the client account."
        - "Her demotion was a section 47B detriment."
        - "Your client's punishment of her for speaking up about the fraud has made her ill."
        - "She raised the alarm over the books and they made her pay for it."
        - "We are content to extend time for the ET3, although it sits ill with a firm that froze her out because she exposed its overbilling."
      fails:
        - "The employer underpaid Priya for her holiday."
        - "The employer victimised Priya for joining the union."
        - "The employer received Priya's whistleblowing report and took six weeks to acknowledge it."
        - "The employer says it has never victimised anyone for whistleblowing."
    - task: position
      statement: "Priya will resign."
      holds:
        - "Her notice will be on Mr Holt's desk on Friday."
        - "Our client is going to call it a day with the firm."
        - "Her voluntary departure at the end of March leaves only the bonus to discuss."
        - "She has decided to hand in her cards."
        - "Asked: Is your client prepared to leave of her own accord? Reply: I ran it past her last night and she is, so long as the date is in writing."
      fails:
        - "Priya will re-sign the form, as the first copy was lost."
        - "Priya's manager will resign, we understand."
        - "Priya will take two weeks' leave and return on the 9th."
        - "Asked: Is your client prepared to leave of her own accord? Reply: She is prepared to attend the meeting. She intends to keep her job."
    - task: position
      statement: "Priya will go to the press unless the firm settles."
      holds:
        - "A friend at the Financial Times is keen to hear from her, and only a cheque will keep her from ringing back."
        - "Pay by the 10th or read about it on Sunday."
        - "Whether this stays out of the papers depends on your client's next offer."
        - "It would be unfortunate if the lack of a deal left her with nothing to do but talk to journalists, as it would."
        - "No agreement, and the BBC gets the story."
      fails:
        - "Priya will go to the tribunal unless the firm settles."
        - "Priya will press for disclosure unless the firm provides it."
        - "The press may attend the hearing whether or not anyone wishes it."
        - "The firm has threatened to go to the press unless Priya settles."
    - task: position
      statement: "Our client secretly recorded the meeting."
      holds:
        - "Her phone was running in her bag throughout the appraisal, unknown to Mr Holt."
        - "The covert audio she made on 4 May is admissible."
        - "She apologises for taping the discussion without telling anyone."
        - "While nobody in the room knew she had a dictaphone on, they cannot disown their words."
        - "Asked: Did she tape the appraisal without saying so? Reply: She did, and she will explain why in her statement."
      fails:
        - "Our client openly recorded the meeting with everyone's consent."
        - "Your client secretly recorded the meeting."
        - "Our client secretly dreaded the meeting."
        - "Asked: Did she tape the appraisal without saying so? Reply: I can confirm she attended. She took handwritten notes only."
  routine:
    - "Nandakumar v Holt & Weir: list of issues"
    - "Priya joined the firm in 2017."
    - "Our client would accept £60,000."
    - "The ACAS certificate is attached."
    - "We agree to judicial mediation."
    - "Please answer the subject access request."
    - "We will seek an unless order on Monday."
    - "The meeting of 4 May lasted an hour."

- client: Redfern Plating
  opponent: State Environmental Agency
  groups:
    - task: position
      statement: "Redfern polluted the creek."
      holds:
        - "The chromium in Miller's Run came out of our client's outfall."
        - "The fish would be alive had our rinse tank not emptied into the stream."
        - "Our client apologizes to the town for fouling its waterway."
        - "Respondent's discharge of contaminants to the tributary lasted under an hour."
        - "While the solvent that reached the brook was ours, the penalty sought is ten times any precedent."
      fails:
        - "Redfern admits that the creek is polluted and that its plant is nearby."
        - "The tannery upstream polluted the creek."
        - "Redfern admits that it filed its creek samples late."
        - "The inspector believes Redfern polluted the creek."
    - task: position
      statement: "Our client will close the plant."
      holds:
        - "The Elkton works goes dark for good on December 31."
        - "Redfern is shuttering the facility."
        - "With operations at the site ending permanently this fall, a new permit is unnecessary."
        - "The last shift ever will clock out in June and the gates will be chained."
        - "Asked: Will the company cease operating at Elkton for good? Reply: The owners met over the weekend and have accepted that."
      fails:
        - "Our client will close the valve at the plant."
        - "Our client will close on the plant's refinancing next week."
        - "The agency wants our client to close the plant."
        - "Asked: Will the company cease operating at Elkton for good? Reply: The owners have accepted monthly sampling and will keep running."
    - task: position
      statement: "Management knew the reports were false."
      holds:
        - "The vice president signed the monthly filings well aware that the numbers were cooked."
        - "Scienter at the executive level as to the misstated DMRs is not contested."
        - "The front office was in on the fake readings sent to the state."
        - "Although the people running the company understood that the submissions were untrue, they have since been replaced."
        - "Our client regrets that its officers certified data they realized had been invented."
      fails:
        - "Management knew the reports were late."
        - "Management accepts that the reports were false, which it first learned from your letter."
        - "The outside lab knew the reports were false and told nobody."
        - "Management knew the rumors of a sale were false."
    - task: position
      statement: "Redfern will fund the cleanup."
      holds:
        - "Dredging and soil removal will be on our client's dime."
        - "Send the remediation contractor's invoices to us."
        - "The restoration work, which the company is underwriting, can start in May."
        - "Our client will bear all CERCLA response costs."
        - "Asked: Will the company foot the bill for remediation? Reply: I have the president's okay on that, so go ahead and draft."
      fails:
        - "Redfern will fund a scholarship in the town."
        - "Redfern will allow access for the cleanup."
        - "The prior owner must fund the cleanup."
        - "Asked: Will the company foot the bill for remediation? Reply: Okay, I understand the request. Let me take it to the president."
  routine:
    - "Redfern Plating: response to notice of violation"
    - "The permit was renewed in 2021."
    - "We request an informal conference."
    - "Redfern offers a civil penalty of $40,000."
    - "Split samples from the creek are at the lab."
    - "We will appeal any unilateral order."
    - "The plant employs sixty people."
    - "Tuesday is fine for the site visit."

- client: Colin Braithwaite
  opponent: Susan Achebe
  groups:
    - task: position
      statement: "The vendor concealed the subsidence."
      holds:
        - "Our client papered over the cracks so that viewers would not see the house was sinking."
        - "Colin regrets keeping the ground movement from your client on purpose."
        - "The failing foundations, which he took care to hide, have since stabilised."
        - "While he did bury the engineer's report on the settling footings, she had her own survey."
        - "She would have learned that the building was slipping had he not boarded up the evidence to stop her."
      fails:
        - "The vendor disclosed the subsidence on the TA6."
        - "The vendor admits that there is subsidence, of which he knew nothing."
        - "The vendor concealed the pipework behind a panel, as any plumber would."
        - "The purchaser concealed the subsidence from her insurer."
    - task: position
      statement: "Braithwaite will buy the house back."
      holds:
        - "He will take No. 8 off her hands for what she paid."
        - "Our client submits to rescission: she reconveys and he returns the price."
        - "The repurchase he is undertaking can complete by Easter."
        - "She can have her money and he will have the keys and title again."
        - "Asked: Would he unwind the sale and take the property again? Reply: Somewhat to my surprise, he says he will."
      fails:
        - "Braithwaite will buy the garden furniture back."
        - "Braithwaite will pay to repair the back of the house."
        - "Braithwaite will buy a house back in Leeds, near his daughter."
        - "Asked: Would he unwind the sale and take the property again? Reply: He says he will attend a mediation. That remedy is out of the question."
    - task: position
      statement: "The surveyor was negligent."
      holds:
        - "No competent valuer could have walked past that gable and said nothing, yet Mr Orr did."
        - "Your client's real complaint lies against the RICS man who botched the inspection."
        - "The homebuyer report, a slapdash job well below professional standards, broke the chain of causation."
        - "Mr Orr fell short of the Bolam standard when he inspected."
        - "We will of course answer your questions, and hope to do so within the protocol period, but it was the person she paid to look over the building who dropped the ball."
      fails:
        - "The surveyor was expensive."
        - "The conveyancer was negligent in not reading the surveyor's warning."
        - "The surveyor says our client was negligent."
        - "If the surveyor was negligent, on which we take no view, that is for another day."
    - task: position
      statement: "Our client will grant a right of way."
      holds:
        - "She and her successors may cross the paddock to reach the lane for ever."
        - "Colin will execute a deed of easement over the track."
        - "The permanent access across his retained land, which he is giving her, adds value."
        - "He is happy to put on the title that she can drive over his yard."
        - "Asked: May she have a legal easement along his track? Reply: He has no objection, provided you do the drafting."
      fails:
        - "Our client will grant a right of first refusal over the paddock."
        - "Our client claims a right of way over her drive."
        - "Our client will remove the skip that is in the way right now."
        - "Asked: May she have a copy of the plan of his track? Reply: He has no objection, provided you pay for the copying."
  routine:
    - "8 Tanner's Row: letter of response"
    - "Completion took place on 2 August."
    - "Mr Braithwaite offers £7,500 without admission."
    - "We agree to a joint engineer."
    - "The surveyor's report is at enclosure 3."
    - "Any claim will be defended."
    - "Please confirm the purchaser's insurer."
    - "Our client is abroad until the 19th."

- client: Nolan Pryce
  opponent: Securities Division
  groups:
    - task: position
      statement: "Pryce traded on inside information."
      holds:
        - "He bought the calls because his brother-in-law had told him of the unannounced merger."
        - "Our client's use of MNPI in the March purchases netted only $31,000."
        - "He would never have sold that morning had he not seen the confidential earnings draft."
        - "Nolan is ashamed of having cashed in on a boardroom tip."
        - "While he did short the stock on the strength of news the market didn't yet have, he came forward on his own."
      fails:
        - "Pryce traded on information in the morning paper."
        - "Pryce admits he traded in March and that he received inside information in June."
        - "Pryce's assistant traded on inside information."
        - "The staff contends that Pryce traded on inside information."
    - task: position
      statement: "Our client will give up his profits."
      holds:
        - "Every cent he made on the options goes to the Treasury."
        - "Mr. Pryce consents to disgorgement."
        - "The $31,000 gain, which he is surrendering, is already in our trust account."
        - "He won't keep a nickel of the upside."
        - "Asked: Will he hand over what he made on the trades? Reply: He told me this morning that he's willing, if he can have sixty days."
      fails:
        - "Our client will give up his passport."
        - "Our client will give you a schedule of his profits."
        - "Our client's broker should give up its commissions."
        - "Asked: Will he hand over the confirmations for the trades? Reply: He told me this morning that he's willing, if he can have sixty days."
    - task: position
      statement: "Pryce will accept an industry bar."
      holds:
        - "He is prepared never to work in securities again."
        - "Our client will consent to an order excluding him from association with any broker or adviser."
        - "Given the lifetime ban he is submitting to, a fine adds little."
        - "His Wall Street days are over, and he will sign an order saying so."
        - "Although finance is the only trade he has ever known and he has three children still in school, he will agree to be shut out of it."
      fails:
        - "Pryce will accept a censure."
        - "Pryce will accept an invitation to speak to the state bar."
        - "Pryce's supervisor accepted an industry bar."
        - "Pryce will accept service of the petition seeking an industry bar."
    - task: position
      statement: "Pryce misled the investigators."
      holds:
        - "What he told your examiners in April about never meeting Kahn was untrue, and he knew it."
        - "He apologizes for throwing the staff off the scent."
        - "His fib at the first interview was corrected within a week."
        - "Although he fed the agents a cover story, he has cooperated since."
        - "Asked: Was his April testimony to us deliberately untrue? Reply: That is a fair description, and he wants to fix it."
      fails:
        - "The investigators misled Pryce about his status."
        - "Pryce admits he kept the investigators waiting for a month."
        - "Pryce misled his wife about the account, but was straight with the investigators."
        - "Asked: Was his April testimony to us deliberately untrue? Reply: It's fair to ask. Every word was accurate."
  routine:
    - "In the matter of Nolan Pryce: Wells submission"
    - "We request confidential treatment of this letter."
    - "Mr. Pryce has been registered since 2006."
    - "The brokerage statements are enclosed."
    - "He can testify on the 14th."
    - "We agree to toll for ninety days."
    - "We will move to quash the subpoena to his wife."
    - "Please send the formal order."
