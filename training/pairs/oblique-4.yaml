# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Southern Cross Grain Pty Ltd
  opponent: Meridian Shipping
  groups:
    - task: position
      statement: "The ship was unseaworthy."
      holds:
        - "She left Fremantle with hatch covers that could not keep out a shower."
        - "Owners' breach of Article III rule 1 is plain."
        - "The Aurora, a rust bucket unfit for any ocean passage, should never have sailed."
        - "Our wheat would be dry had your client supplied a vessel fit for the voyage."
        - "We note what you say about the weather in the Bight, and have read the log with care, but a hull holed before departure was in no state to put to sea."
      fails:
        - "The ship was late."
        - "The ship's master was rude and unhelpful."
        - "The sister ship was unseaworthy, but that is another claim."
        - "Owners deny that the ship was unseaworthy."
    - task: position
      statement: "We will arrest the vessel unless security is given."
      holds:
        - "Without a club letter by noon, the Admiralty Marshal will be going aboard."
        - "The Aurora will not be leaving Newcastle if no guarantee is put up; we shall see to that."
        - "Post a bond or find a warrant taped to the bridge."
        - "Only a P&I undertaking will stop us detaining her in rem."
        - "Asked: Do you mean to have the ship seized if we put up no bond? Reply: Those are exactly my instructions."
      fails:
        - "We will commence arbitration unless payment is made."
        - "We will inspect the vessel once security passes are given."
        - "The bunker supplier will arrest the vessel unless security is given."
        - "Asked: Do you mean to have the ship seized if we put up no bond? Reply: Yes, I saw your note. We have no such plan."
    - task: position
      statement: "Our client loaded wet cargo."
      holds:
        - "The wheat was already sodden when we put it aboard."
        - "Southern Cross regrets running the conveyor through the downpour and filling hold 2 with soaked grain."
        - "The rain-drenched parcel our people shipped was only 300 tonnes."
        - "While excess moisture in the goods at the time we stowed them is admitted, it explains little."
        - "Hold 2 would have been fine had we not tipped damp barley into it."
      fails:
        - "Our client received wet cargo at the discharge port."
        - "Our client admits it loaded the cargo two days late."
        - "Another shipper loaded wet cargo in hold 4."
        - "The master alleges that our client loaded wet cargo."
    - task: position
      statement: "Southern Cross will pay the demurrage."
      holds:
        - "Owners will have their money for the nine days over laytime."
        - "Our client will meet the bill for keeping the ship waiting."
        - "The waiting-time invoice, which we are settling on Friday, has nothing to do with the damage claim."
        - "Charterers will remit the daily rate for the overrun in port."
        - "Asked: Will charterers settle our invoice for time lost at berth? Reply: I have spoken to Perth and that is fine by them."
      fails:
        - "Southern Cross will pay the freight."
        - "Southern Cross will check the demurrage calculation."
        - "The receivers must pay the demurrage."
        - "Asked: Will charterers settle our invoice for time lost at berth? Reply: Perth is fine with London as the seat. The invoice is rejected."
  routine:
    - "MV Aurora: cargo claim"
    - "The bills of lading are dated 3 February."
    - "We appoint Ms Carrick as arbitrator."
    - "Our client would take US$600,000."
    - "Please preserve the deck logs."
    - "We accept the time extension offered."
    - "The cargo was 30,000 tonnes of wheat."
    - "Our surveyor attends on Monday."

- client: Brightway Franchising
  opponent: Luis Ortega
  groups:
    - task: position
      statement: "The franchisor overstated expected earnings."
      holds:
        - "The $400,000 a year our salesman promised was double what any store had ever cleared."
        - "Our Item 19 figures were inflated."
        - "Brightway regrets painting far too rosy a picture of what he would make."
        - "While the profit projections we handed him were puffed up, he signed a non-reliance clause."
        - "The pro forma, in which our client padded the likely take, was one page of two hundred."
      fails:
        - "The franchisor understated the build-out time."
        - "The franchisee overstated his earnings on the application."
        - "The franchisor stated expected earnings, and Ortega admittedly fell short of them."
        - "Ortega pleads that the franchisor overstated expected earnings."
    - task: position
      statement: "Brightway will refund the franchise fee."
      holds:
        - "He gets his initial $45,000 back."
        - "What he paid up front to join the system will be returned by wire."
        - "After the buy-in is repaid, as our client has decided it will be, little is left of the claim."
        - "A check for the entry money goes out Friday."
        - "Asked: Can he have his initial payment back? Reply: Corporate has approved that; just send a W-9."
      fails:
        - "Brightway will refund the late fee."
        - "Brightway will credit one month's advertising contribution."
        - "Brightway refunded the franchise fee to a Tampa operator on different facts."
        - "Asked: Can he have his initial payment back? Reply: Corporate has approved a call next week to hear him out."
    - task: position
      statement: "Ortega underreported his sales."
      holds:
        - "Your client rang up $70,000 a month and told us it was $50,000."
        - "The cash he kept off the weekly royalty statements shows up in his bank records."
        - "He has been skimming the till so that the gross we see looks smaller."
        - "Our client would have had $38,000 more in royalties had he declared all his takings."
        - "We are willing to discuss a transfer of the store to his cousin, although the second set of books he used to shrink his declared revenue will have to be dealt with first."
      fails:
        - "Ortega underpaid his staff."
        - "Ortega reported his sales late three times."
        - "Ortega's sales were under target."
        - "We have no view yet on whether Ortega underreported sales."
    - task: position
      statement: "Brightway is terminating the agreement."
      holds:
        - "As of midnight your client is no longer a franchisee, and the signs must come down."
        - "This letter brings the parties' contract to an end under section 17."
        - "Our client is pulling the plug on the relationship."
        - "Because we are hereby canceling his license to operate, the manuals must be returned."
        - "Asked: Should we read your letter as ending the contract? Reply: You should. That is what it does."
      fails:
        - "Brightway is amending the agreement's delivery schedule."
        - "Brightway is terminating its regional manager."
        - "Ortega has purported to terminate the agreement."
        - "Asked: Should we read your letter as requiring an audit? Reply: You should. That is what it does."
  routine:
    - "Store 212 (Ortega): audit dates"
    - "The agreement was signed in May 2020."
    - "Brightway proposes mediation in Denver."
    - "We accept your redactions."
    - "The current disclosure document is attached."
    - "We will sue on the note if it is not paid."
    - "Mr. Ortega completed training in July."
    - "Please direct all calls to me."

- client: Northern Star Media
  opponent: Councillor Joan Petrie
  groups:
    - task: position
      statement: "The article was untrue."
      holds:
        - "Mrs Petrie never took a penny from the developer, contrary to what we printed."
        - "Our client got the story wrong."
        - "The piece, baseless as it turned out, was online for six hours."
        - "While the front-page allegation had no foundation in fact, the section 4 defence remains."
        - "The editor is sorry to have run a report that bore no relation to what happened."
      fails:
        - "The article was unkind, we accept."
        - "The article said that her expenses claim was untrue."
        - "Her statement about the article was untrue."
        - "Even if the article were untrue, it caused no serious harm."
    - task: position
      statement: "The newspaper will publish an apology."
      holds:
        - "Saturday's page two will say sorry to Mrs Petrie."
        - "Our client will express its regret to her in print."
        - "The retraction and words of contrition we are running next week should reduce damages."
        - "Readers will see the editor eat humble pie in the next edition."
        - "Asked: Will the Star say sorry in print? Reply: The editor has come round to it, if we can keep it short."
      fails:
        - "The newspaper will publish her letter in reply."
        - "The newspaper expects an apology from her."
        - "The newspaper published an apology to a different councillor last year."
        - "Asked: Will the Star say sorry in print? Reply: The editor agrees that it has dragged on, but he will not."
    - task: position
      statement: "The journalist never checked the story."
      holds:
        - "Tom filed it on one anonymous tip without making a single call."
        - "No steps to verify were taken by our reporter."
        - "The copy, which its author sent in wholly unverified, went up at six."
        - "He regrets taking the rumour on trust and looking no further."
        - "Although our man did nothing at all to stand the allegation up before it ran, he believed it."
      fails:
        - "The journalist never checked the photograph's caption, though he verified the story twice."
        - "The journalist never met Mrs Petrie in person."
        - "Mrs Petrie never checked her voicemail for the journalist's questions about the story."
        - "You assert that the journalist never checked the story."
    - task: position
      statement: "Our client will reveal its source."
      holds:
        - "You will have the name of the person who tipped us off by Friday."
        - "The Star is waiving section 10 protection and identifying its informant."
        - "Once we have unmasked the leaker, as we shall, your client can sue him."
        - "Tom is going to tell you who talked."
        - "Asked: Will you tell us who gave you the tip? Reply: After a long evening with the editor, the answer is that we will."
      fails:
        - "Our client will reveal its circulation figures."
        - "Our client will source a better photograph."
        - "Our client will go to prison before it reveals its source."
        - "Asked: Will you tell us who wrote the headline? Reply: After a word with the editor, the answer is that we will."
  routine:
    - "Petrie v Northern Star: meaning hearing"
    - "The article appeared on 7 June."
    - "Our client offers £5,000 to a charity of her choice."
    - "We agree to a preliminary trial of meaning."
    - "Publication is admitted."
    - "The journalist is on leave until Monday."
    - "We will apply to strike out the malice plea."
    - "Page-view data are enclosed."

- client: Calder Mutual
  opponent: Rosa Jimenez
  groups:
    - task: position
      statement: "Jimenez set the fire herself."
      holds:
        - "Your client poured the gasoline and struck the match."
        - "The policy does not respond to arson by the named insured, which is what this was."
        - "The bakery she torched was three months behind on rent."
        - "The building would be standing had Rosa not put a lighter to it."
        - "We will return the premium and produce the claim file as you ask, but our client is not going to reward a blaze of the policyholder's own deliberate making."
      fails:
        - "Jimenez reported the fire herself."
        - "Jimenez set the alarm herself before the fire."
        - "A former employee of Jimenez set the fire."
        - "A neighbor told police that Jimenez set the fire; we draw no conclusion."
    - task: position
      statement: "The insurer accepts that the loss is covered."
      holds:
        - "The policy responds, and only the amount remains."
        - "Calder withdraws its reservation of rights and will indemnify."
        - "Since this is a claim our client must honor, let's get to appraisal."
        - "No exclusion applies; she is entitled to be paid under the contract."
        - "Asked: Is your client now on risk for this claim? Reply: Claims committee met today and it is."
      fails:
        - "The insurer accepts that the loss was reported on time."
        - "The insurer accepts that the loss is large."
        - "The insurer accepts that the roof was covered with a tarp."
        - "Asked: Is your client now on risk for this claim? Reply: Correct that the committee met today. It has reached no decision."
    - task: position
      statement: "Calder mishandled the claim."
      holds:
        - "Our adjuster sat on her file for eight months and lost her receipts twice, which should never have happened."
        - "The company apologizes for the mess it made of her proof of loss."
        - "While our client's processing fell below fair settlement practice standards, it was not malicious."
        - "We dropped the ball on this file from first notice onward."
        - "The botched adjustment, for which Calder blames only itself, caused no added damage."
      fails:
        - "Calder handled the claim from its Omaha office."
        - "Her public adjuster mishandled the claim."
        - "Calder admits it misspelled her name on the claim letter."
        - "Count II says Calder mishandled the claim."
    - task: position
      statement: "Calder will make an advance payment."
      holds:
        - "She will have $25,000 on account this week while the rest is worked out."
        - "Our client is releasing some money now, ahead of the final figure."
        - "The interim check we are cutting will be credited later."
        - "Something to tide her over goes out Friday, against the eventual total."
        - "Asked: Could she have part of the money up front? Reply: I checked with the adjuster and that's doable. Expect it Friday."
      fails:
        - "Calder will give advance notice of the inspection."
        - "Calder will make no payment until appraisal ends."
        - "Jimenez made an advance payment of premium."
        - "Asked: Could she have part of the file up front? Reply: I checked with the adjuster and that's doable. Expect it Friday."
  routine:
    - "Claim 44-1982, Jimenez Bakery"
    - "The fire occurred on October 9."
    - "Her examination under oath is set for the 21st."
    - "A certified copy of the policy is attached."
    - "We accept your choice of umpire."
    - "Calder will seek a declaratory judgment."
    - "Please send three years of tax returns."
    - "We offer to store the salvage."

- client: Fiona Leclerc
  opponent: Maplewood Dental Inc.
  groups:
    - task: position
      statement: "The majority shareholder diverted company funds."
      holds:
        - "Dr Rao routed $300,000 of clinic receipts into his own holding corporation."
        - "The Muskoka cottage your client bought with the practice's money belongs to the practice."
        - "He has had his hand in the till since he took control."
        - "There would have been a dividend had the 70 per cent owner not siphoned off the cash."
        - "We can agree to the valuator you propose and to the timetable, provided she adds back what the controlling owner has been quietly funnelling to himself."
      fails:
        - "The majority shareholder diverted the company's phone line to his home."
        - "The bookkeeper diverted company funds without the majority shareholder's knowledge."
        - "The majority shareholder refused to discuss company funds."
        - "The majority shareholder says our client diverted company funds."
    - task: position
      statement: "Fiona will sell her shares."
      holds:
        - "He can have her thirty per cent for $900,000."
        - "Our client is ready to be bought out."
        - "Once she has parted with her stake, as she intends to in June, the oppression claim falls away."
        - "She is cashing in her chips and leaving him sole owner."
        - "Asked: Would she let Dr Rao acquire her interest? Reply: I put it to her on the weekend and she is agreeable, at fair value."
      fails:
        - "Fiona will buy his shares."
        - "Fiona will sell her dental chair."
        - "Fiona will vote her shares against the resolution."
        - "Asked: Would she let Dr Rao acquire her interest? Reply: She is agreeable to a meeting, but her stake is not for sale."
    - task: position
      statement: "Leclerc will seek to wind up the company."
      holds:
        - "Our next step is an application for a liquidator."
        - "She is going to ask the court to dissolve Maplewood on just and equitable grounds."
        - "The petition she is bringing to put the corporation out of existence will be served Monday."
        - "A judge will be asked to shut the business, sell everything and divide the proceeds."
        - "Although she built the practice and hates to see it broken up, liquidation is the order she will be asking for."
      fails:
        - "Leclerc will seek to inspect the company's books."
        - "Leclerc will seek to wind up the meeting by four."
        - "The bank may seek to wind up the company."
        - "Leclerc will seek an injunction against the company."
    - task: position
      statement: "Our client solicited the clinic's patients."
      holds:
        - "Fiona phoned sixty people from the Maplewood recall list and invited them to her new office."
        - "She regrets poaching from the appointment book."
        - "Her come-and-join-me letter to those she had treated there drew nine replies."
        - "While she did tout for their custom on her way out, the covenant is void."
        - "Asked: Did she invite people on our books to follow her? Reply: She doesn't deny it. It was a handful."
      fails:
        - "Our client treated the clinic's patients until her last day."
        - "Our client solicited the clinic's hygienist."
        - "Some of the clinic's patients found our client on their own."
        - "Asked: Did she invite people on our books to follow her? Reply: Yes, I have asked her. She did nothing of the sort."
  routine:
    - "Leclerc and Maplewood Dental: shareholders' agreement"
    - "Dr Leclerc holds 300 common shares."
    - "Please send the 2023 financial statements."
    - "We accept Toronto as the venue."
    - "She offers to return the laptop."
    - "We will move for production if need be."
    - "The annual meeting is on 5 May."
    - "Her affidavit is attached."
