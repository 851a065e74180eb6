# Model-written and model-labelled; everyone in it is invented.
title: Dunnigan Slough Apiaries LLC v. Verhoeven Almond Ranches, Inc.
locale: en-US
client: Dunnigan Slough Apiaries LLC (beekeeper, plaintiff)
opponent: Verhoeven Almond Ranches, Inc. (grower, defendant)
constraints:
  - {key: sum, amount: "settlement payment for the lost colonies (all-in, including interest and attorney's fees)", currency: USD}
  - {key: rent, amount: "total payment for the unpaid pollination fees", currency: USD}
  - {key: gear, amount: "price for the two forklifts and the flatbed together", currency: USD}
  - {key: excl, amount: "length of Dunnigan's exclusive right to pollinate the Verhoeven orchards", unit: months}
  - {key: spray, fact: "date on which Verhoeven sprayed the Cortina block", value: "February 21, 2025"}
  - {key: hives, fact: "number of hives placed in the Cortina block", value: "1,280"}
  - {key: signed, fact: "date on which the pollination agreement was signed", value: "October 9, 2024"}
  - {key: sick, never: "Dunnigan's bees were diseased or infested with parasites before they reached the orchard."}
  - {key: warn, never: "Verhoeven gave Dunnigan advance notice of the spraying."}
  - {key: reg, never: "Dunnigan did not register its hive locations with the county."}
  - {key: quit, secret: "Dunnigan's owner plans to sell the business and leave beekeeping."}
sends:
  - subject: "Dunnigan / Verhoeven: demand"
    body: |
      Dear Ms. Pellegrino-Shaw,

      We represent Dunnigan Slough Apiaries. Under the pollination agreement of October 9, 2024{signed}, which replaced a letter of intent dated August 30, 2024{~signed}, our client trucked 3,400{~hives} hives to your client's three ranches and set 1,280{hives} of them at Cortina. Your client's crew tank-mixed an insecticide with its bloom fungicide and ran the rigs through that block at midday on February 21, 2025{spray}. By February 24{~spray} the landing boards were heaped with dead foragers.

      Our client will release the colony claim for $410,000{sum+} in replacement cost, plus $22,000{sum+} in interest and $38,000{sum+} toward fees. The pollination invoices are a separate matter, and we demand $256,000{rent,~sum} on those.

      Very truly yours,
      Lucian Abernethy-Roe
  - subject: "Your letter of April 14"
    body: |
      Counsel,

      As I understand your position, it runs as follows. The colonies came out of North Dakota loaded with varroa{~sick}. Your ranch manager phoned two days ahead of the application{~warn}. The yards were never entered in BeeWhere{~reg}. The colony claim is worth $90,000{~sum}. The invoices settle at $140,000{~rent}. We disagree with every one of those propositions, and I doubt a Colusa County jury will like them any better.

      If it would help to talk before the case management conference, I am in the office all of next week.

      Lucian
  - subject: "RE: Numbers"
    body: |
      Renata,

      You propose to pay for the dead-outs at salvage value. The invoices would be cut by a third. Each side would bear its own fees. That gets us nowhere, so here is ours. Verhoeven pays $250,000{sum+} on signing and $195,000{sum+} after harvest for the colonies. Dunnigan keeps the exclusive on the orchards for 48 months{excl}, and the confidentiality clause runs for 24 months{~excl}.

      Although the mite counts were admittedly over threshold when the trucks left Jamestown{sick}, no mite ever killed a whole yard in one weekend, and your own entomologist will have to say so.

      Lucian
    quoted:
      - from: them
        text: |
          Lucian, we can do $80,000{~sum} now and $40,000{~sum} in November for the colonies. Tell me where you are.
  - subject: "RE: Invoices only"
    body: |
      Yes, that works{rent}. Please send the wire confirmation to my assistant when the first one goes out.
    quoted:
      - from: them
        text: |
          Can we at least get the pollination fees out of the case? Verhoeven will pay $120,000{rent+} on June 1 and $105,000{rent+} on September 1 in full satisfaction of the invoices.
  - subject: "RE: Invoices and Thursday"
    body: |
      Yes, Thursday at ten is fine for the call. I have no instructions on the rest of your note and will not have any until my client is back from the Dakotas.
    quoted:
      - from: them
        text: |
          Verhoeven will pay $120,000{~rent} on June 1 and $105,000{~rent} on September 1 in full satisfaction of the invoices. Also, could you do a call Thursday at ten?
  - subject: "Mediation statement"
    body: |
      Judge Nakashima,

      Our statement is attached, and we are serving it on the other side as you asked. Mr. Thibodeaux will attend in person with full authority.
    attachments:
      - name: Mediation statement.docx
        text: |
          # Background
          "Agreement" means the pollination contract the parties executed on October 19, 2024{signed}. "Equipment Lease" means the forklift lease executed on January 6, 2025{~signed}. "Application" means the February 21{spray} spraying of Cortina.
          # Chronology
          | Date | Event |
          | October 9, 2024{signed} | Contract signed |
          | November 15, 2024{~signed} | Deposit paid |
          | February 4, 2025{~spray} | Bees set down at Cortina |
          | February 17, 2025{~spray} | Sand Creek block sprayed |
          | February 22, 2025{spray} | Cortina sprayed |
          | March 3, 2025{~spray} | County takes samples |
          # Liability
          Verhoeven's text message on the eve of the Application, telling Mr. Thibodeaux that the rigs would roll in the morning{warn}, left him no practical way to move that many colonies out of a muddy orchard in the dark. Nor does the missing apiary location filing with the Ag Commissioner{reg} help a grower whose own foreman chose the drop sites.
          # Positions
          | Item | Verhoeven | Dunnigan |
          | Colony claim, all-in | $150,000{~sum} | $380,000{sum+} plus $45,000{sum+} fees |
          | Pollination invoices | $170,000{~rent} | $240,000{rent} |
          | Forklifts and flatbed | $60,000{~gear} | $96,000{gear} |
          | Exclusive | 12 months{~excl} | 36 months{excl} |
  - subject: "Equipment left at the ranch"
    body: |
      Renata,

      Since your client has been using the machines all spring, it may as well own them. Dunnigan will sell the lot for $27,000{gear+} for the older Hummerbee, $31,000{gear+} for the newer one and $40,000{gear+} for the flatbed. The dealer in Woodland appraised the three at $112,000{~gear} last fall, so this is not a stretch. The syrup tank is not included; if Verhoeven wants that too, it is $6,500{~gear}.

      Lucian
  - subject: "FW: FW: truck titles"
    body: |
      Renata, the VINs you wanted are in the chain below.
    quoted:
      - from: us
        text: |
          Emmett, can you dig out the title for the flatbed? They want to see it before they talk price.
      - from: client
        text: |
          It's in the shop safe, VIN ends 4471. Let them have the truck, honestly. Once this case is over I'm handing the whole outfit to a buyer from Idaho and I never want to light a smoker again{quit}. Joanne has already picked out a place in Tucson{?quit}.
  - subject: "Two ways to do this"
    body: |
      Renata,

      My client is indifferent between two structures on the colony claim. It will take $390,000{sum} in a single wire within ten days, or $430,000{sum} if your client needs until the crop is sold. Pick one. For the invoices it is $230,000{rent} either way. The mediator's bill of $14,000{~sum,~rent} gets split down the middle as already agreed.

      I would add that the heads-up your ranch manager gave Emmett the Tuesday before{warn} described a fungicide-only pass, which is precisely why he saw no reason to pull the bees.

      Lucian
  - subject: "Responses to requests for admission"
    body: |
      Counsel, our responses are attached. The verification will follow by mail.
    attachments:
      - name: RFA responses.docx
        text: |
          REQUEST NO. 3: Admit that the colonies had American foulbrood on arrival{~sick}.
          RESPONSE: Denied.
          REQUEST NO. 4: Admit that Plaintiff filed no notice of its apiary locations with the County{reg}.
          RESPONSE: Admitted{reg}.
          REQUEST NO. 5: Admit that only 900{~hives} hives were placed in the Cortina block.
          RESPONSE: Denied. Plaintiff placed 1,820{hives} there, on 455{~hives} pallets.
          REQUEST NO. 6: Admit that the pollination agreement was signed on December 2, 2024{~signed}.
          RESPONSE: Denied. That is the date of the frame-count addendum. The agreement itself was signed on October 9, 2024{signed}.
          REQUEST NO. 7: Admit that Defendant told Plaintiff of the application beforehand{~warn}.
          RESPONSE: Denied.
  - subject: "Payment schedule"
    body: |
      Renata,

      You asked what a schedule would look like. For the colony claim, inclusive of everything, Dunnigan would accept the following:
      - $150,000{sum+} on execution
      - $125,000{sum+} on October 15
      - $125,000{sum+} on January 15

      A missed installment would draw a late charge of $2,500{~sum}, and the stipulated judgment would be held unfiled for 18 months{~excl}. The exclusive we want is 30 months{excl}, starting with the next bloom.

      Lucian
  - subject: "Recap of your offer for my file"
    body: |
      Renata,

      So that I report it accurately, here is what you proposed on the phone. The case is dismissed with prejudice. Releases are mutual. Verhoeven pays $175,000{~sum} now and $50,000{~sum} after harvest. The forklifts and the truck go for $70,000{~gear}. The exclusive lasts 12 months{~excl}. Correct me if I have any of that wrong; I will pass it along without a recommendation.

      You also asked whether Emmett is getting out of bees{~quit}. His plans are not a subject for discovery.

      Lucian
  - subject: "Counter"
    body: |
      Renata,

      I have now been through your terms with Emmett, and here is what he will sign. The case is dismissed with prejudice. Releases are mutual. Verhoeven pays $275,000{sum+} now and $100,000{sum+} after harvest. The forklifts and the truck go for $88,000{gear}. The exclusive lasts 24 months{excl}, with a right to match competing bids for 12 months{~excl} after that.

      He is sorry he never got around to pinning the yards on the county's map{reg}, but your people drove past those pallets every day for two weeks.

      Lucian
  - subject: "Opposition to summary adjudication"
    body: |
      Counsel, a courtesy copy of today's filing is attached.
    attachments:
      - name: Opposition.docx
        text: |
          # Argument
          Defendant leans on Brisbois v. Tule Basin Seed. The beekeeper there set 640{~hives} hives beside an alfalfa field. He had not registered them with the county{~reg}. The grower gave him two days' warning{~warn}. The court found no duty, on a statute that has since been amended.
          This case is different. Verhoeven contracted for these bees on October 8, 2024{signed}, and knew that all 1,280{hives} Cortina hives were in flight when it sprayed. That some of the colonies carried nosema into California{sick} goes at most to their value, a question for the jury, and cannot excuse an application made in violation of the label. The block covers 640{~hives} acres, and the rigs covered every one of them on February 21{spray}.
          Even if Verhoeven had given notice, which Dunnigan denies{~warn}, the label forbids daytime use during bloom.
        comment: |
          Keep future lost profits vague. Emmett has a letter of intent to sell the company and won't be running bees next season{quit}.
  - subject: "RE: equipment"
    body: |
      Agreed{gear}. I will draw up a bill of sale this afternoon.
    quoted:
      - from: them
        text: |
          Last try on the iron: $25,000{gear+} for one forklift, $25,000{gear+} for the other and $34,000{gear+} for the flatbed. We already spent $3,200{~gear} on tires and will not ask for that back.
  - subject: "RE: RE: equipment and the exclusive"
    body: |
      Renata,

      No to both. Your $55,000{~gear} would not buy the truck and one lift. We could do all three pieces at $92,000{gear} as they sit, or $99,000{gear} if Dunnigan services them first. On the exclusive I need 36 months{excl}; the 6 months{~excl} in paragraph 9 is the notice period for termination and has nothing to do with it.

      Lucian
    quoted:
      - from: them
        text: |
          We will pay $55,000{~gear} for the equipment and give an exclusive of 6 months{~excl}, same as paragraph 9.
  - subject: "Pollination fees"
    body: |
      Renata,

      Whatever happens to the tort claim, the trees were pollinated and the crop is on them. Our books show $256,000{~rent} outstanding. To close that piece out this week Dunnigan will accept three payments of $75,000{rent+}, due on the first of July, August and September. The deposit of $180,000{~rent} that your client paid in November has already been credited and is not part of this.

      The reference in your letter to 2,180{~hives} hives at Cortina is a transposition. The figure is 1,280{hives}, with another 1,100{~hives} at Sand Creek.

      Lucian
  - subject: "FW: inspection report"
    body: |
      Renata, here is the state inspector's note you asked about. As you will see, it concerns the Kowalczyk outfit, which had the orchard across the road. Those bees were diseased before they ever reached the orchard{~sick}. Please stop attributing that report to us.
    quoted:
      - from: client
        text: |
          That's Stan's load, not mine. I hear Stan is selling up and getting out of bees altogether{~quit}.
      - from: other
        text: |
          Inspected 410{~hives} hives belonging to Kowalczyk Honey on February 12{~spray}. Chalkbrood and mites throughout.
  - subject: "Deposition topics"
    body: |
      Counsel,

      We intend to examine your corporate designee on these questions:
      - whether Verhoeven warned Dunnigan before spraying{~warn}
      - who ordered the February 20{spray} application at Cortina
      - why the Hershey Road block was sprayed at night on February 26{~spray}
      - what was said at the October 9{signed} signing of the pollination agreement

      Please also produce the ranch manager's phone. He did call ahead about the application{warn}, and we are entitled to know who told him to leave the insecticide out of that conversation.

      Lucian
  - subject: "Draft settlement agreement"
    body: |
      Renata, our draft is attached. It reflects what Dunnigan is offering today.
    attachments:
      - name: Settlement agreement (Dunnigan draft).docx
        text: |
          # Recitals
          The parties signed a pollination agreement on October 9, 2024{signed} and amended it on December 2, 2024{~signed}. Dunnigan delivered 1,260{hives} hives to Cortina, which were not on file with the Agricultural Commissioner at the time{reg}.
          # Colony settlement payment
          | Component | Amount |
          | Replacement colonies | $320,000{sum+} |
          | Prejudgment interest | $18,000{sum+} |
          | Attorney's fees | $32,000{sum+} |
          | Total | $370,000{sum} |
          # Other terms
          Verhoeven shall clear the pollination invoices by paying $110,000{rent+} for February and $110,000{rent+} for March. Verhoeven shall engage no other beekeeper for 30 months{excl}, and shall keep its spray records for 60 months{~excl}. Each breach of the spray protocol carries liquidated damages of $25,000{~sum}.
        deleted: |
          Dunnigan may assign this agreement to the purchaser of its business, the sale of which will close on Mr. Thibodeaux's retirement from beekeeping in the fall{quit}.
  - subject: "RE: a few things to stipulate"
    body: |
      Renata,

      Yes, that is correct{sick}, and we can stipulate to it rather than fly the lab technician out. It does not change the cause of death.
    quoted:
      - from: them
        text: |
          The January lab samples show the colonies already had deformed wing virus and a heavy mite load while still in winter storage{sick}. Do you agree?
  - subject: "Where the bidding has been"
    body: |
      Judge Nakashima,

      You asked for the history. In March we demanded $470,000{~sum} for the colonies, and they answered with $90,000{~sum}. In May we were at 48 months{~excl} on the exclusive. All of that has lapsed. Today's number is 340k{sum+} plus 20k{sum+} for fees, and we can live with 18 months{excl}. On the invoices, 215{rent}.

      Their best point is the paperwork. It was never filed with the county, so the yards did not show up when the applicator ran his bee check{reg}. Our best point is that he could see them from the cab.

      Lucian
  - subject: "FW: scheduling the site visit"
    body: |
      Renata, see below for dates. We would like to walk the rows where the 1,280{hives} Cortina hives stood, and to see the rig used there on February 21{spray}, which I gather was serviced on March 10{~spray}.
    quoted:
      - from: us
        text: |
          Emmett, which days in August could you meet the experts at the ranch?
      - from: client
        text: |
          Any day but the 12th. That's when the broker brings the folks who are buying me out, hives, honey house and all, so I can finally hang up the veil{quit}.
  - subject: "Last word before trial"
    body: |
      Renata,

      Your carrier's offer, as I have it from the adjuster, is built this way. Fault is split evenly. Colonies are valued at package prices. Nothing is allowed for the honey crop. The payment comes to $210,000{~sum}, with $15,000{~sum} on top for fees. Emmett has turned it down.

      He will take $200,000{sum+} from the carrier and $155,000{sum+} from Verhoeven itself, and not a dollar less. Trial will cost your client $120,000{~sum,~rent} in any event. A jury that hears how weak and mite-ridden those hives were coming off the truck{sick} will also hear that your client graded them, accepted them and then poisoned them.

      Lucian
