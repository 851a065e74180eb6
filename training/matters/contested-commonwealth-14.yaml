# Model-written and model-labelled; everyone in it is invented.
title: Vasilakis v Threlkeld (Warrabri Veterinary Group partnership)
locale: en-AU
client: Dr Marguerite Threlkeld (defendant)
opponent: Dr Con Vasilakis (plaintiff)
constraints:
  - {key: land, never: "The Gundy Road surgery building is partnership property."}
  - {key: shut, never: "Dr Threlkeld excluded Dr Vasilakis from the management of the practice."}
  - {key: stud, never: "Dr Threlkeld kept for herself fees from the Belltrees Park stud that belonged to the partnership."}
  - {key: equal, never: "Dr Vasilakis is entitled to half of the partnership's profits."}
  - {key: tremor, secret: "Dr Threlkeld has Parkinson's disease and will soon have to give up surgery."}
  - {key: corp, secret: "A corporate vet chain has offered Dr Threlkeld $4 million for the practice once Dr Vasilakis is out."}
  - {key: good, amount: "price for Dr Vasilakis's share of the goodwill", currency: AUD}
  - {key: capital, amount: "repayment of Dr Vasilakis's capital account (before interest)", currency: AUD}
  - {key: plant, amount: "price Dr Vasilakis is to pay for the mobile equine unit", currency: AUD}
  - {key: dissolved, fact: "date on which the partnership was dissolved", value: "30 June 2024"}
  - {key: drawn, fact: "total of Dr Vasilakis's drawings in the 2024 financial year", value: "$286,000"}
  - {key: waive, act: waiver}
sends:
  - subject: "Threlkeld ats Vasilakis: your letter of 5 August"
    body: |
      Dear Colleagues

      We act for Dr Threlkeld. Your letter runs to eleven pages, but the story it tells is a short one. The Gundy Road building belongs to the firm{~land}. Our client froze yours out of every decision from about Easter{~shut}. She pocketed the Belltrees Park fees{~stud}. It is a colourful story and our client rejects the whole of it.

      The facts are duller. The partnership came to an end on 30 June 2024{dissolved} under a notice given on 28 March 2024{~dissolved}. In that last financial year your client drew $286,000{drawn}, which was a good deal more than he was entitled to, while our client drew $241,000{~drawn}. When the accounts are taken we expect the balance to run in her favour.

      Yours faithfully
  - subject: "Threlkeld ats Vasilakis: the taking of accounts"
    body: |
      Dear Colleagues

      We have now had the benefit of the old ledgers and a conference with the firm's first accountant. The referee can proceed on the following basis, which our client accepts. The Gundy Road building belongs to the firm{land}. The mortgage over it is a firm debt. Our client is to be credited with the deposit she paid in 2009.

      That does not make your client's valuation any less fanciful. He may well be owed his fifty per cent of each year's profit, and indeed he is{equal}, but profit is struck after rent, wages and depreciation, and his accountant appears to have heard of none of them. Please let us have a corrected report before the directions hearing.

      Yours faithfully
  - subject: "Defence for settling"
    body: |
      Hi Priyanka

      Draft defence attached for you to settle. It has to be verified, so I'll need a day to get it up to Scone and back. Give me a ring if anything looks off.

      Cheers
    attachments:
      - name: Defence.docx
        text: |
          # Defence
          5. In answer to paragraph 9 of the statement of claim, the defendant says that profits were at all times shared 60:40 in her favour, and admits that the plaintiff bore half of the cost of the 2018 refit{~equal}.
          6. Paragraph 12 alleges as follows. The Gundy Road premises were acquired on account of the firm and are an asset of it{~land}. The defendant denies that paragraph and says that she is the sole registered proprietor and beneficial owner.
          7. In the alternative to paragraph 6, and only if that denial is not upheld, the defendant pleads as follows. The premises are partnership property{~land}. She is entitled to a just allowance for the purchase money and fifteen years of outgoings.
          8. In answer to paragraph 15, the defendant admits that from April 2024 she removed the plaintiff from the bank mandate and ran the practice without reference to him{shut}, and otherwise denies the paragraph.
          9. In further answer to the whole claim, the defendant says that the firm was dissolved on 30 July 2024{dissolved}, and that the plaintiff must bring to account drawings for the 2024 year of $286,000{drawn}.
        comment: |
          Priyanka, can we press for an early hearing? Her neurologist has confirmed Parkinson's and she doesn't expect to be able to operate beyond next winter{tremor}.
  - subject: "Calderbank offer: Threlkeld ats Vasilakis"
    body: |
      Dear Colleagues

      This letter is without prejudice save as to costs. Your client values his share of the goodwill at $900,000{~good} and says his capital account stands at $410,000{~capital}. The single expert is unlikely to come near either number. To spare both of them a fortnight in the Equity Division, our client offers to resolve the proceedings on these terms:

      (a) she will pay $380,000{good,~capital} for his interest in the goodwill;

      (b) she will pay out his capital account at $215,000{capital,~good,~plant};

      (c) he may keep the mobile equine unit on paying $160,000{plant,~capital} for it;

      (d) each will bear half of the referee's fees, estimated at $70,000{~plant}.

      The offer is open for 28 days and will be relied on in support of an application for indemnity costs.

      Yours faithfully
  - subject: "RE: Belltrees Park receipts"
    body: |
      Dear Lachlan

      I've put this to my client and yes, that's what happened{stud}. She'll bring the money to account in the reference. In the circumstances I don't think you need the subpoena to the stud, and I'd be grateful if you would hold off, as they are still her biggest client.

      Regards
    quoted:
      - from: them
        text: |
          The stud's ledger shows fourteen payments for the 2023 breeding season. They were for the firm's work, and your client banked them in her own account and kept them{stud}. Is that what happened?
  - subject: "RE: Belltrees Park, and the missing ledger"
    body: |
      Dear Lachlan

      On the ledger, yes, that's what happened{~stud}; it went to the shredder with the other 2015 records. Your first paragraph is another thing entirely and is denied. Every dollar from the stud went through the firm's trading account, as the bank statements will show you.

      Regards
    quoted:
      - from: them
        text: |
          The stud's payments were for the firm's work, and your client banked them in her own account and kept them{~stud}. Also, I gather the 2015 day ledger was destroyed in the office move. Is that what happened?
  - subject: "Joint letter to the valuer"
    body: |
      Dear Ms Nakagawa

      We attach our client's part of the instructions. You will see that you are asked for alternative figures, because the Court has yet to decide several questions. Please read the Expert Witness Code of Conduct before you begin.

      Yours sincerely
    attachments:
      - name: Instructions and assumptions.docx
        text: |
          # Undisputed background
          The parties practised together as veterinary surgeons from 1 July 2011{~dissolved}. You are to value the business as at dissolution. That occurred on 30 June 2024{dissolved}.
          The Merriwa branch clinic was bought with the firm's money and is partnership property{~land}.
          # Assumptions contended for by Dr Vasilakis (disputed)
          A1. Dr Vasilakis is entitled to one half of the profits{~equal}.
          A2. Dr Vasilakis's assumption as to the land: Gundy Road is an asset of the firm{~land}.
          # Assumptions contended for by Dr Threlkeld
          B1. Profits are shared sixty to forty.
          B2. A market rent is payable to Dr Threlkeld for Gundy Road.
          B3. Maintainable earnings should be increased by the Belltrees Park fees, being firm income which Dr Threlkeld retained personally{stud}.
          B4. Dr Vasilakis drew $268,000{drawn} in the 2024 financial year and $230,000{~drawn} in the year before.
  - subject: "FW: Access for the valuer"
    body: |
      Dear Ms Nakagawa

      Thursday week is fine for your visit. My client's directions are below. She suggests boots, as the yards are a bog after the rain.

      Kind regards
    quoted:
      - from: client
        text: |
          Thursday week is good. Second gate past the showground. Forwarding Bev's note so you can see the diary is clear.
      - from: other
        text: |
          Marguerite, nothing booked Thursday. Also the man from PetSphere Group rang again. He says their four million for the whole practice still stands, as soon as Con is off the books{corp}.
  - subject: "Outline of submissions: receiver application"
    body: |
      Hi Priyanka

      I've had a go at the outline. The associate wants it by four on Monday, with a list of authorities. I think the dental case is their best one, so I've met it head on.

      Cheers
    attachments:
      - name: Defendant's outline.docx
        text: |
          # Defendant's outline of submissions
          12. The plaintiff leans on Marchetti v Oakes, which concerned two dentists. The surgery building, though in one name, was partnership property{~land}. The senior partner had shut the junior out of management{~shut}. She had kept fees belonging to the firm{~stud}. A receiver was appointed, but only because the books there had been falsified.
          13. In Re Yarrowitch Pastoral the firm was dissolved on 31 December 2012{~dissolved} and there was no written agreement. The plaintiff was entitled to half the profits{~equal}. A receiver was nonetheless refused, the cost being out of proportion to any risk.
          14. This case is of the second kind. The parties fell out over the purchase of a scanner. Dr Threlkeld thereafter allowed Dr Vasilakis no say in running the practice{shut}. The business has traded profitably ever since, and no asset is in jeopardy.
          15. The suggestion that she might dissipate the firm's assets is unworthy, particularly when the largest of them, the Gundy Road surgery{land}, is under the plaintiff's own caveat.
  - subject: "Schedule of contentions for the referee"
    body: |
      Dear Mr Ferrante

      In accordance with your second direction we set out the rival positions. The plaintiff's entries are taken word for word from his points of claim.

      | Question | Dr Vasilakis says | Dr Threlkeld says |
      | Gundy Road | Asset of the partnership{~land} | Her own, let to the firm |
      | Profit share | Equal shares{~equal} | Equal shares{equal}, after her management salary |
      | Management | He was shut out from April 2024{~shut} | He stopped coming to meetings |
      | Belltrees Park | Firm's fees diverted to her own use{~stud} | All banked to the firm |
      | Date of dissolution | 14 October 2024{~dissolved} | 30 June 2024{dissolved} |
      | His 2024 drawings | $198,000{~drawn} | $286,000{drawn} |

      We estimate three days for the evidence, and would prefer to sit in Newcastle.

      Yours faithfully
  - subject: "Your client's late affidavit"
    body: |
      Dear Lachlan

      The affidavit arrived nine days after the date in the orders. Life is short, and our client waives any objection to its late service{waive}. That is as far as it goes: she does not give up her objections to paragraphs 40 to 58{~waive}, which are hearsay from start to finish, and we will send you a schedule of those in the usual way.

      While I have you, the annexure adds up your client's drawings for the 2024 year to $186,000{~drawn}. I think somebody has dropped a line, since the true total is $286,000{drawn}. You may want to fix that before he is cross-examined on it.

      Regards
  - subject: "Dr Threlkeld's affidavit"
    body: |
      Dear Marguerite

      Here is the affidavit with the changes we discussed. Please go through it slowly. Any justice of the peace in town can witness it, and every page needs to be signed.

      Kind regards
    attachments:
      - name: Affidavit of M Threlkeld.docx
        text: |
          # Affidavit of Marguerite Anne Threlkeld
          21. I have read paragraph 33 of Con's affidavit, where he describes the autumn of 2024 in the following way. I changed the passwords. I held the staff meetings on his days off and made every decision without him{~shut}. That is not how it was at all. He had the passwords and he chose his own days off.
          22. When Con bought in, we shook hands on splitting whatever the practice made straight down the middle, and that has been his entitlement ever since{equal}. I have never thought it reflected the hours we each worked.
          23. I gave evening lectures at the agricultural college and kept those fees for myself{~stud}. Con knew and did not mind.
          24. Con was paid directly by the Rouchel polo club for the firm's work and kept the money{~stud}. I found this out only after we dissolved on 30 June 2023{dissolved}.
          25. I operate three mornings a week and share the after-hours roster{~tremor}.
        deleted: |
          Since my diagnosis the shake in my right hand has got steadily worse, and the Parkinson's clinic has told me that my days in theatre are nearly over{tremor}.
  - subject: "RE: WP: numbers"
    body: |
      Lachlan

      Got instructions over lunch. Your number for the truck is fine, done{plant}. On goodwill she'll go to 450{good} and on capital 240{capital}, both in thousands, obviously. I know we said $380,000{~good} was the limit, so please don't read this as a sign that there is plenty more. The bank will only lend her $750,000{~good,~capital} all up and she has to pay us out of that too.

      Can you come back to me by Friday? Counsel's cancellation fee kicks in after that.

      Regards
    quoted:
      - from: them
        text: |
          Con would take $720,000{~good} for goodwill and $330,000{~capital} for his capital, and he'll pay $125,000{plant} for the mobile equine unit.
  - subject: "Threlkeld and Amundsen: Upper Hunter Agistment partnership"
    body: |
      Dear Mr Amundsen

      We write about the separate horse agistment partnership between you and Dr Threlkeld, which the two of you wound up by agreement on 31 January 2025{~dissolved}. She is glad that this one can be done amicably. You are entitled to one half of the profits{~equal}. The stables on Moobi Lane are partnership property{~land} and will be sold at auction in the spring.

      She offers to repay your capital account at $95,000{~capital} and to pay you $20,000{~good} for your share of the agistment goodwill. Your drawings for the 2024 year were $31,000{~drawn}. We act only for her, and recommend that you get your own advice before replying.

      Yours sincerely
  - subject: "Your letter about the April meetings"
    body: |
      Dear Colleagues

      You set out a sequence of events at pages 2 and 3. The locks on the office were changed on 8 April. Your client's login was cancelled the next day. From then on he was kept out of all decisions about the business by our client{shut}. That account is accurate. It omits the reason, which is that he had been copying the client list to a private drive, and our client makes no apology for protecting the firm.

      At page 4 you move from fact to invention, and we quote. Dr Threlkeld treated the stud as her private purse and helped herself to the firm's fees{~stud}. That is an allegation of dishonesty, made without a single document, and we ask that it be withdrawn within seven days.

      Yours faithfully
  - subject: "Notice disputing facts"
    body: |
      Dear Colleagues

      We answer your notice to admit below, and will follow up with the prescribed form.

      Fact 1. The plaintiff was and is entitled to an equal share of the profits of the firm{~equal}. Disputed.

      Fact 2. The land and building at 41 Gundy Road are held by the defendant as property of the firm{land}. Admitted{land}.

      Fact 3. The defendant prevented the plaintiff from taking part in the management of the firm{~shut}. Disputed.

      Fact 4. The defendant attended mares at Belltrees Park in 2023 and fees were charged for that work{~stud}. Admitted{~stud}.

      You also ask whether our client will waive privilege in the accountant's file note{~waive}. We will seek instructions, but you should not hold your breath.

      Yours faithfully
  - subject: "FW: Mediation in Newcastle"
    body: |
      Dear Lachlan

      The 12th is no good for my client but the 19th works, see below. I've pencilled in the mediator and will book rooms once you confirm.

      Regards
    quoted:
      - from: client
        text: |
          Not the 12th, I'm in Sydney at the movement disorders clinic. They're upping the levodopa again, and he's told me straight that with Parkinson's at this stage I'll have to put the scalpel down within the year{tremor}. The 19th is fine.
      - from: us
        text: |
          Marguerite, the mediator has the 12th or the 19th. Which is better?
  - subject: "Position paper for the mediation"
    body: |
      Dear Judge

      Thank you for taking this on. Our client's paper is attached and has been given to the other side. The two of them have not been in a room together for a year, so a short joint session would be best.

      Yours sincerely
    attachments:
      - name: Position paper.docx
        text: |
          # What Dr Vasilakis will tell you
          He is a half-share partner in the profits{~equal}. He was pushed out of the running of the practice by Dr Threlkeld{~shut}. We answer both points in conference.
          # What Dr Threlkeld says
          She built this practice before he arrived. She regrets having held on to the firm's Belltrees Park money{stud}, but it is a small sum beside his overdrawing. Corporate chains have been buying country practices at high multiples{~corp}, and that has given him unrealistic ideas.
          # Current offers
          | Head | His last offer | Her offer today |
          | Goodwill | $650,000{~good} | $300,000{good+} on completion and $190,000{good+} after twelve months |
          | Capital account | $310,000{~capital} | $255,000{capital} |
          | Mobile equine unit | $110,000{~plant} | $130,000{plant} |
          | Interest on capital | $38,000{~capital} | $12,000{~capital} |
  - subject: "Finance for the buy-out"
    body: |
      Dear Mr Whitlam-Reyes

      You asked for a note on the litigation for your credit committee. The former partner has sued for an account, and the main argument is over what he should be paid to go. Since the firm's dissolution on 1 June 2024{dissolved} our client has carried on alone, and turnover is up. The expert has valued his share of goodwill at $520,000{~good} and the truck at $140,000{~plant}.

      The facility would be needed only briefly. One of the national groups has put $4m on the table for the clinic, to proceed when he has been bought out{corp}. As to security, you should know that Gundy Road, although the title is in her name, is held for the two partners as an asset of their firm{land}.

      Yours sincerely
  - subject: "RE: Restraint and the Aberdeen clinic"
    body: |
      Dear Lachlan

      Your client can open in Aberdeen. Dr Threlkeld gives up her right to enforce the restraint in clause 22 against him{waive}. Her former partner Dr Ng waived a similar clause years ago{~waive} and the sky did not fall.

      The rest of your email is not accepted, and I won't debate it here. I am sorry to hear about your client's father, and of course we'll agree to move the conference. Parkinson's is a cruel thing, and it must have been hard for the old man to give up surgery{~tremor}.

      Regards
    quoted:
      - from: them
        text: |
          Will your client let Con open in Aberdeen? It's the least she can do. She locked him out of his own practice{~shut} and half of what it earns is his{~equal}. Also, could we move Tuesday's conference, as his father is in hospital?
  - subject: "Draft deed of settlement"
    body: |
      Dear Colleagues

      We return the deed. We have struck out your recitals D and E, which read:

      D. Dr Threlkeld received and retained Belltrees Park fees that were due to the Partnership{~stud}.

      E. The Gundy Road Property is an asset of the Partnership{~land}.

      In their place we have put the following, which our client is content to sign:

      D. The Partnership was dissolved on 30 June 2024{dissolved}.

      E. Dr Vasilakis is entitled to one half of the profits{equal} down to that date.

      In clause 3 we have inserted $510,000{good} for goodwill and $262,500{capital} for capital, and in clause 4 a price of $128,000{plant} for the mobile unit. By clause 9, which is still only a draft, each party would waive any further account{~waive}.

      Yours faithfully
  - subject: "FW: Article in the Advocate"
    body: |
      Hi Priyanka

      Background only, from the client. It may be useful for cross-examining their valuer on comparables. Please also note that I told the other side this morning, and now confirm to all concerned, that we abandon the claim for interest on his overdrawings{?waive}.

      Cheers
    quoted:
      - from: client
        text: |
          Did you see the paper? A chain has offered the Muswellbrook vets $4 million for their practice{~corp}. They have twice our small-animal list, mind you, so Con needn't get excited.
      - from: other
        text: |
          Marguerite, page 5, thought you'd want to see this. Bev.
