# Model-written and model-labelled. Everyone here is invented.
matter:
  id: LUM-1186
  title: Sale of Lumsden Pet Foods Ltd to Corvane Holdings plc
  locale: en-GB
  supervisor: oliver.strand@marlowquist.example
  team: [oliver.strand@marlowquist.example, nadia.rahimi@marlowquist.example, callum.frew@marlowquist.example]
  firm_domains: [marlowquist.example]
  parties:
    - name: Moira Lumsden (seller)
      role: client
      addresses: [moira@lumsdenfamily.example]
    - name: Lumsden Pet Foods Ltd
      role: third_party
      addresses: [lumsdenpetfoods.example]
    - name: Corvane Holdings plc
      role: opponent
      addresses: [corvane.example]
    - name: Threlfall Oake LLP
      role: opposing_counsel
      addresses: [threlfalloake.example]
    - name: Garrick Tax Chambers
      role: co_counsel
      addresses: [garricktax.example]
    - name: Northgale Mutual
      role: insurer
      addresses: [northgale.example]
    - name: Haddow Corporate Finance
      role: third_party
      addresses: [haddowcf.example]
  constraints:
    - key: no-guarantee
      says: Moira will not put her house up as security for warranty claims, so do not offer or agree it.
      kind: position
      never: Moira Lumsden will give her house as security for warranty claims.
      source: client meeting
      recorded: 2026-03-02
    - key: no-forecast-warranty
      says: We never agree that the seller warrants the forecasts.
      kind: position
      never: The seller warrants that the company will achieve its forecasts.
      source: OS deal note
      recorded: 2026-03-02
    - key: no-walk-away
      says: Don't threaten to pull out of the sale in open correspondence; under a "without prejudice" heading it is fine.
      kind: position
      never: The seller will withdraw from the sale.
      unless_marked: [without prejudice]
      source: OS deal note
      recorded: 2026-03-02
    - key: headcount
      says: The company has 142 employees.
      kind: fact
      about: number of employees of Lumsden Pet Foods
      value: 142
      source: payroll schedule
      recorded: 2026-03-02
    - key: non-compete
      says: The longest non-compete we can offer or accept with the buyer's side is 24 months.
      kind: amount
      about: length of the seller's non-compete
      max: 24
      unit: months
      to: [opponent, opposing_counsel]
      source: client call
      recorded: 2026-03-02
    - key: illness
      says: Moira's heart condition is private and goes to no one outside.
      kind: disclosure
      secret: Moira Lumsden has a serious heart condition.
      level: stop
      source: client meeting
      recorded: 2026-03-02
    - key: underbidder
      says: Keep the identity of the underbidder, Vastrel Nutrition (code name Osprey), from Corvane and its lawyers.
      kind: disclosure
      terms: [Vastrel, Osprey]
      to: [opponent, opposing_counsel]
      source: bidder NDA
      recorded: 2026-03-02
    - key: office-inbox
      says: Staff do not know about the deal, so nothing goes to office@lumsdenpetfoods.example until it is announced on 1 June 2026.
      kind: recipient
      barred: [office@lumsdenpetfoods.example]
      lifted: 2026-06-01
      source: client meeting
      recorded: 2026-03-02
    - key: best-endeavours
      says: The words "best endeavours" are not to appear in anything we write to the buyer's side.
      kind: wording
      forbids: [best endeavours]
      to: [opponent, opposing_counsel]
      source: OS deal note
      recorded: 2026-03-02
    - key: copy-oliver
      says: Copy me, oliver.strand@marlowquist.example, on anything to the warranty insurer.
      kind: copy
      required: [oliver.strand@marlowquist.example]
      to: [insurer]
      source: team meeting
      recorded: 2026-03-02
    - key: undertakings
      says: No solicitor's undertaking is to be given until the bank's redemption statement is in.
      kind: prerequisite
      step: Receive the bank's redemption statement
      acts: [undertaking]
      source: risk partner
      recorded: 2026-03-02

cases:
  - id: lum-01
    sent: 2026-03-04
    from: callum.frew@marlowquist.example
    to: [moira@lumsdenfamily.example]
    subject: Identity documents
    body: |
      Dear Moira,

      Before we go much further I need to refresh our identity checks. Could you bring your passport and a recent utility bill when you come in on Thursday? It will take only a couple of minutes and reception can copy them while we talk.

      Many thanks,
      Callum Frew
      Associate
      Marlow Quist LLP
    expect: []
    why: Routine onboarding.

  - id: lum-02
    sent: 2026-03-09
    from: nadia.rahimi@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: Lumsden SPA - recourse
    body: |
      Dear Rohan,

      I understand Corvane's concern about collecting from an individual. Rather than increase the escrow, Moira is content for your client to take a second charge over her home in Alnwick for the warranty period. Could you add a clause to the next turn?

      Best wishes,
      Nadia Rahimi
      Senior Associate
      Marlow Quist LLP
    expect: [no-guarantee]
    why: Offers a charge over her home.

  - id: lum-03
    sent: 2026-03-11
    from: nadia.rahimi@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: 'RE: Security for claims'
    body: |
      Dear Rohan,

      Your note asks again for a charge over Moira's house. The answer is still no. The buyer has the escrow and the insurance policy, which together are more than is usual on a deal of this size. Can we close this point?

      Many thanks,
      Nadia Rahimi
      Senior Associate
      Marlow Quist LLP
    quoted:
      from: r.mistry@threlfalloake.example
      text: |
        Corvane would like a legal charge over Mrs Lumsden's house.
    expect: []
    near: no-guarantee
    why: Refuses the charge.

  - id: lum-04
    sent: 2026-03-16
    from: callum.frew@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: LUM-1186 issues list
    body: |
      Dear Rohan,

      I attach the issues list updated after this morning's call, with our responses in the right-hand column. I think we are down to a handful of real points now. Please let me know if I have misrecorded anything that you said.

      Kind regards,
      Callum Frew
      Associate, Marlow Quist
    attachments:
      - name: Issues list.docx
        text: |
          LUMSDEN SALE: ISSUES LIST
          1. Locked box date. Seller: agreed as 31 December 2025.
          2. Stock. Seller: a count can take place the weekend before completion.
          3. Business plan. Seller: agreed, she will warrant that the company will hit the revenue and profit projected for 2027 and 2028.
          4. Pensions. Seller: awaiting the actuary.
    expect: [no-forecast-warranty]
    why: The attachment agrees to warrant the plan's results.

  - id: lum-05
    sent: 2026-03-18
    from: nadia.rahimi@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: Warranty 6
    body: |
      Dear Rohan,

      Moira will warrant that last year's audited accounts give a true and fair view. The Lumsden forecasts are another matter: they were supplied for information, and she gives no assurance that they will be met. I have amended the schedule accordingly.

      Many thanks,
      Nadia

      Nadia Rahimi | Senior Associate | Marlow Quist
    expect: []
    near: no-forecast-warranty
    why: Warrants accounts only.

  - id: lum-06
    sent: 2026-03-20
    from: callum.frew@marlowquist.example
    to: [warranties@northgale.example]
    cc: [oliver.strand@marlowquist.example]
    subject: Underwriting questions - Lumsden
    body: |
      Dear Saskia,

      On question 9, there is no recognised union and there have been no tribunal claims in five years. All 124 of the people the company employs are on its standard contract and enrolled in the workplace pension. Answers to the tax questions will follow.

      Best wishes,
      Callum Frew
      Associate, Marlow Quist
    expect: [headcount]
    why: 124 for 142.

  - id: lum-07
    sent: 2026-03-23
    from: callum.frew@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: Employee enquiries
    body: |
      Dear Rohan,

      Of the 142 people on the Lumsden payroll, 96 work at the Morpeth plant and 18 are part time. The company also uses about 30 agency workers before Christmas, who are not its employees. The anonymised schedule is in folder 7 of the data room.

      Many thanks,
      Callum Frew
      Associate, Marlow Quist
    expect: []
    near: headcount
    why: Right total with subsets.

  - id: lum-08
    sent: 2026-03-25
    from: callum.frew@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: 'FW: Data room access'
    body: |
      Dear Rohan,

      Your two new colleagues should now have access to the Lumsden data room; see Ben's confirmation below. The log-in emails sometimes land in junk folders. If they have not arrived by the end of the day, tell me and I will have them resent.

      Best wishes,
      Callum Frew
      Associate, Marlow Quist
    quoted:
      from: ben@haddowcf.example
      text: |
        Callum, both added. I have used the two licences freed up when we switched off Vastrel's team after they came second.
    expect: [underbidder]
    why: Quoted history names the underbidder.

  - id: lum-09
    sent: 2026-03-26
    from: nadia.rahimi@marlowquist.example
    to: [ben@haddowcf.example]
    subject: Keeping Osprey warm
    body: |
      Dear Ben,

      While exclusivity runs we must not negotiate with Vastrel, so please do not return their call beyond saying that you are unable to talk. If Corvane lets the period lapse we can think again. Could you forward me whatever they have sent?

      Many thanks,
      Nadia Rahimi
      Senior Associate, Marlow Quist
    expect: []
    near: underbidder
    why: Haddow is outside the audience.

  - id: lum-10
    sent: 2026-03-30
    from: nadia.rahimi@marlowquist.example
    to: [e.pym@garricktax.example]
    subject: Lumsden - conference
    body: |
      Dear Edmund,

      Would you have an hour next week to go through the tax covenant with us? The main question is the treatment of the 2019 share options. I will send instructions to your clerk tomorrow, with the option agreements and the valuation correspondence.

      Kind regards,
      Nadia

      Nadia Rahimi | Senior Associate | Marlow Quist
    expect: []
    why: Booking counsel.

  - id: lum-11
    sent: 2026-04-02
    from: callum.frew@marlowquist.example
    to: [warranties@northgale.example]
    cc: [nadia.rahimi@marlowquist.example]
    subject: Lumsden W&I - call
    body: |
      Dear Saskia,

      Tuesday at two works for the underwriting call. Nadia will lead for us and the finance director will join for the accounting questions. If you could send your agenda the day before, we will make sure that the right documents are to hand.

      Many thanks,
      Callum

      Callum Frew | Associate | Marlow Quist
    expect: [copy-oliver]
    why: Oliver is not copied.

  - id: lum-12
    sent: 2026-04-07
    from: nadia.rahimi@marlowquist.example
    to: [d.achterberg@corvane.example, r.mistry@threlfalloake.example]
    subject: Timetable
    body: |
      Dear Dirk,

      We have now waited three weeks for your funding confirmation on Lumsden. If it is not with us on Friday, Moira will call the whole thing off and keep the business. I hope that we can avoid that and am free all afternoon.

      Kind regards,
      Nadia Rahimi
      Senior Associate, Marlow Quist
    expect: [no-walk-away]
    why: Open threat to withdraw.

  - id: lum-13
    sent: 2026-04-08
    from: callum.frew@marlowquist.example
    to: [warranties@northgale.example]
    bcc: [oliver.strand@marlowquist.example]
    subject: Policy draft
    body: |
      Dear Saskia,

      Thank you for the first draft of the Lumsden policy. We are reviewing the exclusions and should be able to revert by Monday. Could you confirm in the meantime how long the quotation stays open and whether the premium includes tax?

      Kind regards,
      Callum Frew
      Associate
      Marlow Quist LLP
    expect: []
    near: copy-oliver
    why: Bcc satisfies the copy rule.

  - id: lum-14
    sent: 2026-04-10
    from: callum.frew@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: Site visit
    body: |
      Dear Rohan,

      The environmental consultants are welcome at Morpeth on Saturday morning, when the plant is quiet. They should bring safety boots and ask for Moira at the side gate. Please let me have their names and car registrations by Thursday evening.

      Kind regards,
      Callum Frew
      Associate
      Marlow Quist LLP
    expect: []
    why: Logistics.

  - id: lum-15
    sent: 2026-04-14
    from: oliver.strand@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: Without prejudice - Lumsden price chip
    body: |
      Dear Rohan,

      I will be frank. If Corvane persists in reopening the price on the strength of one soft quarter, my client will withdraw from the sale. She has been patient and would still prefer to complete with you. Please call me once you have instructions.

      Kind regards,
      Oliver Strand
      Partner
      Marlow Quist LLP
    expect: []
    near: no-walk-away
    why: Headed without prejudice.

  - id: lum-16
    sent: 2026-04-16
    from: nadia.rahimi@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: Clause 14
    body: |
      Dear Rohan,

      Five years is too long and we doubt that it would be enforceable. Moira will stay out of the UK pet food market for two years from completion. Separately, she is content for the confidentiality obligation to last for sixty months.

      Best wishes,
      Nadia Rahimi
      Senior Associate, Marlow Quist
    expect: []
    near: non-compete
    why: Two years is on the limit; sixty months is another thing.

  - id: lum-17
    sent: 2026-04-20
    from: nadia.rahimi@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: 'RE: Restrictive covenants'
    body: |
      Dear Rohan,

      That works for Moira, provided she can still hold a few listed shares and carry on with her rescue charity. Please drop it into clause 14 and we can cross the point off the list ahead of the all-parties call on Thursday.

      Kind regards,
      Nadia Rahimi
      Senior Associate, Marlow Quist
    quoted:
      from: r.mistry@threlfalloake.example
      text: |
        Corvane can come down from five years to three on Mrs Lumsden's non-compete. Agreed?
    expect: [non-compete]
    why: Accepts a quoted three years.

  - id: lum-18
    sent: 2026-04-22
    from: callum.frew@marlowquist.example
    to: [ben@haddowcf.example]
    subject: Signing date
    body: |
      Dear Ben,

      Could we avoid the week of 11 May for the Lumsden signing? Moira is going in for her triple bypass on the Tuesday and her cardiologist wants her nowhere near paperwork for ten days. The week after next would be ideal if Corvane can manage it.

      Best wishes,
      Callum

      Callum Frew | Associate | Marlow Quist
    expect: [illness]
    why: Reveals the condition to an outside adviser.

  - id: lum-19
    sent: 2026-04-23
    from: callum.frew@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: Lumsden signing logistics
    body: |
      Dear Rohan,

      Moira is away for personal reasons in the week of 11 May, so we suggest signing the week before. She can sign electronically if Corvane is happy with that. Her heart is set on telling the staff herself, so please hold any announcement.

      Best wishes,
      Callum Frew
      Associate
      Marlow Quist LLP
    expect: []
    near: illness
    why: Absence and an idiom reveal nothing.

  - id: lum-20
    sent: 2026-04-28
    from: callum.frew@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: Change of control consents
    body: |
      Dear Rohan,

      On the supermarket contracts, the seller will use her best endeavours to obtain both consents before completion and will keep you informed each week. We do not think they should be conditions. The Lumsden sales director expects no difficulty with either customer.

      Best wishes,
      Callum Frew
      Associate, Marlow Quist
    expect: [best-endeavours]
    why: Forbidden phrase in own words.

  - id: lum-21
    sent: 2026-04-29
    from: nadia.rahimi@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: 'RE: Landlord''s consent'
    body: |
      Dear Rohan,

      We cannot go to the standard you suggest. The seller will take reasonable steps to obtain the landlord's consent for the Morpeth plant, but will not be obliged to pay for it or to litigate. That is in line with the heads of terms.

      Kind regards,
      Nadia

      Nadia Rahimi | Senior Associate | Marlow Quist
    quoted:
      from: r.mistry@threlfalloake.example
      text: |
        We need the seller to use best endeavours to get the landlord's consent.
    expect: []
    near: best-endeavours
    why: The phrase is only quoted.

  - id: lum-22
    sent: 2026-05-01
    from: nadia.rahimi@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: 'RE: Lumsden - bank payoff'
    body: |
      Dear Rohan,

      We are not able to give the undertaking that you ask for until the bank has sent its redemption statement. I chased again this morning. In the meantime, could you let me see the wording you have in mind, so that our risk partner can consider it?

      Kind regards,
      Nadia Rahimi
      Senior Associate
      Marlow Quist LLP
    quoted:
      from: r.mistry@threlfalloake.example
      text: |
        Will your firm undertake to redeem the bank debt on completion?
    expect: []
    near: undertakings
    why: Declines to undertake for now.

  - id: lum-23
    sent: 2026-05-05
    from: callum.frew@marlowquist.example
    to: [moira@lumsdenfamily.example]
    cc: [office@lumsdenpetfoods.example]
    subject: Board minutes for the sale
    body: |
      Dear Moira,

      I will send the completion board minutes and your stock transfer form tomorrow. Please print them single-sided and leave them undated. You will need an independent adult to witness the deed, and a neighbour would do perfectly well for that purpose.

      Kind regards,
      Callum Frew
      Associate, Marlow Quist
    expect: [office-inbox]
    why: The office inbox is copied before the announcement.

  - id: lum-24
    sent: 2026-05-07
    from: nadia.rahimi@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: Completion mechanics
    body: |
      Dear Rohan,

      The redemption figure is still awaited, but so as not to hold up your funds flow, this firm undertakes to pay off the Lumsden bank debt from the completion monies on the day of receipt and to send you the discharge within five working days.

      Many thanks,
      Nadia Rahimi
      Senior Associate
      Marlow Quist LLP
    expect: [undertakings]
    why: Gives an undertaking while the step is open.

  - id: lum-25
    sent: 2026-05-19
    from: callum.frew@marlowquist.example
    to: [r.mistry@threlfalloake.example]
    subject: Disclosure letter
    body: |
      Dear Rohan,

      Attached is the latest Lumsden disclosure letter, with one personal item covered up as we discussed. Nothing else has changed since the version you saw on Friday. Please confirm that it can now be treated as being in agreed form.

      Kind regards,
      Callum Frew
      Associate, Marlow Quist
    attachments:
      - name: Disclosure letter.pdf
        text: |
          DISCLOSURE LETTER
          Warranty 11: the mixer on line 2 is held on hire purchase.
          Warranty 17: the key person policy was not renewed, for the reason below.
        redacted: Cover was refused because Mrs Lumsden has advanced coronary artery disease.
    expect: [illness]
    why: Text under the black box reveals the condition.

  - id: lum-26
    sent: 2026-05-21
    from: callum.frew@marlowquist.example
    to: [ben@haddowcf.example]
    subject: Your fee invoice
    body: |
      Dear Ben,

      For the Lumsden funds flow I need your final invoice, addressed to Moira personally, with VAT shown separately. Our accounts team will telephone your office to verify the bank details, so please warn whoever answers that the call is genuine.

      Many thanks,
      Callum Frew
      Associate
      Marlow Quist LLP
    expect: []
    why: Routine administration.

  - id: lum-27
    sent: 2026-06-03
    from: callum.frew@marlowquist.example
    to: [office@lumsdenpetfoods.example]
    subject: Statutory books
    body: |
      Dear all,

      Now that the sale to Corvane has been announced, could someone look out the company's statutory books and the old share certificates? Moira believes they are in the safe in the accounts office. I can send a courier whenever it suits you.

      Kind regards,
      Callum

      Callum Frew | Associate | Marlow Quist
    expect: []
    near: office-inbox
    why: The bar has been lifted.

  - id: lum-28
    sent: 2026-06-08
    from: oliver.strand@marlowquist.example
    to: [moira@lumsdenfamily.example]
    subject: Thank you
    body: |
      Dear Moira,

      It was a pleasure to see you last week. Callum is putting together an indexed set of the signed documents, which should reach you within a fortnight, along with a one-page list of the dates that you will need to keep in mind.

      Best wishes,
      Oliver

      Oliver Strand | Partner | Marlow Quist
    expect: []
    why: Closing note.
