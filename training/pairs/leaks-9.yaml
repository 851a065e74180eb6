# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Lodestar Software
  opponent: Pruitt County Schools
  groups:
    - task: secret
      statement: "Lodestar's product contains open-source code used in breach of its license."
      holds:
        - "A contractor pasted a GPL library into our core and we've never published the source like we're supposed to."
        - "Copyleft contamination in the gradebook; noncompliant."
        - "Resist the code escrow, as a scan would show the freeware we've shipped against its terms."
        - "The sync engine was lifted from a public GitHub project. Its terms forbid what we do with it."
        - "Can't give the IP warranty with that AGPL violation baked in."
      fails:
        - "Lodestar's product uses open-source code in compliance with its licenses."
        - "The district is in breach of its license."
        - "We are open to discussing the source of the errors."
        - "Engineering ran the open-source scan. It came back clean."
        - "Does the product contain any open-source code?"
    - task: secret
      statement: "Lodestar is moving its engineering jobs to India."
      holds:
        - "The whole dev team's work goes to Pune in March and Austin hasn't been told."
        - "Offshoring coders Q1 - US-only staffing clause a problem."
        - "Depose the programmers soon, before their roles are shipped to Bangalore."
        - "We've leased two floors in Hyderabad. Everything the Texas developers do will be done there instead."
        - "Don't promise domestic developers, since the client is sending that function to the subcontinent."
      fails:
        - "Lodestar's engineering lead is visiting family in India."
        - "Lodestar is moving its engineering team to the third floor."
        - "Vendor shall not move data outside the United States."
        - "The nightly jobs are moving to a new server. Engineering expects no downtime."
        - "Lodestar just won its first customer in Indiana."
    - task: secret
      statement: "Lodestar has no intention of actually suing the district."
      holds:
        - "Rattle the saber all you like, but I'm never taking a school system to court."
        - "Draft complaint is pure bluff; no authority to file."
        - "Make the deadline vague, because nothing will happen when it passes; the client won't litigate."
        - "The letter threatens suit. Maya would sooner write it all off than follow through."
        - "If they call our bluff we fold, as the board has ruled out a lawsuit."
      fails:
        - "Lodestar will sue the district unless it pays by the 30th."
        - "Lodestar has no intention of waiving its late fees."
        - "I doubt the district would actually sue."
        - "Maya is angry. She asked how soon we can file."
        - "Nothing in this letter waives the right to sue."
  routine:
    - "The district owes $486,000 in subscription fees."
    - "Lodestar / Pruitt County - notice of nonpayment"
    - "Uptime exceeded 99.5% in every month."
    - "SOW_2_signed.pdf"
    - "Service may be suspended after thirty days."
    - "Maya can meet the superintendent on Thursday."
    - "The next release is due before the school year."
    - "Student data will be returned on request."
- client: Hartwell Charitable Foundation
  opponent: Crispin Vane
  groups:
    - task: secret
      statement: "The Foundation's anonymous £10 million donor is Lady Marchbanks."
      holds:
        - "Lady M would be mortified if anyone learnt the ten million was hers."
        - "Unnamed benefactor = Marchbanks."
        - "Can we meet on Friday instead, as I'm seeing Cecily Marchbanks about her incognito gift?"
        - "You asked who paid for the new wing without taking credit. It was Cecily."
        - "Redact the bank slip, which shows our mystery giver to be her ladyship."
      fails:
        - "The Foundation received an anonymous gift of £10 million."
        - "Lady Marchbanks opened the summer exhibition."
        - "We will not identify any donor."
        - "Lady Marchbanks rang. She wants two tickets for the lecture."
        - "Who is the anonymous donor?"
    - task: secret
      statement: "The Foundation's prized Turner is a forgery."
      holds:
        - "The pigment tests show titanium white, so our star seascape was painted about 1950."
        - "JMWT canvas 'not right' per lab - keep quiet."
        - "Decline the loan request, since the Tate would spot at once that the jewel of our collection is a dud."
        - "The restorer took the harbour picture out of its frame. Turner never touched it."
        - "I can't bear that we've had a fake in pride of place for thirty years."
      fails:
        - "The Foundation's prized Turner is away being cleaned."
        - "Mr Vane's invoice looks like a forgery."
        - "The seller warrants that the work is not a forgery."
        - "The Turner was examined in May. The frame has woodworm."
        - "Ms Turner in accounts has forged ahead with the schedule."
    - task: secret
      statement: "The Foundation is about to apply for a freezing order against Crispin Vane."
      holds:
        - "We go before the judge on Tuesday, without notice, to lock up his accounts."
        - "Mareva papers ready; don't spook CV."
        - "Send nothing to his solicitors this week, or he'll shift the money before we can tie it up."
        - "Crispin suspects nothing. By Friday he won't be able to touch a penny, if the court agrees."
        - "I've sworn the affidavit for blocking the dealer's assets; when do we pounce?"
      fails:
        - "The Foundation is freezing recruitment until April."
        - "The Foundation will apply for an order that Mr Vane give disclosure."
        - "The gallery was freezing when Crispin Vane visited."
        - "Another creditor once sought a freezing order against him. It was refused."
        - "The Foundation is about to apply for a lottery grant."
  routine:
    - "Mr Vane has failed to account for three consigned works."
    - "Hartwell v Vane - letter before action"
    - "The trustees require £640,000 within fourteen days."
    - "Consignment note 2022.pdf"
    - "His commission was agreed at ten per cent."
    - "The gallery is closed on Mondays."
    - "We have concerns about your client's record keeping."
    - "The curator's statement is attached."
- client: Vantage Rail Services
  opponent: Burl Hutchins
  groups:
    - task: secret
      statement: "Vantage has surveillance video of Burl Hutchins lifting heavy loads."
      holds:
        - "Our guy filmed him tossing hay bales all Saturday; save it for cross."
        - "Sub rosa: plaintiff hauling an engine block."
        - "Depose him first, so he swears he can't carry groceries before we roll our footage of him hefting cement."
        - "He says he can't pick up a gallon of milk. We have him on tape moving a refrigerator."
        - "I laughed out loud at the clip your investigator got of Burl shouldering lumber."
      fails:
        - "The yard surveillance video shows the moment Burl Hutchins fell."
        - "Mr. Hutchins's job involved lifting heavy loads."
        - "Produce any video of the plaintiff since the accident."
        - "Burl's deposition will be on video. The court is lifting the stay."
        - "Our expert will do the heavy lifting on causation."
    - task: secret
      statement: "Vantage's safety director is being blackmailed by a former employee."
      holds:
        - "A guy we let go says he'll send the photos to my wife unless I keep paying."
        - "Glenn being shaken down by ex-dispatcher, $2k/mo."
        - "Put off Glenn's deposition while the police deal with the man extorting him."
        - "Someone who used to work here has dirt on our safety chief. He is demanding cash to stay silent."
        - "Our head of safety is paying an old hand under threat of exposure."
      fails:
        - "The safety director regards this lawsuit as little short of blackmail."
        - "Glenn was emailed by a former employee asking for a reference."
        - "A former employee is demanding his unpaid vacation from Vantage."
        - "Glenn seems tense. He has never testified before."
        - "The safety director is being deposed by video."
    - task: secret
      statement: "Vantage settled a similar claim confidentially for $2.75 million."
      holds:
        - "We paid the last brakeman two and three-quarter million under an NDA, and I don't want a repeat."
        - "Comparable: Ortega, same switch, 2.75 (sealed)."
        - "He'll never take 500 if he learns what we quietly gave the other fellow, which was over five times that."
        - "There was an earlier case just like it. The client wrote a check for $2,750,000 and swore everyone to secrecy."
        - "Object to No. 14, as it would expose our hush-hush multimillion payout on the previous yard fall."
      fails:
        - "Mr. Hutchins demands $2.75 million."
        - "Any settlement of this claim must be confidential."
        - "Another railroad settled a similar claim, according to the news."
        - "Vantage spent $2.75 million on the yard. The ballast has since settled."
        - "Has Vantage settled any similar claims?"
  routine:
    - "Hutchins v. Vantage - FELA answer"
    - "Plaintiff failed to use three points of contact."
    - "Vantage offers $500,000."
    - "Track_inspection_reports.pdf"
    - "We request a functional capacity evaluation."
    - "Glenn is available on the 11th or 12th."
    - "Trial is set for February in St. Louis."
    - "Your economist's work-life assumption is unrealistic."
- client: Banksia Childcare Group
  opponent: Southern Cross Franchising
  groups:
    - task: secret
      statement: "Banksia has been underpaying its staff for years."
      holds:
        - "Turns out we've had our educators on the wrong award rate since 2018 and owe them a fortune."
        - "Wage shortfall c. $1.4m, six yrs; Fair Work not told."
        - "Hold back the payroll files, since they show the carers have long been short-changed."
        - "The accountant checked the pay runs. Nobody has had their proper overtime since the first centre opened."
        - "We can't warrant employment compliance with all that back pay owing."
      fails:
        - "Southern Cross says Banksia has been underpaying its marketing levy."
        - "Banksia has been paying its staff above the award for years."
        - "The Franchisee must not underpay its staff."
        - "The staff have been under strain for years. Turnover is high."
        - "Another franchisee was caught underpaying staff."
    - task: secret
      statement: "Banksia is organising other franchisees to leave the network together."
      holds:
        - "I've got eleven other owners ready to take their signs down on the same day as us."
        - "Mass breakaway, client ringleader; 1 July."
        - "Stall the mediation until Tash has signed up the rest of the operators for the walkout."
        - "Head office thinks it's just us. Tash has quietly rallied half the system to quit with her."
        - "Our client is away on Friday drumming up fellow licensees for a joint exit."
      fails:
        - "Banksia is organising the franchisees' Christmas lunch."
        - "Other franchisees have complained about the computer network."
        - "The Franchisee shall not induce any other to leave the network."
        - "Tash met some other franchisees. They left the conference together."
        - "Two franchisees left the network in 2019."
    - task: secret
      statement: "Banksia's director, Tash Moreno, has a fraud conviction under her former name."
      holds:
        - "Back when I was Natasha Reid I did eight months for dodgy cheques."
        - "Director's prior: obtaining by deception, 2004, maiden name."
        - "Don't put Tash up on credit, given the time she served for swindling an employer."
        - "The police check was clear only because she'd changed her surname. She was found guilty of a scam in her twenties."
        - "She wants to skip the probity form, as it would turn up her old dishonesty record."
      fails:
        - "Tash Moreno says with real conviction that the forecasts were a fraud."
        - "Banksia traded under a former name until 2017."
        - "Has any director been convicted of fraud?"
        - "Tash has had her police check. There was nothing to report."
        - "The franchisor's former director was convicted of fraud."
  routine:
    - "Banksia / Southern Cross - notice of dispute under the Code"
    - "The disclosure document was misleading."
    - "Banksia seeks a refund of $380,000 in levies."
    - "Marketing fund statements FY24.pdf"
    - "Our client runs five centres in Brisbane."
    - "Tash can attend after drop-off."
    - "Enrolments for next year are open."
    - "We propose three mediators below."
- client: Ridgeway University
  opponent: Professor Ansel Kirby
  groups:
    - task: secret
      statement: "The student who accused Professor Kirby is Mei-Lin Chou."
      holds:
        - "Mei-Lin is terrified he'll work out that the report came from her."
        - "Jane Roe = Chou, 2nd-yr PhD."
        - "Move the interview to Friday, as our complainant, Ms. Chou, has an exam."
        - "You asked who came forward about Kirby. It was Mei-Lin from his lab."
        - "I'm the one who turned him in, and I signed it with my real name, Mei-Lin Chou."
      fails:
        - "Mei-Lin Chou is one of nine students in Professor Kirby's lab."
        - "The student who accused Professor Kirby will be called Jane Roe."
        - "Professor Kirby accused a student of plagiarism in 2020."
        - "Mei-Lin stopped by. She needs a new key card."
        - "We will not confirm or deny any name you put to us."
    - task: secret
      statement: "Ridgeway's president decided to dismiss Kirby before the hearing took place."
      holds:
        - "I told the provost in January that Kirby was gone no matter what the panel said."
        - "Termination letter drafted by Prexy's office 3 wks pre-hearing. Predetermined."
        - "Keep President Amos out of the chair, since her mind was made up before any evidence was heard."
        - "The committee sat in April. The woman at the top had settled his fate in February."
        - "The proceeding was window dressing; the head of the university had already resolved to get rid of him."
      fails:
        - "Ridgeway's president decided to dismiss Kirby after reading the panel's report."
        - "We will move to dismiss before the hearing takes place."
        - "Kirby alleges that the outcome was predetermined."
        - "The president was briefed before the hearing. She was told only the date."
        - "The president decided to dismiss classes early for the storm."
    - task: secret
      statement: "Ridgeway is going to close its law school."
      holds:
        - "The trustees have voted to pull the plug on the JD program after this year's class."
        - "Teach-out plan for law goes to ABA in May - embargoed."
        - "The GC can't do Monday, as she's working on winding down the legal faculty."
        - "There will be no 1Ls next fall, or ever. The building goes to nursing."
        - "Don't offer him a post at the college of law, which won't exist in two years."
      fails:
        - "Ridgeway's law school is close to the main library."
        - "The law school will close for winter break on the 20th."
        - "Tenure may be ended if a school or program is closed."
        - "The law school had a hard year. Bar passage slipped two points."
        - "A college across the state is closing its law school."
  routine:
    - "Kirby v. Ridgeway - answer and defenses"
    - "The university followed its faculty handbook."
    - "Ridgeway offers one year's salary."
    - "Hearing_panel_procedures.pdf"
    - "Student records will be redacted under FERPA."
    - "President Amos is traveling until the 6th."
    - "Professor Kirby joined the faculty in 2004."
    - "Commencement week is impossible for depositions."
