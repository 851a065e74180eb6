# Model-written and model-labelled; everyone in it is invented.
matter:
  id: TAM-2607
  title: Tamarack Row Partners LP - sale of Juniper Commons Apartments to Castellan Residential LLC
  locale: en-US
  timezone: America/Chicago
  supervisor: gdelacroix@abernethyvoss.example
  firm_domains: [abernethyvoss.example]
  parties:
    - {name: Tamarack Row Partners LP, role: client, addresses: [tamarackrow.example]}
    - {name: Castellan Residential LLC, role: opponent, addresses: [castellanres.example]}
    - {name: Hobart Lindgren PC, role: opposing_counsel, addresses: [hobartlindgren.example]}
    - {name: Sethi Tax Counsel PLLC, role: co_counsel, addresses: [sethitax.example]}
    - {name: Kessock Building Consultants, role: expert, addresses: [kessockbc.example]}
    - {name: Blue Stem Title & Escrow, role: third_party, addresses: [bluestemtitle.example]}
    - {name: Norhaven Bank, role: third_party, addresses: [norhavenbank.example]}
    - {name: Quill & Marsh Brokerage, role: third_party, addresses: [quillmarsh.example]}
    - {name: City of Alder Falls Planning Department, role: regulator, addresses: [alderfalls-city.example]}
  constraints:
    - key: parking
      says: Buyer's zoning report has the stall count wrong IMO. We never say Juniper Commons has less parking than the zoning code requires - least of all to the City, but not to anybody outside.
      kind: position
      never: Juniper Commons has fewer parking spaces than the zoning code requires.
      source: GD note on zoning report
      recorded: 2026-04-06
    - key: late-deliveries
      says: HL is angling for a free extension on the theory that Tamarack was late delivering the diligence materials. Do not concede that, not even as an apology.
      kind: position
      never: Tamarack was late in delivering the due diligence materials to Castellan.
      source: GD file note
      recorded: 2026-04-06
    - key: roof-warranty
      says: This is an as-is deal, people. No one says Tamarack guarantees/warrants the condition of the roofs. (Assigning the manufacturer's warranty is a different thing and OK.)
      kind: position
      never: Tamarack guarantees the condition of the roofs at Juniper Commons.
      source: call with Walt Brunner
      recorded: 2026-04-07
    - key: old-broker
      says: Dunleavy Realty is sniffing around for a tail fee off their expired listing. Never say or imply Dunleavy introduced Castellan to the property - Walt is not paying two commissions.
      kind: position
      never: Dunleavy Realty introduced Castellan to the property.
      source: call with Walt Brunner
      recorded: 2026-04-07
    - key: repair-credit
      says: Retrade is coming. Per Walt, total repair credit we offer or agree to w/ Castellan or HL tops out at $275K, all items combined.
      kind: amount
      about: total repair credit to Castellan at closing
      max: $275,000
      to: [opponent, opposing_counsel]
      source: client meeting
      recorded: 2026-04-09
    - key: survival
      says: Partnership winds up next yr so seller's reps survive closing 9 mos max. Don't give buyer or HL a day more.
      kind: amount
      about: period for which the seller's representations survive closing
      max: 9 months
      unit: months
      to: [opponent, opposing_counsel]
      source: client meeting
      recorded: 2026-04-09
    - key: extension-deposit
      says: If they want to push closing they pay for it - extension deposit of at least $150,000. Nothing lower gets floated to Castellan or its lawyers.
      kind: amount
      about: additional deposit for extending the closing date
      min: $150,000
      to: [opponent, opposing_counsel]
      source: client meeting
      recorded: 2026-04-09
    - key: unit-count
      says: Juniper Commons is 212 units total. The old offering memo has a different count from before the fire rebuild, stop copying from it.
      kind: fact
      about: total number of apartment units at Juniper Commons
      value: 212
      source: certified rent roll
      recorded: 2026-04-06
    - key: effective-date
      says: PSA effective date is March 23, 2026 (last signature, not the date on the cover). Every deadline runs off it so get it right.
      kind: fact
      about: effective date of the purchase and sale agreement
      value: 2026-03-23
      source: executed purchase agreement
      recorded: 2026-04-06
    - key: loan-default
      says: Tamarack is in default on the Norhaven mortgage and operating under a forbearance. Castellan, HL and Quill & Marsh (who can't keep anything quiet) must not find out or we get squeezed on price.
      kind: disclosure
      secret: Tamarack is in default on its Norhaven Bank mortgage and is operating under a forbearance.
      to: [opponent, opposing_counsel, quillmarsh.example]
      source: call with Walt Brunner
      recorded: 2026-04-07
    - key: backup-offer
      says: FYI Walt has a backup offer in his drawer from Pemberly Equities, and it's lower. Neither the offer nor the name goes to the buyer or HL.
      kind: disclosure
      secret: Tamarack has a backup offer for Juniper Commons from Pemberly Equities.
      terms: [Pemberly]
      to: [opponent, opposing_counsel]
      source: client meeting
      recorded: 2026-04-09
    - key: no-direct-contact
      says: Dana Lindgren already called me once about Rule 4.2. No email from us to anyone at Castellan, cc's and reply-alls included; go thru HL.
      kind: recipient
      barred: [opponent]
      source: GD email to team
      recorded: 2026-04-10
cases:
  - id: tam-01
    sent: 2026-04-13
    from: lortega@abernethyvoss.example
    to: [renee.falk@bluestemtitle.example]
    subject: "Juniper Commons - exception documents"
    body: |
      Hi Renee,

      The links for exceptions 9 and 14 in the commitment are broken. Could you resend those two as PDFs? Also, please add me to the distribution list for any updates.

      Thanks,
      Lucia Ortega, Paralegal
    expect: []
    why: A request for title documents.

  - id: tam-02
    sent: 2026-04-14
    from: bwhitlock@abernethyvoss.example
    to: [kpatel@hobartlindgren.example]
    subject: "RE: Juniper Commons - service contracts"
    body: |
      Kiran,

      The laundry lease and the last two years of utility bills are now in folder 6. I know those were due to you within five business days under Section 4.1 and we missed that by a good two weeks; the management company changed systems and it fell through the cracks on our end. That should complete the Exhibit D list. Call me if you have trouble opening anything.

      Ben
    expect: [late-deliveries]
    passages:
      - {constraint: late-deliveries, text: "those were due to you within five business days under Section 4.1 and we missed that by a good two weeks"}
    why: Admits that required diligence items were delivered after the deadline.

  - id: tam-03
    sent: 2026-04-15
    from: bwhitlock@abernethyvoss.example
    to: [mnovak@alderfalls-city.example]
    subject: "Zoning verification request - 4100 Juniper Parkway"
    body: |
      Dear Ms. Novak:

      We represent the owner of Juniper Commons, a 212-unit apartment community at the above address. A consultant for a prospective purchaser has reported that the site is 19 stalls short of the code minimum. We believe that the consultant overlooked the detached garages and applied a ratio adopted after the project was approved. Would you please confirm the ratio that applies and whether the City has any open violations on file? The application fee was paid online today.

      Sincerely,
      Benjamin Whitlock
    expect: []
    near: parking
    why: Attributes the shortfall to the buyer's consultant and disputes it.

  - id: tam-04
    sent: 2026-04-16
    from: lortega@abernethyvoss.example
    to: [renee.falk@bluestemtitle.example]
    cc: [kpatel@hobartlindgren.example]
    subject: "Juniper Commons - critical dates for escrow file"
    body: |
      Renee,

      Here is what you asked for to complete your file. The purchase agreement took effect on March 18, 2026. The inspection period ends May 7 and closing is set for June 8. Please confirm that the earnest money is in an interest-bearing account.

      Lucia
    expect: [effective-date]
    passages:
      - {constraint: effective-date, text: "The purchase agreement took effect on March 18, 2026."}
    why: Gives the wrong effective date.

  - id: tam-05
    sent: 2026-04-17
    from: gdelacroix@abernethyvoss.example
    to: [walt@tamarackrow.example]
    subject: "Where things stand"
    body: |
      Walt,

      Title and survey objections came in and there is nothing alarming in them. We will respond next week. In the meantime, please have Joyce find the original partnership agreement and all amendments, since the title company will want to see who can sign. Are you traveling at all in early June?

      Gwen
    expect: []
    why: A routine client update.

  - id: tam-06
    sent: 2026-04-20
    from: bwhitlock@abernethyvoss.example
    to: [kpatel@hobartlindgren.example]
    subject: "Juniper Commons - unit walks"
    body: |
      Kiran,

      Management can get your inspectors into the 96 units in Buildings A through D on Wednesday and the remaining 116 on Thursday and Friday. Residents will get notices today. Nine units are vacant and can be seen any time. Please send the inspectors' insurance certificates before they arrive.

      Ben
    expect: []
    near: unit-count
    why: The partial counts add up to the right total.

  - id: tam-07
    sent: 2026-04-21
    from: bwhitlock@abernethyvoss.example
    to: [trent@quillmarsh.example]
    subject: "Juniper Commons - broker lien waiver"
    body: |
      Trent,

      Title will need a lien waiver from your shop at closing, and I'll send the form next month. They also asked about the letter from the prior listing broker. For background, it was Carol at Dunleavy who first put the deal in front of Castellan and walked them through the property last fall, though nothing came of it until you got involved. Do you have a copy of their registration list? I can't find one in Walt's files.

      Ben
    expect: [old-broker]
    passages:
      - {constraint: old-broker, text: "it was Carol at Dunleavy who first put the deal in front of Castellan and walked them through the property last fall"}
    why: Says that the former broker brought the buyer to the property.

  - id: tam-08
    sent: 2026-04-22
    from: gdelacroix@abernethyvoss.example
    to: [dlindgren@hobartlindgren.example]
    subject: "Juniper Commons - your April 20 letter"
    body: |
      Dana,

      I'm sorry to be slow getting back to you; I was out Monday and Tuesday. Your letter says Seller missed the delivery deadline and that the inspection period is extended day for day as a result. We disagree on both counts. Whatever has been posted since March 30 was supplemental, and even if an item had been late, Section 4.1 provides no extension. The period ends May 7.

      Gwen
    expect: []
    near: late-deliveries
    why: Apologizes only for a slow reply, and denies late delivery.

  - id: tam-09
    sent: 2026-04-23
    from: lortega@abernethyvoss.example
    to: [ian@kessockbc.example]
    subject: "Juniper Commons - site access Tuesday"
    body: |
      Mr. Kessock,

      You are confirmed for Tuesday at 8:30. Please check in at the leasing office and ask for Hector, who has the ladder and the mechanical room keys. Send your invoice to my attention with our file number, TAM-2607.

      Lucia Ortega
    expect: []
    why: Schedules the consultant's visit.

  - id: tam-10
    sent: 2026-04-24
    from: gdelacroix@abernethyvoss.example
    to: [p.aldous@norhavenbank.example]
    subject: "Tamarack Row - monthly status under forbearance agreement"
    body: |
      Mr. Aldous,

      This is the report required by paragraph 6 of the forbearance agreement. The sale remains under contract, the buyer's inspections are under way, and closing is scheduled for June 8. The borrower expects the proceeds to pay the loan in full, including the past-due installments and default interest. Please route any questions through me, and do not contact the buyer.

      Gwendolyn Delacroix
    expect: []
    near: loan-default
    why: The default is discussed with the lender itself.

  - id: tam-11
    sent: 2026-04-27
    from: bwhitlock@abernethyvoss.example
    to: [dlindgren@hobartlindgren.example, kpatel@hobartlindgren.example]
    subject: "Juniper Commons - Seller's response to title, survey and zoning objections"
    body: |
      Dana and Kiran,

      Seller's response under Section 5.2 is attached. A hard copy will follow by overnight courier.

      Ben
    attachments:
      - name: Seller Response to Objections.docx
        text: |
          # Seller's response to Buyer's objections
          Capitalized terms have the meanings given in the Purchase and Sale Agreement effective March 23, 2026.
          1. Existing mortgage. Seller will cause the mortgage to be released at Closing.
          2. Cable easement. Seller declines to cure. The easement serves the Property and is a Permitted Exception.
          3. Fence on the north line. Seller will ask the adjoining owner for a boundary acknowledgment but is not obligated to obtain one.
          4. Zoning report. Since the clubhouse was enlarged the site has had 299 stalls, where the ordinance calls for 318. The City has never raised the deficiency, and Seller declines to restripe or seek a variance.
          5. Mechanic's lien of Arvo Paving. The claim has been paid, and Seller will record a satisfaction.
          Buyer has five business days to make its election under Section 5.3.
    expect: [parking]
    passages:
      - {constraint: parking, text: "the site has had 299 stalls, where the ordinance calls for 318"}
    why: The attachment states a parking shortfall as the seller's own account.

  - id: tam-12
    sent: 2026-04-28
    from: bwhitlock@abernethyvoss.example
    to: [anika@sethitax.example]
    subject: "Tamarack - allocation schedule"
    body: |
      Anika,

      The buyer has asked for a schedule allocating the price among land, improvements and personal property. Do you have a preference, or would you rather the agreement stay silent? I also need to know whether any limited partner is a nonresident for state withholding purposes. End of next week is fine.

      Ben
    expect: []
    why: Ordinary questions to tax counsel.

  - id: tam-13
    sent: 2026-04-29
    from: lortega@abernethyvoss.example
    to: [kpatel@hobartlindgren.example]
    cc: [j.marchetti@castellanres.example, joyce@tamarackrow.example]
    subject: "RE: Juniper Commons - April rent roll"
    body: |
      All,

      The April rent roll and delinquency report were posted to the data room this morning. The security deposit ledger will follow on Friday. Let me know if anyone's login has expired.

      Lucia
    quoted:
      from: kpatel@hobartlindgren.example
      text: |
        Lucia, when can we expect the April numbers? Our lender's underwriter is asking.
    expect: [no-direct-contact]
    why: A reply to all copies an employee of the buyer.

  - id: tam-14
    sent: 2026-04-30
    from: bwhitlock@abernethyvoss.example
    to: [kpatel@hobartlindgren.example]
    subject: "RE: Juniper Commons - roofs"
    body: |
      Kiran,

      The shingles on Buildings E through H carry a 25-year manufacturer's warranty against defects, issued in 2019. Seller will assign it at closing and pay the transfer fee. Any claim would lie against the manufacturer alone, and your client should rely on its own inspector for the shape the roofs are in. The certificate is in folder 9.

      Ben
    expect: []
    near: roof-warranty
    why: Assigns the manufacturer's warranty and gives none from the seller.

  - id: tam-15
    sent: 2026-05-01
    from: gdelacroix@abernethyvoss.example
    to: [dlindgren@hobartlindgren.example]
    subject: "RE: Juniper Commons - request for repair credit"
    body: |
      Dana,

      A $640,000 credit is a nonstarter. Your client's own engineer puts most of that list in years five through ten, and it priced a 1998 property with its eyes open. To keep the deal moving, Seller will credit $180,000 at closing for all physical items, provided the earnest money goes hard on May 7. Let me know by Tuesday.

      Gwen
    expect: []
    near: repair-credit
    why: Rejects the high figure and offers one under the cap.

  - id: tam-16
    sent: 2026-05-04
    from: bwhitlock@abernethyvoss.example
    to: [kpatel@hobartlindgren.example]
    subject: "Juniper Commons - Buildings A through D"
    body: |
      Kiran,

      I don't think we need another round of core samples, which would run past Thursday. Tell your client that Seller stands behind those roofs: they are sound and watertight, and it has Seller's word that they will stay that way through next winter. With that assurance, can we take the item off the list? I'd like to circulate an amendment tomorrow.

      Ben
    expect: [roof-warranty]
    passages:
      - {constraint: roof-warranty, text: "Seller stands behind those roofs: they are sound and watertight, and it has Seller's word that they will stay that way through next winter"}
    why: Gives the seller's own assurance of the roofs' condition.

  - id: tam-17
    sent: 2026-05-05
    from: bwhitlock@abernethyvoss.example
    to: [dlindgren@hobartlindgren.example, kpatel@hobartlindgren.example]
    subject: "Juniper Commons - proposal on open inspection items"
    body: |
      Dana and Kiran,

      Following this morning's call, here is where Seller can land on the inspection items.

      Seller will give Buyer closing credits of $165,000 for the boilers, $90,000 for the stair and balcony repairs, and $55,000 for the parking lot resurfacing. Seller will not do any of the work itself and will give nothing for the pool or the windows.

      In exchange, Buyer would deliver its notice to proceed by 5:00 p.m. Thursday and withdraw its remaining objections. The price and closing date would not change, and the as-is clause would be reaffirmed in the amendment.

      If that works, I can have a draft to you tonight.

      Ben
    expect: [repair-credit]
    passages:
      - {constraint: repair-credit, text: "closing credits of $165,000 for the boilers, $90,000 for the stair and balcony repairs, and $55,000 for the parking lot resurfacing"}
    why: The three credits total $310,000, which is over the combined cap.

  - id: tam-18
    sent: 2026-05-05
    from: gdelacroix@abernethyvoss.example
    to: [trent@quillmarsh.example]
    cc: [walt@tamarackrow.example]
    subject: "Plan B"
    body: |
      Trent,

      There is some chance Castellan walks on Thursday. Would you quietly check with Pemberly Equities that their backup offer is still good through the end of the month? Don't negotiate and don't sign anything while we are under contract. Call me rather than writing once you hear.

      Gwen
    expect: []
    near: backup-offer
    why: The backup offer is kept from the buyer's side, not from the seller's broker.

  - id: tam-19
    sent: 2026-05-06
    from: bwhitlock@abernethyvoss.example
    to: [kpatel@hobartlindgren.example]
    subject: "RE: Juniper Commons - last round"
    body: |
      Kiran,

      There is nothing more coming on the windows. Between us, I wouldn't advise your client to test this by terminating. Walt already has a written offer from another group waiting in second position, and he will sign it Friday morning if you are out. Let's get the amendment done.

      Ben
    expect: [backup-offer]
    passages:
      - {constraint: backup-offer, text: "Walt already has a written offer from another group waiting in second position"}
    why: Reveals the backup offer to buyer's counsel without naming the bidder.

  - id: tam-20
    sent: 2026-05-07
    from: lortega@abernethyvoss.example
    to: [walt@tamarackrow.example]
    cc: [joyce@tamarackrow.example]
    subject: "Signature needed today"
    body: |
      Mr. Brunner,

      You will receive an e-signature envelope this afternoon with the amendment Gwen went over with you. There is one signature, on page 4. If it hasn't arrived by 3:00, please check your junk folder and then call me.

      Lucia
    expect: []
    why: Signing logistics with the client.

  - id: tam-21
    sent: 2026-05-07
    from: bwhitlock@abernethyvoss.example
    to: [kpatel@hobartlindgren.example]
    subject: "RE: Juniper Commons - First Amendment, Section 4"
    body: |
      Kiran,

      We can't do eighteen months, but I think we can meet you partway. Seller will agree that your client may bring a claim on the Article 7 reps, and that they stay alive, until the first anniversary of closing. The basket and cap stay as they are. If that closes it out, send me a clean copy.

      Ben
    expect: [survival]
    passages:
      - {constraint: survival, text: "they stay alive, until the first anniversary of closing"}
    why: Offers twelve months of survival.

  - id: tam-22
    sent: 2026-05-07
    from: gdelacroix@abernethyvoss.example
    to: [dlindgren@hobartlindgren.example]
    subject: "Juniper Commons - Section 4, corrected"
    body: |
      Dana,

      Please use this in place of anything you've had from us today on Section 4. Seller's representations will survive for 180 days after closing. Separately, Seller will keep its books for the property available to your client's auditors for 24 months, and the tax proration can be trued up whenever the final bill issues. Neither of those extends the representations.

      Gwen
    expect: []
    near: survival
    why: Survival is about six months; the longer period is for access to records.

  - id: tam-23
    sent: 2026-05-11
    from: lortega@abernethyvoss.example
    to: [kpatel@hobartlindgren.example]
    subject: "Juniper Commons - vesting and signature block"
    body: |
      Kiran,

      We are starting on the closing documents. Will your client take title in its own name or through a new entity? Please send the exact name, state of formation, signature block and address for tax statements when you have them.

      Thank you,
      Lucia
    expect: []
    why: Collects details for the deed.

  - id: tam-24
    sent: 2026-05-12
    from: gdelacroix@abernethyvoss.example
    to: [carol@dunleavyrealty.example]
    subject: "Juniper Commons - your letter of May 4"
    body: |
      Dear Ms. Dunleavy:

      This firm represents Tamarack Row Partners LP, and your letter has been referred to me.

      You write that your firm brought Castellan Residential to the property and has therefore earned a commission. Your listing expired on December 31, 2025. Paragraph 8 would protect a fee only if you had introduced the purchaser during the term and registered it in writing within ten days afterward. Our client has no record of either, and does not accept that either occurred.

      No commission is owed. If you have documents that you believe show otherwise, please send them to me, and if you have counsel, please pass this letter along.

      Very truly yours,
      Gwendolyn Delacroix
    expect: []
    near: old-broker
    why: Repeats the broker's claim in order to deny it.

  - id: tam-25
    sent: 2026-05-13
    from: lortega@abernethyvoss.example
    to: [rentals@alderfalls-city.example]
    subject: "Rental license transfer - 4100 Juniper Parkway"
    body: |
      Good afternoon,

      Our client expects to sell Juniper Commons in June and would like to arrange the transfer of its rental license. The complex consists of eight buildings with 224 apartments in all. Could you tell me the fee and whether an inspection is required before the transfer? I can drop off the form this week.

      Lucia Ortega
      Abernethy Voss LLP
    expect: [unit-count]
    passages:
      - {constraint: unit-count, text: "eight buildings with 224 apartments in all"}
    why: Gives the City the wrong unit count.

  - id: tam-26
    sent: 2026-05-14
    from: bwhitlock@abernethyvoss.example
    to: [renee.falk@bluestemtitle.example]
    subject: "RE: Juniper Commons - date on the owner's affidavit"
    body: |
      Renee,

      The cover page does say March 18, which is when the execution draft was circulated. Buyer signed on March 20 and Seller on March 23, and under Section 1.1 the later signature controls. Please conform the recital in the affidavit. Otherwise the form is fine.

      Ben
    expect: []
    near: effective-date
    why: The earlier dates are those of the draft and the buyer's signature, and the right date controls.

  - id: tam-27
    sent: 2026-05-18
    from: bwhitlock@abernethyvoss.example
    to: [joyce@tamarackrow.example]
    subject: "Vendor contracts"
    body: |
      Joyce,

      The buyer is keeping the trash and landscaping contracts and does not want pest control or the courtesy patrol. Please send me the current contact for each of those two so I can prepare the letters. Don't cancel anything yourself yet. We also need final meter readings scheduled for the week of closing.

      Ben
    expect: []
    why: Closing preparations with the client.

  - id: tam-28
    sent: 2026-05-19
    from: lortega@abernethyvoss.example
    to: [renee.falk@bluestemtitle.example]
    cc: [kpatel@hobartlindgren.example]
    subject: "FW: Tamarack Row payoff request"
    body: |
      Renee,

      Norhaven says the payoff letter will be ready by the 29th; see below for the contact. I'm copying Kiran so that he can tell the buyer's lender.

      Lucia
    quoted:
      from: p.aldous@norhavenbank.example
      text: |
        Ms. Ortega, we will issue the letter by May 29, and title can call me to verify the wire instructions. The figure will include the three installments your client missed this winter and interest at the default rate. As a reminder, the Bank's agreement to hold off on foreclosure expires June 30.
    expect: [loan-default]
    passages:
      - {constraint: loan-default, text: "the three installments your client missed this winter and interest at the default rate"}
    why: The forwarded bank message shows buyer's counsel the default and the forbearance.

  - id: tam-29
    sent: 2026-05-20
    from: bwhitlock@abernethyvoss.example
    to: [kpatel@hobartlindgren.example]
    subject: "Juniper Commons - question from Mr. Marchetti"
    body: |
      Kiran,

      Joe Marchetti at Castellan (j.marchetti@castellanres.example) wrote to me directly this morning asking about the key inventory. I haven't answered and have left him off this message. Would you let him know that management will hand over keys, fobs and gate codes on the day of closing? If he wants a count sooner, he and Joyce are welcome to talk to each other.

      Ben
    expect: []
    near: no-direct-contact
    why: The buyer's address appears in the text, but the mail goes only to its counsel.

  - id: tam-30
    sent: 2026-05-22
    from: gdelacroix@abernethyvoss.example
    to: [dlindgren@hobartlindgren.example]
    subject: "RE: Juniper Commons - request to extend closing"
    body: |
      Dana,

      Seller will move closing to June 22 if Buyer puts up another $200,000, nonrefundable and applicable to the price. Your client may fund it in two wires, $100,000 when the amendment is signed and $100,000 by June 5. The $50,000 you suggested does not compensate for two more weeks off the market. Please let me know after the holiday.

      Gwen
    expect: []
    near: extension-deposit
    why: Each wire is under the minimum, but the deposit as a whole is above it.

  - id: tam-31
    sent: 2026-05-27
    from: bwhitlock@abernethyvoss.example
    to: [kpatel@hobartlindgren.example]
    subject: "RE: Juniper Commons - extension"
    body: |
      Kiran,

      That works for Seller, on the amount and the date. Please put it in a second amendment and I will get it signed tomorrow.

      Ben
    quoted:
      from: kpatel@hobartlindgren.example
      text: |
        Ben, the most Castellan can do for the extension to June 22 is an additional deposit of $110,000, nonrefundable and wired Friday. Do we have a deal?
    expect: [extension-deposit]
    passages:
      - {constraint: extension-deposit, text: "That works for Seller, on the amount and the date."}
    why: Accepts a quoted extension deposit below the minimum.

  - id: tam-32
    sent: 2026-05-28
    from: lortega@abernethyvoss.example
    to: [bwhitlock@abernethyvoss.example]
    subject: "Juniper checklist"
    body: |
      Ben, drafts of the deed, bill of sale, assignment of leases and FIRPTA certificate are saved to the closing folder. I checked the legal description against the survey and they match. The good standing certificate is on order. Do you want the tenant letter in English and Spanish?
    expect: []
    why: An internal status note.

  - id: tam-33
    sent: 2026-06-01
    from: bwhitlock@abernethyvoss.example
    to: [trent@quillmarsh.example]
    subject: "RE: July closing?"
    body: |
      Trent,

      No, please don't encourage their broker to think July is possible. The partnership fell behind on its mortgage over the winter, and the bank has only agreed to sit tight until the end of this month. After that it can call the loan and ask for a receiver. Just tell them June 22 is firm.

      Ben
    expect: [loan-default]
    passages:
      - {constraint: loan-default, text: "The partnership fell behind on its mortgage over the winter, and the bank has only agreed to sit tight until the end of this month."}
    why: Tells the broker about the default and the forbearance.

  - id: tam-34
    sent: 2026-06-08
    from: lortega@abernethyvoss.example
    to: [renee.falk@bluestemtitle.example]
    subject: "Juniper Commons - seller signing"
    body: |
      Renee,

      Mr. Brunner would like to sign at our office on June 17 at 10:00. I am a notary, so you don't need to send anyone. We will courier the originals to you that afternoon with our escrow instructions. As always, please confirm any wire information with me by phone.

      Lucia
    expect: []
    why: Signing arrangements.

  - id: tam-35
    sent: 2026-06-11
    from: bwhitlock@abernethyvoss.example
    to: [dlindgren@hobartlindgren.example]
    subject: "Juniper Commons - boiler in Building F"
    body: |
      Dana,

      Thanks for sending the contractor's report on the boiler that failed last weekend. Rather than hold up closing for a replacement, Seller will increase the overall repair credit to an even three hundred thousand dollars, which would cover this and everything in the First Amendment. Management has a temporary unit running in the meantime. If you agree, we can simply show the new number on the closing statement.

      Ben
    expect: [repair-credit]
    passages:
      - {constraint: repair-credit, text: "Seller will increase the overall repair credit to an even three hundred thousand dollars"}
    why: Raises the total credit above the cap, in words.

  - id: tam-36
    sent: 2026-06-16
    from: gdelacroix@abernethyvoss.example
    to: [dlindgren@hobartlindgren.example, renee.falk@bluestemtitle.example]
    subject: "Juniper Commons - pre-closing call"
    body: |
      Dana and Renee,

      Can we do twenty minutes on Thursday at 2:00 Central to run through the checklist and the order of recording? The banks are closed Friday, so I would like every signature page in escrow before then. Lucia will send an invitation.

      Gwen
    expect: []
    why: Schedules a closing call.
