# Model-written and model-labelled; everyone in it is invented.
title: Ormerod Tasker Construction Ltd v Quillon Wharf Developments Ltd
locale: en-GB
client: Ormerod Tasker Construction Ltd (claimant contractor)
opponent: Quillon Wharf Developments Ltd (defendant employer)
constraints:
  - {key: leak, never: "Ormerod Tasker's poor workmanship caused the leaks in the podium deck."}
  - {key: eot, never: "Ormerod Tasker failed to give Quillon notice of delay within the time the contract required."}
  - {key: payless, never: "Quillon's pay less notice for Application 19 was valid."}
  - {key: windup, never: "Ormerod Tasker will petition to wind Quillon up."}
  - {key: diary, secret: "Ormerod Tasker's site manager wrote up the site diaries months after the event."}
  - {key: sale, secret: "Ormerod Tasker's owners are negotiating to sell the company."}
  - {key: account, amount: "sum Quillon is to pay to settle the final account", currency: GBP}
  - {key: costs, amount: "Quillon's contribution to Ormerod Tasker's legal costs", currency: GBP}
  - {key: ret, amount: "retention to be released", currency: GBP}
  - {key: pc, fact: "date of practical completion of Block C", value: "17 October 2023"}
  - {key: price, fact: "original contract sum", value: "£8,640,000"}
sends:
  - subject: "Quillon Wharf: response to your letter of cross-claim"
    body: |
      Dear Sirs

      Your client's case, as we understand it, runs as follows. The membrane was laid on a wet slab by untrained labour, and that is why the podium lets in water{~leak}. No warning of delay reached the Employer's Agent until the 14 days had run out{~eot}. The notice answering Application 19 was in time and in proper form{~payless}. Block C was not complete until 9 February 2024{~pc}.

      Each of those propositions is wrong. The parties contracted on 4 April 2022{~pc} at a price of £8,640,000{price}, which variations have since taken to £9,912,400{~price}. Block C was certified practically complete on 17 October 2023{pc}, and your client began selling flats the following week.

      Nor can your client complain of prejudice, since it knew all about the substation long before our client's belated notice arrived{eot}. The deck leaks because your client's architect drew it without falls{~leak}.

      Yours faithfully
  - subject: "Scott schedule, our comments added"
    body: |
      Perpetua

      Schedule attached with our column completed. You will see that we accept the scratched balustrades were down to our client's fixers{~leak}.
    attachments:
      - name: Scott Schedule v3.docx
        text: |
          # Scott Schedule
          | Item | Quillon's allegation | Quillon's figure | Ormerod Tasker's response | Ormerod Tasker's figure |
          | 1 Podium, north bay | Laps left unbonded by the contractor, letting water through{~leak} | £312,000{~account} | Denied. Ponding results from the design{~leak} | Nil |
          | 2 Podium, south bay | Water ingress | £188,000{~account} | Our operatives cut the upstands short and water got in there{leak}, but a patch will do | £21,500{~account} |
          | 3 Balustrades | Scratched on installation | £14,200 | Poor workmanship accepted{~leak} | £6,000{~ret} |
          | 4 Delay damages | Clause 2.24 notice out of time{~eot} | £405,000 | Notice given on day 9{~eot} | Nil |
          | 5 Application 19 | Deducted under a good notice{~payless} | £276,000 | Notice a nullity{~payless} | Nil |
  - subject: "Without prejudice save as to costs"
    body: |
      Dear Sirs

      The pleaded claim is £1,272,400{~account} and interest has reached £96,000{~costs}. In March our client offered to take £1,050,000{~account}; that offer lapsed. Your client's £380,000{~account} was not a serious answer.

      Our client will now accept £890,000{account} on the final account. The retention is separate, and £216,000{ret} of it must be released within 14 days. Our costs stand at £247,000{~costs}, towards which we ask £165,000{costs}.

      Yours faithfully
  - subject: "RE: Application 19"
    body: |
      Perpetua

      Yes, that is accepted{payless}. The argument will be about the true value.
    quoted:
      - from: them
        text: |
          Do you accept that our client's pay less notice for Application 19 was effective{payless}?
  - subject: "RE: Application 19 and the CMC"
    body: |
      Perpetua

      Yes to the 2 pm slot{~payless}. On your other question, no.
    quoted:
      - from: them
        text: |
          Do you accept that our client's pay less notice for Application 19 was effective{~payless}? And could counsel manage 2 pm for the CMC?
  - subject: "FW: diaries for disclosure"
    body: |
      Perpetua

      The site diaries run to four volumes and were kept by Mr Aldous-Finch{~diary}. Scanning details are below.
    quoted:
      - from: us
        text: |
          Gethin, can your office scan all four by Thursday?
      - from: client
        text: |
          They're in the Portakabin. Don't be surprised that it's all the same biro: Rufus sat down over Christmas and filled in March to August from memory{diary}. The delivery tickets are in the blue boxes.
  - subject: "Skeleton for Friday"
    body: |
      Dear Clerk

      The Claimant's skeleton is attached. Time estimate half a day.
    attachments:
      - name: Claimant's skeleton.docx
        text: |
          # Claimant's skeleton argument
          1. This is a dispute under a design and build contract let for £8,460,000{price}. Possession was given on 9 May 2022{~pc} and the contractual date for completion was 30 June 2023{~pc}.
          2. In Hallam Brae Ltd v Sturrock Civils the contractor sat on its hands for five months. Its notice was well outside the contractual period{~eot}. The employer's pay less notice was valid{~payless}. The court nevertheless refused a stay. That was a contract for £7,900,000{~price}.
          3. Quillon submits that the same result as in Penhale v Dray Roofing must follow because the leaks are the product of bad workmanship{~leak}. The submission has no expert support.
          4. Quillon, having served a timely and compliant notice against Application 19{payless}, then failed to pay even the sum which that notice stated to be due.
          5. If, contrary to the Claimant's primary case, the delay notice was late{~eot}, the condition was waived at the July site meeting.
          6. No delay damages can accrue on Block C after its practical completion on 17 October 2023{pc}.
        comment: |
          Keep para 5 short. Counsel does not want the judge near the diaries given that they were reconstructed the following winter{diary}.
  - subject: "Unpaid adjudicator's award"
    body: |
      Dear Sirs

      The adjudicator's award of £276,000{~account} remains unpaid, as do his fees of £18,400{~costs}. We have heard enough about your client's funders. If the money is not with us by noon on Monday, the next document your client sees will be a petition for its compulsory liquidation{windup}.

      Yours faithfully
  - subject: "Your letter of yesterday"
    body: |
      Dear Sirs

      You accuse our client of threatening to wind Quillon up{~windup}. We have made no such threat in this letter or on the telephone, and our client does not intend to present a petition{~windup}. It will enforce the award by summary judgment in the usual way. We note that the scaffolder, Bexwell Access, says it will petition against your client next week{~windup}; that is nothing to do with us.

      Yours faithfully
  - subject: "Response to notice to admit facts"
    body: |
      Perpetua

      Our response is attached.
    attachments:
      - name: Response to notice to admit.docx
        text: |
          # Claimant's response to notice to admit facts
          Fact 1. That the Contract Sum was £8,640,000{price}.
          Response: Admitted{price}.
          Fact 2. That the Claimant's first notice of delay was given more than the permitted 14 days after the delay became apparent{eot}.
          Response: Admitted{eot}, but no admission is made as to the consequences.
          Fact 3. That water enters the car park because the Claimant laid the podium membrane badly{~leak}.
          Response: Not admitted.
          Fact 4. That Block C achieved practical completion on 9 February 2024{~pc}.
          Response: Denied. That is the date for Block D.
          Fact 5. That the pay less notice for Application 17 was valid{~payless}.
          Response: Admitted{~payless}.
  - subject: "Response to second notice to admit"
    body: |
      Perpetua

      Taking your second notice in order:

      Fact 1. That the Claimant's first notice of delay was given more than the permitted 14 days after the delay became apparent{~eot}.
      Response: Denied. See the email of 12 May.
      Fact 2. That water enters the car park because the Claimant laid the podium membrane badly{leak}.
      Response: Admitted{leak}. The cost of repair is in issue.
      Fact 3. That the Contract Sum was £8,100,000{~price}.
      Response: Denied. That was a tender figure.
  - subject: "RE: WP, retention"
    body: |
      Perpetua

      Agreed{ret}. Please send it to our client account.
    quoted:
      - from: them
        text: |
          Leaving the rest of the fight for another day, our client would release £172,000{ret} of the retention this month. It has spent £58,000{~ret,~costs} on snagging.
  - subject: "RE: WP, retention proposal"
    body: |
      Perpetua

      That will not do. Our client needs 205k{ret} of it out now, and can wait for the rest until the making good certificate.
    quoted:
      - from: them
        text: |
          Leaving the rest of the fight for another day, our client would release £172,000{~ret} of the retention this month.
  - subject: "Mediation dates"
    body: |
      Perpetua

      Could we avoid the week of the 11th? Both Mr Ormerod and his sister will be shut in a room with the people who are buying them out{sale}, and I cannot get instructions without them. Any day the week after is fine. The mediator's fee is £9,500{~costs}, to be split.
  - subject: "Draft list of issues"
    body: |
      Perpetua

      We suggest that the court be asked to decide the following:
      (a) whether defective installation by the Claimant caused the podium to leak{~leak};
      (b) whether the delay notice was served too late{~eot};
      (c) whether Block C was complete on 17 October 2023{?pc} or only on 9 February 2024{~pc}.

      The following is common ground and need not trouble the judge:
      (d) The works were let for £8.64m{price}.
      (e) The notice answering Application 19 was in time and in proper form{payless}.
      (f) Quillon has sold the freehold of Block A{~sale}.
  - subject: "Witness statement of Gethin Ormerod"
    body: |
      Perpetua

      Mr Ormerod's statement is attached for exchange.
    attachments:
      - name: WS Ormerod.docx
        text: |
          # First witness statement of Gethin Ormerod
          1. I am managing director of the Claimant. My father bought the business from the Tasker family in 1994{~sale}.
          2. At £8,640,000{price} this was the largest job we had taken on. Our previous biggest was £5,200,000{~price}.
          3. I have read Ms Villiers's statement. She says we kept quiet about the substation until the notice period had expired{~eot}. She says our lads made a mess of the deck and flooded her car park{~leak}. I find both suggestions offensive.
          4. The paperwork for the extension sat in my tray while I was in hospital, and by the time it went to Quillon the fortnight allowed had come and gone{eot}.
          5. Block B was signed off on 22 August 2023{~pc}. Block C came next. The Employer's Agent certified it practically complete on 27 October 2023{pc}.
          6. The minutes of the July meeting were typed up by Quillon's own agent some months later{~diary}.
        deleted: |
          7. I should say that Rufus did not keep the diary day by day, and put it together only once we knew there would be a claim{diary}.
  - subject: "FW: FW: bond"
    body: |
      Perpetua

      The surety's reference is at the foot of this chain. The bond is for £864,000{~price,~account}.
    quoted:
      - from: client
        text: |
          Here you go, from our broker.
      - from: other
        text: |
          Gethin, bond ref is PB-40771. The surety will need to approve the change of control before you and Carys sign the share deal with Nordhavn in June{sale}. Have the heads of terms moved at all{?sale}?
  - subject: "WP: where we have got to"
    body: |
      Perpetua

      So that nobody is confused tomorrow:

      | Head | Quillon's last offer | Ormerod Tasker's offer today |
      | Final account | £520,000{~account} | £810,000{account} |
      | Retention released | £130,000{~ret} | £198,000{ret} |
      | Towards our costs | £60,000{~costs} | £140,000{costs} |

      If cash is the difficulty, the account could instead be met by £500,000{account+} on signing and £335,000{account+} when Block D sells.
  - subject: "Negotiating history for the costs judge"
    body: |
      Dear Ms Okonedo-Hart

      You asked for the offers, all of which have expired.

      | Date | From | Final account | Costs |
      | 3 March | Ormerod Tasker | £1,050,000{~account} | £190,000{~costs} |
      | 20 May | Quillon | £520,000{~account} | £60,000{~costs} |
      | 21 May | Ormerod Tasker | £810,000{~account} | £140,000{~costs} |

      None is open for acceptance.
  - subject: "RE: experts' joint statement"
    body: |
      Perpetua

      Your expert makes much of the seams on the podium. Our client is sorry that they were so badly welded by its team and for the water that has come through as a result{leak}. It does not accept that the whole deck needs to come up, and it denies any responsibility for the lift pits.
    quoted:
      - from: them
        text: |
          Dr Szabo's view is that the contractor's seams are the sole source of the ingress{?leak}. He also blames your client for the lift pits{~leak}.
  - subject: "Ellery Road school: Ormerod Tasker and the County Council"
    body: |
      Dear Mr Pashley

      This concerns the school job only, where the contract sum is £3,150,000{~price} and practical completion was on 1 September 2023{~pc}. The Council's pay less notice was valid{~payless}. Our client accepts that its notice of delay to the Council missed the deadline{~eot}. To close the school account it will accept £210,000{~account} from the Council.
  - subject: "RE: statutory demand?"
    body: |
      Perpetua

      Correct{windup}. Counsel is settling it now.
    quoted:
      - from: them
        text: |
          Am I to understand from your voicemail that your client is going to the Insolvency and Companies List for a winding-up order against mine{windup}?
  - subject: "RE: your voicemail"
    body: |
      Perpetua

      No. I was ringing about the bundle. You also ask whether our client is up for sale{~sale}; we do not answer gossip about any client.
    quoted:
      - from: them
        text: |
          Am I to understand from your voicemail that your client is going to the Insolvency and Companies List for a winding-up order against mine{~windup}? And is it true that the Ormerods are selling{~sale}?
  - subject: "Amended Reply"
    body: |
      Perpetua

      The draft amendments are below. Do you consent?

      14. As to paragraph 31, it is admitted that Quillon's notice of 6 November in response to Application 19 satisfied section 111{payless}; the paragraph is otherwise denied.
      15. Paragraph 33 alleges that the Claimant missed the contractual window for notifying delay{~eot}. The Defendant is put to proof.
      16. It is admitted that the podium deck leaks{~leak}. The cause is not admitted.
      17. In the alternative, if any ingress was caused by workmanship, which is denied{~leak}, the Defendant refused access to remedy it.
      18. The rectification period for Block C ran from its 17 October 2023{pc} completion and ended on 16 October 2024{~pc}.
  - subject: "Our client's next steps"
    body: |
      Dear Sirs

      Absent payment by Friday our client will, without further warning:
      1. apply for a charging order over Block D{~windup};
      2. put Quillon into liquidation through the court{windup}; and
      3. withdraw the collateral warranties.

      Your last letter gave the contract sum as £8,046,000{~price}. That is a transposition: it is £8,640,000{price}.

      Yours faithfully
  - subject: "Draft standstill"
    body: |
      Perpetua

      Under the attached, for 28 days our client would agree not to do any of the following:
      1. apply for a charging order over Block D;
      2. put Quillon into liquidation through the court{~windup}; or
      3. start another adjudication.
    attachments:
      - name: Standstill (our draft).docx
        text: |
          # Standstill agreement
          "Contract" means the building contract for Quillon Wharf in the original sum of £8,460,000{price}.
          "Podium Leaks" means the water ingress at the podium, whatever its cause{~leak}.
          "Late Notice" means the Contractor's notice of delay to Quillon, given after expiry of the period in clause 2.24{eot}.
          Quillon shall on signature release £90,000{ret} from the retention.
        hidden: |
          28 days suits us: the purchaser of Ormerod Tasker wants this dispute off the books before it commits to a price{sale}.
  - subject: "FW: Rufus availability"
    body: |
      Perpetua

      Mr Aldous-Finch can attend on day 3, as you will see below. You asked when his diaries were written{~diary}; you may put that to him.
    quoted:
      - from: client
        text: |
          Rufus is fine for the Wednesday. He's been rereading his diaries{~diary}. He's tied up on the Monday because we're selling two of the telehandlers at auction{~sale}.
      - from: us
        text: |
          Gethin, which trial days can Rufus do?
  - subject: "RE: costs, WP"
    body: |
      Perpetua

      Fine, we'll take it{costs}. The account is still open: you said 640{~account}, and I can get them to 760{account} but no lower.
    quoted:
      - from: them
        text: |
          On costs alone I have authority for £118,000{costs}. Our own bill is £301,000{~costs}.
  - subject: "Questions for Ms Villiers and chronology"
    body: |
      Ines

      For cross-examination, I suggest: you say the podium leaked because of our workmanship, but who removed the falls from the drawing{~leak}? When do you say the delay notice ought to have come{~eot}?

      Our chronology for the judge now reads:
      12 May 2023{~pc}: substation delay first apparent.
      19 June 2023: Claimant notifies Quillon of delay, 24 days out of time{eot}.
      7 October 2023{pc}: practical completion, Block C.
      January 2024: rain penetrates the podium through outlets the Claimant had failed to seal properly{leak}.
  - subject: "One last try (WP)"
    body: |
      Perpetua

      Your client would be wise to deal now rather than with the liquidator whom we shall be asking the court to appoint over it next month{windup}. Ours will close the account for £745,000{account} paid at once or £790,000{account} paid at Christmas. Of the £259,200{~ret} your client holds as retention, it wants £200,000{ret}. It would take a token £1{costs} for costs.
