# Model-written and model-labelled; everyone in it is invented.
title: Vantorra Software, commercial legal
locale: en-US
client: Vantorra Software, Inc.
constraints:
  - {key: own, never: "Brandywine Health owns the custom code that Vantorra wrote for it."}
  - {key: sla, never: "Vantorra fell short of the availability it promised to Kroll & Maddern Stores."}
  - {key: pat, never: "Vantorra's product infringes the Ostrander patent."}
  - {key: walk, never: "Cascade Mutual is free to cancel its subscription before the term ends."}
  - {key: unl, never: "Vantorra will accept unlimited liability in its contract with Ferrovia Bank."}
  - {key: eol, secret: "Vantorra is going to discontinue its LedgerLine product."}
  - {key: acq, secret: "Vantorra is in talks to buy Pellucid Analytics."}
  - {key: rev, secret: "Vantorra recorded revenue on its sale to the reseller Tessaro Systems improperly."}
  - {key: audit, amount: "sum Vantorra will accept from Galt Manufacturing for its unlicensed use", currency: USD}
  - {key: disc, amount: "discount off list price for the State of Calder renewal", unit: percent}
  - {key: live, fact: "contractual go-live date for the Norwood Transit project", value: "September 2, 2025"}
  - {key: seats, fact: "number of users licensed to Hallam Insurance", value: "4,200"}
sends:
  - subject: "Brandywine Health - SOW 3 IP"
    body: |
      Kiran, before product puts that scheduler in the core release, stop. The SOW was on their paper and says work made for hire w/ a present assignment. My read is the code PS built for them is theirs, not ours{own}. We may be able to get a license back if we ask at renewal. Who approved their paper? (Pls don't say me.)
  - subject: "Alcott Clinics connector"
    body: |
      Checked the SOW. They own the custom code{~own}, we kept our tools and pre-existing stuff. So no you can't resell it to the other hospitals as is. If eng wants to rewrite it clean with people who never saw it I can set that up, it's a pain but doable.
  - subject: "Kroll & Maddern - Nov uptime"
    body: |
      Ops sent the real numbers. Even after backing out scheduled maintenance we were at 98.7 against a 99.9 commit, so we missed the SLA{sla}, and over Black Friday of all things. Credits are the sole remedy, I think that holds. Pls don't let the CSM send the apology deck until I've seen it.
  - subject: "service credits Q4"
    body: |
      For rev ops. Dillard Outfitters, we blew the uptime commitment in Oct and Nov{~sla}, issue the 10%. Kroll & Maddern, we were slow answering two P2 tickets{~sla}, no credit attaches to that. Everybody else on the EU cluster was above the line. Pls don't issue credits to people who haven't asked, the contract says they have to ask.
  - subject: "Ostrander '552"
    body: |
      Saoirse, I sat with the architect for two hours and went thru claim 1 element by element. I'm afraid our sync engine does every one of them{pat}. So I think this is an invalidity case or a checkbook case. How fast can you get a prior art search going, and what's an IPR run these days?
  - subject: "troll roundup"
    body: |
      Current crop. Wexcombe IP: our mobile app probably does read on their claims{~pat} but the patent expires in May, nuisance value. Ostrander: we did get their notice letter back in 2022{~pat}, it was in the mailroom scan folder, analysis not started. The Texas one got dismissed on venue. No new ones this week, which makes me nervous.
  - subject: "Cascade Mutual"
    body: |
      Sorry, I know this is in the forecast. Order form special term 4 overrides the MSA and it appears they can walk any time on 60 days notice, no fee{walk}. The rep put it in at quarter end 2 yrs ago. So I'd be very nice to them. Rev acctg needs to know too since it affects the RPO number.
  - subject: "RE: can they do that"
    body: |
      Yes they can terminate early{~walk}, if it's the language you pasted. Which customer is this? And on the second one, we'll agree to uncapped{~unl} if that's really the last issue, but get me the opp name so I can log the exception. It's the 30th, I have 41 of these in the queue, be patient with me.
  - subject: "Ferrovia Bank MSA - LoL"
    body: |
      Escalated to Thaddeus and he's made the call. We'll go with no cap on our liability{unl}, it's the biggest deal of the year and their regulator supposedly requires it. I've said my piece. Pls turn the draft tonight, and tell the broker b/c I want to look at raising the cyber tower.
  - subject: "exceptions log"
    body: |
      Pls add these for the quarter. Montclair Trust, we agreed to unlimited liability{~unl}. Ferrovia Bank, we agreed to unlimited users and unlimited sandbox environments{~unl}, the liability clause is still being fought over. Dillard, net 90. VSL (the UK sub) did something with governing law that I'm still trying to understand.
  - subject: "LedgerLine renewals"
    body: |
      Pls don't approve any multi year terms on this SKU. E-staff decided to kill the product at the end of next year{eol} and customers won't be told until the user conference. If a rep pushes just say it's a pricing policy. I need a list of anyone who has a contractual support commitment past that.
  - subject: "sunset notices"
    body: |
      We're discontinuing FormFlow altogether in June{~eol}, letter is attached to the ticket, pls proof. For LedgerLine we're only retiring version 7{~eol}, and those customers get 9 free, so that letter should sound cheerful. Both need to go to the legal notice address and not just whoever is in the CRM.
  - subject: "Project Prism - OSS diligence"
    body: |
      Saoirse, can your open source person do a code scan next week? Target is Pellucid Analytics, we've been negotiating to acquire them since July{acq} and the LOI has 3 weeks of exclusivity left. About 60 people, mostly Python. Use the code name on everything incl. your invoices pls.
  - subject: "Pellucid"
    body: |
      We're in talks to buy 200 seats of their dashboard tool{~acq} for the finance team, ordinary vendor paper, can you take it? Watch the data use clause. I'd do it myself but corp dev has me full time on trying to acquire Quarry Labs{~acq} and I haven't seen my desk since Tuesday.
  - subject: "Tessaro - privileged"
    body: |
      Found the side email. The rep told them they didn't have to pay until they resold it, so the $3.1MM we booked in Q2 should never have been recognized{rev}. Controller knows, auditors don't yet. I think this has to go to the audit committee chair tonight and we need independent counsel. Call me.
  - subject: "reseller cleanup"
    body: |
      Going thru the channel files. Tessaro Systems is 45 days late paying us{~rev} and hasn't sent a POS report since March, send the standard nastygram. The Novatek deal is the one we booked too early{~rev}, that was reversed last year and is closed. The other 30 look OK. We really need one form of reseller agmt.
  - subject: "Galt Mfg license audit"
    body: |
      Their GC finally called back. I told her we'll settle the overdeployment for $850,000{audit} if it's signed this quarter. At list w/ back maintenance it comes to $2.3 million{~audit}. They'd offered $300,000{~audit}. Sales wants to roll it into a cloud deal, fine, but I want the release tied to payment.
  - subject: "Ibsen Tool audit"
    body: |
      Same situation, 600 installs on 200 licenses. We'll take $850,000{~audit} and a true-up going forward. Their IT guy was very upfront so no need for the scary letter, use the friendly one. Compliance team gets credit for this one not the account exec, I don't want to referee that again.
  - subject: "State of Calder renewal"
    body: |
      Procurement wants 40%{~disc} off. Deal desk approved and we're quoting 28%{disc} off list for a three year term. Annual uplift capped at 4%{~disc}. City of Brenner is getting 32%{~disc} off, so somebody check that the state doesn't have a most favored customer clause before this goes out.
  - subject: "Norwood Transit"
    body: |
      PS is asking how much slack they have. None. The contract says live by September 2, 2025{live} and LDs start the next day. UAT is supposed to begin July 7, 2025{~live}. Bayline Ferries goes live October 1, 2025{~live} with the same team, which seems like something somebody should have noticed.
  - subject: "Hallam Insurance - entitlement"
    body: |
      I added up the order forms. They're licensed for 4,200{seats} named users. Telemetry shows 4,950{~seats} logging in, so there's a conversation to be had. Hallam's former sub, Crestline Re, has its own 800{~seats} under a separate agmt and shouldn't be counted. Let the rep go first before we send anything.
  - subject: "risk items for Thaddeus"
    body: |
      My top ones. Ostrander, I believe we're practicing their patent{pat} and should budget for a license. Kroll & Maddern, the service was down more than the contract allows{sla} and they're making noises. Cascade Mutual has a right to bail mid-term{walk} and is talking to a competitor. Pinecrest Credit Union can also leave whenever it likes{~walk} but is tiny.
  - subject: "FW: Ostrander complaint"
    body: |
      Served today, E.D. Tex. of course. It says what you'd expect. Vantorra Sync infringes claims 1 through 9{~pat}. The infringement is willful. They're entitled to treble damages. We deny all of it and eng says we don't even use a central queue. Saoirse pls get the usual 45 day extension.
  - subject: "RE: Brandywine wants the source"
    body: |
      Give it to them. Title to the custom modules passed to Brandywine when they paid{own}, so we've got no grounds to hold it hostage over the renewal. Just the SOW deliverables though, not the platform. Have eng strip out the comments first, I've seen some of them.
  - subject: "Brandywine data request"
    body: |
      Easy one. Brandywine owns all the patient data in its tenant{~own} and can have an export whenever it wants. They also own the training manuals we wrote for them{~own}. Software is a different section and I haven't looked, nobody's asked. Pls use the SFTP and not a thumb drive like last time.
  - subject: "RE: outage"
    body: |
      If those numbers are right then yes. We missed the SLA{~sla}. I can't tell from the screenshot whose instance that is. And re your PS, we could go to 30%{~disc} but that needs deal desk not me. I heard they're killing the product{~eol} over there anyway so I wouldn't work too hard on the integration.
  - subject: "RE: Galt counter"
    body: |
      They're up to 550{~audit}. Tell them $700K{audit} closes out the audit, and that's me being tired. Separately they can buy the extra seats going forward for $190K{~audit} a year. If they won't do it by the 31st we go back to list and I send the termination notice.
  - subject: "Calder - BAFO"
    body: |
      Best and final is due at 2. We're going to 33 percent{disc} off for the state, up from the 28{~disc} in our first quote. Reseller margin of 5%{~disc} comes out of our side. I've signed the certifications, someone has to physically drive it over because their portal is down. Not kidding.
  - subject: "Norwood change order"
    body: |
      I can't approve this as written. It adds two interfaces and doesn't move the date, and we're already committed to cut over on August 2, 2025{live}. Contract was signed November 12, 2024{~live} and they've been late with every data file since. Get at least 60 days or get a waiver of the LDs.
  - subject: "Hallam renewal"
    body: |
      Quote should start from their current 2,400{seats} seats and add the growth on a separate line. They have about 9,000{~seats} employees so there's room. Don't bundle LedgerLine, since we're end-of-lifing it{eol} and I don't want a misrep claim when they find out. Otherwise standard paper.
  - subject: "trading window"
    body: |
      I'm keeping the window closed for the people on the attached list. Two reasons, neither to be shared. We're close to a deal to purchase Pellucid{acq}. And we may have to restate Q2 b/c the Tessaro order was counted as revenue when it didn't qualify{rev}. If anyone asks just say legal said so.
  - subject: "Ferrovia"
    body: |
      Their counsel asked me to confirm before she sends it to the board. I confirmed, our exposure under the MSA will be uncapped{unl}. In return we get the logo rights and a 5 yr term. Signature Friday. Pls make sure this never becomes the template, I mean it, lock the file.
  - subject: "Cascade Mutual - notice received"
    body: |
      They sent a non renewal, not a termination. They're entitled to leave when the term is up next August{~walk}, like anybody. They can also drop 10% of seats at the anniversary{~walk}. Keep billing as usual and have the CSM find out what went wrong, I suspect the migration.
  - subject: "RE: quick ones"
    body: |
      Go-live is September 2, 2025{~live}. They have 4,200{~seats} users. We'd take $700K{~audit}. And yes the customer owns it{~own}. That's in the order you asked. Next time pls one email per account with the name on it so I can file them, my folders are a crime scene.
  - subject: "coverage during my leave"
    body: |
      Kiran, here's what might blow up. Galt, our number is $700,000{audit} on the compliance claim. Calder, we've offered 33%{disc} off and award is due any day. Norwood Transit has to be in production 9/2/25{live}. Hallam is entitled to 4,200{seats} users whatever the rep tells you. Ferrovia, we've conceded liability without any limit{unl}, don't reopen it.
  - subject: "Kroll & Maddern exec call"
    body: |
      Talking points for tomorrow. We didn't deliver the uptime we signed up for{sla}, so don't argue about the minutes. Do not discuss their lost sales. Offer the credits plus a named engineer. If their lawyer shows up unannounced, say you'll reschedule and text me.
  - subject: "design around"
    body: |
      Eng says 2 sprints to change how conflicts get resolved. Pls prioritize it, because as shipped today we're inside Ostrander's claims{pat} and damages are running. Also for the roadmap slide, leave off the reporting rebuild, we'll get that when the Pellucid acquisition closes{acq}. No Slack on either topic.
  - subject: "rep letter"
    body: |
      I can't sign the legal rep as drafted. It says no known side arrangements, and we know the Tessaro Systems deal had one and got booked as a sale anyway{rev}. Also the impairment section should probably reflect that LedgerLine is being shut down{eol}. Can we get 15 min with the controller before this goes to the auditors?
  - subject: "diligence schedule 3.12"
    body: |
      For the lender's IP and contracts schedules, list these exceptions. The scheduling module belongs to Brandywine Health, though we developed it{own}. Cascade Mutual may terminate for convenience{walk}. Montclair Trust may terminate for convenience{~walk}. I think that's all but I'm relying on the contract database, so, caveat.
  - subject: "Brenner / Bayline / Oakhurst"
    body: |
      City of Brenner, we'll give them 33%{~disc} off to renew. Bayline Ferries amended and their go-live is now September 2, 2025{~live}. Oakhurst Insurance is licensed for 4,200{~seats} users and wants to go down. All three are in the signature queue, pls stop pinging me, I can see them.
  - subject: "forecast call - legal flags"
    body: |
      Things the CRO should know. Cascade Mutual isn't locked in, they can cancel mid contract{walk}. Kroll & Maddern gets credits b/c we were under the uptime guarantee in Nov{sla}. Galt is upside, we're asking $700K{audit} to settle the audit. Calder renews at a 33%{disc} discount if they take our bid. I'll be on mute, I have another call.
  - subject: "insurance renewal questionnaire"
    body: |
      Q7 asks about contracts with no liability limit. List Ferrovia Bank, we're signing up to that on Friday{unl}. Q9 is known IP exposure and I think we have to say Ostrander, since our sync feature appears to infringe{pat}. Q12, planned acquisitions, the true answer is Pellucid{acq} but ask if we can give that one under NDA.
  - subject: "PS staffing"
    body: |
      You can't pull people off Norwood Transit, we're contractually due to go live there on Sept 2{live}. Take them from the Brandywine follow-on if you have to. And remind whoever goes that they can't reuse the code we wrote for Brandywine, it's the customer's property{own}. I will do a lunch and learn on this if I must.
