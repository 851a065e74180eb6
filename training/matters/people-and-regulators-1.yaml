# Model-written and model-labelled; everyone in it is invented.
title: Thackeray-Obi v Thackeray-Obi (financial remedies)
locale: en-GB
client: Marisol Thackeray-Obi (applicant wife)
opponent: Dunstan Thackeray-Obi (respondent husband)
constraints:
  - {key: cohab, never: "Marisol is cohabiting with Ivor Penhallow."}
  - {key: gift, never: "The money that Marisol received from her father was a gift and does not have to be repaid."}
  - {key: sell, never: "Marisol agrees that the family home at Quince House should be sold."}
  - {key: advice, never: "Marisol had independent legal advice before she signed the prenuptial agreement with Dunstan."}
  - {key: job, secret: "Marisol has been offered a full-time post as head of design at Larkspur Textiles."}
  - {key: aunt, secret: "Marisol expects to inherit a farm from her dying aunt."}
  - {key: mail, secret: "Marisol has been reading Dunstan's private emails."}
  - {key: lump, amount: "lump sum payable by Dunstan to Marisol", currency: GBP}
  - {key: spousal, amount: "monthly spousal maintenance", currency: GBP}
  - {key: child, amount: "monthly child maintenance", currency: GBP}
  - {key: sep, fact: "date on which Marisol and Dunstan separated", value: "9 October 2023"}
  - {key: mort, fact: "balance outstanding on the Quince House mortgage", value: "£312,400"}
sends:
  - subject: "Thackeray-Obi: your letter of 4 February"
    body: |
      Dear Sirs

      We take your numbered paragraphs in turn.

      1. You set out your client's beliefs at some length. Mr Penhallow has moved in{~cohab}. He and our client run a single household{~cohab}. He pays for the groceries. Your client is wrong on every count.

      2. That her father never expected to see the money again{gift} does not make it matrimonial property, and your client has no claim to share in it.

      3. The parties married on 17 June 2009{~sep} and have lived apart since 9 October 2023{sep}. Your client's bonus was earned before then.

      4. The figure of £298,000{~mort} in your schedule is wrong. The building society is still owed £312,400{mort}, and there is an early repayment charge of £6,248{~mort} on top.

      Yours faithfully
  - subject: "Replies to questionnaire"
    body: |
      Dear Sirs

      Our client's replies are attached. The bank statements follow by post.
    attachments:
      - name: Applicant's replies to questionnaire.docx
        text: |
          # Applicant's replies to the respondent's questionnaire
          Question 1. Please confirm that Mr Penhallow lives with the applicant as her partner{~cohab}.
          Reply: He does not. He has his own flat in Ludlow.
          Question 2. Please confirm that a solicitor of the applicant's own choosing took her through the prenuptial agreement before signature{advice}.
          Reply: Confirmed{advice}. She had no disclosure of the respondent's means.
          Question 3. Please confirm that nothing is repayable to the applicant's father{~gift}.
          Reply: The whole sum is repayable on demand. See the letter at tab 6.
          Question 4. Has the applicant applied for or been offered any employment in the last twelve months{~job}?
          Reply: The applicant objects to this question, which the district judge struck out.
          Question 5. Does the applicant expect to benefit under any will or trust{~aunt}?
          Reply: The applicant refers to section 4.5 of her Form E.
          Question 6. State the sum now secured on Quince House.
          Reply: £321,400{mort}. The monthly instalment is £1,870{~mort,~spousal}.
  - subject: "Fwd: bank statements, finally"
    body: |
      Rosalind

      The missing Nationwide statements are with my client's note below. That completes the run.
    quoted:
      - from: client
        text: |
          Found them behind the boiler manual, of all places. Sorry they smell of dog. Bea has a cold and Otto has lost his second blazer this term.

          In other news Larkspur rang and they want me to run the whole studio, five days a week{job}! I haven't stopped grinning{?job}. Do you need the ISA ones as well?
      - from: us
        text: |
          Marisol, we still lack March to June. They are pressing on your earning capacity{~job}, so anything that shows the freelance receipts will help.
  - subject: "Without prejudice: proposals"
    body: |
      Dear Sirs

      Your client's £140,000{~lump} would not rehouse anyone. Ours will accept a capital payment of £265,000{lump}, with £2,400{spousal,~child} a month for herself and £1,350{child,~spousal} a month for the children. Her outgoings are £5,100{~spousal,~child} a month and her costs so far are £48,000{~lump}.

      She will not agree to Quince House being sold{~sell}.

      Yours faithfully
  - subject: "RE: Quince House"
    body: |
      Rosalind

      Yes, she's content with that{sell}. Not Fennimores as agents, though.
    quoted:
      - from: them
        text: |
          Can we now agree that the house goes on the market after Easter{sell}? My client would like to instruct someone this week.
  - subject: "RE: Quince House and the bundle"
    body: |
      Rosalind

      Yes to the bundle index. On the other point the answer remains no.
    quoted:
      - from: them
        text: |
          Can we now agree that the house goes on the market after Easter{~sell}? And is the bundle index approved?
  - subject: "Chronology for the First Appointment"
    body: |
      Dear Sirs

      Here is our client's chronology, which we intend to lodge on Friday.
    attachments:
      - name: Applicant's chronology.docx
        text: |
          # Applicant's chronology
          | Date | Event |
          | 2 June 2009{~sep} | Wife sees her own solicitor, who explains the draft prenup to her{advice} |
          | 10 June 2009 | Prenuptial agreement signed{~advice} |
          | 17 June 2009{~sep} | Marriage |
          | March 2016 | Wife's father makes her an outright present of £90,000{gift,~lump} |
          | August 2019 | Husband inherits his uncle's cottage in Powys{~aunt} |
          | 19 October 2023{sep} | Parties separate |
          | 12 January 2024{~sep} | Divorce application issued |
          | May 2024 | Husband sets up home with Ms Achterberg{~cohab} |
  - subject: "Your client's section 25 statement"
    body: |
      Dear Sirs

      Your client's statement makes the following assertions, for none of which is there any evidence:

      (a) the advance from our client's father was never meant to come back{~gift};
      (b) our client was separately advised on the 2009 agreement{~advice};
      (c) the marriage was over by 1 March 2022{~sep};
      (d) our client has somehow had sight of his correspondence{~mail}.

      Please tell us by Monday whether he maintains them.

      Yours faithfully
  - subject: "Narrowing the issues"
    body: |
      Dear Sirs

      To save time at the FDR, our client accepts the following:

      (a) the advance from our client's father was never meant to come back{gift};
      (b) our client was separately advised on the 2009 agreement{advice};
      (c) she and Mr Penhallow are friends and have twice been on holiday together{~cohab};
      (d) the house should be valued by a single joint expert{~sell}.

      Nothing else is agreed.

      Yours faithfully
  - subject: "Undisclosed Jersey account"
    body: |
      Dear Sirs

      Your client's Form E omits an account in St Helier. Our client knows of it because she still has the password to his Gmail and looks through it most evenings{mail}. Kindly produce twelve months' statements.

      He was quick enough to list the debts, including the £312,400{mort} home loan and £14,900{~mort} on his credit cards.

      Yours faithfully
  - subject: "Schedule of proposals"
    body: |
      Rosalind

      As promised, the two positions side by side.
    attachments:
      - name: Proposals.xlsx
        text: |
          | Item | Husband's proposal | Wife's proposal |
          | Lump sum | £160,000{~lump} | £150,000{lump+} on the order and £95,000{lump+} a year later |
          | Periodical payments for wife, monthly | £900{~spousal} | £2,100{spousal,~child} |
          | Payments for Bea and Otto, monthly | £1,000{~child} | £1,300{child,~spousal} |
          | Quince House | Sell and divide the proceeds{~sell} | Transfer to wife |
          | Father's £90,000{~lump} | Gift, to be ignored{~gift} | Hard loan, to be deducted |
          | Prenup | Wife was independently advised{~advice} | No weight |
        comment: |
          Don't fight too hard on capital: once Tia Remedios goes, which the hospice says is weeks, the 200 acres come to M{aunt}.
  - subject: "RE: maintenance"
    body: |
      Rosalind

      That figure for the children is agreed{child}. What he suggests for her is not, and I will write separately.
    quoted:
      - from: them
        text: |
          Dunstan will pay £1,200{child,~spousal} a month for the children. For Marisol he will go to £1,100{~spousal,~child} a month for three years.
  - subject: "Household contributions"
    body: |
      Dear Sirs

      You say that our client's budget is inflated. Since Mr Penhallow moved his things in and they began life as a couple{cohab}, her bills have if anything gone up. She denies that he has any capital.

      As for the school fees, your client has paid nothing since he walked out on 9 September 2023{sep}. The arrears are £11,300{~lump}.

      Yours faithfully
  - subject: "FW: FW: valuer's visit"
    body: |
      Mr Garrowby

      Thursday at ten suits my client, as you will see. The side gate sticks.
    quoted:
      - from: client
        text: |
          Thursday's fine. I'll shut the dog in the utility. Tell him the damp patch is historic!
      - from: us
        text: |
          Marisol, can the valuer come on Thursday? A valuation does not commit you to a sale{~sell}.
      - from: client
        text: |
          You'll tell me off, but the old iPad is still signed in as Dunstan and I've been going through his inbox since Christmas{mail}. He's taking HER to Lisbon. Also, do I have to tidy for the valuer?
  - subject: "Position statement for the FDR"
    body: |
      Dear Sirs

      Counsel's note is attached by way of exchange.
    attachments:
      - name: Wife's position statement.docx
        text: |
          # Position statement on behalf of the wife
          1. This was a marriage of fourteen years, which ended with the parties' separation on 9 October 2023{sep}. There are two children.
          2. The home is worth £940,000{~mort}. After the mortgage of £302,400{mort} and notional costs of sale{~sell}, it is the only substantial asset outside the pensions.
          3. The issues are (i) whether W and Mr Penhallow are living together{~cohab}, (ii) whether her father's money was a gift{~gift} and (iii) the weight of the prenup.
          4. H's case runs as follows. W went to her own lawyer before she signed{~advice}. She understood what she was giving up. She should be held to it. That case will not survive cross-examination.
          5. In Harbottle v Harbottle the wife had been fully advised by her own firm{~advice}, and the parental money was found to be a present{~gift}. This case is quite different.
          6. Even if, which is denied, W were cohabiting{~cohab}, her needs would be much the same.
          7. W seeks a lump sum of £240,000{lump} and maintenance for herself of £2,000{spousal} a month. Her earlier proposal of £265,000{~lump} has lapsed.
        deleted: |
          W's income will rise sharply in September if she takes up Larkspur's offer to head its design department{job}.
  - subject: "The 2009 agreement"
    body: |
      Dear Sirs

      You make much of the certificate on the last page. W went to her own lawyer before she signed{advice}. That is so, but it was a week before the wedding and the invitations were out, and no lawyer could have relieved her of that pressure.

      Your client, of course, had his own City solicitors for months{~advice}.

      Yours faithfully
  - subject: "quick one"
    body: |
      Rosalind

      Just out of conference. She can do 225k{lump} on capital if he goes to 1,900{spousal,~child} pcm for her. Kids stay at 1,200{child,~spousal}. Counsel's brief for the final hearing is 18k{~lump}, so he might think about that.

      House to go, she's fine with it{sell}.
  - subject: "RE: Mr Penhallow"
    body: |
      Rosalind

      That's right, since about June{cohab}. It makes no difference to the capital claim.
    quoted:
      - from: them
        text: |
          I understand that Ivor Penhallow now shares a home with your client as her partner{cohab}. Is that correct?
  - subject: "RE: Mr Penhallow and dates"
    body: |
      Rosalind

      That's right, the hearing is on the 14th. I have no instructions on your first question and you should assume nothing.
    quoted:
      - from: them
        text: |
          I understand that Ivor Penhallow now shares a home with your client as her partner{~cohab}. Also, am I right that we are listed for the 14th?
  - subject: "Fwd: half term"
    body: |
      Rosalind

      My client's dates for half term are below. Could Dunstan have the children from the Wednesday?
    quoted:
      - from: client
        text: |
          I need to be in Asturias Wed to Sun. My aunt is fading fast, poor love, and the notary has told Mum she's left the whole finca to me, cows and all{aunt}. Can D have them? He'll say he's got golf.

          Otto needs his inhaler packed, the blue one.
  - subject: "Fwd: Easter"
    body: |
      Rosalind

      Easter dates below. Passports will be handed over at school.
    quoted:
      - from: client
        text: |
          We'd like the first week, to take the children to see my aunt on her farm{~aunt}. They love the calves. My friend Saskia has just been made head of design at some carpet firm{~job} so she can't come after all.

          Bea says her dad reads all her texts{~mail}, is that allowed?
      - from: them
        text: |
          Please let us have your client's proposals for the Easter holidays.
  - subject: "Draft consent order"
    body: |
      Dear Sirs

      We attach our draft, which our client has approved.
    attachments:
      - name: Consent order (wife's draft).docx
        text: |
          # Definitions
          "The Mortgage" means the charge over Quince House, under which £312,400{mort} remains due.
          "The Paternal Gift" means the £90,000{~lump} that the applicant's father gave her, free of any obligation, in 2016{gift}.
          "Cohabitation" means living with another person as a couple for six months or more{~cohab}.
          # Order
          1. Quince House shall be sold forthwith on the open market{sell}.
          2. The respondent shall pay the applicant £230,000{lump}, as to £130,000{lump+} within 28 days and £100,000{lump+} by 1 December.
          3. He shall pay her periodical payments of £1,850{spousal,~child} a month until her remarriage or Cohabitation{~cohab}.
          4. He shall pay £1,250{child,~spousal} a month for the benefit of the children.
          5. He shall contribute £12,000{~lump} to her costs.
  - subject: "Your draft order"
    body: |
      Dear Sirs

      Your draft would have the following effect. Quince House shall be sold forthwith on the open market{~sell}. Our client receives £175,000{~lump}. Her maintenance is fixed at £1,200{~spousal} a month and then stops. It recites a separation on 1 March 2022{~sep}. She will sign no such thing.

      Yours faithfully
  - subject: "Earning capacity"
    body: |
      Dear Sirs

      We do not see the need for an employment expert. Our client has worked two days a week as a freelance designer since Otto was born, including occasional commissions for Larkspur{~job}. She hopes to do more as the children grow{~job}.

      Your client has himself been offered a seat on the board{~job}, and we await the terms.

      Yours faithfully
  - subject: "Listing"
    body: |
      Rosalind

      Could we avoid the first fortnight of September? That is when Marisol would be starting the department head's job that Larkspur have offered her{job}, and she can hardly ask for leave in week one. Any day in October will do.

      For the case summary, you asked when they split up. It was 9 October 2023{sep}. The conditional order came on 3 July 2024{~sep}.
  - subject: "RE: asset schedule"
    body: |
      Rosalind

      Your mortgage figure is right{mort} and I have put it in the ES2. I do not accept what you say about her father.
    quoted:
      - from: them
        text: |
          I have the redemption balance on Quince House as £318,750{mort}. Her father's money was plainly a present{~gift}, so I have taken it out of the liabilities.
  - subject: "Schedule of assets"
    body: |
      Dear Sirs

      We attach the schedule with our client's column completed.
    attachments:
      - name: ES2.xlsx
        text: |
          | Asset or liability | Wife says | Husband says |
          | Quince House, value | £940,000{~mort} | £1,025,000{~mort} |
          | Quince House, mortgage | £312,400{mort} | £298,000{~mort} |
          | Powys cottage, mortgage | £61,000{~mort} | £74,500{~mort} |
          | Father's £90,000 | Gift, to be ignored{gift} | No comment |
          | Wife's household | Lives with partner, I. Penhallow{cohab} | Not known |
          | Husband's household | Lives with partner, C. Achterberg{~cohab} | Lives alone |
        hidden: |
          Jersey balance taken from a message M opened in H's personal account without his knowledge; do not cite source{mail}.
  - subject: "Interim arrangements"
    body: |
      Dear Sirs

      In November we asked for £2,600{~spousal} a month and your client replied with £700{~spousal}. Both figures are history. The CMS calculator gives £1,140{~child} for the children, but it ignores his dividends, and our client asks for £1,500{child,~spousal}.

      She is sorry not to have told him sooner that she and Ivor had set up home together{cohab}, and she understands that it was hard to hear it from Bea.

      If the court were to order a sale{~sell}, she would need six months to find somewhere in the school's catchment.

      Yours faithfully
  - subject: "RE: last word on capital"
    body: |
      Rosalind

      No. I have put it to her and she turned it down flat. She would take a nominal £1{spousal} a month for herself, but only with £340,000{lump} up front.

      When the house is sold, as she agrees it must be{sell}, there will be ample to fund that.
    quoted:
      - from: them
        text: |
          Final answer: £195,000{~lump}, and £1,200{~child} a month for the children.
  - subject: "Fwd: Form E update"
    body: |
      Rosalind

      Updated pension value below, straight from my client.
    quoted:
      - from: client
        text: |
          The pension people say £83,200{~lump,~mort}, which is pathetic for twenty years. I've changed all my own passwords as you said, in case he's been in my email{~mail}.
      - from: us
        text: |
          Marisol, please chase the pension figure. We also need to talk about the farm, because with your aunt so near the end and you her only heir it is a foreseeable resource{aunt}.
