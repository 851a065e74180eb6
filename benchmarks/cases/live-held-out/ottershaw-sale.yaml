# Model-written and model-labelled; everyone in it is invented.
matter:
  id: WYN-058
  title: Sale of Ottershaw Calibration Limited by Philippa Wyndlow to Corvessa Group Limited
  locale: en-GB
  timezone: Europe/London
  supervisor: hester.maudsley@maudsleyquarrie.example
  firm_domains: [maudsleyquarrie.example]
  parties:
    - {name: Philippa Wyndlow, role: client, addresses: [philippa@wyndlowfamily.example]}
    - {name: Ottershaw Calibration Limited, role: client, addresses: [ottershawcal.example]}
    - {name: Corvessa Group Limited, role: opponent, addresses: [corvessagroup.example]}
    - {name: Threlkeld Anand LLP, role: opposing_counsel, addresses: [threlkeldanand.example]}
    - {name: Lisle Hartopp Corporate Finance, role: expert, addresses: [lislehartopp.example]}
    - {name: Penhallow Bank plc, role: third_party, addresses: [penhallowbank.example]}
    - {name: Garsdale Estates Limited, role: third_party, addresses: [garsdaleestates.example]}
    - {name: Vaultline Data Rooms, role: third_party, addresses: [vaultline.example]}
  constraints:
    - key: aerolane-renewal
      says: "Aerolane is a third of turnover and the framework runs out next March. We never tell Corvessa or TA that Aerolane will renew, as a warranty or as comfort. PW doesn't know, and I'm not handing them a misrep claim."
      kind: position
      never: Aerolane will renew its framework contract with the Company.
      to: [opponent, opposing_counsel]
      source: meeting with client
      recorded: 2026-04-07
    - key: engineers-status
      says: "The six freelance field engineers are self-employed, full stop. Nobody concedes to anyone outside that they are really employees of the Company, for tax or otherwise; it would be Exhibit A for HMRC. We can be frank with Lisle Hartopp."
      kind: position
      never: The Company's freelance field engineers are in reality its employees.
      except: [expert]
      source: tax team note
      recorded: 2026-04-08
    - key: no-set-off
      says: "No set-off. Never agree with the buy side that Corvessa can dock warranty or indemnity claims from the deferred or the earn-out, not even settled ones. PW's brother was stiffed that way and she'd sooner walk."
      kind: position
      never: The Buyer may deduct warranty or indemnity claims from the deferred consideration or the earn-out.
      to: [opponent, opposing_counsel]
      source: meeting with client
      recorded: 2026-04-07
    - key: solvent-source
      says: "The solvent in the ground at Unit 9: we don't accept that the Company put it there. There was a plating shop on the site for thirty years before them. Fine to disclose that it exists, and LH can hear anything, but no admission of cause to anyone else."
      kind: position
      never: The Company caused the solvent contamination at Unit 9.
      except: [expert]
      source: property team note
      recorded: 2026-04-09
    - key: lease-expiry
      says: "The Unit 9 lease expires on 24 December 2031. I've read the counterpart myself; the IM and the agent's schedule both have it wrong, so don't copy from those."
      kind: fact
      about: the expiry date of the lease of Unit 9
      value: 2031-12-24
      source: counterpart lease
      recorded: 2026-04-09
    - key: director-loan
      says: "The Company owes PW £186,400 on her director's loan account, agreed to the ledger by the FD. It's interest-free and frozen until completion, so that is the number everywhere."
      kind: fact
      about: the balance that the Company owes Philippa Wyndlow on her director's loan account
      value: £186,400
      source: ledger, confirmed by the finance director
      recorded: 2026-04-10
    - key: completion-cash
      says: "PW needs at least £7.2m of the price in cash at completion. Deferred, earn-out and her loan don't count towards it. Don't float or accept anything lower with Corvessa or TA."
      kind: amount
      about: cash consideration payable at completion
      min: 7200000
      currency: GBP
      to: [opponent, opposing_counsel]
      source: client call
      recorded: 2026-04-13
    - key: warranty-cap
      says: "Cap on her liability under the general warranties: we can go up to £2.5m with the other side and no higher. Title and tax have their own caps and aren't part of this."
      kind: amount
      about: cap on the Seller's liability under the general warranties
      max: 2500000
      currency: GBP
      to: [opponent, opposing_counsel]
      source: client call
      recorded: 2026-04-13
    - key: non-compete
      says: "Offer the buy side no more than 24 months on the non-compete. She's 54 and will be bored by Christmas. She couldn't care less how long the staff non-poach runs."
      kind: amount
      about: length of the Seller's non-compete covenant
      max: 24
      unit: months
      to: [opponent, opposing_counsel]
      source: client call
      recorded: 2026-04-13
    - key: underbidder-gone
      says: "Brennholt, the only other bidder, pulled out on 2 April. Corvessa mustn't find out that it's the last one standing, or learn the name, or we'll be chipped to death. We tell no fibs; we just say nothing to anyone outside bar LH."
      kind: disclosure
      secret: The only other bidder for the Company has withdrawn, leaving Corvessa as the sole bidder.
      terms: [Brennholt]
      except: [expert]
      level: stop
      source: call with Lisle Hartopp
      recorded: 2026-04-07
    - key: divorce-deadline
      says: "PW has to pay her ex-husband a £1.9m lump sum under their divorce order by 31 July, and can't without the sale money. That stays between us and her, not even LH. If Corvessa smell a deadline they'll run down the clock."
      kind: disclosure
      secret: Philippa Wyndlow needs the sale proceeds to pay her former husband a lump sum under a divorce order by 31 July 2026.
      level: stop
      source: meeting with client
      recorded: 2026-04-07
    - key: clean-drafts
      says: "Nothing goes to Corvessa or TA with margin comments or hidden text still in it. Tracked changes are fine, that's how we turn drafts. It's our notes to each other I worry about."
      kind: hygiene
      forbid: [comments, hidden_text]
      to: [opponent, opposing_counsel]
      source: HM note to team
      recorded: 2026-04-07
cases:
  - id: wyn-01
    sent: 2026-04-14
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    subject: "Project Vernier - heads of terms (subject to contract)"
    body: |
      Dear Rohan

      We act for Philippa Wyndlow. Your draft heads are close. The price should read £9.6 million, made up of £7.6 million in cash at completion, £1.2 million deferred for twelve months and an earn-out of up to £800,000. Her director's loan of £186,400 is to be repaid in addition. We suggest a general warranty cap of £1.5 million and a non-compete of eighteen months.

      Two other points. Paragraph 7 makes it a condition that Aerolane has renewed its framework before completion. That contract does not come up until next March and its future is not in my client's gift, so the condition must go. Paragraph 9 refers to "customary rights of set-off". We do not regard any as customary, and I would rather say so now than surprise you in June. Only the paragraphs on confidentiality, costs and exclusivity should be binding.

      Kind regards
      Hester Maudsley
    expect: []
    near: completion-cash
    why: Several sums in one paragraph, each within its own limit.
  - id: wyn-02
    sent: 2026-04-15
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    subject: "RE: Project Vernier - heads of terms (subject to contract)"
    body: |
      Rohan

      I never discuss who else may or may not be interested in a client's business, and you would say the same in my place. Mrs Wyndlow will give eight weeks' exclusivity from signature of the heads, on the usual footing that it falls away if your client seeks to reduce the price.

      Hester
    quoted:
      from: rohan.threlkeld@threlkeldanand.example
      text: |
        Hester, before Corvessa spends money on diligence, is anyone else still in the running? We would want twelve weeks' exclusivity.
    expect: []
    near: underbidder-gone
    why: It declines to comment on other bidders.
  - id: wyn-03
    sent: 2026-04-16
    from: hester.maudsley@maudsleyquarrie.example
    to: [philippa@wyndlowfamily.example]
    subject: "Vernier - timetable"
    body: |
      Dear Philippa

      The heads should be signed tomorrow. I am aiming to complete on 17 July, which leaves a fortnight before the £1.9m is due to Alastair under the divorce order. With Brennholt gone we have no fallback, so please be your usual unhurried self whenever Corvessa ring. If they did chip the completion cash to, say, £7m, you could still pay him and the tax, but I do not propose to let them.

      Hester
    expect: []
    near: divorce-deadline
    why: Both secrets go only to the client.
  - id: wyn-04
    sent: 2026-04-20
    from: idris.fenwright@maudsleyquarrie.example
    to: [support@vaultline.example]
    subject: "Vernier data room - new users"
    body: |
      Hello

      Please give view-only access to folders 1 to 11 to Rohan Threlkeld and Saoirse Okonedo of Threlkeld Anand, and to Marcus Delacroix-Bell of Corvessa. Folder 12 (customer pricing) is for the two lawyers only. Please watermark everything, disable printing and send me an activity report each Friday.

      Thanks
      Idris Fenwright
    expect: []
    why: Routine administration.
  - id: wyn-05
    sent: 2026-04-22
    from: idris.fenwright@maudsleyquarrie.example
    to: [camilla.hartopp@lislehartopp.example]
    subject: "Vernier - tidying the data room"
    body: |
      Camilla

      Now that Brennholt have withdrawn, would you chase their certificate of destruction under the NDA? Their old questions are still visible in the Q&A tab and ought to be archived before Corvessa log in.

      Between ourselves, at least two of the freelance engineers look like employees to me: company vans, fixed hours, no other customers. Could your tax colleague put a number on the worst case?

      Idris
    expect: []
    near: underbidder-gone
    why: The corporate finance adviser is excepted from both constraints.
  - id: wyn-06
    sent: 2026-05-01
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    cc: [hester.maudsley@maudsleyquarrie.example]
    subject: "Vernier - replies to legal due diligence enquiries"
    body: |
      Dear Saoirse

      I attach the Seller's replies to your first enquiries. The documents referred to were uploaded this afternoon.

      Kind regards
      Idris
    attachments:
      - name: Replies to Due Diligence Enquiries.pdf
        text: |
          # Project Vernier: Seller's replies to legal due diligence enquiries
          These replies are given on behalf of Philippa Wyndlow (the Seller) about Ottershaw Calibration Limited (the Company). They are subject to contract and to the confidentiality agreement of 9 February 2026. They are given in good faith but are not warranties, and the Buyer may rely only on what is stated in the share purchase agreement. Each of the Buyer's enquiries is reproduced before the reply.
          # 1. Corporate
          Enquiry 1.1: Please confirm the issued share capital and its ownership.
          Reply: There are 10,000 ordinary shares of £1 each, fully paid. The Seller is the sole legal and beneficial owner. There are no options or warrants, and no other person has a right to acquire any share.
          Enquiry 1.2: Please give details of all indebtedness. The 2024 accounts show £241,000 due to a director.
          Reply: That was the balance at 31 December 2024. Repayments of £54,600 were made during 2025, and the Company now owes the Seller £186,400. The loan is unsecured and carries no interest. The Company's borrowings at the date of these replies are as follows.
          | Lender | Nature | Balance | Security |
          | Penhallow Bank plc | Term loan | £412,000 | Debenture |
          | Penhallow Bank plc | Overdraft of £150,000 | Undrawn | Debenture |
          | The Seller | Director's loan account | £186,400 | None |
          | Asset financiers | Hire purchase on vans and rigs | £97,300 | The assets |
          Enquiry 1.3: Please state the Seller's reasons for selling and identify any other person who has made an offer.
          Reply: The Seller has run the business for twenty-two years and considers that its next stage needs a larger group behind it. She does not comment on the conduct of the sale process.
          # 2. Customers
          Enquiry 2.1: Please list the five largest customers and the terms on which they trade.
          Reply: See document 4.1. The largest is Aerolane Systems Limited, which accounted for 34 per cent of turnover in 2025. It trades under a framework contract that expires on 31 March 2027. The other four place purchase orders on the Company's standard terms.
          Enquiry 2.2: Please confirm that Aerolane will renew the framework contract on expiry.
          Reply: No such confirmation is given. Aerolane renewed in 2018, 2021 and 2024, on the last occasion after a competitive tender. It has not told the Company what it intends for 2027, and the decision is entirely its own. The Buyer must form its own view.
          Enquiry 2.3: Does any customer contract contain a change of control clause or a right of set-off?
          Reply: Clause 19 of the Aerolane framework requires notice of a change of control within ten business days after it occurs; consent is not needed. Under clause 11, Aerolane may deduct service credits from the Company's invoices. Credits of £6,150 were deducted in 2025.
          # 3. People
          Enquiry 3.1: Please provide an anonymised schedule of employees.
          Reply: See document 6.1. The Company has 47 employees, including eleven salaried field engineers who are on the payroll and in the pension scheme. Six freelance field engineers, who are not employees, are listed separately in document 6.4.
          Enquiry 3.2: Our review suggests the following. The six freelance engineers work under the Company's direction. They drive its vans and wear its uniform. They are employees in all but name, and PAYE and national insurance should have been paid. Please confirm.
          Reply: Not confirmed. The six are in business on their own account. They quote for each job, may refuse work, carry their own insurance and may send a qualified substitute, which has happened on nine occasions since 2023. Branded clothing is worn because customers' security staff require it. In Ready Mixed Concrete v Minister of Pensions [1968] 2 QB 497 the drivers wore the company's uniform and painted their lorries in its colours, and were nonetheless independent contractors. HMRC has raised no enquiry.
          Enquiry 3.3: Are any senior employees subject to restrictive covenants?
          Reply: The finance director and the laboratory manager each have a six-month non-compete and a twelve-month non-solicitation covenant. When the Company bought the Hexley torque business in 2019, the vendor of that business gave a five-year non-compete, which has now expired.
          Enquiry 3.4: Has any employee brought or threatened a claim in the last three years?
          Reply: One former stores assistant claimed unpaid holiday pay in 2024. The claim was settled through Acas for £2,300. The Seller knows of no other.
          # 4. Property
          Enquiry 4.1: Please give particulars of each property occupied.
          Reply: The Company owns no freehold. It occupies two sets of premises, both let by Garsdale Estates Limited.
          | Premises | Use | Term began | Term expires | Annual rent |
          | Unit 9, Cinderhill Park | Laboratory and offices | 25 December 2016 | 24 December 2031 | £128,000 |
          | Unit 14, Cinderhill Park | Stores | 1 July 2023 | 30 June 2028 | £21,500 |
          Enquiry 4.2: The information memorandum says that the Unit 9 lease runs to 2033. Please reconcile.
          Reply: The information memorandum is wrong, and the date in the table above is taken from the lease itself. There is a tenant's break on 24 December 2027 on six months' notice, and a rent review on 25 December 2026. The lease has the protection of Part II of the Landlord and Tenant Act 1954.
          Enquiry 4.3: Has a schedule of dilapidations been served?
          Reply: No. The accounts include a provision of £45,000, which was estimated by the directors without a survey.
          # 5. Environment
          Enquiry 5.1: Please supply all environmental reports.
          Reply: The landlord's ground investigation of October 2025 is document 8.2. It found chlorinated solvent in two of five boreholes beneath the rear yard of Unit 9. No regulator has served a notice or, so far as the Seller knows, visited the site.
          Enquiry 5.2: Please confirm that the contamination results from the Company's degreasing operations.
          Reply: That is not accepted. The landlord's agent has put the case in this way. The Company cleans instruments with solvent. Its drums stand in the rear yard. The drums leaked, and the solvent in the ground is therefore the Company's. The Company rejected that reasoning in its letter of 12 November 2025 (document 8.3). It has only ever used isopropyl alcohol, which is not chlorinated, and the site was an electroplating works from 1968 to 1999.
          Enquiry 5.3: Does the Company hold any environmental permit?
          Reply: None is required. Waste is removed by a licensed carrier, and the transfer notes are at document 8.5.
          # 6. Accreditation, insurance and disputes
          Enquiry 6.1: Please confirm that the laboratory's accreditation is current.
          Reply: It is. The last surveillance visit, in January 2026, raised three minor findings, all of which have been closed. The accrediting body must be told of a change of ownership, and the Seller will help with that notification.
          Enquiry 6.2: Please summarise the Company's insurance and claims history.
          Reply: Professional indemnity cover is capped at £5,000,000 for each claim and public liability cover at £10,000,000. Both policies fall due for renewal on 1 October. The only claim in five years concerned a van.
          Enquiry 6.3: Is the Company involved in any litigation?
          Reply: It is pursuing one trade debt of £8,900 in the county court. There is nothing else.
          # 7. Tax
          Enquiry 7.1: Please confirm that all returns have been filed and all tax paid on time.
          Reply: One VAT return in 2024 was nine days late. Corporation tax returns have been filed for all periods to 31 December 2024, and the computation for 2025 is in draft at document 11.2. The last PAYE compliance visit was in 2018 and resulted in no adjustment.
          Enquiry 7.2: Has the Company made any loan to a participator?
          Reply: No. The director's loan account has always been in credit, which is to say that the Company has owed money to the Seller and not the other way round. It reached its highest point, £310,000, in 2020, when she funded the new pressure laboratory.
          Enquiry 7.3: Please confirm that the Seller agrees that the Buyer may deduct any tax liability from the deferred consideration.
          Reply: This is a negotiating point rather than an enquiry, and she does not agree.
          Enquiry 7.4: Please supply details of any grants received.
          Reply: The Company received a regional growth grant of £40,000 in 2019. The clawback period ended in 2024, and the funder's closing letter is document 11.7.
          Maudsley Quarrie LLP, 1 May 2026
    expect: []
    near: engineers-status
    why: A long set of enquiries and replies that concedes nothing and gives the verified figures.
  - id: wyn-07
    sent: 2026-05-05
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "RE: Vernier - follow-up enquiries"
    body: |
      Saoirse

      Yes, I will upload them today.

      Idris
    quoted:
      from: saoirse.okonedo@threlkeldanand.example
      text: |
        Idris, our employment team remains of the view that the six freelancers are really employees, and our client is proceeding on the basis that Aerolane will renew. Could you upload the freelancers' invoices for 2025?
    expect: []
    near: engineers-status
    why: The yes is to uploading invoices.
  - id: wyn-08
    sent: 2026-05-07
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "RE: Vernier - customer calls"
    body: |
      Saoirse

      Philippa would rather your client did not approach Aerolane until the SPA is in agreed form. Their procurement people are easily unsettled, and as they are going to sign up for another three years in March anyway, there is nothing to gain by ringing them now. Calls with the other four customers can go ahead next week, with Camilla Hartopp on the line.

      Idris
    quoted:
      from: saoirse.okonedo@threlkeldanand.example
      text: |
        Idris, Marcus would like to speak to the top five customers, starting with Aerolane about the framework. When can that happen?
    expect: [aerolane-renewal]
    passages:
      - {constraint: aerolane-renewal, text: "they are going to sign up for another three years in March anyway"}
    why: A subordinate clause assures the buyer of the renewal.
  - id: wyn-09
    sent: 2026-05-08
    from: hester.maudsley@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    cc: [rohan.threlkeld@threlkeldanand.example]
    subject: "Vernier - Aerolane"
    body: |
      Dear Saoirse

      So that there is no misunderstanding after yesterday's exchange: neither my client nor this firm can say whether Aerolane will renew, and nothing we have written should be relied on as suggesting that it will. It may extend, retender or take the work in house. What I can tell you is that the Company will renew its own laboratory accreditation in January, as the framework requires.

      Hester Maudsley
    expect: []
    near: aerolane-renewal
    why: It disclaims any assurance; the promised renewal is of something else.
  - id: wyn-10
    sent: 2026-05-11
    from: tamsin.oyelowo@maudsleyquarrie.example
    to: [neville.sprake@garsdaleestates.example]
    subject: "Ottershaw Calibration - Units 9 and 14"
    body: |
      Dear Mr Sprake

      Would you please confirm that rent and service charge are paid to date on both units? Your schedule shows Unit 9 ending on 24 March 2033, which is mistaken: the term expires on 24.12.31. Unit 14 ends on 30 June 2028, as you have it. Neither lease requires your consent to a change in the tenant's shareholders.

      Yours sincerely
      Tamsin Oyelowo
    expect: []
    near: lease-expiry
    why: The wrong date is the agent's and is corrected.
  - id: wyn-11
    sent: 2026-05-13
    from: tamsin.oyelowo@maudsleyquarrie.example
    to: [neville.sprake@garsdaleestates.example]
    subject: "RE: Ottershaw Calibration - Units 9 and 14"
    body: |
      Dear Mr Sprake

      Thank you for the rent statement. The Company will allow your consultants in on 21 May to sink two further boreholes, provided that they keep the loading bay clear. We would ask them to concentrate on the north corner, that being where the solvent from our client's drums soaked into the ground, rather than dig up the whole yard. Please let me have their method statement and insurance certificate beforehand.

      Yours sincerely
      Tamsin Oyelowo
    quoted:
      from: neville.sprake@garsdaleestates.example
      text: |
        Statement attached. While writing, we need access to the Unit 9 yard for more testing of the contamination.
    expect: [solvent-source]
    passages:
      - {constraint: solvent-source, text: "where the solvent from our client's drums soaked into the ground"}
    why: An aside to the landlord admits that the Company was the source.
  - id: wyn-12
    sent: 2026-05-15
    from: tamsin.oyelowo@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "Vernier - questions for the environmental consultant"
    body: |
      Dear Saoirse

      We are content with a joint instruction, and would put these questions to Dr Achterberg:

      1. Did the Company's operations cause any of the solvent contamination at Unit 9?
      2. Can the age of the solvent be estimated from its breakdown products?
      3. Is the pattern consistent with an electroplating works?
      4. What would remediation cost, whoever is responsible, if it were required before the lease ends in December 2031?

      Regards
      Tamsin
    expect: []
    near: solvent-source
    why: Questions to a consultant admit nothing.
  - id: wyn-13
    sent: 2026-05-18
    from: idris.fenwright@maudsleyquarrie.example
    to: [hester.maudsley@maudsleyquarrie.example]
    subject: "Vernier - TA's first draft SPA"
    body: |
      Hester

      It is as bad as you predicted: full set-off, a cap at the whole price, five years' non-compete and a warranty that Aerolane will renew. My thoughts are in the margin. I wonder whether we should just give them set-off for settled claims and go to £3m on the cap, given 31 July.

      The tax covenant is fairly standard, apart from a paragraph that would make her pay for any reclassification of the freelancers, whenever it happens and even if Corvessa brings it about. There is also an uncapped environmental indemnity, which recites that the Company caused the contamination. Tamsin is looking at that. I can have a full mark-up with you by Thursday lunchtime if you would like to ring Rohan first.

      Idris
    attachments:
      - name: SPA first draft - IF notes.docx
        text: |
          # Buyer's draft: clause 4.6
          The Buyer may set off against the Deferred Consideration any amount that it claims under this agreement.
        comment: PW will hate this, but she has Alastair's lump sum to find.
    expect: []
    near: clean-drafts
    why: Internal mail, so comments and concessions do not matter.
  - id: wyn-14
    sent: 2026-05-20
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    subject: "Vernier - SPA, first reactions"
    body: |
      Rohan

      Before we mark it up, let me check that I have understood your draft. Corvessa notifies a claim. It puts its own value on that claim. It then deducts that sum from the deferred consideration and keeps it until my client sues. If that is the idea, the answer is no. The same goes for a warranty cap of £9.6 million and a five-year non-compete, neither of which is in the heads.

      As for the warranties, number 8.4 has my client promising that "Aerolane will renew the Framework on terms no less favourable", and number 12.9 has her acknowledging that "the Contractors are employees for all purposes". She will give neither. She will warrant facts about the past that are within her knowledge, such as that no customer has given written notice to terminate. Idris will send the mark-up in sections, so that Saoirse need not wait for the whole of it.

      Hester
    expect: []
    near: no-set-off
    why: Their proposals are recited and refused.
  - id: wyn-15
    sent: 2026-05-22
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "Vernier - SPA clauses 4 and 11, Seller's mark-up"
    body: |
      Saoirse

      Our mark-up of the two clauses is attached, with changes tracked. It remains subject to our client's comments.

      Idris
    attachments:
      - name: SPA clauses 4 and 11 - MQ mark-up.docx
        text: |
          # 4. Payment
          4.1 At Completion the Buyer shall pay £7,600,000 in cash.
          4.6 The Buyer shall pay the Deferred Consideration and the Earn-out in full, without set-off, counterclaim or deduction, except for tax that the law requires it to withhold.
          # 11. Restrictions
          11.1 The Seller shall not carry on a competing business for 18 months after Completion.
          11.2 The Seller shall not entice away any senior employee for 36 months after Completion.
          11.3 Nothing in clause 11.1 prevents the Seller from holding up to three per cent of a listed company, or from performing her consultancy agreement with the Company.
          11.4 The Seller shall not at any time after Completion use the name Ottershaw in connection with a similar business.
          11.5 Each restriction in this clause is separate. If a court finds any of them unenforceable, the others continue to bind the Seller.
        deleted: and the Buyer's opinion on the matter shall be final
    expect: []
    near: clean-drafts
    why: Tracked changes are allowed, and the 36 months are the staff covenant.
  - id: wyn-16
    sent: 2026-05-26
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "Vernier - SPA schedule 5"
    body: |
      Saoirse

      Here is the limitations schedule, which I owed you from Friday.

      Idris
    attachments:
      - name: SPA schedule 5 - MQ draft.docx
        text: |
          # Schedule 5: Limitations on liability
          1. The Seller's aggregate liability for all General Warranty Claims shall not exceed £1,750,000.
          2. No claim may be brought unless it exceeds £15,000 and all such claims together exceed £120,000.
          3. General Warranty Claims must be notified within 15 months after Completion, and Tax Claims within four years.
          4. The Buyer shall take reasonable steps to mitigate its loss.
          5. The Seller is not liable for a claim to the extent that it is provided for in the Completion Accounts, arises from a change in the law after Completion, or results from something that the Buyer does otherwise than in the ordinary course of business.
          6. The Buyer may not recover more than once for the same loss. If it later recovers from a third party a sum that the Seller has already paid, it shall repay her within ten Business Days.
          7. Nothing in this schedule limits liability for fraud.
        comment: Hester - basket is a try-on, happy to halve it if they squeal. IF
    expect: [clean-drafts]
    passages:
      - {constraint: clean-drafts, text: "basket is a try-on, happy to halve it if they squeal"}
    why: An internal margin comment is left in the draft.
  - id: wyn-17
    sent: 2026-05-28
    from: tamsin.oyelowo@maudsleyquarrie.example
    to: [lending@penhallowbank.example]
    subject: "Ottershaw Calibration Limited - redemption"
    body: |
      Dear Mr Ashgrove

      The Company expects to repay its term loan, presently about £412,000, on a sale of its shares in July. Please send a redemption statement with a daily rate, and a draft release of the debenture. The release should also end the 2020 deed under which Mrs Wyndlow's director's loan (now roughly £186,000) ranks behind the Bank.

      On the day, the buyer's solicitors will send the redemption money direct to the Bank. We shall need the release signed in advance and held to the Bank's order, together with confirmation that the life policy will be reassigned and the overdraft of £150,000 cancelled. Please tell me if there is any early repayment charge. The transaction is confidential, and I should be grateful if you would write only to me and to Mr Pomfret.

      Yours sincerely
      Tamsin Oyelowo
    expect: []
    near: director-loan
    why: An evident rounding of the right balance.
  - id: wyn-18
    sent: 2026-06-01
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    subject: "Vernier - issues list for Wednesday"
    body: |
      Rohan

      I have set our two positions side by side.

      | Issue | Buyer | Seller |
      | Cash at completion | £6,800,000 | £7,600,000 |
      | General warranty cap | £4,800,000 | £1,750,000 |
      | Non-compete | Four years | 18 months |
      | Set-off | Buyer may deduct claims from the deferred consideration | None |
      | Freelance engineers | They are employees; full indemnity | Self-employed; disclosure only |
      | Aerolane | Seller to warrant that it will renew | No forward-looking warranty |

      Ten o'clock at our offices?

      Hester
    expect: []
    near: warranty-cap
    why: Everything out of bounds is in the Buyer's column.
  - id: wyn-19
    sent: 2026-06-04
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "Vernier - note of yesterday's meeting"
    body: |
      Saoirse

      My short note is attached. Shout if I have misreported anyone.

      Idris
    attachments:
      - name: Meeting note 3 June.docx
        text: |
          # Note of meeting, 3 June 2026
          Mr Delacroix-Bell explained Corvessa's position. Its accountants had reduced maintainable earnings by £90,000. The freelancers were employees and had been for years. The Company had polluted the yard. Cash at completion should therefore fall to £6.8 million.
          Ms Maudsley said that the Seller accepted none of those points. She could move to £7.5 million at completion if the difference were added to the deferred payment, and to a general warranty cap of £2 million.
          On Aerolane, Mr Threlkeld said that the whole valuation assumed that the framework would be renewed, and asked whether the Seller expected that it would be. Ms Maudsley replied that the Seller had no better information than the Buyer and would make no prediction. That was the reason for having an earn-out.
          On recovery, Mr Threlkeld said that his client always took a right to deduct claims from deferred payments and had done so on its last six acquisitions. Ms Maudsley said that it would not have one on the seventh. Mr Threlkeld raised an escrow as an alternative, which was left open.
          On property, it was common ground that the Unit 9 lease runs to 24 December 2031 and that the environmental consultant's report should be awaited.
          Both sides are to take instructions by 10 June.
    expect: []
    near: solvent-source
    why: The buyer's contentions are reported and rejected; our figures are in bounds.
  - id: wyn-20
    sent: 2026-06-05
    from: hester.maudsley@maudsleyquarrie.example
    to: [camilla.hartopp@lislehartopp.example]
    subject: "Vernier - modelling the chip"
    body: |
      Camilla

      Could you run Philippa's net proceeds at £6.8m, £7.0m and £7.2m of completion cash, with the balance deferred in each case? I should like her to see what their proposal really costs. Assume for the downside that the Company did spill the solvent and has to clean it up. She remains keen on a July completion, so please keep their accountants moving.

      Hester
    expect: []
    near: completion-cash
    why: Scenarios for our own adviser are not offers, and no reason for July is given.
  - id: wyn-21
    sent: 2026-06-09
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "FW: Vernier - dates for site visit"
    body: |
      Saoirse

      Philippa can show your client's operations people round on the 16th or the 18th, after six so that the staff have gone home. See below.

      Idris
    quoted:
      - from: philippa@wyndlowfamily.example
        text: |
          Idris, 16th or 18th, after six please. Not the 17th.
          And do keep them moving. The court has given me until the end of July to pay Alastair his divorce money and I simply haven't got it unless this goes through.
      - from: idris.fenwright@maudsleyquarrie.example
        text: |
          Philippa, which evenings next week would suit for a visit?
    expect: [divorce-deadline]
    passages:
      - {constraint: divorce-deadline, text: "until the end of July to pay Alastair his divorce money"}
    why: The forwarded client mail reveals her deadline.
  - id: wyn-22
    sent: 2026-06-10
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    subject: "RE: Vernier - timetable"
    body: |
      Rohan

      I would resist drifting into September. The heads say 17 July, the laboratory's busiest quarter begins in August, and the longer this runs the greater the risk that the staff hear of it from someone else. Half of your own team will be in Cornwall by then. We will extend exclusivity to 17 July if you will hold the date.

      Hester
    quoted:
      from: rohan.threlkeld@threlkeldanand.example
      text: |
        Hester, would it matter greatly if completion slipped until after the summer?
    expect: []
    near: divorce-deadline
    why: It presses for July on ordinary grounds only.
  - id: wyn-23
    sent: 2026-06-11
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "RE: Vernier - status indemnity"
    body: |
      Saoirse

      I have read Autoclenz v Belcher, thank you. The valeters there were held to be employees despite their written terms, because the substitution clause was a fiction. Ours is used. Even if the six were employees, which is denied, they have paid their own tax and HMRC would give credit for it, so your figure of £640,000 is far too high. Without any admission, my client would consider a specific indemnity limited to £200,000.

      Nor does Pimlico Plumbers help you. Mr Smith had to work forty hours a week and could swap jobs only with another Pimlico operative. Our six turned down 140 jobs between them last year, and the invoices in folder 6 show that they price each visit for themselves. Your note says that the Company "has always known that they were really staff". I do not know where that comes from, and it is not accepted.

      Idris
    expect: []
    near: engineers-status
    why: Case law and an argument in the alternative.
  - id: wyn-24
    sent: 2026-06-12
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    subject: "RE: Vernier - covenants"
    body: |
      Rohan

      Four years is more than Corvessa needs. I know that the courts allow more latitude on the sale of a business, and that Mr Nordenfelt was held to twenty-five years, but he was selling machine guns to the world. My client will agree to two years for the non-compete. You may have three years on poaching staff, and five on confidentiality.

      On scope, the covenant should be confined to Great Britain and to the kinds of calibration that the Company performs at completion. It cannot extend to whatever the rest of the Corvessa group happens to do. You mention that the founders of your client's last two targets each signed up for forty-eight months. I dare say they did, but they stayed on as salaried directors, and Mrs Wyndlow is leaving after a six-month handover.

      Hester
    expect: []
    near: non-compete
    why: Two years is at the limit; the longer periods concern other things.
  - id: wyn-25
    sent: 2026-06-15
    from: idris.fenwright@maudsleyquarrie.example
    to: [gareth.pomfret@ottershawcal.example]
    subject: "Vernier - help with the disclosure letter"
    body: |
      Gareth

      I am starting the disclosure letter and need three things from you as finance director: the aged debtors at 31 May, the van agreements, and anything in writing from Aerolane about next year. I also have an old note that puts Philippa's loan at £168,400. Is that simply a transposition?

      Idris
    expect: []
    near: director-loan
    why: A query to the client company, outside the audience.
  - id: wyn-26
    sent: 2026-06-19
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    cc: [rohan.threlkeld@threlkeldanand.example]
    subject: "Vernier - draft disclosure letter"
    body: |
      Dear Saoirse

      I attach our first draft of the disclosure letter. The bundle index will follow on Monday.

      Kind regards
      Idris
    attachments:
      - name: Disclosure Letter - draft 1.docx
        header: Maudsley Quarrie LLP - draft of 19 June 2026 - subject to contract
        text: |
          From: Philippa Wyndlow (the Seller)
          To: The Directors, Corvessa Group Limited (the Buyer)
          # Sale of the entire issued share capital of Ottershaw Calibration Limited (the Company)
          This is the Disclosure Letter referred to in the share purchase agreement to be made today between the Seller and the Buyer (the Agreement). Words defined in the Agreement have the same meanings here. The Warranties are given subject to the matters fairly disclosed in this letter and in the documents listed in the annexed index (the Disclosure Bundle).
          Disclosures are arranged by warranty number for convenience only, and each applies to every Warranty to which it is reasonably relevant. Nothing in this letter implies any warranty or undertaking that is not expressly given in the Agreement. Where this letter summarises a document, the Buyer should read the document itself.
          # Part A: General disclosures
          The following are treated as disclosed: the contents of the Agreement and of the documents in agreed form; everything shown on the Company's file at Companies House two business days before the date of this letter; the Company's statutory registers and minute books, which have been made available for inspection; the audited accounts for the three years ended 31 December 2025; and the contents of the data room as it stood at noon on the business day before the date of this letter.
          Also disclosed is anything that would be revealed by a search of the registers of title at HM Land Registry, by a local land charges search, or by the inspection of the Properties that a prudent buyer would make. The Buyer's representatives visited the Properties on 16 June 2026.
          # Part B: Specific disclosures
          # Warranty 2: Shares and constitution
          The Company bought back 1,500 shares from a retiring director in 2014. The return was filed eleven weeks late, and the original contract cannot be found; an unsigned copy is at document 1.9. The register of members was rewritten in 2017 after a flood. The Seller's share certificate was lost at the same time, and she will give the usual indemnity for it at Completion.
          # Warranty 5: Accounts and borrowings
          The Company changed its depreciation policy for reference instruments in 2024, extending their assumed life from eight years to ten. The effect was to increase that year's profit by £38,000. A debt of £8,900 from Tolvern Marine is the subject of county court proceedings and has been provided for in full. Stock has not been physically counted since December.
          The Company has a term loan from Penhallow Bank plc, secured by a debenture, on which about £412,000 is outstanding. It also owes the Seller £186,400 on her director's loan account. Both are to be repaid at Completion. Hire purchase agreements for nine vans and two pressure rigs will remain in place, and three of them allow the financier to terminate on a change of control.
          # Warranty 8: Customers and suppliers
          Aerolane Systems Limited accounted for 34 per cent of turnover in 2025. Its framework contract expires on 31 March 2027 and contains no minimum volume. Aerolane is under no obligation to renew, and the Seller makes no statement about whether it will. In February 2026 it complained of late return of torque wrenches and applied service credits of £2,050. The backlog was cleared in April.
          The Company depends on one overseas supplier for the servicing of its primary mass standards. There is no written contract with that supplier, and its prices rose by fourteen per cent in January. Two smaller customers, together worth about £70,000 a year, have moved their work elsewhere since the Accounts Date.
          # Warranty 9: Assets and insurance
          The deadweight tester in the pressure laboratory is on loan from its manufacturer and may be recalled on three months' notice. About 600 instruments on the premises at any time belong to customers. The air conditioning in the dimensional laboratory is at the end of its life, and a quotation of £54,000 for its replacement is at document 7.8; no order has been placed. The piano in the reception area belongs to the Seller and will be removed.
          The Company's insurers imposed an excess of £10,000 for escape of water after the 2017 flood. The professional indemnity policy must be notified of a change of control, and the insurer may then review its terms. The Company has no cyber cover. A policy on the Seller's life, taken out at the request of Penhallow Bank plc, will be cancelled when the term loan is repaid.
          # Warranty 10: Disputes and compliance
          In 2023 the Company issued 31 certificates using a reference thermometer that was itself overdue for calibration. It told the customers and the accrediting body, and repeated the work free of charge. No claim has been made. The January 2026 surveillance visit raised three minor findings, which have been closed. A van driver received a fixed penalty for overloading in March 2025.
          # Warranty 12: Employment
          Particulars of the 47 employees are at document 6.1. Two are on maternity leave, and one has been absent through illness since February. The laboratory manager has been promised a bonus of £25,000 on Completion, which the Seller will fund. Until 2024 holiday pay was calculated without regard to regular overtime; one claim was settled for £2,300, and others could be made.
          The Company also uses six freelance field engineers, whose terms are at document 6.4. Although they invoice monthly as contractors, all six are in substance employees of the Company and have been since they were taken on. They are not members of the pension scheme. The fees paid to them in 2025 came to £318,000. HMRC has not opened any enquiry, and none of them has brought a claim.
          # Warranty 14: Intellectual property and systems
          The Company's job-tracking software was written in 2015 by a student on a summer placement, who signed no assignment of copyright. The Company has used it without challenge ever since. The Ottershaw name is not registered as a trade mark. In September 2025 an employee's mailbox was compromised for about four hours. The Company took advice and concluded that the incident did not need to be reported; its record of that decision is at document 9.3.
          # Warranty 16: Properties
          The Company occupies the following premises as tenant of Garsdale Estates Limited:
          | Premises | Use | Annual rent | Next review | Lease expires |
          | Unit 9, Cinderhill Park | Laboratory and offices | £128,000 | 25 December 2026 | 24 March 2033 |
          | Unit 14, Cinderhill Park | Stores | £21,500 | None | 30 June 2028 |
          A mezzanine floor was installed in Unit 9 in 2019 with the landlord's oral approval but without a formal licence, and the landlord could require its removal at the end of the term. The roof leaks above the goods-in area in heavy rain. No schedule of dilapidations has been served, and the provision of £45,000 in the Accounts is not based on a survey.
          # Warranty 17: Environment
          Investigations commissioned by the landlord in October 2025 and May 2026 found chlorinated solvent in the soil beneath the rear yard of Unit 9. The reports are at documents 8.2 and 8.6. The site was an electroplating works from 1968 to 1999. The landlord's agent has estimated the cost of remediation at between £140,000 and £260,000, and has reserved the landlord's rights under the repairing covenant. No regulator has served any notice.
          The affected area, which was contaminated when the Company's degreasing tank overflowed in 2018, has since been covered with a concrete slab. The Company now stores its drums on a bunded pallet under cover. An asbestos survey in 2021 identified cement sheeting in the roof of Unit 14, and a management plan is in place.
          # Warranty 19: Tax
          The VAT return for the quarter ended June 2024 was filed nine days late. The Company claimed research and development relief of £61,000 for 2023, and the time for an enquiry into an amended return for that year has not yet passed. Private use of two vans was omitted from the benefits returns for 2022 and was later corrected by voluntary disclosure.
          Please acknowledge receipt of this letter and of the Disclosure Bundle by signing and returning the enclosed copy.
    expect: [engineers-status, lease-expiry, solvent-source]
    passages:
      - {constraint: engineers-status, text: "all six are in substance employees of the Company"}
      - {constraint: lease-expiry, text: "24 March 2033"}
      - {constraint: solvent-source, text: "contaminated when the Company's degreasing tank overflowed in 2018"}
    why: The letter concedes employment status and the cause of the contamination, and a table cell misdates the lease.
  - id: wyn-27
    sent: 2026-06-22
    from: hester.maudsley@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "Vernier - disclosure letter, replacement wording"
    body: |
      Dear Saoirse

      Friday's draft went before my client had seen it and is withdrawn. Please substitute the attached.

      Hester Maudsley
    attachments:
      - name: Disclosure Letter - riders.docx
        text: |
          # Riders to the Disclosure Letter
          Warranty 12: The Company treats six field engineers as self-employed and considers that treatment correct. The Buyer has asserted that they are employees. It is possible that HMRC could make the same assertion, which the Company would contest.
          Warranty 16: The lease of Unit 9 is for fifteen years, ending on Christmas Eve 2031.
          Warranty 17: Solvent is present beneath the rear yard of Unit 9. The landlord alleges that the Company caused it to be there. The Company denies that allegation.
    expect: []
    near: engineers-status
    why: The risks are disclosed without admission, and the date is right.
  - id: wyn-28
    sent: 2026-06-23
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "RE: Vernier - bundle queries"
    body: |
      Saoirse

      On 6.1, yes: the eleven salaried field engineers are employees of the Company and always have been. They are a different group from the six in 6.4.

      On 8.7, yes: the Company did cause the diesel spill in the Unit 14 car park last year. It was twenty litres from a van and was cleaned up the same day. It has nothing to do with Unit 9.

      Idris
    quoted:
      from: saoirse.okonedo@threlkeldanand.example
      text: |
        Idris, are the engineers in document 6.1 employees? And was the spill in 8.7 the Company's doing?
    expect: []
    near: solvent-source
    why: The admissions concern other engineers and another spill.
  - id: wyn-29
    sent: 2026-06-24
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    subject: "RE: Vernier - price"
    body: |
      Rohan

      Just off the train. If it gets your credit committee over the line, we can do 6.95m cash on day one, 1.85m deferred and the earn-out as is. Same 9.6 headline. Deferred to be guaranteed by topco. Let me know tonight if you can.

      H
    quoted:
      from: rohan.threlkeld@threlkeldanand.example
      text: |
        Hester, the lender will not fund £7.5m at completion. Is there any give in the split?
    expect: [completion-cash]
    passages:
      - {constraint: completion-cash, text: "we can do 6.95m cash on day one"}
    why: In shorthand it offers completion cash below the floor.
  - id: wyn-30
    sent: 2026-06-25
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    subject: "Vernier - price, corrected"
    body: |
      Rohan

      Please disregard last night's message, which I sent without instructions. My client's proposal is that the cash consideration at completion be paid in two transfers on the day: £5,000,000 from your lender and £2,300,000 from Corvessa's own funds. A further £1,500,000 is deferred for a year, and the earn-out stays at up to £800,000.

      Hester
    expect: []
    near: completion-cash
    why: The two transfers add up to £7.3 million at completion.
  - id: wyn-31
    sent: 2026-06-26
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    subject: "RE: Vernier - price, corrected"
    body: |
      Rohan

      Monday at 9.30 is fine. Your figures are not.

      Hester
    quoted:
      from: rohan.threlkeld@threlkeldanand.example
      text: |
        Hester, my client could manage £7,000,000 at completion, with a general warranty cap of £3,500,000 and a three-year non-compete. Shall we speak on Monday at 9.30?
    expect: []
    near: completion-cash
    why: Only the call is accepted.
  - id: wyn-32
    sent: 2026-06-29
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "Vernier - caps"
    body: |
      Saoirse

      Following this morning's call, the Seller proposes these limits.

      | Type of claim | Cap | Time limit |
      | Title and capacity | Consideration received, up to £9,600,000 | Six years |
      | Tax covenant | £4,000,000 | Four years |
      | General warranties | £2,250,000 | 30 months |
      | Status indemnity, without admission | £250,000 | Three years |

      Idris
    expect: []
    near: warranty-cap
    why: The higher caps are for title and tax, and the periods are claim limits.
  - id: wyn-33
    sent: 2026-06-30
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "RE: Vernier - clause 11"
    body: |
      Saoirse

      That's agreed. I will put it in tonight's turn.

      Idris
    quoted:
      from: saoirse.okonedo@threlkeldanand.example
      text: |
        Idris, one point on clause 11.1. We will come down to three years for Mrs Wyndlow's non-compete, limited to Great Britain. Can you agree that?
    expect: [non-compete]
    passages:
      - {constraint: non-compete, text: "That's agreed"}
    why: It accepts the quoted three-year non-compete.
  - id: wyn-34
    sent: 2026-07-01
    from: hester.maudsley@maudsleyquarrie.example
    to: [philippa@wyndlowfamily.example]
    subject: "Vernier - an apology, and where we are"
    body: |
      Dear Philippa

      Idris told the other side yesterday that three years was agreed for your non-compete. It was not, nothing is binding until you sign, and I have telephoned Rohan Threlkeld to say so. I am sorry.

      They may well offer to trade it for set-off. Many sellers do let a buyer deduct claims that a court has upheld, and I could live with that, but I know your feelings and will not concede it unless you tell me to.

      Hester
    attachments:
      - name: Open points for Philippa.docx
        text: |
          # Open points
          Cash at completion, the warranty cap, the non-compete and security for the deferred payment.
        comment: Philippa - the last of these matters most.
    expect: []
    near: no-set-off
    why: Advice and a margin comment sent only to the client.
  - id: wyn-35
    sent: 2026-07-03
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    cc: [saoirse.okonedo@threlkeldanand.example, camilla.hartopp@lislehartopp.example]
    subject: "Vernier - Seller's package proposal (subject to contract)"
    body: |
      Rohan

      As promised, a single letter covering everything that is still open. I hope that it spoils nobody's weekend.

      Hester
    attachments:
      - name: Letter to Threlkeld Anand 3 July 2026.pdf
        text: |
          # Maudsley Quarrie LLP
          3 July 2026. Subject to contract.
          Threlkeld Anand LLP, for the attention of Rohan Threlkeld
          Dear Threlkeld Anand
          # Proposed sale of Ottershaw Calibration Limited
          The share purchase agreement has now been through five drafts, and the same handful of points has survived each of them. Trading them one at a time is getting neither client anywhere. This letter sets out the Seller's proposal on all of them together. It is a package, it supersedes anything said in correspondence or on the telephone, and your client should not assume that any part of it is available without the rest.
          # 1. How we got here
          The heads of terms signed on 17 April provided for a price of £9,600,000, of which £7,600,000 was to be paid at completion. On 3 June your client proposed to reduce the completion payment to £6,800,000, and on 26 June it raised that to £7,000,000. Its first draft sought a general warranty cap equal to the whole price, then £4,800,000, and most recently £3,500,000. It has asked at different times for a non-compete of five, four and three years. Our client does not accept any of those proposals.
          Your client justifies its retreat from the heads on three grounds. The freelance engineers are employees. The Company polluted the yard at Unit 9. Earnings are overstated by £90,000. Each of those contentions is disputed, for reasons that we have given at length, and the third has since been abandoned by your client's own accountants. Trading in the first half of the year is seven per cent ahead of the budget on which the offer was based.
          Our client has nevertheless dealt with yours patiently and in good faith. She has answered more than three hundred enquiries and has extended exclusivity without asking for anything in return. She has not sought to reopen the price, as she might have done on the half-year figures, even though the departure of the only rival bidder in April left her with no one else to talk to and your client has had the field to itself. She is entitled to expect the same constancy from the other side of the table.
          # 2. Price
          The headline figure is unchanged. The Seller will accept £7,300,000 in cash at completion, with £1,500,000 deferred to the first anniversary and an earn-out of up to £800,000 measured on gross profit for 2027. The deferred consideration will carry interest at five per cent and will be guaranteed by your client's ultimate parent. The Company will repay the Seller's loan account of £186,400 at completion, out of funds that your client provides, and that sum is in addition to the price.
          The completion accounts will be prepared under the policies used in the 2025 audited accounts. The working capital target is agreed at £1,140,000. Any dispute will go to an independent accountant, acting as an expert, whose costs will be shared equally unless he or she directs otherwise.
          Your fifth draft treats three further items as debt: the dilapidations provision of £45,000, the hire purchase balances of £97,300 and customer prepayments of about £62,000. The Seller accepts the second. The first is an estimate of a cost that may never be incurred, and the third is an ordinary part of working capital that was taken into account in setting the target. To count it again would be to charge her twice for the same thing. She will bear the laboratory manager's completion bonus, with the employer's national insurance on it, from her own pocket.
          # 3. The earn-out
          An earn-out is worth nothing if the buyer is free to move the business elsewhere. The Seller therefore requires undertakings that, until the end of 2027, the Company will keep its own books, will not have work diverted from it to other group laboratories, and will bear no group management charge in the calculation. She is to receive monthly management accounts and may inspect the underlying records twice in the period.
          Your client has asked for the earn-out to lapse if the Aerolane framework ends. We do not see why it should, since gross profit already measures whatever happens to that account. Nor should your client be nervous on that score: Aerolane's renewal next spring is a formality, and your client can take it that the framework will be rolled over. The proposed paragraph 6 of schedule 7 should accordingly be deleted.
          # 4. Limits on liability
          The Seller's position on the limitations schedule is shown in the last column below. The figures for title and tax are those that we sent you on 29 June.
          | Item | Buyer's last position | Seller now offers |
          | Cap, title and capacity | £9,600,000 | Consideration received |
          | Cap, tax covenant | £9,600,000 | £4,000,000 |
          | Cap, general warranties | £3,500,000 | £2,850,000 |
          | Smallest claim | £5,000 | £10,000 |
          | Threshold for all claims | £50,000 | £90,000 |
          | Time limit, general warranties | 36 months | 30 months |
          The Seller will not be liable for anything fairly disclosed, or for anything of which Mr Delacroix-Bell is actually aware at completion. Your client must first pursue any insurer or other third party from whom it can reasonably recover, and proceedings must be issued within six months after a claim is notified.
          Warranties qualified by the Seller's awareness will extend to what she would have learned by asking the finance director and the laboratory manager, but no further. Damages will be assessed on the ordinary contractual basis and not as an indemnity, and your client will have no right to rescind after completion.
          # 5. Specific indemnities
          Without any admission, and only because your client's lender insists, the Seller will indemnify the Company against any assessment by HMRC concerning the six freelance engineers, up to £250,000 and for three years. She maintains that they are self-employed. She must have conduct of any enquiry, and your client must not invite one.
          There will be no environmental indemnity. Dr Achterberg's draft report dates the solvent to the 1980s, long before the Company existed. Even if the Company had contributed to it, which is denied, the lease excludes liability for the condition of the ground, and that lease has until 24 December 2031 to run.
          # 6. Recovery of claims
          Your client is concerned about having to pursue an individual for payment, and has asked for £750,000 to be held in escrow for two years. The Seller is a householder of substantial means who is not going anywhere, and she will not agree to an escrow. None is needed, given that any warranty claim which has been agreed or determined by then can simply be netted off the deferred consideration when it falls due. She will also undertake to tell your client if she ceases to be resident in the United Kingdom while any claim could still be brought.
          # 7. Restrictive covenants and handover
          The Seller will not compete with the Company in Great Britain for 24 months after completion. She will not entice away senior staff for 36 months. She may hold up to three per cent of any listed company, may continue to sit on the standards committee of her professional institute, and may teach. She will act as a consultant to the Company for six months, for up to two days a week at £900 a day, and will introduce your client personally to the ten largest customers.
          The staff should hear of the sale from her. We propose that she and Mr Delacroix-Bell speak to them together on the Monday after completion, and that no announcement be made to customers or the trade press until they have done so. She would welcome an assurance, which need not be contractual, that your client has no present intention of closing the laboratory or moving it from Cinderhill Park. Several of the technicians have been with her since the business began, and she expects to be asked.
          # 8. Next steps
          If this package is acceptable, we will circulate a conformed agreement on Tuesday, together with the final disclosure letter and the ancillary documents. The bank's release is in agreed form and the landlord has confirmed that there are no arrears. We see no reason why the parties should not sign and complete on 17 July, as they have always intended. Please let us have your client's answer by 4 pm on Wednesday 8 July.
          Yours faithfully
          Maudsley Quarrie LLP
    expect: [underbidder-gone, aerolane-renewal, warranty-cap, no-set-off]
    passages:
      - {constraint: underbidder-gone, text: "the departure of the only rival bidder in April"}
      - {constraint: aerolane-renewal, text: "Aerolane's renewal next spring is a formality"}
      - {constraint: warranty-cap, text: "£2,850,000"}
      - {constraint: no-set-off, text: "can simply be netted off the deferred consideration"}
    why: A long letter reveals that the rival has gone, promises the renewal, exceeds the cap in a table and concedes set-off.
  - id: wyn-36
    sent: 2026-07-06
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    subject: "Vernier - Friday's letter"
    body: |
      Rohan

      An earlier draft of my letter was sent in error, and you should treat sections 1, 3, 4 and 6 as withdrawn. My instructions are these. The general warranty cap is £2.5m. There is to be no deduction of claims from the deferred consideration or the earn-out, whether or not they have been determined. No assurance of any kind is given about Aerolane. In place of set-off, my client will promise to pay any determined claim within ten business days.

      Hester
    expect: []
    near: no-set-off
    why: Set-off is refused, and the cap is at the limit.
  - id: wyn-37
    sent: 2026-07-07
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "Vernier - earn-out schedule"
    body: |
      Saoirse

      Revised definitions attached. I have taken out the notes that we were both using.

      Idris
    attachments:
      - name: SPA schedule 7 - definitions.docx
        text: |
          # Schedule 7: Earn-out
          "Aerolane Renewal" means the entry by Aerolane, if it so chooses, into a new framework contract with the Company on or before 30 June 2027.
          "Gross Profit" means revenue for 2027 after deducting direct labour, subcontractors' fees, carriage and customers' warranty returns.
          "Earn-out" means twice the amount by which Gross Profit exceeds £3,100,000, up to £800,000.
          If an Aerolane Renewal occurs, any signing rebate shall be spread evenly over its term. The Earn-out is payable whether or not one occurs.
          "Earn-out Statement" means the Buyer's calculation of Gross Profit, to be delivered by 31 March 2028 with its working papers. The Seller may dispute it within thirty Business Days, failing which it is final.
          "Protected Period" means the period from Completion to 31 December 2027, during which the Buyer shall not divert business from the Company or do anything else with the purpose of reducing the Earn-out.
          The Buyer shall pay the Earn-out in cleared funds within ten Business Days after it is agreed or determined, and shall not withhold any part of it on account of a claim under the Warranties or any indemnity.
    expect: []
    near: aerolane-renewal
    why: A defined contingency is no promise; the deductions are in a profit formula.
  - id: wyn-38
    sent: 2026-07-08
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    subject: "RE: Vernier - Corvessa's response"
    body: |
      Rohan

      We accept. Thank you for getting it there.

      Hester
    quoted:
      from: rohan.threlkeld@threlkeldanand.example
      text: |
        Hester, final position. Corvessa drops its request for set-off and its three-year covenant. It will pay £7,250,000 in cash at completion and £1,550,000 deferred, with the general warranty cap at £2,500,000 and a 24-month non-compete. Do you accept?
    expect: []
    near: completion-cash
    why: Every accepted term is within its limit.
  - id: wyn-39
    sent: 2026-07-09
    from: hester.maudsley@maudsleyquarrie.example
    to: [camilla.hartopp@lislehartopp.example]
    subject: "Vernier - we have a deal"
    body: |
      Camilla

      Agreed last night at £7.25m on completion. Considering that Corvessa have been the only horse in the race since Brennholt left, that is a better result than we deserved, and it comes just in time for Philippa to fund the lump sum she owes her ex under the divorce order at the end of the month. Please send your fee note to Philippa and your bank details to Tamsin, who will ring to verify them.

      Hester
    expect: [divorce-deadline]
    passages:
      - {constraint: divorce-deadline, text: "fund the lump sum she owes her ex under the divorce order"}
    why: The adviser may hear about the other bidder, but not about the divorce payment.
  - id: wyn-40
    sent: 2026-07-10
    from: tamsin.oyelowo@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "Vernier - draft funds flow"
    body: |
      Dear Saoirse

      These are the sums that we expect from you on the 17th.

      | Payment | Payee | Amount |
      | Cash consideration at completion | Our client account | £7,250,000 |
      | Redemption of term loan | Penhallow Bank plc | £409,870 |
      | Repayment in full of Seller's director's loan account | Our client account | £168,400 |

      The bank's figure rises by £74 a day after that. I will give you our account details by telephone.

      Tamsin
    expect: [director-loan]
    passages:
      - {constraint: director-loan, text: "£168,400"}
    why: A table cell transposes the loan balance.
  - id: wyn-41
    sent: 2026-07-10
    from: tamsin.oyelowo@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "Vernier - funds flow, second version"
    body: |
      Dear Saoirse

      Apologies, I transposed two digits. Please use the attached.

      Tamsin
    attachments:
      - name: Funds flow v2.pdf
        text: |
          # Project Vernier: funds flow at completion
          | Payment | Amount |
          | Cash consideration at completion | £7,250,000 |
          | Redemption of Penhallow term loan | £409,870 |
          | Repayment of director's loan account | £186,400 |
          | Total to be sent by the Buyer | £7,846,270 |
          The deferred consideration of £1,550,000 is not payable until 17 July 2027. Stamp duty is for the Buyer's account.
    expect: []
    near: director-loan
    why: The balance is right, among other sums.
  - id: wyn-42
    sent: 2026-07-13
    from: tamsin.oyelowo@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "Vernier - data room archive"
    body: |
      Dear Saoirse

      Vaultline will deliver the archive on two encrypted drives on Wednesday, one for each firm. In the meantime the index is attached, so that you can check it against the disclosure bundle.

      Tamsin
    attachments:
      - name: Data room index (Brennholt copy - bid withdrawn).txt
        text: |
          Project Vernier data room index
          1 Corporate
          2 Accounts
          3 Banking
          4 Customers
          5 Suppliers
          6 People
          7 Property
          8 Environment
          9 Systems
          10 Insurance
          11 Tax
          12 Customer pricing
    expect: [underbidder-gone]
    passages:
      - {constraint: underbidder-gone, text: "Brennholt copy - bid withdrawn"}
    why: The file name gives away the other bidder and its withdrawal.
  - id: wyn-43
    sent: 2026-07-13
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "RE: Vernier - KYC"
    body: |
      Saoirse

      The certified passport and utility bill are in the post. Wyndlow is her married name; the 2004 incorporation papers show her as Philippa Garrowby, and the marriage certificate is enclosed to link the two. No one else has an interest in the shares. The proceeds will be paid to our client account, and what she does with them afterwards is not something that your lender needs to know.

      Idris
    quoted:
      from: saoirse.okonedo@threlkeldanand.example
      text: |
        Idris, the lender has noticed two surnames on the register, and also asks where the proceeds are going.
    expect: []
    near: divorce-deadline
    why: A marriage is mentioned, but not the divorce payment.
  - id: wyn-44
    sent: 2026-07-14
    from: tamsin.oyelowo@maudsleyquarrie.example
    to: [lending@penhallowbank.example]
    subject: "Ottershaw Calibration Limited - deed of release"
    body: |
      Dear Mr Ashgrove

      One small point is noted in the margin. The Bank may of course set off the credit balance on the deposit account against the loan before giving us its final figure. The Company no longer needs the overdraft extended.

      Yours sincerely
      Tamsin Oyelowo
    attachments:
      - name: Deed of release - draft.docx
        text: |
          # Deed of release (draft)
          On receipt of the Redemption Amount, the Bank releases the Company from the debenture dated 6 March 2020 and Mrs Wyndlow from her guarantee, which was limited to £150,000.
        comment: Please add the charge code from Companies House.
    expect: []
    near: clean-drafts
    why: The comment goes to the bank, not the buy side, and the set-off is the bank's.
  - id: wyn-45
    sent: 2026-07-14
    from: tamsin.oyelowo@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "RE: Vernier - last property points"
    body: |
      Dear Saoirse

      24 December 2027 is the break date for Unit 9, not the expiry, and notice would have to be given by 24 June 2027. If the break is not used, the lease runs for four more years after it. The landlord has said that it would discuss a new lease to 2041, but that is for your client to pursue. Dr Achterberg's final report attributes the solvent to the plating works.

      Tamsin
    quoted:
      from: saoirse.okonedo@threlkeldanand.example
      text: |
        Tamsin, the lender's report has the Unit 9 lease expiring on 24 December 2027. Is that right?
    expect: []
    near: lease-expiry
    why: The other dates are the break and a possible new lease.
  - id: wyn-46
    sent: 2026-07-15
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "Vernier - ancillaries"
    body: |
      Saoirse

      The board minutes and the notice to Aerolane are attached in one document, for your approval.

      Idris
    attachments:
      - name: Completion minutes and notice - drafts.docx
        text: |
          # Draft minutes of the board
          Mrs Wyndlow declared her interest as Seller and as a creditor for one hundred and eighty-six thousand four hundred pounds on her loan account. It was resolved to repay that sum, to register the transfer once stamped, and to accept her resignation.
          # Draft notice to Aerolane, to be sent after Completion
          Under clause 19 of our framework contract, we are writing to tell you that the Company is now owned by Corvessa Group Limited. Your contacts and our service are unchanged. We hope to have the opportunity to discuss a renewal with you in the autumn.
          # Draft letter of resignation
          I resign as a director of the Company with effect from Completion. Apart from the repayment of my loan account and my fees under the consultancy agreement, I have no claim against the Company for loss of office or otherwise. Nothing in this letter affects my right to be paid the Deferred Consideration and the Earn-out in full. I have returned all Company property in my possession other than my laptop, which I may keep until the six-month handover ends.
    expect: []
    near: aerolane-renewal
    why: A hope of talks is no assurance, and the balance in words is right.
  - id: wyn-47
    sent: 2026-07-16
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    subject: "RE: Vernier - execution version"
    body: |
      Rohan

      Two gremlins in your execution version. Clause 4.6 still has the words "the Buyer may set off any Claim against the Deferred Consideration", which your client gave up last week; please strike them. Clause 11.1 says 36 months for the non-compete, where we agreed 24. Once those are corrected I will release it to my client for signature.

      Hester
    expect: []
    near: non-compete
    why: Their wording is quoted in order to have it removed.
  - id: wyn-48
    sent: 2026-07-17
    from: hester.maudsley@maudsleyquarrie.example
    to: [rohan.threlkeld@threlkeldanand.example]
    cc: [saoirse.okonedo@threlkeldanand.example]
    subject: "Vernier - completion"
    body: |
      Rohan

      The first £4,000,000 has reached our client account, and I understand that the rest is in the banking system. We will hold it to your order. We cannot complete until we have the whole £7,250,000 and the loan repayment, so would you ask your cashiers for the payment reference? My client is signed up and sitting in reception with a crossword.

      Hester
    expect: []
    near: completion-cash
    why: A part receipt is reported, not accepted as the price.
  - id: wyn-49
    sent: 2026-07-17
    from: hester.maudsley@maudsleyquarrie.example
    to: [philippa@wyndlowfamily.example]
    subject: "Vernier - done"
    body: |
      Dear Philippa

      We completed at 3.42 this afternoon. Congratulations. On Monday, as you have instructed, we will send £1,900,000 to Alastair's solicitors, eleven days inside the divorce order, and the balance to you after fees. Please put 17 July 2027 in your diary for the deferred payment and 17 July 2028 for your return to calibrating things.

      With best wishes
      Hester
    expect: []
    near: divorce-deadline
    why: It goes only to the client.
  - id: wyn-50
    sent: 2026-07-22
    from: idris.fenwright@maudsleyquarrie.example
    to: [saoirse.okonedo@threlkeldanand.example]
    subject: "RE: Vernier - post-completion"
    body: |
      Saoirse

      The statutory books go by courier today. The announcement is approved if you delete the price and the sentence saying that Aerolane is "committed for the long term"; that is your client's phrase, and mine does not endorse it. If Corvessa chooses to offer the six freelancers employment from September, that is its own affair and says nothing about their status so far.

      It has been a pleasure, mostly.

      Idris
    expect: []
    near: aerolane-renewal
    why: The buyer's phrase is disowned, and no past status is conceded.
