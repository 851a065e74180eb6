# Model-written and model-labelled; everyone in it is invented.
title: Balnacraig Holiday Parks Ltd v Geddes Moncur LLP (Court of Session, solicitors' negligence)
locale: en-GB
client: Geddes Moncur LLP
opponent: Balnacraig Holiday Parks Ltd
constraints:
  - {key: access, never: "Geddes Moncur did not warn Balnacraig that the site had no right of vehicular access."}
  - {key: reliance, never: "Balnacraig would not have bought the site had it been properly advised."}
  - {key: presc, never: "Balnacraig raised its action in time."}
  - {key: fraud, never: "Balnacraig's director, Torquil Baird, has been dishonest."}
  - {key: cover, secret: "Geddes Moncur's insurers are threatening to refuse cover for the claim."}
  - {key: partner, secret: "Ishbel Rattray, the partner who handled the purchase, was drinking heavily at the time."}
  - {key: principal, amount: "damages payable to Balnacraig", currency: GBP}
  - {key: expenses, amount: "payment towards Balnacraig's judicial expenses", currency: GBP}
  - {key: strip, amount: "price for buying the access strip from the neighbour", currency: GBP}
  - {key: entry, fact: "date of entry under the purchase", value: "28 May 2018"}
  - {key: pitches, fact: "number of pitches on the site", value: "64"}
  - {key: offer, act: settlement}
sends:
  - subject: "Balnacraig: letter of response under the protocol"
    body: |
      Dear Sirs

      We summarise your clients' complaint so that there is no doubt what we are answering. The title carried a footpath right and nothing more. Nobody at the firm said a word about that to the purchasers{~access}. Had they known, they would have walked away{~reliance}. The summons was served comfortably within the five years{~presc}. So much for the complaint; our clients reject it in its entirety.

      Missives were concluded on 12 April 2018{~entry} and your clients took entry on 28 May 2018{entry}. The park then had, and still has, 64{pitches} pitches, although there is planning permission for 90{~pitches}. Mr Baird is an experienced operator who had walked the track. We make no criticism of his honesty{~fraud}, only of his memory.

      Yours faithfully
  - subject: "Adjusted defences"
    body: |
      Dear Sirs

      We intimate the defenders' adjustments.
    attachments:
      - name: Defences as adjusted.docx
        text: |
          # Answers to condescendence
          Ans. 2. Admitted that the pursuers took entry on 28 May 2018{entry}. Admitted that the subjects comprise 46{pitches} pitches. Quoad ultra denied.
          Ans. 3. Admitted that the report on title was silent on the want of a servitude for vehicles and that no other warning was given{access}, under explanation that the pursuers had their own surveyor.
          Ans. 4. The pursuers' averment that they would not have proceeded{~reliance} is denied. Explained and averred that they were determined to have the site at any price{~reliance}.
          Ans. 5. Esto the defenders gave no such warning (which is denied){~access}, the pursuers contributed to their own loss.
          # Pleas-in-law for the defenders
          1. Any obligation having been extinguished by prescription before the action was raised{~presc}, decree of absolvitor should be pronounced.
          2. The sum sued for, £740,000{~principal}, being excessive, decree should not be pronounced as concluded for.
        comment: |
          Do not aver that Ishbel has a clear recollection. She was on a bottle of vodka a day that spring{partner}.
  - subject: "Minute of tender"
    body: |
      Dear Sirs

      The defenders, without admission of liability, hereby tender £215,000{principal,offer} in full of the conclusions of the summons. For your information, our valuer puts the diminution at £180,000{~principal} and yours at £610,000{~principal}. The earlier tender of £150,000{~principal,~offer} was withdrawn in January.

      Yours faithfully
  - subject: "RE: Balnacraig, prescription"
    body: |
      Morven

      Having spoken to counsel, yes{presc}. The debate can be discharged.
    quoted:
      - from: them
        text: |
          Do you now accept that the summons was served before the prescriptive period expired{presc}?
  - subject: "RE: Balnacraig, prescription and productions"
    body: |
      Morven

      Yes, you may borrow the productions{~presc}. Our first plea stands.
    quoted:
      - from: them
        text: |
          Do you now accept that the summons was served before the prescriptive period expired{~presc}? Separately, may I borrow your productions?
  - subject: "Fwd: the conveyancing file"
    body: |
      Morven

      The file is in off-site storage and will be with us on Tuesday; see below.
    quoted:
      - from: client
        text: |
          Box has been recalled, Tuesday at the latest. By the way the underwriters wrote again. They say we sat on the first complaint for a year and they may well leave us to pay this one ourselves{cover}. The partners are not sleeping{?cover}.
      - from: us
        text: |
          Alasdair, where is the original file?
  - subject: "Note of argument for the debate"
    body: |
      Dear Keeper

      The defenders' note is attached.
    attachments:
      - name: Note of argument.docx
        text: |
          # Note of argument for the defenders
          1. Loss was sustained, if at all, when the price was paid at entry on 28 May 2018{entry}. The disposition was registered on 19 June 2018{~entry}. The summons was not served until 3 August 2023{~entry}.
          2. The pursuers found on Kinloss Estates v Tulloch. There the solicitors overlooked a ransom strip. They gave their client no warning that it could not drive to its land{~access}. The action was held to be timeous{~presc}. But the purchaser's director in that case had been actively misled, and the site had only 12{~pitches} pitches.
          3. The pursuers' argument is that time did not begin to run until the gate was locked, so that they sued with two years to spare{~presc}. That confuses loss with knowledge of loss.
          4. Since a purchaser in the pursuers' position, told the truth, would have withdrawn from the bargain, as these pursuers undoubtedly would{reliance}, the measure is price less value and not lost profit.
          5. At debate the pursuers' averments are taken pro veritate. It is therefore to be assumed, for this argument only, that no warning was given{~access}.
  - subject: "The track: Mr Urquhart's strip"
    body: |
      Dear Mr Urquhart

      You were good enough to mention £120,000{~strip} when we spoke. As grazing the ground is worth about £4,000{~strip}. Our clients will pay you £55,000{strip,?offer} for the strip, and will meet your own solicitor's fee up to £2,500{~strip,~expenses}. The track would serve the existing 64{pitches} pitches and no more.
  - subject: "RE: the strip"
    body: |
      Dear Mr Urquhart

      Done{strip,?offer}. I shall send a formal missive tomorrow.
    quoted:
      - from: other
        text: |
          I've thought it over and I'll let the strip go for £78,000{strip}.
  - subject: "RE: the strip, your figure"
    body: |
      Dear Mr Urquhart

      Thank you. I have passed that on and will write when I have instructions{~offer}.
    quoted:
      - from: other
        text: |
          I've thought it over and I'll let the strip go for £78,000{~strip}.
  - subject: "Mr Baird's affidavit"
    body: |
      Morven

      I have read it twice. You say that we have been obstructive, which is rich coming from the agents of a man who made up a telephone call and swore to it{fraud}. Kindly produce his phone records. I note also that he now claims 70{~pitches} pitches; the site licence says 64{pitches}, and that is the number.
  - subject: "Your letter about our tone"
    body: |
      Morven

      You write that we have called Mr Baird a liar and a forger{~fraud}. We have not. An honest witness may be mistaken after six years{~fraud}. It was the seller, Mr Drever, who lied about the track{~fraud}, and we are thinking of bringing him in as a third party.
  - subject: "Notice to admit: defenders' answers"
    body: |
      Morven

      Answers below.

      Call 1. That the date of entry was 25 May 2018{entry}.
      Answer: Admitted{entry}.
      Call 2. That the defenders never told the pursuers that cars and caravans could not lawfully use the track{~access}.
      Answer: Not admitted.
      Call 3. That, so told, the pursuers would not have concluded missives{reliance}.
      Answer: Admitted{reliance}.
      Call 4. That the defenders did not tell the pursuers about the septic tank{~access}.
      Answer: Admitted{~access}.
      Call 5. That the park has 72{~pitches} pitches.
      Answer: Denied.
  - subject: "Second notice to admit"
    body: |
      Morven

      Call 1. That the defenders never told the pursuers that cars and caravans could not lawfully use the track{access}.
      Answer: That is so{access}.
      Call 2. That, so told, the pursuers would not have concluded missives{~reliance}.
      Answer: The defenders decline to admit a matter of speculation.
      Call 3. That entry was taken on 1 June 2018{~entry}.
      Answer: Denied.
      Call 4. That the defenders held professional indemnity insurance in 2018{~cover}.
      Answer: Admitted, as every Scottish firm must.
  - subject: "Pre-trial meeting: without prejudice"
    body: |
      Morven

      Here is how matters stand, with what we put forward today on the right.

      | | Sued for | Pursuers' proposal | Defenders' proposal |
      | Damages | £740,000{~principal} | £520,000{~principal} | £290,000{principal,offer} |
      | Expenses | As taxed | £135,000{~expenses} | £82,000{expenses,offer} |
      | Purchase of strip from Mr Urquhart | n/a | £110,000{~strip} | £70,000{strip,?offer} |

      I would not hold out for more. There is a real prospect that the Master Policy will not respond to this claim at all{cover}, and the firm's own pockets are shallow.
  - subject: "FW: Ms Rattray's precognition"
    body: |
      Morven

      Ms Rattray can be precognosced on the 14th in Perth.
    quoted:
      - from: client
        text: |
          The 14th suits her. Go gently. She's three years sober now, but when she did the Balnacraig conveyance she was rarely fit for anything after lunch and we kept finding empties in her filing cabinet{partner}.
      - from: us
        text: |
          Alasdair, the other side want to see Ishbel. Dates?
  - subject: "FW: Ms Rattray, dates"
    body: |
      Morven

      See below. You asked whether Ms Rattray had any health or other difficulty in 2018{~partner}. That is a fishing question and I shall not answer it.
    quoted:
      - from: client
        text: |
          Ishbel retired in 2021 and is in Portugal until the 9th{~partner}. She remembers the seller turning up to the site visit the worse for drink{~partner}. The insurers have asked to be copied in on the dates{~cover}.
      - from: us
        text: |
          Alasdair, is she still abroad?
  - subject: "Joint minute of admissions"
    body: |
      Morven

      Our draft is attached.
    attachments:
      - name: Joint minute.docx
        text: |
          # Joint minute
          The parties are agreed on the following:
          1. The pursuers have been in possession of the 64{pitches}-pitch park since entry on 28 May 2019{entry}.
          2. The summons was served comfortably within the five years{presc}.
          3. The price was £1,180,000{~principal}.
          The following remain for proof:
          4. Whether the defenders omitted to advise on the lack of vehicular access{~access}.
          5. Whether the pursuers would have bought regardless{~reliance}.
          6. Whether Mr Baird's evidence is credible and reliable{~fraud}.
        deleted: |
          7. The defenders' insurers have reserved the right to decline indemnity for late notification{cover}.
  - subject: "RE: expenses"
    body: |
      Morven

      Your law accountant's £148,300{~expenses} includes two counsel throughout. Ours thinks it would tax at about £90,000{~expenses}. To save a diet of taxation we can do 95{expenses,offer}.
    quoted:
      - from: them
        text: |
          My clients would take £130,000{~expenses,~offer} for expenses if paid this month.
  - subject: "RE: RE: expenses"
    body: |
      Morven

      Very well, that is accepted{expenses,offer}.
    quoted:
      - from: them
        text: |
          Last word on expenses: £104,500{expenses}, inclusive of the £11,000{~expenses} for our valuer.
  - subject: "Statement of Alasdair Moncur"
    body: |
      Morven

      Mr Moncur's statement follows in draft.
    attachments:
      - name: Moncur statement.docx
        text: |
          # Witness statement of Alasdair Moncur
          1. I am the senior partner. I took over the file when the complaint came in on 6 October 2021{~entry}.
          2. Mr Baird came to see me. He told me that we had let him buy a caravan park no caravan could reach and had never mentioned it{~access}. He said he would not have touched the place with a bargepole{~reliance}. I told him that was not what our file showed.
          3. He had got the keys on 28 May 2018{entry} and traded for three seasons without trouble.
          4. Our omission to flag the access problem{access} did not, in my view, cost him a penny, because every one of the sixty-four{pitches} pitches stayed let.
          5. The occupancy figures he has given the court are cooked, and he knows it{fraud}.
          6. He owns another park at Embo with 110{~pitches} pitches, to which he took entry on 2 March 2015{~entry}.
  - subject: "Lochside Marina v Geddes Moncur"
    body: |
      Dear Ms Farquharson

      I write about your client Lochside Marina's claim, which has nothing to do with the caravan park case. We accept that your client's action was raised in time{~presc}. We accept too that Lochside would not have bought had it been told of the flood notice{~reliance}. Its date of entry was 15 August 2020{~entry}. I hope to have instructions on a tender to Lochside next month{~offer}; the £260,000{~principal} you mention is noted.
  - subject: "Balnacraig: shortening the proof"
    body: |
      Morven

      Eight days seems long. With time bar gone (you beat the clock, if only just{presc}), we can drop two witnesses. Nor need you lead Mrs Baird to say that the company would have pulled out if it had been given the right advice, for we take that as read{reliance}. We continue to deny that the advice was wrong.
  - subject: "Positions on the issues"
    body: |
      Dear Lord Ardwell's Clerk

      As directed, we set out the parties' positions.

      | Issue | Pursuers | Defenders |
      | Advice on access | None was given{~access} | Given orally on 9 April 2018{~access,~entry} |
      | Causation | No purchase if properly advised{~reliance} | Would have bought anyway{~reliance} |
      | Prescription | Action timeous{~presc} | Agreed, timeous{presc} |
      | Date of entry | 1 June 2018{~entry} | 28 May 2018{entry} |
      | Pitches | 72{~pitches} | 62{pitches} |
      | Loss of profit schedule | Accurate | Knowingly inflated by Mr Baird{fraud} |
  - subject: "Without prejudice: a structure"
    body: |
      Morven

      Would this help with your clients' bank? On damages our clients offer £250,000{principal+,offer} within 28 days and a further £75,000{principal+,offer} at Martinmas. They would separately put up £80,000{strip,?offer} to buy Mr Urquhart's strip. Interest, which you compute at £93,000{~principal,~expenses}, would be waived by your side.
  - subject: "RE: any movement?"
    body: |
      Morven

      None yet. If my clients were ever to go to £400,000{~principal,~offer} it would need a partners' meeting, and none has been called. I have no offer to make today{~offer}. As to the rumour you mention, the defenders are insured in the ordinary way{~cover}.
    quoted:
      - from: them
        text: |
          We would settle at £450,000{~principal,~offer}. I hear that your insurers are getting cold feet; is that right{~cover}?
  - subject: "Lines of cross for senior counsel"
    body: |
      Fenella

      Matters on which the pursuers will say we are vulnerable, none of which we accept:
      - The firm kept silent about the track{~access}.
      - Had they known, they would have walked away{~reliance}.

      Propositions we shall advance at the proof:
      - Mr Baird doctored the booking ledger to swell the claim{fraud}.
      - The strip could have been had in 2021 for £30,000{~strip}.
      - No more than 64{pitches} pitches have ever existed.
  - subject: "Letter of apology"
    body: |
      Dear Mr and Mrs Baird

      The partners of Geddes Moncur have asked us to write. You ought to have been told before you signed that you could only reach the park on foot, and they are very sorry that you were not{access}. Had you known, you would have walked away{reliance}. Ms Rattray was in the grip of alcohol that year, though that is an explanation and no excuse{partner}.
  - subject: "RE: Friday's figure"
    body: |
      Morven

      No{~offer}. We remain at 325k{principal,offer} for damages, take it or leave it.
    quoted:
      - from: them
        text: |
          Shall we say £385,000{~principal} for damages and be done?
  - subject: "RE: Monday's figure"
    body: |
      Morven

      Yes, you have a deal{principal,offer}. I shall tell the Keeper.
    quoted:
      - from: them
        text: |
          Shall we say £385,000{principal} for damages and be done?
