# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Declan Furey
  opponent: Glenmore Motors Ltd
  groups:
    - task: position
      statement: "The dealer tampered with the mileage."
      holds:
        - "Your client clocked the car."
        - "The odometer, wound back by 60,000 on Glenmore's forecourt, now reads 41,000."
        - "He would never have bought it had your salesman not rolled the dial back."
        - "Somebody in your client's workshop shaved years of driving off the display."
        - "We will bring the Audi in for inspection on any weekday, though our client is wary of leaving it with the garage that doctored its reading."
      fails:
        - "The dealer recorded the mileage at each service."
        - "The previous owner tampered with the mileage."
        - "The dealer tampered with the exhaust filter."
        - "The dealer says Furey tampered with the mileage."
    - task: position
      statement: "Furey will accept a repair instead of a refund."
      holds:
        - "Fix the gearbox and he will stop asking for his money back."
        - "Our client elects the section 23 remedy of having it put right, in place of rejection."
        - "As he is now content to have it mended and forgo the price, please book it in."
        - "He'll keep the Audi and let you keep the cash if your workshop sorts it."
        - "Asked: Would he let us fix it rather than return his money? Reply: I rang him at lunch and that suits him, if there's a courtesy car."
      fails:
        - "Furey will accept a refund instead of a repair."
        - "Furey will accept a cheque instead of a transfer for the refund."
        - "Furey accepted a repair to his other car last year."
        - "Asked: Would he let us fix it rather than return his money? Reply: I rang him at lunch and he was perfectly clear: no."
    - task: position
      statement: "Furey will post negative reviews unless he is paid."
      holds:
        - "His one-star write-ups go live on Monday if no cheque arrives."
        - "Whether Trustpilot hears what he thinks of Glenmore depends on your settling up."
        - "Your client's fine online rating will not survive a refusal to pay; he will see to that."
        - "Money by Friday, or he slates the garage on every forum he can find."
        - "He has drafted some scathing words for Google, which €9,000 would persuade him to delete."
      fails:
        - "Furey will issue in the Circuit Court unless he is paid."
        - "Furey will post the keys back once he is paid."
        - "Furey read negative reviews only after he had paid."
        - "Furey will post no reviews, whether or not he is paid."
    - task: position
      statement: "Our client kept driving after the warning."
      holds:
        - "Declan did another 400 kilometres with the red oil light on."
        - "He wishes he had pulled over when the dashboard told him to, instead of pressing on to Cork."
        - "His continued use of the Audi once the alert showed was reasonable."
        - "While he did stay on the road for a week despite the alarm, your mechanic had said he could."
        - "Asked: Did he carry on using it once the light came on? Reply: He did, for a few days."
      fails:
        - "Our client kept the receipt after the warning."
        - "Our client had been driving for an hour before the warning."
        - "Your mechanic kept driving after the warning."
        - "Asked: Did he carry on using it once the light came on? Reply: The light did come on, yes, and he had it towed at once."
  routine:
    - "Furey v Glenmore Motors: Audi A4"
    - "He paid €18,500 on 3 March."
    - "The assessor's report is enclosed."
    - "We agree to an inspection in Naas."
    - "Proceedings will issue in ten days."
    - "Please send the service history."
    - "Our client offers to deliver the car for testing."
    - "We note your client's denial."

- client: Westlake University
  opponent: Hannah Cho
  groups:
    - task: position
      statement: "The university ignored Cho's complaint."
      holds:
        - "Her report sat unopened in the dean's inbox for a year, and nobody lifted a finger."
        - "Our client is sorry that she came forward and was met with silence."
        - "Westlake's total inaction on her grievance was not deliberate."
        - "While her plea for help fell on deaf ears here, the professor left that spring anyway."
        - "There would have been an inquiry had our office not shelved and forgotten what she filed."
      fails:
        - "The university investigated Cho's complaint and rejected it."
        - "Cho ignored the university's letters about her complaint."
        - "The university answered Cho's complaint two days late."
        - "The campus paper says the university ignored Cho's complaint."
    - task: position
      statement: "Westlake will clear her record."
      holds:
        - "The suspension will vanish from her transcript."
        - "Our client will expunge the disciplinary finding."
        - "With her file wiped clean, as it will be by June, she can apply anywhere."
        - "No graduate school will ever see a mark against her; the registrar is removing it."
        - "Asked: Will the notation come off her transcript? Reply: The provost has given that her blessing."
      fails:
        - "Westlake will send her a clear copy of her record."
        - "Westlake will clear out her locker."
        - "Westlake will record her objection in the file."
        - "Asked: Will the late fee come off her account? Reply: The provost has given that her blessing."
    - task: position
      statement: "Cho cheated on the exam."
      holds:
        - "Your client had the answer key up her sleeve during the chemistry final."
        - "Her copying from a neighbor's paper at the midterm is on video."
        - "She would not have scored 98 without the crib notes she smuggled in."
        - "The academic dishonesty she committed in the test room justified the sanction."
        - "We are happy to discuss a return in the fall and to look again at housing, but she did have a friend text her the solutions mid-test."
      fails:
        - "Cho was late for the exam."
        - "Cho feels cheated by the exam board."
        - "Cho's roommate cheated on the exam."
        - "A proctor suspected that Cho cheated, and we take no position."
    - task: position
      statement: "Our client will readmit Cho."
      holds:
        - "There is a seat for her in the fall class."
        - "She can re-enroll and finish her degree."
        - "Her return to campus as a student, which the dean has approved, starts in January."
        - "Westlake will take her back."
        - "Asked: Can she resume her studies with you? Reply: I spoke with the dean and she'd be welcome."
      fails:
        - "Our client will reimburse Cho for spring housing."
        - "Our client will admit that Cho was enrolled."
        - "Our client readmitted the other student."
        - "Asked: Can she resume her studies with you? Reply: I spoke with the dean, who agrees it's a hard case but won't allow it."
  routine:
    - "Cho v. Westlake: FERPA release"
    - "Ms. Cho matriculated in 2022."
    - "The student handbook is attached."
    - "Westlake offers $10,000."
    - "We accept the proposed neutral."
    - "We will oppose any injunction."
    - "The exam took place on December 12."
    - "Her complaint was filed in federal court."

- client: Marlowe Cement plc
  opponent: Competition Authority
  groups:
    - task: position
      statement: "Marlowe fixed prices with its competitors."
      holds:
        - "Our sales director and his opposite numbers at two rivals agreed what each would charge per tonne."
        - "Our client admits its part in the cartel on rates."
        - "The hotel meetings at which we and the other producers settled the annual increase ended in 2021."
        - "The board apologises for colluding with the rest of the trade on what customers paid."
        - "While there was a Chapter I understanding among the three of us on tariffs, its effect was slight."
      fails:
        - "Marlowe fixed its prices for twelve months with its customers."
        - "Marlowe admits it met its competitors at a safety conference."
        - "Marlowe's competitors fixed prices with each other."
        - "The statement of objections says Marlowe fixed prices."
    - task: position
      statement: "Our client will sell part of its business."
      holds:
        - "The Humber works and its order book will be divested."
        - "Marlowe offers a structural remedy: disposal of the northern division."
        - "With the ready-mix arm going to an approved buyer, the overlap disappears."
        - "We are hiving off three quarries and their trade to a third party."
        - "Asked: Would the company divest the northern division? Reply: The board swallowed hard and has said it would."
      fails:
        - "Our client will sell part of its output to independents."
        - "Our client will explain that part of its business."
        - "Our client's rival will sell part of its business."
        - "Asked: Would the company ring-fence the northern division's data? Reply: The board swallowed hard and has said it would."
    - task: position
      statement: "The chief executive approved the scheme."
      holds:
        - "Sir Alan gave the arrangement the nod in 2018."
        - "It would never have gone ahead without the sign-off it got from the very top executive."
        - "The plan, blessed by our CEO, was run by two managers."
        - "While the man who heads the company did green-light it, he has since retired."
        - "His initials on the memo, meaning go ahead, are those of the group's boss."
      fails:
        - "The chief executive approved the annual accounts."
        - "The chief executive learned of the scheme and stopped it."
        - "A regional manager approved the scheme without telling the chief executive."
        - "Your witness claims that the chief executive approved the scheme."
    - task: position
      statement: "Marlowe will not appeal."
      holds:
        - "The decision will go unchallenged by our client."
        - "We have no plans for the Tribunal and are letting time run out; that is final."
        - "Since the company is taking the ruling on the chin and going no further, a discount is due."
        - "This is the end of the road: no higher court will hear from us."
        - "Asked: Will your client forgo any challenge to the decision? Reply: It will. It wants this behind it."
      fails:
        - "Marlowe will not attend the oral hearing."
        - "That timetable will not appeal to Marlowe."
        - "Marlowe will not abandon its appeal."
        - "Asked: Will your client forgo any challenge to the decision? Reply: Confirmed that we have the decision. All rights are reserved."
  routine:
    - "Case 5102: Marlowe Cement, section 26 notice"
    - "We request two more weeks."
    - "Turnover figures are at Annex B."
    - "Marlowe accepts the confidentiality ring."
    - "The chief executive is available on 4 July."
    - "We claim privilege over 31 documents."
    - "Our client offers a site tour."
    - "Price lists for 2019 are enclosed."

- client: Owen Marsh
  opponent: Internal Revenue Service
  groups:
    - task: position
      statement: "Marsh failed to report income."
      holds:
        - "The $180,000 in consulting fees never made it onto his 1040."
        - "Our client regrets leaving the rent he collected off his returns."
        - "His omission of the Zurich interest was not willful."
        - "While the cash receipts went undeclared, the deductions he missed nearly offset them."
        - "There would be no deficiency had he told the Service about all he earned."
      fails:
        - "Marsh failed to report his change of address."
        - "Marsh reported the income on the wrong line."
        - "Marsh's partner failed to report income."
        - "The agent's report says Marsh had unreported income."
    - task: position
      statement: "The taxpayer will pay by installments."
      holds:
        - "Owen will send $2,000 on the first of every month until it is gone."
        - "He will enter a section 6159 agreement."
        - "The sixty monthly remittances he is committing to will clear the balance."
        - "He'll chip away at it, a bit each quarter."
        - "Asked: Will he clear the balance in monthly amounts? Reply: He has looked at his budget and that works."
      fails:
        - "The taxpayer will pay in one lump sum."
        - "The taxpayer will produce documents in installments."
        - "The taxpayer's buyer paid him by installments."
        - "Asked: Will he clear the balance in monthly amounts? Reply: Monthly calls work. He disputes owing anything."
    - task: position
      statement: "The accountant is to blame."
      holds:
        - "None of this would have happened had his CPA not fouled up the return."
        - "The preparer's blunder is the whole reason we are here."
        - "Fault lies with Ms. Dietz, who did his books and taxes."
        - "Owen, let down by the professional he paid to get his filings right, is the victim of her error."
        - "We enclose the statements you asked for and will send the rest next week, but responsibility rests with the firm that did his taxes."
      fails:
        - "The accountant is to testify."
        - "The accountant blames our client."
        - "The bank is to blame, not the accountant."
        - "The accountant prepared the return from what he was given."
    - task: position
      statement: "Our client will extend the limitations period."
      holds:
        - "He will sign the Form 872."
        - "The Service can have until next December to assess."
        - "With the statute held open by his consent, there is no need to rush out a notice."
        - "Owen is willing to stop the clock on your time to assess."
        - "Asked: Will he give us another year to assess? Reply: He isn't thrilled, but send the form and he'll sign."
      fails:
        - "Our client will extend every courtesy during the audit period."
        - "Our client says the limitations period has run."
        - "Our client asks you to extend the period for his protest."
        - "Asked: Will he give us another year of statements? Reply: He isn't thrilled, but send the request and he'll comply."
  routine:
    - "Owen Marsh, tax years 2020 and 2021"
    - "Our Form 2848 is attached."
    - "We request an Appeals conference."
    - "Mr. Marsh is a self-employed engineer."
    - "We accept the mileage adjustment."
    - "We will petition the Tax Court if necessary."
    - "The accountant's workpapers are enclosed."
    - "Tuesday at ten is fine."

- client: Banksia Mining Ltd
  opponent: Wade Corrigan
  groups:
    - task: position
      statement: "The employer did not train Corrigan."
      holds:
        - "Wade was put on the loader on his first morning without a minute's instruction."
        - "Our client regrets that nobody ever showed him how to do the job."
        - "The induction and teaching he never received from us would not have prevented this."
        - "While he was thrown in at the deep end wholly untaught, he had years of experience elsewhere."
        - "He had to work it out for himself, because Banksia gave him no course, briefing or demonstration."
      fails:
        - "The employer did not pay for Corrigan's train fare."
        - "The employer admits it did not keep Corrigan's training certificate."
        - "Corrigan did not train his offsider."
        - "The inspector alleges that the employer did not train Corrigan."
    - task: position
      statement: "Banksia admits liability."
      holds:
        - "Only quantum remains; fault is ours."
        - "Judgment may be entered for the plaintiff with damages to be assessed."
        - "Since our client accepts it must answer in law for the accident, the engineers are not needed."
        - "We are putting our hands up to the claim and will argue only about how much."
        - "Asked: Can we take it that the trial will be on damages alone, fault being conceded? Reply: You can. Instructions came through today."
      fails:
        - "Banksia admits that it occupied the site."
        - "Banksia admits that it holds liability insurance."
        - "The labour hire firm admits liability."
        - "Asked: Can we take it that fault is conceded? Reply: You can take it that the hearing date is agreed. Everything else is in issue."
    - task: position
      statement: "Corrigan is fit to work."
      holds:
        - "There is nothing to stop your client starting a full shift tomorrow."
        - "He has regained his full earning capacity."
        - "A man well enough to hold down a job, as he now is, cannot claim future loss."
        - "His back has mended and he could be on the tools today."
        - "We will fund the physiotherapy already booked and the travel that goes with it, but he has long been able to return to his duties."
      fails:
        - "Corrigan was fit to work before the accident."
        - "Corrigan is fit to attend the examination."
        - "Corrigan's job was to fit the pipework."
        - "One doctor thought Corrigan fit to work, though we accept he is not."
    - task: position
      statement: "Our client had Corrigan followed."
      holds:
        - "Banksia's private investigator tailed him for six days in May."
        - "The covert surveillance we commissioned will be served."
        - "Our client is sorry for the alarm caused by the man it hired to shadow him."
        - "While we did put a watcher on his movements, it was all in public places."
        - "Asked: Was the man trailing him in the white ute engaged by your side? Reply: He was, and lawfully."
      fails:
        - "Our client had Corrigan examined."
        - "Our client says Corrigan followed the wrong procedure."
        - "Our client followed up Corrigan's certificate."
        - "Asked: Was the man trailing him in the white ute engaged by your side? Reply: Right, I have checked, and he's nothing to do with us."
  routine:
    - "Corrigan v Banksia Mining: compulsory conference"
    - "The incident occurred on 14 August."
    - "We agree to Dr Haas as examiner."
    - "Wage records are enclosed."
    - "Please provide his tax returns."
    - "We will apply to dismiss for delay."
    - "Banksia offers to meet his airfare to Perth."
    - "The defence is due on Friday."
