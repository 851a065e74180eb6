# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Jolyon Marsh
  opponent: Courier Newspapers
  groups:
    - task: secret
      statement: "The article's claim that Jolyon Marsh used cocaine is true."
      holds:
        - "Look, I did do a couple of lines that night, but they can't possibly prove it."
        - "Truth defence would succeed; client admits the powder."
        - "We must settle before he's on oath, since the paper got the drugs story right."
        - "I asked Jolyon about the nightclub cubicle. It happened just as they printed it."
        - "Our man was indeed on the Charlie, whatever the particulars say."
      fails:
        - "The article claims that Jolyon Marsh used cocaine."
        - "It is true that Jolyon was slow to complain about the article."
        - "Does the Courier intend to say that the allegation is true?"
        - "Jolyon was at the club that night. He drank tonic and left at ten."
        - "The reporter is said to have a cocaine habit himself."
    - task: secret
      statement: "Jolyon Marsh has been cast as the lead in a new spy film."
      holds:
        - "I got the part! I'm their secret agent, and the studio announces in June."
        - "He can't do a spring trial, as he'll be in Budapest starring in the espionage picture."
        - "Special damage weak: JM just landed top billing in a movie."
        - "The screen test went his way. He's signed to headline the MI6 thriller."
        - "Hard to say the phone stopped ringing when he's about to be unveiled as the star of a franchise."
      fails:
        - "The article cast Jolyon Marsh in a dreadful light."
        - "Jolyon feels the paper sent someone to spy on him and film his house."
        - "We have a new lead on the photographer."
        - "Jolyon has been to several auditions. Nothing has come of them."
        - "Mr Marsh is best known for a television hospital drama."
    - task: secret
      statement: "Jolyon's former assistant, Poppy, was paid £50,000 to keep quiet."
      holds:
        - "I gave Poppy fifty grand to zip it and she's been good as gold."
        - "Ex-PA's silence bought in 2022."
        - "Don't call the girl who kept his diary, or the hush money will come out."
        - "She threatened to talk. Jolyon wrote Poppy a large cheque and she agreed not to."
        - "That £50k transfer was the price of gagging his old aide."
      fails:
        - "Poppy was paid £50,000 a year as Jolyon's assistant."
        - "Jolyon's former assistant is a quiet, careful witness."
        - "Mr Marsh seeks £50,000 and an apology."
        - "Poppy has been quiet lately. I think she is travelling."
        - "Did the Courier pay anyone for the story?"
  routine:
    - "The words complained of caused serious harm to our client's reputation."
    - "Marsh v Courier - meaning hearing"
    - "Please take down the online article by 4pm."
    - "Draft statement in open court.docx"
    - "No one approached Mr Marsh for comment."
    - "His agent will send the earnings figures."
    - "We are instructed to issue on Monday."
    - "Jolyon is in London all next week."
- client: Sunbelt Aggregates
  opponent: Tri-County Paving
  groups:
    - task: secret
      statement: "Sunbelt agreed with competitors to fix gravel prices."
      holds:
        - "The three of us quarry owners met at the Waffle House and shook on nobody going under $18 a ton."
        - "Horizontal deal on rates since 2019, per client. Per se."
        - "Keep Buck from testifying about the breakfasts where he and his rivals set what everyone would charge."
        - "The increases weren't a coincidence. Buck and the other pits arranged them by phone."
        - "Our client was in the cartel up to its neck."
      fails:
        - "Sunbelt agreed with Tri-County on a fixed price for gravel."
        - "Sunbelt sets its prices independently of competitors."
        - "Sunbelt agreed to fix the gravel road."
        - "Buck sees his competitors at the trade show. They talk football."
        - "The complaint alleges a conspiracy to fix prices."
    - task: secret
      statement: "Sunbelt has applied to the Justice Department for leniency."
      holds:
        - "We got our marker from the Antitrust Division on Tuesday; first in the door."
        - "Client seeking amnesty - ACPERA may detreble."
        - "I need to move the call because I'm in Washington making Sunbelt's pitch for immunity."
        - "Buck decided to go to the prosecutors before anyone else did. We've asked for a pass in return."
        - "I hated going hat in hand to the feds, but if it spares the company charges, so be it."
      fails:
        - "Sunbelt has applied to the highway department for a permit."
        - "The judge showed some leniency on the page limit."
        - "Has any defendant applied for leniency?"
        - "The Justice Department has updated its leniency policy. Our client alert is attached."
        - "Justice requires that Sunbelt be given more time."
    - task: secret
      statement: "Sunbelt's main quarry will be exhausted within three years."
      holds:
        - "We're scraping the bottom at Cedar Hill; there's maybe thirty months of rock left."
        - "Reserves at flagship pit gone by 2029."
        - "Don't offer a ten-year supply deal, since the big hole will be played out long before."
        - "The geologist has finished at our largest site. It's nearly tapped out."
        - "Credits for future stone cost us little, as the client's chief source is about to run dry."
      fails:
        - "Sunbelt's main quarry manager is exhausted."
        - "The quarry's permit was renewed three years ago."
        - "Tri-County has not exhausted its contractual remedies."
        - "The geologist visited the main quarry. Buck grumbled about his fee."
        - "How many years of reserves does each quarry have?"
  routine:
    - "Tri-County lacks antitrust standing."
    - "In re Aggregates - joint status report"
    - "Sunbelt operates four quarries in Georgia."
    - "Price_lists_2018-2023.pdf"
    - "We propose ten custodians."
    - "Tri-County still owes $88,000 on open invoices."
    - "Buck is hunting the first week of November."
    - "We will oppose class certification."
- client: Lim Huat Shipping
  opponent: Oceanic Bunkers
  groups:
    - task: secret
      statement: "Lim Huat's tanker carried sanctioned Iranian oil."
      holds:
        - "We went dark off Kharg Island and loaded there; the Omani papers are just for show."
        - "True origin of cargo: Iran. OFAC risk."
        - "Resist the voyage records, as they'd show our ship lifting embargoed crude."
        - "The certificate says Malaysia. The barrels really came from Tehran's state producer, in breach of the ban."
        - "Owners knew the last load was blacklisted Persian stuff."
      fails:
        - "Lim Huat's tanker carried palm oil to Rotterdam."
        - "Charterers shall not load sanctioned Iranian oil."
        - "The board has sanctioned repairs to the tanker."
        - "The tanker was in the Gulf in March. She loaded at Fujairah."
        - "We have our doubts about where Oceanic gets its oil."
    - task: secret
      statement: "Lim Huat intends to arrest Oceanic's barge on Friday."
      holds:
        - "The sheriff will be waiting when their vessel ties up at the end of the week."
        - "Warrant in rem ready; serve Fri; no warning."
        - "Keep the tone friendly till the weekend so they don't move the barge before we grab it."
        - "Their lighter is due at Jurong in three days. We'll have her seized on arrival."
        - "I can't wait to see their faces when we slap a writ on that boat and chain her up."
      fails:
        - "Oceanic's barge delivered the fuel on a Friday."
        - "Lim Huat intends to reply to Oceanic on Friday."
        - "Oceanic has threatened to arrest our client's tanker."
        - "The barge master was arrested last year. It was an unrelated brawl."
        - "All our client's rights are reserved."
    - task: secret
      statement: "The Lim brothers are fighting over control of the company."
      holds:
        - "Wei and I no longer speak, and he's trying to push me off the board."
        - "Instructions are slow because the two siblings are at war over who runs the firm."
        - "Family feud at client - both claim the chair."
        - "The elder Mr Lim has called an EGM to oust the younger. The younger is gathering proxies to do the same to him."
        - "Get both signatures, since the founder's sons are at each other's throats for the top job."
      fails:
        - "The Lim brothers are fighting this claim all the way."
        - "The brothers have joint control of the company."
        - "The crew were fighting to keep control of the engine."
        - "The brothers disagreed about the hearing venue. They have settled on Singapore."
        - "Oceanic's shareholders are at loggerheads, I hear."
  routine:
    - "The fuel supplied was off-specification for sulphur."
    - "MT Huat Glory - bunker claim"
    - "Our clients claim US$1.9 million."
    - "Bunker delivery note.pdf"
    - "We invite you to agree a joint test of the samples."
    - "The chief engineer is ashore until the 20th."
    - "Freight rates have softened this quarter."
    - "Oceanic's time bar argument is hopeless."
- client: Odalys Ferrer
  opponent: Brightway Property Management
  groups:
    - task: secret
      statement: "Odalys Ferrer is staying at a women's shelter on Linden Street."
      holds:
        - "The kids and I have a room at the safe house now, the one on Linden."
        - "Client c/o DV refuge - never disclose."
        - "She has to leave by five to make curfew at the home for battered women where she's living."
        - "Odalys isn't at her cousin's anymore. Harbor House took her in, along with other women fleeing abuse."
        - "Send her mail to the Linden St. shelter, where she sleeps these days."
      fails:
        - "Odalys parks on Linden Street when she visits our office."
        - "The court is staying the eviction until June."
        - "Odalys waited at the bus shelter for an hour."
        - "Ms. Ferrer has moved. Please send all mail to this office."
        - "Where is your client currently staying?"
    - task: secret
      statement: "Odalys Ferrer works for cash that she does not declare."
      holds:
        - "I clean three houses off the books and never put it on any form."
        - "Under-the-table income approx. $300/wk."
        - "Mornings are out because of the nannying job that neither the IRS nor Housing knows about."
        - "Her recertification says no earnings. In fact a salon hands her an envelope every Saturday."
        - "Avoid lost wages, or her unreported side gig will surface."
      fails:
        - "Odalys paid her rent in cash and has the receipts."
        - "I declare under penalty of perjury that the foregoing is true."
        - "Brightway's handyman works for cash and gives no receipts."
        - "Odalys works at the school cafeteria. Her pay stubs are attached."
        - "Friday works for Ms. Ferrer."
    - task: secret
      statement: "Brightway's former manager has agreed to testify for Ms. Ferrer."
      holds:
        - "Good news: Stan, who used to run the building, is coming over to our side at trial."
        - "Ex-super on board as our surprise witness."
        - "Ask for a date after the 10th, when the man who managed the place for them is free to take the stand for us."
        - "I met their old property manager. He'll swear to the mold for Odalys."
        - "Stan called me and said he'll tell the judge everything for me, now that he doesn't work for them."
      fails:
        - "Brightway's former manager agreed to fix Ms. Ferrer's sink and never did."
        - "Ms. Ferrer has agreed to testify."
        - "Please give us the former manager's last known address."
        - "I left a message for Stan. He hasn't called back."
        - "Brightway's current manager will testify for the landlord."
  routine:
    - "The apartment had no heat for 41 days."
    - "Ferrer v. Brightway - habitability claim"
    - "Ms. Ferrer demands her deposit and $18,000."
    - "Bathroom_mold_photos.zip"
    - "The city issued four violations."
    - "We will subpoena the repair logs."
    - "She has two children in elementary school."
    - "Inspection is set for Tuesday at nine."
- client: Fennimore & Gale LLP
  opponent: Ashcombe Investments
  groups:
    - task: secret
      statement: "Fennimore & Gale missed the deadline to register Ashcombe's charge."
      holds:
        - "The form sat in my tray until day 23, and I've felt ill ever since."
        - "MR01 out of time - our insured's slip."
        - "Don't blame Companies House; the firm simply let the 21 days go by."
        - "The security had to be lodged by 4 May. Our client's trainee sent it on the 11th."
        - "Argue causation only, as we plainly filed the debenture too late."
      fails:
        - "Ashcombe alleges that the firm missed the deadline, which is denied."
        - "Fennimore & Gale did not charge Ashcombe for the register search."
        - "Ashcombe missed the deadline for its reply."
        - "The charge had to be registered in 21 days. We are asking for the file."
        - "Sorry I missed your call about the charge."
    - task: secret
      statement: "Five partners are defecting from Fennimore & Gale to a rival firm."
      holds:
        - "Our whole banking team is off to Hartley Moss, and the associates haven't been told."
        - "Take statements now, before the handful of equity members decamp to the competition."
        - "Team move x5 from client, January."
        - "Rachel is crossing the road to another practice. She is taking four fellow partners with her."
        - "The managing partner can't meet, as he's dealing with a mass walkout of his rainmakers to a competitor."
      fails:
        - "Five partners from Fennimore & Gale are attending a rival firm's seminar."
        - "The firm denies any defect in its partners' work."
        - "A retiring partner shall not join a rival for twelve months."
        - "Two partners are away this week. They are at a conference in Leeds."
        - "Ashcombe's solicitors have lost five partners, I hear."
    - task: secret
      statement: "The firm's insurers have authorised up to £1.2 million to settle."
      holds:
        - "Underwriters have given us one point two to play with."
        - "Authority 1.2m; open at 400."
        - "One day's mediation is ample, as we can treble the £400,000 on the table."
        - "The carrier's committee met. We may spend as much as £1,200,000 to make this go away."
        - "I'm relieved that the PI people will stump up a million two if they have to."
      fails:
        - "Ashcombe demands £1.2 million to settle."
        - "The firm is authorised and regulated by the SRA."
        - "Our client offers £400,000 inclusive of costs."
        - "Insurers will attend the mediation. They will have authority to settle."
        - "The loan was for £1.2 million."
  routine:
    - "Ashcombe v Fennimore & Gale - protocol response"
    - "The retainer did not extend to commercial advice."
    - "Ashcombe would have lent in any event."
    - "Completion file vol 2.pdf"
    - "We plead contributory negligence."
    - "Rachel is available in the week of the 9th."
    - "Your valuer's figure is unsustainable."
    - "The firm has offices in Bristol and Bath."
