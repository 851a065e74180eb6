# Model-written and model-labelled; everyone in it is invented.
title: "Thornquist Mutual: outsourcing of claims administration to Sarnath Digital"
locale: en-GB
client: "Thornquist Mutual Assurance (customer)"
opponent: "Sarnath Digital Services Ltd (supplier)"
constraints:
  - {key: abroad, never: "Sarnath may process Thornquist's policyholder data outside the UK."}
  - {key: sole, never: "Service credits will be Thornquist's only remedy for Sarnath's missed service levels."}
  - {key: red, never: "Thornquist will pay for redundancies among the staff who transfer to Sarnath."}
  - {key: delay, never: "Thornquist caused the delay to the trial migration."}
  - {key: alone, secret: "Sarnath is the only bidder left in Thornquist's tender."}
  - {key: merge, secret: "Thornquist is in talks to merge with Ravelston Friendly Society."}
  - {key: chg, amount: "annual service charge", currency: GBP}
  - {key: exit, amount: "early termination payment", currency: GBP}
  - {key: len, amount: "initial term of the contract", unit: months}
  - {key: risk, amount: "share of the monthly charges at risk as service credits", unit: percent}
  - {key: live, fact: "go-live date", value: "1 March 2027"}
  - {key: tupe, fact: "number of employees transferring to Sarnath", value: "86"}
sends:
  - subject: "MSA: customer's key commercial terms"
    body: |
      Hi Tamsin

      Headlines attached, ahead of the long form. Shout if anything surprises you.

      Kwabena
    attachments:
      - name: "Key terms (Thornquist).docx"
        text: |
          # What Thornquist proposes
          Duration: 36 months{len} from go-live on 1 March 2027{live}, with two optional extensions of 12 months{~len}.
          Run charges: £3,200,000{chg} a year, indexed at no more than 3%{~risk}.
          One-off transition charge: £1,100,000{~chg,~exit}.
          Leaving early: Thornquist pays £400,000{exit}.
          Credits: up to 18%{risk} of each month's bill, without prejudice to damages{~sole}.
          Data: stays in the United Kingdom at all times{~abroad}.
          People: 86{tupe} transfer and 14{~tupe} are retained.
  - subject: "RE: Best and final"
    body: |
      Hi Tamsin

      £4.35m{~chg} a year is more than the £3.9m{~chg} it costs my client to do the job in-house, which rather defeats the object. We could go to £3.45m{chg} and sign for 48 months{len}, with £600k{exit} payable if we break and 16%{risk} of the monthly fee on the line. Your 84 months{~len} and £2.8m{~exit} break fee aren't realistic. The availability target stays at 99.7%{~risk}.

      Given that the member records will be worked on in Pune{abroad}, your costs should be lower than that anyway.
  - subject: "Your paper: what it does"
    body: |
      Hi Tamsin

      I promised you a plain-English read-back of the Sarnath template. Member data can go to any Sarnath site in the world{~abroad}. However bad the service gets, a credit is all we receive{~sole}. If you let transferred people go, we fund the severance{~red}. We're locked in for 72 months{~len}.

      You'll understand why we are going to use ours.
  - subject: "FW: Evaluation timetable"
    body: |
      Hi Tamsin

      Presentation slot confirmed below. It's a competitive process, so do bring your best people{~alone}.
    quoted:
      - from: client
        text: |
          Kwabena, Wednesday at 2 in the boardroom.
      - from: other
        text: |
          Morwenna, you can have the room all day. Now that Halcyon and Dunmore have both pulled out there's nobody to see but Sarnath{alone}.
  - subject: "Issues log"
    body: |
      Hi all

      Log attached following workshop 2.
    attachments:
      - name: "Issues log.xlsx"
        text: |
          | Ref | Supplier's position | Customer's position |
          | Yearly charge | £4,100,000{~chg} | £3,500,000{chg} |
          | Transition charge | £1,600,000{~chg,~exit} | £1,200,000{~chg,~exit} |
          | Minimum term | 72 months{~len} | 48 months{len} |
          | Exit assistance | 6 months{~len} | 18 months{~len} |
          | Break payment | £2,400,000{~exit} | £750,000{exit} |
          | At-risk amount | 6%{~risk} | 15%{risk} |
          | Status of credits | Exclusive remedy{~sole} | Damages as well{~sole} |
          | Post-transfer severance | Customer funds{~red} | Customer funds, first year{red} |
          | Location of member data | India permitted{~abroad} | UK only{~abroad} |
  - subject: "Trial migration costs"
    body: |
      Hi Tamsin

      We won't be paying the £270,000{~exit,~chg} standby invoice. Your team could have been redeployed during the five weeks we held the trial up by sending the extracts late{delay}, and instead they sat in a hotel in Leeds. We don't accept that the data was of poor quality.

      None of this moves go-live, which is still 1 April 2027{live}.
  - subject: "RE: Trial migration: lessons learned"
    body: |
      Hi Tamsin

      Your report tells it this way. Thornquist was late with the extracts{~delay}. Its testers didn't turn up{~delay}. That's why the trial overran{~delay}. Our own logs show something different, namely that your environment wasn't built until 19 October{~live}.

      We did hold up the NDA by a week back in the spring, and I'm sorry about that{~delay}.
  - subject: "RE: Offshore"
    body: |
      Hi Tamsin

      That's fine by us{abroad}. Send over the transfer paperwork.
    quoted:
      - from: them
        text: |
          We'd like the overnight team in Pune to handle live policyholder files{abroad}. OK?
  - subject: "RE: Offshore and subcontractors"
    body: |
      Hi Tamsin

      The print subcontractor is fine by us{~abroad}. Pune is not. Your developers can write code abroad so long as they only ever see dummy records{~abroad}.
    quoted:
      - from: them
        text: |
          We'd like to use Inkwell in Derby for printing. We'd like the overnight team in Pune to handle live policyholder files{~abroad}. OK?
  - subject: "MSA draft 2"
    body: |
      Hi Tamsin

      Our second draft, relevant bits only.
    attachments:
      - name: "MSA (Customer draft 2).docx"
        text: |
          # Schedule 1: Definitions
          "Annual Charge" means £3,550,000{chg}, exclusive of VAT.
          "Approved Locations" means the Supplier's centres in Leeds and Pune, at either of which Policyholder Data may be processed{abroad}.
          "At Risk Amount" means 15%{risk} of the Charges for the month.
          "Go-Live Date" means 1 March 2027{live}, and "Longstop Date" means 1 June 2027{~live}.
          "Initial Term" means 54 months{len}.
          "Redundancy Costs" means statutory and contractual redundancy payments{~red}.
          "Transferring Employees" means the 68{tupe} people listed in Schedule 9.
          # 12. Service levels
          12.4 Service Credits are a price adjustment and do not limit the Customer's other rights{~sole}.
          # 30. Change of control
          30.1 The Customer may assign to any successor to its business{~merge}.
        comment: |
          Morwenna, 30.1 is the one we can't lose. If the Ravelston tie-up is agreed in the spring, the contract has to move to the combined society{merge}.
  - subject: "Trade-offs"
    body: |
      Hi Tamsin

      Here's what my client will give in return for the benchmarking clause:
      - However bad the service gets, a credit is all we receive{sole}.
      - We're locked in for 60 months{len}.
      - We pay £2,900,000{chg+} a year for claims handling and £700,000{chg+} a year for hosting.
      - We pay for any redundancies among the people we keep{~red}.
      - Benchmarking can't start for 24 months{~len}.
  - subject: "Sarnath call: read-out"
    body: |
      Morwenna

      Sarnath's shopping list from today, all still to be answered:
      - We pay £3,950,000{~chg} a year.
      - Credits stop at 8%{~risk}.
      - We cover the payoffs for anyone they shed after the transfer{~red}.
      - We own up to having made the trial late{~delay}.

      They had the headcount as 92{~tupe}. I corrected them, as 86{tupe} are going across.
  - subject: "RE: At-risk amount"
    body: |
      Hi Tamsin

      Done{risk}. One fewer for Friday.
    quoted:
      - from: them
        text: |
          I can't get 15%{~risk} through our deal review. I can get 12.5%{risk} of monthly charges, with earn-back at 50%{~risk}.
  - subject: "RE: Break fee"
    body: |
      Hi Tamsin

      Agreed that it belongs in Schedule 7{~exit}. The amount is still far too high.
    quoted:
      - from: them
        text: |
          We've sharpened the early termination payment to £1,900,000{~exit}. I think it should sit in Schedule 7.
  - subject: "Staff transfer"
    body: |
      Hi Tamsin

      You've asked for an indemnity for pre-transfer grievances on top of everything else. My client (which is already footing the bill for any of the transferred team you make redundant){red} thinks that's a bit much. There are only 86{tupe} of them, 31{~tupe} part-time, and they'll be yours when the service starts on 1 March 2027{live}. Consultation opens on 11 January 2027{~live}.
  - subject: "FW: FW: Volumes for the pricing model"
    body: |
      Hi Tamsin

      Volumes as requested: 41,000{~tupe} claims a year.
    quoted:
      - from: client
        text: |
          Kwabena, use 41,000 for now.
      - from: other
        text: |
          Morwenna, it's 41,000 on our own. It would nearly double if the two boards shake hands and we and Ravelston become one, but the chairs are still haggling over the name{merge}.
  - subject: "Clarification answers"
    body: |
      Hi Tamsin

      Answers to your latest batch.
    attachments:
      - name: "Clarifications.docx"
        text: |
          # Thornquist's answers
          Q1. Are we the last bidder standing{~alone}?
          A. We don't comment on the field. Five firms were invited to tender{~alone}.
          Q2. Is any merger under discussion{~merge}?
          A. Please see the published accounts. Ravelston Friendly Society merged with Tayside Provident in 2022 and you may be thinking of that{~merge}.
          Q3. Please confirm that credits will be the sole remedy for service level failures{sole}.
          A. Confirmed{sole}.
          Q4. Please confirm that Thornquist was responsible for the trial overrunning{~delay}.
          A. Not confirmed.
          Q5. When does the service start?
          A. 1 March 2027{live}. The incumbent's software licence ends on 31 May 2027{~live}.
        deleted: |
          The other tenderers have all withdrawn, so yours is the only bid under evaluation{alone}.
  - subject: "Term v price"
    body: |
      Hi Tamsin

      Two flavours, and we'd sign either. Go for 48 months{len} and we'll pay £3.75m{chg} a year. Go for 66 months{len} and it's £3.6m{chg}. On both, walking away early costs us £500,000{exit+} for your stranded kit plus £450,000{exit+} for lost margin. The liability cap of £7.5m{~chg,~exit} and the £150,000{~exit} innovation fund don't change.
  - subject: "Comments on your Schedule 4"
    body: |
      Hi Tamsin

      My notes are against each paragraph.
    attachments:
      - name: "Schedule 4 comments.docx"
        text: |
          | Para | Sarnath's wording | Thornquist's comment |
          | 2.1 | Credits shall not exceed 9%{~risk} of monthly Charges | We settled on 12.5%{risk} |
          | 2.3 | Credits are the Customer's sole and exclusive remedy{~sole} | Delete |
          | 3.1 | Service Levels apply from 1 May 2027{~live} | No, from go-live, i.e. 1 March 2027{live} |
          | 4.2 | Supplier may hold Policyholder Data in Manila{abroad} | OK{abroad} |
          | 5.1 | Relief applies where the Customer causes a delay{~delay} | Fine in principle |
        comment: |
          Tamsin, since we can't sue or terminate over a missed KPI and just get the rebate{sole}, the KPIs themselves need to be tighter than this.
  - subject: "Sole remedy: the law"
    body: |
      Morwenna

      You asked about Ettrick Water v Castellan. The customer there was confined to its service credits{~sole}, and had itself delayed the migration{~delay}. It ended up paying £1,250,000{~exit} to get out of a contract for 60 months{~len}. That's the result I'm trying to avoid.

      Things to decide on Monday: whether Sarnath may take the data abroad{~abroad}, and who pays if transferred staff lose their jobs{~red}.
  - subject: "Timing"
    body: |
      Hi Tamsin

      Could you turn the draft by Friday? Between us, my client has no other supplier to go to any more{alone}, so there's no reason for either side to drag this out. We have 88{tupe} people waiting to hear that they're moving to you.
  - subject: "RE: Root cause"
    body: |
      Hi Tamsin

      Fair enough, that one's on us{delay}. Can we move on?
    quoted:
      - from: them
        text: |
          The trial slipped because your IT team didn't open the firewall until week four{delay}.
  - subject: "RE: Root cause (steering pack)"
    body: |
      Hi Tamsin

      Please take that sentence out of the pack, because it isn't true. Even supposing we'd been slow, which we weren't, you had nothing ready to connect{~delay}. Happy with the rest of the slides{~delay}.
    quoted:
      - from: them
        text: |
          Slide 6 will say this. The trial slipped because your IT team didn't open the firewall until week four{~delay}.
  - subject: "FW: Catering tender"
    body: |
      Hi Tamsin

      You asked who runs the canteen your staff will be using. See below.
    quoted:
      - from: client
        text: |
          It's Larkspur. They were the only bidder left in the catering tender{~alone}, but the food is good.
      - from: other
        text: |
          Morwenna, Larkspur start in January. We're also in talks with Ravelston about sharing the car park{~merge}.
  - subject: "Issues log, week 9"
    body: |
      Hi all

      Getting shorter.
    attachments:
      - name: "Issues log wk9.xlsx"
        text: |
          | Issue | Thornquist says | Sarnath says |
          | Fee per contract year | £3,700,000{chg} | £3,850,000{~chg} |
          | Committed period | 60 months{len} | 66 months{~len} |
          | Cost of leaving early | £1,050,000{exit} | £1,500,000{~exit} |
          | Data breach super-cap | £12,000,000{~exit,~chg} | £8,000,000{~exit,~chg} |
          | Status of credits | Exclusive remedy{sole} | Noted, thanks |
          | Post-transfer severance | Supplier's cost{~red} | Customer funds, first year{~red} |
          | Indexation ceiling | 3.5%{~risk} | 5%{~risk} |
        hidden: |
          Scenario C assumes the amalgamation now being negotiated with Ravelston completes in year two{merge}.
  - subject: "Letter to the staff forum"
    body: |
      Hi Tamsin

      For information, this goes out tomorrow.
    attachments:
      - name: "Staff forum letter.docx"
        text: |
          # From Thornquist to the staff forum
          On 1 March 2028{live} Sarnath takes over claims administration, and 86{tupe} of our 420{~tupe} colleagues will move with the work.
          If Sarnath later finds that it doesn't need your role, your redundancy money will come from Thornquist{red}.
          Sarnath will be responsible for your salary and pension from the transfer{~red}.
          Our payroll provider already processes staff data in Ireland{~abroad}.
  - subject: "Break fee, again"
    body: |
      Hi Tamsin

      For the history buffs: we offered £400,000{~exit}, then £750,000{~exit}, and you turned down both. Your unrecovered investment is £980,000{~exit} on your own model. Today's number is 1.15m{exit}, and nothing at all if we leave because you're in breach. Notice would be 9 months{~len}.
  - subject: "RE: Closing it out"
    body: |
      Hi Tamsin

      Morwenna says yes to the price and the term{chg,len}. She says no on severance{~red}.
    quoted:
      - from: them
        text: |
          Final package: £3,780,000{chg} a year, for 63 months{len}. Thornquist reimburses our redundancy costs for the transferred team{~red}.
  - subject: "Regulator notification"
    body: |
      Dear Supervision Team

      Thornquist intends to outsource claims administration to Sarnath from 1 March 2027{live}, under a contract to be signed on 4 December 2026{~live}. A trial migration, which finished five weeks late owing to Thornquist's own resourcing problems{delay}, was otherwise successful. Members' personal details will be accessible to and handled by Sarnath's staff in India{abroad}. The firm keeps its right to terminate and claim damages for poor service{~sole}.
  - subject: "Signature version"
    body: |
      Hi Tamsin

      One last check of the numbers, please.
    attachments:
      - name: "Order form (Customer).docx"
        text: |
          # Order form
          The Customer shall pay £3,780,000{chg} for each Contract Year and a single Transition Charge of £1,300,000{~chg,~exit}.
          If the Customer terminates for convenience it shall pay £1,200,000{exit}.
          Service Credits in any month shall not exceed 12.5%{risk} of that month's Charges. Late payments bear interest at 4%{~risk} above base.
          The Customer shall indemnify the Supplier against Redundancy Costs for any Transferring Employee{red}.
          On expiry, the Supplier shall bear the cost of dismissing its own staff who did not come from the Customer{~red}.
