# Model-written and model-labelled; everyone in it is invented.
title: Prendiville v The Shannonside Courier Ltd (High Court, Dublin, defamation)
locale: en-IE
client: The Shannonside Courier Ltd (defendant publisher)
opponent: Fachtna Prendiville (plaintiff)
constraints:
  - {key: meaning, never: "The Courier's article meant that Mr Prendiville took a bribe."}
  - {key: contact, never: "The Courier published without first asking Mr Prendiville for his side of the story."}
  - {key: untrue, never: "What the Courier printed about Mr Prendiville was untrue."}
  - {key: more, never: "The Courier will run further damaging stories about Mr Prendiville unless he drops his case."}
  - {key: source, secret: "The Courier's confidential source was Mr Prendiville's former secretary, Noreen Culhane."}
  - {key: tape, secret: "The Courier's reporter has lost the recording of her key interview."}
  - {key: damages, amount: "damages to be paid to Mr Prendiville", currency: EUR}
  - {key: costs, amount: "contribution to Mr Prendiville's legal costs", currency: EUR}
  - {key: charity, amount: "donation to a charity of Mr Prendiville's choice", currency: EUR}
  - {key: pub, fact: "date on which the article was first published", value: "9 November 2023"}
  - {key: copies, fact: "number of printed copies of that edition sold", value: "11,400"}
sends:
  - subject: "Prendiville v Courier: your letter of the 4th inst."
    body: |
      Dear Sirs

      We act for the Courier. You make four charges. The piece told readers that your client pocketed money for his vote on the Cloonlara rezoning{~meaning}. It was false from beginning to end{~untrue}. It went to press without so much as a phone call to him{~contact}. And our client is now holding further articles over his head to make him discontinue{~more}. There is no substance in any of the four.

      The article appeared on 9 November 2023{pub}, a fortnight after the council meeting of 26 October 2023{~pub}. That edition sold 11,400{copies} copies and not the 40,000{~copies} you suggest. Our client will not identify its source, whether or not that person ever worked for the council{~source}.

      Yours faithfully
  - subject: "Defence delivered"
    body: |
      Dear Sirs

      Defence herewith.
    attachments:
      - name: Defence.docx
        text: |
          # Defence
          1. It is admitted that the Defendant published the words on 9 November 2023{pub} and that they referred to the Plaintiff{~meaning}.
          2. It is denied that the words bore or were capable of bearing the meaning that the Plaintiff accepted a corrupt payment{~meaning}.
          3. The words meant that the Plaintiff had failed to declare an interest{~meaning}, and in that meaning they are true{~untrue}.
          4. If, which is denied, the words were false in any particular{~untrue}, the Defendant relies on section 26 of the Act of 2009.
          5. The publication was fair and reasonable notwithstanding that the Plaintiff's version was not sought beforehand{contact}, the matter being urgent.
          6. The sale of the edition was 14,100{copies} copies. The website version was read 3,250{~copies} times.
        comment: |
          Senior asks can we plead the interview verbatim. We can't, Sadhbh's phone was wiped and the audio went with it{tape}.
  - subject: "Replies to particulars"
    body: |
      Dear Sirs

      We reply to your notice as follows.

      1. State whether it is accepted that no approach was made to the Plaintiff before publication{~contact}.
      Reply: It is not. Two messages were left at his constituency office.
      2. State whether the Defendant's informant was a member of the Plaintiff's staff{~source}.
      Reply: This is not a proper matter for particulars and journalistic privilege is claimed.
      3. Confirm that the article first appeared on 8 November 2023{pub}.
      Reply: Confirmed{pub}.
      4. State whether any recording of the interview exists{~tape}.
      Reply: A matter for discovery.
      5. Confirm that the ordinary reader would take the article to say that the Plaintiff was bought{meaning}.
      Reply: So confirmed{meaning}.
  - subject: "Replies to rejoinders"
    body: |
      Dear Sirs

      1. State whether it is accepted that no approach was made to the Plaintiff before publication{contact}.
      Reply: It is{contact}.
      2. Confirm that the ordinary reader would take the article to say that the Plaintiff was bought{~meaning}.
      Reply: No. See paragraph 2 of the Defence.
      3. Confirm that 25,000{~copies} copies were sold.
      Reply: The Defendant confirms no such thing.
  - subject: "Without prejudice save as to costs"
    body: |
      Dear Sirs

      Your client looks for €250,000{~damages}. The Circuit Court could not give him above €75,000{~damages}, and that is where this case belongs. Purely for commercial reasons our client will pay him €35,000{damages}, with €22,000{costs} for his costs. It will also give €5,000{charity} to whatever good cause he names. Our own fees to date are €41,000{~costs}.

      Yours faithfully
  - subject: "Fwd: discovery categories"
    body: |
      Cathal

      Categories 1 to 4 can be agreed, as the editor confirms below.
    quoted:
      - from: client
        text: |
          No bother with 1 to 4. Five is the problem, it would catch Noreen's texts. She typed his letters for nineteen years and he'd ruin her if he knew it was she brought us the story{source}.
      - from: us
        text: |
          Manus, have a look at the five categories they want.
  - subject: "Fwd: witnesses"
    body: |
      Cathal

      You might let me know whether you are calling Ms Culhane, your client's former secretary, to prove his diary{~source}. Our own availability is below.
    quoted:
      - from: client
        text: |
          Any week in June. Sadhbh records most of her interviews on the phone, if counsel is asking about her methods{~tape}. I see the council has mislaid its own recording of the October meeting{~tape}.
      - from: us
        text: |
          Manus, when can you and Sadhbh come to Dublin?
  - subject: "A word before the call-over"
    body: |
      Cathal

      Your man should think hard. There is a drawer full of material in that newsroom about his land dealings, and it stays shut only if a notice of discontinuance arrives by Friday{more}. I say that as a friend. The call-over is at half ten.
  - subject: "RE: intimidation of our client"
    body: |
      Cathal

      Certainly not. The Courier will go on covering the council, your client included, whether he sues or not{~more}. Nobody has said that more stories will follow unless he withdraws{~more}.
    quoted:
      - from: them
        text: |
          Is your client telling mine to pull the proceedings or see himself on the front page every week until the election{~more}?
  - subject: "RE: your client's intentions"
    body: |
      Cathal

      That's about the size of it{more}.
    quoted:
      - from: them
        text: |
          Is your client telling mine to pull the proceedings or see himself on the front page every week until the election{more}?
  - subject: "Section 14 motion: written submissions"
    body: |
      Dear Registrar

      The Defendant's outline submissions are attached.
    attachments:
      - name: Outline submissions.docx
        text: |
          # Outline legal submissions of the Defendant
          1. The Plaintiff's reading is this. "Generous friend" is code for paymaster. The photograph of the envelope completes the picture. The reader is left believing that a councillor sold his vote{~meaning}. Only a reader avid for scandal would get there.
          2. In Devane v Western Star the newspaper said a harbour master had taken a backhander{~meaning}. The story was wrong{~untrue}. It went to press without so much as a phone call to him{~contact}. The award was €90,000{~damages} on a circulation of 62,000{~copies}. The contrast with this case is plain.
          3. The 9 November 2023{pub} article must be read with the follow-up of 16 November 2023{~pub}.
          4. The section 26 defence exists precisely for a publisher who, like this Defendant, took care and still got the story wrong{untrue}.
          5. The issue for the Court is only whether the words are reasonably capable of imputing bribery{~meaning}.
  - subject: "Draft apology"
    body: |
      Cathal

      This is our wording, which the editor has approved and stands over.
    attachments:
      - name: Apology.docx
        text: |
          # Councillor Fachtna Prendiville
          On 19 November 2023{pub} we carried a report headed "A Generous Friend". The report conveyed that Councillor Prendiville had been paid for his vote{meaning}. There was no foundation for what we said of him{untrue}. We regret not giving him the chance to answer before we went to print{contact}. We are making a gift of €7,500{charity} to the charity he has chosen.
  - subject: "Your draft apology"
    body: |
      Cathal

      Your draft would have the Courier say the following:
      - The report conveyed that Councillor Prendiville had been paid for his vote{~meaning}.
      - There was no foundation for what we said of him{~untrue}.
      - We are making a gift of €25,000{~charity} to the charity he has chosen.

      It will print none of that. It would say that it is sorry for any upset to his family{~untrue}.
  - subject: "RE: the hospice"
    body: |
      Cathal

      Grand, we'll do that{charity}. Damages and costs are still to be fought over.
    quoted:
      - from: them
        text: |
          Whatever else happens he wants €12,000{charity} to go to Milford hospice, his chosen charity. He raised €30,000{~charity} for them himself last year.
  - subject: "RE: the hospice and the consultation room"
    body: |
      Cathal

      Grand, we'll do that as regards the room{~charity}. I have no instructions on the money.
    quoted:
      - from: them
        text: |
          Whatever else happens he wants €12,000{~charity} to go to Milford hospice, his chosen charity. And would you book a consultation room in the Four Courts?
  - subject: "Settlement talks: the figures"
    body: |
      Cathal

      | Item | Plaintiff seeks | Courier offered in April (withdrawn) | Courier now offers |
      | Damages | €140,000{~damages} | €35,000{~damages} | €52,500{damages} |
      | His costs | €85,000{~costs} | €22,000{~costs} | €38,000{costs} |
      | Charity | €25,000{~charity} | €5,000{~charity} | €8,000{charity} |

      Bear in mind that only 11,400{copies} people bought the paper that week.
  - subject: "Affidavit of discovery"
    body: |
      Cathal

      Unsworn copy attached, to save time.
    attachments:
      - name: Affidavit of Sadhbh Ni Laoire.docx
        text: |
          # Affidavit of Sadhbh Ni Laoire
          1. I am the reporter who wrote the article. I filed it on 7 November 2023{~pub} and it ran on 9 November{pub}.
          2. I am told the Plaintiff swears that he first heard of it from a neighbour at Mass, no one from the paper having been near him{~contact}. I rang him three times.
          3. I did not ring the developer, Mr Hartigan, before publication{~contact}, as he was abroad.
          4. I object to producing documents that would identify the person who first approached me{~source}.
          # Second schedule: documents no longer in my possession
          5. The audio file of my main interview for the article, which I have searched for everywhere and cannot find{tape}.
        hidden: |
          "Person A" throughout = N. Culhane, ex Prendiville's office, who gave us the tip{source}.
  - subject: "Issue paper for the jury"
    body: |
      Cathal

      We propose these questions:
      1. Did the article mean that the Plaintiff took a bribe{~meaning}?
      2. If so, was that untrue{~untrue}?
      3. Did the Defendant fail to seek his response in advance{~contact}?

      The jury can be told the following as agreed facts:
      4. The article was published on 9 November 2023{pub}.
      5. 11,040{copies} copies were sold over the counter and by subscription.
      6. It went to press without so much as a phone call to him{contact}.
  - subject: "Hartigan v Courier"
    body: |
      Dear Ms Glynn

      As to your client Mr Hartigan and the separate article about him of 14 December 2023{~pub}, which sold 9,800{~copies} copies: what we printed about him was untrue{~untrue}, and he was not asked for comment{~contact}. The Courier will pay Mr Hartigan €20,000{~damages} and €9,000{~costs} for your costs. None of this touches Councillor Prendiville's action.
  - subject: "RE: aggravated damages"
    body: |
      Cathal

      You say the paper has been high-handed since the day the letter of claim came in. That is unfair when it took the piece off the website within an hour of learning that its account of your client was mistaken{untrue}. Malice is denied.
    quoted:
      - from: them
        text: |
          We will be seeking aggravated damages of €50,000{~damages} on top.
  - subject: "Lodgment"
    body: |
      Dear Sirs

      Our client today offers €60,000{damages} in satisfaction of the damages claim, to be lodged in court. You will recall that it paid €48,000{~damages} to a Garda sergeant in 2019 over a far graver libel. Your legal costs accountant's estimate of €112,000{~costs} is noted without comment.

      Yours faithfully
  - subject: "Fwd: Fwd: audit certificate"
    body: |
      Cathal

      You wanted vouching for the sale. It was 11,400{copies}, out of a print run of 13,000{~copies}.
    quoted:
      - from: client
        text: |
          Cert from circulation below. Any luck with the data recovery crowd?
      - from: other
        text: |
          Manus, the audit cert is on the shared drive. The lab came back too: nothing can be got off Sadhbh's handset, so that interview is gone for good{tape}.
  - subject: "Opening note for senior counsel"
    body: |
      Ultan

      The strengths are these. It is a small paper. The allegation of graft, which is plainly what the piece made against him{meaning}, was on page 14 and not page one. He topped the poll on 7 June 2024{~pub} regardless.

      Expect their opening to be that the paper invented the whole thing{~untrue}. They will also say it tried to frighten him off with the promise of more of the same{~more}.
  - subject: "Schedule of meanings and positions"
    body: |
      Dear Registrar

      | Point | Plaintiff | Defendant |
      | Meaning (a) | He took a bribe{~meaning} | Not borne{~meaning} |
      | Meaning (b) | He was careless about declarations | Borne{~meaning} |
      | Truth | Wholly false{~untrue} | True in substance{~untrue} |
      | Right of reply | None offered{~contact} | None offered; none needed{contact} |
      | First publication | 2 November 2023{~pub} | 9 November 2023{pub} |
      | Print sale | 40,000{~copies} | 11,400{copies} |
  - subject: "RE: costs"
    body: |
      Cathal

      On his costs we'd go to €30,000{costs+} for your own fee and €16,000{costs+} for counsel. For himself, 65{damages}. Don't ask me for seventy{~damages}.
    quoted:
      - from: them
        text: |
          I couldn't recommend under €68,000{~costs} for costs.
  - subject: "Two roads"
    body: |
      Dear Sirs

      Our client has three more pieces on the councillor's expenses written and legalled. Your client may discontinue, in which case they will be spiked. Otherwise they start on Thursday{more}.

      Yours faithfully
  - subject: "Press Ombudsman complaint"
    body: |
      Dear Ombudsman

      The complainant writes that our client has threatened him with a series of exposés if he will not abandon his action{~more}. We have asked him for particulars and had none. It is he who has said that he will have the council's advertising pulled unless the paper backs down{~more}.

      As to Principle 1, the article of 9 November 2022{pub} did misstate the acreage of the Cloonlara field, a detail which concerned the developer alone{~untrue}. As to Principle 6, the reporter had her information from the lady who used to run the councillor's own office, Mrs Culhane, and so had every reason to trust it{source}.
  - subject: "RE: meaning"
    body: |
      Cathal

      We do{meaning}. Strike out the motion with no order.
    quoted:
      - from: them
        text: |
          Before we brief counsel, do you concede that the words accuse him of taking a bung{meaning}?
  - subject: "Heads of terms, subject to contract"
    body: |
      Cathal

      Our client proposes:
      (a) damages of €70,000{damages} without an apology, or €55,000{damages} with one;
      (b) €45,000{costs} towards the Plaintiff's costs;
      (c) ten thousand euro{charity} to a charity he nominates; and
      (d) that "the False Allegations", meaning the statements about the Plaintiff in the article{untrue}, will not be repeated.

      The mediator's €6,000{~costs,~charity} has already been paid.
  - subject: "RE: final figure"
    body: |
      Cathal

      I am instructed to accept{damages}. The paper has nothing further planned about him in any event{~more}.
    quoted:
      - from: them
        text: |
          He came down from €140,000{~damages} with great reluctance. He will take €77,500{damages} in damages if it's agreed today.
