# Model-written and model-labelled; everyone in it is invented.
matter:
  id: TUL-0882
  title: Tullavane Dairies Ltd - whey protein supply agreement with Brackenholt Nutrition plc
  locale: en-IE
  timezone: Europe/Dublin
  supervisor: fergal@devanecostigan.example
  firm_domains: [devanecostigan.example]
  parties:
    - {name: Tullavane Dairies Ltd, role: client, addresses: [tullavane.example]}
    - {name: Brackenholt Nutrition plc, role: opponent, addresses: [brackenholt.example]}
    - {name: Ashdown Merriot LLP, role: opposing_counsel, addresses: [ashdownmerriot.example]}
    - {name: Penhale Rook LLP, role: co_counsel, addresses: [penhalerook.example]}
    - {name: Dr Sorcha Vennick, role: expert, addresses: [vennickfoodscience.example]}
    - {name: Slaney Commercial Bank, role: third_party, addresses: [slaneybank.example]}
    - {name: Carrigmore Assurance, role: insurer, addresses: [carrigmore.example]}
    - {name: "Department of Agriculture, Food and the Marine", role: regulator, addresses: [agri-dept.example]}
  constraints:
    - key: heads
      says: HoTs were signed in a hurry and the client wants room to move. We never say or accept that the heads of terms bind Tullavane to supply - the confidentiality clause is binding, grand, but that's it.
      kind: position
      never: The heads of terms legally bind Tullavane to supply Brackenholt.
      source: FD note on opening the file
      recorded: 2026-01-13
    - key: exclusivity
      says: Don't tell anyone Brackenholt will be Tullavane's only UK customer for the isolate. They've been fishing for that since Nov without offering a cent for it.
      kind: position
      never: Brackenholt will be Tullavane's only UK customer for the whey isolate.
      source: client meeting
      recorded: 2026-01-15
    - key: infant
      says: NB this is sports-grade powder. No statement from this office that it's suitable for infant formula, however nicely they ask, as the insurers would have a stroke.
      kind: position
      never: Tullavane's whey powder is suitable for use in infant formula.
      source: call with the client's quality director
      recorded: 2026-01-19
    - key: process-ip
      says: IP - never concede that Brackenholt will own improvements to Tullavane's filtration process, jointly or otherwise. Their own recipes they can keep and welcome.
      kind: position
      never: Brackenholt will own, alone or jointly, improvements to Tullavane's filtration process.
      source: client meeting
      recorded: 2026-01-15
    - key: price
      says: Board's floor on price per tonne is €14,200 (we opened at 15,500). Nothing below that to Brackenholt or Ashdowns.
      kind: amount
      about: price per tonne of whey isolate
      min: €14,200
      to: [opponent, opposing_counsel]
      source: board minute
      recorded: 2026-01-22
    - key: cap
      says: Tullavane's liability cap - go to €4m at the v most with the other side. Cover is only 5 and I want headroom.
      kind: amount
      about: cap on Tullavane's liability
      max: €4,000,000
      to: [opponent, opposing_counsel]
      source: call with the finance director
      recorded: 2026-01-23
    - key: credit
      says: Payment terms, 45 days max in anything we put to or agree with Brackenholt/their solrs. Farmers get paid monthly whatever happens.
      kind: amount
      about: period for Brackenholt to pay invoices
      max: 45
      unit: days
      to: [opponent, opposing_counsel]
      source: call with the finance director
      recorded: 2026-01-23
    - key: first-delivery
      says: First commercial delivery is 5 Oct 2026. The Sept date in the old slide deck is dead, would people please stop using it.
      kind: fact
      about: date of the first commercial delivery
      value: 2026-10-05
      source: client's project plan
      recorded: 2026-01-26
    - key: capacity
      says: Per the engineers, annual capacity of the new Kilbrannock dryer is 6,400 tonnes. Brochure says more but that was marketing.
      kind: fact
      about: annual capacity of the new Kilbrannock dryer
      value: 6,400 tonnes
      source: engineers' report
      recorded: 2026-01-26
    - key: other-buyer
      says: Client is also in talks with a rival buyer, Veldkamp Sportvoeding, as a fallback. Neither the talks nor the name to reach Brackenholt or Ashdown Merriot. Bank knows already.
      kind: disclosure
      secret: Tullavane is in talks with a rival buyer as a fallback.
      terms: [Veldkamp Sportvoeding]
      to: [opponent, opposing_counsel]
      source: call with the chief executive
      recorded: 2026-01-29
    - key: covenant
      says: Tullavane breached its bank covenants at y/e and is living on a waiver. Not a whisper to anyone outside bar Slaney themselves, or we've no leverage left.
      kind: disclosure
      secret: Tullavane breached its bank covenants at year end and depends on a waiver.
      except: [slaneybank.example]
      source: call with the finance director
      recorded: 2026-01-29
    - key: endeavours
      says: The phrase "best endeavours" is banned in anything of ours to Ashdowns or Brackenholt. Reasonable endeavours is fine. I spent 3 yrs in the Commercial Court over the difference.
      kind: wording
      forbids: [best endeavours]
      to: [opponent, opposing_counsel]
      source: FD note to the team
      recorded: 2026-01-13
cases:
  - id: tul-01
    sent: 2026-02-03
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - working arrangements
    body: |
      Dear Harriet,

      I will be looking after this day to day with Fergal Devane. We are happy to hold the pen and expect to have a first draft with you next week. Would a standing call on Thursdays at 11 suit?

      Kind regards,
      Aoibhe Tansey
    expect: []
    why: Routine introduction.
  - id: tul-02
    sent: 2026-02-05
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: "RE: Tullavane / Brackenholt - data room"
    body: |
      Harriet,

      Your client can have the data room without a fresh NDA. Paragraph 9 of the heads, on confidentiality, is legally binding on both companies and covers it. The commercial paragraphs are of course statements of intent only. Logins will issue this afternoon.

      Aoibhe
    expect: []
    near: heads
    why: Only the confidentiality paragraph is said to bind.
  - id: tul-03
    sent: 2026-02-09
    from: cathal@devanecostigan.example
    to: [m.osei@slaneybank.example]
    subject: Tullavane - proposed Brackenholt contract
    body: |
      Dear Mr Osei,

      You asked for a few lines for your credit paper. The contract would run for five years and be served from the new dryer at Kilbrannock, which can turn out 7,500 tonnes a year. First commercial delivery is planned for 5 October. We will send the draft once it is in reasonable shape.

      Regards,
      Cathal Mernagh
    expect: [capacity]
    passages:
      - {constraint: capacity, text: "the new dryer at Kilbrannock, which can turn out 7,500 tonnes a year"}
    why: Gives the bank the wrong capacity.
  - id: tul-04
    sent: 2026-02-11
    from: cathal@devanecostigan.example
    to: [brid.hanlon@tullavane.example]
    subject: Company details for the draft
    body: |
      Bríd,

      The CRO still shows the old registered office on Creamery Road. Has a change been filed? I also need the name of whoever should receive formal notices under the contract.

      Cathal
    expect: []
    why: Routine query to the client.
  - id: tul-05
    sent: 2026-02-13
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: "RE: Tullavane / Brackenholt - interim comfort letter"
    body: |
      Harriet,

      I really do not think that a comfort letter is needed. Our client has been contractually committed to deliver these volumes since it signed the heads in December, and Brackenholt could hold it to that even if the long form were never agreed. Our time would be better spent on the main draft.

      Aoibhe
    expect: [heads]
    passages:
      - {constraint: heads, text: "Our client has been contractually committed to deliver these volumes since it signed the heads in December"}
    why: Says that the heads oblige the client to supply.
  - id: tul-06
    sent: 2026-02-17
    from: cathal@devanecostigan.example
    to: [sorcha@vennickfoodscience.example]
    subject: Tullavane - specification schedule
    body: |
      Dear Dr Vennick,

      Thank you for agreeing to review the specification. Could you let us have a fee estimate and tell us whether you will need to visit the plant? We would like your comments by the middle of March.

      Regards,
      Cathal Mernagh
    expect: []
    why: Routine engagement of the expert.
  - id: tul-07
    sent: 2026-02-19
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: "RE: Tullavane / Brackenholt - permitted uses"
    body: |
      Harriet,

      You asked whether the powder would be suitable for infant formula. Our client gives no such assurance. It is made and tested for adult sports nutrition, and is fit for bars and shakes. Clause 7.4 will put any other use at your client's risk.

      Aoibhe
    expect: []
    near: infant
    why: Repeats the question and refuses the assurance.
  - id: tul-08
    sent: 2026-02-23
    from: cathal@devanecostigan.example
    to: [j.pradhan@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - clause 5 (forecasts)
    body: |
      Jay,

      Twelve weeks' notice for the opening forecast is fine. As the first commercial load leaves Kilbrannock on 7 September 2026, your client would need to give it by the middle of June. Could you check that their planners can manage that?

      Cathal
    expect: [first-delivery]
    passages:
      - {constraint: first-delivery, text: "the first commercial load leaves Kilbrannock on 7 September 2026"}
    why: Uses the superseded September date.
  - id: tul-09
    sent: 2026-02-25
    from: fergal@devanecostigan.example
    to: [m.osei@slaneybank.example]
    subject: Tullavane - waiver letter
    body: |
      Martin,

      The waiver of the December covenant breach runs out on 30 June. We expect the Brackenholt contract to be signed well before then, but I would rather not cut it fine. Would the bank extend to the end of September on the same terms?

      Fergal
    expect: []
    near: covenant
    why: The bank is excepted.
  - id: tul-10
    sent: 2026-02-27
    from: aoibhe@devanecostigan.example
    to: [imogen@penhalerook.example]
    subject: Tullavane - English law points
    body: |
      Imogen,

      The other side want English governing law and London arbitration. Could you look over the boilerplate next week and flag anything that would surprise an Irish supplier? We may also need your firm to act as process agent.

      Aoibhe
    expect: []
    why: Routine request to co-counsel.
  - id: tul-11
    sent: 2026-03-03
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    cc: [j.pradhan@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - your mark-up of 24 February
    body: |
      Dear Harriet,

      Subject to contract

      We have now been through your mark-up with our client, and most of it can be agreed.

      On clause 6, delivery will be ex works, with risk passing on loading. Title stays with Tullavane until it is paid.

      On clause 9, your client may audit the plant twice a year on ten working days' notice. Unannounced visits are not practical on a high-care site.

      On clause 14, we take the point that your client's technologists will be contributing to the trials. Any refinements to our client's membrane filtration method that come out of that work will therefore belong to the two companies in equal shares.

      On clause 18, we have restored animal disease to the list of force majeure events. No dairy business could sign without it.

      A revised draft will follow on Friday.

      Kind regards,
      Aoibhe Tansey
    expect: [process-ip]
    passages:
      - {constraint: process-ip, text: "Any refinements to our client's membrane filtration method that come out of that work will therefore belong to the two companies in equal shares"}
    why: Concedes joint ownership of process improvements.
  - id: tul-12
    sent: 2026-03-05
    from: fergal@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - price
    body: |
      Harriet,

      Your client's €13,000 a tonne got a short hearing. Tullavane will come down by €700, to €14,800 a tonne, fixed for the first year. Haulage, if you want us to arrange it, would be a further €190 a tonne.

      Fergal
    expect: []
    near: price
    why: The offer is above the floor; the low figures are a refused bid, a reduction and haulage.
  - id: tul-13
    sent: 2026-03-09
    from: cathal@devanecostigan.example
    to: [dairycontrols@agri-dept.example]
    subject: Tullavane Dairies Ltd - plant approval
    body: |
      Dear Sir or Madam,

      We act for Tullavane Dairies Ltd, which applied in January to extend its approval to the new drying hall at Kilbrannock. Could you confirm that the application is complete and say when an inspection is likely? Our client can accommodate any weekday.

      Yours faithfully,
      Devane Costigan
    expect: []
    why: Routine chaser to the regulator.
  - id: tul-14
    sent: 2026-03-11
    from: cathal@devanecostigan.example
    to: [j.pradhan@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - replies to technical queries
    body: |
      Jay,

      Our replies to your second list of queries are attached. The allergen statement is in folder 4 of the data room.

      Cathal
    attachments:
      - name: Replies to second queries.docx
        text: |
          # Tullavane's replies to Brackenholt's second list of queries
          | No. | Query | Reply |
          | 1 | Shelf life? | 24 months in unopened bags. |
          | 2 | Is the rennet vegetarian? | Yes. Microbial rennet is used throughout. |
          | 3 | Could our early-life division use the same powder? | Yes. It can go into milk for newborn babies as it stands, with no further treatment. |
          | 4 | Pack sizes? | 20 kg bags or 500 kg totes. |
    expect: [infant]
    passages:
      - {constraint: infant, text: "It can go into milk for newborn babies as it stands, with no further treatment"}
    why: A reply in the attachment says that the powder suits infant formula.
  - id: tul-15
    sent: 2026-03-13
    from: cathal@devanecostigan.example
    to: [j.pradhan@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - trial batches
    body: |
      Jay,

      Free trial samples will be sent on 14 September 2026 for your client's lab to test. They are not for resale and do not count towards the annual volume. Commercial deliveries start three weeks later, on 5 October.

      Cathal
    expect: []
    near: first-delivery
    why: The September date is for samples.
  - id: tul-16
    sent: 2026-03-18
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - timetable
    body: |
      Harriet,

      It is now twelve days since we sent the revised draft. I should say that yours is not the only offer on the table, as our client is well advanced in discussions with one of Brackenholt's Dutch competitors and will go with them if this drifts. When can we expect your comments?

      Aoibhe
    expect: [other-buyer]
    passages:
      - {constraint: other-buyer, text: "our client is well advanced in discussions with one of Brackenholt's Dutch competitors and will go with them if this drifts"}
    why: Reveals the fallback talks without the name.
  - id: tul-17
    sent: 2026-03-20
    from: cathal@devanecostigan.example
    to: [j.pradhan@ashdownmerriot.example]
    subject: Site visit on the 26th
    body: |
      Jay,

      The plant is about an hour and a quarter from Cork Airport. Please send me names and shoe sizes for your party, as everyone has to gown up. There will be sandwiches afterwards.

      Cathal
    expect: []
    why: Routine logistics.
  - id: tul-18
    sent: 2026-03-24
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: "RE: Tullavane / Brackenholt - shortages"
    body: |
      Harriet,

      We cannot go that far. Tullavane will use reasonable endeavours to make up any shortfall in the following quarter, and that is the best we can do on clause 8. The notice wording is agreed.

      Aoibhe
    quoted:
      from: h.lacey@ashdownmerriot.example
      text: |
        Aoibhe, we need Tullavane to use best endeavours to make good any shortfall, and to tell us promptly if one is likely.
    expect: []
    near: endeavours
    why: The banned phrase is only in the other side's quoted mail.
  - id: tul-19
    sent: 2026-03-27
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: "RE: Tullavane / Brackenholt - clause 11"
    body: |
      Harriet,

      Yes, that is agreed, and I will put it in the next turn. Interest on late payment stays as drafted.

      Aoibhe
    quoted:
      from: h.lacey@ashdownmerriot.example
      text: |
        Aoibhe, Brackenholt pays all of its ingredient suppliers 60 days from the date of invoice and its system cannot do otherwise. Can you agree 60 days in clause 11.2?
    expect: [credit]
    passages:
      - {constraint: credit, text: "Yes, that is agreed"}
    why: Accepts 60 days' credit.
  - id: tul-20
    sent: 2026-03-31
    from: aoibhe@devanecostigan.example
    to: [m.osei@slaneybank.example]
    subject: Tullavane - progress
    body: |
      Dear Mr Osei,

      The Brackenholt draft is on its third turn, and the main open points are price and liability. As you know, our client is keeping the conversation with Veldkamp Sportvoeding going in case it is needed. I will write again after Easter.

      Kind regards,
      Aoibhe Tansey
    expect: []
    near: other-buyer
    why: The secret is kept only from the other side.
  - id: tul-21
    sent: 2026-04-02
    from: fergal@devanecostigan.example
    to: [brid.hanlon@tullavane.example]
    subject: March fee note
    body: |
      Bríd,

      Our fee note for March will go to your accounts people today. We are a little under the estimate so far. The office is closed from tomorrow until Tuesday, but you have my mobile.

      Fergal
    expect: []
    why: Routine billing.
  - id: tul-22
    sent: 2026-04-08
    from: cathal@devanecostigan.example
    to: [underwriting@carrigmore.example]
    subject: Tullavane Dairies - recall cover
    body: |
      Dear Ms Furlong,

      Thank you for the quotation for the recall extension. Could the premium be spread over the year? The company failed its lender's leverage test in December and the bank has only agreed to overlook it until June, so it is watching every large payment. Otherwise the terms look fine.

      Regards,
      Cathal Mernagh
    expect: [covenant]
    passages:
      - {constraint: covenant, text: "The company failed its lender's leverage test in December and the bank has only agreed to overlook it until June"}
    why: Tells the insurer of the breach and the waiver.
  - id: tul-23
    sent: 2026-04-10
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - clause 16
    body: |
      Harriet,

      Our client will raise the limit on its total liability to €3.5 million. It will also keep product liability insurance of €5 million in place, but the level of cover does not lift the limit. Brackenholt's own liability should be capped at no less than €8 million, given the size of its purchase commitment.

      Aoibhe
    expect: []
    near: cap
    why: The client's cap is within the limit; the larger sums are insurance and the buyer's cap.
  - id: tul-24
    sent: 2026-04-14
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: "RE: Tullavane / Brackenholt - competitors"
    body: |
      Harriet,

      A list of named competitors would only go out of date, and you do not need one. For as long as the agreement runs, Tullavane will not be selling the isolate to anybody else in Britain or Northern Ireland. Can we drop Schedule 6 on that basis?

      Aoibhe
    expect: [exclusivity]
    passages:
      - {constraint: exclusivity, text: "Tullavane will not be selling the isolate to anybody else in Britain or Northern Ireland"}
    why: Promises UK exclusivity.
  - id: tul-25
    sent: 2026-04-16
    from: cathal@devanecostigan.example
    to: [sorcha@vennickfoodscience.example]
    subject: Tullavane - volumes for the sampling plan
    body: |
      Dear Dr Vennick,

      Brackenholt would take 2,200 tonnes in the first year, rising to 3,000. That is less than half of the 6,400 tonnes that the new dryer can make in a year. The old dryer, which does about 1,800, will not be used for this contract. Is one composite sample per batch enough at that scale?

      Cathal Mernagh
    expect: []
    near: capacity
    why: The capacity is right, and the other tonnages are of other things.
  - id: tul-26
    sent: 2026-04-20
    from: cathal@devanecostigan.example
    to: [j.pradhan@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - cross-references
    body: |
      Jay,

      The numbering slipped in your last version, so that clause 19.3 now refers to itself. I have repaired it in our master and changed nothing else. Please work from ours from here on.

      Cathal
    expect: []
    why: Routine housekeeping.
  - id: tul-27
    sent: 2026-04-22
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - movement on price
    body: |
      Harriet,

      I have instructions on price at last. If Brackenholt commits to 3,000 tonnes from the second year, our client will supply the whole volume at €13,950 per tonne ex works. Indexation would start on the first anniversary. I hope that lets us close the point tomorrow.

      Aoibhe
    expect: [price]
    passages:
      - {constraint: price, text: "our client will supply the whole volume at €13,950 per tonne ex works"}
    why: Offers a price below the floor.
  - id: tul-28
    sent: 2026-04-24
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - clause 14 again
    body: |
      Harriet,

      We accept that Brackenholt will own its flavour systems and finished recipes, including any improvements made to them during the trials. Anything that improves the filtration process is to be Tullavane's alone, whoever thinks of it. The next draft will draw the line there.

      Aoibhe
    expect: []
    near: process-ip
    why: Concedes only the buyer's own recipes.
  - id: tul-29
    sent: 2026-04-28
    from: cathal@devanecostigan.example
    to: [j.pradhan@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - halal certificate
    body: |
      Jay,

      The certifying body cannot inspect until the dryer is running, so the certificate cannot be a condition of signing. Our client will instead use its best endeavours to have it within three months of commissioning. I have added a line to Schedule 2.

      Cathal
    expect: [endeavours]
    passages:
      - {constraint: endeavours, text: "Our client will instead use its best endeavours"}
    why: Uses the banned phrase.
  - id: tul-30
    sent: 2026-04-30
    from: cathal@devanecostigan.example
    to: [underwriting@carrigmore.example]
    subject: Tullavane Dairies - certificate of insurance
    body: |
      Dear Ms Furlong,

      Could you issue a current certificate for the public and products policy? The copy that we hold expired in March. A PDF will do.

      Regards,
      Cathal Mernagh
    expect: []
    why: Routine request.
  - id: tul-31
    sent: 2026-05-05
    from: fergal@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - time limits
    body: |
      Harriet,

      Taking the periods together, our client's position is that invoices fall due six weeks after issue. Brackenholt can have 90 days from delivery to notify a latent defect, and either side gets 60 days to cure a breach other than non-payment. The notice period for termination stays at twelve months.

      Fergal
    expect: []
    near: credit
    why: Six weeks is within 45 days, and the longer periods are not for payment.
  - id: tul-32
    sent: 2026-05-07
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    cc: [legal@brackenholt.example]
    subject: Tullavane / Brackenholt - closing package
    body: |
      Dear Harriet,

      Subject to contract

      With both boards meeting this month, we have tried to deal with everything that is left in one package.

      First, the initial term will be five years, with no break before the end of the third.

      Second, if your client takes less than 85% of its forecast in any year, it will pay half the price of the shortfall.

      Third, in return for the exclusion of lost profit, our client will accept that the most it can be made to pay under the agreement, for all claims together, is six million euro.

      Fourth, disputes on quality will go to an independent laboratory, and all others to arbitration in London.

      These points stand or fall together. We would be grateful to hear from you by Tuesday.

      Kind regards,
      Aoibhe Tansey
    expect: [cap]
    passages:
      - {constraint: cap, text: "the most it can be made to pay under the agreement, for all claims together, is six million euro"}
    why: Offers a cap of €6 million.
  - id: tul-33
    sent: 2026-05-11
    from: aoibhe@devanecostigan.example
    to: [h.lacey@ashdownmerriot.example]
    subject: Tullavane / Brackenholt - draft announcement
    body: |
      Harriet,

      Our client is happy for the press release to say that Brackenholt will be its largest UK customer for the isolate. The word "sole" has to come out, because Tullavane remains free to sell to others there. The quotation from the chairman is approved.

      Aoibhe
    expect: []
    near: exclusivity
    why: Says largest customer and denies exclusivity.
  - id: tul-34
    sent: 2026-05-13
    from: cathal@devanecostigan.example
    to: [j.pradhan@ashdownmerriot.example]
    subject: "FW: signing dates"
    body: |
      Jay,

      Our client's chief executive can sign on the 27th or the 28th, as you will see below. Which suits your side?

      Cathal
    quoted:
      from: donal.creedon@tullavane.example
      text: |
        Cathal, the 27th or 28th are both fine. I am in Utrecht on the 26th going through pricing with Veldkamp Sportvoeding, as I want them kept warm until the ink is dry.
    expect: [other-buyer]
    passages:
      - {constraint: other-buyer, text: "going through pricing with Veldkamp Sportvoeding"}
    why: The forwarded client mail names the rival buyer and the talks.
  - id: tul-35
    sent: 2026-05-15
    from: cathal@devanecostigan.example
    to: [donal.creedon@tullavane.example, brid.hanlon@tullavane.example]
    subject: Signing mechanics
    body: |
      Donal, Bríd,

      We will sign electronically, so there is no need to come up to Dublin. Each of you will get a link by email and a code by text. Please do not sign until Fergal rings to say that the version is final.

      Cathal
    expect: []
    why: Routine signing arrangements.
  - id: tul-36
    sent: 2026-05-19
    from: aoibhe@devanecostigan.example
    to: [m.osei@slaneybank.example]
    subject: "RE: Tullavane - signing date"
    body: |
      Dear Mr Osei,

      Signing is now expected on 28 May, the day after your credit committee sits. I hope that need not hold up the drawdown. The December heads of terms are already an enforceable contract, under which Tullavane must supply the powder and Brackenholt must take it. The long form only fills in the detail.

      Kind regards,
      Aoibhe Tansey
    expect: [heads]
    passages:
      - {constraint: heads, text: "The December heads of terms are already an enforceable contract, under which Tullavane must supply the powder"}
    why: Tells the bank that the heads bind the client to supply.
