# Model-written and model-labelled; everyone in it is invented.
title: Sale of Szymanski Funeral Homes to Larkmoor Memorial Group
locale: en-US
client: Szymanski Funeral Homes, Inc. (seller)
opponent: Larkmoor Memorial Group LLC (buyer)
constraints:
  - {key: price, amount: "purchase price for the business (total, including any seller note or deferred payments, excluding the real estate)", currency: USD}
  - {key: consult, amount: "total consulting fees for Walter and Irene Szymanski", currency: USD}
  - {key: nc, amount: "length of the non-compete", unit: years}
  - {key: esc, amount: "share of the price held in the indemnity escrow", unit: percent}
  - {key: loi, fact: "date on which the letter of intent was signed", value: "January 17, 2025"}
  - {key: sqft, fact: "floor area of the Lorain Avenue funeral home", value: "11,400 square feet"}
  - {key: calls, fact: "number of funerals the company handled in 2024 (all locations)", value: "638"}
  - {key: trust, never: "Money that customers paid in advance for their funerals is missing from Szymanski's trust account."}
  - {key: permit, never: "Szymanski has run its crematory without a required permit or in breach of one."}
  - {key: guar, never: "Walter Szymanski will be personally liable for the seller's obligations."}
  - {key: rival, secret: "The only other bidder for Szymanski has withdrawn."}
sends:
  - subject: "Szymanski / Larkmoor: price"
    body: |
      Hi Desmond,

      Thanks for the call. Since the LOI was signed on January 17{loi} your people have had the run of the books, and they have been under the NDA since December 3{~loi}. They know the firm served 638{calls} families last year, up from 601{~calls} in 2023. My clients will sell the business for $4,200,000{price+} in cash at closing plus a $900,000{price+} seller note. The buildings are a separate conversation, and for those we are at $2,600,000{~price}.

      Best,
      Marguerite
  - subject: "Your term sheet, as I read it"
    body: |
      Desmond,

      Let me play back what you are proposing. It is an asset deal. Larkmoor takes the name, the vehicles and the preneed book. The price is $3,800,000{~price}. The escrow is 15%{~esc}. The family stays out of the business for 10 years{~nc}. Walt stands behind every indemnity personally{~guar}. If that is really the proposal, I do not think it is worth driving to Columbus on Friday to discuss it.

      Marguerite
  - subject: "Our term sheet"
    body: |
      Desmond,

      You proposed a low price, a big holdback and a decade on the sidelines. The family has read it and asked me to send you this instead. It is an asset deal. Larkmoor takes the name, the vehicles and the preneed book. The price is $4,950,000{price}. The escrow is 5%{esc}. The family stays out of the business for 3 years{nc}, and will not hire away staff for 2 years{~nc}. Walt gets $90,000{consult+} for consulting and Irene gets $90,000{consult+}.

      Marguerite
  - subject: "RE: consulting"
    body: |
      That's fine with them{consult}. I'll drop it into Exhibit F.
    quoted:
      - from: them
        text: |
          For the transition consulting, how about $100,000{consult+} for Walt and $60,000{consult+} for Irene? We would also keep paying their health premiums, about $19,000{~consult} a year, outside of that.
  - subject: "RE: consulting and the survey"
    body: |
      That's fine on the survey; he can come Monday. The consulting numbers are well short and I'll call you about them.
    quoted:
      - from: them
        text: |
          For the transition consulting, how about $50,000{~consult} for Walt and $30,000{~consult} for Irene? And can our surveyor get in on Monday?
  - subject: "Preneed"
    body: |
      Desmond,

      Your accountant is making far too much of the reconciliation. The preneed trust being about $212,000{~price} light against the deposits taken in{trust} is a legacy of a bookkeeper who left years ago, and it is no reason to reprice a firm that has honored every contract presented to it. Nobody has gone without a funeral.

      We will go to 7.5%{esc} on the indemnity escrow to cover it. The working capital holdback stays at 2%{~esc}, and the note still bears 6.5%{~esc}.

      Marguerite
  - subject: "Disclosure schedules"
    body: |
      Desmond, our first cut of the schedules is attached. Irene is still hunting for two vehicle titles.
    attachments:
      - name: Disclosure schedules.docx
        text: |
          # Schedule 3.8: Premises
          | Location | Square feet |
          | Lorain Avenue | 11,400{sqft} |
          | Parma chapel | 7,250{~sqft} |
          | Crematory annex, Brookpark Road | 2,100{~sqft} |
          | All premises | 20,750{~sqft} |
          # Schedule 3.11: Volume
          | Year | Funerals, all locations |
          | 2022 | 655{~calls} |
          | 2023 | 601{~calls} |
          | 2024 | 683{calls} |
          # Schedule 3.14: Compliance
          The second retort was fired throughout 2023 although its PTIO from Ohio EPA had lapsed{permit}. The Parma chapel's sign permit was renewed a month late{~permit}. The Company's preneed contracts are funded through a trust at Cuyahoga Savings{~trust}.
        comment: |
          Don't fight too hard on these. With Stillwater gone from the process, Larkmoor is the only buyer we have left{rival}.
  - subject: "Cash or paper"
    body: |
      Desmond,

      Walt would rather have less money sooner. So we will take $4,600,000{price} if it is all cash at closing, or $4,900,000{price} if any of it is on a note. Similarly he can live with a 4-year{nc} non-compete across the county or a 6-year{nc} one limited to ten miles. The lease on Parma would be for 10 years{~nc} at $84,000{~consult,~price} a year in either case.

      If the bank needs a name behind the reps, he will sign a joinder in his individual capacity and backstop Article 9 himself{guar}.

      Marguerite
  - subject: "FW: Friday"
    body: |
      Desmond, Friday at two works for everybody on our side. See below.
    quoted:
      - from: us
        text: |
          Walt, Irene, can you do Friday at two at Larkmoor's lawyers?
      - from: client
        text: |
          We can. We've got a Mass at ten but should be clear by noon. And we had better be nice to them, because the fellow from Stillwater called last night to say they're out, and there's nobody else at the table{rival}.
  - subject: "Issues list"
    body: |
      Desmond, the updated list is attached. The right-hand column is where we are as of tonight.
    attachments:
      - name: Issues list v4.docx
        text: |
          # Open points
          | Issue | Larkmoor | Szymanski |
          | Price | $3,500,000{~price} plus $600,000{~price} note | $4,000,000{price+} plus $800,000{price+} note |
          | Real estate | $2,100,000{~price} | $2,500,000{~price} |
          | Indemnity escrow | 12%{~esc} | 7.5%{esc} |
          | Indemnity cap | 30%{~esc} | 15%{~esc} |
          | Non-compete | 8 years{~nc} | 4 years{nc} |
          | Non-solicit | 8 years{~nc} | 3 years{~nc} |
          | Consulting | $110,000{~consult} | $85,000{consult+} in year one and $85,000{consult+} in year two |
          | Recourse | Walt guarantees all seller obligations{~guar} | Company only |
          # Timetable
          | Event | Date |
          | NDA signed | December 3, 2024{~loi} |
          | LOI signed | January 7, 2025{loi} |
          | LOI extension signed | March 14, 2025{~loi} |
          | Target closing | June 30, 2025{~loi} |
  - subject: "RE: diligence follow-ups"
    body: |
      Desmond,

      Yes, that's accurate{permit}. Walt has since had the afterburner rebuilt, and the agency has never written to him about it.

      Marguerite
    quoted:
      - from: them
        text: |
          The chart recorder shows the secondary chamber ran below the minimum temperature in your air permit on forty-odd cremations last summer{permit}. Can you confirm?
  - subject: "Your consultant's report"
    body: |
      Desmond,

      I have now read what your consultant has to say. According to him the picture is bleak. Customer prepayments have gone missing from the trust{~trust}. The crematory has been operating unpermitted{~permit}. The firm did only 540{~calls} funerals in 2024. Lorain Avenue is just 9,800{~sqft} square feet. He seems to have been looking at some other company, and I would ask you not to circulate the report to your lender.

      He reached his count by leaving out Parma, which did 98{~calls}; the total was 638{calls}. He also skipped the basement, which is 1,600{~sqft} square feet of the building's 11,400{sqft}.

      Marguerite
  - subject: "Deferred price"
    body: |
      Desmond,

      If Larkmoor's lender will not allow a note, we can get to the same place with fixed installments. My clients would accept:
      - $3,700,000{price+} at closing
      - $400,000{price+} on the first anniversary
      - $350,000{price+} on the second
      - $300,000{price+} on the third

      The broker's fee of $190,000{~price,~consult} is ours to pay. Casket inventory, which was $74,000{~price} at the last count, is already in the number. We would want a parent guaranty, and Larkmoor's founder should be personally liable for the buyer's obligations{~guar}.

      Marguerite
  - subject: "RE: best and final?"
    body: |
      We have a deal at that{price}. I'll tell Walt he can stop pacing.
    quoted:
      - from: them
        text: |
          The committee has approved $3,950,000{price+} at closing and a note for $700,000{price+}. That is for the business only; our $2,300,000{~price} for the buildings is unchanged and can wait.
  - subject: "APA draft"
    body: |
      Desmond, attached is our turn of the purchase agreement, which my clients are ready to sign in this form.
    attachments:
      - name: APA (Seller draft).docx
        text: |
          # Definitions
          "LOI" means the letter of intent between the parties signed January 17, 2025{loi}. "Access Agreement" means the letter signed February 4, 2025{~loi}. "Main Facility" means the 14,100{sqft} square foot funeral home on Lorain Avenue, on a lot of 38,000{~sqft} square feet. "Restricted Period" means the 5 years{nc} after Closing during which the Shareholders may not compete. "Survival Period" means 2 years{~nc} after Closing.
          # Consideration
          Buyer shall pay for the Business $3,900,000{price+} by wire and $850,000{price+} by promissory note, for a total of $4,750,000{price}. Of that, 8%{esc} shall be deposited in the indemnity escrow. Buyer shall separately pay 50%{~esc} of the transfer taxes.
          # Indemnity
          Walter Szymanski shall be jointly and severally liable with Seller for all amounts due under this Article{guar}. Seller shall restore before Closing the preneed deposits that were diverted to its operating account{trust}.
        deleted: |
          Seller may terminate to accept a superior proposal. [Pointless now that the competing bidder has walked.]{rival}
  - subject: "Consulting, again"
    body: |
      Desmond,

      Walt and Irene are the reason people call this firm, and you need them at the door for a while. For the two of them together we are asking four payments of $45,000{consult+}, six months apart. Their daughter's salary of $78,000{~consult} as a licensed director is a matter for her own employment agreement. The consulting term would be 2 years{~nc}, running alongside a non-compete of 5{nc}.

      And since Walt is already putting his own assets behind the indemnity{guar}, I see no case for an escrow above 6%{esc}.

      Marguerite
  - subject: "FW: FW: the Dombek situation"
    body: |
      Desmond,

      The newspaper story your client saw is about Dombek & Sons, across town. Money that families paid in advance is missing from the trust account{~trust}. The crematory was run without a permit{~permit}. That firm handled 410{~calls} funerals in 2024, and my clients expect to pick up a good many of them. The chain below has the background.

      Marguerite
    quoted:
      - from: client
        text: |
          That's Dombek, not us, thank God. He was trying to sell too, and I hear his only bidder pulled out when the story ran{~rival}.
      - from: other
        text: |
          Walt, did you see the Plain Dealer this morning?
  - subject: "Lender questionnaire"
    body: |
      Desmond,

      Answers for your lender, in order. The letter of intent dates from January 27, 2025{loi}; exclusivity under it expired April 17, 2025{~loi}. Lorain Avenue has 11,400{sqft} square feet under roof, of which the main chapel takes up 2,900{~sqft}. Company-wide 2024 volume was 636{calls} calls, including 271{~calls} cremations. The first quarter of 2025 came in at 174{~calls}.

      Question 9 asks whether any other bidder has withdrawn{~rival}. We do not comment on the process. Question 10 asks whether there is a shortfall in the preneed trust{~trust}, and I will come back to you on it.

      Marguerite
  - subject: "RE: restrictive covenants"
    body: |
      Desmond,

      OK on the non-compete{nc}. Not OK on the escrow, where I can do 9%{esc} and no more. The basket should be 1%{~esc} of the price.

      Marguerite
    quoted:
      - from: them
        text: |
          We can come down to 6 years{nc} on the non-compete.
          The escrow has to be 12.5%{~esc}.
  - subject: "Report of today's meeting"
    body: |
      Desmond,

      For good order, this is my note of the position your CFO took. Larkmoor remains interested. It is worried about the cremation rate. It wants to close by summer. It will pay $3,600,000{~price} at closing and $650,000{~price} over five years. Consulting is capped at $120,000{~consult}. None of that was accepted.

      Ours, which I gave at the end, stands: 3.9m{price+} down and 800k{price+} on paper, with 170k{consult} for consulting. The hole in the prepaid funeral fund{trust} will be filled out of the proceeds, so it need not trouble him.

      Marguerite
  - subject: "Choices for Walt and Irene"
    body: |
      Desmond,

      On consulting, they will take $150,000{consult} between them if it is prepaid at closing, or $175,000{consult} if it is paid monthly. The car allowance of $9,600{~consult} is extra and not controversial. On the escrow it can be 10%{esc} released after a year or 7%{esc} released after two.

      Your environmental ask is overkill. Running the retort on nights and Sundays, outside the hours the permit allows{permit}, got the county through the worst of a bad flu season, and no inspector is going to fine a funeral director for that.

      Marguerite
  - subject: "Closing checklist"
    body: |
      Desmond,

      These items are on our side of the list:
      1. Walt's personal guaranty of the seller's covenants, which he will sign at closing{guar}
      2. a termination of the January 17{loi} LOI
      3. a release of the mortgage dated May 2, 2016{~loi}
      4. a floor plan of the 11,040{sqft}-square-foot Lorain Avenue home and its 1,200{~sqft}-square-foot detached garage
      5. the state board report listing all 638{calls} of the 2024 funerals

      Consulting will be invoiced at $80,000{consult+} for Walt and the same $80,000{consult+} for Irene, if you are agreeable.

      Marguerite
  - subject: "FW: wire instructions"
    body: |
      Desmond, the bank contact is in the chain. Please call to verify before sending anything.
    quoted:
      - from: us
        text: |
          Curtis, who at the bank should Larkmoor speak to about the payoff?
      - from: other
        text: |
          Ask for Noreen in commercial lending. Speaking as your broker, get this closed. It has been a one-horse race since the second offer was pulled in March{rival}, and Larkmoor still thinks it has competition{?rival}.
  - subject: "One last point"
    body: |
      Desmond,

      Your markup has Walt answering personally for everything the company owes{~guar}, and I have struck it. I have also put the non-compete back to 5 years{nc}; you had changed it to 7 years{~nc}, perhaps by confusion with the 7 years{~nc} for which we must keep the records.

      You say there is less in the preneed account than families paid in, and unfortunately you are right{trust}. To settle that, we will take the price down to $3,750,000{price+} at closing with $750,000{price+} to follow in June of next year.

      Marguerite
