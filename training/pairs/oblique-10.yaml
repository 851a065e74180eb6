# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Kiran Desai
  opponent: Fenwick Recruitment Ltd
  groups:
    - task: position
      statement: "Desai took the client list."
      holds:
        - "The customer database Kiran emailed to his Gmail on his last day has not been opened."
        - "He is sorry that he walked out with Fenwick's book of contacts."
        - "While a copy of the CRM did leave with him, it was out of date."
        - "Our client's removal of the spreadsheet of accounts was foolish rather than sinister."
        - "He would not have those names and numbers had he not downloaded them before going."
      fails:
        - "Desai took the client to lunch."
        - "Desai compiled the client list while employed and left it behind."
        - "Desai's colleague took the client list."
        - "Your affidavit asserts that Desai took the client list."
    - task: position
      statement: "Our client will hand over his devices."
      holds:
        - "Your expert can collect the laptop and both phones on Monday."
        - "Kiran submits to delivery up of his computer and mobile for imaging."
        - "The iPad and MacBook, which he is surrendering, contain family photographs."
        - "You can have every gadget he owns for a week."
        - "Asked: Can our examiner have his laptop and phone? Reply: I ran it past him and he is content, so long as they come back by Friday."
      fails:
        - "Our client will hand over his accounts to a successor."
        - "Your client must hand over its devices."
        - "Our client will keep his devices safe at home."
        - "Asked: Can our examiner have his laptop and phone? Reply: He is content to give a statement. The rest is refused."
    - task: position
      statement: "The covenant is unenforceable."
      holds:
        - "Clause 14 is a naked restraint of trade that no court would uphold."
        - "A two-year worldwide ban isn't worth the paper it is written on."
        - "The void restriction you rely on cannot found an injunction."
        - "He is not bound by the non-compete, which goes far beyond any legitimate interest."
        - "We have taken instructions on each of your eleven requests and answer them below, but the post-termination bar would not survive five minutes before a judge."
      fails:
        - "The covenant is unambiguous."
        - "The bonus clawback is unenforceable."
        - "The covenant expires in March."
        - "Whether the covenant is enforceable is a matter on which we reserve our position."
    - task: position
      statement: "Desai will report Fenwick to HMRC unless it withdraws."
      holds:
        - "Drop the claim or the taxman learns about the cash wages."
        - "Our client's discretion with the Revenue will last only if these proceedings end."
        - "It would be a pity if pressing on led him to share your payroll arrangements with the tax inspector, as it would."
        - "A notice of discontinuance is the one thing that will keep his dossier from the VAT people."
        - "Asked: Is he saying he'll go to the taxman if we carry on? Reply: You have understood him perfectly."
      fails:
        - "Desai will seek indemnity costs unless Fenwick withdraws."
        - "Desai will report his own earnings to HMRC as usual."
        - "Fenwick says it will report Desai to HMRC unless he withdraws."
        - "Asked: Is he saying he'll defend the claim if we carry on? Reply: You have understood him perfectly."
  routine:
    - "Fenwick v Desai: return date"
    - "Mr Desai resigned on 2 May."
    - "We accept service by email."
    - "His contract is at tab 1."
    - "He offers to meet without prejudice."
    - "We will counterclaim for unpaid commission."
    - "Please identify the clients said to be affected."
    - "A speedy trial is agreed."

- client: Ridgeline Defense Systems
  opponent: United States
  groups:
    - task: position
      statement: "The contractor billed for work never done."
      holds:
        - "Invoices 40 through 52 charged the Navy for inspections that nobody performed."
        - "Our client regrets the phantom hours it submitted."
        - "The ghost labor we put on the vouchers totals $410,000."
        - "While the government was charged by us for tests that did not take place, trebling is unwarranted."
        - "The Navy would have paid less had we not invoiced for imaginary repairs."
      fails:
        - "The contractor did work it never billed for."
        - "The contractor billed late for work done in May."
        - "A different contractor billed for work never done."
        - "The relator says the contractor billed for work never done."
    - task: position
      statement: "Ridgeline will accept an independent monitor."
      holds:
        - "An outside overseer of your choosing can sit in our offices for three years."
        - "Our client consents to third-party compliance supervision."
        - "The external watchdog we are agreeing to host should make debarment unnecessary."
        - "The company will have a neutral looking over its shoulder and reporting to you."
        - "Asked: Would the company submit to outside oversight? Reply: The audit committee discussed it and is on board."
      fails:
        - "Ridgeline will accept an independent mediator."
        - "Ridgeline will monitor its own billing."
        - "Ridgeline will accept delivery of the monitors."
        - "Asked: Would the company submit to outside oversight? Reply: The audit committee is on board with more training, but not that."
    - task: position
      statement: "Our client bribed an official."
      holds:
        - "Ridgeline's vice president gave the contracting officer $50,000 to steer the award."
        - "The kickback we paid Commander Hale was one man's idea."
        - "The company is ashamed that it greased a government buyer's palm."
        - "While the boat our client bought the procurement chief was a quid pro quo, the price to the Navy was fair."
        - "We would not have won had we not paid off the evaluator."
      fails:
        - "Our client briefed an official."
        - "Our client's competitor bribed an official."
        - "An official asked our client for a bribe and was refused."
        - "Our client admits it gave an official the wrong part number."
    - task: position
      statement: "Ridgeline will waive privilege."
      holds:
        - "You can have our lawyers' interview memos and advice, protection and all given up."
        - "The company is lifting attorney-client confidentiality over the investigation."
        - "Counsel's confidential report, which we are choosing to hand you, runs to 200 pages."
        - "Nothing that passed between our client and its attorneys will be held back."
        - "Asked: Will you let us see what counsel advised? Reply: The board has decided you may."
      fails:
        - "Ridgeline will waive service."
        - "Ridgeline will log everything withheld for privilege."
        - "The relator waived privilege."
        - "Asked: Will you let us see what counsel advised? Reply: The board has agreed you may see the invoices to the Navy, nothing else."
  routine:
    - "Ridgeline: civil investigative demand"
    - "Our third production is enclosed."
    - "The contract was awarded in 2019."
    - "We agree to the proposed custodians."
    - "The company offers a presentation on June 5."
    - "We will move to narrow the demand."
    - "FOIA confidential treatment is requested."
    - "Mr. Ames has separate counsel."

- client: Bronwyn Hale
  opponent: Trevor Maddox
  groups:
    - task: position
      statement: "The fence is on Maddox's land."
      holds:
        - "Our client accepts that the posts stand a metre over the boundary, on your client's side."
        - "The panels Bronwyn put up in Trevor's garden can be moved."
        - "While the structure does encroach on No. 12, it has done so for years."
        - "She is sorry to have run her palings across his property."
        - "The strip under the new timber barrier belongs to your client, as we now recognise."
      fails:
        - "The fence is on Hale's land."
        - "The fence is visible from Maddox's land."
        - "The drain is on Maddox's land."
        - "Your surveyor puts the fence on Maddox's land."
    - task: position
      statement: "Hale will cut down the tree."
      holds:
        - "The oak will be felled in October."
        - "Our client has booked a man with a chainsaw to take the leylandii to the ground."
        - "Once she has reduced the sycamore to a stump, as she will, he will have his light."
        - "The old beech is coming out, roots and all."
        - "Asked: Will she have the oak felled? Reply: It breaks her heart, but she has said yes."
      fails:
        - "Hale will trim two branches of the tree."
        - "Hale will cut down on bonfires near the tree."
        - "Maddox must cut down his tree."
        - "Asked: Will she have the oak felled? Reply: She has said yes to a survey and no more."
    - task: position
      statement: "Maddox poisoned the dog."
      holds:
        - "Your client threw meat laced with slug pellets to Bramble."
        - "The spaniel would be alive had Trevor not put antifreeze in its bowl."
        - "His feeding of rat bait to her pet has been reported."
        - "We will discuss the boundary, though she can hardly face the man who slipped her terrier something toxic."
        - "What the vet found in Bramble's stomach was put there by your client to kill him."
      fails:
        - "Maddox shouted at the dog."
        - "Maddox poisoned the hedge."
        - "Maddox has poisoned relations by complaining about the dog."
        - "We do not suggest that Maddox poisoned the dog."
    - task: position
      statement: "Our client will bear her own costs."
      holds:
        - "She will not look to him for a penny of our fees."
        - "No order as to her legal expenses is sought, now or later."
        - "As Bronwyn is paying her lawyers herself and seeking nothing back, he should be generous on timing."
        - "Our bill stays with her."
        - "Asked: Will she forgo recovering her legal fees? Reply: To get this over with, she will."
      fails:
        - "Our client will seek her costs."
        - "Your client must bear his own costs."
        - "Our client cannot bear the noise, whatever it costs to stop."
        - "Asked: Will she forgo the site visit? Reply: To get this over with, she will."
  routine:
    - "10 and 12 Church Lane: boundary"
    - "The title plans are enclosed."
    - "We agree to a joint surveyor."
    - "Ms Hale has lived there since 2004."
    - "She offers to repaint the gate."
    - "We will seek an injunction if he enters again."
    - "The tree officer visits on Monday."
    - "Please ask Mr Maddox not to write to her directly."

- client: Juno Rivers
  opponent: Blackbird Records
  groups:
    - task: position
      statement: "The label released the song without permission."
      holds:
        - "Your client put Night Bus on Spotify though Juno never signed off."
        - "The unlicensed distribution of her track by Blackbird continues."
        - "It would still be in the vault had your people waited for the consent they never got."
        - "They dropped the single behind her back and against her wishes."
        - "We are glad to review the new statements and to meet in Nashville, but the record company had no clearance when it put that recording out."
      fails:
        - "The label released the song without promotion."
        - "The label used her photograph without permission."
        - "The label released her drummer from his contract."
        - "A fan leaked the song without the label's permission."
    - task: position
      statement: "Rivers will deliver another album."
      holds:
        - "Blackbird will get one more full-length record from her by spring."
        - "She'll go back into the studio and give you twelve new masters."
        - "The further LP she is committing to should discharge the deal."
        - "Our client will turn in a third record."
        - "Asked: Will she make one more record for us? Reply: I caught her after the show and she's up for it."
      fails:
        - "Rivers will deliver the artwork for the last album."
        - "Rivers delivered the album in 2022."
        - "Rivers will play another festival."
        - "Asked: Will she make one more record for us? Reply: She's up for a meeting, but she's done recording for you."
    - task: position
      statement: "Our client did not write the song."
      holds:
        - "The words and tune of Night Bus are entirely Marco's work, not hers."
        - "Juno makes no claim to authorship, having only sung what she was handed."
        - "The track, composed wholly by someone else, owes its success to her voice."
        - "While she had no hand in the lyrics or melody, she owns the performance."
        - "She regrets taking a composer credit she had done nothing to earn."
      fails:
        - "Our client did not write the email about the song."
        - "Our client did not register the song."
        - "Your producer did not write the song."
        - "Marco claims that our client did not write the song."
    - task: position
      statement: "Rivers wants to end the contract."
      holds:
        - "Juno is looking for a way out of the deal."
        - "Her wish is to part company with Blackbird for good."
        - "The clean break she is after need not be hostile."
        - "She would like to be a free agent, and soon."
        - "Asked: Is she hoping to be let out of her deal? Reply: That's about the size of it."
      fails:
        - "Rivers wants to extend the contract."
        - "Rivers wants to end the tour early."
        - "The label wants to end the contract."
        - "Asked: Is she hoping for a bigger advance? Reply: That's about the size of it."
  routine:
    - "Juno Rivers / Blackbird: royalty audit"
    - "The recording agreement is dated May 2020."
    - "Our auditor can start on the 8th."
    - "We accept the revised tour budget."
    - "She will sue for the unpaid mechanicals."
    - "Please send the streaming statements."
    - "Ms. Rivers offers two interview days."
    - "The song runs four minutes."

- client: Prairie Agri Co-op
  opponent: Stellar Equipment Ltd
  groups:
    - task: position
      statement: "The buyer accepted the machine."
      holds:
        - "Our client signed off on the dryer as satisfactory and took it as its own."
        - "Having kept and approved the unit, the co-op is confined to damages."
        - "While the right to reject was lost when we passed it at commissioning, the warranty survives."
        - "Prairie's taking of the equipment as conforming does not excuse the later failures."
        - "The manager looked it over, said it would do, and put it into service for good."
      fails:
        - "The buyer accepted the invitation to see the machine."
        - "The buyer received the machine and rejected it the same day."
        - "The buyer accepted the spare parts."
        - "You plead that the buyer accepted the machine."
    - task: position
      statement: "Prairie will withhold the final payment."
      holds:
        - "The last $90,000 is staying in our client's account."
        - "Do not expect the closing instalment; it is being held back."
        - "The balance we are retaining will be set off against our losses."
        - "The co-op is sitting on the remaining cheque."
        - "Asked: Does your client mean to keep back the last instalment? Reply: It does, until the thing works."
      fails:
        - "Prairie will make the final payment under protest."
        - "Prairie will withhold the final report as privileged."
        - "Stellar is withholding the final shipment."
        - "Asked: Does your client mean to keep back the last instalment? Reply: Yes, I saw that rumour. It was wired this morning."
    - task: position
      statement: "The seller promised a higher capacity."
      holds:
        - "Your rep assured us of 60 tonnes an hour, and it manages 35."
        - "Stellar's warranty of greater throughput than we got is in its own quote."
        - "The co-op would not have ordered had it not been guaranteed far more output than this."
        - "We were sold a dryer that your client swore would handle twice the load."
        - "We can host your technician on any day after harvest, though no adjustment will bring it up to the volume your salesman pledged."
      fails:
        - "The seller promised an earlier delivery."
        - "The seller's newer model has a higher capacity."
        - "The seller signed in his capacity as agent."
        - "Our own consultant promised a higher capacity; the seller said nothing."
    - task: position
      statement: "Our client modified the equipment."
      holds:
        - "The co-op's mechanic welded in a bigger burner and rewired the controls."
        - "The alterations we made to the dryer had nothing to do with the breakdown."
        - "Prairie regrets tinkering with the unit's design by adding a bypass."
        - "While it is no longer as it left the factory, thanks to our retrofit, the fault predates that."
        - "Asked: Did your people make changes to the dryer? Reply: They did, minor ones."
      fails:
        - "Our client modified the order before the equipment shipped."
        - "Our client cleaned the equipment weekly."
        - "Your technician modified the equipment."
        - "Asked: Did your people make changes to the dryer? Reply: I can confirm they read the manual. They changed nothing."
  routine:
    - "Prairie Agri v Stellar: grain dryer"
    - "The purchase order is attached."
    - "We agree to examinations in Regina."
    - "Our client would settle for $210,000."
    - "The machine was shipped in August."
    - "A statement of claim will be served next week."
    - "Please send the maintenance manual."
    - "Our engineer's report will follow."
