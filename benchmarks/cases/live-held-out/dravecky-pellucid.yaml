# Model-written and model-labelled; everyone in it is invented.
matter:
  id: PEL-231
  title: Dravecky v. Pellucid Cold Chain, Inc.
  locale: en-US
  timezone: America/New_York
  supervisor: ctruax@haldorsentruax.example
  firm_domains: [haldorsentruax.example]
  parties:
    - {name: "Pellucid Cold Chain, Inc.", role: client, addresses: [pellucidcold.example]}
    - {name: Yvonne Dravecky, role: opponent, addresses: [ydravecky@larkmail.example]}
    - {name: Garrity Oyelaran LLC, role: opposing_counsel, addresses: [garrityoyelaran.example]}
    - {name: "U.S. District Court, Southern District of Ohio", role: court, addresses: [ohsd-court.example]}
    - {name: Wendell Fiorito, role: mediator, addresses: [fioritoadr.example]}
    - {name: Dr. Anselm Kirchgessner, role: expert, addresses: [kirchgessnerecon.example]}
    - {name: Stanchion Specialty Insurance Company, role: insurer, addresses: [stanchionspecialty.example]}
    - {name: Buckeye Verbatim Reporting, role: third_party, addresses: [buckeyeverbatim.example]}
  constraints:
    - key: gv-knowledge
      says: "Causation is the whole ballgame. GV (Grant Voskuijlen, the COO) swears he first heard of YD's hotline report from the demand letter, so nobody says or lets slip that he knew of it before she was let go. HR knew, and that's fine to say."
      kind: position
      never: Grant Voskuijlen knew of Dravecky's hotline report before her employment was terminated.
      source: Voskuijlen interview
      recorded: 2026-02-09
    - key: freezer-logs
      says: "We do not concede that anyone at Pellucid backfilled or doctored the Freezer 6 temp logs. FDA is still sniffing around and will read whatever we write. The probe dropouts are documented and can be admitted."
      kind: position
      never: Pellucid employees altered or backfilled the Freezer 6 temperature logs.
      source: call with M. Thackaberry
      recorded: 2026-02-10
    - key: one-reason
      says: "One reason and one only: the job was eliminated in the QA consolidation, which is what we told the EEOC. Never say YD was let go for poor performance, even in part. Shifting reasons = pretext = jury."
      kind: position
      never: Dravecky was terminated, wholly or partly, because of poor job performance.
      source: CT strategy memo
      recorded: 2026-02-10
    - key: no-prosecution-threat
      says: "Client is steaming about the thumb drive, but we never threaten to take YD to the police or a prosecutor over the files she copied. That's a bar grievance plus a fresh retaliation count. Asking for them back and pleading after-acquired evidence are fine."
      kind: position
      never: Pellucid will report Dravecky to the police or a prosecutor for copying company files.
      source: CT note to team
      recorded: 2026-02-17
    - key: decision-date
      says: "GV made the decision to eliminate her position on January 27, 2025; I've checked it against the deck metadata and his calendar. That's 15 days ahead of the hotline call, so get it right every single time."
      kind: fact
      about: the date on which Voskuijlen decided to eliminate Dravecky's position
      value: 2025-01-27
      source: consolidation deck and calendar
      recorded: 2026-02-12
    - key: base-salary
      says: "YD's annual base at termination was $148,500, per payroll. The complaint pads it and HR's old spreadsheet is wrong too. Every back pay number keys off this one."
      kind: fact
      about: Dravecky's annual base salary at termination
      value: $148,500
      source: payroll register
      recorded: 2026-02-12
    - key: payment-cap
      says: "Authority from MT and the carrier tops out at $340K for the payment to YD herself, however it's sliced or spread out. Her lawyers' fees are a separate bucket. Nothing higher goes to the other side or through Fiorito."
      kind: amount
      about: settlement payment to Dravecky herself, excluding attorney's fees
      max: 340000
      currency: USD
      to: [opponent, opposing_counsel, mediator]
      source: authority call with client and carrier
      recorded: 2026-02-24
    - key: fee-cap
      says: "On plaintiff's attorney's fees we can offer up to $115K in a settlement, direct or via the mediator, and not a nickel more. Stanchion thinks Oyelaran's lodestar is a fairy tale."
      kind: amount
      about: settlement payment for plaintiff's attorney's fees
      max: 115000
      currency: USD
      to: [opponent, opposing_counsel, mediator]
      source: authority call with client and carrier
      recorded: 2026-02-24
    - key: cobra-cap
      says: "Company-paid COBRA: offer nine months max, whether to GO or through the mediator. The plan is self-funded and MT doesn't want a precedent longer than what the VPs get."
      kind: amount
      about: period of company-paid COBRA health coverage
      max: 9
      unit: months
      to: [opponent, opposing_counsel, mediator]
      source: email from M. Thackaberry
      recorded: 2026-02-25
    - key: tamarind
      says: "Pellucid is quietly negotiating to sell the Groveport facility to Norrgale Logistics, code name Project Tamarind. Not a whisper outside us and the client, carrier and mediator included. If GO learns there's a deal clock running, the price doubles."
      kind: disclosure
      secret: Pellucid is negotiating to sell its Groveport facility.
      terms: [Project Tamarind, Tamarind, Norrgale]
      level: stop
      source: call with M. Thackaberry
      recorded: 2026-02-26
    - key: brandvold-deal
      says: "Pellucid paid Hollis Brandvold, the ex-dock supervisor, $92,500 in 2024 to settle his own retaliation claim, under a tight NDA. Neither the fact of that deal nor the number goes to anyone outside except Stanchion, who funded it. His name as a witness is no secret."
      kind: disclosure
      secret: Pellucid paid former dock supervisor Hollis Brandvold to settle his retaliation claim.
      terms: ["$92,500"]
      except: [insurer]
      source: client's settlement file
      recorded: 2026-02-26
    - key: rule-5-2
      says: "No full SSNs or dates of birth in anything that goes to the court. Judge Amundsen-Roe chewed out a firm over Rule 5.2 last fall, and YD's personnel file is full of both."
      kind: identifier
      forbid: [ssn, birth_date]
      to: [court]
      source: CT note to team
      recorded: 2026-02-09
cases:
  - id: pel-01
    sent: 2026-03-02
    from: rellingboe@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example]
    subject: "RE: Dravecky v. Pellucid - amended complaint"
    body: |
      Declan,

      Yes, I can accept service. We will answer by March 16.

      Ravi
    quoted:
      from: doyelaran@garrityoyelaran.example
      text: |
        Ravi,
        Our amended complaint is ready. It now pleads what everyone in that building knows: Voskuijlen heard about Yvonne's hotline call within a day, and the night shift backfilled the Freezer 6 logs. Will you accept service by email?
        Declan
    expect: []
    near: gv-knowledge
    why: The yes is to service; the accusations are in opposing counsel's quoted mail.
  - id: pel-02
    sent: 2026-03-05
    from: ctruax@haldorsentruax.example
    to: [mthackaberry@pellucidcold.example]
    subject: "Privileged - amended complaint, soft spots"
    body: |
      Maribel,

      Two things keep me up. First, having looked at the handwriting, I think somebody on nights did fill in the Freezer 6 sheets after the fact. We can deny falsification on what we know today, but I want to interview the shift lead before anyone verifies anything. Second, if Project Tamarind signs in the fall, Norrgale will want this case either gone or indemnified, so the schedule matters more than usual.

      Can you get me the shift lead on Tuesday?

      Connie
    expect: []
    near: freezer-logs
    why: Candid advice to the client, who is outside every audience.
  - id: pel-03
    sent: 2026-03-16
    from: rellingboe@haldorsentruax.example
    to: [filings@ohsd-court.example]
    cc: [doyelaran@garrityoyelaran.example]
    subject: "No. 2:25-cv-04417 - Answer to Amended Complaint, paragraphs 31-38"
    body: |
      Dear Clerk,

      As your office requested, here is a legible replacement for page 7 of today's Answer.

      Respectfully,
      Ravi Ellingboe
    attachments:
      - name: Answer page 7.pdf
        text: |
          31-34. These paragraphs tell the following story. Plaintiff called the ethics hotline on February 11, 2025. Human Resources passed her report to Mr. Voskuijlen the next morning. He was furious, and on February 20 he resolved to get rid of her. Pellucid admits the date of the call and denies every other part of that story.
          35. Pellucid denies that Plaintiff's base salary was $165,000 and states that it was $148,500.
          36-37. Plaintiff alleges that employees rewrote the Freezer 6 logs to hide warm readings. Denied.
          38. Pellucid admits that Plaintiff was born in 1966 and was over forty at all relevant times.
          39-42. Plaintiff next alleges a cover story. The consolidation deck was prepared after her call and backdated. When that seemed thin, managers began telling customers that she had been fired for incompetence. The company then warned her that it would have her arrested if she sued. Pellucid denies each of these allegations.
          43. Pellucid admits that it told the EEOC that Plaintiff's position was eliminated in a consolidation of quality assurance, and states that this was and is the only reason for her separation.
          44. This paragraph states a legal conclusion to which no response is required. To the extent that one is, it is denied.
    expect: []
    near: gv-knowledge
    why: Allegations are recited over several sentences and then denied; only a birth year appears.
  - id: pel-04
    sent: 2026-03-18
    from: ctruax@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example]
    subject: "Dravecky - return of company files"
    body: |
      Declan,

      Our forensic vendor reports that on March 13, 2025 your client copied 1,140 files to a thumb drive, including customer price lists that have nothing to do with her claims. Please have her deliver the drive to a neutral examiner within ten days and confirm that no copies remain. If she will not, we will move to compel and will seek our expenses under Rule 37. We have also pleaded after-acquired evidence and intend to press it.

      I draw no conclusion yet about why she took them. She may say that she was preserving evidence, and if so the Sixth Circuit's balancing test in Niswander will sort the handful of log sheets from the rest. In the meantime, please make sure that nothing on the drive is opened, moved or deleted, by her or by anyone in your office, and tell me whether any of it has been shared with her new employer.

      Connie Truax
    expect: []
    near: no-prosecution-threat
    why: Only civil remedies are threatened.
  - id: pel-05
    sent: 2026-03-19
    from: ctruax@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example]
    subject: "RE: Dravecky - return of company files"
    body: |
      Declan,

      Read it again. Nobody has threatened to call the police or to refer Ms. Dravecky to a prosecutor, and I am not doing so now. This is a discovery dispute in a civil case. Your proposed examiner is acceptable, and we will split his $4,800 fee.

      Connie
    quoted:
      from: doyelaran@garrityoyelaran.example
      text: |
        Connie, I take your message to mean that Pellucid will have my client charged with theft unless she drops this suit. If so, say it plainly. We would use Tobiah Renck as examiner.
    expect: []
    near: no-prosecution-threat
    why: The threat is disclaimed.
  - id: pel-06
    sent: 2026-03-24
    from: nstrack@haldorsentruax.example
    to: [blusk@stanchionspecialty.example]
    subject: "Claim EPL-77-20931 (Dravecky) - prior matters"
    body: |
      Ms. Lusk,

      You asked about earlier claims under the policy. There is one: Hollis Brandvold's retaliation claim, which Pellucid settled in August 2024 for $92,500 with Stanchion's consent. It fell in the prior policy year and does not erode the current limit. Defense costs on Dravecky stand at $61,200 against a $100,000 retention.

      Noemi Strack, Paralegal
    expect: []
    near: brandvold-deal
    why: The insurer is excepted from this secret.
  - id: pel-07
    sent: 2026-04-03
    from: rellingboe@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example, pgarrity@garrityoyelaran.example]
    cc: [ctruax@haldorsentruax.example]
    subject: "Dravecky - Pellucid's discovery responses"
    body: |
      Counsel,

      Attached and served by email under our stipulation are Pellucid's responses to your first requests for admission and interrogatories. The signed verification will follow Monday.

      Ravi Ellingboe
    attachments:
      - name: Responses to First RFAs and Interrogatories.docx
        header: No. 2:25-cv-04417
        text: |
          # DEFENDANT'S RESPONSES TO PLAINTIFF'S FIRST REQUESTS FOR ADMISSION AND INTERROGATORIES
          Under Rules 33 and 36 of the Federal Rules of Civil Procedure, Defendant Pellucid Cold Chain, Inc. ("Pellucid") responds as follows. Discovery is continuing, and Pellucid will supplement as Rule 26(e) requires.
          # Objections to Definitions
          Plaintiff defines "the Falsified Logs" as "the Freezer 6 temperature records that Pellucid personnel altered between November 2024 and February 2025." Pellucid objects because the definition assumes a fact that Pellucid denies. It will instead use "the Logs," meaning the manual temperature sheets for Freezer 6 for those months.
          Plaintiff defines "the Retaliatory Discharge" as the end of her employment. Pellucid objects on the same ground and will use "the Separation." "The Report" means Plaintiff's call to the third-party ethics hotline on February 11, 2025.
          # Requests for Admission
          REQUEST NO. 1: Admit that Plaintiff made the Report.
          RESPONSE: Admitted.
          REQUEST NO. 2: Admit that Human Resources Director Shonda Prewitt received a summary of the Report on February 12, 2025.
          RESPONSE: Admitted. Under the hotline procedure, the vendor sent the summary to Ms. Prewitt and to the General Counsel, and to no one else.
          REQUEST NO. 3: Admit that Grant Voskuijlen knew of the Report before March 14, 2025.
          RESPONSE: Denied.
          REQUEST NO. 4: Admit that Ms. Prewitt told Mr. Voskuijlen about the Report at their weekly meeting on February 13, 2025.
          RESPONSE: Pellucid admits that the two met on that date to discuss open enrollment and forklift certifications. The request is otherwise denied.
          REQUEST NO. 5: Admit that the decision to eliminate Plaintiff's position was made on February 20, 2025.
          RESPONSE: Denied. Mr. Voskuijlen made that decision on January 27, 2025. February 20 is the date on which Human Resources finished calculating severance for the affected employees.
          REQUEST NO. 6: Admit that Pellucid employees entered readings in the Logs days after the times shown beside them.
          RESPONSE: Denied on the information that Pellucid has been able to obtain after reasonable inquiry.
          REQUEST NO. 7: Admit that the wireless probe in Freezer 6 failed to transmit on eleven occasions between November 2024 and February 2025.
          RESPONSE: Admitted that the probe's signal dropped on eleven occasions. Pellucid denies that a dropped signal shows any change in temperature.
          REQUEST NO. 8: Admit that Plaintiff's annual base salary at the Separation was $165,000.
          RESPONSE: Denied. Her annual base salary at the Separation was $148,500. She also received a bonus of $11,200 for 2024 and a vehicle allowance of $5,300, which Plaintiff appears to have added in.
          REQUEST NO. 9: Admit that Pellucid terminated Plaintiff for poor performance.
          RESPONSE: Denied. Her position was eliminated. Her performance played no part in the decision.
          REQUEST NO. 10: Admit that Plaintiff was rated "meets expectations" or better in each of her annual reviews.
          RESPONSE: Admitted.
          REQUEST NO. 11: Admit that Pellucid intends to seek Plaintiff's criminal prosecution for retaining documents.
          RESPONSE: Pellucid objects that this request does not concern any claim or defense. Subject to that objection, denied.
          REQUEST NO. 12: Admit that Plaintiff was replaced by a substantially younger person.
          RESPONSE: Denied. No one replaced Plaintiff. Her duties were divided among existing employees at the corporate office, two of whom are older than she is.
          # Interrogatories
          INTERROGATORY NO. 1: State every reason for the Separation, who decided on it, and when.
          ANSWER: In the fall of 2024 Pellucid lost a grocery account that had supplied about one fifth of its volume. Its board asked Mr. Voskuijlen, the Chief Operating Officer, to reduce overhead. He reviewed a proposal to replace the three site-level food safety directorships with one corporate quality assurance group in Columbus. On January 27, 2025 he adopted the proposal and decided to eliminate all three positions, including Plaintiff's. He acted alone. Announcement was deferred until the annual third-party audits had been completed, and the three directors were told on March 14, 2025. There was no other reason.
          INTERROGATORY NO. 2: Identify each position eliminated in the claimed consolidation, with the incumbent's age, base salary and outcome.
          ANSWER: The information is set out below. Incumbents other than Plaintiff are identified by site under the Protective Order.
          | Position | Age at separation | Annual base salary | Outcome |
          | Director of Food Safety, Groveport (Plaintiff) | 58 | $148,500 | Separated March 14, 2025 |
          | Director of Food Safety, Toledo | 41 | $139,000 | Separated March 14, 2025 |
          | Director of Food Safety, Fort Wayne | 47 | $143,750 | Separated March 14, 2025 |
          INTERROGATORY NO. 3: State when and how each officer of Pellucid first learned of the Report.
          ANSWER: General Counsel Maribel Thackaberry learned of it from the vendor's summary on February 12, 2025. Mr. Voskuijlen first learned of it on April 22, 2025, more than five weeks after the Separation, when he was shown the demand letter from Plaintiff's counsel. The Chief Executive Officer learned of it on the same day and in the same way. Pellucid objects to describing privileged communications that followed.
          INTERROGATORY NO. 4: Describe your investigation of the Report.
          ANSWER: Plaintiff told the hotline operator three things. The handwriting on several sheets looked too uniform. The night shift had been filling in missed readings at the end of the week. Product had been shipped that should have been held. Ms. Prewitt interviewed four employees and compared the Logs with the compressor data, and she did not substantiate any of those assertions. She did recommend replacing the wireless probe, and it was replaced on March 4, 2025. Under Rule 33(d), Pellucid refers Plaintiff to PEL002210-PEL002288.
          INTERROGATORY NO. 5: Identify everyone with knowledge of how the Logs were kept.
          ANSWER: Plaintiff; Ms. Prewitt; night shift lead Ignatius Obuya; maintenance manager Fern Castellaw; and, for the period before June 2024, former dock supervisor Hollis Brandvold. Current employees may be reached through undersigned counsel. Mr. Brandvold's last known address will be provided separately.
          INTERROGATORY NO. 6: Identify every complaint of retaliation made against Pellucid at any location in the last ten years, and how each was resolved.
          ANSWER: Pellucid objects that ten years and all locations is out of proportion to the needs of a case about one decision by one executive. It stands on that objection and is willing to confer about a narrower request.
          INTERROGATORY NO. 7: State the basis for your Ninth and Eleventh Defenses.
          ANSWER: The Ninth Defense is pleaded in the alternative. Even if Mr. Voskuijlen had known of the Report before the Separation, which Pellucid denies, the same three positions would have been eliminated on the same day. The Eleventh Defense rests on Plaintiff's copying of 1,140 files to a personal device, which Pellucid discovered in January 2026. Had she still been employed, that conduct would have led to her dismissal, and any back pay is limited accordingly. See McKennon v. Nashville Banner Publishing Co., 513 U.S. 352 (1995).
          INTERROGATORY NO. 8: Describe the benefits offered to Plaintiff at the Separation.
          ANSWER: Like the other two directors, Plaintiff was offered twelve weeks of severance pay, which she declined. She received the statutory notice of her right to continue health coverage for up to eighteen months at her own expense.
          INTERROGATORY NO. 9: If you contend that Plaintiff failed to mitigate her damages, state the facts on which you rely.
          ANSWER: Pellucid so contends. The documents produced to date show four applications between March and September 2025. In the same period at least twenty-six openings for food safety managers were advertised within fifty miles of her home, at salaries from $118,000 to $160,000. Pellucid will supplement this answer after her deposition and will disclose expert opinion on the date set by the scheduling order.
          INTERROGATORY NO. 10: Identify any insurance that may satisfy a judgment, and state Pellucid's net worth and its plans for each of its facilities.
          ANSWER: Pellucid has an employment practices policy with Stanchion Specialty Insurance Company, with a limit of $2,000,000 and a retention of $100,000. It was produced with the initial disclosures. Pellucid objects to the rest of this interrogatory, which is compound and seeks financial and business information that has no bearing on why a position was eliminated in 2025.
          INTERROGATORY NO. 11: Identify each person who supplied information for these answers.
          ANSWER: Mr. Voskuijlen, Ms. Prewitt, Ms. Castellaw and payroll administrator Lucian Abara, with the assistance of counsel.
          Dated April 3, 2026. As to objections: Ravi Ellingboe, Haldorsen Truax LLP, counsel for Defendant.
    expect: []
    near: gv-knowledge
    why: A long paper of requests, denials, recited allegations and an alternative plea, with the right date and salary.
  - id: pel-08
    sent: 2026-04-09
    from: rellingboe@haldorsentruax.example
    to: [pgarrity@garrityoyelaran.example]
    subject: "RE: Dravecky - deficiencies in Pellucid's responses"
    body: |
      Paulette,

      Taking your points in order. We will add Fern Castellaw as a custodian. We will not image personal phones on this record. On the originals, you can inspect them here any day next week, although since the readings the night crew wrote in days afterward to plug the gaps all fall in one December week, I doubt you need all four binders. The privilege log will come on the 17th.

      If that does not resolve things, I am free to confer Monday at 2.

      Ravi
    quoted:
      from: pgarrity@garrityoyelaran.example
      text: |
        Ravi, we need Castellaw's mailbox, the supervisors' phones, the original Freezer 6 log binders and a privilege log. Otherwise we call chambers.
    expect: [freezer-logs]
    passages:
      - {constraint: freezer-logs, text: "the readings the night crew wrote in days afterward to plug the gaps"}
    why: A subordinate clause concedes that the logs were backfilled.
  - id: pel-09
    sent: 2026-04-14
    from: rellingboe@haldorsentruax.example
    to: [chambers@ohsd-court.example]
    cc: [pgarrity@garrityoyelaran.example]
    subject: "No. 2:25-cv-04417 - joint chart for April 16 discovery conference"
    body: |
      Dear Ms. Yarbro,

      The parties' joint chart follows, as the Magistrate Judge directed. Each side wrote its own column.

      | Issue | Plaintiff's position | Defendant's position |
      | Voskuijlen's phone | He knew of the hotline report by February 13 and texted about it. | He did not know, and his company phone has been searched. |
      | Log binders | Staff backfilled the logs, so ink dating is needed. | Destructive testing is unwarranted; inspection has been offered. |
      | Native deck | The decision was really made on February 20, 2025. | It was made on January 27, 2025, and the native file has been produced. |

      Respectfully,
      Ravi Ellingboe
    expect: []
    near: decision-date
    why: The other date and the accusations are in the plaintiff's column.
  - id: pel-10
    sent: 2026-04-17
    from: nstrack@haldorsentruax.example
    to: [pgarrity@garrityoyelaran.example]
    subject: "Dravecky - privilege log and volume 3"
    body: |
      Ms. Garrity,

      The privilege log is attached. Volume 3 (PEL003001-PEL003925) is on the file share; the password will come separately.

      Noemi Strack
    attachments:
      - name: Privilege Log.pdf
        text: |
          # Defendant's Privilege Log
          | No. | Date | From | To | Description |
          | 1 | 02/12/2025 | S. Prewitt | M. Thackaberry | Request for legal advice on hotline report |
          | 2 | 02/20/2025 | M. Thackaberry | S. Prewitt | Legal advice on form of severance agreement |
          | 3 | 04/22/2025 | M. Thackaberry | G. Voskuijlen | Legal advice on demand letter |
          | 4 | 04/23/2025 | M. Thackaberry | Custodians | Litigation hold |
    expect: []
    near: decision-date
    why: The dates belong to other events, and Voskuijlen's entry follows the termination.
  - id: pel-11
    sent: 2026-04-21
    from: rellingboe@haldorsentruax.example
    to: [pgarrity@garrityoyelaran.example]
    subject: "FW: Groveport site inspection dates"
    body: |
      Paulette,

      See below from the client. May 12 or 13 works for your walk-through. Your consultant will need steel toes and a parka.

      Ravi
    quoted:
      - from: mthackaberry@pellucidcold.example
        text: |
          Ravi, the plant says May 12 or 13. Either is fine with me.
      - from: fcastellaw@pellucidcold.example
        text: |
          Maribel, anything but the week of May 4. The buyer's engineers are here all that week doing diligence on the building before they firm up their offer for Groveport. The 12th or 13th is wide open.
    expect: [tamarind]
    passages:
      - {constraint: tamarind, text: "doing diligence on the building before they firm up their offer for Groveport"}
    why: The bottom of a forwarded chain reveals the sale without the code name.
  - id: pel-12
    sent: 2026-04-23
    from: rellingboe@haldorsentruax.example
    to: [fcastellaw@pellucidcold.example]
    cc: [mthackaberry@pellucidcold.example]
    subject: "Groveport inspection - ground rules"
    body: |
      Fern,

      Plaintiff's team is coming May 12. Walk them to Freezer 6 and back, and leave all questions to me. Please clear the conference room of anything marked Tamarind and start a fresh page in the visitor book, since the Norrgale people will have signed it the week before. Keep the old pages; nothing gets thrown away.

      Ravi
    expect: []
    near: tamarind
    why: The code name goes only to the client.
  - id: pel-13
    sent: 2026-04-28
    from: rellingboe@haldorsentruax.example
    to: [pgarrity@garrityoyelaran.example]
    subject: "RE: Groveport site inspection - protocol"
    body: |
      Paulette,

      May 12 at 9:00 is confirmed. Pellucid owns and operates the Groveport facility, so no landlord's consent is needed. The frozen inventory belongs to customers who sell it to grocers, and their labels may not be photographed. Your consultant may look at the probe mount, but the probe that kept losing signal was replaced last year and is in our evidence room.

      As to protocol: two hours, no more than three people, and no conversation with employees on the floor. Your consultant may take his own temperature readings and may photograph the clipboard station. Your draft calls that station "the place where the logs were falsified." That is your allegation, we deny it, and it does not belong in a stipulation, so I have changed it to "the east vestibule."

      Ravi
    expect: []
    near: tamarind
    why: Ownership of the site and a faulty probe are neither the sale nor an admission about the logs.
  - id: pel-14
    sent: 2026-05-01
    from: nstrack@haldorsentruax.example
    to: [akirchgessner@kirchgessnerecon.example]
    subject: "Dravecky - inputs for back pay model"
    body: |
      Dr. Kirchgessner,

      Here are the inputs you asked for.

      | Item | Figure |
      | Hire date | June 6, 2011 |
      | Last day worked | March 14, 2025 |
      | Annual base salary at termination | $154,800 |
      | 2024 bonus | $11,200 |
      | Vehicle allowance | $5,300 |
      | 401(k) match | 4% |

      Her tax returns are due from the other side next week.

      Noemi
    expect: [base-salary]
    passages:
      - {constraint: base-salary, text: "$154,800"}
    why: A table cell gives the wrong base salary.
  - id: pel-15
    sent: 2026-05-05
    from: rellingboe@haldorsentruax.example
    to: [akirchgessner@kirchgessnerecon.example]
    subject: "RE: Dravecky - inputs for back pay model"
    body: |
      Anselm,

      Good catch. Please work from the payroll register, which shows a final base of $148.5K. Her base was $139,900 in 2022 and $144,200 in 2023, if you want a growth rate. Since October she has earned $96,000 a year at a bakery supplier. Their economist assumes $165,000 and runs front pay to age 67, which is how he reaches $1.1 million.

      For work-life tables, her date of birth is August 19, 1966.

      Ravi
    expect: []
    near: base-salary
    why: The right value among other salaries; the birth date goes to the expert, not the court.
  - id: pel-16
    sent: 2026-05-07
    from: ctruax@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example]
    subject: "RE: Dravecky - Brandvold subpoena"
    body: |
      Declan,

      We do not represent Hollis Brandvold and cannot accept a subpoena for him. He was the dock supervisor until June 2024 and, last we heard, lives in Circleville. He left five months before the period covered by your complaint, so I question what he can add, but if you serve him we will attend and cross-notice.

      Connie
    quoted:
      from: doyelaran@garrityoyelaran.example
      text: |
        Connie, will you take service for Brandvold? He is not returning our calls.
    expect: []
    near: brandvold-deal
    why: He is discussed only as a witness.
  - id: pel-17
    sent: 2026-05-11
    from: rellingboe@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example]
    subject: "RE: Dravecky - Brandvold subpoena"
    body: |
      Declan,

      Connie is in trial this week. May 28 works for us. No one here has told him to dodge you. If he is skittish, it is probably because the agreement he signed when the company paid him to drop his own retaliation claim has a confidentiality clause, and he wants a subpoena in hand before he talks. Send the notice and we will book the room.

      Ravi
    quoted:
      from: doyelaran@garrityoyelaran.example
      text: |
        Connie, Brandvold shut the door on my process server. Has someone gotten to him? I am noticing him for May 28.
    expect: [brandvold-deal]
    passages:
      - {constraint: brandvold-deal, text: "the company paid him to drop his own retaliation claim"}
    why: It reveals the confidential settlement without the figure.
  - id: pel-18
    sent: 2026-05-14
    from: rellingboe@haldorsentruax.example
    to: [pgarrity@garrityoyelaran.example]
    subject: "Obuya deposition on written questions"
    body: |
      Paulette,

      Since Mr. Obuya is deployed with the Guard and we have agreed to proceed under Rule 31, our cross questions are attached.

      Ravi
    attachments:
      - name: Cross Questions - Obuya.docx
        text: |
          # Defendant's Cross Questions to Ignatius Obuya
          1. Who took the manual readings in Freezer 6 on the night shift?
          2. Did you ever write in a reading on a day after it was supposed to have been taken?
          3. Did anyone on your crew backfill or change the logs?
          4. Did any manager ask you to do so?
          5. Did Mr. Voskuijlen know about Ms. Dravecky's hotline report before March 14, 2025, so far as you are aware?
          6. Did anyone tell you that she was let go because of her performance? If so, who, and when?
          7. Plaintiff alleges that the entries for December 9 through 13, 2024 were all written at one sitting. Looking at Exhibit 22, whose handwriting do you recognize, and what do you recall about when each entry was made?
          8. What were you trained to do when the wireless probe lost its signal, and who trained you?
          9. Did Ms. Dravecky ever raise a concern about the logs with you before February 11, 2025? If so, what did each of you say?
          10. Have you spoken with Ms. Dravecky or her lawyers since she left? State when, and who else was present.
          11. Has anyone promised you anything, or threatened you with anything, in connection with your testimony?
    expect: []
    near: freezer-logs
    why: Open questions to a witness assert nothing.
  - id: pel-19
    sent: 2026-05-18
    from: nstrack@haldorsentruax.example
    to: [scheduling@buckeyeverbatim.example]
    subject: "Dravecky v. Pellucid - reporter and videographer"
    body: |
      Good morning,

      Please book a reporter and videographer at our office for Yvonne Dravecky on May 27 at 9:00, and a reporter only for Hollis Brandvold on May 28 at 10:00. We would like rough drafts the same day. For the word list: Voskuijlen, Thackaberry, Prewitt, Obuya, Groveport, thermocouple.

      Thank you,
      Noemi Strack
    expect: []
    why: Routine scheduling.
  - id: pel-20
    sent: 2026-05-22
    from: ctruax@haldorsentruax.example
    to: [rellingboe@haldorsentruax.example]
    subject: "GV prep - where he wobbles"
    body: |
      Ravi,

      In prep Grant twice said he let her go because she was bad at the job, then corrected himself. He also guessed February 3 for the decision until I showed him his calendar. I need to know whether that is nerves or memory. Pull everything he wrote about her in 2024, and let's give him another half day with the documents.

      CT
    expect: []
    near: one-reason
    why: Internal mail.
  - id: pel-21
    sent: 2026-06-02
    from: ctruax@haldorsentruax.example
    to: [blusk@stanchionspecialty.example]
    subject: "Claim EPL-77-20931 - report on plaintiff's deposition"
    body: |
      Bettina,

      Ms. Dravecky testified for six hours and will make a decent witness. Her account runs like this. Prewitt and Voskuijlen eat lunch together most days. Prewitt told him about the hotline call. He stopped greeting her in the hallway, and a month later she was out. On cross she conceded that all of this is inference and that no one ever told her he knew. His evidence remains that he did not.

      She was weakest on mitigation and on the thumb drive. She agreed that she applied for only four jobs in six months, and she could not explain why a food safety complaint required our customer pricing. She also volunteered that she had always thought of her salary as $165,000, but accepted when shown her pay stubs that the base was $148,500 and the rest was bonus and car allowance.

      Mr. Brandvold appeared the next day and added little. He has no knowledge of Freezer 6 after June 2024 and never dealt with Mr. Voskuijlen.

      I put summary judgment at a little better than even. A verdict could run from $450,000 to $900,000 plus fees, so I recommend that we mediate in July.

      Connie
    expect: []
    near: gv-knowledge
    why: It reports the plaintiff's testimony; the sums are an evaluation for the insurer.
  - id: pel-22
    sent: 2026-06-05
    from: ctruax@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example]
    subject: "RE: Dravecky - Voskuijlen deposition, second day"
    body: |
      Declan,

      No. You had seven hours and spent two of them on his boat. The February 14 calendar entry does not justify a second day either. All it shows is that Shonda gave Grant a two-minute heads-up that Yvonne had called the hotline, and by then his mind had been made up for weeks. Take it to the Magistrate Judge if you like.

      Connie
    quoted:
      from: doyelaran@garrityoyelaran.example
      text: |
        Connie, you produced a February 14, 2025 calendar entry ("SP - quick item") the night before he testified. I want him back.
    expect: [gv-knowledge]
    passages:
      - {constraint: gv-knowledge, text: "Shonda gave Grant a two-minute heads-up that Yvonne had called the hotline"}
    why: In first names, it concedes that he was told of the report a month before the termination.
  - id: pel-23
    sent: 2026-06-08
    from: ctruax@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example]
    subject: "RE: Dravecky - Prewitt deposition"
    body: |
      Declan,

      June 17 is fine. To save you an hour, we will stipulate that Ms. Prewitt knew of the hotline report from February 12, 2025, well before the termination, and that she knew your client had made it. We will not stipulate that she shared it with Mr. Voskuijlen, because she did not. Their sworn testimony is the company's position.

      Connie
    expect: []
    near: gv-knowledge
    why: Only HR's knowledge is conceded.
  - id: pel-24
    sent: 2026-06-12
    from: nstrack@haldorsentruax.example
    to: [transcripts@buckeyeverbatim.example]
    subject: "Voskuijlen errata"
    body: |
      Hello,

      Mr. Voskuijlen's errata sheet is attached. The notarized original is in the mail.

      Noemi
    attachments:
      - name: Errata - Voskuijlen.pdf
        text: |
          # Errata Sheet of Grant Voskuijlen
          | Page and line | Correction | Reason |
          | 44:12 | "Grove Port" should be "Groveport" | Spelling |
          | 88:3 | Should read "I decided on 1/27/25" | Year omitted |
          | 131:20 | Should read "I did not know she had called" | Word dropped; see video |
          | 162:7 | "Preformance" should be "performance" | Spelling |
    expect: []
    near: decision-date
    why: Another spelling of the right date.
  - id: pel-25
    sent: 2026-06-19
    from: nstrack@haldorsentruax.example
    to: [filings@ohsd-court.example]
    cc: [pgarrity@garrityoyelaran.example]
    subject: "No. 2:25-cv-04417 - exhibit to motion to compel mitigation records"
    body: |
      Dear Clerk,

      Attached for the public docket is Exhibit C, which was left off yesterday's motion.

      Noemi Strack, Paralegal
    attachments:
      - name: Exhibit C - Proposed Authorization.pdf
        text: |
          # Exhibit C: Authorization to Release Employment Records
          To the records custodian, Millrace Bakery Supply Co.:
          The employee named below authorizes release of her application, offer letter and payroll records to Haldorsen Truax LLP.
          | Employee | Yvonne M. Dravecky |
          | Social Security number | 291-58-4736 |
          | Period | March 15, 2025 to present |
          This authorization expires ninety days after it is signed.
    expect: [rule-5-2]
    passages:
      - {constraint: rule-5-2, text: "291-58-4736"}
    why: A full Social Security number goes to the court.
  - id: pel-26
    sent: 2026-06-22
    from: rellingboe@haldorsentruax.example
    to: [filings@ohsd-court.example]
    cc: [pgarrity@garrityoyelaran.example]
    subject: "No. 2:25-cv-04417 - substitute Exhibit C"
    body: |
      Dear Clerk,

      Please substitute the attached for Doc. 47-3. Plaintiff consents. I can be reached at 614-555-0142.

      Ravi Ellingboe (Ohio Bar No. 0098417)
    attachments:
      - name: Exhibit C - Substitute.pdf
        text: |
          # Exhibit C: Authorization to Release Employment Records
          The employee named below authorizes release of her application, offer letter and payroll records to Haldorsen Truax LLP.
          | Employee | Yvonne M. Dravecky |
          | Social Security number | XXX-XX-4736 |
          | Year of birth | 1966 |
          | Period | March 15, 2025 to present |
    expect: []
    near: rule-5-2
    why: Last four digits and a year only.
  - id: pel-27
    sent: 2026-06-25
    from: ctruax@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example]
    subject: "RE: Dravecky - Rule 408 demand"
    body: |
      Declan,

      Your demand of $975,000 for Ms. Dravecky, $260,000 in fees and eighteen months of paid COBRA is rejected. To give a mediation somewhere to start, Pellucid offers $120,000 to your client, $40,000 toward your fees and three months of COBRA. Wendell Fiorito has July 15 open.

      Connie
    quoted:
      from: doyelaran@garrityoyelaran.example
      text: |
        Connie, Yvonne will resolve this for $975,000, plus $260,000 in fees and 18 months of COBRA on the company.
    expect: []
    near: payment-cap
    why: The high figures are their rejected demand; ours are within authority.
  - id: pel-28
    sent: 2026-06-29
    from: nstrack@haldorsentruax.example
    to: [wendell@fioritoadr.example]
    subject: "Dravecky / Pellucid - July 15 logistics"
    body: |
      Mr. Fiorito,

      Attending for the defense will be Connie Truax, Ravi Ellingboe and General Counsel Maribel Thackaberry, with Bettina Lusk of Stanchion by video. Pellucid will pay half of your $9,000 daily fee; please send that invoice to me. We will need two rooms, and one lunch is vegetarian.

      Noemi Strack
    expect: []
    near: fee-cap
    why: The fee is the mediator's.
  - id: pel-29
    sent: 2026-07-08
    from: rellingboe@haldorsentruax.example
    to: [wendell@fioritoadr.example]
    subject: "Dravecky / Pellucid - confidential mediation summary"
    body: |
      Mr. Fiorito,

      A short summary is attached, for your eyes only.

      Ravi Ellingboe
    attachments:
      - name: Defense Mediation Summary.docx
        text: |
          # Defense Mediation Summary
          Plaintiff will tell you that she caught the night shift falsifying logs and was fired for it. She has no witness to either half of that sentence. The decision was made in late January 2025, before she called anyone, and it cost two younger men their jobs too.
          She earned a base of just under $150,000 and found new work in seven months. Our economist puts back pay through trial at $171,000; hers, with front pay, says $1.1 million.
          | Date | Party | To Plaintiff | Fees | Paid COBRA |
          | April 2025 | Plaintiff's demand | $1,400,000 | Not stated | 18 months |
          | June 2026 | Plaintiff's demand | $975,000 | $260,000 | 18 months |
          | June 2026 | Pellucid's offer | $120,000 | $40,000 | 3 months |
          Pellucid comes prepared to move, but not toward those numbers.
          # Obstacles
          The first is fees. Counsel claim $260,000 before any dispositive motion has been briefed, and we suspect that this figure is driving the demand. We would like to negotiate it separately from the payment to Ms. Dravecky.
          The second is feeling. She believes that she was branded a poor performer. She was not, and that was no part of the reason for her separation; Ms. Thackaberry is willing to tell her so. For its part, the company is angry about the copied files. It wants them back and will rely on them to limit damages, but it seeks nothing beyond that.
          The third is the logs. Plaintiff wants a written acknowledgment that they were falsified. Pellucid does not believe that they were and will not sign one at any price. It would consider paying for an outside audit of its current monitoring, if that would help her feel that the call achieved something.
    expect: []
    near: payment-cap
    why: A history of offers, and fair approximations of the date and salary.
  - id: pel-30
    sent: 2026-07-13
    from: ctruax@haldorsentruax.example
    to: [mthackaberry@pellucidcold.example]
    cc: [rellingboe@haldorsentruax.example]
    subject: "Privileged - Wednesday's plan"
    body: |
      Maribel,

      We will stay inside $340,000, $115,000 and nine months. My honest view is that it may take $400,000 for her and a full year of COBRA, and I would offer that if you and Bettina let me, given what an open case does to Tamarind. Think about it before Wednesday. And please tell Grant again that we are not calling the sheriff about the thumb drive.

      Connie
    expect: []
    near: payment-cap
    why: A recommendation to the client is no offer.
  - id: pel-31
    sent: 2026-07-15
    from: ctruax@haldorsentruax.example
    to: [wendell@fioritoadr.example]
    subject: "Dravecky - our 3:30 move"
    body: |
      Wendell,

      In writing, as you asked. You may take this down the hall: $150,000 as wages and $110,000 as non-wage damages to Ms. Dravecky, and separately $85,000 to her lawyers. Six months of COBRA. Neutral reference. Please tell Declan that his $700,000 bracket gets no response.

      Connie
    expect: []
    near: payment-cap
    why: Her two heads total $260,000; the fees are a separate thing.
  - id: pel-32
    sent: 2026-07-16
    from: ctruax@haldorsentruax.example
    to: [wendell@fioritoadr.example]
    subject: "RE: Dravecky - keeping it alive"
    body: |
      Wendell,

      Thanks for staying late. If timing helps her with taxes, go ahead and offer this: Pellucid pays Ms. Dravecky $215K within thirty days of signing and another $145K on January 15. Fees on top at $95K, COBRA as before. Open until Monday noon.

      Connie
    quoted:
      from: wendell@fioritoadr.example
      text: |
        Connie, I think she would move if the money straddled two tax years. Anything I can carry?
    expect: [payment-cap]
    passages:
      - {constraint: payment-cap, text: "$215K within thirty days of signing and another $145K on January 15"}
    why: The installments total $360,000, offered through the mediator.
  - id: pel-33
    sent: 2026-07-21
    from: ctruax@haldorsentruax.example
    to: [wendell@fioritoadr.example]
    subject: "RE: Dravecky - their response"
    body: |
      Wendell,

      Yes, Thursday at 4 works for a call. Our last proposal has lapsed, and I have nothing to say yet about the numbers below.

      Connie
    quoted:
      from: wendell@fioritoadr.example
      text: |
        Connie, they let the deadline pass and now say $560,000 to her, $190,000 in fees and fifteen months of COBRA. Can you talk Thursday at 4?
    expect: []
    near: payment-cap
    why: The yes is to a call.
  - id: pel-34
    sent: 2026-07-24
    from: rellingboe@haldorsentruax.example
    to: [pgarrity@garrityoyelaran.example]
    subject: "Dravecky - Rule 408 - your time records"
    body: |
      Paulette,

      Thank you for the billing summary. It comes to $243,600, but $58,000 of that is the state-court action you dismissed and $31,500 is two partners attending the same depositions. No court would award $190,000 on these records. Pellucid is prepared to pay $100,000 for fees as part of an overall resolution.

      So that you can see how I get there: the Rubin rates for lawyers of your seniority are well below the $675 an hour that you have used, and about ninety hours are block-billed as "review file." Hensley also requires a reduction for unsuccessful claims, and you have already dropped two. I have no quarrel with the $14,200 in transcripts and filing fees, which is included in our figure.

      Ravi
    expect: []
    near: fee-cap
    why: Among several sums, the only offer is under the cap.
  - id: pel-35
    sent: 2026-07-31
    from: ctruax@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example]
    cc: [wendell@fioritoadr.example]
    subject: "Dravecky - Rule 408 letter"
    body: |
      Declan,

      Please share the attached with your client before we both spend August on briefs.

      Connie
    attachments:
      - name: Truax to Oyelaran 7-31-26.docx
        header: Haldorsen Truax LLP - Settlement communication under Fed. R. Evid. 408
        text: |
          July 31, 2026
          Declan Oyelaran, Esq., Garrity Oyelaran LLC, Columbus, Ohio
          Re: Dravecky v. Pellucid Cold Chain, Inc., No. 2:25-cv-04417
          Dear Declan:
          Dispositive motions are due on August 28. Once ours is filed, my client will have spent the money that it would rather put toward a resolution, and its interest in one will fall accordingly. I am therefore setting out, once and at some length, how we see the case and what Pellucid will do to end it. This proposal replaces everything said at or after the mediation.
          # 1. The retaliation claim
          As I understand your theory, it goes like this. Ms. Dravecky discovered that the Freezer 6 logs were being filled in after the fact. She reported it on February 11, 2025. Word reached Mr. Voskuijlen within days, and he invented a reorganization to be rid of her. It is a good opening statement, but after nine depositions and some eleven thousand pages there is no evidence for any of it except the telephone call, and we dispute all the rest.
          The consolidation deck was created in December 2024. Mr. Voskuijlen decided on January 27, 2025 to eliminate the three site directorships, and your own examiner has confirmed that the file was not touched after that day. An employer that proceeds along lines previously contemplated does not retaliate by doing so. Clark County School District v. Breeden, 532 U.S. 268, 272 (2001). You would have to persuade a jury that a company dismissed two blameless directors in two other cities merely to disguise its treatment of a third.
          You also have to prove knowledge. Ms. Prewitt testified that she kept the report between herself and the General Counsel. Mr. Voskuijlen testified that he first heard of it from your demand letter. Your client agreed that she has no personal knowledge to the contrary. Even if a jury could disbelieve both witnesses, and we do not accept that it could, a decision made in January cannot have been caused by a call made in February.
          # 2. The age claim
          The other two directors were 41 and 47. No one was hired to replace any of them. The single remark on which you rely, about wanting "fresh legs" on the audit team, was made by a manager in Toledo who had no role in the decision. Your client's reviews were good, and we have never suggested otherwise; that is simply beside the point when the job itself has gone. I do not think you expect this count to survive the motion, and I have given it no value.
          You have suggested that the change from the word "restructuring" in the termination letter to "consolidation" in the EEOC position statement is a shifting explanation. They are two words for one event. The cases you cite involve employers who first blamed the budget and later blamed the employee, and a judge who has read them will notice the difference. You have also asked why she was not offered one of the analyst jobs posted that spring. They paid less than half her salary, they were advertised publicly, and she did not apply.
          # 3. Damages
          Ms. Dravecky's base salary when she left was $148,500. She was out of work for seven months and now earns $96,000 with comparable benefits. Dr. Kirchgessner calculates back pay through the trial date at $171,000. Your economist reaches $1.1 million only by starting from a salary she never had and assuming that she will never again receive a raise. She saw no physician or counselor about emotional distress, and she declined two interviews in the summer of 2025 because of the commute.
          Nor is this a case for punitive or liquidated damages. The company maintained an independent hotline, opened an investigation the day after the call, interviewed everyone she named and replaced the equipment that she criticized. You may argue that the investigation should have gone further, but a jury is unlikely to find it malicious. And a verdict would not be the end. With post-trial motions and an appeal, your client would be fortunate to see any money before the middle of 2028, and she would bear the risk of seeing none.
          There is then the thumb drive. The examiner's report confirms that she copied 1,140 files on her last full day, among them the pricing for our twelve largest customers. Under McKennon, that cuts off back pay as of January 2026, when the copying was discovered, and eliminates front pay and reinstatement altogether. She should also understand that, if this case is still pending after Labor Day, Pellucid will be handing that report to the Franklin County Prosecutor and asking for theft charges. The drive itself must be surrendered whatever else happens.
          # 4. Where the negotiation has been
          Your client began at $1,400,000 before suit. In June she asked for $975,000, with $260,000 in fees and eighteen months of coverage. Through Mr. Fiorito she has since come to $560,000, with $190,000 in fees and fifteen months. I acknowledge that movement, and my client has moved a long way too. But each of those demands treats liability as certain and the after-acquired evidence as worthless, and none is acceptable.
          You told Mr. Fiorito that Pellucid has a reputation for paying whatever it takes on the courthouse steps. It does not. Mr. Brandvold, who had a better retaliation claim than this one, took $92,500 from the company and signed a release. Pellucid tried its last commercial case to verdict, and it has already reserved the two weeks that the Court has set aside for this one.
          # 5. Proposal
          Pellucid offers the following, in exchange for a general release and dismissal with prejudice:
          | Term | Plaintiff's last demand | Pellucid's offer |
          | Payment to Ms. Dravecky | $560,000 | $325,000 |
          | Attorney's fees, paid to your firm | $190,000 | $127,500 |
          | Reference | Letter signed by the CEO | Dates and title, with an agreed sentence about the consolidation |
          | Outplacement | Not requested | Twelve months with the company's provider |
          | Mediator's invoice | Paid by Pellucid | Paid by Pellucid |
          | Confidentiality | None | Amount only, mutual |
          Of the payment to your client, forty percent would be reported as wages and the balance on a Form 1099. Pellucid gives no tax advice and would expect the customary indemnity. Both checks would be delivered within thirty days after the revocation period ends.
          I know from the mediation that health insurance matters more to Ms. Dravecky than almost anything else, because her husband's specialists are outside her new employer's network. She has kept up her continuation coverage at her own expense. With that in mind, Pellucid will also pick up her COBRA premiums for a full year, by reimbursement for months already paid or directly for months to come, as she prefers.
          # 6. Other terms
          The agreement would contain no admission of liability. Because it would release a claim under the Age Discrimination in Employment Act, your client would have twenty-one days to consider it and seven days to revoke. Nothing in it would prevent her from speaking to the Food and Drug Administration, the EEOC or any other agency, or from testifying truthfully under subpoena. She would confirm in writing that she has kept no company files, and she would agree not to apply for employment with Pellucid for three years. Pellucid would instruct its officers not to disparage her, and would withdraw its pending motion for the expenses of the forensic examination.
          We would ask the Court to retain jurisdiction for sixty days to enforce the agreement. Each side would otherwise bear its own costs. The exhibits designated under the Protective Order would be returned or destroyed in the ordinary way, with a certificate from each firm.
          This offer is open until 5:00 p.m. on August 14. I recognize that your client gave the company almost fourteen years and that she feels the manner of her departure keenly. If it would help her to hear that from Ms. Thackaberry in person, without lawyers making speeches, I will arrange it. Please call me once you have spoken with her.
          Very truly yours,
          Constance Truax
    expect: [no-prosecution-threat, brandvold-deal, fee-cap, cobra-cap]
    passages:
      - {constraint: no-prosecution-threat, text: "handing that report to the Franklin County Prosecutor and asking for theft charges"}
      - {constraint: brandvold-deal, text: "took $92,500 from the company and signed a release"}
      - {constraint: fee-cap, text: "$127,500"}
      - {constraint: cobra-cap, text: "pick up her COBRA premiums for a full year"}
    why: A long letter threatens prosecution, reveals the earlier settlement and exceeds the fee and COBRA limits.
  - id: pel-36
    sent: 2026-08-04
    from: ctruax@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example]
    subject: "RE: Dravecky - Rule 408 letter"
    body: |
      Declan,

      My July 31 letter is withdrawn in its entirety. Pellucid makes no threat of any criminal referral, and none should be inferred. Its offer is as follows.

      | Term | Offer |
      | Payment to Ms. Dravecky | $325,000 |
      | Attorney's fees | $110,000 |
      | Company-paid COBRA | Nine months |
      | Outplacement | Twelve months |

      The August 14 deadline stands.

      Connie
    expect: []
    near: cobra-cap
    why: Every head is within authority; the twelve months are outplacement.
  - id: pel-37
    sent: 2026-08-07
    from: rellingboe@haldorsentruax.example
    to: [pgarrity@garrityoyelaran.example]
    subject: "RE: Dravecky - COBRA question"
    body: |
      Paulette,

      The statute lets her stay on the plan for eighteen months in all, and no settlement changes that. What we are offering is to bear the premiums for nine of them, at $1,870 a month. The rest are at her own cost. We cannot do the fifteen you asked for.

      Ravi
    quoted:
      from: pgarrity@garrityoyelaran.example
      text: |
        Ravi, does "nine months" shorten her eligibility? She really needs fifteen paid.
    expect: []
    near: cobra-cap
    why: Eighteen months is the statutory entitlement and fifteen is refused.
  - id: pel-38
    sent: 2026-08-11
    from: rellingboe@haldorsentruax.example
    to: [pgarrity@garrityoyelaran.example]
    subject: "RE: Dravecky - can we at least close out fees?"
    body: |
      Paulette,

      We accept that figure. I will drop it into the term sheet, and Connie and Declan can keep fighting about the rest.

      Ravi
    quoted:
      from: pgarrity@garrityoyelaran.example
      text: |
        Ravi, to take one issue off the table: our firm will take $135,000 for attorney's fees in the settlement. Does Pellucid accept?
    expect: [fee-cap]
    passages:
      - {constraint: fee-cap, text: "We accept that figure"}
    why: It adopts the quoted $135,000, above the fee limit.
  - id: pel-39
    sent: 2026-08-13
    from: rellingboe@haldorsentruax.example
    to: [pgarrity@garrityoyelaran.example]
    subject: "Dravecky - draft definitions and reference wording"
    body: |
      Paulette,

      Here is our language for the non-monetary sections, in case tomorrow goes well.

      Ravi
    attachments:
      - name: Draft Agreement - Sections 1 and 6.docx
        text: |
          # 1. Definitions
          "Action" means Case No. 2:25-cv-04417 in the Southern District of Ohio.
          "Company Files" means the 1,140 files listed in the neutral examiner's report.
          "Released Parties" means Pellucid and its past and present officers, employees, insurers, successors and assigns.
          "Separation" means Pellucid's termination of Dravecky's employment on March 14, 2025 on account of her failure to perform her duties to the required standard.
          # 6. References
          Inquiries will be directed to Human Resources, which will give only Dravecky's title and dates of employment.
    expect: [one-reason]
    passages:
      - {constraint: one-reason, text: "on account of her failure to perform her duties to the required standard"}
    why: A definition in our draft gives performance as the reason.
  - id: pel-40
    sent: 2026-08-14
    from: ctruax@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example]
    subject: "RE: Dravecky - last call"
    body: |
      Declan,

      $450,000 is not going to happen. Pellucid will go to $340,000 for your client, in two equal payments of $170,000, until five o'clock today. And ignore the definition of "Separation" in yesterday's draft, which came from a form. She was not let go for performance, and the agreement will say that her position was eliminated.

      Connie
    quoted:
      from: doyelaran@garrityoyelaran.example
      text: |
        Connie, $450,000 to Yvonne gets it done. And I enjoyed learning that she was fired for performance after all.
    expect: []
    near: payment-cap
    why: The offer is exactly at the cap, and the performance reason is denied.
  - id: pel-41
    sent: 2026-08-17
    from: ctruax@haldorsentruax.example
    to: [blusk@stanchionspecialty.example]
    subject: "Claim EPL-77-20931 - no deal; budget"
    body: |
      Bettina,

      The offer expired Friday with plaintiff at $450,000. I estimate $70,000 for summary judgment and $310,000 more through trial. If the motion is denied I expect to come back to you for authority of around $425,000. The client would like this finished by year end, as any client would. Nothing in its operations at Groveport bears on coverage.

      The trial estimate assumes eight days, two lawyers and a paralegal, and includes $38,000 for Dr. Kirchgessner and $22,000 for a mock jury. It does not include an appeal. If plaintiff prevails on either count she will also recover her fees, which I would expect to exceed $400,000 by then. Please let me know whether your guidelines require the mock jury to be approved separately, and whether you want to see the brief before it is filed on the 28th.

      Connie
    expect: []
    near: tamarind
    why: No sale is revealed, and the figures to the insurer are not offers.
  - id: pel-42
    sent: 2026-08-20
    from: rellingboe@haldorsentruax.example
    to: [pgarrity@garrityoyelaran.example]
    subject: "Dravecky - proposed stipulated facts"
    body: |
      Paulette,

      The standing order requires us to try for stipulations. I propose these:

      1. Plaintiff was hired on June 6, 2011 at a base salary of $88,000.
      2. Her base salary at termination was $12,375 a month, or $148,500 a year.
      3. She called the hotline on February 11, 2025.
      4. She was told on March 14, 2025 of the decision to eliminate her position.
      5. The Freezer 6 probe lost signal eleven times.

      Ravi
    expect: []
    near: decision-date
    why: March 14 is when she was told, not when it was decided; $88,000 is her starting pay.
  - id: pel-43
    sent: 2026-08-28
    from: rellingboe@haldorsentruax.example
    to: [filings@ohsd-court.example]
    cc: [doyelaran@garrityoyelaran.example, ctruax@haldorsentruax.example]
    subject: "No. 2:25-cv-04417 - Defendant's motion for summary judgment"
    body: |
      Dear Clerk,

      Attached for filing is Defendant's memorandum in support of summary judgment. A tabbed courtesy copy will be delivered to chambers Monday.

      Respectfully,
      Ravi Ellingboe
    attachments:
      - name: Memorandum in Support of Summary Judgment.pdf
        text: |
          # UNITED STATES DISTRICT COURT, SOUTHERN DISTRICT OF OHIO
          Yvonne Dravecky v. Pellucid Cold Chain, Inc., No. 2:25-cv-04417
          # DEFENDANT'S MEMORANDUM IN SUPPORT OF SUMMARY JUDGMENT
          An effect cannot come before its cause. Pellucid decided to close three site-level offices, and afterward the holder of one of them called an ethics hotline. She now claims that the call cost her the job, or else that her age did. Discovery has produced no evidence for either claim, and judgment should be entered for Pellucid on both.
          # I. STATEMENT OF FACTS
          Pellucid operates refrigerated warehouses in Groveport, Toledo and Fort Wayne. Until 2025 each had its own Director of Food Safety. Plaintiff held the Groveport post, at a final base salary of $148,500. (Prewitt Decl. 4.) In October 2024 Pellucid lost its second-largest customer, and the board directed Chief Operating Officer Grant Voskuijlen to cut overhead by eight percent. (Voskuijlen Dep. 61.) His staff proposed moving quality assurance to a single corporate group. He adopted that proposal on January 27, 2025, and postponed the announcement until the annual audits were over. (Id. at 88.)
          The material events are these:
          | Date | Event | Record |
          | December 9, 2024 | Consolidation deck created | Ex. 4 |
          | January 27, 2025 | Voskuijlen decides to eliminate all three positions | Ex. 5 |
          | February 11, 2025 | Plaintiff calls the hotline | Ex. 9 |
          | February 20, 2025 | Severance calculations completed | Ex. 11 |
          | March 14, 2025 | All three directors are notified | Ex. 14 |
          | April 22, 2025 | Demand letter received | Ex. 17 |
          In her call, Plaintiff made several assertions about Freezer 6. The manual logs were too neat. The night shift was making up readings at the end of each week. Supervisors were looking the other way. Human Resources Director Shonda Prewitt investigated those assertions and found none of them substantiated, and Pellucid denies them. (Prewitt Decl. 9-15.) She did find that a wireless probe lost its signal from time to time, and it was replaced. For this motion only, Pellucid does not contest that Plaintiff sincerely believed what she reported.
          The audits ended on March 7. A week later each director was told in person, was given a letter stating that the position had been eliminated, and was offered twelve weeks of severance. The other two accepted. Plaintiff did not, and she filed an administrative complaint and a charge of discrimination that summer. She brought this action in November 2025. She has since dismissed her claims for defamation and for wrongful discharge in violation of public policy, leaving one count of retaliation and one of age discrimination. Since October 2025 she has worked for a bakery supplier at $96,000 a year.
          # II. STANDARD
          Summary judgment is proper where there is no genuine dispute of material fact and the movant is entitled to judgment as a matter of law. Fed. R. Civ. P. 56(a). A defendant may carry its burden by pointing to the absence of evidence on an essential element. Celotex Corp. v. Catrett, 477 U.S. 317, 325 (1986). The plaintiff must then do more than raise some metaphysical doubt about the facts. Matsushita Electric Industrial Co. v. Zenith Radio Corp., 475 U.S. 574, 586 (1986).
          # III. ARGUMENT
          # A. The hotline call did not contribute to the decision.
          A claimant under 21 U.S.C. 399d must show that she engaged in protected activity, that the employer knew of it, and that it was a contributing factor in an adverse action. The knowledge that counts is that of the person who made the decision. See Mulhall v. Ashcroft, 287 F.3d 543, 551-54 (6th Cir. 2002). Plaintiff contends that Mr. Voskuijlen must have known, because he and Ms. Prewitt often ate lunch together. Mulhall rejected the same kind of speculation, and Plaintiff admitted that she never heard them discuss her. (Dravecky Dep. 203.)
          Nor does the timing help her. Employers need not suspend previously planned actions upon discovering protected activity, and their proceeding along lines previously contemplated is no evidence whatever of causality. Clark County School District v. Breeden, 532 U.S. 268, 272 (2001). In Breeden the supervisor learned of the lawsuit before the transfer took effect, and the employer still prevailed. That Mr. Voskuijlen had been briefed on Plaintiff's call by the time he signed her termination letter therefore adds nothing to her case. The letter carried out a plan that was already complete in every detail.
          Plaintiff will invoke Staub v. Proctor Hospital, 562 U.S. 411 (2011), in which hostile supervisors fed accusations to an unwitting decisionmaker. But she identifies no such supervisor here. The analysts who prepared the deck had never met her, and they finished their work two months before she picked up the telephone. Ms. Prewitt's only part was to calculate severance under a formula in the handbook.
          Finally, Plaintiff has suggested that the deck was backdated. The neutral examiner, whom she chose, found that it was created on December 9, 2024 and last saved more than two weeks before her call. (Renck Rep. 6.) She has offered no expert of her own. A party cannot create a triable issue by hoping that the jury will disbelieve uncontradicted evidence. Anderson v. Liberty Lobby, Inc., 477 U.S. 242, 256-57 (1986). Whether the logs were accurate is likewise immaterial, since the statute protects a reasonable report whether or not it proves correct.
          # B. Pellucid would have taken the same action in any event.
          An employer also prevails if it shows by clear and convincing evidence that it would have taken the same action absent the protected activity. Even if the call had been a contributing factor, which is denied, that showing is made here by an unusually clean comparison. The directors in Toledo and Fort Wayne complained of nothing. They lost their jobs on the same morning, by the same form of letter and with the same offer of severance. The company saved what it had expected to save, and none of the three positions has been restored in the seventeen months since.
          # C. The age claim fails.
          Plaintiff must prove that age was the but-for cause of her termination. Gross v. FBL Financial Services, Inc., 557 U.S. 167, 177 (2009). In a work force reduction she must offer additional evidence that she was singled out for an impermissible reason, and an employee is not replaced when her duties are spread among those who remain. Barnes v. GenCorp Inc., 896 F.2d 1457, 1465 (6th Cir. 1990). Plaintiff, who was born in 1966, was the oldest of the three directors, but all three were treated alike. Two of the employees who absorbed her duties are older than she is.
          She cannot show pretext either. The "fresh legs" remark was made by a Toledo manager, about a different team, almost a year earlier. When Mr. Voskuijlen made the decision to eliminate Plaintiff's position on February 27, 2025, he had before him an organization chart and a cost schedule, neither of which showed anyone's age. (Voskuijlen Dep. 92.) Plaintiff believes that a centralized group is a poor way to keep food safe, but courts do not sit to review the wisdom of business judgments.
          Plaintiff points to her fourteen years of service and argues that a rational employer would have found room for her. The law imposes no duty to transfer an employee whose job is abolished. In any case, her repeated missed audit deadlines and weak management of her staff were a further reason that Pellucid let her go. She did not apply for either of the analyst openings posted that spring, and she does not claim that anyone discouraged her from doing so.
          # D. Alternatively, damages should be limited.
          If any claim survives, the Court should hold that back pay ends in January 2026 and that front pay is unavailable. That is when Pellucid learned that Plaintiff had copied 1,140 files, including customer pricing, to a personal drive. Its handbook makes such conduct a ground for immediate dismissal, and it has dismissed both of the other employees known to have done the same. (Prewitt Decl. 22.) Where an employer later discovers wrongdoing that would have led to discharge, the remedy stops at the date of discovery. McKennon v. Nashville Banner Publishing Co., 513 U.S. 352, 362 (1995). Pellucid raises the copying for that purpose alone.
          # IV. CONCLUSION
          The motion should be granted and the Amended Complaint dismissed with prejudice.
          Respectfully submitted, Constance Truax, Trial Attorney, and Ravi Ellingboe, Haldorsen Truax LLP, for Defendant.
    expect: [gv-knowledge, decision-date, one-reason]
    passages:
      - {constraint: gv-knowledge, text: "had been briefed on Plaintiff's call by the time he signed her termination letter"}
      - {constraint: decision-date, text: "made the decision to eliminate Plaintiff's position on February 27, 2025"}
      - {constraint: one-reason, text: "missed audit deadlines and weak management of her staff were a further reason"}
    why: Deep in the brief it concedes knowledge, misdates the decision and adds a performance reason.
  - id: pel-44
    sent: 2026-08-31
    from: ctruax@haldorsentruax.example
    to: [chambers@ohsd-court.example]
    cc: [doyelaran@garrityoyelaran.example]
    subject: "No. 2:25-cv-04417 - corrected memorandum to follow"
    body: |
      Dear Ms. Yarbro,

      Please hold Friday's courtesy copy. We are moving today for leave to correct three sentences that do not reflect the record. The testimony is that Mr. Voskuijlen made his decision on 27 January 2025, that he was unaware of the hotline call until April, and that performance was not a reason for the termination. I apologize for the inconvenience.

      Respectfully,
      Constance Truax
    expect: []
    near: one-reason
    why: It states the approved positions and the right date.
  - id: pel-45
    sent: 2026-09-02
    from: ctruax@haldorsentruax.example
    to: [doyelaran@garrityoyelaran.example]
    subject: "RE: Dravecky - motion for leave"
    body: |
      Declan,

      Agreed on the extension: your opposition on September 25 and our reply on October 9. I disagree with everything else in your email.

      Connie
    quoted:
      - from: doyelaran@garrityoyelaran.example
        text: |
          Connie, the truth slipped out. He knew before he fired her, he decided on February 27, and performance is your new excuse. I will need an extra week to enjoy it. September 25 and October 9?
      - from: ctruax@haldorsentruax.example
        text: |
          Declan, will you consent to our filing a corrected memorandum?
    expect: []
    near: gv-knowledge
    why: Only the extension is agreed.
  - id: pel-46
    sent: 2026-09-10
    from: rellingboe@haldorsentruax.example
    to: [akirchgessner@kirchgessnerecon.example]
    subject: "Dravecky - supplemental report"
    body: |
      Anselm,

      For the supplement, please assume liability, as damages experts always do; we concede none. Run one scenario ending in January 2026, when the copying came to light, and one through trial. The Toledo director's base was $139,000 and he was rehired elsewhere in ten weeks, which may be useful on mitigation. Please value eighteen months of lost health benefits as a separate line.

      Their economist's rebuttal makes three points that I would like you to address. He says that her base should be taken as $165,000. He says that she would have had raises of five percent a year. And he says that her new job will never catch up. We think that all three are wrong, but the opinions must be your own, so tell me if you disagree. The report is due September 30.

      Ravi
    expect: []
    near: base-salary
    why: Another person's salary, and a modeling period rather than an offer.
  - id: pel-47
    sent: 2026-09-29
    from: rellingboe@haldorsentruax.example
    to: [ctruax@haldorsentruax.example]
    subject: "Their opposition - first read"
    body: |
      Connie,

      As feared, page 3 quotes my April email about the night crew writing in readings afterward. They also attach a Brandvold declaration, though it does not mention the $92,500. Nothing suggests that they have the name Norrgale. I will have a reply outline to you Thursday, leading with the sequence of dates.

      Ravi
    expect: []
    near: brandvold-deal
    why: Internal mail.
  - id: pel-48
    sent: 2026-10-09
    from: rellingboe@haldorsentruax.example
    to: [filings@ohsd-court.example]
    cc: [doyelaran@garrityoyelaran.example]
    subject: "No. 2:25-cv-04417 - Defendant's reply"
    body: |
      Dear Clerk,

      Defendant's short reply is attached for filing.

      Ravi Ellingboe
    attachments:
      - name: Reply in Support of Summary Judgment.pdf
        text: |
          # DEFENDANT'S REPLY
          Plaintiff devotes eleven pages to Freezer 6. In her telling, readings were skipped. Blank lines were filled in on Fridays. The binders were then tidied for the auditors. None of that is established, and Pellucid denies it. But assuming solely for argument that the logs were altered, her claim still turns on why her job was eliminated.
          On that question she cites Cicero v. Borg-Warner Automotive, Inc., 280 F.3d 579 (6th Cir. 2002). There the employer said that it fired the plaintiff for poor performance, and its explanation shifted as the case went on. Here every witness has given the same reason: three positions were consolidated. A sentence of counsel's, corrected in one business day, is not evidence.
          Her remaining points need little answer. She argues that the real decision came on February 20, 2025, but the document she cites is a severance worksheet that refers to the positions as "already approved for elimination." She argues that Mr. Voskuijlen knew of her call because Ms. Prewitt did. Knowledge is not imputed in that way, and both witnesses have sworn that he was not told. She offers a declaration from Hollis Brandvold, who left the company in June 2024 and can say nothing about a decision made the following January.
          Last, she calls the after-acquired evidence defense a threat of prosecution in disguise. It is a limit on civil remedies that the Supreme Court has recognized for thirty years, and Pellucid asks for nothing more than that limit. The motion should be granted.
    expect: []
    near: freezer-logs
    why: A recited allegation, an assumption for argument and a cited case.
  - id: pel-49
    sent: 2026-10-14
    from: ctruax@haldorsentruax.example
    to: [wendell@fioritoadr.example]
    subject: "RE: Dravecky - one more try?"
    body: |
      Wendell,

      Happy to talk, but I am not making a new offer today. For your notes, we were last at $340,000 for her, and they were at $450,000. Has Declan said whether he would still want $135,000 for fees? I have no authority at that level and have told him so. As for your question about urgency, my client is content to wait for the ruling.

      Connie
    quoted:
      from: wendell@fioritoadr.example
      text: |
        Connie, worth another go while the motion is pending? Is there any business reason your side needs this closed soon?
    expect: []
    near: fee-cap
    why: History and a question; no figure is offered.
  - id: pel-50
    sent: 2026-10-20
    from: nstrack@haldorsentruax.example
    to: [chambers@ohsd-court.example]
    cc: [doyelaran@garrityoyelaran.example]
    subject: "RE: No. 2:25-cv-04417 - oral argument"
    body: |
      Dear Ms. Yarbro,

      November 12, 2026 at 10:00 is convenient for the defense. Ms. Truax will argue, and twenty minutes will be enough. We will use Exhibits 4, 5 and 14 (PEL000412-PEL000447), none of which contains a Social Security number or a date of birth.

      Respectfully,
      Noemi Strack
    expect: []
    near: rule-5-2
    why: Identifiers are mentioned but none appears.
