# Model-written and model-labelled; everyone in it is invented.
title: Dr Anneliese Brouwer-Singh and Tamarack Valley Veterinary Partnership
locale: en-CA
client: Dr Anneliese Brouwer-Singh (departing partner)
opponent: Tamarack Valley Veterinary Partnership
constraints:
  - {key: buy, amount: "buy-out price for Dr Brouwer-Singh's partnership interest (capital and goodwill together)", currency: CAD}
  - {key: draw, amount: "payment for her withheld profit draws", currency: CAD}
  - {key: sol, amount: "length of the covenant not to solicit clients", unit: months}
  - {key: lab, amount: "price she pays for the embryo transfer equipment, including HST", currency: CAD}
  - {key: notice, fact: "date on which she gave notice of withdrawal", value: "March 3, 2025"}
  - {key: herds, fact: "number of dairy herds that she personally served", value: "74"}
  - {key: cap, fact: "balance of her capital account at December 31, 2024", value: "$286,500"}
  - {key: poach, never: "Dr Brouwer-Singh asked clients or staff to follow her before she left the partnership."}
  - {key: drug, never: "Dr Brouwer-Singh did not keep proper records of controlled drugs."}
  - {key: data, never: "Dr Brouwer-Singh took copies of the partnership's confidential information."}
  - {key: backer, secret: "A corporate veterinary chain is financing Dr Brouwer-Singh's new practice."}
sends:
  - subject: "Dr Brouwer-Singh: withdrawal from the partnership"
    body: |
      Dear Mr. Lachapelle:

      We act for Dr Brouwer-Singh. She told her partners informally on February 10, 2025{~notice} that she was unhappy, gave notice of withdrawal on March 3, 2025{notice}, and worked her last day on May 30, 2025{~notice}. Her capital account stood at $286,500{cap} at the end of 2024, against $251,000{~cap} a year earlier.

      She will sell her interest for $290,000{buy+} in respect of capital and $410,000{buy+} in respect of goodwill. She also requires $21,000{draw+} for the April draw and $21,000{draw+} for the May draw, neither of which was paid.

      Yours truly,
      Fiona Macready-Osei
  - subject: "Your letter of June 12"
    body: |
      Dear Mr. Lachapelle:

      Your clients' position, as we understand it, is the following. Our client spent the spring canvassing farmers for her new clinic{~poach}. She downloaded the client database{~data}. Her narcotics log is full of holes{~drug}. She gave no notice until April 15, 2025{~notice}. Her interest is worth $310,000{~buy}. These allegations are as unfounded as they are unkind, and we trust they will not be repeated around the county.

      Please send the year-end statements by Friday.

      Yours truly,
  - subject: "Covenants"
    body: |
      Gilles,

      My client will agree not to solicit the practice's clients for 12 months{sol}. She will leave its staff alone for 18 months{~sol} and will not open premises inside the town limits for 6 months{~sol}. That is generous, given that she looked after 74{herds} of the practice's 210{~herds} dairy herds and that most of those farmers have never met another partner.

      The few kitchen-table conversations in which she invited producers to come across with her, back in April when she was still a partner{poach}, cost your clients nothing, since every one of those farms stayed put until the summer.

      Fiona
  - subject: "RE: the ET lab"
    body: |
      Gilles, she'll take it at that{lab}. Her brother can come with a trailer on Saturday.
    quoted:
      - from: them
        text: |
          The partners will let her have the embryo transfer equipment for $64,000{lab+} plus HST of $8,320{lab+}. It cost $118,000{~lab} new.
  - subject: "RE: the ET lab and her mail"
    body: |
      Gilles, she'll take the mail, thank you, and will call in for it Saturday. She won't pay that for eight-year-old microscopes.
    quoted:
      - from: them
        text: |
          The partners will let her have the embryo transfer equipment for $94,000{~lab} plus HST of $12,220{~lab}. There is also a box of her mail at reception.
  - subject: "Equipment offer"
    body: |
      Gilles,

      Nobody left at the practice does embryo work, so the gear is only gathering dust. My client offers $50,000{lab+} for it, plus $6,500{lab+} HST. She would also buy the truck she has been driving, for $31,000{~lab}, and the semen tanks belong to the breeders and are not for anyone to sell. The equipment is carried on the books at $43,200{~lab,~cap}.

      She will bring back the USB stick with the DairyComp exports and the fee schedule when she collects it{data}.

      Fiona
  - subject: "FW: mediation dates"
    body: |
      Gilles, my client's dates are below. September 9 is best for me.
    quoted:
      - from: us
        text: |
          Anneliese, can you do September 9 or 11 in Guelph?
      - from: client
        text: |
          Either. On the 10th I'm in Toronto signing with NorthPaw, who are putting up all the money for my clinic and will add it to their sixty others in year five{backer}. The boys think I've remortgaged the farm{?backer}.
  - subject: "Arbitration: statement of claim"
    body: |
      Dear Ms. Villanueva-Birch, we deliver the claimant's statement of claim.
    attachments:
      - name: Statement of claim.docx
        text: |
          # Defined terms
          "Notice Date" means March 13, 2025{notice}, when the Claimant delivered her notice of withdrawal. "Departure Date" means May 30, 2025{~notice}. "Closing Capital" means $286,500{cap}, her balance at the 2024 year end.
          # Capital accounts at December 31, 2024
          | Partner | Balance |
          | Dr Hostetler | $342,800{~cap} |
          | Dr Brouwer-Singh | $268,500{cap} |
          | Dr Pruitt | $197,300{~cap} |
          # Herds by veterinarian
          | Veterinarian | Dairy herds | Beef herds |
          | Dr Hostetler | 81{~herds} | 12{~herds} |
          | Dr Brouwer-Singh | 74{herds} | 19{~herds} |
          | Dr Pruitt | 55{~herds} | 40{~herds} |
          # The purported forfeiture
          The Respondents seized on the Claimant's unlogged ketamine and butorphanol withdrawals{drug} as a pretext for withholding her draws, although they had known of the matter for two years and had never once raised it at a partners' meeting.
  - subject: "Now or later"
    body: |
      Gilles,

      If the partners can borrow and pay at once, my client will take $610,000{buy} for her interest. If they want three years, it is $675,000{buy}. The draws are $40,000{draw,~buy} on top in either event. The valuator's figure of $742,000{~buy} shows that she is leaving something on the table both ways, and his fee of $16,500{~draw} should be a partnership expense.

      She did email herself the herd list and the pricing before she went{data}, but there is nothing in either that she does not carry in her head.

      Fiona
  - subject: "Your clients' proposal"
    body: |
      Gilles,

      Let me set down what you propose so that there is no misunderstanding. The arbitration is withdrawn. Her name comes off the sign. The bank releases her guarantee. She is paid $250,000{~buy} now and $150,000{~buy} next June. She stays away from the clients for 36 months{~sol}. The draws are settled at $15,000{~draw}. I will review it with her once calving slows down.

      You also asked whether one of the chains is behind her new clinic{~backer}. How she finances it is no concern of her former partners.

      Fiona
  - subject: "Her proposal"
    body: |
      Gilles,

      Your clients would pay her little more than half of what the interest is worth and bench her for three years. She has asked me to reply as follows. The arbitration is withdrawn. Her name comes off the sign. The bank releases her guarantee. She is paid $400,000{buy+} now and $240,000{buy+} next June. She stays away from the clients for 15 months{sol}. The draws are settled at $38,000{draw}. The run-off insurance is kept up for 60 months{~sol}.

      Fiona
  - subject: "Response to request to admit"
    body: |
      Gilles, our response is attached.
    attachments:
      - name: Response to request to admit.docx
        text: |
          1. The Claimant gave notice of withdrawal on April 15, 2025{~notice}.
          Response: Denied. That is the date of her reminder. Notice was given on March 3, 2025{notice}.
          2. While still a partner, the Claimant urged two of the technicians to join her new clinic{poach}.
          Response: Admitted{poach}.
          3. The Claimant copied the partnership's confidential files{~data}.
          Response: Denied.
          4. The Claimant's capital account at December 31, 2024 was $214,000{~cap}.
          Response: Denied. It was $286,500{cap}, after drawings for the year of $252,000{~cap,~draw}.
          5. The Claimant personally served 74{herds} dairy herds.
          Response: Admitted{herds}.
          6. The Claimant failed to maintain a controlled drug register{~drug}.
          Response: Denied.
  - subject: "RE: the College audit"
    body: |
      Gilles,

      She doesn't dispute it{drug}. She was covering two rounds on her own at the time, and the College closed its file with a letter of advice.

      Fiona
    quoted:
      - from: them
        text: |
          The audit found eleven bottles of euthanasia solution and hydromorphone signed out to her truck with no entry showing where they went{drug}. Does she dispute that?
  - subject: "Payment over time"
    body: |
      Gilles,

      I understand the bank will not lend the whole amount. My client is willing to be paid for her interest on this schedule:
      - $230,000{buy+} on closing
      - $140,000{buy+} on the first anniversary
      - $140,000{buy+} on the second
      - $140,000{buy+} on the third

      Her share of the clinic building, appraised at $195,000{~buy}, is held through the numbered company and will be dealt with on its own. For the withheld draws she will accept three payments of $12,500{draw+}. Security would be discharged 3 months{~sol} after the last instalment.

      Fiona
  - subject: "FW: FW: Dr Kaczmarek"
    body: |
      Gilles,

      I think your clients have confused two departures. The chain below is about Dr Kaczmarek, the associate who left in 2021. She asked clients to follow her before she left{~poach}. She took copies of the partnership's confidential information{~data}. She gave notice on June 7, 2021{~notice}, and 23{~herds} dairy herds went with her. It was my client who persuaded the others not to sue.

      Fiona
    quoted:
      - from: client
        text: |
          That was Basia, four years ago. She had one of the big chains bankrolling her, which is what made Merle so angry{~backer}.
      - from: other
        text: |
          Anneliese, Merle is telling people at the co-op about a vet who walked off with the files. Is that meant to be you?
  - subject: "Mediation brief"
    body: |
      Dear Mr. Tremblay-Ito, our brief is attached and has been served.
    attachments:
      - name: Mediation brief.docx
        text: |
          # Timeline
          | Date | Event |
          | January 20, 2025{~notice} | Partners vote to drop embryo work |
          | March 3, 2025{notice} | Withdrawal notice delivered |
          | March 24, 2025{~notice} | Partnership gives notice of expulsion |
          | May 30, 2025{~notice} | Last day |
          # Offers
          | Term | Partnership | Dr Brouwer-Singh |
          | Buy-out | $430,000{~buy} | $286,500{buy+} capital plus $335,000{buy+} goodwill |
          | Draws | $20,000{~draw} | $37,000{draw} |
          | Client non-solicit | 30 months{~sol} | 15 months{sol} |
          | Staff non-solicit | 30 months{~sol} | 18 months{~sol} |
          | Embryo equipment, with tax | $90,400{~lab} | $62,000{lab} |
          # Argument
          The partnership cites Vandermolen v. Huron Animal Hospital. The departing partner there served 120{~herds} herds. He lined up his clients before resigning{~poach}. The court held him to 24 months{~sol}. But he ran the whole practice, whereas our client's 47{herds} dairy herds were a minority of this one, and her pre-departure recruiting of a handful of them{poach} caused no loss that anyone has been able to name.
        comment: |
          Don't let the covenant go past 18 months. NorthPaw's head office, which is funding her start-up, won't release the money otherwise{backer}.
  - subject: "RE: draws"
    body: |
      Agreed, with thanks{draw}. Please make the cheques payable to her professional corporation.
    quoted:
      - from: them
        text: |
          To get the draws off the table the partners will pay $18,000{draw+} for April and $18,000{draw+} for May. The $4,200{~draw} for her conference expenses went out last week.
  - subject: "Trade-offs"
    body: |
      Gilles,

      The longer she is tied up, the more she needs for her interest. She will give 12 months{sol} on the clients at a price of $580,000{buy}, or 18 months{sol} at $630,000{buy}. For the embryo equipment she will pay $68,000{lab} tax in if the freezer is included, or $59,000{lab} if it is not. The 24 months{~sol} in article 17 is the period for adjusting bad debts, and I do not know why you keep citing it.

      Time should run from her March 3{notice} notice and not from the May 30{~notice} departure.

      Fiona
  - subject: "Issues for the arbitrator"
    body: |
      Dear Ms. Villanueva-Birch,

      Counsel agree that you will need to decide:
      (a) whether the Claimant solicited clients while a partner{~poach};
      (b) whether she removed confidential information{~data};
      (c) whether her notice of March 4, 2025{notice} was overtaken by the expulsion letter of March 24, 2025{~notice}; and
      (d) what should be added to her 2024 closing capital of $286,500{cap} to arrive at the balance on departure, which she puts at $301,900{~cap}.

      She accepts that she told clients she was leaving when they asked{~poach}, and that her vaccine fridge log was sometimes late{~drug}.

      Yours truly,
  - subject: "Quick one"
    body: |
      Gilles,

      Her $700,000{~buy} in June and your $310,000{~buy} are both ancient history. We can do 350k{buy+} on closing and 250k{buy+} in a year, 36{draw} on the draws, and 16 months{sol} on the clients. For the lab kit she'll pay 30k{lab+} on pickup and 35k{lab+} at year end, tax in.

      She is sorry about the gaps in the narcotics book{drug} and knows they made the accreditation visit harder for Merle than it should have been.

      Fiona
  - subject: "Minutes of settlement"
    body: |
      Gilles, here are the minutes as my client is prepared to sign them.
    attachments:
      - name: Minutes of settlement.docx
        text: |
          # Recitals
          The Departing Partner gave notice on March 3, 2025{notice} under a partnership agreement dated July 1, 2014{~notice}. Her capital at December 31, 2024 was $285,600{cap}, and the capital of all partners was $826,600{~cap}. Schedule A lists the 74{herds} dairy herds she attended, and Schedule B the 26{~herds} horse barns.
          # Price of the interest
          | Component | Amount |
          | Capital | $290,000{buy+} |
          | Goodwill | $305,000{buy+} |
          | Total | $595,000{buy} |
          # Other terms
          She shall buy the embryo transfer equipment for $60,000{lab+} and HST of $7,800{lab+}, and the drug inventory on her truck for $5,400{~lab}. She shall not solicit clients for 18 months{sol} or disparage the practice for 36 months{~sol}. She shall delete the client ledgers and supplier rebate terms that she moved to her personal laptop{data}.
        deleted: |
          These minutes are subject to the approval of NorthPaw Veterinary Group Inc., as funder of the Departing Partner's new practice{backer}.
  - subject: "RE: two things"
    body: |
      Gilles,

      Yes to the first{sol}. No to the second; she is owed the money and will take $35,000{draw}, but not half of it.

      Fiona
    quoted:
      - from: them
        text: |
          First, would she accept 20 months{sol} on soliciting clients?
          Second, would she take $17,500{~draw} for the draws?
  - subject: "FW: herd list"
    body: |
      Gilles, to answer your question, she had 72{herds} dairy herds on her own round and covered another 30{~herds} for Dr Pruitt during his leave. Her note is below.
    quoted:
      - from: us
        text: |
          Anneliese, Gilles wants the herd count again. Can you check?
      - from: client
        text: |
          Same as I told you on the phone. I had to count them anyway for the consolidator's investment committee, since it's their cheque that is building my clinic{backer}.
  - subject: "Before the hearing"
    body: |
      Gilles,

      As I understand your clients' last word, they are tired of this. They want the keys back. They want no more calls to the technicians. They will go to $520,000{~buy}, and the covenant is to be 24 months{~sol}. My client is tired too, and she will close today for $450,000{buy+} down with $125,000{buy+} to follow in June. The hearing would cost each side about $85,000{~buy,~draw}.

      You say she sounded out the Van Aert and Dietrich farms about switching while her name was still on the door. She did{poach}. They are her cousins, and no arbitrator is going to strip her of her goodwill for it.

      Fiona
