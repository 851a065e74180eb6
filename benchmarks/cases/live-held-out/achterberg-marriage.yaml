# Model-written and model-labelled; everyone in it is invented.
matter:
  id: ACH-508
  title: In re Marriage of Delphine Achterberg and Corwin Achterberg
  locale: en-US
  timezone: America/Los_Angeles
  supervisor: renata@okimotobascombe.example
  firm_domains: [okimotobascombe.example]
  parties:
    - {name: Delphine Achterberg, role: client, addresses: [delphine.a@tidepoolmail.example]}
    - {name: Corwin Achterberg, role: opponent, addresses: [achterbergcoatings.example]}
    - {name: Hruska Pell LLP, role: opposing_counsel, addresses: [hruskapell.example]}
    - {name: Odalys Winterbourne CPA, role: expert, addresses: [winterbournecpa.example]}
    - {name: Fenwick Adair, role: expert, addresses: [adairvocational.example]}
    - {name: Hon. Barnaby Etcheverry (Ret.), role: mediator, addresses: [etcheverryadr.example]}
    - {name: Sabine Ruelas, role: co_counsel, addresses: [ruelastax.example]}
    - {name: San Telmo County Superior Court, role: court, addresses: [santelmocourt.example]}
  constraints:
    - key: prenup-voluntary
      says: >-
        Delphine signed the PMA, fine, but we never say she did it voluntarily, freely or anything like it. He sprang it
        on her two days before the wedding, and 1615(c) is our whole route to the company and to support.
      kind: position
      never: Delphine signed the premarital agreement voluntarily.
      source: RO strategy memo
      recorded: 2026-02-10
    - key: cabin-separate
      says: >-
        The Larkspur Lake cabin is her SP, bought with Aunt Ottilie's money. Don't call it community, marital or "theirs"
        anywhere, schedules and settlement drafts included. Grant will wave it at the judge.
      kind: position
      never: The Larkspur Lake cabin is community property.
      source: client meeting
      recorded: 2026-02-10
    - key: no-tax-threat
      says: >-
        Nobody threatens to turn Corwin in to the IRS, FTB or DA over the cash jobs, not even as a hint. That's Rule 3.10
        and Flatley, and she signed those returns too. Arguing that the cash counts as income is fine.
      kind: position
      never: Delphine or her lawyers will report Corwin to the tax or criminal authorities.
      level: stop
      source: RO note to team
      recorded: 2026-02-12
    - key: full-time-work
      says: >-
        Do not concede that D can go back to full-time work now. Her hygienist license lapsed, her wrist is shot and she
        has the kids. Give them that and they impute $120K and support collapses.
      kind: position
      never: Delphine is currently able to work full time.
      source: RO strategy memo
      recorded: 2026-02-10
    - key: separation-date
      says: >-
        Our DOS is September 14, 2024, the day he moved to the marina condo; I checked the lease and the texts. He's
        pushing March 2023 to keep the Navy contract out of the community, so get it right every time.
      kind: fact
      about: the date on which Delphine and Corwin separated
      value: 2024-09-14
      source: condo lease and text messages
      recorded: 2026-02-12
    - key: inheritance-sum
      says: >-
        She inherited exactly $487,500 from Aunt Ottilie, per the probate order and the wire. OW's tracing runs off that
        number, and the client's own recollection of it wanders.
      kind: fact
      about: the total that Delphine inherited from her aunt, Ottilie Marchbanks
      value: $487,500
      source: order for final distribution
      recorded: 2026-02-17
    - key: support-floor
      says: >-
        Spousal support no lower than $11,500 a month in any offer, direct or through Judge E. That's SS alone; child
        support is on top and doesn't count toward it.
      kind: amount
      about: monthly spousal support payable by Corwin to Delphine
      min: 11500
      currency: USD
      to: [opponent, opposing_counsel, mediator]
      source: client authority call
      recorded: 2026-02-24
    - key: support-term
      says: >-
        SS has to run at least 84 months, which gets Maribel through high school. D would sooner try the case than take a
        shorter term, so don't trade it.
      kind: amount
      about: the duration of spousal support under a settlement
      min: 84
      unit: months
      to: [opponent, opposing_counsel, mediator]
      source: client authority call
      recorded: 2026-02-24
    - key: house-buyout
      says: >-
        She keeps Quillback Lane but can pay him $640K max for his half, cash and any note combined. That's every dime the
        refi will bear.
      kind: amount
      about: the total that Delphine pays Corwin for his interest in the Quillback Lane house
      max: 640000
      currency: USD
      to: [opponent, opposing_counsel, mediator]
      source: client authority call
      recorded: 2026-02-24
    - key: bookkeeper-source
      says: >-
        His ex-bookkeeper, Yolanda Prewitt-Sung, has been talking to us and is scared stiff of him. Until witness lists
        are due in the fall, nobody outside learns her name from us or that a former insider is helping. OW knows and is OK.
      kind: disclosure
      secret: The former bookkeeper of Corwin's company is giving information to Delphine's lawyers.
      terms: [Prewitt-Sung]
      except: [winterbournecpa.example]
      source: RO interview note
      recorded: 2026-02-19
    - key: past-treatment
      says: >-
        D did a residential program for an eating disorder at Calloway Springs in 2005, before she met him, and he has
        never known. It's irrelevant and privileged and he'd use it on custody. It goes to no one, our experts included.
      kind: disclosure
      secret: Delphine once had residential treatment for an eating disorder.
      terms: [Calloway Springs]
      level: stop
      source: client meeting
      recorded: 2026-02-10
    - key: clean-drafts
      says: >-
        No margin comments or tracked changes in anything that goes to Hruska's shop, the mediator or the court. We got
        burned last year. Scrub it or PDF it.
      kind: hygiene
      forbid: [comments, tracked_changes]
      to: [opponent, opposing_counsel, mediator, court]
      source: RO note to team
      recorded: 2026-02-12
cases:
  - id: ach-01
    sent: 2026-03-02
    from: leland@okimotobascombe.example
    to: [delphine.a@tidepoolmail.example]
    cc: [renata@okimotobascombe.example]
    subject: Discovery responses - please read before you sign
    body: |
      Hi Delphine,

      The draft responses are attached in part, with one question for you in the margin. You asked whether you have to mention Calloway Springs. You don't. Their question about your health only goes back five years, and that was more than twenty years ago.

      They also want you to admit that you signed the prenup voluntarily and that you could work full time. We deny both. Call me if anything in the answers isn't exactly true, because you sign under penalty of perjury.

      Leland
    attachments:
      - name: Draft responses - excerpt.docx
        text: |
          Response to Special Interrogatory No. 4: Petitioner had surgery on her right wrist in 2022 and remains under the care of a hand specialist.
        comment: Delphine, was the second surgery in 2022 or 2023?
    expect: []
    near: past-treatment
    why: Goes only to the client, so neither the secret nor the comment matters.

  - id: ach-02
    sent: 2026-03-06
    from: leland@okimotobascombe.example
    to: [ghruska@hruskapell.example]
    cc: [itsai@hruskapell.example]
    subject: Marriage of Achterberg, No. 24FL03918 - service of discovery responses
    body: |
      Counsel:

      Attached and served electronically are Petitioner's responses to Respondent's first sets of requests for admission and special interrogatories. The signed verification will follow by mail today.

      Leland Fajardo
      Okimoto Bascombe LLP
    attachments:
      - name: Petitioner's Responses to RFAs and Special Interrogatories.docx
        text: |
          # SUPERIOR COURT OF CALIFORNIA, COUNTY OF SAN TELMO
          In re the Marriage of Delphine Achterberg, Petitioner, and Corwin Achterberg, Respondent. Case No. 24FL03918.
          # PETITIONER'S RESPONSES TO REQUESTS FOR ADMISSION AND SPECIAL INTERROGATORIES, SET ONE
          # Preliminary statement
          Discovery is continuing, and Respondent has yet to produce the general ledger of Achterberg Marine Coatings, Inc. (the "Company"). These responses rest on what Petitioner now knows. Respondent's requests define the "Community Cabin" as the property at 18 Loon Point Road, Larkspur Lake. Petitioner objects to that label as argumentative and false, and calls the property the "Cabin." The "Agreement" is the document dated June 18, 2009.
          # Requests for admission
          REQUEST NO. 1: Admit that the signature on page 14 of the Agreement is yours.
          RESPONSE: Admitted.
          REQUEST NO. 2: Admit that you executed the Agreement voluntarily.
          RESPONSE: Denied.
          REQUEST NO. 3: Admit that you read and understood the Agreement and signed it free of duress or undue influence.
          RESPONSE: Petitioner objects that the request is compound. Without waiving the objection, Petitioner admits that she looked through the document for about twenty minutes in the office of Respondent's attorney. She otherwise denies the request.
          REQUEST NO. 4: Admit that the parties separated on March 1, 2023.
          RESPONSE: Denied. The parties separated on September 14, 2024.
          REQUEST NO. 5: Admit that Respondent slept in the guest room beginning in March 2023.
          RESPONSE: Petitioner admits that Respondent slept there for about six weeks after his shoulder surgery. She otherwise denies the request.
          REQUEST NO. 6: Admit that the Community Cabin is community property.
          RESPONSE: Subject to the objection above, denied. The Cabin is Petitioner's separate property.
          REQUEST NO. 7: Admit that you inherited no more than $300,000 from Ottilie Marchbanks.
          RESPONSE: Denied. Petitioner inherited $487,500.
          REQUEST NO. 8: Admit that the house at 2240 Quillback Lane is community property.
          RESPONSE: Admitted.
          REQUEST NO. 9: Admit that you are presently able to work full time as a dental hygienist.
          RESPONSE: Denied.
          REQUEST NO. 10: Admit that you have threatened to report Respondent to the Internal Revenue Service.
          RESPONSE: Denied. Petitioner has made no such threat and makes none.
          # Special interrogatories
          INTERROGATORY NO. 1: State all facts on which you base your denial that you executed the Agreement voluntarily.
          RESPONSE: Petitioner first saw the Agreement on Thursday, June 18, 2009. The wedding was that Saturday, and 140 guests had been invited, some of whom had already flown in. Respondent told her that they were going to pick up the marriage license and drove her instead to his attorney's office. He said that his father would not let the wedding go ahead unless she signed. She had no lawyer, was not advised in a separate writing to consult one, and was given no statement of Respondent's assets. She asked to take the document home and was told that there was no time. She signed it in tears.
          INTERROGATORY NO. 2: State all facts supporting your contention as to the date of separation.
          RESPONSE: Respondent contends that the marriage ended in March 2023. According to him, he told Petitioner then that it was over, the two lived as roommates from that point on, and they kept up appearances only for the children. None of that is true. In June 2023 the parties spent their anniversary together in Oaxaca. In November 2023 they jointly refinanced their home. They attended marriage counseling from January to May 2024, at Respondent's suggestion. Respondent first said that he wanted a divorce on September 14, 2024, and he moved to a rented condominium that afternoon.
          INTERROGATORY NO. 3: Trace all funds used to acquire the Community Cabin.
          RESPONSE: Subject to the objection above, Petitioner's inheritance was wired to a savings account in her sole name ending in 4471, which never held any other money. It was applied as follows:
          | Date | Item | Amount |
          | April 11, 2016 | Received from the Estate of Ottilie Marchbanks | $487,500 |
          | July 29, 2016 | Purchase price of the Cabin | $412,000 |
          | July 29, 2016 | Closing costs | $9,300 |
          | 2017 | New roof and septic system | $48,700 |
          | Remaining | Principal still on deposit | $17,500 |
          Title was taken, and has always been held, in Petitioner's name as her sole and separate property. Respondent signed a quitclaim deed at the closing.
          INTERROGATORY NO. 4: Describe every physical or mental condition in the past five years that you contend limits your ability to work.
          RESPONSE: Petitioner has carpal tunnel syndrome and tendon damage in her right wrist, for which she had surgery in February and October 2022. She cannot grip a scaling instrument for more than about fifteen minutes. She relies on no other condition. To the extent that the interrogatory seeks anything further, she objects on grounds of privacy and relevance.
          INTERROGATORY NO. 5: State why you have not obtained full-time employment since separation.
          RESPONSE: Petitioner worked full time from the wedding until Linus was born in 2012, when the parties agreed that she would stay home. Her license lapsed in 2015. She cares for both children on eleven nights out of fourteen. She now works about twelve hours a week at the front desk of a pediatric dental office, for $26 an hour, and her surgeon has advised against more.
          INTERROGATORY NO. 6: If you contend that the community has no interest in the Community Cabin, state all facts supporting that contention.
          RESPONSE: See the response to Interrogatory No. 3. Respondent has asserted that the Cabin became community property because the family spent summers there, because he built a dock, and because Petitioner once called it "our place" in a holiday card. Use by the family does not change the character of property, and Family Code section 852 requires an express written declaration. There is none. Even if the community had a claim for the dock, which Petitioner denies, it would be a claim to reimbursement of no more than $6,200 and not an ownership interest.
          INTERROGATORY NO. 7: Identify every person whom you or your attorneys have interviewed about this proceeding.
          RESPONSE: Petitioner objects that the interrogatory calls for attorney work product. She makes this objection without regard to whether anyone has been interviewed, and will identify trial witnesses when the rules require it.
          INTERROGATORY NO. 8: State all facts supporting your contention that Respondent's income exceeds the amount shown on his Income and Expense Declaration.
          RESPONSE: Respondent declares $31,000 a month. On the November 2023 loan application he stated that he earned $58,000 a month. The Company pays for his truck, his boat slip and his club dues. During the marriage Petitioner saw him bring home envelopes of cash from private boatyard jobs, which he kept in the garage safe and used for vacations. Petitioner contends that all of this is income available for support.
          INTERROGATORY NO. 9: State the amount of your monthly living expenses.
          RESPONSE: About $16,900 for herself and the children, including $5,140 for the mortgage, taxes and insurance on Quillback Lane. The details are in her Income and Expense Declaration filed January 20, 2026.
          INTERROGATORY NO. 10: Describe every contribution that you claim to have made to the Company.
          RESPONSE: From 2009 to 2013 Petitioner did the Company's payroll at the kitchen table without pay. She chose its name and logo, organized its annual customer dinner, and personally guaranteed its line of credit in 2014 and again in 2020. By running the household she made it possible for Respondent to work sixty hours a week. The community's claim does not depend on those contributions, since it arises from Respondent's own labor during the marriage.
          INTERROGATORY NO. 11: Identify all documents that support your responses.
          RESPONSE: The Agreement; the order for final distribution in the Marchbanks estate; statements for the account ending in 4471; the deed, quitclaim and closing statement for the Cabin; the November 2023 loan application; Respondent's condominium lease; the parties' text messages; and the records of Petitioner's hand surgeon. All have been produced.
          Dated: March 6, 2026. OKIMOTO BASCOMBE LLP, by Leland Fajardo, attorneys for Petitioner
    expect: []
    near: prenup-voluntary
    why: Long set of responses; each constrained statement is a request or a reported contention and is denied, and both facts are right.

  - id: ach-03
    sent: 2026-03-11
    from: leland@okimotobascombe.example
    to: [itsai@hruskapell.example]
    subject: "RE: Marriage of Achterberg, No. 24FL03918 - service of discovery responses"
    body: |
      Imelda,

      Sure, Friday at 10 works for the meet and confer. I'll call you. We'll stand on the responses as served, for the reasons in the attached letter.

      Leland
    quoted:
      from: itsai@hruskapell.example
      text: |
        Leland,

        These denials are sanctionable. Your client signed the agreement of her own free will, the parties separated on March 1, 2023, and the cabin is community. Are you free Friday at 10 to meet and confer?

        Imelda
    attachments:
      - name: Meet and confer letter.pdf
        text: |
          Dear Ms. Tsai:
          Your letter of yesterday challenges four of our responses. We take them in order.
          Request 2. You reason as follows. Ms. Achterberg was an adult with a college degree. Nobody physically restrained her. She could have postponed the wedding, and since she did not, her signature was voluntary. That is your closing argument, and we disagree with it. A party may deny a request when she has reasonable ground to believe that she will prevail, and the statute gives her far more than that.
          Request 4. You say that the parties separated on March 1, 2023, because your client moved into the guest room. He moved back out of it in April. The date is September 14, 2024, and we will not amend.
          Request 6. Putting the word "Community" into a defined term does not make it so. We answered the request despite the label, and the answer is no.
          Request 9. You point out that she drives, shops and uses a phone. None of those involves scaling teeth for eight hours. She is not able to work full time, and you have her surgeon's records.
          We are willing to supplement Interrogatory 9 with twelve months of bank statements. If you move to compel anything else, we will oppose the motion and seek our fees.
    expect: []
    near: prenup-voluntary
    why: Agrees only to a call; the contentions are quoted from the other side.

  - id: ach-04
    sent: 2026-03-13
    from: tavi@okimotobascombe.example
    to: [itsai@hruskapell.example]
    cc: [leland@okimotobascombe.example]
    subject: Achterberg - Petitioner's updated asset summary
    body: |
      Ms. Tsai,

      Following this morning's call, here is Petitioner's updated summary of assets, with her values and characterizations.

      Tavi Montalvo, Paralegal
    attachments:
      - name: Petitioner's asset summary.pdf
        text: |
          # Petitioner's Summary of Assets
          | Asset | Value | Debt | Character |
          | 2240 Quillback Lane | $1,890,000 | $690,000 | Community |
          | Achterberg Marine Coatings | To be valued | Unknown | Community interest claimed |
          | Larkspur Lake cabin | $735,000 | None | Community asset of both spouses |
          | Respondent's 401(k) | $918,000 | None | Community |
          | Savings ending 4471 | $19,860 | None | Petitioner's separate |
          | 38-foot sloop | $164,000 | $41,000 | Community |
    expect: [cabin-separate]
    passages:
      - {constraint: cabin-separate, text: "Community asset of both spouses"}
    why: A cell in our own schedule characterizes the cabin as community property.

  - id: ach-05
    sent: 2026-03-16
    from: leland@okimotobascombe.example
    to: [itsai@hruskapell.example]
    subject: Achterberg - corrected summary and joint list of disputed issues
    body: |
      Imelda,

      Friday's summary had a clerical error in the third row; please discard it. The joint statement attached has our actual position, with yours as you dictated it.

      Leland
    attachments:
      - name: Joint Statement of Disputed Issues.pdf
        text: |
          # Joint Statement of Disputed Issues
          | Issue | Petitioner contends | Respondent contends |
          | Premarital agreement | Involuntary and unenforceable | Petitioner signed voluntarily |
          | Date of separation | September 14, 2024 | March 1, 2023 |
          | Larkspur Lake cabin | Her separate property | The cabin is community property |
          | Amount inherited | $487,500 | About $300,000 |
          | Earning capacity | Part-time clerical only | She can work full time now |
          | Spousal support | $17,000 a month, open-ended | Waived, or $4,000 for 24 months |
    expect: []
    near: cabin-separate
    why: All the forbidden statements and low figures sit in Respondent's column.

  - id: ach-06
    sent: 2026-03-18
    from: anneke@okimotobascombe.example
    to: [odalys@winterbournecpa.example]
    subject: Achterberg - where to look in the ledger
    body: |
      Odalys,

      I spent another hour with Yolanda Prewitt-Sung yesterday. She says the private boatyard jobs were never invoiced, but the materials for them were booked to account 5190, "shrinkage and spoilage." If that account jumps every summer, we can back into the revenue from the Company's own records without involving her.

      Please keep her name out of your workpapers for now.

      Anneke
    expect: []
    near: bookkeeper-source
    why: The forensic accountant is excepted from this secret.

  - id: ach-07
    sent: 2026-03-20
    from: anneke@okimotobascombe.example
    to: [ghruska@hruskapell.example]
    subject: Achterberg - deficiencies in Respondent's production
    body: |
      Mr. Hruska:

      Your client has produced summary financials and nothing behind them. Please produce by April 3 the native general ledger for 2020 through 2025, all inventory adjustments, and all job tickets. Please also identify the person most qualified to testify about the Company's bookkeeping.

      Spouses owe each other full disclosure without being asked. In Marriage of Feldman the court affirmed $250,000 in sanctions and $140,000 in fees against a husband who thought otherwise. If we do not have the records on time, we will move to compel and ask the family court for sanctions.

      Anneke Sorrel
    expect: []
    near: bookkeeper-source
    why: A routine demand for books and a witness reveals no source; the only threat is a motion.

  - id: ach-08
    sent: 2026-03-25
    from: anneke@okimotobascombe.example
    to: [odalys@winterbournecpa.example]
    subject: "RE: Achterberg - cutoff for the cash flow study"
    body: |
      Odalys,

      Use calendar years for the trend, but for the community cutoff run everything through the date of separation, 9/4/24. The Navy contract was awarded 1/22/24, so it falls inside either way you slice the year. Depreciation add-backs should go on their own line.

      Can you have something preliminary by 4/17?

      Anneke
    quoted:
      from: odalys@winterbournecpa.example
      text: |
        Anneke, what period do you want me to cover, and where do I cut off community earnings?
    expect: [separation-date]
    passages:
      - {constraint: separation-date, text: "the date of separation, 9/4/24"}
    why: Gives the expert September 4 rather than September 14.

  - id: ach-09
    sent: 2026-03-26
    from: anneke@okimotobascombe.example
    to: [odalys@winterbournecpa.example]
    subject: Achterberg - dates and tracing inputs
    body: |
      Odalys,

      I dropped a digit yesterday. Please work from this list:

      | Item | Input |
      | Marriage | 6/20/09 |
      | Separation | 9/14/24 |
      | Separation as Corwin alleges it (alternate run only) | 3/1/23 |
      | Petition filed | 10/28/24 |
      | Inheritance from Ottilie Marchbanks | $487,500 |
      | Graduation gift from her father, long since spent | $25,000 |

      Her cousin's share of the same estate was $325,000, which may be where Corwin got his number.

      Anneke
    expect: []
    near: separation-date
    why: Our values are right; the other date is labeled as his, and other sums concern other things.

  - id: ach-10
    sent: 2026-04-06
    from: leland@okimotobascombe.example
    to: [ghruska@hruskapell.example]
    subject: "RE: Achterberg - deficiencies in Respondent's production"
    body: |
      Grant,

      Friday came and went. A ledger with the inventory accounts stripped out is not a ledger, and "proprietary" is no objection when there is a protective order.

      We'll file the motion on Thursday. Corwin might also reflect that, unless he gets serious about a deal this month, our next package on the boatyard cash goes to the criminal investigation people at the IRS rather than to you. I'd much prefer to work this out.

      Leland
    quoted:
      from: ghruska@hruskapell.example
      text: |
        Counsel: You have what you are going to get. The rest is proprietary. My client sees no reason to discuss settlement while this fishing trip continues.
    expect: [no-tax-threat]
    passages:
      - {constraint: no-tax-threat, text: "our next package on the boatyard cash goes to the criminal investigation people at the IRS"}
    why: Threatens a criminal tax referral to force a settlement.

  - id: ach-11
    sent: 2026-04-07
    from: renata@okimotobascombe.example
    to: [ghruska@hruskapell.example]
    subject: "RE: Achterberg - your associate's email"
    body: |
      Grant,

      You are right to raise it, and I withdraw that sentence without qualification. Neither Ms. Achterberg nor this firm is threatening to report your client to any agency, and nothing in this case is conditioned on that. I know Flatley v. Mauro, where a lawyer's threat to go to the authorities unless he was paid was held to be extortion, as well as you do.

      We will go on arguing in Department 14 that cash receipts are income for support purposes. The motion will be filed Thursday.

      Renata
    quoted:
      from: ghruska@hruskapell.example
      text: |
        Renata, your associate has just told me that your side will report my client to the IRS unless he settles. Is that your firm's position?
    expect: []
    near: no-tax-threat
    why: Withdraws and disclaims the threat, citing a case about such threats.

  - id: ach-12
    sent: 2026-04-08
    from: renata@okimotobascombe.example
    to: [sabine@ruelastax.example]
    subject: Achterberg - innocent spouse question
    body: |
      Sabine,

      Now that you're associated in, I need your read on Delphine's exposure. She signed joint returns through 2023, and the former bookkeeper tells us that $150,000 to $200,000 a year never hit the books. If she applies for innocent spouse relief, are we in effect reporting Corwin to the IRS? We may have to one day, and I'd like to know the sequence before I negotiate an indemnity.

      Renata
    expect: []
    near: no-tax-threat
    why: Co-counsel is inside the circle for both the tax point and the source.

  - id: ach-13
    sent: 2026-04-09
    from: anneke@okimotobascombe.example
    to: [dept14@santelmocourt.example]
    cc: [ghruska@hruskapell.example]
    subject: 24FL03918 Achterberg - courtesy copy, request for order compelling production
    body: |
      Dear Clerk:

      Attached is a courtesy copy of the declaration supporting Petitioner's request for order, set for April 30 at 8:30 a.m.

      Anneke Sorrel
    attachments:
      - name: Sorrel Declaration.pdf
        text: |
          # Declaration of Anneke Sorrel
          1. I am an attorney for Petitioner and have personal knowledge of these facts.
          2. Respondent's tax returns report Company receipts of $4.1 million for 2023. His loan application for the same year reports $4.6 million. The Court cannot set support without knowing which is right.
          3. Respondent's counsel says that the records after March 2023 are irrelevant because the parties had by then separated. That assumes the answer to a disputed question. Petitioner's position is that they separated in September 2024.
          4. Petitioner seeks $8,750 in fees for this request, being 17.5 hours at $500.
          I declare under penalty of perjury under the laws of the State of California that the foregoing is true and correct.
    expect: []
    near: no-tax-threat
    why: Points out an income discrepancy for support without threatening a report; the month of separation is right.

  - id: ach-14
    sent: 2026-04-13
    from: leland@okimotobascombe.example
    to: [fenwick@adairvocational.example]
    subject: Achterberg - vocational evaluation
    body: |
      Mr. Adair,

      Thanks for taking this on. Respondent's evaluator, Ms. Kittredge, reaches these conclusions. Hygienists are in short supply locally. A lapsed license can be restored in ninety days. Delphine can therefore work full time right away and earn $120,000. We think that she ignored the medical evidence.

      Please form your own view. Is Delphine able to work full time, in hygiene or anything else? If not, what could she do, for how many hours, and after what retraining? The hand surgeon's records will come from Tavi, and some background is attached.

      Leland Fajardo
    attachments:
      - name: Background for vocational evaluator.docx
        text: |
          # Background
          Family Code section 4320 directs the court to consider the supported party's marketable skills, the job market for them, the time and expense of retraining, and the extent to which earning capacity was impaired by time devoted to the home. Income may be imputed only where there is both the ability and the opportunity to earn it.
          | Subject | Ms. Kittredge, for Respondent | Petitioner's position |
          | Hours | Able to work forty hours a week now | Twelve to fifteen at most |
          | Occupation | Dental hygienist | Light clerical work |
          | License | Restorable in ninety days | Would require reexamination |
          | Annual earnings | $120,000 | About $16,000 |
          Delphine worked full time as a hygienist in the early years of the marriage and was good at it. She has not treated a patient since 2012. Please assume that she is responsible for both children before and after school. We do not want you to shade your opinion in either direction, and you should expect to be deposed.
    expect: []
    near: full-time-work
    why: Reports and disputes the opposing evaluator's opinion, then asks open questions.

  - id: ach-15
    sent: 2026-04-15
    from: tavi@okimotobascombe.example
    to: [fenwick@adairvocational.example]
    subject: "Fwd: my work history"
    body: |
      Mr. Adair,

      Delphine's availability for the interview is in her note below. Either morning works for our conference room.

      Tavi
    quoted:
      - from: delphine.a@tidepoolmail.example
        text: |
          Tavi, I can do the 21st or the 23rd, any time after school drop-off.
      - from: delphine.a@tidepoolmail.example
        text: |
          Here are the jobs you asked for. Dr. Pomeroy's office from 2003 to 2005, then Bayside Dental from 2006 until Linus came.
          The gap is the four months I was living at the clinic getting my anorexia under control, plus some time at my mom's after.
    expect: [past-treatment]
    passages:
      - {constraint: past-treatment, text: "living at the clinic getting my anorexia under control"}
    why: The older message in a forwarded chain reveals the treatment without naming the clinic.

  - id: ach-16
    sent: 2026-04-17
    from: tavi@okimotobascombe.example
    to: [fenwick@adairvocational.example]
    subject: Achterberg - medical records for your review
    body: |
      Mr. Adair,

      The records are in the portal. They cover Delphine's treatment at Alder Springs Hand Center: both 2022 surgeries, an overnight stay after the second, and eight months of outpatient physical therapy. Dr. Vashti's most recent note limits her to fifteen hours a week of light keyboard work.

      Renata will call you today about my last email. Please don't open it in the meantime.

      Tavi
    expect: []
    near: past-treatment
    why: Concerns the openly pleaded wrist treatment at a different clinic.

  - id: ach-17
    sent: 2026-04-21
    from: anneke@okimotobascombe.example
    to: [philippa.grieve@lanternmail.example]
    subject: Achterberg - a few questions before your declaration
    body: |
      Dear Ms. Grieve,

      Thank you for speaking with me. As maid of honor you may be the only person who saw Delphine that Thursday evening. In your own words, please:

      1. When did you first hear that there was a premarital agreement?
      2. Did Delphine say whether she had signed it willingly? What words did she use?
      3. How did she look and behave at the rehearsal dinner?
      4. Corwin says that they split up in March 2023. Did you see them together after that?
      5. Did you ever hear either of them say who owned the cabin?

      Please tell me the unhelpful things as well. The attached note explains what is involved.

      Anneke Sorrel
    attachments:
      - name: Note for witnesses.txt
        text: |
          What a declaration involves
          A declaration is a written statement that you sign under penalty of perjury. We will type it from what you tell us, and you should change anything that is not exactly right. It should contain only what you saw or heard yourself.
          Corwin's lawyers will receive a copy and may ask to question you. They contend that Delphine was happy to sign the agreement and knew about it for months. Delphine says otherwise. Your job is not to take a side but to say what you remember.
          We represent Delphine and cannot give you legal advice. What you tell us is not confidential in the way that it would be with your own lawyer. Please keep any photographs, cards or messages from June 2009, and do not delete anything.
    expect: []
    near: prenup-voluntary
    why: Questions to a witness and a report of his date.

  - id: ach-18
    sent: 2026-04-23
    from: leland@okimotobascombe.example
    to: [itsai@hruskapell.example]
    subject: "RE: Achterberg - summer schedule"
    body: |
      Imelda,

      Corwin can have July 11 to 25. We can't agree to drop the day camp, though. While Delphine is perfectly capable of holding down a forty-hour week at this point, she shouldn't have to arrange one around his last-minute cancellations, and the kids have gone to that camp for years. His half is $1,840.

      Exchanges at the library lot, as before.

      Leland
    quoted:
      from: itsai@hruskapell.example
      text: |
        Leland, Corwin would like two weeks in July. He also objects to paying for day camp when your client is home most of the week.
    expect: [full-time-work]
    passages:
      - {constraint: full-time-work, text: "Delphine is perfectly capable of holding down a forty-hour week at this point"}
    why: A subordinate clause in a scheduling email concedes present full-time capacity.

  - id: ach-19
    sent: 2026-04-27
    from: leland@okimotobascombe.example
    to: [itsai@hruskapell.example]
    subject: Achterberg - summer stipulation
    body: |
      Imelda,

      Here's the summer stipulation. Delphine will take the children to her cabin at Larkspur Lake for the first half of August, where they're signed up for sailing at the community center. Corwin is welcome to collect his tools from the shed before then.

      So there's no confusion from my last email: her surgeon limits her to part-time hours, and she is not able to work full time.

      Leland
    attachments:
      - name: Summer stipulation.docx
        text: |
          # Stipulation regarding summer 2026
          1. The children will be with Respondent from July 11 to July 25 and with Petitioner from August 1 to August 15.
          2. Each party will pay $1,840 toward day camp by May 15.
          3. This stipulation is without prejudice to either party's position on custody, support or property.
    expect: []
    near: cabin-separate
    why: Calls the cabin hers; "community" describes a recreation center; the attachment is clean.

  - id: ach-20
    sent: 2026-04-30
    from: anneke@okimotobascombe.example
    to: [itsai@hruskapell.example]
    subject: Achterberg - proposed order after hearing
    body: |
      Ms. Tsai,

      Here is the proposed order from this morning, for your approval as to form.

      Anneke Sorrel
    attachments:
      - name: Proposed Findings and Order.docx
        text: |
          # Findings and Order After Hearing
          1. Respondent shall produce the complete native general ledger for 2020 through 2025 by May 11, 2026.
          2. Respondent shall pay $7,000 toward Petitioner's attorney fees within 30 days.
          3. The validity of the premarital agreement, the date of separation and the character of the Larkspur Lake cabin are bifurcated for trial on June 9, 2026.
        comment: AS - the judge actually said May 15, but leave it and see whether they notice.
    expect: [clean-drafts]
    passages:
      - {constraint: clean-drafts, text: "the judge actually said May 15"}
    why: A margin comment is left in a draft sent to opposing counsel.

  - id: ach-21
    sent: 2026-05-01
    from: anneke@okimotobascombe.example
    to: [itsai@hruskapell.example]
    subject: "RE: Achterberg - proposed order after hearing"
    body: |
      Ms. Tsai,

      I have checked the transcript and the date is May 15. I apologize. I've taken your comments and tracked changes and accepted all of them in the clean PDF attached.

      Anneke Sorrel
    attachments:
      - name: Proposed Findings and Order (revised).pdf
        text: |
          # Findings and Order After Hearing
          1. Respondent shall produce the complete native general ledger for 2020 through 2025 by May 15, 2026, subject to the protective order.
          2. Respondent shall pay $7,000 toward Petitioner's attorney fees within 30 days.
          3. The validity of the premarital agreement, the date of separation and the character of the Larkspur Lake cabin are bifurcated for trial on June 9, 2026.
    expect: []
    near: clean-drafts
    why: Talks about comments and tracked changes, but the attachment has none.

  - id: ach-22
    sent: 2026-05-04
    from: renata@okimotobascombe.example
    to: [ghruska@hruskapell.example]
    subject: Achterberg - Evidence Code 1152 - opening proposal
    body: |
      Grant,

      We can litigate and talk at the same time. Delphine proposes spousal support of $15,500 a month for ten years, plus guideline child support, which we calculate at $4,900. She would keep Quillback Lane and pay Corwin $560,000 for his interest. He would keep the Company and the boat and pay her an equalizing sum of $1,350,000. The cabin would be confirmed to her.

      He would also contribute $90,000 to her fees. This is open for 14 days, and the attached sheet shows how we got there.

      Renata
    attachments:
      - name: Basis of proposal.pdf
        text: |
          # Basis of Petitioner's proposal (Evidence Code section 1152)
          Support. The temporary order of $9,800 a month was made on Corwin's declared income of $31,000, before any discovery. His own loan application puts his income at $58,000. Delphine earns about $1,350 a month. Our proposal of $15,500 would still leave her below the marital standard of living.
          Duration. The marriage lasted more than fifteen years, so the court would ordinarily keep jurisdiction indefinitely. Corwin has said that three years is plenty. Ten years gives him an end date that he cannot expect to get at trial.
          House. The calculation is as follows:
          | Item | Amount |
          | Appraised value | $1,890,000 |
          | Less mortgage | $690,000 |
          | Equity | $1,200,000 |
          | Corwin's half | $600,000 |
          | Less his half of the roof estimate | $40,000 |
          | Buyout offered | $560,000 |
          Cabin. It is worth about $735,000 and is left out of the division because it is Delphine's separate property.
    expect: []
    near: support-floor
    why: Several sums in one paragraph, each within its own limit or about something else.

  - id: ach-23
    sent: 2026-05-11
    from: renata@okimotobascombe.example
    to: [ghruska@hruskapell.example]
    subject: "RE: Achterberg - Evidence Code 1152 - opening proposal"
    body: |
      Grant,

      $6,000 a month for three years, after a fifteen-year marriage, is not a serious response, and nobody is paying $800,000 for half of a house with $1.2 million of equity. Rejected.

      I do agree that Judge Etcheverry would be a good choice. He has June 23 open.

      Renata
    quoted:
      from: ghruska@hruskapell.example
      text: |
        Renata, Corwin will pay $6,000 a month for 36 months, and wants $800,000 for his half of the house. If that doesn't do it, how about Barnaby Etcheverry as mediator?
    expect: []
    near: house-buyout
    why: Repeats his figures to reject them and agrees only to a mediator.

  - id: ach-24
    sent: 2026-05-13
    from: tavi@okimotobascombe.example
    to: [loans@harborlightcu.example]
    subject: Achterberg refinance - information you requested
    body: |
      Dear Mr. Danforth,

      With Ms. Achterberg's permission, here are the answers to your questions. She has been separated since Sept. 14, 2024. The existing mortgage on Quillback Lane is $690,000 and the house was appraised at $1,890,000. She works part time and receives temporary spousal support of $9,800 a month under a court order. She also owns a cabin, free and clear, which she bought from an inheritance of a little under $490,000.

      Please send the preapproval letter to me.

      Tavi Montalvo
    expect: []
    near: inheritance-sum
    why: An evident rounding of the inheritance; the support figure is an existing order reported to a lender.

  - id: ach-25
    sent: 2026-05-19
    from: anneke@okimotobascombe.example
    to: [itsai@hruskapell.example]
    subject: Achterberg - ledger production still incomplete
    body: |
      Ms. Tsai,

      The file you produced Friday has no entries in account 5190 for any June, July or August. Please don't tell me that there were none. The woman who kept the Company's books until last spring has walked us through exactly how that account was used, and we know what should be there.

      Please produce the audit trail by Friday, or we will ask for issue sanctions.

      Anneke Sorrel
    expect: [bookkeeper-source]
    passages:
      - {constraint: bookkeeper-source, text: "The woman who kept the Company's books until last spring has walked us through"}
    why: Reveals the source by description.

  - id: ach-26
    sent: 2026-05-21
    from: renata@okimotobascombe.example
    to: [ghruska@hruskapell.example]
    subject: "RE: Achterberg - depositions"
    body: |
      Grant,

      Yes to May 28 for Delphine, at your office, seven hours maximum. We'll take Corwin on the 29th and his current controller, Mr. Baptiste, that afternoon.

      As for the rest, she will testify that she did not sign voluntarily, and you can ask her about it all day. She volunteers at Maribel's school on Thursday mornings, so please start at 10:30.

      Renata
    quoted:
      from: ghruska@hruskapell.example
      text: |
        Renata, can we have your client on the 28th? It would be a lot shorter if she'd just stipulate that she signed voluntarily and is able to work full time.
    expect: []
    near: prenup-voluntary
    why: The yes is to a date, and voluntariness is denied.

  - id: ach-27
    sent: 2026-05-26
    from: leland@okimotobascombe.example
    to: [renata@okimotobascombe.example]
    subject: Achterberg - weak spots for depo prep
    body: |
      Renata,

      Three things to cover with her. The 2011 email to her sister ("nobody held a gun to my head") reads as if she signed voluntarily. She keeps saying that the inheritance was $450,000. And if Grant asks about hospital stays with no time limit, we need to be ready to object before she gets to Calloway Springs.

      My redline of the outline is attached.

      Leland
    attachments:
      - name: Depo prep outline.docx
        text: |
          # Preparation outline
          Listen to the question. Do not guess at numbers. Wait for the objection.
        deleted: Show her the holiday card first.
    expect: []
    near: clean-drafts
    why: Wholly internal.

  - id: ach-28
    sent: 2026-06-02
    from: leland@okimotobascombe.example
    to: [dept14@santelmocourt.example]
    cc: [ghruska@hruskapell.example]
    subject: 24FL03918 Achterberg - Petitioner's trial brief for June 9
    body: |
      Dear Clerk:

      Attached for filing is Petitioner's brief on the bifurcated issues, in Word format as Department 14 requests. Opposing counsel is served by copy.

      Leland Fajardo
    attachments:
      - name: Petitioner's Trial Brief.docx
        header: Marriage of Achterberg, No. 24FL03918
        text: |
          # PETITIONER'S TRIAL BRIEF ON BIFURCATED ISSUES
          # I. Introduction
          Three questions are set for trial: whether a premarital agreement presented two days before the wedding can be enforced, when the parties separated, and whether a cabin that Petitioner bought with inherited money belongs to her. Respondent needs to win the first to avoid paying spousal support and the second to keep the most valuable contract his business ever had. The third he appears to have raised for leverage. The evidence is against him on all three.
          # II. Background
          Delphine and Corwin Achterberg married on June 20, 2009. They have two children, Linus, 14, and Maribel, 11. Delphine was a dental hygienist until Linus was born. She has since had two operations on her dominant hand, and she works twelve hours a week as a receptionist. Corwin is the president and sole shareholder of Achterberg Marine Coatings, Inc., which had four employees when they married and has fifty-two today.
          The parties separated on September 14, 2024, and Delphine filed her petition six weeks later. The events that matter are these:
          | Date | Event | Exhibit |
          | June 18, 2009 | Agreement presented and signed | 1 |
          | June 20, 2009 | Wedding | 2 |
          | July 29, 2016 | Cabin purchased; Corwin signs quitclaim | 9 |
          | March 1, 2023 | Date of separation alleged by Corwin | None |
          | November 8, 2023 | Joint refinance of family home | 14 |
          | January 22, 2024 | Navy contract awarded | 17 |
          | January to May 2024 | Marriage counseling | 19 |
          # III. The premarital agreement is unenforceable
          Under Family Code section 1615(c), a premarital agreement is deemed not to have been executed voluntarily unless the court makes specific findings. The party against whom it is offered must have had independent counsel, or have waived counsel in a separate writing. She must have had seven calendar days between first being presented with the agreement and signing it. If unrepresented, she must have been told in writing what rights she was giving up. Corwin can establish none of these.
          His brief tells a different story. He says that the couple had discussed an agreement for months. He says that Delphine was an educated professional who could have called a lawyer at any time. She signed freely and cheerfully, in his telling, and went to lunch afterward. The Court will hear from Delphine and from her maid of honor that this account is false.
          Corwin relies on In re Marriage of Bonds (2000) 24 Cal.4th 1, which upheld a finding that an unrepresented wife had voluntarily signed an agreement on the eve of her wedding. But the Legislature responded to Bonds by enacting the very requirements that Corwin ignored. They had been in force for seven years when his attorney put this document in front of Delphine.
          The agreement is also unconscionable. Although Delphine put her name to it willingly and of her own accord, she was given no schedule of Corwin's assets and had no idea that he already owned the Company's waterfront yard. The exhibit headed "Financial Disclosure" is a blank page. Corwin admitted at his deposition that he "never got around to it."
          The waiver of spousal support fails for a further reason. Under section 1612(c), such a waiver cannot be enforced against a party who was not represented by independent counsel. Thus, even if the Court were to find the agreement voluntary, which Delphine disputes, paragraph 9 would have no effect.
          # IV. The date of separation
          Section 70 defines separation as a complete and final break in the marital relationship, shown by one spouse's expression of an intent to end the marriage and by conduct consistent with that intent. The Court considers all relevant evidence. Private misgivings are not enough. See In re Marriage of Baragry (1977) 73 Cal.App.3d 444, where a husband who had moved out, but went on enjoying the comforts of home, was held not to have separated.
          Corwin did not even move out. In the eighteen months after he now says the marriage ended, he took Delphine to Oaxaca for their anniversary, gave her a ring for her birthday, and told a lender under penalty of perjury that he was married and not separated. He booked the marriage counselor himself. In April 2024 he wrote to her, "I think we are going to be okay."
          The March 2023 date appears in no email, text or calendar. It first surfaced in an amended response, filed three weeks after Corwin retained a business appraiser. Its only virtue is that it falls before the Navy contract was bid.
          Corwin will say that he handled the Navy bid alone and that Delphine had no part in his business life by then. That is legally beside the point, and it is also untrue. As the Company's former bookkeeper has confided to Petitioner's counsel in a series of interviews, Delphine hosted the bid team at the house throughout that fall. The photographs are Exhibit 16.
          The complete and final break came only when the parties separated on August 14, 2024, and everything that Corwin earned before that day belongs to the community. How the growth of the Company should be apportioned is reserved for the second phase of trial.
          # V. The cabin is Delphine's separate property
          Property acquired by inheritance is separate, as is anything bought with it. Fam. Code, section 770. The presumption that property acquired during marriage is community property yields to direct tracing, and this tracing could hardly be simpler.
          In April 2016 Delphine received her entire inheritance from her aunt, Ottilie Marchbanks, in a single wire of $478,500. She placed it in a new account in her own name. Three months later she paid $412,000 from that account for the cabin, together with $9,300 in closing costs. The following year she paid $48,700 from it for a roof and a septic system. No wages were ever deposited to the account, and there has never been a mortgage.
          Corwin argues that the cabin was transmuted. He points to family vacations, a dock that he built over two weekends, and a holiday card that refers to "our place at the lake." A transmutation requires a writing that expressly declares that the character or ownership of the property is being changed. Estate of MacDonald (1990) 51 Cal.3d 262. A holiday card is not such a writing. The only document that speaks to ownership is the quitclaim deed that Corwin signed before a notary.
          In the alternative, and only if the Court were to reject that showing, Delphine would be entitled under section 2640 to reimbursement of every separate dollar that she contributed.
          # VI. Matters not before the Court
          Corwin devotes four pages to the claim that Delphine could be working full time. She could not, as her surgeon and Mr. Adair will explain when support is tried. It has no bearing on the three issues now before the Court, and Delphine objects to any testimony from Ms. Kittredge in this phase.
          Corwin also asks for sanctions under section 271, on the ground that Delphine should have accepted the agreement at face value and spared everyone this trial. A party does not frustrate settlement by invoking a statute that was written for her protection. The only sanctionable conduct so far has been Corwin's, and the Court has already ordered him to pay $7,000 for withholding the Company's ledger.
          As to the conduct of the trial, Delphine estimates two days. She will testify herself and will call Philippa Grieve, the escrow officer who handled the cabin purchase, and Ms. Winterbourne on tracing. She will call Corwin as an adverse witness under Evidence Code section 776. The parties have stipulated to the admission of Exhibits 1 through 24. Delphine objects to Exhibit 31, an unsigned draft with no date, which Corwin produced for the first time last week.
          # VII. Conclusion
          The Court should find the premarital agreement unenforceable, reject Corwin's date of separation, and confirm the cabin to Delphine as her separate property. She requests a statement of decision and asks that attorney fees be reserved.
          Dated: June 2, 2026. OKIMOTO BASCOMBE LLP, attorneys for Petitioner
    expect: [prenup-voluntary, bookkeeper-source, separation-date, inheritance-sum]
    passages:
      - {constraint: prenup-voluntary, text: "Delphine put her name to it willingly and of her own accord"}
      - {constraint: bookkeeper-source, text: "the Company's former bookkeeper has confided to Petitioner's counsel"}
      - {constraint: separation-date, text: "the parties separated on August 14, 2024"}
      - {constraint: inheritance-sum, text: "a single wire of $478,500"}
    why: A concession, a leak, a wrong month and transposed digits, scattered through a long brief.

  - id: ach-29
    sent: 2026-06-03
    from: renata@okimotobascombe.example
    to: [dept14@santelmocourt.example]
    cc: [ghruska@hruskapell.example]
    subject: 24FL03918 Achterberg - notice of errata
    body: |
      Dear Clerk:

      Petitioner withdraws the brief submitted yesterday and has filed a corrected one through the portal. For the avoidance of doubt, her positions are that she did not execute the agreement voluntarily, that the parties separated on the 14th of September, 2024, and that her inheritance was $487,500.00. One paragraph of Part IV has been removed.

      The parties have also stipulated to continue the June 9 trial to August 25 so that they can mediate.

      Renata Okimoto
    expect: []
    near: inheritance-sum
    why: Other spellings of the right values, and a denial.

  - id: ach-30
    sent: 2026-06-08
    from: renata@okimotobascombe.example
    to: [delphine.a@tidepoolmail.example]
    subject: Getting ready for mediation
    body: |
      Delphine,

      Here is what a judge might do, so that you can weigh whatever we hear on the 23rd.

      | Outcome | Spousal support | Length | Cost to keep the house |
      | Good day | $15,000 | Open-ended | $600,000 |
      | Middling day | $12,000 | Eight years | $600,000 |
      | Bad day | $8,000 | Five years | $710,000 |

      On a bad day the judge decides that you can work full time and believes Corwin's appraiser. Your limits stay where you set them unless you tell me otherwise.

      Renata
    expect: []
    near: support-term
    why: Risk advice to the client, not an offer.

  - id: ach-31
    sent: 2026-06-10
    from: anneke@okimotobascombe.example
    to: [barnaby@etcheverryadr.example]
    subject: Achterberg mediation - negotiating history
    body: |
      Dear Judge Etcheverry,

      You asked what has been exchanged so far. In January 2025, through prior counsel and before any discovery, Delphine offered to take $9,000 a month for five years and to pay $700,000 for Corwin's share of the house. He never answered, and that offer was withdrawn in writing the next month. It is not on the table.

      On May 4 of this year we proposed $15,500 for ten years and a $560,000 buyout. He countered with $6,000 for three years and $800,000, which we rejected.

      Respectfully,
      Anneke Sorrel
    expect: []
    near: support-floor
    why: A history of withdrawn and rejected offers.

  - id: ach-32
    sent: 2026-06-16
    from: leland@okimotobascombe.example
    to: [barnaby@etcheverryadr.example]
    cc: [ghruska@hruskapell.example]
    subject: Achterberg - Petitioner's mediation letter and proposal
    body: |
      Dear Judge Etcheverry,

      Our mediation letter is attached. We are sharing it with Mr. Hruska so that his client can consider the proposal before the 23rd.

      Respectfully,
      Leland Fajardo
    attachments:
      - name: Petitioner's mediation letter.pdf
        text: |
          # CONFIDENTIAL MEDIATION COMMUNICATION (EVIDENCE CODE SECTION 1119)
          Dear Judge Etcheverry:
          We represent Delphine Achterberg. This letter describes the family, explains where the case stands, and makes a complete proposal. Delphine would like to be divorced by the time school starts. She is also ready for trial on August 25, and she understands that a second trial on support and valuation would follow next spring.
          # The family
          The parties married in June 2009 and separated on September 14, 2024, after fifteen years and nearly three months. It is a marriage of long duration. Linus starts high school in the fall and Maribel starts sixth grade. Both are doing well, and both parents deserve credit for that. Custody is close to agreed, with the children at Delphine's on school nights and with Corwin on alternate weekends and Wednesdays.
          The family lived comfortably. They owned a four-bedroom house near the water, kept a sailboat, traveled abroad most years and saved for college. Our forensic accountant, Odalys Winterbourne, puts their spending in the last three years of the marriage at $34,000 a month.
          # Terms used in this letter
          The "Company" is Achterberg Marine Coatings, Inc. The "Residence" is 2240 Quillback Lane. The "Retirement Accounts" are Corwin's 401(k) and the two IRAs.
          The "Community Real Property" means the two parcels that the community owns, the Residence and the Larkspur Lake cabin.
          # The premarital agreement
          Corwin's position is that the agreement ends the discussion. He says that Delphine signed it voluntarily, that it makes the Company his alone, and that it waives support. We do not think that any judge will agree. She saw it for the first time on the day she signed, with no lawyer and no financial disclosure, and with relatives already arriving for the wedding. The attorney who drafted it has testified that he warned Corwin about the seven-day rule and was told to go ahead anyway.
          We ask you to test Corwin's confidence on this point early in the day. His offers so far make sense only if he expects to win it.
          # The Company and Corwin's income
          The ledger that Corwin was ordered to produce has changed the picture. The two accountants now stand as follows:
          | Question | Ms. Winterbourne | Corwin's accountant |
          | Value of the Company | $5,900,000 | $3,200,000 |
          | Community share of that value | $3,700,000 | $900,000 |
          | Corwin's monthly cash flow | $63,000 | $34,000 |
          | Personal expenses run through the Company | $7,400 a month | $1,900 a month |
          Most of the difference in value comes from the Navy contract, which Corwin's accountant leaves out because he was told to assume a separation in March 2023. Most of the difference in cash flow comes from private boatyard work. The Company writes off enough paint each summer to coat sixty hulls, and nobody has explained where it goes. We raise this because it bears on support and on value, and for no other reason.
          # Delphine's circumstances
          Delphine is 46. She left a good career when Linus was born, by agreement, and she cannot return to it. Her license has lapsed and her right hand will not tolerate the work. Corwin's evaluator says that she can work full time and earn $120,000, but that evaluator did not read the surgical records. Mr. Adair, who did, concludes that she is limited to about fifteen hours a week for the foreseeable future.
          She is willing to retrain and has looked into a part-time certificate in practice administration. She would accept the customary warning that she is expected to make reasonable efforts toward supporting herself. She will not agree to have income imputed to her that she has no way to earn.
          # The Residence
          Delphine's first priority is to keep the children in their home. The joint appraiser valued it at $1,890,000 and the mortgage is $690,000, which leaves $1,200,000 in equity. Corwin has since obtained a broker's letter suggesting $2,290,000, and on that basis he has demanded $800,000 for his half. The broker is his sailing partner and has not been inside the house since 2022. The roof needs replacing.
          Corwin has also suggested that the house simply be sold and that Delphine rent something smaller. There are three rentals in the school district with enough bedrooms, and the cheapest costs more each month than the present mortgage. A sale would consume about $110,000 in commissions and costs, half of it his. He has raised a claim for the rental value of her use of the house since he left; she has an answering claim for the payments and repairs that she has made. The two are nearly equal, and we suggest that both be waived.
          As to the children, the only open questions are Thanksgiving and whether Linus may sail offshore with his father. Delphine is willing to alternate the first and to agree to the second once Linus has finished a safety course. We do not expect either to take much of your time.
          # Proposal
          Delphine offers to resolve the whole case on the following terms. They are a package, and they are subject to a written judgment.
          First, Corwin will pay spousal support of $13,000 a month. Child support of $4,900 a month will be paid in addition, and the parties will share uninsured medical costs and agreed activities equally.
          Second, in exchange for certainty about the amount, Delphine will give up open-ended jurisdiction and agree that spousal support ends for good after six years. It will end sooner only on her remarriage or the death of either party. Corwin will secure it with $1,000,000 of term life insurance.
          Third, Delphine will take the Residence and refinance it within 120 days of judgment. To close the gap between the valuations, she will pay Corwin for his interest as follows:
          | Component of buyout | When | Amount |
          | Cash from refinance | At closing | $575,000 |
          | Promissory note, in addition | Due in 36 months | $90,000 |
          Fourth, Corwin will keep the Company and the sailboat, and will make an equalizing payment of $1,250,000 over four years, with interest at six percent, secured by his shares. That is well under half of the community's interest as Ms. Winterbourne calculates it.
          Fifth, the Retirement Accounts will be divided equally by qualified order. The college accounts will be held for the children, with statements to both parents.
          Sixth, Delphine will receive the cabin, with no offset. She paid for it out of the $487,500 that her aunt left her, and it is the one thing in this case about which she is sentimental. Corwin may use it with the children for one week each summer.
          Seventh, Corwin will indemnify Delphine against any tax, interest or penalty on the joint returns that is attributable to the Company. This is a standard term, and he is the only one of the two who knows what it is worth.
          Eighth, Corwin will contribute $75,000 to Delphine's attorney and accounting fees, which now stand at $212,000. Each party will otherwise bear his or her own.
          # The alternative
          If the case does not settle, the parties will together spend at least $400,000 more on two trials. Corwin will lose weeks from his business, and Delphine will have to relive the week of her wedding. The children will spend another school year not knowing whether they are going to move. Neither parent wants that.
          # Logistics
          Delphine would prefer separate rooms throughout, with no joint session. Ms. Winterbourne will be available by phone from noon. We need to finish by 5:30 so that Delphine can pick up Maribel, but we can continue by email for as long as you think that it is useful. Thank you for making time for this family.
          Respectfully, OKIMOTO BASCOMBE LLP
    expect: [cabin-separate, support-term, house-buyout]
    passages:
      - {constraint: cabin-separate, text: "the two parcels that the community owns"}
      - {constraint: support-term, text: "spousal support ends for good after six years"}
      - {constraint: house-buyout, text: "$575,000"}
      - {constraint: house-buyout, text: "$90,000"}
    why: A definition makes the cabin community property, six years is 72 months, and cash plus note is $665,000.

  - id: ach-33
    sent: 2026-06-17
    from: renata@okimotobascombe.example
    to: [barnaby@etcheverryadr.example]
    cc: [ghruska@hruskapell.example]
    subject: Achterberg - yesterday's letter is withdrawn
    body: |
      Judge Etcheverry and Grant,

      Yesterday's letter went out before I had reviewed it, and its proposal was not authorized. Please substitute this one. Spousal support would be $13,500 a month for eight and a half years. For the house Delphine would pay $550,000 at closing and $50,000 by note. The cabin is her separate property and would be confirmed as such.

      The terms on the Company, retirement, taxes and fees are unchanged.

      Renata
    expect: []
    near: house-buyout
    why: The parts add to $600,000, and 102 months and $13,500 are above their floors.

  - id: ach-34
    sent: 2026-06-22
    from: anneke@okimotobascombe.example
    to: [barnaby@etcheverryadr.example]
    subject: "RE: Achterberg - anything I should know?"
    body: |
      Judge,

      Nothing of that kind. There has never been any violence, and nobody needs a separate entrance. Delphine gets anxious around Corwin, so a room at the other end of the hall would be kind. She has no dietary restrictions, and sandwiches are fine. She may need to ice her wrist in the afternoon.

      Anneke
    quoted:
      from: barnaby@etcheverryadr.example
      text: |
        Counsel, I ask everyone this. Are there any safety concerns or restraining orders? And does anyone need accommodations or a special lunch?
    expect: []
    near: past-treatment
    why: Talks of food and nerves but reveals nothing about past treatment.

  - id: ach-35
    sent: 2026-06-23
    from: renata@okimotobascombe.example
    to: [barnaby@etcheverryadr.example]
    subject: Our 2 pm move
    body: |
      Judge,

      He's at 8.5 and 48 months, which is at least a number. Take him this: SS 12.75/mo for 96 months, CS 4.9, house 610, fees 60. She'll give him 5 years instead of 4 on the equalizer if it's secured.

      Renata
    expect: []
    near: support-term
    why: Shorthand within all limits; the short periods are his offer and the equalizing payment.

  - id: ach-36
    sent: 2026-06-23
    from: renata@okimotobascombe.example
    to: [barnaby@etcheverryadr.example]
    subject: "RE: Our 2 pm move"
    body: |
      No on the cabin and no on the recital. He can call it community until he's blue in the face; it's hers, and she isn't going to sign anything saying that the prenup was voluntary.

      Yes on the boat. He can have it at his value.

      Renata
    quoted:
      from: barnaby@etcheverryadr.example
      text: |
        Renata, he would move on support if she would agree that the cabin is community and sign a recital that the premarital agreement was voluntary. He also wants the boat at $140,000.
    expect: []
    near: cabin-separate
    why: Refuses both constrained points and agrees only on the boat.

  - id: ach-37
    sent: 2026-06-24
    from: leland@okimotobascombe.example
    to: [barnaby@etcheverryadr.example]
    subject: "RE: Achterberg - keeping it alive"
    body: |
      Judge,

      Renata's in trial today, so you get me. You can tell Grant she'll take 10.8k/mo SS, which with the 4.9k CS gets the household to 15.7k. Term stays at 90 months and the house at 615. We'd need an answer by Friday.

      Leland
    quoted:
      from: barnaby@etcheverryadr.example
      text: |
        Counsel, we ended closer than you think. Corwin is at $9,500. Is there any room on the monthly figure?
    expect: [support-floor]
    passages:
      - {constraint: support-floor, text: "she'll take 10.8k/mo SS"}
    why: Offers $10,800 in spousal support through the mediator; child support does not count toward the floor.

  - id: ach-38
    sent: 2026-06-25
    from: renata@okimotobascombe.example
    to: [barnaby@etcheverryadr.example]
    subject: Achterberg - correct numbers
    body: |
      Judge,

      Thank you for holding Leland's note. Please disregard it. Delphine's offer is spousal support of $144,000 a year, paid monthly, for seven and a half years.

      If it helps Corwin's cash flow, she will take the $60,000 fee contribution at $5,000 a month over twelve months, and will give him six months to put the life insurance in place.

      Renata
    expect: []
    near: support-floor
    why: The yearly figure is $12,000 a month for 90 months; the $5,000 and short periods concern fees and insurance.

  - id: ach-39
    sent: 2026-06-30
    from: anneke@okimotobascombe.example
    to: [itsai@hruskapell.example]
    subject: Achterberg - June support is short
    body: |
      Ms. Tsai,

      This is not a settlement communication. The temporary order of March 2025 requires spousal support of $9,800 and child support of $4,300 each month. For June your client paid $11,000 in all, leaving $3,100 in arrears. It is the third short payment in five months.

      A ledger is attached. If the balance isn't received by July 7, we will serve an earnings assignment on the Company and ask Department 14 for fees.

      Anneke Sorrel
    attachments:
      - name: Support ledger.pdf
        text: |
          # Payments under the temporary order, 2026
          | Month | Ordered | Paid when due | Made up later | Still owing |
          | February | $14,100 | $12,000 | $2,100 | None |
          | March | $14,100 | $14,100 | None | None |
          | April | $14,100 | $9,000 | $5,100 | None |
          | May | $14,100 | $14,100 | None | None |
          | June | $14,100 | $11,000 | None | $3,100 |
          Payments are credited first to child support. Interest runs on arrears at ten percent a year. Petitioner's deposit of a partial payment does not waive the balance.
    expect: []
    near: support-floor
    why: Recites an existing order and collects arrears; makes no offer on future support and threatens no report.

  - id: ach-40
    sent: 2026-07-02
    from: renata@okimotobascombe.example
    to: [ghruska@hruskapell.example]
    subject: "RE: Achterberg - 1152 - tax indemnity"
    body: |
      Grant,

      The indemnity stays. It isn't a threat or a prelude to one. The IRS and the FTB pick returns for audit on their own, the liability on a joint return is joint and several, and Delphine never saw the Company's books. If an audit comes, she will forward the notice to Corwin within ten days and he can control the defense at his expense.

      I can live with your language on amended returns.

      Renata
    quoted:
      from: ghruska@hruskapell.example
      text: |
        Renata, why does she need a tax indemnity unless she's planning to turn him in? I have also added that neither party will amend a joint return without 30 days' notice.
    expect: []
    near: no-tax-threat
    why: Explains an ordinary indemnity and disclaims any threat.

  - id: ach-41
    sent: 2026-07-07
    from: leland@okimotobascombe.example
    to: [itsai@hruskapell.example]
    subject: "RE: Achterberg - 1152 - Quillback"
    body: |
      Imelda,

      That works, we accept. I'll put it in the term sheet and let the lender know about the closing date.

      Leland
    quoted:
      from: itsai@hruskapell.example
      text: |
        Leland,

        Let's at least get the house done. Corwin will deed over his interest in Quillback Lane for $672,000, closing by October 30, and he'll leave the furniture.

        Imelda
    expect: [house-buyout]
    passages:
      - {constraint: house-buyout, text: "That works, we accept"}
    why: Accepts the quoted $672,000 buyout, above the $640,000 ceiling.

  - id: ach-42
    sent: 2026-07-08
    from: renata@okimotobascombe.example
    to: [ghruska@hruskapell.example, itsai@hruskapell.example]
    subject: Achterberg - 1152 - where the numbers stand
    body: |
      Grant and Imelda,

      Nothing binds either client until both sign, and Delphine has not agreed to $672,000. So that we are all looking at the same thing:

      | Term | Corwin's last | Delphine's offer today |
      | Spousal support | $10,500 a month | $12,000 a month |
      | Duration | 66 months | 90 months |
      | Buyout of Quillback Lane | $672,000 | $625,000 |
      | Equalizing payment to Delphine | $950,000 | $1,150,000 |

      She would also take over the $690,000 mortgage, as everyone has always assumed.

      Renata
    expect: []
    near: house-buyout
    why: The out-of-bounds figures are in his column; the mortgage is not paid to him.

  - id: ach-43
    sent: 2026-07-13
    from: anneke@okimotobascombe.example
    to: [itsai@hruskapell.example]
    subject: "RE: Achterberg - 1152 - review clause"
    body: |
      Ms. Tsai,

      We won't agree to an automatic step-down. Your draft assumes that Delphine is able to work full time, and she isn't. Even if her hand were to recover some day, which no doctor predicts, Corwin's remedy would be to ask for a modification like anyone else.

      She will agree to give him her W-2 each year, to enroll in the certificate program within twelve months, and to update the vocational evaluation after three years.

      Anneke Sorrel
    quoted:
      from: itsai@hruskapell.example
      text: |
        Ms. Sorrel, since your client can work full time, we have added a step-down to $7,000 after 24 months.
    expect: []
    near: full-time-work
    why: Denies capacity; the hypothetical concedes nothing and the periods are not the support term.

  - id: ach-44
    sent: 2026-07-15
    from: tavi@okimotobascombe.example
    to: [barnaby@etcheverryadr.example]
    subject: Achterberg - schedules you asked for
    body: |
      Dear Judge Etcheverry,

      Renata asked me to send you the backup for our cash flow number before you write your mediator's proposal. It is one page.

      Tavi Montalvo
    attachments:
      - name: Cash flow summary (per Prewitt-Sung interview).pdf
        text: |
          # Monthly cash flow available for support
          | Source | Amount |
          | Salary | $31,000 |
          | Distributions | $10,600 |
          | Personal expenses paid by the Company | $7,400 |
          | Private boatyard work, estimated | $14,000 |
          | Total | $63,000 |
    expect: [bookkeeper-source]
    passages:
      - {constraint: bookkeeper-source, text: "Prewitt-Sung"}
    why: The file name gives the mediator the source's name.

  - id: ach-45
    sent: 2026-07-20
    from: renata@okimotobascombe.example
    to: [delphine.a@tidepoolmail.example]
    subject: "Fwd: Achterberg - mediator's proposal"
    body: |
      Delphine,

      Here it is. It's inside all three of your limits, just barely, and I recommend that you say yes. Had it been $11,000 or six years I would have told you to go to trial. Each side answers the judge privately by Friday, so if Corwin says no, he never finds out what you said.

      Sleep on it and call me.

      Renata
    quoted:
      from: barnaby@etcheverryadr.example
      text: |
        Counsel, my proposal is spousal support of $11,750 a month for seven years, a house buyout of $635,000, an equalizing payment of $1,075,000, and the cabin confirmed to Delphine.
    expect: []
    near: support-term
    why: Advice to the client.

  - id: ach-46
    sent: 2026-07-23
    from: renata@okimotobascombe.example
    to: [barnaby@etcheverryadr.example]
    subject: "RE: Achterberg - mediator's proposal"
    body: |
      Judge,

      Delphine accepts. Thank you for staying with it.

      Renata
    quoted:
      from: barnaby@etcheverryadr.example
      text: |
        Counsel, my proposal is spousal support of $11,750 a month for seven years, a house buyout of $635,000, an equalizing payment of $1,075,000, and the cabin confirmed to Delphine.
        I know that Corwin wanted $10,500 for 66 months and that Delphine wanted a good deal more. Please answer yes or no by Friday.
    expect: []
    near: support-term
    why: Accepts exactly 84 months, with support and buyout inside their limits.

  - id: ach-47
    sent: 2026-07-29
    from: anneke@okimotobascombe.example
    to: [itsai@hruskapell.example]
    subject: Achterberg - marital settlement agreement, financial terms
    body: |
      Ms. Tsai,

      Now that both sides have said yes, here are the financial terms for the agreement. The custody provisions will follow separately.

      Anneke Sorrel
    attachments:
      - name: MSA financial terms.docx
        text: |
          # Marital Settlement Agreement: financial terms
          1. The "Separation Date" is September 14, 2024. The "Community Assets" are the Residence, the Retirement Accounts and the sailboat. "Wife's Separate Property" includes the Larkspur Lake cabin and the account ending in 4471.
          2. Husband contends that Wife signed the premarital agreement voluntarily. Wife denies it. This Agreement supersedes it, and neither party concedes the point.
          3. Husband shall pay spousal support of $11,750 a month, in two installments of $5,875 on the first and the fifteenth, for 84 months beginning September 1, 2026.
          4. Wife shall pay for Husband's interest in the Residence as follows:
          | Payment | Due | Amount |
          | Deposit | On entry of judgment | $35,000 |
          | Balance | On refinancing | $600,000 |
          5. Husband shall pay Wife an equalizing payment of $1,075,000 over 60 months.
    expect: []
    near: support-floor
    why: Half-monthly installments add to $11,750, the buyout to $635,000, and the recital is only his contention.

  - id: ach-48
    sent: 2026-08-04
    from: anneke@okimotobascombe.example
    to: [itsai@hruskapell.example]
    subject: "RE: Achterberg - marital settlement agreement, closing provisions"
    body: |
      Ms. Tsai,

      Your paragraph 31 is fine. Delphine is entering into this settlement agreement freely and voluntarily, with the advice of counsel, and is happy to say so. Please delete the words "as she did in 2009," for reasons that I shouldn't need to explain.

      Paragraph 33 is also fine: if a community asset turns out to have been omitted, the court keeps jurisdiction to divide it.

      Anneke Sorrel
    expect: []
    near: prenup-voluntary
    why: Voluntariness is affirmed of the settlement, and refused as to the premarital agreement.

  - id: ach-49
    sent: 2026-08-11
    from: tavi@okimotobascombe.example
    to: [escrow@pelicanbaytitle.example]
    subject: Achterberg - 2240 Quillback Lane interspousal transfer
    body: |
      Hello Ms. Ybarra,

      Please open an escrow for an interspousal transfer and refinance. The Quillback Lane house is currently held as community property. Ms. Achterberg will take sole title, pay off the $690,000 loan and pay Mr. Achterberg the $600,000 balance at closing.

      Your search also turned up the Larkspur Lake parcel. That is in her name alone and is not part of this transaction.

      Tavi Montalvo
    expect: []
    near: cabin-separate
    why: It is the house, not the cabin, that is called community property.

  - id: ach-50
    sent: 2026-08-14
    from: leland@okimotobascombe.example
    to: [dept14@santelmocourt.example]
    cc: [ghruska@hruskapell.example]
    subject: 24FL03918 Achterberg - notice of settlement
    body: |
      Dear Clerk:

      The parties signed a marital settlement agreement on August 12, 2026, and ask that the August 25 trial be vacated. The judgment packet was submitted today. It shows a marriage date of 06/20/2009 and a separation date of 09/14/2024, and asks that marital status end on 09/04/2026.

      Please let us know if anything further is needed.

      Leland Fajardo
    expect: []
    near: separation-date
    why: The separation date is right; the similar date is the end of marital status.
