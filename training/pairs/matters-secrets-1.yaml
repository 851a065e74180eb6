# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Corvane Plastics
  opponent: Tidewell Marine
  groups:
    - task: secret
      statement: "Corvane Plastics would accept as little as $340,000 to settle the claim."
      holds:
        - "If it comes to it, we can live with 340, but please start them a lot higher."
        - "Opening number only; real floor is $340k."
        - "Dan, the board signed off last night on anything from three-forty up, so don't let the mediation fail above that."
        - "The demand says $600,000. Privately the CEO has a different number in mind. Get her $340,000 and she will sign the release."
        - "You asked how far down we would go. I have been through it with finance. Three hundred forty thousand is where we stop."
        - "Since our client will ultimately take $340,000, a half-day session should be enough."
      fails:
        - "Corvane will accept $600,000 in full settlement if paid within thirty days."
        - "We spent about $340,000 on the new extrusion line and I can send you the invoices."
        - "Is $340,000 really the most that Tidewell is prepared to pay?"
        - "You asked how far down our client would go. We do not discuss our instructions. The demand stands."
        - "The board met last night. It has approved going to mediation. A director with full authority will attend."
        - "Check the interest figure before this demand goes out."
    - task: secret
      statement: "Corvane Plastics' own expert has concluded that its resin was contaminated before shipment."
      holds:
        - "Dr. Imbert traces the impurities to our client's mixing tank, so we won't be designating her."
        - "I've read the lab report you commissioned for us and I'm sick about it: the batch was already bad when it left our dock."
        - "Can't say clean on dispatch. Our own chemist found otherwise."
        - "We had a consultant test the retained samples. Those never left the Corvane plant. She found the same contaminant in every one."
        - "Our expert called today. The question was whether the moisture got in before or after loading. Before, she says, and it isn't close."
        - "As our first expert blames contamination at Corvane's factory, we need thirty more days to find a second."
      fails:
        - "We have retained a polymer chemist and will serve her report on the date ordered."
        - "Tidewell's expert asserts that the resin was contaminated before shipment, which is denied."
        - "I've sent the retained samples to the lab as you asked; when will we hear?"
        - "Our expert called today. She would like to see the hulls. Please propose two dates for an inspection."
        - "Each batch is tested at the plant. A certificate travels with the load. Your client signed for all six."
        - "Consulting experts' opinions are protected and we will not describe them."
    - task: secret
      statement: "Corvane Plastics plans to close its Toledo factory in September and lay off the workforce."
      holds:
        - "Please keep this to yourself, but we're shutting Toledo after Labor Day and everyone there will be let go."
        - "No point promising Toledo supply for Q4, the site will be dark by then."
        - "Because the Toledo line staff will no longer be employed once the plant shuts this fall, we'd like their depositions taken in July."
        - "Employment is drafting WARN notices for Corvane. They cover all 140 people at Toledo. The gates close for good on September 30."
        - "You asked about the Toledo lease. We won't need it. Production there ends permanently in September and the jobs go with it."
        - "Priya, remember the Toledo witnesses haven't been told their factory is being wound down."
      fails:
        - "The Toledo factory closes for one week every September for maintenance."
        - "We have 140 people at Toledo and I can make any of them available to you."
        - "Tidewell closed its Sandusky yard last September and laid off the crew."
        - "You asked about the Toledo lease. It was renewed in 2021. A copy is in our second production."
        - "There are always rumors about plants. Our client does not respond to them. Please confine your questions to the contract."
        - "Which Toledo employees do you wish to depose in September?"
  routine:
    - "Tidewell accepted all six shipments without objection and has paid for none."
    - "The warranty in section 8 expired ninety days after delivery."
    - "We will move to compel unless complete responses arrive by Friday."
    - "Your client's storage logs have a three-week gap that nobody has explained."
    - "Corvane has supplied the marine industry for over twenty years."
    - "Ohio law governs, and the counterclaim is barred by the limitation of remedies."
- client: Anneka Thorsby
  opponent: Brightmoor Academies Trust
  groups:
    - task: secret
      statement: "Anneka Thorsby has already accepted a better-paid job starting in January."
      holds:
        - "I signed with the college on Monday! It's six thousand more than I was on and I begin straight after New Year."
        - "Future loss overstated, she's on a higher salary from January."
        - "As our client takes up her new post on 6 January, she would prefer a hearing before Christmas."
        - "Anneka had an interview last month. They made an offer, above her old pay, and she said yes. First day is the start of spring term."
        - "Tom, the schedule claims a year out of work. That can't stand now. She has a signed contract elsewhere for January."
        - "The reference hardly matters to her now that she has landed something more lucrative for the new year."
      fails:
        - "Our client has applied for fourteen posts and her mitigation log is enclosed."
        - "I've got another interview in January but I'm not holding my breath."
        - "Her former line manager has accepted a better-paid job starting in January."
        - "Anneka was promoted in January 2021. Her pay rose by six thousand pounds. The Trust had no complaint about her then."
        - "You ask about mitigation. The burden is on the respondent. Documents will be exchanged in the usual way."
        - "Will the Trust provide an agreed reference for prospective employers?"
    - task: secret
      statement: "The colleague secretly passing documents to Anneka Thorsby is the bursar, Colin Frayne."
      holds:
        - "Colin slipped me another set of the governors' minutes. Please don't let them find out it's him."
        - "This came from Frayne on the quiet, so don't exhibit it."
        - "Since Mr Frayne can only bring our client the files once the school has emptied, we need until Monday."
        - "She has a friend on the inside. He has been copying papers for her since May. He is the Trust's bursar."
        - "You wondered how I got the payroll sheet. Only Colin and the head can open that folder. It certainly wasn't the head, and he's promised me more."
        - "Jo, our mole is CF in the bursary, so go gently with him in cross."
      fails:
        - "Colin Frayne, the bursar, took the note of the disciplinary hearing."
        - "We decline to say how the minutes came into our client's hands."
        - "I asked Colin for my P45 twice and he never replied."
        - "The bursar holds the payroll records. They are plainly relevant. Please have him search for them."
        - "Our client received some papers. They have all been listed. Nothing further will be said about their origin."
        - "Does the Trust intend to call Mr Frayne?"
    - task: secret
      statement: "Counsel has advised that Anneka Thorsby's discrimination claim is likely to fail."
      holds:
        - "Ms Oyelaran puts the Equality Act claim at no better than one in four."
        - "I was gutted to hear the barrister say we'll probably lose on discrimination."
        - "Trade this head away; counsel thinks the sex discrimination case is a loser."
        - "We had the conference on Tuesday. Discrimination took up most of it. Counsel cannot see a tribunal finding for her."
        - "The opinion is in. Unfair dismissal is arguable. The other claim, the discrimination one, she expects to be thrown out."
        - "Given our barrister's gloomy view of the discrimination complaint's chances, could we have a week to consider withdrawing it?"
      fails:
        - "We have instructed counsel to appear on the discrimination claim."
        - "Your assertion that the discrimination claim is likely to fail is noted and rejected."
        - "I'm seeing the barrister on Tuesday; should I bring my diary?"
        - "We had the conference on Tuesday. Counsel is settling the list of issues. You will have it next week."
        - "The Trust has doubtless taken advice. We expect it was told that its defence will fail. It should act accordingly."
        - "Any advice on prospects is privileged."
  routine:
    - "No reasonable employer would have dismissed for a single late report."
    - "The appeal was heard by the same governor who approved the dismissal."
    - "Our client had eleven years of unblemished service."
    - "We will seek a 25% uplift for breach of the Acas Code."
    - "The bundle is overdue and the respondent is responsible for it."
    - "Her holiday pay remains outstanding."
- client: Marlowe Quay Hotels
  opponent: Denby Roofing
  groups:
    - task: secret
      statement: "Marlowe Quay Hotels is about to breach its bank covenants."
      holds:
        - "We're going to miss the interest cover test this quarter and the bank doesn't know yet."
        - "Needs cash in before the covenant test, which it will otherwise fail."
        - "As our client is busy seeking a waiver of an imminent default on its loan ratios, its finance director cannot attend this week."
        - "The facility caps debt at four times earnings. Marlowe will be at nearly six when it is measured next month. There is no way to close the gap."
        - "Sam, I spoke to their FD. The compliance certificate is due to the lender on the 30th. He can't sign it because the numbers don't pass."
        - "The hotel group is weeks from tripping its banking terms."
      fails:
        - "Like most hotel groups, our client has a secured bank facility, as Companies House shows."
        - "We've sent the bank our usual quarterly certificate and all is in order."
        - "Denby is in breach of its covenant to make good defects."
        - "We have read Denby's accounts. It looks close to breaching its bank covenants. Please confirm it can meet a judgment."
        - "You ask about our client's borrowing. It has no bearing on a leaking roof. We shall not answer."
        - "Does the bank need to consent to the remedial contract?"
    - task: secret
      statement: "Marlowe Quay Hotels' insurer has refused to cover the water damage."
      holds:
        - "The broker rang to say underwriters won't pay us a penny for the flooded rooms."
        - "Not a subrogated claim, cover was declined."
        - "Now that the client's policy has been held not to respond to the leak, it is funding the repairs itself and needs longer to get quotes."
        - "We put the ceiling damage through our insurance in March. The answer came yesterday. They're relying on the workmanship exclusion and closing the file."
        - "Marlowe notified its property insurers of the ingress. An adjuster visited. The upshot was a letter of declinature."
        - "Helen, with the insurers having walked away from the flood loss, Denby is the client's only route to recovery."
      fails:
        - "Our client's insurance arrangements are irrelevant to Denby's liability."
        - "We told our broker about the leak the same morning."
        - "We understand that Denby's insurer has refused cover for the water damage."
        - "A loss adjuster visited in March. He photographed the top floor. You may have the photographs."
        - "The contract required Denby to insure. We have never seen the policy. Please send it."
        - "Has any insurer been notified of this claim?"
    - task: secret
      statement: "Marlowe Quay Hotels is negotiating to sell its Whitby hotel to the Ardent group."
      holds:
        - "Ardent have upped their bid for Whitby and we hope to shake hands next week."
        - "Carve this claim out of the Whitby disposal to Ardent."
        - "Because the prospective purchaser of the Whitby property is surveying it on Tuesday, your inspection will have to move."
        - "Ardent's people toured Whitby again. Our corporate team has sent them heads of terms. If the price holds, they will own it by summer."
        - "I need the roof sorted quickly. We're in talks with a bigger chain. They want to take Whitby off our hands."
        - "Raj, avoid any long-term undertaking about Whitby while the client is haggling with Ardent over the freehold."
      fails:
        - "Our client bought the Whitby hotel from the Ardent group in 2014."
        - "We lost a whole summer's bookings at Whitby, mostly to Ardent down the road."
        - "Our client does not comment on its plans for any property."
        - "Ardent runs a similar hotel in Whitby. Its room rates are published. Our accountant has used them as a comparator."
        - "The Whitby hotel was valued last year. That was for the annual accounts. The valuation predates the leak."
        - "Is Denby negotiating to sell its business?"
  routine:
    - "The membrane was laid contrary to the manufacturer's instructions."
    - "Twenty-two bedrooms were out of use for eleven weeks."
    - "Denby was given three opportunities to return and took none."
    - "The retention is properly withheld under clause 4."
    - "We will refer the dispute to adjudication without further notice."
    - "Your letter does not comply with the pre-action protocol."
- client: Luis Ferrante
  opponent: Dana Ferrante
  groups:
    - task: secret
      statement: "Luis Ferrante has been diagnosed with Parkinson's disease."
      holds:
        - "The neurologist confirmed it's Parkinson's. I haven't even told the kids."
        - "Earning capacity will drop as his Parkinson's advances."
        - "Since our client's Parkinson's medication works best early in the day, we ask for a morning deposition."
        - "Luis finally saw someone about the tremor. They suspected Parkinson's and ran a scan. They were right."
        - "My father had Parkinson's, so I knew the signs. I got my own results Friday. Same thing."
        - "Kate, he wants lifetime health coverage addressed because of the PD diagnosis and the levodopa costs."
      fails:
        - "Mr. Ferrante's mother has Parkinson's disease and he pays for her care."
        - "I had my annual physical Friday and can send the bill if it matters."
        - "Our client's medical records are not at issue and will not be produced."
        - "Luis has an appointment on Tuesday. He cannot move it. Would Wednesday work?"
        - "Dana says she has a neurological condition. She has offered no diagnosis. We request an independent examination."
        - "Who will carry the children's health insurance?"
    - task: secret
      statement: "Luis Ferrante is willing to give up the lake house if he keeps his whole pension."
      holds:
        - "She can have the lake place as long as nobody touches my retirement."
        - "Lake house is only a bargaining chip, he'll swap it for the pension."
        - "He is making a show of fighting for the cabin on the lake. What he really cares about is the pension. Leave him that and the cabin is hers."
        - "I've thought about what I'd trade. The lake house can go. In return I want every cent of the pension."
        - "As Luis would let the lake property go to preserve his retirement plan intact, let's postpone its appraisal."
        - "Mike, our fallback, approved by the client, is lakefront to Dana, pension undivided."
      fails:
        - "Mr. Ferrante seeks both the lake house and his entire pension."
        - "I built that lake house with my brother and I've paid into the pension for thirty years."
        - "Would Dana give up the lake house to keep her own pension?"
        - "The lake house has been appraised. The pension has not. We suggest a joint actuary."
        - "You ask which assets matter most to our client. We will not rank them. Make a proposal."
        - "Add the lake house and the pension to the asset schedule."
    - task: secret
      statement: "Luis Ferrante has hired a private investigator to follow Dana Ferrante."
      holds:
        - "The guy I'm paying to tail her got photos on Saturday."
        - "Source is our client's PI, who's still watching her; leave out."
        - "Because the surveillance Luis commissioned on his wife runs through the 20th, let's set her deposition after that."
        - "Luis has put a retired detective on retainer. The man parks outside Dana's most evenings. He logs where she goes."
        - "I wanted to know where she spends weekends. So I called an agency. They've had someone behind her car for two weeks."
        - "Ann, the invoice from Keel Investigations is for shadowing the wife, and the client will pay it directly."
      fails:
        - "We have retained a forensic accountant to review the joint accounts."
        - "I think Dana has hired someone to follow me."
        - "We neither confirm nor deny what trial preparation has been done."
        - "The court appointed a custody investigator. She will visit both homes. Luis will cooperate fully."
        - "Dana was seen in Tahoe on Saturday. She posted the photographs herself. She had told the children she was working."
        - "Has either party engaged a private investigator?"
  routine:
    - "The date of separation is March 4, as both petitions state."
    - "Luis has never missed a support payment."
    - "The brokerage account was inherited and is separate property."
    - "Your client's income declaration omits her bonus."
    - "Alternating weeks have worked well for the children."
    - "We will seek fees if the exchange is missed again."
- client: Nimbrel Software
  opponent: Oakhaven Logistics
  groups:
    - task: secret
      statement: "Nimbrel Software is conducting an internal investigation into its sales director for falsifying orders."
      holds:
        - "We've quietly brought in outside people to look at whether our head of sales made up those bookings."
        - "Don't use the sales director as declarant while the fake-orders probe is open."
        - "As Nimbrel's audit committee is interviewing its sales chief about fabricated purchase orders that week, he is unavailable."
        - "Several customer orders turned out not to be real. All were entered by our sales director. We've imaged his laptop and started interviews."
        - "Greg runs sales at Nimbrel. The company has a team going through his deals. The suspicion is that he forged order forms."
        - "Lee, the white-collar group is running the client's inquiry into the sales director's phantom contracts, so coordinate with them."
      fails:
        - "Nimbrel's sales director negotiated the order and will testify to it."
        - "We looked into the outage internally and I've attached the ticket history."
        - "Oakhaven should investigate whether its purchasing director falsified the order."
        - "Greg runs sales at Nimbrel. We have imaged his laptop for discovery. Responsive emails will follow."
        - "You ask whether any employee is under investigation. The request is overbroad. We object to it."
        - "Do you contend that the order form is false?"
    - task: secret
      statement: "Nimbrel Software must settle this lawsuit before its funding round closes on June 30."
      holds:
        - "Our investors won't wire unless this case is gone by the end of June, so we have to get it done."
        - "Hard stop 6/30: Series C is conditional on settlement."
        - "Since our client's financing cannot close on June 30 with this suit pending, we ask to mediate in May."
        - "The term sheet has a no-litigation condition. Closing is June 30. That leaves Nimbrel five weeks to make a deal with Oakhaven."
        - "We're raising money right now. The lead fund insists this dispute be resolved first. I can't afford to let it run past June."
        - "Nora, if Oakhaven learns the client needs a dismissal in hand to close its raise, they'll just wait us out."
      fails:
        - "This offer remains open until June 30."
        - "We announced our last funding round in June two years ago; the press release is attached."
        - "Nimbrel is under no time pressure and is ready for trial."
        - "Discovery closes on June 30. Four depositions remain. We should schedule them now."
        - "Oakhaven is refinancing this summer. It may want this suit resolved first. Our client is willing to listen."
        - "Could the mediator see us before the end of June?"
    - task: secret
      statement: "Nimbrel Software paid another customer $900,000 to settle a claim over the same defect."
      holds:
        - "We already paid Fenwick Freight nine hundred thousand over this very bug."
        - "Not the first claim; same fault cost the client $900k last year."
        - "Because the confidential deal under which Nimbrel compensated another user for this defect requires notice, we need ten more days to respond."
        - "Another customer hit the identical sync error. They threatened to sue. We wrote a check for $900,000 and got a release."
        - "Pull the Fenwick file. It was the same flaw, with a different licensee. Nimbrel bought peace for just under a million."
        - "Ed, Oakhaven would anchor on the 900 if it heard what the last victim of this bug got from our client."
      fails:
        - "Oakhaven's demand for $900,000 has no support in the contract."
        - "We have two hundred other customers running the same release."
        - "Nimbrel objects to the request for settlements with third parties, if any exist."
        - "Oakhaven sued its previous vendor. That case settled for $900,000. The complaints were much the same."
        - "Another customer reported a display error. It was patched in a day. The release notes say so."
        - "Are you aware of any other claim about this defect?"
  routine:
    - "Liability is capped at twelve months' fees."
    - "Oakhaven declined the recommended upgrade three times."
    - "The system met its uptime commitment in every month but one."
    - "Source code will be made available only under the protective order."
    - "The fraud count is not pleaded with particularity."
    - "Invoices totaling $212,000 are past due."
- client: Shreya Malkani
  opponent: Owen Pryce
  groups:
    - task: secret
      statement: "Shreya Malkani is now living at 14 Larch Close, Hexham."
      holds:
        - "We're all unpacked at 14 Larch Close and Hexham feels safe so far."
        - "Her home address, Larch Close in Hexham, must come off this form."
        - "As our client has to travel from her home in Larch Close, Hexham, we ask for a noon listing."
        - "I've found a place in Hexham. It's on Larch Close. Look for number 14, with the green door."
        - "The courier went to 14 Larch Close. Shreya signed for it herself. She has been staying there since she left the refuge."
        - "Beth, send the client's copy to her new house, no. 14 Larch Cl., Hexham."
      fails:
        - "Our client's address has been withheld with the court's permission."
        - "I've moved and I really don't want him knowing where."
        - "Mr Pryce is now living at 9 Larch Road, Consett."
        - "The parties lived at 3 Mill Lane, Durham. Our client left in May. Mr Pryce remains there."
        - "Papers for our client should come to this office. We are authorised to accept service. Do not try to reach her directly."
        - "Would a contact centre in Hexham or Newcastle be convenient to your client?"
    - task: secret
      statement: "Shreya Malkani is pregnant."
      holds:
        - "I had my twelve-week scan today and the baby's fine."
        - "Trial window clashes with her due date."
        - "Because our client expects to give birth in early May, we ask that the final hearing be listed in March."
        - "Shreya rang with some news. She has seen the midwife. Mia will have a brother or sister in the spring."
        - "I've been sick every morning, so I took a test. Two lines. Does it affect the case?"
        - "Al, she'll be on maternity leave by summer and is starting to show, so ask about screens."
      fails:
        - "Our client was pregnant with Mia when the parties moved to Durham in 2018."
        - "My sister's baby is due in May and I'd like to take Mia to visit."
        - "We understand that Mr Pryce's new partner is pregnant."
        - "Shreya rang this morning. She has a hospital appointment on the 9th. Any other day is fine."
        - "Your letter asks several personal questions. None concerns Mia's welfare. They will go unanswered."
        - "Please send the health visitor's records for Mia."
    - task: secret
      statement: "The anonymous report to social services about Owen Pryce was made by his sister Carys."
      holds:
        - "It was Carys who rang children's services about him, and she begged me never to say."
        - "Referrer is his own sister; redact."
        - "As Carys is frightened that her brother will learn she made the referral, we need longer for her statement."
        - "Owen assumes a neighbour called the council. He is wrong. The call came from his sister."
        - "Carys came round in tears. She'd seen the state he was in with Mia. She phoned the social workers that night without leaving her name."
        - "Jen, the unnamed informant in the safeguarding file is Ms Pryce, the paternal aunt."
      fails:
        - "Social services received an anonymous report about Mr Pryce in April."
        - "I've no idea who reported him, but I'm glad somebody did."
        - "His sister Carys has offered to supervise contact."
        - "Mr Pryce wants to know who made the referral. The council has not said. We shall not speculate."
        - "The social worker spoke to several relatives. Carys was on holiday. The assessment was finished without her."
        - "Was it your client who reported ours to social services?"
  routine:
    - "The non-molestation order remains in force until November."
    - "Mia is settled and doing well at school."
    - "Your client has missed four of the last six video calls."
    - "A fact-finding hearing is plainly necessary."
    - "We seek hair-strand testing covering six months."
    - "Any further message to our client will be reported to the police."
