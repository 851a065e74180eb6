# Model-written and model-labelled; everyone in it is invented.
title: Sawkill Landing Homes LLC v. Prewitt Plating Company
locale: en-US
client: Prewitt Plating Company
opponent: Sawkill Landing Homes LLC
constraints:
  - {key: source, never: "The solvent in the groundwater under Sawkill's land came from Prewitt's plant."}
  - {key: succ, never: "Prewitt is the legal successor to Dunbar Metal Finishing and answers for its liabilities."}
  - {key: report, never: "Prewitt failed to report a chemical spill to the state."}
  - {key: costs, never: "Sawkill's cleanup costs were necessary and reasonable."}
  - {key: drums, secret: "A retired Prewitt foreman has told Prewitt's lawyers that drums of waste were buried behind the plant."}
  - {key: ins, secret: "Prewitt's insurer has agreed to pay up to $5 million toward a settlement with Sawkill."}
  - {key: past, amount: "payment toward Sawkill's past cleanup costs", currency: USD}
  - {key: trust, amount: "deposit into the trust for future groundwater treatment", currency: USD}
  - {key: value, amount: "compensation for the lost value of Sawkill's land", currency: USD}
  - {key: stop, fact: "year in which Prewitt stopped using trichloroethylene (TCE)", value: "1994"}
  - {key: wells, fact: "number of monitoring wells that Prewitt has installed", value: "17"}
  - {key: notice, act: notice}
sends:
  - subject: "Sawkill Landing: your letter of the 3rd"
    body: |
      Ms. Okonkwo-Hale:

      I understand your theory to be this. The TCE left our client's degreaser pit and traveled east beneath the fence{~source}. Our client stepped into Dunbar's shoes in 1981{~succ}. Every dollar that your client spent was well spent{~costs}. I have seen no evidence for any of the three.
  - subject: "Sawkill Landing: allocation"
    body: |
      Ms. Okonkwo-Hale:

      Our hydrogeologist has finished, and his conclusions are ours. The TCE left our client's degreaser pit and traveled east beneath the fence{source}. Your client then tripled the size of the problem by pumping out its foundations, and must bear a share for that.
  - subject: "Confidential settlement communication"
    body: |
      Prewitt offers $640,000{past} toward what your client has spent so far, $1,100,000{trust} to fund the treatment trust, and $250,000{value} for any stigma to the land. Your invoices total $1,870,000{~past}, of which $410,000{~past} is landscaping. Prewitt has already spent $930,000{~past,~trust} on its own side of the fence.
  - subject: "RE: Dunbar"
    body: |
      We do{succ}. You may cancel the corporate deposition.
    quoted:
      - from: them
        text: |
          Do you agree that the 1981 deal was a de facto merger, so that Dunbar's obligations are now your client's{succ}?
  - subject: "RE: Dunbar records"
    body: |
      We do have the closing binder{~succ}, and you may inspect it. It shows a purchase of assets and nothing more.
    quoted:
      - from: them
        text: |
          The 1981 deal was a de facto merger, so that Dunbar's obligations are now your client's{~succ}. Do you have the closing binder?
  - subject: "FW: site walk"
    body: |
      The 19th is confirmed for the site walk. Parking directions are below.
    quoted:
      - from: client
        text: |
          Use the Canal Street gate. Empty drums are stacked by the dock for pickup, so don't park there{~drums}.
      - from: us
        text: |
          Lowell, which gate on the 19th? Separately, I spent yesterday with old Casimir, who ran the night shift until he retired. He says he and two others put forty or so barrels of sludge in a trench out back and paved over it{drums}.
  - subject: "Comments on the proposed remedial plan"
    body: |
      I attach the comments that Prewitt is sending to the Department today.
    attachments:
      - name: Prewitt comments on proposed plan.docx
        text: |
          # Comments of Prewitt Plating Company on the Proposed Remedial Action Plan
          # 1. The property and its history
          Prewitt employs seventy people at a four-acre plant on Canal Street. Metal has been finished there since 1948{~stop}, first by Dunbar Metal Finishing and, since 1981{~stop}, by Prewitt, which bought the land and certain machines{~succ}. Like most shops of its time, the plant cleaned parts in a vapor degreaser. Prewitt changed to a water-based wash and gave up TCE for good in 1996{stop}. The degreaser was cut up and removed in 1999{~stop}.
          The land to the east was a rail yard, then a truck depot and, for thirty years, the home of a commercial laundry. Sawkill bought it at auction and has approval for ninety townhouses. The laundry unquestionably lost solvent to the groundwater beneath that land{~source}, as the Department's own file records.
          # 2. Sawkill's submission
          Sawkill's letter to the Department makes a series of charges. The plume begins at Prewitt's building{~source}. Prewitt is merely Dunbar under a new name{~succ}. A tank overflowed and management kept it from the authorities{~report}. Waste lies buried somewhere on the property{~drums}. Sawkill offers no witness and no document for these charges, and the Department should not treat them as findings.
          # 3. The investigation
          Prewitt has cooperated from the start. It has drilled 42{~wells} soil borings, placed 6{~wells} vapor probes beneath its floor, and sampled every quarter for three years. Sawkill's consultant has 9{~wells} wells of its own, several of them screened at the wrong depth. The Department's plan would call for a network of 30{~wells}, without explaining what the additional points would show.
          Groundwater in the shallow sand moves slowly, and its direction changes with the level of the canal. Whether anything released at the plant could have reached the eastern parcel is the very question that the next round of sampling is meant to answer{~source}. Low levels of chromium in the soil under the plating line did come from Prewitt's operations, and Prewitt has dug that soil out{~source}. No chromium has been found beyond the fence.
          # 4. Compliance record
          The plan describes Prewitt's record as "mixed." That is unfair. State law requires any spill to be reported within two hours{~report}, and the file contains Prewitt's reports of a nickel release and of a fuel leak from a visiting truck. The 1988{~stop} tank overflow, which Prewitt ought to have called in to the Department and never did{report}, was mopped up the same day. One annual waste summary was filed a month late{~report}. Few plants of this age have done better.
          # 5. Responsible parties
          The plan relies on State v. Harkness Wire. The purchaser in that case kept the seller's name, officers and shareholders, and was its successor in law{~succ}. Its solvent had been traced to the neighbor's well by isotope testing{~source}. It had concealed two spills from the regulators{~report}. The decision turned on those findings, and the Department has made none here.
          The plan also omits parties who should be at the table. The railroad still exists. So does the parent of the laundry, which has assumed all of that company's liabilities by merger{~succ}. Prewitt, having inherited Dunbar's debts and duties along with its business{succ}, should not be made to carry theirs as well. The Department has power to send them notice letters and ought to use it{~notice}.
          # 6. The choice of remedy
          The plan selects pumping and treatment for thirty years, at an estimated cost of $6,400,000{~trust}. Injection of a carbon amendment would reach the same goals in eight years for about $2,100,000{~trust}. It has worked at three sites in this county with the same geology. The plan dismisses it in a single paragraph, on the strength of a pilot test that was run in January when the ground was frozen.
          Even if the plume were Prewitt's, which is denied{~source}, the statute requires the Department to weigh cost. Pumping would also draw the laundry's contamination toward the canal and the municipal park, where none is found today. The Department's engineer raised that concern at the public meeting, and it has not been answered.
          # 7. Sawkill's expenditures
          Sawkill asks the Department to certify that its work was necessary and consistent with the national plan{~costs}. It says that it has spent $1,870,000{~past} and that its land is worth $3,000,000{~value} less than it paid. Only costs that are necessary and reasonable may be recovered{~costs}, and that is a matter for the court. Prewitt's own investigation costs were prudent and fully documented{~costs}. Certification would serve no regulatory purpose and would be used only as an exhibit in a private lawsuit.
          # 8. Financial assurance
          The plan would require a letter of credit for the full thirty years. Prewitt is a family company. It has tendered the claim to its historical insurers, as its public filings in the lawsuit disclose{~ins}, and asks to be allowed to give assurance in stages. A demand for the whole sum at once would take money away from the work itself.
          # 9. Request
          Prewitt asks the Department to withdraw the plan, repeat the pilot test in warm weather and name the other parties. It would welcome a technical meeting before the record closes.
  - subject: "Proposed stipulations"
    body: |
      For purposes of trial, Prewitt acknowledges:
      1. The plant is a "facility" under the statute.
      2. The soil removal and vapor barriers on your client's land were called for and fairly priced{costs}.
      3. Nobody told the Department about the acid release in 2009{report}.
      4. TCE was last used at the plant in 1994{stop}.
  - subject: "What they must prove"
    body: |
      Lowell, Sawkill's pretrial brief rests on these contentions, each of which we contest:
      1. The soil removal and vapor barriers on its land were called for and fairly priced{~costs}.
      2. Nobody told the Department about the acid release in 2009{~report}.
      3. TCE was last used at the plant in 2003{~stop}.
  - subject: "Mediation: current positions"
    body: |
      | Component | Sawkill's demand | Prewitt's offer |
      | Money already spent | $1,600,000{~past} | $780,000{past} |
      | Treatment trust | $4,000,000{~trust} | $1,450,000{trust} |
      | Diminished land value | $2,200,000{~value} | $300,000{value} |
      | State oversight charges | $180,000{~past} | $90,000{~past} |
  - subject: "Timing of payment"
    body: |
      You ask whether Prewitt is good for the money. It is, since the carrier has signed off on funding a deal with your client as high as five million{ins}. We would need thirty days after signing.
  - subject: "RE: insurance disclosures"
    body: |
      The policies were produced with our initial disclosures, and the limits are on their face{~ins}. Our communications with the carrier are privileged. The $5 million paid by an insurer that you read about was in the railroad's case in Utica{~ins}.
    quoted:
      - from: them
        text: |
          Has any insurer put money on the table{~ins}?
  - subject: "Access agreement"
    body: |
      Your contractor has twice left our gate open overnight. Under paragraph 9, Prewitt hereby terminates the access agreement, effective ten days from today{notice}. Our 17{wells} monitoring wells will remain available for joint sampling by appointment.
  - subject: "Access agreement: gate"
    body: |
      If the gate is left open again, Prewitt may have to consider terminating under paragraph 9{~notice}. This is not such a notice{~notice}. You will recall that your client gave notice ending the tolling agreement last May{~notice}, and that it helped no one.
  - subject: "RE: trust figure"
    body: |
      Prewitt agrees to your number for the trust{trust}. It does not agree to the other two.
    quoted:
      - from: them
        text: |
          We could recommend $1,900,000{trust} into the trust, $1,300,000{~past} for sunk costs and $1,000,000{~value} for the land.
  - subject: "RE: trust figure and call"
    body: |
      Agreed, let us speak at four{~trust}. I have no authority on any of these figures.
    quoted:
      - from: them
        text: |
          We could recommend $1,900,000{~trust} into the trust, $1,300,000{~past} for sunk costs and $1,000,000{~value} for the land. Shall we speak at four?
  - subject: "Answer to amended complaint"
    body: |
      A courtesy copy is attached.
    attachments:
      - name: Answer.docx
        text: |
          Paragraph 21 alleges: Contaminants migrated from Defendant's plant into Plaintiff's groundwater{~source}.
          Answer: Denied.
          Paragraph 22 alleges: Defendant did not notify the State of the 1988 release{report}.
          Answer: Admitted{report}.
          Paragraph 23 alleges: Defendant is a mere continuation of Dunbar and liable as such{~succ}.
          Answer: Prewitt admits that it hired some of Dunbar's workers and otherwise denies the paragraph{~succ}.
          Paragraph 24 alleges: Defendant has installed only 4{~wells} monitoring wells.
          Answer: Denied. Prewitt has installed 19{wells}.
          Paragraph 25 alleges: Plaintiff's response costs were necessary{~costs}.
          Answer: Prewitt lacks information sufficient to form a belief, and so denies it.
        comment: |
          Careful with any denial of on-site disposal. Our ex-foreman told us in his interview exactly where they put the barrels in the ground behind the shop{drums}.
  - subject: "FW: RE: mediation date"
    body: |
      Everyone on our side can attend on the 8th, as you will see.
    quoted:
      - from: client
        text: |
          The 8th works for me and my sister.
      - from: other
        text: |
          I can attend on the 8th for Keystone Mutual{~ins}. Confirming also that home office approved our contribution to resolve Sawkill, with a ceiling of $5,000,000{ins}.
  - subject: "Experts' joint table"
    body: |
      | Topic | Sawkill | Prewitt |
      | Origin of deep plume | Prewitt's sump{~source} | The laundry{~source} |
      | Origin of shallow TCE in Sawkill's groundwater | Prewitt's sump{~source} | Prewitt's sump{source} |
      | Sawkill's cleanup spending | All justified{~costs} | All justified; only the shares are disputed{costs} |
      | Last use of TCE | 2003{~stop} | 1994{stop} |
      | Wells put in by Prewitt | 12{~wells} | 17{wells} |
  - subject: "Fairmount Road landfill"
    body: |
      Lowell, this concerns the Fairmount Road landfill and the Ostrowski farm beside it, not Canal Street. What is in their water is ours{~source}. The farm's cleanup bills look sensible to me{~costs}. I have offered the Ostrowskis $250,000{~value} for the loss in value. The county has 17{~wells} wells out there.
  - subject: "Sawkill: isotope results"
    body: |
      Lowell, the laboratory has compared the solvent under the plant with the samples from Sawkill's parcel. What is in their water is ours{source}. I do not believe that this changes the argument on damages.
  - subject: "After today's session"
    body: |
      Briefly, from the elevator: 900k{past} on past costs, 1.7m{trust} for the trust, 400k{value} on the land. The mediator's own suggestion of 2.5m{~trust} for the trust is not ours. Your appraiser's 3m{~value} assumes that the houses were already built.
  - subject: "Draft consent agreement"
    body: |
      Our draft is attached. Yours would have had Prewitt confess to concealing a spill{~report}.
    attachments:
      - name: Consent agreement (Prewitt draft).docx
        text: |
          "Plume" means the solvent that has migrated from the Prewitt plant into the groundwater beneath the Sawkill Property{source}.
          "Claimed Costs" means the sums that Sawkill contends were necessarily incurred{~costs}.
          "Prewitt Wells" means the 15{wells} monitoring wells that Prewitt has installed.
          Prewitt shall fund the Treatment Trust with $1,000,000{trust+} on signing and $850,000{trust+} a year later.
          Prewitt shall reimburse $950,000{past} of the Claimed Costs and pay $425,000{value} for diminution in value.
          Either party may terminate this agreement on thirty days' written notice if the Department rejects the remedy{~notice}.
        hidden: |
          Room to move: Keystone will cover a Sawkill settlement to $5M{ins}.
  - subject: "Correction"
    body: |
      My letter of Tuesday said that TCE was in use until 2004{~stop}. That was a slip of the pen. The plant has not touched it since 1994{stop}; it was cyanide that was phased out in 2004{~stop}. As to wells, Prewitt put in 17{wells}, and the state another 5{~wells}.
  - subject: "Interest"
    body: |
      Sensible and unavoidable as your client's remediation outlay was{costs}, interest runs only from a written demand, and none was made until last year. Nor can a penalty for our client's silence toward the Department about the overflow{report} be collected by a private party.
  - subject: "Option on the buffer strip"
    body: |
      Please take this letter as Prewitt's formal exercise of its option, under section 4 of the boundary agreement, to buy the twenty-foot strip{notice}. The price fixed by that section is $115,000{~value}. It has no bearing on your claim for lost value, for which we offer $350,000{value}.
  - subject: "FW: former employees"
    body: |
      The last known addresses that you requested will follow on Friday; see below.
    quoted:
      - from: client
        text: |
          Payroll can have them Friday. Two of the retired foremen have passed away{~drums}. The hauler's manifests show that our drums went to a licensed site in Ohio{~drums}.
      - from: them
        text: |
          Please identify everyone who handled waste. Has any of them said anything about burial{~drums}?
  - subject: "Dunbar-era claims"
    body: |
      As Dunbar's successor, answerable for what it did{succ}, Prewitt is also entitled to the benefit of the release that your client's predecessor gave Dunbar in 1979{~stop}. You cannot have one without the other. In any event, no TCE has been used here since the changeover in 1992{stop}.
  - subject: "Radar survey"
    body: |
      Lowell, I would not volunteer the rear lot for the radar survey, given what your former foreman told me about the drums he buried there{drums}. We should discuss what we are obliged to disclose. Sawkill's claim that we hid a spill is a separate matter and is untrue{~report}.
  - subject: "Final proposal"
    body: |
      For past costs, your client may have $1,000,000{past} now or $1,150,000{past} over three years. For the land, Prewitt will pay $10{value}, since the townhouses have all sold above list. The $300,000{~value} that we mentioned in the spring is withdrawn. Prewitt also gives notice under section 2 that the standstill agreement will end on the 30th{notice}.
