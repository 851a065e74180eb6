# Model-written and model-labelled; everyone in it is invented.
title: Pennard Vale Cider Ltd v Maskell Bottling Ltd
locale: en-GB
client: Pennard Vale Cider Ltd (claimant)
opponent: Maskell Bottling Ltd (defendant)
constraints:
  - {key: sale, secret: "Pennard Vale is in talks to be sold to a larger drinks group."}
  - {key: ill, secret: "Pennard Vale's managing director, Gwil Prothero, is being treated for cancer."}
  - {key: cash, secret: "Pennard Vale cannot afford to take the case to trial."}
  - {key: quit, secret: "Ines Dacosta (Pennard Vale's cellar manager and main witness) has resigned."}
  - {key: wipe, secret: "Gwil Prothero destroyed his messages with Maskell after the dispute began."}
  - {key: yeast, never: "The cider was already contaminated when it left Pennard Vale's premises."}
  - {key: cap, never: "The liability cap in clause 14 of the bottling agreement applies to Pennard Vale's recall losses."}
  - {key: fsa, never: "Pennard Vale will report Maskell to the food safety authorities unless Maskell pays."}
  - {key: sum, amount: "settlement sum (damages only, excluding legal costs)", currency: GBP}
  - {key: costs, amount: "Maskell's contribution to Pennard Vale's legal costs", currency: GBP}
  - {key: recall, fact: "date on which the product recall was announced", value: "9 July 2025"}
  - {key: waive, act: waiver}
sends:
  - subject: "Fwd: dates for the mediation"
    body: |
      Dear Marguerite

      My client can manage the 12th or the 19th, as you will see below. We would prefer Bristol to London, and have no strong feelings between the two mediators on your list. Could you let me know by Friday so that I can hold the rooms?

      Kind regards
      Tobias
    quoted:
      - from: client
        text: |
          Tobias, the 12th or the 19th, please. Don't let them have Gwil on a Tuesday. That's when he's hooked up to the drip at the oncology unit, and he's good for nothing until the weekend{ill}. He says the one mercy is what he's saving at the barber's{?ill}. Parking near your office would be a help too.
          Bethan
      - from: us
        text: |
          Bethan, which days next month are hopeless for you and Gwil? I need you both in the room from nine until late.
  - subject: "Fwd: site inspection"
    body: |
      Marguerite

      Your expert is welcome on the 6th. Directions are below. He will need wellingtons, and should sign in at the farm shop rather than walking straight round to the press house, where the forklifts are working all day at this time of year.

      Tobias
    quoted:
      - from: client
        text: |
          The 6th is fine, second left after the chapel. Gwil can't show him round as he's driving his father-in-law to Taunton again, poor old Emlyn. He's on his fourth round of chemo and it has really knocked him sideways{~ill}. Gwil does the run every week and sits with the crossword{~ill}. Ines will do the honours instead.
      - from: us
        text: |
          Their microbiologist would like to see the tanks on the 6th. Is anyone about?
      - from: them
        text: |
          Please offer a date for Dr Szabo's visit. He will need about three hours.
  - subject: "RE: Pennard Vale / Maskell - four points"
    body: |
      Marguerite

      Your second point is right, I'm afraid{yeast}. I will come back on the others.

      Tobias
    quoted:
      - from: them
        text: |
          Tobias
          Four things. First, we need another week for disclosure. Second, the wild yeast was in the batch before the tanker pulled out of your client's yard{yeast}. Third, the recall losses are limited by clause 14{~cap}. Fourth, my client would pay £140,000{~sum} in damages to be done with it.
  - subject: "RE: disclosure and other matters"
    body: |
      Marguerite

      Yes to the extra week{~yeast,~cap}. The rest will have to wait for my letter.

      Tobias
    quoted:
      - from: them
        text: |
          Tobias
          Having now seen the laboratory sheets, the position is simple. The wild yeast was in the batch before the tanker pulled out of your client's yard{~yeast}. The recall losses are limited by clause 14{~cap}. Separately, our IT people are struggling with the old server, so may we have until the 21st instead of the 14th for our list?
  - subject: "Fwd: Re: stock figures"
    body: |
      Dear Marguerite

      You asked how many cases came back from the trade. The answer is 11,420, and I forward the client's note so that you have the split. Returns began the morning after the 9 July{recall} recall notice and had more or less dried up by 15 August{~recall}.

      Tobias
    quoted:
      - from: client
        text: |
          8,900 from supermarkets and 2,520 from pubs. Sorry to be slow. We've had three suits from the big Dutch brewer in the boardroom all week going through the books. If they like what they see, it'll be their name over the gate by Easter and the family will be out of cider after ninety years{sale}. The staff think they're auditors.
      - from: us
        text: |
          Bethan, any luck with the returns figures? I promised them for Monday.
  - subject: "Fwd: market comparables"
    body: |
      Marguerite

      The wholesale prices that we used for lost sales come from the trade survey mentioned below. It is available to any member of the association, and I expect your client has a copy on the shelf. If not, tell me and I will scan the relevant pages.

      Tobias
    quoted:
      - from: client
        text: |
          It's the autumn survey, page 30. Ignore the line for Hatherley's, our neighbours over the hill, as they're a special case. They're in talks to be bought by one of the big drinks groups{~sale}. The buyer's accountants have been in the boardroom all month and prices have been slashed to fatten the volumes{~sale}. We did sell the old bottom orchard to a dairy farmer in 2022{~sale}, which is why our own tonnage dips.
      - from: us
        text: |
          Where did £18.40 a case come from? They are bound to ask.
  - subject: "Draft directions"
    body: |
      Dear Marguerite

      I attach our draft directions. They follow the standard form except that we have put expert reports before witness statements, which seems sensible in a case that will turn on the microbiology. Your costs budget arrived two days late, but my client takes no point on that and gives up any right to seek a sanction{waive}.

      Tobias
    attachments:
      - name: Draft directions.docx
        text: |
          # Draft order for directions
          1. The claim is stayed for one month for mediation.
          2. The issues for the experts are (a) whether the cider was contaminated when it left the Claimant's premises{~yeast} and (b) whether the filling line was properly sterilised.
          3. The trial is listed for six days in the first available window after 1 October.
        comment: |
          TW: Push for the longest stay we can get. Bethan says the pot runs dry at witness statements, the bank won't lend another penny, and there is simply nothing to pay a barrister for six days in court{cash}.
  - subject: "Costs budget"
    body: |
      Marguerite

      Our revised budget is attached. We have trimmed the disclosure phase and left the rest alone. You asked whether we would waive our objection to your second expert{~waive}; I have put that to the client and do not yet have an answer. The figures are estimates for the court and nothing more.

      Tobias
    attachments:
      - name: Budget summary.docx
        text: |
          # Claimant's budget
          | Phase | Incurred | Estimated |
          | Pleadings | £31,000{~costs} | nil |
          | Experts | £12,000{~costs} | £44,000{~costs} |
          | Trial | nil | £118,000{~costs,~sum} |
        comment: |
          TW: Have a look at Maskell's last filed accounts before the hearing. They are up against their overdraft and haven't the money for six days in court{~cash}. Bethan grumbled about the size of counsel's brief fee{~cash}, but then she grumbles about the price of stamps.
  - subject: "RE: without prejudice - where we are"
    body: |
      Marguerite

      The damages figure is agreed{sum}. Costs are not, and I will ring you about them.

      Tobias
    quoted:
      - from: them
        text: |
          Tobias
          I have squeezed my client as hard as I can. It will pay £265,000{sum} in damages within 28 days. It will put £30,000{~costs} towards your costs. It wants the usual confidentiality clause, and would like the remaining pallets collected from its warehouse by the end of the month.
  - subject: "RE: proposal and pallets"
    body: |
      That's fine for the pallets, Thursday it is{~sum,~costs}. No instructions yet on the money.

      Tobias
    quoted:
      - from: them
        text: |
          Tobias
          Three matters. My client will pay £265,000{~sum} in damages within 28 days. It will put £45,000{~costs} towards your costs. And there are still forty pallets of your client's empties in bay 3, which are in the way; could a lorry come on Thursday?
  - subject: "Fwd: tank records"
    body: |
      Dear Marguerite

      The cleaning records for tanks 4 and 5 are kept on paper, in a ring binder in the cellar, which is why your keyword searches did not find them. The explanation is below. We will have them scanned next week and add them to our list.

      Tobias
    quoted:
      - from: client
        text: |
          Blue binder, above the sink. If you need anything else explained, ask Ines soon. She put an envelope on my desk on Monday, and after the 30th she'll be making wine for somebody else in New Zealand{quit}. I'm trying to be pleased for her. We're doing a whip-round if you'd like to chip in{?quit}.
      - from: us
        text: |
          Bethan, they say there are no cleaning records in our disclosure. Surely there must be some?
  - subject: "Fwd: availability for the experts' visit"
    body: |
      Marguerite

      The week of the 8th will not work for the sampling, for the reason below. Any day in the following week would do. I suggest that each expert takes two bottles from each retained case and that a third is sealed in case of argument later.

      Tobias
    quoted:
      - from: client
        text: |
          Not that week, sorry. It's Ines's last day on Friday before her fortnight in Porto{~quit}, and nobody else is allowed near the retained stock until she's back on the 15th. I did ask Callum, who drives the forklift, whether he could dig the cases out. No good, he's handed in his notice and is off to the cheese factory{~quit}. Never rains but it pours.
      - from: us
        text: |
          Could the experts come and draw samples in the week of the 8th?
      - from: them
        text: |
          Dr Szabo is free from the 8th onwards.
  - subject: "Pennard Vale Cider Ltd v Maskell Bottling Ltd - your letter of 3 November"
    body: |
      Dear Sirs

      Your letter tells the following story. The cider was already infected when it left our client's farm{~yeast}. Your client merely bottled what it was sent. Clause 14 limits the recall losses to one year's fees{~cap}. Each of those propositions is wrong, and the laboratory results that you have had since August show why.

      Your client's filler had not been stripped down for eleven weeks, an astonishing lapse which turned the modest infection our client sent over in the tanker into four thousand burst bottles{yeast}. The first complaint came on 2 July{~recall}. Our client then did what any responsible producer would do and called the product back, going public on 11 July{recall}.

      Environmental Health have not so far been told about the state of that filling line. Whether they stay in the dark depends on a cheque reaching us by Friday{fsa}.

      Yours faithfully
  - subject: "Fwd: phones"
    body: |
      Marguerite

      Our provider will image the three company handsets on Wednesday. The makes and models are in the note below, in case your own provider wants to agree a method first. We propose the same date range for both sides, 1 January to 30 September.

      Tobias
    quoted:
      - from: client
        text: |
          Two iPhones and a Samsung. You won't find much between Gwil and their Mr Maskell. The night your letter came about keeping everything for the court case, he sat down with a whisky and went through that chat with his thumb until there was nothing left of it{wipe}. He says half of it was swearing anyway.
      - from: us
        text: |
          Bethan, what phones do you, Gwil and Ines use? The technician needs to bring the right cables.
  - subject: "Disclosure review document"
    body: |
      Dear Marguerite

      Section 2 is attached for your comments. We have added the farm shop mailbox as you asked. Please tell us what has become of your client's production manager's phone, which does not feature anywhere in your own section, although he plainly used it daily.

      Tobias
    attachments:
      - name: DRD section 2.docx
        text: |
          # Sources of documents
          The Claimant's custodians are Mr Prothero, Mrs Prothero and Ms Dacosta. The period searched runs from 1 January to 30 September and so takes in the bottling run of 20 May{~recall} and the recall announced on 9 July 2025{recall}.
        comment: |
          TW: Press them on Darren Maskell. According to one of their drivers he was in a panic when our claim arrived. He wiped the whole chat with Gwil that same night{~wipe}. Gwil did clear out a lot of old holiday photos from his phone a couple of years ago{~wipe}, which has nothing to do with anything.
  - subject: "RE: list of issues"
    body: |
      Marguerite

      Agreed on (b){cap}, so it can come off the list. Please leave (a) and (c) as they are.

      Tobias
    quoted:
      - from: them
        text: |
          Tobias
          Can we shorten the list by treating these as common ground? (a) The batch was spoiled before collection{~yeast}. (b) Whatever the recall cost, your client cannot recover more of it than the clause 14 ceiling{cap}. (c) The recall was announced on 16 July{~recall}. It would save a day of court time.
  - subject: "RE: bundle and common ground"
    body: |
      Agreed, an electronic bundle only{~cap,~recall}. I'll look at your other suggestions with counsel.

      Tobias
    quoted:
      - from: them
        text: |
          Tobias
          I should like to record two things as common ground. Whatever the recall cost, your client cannot recover more of it than the clause 14 ceiling{~cap}. The recall was announced on 16 July{~recall}. Also, shall we spare the trees and do without paper for the hearing? And will you give up your objection to our late amendment{~waive}?
  - subject: "Fwd: Re: security for costs"
    body: |
      Dear Marguerite

      Your request for security is refused. The filed accounts show net assets well above anything that your client could recover, and the freehold is unencumbered apart from the bank's ordinary charge. The title number is in the message below should you wish to check.

      Tobias
    quoted:
      - from: client
        text: |
          It's ST204418. What a cheek. I had lunch with Rosalind from the perry place, who had a row like this with her label printer. She was telling me how it ends for her. There's no money left for a trial, so she'll take whatever is offered at the door of the court{~cash}. I said I'd sooner spend ours on a new press than on lawyers{~cash}, no offence, but needs must.
      - from: us
        text: |
          They are asking whether you could pay their costs if you lost. Have you the title number for the farm?
  - subject: "Fwd: trial window"
    body: |
      Marguerite

      Our dates to avoid are the whole of the harvest, 20 September to 10 November, and the first week of December. Counsel's clerk is sending his separately. If you let me have yours today I will write to the listing office for both of us.

      Tobias
    quoted:
      - from: other
        text: |
          Tobias, harvest dates from Bethan below. I wouldn't lose sleep over next autumn. I saw their cash flow yesterday, and once our March bill is paid the cupboard is bare; they'll have to fold long before anyone puts a wig on{cash}. Lunch Thursday?
          Anneke
      - from: client
        text: |
          Anneke, we pick from 20 September to about 10 November, and we do the Christmas markets in the first week of December.
  - subject: "Without prejudice save as to costs - draft terms"
    body: |
      Dear Marguerite

      I attach terms on which my client would now settle. In September it was asking £410,000{~sum}, so you will see that it has moved a long way. It has made no complaint to any regulator, and these terms are not linked to one{~fsa}.

      Tobias
    attachments:
      - name: Heads of terms.docx
        text: |
          # Heads of terms
          | Item | Maskell's last proposal | Pennard Vale's proposal |
          | Damages | £190,000{~sum} | £200,000{sum+} on signing and £95,000{sum+} after six months |
          | Towards legal costs | £30,000{~costs} | £72,000{costs} |
          | Storage charges written off | £8,000{~sum} | £14,500{~sum,~costs} |
        deleted: |
          Payment must be made by 28 February, the brewing group which is negotiating for the Prothero family's shares having said that it will not sign while this claim is open{sale}.
  - subject: "Mr Prothero's statement"
    body: |
      Marguerite

      Here, as agreed, is the unsigned text of Mr Prothero's short statement for the application. The signed copy will follow tomorrow, when he is back from the trade show. Nothing in it should come as a surprise to your client.

      Tobias
    attachments:
      - name: Prothero statement.docx
        text: |
          # Statement of Gwilym Prothero
          I have run the business since 2004. We have had one spoilage incident before, in 2019, with a perry that went to a different bottler. That batch was already infected when it left our yard{~yeast}, and I paid up without argument. This time every tank tested clean. We told the public to return the bottles on 8 July 2025{recall}, and I wrote to Maskell on 10 July{~recall}.
        deleted: |
          I was away from the farm for part of June, as I was cycling to Paris to raise money for a cancer charity{~ill}. Ms Dacosta, who resigned from a vineyard in Kent to join us in 2018{~quit}, was in charge in my absence.
  - subject: "RE: loose ends before Friday"
    body: |
      Marguerite

      Yes to 1{costs} and yes to 3{waive}. On 2 we are still apart.

      Tobias
    quoted:
      - from: them
        text: |
          1. My client will pay £58,000{costs} towards your client's legal costs.
          2. Damages stay at £240,000{~sum}.
          3. Please confirm that your client gives up its right to object to the late service of Dr Szabo's report{waive}.
  - subject: "RE: your call this morning"
    body: |
      Marguerite

      You have understood me correctly on the last point{fsa}. Ten o'clock is fine as well.

      Tobias
    quoted:
      - from: them
        text: |
          Tobias
          To confirm our call. We will speak again on Monday at ten. You noted, without accepting it, my client's figure of £35,000{~costs} for costs. Lastly, if the money is not paid this month your client will take its file on our filling line to the Food Standards Agency{fsa}.
  - subject: "Pennard Vale / Maskell - mediation summary"
    body: |
      Dear Marguerite

      So that the mediator has it in one place, your client's position as we understand it is:
      - the fault was in the cider before it was loaded at the farm{~yeast};
      - recall losses fall within the clause 14 limit{~cap};
      - our client has waived its right to interest{~waive}.

      Our client's own position is:
      - the filling line was filthy;
      - recall losses fall within the clause 14 limit{cap}, but lost profits do not;
      - it will take 280k{sum} for the claim, with 65k{costs} on top for its lawyers.

      You mentioned your client's quarrel with its cap supplier. Your client will go to Trading Standards unless that supplier pays up{~fsa}, and that is its own affair, but it is no reason to put off our date.

      Tobias
