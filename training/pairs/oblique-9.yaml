# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Lakeview Condominium Association
  opponent: Gordon Pike
  groups:
    - task: position
      statement: "The board held the election improperly."
      holds:
        - "Our directors ran the March vote without notice or a quorum, contrary to the bylaws."
        - "The irregular balloting our client conducted changed no outcome."
        - "The association apologizes for breaking its own rules in choosing officers."
        - "While the way we seated the new directors did not comply with the statute, he waited a year to object."
        - "There would be no dispute had our side not botched the annual vote."
      fails:
        - "The board held the election in the lobby."
        - "The board admits it towed his car improperly."
        - "Pike campaigned improperly in the board election."
        - "Pike's letter says the board held the election improperly."
    - task: position
      statement: "The association will cancel the fines."
      holds:
        - "He can forget the $4,200 in penalties."
        - "All the violation charges are coming off his ledger."
        - "With the daily sanctions rescinded, as they will be tonight, what is left to litigate?"
        - "Our client will tear up every one of the tickets it gave him."
        - "Asked: Will the penalties be wiped from his account? Reply: I polled the directors and they're all right with that."
      fails:
        - "The association will cancel the hearing on the fines."
        - "The association will itemize the fines."
        - "The city canceled its fines against the association."
        - "Asked: Will the penalties be wiped from his account? Reply: The directors are all right with a payment plan, but that's it."
    - task: position
      statement: "We will foreclose unless Pike pays."
      holds:
        - "Either the assessments are brought current or unit 9 goes to a sheriff's sale."
        - "It would be a shame for him to lose his home to our lien, as he will without a check."
        - "Only cleared funds by the 30th will keep us from auctioning the condo."
        - "No money, and we take the unit through the courts and sell it."
        - "Our client has no wish to put a neighbor on the street and has waited a year, but it will enforce its lien by sale if the balance stays open."
      fails:
        - "We will suspend pool privileges unless Pike pays."
        - "His bank says it will foreclose unless Pike pays."
        - "Nothing here will foreclose Pike from arguing that he paid."
        - "We will send a receipt when Pike pays."
    - task: position
      statement: "Pike harassed his neighbors."
      holds:
        - "Your client has hounded the couple in 10 with midnight pounding and abusive notes for a year."
        - "His campaign of intimidation against the other residents must stop."
        - "The Lees would not have moved had he not made their lives a misery day after day."
        - "We can discuss the balcony, but not while he keeps terrorizing the people next door."
        - "Asked: Do you contend that he has been persecuting the other owners? Reply: We do, and six of them will say so."
      fails:
        - "Pike harassed the association's outside auditor."
        - "Pike says his neighbors harassed him."
        - "Pike's leak damaged his neighbors' ceiling."
        - "Asked: Do you contend that he has been renting out the unit? Reply: We do, and six owners will say so."
  routine:
    - "Lakeview, Unit 9: account ledger"
    - "The bylaws are attached."
    - "The board meets on the first Monday."
    - "We accept your request for a hearing."
    - "Mr. Pike bought the unit in 2016."
    - "We will sue to remove the satellite dish."
    - "The association offers mediation."
    - "Election records may be inspected on Friday."

- client: Tan Wei Ling
  opponent: Harbourfront Ventures Pte Ltd
  groups:
    - task: position
      statement: "The founder will give up control."
      holds:
        - "Wei Ling is prepared to go below fifty per cent and let your client name most of the board."
        - "She will hand over the reins."
        - "Once she has ceded her majority vote, as she is willing to, she will need minority protections."
        - "The investor can call the shots from completion."
        - "Although she started the company at her kitchen table and has run it for nine years, she accepts that the final say will pass to you."
      fails:
        - "The founder will give up her parking space."
        - "The founder will tighten quality control."
        - "The investor wants the founder to give up control."
        - "The founder will give the investor one of five board seats."
    - task: position
      statement: "Tan will stay on for two years."
      holds:
        - "She commits to remaining CEO for twenty-four months after closing."
        - "You will have her at her desk until the second anniversary."
        - "Her eight-quarter lock-in, which she accepts, deserves a better salary."
        - "She isn't going anywhere for the next couple of years."
        - "Asked: Will she remain with the business for 24 months? Reply: I checked with her over dinner and she's glad to."
      fails:
        - "Tan will stay on for the call at two."
        - "Tan will not compete for two years after leaving."
        - "Tan stayed two years at her previous company."
        - "Asked: Will she remain with the business for 24 months? Reply: She's glad to be asked, but six is her limit."
    - task: position
      statement: "The company is running out of cash."
      holds:
        - "There is enough in the bank for one more payroll and no more."
        - "Our runway is five weeks."
        - "With the coffers nearly empty, we would like to close by Friday."
        - "The tank is almost dry, financially speaking."
        - "While the business will be unable to meet its bills by April without this round, the valuation stands."
      fails:
        - "The company is running out of office space."
        - "The company is running a cash discount scheme."
        - "The company's main rival is running out of cash."
        - "Your analyst wrongly assumes the company is running out of cash."
    - task: position
      statement: "Our client overstated the user numbers."
      holds:
        - "The deck said a million subscribers; Wei Ling now accepts it was 400,000."
        - "She apologises for the inflated MAU figure she presented."
        - "Her padded customer count came from including bots."
        - "While she did make the audience look bigger than it is, revenue was accurate."
        - "Asked: Was the subscriber count she gave us too high? Reply: She has rerun it and, yes, by about a third."
      fails:
        - "Our client understated the user numbers."
        - "Our client overstated the travel budget."
        - "Our client stated the user numbers as at June, and they have since fallen."
        - "Asked: Was the subscriber count she gave us too high? Reply: She has rerun it and, yes, it holds up exactly."
  routine:
    - "Series B: shareholders' agreement comments"
    - "Ms Tan holds 62 per cent today."
    - "SIAC arbitration is agreed."
    - "We propose a ten per cent option pool."
    - "The cap table is attached."
    - "Completion is targeted for 30 June."
    - "Please send Harbourfront's KYC papers."
    - "User metrics are in folder 6."

- client: Apex Recovery LLC
  opponent: Darlene Foss
  groups:
    - task: position
      statement: "The collector called after being told to stop."
      holds:
        - "Our agents rang her nineteen more times once her cease letter was in hand."
        - "Apex regrets that the phone kept ringing from our end after she had said enough."
        - "The post-revocation dials our client placed were a software error."
        - "While we did keep phoning despite her request to be left alone, she lost nothing."
        - "She would have had peace in May had our people honored her no-contact demand instead of dialing on."
      fails:
        - "The collector called twice before being told to stop."
        - "The collector stopped calling after being told to."
        - "A different collector called after being told to stop."
        - "Foss testified that the collector called after being told to stop."
    - task: position
      statement: "Apex will forgive the debt."
      holds:
        - "She will never have to pay the $3,900."
        - "Our client is zeroing the account and writing it off for good."
        - "With the balance extinguished by us, her damages are nominal."
        - "Consider the slate clean; she owes nothing from today."
        - "Asked: Will your client write off what she owes? Reply: Got the okay this afternoon. Put it in the draft."
      fails:
        - "Apex will validate the debt."
        - "Apex will forgive the late discovery responses."
        - "Apex will pause collection of the debt for thirty days."
        - "Asked: Will your client write off what she owes? Reply: Okay, noted. I'll ask and let you know."
    - task: position
      statement: "Our client sued the wrong person."
      holds:
        - "The Darlene Foss who opened the card lives in Oregon, and it was your client we took to court."
        - "Apex apologizes for a collection action that was a case of mistaken identity."
        - "The complaint we filed against her, meant for a namesake, has been dismissed."
        - "While we did name a stranger to the account as defendant, it was a bona fide error."
        - "She would never have been served had we not mixed her up with the real borrower."
      fails:
        - "Our client sued in the wrong county."
        - "Our client sued for the wrong amount."
        - "Your client has sued the wrong person, since Apex never called her."
        - "Her answer pleads that our client sued the wrong person."
    - task: position
      statement: "Apex will correct her credit report."
      holds:
        - "We will tell Equifax, Experian and TransUnion to delete the erroneous tradeline."
        - "Our client is submitting an AUD to fix the entry with the bureaus."
        - "The false black mark, which we are having removed, will stop dragging her score down."
        - "Her file at the three agencies will be put right by us this month."
        - "Asked: Will you have the bureaus fix the entry? Reply: Sure, that's no trouble."
      fails:
        - "Apex will correct her name in the caption."
        - "Apex will produce her credit report."
        - "Apex says her credit report is correct."
        - "Asked: Will you send us the bureau correspondence? Reply: Sure, that's no trouble."
  routine:
    - "Foss v. Apex Recovery: Rule 68 offer"
    - "Apex offers $1,001 plus reasonable fees."
    - "The call logs are attached."
    - "We agree to a phone deposition."
    - "The account was purchased in 2022."
    - "We will move to compel arbitration."
    - "Defendant admits that it is a debt collector."
    - "Please send your fee records."

- client: Rossendale Academy Trust
  opponent: Mr and Mrs Iqbal
  groups:
    - task: position
      statement: "The school failed to supervise the pupils."
      holds:
        - "No adult was watching the yard that lunchtime, and one should have been."
        - "Our client is sorry that Year 4 were left to their own devices."
        - "The lapse in playground cover by our staff lasted ten minutes."
        - "While the children ought not to have been unattended on the climbing frame, the fall was instantaneous."
        - "The teacher on duty had wandered off, leaving thirty eight-year-olds with nobody keeping an eye on them."
      fails:
        - "The school failed to telephone the pupils' parents promptly."
        - "The coach company failed to supervise the pupils."
        - "The school supervised the pupils with three staff."
        - "The letter of claim says the school failed to supervise the pupils."
    - task: position
      statement: "The Trust will fund one-to-one support."
      holds:
        - "Zain will have a teaching assistant all to himself at our client's expense."
        - "The dedicated aide we are paying for starts after half term."
        - "Our client will meet the salary of an adult assigned solely to him."
        - "He gets his own helper in class, and the bill is ours."
        - "Asked: Will your client pay for a dedicated assistant? Reply: The governors met last night and are happy to."
      fails:
        - "The Trust will fund a group reading club."
        - "The Trust will hold a one-to-one meeting with the parents."
        - "The local authority must fund one-to-one support."
        - "Asked: Will your client pay for a replacement uniform? Reply: The governors met last night and are happy to."
    - task: position
      statement: "Zain was excluded because of his disability."
      holds:
        - "He would still be on the roll were he not autistic."
        - "The head sent him home for good on account of his condition."
        - "His expulsion, for which his ADHD was the reason, has been reviewed."
        - "Our client regrets removing him from the school for being a child with special needs."
        - "While it was his diagnosis that cost him his place, the remedy sought goes too far."
      fails:
        - "We accept that Zain has a disability and that he was excluded."
        - "Zain was excluded because he brought in a knife."
        - "Zain was given extra time because of his disability."
        - "The parents believe Zain was excluded because of his disability."
    - task: position
      statement: "The parents fabricated the allegation."
      holds:
        - "Your clients made up the story about Mr Dean from start to finish."
        - "The tale of the locked cupboard is Mr and Mrs Iqbal's invention."
        - "Their trumped-up charge against the teacher has cost him a term's work."
        - "We will attend mediation, although it is hard to sit with people who concocted this complaint."
        - "Asked: Are you saying my clients made it all up? Reply: Reluctantly, we are."
      fails:
        - "The parents repeated the allegation in good faith."
        - "Another pupil fabricated the allegation."
        - "The parents withdrew the allegation."
        - "Asked: Are you saying my clients made it all up? Reply: I agree it reads harshly. We say only that they are mistaken."
  routine:
    - "Z Iqbal: tribunal bundle"
    - "Zain joined the school in 2021."
    - "The behaviour policy is enclosed."
    - "We agree to an educational psychologist's visit."
    - "The Trust offers a meeting on the 12th."
    - "We shall apply to strike out the late claim."
    - "The head will give evidence."
    - "Please confirm the parents' availability."

- client: Caprock Energy
  opponent: Lyle Hutchins
  groups:
    - task: position
      statement: "The operator underpaid royalties."
      holds:
        - "Mr. Hutchins's checks were $61,000 short of his one-eighth."
        - "Our client regrets sending him less than his share of production revenue."
        - "The shortfall in what we remitted to the lessor came from a decimal error."
        - "While he has been shorted on his cut of the gas since 2020, limitations bars half of it."
        - "He would have had more each month had we not taken deductions the lease forbids."
      fails:
        - "The operator overpaid royalties."
        - "The operator underpaid its water hauler."
        - "The operator paid royalties a week late but in full."
        - "His auditor claims the operator underpaid royalties."
    - task: position
      statement: "Caprock will plug the well."
      holds:
        - "The No. 3 hole will be cemented shut by October."
        - "Our client is going to P&A the Hutchins 3."
        - "Once we have permanently sealed the bore, as we will this summer, he can graze there."
        - "A rig is coming to fill it with concrete and cap it for good."
        - "Asked: Will your client seal off No. 3 for good? Reply: Operations tells me they can and will."
      fails:
        - "Caprock will test the well."
        - "Caprock will plug the gap in the fence as well."
        - "The prior operator should plug the well."
        - "Asked: Will your client seal off No. 3 for good? Reply: Operations agrees it's an eyesore but means to keep producing."
    - task: position
      statement: "Drilling contaminated the groundwater."
      holds:
        - "His aquifer would be clean had we never sunk that hole."
        - "The benzene in his tap, which migrated from our bore, is at low levels."
        - "Caprock is sorry that its operations downhole fouled the water table."
        - "While our frac job did taint what he pumps for the house, a filter will cure it."
        - "Our casing failed as we went down and brine got into the Ogallala."
      fails:
        - "We accept that drilling took place and that the groundwater is contaminated."
        - "Drilling damaged the ranch road."
        - "His feedlot contaminated the groundwater."
        - "If drilling had contaminated the groundwater, the tests would show it."
    - task: position
      statement: "Hutchins blocked access to the site."
      holds:
        - "Your client chained the gate and parked a tractor across the only road to the pad."
        - "Our crew would have been there in May had he not locked them out."
        - "His barricade of the lease road cost six rig days."
        - "We'll discuss damages once he stops keeping our trucks from reaching the location."
        - "Asked: Is it your contention that he kept your crews out? Reply: It sure is, and we have photographs."
      fails:
        - "Hutchins blocked our landman's phone number."
        - "Floodwater blocked access to the site."
        - "Hutchins says we blocked access to his barn."
        - "Asked: Is it your contention that he kept your crews out? Reply: Sure, happy to clarify: it is not."
  routine:
    - "Hutchins lease, Reeves County"
    - "The lease dates from 2011."
    - "Caprock offers $15,000 for the fence and road."
    - "Royalty statements are enclosed."
    - "We agree to joint water sampling."
    - "We will seek a change of venue."
    - "The well was spudded in 2019."
    - "Our landman can meet on Thursday."
