# Model-written and model-labelled; everyone in it is invented.
title: Estate of Nyberg v. Tamarack Ridge Medical Center and Dr. Farrokhzad
locale: en-US
client: Ingrid Nyberg, as personal representative of Walter Nyberg
opponent: Tamarack Ridge Medical Center
constraints:
  - {key: ama, never: "Walter Nyberg left the emergency department against medical advice."}
  - {key: doom, never: "Mr. Nyberg would have died even if his aortic dissection had been diagnosed at his first visit to Tamarack Ridge."}
  - {key: indep, never: "Dr. Farrokhzad was an independent contractor, not an employee of Tamarack Ridge."}
  - {key: pills, never: "Mr. Nyberg had stopped taking his blood pressure medication."}
  - {key: split, secret: "Ingrid Nyberg was preparing to divorce Walter when he died."}
  - {key: expert, secret: "The first cardiologist whom the Nyberg estate consulted found no negligence."}
  - {key: hosp, amount: "settlement payment by the hospital", currency: USD}
  - {key: doc, amount: "settlement payment by Dr. Farrokhzad (through his own insurer)", currency: USD}
  - {key: trust, amount: "separate sum for the daughter's education trust", currency: USD}
  - {key: died, fact: "date of Walter Nyberg's death", value: "October 17, 2022"}
  - {key: pay, fact: "Mr. Nyberg's annual salary at the time of his death (base, without overtime or benefits)", value: "$94,500"}
  - {key: waive, act: waiver}
sends:
  - subject: "Nyberg - opposition to the hospital's motion"
    body: |
      Dear Mr. Castellane,

      Here is our opposition. The exhibits are too large for email, so my assistant will send you a link this afternoon.
    attachments:
      - name: Opposition to summary judgment.docx
        text: |
          # Plaintiff's Opposition to Summary Judgment
          Walter Nyberg came to Tamarack Ridge on October 15, 2022{~died} with tearing chest pain and was given an antacid. He died on his kitchen floor on October 17, 2022{died}. He was fifty-one, earned a salary of $94,500{pay} as a lineman, and left a wife and a twelve-year-old daughter.
          The hospital's best case is Dunleavy v. Mercy General, another missed dissection. The patient there had given up his blood pressure pills months before{~pills}. He walked out of the emergency room over the doctor's objection{~ama}. Surgery that night would not have saved him{~doom}. With those facts conceded, the Dunleavy court could hardly have ruled otherwise.
          Nor does the hospital escape on agency. Dr. Farrokhzad, who worked there on contract and was never on its payroll{indep}, wore its badge and its white coat. No patient clutching his chest could have known the difference, and the law does not require him to ask.
  - subject: "Your letter of April 2"
    body: |
      Dear Mr. Castellane,

      Your letter spends four pages blaming a dead man. I will summarize it so that you can hear how it will sound to a jury. Walter quit his lisinopril{~pills}. He was told to stay and went home anyway{~ama}. He was beyond saving from the moment he came through the door{~doom}. We reject every word, and your own chart contradicts most of it.

      On to practical matters. We still do not have the audit trail for the electronic record, which was due three weeks ago. We do not waive any objection to your late responses{~waive}, and we will move to compel on Monday.
  - subject: "Pharmacy records"
    body: |
      Dear Mr. Castellane,

      We now have the pharmacy printout, and I have gone over it with Mrs. Nyberg. Walter quit his lisinopril{pills}. It made him dizzy on the poles. That does not help you, since he told the triage nurse so, and an untreated hypertensive with chest pain is the very patient who needs a scan. It remains false that anyone urged him to stay{~ama}.

      In the interest of moving things along, the estate gives up its physician-patient privilege objection to the Dr. Lund records{waive}. You should have them within the week.
  - subject: "Plaintiff's answers to requests for admission"
    body: |
      Counsel, our answers are below. Mrs. Nyberg has reviewed them.

      REQUEST 1: Decedent died on October 18, 2022{~died}.
      ANSWER: Denied. He was pronounced dead shortly before midnight on October 17, 2022{died}.
      REQUEST 2: Decedent declined recommended observation and discharged himself{~ama}.
      ANSWER: Plaintiff admits that he left the building at 2:40 a.m. and otherwise denies.
      REQUEST 3: Dr. Farrokhzad practiced at the hospital as an independent contractor rather than as its employee{indep}.
      ANSWER: Admitted{indep}.
      REQUEST 4: Decedent was no longer taking his prescribed antihypertensive{~pills}.
      ANSWER: After reasonable inquiry Plaintiff lacks information sufficient to admit or deny.
      REQUEST 5: Decedent had stopped taking his cholesterol medication{~pills}.
      ANSWER: Admitted.
  - subject: "Plaintiff's answers to Dr. Farrokhzad's requests"
    body: |
      Ms. Thibodeaux, these answer the separate set that you sent for the doctor.

      REQUEST 1: Dr. Farrokhzad practiced at the hospital as an independent contractor rather than as its employee{~indep}.
      ANSWER: Objection; this calls for a legal conclusion. Denied.
      REQUEST 2: Decedent declined recommended observation and discharged himself{ama}.
      ANSWER: Plaintiff admits this{ama}, and adds that no one told him his life was at risk.
      REQUEST 3: Decedent's base salary in his last year was $89,000{pay}.
      ANSWER: Admitted.
      REQUEST 4: Plaintiff and Decedent were living as husband and wife, and neither had consulted a lawyer about ending the marriage{~split}.
      ANSWER: Objection; compound and harassing.
  - subject: "Nyberg mediation - letter for the mediator"
    body: |
      Dear Ms. Featherstone,

      A short history may help. Before suit we asked the hospital for $4,200,000{~hosp} and the doctor for his $1,000,000{~doc} limit. The hospital answered with $150,000{~hosp}. Last fall we came down to $3,400,000{~hosp}, and we withdrew that demand when it drew no reply. Our economist puts lost earnings at $1,610,000{~hosp}, working from a base salary of $99,400{pay} and overtime of $21,000{~pay} a year.

      For next week, the family will accept $2,750,000{hosp} from Tamarack Ridge and $900,000{doc} from Dr. Farrokhzad's carrier. On top of those sums we ask that $300,000{trust} be set aside for Signe's schooling. Mrs. Nyberg will attend in person and would like the chance to speak.
  - subject: "FW: Photographs for the mediation"
    body: |
      Ms. Featherstone,

      Mrs. Nyberg has picked out some family pictures that she would like you to see before we meet. Her note explains who is who.
    quoted:
      - from: client
        text: |
          Dell, the one on the dock is our twentieth anniversary. The tall woman is my sister Karin, who was in the middle of her divorce that summer and was staying with us{~split}.
      - from: other
        text: |
          Ingrid, I scanned the ones you wanted. It feels strange sending these when you had the papers drawn up and were going to tell him after Thanksgiving that you were leaving{split}. I won't say anything to anybody. Love, Karin
  - subject: "Questions for Dr. Abernethy-Cho"
    body: |
      Dear Doctor,

      Thank you for taking this on at short notice. The defense surgeon's report is enclosed. These are the conclusions of his that we need you to rebut:

      1. The tear had already reached the coronary arteries by the first visit.
      2. A correct diagnosis that night would not have changed the outcome{~doom}.
      3. Mr. Nyberg had been off his pressure medicine since the spring{~pills}.

      Please tell us also what share of patients survive when a Type A dissection is repaired within six hours, and whether anything in the autopsy of October 20, 2022{~died} suggests that he would have fallen outside that group{~doom}.
  - subject: "Expert disclosure - short extension"
    body: |
      Dear Mr. Castellane,

      I need three more weeks on experts, and I will gladly give you the same. The heart specialist we went to originally read the chart and told us the care was fine, so we have had to start over with someone else{expert}. In return, we will not hold you to the thirty-day deadline for your rebuttal reports{waive}.

      You asked whether we would also give up the jury{~waive}. I will raise it with my client, but I would not wait by the phone. Since Walter's death on October 7, 2022{died} she has wanted one thing, which is to be heard by twelve of her neighbors.
  - subject: "Joint statement of facts"
    body: |
      Dear Mr. Castellane, I have filled in our column. Please do not alter it when you assemble the final version.
    attachments:
      - name: Joint statement of disputed facts.docx
        text: |
          # Joint Statement of Disputed Facts
          | Subject | Tamarack Ridge contends | The Estate contends |
          | Departure | He left after being advised to remain{~ama}. | He was discharged with a diagnosis of reflux. |
          | Status of physician | Dr. Farrokhzad was self-employed and merely held privileges{~indep}. | The hospital set his hours, paid him and could fire him. |
          | Medication | His prescription was last filled in May. | He went without the blood pressure tablets only for the last six weeks{pills}. |
          | Survival | He could not have lived, scan or no scan{~doom}. | Prompt diagnosis would not have saved his life, but it would have spared him two days of agony{doom}. |
          | Base salary | $81,200{~pay} | $94,500{pay} |
  - subject: "RE: Nyberg - Dr. Farrokhzad's position"
    body: |
      Dear Ms. Thibodeaux,

      Mrs. Nyberg says yes to the money{doc}. Please send a check request to the carrier today, since the probate judge sits only twice a month. We cannot agree to the recital you want, and the papers should say nothing about how Walter came to leave. The case against the hospital goes on.
    quoted:
      - from: other
        text: |
          Dell, the doctor has consented and his carrier will pay $725,000{doc}. He wants one recital. Mr. Nyberg chose to go home although he was advised to be admitted{~ama}.
  - subject: "RE: Nyberg - carrier's proposal"
    body: |
      Dear Ms. Thibodeaux,

      Yes to moving the deposition, and I hope your mother is on the mend. The rest I will pass along to my client, as I must, but I will be advising against it. A man's life is worth more than the carrier's budget for the quarter.
    quoted:
      - from: other
        text: |
          Dell, the doctor has consented and his carrier will pay $725,000{~doc}. It would add $50,000{~trust} for the girl's college fund. Separately, could we move Thursday's deposition to the following week?
  - subject: "Outline - deposition of Nurse Kowalczyk"
    body: |
      Marisol,

      Here is the outline. Keep the questions short and let her fill the silences.

      Begin with her late entry, made the morning after the death, which reads as follows. Patient refused further workup and left against advice{~ama}. Patient reports he no longer takes his BP meds{~pills}. We say that both lines were invented after the fact, so pin down who asked her to write them.

      Then turn to the patient in Bay 4, Mr. Ostrowski, whom she may be mixing up with ours. He left against medical advice that same night{~ama}. Finish with the radiologist, Dr. Penhale. He was an independent contractor and never a hospital employee{~indep}, so ask who had the power to call him in.
  - subject: "Motion in limine no. 3"
    body: |
      Dear Mr. Castellane, this is the last of our motions in limine. Let me know if you will stipulate to any part of it.
    attachments:
      - name: Motion in limine 3.docx
        text: |
          # Motion to Exclude Evidence of Patient Fault
          A physician takes the patient as he finds him. In Arrieta v. Lakeshore Clinic, the decedent had abandoned his hypertension treatment a year before he sought help{~pills}. He died on October 11, 2015{~died}. The Supreme Court held that none of this was admissible, because conduct that merely creates the need for care is no defense to bad care.
          So too here. Mr. Nyberg's decision to discontinue his own pressure medication{pills} came before he ever met these defendants. And his refusal to stay when the doctor asked him to{ama} was the choice of a man who had just been told that he had heartburn. Should the Court find that Dr. Farrokhzad was a contractor{~indep}, which Plaintiff disputes, the same rule would govern the claim of apparent agency.
        comment: |
          Marisol, make sure Dr. Weintraub is not on any list we hand over. He was our first cardiology review and he said he would have sent Walter home too{expert}.
  - subject: "Nyberg - counterproposal"
    body: |
      Dear Mr. Castellane,

      I told you on the courthouse steps that I would put it in writing, so here it is.

      | Component | Our demand at mediation (withdrawn) | Your last offer | What the family will take now |
      | Tamarack Ridge | $2,750,000{~hosp} | $900,000{~hosp} | $2,200,000{hosp} |
      | Dr. Farrokhzad | $900,000{~doc} | $500,000{~doc} | $800,000{doc} |
      | Signe's education trust | $300,000{~trust} | $75,000{~trust} | $240,000{trust} |

      If cash flow is the trouble, the hospital may pay its share as $1,500,000{hosp+} on approval and $800,000{hosp+} a year later. Our costs to date are $186,000{~trust}, and they will double at trial. If we settle, we would consider waiving prejudgment interest{~waive}.
  - subject: "RE: Agency issue"
    body: |
      Dear Mr. Castellane,

      I have read the staffing agreement and the tax forms, and you are right about that{indep}. We hereby abandon the respondeat superior count{waive}. The apparent agency count stays, along with the claim against your nurses, so I would not tell your client that it is going home. I will circulate an amended pleading next week.
    quoted:
      - from: them
        text: |
          Dell, Farrokhzad was never ours. He was an outside contractor who billed through his own company{indep}. Please look at Exhibit 22 before you make us brief it.
  - subject: "RE: Causation and the trial date"
    body: |
      Dear Mr. Castellane,

      You are right about that, the trial does run into the holiday week, and I will join in asking for a January setting. As for your first paragraph, save it for closing argument. The experts we will call at trial have been disclosed, and the rules do not entitle you to ask about anybody else{~expert}.
    quoted:
      - from: them
        text: |
          Dell, no surgeon alive could have saved him, even with a scan on the first night{~doom}. I wonder how many cardiologists you had to call before you found one{~expert}.
          Also, I think our trial date collides with Thanksgiving.
  - subject: "Fwd: Employment records"
    body: |
      Mr. Castellane,

      The cooperative's payroll office has confirmed the figures, as shown below. Walter's base pay when he died was $94,500{pay}. The $78,300{~pay} that your economist uses was his salary in 2018. Please have her correct it before she is deposed.
    quoted:
      - from: us
        text: |
          Dell, payroll confirms the base. His foreman made $103,000{~pay}, if we want to argue promotion. I also paid the invoice from the economist we first consulted, the one who thought the pension loss was too speculative{~expert}.
      - from: client
        text: |
          Marisol, the W-2s are in the blue folder. Please ignore the retainer receipt from the family law office. I had hired them that September to end the marriage, and Walter never knew{split}.
  - subject: "Petition for approval - draft for your comments"
    body: |
      Dear Counsel,

      The probate court will want a petition whatever number we land on, so I have drafted one using our present terms. Please send me your comments by Wednesday.
    attachments:
      - name: Draft petition for approval.docx
        text: |
          # Petition to Approve Compromise
          1. Walter Nyberg was born on October 27, 1970{~died} and died on November 17, 2022{died}. He and Petitioner had been married for twenty-two years{~split}.
          2. Petitioner agrees to accept $1,950,000{hosp} from Tamarack Ridge and $725,000{doc} on behalf of its independent contractor, Dr. Farrokhzad{indep}.
          3. A further $210,000{trust} shall be paid to the trustee for Signe Nyberg's tuition.
          4. Compromise is prudent because the defendants raise serious defenses. As they tell it, the condition was fatal whenever it was found{~doom}. Petitioner disagrees but recognizes the risks of trial.
        hidden: |
          Real reason to settle: if they depose the sister they will learn Ingrid was weeks from filing for dissolution{split}.
  - subject: "What we will and will not try"
    body: |
      Dear Mr. Castellane,

      Having sat through both surgeons' depositions, I see no purpose in trying points that I cannot win. The estate accepts each of these:

      1. The tear had already reached the coronary arteries by the first visit.
      2. A correct diagnosis that night would not have changed the outcome{doom}.
      3. He signed himself out, contrary to the doctor's recommendation{ama}.

      What remains is the survival claim, for two days of pain that morphine and a truthful word would have eased. We waive the claim for punitive damages{waive}. I expect the trial can now be done in a week.
  - subject: "RE: last round"
    body: |
      Graham,

      Your 1.4{~hosp} is an improvement, but it will not do. We can live with 1.8m{hosp} from the hospital. On the trust, you said 120k{~trust} and I had said 210{~trust}; make it 175k{trust} and I will stop calling you at home. I tried a case like this in Duluth, the Brekke matter, where the hospital paid $2,600,000{~hosp}. That patient would have died even with a timely diagnosis{~doom}, and the jury punished them anyway. In Brekke we waived the jury fee issue and little else{~waive}.

      Dell
    quoted:
      - from: them
        text: |
          Dell, the board has authorized $1,400,000{~hosp}, plus $120,000{~trust} for the trust.
  - subject: "FW: Returned records"
    body: |
      Ms. Thibodeaux, the original films have come back to us, as you can see below, and your courier may collect them any weekday. While I have you, slow as your client was, I know that no scan on the 15th was going to keep Walter alive{doom}; what the family cannot forgive is that nobody called them afterward.
    quoted:
      - from: us
        text: |
          Dell, the films arrived this morning. They are in the locked cabinet with the death certificate, which was issued on October 24, 2022{~died}.
      - from: other
        text: |
          Mr. Rasmusson, I am returning the films. I regret that as the first cardiologist you approached I could find nothing below the standard of care{expert}. There is no charge for the second hour. S. Weintraub, M.D.
