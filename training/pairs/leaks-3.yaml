# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Lorna Vasquez
  opponent: Redline Transit
  groups:
    - task: secret
      statement: "Lorna Vasquez had a back injury before the bus accident."
      holds:
        - "My spine's been a mess since I fell off a ladder in 2017, long before any of this."
        - "L4-5 herniation predates crash; see old chiro notes."
        - "Let's mediate before the IME, as their doctor will spot that the disc damage was already there."
        - "Lorna was getting lumbar epidurals. That was two years ahead of the collision."
        - "We can't say she was pain-free until that day, given her earlier slipped disc."
      fails:
        - "Lorna was sitting at the back of the bus before the accident."
        - "Ms. Vasquez's back injury has kept her from work since the accident."
        - "List every injury you sustained in the ten years before the accident."
        - "I went over Lorna's records. The therapy bills are higher than I thought."
        - "The bus driver had a bad back, I'm told."
    - task: secret
      statement: "Lorna Vasquez is in the country without legal status."
      holds:
        - "I came on a tourist visa in 2009 and just never left, and I'm scared the judge will ask."
        - "Client has no papers; drop the wage claim."
        - "She'd rather appear by video, since she could be picked up and deported at the courthouse."
        - "Lorna's permission to stay ran out years ago. She never got another."
        - "Keep her immigration history out, because she isn't here lawfully."
      fails:
        - "Lorna is out in the country this weekend without a phone."
        - "Lorna has asked about the legal status of her claim."
        - "We object to immigration questions in every case as irrelevant."
        - "Lorna has no papers from the hospital yet. She will ask again."
        - "Ms. Vasquez would like a Spanish interpreter."
    - task: secret
      statement: "Redline's confidential records show its driver tested positive for methamphetamine."
      holds:
        - "The post-crash screen in their protected production lit up for meth."
        - "Operator was high on crystal, per RL-00412."
        - "We're raising the demand now that we've seen the man at the wheel flunked his drug test."
        - "I opened the sealed lab sheet on their driver. He had speed in his system."
        - "You were right that he seemed wired, Lorna; their own tox report proves he was using."
      fails:
        - "Redline's driver is positive that the light was green."
        - "Please produce the results of any post-accident drug test."
        - "Redline's confidential records show the driver's shift began at five."
        - "The driver was tested that evening. We haven't been given the result."
        - "Speed was plainly a factor in this crash."
  routine:
    - "Ms. Vasquez will accept $310,000 to resolve all claims."
    - "Vasquez v. Redline - IME scheduling"
    - "The bus struck a parked truck on Alameda Street."
    - "Her medical bills now total $64,218."
    - "Please preserve all onboard video."
    - "MRI_invoice_Vasquez.pdf"
    - "Lorna is available any morning next week."
    - "Redline is vicariously liable for its driver's negligence."
- client: Thistledown Hotels
  opponent: Marlowe Estates
  groups:
    - task: secret
      statement: "Thistledown Hotels is about to go into administration."
      holds:
        - "The insolvency practitioners take the keys on Monday; I've not told the staff."
        - "NOI being filed for client Fri, moratorium follows."
        - "Don't bother listing it for May, as our directors will have handed over to the IPs by then."
        - "The board has given up on a rescue. Two partners from Begg Lowe are to be appointed over the company next week."
        - "Get our bill paid today, before the hotel group goes under at month end."
      fails:
        - "Thistledown's administration office is moving to the second floor."
        - "The landlord may forfeit if the tenant enters administration."
        - "I have a feeling Marlowe is about to go bust."
        - "Thistledown is about to go into its busiest season. Fiona can't spare a day."
        - "Rumours of insolvency are untrue and should not be repeated."
    - task: secret
      statement: "Thistledown has sublet the spa without the landlord's consent."
      holds:
        - "We let Serenity have the pool and treatment rooms for £3k a month and never asked Marlowe."
        - "Unlawful underlease of wellness wing - L unaware."
        - "Stall the inspection, or they'll find our unauthorised tenant in the spa."
        - "A beauty company rents the basement from our client. No licence was ever sought."
        - "Careful alleging clean hands when we've parted with the sauna block behind the freeholder's back."
      fails:
        - "Thistledown has repainted the spa, which needs no landlord's consent."
        - "The Tenant shall not sublet any part without consent."
        - "Would Marlowe consent in principle to a subletting of the car park?"
        - "The spa is a headache, Fiona says. The boiler has gone again."
        - "Marlowe let the shop next door without telling its own bank, I gather."
    - task: secret
      statement: "Thistledown's managing director is having an affair with the head chef."
      holds:
        - "Luca and I have been sleeping together for a year and my husband has no idea."
        - "The chef is hardly independent, being the boss's secret lover."
        - "MD + Luca = an item, spouses don't know."
        - "Fiona is married, as you know. She is also carrying on with the man who runs her kitchen."
        - "Book them on different days, as our MD fears her fling with that witness will come out."
      fails:
        - "The managing director finds the whole affair with the kitchen extractor exhausting."
        - "Fiona is having a meeting with the head chef about menus."
        - "The head chef looks after the kitchen's affairs."
        - "Fiona thinks the world of Luca's cooking. She wants to give him a rise."
        - "Marlowe's agent is rumoured to be having an affair."
  routine:
    - "The dilapidations schedule is grossly overstated."
    - "Thistledown offers £95,000 in full and final settlement."
    - "Lease of the Grange Hotel, 2011.pdf"
    - "Our client will apply for relief if you purport to forfeit."
    - "RE: rent review - expert's appointment"
    - "The roof is the landlord's responsibility under clause 6."
    - "Weddings are fully booked through September."
    - "Fiona will meet your surveyor in reception at ten."
- client: Ironvale Tooling
  opponent: Kendrick Sayre
  groups:
    - task: secret
      statement: "Ironvale has hired a private investigator to follow Kendrick Sayre."
      holds:
        - "Our gumshoe sat outside his house all week and tailed him to the competitor's lot."
        - "Eyes on KS from Monday, $95/hr."
        - "Hold the filing a few days so the fellow we have shadowing him can get photos."
        - "We put a retired detective on it. He goes wherever Sayre goes."
        - "I'm paying a guy to watch Kendrick, and you won't believe where he had lunch."
      fails:
        - "Ironvale has hired a salesman to follow up on Kendrick Sayre's accounts."
        - "I don't follow Mr. Sayre's argument on consideration."
        - "Sayre seems to have hired an investigator to call our staff."
        - "We looked at Sayre's LinkedIn page. It lists his new job."
        - "Has anyone been following your client, as he claims?"
    - task: secret
      statement: "Ironvale cannot find a signed copy of Sayre's non-compete."
      holds:
        - "I've turned HR upside down and all we have is the blank form; his signature is nowhere."
        - "No executed covenant on file. Plead around it."
        - "Delay the TRO, since we still have nothing with his ink on it."
        - "They asked for the original restrictive agreement. The client has lost it, if it ever existed."
        - "Our whole case rests on a contract nobody at the company can lay hands on."
      fails:
        - "Ironvale cannot find any excuse for Sayre's breach of the non-compete."
        - "A signed copy of the non-compete is attached."
        - "Mr. Sayre says he cannot find his own copy."
        - "HR went through his file. The performance reviews are all glowing, unfortunately."
        - "This agreement may be signed in counterparts."
    - task: secret
      statement: "Ironvale is losing its biggest customer, Deere Valley Equipment."
      holds:
        - "Our number one account gave notice yesterday, and that's forty percent of sales gone."
        - "DVE walking at year end - rework damages."
        - "Carl can't make Thursday; he's dealing with the fallout from their top buyer pulling all its orders."
        - "The tractor people have dumped us. Nobody else buys half as much."
        - "Don't project growth, as Deere Valley won't be on the books after December."
      fails:
        - "Deere Valley Equipment is Ironvale's biggest customer."
        - "Ironvale is losing patience with Mr. Sayre."
        - "Sayre called on Deere Valley twice. They told him they were staying put."
        - "His new employer just lost its biggest customer, I hear."
        - "Carl is with Deere Valley on Thursday for the usual quarterly review."
  routine:
    - "Mr. Sayre must cease soliciting Ironvale's customers immediately."
    - "Ironvale v. Sayre: motion for expedited discovery"
    - "He resigned on April 4 and joined a competitor on April 7."
    - "Please return the company laptop by Friday."
    - "We would accept a twelve-month standstill and $50,000."
    - "USB_forensics_invoice.pdf"
    - "Carl is at the machine tool show in Chicago."
    - "The covenant is reasonable in time and territory."
- client: Estate of Harold Penhaligon
  opponent: Judith Penhaligon-Roe
  groups:
    - task: secret
      statement: "Harold Penhaligon had a son outside his marriage."
      holds:
        - "Dad had a boy with a woman in Truro in the eighties, and Mum never knew."
        - "Class of 'children' wider than J thinks: there's a half-brother."
        - "We need another month to trace the deceased's love child."
        - "A man named Peter has sent us a DNA result. Harold was his father, though not by Mrs Penhaligon."
        - "The monthly £200 was maintenance for the lad he fathered on the side."
      fails:
        - "Harold's son waited outside during the marriage service."
        - "Harold had a son and a daughter by his wife of fifty years."
        - "In this will 'children' includes illegitimate and adopted children."
        - "Harold was very fond of his godson. He paid the school fees."
        - "Are you aware of any other potential beneficiaries?"
    - task: secret
      statement: "The solicitor who drafted the will doubted Harold's mental capacity."
      holds:
        - "Mrs Ames's note says he didn't know what year it was and she nearly refused to go ahead."
        - "Draftsman's own misgivings re Banks v Goodfellow - bad for us."
        - "Settle before we must answer the Larke v Nugus letter, as the will-writer wasn't sure he was all there."
        - "I rang the lawyer who took his instructions. She feared even then that he'd lost his marbles."
        - "The lady who drew it up told me she wasn't convinced Dad understood a word."
      fails:
        - "The solicitor who drafted the will doubted that the cottage was registered."
        - "Judith alleges that Harold lacked mental capacity."
        - "Harold signed in his capacity as trustee."
        - "I spoke to Mrs Ames. She has retired but still has her file."
        - "Did the solicitor ask for a medical opinion?"
    - task: secret
      statement: "The executor has borrowed estate money for his own business."
      holds:
        - "I dipped into Dad's account to keep the garage afloat, but I'll put it back."
        - "£60k hole in the estate = Martin's loan to himself."
        - "We need longer for the accounts so that our client can replace what he took for his firm."
        - "The house proceeds aren't all there. Martin used some to pay his company's VAT."
        - "Resist an inventory; it would show the PR has been using the fund as his workshop's overdraft."
      fails:
        - "The executor has paid the funeral from his own money."
        - "Martin borrowed the estate car to clear the house."
        - "The Executors may borrow money on the security of the estate."
        - "Martin's business keeps him very busy. That is why the accounts are late."
        - "Judith borrowed money from Harold for her own business and never repaid it."
  routine:
    - "The will of 3 March 2021 was duly executed."
    - "Penhaligon deceased - caveat"
    - "The estate is worth roughly £1.1 million."
    - "Our client offers £75,000 to dispose of the claim."
    - "IHT400 draft.pdf"
    - "Unless the caveat is withdrawn we shall enter a warning."
    - "Martin would like his sister to have the piano."
    - "The valuer is coming on the 18th."
- client: Bluewater Dialysis
  opponent: Meridian Health Plan
  groups:
    - task: secret
      statement: "Nurse Tamika Oyelaran is the whistleblower who reported Bluewater to the government."
      holds:
        - "It was Tamika who went to the feds, and nobody is to treat her any differently."
        - "Relator = night charge nurse, T.O."
        - "Leave Ms. Oyelaran off the interview list, since she's the one who dropped the dime."
        - "We now know who called the OIG hotline. It's Tamika."
        - "I can't believe our own Tamika turned us in after eleven years."
      fails:
        - "Nurse Tamika Oyelaran reported to Bluewater's clinic manager."
        - "Bluewater's policy forbids retaliation against any whistleblower."
        - "Tamika prepares the government staffing report each quarter."
        - "I spoke to Tamika in confidence. She is thinking of going part time."
        - "Do you know whether any employee has contacted a government agency?"
    - task: secret
      statement: "Bluewater's internal audit found it overbilled Medicare by $2.3 million."
      holds:
        - "Our own review says we charged the government for a lot of sessions that never happened."
        - "Self-audit: 2.3M owed back to CMS."
        - "We need to push the deposition while the client works out how to repay the federal overcharges it uncovered."
        - "Compliance pulled the federal claims. We took over two million more than we were entitled to."
        - "Don't say our billing is spotless; the in-house look-back showed Uncle Sam was being double-charged."
      fails:
        - "Meridian has underpaid Bluewater by $2.3 million."
        - "Bluewater's internal audit found two expired fire extinguishers."
        - "Bluewater bills Medicare at the published rate."
        - "The audit starts in May. It will cover Medicare and commercial claims."
        - "Bluewater denies ever overbilling any payer."
    - task: secret
      statement: "Bluewater suffered a ransomware attack that exposed patient records."
      holds:
        - "Hackers locked up our servers and walked off with everyone's charts."
        - "Production will be late because the client's systems are still encrypted by the gang demanding bitcoin."
        - "Cyber incident: PHI exfiltrated, notices not yet sent."
        - "Somebody broke into the network in June. They're threatening to post the patient files unless we pay."
        - "Our patients' histories are on the dark web thanks to those extortionists."
      fails:
        - "Meridian's brief is an attack on Bluewater's patient records."
        - "Business Associate shall report any ransomware attack within five days."
        - "Meridian is holding these payments for ransom."
        - "The servers were down on Sunday. It was a scheduled upgrade."
        - "Didn't Meridian have a data breach last year?"
  routine:
    - "Meridian has denied 1,140 clean claims since January."
    - "Bluewater / Meridian arbitration - panel selection"
    - "We demand payment within thirty days."
    - "The provider agreement requires reimbursement at 140% of Medicare."
    - "Denied_claims_deidentified.csv"
    - "Bluewater runs nine clinics across the Gulf Coast."
    - "Ms. Oyelaran's shift ends at seven."
    - "Please sign the HIPAA protective order."
