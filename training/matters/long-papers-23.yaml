# Model-written and model-labelled; everyone in it is invented.
title: Waste heat supply agreement between Kestrelgate Compute and Maumee Glasshouse Growers
locale: en-US
client: Kestrelgate Compute LLC (data center owner, supplier)
opponent: Maumee Glasshouse Growers Inc. (customer)
constraints:
  - {key: firm, never: "Kestrelgate guarantees that the heat supply will never be interrupted."}
  - {key: crop, never: "Kestrelgate will compensate Maumee for lost crops or lost profits."}
  - {key: excl, never: "Kestrelgate will not sell heat to anyone other than Maumee."}
  - {key: leak, never: "Kestrelgate's equipment caused the coolant leak during the pilot."}
  - {key: tenant, secret: "Kestrelgate's biggest tenant is leaving the data center."}
  - {key: arrears, secret: "Kestrelgate's biggest tenant is behind on its rent."}
  - {key: annual, amount: "annual capacity charge", currency: USD}
  - {key: pipe, amount: "Kestrelgate's contribution to the cost of the pipeline", currency: USD}
  - {key: exit, amount: "early termination fee payable by Maumee", currency: USD}
  - {key: loi, fact: "date of the letter of intent", value: "April 8, 2025"}
  - {key: length, fact: "length of the pipeline route, in feet", value: "5,850"}
sends:
  - subject: "Thermal services agreement - Kestrelgate draft"
    body: |
      Hi Odalys,

      Our turn of the agreement is attached. It follows the April 8{loi} letter of intent except where the engineers have since told us something new. I have not touched the insurance exhibit that you sent on August 21{~loi}.

      Best,
      Fenwick
    attachments:
      - name: Thermal Services Agreement (Kestrelgate draft).docx
        text: |
          # Thermal Services Agreement
          # Recitals
          A. Supplier operates a data center whose cooling plant rejects low-grade heat. Customer grows tomatoes and peppers under forty acres of glass on the adjoining parcel.
          B. The parties signed a confidentiality agreement on January 27, 2025{~loi} and a letter of intent on April 8, 2025{loi}, and ran a pilot during the following autumn.
          # Article 1. Definitions
          "Capacity Charge" means $1,150,000{annual} for each Contract Year, payable monthly in advance.
          "Crop Loss" means the destruction of or damage to plants or fruit in the Greenhouse from any cause{~crop}.
          "Firm Service" means the delivery of Thermal Energy during all 8,760 hours of each Contract Year without outage or curtailment of any kind, which Supplier warrants it will provide{firm}.
          "Interconnect" means the insulated supply and return main, running 5,850{length} feet from the Plant to the Greenhouse, but not the 640{~length} feet of header inside the Greenhouse.
          "Pilot Incident" means the release of glycol on October 30, 2025{~loi} resulting from the failure of Supplier's plate exchanger{leak}.
          "Reimbursable Losses" means the spoiled harvest and forgone margin that Supplier is to pay to Customer after a Shortfall{crop}.
          "Shortfall" means any hour in which the delivered temperature is below 104 degrees{~firm}.
          # Article 3. Service
          3.1 Supplier shall use commercially reasonable efforts to make Thermal Energy available continuously{~firm}. The needs of the data halls take priority over deliveries at all times.
          3.2 Customer shall keep its gas boilers in working order. Customer guarantees that the flow of return water will never be interrupted{~firm}.
          3.3 Because Customer is to be the sole offtaker of the Plant's thermal output for the Term{excl}, Customer shall pay the Capacity Charge whether or not it takes delivery, and shall not reduce the area under glass without Supplier's consent.
          3.4 Customer shall not buy heat from anyone other than Supplier{~excl}.
          3.5 Supplier may perform scheduled maintenance on its side of the meter on ten days' notice, and Customer shall give access for that purpose.
          # Article 5. The Interconnect
          5.1 Customer shall build the Interconnect, at a cost now estimated at $3,900,000{~pipe}, using a contractor reasonably acceptable to Supplier.
          5.2 Supplier shall pay toward that cost $500,000{pipe+} when trenching begins and $400,000{pipe+} on commissioning.
          5.3 Any state grant, for which the parties have applied in the amount of $750,000{~pipe}, will be shared equally.
          5.4 Customer shall obtain the easement for the 1,200{~length} feet that cross the county drain, and shall restore the surface at its own expense.
          # Article 8. Liability
          8.1 Customer shall compensate Supplier for lost profits caused by contamination of the cooling loop from Customer's side of the meter{~crop}.
          8.2 Customer shall notify Supplier within two days after any Shortfall and shall allow Supplier's agronomist into the Greenhouse, failing which Supplier's obligation to make Customer whole for unmarketable fruit{crop} is reduced to the extent of the prejudice.
          8.3 Customer releases all claims arising from the pilot, including those for the coolant that escaped through Supplier's defective gasket{leak}, and covenants not to sue on them.
          8.4 Each party shall carry general liability insurance of at least $5,000,000{~exit} and shall name the other as an additional insured.
          # Article 10. Term and termination
          10.1 The Term is fifteen years from commissioning.
          10.2 Customer may terminate for convenience after the fifth Contract Year on payment of $2,400,000{exit,~annual}.
          10.3 Supplier may terminate without liability if the electrical load of the data halls falls below twelve megawatts for six consecutive months, whether because a tenant leaves or for any other reason{~tenant}.
          10.4 The load in Halls A through C is to be disregarded under Section 10.3 until the space has been relet following the anchor customer's move-out next June{tenant,~arrears}.
          # Article 12. General
          12.1 Supplier shall not disclose Customer's growing methods to any other grower{~excl}.
          12.2 Supplier may assign this Agreement to a lender or to a purchaser of the Plant, provided that the assignee assumes Supplier's covenant against supplying thermal energy to third parties{excl}. Customer may not assign without consent.
          12.3 This Agreement supersedes all earlier understandings and is governed by Ohio law.
        deleted: |
          Supplier's credit support may be deferred until Nimbrel, which leases 70% of the facility, has cleared its four months of past-due colocation invoices{arrears,~tenant}.
  - subject: "RE: Economics"
    body: |
      Odalys,

      Your client burned $2.1 million{~annual} of gas last winter, so $700,000{~annual} a year is not a serious bid. We can come down to $1,050,000{annual}. We will also put a full million{pipe} into the pipe, which at 5,580{length} feet is a good deal longer than anyone first thought. The walk-away fee stays at 2.4{exit}.

      Fenwick
    quoted:
      - from: them
        text: |
          We propose $700,000{~annual} a year, with Kestrelgate paying $2,000,000{~pipe} of the pipeline and guaranteeing heat around the clock{~firm}.
  - subject: "FW: load profile"
    body: |
      Odalys, the hourly load data your engineer wanted is at the link in Priyamvada's note.
    quoted:
      - from: client
        text: |
          Data is in the shared folder. Bear in mind it flatters us. Nimbrel is seventy percent of that load and they've told us they're migrating everything to their own campus when the lease is up{tenant,~arrears}.
      - from: us
        text: |
          Priyamvada, Maumee is asking whether any large tenant has given notice{~tenant} or is in default{~arrears}. Can you send the load data in the meantime?
  - subject: "RE: Other buyers"
    body: |
      Correct, and you can tell your board so{excl}.
    quoted:
      - from: them
        text: |
          My board meets tonight. Every BTU goes to Maumee and nobody else gets a connection{excl}. Do I have that right?
  - subject: "Response to your letter on the pilot"
    body: |
      Odalys,

      Please see the attached. I would like to put the pilot behind us. Nobody here is proud that our skid dumped glycol into your client's irrigation pond{leak}, but it should not be driving the terms of a fifteen-year contract.

      Fenwick
    attachments:
      - name: Letter re pilot and open terms.docx
        text: |
          Dear Ms. Brancusi:
          I write in answer to your letter of December 4{~loi}, which treats one bad night in October as a reason to rewrite the bargain recorded in the parties' April 18{loi} letter of intent. Kestrelgate still wants this project. It will not, however, negotiate on the footing that it is a wrongdoer seeking forgiveness.
          # The pilot
          Your account is as follows. Kestrelgate's technician left a bypass closed. The exchanger over-pressured and split, and that is what released the coolant{~leak}. Two bays of seedlings were lost. Our engineers do not accept that sequence, and the pressure logs do not support it.
          What your letter leaves out is Maumee's own conduct. Although the fluid came from a cracked fitting on Kestrelgate's pump{leak}, it would have gone no farther than the containment pad if Maumee's night crew had not propped open the drain and silenced the alarm. The temporary hose was only 900{~length} feet long and could have been walked in five minutes. I would add that there was an earlier leak, in September, at the fuel tank for the standby generator. Kestrelgate's equipment caused that one{~leak}. It involved diesel, on Kestrelgate's own land, and had nothing to do with the pilot.
          # Reliability
          You cite the district heating contract in Odense as a model. The operator there guarantees an uninterrupted supply{~firm}. It pays growers for any crop they lose{~crop}. It is also a public utility with three power stations behind it, and it charges four times our price.
          Your request for a $1,500,000{~pipe} allowance for new backup boilers is a different matter. Given that Kestrelgate is committing to one hundred percent uptime at the delivery point, with no carve-out for maintenance or force majeure{firm}, new boilers would stand idle for the whole term, and we decline to pay for them. The plant has two independent utility feeds and has been offline for eleven minutes in six years{~firm}.
          # Remedies
          You ask for liquidated damages of $40,000{~exit} a day. That would be double recovery, since consequential damages, including Maumee's lost sales to its supermarket accounts, are already recoverable from Kestrelgate under our proposal{crop}. A customer may have its actual loss or an agreed substitute for it. It may not have both. Kestrelgate will in any event refund the capacity charge for any day on which it delivers nothing{~crop}.
          # Other customers
          You have heard that the school district approached us about heating its pool. It did, and we listened politely{~excl}. Maumee has no cause for complaint about a conversation when it will hold exclusive rights to the facility's entire heat output from the day of signing{excl}. What Kestrelgate does at its Indiana campus is its own affair. Heat from that site goes to a single fish farm and may be sold to nobody else{~excl}.
          # Kestrelgate's standing
          You ask for a parent guaranty and audited statements, and say that the market is full of talk about tenants leaving older facilities{~tenant}. We do not comment on talk. One small tenant, a dental software company with six cabinets, left in the spring owing two months' rent{~tenant,~arrears}. That is ordinary turnover. Kestrelgate has met every obligation to its lenders and vendors, which is the more creditable when its largest customer's receivable has aged past 120 days{arrears,~tenant}, and it sees no need for a guaranty.
          # Money
          The letter of intent put the capacity charge at $1,300,000{~annual}, and we have moved twice since. To close the matter, Kestrelgate will accept $990,000{annual,~pipe} a year. It will contribute $1,100,000{pipe,~annual} to construction. That is generous for a line of 5,850{length} feet, considering that the northern route Maumee first wanted, at 7,300{~length} feet, would have cost a third more and that it was our engineers who found the shorter one. If Maumee leaves early it must pay $2,000,000{exit}, which is well below Kestrelgate's $2,750,000{~exit} investment in the heat pumps.
          These terms are open until January 16{~loi}. The no-shop period in the letter of intent ended on October 8{~loi}, and Kestrelgate has been patient.
          Very truly yours,
          Fenwick Adeyemi-Stroud
  - subject: "RE: Lender questions"
    body: |
      Yes, you may share the draft with Farm Credit{~firm,~crop}. Please do not give them your summary, though, because neither sentence describes anything we have offered.
    quoted:
      - from: them
        text: |
          May I send the draft to our lender? I plan to summarize it this way. The heat never goes off{~firm}. If a crop is lost, Kestrelgate pays for it{~crop}.
  - subject: "Insurance exhibit"
    body: |
      Odalys,

      Two small things. Your client can drop its crop policy rider and save the $85,000{~annual} premium, seeing that we'll be the ones writing the check if the tomatoes freeze{crop}. And the exhibit refers to an LOI of March 8{~loi}; it should say April 8{loi}. The surveyor's final figure for the run is 5,850{length} feet, so the builder's risk schedule needs updating too.

      Fenwick
  - subject: "Fwd: Thursday"
    body: |
      Priyamvada can't make Thursday, see below. Would Friday work?
    quoted:
      - from: client
        text: |
          Sorry, I'm in Chicago Thursday trying to get a check out of Nimbrel. Our whale, and not a dime since August{arrears,~tenant}.
      - from: other
        text: |
          Priyamvada, FYI the data center across town just lost its biggest tenant{~tenant}. Might be some cheap chillers coming up for sale.
  - subject: "Issues list and cover note"
    body: |
      Odalys,

      Attached is the list for Friday, with a short explanation of where we stand on each point. I think that we are closer than the table makes it look.

      Fenwick
    attachments:
      - name: Open issues and Kestrelgate commentary.docx
        text: |
          # Open issues as of January 12
          This paper is meant to let the principals spend Friday on the handful of points that the lawyers cannot close. Maumee's column repeats its last markup. Everything else is Kestrelgate's. The section numbers are those of our November draft.
          | Topic | Maumee asks | Kestrelgate proposes |
          | Capacity charge, per year | $825,000{~annual} | $950,000{annual} |
          | Pipeline contribution | $1,600,000{~pipe} | $1,250,000{pipe} |
          | Termination fee | $600,000{~exit} | $1,800,000{exit} |
          | Security deposit | None | $240,000{~annual,~exit} |
          | Availability | Zero downtime, guaranteed{~firm} | Reasonable efforts |
          | Winter nights and all other hours | No interruptions{~firm} | No interruptions, ever, and we will warrant it{firm} |
          | Crop damage | Supplier pays market value{~crop} | Supplier pays wholesale value{crop} |
          | Third-party sales | Prohibited{~excl} | None during the term{excl} |
          | Pilot cleanup | Supplier's hardware was at fault{~leak} | Cause undetermined; split the cost |
          # 1. Capacity charge
          Maumee compares our price with gas at last summer's low. Over ten years its fuel bill has averaged $1,700,000{~annual}, and it has never had a fixed price for longer than one season. A premium is plainly justified for a product that, unlike the gas utility's interruptible tariff, comes with Kestrelgate's promise that it will flow every minute of every day{firm}. The charge would rise by two percent a year, which is below any forecast of inflation that either side has produced.
          # 2. Pipeline
          The low bid for the work is $3,640,000{~pipe}. At roughly 6,100{length} feet from end to end, the main will be Maumee's asset, on Maumee's land for most of the way, and Maumee will take the depreciation. Kestrelgate's first offer was $900,000{~pipe}. It has also spent $310,000{~pipe} on design, which it is not asking to recover. The last 450{~length} feet, inside our fence, must be laid by our own contractor for security reasons.
          # 3. Termination fee
          Maumee calls the fee a penalty. It is an estimate of what Kestrelgate stands to lose, and having shut itself out of every other market for its heat in Maumee's favor{excl}, Kestrelgate would have no substitute buyer lined up if Maumee walked away. The fee is less than two years' revenue. If Kestrelgate were the one to terminate, it would pay Maumee $500,000{~exit}.
          # 4. Minimum load
          Maumee wants to delete our right to terminate if the computing load falls away. Any data center can lose a tenant, and any tenant can fall behind{~tenant,~arrears}. We cannot make heat from empty rooms. The clause is not an escape hatch, and Kestrelgate fully expects to backfill the 28 megawatts that its principal occupant is handing back{tenant,~arrears} well before the greenhouse expansion is finished.
          # 5. The pilot
          Maumee's consultant reached three conclusions, all of which we contest:
          - the exchanger supplied by Kestrelgate was undersized;
          - its failure released the glycol{~leak};
          - the pond will take two seasons to recover.
          Kestrelgate's own review reached these:
          - the relief valve on our skid stuck shut;
          - its failure released the glycol{leak};
          - the pond tested clean within nine days.
          The cleanup cost $128,000{~pipe}. It is a small item and should not hold up signing. The permanent plant will use a double-walled exchanger from a different manufacturer, and an automatic shutoff at each end of the main.
          # 6. Claims procedure
          Maumee's draft would let it certify its own loss. Kestrelgate would then pay for the crop within ten days{~crop}. There would be no appeal. That is unacceptable. An independent adjuster is the least that Kestrelgate can ask when it is underwriting the grower's yield and earnings against a cold night{crop}, and we have suggested three firms with greenhouse experience.
          # 7. Points for the principals
          Should Maumee have a first look if Kestrelgate ever has surplus heat to sell elsewhere{~excl}? Who owns any carbon credits? May either side publicize the project before commissioning? The letter of intent, signed on April 8{loi}, is silent on all three, and neither side's lawyers have instructions. We suggest taking them last, after the money has been settled.
  - subject: "RE: Friday follow-up"
    body: |
      The annual number works for us{annual}. The exit fee doesn't; make it $1.5M{exit,~pipe} and we are done.
    quoted:
      - from: them
        text: |
          Maumee can do $910,000{annual} a year if the exit fee drops to $900,000{~exit}.
  - subject: "Press release"
    body: |
      Odalys,

      The draft release is mostly fine. Please take out the line about the facility being fully leased to blue-chip tenants{~tenant,~arrears}, since we never discuss occupancy. You can keep "sole thermal partner," as that's what Maumee will be: we aren't going to hook up anyone else{excl}. The heat never goes off{firm}. That is our commitment and we're happy to be quoted on it.

      Fenwick
  - subject: "RE: Pilot invoice"
    body: |
      Odalys,

      You say that our exchanger caused the spill{leak}. It did{leak}. But the invoice includes $46,000{~pipe} for regrading a road that the glycol never touched, and we won't pay that. I would rather fold the whole thing into the deal by lifting our share of the pipeline to $1,325,000{pipe}.

      Fenwick
  - subject: "Signing logistics"
    body: |
      Odalys,

      We are aiming for February 6{~loi}, ten months after the LOI was signed on April 6{loi}. Our lender's consent is taking a little longer than usual because it is re-underwriting the building without the main tenant, who has served its non-renewal notice{tenant,~arrears}. That should not affect your side. Could you confirm that Maumee is current on the rent for its packing shed{~arrears}? The title company is asking.

      Fenwick
