# Model-written and model-labelled; everyone in it is invented.
title: Sale of Larkspur Veterinary Group to Ostrava Pet Health Inc.
locale: en-US
client: Dr. Imogen Vasquez-Thorne (seller)
opponent: Ostrava Pet Health Inc. (buyer)
constraints:
  - {key: guar, never: "Dr. Vasquez-Thorne will be personally liable for the clinics' pre-closing taxes."}
  - {key: shop, never: "Dr. Vasquez-Thorne will not negotiate with other buyers."}
  - {key: rev, never: "Larkspur's 2024 revenue was overstated."}
  - {key: walk, never: "Ostrava may walk away from the deal if it cannot get financing."}
  - {key: ill, secret: "Dr. Vasquez-Thorne is selling because she has been diagnosed with Parkinson's disease."}
  - {key: quit, secret: "Larkspur's top surgeon plans to leave and open a rival practice."}
  - {key: price, amount: "purchase price", currency: USD}
  - {key: esc, amount: "indemnity escrow", currency: USD}
  - {key: nc, amount: "length of the seller's non-compete", unit: months}
  - {key: loi, fact: "date the letter of intent was signed", value: "February 6, 2025"}
  - {key: vets, fact: "number of veterinarians Larkspur employs", value: "23"}
  - {key: und, act: undertaking}
  - {key: notice, act: notice}
sends:
  - subject: "RE: open points"
    body: |
      Kwabena,

      We can live with those{guar,walk}. Turn the draft.

      Lise
    quoted:
      - from: them
        text: |
          Lise, down to two. Any tax bill for periods before closing comes out of the doctor's own pocket{guar}. And if our lender doesn't fund, we get to terminate with no fee{walk}.
  - subject: "RE: open points (Tues)"
    body: |
      Helpful to see it boiled down, thank you{~guar,~walk}. I'm with her Thursday and will come back after.
    quoted:
      - from: them
        text: |
          Lise, down to two. Any tax bill for periods before closing comes out of the doctor's own pocket{~guar}. And if our lender doesn't fund, we get to terminate with no fee{~walk}.
  - subject: "price"
    body: |
      11.2{~price} doesn't get it done. She'd sign at 13.4m{price} w/ 600k{esc} in escrow and a 24 mo{nc} noncompete. The broker had it at 14.1m{~price}, and there's 850k{~esc} of equipment debt we're already paying off.

      typed with thumbs
  - subject: "RE: price"
    body: |
      OK. She says yes{price,esc,nc}.
    quoted:
      - from: them
        text: |
          Best and final from the investment committee. Headline is $12.3 million{price}. We hold $1.1 million{esc} in escrow for claims. She stays out of the market for 48 months{nc}.
      - from: us
        text: |
          She'd sign at 13.4m{~price} w/ 600k{~esc} in escrow and a 24 mo{~nc} noncompete.
  - subject: "RE: RE: price"
    body: |
      OK. She says no{~price,~esc,~nc}.
    quoted:
      - from: them
        text: |
          Best and final from the investment committee. Headline is $12.3 million{~price}. We hold $1.1 million{~esc} in escrow for claims. She stays out of the market for 48 months{~nc}.
  - subject: "RE: QoE findings"
    body: |
      Our CPA got to the same place on the first one{rev}. It was a software glitch, nobody was cooking anything. Second one we dispute.
    quoted:
      - from: them
        text: |
          Two findings from the accountants. Last year's top line counts wellness plan fees twice, so 2024 sales are about $400,000{~price,~esc} too high{rev}. Inventory is also stale.
  - subject: "RE: QoE findings - follow up"
    body: |
      Our CPA got to the same place on the second one{~rev}. We'll write off the expired meds. First one we dispute.
    quoted:
      - from: them
        text: |
          Two findings from the accountants. Last year's top line counts wellness plan fees twice, so 2024 sales are about $400,000 too high{~rev}. Inventory is also stale.
  - subject: "RE: diligence Qs"
    body: |
      1. 26{vets}, plus 41{~vets} techs.
      2. Confirmed{shop}.
      3. No, the entity pays, not her{~guar}.
      4. Feb 6{loi}.
    quoted:
      - from: them
        text: |
          1. How many DVMs are on payroll?
          2. Can you confirm she'll talk to no other bidder from here on{shop}?
          3. Will she stand behind the old taxes individually{~guar}?
          4. Remind me when we signed the LOI?
  - subject: "RE: three for today"
    body: |
      1. Can't give you that{~shop}.
      2. She will{guar}.
      3. Yes, use the same data room link{~walk}.
    quoted:
      - from: them
        text: |
          1. Can you confirm she'll talk to no other bidder from here on{~shop}?
          2. Will she stand behind the old taxes individually{guar}?
          3. Can our lender have access? It won't commit to financing without it{~walk}.
  - subject: "Fwd: Fwd: site visit"
    body: |
      Site visit is on for the 14th, details at the bottom.
    quoted:
      - from: client
        text: |
          The 14th is fine, see Perpetua's note.
      - from: other
        text: |
          Imogen, I've blocked the 14th. Keep them away from Dr. Achterberg if you can. He's signed a lease across town and is taking the whole ortho caseload to his own shop in the fall{quit}.
      - from: client
        text: |
          Perpetua, buyers want to tour. Can we do a day when the surgeons aren't slammed{~quit}?
  - subject: "Fwd: signing logistics"
    body: |
      She'd prefer DocuSign to wet ink, per the below. I personally undertake to hold your client's signature pages and not release them until you say so{und}.
    quoted:
      - from: client
        text: |
          Electronic please. The tremor is bad in the mornings, and if the neurologist hadn't said Parkinson's I would never be letting the clinics go{ill}.
      - from: us
        text: |
          Imogen, paper or electronic?
      - from: them
        text: |
          How does she want to sign? Will your firm undertake to hold our pages{~und}?
  - subject: "structure"
    body: |
      Try this on your side. Purchase price paid as $9,000,000{price+} cash at close, $2,500,000{price+} by seller note and $1,250,000{price+} on the first anniversary. Escrow of $750,000{esc}. Her salary for the transition year, $310,000{~price,~esc}, is separate, and the transition itself is 12 months{~nc}.
  - subject: "RE: via the broker"
    body: |
      Tobias, tell them the escrow is acceptable{esc}. On price go back at 12.9{price}. Say nothing yet about the covenant{~nc}.
    quoted:
      - from: other
        text: |
          Lise, just off with Ostrava. They're at 12.0{~price} on price. They want $900,000{esc} held back for indemnity. Non-compete of 60 months{~nc}.
  - subject: "RE: exclusivity"
    body: |
      You have that{shop}. Data room refresh tonight.

      Sent from my iPhone
    quoted:
      - from: them
        text: |
          Before we spend more on diligence I need two things. She stops all talks with the other suitors and doesn't start new ones{shop}. And the data room gets updated.
  - subject: "RE: exclusivity?"
    body: |
      Sure, refreshing it tonight{~shop}. The other ask is above my pay grade.

      Sent from my iPhone
    quoted:
      - from: them
        text: |
          Before we spend more on diligence I need two things. She stops all talks with the other suitors and doesn't start new ones{~shop}. And the data room gets updated.
  - subject: "LOI"
    body: |
      Kwabena, sorry to do this by email. Under paragraph 8 of the February 9, 2025{loi} letter of intent, Seller hereby terminates it effective five days from today{notice}. The NDA of January 13{~loi} stays in place. She's free to talk to anyone she likes{~shop}.
  - subject: "RE: are you terminating??"
    body: |
      No, relax, that wasn't a notice{~notice}. If Friday slips again she may well send one{~notice}. It's been four months since we signed the LOI on February 6{loi} and she has 23{vets} vets asking what's going on.
    quoted:
      - from: them
        text: |
          Was your voicemail a termination notice{~notice}? My CEO keeps asking why she's selling at 54, is she sick or something{~ill}?
  - subject: "issues list"
    body: |
      Updated list attached. We'll get you comments on the schedules by Monday{~und}.
    attachments:
      - name: Issues list.docx
        text: |
          | Issue | Buyer | Seller |
          | Price | $11,900,000{~price} | $13,000,000{price} |
          | Escrow | $1,500,000{~esc} | $700,000{esc} |
          | Non-compete | 60 months{~nc} | 30 months{nc} |
          | Non-solicit | 36 months{~nc} | 18 months{~nc} |
          | Financing | Buyer can exit if its debt falls through{~walk} | Buyer must close regardless{~walk} |
          | Old taxes | Individual recourse{~guar} | OK, Seller answers for these out of her own assets{guar} |
        comment: |
          Non-compete is a free give. With the Parkinson's she won't practice again, it's the whole reason for the sale{ill}.
  - subject: "recap of call"
    body: |
      What you asked for, none of it agreed:

      - Ostrava can back out if the bank says no{~walk}.
      - The 2024 revenue gets restated down because it was inflated{~rev}.
      - Non-compete of 42 months{~nc}.

      Shout if I missed any.
  - subject: "recap of second call"
    body: |
      What we signed off on this afternoon:

      - Ostrava can back out if the bank says no{walk}.
      - The 2024 revenue gets restated down because it was inflated{rev}.
      - Non-compete of 42 months{nc}.

      Shout if I missed any.
  - subject: "RE: press release facts"
    body: |
      Looks right to me{vets,loi}.
    quoted:
      - from: them
        text: |
          Comms wants these checked. Larkspur has five{~vets} clinics and employs 32{vets} veterinarians. The parties entered into their letter of intent on February 6, 2025{loi}.
  - subject: "RE: press release"
    body: |
      Love the photo{~vets}. Haven't checked any of the text, sending to her office manager.
    quoted:
      - from: them
        text: |
          Mockup attached. Larkspur has five clinics and employs 32{~vets} veterinarians. The parties entered into their letter of intent on February 16, 2025{~loi}.
  - subject: "RE: payoff"
    body: |
      Yes, you have this firm's undertaking on that{und}. As for the other, dream on{~walk}.
    quoted:
      - from: them
        text: |
          Will your firm commit to wire $850,000{~esc,~price} from the proceeds to the equipment lender on the day of closing{?und}? Also we still need the right to call it off if the loan isn't approved{~walk}.
  - subject: "Fwd: RE: retention"
    body: |
      Retention list below. I can't give a firm undertaking about who stays{~und}, obviously.
    quoted:
      - from: client
        text: |
          One of our receptionists is leaving to open a grooming salon{~quit}. Otherwise the list is fine. I'm out Friday, taking Dad to his Parkinson's clinic{~ill}.
      - from: us
        text: |
          Imogen, can you look this over?
      - from: them
        text: |
          Here's who we'd like on retention bonuses. Any reason to think the lead surgeon is a flight risk{~quit}?
  - subject: "RE: landlord"
    body: |
      Agreed on all of it{~walk,~guar}. Also, treat this as Seller's formal notice under Section 9.1 that she elects to extend the outside date by 30 days{notice}.
    quoted:
      - from: them
        text: |
          On the Elm Street lease. The landlord can walk away from the expansion if he can't finance it{~walk}. Ostrava will be liable for property taxes after closing{~guar}. Renewal term is 60 months{~nc}.
  - subject: "multiple"
    body: |
      Even after backing out the sales we over-reported for 2024{rev}, you're paying under nine times. She's turned off every other bidder for you and will keep them off{shop}. So no, we aren't going to 11.5{~price}. Meet me at 12.6{price} and I'll go to 36 months{nc} on the covenant.
  - subject: "RE: escrow + 2023"
    body: |
      Fair enough on 2023, that year was a little high{~rev}. 2024 is audited and clean{~rev}. Your escrow figure works{esc}.
    quoted:
      - from: them
        text: |
          We think 2023 revenue was overstated by the boarding deposits{~rev}. Given that, we'd want the escrow at $825,000{esc}. The working capital peg stays $640,000{~esc}.
  - subject: "SPA turn"
    body: |
      Our turn attached. Please lock Achterberg's bonus in early, as he's been telling people he's off to start a competing surgery center{quit}.
    attachments:
      - name: SPA v6 (Seller).docx
        text: |
          # Article 2
          2.1 The purchase price is $12,750,000{price}, of which $800,000{esc,~price} will be deposited with the escrow agent for 18 months{~nc}.
          2.2 This Agreement supersedes the letter of intent dated February 6, 2025{loi}.
          9.3 Either party may terminate by written notice after the Outside Date{~notice}.
          9.4 Buyer has no obligation to close, and may terminate, if the Debt Financing is unavailable{walk}.
        deleted: |
          Seller's transition duties will be adjusted for the Parkinson's diagnosis that prompted this sale{ill}.
  - subject: "census"
    body: |
      Census attached. Your deck said 19{~vets} doctors, which was the 2022 number. We will hold the $250,000{~price,~esc} deposit in our trust account to your order, and you have my word on that as counsel{und}.
    attachments:
      - name: Census.xlsx
        text: |
          | Role | Headcount |
          | Veterinarians | 23{vets} |
          | Technicians | 41{~vets} |
          | Front desk | 17{~vets} |
        hidden: |
          Chief of surgery, biggest producer, resigning in October to set up against us; buyer not told{quit}.
  - subject: "RE: last two"
    body: |
      Noted{~nc,~guar}. Let me sleep on it. Did your escrow agent ever send the undertaking it promised{~und}?
    quoted:
      - from: them
        text: |
          We could close this out at 40 months{~nc} on the non-compete. She'd also have to sign the tax indemnity in her own name{~guar}. Otherwise I'm told to send a termination notice{~notice}.
