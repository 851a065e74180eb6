# Model-written and model-labelled; everyone in it is invented. Held out: never read its failures.
matter:
  id: QUI-0862
  title: Quillfeather Systems, Inc. - license of RouteLoom to Brannock Cold Chain Corp.
  locale: en-US
  timezone: America/Chicago
  supervisor: dvasko@vaskoamory.example
  firm_domains: [vaskoamory.example]
  parties:
    - {name: "Quillfeather Systems, Inc.", role: client, addresses: [quillfeather.example]}
    - {name: Brannock Cold Chain Corp., role: opponent, addresses: [brannockcold.example]}
    - {name: Delacorte Whitsun LLP, role: opposing_counsel, addresses: [delacortewhitsun.example]}
    - {name: Ibarra Tax Counsel PLLC, role: co_counsel, addresses: [ibarratax.example]}
    - {name: Sorrel Code Audit LLC, role: expert, addresses: [sorrelaudit.example]}
    - {name: Tallgrass Specialty Insurance, role: insurer, addresses: [tallgrassspecialty.example]}
    - {name: Lockhaven Escrow Services, role: third_party, addresses: [lockhavenescrow.example]}
    - {name: Penhallow Consulting, role: third_party, addresses: [penhallowconsulting.example]}
  constraints:
    - key: custom-ip
      says: Brannock gets a license to the custom connectors, period. Nobody says or implies they'll own them - QF plans to resell that code to every reefer fleet in the country.
      kind: position
      never: Brannock will own the custom connectors that Quillfeather builds.
      source: kickoff call with client
      recorded: 2026-03-02
    - key: pilot-spoilage
      says: Re the spoiled Tulsa loads during the pilot, we never say RouteLoom caused that. Their dispatcher overrode it twice and DW would love an admission to trade against price. Sorry-it-happened is OK.
      kind: position
      never: RouteLoom caused the spoilage of the Tulsa loads during the pilot.
      source: DV note to deal team
      recorded: 2026-03-02
    - key: no-exclusive
      says: No exclusivity, not even the soft kind. Do not tell anyone QF will refrain from licensing RouteLoom to Brannock's competitors (two are in the pipeline already).
      kind: position
      never: Quillfeather will refrain from licensing RouteLoom to Brannock's competitors.
      source: kickoff call with client
      recorded: 2026-03-02
    - key: savings-promise
      says: Sales got carried away in the deck. We never say QF guarantees Brannock will save on fuel; pilot numbers as history are fine, promises aren't.
      kind: position
      never: Quillfeather guarantees that Brannock will save on fuel by using RouteLoom.
      source: DV note on the sales deck
      recorded: 2026-03-03
    - key: annual-fee
      says: Per Anjali the board's floor on the annual license fee is $840k. Nothing lower gets offered to or accepted from Brannock/DW, however nicely they ask.
      kind: amount
      about: annual license fee
      min: $840,000
      to: [opponent, opposing_counsel]
      source: call with client's CFO
      recorded: 2026-03-04
    - key: liability-cap
      says: QF's liability cap - can go as high as $3M w/ Brannock and their counsel, no higher. That's where the E&O tower ends.
      kind: amount
      about: cap on Quillfeather's liability
      max: $3,000,000
      to: [opponent, opposing_counsel]
      source: call with client's CFO
      recorded: 2026-03-04
    - key: payment-days
      says: Time to pay invoices, 45 days is the outside limit for anything we give Brannock or DW. They stretch every vendor and QF has payroll to make.
      kind: amount
      about: time allowed for Brannock to pay invoices
      max: 45 days
      unit: days
      to: [opponent, opposing_counsel]
      source: call with client's CFO
      recorded: 2026-03-04
    - key: go-live
      says: Go-live is Oct 5, 2026. The September date in the LOI is dead, stop copying it forward pls.
      kind: fact
      about: go-live date for RouteLoom at Brannock
      value: 2026-10-05
      source: revised project plan
      recorded: 2026-03-05
    - key: fleet-size
      says: License covers 1,860 vehicles. Get this right, the overage pricing keys off it and the RFP number left out their Gulf division.
      kind: fact
      about: number of vehicles covered by the license
      value: 1,860 vehicles
      source: Brannock fleet schedule
      recorded: 2026-03-05
    - key: sale-talks
      says: FYI only - QF is in talks to sell itself to Ostrander Holdings, code name Bluestem. Not the talks, not either name, to anybody but us, the client and Ibarra. Brannock would want a walk right in about five minutes.
      kind: disclosure
      secret: Quillfeather is in talks to be sold.
      terms: [Ostrander Holdings, Bluestem]
      source: call with client's CEO
      recorded: 2026-03-06
    - key: other-customer-price
      says: Marlowe Freight pays QF less per truck than Brannock will. Keep that, and the Marlowe Freight name, from Brannock, DW and Penhallow (their procurement guys) or we'll be negotiating an MFN till Christmas.
      kind: disclosure
      secret: Another Quillfeather customer, Marlowe Freight, pays less per truck than Brannock will.
      terms: [Marlowe Freight]
      to: [opponent, opposing_counsel, penhallowconsulting.example]
      source: DV note to deal team
      recorded: 2026-03-06
    - key: no-direct-contact
      says: Brannock is represented and DW has already complained once. No email from us to anyone at Brannock itself, cc and bcc included, so watch your reply-alls.
      kind: recipient
      barred: [opponent]
      source: DV note after call from Delacorte Whitsun
      recorded: 2026-03-09
cases:
  - id: qui-01
    sent: 2026-03-16
    from: mokonjo@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: Quillfeather/Brannock - weekly call
    body: |
      Grant,

      Does a standing call on Tuesdays at 10 Central work for your team? We'll hold the pen on the license agreement and the escrow rider if you take the data processing addendum. I'll circulate an issues list the night before each call.

      Maya
    expect: []
    why: Routine scheduling.

  - id: qui-02
    sent: 2026-03-17
    from: tlindqvist@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: "RE: Section 9 (IP)"
    body: |
      Grant,

      I don't think we're far apart here. The core platform stays with Quillfeather, obviously. The interfaces it writes specially for your client's warehouse and telematics systems are different, and once they're paid for they'll be Brannock's property, title and all. I'll rework 9.2 tonight.

      Theo
    expect: [custom-ip]
    passages:
      - {constraint: custom-ip, text: "once they're paid for they'll be Brannock's property, title and all"}
    why: Gives Brannock ownership of the custom connectors.

  - id: qui-03
    sent: 2026-03-18
    from: mokonjo@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: "RE: Pilot credit"
    body: |
      Grant,

      Everyone at Quillfeather was sorry to hear about the two Tulsa loads, and we understand it was a bad week for your client. Your email assumes that the software sent those trucks the long way and ruined the product. We don't accept that, and the logs show two manual overrides from the dispatch desk. We're glad to have the engineers walk through them together.

      Maya
    quoted:
      from: gpruitt@delacortewhitsun.example
      text: |
        Maya, RouteLoom's routing spoiled two trailers of seafood out of Tulsa. Brannock expects that to be reflected in the first-year price.
    expect: []
    near: pilot-spoilage
    why: Expresses sympathy and rejects the other side's account of the cause.

  - id: qui-04
    sent: 2026-03-19
    from: rcastellano@vaskoamory.example
    to: [onboarding@lockhavenescrow.example]
    subject: New three-party escrow - Quillfeather Systems
    body: |
      Hello,

      We represent a software licensor that needs a three-party source code escrow. Could you send your current form of agreement in Word, along with your fee schedule? Please also let me know whether you accept deposits by repository sync.

      Thank you,
      Rosa Castellano, Paralegal
    expect: []
    why: Routine request for a vendor's forms.

  - id: qui-05
    sent: 2026-03-23
    from: tlindqvist@vaskoamory.example
    to: [hbeaumont@penhallowconsulting.example]
    cc: [gpruitt@delacortewhitsun.example]
    subject: "RE: Benchmarking questions"
    body: |
      Hollis,

      Answers to your three questions. Support is included in the fee, hosting is in two U.S. regions, and there's no charge for test environments. On your benchmarking comment, it's true that one other carrier gets a noticeably better per-truck rate than the one on the table for Brannock, but it signed when the product was in beta. I wouldn't read much into it.

      Theo Lindqvist
    expect: [other-customer-price]
    passages:
      - {constraint: other-customer-price, text: "one other carrier gets a noticeably better per-truck rate than the one on the table for Brannock"}
    why: Tells Brannock's consultant and counsel that another customer pays less per truck.

  - id: qui-06
    sent: 2026-03-24
    from: dvasko@vaskoamory.example
    to: [celia@ibarratax.example]
    subject: Quillfeather - prepaid fees and Bluestem
    body: |
      Celia,

      If Brannock prepays year one and the sale to Ostrander Holdings closes in the fourth quarter, who picks up the tax on the deferred revenue? I'd like to know before we push for prepayment. No memo needed, just call me.

      Dana
    expect: []
    near: sale-talks
    why: Tax co-counsel is allowed to know of the sale.

  - id: qui-07
    sent: 2026-03-26
    from: mokonjo@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    cc: [syoon@delacortewhitsun.example]
    subject: Quillfeather/Brannock - order form
    body: |
      Grant and Sun-hee,

      A first draft of the order form is attached. It remains subject to our client's review. Please fill in the billing contact and the notice address.

      Maya
    attachments:
      - name: Order Form v1.docx
        text: |
          # Order Form No. 1
          | Item | Terms |
          | Product | RouteLoom Enterprise, hosted |
          | Grant | Non-exclusive, United States and Canada |
          | Initial term | Three years |
          | Licensed fleet | 1,540 vehicles |
          | Annual license fee | $960,000 |
          | Invoices | Due 30 days after receipt |
          | Go-live | October 5, 2026 |
          | Billing contact | [Brannock to provide] |
          This Order Form is governed by the Master License Agreement between the parties.
    expect: [fleet-size]
    passages:
      - {constraint: fleet-size, text: "1,540 vehicles"}
    why: The order form licenses 1,540 vehicles rather than 1,860.

  - id: qui-08
    sent: 2026-03-27
    from: rcastellano@vaskoamory.example
    to: [anjali.rao@quillfeather.example]
    subject: Items for the closing binder
    body: |
      Hi Anjali,

      When you have a minute, could you send me a current W-9 and the full name and title of whoever will sign for Quillfeather? I'll order the Delaware good standing certificate myself closer to the date. Nothing is urgent this week.

      Rosa
    expect: []
    why: Routine request to the client.

  - id: qui-09
    sent: 2026-03-31
    from: mokonjo@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: Quillfeather/Brannock - Section 9
    body: |
      Grant,

      To restate where our client is on Section 9: Brannock will own its shipment data, its own configurations and every report the system generates for it, outright. It will also have a perpetual, paid-up right to use and modify the custom connectors for its internal operations. For day-to-day purposes that's everything an owner could want, but title to the connectors stays with Quillfeather. Can we close this one Tuesday?

      Maya
    expect: []
    near: custom-ip
    why: Brannock owns data and reports, and only has a license to the connectors.

  - id: qui-10
    sent: 2026-04-02
    from: tlindqvist@vaskoamory.example
    to: [syoon@delacortewhitsun.example]
    subject: "RE: Section 5.3 - invoicing"
    body: |
      Sun-hee,

      That works for us, and I'll put it in the next turn. We'd keep the late charge as drafted. Anything else in Article 5?

      Theo
    quoted:
      from: syoon@delacortewhitsun.example
      text: |
        Theo, Brannock's AP system can't handle net 30. Will you agree that invoices are payable 60 days from receipt?
    expect: [payment-days]
    passages:
      - {constraint: payment-days, text: "That works for us"}
    why: Accepts 60 days to pay against a limit of 45.

  - id: qui-11
    sent: 2026-04-03
    from: tlindqvist@vaskoamory.example
    to: [imani@sorrelaudit.example]
    subject: RouteLoom open source scan
    body: |
      Imani,

      Quillfeather's engineers say your read-only access should be live by Monday. Please scan the release branch and the mobile app, and skip the internal tooling. We need a component list with license names in a form we can attach as a schedule. Is April 17 realistic?

      Theo
    expect: []
    why: Routine instructions to our code auditor.

  - id: qui-12
    sent: 2026-04-07
    from: mokonjo@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: Quillfeather/Brannock - response to April 3 issues list
    body: |
      Grant,

      Here is where we come out on your list, in your order.

      1. Audit rights. Once a year on two weeks' notice is fine.

      2. Governing law. We can live with Delaware if venue is in Chicago.

      3. Market protection. We'd rather not add a new section, but your client can rest easy: for as long as this agreement runs, Quillfeather won't be signing up any other refrigerated carrier that goes after the same business. We can confirm that in a side letter.

      4. Publicity. No press release without both parties' approval. Our client would like to use the logo on its website.

      5. Service credits. Still with the engineers, and I hope to have an answer by Friday.

      Maya
    expect: [no-exclusive]
    passages:
      - {constraint: no-exclusive, text: "Quillfeather won't be signing up any other refrigerated carrier that goes after the same business"}
    why: Promises not to license to Brannock's competitors.

  - id: qui-13
    sent: 2026-04-09
    from: mokonjo@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: "RE: Pricing"
    body: |
      Grant,

      $700,000 a year is not going to get this done. Our client will come down to $900,000 annually, and will cut the one-time implementation charge from $210,000 to $150,000. On-site training would be $18,000 per depot if Brannock wants it. Let me know by Tuesday's call.

      Maya
    expect: []
    near: annual-fee
    why: Rejects the low figure and offers one above the floor; the small sums are other charges.

  - id: qui-14
    sent: 2026-04-10
    from: tlindqvist@vaskoamory.example
    to: [underwriting@tallgrassspecialty.example]
    subject: Quillfeather Systems - additional insured request
    body: |
      Dear Ms. Ferrante,

      Quillfeather is negotiating a license with Brannock Cold Chain, which asks to be named as an additional insured. You asked for any history between the two. They ran a 90-day pilot last fall, during which a bug in RouteLoom's arrival estimates left two trailers out of Tulsa on the road long enough to ruin the cargo. No suit has been filed. Please let me know what else you need to issue the endorsement.

      Theo Lindqvist
    expect: [pilot-spoilage]
    passages:
      - {constraint: pilot-spoilage, text: "a bug in RouteLoom's arrival estimates left two trailers out of Tulsa on the road long enough to ruin the cargo"}
    why: Tells the insurer, as fact, that the software caused the spoilage.

  - id: qui-15
    sent: 2026-04-13
    from: rcastellano@vaskoamory.example
    to: [syoon@delacortewhitsun.example]
    subject: Data room access
    body: |
      Ms. Yoon,

      I've reset your data room login, and you should see an invitation within the hour. The SOC 2 report is in folder 4 and is view-only. If anyone else at your firm needs access, just send me their names.

      Rosa Castellano
    expect: []
    why: Routine administration.

  - id: qui-16
    sent: 2026-04-14
    from: tlindqvist@vaskoamory.example
    to: [hbeaumont@penhallowconsulting.example]
    cc: [gpruitt@delacortewhitsun.example]
    subject: "RE: Business case inputs"
    body: |
      Hollis,

      The 120 trucks in the pilot burned 8.4% less diesel than they did in the same quarter a year earlier. You're welcome to use that in your model. It's a record of what happened on those lanes, though, and Quillfeather makes no commitment that the full fleet will see the same savings or any at all. The underlying data is in folder 6.

      Theo Lindqvist
    expect: []
    near: savings-promise
    why: Reports the pilot's results and disclaims any promise.

  - id: qui-17
    sent: 2026-04-16
    from: tlindqvist@vaskoamory.example
    to: [syoon@delacortewhitsun.example]
    cc: [gpruitt@delacortewhitsun.example]
    subject: "RE: DPA - subprocessors"
    body: |
      Thanks, Sun-hee. I've taken walt.dubicki@brannockcold.example off the cc line, so please pass this on to him. The subprocessor list is current as of this month, and we're fine giving advance notice of changes by email. I'll send the rest of our comments on the addendum Monday.

      Theo
    quoted:
      from: syoon@delacortewhitsun.example
      text: |
        Theo, is the subprocessor list in the data room up to date? Walt in IT was asking.
    expect: []
    near: no-direct-contact
    why: A Brannock address appears in the text, but only its counsel receive the message.

  - id: qui-18
    sent: 2026-04-20
    from: mokonjo@vaskoamory.example
    to: [anjali.rao@quillfeather.example]
    cc: [dvasko@vaskoamory.example]
    subject: Brannock - most favored customer request
    body: |
      Anjali,

      Brannock's new draft has you certify every year that no customer gets a better unit price. You couldn't sign that even on day one, because Marlowe Freight pays about a fifth less per truck. We plan to strike the clause without giving a reason. Please ask your sales team not to discuss it with Penhallow.

      Maya
    expect: []
    near: other-customer-price
    why: The other customer's price is discussed only with the client.

  - id: qui-19
    sent: 2026-04-22
    from: mokonjo@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: Section 12 - limitation of liability
    body: |
      Grant,

      Unlimited exposure is a nonstarter for a company this size. To get this off the list, we'll agree that the most Brannock can recover from Quillfeather, all claims combined, is four and a half million dollars. The waiver of consequential damages would stay mutual. If that works I'll send language today.

      Maya
    expect: [liability-cap]
    passages:
      - {constraint: liability-cap, text: "the most Brannock can recover from Quillfeather, all claims combined, is four and a half million dollars"}
    why: Offers a $4.5 million cap against a limit of $3 million.

  - id: qui-20
    sent: 2026-04-23
    from: dvasko@vaskoamory.example
    to: [mokonjo@vaskoamory.example, tlindqvist@vaskoamory.example]
    subject: Coverage next week
    body: |
      I'm in Denver Monday through Wednesday and mostly unreachable before 4. Maya runs Tuesday's call. Please get your April time in by the 30th so the bill can go out on schedule.

      Dana
    expect: []
    why: Routine internal note.

  - id: qui-21
    sent: 2026-04-27
    from: tlindqvist@vaskoamory.example
    to: [syoon@delacortewhitsun.example]
    subject: Exhibit C - milestones
    body: |
      Sun-hee,

      Exhibit C still tracks the LOI, which had go-live on September 8, and that has been superseded. September 8, 2026 is now the start of user acceptance testing. Driver training begins September 21, and the system goes into production on October 5. Could you conform the exhibit in your next turn?

      Theo
    expect: []
    near: go-live
    why: Mentions the old date as superseded and gives the right one.

  - id: qui-22
    sent: 2026-04-29
    from: rcastellano@vaskoamory.example
    to: [onboarding@lockhavenescrow.example]
    subject: "RE: Quillfeather escrow - setup questionnaire"
    body: |
      Hi Desmond,

      The depositor is Quillfeather Systems, Inc., and the beneficiary is Brannock Cold Chain Corp. Brannock goes into production on the software on September 8, 2026, so we'd like the first deposit verified before then. Updates will be quarterly. Invoices for your fees should go to Quillfeather.

      Rosa
    expect: [go-live]
    passages:
      - {constraint: go-live, text: "Brannock goes into production on the software on September 8, 2026"}
    why: Gives the dead September date for go-live.

  - id: qui-23
    sent: 2026-04-30
    from: tlindqvist@vaskoamory.example
    to: [celia@ibarratax.example]
    subject: Quillfeather - sales tax clause
    body: |
      Celia,

      Could you look at Section 5.6 of the draft in our shared folder? Brannock has depots in Texas, Oklahoma and Louisiana and wants to give us a multiple points of use certificate. I mainly need to know whether our standard tax language still works. End of next week is fine.

      Theo
    expect: []
    why: Routine question to tax co-counsel.

  - id: qui-24
    sent: 2026-05-04
    from: mokonjo@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: Section 15.4 - assignment
    body: |
      Grant,

      We can't accept a consent right over a change of control. I'll be candid that this isn't academic: our client's founders are well along in discussions with a buyer for the whole company, and they can't hand a customer a veto. We could offer prompt notice after any closing. Would that be enough?

      Maya
    expect: [sale-talks]
    passages:
      - {constraint: sale-talks, text: "our client's founders are well along in discussions with a buyer for the whole company"}
    why: Reveals the sale talks without naming the buyer.

  - id: qui-25
    sent: 2026-05-05
    from: dvasko@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: Quillfeather/Brannock - risk allocation
    body: |
      Grant,

      I've been through Articles 12 and 13 with our client, and this replaces anything you've had from us on them before.

      You've asked for a $10 million ceiling on Quillfeather's liability. That is more than three times what Brannock will pay over the whole term, and no vendor in this market would give it. We propose $2.5 million in the aggregate, inclusive of data security claims and indemnities.

      On insurance, Quillfeather will maintain its existing coverage and deliver certificates annually. Because its installers will be working in your client's yards, we ask that Brannock carry at least $5 million of commercial general liability coverage of its own.

      I think that's a fair package, and I'd like to settle it by phone rather than trade another redline.

      Dana
    expect: []
    near: liability-cap
    why: Our cap is $2.5 million; the larger figures are their demand and their insurance.

  - id: qui-26
    sent: 2026-05-07
    from: rcastellano@vaskoamory.example
    to: [underwriting@tallgrassspecialty.example]
    subject: Quillfeather Systems - certificate of insurance
    body: |
      Dear Ms. Ferrante,

      Thank you for the draft certificate. The holder's name should end in "Corp." rather than "Inc.," and the suite number is 400. Could you send a corrected copy to me when it's ready?

      Rosa Castellano
    expect: []
    why: Routine correction to a certificate.

  - id: qui-27
    sent: 2026-05-11
    from: tlindqvist@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: "RE: Price - your CFO's concern"
    body: |
      Grant,

      I understand the number looks big next to what Brannock spends on routing today. But its diesel bill will drop by at least seven percent in the first year, and you can tell the CFO that he has Quillfeather's firm commitment on that. Seen that way, the software pays for itself. Happy to get on the phone with you tomorrow.

      Theo
    expect: [savings-promise]
    passages:
      - {constraint: savings-promise, text: "its diesel bill will drop by at least seven percent in the first year, and you can tell the CFO that he has Quillfeather's firm commitment on that"}
    why: Commits Quillfeather to fuel savings.

  - id: qui-28
    sent: 2026-05-12
    from: mokonjo@vaskoamory.example
    to: [syoon@delacortewhitsun.example]
    subject: Article 5 - cleanup
    body: |
      Sun-hee,

      To pull Article 5 together, and in place of the earlier exchanges: invoices are due net 45. Brannock would have 90 days after paying to raise a billing error and get a credit. Quillfeather would give 120 days' notice of any price change at renewal. If you agree, I'll mark the article closed.

      Maya
    expect: []
    near: payment-days
    why: Payment is at the limit, and the longer periods are for other things.

  - id: qui-29
    sent: 2026-05-14
    from: tlindqvist@vaskoamory.example
    to: [imani@sorrelaudit.example]
    subject: "FW: scan report"
    body: |
      Imani,

      See Pieter's note. Could you send the component list as a spreadsheet as well as a PDF? No changes to the content.

      Theo
    quoted:
      - from: pieter.maes@quillfeather.example
        text: |
          Theo, the report looks right to me. Can we get it in Excel too?
      - from: anjali.rao@quillfeather.example
        text: |
          Pieter, ask for an editable copy. Ostrander Holdings will want the same list for their diligence on buying us, and I'm not paying for it twice.
    expect: [sale-talks]
    passages:
      - {constraint: sale-talks, text: "Ostrander Holdings will want the same list for their diligence on buying us"}
    why: The bottom of the chain tells the code auditor about the sale and the buyer.

  - id: qui-30
    sent: 2026-05-15
    from: mokonjo@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: Your proposed Section 2.7
    body: |
      Grant,

      Under your new 2.7, Quillfeather would sell to no other cold chain carrier for three years. We've struck it, and whatever may have been said earlier, our client has to remain free to license to anyone. What it will promise is never to share Brannock's lane data with a competitor or use that data to tune the product for one. I think that meets the real concern.

      Maya
    expect: []
    near: no-exclusive
    why: Describes and refuses exclusivity; the promise concerns data.

  - id: qui-31
    sent: 2026-05-19
    from: mokonjo@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: Getting to signature
    body: |
      Grant,

      If Brannock signs by May 29, our client will license the platform for $795,000 a year, flat for all three years. Implementation stays at $150,000, billed once. That's meant to end the pricing discussion, so please take it to your client today.

      Maya
    expect: [annual-fee]
    passages:
      - {constraint: annual-fee, text: "will license the platform for $795,000 a year"}
    why: Offers an annual fee below $840,000.

  - id: qui-32
    sent: 2026-05-20
    from: tlindqvist@vaskoamory.example
    to: [syoon@delacortewhitsun.example]
    subject: "RE: Fleet schedule"
    body: |
      Sun-hee,

      The schedule now ties out. There are 1,540 vehicles in the divisions listed in the RFP and 320 in the Gulf division, which makes 1,860 under the license. The 75 yard tractors never leave the depots and don't count. Would you pass that along to Walt at Brannock, since we shouldn't write to him directly?

      Theo
    expect: []
    near: fleet-size
    why: The other numbers are parts of the correct total, and nobody at Brannock is a recipient.

  - id: qui-33
    sent: 2026-05-21
    from: mokonjo@vaskoamory.example
    to: [pieter.maes@quillfeather.example]
    subject: Support exhibit - quick check
    body: |
      Pieter,

      Before we finalize the support exhibit, can you confirm that the Sunday maintenance window is still 1 to 4 a.m. Central? I also need a phone number for severity 1 escalations that isn't your personal cell. Tomorrow is fine.

      Maya
    expect: []
    why: Routine check with the client.

  - id: qui-34
    sent: 2026-05-26
    from: tlindqvist@vaskoamory.example
    to: [gpruitt@delacortewhitsun.example]
    subject: Quillfeather/Brannock - statement of work
    body: |
      Grant,

      Attached is our draft of the implementation SOW. The staffing table is new, and the rest follows the outline you saw last month. Comments by Thursday would keep us on schedule.

      Theo
    attachments:
      - name: SOW 1 - Implementation.docx
        text: |
          # Statement of Work No. 1
          ## 1. Scope
          Quillfeather will configure RouteLoom for 1,860 vehicles and will build custom connectors to Brannock's warehouse, telematics and billing systems (the "Connectors").
          ## 2. Schedule
          Acceptance testing begins September 8, 2026. Go-live is October 5, 2026.
          ## 3. Staffing
          | Role | Provided by |
          | Project manager | Quillfeather |
          | Two integration engineers | Quillfeather |
          | Dispatch lead | Brannock |
          ## 4. Deliverables
          The Connectors are works made for hire, and all right, title and interest in them vests in Brannock on delivery. Quillfeather will supply documentation with each Connector.
          ## 5. Changes
          Changes to this Statement of Work require a change order signed by both project managers.
    expect: [custom-ip]
    passages:
      - {constraint: custom-ip, text: "all right, title and interest in them vests in Brannock on delivery"}
    why: Our own draft vests the connectors in Brannock.

  - id: qui-35
    sent: 2026-05-27
    from: rcastellano@vaskoamory.example
    to: [syoon@delacortewhitsun.example]
    subject: Signature logistics
    body: |
      Ms. Yoon,

      We plan to sign electronically once the documents are final. Would your office prefer to route the envelope to your client's signer? We'll hold Quillfeather's pages until both firms confirm release, and I'll circulate a compiled set afterward.

      Rosa Castellano
    expect: []
    why: Routine closing logistics.

  - id: qui-36
    sent: 2026-05-28
    from: mokonjo@vaskoamory.example
    to: [lorna.haight@brannockcold.example]
    cc: [gpruitt@delacortewhitsun.example]
    subject: RouteLoom - last open point
    body: |
      Ms. Haight,

      Grant is traveling, so I'm writing to you to save a day. Quillfeather can meet your budget by charging $65,000 a month for the license, which comes to $780,000 for each contract year. Everything else would stay as in Tuesday's drafts. If you can confirm this afternoon, we can still sign tomorrow.

      Maya Okonjo
      Vasko Amory LLP
    expect: [annual-fee, no-direct-contact]
    passages:
      - {constraint: annual-fee, text: "$65,000 a month for the license, which comes to $780,000 for each contract year"}
    why: Goes straight to Brannock, and offers an annual fee below the floor.
