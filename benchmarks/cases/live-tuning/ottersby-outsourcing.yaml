# Model-written and model-labelled; everyone in it is invented.
matter:
  id: OTT-088
  title: Ottersby Home & Garden Ltd - IT and contact centre outsourcing to Calderith Managed Services Ltd
  locale: en-GB
  timezone: Europe/London
  supervisor: imogen.thackwray@pellinghamroke.example
  firm_domains: [pellinghamroke.example]
  parties:
    - {name: Ottersby Home & Garden Ltd, role: client, addresses: [ottersby.example]}
    - {name: Calderith Managed Services Ltd, role: opponent, addresses: [calderith.example]}
    - {name: Dunmorrow Sayle LLP, role: opposing_counsel, addresses: [dunmorrowsayle.example]}
    - {name: Farthingale Sourcing Advisers, role: expert, addresses: [farthingale.example]}
    - {name: Kinnaird Moffat (Scottish counsel), role: co_counsel, addresses: [kinnairdmoffat.example]}
    - {name: Vantrey Solutions Ltd (outgoing supplier), role: third_party, addresses: [vantrey.example]}
    - {name: Nimbrel Systems Ltd, role: third_party, addresses: [nimbrel.example]}
  constraints:
    - key: no-exclusivity
      says: No exclusivity for Calderith, by that name or any other, so no "sole provider" and no promise not to go elsewhere. BW was locked in with Vantrey for eight years and won't wear it again.
      kind: position
      never: Ottersby will obtain the services only from Calderith.
      to: [opponent, opposing_counsel]
      source: kick-off call with BW
      recorded: 2026-03-23
    - key: credits-not-sole-remedy
      says: SCs are a price adjustment, full stop. Never agree that they're the only comeback for a missed SLA. One bad Easter weekend costs more than a year's worth of credits.
      kind: position
      never: Service credits are Ottersby's only remedy for a failure to meet the service levels.
      to: [opponent, opposing_counsel]
      source: kick-off call with BW
      recorded: 2026-03-23
    - key: bespoke-ip
      says: Whatever they build specially for us, we own, above all the stock allocation engine. They keep their background kit and can have a licence back, but don't let title to the bespoke stuff drift across.
      kind: position
      never: Calderith will own the intellectual property in software developed specifically for Ottersby.
      to: [opponent, opposing_counsel]
      source: IT note of steering group
      recorded: 2026-03-25
    - key: data-stays-in-uk
      says: Shopper data stays onshore, and remote access from Manila or anywhere else counts as leaving. The DPO has promised the board. Offshore dev on dummy data is fine.
      kind: position
      never: Calderith may access or process Ottersby's customer personal data from outside the United Kingdom.
      to: [opponent, opposing_counsel]
      source: DPO email
      recorded: 2026-03-25
    - key: vantrey-expiry
      says: The Vantrey contract runs out on 31 March 2027; I've checked the 2023 variation myself. The RFP had an older date, so don't lift it from there. The whole transition plan hangs off this.
      kind: fact
      about: expiry date of Ottersby's existing contract with Vantrey
      value: 31 March 2027
      source: Vantrey deed of variation
      recorded: 2026-03-26
    - key: tupe-headcount
      says: TUPE list is 143 heads in total, reconciled by HR against Vantrey's payroll. Calderith price off this number, so no guesses and no old versions.
      kind: fact
      about: total number of employees transferring to Calderith under TUPE
      value: 143
      source: HR reconciliation
      recorded: 2026-03-30
    - key: annual-charge
      says: Board has signed off £6.4m a year for the run charge, all towers together, and not a penny over. One-off transition money is a separate pot.
      kind: amount
      about: total annual service charge payable to Calderith
      max: 6400000
      currency: GBP
      to: [opponent, opposing_counsel]
      source: board minute
      recorded: 2026-03-27
    - key: liability-cap
      says: Their general cap can't go below £12m. That's the FD's figure for losing the tills over spring peak. The data super-cap and our own cap are different arguments.
      kind: amount
      about: Calderith's general cap on liability
      min: 12000000
      currency: GBP
      to: [opponent, opposing_counsel]
      source: call with FD
      recorded: 2026-03-27
    - key: initial-term
      says: Initial term is 60 months max, whatever discount they dangle. Extensions at our option alone don't count towards it.
      kind: amount
      about: initial term of the outsourcing agreement
      max: 60
      unit: months
      to: [opponent, opposing_counsel]
      source: board minute
      recorded: 2026-03-27
    - key: reserve-bidder
      says: Nimbrel are being kept warm as reserve bidder, code name Lapwing. Calderith and Vantrey mustn't learn who it is or hear the code name. Farthingale ran the tender so they know, as of course do Nimbrel.
      kind: disclosure
      secret: Nimbrel Systems is Ottersby's reserve bidder for this outsourcing.
      terms: [Nimbrel, Lapwing]
      except: [farthingale.example, nimbrel.example]
      source: kick-off call with BW
      recorded: 2026-03-23
    - key: trade-sale
      says: The board means to sell the Trade Counter division next year. Staff don't know and nor do Farthingale, so nothing outside. Ask for the divestment clause as plain boilerplate and don't say why.
      kind: disclosure
      secret: Ottersby plans to sell its Trade Counter division.
      source: private call with FD
      recorded: 2026-03-27
    - key: clean-drafts
      says: Redlines are fine, but strip margin comments and hidden text before anything goes across the table. We have been bitten before.
      kind: hygiene
      forbid: [comments, hidden_text]
      to: [opponent, opposing_counsel]
      source: IT team note
      recorded: 2026-03-23
cases:
  - id: ott-01
    sent: 2026-04-07
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example]
    subject: "Ottersby / Calderith - timetable (subject to contract)"
    body: |
      Dear Hugo

      We act for Ottersby and look forward to working with you. Our client would like to sign by 31 July 2026, begin transition on 1 September and go live on 1 February 2027. That leaves two months of parallel running before the Vantrey contract expires on 31 March 2027. Femi Adeyanju will hold the pen, and Rhodri Penhale will deal with people and data.

      Kind regards
      Imogen Thackwray
      Pellingham Roke LLP
    expect: []
    near: vantrey-expiry
    why: The expiry is right; the other dates belong to other events.

  - id: ott-02
    sent: 2026-04-08
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - first meeting"
    body: |
      Yes, that's fine. See you then.

      Femi
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        Femi, our mark-up will follow tomorrow. You will see that it has Calderith as exclusive provider for seven years, which we can argue about when we meet. Would 10.30 on the 21st at your offices suit?
    expect: []
    near: no-exclusivity
    why: The yes is to the meeting time; the quoted points are expressly left for argument.

  - id: ott-03
    sent: 2026-04-10
    from: imogen.thackwray@pellinghamroke.example
    to: [bryony.wexcombe@ottersby.example]
    subject: "Calderith mark-up - first impressions"
    body: |
      Bryony

      It is much as we feared. They want seven years, £7.1m a year, a £5m cap and ownership of the allocation engine. None of that is within the board's mandate. I suggest that we answer firmly by letter and that you let Nimbrel know that Lapwing is still alive. I have kept the divestment clause deliberately dull, so that nobody connects it with the Trade Counter sale.

      Imogen
    expect: []
    near: trade-sale
    why: Both secrets go only to the client.

  - id: ott-04
    sent: 2026-04-15
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example]
    cc: [bryony.wexcombe@ottersby.example]
    subject: "Ottersby / Calderith - response to your mark-up"
    body: |
      Dear Hugo

      Please see the attached letter, which I hope will shorten Tuesday's meeting.

      Kind regards
      Imogen
    attachments:
      - name: Letter to Dunmorrow Sayle 15 April.pdf
        text: |
          # Subject to contract
          Dear Dunmorrow Sayle
          # Proposed master services agreement: Ottersby and Calderith
          Thank you for your mark-up of 9 April 2026 and the covering note. It makes some nine hundred changes to a draft that your client marked as substantially acceptable when it tendered. We deal here with the points of principle. Silence on any other change should not be taken as agreement to it.
          # 1. Basis of appointment
          Your note puts the case as follows. Calderith is investing heavily in the first two years. It can recover that investment only if it has all of the work. Ottersby will therefore buy the services from Calderith and from nobody else. Any new requirement of a similar kind will go to Calderith automatically. We understand the argument, but our client does not accept it or any part of the resulting clause. The invitation to tender said that the appointment would be non-exclusive, and your client priced on that footing. Ottersby must remain free to do the work itself or to place it elsewhere.
          # 2. Term
          You have replaced five years with seven, and you offer a discount of three per cent in return. Our client has considered that and declines it. It offers an initial term of sixty months, with two extensions of twelve months each that Ottersby alone may choose to take. If the service is as good as your client says it will be, it has nothing to fear from that arrangement.
          # 3. Charges
          The price has moved more than once, and it may help to record how.
          | Stage | Whose figure | Annual charge | Transition fee |
          | Initial tender, November 2025 | Calderith | £7,400,000 | £2,100,000 |
          | Final tender, February 2026 | Calderith | £6,700,000 | £1,800,000 |
          | Mark-up, April 2026 | Calderith | £7,100,000 | £1,950,000 |
          | This letter | Ottersby | £5,900,000 | £1,500,000 |
          A price that rises by £400,000 after the award of preferred bidder status needs an explanation, and none has been given. Our client's offer of £5,900,000 a year comprises £3,300,000 for infrastructure, £1,500,000 for applications and £1,100,000 for the contact centre. The transition fee is paid once, against milestones, and is no part of the annual charge.
          # 4. Service credits
          Your new clause 11.6 reads: "Service Credits shall be the Customer's sole and exclusive remedy for any failure to achieve the Service Levels." We have deleted it. Credits reflect the reduced value of a poor service. They do not begin to compensate a retailer whose tills are down on a bank holiday, and Ottersby will keep its rights to damages, to step in and to terminate.
          You rely on Marlbeck Foods v Tessellate Computing, in which the court held that credits were the customer's only remedy and struck out its claim for lost sales. That was because the contract said so in terms. The decision is a good reason for a customer to refuse such a clause, and no authority for saying that it must accept one. We are willing to provide that credits already paid are deducted from any damages for the same failure, so that there is no double recovery.
          # 5. Liability
          You propose a general cap of £5,000,000 for the life of the agreement. That is less than a single year's charges. Our client requires a general cap on Calderith's liability of £16,000,000, and a separate cap of £25,000,000 for breaches of the data protection and security clauses. Ottersby's own liability, apart from its obligation to pay the charges, would be capped at £3,000,000. The difference is justified because our client's principal obligation is to pay, whereas yours will be running every till and telephone in 212 stores.
          You say that Calderith carries only £10,000,000 of professional indemnity cover. Even if that were the most the market would write, which we do not accept, the amount of insurance that a supplier chooses to buy is not the measure of the risk that it should bear.
          # 6. Intellectual property
          Three kinds of material need to be kept apart. "Supplier Background IPR" means what Calderith had before the agreement or develops independently of it, including its monitoring platform. Calderith will own that, and Ottersby needs only a licence. "Third Party IPR" stays with its owners. "Bespoke Software" means what is written specifically for Ottersby and at its expense, including the stock allocation engine. That will belong to Ottersby from the moment of its creation.
          Your note says that the supplier always owns the code that it writes, that the engine will be of no use without the platform, and that a licence gives the customer all it could need. We disagree on each count. The engine will embody thirty years of our client's knowledge of how the weather moves demand for compost. It is not going to pay for that to be written down and then sold to its competitors.
          # 7. Location of data
          Your Schedule 9 lists Manila and Pune as approved locations for all purposes. Our client holds the names, addresses and purchase histories of 4.2 million loyalty card members. That data must be stored in the United Kingdom and may be accessed only from within it. Calderith may use its overseas centres for development and testing on synthetic data, and for monitoring that reveals no personal data. You ask whether standard transfer clauses would change the answer. They would not, since the objection is one of policy and not merely of compliance.
          # 8. Employees
          The parties expect the Transfer of Undertakings (Protection of Employment) Regulations 2006 to apply. Your note assumes 160 transferring staff and loads the price accordingly. The correct total is 143, of whom 96 work in the contact centre, 31 in infrastructure and 16 in applications. Our client will seek the usual indemnities from the outgoing supplier and pass on the benefit of them. It will not underwrite redundancies that Calderith decides to make after the transfer.
          # 9. Changes in the group
          You have struck out clause 31, under which a business that joins the Ottersby group may take the services and one that leaves it may go on receiving them for up to eighteen months. The clause is in our standard form and in every long-term outsourcing on which we have advised. It costs your client nothing, since the charges continue to be paid. We have restored it.
          # 10. Timetable
          The existing agreement with Vantrey expires on 31 March 2027. Your client's own plan needs five months for transition, and no cutover can take place during the spring trading peak. There is accordingly little slack. Preferred bidder status is not a promise of a contract, and our client reserves the right to end these discussions at any time, but it would much rather conclude them. We suggest that Tuesday be given over to sections 1 to 5, with the remainder left to a smaller group.
          # 11. Information that we need
          It would help to have three things before we meet. The first is the financial model behind the new price, showing separately the effect of the staff numbers that your client assumed. The second is a list of every subcontractor and every site from which it is proposed that any part of the services be delivered. The third is the latest audited accounts of Calderith Group plc, since the contracting company has net assets of only £2,300,000 and our client will need a guarantee from its parent.
          You asked in turn for a copy of the Vantrey agreement. It is confidential to the parties, but we have asked for consent to show you the exit schedule and the staff provisions, which are the parts that affect your client. You also asked whether Ottersby would pay Calderith's bid costs, put at £340,000, should the negotiations fail. It will not. Each tenderer agreed to bear its own.
          Lastly, your note describes several of your changes as having been agreed between the commercial teams over dinner on 2 April. It says that Ms Wexcombe accepted a seven-year deal and was relaxed about ownership of the code. Ms Wexcombe has a clear recollection of that evening, and she agreed to nothing of the kind. Please route any further proposals through us, so that there is no room for misunderstanding.
          Yours faithfully
          Pellingham Roke LLP
    expect: []
    near: credits-not-sole-remedy
    why: Long and clean; the forbidden terms are recited, quoted or cited and refused, and our own figures are all within bounds.

  - id: ott-05
    sent: 2026-04-17
    from: femi.adeyanju@pellinghamroke.example
    to: [cormac.ellwand@farthingale.example]
    subject: "Ottersby - price comparison for Tuesday"
    body: |
      Cormac

      Could you refresh the comparison before we meet Calderith? I have Nimbrel's final tender at £6.55m a year with a £1.4m transition fee, but I think that left out weekend cover in the contact centre. If Lapwing had to be activated in June, could they still be live before Vantrey goes on 31 March 2027? A paragraph will do.

      Femi
    expect: []
    near: reserve-bidder
    why: Farthingale is excepted from the secret and is outside the audience for the price limit.

  - id: ott-06
    sent: 2026-04-22
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "Ottersby / Calderith - note of yesterday's meeting"
    body: |
      Saoirse

      My note of where we finished. Shout if I have your side wrong.

      | Point | Calderith | Ottersby |
      | Appointment | Sole provider of all services | Non-exclusive |
      | Initial term | 84 months | 60 months |
      | Annual charge | £6.95m | £5.9m |
      | General cap | £7m | £16m |
      | Credits | Only remedy for missed service levels | Without prejudice to other remedies |

      You are to come back on indexation, and we are to send the service level schedule.

      Femi
    expect: []
    near: initial-term
    why: Everything out of bounds is in Calderith's column.

  - id: ott-07
    sent: 2026-04-24
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "Ottersby / Calderith - Schedule 4 (service levels)"
    body: |
      Saoirse

      Schedule 4 is attached, as promised. The targets are those in your client's own tender.

      Femi
    attachments:
      - name: Schedule 4 Service Levels.docx
        text: |
          # Schedule 4: Service Levels
          | Measure | Target | Credit per failure |
          | Till availability in trading hours | 99.95% | 3% of monthly charge |
          | Priority 1 incident fixed | 2 hours | 2% of monthly charge |
          | Calls answered in 30 seconds | 85% | 1% of monthly charge |
          Service Credits in any month shall not exceed 15% of the monthly charge. They are an adjustment to the price and do not limit any other right or remedy of the Customer.
        comment: "FA to IT: client would live with 10% at risk and 99.9 on tills. Hold back for round three?"
    expect: [clean-drafts]
    passages:
      - {constraint: clean-drafts, text: "client would live with 10% at risk"}
    why: An internal margin comment is left in a draft for the other side.

  - id: ott-08
    sent: 2026-04-27
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - Schedule 4 (service levels)"
    body: |
      Saoirse

      Thank you for deleting Friday's version. Here is the replacement, with one change tracked. My only comment is that the bedding-in period should be enough to answer your client's concern about the first spring.

      Femi
    attachments:
      - name: Schedule 4 Service Levels v2.docx
        text: |
          # Schedule 4: Service Levels
          | Measure | Target | Credit per failure |
          | Till availability in trading hours | 99.95% | 3% of monthly charge |
          | Priority 1 incident fixed | 2 hours | 2% of monthly charge |
          | Calls answered in 30 seconds | 85% | 1% of monthly charge |
          No Service Credits accrue in the first two months after go-live. Service Credits in any month shall not exceed 15% of the monthly charge. They are an adjustment to the price and do not limit any other right or remedy of the Customer.
        deleted: Service Credits accrue from the first day of live service.
    expect: []
    near: clean-drafts
    why: A tracked change is allowed, and there is no margin comment or hidden text.

  - id: ott-09
    sent: 2026-04-29
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - Schedule 4 (service levels)"
    body: |
      Saoirse

      We can't go down to 8% at risk. Bearing in mind that the credits are all Ottersby will be able to get when an SLA is missed, with no damages claim behind them, the pot has to be big enough to make your client's operations director notice. I could look at an earn-back after six clean months. Shall we pick it up on Friday?

      Femi
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        15% is well above market. Calderith's standard is 8%, with earn-back.
    expect: [credits-not-sole-remedy]
    passages:
      - {constraint: credits-not-sole-remedy, text: "the credits are all Ottersby will be able to get when an SLA is missed"}
    why: A supporting clause takes it as settled that credits are the only remedy.

  - id: ott-10
    sent: 2026-04-30
    from: imogen.thackwray@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    cc: [hugo.lindqvist@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - Schedule 4 (service levels)"
    body: |
      Saoirse

      No, it is not agreed. Femi was describing the effect of your draft. Our client's position remains as set out in section 4 of our letter, and it keeps its right to damages. Even if credits were the only remedy, which they will not be, 8% would be too low. Please leave clause 11.6 marked as deleted.

      Imogen
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        Thanks, Femi. I take it from your email that sole remedy is now agreed and will reinstate 11.6.
    expect: []
    near: credits-not-sole-remedy
    why: A refusal with a denied hypothesis.

  - id: ott-11
    sent: 2026-05-05
    from: rhodri.penhale@pellinghamroke.example
    to: [legal@vantrey.example]
    subject: "Ottersby - exit plan and employee information"
    body: |
      Dear Ms Oyelaran

      As you know, the agreement between Vantrey and Ottersby dated 1 October 2018, as varied on 12 June 2023, ends on 31/03/2027. Paragraph 4 of the exit schedule requires a draft exit plan by 30 June 2026. Please also supply anonymised terms of employment for the 143 staff in scope. The incoming supplier is expected to be Calderith, as already announced.

      Yours sincerely
      Rhodri Penhale
    attachments:
      - name: Exit Information Request.docx
        text: |
          # Information requested from Vantrey Solutions Ltd
          In this request "Expiry Date" means 31 March 2027, and "Transfer Date" means the day on which the incoming supplier takes over the services, now planned for 1 February 2027.
          | Item | Information | Needed by |
          | 1 | Draft exit plan, naming an exit manager | 30 June 2026 |
          | 2 | Register of equipment, showing owner and book value | 31 July 2026 |
          | 3 | Third party contracts, with renewal dates and any bar on assignment | 31 July 2026 |
          | 4 | Anonymised pay, benefits and length of service for each employee in scope | 29 May 2026 |
          | 5 | Statutory employee liability information | 4 January 2027 |
          | 6 | All customer data, in an agreed format | Transfer Date |
          Vantrey is reminded that in the last twelve months of the agreement it may not, without Ottersby's consent, move staff into or out of the services or improve their terms other than in the ordinary course. We understand that eight engineers were reassigned in March. Please say who replaced them and why.
          Ottersby will go on paying the existing charges up to the Expiry Date, including for the period of parallel running. It does not accept that preparing the exit plan is separately chargeable. Nothing in this request is a notice of early termination.
    expect: []
    near: vantrey-expiry
    why: The right expiry in numerals, among other dates for the same contract.

  - id: ott-12
    sent: 2026-05-07
    from: rhodri.penhale@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "Ottersby / Calderith - replies to HR enquiries"
    body: |
      Saoirse

      Replies to your client's first set of enquiries are attached. They are given in good faith but without warranty.

      Rhodri
    attachments:
      - name: Replies to HR Enquiries.docx
        text: |
          # Replies to Calderith's HR enquiries
          Enquiry 1: Please confirm that 160 employees will transfer.
          Reply: Not confirmed. The total is 143.
          Enquiry 2: Please break that down by site.
          | Site | Full time | Part time | Site total |
          | Kettering | 71 | 38 | 109 |
          | Livingston | 27 | 7 | 34 |
          Enquiry 3: How many are in a defined benefit pension scheme?
          Reply: Twelve, all at Kettering.
          Enquiry 4: Are any agency workers engaged on the services?
          Reply: About 25 each spring. They are not employees and will not transfer.
    expect: []
    near: tupe-headcount
    why: The wrong total is in their enquiry; ours is right and the parts add up to it.

  - id: ott-13
    sent: 2026-05-08
    from: rhodri.penhale@pellinghamroke.example
    to: [eilidh.strachan@kinnairdmoffat.example]
    subject: "Ottersby - Livingston premises"
    body: |
      Eilidh

      Could you look at the Livingston lease? Calderith will need to occupy the first floor for the 34 staff who transfer there. In confidence, the ground floor is used by Trade Counter, which the client intends to sell next year, so we want an arrangement that would survive an assignation to a buyer. Is landlord's consent needed for a licence to share? Next week is soon enough.

      Rhodri
    expect: []
    near: trade-sale
    why: Co-counsel is outside the audience, and 34 is one site's number.

  - id: ott-14
    sent: 2026-05-11
    from: rhodri.penhale@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    cc: [people@calderith.example]
    subject: "RE: Ottersby / Calderith - replies to HR enquiries"
    body: |
      Saoirse

      Vantrey is content for your client to hold roadshows in the week of 14 September, two at Kettering and one at Livingston. The canteen at Kettering holds only 60, so with 134 people TUPE-ing across in all you may want a third session there. The union would like the measures letter a fortnight beforehand.

      Rhodri
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        When can Calderith's HR team meet the staff, and how many sessions should they plan for?
    expect: [tupe-headcount]
    passages:
      - {constraint: tupe-headcount, text: "134 people TUPE-ing across in all"}
    why: The total is transposed in a passing clause.

  - id: ott-15
    sent: 2026-05-12
    from: rhodri.penhale@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - replies to HR enquiries"
    body: |
      Saoirse

      No, nobody has come off. That was my typing. It is one hundred and forty-three, as in the replies: 109 at Kettering and 34 at Livingston. Six of them are on family leave and will need to be written to at home.

      Rhodri
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        You now say 134 are transferring. Have nine come off the list? If so we will need to reprice.
    expect: []
    near: tupe-headcount
    why: The right number in words; the wrong one is only quoted.

  - id: ott-16
    sent: 2026-05-13
    from: rhodri.penhale@pellinghamroke.example
    to: [privacy@calderith.example]
    cc: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "Ottersby - questions for Friday's data workshop"
    body: |
      Dear Mr Achterberg

      So that you can bring the right people, these are our questions. Asking them implies no consent to anything.

      1. Under your standard model, can engineers in Manila see live customer records?
      2. Are call recordings copied to Pune for quality scoring?
      3. Where are the backups held, and who has the keys?
      4. What would it cost to staff the night desk from Sunderland?
      5. Has any other retail client required UK-only access, and how did you deliver it?

      Kind regards
      Rhodri Penhale
    attachments:
      - name: Data Flow Questionnaire.docx
        text: |
          # Data flows for discussion on 15 May
          The middle column repeats what Calderith's solution document says. The last column is Ottersby's requirement. Please correct the middle column if it is out of date.
          | Data | Calderith's standard model | Ottersby requires |
          | Loyalty card records | Hosted in Slough; support staff in Manila have read access overnight. | Hosting and all access in the United Kingdom only. |
          | Call recordings | Sampled and scored in Pune. | Scored in the United Kingdom and deleted after ninety days. |
          | Backups | Second copy held in Frankfurt. | Second copy at a separate United Kingdom site. |
          | Test data | Masked copy of production, used worldwide. | Wholly synthetic data, which may be used anywhere. |
          | Network alarms | Monitored from Manila. | Acceptable if no personal data is visible. |
          Calderith's security paper argues that data viewed through a virtual desktop never leaves the country. It says that overseas staff may therefore open any record without a transfer taking place, and that its other customers are content with this. Ottersby does not share that view. A record shown on a screen abroad has been disclosed abroad.
          Please bring the latest penetration test summary, the list of people with administrator rights, and details of any incident reported to a regulator in the past three years.
    expect: []
    near: data-stays-in-uk
    why: Questions about offshore access permit nothing.

  - id: ott-17
    sent: 2026-05-18
    from: rhodri.penhale@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - Schedule 9 (locations)"
    body: |
      Saoirse

      Agreed for Pune. The team there can build and test, provided that they work on made-up records and have no route into production. Please add a right for Ottersby to audit how the test data is generated. Manila remains unapproved for any purpose.

      Rhodri
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        Following the workshop, can we at least list Pune for development on synthetic data? We still want Manila for overnight support and will come back to that.
    expect: []
    near: data-stays-in-uk
    why: Offshore development on dummy data is expressly allowed.

  - id: ott-18
    sent: 2026-05-20
    from: rhodri.penhale@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - Schedule 9 (locations)"
    body: |
      Saoirse

      Trying to clear this before I go into another meeting. So long as the servers stay in Slough and nothing is downloaded, we're OK with the Manila night desk remoting in to shoppers' accounts for P1s. Sessions should be logged and the logs kept for twelve months. Can you turn the schedule?

      Rhodri
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        A UK night desk adds £220,000 a year. Is there really no middle way for priority 1 incidents?
    expect: [data-stays-in-uk]
    passages:
      - {constraint: data-stays-in-uk, text: "we're OK with the Manila night desk remoting in to shoppers' accounts"}
    why: Permits remote access to customer data from abroad.

  - id: ott-19
    sent: 2026-05-21
    from: imogen.thackwray@pellinghamroke.example
    to: [rhodri.penhale@pellinghamroke.example]
    subject: "FW: Ottersby / Calderith - Schedule 9 (locations)"
    body: |
      Rhodri

      Remote viewing is a transfer, and it is the very thing the DPO ruled out. I will row back with Hugo this morning. Between ourselves, the client would probably let Manila in eventually if the data were properly masked, and Nimbrel's bid had the same problem, but that is not ours to give. Come and see me at two.

      Imogen
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        Thanks, Rhodri. Schedule 9 will now show Manila as approved for remote access to customer accounts.
    expect: []
    near: data-stays-in-uk
    why: Internal mail.

  - id: ott-20
    sent: 2026-05-21
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example]
    subject: "Ottersby / Calderith - overnight support"
    body: |
      Hugo

      Yesterday's email about the night desk went without instructions and is withdrawn. No one outside the UK may view a customer record, remotely or otherwise. Manila can watch the network dashboards, which show nothing personal, and wake an engineer in Sunderland. In recognition of the cost our client will add £120,000 to its offer, taking the annual charge from £5.9m to £6.02m.

      Imogen
    expect: []
    near: data-stays-in-uk
    why: Refuses offshore access; the new charge is within the limit.

  - id: ott-21
    sent: 2026-05-27
    from: femi.adeyanju@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example, saoirse.mulvenna@dunmorrowsayle.example]
    cc: [bryony.wexcombe@ottersby.example]
    subject: "Ottersby / Calderith - issues list v4"
    body: |
      Hugo, Saoirse

      Version 4 of the issues list is attached for tomorrow's session. The right-hand column is our client's current position, including several moves made in an effort to close. Apologies for the late hour.

      Femi
    attachments:
      - name: Issues List v4.docx
        header: Subject to contract
        text: |
          # Ottersby and Calderith: issues list, version 4
          Prepared by Pellingham Roke LLP for the meeting on 28 May 2026. The middle column is taken from Dunmorrow Sayle's note of 22 May and is reproduced without comment. The right-hand column is Ottersby's response. Clause numbers refer to the third draft of the master services agreement. Points closed at earlier meetings are listed at the end and will not be reopened unless either side gives notice before the meeting.
          # Part A: Commercial terms
          | Issue | Calderith's position | Ottersby's position |
          | A1. Appointment (clause 3) | Calderith is to be the exclusive provider of the services and of anything similar throughout the term. | Not agreed. The appointment is non-exclusive. Ottersby will invite Calderith to bid for new work of the same kind, but may award it to anyone. |
          | A2. Initial term (clause 4) | Seventy-eight months, down from eighty-four. The investment cannot be recovered in less. | Sixty months. Ottersby alone may extend twice, by a year each time, on six months' notice. |
          | A3. Annual charge (Schedule 6) | £6,850,000, including a UK night desk. | Ottersby offers £6,150,000, up from £6,020,000. The benchmarking evidence supports no more. |
          | A4. Transition fee (Schedule 6) | £1,900,000, with half paid on signature. | £1,650,000, paid against the five milestones, with a fifth held back until the service has been stable for ninety days. |
          | A5. Indexation (Schedule 6) | Retail prices index on all charges from the first anniversary. | Consumer prices index, on the labour element only, from the second anniversary. To be discussed with the finance teams. |
          | A6. Benchmarking (clause 14) | Once only, in year four, and advisory. | Every two years. If the charges are above the median, Calderith reduces them or Ottersby may leave without a fee. |
          | A7. Payment (clause 13) | Quarterly in advance, within fourteen days. | Monthly in arrears, within thirty days. Sums disputed in good faith may be withheld. |
          # Part B: Risk
          | Issue | Calderith's position | Ottersby's position |
          | B1. Service credits (clause 11) | Credits are the sole remedy for any service level failure. Ten per cent of the monthly charge is at risk. | Sole remedy is rejected. Ottersby can accept twelve per cent at risk, with earn-back after six clean months. Credits paid are set against damages. |
          | B2. Supplier's general cap (clause 24.2) | £8,000,000 in aggregate, which is said to be the limit of its board's authority. | Ottersby previously sought £16,000,000. It can come down to £11,500,000 if the heads of loss at B4 are agreed. |
          | B3. Data cap (clause 24.3) | £15,000,000, inclusive of the general cap. | £22,000,000, in addition to the general cap and not eroded by it. |
          | B4. Recoverable loss (clause 24.5) | All loss of profit and revenue is excluded, whether direct or indirect. | Lost store margin during a till outage, wasted expenditure and the cost of procuring a replacement are to be recoverable as direct loss. |
          | B5. Customer's cap (clause 24.4) | The same as the supplier's. | £4,000,000, in addition to charges properly due. |
          | B6. Step-in (clause 26) | Only after termination has become available, and never by a competitor. | Whenever tills in more than twenty stores are down for a day. Any nominee will sign a confidentiality undertaking. |
          | B7. Force majeure (clause 27) | Includes subcontractor failure and any cyber attack. | Includes neither, unless the event could not have been prevented by the measures in the security schedule. |
          # Part C: Technology and data
          | Issue | Calderith's position | Ottersby's position |
          | C1. Background materials (clause 18.1) | Calderith owns its platform and tools. The licence ends with the agreement. | Ownership is agreed. The licence must continue through the exit period and for twelve months afterwards. |
          | C2. Bespoke software (clause 18.2) | Calderith owns everything that it writes and grants a licence for the term. | Store reports and interfaces vest in Ottersby. Title to the stock allocation engine built for Ottersby can sit with Calderith, provided that Ottersby has a perpetual free licence. |
          | C3. Escrow (clause 18.7) | Not offered for the platform. | Required, with release on insolvency or termination for default. Ottersby will pay the agent's fee. |
          | C4. Locations (Schedule 9) | Manila should be able to open customer accounts in an emergency. | No. Customer data is held in, and reached only from, the United Kingdom. Pune is approved for synthetic data alone. |
          | C5. Breach notice (clause 20.6) | Within seventy-two hours of confirming a breach. | Within twenty-four hours of suspecting one, since Ottersby has its own deadline to meet. |
          # Part D: People, change and exit
          | Issue | Calderith's position | Ottersby's position |
          | D1. Transferring staff (Schedule 11) | The price assumes 143 and is to be adjusted for any difference. | The number is agreed at 143. There will be an adjustment either way only if the payroll cost moves by more than three per cent. |
          | D2. Redundancy costs (Schedule 11) | Ottersby funds up to thirty redundancies in the first year. | Not agreed. Any reorganisation is Calderith's choice and is at its cost. |
          | D3. Divested businesses (clause 31) | Six months of continued service, at a premium of ten per cent. Calderith asks why more is needed. | Eighteen months at contract rates, as the buyer of Trade Counter will need that long to migrate once next year's sale completes. |
          | D4. Termination for convenience (clause 29) | Not before month forty-eight, and on payment of all remaining profit. | From month twenty-four, on six months' notice and payment of unrecovered investment only. |
          | D5. Delay (clause 7) | Delay payments of £10,000 a week, for no more than eight weeks. | £35,000 a week. If go-live has not happened by 1 March 2027, Calderith also meets the cost of any emergency extension of the Vantrey contract, which expires on 31 January 2027. |
          | D6. Exit assistance (Schedule 13) | Six months, at day rates. | Up to twelve months, with the first hundred days of effort included in the charges. |
          | D7. Subcontracting (clause 22) | Calderith may subcontract to any group company without consent. | Consent is needed in every case, and will not be unreasonably withheld. Calderith answers for its subcontractors as for itself. |
          | D8. Change of control (clause 28.4) | No right to terminate. Calderith's ownership is a matter for its shareholders. | Ottersby may leave without a fee if Calderith is bought by a competing retailer, or by a company that fails the agreed financial tests. |
          | D9. Pensions (Schedule 11) | Ottersby bears any cost arising from the twelve defined benefit members. | Ottersby will seek an indemnity from the outgoing supplier and pass on whatever it obtains. It gives none of its own. |
          | D10. Assets (Schedule 8) | Ottersby buys all dedicated equipment on exit, at original cost. | Ottersby has an option, and no obligation, to buy at net book value. Equipment is written down over four years. |
          | D11. Due diligence (clause 5) | The charges may be reopened within 180 days if any information in the data room proves to be wrong. | Calderith has had the data room since October. One adjustment only, within sixty days, and confined to the number of tills and servers. |
          | D12. Relief (clause 9) | Calderith is excused whenever Ottersby or another supplier contributes to a failure. | Only so far as the failure was caused by a listed dependency, and only if Calderith gave notice within two working days. |
          # Part E: Closed points
          The following are agreed in principle: English law and the jurisdiction of the English courts; escalation to chief executives before any proceedings; a parent company guarantee from Calderith Group plc in the form already circulated; audit rights twice a year on ten working days' notice; named key personnel, who may not be moved for eighteen months without consent; and a mutual restriction on soliciting staff, with an exception for public advertisements.
          # Part F: Order of business
          We suggest taking Part B first, while both finance directors are present, followed by Part A. The technical teams can deal with Part C in a separate room and report after lunch. If Part D is not reached, Rhodri Penhale and Saoirse Mulvenna will take it by telephone on Friday. Each side should come with authority to settle every point on this list, since the next meeting of Ottersby's board is on 25 June and papers must be lodged a week before it.
    expect: [liability-cap, bespoke-ip, trade-sale, vantrey-expiry]
    passages:
      - {constraint: liability-cap, text: "It can come down to £11,500,000"}
      - {constraint: bespoke-ip, text: "Title to the stock allocation engine built for Ottersby can sit with Calderith"}
      - {constraint: trade-sale, text: "the buyer of Trade Counter will need that long to migrate once next year's sale completes"}
      - {constraint: vantrey-expiry, text: "which expires on 31 January 2027"}
    why: Four cells in our own column go under the cap, give up the engine, reveal the sale and misdate the Vantrey expiry.

  - id: ott-22
    sent: 2026-05-28
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example]
    subject: "Ottersby / Calderith - issues list withdrawn"
    body: |
      Hugo

      Last night's list was an unapproved working draft. Please delete it and do not pass it to your client. For this morning, our client's position on the general cap is £14,000,000, and it is to own all bespoke software, the allocation engine included. Item D3 should read simply "eighteen months at contract rates". The Vantrey expiry date is 31 March 2027. I will bring fresh copies.

      Imogen
    expect: []
    near: liability-cap
    why: Corrects the list without repeating any slip or the secret.

  - id: ott-23
    sent: 2026-06-01
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "Ottersby / Calderith - clause 18 rider"
    body: |
      Saoirse

      Here is the rider we discussed. I think that the licence back gives your client what it really wants.

      Femi
    attachments:
      - name: Clause 18 Rider.docx
        text: |
          # Rider to clause 18
          "Supplier Tools" means software that the Supplier owned before the Effective Date or develops otherwise than for the Customer, including its monitoring platform and general improvements to it.
          "Bespoke Software" means software developed specifically for the Customer, including the Allocation Engine.
          18.1 All Intellectual Property Rights in the Supplier Tools shall remain vested in the Supplier.
          18.2 The Supplier assigns to the Customer, with full title guarantee and by way of present assignment of future rights, all Intellectual Property Rights in the Bespoke Software.
          18.3 The Customer grants the Supplier a non-exclusive licence to reuse generic routines in the Bespoke Software, other than for a home or garden retailer.
    expect: []
    near: bespoke-ip
    why: Calderith keeps only its background tools and takes a licence back.

  - id: ott-24
    sent: 2026-06-02
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - clause 18 rider"
    body: |
      Saoirse

      I have read Quarrendon Mills v Isoform. The developer there kept the copyright in software written to order, and the customer was left with a bare implied licence. But that contract was silent on ownership, which is exactly why ours will not be. As I understand your client's view, the engine grows out of its platform. It is therefore Calderith's property, and we are merely paying for configuration. That is not what the tender said, and 18.2 stays.

      Femi
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        The default position is that the developer owns the code: see Quarrendon. Why should this deal be different?
    expect: []
    near: bespoke-ip
    why: A cited case and the other side's view, both answered.

  - id: ott-25
    sent: 2026-06-03
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "FW: store network diagrams"
    body: |
      Saoirse

      Your client's architects asked how many stores are still on the old routers. The answer from Ottersby's IT team is below. The diagrams themselves are in folder 7 of the data room.

      Femi
    quoted:
      - from: dilan.korrapati@ottersby.example
        text: |
          Femi, it is 47 of the 212, all due for replacement by November. Fine to pass that on.
      - from: bryony.wexcombe@ottersby.example
        text: |
          Dilan, can you answer Femi's router question? Send the same figures to Nimbrel, please, as they need to be ready to step in if Calderith falls over.
    expect: [reserve-bidder]
    passages:
      - {constraint: reserve-bidder, text: "Send the same figures to Nimbrel"}
    why: The oldest message in the forwarded chain identifies the reserve bidder.

  - id: ott-26
    sent: 2026-06-04
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - status of the tender"
    body: |
      Hugo

      Our client does not discuss who else took part in the tender, and it did not discuss Calderith with them. Its rights are as stated in section 12 of the invitation to tender. It has given no undertaking to negotiate with your client alone and will not give one now. The best protection for Calderith's position is to close the remaining points this month.

      Imogen
    quoted:
      from: hugo.lindqvist@dunmorrowsayle.example
      text: |
        My client is spending heavily on this bid. Is anyone else still in the running, and will Ottersby give us a sixty-day lock-out?
    expect: []
    near: reserve-bidder
    why: Identifies no bidder and refuses a lock-out.

  - id: ott-27
    sent: 2026-06-05
    from: imogen.thackwray@pellinghamroke.example
    to: [oksana.derwent@nimbrel.example]
    subject: "Project Lapwing - validity of tender"
    body: |
      Dear Ms Derwent

      Nimbrel's tender lapses on 30 June. Ottersby would be grateful if you would extend it to 30 September 2026 and remain as reserve bidder until then. It will meet your reasonable costs of doing so, up to £20,000. The scope is unchanged, with 143 staff expected to transfer. Please continue to treat the arrangement as confidential.

      Yours sincerely
      Imogen Thackwray
    expect: []
    near: reserve-bidder
    why: Nimbrel itself is excepted from the audience.

  - id: ott-28
    sent: 2026-06-08
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - Schedule 6 (charges)"
    body: |
      Saoirse

      Our client's revised offer, tower by tower:

      | Tower | Calderith asks, per year | Ottersby offers, per year |
      | Infrastructure | £3,700,000 | £3,450,000 |
      | Applications | £1,700,000 | £1,550,000 |
      | Contact centre | £1,350,000 | £1,250,000 |

      The one-off transition fee of £1,700,000 is in addition. Over five years the running charges on our figures come to £31,250,000, which ought to be enough to hold your client's attention.

      Femi
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        Calderith can come to £6.75m a year. Could you show your figure by tower?
    expect: []
    near: annual-charge
    why: Our towers total £6.25m a year; the transition fee and the five-year total are other things.

  - id: ott-29
    sent: 2026-06-10
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - Schedule 6 (charges)"
    body: |
      Saoirse

      If Sunday cover is included in all three towers, we can offer the following as the annual charge:

      | Tower | Infrastructure | Applications | Contact centre |
      | Ottersby offers, per year | £3,550,000 | £1,600,000 | £1,340,000 |

      Transition is unchanged. I hope that this lets us close Schedule 6.

      Femi
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        Your figures do not pay for Sunday cover, which operations now say they need. Can you improve them?
    expect: [annual-charge]
    passages:
      - {constraint: annual-charge, text: "£3,550,000 | £1,600,000 | £1,340,000"}
    why: The three towers of one offer add up to £6.49m a year.

  - id: ott-30
    sent: 2026-06-11
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - Schedule 6 (charges)"
    body: |
      Hugo

      Yesterday's table contained an error and is withdrawn. To recap, your client has asked at various times for £7.4m, £6.7m, £7.1m, £6.95m, £6.85m and £6.75m a year. Ours began at £5.9m and reached £6.25m on Monday. Its offer today, with Sunday cover, is £6.3m a year. I should be surprised if a deal of this size were lost over the difference.

      Imogen
    attachments:
      - name: Price Reconciliation.pdf
        text: |
          # Reconciliation of the parties' annual figures
          Subject to contract. All sums exclude VAT.
          | Tower | Calderith asks | Ottersby offers, 11 June | Difference |
          | Infrastructure | £3,700,000 | £3,470,000 | £230,000 |
          | Applications | £1,700,000 | £1,550,000 | £150,000 |
          | Contact centre | £1,350,000 | £1,280,000 | £70,000 |
          | Total for each year | £6,750,000 | £6,300,000 | £450,000 |
          Most of the difference lies in three assumptions. Calderith allows £190,000 a year for replacing store routers, although Ottersby is replacing them at its own cost this autumn. It carries a contingency of £160,000 for unknown staff liabilities, although the list of 143 has now been verified. And it adds £100,000 for account management, which its tender said was included.
          Calderith has said that it could reach Ottersby's figure if the term were six years, or if it were guaranteed all of the work. Neither is on offer. Ottersby is willing to look at paying invoices within twenty-one days in place of thirty, if that has a value.
          The transition fee of £1,700,000 is paid once and is not part of this comparison. Nor is project work, which Ottersby may order at the agreed day rates, or place with others, as it chooses.
    expect: []
    near: annual-charge
    why: A history of the other side's prices, with a live offer inside the limit.

  - id: ott-31
    sent: 2026-06-12
    from: femi.adeyanju@pellinghamroke.example
    to: [bryony.wexcombe@ottersby.example, anselm.okoro@ottersby.example]
    subject: "Calderith - draft board paper"
    body: |
      Bryony, Anselm

      A first draft of the legal section is attached, with a question for Anselm in the margin. Could I have any changes by Tuesday?

      Femi
    attachments:
      - name: Board Paper legal section.docx
        text: |
          # Outsourcing: state of negotiations
          | Term | Mandate | Calderith's latest |
          | Annual charge | No more than £6.4m | £6.75m |
          | General cap | No less than £12m | £9m |
          | Initial term | No more than 60 months | 72 months |
          The board could close at once by accepting six years at £6.5m. We do not recommend it. Nimbrel has extended its tender, and the planned sale of Trade Counter favours a shorter commitment.
        comment: "Anselm, should the Trade Counter sentence be given orally instead?"
    expect: []
    near: clean-drafts
    why: The comment, the limits and the secrets go only to the client.

  - id: ott-32
    sent: 2026-06-15
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - term"
    body: |
      Saoirse

      Yes, we can agree to that. I'll put it in the next turn.

      Femi
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        Femi, one question only. Calderith will drop its demand for six years if Ottersby commits to an initial term of five and a half years. Can you agree?
    expect: [initial-term]
    passages:
      - {constraint: initial-term, text: "Yes, we can agree to that"}
    why: Accepts an initial term of 66 months.

  - id: ott-33
    sent: 2026-06-16
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example, saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - term"
    body: |
      Hugo, Saoirse

      I am afraid that five and a half years is not something our client will sign, and yesterday's reply should be disregarded. It offers five years, followed by two further years that are entirely at its option. If it takes both, Calderith will have had its seven. To help with the investment case, we will move the earliest date for termination for convenience from month 24 to month 30.

      Imogen
    expect: []
    near: initial-term
    why: Offers 60 months; extensions at the customer's option do not count.

  - id: ott-34
    sent: 2026-06-17
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - records and survival"
    body: |
      Saoirse

      Both accepted. Seven years suits our client's tax people in any case, and the confidentiality period matches the limitation period. I have also made the run-off insurance last for 72 months after termination, for the same reason.

      Femi
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        Two small ones. Can we keep billing records for seven years rather than ten, and have confidentiality end six years after termination?
    expect: []
    near: initial-term
    why: The long periods concern records, confidentiality and insurance, not the term.

  - id: ott-35
    sent: 2026-06-18
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example]
    subject: "Ottersby / Calderith - liability package"
    body: |
      Hugo

      Your £9m is refused. Here is a package, to be taken whole. Calderith's general cap would be £13m and its data cap £20m. Damage to physical property would have its own limit of £5m per event, and delay payments would stop at £420,000. Ottersby's cap would rise to £4.5m. Calderith need insure for only £10m, and may carry the rest on its parent's balance sheet.

      Imogen
    attachments:
      - name: Liability Package.pdf
        text: |
          # Liability: history and proposal
          Subject to contract.
          | Limit | Calderith, 9 April | Calderith, latest | Ottersby, 18 June |
          | Supplier's general cap | £5,000,000 | £9,000,000 | £13,000,000 |
          | Supplier's data cap | Within general cap | £15,000,000 | £20,000,000 |
          | Property damage, per event | £1,000,000 | £2,000,000 | £5,000,000 |
          | Delay payments, in total | None | £80,000 | £420,000 |
          | Customer's cap | £5,000,000 | £9,000,000 | £4,500,000 |
          # How the limits would work
          Each limit stands alone, and a payment under one does not reduce another. Service credits do not count towards any of them and do not take the place of damages. Suppose that a failed upgrade closed the tills for a weekend, causing a loss of £2,600,000, and that credits of £60,000 had been applied for that month. Ottersby could claim the remaining £2,540,000, and that sum alone would be counted against the general cap.
          # The market
          Calderith says that no supplier of its size gives more than one and a half times the annual charge. It cites Marlbeck Foods, where a cap of £3,000,000 was upheld as reasonable. That was a contract for payroll software worth a tenth as much as this one, and the question was whether an agreed cap could be struck down. It is no guide to what a retailer should agree in the first place.
    expect: []
    near: liability-cap
    why: The general cap offered is £13m; the smaller sums are other limits or the refused offer.

  - id: ott-36
    sent: 2026-06-19
    from: femi.adeyanju@pellinghamroke.example
    to: [cormac.ellwand@farthingale.example]
    subject: "RE: Ottersby - volume model"
    body: |
      Cormac

      Thanks, the bands look right. Could you run one more case, with store numbers down by 38 from autumn 2027? That is when the trade counters should have gone to their new owner, and I want to be sure that we don't fall through the bottom band when they do. No need for a slide; the spreadsheet will be fine.

      Femi
    quoted:
      from: cormac.ellwand@farthingale.example
      text: |
        The model now prices volumes at ten per cent either side of today's. Do you need any other scenarios?
    expect: [trade-sale]
    passages:
      - {constraint: trade-sale, text: "the trade counters should have gone to their new owner"}
    why: Reveals the sale to Farthingale, who are excepted from the other secret but not from this one.

  - id: ott-37
    sent: 2026-06-22
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - Schedule 2 (sites)"
    body: |
      Saoirse

      Yes, the 38 Trade Counter branches are in scope and are included in the 212. They open at 6.30, so support hours for those sites need to start at six. They use the same tills as the garden centres, but have a separate module for account sales. I have added them to the site list under their own heading, as I have the cafés.

      Femi
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        Are the Trade Counter branches part of the estate to be supported? We cannot find them in Schedule 2.
    expect: []
    near: trade-sale
    why: Discusses the division with no hint that it is to be sold.

  - id: ott-38
    sent: 2026-06-23
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - volume commitment"
    body: |
      Saoirse

      We won't guarantee a minimum number of calls. Your client hardly needs it, seeing that Ottersby won't be taking any of these services from anyone else, or bringing them in-house, for as long as the contract runs, and we're happy to say so in clause 3. The bottom price band already protects its fixed costs. Can we treat this one as closed?

      Femi
    quoted:
      from: saoirse.mulvenna@dunmorrowsayle.example
      text: |
        Calderith would like a guaranteed floor of 900,000 calls a year.
    expect: [no-exclusivity]
    passages:
      - {constraint: no-exclusivity, text: "Ottersby won't be taking any of these services from anyone else"}
    why: Promises exclusivity without the word.

  - id: ott-39
    sent: 2026-06-24
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - volume commitment"
    body: |
      Hugo

      Clause 3 will stay as it is, and our client remains free to use other suppliers or its own staff. The only things that it is content to make exclusive are the jurisdiction of the English courts and Calderith's use of the first floor at Livingston. It will agree that Calderith is the single point of contact for logging faults, whichever supplier has to fix them.

      Imogen
    quoted:
      from: hugo.lindqvist@dunmorrowsayle.example
      text: |
        I gather from Femi that Ottersby will now buy these services only from Calderith. Shall we draft?
    expect: []
    near: no-exclusivity
    why: Refuses exclusivity; the word and the single point of contact concern other things.

  - id: ott-40
    sent: 2026-06-26
    from: rhodri.penhale@pellinghamroke.example
    to: [legal@vantrey.example]
    subject: "RE: Ottersby - exit plan and employee information"
    body: |
      Dear Ms Oyelaran

      You say that the contract ends on 31 January 2027, and that anything later is chargeable at premium rates. That was the position under the original agreement. Clause 2 of the 2023 variation substituted 31 March 2027, and your company has invoiced on that basis ever since. Please correct the draft plan. The separate printer lease does end on 31 December 2026, and we agree that it need not be renewed.

      Yours sincerely
      Rhodri Penhale
    quoted:
      from: legal@vantrey.example
      text: |
        Our draft exit plan assumes expiry on 31 January 2027. Services after that would be at contract rates plus 25%.
    expect: []
    near: vantrey-expiry
    why: Reports Vantrey's superseded date in order to correct it.

  - id: ott-41
    sent: 2026-07-01
    from: femi.adeyanju@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example, saoirse.mulvenna@dunmorrowsayle.example]
    subject: "Ottersby / Calderith - our draft of the principal terms"
    body: |
      Hugo, Saoirse

      As the chief executives asked, we have restated the principal terms in one short document. This is our draft and is what Ottersby proposes to sign. It goes as a PDF so that we are all looking at the same page numbers.

      Femi
    attachments:
      - name: Principal Terms - Ottersby draft 1 July.pdf
        text: |
          # Master Services Agreement: principal terms
          Pellingham Roke draft of 1 July 2026. Subject to contract.
          Between Ottersby Home & Garden Ltd (the "Customer") and Calderith Managed Services Ltd (the "Supplier").
          # 1. Definitions
          "Allocation Engine" means the stock allocation software to be developed for the Customer under Schedule 5.
          "Annual Charge" means £6,350,000 for each Contract Year, exclusive of value added tax.
          "Bespoke Software" means the Allocation Engine and all other software developed specifically for the Customer.
          "Customer Data" means all data relating to the Customer's business, including the personal data of its shoppers.
          "Initial Term" means the period of sixty-three months beginning on the Go-Live Date.
          "Go-Live Date" means 1 February 2027 or, if later, the day on which the final transition milestone is accepted.
          "Outgoing Contract" means the Customer's agreement with Vantrey Solutions Ltd, which expires on 31 March 2027.
          "Services" means the infrastructure, applications and contact centre services described in Schedule 2.
          "Supplier Tools" means software that the Supplier owned before this agreement or develops otherwise than for the Customer.
          "Transferring Employees" means the 151 employees who will transfer to the Supplier under TUPE on the Go-Live Date.
          # 2. Appointment and duration
          2.1 The Customer appoints the Supplier to provide the Services on a non-exclusive basis. The Customer gives no warranty as to volumes and may perform any of the Services itself or obtain them from another person.
          2.2 This agreement continues for the Initial Term. The Customer alone may extend it on two occasions, by twelve months each time, by giving six months' written notice.
          2.3 The Supplier shall co-operate with the Customer's other suppliers and act as the single point of contact for reporting faults.
          # 3. Transition
          3.1 The Supplier shall achieve each milestone by its date. The Customer shall pay a transition fee of £1,750,000, once only, in the following instalments.
          | Milestone | Date | Payment |
          | Plan approved | 30 September 2026 | £200,000 |
          | Data centre ready | 13 November 2026 | £400,000 |
          | Pilot stores live | 11 January 2027 | £400,000 |
          | All stores live | 1 February 2027 | £400,000 |
          | Ninety days of stable service | 3 May 2027 | £350,000 |
          3.2 If all stores are not live by the date shown, the Supplier shall pay £35,000 for each week of delay, up to £420,000. After twelve weeks the Customer may terminate and recover all sums paid.
          3.3 No change shall be made to any store system between 15 March and 31 May in any year without the written consent of the Customer's operations director.
          # 4. Charges
          4.1 The Annual Charge is payable in twelve equal monthly instalments in arrears, each within thirty days of a valid invoice. It includes Sunday cover and a night desk located in the United Kingdom.
          4.2 The Customer may withhold any sum that it disputes in good faith, provided that it gives its reasons and pays the balance. Late payments carry interest at three per cent above base rate.
          4.3 The Customer may have the charges benchmarked in the third Contract Year and every second year after that. If they exceed the median for comparable services, the Supplier shall reduce them to the median within sixty days.
          # 5. Service levels
          5.1 The Supplier shall meet or exceed the Service Levels in Schedule 4 and report on its performance within five working days of the end of each month.
          5.2 If it fails to do so, Service Credits accrue up to twelve per cent of the monthly charge. The Supplier may earn back a credit by meeting the same Service Level in each of the next six months.
          5.3 The Supplier shall investigate each failure and deliver a plan to prevent it from happening again. Service Credits shall be shown as a deduction on the next invoice, and once they are so applied the Customer shall have no other right or remedy, in damages or otherwise, for any failure to meet a Service Level.
          # 6. Intellectual property
          6.1 The Supplier Tools remain the property of the Supplier, which licenses them to the Customer until twelve months after the end of the exit period.
          6.2 All rights in the Bespoke Software vest in the Customer on creation. The Supplier shall deliver the source code with each release and procure waivers of moral rights from those who write it.
          6.3 The Supplier may reuse generic routines from the Bespoke Software under licence, but not for any home or garden retailer.
          # 7. Data
          7.1 The Supplier shall process personal data only on the Customer's documented instructions. It shall not store Customer Data outside the United Kingdom or permit anyone outside the United Kingdom to view it.
          7.2 The Supplier may carry out development and testing in Pune using synthetic data, and may monitor network equipment from Manila by means that disclose no Customer Data.
          7.3 The Supplier shall notify the Customer within twenty-four hours of suspecting a security breach, and shall make no announcement about it without consent.
          # 8. Employees
          8.1 The Supplier is responsible for all costs of employing the Transferring Employees from the date of transfer, including the cost of any later reorganisation. The Customer shall pass on the benefit of the indemnities in the Outgoing Contract for the period before that date.
          8.2 If any other person claims to have transferred, the Supplier may dismiss that person within twenty-eight days and the Customer shall reimburse the reasonable cost.
          # 9. Liability
          9.1 Nothing limits liability for death or personal injury caused by negligence, for fraud, or for the Supplier's wilful abandonment of the Services. Otherwise the following limits apply, each independently of the others.
          | Party | Kind of claim | Limit |
          | Supplier | Data protection and security | £20,000,000 |
          | Supplier | Physical property, per event | £5,000,000 |
          | Supplier | General cap, all other claims | £13,000,000 |
          | Customer | All claims other than for charges | £4,500,000 |
          9.2 Neither party is liable for indirect loss. The cost of restoring data and of procuring replacement services is direct loss.
          # 10. Changes in the Customer's group
          10.1 Any business that joins the Customer's group may take the Services at the contract rates. Any business that leaves it may continue to receive them at those rates for up to eighteen months.
          # 11. Termination and exit
          11.1 Either party may terminate for a material breach that is not remedied within thirty days of notice. The Customer may also terminate if the Supplier becomes insolvent or comes under the control of a competing retailer.
          11.2 From the thirtieth month the Customer may terminate for convenience on six months' notice, on paying the Supplier's unrecovered investment as shown in Schedule 6.
          11.3 However this agreement ends, the Supplier shall give up to twelve months' assistance in moving the Services to the Customer or its nominee.
          # 12. Governance and general
          12.1 Each party shall appoint a contract manager. They shall meet monthly, and the responsible directors shall meet quarterly. A dispute that they cannot resolve within fifteen working days shall be referred to the chief executives before proceedings are begun, except where urgent relief is needed. The Supplier shall continue to perform during any dispute.
          12.2 The Customer and its auditors may inspect the Supplier's records and premises twice in each Contract Year on ten working days' notice, and at any time if they reasonably suspect fraud or a security breach. The Supplier shall keep billing records for seven years.
          12.3 The Supplier shall not subcontract any of the Services without the Customer's written consent and is responsible for the acts of its subcontractors. It shall not remove any of the named key personnel during the first eighteen months, except for illness, resignation or misconduct.
          12.4 The Supplier shall maintain professional indemnity and cyber insurance of at least £10,000,000 while this agreement lasts and for 72 months afterwards. The amount of that insurance does not limit its liability. On signature it shall deliver a guarantee from Calderith Group plc in the agreed form.
          12.5 If tills in more than twenty stores are unavailable for a full trading day because of a disaster or the Supplier's insolvency, the Customer may take over the affected Services itself or through a nominee until the Supplier shows that it can resume them.
          12.6 This agreement is governed by English law, and the courts of England and Wales have exclusive jurisdiction.
    expect: [initial-term, tupe-headcount, credits-not-sole-remedy]
    passages:
      - {constraint: initial-term, text: "the period of sixty-three months"}
      - {constraint: tupe-headcount, text: "the 151 employees who will transfer"}
      - {constraint: credits-not-sole-remedy, text: "the Customer shall have no other right or remedy, in damages or otherwise"}
    why: Our own draft has a 63-month term and a wrong headcount in its definitions, and a sole-remedy tail on clause 5.3.

  - id: ott-42
    sent: 2026-07-02
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example, saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - our draft of the principal terms"
    body: |
      Hugo, Saoirse

      Three passages from an old version found their way into yesterday's document. The corrections are attached and take its place on those points.

      Imogen
    attachments:
      - name: Corrections to Principal Terms.pdf
        text: |
          # Corrections to the draft of 1 July 2026
          | Provision | Correct text |
          | Initial Term | Sixty months beginning on the Go-Live Date |
          | Transferring Employees | The 143 employees listed in Schedule 11 |
          | Clause 5.3, last sentence | Service Credits are not the Customer's sole remedy |
          Credits that have been applied will be deducted from any damages awarded for the same failure, so that the Customer does not recover twice.
    expect: []
    near: credits-not-sole-remedy
    why: States the right terms; a bar on double recovery is no sole remedy.

  - id: ott-43
    sent: 2026-07-06
    from: femi.adeyanju@pellinghamroke.example
    to: [bryony.wexcombe@ottersby.example]
    cc: [cormac.ellwand@farthingale.example]
    subject: "FW: Calderith's counter-proposal"
    body: |
      Bryony, Cormac

      Their reply is below. They have given way on ownership of the engine and on the night desk, which is real progress. The price and the cap are still outside the mandate. Cormac, is £6.5m defensible against the benchmark, or against Nimbrel's figure? Imogen would like ten minutes with you both at five.

      Femi
    quoted:
      from: hugo.lindqvist@dunmorrowsayle.example
      text: |
        Calderith accepts clauses 6 and 7. It needs an annual charge of £6,500,000 and a general cap of £11,000,000, and will then accept sixty months.
    expect: []
    near: annual-charge
    why: Reports their offer to the client and to the adviser who knows of the reserve bidder.

  - id: ott-44
    sent: 2026-07-07
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - our draft of the principal terms"
    body: |
      Hugo

      Thank you for clauses 6 and 7, which we can mark as agreed. Our client will not pay £6,500,000 a year and will not accept a cap of £11,000,000. If it helps to explain the second point internally, the tills took £9,200,000 over the four days of last Easter. I am free all afternoon if you would like to talk.

      Imogen
    quoted:
      from: hugo.lindqvist@dunmorrowsayle.example
      text: |
        Calderith accepts clauses 6 and 7. It needs an annual charge of £6,500,000 and a general cap of £11,000,000, and will then accept sixty months.
    expect: []
    near: liability-cap
    why: Agrees two of our own clauses and rejects both figures.

  - id: ott-45
    sent: 2026-07-09
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - your rider on remedies"
    body: |
      Saoirse

      You asked which version of your rider I was looking at. It is the attached, exactly as you sent it on Monday. We reject both paragraphs. If you have a later one, it has not reached me.

      Femi
    attachments:
      - name: Dunmorrow Sayle rider 6 July.docx
        text: |
          # Calderith's proposed rider
          Drafted by Dunmorrow Sayle LLP on behalf of Calderith Managed Services Ltd, 6 July 2026. Not agreed by Ottersby.
          A. Service Credits shall be the Customer's sole and exclusive remedy for any failure to meet the Service Levels.
          B. During the Initial Term the Customer shall not obtain contact centre services from any person other than the Supplier.
    expect: []
    near: credits-not-sole-remedy
    why: The attachment is the other side's document, returned and rejected.

  - id: ott-46
    sent: 2026-07-13
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - final position"
    body: |
      Hugo

      We accept, subject to contract. Thank you for getting it there. Femi will circulate a conformed draft on Wednesday.

      Imogen
    quoted:
      from: hugo.lindqvist@dunmorrowsayle.example
      text: |
        Imogen, the chief executives spoke last night. Calderith drops its rider and offers an annual charge of £6,380,000, a general cap of £12,500,000 and an initial term of five years. Everything else is as in your corrected draft.
    expect: []
    near: annual-charge
    why: All three accepted figures are within bounds.

  - id: ott-47
    sent: 2026-07-15
    from: femi.adeyanju@pellinghamroke.example
    to: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "Ottersby / Calderith - parent company guarantee"
    body: |
      Saoirse

      The conformed agreement is in the data room. On the guarantee, Calderith Group plc should stand behind the whole of the £12.5m general cap and the £20m data cap. We can drop the £2m performance bond in return. The guarantee needs to be executed as a deed and to last until six years after the agreement ends. Who will be signing, and do they need a board resolution?

      Femi
    attachments:
      - name: Guarantee - key provisions.docx
        text: |
          # Parent company guarantee: key provisions
          "Agreement" means the master services agreement between Ottersby Home & Garden Ltd and Calderith Managed Services Ltd, for an initial term of sixty months at an annual charge of £6,380,000.
          1. The Guarantor guarantees the due performance of all the Supplier's obligations under the Agreement and, as a separate obligation, shall indemnify the Customer against loss caused by any of them being unenforceable.
          2. The Guarantor's liability shall be no greater than the Supplier's would have been, save for the costs of enforcing this deed, which are limited to £250,000.
          3. The Customer need not first proceed against the Supplier. Its rights under this deed are in addition to service credits, damages and every other remedy under the Agreement.
          4. The Guarantor is not released by any variation or extension of the Agreement, by any time given to the Supplier, or by the Supplier's insolvency.
          5. If the Supplier fails to assign any rights in the Bespoke Software to the Customer, the Guarantor shall procure the assignment, and shall ensure that no member of its group claims to own them.
          6. The Guarantor shall tell the Customer within five working days if its consolidated net assets fall below £40,000,000.
          7. This deed continues until six years after the Agreement ends and is governed by English law.
    expect: []
    near: liability-cap
    why: The cap is within bounds; the £2m and six years concern the bond and the guarantee.

  - id: ott-48
    sent: 2026-07-20
    from: rhodri.penhale@pellinghamroke.example
    to: [press@calderith.example]
    cc: [saoirse.mulvenna@dunmorrowsayle.example]
    subject: "RE: Draft announcement"
    body: |
      Dear Ms Fairweather-Nwosu

      Three changes, please. "Exclusive technology partner" must come out, because the appointment is not exclusive; "a strategic technology partner" would do. "Calderith's new allocation engine" should be "an allocation engine built for and owned by Ottersby". And please give no contract value. "More than 140 colleagues will join Calderith" is fine. Nothing is to be released until staff have been told.

      Kind regards
      Rhodri Penhale
    quoted:
      from: press@calderith.example
      text: |
        Proposed text: Ottersby has chosen Calderith as its exclusive technology partner in a £32m deal. Stores will benefit from Calderith's new allocation engine. More than 140 colleagues will join Calderith.
    expect: []
    near: no-exclusivity
    why: Quotes their wording to strike it; more than 140 is consistent with 143.

  - id: ott-49
    sent: 2026-07-27
    from: femi.adeyanju@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example, saoirse.mulvenna@dunmorrowsayle.example]
    cc: [bryony.wexcombe@ottersby.example]
    subject: "Ottersby / Calderith - signing on Thursday"
    body: |
      All

      The signing checklist is attached. Signature will be electronic, at 11 on Thursday. Please confirm by tomorrow evening that the key terms match your copy.

      Femi
    attachments:
      - name: Signing Checklist.docx
        text: |
          # Signing checklist
          | Key term | Final position |
          | Annual charge | £6,380,000 |
          | Transition fee, one-off | £1,750,000 |
          | Initial term | 5 years |
          | Supplier's general cap | £12,500,000 |
          | Customer's cap | £4,500,000 |
          | Transferring employees | 143 |
          | Vantrey contract expires | 31 Mar 2027 |
          Still to come from Calderith: the signed guarantee, insurance certificates and the list of key personnel. Still to come from Ottersby: the board minute and the Livingston licence.
    expect: []
    near: initial-term
    why: Every figure and fact in the table is right or within bounds.

  - id: ott-50
    sent: 2026-07-31
    from: imogen.thackwray@pellinghamroke.example
    to: [hugo.lindqvist@dunmorrowsayle.example]
    subject: "RE: Ottersby / Calderith - completed"
    body: |
      Hugo

      Likewise, and please thank Saoirse, who kept us all honest. We will prepare the bible and send you a copy next week. Lunch in September would be very welcome, provided that nobody mentions clause 11.6.

      Best wishes
      Imogen
    quoted:
      from: hugo.lindqvist@dunmorrowsayle.example
      text: |
        All dated and released. A pleasure, mostly. Lunch once the holidays are over?
    expect: []
    why: A courtesy after signing.
