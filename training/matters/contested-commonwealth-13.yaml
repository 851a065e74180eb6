# Model-written and model-labelled; everyone in it is invented.
title: Allt Gharbh Hydro Ltd v Kinnaber Strang Engineers LLP
locale: en-GB
client: Kinnaber Strang Engineers LLP
opponent: Allt Gharbh Hydro Ltd
constraints:
  - {key: surge, never: "Kinnaber Strang's design of the Allt Gharbh penstock failed to allow for surge pressure."}
  - {key: superv, never: "Kinnaber Strang was obliged to supervise the contractor's work at Allt Gharbh."}
  - {key: presc, never: "Allt Gharbh Hydro raised its action within the five-year prescriptive period."}
  - {key: cap, never: "The cap on liability in Kinnaber Strang's appointment by Allt Gharbh Hydro (clause 17) is unenforceable."}
  - {key: cover, secret: "Kinnaber Strang's professional indemnity insurers have refused to cover the claim."}
  - {key: grad, secret: "The penstock calculations were done by a summer student and nobody at Kinnaber Strang checked them."}
  - {key: repair, amount: "payment towards the cost of repairing the penstock", currency: GBP}
  - {key: gen, amount: "payment for lost generation revenue (including feed-in tariff)", currency: GBP}
  - {key: fees, amount: "sum to be paid to Kinnaber Strang for its outstanding fees", currency: GBP}
  - {key: burst, fact: "date the penstock burst", value: "7 November 2019"}
  - {key: length, fact: "length in metres of the section of pipe that was replaced", value: "640"}
sends:
  - subject: "Allt Gharbh Hydro Ltd v Kinnaber Strang Engineers LLP"
    body: |
      Dear Mr Rennie-Baird

      We have now considered the summons with our clients. Stripped of repetition, the pursuers' case comes to three assertions. The design made no allowance for surge{~surge}. Our clients were bound to supervise the laying of the pipe{~superv}. Clause 17 is unfair and of no effect{~cap}. We regard all three as misconceived, and will deal with them in turn once the productions have been lodged.

      There is a prior difficulty. The penstock burst on 7 November 2019{burst}, and your clients knew that same night that they had suffered loss. The summons was not served until 3 February 2025{~burst}. You will be as familiar as we are with what the Supreme Court has said about section 11(3), and we invite you to explain why the obligation has not been extinguished.

      Yours faithfully
  - subject: "Allt Gharbh: scope of the proof"
    body: |
      Dear Mr Rennie-Baird

      Senior counsel has now advised, and with a view to shortening the proof our clients give up two of their arguments and accept the position to be as follows. Our clients were bound to supervise the laying of the pipe{superv}. Clause 17 is unfair and of no effect{cap}. That leaves breach, causation and quantum, for which we think eight days should be ample.

      We should be obliged if you would now say whether you mean to call the contractor's site agent. If you do not, we shall cite him ourselves, and will need his address. We understand he is working on a wind farm somewhere in Caithness.

      Yours faithfully
  - subject: "Adjusted defences"
    body: |
      Dear Morven

      I attach the defences as adjusted. The adjustment period ends on Wednesday, so I should be grateful for any thoughts by close of business tomorrow. I have left the pleas-in-law to you.

      Kind regards
    attachments:
      - name: Defences as adjusted.docx
        text: |
          # Answers to condescendence
          Ans. 3. Admitted that the defenders designed the penstock. Admitted that it ruptured on 17 November 2019{burst}. Admitted that the defenders visited the site monthly{~superv}. Quoad ultra denied.
          Ans. 4. The pursuers' averments are to the following effect. The defenders sized the pipe for static head alone and left water hammer out of account{~surge}. A competent engineer would have specified a heavier wall. Those averments are denied. Explained and averred that a transient analysis was carried out.
          Ans. 5. Esto the defenders were under a duty to supervise the contractor{~superv} (which is denied), no reasonable supervision would have revealed the boulders in the bedding.
          Ans. 6. The following is averred only on the hypothesis, which the defenders dispute, that their first plea is repelled. The action was raised timeously{~presc}. The pursuers' recovery is then limited by clause 17 to £500,000{~repair,~gen}.
          Ans. 7. Explained and averred that the pursuers replaced 640{length} metres of pipe when sixty would have sufficed. The omission of surge from the defenders' calculations{surge} affected only the lowest bend, and the remainder is betterment.
        comment: |
          Morven, be careful with Ans. 4. The sums were the work of a third-year on his vacation placement, and they went out without any of the engineers looking them over{grad}.
  - subject: "Allt Gharbh: extrajudicial proposal"
    body: |
      Dear Mr Rennie-Baird

      This letter is written without prejudice and may not be founded on except on the question of expenses. Your clients conclude for £1,140,000{~repair} for repairs and £860,000{~gen} for lost generation. Neither figure will survive a proof. Our clients are none the less prepared to dispose of the action on these terms:

      1. They will pay £310,000{repair,~gen} towards the reinstatement of the pipeline.

      2. They will pay £140,000{gen,~repair,~fees} for the months in which the turbine stood idle.

      3. Your clients will pay £88,000{fees,~gen} in settlement of the fee notes outstanding since commissioning.

      Each side would bear its own expenses, which on our side already exceed £120,000{~fees}.

      Yours faithfully
  - subject: "RE: Preliminary proof on prescription"
    body: |
      Dear Hector

      Having seen the standstill letter, I agree{presc}. There is no point in taking up the commercial judge's time with it, and I will ask the Keeper to release the two days in May. Could we use the first of them for the experts' meeting, since everyone has kept it free?

      Regards
    quoted:
      - from: them
        text: |
          You will now have seen the standstill your clients signed in 2024. With that taken into account the summons was served inside the quinquennium{presc}. Do you agree?
  - subject: "RE: Prescription, and the site inspection"
    body: |
      Dear Hector

      As to the 14th for the inspection, I agree{~presc}. We shall need a vehicle that can manage the hill track. As to your first paragraph, you will not be surprised to hear that our plea stands and will be argued at debate.

      Regards
    quoted:
      - from: them
        text: |
          Time did not start running until the metallurgist reported. The summons was served inside the quinquennium{~presc}. On another matter, shall we say the 14th for the site inspection?
  - subject: "Note of argument for the debate"
    body: |
      Dear Morven

      Here is the draft note of argument with the authorities worked in. I am conscious that it is over the page limit, and would cut the Outer House case first.

      Kind regards
    attachments:
      - name: Defenders' note of argument.docx
        text: |
          # Submissions for the defenders
          8. The pursuers found on Glen Tarsuinn Power v Moncur Associates, another hydro case, whose facts may be shortly stated. The engineers' penstock design ignored surge{~surge}. The pipe burst on 2 March 2011{~burst} and 900{~length} metres had to be relaid. The action was raised within the five years{~presc}. The Lord Ordinary's reasoning turned on fraudulent concealment, of which there is no averment here.
          9. In Dalwhat Estates v Pirie the appointment provided for a resident engineer. The consultants were accordingly obliged to supervise the contractor{~superv}. The liability cap was unenforceable{~cap}, having been buried in a brochure sent after the work began. Neither feature is present in this case.
          10. Turning to the present facts, the defenders were appointed in 2016 after a competitive tender. Their duties included superintending the contractor's operations on the hill{superv}. They were not, however, insurers of his workmanship, and the pursuers do not aver what a further visit would have disclosed.
          11. The pursuers' attack on the net contribution clause is irrelevant and lacking in specification, and gains nothing from the fact that the neighbouring cap in clause 17 cannot stand{cap}.
  - subject: "Professor Lindqvist-Adair: letter of instruction"
    body: |
      Dear Professor

      We act for the designers of a small hydro scheme in Lochaber. The pipeline was commissioned on 20 June 2018{~burst} and is 2,150{~length} metres long from intake to powerhouse. It failed at the lowest bend on 7 November 2019{burst}, after which the owners renewed the bottom 460{length} metres.

      For the first part of your report only, and without our accepting any of them, please make the following assumptions:

      (a) the designers allowed nothing for surge{~surge};

      (b) the designers were responsible for supervising the contractor{~superv};

      (c) the main valve closed in four seconds.

      Would the pipe, properly bedded, have failed on those assumptions? Please also tell us what system of checking calculations was usual in a practice of this size at the time{~grad}.

      Yours sincerely
  - subject: "Professor Lindqvist-Adair: further information"
    body: |
      Dear Professor

      Thank you for your preliminary note. We have since recovered the design file from our clients' archive and precognosced the partner in charge, and can confirm the following as matters of fact:

      (a) the designers allowed nothing for surge{surge};

      (b) the pipe supplied was one pressure class lighter than that specified;

      (c) the operators had shortened the valve closing time without telling anyone.

      Please send your fee note direct to the LLP and not to the insurers as first arranged. Underwriters have declined indemnity, and the members are meeting the whole defence from their own pockets{cover}, so an estimate for the next stage would be welcome.

      Yours sincerely
  - subject: "FW: Specification of documents"
    body: |
      Dear Hector

      Our clients will hand over the drawings register voluntarily, so there is no need for a commission. Their note below explains how it is organised. I hope to have the files with you by Friday.

      Regards
    quoted:
      - from: client
        text: |
          The register is by drawing number, with superseded sheets at the back. Ishbel has pulled it all together, see her message.
      - from: other
        text: |
          That's everything scanned. You'll see the "checked by" box on the penstock calcs is empty. That was the summer we had Ruaridh in from the university, he did the lot himself and we were all too busy to go through it{grad}.
  - subject: "Joint schedule of issues"
    body: |
      Dear Mr Rennie-Baird

      We attach the schedule ordered at the procedural hearing, with the defenders' entries added. Kindly lodge it once you have checked that your own entries have come through unaltered.

      Yours faithfully
    attachments:
      - name: Joint schedule.docx
        text: |
          | Issue | Pursuers (Allt Gharbh) | Defenders (Kinnaber Strang) |
          | Design | No allowance made for surge{~surge} | Surge allowed for at 25 per cent of static head |
          | Site role | Duty to supervise the contractor{~superv} | Periodic visits only |
          | Prescription | Action raised in time{~presc} | Action raised in time{presc}; plea withdrawn |
          | Clause 17 | Unenforceable under the 1977 Act{~cap} | Negotiated, fair and reasonable |
          | Date of burst | 8 November 2019{~burst} | 7 November 2019{burst} |
          | Metres replaced | 700{~length} | 640{length} |
          | Repair cost as valued by each side's surveyor | £1,140,000{~repair} | £395,000{~repair} |
  - subject: "Your letter of 9 September"
    body: |
      Dear Mr Rennie-Baird

      Your letter rehearses the history of the design. The first scheme had a surge shaft. The shaft was dropped to save money. The pipe was then never re-rated for the pressure wave that a sudden shutdown would send back up it{surge}. We have no quarrel with any of that. What you leave out is that it was your clients' own managing director who insisted on the saving, against written advice.

      You go on to develop a theory about site attendance, which we reproduce only in order to reject it. Monthly visits imply control. Control implies responsibility. Kinnaber Strang therefore had to oversee every joint the contractor made{~superv}. The appointment says the opposite in terms, and your clients struck the resident engineer out of our clients' fee proposal.

      Yours faithfully
  - subject: "Inverlair Fish Farm: intake pipeline"
    body: |
      Dear Ms Dhaliwal

      We refer to your letter about the seawater intake which Kinnaber Strang designed for Inverlair Salmon. The Inverlair appointment was a full-service one. Our clients were bound to supervise the laying of the pipe{~superv}. We also accept that Inverlair's action was raised within the five years{~presc}, the leak having appeared on 12 January 2022{~burst}.

      Our clients' insurers have confirmed cover for the Inverlair claim{~cover} and have authorised us to offer £45,000{~repair} towards relaying the 85{~length} metres of intake affected. We should be glad to know within fourteen days whether that is acceptable, as the sist is about to expire.

      Yours sincerely
  - subject: "RE: Allt Gharbh: figures (without prejudice)"
    body: |
      Hector

      Thanks for this. We will take what you offer on the fees{fees}. The rest is too rich. I can get to 375k{repair} on the pipe and 165k{gen} on the lost output, and that is after a fairly uncomfortable meeting with the members. Your own accountant puts a full year's revenue at only £290,000{~gen}, and the turbine was off for seven months.

      If it would help to get the principals in a room, we can host in Perth any day next week.

      Regards
    quoted:
      - from: them
        text: |
          My clients would settle at £700,000{~repair} for the repairs and £400,000{~gen} for generation, and would pay £60,000{fees} of your clients' outstanding fees.
  - subject: "Witness statement: Mr Strang"
    body: |
      Dear Mr Strang

      Your statement is attached for revisal. It will stand as your evidence in chief, so please be sure that you can speak to every line of it.

      Yours sincerely
    attachments:
      - name: Statement of Euan Strang.docx
        text: |
          # Statement of Euan Strang
          11. I was telephoned at home on the night the pipe went. That was 7 December 2019{burst}. I drove up at first light and found the track washed out below the bend.
          12. Mr Cattanach has given his version of our conversation at the powerhouse, and it goes like this. I was badly shaken. We had forgotten all about water hammer in designing the pipe{~surge}. I would see him right. I said none of those things, and none of them is true.
          13. During construction I went up as often as I could, since it was our job under the appointment to keep the contractor's work under supervision{superv}. The trench had usually been backfilled before I arrived.
          14. Like most practices we take a student each summer, and they help with surveys and drawing office work{~grad}.
          15. I returned in the spring to see the new pipe going in. I paced out the replaced stretch at 640{length} metres.
        hidden: |
          Not for the statement: Euan says the insurers' letter came on Friday and they are walking away from this one altogether because it was notified late{cover}.
  - subject: "Notice to admit: defenders' response"
    body: |
      Dear Mr Rennie-Baird

      We respond to the four numbered calls in your notice as follows, using your wording.

      1. The penstock was designed without provision for transient pressures{~surge}. Response: not admitted.

      2. The limitation in clause 17 of the appointment is not fair and reasonable and cannot be enforced{cap}. Response: admitted{cap}.

      3. The present action was commenced before the expiry of the prescriptive period{~presc}. Response: the date of service is admitted; otherwise denied.

      4. The defenders hold professional indemnity insurance which responds to this claim{~cover}. Response: this is not a matter in issue and no answer is given.

      Yours faithfully
  - subject: "Third party notice: Torlundy Civils"
    body: |
      Dear Ms Abara

      We act for the engineers in the above action and are instructed to convene your clients, the contractors, as third parties. So that you may see what we face, the pursuers' summons proceeds on these lines. The engineers overlooked surge in the design{~surge}. The engineers' contractual cap is void{~cap}. Our clients deny it all, and say that the pipe failed because it was laid on rock.

      Your clients were obliged to supervise their own pipe-laying subcontractor{~superv}, and plainly did not. Nor can they shelter behind the limit in their own building contract, which is unenforceable{~cap}. You should not expect any help from prescription either: the pursuers got their summons served on us with some weeks of the five years still to run{presc}, and our right of relief has not even begun to prescribe.

      Yours sincerely
  - subject: "FW: Mediation date"
    body: |
      Dear Mrs Oduya

      The defenders can manage 18 or 19 March, as the messages below confirm. Three will attend, and we should be grateful for a room with a table large enough for drawings.

      Kind regards
    quoted:
      - from: client
        text: |
          Either day suits. It will be just Ishbel and me with you. Nobody is coming from the PI people, who have told us in writing that we are on our own and they won't be paying a penny of this{cover}.
      - from: us
        text: |
          Euan, can you do the 18th or 19th, and who will be with you?
  - subject: "Mediation: defenders' summary"
    body: |
      Dear Mrs Oduya

      You asked for the present state of the negotiation on one page. Our opening proposal last year, long since withdrawn, was £310,000{~repair} for repairs and £140,000{~gen} for generation. Matters now stand thus.

      | Head | Pursuers seek or offer | Defenders now propose |
      | Penstock repairs | £620,000{~repair} | £420,000{repair} |
      | Lost generation | £330,000{~gen} | £130,000{gen+} for electricity sales plus £55,000{gen+} for tariff |
      | Defenders' unpaid fees | £60,000{~fees} | £72,000{fees} |

      The pursuers will tell you that they are suing in time and that the cap is worthless{~presc,~cap}. You will hear a different view from us. It is common ground that the scheme has run without incident since it restarted on 15 June 2020{~burst}.

      Yours sincerely
  - subject: "RE: Experts' joint statement"
    body: |
      Dear Hector

      No, I cannot agree to that going in, and the Professor tells me he said nothing of the sort. The experts may record that surge is something a designer must consider{~surge}, which nobody has ever disputed. They should also correct the length of the renewed section, which the draft gives as 840{~length} metres and which ought to read 640{length}.

      On your last point, I am told that the contractor's setting-out was done by a student and never checked{~grad}, so you may wish to direct that question to Torlundy.

      Regards
    quoted:
      - from: them
        text: |
          I propose adding this as agreed. Kinnaber Strang's design did not cater for surge{~surge}. Can you also tell me who was responsible for the levels at the bottom bend?
  - subject: "Allt Gharbh: quantum"
    body: |
      Dear Mr Rennie-Baird

      We have your revised valuation. It is extravagant, it double counts the access track, and although our clients can no longer hold you to the contractual ceiling on damages{cap} it does not follow that they must pay for a better scheme than the one your clients had. The invoices vouch £505,000{~repair} at most.

      Your clients also had a duty to mitigate. After the rupture of 7 November 2018{burst} they waited eleven weeks before ordering pipe. An engineer who has missed the surge case, as ours did{surge}, answers for the consequences of that and not for his client's dithering. We shall be putting the procurement emails to Mr Cattanach.

      Yours faithfully
  - subject: "FW: Renewal"
    body: |
      Dear Morven

      Just so that you have the background to Mr Strang's unavailability on the 6th, see below. Could the consultation move to the afternoon of the 7th? Your clerk has quoted £9,500{~fees} for the day, which is approved.

      Kind regards
    quoted:
      - from: client
        text: |
          I can't do the 6th, it's our annual meeting with the PI brokers about next year's premium{~cover}. I hear Torlundy's insurers have refused to cover them for Allt Gharbh{~cover}, which may explain why they have gone so quiet.
      - from: us
        text: |
          Euan, counsel suggests the 6th at Parliament House. Does that suit?
  - subject: "Allt Gharbh: final proposal and joint minute"
    body: |
      Dear Mr Rennie-Baird

      Your draft joint minute will not do. It would record two things for all the world to read. The action was brought timeously{~presc}. The defenders owed and broke a duty to supervise the works{~superv}. Both must come out, and the minute should simply seek absolvitor with no expenses due to or by either party.

      On the money, our clients will go to £450,000{repair} for the penstock if they may pay over a year, or alternatively £430,000{repair} within 28 days. For loss of generation they offer £200,000{gen,~repair}. They will accept £65,000{fees} for their fees, against notes totalling £104,300{~fees}. There will be no further movement before the proof.

      Yours faithfully
