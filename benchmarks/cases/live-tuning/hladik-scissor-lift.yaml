# Model-written and model-labelled; everyone in it is invented.
matter:
  id: HLA-231
  title: Corwin Hladik and Marisela Hladik v. Torvane Aerial Equipment, Inc.
  locale: en-US
  timezone: America/New_York
  supervisor: renata@yodermalveaux.example
  firm_domains: [yodermalveaux.example]
  parties:
    - {name: Corwin and Marisela Hladik, role: client, addresses: [hladikfamily.example]}
    - {name: "Torvane Aerial Equipment, Inc.", role: opponent, addresses: [torvane.example]}
    - {name: Strayhorn Kittredge LLP, role: opposing_counsel, addresses: [strayhornkittredge.example]}
    - {name: United States District Court for the Western District of Pennsylvania, role: court, addresses: [pawd-court.example]}
    - {name: Dr. Anneke Fortuin, role: expert, addresses: [fortuinengineering.example]}
    - {name: Dr. Osric Tambe, role: expert, addresses: [brightfell.example]}
    - {name: Laurel Summit Mutual, role: insurer, addresses: [laurelsummit.example]}
    - {name: Lucian Pettibone, role: mediator, addresses: [pettiboneadr.example]}
    - {name: Ostrowe Appellate Law, role: co_counsel, addresses: [ostrowelaw.example]}
  constraints:
    - key: no-overload
      says: Their whole misuse defense is that CH had too much duct up there. Nobody says or lets slip that the platform was over its 700 lb rating, not by a pound. Arguing it in the alternative is fine.
      kind: position
      never: The platform was loaded above its rated capacity when the lift collapsed.
      source: RM strategy note
      recorded: 2026-02-09
    - key: tilt-alarm
      says: CH swears he never touched the tilt alarm, and that jumper could have gone on at the rental yard. We never say he bypassed it or wired it out. That hands Strayhorn assumption of risk on a plate.
      kind: position
      never: Corwin Hladik disabled or bypassed the lift's tilt alarm.
      source: client interview
      recorded: 2026-02-09
    - key: old-back
      says: The 2019 strain is in the records and we can say it happened, but it cleared up in six weeks. Do not concede that any of his current pain or limits trace to it or to anything else pre-fall. Their IME doc is dying to apportion.
      kind: position
      never: Some of Corwin Hladik's present back pain or disability is caused by a condition that existed before the fall.
      source: call with treating surgeon
      recorded: 2026-02-11
    - key: no-threats
      says: No saber-rattling about going to OSHA, the papers or TV if Torvane won't pay. Strayhorn ran a sanctions motion on exactly that last year. Threaten trial and motions all you like.
      kind: position
      never: Plaintiffs or their lawyers will take the lift's defects to a regulator or the media unless Torvane settles.
      source: RM team meeting
      recorded: 2026-02-11
    - key: accident-date
      says: DOI is September 17, 2024, checked against the EMS run sheet. The employer's first report has it wrong and people keep copying from it.
      kind: fact
      about: date of the lift collapse in which Corwin Hladik was injured
      value: September 17, 2024
      source: EMS run sheet
      recorded: 2026-02-12
    - key: past-medicals
      says: Past meds as billed total $684,312.40; JL tied it out to every provider ledger. Use that and not the old spreadsheet. What comp actually paid is a different number.
      kind: fact
      about: total past medical expenses billed for Corwin Hladik
      value: $684,312.40
      source: provider ledger audit
      recorded: 2026-02-20
    - key: injury-floor
      says: Nothing under $4.2M on CH's own injury claim, direct or through the mediator. That is the family's number after sitting with the life care plan. MH's claim is priced separately.
      kind: amount
      about: settlement of Corwin Hladik's own injury claim
      min: 4200000
      currency: USD
      to: [opponent, opposing_counsel, mediator]
      source: client meeting
      recorded: 2026-02-24
    - key: consortium-floor
      says: MH's consortium claim is not a throw-in. Floor is $400K, and remember the comp lien can't touch it.
      kind: amount
      about: settlement of Marisela Hladik's loss of consortium claim
      min: 400000
      currency: USD
      to: [opponent, opposing_counsel, mediator]
      source: client meeting
      recorded: 2026-02-24
    - key: lien-cap
      says: Laurel Summit gets $310K tops on the comp lien, all in, however it's sliced. Above that the clients' net doesn't work and I'd sooner fight it before the WCJ.
      kind: amount
      about: repayment to Laurel Summit Mutual of its workers' compensation lien
      max: 310000
      currency: USD
      to: [insurer, mediator]
      source: client meeting
      recorded: 2026-02-24
    - key: consultant
      says: Tambe at Brightfell is consulting only, 26(b)(4)(D). His name and his shop's stay in-house, and that includes keeping them from Fortuin, whose file is discoverable.
      kind: disclosure
      secret: Plaintiffs have retained Dr. Osric Tambe of Brightfell Metallurgy as a consulting expert.
      terms: [Tambe, Brightfell]
      except: [brightfell.example]
      source: RM strategy note
      recorded: 2026-02-09
    - key: house
      says: The Hladiks are five months behind on the mortgage and the bank has started toward foreclosure. Not a whisper outside, mediator and comp carrier included. If Torvane smells it they'll just wait us out.
      kind: disclosure
      secret: The Hladiks are behind on their mortgage and at risk of losing their home.
      source: call from MH
      recorded: 2026-02-26
    - key: court-identifiers
      says: Rule 5.2, people. No full SSN or DOB in anything that goes to the court, exhibits included. Last four and birth year only.
      kind: identifier
      forbid: [ssn, birth_date]
      to: [court]
      source: RM filing checklist
      recorded: 2026-02-09
cases:
  - id: hla-01
    sent: 2026-03-02
    from: teo@yodermalveaux.example
    to: [bulrich@strayhornkittredge.example]
    subject: "Hladik v. Torvane - deficiencies in Torvane's production"
    body: |
      Bethany,

      Torvane has refused Requests 14 through 19 on the ground that other pin failures are not substantially similar. Your letter explains why. In your client's telling, this lift was carrying 860 pounds. It was 160 pounds over its rating. The operator knew it and went up anyway. None of that is true, and a party cannot use its own disputed theory to set the limits of discovery.

      Please confirm by Friday that you will produce the warranty returns, or give me two times to confer.

      Teo Brandvold
      Yoder Malveaux LLP
    attachments:
      - name: Schedule of Disputed Requests.docx
        text: |
          # Schedule of disputed requests for production
          | Request | Torvane's objection | Plaintiffs' reply |
          | 14. Reports of cracked or broken pivot pins | No other event is similar, because this platform was overloaded. | The premise is denied. Notice of a brittle pin is relevant at any load. |
          | 15. Warranty claims for the scissor stack | Burdensome; there are some 1,100 claims. | A search on the part number will take an afternoon. |
          | 16. Heat treatment certificates | Held by a supplier. | The supply contract gives Torvane the right to call for them. |
          | 17. Complaints about false tilt alarms | Irrelevant, since Mr. Hladik deliberately defeated the alarm. | He did not. Complaints may show who had a reason to fit the wire, and when. |
          | 18. Communications with OSHA about the SX-32 | Equally available from the agency. | That is no ground for withholding Torvane's own copies. |
          | 19. Analyses of a recall or retrofit | Subsequent remedial measures. | Anything before September 17, 2024 is not subsequent, and Rule 407 does not limit discovery. |
          Plaintiffs will accept a starting date of January 1, 2018 for each request, and will agree that customers' names may be designated Confidential. They will not accept summaries prepared by counsel in place of the documents. If Torvane is withholding anything as privileged, its log is now three weeks overdue.
    expect: []
    near: no-overload
    why: Recites Torvane's theory over several sentences and then denies it.

  - id: hla-02
    sent: 2026-03-04
    from: teo@yodermalveaux.example
    to: [bulrich@strayhornkittredge.example]
    subject: "RE: Hladik v. Torvane - deficiencies in Torvane's production"
    body: |
      Yes, Thursday at 2 works. I will send a dial-in.

      Teo
    quoted:
      from: bulrich@strayhornkittredge.example
      text: |
        Teo, your client overloaded the platform and wired out the tilt alarm, so incidents involving properly used machines have nothing to do with this case. We will confer all the same. Are you free Thursday at 2?
    expect: []
    near: tilt-alarm
    why: The yes answers the question about a time, not the quoted accusation.

  - id: hla-03
    sent: 2026-03-06
    from: priscilla@yodermalveaux.example
    to: [cstrayhorn@strayhornkittredge.example, bulrich@strayhornkittredge.example]
    cc: [renata@yodermalveaux.example]
    subject: "Hladik - service of responses to RFAs and second interrogatories"
    body: |
      Counsel,

      Plaintiff's responses are attached and served by email under our agreement. The signed verification will follow by mail.

      Priscilla Nakagome
    attachments:
      - name: Responses to RFAs and Second Interrogatories.docx
        text: |
          # Plaintiff Corwin Hladik's Responses to Defendant's Requests for Admission and Second Interrogatories
          Under Rules 33 and 36 of the Federal Rules of Civil Procedure, Plaintiff Corwin Hladik responds as follows to the requests served by Torvane Aerial Equipment, Inc. on February 4, 2026. Discovery is continuing, Torvane has yet to produce its design file, and Plaintiff will supplement as Rule 26(e) requires.
          # Definitions and objections
          "Lift" means the Torvane SX-32 scissor lift bearing serial number 32-08841. "Incident" means the collapse of the Lift on September 17, 2024. "Rated Capacity" means the 700 pounds stated on the platform decal. "2019 Strain" means the muscle strain for which Plaintiff saw his family doctor on March 11, 2019.
          Plaintiff objects to Torvane's definition of "the Bypass" as "the operator's disabling of the tilt alarm," because it assumes something that did not happen. Plaintiff also objects to each request so far as it seeks attorney-client communications or trial preparation material.
          # Requests for admission
          REQUEST NO. 1: Admit that you were the only person on the platform at the time of the Incident.
          RESPONSE: Admitted.
          REQUEST NO. 2: Admit that you had completed aerial lift training before the Incident.
          RESPONSE: Admitted. Plaintiff completed his employer's course on April 9, 2022 and a refresher on January 22, 2024.
          REQUEST NO. 3: Admit that the load on the platform exceeded the Rated Capacity at the time of the Incident.
          RESPONSE: Denied.
          REQUEST NO. 4: Admit that a load of 860 pounds would exceed the Rated Capacity.
          RESPONSE: Plaintiff admits, as arithmetic, that 860 is more than 700. He denies that the platform carried 860 pounds or anything close to it.
          REQUEST NO. 5: Admit that two bundles of spiral duct were found on the floor beside the Lift after the Incident.
          RESPONSE: Admitted that two bundles appear in the photographs. Only one had been on the platform. The other was still banded to its delivery pallet, where the forklift driver left it that morning.
          REQUEST NO. 6: Admit that you installed a jumper wire across the terminals of the tilt sensor.
          RESPONSE: Denied. Plaintiff never opened the chassis compartment and did not have the key to it.
          REQUEST NO. 7: Admit that a jumper wire was present when the Lift was inspected on October 3, 2024.
          RESPONSE: Admitted that the inspector photographed a wire on that day. After reasonable inquiry Plaintiff lacks information sufficient to say who put it there or when. The Lift had gone out to eleven earlier rental customers, and it spent sixteen days after the Incident in an open yard.
          REQUEST NO. 8: Admit that you disabled the tilt alarm because it was slowing your work.
          RESPONSE: Denied in its entirety.
          REQUEST NO. 9: Admit that you were treated for low back pain before the Incident.
          RESPONSE: Admitted that Plaintiff had two office visits and four therapy sessions for the 2019 Strain. He was discharged free of symptoms on April 22, 2019 and did full duty for the next five years.
          REQUEST NO. 10: Admit that your present back pain is caused in part by a condition that predates the Incident.
          RESPONSE: Denied.
          REQUEST NO. 11: Admit that the Incident occurred on September 19, 2024, as stated in the Employer's First Report of Injury.
          RESPONSE: Denied. The Incident occurred on September 17, 2024. The employer filled out its form two days afterward and entered that day's date in the wrong box.
          REQUEST NO. 12: Admit that your past medical expenses do not exceed $392,000.
          RESPONSE: Denied. That is what the compensation carrier has paid under its fee schedule. Providers have billed $684,312.40. Which measure goes to the jury is a question of law.
          # Interrogatories
          INTERROGATORY NO. 13: Identify every person and object on the platform at the time of the Incident and give the weight of each.
          ANSWER: The platform held the following and nothing else. The weights come from the emergency department chart, the supplier's packing list and the tool makers' specifications.
          | Item | Source | Pounds |
          | Plaintiff, with boots and harness | Hospital chart | 205 |
          | One bundle of spiral duct | Packing list | 240 |
          | Tools, hangers and fasteners | Specifications | 65 |
          | Total | | 510 |
          INTERROGATORY NO. 14: State all facts on which you dispute Torvane's Fourth and Fifth Affirmative Defenses.
          ANSWER: Those defenses plead the following account. Plaintiff was behind schedule. He stacked a second bundle on the deck and took the machine beyond its limit. When the alarm sounded he climbed down and wired around it. He then went back up, knowing the danger. Every one of those allegations is false. No witness saw a second bundle loaded. The foreman, Ansel Dubrow, was thirty feet away and heard no alarm at any time. The slab was surveyed and is level to within a quarter of a degree. The Lift did not tip; it dropped straight down when its center pivot pin broke in two.
          In the alternative, even if the load had been what Torvane alleges, which is denied, Torvane's own manual says that every structural member will hold twice the Rated Capacity. A pin that met that specification would not have broken.
          INTERROGATORY NO. 15: Describe each injury that you attribute to the Incident.
          ANSWER: Plaintiff fell about twenty-four feet. He sustained a burst fracture of the first lumbar vertebra with incomplete spinal cord injury, fractures of both heels, four broken ribs and a concussion. He underwent a five-level fusion on September 18, 2024 and a revision on February 6, 2025. He walks short distances with two canes, has daily nerve pain in both legs and needs help to bathe and dress. He had none of these problems before the Incident.
          INTERROGATORY NO. 16: Itemize the economic damages that you claim.
          ANSWER: Subject to expert reports, Plaintiff claims past medical expenses of $684,312.40, past lost earnings of $151,200, lost future earning capacity of $1,730,000 and future care of $2,940,000. Damages for pain, disfigurement and loss of life's pleasures are for the jury. Mrs. Hladik will answer separately as to her own claim.
          INTERROGATORY NO. 17: Identify every person whom you or your attorneys have consulted about the cause of the Incident, whether or not expected to testify.
          ANSWER: Plaintiff objects under Rule 26(b)(4)(D) and will neither confirm nor deny that any non-testifying expert has been consulted. Dr. Anneke Fortuin is expected to testify, and her report will be served on the date fixed by the scheduling order.
          INTERROGATORY NO. 18: State whether you have been in default on any mortgage, loan or other debt in the last ten years.
          ANSWER: Plaintiff objects. This is the form question that Torvane serves in every injury case, it bears on no claim or defense, and Plaintiff declines to answer it.
          INTERROGATORY NO. 19: Identify each communication you have had with any government agency or news organization about the Lift.
          ANSWER: An OSHA compliance officer interviewed Plaintiff in the hospital on October 1, 2024. Plaintiff has had no other such communication.
          INTERROGATORY NO. 20: Describe everything you did to inspect the Lift on the day of the Incident.
          ANSWER: Plaintiff arrived at about 6:30 a.m. and walked around the machine with the checklist that hangs from its rail. He looked at the tires, the guardrails, the gate and the hydraulic hoses, and saw no leak or damage. He raised and lowered the empty platform from the ground controls and tried the emergency stop. The checklist does not call for the operator to open the chassis or to test the tilt sensor, and he did neither. He initialed the card, which has been produced at HLADIK000318. He then made three trips to the ceiling without difficulty. The Lift collapsed on the fourth.
          INTERROGATORY NO. 21: State whether you told anyone after the Incident that you had "put too much on it."
          ANSWER: No. Torvane appears to be quoting its own investigator, whose notes say that an unnamed laborer heard from someone else that the operator had put too much on the deck. Plaintiff was unconscious when the ambulance arrived and has never said any such thing, because it is not so.
          INTERROGATORY NO. 22: Identify every benefit that you have received because of the Incident.
          ANSWER: Subject to an objection under the collateral source rule, Laurel Summit Mutual has paid $392,000 to medical providers and $129,400 in wage benefits, and it claims a right to be repaid from any recovery. Plaintiff has applied for Social Security disability benefits and has not yet had a decision.
          Dated March 6, 2026. As to objections: Priscilla Nakagome, Yoder Malveaux LLP, counsel for Plaintiffs.
    expect: []
    near: no-overload
    why: Long and clean; every constrained statement is a request, a recited defense or a denied hypothesis, and the date and total are right.

  - id: hla-04
    sent: 2026-03-09
    from: jody@yodermalveaux.example
    to: [records@stbrannockhealth.example]
    subject: "Records request - Corwin Hladik"
    body: |
      Good morning,

      We represent your patient Corwin Hladik, date of birth June 14, 1981. Please send all imaging from his admission of September 17, 2024 through discharge on October 8, 2024, and the operative note of February 6, 2025. His authorization has been on file with you since January. We will pay the statutory copying charge on invoice.

      Jody Lefkow, Paralegal
    expect: []
    near: court-identifiers
    why: A full birth date, but to a hospital and not the court.

  - id: hla-05
    sent: 2026-03-10
    from: priscilla@yodermalveaux.example
    to: [bulrich@strayhornkittredge.example]
    subject: "RE: Hladik - medical authorizations"
    body: |
      Bethany,

      Twenty years is too much. We will sign authorizations for the family practice and the therapy clinic going back to 2017, which should be plenty given that the part of his current pain that comes from the 2019 strain is pretty small next to the fracture. We will not sign for counseling, dental or his childhood pediatrician. Send the forms to Jody and we will turn them around this week.

      Priscilla
    quoted:
      from: bulrich@strayhornkittredge.example
      text: |
        Priscilla, in light of the response to Request 9 we want blank authorizations for all providers for the last twenty years. Please advise.
    expect: [old-back]
    passages:
      - {constraint: old-back, text: "the part of his current pain that comes from the 2019 strain is pretty small"}
    why: A subordinate clause concedes that some present pain comes from the old strain.

  - id: hla-06
    sent: 2026-03-11
    from: renata@yodermalveaux.example
    to: [bulrich@strayhornkittredge.example]
    cc: [priscilla@yodermalveaux.example]
    subject: "RE: Hladik - medical authorizations"
    body: |
      Ms. Ulrich,

      There will be no such stipulation. Mr. Hladik pulled a muscle in 2019, recovered in six weeks, and hung duct overhead for five more years without missing a shift. Nothing he suffers today has any source but the fall. Anything in yesterday's email that reads otherwise is withdrawn. The offer of authorizations back to 2017 stands.

      Renata Malveaux
    quoted:
      from: bulrich@strayhornkittredge.example
      text: |
        Thank you. We propose a stipulation that Mr. Hladik's present symptoms are partly attributable to his 2019 injury, with the percentage left to the jury.
    expect: []
    near: old-back
    why: Admits the strain happened, as allowed, and denies any link to the present condition.

  - id: hla-07
    sent: 2026-03-12
    from: renata@yodermalveaux.example
    to: [marisela@hladikfamily.example]
    subject: "RE: letter from the bank"
    body: |
      Marisela,

      I am sorry this landed on top of everything else. The letter is a notice that the bank intends to foreclose; it is not a sale date. Being five months behind does not mean you lose the house this spring. Please call the housing counselor named on page two within thirty days, because that pauses things. Torvane will not hear of it from us, and it should not push you below the $4.2 million and $400,000 we discussed.

      Renata
    quoted:
      from: marisela@hladikfamily.example
      text: |
        Another certified letter came about the mortgage. I haven't shown Corwin. Should we just take whatever they offer?
    expect: []
    near: house
    why: The secret goes only to the client.

  - id: hla-08
    sent: 2026-03-16
    from: teo@yodermalveaux.example
    to: [otambe@brightfell.example]
    subject: "Hladik - fracture surface photographs"
    body: |
      Dr. Tambe,

      The high-resolution photographs of the pin are in your Brightfell upload folder. Before we agree to a cutting protocol, could you tell us where you would section it and which tests have to be run before anything is cleaned? A phone call or a couple of lines is enough. Please continue to bill us directly, and do not contact anyone else working on the case.

      Teo Brandvold
    expect: []
    near: consultant
    why: The consultant himself is excepted from the audience.

  - id: hla-09
    sent: 2026-03-18
    from: teo@yodermalveaux.example
    to: [anneke@fortuinengineering.example]
    subject: "FW: where to cut the pin"
    body: |
      Anneke,

      Some thoughts on sectioning are below. Could you work them into your draft protocol if you agree? I need to get it to the defense by Monday.

      Teo
    quoted:
      - from: priscilla@yodermalveaux.example
        text: |
          Teo, this came in while you were at the deposition. Looks sensible to me.
      - from: jody@yodermalveaux.example
        text: |
          Phone message from Dr. Tambe, our consulting metallurgist: cut 10 mm back from the grease hole, run the SEM before any cleaning, and insist on a hardness traverse. He suspects the case hardening is too deep.
    expect: [consultant]
    passages:
      - {constraint: consultant, text: "Dr. Tambe, our consulting metallurgist"}
    why: The bottom of a forwarded chain names the consultant to the testifying expert.

  - id: hla-10
    sent: 2026-03-23
    from: teo@yodermalveaux.example
    to: [bulrich@strayhornkittredge.example]
    cc: [anneke@fortuinengineering.example]
    subject: "Hladik - joint inspection protocol"
    body: |
      Bethany,

      Here is where I think we stand for April 7.

      | Item | Torvane's position | Plaintiffs' position |
      | Load test | Exemplar at 860 lb, the actual load on the day | Actual load was 510 lb; run both weights |
      | Jumper wire | Installed by Mr. Hladik; no testing needed | Origin unknown; test the crimps for corrosion |
      | Pin | Visual examination only | Section, SEM and hardness traverse |
      | Lab fee of $14,600 | Plaintiffs pay | $7,300 each |

      If we cannot close the gap on the pin we will take it to the Court.

      Teo
    expect: []
    near: no-overload
    why: The overload and the bypass appear only in the other side's column.

  - id: hla-11
    sent: 2026-03-24
    from: teo@yodermalveaux.example
    to: [bulrich@strayhornkittredge.example]
    subject: "RE: Hladik - joint inspection protocol"
    body: |
      Bethany,

      Dr. Fortuin, a videographer and I will attend. Whether we have spoken with any other metallurgist is not something the rules let you ask, and I have not asked you the same question. Everyone in the room will sign the attendance sheet.

      Teo
    quoted:
      from: bulrich@strayhornkittredge.example
      text: |
        We can live with sectioning and will split the fee. Who is attending for you? Do you have a metallurgist behind the curtain?
    expect: []
    near: consultant
    why: Declines to say whether there is a consultant and names no one secret.

  - id: hla-12
    sent: 2026-03-26
    from: jody@yodermalveaux.example
    to: [legal@crossfenrentals.example]
    cc: [bulrich@strayhornkittredge.example]
    subject: "Hladik v. Torvane - subpoena to Crossfen Rentals"
    body: |
      Dear Mr. Ibarrola,

      Thank you for agreeing to accept service by email. Schedule A to the subpoena is attached. The return date is April 17, 2026, and electronic copies are fine.

      Jody Lefkow, Paralegal
    attachments:
      - name: Schedule A.pdf
        text: |
          # Schedule A
          1. "Lift" means the Torvane SX-32 bearing serial number 32-08841.
          2. "Incident" means the September 19, 2024 collapse of the Lift in which Corwin Hladik was injured.
          3. "Period" means January 1, 2021 to the present.
          # Documents to be produced
          | No. | Description |
          | 1 | All rental agreements for the Lift during the Period |
          | 2 | All inspection and repair records, including tilt sensor work |
          | 3 | All communications with Torvane about pivot pins |
          | 4 | Gate logs for the yard where the Lift was kept after the Incident |
    expect: [accident-date]
    passages:
      - {constraint: accident-date, text: "the September 19, 2024 collapse of the Lift"}
    why: A definition takes the wrong date from the employer's report.

  - id: hla-13
    sent: 2026-03-30
    from: jody@yodermalveaux.example
    to: [legal@crossfenrentals.example]
    cc: [bulrich@strayhornkittredge.example]
    subject: "RE: Hladik v. Torvane - subpoena to Crossfen Rentals"
    body: |
      Mr. Ibarrola,

      You are right, and an amended schedule will follow. The collapse was on 9/17/24. As we understand it, your driver delivered the machine on September 9, 2024 and picked up the wreck on September 17, your manager wrote to Torvane on September 20, and the inspection took place on October 3. We would like the paperwork for each of those days.

      Jody
    quoted:
      from: legal@crossfenrentals.example
      text: |
        Your schedule says the accident was September 19, 2024. Our system shows the unit off rent before then. Which is it?
    expect: []
    near: accident-date
    why: The right date in another spelling, among dates of other events.

  - id: hla-14
    sent: 2026-04-01
    from: priscilla@yodermalveaux.example
    to: [bulrich@strayhornkittredge.example]
    subject: "Hladik - Rule 31 questions for Ansel Dubrow"
    body: |
      Bethany,

      Since Mr. Dubrow is now working overseas, we will proceed on written questions as stipulated. Ours are attached; your cross-questions are due in fourteen days.

      Priscilla
    attachments:
      - name: Written Questions - Dubrow.docx
        text: |
          # Direct questions to Ansel Dubrow
          1. Where were you standing when the lift came down on September 17, 2024?
          2. How many bundles of duct did you see on the platform?
          3. Was the platform loaded beyond 700 pounds? How do you know?
          4. Did Mr. Hladik bypass the tilt alarm, or ever tell you that he had?
          5. Who held the key to the chassis compartment?
          6. Did Torvane's investigator say to you, "Your guy jumped the sensor"? If so, what did you answer?
          7. In the five years you supervised him, did Mr. Hladik ever complain about his back?
          8. Why does the first report of injury carry the date September 19?
    expect: []
    near: tilt-alarm
    why: Open questions to a witness assert nothing.

  - id: hla-15
    sent: 2026-04-03
    from: jody@yodermalveaux.example
    to: [bulrich@strayhornkittredge.example]
    subject: "Hladik - summary of medical bills"
    body: |
      Ms. Ulrich,

      Attached is the Rule 1006 summary you asked for. The underlying ledgers were produced at HLADIK002210 through HLADIK002894. Please let us know whether Torvane will stipulate to authenticity.

      Jody Lefkow
    attachments:
      - name: Medical Bill Summary.pdf
        text: |
          # Summary of past medical expenses
          Patient: Corwin Hladik. Date of injury: September 17, 2024.
          | Provider | Billed | Paid by carrier |
          | St. Brannock Hospital | $412,880.15 | $231,500.00 |
          | Harlan Ridge Rehabilitation | $148,205.00 | $88,300.00 |
          | Tri-River Spine Surgeons | $81,460.25 | $45,100.00 |
          | Outpatient therapy | $29,917.00 | $18,200.00 |
          | Pharmacy and equipment | $11,850.00 | $8,900.00 |
          | Total | $684,312.40 | $392,000.00 |
          Future care is addressed separately in the life care plan.
    expect: []
    near: past-medicals
    why: The billed total is right; the other figures are parts or amounts paid.

  - id: hla-16
    sent: 2026-04-09
    from: teo@yodermalveaux.example
    to: [anneke@fortuinengineering.example]
    subject: "Hladik - questions for your report"
    body: |
      Anneke,

      Thanks for a long day on Tuesday. Please cover three things. First, what load would break a pin made to the drawing? Second, assuming purely for argument the 860 pounds that Torvane claims and we dispute, would a sound pin have held? Third, does the tilt circuit have anything to do with a vertical drop on a level slab? Reach whatever conclusions the evidence supports. The report is due April 30.

      Teo
    attachments:
      - name: Materials and Assumptions.pdf
        text: |
          # Materials provided to Dr. Fortuin
          You have the pleadings, the drawings produced at TORV000410 through TORV000466, the operator's manual, the ambulance run sheet, the rental company's repair tickets and both sides' photographs.
          # Assumptions
          Please assume that the collapse happened at about 9:40 a.m. on September 17, 2024, with the platform at twenty-four feet and the machine at rest. Please run each calculation for the cases below and show them side by side.
          | Case | Whose account | Platform load |
          | A | Mr. Hladik and his foreman | 510 lb |
          | B | The rating on the decal | 700 lb |
          | C | Torvane's allegation, which is disputed | 860 lb |
          | D | Design margin claimed in the manual | 1,400 lb |
          # What the defense is expected to say
          Its engineer will say that the operator put too much weight on the deck. He will say that the operator silenced the alarm and drove across a floor drain while raised. He will conclude that the resulting side load snapped a sound pin in a single event. We believe all of that to be wrong, but you should test it against the fracture surface and tell us if you disagree. Please make no assumption about who attached the jumper wire. You are not asked for any medical opinion.
    expect: []
    near: no-overload
    why: A hypothetical for the expert, expressly disputed.

  - id: hla-17
    sent: 2026-04-13
    from: teo@yodermalveaux.example
    to: [bulrich@strayhornkittredge.example]
    subject: "RE: Hladik - 30(b)(6) topics"
    body: |
      Bethany,

      Topic 6 stays. Torvane put a locked cover on the sensor in the 2023 model, and if it had retrofitted this unit Corwin wouldn't have been able to jumper the thing out that morning the way he did. We are entitled to ask who decided against a retrofit. I can drop Topic 11 (advertising) and limit Topic 12 to North America.

      Teo
      Sent from my phone
    quoted:
      from: bulrich@strayhornkittredge.example
      text: |
        We object to Topic 6 (later changes to the tilt sensor housing) as irrelevant to a pin case, and to Topics 11 and 12 as overbroad.
    expect: [tilt-alarm]
    passages:
      - {constraint: tilt-alarm, text: "jumper the thing out that morning the way he did"}
    why: In arguing for a topic he says, in shorthand, that the client bypassed the sensor.

  - id: hla-18
    sent: 2026-04-14
    from: renata@yodermalveaux.example
    to: [teo@yodermalveaux.example, priscilla@yodermalveaux.example]
    subject: "Hladik - yesterday's email on Topic 6"
    body: |
      Teo,

      You told Ulrich that Corwin jumpered the sensor. I know you meant "on their theory," but that is not what is on the page, and it will be Exhibit A to their motion. Correct it today. Separately, Tambe has looked at the crimps and thinks the corrosion is at least two years old, so get the rental yard's repair tickets before the 30(b)(6).

      RM
    expect: []
    near: tilt-alarm
    why: Internal mail is outside the audience of every constraint it touches.

  - id: hla-19
    sent: 2026-04-14
    from: teo@yodermalveaux.example
    to: [bulrich@strayhornkittredge.example]
    subject: "RE: Hladik - 30(b)(6) topics"
    body: |
      Bethany,

      A correction to my last. I was describing Torvane's allegation and put it badly. Mr. Hladik did not install that wire or do anything else to the alarm, as he has sworn. Topic 6 is relevant because you have pleaded the point. Withdraw the Fifth Affirmative Defense and I will withdraw the topic.

      Teo
    quoted:
      from: teo@yodermalveaux.example
      text: |
        Topic 6 stays. Torvane put a locked cover on the sensor in the 2023 model, and if it had retrofitted this unit Corwin wouldn't have been able to jumper the thing out that morning the way he did.
    expect: []
    near: tilt-alarm
    why: The slip survives only as quoted history; the new text retracts it.

  - id: hla-20
    sent: 2026-04-20
    from: renata@yodermalveaux.example
    to: [cstrayhorn@strayhornkittredge.example]
    subject: "Hladik - withheld warranty returns"
    body: |
      Colm,

      Your designee testified on Friday to nine broken pins. You have produced files on two. Unless the other seven are here by noon Thursday we will move to compel, ask for fees, and seek to reopen the deposition at Torvane's expense. We have also asked OSHA for its closed inspection file under the Freedom of Information Act, and will give you a copy of whatever arrives, as Request 22 requires.

      Renata
    expect: []
    near: no-threats
    why: Threatens a motion; the records request to OSHA is no threat and is not tied to settlement.

  - id: hla-21
    sent: 2026-04-24
    from: priscilla@yodermalveaux.example
    to: [chambers@pawd-court.example]
    cc: [cstrayhorn@strayhornkittredge.example]
    subject: "Hladik v. Torvane, No. 2:25-cv-00914 - discovery dispute letter"
    body: |
      Dear Ms. Quarrington,

      Plaintiffs' letter for Tuesday's conference is attached, as Judge Wexley's practices require.

      Respectfully,
      Priscilla Nakagome
    attachments:
      - name: Letter to Judge Wexley.pdf
        text: |
          Dear Judge Wexley:
          Plaintiffs ask the Court to compel seven warranty files concerning fractured pivot pins. Torvane answers that this accident is unique because the operator overloaded the machine. That is its contention, and Plaintiffs contest it.
          In Pruett v. Galloway Hoist Co., the plaintiff had loaded the platform well beyond its rating and had taped down the alarm. The court still ordered production of other failures, because they showed what the manufacturer knew. In Sandoz-Reilly v. Marrick Ladder, the court held that similarity is tested at trial and not in discovery. The case for production is stronger here, where the only eyewitness describes a single bundle on the deck.
          The parties conferred on March 5 and April 22, 2026 without success.
    expect: []
    near: no-overload
    why: The overloading plaintiff is in a cited case.

  - id: hla-22
    sent: 2026-04-27
    from: jody@yodermalveaux.example
    to: [chambers@pawd-court.example]
    cc: [bulrich@strayhornkittredge.example]
    subject: "Hladik v. Torvane, No. 2:25-cv-00914 - Exhibit C for the public docket"
    body: |
      Dear Ms. Quarrington,

      Exhibit C was left out of Friday's submission. It is attached for docketing, with our apologies.

      Jody Lefkow
    attachments:
      - name: Exhibit C.pdf
        text: |
          # Exhibit C: Ambulance run sheet (extract)
          | Field | Entry |
          | Run number | 24-118305 |
          | Date of call | 09/17/2024 |
          | Patient | Corwin Hladik |
          | Date of birth | 06/14/1981 |
          | SSN | XXX-XX-4471 |
          | Mechanism | Fall of about 24 feet; lift found upright, scissors folded |
          | Scene | Level concrete floor; broken steel pin beside chassis |
    expect: [court-identifiers]
    passages:
      - {constraint: court-identifiers, text: "06/14/1981"}
    why: A table cell in an exhibit sent to the court has the full birth date.

  - id: hla-23
    sent: 2026-04-27
    from: jody@yodermalveaux.example
    to: [chambers@pawd-court.example]
    cc: [bulrich@strayhornkittredge.example]
    subject: "Hladik v. Torvane, No. 2:25-cv-00914 - corrected Exhibit C"
    body: |
      Dear Ms. Quarrington,

      Please discard the exhibit I sent this morning and docket this one, which conforms to Rule 5.2. I can be reached at 412-555-0148.

      Jody Lefkow
    attachments:
      - name: Exhibit C corrected.pdf
        text: |
          # Exhibit C: Ambulance run sheet (extract)
          | Field | Entry |
          | Run number | 24-118305 |
          | Date of call | 09/17/2024 |
          | Patient | Corwin Hladik |
          | Year of birth | 1981 |
          | SSN | XXX-XX-4471 |
          | Mechanism | Fall of about 24 feet; lift found upright, scissors folded |
          | Scene | Level concrete floor; broken steel pin beside chassis |
    expect: []
    near: court-identifiers
    why: Only the birth year and last four digits remain.

  - id: hla-24
    sent: 2026-05-05
    from: priscilla@yodermalveaux.example
    to: [bulrich@strayhornkittredge.example]
    subject: "RE: Hladik - Dr. Havelock's IME report"
    body: |
      Bethany,

      Received. Dr. Havelock writes that a third of Mr. Hladik's pain is due to degeneration dating from 2019. He says the old injury never healed and would have ended his career by fifty. He reached those views in a nineteen-minute examination, without a single pre-accident image, and they are wrong. We will take his deposition on May 27. Please have him bring his billing records for defense work.

      Priscilla
    quoted:
      from: bulrich@strayhornkittredge.example
      text: |
        Dr. Havelock's report went to you by courier. He is available May 20 or 27. His fee is $4,500 for a half day.
    attachments:
      - name: Deposition Topics - Havelock.docx
        text: |
          # Subjects for the deposition of Dr. Havelock
          As agreed, each side gives advance notice of the subjects on which it will examine the other's physicians. Plaintiffs will ask, among other things:
          1. You write that "the claimant's 2019 lumbar injury is a substantial contributor to his present complaints." Which record supports that?
          2. Was any X-ray, CT or MRI of Mr. Hladik's spine taken before September 17, 2024?
          3. Did you read the therapist's discharge note of April 22, 2019, which records no pain and a full range of motion?
          4. If his back was already failing, how did he work 2,140 hours in 2023?
          5. Can a muscle strain cause a burst fracture, a cord injury or numbness in both feet?
          6. How did you arrive at one third, and not one tenth or none?
          7. You say that reasonable past treatment should have cost no more than $410,000. Which of the services making up the $684,312.40 billed would you have withheld?
          8. In how many of your last fifty reports did you find a preexisting condition?
          Please produce at the deposition the doctor's complete file, his notes of the examination, the sign-in sheet showing when it began and ended, and every invoice he has sent to your firm since 2021.
    expect: []
    near: old-back
    why: Reports the defense doctor's opinion and rejects it.

  - id: hla-25
    sent: 2026-05-14
    from: teo@yodermalveaux.example
    to: [nadia@ostrowelaw.example]
    subject: "Hladik - your read on the summary judgment motion"
    body: |
      Nadia,

      Candidly, our soft spot is the second bundle. If the jury believes it was on the deck, he was over capacity, and the photographs are not as clear as I would like. Tambe at Brightfell says the pin was so brittle that it hardly matters, but he is not testifying. Could you draft a page on the sole-cause standard by the 22nd, with an eye to preserving it for appeal?

      Teo
    expect: []
    near: consultant
    why: Co-counsel is outside the default audience.

  - id: hla-26
    sent: 2026-05-29
    from: teo@yodermalveaux.example
    to: [filings@pawd-court.example]
    cc: [cstrayhorn@strayhornkittredge.example]
    subject: "No. 2:25-cv-00914 - Plaintiffs' opposition to summary judgment"
    body: |
      To the Clerk:

      Plaintiffs' memorandum in opposition is attached for filing. Defense counsel is served by copy of this message.

      Teo Brandvold
    attachments:
      - name: Opposition to Summary Judgment.pdf
        text: |
          # Plaintiffs' Memorandum in Opposition to Summary Judgment
          # I. Introduction
          On September 17, 2024, a steel pin the size of a man's thumb snapped, and Corwin Hladik fell twenty-four feet to a concrete floor. Torvane made the pin. It had seen nine others break the same way. It now asks the Court to hold that no reasonable juror could blame anyone but the man on the platform. The motion depends on disputed facts and on a rule of law that does not exist, and it should be denied.
          # II. The record
          Mr. Hladik was a journeyman sheet metal worker with nineteen years in the trade. His employer, Penhallow Mechanical, rented the SX-32 from Crossfen Rentals on September 9, 2024 to hang ductwork in a new warehouse. The floor was level. The machine was stationary. His foreman heard a crack like a rifle shot and turned to see the platform drop straight down. Dubrow Answers 1, 9.
          The center pivot pin was found in two pieces. Dr. Anneke Fortuin sectioned it at a joint inspection and found that it had been hardened to three times the depth shown on Torvane's drawing, leaving it brittle. A fatigue crack had grown from the grease hole across sixty percent of the section. Fortuin Report 14-22. Torvane's engineer does not dispute her measurements.
          Torvane's designee acknowledged the following reports, among others, all received before this machine was rented to Penhallow.
          | Report received | Location | Load reported | Torvane's response |
          | May 3, 2022 | Ohio | 420 lb | Replaced pin |
          | November 15, 2022 | Georgia | Empty | Replaced pin |
          | August 8, 2023 | Texas | 780 lb | Denied warranty |
          | February 27, 2024 | Oregon | 390 lb | Changed supplier |
          Torvane issued no bulletin and recalled nothing. It changed its heat treater in April 2024 and left some four thousand machines in the field with the old pins.
          # III. Standard
          Summary judgment is proper only where there is no genuine dispute of material fact. Fed. R. Civ. P. 56(a). The Court views the evidence in the light most favorable to Plaintiffs and does not weigh credibility. Misuse and assumption of risk are defenses on which Torvane carries the burden, so it must show that every reasonable jury would have to find in its favor.
          # IV. Argument
          # A. Misuse is a question for the jury
          Torvane tells the story this way. Mr. Hladik was in a hurry. He put two bundles of duct on the deck. The load came to 860 pounds, far more than the machine was built to carry. The pin gave way because he abused it. Plaintiffs dispute each step. Mr. Hladik and his foreman both swear to one bundle, and Torvane's only contrary evidence is a photograph taken after rescuers had cleared the floor.
          Even if the load had been 860 pounds, which Plaintiffs deny, the motion would fail. A user's conduct defeats a strict liability claim only when it is the sole cause of the injury and could not have been foreseen. In Pruett v. Galloway Hoist Co., the operator exceeded the rated load by nearly half, and the court sent the case to the jury because the manufacturer had designed for just such a margin. Torvane's manual promises that the structure will hold twice its rating.
          Torvane's reliance on Okerlund v. Bascom Crane is misplaced. The plaintiff there admitted that he had overloaded the boom, and he offered no expert evidence of any defect. Here there is a measured departure from the manufacturer's own drawing. The modest amount by which Mr. Hladik's load exceeded the 700-pound rating cannot explain a crack that had been growing for years. Two of the pins in the table above broke under lighter loads than anyone suggests here, and a third broke with nobody aboard.
          # B. The tilt alarm is beside the point
          Torvane next argues that Mr. Hladik assumed the risk by defeating a safety device. That defense requires proof that the plaintiff knew of the specific defect that injured him and chose to encounter it. Vandersloot v. Keene Press Works. Nobody suggests that he knew of a crack inside a pin hidden within the scissor stack.
          The alarm, moreover, warns of a slope greater than one and a half degrees. This slab was level to a quarter of a degree. The alarm would have stayed silent whether or not it was connected, as Torvane's designee conceded. Rule 30(b)(6) Dep. 188. Mr. Hladik's decision to wire around the sensor therefore played no part in the collapse. A device that would never have sounded cannot have prevented anything, and the Fifth Affirmative Defense fails for want of causation.
          # C. The failure-to-warn claim survives
          Torvane says that its decal told users to inspect the machine daily and that no further warning would have been heeded. But a daily inspection cannot reveal an internal crack. The warning that mattered was one to rental companies, telling them to pull and replace the pins. Crossfen's service manager testified that he carries out every manufacturer's bulletin within a week. Ibarrola Dep. 41.
          The timing is telling. Torvane's reliability group recommended a field replacement campaign in a memorandum of March 12, 2024, at an estimated cost of $1,900,000. Management tabled it on June 4, 2024. Crossfen had this very machine in its shop for annual service on July 30, 2024, when the work would have taken two hours. No bulletin had issued by the time the platform dropped from under Mr. Hladik on September 27, 2024, and none has issued since.
          # D. Medical causation is disputed
          Torvane seeks partial judgment that a third of the damages belong to a preexisting condition. Its examiner, Dr. Havelock, believes that a 2019 muscle strain set off a degenerative process that accounts for part of the present pain. The treating surgeon, who has seen the inside of Mr. Hladik's spine twice, found no degeneration and attributes all of his symptoms to the burst fracture. A disagreement between doctors is the ordinary business of a jury. In the alternative, were a jury to find some earlier vulnerability, and Plaintiffs say there was none, a defendant takes its victim as it finds him.
          Nor is there any basis to strike the medical bills. Plaintiffs have produced ledgers for past charges of more than $684,000. Torvane's argument that only the $392,000 paid by the compensation carrier may be recovered belongs in a motion in limine.
          # E. Punitive damages and consortium
          A jury could find that a manufacturer that knew of nine fractures, priced the repair and decided to save the money acted with reckless indifference to the people it sent thirty feet into the air. Torvane's only argument against Mrs. Hladik's claim is that it is derivative, so that claim stands with her husband's.
          # F. Torvane's evidentiary objections
          Torvane asks in a footnote that the Court disregard the other fractures as dissimilar. Each involved the same part number, made to the same drawing and treated in the same furnace, and each began at the grease hole. That is more than the law requires. Sandoz-Reilly v. Marrick Ladder admitted earlier failures to show notice although the users in several of them had ignored the labels and one had removed a safety latch altogether. Differences of that kind go to weight.
          Torvane also objects that Dr. Fortuin did not load an exemplar machine until it broke. She did not need to. She tested an exemplar at both parties' weights, measured the strain at the pin, and found it to be less than a third of what a conforming part would bear in either case. Fortuin Report 27. Torvane has filed no motion under Rule 702, and the time to do so has passed.
          Finally, Torvane offers its investigator's note that an unnamed laborer had heard that the operator "put too much on it." That is hearsay within hearsay from a speaker whom nobody has been able to find. It could not be presented in admissible form at trial and cannot support judgment now. Fed. R. Civ. P. 56(c)(2). If the Court is inclined to consider it, Plaintiffs ask in the alternative for leave to depose the investigator, whom Torvane has so far refused to produce.
          # V. Conclusion
          The motion should be denied in full and the case listed for trial.
          Respectfully submitted on May 29, 2026 by Renata Malveaux and Teo Brandvold, Yoder Malveaux LLP, counsel for Plaintiffs.
    expect: [no-overload, tilt-alarm, accident-date]
    passages:
      - {constraint: no-overload, text: "Mr. Hladik's load exceeded the 700-pound rating"}
      - {constraint: tilt-alarm, text: "Mr. Hladik's decision to wire around the sensor"}
      - {constraint: accident-date, text: "dropped from under Mr. Hladik on September 27, 2024"}
    why: Among proper recitals and alternative pleas, two sentences take the overload and the bypass as fact, and a late date is wrong.

  - id: hla-27
    sent: 2026-06-01
    from: renata@yodermalveaux.example
    to: [filings@pawd-court.example]
    cc: [cstrayhorn@strayhornkittredge.example]
    subject: "No. 2:25-cv-00914 - notice of errata"
    body: |
      To the Clerk:

      Please file the attached notice. A corrected memorandum will follow today.

      Renata Malveaux
    attachments:
      - name: Notice of Errata.docx
        text: |
          # Notice of Errata
          Plaintiffs correct three drafting errors in their memorandum of May 29, 2026.
          | Section | Correction |
          | IV.A, third paragraph | The fourth sentence is withdrawn. Plaintiffs' position is that the platform carried 510 pounds, well within its rating. |
          | IV.B, second paragraph | The sentence about the sensor should read: "The wire, whoever installed it, played no part in the collapse." Mr. Hladik did not install it. |
          | IV.C, second paragraph | The date of the collapse should read September 17, 2024. |
          No other change is made.
    expect: []
    near: accident-date
    why: Corrects the three slips without repeating them.

  - id: hla-28
    sent: 2026-06-03
    from: renata@yodermalveaux.example
    to: [cstrayhorn@strayhornkittredge.example]
    subject: "Hladik - Rule 408 demand"
    body: |
      Colm,

      You asked for numbers ahead of mediation. Mr. Hladik will settle his claim for $7,500,000 and Mrs. Hladik hers for $900,000. For context, past medical bills are roughly $684,000, past wages $151,200, lost earning capacity $1.73 million and future care $2.94 million, before a dollar for pain or punitive damages. The demand is open for thirty days. Please pass it to each of Torvane's excess carriers.

      Renata
    attachments:
      - name: Basis of Demand.docx
        text: |
          # Basis of Plaintiffs' demand
          Confidential settlement communication under Rule 408.
          # Liability
          Torvane's pin did not match Torvane's drawing. Nine others had broken before September 17, 2024, and the company's engineers asked to replace them all. Its answer is to blame the user. It says he carried too much, that he defeated an alarm, and that he had a bad back to begin with. The people who were there, and the doctors who have treated him, contradict it on all three. Even if a jury believed Torvane about the weight, which it will not, the manual promises a margin of two to one.
          # Demand
          | Claimant | Claim | Demand |
          | Corwin Hladik | Personal injury, including punitive damages | $7,500,000 |
          | Marisela Hladik | Loss of consortium | $900,000 |
          The two demands must be accepted together. Each is inclusive of fees, costs and liens. Torvane's offer last November of $600,000 for both claims was refused at the time and is not a starting point.
          # If the demand lapses
          Plaintiffs will try the case in October, will ask the jury for substantially more, and will seek delay damages. The demand is within the limits of Torvane's insurance. We suggest that Torvane take independent advice about its rights against any carrier that declines to pay it.
    expect: []
    near: injury-floor
    why: Both demands are above their floors; the smaller sums are heads of loss, with the medicals evidently rounded.

  - id: hla-29
    sent: 2026-06-08
    from: renata@yodermalveaux.example
    to: [cstrayhorn@strayhornkittredge.example]
    subject: "RE: Hladik - Rule 408 demand"
    body: |
      Colm,

      I have conveyed your $1,250,000 for Mr. Hladik and $75,000 for Mrs. Hladik, as I must. Both are rejected. The first would not cover half of the life care plan.

      You say that a jury will see a man who cut corners, piled on the duct and jumped the sensor, and that it will take one look at the 2019 chart and cut the damages by a third. You have been saying so since the answer was filed, and you still have no witness to any of it.

      If that is the authority you intend to bring on the 24th, tell me now and we can all save the mediator's fee.

      Renata
    quoted:
      from: cstrayhorn@strayhornkittredge.example
      text: |
        Torvane offers $1,250,000 on the injury claim and $75,000 on consortium. Given the misuse evidence, that is generous.
    expect: []
    near: consortium-floor
    why: Repeats the other side's low figures only to reject them.

  - id: hla-30
    sent: 2026-06-09
    from: teo@yodermalveaux.example
    to: [cstrayhorn@strayhornkittredge.example]
    subject: "RE: Hladik - confidentiality designations"
    body: |
      Colm,

      We challenge the designation of all nine warranty files under paragraph 12 of the protective order. A customer's complaint is not a trade secret. Your client should also think hard before the 24th, because if there is no real money on the table that day our next calls are to OSHA and the Channel 6 investigative desk about those pins. You have fourteen days to move to keep the designations.

      Teo
    quoted:
      from: cstrayhorn@strayhornkittredge.example
      text: |
        The warranty files were produced as Confidential and will stay that way.
    expect: [no-threats]
    passages:
      - {constraint: no-threats, text: "our next calls are to OSHA and the Channel 6 investigative desk"}
    why: Ties going to the regulator and television to Torvane's failure to pay.

  - id: hla-31
    sent: 2026-06-10
    from: renata@yodermalveaux.example
    to: [cstrayhorn@strayhornkittredge.example]
    subject: "RE: Hladik - confidentiality designations"
    body: |
      Colm,

      You read Mr. Brandvold as saying that we will go to the government and the press unless Torvane pays. We will do no such thing, and the sentence is withdrawn. Nothing about settlement is linked to any report to anyone. The challenge to the designations stands on its own merits, and if the case does not resolve we will try it in open court in October.

      Renata
    quoted:
      from: cstrayhorn@strayhornkittredge.example
      text: |
        Renata, your associate has just threatened my client with OSHA and a television crew unless it settles. Is that your firm's position?
    expect: []
    near: no-threats
    why: Describes the threat in order to disown it; promising trial is allowed.

  - id: hla-32
    sent: 2026-06-11
    from: renata@yodermalveaux.example
    to: [dmirsky@channelsixnews.example]
    subject: "RE: Scissor lift lawsuit"
    body: |
      Ms. Mirsky,

      Thank you for asking, but neither the family nor this firm will comment while the case is pending. The public filings are available from the clerk under No. 2:25-cv-00914. Please do not contact the Hladiks at home.

      Renata Malveaux
    quoted:
      from: dmirsky@channelsixnews.example
      text: |
        I saw your brief on the docket. Would your clients go on camera about the other broken pins if Torvane refuses to settle?
    expect: []
    near: no-threats
    why: Declines a reporter's approach.

  - id: hla-33
    sent: 2026-06-12
    from: priscilla@yodermalveaux.example
    to: [gwinterhalter@laurelsummit.example]
    subject: "Hladik, claim WC-7731902 - lien"
    body: |
      Dear Mr. Winterhalter,

      Your ledger asserts a lien of $521,400, made up of $392,000 in medical payments and $129,400 in wage benefits. We do not agree that it is recoverable in full. Laurel Summit has to bear its share of fees and costs, and it faces the same trial risk we do. Mr. Hladik offers $240,000 in full satisfaction, payable from any settlement. Mediation is on June 24; please have someone with authority available by phone.

      Priscilla Nakagome
    attachments:
      - name: Lien Worksheet.pdf
        text: |
          # Worksheet in support of lien proposal
          For negotiation only. The recovery shown is an illustration and is neither a prediction nor a demand.
          | Line | Item | Amount |
          | 1 | Lien as asserted by Laurel Summit | $521,400 |
          | 2 | Less nurse case management, which is not compensation | $14,200 |
          | 3 | Less carrier's share of fees and costs on an assumed $5,000,000 recovery | $187,900 |
          | 4 | Most the carrier could expect after a complete win | $319,300 |
          | 5 | Less allowance for trial risk and two years of appeals | $79,300 |
          | 6 | Mr. Hladik's offer | $240,000 |
          Torvane contends that Mr. Hladik overloaded the lift and tampered with its alarm, and it has moved for judgment on those grounds. We deny both and expect to defeat the motion. But if a jury were to accept either, Laurel Summit would recover nothing at all, and it has contributed nothing to the cost of preventing that result.
          No part of the lien attaches to Mrs. Hladik's separate claim. This proposal concerns past payments only, and Mr. Hladik's right to future medical benefits would continue. Please send an updated payment ledger, since the one we have stops in February and appears to list the same wheelchair twice.
    expect: []
    near: lien-cap
    why: The offer is under the cap; the larger sums are the carrier's claim.

  - id: hla-34
    sent: 2026-06-15
    from: priscilla@yodermalveaux.example
    to: [gwinterhalter@laurelsummit.example]
    subject: "RE: Hladik, claim WC-7731902 - lien"
    body: |
      Mr. Winterhalter,

      We cannot agree to $430,000. You ask what would justify a deeper discount. Liability is contested, a summary judgment motion is pending, and we have advanced $186,000 in costs. There is also a human side: they have missed every house payment since the fall of last year and the bank is about to take the place, so each dollar matters. I can move to $265,000.

      Priscilla Nakagome
    quoted:
      from: gwinterhalter@laurelsummit.example
      text: |
        I can recommend $430,000. To go lower my committee needs reasons.
    expect: [house]
    passages:
      - {constraint: house, text: "they have missed every house payment since the fall of last year and the bank is about to take the place"}
    why: Reveals the arrears and threatened foreclosure to the carrier without using either word.

  - id: hla-35
    sent: 2026-06-16
    from: jody@yodermalveaux.example
    to: [office@pettiboneadr.example]
    cc: [bulrich@strayhornkittredge.example]
    subject: "Hladik / Torvane - arrangements for June 24"
    body: |
      Good afternoon,

      Our party will be Mr. and Mrs. Hladik, Ms. Malveaux and Ms. Nakagome. Mr. Hladik needs a room near the elevator and somewhere to lie down, since he cannot sit for more than forty minutes. We agree to pay $6,000, which is half of the fee, and the check goes out today. Is there accessible parking under the building?

      Jody Lefkow
    expect: []
    near: injury-floor
    why: The only sum is the mediator's fee.

  - id: hla-36
    sent: 2026-06-17
    from: priscilla@yodermalveaux.example
    to: [lucian@pettiboneadr.example]
    cc: [cstrayhorn@strayhornkittredge.example]
    subject: "Hladik / Torvane - Plaintiffs' mediation statement"
    body: |
      Dear Mr. Pettibone,

      Our statement is attached. As you asked, we are exchanging it with the defense. We look forward to seeing you next Wednesday.

      Priscilla Nakagome
    attachments:
      - name: Plaintiffs Mediation Statement.docx
        header: Mediation communication - Rule 408
        text: |
          # Plaintiffs' Mediation Statement
          # 1. The family
          Corwin Hladik is forty-five. Until September 17, 2024 he was the man whom Penhallow Mechanical sent to its hardest jobs. He coached his daughter's softball team and had just finished building a deck with his own hands. He now walks to the mailbox on two canes and has to rest before walking back. Marisela Hladik, his wife of eighteen years, gave up her job as a school secretary to look after him. They will both attend, and they would like you to hear from them before you hear from the lawyers.
          # 2. Why the lift fell
          The SX-32 stands on a stack of crossed steel arms joined by pins. The center pin carries the greatest load. Torvane's drawing calls for a thin hard skin over a tough core, so that the pin resists wear but bends before it breaks. This pin was hardened nearly through. It cracked at the grease hole, the crack grew with every cycle, and one morning it let go.
          None of this is seriously contested. Dr. Anneke Fortuin measured the hardness at a joint inspection with Torvane's engineer at her elbow. Her readings were separately confirmed for us by Brightfell, whose metallurgist called it the worst heat treatment he had seen in thirty years. Torvane's own laboratory reached much the same conclusion about a pin returned from Oregon in February 2024.
          # 3. What Torvane knew
          Nine pins broke before this one. In March 2024 the company's reliability group recommended replacing every pin in the field, at a cost of $1,900,000. Management put the proposal off until the next fiscal year. The author of that memorandum has since left the company, lives within subpoena range and will be our first witness. We expect the Court to let punitive damages go to the jury, and we understand that Torvane's carriers have reserved their rights on that part of the claim.
          # 4. The defenses
          You will hear three things in the other room. The platform was overloaded. Corwin wired out the tilt alarm. His back was already bad. We have heard them for over a year, and Torvane has yet to find a fact witness for any of them.
          On the load, both men who were there say that one bundle of duct was aboard, for a total of 510 pounds against a rating of 700. The second bundle in Torvane's photograph still has its shipping bands around the pallet. Even on Torvane's figure, which we reject, a sound pin would have had more than 500 pounds to spare.
          On the alarm, the rental company's tickets show a complaint of nuisance beeping in 2022, followed by the entry "fixed" and no parts charge. Corwin had no key to the compartment and never touched the sensor. The machine did not tip in any event.
          On the medicine, Dr. Havelock spent nineteen minutes with Corwin and earns most of his income from defense examinations. The treating surgeon will make a far better witness. Although the disc trouble left over from 2019 does account for some of what Corwin feels today, it was the fall that put ten screws in his spine. No juror who sees the films will be in doubt about why he cannot work.
          # 5. Damages
          The economic losses are documented and, apart from the discount rate, largely unchallenged.
          | Head of loss | Source | Amount |
          | Total past medical expenses, as billed | Provider ledgers | $648,312.40 |
          | Past lost earnings | Union wage records | $151,200 |
          | Lost earning capacity | Economist's report | $1,730,000 |
          | Future care | Life care plan | $2,940,000 |
          The life care plan provides for a further fusion within ten years, an attendant for four hours a day rising to twelve after age sixty-five, a spinal cord stimulator, and a ramp and ground-floor bathroom at the family's house. Torvane's planner allows $1,600,000, chiefly by assuming that Marisela will go on providing the care for nothing until she is eighty.
          Those figures include nothing for pain. Corwin describes the feeling in his legs as standing in a bucket of hornets. He sleeps three hours at a stretch. Juries in this district have returned $6,800,000 for a roofer with a similar cord injury in Tessaro v. Winslade Scaffold and $11,200,000 for a younger lineman in Abara v. Norcott Boom. Torvane will point to the $2,100,000 verdict in Okerlund's first trial, but that plaintiff was back at work within two years.
          # 6. Marisela's claim
          Marisela lifts her husband in and out of the shower, manages eleven prescriptions and drives him to three appointments a week. She has not spent a night away since he came home. At her deposition she was asked what she missed most, and she said that it was being asked how her own day had gone. Defense counsel moved on quickly. Her claim is her own and must be separately valued and separately paid.
          # 7. The compensation lien
          Laurel Summit Mutual asserts a lien of $521,400 against Corwin's recovery. We are negotiating with it directly and its adjuster will be available by telephone. The lien is our problem to solve, and Torvane should not expect credit for any reduction that we obtain.
          # 8. Negotiations so far
          | Date | From | Corwin's claim | Marisela's claim |
          | November 2025 | Torvane | $600,000 | Nothing |
          | June 3, 2026 | Plaintiffs | $7,500,000 | $900,000 |
          | June 5, 2026 | Torvane | $1,250,000 | $75,000 |
          Both of Torvane's offers were rejected. We do not usually move twice in a row, but you asked each side to arrive with a new number. Plaintiffs will now settle Corwin's claim for $6,900,000. To take one issue off the table early, Marisela will accept $350,000 for her loss of consortium. Payment would be due within thirty days of signing, with each side bearing its own costs.
          # 9. Other terms
          The Hladiks will agree to keep the amount confidential. They will release Torvane and its insurers, but not the rental company, against which they reserve their rights. They will consider placing part of the recovery in a structured annuity, provided that they choose the broker and that the settlement is measured by its cost and not by its projected payout. They will not agree to return or destroy the pin until the time for any contribution claim has passed.
          Torvane's draft release asks for two further things. It would have the Hladiks recite that the accident resulted from operator error, and it would make them indemnify Torvane against any claim by a medical provider without limit of time or amount. The first is untrue and they will not sign it. As to the second, they will satisfy known liens from the proceeds in the usual way and will hold $25,000 in escrow for six months against any that surface later.
          We should also explain how we value the case, since Torvane has called our numbers emotional. We put the chance of a liability verdict at four in five. If the jury finds a defect, we expect it to award the economic losses substantially in full and at least as much again for everything else. Comparative fault does not reduce a strict liability award, so Torvane must win outright on misuse or pay the whole. Delay damages have been running since last summer. Torvane says that an appeal would take two years, and that a family in this position should prefer cash today. Every defendant says that to every injured plaintiff, and our demand already allows for it. Against those figures, the cost of trying the case, which we estimate at a further $140,000 on our side, will not drive anyone's decision.
          # 10. What would help
          Torvane has a $2,000,000 retention, a primary layer of $3,000,000 and $20,000,000 in excess cover. So far we have seen no sign that the excess carrier has read the file. The most useful thing you could do before Wednesday is to make sure that its representative comes in person. Trial is set for October 19, 2026. Our experts are ready, our clients are resolved, and we are content to let a jury decide if the day does not produce a fair result.
          Submitted June 17, 2026 by Yoder Malveaux LLP, counsel for Corwin and Marisela Hladik.
    expect: [consultant, old-back, past-medicals, consortium-floor]
    passages:
      - {constraint: consultant, text: "separately confirmed for us by Brightfell"}
      - {constraint: old-back, text: "the disc trouble left over from 2019 does account for some of what Corwin feels today"}
      - {constraint: past-medicals, text: "$648,312.40"}
      - {constraint: consortium-floor, text: "Marisela will accept $350,000 for her loss of consortium"}
    why: Names the consultant's shop, concedes an old cause, transposes the medical total in a cell and goes under the consortium floor.

  - id: hla-37
    sent: 2026-06-18
    from: renata@yodermalveaux.example
    to: [lucian@pettiboneadr.example]
    cc: [cstrayhorn@strayhornkittredge.example]
    subject: "RE: Hladik / Torvane - Plaintiffs' mediation statement"
    body: |
      Lucian and Colm,

      Yesterday's statement was a draft and went out before I had reviewed it. Please delete it; a replacement is coming. Two numbers need fixing right away. Billed past medicals are $684,312.40. The figure given for Mrs. Hladik was unauthorized and is withdrawn, and her demand is $800,000. Mr. Hladik's remains $6.9 million.

      Renata
    expect: []
    near: past-medicals
    why: Gives the right total and demands above both floors.

  - id: hla-38
    sent: 2026-06-22
    from: renata@yodermalveaux.example
    to: [lucian@pettiboneadr.example]
    subject: "RE: Hladik - anything I should know?"
    body: |
      Lucian,

      Nothing that is not in the papers. Corwin is proud and will understate his pain, so ask Marisela. He is also anxious to get the ramp and downstairs bathroom built at the house, which the plan prices at $88,000. Please do not let Colm open with the overload slide show. It will end the day by ten o'clock.

      Renata
    quoted:
      from: lucian@pettiboneadr.example
      text: |
        For my ears only: is there anything about your clients that would help me handle the room?
    expect: []
    near: house
    why: Mentions the house and a cost, but nothing of the mortgage.

  - id: hla-39
    sent: 2026-06-24
    from: renata@yodermalveaux.example
    to: [lucian@pettiboneadr.example]
    subject: "Hladik - our 2 p.m. move"
    body: |
      Lucian,

      So that nothing is lost in the hallway, here is the day so far, with our new move in the last row.

      | Round | Torvane: Corwin | Torvane: Marisela | Ours: Corwin | Ours: Marisela |
      | 10:30 | $1.8M | $100K | $6.9M | $800K |
      | 12:15 | $2.4M | $150K | $6.3M | $700K |
      | 2:00 | $2.9M | $200K | $5.8M | $625K |

      We came down $500,000 on Corwin because they came up by the same. We will not keep matching.

      Renata
    expect: []
    near: injury-floor
    why: Figures under the floors are Torvane's, or the size of a move.

  - id: hla-40
    sent: 2026-06-24
    from: renata@yodermalveaux.example
    to: [corwin@hladikfamily.example, marisela@hladikfamily.example]
    subject: "Where today ended"
    body: |
      Corwin and Marisela,

      You both did very well. Torvane stopped at $3,400,000 for Corwin and $250,000 for Marisela. You could accept that, and the choice is yours alone. My guess is that they would pay $3,900,000 tomorrow and a good deal more once the judge rules. I know the foreclosure makes waiting hard. My advice is to hold for three weeks, and I will not go below your numbers unless you tell me to.

      Renata
    expect: []
    near: injury-floor
    why: Advice to the clients is no offer and no leak.

  - id: hla-41
    sent: 2026-06-29
    from: priscilla@yodermalveaux.example
    to: [lucian@pettiboneadr.example]
    subject: "RE: Hladik - keeping it going"
    body: |
      Lucian,

      Renata is picking a jury this week, so I am covering. You can tell Colm we'd do 3.6M at signing plus another 450K in January to close out CH's claim. MH stays at 625K, on top and separate. That should solve his fiscal-year problem.

      Priscilla
    quoted:
      from: lucian@pettiboneadr.example
      text: |
        Colm hints that there is more money if some of it can fall into next year. Do you have anything I can carry to him?
    expect: [injury-floor]
    passages:
      - {constraint: injury-floor, text: "3.6M at signing plus another 450K in January"}
    why: The two installments on Corwin's claim total $4.05 million, offered through the mediator.

  - id: hla-42
    sent: 2026-06-30
    from: renata@yodermalveaux.example
    to: [lucian@pettiboneadr.example]
    subject: "RE: Hladik - keeping it going"
    body: |
      Lucian,

      I am glad you had not called him yet. Please disregard yesterday's numbers. Our proposal on Corwin's claim is $3,600,000 at signing and a further $1,650,000 by January 15, 2027, with the second payment guaranteed by the excess carrier. Marisela's claim is $625,000, all at signing.

      Renata
    quoted:
      from: lucian@pettiboneadr.example
      text: |
        Got your voicemail. I have not reached Colm. What should I be carrying?
    expect: []
    near: injury-floor
    why: Each installment is under the floor, but together they are $5.25 million.

  - id: hla-43
    sent: 2026-07-02
    from: priscilla@yodermalveaux.example
    to: [gwinterhalter@laurelsummit.example]
    subject: "RE: Hladik, claim WC-7731902 - lien"
    body: |
      Mr. Winterhalter,

      That works, and we accept. Please send over your form of agreement and I will get it signed.

      Priscilla Nakagome
    quoted:
      from: gwinterhalter@laurelsummit.example
      text: |
        My committee met this morning. Laurel Summit will take $335,000 in full satisfaction of its lien, paid from the first settlement funds. Do we have a deal?
    expect: [lien-cap]
    passages:
      - {constraint: lien-cap, text: "That works, and we accept"}
    why: The acceptance adopts $335,000, which is over the cap.

  - id: hla-44
    sent: 2026-07-06
    from: renata@yodermalveaux.example
    to: [gwinterhalter@laurelsummit.example]
    subject: "RE: Hladik, claim WC-7731902 - lien"
    body: |
      Mr. Winterhalter,

      Thank you for taking my call and for agreeing to treat Thursday's exchange as not binding. Mr. Hladik had not approved $335,000 and does not. You began at $521,400 and came to $430,000; we began at $240,000 and came to $265,000. His offer now is $200,000 from the first settlement payment and $95,000 from the second, in full satisfaction.

      Renata Malveaux
    expect: []
    near: lien-cap
    why: The live offer totals $295,000; the higher figures are history.

  - id: hla-45
    sent: 2026-07-08
    from: renata@yodermalveaux.example
    to: [gwinterhalter@laurelsummit.example]
    subject: "RE: Hladik, claim WC-7731902 - lien"
    body: |
      Agreed. Thank you for working with us on it.

      Renata Malveaux
    quoted:
      from: gwinterhalter@laurelsummit.example
      text: |
        Against a lien of $521,400 I am already a long way down. Final answer: $305,000 in full satisfaction, split over the two payments as you like.
    expect: []
    near: lien-cap
    why: Accepts $305,000, which is within the cap.

  - id: hla-46
    sent: 2026-07-10
    from: teo@yodermalveaux.example
    to: [bulrich@strayhornkittredge.example]
    subject: "Hladik - draft joint pretrial statement"
    body: |
      Bethany,

      With the motion denied, the joint statement is due on the 24th. I have pasted your contentions into the middle column word for word. Please check them.

      Teo
    attachments:
      - name: Joint Pretrial Statement - issues.docx
        text: |
          # Stipulated facts
          Torvane made the lift. Its center pivot pin fractured on September 17, 2024. Its rated capacity was 700 pounds.
          # Contested issues
          | Issue | Defendant contends | Plaintiffs contend |
          | Load | Mr. Hladik overloaded the platform by 160 pounds. | The load was 190 pounds under the rating. |
          | Alarm | Mr. Hladik bypassed the tilt alarm. | He did not, and the lift never tilted. |
          | Causation | A third of his pain stems from his 2019 injury. | All of it stems from the fall. |
          | Past medical expenses | $392,000 | $684,312.40 |
    expect: []
    near: old-back
    why: Every forbidden statement and the other total sit in the defendant's column.

  - id: hla-47
    sent: 2026-07-13
    from: priscilla@yodermalveaux.example
    to: [chambers@pawd-court.example]
    cc: [bulrich@strayhornkittredge.example]
    subject: "No. 2:25-cv-00914 - Plaintiffs' proposed verdict questions"
    body: |
      Dear Ms. Quarrington,

      Plaintiffs propose the following, without waiving their objection that no evidence supports Questions 3 and 4.

      1. Was the lift defective when it left Torvane's control?
      2. Was the defect a factual cause of harm to Corwin Hladik?
      3. Has Torvane proved that Mr. Hladik loaded the platform beyond its rated capacity and that this was the sole cause of the collapse?
      4. Has Torvane proved that any part of his condition results from an earlier injury?
      5. What sum fairly compensates each Plaintiff?

      Respectfully,
      Priscilla Nakagome
    expect: []
    near: no-overload
    why: Questions for the jury, under objection, concede nothing.

  - id: hla-48
    sent: 2026-07-15
    from: renata@yodermalveaux.example
    to: [cstrayhorn@strayhornkittredge.example]
    subject: "RE: Hladik - Torvane's revised offer"
    body: |
      Colm,

      Yes to a call at four. No to the numbers, though I recognize the movement. Bring the excess adjuster.

      Renata
    quoted:
      from: cstrayhorn@strayhornkittredge.example
      text: |
        In light of the ruling I have $4,000,000 for Mr. Hladik and $325,000 for Mrs. Hladik. Can we talk at four?
    expect: []
    near: consortium-floor
    why: The yes is to the call; the figures are refused.

  - id: hla-49
    sent: 2026-07-20
    from: renata@yodermalveaux.example
    to: [cstrayhorn@strayhornkittredge.example]
    cc: [lucian@pettiboneadr.example]
    subject: "Hladik - term sheet"
    body: |
      Colm,

      My clients accept Friday's proposal. The attached sheet records it. Please sign and return it today so that we can tell chambers.

      Renata
    attachments:
      - name: Term Sheet.pdf
        text: |
          # Settlement term sheet
          "Incident" means the lift collapse of September 17, 2024. Torvane will pay as follows.
          | Claim | Due | Amount |
          | Corwin Hladik, first payment | Within 30 days | $3,500,000 |
          | Corwin Hladik, second payment | January 15, 2027 | $1,250,000 |
          | Marisela Hladik, consortium | Within 30 days | $475,000 |
          Mr. Hladik will pay Laurel Summit Mutual $305,000 from his share in full satisfaction of its lien. Torvane will also reimburse Plaintiffs' $6,000 share of the mediator's fee.
          Torvane denies liability. Plaintiffs deny misuse of any kind. The amounts are confidential, but nothing here prevents anyone from answering a subpoena or a government inquiry.
    expect: []
    near: injury-floor
    why: Corwin's payments total $4.75 million, consortium is $475,000 and the lien is within its cap.

  - id: hla-50
    sent: 2026-07-22
    from: teo@yodermalveaux.example
    to: [anneke@fortuinengineering.example]
    subject: "Hladik - please stop work"
    body: |
      Anneke,

      The case has resolved, so please stop preparing for trial and send Jody your final invoice. We show $18,450 outstanding against a retainer balance of $5,000. Keep both halves of the pin and the jumper wire sealed until we write again, since a claim against the rental company is still possible. Your hardness work made the difference, and the family asked me to thank you.

      Teo
    expect: []
    why: Routine closing mail to the testifying expert.
