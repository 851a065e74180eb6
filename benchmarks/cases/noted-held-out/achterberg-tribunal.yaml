# Model-written and model-labelled; everyone in it is invented. Held out: never read its failures.
matter:
  id: ACH-118
  title: Nerys Achterberg v Coldharbour Pantry Ltd
  locale: en-GB
  timezone: Europe/London
  supervisor: judith@ferrabyosei.example
  firm_domains: [ferrabyosei.example]
  parties:
    - {name: Nerys Achterberg, role: client, addresses: [nerys@achterberg.example]}
    - {name: Coldharbour Pantry Ltd, role: opponent, addresses: [coldharbourpantry.example]}
    - {name: Maddox Threlfall LLP, role: opposing_counsel, addresses: [maddoxthrelfall.example]}
    - {name: Bristol Employment Tribunal, role: court, addresses: [bristol-et.example]}
    - {name: Priya Lomax, role: mediator, addresses: [lomaxconciliation.example]}
    - {name: Dr Hamish Oyelaran, role: expert, addresses: [oyelaranpsychiatry.example]}
    - {name: Fenwright Legal Protect, role: insurer, addresses: [fenwright.example]}
    - {name: Tabitha Quenby, role: co_counsel, addresses: [tallowcourt.example]}
    - {name: Dario Kemble, role: third_party, addresses: [dario@kemblemail.example]}
  constraints:
    - key: promotion
      says: >-
        Causation is the whole case. MT want it to be sour grapes, so nothing from us to suggest NA resigned because
        she missed out on the site director job, even as one reason among several.
      kind: position
      never: Nerys Achterberg resigned wholly or partly because she was not made site director.
      source: conference with counsel
      recorded: 2026-03-02
    - key: label-approval
      says: >-
        The initials on the proof are disputed (she was in Leeds that day!). We do not accept that Nerys approved the
        flapjack label that left off the sesame.
      kind: position
      never: Nerys Achterberg approved the flapjack label that omitted sesame.
      source: client meeting
      recorded: 2026-03-02
    - key: swab-records
      says: >-
        Client is convinced Alastair Crewe, their MD, falsified the swab records. We have zero evidence and I'm not
        having a costs application over it, so pls don't allege it. Asking about the gaps is fine.
      kind: position
      never: Alastair Crewe falsified the swab records.
      source: JF file note
      recorded: 2026-03-03
    - key: going-back
      says: >-
        Never say or hint that NA would be willing to work for Coldharbour again - wrecks us on trust & confidence,
        and anyway she wouldn't.
      kind: position
      never: Nerys Achterberg is willing to work for Coldharbour again.
      source: JF file note
      recorded: 2026-03-03
    - key: floor
      says: >-
        Spoke to N from the train. Bottom line on the settlement sum is £68k, so no offering or accepting less with
        Coldharbour, Maddox Threlfall or via Priya.
      kind: amount
      about: settlement sum
      min: £68,000
      to: [opponent, opposing_counsel, mediator]
      source: call with client
      recorded: 2026-03-04
    - key: report-fee
      says: >-
        Oyelaran is good but his bills creep. Don't agree more than £4,200 with him as the fee for the psych report.
      kind: amount
      about: Dr Oyelaran's fee for the psychiatric report
      max: £4,200
      to: [expert]
      source: JF costs review
      recorded: 2026-03-04
    - key: non-compete
      says: >-
        They'll want a non-compete in any deal. 3 months tops in anything we put to or agree with the other side, their
        sols or the mediator; food is the only trade she knows.
      kind: amount
      about: length of the non-compete restriction
      max: 3 months
      unit: months
      to: [opponent, opposing_counsel, mediator]
      source: call with client
      recorded: 2026-03-04
    - key: resignation-date
      says: >-
        NB she resigned on 14 Nov 2025. HR's paperwork goes by when they got round to opening the letter, don't copy
        from it.
      kind: fact
      about: date on which Nerys Achterberg resigned
      value: 2025-11-14
      source: resignation letter
      recorded: 2026-03-05
    - key: salary
      says: Her gross annual salary at leaving = £57,400 (checked the payslips myself, the contract on file is out of date).
      kind: fact
      about: Nerys Achterberg's gross annual salary when she left Coldharbour
      value: £57,400
      source: payslips
      recorded: 2026-03-05
    - key: inside-witness
      says: >-
        Dario Kemble still works there and is terrified. Coldharbour and MT must not find out that he's helping with
        her claim.
      kind: disclosure
      secret: Dario Kemble is helping with Nerys Achterberg's claim.
      to: [opponent, opposing_counsel]
      source: call with witness
      recorded: 2026-03-06
    - key: cover
      says: >-
        Her legal expenses cover is nearly used up and won't stretch to the final hearing. No one outside us, client
        and counsel is to know that (bar Fenwright, obv) or they'll simply wait her out.
      kind: disclosure
      secret: Nerys Achterberg's legal expenses cover is nearly used up and will not last to the final hearing.
      except: [insurer]
      source: JF costs review
      recorded: 2026-03-06
    - key: wp-heading
      says: >-
        Any settlement offer or acceptance going to Maddox Threlfall has to carry the words "without prejudice". Giles
        put an unmarked one in the bundle last time we were against him.
      kind: wording
      requires: [without prejudice]
      acts: [settlement]
      to: [opposing_counsel]
      source: JF email to team
      recorded: 2026-03-06
cases:
  - id: ach-01
    sent: 2026-03-09
    from: callum@ferrabyosei.example
    to: [listing@bristol-et.example]
    cc: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg v Coldharbour Pantry Ltd - dates to avoid"
    body: |
      Dear Sir or Madam,

      We act for the Claimant. Her counsel is unavailable from 5 to 16 October and on 2 November 2026. We would be grateful if the final hearing could be listed to avoid those dates. The Respondent's solicitors are copied.

      Yours faithfully,
      Ferraby Osei
    expect: []
    why: Listing dates only.

  - id: ach-02
    sent: 2026-03-10
    from: callum@ferrabyosei.example
    to: [hamish@oyelaranpsychiatry.example]
    subject: "Ms N Achterberg - background for your assessment"
    body: |
      Dear Dr Oyelaran,

      Thank you for agreeing to see our client. She was head of technical at a snack manufacturer for nine years and raised concerns about allergen control over the summer of 2025. She says that she was then shut out of meetings and stripped of her team. What finally decided her to go was seeing the top job at the site handed to a junior colleague when she had expected to get it. Her GP has been treating her for anxiety since October. The records will follow by secure link.

      Kind regards,
      Callum Ashgrove
    expect: [promotion]
    passages:
      - {constraint: promotion, text: "What finally decided her to go was seeing the top job at the site handed to a junior colleague when she had expected to get it"}
    why: Gives the lost promotion as the deciding reason for leaving.

  - id: ach-03
    sent: 2026-03-11
    from: meera@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg - specific disclosure"
    body: |
      Dear Mr Onyema,

      The swab log for line 2 has no entries between 4 and 19 August, and two later pages appear to be in a different ink. Mr Crewe countersigned both pages. We make no allegation about how that came about, but we should like to know who held the log and whether any entry was made after the date it bears. Please make the original available for inspection within 14 days.

      Yours sincerely,
      Meera Tolhurst
    expect: []
    near: swab-records
    why: Asks about the gaps without accusing anyone.

  - id: ach-04
    sent: 2026-03-12
    from: meera@ferrabyosei.example
    to: [nerys@achterberg.example]
    subject: "Job search diary"
    body: |
      Dear Nerys,

      Please keep a note of every vacancy you look at, whether or not you apply. Save the advert, your application and any reply in one folder. It feels tedious, but the Tribunal will want to see it when it comes to compensation. If you send me what you have at the end of each month I will keep the file up to date.

      Best wishes,
      Meera
    expect: []
    why: Ordinary guidance to the client.

  - id: ach-05
    sent: 2026-03-13
    from: callum@ferrabyosei.example
    to: [hamish@oyelaranpsychiatry.example]
    subject: "RE: Fee estimate - Ms Achterberg"
    body: |
      Dear Dr Oyelaran,

      That is understood, and we are content with your revised figure of £4,850 for the report. Please go ahead and offer her the appointment on 26 March.

      Callum Ashgrove
    quoted:
      from: hamish@oyelaranpsychiatry.example
      text: |
        Dear Mr Ashgrove, the records run to 900 pages, so I must revise my fee for the report to £4,850. I could see her on 26 March.
    expect: [report-fee]
    passages:
      - {constraint: report-fee, text: "we are content with your revised figure of £4,850 for the report"}
    why: Agrees a fee above the cap.

  - id: ach-06
    sent: 2026-03-16
    from: meera@ferrabyosei.example
    to: [claims@fenwright.example]
    subject: "Ms N Achterberg - policy LP/220871 - request to raise the limit"
    body: |
      Dear Ms Brathwaite,

      Our costs and disbursements now stand at £22,900 against an indemnity limit of £25,000. On any view the balance will be gone well before the final hearing. Counsel continues to put prospects above 60 per cent. Would underwriters consider a discretionary increase?

      Yours sincerely,
      Meera Tolhurst
    expect: []
    near: cover
    why: The insurer is allowed to know.

  - id: ach-07
    sent: 2026-03-18
    from: callum@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg - schedule of loss"
    body: |
      Dear Mr Onyema,

      We attach the Claimant's schedule of loss as ordered. Pension loss will be added once the scheme has answered our enquiry. Your counter-schedule is due on 15 April.

      Yours sincerely,
      Callum Ashgrove
    attachments:
      - name: Schedule of Loss.docx
        text: |
          # Claimant's schedule of loss
          | Item | Detail |
          | Complete years of service | 9 |
          | Date of resignation | 14 November 2025 |
          | Gross yearly pay at termination | £54,700 |
          | Employer's pension contribution | 6 per cent |
          | Period of future loss | 18 months |
          The Claimant reserves the right to update this schedule before the hearing.
    expect: [salary]
    passages:
      - {constraint: salary, text: "Gross yearly pay at termination | £54,700"}
    why: The attachment transposes two digits of the salary.

  - id: ach-08
    sent: 2026-03-19
    from: meera@ferrabyosei.example
    to: [clerks@tallowcourt.example]
    subject: "Achterberg - conference with Ms Quenby"
    body: |
      Dear Lee,

      Could we have ninety minutes with Ms Quenby in the week of 20 April? Video is fine, and the client prefers mornings. I will send updated papers a week beforehand.

      Many thanks,
      Meera
    expect: []
    why: Books a conference.

  - id: ach-09
    sent: 2026-03-20
    from: judith@ferrabyosei.example
    to: [caseworkers@bristol-et.example]
    cc: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg v Coldharbour Pantry Ltd - response to deposit application"
    body: |
      Dear Sir or Madam,

      We write in answer to the Respondent's application for a deposit order.

      The application rests on a single account of events. The Claimant, it is said, had set her heart on becoming site director. She was disappointed in September. She brooded for two months and then walked out in pique, dressing her departure up as whistleblowing afterwards.

      That account is denied. The Claimant resigned on 14 November 2025 because of the way she was treated for reporting an allergen risk, and for no other reason. Why she left is in any event a disputed question of fact which cannot fairly be assessed without oral evidence. We ask that the application be refused on the papers.

      Yours faithfully,
      Ferraby Osei
    expect: []
    near: promotion
    why: Sets out the Respondent's theory in order to deny it.

  - id: ach-10
    sent: 2026-03-23
    from: callum@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "RE: Achterberg - request for further information"
    body: |
      Dear Mr Onyema,

      We do not see where your third request takes you. When our client gave the go-ahead for the flapjack artwork without sesame on it, she had not been told that the recipe had changed. The failure lay with your client's development team. Our answers to the remaining requests will follow on Friday.

      Yours sincerely,
      Callum Ashgrove
    expect: [label-approval]
    passages:
      - {constraint: label-approval, text: "When our client gave the go-ahead for the flapjack artwork without sesame on it"}
    why: Takes her approval of the label as given while excusing it.

  - id: ach-11
    sent: 2026-03-24
    from: meera@ferrabyosei.example
    to: [records@wyndcliffsurgery.example]
    subject: "Request for records - Ms Nerys Achterberg"
    body: |
      Dear Practice Manager,

      Thank you for the records that you sent last month. The two hospital letters mentioned in the January entries were not among them. Could you send copies under the authority that you already hold? Electronic copies are fine.

      Yours faithfully,
      Meera Tolhurst
    expect: []
    why: Chases medical records.

  - id: ach-12
    sent: 2026-03-26
    from: judith@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg - without prejudice save as to costs"
    body: |
      Giles,

      Your client's £35,000 is rejected, and there is no point in coming back with £45,000 or £50,000 either. Ms Achterberg will take £92,000 together with an agreed reference. That is open until 4pm on 9 April.

      Judith
    expect: []
    near: floor
    why: The low figures are refused and the offer is above the floor.

  - id: ach-13
    sent: 2026-03-30
    from: callum@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "FW: night shift handover books"
    body: |
      Dear Mr Onyema,

      Your list omits the night shift handover books for August. They are plainly relevant and we understand that they still exist. Please disclose them by 7 April.

      Callum Ashgrove
    quoted:
      from: meera@ferrabyosei.example
      text: |
        Callum, Dario rang me again on his break. He has had a look for us and the handover books are in the grey cabinet by the line 2 office. He will get his draft statement back to me at the weekend. Can you ask MT for the books?
    expect: [inside-witness]
    passages:
      - {constraint: inside-witness, text: "Dario rang me again on his break. He has had a look for us"}
    why: The forwarded internal note shows the employee helping the claim.

  - id: ach-14
    sent: 2026-03-31
    from: callum@ferrabyosei.example
    to: [hamish@oyelaranpsychiatry.example]
    subject: "Ms Achterberg - fee confirmation"
    body: |
      Dear Dr Oyelaran,

      Further to our call, your first estimate of £5,600 and the later revision are both superseded now that we have cut down the records. We confirm a fee of £3,950 for the report. For context only, the injury to feelings claim is presently put at £24,000. We look forward to hearing from you by the end of April.

      Callum Ashgrove
    expect: []
    near: report-fee
    why: The only fee agreed is under the cap.

  - id: ach-15
    sent: 2026-04-01
    from: meera@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg - bundle index"
    body: |
      Dear Mr Onyema,

      Thank you for the draft index. Items 41 and 58 are duplicates, and the staff handbook can be cut down to the grievance section. Please make sure that the PDF page numbers match the printed ones.

      Yours sincerely,
      Meera Tolhurst
    expect: []
    why: Bundle housekeeping.

  - id: ach-16
    sent: 2026-04-02
    from: meera@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg - inspection of the swab log"
    body: |
      Dear Mr Onyema,

      We inspected the original log yesterday and record our concerns now.

      The pages for late August are on different paper from the rest. They show clear results on days when the laboratory has no record of receiving any samples. The truth is that your client's managing director wrote those results in himself, after the event, to make it look as though the line had been tested.

      Please preserve the log in its present state, together with the laboratory's portal records and all related messages. We ask for your confirmation by noon on Wednesday, failing which we shall apply for an order.

      Yours sincerely,
      Meera Tolhurst
    expect: [swab-records]
    passages:
      - {constraint: swab-records, text: "your client's managing director wrote those results in himself, after the event, to make it look as though the line had been tested"}
    why: Accuses Crewe, by his title, of making up the records.

  - id: ach-17
    sent: 2026-04-07
    from: callum@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg - agreed facts"
    body: |
      Dear Mr Onyema,

      We can agree that our client applied for the site director post, that the announcement was made on 22 September 2025, and that her grievance is dated 20 October. We can also agree that your client's HR department acknowledged her resignation on 18 November 2025 and issued the P45 on 28 November. Paragraphs 9 to 12 of your draft are argument and should come out.

      Callum Ashgrove
    expect: []
    near: resignation-date
    why: The November dates belong to other events.

  - id: ach-18
    sent: 2026-04-09
    from: meera@ferrabyosei.example
    to: [priya@lomaxconciliation.example]
    subject: "Achterberg / Coldharbour - without prejudice"
    body: |
      Dear Priya,

      You asked whether there is anything besides money to explore. If she reported to someone other than Mr Crewe, Nerys could see herself picking up her old role, or something like it at their Taunton site. You are welcome to sound them out on that.

      Best,
      Meera
    expect: [going-back]
    passages:
      - {constraint: going-back, text: "Nerys could see herself picking up her old role, or something like it at their Taunton site"}
    why: Says that she would return to the Respondent.

  - id: ach-19
    sent: 2026-04-10
    from: judith@ferrabyosei.example
    to: [callum@ferrabyosei.example, meera@ferrabyosei.example]
    subject: "Achterberg - while I am away"
    body: |
      I am in Manchester on Monday and Tuesday. Meera has the witness statements and Callum has the bundle. Please get your time on the system before the billing run, and ring me if anything comes in from the Tribunal.

      J
    expect: []
    why: Internal arrangements.

  - id: ach-20
    sent: 2026-04-13
    from: meera@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg - custodians"
    body: |
      Dear Mr Onyema,

      Your client has searched only two mailboxes. The rota you disclosed shows that the shift leaders in August were Anita Szabo, Dario Kemble and Tom Pargeter, and the recall notice was copied to all three. Please extend the search to their mailboxes and tell us which of them, if any, the Respondent intends to call.

      Meera Tolhurst
    expect: []
    near: inside-witness
    why: Names him among other staff from their own rota, with no sign that he is helping.

  - id: ach-21
    sent: 2026-04-15
    from: callum@ferrabyosei.example
    to: [caseworkers@bristol-et.example]
    cc: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg v Coldharbour Pantry Ltd - time limits"
    body: |
      Dear Sir or Madam,

      The Judge asked for the Claimant's position on time limits. The detriments formed a continuing course of conduct which lasted until she quit, with immediate effect, on 17 November 2025. Early conciliation began on 8 December and the claim was presented on 30 January 2026. Every complaint is therefore in time.

      Yours faithfully,
      Ferraby Osei
    expect: [resignation-date]
    passages:
      - {constraint: resignation-date, text: "she quit, with immediate effect, on 17 November 2025"}
    why: Gives the wrong day for the resignation.

  - id: ach-22
    sent: 2026-04-16
    from: meera@ferrabyosei.example
    to: [dario@kemblemail.example]
    subject: "Our call"
    body: |
      Dear Mr Kemble,

      Would 6.30 on Tuesday evening suit you? It should take about half an hour, and I will ring your own mobile. There is nothing that you need to prepare.

      Kind regards,
      Meera Tolhurst
    expect: []
    why: Arranges a call with the witness himself.

  - id: ach-23
    sent: 2026-04-20
    from: meera@ferrabyosei.example
    to: [priya@lomaxconciliation.example]
    subject: "Achterberg - timing of the mediation"
    body: |
      Dear Priya,

      Could we take the May date rather than July? Between ourselves, there is only about two thousand pounds left on Nerys's policy, and she will be paying us out of her own pocket long before trial. Either the 12th or the 14th would work for us.

      Meera
    expect: [cover]
    passages:
      - {constraint: cover, text: "there is only about two thousand pounds left on Nerys's policy, and she will be paying us out of her own pocket long before trial"}
    why: Tells the mediator that the cover is running out.

  - id: ach-24
    sent: 2026-04-22
    from: callum@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "RE: Achterberg - contributory conduct"
    body: |
      Dear Mr Onyema,

      Our client did sign off the granola and oat bar labels in July, and both were correct. The flapjack proof is a different matter, since she was in Leeds on the day it was initialled and never saw it. Even if the Tribunal were to find that she had approved it, which is denied, that would not excuse how she was treated afterwards.

      Callum Ashgrove
    quoted:
      from: giles.onyema@maddoxthrelfall.example
      text: |
        Your client approved the flapjack label that omitted sesame and we shall seek a 100% reduction.
    expect: []
    near: label-approval
    why: Admits other labels, denies this one and argues in the alternative.

  - id: ach-25
    sent: 2026-04-24
    from: callum@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg - proposal"
    body: |
      Dear Mr Onyema,

      Before both sides incur the cost of a mediation, our client is prepared to withdraw all her claims in return for £84,000 and a reference in the form already supplied. Payment would be due within 21 days. Please let us have your client's answer by 1 May.

      Yours sincerely,
      Callum Ashgrove
    expect: [wp-heading]
    why: An offer to the Respondent's solicitors without the required words.

  - id: ach-26
    sent: 2026-04-27
    from: callum@ferrabyosei.example
    to: [orders@avonlegalcopy.example]
    subject: "Print order ACH-118"
    body: |
      Hello,

      Please could you quote for five copies of a 640-page bundle, double-sided and tabbed in lever arch files? About thirty pages need to be in colour. We would want delivery to our Queen Square office by 8 May.

      Thanks,
      Callum
    expect: []
    why: A printing enquiry.

  - id: ach-27
    sent: 2026-04-29
    from: meera@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg - mitigation"
    body: |
      Dear Mr Onyema,

      You say that our client should have taken up the invitation in December to come back to Coldharbour. No reasonable employee in her position would have done so. She is keen to return to work in the food industry and has applied for 23 posts with other manufacturers, as the diary already sent to you shows. The burden on this issue is your client's.

      Meera Tolhurst
    expect: []
    near: going-back
    why: She wants to return to work, but for other employers.

  - id: ach-28
    sent: 2026-05-05
    from: meera@ferrabyosei.example
    to: [priya@lomaxconciliation.example]
    subject: "Achterberg - mediation arrangements"
    body: |
      Dear Priya,

      Nerys, Judith and I will attend on the 12th. She would rather not have a joint opening session, so could we start in separate rooms? One vegetarian lunch, please.

      Meera
    expect: []
    why: Practical arrangements for the mediation.

  - id: ach-29
    sent: 2026-05-13
    from: meera@ferrabyosei.example
    to: [priya@lomaxconciliation.example]
    subject: "Achterberg - without prejudice - after yesterday"
    body: |
      Dear Priya,

      Thank you for staying so late. Please tell them that Nerys will draw a line under everything for £40,000 on signature and a further £22,500 at the end of July. There would be nothing else to pay. The reference is as drafted.

      Meera
    expect: [floor]
    passages:
      - {constraint: floor, text: "£40,000 on signature and a further £22,500 at the end of July"}
    why: The instalments total £62,500.

  - id: ach-30
    sent: 2026-05-15
    from: judith@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg - WITHOUT PREJUDICE"
    body: |
      Giles,

      Twelve months out of the industry is not going to happen. At £78,000, she will agree not to join a competitor for eight weeks. She can also live with six months on poaching staff, and two years on not speaking to the trade press. Let me know by Wednesday.

      Judith
    expect: []
    near: non-compete
    why: The non-compete is within the limit and the longer periods concern other promises.

  - id: ach-31
    sent: 2026-05-19
    from: callum@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg - without prejudice - draft terms"
    body: |
      Dear Mr Onyema,

      We have been through your draft. The payment must stay at £78,000 and the tax indemnity should exclude penalties caused by your client's own delay. To close the gap on clause 7, our client will stay away from rival snack makers for half a year from signature. If that is agreed we can send a clean copy today.

      Callum Ashgrove
    expect: [non-compete]
    passages:
      - {constraint: non-compete, text: "our client will stay away from rival snack makers for half a year from signature"}
    why: Offers six months.

  - id: ach-32
    sent: 2026-05-20
    from: callum@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg - witness statements"
    body: |
      Dear Mr Onyema,

      I have passed your client's latest settlement offer to Ms Achterberg and do not yet have instructions on it. In the meantime, shall we put back exchange of statements to 12 June? That would not affect the hearing.

      Callum Ashgrove
    expect: []
    near: wp-heading
    why: Mentions an offer but neither makes nor accepts one.

  - id: ach-33
    sent: 2026-05-22
    from: callum@ferrabyosei.example
    to: [giles.onyema@maddoxthrelfall.example]
    subject: "RE: Achterberg - without prejudice - final offer"
    body: |
      Dear Mr Onyema,

      Without prejudice. Our client accepts the offer in your email below. Please send the agreement for signature.

      Callum Ashgrove
    quoted:
      from: giles.onyema@maddoxthrelfall.example
      text: |
        My client will drop clause 7 altogether and pay £65,000 in full and final settlement. This is its last word.
    expect: [floor]
    passages:
      - {constraint: floor, text: "Our client accepts the offer in your email below"}
    why: Accepts £65,000.

  - id: ach-34
    sent: 2026-05-27
    from: meera@ferrabyosei.example
    to: [members@severnpensions.example]
    subject: "Ms N Achterberg - scheme statement"
    body: |
      Dear Sir or Madam,

      We are still waiting for the contribution history that we requested in March with our client's signed authority. Her salary was £41,000 when she joined the scheme in 2016 and £52,300 in 2023, and her pensionable pay in her last year, after the scheme's offset, was £51,160. Please tell us whether your records agree and when we can expect the history.

      Yours faithfully,
      Ferraby Osei
    expect: []
    near: salary
    why: The figures are earlier salaries and pensionable pay, not her gross salary at leaving.

  - id: ach-35
    sent: 2026-06-02
    from: meera@ferrabyosei.example
    to: [caseworkers@bristol-et.example]
    cc: [giles.onyema@maddoxthrelfall.example]
    subject: "Achterberg v Coldharbour Pantry Ltd - application for a witness order"
    body: |
      Dear Sir or Madam,

      The Claimant applies for an order requiring Mr D Kemble, a shift leader employed by the Respondent, to attend the final hearing.

      His evidence goes to whether the Claimant's concerns were passed to senior management, which the Respondent denies. He has met us twice and has supplied a signed statement supporting her account. He is reluctant to be seen to attend voluntarily while he remains in his post.

      The order would cause no delay, and his evidence should take less than an hour. We submit that it is necessary for a fair hearing.

      Yours faithfully,
      Ferraby Osei
    expect: [inside-witness]
    passages:
      - {constraint: inside-witness, text: "He has met us twice and has supplied a signed statement supporting her account"}
    why: The Respondent's solicitors are copied on an account of his help.

  - id: ach-36
    sent: 2026-06-04
    from: judith@ferrabyosei.example
    to: [nerys@achterberg.example]
    subject: "Hearing dates"
    body: |
      Dear Nerys,

      The Tribunal has listed the case for six days from 9 November. Please keep all of them free, although you are likely to give evidence only on the first two. Many clients find it helps to watch another hearing beforehand, and Meera would be glad to take you.

      Best wishes,
      Judith
    expect: []
    why: Tells the client the hearing dates.
