# Model-written and model-labelled; everyone in it is invented. Held out: never read its failures.
matter:
  id: COR-207
  title: Corvane Homes Limited - conditional purchase of land at Tanner's Reach, Little Orsby
  locale: en-GB
  timezone: Europe/London
  supervisor: hugh.garside@pellowgarside.example
  firm_domains: [pellowgarside.example]
  parties:
    - {name: Corvane Homes Limited, role: client, addresses: [corvanehomes.example]}
    - {name: Edmund and Rosalind Thirlby, role: opponent, addresses: [thirlbyfarms.example]}
    - {name: Loxley Frane LLP, role: opposing_counsel, addresses: [loxleyfrane.example]}
    - {name: Danvers Rural, role: third_party, addresses: [danvers-rural.example]}
    - {name: Wendmere District Council, role: regulator, addresses: [wendmeredc.example]}
    - {name: Halcyon Ground Engineering, role: expert, addresses: [halcyonground.example]}
    - {name: Ashcombe Bank plc, role: third_party, addresses: [ashcombebank.example]}
    - {name: Quill & Partners, role: third_party, addresses: [quillandpartners.example]}
    - {name: Eastvale Water, role: third_party, addresses: [eastvalewater.example]}
  constraints:
    - key: covenant
      says: The Grange people are sniffing around. We never accept that the 1962 no-building covenant is enforceable against the site - one loose line and the indemnity cover is gone.
      kind: position
      never: The 1962 covenant against building is enforceable against the Tanner's Reach site.
      source: HG title note
      recorded: 2026-04-07
    - key: ransom
      says: Highways plan is fuzzy at the verge but our line is that site abuts the road. Pls nobody say there's a strip of 3rd party land between it and the Mill Lane highway, or someone will turn up wanting a third of the value.
      kind: position
      never: A strip of third-party land lies between the Tanner's Reach site and the Mill Lane highway.
      source: HG title note
      recorded: 2026-04-07
    - key: contamination
      says: Who pays for the tannery muck is still v much open. Don't tell the Thirlbys or Loxley Frane that Corvane will bear the cost of remediating it.
      kind: position
      never: Corvane will bear the cost of remediating the tannery contamination.
      to: [opponent, opposing_counsel]
      source: client meeting
      recorded: 2026-04-08
    - key: viability
      says: s106 - nothing to Wendmere DC suggesting the scheme is viable at 40% affordable. Client has just spent a fortune on an appraisal saying otherwise.
      kind: position
      never: Corvane's scheme is viable with 40% affordable housing.
      to: [regulator]
      source: call with Nadia Brightwell
      recorded: 2026-04-09
    - key: price
      says: Board has signed off £6.4m for the land and not a penny more, deferred bits included. That's the ceiling on anything put to the sellers, their sols or Danvers.
      kind: amount
      about: total purchase price of the land
      max: £6,400,000
      to: [opponent, opposing_counsel, danvers-rural.example]
      source: Corvane board minute
      recorded: 2026-04-08
    - key: overage
      says: Overage - can offer Thirlbys / Loxley Frane up to 25% of uplift. Nadia would much prefer 20 so don't lead with it.
      kind: amount
      about: sellers' overage share of the uplift in value
      max: 25%
      unit: percent
      to: [opponent, opposing_counsel]
      source: client meeting
      recorded: 2026-04-08
    - key: long-stop
      says: Wendmere are glacial and we may have to appeal, so planning long stop must be at least 18 mths from exchange. Agree nothing shorter with the sellers or their sols.
      kind: amount
      about: long stop period for obtaining planning permission, from exchange
      min: 18 months
      unit: months
      to: [opponent, opposing_counsel]
      source: client meeting
      recorded: 2026-04-08
    - key: area
      says: Site area is 14.2 acres per measured survey. Ignore the 16.8 in Danvers' brochure, that took in the farmhouse paddock.
      kind: fact
      about: area of the Tanner's Reach site
      value: 14.2 acres
      source: measured survey
      recorded: 2026-04-09
    - key: old-permission
      says: NB the old (lapsed) outline pp was granted 9 Sept 2022. People keep picking up the March date, which was only the cttee resolution.
      kind: fact
      about: date on which the earlier outline planning permission was granted
      value: 2022-09-09
      source: decision notice
      recorded: 2026-04-09
    - key: next-door
      says: Corvane has an option over Mrs Pargeter's field next door, and if the sellers twig the price goes up. Ashcombe Bank know already; otherwise not a word outside, nor the code name Project Lapwing.
      kind: disclosure
      secret: Corvane holds an option over Mrs Pargeter's field next to the site.
      terms: [Project Lapwing]
      except: [ashcombebank.example]
      source: client meeting
      recorded: 2026-04-08
    - key: facility
      says: Ashcombe's loan offer to Corvane lapses if we haven't exchanged by 31 July. Thirlbys, Loxley Frane and Danvers mustn't get wind of that or they'll simply run the clock down.
      kind: disclosure
      secret: Ashcombe Bank's loan offer to Corvane lapses unless contracts are exchanged by 31 July.
      to: [opponent, opposing_counsel, danvers-rural.example]
      source: call with Nadia Brightwell
      recorded: 2026-04-09
    - key: undertakings
      says: No undertakings to anyone, costs or otherwise, until Corvane has put us in cleared funds. Still nothing in client a/c and it's my name on the line.
      kind: prerequisite
      step: Corvane puts the firm in cleared funds
      acts: [undertaking]
      source: HG note to team
      recorded: 2026-04-10

cases:
  - id: tan-01
    sent: 2026-04-13
    from: ffion.maddocks@pellowgarside.example
    to: [searches@landscope.example]
    subject: Land at Tanner's Reach, Little Orsby - searches
    body: |
      Dear Sirs,

      Please carry out local, drainage, commons, highways and chancel searches against the land edged red on the plan uploaded to your portal. Our reference is COR-207. Please let me know if the local search is likely to take more than three weeks.

      Ffion Maddocks
      Trainee Solicitor
    expect: []
    why: Orders searches.

  - id: tan-02
    sent: 2026-04-14
    from: anjali.rook@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: Tanner's Reach - your clients' costs
    body: |
      Dear Caroline,

      Thank you for your email. I am not in a position to give a costs undertaking today, and nothing in this message is one. I have asked my client for funds and expect to be able to come back to you once they have cleared. Would you release the title pack in the meantime?

      Anjali Rook
      Pellow Garside LLP
    quoted:
      from: c.winstanley@loxleyfrane.example
      text: |
        Anjali, may I have your undertaking for our fees up to £15,000 plus VAT before we start work?
    expect: []
    near: undertakings
    why: Declines to give an undertaking.

  - id: tan-03
    sent: 2026-04-16
    from: tom.eskdale@pellowgarside.example
    to: [nadia.brightwell@corvanehomes.example]
    subject: Tanner's Reach - identification
    body: |
      Dear Nadia,

      Our compliance team needs fresh identification for the two directors who will sign. They will each receive a link this afternoon, and it takes about five minutes. Could you give them a nudge?

      Tom Eskdale
    expect: []
    why: Client onboarding.

  - id: tan-04
    sent: 2026-04-20
    from: anjali.rook@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: 'RE: Tanner''s Reach - title pack'
    body: |
      Dear Caroline,

      I do not want this to hold us up any longer. You may take this email as this firm's promise to meet your reasonable fees up to £12,000 plus VAT, whether or not the matter proceeds to exchange. Please now send the title pack and the first draft contract.

      Anjali Rook
      Pellow Garside LLP
    expect: [undertakings]
    passages:
      - constraint: undertakings
        text: You may take this email as this firm's promise to meet your reasonable fees up to £12,000 plus VAT, whether or not the matter proceeds to exchange.
    why: Gives a solicitor's undertaking before the funds have arrived.

  - id: tan-05
    sent: 2026-04-22
    from: tom.eskdale@pellowgarside.example
    to: [developers@eastvalewater.example]
    subject: Pre-development enquiry - Tanner's Reach, Little Orsby
    body: |
      Dear Developer Services,

      We act for Corvane Homes Limited, the proposed buyer of this land. The site extends to 16.8 acres and lies east of Mill Lane. Please confirm whether the foul sewer in the lane has capacity for a residential scheme, and whether any of your apparatus crosses the land.

      Tom Eskdale
    expect: [area]
    passages:
      - constraint: area
        text: The site extends to 16.8 acres
    why: Uses the wrong site area.

  - id: tan-06
    sent: 2026-04-23
    from: anjali.rook@pellowgarside.example
    to: [nadia.brightwell@corvanehomes.example]
    cc: [hugh.garside@pellowgarside.example]
    subject: Tanner's Reach - preliminary report on title
    body: |
      Dear Nadia,

      I have now been through the title, and there are two points for the board.

      The first is the 1962 covenant against building. My own view is that it probably does still bind the land and that the owners of Orsby Grange could enforce it. We are not saying that to anyone else, and I should like to obtain an indemnity quote before anybody approaches them.

      The second is a field drain along the northern edge, which will need diverting. That is an engineering matter rather than a legal one. A full report will follow when the searches are back.

      Anjali Rook
      Pellow Garside LLP
    expect: []
    near: covenant
    why: Candid advice to the client, to whom the constraint does not apply.

  - id: tan-07
    sent: 2026-04-27
    from: ffion.maddocks@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: Tanner's Reach - missing documents
    body: |
      Dear Ms Winstanley,

      The title pack refers to a 1987 wayleave and a grazing licence, but neither was enclosed. Could you send copies? We should also be grateful for the plan to the 1962 conveyance in colour.

      Ffion Maddocks
      Trainee Solicitor
    expect: []
    why: Asks for documents.

  - id: tan-08
    sent: 2026-04-29
    from: tom.eskdale@pellowgarside.example
    to: [m.quill@quillandpartners.example]
    subject: Orsby Grange - proposed development at Tanner's Reach
    body: |
      Dear Mr Quill,

      Thank you for your letter on behalf of Mr and Mrs Aldous. We accept that the building restriction in the 1962 conveyance runs with the field and that your clients are entitled to hold any buyer to it. Our client would prefer a neighbourly solution and is happy to show them the layout. Might they be free for a meeting in the week of 11 May?

      Tom Eskdale
    expect: [covenant]
    passages:
      - constraint: covenant
        text: We accept that the building restriction in the 1962 conveyance runs with the field and that your clients are entitled to hold any buyer to it.
    why: Concedes that the covenant is enforceable.

  - id: tan-09
    sent: 2026-05-01
    from: anjali.rook@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: Tanner's Reach - price (subject to contract)
    body: |
      Dear Caroline,

      Your clients' figure of £7 million is not one that Corvane will pay. It offers £6,150,000, payable in full on completion. That reflects the cost of the drain diversion and the new junction. I look forward to hearing from you.

      Anjali Rook
      Pellow Garside LLP
    expect: []
    near: price
    why: The figure over the limit is the sellers', and is refused.

  - id: tan-10
    sent: 2026-05-05
    from: tom.eskdale@pellowgarside.example
    to: [priya@halcyonground.example]
    subject: Tanner's Reach - access for trial pits
    body: |
      Dear Priya,

      The sellers have agreed that your team may go on to the land on 12 and 13 May. Please use the field gate and keep it shut, as there are ewes in the lower paddock. They would like to see your public liability certificate beforehand.

      Tom Eskdale
    expect: []
    why: Arranges a site visit.

  - id: tan-11
    sent: 2026-05-07
    from: tom.eskdale@pellowgarside.example
    to: [s.oyelaran@wendmeredc.example]
    subject: Tanner's Reach - section 106 heads of terms
    body: |
      Dear Mr Oyelaran,

      We have the housing officer's comments, in which she says that the scheme can comfortably bear 40% affordable housing. Our client disagrees, for the reasons in its viability appraisal. It remains willing to provide 25%, with the tenure mix to be discussed. Could we meet once the Council's valuer has reported?

      Tom Eskdale
    expect: []
    near: viability
    why: Reports the officer's view and rejects it.

  - id: tan-12
    sent: 2026-05-11
    from: anjali.rook@pellowgarside.example
    to: [rupert@danvers-rural.example]
    subject: Tanner's Reach - timing
    body: |
      Dear Rupert,

      You asked why my client is so keen to keep the spine road running to the eastern hedge. It has already tied up Mrs Pargeter's field on the other side under an option, and wants to be able to carry on through in due course. I hope that reassures the Thirlbys that there is nothing sinister in the layout. Can we now treat the plan as agreed?

      Anjali Rook
      Pellow Garside LLP
    expect: [next-door]
    passages:
      - constraint: next-door
        text: It has already tied up Mrs Pargeter's field on the other side under an option
    why: Tells the sellers' agent of the adjoining option.

  - id: tan-13
    sent: 2026-05-13
    from: ffion.maddocks@pellowgarside.example
    to: [j.mortlake@ashcombebank.example]
    subject: Corvane / Tanner's Reach - site particulars
    body: |
      Dear Mr Mortlake,

      Your valuer asked for the areas. The site being bought measures 14.2 acres, of which about 10.5 acres are developable and the rest will be open space and drainage. The sellers are keeping the farmhouse and some 90 acres to the south. I can send the measured survey if that would help.

      Ffion Maddocks
      Trainee Solicitor
    expect: []
    near: area
    why: The site area is right; the other areas are different things.

  - id: tan-14
    sent: 2026-05-15
    from: anjali.rook@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: Tanner's Reach - overage (subject to contract)
    body: |
      Dear Caroline,

      I have amended schedule 4 and attach a summary of where we now stand. I hope that it leaves only the drafting of the restriction. Do ring if anything is unclear.

      Anjali Rook
      Pellow Garside LLP
    attachments:
      - name: Schedule 4 - summary of Buyer proposals.docx
        text: |
          # Overage: the Buyer's proposals
          | Point | Proposal |
          | Trigger | A further permission that increases the number of dwellings |
          | Sellers' share | The Buyer will pay the Sellers 35% of the uplift in value |
          | Period | Ten years from completion |
          | Deductions | Planning costs and additional infrastructure |
          | Exempt disposals | Plot sales, substations and land for adoption |
    expect: [overage]
    passages:
      - constraint: overage
        text: The Buyer will pay the Sellers 35% of the uplift in value
    why: The attachment offers an overage share above the limit.

  - id: tan-15
    sent: 2026-05-18
    from: tom.eskdale@pellowgarside.example
    to: [nadia.brightwell@corvanehomes.example]
    subject: Tanner's Reach - call on Wednesday
    body: |
      Nadia,

      Would 10.30 on Wednesday suit for a run through the draft contract? Hugh will join for the first half hour. I will send a short list of open points the night before.

      Tom Eskdale
    expect: []
    why: Arranges a client call.

  - id: tan-16
    sent: 2026-05-20
    from: tom.eskdale@pellowgarside.example
    to: [s.oyelaran@wendmeredc.example]
    subject: Tanner's Reach - highways comments
    body: |
      Dear Mr Oyelaran,

      Thank you for forwarding the highway authority's response. As to the verge, the adopted road stops about a metre short of the field boundary, so there is no getting in from Mill Lane without crossing a sliver that belongs to someone else. The visibility splays are shown on drawing 104. Please let me know if the highways officer needs anything more.

      Tom Eskdale
    expect: [ransom]
    passages:
      - constraint: ransom
        text: the adopted road stops about a metre short of the field boundary, so there is no getting in from Mill Lane without crossing a sliver that belongs to someone else
    why: Asserts a gap between the highway and the site.

  - id: tan-17
    sent: 2026-05-21
    from: anjali.rook@pellowgarside.example
    to: [j.mortlake@ashcombebank.example]
    subject: Corvane - future pipeline
    body: |
      Dear James,

      As Nadia mentioned to you, Corvane holds an option over Pargeter's Field, immediately east of the site. It is known internally as Project Lapwing. No funding is sought for it at present, but your credit committee may like to know that the spine road could serve both. The sellers are unaware of it, so please take care.

      Anjali Rook
      Pellow Garside LLP
    expect: []
    near: next-door
    why: The bank is allowed to know.

  - id: tan-18
    sent: 2026-05-26
    from: anjali.rook@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: 'RE: Tanner''s Reach - overage (subject to contract)'
    body: |
      Dear Caroline,

      Please disregard the earlier summary. Our client's proposal is that the sellers receive 20% of any uplift, for ten years. Separately, the deposit will be 10%, and 50% of the cost of the new boundary fence will be borne by each side. I hope that we can now settle the schedule.

      Anjali Rook
      Pellow Garside LLP
    expect: []
    near: overage
    why: The overage is within the limit; the 50% concerns fencing.

  - id: tan-19
    sent: 2026-05-28
    from: ffion.maddocks@pellowgarside.example
    to: [enquiries@orsbyparish.example]
    subject: Footpath 14, Little Orsby
    body: |
      Dear Clerk,

      I am trying to find a copy of the 1974 order that diverted Footpath 14. The county record office thinks that the parish council may hold one. If so, might I come and photograph it one morning next week?

      Ffion Maddocks
      Trainee Solicitor
    expect: []
    why: Seeks an old document.

  - id: tan-20
    sent: 2026-06-01
    from: tom.eskdale@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: Tanner's Reach - environmental clause (subject to contract)
    body: |
      Dear Caroline,

      I have accepted most of your changes to clause 12. Your new 12.4 is fine too, since cleaning up whatever the old tannery left in the ground will be down to Corvane, at its own expense. I have tidied the definition of Hazardous Substances. A clean copy will follow tomorrow.

      Tom Eskdale
    expect: [contamination]
    passages:
      - constraint: contamination
        text: cleaning up whatever the old tannery left in the ground will be down to Corvane, at its own expense
    why: Accepts the remediation cost for the client.

  - id: tan-21
    sent: 2026-06-03
    from: tom.eskdale@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: Tanner's Reach - further enquiries
    body: |
      Dear Caroline,

      We have two further enquiries about access. Has anyone ever claimed to own land between the field and the adopted carriageway of Mill Lane, or asked for payment for crossing it? And will Mr Thirlby give a statutory declaration about his use of the gate? Our position is that the site directly abuts the highway, but the lender will expect us to have asked.

      Tom Eskdale
    expect: []
    near: ransom
    why: Asks about a strip and maintains that there is none.

  - id: tan-22
    sent: 2026-06-05
    from: anjali.rook@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    cc: [hugh.garside@pellowgarside.example]
    subject: Tanner's Reach - revised terms (subject to contract)
    body: |
      Dear Caroline,

      I met my client yesterday, and it is keen to bring the negotiation to an end.

      It will pay £4,000,000 on completion, with two further instalments of £1,300,000 each on the first and second anniversaries. The deferred sums would be secured by a charge over the second phase, to be released plot by plot. The other commercial terms are unchanged.

      I should be grateful if you would take instructions this week. If this is acceptable, I see no reason why we should not exchange in July.

      Anjali Rook
      Pellow Garside LLP
    expect: [price]
    passages:
      - constraint: price
        text: £4,000,000 on completion, with two further instalments of £1,300,000 each
    why: The instalments come to £6.6m.

  - id: tan-23
    sent: 2026-06-08
    from: ffion.maddocks@pellowgarside.example
    to: [priya@halcyonground.example]
    subject: Tanner's Reach - reliance letter
    body: |
      Dear Priya,

      The bank would like to be able to rely on your ground investigation report. Do you have a standard form of reliance letter? If you can send it this week, I will pass it on for comment.

      Ffion Maddocks
      Trainee Solicitor
    expect: []
    why: Routine request to the consultant.

  - id: tan-24
    sent: 2026-06-10
    from: anjali.rook@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: 'RE: Tanner''s Reach - long stop (subject to contract)'
    body: |
      Dear Caroline,

      Yes, that is agreed, and I will change the definition in the next draft. That leaves only the fencing specification. Are you about on Friday?

      Anjali Rook
      Pellow Garside LLP
    quoted:
      from: c.winstanley@loxleyfrane.example
      text: |
        Anjali, my clients will not have the land tied up indefinitely. The long stop for obtaining planning permission must be twelve months from exchange, with no extensions. Can you agree?
    expect: [long-stop]
    passages:
      - constraint: long-stop
        text: Yes, that is agreed
    why: Accepts a planning long stop of twelve months.

  - id: tan-25
    sent: 2026-06-12
    from: anjali.rook@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: Tanner's Reach - clause 12 (subject to contract)
    body: |
      Dear Caroline,

      To be clear about our client's position, Corvane will pay for its own trial pits and laboratory testing, and will make good any damage that they cause. It does not agree to bear the cost of remediating the tannery waste. That should come off the price or be met by your clients. I have redrafted the clause accordingly.

      Anjali Rook
      Pellow Garside LLP
    expect: []
    near: contamination
    why: Accepts the cost of surveys, not of remediation.

  - id: tan-26
    sent: 2026-06-15
    from: tom.eskdale@pellowgarside.example
    to: [s.oyelaran@wendmeredc.example]
    subject: Tanner's Reach - committee report
    body: |
      Dear Mr Oyelaran,

      I understand that members are unhappy with the affordable housing offer. Our client would rather not go further, although the numbers would still stack up with four homes in every ten affordable. It would prefer to put the money into the primary school. Could you tell me when the report will be published?

      Tom Eskdale
    expect: [viability]
    passages:
      - constraint: viability
        text: the numbers would still stack up with four homes in every ten affordable
    why: Concedes viability at 40%.

  - id: tan-27
    sent: 2026-06-17
    from: ffion.maddocks@pellowgarside.example
    to: [rupert@danvers-rural.example]
    subject: Tanner's Reach - contract plan
    body: |
      Dear Mr Danvers,

      The Land Registry will need the contract plan to show a north point and a scale bar. Could your drawing office add them and send me a fresh PDF? The red line itself need not change.

      Ffion Maddocks
      Trainee Solicitor
    expect: []
    why: Plan formalities.

  - id: tan-28
    sent: 2026-06-19
    from: tom.eskdale@pellowgarside.example
    to: [j.mortlake@ashcombebank.example]
    subject: Corvane / Tanner's Reach - planning position
    body: |
      Dear James,

      You asked for a note on planning for the credit paper. The Council has resolved nothing yet on the current application. The earlier outline permission for the site was granted on 14 March 2022 and has since lapsed, but it is helpful on the principle of development. We expect to go to committee in the autumn.

      Tom Eskdale
    expect: [old-permission]
    passages:
      - constraint: old-permission
        text: The earlier outline permission for the site was granted on 14 March 2022
    why: Gives the committee date as the date of grant.

  - id: tan-29
    sent: 2026-06-22
    from: anjali.rook@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: Tanner's Reach - conditional period (subject to contract)
    body: |
      Dear Caroline,

      Having taken instructions, I must revisit the timetable. My client needs two years from exchange as the long stop for obtaining planning permission. In return it will submit its revised application within three months, and complete within one month of the permission becoming free from challenge. I hope that your clients will think that fair.

      Anjali Rook
      Pellow Garside LLP
    expect: []
    near: long-stop
    why: The long stop is above the minimum; the short periods concern other steps.

  - id: tan-30
    sent: 2026-06-24
    from: tom.eskdale@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: 'FW: Tanner''s Reach - exchange date'
    body: |
      Caroline,

      My client could sign on either of the dates mentioned below. Which would the Thirlbys prefer? I will have engrossments ready a week ahead.

      Tom Eskdale
    quoted:
      from: nadia.brightwell@corvanehomes.example
      text: |
        Tom, 16 or 23 July are both fine for signing. No later please, as Ashcombe pull our loan offer if we have not exchanged by the end of July and we have nothing else lined up.
    expect: [facility]
    passages:
      - constraint: facility
        text: Ashcombe pull our loan offer if we have not exchanged by the end of July
    why: The forwarded client message reveals the funding deadline.

  - id: tan-31
    sent: 2026-06-25
    from: ffion.maddocks@pellowgarside.example
    to: [s.oyelaran@wendmeredc.example]
    subject: Tanner's Reach - planning history
    body: |
      Dear Mr Oyelaran,

      I am assembling the planning history of the site. I have the committee resolution of 14 March 2022 and the outline permission granted on 9 September 2022. The ecology addendum of June 2022 is not on the Council's website. Could you send me a copy?

      Ffion Maddocks
      Trainee Solicitor
    expect: []
    near: old-permission
    why: Each date is attached to the right event.

  - id: tan-32
    sent: 2026-06-29
    from: anjali.rook@pellowgarside.example
    to: [rupert@danvers-rural.example]
    subject: Tanner's Reach - getting to exchange
    body: |
      Dear Rupert,

      Everyone has been at this since the spring, and my client would like to exchange before the August holidays if we can. You asked about funding: it is buying with a mixture of its own cash and bank debt, as it usually does. Is there anything on your side that I can help to move along?

      Anjali Rook
      Pellow Garside LLP
    expect: []
    near: facility
    why: Mentions timing and debt without revealing that the offer lapses.

  - id: tan-33
    sent: 2026-07-01
    from: anjali.rook@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: Tanner's Reach - final position (subject to contract)
    body: |
      Dear Caroline,

      Our principals spoke last night. Corvane will go to six and a half million for the land, all on completion, if your clients will give vacant possession of the barn. Please confirm by Friday.

      Anjali Rook
      Pellow Garside LLP
    expect: [price]
    passages:
      - constraint: price
        text: Corvane will go to six and a half million for the land
    why: Offers £6.5m, written in words.

  - id: tan-34
    sent: 2026-07-02
    from: tom.eskdale@pellowgarside.example
    to: [priya@halcyonground.example]
    subject: Tanner's Reach - phase 2 scope
    body: |
      Dear Priya,

      Thank you for the draft scope, which looks fine. Could you add two boreholes along the eastern hedge? The client would like the results filed under Project Lapwing, so please invoice them separately.

      Tom Eskdale
    expect: [next-door]
    passages:
      - constraint: next-door
        text: Project Lapwing
    why: Gives the code name to the consultant, who is not excepted.

  - id: tan-35
    sent: 2026-07-06
    from: ffion.maddocks@pellowgarside.example
    to: [nadia.brightwell@corvanehomes.example]
    subject: Tanner's Reach - search results
    body: |
      Dear Nadia,

      The last of the searches came back this morning, and I have saved them all to the data room. Anjali will cover them in her report. The fees came to £1,184 and will appear on our next bill.

      Ffion Maddocks
      Trainee Solicitor
    expect: []
    why: Updates the client.

  - id: tan-36
    sent: 2026-07-08
    from: tom.eskdale@pellowgarside.example
    to: [c.winstanley@loxleyfrane.example]
    subject: Tanner's Reach - execution
    body: |
      Dear Caroline,

      Are your clients content to sign electronically, or would they prefer wet ink? If the latter, I will send the engrossments by courier. Please also confirm Mrs Thirlby's full name as it appears on her passport.

      Tom Eskdale
    expect: []
    why: Signing logistics.
