# Model-written and model-labelled; everyone in it is invented.
title: Yarrabee Downs Pastoral Pty Ltd and Kestrel Range Wind Pty Ltd
locale: en-AU
client: Kestrel Range Wind Pty Ltd
opponent: Yarrabee Downs Pastoral Pty Ltd
constraints:
  - {key: comp, amount: "compensation for the fire (inclusive of GST, interest and costs)", currency: AUD}
  - {key: noise, amount: "total noise payment to Hamish and Prue McAlister", currency: AUD}
  - {key: roy, amount: "landholder's share of gross generation revenue", unit: percent}
  - {key: decom, amount: "time allowed to remove the turbines after the lease ends", unit: months}
  - {key: fire, fact: "date of the fire in the Woolshed paddock", value: "8 January 2025"}
  - {key: burnt, fact: "area of Yarrabee Downs that was burnt", value: "1,460 hectares"}
  - {key: dist, fact: "distance from turbine 14 to the homestead", value: "1,320 metres"}
  - {key: cause, never: "Kestrel's equipment or workers started the fire."}
  - {key: loud, never: "The wind farm is louder than its planning approval allows."}
  - {key: maint, never: "Kestrel skipped or delayed scheduled maintenance."}
  - {key: ins, secret: "Kestrel's insurer has refused to cover the fire claim."}
sends:
  - subject: "Yarrabee Downs: without prejudice"
    body: |
      Dear Ms Kouroupis

      We act for Kestrel Range Wind. Our client was sorry to see the damage done by the fire of 8 January 2025{fire}, coming so soon after the hailstorm of 19 December 2024{~fire}. Its mapping shows 1,460{burnt} hectares burnt on your client's station, out of 9,200{~burnt} hectares in all, and another 310{~burnt} hectares next door on Glenavon.

      Without admission, our client offers $620,000{comp+} plus GST of $62,000{comp+} and $45,000{comp+} towards your costs. The $38,000{~comp} of emergency fodder it has already trucked in was a gift and is not counted.

      Yours faithfully
      Angus Treloar
  - subject: "Your letter of demand"
    body: |
      Dear Ms Kouroupis

      We understand your client to put its case in the following way. The gearbox on turbine 14 was overdue for service{~maint}. It overheated and dropped burning material into the grass{~cause}. The fire took 2,100{~burnt} hectares of the station. The turbine stands only 900{~dist} metres from the homestead. Compensation is $1,900,000{~comp}. Our client disputes all of it and will say why once the fire investigator has reported.

      Please preserve the station diary and any photographs in the meantime.

      Yours faithfully
  - subject: "Noise"
    body: |
      Dear Thea

      On the McAlisters' personal complaint, my client will pay $60,000{noise+} to Hamish and $60,000{noise+} to Prue. It will also have the bedrooms double glazed, which we are told will cost $27,000{~noise}, and pay the glazier direct.

      While the night-time LA90 at the house does sit two or three decibels over the condition 22 limit in a westerly{loud}, a turbine 1,320{dist} metres from the homestead, as number 14 is, can hardly be blamed for every bad night's sleep since it was built. The shearers' quarters are closer, at 740{~dist} metres, and nobody there has complained.

      Regards
      Angus
  - subject: "RE: McAlisters"
    body: |
      Thea, yes, we'll do that{noise}. Send me their account details.
    quoted:
      - from: them
        text: |
          Hamish and Prue would sign the noise release for $85,000{noise+} now and $65,000{noise+} on 1 July. Will Kestrel do that?
  - subject: "RE: McAlisters and the logger"
    body: |
      Thea, yes, we'll move the logger to the verandah. The payment you mention is well beyond my instructions.
    quoted:
      - from: them
        text: |
          Hamish and Prue would sign the noise release for $185,000{~noise} now and $65,000{~noise} on 1 July. Could your acoustician also move the logger to the verandah?
  - subject: "Lease variation"
    body: |
      Dear Thea

      As part of an overall settlement my client will reopen the lease. It offers to lift the landholder's share to 2.75 per cent{roy} of gross revenue, with the fixed rent continuing to rise at 3 per cent{~roy} a year and the community fund staying on 0.5 per cent{~roy}. The turbines would be down and off the property within 24 months{decom} of expiry. Pasture would be re-established within 36 months{~decom}, and the bond would be lodged 60 months{~decom} before the end of the term.

      Regards
      Angus
  - subject: "FW: site access Tuesday"
    body: |
      Thea, your investigator is cleared for Tuesday. Induction details are below.
    quoted:
      - from: us
        text: |
          Mei-Lin, can the other side's expert get up the tower on Tuesday?
      - from: client
        text: |
          Yes, 7 am at the site office, steel caps and long sleeves. Separately, the underwriters' letter came this morning and they have declined indemnity outright, so whatever we pay Yarrabee comes off our own balance sheet{ins}.
  - subject: "Mediation paper"
    body: |
      Dear Mr Papadimos

      We attach our client's paper, which has also gone to the landholder.
    attachments:
      - name: Kestrel mediation paper.docx
        text: |
          # Chronology
          | Date | Event |
          | 14 November 2024{~fire} | Six-monthly service of T14 falls due and is put off to February{maint} |
          | 2 January 2025{~fire} | Grass fire on the highway reserve |
          | 9 January 2025{fire} | Woolshed paddock fire |
          | 13 January 2025{~fire} | Brigade declares the ground safe |
          # Distances to the homestead
          | Structure | Metres |
          | T12 | 1,910{~dist} |
          | T14 | 1,230{dist} |
          | Substation | 2,650{~dist} |
          # Positions
          | Item | Yarrabee Downs | Kestrel |
          | Fire | $1,650,000{~comp} | $780,000{comp+} plus $70,000{comp+} costs |
          | Noise | $300,000{~noise} | $130,000{noise} |
          | Revenue share | 5 per cent{~roy} | 2.75 per cent{roy} |
          | Turbine removal | 9 months{~decom} | 24 months{decom} |
          | Track removal | 9 months{~decom} | 30 months{~decom} |
          # Contribution
          The landholder's failure to plough its breaks is what turned a few embers from our nacelle{cause} into a blaze covering 1,460{burnt} hectares of its land.
        comment: |
          Angus, keep the instalments long. No cover is available for this loss now the insurer has said no{ins}.
  - subject: "Lump sum or spread"
    body: |
      Thea

      For the fire, everything included, my client will pay $840,000{comp} within 28 days or $920,000{comp} if it can have until the end of next financial year. Your client may choose. The noise money is $135,000{noise,~comp} regardless. I note that the fencing contractor has quoted $212,000{~comp} and the stock loss has been assessed at $340,000{~comp}, so either figure leaves your client well ahead.

      The oil change having been missed in the spring{maint}, I accept that my client's witnesses would have an uncomfortable day, but discomfort is not damages.

      Angus
  - subject: "Your proposal of this afternoon"
    body: |
      Thea

      You propose a deed along these lines. The proceeding is discontinued. The lease is affirmed. Kestrel curtails two turbines overnight. It pays $900,000{~comp} now and $500,000{~comp} in June for the fire. The revenue share goes to 4 per cent{~roy}. The towers come down within 12 months{~decom} of expiry. I have sent that to the board without comment and expect to hear on Monday.

      You asked in passing whether our insurer has refused the claim{~ins}. My client's insurance arrangements are its own business.

      Angus
  - subject: "The board's response"
    body: |
      Thea

      The board has considered your deed and cannot accept the money in it. It authorises me to put this in its place. The proceeding is discontinued. The lease is affirmed. Kestrel curtails two turbines overnight. It pays $600,000{comp+} now and $375,000{comp+} in June for the fire. The revenue share goes to 3 per cent{roy}. The towers come down within 18 months{decom} of expiry, on 6 months'{~decom} notice of the start of work.

      Curtailment should bring the site back under its consent limit, which it presently exceeds{loud}.

      Angus
  - subject: "Response to notice to admit"
    body: |
      Dear Colleagues, we serve our client's response.
    attachments:
      - name: Response to notice to admit facts.docx
        text: |
          Fact 1: The fire in the Woolshed paddock occurred on 8 January 2025{fire}.
          Response: Admitted{fire}.
          Fact 2: The fire was ignited by the defendant's plant{~cause}.
          Response: Disputed.
          Fact 3: The fire burnt 2,100{~burnt} hectares of Yarrabee Downs.
          Response: Disputed. The area burnt on that property was 1,640{burnt} hectares, of which 220{~burnt} hectares was under crop.
          Fact 4: The defendant did not carry out the November service when it fell due{maint}.
          Response: Admitted{maint}.
          Fact 5: Noise from the wind farm exceeds the approved limit{~loud}.
          Response: Disputed.
          Fact 6: Turbine 14 is 900{~dist} metres from the homestead.
          Response: Disputed. It is 1,320{dist} metres from the homestead and 410{~dist} metres from the woolshed.
  - subject: "Instalments"
    body: |
      Dear Thea

      My client's lenders must approve any large single payment, so it offers the fire compensation, with GST, interest and costs all included, in these amounts:
      - $400,000{comp+} on exchange of the deed;
      - $300,000{comp+} on 30 September; and
      - $300,000{comp+} on 31 March.

      Default interest would be 9 per cent{~roy}. Turbine rent of $168,000{~comp,~noise} will be paid in July as usual. For the noise it offers three annual payments of $48,000{noise+} to the couple jointly.

      Angus
  - subject: "RE: investigator's report"
    body: |
      Thea

      We don't quarrel with that{cause}. The argument from here is about how far it should have spread and what the country was worth.

      Angus
    quoted:
      - from: them
        text: |
          The report finds that the point of origin was a spark from the angle grinder your client's technician was using at the base of the tower{cause}. Do you take issue with it?
  - subject: "FW: FW: Mount Cullen"
    body: |
      Thea

      The prosecution your client has heard about concerned Mount Cullen, a wind farm that belongs to someone else. Its operator skipped scheduled maintenance{~maint}. Its equipment started a fire{~cause} on 22 February 2023{~fire}, and 3,800{~burnt} hectares were lost. The chain below should put the rumour to rest.

      Angus
    quoted:
      - from: client
        text: |
          Nothing to do with us. That was Borealis, and their insurer refused to pay, which is why they went under{~ins}.
      - from: other
        text: |
          Mei-Lin, the locals are saying you were fined over Mount Cullen. Is that right?
  - subject: "Royalty or cash"
    body: |
      Thea

      There is a trade to be had here. Kestrel will pay 3.5 per cent{roy} of gross if the fire figure is $800,000{comp}, or 2.9 per cent{roy} if it is $1,020,000{comp}. The 1.25 per cent{~roy} on battery storage income is under a different agreement and I have not touched it. On removal I can come down to 15 months{decom}; the 12 months{~decom} you keep quoting is the period for pulling out the underground cable.

      Angus
  - subject: "Outline of submissions"
    body: |
      Dear Associate, we attach the defendant's outline for Friday's application.
    attachments:
      - name: Outline.docx
        text: |
          # Terms used
          "The Fire" is the Woolshed paddock fire of 8 January 2025{fire}. "The Flare-up" is the rekindling in the creek paddock on 11 January 2025{~fire}. "The Burnt Area" is the 1,406{burnt} hectares of the station affected.
          # The injunction should be refused
          The plaintiff relies on Ruddock v Cape Farrow Energy. The nearest turbine in that case was 1,050{~dist} metres from the house. The wind farm was louder than its approval allowed{~loud}. The owners were awarded $260,000{~noise}. But the operator there had ignored five years of complaints.
          Here the defendant acted within weeks, and an exceedance of the permit criterion that occurs on only one night in ten{loud} does not justify shutting down a machine 1.32 kilometres{dist} from the homestead, as T14 is. Nor does the backlog in the defendant's servicing programme{maint} bear on noise at all. If, which is denied, the Fire began at the turbine{~cause}, damages are an adequate remedy.
  - subject: "RE: fire number"
    body: |
      Accepted{comp}. I'll have the deed to you by Wednesday.
    quoted:
      - from: them
        text: |
          My client will go no lower than $950,000{comp+} for the fire, $95,000{comp+} for GST and $55,000{comp+} for costs. It has already written off the $80,000{~comp} it claimed for lost agistment.
  - subject: "Questions for the acoustic conclave"
    body: |
      Dear Thea

      We suggest that the experts be asked:
      (a) whether the wind farm exceeds the limit in its approval{~loud};
      (b) what attenuation is to be expected over the 1,350{dist} metres between T14 and the homestead;
      (c) whether T15, at 1,580{~dist} metres, contributes; and
      (d) whether the loss of trees in the 8 January{fire} fire has changed the readings taken on 4 October{~fire}.

      My client will meet the facilitator's fee of $12,000{~noise}. It accepts that the turbines can be heard at the house{~loud}, which is not the test.

      Angus
  - subject: "How we got here"
    body: |
      Thea

      In February we offered $727,000{~comp} and in April $850,000{~comp}; you refused both and they are gone. The 2.75 per cent{~roy} went with them. What is on the table today is 950k{comp+} plus 60k{comp+} for costs, 3.1%{roy} of gross, and 75k{noise+} for Hamish with another 75k{noise+} for Prue.

      My client is sorry that its turbine set their country alight{cause}, and its chief executive would like to drive out and say so in person if they will have her.

      Angus
  - subject: "Deed of settlement"
    body: |
      Thea, our draft deed is attached. My client will sign it as it stands.
    attachments:
      - name: Deed (Kestrel draft).docx
        text: |
          # Recitals
          On 18 January 2025{fire} a fire broke out in the Woolshed paddock following an arc fault in Kestrel's collector line{cause} and burnt 1,460{burnt} hectares of the Land. The Landholder commenced proceedings on 6 May 2025{~fire}. The leased area is 2,400{~burnt} hectares.
          # Fire compensation
          | Element | Amount |
          | Principal | $880,000{comp+} |
          | GST | $88,000{comp+} |
          | Interest | $24,000{comp+} |
          | Costs | $58,000{comp+} |
          # Lease
          The Royalty is 3.2 per cent{roy} of Gross Revenue. The Removal Period for the turbines is 18 months{decom} from expiry, and the Monitoring Period is 24 months{~decom} after that. Kestrel must pay the McAlisters $155,000{noise} for noise and keep public liability cover of $20,000,000{~comp}.
        deleted: |
          Payment is conditional on Kestrel succeeding in its challenge to its insurer's denial of the claim{ins}.
  - subject: "Noise: two ways"
    body: |
      Thea

      Hamish and Prue can have $160,000{noise} between them if they stay in the homestead, or $110,000{noise} if they take up my client's offer to build them a cottage on the river block. The cottage would cost about $480,000{~noise} and would be 3,400{~dist} metres from T14. Their neighbours, the Brodericks, are being offered $40,000{~noise} under their own agreement.

      You have said more than once that we are over the approved decibel level. We are{loud}, and that is why there is an offer.

      Angus
  - subject: "FW: service records"
    body: |
      Thea, the records are coming by file transfer; see below. You will find that the blade inspections were all done on time{~maint}, though the gearbox ones slipped by some months{maint}. They run up to the day of the fire, 8 January{fire}, and resume on 3 February{~fire}.
    quoted:
      - from: us
        text: |
          Mei-Lin, please send the T14 service history for discovery.
      - from: client
        text: |
          Uploading now. It's the same bundle we gave the insurer before they knocked back the claim and told us we were on our own{ins}.
  - subject: "Last items"
    body: |
      Thea

      As I understand your position on what is left, it is fairly simple. The fire money is agreed in principle. The bond is to be in cash. Weeds are our problem. The share is 3.75 per cent{~roy} and removal takes 10 months{~decom}. I cannot get there. My client will go to 3.3 per cent{roy} and 16 months{decom}, and will reseed the 1,460{burnt} burnt hectares of the station along with 90{~burnt} hectares of old track.

      If that is agreed it will add to the noise money, making it $100,000{noise+} on signing and $70,000{noise+} at Christmas.

      Angus
