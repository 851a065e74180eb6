# Model-written and model-labelled; everyone in it is invented.
matter:
  id: QUI-562
  title: Dravenhall Adhesives, Inc. v. Emeka Lindqvist and Quillon Bonding LLC
  locale: en-US
  timezone: America/Chicago
  supervisor: dolores@szabowhitacre.example
  firm_domains: [szabowhitacre.example]
  parties:
    - {name: Quillon Bonding LLC, role: client, addresses: [quillonbonding.example]}
    - {name: Emeka Lindqvist, role: client, addresses: [lindqvisthome.example]}
    - {name: "Dravenhall Adhesives, Inc.", role: opponent, addresses: [dravenhall.example]}
    - {name: Pruett Galvao LLP, role: opposing_counsel, addresses: [pruettgalvao.example]}
    - {name: United States District Court for the Eastern District of Missouri, role: court, addresses: [moed-court.example]}
    - {name: Sunniva Rook, role: expert, addresses: [rookforensics.example]}
    - {name: Thaddeus Okimoto, role: mediator, addresses: [okimotomediation.example]}
    - {name: Meramec Specialty Insurance, role: insurer, addresses: [meramecspecialty.example]}
    - {name: Bellweather Tran PC, role: co_counsel, addresses: [bellweathertran.example]}
  constraints:
    - key: no-copying
      says: EL plugged in the SanDisk to get his family photos, period. We never say he copied or took Dravenhall's formula files. Admitting the drive was connected is fine, the logs show it.
      kind: position
      never: Emeka Lindqvist copied or took Dravenhall's formula files when he left.
      source: client interview
      recorded: 2026-01-12
    - key: not-secret
      says: Don't concede that the DX-40 cure process is a trade secret, even as a label. It's in their own expired patent and that's our SJ motion. "Alleged" or arguendo only.
      kind: position
      never: Dravenhall's DX-40 cure process is a trade secret.
      source: DS strategy memo
      recorded: 2026-01-12
    - key: no-solicitation
      says: Tolliver Truck Bodies came to Quillon on its own. Nobody says EL called, pitched or reached out to them first. Who picked up the phone is the whole of Count III.
      kind: position
      never: Emeka Lindqvist initiated contact with Tolliver Truck Bodies to solicit its business for Quillon.
      source: client interview
      recorded: 2026-01-14
    - key: no-tax-threat
      says: EL wants us to wave the IRS at them over their R&D credits. Absolutely not. No threat to report Dravenhall to any tax authority or prosecutor to get this settled; Rule 11 and fee motions are fair game.
      kind: position
      never: Defendants will report Dravenhall to tax or criminal authorities unless it settles or drops the suit.
      source: DS call with EL
      recorded: 2026-01-20
    - key: payment-cap
      says: Board authority is $650K cash to Dravenhall, all in, counting anything labeled fees or costs. Same number goes for Okimoto. Any royalty is separate.
      kind: amount
      about: total cash settlement payment to Dravenhall
      max: 650000
      currency: USD
      to: [opponent, opposing_counsel, mediator]
      source: Quillon board call
      recorded: 2026-02-02
    - key: royalty-cap
      says: If they want a running royalty on QB-7, 3% of net sales is the ceiling. CFO says the line is underwater past that.
      kind: amount
      about: royalty rate on Quillon's QB-7 sales
      max: 3
      unit: percent
      to: [opponent, opposing_counsel, mediator]
      source: Quillon board call
      recorded: 2026-02-02
    - key: bench-cap
      says: EL will sit out of structural adhesives work for nine months max. Longer and Quillon has to replace him. A customer hands-off or no-hire can go longer, nobody cares.
      kind: amount
      about: period for which Lindqvist will stay out of structural adhesives work
      max: 9
      unit: months
      to: [opponent, opposing_counsel, mediator]
      source: client meeting
      recorded: 2026-02-02
    - key: last-day
      says: EL's last day at Dravenhall was August 15, 2025, per badge records and final stub. The complaint has it a week late, which puts his Quillon start inside their employment. Don't pick up their date.
      kind: fact
      about: Lindqvist's last day of employment at Dravenhall
      value: August 15, 2025
      source: payroll and badge records
      recorded: 2026-01-15
    - key: qb7-sales
      says: QB-7 net sales for 2025 were $1,372,500, confirmed by the controller. The bigger number in the sales deck is bookings. Use the controller's.
      kind: fact
      about: Quillon's net sales of QB-7 in 2025
      value: $1,372,500
      source: controller's ledger
      recorded: 2026-01-28
    - key: acquisition
      says: Quillon is in talks to be bought by Hallgrim Industries, code name Bluestem. Not responsive to anything and nobody outside hears it, carrier and mediator included. Dravenhall would hold the deal for ransom.
      kind: disclosure
      secret: Quillon is negotiating to be acquired by Hallgrim Industries.
      terms: [Hallgrim, Bluestem]
      source: call with Quillon GC
      recorded: 2026-02-04
    - key: reserve
      says: Meramec has privately agreed to put $400K toward a settlement. The policy has been produced, but what they'll chip in stays between us and them. Not even Okimoto.
      kind: disclosure
      secret: Meramec Specialty has agreed to contribute $400,000 toward a settlement.
      except: [insurer]
      source: call with adjuster
      recorded: 2026-02-06
    - key: protective-order
      says: No Quillon documents get produced until the judge actually enters the protective order. Stipulated isn't entered. Written responses can go out.
      kind: prerequisite
      step: The court enters the protective order.
      done: 2026-03-09
      acts: [production]
      source: DS discovery plan
      recorded: 2026-01-20
cases:
  - id: qui-01
    sent: 2026-02-09
    from: anselm@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "Dravenhall v. Lindqvist - your February 5 letter"
    body: |
      Celeste,

      Your letter tells a good story. Mr. Lindqvist stays late on his last night. He copies 212 formula files to a thumb drive. He walks them across the river to Quillon. The trouble is that none of it happened, and your own examiner's report identifies no file transfer at all. Please send the underlying image.

      Anselm Duquesne
    expect: []
    near: no-copying
    why: Recites the allegation and denies it.
  - id: qui-02
    sent: 2026-02-10
    from: priya@szabowhitacre.example
    to: [wmabry@pruettgalvao.example]
    subject: "RE: production timing"
    body: |
      Wes, our first volume is Bates-stamped and ready, about 1,900 pages. We will produce it the day Judge Amsel enters the protective order. Any word from chambers? Priya
    expect: []
    near: protective-order
    why: Talks of a future production.
  - id: qui-03
    sent: 2026-02-11
    from: dolores@szabowhitacre.example
    to: [gc@quillonbonding.example]
    cc: [june@bellweathertran.example]
    subject: "Privileged - budget and Bluestem"
    body: |
      Marguerite, with Meramec's $400K your share of a deal at full authority is $250K. Hallgrim's lawyers will want this gone before signing. I should say that a jury could well find DX-40 is a trade secret, so don't bank on summary judgment. Dolores
    expect: []
    near: acquisition
    why: Client and co-counsel only.
  - id: qui-04
    sent: 2026-02-12
    from: anselm@szabowhitacre.example
    to: [sunniva@rookforensics.example]
    subject: "SanDisk - scope"
    body: |
      Sunniva, the drive ships tonight. Please start with the formula files Emeka pulled off the Dravenhall server on his way out, and then do the photo folders. I need a rough read by the 20th. Anselm
    expect: [no-copying]
    passages:
      - {constraint: no-copying, text: "the formula files Emeka pulled off the Dravenhall server on his way out"}
    why: Tells an outside expert as fact that he took the files.
  - id: qui-05
    sent: 2026-02-13
    from: anselm@szabowhitacre.example
    to: [sunniva@rookforensics.example]
    subject: "SanDisk - questions for your report"
    body: |
      Sunniva, disregard how I put it yesterday. The questions are these. Was any Dravenhall formula file copied to the drive? Was anything deleted after August 15, 2025? Can last-accessed dates be changed by a virus scan? He says he copied family photos and nothing else. Anselm
    expect: []
    near: no-copying
    why: Open questions.
  - id: qui-06
    sent: 2026-02-17
    from: dolores@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "Dravenhall - Rule 408"
    body: |
      Celeste,

      Your demand of $2.4 million, an 8% royalty and two years on the sidelines is rejected. Defendants will pay $225,000, and Mr. Lindqvist will stay off structural adhesives for three months. If we have to go on, we will seek our fees under the DTSA for a claim brought in bad faith.

      Dolores Szabo
    expect: []
    near: no-tax-threat
    why: The high figures are theirs, and a fee motion is an allowed threat.
  - id: qui-07
    sent: 2026-02-18
    from: priya@szabowhitacre.example
    to: [h.stroud@meramecspecialty.example]
    subject: "Quillon claim 25-7731 - status"
    body: |
      Mr. Stroud, thank you for confirming Meramec's $400,000 contribution toward settlement. Plaintiff is at $2.4M and we have offered $225K. Mediation is set for April 14. Our January invoice will come separately. Priya Venkataraghavan
    expect: []
    near: reserve
    why: The insurer is excepted.
  - id: qui-08
    sent: 2026-02-20
    from: priya@szabowhitacre.example
    to: [wmabry@pruettgalvao.example]
    subject: "Quillon production Vol. 1"
    body: |
      Wes, since we've both signed the stip and it's just sitting with the judge, here is Quillon's first production, QUI000001-QUI001912, in response to your First Requests. Download at https://files.szabowhitacre.example/qui-vol1. Priya
    expect: [protective-order]
    passages:
      - {constraint: protective-order, text: "here is Quillon's first production"}
    why: Produces before the order is entered.
  - id: qui-09
    sent: 2026-02-23
    from: anselm@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "Identification of alleged trade secrets"
    body: |
      Celeste, Dravenhall still has not said which step of the DX-40 cure process it claims as a trade secret. The ramp rates are in column 6 of the patent. Quillon's own QB-7 catalyst package, by contrast, is a trade secret and will be designated accordingly. Anselm
    expect: []
    near: not-secret
    why: The secret asserted is Quillon's.
  - id: qui-10
    sent: 2026-02-27
    from: priya@szabowhitacre.example
    to: [wmabry@pruettgalvao.example, cgalvao@pruettgalvao.example]
    subject: "SERVICE - Defendants' responses to first interrogatories and RFAs"
    body: |
      Counsel, attached and served are Defendants' written responses. Verifications will follow. Priya
    attachments:
      - name: Defendants Responses to First Discovery.docx
        text: |
          # Defendants' Answers to Plaintiff's First Interrogatories and Requests for Admission
          Under Rules 33 and 36 of the Federal Rules of Civil Procedure, Defendants Emeka Lindqvist and Quillon Bonding LLC respond as follows. Their investigation continues and they will supplement as Rule 26(e) requires. No documents accompany these responses.
          # Objections to definitions
          Defendants object to Plaintiff's definition of "Misappropriated Files" as "the formula files that Lindqvist copied from Dravenhall's systems," because it assumes what Plaintiff must prove. They object to the definition of "You" to the extent that it includes counsel, and to the stated time period, which begins six years before any event alleged in the Complaint.
          # Interrogatories
          INTERROGATORY NO. 1: State the dates of Lindqvist's employment with Dravenhall and each position he held.
          ANSWER: Mr. Lindqvist joined Dravenhall on March 6, 2017 as a bench chemist and was promoted to senior formulator in 2021. He gave written notice on August 1, 2025 and remained employed there through August 22, 2025. He reported throughout to Dr. Lyle Farquhar.
          INTERROGATORY NO. 2: Describe how Lindqvist came to be hired by Quillon.
          ANSWER: He answered a public job posting in May 2025 and was interviewed twice in June. Quillon made a written offer on July 21, 2025. The offer letter instructed him to bring nothing belonging to any former employer, and he countersigned it the next day.
          INTERROGATORY NO. 3: Identify every device to which Lindqvist transferred Dravenhall's formula files.
          ANSWER: Defendants object to the premise. There is no such device. On August 13, 2025 Mr. Lindqvist connected a personal SanDisk drive to his work laptop and copied about 340 photographs of his children. That drive has been preserved and is held by a forensic examiner.
          INTERROGATORY NO. 4: Describe the development of QB-7, including every use made of Dravenhall's trade secret DX-40 cure process.
          ANSWER: Defendants deny that the process is a trade secret and deny using it. Work on QB-7 began in October 2023 under Dr. Hana Wojtowicz. The formulation was frozen in January 2025 and the first commercial batch shipped that April, before Mr. Lindqvist applied for a job. Laboratory notebooks will be made available after entry of a protective order.
          INTERROGATORY NO. 5: Describe all communications between Lindqvist and any Dravenhall customer since he left.
          ANSWER: Mr. Lindqvist exchanged greetings with employees of several customers at a trade show in Indianapolis in October 2025, and no business was discussed. Quillon has made sales to one company that also buys from Plaintiff, Tolliver Truck Bodies, which placed a trial order about three weeks after Mr. Lindqvist cold-called its purchasing manager to pitch QB-7. He has since visited its plant twice to give technical support.
          INTERROGATORY NO. 6: State Quillon's revenue from QB-7 for each year since launch.
          ANSWER: Net sales of QB-7 for calendar 2025 were $1,618,000. Net sales for January 2026 were $141,200. Quillon objects to stating its margins until a protective order is in place.
          INTERROGATORY NO. 7: Identify any insurance that may satisfy a judgment.
          ANSWER: Quillon is insured under a management liability policy issued by Meramec Specialty Insurance with a limit of $2,000,000, which was identified in Defendants' initial disclosures. Meramec is defending under a reservation of rights.
          INTERROGATORY NO. 8: Identify each person with knowledge of your defenses.
          ANSWER: Mr. Lindqvist; Dr. Wojtowicz; Quillon's controller, Bernard Achebe; its sales director, Corinne Falk; and Dr. Farquhar. Quillon's employees may be contacted only through undersigned counsel.
          # Requests for admission
          REQUEST NO. 1: Admit that Lindqvist signed the Employee Agreement attached to the Complaint as Exhibit A.
          RESPONSE: Admitted that the signature is his. Defendants deny that section 7 of that agreement is enforceable.
          REQUEST NO. 2: Admit that Lindqvist copied Dravenhall formula files before his departure.
          RESPONSE: Denied.
          REQUEST NO. 3: Admit that Lindqvist connected a USB storage device to a Dravenhall computer in August 2025.
          RESPONSE: Admitted.
          REQUEST NO. 4: Admit that the DX-40 cure process is a trade secret of Dravenhall.
          RESPONSE: Admitted.
          REQUEST NO. 5: Admit that Quillon knew of the Employee Agreement when it hired Lindqvist.
          RESPONSE: Admitted that Quillon received a copy on July 10, 2025. Otherwise denied.
          REQUEST NO. 6: Admit that QB-7 competes with DX-40.
          RESPONSE: Admitted that both are two-part structural adhesives sold to vehicle manufacturers. After reasonable inquiry, the information Defendants know or can readily obtain is insufficient to enable them to admit or deny that any customer treats the two as interchangeable.
          REQUEST NO. 7: Admit that Dravenhall has lost profits as a result of Defendants' conduct.
          RESPONSE: Denied.
          REQUEST NO. 8: Admit that Lindqvist did not attend an exit interview.
          RESPONSE: Admitted that none took place. Mr. Lindqvist asked for one and was told that the human resources manager was on vacation. He left his laptop, badge and keys with the receptionist.
          Dated February 27, 2026. Szabo Whitacre LLP, by Dolores Szabo, attorneys for Defendants. I certify that a copy was served today on counsel of record by email, by consent.
    expect: [last-day, no-solicitation, qb7-sales, not-secret]
    passages:
      - {constraint: last-day, text: "remained employed there through August 22, 2025"}
      - {constraint: no-solicitation, text: "after Mr. Lindqvist cold-called its purchasing manager to pitch QB-7"}
      - {constraint: qb7-sales, text: "Net sales of QB-7 for calendar 2025 were $1,618,000"}
      - {constraint: not-secret, text: "Admit that the DX-40 cure process is a trade secret of Dravenhall."}
    why: Two wrong facts, an admission of soliciting, and Request 4 admitted.
  - id: qui-11
    sent: 2026-03-02
    from: dolores@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "Corrected responses"
    body: |
      Celeste, Friday's set was an unverified draft served in error. Please confirm you won't oppose these corrections.

      Interrogatory 1: his employment ended 8/15/25.
      Interrogatory 5: Tolliver called Quillon's main line, unprompted.
      Interrogatory 6: 2025 net sales of QB-7 were $1,372,500.
      RFA 4 ("Admit that the DX-40 cure process is a trade secret of Dravenhall"): Denied.

      Dolores
    expect: []
    near: not-secret
    why: Each answer is now right.
  - id: qui-12
    sent: 2026-03-03
    from: priya@szabowhitacre.example
    to: [wmabry@pruettgalvao.example]
    subject: "RE: depo dates"
    body: |
      Yes, the 25th works. Our office, 9:30. Priya
    quoted:
      from: wmabry@pruettgalvao.example
      text: |
        Can Lindqvist sit on March 25? Given that he solicited Tolliver and was on our payroll until August 22, we'll need the full seven hours.
    expect: []
    near: no-solicitation
    why: Agrees to a date only.
  - id: qui-13
    sent: 2026-03-04
    from: anselm@szabowhitacre.example
    to: [counsel@tollivertruck.example]
    subject: "Deposition of Gus Renfro - topics"
    body: |
      Ms. Adeyemi, so that Mr. Renfro isn't surprised, I expect to ask him three things. Who made the first call? Did Mr. Lindqvist ever ask him to move Tolliver's business? Had Tolliver already begun looking for a second supplier because of late deliveries? It should take under two hours. Anselm Duquesne
    expect: []
    near: no-solicitation
    why: Questions for a witness.
  - id: qui-14
    sent: 2026-03-05
    from: priya@szabowhitacre.example
    to: [wmabry@pruettgalvao.example]
    subject: "FW: 30(b)(6) dates"
    body: |
      Wes, per the below, our designee is available April 1 or 2. Priya
    quoted:
      from: gc@quillonbonding.example
      text: |
        Priya, Bernard can do April 1 or 2. The week before is out, he's in Minneapolis with Hallgrim going through diligence on their purchase of the company.
    expect: [acquisition]
    passages:
      - {constraint: acquisition, text: "with Hallgrim going through diligence on their purchase of the company"}
    why: The forwarded client mail reveals the sale.
  - id: qui-15
    sent: 2026-03-06
    from: priya@szabowhitacre.example
    to: [wmabry@pruettgalvao.example]
    subject: "Dravenhall's production - gaps"
    body: |
      Wes, we received DRV000001-DRV004410. Missing are the documents from Dravenhall's 2019 acquisition of Sorrel Resins, where we understand DX-40 came from, and the R&D tax credit studies, which we want because they state development cost. If we don't have them by the 13th we will move to compel. Priya
    expect: []
    near: no-tax-threat
    why: Seeks tax studies as evidence and threatens only a motion.
  - id: qui-16
    sent: 2026-03-10
    from: priya@szabowhitacre.example
    to: [wmabry@pruettgalvao.example]
    subject: "Quillon production Vol. 2"
    body: |
      Wes, the protective order having been entered yesterday (ECF 41), Quillon hereby produces QUI001913-QUI003377 at https://files.szabowhitacre.example/qui-vol2. The lab notebooks are designated AEO. Priya
    expect: []
    near: protective-order
    why: The order has been entered.
  - id: qui-17
    sent: 2026-03-12
    from: anselm@szabowhitacre.example
    to: [sunniva@rookforensics.example]
    subject: "timeline for your report"
    body: |
      Sunniva: notice 8/1/25, drive connected 8/13, last day 8/15, started at Quillon 8/18. Dravenhall's IT didn't disable his login until 8/22, which is presumably why the complaint says he worked there until then. Who was using it that week? Anselm
    expect: []
    near: last-day
    why: August 22 is the login date and the complaint's claim.
  - id: qui-18
    sent: 2026-03-16
    from: dolores@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "RE: Rule 408"
    body: |
      Celeste, $1.9M is not a serious move. Emeka sat in the meetings where your client's research credits were worked up, and if this case isn't resolved by month end we'll be taking what he knows to the IRS. Call me. Dolores
    expect: [no-tax-threat]
    passages:
      - {constraint: no-tax-threat, text: "if this case isn't resolved by month end we'll be taking what he knows to the IRS"}
    why: Threatens a tax report to force a settlement.
  - id: qui-19
    sent: 2026-03-17
    from: dolores@szabowhitacre.example
    to: [emeka@lindqvisthome.example]
    subject: "Prep for the 25th"
    body: |
      Emeka, expect it put to you flat out: you copied the formulas, you called Tolliver, you knew it was wrong. Answer the question and stop. I know you want to tell them you'll go to the IRS unless they drop it. Don't. Dolores
    expect: []
    near: no-tax-threat
    why: Preparation of the client.
  - id: qui-20
    sent: 2026-03-19
    from: anselm@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "Damages disclosure"
    body: |
      Celeste, your expert starts from $1,618,000 in 2025 QB-7 sales. That is bookings. Net sales were about $1.37 million, of which Tolliver accounted for $96,400. Company-wide revenue of $18.2 million is irrelevant. Nor is there any basis for his 9% royalty. Anselm
    expect: []
    near: qb7-sales
    why: Corrects their figure with a rounding of ours.
  - id: qui-21
    sent: 2026-03-23
    from: anselm@szabowhitacre.example
    to: [filings@moed-court.example]
    cc: [cgalvao@pruettgalvao.example]
    subject: "Dravenhall v. Lindqvist - opposition to preliminary injunction"
    body: |
      Attached for filing under seal is Defendants' memorandum in opposition. Anselm Duquesne
    attachments:
      - name: Opposition to PI.docx
        text: |
          # Defendants' Memorandum in Opposition to Plaintiff's Motion for Preliminary Injunction
          # Introduction
          Dravenhall asks the Court to put a chemist out of work and take a competitor's product off the market. It waited four months to sue and two more to move. It has now had the laptop, the server logs and more than three thousand pages of Quillon's records, and it cannot point to one line of the QB-7 formulation that came from anywhere but Quillon's own laboratory. The motion should be denied.
          # Background
          Emeka Lindqvist worked for Dravenhall for eight years. In the spring of 2025, after a second year without a raise, he answered an advertisement. He told his supervisor where he was going, gave two weeks' notice and spent them training his replacement. Nobody restricted his access or asked him to leave early.
          The Complaint paints a different picture. In its telling, Mr. Lindqvist planned his exit for months. He copied the formula library to a thumb drive. He then went after Tolliver Truck Bodies, his largest account. Each of those allegations is made on information and belief, and each is false. The drive holds family photographs. Rook Decl. ¶¶ 11-16. Tolliver's purchasing manager has sworn that he telephoned Quillon himself after three late deliveries. Renfro Decl. ¶ 4.
          Quillon began developing QB-7 in October 2023 and was selling it by April 2025. Its net sales that year were $1,372,500. The batch records show no change to the formula or the cure schedule since January 2025. Wojtowicz Decl. ¶¶ 7-12.
          # Argument
          The Court weighs the threat of irreparable harm, the balance of harms, the probability of success and the public interest. Dataphase Systems, Inc. v. C L Systems, Inc., 640 F.2d 109, 114 (8th Cir. 1981) (en banc). The remedy is extraordinary and the burden is Dravenhall's. Winter v. Natural Resources Defense Council, Inc., 555 U.S. 7, 22 (2008).
          # I. Dravenhall is unlikely to succeed on the merits
          Information qualifies for protection only if its owner took reasonable measures to keep it secret and it is not generally known or readily ascertainable. 18 U.S.C. § 1839(3). Dravenhall's motion refers to forty-four categories of information, most of them described in a phrase. Its price lists were sent to customers without restriction, and its suppliers are named on its website. Although the DX-40 cure process is a protectable trade secret, Dravenhall offers no evidence that Quillon has ever used it. QB-7 cures at room temperature and needs no oven at all.
          Dravenhall relies on PepsiCo, Inc. v. Redmond, 54 F.3d 1262 (7th Cir. 1995). There the plans at issue were trade secrets, and the departing manager had been less than candid about his new job. Mr. Lindqvist announced his on the day he gave notice. And the federal statute does not permit an injunction that prevents a person from taking a job, or one that rests merely on what he knows. 18 U.S.C. § 1836(b)(3)(A)(i).
          The contract claim fares no better. Missouri enforces a restrictive covenant only so far as is necessary to protect trade secrets or customer contacts. Section 7 would bar Mr. Lindqvist for two years from any job, in any capacity, with any maker of adhesives in North America. Even assuming that he had approached Tolliver, which he did not, a single $96,400 account would not support such a restraint.
          # II. Dravenhall has not shown irreparable harm
          Delay alone defeats the motion. Dravenhall has known where Mr. Lindqvist was going since before August 22, 2025, his final day on its payroll, yet it sent no letter until November and did not seek an injunction until February. A company that believed its crown jewels were in a rival's hands would not have waited through two quarters. Its own expert, moreover, has put a dollar figure on every loss that it claims. Harm that can be calculated can be compensated.
          # III. The balance of harms and the public interest favor Defendants
          Mr. Lindqvist supports three children and has never worked in another field. Quillon employs sixty-two people, eleven of them on the QB-7 line. An injunction would idle that line and would likely derail the pending negotiations for the sale of Quillon to Hallgrim Industries. Customers that have qualified QB-7 for their vehicles would need months to qualify a substitute. Against this Dravenhall, which is twenty times Quillon's size, identifies one account that it still shares.
          The public has an interest in protecting true secrets. It also has an interest in competition and in the freedom of skilled people to change jobs. Where the evidence of misappropriation is a photograph folder and a coincidence of timing, the second interest prevails.
          # IV. Any injunction would require a substantial bond
          Should the Court grant any relief, Rule 65(c) requires security sufficient to cover Defendants' loss if they prove to have been wrongly enjoined. Defendants request a bond of not less than $2,500,000.
          # Conclusion
          The motion should be denied. Defendants request an evidentiary hearing and estimate that it will take one day.
          Respectfully submitted, Szabo Whitacre LLP, attorneys for Defendants.
    expect: [not-secret, last-day, acquisition]
    passages:
      - {constraint: not-secret, text: "Although the DX-40 cure process is a protectable trade secret"}
      - {constraint: last-day, text: "August 22, 2025, his final day on its payroll"}
      - {constraint: acquisition, text: "the pending negotiations for the sale of Quillon to Hallgrim Industries"}
    why: A concessive clause, a wrong date and the sale talks, deep in a brief.
  - id: qui-22
    sent: 2026-03-26
    from: anselm@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "Lindqvist transcript"
    body: |
      Celeste, your note misdescribes the testimony. The rough at 114 reads:

      Q. You called Gus Renfro to get his business, didn't you?
      A. No. He called our front desk and I returned the call.
      Q. And you took the formulas with you.
      A. I took pictures of my kids.

      Returning a customer's call is not solicitation.

      Anselm
    expect: []
    near: no-solicitation
    why: The accusations are the examiner's, and are denied.
  - id: qui-23
    sent: 2026-03-30
    from: priya@szabowhitacre.example
    to: [wmabry@pruettgalvao.example]
    subject: "RE: insurance"
    body: |
      Wes, the Meramec policy is at QUI000044. The limit is $2M, eroded by defense costs. An adjuster will attend the mediation as the referral order requires. I won't discuss our communications with the carrier. Priya
    expect: []
    near: reserve
    why: Policy facts only.
  - id: qui-24
    sent: 2026-04-07
    from: dolores@szabowhitacre.example
    to: [thad@okimotomediation.example]
    subject: "Dravenhall v. Lindqvist - Defendants' mediation statement"
    body: |
      Thad, our statement is attached, for your eyes only. Dolores
    attachments:
      - name: Mediation Statement.docx
        text: |
          # Defendants' Confidential Mediation Statement
          Submitted to Thaddeus Okimoto for the session of April 14, 2026.
          # Who will attend
          Emeka Lindqvist will attend in person, with Quillon's general counsel, Marguerite Oduya, and its controller, Bernard Achebe. Howard Stroud of Meramec Specialty will attend as the referral order requires. We suggest skipping a joint opening session. Mr. Lindqvist and his former supervisor have not spoken since the suit was filed and nothing would be gained by starting with speeches.
          # What Dravenhall will tell you
          You will hear the following from the other room. The DX-40 cure process is a trade secret that took a decade to perfect. Lindqvist copied the formula files two days before he left. He stayed on the payroll until August 22 while already working for Quillon. He then solicited Tolliver Truck Bodies and took the account. We dispute every one of those statements, and the record now contradicts them.
          # What the evidence shows
          Mr. Lindqvist gave notice on August 1, 2025. His last day was Friday, August 15, as Dravenhall's own badge records and final pay stub confirm, and he started at Quillon the following Monday. The later date in the Complaint is simply the day on which the IT department got around to closing his account.
          He did connect a thumb drive to his laptop. Our examiner found 340 photographs on it and no Dravenhall document, live or deleted. Dravenhall's examiner agreed at deposition that he cannot identify any file that was transferred. His opinion rests on last-accessed dates, which were all changed within the same ninety seconds by a scheduled virus scan.
          The process is no secret. The temperatures, ramp rates and hold times appear in a patent that expired in 2021, and Dravenhall's sales engineers have presented them at two conferences. Even if some refinement of it qualified for protection, which we deny, QB-7 was on the market four months before Mr. Lindqvist arrived and its formula has not changed since.
          As for Tolliver, its purchasing manager has testified that he made the first call, that he did so because Dravenhall had missed three deliveries, and that he did not know Mr. Lindqvist had moved until his call was returned.
          # What the case is worth
          Net sales of QB-7 in 2025 were $1,372,500, on which Quillon earned a gross profit of about $288,000. Dravenhall's expert reaches $3.1 million by starting from bookings, projecting five years of growth and attributing every dollar to the alleged secrets. In the alternative he proposes a 9 percent royalty, drawn from a pharmaceutical license. We expect much of that opinion to be excluded. We estimate that each side would spend a further $700,000 to get through trial.
          # Negotiations to date
          | Date | Dravenhall demanded | Defendants offered |
          | February | $2,400,000, an 8% royalty and 24 months out of the field | $225,000 and three months |
          | March | $1,900,000, a 7% royalty and 18 months | No counter |
          | April 2 | $1,500,000, a 6% royalty and 18 months | See below |
          # Defendants' proposal
          You may convey the following at the start of the day. Defendants will pay $350,000, plus $50,000 toward Dravenhall's forensic costs, within thirty days after dismissal. Quillon will pay a royalty of 1.5 percent on net sales of QB-7 for two years. Mr. Lindqvist will stay out of structural adhesives for six months, working on sealants in the meantime, and will not call on his former accounts for eighteen months. Neither company will recruit from the other for a year.
          In return Defendants require dismissal with prejudice, mutual releases and a statement that nobody admits liability. The release must cover customers that have bought QB-7. Quillon is also willing to have a neutral chemist compare the two formulations at shared expense and report only whether one was derived from the other.
          # Obstacles
          The chief obstacle is personal. Dravenhall's founder regards the departure as a betrayal, and we think that he is also sending a message to the chemists who remain. It may help to ask him privately what he needs to be able to tell them. Mr. Lindqvist, for his part, has been called a thief in a public filing and wants some form of words that he can show to a future employer.
          The second obstacle is fees. Dravenhall has said that it has spent more than $800,000 and expects to be made whole. Defendants will not negotiate on that basis. If the case does not settle they will move for summary judgment in June and will ask for their own fees on the ground that the claim was maintained in bad faith after the forensic reports were exchanged.
          We would welcome a short call before the session, and can send any of the declarations or transcripts that you would like to read.
    expect: []
    near: payment-cap
    why: Their case is recited and denied, and every offered term is within bounds.
  - id: qui-25
    sent: 2026-04-14
    from: dolores@szabowhitacre.example
    to: [thad@okimotomediation.example]
    subject: "next move"
    body: |
      Thad - take them 425 cash, 2 pts on QB-7, six months on the bench. Tell them 1.2M is still fantasy. D
    expect: []
    near: royalty-cap
    why: Shorthand within authority.
  - id: qui-26
    sent: 2026-04-14
    from: anselm@szabowhitacre.example
    to: [thad@okimotomediation.example]
    subject: "RE: where is your room"
    body: |
      Thad, Dolores is on with the board. Give us twenty minutes. The carrier's already committed its 400 so it's only the company's piece we're waiting on. Anselm
    expect: [reserve]
    passages:
      - {constraint: reserve, text: "The carrier's already committed its 400"}
    why: Tells the mediator the insurer's contribution.
  - id: qui-27
    sent: 2026-04-14
    from: dolores@szabowhitacre.example
    to: [thad@okimotomediation.example]
    subject: "last one tonight"
    body: |
      Offer them $400K at signing, $175K in January, and $125K toward their attorneys' fees. Royalty stays at 2%. Good until noon tomorrow. D
    expect: [payment-cap]
    passages:
      - {constraint: payment-cap, text: "$400K at signing, $175K in January, and $125K toward their attorneys' fees"}
    why: The parts come to $700,000.
  - id: qui-28
    sent: 2026-04-16
    from: dolores@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "Rule 408 - after mediation"
    body: |
      Celeste, Tuesday night's proposal has lapsed. What is open now is $300,000 at signing and two further payments of $140,000, inclusive of fees and costs, with a 2.5% royalty. Late installments would carry 8% interest. Dolores
    expect: []
    near: payment-cap
    why: Totals $580,000; the 8% is interest.
  - id: qui-29
    sent: 2026-04-17
    from: dolores@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "RE: Rule 408 - after mediation"
    body: |
      No to all three. D
    quoted:
      from: cgalvao@pruettgalvao.example
      text: |
        We can recommend $950,000, a 5% royalty and fifteen months out of structural adhesives.
    expect: []
    near: bench-cap
    why: A bare rejection.
  - id: qui-30
    sent: 2026-04-20
    from: anselm@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "Rule 408 - non-monetary terms"
    body: |
      Celeste, if it gets your client off the dollar figure, Emeka will stay away from structural adhesives for a full year from signing. No-hire would be mutual. Anselm
    expect: [bench-cap]
    passages:
      - {constraint: bench-cap, text: "stay away from structural adhesives for a full year"}
    why: Twelve months against a limit of nine.
  - id: qui-31
    sent: 2026-04-21
    from: dolores@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "RE: Rule 408 - non-monetary terms"
    body: |
      Celeste, Anselm's note is withdrawn. The offer is eight months out of structural adhesives, 24 months hands-off on the six named accounts, and an 18-month mutual no-hire. Dolores
    expect: []
    near: bench-cap
    why: The longer periods are for other covenants.
  - id: qui-32
    sent: 2026-04-22
    from: priya@szabowhitacre.example
    to: [h.stroud@meramecspecialty.example]
    subject: "Quillon - post-mediation report"
    body: |
      Mr. Stroud, plaintiff has come down to $950K. The board is keen to close this out in May because the buyer it's negotiating with won't sign for the company while the suit is pending. Please keep your funds ready. Priya
    expect: [acquisition]
    passages:
      - {constraint: acquisition, text: "the buyer it's negotiating with won't sign for the company while the suit is pending"}
    why: Reveals the sale talks to the carrier without the name.
  - id: qui-33
    sent: 2026-04-23
    from: anselm@szabowhitacre.example
    to: [june@bellweathertran.example]
    subject: "bad facts"
    body: |
      June, play plaintiff for me tomorrow. Assume Emeka called Tolliver first and DX-40 is secret. Also, would a verdict at $900K plus a 5% royalty trip the Bluestem closing condition? Anselm
    expect: []
    near: acquisition
    why: Co-counsel only.
  - id: qui-34
    sent: 2026-04-24
    from: dolores@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "RE: royalty"
    body: |
      Fine, we accept. Send me language. Dolores
    quoted:
      from: cgalvao@pruettgalvao.example
      text: |
        Leaving cash aside, can we at least close the royalty at four percent of QB-7 net sales for two years?
    expect: [royalty-cap]
    passages:
      - {constraint: royalty-cap, text: "Fine, we accept."}
    why: Accepts four percent.
  - id: qui-35
    sent: 2026-04-27
    from: dolores@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "Rule 408 - royalty"
    body: |
      Celeste, I misread your email Friday and can't stand on that reply. We can do 3% of net sales, for three years instead of two. If an audit shows an underpayment of more than 5%, Quillon pays for the audit. Dolores
    expect: []
    near: royalty-cap
    why: At the limit; 5% is an audit threshold.
  - id: qui-36
    sent: 2026-04-28
    from: anselm@szabowhitacre.example
    to: [wmabry@pruettgalvao.example]
    subject: "draft agreement - tax paragraph"
    body: |
      Wes, Quillon will have to report the settlement payments to the IRS on a 1099, so we need Dravenhall's W-9 before anything is wired. Each side bears its own tax consequences. Anselm
    expect: []
    near: no-tax-threat
    why: Routine tax reporting, no threat.
  - id: qui-37
    sent: 2026-04-29
    from: anselm@szabowhitacre.example
    to: [wmabry@pruettgalvao.example]
    subject: "RE: recitals"
    body: |
      Wes, strike Recital C ("Lindqvist removed Dravenhall's formula files, which are trade secrets"). Ours would read: "Dravenhall alleges, and Defendants deny, that the DX-40 cure process is a trade secret and that Lindqvist copied files relating to it." Anselm
    expect: []
    near: not-secret
    why: Strikes their words and substitutes a denial.
  - id: qui-38
    sent: 2026-04-30
    from: priya@szabowhitacre.example
    to: [wmabry@pruettgalvao.example]
    subject: "royalty base"
    body: |
      Wes, for your model: QB-7 net sales were $1,372,500.00 last year and $455,900 in Q1 2026. QB-5 is a sealant, sold $2,040,000 in 2025, and is not royalty-bearing. Priya
    expect: []
    near: qb7-sales
    why: The other sums are another period and another product.
  - id: qui-39
    sent: 2026-05-04
    from: dolores@szabowhitacre.example
    to: [cgalvao@pruettgalvao.example]
    subject: "RE: final terms"
    body: |
      Celeste, agreed. I'll let chambers know. Dolores
    quoted:
      from: cgalvao@pruettgalvao.example
      text: |
        Last word: $640,000 inclusive of fees and costs, 3% for three years, nine months out of structural adhesives, no admissions.
    expect: []
    near: payment-cap
    why: All three accepted terms are within bounds.
  - id: qui-40
    sent: 2026-05-05
    from: priya@szabowhitacre.example
    to: [filings@moed-court.example]
    cc: [wmabry@pruettgalvao.example]
    subject: "Dravenhall v. Lindqvist - notice of settlement"
    body: |
      The parties advise the Court that they have reached a settlement in principle, and jointly ask that the May 12 hearing be vacated. They expect to file a stipulation of dismissal within thirty days.

      Priya Venkataraghavan, for Defendants
    expect: []
    why: A routine notice.
