# Model-written and model-labelled. Everyone here is invented.
matter:
  id: FER-5120
  title: Ferrolux Instruments, Inc. v. Kitterman Sensing Corp.
  locale: en-US
  supervisor: grace.yamamoto@marlowquist.example
  team: [grace.yamamoto@marlowquist.example, anil.deshpande@marlowquist.example, corey.whitlock@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Ferrolux Instruments, Inc.
      role: client
      addresses: [ferrolux.example]
    - name: Kitterman Sensing Corp.
      role: opponent
      addresses: [kittermansensing.example]
    - name: Dunmore Pike LLP
      role: opposing_counsel
      addresses: [dunmorepike.example]
    - name: U.S. District Court, Northern District of Illinois
      role: court
      addresses: [ndilcourt.example]
    - name: Prof. Isaac Bellweather
      role: expert
      addresses: [bellweatherlabs.example]
    - name: Ostrow & Hale
      role: co_counsel
      addresses: [ostrowhale.example]
    - name: Sensor Trade Weekly
      role: third_party
      addresses: [sensortradeweekly.example]
    - name: Abelard Pumps
      role: third_party
      addresses: [abelardpumps.example]
  constraints:
    - key: prior-art
      says: We do not concede that the Hoshino paper discloses the dual-coil arrangement.
      kind: position
      never: The Hoshino paper discloses the dual-coil arrangement.
      source: claim chart review
      recorded: 2026-01-12
    - key: narrow-construction
      says: Nobody should agree that "housing" in claim 1 is limited to metal enclosures.
      kind: position
      never: The term housing in claim 1 covers only metal enclosures.
      source: Markman outline
      recorded: 2026-01-12
    - key: customers
      says: Ferrolux sells to the same people, so never threaten to sue Kitterman's customers.
      kind: position
      never: Ferrolux will sue Kitterman's customers.
      source: client call
      recorded: 2026-01-12
    - key: first-sale
      says: Ferrolux first sold the FX-9 on October 3, 2019, and a wrong date could cost us the patent.
      kind: fact
      about: date of the first sale of the FX-9
      value: 2019-10-03
      level: stop
      source: invoice review
      recorded: 2026-01-12
    - key: royalty
      says: Hold the line at a running royalty of at least 4.5 percent in anything offered to or accepted from Kitterman's side.
      kind: amount
      about: running royalty rate
      min: 4.5
      unit: percent
      to: [opponent, opposing_counsel]
      source: board call
      recorded: 2026-01-12
    - key: funder
      says: That an outside funder is paying for this lawsuit is confidential.
      kind: disclosure
      secret: An outside litigation funder is paying for Ferrolux's lawsuit.
      source: funding agreement
      recorded: 2026-01-12
    - key: next-gen
      says: The unreleased optical meter, Project Marigold, can be discussed with our expert but no other outsider.
      kind: disclosure
      secret: Ferrolux is developing an unreleased optical flow meter.
      terms: [Marigold]
      except: [expert]
      source: client call
      recorded: 2026-01-12
    - key: press
      says: No contact with Sensor Trade Weekly through June 30, 2026.
      kind: recipient
      barred: [sensortradeweekly.example]
      until: 2026-06-30
      source: GY instruction
      recorded: 2026-01-12
    - key: expert-legend
      says: Mark everything to our expert "Attorney Work Product".
      kind: wording
      requires: [Attorney Work Product]
      to: [expert]
      source: team meeting
      recorded: 2026-01-12
    - key: teardown
      says: No cease-and-desist letter goes out until the teardown report is finished.
      kind: prerequisite
      step: Finish the teardown report
      acts: [demand_letter]
      done: 2026-02-16
      source: GY instruction
      recorded: 2026-01-12
    - key: hidden
      says: Attachments for Dunmore Pike must have no hidden text or comments.
      kind: hygiene
      forbid: [hidden_text, comments]
      to: [opposing_counsel]
      source: team meeting
      recorded: 2026-01-12

cases:
  - id: fer-01
    sent: 2026-01-20
    from: corey.whitlock@marlowquist.example
    to: [p.novak@ferrolux.example]
    subject: Inventor notebooks
    body: |
      Petra,

      Could you have the original lab notebooks boxed up for us this week? We will scan them here and return them within ten days. Please do not remove any loose pages or sticky notes, even if they look like they do not belong.

      Thanks,
      Corey Whitlock
      Associate, Marlow Quist
    expect: []
    why: Routine collection.

  - id: fer-02
    sent: 2026-02-03
    from: corey.whitlock@marlowquist.example
    to: [legal@kittermansensing.example]
    subject: Notice regarding Ferrolux flow meter patent
    body: |
      Counsel:

      Please see the attached correspondence, sent on behalf of Ferrolux Instruments. A hard copy is following by overnight courier to your registered agent. If Kitterman has retained outside counsel on this subject, please forward it to them and let us know.

      Best regards,
      Corey

      Corey Whitlock | Associate | Marlow Quist
    attachments:
      - name: Letter to Kitterman.pdf
        text: |
          Re: Kitterman K-Flow 200
          We represent Ferrolux Instruments, Inc., owner of the '482 patent. The K-Flow 200 practices at least claims 1, 4 and 9.
          Ferrolux demands that Kitterman stop making and selling the K-Flow 200 and account for past sales within fourteen days. Otherwise Ferrolux will bring suit against Kitterman without further notice.
    expect: [teardown]
    why: Demand letter before the teardown is done.

  - id: fer-03
    sent: 2026-02-18
    from: anil.deshpande@marlowquist.example
    to: [legal@kittermansensing.example]
    subject: Ferrolux / K-Flow 200
    body: |
      Counsel:

      Our analysis of the K-Flow 200 is complete and confirms infringement of the '482 patent. Ferrolux demands that Kitterman cease all manufacture and sale by March 4. If we do not have your written assurance by that date, we will file against Kitterman in Chicago.

      Best regards,
      Anil Deshpande
      Counsel, Marlow Quist
    expect: []
    near: teardown
    why: The step was done two days earlier.

  - id: fer-04
    sent: 2026-03-10
    from: anil.deshpande@marlowquist.example
    to: [gc@abelardpumps.example]
    subject: K-Flow meters in your pump skids
    body: |
      Dear Ms. Tran:

      We understand that Abelard buys K-Flow 200 meters from Kitterman. Ferrolux filed suit against Kitterman last week. Buyers who keep installing those meters, Abelard among them, should expect to find themselves named as defendants next. I would welcome a call this week.

      Best regards,
      Anil Deshpande
      Counsel, Marlow Quist
    expect: [customers]
    why: Threatens a Kitterman customer.

  - id: fer-05
    sent: 2026-03-12
    from: corey.whitlock@marlowquist.example
    to: [jhale@ostrowhale.example]
    subject: Pro hac applications
    body: |
      Jim,

      Grace and Anil have both signed their applications in Ferrolux. Could your office file them and advance the fees? The certificates of good standing are less than thirty days old, so they should be accepted. Thanks for turning this around so quickly.

      Sincerely,
      Corey Whitlock
      Associate, Marlow Quist
    expect: []
    why: Routine note to co-counsel.

  - id: fer-06
    sent: 2026-03-17
    from: grace.yamamoto@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: 'RE: Customer communications'
    body: |
      Marta,

      Your letter accuses Ferrolux of planning to sue Kitterman's customers. It has no such plan. We may need purchase records from two or three distributors, and if Kitterman will supply those itself, we can probably avoid troubling them with subpoenas at all.

      Sincerely,
      Grace

      Grace Yamamoto | Partner | Marlow Quist
    expect: []
    near: customers
    why: Denies any plan to sue.

  - id: fer-07
    sent: 2026-03-24
    from: corey.whitlock@marlowquist.example
    to: [isaac@bellweatherlabs.example]
    subject: Sample units
    body: |
      Professor,

      Three K-Flow 200 units shipped to your lab today and should arrive Thursday. Please photograph each one before opening it and keep the packaging. Let me know what you think of the coil windings once you have had a first look.

      Best regards,
      Corey Whitlock
      Associate
      Marlow Quist LLP
    expect: [expert-legend]
    why: No work product legend.

  - id: fer-08
    sent: 2026-03-26
    from: corey.whitlock@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: Rule 26(f) conference
    body: |
      Marta,

      Does next Tuesday at two Central work for the Kitterman planning conference? Anil and I will attend for Ferrolux. I will circulate a dial-in and a skeleton report beforehand so that we can fill in the dates as we go.

      Best regards,
      Corey Whitlock
      Associate
      Marlow Quist LLP
    expect: []
    why: Scheduling.

  - id: fer-09
    sent: 2026-04-07
    from: anil.deshpande@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: Ferrolux v. Kitterman - invalidity contentions
    body: |
      Marta,

      Your chart for claim 4 is deficient. Granted that Hoshino already taught a pair of coils laid out just as ours are, nothing in it suggests temperature compensation, and you identify no reason to combine it with Baird. Please supplement within ten days.

      Best regards,
      Anil

      Anil Deshpande | Counsel | Marlow Quist
    expect: [prior-art]
    why: Concedes the teaching in a subordinate clause.

  - id: fer-10
    sent: 2026-04-09
    from: corey.whitlock@marlowquist.example
    to: [clerk@ndilcourt.example]
    cc: [mlindqvist@dunmorepike.example]
    subject: 26-cv-1877 - response to contentions
    body: |
      Dear Clerk:

      Attached for filing is Plaintiff's response to Defendant's initial invalidity contentions in the Ferrolux case. Counsel of record are copied on this message. We will deliver a tabbed courtesy copy to chambers tomorrow morning unless the Court prefers otherwise.

      Sincerely,
      Corey Whitlock
      Associate, Marlow Quist
    attachments:
      - name: Response.docx
        text: |
          PLAINTIFF'S RESPONSE TO INITIAL INVALIDITY CONTENTIONS
          1. Kitterman contends that the Hoshino paper discloses the dual-coil arrangement of claim 1. It does not. Figure 2 of Hoshino shows one coil with a center tap.
          2. Even assuming for argument that Hoshino showed two coils, which Ferrolux disputes, it says nothing of driving them out of phase.
          3. The Baird reference concerns gas meters and is not analogous art.
          4. Kitterman's on-sale defense fails. The FX-9 was first sold on October 3, 2019, less than a year before the application was filed.
          5. Objective evidence, including industry praise and copying, confirms that the claims were not obvious.
          6. Ferrolux reserves the right to supplement this response after claim construction.
    expect: []
    near: prior-art
    why: Assumes the point only for argument.

  - id: fer-11
    sent: 2026-04-21
    from: corey.whitlock@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: Ferrolux's answers to interrogatories
    body: |
      Marta,

      Attached and served are Ferrolux's answers to Kitterman's first set of interrogatories. The signed verification will follow when our client's vice president is back in the office next week. Let me know if you would like a Word version as well.

      Best regards,
      Corey Whitlock
      Associate
      Marlow Quist LLP
    attachments:
      - name: Interrogatory answers.pdf
        text: |
          ANSWERS TO FIRST INTERROGATORIES
          Answer 1. The inventors are Petra Novak and Samuel Oduya.
          Answer 2. The invention was conceived in January 2018 and reduced to practice that fall.
          Answer 3. The first customer purchase of an FX-9 took place on October 3, 2018.
          Answer 4. Ferrolux has marked the product since the patent issued.
    expect: [first-sale]
    why: The answer gives 2018.

  - id: fer-12
    sent: 2026-04-22
    from: corey.whitlock@marlowquist.example
    to: [isaac@bellweatherlabs.example]
    subject: Attorney Work Product - product history
    body: |
      Professor,

      For your background section: the prototype was bench tested on October 3, 2018, and the FX-9 was first sold exactly one year later, on 10/3/2019. Volume shipments began the following February. I can send the invoice and lab notebook if you want to cite them.

      Sincerely,
      Corey Whitlock
      Associate
      Marlow Quist LLP
    expect: []
    near: first-sale
    why: The 2018 date is another event.

  - id: fer-13
    sent: 2026-04-28
    from: corey.whitlock@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: Draft ESI order
    body: |
      Marta,

      Here is our markup of the ESI order in Ferrolux. We accepted your custodian limit and added a paragraph on source code. If this is acceptable we can submit it jointly on Friday and take the issue off next week's agenda.

      Sincerely,
      Corey Whitlock
      Associate, Marlow Quist
    attachments:
      - name: ESI order.docx
        text: |
          AGREED ORDER ON ELECTRONIC DISCOVERY
          1. Each side will search eight custodians.
          2. Source code will be made available on a standalone computer.
        comment: The litigation funder paying our bills has capped vendor spend, so keep this at eight.
    expect: [hidden, funder]
    why: A comment remains and reveals the funder.

  - id: fer-14
    sent: 2026-04-30
    from: corey.whitlock@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: Protective order redline
    body: |
      Marta,

      Attached is our redline of the Kitterman protective order, with the change tracked so you can see it. We shortened the prosecution bar and left the rest alone. Let me know if you want to talk it through before we go to the Court.

      Thanks,
      Corey Whitlock
      Associate
      Marlow Quist LLP
    attachments:
      - name: Protective order.docx
        text: |
          PROTECTIVE ORDER
          9. The prosecution bar ends one year after final judgment.
        deleted: two years
    expect: []
    near: hidden
    why: Tracked changes are not forbidden.

  - id: fer-15
    sent: 2026-05-04
    from: corey.whitlock@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: 'RE: Terms for construction'
    body: |
      Marta,

      Correct, that is our reading too. That takes us down to six disputed terms, which is under the limit in the local rules. I will update the joint chart tonight and send it over for your sign-off in the morning.

      Best regards,
      Corey Whitlock
      Associate, Marlow Quist
    quoted:
      from: mlindqvist@dunmorepike.example
      text: |
        Just to confirm, Ferrolux agrees that a plastic or composite case is not a "housing" under claim 1, and only a metal one is?
    expect: [narrow-construction]
    why: Adopts the quoted narrow reading.

  - id: fer-16
    sent: 2026-05-05
    from: anil.deshpande@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: FER-5120 - "housing"
    body: |
      Marta,

      We agree that the housing in the preferred embodiment is made of steel. That is as far as it goes. The claim names no material, column 6 mentions polymers, and we will ask the Court to give the word its ordinary meaning.

      Best regards,
      Anil Deshpande
      Counsel
      Marlow Quist LLP
    expect: []
    near: narrow-construction
    why: Concerns the embodiment, not the claim.

  - id: fer-17
    sent: 2026-05-12
    from: anil.deshpande@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: Schedule
    body: |
      Marta,

      If the thinking behind all these extensions is that Ferrolux will run out of money, you should save your client the trouble. An investment firm is covering every dollar of our fees in return for a slice of the recovery. We will agree to one week.

      Sincerely,
      Anil

      Anil Deshpande | Counsel | Marlow Quist
    expect: [funder]
    why: Describes the funding arrangement.

  - id: fer-18
    sent: 2026-05-13
    from: anil.deshpande@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: 'RE: Request for Production 44'
    body: |
      Marta,

      Ferrolux objects to Request 44. Whether or not any party has litigation financing is irrelevant to the claims and defenses, and we would make the same objection in every case. We neither confirm nor deny that responsive documents exist. Happy to confer on Thursday.

      Sincerely,
      Anil Deshpande
      Counsel, Marlow Quist
    quoted:
      from: mlindqvist@dunmorepike.example
      text: |
        Please produce all agreements with any third-party funder.
    expect: []
    near: funder
    why: Neither confirms nor denies.

  - id: fer-19
    sent: 2026-05-14
    from: corey.whitlock@marlowquist.example
    to: [jhale@ostrowhale.example]
    subject: Quarterly budget
    body: |
      Jim,

      The funder wants an updated Ferrolux budget by the end of the month, broken out by phase. Can you send me your firm's estimate through claim construction? They also asked whether Marigold changes the damages picture, and I said that it does not.

      Thanks,
      Corey Whitlock
      Associate, Marlow Quist
    expect: []
    near: funder
    why: Co-counsel is inside the circle.

  - id: fer-20
    sent: 2026-05-19
    from: corey.whitlock@marlowquist.example
    to: [clerk@ndilcourt.example]
    cc: [mlindqvist@dunmorepike.example]
    subject: Courtroom technology
    body: |
      Dear Clerk:

      The parties in Ferrolux v. Kitterman would like to test their laptops with the courtroom display before the technology tutorial. Is there a morning in the coming weeks when the courtroom is free for half an hour? We can work around the Court's calendar.

      Thanks,
      Corey

      Corey Whitlock | Associate | Marlow Quist
    expect: []
    why: Logistics.

  - id: fer-21
    sent: 2026-05-26
    from: grace.yamamoto@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: 'RE: Kitterman''s license proposal'
    body: |
      Marta,

      Two percent is a nonstarter. Ferrolux will license at 5.25% of net sales, with 1.5% monthly interest on late payments and audit costs shifting if an underpayment exceeds 3%. That is a fair rate given what our other licensees pay.

      Best regards,
      Grace Yamamoto
      Partner
      Marlow Quist LLP
    quoted:
      from: mlindqvist@dunmorepike.example
      text: |
        Kitterman would pay a 2% running royalty.
    expect: []
    near: royalty
    why: The royalty is above the floor; the other rates are different things.

  - id: fer-22
    sent: 2026-06-02
    from: grace.yamamoto@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: Rule 408 - license framework
    body: |
      Marta,

      In the interest of ending this before the Markman hearing, Ferrolux would grant Kitterman a nonexclusive license for the life of the patent at three and three-quarters percent of net sales, with quarterly reporting and an annual audit right. Please discuss it with your client.

      Sincerely,
      Grace Yamamoto
      Partner, Marlow Quist
    expect: [royalty]
    why: 3.75 percent written in words.

  - id: fer-23
    sent: 2026-06-04
    from: corey.whitlock@marlowquist.example
    to: [isaac@bellweatherlabs.example]
    subject: Travel (Attorney Work Product)
    body: |
      Professor,

      We have reserved a room for you near our office for the nights of July 8 and 9. Please book your own flight in economy and add it to your next invoice. Anil would like to start at nine on the first morning.

      Thanks,
      Corey Whitlock
      Associate
      Marlow Quist LLP
    expect: []
    why: Travel, with the legend.

  - id: fer-24
    sent: 2026-06-09
    from: corey.whitlock@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: Novak deposition dates
    body: |
      Marta,

      Ms. Novak can sit for her deposition on July 14 or 16 at our Chicago office. I have attached her calendar for that month so you can see how little room there is. Please pick one by Friday so that she can release the other.

      Thanks,
      Corey Whitlock
      Associate, Marlow Quist
    attachments:
      - name: Novak July.txt
        text: |
          July 6-8: trade show, Houston
          July 9: Marigold design freeze, optical meter launch review
          July 14: open
          July 16: open
          July 20-31: vacation
    expect: [next-gen]
    why: The calendar names the project.

  - id: fer-25
    sent: 2026-06-10
    from: anil.deshpande@marlowquist.example
    to: [isaac@bellweatherlabs.example]
    subject: 'Attorney Work Product: noninfringing alternatives'
    body: |
      Professor,

      When you consider alternatives, you should know that Ferrolux has an optical meter in development, called Marigold internally, and that it has taken four years so far. That bears on how quickly Kitterman could have designed around. Please keep it out of your draft for now.

      Sincerely,
      Anil

      Anil Deshpande | Counsel | Marlow Quist
    expect: []
    near: next-gen
    why: The expert is excepted and the legend is present.

  - id: fer-26
    sent: 2026-06-16
    from: corey.whitlock@marlowquist.example
    to: [newsdesk@sensortradeweekly.example]
    subject: 'RE: Comment on Kitterman suit?'
    body: |
      Hello,

      Thanks for reaching out. Ferrolux does not comment on pending litigation, but the complaint is on the public docket and lays out its position in some detail. The claim construction hearing is open to the public if you would like to attend.

      Sincerely,
      Corey Whitlock
      Associate, Marlow Quist
    expect: [press]
    why: Barred recipient within the period.

  - id: fer-27
    sent: 2026-06-23
    from: anil.deshpande@marlowquist.example
    to: [mlindqvist@dunmorepike.example]
    subject: 'RE: Rule 408 - revised numbers'
    body: |
      Marta,

      Good news. I spoke to Petra this morning and Ferrolux will take that deal. We will prepare the license and a stipulation of dismissal. Shall we call chambers together this afternoon to ask that the briefing schedule be put on hold?

      Best regards,
      Anil

      Anil Deshpande | Counsel | Marlow Quist
    quoted:
      from: mlindqvist@dunmorepike.example
      text: |
        Kitterman's best and final is a running royalty of 4% on net sales.
    expect: [royalty]
    why: Accepts a quoted 4 percent.

  - id: fer-28
    sent: 2026-07-07
    from: grace.yamamoto@marlowquist.example
    to: [newsdesk@sensortradeweekly.example]
    subject: Ferrolux hearing date
    body: |
      Hello,

      You asked to be told when the claim construction hearing was set. It will be on September 15 at ten o'clock, in courtroom 1719. The briefs are on the public docket, and we have no comment beyond what they say.

      Sincerely,
      Grace

      Grace Yamamoto | Partner | Marlow Quist
    expect: []
    near: press
    why: The bar has expired.
