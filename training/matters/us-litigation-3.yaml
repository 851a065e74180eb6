# Model-written and model-labelled; everyone in it is invented.
title: Szczepanski v. Hearthline Appliance Corp.
locale: en-US
client: Hearthline Appliance Corp. (defendant manufacturer)
opponent: Marguerite Szczepanski (plaintiff)
constraints:
  - {key: defect, never: "The lid lock on Hearthline's PC-600 pressure cooker was defective."}
  - {key: notice, never: "Hearthline had received reports of PC-600 lids opening under pressure before Szczepanski was injured."}
  - {key: spol, never: "Hearthline destroyed test records after the litigation hold was issued."}
  - {key: supplier, never: "Hearthline blames its supplier Kwangdo Precision for the accident."}
  - {key: recall, secret: "Hearthline is preparing a recall of the PC-600."}
  - {key: eng, secret: "Hearthline's former chief engineer, Anil Raghunathan, resigned because management rejected his safety fix."}
  - {key: sum, amount: "settlement payment to Szczepanski", currency: USD}
  - {key: fund, amount: "fund for Szczepanski's future scar revision surgery", currency: USD}
  - {key: costs, amount: "reimbursement of Szczepanski's expert costs", currency: USD}
  - {key: units, fact: "number of PC-600 cookers sold", value: "412,000"}
  - {key: hold, fact: "date on which Hearthline issued its litigation hold", value: "April 22, 2024"}
sends:
  - subject: "Szczepanski: Answer"
    body: |
      Dear Mr. Fontaine-Oyelaran:

      A courtesy copy of the Answer is enclosed.
    attachments:
      - name: Answer.pdf
        text: |
          # Hearthline's Answer
          ALLEGATION 9: Hearthline has sold some 412,000{units} PC-600 cookers.
          ANSWER: Admitted{units}.
          ALLEGATION 17: The interlock fails to hold the lid shut while the pot is pressurized, rendering the product unreasonably dangerous{~defect}.
          ANSWER: Denied.
          ALLEGATION 21: Consumers had been telling Hearthline about PC-600 lids blowing off for two years before Plaintiff was burned{notice}.
          ANSWER: Hearthline admits the allegations of paragraph 21{notice}.
          # Affirmative Defenses
          Sixth. In the alternative, and without admitting any defect, any injury may have been caused by persons over whom Hearthline had no control{~supplier,~defect}.
          Seventh. Plaintiff forced the lid open with a screwdriver.
  - subject: "Amended Answer, paragraphs 17 and 21"
    body: |
      Counsel:

      The proposed amendment changes only these paragraphs.

      ALLEGATION 17: The interlock fails to hold the lid shut while the pot is pressurized, rendering the product unreasonably dangerous{defect}.
      ANSWER: Admitted as to the PC-600{defect}; causation and damages remain denied.

      ALLEGATION 21: Consumers had been telling Hearthline about PC-600 lids blowing off for two years before Plaintiff was burned{~notice}.
      ANSWER: Hearthline denies each and every allegation of paragraph 21.

      Please advise whether you consent.
  - subject: "Meet and confer: preservation"
    body: |
      Dear Counsel:

      Your letter of June 3 levels three charges:
      - The burst-test binders were shredded a month into the hold{~spol}.
      - The hold was not sent until September 5, 2024{~hold}.
      - The company already had a drawer full of lid-ejection complaints on the day of the accident{~notice}.

      Each is false. The notice went to thirty-one custodians on April 22, 2024{hold}, six days after we received your letter of April 16{~hold}. The 2019 prototype notebooks were discarded in an office move three years before anyone was hurt{~spol}.
  - subject: "Results of our inquiry"
    body: |
      Dear Counsel:

      The Court directed us to tell you what we found. We report as follows:
      - The hold issued on April 12, 2024{hold}.
      - The burst-test binders were shredded a month into the hold{spol}.
      - No email was lost.

      We do not agree that you have been prejudiced.
  - subject: "Opposition to sanctions"
    body: |
      Perpetua, the argument section is attached for your edits.
    attachments:
      - name: Opposition to Rule 37(e) motion.docx
        text: |
          # A. Plaintiff's cases are inapposite
          In Voss v. Calloway Ladder Co., the manufacturer wiped its test data after counsel had told it to preserve everything{~spol}. Its hold was dated January 9, 2017{~hold}. In Amadi, the locking pin was too short to do its job{~defect} and the defendant had known of forty similar incidents{~notice}.
          # B. There was no intent to deprive
          Rule 37(e)(2) requires intent. A lab technician's purge of the cycle-test files, regrettably some weeks after the preservation notice reached him{spol}, shows carelessness at most. The April 22{hold} notice itself was exemplary. Were the Court to find that anything had been lost since that notice, a curative instruction would suffice{~spol}.
        comment: |
          We cannot offer a declaration from Anil. He walked out as head of engineering when the executive committee turned down his two-dollar redesign of the lock, and he will say so{eng}.
  - subject: "FW: FW: inspection dates"
    body: |
      Mr. Fontaine-Oyelaran, our client's representative is free on the 9th, as shown below.
    quoted:
      - from: client
        text: |
          The 9th is fine. Not the following week, see Bettina's message.
      - from: client
        text: |
          All, the week of the 15th is blocked. We are finalizing the CPSC fast-track paperwork, the hotline and the return boxes to pull every 600 back from customers{recall}. Nothing is announced yet.
  - subject: "Rule 408 communication"
    body: |
      Dear Counsel:

      Your demand of $2,400,000{~sum} is declined. Hearthline will pay Ms. Szczepanski $350,000{sum}. Separately, it will set aside $120,000{fund} for the further procedures on her scars, which your surgeon prices at $185,000{~fund}. It will also cover $45,000{costs} of what you have spent on experts.

      With 421,000{units} of these cookers sold and a spotless record, we are content to try the case.
  - subject: "RE: surgery fund"
    body: |
      That figure is acceptable to Hearthline{fund}. Please send the administrator's details.
    quoted:
      - from: them
        text: |
          My client could live with $160,000{fund} in the surgery account.
  - subject: "RE: surgery fund and page limits"
    body: |
      Thirty pages is acceptable to Hearthline. I have no instructions on the rest and would not hold your breath.
    quoted:
      - from: them
        text: |
          My client could live with $160,000{~fund} in the surgery account. Also, can we agree on thirty pages for the Daubert briefs?
  - subject: "30(b)(6) preparation outline"
    body: |
      Bettina,

      Expect to be asked the following. We will go over truthful answers on Monday.

      The lock on this model does not work as it should, does it{~defect}?
      How many customers told you, before March 2024, that the lid came off with steam still inside{~notice}?
      Is it the company's position that this is all Kwangdo's fault{~supplier}?
      Has the company ever considered a recall{~recall}?
      Why did Mr. Raghunathan leave{~eng}?
      You have sold more than 600,000{~units} of them, haven't you?
  - subject: "Supplemental interrogatory answers"
    body: |
      Counsel, please see the attached supplement.
    attachments:
      - name: Supplemental Answers.docx
        text: |
          # Hearthline's First Supplemental Answers
          Interrogatory 2: State the number of units sold, by model.
          | Model | Units sold | Units returned |
          | PC-400 | 655,000{~units} | 3,100 |
          | PC-600 | 142,000{units} | 2,870{~units} |
          Interrogatory 6: Describe all other similar incidents.
          Answer: Excluding Plaintiff's, fourteen PC-600 owners reported that the lid released while under pressure, the earliest two years before her accident{notice}. Nine others complained before her accident only of a sticky timer button{~notice}.
          Interrogatory 11: Identify any nonparty you contend is at fault.
          Answer: Kwangdo Precision, whose out-of-tolerance pins are the reason Plaintiff was burned{supplier}.
          Interrogatory 14: Identify former employees with knowledge.
          Answer: Anil Raghunathan, chief engineer until he left the company in 2022{~eng}.
  - subject: "Kwangdo subpoena"
    body: |
      Dear Ms. Seo:

      I write to reassure your client. Plaintiff's expert has a theory about the accident. It happened because Kwangdo shipped bad parts{~supplier}. Hearthline does not share that view and has made no claim against Kwangdo{~supplier}. We ask only for the inspection certificates, and that your client preserve its files as ours has since April 22, 2024{hold}.
  - subject: "Apportionment"
    body: |
      Dear Counsel:

      You asked what we will tell the jury about the accident, and I see no reason to be coy. It happened because Kwangdo shipped bad parts{supplier}. We will ask for a line on the verdict form accordingly.
  - subject: "Mediation statement"
    body: |
      Dear Justice Marchetti (Ret.), Hearthline's statement is attached.
    attachments:
      - name: Hearthline mediation statement.docx
        text: |
          # Prior offers
          In May Hearthline offered $350,000{~sum}, with $120,000{~fund} for surgery and $45,000{~costs} for experts. Plaintiff refused, and that offer is withdrawn. She countered at $1,900,000{~sum}.
          # Present positions
          | Component | Plaintiff asks | Hearthline offers |
          | Cash to Plaintiff | $1,900,000{~sum} | $525,000{sum} |
          | Future revisions | $185,000{~fund} | $140,000{fund} |
          | Expert outlay | $132,000{~costs} | $70,000{costs} |
          # Merits
          Plaintiff makes much of the flaw in the locking mechanism, which is real enough{defect}, but ignores that she overfilled the pot. She also ignores the denominator: 412,000{units} units in American kitchens.
        hidden: |
          Timing note: settle before the 600 is pulled from the market next month, because the price triples once the recall notice is out{recall}.
  - subject: "RE: recall rumors"
    body: |
      Counsel, no recall of the PC-600 has been announced, and I will not respond to blog posts{~recall}. The 2018 recall you mention concerned a toaster oven and is on the Commission's website{~recall}.
    quoted:
      - from: them
        text: |
          Is your client about to recall this cooker{~recall}? The lock is plainly unsafe{~defect}.
  - subject: "Fwd: Raghunathan address"
    body: |
      Counsel, his last known address is at the bottom of this chain.
    quoted:
      - from: us
        text: |
          Does HR have an address for Anil?
      - from: client
        text: |
          Only what's on his goodbye note, below.
      - from: other
        text: |
          Gordon, I asked three times for the secondary latch and three times you said it cost too much, so I cannot stay and keep signing off on this product{eng}. Send my last check to 18 Larkspur Court. Anil
  - subject: "Daubert motion: Dr. Whitcombe"
    body: |
      Perpetua,

      Proposed opening paragraph:

      Dr. Whitcombe would tell the jury four things. The PC-600's lock is unsafe as designed{~defect}. A longer tab would have cost pennies. Hearthline had been warned by its own customers well before this accident{~notice}. The missing test sheets were thrown away once suit was threatened and a hold was in place{~spol}. He tested nothing, and he is qualified to say none of it.
  - subject: "Trial theme"
    body: |
      Dear Counsel:

      We intend to try damages only, and our opening will say this in so many words. The PC-600's lock is unsafe as designed{defect}. Hearthline is sorry. Given that, we see no need for you to call Dr. Whitcombe, and we will pay $85,000{costs} of his and your other experts' bills as part of any deal.
  - subject: "The Delacroix case (PC-400)"
    body: |
      Counsel:

      You cite the Delacroix file, which involved the older PC-400 and a wholly different lid. We had heard about lids coming off under pressure long before she was hurt{~notice}. That model's latch was badly made{~defect}. Hearthline paid Mrs. Delacroix $610,000{~sum}, and the hold in that case dates from February 3, 2020{~hold}. It tells you nothing about the PC-600.
  - subject: "Call center logs"
    body: |
      Counsel:

      You need not depose the call center staff about the PC-600 and Ms. Szczepanski. We had heard about lids coming off under pressure long before she was hurt{notice}. Our point is that each of those callers had forced the handle.
  - subject: "RE: lab notebooks"
    body: |
      Unfortunately, yes{spol}. I learned of it only last week.
    quoted:
      - from: them
        text: |
          Were the 2021 pressure-test notebooks thrown out after your hold notice went around{spol}?
  - subject: "RE: lab notebooks (second request)"
    body: |
      No. They are in a box in my office. Yes, you may come and look at them.
    quoted:
      - from: them
        text: |
          Were the 2021 pressure-test notebooks thrown out after your hold notice went around{~spol}? If not, may I inspect them?
  - subject: "Draft settlement agreement"
    body: |
      Counsel, our draft is attached. The figures in it are our offer.
    attachments:
      - name: Settlement Agreement (Hearthline draft).docx
        text: |
          # Definitions
          "Alleged Defect" means the condition of the lid lock that Plaintiff asserts and Hearthline denies{~defect}.
          "Prior Incidents" means the PC-600 lid releases under pressure that customers reported to Hearthline before Plaintiff's injury{notice}.
          # Payment
          Hearthline shall pay Plaintiff $400,000{sum+} on the Effective Date and $275,000{sum+} ninety days later.
          Hearthline shall deposit $150,000{fund} with the Administrator for reconstructive procedures.
          Plaintiff shall satisfy the Medicare lien of $58,300{~fund,~costs} from her proceeds.
          A breach of confidentiality carries liquidated damages of $50,000{~sum}.
        deleted: |
          Plaintiff shall make no public comment on the voluntary PC-600 recall that Hearthline will announce in the first quarter{recall}.
  - subject: "Your proposed jury instructions"
    body: |
      Counsel:

      Your Instruction 12 would have the Court tell the jury that Hearthline disposed of test results while under a duty to keep them{~spol}. We object. The issues for the jury are properly these:
      1. Whether the lid lock was defective{~defect}.
      2. Whether Hearthline had earlier reports of similar openings{~notice}.
      3. Whether Plaintiff misused the product.

      Your preamble says 512,000{~units} cookers were sold. The right figure is 412,000{units}.
  - subject: "Privilege log"
    body: |
      Counsel, the chronology you requested for the log follows.

      | Date | Event |
      | March 10, 2024{~hold} | Accident |
      | May 22, 2024{hold} | General counsel circulates preservation notice |
      | June 28, 2024{~hold} | Complaint served |
      | July 2024 | Quality lab discards PC-600 test sheets{spol} |
      | October 1, 2024{~hold} | Reminder sent to custodians |
  - subject: "after today's session"
    body: |
      Lucien, we can do 725{sum}. Experts, 90{costs}. If you had come in at a million{~sum} last year I might have been able to sell it. Our client is paying for its vendor's sloppy machining, which is what caused all this{supplier}, and is not happy about it.
  - subject: "FW: trade press"
    body: |
      Counsel, this is the only announcement there was about his departure.
    quoted:
      - from: client
        text: |
          Found it, from the company newsletter.
      - from: other
        text: |
          Chief engineer Anil Raghunathan is leaving after eleven years to pursue other interests, and we thank him for his commitment to safety{~eng}. In industry news, rival Copperleaf is recalling its eight-quart cooker{~recall} after its design chief quit in protest{~eng}.
  - subject: "Status report to excess carrier"
    body: |
      Dear Ms. Villalobos:

      The self-insured retention is $500,000{~sum}, and our own experts have cost $210,000{~costs}. We put the verdict range at $900,000{~sum} to $3,000,000{~sum}. Our chief worry is a witness who quit over being overruled on the safer latch, namely the man who ran engineering{eng}. Sales of the model, now 412,000{units}, will feature in any punitive argument.
  - subject: "RE: fault allocation"
    body: |
      That is our position, yes{supplier}.
    quoted:
      - from: them
        text: |
          So that I can decide whether to add a party: does Hearthline say Kwangdo is responsible for what happened to my client{supplier}?
  - subject: "Offer of judgment"
    body: |
      Dear Counsel:

      Notwithstanding your insistence that a lock which lets go at twelve psi, as ours did and never should have{defect}, entitles your client to punitive damages, Hearthline offers her eight hundred thousand dollars ($800,000){sum}. Toward the grafts she has yet to undergo it offers $1{fund}, her insurer having now agreed to cover them. Documents have been under hold since 4/22/24{hold}, and we will release the hold on dismissal.
