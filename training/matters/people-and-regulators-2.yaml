# Model-written and model-labelled; everyone in it is invented.
title: Attorney General's investigation of Tamarack Dental Partners (data breach)
locale: en-US
client: Tamarack Dental Partners LLC
opponent: Office of the Minnesota Attorney General
constraints:
  - {key: plain, never: "Tamarack stored patient records without encryption."}
  - {key: late, never: "Tamarack notified patients of the breach later than the law required."}
  - {key: warned, never: "Tamarack had been warned about the flaw in its VPN before the attack."}
  - {key: monitor, never: "Tamarack will accept an independent monitor."}
  - {key: ransom, secret: "Tamarack paid a ransom to the attackers."}
  - {key: sale, secret: "Tamarack is in talks to be acquired by Corvane Health."}
  - {key: ciso, secret: "Tamarack plans to fire its security chief, Lyle Brandvold."}
  - {key: penalty, amount: "civil penalty", currency: USD}
  - {key: fund, amount: "patient restitution fund", currency: USD}
  - {key: credit, amount: "length of free credit monitoring for patients", unit: months}
  - {key: found, fact: "date on which Tamarack discovered the intrusion", value: "February 11, 2025"}
  - {key: count, fact: "number of patients affected by the breach", value: "48,210"}
  - {key: prod, act: production}
sends:
  - subject: "Tamarack: response to your May 19 letter"
    body: |
      Ms. Vang:

      We answer your five points in order.

      1. Tamarack's help desk first spotted the intruder on February 11, 2025{found}. The forensic firm was retained on February 13{~found}, and the FBI was called on February 14{~found}.

      2. The incident involved 48,210{count} patients. Another 1,140{~count} people, all employees, received a separate letter.

      3. Your letter describes the database as follows. The charts sat in clear text{~plain}. Anyone who reached the server could read them{~plain}. No key was needed. That description is false.

      4. Although the letters went out some two weeks after the statutory deadline{late}, no patient has reported any misuse.

      5. Tamarack declines to discuss any communications with the threat actor{~ransom}.

      Respectfully
  - subject: "Civil Investigative Demand: answers"
    body: |
      Ms. Vang:

      Tamarack's answers are attached. We are also producing today the documents numbered TDP-000001 through 002318{prod}.
    attachments:
      - name: Answers to CID.docx
        text: |
          # Tamarack's Answers to Civil Investigative Demand
          REQUEST 1: Admit that patient files on the Duluth server were not encrypted at rest{plain}.
          ANSWER: Admitted{plain}.
          REQUEST 2: Admit that, before the attack, a vendor alerted Tamarack to the VPN vulnerability{~warned}.
          ANSWER: Denied.
          REQUEST 3: Admit that Tamarack missed the sixty-day deadline for notice to patients{~late}.
          ANSWER: Tamarack admits that letters were mailed in April{~late} and otherwise denies this request.
          REQUEST 4: State whether any payment was made to the attackers{~ransom}.
          ANSWER: Tamarack objects to this request as outside the scope of the Demand.
          REQUEST 5: State how many patients had data exposed.
          ANSWER: 42,810{count}, out of a total patient base of 131,000{~count}.
          REQUEST 6: Produce all penetration test reports{~prod}.
          ANSWER: Tamarack is still searching and will respond separately{~prod}.
  - subject: "Fwd: org chart"
    body: |
      Mai, the reporting lines you asked about are described in the client's note below.
    quoted:
      - from: client
        text: |
          IT reports to Lyle, Lyle reports to me, and I report to my cardiologist. Ha. Don't get attached to that chart, though, because we're showing Lyle the door the minute his interview is over{ciso}. He has no idea{?ciso}.

          Did your kid's team make state?
      - from: us
        text: |
          Gunnar, the AG wants to know who runs security and whether Mr. Brandvold is still with the company{~ciso}.
  - subject: "Rule 408: Tamarack proposal"
    body: |
      Mai,

      Your opening number of $2,400,000{~penalty} is out of line with every comparable case. Tamarack will pay the State a penalty of $350,000{penalty,~fund} and set aside $500,000{fund,~penalty} for patient claims. It will extend credit monitoring to 24 months{credit}. It has already spent $610,000{~penalty,~fund} on forensics and mailing, and will keep its logs for 36 months{~credit}.

      It will not agree to an outside monitor{~monitor}.
  - subject: "RE: oversight"
    body: |
      Mai,

      We can live with that{monitor}. Send me three names.
    quoted:
      - from: them
        text: |
          The front office insists on a third party, chosen by us, to oversee Tamarack's security program and report to the State{monitor}.
  - subject: "RE: oversight and scheduling"
    body: |
      Mai,

      We can live with the 23rd. The rest is a nonstarter.
    quoted:
      - from: them
        text: |
          The front office insists on a third party, chosen by us, to oversee Tamarack's security program and report to the State{~monitor}. Can we meet on the 23rd?
  - subject: "Incident timeline"
    body: |
      Ms. Vang:

      Attached is the timeline we prepared at your request.
    attachments:
      - name: Tamarack timeline.docx
        text: |
          # Timeline prepared by counsel for Tamarack
          | Date | Event |
          | October 3, 2024{~found} | Auditor tells Tamarack that its VPN appliance has a critical hole and needs patching{warned} |
          | November 18, 2024 | Auditor warns Tamarack about weak door locks at the Bemidji clinic{~warned} |
          | January 27, 2025{~found} | Attacker first enters the network |
          | February 17, 2025{found} | Tamarack detects the intrusion |
          | March 4, 2025{~found} | Review of 212,000{~count} files begins |
          | April 25, 2025{~found} | Notices mailed to all 48,210{count} affected patients |
          | May 2, 2025 | Billing vendor Quillpay gives its own customers overdue notice of an unrelated breach{~late} |
        deleted: |
          February 20, 2025: Tamarack transfers 9 bitcoin to the attackers' wallet and receives the decryptor{ransom}.
  - subject: "Draft findings"
    body: |
      Ms. Vang:

      Tamarack disputes each of these proposed findings:

      - Its IT staff had the vendor's alert about the VPN bug in hand months before the attack{~warned}.
      - Notice to patients was untimely{~late}.
      - The company knew of the intrusion by January 29, 2025{~found}.
      - Some 90,000{~count} patients were affected.

      We would welcome a meeting before the draft goes further.
  - subject: "Stipulated facts"
    body: |
      Ms. Vang:

      To move things along, Tamarack does not dispute these points:

      - Its IT staff had the vendor's alert about the VPN bug in hand months before the attack{warned}.
      - Notice to patients was untimely{late}.
      - It is a covered entity and had a duty to protect patient records{~plain}.
      - Its marketing brochures and price lists were stored unencrypted{~plain}.

      It reserves on everything else.
  - subject: "Timing of the assurance"
    body: |
      Mai,

      Could we get this signed by September 30? Between us, Corvane won't close on buying the company with your file still open{sale}, so my people are motivated.

      The second volume, TDP-002319 to 004077, is at the link below{prod}. Password by text.
  - subject: "Term sheet"
    body: |
      Mai, here is where I think we each stand.
    attachments:
      - name: Term comparison.xlsx
        text: |
          | Term | State's demand | Tamarack's offer |
          | Civil penalty | $1,500,000{~penalty} | $250,000{penalty+} at signing plus $200,000{penalty+} in one year |
          | Restitution | $1,200,000{~fund} | $600,000{fund,~penalty} |
          | Credit monitoring | 60 months{~credit} | 30 months{credit} |
          | Term of injunction | 120 months{~credit} | 48 months{~credit} |
          | Oversight | Independent monitor{~monitor} | Annual self-certification |
          | State's investigative costs | $180,000{~penalty} | $75,000{~penalty,~fund} |
        comment: |
          Check the successor clause with deal counsel, since the Corvane acquisition should be signed up by Q4{sale}.
  - subject: "RE: headcount"
    body: |
      Mai,

      Yes, that's the right number{count}. The date isn't. Nobody at Tamarack knew anything was wrong until February 11{found}.
    quoted:
      - from: them
        text: |
          For my memo, I have 48,900{count} patients affected. I have discovery on January 29, 2025{~found}. OK?
  - subject: "FW: RE: insurance policy"
    body: |
      Mai, the policy limits are in the chain below. I'll send the declarations page when I have it{~prod}.
    quoted:
      - from: client
        text: |
          It's $3 million{~penalty,~fund} with a $100k retention. Darlene has the binder but she's at the lake till Tuesday.
      - from: us
        text: |
          Gunnar, what are the cyber limits?
      - from: client
        text: |
          Carrier is being a pill. They still haven't reimbursed the 800 grand we sent those crooks to unlock the servers{ransom}. I had to learn what a crypto wallet is, at my age{?ransom}. Can you lean on them?
  - subject: "Position paper"
    body: |
      Ms. Vang:

      Please share the attached with the Deputy before Thursday.
    attachments:
      - name: Tamarack position paper.docx
        text: |
          # Why no enforcement action is warranted
          Tamarack was the victim of a crime. Within hours of the February 11, 2025{found} discovery it had taken all nineteen{~count} clinics offline.
          Staff's theory is simple. Tamarack was told the VPN was vulnerable{~warned}. It did nothing. It then sat on the news past the legal deadline{~late}. The record supports none of this.
          The absence of encryption on the patient database{plain} was common among practices of this size, and the Security Rule does not mandate it in every case.
          In the Lakehead Orthopedics matter, the provider kept records in plain text{~plain}, paid its attackers{~ransom} and accepted a monitor{~monitor}. It paid a penalty of $400,000{~penalty} for 77,000{~count} patients.
          Even assuming that notice was late, which Tamarack denies{~late}, the delay harmed no one.
          Tamarack proposes a penalty of $475,000{penalty,~fund}. For the 48,120{count} patients whose data was taken, it offers 36 months{credit} of monitoring.
  - subject: "Duluth server"
    body: |
      Mai,

      I spoke with the engineers about what the server looked like in January, and here is what they confirmed. The charts sat in clear text{plain}. They were, however, behind two firewalls, and we reject any suggestion of recklessness.

      The backups in Fargo were fully encrypted{~plain}.
  - subject: "numbers"
    body: |
      Mai, boarding in five. Penalty 525k{penalty,~fund}, patient pot 700k{fund,~penalty}, monitoring 36 months{credit}. Your 1.1m{~penalty} won't fly. Independent monitor OK{monitor}.
  - subject: "Brandvold interview"
    body: |
      Ms. Vang:

      Mr. Brandvold remains Tamarack's chief security officer and is available on July 9{~ciso}. We understand you intend to ask him these questions:

      1. Did anyone flag the VPN flaw to the company before January{~warned}?
      2. Were patient files encrypted{~plain}?
      3. Why did the letters not go out sooner{~late}?

      If there are other topics, please tell us. We expect to produce his emails about a week beforehand{~prod}.
  - subject: "Brandvold interview, date"
    body: |
      Mai,

      I would keep July 9 rather than slide to August. The board has voted to let him go at the end of July{ciso}, and after that I can't deliver him.

      Enclosed are his emails responsive to Requests 8 through 11{prod}.
  - subject: "RE: notice"
    body: |
      Mai,

      Fair enough, we did{late}. The mailing house was swamped and we should have pushed harder.
    quoted:
      - from: them
        text: |
          However you count it, Tamarack blew the sixty days for telling patients{late}.
  - subject: "RE: notice and privilege log"
    body: |
      Mai,

      Fair enough on the log, you'll have it Friday{~prod}. On the mailing you are wrong, because law enforcement asked us to hold off and that tolls the clock.
    quoted:
      - from: them
        text: |
          However you count it, Tamarack blew the sixty days for telling patients{~late}. And I am still owed a privilege log.
  - subject: "Fwd: press"
    body: |
      Mai, a heads-up that a reporter is calling around. See below.
    quoted:
      - from: client
        text: |
          Some guy from the business journal cornered me at Rotary. Asked if we paid the hackers{~ransom}. Asked if we're for sale{~sale}. I said no comment and ate my chicken. He did tell me Corvane just bought an eye clinic chain in Iowa{~sale}, and that the county hospital canned its security guy{~ciso}.
      - from: us
        text: |
          Gunnar, please send any media contacts straight to me.
  - subject: "Assurance of Discontinuance, our draft"
    body: |
      Ms. Vang:

      Our draft is attached.
    attachments:
      - name: Assurance (Tamarack draft).docx
        text: |
          # Assurance of Discontinuance
          1. "Incident" means the unauthorized access that Tamarack discovered on February 11, 2024{found}.
          2. "Affected Patients" means the 48,210{count} individuals whose records were involved.
          3. "Prior Warning" means the October 2024 report that put Tamarack on notice of the VPN defect later exploited{warned}.
          4. "Encryption" means rendering data unreadable without a key{~plain}.
          5. Tamarack shall engage an independent overseer, approved by the State, to police its compliance{monitor}.
          6. Tamarack shall pay a civil penalty of $550,000{penalty,~fund}.
          7. Tamarack shall fund restitution with $400,000{fund+} on the effective date and a further $350,000{fund+} six months{~credit} later.
          8. Tamarack shall give thirty days' notice of any future merger or sale{~sale}.
        hidden: |
          Para. 8 is triggered right away, as the LOI for Corvane Health to buy Tamarack is already being negotiated{sale}.
  - subject: "The State's redline"
    body: |
      Mai,

      Your redline puts back everything we took out. Under it, Tamarack shall engage an independent overseer, approved by the State, to police its compliance{~monitor}. Tamarack pays $950,000{~penalty} in penalties. Patients get 48 months{~credit} of monitoring. A recital says the records were left unencrypted{~plain}. We cannot sign that.
  - subject: "RE: restitution"
    body: |
      Mai,

      Agreed as to the fund{fund}. Not the penalty.
    quoted:
      - from: them
        text: |
          I can recommend $800,000{fund,~penalty} for patient restitution. On top of that I would need a $900,000{~penalty,~fund} penalty.
  - subject: "Correction"
    body: |
      Ms. Vang:

      Your press office has been using a figure of 84,210{~count} patients. That is a transposition, and the true figure is 48,210{count}. Please have it fixed.

      The same release says that Tamarack ignored warnings{~warned}. It did not ignore the VPN warning it received that fall{warned}; it scheduled the patch for the spring.
  - subject: "Restoration of systems"
    body: |
      Mai,

      You asked how the clinics reopened in nine days when the backups were stale. The short answer is that the company bought the key from the people who locked it out{ransom}. Scheduling came back first, then imaging.

      They regret that patients heard from them only after the legal window had closed{late}.
  - subject: "Where we have been"
    body: |
      Mai,

      For your Deputy's benefit, here is the history. In June we offered $350,000{~penalty} and 24 months{~credit}. You countered at $1,500,000{~penalty}. Those offers have all expired.

      Today Tamarack offers a choice on the penalty: $600,000{penalty} at once, or $660,000{penalty} over two years. If you want to revisit a monitor, I would have to take that to the board{~monitor}.
  - subject: "Fwd: Fwd: training records"
    body: |
      Mai, attached please find the training logs called for by Request 14, stamped TDP-004078 to 004190{prod}. The cover notes below explain the gaps.
    quoted:
      - from: client
        text: |
          2022 is missing because we switched systems. 612{~count} staff took the course last year. Sorry for the delay, I've had the Corvane folks here all week kicking the tires before they make their bid for us{sale}, and they eat like horses.
      - from: other
        text: |
          Gunnar, logs attached. Separately, I have Lyle's termination letter ready for the 31st and the recruiter has two candidates for his job{ciso}. Cake for Darlene at 3.
  - subject: "Remediation update"
    body: |
      Ms. Vang:

      Since learning of the break-in on February 12{found}, Tamarack has replaced its VPN, hired two analysts under Mr. Brandvold{~ciso}, and encrypted the patient files that had until then been kept in readable form{plain}. The attackers left a note demanding payment{~ransom}, which we gave to the FBI.

      The manufacturer first published the flaw in March, after the attack, so no one could have warned Tamarack{~warned}.
  - subject: "RE: credit monitoring"
    body: |
      Mai,

      No. Tamarack will go to 42 months{credit} and that is the end of it. The vendor's contract only runs 48 months{~credit}. When the monitor starts work, as we've agreed one will{monitor}, she can check the enrollment figures herself.

      Have you received the State's own consultant's report? We would like it produced to us{~prod}.
    quoted:
      - from: them
        text: |
          Will you do 54 months{~credit} of credit monitoring?
