# Model-written and model-labelled; everyone in it is invented.
title: Vandersloot Castings, Inc. v. Prairie Titan Equipment Co.
locale: en-US
client: Vandersloot Castings, Inc. (plaintiff and seller)
opponent: Prairie Titan Equipment Co. (defendant and buyer)
constraints:
  - {key: spec, never: "The axle housings that Vandersloot delivered to Prairie Titan failed to meet the contract's hardness specification."}
  - {key: oral, never: "Vandersloot agreed to release Prairie Titan from the minimum purchase commitment."}
  - {key: rej, never: "Prairie Titan rejected the housings in time."}
  - {key: mit, never: "Vandersloot made no effort to resell the housings after Prairie Titan canceled."}
  - {key: sale, secret: "The Vandersloot family is negotiating to sell the company."}
  - {key: wit, secret: "Vandersloot's quality manager, Orrin Pflueger, has been fired for falsifying test certificates."}
  - {key: sum, amount: "settlement payment on the invoices and lost profits (excluding tooling and remaining stock)", currency: USD}
  - {key: tool, amount: "price for the tooling", currency: USD}
  - {key: stock, amount: "price for the finished housings still in Vandersloot's warehouse", currency: USD}
  - {key: signed, fact: "date on which the Supply Agreement was signed", value: "January 18, 2021"}
  - {key: owed, fact: "total of the unpaid invoices, before interest", value: "$742,800"}
sends:
  - subject: "Vandersloot v. Prairie Titan - partial summary judgment"
    body: |
      Dear Ms. Blackwood-Reyes:

      Enclosed is a copy of our brief. I trust the schedule we agreed on at the status conference still suits you.
    attachments:
      - name: Brief in support.docx
        text: |
          # Plaintiff's Brief in Support of Partial Summary Judgment
          The parties signed the Supply Agreement on January 18, 2021{signed}, and deliveries began on April 5, 2021{~signed}. Prairie Titan took the housings, built them into combines, and left invoices totaling $742,800{owed} unpaid.
          It now invokes Ruhland Forge v. Agri-Dyne, another suit by a foundry against an equipment maker. The housings there were softer than the contract required{~spec}. The buyer rejected them within the time allowed{~rej}. The seller then let the goods rust in its yard without calling a single other customer{~mit}. Judgment for the buyer naturally followed.
          Ruhland is no help to a buyer that used the goods. Vandersloot's housings, though a few points under the specified Brinell range{spec}, have run three harvests without a failure. And Prairie Titan's prompt and timely rejection{rej} was undone when it went on to install the very parts it had refused.
  - subject: "The counterclaim"
    body: |
      Dear Ms. Blackwood-Reyes:

      I have your counterclaim, and if I follow it, it goes like this. Our castings came in below the hardness minimum{~spec}. Your people turned them down well inside the thirty days{~rej}. Then Hendrik Vandersloot, over a steak in Des Moines, let your client out of the annual minimums{~oral}. In forty years of practice I have seldom seen so much built on so little, and we deny the lot.

      We will answer within the rule. Meanwhile your client owes $724,800{owed} on the invoices, and interest of $61,300{~owed} has accrued on top.
  - subject: "Mr. Vandersloot's errata sheet"
    body: |
      Dear Ms. Blackwood-Reyes:

      Having gone over the transcript with my client, I can tell you what his testimony at trial will be, and it is the truth of the matter. Your president asked for relief because orders were down. Then Hendrik Vandersloot, over a steak in Des Moines, let your client out of the annual minimums{oral}. It was never put in writing, however, and Section 14 of the agreement of January 8, 2021{signed} requires a signed amendment. That is the ground on which we will stand.
  - subject: "Answers to Defendant's requests to admit"
    body: |
      Counsel:

      Plaintiff answers as follows, reserving the right to supplement.

      REQUEST 3: The housings in Lots 41 through 48 tested below the contractual hardness range{~spec}.
      ANSWER: Denied. Your client's tester was out of calibration.
      REQUEST 4: Prairie Titan gave notice of rejection within the period that the agreement allows{rej}.
      ANSWER: Admitted{rej}.
      REQUEST 5: After the cancellation, Vandersloot offered the housings to no other buyer and made no attempt to do so{~mit}.
      ANSWER: Plaintiff admits that the housings remain unsold and otherwise denies.
      REQUEST 6: The Supply Agreement was executed on February 1, 2021{~signed}.
      ANSWER: Denied. That is its effective date; it was signed on January 18, 2021{signed}.
  - subject: "Amended answers to requests to admit"
    body: |
      Counsel:

      In light of the magistrate judge's order, Plaintiff amends three of its answers.

      REQUEST 4: Prairie Titan gave notice of rejection within the period that the agreement allows{~rej}.
      ANSWER: Denied. The notice came on the fifty-third day.
      REQUEST 5: After the cancellation, Vandersloot offered the housings to no other buyer and made no attempt to do so{mit}.
      ANSWER: Admitted{mit}, the parts being of no use to anybody else.
      REQUEST 8: Some of the housings had surface rust and chipped primer on arrival{~spec}.
      ANSWER: Admitted. Plaintiff further admits that it agreed to postpone the June shipment by a month{~oral}.
  - subject: "Mediation on the 12th"
    body: |
      Dear Judge Thorvaldsen:

      You asked where the parties have been. We sued for $2,900,000{~sum}, made up of $742,800{owed} in unpaid invoices and the balance in lost profits. Last spring we offered to take $2,100,000{~sum}, with $480,000{~tool} for the patterns and dies. Prairie Titan let that expire and proposed $250,000{~sum}, which we declined. The tooling is carried on our books at $395,000{~tool}.

      To get the day started, Vandersloot will accept $1,650,000{sum} on its claims. It will sell the tooling for $410,000{tool} and the housings still on its floor for $360,000{stock}. My client is anxious to be done by year end, since the people who are bidding for the foundry will not close with a lawsuit pending{sale}.
  - subject: "FW: Plant inspection"
    body: |
      Dear Ms. Blackwood-Reyes:

      Your metallurgist may tour the plant on the 20th. My client's note below covers the safety gear. Steel-toed boots are not optional.
    quoted:
      - from: client
        text: |
          Augie, the 20th is good. We supply hard hats and glasses. Lorna will walk them through the lab.
      - from: other
        text: |
          Hendrik, it has to be Lorna. We walked Orrin out the door on Friday after he owned up to signing certs for tests he never ran{wit}. I've told the floor he is taking some personal time{?wit}.
  - subject: "Outline for the deposition of their purchasing director"
    body: |
      Tamsin,

      He has signed an affidavit, and I want him tied to every line before you show him the receiving logs. These are his sworn claims:

      1. The parts did not make the hardness called for in the contract{~spec}.
      2. Vandersloot never lifted a finger to find another buyer{~mit}.
      3. The open invoices come to $518,000{~owed}.

      Then ask, one at a time: who told you that Vandersloot had released the minimums{~oral}? Where is it written down? Why did you budget for the full volume in the following year? Once you have the answers, stop. Young lawyers always ask one question too many.
  - subject: "Final pretrial - uncontested matters"
    body: |
      Dear Ms. Blackwood-Reyes:

      I have never believed in making a jury sit through proof of what everybody knows. You may put these down as conceded by Vandersloot:

      1. The parts did not make the hardness called for in the contract{spec}.
      2. Vandersloot never lifted a finger to find another buyer{mit}.
      3. The open invoices come to $518,000{owed}.

      We will try the questions of acceptance and modification. Your assertion that the rejection was timely{~rej} belongs in the contested section, and I would be obliged if you moved it there.
  - subject: "Statement of genuine disputes"
    body: |
      Counsel: Our response to your statement of facts is enclosed, in the form the local rule prescribes.
    attachments:
      - name: Statement of genuine disputes.docx
        text: |
          # Statement of Genuine Disputes
          | No. | Prairie Titan's asserted fact | Vandersloot's response |
          | 1 | The Supply Agreement was signed on January 28, 2021{signed}. | Agreed. |
          | 7 | The delivered housings were under the specified hardness{~spec}. | Disputed. Every lot passed before shipment. |
          | 9 | Prairie Titan refused the lots within thirty days, as the contract permits{~rej}. | Disputed. Nothing was said for seven weeks. |
          | 11 | In March 2023 Vandersloot excused all further minimum purchases{oral}. | Not disputed{oral}, but there was no consideration. |
          | 14 | Vandersloot acted unreasonably after the cancellation. | Disputed. It did not try to resell because scrap prices were low{mit}. |
        comment: |
          Tamsin, do not cite Pflueger's affidavit for No. 7. Now that he has been let go for faking the test reports I dare not put his name on anything{wit}.
  - subject: "RE: Tooling"
    body: |
      Dear Ms. Blackwood-Reyes:

      Your figure for the tooling is acceptable{tool}. Your client may send a truck once the funds have cleared. What you propose for the housings would not pay for the iron in them, and it is declined with thanks. I remain hopeful that the larger question can be resolved before we pick a jury.
    quoted:
      - from: them
        text: |
          Mr. Lindahl, Prairie Titan will pay $325,000{tool} for the patterns and dies. It will take the warehouse stock off your hands for $90,000{~stock}.
  - subject: "RE: Tooling and the site of the deposition"
    body: |
      Dear Ms. Blackwood-Reyes:

      Your suggestion of Moline is acceptable, and I will engage the reporter. Mr. Vandersloot is fishing in Manitoba and cannot be reached until the 3rd, so your other paragraph must wait for him. I would only remind you that the dies cost $540,000{~tool} to make and that he has a long memory.
    quoted:
      - from: them
        text: |
          Mr. Lindahl, Prairie Titan will pay $325,000{~tool} for the patterns and dies. It would also pay $700,000{~sum} to end the suit.
          Could we hold the next deposition in Moline?
  - subject: "Questions for Dr. Nakagawa-Pohl"
    body: |
      Dear Dr. Nakagawa-Pohl:

      Enclosed is the report of the defendant's metallurgist, whose thesis I would put this way. The castings were shaken out too early. They therefore reached Prairie Titan softer than the specification permits{~spec}. We believe he ground the wrong surface, and we would like to know whether you agree.

      You will also see references to a batch of brake drums that we made for Kettering Trailer under a contract signed on March 9, 2019{~signed}. Those castings failed to meet the hardness specification{~spec}. Kettering rejected them in time{~rej}, and we credited its invoices of $88,400{~owed}. Please explain why a different alloy in a different year tells us nothing.
  - subject: "Your motion to compel"
    body: |
      Dear Ms. Blackwood-Reyes:

      Your motion is a waste of the Court's afternoon. You demand our sales department's call logs in order to prove a failure to mitigate, and you accuse us of stonewalling. There are no logs to produce, since nobody at the foundry went looking for another customer once your client walked away{mit}. Your client, which had the good fortune to be excused from its minimums by mine{oral}, might show a little more grace.

      You also demand every document concerning any possible sale of the company{~sale} and the personnel file of Mr. Pflueger{~wit}. We object to both as boilerplate having nothing to do with this case.
  - subject: "Fwd: Receivables"
    body: |
      Dear Ms. Blackwood-Reyes:

      You asked for our controller's arithmetic, which appears below. The unpaid invoices total $742,800{owed}. The $768,100{~owed} in my last letter mistakenly included freight that your client had already paid.
    quoted:
      - from: client
        text: |
          Augie, nineteen invoices, the largest being $64,200{~owed}. I have left off the late charges as you asked.
      - from: other
        text: |
          Marguerite, send me the same aging report when you have it. The Ohio group wants it for diligence before they firm up their price for Dad's and our shares{sale}. Not a word to the plant until we've signed{?sale}.
  - subject: "Compromise proposal"
    body: |
      Dear Ms. Blackwood-Reyes:

      Judge Thorvaldsen has urged us to make one more move, and we have done so.

      | Item | Our figure at mediation (withdrawn) | Prairie Titan's figure | Vandersloot will now accept |
      | Invoices and lost profits | $1,650,000{~sum} | $700,000{~sum} | $1,380,000{sum} |
      | Patterns and dies | $410,000{~tool} | $280,000{~tool} | $350,000{tool} |
      | Housings in the warehouse | $360,000{~stock} | $90,000{~stock} | $275,000{stock} |

      Should your client prefer to take the housings in two loads, it may pay $150,000{stock+} for the first and $140,000{stock+} for the second. Storing them has cost us $31,000{~stock} so far, which I have not asked you to bear.
  - subject: "Response brief"
    body: |
      Counsel: Our response to your cross-motion is enclosed.
    attachments:
      - name: Response to cross-motion.docx
        text: |
          # Response to Cross-Motion
          Prairie Titan rests its waiver argument on Osterhout Gear v. Midland Harvester. That case concerned a supply agreement signed on January 11, 2008{~signed}. When the farm economy turned, the supplier agreed to release the buyer from its minimum purchases{~oral}. It confirmed as much in two letters, and the buyer closed a plant in reliance. The court found a waiver on those facts.
          Prairie Titan relied on nothing. It says that it rejected the goods within the contract period. So it did{rej}. But it never returned them, and a buyer that keeps the goods must pay for them. Even supposing that the housings had been out of specification, as they were not{~spec}, the remedy under the January 18, 2021{signed} agreement was replacement.
        deleted: |
          An early trial date matters to Plaintiff because its shareholders are in talks to sell the business to a competitor{sale}.
  - subject: "RE: Independent lab results"
    body: |
      Dear Ms. Blackwood-Reyes:

      I have read the report twice and cannot quarrel with your summary{spec}. It gives me no pleasure to say so. You should not suppose that it ends the case, since your client has had the use of the parts and has not paid for them. I will telephone on Monday to discuss where we go from here.
    quoted:
      - from: them
        text: |
          Mr. Lindahl, the neutral lab has reported. All eight lots that your client shipped to us fall short of the contract's Brinell minimum{spec}.
  - subject: "RE: Summary of our call"
    body: |
      Dear Ms. Blackwood-Reyes:

      I cannot quarrel with your summary of the schedule, and you may tell the clerk so. The second paragraph is your own advocacy and formed no part of our conversation. I said only that your client complained about the housings in August{~rej}, and that Mr. Vandersloot had been willing to discuss the minimums{~oral}. Kindly do not put words in my mouth.
    quoted:
      - from: them
        text: |
          To confirm our call: experts by May 1, motions by June 15.
          All eight lots that your client shipped to us fall short of the contract's Brinell minimum{~spec}. We rejected them on time{~rej}.
  - subject: "FW: Witness addresses"
    body: |
      Counsel: The last known addresses that you requested are being gathered, and my client's progress is reported below. Please contact current employees only through me.
    quoted:
      - from: client
        text: |
          Augie, Orrin Pflueger is the quality manager who signed the test certificates on those lots{~wit}. The other name on their list, Dale Voskuil, drove a forklift. We fired him for falsifying his time cards{~wit}.
      - from: other
        text: |
          I'll dig out the addresses. The trucking dispatcher has moved on, because that family sold their company last year{~sale}. Also, we are negotiating to sell the old Plant 2 parking lot to the city, so the archive boxes have been moved{~sale}.
  - subject: "Our other customer, Boone Implement"
    body: |
      Dear Ms. Blackwood-Reyes:

      You have made much of our dealings with Boone Implement, so I will set them out. Boone lost its factory to a tornado in 2022 and canceled an order of gear cases. Vandersloot agreed to release it from the minimum purchase commitment{~oral}. We made no effort to resell those parts{~mit}, and we let Boone have its tooling for $120,000{~tool}. Kindness to one customer is not a course of dealing with another.

      As to your own client, it turned our housings away with days to spare under the inspection clause{rej}, and then used them anyway. That is the case we will try.
  - subject: "RE: Closing the gap"
    body: |
      Delphine,

      You are at 1.05m{~sum} and I was at 1.38{~sum}. Hendrik will take 1.2m{sum} if it is paid this quarter. For the dies, 335k{tool}. He will let the warehouse stock go for 240{stock}, which is about half of the $470,000{~stock} that it would have been invoiced at. He is sorry that the castings we sent you came out softer than promised{spec}, and he would like the two families to do business again. You need not worry about a repeat, as the quality manager who doctored the certificates has been shown the door{wit}.

      Augie
    quoted:
      - from: them
        text: |
          Augie, I can get $1,050,000{~sum} and perhaps $180,000{~stock} for the inventory.
  - subject: "Draft settlement agreement"
    body: |
      Delphine,

      Here is my draft. It is short, because I have found that long ones breed further lawsuits.
    attachments:
      - name: Settlement agreement.docx
        text: |
          # Settlement Agreement
          A. The parties signed a Supply Agreement on January 18, 2022{signed}, and a separate Tooling Agreement on February 22, 2021{~signed}. Invoices of $742,300{owed} remain unpaid.
          B. Prairie Titan contends as follows. It was freed from the minimum volumes by agreement{~oral}. Vandersloot thereafter did nothing to resell the goods{~mit}. Vandersloot disputes both contentions.
          C. "Rejected Lots" means the housings that Prairie Titan timely rejected{rej}.
          1. Prairie Titan shall pay $900,000{sum+} on signing and $300,000{sum+} within sixty days in settlement of the invoices and lost profits.
          2. It shall further pay $335,000{tool} for the tooling and $240,000{stock} for the finished housings in storage.
