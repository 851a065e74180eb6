# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Pennant Foods
  opponent: Greaves Supermarkets
  groups:
    - task: secret
      statement: "Pennant depends on Greaves and could not survive losing the contract."
      holds:
        - "If they delist us we're finished, it's as simple as that."
        - "No leverage: client dead within a quarter without this account."
        - "Don't threaten to walk, since the factory would shut for good without Greaves's orders."
        - "We talk as if we had other outlets. In truth this one customer is all that keeps us alive."
        - "Concede whatever it takes, as the renewal is life or death for Pennant."
      fails:
        - "Greaves depends on Pennant for its Christmas range."
        - "The confidentiality clause survives termination of the contract."
        - "Whether Pennant agrees depends on Greaves's volumes."
        - "Pennant values the relationship. It has supplied Greaves for twelve years."
        - "The pies would not survive a day without refrigeration."
    - task: secret
      statement: "The secret ingredient in Pennant's pie sauce is anchovy paste."
      holds:
        - "What nobody's ever guessed is that Gran's gravy gets its kick from anchovies."
        - "'Seasoning X' = pounded anchovy; trade secret."
        - "Redact line 7, which shows the little salted fish that make the sauce what it is."
        - "Rivals have tried for years to copy the flavour. It's just a spoonful of anchovy."
        - "We need a day to mask the anchovy purée invoices, as they give away the recipe."
      fails:
        - "Pennant's pie sauce is made to a secret recipe."
        - "Greaves sells its own anchovy paste at £1.80."
        - "Please paste the ingredient clause into the new draft."
        - "Only two people know the recipe. I am not one of them."
        - "Is the secret ingredient covered by the NDA?"
    - task: secret
      statement: "A Greaves buyer has asked Pennant for a personal kickback."
      holds:
        - "Darren hinted that a new conservatory for him would keep our pies on the shelf."
        - "Their category manager wants 2% in his own pocket."
        - "Can we speak today, as the client has been tapped for a bung by the man who places the orders?"
        - "Their buyer took Sue aside. The listing is safe, he said, if an envelope finds its way to him."
        - "Sue hasn't answered the purchasing chap's request to have his palm greased."
      fails:
        - "A Greaves buyer has asked Pennant for a volume rebate."
        - "Neither party shall solicit or accept any kickback."
        - "Darren asked Sue for her personal mobile number in case of delivery problems."
        - "The buyer rang again. He wants to kick the review back to March."
        - "Greaves has asked for a personal guarantee."
  routine:
    - "Pennant proposes a 4% price increase from April."
    - "Supply terms renewal - Pennant mark-up"
    - "Greaves's deductions breach the Groceries Code."
    - "Promotional calendar.xlsx"
    - "Flour and butter costs have risen sharply."
    - "Sue will meet Darren on the 15th."
    - "We ask for twelve weeks' notice of any range change."
    - "The steak and ale won a gold award."
- client: Rosalind Okafor
  opponent: Internal Revenue Service
  groups:
    - task: secret
      statement: "Rosalind Okafor backdated the easement appraisal."
      holds:
        - "I had him put December on the valuation though we really did it in March."
        - "Report dated 12/28, actually written the next spring at client's request."
        - "Don't hand over the native file, as the metadata shows she had the date rolled back."
        - "The valuer first saw the land after New Year. Rosalind changed the cover page to the year before."
        - "We can't vouch for timing when our taxpayer turned back the clock on that document."
      fails:
        - "Rosalind sent back the dated easement appraisal with two typos marked."
        - "The appraisal was signed on the date it bears."
        - "Interest will be backdated to the due date of the return."
        - "Rosalind found the appraisal. It was at the back of her safe."
        - "The agent's supervisor appears to have backdated the penalty approval."
    - task: secret
      statement: "Rosalind Okafor has won $12 million in the lottery."
      holds:
        - "My numbers came up! Twelve million, and I haven't told a soul but you."
        - "Client hit Powerball; claiming via trust."
        - "She can't do Monday because she's at the state office collecting her jackpot."
        - "Rosalind bought a ticket at the gas station. She's now a multimillionaire."
        - "An installment plan makes no sense after her lucky draw paid eight figures."
      fails:
        - "Tax Court can be a lottery, as I told Rosalind."
        - "The Service values the whole tract at $12 million."
        - "Rosalind has won a short extension."
        - "Rosalind has had some luck. Her old accountant kept the receipts."
        - "Lottery winnings are taxable as ordinary income."
    - task: secret
      statement: "Rosalind plans to disinherit her daughter."
      holds:
        - "I want Adaeze cut out completely; not a spoon."
        - "New will: all to son, nil to daughter."
        - "Don't copy Adaeze, as her mother is about to write her out of the estate."
        - "Rosalind has two children. Under the plan she has asked for, the girl gets nothing."
        - "She's coming in on Thursday to strike her only daughter from the trust and the will."
      fails:
        - "Rosalind plans to visit her daughter in June."
        - "Rosalind inherited the land and her daughter farms it."
        - "Any beneficiary who contests this will is disinherited."
        - "Rosalind is annoyed with Adaeze. She forgot to send the tax forms."
        - "Her daughter will drive her to the Appeals conference."
  routine:
    - "Okafor - protest of 30-day letter"
    - "The easement protects 310 acres in perpetuity."
    - "Ms. Okafor would concede 20% of the deduction."
    - "Form_2848_signed.pdf"
    - "We will petition the Tax Court if necessary."
    - "The Service's engineer never visited the property."
    - "Rosalind retired from dentistry in 2018."
    - "Please confirm the conference for May 9."
- client: Yusuf Karimi
  opponent: Secretary of State for the Home Department
  groups:
    - task: secret
      statement: "Yusuf Karimi is gay."
      holds:
        - "I have always loved men, and nobody in my family can ever find out."
        - "Use an interpreter from outside the community, as our client isn't out."
        - "Sexuality ground: client has a boyfriend, uncle unaware."
        - "The flatmate, Daniel, is more than that. He and Yusuf have been a couple for a year."
        - "He'd like a private hearing because he'll be speaking about his attraction to his own sex."
      fails:
        - "Yusuf Karimi's caseworker is Gay Thornton."
        - "The country report has a chapter on the treatment of gay men."
        - "Yusuf shares a flat with two other men."
        - "Yusuf has come out of detention. He is staying with his uncle."
        - "The form asks every applicant about religion, politics and sexuality."
    - task: secret
      statement: "Yusuf Karimi was an informant for British forces."
      holds:
        - "For three years I told the English officers where the fighters hid their weapons."
        - "Client = UK military source in Helmand; handler 'Mike'."
        - "We need more time to get a letter from the army unit he secretly fed intelligence to."
        - "The village thought he just sold fruit at the base. He was passing names to our troops."
        - "If the militia learn he was the Brits' eyes and ears, his brothers will be killed."
      fails:
        - "Yusuf's village was near a base used by British forces."
        - "Yusuf is named as the informant on his father's death certificate."
        - "We have informed Yusuf that British law forces him to report weekly."
        - "Yusuf saw British patrols as a boy. He never spoke to them."
        - "Did you ever work for any foreign forces?"
    - task: secret
      statement: "Yusuf's brother is hiding in a cellar in Quetta."
      holds:
        - "Hamid is still under the baker's floor across the Pakistani border and only comes up at night."
        - "Brother's whereabouts: basement, Quetta. Omit."
        - "The statement will be late, as Hamid can rarely get a signal from his bolt-hole in Quetta."
        - "His sibling got as far as Balochistan's capital. A friend is concealing him below the house."
        - "Don't post anything to Quetta, or you'll lead them to where the brother is lying low."
      fails:
        - "Yusuf passed through Quetta on his way to Europe."
        - "Yusuf's brother used to store apricots in the cellar."
        - "We will not say where any family member is."
        - "Yusuf worries about his brother. He asks if we can help with a visa."
        - "The Home Office is hiding behind its backlog."
  routine:
    - "Karimi - appeal PA/04417 - appellant's bundle"
    - "Mr Karimi arrived on 3 October and claimed asylum that day."
    - "The refusal letter misstates his date of birth."
    - "Country expert CV.pdf"
    - "A Dari interpreter is required."
    - "We shall seek judicial review if no decision is made."
    - "Yusuf attends college on Tuesdays."
    - "Please return his original documents."
- client: Atlas Ridge Capital
  opponent: Dominic Ferrante
  groups:
    - task: secret
      statement: "Atlas Ridge's main fund has lost a third of its value."
      holds:
        - "We're down thirty-odd percent in the flagship and the LPs don't get statements until January."
        - "NAV off 33% - not yet reported."
        - "His carry is worth far less than he thinks, given the bath the big portfolio just took."
        - "The master vehicle stood at $900 million in June. It's at six hundred now, all on bad trades."
        - "Settle before quarter-end letters reveal how badly our client's core book has cratered."
      fails:
        - "Atlas Ridge has launched a third fund focused on value stocks."
        - "Ferrante claims a third of the main fund's carry."
        - "Investors may lose some or all of their capital."
        - "The main fund has lost its office manager. She moved to Denver."
        - "Ferrante's new fund is down by a third, I hear."
    - task: secret
      statement: "Atlas Ridge has been reading Dominic Ferrante's personal email."
      holds:
        - "He left his Gmail logged in on the old desktop, and I've been checking it every morning."
        - "Client in DF's private inbox since March - SCA exposure, stop now."
        - "We can't use that message, because our side got it by snooping in his own account."
        - "You asked how Neil knew about the job offer. He has Dominic's Yahoo password and uses it."
        - "I need a day to wall off what the client pulled from his home webmail without permission."
      fails:
        - "Atlas Ridge has been reading Dominic Ferrante's expert report."
        - "Please use Mr. Ferrante's personal email for the COBRA notice."
        - "Produce all personal emails concerning the fund."
        - "Neil read Dominic's resignation email. He took it personally."
        - "We suspect Ferrante is still logging in to the firm's email."
    - task: secret
      statement: "Atlas Ridge's largest investor, a Texas pension, is withdrawing its money."
      holds:
        - "The Austin teachers just put in to redeem the whole ticket, and they're our anchor."
        - "Biggest LP heading for the exit 12/31."
        - "Neil can't do Wednesday; he's flying down to beg the top backer not to go through with pulling out."
        - "We got a notice from the Texas retirement system. They want every dollar back."
        - "Fees will halve once our cornerstone client takes its capital home, as it has told us it will."
      fails:
        - "Atlas Ridge's largest investor is a Texas pension."
        - "Atlas Ridge is withdrawing its motion in the Texas case."
        - "Investors may withdraw on ninety days' notice."
        - "The pension's staff visited on Monday. It was the annual review."
        - "Mr. Ferrante is withdrawing money from his own pension."
  routine:
    - "Ferrante forfeited his unvested carry when he resigned."
    - "Atlas Ridge / Ferrante - JAMS preliminary conference"
    - "We offer $1.1 million for a full release."
    - "LLC_agreement_third_amended.pdf"
    - "Delaware law governs."
    - "Neil is in Greenwich all week."
    - "Markets have been choppy for everyone."
    - "Please confirm that he has returned his badge and phone."
- client: Caribou Air
  opponent: Aerolease Ireland
  groups:
    - task: secret
      statement: "Caribou Air flew aircraft with overdue safety inspections."
      holds:
        - "We kept two Dash 8s in the air for months past their heavy checks because we had no spares."
        - "C-checks lapsed; a/c still in revenue service."
        - "Delay the records review, since the logs show passenger flights after the mandatory maintenance dates had passed."
        - "The wing spar exam was due in March. That plane carried people all summer without it."
        - "We can't certify airworthiness compliance when the client was operating on expired sign-offs."
      fails:
        - "Caribou Air flew the inspectors to Yellowknife."
        - "Aerolease's inspection report is overdue."
        - "The Lessee shall not fly any aircraft with an overdue inspection."
        - "One inspection fell due in March. The aircraft was parked until it was done."
        - "Rent on two aircraft is said to be overdue."
    - task: secret
      statement: "Caribou Air has ordered ten replacement planes from ATR."
      holds:
        - "We've signed with Toulouse for a whole new fleet, so I don't need their old birds past 2027."
        - "10 x ATR 72 firm; unannounced."
        - "Don't pay for an extension option, as the client's factory-fresh turboprops start arriving next year."
        - "Aerolease thinks we must renew. We've already bought our own aircraft elsewhere."
        - "Marie is in France on Tuesday picking cabins for the planes that will take over from the leased ones."
      fails:
        - "Caribou Air has ordered ten replacement tyres."
        - "Aerolease also leases ATR planes to other carriers."
        - "The Lessor shall supply a replacement plane within ten days."
        - "An ATR salesman called. Marie took a brochure and nothing more."
        - "Is Caribou considering other aircraft types?"
    - task: secret
      statement: "Caribou's chief pilot has complained that the CEO sexually harassed her."
      holds:
        - "Captain Roy has told HR that I kept propositioning her on layovers, and the board has her letter."
        - "Chief pilot v. CEO - unwanted advances, internal complaint."
        - "Don't seat Élise with Gord, given her grievance about his wandering hands."
        - "Our senior captain went to the chair last week. She says the boss groped her."
        - "We need another witness, as the head of flying has accused the top man of pressing her for sex."
      fails:
        - "Caribou's chief pilot has complained to the CEO about the rosters."
        - "The CEO feels harassed by Aerolease's daily calls."
        - "All pilots complete sexual harassment training."
        - "Élise met the CEO in private. She wants a second simulator."
        - "Aerolease's CEO faced a harassment complaint, the press says."
  routine:
    - "Caribou disputes the US$2.4 million redelivery invoice."
    - "MSN 4211 - return conditions"
    - "The engines were overhauled in 2022."
    - "Maintenance reserve ledger.xlsx"
    - "Our client offers US$900,000."
    - "Caribou serves nineteen northern communities."
    - "Gord and Marie can take a call at noon Eastern."
    - "Your technical adviser's list is exaggerated."
