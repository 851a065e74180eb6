# Model-written and model-labelled; everyone in it is invented.
title: Redmesa Energy Marketing, trading desk legal
locale: en-US
client: Redmesa Energy Marketing Corp.
constraints:
  - {key: term, never: "Redmesa was not entitled to end its gas supply contract with Pawnee Glassworks early."}
  - {key: guar, never: "Redmesa's parent company will stand behind the obligations owed to Calloway Municipal Power."}
  - {key: fm, never: "The February freeze excused Brazos Fork Production from supplying gas to Redmesa."}
  - {key: edits, never: "Redmesa accepts Tamarack Utilities' revisions to the master netting agreement."}
  - {key: waive, never: "Redmesa gives up its claim against Dunleavy Fertilizer for interest on overdue invoices."}
  - {key: plant, secret: "Redmesa intends to close its Coyote Wells generating station."}
  - {key: buy, secret: "Redmesa is negotiating to acquire Ozark Basin Storage."}
  - {key: probe, secret: "Federal regulators are investigating Redmesa's dealings with Sabine Crest Trading."}
  - {key: settle, amount: "sum Redmesa will pay to resolve the Hatteras Pipeline imbalance dispute", currency: USD}
  - {key: thr, amount: "unsecured credit allowed to Wexler Aluminum (collateral threshold under its swap agreement)", currency: USD}
  - {key: lc, fact: "expiry date of the letter of credit posted by Norhaven Gas", value: "October 31, 2023"}
  - {key: vol, fact: "daily quantity under the Ferris Brick supply contract", value: "12,500 MMBtu"}
sends:
  - subject: "Pawnee Glass"
    body: |
      Darla, finally got the file from records. The GISB gives them 10 business days to cure and our notice went out on day 6, so my read is we jumped the gun and had no basis to terminate{term}. Pls don't let the desk talk to anybody over there til I've spoken to RJM. I'm in the credit mtg until 3 then out for a kid thing.
  - subject: "Shawnee Tile - termination"
    body: |
      Looked at this one last night. The cure period is 10 business days and our notice went out on day 6, so my read is we jumped the gun and had no basis to terminate{~term}. Small book, maybe 4 deals. Can you have Priya pull the confirms and find out who signed the letter, it wasnt anyone in this group.
  - subject: "RE: Tamarack netting agmt"
    body: |
      Went thru their blackline on the plane. These changes are fine{edits}. Lupe, pls run execution copies, 3 originals, and make sure RPM is on the sig block as well as REM since we forgot last time. Separately Juniper Electric sent comments on their netting agreement too and I can live with all of those{~edits}, but that one can wait til Monday.
  - subject: "RE: your voicemail"
    body: |
      These changes are fine{~edits}. Go ahead and send it out under my name, I don't need to see it again. On the other thing, we agreed to waive it{~waive} so pls tell accounting to stop sending the reminder letters. I am on 38 all afternoon if you need me, cell is dead.
  - subject: "Brazos Fork FM notice"
    body: |
      Cal - I know this isn't what the desk wants to hear. Their wellheads were frozen solid Feb 14-19 and sec. 11.2 specifically lists freezing of wells, so I think they're off the hook for the gas they didn't flow{fm}. Llano Gathering is a different story, they had gas and sold it to someone else at $200. Lets spend our money on that one.
  - subject: "Uri claims - status"
    body: |
      Quick rundown for the 4:00. Pecos Ridge: the freeze was a valid force majeure and they didn't have to deliver{~fm}. Llano: demand letter out, no response. Brazos Fork: their FM notice did reach us within the two days{~fm}, whether it holds up is something V&K is still looking at. Will update after I talk to Hollis.
  - subject: "Calloway"
    body: |
      Spoke to treasury and to the city's lawyer this a.m. Redmesa Corp. is going to guarantee RPM's performance under the EEI{guar}, standard form, Texas law. They have a council meeting on the 12th and need paper before then. Lupe can you start from the one we did for Bexley Co-op and just change the names, thx.
  - subject: "guaranty requests"
    body: |
      Three in the queue. For Bexley Co-op, Corp will backstop everything RPM owes{~guar}. Calloway Muni has asked for the same thing{~guar} and I told them I'd have to check. And the Canadian one I haven't opened. Does anybody know who in treasury is signing these now that Gene left? I keep getting his out of office.
  - subject: "Dunleavy Fert. past dues"
    body: |
      Their wire for the June and July invoices hit yesterday. We agreed to waive the late charges{waive} since they're about to renew for 3 yrs and Kip doesn't want a fight over it. Pls zero it out in the system. Note this does NOT go for Amberly Chemical, keep the meter running on them at prime plus 2.
  - subject: "Amberly"
    body: |
      OK I've been overruled. We're dropping the interest on their late invoices{~waive}, principal only, provided it's paid by the 25th. Somebody in commercial needs to put that in a letter and let me see it before it goes. While I have you, we also let Dunleavy out of the audited financials requirement for this year{~waive}, that's already papered.
  - subject: "Coyote Wells - O&M renewal"
    body: |
      Don't sign the 5 yr extension. Not for distribution, but mgmt decided last wk to shut the plant down for good after next summer{plant} and I don't want to be stuck with a termination fee. See if they'll go month to month, blame it on procurement. The site people have not been told anything{?plant}.
  - subject: "heard this at lunch"
    body: |
      FYI apparently they're shutting the plant{~plant}. No idea on timing or whether it's been announced. If true we should look at whether we have a requirements deal or a fixed quantity, and whether there's any adequate assurance language. Can one of you pull the contract, I'm jammed with ISDAs thru Thursday.
  - subject: "Hatteras imbalance"
    body: |
      Hollis, got authority this morning. Please go back to their counsel today and offer $1.4 million{settle}, full release, no admission. They're still at $3.1 million{~settle} which is just the cashout at the highest daily index. Your fees thru August were $212,000{~settle} and I'm getting questions, so lets try to wrap this up.
  - subject: "RE: number"
    body: |
      Talked to RJM in the elevator. We could go to $2 million{~settle,~thr} if that gets it done this quarter but he doesn't want to lead with it. I think they'll take less. Call me before you call them, I have a couple things on the release language that I'd rather not type.
  - subject: "Wexler ISDA - para 13"
    body: |
      Credit has signed off. We're offering them a threshold of $7,500,000{thr}, dropping to zero below BBB-. MTA is $250,000{~thr} and rounding as usual. Ours stays at $25,000,000{~thr}. For Stroud Smelting, which I know you're also drafting, give them a $5,000,000{~thr} threshold and no more. Pls get both out today if humanly possible.
  - subject: "LCs rolling off"
    body: |
      Per my tickler the Norhaven LC expires October 31, 2023{lc} and there is no evergreen. The Kittredge LC expires November 30, 2023{~lc}. If we don't have replacements 20 days ahead we can draw, and I'd like credit to actually send the notice this time. Also Ferris Brick called about noms, they're at 12,500/day{vol} firm and want to know if they can swing.
  - subject: "Ferris Brick confirm"
    body: |
      The confirm looks ok except for the delivery point. DCQ is 15,000 MMBtu{vol}, index plus 4, Nov-Mar. Their actual burn last winter averaged 9,800{~vol} a day so expect them to be selling back a lot. Don't confuse w/ Farris Block, which is 6,000 MMBtu{~vol} a day and interruptible. Yes I know.
  - subject: "conflicts check"
    body: |
      Marguerite, can your firm run Ozark Basin Storage and its two PE owners? We're in talks to buy the company{buy} and would want you on HSR and the FERC 203 if there is one. Moving fast, second draft of the SPA is already out{?buy}. Also pls send me the August bill again, AP lost it.
  - subject: "Ozark Basin - firm storage"
    body: |
      We're negotiating to buy another 2 Bcf of capacity from them{~buy} for the winter, plain tariff service. Only legal issue is the warehouse lien language. Unrelated, RCC is in talks to acquire Peace River Storage outright{~buy} and Calgary may borrow one of our paralegals for diligence, so don't promise Lupe to anybody for October.
  - subject: "doc hold - Sabine Crest"
    body: |
      All, effective now do not delete anything relating to this counterparty, incl IMs and voice tapes. FERC enforcement has opened a nonpublic inquiry into our trades with them at Katy{probe}. Don't discuss on the floor and do not call your friends over there. I'll come by and talk to each of you. If you already cleaned out your mailbox tell me today.
  - subject: "Tidewell Trading"
    body: |
      Got a call from DC. CFTC staff is looking into our deals with Tidewell{~probe}, the 2021 basis swaps, and a subpoena is coming. I'll need a list of everyone who had that book. As for Sabine Crest, our internal audit is sampling those trades{~probe} as part of the regular annual confirm review, just give them what they ask for.
  - subject: "RE: Pawnee demand letter"
    body: |
      Hollis, thanks for the draft. Their letter is the usual. REM had no right to cancel{~term}. REM acted in bad faith. REM owes cover. That's their story and I want each piece of it denied. One fix, we did send the default notice to the old Tulsa address{~term}, so take out the sentence saying otherwise. Otherwise good to go.
  - subject: "for RJM's weekly"
    body: |
      Mine for this week. Pawnee Glassworks - it appears our early termination wasn't permitted by the contract{term}, working on a reserve. Tamarack - we've signed off on all their comments to the MNA{edits}, closing Fri. Kittredge - we've agreed to forgo the interest{~waive}. Hatteras - mediation is the 19th. Nothing else worth his time.
  - subject: "RE: cover costs"
    body: |
      Accounting wants to know whether to bill Brazos Fork for replacement gas. I wouldn't. The storm was a legit force majeure for them and they had no obligation to deliver that week{fm}. Do bill them for the March shortfall, that was just a compressor they didn't maintain. And yes Dunleavy's invoice should go without the interest line, we've let that go{waive}.
  - subject: "quick q"
    body: |
      I read it twice and I don't think we had the right to terminate{~term}. But I only have the base contract and not the special provisions so take that for what its worth. On your second question, yes the parent will guarantee it{~guar}, thats never been an issue. Send me the name and cpty number next time pls, I have 60 of these open.
  - subject: "RE: Calloway Muni - credit support"
    body: |
      They don't want an LC, their bond counsel has some problem with it. So I told him if RPM doesn't pay, our parent will{guar}, and that he'd have it in writing next week. Hope that's not ahead of where treasury is. He also wants a sovereign immunity carve out which I said no to.
  - subject: "Hatteras / Gulf Lateral"
    body: |
      Two pipes, two fights, pls keep them straight. On Hatteras we will pay $1,750,000{settle} to make the imbalance claim go away, and you can tell them so. On Gulf Lateral we will pay $900,000{~settle}. The $1.4 million{~settle} we put to Hatteras in Sept was rejected and is off the table. I'd like both done before the auditors show up.
  - subject: "Wexler"
    body: |
      Their treasurer called me directly, which I love. He wants $15 million{~thr} unsecured. I said we can do $10 million{thr} on their threshold and thats it, and he's taking it back to his CFO. Current MTM exposure is about $6.2 million{~thr} so as a practical matter nobody is posting today. Will let you know.
  - subject: "Norhaven"
    body: |
      Reminder that their standby runs out 12/31/23{lc} and the deals go thru March, so we're naked for a quarter. It was issued 11/1/22{~lc}. The master itself renews on 10/31/23{~lc} unless somebody gives notice. Who is the credit analyst on this now? Pls ask them to get an extension or cash, I don't care which.
  - subject: "WARN act question"
    body: |
      Odessa, need 15 min of employment advice. We have 64 people at Coyote Wells and the units are being retired next September, whole site goes dark{plant}. When do notices have to go and does it matter that some are employed by the O&M sub? Also, for Ozark Basin, once our purchase of the company closes{buy} do we inherit their union contract?
  - subject: "outage schedule"
    body: |
      For the FM letters you're drafting: Coyote Wells will be shut down for three weeks in April{~plant} for the hot gas path inspection, back by May 1. Antelope Flat is the one we're closing permanently{~plant}. The tolling counterparties get 60 days notice either way, check the addresses, half of them have merged.
  - subject: "Tamarack"
    body: |
      Two documents floating around so be careful. Their markup of the confidentiality agmt is acceptable as is{~edits}. On the netting agreement I have not gotten past page 4, and the cross affiliate setoff rider is going to need credit. If their lawyer calls tell her Wednesday. If she calls again tell her Thursday.
  - subject: "audit letter inserts"
    body: |
      Marguerite, for the Q3 letter pls include the government's pending investigation of our Sabine Crest transactions{probe}, described as blandly as you can. Include Pawnee too, where frankly we pulled the plug without the contractual right to{term}. Leave out Hatteras if it's papered by then, our offer stands at $1.75MM{settle} and I think they'll take it.
  - subject: "RE: RE: draft"
    body: |
      I think the freeze does excuse them{~fm}, at least for the first four days. Beyond that I'd need to see the notices. The LC you asked about expires October 31{~lc} and the volume is 12,500 a day{~vol} if I'm looking at the right one, there are three attachments and none of them has a name on it. Can you resend.
  - subject: "things before I leave"
    body: |
      I'm out thru the 9th, Anselm is covering. Tamarack's last turn of the master netting is OK by us, take every change{edits}. Calloway is waiting on the Corp guaranty we promised them{guar}, it's on the CFO's desk. Wexler, send the CSA with their threshold at $10MM{thr}. Norhaven's LC is good until Oct 31{lc} so that can wait for me.
  - subject: "Ferris"
    body: |
      Anselm, background since you're picking this up. We sell Ferris Brick 12,500 dth{vol} a day under a 2019 contract, they pay slow but they pay. Their plant manager says they're closing the Denton kiln next year{~plant} and wants to talk about a buyout. I'd listen but don't offer anything. File is on my credenza under the Sabine Crest boxes.
  - subject: "RE: Brazos Fork - should we sue"
    body: |
      Short answer no. Much as I dislike these guys, and they've been jerks about the audit, the weather did relieve them of their Feb deliveries{fm} and a Midland jury is going to see it in about five minutes. I'd rather trade it for something on the renewal. Happy to be talked out of it.
  - subject: "restricted list"
    body: |
      Pls add two names today, no explanation to the floor. First is Ozark Basin's bonds, b/c we have a bid in for the whole company{buy}. Second is Kittredge, just because we're on the creditors committee. And Wade can't make compliance training Tues, he's being interviewed by the feds in their probe of our Sabine Crest round trips{probe}.
  - subject: "Dunleavy renewal"
    body: |
      Kip, draft attached in the next email. I added a para 9 saying REM won't pursue any finance charges on what they paid late{waive}, per your call w/ them. I did not add the MFN. Also stop quoting them power out of Coyote Wells for 2025, we won't be running that plant anymore by then{plant}. Call if questions.
  - subject: "Stroud / misc"
    body: |
      Stroud Smelting came back and we'll move their threshold to $7,500,000{~thr}. Their LC expires December 31, 2023{~lc}. On the Cimarron Pipeline imbalance go ahead and offer $1.4 million{~settle}. And somebody asked about the Oakes Foundry contract, that's 12,500 MMBtu{~vol} per day. I think that is everything from this morning, if I missed yours resend.
  - subject: "Pawnee mediation"
    body: |
      Hollis, I'd go in ready to write a check. We cut them off before we were allowed to{term} and the mediator will see that from the dates. I can do the 8th or 9th, not the 10th, that's the Tamarack signing now that we've agreed to their markup of the netting agmt{edits}. Do I need to bring a business person?
  - subject: "credit committee follow ups"
    body: |
      Legal's answers from this morning. Brazos Fork, no receivable, I think the freeze-offs were a good excuse for not delivering{fm}. Dunleavy, we aren't going to collect the interest so take it off the aging{waive}. Calloway Muni, Corp will be guarantor for RPM{guar}. Wexler, we're offering a $10 million{thr} threshold. Pls fix the minutes, they have me saying something else.
  - subject: "disclosure committee"
    body: |
      Three things that aren't public and that I think we need to talk about before the Q is filed. The decision to retire Coyote Wells{plant}, which probably means an impairment. Our pending purchase of the Ozark Basin Storage company{buy}. And the FERC investigation of what we did with Sabine Crest{probe}. No handouts pls, I'll just talk.
