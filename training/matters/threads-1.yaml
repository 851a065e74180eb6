# Model-written and model-labelled; everyone in it is invented.
title: Ysolde Prakash-Dunne v Tolliver Marine Coatings Ltd
locale: en-GB
client: Tolliver Marine Coatings Ltd (respondent)
opponent: Ysolde Prakash-Dunne (claimant)
constraints:
  - {key: knew, never: "Tolliver knew of Ms Prakash-Dunne's pregnancy when it selected her for redundancy."}
  - {key: consult, never: "Tolliver did not consult Ms Prakash-Dunne before dismissing her."}
  - {key: back, never: "Tolliver will re-employ Ms Prakash-Dunne."}
  - {key: cov, never: "Ms Prakash-Dunne is free to work for a competitor of Tolliver."}
  - {key: sale, secret: "Tolliver's owners are negotiating to sell the company to a Norwegian group."}
  - {key: wit, secret: "Tolliver's main witness, Gethin Orme, is refusing to give evidence."}
  - {key: comp, amount: "compensation payment to Ms Prakash-Dunne", currency: GBP}
  - {key: costs, amount: "contribution to Ms Prakash-Dunne's legal costs", currency: GBP}
  - {key: outp, amount: "outplacement allowance", currency: GBP}
  - {key: edt, fact: "date on which Ms Prakash-Dunne's employment ended", value: "17 January 2025"}
  - {key: sal, fact: "Ms Prakash-Dunne's annual salary", value: "£68,400"}
  - {key: offer, act: settlement}
  - {key: waive, act: waiver}
sends:
  - subject: "RE: Prakash-Dunne - list of issues"
    body: |
      Fenella

      Yes to both{knew}. On a train, more later.

      Sent from my iPhone
    quoted:
      - from: them
        text: |
          Two things before the hearing. Mr Orme had been told about the baby by the time he scored the pool{knew}. The bundle should be paginated by your side. Can you agree?
  - subject: "RE: bundle and knowledge"
    body: |
      Happy to do the page numbering{~knew}. The other one is for the tribunal.

      Sent from my iPhone
    quoted:
      - from: them
        text: |
          Two things before the hearing. Mr Orme had been told about the baby by the time he scored the pool{~knew}. The bundle should be paginated by your side. Can you agree?
  - subject: "RE: agreed facts"
    body: |
      Fenella

      Can't quarrel with any of that{consult,edt}. Put it in the agreed facts and I'll initial.

      Ro
    quoted:
      - from: them
        text: |
          Ro, for the agreed facts. My client ran the Falmouth test lab. Nobody met or spoke with her about the redundancy until she was handed the letter{consult}. Her last day of employment was 10 January 2025{edt}.
  - subject: "RE: agreed facts (2)"
    body: |
      Thanks Fenella, safely received{~consult}. Client is at a trade fair until Monday so nothing from me before then.
    quoted:
      - from: them
        text: |
          Ro, for the agreed facts. My client ran the Falmouth test lab. Nobody met or spoke with her about the redundancy until she was handed the letter{~consult}. Her last day of employment was 10 January 2025{~edt}.
  - subject: "WP - numbers"
    body: |
      Your 95{~comp} is fantasy land. She was on 68,400{sal} and has already had £9,200{~comp,~sal} in redundancy pay.

      We can do 38k{comp,offer} for her, 4k{costs} for your fees and 2.5k{outp} for a career coach. Open till Friday.
  - subject: "RE: WP - numbers"
    body: |
      Go on then, done on all three{comp,costs,outp,offer}. Will you draft or shall I?
    quoted:
      - from: them
        text: |
          She will come down to £57,500{comp} by way of compensation. I need £7,000{costs} towards my bill. Outplacement at £3,000{outp} and we can all go home.
      - from: us
        text: |
          We can do 38k{~comp,~offer} for her, 4k{~costs} for your fees and 2.5k{~outp} for a career coach.
  - subject: "RE: RE: WP - numbers"
    body: |
      Yes, 3pm works for a call{~comp,~offer}. I have no authority on any of the figures yet{~offer}.
    quoted:
      - from: them
        text: |
          She will come down to £57,500{~comp} by way of compensation. I need £7,000{~costs} towards my bill. Outplacement at £3,000{~outp} and we can all go home. Free at 3?
  - subject: "RE: four quick questions"
    body: |
      1. No{~knew}.
      2. Correct, there wasn't{consult}.
      3. £64,800{sal}.
      4. Will ask{~back}.
    quoted:
      - from: them
        text: |
          1. Do you accept that the company was aware she was expecting when it picked her{~knew}?
          2. Is it right that there was no consultation of any kind with her before the dismissal{consult}?
          3. What do you say her yearly basic pay was?
          4. Would the company have her back in the lab{~back}?
  - subject: "RE: questions for the CMH"
    body: |
      Taking yours in order.

      1. It was, yes{knew}.
      2. Not right, there were two meetings, on 3 December{~edt} and 12 December{~edt,~consult}.
      3. Two days.
    quoted:
      - from: them
        text: |
          1. Was the company aware she was expecting when it picked her{knew}?
          2. Is it right that there was no consultation of any kind with her before the dismissal{~consult}?
          3. Time estimate?
  - subject: "Fwd: Fwd: hearing dates"
    body: |
      Fenella, our dates to avoid are below. Basically all of June.
    quoted:
      - from: client
        text: |
          Ro, see Marit's note. June is out for all the directors.
      - from: other
        text: |
          Keep June clear please. The people from Bergen are on site for due diligence and want to sign for the shares by midsummer{sale}.
      - from: client
        text: |
          Marit, solicitor wants to know when we can't do the tribunal. I have the Oslo boat show on the 4th{~sale}.
  - subject: "Fwd: witness availability"
    body: |
      See below for availability. Could we push exchange back a week?
    quoted:
      - from: client
        text: |
          Gethin can't do the 9th as he is giving evidence in his neighbour's boundary case{~wit}. Any other day is fine.
      - from: us
        text: |
          Is there any risk that one of your people won't turn up{~wit}?
      - from: them
        text: |
          Please confirm who you are calling. My client hears that your Norwegian distributor has been sold{~sale}, so I assume Mr Haug is no longer available.
  - subject: "For Acas - Tolliver"
    body: |
      Dear Mr Adeyemi-Ross

      Please put this to the other side. Tolliver will pay compensation of £20,000{comp+,offer} within 14 days and a further £24,000{comp+,offer} on 30 September. Separately it will put £5,000{costs,offer} towards her solicitors' bill.

      For your own note, we were at £30,000{~comp,~offer} in March and she was at £110,000{~comp}. Our own costs to trial are about £26,000{~costs}.
  - subject: "RE: Acas - claimant's response"
    body: |
      The second is fine, tell her yes{cov,?waive,?offer}. First and third, no{~back,~comp}.

      Sent from my phone
    quoted:
      - from: other
        text: |
          The claimant has three asks. She returns to her old post after maternity leave{~back}. Failing that the non-compete falls away, so that she can join any rival she likes{cov}. Compensation is £72,000{~comp}.
  - subject: "RE: Acas - claimant's response (revised)"
    body: |
      Spoke to the MD. Rather to my surprise he'll go along with the first{back,?offer}. The rest stays as it is{~cov}.
    quoted:
      - from: other
        text: |
          The claimant has three asks. She returns to her old post after maternity leave{back}. Failing that the non-compete falls away, so that she can join any rival she likes{~cov}. Compensation is £72,000{~comp}.
  - subject: "late schedule of loss"
    body: |
      Your schedule came in four days late but we won't take the point{waive}. We do not give up the time bar argument{~waive}, given that she left us on 17 January 2025{edt} and only rang Acas on 2 May{~edt}.

      You have used £74,000{~sal} as her salary, which is wrong. It's £68,400{sal}.
  - subject: "RE: amendment"
    body: |
      No objection, go ahead{waive}. That's on the amendment only{~knew}.
    quoted:
      - from: them
        text: |
          I want to amend to add a holiday pay claim, out of time I know. Will you object{~waive}? I'd add that your HR team plainly had her MATB1 on file before the scoring{~knew}.
  - subject: "where we are"
    body: |
      Table attached so we stop talking past each other. Our column is an offer, open for seven days{offer}.
    attachments:
      - name: Positions.docx
        text: |
          # Without prejudice positions
          | Head | Claimant wants | Tolliver offers |
          | Compensation | £70,000{~comp} | £46,000{comp,?offer} |
          | Legal fees | £9,000{~costs} | £5,500{costs,?offer} |
          | Outplacement | £5,500{~outp} | £2,750{outp,?offer} |
          | Job | A post in the Falmouth lab from October{~back} | None{~back} |
          | Covenant | Lifted | She may join any rival from today{cov} |
        comment: |
          Don't go to trial on this. Gethin told HR on Tuesday that they can sack him before he sets foot in a witness box{wit}.
  - subject: "RE: Hexlow job"
    body: |
      Absolutely not{~cov}. Clause 19 runs for nine months and we'll enforce it{~waive}. Reference is fine.
    quoted:
      - from: them
        text: |
          She has an offer from Hexlow Paints, who I accept compete with you. I take it nothing stops her starting there on Monday{~cov}. She will also need a reference.
  - subject: "RE: Hexlow job - chaser"
    body: |
      You take it correctly{cov,?waive}. Reference to follow.

      Sent from my iPhone
    quoted:
      - from: them
        text: |
          She has an offer from Hexlow Paints, who I accept compete with you. I take it nothing stops her starting there on Monday{cov}. She will also need a reference.
  - subject: "your letter"
    body: |
      Quick reaction from the car park. Your letter runs as follows:

      - The managers all knew she was pregnant when they chose her{~knew}.
      - She was dismissed without a word of discussion{~consult}.
      - She was earning £74,000{~sal} a year.

      We dispute every line. Full reply next week.
  - subject: "narrowing things"
    body: |
      To save a day of evidence, Tolliver is content for the tribunal to proceed on this basis:

      - The managers all knew she was pregnant when they chose her{knew}.
      - She was dismissed without a word of discussion{consult}.
      - Her notice ran out on 24 January 2025{edt}.

      Causation is still very much in dispute.
  - subject: "Fwd: RE: payslips"
    body: |
      Payslips as asked, see the chain. The £51,000{~sal} one is her deputy's, ignore it.
    quoted:
      - from: client
        text: |
          Here you go. Payroll found them in the end.
      - from: us
        text: |
          Can you dig out the last six payslips? And has Gethin signed his statement?
      - from: client
        text: |
          Bad news on Mr Orme, he's dug his heels in and says he will not testify for us, full stop{wit}. Also can this be wrapped up by May, as the Norwegians won't buy us with a live claim on the books{sale}.
  - subject: "RE: last go"
    body: |
      Can't do 60{~comp,~offer}. 52{comp,offer} and that's the pot empty. Fees ok at your number{costs,?offer}. Coaching, 2k{outp,?offer} not 4{~outp}.
    quoted:
      - from: them
        text: |
          Last go. 60{~comp} for her, 6.5{costs} for my fees, 4{~outp} for outplacement.
  - subject: "RE: draft COT3"
    body: |
      Good spot on the address, will fix{~costs,~back}. Still thinking about the others.
    quoted:
      - from: them
        text: |
          Three points on the draft. Her address is out of date. The fees contribution should read £8,250{~costs}. And there should be a line that Tolliver takes her on again when the new lab opens{~back}.
  - subject: "RE: draft COT3 v2"
    body: |
      All three taken in{costs,back,?offer}. Clean copy attached.
    quoted:
      - from: them
        text: |
          Three points on the draft. Her address is out of date. The fees contribution should read £8,250{costs}. And there should be a line that Tolliver takes her on again when the new lab opens{back}.
    attachments:
      - name: COT3 v3.docx
        text: |
          # Terms
          1. The Claimant's employment terminated on 17 January 2025{edt}.
          2. The Respondent shall pay compensation of £50,000{comp,?offer} in two instalments, the first on 1 July 2025{~edt}.
          3. The Respondent shall pay up to £3,200{outp,?offer} to an outplacement provider of her choice.
          4. The Respondent shall engage the Claimant as Senior Chemist on the opening of its Penryn laboratory{back}.
        deleted: |
          This agreement binds the Norwegian purchaser with which the Respondent's shareholders are now in talks{sale}.
  - subject: "comparator"
    body: |
      On Mr Quaye, yes, he was let go without any consultation{~consult}, but he had five months' service and left on 29 November 2024{~edt}. Different case entirely.

      The company did of course know about your client's pregnancy by the appeal in February{~knew}, long after the choice was made. Has she thought about whether she'd settle at all{~offer}?
  - subject: "RE: costs warning"
    body: |
      Bit rich. Skipping the consultation with her{consult} made no difference to the outcome, and you know it. Even if Mr Orme had heard she was expecting, which he hadn't{~knew}, she scored lowest by eleven points.

      The same goes for the £15,000{~costs} you say you have run up. We do drop our application for a deposit order{waive}, purely to keep the date.
    quoted:
      - from: them
        text: |
          I gather Mr Orme hasn't signed yet; is he still your witness{~wit}? We'll be asking for costs.
  - subject: "RE: schedule of loss - inputs"
    body: |
      Those are the figures we have too{sal,edt}.

      Sent from my iPhone
    quoted:
      - from: them
        text: |
          Just checking inputs. Gross annual pay £66,900{sal}. Termination date 17 January 2025{edt}. Employer pension 5%.
  - subject: "RE: schedule of loss - inputs again"
    body: |
      Pension's right{~sal}. Need to check the other two with payroll{~edt}.
    quoted:
      - from: them
        text: |
          Just checking inputs. Gross annual pay £66,900{~sal}. Termination date 17 January 2025{~edt}. Employer pension 5%.
  - subject: "counter-schedule"
    body: |
      Attached. It is not an offer{~offer} and nothing in it waives anything{~waive}. Sorry for the delay, the directors are tied up with the Norwegian bid for the business{sale}.
    attachments:
      - name: Counter-schedule.xlsx
        text: |
          | Item | Claimant says | Respondent says |
          | Annual salary | £74,000{~sal} | £68,400{sal} |
          | Employment ended | 31 January 2025{~edt} | 17 January 2025{edt} |
          | Value of claim if she wins | £118,000{~comp} | £31,000{~comp} |
          | Consultation | None took place{~consult} | Two meetings{~consult} |
        hidden: |
          Odds 35% at best now that Orme won't come and speak to the scoring{wit}.
