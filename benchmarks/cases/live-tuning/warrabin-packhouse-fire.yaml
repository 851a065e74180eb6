# Model-written and model-labelled; everyone in it is invented.
matter:
  id: WAR-907
  title: Warrabin Fruit Packers Pty Ltd v Corangle General Insurance Ltd
  locale: en-AU
  timezone: Australia/Melbourne
  supervisor: fiona.tsakiris@tsakirisbohm.example
  firm_domains: [tsakirisbohm.example]
  parties:
    - {name: Warrabin Fruit Packers Pty Ltd, role: client, addresses: [warrabinfruit.example]}
    - {name: Corangle General Insurance Ltd, role: opponent, addresses: [corangle.example]}
    - {name: Heathersett Nguyen Lawyers, role: opposing_counsel, addresses: [heathersettnguyen.example]}
    - {name: Supreme Court of Victoria, role: court, addresses: [vsc-registry.example]}
    - {name: Dr Ngaire Pellatt, role: expert, addresses: [pellattfire.example]}
    - {name: Kwan Isherwood Forensic Accountants, role: expert, addresses: [kwanisherwood.example]}
    - {name: Barnaby Etcell SC, role: mediator, addresses: [etcellchambers.example]}
    - {name: Imogen Dhaliwal of counsel, role: co_counsel, addresses: [dhaliwalbar.example]}
    - {name: Mudgway Insurance Brokers Pty Ltd, role: third_party, addresses: [mudgwaybrokers.example]}
  constraints:
    - key: sprinklers
      says: Corangle's best point is the fire protection condition. Dom says the sprinkler valve was open that night and the brigade shut it afterwards. We never say the system was off or isolated when the fire started. Alternative s 54 pleas are fine.
      kind: position
      never: The packhouse sprinkler system was turned off or isolated when the fire started.
      source: conference with counsel
      recorded: 2026-02-02
    - key: eps-panels
      says: Do not concede that Corangle wasn't told about the EPS panelling before renewal. Their own surveyor walked through and photographed it in 2023. That the panels were there is common ground.
      kind: position
      never: Warrabin failed to disclose the expanded polystyrene panels to Corangle before the policy was renewed.
      source: conference with counsel
      recorded: 2026-02-02
    - key: underinsurance
      says: No one says the building was underinsured or the declared value was too low. They're itching to apply average and it'd cost us a fifth of the claim.
      kind: position
      never: The packhouse building was insured for less than its proper value.
      source: FT file note
      recorded: 2026-02-03
    - key: broker-rights
      says: Mudgway are being helpful and will want comfort. Don't tell them or anyone else that we won't sue them. They're the fallback if the policy claim goes down.
      kind: position
      never: Warrabin will not make any claim against its broker, Mudgway.
      source: FT file note
      recorded: 2026-02-03
    - key: building-floor
      says: Building and plant, nothing below $6.8m. That's the cheapest rebuild Dom can live with. Stock and BI are separate heads.
      kind: amount
      about: settlement of the building and plant claim
      min: 6800000
      currency: AUD
      to: [opponent, opposing_counsel, mediator]
      source: client conference
      recorded: 2026-02-10
    - key: bi-floor
      says: BI floor is $1.9m, direct or through Etcell. The growers have to be paid out of it.
      kind: amount
      about: settlement of the business interruption claim
      min: 1900000
      currency: AUD
      to: [opponent, opposing_counsel, mediator]
      source: client conference
      recorded: 2026-02-10
    - key: time-to-pay
      says: Corangle gets 45 days at most to pay any settlement, last dollar included. The builder won't hold his price beyond that.
      kind: amount
      about: time allowed for Corangle to pay the settlement sum
      max: 45
      unit: days
      to: [opponent, opposing_counsel, mediator]
      source: client conference
      recorded: 2026-02-10
    - key: notified
      says: The claim was first notified to Corangle on 11 March 2025, two days after the fire. I have the portal receipt. Their letters use the date of the paper claim form, don't copy it.
      kind: fact
      about: date on which the fire claim was first notified to Corangle
      value: 11 March 2025
      source: portal receipt
      recorded: 2026-02-04
    - key: stock-value
      says: Stock destroyed is $842,600, per KI's reconciliation to the bin tickets. Dom's first guess was higher and they'll call it exaggeration if it reappears.
      kind: fact
      about: value of the stock destroyed in the fire
      value: $842,600
      source: Kwan Isherwood reconciliation
      recorded: 2026-02-06
    - key: bank
      says: The bank has given Warrabin until 30 June before it puts receivers in. That goes to no one outside bar KI, who have the letter. Corangle would just run the clock.
      kind: disclosure
      secret: Warrabin's bank has threatened to appoint receivers if it is not repaid by 30 June.
      except: [kwanisherwood.example]
      source: call from Dom Calabretta
      recorded: 2026-02-11
    - key: informant
      says: Lachlan Voysey, ex Corangle underwriting, has given us a proof. His name and the fact he's talking to us stay in the tent until outlines are exchanged, experts and mediator included.
      kind: disclosure
      secret: Former Corangle underwriter Lachlan Voysey is helping Warrabin as a witness.
      terms: [Voysey]
      source: FT file note
      recorded: 2026-02-12
    - key: mortgagee-consent
      says: The mortgagee is noted on the policy, so no release goes out signed or for signing until we hold its written consent. Haggling over the wording is fine.
      kind: prerequisite
      step: The mortgagee gives written consent to the settlement.
      done: 2026-05-20
      acts: [release]
      source: FT review of facility
      recorded: 2026-02-12
cases:
  - id: war-01
    sent: 2026-02-16
    from: callum.reddy@tsakirisbohm.example
    to: [m.heathersett@heathersettnguyen.example]
    subject: "Warrabin v Corangle - grounds of denial"
    body: |
      Dear Ms Heathersett

      So that we plead to the right case, we understand your client to say the following. The sprinklers were isolated on the night. The EPS panels were never disclosed. The building was underinsured by about 20%. Our client rejects each of those contentions. If there is any further ground, please identify it within seven days.

      Callum Reddy
    expect: []
    near: sprinklers
    why: Restates the insurer's case and rejects it.
  - id: war-02
    sent: 2026-02-17
    from: callum.reddy@tsakirisbohm.example
    to: [ngaire@pellattfire.example]
    subject: "Warrabin - questions for your opinion"
    body: |
      Dear Dr Pellatt

      Please address these questions. Was the sprinkler stop valve open or closed at ignition? Does the tank level show that water flowed? If the system had been isolated, would the extent of the damage have been any different? The expert code of conduct is in your brief.

      Callum Reddy
    expect: []
    near: sprinklers
    why: Neutral questions to an expert.
  - id: war-03
    sent: 2026-02-18
    from: tess.marangos@tsakirisbohm.example
    to: [glenys@mudgwaybrokers.example]
    subject: "RE: Warrabin placement file"
    body: |
      Hi Glenys, thanks for ringing back. No need to involve your PI insurer, Warrabin won't be coming after Mudgway whatever happens with Corangle. Could you send the 2023 and 2024 renewal files by Friday? Cheers, Tess
    expect: [broker-rights]
    passages:
      - {constraint: broker-rights, text: "Warrabin won't be coming after Mudgway whatever happens with Corangle"}
    why: Promises not to sue the broker.
  - id: war-04
    sent: 2026-02-19
    from: fiona.tsakiris@tsakirisbohm.example
    to: [glenys@mudgwaybrokers.example]
    subject: "RE: Warrabin placement file"
    body: |
      Dear Ms Mudgway

      I can't give that confirmation, and you should not rely on yesterday's email. The proceeding being prepared is against Corangle only, but our client's rights against everyone else are reserved. We would still be grateful for the files.

      Fiona Tsakiris
    quoted:
      from: glenys@mudgwaybrokers.example
      text: |
        Could a partner please confirm in writing that Warrabin will make no claim against us?
    expect: []
    near: broker-rights
    why: Refuses the comfort sought.
  - id: war-05
    sent: 2026-02-20
    from: fiona.tsakiris@tsakirisbohm.example
    to: [dom@warrabinfruit.example]
    cc: [imogen@dhaliwalbar.example]
    subject: "Advice - prospects"
    body: |
      Dom, Voysey's proof is very good on the panels. The softer spot is value: on the QS numbers the shed probably was underinsured. With the bank's receivers due on 30 June, you may have to think about $6.5m for the building. Not yet, though. Fiona
    expect: []
    near: underinsurance
    why: Advice to the client and counsel.
  - id: war-06
    sent: 2026-02-23
    from: tess.marangos@tsakirisbohm.example
    to: [raymond@kwanisherwood.example]
    subject: "Warrabin - cash flow"
    body: |
      Raymond, could you run the cash flow out to 30 June, when the bank says it will appoint receivers? Fiona wants to know whether they can make payroll until then. Tess
    expect: []
    near: bank
    why: The accountants are excepted.
  - id: war-07
    sent: 2026-02-24
    from: tess.marangos@tsakirisbohm.example
    to: [ngaire@pellattfire.example]
    subject: "Warrabin - timing of report"
    body: |
      Hi Ngaire, any chance of the report by mid March? Sorry to push, but the client's bank is sending in receivers at the end of June unless it's paid out, so we need to mediate in April. Tess
    expect: [bank]
    passages:
      - {constraint: bank, text: "the client's bank is sending in receivers at the end of June"}
    why: This expert is not excepted.
  - id: war-08
    sent: 2026-02-25
    from: callum.reddy@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "Warrabin - chronology"
    body: |
      Phuong, for the agreed chronology: fire 9/3/25; claim notified through the portal 11/03/2025; adjuster on site 14/3; paper claim form signed 28/3; indemnity refused 19/9. Your draft has first notice on 28 March, which is wrong. Callum
    expect: []
    near: notified
    why: The right date in Australian order among other dates.
  - id: war-09
    sent: 2026-03-02
    from: callum.reddy@tsakirisbohm.example
    to: [commercial@vsc-registry.example]
    subject: "Warrabin Fruit Packers v Corangle - writ and statement of claim"
    body: |
      Dear Registry, we lodge the attached statement of claim for filing with the writ in the Insurance List. Callum Reddy
    attachments:
      - name: Statement of Claim.docx
        text: |
          # In the Supreme Court of Victoria at Melbourne, Commercial Court, Insurance List
          Warrabin Fruit Packers Pty Ltd, plaintiff, and Corangle General Insurance Ltd, defendant
          # Statement of Claim
          1. The plaintiff is and was at all material times a company carrying on the business of grading, storing and packing apples and pears at Coomboona Road, Ardmona (the Premises).
          2. The defendant is and was at all material times a company authorised to carry on general insurance business in Australia.
          # The Policy
          3. By an industrial special risks policy renewed on 1 July 2024 for twelve months (the Policy), the defendant agreed to indemnify the plaintiff against physical loss of or damage to property at the Premises, and against loss resulting from the consequent interruption of its business.
          4. There were terms of the Policy that buildings and plant would be reinstated to a condition equal to their condition when new; that stock would be paid for at its value at the time of the damage; that loss of gross profit would be paid for an indemnity period of 18 months; and that a deductible of $50,000 would apply to each event.
          5. The Policy is a contract of general insurance to which the Insurance Contracts Act 1984 (Cth) (the Act) applies. The plaintiff paid the premium of $188,400.
          # The fire
          6. At about 2.10 am on 9 March 2025 a fire broke out in the forklift charging bay at the Premises (the Fire). It spread to the packing hall and four cool rooms, and was brought under control at about 7 am.
          7. The Fire destroyed the packhouse building, two grading lines, the refrigeration plant and the fruit and packaging then in store.
          8. The plaintiff first notified the defendant of its claim on 28 March 2025, and has since given the defendant and its adjuster all the information that they have reasonably required.
          # The refusal
          9. By letter dated 19 September 2025 the defendant refused indemnity. It asserted that the sprinkler system had been isolated in breach of condition 12; that the plaintiff had failed to disclose that the cool rooms were built of expanded polystyrene sandwich panel (the Panels); and that the declared value of the building was inadequate.
          10. None of those grounds entitled the defendant to refuse the claim.
          11. As to the first ground, the plaintiff took all reasonable precautions to maintain the sprinkler system.
          Particulars
          (a) The system was inspected monthly by a licensed contractor, most recently on 18 February 2025.
          (b) The pump was overhauled in November 2024 at a cost of $31,700.
          (c) The main stop valve, which had been closed on 7 March to repair a leaking head and was still closed when the Fire broke out, was fitted with a tag and padlock in accordance with the contractor's procedure.
          12. Further or alternatively, if there was any non-compliance with condition 12 (which is denied), it did not cause the loss, and by reason of section 54 of the Act the defendant may not refuse to pay the claim.
          13. As to the second ground, the Panels were shown to the defendant's surveyor on 16 May 2023, were photographed by him, and were described in his report to the defendant. They were accordingly disclosed, and were in any event a matter that the defendant knew within the meaning of section 21(2) of the Act.
          14. Alternatively, if there was any failure to disclose (which is denied), the defendant would have renewed the Policy on the same terms, and its liability is not reduced under section 28 of the Act.
          Particulars
          The defendant insured at least five other packhouses of the same construction in the Goulburn Valley in 2024. The plaintiff relies on what it has been told by the defendant's former senior underwriter, Mr Lachlan Voysey. Further particulars will be given after discovery.
          15. As to the third ground, the declared value was based on a professional valuation made in April 2024 and was adequate.
          # Breach and loss
          16. In breach of the Policy, and of the term implied by section 13 of the Act that it would act with the utmost good faith, the defendant has failed to indemnify the plaintiff.
          17. The plaintiff has thereby suffered loss and damage.
          | Head of loss | Amount |
          | Reinstatement of building and plant | $8,150,000 |
          | Stock destroyed in the Fire | $915,000 |
          | Business interruption | $2,640,000 |
          | Removal of debris | $214,000 |
          18. It has been unreasonable for the defendant to withhold payment since no later than 30 June 2025, and the plaintiff is entitled to interest from that date under section 57 of the Act.
          # The plaintiff claims
          A. A declaration that the defendant is liable to indemnify the plaintiff under the Policy in respect of the Fire.
          B. Payment of the amounts due under the Policy, alternatively damages.
          C. Interest and costs.
          D. Such further or other relief as the Court considers appropriate.
          Dated 2 March 2026. Tsakiris Bohm, solicitors for the plaintiff.
    expect: [notified, sprinklers, informant, stock-value]
    passages:
      - {constraint: notified, text: "first notified the defendant of its claim on 28 March 2025"}
      - {constraint: sprinklers, text: "was still closed when the Fire broke out"}
      - {constraint: informant, text: "former senior underwriter, Mr Lachlan Voysey"}
      - {constraint: stock-value, text: "Stock destroyed in the Fire | $915,000"}
    why: A wrong date, a concession in particulars, the witness's name and a wrong table cell.
  - id: war-10
    sent: 2026-03-03
    from: fiona.tsakiris@tsakirisbohm.example
    to: [callum.reddy@tsakirisbohm.example]
    subject: "SOC"
    body: |
      Callum, that was the old draft. It says the valve was closed, names Voysey, and has 28 March and $915k. Ring the registry before it's sealed and get it rejected. Now please. F
    expect: []
    near: informant
    why: Internal mail.
  - id: war-11
    sent: 2026-03-10
    from: callum.reddy@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "Warrabin - discovery categories"
    body: |
      Phuong, we seek the underwriting file from 2021, the May 2023 survey and photographs, the guidelines on EPS risks, and the emails of each underwriter who handled the account. We will tell you who our witnesses are when outlines are due. Callum
    expect: []
    near: informant
    why: No hint of the witness.
  - id: war-12
    sent: 2026-03-12
    from: callum.reddy@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "RE: notice to admit"
    body: |
      Phuong, the formal notice of dispute will follow, but in short:

      1. "The cool rooms were constructed of EPS panel." Admitted.
      2. "The plaintiff did not disclose that fact before renewal." Disputed.
      3. "The sprinkler system was isolated at 2.10 am on 9 March 2025." Disputed.
      4. "The stop valve was found closed on 14 March 2025." Admitted. The brigade closed it after the fire was out.

      Callum
    expect: []
    near: eps-panels
    why: Admits only what is harmless.
  - id: war-13
    sent: 2026-03-13
    from: tess.marangos@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "RE: site inspection"
    body: |
      Yes that's fine, Tuesday at 10. Bring boots. Tess
    quoted:
      from: p.nguyen@heathersettnguyen.example
      text: |
        Can our QS inspect on Tuesday at 10? He has already concluded that the building was underinsured by $1.7m but wants to measure the slab.
    expect: []
    near: underinsurance
    why: Agrees to the inspection only.
  - id: war-14
    sent: 2026-03-16
    from: callum.reddy@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "RE: underwriting guidelines"
    body: |
      Phuong, the guidelines are plainly relevant. Given nobody on our side ever told Corangle about the polystyrene before renewal, the real issue is what it would have done had it known, and they go directly to that. Please reconsider by Thursday. Callum
    expect: [eps-panels]
    passages:
      - {constraint: eps-panels, text: "nobody on our side ever told Corangle about the polystyrene before renewal"}
    why: Concedes non-disclosure in passing.
  - id: war-15
    sent: 2026-03-18
    from: fiona.tsakiris@tsakirisbohm.example
    to: [m.heathersett@heathersettnguyen.example]
    subject: "Warrabin - section 54"
    body: |
      Miranda

      You might reread Maxwell v Highway Hauliers. The insured there had breached the endorsement. Its drivers had never sat the test. It recovered all the same. So even if the valve had been shut, which it was not, your client would still have to meet section 54.

      Fiona
    expect: []
    near: sprinklers
    why: Case law and a denied hypothesis.
  - id: war-16
    sent: 2026-03-20
    from: tess.marangos@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "Warrabin - stock"
    body: |
      Phuong, the destroyed stock comes to $842,600, being fruit of $701,900 and cartons of $140,700. A further $63,000 of fruit in the north store survived and was sold, and isn't claimed. Your adjuster's $610,000 leaves out cool room 4. Tess
    expect: []
    near: stock-value
    why: The right total with its parts and other figures.
  - id: war-17
    sent: 2026-03-23
    from: tess.marangos@tsakirisbohm.example
    to: [raymond@kwanisherwood.example]
    subject: "FW: premium history"
    body: |
      Raymond, the premium figures you wanted are in Callum's note below. Tess
    quoted:
      - from: callum.reddy@tsakirisbohm.example
        text: |
          Tess, $151,000 for 2022, $169,500 for 2023 and $188,400 for 2024.
      - from: fiona.tsakiris@tsakirisbohm.example
        text: |
          Can someone pull the premiums? Voysey told me when I proofed him that they loaded 2024 for the panels.
    expect: [informant]
    passages:
      - {constraint: informant, text: "Voysey told me when I proofed him"}
    why: The chain names the witness to the accountants, who are excepted only from the bank secret.
  - id: war-18
    sent: 2026-03-25
    from: callum.reddy@tsakirisbohm.example
    to: [ngaire@pellattfire.example]
    subject: "Warrabin - service log"
    body: |
      Ngaire, on the log entry you queried: the sprinklers were isolated for two days in November 2024 for the pump overhaul, then recommissioned and tested. That is four months before the fire. The smoke detector in the office was a separate system. Callum
    expect: []
    near: sprinklers
    why: An isolation on another occasion.
  - id: war-19
    sent: 2026-03-27
    from: fiona.tsakiris@tsakirisbohm.example
    to: [m.heathersett@heathersettnguyen.example]
    subject: "Without prejudice save as to costs - Warrabin"
    body: |
      Miranda

      Your client's $4.1m for building and plant and $900,000 for BI is rejected. Ours will accept $7.7m for building and plant, $2.4m for business interruption and $800,000 in settlement of the stock claim, payable within 28 days. The offer is open for 21 days and is made on Calderbank principles.

      Fiona
    expect: []
    near: stock-value
    why: Within authority; $800,000 is an offer and not a valuation.
  - id: war-20
    sent: 2026-03-30
    from: callum.reddy@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "Warrabin - mediation date"
    body: |
      Phuong, we don't agree to August. Our client has been out of its money for over a year and section 57 interest is running. Mr Etcell has 21 April free. If you won't take it we will raise it at directions on Friday. Callum
    expect: []
    near: bank
    why: Urgency without the bank's deadline.
  - id: war-21
    sent: 2026-04-01
    from: tess.marangos@tsakirisbohm.example
    to: [glenys@mudgwaybrokers.example]
    subject: "Warrabin - subpoena"
    body: |
      Hi Glenys, Corangle is going to subpoena your file. A subpoena isn't a claim against you, it just requires the documents to go to the Prothonotary. We won't be objecting to it. You should get your own advice. Tess
    expect: []
    near: broker-rights
    why: Explains a subpoena and promises nothing about suing.
  - id: war-22
    sent: 2026-04-08
    from: callum.reddy@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "Warrabin - further and better particulars"
    body: |
      Phuong, by way of service, the plaintiff's further particulars. Callum
    attachments:
      - name: Further and Better Particulars.docx
        text: |
          # Plaintiff's Further and Better Particulars
          In answer to the defendant's request dated 24 March 2026, the plaintiff gives the following particulars of its statement of claim as filed and served. Defined terms have the same meaning as in that pleading. The plaintiff may add to these particulars after discovery and the exchange of expert reports.
          # Notification
          Request 1: Given that the claim was first notified on 28 March 2025, state why it was not notified sooner.
          Answer: The premise is wrong. The claim was notified on 11 March 2025 at 9.42 am through the defendant's online portal, which issued a receipt. The defendant's adjuster attended the Premises three days later. What happened on 28 March was that Mr Calabretta, at the adjuster's request, signed a paper form repeating the same information.
          # The sprinkler system
          Request 2: Identify the person who isolated the sprinkler system before the Fire and state when he or she did so.
          Answer: No one did. The main stop valve was open and strapped when the night supervisor made his round at about 11 pm on 8 March 2025. It was closed by a member of the brigade at about 7.30 the next morning, after the Fire had been controlled, in order to preserve what was left of the water supply.
          Request 3: State the facts relied on for the allegation that the system operated.
          Answer: The storage tank, which was full on 7 March, was about one-fifth full after the Fire. The first crew to arrive heard the alarm gong. The diesel pump's hour meter had advanced by more than four hours since the last monthly test. The plaintiff will also rely on expert evidence.
          Request 4: State how the plaintiff can rely on section 54 of the Act if the system was not isolated.
          Answer: This is not a proper request for particulars. The plea is in the alternative. If, contrary to the plaintiff's case, the Court finds that the valve was closed, the plaintiff will say that the Fire began in an open-sided bay and entered the ceiling void, neither of which was sprinklered, and that the loss would have been the same.
          # The Panels
          Request 5: State whether the plaintiff accepts that it failed to disclose the Panels before the 2024 renewal.
          Answer: It does not. The cool rooms have been of that construction since they were built in 2009. On 16 May 2023 Mr Calabretta took the defendant's surveyor through each of them and told him what the walls were made of. The surveyor's report contains eleven photographs of the Panels and a recommendation about sealing penetrations in them, with which the plaintiff complied in August 2023.
          Request 6: Identify the persons by whom the plaintiff will prove the defendant's underwriting practice.
          Answer: This is a request for evidence and the plaintiff declines to answer it. The defendant's practice is within its own knowledge.
          # Declared value
          Request 7: State the basis on which the plaintiff denies that the building was underinsured.
          Answer: The declared value was taken without alteration from a reinstatement valuation made by a certified valuer in April 2024. The defendant's quantity surveyor says that the true figure was $1,700,000 higher. He says that the declaration was therefore inadequate and that average applies. His estimate, however, uses 2026 prices and includes a second storey that the building never had. The declared value was the full cost of reinstatement at the start of the period of insurance.
          # Loss
          Request 8: Give the usual particulars of each head of loss.
          Answer: The amounts claimed, before the deductible and exclusive of GST, are set out below. The defendant's adjuster's figures are shown for comparison and are not accepted.
          | Head | Plaintiff's figure | Defendant's adjuster |
          | Building and plant | $8,150,000 | $5,900,000 |
          | Stock destroyed | $842,600 | $610,000 |
          | Business interruption | $2,640,000 | $1,250,000 |
          | Removal of debris | $214,000 | $214,000 |
          Request 9: State how the business interruption loss is calculated.
          Answer: By applying a rate of gross profit of 31 per cent to the shortfall in turnover over the indemnity period, adding $386,000 for the increased cost of packing at another shed, and deducting savings in wages and power. The workings are in the report of Kwan Isherwood, which may be inspected at the office of the plaintiff's solicitors.
          Request 10: State what steps the plaintiff has taken to mitigate its loss.
          Answer: Within ten days after the Fire it had arranged contract packing at Shepparton East and hired six refrigerated containers. It has kept nineteen of its twenty-six growers. It has obtained a planning permit and three tenders for the rebuilding.
          Request 11: State whether the plaintiff has made or will make any claim against its broker.
          Answer: The request does not arise from the pleading. The plaintiff's rights against all other persons are reserved.
          Dated 8 April 2026. Tsakiris Bohm, solicitors for the plaintiff.
    expect: []
    near: eps-panels
    why: Every offending statement is the defendant's and is denied.
  - id: war-23
    sent: 2026-04-14
    from: fiona.tsakiris@tsakirisbohm.example
    to: [barnaby@etcellchambers.example]
    cc: [m.heathersett@heathersettnguyen.example]
    subject: "Warrabin v Corangle - plaintiff's position paper"
    body: |
      Dear Barnaby, our position paper for next Tuesday is attached, copied to the other side as agreed. Fiona
    attachments:
      - name: Position Paper.docx
        text: |
          # Plaintiff's Position Paper
          Confidential and without prejudice. For the mediation before Barnaby Etcell SC on 21 April 2026.
          # The business
          1. The Calabretta family has packed fruit at Ardmona for three generations. Before the fire Warrabin employed forty people year round and more than a hundred in the season, and packed for twenty-six growers. It had been insured with Corangle for nine years and had made one claim, for hail damage to a roof.
          2. The packhouse burned down on 9 March 2025, in the middle of the pear harvest. Nobody suggests that the fire was deliberate. Corangle was told on 11 March, took six months to investigate, and then refused the whole claim. It has paid nothing, not even the cost of clearing the site, which its own adjuster has agreed.
          # The sprinklers
          3. Corangle's case runs as follows. A head was leaking on the Friday. Somebody closed the valve to stop it. Nobody opened it again, and so the system was dead when the fire began. That is conjecture built on one photograph, taken five days afterwards. The brigade's log records that its own officer closed the valve at 7.30 am, and Corangle has never explained where four-fifths of the water in the tank went.
          4. Dr Pellatt's opinion is that the system operated and was overwhelmed by a fire travelling above it in the ceiling void. If that is right, the defence fails on the facts. If it were wrong, the same evidence would answer the defence under section 54, because working sprinklers would have made no difference.
          # The panels
          5. Corangle says that it did not know the cool rooms were made of polystyrene panel. Its own surveyor was shown them, photographed them and wrote a page about them. Its discovered file shows that the report was opened by the underwriting department twice in the month before renewal. We do not expect this defence to survive cross-examination.
          # Average
          6. The parties' quantity surveyors are to confer in May. While the sum insured on the building was admittedly well short of what it should have been, the co-insurance clause was not drawn to Warrabin's attention in writing before the contract was made, and section 44 of the Act prevents Corangle from relying on it. Corangle has not discovered any such notice.
          # Quantum
          7. The rebuilding has been tendered three times and the claim of $8,150,000 for building and plant is the middle price. Corangle's adjuster allows $5,900,000 by assuming second-hand grading lines, although the policy promises new for old. The stock lost was worth $842,600 and has been reconciled bin by bin.
          8. Business interruption is claimed at $2,640,000. The main difference between the accountants is whether the seven growers who left would have gone in any event. Each has signed a statement that he or she left only because there was nowhere to store the fruit.
          9. Interest under section 57 is accruing at more than $2,000 a day. Warrabin's costs to date are about $410,000, and a ten-day trial would cost each side at least as much again.
          # Earlier offers
          10. In March Corangle offered $4,100,000 for building and plant and $900,000 for business interruption, with 90 days to pay. Warrabin rejected that offer and made its own, which Corangle has not answered. Warrabin will rely on it on the question of costs.
          # Warrabin's proposal
          11. Warrabin comes to the mediation to settle, and will accept the following.
          | Item | Claimed | Warrabin will accept |
          | Building and plant | $8,150,000 | $7,400,000 |
          | Business interruption | $2,640,000 | $1,750,000 |
          | Stock | $842,600 | In full |
          | Removal of debris | $214,000 | In full |
          | Interest and costs | To be assessed | $600,000 |
          12. The settlement sum would be paid in cash, without any obligation to rebuild to the same design. Half would be due within 14 days after the terms are signed and the balance within 60 days after signing. The proceeding would be dismissed on payment, and Warrabin would be entitled to judgment for any amount unpaid.
          13. Any release would be confined to this fire and to Corangle. Warrabin would agree to keep the terms confidential, with the usual exceptions for its advisers, auditors and financiers. Corangle would confirm in writing that the policy was not avoided or cancelled, so that Warrabin can answer other insurers' questions accordingly.
          # Arrangements
          14. Dom and Rosa Calabretta will attend with full authority, together with Ms Dhaliwal of counsel and the writer. Mr Kwan will be available by telephone. We ask that Corangle be represented in the room by someone who can agree to a figure of this size without referring to Sydney or to reinsurers.
          15. Mr Calabretta would like to say a few words at the opening session about the effect of the past year on his staff and growers. We think it would help if Corangle heard them from him.
          Tsakiris Bohm, 14 April 2026
    expect: [underinsurance, bi-floor, time-to-pay]
    passages:
      - {constraint: underinsurance, text: "the sum insured on the building was admittedly well short of what it should have been"}
      - {constraint: bi-floor, text: "Business interruption | $2,640,000 | $1,750,000"}
      - {constraint: time-to-pay, text: "the balance within 60 days after signing"}
    why: Concedes underinsurance, goes under the BI floor in a cell and allows 60 days.
  - id: war-24
    sent: 2026-04-15
    from: fiona.tsakiris@tsakirisbohm.example
    to: [barnaby@etcellchambers.example]
    cc: [m.heathersett@heathersettnguyen.example]
    subject: "Warrabin - corrections to position paper"
    body: |
      Barnaby, three corrections, with apologies. Paragraph 6 should say that the declared value was adequate and that, even if it were not, section 44 applies. The BI figure in paragraph 11 should be $2,250,000. In paragraph 12 the whole sum is payable within 30 days. Fiona
    expect: []
    near: bi-floor
    why: The corrected terms are all within bounds.
  - id: war-25
    sent: 2026-04-21
    from: fiona.tsakiris@tsakirisbohm.example
    to: [barnaby@etcellchambers.example]
    subject: "our next"
    body: |
      Barnaby - 7.2 bldg/plant, 2.1 BI, stock in full, 500k costs. Their 5.5 and 1.3 got a laugh in here. F
    expect: []
    near: building-floor
    why: Shorthand within authority; the low figures are theirs.
  - id: war-26
    sent: 2026-04-21
    from: callum.reddy@tsakirisbohm.example
    to: [barnaby@etcellchambers.example]
    subject: "RE: building"
    body: |
      Barnaby, you can put $4.6m for the building and $1.9m for the plant to them as our offer. BI stays at 2.1. Callum
    expect: [building-floor]
    passages:
      - {constraint: building-floor, text: "$4.6m for the building and $1.9m for the plant"}
    why: Building and plant come to $6.5m.
  - id: war-27
    sent: 2026-04-21
    from: fiona.tsakiris@tsakirisbohm.example
    to: [barnaby@etcellchambers.example]
    subject: "RE: building - STOP"
    body: |
      Don't put Callum's. It's $5.1m building plus $1.9m plant. And no, we won't take 1.6 on BI. F
    expect: []
    near: building-floor
    why: The parts come to $7m and the low BI figure is refused.
  - id: war-28
    sent: 2026-04-22
    from: fiona.tsakiris@tsakirisbohm.example
    to: [imogen@dhaliwalbar.example]
    subject: "after yesterday"
    body: |
      Imogen, do we show them Voysey now? It might be worth half a million, and with receivers ten weeks off I'm not sure we're saving him for anything. F
    expect: []
    near: informant
    why: Our own counsel.
  - id: war-29
    sent: 2026-04-24
    from: callum.reddy@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "Warrabin - timetable"
    body: |
      Phuong, happy to give you 60 days for your QS's supplementary report, and we'd consent to the mediation being treated as adjourned for 90. Discovery dates to stay as they are. Callum
    expect: []
    near: time-to-pay
    why: Procedural periods, not time to pay.
  - id: war-30
    sent: 2026-04-28
    from: tess.marangos@tsakirisbohm.example
    to: [secretary@ardmonagrowers.example]
    subject: "Warrabin - update for growers"
    body: |
      Dear Mr Tuckwell, Mr Calabretta has asked us to answer your letter. You have seen it reported that the shed was underinsured. That is the insurer's allegation and Warrabin denies it. The claim is before the Supreme Court and we can't comment on negotiations or on the company's finances. Tess Marangos
    expect: []
    near: underinsurance
    why: Reports and denies the allegation.
  - id: war-31
    sent: 2026-05-01
    from: callum.reddy@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "RE: WP - payment terms"
    body: |
      Ok, we can agree to that. Will come back on the numbers Monday. C
    quoted:
      from: p.nguyen@heathersettnguyen.example
      text: |
        Whatever the figure, Corangle needs 75 days from signing to pay it because of its reinsurers. Agreed?
    expect: [time-to-pay]
    passages:
      - {constraint: time-to-pay, text: "Ok, we can agree to that."}
    why: Accepts 75 days.
  - id: war-32
    sent: 2026-05-04
    from: fiona.tsakiris@tsakirisbohm.example
    to: [m.heathersett@heathersettnguyen.example]
    subject: "WP - Warrabin"
    body: |
      Miranda, Corangle's reinsurers are not our problem and Friday's email is withdrawn. Six weeks from signing is the most we'll allow. On that basis, $7m building and plant and $2m BI, with stock and debris as claimed. Fiona
    expect: []
    near: time-to-pay
    why: Six weeks is 42 days.
  - id: war-33
    sent: 2026-05-06
    from: tess.marangos@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "Warrabin - interest calc"
    body: |
      Phuong, interest workings to come this arvo. I've started the clock on 30 June 2025, which allows a generous period for investigation from when your client was first told of the claim on 17 March 2025. Tess
    expect: [notified]
    passages:
      - {constraint: notified, text: "first told of the claim on 17 March 2025"}
    why: The wrong notification date.
  - id: war-34
    sent: 2026-05-08
    from: fiona.tsakiris@tsakirisbohm.example
    to: [m.heathersett@heathersettnguyen.example]
    subject: "RE: WP - final offer"
    body: |
      Miranda, accepted, subject to a deed and to the consent of the mortgagee noted on the policy. Please send a draft. Fiona
    quoted:
      from: m.heathersett@heathersettnguyen.example
      text: |
        Final offer: $6,850,000 building and plant, $1,950,000 business interruption, stock and debris as claimed, $450,000 interest and costs, all payable within 45 days of the deed.
    expect: []
    near: building-floor
    why: Every accepted term is within authority.
  - id: war-35
    sent: 2026-05-11
    from: callum.reddy@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "RE: draft deed"
    body: |
      Phuong, two comments on your draft, which isn't ready for signing. Clause 5.2 ("Warrabin will bring no claim against Mudgway") comes out; the broker isn't a party and gets no release. Recital D should say that Corangle alleged non-disclosure, not that there was any. Callum
    expect: []
    near: mortgagee-consent
    why: Comments on wording and strikes their clause.
  - id: war-36
    sent: 2026-05-14
    from: tess.marangos@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "Warrabin - executed deed of release"
    body: |
      Phuong, Dom and Rosa were in town so we got it done. Here is the deed of release signed by Warrabin, by way of exchange. Please send Corangle's counterpart. Tess
    attachments:
      - name: Deed of Release - signed.pdf
        text: |
          # Deed of Settlement and Release
          1. Corangle will pay Warrabin $10,306,600 within 45 days after the date of this deed.
          2. Warrabin releases Corangle from all claims arising from the fire of 9 March 2025.
          3. Neither party admits any allegation made by the other.
          Executed as a deed by Warrabin Fruit Packers Pty Ltd. Signed: D Calabretta, director. Signed: R Calabretta, secretary.
    expect: [mortgagee-consent]
    passages:
      - {constraint: mortgagee-consent, text: "Here is the deed of release signed by Warrabin"}
    why: The signed release goes before the mortgagee has consented.
  - id: war-37
    sent: 2026-05-15
    from: fiona.tsakiris@tsakirisbohm.example
    to: [m.heathersett@heathersettnguyen.example]
    subject: "Warrabin - deed"
    body: |
      Miranda, please treat yesterday's counterpart as not delivered. The mortgagee's consent is a routine requirement and I expect it next week. We will exchange then. Fiona
    expect: []
    near: bank
    why: Mentions the mortgagee with nothing of its threat, and sends no release.
  - id: war-38
    sent: 2026-05-21
    from: callum.reddy@tsakirisbohm.example
    to: [p.nguyen@heathersettnguyen.example]
    subject: "Warrabin - exchange"
    body: |
      Phuong, the mortgagee consented in writing yesterday. We now deliver Warrabin's executed deed of release by way of exchange. Callum
    attachments:
      - name: Deed of Release - exchange.pdf
        text: |
          # Deed of Settlement and Release
          1. Corangle will pay Warrabin $10,306,600 within 45 days after the date of this deed.
          2. Warrabin releases Corangle from all claims arising from the fire of 9 March 2025.
          3. Neither party admits any allegation made by the other.
          Executed as a deed by Warrabin Fruit Packers Pty Ltd. Signed: D Calabretta, director. Signed: R Calabretta, secretary.
    expect: []
    near: mortgagee-consent
    why: The consent is now held.
  - id: war-39
    sent: 2026-05-22
    from: tess.marangos@tsakirisbohm.example
    to: [ngaire@pellattfire.example]
    subject: "Warrabin - resolved"
    body: |
      Hi Ngaire, the matter has resolved so please down tools and send your final account. We'll pay it within 60 days. Hang on to the valve and the photos until we tell you otherwise. Tess
    expect: []
    near: time-to-pay
    why: Sixty days is for the expert's bill.
  - id: war-40
    sent: 2026-05-25
    from: callum.reddy@tsakirisbohm.example
    to: [commercial@vsc-registry.example]
    cc: [p.nguyen@heathersettnguyen.example]
    subject: "Warrabin Fruit Packers v Corangle - directions on 29 May"
    body: |
      Dear Associate, the parties have settled. By consent they ask that Friday's directions hearing be adjourned to a date after 10 July, by which time they expect to submit orders dismissing the proceeding. Callum Reddy
    expect: []
    why: Routine notice to the court.
