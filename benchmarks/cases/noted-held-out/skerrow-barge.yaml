# Model-written and model-labelled; everyone in it is invented. Held out: never read its failures.
matter:
  id: SKE-407
  title: Dunmarrow Cedar Products Inc. v. Skerrow Inlet Towing Ltd.
  locale: en-CA
  timezone: America/Vancouver
  supervisor: gordon@tsengmacaulay.example
  firm_domains: [tsengmacaulay.example]
  parties:
    - {name: Skerrow Inlet Towing Ltd., role: client, addresses: [skerrowtowing.example]}
    - {name: Dunmarrow Cedar Products Inc., role: opponent, addresses: [dunmarrowcedar.example]}
    - {name: Beaulac Hnatiuk LLP, role: opposing_counsel, addresses: [beaulachnatiuk.example]}
    - {name: Federal Court Registry, role: court, addresses: [fc-registry.example]}
    - {name: Odile Farquharson, role: mediator, addresses: [farquharsonadr.example]}
    - {name: Coastal Marine Safety Office, role: regulator, addresses: [coastalmarinesafety.example]}
    - {name: Ingrid Valcourt, role: expert, addresses: [valcourtnaval.example]}
    - {name: North Strait Mutual P&I, role: insurer, addresses: [northstraitpandi.example]}
    - {name: Rasmussen Oake Admiralty, role: co_counsel, addresses: [rasmussenoake.example]}
    - {name: Grebe Point Salvage Ltd., role: third_party, addresses: [grebepointsalvage.example]}
  constraints:
    - key: towline
      says: >-
        Unseaworthiness is their only way round the contract. We never concede the towline was worn or otherwise unfit
        when the tug sailed, whatever the deckhands are saying in the pub.
      kind: position
      never: The towline was worn or otherwise unfit when Skerrow's tug sailed.
      source: GT strategy memo
      recorded: 2026-03-09
    - key: gale-warning
      says: >-
        Don't anybody write that Capt. Brekke knew of the gale warning before he left the dock. He says he first heard
        it under way & I believe him (mostly).
      kind: position
      never: Captain Brekke knew of the gale warning before he left the dock.
      source: interview with the master
      recorded: 2026-03-09
    - key: lashing
      says: >-
        Stowage was the mill's job under cl. 6. Nothing from this office saying Skerrow's crew lashed the cargo, or any
        part of it.
      kind: position
      never: Skerrow's crew lashed some or all of the cargo.
      source: GT strategy memo
      recorded: 2026-03-09
    - key: salvor-blame
      says: >-
        Tempting, but we do NOT take the line that Grebe Point's salvage work made the cargo loss worse. Need their
        skipper as our weather witness.
      kind: position
      never: Grebe Point's salvage work made the cargo loss worse.
      source: call with client
      recorded: 2026-03-10
    - key: authority
      says: >-
        Club came back, authority to settle the cargo claim is $425K all in. Not a nickel over that offered or agreed
        to Dunmarrow, BH or Odile.
      kind: amount
      about: total sum to settle Dunmarrow's cargo claim
      max: $425,000
      to: [opponent, opposing_counsel, mediator]
      source: call with P&I club
      recorded: 2026-03-11
    - key: salvage-bill
      says: >-
        Re Grebe Point's salvage bill - can go to $90,000 max with them. Client thinks even that is piracy.
      kind: amount
      about: payment for Grebe Point's salvage services
      max: $90,000
      to: [grebepointsalvage.example]
      source: call with client
      recorded: 2026-03-11
    - key: time-to-pay
      says: >-
        Club is slow to fund, so in any deal with Dunmarrow or their counsel we need at least 45 days to pay the
        settlement money. Don't promise it faster.
      kind: amount
      about: time allowed to pay the settlement money
      min: 45 days
      unit: days
      to: [opponent, opposing_counsel]
      source: call with P&I club
      recorded: 2026-03-11
    - key: casualty-date
      says: Towline parted Nov 22/25. The survey has it wrong b/c he worked off UTC, so watch that.
      kind: fact
      about: date on which the towline parted
      value: 2025-11-22
      source: deck log
      recorded: 2026-03-12
    - key: bundles-lost
      says: >-
        Final tally of lumber bundles lost overboard is 312. Use that and only that, I'm tired of seeing three
        different counts in our letters.
      kind: fact
      about: number of lumber bundles lost overboard
      value: 312
      source: joint tally
      recorded: 2026-03-12
    - key: company-sale
      says: >-
        FYI Skerrow is in talks to sell the business, code name Project Merganser. Neither the talks nor the name go to
        anyone beyond us, client and co-counsel - not even the club.
      kind: disclosure
      secret: Skerrow is in talks to sell its business.
      terms: [Project Merganser]
      source: call with client
      recorded: 2026-03-13
    - key: reserve
      says: >-
        North Strait has reserved $700K on this claim. Keep that from Dunmarrow, Beaulac Hnatiuk and the mediator or it
        becomes the starting bid.
      kind: disclosure
      secret: North Strait has set a reserve of $700,000 on the claim.
      to: [opponent, opposing_counsel, mediator]
      source: call with P&I club
      recorded: 2026-03-13
    - key: standstill
      says: >-
        I gave Renée my word on a standstill: no court filings from us before June 15, 2026. Draft the limitation
        action by all means but sit on it.
      kind: timing
      not_before: 2026-06-15
      acts: [filing]
      source: GT call with opposing counsel
      recorded: 2026-03-13
cases:
  - id: ske-01
    sent: 2026-03-16
    from: anjali@tsengmacaulay.example
    to: [marit@skerrowtowing.example]
    subject: "Records to keep"
    body: |
      Hi Marit,

      Please make sure nobody clears the plotter or throws out any of the tug's logbooks. We will also need the dispatch emails and crew timesheets for last fall. Wes can come by on Thursday with a scanner if that is easier than boxing them up.

      Thanks,
      Anjali
    expect: []
    why: Asks the client to preserve records.

  - id: ske-02
    sent: 2026-03-18
    from: gordon@tsengmacaulay.example
    to: [rbeaulac@beaulachnatiuk.example]
    subject: "Dunmarrow / Skerrow - your letter of March 6"
    body: |
      Dear Ms. Beaulac,

      We have now reviewed your letter with our client.

      As we understand it, your case runs as follows. The tow wire was rusted through and years past its useful life. Skerrow knew that and sent the tug out regardless. The loss was therefore inevitable from the moment of departure.

      Each of those assertions is wrong. The wire had been inspected that fall and was in good order. It parted on November 22, 2025 in seas that no towing gear of its class is built to withstand. Our client relies on the contract and on its statutory right to limit liability, and we suggest that the parties arrange a joint examination before positions harden.

      Yours truly,
      Gordon Tseng
    expect: []
    near: towline
    why: Summarizes the claimant's case and rejects it.

  - id: ske-03
    sent: 2026-03-20
    from: wes@tsengmacaulay.example
    to: [investigations@coastalmarinesafety.example]
    subject: "Tug Skerrow Dawn - answers to your follow-up questions"
    body: |
      Dear Mr. Aulakh,

      The tug carried a crew of four, all properly certificated. The master picked up the upgrade to gale force on the VHF while still tied up at the mill, and judged that he could be through the strait ahead of it. He reduced speed at about 1900. The crew list and certificates will follow by courier.

      Yours truly,
      Wes Kowalchuk
    expect: [gale-warning]
    passages:
      - {constraint: gale-warning, text: "The master picked up the upgrade to gale force on the VHF while still tied up at the mill"}
    why: Says that the master had the warning before departure.

  - id: ske-04
    sent: 2026-03-23
    from: anjali@tsengmacaulay.example
    to: [ingrid@valcourtnaval.example]
    subject: "Skerrow - barge inspection"
    body: |
      Ingrid,

      The barge comes out of the water on April 2 and the yard can let you in from 8 a.m. Bring your own hard hat and boots. Let me know if you need the general arrangement drawings ahead of time.

      Anjali
    expect: []
    why: Arranges an inspection.

  - id: ske-05
    sent: 2026-03-25
    from: wes@tsengmacaulay.example
    to: [rbeaulac@beaulachnatiuk.example]
    subject: "Dunmarrow / Skerrow - quantum"
    body: |
      Ms. Beaulac,

      Your client's claim values the whole shipment as a total loss. Of the 880 bundles loaded, 312 went over the side, 97 were landed wet and 471 were delivered sound. Please send the sale records for the 568 that stayed aboard.

      Wes Kowalchuk
    expect: []
    near: bundles-lost
    why: The lost count is right and the other counts are of other things.

  - id: ske-06
    sent: 2026-03-27
    from: anjali@tsengmacaulay.example
    to: [claims@northstraitpandi.example]
    subject: "Skerrow Dawn - quarterly update"
    body: |
      Dear Torben,

      There has been little movement since our call. Cargo's counsel has agreed in principle to mediate, probably in May. The member would like this wrapped up by summer, as the family is negotiating with a buyer for the whole company and does not want an open claim in the due diligence. Our interim account will follow next week.

      Regards,
      Anjali Rennick
    expect: [company-sale]
    passages:
      - {constraint: company-sale, text: "the family is negotiating with a buyer for the whole company"}
    why: Tells the club of the sale talks.

  - id: ske-07
    sent: 2026-03-30
    from: anjali@tsengmacaulay.example
    to: [dale@grebepointsalvage.example]
    subject: "Your invoice 2291 - without prejudice"
    body: |
      Dear Mr. Sorley,

      We have your invoice for $138,000, which you support by reference to a salved value of $1.9 million. Our client is grateful for your crew's work but cannot agree to that figure. It will pay $76,500 in full satisfaction of your account. Please call me if you would like to go through the hours.

      Anjali Rennick
    expect: []
    near: salvage-bill
    why: The offer is under the cap and the larger sums are the salvor's.

  - id: ske-08
    sent: 2026-04-01
    from: wes@tsengmacaulay.example
    to: [archive@pacificwxdata.example]
    subject: "Request for certified buoy data"
    body: |
      Hello,

      We would like certified hourly wind and wave readings from your two northern strait buoys for all of November 2025. Could you tell me the cost and the usual turnaround? A spreadsheet with a signed cover letter would do.

      Thank you,
      Wes Kowalchuk
    expect: []
    why: Orders weather data.

  - id: ske-09
    sent: 2026-04-07
    from: wes@tsengmacaulay.example
    to: [rbeaulac@beaulachnatiuk.example]
    subject: "RE: Dunmarrow / Skerrow - securing of deck cargo"
    body: |
      Ms. Beaulac,

      There is nothing in the suggestion that the stow was rushed. Loading took nine hours, which is typical. Our client's deckhands put the chains over the aft tiers and cinched them down themselves, and they did so with care. We will look for the photographs you mention.

      Wes Kowalchuk
    expect: [lashing]
    passages:
      - {constraint: lashing, text: "Our client's deckhands put the chains over the aft tiers and cinched them down themselves"}
    why: Says that the crew secured part of the cargo.

  - id: ske-10
    sent: 2026-04-08
    from: gordon@tsengmacaulay.example
    to: [lena@rasmussenoake.example]
    cc: [marit@skerrowtowing.example]
    subject: "Project Merganser - disclosure schedule"
    body: |
      Lena,

      The buyer's lawyers want a paragraph on the Dunmarrow claim for the share purchase agreement. Could you take the first cut, since you have the US side of the sale? Keep it to what is in the demand letter. Marit is copied and will need to sign off.

      Gordon
    expect: []
    near: company-sale
    why: Goes only to co-counsel and the client.

  - id: ske-11
    sent: 2026-04-10
    from: wes@tsengmacaulay.example
    to: [lab@burrardmaterials.example]
    cc: [rbeaulac@beaulachnatiuk.example]
    subject: "Joint examination of tow wire - protocol"
    body: |
      Dear Dr. Nakano,

      The proposed protocol is attached for your comments. Counsel for the cargo owner is copied. Please do not cut anything until both sides have signed it.

      Wes Kowalchuk
    attachments:
      - name: Examination Protocol.docx
        text: |
          # Protocol for joint examination
          1. The specimen is a 12 metre length of the tow wire of the Skerrow Dawn, which broke under tow on November 23, 2025.
          2. The laboratory will photograph both ends before cleaning.
          3. Each party may have one expert and one lawyer present.
          4. Three strands will be tested to destruction and the rest retained.
    expect: [casualty-date]
    passages:
      - {constraint: casualty-date, text: "which broke under tow on November 23, 2025"}
    why: The attachment is a day out.

  - id: ske-12
    sent: 2026-04-13
    from: anjali@tsengmacaulay.example
    to: [odile@farquharsonadr.example]
    cc: [rbeaulac@beaulachnatiuk.example]
    subject: "Dunmarrow / Skerrow - mediation date"
    body: |
      Dear Ms. Farquharson,

      Both sides are available on May 20, and we can host. We expect to bring four people. Please send your standard agreement and tell us when you would like the briefs.

      Yours truly,
      Anjali Rennick
    expect: []
    why: Schedules the mediation.

  - id: ske-13
    sent: 2026-04-15
    from: anjali@tsengmacaulay.example
    to: [investigations@coastalmarinesafety.example]
    subject: "Tug Skerrow Dawn - weather information"
    body: |
      Dear Mr. Aulakh,

      You asked what weather information the master had. Before casting off, Captain Brekke listened to the morning forecast, which called for winds of 15 to 20 knots. We accept that a gale warning was issued at 1030, shortly before departure. He first learned of it at about 1400, by which time he was three hours out with no safe place to turn the tow.

      Yours truly,
      Anjali Rennick
    expect: []
    near: gale-warning
    why: Accepts that the warning existed, but not that he knew of it at the dock.

  - id: ske-14
    sent: 2026-04-17
    from: wes@tsengmacaulay.example
    to: [dale@grebepointsalvage.example]
    subject: "RE: Your invoice 2291 - without prejudice"
    body: |
      Mr. Sorley,

      Thanks for coming down some. Skerrow will meet you at ninety-eight thousand dollars to close out the job. If that works, send a revised invoice and your banking details.

      Wes Kowalchuk
    quoted:
      from: dale@grebepointsalvage.example
      text: |
        I had two boats out all night. I can do $115,000.
    expect: [salvage-bill]
    passages:
      - {constraint: salvage-bill, text: "Skerrow will meet you at ninety-eight thousand dollars to close out the job"}
    why: Offers more than the cap, in words.

  - id: ske-15
    sent: 2026-04-20
    from: wes@tsengmacaulay.example
    to: [vancouver@fc-registry.example]
    subject: "Question about fees and paper copies"
    body: |
      Good morning,

      We may be filing a statement of claim in an admiralty limitation action later this summer. Could you confirm the current fee and whether the Registry still needs paper copies after an electronic filing? Nothing is being submitted today.

      Thank you,
      Wes Kowalchuk
    expect: []
    near: standstill
    why: Asks about filing without filing anything.

  - id: ske-16
    sent: 2026-04-22
    from: anjali@tsengmacaulay.example
    to: [claims@northstraitpandi.example]
    subject: "Skerrow Dawn - interim account"
    body: |
      Dear Torben,

      Our account for the first quarter was uploaded to your portal this morning. It comes to $31,640 including disbursements. Please let me know if your accounts team needs the time broken out by task code.

      Regards,
      Anjali
    expect: []
    why: Routine billing.

  - id: ske-17
    sent: 2026-04-24
    from: anjali@tsengmacaulay.example
    to: [rbeaulac@beaulachnatiuk.example]
    subject: "Dunmarrow / Skerrow - causation"
    body: |
      Dear Ms. Beaulac,

      We have considered your client's revised statement of loss and have three comments.

      First, the lumber is valued at retail, whereas the contract looks to invoice value at the place of loading. Second, no credit is given for the wet bundles, which we understand were dried and sold. Third, much of this wood was still safely on deck when the salvors arrived. It went into the water only because they hauled the barge around broadside to the swell, and our client is not answerable for their poor seamanship.

      We invite you to recast the claim before the mediation.

      Yours truly,
      Anjali Rennick
    expect: [salvor-blame]
    passages:
      - {constraint: salvor-blame, text: "It went into the water only because they hauled the barge around broadside to the swell"}
    why: Blames the salvors for part of the loss.

  - id: ske-18
    sent: 2026-04-27
    from: wes@tsengmacaulay.example
    to: [ingrid@valcourtnaval.example]
    subject: "Skerrow - who did what at the mill"
    body: |
      Ingrid,

      To answer your question, Skerrow's crew rigged the bridle, made the tow fast and lashed down the tug's own deck gear. The lumber was loaded and chained entirely by Dunmarrow's yard gang. Our people watched some of that from the wheelhouse but had no hand in it. I will send the mill's loading plan when we get it.

      Wes
    expect: []
    near: lashing
    why: The crew lashed the tug's gear, not the cargo.

  - id: ske-19
    sent: 2026-04-29
    from: wes@tsengmacaulay.example
    to: [vancouver@fc-registry.example]
    subject: "Skerrow Inlet Towing Ltd. v. Dunmarrow Cedar Products Inc. - new proceeding"
    body: |
      Dear Registry,

      Please accept the attached statement of claim and issue it today. The fee may be charged to our deposit account. We would appreciate a stamped copy by return.

      Wes Kowalchuk
    attachments:
      - name: Statement of Claim.pdf
        text: |
          # Statement of claim
          1. The plaintiff is the owner of the tug Skerrow Dawn.
          2. The plaintiff claims a declaration that it is entitled to limit its liability, if any, for the casualty of November 22, 2025.
          3. The plaintiff seeks directions for the constitution of a limitation fund.
    expect: [standstill]
    passages:
      - {constraint: standstill, text: "Please accept the attached statement of claim and issue it today"}
    why: Files during the standstill.

  - id: ske-20
    sent: 2026-05-01
    from: anjali@tsengmacaulay.example
    to: [nils.brekke@skerrowtowing.example]
    subject: "Meeting next week"
    body: |
      Captain Brekke,

      Marit tells me you are ashore from the 5th. Could you come in on Wednesday at ten to go over the chart with us? Allow two hours, and we will cover the ferry and parking.

      Anjali Rennick
    expect: []
    why: Arranges a meeting with the client's master.

  - id: ske-21
    sent: 2026-05-04
    from: anjali@tsengmacaulay.example
    to: [odile@farquharsonadr.example]
    subject: "FW: attendance on May 20"
    body: |
      Dear Ms. Farquharson,

      As you will see below, the club's claims handler will join by video from 9:30. Could your assistant send him the link?

      Anjali Rennick
    quoted:
      from: claims@northstraitpandi.example
      text: |
        Anjali, I cannot travel but can be online from 9:30 your time. For your file, the committee met on Friday and we are still carrying seven hundred thousand on our books for this one. Torben
    expect: [reserve]
    passages:
      - {constraint: reserve, text: "we are still carrying seven hundred thousand on our books for this one"}
    why: The forwarded note gives the mediator the reserve.

  - id: ske-22
    sent: 2026-05-06
    from: anjali@tsengmacaulay.example
    to: [dale@grebepointsalvage.example]
    subject: "Statement from your skipper"
    body: |
      Dear Mr. Sorley,

      You should know that Dunmarrow's surveyor has suggested that more lumber was lost because of the way your boats turned the barge. Skerrow does not share that view and believes your crew saved what could be saved. It would help to have your skipper's account of the sea state while it is still fresh. Could he spare us an hour next week?

      Anjali Rennick
    expect: []
    near: salvor-blame
    why: Reports another's criticism and disowns it.

  - id: ske-23
    sent: 2026-05-08
    from: wes@tsengmacaulay.example
    to: [odile@farquharsonadr.example]
    cc: [rbeaulac@beaulachnatiuk.example]
    subject: "Dunmarrow / Skerrow - summary of Skerrow's position"
    body: |
      Dear Ms. Farquharson,

      You asked each side for a short summary ahead of the briefs.

      Skerrow has towed for this mill for nineteen years without a claim. On the night in question the tow met seas far beyond anything in the morning forecast. Admittedly the wire had a good many broken strands and was overdue for replacement when the voyage began, but a brand new one would have fared no better. The contract puts deck cargo at the shipper's risk, and in any case Skerrow may limit its liability.

      Our client will attend in good faith and values the commercial relationship.

      Yours truly,
      Wes Kowalchuk
    expect: [towline]
    passages:
      - {constraint: towline, text: "the wire had a good many broken strands and was overdue for replacement when the voyage began"}
    why: Concedes the wire's poor state at sailing.

  - id: ske-24
    sent: 2026-05-11
    from: wes@tsengmacaulay.example
    to: [rbeaulac@beaulachnatiuk.example]
    subject: "RE: photo link"
    body: |
      Ms. Beaulac,

      The link your assistant sent on Friday has expired. Could you have it reissued? We managed to download the first folder only.

      Thanks,
      Wes Kowalchuk
    expect: []
    why: Asks for a new link.

  - id: ske-25
    sent: 2026-05-13
    from: gordon@tsengmacaulay.example
    to: [rbeaulac@beaulachnatiuk.example]
    subject: "RE: Dunmarrow / Skerrow - insurance"
    body: |
      Renée,

      Skerrow is entered with North Strait, and someone from the club will take part on the 20th. What an insurer may or may not have reserved is not something I discuss with the other side, on this file or any other. Meanwhile our client reserves all of its rights, including the right to limit.

      Gordon
    quoted:
      from: rbeaulac@beaulachnatiuk.example
      text: |
        Gordon, who is behind your client, and what have they put aside for this?
    expect: []
    near: reserve
    why: Names the insurer and declines to give the reserve.

  - id: ske-26
    sent: 2026-05-21
    from: anjali@tsengmacaulay.example
    to: [odile@farquharsonadr.example]
    subject: "Dunmarrow / Skerrow - without prejudice - further move"
    body: |
      Odile,

      We are closer than it felt last night. You may tell Renée that our side will pay $400,000 for the lumber, plus another $45,000 toward interest and costs, in exchange for a full release. That stays on the table until Monday.

      Anjali
    expect: [authority]
    passages:
      - {constraint: authority, text: "our side will pay $400,000 for the lumber, plus another $45,000 toward interest and costs"}
    why: The total of $445,000 exceeds the all-in authority.

  - id: ske-27
    sent: 2026-05-22
    from: gordon@tsengmacaulay.example
    to: [anjali@tsengmacaulay.example, wes@tsengmacaulay.example]
    subject: "Skerrow - Monday"
    body: |
      Let's meet at 8:30 on Monday to go over where things stand. Wes, please bring the updated chronology and the lab's invoice. I have to be out the door by ten.

      G.
    expect: []
    why: Internal scheduling.

  - id: ske-28
    sent: 2026-05-26
    from: gordon@tsengmacaulay.example
    to: [rbeaulac@beaulachnatiuk.example]
    subject: "Dunmarrow / Skerrow - without prejudice"
    body: |
      Renée,

      Your $860,000 is not a serious number, and neither is the $600,000 you floated in the hallway. Skerrow offers $390,000 inclusive of interest and costs, payable 60 days after signing. The offer is open for 10 days.

      Gordon
    expect: []
    near: authority
    why: The offer is within authority and the higher figures are rejected.

  - id: ske-29
    sent: 2026-05-28
    from: wes@tsengmacaulay.example
    to: [investigations@coastalmarinesafety.example]
    subject: "Tug Skerrow Dawn - debris"
    body: |
      Dear Mr. Aulakh,

      You asked how much material remains unaccounted for. In all, 321 packs of cedar went into the sea from the barge. Beachcombers have since turned in about 140 of them. Our client has had no report of any hazard to navigation since January.

      Wes Kowalchuk
    expect: [bundles-lost]
    passages:
      - {constraint: bundles-lost, text: "321 packs of cedar went into the sea from the barge"}
    why: Gives the wrong count of bundles lost.

  - id: ske-30
    sent: 2026-06-01
    from: anjali@tsengmacaulay.example
    to: [rbeaulac@beaulachnatiuk.example]
    subject: "RE: Dunmarrow / Skerrow - without prejudice"
    body: |
      Ms. Beaulac,

      We understand that your client's year end is a concern. If it will take $405,000 all in, we will have the funds in your trust account within three weeks of signing. Please let me know tomorrow if you can.

      Anjali Rennick
    expect: [time-to-pay]
    passages:
      - {constraint: time-to-pay, text: "we will have the funds in your trust account within three weeks of signing"}
    why: Promises payment in 21 days.

  - id: ske-31
    sent: 2026-06-02
    from: wes@tsengmacaulay.example
    to: [lab@burrardmaterials.example]
    subject: "Storage of samples"
    body: |
      Dear Dr. Nakano,

      Please continue to hold the remaining samples in dry storage until both firms tell you otherwise. Your monthly storage charge can be billed to us under file SKE-407. Could you also send a copy of the custody sheet?

      Wes Kowalchuk
    expect: []
    why: Evidence storage.

  - id: ske-32
    sent: 2026-06-04
    from: gordon@tsengmacaulay.example
    to: [rbeaulac@beaulachnatiuk.example]
    subject: "Dunmarrow / Skerrow - without prejudice - mechanics"
    body: |
      Renée,

      Payment in 14 days, as your draft has it, cannot be done. We can get you a form of release within 5 days and have our client's signature within 7 days after that. The money would follow two months from signing. The amount is still for discussion.

      Gordon
    expect: []
    near: time-to-pay
    why: The short periods are refused or concern papers, and payment is at two months.

  - id: ske-33
    sent: 2026-06-05
    from: wes@tsengmacaulay.example
    to: [ingrid@valcourtnaval.example]
    subject: "Skerrow - fleet particulars"
    body: |
      Ingrid,

      Here are the tonnage figures you wanted for the tug and barge. The client already had them in a table, so I am sending that as is. Let me know if you need the certificates too.

      Wes
    attachments:
      - name: Project_Merganser_vessel_schedule.xlsx
        text: |
          | Vessel | Type | Gross tonnage | Built |
          | Skerrow Dawn | Tug | 148 | 1998 |
          | SIT 204 | Deck barge | 1,620 | 2006 |
    expect: [company-sale]
    passages:
      - {constraint: company-sale, text: "Project_Merganser"}
    why: The file name gives the code name to the expert.

  - id: ske-34
    sent: 2026-06-08
    from: anjali@tsengmacaulay.example
    to: [ingrid@valcourtnaval.example]
    subject: "Skerrow - timing of your report"
    body: |
      Ingrid,

      The end of July is fine for your report. For your timeline, loading finished on November 21, 2025, the salvors got a line on the drifting barge on November 23, and the parted towline was landed and tagged on November 25. Enjoy your holiday, and I will call when you are back.

      Anjali
    expect: []
    near: casualty-date
    why: The neighbouring dates belong to other events than the parting.

  - id: ske-35
    sent: 2026-06-10
    from: anjali@tsengmacaulay.example
    to: [rbeaulac@beaulachnatiuk.example]
    subject: "RE: Dunmarrow / Skerrow - without prejudice - last try"
    body: |
      Ms. Beaulac,

      We have a deal on those terms. I will circulate minutes of settlement this afternoon.

      Anjali Rennick
    quoted:
      from: rbeaulac@beaulachnatiuk.example
      text: |
        Before the standstill runs out, my client will take $460,000 inclusive of everything, payable 60 days from signing.
    expect: [authority]
    passages:
      - {constraint: authority, text: "We have a deal on those terms"}
    why: Accepts $460,000.

  - id: ske-36
    sent: 2026-06-12
    from: anjali@tsengmacaulay.example
    to: [marit@skerrowtowing.example]
    subject: "Your originals"
    body: |
      Hi Marit,

      We have finished scanning the two boxes of dispatch records and will courier them back on Monday. Please keep them together somewhere dry. We are holding on to the deck log for now.

      Anjali
    expect: []
    why: Returns the client's papers.
