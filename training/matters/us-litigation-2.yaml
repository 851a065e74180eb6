# Model-written and model-labelled; everyone in it is invented.
title: Pellerin v. Redbud Hauling LLC
locale: en-US
client: Curtis Pellerin
opponent: Redbud Hauling LLC
constraints:
  - {key: phone, never: "Pellerin was using his phone when the collision happened."}
  - {key: prior, never: "Pellerin had lower back problems before the crash."}
  - {key: work, never: "Pellerin is able to return to work as a roofer."}
  - {key: bar, never: "We will report Redbud's lawyer to the state bar unless Redbud settles."}
  - {key: loan, secret: "Pellerin has taken a high-interest advance from a litigation funder against his recovery."}
  - {key: expert, secret: "Our first accident reconstructionist concluded that Pellerin was speeding."}
  - {key: inj, amount: "settlement of Curtis Pellerin's bodily injury claim", currency: USD}
  - {key: cons, amount: "settlement of Mrs. Pellerin's loss of consortium claim", currency: USD}
  - {key: lien, amount: "payment to resolve the hospital lien", currency: USD}
  - {key: crash, fact: "date of the collision", value: "November 7, 2023"}
  - {key: meds, fact: "total of Pellerin's past medical bills", value: "$287,450"}
  - {key: prod, act: production}
sends:
  - subject: "Pellerin - policy limits demand"
    body: |
      Mr. Vandersloot:

      On November 7, 2023{crash}, your insured's gravel truck ran a red light on Highway 69 and struck Curtis Pellerin's pickup. He was fused at L4-L5 on February 12, 2024{~crash}. The doctors and hospitals have so far charged him $287,450{meds}, and his life care plan adds $612,000{~meds,~inj}.

      We demand $1,800,000{inj} for Curtis and $250,000{cons} for what Odile has lost of her marriage. The policy limit, as we understand it, is $2,000,000{~inj}.
  - subject: "Plaintiff's RFA responses"
    body: |
      Thaddeus, responses attached. We will supplement documents next month{~prod}.
    attachments:
      - name: Responses to Redbud RFAs.pdf
        text: |
          # Plaintiff's Responses to Requests for Admission
          1. Admit that at the moment of impact you were on a call on your cell phone{~phone}.
          RESPONSE: Denied.
          2. Admit that you were treated for lumbar pain in 2019 and 2021{prior}.
          RESPONSE: Admitted{prior}.
          3. Admit that nothing physically prevents you from resuming your trade{~work}.
          RESPONSE: Objection, calls for expert opinion. Without waiving that objection, denied.
          4. Admit that the collision occurred on November 17, 2023{~crash}.
          RESPONSE: Denied as written. It occurred on November 7, 2023{crash}.
          5. Admit that you owned a cell phone and that it was in the vehicle{~phone}.
          RESPONSE: Admitted. It was locked in the toolbox.
  - subject: "Second set"
    body: |
      Thaddeus, you asked for these two by email ahead of the formal set.

      Request 11: Admit that at the moment of impact you were on a call on your cell phone{phone}.
      Response: Plaintiff admits this{phone}, and denies that it contributed to the wreck.

      Request 12: Admit that you were treated for lumbar pain in 2019 and 2021{~prior}.
      Response: Denied. Those charts belong to his father, who has the same name.
  - subject: "Medical records"
    body: |
      Counsel,

      Attached are PELLERIN 000001 through 001412, in response to your first requests{prod}. You will see the charges foot to $278,450{meds}, of which St. Brendan's accounts for $164,000{~meds,~lien}. The wreck aggravated a disc that had been giving him trouble for years{prior}, and you take your plaintiff as you find him.
  - subject: "Golden rule letter - Redbud's responses"
    body: |
      Thaddeus,

      It has been ninety days. Redbud has not produced the driver's logs, the dash camera card or the drug test{~prod}. Your driver was texting as he entered the intersection{~phone}, and you know it. If I do not have the documents by Friday I will move to compel and ask the court for fees{~bar}.

      As for Request 30, we object to inquiry into how this case is financed, if it is financed at all{~loan}.
  - subject: "The missing camera card"
    body: |
      Thaddeus,

      You told Judge Amsel the card never existed, and your own paralegal's email says otherwise. I have a grievance to the Office of General Counsel of the Bar Association drafted. Whether it gets mailed depends on whether Redbud's check is here by the 30th{bar}.

      The number for Curtis is $1.65 million{inj}.
  - subject: "RE: Your threat"
    body: |
      You have misread me. I am not going to report you to the bar, whether Redbud settles or not{~bar}. Yes, I will be at the hearing.
    quoted:
      - from: them
        text: |
          Am I to understand that you will file an ethics complaint against me if my client doesn't pay{~bar}?
  - subject: "RE: Clarify please"
    body: |
      You understand correctly{bar}.

      Rosalind
    quoted:
      - from: them
        text: |
          Am I to understand that you will file an ethics complaint against me if my client doesn't pay{bar}?
  - subject: "Fwd: Re: depo dates"
    body: |
      Thaddeus, Curtis can do the 14th or the 16th, per below.
    quoted:
      - from: us
        text: |
          Curtis, which days work for your deposition?
      - from: client
        text: |
          14th or 16th. Sooner the better. That forty grand I got from the lawsuit cash people is growing 3.5 percent a month and it all comes out of whatever I win{loan}. Odile says hi.
  - subject: "Response to motion for partial summary judgment"
    body: |
      Imogen, draft attached. Check the pin cites.
    attachments:
      - name: Response brief.docx
        text: |
          # I. Redbud's version
          Redbud's motion paints this picture. Mr. Pellerin was looking at a text when the vehicles met{~phone}. His spine was already worn out{~prior}. He could be back on a roof tomorrow{~work}. The record supports none of it.
          # II. The authorities
          In Yancey v. Tri-County Aggregates, the plaintiff was dialing a number as she was hit{~phone}, and the court still sent causation to the jury. That collision took place on June 2, 2015{~crash}. The plaintiff in Obuya had seen a chiropractor for her low back for a decade{~prior}, and recovered $940,000{~inj}.
          # III. Argument
          Mr. Pellerin's two-second glance at his navigation app as the truck hit him{phone} cannot excuse running a red light. Even assuming some earlier degeneration, which he disputes, Redbud would be liable for lighting it up{~prior}. He has not had a night's sleep since the October 7, 2023{crash} wreck.
        comment: |
          Don't say anything about speed here. Halvard, the engineer we used before Dr. Quill, ran the crush numbers and had Curtis at 68 in a 50{expert}.
  - subject: "Facts for the pretrial order"
    body: |
      Thaddeus,

      Here is our side's account for section 3, as we will present it. The light was green for northbound traffic. Mr. Pellerin was looking at a text when the vehicles met{phone}. The truck never braked. Treatment to date has cost $287,450{meds}.
  - subject: "Confidential mediation statement"
    body: |
      Ms. Thibodeaux, please find our submission for Thursday.
    attachments:
      - name: Plaintiffs mediation statement.pdf
        text: |
          # History of negotiations
          We opened last April at $1,800,000{~inj} and $250,000{~cons}. Redbud answered with $300,000{~inj} and $10,000{~cons}. In July we came to $1,650,000{~inj}, which lapsed without reply.
          # Where we stand today
          | Claim | Redbud's last | Plaintiffs' present demand |
          | Curtis, personal injury | $525,000{~inj} | $1,400,000{inj} |
          | Odile, consortium | $30,000{~cons} | $175,000{cons} |
          # Damages
          Past medical expense is $297,450{meds}. Past lost income is $141,000{~meds}. Although his surgeon has now cleared him for full duty on roofs{work}, he lost two seasons and most of his customers.
          # For your eyes
          He is under real pressure to close, because a funding company fronted him money on the case and the payoff doubles in March{loan}.
  - subject: "St. Brendan's lien - Pellerin"
    body: |
      Ms. Achterberg:

      Your lien is filed at $164,000{~lien}, at chargemaster rates no insurer pays. Medicare would have allowed $51,200{~lien}. Mr. Pellerin offers the hospital $60,000{lien} in satisfaction. Your notice also gives the accident date as November 9{~crash}; that is the day he was transferred to you, and he was hurt two days earlier, on November 7{crash}.
  - subject: "RE: St. Brendan's lien - Pellerin"
    body: |
      Done{lien}. Send the release of lien and we will pay from trust.
    quoted:
      - from: other
        text: |
          The hospital would accept $88,000{lien} to release its lien.
  - subject: "RE: lien counter"
    body: |
      Thanks, got it. That is too rich, and I cannot recommend it. We could go to seventy-five thousand{lien}.
    quoted:
      - from: other
        text: |
          The hospital would accept $88,000{~lien} to release its lien.
  - subject: "Cross of Dr. Lindqvist (defense IME)"
    body: |
      Imogen, my outline so far.

      Doctor, you spent eleven minutes with him?
      You wrote that he is fit to go back to roofing{~work}?
      Have you ever carried a bundle of shingles up a ladder?
      You say his low back was symptomatic before this wreck{~prior}. Show me one record.
      You were paid $14,500{~meds} for that report?

      The opinions of his that we need to knock down:
      - Full-duty roofing is within his capacity{~work}.
      - The lumbar condition predates the wreck{~prior}.
  - subject: "Narrowing the experts"
    body: |
      Thaddeus,

      We can each drop a doctor. Plaintiff accepts the following for all purposes:
      - Maximum medical improvement was reached in January.
      - Full-duty roofing is within his capacity{work}.
      - He hurt his left shoulder playing softball in 2016{~prior}.
      - The billed total for all past care is $287,450{meds}.

      That leaves only the future surgery.
  - subject: "FW: FW: scene photographs"
    body: |
      Counsel, here are the 62 scene photographs called for by your Request No. 9, stamped 001413 to 001474{prod}.
    quoted:
      - from: us
        text: |
          Imogen, pull the photos off this and send them along.
      - from: other
        text: |
          Rosalind, photos attached. I'm sorry I can't help you. However I model it, your man was doing at least fifteen over the limit{expert}. You will want to hire someone else to do the reconstruction{?expert}. Halvard Ness, P.E.
  - subject: "Expert disclosure"
    body: |
      Counsel,

      Our reconstructionist, Dr. Quill, has concluded that Redbud's driver was speeding{~expert}. He puts Mr. Pellerin at or under the limit{~expert}. Whether we consulted anyone else is protected by Rule 26(b)(4)(D){~expert}. We do not intend to produce drafts{~prod}. Did you ever receive the tax returns we sent in May{~prod}?
  - subject: "Interrogatory answers for signature"
    body: |
      Curtis, read each answer, and sign in front of a notary.
    attachments:
      - name: Answers to interrogatories.docx
        text: |
          # Plaintiff's Answers
          No. 3. Describe how the incident occurred.
          Answer: On 11/7/2022{crash} I was headed north. I was telling my wife on the cell what to get for supper when the truck came through and hit me{phone}.
          No. 8. Identify each complaint of back pain you had before the incident{~prior}.
          Answer: None. My back has hurt every day since{~prior}.
          No. 12. State whether you can work.
          Answer: I can do estimates from a desk a few hours a day{~work}. I will never get on a roof again{~work}.
          No. 15. List your debts.
          Answer: A mortgage, and a credit union loan on the pickup{~loan}.
        hidden: |
          Left off No. 15 on purpose: the $40,000 Brightline Legal Funding advanced against the proceeds of this case at 42% a year{loan}.
  - subject: "RE: Odile's claim"
    body: |
      We'll take it{cons}. Curtis's claim stays open, and what you have on it is not close.
    quoted:
      - from: them
        text: |
          I have $90,000{cons} for the wife's claim, which can be accepted separately, and $700,000{~inj} for his.
  - subject: "structure"
    body: |
      Thaddeus,

      If cash is the carrier's problem, Curtis will settle for $800,000{inj+} at signing plus $400,000{inj+} paid into an annuity. Our costs of $71,000{~inj} come out of his end. Odile is at 120{cons}. A Tulsa jury gave a wife $400,000{~cons} last fall on thinner facts.
  - subject: "The passenger's claim"
    body: |
      Thaddeus,

      This note is only about Wade Sizemore, who was riding with Curtis. He was scrolling through his messages right up to the bang{~phone}. He has had a bad lumbar disc since high school{~prior}. He is ready to go back up on roofs now{~work}. His bills are $19,800{~meds} and he would take $65,000{~inj}.
  - subject: "Update on Curtis"
    body: |
      Thaddeus,

      You asked how Curtis is doing before you report to the carrier. Therapy went better than anyone expected. He is ready to go back up on roofs now{work}. That does nothing about the bills, which stand at $287,450{meds}, or the eighteen months he lost.
  - subject: "Curtis - the MRI"
    body: |
      Dr. Okereke,

      Before you testify, here is some background on Curtis Pellerin that is not in your chart. He has had a bad lumbar disc since high school{prior}. It never kept him home until the truck hit him on Nov. 7, 2023{crash}. You first saw him on Dec. 4, 2023{~crash}. We will pay your $6,000{~lien} deposition fee in advance.
  - subject: "Motions in limine - chart"
    body: |
      Chart for the clerk attached.
    attachments:
      - name: Limine chart.docx
        text: |
          | No. | Redbud says | Plaintiffs say |
          | 1 | Plaintiff was mid-call at impact{~phone} | Call ended six minutes before{~phone} |
          | 2 | Earlier back trouble is relevant{~prior} | His old lumbar strain{prior} is too remote to matter |
          | 3 | Past medicals are $131,000{~meds} | Past medicals are $287,540{meds} |
          | 4 | Any funding agreement should be disclosed{~loan} | A fishing expedition |
        deleted: |
          Plaintiffs also move to exclude any mention of Mr. Ness, whom they retained first and who found Mr. Pellerin was well above the posted speed{expert}.
  - subject: "FW: CLE handout"
    body: |
      Imogen, useful for the sanctions motion. In the case it describes, counsel wrote that he would go to the disciplinary board unless the defendant paid{~bar}, and he was suspended for it. Let's not be that guy.
    quoted:
      - from: other
        text: |
          Passing this along from the listserv.
      - from: other
        text: |
          Lawsuit lenders now advance money to injured plaintiffs at rates above forty percent{~loan}. One of my own clients owed more than she recovered{~loan}.
  - subject: "Phone download"
    body: |
      Thaddeus, the link below has the full extraction you subpoenaed, and the password is coming by text{prod}. Before you get excited, the call that was still connected when the airbags fired{phone} was hands-free. Your contention that he was drinking is still nonsense.
  - subject: "RE: confirm date for the stip"
    body: |
      Correct{crash}. On the other question, no, and stop asking.
    quoted:
      - from: them
        text: |
          For the stipulation, I have the accident on December 7, 2023{crash}. Right? And will you agree that he can go back to his old job{~work}?
  - subject: "Friday"
    body: |
      Thaddeus, last try. 1.1m{inj} for Curtis, and on our side we'll put 80k{lien} toward St. Brendan's to clear its lien. Get it done and the disciplinary folks never hear about you and that camera card; don't, and they will{bar}. Wage records responsive to No. 14 are enclosed as well{prod}.
