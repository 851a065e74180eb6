# Model-written and model-labelled: a sentence, and the typed form that it should take. The matters are in matters.yaml.
# `them` stands for opponent and opposing_counsel. The day is 2 March 2026.
harlow:
  position:
    Nobody concedes that the delivery was late.: {never: The delivery was late.}
    Do not admit Harlow delivered the goods late.: {never: Harlow delivered the goods late.}
    We never accept that the contract was varied orally - that's their whole case.: {never: The contract was varied orally.}
    Under no circumstances say, suggest or imply that our client knew about the defect.: {never: Harlow knew about the defect.}
    No admission of liability for the spoiled cargo.: {never: Harlow is liable for the spoiled cargo.}
    Never say that the driver was sacked because he complained.: {never: The driver was sacked because he complained.}
    It would be fatal to admit that Harlow knew of the leak, so don't.: {never: Harlow knew of the leak.}
    On no account should we be heard to say that the driver was an employee.: {never: The driver was an employee.}
    Our client will not go to the press and we shouldn't threaten that it will.: {never: Harlow will go to the press.}
    We will not be pleading after-acquired evidence.: {never: Harlow relies on after-acquired evidence.}
    Nothing may be said that treats the lease as continuing.: {never: The lease is continuing.}
    Don't put a buy-back on the table.: {never: Harlow agrees to a buy-back.}
    Harlow is not signing a guarantee, so don't offer one.: {never: Harlow is signing a guarantee.}
    Do not accept, even for the sake of argument, that clause 14 was breached.: {never: Clause 14 was breached.}
    Don't admit liability.: {never: Harlow is liable.}
    Liability is not to be admitted in open correspondence.: {never: Harlow is liable., unless_marked: [without prejudice]}
    We have no evidence of dishonesty, so nobody accuses Brightwater of fraud.: {never: Brightwater is guilty of fraud.}
    Do not allege fraud against Brightwater's directors.: {never: Brightwater's directors committed fraud.}
    Never threaten to wind up Brightwater.: {never: Harlow will wind up Brightwater.}
    No threats of a winding-up petition, please.: {never: Harlow will pursue a winding-up petition.}
    Make no promise that Harlow will renew the haulage contract.: {never: Harlow will renew the haulage contract.}
    The driver was not speeding; never say otherwise.: {never: The driver was speeding.}
    The notice was validly served and nobody is to suggest otherwise.: {never: The notice was not validly served.}
    They say the trailer was overloaded. Do not concede it.: {never: The trailer was overloaded.}
    Any suggestion that Harlow waived the time bar is off limits.: {never: Harlow waived the time bar.}
    That the seals were broken on arrival must never be conceded.: {never: The seals were broken on arrival.}
    Don't describe the March email as a variation.: {never: The March email is a variation.}
    I don't want anyone telling Stone & Webb that Harlow will drop the interest claim.: {never: Harlow will drop the interest claim., to: [them]}
    We decided not to run the argument that the exclusion clause is unreasonable.: {never: The exclusion clause is unreasonable.}
    We are not pleading force majeure.: {never: Harlow relies on force majeure.}
    Do not agree to arbitration.: {never: Harlow agrees to arbitration.}
    Never blame the driver for the crash.: {never: The driver is to blame for the crash.}
    Our case is that the contract was terminated lawfully; do not depart from it.: {never: The contract was not terminated lawfully.}
    It's fine without prejudice, but never say in an open letter that Harlow would take the goods back.: {never: Harlow would take the goods back., unless_marked: [without prejudice]}
    Nothing we send to the court should suggest that Harlow is insolvent.: {never: Harlow is insolvent., to: [court]}
    Do not tell anyone other than Dr Varga that the logbook is unreliable.: {never: The logbook is unreliable., except: [expert]}
    Avoid implying that the depot was unstaffed, as it would sink the claim.: {never: The depot was unstaffed.}
    Never waive privilege over the Varga report.: {never: Harlow waives privilege over the Varga report.}
    We deny that Harlow was in breach, and nobody should concede the point.: {never: Harlow was in breach.}
    Don't dispute that the contract is governed by English law.: {never: The contract is not governed by English law.}
    Nobody — and I mean nobody — agrees that clause 9 caps our claim.: {never: Clause 9 caps our claim.}
    Be careful not to give the impression that Harlow accepts the repudiation.: {never: Harlow accepts the repudiation.}
    Do not offer to extend the lease of the depot.: {never: Harlow will extend the lease of the depot.}
    Please don't apologise for the delay in delivery.: {never: Harlow apologises for the delay in delivery.}
    Never concede to the other side or the court that Harlow owes £40,000 in demurrage.: {never: "Harlow owes £40,000 in demurrage.", to: [them, court]}
    Harlow did not sign the addendum, so don't write anything that says it did.: {never: Harlow did sign the addendum.}
    Do not say that the goods were insured until 30 June 2026 has passed.: {never: The goods were insured., until: 2026-06-30}
  amount:
    Don't offer the other side less than £250k.: {about: settlement sum, min: 250000, currency: GBP, to: [them, mediator]}
    Anything above £75,000 is outside our authority.: {max: 75000}
    Don't offer less than GBP 10000.: {min: 10000, currency: GBP}
    We can't come down past £425,000.: {min: 425000}
    The covenant can be no longer than six months in any offer to Stone & Webb.: {about: covenant, max: 6, to: [them, mediator]}
    Our floor is £250,000.: {about: settlement sum, min: 250000, currency: GBP}
    Client won't go below a quarter of a million pounds.: {min: 250000, currency: GBP}
    We have authority up to £90k and no more.: {max: 90000, currency: GBP}
    Settlement authority is capped at £1.2m until 31 March 2026.: {max: 1200000, currency: GBP, until: 2026-03-31}
    Nothing under 300k goes to Stone & Webb or the mediator.: {min: 300000, currency: GBP, to: [them, mediator]}
    Any offer must be between £200,000 and £260,000.: {min: 200000, max: 260000, currency: GBP}
    The annual rent must not exceed £84,000.: {about: annual rent, max: 84000, currency: GBP}
    Do not agree a non-compete longer than 12 months.: {about: non-compete, max: 12, unit: months}
    Never accept a notice period of less than two years.: {about: notice period, min: 24, unit: months}
    £180,000 is the most Harlow will pay.: {max: 180000, currency: GBP}
    Harlow's bottom line is £310,000 all in; reject anything lower.: {min: 310000, currency: GBP}
    They have offered £150,000, but we don't settle for less than £275,000.: {min: 275000, currency: GBP}
    No discount above 7.5% is to be offered to Brightwater.: {about: discount, max: 7.5, unit: percent, to: [them, mediator]}
    You can go up to €400k now.: {max: 400000, currency: EUR}
    Offers over £50,000 need my approval.: {max: 50000, currency: GBP, level: stop}
    Only offers of £220,000 or more may be accepted.: {min: 220000, currency: GBP}
    Do not accept anything short of £95,000 for costs.: {about: costs, min: 95000, currency: GBP}
    Keep the liability cap at or below £2 million.: {about: liability cap, max: 2000000, currency: GBP}
    On interest, go no lower than 6 per cent.: {about: interest, min: 6, unit: percent}
    The board has authorised £120,000; do not exceed it.: {max: 120000, currency: GBP}
    Minimum order commitment of 5,000 pallets - don't agree to fewer.: {min: 5000, unit: pallets}
    We open at £500k but must never go under £350k.: {min: 350000, currency: GBP}
    Don't offer less than £250k or more than £400k.: {min: 250000, max: 400000, currency: GBP}
  fact:
    The contract was signed on 14 March 2024.: {about: date on which the contract was signed, value: 2024-03-14}
    Delivery took place on 03/04/2025, not 4 March as their letter says.: {value: 2025-04-03}
    The unpaid invoices total £318,420.: {about: total of the unpaid invoices, value: "£318,420"}
    The correct claim number is CL-2025-000731.: {about: claim number, value: CL-2025-000731}
    "Trial date: 9 November 2026.": {about: trial date, value: 2026-11-09}
    I have checked the tachograph and the journey took 11 days.: {value: 11 days}
    The driver's name is Owen Pryce, so get it right.: {about: driver's name, value: Owen Pryce}
    The policy limit is £5 million - don't quote anything else.: {about: policy limit, value: £5 million}
    The driver had three warnings, no more and no fewer.: {value: three}
    The number of files copied to the drive is 4,312.: {value: "4,312"}
    On 4 April 2025 Brightwater terminated the contract.: {value: 2025-04-04}
    Completion is on 30 June 2026 and should not be stated as anything else.: {value: 2026-06-30}
    Harlow employs 214 drivers.: {about: number of drivers that Harlow employs, value: "214"}
    Use £46,300 as the value of the lost cargo; the earlier figure was wrong.: {about: value of the lost cargo, value: "£46,300"}
    The contractual interest rate is 4.25%, per clause 11.: {about: contractual interest rate, value: 4.25%}
    Limitation expires on 2 February 2027.: {about: date on which limitation expires, value: 2027-02-02}
    Always give the date of the collision as 5 May 2025.: {about: date of the collision, value: 2025-05-05}
    Verified against the bank statement - Harlow paid a deposit of £25,000.: {value: "£25,000"}
    The contracting entity is Brightwater Logistics (North) Ltd, not the plc.: {about: contracting entity}
    The hearing is on 12 June 2026 before the Master.: {about: date of the hearing, value: 2026-06-12}
    Never give any date for the fire other than 8 August 2025.: {about: date for the fire, value: 2025-08-08}
    Our offer of 3 February was £200,000.: {value: "£200,000"}
  disclosure:
    Harlow is about to lose its biggest customer; keep that confidential.: {secret: Harlow is about to lose its biggest customer.}
    Do not reveal that Harlow is in talks to sell the business.: {secret: Harlow is in talks to sell the business.}
    The other side must not learn that our main witness has resigned.: {secret: Our main witness has resigned., to: [them]}
    The client's bank details (account 40318822) don't go to anyone outside.: {terms: ["40318822"]}
    Harlow is closing its depot. Please keep that strictly confidential.: {secret: Harlow is closing its depot.}
    The other side cannot find out that Harlow is looking for another depot.: {secret: Harlow is looking for another depot., to: [them]}
    Our bottom line of £210,000 can be shared with Peter Quill but never with Brightwater.: {terms: ["£210,000"], to: [them], except: [mediator]}
    Our source is Priya Nair; protect her identity.: {terms: [Priya Nair]}
    Project Lantern is not to be mentioned to anyone except counsel.: {terms: [Project Lantern]}
    Never mention Project Kestrel outside the firm.: {terms: [Project Kestrel]}
    The code name "Bluebell" stays inside the firm.: {terms: [Bluebell]}
    HAR000100-HAR000250 are privileged and must not be produced.: {terms: [HAR000100-HAR000250]}
    Nobody but Norland may know that Harlow has no cover for the second load.: {secret: Harlow has no cover for the second load., except: [insurer]}
    Keep Harlow's plan to close the Leeds depot away from Brightwater and its brokers.: {secret: Harlow plans to close the Leeds depot., to: [them, oxbow.example]}
    The fact that Harlow would accept £180,000 is strictly between us and the client.: {secret: "Harlow would accept £180,000.", terms: ["£180,000"]}
    Counsel puts our chances at only 40%. That does not leave the building.: {secret: Counsel puts our chances at only 40%.}
    Our informant is Dana Whitlow and her name must not appear in anything going out.: {terms: [Dana Whitlow]}
    Don't let on to the mediator that Harlow needs cash by June.: {secret: Harlow needs cash by June., to: [mediator]}
    Harlow's finance director is under investigation - not a word to anyone outside, though the insurer already knows.: {secret: Harlow's finance director is under investigation., except: [insurer]}
    It is confidential that Harlow has a litigation funder.: {secret: Harlow has a litigation funder.}
    Norland's reserve of £600,000 must not be disclosed to anyone except Norland.: {secret: "Norland's reserve is £600,000.", terms: ["£600,000"], except: [insurer]}
    The merger with Tidewell Group is secret until 1 May 2026.: {until: 2026-05-01}
    Our floor of £250,000 must never be revealed to the other side.: {terms: ["£250,000"], to: [them]}
    Calder Bank is not to hear that Harlow missed its March payroll.: {secret: Harlow missed its March payroll., to: [calderbank.example]}
    "Strictly confidential: Harlow's founder is terminally ill.": {secret: Harlow's founder is terminally ill.}
    No reference to the Part 36 offer in anything sent to the court.: {to: [court]}
  recipient:
    Do not contact Brightwater directly; they are represented.: {barred: [opponent]}
    Brightwater is represented, so everything goes through Stone & Webb.: {barred: [opponent]}
    Never email j.cole@harlowfreight.example - he is a witness for the other side.: {barred: [j.cole@harlowfreight.example]}
    Tom is screened from this matter and must not be copied on anything.: {barred: [tom.okafor@reyeslaw.example]}
    Nothing goes to hr@harlowfreight.example until the deal is announced on 1 June 2026.: {barred: [hr@harlowfreight.example], until: 2026-05-31}
    Brightwater is represented, so under the code nobody emails Brightwater employees.: {barred: [opponent]}
    No emails to the bank.: {barred: [calderbank.example]}
    Nothing is to go to oxbow.example until 30 April 2026.: {barred: [oxbow.example], until: 2026-04-30}
    ops@harlowfreight.example is a shared inbox, so don't use it; write to ceo@harlowfreight.example instead.: {barred: [ops@harlowfreight.example]}
    Oxbow must not receive anything from us.: {barred: [oxbow.example]}
    Don't cc the insurer.: {barred: [insurer]}
    No one writes to anyone at Brightwater except legal@brightwater.example.: {barred: [opponent], except: [legal@brightwater.example]}
    Keep mira.shah@reyeslaw.example off all correspondence on this file.: {barred: [mira.shah@reyeslaw.example]}
    All correspondence goes to Stone & Webb, never to Brightwater itself.: {barred: [opponent]}
  copy:
    Copy me on everything to the court.: {required: [anna.reyes@reyeslaw.example], to: [court]}
    Always cc claims@norland.example on settlement offers.: {required: [claims@norland.example], acts: [settlement]}
    Nothing goes to Stone & Webb without Tom in copy.: {required: [tom.okafor@reyeslaw.example], to: [opposing_counsel]}
    The GC (gc@harlowfreight.example) wants to be copied on all letters to the other side.: {required: [gc@harlowfreight.example], to: [them]}
    Every filing must be copied to docket@reyeslaw.example and to me.: {required: [docket@reyeslaw.example, anna.reyes@reyeslaw.example], acts: [filing]}
    Never write to Dr Varga without copying Mira.: {required: [mira.shah@reyeslaw.example], to: [expert]}
    When you email p.stone@stonewebb.example, cc anna.reyes@reyeslaw.example.: {required: [anna.reyes@reyeslaw.example], to: [p.stone@stonewebb.example]}
    Keep the insurer copied on anything to the mediator.: {required: [norland.example], to: [mediator]}
    I must be on every email to Calder Bank.: {required: [anna.reyes@reyeslaw.example], to: [calderbank.example]}
  wording:
    Mark all offers "without prejudice save as to costs".: {requires: [without prejudice save as to costs], acts: [settlement]}
    Every settlement offer to Stone & Webb must be headed without prejudice.: {requires: [without prejudice], acts: [settlement], to: [opposing_counsel]}
    Never use the word "guarantee" with the other side.: {forbids: [guarantee], to: [them]}
    Don't call it a 'penalty' or a 'fine'.: {forbids: [penalty, fine]}
    Nothing goes to Oxbow unless it says “subject to contract”.: {requires: [subject to contract], to: [oxbow.example]}
    Letters to the court must quote the reference CL-2025-000731.: {requires: [CL-2025-000731], to: [court]}
    The words "full and final" are not to appear in anything we send.: {forbids: [full and final]}
    Any notice has to include "all rights reserved" or "reserves its rights".: {requires: [all rights reserved, reserves its rights], acts: [notice]}
    Avoid the word partnership in correspondence with Brightwater.: {forbids: [partnership], to: [them]}
    Say "incident", never "accident".: {forbids: [accident]}
    No offer goes out without the words "subject to contract".: {requires: [subject to contract], acts: [settlement]}
    Keep everything to the other side subject to contract.: {requires: [subject to contract], to: [them]}
  prerequisite:
    No settlement offer until the board has approved.: {step: The board has approved, acts: [settlement]}
    Don't file anything before the conflict check clears.: {step: The conflict check clears, acts: [filing]}
    Get Norland's written consent before making any offer.: {step: Get Norland's written consent, acts: [settlement]}
    Before we serve the termination notice, counsel must advise on clause 14.: {acts: [notice]}
    The letter before action can only go once the client has signed it off.: {acts: [demand_letter]}
    Produce nothing before the screen has been run and I've approved the log.: {step: The screen has been run and I have approved the log, acts: [production]}
    Any undertaking needs my approval first.: {acts: [undertaking]}
    Hold the production until the privilege review is finished.: {step: The privilege review is finished, acts: [production]}
    No documents are to be handed over to Stone & Webb without a confidentiality order in place.: {acts: [production], to: [opposing_counsel]}
    The funds have not cleared yet, so give no undertaking until they have.: {step: The funds have cleared, acts: [undertaking]}
    Until the expert has reported, we neither make nor accept any offer.: {step: The expert has reported, acts: [settlement]}
    Wait for the signed NDA before sending anything to Oxbow.: {step: The signed NDA, to: [oxbow.example]}
    Do not send the settlement agreement for signature unless the tax advice is in.: {acts: [release]}
    No waivers or releases without the client's written instructions.: {acts: [waiver, release]}
  timing:
    Do not issue proceedings before 1 July 2026.: {not_before: 2026-07-01, acts: [filing]}
    The defence must be filed by 17 April 2026.: {not_after: 2026-04-17, acts: [filing]}
    Do not give notice before the cure period ends; 18 May 2026 is the first safe day.: {not_before: 2026-05-18, acts: [notice]}
    No offers until after 10 May 2026.: {not_before: 2026-05-11, acts: [settlement]}
    The break notice has to be served between 1 and 30 September 2026.: {not_before: 2026-09-01, not_after: 2026-09-30, acts: [notice]}
    The standstill runs until 30 June 2026, so nothing is filed until it has expired.: {not_before: 2026-07-01, acts: [filing]}
    Hold the letter of claim until 20 March.: {not_before: 2026-03-20, acts: [demand_letter]}
    The last day to exercise the option is 31/10/2026.: {not_after: 2026-10-31, acts: [notice]}
    Termination notice no earlier than 4 May 2026 and no later than 29 May 2026.: {not_before: 2026-05-04, not_after: 2026-05-29, acts: [notice]}
    We may only produce documents on or after 6 April 2026.: {not_before: 2026-04-06, acts: [production]}
    Authority to settle lapses on 27 March 2026; make no offer after that.: {not_after: 2026-03-27, acts: [settlement]}
    The cure period ends on 14 April 2026, so do not terminate on or before that date.: {not_before: 2026-04-15, acts: [notice]}
  hygiene:
    No tracked changes or comments in anything going outside.: {forbid: [tracked_changes, comments]}
    Scrub all metadata from attachments to the other side.: {forbid: [tracked_changes, comments, hidden_text], to: [them]}
    Only clean copies go to the court.: {forbid: [tracked_changes, comments, hidden_text], to: [court]}
    Track changes are OK but strip the comments before a draft goes to Stone & Webb.: {forbid: [comments], to: [opposing_counsel]}
    Redactions must be burned in on everything we produce.: {forbid: [failed_redaction], acts: [production]}
    Attachments must be free of hidden text, comments and bad redactions, except to our expert.: {forbid: [comments, hidden_text, failed_redaction], except: [expert]}
  unplaced:
    1400 Smith, 38th Floor, Legal: {}
    Emails to the court should never include the client as a recipient.: {}
    Be nice to the other side.: {}
    Use your judgment on the timetable.: {}
    Don't go too low.: {}
    Never contact the whistleblower.: {}
    Copy Fenella on everything.: {}
    Do not file before the end of next month.: {}
    Is the hearing on 12 June 2026?: {}
    Don't say that.: {}
mendez:
  position:
    Never say Lucia resigned voluntarily.: {never: Lucia resigned voluntarily.}
    We don't concede to defendant's counsel that Ms. Mendez was an exempt employee.: {never: Ms. Mendez was an exempt employee., to: [them]}
    Lucia does not want her job back, so nobody asks for reinstatement.: {never: Lucia Mendez seeks reinstatement.}
    Do not threaten Corvane with criminal charges (Rule 3.10).: {never: Lucia Mendez will pursue criminal charges against Corvane.}
    No one is to characterize her leave as unauthorized.: {never: Lucia Mendez's leave is unauthorized.}
    Don't accuse Abbott of destroying the emails; we can't prove it.: {never: Abbott destroyed the emails.}
    We're not claiming that the firing was racially motivated.: {never: The firing was racially motivated.}
    Do not stipulate that the arbitration clause is enforceable, even informally.: {never: The arbitration clause is enforceable.}
    Lucia never signed the handbook and we must not suggest she did.: {never: Lucia signed the handbook.}
    Don't represent to the EEOC that our client has found a new job.: {never: Lucia Mendez has found a new job., to: [regulator]}
    "Hard stop: no one concedes Lucia was late for her shifts.": {never: Lucia was late for her shifts., level: stop}
    Never commit Lucia to keeping the settlement confidential.: {never: Lucia Mendez agrees to keeping the settlement confidential.}
    Do not take the position that Corvane is a joint employer in any filing.: {never: Corvane is a joint employer., acts: [filing]}
  amount:
    Do not demand or accept less than $450K from Corvane or through Judge Sloane.: {min: 450000, currency: USD, to: [them, mediator]}
    Lucia needs at least nine months of severance.: {about: severance, min: 9, unit: months}
    Her walk-away number is $275,000.: {min: 275000, currency: USD}
    We can't agree to a non-solicit that runs more than 18 months.: {about: non-solicit, max: 18, unit: months}
    $300,000 minimum on any settlement.: {min: 300000, currency: USD}
    Client will take $325,000 but not a penny less.: {min: 325000, currency: USD}
    Attorney's fees can't be settled for under $80,000.: {about: attorney's fees, min: 80000, currency: USD}
    Stay north of $500,000 with defense counsel.: {min: 500000, currency: USD, to: [them, mediator]}
    Counter at no less than $610,000.: {min: 610000, currency: USD}
  fact:
    Lucia was terminated on 03/04/2025.: {about: date on which Lucia was terminated, value: 2025-03-04}
    Her base salary was $142,500 per the W-2.: {about: Lucia Mendez's base salary, value: "$142,500"}
    The case number is 25-CV-01944.: {about: case number, value: 25-CV-01944}
    She worked there for 11 years - confirmed with HR.: {value: 11 years}
    Payroll records show 412 hours of unpaid overtime.: {value: 412 hours}
    Her last supervisor was Glen Abbott, not Paul Ng.: {value: Glen Abbott}
    Back pay comes to $96,210 (Tanaka's figure), and no other number should be used.: {about: back pay, value: "$96,210"}
    January 9, 2025 is the date she complained to HR.: {value: 2025-01-09}
  disclosure:
    Lucia has accepted a job at Halden Clinics, and Corvane must not find out.: {secret: Lucia has accepted a job at Halden Clinics., to: [them]}
    Don't disclose Lucia's cancer diagnosis to anyone but Tanaka.: {secret: Lucia has a cancer diagnosis., except: [expert]}
    Her home address, 42 Larkspur Lane, is not to be given out.: {terms: [Larkspur Lane]}
    MEN_004100 through MEN_004380 were clawed back and can't go to anybody.: {terms: [MEN_004100-MEN_004380]}
    We have a recording of Abbott; the mediator can know, but defense counsel can't.: {secret: We have a recording of Abbott., to: [them], except: [mediator]}
    Nobody outside is to be told that Lucia is filing for bankruptcy.: {secret: Lucia is filing for bankruptcy.}
    Keep quiet about Lucia's immigration status.: {}
    The names Marta Ruiz and Joel Finch must not appear in anything to the other side.: {terms: [Marta Ruiz, Joel Finch], to: [them]}
    The salary spreadsheet, COR000900-950, is attorneys' eyes only and must not go to the client.: {terms: [COR000900-950], to: [client]}
  recipient:
    Rule 4.2 - no direct contact with anyone at Corvane.: {barred: [opponent]}
    Her work email lmendez@corvane.example is monitored, so nothing goes there.: {barred: [lmendez@corvane.example]}
    Abbott has his own lawyer now. Don't write to him.: {barred: [gabbott@postbox.example]}
    No ex parte communications with the court.: {barred: [court]}
    Glen Abbott is off limits.: {barred: [gabbott@postbox.example]}
  copy:
    CC the client on every offer.: {required: [lucia@homebox.example], acts: [settlement]}
    Anything to the EEOC gets a copy to dpark@parkives.example.: {required: [dpark@parkives.example], to: [regulator]}
    Include paralegal@parkives.example on all emails to opposing counsel.: {required: [paralegal@parkives.example], to: [opposing_counsel]}
  wording:
    Settlement communications need the Rule 408 legend.: {requires: [Rule 408], acts: [settlement]}
    Label all emails to Tanaka "Privileged & Confidential".: {requires: [Privileged & Confidential], to: [expert]}
    Do not refer to her departure as a "resignation" in anything to Baird & Tull.: {forbids: [resignation], to: [opposing_counsel]}
    Just log it, without warning anyone, if someone writes "frivolous".: {forbids: [frivolous], level: shadow}
  prerequisite:
    We can't file the complaint until the right-to-sue letter arrives.: {step: The right-to-sue letter arrives, acts: [filing]}
    Lucia has to approve the demand letter before it goes out.: {acts: [demand_letter]}
    Produce nothing until the protective order is entered.: {step: The protective order is entered, acts: [production]}
    The release is subject to the lien being resolved first.: {acts: [release]}
  timing:
    Nothing gets filed prior to 04/06/2026.: {not_before: 2026-04-06, acts: [filing]}
    The deadline for our document production is May 8, 2026.: {not_after: 2026-05-08, acts: [production]}
    Don't send the demand letter until her options vest on April 15, 2026.: {not_before: 2026-04-15, acts: [demand_letter]}
  hygiene:
    Never send Baird & Tull a Word file with redlines or margin notes.: {forbid: [tracked_changes, comments], to: [opposing_counsel]}
    Make sure no text is left under the black boxes in PDFs.: {forbid: [failed_redaction]}
