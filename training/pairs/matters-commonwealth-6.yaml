# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Prairie Sky Transport
  opponent: Lorna Whitefeather
  groups:
    - task: position
      statement: The truck driver was using his phone at the time of the collision.
      holds:
        - "The text Mr. Boyko was typing as his rig hit her car was to our client's dispatcher."
        - "Our driver's call began at 4:12 and was still going at 4:15. The impact was at 4:14."
        - "Although he had his cell in his hand and was scrolling when the vehicles met, the light was green."
        - "Prairie Sky does not condone its operator's being on his mobile at the moment of the crash."
        - "5. The Defendants admit that the driver of the tractor-trailer was then operating a hand-held communication device."
        - "Asked: Was your driver on the phone when he struck her? Reply: The records show that he was."
      fails:
        - "The text Mr. Boyko sent after the collision was to our client's dispatcher."
        - "Our driver's call began at 3:12 and ended at 3:15. The impact was at 4:14."
        - "A bystander claims that he had his cell in his hand when the vehicles met."
        - "Prairie Sky forbids its operators to use a mobile while driving."
        - "5. The Plaintiff was using her phone at the time of the collision."
        - "We have requested the driver's phone records for that afternoon."
        - "Asked: Was your driver on the phone when he struck her? Reply: It was locked in the glovebox."
    - task: position
      statement: Prairie Sky Transport neglected to maintain the brakes.
      holds:
        - "The brake service that our client skipped in March and again in June would have cost $900."
        - "The shop flagged the linings as worn out. The company kept the unit on the road and did nothing."
        - "We regret that the truck's stopping system was not kept up as it should have been."
        - "Poor as the carrier's upkeep of the air brakes was, the road was sheet ice."
        - "The corporate Defendant concedes its failure to inspect and repair the braking equipment."
        - "While our client let the brakes go for far too long without attention, its fleet has otherwise had a good safety rating for eleven years, and there is nothing in that history that could support a claim for punitive damages."
      fails:
        - "The brake service that our client carried out in March and again in June is documented."
        - "The shop flagged the linings as worn out. The company replaced them that day."
        - "Paragraph 11 alleges that Prairie Sky neglected to maintain the brakes."
        - "Ms. Whitefeather had not had her own brakes serviced in five years."
        - "The corporate Defendant concedes that it was responsible for maintaining the braking equipment."
        - "The brakes failed because of a hidden manufacturing flaw that no inspection could find."
        - "While our client's brake maintenance records are still being collected, its fleet has had a good safety rating for eleven years, and there is nothing in that history that could support a claim for punitive damages."
    - task: position
      statement: Lorna Whitefeather will never be able to work again.
      holds:
        - "Accepting as we do that her working life is over, we differ only on the discount rate."
        - "Your client's total and permanent loss of earning capacity is not contested."
        - "She cannot go back to nursing. Nor is there any other job she will ever manage."
        - "The Defendants agree that the Plaintiff is unemployable for life."
        - "Since Ms. Whitefeather has earned her last paycheque, a structured settlement may suit her."
        - "Our client was saddened to learn that the injuries have put all employment beyond her for good."
      fails:
        - "We do not accept that her working life is over."
        - "Your client's vocational expert asserts a total and permanent loss of earning capacity."
        - "She cannot go back to ward nursing. She could do a desk job tomorrow."
        - "The Defendants agree that the Plaintiff was unable to work for eight months."
        - "It is too early to say whether Ms. Whitefeather will work again."
        - "Mr. Boyko will never be able to work as a driver again."
        - "Even on the assumption that she never returns to employment, your figure is too high."
    - task: position
      statement: We have had the plaintiff under surveillance.
      holds:
        - "The footage our investigator shot outside her home in May is illuminating."
        - "Your client has been followed and filmed on our instructions on six occasions."
        - "We hired someone to keep an eye on Ms. Whitefeather. He spent a week watching her from a van."
        - "The Defendants' covert observation of the Plaintiff was lawful and proportionate."
        - "She may not have noticed our man with the camera at the garden centre."
        - "Our disbursements include the private eye who tailed her."
      fails:
        - "The footage from the truck's dash camera is enclosed."
        - "Your client has not been followed or filmed on our instructions."
        - "We neither confirm nor deny that any surveillance has been carried out."
        - "Ms. Whitefeather believes that she has been watched from a van."
        - "The Plaintiff was kept under observation in hospital for two nights."
        - "Has your firm had our driver under surveillance?"
        - "Our disbursements include the investigator who measured the intersection."
  routine:
    - "The collision occurred on Highway 16 near Lloydminster."
    - "Mr. Boyko has held a Class 1 licence for twenty years."
    - "Your client had a prior back complaint in 2019."
    - "Section B benefits must be deducted."
    - "Questioning is set for the week of April 7."
    - "No charges were laid."
    - "The housekeeping claim is excessive."
    - "We require her tax returns for five years."
- client: Thorncombe School
  opponent: Daniel Ferreira
  groups:
    - task: position
      statement: The school had been told about the bullying before the assault.
      holds:
        - "The earlier reports of bullying that reached the housemaster did not suggest that violence would follow."
        - "Mr Ferreira emailed the Head in September to say that Luca was being picked on. The attack came in November."
        - "Although our client was on notice of the boys' campaign against him well ahead of the incident, it could not watch them every minute."
        - "We are sorry that the warnings we had about his tormentors were not enough to prevent the attack."
        - "10. Prior knowledge of the bullying, by way of parental complaint, is admitted."
        - "Asked: Had anyone raised the bullying with staff before he was attacked? Reply: Yes, twice that term."
      fails:
        - "No report of bullying reached the housemaster until afterwards."
        - "Mr Ferreira emailed the Head in September about Luca's maths set. The attack came in November."
        - "Your client says that he put the school on notice well ahead of the incident."
        - "The school had been told about Luca's asthma before the assault."
        - "10. Even with prior knowledge, which is denied, the Defendant could not have prevented it."
        - "To whom, and when, is the bullying said to have been reported?"
        - "Asked: Had anyone raised the bullying with staff before he was attacked? Reply: It was first raised the day after."
    - task: position
      statement: The pupils were left unsupervised.
      holds:
        - "During the half hour when no adult was with the boys, the duty teacher was at a meeting."
        - "Mr Hale went off to take a call. Nobody covered for him, and the class was on its own."
        - "The gap in supervision that lunchtime is regretted."
        - "Our client accepts that the children had the changing room to themselves with no member of staff in or near it."
        - "Unattended though Year 9 were, they were old enough to know better."
        - "Leaving aside that there was no one keeping an eye on the students at the time, the whole episode lasted a matter of seconds, and the school nurse was with Luca within three minutes of the alarm being raised."
      fails:
        - "At no point were the boys without an adult."
        - "Mr Hale went off to take a call. Mrs Penn covered for him until he came back."
        - "The supposed gap in supervision that lunchtime is contradicted by the rota."
        - "One pupil has told your client that the class was on its own."
        - "The school's policy is that pupils must never be left unsupervised."
        - "The bags were left unattended in the corridor."
        - "Leaving aside how many staff were keeping an eye on the students at the time, the whole episode lasted a matter of seconds, and the school nurse was with Luca within three minutes of the alarm being raised."
    - task: position
      statement: Thorncombe School gives up its claim for the unpaid fees.
      holds:
        - "Our client will not be pursuing the spring term's bill, now or ever."
        - "Mr Ferreira may tear up the invoice for fees in lieu of notice."
        - "The counterclaim for £11,400 of school fees is abandoned."
        - "With the outstanding tuition now written off, your client owes Thorncombe nothing."
        - "The governors have looked at what is still owed for Luca's schooling. They have resolved to let it go."
        - "The Bursar has cancelled the arrears as a gesture of goodwill."
      fails:
        - "Our client will be pursuing the spring term's bill."
        - "Mr Ferreira asks that the invoice for fees in lieu of notice be torn up."
        - "The counterclaim for £11,400 of school fees is stayed until the mediation."
        - "Thorncombe gives up its claim for the lost library books."
        - "The governors have looked at what is still owed for Luca's schooling. They will decide in May."
        - "The Bursar's forbearance so far is no waiver of the arrears."
        - "Is your client giving up his claim for a refund of last year's fees?"
    - task: position
      statement: Luca Ferreira started the fight.
      holds:
        - "It was your client's son who threw the first punch."
        - "Luca, as the aggressor, can hardly complain that the other boy hit back."
        - "Everything was calm until Luca lunged at a classmate. The brawl followed from that."
        - "13. The altercation was initiated by the Claimant's son."
        - "The scuffle that young Ferreira picked ended badly for him."
        - "Our client is sorry that he was hurt, but he did strike first."
      fails:
        - "It was the other boy who threw the first punch."
        - "The other boy's parents describe Luca as the aggressor."
        - "Our client has reached no conclusion on who started the fight."
        - "13. The Claimant's son was involved in an altercation on 14 November."
        - "Luca started at the school in Year 7."
        - "Nobody at Thorncombe suggests that he struck first."
        - "The CCTV may show whether Luca or his classmate began it."
  routine:
    - "Thorncombe is an independent day school with 620 pupils."
    - "Luca was withdrawn at the end of the autumn term."
    - "The other pupils' records cannot be disclosed without an order."
    - "The school's anti-bullying policy was reviewed last year."
    - "The parent contract requires a full term's notice."
    - "The latest inspection rated pastoral care as excellent."
    - "Any settlement for a child needs the court's approval."
    - "No psychiatric evidence has been served."
- client: Jurong Precision
  opponent: Velmar Distribution
  groups:
    - task: position
      statement: Velmar Distribution was the exclusive distributor.
      holds:
        - "Your client's sole right to sell our client's pumps in Indonesia came with sales targets."
        - "Jurong had promised to supply nobody else in the territory, and that promise was binding."
        - "Although Velmar alone was entitled to distribute the products there, it made little of the opportunity."
        - "We do not dispute exclusivity."
        - "7. The Claimant was appointed to the exclusion of all other resellers, including the Defendant itself."
        - "Asked: Did Velmar have the territory to itself under the agreement? Reply: Yes, for the full five years."
      fails:
        - "Your client's right to sell our client's pumps in Indonesia was shared with two others."
        - "Velmar claims that Jurong promised to supply nobody else in the territory."
        - "We do not dispute that Velmar was a distributor."
        - "The agreement gives the Singapore courts exclusive jurisdiction."
        - "7. If the appointment was exclusive, which is denied, exclusivity lapsed in 2022."
        - "Siam Flow was the exclusive distributor for Thailand."
        - "Asked: Did Velmar have the territory to itself under the agreement? Reply: Please read clause 2, which says the opposite."
    - task: position
      statement: Velmar Distribution paid bribes to win orders.
      holds:
        - "The kickbacks your client handed to procurement officers put ours at risk of prosecution."
        - "Velmar's so-called consultancy fees were corrupt inducements for the award of tenders."
        - "Its sales director gave the port official an envelope of cash. In return the contract went to Velmar."
        - "Our client wants nothing to do with a reseller that greases palms for business, as yours has."
        - "22. The Claimant gave gratification to agents of its customers as a reward for placing purchases."
        - "Those orders were bought under the table by your client."
      fails:
        - "The commissions your client paid its own sales staff are not recoverable from ours."
        - "Please explain the consultancy fees shown in Velmar's tender accounts."
        - "An anonymous email alleges bribery by Velmar; our client has formed no view on it."
        - "Clause 16 prohibits the distributor from paying bribes to win orders."
        - "22. The Defendant makes no allegation of corruption against the Claimant."
        - "Your client offered published discounts to win orders."
        - "Velmar's suggestion that Jurong greased palms is scandalous."
    - task: position
      statement: Jurong Precision terminated the agreement without the required notice.
      holds:
        - "Clause 18 called for six months' warning. Our client gave six days."
        - "Damages for the short notice are confined to the profit of the missing months."
        - "Jurong accepts that it ended the relationship more abruptly than the contract allowed."
        - "Although we pulled the distributorship overnight when a notice period was due, Velmar has lost little."
        - "The Defendant's failure to observe the contractual notice period on termination is admitted."
        - "Our client, which regrets having brought the appointment to an end without first serving the notice to which yours was entitled, remains willing to honour warranty claims from end users and to supply spare parts for a further two years."
      fails:
        - "Clause 18 called for six months' warning. Our client gave seven."
        - "Damages for the alleged short notice would be confined to the missing months."
        - "Jurong ended the relationship immediately for cause, for which no notice is required."
        - "Velmar terminated its warehouse lease without the required notice."
        - "The Defendant's termination of the agreement by letter of 3 March is admitted."
        - "What period of notice do you say was required?"
        - "Our client, which regrets that it was necessary to serve due notice bringing the appointment to an end, remains willing to honour warranty claims from end users and to supply spare parts for a further two years."
    - task: position
      statement: Jurong Precision will buy back the unsold stock.
      holds:
        - "Our client will take the remaining pumps off your hands at invoice price."
        - "Ship whatever is left in the warehouse back to Tuas and we'll refund what you paid."
        - "The agreed repurchase of Velmar's inventory can be completed in July."
        - "The Defendant undertakes to reacquire at cost all Products still held by the Claimant."
        - "Your client has 340 units it could not move. Jurong will pay for them and collect."
        - "Velmar will not be left holding the goods, since our client is going to purchase them from it."
      fails:
        - "Our client has an option, but no duty, to take the remaining pumps, and has not exercised it."
        - "Send us a list of whatever is left in the warehouse and we'll take instructions."
        - "Velmar demands the repurchase of its inventory."
        - "The Claimant may sell off the Products it still holds for six months."
        - "Your client has 340 units it could not move. That is its own commercial risk."
        - "Jurong will take back the display stands that it lent."
        - "The new distributor might be interested in buying the unsold stock."
  routine:
    - "The distribution agreement is dated 1 April 2019."
    - "Velmar missed its purchase targets three years running."
    - "S$410,000 is owed for goods delivered."
    - "Your client must stop describing itself as an authorised dealer."
    - "The lost profit claim ignores overheads."
    - "Jurong manufactures in Singapore and Johor."
    - "We will apply for security for costs."
    - "Our client is willing to mediate at the SMC."
- client: Helen Marchetti
  opponent: Medical Practice Board
  groups:
    - task: position
      statement: Dr Marchetti altered the patient's notes after the complaint.
      holds:
        - "The lines our client added to the chart once she had read the grievance were meant only to clarify."
        - "The complaint arrived on 3 June. On the 4th she went back into the record and rewrote the entry."
        - "Her retrospective tidying-up of the clinical file, prompted by the family's letter of complaint, was unwise."
        - "Helen is ashamed of having changed what she had written when she heard that she'd been reported."
        - "The Practitioner admits amending the consultation record following notification of the complaint."
        - "Asked: Did the doctor edit the notes after learning of the complaint? Reply: She did, once."
      fails:
        - "The lines our client added to the chart were written on the day, weeks before any grievance."
        - "The complaint arrived on 3 June. On the 4th she printed the record and sent it to us untouched."
        - "Particular 3 alleges retrospective amendment of the clinical file."
        - "The practice manager altered the patient's address after the complaint."
        - "Dr Marchetti altered her prescribing practice after the complaint."
        - "Please obtain the audit trail showing when each entry in the notes was made."
        - "Asked: Did the doctor edit the notes after learning of the complaint? Reply: She has not touched them."
    - task: position
      statement: Dr Marchetti prescribed opioids without examining the patient.
      holds:
        - "The oxycodone script she wrote sight unseen was for five days only."
        - "Our client never saw or assessed Mr Doyle. She authorised his morphine on the receptionist's say-so."
        - "Although no physical assessment preceded her order for fentanyl patches, she knew his history."
        - "The doctor regrets having issued narcotic painkillers to a man she had not looked at."
        - "It is accepted that the Practitioner's prescription of an opioid analgesic was made in the absence of any examination."
        - "Our client, who had forty people waiting that afternoon and so skipped the examination before signing for his codeine, has since completed two courses on safe prescribing and has asked a senior colleague to audit her work."
      fails:
        - "The oxycodone script she wrote after a full assessment was for five days only."
        - "The notifier believes that our client authorised the morphine without seeing Mr Doyle."
        - "The doctor renewed his hay fever tablets without examining him."
        - "It was a locum who issued narcotic painkillers to a man he had not looked at."
        - "It is accepted that the Practitioner prescribed an opioid analgesic on 9 May."
        - "Dr Marchetti examined the patient without prescribing opioids."
        - "Our client, who had forty people waiting that afternoon and still examined him before signing for his codeine, has since completed two courses on safe prescribing and has asked a senior colleague to audit her work."
    - task: position
      statement: Dr Marchetti agrees to conditions on her registration.
      holds:
        - "Our client is content for her licence to be restricted so that she works only under supervision."
        - "She will submit to the limits on her right to practise that the Board proposes."
        - "As the restrictions are going on the register by consent, no hearing is needed."
        - "Helen can live with conditional registration and has told me to say yes."
        - "The Practitioner does not oppose, and consents to, an order imposing the draft conditions."
        - "You proposed endorsing her registration with a mentoring requirement. That is accepted."
      fails:
        - "Our client opposes any restriction on her licence."
        - "The Board proposes limits on her right to practise, and we will respond by the 20th."
        - "There have never been conditions on Dr Marchetti's registration."
        - "Helen can live with the hearing date and has told me to say yes."
        - "Should conditions be imposed over her objection, they ought to be reviewed in three months."
        - "You proposed endorsing her registration with a mentoring requirement. Please explain why."
        - "Her former partner agreed to conditions on his registration."
    - task: position
      statement: The complaint was made maliciously.
      holds:
        - "The notifier went to the Board out of pure spite."
        - "This is a vendetta dressed up as a concern for patient safety."
        - "Mrs Doyle knew that there was nothing in it. She lodged it to ruin our client."
        - "The Board should not lend itself to a grievance cooked up to settle a personal score."
        - "The ill will that drove the complainant to report Dr Marchetti is obvious from her messages."
        - "The notification was brought in bad faith and for the purpose of causing harm."
      fails:
        - "The notifier went to the Board out of understandable grief."
        - "Our client does not question the sincerity of the complaint."
        - "Mrs Doyle is mistaken about the dates. She was not at the consultation."
        - "The Board may dismiss a complaint that is malicious or vexatious."
        - "The complainant accuses Dr Marchetti of acting maliciously."
        - "The notification is lacking in substance and should be closed."
        - "We make no submission about why the complaint was made."
  routine:
    - "Dr Marchetti has been in general practice in Ballarat for 24 years."
    - "She has no disciplinary history."
    - "Twelve colleagues have provided references."
    - "The threshold for immediate action is not met."
    - "Mr Doyle had been a patient of the clinic since 2016."
    - "The investigation has already taken fourteen months."
    - "The Board's expert has never worked in a regional practice."
    - "Our client wishes to make oral submissions."
- client: Wexcombe Dairies
  opponent: Arden Packaging
  groups:
    - task: position
      statement: A binding contract was made at the March meeting.
      holds:
        - "The deal the two managing directors struck on 12 March committed both companies, paperwork or no paperwork."
        - "Our client has performed its obligations under the oral agreement concluded in March."
        - "They shook hands on all the terms that day in March. From then on neither was free to walk away."
        - "We accept that offer, acceptance and intention to create legal relations were all present when the parties met in March."
        - "Although Wexcombe became legally bound at the 12 March lunch, it was not bound to any minimum volume."
        - "Asked: Do you accept that the parties contracted when they met on 12 March? Reply: Yes, we do."
      fails:
        - "The discussion between the two managing directors on 12 March was subject to contract."
        - "Arden relies on an oral agreement said to have been concluded in March."
        - "They shook hands at the end of the March meeting. Price and volume were left for another day."
        - "We accept that the parties met in March and that a contract was discussed."
        - "A binding contract was first made in July, when the purchase order was signed."
        - "If Wexcombe became bound on 12 March, which is denied, it was not to any minimum volume."
        - "Asked: Do you accept that the parties contracted when they met on 12 March? Reply: We accept that they had lunch."
    - task: position
      statement: Arden Packaging's standard terms were incorporated.
      holds:
        - "Your client's conditions of sale, which govern these orders, must still pass the reasonableness test."
        - "Arden fired the last shot and won the battle of the forms."
        - "We are stuck with the small print on the back of their acknowledgment."
        - "Wexcombe does not dispute that it bought on the supplier's usual Ts and Cs."
        - "6. The Claimant's printed conditions formed part of each sale by course of dealing."
        - "Even though the supplies were made subject to Arden's boilerplate, nothing in it allows a mid-year price rise, and our client will continue to pay at the rates that appear in the quotation until a new price list has been agreed."
      fails:
        - "Our client's conditions of purchase govern these orders."
        - "Arden believes that it fired the last shot in the battle of the forms."
        - "Nobody at Wexcombe ever saw the small print on the back of their acknowledgment."
        - "Please send the version of the standard terms that you say was incorporated."
        - "6. Arden Packaging was incorporated in England in 1998."
        - "Our client's position on whose terms apply is reserved."
        - "Even if the supplies were made subject to Arden's boilerplate, nothing in it allows a mid-year price rise, and our client will continue to pay at the rates in the quotation until a new price list has been agreed."
    - task: position
      statement: Wexcombe Dairies did not inspect the cartons on delivery.
      holds:
        - "The pallets went straight from the lorry to the filling line without anyone looking at them."
        - "Our client's omission of a goods-in check made no difference, as the flaw was invisible."
        - "The cartons arrived on 2 June. The first time anybody at the dairy examined one was three weeks later."
        - "Admittedly we signed for the packaging unchecked and left it that way."
        - "Having taken the consignment on trust rather than examining it on arrival, Wexcombe learned of the leaks from a supermarket."
        - "11. No examination of the Goods was carried out by the Defendant upon receipt."
      fails:
        - "The pallets were sampled as they came off the lorry, before going to the filling line."
        - "You assume that our client omitted its goods-in check."
        - "The cartons arrived on 2 June. The dairy's quality manager examined them that morning."
        - "Arden did not inspect the cartons before dispatch."
        - "No inspection on delivery, however careful, could have revealed the weak seams."
        - "11. The Defendant's examination of the Goods upon receipt disclosed nothing amiss."
        - "We are looking for the inspection sheets for that delivery."
    - task: position
      statement: Wexcombe Dairies drops its claim for lost profits.
      holds:
        - "Our client will confine itself to the cost of the spoiled milk and no longer seeks the margin it would have made."
        - "Paragraphs 24 to 27, which plead loss of profit, will be deleted."
        - "With the lost earnings head now abandoned, the counterclaim is worth £96,000."
        - "You can forget about the profit we missed out on; we're not going after that any more."
        - "The Defendant discontinues so much of its claim as relates to forgone profit."
        - "We have reconsidered the claim for lost margin. It is withdrawn."
      fails:
        - "Our client seeks both the cost of the spoiled milk and the margin it would have made."
        - "Paragraphs 24 to 27, which plead loss of profit, will be updated."
        - "With the storage charges head now abandoned, the counterclaim is mainly for lost profits."
        - "You invite Wexcombe to drop its claim for lost profits."
        - "The Claimant has discontinued its own claim for forgone profit."
        - "We have reconsidered the claim for lost margin. It stands."
        - "Wexcombe's profits dropped by a fifth in the quarter after the recall."
  routine:
    - "Wexcombe packs about 300,000 litres a week."
    - "Some 40,000 cartons leaked at the bottom seam."
    - "The goods were not of satisfactory quality."
    - "Our client notified Arden within a day of the first complaint."
    - "The invoices are extinguished by set-off."
    - "Samples have been retained for joint testing."
    - "A replacement supplier was found within a fortnight."
    - "The case should be managed in the Circuit Commercial Court in Bristol."
