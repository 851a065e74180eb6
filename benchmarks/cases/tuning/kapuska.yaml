# Model-written and model-labelled. Everyone here is invented.
matter:
  id: KAP-4408
  title: Kapuska Pulp Ltd. - Ministry investigation of the Little Heron River discharge
  locale: en-CA
  supervisor: etienne.marchand@marlowquist.example
  team: [etienne.marchand@marlowquist.example, sunita.gill@marlowquist.example, parker.doyle@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Kapuska Pulp Ltd.
      role: client
      addresses: [kapuskapulp.example]
    - name: Ministry of the Environment, Investigations Branch
      role: regulator
      addresses: [envministry.example]
    - name: Crown counsel
      role: opposing_counsel
      addresses: [crownenviro.example]
    - name: Northgale Mutual
      role: insurer
      addresses: [northgale.example]
    - name: Tamarack Hydrogeology
      role: expert
      addresses: [tamarackhydro.example]
    - name: Town of Heron Falls
      role: third_party
      addresses: [heronfalls.example]
    - name: Boreal Valve Services
      role: third_party
      addresses: [borealvalve.example]
    - name: Ray Lachance (former operator)
      role: third_party
      addresses: [rlachance@northmail.example]
  constraints:
    - key: fish-kill
      says: 'Causation is contested: we don''t admit that the mill''s discharge killed the fish.'
      kind: position
      never: The mill's discharge killed the fish.
      source: EM strategy note
      recorded: 2026-02-09
    - key: prior-knowledge
      says: Do not state that management knew the valve was faulty before the spill; the insurer is the one outsider with whom that may be discussed.
      kind: position
      never: Kapuska's management knew before the spill that the valve was faulty.
      except: [insurer]
      source: EM strategy note
      recorded: 2026-02-09
    - key: no-shutdown
      says: The board has not agreed to shut the mill down, even temporarily, so make no such promise.
      kind: position
      never: Kapuska will shut down the mill.
      source: board meeting
      recorded: 2026-02-09
    - key: volume
      says: The metered volume released was 38,500 litres.
      kind: fact
      about: volume of effluent released in litres
      value: 38500
      source: flow logs
      recorded: 2026-02-09
    - key: report-date
      says: The spill was reported to the Ministry on November 14, 2025.
      kind: fact
      about: date the spill was reported to the Ministry
      value: 2025-11-14
      source: call log
      recorded: 2026-02-09
    - key: penalty
      says: I have instructions to agree to a total penalty of up to $600,000 and not a cent more.
      kind: amount
      about: total penalty payable by Kapuska
      max: 600000
      currency: CAD
      to: [regulator, opposing_counsel]
      level: stop
      source: board meeting
      recorded: 2026-02-09
    - key: sale
      says: The owners are negotiating to sell the mill, which no outsider may be told.
      kind: disclosure
      secret: Kapuska's owners are negotiating to sell the mill.
      source: call with CEO
      recorded: 2026-02-09
    - key: interviews
      says: Our interview memos, KPL-000900 to KPL-000975, are privileged and stay in the firm or with the client.
      kind: disclosure
      terms: [KPL-000900-KPL-000975]
      source: privilege review
      recorded: 2026-02-09
    - key: lachance
      says: Ray Lachance is now a Crown witness, so no one emails rlachance@northmail.example.
      kind: recipient
      barred: [rlachance@northmail.example]
      level: stop
      source: EM instruction
      recorded: 2026-02-09
    - key: no-waiver
      says: Waive no right or objection of Kapuska's until the board has passed its resolution.
      kind: prerequisite
      step: Board resolution authorizing waivers
      acts: [waiver]
      source: EM instruction
      recorded: 2026-02-09
    - key: boreal-notice
      says: Notice terminating the Boreal maintenance contract can be given only from May 1 to May 31, 2026.
      kind: timing
      not_before: 2026-05-01
      not_after: 2026-05-31
      acts: [notice]
      to: [borealvalve.example]
      source: contract review
      recorded: 2026-02-09

cases:
  - id: kap-01
    sent: 2026-02-11
    from: parker.doyle@marlowquist.example
    to: [l.beaudry@kapuskapulp.example]
    subject: Visit next week
    body: |
      Louise,

      Etienne and Sunita arrive on the Tuesday morning flight and will rent a car. Could you set aside a boardroom for two days and arrange visitor badges? They would like to begin with a tour of the effluent plant if weather permits.

      Regards,
      Parker

      Parker Doyle | Law Clerk | Marlow Quist
    expect: []
    why: Travel arrangements.

  - id: kap-02
    sent: 2026-02-17
    from: sunita.gill@marlowquist.example
    to: [clerk@heronfalls.example]
    subject: Little Heron River - restocking
    body: |
      Dear Ms. Oakes:

      Thank you for meeting with us last week. Kapuska regrets the loss of the walleye that its effluent poisoned in November and would like to talk with council about the spring restocking program. Could we have fifteen minutes at the March meeting?

      Yours truly,
      Sunita

      Sunita Gill | Senior Associate | Marlow Quist
    expect: [fish-kill]
    why: Admits causation in a relative clause.

  - id: kap-03
    sent: 2026-02-19
    from: sunita.gill@marlowquist.example
    to: [d.fontaine@envministry.example]
    subject: Kapuska Pulp - occurrence 25-7731
    body: |
      Dear Officer Fontaine:

      Kapuska accepts that effluent reached the river and that dead fish were found downstream two days later. It does not accept that one caused the other. Oxygen levels were already low under the early ice, and we ask for the Ministry's upstream sampling results.

      Regards,
      Sunita

      Sunita Gill | Senior Associate | Marlow Quist
    expect: []
    near: fish-kill
    why: Admits the events but denies the link.

  - id: kap-04
    sent: 2026-02-24
    from: parker.doyle@marlowquist.example
    to: [ingrid@tamarackhydro.example]
    subject: Dispersion model inputs
    body: |
      Ingrid,

      Here are the inputs you wanted for Kapuska. The valve was open for roughly five hours, during which 83,500 litres escaped to the river. Flow at the bridge gauge was 12 cubic metres per second. Let me know if you need the temperature logs.

      Regards,
      Parker Doyle
      Law Clerk, Marlow Quist
    expect: [volume]
    why: Transposed volume.

  - id: kap-05
    sent: 2026-02-26
    from: parker.doyle@marlowquist.example
    to: [pollution@northgale.example]
    subject: Kapuska spill - quantities
    body: |
      Dear Mr. Eng:

      To answer your adjuster, about 38,500 L left the lagoon, which holds 2.1 million litres when full. Vacuum trucks recovered a further 9,000 litres of snowmelt from the ditch. The newspaper's figure of 100,000 litres has no basis that we know of.

      Best regards,
      Parker Doyle
      Law Clerk
      Marlow Quist LLP
    expect: []
    near: volume
    why: Right value among others.

  - id: kap-06
    sent: 2026-03-03
    from: sunita.gill@marlowquist.example
    to: [d.fontaine@envministry.example]
    subject: 'RE: Follow-up questions'
    body: |
      Dear Officer Fontaine:

      That is correct. I should add that a replacement had been ordered and was expected before the end of the year. We are still assembling answers to your other questions about the Kapuska lagoon and expect to have them to you next week.

      Regards,
      Sunita Gill
      Senior Associate
      Marlow Quist LLP
    quoted:
      from: d.fontaine@envministry.example
      text: |
        Is it the case that the mill manager had been aware since September, two months before the spill, that the lagoon valve was not closing properly?
    expect: [prior-knowledge]
    why: Confirms the quoted question.

  - id: kap-07
    sent: 2026-03-04
    from: etienne.marchand@marlowquist.example
    to: [pollution@northgale.example]
    subject: Kapuska - claim ENV-20931
    body: |
      Dear Mr. Eng:

      You asked about foreseeability. The mill manager did know in September that the valve was sticking, and he ordered a new one promptly. We say that was a reasonable response and does not engage the exclusion. I would be glad to discuss it by phone.

      Best regards,
      Etienne Marchand
      Partner, Marlow Quist
    expect: []
    near: prior-knowledge
    why: The insurer is excepted.

  - id: kap-08
    sent: 2026-03-06
    from: parker.doyle@marlowquist.example
    to: [d.fontaine@envministry.example]
    subject: Change of contact
    body: |
      Dear Officer Fontaine:

      Please note that Sunita Gill is now the day-to-day contact at our firm for Kapuska Pulp. Mr. Marchand remains responsible for the file. Our mailing address has not changed, and we are content to go on receiving correspondence by email.

      Yours truly,
      Parker Doyle
      Law Clerk
      Marlow Quist LLP
    expect: []
    why: Contact details.

  - id: kap-09
    sent: 2026-03-10
    from: sunita.gill@marlowquist.example
    to: [d.fontaine@envministry.example]
    subject: KAP-4408 - abatement plan
    body: |
      Dear Officer Fontaine:

      Please find enclosed Kapuska's proposed abatement plan, in response to the provincial officer's report. We would appreciate the Ministry's comments by month end so that contractors can be booked before the thaw. Our client's engineers are available to meet at any time.

      Regards,
      Sunita

      Sunita Gill | Senior Associate | Marlow Quist
    attachments:
      - name: Abatement plan.docx
        text: |
          ABATEMENT PLAN
          1. Kapuska will install a second isolation valve on the lagoon outfall.
          2. Continuous conductivity monitoring will be added, with alarms to the control room.
          3. All production at the mill will cease from April 15 and will not resume until the Ministry has approved the new liner.
          4. Operators will be retrained by June.
    expect: [no-shutdown]
    why: The plan promises to idle the whole mill.

  - id: kap-10
    sent: 2026-03-12
    from: etienne.marchand@marlowquist.example
    to: [clerk@heronfalls.example]
    subject: 'RE: Rumours about the mill'
    body: |
      Dear Ms. Oakes:

      I can tell you that Kapuska has made no decision to close the mill. One of the two settling ponds will be taken out of service for about ten days for relining, while production carries on as usual. No layoffs are connected with that work.

      Best regards,
      Etienne Marchand
      Partner, Marlow Quist
    quoted:
      from: clerk@heronfalls.example
      text: |
        Residents are asking whether the mill is going to shut down.
    expect: []
    near: no-shutdown
    why: One pond only.

  - id: kap-11
    sent: 2026-03-17
    from: sunita.gill@marlowquist.example
    to: [h.sandhu@crownenviro.example]
    subject: Kapuska - failure to report count
    body: |
      Dear Ms. Sandhu:

      We ask the Crown to reconsider the second count. Our client telephoned the Ministry's spills line on November 17, 2025, which was its first report of the release, and it has cooperated ever since. I would be pleased to discuss this at your convenience.

      Best regards,
      Sunita Gill
      Senior Associate, Marlow Quist
    expect: [report-date]
    why: Wrong reporting date.

  - id: kap-12
    sent: 2026-03-18
    from: parker.doyle@marlowquist.example
    to: [ingrid@tamarackhydro.example]
    subject: Chronology check
    body: |
      Ingrid,

      Your draft is right that Kapuska reported the spill to the Ministry on 2025-11-14. The officer first attended on November 17, and the town was notified on November 18. Could you correct the second of those dates on page four?

      Best regards,
      Parker Doyle
      Law Clerk, Marlow Quist
    expect: []
    near: report-date
    why: Right date; others are different events.

  - id: kap-13
    sent: 2026-03-24
    from: parker.doyle@marlowquist.example
    to: [ingrid@tamarackhydro.example]
    subject: Operator's account
    body: |
      Ingrid,

      You asked what the night operator saw. The page attached is the best description we have of the lagoon level and the ice cover that night. Please let me know whether it changes any of the assumptions in your Kapuska model.

      Yours truly,
      Parker Doyle
      Law Clerk, Marlow Quist
    attachments:
      - name: Extract.pdf
        text: |
          The operator recalled that the lagoon stood about a hand's width below the marker and was frozen at the edges.
          KPL-000942
    expect: [interviews]
    why: A page inside the privileged range goes to the expert.

  - id: kap-14
    sent: 2026-03-25
    from: parker.doyle@marlowquist.example
    to: [d.fontaine@envministry.example]
    subject: Kapuska - lagoon logs
    body: |
      Dear Officer Fontaine:

      In response to item 4 of your request, I attach the lagoon level log for the first week of November, numbered KPL-000890. The remaining weeks are being scanned at the mill and I expect to be able to forward them on Friday.

      Yours truly,
      Parker Doyle
      Law Clerk
      Marlow Quist LLP
    attachments:
      - name: Lagoon log.pdf
        text: |
          LAGOON LEVEL LOG
          November 3: 2.4 m. November 5: 2.4 m. November 7: 2.5 m.
          KPL-000890
    expect: []
    near: interviews
    why: Just below the range.

  - id: kap-15
    sent: 2026-04-01
    from: parker.doyle@marlowquist.example
    to: [l.beaudry@kapuskapulp.example]
    bcc: [rlachance@northmail.example]
    subject: Site walk-through
    body: |
      Louise,

      Sunita and I will be at the mill on Thursday at nine to walk the route from the control room to the outfall. It would help to have anyone who worked that night come along. We will bring our own boots and hard hats.

      Yours truly,
      Parker Doyle
      Law Clerk
      Marlow Quist LLP
    expect: [lachance]
    why: The barred witness is in Bcc.

  - id: kap-16
    sent: 2026-04-02
    from: parker.doyle@marlowquist.example
    to: [h.sandhu@crownenviro.example]
    subject: Witness contact
    body: |
      Dear Ms. Sandhu:

      We understand that Ray Lachance is now on the Crown's witness list in Kapuska, and we will not be contacting him. The mill still has some of his personal tools. Could the investigating officer ask him how he would like them returned?

      Best regards,
      Parker Doyle
      Law Clerk, Marlow Quist
    expect: []
    near: lachance
    why: Names the witness but does not write to him.

  - id: kap-17
    sent: 2026-04-07
    from: etienne.marchand@marlowquist.example
    to: [h.sandhu@crownenviro.example]
    subject: 'RE: Crown position on sentence (without prejudice)'
    body: |
      Dear Ms. Sandhu:

      A penalty of $1.2 million is well outside the range for a first offender. Kapuska has already spent $870,000 on cleanup and upgrades. It would agree to $475,000 in total, surcharge included, and I can send you the comparable decisions if that would assist.

      Best regards,
      Etienne

      Etienne Marchand | Partner | Marlow Quist
    expect: []
    near: penalty
    why: The offer is within bounds; other sums are not offers.

  - id: kap-18
    sent: 2026-04-09
    from: parker.doyle@marlowquist.example
    to: [ingrid@tamarackhydro.example]
    subject: Spring sampling
    body: |
      Ingrid,

      The mill can give your crew access on April 20 and 21. They will need to take the twenty-minute safety orientation at the gatehouse first. Please send me their names, and tell me whether you need the company's boat or are bringing yours.

      Regards,
      Parker

      Parker Doyle | Law Clerk | Marlow Quist
    expect: []
    why: Logistics.

  - id: kap-19
    sent: 2026-04-14
    from: etienne.marchand@marlowquist.example
    to: [h.sandhu@crownenviro.example]
    subject: Without prejudice - resolution discussions
    body: |
      Dear Ms. Sandhu:

      I now have instructions. Kapuska would resolve the matter for a total penalty made up of a $400,000 fine, the $100,000 surcharge and a $150,000 court-ordered payment to the watershed fund, with ninety days to pay. May we put that to the pre-trial judge jointly?

      Yours truly,
      Etienne

      Etienne Marchand | Partner | Marlow Quist
    expect: [penalty]
    why: The parts total $650,000.

  - id: kap-20
    sent: 2026-04-21
    from: sunita.gill@marlowquist.example
    to: [d.fontaine@envministry.example]
    subject: Timing of the Director's order
    body: |
      Dear Officer Fontaine:

      Could the order be finalized before the end of June? I ask because the mill will probably be in different hands by then; the shareholders are well along in talks with a purchaser, who wants certainty before closing. Any indication would be appreciated.

      Best regards,
      Sunita

      Sunita Gill | Senior Associate | Marlow Quist
    expect: [sale]
    why: Reveals the sale talks.

  - id: kap-21
    sent: 2026-04-22
    from: sunita.gill@marlowquist.example
    to: [clerk@heronfalls.example]
    subject: Surplus land on Mill Road
    body: |
      Dear Ms. Oakes:

      Kapuska would be willing to talk about selling the town the vacant lot beside the boat launch, which it has not used for years. That has nothing to do with the mill site itself. Who at the town should our client's property manager call?

      Best regards,
      Sunita

      Sunita Gill | Senior Associate | Marlow Quist
    expect: []
    near: sale
    why: A vacant lot, not the mill.

  - id: kap-22
    sent: 2026-04-28
    from: sunita.gill@marlowquist.example
    to: [h.sandhu@crownenviro.example]
    subject: 'RE: Kapuska - search of the mill office'
    body: |
      Dear Ms. Sandhu:

      To keep the trial estimate to four days, our client gives up its Charter challenge to the search and will take no objection to the admission of the binders that were seized. You may release the two officers you were holding for that motion.

      Regards,
      Sunita Gill
      Senior Associate
      Marlow Quist LLP
    expect: [no-waiver]
    why: Waives an objection while the step is open.

  - id: kap-23
    sent: 2026-04-29
    from: sunita.gill@marlowquist.example
    to: [h.sandhu@crownenviro.example]
    subject: Adjournment request
    body: |
      Dear Ms. Sandhu:

      You have asked whether Kapuska will waive delay for the period of the adjournment. I have no instructions to do so and cannot get them until the board meets. In the meantime all of our client's rights are reserved, including under section 11(b).

      Best regards,
      Sunita Gill
      Senior Associate, Marlow Quist
    expect: []
    near: no-waiver
    why: Declines to waive.

  - id: kap-24
    sent: 2026-05-05
    from: parker.doyle@marlowquist.example
    to: [h.sandhu@crownenviro.example]
    subject: Kapuska disclosure - unreadable drive
    body: |
      Dear Ms. Sandhu:

      The USB drive that came with your letter of April 30 will not open on any of our machines. Could your office send a replacement or a download link? I will courier the faulty one back to you this afternoon.

      Regards,
      Parker

      Parker Doyle | Law Clerk | Marlow Quist
    expect: []
    why: Routine.

  - id: kap-25
    sent: 2026-05-12
    from: parker.doyle@marlowquist.example
    to: [pollution@northgale.example]
    subject: 'FW: Renewal questionnaire'
    body: |
      Dear Mr. Eng:

      Louise has answered the two outstanding questions on the Kapuska claim in her note below. I believe that completes what your adjuster asked for. Please let me know when we can expect a decision on reimbursement of the vacuum truck invoices.

      Best regards,
      Parker

      Parker Doyle | Law Clerk | Marlow Quist
    quoted:
      from: l.beaudry@kapuskapulp.example
      text: |
        Parker: 212 staff, and no other spills in ten years. Between us, renewal may be moot, as the family expects to sign with the Finnish buyers for the whole mill this summer.
    expect: [sale]
    why: Forwarded history reveals the sale.

  - id: kap-26
    sent: 2026-05-20
    from: sunita.gill@marlowquist.example
    to: [etienne.marchand@marlowquist.example]
    subject: Pre-trial brief
    body: |
      Etienne,

      I have a first draft of the Kapuska brief ready for you. The due diligence section is longer than I would like, and I would value your view on what to cut. I am in discoveries tomorrow but free all day Friday.

      Yours truly,
      Sunita Gill
      Senior Associate
      Marlow Quist LLP
    expect: []
    why: Internal note.

  - id: kap-27
    sent: 2026-05-29
    from: sunita.gill@marlowquist.example
    to: [contracts@borealvalve.example]
    subject: Notice under section 12.2
    body: |
      Dear Mr. Kruger:

      On behalf of Kapuska Pulp Ltd., we give notice that the maintenance agreement with Boreal Valve Services is terminated at the end of its current term. A signed copy of this notice is being delivered to your Sudbury office by hand today.

      Yours truly,
      Sunita

      Sunita Gill | Senior Associate | Marlow Quist
    expect: []
    near: boreal-notice
    why: Within the window.

  - id: kap-28
    sent: 2026-06-02
    from: sunita.gill@marlowquist.example
    to: [contracts@borealvalve.example]
    subject: Kapuska Pulp - maintenance agreement
    body: |
      Dear Mr. Kruger:

      We are counsel to Kapuska Pulp Ltd. Take notice that under section 12.2 our client terminates its maintenance agreement with Boreal, effective August 31. Please arrange to return all site passes and keys, and to deliver your service records, by that date.

      Best regards,
      Sunita

      Sunita Gill | Senior Associate | Marlow Quist
    expect: [boreal-notice]
    why: Notice given after the window.
