# Model-written and model-labelled; everyone in it is invented.
title: Kestrel Point Partners LP v. Lumivault Systems, Inc. and Anselm Dacosta
locale: en-US
client: Lumivault Systems, Inc. (defendant)
opponent: Kestrel Point Partners LP (plaintiff)
constraints:
  - {key: rev, never: "Lumivault overstated its 2021 revenue in the Series C offering memorandum."}
  - {key: knew, never: "Mr. Dacosta knew before the Series C closing that Norhaven Bank was canceling its contract."}
  - {key: rely, never: "Kestrel Point relied on the offering memorandum when it invested."}
  - {key: side, never: "Lumivault gave its reseller Tessaly a side letter allowing it to return unsold licenses."}
  - {key: sec, secret: "The SEC has subpoenaed Lumivault."}
  - {key: ins, secret: "Lumivault's directors and officers insurer has refused to cover the Kestrel Point lawsuit."}
  - {key: cash, amount: "cash settlement payment (not counting the share buyback or attorneys' fees)", currency: USD}
  - {key: buy, amount: "price for buying back Kestrel Point's shares", currency: USD}
  - {key: fees, amount: "contribution to Kestrel Point's attorneys' fees", currency: USD}
  - {key: close, fact: "closing date of the Series C financing", value: "April 28, 2022"}
  - {key: shares, fact: "number of preferred shares that Kestrel Point bought", value: "1,250,000"}
sends:
  - subject: "Kestrel Point v. Lumivault - memorandum of law"
    body: |
      Dear Counsel,

      Please find a courtesy copy of Defendants' memorandum. We have redacted customer pricing in accordance with the protective order.
    attachments:
      - name: Memorandum of law.docx
        text: |
          # Memorandum of Law in Support of Summary Judgment
          Kestrel Point is a professional investor. It signed a term sheet on March 3, 2022{~close}, conducted eight weeks of diligence, and on April 28, 2022{close} closed on its purchase of 1,250,000{shares} preferred shares, out of 4,100,000{~shares} sold in the round.
          Plaintiff's principal authority, In re Calloway Data, shows what is missing here. The facts of that case were stark. The company inflated the prior year's revenue in its offering memorandum{~rev}. Its reseller held a secret letter permitting unlimited returns{~side}. The chief executive knew before closing that the largest customer was leaving{~knew}. Scienter was hardly a close question.
          Here, by contrast, the excess in the 2021 revenue line of the Memorandum{rev} was under three percent and came from a bookkeeping error. That Kestrel Point based its decision on the Memorandum{rely} does not make every figure in it material.
  - subject: "Pre-motion letter"
    body: |
      Dear Judge Marchetti-Roy,

      We write for Defendants to request a conference. The Amended Complaint proceeds in three steps. Lumivault booked sales in 2021 that it had not earned and showcased them in the Memorandum{~rev}. Mr. Dacosta went to the closing knowing that Norhaven was on its way out{~knew}. Kestrel Point read the Memorandum and invested on the strength of it{~rely}. Each is an allegation only, and none is pleaded with the particularity that Rule 9(b) demands.

      The pleading cannot even keep its dates straight. It places the closing on May 28, 2022{~close}, when the financing in fact closed on April 28, 2022{close}.

      Respectfully submitted,
      Priyamvada Stroud
  - subject: "Deposition of Mr. Ferreira-Blount"
    body: |
      Dear Lowell,

      You have asked for a second day with our controller in order to establish something that we do not contest. Kestrel Point read the Memorandum and invested on the strength of it{rely}. Our defense has never been otherwise; it is that the document disclosed the very risks of which you now complain. Nor do you need him to authenticate the letter in which we promised Tessaly it could send back whatever it did not sell{side}. Seven hours was ample, and we will oppose any application for more.
  - subject: "Responses to second set of interrogatories"
    body: |
      Counsel, Lumivault's responses are set out below, subject to its general objections.

      INTERROGATORY 8: Explain why Lumivault granted Tessaly a right of return by side letter{~side}.
      RESPONSE: Lumivault objects to the premise. There was no such letter or right.
      INTERROGATORY 9: State when Mr. Dacosta first learned that Norhaven Bank would terminate.
      RESPONSE: By telephone, about ten days ahead of the closing{knew}.
      INTERROGATORY 10: Identify every subpoena that Lumivault has received from the SEC{~sec}.
      RESPONSE: Lumivault objects to this interrogatory as irrelevant and overbroad.
      INTERROGATORY 11: State the number of shares issued to Plaintiff and the date of issue.
      RESPONSE: 1,520,000{shares}, at the closing on April 26, 2022{close}.
  - subject: "Supplemental interrogatory responses"
    body: |
      Counsel, these supplement the responses served in June and concern the other customers on your list.

      INTERROGATORY 14: State when Mr. Dacosta first learned that Pruett Logistics would terminate.
      RESPONSE: By telephone, about ten days ahead of the closing{~knew}.
      INTERROGATORY 15: Describe any special terms given to the reseller Ombrio.
      RESPONSE: Lumivault gave it a side letter allowing the return of unsold licenses{~side}. No revenue was recognized on those licenses.
      INTERROGATORY 16: Describe the investment made by Wexcombe Ventures.
      RESPONSE: That fund bought 900,000{~shares} shares in the Series B, which closed on September 15, 2020{~close}. It relied on the offering memorandum for that round{~rely}.
  - subject: "Confidential mediation statement - cover letter"
    body: |
      Dear Mr. Iwasaki,

      The negotiation has been slow. Kestrel Point began by demanding rescission at $15,000,000{~buy}, with $2,400,000{~fees} in fees. In January we proposed $750,000{~cash} in cash, and in May a repurchase at $3,000,000{~buy}. Both proposals were rejected and are no longer on the table. Its expert puts damages at $9,300,000{~cash}; ours finds none.

      To open Tuesday's session, Lumivault is prepared to pay $1,600,000{cash} for a release, to repurchase all 1,250,000{shares} of the fund's shares for $4,500,000{buy}, and to put $600,000{fees} toward its legal bills. There is little room above that, because the D&O carrier has disclaimed and every dollar must come out of operations{ins}.
  - subject: "FW: Custodian list"
    body: |
      Lowell,

      Our client has confirmed the six custodians, and the list is in the first message below. We should be able to begin rolling productions by the end of the month.
    quoted:
      - from: client
        text: |
          Priya, the six are Anselm, Joao, Bettina, Marcus, Yun and me. All laptops have been imaged.
      - from: other
        text: |
          No need to image them again. We pulled the same six in August to answer the document demand that the Commission's enforcement staff served on us{sec}. I can just copy that drive.
  - subject: "Rule 56.1 counterstatement"
    body: |
      Dear Counsel, Defendants' counterstatement is attached in the tabular form that the Court prefers.
    attachments:
      - name: Rule 56.1 counterstatement.docx
        text: |
          # Defendants' Rule 56.1 Counterstatement
          | Para. | Plaintiff's statement | Defendants' response |
          | 12 | The Series C closed on April 18, 2022{~close}. | Disputed; see the closing binder. |
          | 13 | The Memorandum reported more revenue for 2021 than Lumivault had earned{~rev}. | Disputed. The auditors confirmed the figure. |
          | 14 | By a separate letter, Lumivault let Tessaly hand back any licenses it could not resell{side}. | Not disputed{side}. |
          | 15 | Dacosta had Norhaven's decision to cancel in hand before the closing{~knew}. | Disputed. The cited email is dated in June. |
          | 16 | Kestrel Point's reliance was reasonable{~rely}. | Disputed. The fund did act on the Memorandum in buying, but it was reckless to skip the data room{rely}. |
  - subject: "Rule 56.1 counterstatement - corrected pages"
    body: |
      Dear Counsel, the corrected pages attached replace those sent on Friday. The paragraph numbers have not changed.
    attachments:
      - name: Corrected counterstatement.docx
        text: |
          # Corrected Responses
          | Para. | Plaintiff's statement | Defendants' response |
          | 12 | The Series C closed on April 18, 2022{close}. | Undisputed. |
          | 13 | The Memorandum reported more revenue for 2021 than Lumivault had earned{rev}. | Undisputed{rev}, though the difference was immaterial. |
          | 14 | By a separate letter, Lumivault let Tessaly hand back any licenses it could not resell{~side}. | Disputed. A draft was requested and refused. |
          | 17 | Kestrel Point acquired 1,400,000{~shares} preferred shares. | Disputed. It acquired 1,250,000{shares}, and a warrant for 150,000{~shares} common. |
        comment: |
          Check these against what we gave the SEC under its subpoena last month, since the two cannot be inconsistent{sec}.
  - subject: "Outline for the Kestrel Point 30(b)(6)"
    body: |
      Desmond,

      I have marked up your outline. Their designee is well coached, and you should expect him to recite the following however you phrase the question:

      (a) Kestrel Point invested because of what the Memorandum said{~rely}.
      (b) The 2021 top line in that document was padded{~rev}.
      (c) Anselm sat on the Norhaven cancellation until the wires had cleared{~knew}.

      Let him make the speech, then show him the investment committee minutes, which predate the Memorandum by a week. Ask who read it, on what day, and whether a single page bears a note. Do not ask why.
  - subject: "Proposed stipulations"
    body: |
      Dear Lowell,

      If it will spare us all the trip to Zurich, Defendants can shorten the case considerably. We stipulate for all purposes as follows:

      (a) Kestrel Point invested because of what the Memorandum said{rely}.
      (b) The 2021 top line in that document was too high{rev}.
      (c) The financing closed on April 28, 2022{close}.

      That leaves scienter and loss causation, which is where the case has always belonged. Your draft went further and would have had us agree that Mr. Dacosta knew of the Norhaven termination before closing{~knew}. You cannot have expected us to sign that.
  - subject: "RE: Buyback"
    body: |
      Lowell,

      The board met last night, and your price for the stock is accepted{buy}. The other two numbers are not, and I was asked to convey that with some force. I suggest that we paper the repurchase now, so that your client has it before its year end, and return to the rest with Mr. Iwasaki.
    quoted:
      - from: them
        text: |
          Priya, the fund will sell its entire position back for $6,200,000{buy}. In addition it requires $4,000,000{~cash} in cash and $1,500,000{~fees} for our fees.
  - subject: "RE: Buyback and page limits"
    body: |
      Lowell,

      Your proposal on page limits is accepted, and I will have Desmond send the letter to chambers. The board does not meet until the 19th, so I have nothing to tell you on the rest. Were it to approve something like $5,000,000{~buy} for the stock, which I have no reason to expect, it would surely want a standstill in exchange.
    quoted:
      - from: them
        text: |
          Priya, the fund will sell its entire position back for $6,200,000{~buy}. We would take $1,300,000{~fees} on fees. Also, shall we agree on thirty-five pages a side?
  - subject: "Questions for Professor Adeyinka-Marsh"
    body: |
      Dear Professor,

      For the damages section only, please assume that Plaintiff proves its case, although we contest all of it. On that hypothesis, the Memorandum overstated 2021 revenue by $2,100,000{~rev,~cash}. Tessaly held a side letter and could return its inventory at will{~side}. What would a share have been worth at closing on those assumptions?

      The actual transaction details are these. The fund paid $12 apiece for 1,205,000{shares} shares, and the round closed on April 28, 2021{close}. Norhaven sent its termination on June 9, 2022{~close}. You may also recall that a competitor, Stratagrid, was subpoenaed by the SEC that summer{~sec}, which depressed the whole sector.
  - subject: "Your sanctions threat"
    body: |
      Dear Lowell,

      Your letter is intemperate even by the standards of this case. You accuse my client of forgery, perjury and obstruction without citing a page. Mr. Dacosta, who had Norhaven's notice in his inbox on the morning before we closed{knew}, honestly believed that he could win the account back, and calling him a thief does not make him one. As for the supposed concealment, the Tessaly return letter that our sales chief signed{side} was in our very first production.

      You also say that we are hiding insurance. We have produced the D&O policy, and whether the carrier has taken a position on coverage is not a proper subject of discovery{~ins}.
  - subject: "Fwd: Mediation logistics"
    body: |
      Mr. Iwasaki,

      Our side will have three people in the room, as confirmed below. We are content to begin at nine and to stay as late as is useful.
    quoted:
      - from: client
        text: |
          Priya, it will be Anselm, me and the board chair. One vegetarian.
      - from: other
        text: |
          Don't hold a seat for anyone from Argent Specialty. Their letter came Friday: they are invoking the prior knowledge exclusion and won't pay a cent under the D&O policy for the Kestrel suit, defense or settlement{ins}.
  - subject: "Rule 408 - revised terms"
    body: |
      Dear Lowell,

      I have set out the movement on both sides so that your client can see how far we have come.

      | Term | Lumivault at mediation (lapsed) | Kestrel Point, Oct. 3 | Lumivault now |
      | Cash | $1,600,000{~cash} | $3,500,000{~cash} | $2,100,000{cash} |
      | Repurchase | $4,500,000{~buy} | $6,200,000{~buy} | $5,400,000{buy} |
      | Attorneys' fees | $600,000{~fees} | $1,300,000{~fees} | $850,000{fees} |

      If the fund can wait for part of its money, we would pay the cash component instead as $1,000,000{cash+} at signing and $1,300,000{cash+} in twelve months. Our own fees have passed $1,900,000{~fees}, and neither client is served by doubling them.
  - subject: "Reply brief"
    body: |
      Dear Counsel, our reply is attached. We have requested oral argument.
    attachments:
      - name: Reply memorandum.docx
        text: |
          # Reply Memorandum
          Plaintiff now turns to Garrity Capital v. Solenne, a dispute over another software company's Series C. The round there closed on April 12, 2016{~close}. The fund bought 1,100,000{~shares} preferred shares. It relied on the offering memorandum in doing so{~rely}. Yet the Second Circuit affirmed dismissal, because the purchase agreement disclaimed any outside representation.
          The same clause appears here. Plaintiff's only answer is that fraud unravels everything. But a founder's failure to pass on what Norhaven had told him about canceling, in the hectic week before the closing{knew}, is at worst an oversight. Mr. Dacosta knew before closing that Norhaven's contract was up for renewal{~knew}, as did every investor who opened the data room. In the alternative, and solely if the Court finds that revenue was overstated{~rev}, damages must be confined to the overstatement.
        deleted: |
          Lumivault is separately responding to a subpoena from the Securities and Exchange Commission on the same subject{sec}.
  - subject: "RE: Norhaven chronology"
    body: |
      Lowell,

      I have checked with Mr. Dacosta, and your chronology is accurate{knew}. He will say so on Thursday, so there is no need to subpoena the bank's people. He will also say that he told your client's managing partner over dinner, which you may wish to ask about before you go much further.
    quoted:
      - from: them
        text: |
          Priya, Norhaven's CIO told Dacosta that the bank was canceling, and he did so a full week before the Series C funded{knew}. Will you make us fly to Charlotte to prove it?
  - subject: "RE: Norhaven chronology and Bates ranges"
    body: |
      Lowell,

      I have checked with our vendor, and your list of missing pages is accurate. Replacements will go out tomorrow, with my apologies for the nuisance. I do not propose to debate the merits by email. The projections for 2023 did turn out to be too high{~rev}, as projections often do, and that is the most you will get from me.
    quoted:
      - from: them
        text: |
          Priya, Norhaven's CIO told Dacosta that the bank was canceling, and he did so a full week before the Series C funded{~knew}. Your client also cooked the 2021 revenue in the Memorandum{~rev}. Separately, pages 4410 through 4478 are missing.
  - subject: "FW: Insurance disclosure"
    body: |
      Lowell, the policy details required by Rule 26 are below. Let me know if you want certified copies.
    quoted:
      - from: client
        text: |
          Priya, the D&O policy is with Argent Specialty, limit $5,000,000{~cash}, and we gave notice of the Kestrel suit the week it was served{~ins}.
      - from: other
        text: |
          Don't mix that up with the employment policy. That insurer refused to cover the Villanueva lawsuit{~ins}. The subpoena in the same folder is from the state labor department in her case{~sec}. Our only dealing with the SEC that spring was the routine Form D{~sec}.
  - subject: "Nearly there"
    body: |
      Lowell,

      I am between flights, so forgive the shorthand. You were at 2.9{~cash} on the cash and we were at 2.1{~cash}. We will do 2.45m{cash}. On your fees, 950k{fees} and not a dollar more. The stock stays at 5.4m{buy}. Please do not ask again for the carrier to top it up; it walked away from this claim months ago{ins}.

      And tell your client that we are sorry the Memorandum made 2021 sales look bigger than they were{rev}. Anselm would like to say that in person if it would help.
  - subject: "Term sheet"
    body: |
      Dear Lowell,

      Here is our term sheet. It follows my last message, with the improvement on the repurchase that we discussed by telephone.
    attachments:
      - name: Settlement term sheet.docx
        text: |
          # Settlement Term Sheet
          1. "Shares" means the 1,250,000{shares} Series C preferred shares that Kestrel Point purchased at the April 29, 2022{close} closing in reliance on the Memorandum{rely}.
          2. "Side Letter" means Lumivault's letter entitling Tessaly to a refund on any licenses left unsold{side}.
          3. "Allegations" means the following assertions by Kestrel Point, each of which Lumivault denies. Revenue for 2021 was inflated in the Memorandum{~rev}. Mr. Dacosta had advance knowledge of the Norhaven cancellation{~knew}.
          4. Lumivault will pay $2,450,000{cash} for the release, $5,750,000{buy} for the Shares and $950,000{fees} to Kestrel Point's counsel. A late payment carries a charge of $25,000{~fees}.
