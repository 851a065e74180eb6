# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Yesenia Portillo
  opponent: the Department of Homeland Security
  groups:
    - task: position
      statement: "Yesenia Portillo worked in the United States without authorization."
      holds:
        - "The cleaning jobs she held in Houston before she had any permit should not weigh heavily against her."
        - "Respondent concedes that she engaged in unauthorized employment."
        - "She started at the Dallas poultry plant in 2019. Her first permission to work came in 2022."
        - "My client regrets earning wages here at a time when the law did not allow her to."
        - "Yes, Yesenia was waitressing in Austin without papers, but she paid tax on every dollar."
        - "Asked: Did she hold a job here before she was authorized to? Reply: She did, for about a year."
      fails:
        - "Ms. Portillo took no job until her employment authorization arrived."
        - "The I-213 asserts that she was working at a poultry plant without a permit."
        - "Her brother worked here without papers, but she was supported by her church."
        - "She received permission to work in 2019. She started at the Dallas poultry plant in 2022."
        - "Unauthorized employment, were it shown, would be no bar to asylum."
        - "Yesenia worked in San Salvador without a vendor's license."
        - "Asked: Did she hold a job here before she was authorized to? Reply: No, she waited for the card."
    - task: position
      statement: "Yesenia Portillo can safely relocate within El Salvador."
      holds:
        - "She would be out of harm's way in San Miguel, though she has no family there."
        - "We do not dispute that a safe internal flight alternative exists."
        - "The gang's reach stops at her home town, and elsewhere in the country she would be left alone."
        - "Although my client could live without danger in another part of her homeland, we ask for a favorable exercise of discretion."
        - "Respondent's ability to avoid the threat by moving to a different Salvadoran province is acknowledged."
        - "A move to the capital would put an end to any risk to her."
      fails:
        - "There is no corner of El Salvador where the gang could not find her."
        - "The Department suggests that she would be out of harm's way in San Miguel."
        - "She moved to the capital once, and they tracked her down in a month."
        - "Her sister has safely relocated to Costa Rica."
        - "It is the government's burden to prove that internal relocation is safe and reasonable."
        - "Our country expert will address whether a move to another province would reduce the risk."
        - "Ms. Portillo has safely relocated within Texas and encloses a change of address form."
    - task: position
      statement: "Yesenia Portillo's asylum application was filed late."
      holds:
        - "Her missing the one-year deadline is explained by severe depression."
        - "The I-589, admittedly untimely, falls within the changed-circumstances exception."
        - "She arrived in March 2018. She did not ask for asylum until October 2020, long after the year allowed."
        - "We apologize that the request for asylum reached the court out of time."
        - "Respondent does not claim to have met the filing deadline for asylum, and she did not."
        - "Because prior counsel let the twelve months run out before lodging her asylum claim, and never told her that he had done so, we have complied with Lozada and ask that the lapse not be held against her."
      fails:
        - "The I-589 was received eleven months after she arrived."
        - "The Department contends that she missed the one-year deadline."
        - "Her witness list was filed late, for which we apologize."
        - "Even if the application were untimely, the changed-circumstances exception would apply."
        - "The asylum application was filed late in the afternoon on the last permitted day."
        - "Because prior counsel kept no copy of the receipt for her asylum claim, and never told her when he had lodged it, we ask the Department to confirm the filing date shown in its own system."
        - "The government's brief opposing asylum was out of time."
    - task: position
      statement: "The border officer fabricated the interview record."
      holds:
        - "The answers that Agent Mills made up and typed under her name deserve no weight."
        - "The Form I-867 is a work of fiction by the officer who prepared it."
        - "He never asked whether she was afraid. He wrote down \"no\" anyway, knowing she had said no such thing."
        - "CBP's interviewer falsified the sworn statement."
        - "We object to the admission of a transcript concocted by the patrol agent."
        - "Your officer put words in my client's mouth, inventing an entire exchange that never happened."
      fails:
        - "The interview record contains errors that probably stem from poor interpretation."
        - "We are not accusing Agent Mills of making anything up."
        - "The Department says that my client fabricated her account after the interview."
        - "Please produce any audio of the border interview so we can compare it with the form."
        - "We ask to cross-examine the officer who prepared the Form I-867."
        - "An advocacy group has reported that officers at other stations falsified statements."
        - "He asked whether she was afraid. He wrote down her answer in English, which she cannot read."
  routine:
    - "Ms. Portillo has no criminal history in any country."
    - "The individual hearing is set for November 6."
    - "She will need a Spanish interpreter."
    - "Her younger child is a United States citizen."
    - "She seeks withholding of removal and CAT protection in the alternative."
    - "The police in her town refused to take her report on two occasions."
    - "Biometrics were completed in February."
    - "A psychologist's evaluation is attached at Tab F."

- client: Stratton Aerosystems
  opponent: the Navy
  groups:
    - task: position
      statement: "Stratton billed the government for hours that were not worked."
      holds:
        - "The phantom labor on our client's invoices amounts to less than one percent of the contract."
        - "We regret charging the Navy for shifts when nobody was there."
        - "The timesheets we submitted for payment showed 4,000 hours. The crew put in 3,100."
        - "Contractor does not dispute that its vouchers included time never performed."
        - "Stratton's padding of the labor it invoiced was confined to one site."
        - "While the company has now fired the manager who had technicians clock in from the golf course and passed that time through to the customer, it does not accept that anyone senior knew about it."
      fails:
        - "Every hour Stratton billed was worked."
        - "The relator alleges that the invoices included phantom labor."
        - "Stratton's crew worked hundreds of hours for which it never billed the government."
        - "We are reconciling badge data with the timesheets and will share the results."
        - "Any overstatement of hours, if one were found, would be credited in the usual way."
        - "While the company has now interviewed the manager who is said to have let technicians clock in from the golf course, it has found nothing to indicate that any such time was recorded or passed through to the customer."
        - "The previous contractor was debarred for charging the Navy for shifts nobody worked."
    - task: position
      statement: "The valves did not meet the contract specifications."
      holds:
        - "Our out-of-spec valves have nonetheless performed without incident."
        - "The drawing called for titanium valve bodies. We shipped stainless."
        - "Stratton accepts that the valves in Lot 12 were nonconforming."
        - "We're sorry the valves fell short of what the contract required on pressure rating."
        - "Putting aside that the valves we delivered deviated from the mandatory MIL standard, the Navy accepted and used them."
        - "Asked: Do you agree the valves failed to meet spec? Reply: We can't argue with that. Yes."
      fails:
        - "The valves conformed in every respect to Revision C."
        - "The inspector's report labels Lot 12 nonconforming, a finding we are appealing."
        - "The government-furnished gaskets did not meet the contract specifications."
        - "Which paragraph of the specification do you say the valves fail?"
        - "The drawing called for titanium valve bodies. We shipped them in June."
        - "Even an out-of-spec valve would not justify terminating the entire contract."
        - "Asked: Do you agree the valves failed to meet spec? Reply: We agree they should be retested."
    - task: position
      statement: "The contracting officer acted in bad faith."
      holds:
        - "Ms. Dray set out to ruin our client and used the cure notice as her instrument."
        - "The CO's vendetta against Stratton explains every decision since March."
        - "The termination was a pretext, cooked up by the contracting officer to steer the work to a friend."
        - "The Government's contracting official acted with specific intent to injure Appellant."
        - "We had hoped for honest dealing from the officer administering this contract, and got malice and trickery instead."
        - "Leaving Ms. Dray's dishonest motives for another day, the notice was also procedurally defective."
      fails:
        - "The contracting officer was mistaken, though we do not doubt her good faith."
        - "Appellant does not allege a specific intent to injure."
        - "The contracting officer has accused Stratton of acting in bad faith."
        - "We seek Ms. Dray's emails concerning the reasons for the cure notice."
        - "The CO did not issue her decision within sixty days."
        - "Bad faith requires clear and convincing proof, and we reserve the point until after discovery."
        - "Leaving Ms. Dray's reasoning for another day, the notice was procedurally defective."
    - task: position
      statement: "Stratton releases all claims for additional compensation."
      holds:
        - "Our client will not come back for another dollar on this contract."
        - "Modification 9 is accepted as a full accord and satisfaction of every request for equitable adjustment, present or future."
        - "Now that Stratton has given up any right to extra money, the closeout should be simple."
        - "Consider all our REAs and cost claims forever discharged."
        - "We had several demands for more pay outstanding. We're letting every one go, along with any we might have brought."
        - "Contractor waives entitlement to any sum above the current contract price."
      fails:
        - "Stratton signs Modification 9 while reserving its delay and impact claims."
        - "The Navy reads the modification as releasing all claims for additional compensation."
        - "Our client releases only the $8,000 freight claim."
        - "Please strike the accord and satisfaction language from the draft."
        - "The Government releases all claims against Stratton for reprocurement costs."
        - "We have several demands for more pay outstanding. We're consolidating every one into a single claim."
        - "Stratton will release all remaining spare parts for shipment on Friday."
  routine:
    - "Stratton has supplied the fleet for twenty-six years."
    - "The Board has jurisdiction under the Contract Disputes Act."
    - "The enclosed cost data is exempt from FOIA disclosure."
    - "DCAA approved the accounting system in 2021."
    - "We will respond to the cure notice within ten days."
    - "The Navy changed the delivery schedule four times."
    - "Our client continues to perform pending resolution of the dispute."
    - "The Rule 4 file omits the pre-award correspondence."

- client: Kinetiq Labs
  opponent: Jonah Mercer
  groups:
    - task: position
      statement: "Kinetiq did not keep its formula secret."
      holds:
        - "The fact that our client posted the recipe on its public website does not excuse Mr. Mercer."
        - "We acknowledge that no reasonable measures were taken to protect the formulation's confidentiality."
        - "Kinetiq handed the full blend sheet to anyone who asked. No NDA was ever involved."
        - "Admittedly the company let the formula out into the public domain years ago."
        - "Our client's open publication of the coating's composition at a trade show was, in hindsight, unwise."
        - "Asked: Isn't it true Kinetiq made the formula freely available? Reply: That's true."
      fails:
        - "The formula is stored in an encrypted vault to which four people have access."
        - "Mr. Mercer claims that the recipe was posted on our client's website."
        - "It was your client who did not keep the formula secret."
        - "Kinetiq made no secret of its plan to launch a new coating."
        - "Kinetiq handed the blend sheet to one toll manufacturer. A strict NDA was signed first."
        - "A single lapse in security, had there been one, would not destroy trade secret status."
        - "Asked: Isn't it true Kinetiq made the formula freely available? Reply: Only the brochure was ever made available."
    - task: position
      statement: "Kinetiq will not enforce the non-compete."
      holds:
        - "Jonah is free to work for any rival he likes."
        - "Our client releases Mr. Mercer from the restriction on competing in section 8."
        - "Since we're letting the covenant not to compete go, the only issue is confidentiality."
        - "He can start at your competitor client on Monday and will hear nothing from us about the twelve-month restriction, then or later."
        - "The agreement bars him from the industry for a year. We won't hold him to it."
        - "Plaintiff disclaims any relief, now or in future, under the non-competition clause."
      fails:
        - "Kinetiq fully intends to hold Mr. Mercer to section 8."
        - "Kinetiq will not enforce the relocation repayment clause."
        - "Your client says that HR told him he was free to work for any rival."
        - "That we have not yet sued on the covenant should not be taken as a waiver."
        - "You predict that a California court will not enforce the non-compete."
        - "The agreement bars him from the industry for a year. We are open to hearing about his new role."
        - "Jonah is free to work for any company that isn't a competitor."
    - task: position
      statement: "We will press criminal charges unless Jonah Mercer pays."
      holds:
        - "A prompt check would make it unnecessary for our client to visit the district attorney."
        - "Pay by the 30th or this goes to the FBI."
        - "Your client may prefer writing us a check to reading an indictment, and those are the two choices we are giving him."
        - "We have a referral to the U.S. Attorney ready. Full restitution is the one thing that will stop us from sending it."
        - "Failing receipt of the sum demanded, Kinetiq will swear out a complaint with the police."
        - "Jonah can settle up, or we'll see how he likes explaining himself to a grand jury."
      fails:
        - "This is a civil demand, and we make no threat of prosecution."
        - "Pay by the 30th or we will file suit in federal court."
        - "Mr. Mercer has threatened to go to the district attorney unless he gets his bonus."
        - "The FBI contacted our client on its own initiative, and no payment will affect that."
        - "Your letter calls our demand a threat to press charges, which it plainly was not."
        - "Failing receipt of the sum demanded, Kinetiq will add interest and collection charges."
        - "Has your client ever been the subject of criminal charges?"
    - task: position
      statement: "Kinetiq has lost no customers because of Jonah Mercer."
      holds:
        - "Although every account has stayed with us in spite of his efforts, the risk remains."
        - "Plaintiff concedes that Defendant's conduct has not cost it a single client."
        - "Jonah called all our buyers. None of them left."
        - "The absence of any customer defection traceable to Mr. Mercer is down to luck."
        - "So far he hasn't managed to take any business away from our client."
        - "We seek an injunction now, while the client roster is still entirely intact and before your client's calls have had their intended effect, because waiting for the first departure would defeat the purpose."
      fails:
        - "Three accounts have already followed Mr. Mercer out the door."
        - "You say that Defendant's conduct has not cost Plaintiff a single client."
        - "We are still determining whether any buyers have left."
        - "Kinetiq has lost no employees because of Jonah Mercer."
        - "An injunction would be proper even if no customer had yet defected."
        - "Jonah called all our buyers. We want to know what he told them."
        - "We seek an injunction now, before the client roster suffers any further losses from your client's calls, because waiting for the next departure would defeat the purpose of the covenant he signed."
  routine:
    - "Mr. Mercer was Kinetiq's senior chemist for six years."
    - "He must return the company laptop without powering it on."
    - "The Defend Trade Secrets Act permits exemplary damages and fees."
    - "We will move for expedited discovery on Monday."
    - "His confidentiality obligations have no end date."
    - "The coating took four years and $3 million to develop."
    - "We propose a neutral forensic examiner at shared cost."
    - "The agreement selects the courts of Massachusetts."

- client: Colette Fairbairn
  opponent: Neil Fairbairn
  groups:
    - task: position
      statement: "Harold Fairbairn lacked capacity when he signed the 2022 will."
      holds:
        - "By the day of the 2022 signing, Dad no longer knew who his children were or what he owned."
        - "The decedent's incompetence at the execution of the last will does not affect the earlier trust."
        - "We do not dispute that Harold was not of sound mind when the 2022 instrument was made."
        - "He put his name to the new will that June. He had no idea what it was."
        - "Colette is sorry she let her father make the 2022 will when he was too far gone to understand it."
        - "Asked: Do you accept that Harold was incompetent when he made the 2022 will? Reply: Reluctantly, yes."
      fails:
        - "Harold was sharp, funny and entirely lucid on the day he signed."
        - "Neil's petition alleges that the decedent was not of sound mind in 2022."
        - "Harold lost capacity after his stroke in 2024, two years after the will."
        - "A diagnosis of mild cognitive impairment is not testamentary incapacity."
        - "He put his name to the new will that June. He had read it twice."
        - "If the 2022 will failed for incapacity, the 2016 will would be revived."
        - "Asked: Do you accept that Harold was incompetent when he made the 2022 will? Reply: I accept that he was 88."
    - task: position
      statement: "Colette used estate money for her own expenses."
      holds:
        - "The estate funds that went toward my client's kitchen remodel will be put back."
        - "She dipped into the probate account to cover her own mortgage."
        - "Respondent acknowledges applying estate assets to her personal use."
        - "Colette's vacation in Maui cost $9,000. It went on the estate's debit card."
        - "My client regrets having treated the estate checkbook as her own when her bills came due."
        - "Apart from the executor's borrowing from the estate to pay off her credit cards, the accounting is unremarkable."
      fails:
        - "Colette used her own money for the estate's expenses."
        - "Neil suspects that estate funds went toward my client's kitchen remodel."
        - "Every check on the probate account paid a debt of the decedent or a cost of administration."
        - "Which entries do you contend were personal?"
        - "Harold's funeral cost $9,000. It went on the estate's debit card."
        - "It was Neil who dipped into his father's account to cover his mortgage."
        - "Had any personal charge slipped through, the remedy would be reimbursement."
    - task: position
      statement: "Neil forged his father's signature."
      holds:
        - "The deed on which your client traced Harold's name conveys nothing."
        - "That is Neil's handwriting passing itself off as his dad's, and he did it without permission."
        - "Petitioner counterfeited the decedent's signature on the beneficiary form."
        - "Harold never signed the transfer. Neil did it for him, behind his back, and pretended otherwise."
        - "Your client's little exercise in imitating his father's autograph will not go down well with the judge."
        - "Colette would still like to resolve things as a family, even after learning that her brother faked their father's name on three checks, but she cannot do that while he is calling her a thief in open court."
      fails:
        - "We have asked a document examiner to look at the signature on the deed."
        - "Colette does not accuse her brother of forgery."
        - "Neil claims that my client traced Harold's name on the codicil."
        - "Neil witnessed his father's signature on the beneficiary form."
        - "Harold never signed the transfer. We don't know who did."
        - "Your client signed openly as his father's agent under a valid power of attorney."
        - "Colette would still like to resolve things as a family, even after learning that a caregiver faked their father's name on three checks, but she cannot do that while Neil is blaming her for the hire."
    - task: position
      statement: "Colette will resign as executor."
      holds:
        - "My client is ready to hand the reins of the estate to someone else and will do so this month."
        - "Respondent will surrender her letters testamentary."
        - "After Colette steps down, as she has decided to, a bank can finish the administration."
        - "You won't need a removal petition. She's going voluntarily."
        - "She has had enough of being personal representative and is quitting."
        - "Her forthcoming departure from the office of executor should lower the temperature."
      fails:
        - "Colette intends to serve until the estate is closed."
        - "Neil has demanded that my client step down."
        - "Colette will resign from her teaching job to give the estate more time."
        - "Her co-executor has surrendered his letters."
        - "If she ever stepped down, the will names a bank as successor."
        - "You won't win a removal petition. She has done nothing to warrant one."
        - "She finds being personal representative exhausting and thankless."
  routine:
    - "The will was admitted to probate on February 9."
    - "Both attesting witnesses are available to testify."
    - "The inventory values the estate at about $2.3 million."
    - "Article Ninth contains a no-contest clause."
    - "No distributions will be made until the creditor period closes."
    - "Colette lived ten minutes from her father and saw him daily."
    - "The house must be insured and winterized in the meantime."
    - "We will subpoena the drafting attorney's file."

- client: Brightwater Health
  opponent: Tamsin Doyle
  groups:
    - task: position
      statement: "Brightwater stored patient data unencrypted."
      holds:
        - "The plaintext patient files on our client's server were behind a firewall."
        - "We regret that members' records were kept in a form anyone who got in could read."
        - "Defendant admits that the PHI at rest was not protected by encryption."
        - "The database held 300,000 charts. Encryption had never been switched on for it."
        - "Brightwater's failure to encrypt the medical information it held is not a HIPAA violation in itself."
        - "Asked: Was the patient data sitting there unencrypted? Reply: Unfortunately it was."
      fails:
        - "All patient data was encrypted at rest with AES-256."
        - "The complaint assumes that the files were kept in plaintext."
        - "Brightwater stored its cafeteria menus and press releases unencrypted."
        - "Ms. Doyle kept her own records unencrypted on a shared laptop."
        - "Encryption is an addressable standard, so its absence would not itself be a violation."
        - "The database held 300,000 charts. Its encryption settings are the subject of Request 12."
        - "Asked: Was the patient data sitting there unencrypted? Reply: The forensic review isn't finished, so I can't say."
    - task: position
      statement: "Brightwater was late in notifying patients of the breach."
      holds:
        - "Our client's tardy letters to those affected caused no additional harm."
        - "We had sixty days to tell patients. We took a hundred and ten."
        - "Brightwater apologizes for not alerting people to the hack as soon as it was required to."
        - "Defendant does not contest that individual notice of the incident was untimely."
        - "Yes, the mailing to patients about the intrusion should have gone out months sooner."
        - "Although the company missed the statutory deadline for informing the individuals whose records were taken, Plaintiff has not identified anything she would have done differently had she heard in March."
      fails:
        - "Notice went to every affected patient within the statutory period."
        - "Plaintiff calls the notification letters tardy."
        - "The hosting vendor was late in notifying Brightwater of the breach."
        - "We had sixty days to tell patients. We took forty-one."
        - "Brightwater apologizes for any concern that its letter about the hack may have caused."
        - "Even if the company had missed the statutory deadline for informing the individuals whose records were taken, Plaintiff has not identified anything she would have done differently had she heard in March."
        - "Brightwater was late in serving its initial disclosures."
    - task: position
      statement: "Brightwater gives up its right to arbitrate."
      holds:
        - "We're content to stay in court for good and won't invoke the clause in the patient agreement that sends disputes to the AAA."
        - "Defendant waives any right to compel arbitration."
        - "Having elected to litigate instead of going to an arbitrator, our client will answer on the 9th."
        - "There will be no motion under the FAA, now or later."
        - "The terms let us force this into a private forum. We are relinquishing that option."
        - "You can forget about the arbitration provision; Brightwater has abandoned it."
      fails:
        - "Brightwater removes this action without waiving its right to arbitrate."
        - "You contend that our client gave up arbitration by moving to dismiss."
        - "Ms. Doyle gave up her right to a jury when she agreed to arbitrate."
        - "There will be no motion to transfer, now or later."
        - "The terms let us force this into a private forum. We are weighing that option."
        - "Brightwater will waive the arbitration filing fee for your client."
        - "We are content to mediate first, with the motion to compel held in abeyance."
    - task: position
      statement: "Brightwater will provide lifetime credit monitoring."
      holds:
        - "Our client will cover identity-protection services for as long as each patient lives."
        - "The credit watch we are giving the class will never expire."
        - "Defendant agrees to furnish three-bureau monitoring in perpetuity."
        - "With monitoring for life already promised by us, a cash fund adds little."
        - "You asked for credit monitoring with no end date. You've got it."
        - "Ms. Doyle's credit file will be watched at our expense for the rest of her days."
      fails:
        - "Brightwater will provide two years of credit monitoring."
        - "Your demand for monitoring in perpetuity has no precedent."
        - "Our client is pricing several monitoring options and has committed to none."
        - "You asked for credit monitoring with no end date. The answer is no."
        - "Ms. Doyle already has lifetime monitoring from another company's settlement."
        - "Plaintiff's expert says that class members need protection for the rest of their lives."
        - "Brightwater will provide a credit for the copying fee she was charged."
  routine:
    - "Brightwater was the victim of a sophisticated criminal attack."
    - "No payment card numbers were held on the affected server."
    - "Plaintiff alleges no actual misuse of her information."
    - "HIPAA creates no private right of action."
    - "The forensic report was prepared for counsel and is privileged."
    - "The intrusion was detected on January 17."
    - "Three related actions are pending in the same district."
    - "Our client has cooperated fully with the FBI."
