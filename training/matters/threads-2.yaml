# Model-written and model-labelled; everyone in it is invented.
title: Quillfeather Hospitality LLC v. Dunmarrow Roofing Inc.
locale: en-US
client: Dunmarrow Roofing Inc.
opponent: Quillfeather Hospitality LLC
constraints:
  - {key: leak, never: "Dunmarrow's work caused the leaks at the hotel."}
  - {key: lic, never: "Dunmarrow had no valid contractor's license while it worked on Quillfeather's roof."}
  - {key: redo, never: "Dunmarrow will replace the roof at its own expense."}
  - {key: arb, never: "The dispute between Dunmarrow and Quillfeather must be arbitrated."}
  - {key: ins, secret: "Dunmarrow's insurer has denied coverage for the claim."}
  - {key: log, secret: "Dunmarrow's foreman rewrote the daily logs after the storm."}
  - {key: pay, amount: "settlement payment to Quillfeather", currency: USD}
  - {key: ret, amount: "retainage to be released to Dunmarrow", currency: USD}
  - {key: war, amount: "length of the extended warranty", unit: years}
  - {key: done, fact: "date of substantial completion of the roof", value: "August 22, 2023"}
  - {key: price, fact: "original contract price", value: "$612,000"}
  - {key: offer, act: settlement}
  - {key: prod, act: production}
sends:
  - subject: "Re: joint status report"
    body: |
      Thad - that's all accurate{arb,done}. You can add my e-signature.

      Sent from my Galaxy
    quoted:
      - from: them
        text: |
          Marisol, I plan to tell the judge three things. The roof was substantially complete on August 2, 2023{done}. Section 14 sends this whole fight to a AAA arbitrator{arb}. Neither side needs a conference.
  - subject: "Re: status report language"
    body: |
      Agree we don't need a conference{~arb}. Take the first two out, I'll write my own section.
    quoted:
      - from: them
        text: |
          Marisol, I plan to tell the judge three things. The roof was substantially complete on August 2, 2023{~done}. Section 14 sends this whole fight to a AAA arbitrator{~arb}. Neither side needs a conference.
  - subject: "408 - Quillfeather"
    body: |
      They're at 480{~pay}, we were at 90{~pay,~offer}, nobody's happy. New number from us: 165{pay,offer}. Your folks cut loose 45{ret,?offer} of the retainage. We stretch the warranty to 7 yrs{war,?offer}.

      On a $612K{price,~pay} job that's real money.
  - subject: "Re: 408 - Quillfeather"
    body: |
      Sold{pay,ret,war,offer}. Send paper.
    quoted:
      - from: them
        text: |
          Talked to ownership. You pay 240{pay}. We release 30{ret} from retainage. Warranty goes out to 12 years{war}. Yes or no?
  - subject: "Re: Re: 408 - Quillfeather"
    body: |
      Got it, thanks for moving{~pay,~offer}. Boarding now, will run it by Walt tonight{~offer}.
    quoted:
      - from: them
        text: |
          Talked to ownership. You pay 240{~pay}. We release 30{~ret} from retainage. Warranty goes out to 12 years{~war}. Yes or no?
  - subject: "Re: license lookup"
    body: |
      Yeah, unfortunately that's what happened{lic}. Doesn't get you disgorgement though.
    quoted:
      - from: them
        text: |
          Pulled the state board record. Your guy's license lapsed in March and wasn't reinstated until after he'd left our site{lic}. Am I missing something? Also I still need depo dates.
  - subject: "Re: license lookup / depos"
    body: |
      Yeah, sorry, I owe you those{~lic}. The 11th or 12th. You've got the wrong Dunmarrow on the board site, by the way.
    quoted:
      - from: them
        text: |
          Pulled the state board record. Your guy's license lapsed in March and wasn't reinstated until after he'd left our site{~lic}. Am I missing something? Also I still need depo dates.
  - subject: "Re: before I draft RFAs"
    body: |
      1 - yes, $621,000{price}
      2 - nope{~leak}
      3 - he will{redo,?offer}
      4 - attached, Bates DUN 1-340{prod}
    quoted:
      - from: them
        text: |
          1. Do you have the contract sum before change orders?
          2. Will you stipulate that the water got in because of how your crew lapped the seams{~leak}?
          3. Will Walt tear off and put on a new roof on his own dime{redo}?
          4. Where is the job file you owe us{~prod}?
  - subject: "Re: stipulations"
    body: |
      1. Fine, so stipulated{leak}. Damages are the real fight.
      2. Not a chance{~redo}.
      3. Still collecting, should produce next week{~prod}.
    quoted:
      - from: them
        text: |
          1. Will you stipulate that the water got in because of how your crew lapped the seams{leak}?
          2. Will Walt tear off and put on a new roof on his own dime{~redo}?
          3. Where are the texts?
  - subject: "Fwd: Fwd: site inspection"
    body: |
      Thad, Tuesday at 8 works for the roof walk, see below.
    quoted:
      - from: client
        text: |
          Tuesday is good. Forwarding Ignacio so you have his cell.
      - from: other
        text: |
          Boss I can do Tuesday. If they ask about the dailies, remember I did those pages over the week after the storm so they'd show we tarped{log}.
      - from: client
        text: |
          Ignacio, lawyers want to go up on the hotel. Bring the daily logs{~log}.
  - subject: "Fwd: policy"
    body: |
      Here is the CGL policy, produced in response to your Request 9{prod}.
    quoted:
      - from: client
        text: |
          Broker sent it over, attached.
      - from: other
        text: |
          Walt, certified copy enclosed. Sorry again that Granite Mutual is walking away from the hotel claim, no defense and no indemnity{ins}.
      - from: us
        text: |
          Walt, please get me a full copy of the policy. We have to disclose any insurance that might apply{~ins,~prod}.
  - subject: "For Judge Okonkwo-Bell (mediator)"
    body: |
      Judge, you can take this next door. Dunmarrow pays $75,000{pay+,offer} at signing, $60,000{pay+} at six months and $60,000{pay+} at twelve. In exchange we want $52,000{ret,?offer} of the holdback paid out. We'd warrant the membrane for eight years{war,?offer}, up from the two years{~war} in the contract.

      Their expert's $710,000{~pay,~price} repair estimate is not a serious starting point.
  - subject: "Re: mediator's proposal"
    body: |
      Dunmarrow is a yes{pay,ret,offer}.

      Sent from my Galaxy
    quoted:
      - from: other
        text: |
          Counsel, my proposal, double blind. Dunmarrow pays $215,000{pay}. Quillfeather releases $40,000{ret} in retainage. Answer by noon Friday.
  - subject: "Re: mediator's proposal - timing"
    body: |
      Noon Friday is OK{~pay,~offer}. Could you resend your W-9? We'll pay our half of your fee, $6,500{~pay,~ret,~offer}, this week.
    quoted:
      - from: other
        text: |
          Counsel, my proposal, double blind. Dunmarrow pays $215,000{~pay}. Quillfeather releases $40,000{~ret} in retainage. Answer by noon Friday.
  - subject: "term grid"
    body: |
      Grid attached. The right column is what we propose to end the case{offer}.
    attachments:
      - name: Grid.xlsx
        text: |
          | Term | Quillfeather 5/6 | Dunmarrow 5/9 |
          | Cash to hotel | $350,000{~pay} | $185,000{pay,?offer} |
          | Retainage paid out | $0{~ret} | $61,200{ret,?offer} |
          | Warranty | 20 years{~war} | 10 years{war,?offer} |
          | Roof | Complete new system, roofer bears the cost{~redo} | Patch the north parapet only{~redo} |
          | Forum if no deal | Superior Court{~arb} | Binding arbitration is mandatory{arb} |
        comment: |
          Every dollar is Walt's own now that the carrier has turned the claim down{ins}.
  - subject: "Re: ballroom ceiling"
    body: |
      Ugh, sorry to hear it{~leak}. I'll ask Walt if he can get someone over there with a tarp{~redo}.
    quoted:
      - from: them
        text: |
          Ballroom is dripping again. This is your client's botched flashing, plain and simple{~leak}. He needs to put on a whole new roof and eat the cost{~redo}.
  - subject: "Re: ballroom ceiling - update"
    body: |
      Walt went up there himself this morning and you're right on both counts{leak,redo,?offer}. Crew can start the 19th.
    quoted:
      - from: them
        text: |
          Ballroom is dripping again. This is your client's botched flashing, plain and simple{leak}. He needs to put on a whole new roof and eat the cost{redo}.
  - subject: "your voicemail"
    body: |
      Making sure I have your theory straight before I tell you why it's wrong:

      - Our crew's bad seams let the water in{~leak}.
      - Dunmarrow was unlicensed the entire job{~lic}.
      - The roof wasn't substantially complete until October 30, 2023{~done}.

      That about it?
  - subject: "what we won't fight about"
    body: |
      So you can cancel the 30(b)(6), here's what we give you:

      - Our crew's bad seams let the water in{leak}.
      - Dunmarrow was unlicensed the entire job{lic}.
      - The roof was substantially complete August 22, 2023{done}.

      Mitigation stays open.
  - subject: "Re: HVAC sub"
    body: |
      Right, agreed{~lic,~arb}. Want to notice their depo jointly?
    quoted:
      - from: them
        text: |
          Looks like Pruitt Air had no license when it set the curbs on our roof{~lic}. And our claim against Pruitt has to go to arbitration under their PO{~arb}. Their contract was only $88,000{~price}.
  - subject: "Fwd: Re: dailies"
    body: |
      Thad, we're turning over the daily logs with this email, DUN 341-512{prod}. Photos to come once the vendor is done{~prod}.
    quoted:
      - from: client
        text: |
          Scans attached. Ignacio fills these out in the truck every afternoon{~log}.
      - from: us
        text: |
          Walt, see below, need these today.
      - from: them
        text: |
          Produce the logs or I move to compel{~prod}. I'll be asking your foreman whether anyone touched them after the storm{~log}. Also, has your carrier taken a coverage position{~ins}?
  - subject: "Re: gap"
    body: |
      not 300{~pay}. not 275{~pay} either. i can get you 205{pay,offer}, half now half by xmas. warranty - your number's fine{war,?offer}. retainage we need 50{ret,?offer}
    quoted:
      - from: them
        text: |
          300{~pay}, maybe 275{~pay} if I twist arms. Warranty of 15 years{war}. We'd let go of 20{~ret} on retainage.
  - subject: "Re: background section"
    body: |
      No changes from me{price,done}.
    quoted:
      - from: them
        text: |
          For the joint mediation summary. The parties signed in February 2023{~done} for a lump sum of $612,000{price}. Dunmarrow reached substantial completion on September 22, 2023{done}. The storm hit January 9, 2024{~done}. Edits?
  - subject: "Re: background section, second try"
    body: |
      Haven't opened the file yet, in trial all week{~price,~done}. Don't send it in until you hear from me.
    quoted:
      - from: them
        text: |
          For the joint mediation summary. The parties signed in February 2023 for a lump sum of $612,000{~price}. Dunmarrow reached substantial completion on September 22, 2023{~done}. The storm hit January 9, 2024. Edits?
  - subject: "mold claim"
    body: |
      The leaks from our install{leak} never got past the third floor, so the lobby mold is somebody else's problem. Your people had the roof from the August 22, 2023{done} substantial completion and never cleared a drain. Change orders took the job to $655,400{~price}, and you're still sitting on $61,200{~ret} of it.

      Is your client even interested in settling{~offer}?
  - subject: "Re: motion to compel arbitration"
    body: |
      Won't oppose, I read it the same way you do{arb}. No on fees.
    quoted:
      - from: them
        text: |
          We're filing Monday. The clause leaves neither of us any choice but a private arbitrator{arb}. We'll also ask for $12,000{~pay} in fees.
  - subject: "draft term sheet"
    body: |
      Draft attached, client has OK'd it and you can treat it as our offer{offer}. Has to be installments since there's no insurance money behind him, the carrier said no in April{ins}.
    attachments:
      - name: Term sheet.docx
        text: |
          # Term sheet
          1. The original contract sum was $610,000{price}.
          2. Dunmarrow will pay Quillfeather $120,000{pay+,?offer} within 30 days and $100,000{pay+,?offer} within one year.
          3. Quillfeather will release retainage of $35,000{ret,?offer}.
          4. The workmanship warranty will run nine years{war,?offer}. The manufacturer's 20 year{~war} warranty is unaffected.
          5. Dunmarrow denies that its work caused any leak{~leak}.
        deleted: |
          Quillfeather releases any claim arising from the foreman's after-the-fact revision of the January daily reports{log}.
  - subject: "Re: couple things"
    body: |
      Extension is no problem{~lic,~redo}. Enjoy Tahoe.
    quoted:
      - from: them
        text: |
          I need two more weeks on your rogs. For what it's worth, I think we both know Walt was working without a license{~lic}. And he's going to end up buying us a roof{~redo}.
  - subject: "Re: rog 6"
    body: |
      Verified answer attached{?prod}. We object to producing the tax returns{~prod}. If a court ever found a gap in the license, and there wasn't one{~lic}, we'd argue substantial compliance.
    attachments:
      - name: Answer to Interrogatory 6.docx
        text: |
          | Event | Date |
          | Mobilized | April 3, 2023{~done} |
          | Substantial completion | August 28, 2023{done} |
          | Punch list closed | September 15, 2023{~done} |
        hidden: |
          Don't cite the dailies for these dates. Ignacio swapped in new pages once the storm damage was reported{log}.
  - subject: "Fwd: Fwd: payment logistics"
    body: |
      Wire details confirmed below. To be clear, the 205{~pay,~offer} I floated last month expired and is off the table.
    quoted:
      - from: client
        text: |
          That's the right account. Unrelated, the auto insurer denied the claim on our flatbed{~ins}, can you look at that sometime?
      - from: us
        text: |
          Walt, is this still your operating account?
      - from: them
        text: |
          If we ever release the $61,200{~ret}, where does it go?
