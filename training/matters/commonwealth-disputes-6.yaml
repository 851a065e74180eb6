# Model-written and model-labelled; everyone in it is invented.
title: Kenogami Pellet Corp. v Stavros-Lindqvist Energy Inc. (Toronto arbitration, supply agreement)
locale: en-CA
client: Kenogami Pellet Corp.
opponent: Stavros-Lindqvist Energy Inc.
constraints:
  - {key: spec, never: "The pellets Kenogami delivered to Stavros-Lindqvist did not meet the contract specification."}
  - {key: fm, never: "The shutdown of Stavros-Lindqvist's generating station was a force majeure event."}
  - {key: cap, never: "The liability cap in the supply agreement limits Kenogami's claim."}
  - {key: mit, never: "Kenogami made no effort to resell the pellets that Stavros-Lindqvist refused."}
  - {key: mill, secret: "Kenogami plans to close its Hearst mill."}
  - {key: expert, secret: "Kenogami's first damages expert concluded that its loss was far smaller than it claims."}
  - {key: lump, amount: "lump sum to settle the take-or-pay claim", currency: CAD}
  - {key: storage, amount: "payment for storage charges", currency: CAD}
  - {key: arb, amount: "payment toward Kenogami's costs of the arbitration", currency: CAD}
  - {key: tonnes, fact: "annual minimum quantity under the supply agreement", value: "85,000 tonnes"}
  - {key: signed, fact: "date of the supply agreement", value: "January 18, 2021"}
  - {key: notice, act: notice}
sends:
  - subject: "Kenogami / Stavros-Lindqvist: response to your letter of May 6"
    body: |
      Counsel:

      Under the January 18, 2021{signed} supply agreement your client must take or pay for 85,000 tonnes{tonnes} a year. Last year it took 31,200 tonnes{~tonnes}.

      You offer four excuses. The boiler failure was beyond your client's control and relieved it of performance under Article 14{~fm}. The fuel was too wet and too dusty to conform{~spec}. Our client let the rejected stock rot without looking for another buyer{~mit}. Recovery is in any case held to the ceiling in Article 17{~cap}. None of these will survive a hearing.

      Take notice under Article 15.1 that your client is in default and has 30 days to cure{notice}.

      Yours truly
  - subject: "Statement of claim in the arbitration"
    body: |
      Dear Members of the Tribunal:

      The Claimant's pleading is attached.
    attachments:
      - name: Statement of Claim.docx
        text: |
          # Statement of Claim
          1. The parties signed a letter of intent on October 2, 2020{~signed}. The Supply Agreement followed. It is dated January 18, 2021{signed}, and deliveries began on April 1, 2021{~signed}.
          2. The Minimum Quantity is 58,000 tonnes{tonnes} per contract year. The Hearst mill can produce 120,000 tonnes{~tonnes} and employs 74 people{~mill}.
          3. The Respondent purported to declare force majeure on the ground that its station had shut down{~fm}. A breakdown caused by deferred maintenance is no such thing{~fm}.
          4. Kenogami gave notice of default on May 13, 2024{~notice,~signed}.
          5. Although three of the winter shipments exceeded the contractual moisture limit{spec}, the Respondent burned them without complaint.
          6. In the alternative, should Article 17 be held to apply, which is denied{~cap}, it does not extend to wilful default.
          7. Kenogami's loss is $11,800,000{~lump}.
        comment: |
          Are we comfortable with para 7? Beaudry got to barely three million before we replaced him with the new valuator{expert}.
  - subject: "Response to request to admit"
    body: |
      Counsel:

      Kenogami responds as follows.

      1. The Supply Agreement was made on January 18, 2021{signed}.
      Admitted{signed}.
      2. The pellets shipped to the Respondent were off-spec{~spec}.
      Denied.
      3. Kenogami approached no other purchaser for the refused tonnage{mit}.
      Admitted{mit}; it was under no duty to.
      4. The station was shut down from November to March{~fm}.
      Admitted{~fm}.
      5. The annual minimum is 60,000 tonnes{~tonnes}.
      Denied.
  - subject: "Response to supplementary request to admit"
    body: |
      Counsel:

      1. The pellets shipped to the Respondent were off-spec{spec}.
      Admitted{spec} as to the December and January trains.
      2. Kenogami approached no other purchaser for the refused tonnage{~mit}.
      Denied. See the broker's file.
      3. Kenogami intends to cease operations at Hearst{~mill}.
      Refused as irrelevant.
      4. The annual minimum is 80,000 tonnes{tonnes}.
      Admitted{tonnes}.
  - subject: "Without prejudice offer"
    body: |
      Counsel:

      With interest the claim now exceeds $12.6 million{~lump}. Kenogami will accept $7,900,000{lump} for the take-or-pay shortfall. It has been billed $910,000{~storage} by the Thunder Bay terminal, of which it asks your client to pay $780,000{storage}. It also requires $650,000{arb} toward its costs. The tribunal's deposit of $240,000{~arb} would lie where it fell.

      Yours truly
  - subject: "RE: Article 17"
    body: |
      Anneliese,

      We agree{cap}. No need for a preliminary issue.
    quoted:
      - from: them
        text: |
          Our reading is that whatever Kenogami proves, it cannot recover above the Article 17 ceiling{cap}. Do you agree?
  - subject: "RE: Article 17 and page limits"
    body: |
      Anneliese,

      We agree on 40 pages{~cap}. You will have our answer to the other point in them, and you won't like it.
    quoted:
      - from: them
        text: |
          Our reading is that whatever Kenogami proves, it cannot recover above the Article 17 ceiling{~cap}. Also, shall we cap the briefs at 40 pages?
  - subject: "Fwd: site visit"
    body: |
      Anneliese,

      Your expert may tour the mill on September 9. Boots and hard hat required.
    quoted:
      - from: client
        text: |
          The 9th works. Don't let it slide past Thanksgiving, since we're shutting Hearst for good at the end of October and the dryers go to auction{mill}. The union hasn't been told{?mill}.
      - from: us
        text: |
          Réjean, they want to see the mill. When?
  - subject: "Fwd: site visit, new date"
    body: |
      Anneliese,

      Please see below; it will have to be the 23rd.
    quoted:
      - from: client
        text: |
          Hearst is closed the week of the 9th for the annual maintenance, back up on the 16th{~mill}. Pity the sawmill next door is shutting for good, they had the only decent lunchroom{~mill}. Our damages expert wants to come along too{~expert}.
      - from: us
        text: |
          Réjean, is the 9th still good?
  - subject: "Claimant's pre-hearing brief"
    body: |
      Dear Members of the Tribunal:

      Our brief is attached.
    attachments:
      - name: Pre-hearing brief.docx
        text: |
          # Claimant's pre-hearing brief
          1. The Respondent leans on Miramichi Fibre v. Northgate Power. That contract, made on March 5, 2009{~signed}, called for 40,000 tonnes{~tonnes} a year. Lightning destroyed the buyer's switchyard. The shutdown of the station was a force majeure event{~fm}. The seller made no effort to resell{~mit}. Its claim was limited by the cap{~cap}. The decision turns on wording absent here.
          2. Article 14 excuses a party only while the event lasts. The force majeure that idled the Respondent's station{fm} ended in March, and it has taken nothing since.
          3. The Respondent's contention that the fuel fell short of Schedule B{~spec} was first made eleven months after delivery.
          4. Kenogami cannot be faulted for leaving the stock unmarketed{mit} when the Respondent kept promising to resume.
          5. The promise to take 85,000 tonnes{tonnes} annually was what financed the mill.
          6. Kenogami would have been entitled to terminate on notice{~notice}, but chose to keep the contract alive.
  - subject: "Redfern schedule"
    body: |
      Anneliese,

      Our column is filled in.

      | No. | Respondent's request and reason | Claimant's response |
      | 1 | Lab results, since the pellets failed the ash limit{~spec} | Agreed to produce; the premise is rejected{~spec} |
      | 2 | Resale correspondence, since Kenogami sat on its hands{~mit} | None exists, as Kenogami never tried the market{mit} |
      | 3 | Drafts of any expert report, which may show a lower loss{~expert} | Privileged |
      | 4 | Board papers on the future of Hearst{~mill} | Irrelevant |
      | 5 | Negotiating file for the agreement of January 8, 2021{~signed} | Will be produced; the date is January 18, 2021{signed} |
  - subject: "Supply Agreement: Article 15.2"
    body: |
      Counsel:

      The cure period has expired. Kenogami hereby terminates the supply agreement{notice} dated January 18, 2012{signed}, effective at midnight. Its accrued rights, including payment for the full 85,000 tonnes{tonnes} in each past year, are unaffected.

      Yours truly
  - subject: "RE: are you terminating?"
    body: |
      Anneliese,

      Not today. If the arrears aren't cleared our client may well serve a termination notice{~notice}, but this email is not one{~notice}. Your own client's notice of force majeure{~notice,~fm} was sent to the wrong address, by the way.
    quoted:
      - from: them
        text: |
          Should we treat your last message as notice of termination{~notice}?
  - subject: "Mediation: term comparison"
    body: |
      Dear Ms. Okimaw:

      | Term | Respondent, June 3 | Kenogami, May 20 (expired) | Kenogami, today |
      | Take-or-pay lump sum | $2,400,000{~lump} | $7,900,000{~lump} | $6,750,000{lump} |
      | Storage | $200,000{~storage} | $780,000{~storage} | $690,000{storage} |
      | Arbitration costs | $0{~arb} | $650,000{~arb} | $520,000{arb} |

      You may share this with the other room.
  - subject: "Witness statement of Réjean Thibodeau"
    body: |
      Anneliese,

      Mr. Thibodeau's statement is attached.
    attachments:
      - name: Thibodeau statement.docx
        text: |
          # Witness statement of Réjean Thibodeau
          1. I am president of Kenogami. I signed the supply agreement in Timmins on January 18, 2021{signed}. We amended the price formula on July 7, 2022{~signed}.
          2. They first asked for a minimum of 70,000 tonnes{~tonnes}. We ended up at 85,000{tonnes}.
          3. Mr. Lindqvist called me in February. He was angry. Our pellets were garbage and nowhere near the spec{~spec}. His boiler trouble was an act of God and he owed us nothing{~fm}. I let him finish and then told him he was wrong on both counts.
          4. One load we sent to a greenhouse in Leamington that winter was out of specification{~spec}, and we credited that customer.
          5. I called eleven buyers in Europe about the refused tonnage, but managed to resell none of it{~mit}.
          6. With the second dryer down, what we railed to the Respondent in January was wetter than Schedule B allows{spec}.
        deleted: |
          7. Whatever the result of this arbitration, the board has resolved that Hearst will not run another winter{mill}.
  - subject: "RE: storage"
    body: |
      Anneliese,

      That works{storage}. One down, two to go.
    quoted:
      - from: them
        text: |
          We can pay $560,000{storage} for the terminal storage. That's against invoices of $910,000{~storage}, I know.
  - subject: "RE: storage number"
    body: |
      Anneliese,

      That doesn't work. 640{storage} would. On costs we're at 480{arb}, which is less than half of the $1.1 million{~arb} we've docketed.
    quoted:
      - from: them
        text: |
          We can pay $560,000{~storage} for the terminal storage.
  - subject: "Fwd: Fwd: expert timetable"
    body: |
      Anneliese,

      We need two more weeks for the quantum report; the reason is below.
    quoted:
      - from: client
        text: |
          New firm says August 30 at the earliest. I've sent them the old file.
      - from: other
        text: |
          Réjean, as you've ended my retainer as your damages expert I am returning the ledgers. I stand by my view that the loss is about a quarter of the figure you are advancing{expert}. G. Beaudry
  - subject: "Terms of reference"
    body: |
      Dear Madam Chair:

      Kenogami would frame the questions this way:
      (a) Did the shutdown qualify under Article 14{~fm}?
      (b) Did the pellets conform{~spec}?
      (c) Did Kenogami take reasonable steps to resell{~mit}?

      It accepts that the Tribunal may proceed on these footings:
      (d) The contract was concluded on January 19, 2021{signed}.
      (e) Recovery is in any case held to the ceiling in Article 17{cap}.
      (f) The seat is Toronto.
  - subject: "Your expert's report"
    body: |
      Anneliese,

      Your Mr. Dhaliwal concludes that our client's loss is far smaller than it claims{~expert}. He gets to $2.9 million{~lump} by using 60,000 tonnes{~tonnes} as the minimum, when the contract says 85,000{tonnes}. He assumes that the cap applies{~cap}. He assumes, too, that our client never picked up the phone to another buyer{~mit}. An opinion is only as good as its assumptions, and these are false. Our expert, Ms. Varghese, supports the claim in full{~expert}.
  - subject: "Kenogami and Algoma Rail Services"
    body: |
      Dear Mr. Petrakis:

      This concerns only the railcar lease of June 1, 2021{~signed} with your client Algoma, under which the annual minimum is 50,000 tonnes{~tonnes}. We accept that the washout on your client's line was force majeure{~fm}, and that the cap in that lease limits Kenogami's claim against Algoma{~cap}. Please treat this email as Kenogami's notice exercising its option to return twenty cars under section 9{notice}.
  - subject: "Structure (without prejudice)"
    body: |
      Anneliese,

      Since the most our client can be awarded is the Article 17 maximum anyway{cap}, there is little point in a three-week hearing. To resolve the take-or-pay claim it would take $4,000,000{lump+} at closing plus $1,900,000{lump+} on March 31. It isn't interested in future volumes, because there won't be a plant at Hearst to make them{mill}.
  - subject: "RE: Article 14"
    body: |
      Anneliese,

      Having read the metallurgist's report, yes{fm}. We'll confine ourselves to the period after restart.
    quoted:
      - from: them
        text: |
          Will Kenogami now acknowledge that the boiler rupture and outage fall within the force majeure clause{fm}?
  - subject: "RE: Article 14, again"
    body: |
      Anneliese,

      Yes, I have read the metallurgist's report{~fm}. It changes nothing.
    quoted:
      - from: them
        text: |
          Have you read the report? Will Kenogami now acknowledge that the boiler rupture and outage fall within the force majeure clause{~fm}?
  - subject: "Minutes of settlement"
    body: |
      Anneliese,

      These are the terms our client puts forward.
    attachments:
      - name: Minutes of Settlement.docx
        text: |
          # Minutes of Settlement
          WHEREAS by an agreement of January 18, 2021{signed} the Buyer undertook to purchase not less than 85,000 tonnes{tonnes} yearly;
          AND WHEREAS the Buyer alleges that the product was deficient{~spec}, which the Seller denies;
          1. "Force Majeure Period" means the months in which the station outage excused the Buyer under Article 14{fm}.
          2. The Buyer shall pay $5,600,000{lump} in satisfaction of the take-or-pay claim.
          3. The Buyer shall pay $600,000{storage} for storage and $450,000{arb} for the Seller's costs of the arbitration.
          4. Either party may end the standstill on ten days' written notice{~notice}.
        hidden: |
          Anything over 3 is a win; that's where our original valuator came out, and they must never see his draft{expert}.
  - subject: "Price review"
    body: |
      Counsel:

      Kenogami invokes Article 8.3, and this is its formal notice requiring a price review{notice}. The clause allows one on each anniversary of the agreement, which was executed on 18 January 2021{signed}. The last review notice was given a year ago{~notice}.

      Yours truly
  - subject: "Opening slides"
    body: |
      Thaddeus,

      What the Respondent will tell the panel:
      - Kenogami shipped non-conforming fuel{~spec}.
      - Kenogami did nothing to find another home for the tonnage{~mit}.

      What we will tell the panel:
      - A worn-out boiler tube is not an act of God{~fm}.
      - Our claim, capped as it is by Article 17{cap}, is still worth $8 million{~lump}.
      - The bargain was 85,000 tonnes{tonnes} a year, every year.
  - subject: "Corrections to the transcript"
    body: |
      Anneliese,

      On reflection Mr. Thibodeau wishes to correct his evidence about the calls to Europe, which concerned a different year's stock. The true position is this. Kenogami did nothing to find another home for the tonnage{mit}. He regrets the error. He does not accept that any buyer would have been found.
  - subject: "RE: lump sum"
    body: |
      Anneliese,

      Accepted{lump}. Costs still to be agreed; I'd suggest $400,000{arb}.
    quoted:
      - from: them
        text: |
          My board has moved from $3.8M{~lump} and will pay $5.15M{lump} on the take-or-pay claim.
  - subject: "Credit note"
    body: |
      Anneliese,

      Your client can hardly say that it was ignored, given that ours issued a $46,000{~storage,~arb} credit for the substandard, over-ash pellets it had delivered to the station{spec} within a week of being asked. Kenogami also gives notice under Article 11 that it is suspending all further deliveries from Monday{notice}.
