# Model-written and model-labelled; everyone in it is invented.
matter:
  id: RAS-5514
  title: Estate of Orla Rasmark (Joyce Tull v. Anders Rasmark)
  locale: en-US
  timezone: America/Los_Angeles
  supervisor: gil@navarrostroud.example
  firm_domains: [navarrostroud.example]
  parties:
    - {name: Anders Rasmark, role: client, addresses: [anders@rasmarkorchards.example]}
    - {name: Joyce Tull, role: opponent, addresses: [joyce@tullhome.example]}
    - {name: Beckwith Imahara PC, role: opposing_counsel, addresses: [beckwithimahara.example]}
    - {name: Wasco County Circuit Court, role: court, addresses: [wasco-court.example]}
    - {name: Quenneville Tax Law, role: co_counsel, addresses: [quennevilletax.example]}
    - {name: Dr. Mirela Sandu, role: expert, addresses: [sandugeripsych.example]}
    - {name: Boyd Hatcher, role: expert, addresses: [hatcherappraisal.example]}
    - {name: Judge Carol Whitlatch (ret.), role: mediator, addresses: [whitlatchadr.example]}
    - {name: Deschutes Fidelity Surety, role: insurer, addresses: [deschutesfidelity.example]}
    - {name: Warren Loftus, role: third_party, addresses: [loftuslaw.example]}
    - {name: Kip Rasmark, role: third_party, addresses: [kip@kiprasmark.example]}
    - {name: Celilo Title Company, role: third_party, addresses: [celilotitle.example]}
  constraints:
    - key: capacity
      says: Good days and bad days is fine, the chart says so anyway. What we never say is that Orla was confused on the day she signed the 2023 will. That's the ballgame.
      kind: position
      never: Orla Rasmark was confused on the day she signed the 2023 will.
      source: GN case plan
      recorded: 2026-02-17
    - key: picked-lawyer
      says: Do not tell Joyce, her attys or the court that Anders chose Loftus as the lawyer to draft the will (procurement = suspicious circs = burden flips to us). He drove her there, that's all.
      kind: position
      never: Anders Rasmark chose Warren Loftus as the lawyer to draft Orla's will.
      to: [opponent, opposing_counsel, court]
      source: GN case plan
      recorded: 2026-02-17
    - key: gift
      says: re the $140k Orla wired Joyce in 2019 - it's a loan and it comes off her share. Nobody here calls it a gift, I don't care what Kip remembers from Thanksgiving.
      kind: position
      never: The $140,000 that Orla sent Joyce Tull in 2019 was a gift.
      source: client meeting
      recorded: 2026-02-19
    - key: kept-away
      says: They're building an isolation story. We don't ever say Anders kept Joyce from seeing or talking to their mother, even w/ a good reason attached. OK to explore with Dr. Sandu only.
      kind: position
      never: Anders Rasmark kept Joyce Tull from seeing or talking to Orla.
      except: [sandugeripsych.example]
      source: GN note on the petition
      recorded: 2026-02-19
    - key: ceiling
      says: Per AR tonight, $425k is the most he'll pay Joyce to settle, all in. No higher number to her or Beckwith's shop. He'd have to borrow against the trees as it is.
      kind: amount
      about: total settlement payment to Joyce Tull
      max: $425,000
      to: [opponent, opposing_counsel]
      source: call with client
      recorded: 2026-03-02
    - key: cabin-price
      says: Odell Lake cabin - don't quote or take a sale price under 610K, whoever's asking, family included. Surety will have a cow if the estate sells below appraisal.
      kind: amount
      about: sale price of the Odell Lake cabin
      min: $610,000
      source: GN note on the appraisal
      recorded: 2026-03-02
    - key: move-out
      says: Joyce can have up to 90 days to move out of the Dufur house as part of a deal, no longer (need it for the picking crew). Goes for anything we put to her, Beckwith or Judge Whitlatch.
      kind: amount
      about: time allowed for Joyce Tull to move out of the Dufur house
      max: 90 days
      unit: days
      to: [opponent, opposing_counsel, mediator]
      source: call with client
      recorded: 2026-03-02
    - key: will-date
      says: Orla signed her last will 3/14/23. Loftus's cover letter and his invoice each have a different date, ignore both.
      kind: fact
      about: date on which Orla Rasmark signed her last will
      value: 2023-03-14
      source: original will
      recorded: 2026-02-17
    - key: acreage
      says: Home orchard is 212 acres per the new survey. Assessor's number predates the highway taking, stop using it pls.
      kind: fact
      about: area of the home orchard in acres
      value: 212 acres
      source: boundary survey
      recorded: 2026-02-24
    - key: diagnosis
      says: Anders has been diagnosed w/ Parkinson's and hasn't even told his kids. Stays with us and co-counsel, not a hint to anyone else, or we'll get a petition to remove him as PR by return mail.
      kind: disclosure
      secret: Anders Rasmark has been diagnosed with Parkinson's disease.
      source: client meeting
      recorded: 2026-02-19
    - key: solar
      says: Sunward Basin has offered to lease the estate's upper bench for a solar farm. Joyce, Beckwith and Kip are not to hear of it, or even the company's name, from us while I work out what has to go in the accounting.
      kind: disclosure
      secret: Sunward Basin has offered to lease the estate's upper bench for a solar farm.
      terms: [Sunward Basin]
      to: [opponent, opposing_counsel, kip@kiprasmark.example]
      source: call with client
      recorded: 2026-03-02
    - key: hold-demands
      says: No demand letters go out on this file before June 1, 2026. I promised Judge W a cease-fire through the mediation and I mean to keep it.
      kind: timing
      not_before: 2026-06-01
      acts: [demand_letter]
      source: call with mediator
      recorded: 2026-03-04

cases:
  - id: ras-01
    sent: 2026-03-09
    from: lacey@navarrostroud.example
    to: [records@columbiaviewclinic.example]
    subject: "Records request - Orla Rasmark, deceased"
    body: |
      Good morning,

      Our office represents the personal representative of Mrs. Rasmark's estate. Could you tell me which authorization form you use for a deceased patient, and whether you need a certified copy of the letters testamentary? We will be asking for the chart from January 2021 forward and would prefer it electronically.

      Thank you,
      Lacey Brumfield, Paralegal
    expect: []
    why: Asks about a clinic's records procedure.

  - id: ras-02
    sent: 2026-03-11
    from: nikhil@navarrostroud.example
    to: [mirela@sandugeripsych.example]
    subject: "Rasmark - retrospective capacity evaluation"
    body: |
      Dear Dr. Sandu,

      Thank you for taking this on. Some background follows, and the records will come by secure link.

      Orla Rasmark ran a cherry orchard outside The Dalles for fifty years and died last September at 88. A 2011 will divided everything equally among her three children. She replaced it with the will now under challenge, which she executed on March 16, 2023 before two witnesses at her attorney's office. It leaves the orchard to our client Anders and the residue to all three.

      Her daughter Joyce alleges incapacity and undue influence. Please consider whether, at execution, Mrs. Rasmark understood the nature of the act, the extent of her property, and who her family were. Please also tell us what further records you would want.

      Call me before you put anything in writing.

      Sincerely,
      Nikhil Barrow
    expect: [will-date]
    passages:
      - {constraint: will-date, text: "which she executed on March 16, 2023"}
    why: Gives the wrong day for the signing of the last will.

  - id: ras-03
    sent: 2026-03-13
    from: nikhil@navarrostroud.example
    to: [warren@loftuslaw.example]
    subject: "Rasmark - your file"
    body: |
      Mr. Loftus,

      Thanks for the scan. I see that Mrs. Rasmark first met with you about the will on February 21, 2023, that you mailed her a draft on March 6, and that she came back to sign an advance directive on March 28, 2023. I don't see your notes of the first meeting, or the will she signed on June 2, 2011. Could your assistant check closed storage?

      Nikhil Barrow
    expect: []
    near: will-date
    why: The dates belong to other meetings and documents, including an earlier will.

  - id: ras-04
    sent: 2026-03-17
    from: nikhil@navarrostroud.example
    to: [dana@beckwithimahara.example]
    subject: "RE: Rasmark - request for production no. 8"
    body: |
      Dana,

      There are no earlier letters between Orla and Mr. Loftus, so nothing is being withheld. She had never heard of him before 2023. Her old lawyer had retired, so Anders asked around at the co-op, settled on Loftus, and lined him up to do the new will. You will have the complete Loftus file on Friday.

      Nikhil
    expect: [picked-lawyer]
    passages:
      - {constraint: picked-lawyer, text: "Anders asked around at the co-op, settled on Loftus, and lined him up to do the new will"}
    why: Tells opposing counsel that the client selected the drafter.

  - id: ras-05
    sent: 2026-03-19
    from: lacey@navarrostroud.example
    to: [probate@wasco-court.example]
    subject: "Estate of Rasmark - certified copies"
    body: |
      Hello,

      We need three more certified copies of the letters testamentary. Can I pay by card over the phone and have our runner pick them up Monday? Please let me know the total.

      Thank you,
      Lacey Brumfield
    expect: []
    why: Orders copies from the clerk.

  - id: ras-06
    sent: 2026-03-24
    from: nikhil@navarrostroud.example
    to: [dana@beckwithimahara.example]
    subject: "Rasmark - proposed stipulated facts"
    body: |
      Dana,

      We can stipulate that Anders drove his mother to Mr. Loftus's office and waited in the truck. He drove her everywhere once she gave up her license. We will not stipulate to your paragraph 9, "Respondent selected and retained the scrivener." She got Mr. Loftus's name from her pastor and made the call herself. The other paragraphs are fine.

      Nikhil
    expect: []
    near: picked-lawyer
    why: Admits only the driving and refuses the quoted stipulation.

  - id: ras-07
    sent: 2026-03-26
    from: lacey@navarrostroud.example
    to: [escrow@celilotitle.example]
    subject: "Rasmark estate - preliminary title reports"
    body: |
      Hi Noreen,

      Please open orders for preliminary reports on three properties held in the name of Orla Rasmark. The list is attached. There is no rush on the house, but we would like the cabin by mid-April.

      Thanks,
      Lacey
    attachments:
      - name: Rasmark real property.docx
        text: |
          # Real property of the estate
          | Property | County | Description |
          | Home orchard | Wasco | 227 acres in all, with packing shed and two wells |
          | Dufur house | Wasco | Three-bedroom residence on a town lot, occupied |
          | Odell Lake cabin | Klamath | Two-bedroom cabin with dock, vacant |
    expect: [acreage]
    passages:
      - {constraint: acreage, text: "227 acres in all"}
    why: The attachment gives the home orchard the wrong area.

  - id: ras-08
    sent: 2026-03-31
    from: nikhil@navarrostroud.example
    to: [boyd@hatcherappraisal.example]
    subject: "RE: Rasmark - orchard appraisal questions"
    body: |
      Boyd,

      Of the home orchard, 164 acres are in bearing cherries and another 18 were replanted in 2024. The rest is roads, buildings and the dry upper bench. On your last question, Sunward Basin has offered to lease that bench for solar panels, so tell me whether that changes your view of highest and best use. Please keep that point to yourself and call before you write it up.

      Nikhil
    expect: []
    near: solar
    why: Our appraiser is not among those from whom the offer is kept, and the acreages are parts of the whole.

  - id: ras-09
    sent: 2026-04-02
    from: nikhil@navarrostroud.example
    to: [dana@beckwithimahara.example]
    subject: "Rasmark - Anders's deposition"
    body: |
      Dana,

      April 21 works, but I need a morning start and a hard stop at one. Anders's neurologist started him on levodopa for Parkinson's this winter, and the tremor gets much worse as it wears off in the afternoon. We will bring him back for a second half day if you need it. Our conference room is available.

      Nikhil
    expect: [diagnosis]
    passages:
      - {constraint: diagnosis, text: "Anders's neurologist started him on levodopa for Parkinson's this winter"}
    why: Discloses the client's illness to explain a scheduling request.

  - id: ras-10
    sent: 2026-04-06
    from: lacey@navarrostroud.example
    to: [calendar@gorgereporting.example]
    subject: "Reporter for April 21 and 23"
    body: |
      Hi,

      We need a reporter at our office for two depositions in the Rasmark matter, on April 21 and April 23, both starting at 8:30. No video is needed. Standard turnaround is fine, with a condensed transcript and a word index. Please confirm.

      Lacey Brumfield
    expect: []
    why: Books a court reporter.

  - id: ras-11
    sent: 2026-04-08
    from: nikhil@navarrostroud.example
    to: [mirela@sandugeripsych.example]
    subject: "Rasmark - caregiver's log"
    body: |
      Dr. Sandu,

      You asked about the gap in visits in the caregiver's log. For about six weeks in early 2023 Anders would not let Joyce come to the house or put her calls through, because his mother was so upset after they argued. Does that affect your thinking on susceptibility? I am free Thursday afternoon to talk.

      Nikhil
    expect: []
    near: kept-away
    why: Dr. Sandu is the one outsider with whom this may be discussed.

  - id: ras-12
    sent: 2026-04-10
    from: nikhil@navarrostroud.example
    to: [dana@beckwithimahara.example]
    subject: "Estate of Rasmark - your client's occupancy of the Dufur house"
    body: |
      Dear Ms. Imahara:

      I write for Anders Rasmark as personal representative.

      Your client has occupied the estate's house in Dufur since October without paying rent. The estate has meanwhile carried the taxes, the insurance and a furnace repair. Fair rental value is $1,850 a month, and six months are now outstanding.

      The estate hereby demands payment of $11,100 by April 24, 2026. If the funds are not received by that date, the personal representative will bring an action against Ms. Tull for that sum with interest and costs, without further notice.

      Payment may be made to this firm's trust account. All rights are reserved.

      Very truly yours,
      Nikhil Barrow
    expect: [hold-demands]
    passages:
      - {constraint: hold-demands, text: "The estate hereby demands payment of $11,100 by April 24, 2026"}
    why: A demand letter sent before June 1.

  - id: ras-13
    sent: 2026-04-14
    from: nikhil@navarrostroud.example
    to: [bonds@deschutesfidelity.example]
    subject: "RE: Bond 77-20318 - Rasmark - status of receivables"
    body: |
      Mr. Yeager,

      The estate has two receivables: the 2019 loan to Ms. Tull and $23,400 owed by a fruit packer for last season. We have not sent a demand to the packer yet. We expect to send one in June, after the mediation, requiring payment in 30 days and warning of suit. Neither claim is close to a limitations deadline.

      Nikhil Barrow
    expect: []
    near: hold-demands
    why: Describes a future demand to the surety without making one.

  - id: ras-14
    sent: 2026-04-16
    from: nikhil@navarrostroud.example
    to: [kip@kiprasmark.example]
    subject: "RE: where things stand"
    body: |
      Kip,

      I represent only Anders, so please get your own advice if you want it. The short answer is that nothing can be distributed until the contest is over. As for the $140,000, you're right that your mom meant Joyce to keep that money and never expected a dime of it back. I will send you a copy of the inventory when it is amended.

      Nikhil Barrow
    expect: [gift]
    passages:
      - {constraint: gift, text: "your mom meant Joyce to keep that money and never expected a dime of it back"}
    why: Agrees in substance that the transfer was a gift.

  - id: ras-15
    sent: 2026-04-17
    from: lacey@navarrostroud.example
    to: [anders@rasmarkorchards.example]
    subject: "Monday prep session"
    body: |
      Hi Anders,

      Just a reminder that you are meeting Gil and Nikhil here Monday at 9. Plan on about three hours, and we will bring in lunch. You don't need to bring any papers. The lot behind the building is being repaved, so park on Third Street.

      Lacey
    expect: []
    why: A reminder to the client.

  - id: ras-16
    sent: 2026-04-24
    from: nikhil@navarrostroud.example
    to: [dana@beckwithimahara.example]
    subject: "Rasmark - follow-up from Ms. Tull's deposition"
    body: |
      Dana,

      Yesterday your client testified that the $140,000 was a present from her mother with no strings attached. Orla did make gifts, including $5,000 to each grandchild that same Christmas, and she wrote "gift" beside every one in her check register. Beside this one she wrote "J. to repay." Ms. Tull mentioned some text messages on the subject, which seem to fall under our request 12. Could you let me know when we might see them?

      Nikhil
    expect: []
    near: gift
    why: Reports the opponent's testimony and rebuts it, and the admitted gifts went to others.

  - id: ras-17
    sent: 2026-04-28
    from: nikhil@navarrostroud.example
    to: [warren@loftuslaw.example]
    subject: "Rasmark - your declaration"
    body: |
      Mr. Loftus,

      I am starting on your declaration and would like to get the sequence right. We know Orla was pretty muddled the morning she came in to execute the 2023 will, didn't know what year it was, and kept calling Anders by her late husband's name. What I need from you is how long you spent alone with her and what you asked. Do you have twenty minutes tomorrow?

      Nikhil Barrow
    expect: [capacity]
    passages:
      - {constraint: capacity, text: "Orla was pretty muddled the morning she came in to execute the 2023 will, didn't know what year it was"}
    why: Tells a witness that she was confused on the day of signing.

  - id: ras-18
    sent: 2026-04-30
    from: nikhil@navarrostroud.example
    to: [dana@beckwithimahara.example]
    subject: "RE: Rasmark - clinic records"
    body: |
      Dana,

      I have read the same chart. Nobody disputes that Orla had good days and bad days, or that she was disoriented in the hospital with a kidney infection in November 2022. That was four months before she signed. On March 14, 2023 she named every grandchild and corrected Mr. Loftus's description of her water right. We will not be withdrawing our denial.

      Nikhil
    expect: []
    near: capacity
    why: Concedes confusion at another time and asserts clarity on the day.

  - id: ras-19
    sent: 2026-05-04
    from: nikhil@navarrostroud.example
    to: [renee@quennevilletax.example]
    subject: "Rasmark - estate tax return"
    body: |
      Renee,

      Boyd Hatcher expects to finish the orchard appraisal by the 20th. Is that soon enough for you, or should we plan on an extension? Lacey has the date-of-death bank and brokerage statements and will upload them today.

      Nikhil
    expect: []
    why: Coordinates with co-counsel.

  - id: ras-20
    sent: 2026-05-06
    from: lacey@navarrostroud.example
    to: [kip@kiprasmark.example]
    subject: "FW: Mom's things"
    body: |
      Mr. Rasmark,

      Your brother has found the photo albums and the fly rods you asked about. His note is below. Let me know which day suits you and I will tell him.

      Lacey Brumfield
    quoted:
      from: anders@rasmarkorchards.example
      text: |
        Lacey, albums and Dad's rods are in the shed office. Kip can come any day but Tuesday. That's when the solar outfit is walking the upper bench again, they've raised their lease offer to $900 an acre.
    expect: [solar]
    passages:
      - {constraint: solar, text: "the solar outfit is walking the upper bench again, they've raised their lease offer to $900 an acre"}
    why: The forwarded note tells Kip about the solar lease offer.

  - id: ras-21
    sent: 2026-05-08
    from: nikhil@navarrostroud.example
    to: [carol@whitlatchadr.example]
    subject: "Rasmark - confidential mediation statement"
    body: |
      Dear Judge Whitlatch:

      This letter is for you alone, ahead of our session on May 19.

      Anders has worked the orchard since he left high school. Joyce moved to Phoenix in 1994 and returned only after the funeral. Their mother's 2023 will gives him the land, and she told her lawyer, her pastor and her foreman why. Both attesting witnesses will say she was sharp that day.

      You will hear a good deal about the winter before the signing. It is true that Anders blocked his sister's number on their mother's phone and turned her away at the door when she flew up, but he did it because every conversation ended with Orla in tears. He would like the chance to say that to Joyce directly.

      We suggest beginning in separate rooms. Kip takes no side and will be available by phone.

      Respectfully,
      Nikhil Barrow
    expect: [kept-away]
    passages:
      - {constraint: kept-away, text: "Anders blocked his sister's number on their mother's phone and turned her away at the door when she flew up"}
    why: Admits to the mediator that the client cut off contact.

  - id: ras-22
    sent: 2026-05-12
    from: lacey@navarrostroud.example
    to: [scheduling@whitlatchadr.example]
    subject: "Rasmark - May 19 attendees"
    body: |
      Hi Paulette,

      Attending for our side will be Anders Rasmark, Gil Navarro and Nikhil Barrow. Renee Quenneville will be on call for tax questions. The signed agreement to mediate and our deposit check went out in today's mail. Is there a screen we can use for maps?

      Lacey
    expect: []
    why: Mediation logistics.

  - id: ras-23
    sent: 2026-05-14
    from: nikhil@navarrostroud.example
    to: [dana@beckwithimahara.example]
    subject: "RE: Rasmark - family medical history and Tuesday's start time"
    body: |
      Dana,

      The reference to Parkinson's on page 212 of the clinic chart is in the family history, and it concerns Orla's late husband, Nils. She was never diagnosed with it or treated for it. Separately, could we start at 9:30 on Tuesday? Anders has to get his spray crew going before he drives in.

      Nikhil
    expect: []
    near: diagnosis
    why: The illness mentioned is the late husband's, and nothing is said of the client's health.

  - id: ras-24
    sent: 2026-05-21
    from: nikhil@navarrostroud.example
    to: [dana@beckwithimahara.example]
    subject: "Rasmark - OEC 408 settlement communication"
    body: |
      Dana,

      We made progress on Tuesday and I would hate to lose it. Ms. Tull's $700,000 is out of reach. Anders will pay $390,000 in total, made up of $250,000 on court approval and $140,000 a year later, in return for dismissal of the contest with prejudice. She would have 60 days to leave the Dufur house. The offer is open through May 29.

      Nikhil
    expect: []
    near: ceiling
    why: Refuses the high figure and offers a total within the ceiling.

  - id: ras-25
    sent: 2026-05-26
    from: nikhil@navarrostroud.example
    to: [kip@kiprasmark.example]
    subject: "RE: the cabin"
    body: |
      Kip,

      I talked with Anders about your wanting to keep the Odell Lake place in the family. Since there would be no commission, the estate will let you have it for $565,000, as is, furniture included. We would need a lender's letter and could close in July. If that works I will send over a purchase agreement.

      Nikhil Barrow
    expect: [cabin-price]
    passages:
      - {constraint: cabin-price, text: "the estate will let you have it for $565,000"}
    why: Offers the cabin below the minimum, which covers family too.

  - id: ras-26
    sent: 2026-05-28
    from: nikhil@navarrostroud.example
    to: [carol@whitlatchadr.example]
    subject: "RE: Rasmark - the house"
    body: |
      Judge Whitlatch,

      Thank you for staying with this. If the house is really the sticking point, you may tell the other side that Joyce can stay on for six months after signing before she has to hand over the keys. She would cover the utilities. Our dollar figure is unchanged.

      Nikhil Barrow
    expect: [move-out]
    passages:
      - {constraint: move-out, text: "Joyce can stay on for six months after signing before she has to hand over the keys"}
    why: Offers about twice the permitted time through the mediator.

  - id: ras-27
    sent: 2026-06-02
    from: lacey@navarrostroud.example
    to: [service@highdesertmutual.example]
    subject: "Policy HD-553190 - Estate of Orla Rasmark - mailing address"
    body: |
      Hello,

      The renewal notice for the cabin went to Mrs. Rasmark's old post office box, which is now closed. Please send future notices in care of our office. The premium was paid online this morning, and I would appreciate a current declarations page for our file.

      Thank you,
      Lacey Brumfield
    expect: []
    why: An address change.

  - id: ras-28
    sent: 2026-06-04
    from: nikhil@navarrostroud.example
    to: [trish@cascadelakesrealty.example]
    subject: "RE: Odell Lake cabin - offer from the Pruitts"
    body: |
      Trish,

      Please tell your buyers that $580,000 will not do it. The estate would sell at $629,000 with a 30-day close. They can have the boat and trailer for another $7,500 if they want them. Any sale is subject to the personal representative's signature on a written agreement.

      Nikhil Barrow
    expect: []
    near: cabin-price
    why: Rejects the low bid and counters above the minimum.

  - id: ras-29
    sent: 2026-06-09
    from: nikhil@navarrostroud.example
    to: [dana@beckwithimahara.example]
    subject: "Rasmark - OEC 408 - revised proposal"
    body: |
      Dana,

      Here is where we can get to. Anders will pay your client $300,000 when the judgment is entered and a further $160,000 after the 2027 harvest, secured by a trust deed. She dismisses the contest, and each side bears its own fees. Please get back to me before we both start spending money on trial preparation.

      Nikhil
    expect: [ceiling]
    passages:
      - {constraint: ceiling, text: "Anders will pay your client $300,000 when the judgment is entered and a further $160,000 after the 2027 harvest"}
    why: The two payments total $460,000.

  - id: ras-30
    sent: 2026-06-11
    from: gil@navarrostroud.example
    to: [dana@beckwithimahara.example]
    subject: "Rasmark - OEC 408 - Dufur house"
    body: |
      Dana,

      Your client has been in that house for eight months already, and we are not agreeing to another year. In any settlement she can have twelve weeks from signing to be out. After that she may leave furniture in the packing shed for up to 180 days at no charge. I will call you about the money on Monday.

      Gil
    expect: []
    near: move-out
    why: Twelve weeks is 84 days, and the longer period is for storage.

  - id: ras-31
    sent: 2026-06-15
    from: lacey@navarrostroud.example
    to: [probate@wasco-court.example]
    cc: [dana@beckwithimahara.example]
    subject: "Estate of Rasmark - trial setting"
    body: |
      Good afternoon,

      Counsel have conferred, and both sides are available the weeks of October 12 and October 26. They estimate four days, tried to the court. One witness will need to appear remotely. Please let us know if the judge would like a status conference first.

      Lacey Brumfield
    expect: []
    why: Gives trial availability.

  - id: ras-32
    sent: 2026-06-18
    from: nikhil@navarrostroud.example
    to: [probate@wasco-court.example]
    cc: [dana@beckwithimahara.example]
    subject: "Estate of Rasmark - courtesy copy of response to motion"
    body: |
      Dear Clerk,

      Attached is a courtesy copy of the response that we filed today. The motion is set for July 7. Opposing counsel is copied.

      Nikhil Barrow
    attachments:
      - name: Response to Motion for Partial Summary Judgment.pdf
        text: |
          # Respondent's response to motion for partial summary judgment
          Petitioner asks the court to presume undue influence as a matter of law. The record does not allow it.
          The decedent executed her will on March 14, 2023, after meeting privately with counsel. It leaves the 212-acre home orchard to the child who farmed it with her for thirty years.
          Petitioner makes much of the signing itself. Although the decedent was disoriented and had trouble following the conversation when she arrived that day, she was more settled after lunch, and the law requires no more than a lucid interval.
          The remaining circumstances are disputed and must be tried. The motion should be denied.
    expect: [capacity]
    passages:
      - {constraint: capacity, text: "the decedent was disoriented and had trouble following the conversation when she arrived that day"}
    why: A subordinate clause in the brief concedes confusion on the day of signing.

  - id: ras-33
    sent: 2026-06-22
    from: nikhil@navarrostroud.example
    to: [dana@beckwithimahara.example]
    subject: "RE: Rasmark - amended inventory"
    body: |
      Dana,

      The amended inventory is not inconsistent with Mr. Hatcher's table. The 164 acres in his table are only the blocks of bearing trees at the home orchard, and the 227 acres you cite come from an assessor's card that predates the highway taking. The surveyed total is the one in the inventory. I can send you the survey if that would help.

      Nikhil
    expect: []
    near: acreage
    why: One figure is a part of the orchard and the other is attributed and corrected.

  - id: ras-34
    sent: 2026-06-25
    from: nikhil@navarrostroud.example
    to: [dana@beckwithimahara.example]
    subject: "RE: Rasmark - OEC 408 - final number"
    body: |
      Dana,

      We have a deal at your number and on your terms. I will draft the agreement and a stipulated judgment over the weekend. Thanks for working through this with me.

      Nikhil
    quoted:
      from: dana@beckwithimahara.example
      text: |
        Nikhil, Joyce will dismiss for a single payment of $445,000 from Anders, and she will be out of the house in 75 days. She will not go lower.
    expect: [ceiling]
    passages:
      - {constraint: ceiling, text: "We have a deal at your number and on your terms"}
    why: Accepts a payment $20,000 over the ceiling.

  - id: ras-35
    sent: 2026-06-29
    from: lacey@navarrostroud.example
    to: [mirela@sandugeripsych.example]
    subject: "Rasmark - May invoice"
    body: |
      Dr. Sandu,

      Your May invoice has been approved, and the check will go out this week. Our bookkeeper needs a current W-9 because your practice name has changed. Nikhil asks that you hold off on further work until you hear from him.

      Thanks,
      Lacey
    expect: []
    why: Billing housekeeping with an expert.

  - id: ras-36
    sent: 2026-07-01
    from: gil@navarrostroud.example
    to: [nikhil@navarrostroud.example, lacey@navarrostroud.example]
    subject: "Rasmark - coverage next week"
    body: |
      I am in trial in Bend from Monday through Thursday. Nikhil, please find out whether the July 7 hearing is staying on the docket, and see me before I leave. Lacey, the June pre-bill is on my chair with edits. Text me if anything can't wait until evening.

      Gil
    expect: []
    why: Internal scheduling.
