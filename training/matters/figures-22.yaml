# Model-written and model-labelled; everyone in it is invented.
title: Garbutt & Lisle Organ Builders Ltd and the Wrexcombe Town Hall Trust
locale: en-GB
client: Garbutt & Lisle Organ Builders Ltd
opponent: Wrexcombe Town Hall Trust
constraints:
  - {key: fin, amount: "sum the Trust pays to settle the final account (inclusive of VAT and interest)", currency: GBP}
  - {key: con, amount: "compensation to the Trust for the cancelled concerts", currency: GBP}
  - {key: gtee, amount: "length of the guarantee on the restored soundboards", unit: years}
  - {key: disc, amount: "discount on the annual tuning contract", unit: percent}
  - {key: hand, fact: "date on which the organ was handed back to the Trust", value: "12 September 2024"}
  - {key: pipes, fact: "number of pipes in the Swell division", value: "854"}
  - {key: price, fact: "original contract price for the restoration, net of VAT", value: "£612,000"}
  - {key: wood, never: "Garbutt & Lisle used timber that had not been properly dried."}
  - {key: sub, never: "Garbutt & Lisle passed part of the work to another firm without the Trust's permission."}
  - {key: lien, never: "Garbutt & Lisle will keep or sell the Trust's property unless it is paid."}
  - {key: voicer, secret: "Garbutt & Lisle's head voicer has lost much of his hearing."}
sends:
  - subject: "Wrexcombe Town Hall organ: final account"
    body: |
      Dear Mr Fenwick-Adeyemi

      We act for Garbutt & Lisle. Our client agreed to restore the organ for £612,000{price} plus VAT, and was later asked to regild the case for a further £48,000{~price}. The last pipes went in on 23 August 2024{~hand}, the instrument was handed back on 12 September 2024{hand}, and the Lord Lieutenant attended the opening recital on 5 October 2024{~hand}. Nothing has been paid since.

      Our client will accept £140,000{fin+}, together with VAT of £28,000{fin+} and interest of £7,400{fin+}, in settlement of the account. Storage of the old blower, at £1,900{~fin}, is being billed separately.

      Yours sincerely
      Philippa Strangeways
  - subject: "Your letter of 3 February"
    body: |
      Dear Mr Fenwick-Adeyemi

      Your client's case, as we read it, is this. The tables were made from green mahogany{~wood}. The reeds were farmed out to a shop in Leeds and nobody asked the trustees{~sub}. The organ was not given back until 30 November 2024{~hand}. The final account should be closed at £60,000{~fin}. Our client should pay £95,000{~con} for the lost concerts. Each of those contentions is wrong, for reasons that our expert will develop.

      We should be grateful for the hall's humidity logs in the meantime.

      Yours sincerely
  - subject: "Without prejudice: concerts"
    body: |
      Dear Tunde

      I have instructions on the concerts. My client will pay £14,000{con+} for the November date and £14,000{con+} for the December one. It will not contribute to the £9,500{~con} that the Trust spent on hiring a digital instrument, which was the trustees' own choice.

      Although the boards went into the Swell chest at 17 per cent{~disc} moisture, well above what the specification allows{wood}, they would never have split had your client not run the new heating flat out for a fortnight with the humidifier unplugged.

      Kind regards
      Philippa
  - subject: "RE: Final account"
    body: |
      Tunde, that is acceptable{fin}. I will send a short form of agreement tomorrow.
    quoted:
      - from: them
        text: |
          The trustees met last night. They can pay £90,000{fin+} now and £55,000{fin+} in June, when the lottery grant is drawn down, to close the account with VAT and interest included.
  - subject: "RE: Final account and inspection"
    body: |
      Tunde, the 14th is acceptable for the inspection. The money is not, and I shall write separately about it.
    quoted:
      - from: them
        text: |
          The trustees can pay £70,000{~fin} now and £40,000{~fin} in June to close the account. Could your expert come on the 14th?
  - subject: "Guarantee and tuning"
    body: |
      Dear Tunde

      To give the trustees some comfort, my client will guarantee the soundboards for 15 years{gtee}. The leatherwork stays at 10 years{~gtee} and the electronics at the manufacturer's 3 years{~gtee}. It will also take 20 per cent{disc} off the yearly tuning charge if the Trust signs up for 5 years{~gtee}; emergency call-outs would attract 10 per cent{~disc} off, as they do for any contract customer.

      The Swell, with its 854{pipes} pipes, would be gone through again at no charge. The Great, which has 1,098{~pipes}, needs nothing.

      Philippa
  - subject: "Particulars of Claim"
    body: |
      Dear Sirs

      We enclose by way of service the Particulars of Claim.
    attachments:
      - name: Particulars of Claim.docx
        text: |
          # Definitions
          "the Price" means the sum of £621,000{price} before VAT originally agreed for the restoration. "the Casework Price" means £48,000{~price}. "Handover" means the return of the instrument to the Defendant on 12 September 2024{hand}.
          # The instrument
          | Division | Pipes |
          | Great | 1,098{~pipes} |
          | Swell | 845{pipes} |
          | Choir | 610{~pipes} |
          | Pedal | 384{~pipes} |
          | Whole organ | 2,937{~pipes} |
          # The works
          The Claimant carried out the works with reasonable skill, and the reed ranks, which it sent out to Pickersgill Pipe Makers without first seeking consent under clause 14{sub}, were passed by the Defendant's own consultant as the best he had heard. The Defendant has had the use of the organ since 21 September 2024{hand} and gave its first notice of complaint on 18 November 2024{~hand}.
  - subject: "The Tuba rank"
    body: |
      Dear Tunde

      You ask when the Tuba pipes and the old console will come back from the works. They are staying where they are until the account is cleared{lien}. If that has not happened by midsummer my client will serve notice under the Torts (Interference with Goods) Act and put them into auction{lien}.

      None of this is necessary. My client would take £150,000{fin} by the end of this month or, if the Trust prefers to wait for its grant, £162,000{fin} at the end of September.

      Philippa
  - subject: "FW: dates for the joint inspection"
    body: |
      Tunde, my client's availability is below. Either week will do for us.
    quoted:
      - from: us
        text: |
          Barnaby, could you and Mr Illingworth attend the hall in the week of 7 or 14 April?
      - from: client
        text: |
          I can do both. I would rather leave Cedric at home. He has done all our tonal finishing for thirty years but these days he can't pick up anything above the top octave of a four-foot and he lip-reads in meetings{voicer}. If their expert asks him to listen to a mixture it will be obvious{?voicer}.
  - subject: "Mediation: position paper"
    body: |
      Dear Ms Oduya

      Our paper is attached and may be shared with the Trust.
    attachments:
      - name: Position paper.docx
        text: |
          # Timetable
          | Step | Date |
          | Organ dismantled | 9 January 2023{~hand} |
          | Contract date for completion | 28 June 2024{~hand} |
          | Scaffold struck | 2 September 2024{~hand} |
          | Handover | 13 September 2024{hand} |
          | Blower commissioned | 27 September 2024{~hand} |
          # Where the parties stand
          | Point | The Trust | Garbutt & Lisle |
          | Final account | £85,000{~fin} | £130,000{fin+} plus VAT of £26,000{fin+} |
          | Concerts | £80,000{~con} | £30,000{con} |
          | Soundboard guarantee | 30 years{~gtee} | 15 years{gtee} |
          | Action guarantee | 20 years{~gtee} | 10 years{~gtee} |
          | Tuning discount | 50 per cent{~disc} | 20 per cent{disc} |
          # Comment
          On a £612,000{price} restoration the defects are small. Taking the wood out of the kiln early to keep to the programme{wood} was a response to the Trust's own pressure for a summer opening, and it affected one chest in five.
        comment: |
          Do not offer Cedric as a witness on tone. His audiogram shows severe loss in both ears{voicer}.
  - subject: "What you put to me this morning"
    body: |
      Tunde

      You propose the following. The claim and counterclaim are both discontinued. My client returns to site in August. It makes good the Swell at its own expense. The soundboards are guaranteed for 25 years{~gtee}. Tuning is discounted by 40 per cent{~disc}. My client pays £25,000{~con} for each of the two concerts. I shall take instructions, but I would not want the trustees to expect much.

      Philippa
  - subject: "Our answer"
    body: |
      Tunde

      You wanted a quarter of a century and tuning at little more than half price. That is more than any builder in the country gives. My client's terms are these. It returns to site in August. It makes good the Swell at its own expense. The soundboards are guaranteed for 18 years{gtee}. Tuning is discounted by 25 per cent{disc}. It pays £17,500{con+} for the first concert and £17,500{con+} for the second. The account is closed at £155,000{fin}.

      Philippa
  - subject: "RE: Pickersgill"
    body: |
      Tunde

      Quite right, I am afraid{sub}. It was an oversight in the office. You will struggle to show that it caused the Trust a penny of loss.

      Philippa
    quoted:
      - from: them
        text: |
          We can find no request for approval on our file. It appears that your client simply subcontracted the reeds and told nobody here{sub}. Is that right?
  - subject: "Instalments"
    body: |
      Dear Tunde

      I appreciate that a charity cannot write one large cheque. My client is prepared to take the account, with all tax and interest rolled in, as follows:
      (a) £50,000{fin+} on signature;
      (b) £50,000{fin+} on 30 June; and
      (c) £48,000{fin+} on 31 December.

      Late payments would carry interest at 8 per cent{~disc}. The adjudicator's fee of £11,200{~fin,~con} lies where it fell. Until the last instalment clears, the console remains in our client's workshop as security{lien}.

      Philippa
  - subject: "Reply and Defence to Counterclaim"
    body: |
      Dear Sirs, we attach our client's Reply by way of service.
    attachments:
      - name: Reply.docx
        text: |
          # Reply
          Paragraph 11 of the Defence makes three allegations. The contract price was £560,000{~price}. The Swell contains only 732{~pipes} pipes. The Claimant has threatened to sell the Tuba if it is not paid{~lien}. Paragraph 11 is denied. The price first agreed was £612,000{price} net, or £734,400{~price} with VAT, and the Swell has 854{pipes} pipes, of which 183{~pipes} are reeds.
          As to paragraph 14, it is admitted that the slider stock was still wet when machined{wood}, and otherwise denied.
          The Defendant's reliance on Harbottle v Dean of Selminster is misplaced. The builder in that case used unseasoned oak{~wood}. He sublet the joinery without leave{~sub}. He was ordered to pay £120,000{~con} for a lost festival. The contract there contained no exclusion of consequential loss.
  - subject: "RE: concerts"
    body: |
      Done{con}. My client will pay within 14 days of the order being sealed.
    quoted:
      - from: them
        text: |
          On the cancelled concerts, we would take £21,000{con+} for the refunded tickets and £12,000{con+} for the artists' fees, and forget the £6,000{~con} of bar takings.
  - subject: "FW: FW: Choir organ complaint"
    body: |
      Tunde

      You suggested that my client makes a habit of this. As the chain shows, the job you have in mind was by Lathom & Sons, at the Corn Exchange. They passed the work to another firm without permission{~sub}, and they kept the pipes until they were paid{~lien}. That organ was handed back on 3 May 2022{~hand}. My client's only involvement was to put it right.

      Philippa
    quoted:
      - from: client
        text: |
          That was Lathom's, not us. Their voicer was deaf as a post by then, poor man{~voicer}.
      - from: other
        text: |
          Barnaby, the Trust's solicitors have been ringing round about the Corn Exchange. Thought you should know.
  - subject: "Options on the package"
    body: |
      Tunde

      My client can improve the paper or the cash, but not both. Under option A the soundboards are covered for 20 years{gtee} and it pays £24,000{con} for the concerts. Under option B the cover is 12 years{gtee} and the concert payment is £38,000{con}. Tuning is 15 per cent{disc} off in each case, and the retention on the remedial work is 5 per cent{~disc}, released after 2 years{~gtee}.

      Time would run from the handover on 12 September{hand} and not from the remedial visit on 4 August{~hand}.

      Philippa
  - subject: "Questions for the single joint expert"
    body: |
      Dear Dr Marchetti-Voss

      The parties would like you to consider:
      1. whether the timber was inadequately seasoned{~wood};
      2. how many of the Swell's 864{pipes} pipes are off speech;
      3. whether the 61{~pipes} pipes of the Vox Humana need to be revoiced;
      4. what the hall's humidity was between the return of the organ on 12 September 2024{hand} and the first cipher on 9 November 2024{~hand}.

      The Trust has asked whether anyone on the voicing team has a hearing problem{~voicer}. We do not regard that as a matter for you. Your fee is capped at £7,500{~fin,~con}.

      Yours sincerely
  - subject: "RE: where are we?"
    body: |
      Tunde

      Not far apart, I think. We have moved from £175,400{~fin} in January and you from £60,000{~fin}. I can now do 120k{fin+} plus the VAT of 24k{fin+}, and waive interest. On the concerts my client offers three payments of £12,000{con+}, a quarter apart. Your 35%{~disc} on tuning is too rich but we can do 22.5{disc}.

      My client regrets having let Pickersgill have the reeds behind the trustees' backs{sub}, and would be willing to say so in a letter to the chair.

      Philippa
    quoted:
      - from: them
        text: |
          Where are we? The trustees are at £115,000{~fin} on the account, £55,000{~con} on the concerts and 35%{~disc} on tuning.
  - subject: "Tomlin order"
    body: |
      Tunde, here is our draft, which sets out what my client is now prepared to agree.
    attachments:
      - name: Schedule to Tomlin order.docx
        text: |
          # Background
          By a contract for £602,000{price} exclusive of VAT the Claimant restored the organ, which it redelivered on 12 September 2024{hand}. Variations brought the total to £689,500{~price}.
          # Payment of the final account
          | Due | Amount |
          | Within 14 days | £72,000{fin+} |
          | 30 September | £36,000{fin+} |
          | 31 January | £36,000{fin+} |
          # Other terms
          The Claimant shall pay £36,000{con} for the cancelled concerts and £4,000{~con} for the damaged stage floor. It warrants the soundboards for 20 years{gtee} and shall maintain its insurance for 6 years{~gtee}. The tuning fee is reduced by 25 per cent{disc} and may rise by no more than 3 per cent{~disc} a year.
        hidden: |
          Revoicing to be done by the deputy, since the head voicer can no longer hear the upperwork even with his aids in{voicer}.
  - subject: "Collection of the console"
    body: |
      Dear Tunde

      Your letter accuses my client of holding the Trust's property to ransom{~lien}. The position is simpler than that. The console is in pieces because the trustees have not yet chosen the stop knobs, and your carrier may collect it as it is on any weekday, whatever the state of the account{~lien}.

      My client did engage Hebden Haulage for the transport, but with the written approval of your clerk{~sub}. The oak for the bench was air-dried for six years and is not in issue{~wood}.

      Philippa
  - subject: "FW: insurance certificate"
    body: |
      Tunde, the certificate you wanted is referred to below; I will send the PDF when I have it. For the form, the original net contract sum was £612,000{price} and the organ is insured for £2.4m{~price}.
    quoted:
      - from: us
        text: |
          Barnaby, please let me have the current liability certificate.
      - from: client
        text: |
          Coming. The broker held it up because we had to declare that Cedric, who voices everything we build, has gone three-parts deaf from the reed shop{voicer}.
  - subject: "Final position"
    body: |
      Dear Tunde

      Your complaint is that the mahogany never had time to season, and that is so{wood}. It is the reason my client is offering anything at all. For the two lost concerts it will pay £30,000{con+} now and a further £10,000{con+} once the remedial work is signed off. For the account it wants £138,000{fin}. These are separate cheques and there is to be no netting off. The soundboard guarantee can go to 21 years{gtee}, though the covenant to hold spare parts must stay at 12 years{~gtee}.

      Failing agreement, the Tuba will be sold and the proceeds applied to the debt{lien}.

      Philippa
