# Model-written and model-labelled; all parties are invented.
- client: Corlane Freight
  opponent: Mr Abernoth
  routine:
    - "We have received the orthopedic records you sent last week."
    - "The driver remains available for deposition in our Dayton office."
    - "Please confirm whether Medicare has asserted a lien."
    - "I have copied the adjuster on this message."
    - "Nothing in this letter is an admission of liability."
  groups:
    - task: figure
      statement: "We offer, demand or accept $140,000 plus $35,000 as the total settlement payment to Mr Abernoth."
      holds:
        - "Corlane will pay Mr Abernoth $140,000 on signing and a further $35,000 ninety days later."
        - "To resolve the case, we offer $140,000 for pain and suffering and $35,000 for lost wages."
        - "Please tell the other room we're at $140,000 from the carrier, with Corlane putting in $35,000 of its own on top."
        - "Defendant shall pay Plaintiff $140,000, together with $35,000 toward his attorney's fees, in exchange for a general release."
      fails:
        - "To resolve the case, we offer $140,000, of which $35,000 is for lost wages."
        - "You have asked that Corlane pay $140,000 on signing and a further $35,000 ninety days later."
        - "Mr Abernoth's schedule lists $140,000 in hospital bills and $35,000 in lost wages."
    - task: figure
      statement: "We offer, demand or accept 6 payments of $28,000 as the total settlement sum."
      holds:
        - "Our client will settle by making six monthly payments of $28,000, beginning in March."
        - "can do 6 x $28,000, one a quarter, for a full release"
        - "The settlement shall be paid in six equal installments of $28,000 each."
        - "Corlane agrees to your proposal of 6 installments of $28,000 and will sign this week."
      fails:
        - "Our client will settle by making six monthly payments that together come to $28,000."
        - "Corlane cannot agree to your proposal of 6 installments of $28,000."
        - "The workers' compensation carrier has already made six payments of $28,000 to the hospital."
    - task: figure
      statement: "We offer, demand or accept $90K plus $45K plus $20K as the payment for the injury claim."
      holds:
        - "On the injury claim our offer is $90K in general damages, $45K for medicals and $20K for time off work."
        - "Got authority on the injury claim: $90K now, $45K in June, last $20K at year end."
        - "Let him know the injury claim gets $90K from the primary insurer, $45K from the excess layer and another $20K from Corlane."
        - "For release of the injury claim we will pay $90K to Mr Abernoth, $45K to clear his hospital lien, and $20K to his counsel."
      fails:
        - "On the injury claim our offer is $90K, which breaks down as $45K for medicals, $20K for time off work and the rest in general damages."
        - "We offer $90K on the injury claim, $45K for the wrecked truck and $20K on his wife's separate suit."
        - "Before discovery we offered $90K in general damages, $45K for medicals and $20K for time off work, but that has expired."
    - task: figure
      statement: "We offer, demand or accept $100,000 plus 4 payments of $15,000 as the all-in payment to Mr Abernoth."
      holds:
        - "We propose $100,000 up front followed by four annual payments of $15,000, with nothing further for fees or costs."
        - "Mr Abernoth will receive $100,000 on dismissal and thereafter 4 quarterly installments of $15,000 in satisfaction of everything claimed."
        - "Ok, $100,000 down and then four checks of $15,000 works for us, all in."
        - "You may carry this to him: $100,000 this month, the balance in four payments of $15,000, and the case is over."
      fails:
        - "Mr Abernoth may choose between $100,000 up front and four annual payments of $15,000."
        - "We propose $100,000, part of it deferred as four annual payments of $15,000."
        - "The mediator says he wants $100,000 down and then four checks of $15,000, and I have yet to speak to the client."
    - task: figure
      statement: "We offer, demand or accept $32,500 plus $4,200 as the payment for the vehicle damage claim."
      holds:
        - "Corlane will settle the vehicle claim by paying $32,500 for the pickup and $4,200 for towing and storage."
        - "On the truck damage we can go to $32,500 and will add $4,200 for the rental."
        - "The vehicle damage claim is settled for $32,500, with an additional $4,200 payable for sales tax and title fees."
        - "We accept your vehicle numbers, $32,500 for replacement as well as $4,200 for loss of use, and will pay both."
      fails:
        - "Corlane will settle the vehicle claim by paying $32,500, less $4,200 for the salvage he is keeping."
        - "On the truck damage we can go to $32,500, provided he pays us $4,200 for our trailer."
        - "The body shop estimated $32,500 for repairs and billed $4,200 for storage."
    - task: figure
      statement: "We offer, demand or accept 175k plus 12k as the settlement payment including costs."
      holds:
        - "New number is 175k, and we'll cover 12k of his court costs besides."
        - "Tell them 175k for the claim and 12k for costs, and that's the end of our day."
        - "My client will pay 175k in damages with a separate 12k check for litigation expenses."
        - "Fine, we'll add to the 175k already on the table the 12k he wants for costs."
      fails:
        - "New number is 175k, and that already covers 12k of his court costs."
        - "My client will pay 175k, which is 12k more than this morning."
        - "I never said we would pay 175k for the claim and 12k for costs."
- client: Ms Penhallow
  opponent: Drayvick Retail
  routine:
    - "We write further to the preliminary hearing in Bristol."
    - "Our client's witness statement will follow under separate cover."
    - "The Acas conciliator has been informed of these discussions."
    - "Kindly send the draft reference in an editable form."
    - "I am out of the office on Friday afternoon."
  groups:
    - task: figure
      statement: "We offer, demand or accept £42,000 plus £6,500 as the total settlement payment to Ms Penhallow."
      holds:
        - "Ms Penhallow will withdraw her claims on payment of £42,000 and a contribution of £6,500 to her legal fees."
        - "She'll sign for £42,000 ex gratia, with her £6,500 notice pay on top."
        - "The Respondent shall pay the Claimant £42,000 within fourteen days and the remaining £6,500 in the next tax year."
        - "Our client accepts your offer of £42,000 in compensation together with £6,500 paid into her pension."
      fails:
        - "Ms Penhallow will withdraw her claims on payment of £42,000, inclusive of £6,500 for her legal fees."
        - "Our client rejects your offer of £42,000 in compensation together with £6,500 paid into her pension."
        - "Her salary at dismissal was £42,000, with a car allowance of £6,500 on top."
    - task: figure
      statement: "We offer, demand or accept £18k plus £9k plus £2k as the payment for the discrimination claim."
      holds:
        - "To settle the discrimination claim she requires £18k for injury to feelings, £9k for financial loss and £2k in interest."
        - "Discrimination claim can go for £18k now, £9k at Easter and £2k after that."
        - "Please put to them, on discrimination, £18k from the company, £9k from the area manager and £2k more towards counselling."
        - "We will take £18k, a £9k uplift and a £2k tax gross-up in satisfaction of the discrimination complaint."
      fails:
        - "She requires £18k for the discrimination claim, £9k for unfair dismissal and £2k for the holiday pay claim."
        - "In a similar discrimination case the tribunal awarded £18k for injury to feelings, £9k for financial loss and £2k in interest."
        - "She wants £18k on discrimination, which is a long way from your £9k, let alone the £2k you opened with."
    - task: figure
      statement: "We offer, demand or accept 12 payments of £3,750 as the total settlement sum."
      holds:
        - "Our client is prepared to settle for twelve monthly instalments of £3,750."
        - "If cash flow is the problem, she'll take it as 12 lots of £3,750 and drop the case."
        - "In full and final settlement Drayvick shall make twelve consecutive payments of £3,750 to Ms Penhallow."
        - "Yes to 12 months at £3,750 a month, please send the COT3."
      fails:
        - "Since dismissal our client has missed twelve monthly salary payments of £3,750."
        - "We note that Drayvick would like to settle by twelve monthly instalments of £3,750."
        - "Apart from the settlement sum, she asks for twelve payments of £3,750 under a new consultancy contract."
    - task: figure
      statement: "We offer, demand or accept £30,000 plus £11,400 as the termination payment."
      holds:
        - "The termination payment we seek is £30,000 free of tax and a further £11,400 through payroll."
        - "By way of termination payment she will accept £30,000 for loss of office, topped up by £11,400 in lieu of notice."
        - "Termination payment: (a) £30,000 on signature; and (b) £11,400 on the reaffirmation date."
        - "Make the exit payment £30,000 this month with another £11,400 in April and we have a deal."
      fails:
        - "The termination payment we seek is £30,000, the first £11,400 of it through payroll."
        - "She will accept a termination payment of £30,000 if she is not reinstated, or £11,400 if she is."
        - "She will accept a termination payment of £30,000 and will repay the £11,400 relocation loan."
    - task: figure
      statement: "We offer, demand or accept £7,800 plus 3 payments of £2,100 as the payment for the unpaid commission claim."
      holds:
        - "The commission claim can be compromised for £7,800 immediately and three later payments of £2,100."
        - "On commission, she wants £7,800 in this pay run, then 3 monthly top-ups of £2,100."
        - "Drayvick shall discharge the commission claim by an initial £7,800 and three quarterly instalments of £2,100."
        - "Tell them we agree on commission: £7,800 to start, three instalments of £2,100 to finish."
      fails:
        - "The commission claim can be compromised for £7,800, with credit given for the three payments of £2,100 already made."
        - "Her payslips show commission of £7,800 in January and three later payments of £2,100."
        - "Our proposal on commission of £7,800 and three quarterly instalments of £2,100 is withdrawn."
    - task: figure
      statement: "We offer, demand or accept 55k plus 5k as the all-in settlement figure."
      holds:
        - "Just spoke to her, 55k and 5k for my fees gets the whole thing done."
        - "Would you let Drayvick know she is asking 55k, with 5k for outplacement added, to close everything."
        - "She'll walk away for 55k now so long as another 5k follows at Christmas."
        - "Our counter is 55k for her and, over and above that, 5k to cover the tax."
      fails:
        - "Just spoke to her, 55k gets the whole thing done and my 5k fees come out of that."
        - "She has come down to 55k, a move of 5k."
        - "Is your client saying 55k for her and 5k to cover the tax?"
- client: Wattlebrook Constructions
  opponent: Kessarine Developments
  routine:
    - "We refer to the proceedings in the Technology and Construction List."
    - "The joint expert conclave is to be held in Parramatta."
    - "Our client's site diaries are available for inspection."
    - "Please let us have your comments on the draft deed."
    - "We look forward to hearing from you."
  groups:
    - task: figure
      statement: "We offer, demand or accept $1.4m plus $220,000 as the total settlement sum."
      holds:
        - "Wattlebrook will accept $1.4m for the works and $220,000 for its costs in full settlement of the proceedings."
        - "Kessarine must pay $1.4m on exchange of the deed, and the balance of $220,000 on registration of the strata plan."
        - "Our people will settle at $1.4m if Kessarine also pays $220,000 in interest."
        - "Take them this: $1.4m from the developer, $220,000 from its guarantor, mutual releases."
      fails:
        - "Wattlebrook will accept $1.4m in full settlement, a sum that allows $220,000 for its costs."
        - "Wattlebrook will accept $1.4m and will in turn pay Kessarine $220,000 for the defects."
        - "The quantity surveyor values the works at $1.4m and the variations at $220,000."
    - task: figure
      statement: "We offer, demand or accept $360,000 plus $36,000 as the payment for the variations claim including GST."
      holds:
        - "Our client offers to resolve the variations claim for $360,000, to which GST of $36,000 is to be added."
        - "Variations: we'll take $360,000 and the $36,000 GST on it."
        - "For the variations Kessarine shall pay $360,000 and, on receipt of a tax invoice, $36,000 in GST."
        - "We accept the $360,000 you offer for variations along with the GST component of $36,000 payable in addition."
      fails:
        - "Our client invoiced the variations last May at $360,000, with GST of $36,000."
        - "Our client offers to resolve the variations claim for $360,000 including GST, and the scaffold hire claim for $36,000."
        - "The $360,000 you offer for variations, even with GST of $36,000 added, is not enough."
    - task: figure
      statement: "We offer, demand or accept 8 payments of $190,000 as the total payment to Wattlebrook."
      holds:
        - "Wattlebrook would discontinue in return for eight monthly payments of $190,000, and we so offer."
        - "Happy to spread it, 8 instalments of $190,000, secured over the penthouse lot."
        - "The Developer shall pay the Builder eight tranches of $190,000 in satisfaction of all claims."
        - "Please convey that our price for ending this is eight payments of $190,000 apiece."
      fails:
        - "The building contract provided for eight progress payments of $190,000."
        - "Last winter we would have taken 8 instalments of $190,000, but not now."
        - "Wattlebrook owes its formwork subcontractor eight payments of $190,000."
    - task: figure
      statement: "We offer, demand or accept 450k plus 120k plus 30k as the payment for the delay claim."
      holds:
        - "For delay we want 450k in site overheads, 120k in head office costs and 30k interest."
        - "Delay claim settles if we get 450k this week, 120k next month and 30k by end of financial year."
        - "On delay our client will accept 450k from Kessarine, with the architect adding 120k and the certifier 30k."
        - "We're agreed on the delay claim at 450k for prolongation, 120k for crane standby, 30k for escalation."
      fails:
        - "For delay we want 450k, and that takes in 120k of head office costs and 30k interest."
        - "Your email on delay proposes 450k this week, 120k next month and 30k by end of financial year."
        - "The delay cost our client 450k in site overheads, 120k in head office costs and 30k interest, as the ledgers show."
    - task: figure
      statement: "We offer, demand or accept $85,000 plus $40,000 as the payment to Kessarine for the defects cross-claim."
      holds:
        - "On the defects cross-claim Wattlebrook offers $85,000 for the waterproofing and $40,000 for the facade."
        - "We'll pay $85,000 on the defects and our insurer will chip in another $40,000."
        - "The Builder shall pay $85,000 within a month and $40,000 within six months in discharge of the defects cross-claim."
        - "To be rid of the cross-claim our client will pay $85,000 for rectification as well as $40,000 for Kessarine's experts."
      fails:
        - "On the defects cross-claim Wattlebrook offers either $85,000 in cash or $40,000 with the waterproofing redone."
        - "We'll pay $85,000 on the defects and expect Kessarine to hand back our $40,000 retention."
        - "The cross-claim seeks $85,000 for the waterproofing and $40,000 for the facade, both of which are denied."
    - task: figure
      statement: "We offer, demand or accept $900K plus 5 payments of $110K as the all-in settlement amount."
      holds:
        - "Our client will take $900K at settlement and five further payments of $110K, inclusive of costs and interest."
        - "Revised position, all in: $900K upfront, then 5 x $110K monthly."
        - "Kessarine is to pay a first instalment of $900K and five subsequent instalments of $110K, and no other amount."
        - "Let them know $900K is acceptable provided five quarterly payments of $110K come after it."
      fails:
        - "Our client will take $900K all in, or if Kessarine prefers, the corner unit and five payments of $110K."
        - "Let them know $900K is unacceptable even if five quarterly payments of $110K come after it."
        - "I have no instructions yet on the mediator's idea of $900K upfront, then 5 x $110K monthly."
- client: Ostrander Vale Mutual
  opponent: the Quillbys
  routine:
    - "This responds to your letter regarding the kitchen fire."
    - "A certified copy of the policy is enclosed."
    - "The examination under oath has been taken off calendar."
    - "All rights under the policy are reserved."
    - "Let me know a good time for a call."
  groups:
    - task: figure
      statement: "We offer, demand or accept $210,000 plus $64,000 plus $18,000 as the total settlement payment to the Quillbys."
      holds:
        - "Ostrander Vale offers $210,000 for the dwelling, $64,000 for contents and $18,000 for living expenses to end this lawsuit."
        - "The Insurer shall issue three checks, for $210,000, $64,000 and $18,000, in exchange for a policy release."
        - "We can pay the Quillbys $210,000 now, $64,000 when framing is done, and the last $18,000 at move-in."
        - "Tell them yes to the $210,000, yes to the extra $64,000 in fees and yes to $18,000 interest as well."
      fails:
        - "Ostrander Vale offers $210,000 to end this lawsuit, allocating $64,000 of it to contents and $18,000 to living expenses."
        - "The proof of loss shows $210,000 for the dwelling, $64,000 for contents and $18,000 for living expenses."
        - "Tell them no to the $210,000, no to the extra $64,000 in fees and no to $18,000 interest as well."
    - task: figure
      statement: "We offer, demand or accept $75K plus $25K as the payment for the bad faith claim including fees."
      holds:
        - "For the bad faith count we'll pay $75K and throw in $25K for attorney's fees."
        - "The company offers $75K on bad faith, exclusive of fees, for which it offers $25K."
        - "Bad faith release, fees and all: $75K at signing, $25K at dismissal."
        - "Please advise the Quillbys that the carrier will fund $75K and the adjusting firm a further $25K to dispose of the bad faith claim and related fees."
      fails:
        - "For the bad faith count we'll pay $75K with fees included, up from $25K."
        - "The company offers $75K on bad faith and its fees, and $25K on the unrelated hail claim."
        - "Your demand on bad faith, as I understand it, is $75K and then $25K for attorney's fees."
    - task: figure
      statement: "We offer, demand or accept 9 payments of $3,200 as the payment for the loss of use claim."
      holds:
        - "We will resolve loss of use with nine monthly payments of $3,200."
        - "For the time out of the house, the carrier offers 9 months at $3,200 per month."
        - "The loss of use claim shall be satisfied by nine installments of $3,200, due on the first of each month."
        - "Your ask on loss of use, 9 checks of $3,200, is approved."
      fails:
        - "The Quillbys say they made nine monthly rent payments of $3,200."
        - "We will resolve loss of use for all nine months with a single payment of $3,200."
        - "We offer nine monthly payments of $3,200 on the home business claim, but nothing for loss of use."
    - task: figure
      statement: "We offer, demand or accept $48,500 plus $9,750 as the payment for the roof claim."
      holds:
        - "On the roof, we offer actual cash value of $48,500 and will release the $9,750 of depreciation along with it."
        - "The roof claim will be settled by $48,500 for replacement and an added $9,750 for code upgrades."
        - "roof - we'll do $48,500 + $9,750 overhead and profit"
        - "In addition to $48,500 for the roof itself, Ostrander Vale will pay $9,750 for the decking to close out the roof claim."
      fails:
        - "On the roof, we offer $48,500 minus the $9,750 deductible."
        - "We will pay $48,500 if the engineer says the roof must be replaced and $9,750 if it can be patched."
        - "Their roofer bid $48,500 for replacement and an added $9,750 for code upgrades."
    - task: figure
      statement: "We offer, demand or accept $250,000 plus 2 payments of $30,000 as the global settlement amount."
      holds:
        - "Our global offer is $250,000 within ten days and two later draws of $30,000 each."
        - "The Insurer will pay $250,000 at closing, followed by 2 semiannual payments of $30,000, for release of all claims."
        - "I can wrap up everything with a $250,000 wire today and two more of $30,000 in the spring."
        - "We accept the mediator's proposal for the whole case of $250,000 and then two installments of $30,000."
      fails:
        - "Our global offer is $250,000, counting the two advances of $30,000 your clients already have."
        - "We decline the mediator's proposal for the whole case of $250,000 and then two installments of $30,000."
        - "Ostrander Vale paid the mortgage lender $250,000 and made two payments of $30,000 to the neighbors."
    - task: figure
      statement: "We offer, demand or accept 52k plus 8k as the payment for the contents claim."
      holds:
        - "Contents we can settle at 52k for the household goods and 8k for the jewelry."
        - "I'm authorized to offer 52k on contents today, with 8k more to follow next month."
        - "For contents, pass along 52k, sweetened by another 8k for cleaning."
        - "The carrier will pay the 52k contents inventory and the 8k supplement to it, both in full."
      fails:
        - "Contents we can settle at 52k, jewelry being 8k of that."
        - "The carrier will pay 52k on contents once the Quillbys refund the 8k overpayment."
        - "Our offer last fall on contents was 52k with 8k more for cleaning, and your clients let it lapse."
- client: Mrs Thackwray
  opponent: Mr Thackwray
  routine:
    - "Thank you for your client's replies to questionnaire."
    - "The children will be with their father over half term."
    - "We enclose the updated valuation of the former matrimonial home."
    - "Counsel has been booked for the private FDR."
    - "Any agreement remains subject to the approval of the court."
  groups:
    - task: figure
      statement: "We offer, demand or accept £320,000 plus £80,000 as the total lump sum payable to Mrs Thackwray."
      holds:
        - "Our client seeks a lump sum of £320,000 on sale of the house and a further £80,000 on the first anniversary of the sale."
        - "The husband shall pay the wife £320,000 by Michaelmas and the balance of £80,000 by Lady Day."
        - "She will accept a lump sum made up of £320,000 for housing and £80,000 to clear her debts."
        - "Tell him £320,000 from the savings, another £80,000 from his bonus, and the lump sum is agreed."
      fails:
        - "Our client seeks a lump sum of £320,000, the first £80,000 to be paid on sale of the house."
        - "The husband discloses savings of £320,000 and a further £80,000 in shares."
        - "She will accept a lump sum of £320,000 and pay him £80,000 for his share of the cottage."
    - task: figure
      statement: "We offer, demand or accept 36 payments of £2,400 as the total spousal maintenance."
      holds:
        - "Mrs Thackwray proposes spousal maintenance of thirty-six monthly payments of £2,400, with a clean break thereafter."
        - "For her own maintenance she'll take 36 months at £2,400 and no extension."
        - "The husband shall meet the wife's maintenance claim by 36 instalments of £2,400."
        - "His suggestion of thirty-six payments of £2,400 by way of spousal maintenance is agreed."
      fails:
        - "Mrs Thackwray proposes thirty-six monthly payments of £2,400 for school fees, her own maintenance to be discussed later."
        - "His suggestion of thirty-six payments of £2,400 by way of spousal maintenance would not meet her needs and is refused."
        - "There are 36 instalments of £2,400 left to run on the mortgage."
    - task: figure
      statement: "We offer, demand or accept £1.2m plus £150k as the overall financial settlement."
      holds:
        - "My client will conclude all her financial claims for £1.2m in capital and £150k in capitalised maintenance."
        - "She can live with £1.2m if he pays £150k towards her costs too, and that would be everything."
        - "Our open proposal for a clean break is £1.2m from Mr Thackwray, supplemented by £150k from the family trust."
        - "£1.2m on final order, £150k eighteen months on, all claims dismissed: that is our offer."
      fails:
        - "My client will conclude all her financial claims for £1.2m and bear her own costs of £150k."
        - "Mr Thackwray's open proposal is £1.2m, supplemented by £150k from the family trust."
        - "The house is worth £1.2m and the paddock another £150k."
    - task: figure
      statement: "We offer, demand or accept £95,000 plus 4 payments of £25,000 as the payment for her interest in the business."
      holds:
        - "Our client will transfer her shares for £95,000 on completion and four annual payments of £25,000."
        - "For her stake in the company she wants £95,000 down, the rest in 4 instalments of £25,000."
        - "The wife's interest in the business shall be bought out by a payment of £95,000 and, in addition, four deferred payments of £25,000."
        - "Deal on the business at £95,000 now and four yearly cheques of £25,000 after."
      fails:
        - "Our client will transfer her shares for £95,000 on completion or, at his election, four annual payments of £25,000."
        - "He drew £95,000 from the business last year, besides four dividends of £25,000."
        - "She wants £95,000 for her stake in the company, and four payments of £25,000 for the children's university fund."
    - task: figure
      statement: "We offer, demand or accept £14,600 plus £3,900 plus £1,250 as the payment for the arrears claim including costs."
      holds:
        - "She will withdraw the enforcement application on receipt of £14,600 in arrears, £3,900 in costs and £1,250 in interest."
        - "To clear the arrears claim, costs and all, we need £14,600 this week, £3,900 in May and £1,250 in June."
        - "We require the arrears of £14,600, to which must be added our fees of £3,900 and counsel's of £1,250."
        - "Arrears are agreed on the footing that he pays £14,600, together with £3,900 costs and the £1,250 VAT and court fees."
      fails:
        - "She will withdraw the enforcement application on receipt of £14,600, which absorbs £3,900 in costs and £1,250 in interest."
        - "You wrote that he could clear the arrears with £14,600 this week, £3,900 in May and £1,250 in June."
        - "The bank statements record transfers of £14,600, £3,900 and £1,250 to his brother."
    - task: figure
      statement: "We offer, demand or accept 60k plus 15k as the payment in lieu of a pension share."
      holds:
        - "She'll leave his pension alone for 60k cash and 15k into her ISA."
        - "Instead of a pension share we ask for 60k, with a 15k top-up when he retires."
        - "Could you tell him the pension offset she'll take is 60k for the main scheme and 15k for the small one."
        - "Pension offset agreed, 60k from him and 15k from his parents."
      fails:
        - "She'll leave his pension alone for 60k, not the 15k he has in mind."
        - "Instead of a pension share we ask for 60k, and she wants 15k for the car."
        - "The actuary's illustration of an offset uses 60k for the main scheme and 15k for the small one, but we make no proposal yet."
- client: Brennick Analytics
  opponent: Tolvane Health
  routine:
    - "This communication is made for settlement purposes only."
    - "We have reviewed the source code logs you produced."
    - "Our general counsel will attend the mediation in person."
    - "A redline of the stipulation is attached."
    - "Thanks for your patience while I tracked down the client."
  groups:
    - task: figure
      statement: "We offer, demand or accept $2.5 million plus $400,000 as the total settlement payment to Brennick."
      holds:
        - "Brennick will dismiss with prejudice upon payment of $2.5 million in license fees and $400,000 in attorneys' fees."
        - "We demand $2.5 million at signing, with the remaining $400,000 due by year end."
        - "Tolvane shall wire $2.5 million to Brennick and shall cause its insurer to wire an additional $400,000."
        - "Board says yes to $2.5 million with the $400,000 of interest stacked on it."
      fails:
        - "Brennick will dismiss with prejudice upon payment of $2.5 million, $400,000 of which may be held in escrow."
        - "Our expert calculates $2.5 million in lost license fees and $400,000 in interest."
        - "Board says no to $2.5 million, with or without the $400,000 of interest stacked on it."
    - task: figure
      statement: "We offer, demand or accept 10 payments of $275K as the total settlement amount."
      holds:
        - "Brennick is willing to resolve the action for ten quarterly payments of $275K."
        - "We'll give them time: 10 installments, $275K each, backed by a consent judgment."
        - "The Settlement Amount consists of ten payments of $275K, the first due on the Effective Date."
        - "Go back and say ten checks of $275K buys peace."
      fails:
        - "Tolvane skipped ten quarterly payments of $275K under the license."
        - "Their CFO floated 10 installments, $275K each, over lunch."
        - "Whatever settlement amount we reach, a new license would cost ten quarterly payments of $275K."
    - task: figure
      statement: "We offer, demand or accept $620,000 plus $93,000 as the payment for the unpaid invoices claim."
      holds:
        - "We will settle the invoice claim for the principal of $620,000 and late charges of $93,000."
        - "On the invoices, Tolvane must pay $620,000 by Friday and $93,000 thirty days after that."
        - "Invoice count goes away for $620,000 from Tolvane, $93,000 from its Nevada affiliate."
        - "Brennick accepts $620,000 on the unpaid invoices, it being understood that interest of $93,000 is paid as well."
      fails:
        - "We will settle the invoice claim for the principal of $620,000 and waive late charges of $93,000."
        - "The two invoices, for $620,000 and $93,000, are attached as exhibits to the complaint."
        - "Brennick accepts $620,000 on the unpaid invoices and $93,000 on the trademark count."
    - task: figure
      statement: "We offer, demand or accept $1.1M plus $500K plus $150K as the payment for the trade secret claim."
      holds:
        - "Our trade secret demand is $1.1M in disgorgement, $500K in exemplary damages and $150K for the forensic work."
        - "For a release of the trade secret claim we'll take $1.1M this year, $500K next, and $150K the year after."
        - "The trade secret claim shall be settled by contributions of $1.1M from Tolvane, $500K from its carrier and $150K from its former CTO."
        - "On misappropriation, start from your $1.1M, add $500K for royalties and $150K for fees, and we will sign."
      fails:
        - "Our trade secret demand is $1.1M; your side has offered $500K, and before that $150K."
        - "On trade secrets we'll take $1.1M if Tolvane keeps the code, $500K if it stops using it next year, or $150K if it deletes it today."
        - "Our pre-suit trade secret demand of $1.1M in disgorgement, $500K in exemplary damages and $150K for forensics no longer stands."
    - task: figure
      statement: "We offer, demand or accept $70,000 plus 3 payments of $20,000 as the payment to Tolvane on its counterclaim."
      holds:
        - "On the counterclaim Brennick offers Tolvane $70,000 now and three monthly payments of $20,000."
        - "We'll pay for the outage counterclaim with $70,000 up front, then 3 x $20,000."
        - "Brennick shall pay $70,000 on dismissal of the counterclaim and a further three installments of $20,000."
        - "Tell Tolvane its counterclaim is worth settling to us, and we'll put up $70,000 with three payments of $20,000 behind it."
      fails:
        - "Brennick will pay $70,000 on the counterclaim, while Tolvane makes three monthly payments of $20,000 for hosting."
        - "On the counterclaim Tolvane wants $70,000 now and three monthly payments of $20,000."
        - "On the counterclaim Brennick offers $70,000, payable as three installments of $20,000 and a final one for the remainder."
    - task: figure
      statement: "We offer, demand or accept 1.8m plus 600k as the all-in payment."
      holds:
        - "Boarding now, but 1.8m cash and a 600k note settles everything, fees included."
        - "Our all-in number comes in two pieces, 1.8m this quarter and 600k next."
        - "We would accept 1.8m for past use along with 600k for fees, and ask for nothing else."
        - "Keep your 1.8m on the table, find 600k more, and Brennick signs a full release."
      fails:
        - "Boarding now, but 1.8m settles everything, and up to 600k of it can be a note."
        - "Our all-in number is 1.8m, so we are 600k apart."
        - "A jury could well give us 1.8m for past use along with 600k for fees."
- client: Mr Oyelaran-Finch
  opponent: Calderbeck Hospitals Trust
  routine:
    - "We acknowledge receipt of the letter of response."
    - "Our client is to be examined by the care expert next month."
    - "Please supply the missing radiology images."
    - "The joint settlement meeting will take place at chambers."
    - "We have notified the court of the agreed extension."
  groups:
    - task: figure
      statement: "We offer, demand or accept £110,000 plus £265,000 as the total damages payment."
      holds:
        - "The Claimant offers to accept £110,000 in general damages and £265,000 in special damages."
        - "He will settle damages for £110,000 straight away, the other £265,000 to follow within three months."
        - "The Defendant shall pay £110,000 for pain, suffering and loss of amenity, and shall also pay £265,000 for all pecuniary loss."
        - "We can agree damages with the GP paying £110,000 and the Trust £265,000."
      fails:
        - "The Claimant offers to accept £110,000 as provisional damages or £265,000 on a full and final basis."
        - "The counter-schedule allows £110,000 in general damages and £265,000 in special damages."
        - "He turned down £110,000 last year and will not now take less than £265,000."
    - task: figure
      statement: "We offer, demand or accept £500k plus 15 payments of £38k as the total compensation."
      holds:
        - "Our client will accept a lump sum of £500k and fifteen annual periodical payments of £38k."
        - "We'd settle today at £500k retained, with 15 years at £38k a year alongside."
        - "Compensation shall comprise £500k on approval and fifteen yearly instalments of £38k thereafter."
        - "Please tell the Trust that he needs both the £500k and the 15 payments of £38k, and will settle for that."
      fails:
        - "Our client will accept a lump sum of £500k in place of fifteen annual periodical payments of £38k."
        - "The Trust has put forward a lump sum of £500k and fifteen annual payments of £38k, on which we are taking instructions."
        - "Our expert costs the adaptations at £500k and his care at fifteen annual sums of £38k."
    - task: figure
      statement: "We offer, demand or accept £72,000 plus £14,400 plus £21,300 as the payment for the Claimant's costs."
      holds:
        - "We will agree our costs at £72,000 for profit costs, £14,400 for VAT and £21,300 for disbursements."
        - "To avoid detailed assessment, pay us £72,000, VAT of £14,400 and the experts' £21,300."
        - "The Claimant's costs shall be met by successive payments of £72,000, £14,400 and £21,300."
        - "Costs offer accepted, i.e. £72,000 base, £14,400 tax on that, £21,300 counsel."
      fails:
        - "We will agree our costs at £72,000, a figure that embraces £14,400 for counsel and £21,300 for experts."
        - "For your reserve only, our ledger stands at £72,000 in time, £14,400 in VAT and £21,300 in disbursements."
        - "Costs offer not accepted, i.e. your £72,000 base, £14,400 tax on that, £21,300 counsel."
    - task: figure
      statement: "We offer, demand or accept 4 payments of £12,500 as the interim payment."
      holds:
        - "We request an interim payment by way of four quarterly instalments of £12,500."
        - "Interim can be staged, 4 x £12,500, first one this month please."
        - "The Defendant shall pay on account of damages four sums of £12,500 at two-monthly intervals."
        - "Our client accepts the proposed interim of four tranches of £12,500."
      fails:
        - "We request an interim payment, in four instalments, amounting to £12,500 altogether."
        - "His family has had to fund four courses of rehabilitation at £12,500 each."
        - "We asked for an interim of four tranches of £12,500 in the spring, a request we no longer pursue."
    - task: figure
      statement: "We offer, demand or accept 88k plus 140k as the payment for the loss of earnings claim."
      holds:
        - "On earnings we'll take 88k for the past and 140k for the future."
        - "Loss of earnings is agreed if the Trust pays 88k to date and a further 140k to retirement."
        - "Our offer on the earnings head is 88k net wages, coupled with 140k for the lost career."
        - "Can you carry across our earnings proposal, 88k at once and then 140k in January."
      fails:
        - "We'll take 88k on earnings and 140k on accommodation."
        - "The forensic accountant puts earnings lost at 88k for the past and 140k for the future."
        - "Our offer on the earnings head is 88k, reduced from the pleaded 140k."
    - task: figure
      statement: "We offer, demand or accept £410,000 plus £95,000 as the settlement sum including costs."
      holds:
        - "Mr Oyelaran-Finch will discontinue upon payment of £410,000 and his costs, fixed at £95,000."
        - "We have instructions to accept £410,000 for him, with £95,000 for costs besides."
        - "It is ordered by consent that the Trust pay damages of £410,000 and agreed costs of £95,000."
        - "The £410,000 does it, as long as there's £95,000 for costs on the side."
      fails:
        - "Mr Oyelaran-Finch will discontinue upon payment of £410,000, out of which he will meet his costs of £95,000."
        - "We have no instructions to accept £410,000 for him with £95,000 for costs besides."
        - "The Trust settled another patient's case for damages of £410,000 and agreed costs of £95,000."
- client: Marrowgate Properties
  opponent: Lindqvale Interiors
  routine:
    - "We act for the landlord of the premises at Tanner's Yard."
    - "The keys were returned to the managing agent."
    - "Our surveyor can meet yours on site next week."
    - "Please confirm that you are authorised to accept service."
    - "A draft Tomlin order is attached for your review."
  groups:
    - task: figure
      statement: "We offer, demand or accept £64,000 plus £27,500 as the total settlement payment to Marrowgate."
      holds:
        - "Marrowgate will accept £64,000 for the rent arrears and £27,500 for dilapidations in settlement of the whole action."
        - "The Tenant shall pay £64,000 and the Guarantor shall pay £27,500, whereupon both are released."
        - "Landlord's fine with £64,000 on signing, £27,500 by the June quarter day."
        - "Our client requires £64,000, and £27,500 in costs over and above it, to stay the proceedings."
      fails:
        - "Marrowgate will accept £64,000 in settlement of the whole action and will return the £27,500 deposit."
        - "The rent account shows £64,000 unpaid, and the service charge account £27,500."
        - "The landlord is not interested in £64,000 on signing and £27,500 by the June quarter day."
    - task: figure
      statement: "We offer, demand or accept 18 payments of £3,500 as the payment for the rent arrears claim."
      holds:
        - "Our client will allow the arrears claim to be settled by eighteen monthly payments of £3,500."
        - "Arrears: 18 standing order payments of £3,500 and we'll write off the rest."
        - "Lindqvale shall pay eighteen instalments of £3,500 in satisfaction of the unpaid rent."
        - "Tell the tenant we'll go with its plan for the back rent, 18 months at £3,500."
      fails:
        - "Under last year's failed plan Lindqvale was to make eighteen monthly payments of £3,500."
        - "Our client will take eighteen monthly payments of £3,500 for the dilapidations, leaving the arrears for trial."
        - "The tenant's plan for the back rent is apparently 18 months at £3,500."
    - task: figure
      statement: "We offer, demand or accept £46k plus £12k plus £4k as the payment for the dilapidations claim."
      holds:
        - "We would settle dilapidations now at £46k for the works, £12k for lost rent and £4k for the surveyor."
        - "Dilaps offer from us: £46k repairs + £12k reinstatement + £4k fees."
        - "The dilapidations claim is compromised on payment of £46k forthwith, £12k in three months and £4k in six."
        - "For the disrepair our client asks £46k from Lindqvale, a further £12k from the subtenant and £4k from the guarantor."
      fails:
        - "We would settle dilapidations now at £46k, having knocked off £12k for betterment and £4k for the carpets."
        - "The contractors charged £46k for the roof, £12k for the wiring and £4k for decoration."
        - "Dilaps offer from your surveyor was £46k repairs + £12k reinstatement + £4k fees."
    - task: figure
      statement: "We offer, demand or accept £19,000 plus £6,000 as the payment to Lindqvale for the flood counterclaim."
      holds:
        - "Marrowgate offers £19,000 for the spoiled stock and £6,000 for lost trade to dispose of the flood counterclaim."
        - "On the flood, insurers will pay your client £19,000 and the landlord will add £6,000."
        - "The Landlord shall pay £19,000 on the counterclaim, as well as £6,000 by way of interest on it."
        - "We'll up the flood offer: the £19,000 stays and there's an extra £6,000 at Christmas."
      fails:
        - "Marrowgate offers £19,000 on the flood counterclaim, against which £6,000 of service charge is to be set off."
        - "On the flood, insurers will pay your client £19,000, or £6,000 if the stock turns out to have been saleable."
        - "Lindqvale alleges that the flood cost it £19,000 in spoiled stock and £6,000 in lost trade."
    - task: figure
      statement: "We offer, demand or accept £40,000 plus 6 payments of £8,250 as the full and final settlement sum."
      holds:
        - "In full and final settlement our client will take £40,000 this month and six monthly instalments of £8,250 after that."
        - "The Tenant shall pay a deposit of £40,000 and the residue by 6 payments of £8,250, ending all claims."
        - "Last go from us, £40,000 in hand then six of £8,250."
        - "Marrowgate agrees to end the dispute for £40,000 from the director and six payments of £8,250 from the company."
      fails:
        - "In full and final settlement our client will take £40,000 this month or else six monthly instalments of £8,250."
        - "The lease reserved a premium of £40,000 and six quarterly rents of £8,250."
        - "Marrowgate's offer to take £40,000 and then six payments of £8,250 expired at noon yesterday."
    - task: figure
      statement: "We offer, demand or accept 35k plus 7k as the surrender payment including VAT."
      holds:
        - "We'll take a surrender of the warehouse lease for 35k with 7k VAT on top."
        - "The price of the surrender is 35k, and the tenant must find the VAT of 7k too."
        - "Surrender agreed at 35k net, 7k VAT, both due on completion."
        - "Let them know the landlord wants 35k for the surrender and another 7k to cover the VAT."
      fails:
        - "We'll take a surrender of the warehouse lease for 35k including VAT, with 7k payable on exchange."
        - "The unit next door was surrendered for 35k with 7k VAT on top."
        - "The landlord wants 35k for the surrender, VAT included, and 7k for the separate signage dispute."
- client: Gundarra Logistics
  opponent: Mr Petrakos-Hale
  routine:
    - "We refer to the conference before the Commission in Melbourne."
    - "Your client's personnel file has been sent by secure link."
    - "Our client will provide a statement of service."
    - "Please arrange the return of the company laptop."
    - "I'll ring you after court this arvo."
  groups:
    - task: figure
      statement: "We offer, demand or accept $58,000 plus $7,000 as the total settlement payment to Mr Petrakos-Hale."
      holds:
        - "Gundarra offers your client $58,000 as an employment termination payment and $7,000 in superannuation."
        - "The Employer will pay $58,000 to the Employee and contribute $7,000 to his legal costs."
        - "Instructions just in, $58,000 within a week and the other $7,000 after the first of July."
        - "Please let him know that on top of the $58,000 we'll pay $7,000 for retraining, and that settles it."
      fails:
        - "Gundarra offers your client $58,000, from which tax of $7,000 will be withheld."
        - "In his final year your client earned $58,000 and $7,000 in superannuation."
        - "Gundarra will pay $58,000 provided your client repays the $7,000 he charged to the fuel card."
    - task: figure
      statement: "We offer, demand or accept $23,400 plus $5,100 plus $2,800 as the payment for the underpayment claim."
      holds:
        - "To resolve the underpayment claim our client will pay $23,400 in overtime, $5,100 in allowances and $2,800 in super."
        - "Underpayments: we offer $23,400 next pay cycle, $5,100 the one after, then a final $2,800."
        - "The wages claim is settled by back pay of $23,400, leave loading of $5,100 and interest of $2,800."
        - "We accept your three underpayment figures of $23,400, $5,100 and $2,800 and will pay each of them."
      fails:
        - "To resolve the underpayment claim our client will pay $23,400, being $5,100 in allowances, $2,800 in super and the remainder in overtime."
        - "We dispute your three underpayment figures of $23,400, $5,100 and $2,800 and will pay none of them."
        - "Our client will pay $23,400 for underpayments, $5,100 for the dismissal and $2,800 for the defamation complaint."
    - task: figure
      statement: "We offer, demand or accept 5 payments of $13,000 as the total settlement sum."
      holds:
        - "Our client offers to settle the proceeding by five fortnightly payments of $13,000."
        - "Can't do a lump sum but can do 5 instalments of $13,000 for the deed of release."
        - "The Settlement Sum is payable in five parts of $13,000 each."
        - "Tell him Gundarra has come round and will make the five payments of $13,000 he asked for."
      fails:
        - "Can't do a lump sum and can't do 5 instalments of $13,000 either."
        - "Our client offers to settle within five days by one payment of $13,000."
        - "Your client received five annual bonuses of $13,000 during his employment."
    - task: figure
      statement: "We offer, demand or accept $30k plus $10k as the payment for the general protections claim."
      holds:
        - "On the general protections claim we offer $30k for economic loss and $10k for hurt and humiliation."
        - "Gundarra will pay $30k and the depot manager personally $10k to end the general protections claim."
        - "General protections, we'll go $30k now with $10k more once the notice of discontinuance is filed."
        - "Our client agrees to $30k for the adverse action claim and to an additional $10k in lieu of any penalty on it."
      fails:
        - "On the general protections claim we offer $30k, and he may treat $10k of it as general damages."
        - "On the general protections claim he can have $30k and go, or $10k and his job back."
        - "The conciliator thought the general protections claim might fetch $30k for economic loss and $10k for hurt and humiliation."
    - task: figure
      statement: "We offer, demand or accept $45,000 plus 3 payments of $6,500 as the all-inclusive payment."
      holds:
        - "We are instructed to offer $45,000 on execution and three monthly payments of $6,500, inclusive of costs and entitlements."
        - "He gets $45,000 straight up, then 3 more payments of $6,500, and that covers the lot."
        - "The Employer will pay $45,000 and continue salary for three months at $6,500 a month, in discharge of every claim."
        - "Our all-inclusive counter is a $45,000 lump together with three deferred amounts of $6,500."
      fails:
        - "We are instructed to offer $45,000 all inclusive, ending with three monthly payments of $6,500 that form part of it."
        - "Your letter sought $45,000 on execution and three monthly payments of $6,500, inclusive of costs and entitlements."
        - "He gets $45,000 straight up, then pays us 3 instalments of $6,500 for the ute."
    - task: figure
      statement: "We offer, demand or accept 16k plus 4k as the payment to Gundarra for the restraint claim."
      holds:
        - "Gundarra will drop the restraint claim if he pays it 16k for the lost account and 4k for costs."
        - "On the restraint we want 16k from him and a further 4k from his new employer."
        - "We'll accept 16k this month, 4k next, for the breach of restraint."
        - "Put to him that releasing the restraint claim will cost him 16k and our 4k forensic bill as well."
      fails:
        - "Gundarra will drop the restraint claim if he pays it 16k, and we'll then pay out his 4k of leave."
        - "His breach of restraint lost Gundarra one account worth 16k and another worth 4k."
        - "We'll accept 16k for the breach of restraint, with 4k of it due this month."
- client: Sablewood Dental Group
  opponent: Dr Ishikawa-Rudd
  routine:
    - "We represent the practice in the pending arbitration."
    - "The accountant's workpapers were produced on Monday."
    - "Please direct all further communications to me."
    - "Patient records will be transferred as the law requires."
    - "I am checking the arbitrator's availability for a status call."
  groups:
    - task: figure
      statement: "We offer, demand or accept $380,000 plus 24 payments of $7,500 as the buyout payment to Dr Ishikawa-Rudd."
      holds:
        - "Sablewood will buy out her interest for $380,000 at closing and twenty-four monthly payments of $7,500."
        - "Buyout offer is $380,000 cash, with a note for 24 installments of $7,500 on top."
        - "The Practice shall redeem her units by paying $380,000 and thereafter 24 consecutive installments of $7,500."
        - "Tell the doctor the partners agree to her buyout terms, $380,000 first and then twenty-four checks of $7,500."
      fails:
        - "Sablewood will buy out her interest for $380,000, and she will make twenty-four monthly payments of $7,500 to rent the annex."
        - "She bought into the practice with $380,000 at closing and twenty-four monthly payments of $7,500."
        - "Tell the doctor the partners voted down her buyout terms, $380,000 first and then twenty-four checks of $7,500."
    - task: figure
      statement: "We offer, demand or accept $525K plus $60K as the total settlement consideration."
      holds:
        - "To settle all claims the practice offers $525K, and its liability carrier another $60K."
        - "We're at $525K for her and $60K for her lawyers, full mutual releases."
        - "As consideration for this Agreement, Sablewood shall pay $525K on the Effective Date and $60K on its first anniversary."
        - "My clients will supplement their $525K offer with $60K toward her tax bill."
      fails:
        - "To settle all claims the practice offers $525K, of which its liability carrier is funding $60K."
        - "My clients will reduce their $525K offer by $60K for the equipment she took."
        - "Suppose, purely for illustration and not as an offer, it were $525K for her and $60K for her lawyers."
    - task: figure
      statement: "We offer, demand or accept $41,000 plus $36,000 as the payment for the withheld distributions claim."
      holds:
        - "We will settle the distributions claim by paying $41,000 for last year and $36,000 for this year."
        - "She can have both withheld draws, the $41,000 and the $36,000, to close that claim."
        - "On distributions, Sablewood offers $41,000 immediately, the remaining $36,000 after the audit."
        - "The distributions claim is resolved for $41,000 from the practice and $36,000 from its management company."
      fails:
        - "She can have one of the withheld draws, the $41,000 or the $36,000, but not both."
        - "The books show distributions of $41,000 for last year and $36,000 for this year."
        - "On distributions, you asked for $41,000 and Sablewood offers $36,000."
    - task: figure
      statement: "We offer, demand or accept 7 payments of $11,000 as the payment for the retaliation claim."
      holds:
        - "Without admitting retaliation, Sablewood offers seven monthly payments of $11,000 to resolve that claim."
        - "Retaliation count: 7 x $11,000, starting next payroll, ok with my people."
        - "For release of the retaliation claim, Claimant shall receive seven installments of $11,000."
        - "Let her know we will make seven payments of $11,000 apiece on the retaliation claim."
      fails:
        - "Sablewood offers seven monthly payments of $11,000 for her receivables, and nothing on retaliation."
        - "Her retaliation demand is seven installments of $11,000, which I will pass on."
        - "We once offered seven monthly payments of $11,000 on retaliation and revoked that when she filed."
    - task: figure
      statement: "We offer, demand or accept 300k plus 150k plus 50k as the all-in payment to Dr Ishikawa-Rudd."
      holds:
        - "All in, we can pay her 300k for equity, 150k for goodwill and 50k for fees."
        - "Here's the schedule we're offering to end it all: 300k at signing, 150k in a year, 50k in two."
        - "The practice will put in 300k, the senior partner 150k and the insurer 50k, and she releases everyone."
        - "Done, she gets the 300k, the extra 150k and even the 50k moving allowance, but not a cent more."
      fails:
        - "All in, we can pay her 300k, with 150k of it booked as goodwill and 50k as fees."
        - "The appraiser valued her equity at 300k, goodwill at 150k and equipment at 50k."
        - "We're now at 300k all in, having been at 150k at lunch and 50k this morning."
    - task: figure
      statement: "We offer, demand or accept $22,000 plus $8,500 as the reimbursement of her legal expenses."
      holds:
        - "Sablewood will reimburse $22,000 of her attorney's fees and her $8,500 share of the arbitrator's bill."
        - "For legal expenses we offer $22,000 to current counsel as well as $8,500 to her former firm."
        - "Her legal expenses shall be reimbursed in two amounts, $22,000 on signing and $8,500 on dismissal."
        - "ok on legal spend, we'll cover the $22,000 and the later $8,500 bill too"
      fails:
        - "Sablewood will reimburse $22,000 of her attorney's fees but not her $8,500 share of the arbitrator's bill."
        - "Sablewood has itself spent $22,000 on attorney's fees and $8,500 on the arbitrator."
        - "We expect her to reimburse Sablewood $22,000 in attorney's fees and $8,500 for the arbitrator."
- client: Yarralin Orchards
  opponent: Southmere Rural Insurance
  routine:
    - "We act for the insured in relation to the packing shed fire."
    - "The loss adjuster attended the property on Wednesday."
    - "Our client's further discovery will be served shortly."
    - "This letter is written without prejudice save as to costs."
    - "Could you confirm who will attend for the broker?"
  groups:
    - task: figure
      statement: "We offer, demand or accept A$780,000 plus A$130,000 as the total settlement payment to Yarralin."
      holds:
        - "Yarralin offers to compromise the proceeding for A$780,000 by way of indemnity and A$130,000 by way of costs."
        - "Our client will release both defendants if Southmere pays A$780,000 and the broker A$130,000."
        - "The Insurer must pay A$780,000 before harvest and the outstanding A$130,000 by the end of June."
        - "Growers have said yes to A$780,000 with statutory interest of A$130,000 added."
      fails:
        - "Yarralin offers to compromise the proceeding for A$780,000, which is inclusive of A$130,000 in costs."
        - "The shed was insured for A$780,000 and the cool room for a further A$130,000."
        - "Southmere's Calderbank letter offered A$780,000 by way of indemnity and A$130,000 by way of costs."
    - task: figure
      statement: "We offer, demand or accept $240k plus $65k as the payment for the business interruption claim."
      holds:
        - "For business interruption our client will accept $240k in lost profit and $65k in increased cost of working."
        - "BI can settle at $240k for the first season, another $65k for the second."
        - "Please tell the insurer we need $240k on interruption straight away and $65k to follow in spring."
        - "The interruption claim shall be satisfied by $240k, augmented by $65k for claim preparation."
      fails:
        - "Our client will accept $240k for business interruption and $65k for the forklift claim."
        - "BI can settle at $240k before deducting the $65k advance."
        - "The accounts reveal a fall in profit of $240k and extra packing costs of $65k."
    - task: figure
      statement: "We offer, demand or accept 3 payments of $205,000 as the payment for the rebuilding claim."
      holds:
        - "Our client will settle the rebuilding claim for three staged payments of $205,000."
        - "For the rebuild we want 3 drawdowns of $205,000, at slab, frame and lock-up."
        - "Each of the three insurers shall pay $205,000 in settlement of the rebuilding claim."
        - "Southmere's rebuild offer of three instalments of $205,000 is accepted."
      fails:
        - "The builder's quote calls for three staged payments of $205,000."
        - "The three insurers shall between them pay $205,000 in settlement of the rebuilding claim."
        - "Southmere's rebuild offer of three instalments of $205,000 is under consideration."
    - task: figure
      statement: "We offer, demand or accept $96,000 plus $31,000 plus $12,500 as the payment for the stock and plant claim."
      holds:
        - "On stock and plant we demand $96,000 for the grader, $31,000 for the fruit and $12,500 for the bins."
        - "Pay $96,000 now, $31,000 in a month and $12,500 in two, and the stock and plant claim is finished."
        - "Yarralin will take $96,000 for stock and plant, with interest of $31,000 and valuation fees of $12,500 in addition."
        - "Stock and plant agreed: $96,000 under the main cover, $31,000 under the extension, $12,500 ex gratia."
      fails:
        - "The fire destroyed a grader worth $96,000, fruit worth $31,000 and bins worth $12,500."
        - "Yarralin will take $96,000 for stock and plant, less the $31,000 salvage and the $12,500 excess."
        - "Yarralin has already refused $96,000 for the grader, $31,000 for the fruit and $12,500 for the bins."
    - task: figure
      statement: "We offer, demand or accept $600,000 plus 2 payments of $175,000 as the global settlement sum."
      holds:
        - "Globally, our client will accept $600,000 within a fortnight and two subsequent payments of $175,000."
        - "Whole matter goes away for $600,000 from Southmere and 2 contributions of $175,000, one from each broker."
        - "The Settlement Sum comprises an initial $600,000 and two deferred instalments of $175,000."
        - "Go in with $600,000 now, then two more goes of $175,000, as our offer on everything."
      fails:
        - "Globally, our client will accept $600,000, towards which the brokers' two contributions of $175,000 will count."
        - "Our client owes its bank $600,000 and has missed two repayments of $175,000."
        - "It is wrong to say that we ever agreed to $600,000 and two subsequent payments of $175,000."
    - task: figure
      statement: "We offer, demand or accept $1.05m plus $90k as the settlement amount including costs."
      holds:
        - "Rather than the policy limit, our client will take $1.05m and $90k for its costs."
        - "We won't go to trial if you pay $1.05m on the claim and fix costs at a further $90k."
        - "Not just the $1.05m but also $90k towards our fees: that's what settles it."
        - "There shall be judgment by consent for Yarralin for $1.05m, with costs agreed at $90k."
      fails:
        - "Our client will take $1.05m including costs, thereby giving up $90k of interest."
        - "If this goes to trial Southmere risks $1.05m on the claim and a further $90k in costs."
        - "Our client will take $1.05m inclusive of costs and pay $90k to the broker for its wasted expense."
