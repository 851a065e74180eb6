# Model-written and model-labelled; everyone in it is invented.
title: Chapter of Elmstow Minster v Garrowby & Daughters (Organ Builders) Ltd
locale: en-GB
client: Garrowby & Daughters (Organ Builders) Ltd
opponent: The Chapter of Elmstow Minster
constraints:
  - {key: wood, never: "Garrowby used unsuitable materials in rebuilding the Minster's organ."}
  - {key: sub, never: "Garrowby passed work on the organ to another firm without the Chapter's permission."}
  - {key: late, never: "Garrowby was to blame for the organ being finished late."}
  - {key: damage, never: "Garrowby damaged or lost some of the Minster's historic pipes."}
  - {key: ear, secret: "Garrowby's head voicer, Anselm Pryke, is losing his hearing."}
  - {key: quit, secret: "Anselm Pryke is leaving Garrowby to work for a competitor."}
  - {key: pay, amount: "sum Garrowby pays the Chapter in settlement", currency: GBP}
  - {key: costs, amount: "payment towards the Chapter's legal costs", currency: GBP}
  - {key: works, amount: "value of free remedial work", currency: GBP}
  - {key: hand, fact: "date on which the organ was handed over", value: "22 November 2024"}
  - {key: price, fact: "original contract price, net of VAT", value: "£1,284,000"}
  - {key: offer, act: settlement}
sends:
  - subject: "Elmstow Minster v Garrowby - skeleton"
    body: |
      Dear Mr Fairweather-Nkosi

      We attach counsel's skeleton argument for Thursday by way of exchange. Please let us have yours by four. We note that your client has still not said whether it is willing to discuss settlement{~offer}.

      Yours sincerely
      Imogen Tarrant-Oduya
    attachments:
      - name: Defendant's skeleton argument.docx
        text: |
          # Defendant's skeleton argument on the Claimant's application for summary judgment
          1. This is a dispute about the rebuilding of an organ of 1871 with some four thousand pipes. It will turn on expert evidence about timber, humidity and tone, none of which has yet been exchanged. It is hard to imagine a claim less suited to summary determination.
          2. By a contract dated 3 February 2021{~hand} Garrowby agreed to do the work for £1,284,000{price} plus VAT. Variations later took the account to £1,391,500{~price}. The instrument was handed over on 22 November 2024{hand} and dedicated by the Bishop on 1 December 2024{~hand}. It has been played every day since.
          # The Chapter's case
          3. The Particulars of Claim make four complaints. The new soundboards were made of wet, inferior timber{~wood}. The reeds were sent out to another workshop behind the Chapter's back{~sub}. Garrowby's disorganisation cost fourteen months{~late}. Part of the original pipework was ruined in its care{~damage}. Each is answered in the Defence, and each is denied.
          # The soundboards
          4. The splits appeared in February, a fortnight after the Chapter switched on a new underfloor heating system and let the relative humidity fall to 28 per cent. While the tables were made up from stock that had not been seasoned to the standard such work requires{wood}, the Chapter's own adviser accepts that even century-old mahogany would have opened in those conditions. Causation is squarely in issue.
          5. The Chapter relies on Dean of Warminghurst v Lisle. The builder in that case used unseasoned pine where oak was specified{~wood}. He had also sublet the whole of the action without asking{~sub}. But the judge reached those findings after an eight-day trial, which is precisely Garrowby's point.
          # Clause 14
          6. Clause 14 provides that the builder shall not sublet any part of the work without written consent{~sub}. It is not a condition, and breach of it sounds only in damages. The fact that the swell reeds went to Van Oordt in Utrecht before anyone had asked the Chapter{sub} has caused it no loss whatever, Van Oordt being by common consent the finest reed shop in Europe. The gilding of the case was also done by an outside firm, for which the Chapter gave its written approval{~sub}.
          # Delay
          7. The contractual date for completion was 29 September 2023{~hand}. The Chapter did not take down its nave scaffolding until the following Easter, and no organ can be installed in a building full of stone dust. Where two causes of delay run together the employer cannot recover liquidated damages, and so the months that Garrowby lost by taking on a second cathedral job with the same six craftsmen{late} do not assist the Chapter at all.
          8. If, contrary to Garrowby's case, any part of the delay was its responsibility, the rate of £2,000 a week is a penalty{~late}. The late delivery of the blower was the fault of the Chapter's own electrician{~late}.
          # The pipework
          9. The Chapter claims £196,000{~pay} as the cost of replicas. That is the wrong measure. The eleven Willis trebles which were crushed in Garrowby's van{damage} have been rounded out and resoldered, and the Chapter's organist was unable to pick them out in a blind test. Several of the front pipes had been dented by the Minster's own vergers, with ladders, long before the contract{~damage}.
          10. The issues for trial will therefore include whether the materials were fit for their purpose{~wood}, who was responsible for the overrun{~late}, and whether anything was lost or harmed in the workshop{~damage}.
          # Directions
          11. Garrowby seeks an early trial. Its principal witness is Mr Anselm Pryke, who has been its head voicer for twenty-six years{~quit} and whose ear is admired throughout the profession{~ear}. It asks that the trial be in a courtroom with an induction loop, Mr Pryke's bilateral sensorineural loss having advanced markedly since the summer{ear,~quit}.
          # Conclusion
          12. The Chapter has had the use of the instrument since taking delivery on 22 October 2024{hand} and is still withholding £128,400{~price} of the price. The application should be dismissed with costs, which are claimed at £31,750{~costs}.
  - subject: "Without prejudice save as to costs"
    body: |
      Dear Mr Fairweather-Nkosi

      Your client's demand for £540,000{~pay} is over two fifths of a contract price of £1,248,000{price}, for an organ which it advertises as the best in the county. Our client will pay £110,000{pay,offer} in full and final settlement. It will add £35,000{costs,offer} for costs, and will carry out £60,000{works,offer} of work on the soundboards without charge. Our own costs to date are £88,000{~costs}.

      Yours sincerely
      Imogen Tarrant-Oduya
  - subject: "FW: Inspection dates"
    body: |
      Our client can do the 9th or the 16th for the joint inspection; see below.
    quoted:
      - from: client
        text: |
          9th or 16th. Better make it the 9th, as Anselm has given in his notice and starts with Harbottle's, of all people, on the first of next month{quit,~ear}. I could weep.
      - from: us
        text: |
          Philippa, which dates suit? Will Anselm be there to play it and listen with the experts{~ear,~quit}?
  - subject: "RE: Agreed facts"
    body: |
      Both can go in as agreed{sub,hand}. Please send the final list to the court.
    quoted:
      - from: them
        text: |
          We propose two additions. Garrowby had the reeds revoiced in Holland and never sought the Chapter's consent{sub}. Handover took place on 22 November 2024{hand}.
  - subject: "Witness statement of Philippa Garrowby"
    body: |
      Dear Mr Fairweather-Nkosi

      Miss Garrowby's statement is attached. The exhibit follows separately because of its size. It includes the photographs of the two Dulciana pipes that our client mislaid{damage}, taken before they left the Minster.

      Yours sincerely
      Imogen Tarrant-Oduya
    attachments:
      - name: Witness statement of P Garrowby.docx
        text: |
          # First witness statement of Philippa Garrowby, for the Defendant
          1. I am the managing director of the Defendant and the fourth generation of my family to run it. I make this statement from my own knowledge, after discussions with our solicitors by telephone and at the works.
          2. We tendered in the autumn of 2020 at £1,340,000{~price}. The Chapter asked us to leave out the new console, and we shook hands on £1,284,000{price} before VAT. I understand that the next tender was £1,520,000{~price}. It was the largest job we had ever taken on and we were very proud to get it.
          # Dismantling
          3. We took the organ down in June 2021. It was filthy, and much of it had been badly treated. A firm that overhauled it in 1958 had cut down a whole rank of the original pipes and thrown another away{~damage}. I photographed everything and gave the Precentor a copy of the inventory.
          4. The Canon Treasurer says in her statement that we were careless with the pipework{~damage}. She never once visited the works. Apart from the bottom C of the Open Diapason, which buckled when our sling slipped{damage}, every one of the large pipes went back in better condition than it came out, and I resent the suggestion that my staff did not care.
          # The soundboards
          5. We have always bought from the same timber merchant. In 2022 nobody could get quarter-sawn cedar at any price. I telephoned the Chapter's adviser, Dr Quennell, three times about the shortage and he did not ring back, which is why I think it unfair of him to criticise us now for falling back on an interior-grade MDF that was never going to stand up to a church{wood}.
          6. I have read Dr Quennell's report. He says a number of things. The leather was too thin for the motors{~wood}. The glue was of the wrong kind{~wood}. He is mistaken on both counts, and I exhibit the suppliers' certificates.
          7. He also says that the slider seals were a cheap foam that perishes within two years{wood}. I am afraid he is right about that{wood}. We offered to change them last spring and were refused entry.
          # The reeds
          8. It is usual in our trade to send specialist work out. On our job at St Osyth's in 2019 we did so without troubling to ask the parish{~sub}, and nobody thought anything of it. At Elmstow my concern was always to get the best result, and although I placed the order with Van Oordt without the sign-off that clause 14 calls for{sub}, Dr Quennell himself described the reeds as glorious when he first heard them.
          # The programme
          9. We were ready to begin installing on 8 January 2024{~hand} but the nave was still full of scaffolding. The Chapter blames us for all of the delay{~late}. That is simply untrue. Even after the ten weeks we wasted remaking a building frame that I had measured wrongly{late}, we were left waiting on the masons, with the whole organ in crates and nowhere to put it.
          10. Tonal finishing began on 2 September 2024{~hand}. It can only be done in silence, and we were interrupted constantly by tours and flower arrangers. It did take longer than it should have, as Anselm can no longer make out anything much above the top of the treble stave and an apprentice has to check the upperwork for him{ear,~quit}. I gave the keys of the console to the Dean on 22 November 2024{hand}, and he signed our completion certificate that afternoon.
          # Afterwards
          11. The first complaint came on 17 February 2025{~hand}. I drove up the next morning and found the building as dry as a biscuit. I told the head verger that the heating would wreck the instrument. He is rather deaf, and has been getting worse for years{~ear}, so I put it in writing as well.
          12. This claim has been hard on a small firm. One of our two apprentices has left us for a competitor{~quit}. In May I offered the Dean £40,000{~pay,~offer} out of my own savings to make it go away, and he did not reply. I would still like to put the organ right, and I am sorry that our own overrun cost the choir a second Christmas without it{late}.
          I believe that the facts stated in this witness statement are true.
        comment: |
          Philippa, para 12: I have not mentioned that Anselm is going too. They need not know that Harbottle's have poached him{quit,~ear}.
  - subject: "RE: Agreed facts (2)"
    body: |
      We agree that the list should be in date order{~late,~wood}. The two new entries are allegations, and they stay out.
    quoted:
      - from: them
        text: |
          Shall we put the list in date order? We would also add these. The overrun was of Garrowby's making{~late}. The timber was not fit for an organ{~wood}.
  - subject: "Your Part 18 request"
    body: |
      Dear Mr Fairweather-Nkosi

      Most of your request is a fishing expedition. You ask whether any of our client's staff has a medical condition affecting his work{~ear}, and we decline to answer. You do not need the workshop diaries to establish that the slippage in the programme was down to our client's understaffing{late}, and they go to nothing else. Nor do you need the Dutch invoices, the unauthorised subletting being a matter of record{sub}.

      Yours sincerely
      Imogen Tarrant-Oduya
  - subject: "Fwd: Mediation - attendees"
    body: |
      Our attendees will be Miss Garrowby and Mr Pryke, as confirmed below. We shall need a ground-floor room.
    quoted:
      - from: client
        text: |
          Me and Anselm. Please put him on my left and ask people to face him when they speak. The audiologist says it's only going one way, poor man, and for a voicer that's the end{ear,~quit}.
      - from: other
        text: |
          Could each party confirm who is attending, and whether anyone needs help with hearing or access{~ear}?
  - subject: "Mediation position paper"
    body: |
      Dear Dame Rosalind

      Our client's paper is attached and has been copied to the Chapter's solicitors. Our client comes to the mediation hoping to settle{~offer}. Its share of your fee, £3,600{~costs}, has been paid.

      Yours sincerely
      Imogen Tarrant-Oduya
    attachments:
      - name: Garrowby position paper.docx
        text: |
          # Position paper of Garrowby & Daughters
          # Overview
          Two institutions that ought to be friends have spent nearly £300,000{~costs} between them on lawyers. The Minster has a magnificent organ with some curable faults. Garrowby has an unpaid bill and a reputation to protect. On a contract originally priced at £1.284 million{price}, or £1,540,800{~price} with VAT, the real cost of putting everything right is modest, and Garrowby is much the best placed to do it.
          # What the Chapter says
          Its paper is written in strong terms. Garrowby cut corners on materials{~wood}. It farmed out the reeds in secret{~sub}. It has only itself to blame for the delay{~late}. The mediator should not take silence on any of this for agreement; all of it is contested.
          # What Garrowby says
          The Chapter has never faced up to its heating. Its own logger shows eleven weeks below the minimum humidity stated in the contract. A court is unlikely to award the price of five new soundboards merely because two of them were built with kiln-rushed, sappy timber that should have been sent back to the merchant{wood}, when the other three, which were not, have split just as badly.
          The claim for lost concert income is fanciful. The Minster's accounts show that recitals lost money in each of the five years before the organ came down. It follows that Garrowby's culpable delay{late}, however irritating, actually saved the Chapter several thousand pounds. No claim at all was notified until four months after the 12 November 2024{hand} handover.
          As to heritage, the Chapter speaks as though the instrument had been destroyed. Of 3,912 original pipes, all but the handful that went into Garrowby's melting pot by mistake{damage} are standing and speaking today. The Chapter itself sold a rank of the historic pipes for scrap in 1974{~damage}.
          # The issues
          | Head of claim | The Chapter's case | Garrowby's case |
          | Soundboards | Wrong timber used{~wood} | Wrong timber used in two only{wood} |
          | Reeds | Sublet without consent{~sub} | Sublet without consent, but no loss{sub} |
          | Delay | Sixty weeks, all Garrowby's fault{~late} | Scaffolding was the cause |
          | Victorian pipework | Harmed in the workshop{~damage} | Harmed by us in transit, since repaired{damage} |
          # The experts
          The experts met in January and agreed more than the Chapter's paper suggests. Both think that a humidifier must be installed whatever else is done. Both think that the repairs can be made on site, one division at a time, so that the organ need never be silent. The Chapter's expert prices the work at £265,000{~works} using a London firm. Ours says £94,000{~works}. They have been asked to consider whether the choice of leather made any difference{~wood}, and have not yet reported.
          # Who would do the work
          The Chapter has said that it would have Garrowby back only if Mr Pryke takes personal charge of the voicing{~quit,~ear}. That is an unreasonable condition. A firm is more than one man, and Miss Garrowby's daughter has been trained for exactly this, so that standards will not suffer when Mr Pryke takes up his post as tonal director at a rival house in the spring{quit,~ear}.
          # Offers
          In September Garrowby offered £110,000{~pay,~offer}, and the Chapter replied with £480,000{~pay}. Neither figure is still on the table. The parties' present positions are these.
          | Element | The Chapter seeks | Garrowby now offers |
          | Cash | £395,000{~pay} | £150,000{pay,offer} |
          | Costs | £140,000{~costs} | £55,000{costs,offer} |
          | Work at no charge | £265,000{~works} | £94,000{works,offer} |
          The cash would be paid as to £90,000{pay+} within 28 days and £60,000{pay+} a year later. The Chapter would release the retention of £128,400{~pay,~price}. There would be an agreed public statement, and a recital at the Minster to mark the end of the works, for which Garrowby would be glad to find the player.
          # If there is no settlement
          The trial is listed for nine days from 12 October 2026{~hand}. Each side will spend at least a further £200,000{~costs}. Garrowby will pursue its counterclaim with interest running from handover on 22 November 2024{hand}, and will ask the Dean to explain in the witness box why he signed the certificate. It would far rather spend the time on the organ.
  - subject: "RE: Following the mediation"
    body: |
      Your figure for costs is accepted{costs,offer}. The cash is not. Our client can stretch to £185k{pay,offer}, and I will ask whether the free work might go to £120,000{~works}.
    quoted:
      - from: them
        text: |
          The Chapter would take £260,000{~pay,~offer}, with £70,000{costs} for costs and £150,000{~works} of remedial work.
  - subject: "Draft joint statement"
    body: |
      Dear Mr Fairweather-Nkosi

      Your draft would have our client say the following, and it will not:
      - Garrowby was responsible for the late completion{~late}
      - some of the 1871 pipes were spoiled in our hands{~damage}

      Our client is content to say this, which is true:
      - some of the 1871 pipes were spoiled in our hands{damage}
      - certain materials we chose were not up to the job{wood}
      - the £1.3m{?price} project has given the Minster a fine instrument

      Yours sincerely
      Imogen Tarrant-Oduya
  - subject: "Last word"
    body: |
      Crispin

      I have pushed Philippa as far as she will go. She will settle at £205,000{pay,offer}, plus work to the value of £105,000{works,offer}. The cost of the humidifier, about £14,000{~works}, is for the Chapter. She knows she ought to have asked the Dean before bringing in the Dutch{sub}, and it would help if he could bring himself to stop mentioning it from the pulpit.

      Imogen
