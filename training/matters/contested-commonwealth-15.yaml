# Model-written and model-labelled; everyone in it is invented.
title: Nkemelu-Hart v Sallowfield Coaches Ltd
locale: en-GB
client: Sallowfield Coaches Ltd (respondent employer)
opponent: Bernadette Nkemelu-Hart (claimant)
constraints:
  - {key: predet, never: "Sallowfield decided to dismiss Ms Nkemelu-Hart before her disciplinary hearing took place."}
  - {key: whistle, never: "Ms Nkemelu-Hart was dismissed because she reported defective brakes."}
  - {key: appeal, never: "The director who heard Ms Nkemelu-Hart's appeal (Mr Prideaux) was not impartial."}
  - {key: bonus, never: "Sallowfield owes Ms Nkemelu-Hart her 2024 bonus."}
  - {key: depot, secret: "Sallowfield plans to close its Kettering depot next year."}
  - {key: witness, secret: "Sallowfield's investigating manager, Gareth Lumb, has refused to give evidence for the company."}
  - {key: earn, amount: "compensation for loss of earnings (past and future, excluding pension)", currency: GBP}
  - {key: feel, amount: "payment for injury to feelings", currency: GBP}
  - {key: pension, amount: "payment for pension loss", currency: GBP}
  - {key: edt, fact: "date of Ms Nkemelu-Hart's dismissal", value: "19 September 2024"}
  - {key: salary, fact: "Ms Nkemelu-Hart's gross annual salary at Sallowfield when she was dismissed", value: "£46,800"}
sends:
  - subject: "Ms B Nkemelu-Hart: your letter of 4 November"
    body: |
      Dear Mr Quarrie

      We are instructed by Sallowfield Coaches. It may be convenient to summarise your client's complaints before we respond to them. The decision to dismiss had been taken before the hearing began{~predet}. The real reason was her report about the brakes{~whistle}. Mr Prideaux came to the appeal with a closed mind{~appeal}. There is nothing in any of this, as we think you will see once you have read the papers.

      Your client was dismissed on 19 September 2024{edt} because she had rostered three drivers beyond their legal hours and then altered the records. She had been suspended on 28 August 2024{~edt} and was given every document in advance. A transport manager on £46,800{salary} a year may fairly be expected to know the drivers' hours rules.

      Yours sincerely
  - subject: "Nkemelu-Hart: the Respondent's position on liability"
    body: |
      Dear Mr Quarrie

      We have completed our review of the managers' emails and think it right to tell you now what they establish, rather than leave it to the hearing. The decision to dismiss had been taken before the hearing began{predet}. Mr Prideaux came to the appeal with a closed mind{appeal}. Our client will say that a fair process would have ended in the same way, and will seek a reduction of one hundred per cent.

      The whistleblowing claim is a different matter and will be fought. Your client did report a brake defect in July, and she was dismissed some two months later{~whistle}, but the one had nothing to do with the other.

      Yours sincerely
  - subject: "Grounds of resistance for approval"
    body: |
      Dear Philippa

      The response is due on Friday. Would you read the attached and tell me if I have any of the facts wrong? The paragraphs in the alternative are standard and do not mean that we expect to lose.

      Best wishes
    attachments:
      - name: Grounds of resistance.docx
        text: |
          # Grounds of resistance
          3. The Claimant was employed from 6 January 2014{~edt} until her summary dismissal on 9 September 2024{edt}. Her starting salary was £29,500{~salary} and her final salary £46,800{salary}.
          11. At paragraph 18 of the particulars the Claimant advances this case. Her disclosure about the brakes on coach 41 was the principal reason for her dismissal{~whistle}. The Respondent denies it. The dismissing officer knew nothing of that disclosure.
          12. If, contrary to the Respondent's primary case, the outcome was settled before the disciplinary hearing{~predet}, any unfairness was cured on appeal.
          13. It is admitted that Mr Prideaux is a director and had met the Claimant on several occasions{~appeal}. In a company of this size that was unavoidable.
          14. The claim for holiday pay is denied, the only sum still due to the Claimant being her bonus for 2024{bonus}.
          15. The Respondent will contend that the Claimant contributed to her dismissal by her own blameworthy conduct.
        comment: |
          Philippa, I have not named Gareth Lumb anywhere, given that he has told you flatly he will not go into the witness box for us{witness}.
  - subject: "Without prejudice save as to costs: Nkemelu-Hart"
    body: |
      Dear Mr Quarrie

      The schedule of loss seeks £94,000{~earn} for earnings, £30,000{~feel} for injury to feelings and £21,000{~pension} for pension. It assumes that an experienced transport manager will never work again, at a time when every operator in the county is advertising for one. On a purely commercial basis our client offers:

      (1) £18,000{earn,~feel} for lost earnings, past and future;

      (2) £5,000{feel,~pension} for injury to feelings;

      (3) £3,500{pension,~feel} for pension loss;

      (4) £750{~pension,~feel} plus VAT towards your fees for advising on the agreement.

      If this is refused and your client does no better, we shall show this letter to the Tribunal and ask for our costs, which we put at £26,000{~earn} to the end of the hearing.

      Yours sincerely
  - subject: "RE: Wages claim"
    body: |
      Dear Dominic

      Correct, and I am sorry it has taken so long to say so{bonus}. I have asked payroll how quickly it can be dealt with. Perhaps you would then withdraw that part of the claim so that the judge has one less thing to read.

      Kind regards
    quoted:
      - from: them
        text: |
          Under the scheme rules the award vested on 31 August, before she was dismissed. The 2024 bonus is therefore due to my client and remains unpaid{bonus}. Correct?
  - subject: "RE: Wages claim and the bundle"
    body: |
      Dear Dominic

      Correct, the bundle is ours to prepare{~bonus}, and you will have an index next week. I am afraid I do not follow you on the scheme rules. Rule 6 requires the employee to be in post on the December payment date, and your client was not.

      Kind regards
    quoted:
      - from: them
        text: |
          The 2024 bonus is due to my client and remains unpaid{~bonus}. I also take it that the Respondent is doing the bundle. Correct?
  - subject: "List of issues"
    body: |
      Dear Mr Quarrie

      We attach the list in the tabular form that the Employment Judge asked for. We have copied your client's position from your agenda without comment.

      Yours sincerely
    attachments:
      - name: List of issues.docx
        text: |
          | Issue | Claimant's position | Respondent's position |
          | Reason for dismissal | Her report of defective brakes{~whistle} | Falsification of drivers' hours records |
          | Timing of the decision | Made before the hearing{~predet} | Made the day after the hearing |
          | Appeal officer | Not impartial{~appeal} | Not impartial{appeal}, but the result would have been the same |
          | 2024 bonus | Owed in full{~bonus} | Forfeited under rule 6 |
          | Date of dismissal | 23 September 2024{~edt} | 19 September 2024{edt} |
          | Gross annual salary | £51,200{~salary} | £48,600{salary} |
  - subject: "FW: Dates to avoid"
    body: |
      Dear Dominic

      Our availability for the relisted hearing is below. Any week in June would do. If you can let me have yours today I will send a joint note to the Tribunal.

      Kind regards
    quoted:
      - from: client
        text: |
          June is clear for everyone. See Alaric's reply about the autumn.
      - from: other
        text: |
          Philippa, keep me out of anything from September. That is when we tell the Kettering staff, and I will be up there until the gates shut for good and the yard is handed back next Christmas{depot}.
  - subject: "Instructions to employment consultant"
    body: |
      Dear Mrs Oyinlola

      We should like your opinion on how long it ought to have taken the Claimant to find comparable work. She left Sallowfield on 19 September 2024{edt}, when she was earning £46,800{salary}. On 2 June 2025{~edt} she began a job with a school bus contractor at £33,000{~salary}.

      Liability is contested. Because remedy arises only if she wins, please write as though the Tribunal had made these findings, none of which our client accepts:

      (a) she was dismissed for reporting defective brakes{~whistle};

      (b) her dismissal was decided upon in advance of the hearing{~predet}.

      Would a history of that kind put other operators off? Please take in vacancies within an hour of the Kettering depot, where she was based{~depot}.

      Yours sincerely
  - subject: "Nkemelu-Hart: brief for the final hearing"
    body: |
      Dear Tobias

      The papers will be with your clerk tomorrow. You should know at the outset what we have found on going through the directors' messages, all of which I am satisfied is so:

      (a) she was dismissed for reporting defective brakes{whistle};

      (b) the drivers' hours breaches did happen, and she knew of them;

      (c) the dismissal letter had been approved and signed off as final two days before she was heard{predet}.

      You will also notice that there is no statement from the man who carried out the investigation. Mr Lumb has been asked three times and says he would sooner resign than testify for the company{witness}. I should welcome your view on a witness order.

      Best wishes
  - subject: "Closing submissions: draft"
    body: |
      Dear Tobias

      I have added the two appeal decisions you mentioned and a paragraph on our own facts. Do prune as you think fit; the judge has asked for no more than ten pages.

      Best wishes
    attachments:
      - name: Respondent's closing submissions.docx
        text: |
          # Respondent's closing submissions
          22. The Claimant cites Redwing Travel v Mistry, and the resemblance is superficial. Mrs Mistry too was a transport manager. She was dismissed because she had reported faulty brakes{~whistle}. The director who heard her appeal was not impartial{~appeal}. But in Redwing that director was the very person she had accused, and the misconduct charge was invented.
          23. In Cawthorne v Eastvale Buses the employee, on a salary of £38,000{~salary}, was dismissed on 5 May 2016{~edt}. The employer had made up its mind before the disciplinary hearing{~predet}. Compensation was still reduced to nil, because the misconduct was admitted.
          24. So here. Sallowfield found the altered tachograph records in August. The employer had made up its mind before the disciplinary hearing{predet}. Nothing the Claimant could have said would have made those records true, and she has not suggested otherwise in four days of evidence.
          25. Her criticisms of the appeal notes are trivial, and Mr Prideaux's admitted bias against her{appeal} does not turn a typing error into a forgery.
  - subject: "Mr K Brannigan: Sallowfield Coaches"
    body: |
      Dear Ms Terzi

      Thank you for your letter on behalf of Mr Brannigan, the former workshop foreman. We have looked into his case and can be brief. Sallowfield owes him his 2024 bonus{~bonus}. We also accept that the director who heard Mr Brannigan's appeal was not impartial{~appeal}, having been a witness to the incident in the yard.

      Mr Brannigan was dismissed on 11 October 2024{~edt} from a post paying £39,400{~salary}, and found work within six weeks. Our client will pay him £4,600{~earn} for lost earnings and £400{~pension} for his pension. Please let us know whether he would like this recorded through ACAS.

      Yours sincerely
  - subject: "RE: Nkemelu-Hart (without prejudice)"
    body: |
      Dominic

      I have instructions at last. The pension figure is accepted{pension}. We cannot get anywhere near the other two, but I can improve to 27k{earn} on earnings and 8k{feel} on hurt feelings. Bear in mind that she has already had £10,800{~earn} from agency work, for which she must give credit, and that the £18,000{~earn} we offered in January was thought generous at the time.

      An agreed reference is no difficulty. Send me a draft and I will put it to the client.

      Regards
    quoted:
      - from: them
        text: |
          My client would settle for £60,000{~earn} loss of earnings, £18,000{~feel} injury to feelings and £6,200{pension} pension loss, with a reference.
  - subject: "Your witness statement"
    body: |
      Dear Mr Dunmow

      I attach the statement drawn from our meeting. If anything is not exactly as you remember it, please say so now. Statements are to be exchanged on the 14th.

      Yours sincerely
    attachments:
      - name: Statement of Alaric Dunmow.docx
        text: |
          # Witness statement of Alaric Dunmow
          8. I am the operations director and I chaired the disciplinary hearing. Gareth Lumb carried out the investigation and gave me his report{~witness}.
          9. Bernadette's claim form paints the following picture of me. I had already resolved to sack her when I walked into the room{~predet}. I wanted rid of her for going to the DVSA about the brakes{~whistle}. I find that offensive, and it is untrue.
          10. I had decided before the hearing that she should stay suspended until it was over{~predet}, because she had access to the records.
          11. I gave her my decision by telephone. That was on 19 October 2024{edt}. She asked about her bonus for the year, which she had earned and which we have still to pay her{bonus}, and I said that was a question for HR.
          12. I had no part in the appeal. Our drivers' union representative, who came with her, was certainly not impartial{~appeal}, but I would not expect him to be.
        deleted: |
          Reinstatement would be pointless in any case, as the board has resolved to shut Kettering next year{depot}.
  - subject: "Your letter about the appeal"
    body: |
      Dear Mr Quarrie

      You make a number of observations about Mr Prideaux. He is Mr Dunmow's brother-in-law. He had described your client in writing as a menace. He was in no position to judge her case even-handedly{appeal}. We accept each of those observations. They go to procedure only, and we do not see how they add a pound to the value of the claim.

      You then invite an inference, which you put like this. A company that behaves so badly must have something to hide. What it is hiding is that the brake report cost her her job{~whistle}. That is a leap the Tribunal will not make. Four other employees reported defects that summer and all four are still employed.

      Yours sincerely
  - subject: "Response to request for further information"
    body: |
      Dear Mr Quarrie

      Our client's replies to the propositions in your request are as follows.

      1. The Respondent had determined on dismissal before 18 September, the day of the hearing{~predet}.

      Reply: No. The decision was made the following morning.

      2. A bonus for 2024 is payable to the Claimant and outstanding{bonus}.

      Reply: Agreed{bonus}.

      3. The appeal officer was partial{~appeal}.

      Reply: This is argument rather than a request, and is in any event denied.

      4. State whether Mr Lumb will be called, and if not why not{~witness}.

      Reply: The Respondent will identify its witnesses on exchange, as the order provides.

      Yours sincerely
  - subject: "FW: Investigation notes"
    body: |
      Dear Dominic

      You asked for the handwritten originals of the interview notes. They have been found, as you will see below, and copies will go into the bundle after page 212.

      Kind regards
    quoted:
      - from: client
        text: |
          They were in Gareth's desk all along. His message is underneath.
      - from: other
        text: |
          Philippa, the notes are in my bottom drawer, help yourself. But that is the last thing I do on this. I have told you I am not standing up at any tribunal to speak for the firm and I meant it{witness}.
  - subject: "Judicial mediation: Respondent's note"
    body: |
      Dear Judge

      As directed, we set out each side's current figures. The Respondent's earlier offers, including £27,000{~earn} for earnings and £8,000{~feel} for injury to feelings, were refused and are no longer open.

      | Head | Claimant asks | Respondent offers |
      | Loss of earnings | £52,000{~earn} | £24,000{earn+} to date and £9,000{earn+} for the future |
      | Injury to feelings | £15,000{~feel} | £9,500{feel} |
      | Pension | £8,000{~pension} | £6,500{pension} |
      | Basic award | £9,100{~earn,~feel} | £9,100{~earn,~feel} |

      The Claimant also seeks to be re-engaged at Kettering. The Respondent opposes that because trust has broken down, and because her post there has been filled{~depot}. Its managing director will attend with authority to settle.

      Yours faithfully
  - subject: "Nkemelu-Hart: mitigation"
    body: |
      Dear Mr Quarrie

      Your client's mitigation documents consist of four applications in eleven months. That will not do. However indignant she may feel at having been sacked for speaking up about the brakes, as she was{whistle}, she remained under a duty to look for work, and we shall say that she ought to have matched her old £44,800{salary} salary within half a year.

      We note too that she turned down an interview on 30 September 2024{~edt}, less than a fortnight after her dismissal on 19 September 2024{edt}, for a post paying £45,000{~salary}. Please disclose her correspondence with that employer, and her bank statements for the period, by the end of next week.

      Yours sincerely
  - subject: "RE: Agreed facts"
    body: |
      Dear Dominic

      Paragraphs 1 and 2 are agreed{edt}. Paragraph 3 is the very thing the Tribunal has to decide, and I have deleted it. You have also put her salary in the heading as £64,800{~salary}, which I assume is a slip of the finger for £46,800{salary}.

      I gather that your client's former colleague Mrs Aziz has refused to give evidence for her{~witness}. If that shortens your case, we might be able to give a day back to the Tribunal.

      Kind regards
    quoted:
      - from: them
        text: |
          1. The Claimant was the transport manager at Kettering.
          2. She was dismissed on 20 September 2024{edt}.
          3. She was dismissed by reason of her disclosure about the brakes{~whistle}.
  - subject: "FW: Local press"
    body: |
      Dear Tobias

      For information only, in case the Claimant raises it on Monday. I do not think it has any bearing on remedy.

      Best wishes
    quoted:
      - from: client
        text: |
          The story in the Telegraph is about Nene Valley Travel, not us. They are closing their Kettering depot next year{~depot}. We did shut our own Corby yard in 2021{~depot}, which everybody knows.
      - from: us
        text: |
          Philippa, I have seen a headline about coach jobs going. Is there anything I should know?
  - subject: "COT3 wording"
    body: |
      Dear Ms Farthing

      Thank you for passing on the Claimant's draft. It contains an acknowledgment in two limbs. The Respondent dismissed the Claimant for raising safety concerns about its brakes{~whistle}. The Respondent is indebted to her for the 2024 bonus{~bonus}. Our client will sign neither, and we should be grateful if you would make that plain to Mr Quarrie.

      You may tell him that our final figures are £36,000{earn} for earnings, £11,000{feel,~pension} for injury to feelings and £7,000{pension,~feel} for pension. Only the first £30,000{~earn} can be paid free of tax. He need not spend more time on the appeal, since we have never pretended that Mr Prideaux was neutral, and he was not{appeal}.

      Yours sincerely
