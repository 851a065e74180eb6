# Model-written and model-labelled; all parties are invented.
- client: Tarnwick Instruments
  opponent: Belloway Capital
  routine:
    - "Our mark-up of the share purchase agreement is attached."
    - "The data room has been refreshed with the pension papers."
    - "Could your tax colleagues join the next call?"
    - "All drafts remain subject to contract and to board approval."
    - "We will circulate the completion checklist separately."
  groups:
    - task: figure
      statement: "We offer, demand or accept £1.2m as the cap on general warranty claims."
      holds:
        - "Our client's exposure under the business warranties would stop at £1.2m in aggregate."
        - "General warranty cap: £1.2m; tax covenant cap: £4m."
        - "With the basket at £75,000, we can live with a ceiling of £1.2m on the non-fundamental warranties."
      fails:
        - "Our client's exposure under the environmental indemnity would stop at £1.2m in aggregate."
        - "General warranty cap: £3m; tax covenant cap: £1.2m."
        - "We can agree to £1.2m of the price being paid in loan notes, provided warranty claims are capped at £2.5m."
    - task: figure
      statement: "We offer, demand or accept three years as the length of the seller's non-compete."
      holds:
        - "The seller will stay out of the calibration market for three years after completion."
        - "Restraint on seller competing: three years."
        - "We can give you three years on competition if the no-poach drops to 12 months."
      fails:
        - "The seller will refrain from hiring the target's engineers for three years after completion."
        - "Seller's confidentiality undertaking: three years."
        - "We can give you three years on soliciting customers if the non-compete drops to 18 months."
    - task: figure
      statement: "We offer, demand or accept 10% as the share of the price held in escrow."
      holds:
        - "We are content for 10% of the consideration to sit with the stakeholder bank pending any claims."
        - "Escrow: 10% of price, released after 15 months."
        - "Of the headline sum, 90% comes to our client at completion and 10% goes into the joint retention account."
      fails:
        - "We are content for 10% of the consideration to be satisfied in the buyer's shares."
        - "Escrow: 5% of price; interest on late payment: 10%."
        - "Our client will take 10% of profits above £2m by way of earn-out."
    - task: figure
      statement: "We offer, demand or accept 450k as the break fee payable by the buyer."
      holds:
        - "If Belloway walks away from the purchase, it pays our client 450k."
        - "Reverse break fee: 450k."
        - "We need 450k from the buyer should it abort, against 200k from the seller in the mirror case."
      fails:
        - "If our client pulls out of the sale, it will pay Belloway 450k."
        - "Management completion bonus pool: 450k."
        - "We propose a break fee of 450k from the seller and 900k from the buyer."
    - task: figure
      statement: "The long-stop date is 30 September."
      holds:
        - "Either side may terminate if the conditions are still outstanding on 30 September."
        - "Signing: 4 July; long stop: 30 September."
        - "The drop-dead date for the deal is 30 September."
      fails:
        - "The locked-box accounts are drawn up to 30 September."
        - "Exclusivity ends: 30 September; long stop: 19 December."
        - "The target's financial year closes on 30 September."
    - task: figure
      statement: "The number of employees at the Derby plant is 86."
      holds:
        - "There are 86 people on the payroll at the Derby works."
        - "Headcount: Derby 86, Swindon 41."
        - "Derby employs 86, of whom 12 are apprentices."
      fails:
        - "There are 86 people on the payroll at the Swindon works."
        - "Derby plant: 130 staff, 86 parking spaces."
        - "The Derby employee schedule is at tab 86 of the disclosure bundle."

- client: Marisol Quenneville
  opponent: Dravner Logistics
  routine:
    - "This message is a confidential settlement communication."
    - "Please send over the personnel file when you can."
    - "I am in a deposition this morning and will call afterward."
    - "Ms. Quenneville should be contacted only through this office."
    - "We have no objection to the mediator you suggested."
  groups:
    - task: figure
      statement: "We offer, demand or accept $80,000 as the back pay."
      holds:
        - "Ms. Quenneville will take $80,000 for the wages she has lost since her firing."
        - "Back pay: $80,000; emotional distress: $45,000."
        - "Our demand allocates $80,000 to past lost earnings and $30,000 to fees."
      fails:
        - "Ms. Quenneville will take $80,000 for future wages in place of reinstatement."
        - "Back pay: $52,000; emotional distress: $80,000."
        - "Our demand for attorney's fees through mediation is $80,000."
    - task: figure
      statement: "We offer, demand or accept nine months as the period of employer-paid health coverage."
      holds:
        - "We ask that Dravner pick up her COBRA premiums for nine months."
        - "Medical on the company's dime: nine months."
        - "She would accept six months of salary so long as you keep paying for her insurance with the group medical plan for nine months."
      fails:
        - "We ask that Dravner fund an outplacement coach for nine months."
        - "Window to exercise vested options: nine months."
        - "She would accept nine months of salary along with four months of paid COBRA."
    - task: figure
      statement: "We offer, demand or accept 240 as the total settlement payment."
      holds:
        - "She'll come down to 240, all in, and we can be done tonight."
        - "You're at 150, we were at 310, and I now have authority for 240."
        - "Make it 240 and she signs the release."
      fails:
        - "She'll agree to 240 as the number of unused leave hours to be cashed out."
        - "We're at 310 to settle, and we'll take 240 an hour for any consulting she does afterward."
        - "I can offer you conference room 240 at our building for the mediation."
    - task: figure
      statement: "We offer, demand or accept 14 days as the time for Dravner to pay the settlement."
      holds:
        - "The funds must reach our trust account within 14 days of signing."
        - "Check due: 14 days from execution."
        - "We can give Dravner 14 days to wire the money, and we will dismiss 5 days after that."
      fails:
        - "Our client will return the company laptop within 14 days of signing."
        - "Reference letter due: 14 days from execution."
        - "We can give Dravner 30 days to wire the money, and we will dismiss 14 days after that."
    - task: figure
      statement: "The date of Ms. Quenneville's termination is March 8."
      holds:
        - "Dravner let her go on March 8."
        - "She complained on February 20 and was fired on March 8."
        - "Discharged: March 8."
      fails:
        - "Dravner let her supervisor go on March 8."
        - "She complained on March 8 and was fired on April 2."
        - "Written warning issued: March 8."
    - task: figure
      statement: "The number of complaints Ms. Quenneville made to HR is seven."
      holds:
        - "Our client went to Human Resources about this seven times."
        - "She lodged seven reports with HR and received two replies."
        - "Her HR complaints, seven in all, are in the file."
      fails:
        - "Her coworker Mr. Ashgrove went to Human Resources about this seven times."
        - "She lodged three reports with HR over seven weeks."
        - "Her performance reviews, seven in all, are in the HR file."

- client: Wattlebrook Grocers
  opponent: Kurrendale Property Trust
  routine:
    - "We act for the proposed tenant."
    - "Kindly forward the lessor's disclosure statement."
    - "Our client's shopfitter would like to inspect the premises."
    - "Nothing is binding until the lease is executed."
    - "Please confirm whether mortgagee consent is needed."
  groups:
    - task: figure
      statement: "We offer, demand or accept five years as the initial term of the lease."
      holds:
        - "Wattlebrook will commit to the premises for five years from commencement."
        - "Term: five years; option: three years."
        - "We can sign for five years up front, with two renewals to follow."
      fails:
        - "Wattlebrook requires a right to renew for a further five years."
        - "Term: eight years; option: five years."
        - "Our client will repaint the shop every five years during the initial term."
    - task: figure
      statement: "We offer, demand or accept 3.5% as the annual rent increase."
      holds:
        - "Our client agrees to the rent stepping up by 3.5% on each anniversary."
        - "Fixed yearly review: 3.5%."
        - "We would wear 3.5% a year on the rent if growth in outgoings is held to 2%."
      fails:
        - "Our client agrees to the promotion levy stepping up by 3.5% on each anniversary."
        - "Turnover rent: 3.5% of gross sales over $6m."
        - "We would wear 3.5% a year on outgoings if the rent rises by only 2.75%."
    - task: figure
      statement: "We offer, demand or accept $165,000 as the landlord's fit-out contribution."
      holds:
        - "We ask Kurrendale to put $165,000 towards our client's shopfitting."
        - "Lessor's incentive for tenant works: $165,000; bank guarantee: $90,000."
        - "Our client will proceed if the Trust funds $165,000 of the cost of fitting out the store."
      fails:
        - "Our client will commit $165,000 of its own money to the shopfitting."
        - "Lessor's incentive for tenant works: $110,000; bank guarantee: $165,000."
        - "Our client will pay $165,000 at expiry in lieu of making good."
    - task: figure
      statement: "We offer, demand or accept four months as the rent-free period."
      holds:
        - "We propose that rent start to run only after the first four months."
        - "Rent holiday: four months."
        - "Give us four months without rent and we will accept $310,000 a year thereafter."
      fails:
        - "We propose a security deposit equal to four months of rent."
        - "Notice to exercise option: four months; rent holiday: two months."
        - "We require the lessor to finish the loading dock within four months."
    - task: figure
      statement: "The lettable area of the shop is 620 square metres."
      holds:
        - "The survey puts the store itself at 620 square metres."
        - "Shop GLA: 620 square metres; yard: 140 square metres."
        - "Our client's tenancy measures 620 square metres."
      fails:
        - "The survey puts the chemist next door at 620 square metres."
        - "Shop GLA: 910 square metres; yard: 620 square metres."
        - "The customer car park behind the shop measures 620 square metres."
    - task: figure
      statement: "The handover date for the premises is 2 February."
      holds:
        - "Our client gets the keys on 2 February."
        - "Possession is given on 2 February and trading begins on 16 March."
        - "Handover: 2 February."
      fails:
        - "Our client's lease of its old store expires on 2 February."
        - "Possession is given on 5 January and trading begins on 2 February."
        - "Fit-out drawings due: 2 February."

- client: Penhallow Civils
  opponent: Stourmead Developments
  routine:
    - "We refer to the meeting on site last week."
    - "Our quantity surveyor is copied for convenience."
    - "This letter is without prejudice save as to costs."
    - "Please upload the revised drawings to the shared folder."
    - "We await the adjudicator's terms of appointment."
  groups:
    - task: figure
      statement: "We offer, demand or accept £315,000 as the payment for prolongation costs."
      holds:
        - "Penhallow will take £315,000 for the cost of being kept on site longer."
        - "Prolongation: £315,000; variations: £188,000."
        - "We can close the time-related preliminaries claim for the overrun at £315,000."
      fails:
        - "Penhallow will take £315,000 for the additional piling you instructed."
        - "Prolongation: £470,000; variations: £315,000."
        - "We require release of the £315,000 retention now, with prolongation agreed at £260,000."
    - task: figure
      statement: "We offer, demand or accept 11 weeks as the extension of time for the bridge works."
      holds:
        - "We seek a further 11 weeks to finish the bridge."
        - "EOT, bridge: 11 weeks; EOT, access road: 6 weeks."
        - "Push the completion date for the river crossing back by 11 weeks and we have agreement."
      fails:
        - "We seek a further 11 weeks to finish the pumping station."
        - "EOT, bridge: 17 weeks; EOT, access road: 11 weeks."
        - "We will submit the bridge final account within 11 weeks of completion."
    - task: figure
      statement: "We offer, demand or accept £9,500 as the weekly rate of delay damages."
      holds:
        - "Our client will agree to pay £9,500 for each week it finishes late."
        - "LADs: £9,500 per week, capped at £190,000."
        - "We can move from £7,000 to £9,500 a week on liquidated damages."
      fails:
        - "Our client asks for a bonus of £9,500 for each week it finishes early."
        - "Crane standing charge: £9,500 per week; LADs: £6,000 per week."
        - "We will contribute £9,500 to the fee of the joint delay expert."
    - task: figure
      statement: "We offer, demand or accept 3% as the retention."
      holds:
        - "Stourmead may hold back 3% of each interim certificate."
        - "Retention: 3%; performance bond: 10%."
        - "We agree to 3% being withheld from valuations as security for defects."
      fails:
        - "Stourmead may take a discount of 3% on any certificate it pays early."
        - "Retention: 5%; advance payment: 3%."
        - "We require interest at 3% over base on retention released late."
    - task: figure
      statement: "The date of practical completion of the access road is 17 May."
      holds:
        - "The access road was certified practically complete on 17 May."
        - "PC, access road: 17 May; PC, bridge: 9 August."
        - "Our client achieved PC on the road into the site on 17 May."
      fails:
        - "The drainage section was certified practically complete on 17 May."
        - "Surfacing of the access road began on 17 May and PC followed on 28 June."
        - "Our client served its payment application for the access road on 17 May."
    - task: figure
      statement: "The depth of the east abutment piles is 22 metres."
      holds:
        - "The piles under the east abutment go down 22 metres."
        - "Pile depth: east 22 metres, west 16 metres."
        - "On the eastern bank we bored the abutment piles to 22 metres."
      fails:
        - "The piles under the central pier go down 22 metres."
        - "Pile depth: east 28 metres, west 22 metres."
        - "The east abutment piles stand 22 metres from the gas main."

- client: Veltrana Biosciences
  opponent: Corliss Ridge Pharma
  routine:
    - "Attached is our redline of the license term sheet."
    - "Our patent counsel will comment on the schedules."
    - "Thanks for hosting the diligence session."
    - "Please treat this draft as covered by the confidentiality agreement."
    - "Let me know who will sign for Corliss Ridge."
  groups:
    - task: figure
      statement: "We offer, demand or accept $6 million as the upfront license fee."
      holds:
        - "Veltrana will grant the license for $6 million payable at signing."
        - "Upfront: $6 million; first approval: $20 million."
        - "We need $6 million in cash on day one, before any milestone or royalty."
      fails:
        - "Veltrana asks for $6 million when the first patient is dosed in the pivotal trial."
        - "Upfront: $9 million; equity investment: $6 million."
        - "We need Corliss Ridge to spend at least $6 million a year on development."
    - task: figure
      statement: "We offer, demand or accept 7% as the royalty on US sales."
      holds:
        - "Our client will accept 7% of net sales made in the United States."
        - "Royalty: 7% US, 4% elsewhere."
        - "Stateside, we can come down from 9% to a running rate of 7%."
      fails:
        - "Our client will accept 7% of net sales made in Japan."
        - "Royalty: 10% US, 7% elsewhere."
        - "We propose that Corliss Ridge bear the audit cost if US royalties are underpaid by more than 7%."
    - task: figure
      statement: "We offer, demand or accept 90 days as the licensee's period to cure a breach."
      holds:
        - "Corliss Ridge would have 90 days to fix any default before we could terminate."
        - "Licensee cure: 90 days."
        - "We will allow your client 90 days to remedy a breach, up from the 45 days in our last draft."
      fails:
        - "Veltrana, as licensor, would have 90 days to fix any default of its own."
        - "Licensee cure: 30 days; inventory sell-off: 90 days."
        - "We will allow your client 90 days after each quarter to deliver its sales report."
    - task: figure
      statement: "We offer, demand or accept $15m as the milestone payment on FDA approval."
      holds:
        - "Once the FDA approves the product, we would expect a check for $15m."
        - "US marketing approval: $15m; EU marketing approval: $8m."
        - "We accept $15m for the FDA green light."
      fails:
        - "Once the application is submitted to the FDA, we would expect a check for $15m."
        - "US marketing approval: $25m; EU marketing approval: $15m."
        - "We accept $15m for the first commercial sale milestone."
    - task: figure
      statement: "The expiry date of the compound patent is June 12, 2038."
      holds:
        - "Protection on the molecule itself runs out on June 12, 2038."
        - "Composition-of-matter patent expires: June 12, 2038."
        - "The compound patent lasts until June 12, 2038 and the dosing patent until May 3, 2041."
      fails:
        - "Protection on the manufacturing process runs out on June 12, 2038."
        - "Formulation patent expires: June 12, 2038."
        - "The compound patent lasts until August 9, 2035 and the dosing patent until June 12, 2038."
    - task: figure
      statement: "The number of patients enrolled in the Phase II trial is 312."
      holds:
        - "Phase II took in 312 subjects."
        - "Enrollment: Phase I, 48; Phase II, 312."
        - "We recruited 312 patients across 19 sites for the Phase II study."
      fails:
        - "The natural history study took in 312 subjects."
        - "For Phase II we screened 312 patients and enrolled 204."
        - "The Phase II study report runs to 312 pages."

- client: Imogen Thackwray
  opponent: Fellgate Coaches
  routine:
    - "We enclose the orthopaedic report by way of service."
    - "Please confirm that your insurer client has seen our letter."
    - "We also act for the other injured members of the family."
    - "Counsel's availability will follow shortly."
    - "Our client is willing to attend an examination near her home."
  groups:
    - task: figure
      statement: "We offer, demand or accept £48,000 as the damages for Mrs Thackwray's pain and suffering."
      holds:
        - "Mrs Thackwray will accept £48,000 in general damages for the injury itself."
        - "Mrs Thackwray, PSLA: £48,000; past care: £11,500."
        - "For her pain and loss of amenity we seek £48,000, and for her husband's £14,000."
      fails:
        - "Her son Callum will accept £48,000 for his own pain and suffering."
        - "Mrs Thackwray, PSLA: £65,000; past care: £48,000."
        - "For Mrs Thackwray's loss of pension we seek £48,000."
    - task: figure
      statement: "We offer, demand or accept 15% as the reduction for contributory negligence."
      holds:
        - "Our client will concede 15% for not wearing her seat belt."
        - "Contrib: 15%."
        - "We propose that liability be split 85% to your driver and 15% to our client."
      fails:
        - "Our client will concede 15% off the care claim because it was provided by family."
        - "Contrib: 10%; discount on costs: 15%."
        - "We propose taking 15% off the future surgery claim for accelerated receipt."
    - task: figure
      statement: "We offer, demand or accept 25k as the interim payment of damages."
      holds:
        - "We ask for 25k now on account of her compensation."
        - "Interim damages: 25k; on account of costs: 12k."
        - "An advance of 25k against the final award would be acceptable."
      fails:
        - "We ask for 25k now on account of our costs."
        - "Interim damages: 40k; final figure for the adapted car: 25k."
        - "A payment of 25k in full settlement of Mr Thackwray's claim would be acceptable."
    - task: figure
      statement: "We offer, demand or accept six months as the extension of the limitation period."
      holds:
        - "We invite you to agree that our client has a further six months in which to issue."
        - "Limitation standstill: six months."
        - "Stop the limitation clock for six months and we will serve the schedule within 28 days."
      fails:
        - "We invite you to fund physiotherapy for a further six months."
        - "Limitation standstill: three months; case manager's appointment: six months."
        - "Our client will disclose payslips for the six months before the crash."
    - task: figure
      statement: "The speed of the coach at impact is 52 mph."
      holds:
        - "The tachograph shows the coach doing 52 mph when it struck."
        - "Impact speeds: coach 52 mph, car 18 mph."
        - "Your driver hit the barrier at 52 mph."
      fails:
        - "The dashcam shows the following van doing 52 mph at the moment of impact."
        - "The coach passed the camera at 52 mph and had slowed to 34 mph when it struck."
        - "Gusts on the viaduct reached 52 mph that evening."
    - task: figure
      statement: "The date of Mrs Thackwray's hip operation is 6 November."
      holds:
        - "Surgeons replaced her hip on 6 November."
        - "She was admitted on 4 November and went to theatre for the hip on 6 November."
        - "Hip surgery: 6 November."
      fails:
        - "Surgeons pinned her wrist on 6 November."
        - "She had the hip operation on 29 October and went home on 6 November."
        - "Hip X-ray: 6 November."

- client: Nimbrel Software
  opponent: Hathersage Mutual Insurance
  routine:
    - "Here are our comments on the master services agreement."
    - "The security questionnaire is with our client's engineers."
    - "I accepted your formatting changes to keep the redline clean."
    - "Is procurement joining tomorrow's call?"
    - "The order form will come under separate cover."
  groups:
    - task: figure
      statement: "We offer, demand or accept $2,000,000 as the cap on liability for data breaches."
      holds:
        - "Nimbrel will stand behind security incidents up to $2,000,000."
        - "Privacy super-cap: $2,000,000; general cap: $750,000."
        - "Where customer data is compromised, we can raise the limit on damages to $2,000,000."
      fails:
        - "Nimbrel will stand behind patent infringement claims up to $2,000,000."
        - "Data breach cap: $5,000,000; general cap: $2,000,000."
        - "Our client will carry auto liability insurance of $2,000,000."
    - task: figure
      statement: "We offer, demand or accept 99.5% as the uptime commitment."
      holds:
        - "We will promise that the platform is up 99.5% of each month."
        - "Availability SLA: 99.5%."
        - "Our client can guarantee 99.5% availability, with a 5% credit for any miss."
      fails:
        - "We will promise that 99.5% of support calls are answered by a person."
        - "Migration accuracy: 99.5%; availability SLA: 99.9%."
        - "Our client can guarantee that 99.5% of claim documents are indexed correctly."
    - task: figure
      statement: "We offer, demand or accept 60 days as the customer's notice to terminate for convenience."
      holds:
        - "Hathersage may walk away for any reason by telling us 60 days ahead."
        - "Customer no-fault exit: 60 days' notice."
        - "We agree to 60 days for your client's without-cause termination and ask 180 days for ours."
      fails:
        - "Nimbrel needs the right to walk away for any reason by telling you 60 days ahead."
        - "Notice of price increase: 60 days."
        - "We ask 120 days for your client's without-cause termination and will keep its data for 60 days afterward."
    - task: figure
      statement: "We offer, demand or accept 385 as the annual price per user."
      holds:
        - "We can do 385 a seat for the year."
        - "You asked for 340 per user per year and list is 450, so let's land on 385."
        - "Yearly per-head subscription: 385."
      fails:
        - "We can do 385 an hour for custom development."
        - "At 420 per user per year, we would accept a minimum of 385 seats."
        - "Training hours included each year: 385."
    - task: figure
      statement: "The go-live date for the claims module is October 1."
      holds:
        - "The claims module enters production on October 1."
        - "Launch: claims, October 1; billing, January 15."
        - "Adjusters start using the live claims system on October 1."
      fails:
        - "The underwriting module enters production on October 1."
        - "Testing of the claims module starts October 1, ahead of go-live on December 3."
        - "The first invoice for the claims module is dated October 1."
    - task: figure
      statement: "The length of the April outage is 11 hours."
      holds:
        - "The service was down for 11 hours in the April incident."
        - "Downtime: April, 11 hours; July, 2 hours."
        - "It took 11 hours from the April crash to bring the platform back."
      fails:
        - "The service was down for 11 hours in the February incident."
        - "The April outage lasted 3 hours, and our root-cause report followed 11 hours later."
        - "Our engineers spent 11 hours briefing your auditors about the April outage."

- client: Annika Rosewarne
  opponent: Declan Rosewarne
  routine:
    - "We have now conferred with our client about your letter."
    - "Please provide your client's updated financial statement."
    - "Our client hopes to resolve matters by consent orders."
    - "The single expert has acknowledged the joint instructions."
    - "We will write separately about the school holidays."
  groups:
    - task: figure
      statement: "We offer, demand or accept 60% as the wife's share of the proceeds of the family home."
      holds:
        - "When the house is sold, Annika should receive 60% of what is left after the mortgage."
        - "Former matrimonial home, net proceeds: 60% wife, 40% husband."
        - "Our client will settle for 60% of the money from the sale of the home."
      fails:
        - "When the beach unit is sold, Annika should receive 60% of what is left after the mortgage."
        - "Family home, net proceeds: 55% to wife; share portfolio: 60% to wife."
        - "Our client will meet 60% of the rates on the home until it is sold."
    - task: figure
      statement: "We offer, demand or accept $900 as the weekly spousal maintenance."
      holds:
        - "Our client seeks $900 a week for her own support."
        - "Spousal: $900 pw; children: $550 pw."
        - "Annika can manage on $900 each week from Declan for herself, leaving the children aside."
      fails:
        - "Our client seeks $900 a week for the children's support."
        - "Spousal: $1,250 pw; husband's mortgage contribution: $900 pw."
        - "Annika will pay $900 towards the valuer's fee."
    - task: figure
      statement: "We offer, demand or accept $210,000 as the superannuation split."
      holds:
        - "We propose that $210,000 be rolled from your client's super fund into our client's."
        - "Splitting order, base amount: $210,000."
        - "She will take $210,000 out of his super and $70,000 in cash."
      fails:
        - "We propose that your client pay $210,000 for our client's interest in the plumbing business."
        - "Repayment to wife's parents: $210,000."
        - "She will take $95,000 out of his super and $210,000 in cash."
    - task: figure
      statement: "We offer, demand or accept 42 days as the time for the husband to vacate the home."
      holds:
        - "Declan may have 42 days from the orders to move out."
        - "Husband out of the house: 42 days; listing: 60 days."
        - "We require your client to leave the family home and hand over his keys within 42 days."
      fails:
        - "Declan may have 42 days from the orders to refinance the car loan."
        - "Husband out of the house: 21 days; listing: 42 days."
        - "Our client will leave the beach unit and hand over her keys within 42 days."
    - task: figure
      statement: "The date of separation is 14 January 2023."
      holds:
        - "The marriage came to an end in fact on 14 January 2023, when the parties began living apart."
        - "Married: 3 March 2009; separated: 14 January 2023."
        - "They split for good on 14 January 2023."
      fails:
        - "Your client emptied the offset account on 14 January 2023."
        - "Separated: 8 October 2021; divorced: 14 January 2023."
        - "Declan and his business partner parted ways on 14 January 2023."
    - task: figure
      statement: "The number of nights per fortnight the children spend with their father is five."
      holds:
        - "The children sleep at Declan's five nights in each fortnight."
        - "Fortnightly pattern: nine nights with Mum, five with Dad."
        - "Their father has them overnight five times every two weeks."
      fails:
        - "Declan is away at the mine five nights in each fortnight."
        - "The children, aged five and eight, spend three nights a fortnight with their father."
        - "The children stayed with their grandmother for five nights at Easter."

- client: Orrisdale Foods
  opponent: Blackthorn Quay Bank
  routine:
    - "Thank you for the draft facilities agreement."
    - "The finance director is reviewing the covenant definitions."
    - "We will send the constitutional documents in the morning."
    - "Please let us have the bank's list of conditions precedent."
    - "Our comments remain subject to the borrower's further review."
  groups:
    - task: figure
      statement: "We offer, demand or accept 2.25% as the margin on the term loan."
      holds:
        - "Orrisdale will pay 2.25% over SONIA on the term debt."
        - "Margin: term loan 2.25%, RCF 1.9%."
        - "We can accept a spread of 2.25% for the amortising term facility."
      fails:
        - "Orrisdale will pay 2.25% over SONIA on the overdraft."
        - "Margin: term loan 2.8%, RCF 2.25%."
        - "We can accept a one-off arrangement fee of 2.25% on the term loan."
    - task: figure
      statement: "We offer, demand or accept £8m as the size of the revolving facility."
      holds:
        - "The company needs a line of £8m that it can draw, repay and draw again."
        - "RCF: £8m; term loan: £22m."
        - "We would settle for an £8m revolver."
      fails:
        - "The company needs a basket of £8m for permitted acquisitions."
        - "RCF: £5m; capex facility: £8m."
        - "The parent will guarantee £8m of the £12m revolver."
    - task: figure
      statement: "We offer, demand or accept £500,000 as the limit on the founder's personal guarantee."
      holds:
        - "Our founder will stand behind the debt personally for up to £500,000."
        - "Founder PG: capped at £500,000."
        - "Recourse to the founder's own assets can rise from £300,000 to £500,000."
      fails:
        - "Our founder will subscribe £500,000 for new shares before drawdown."
        - "Cross-default threshold: £500,000."
        - "The finance director will guarantee £500,000 and the founder £1.5m."
    - task: figure
      statement: "We offer, demand or accept 12 months as the capital repayment holiday."
      holds:
        - "We ask that the loan be interest-only for the first 12 months."
        - "Amortisation starts after: 12 months."
        - "Let the borrower defer principal for 12 months and it will accept a 1% exit fee."
      fails:
        - "We ask that the loan remain available for drawing for 12 months."
        - "Dividend block: 12 months; capital holiday: 6 months."
        - "The borrower will accept a prepayment fee during the first 12 months."
    - task: figure
      statement: "The maturity date of the existing loan is 31 March 2027."
      holds:
        - "The current borrowing falls due in full on 31 March 2027."
        - "Existing loan: drawn 1 April 2022, repayable 31 March 2027."
        - "The facility now in place runs to 31 March 2027."
      fails:
        - "The current interest rate swap expires on 31 March 2027."
        - "Existing loan matures: 30 June 2026; shareholder notes mature: 31 March 2027."
        - "The first covenant test under the new loan falls on 31 March 2027."
    - task: figure
      statement: "The number of properties charged to the bank is 14."
      holds:
        - "The bank holds mortgages over 14 of the group's sites."
        - "Of 23 properties, 14 are within Blackthorn's security."
        - "Sites charged to the bank: 14."
      fails:
        - "The bank holds chattel mortgages over 14 of the group's lorries."
        - "Of 23 properties, 9 are within Blackthorn's security and 14 are unencumbered."
        - "The charged properties are listed in schedule 14."

- client: Pellam Home Appliances
  opponent: The Yarbrough plaintiffs
  routine:
    - "We write on behalf of the defendant about the proposed class settlement."
    - "A draft of the long-form notice is enclosed."
    - "Please tell us which administrator you prefer."
    - "We will prepare the joint status report."
    - "Any agreement is subject to court approval."
  groups:
    - task: figure
      statement: "We offer, demand or accept $7,500 as the service award for Ms. Yarbrough."
      holds:
        - "Pellam will pay Ms. Yarbrough $7,500 for acting as class representative."
        - "Incentive awards: Yarbrough $7,500, Okonta $3,000."
        - "We can agree to $7,500 in recognition of Ms. Yarbrough's work on behalf of the class."
      fails:
        - "Pellam will pay Mr. Okonta $7,500 for acting as class representative."
        - "Incentive awards: Yarbrough $10,000, Lindqvist $7,500."
        - "We can agree to $7,500 for the fire damage to Ms. Yarbrough's kitchen."
    - task: figure
      statement: "We offer, demand or accept $1.4 million as the fee for class counsel."
      holds:
        - "Our client will pay your firm $1.4 million for its time on the case."
        - "Plaintiffs' attorney fees: $1.4 million; common fund: $5.6 million."
        - "On the lawyers' fee, we will go up from $1.1 million to $1.4 million."
      fails:
        - "Our client will pay $1.4 million for notice and claims administration."
        - "Plaintiffs' attorney fees: $950,000; California subclass fund: $1.4 million."
        - "We will set aside $1.4 million for a repair program that class counsel may monitor."
    - task: figure
      statement: "We offer, demand or accept two years as the warranty extension on the control board."
      holds:
        - "Pellam will cover the control board for an extra two years."
        - "Added coverage: control board, two years; door latch, one year."
        - "Owners would get free board replacements for two years beyond the original warranty."
      fails:
        - "Pellam will cover the drain pump for an extra two years."
        - "Added coverage: control board, four years; heating element, two years."
        - "Owners would get rebate vouchers that stay valid for two years."
    - task: figure
      statement: "We offer, demand or accept 75 days as the period for class members to opt out."
      holds:
        - "We agree that owners may exclude themselves for 75 days after notice is mailed."
        - "Exclusion window: 75 days; claims window: 150 days."
        - "Anyone who wants out of the class can have 75 days to say so."
      fails:
        - "We agree that owners may submit claim forms for 75 days after notice is mailed."
        - "Exclusion window: 45 days; funding deadline: 75 days."
        - "Class members can have 75 days to cash their checks."
    - task: figure
      statement: "The number of dishwashers sold in Ohio is 18,400."
      holds:
        - "Ohio buyers purchased 18,400 of these dishwashers."
        - "Dishwasher sales: Ohio 18,400; Indiana 9,700."
        - "Our records show 18,400 units sold in Ohio."
      fails:
        - "Michigan buyers purchased 18,400 of these dishwashers."
        - "Ohio dishwashers: 61,000 sold, 18,400 registered."
        - "Our records show 18,400 dishwashers assembled at the Ohio factory."
    - task: figure
      statement: "The date of the final approval hearing is August 21."
      holds:
        - "The fairness hearing is set for August 21."
        - "Objections are due July 10, and the judge takes up final approval on August 21."
        - "Final approval hearing: August 21."
      fails:
        - "The preliminary approval hearing is set for August 21."
        - "Our brief is due August 21, and the judge takes up final approval on September 18."
        - "Class notice mailed: August 21."

- client: Yarrabee Minerals
  opponent: Coolabin Resources
  routine:
    - "We attach the revised farm-in agreement."
    - "The tenement searches have come back and are in the folder."
    - "Our client's geologist is available to speak with yours."
    - "Please let us see any announcement before it is released."
    - "We are still awaiting the heritage survey."
  groups:
    - task: figure
      statement: "We offer, demand or accept A$3.5m as the first-stage exploration spend."
      holds:
        - "Yarrabee will put A$3.5m into the ground during the opening phase of the earn-in."
        - "Stage one expenditure: A$3.5m; stage two: A$9m."
        - "We can lift the initial round of exploration funding from A$2.8m to A$3.5m."
      fails:
        - "Yarrabee will pay Coolabin A$3.5m in cash on a decision to mine."
        - "Stage one expenditure: A$1.5m; stage two: A$3.5m."
        - "We can lodge A$3.5m as the rehabilitation bond."
    - task: figure
      statement: "We offer, demand or accept 1.5% as the royalty payable to Coolabin on gold."
      holds:
        - "Coolabin would keep 1.5% of net smelter returns on any gold produced."
        - "Vendor NSR: gold 1.5%, copper 1%."
        - "On the gold, we will meet your client at a royalty of 1.5%."
      fails:
        - "Coolabin would keep 1.5% of net returns on any lithium produced."
        - "Gold royalty: Coolabin 2%, traditional owners 1.5%."
        - "As operator of the gold project, our client asks a management fee of 1.5% of expenditure."
    - task: figure
      statement: "We offer, demand or accept 51% as the interest Yarrabee earns in the northern tenement."
      holds:
        - "Our client's spending must earn it 51% of the northern ground."
        - "North block after earn-in: Yarrabee 51%, Coolabin 49%."
        - "We will take 51% in the north."
      fails:
        - "Our client's spending must earn it 51% of the southern ground."
        - "North block after earn-in: Yarrabee 49%, Coolabin 51%."
        - "We propose that budgets for the northern tenement pass on a 51% vote."
    - task: figure
      statement: "We offer, demand or accept 45 days as the period for exercising the pre-emptive right."
      holds:
        - "A participant should have 45 days to match any outside offer for the other's interest."
        - "ROFR window: 45 days."
        - "We accept 45 days to take up the pre-emption, with 20 days more to complete."
      fails:
        - "A participant should have 45 days to meet any cash call."
        - "Due diligence window: 45 days."
        - "We accept 30 days to take up the pre-emption, with 45 days more to complete."
    - task: figure
      statement: "The depth of the discovery hole is 410 metres."
      holds:
        - "The hole that made the discovery bottomed at 410 metres."
        - "Discovery hole: 410 metres deep; step-out hole: 265 metres deep."
        - "The rig drilled the discovery hole to a final 410 metres."
      fails:
        - "The discovery hole was collared 410 metres from the boundary."
        - "Discovery hole: 580 metres deep; step-out hole: 410 metres deep."
        - "The mineralised zone extends 410 metres along strike."
    - task: figure
      statement: "The expiry date of the exploration licence is 23 July."
      holds:
        - "The right to explore lapses on 23 July unless renewed."
        - "EL expiry: 23 July; annual report due: 21 September."
        - "The exploration licence has until 23 July to run."
      fails:
        - "The water licence lapses on 23 July unless renewed."
        - "EL expiry: 11 December; annual report due: 23 July."
        - "The access agreement with the pastoralist has until 23 July to run."

- client: Brandywell Cider
  opponent: Ketterby Wholesale
  routine:
    - "We acknowledge receipt of your letter and its enclosures."
    - "Our client would prefer an orderly end to the distributorship."
    - "Please preserve all sales records in the meantime."
    - "A draft consent order will follow."
    - "Do telephone if a conversation would help."
  groups:
    - task: figure
      statement: "We offer, demand or accept £92,000 as the price for buying back unsold stock."
      holds:
        - "Brandywell will take back the cider left in your warehouse for £92,000."
        - "Inventory repurchase: £92,000; goodwill: £40,000."
        - "We can go to £92,000 for the remaining cases."
      fails:
        - "Brandywell will buy the branded delivery vans from you for £92,000."
        - "Inventory repurchase: £58,000; goodwill: £92,000."
        - "We require £92,000 on the overdue invoices for stock you have already sold."
    - task: figure
      statement: "We offer, demand or accept 130 as the compensation for ending the distribution agreement."
      holds:
        - "For the early termination, my client will stretch to 130."
        - "You say 175 for losing the distributorship and we said 100, so call it 130."
        - "We'll pay 130 to buy Ketterby out of the distribution deal."
      fails:
        - "For ending the separate bottling contract, my client will stretch to 130."
        - "We'll pay 85 for the loss of the distributorship and collect 130 kegs at our own cost."
        - "We'll let Ketterby keep 130 of the pub accounts."
    - task: figure
      statement: "We offer, demand or accept ten weeks as the period in which Ketterby may keep using the brand."
      holds:
        - "Your client may go on trading under the Brandywell name for ten weeks."
        - "Trade mark run-off licence: ten weeks."
        - "We will allow ten weeks before the logos must come down, and four weeks for the customer list."
      fails:
        - "Your client may have ten weeks to clear its account."
        - "Brandywell's continued use of Ketterby's depot: ten weeks."
        - "We will allow three weeks before the logos must come down, and ten weeks for the return of the dispensers."
    - task: figure
      statement: "We offer, demand or accept 8% as the interest rate on the overdue invoices."
      holds:
        - "We require the arrears to carry 8% a year until paid."
        - "Late-payment interest: 8%; run-off commission: 4%."
        - "Our client will accept simple interest at 8% on the unpaid bills."
      fails:
        - "We will knock 8% off the overdue invoices for immediate payment."
        - "Late-payment interest: 6%; run-off commission: 8%."
        - "Our client will allow a handling charge of 8% on returned goods."
    - task: figure
      statement: "The number of cases in the rejected June delivery is 1,150."
      holds:
        - "The load Ketterby turned away in June comprised 1,150 cases."
        - "Refused June consignment: 1,150 cases on 16 pallets."
        - "All 1,150 cases sent in June were rejected at the gate."
      fails:
        - "The load Ketterby accepted in May comprised 1,150 cases."
        - "Refused consignments: June, 720 cases; August, 1,150 cases."
        - "The rejected June delivery travelled under docket number 1,150."
    - task: figure
      statement: "The date the termination notice was served is 9 April."
      holds:
        - "We handed your client notice ending the agreement on 9 April."
        - "Notice to terminate was served on 9 April and took effect on 9 July."
        - "Service of termination notice: 9 April."
      fails:
        - "We handed your client the statutory demand on 9 April."
        - "Notice to terminate was served on 9 January and took effect on 9 April."
        - "Service of audit notice: 9 April."
