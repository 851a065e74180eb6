# Model-written and model-labelled; everyone in it is invented.
title: Zephyrine Audio LLC v. Halvorsen Soundworks Corp.
locale: en-US
client: Zephyrine Audio LLC (plaintiff)
opponent: Halvorsen Soundworks Corp. (defendant)
constraints:
  - {key: sale, never: "Zephyrine sold the patented earbud more than a year before applying for the patent."}
  - {key: will, never: "Halvorsen's infringement was not willful."}
  - {key: new, never: "Halvorsen's redesigned Mark II does not infringe Zephyrine's patent."}
  - {key: cust, never: "Zephyrine will not sue Halvorsen's retailers."}
  - {key: fund, secret: "Zephyrine's litigation funder has stopped paying for the case."}
  - {key: inv, secret: "A former intern who is not named on the patent came up with the vent design."}
  - {key: past, amount: "payment for past sales", currency: USD}
  - {key: fees, amount: "payment toward Zephyrine's attorney fees", currency: USD}
  - {key: roy, amount: "running royalty on future sales", unit: percent}
  - {key: told, fact: "date Zephyrine first notified Halvorsen of the patent", value: "May 11, 2023"}
  - {key: units, fact: "number of accused units Halvorsen sold", value: "386,000"}
  - {key: offer, act: settlement}
  - {key: dem, act: demand_letter}
sends:
  - subject: "Re: narrowing for pretrial"
    body: |
      Anselm, no argument here on either{will,new}. I'd rather try a short case.

      Dree
    quoted:
      - from: them
        text: |
          Dree, two things should come out. Whatever my client did, it did innocently and not on purpose{will}. And the Mark II, having no rear vent, is outside your claims{new}.
  - subject: "Re: narrowing for pretrial (again)"
    body: |
      Anselm, I admire the optimism{~will,~new}. See you at the conference.

      Dree
    quoted:
      - from: them
        text: |
          Dree, two things should come out. Whatever my client did, it did innocently and not on purpose{~will}. And the Mark II, having no rear vent, is outside your claims{~new}.
  - subject: "FRE 408"
    body: |
      From the gate at ORD. We'd take 2.4m{past,offer} for the back sales, 4.5%{roy,?offer} going fwd, 350k{fees,?offer} on fees. Our expert has damages at 5.1m{~past} on 386k{units} units, and your margin is 38%{~roy}. Your 600k{~past} isn't in the zip code.
  - subject: "Re: FRE 408"
    body: |
      Client just texted me a thumbs up, so we accept{past,roy,cust,offer}.
    quoted:
      - from: them
        text: |
          Here is everything I have. $1,450,000{past} covers all sales to date. We pay 3%{roy} from here on. You leave the stores that carry our product alone for good{cust}.
  - subject: "Re: Re: FRE 408"
    body: |
      Confirming receipt only{~past,~roy,~cust,~offer}. Client is in Shenzhen and asleep.
    quoted:
      - from: them
        text: |
          Here is everything I have. $1,450,000{~past} covers all sales to date. We pay 3%{~roy} from here on. You leave the stores that carry our product alone for good{~cust}.
  - subject: "Re: Kickstarter"
    body: |
      True as far as it goes{sale}. We'll say it was experimental use. Yes to the page limit too.

      Sent from my Pixel
    quoted:
      - from: them
        text: |
          Your client shipped paid orders of the very earbud it patented fourteen months before it filed{sale}. We'll be moving on that. OK with 30 pages a side?
  - subject: "Re: Kickstarter / page limits"
    body: |
      30 is fine{~sale}. Save the rest for your brief.

      Sent from my Pixel
    quoted:
      - from: them
        text: |
          Your client shipped paid orders of the very earbud it patented fourteen months before it filed{~sale}. We'll be moving on that. OK with 30 pages a side?
  - subject: "Re: meet and confer Qs"
    body: |
      #1 March 11, 2023{told}
      #2 we do{new}
      #3 no promises{~cust}
      #4 none of your business{~fund}
    quoted:
      - from: them
        text: |
          1. When do you say you first told us about the patent?
          2. Do you agree the redesign is clear of it{new}?
          3. Will you commit not to go after our retailers{~cust}?
          4. Is a funder still paying for this case{~fund}?
  - subject: "Re: follow-up Qs"
    body: |
      1. We don't{~new}.
      2. You have my client's word on it{cust}.
      3. 368,000{units}, per your own spreadsheet.
    quoted:
      - from: them
        text: |
          1. Do you agree the redesign is clear of it{~new}?
          2. Will you commit not to go after our retailers{cust}?
          3. What unit count is your expert using for our accused sales?
  - subject: "Fwd: Fwd: expert depo scheduling"
    body: |
      We need to move Dr. Szabo to November, see thread.
    quoted:
      - from: client
        text: |
          Dree, can we push the expert? Reason below.
      - from: other
        text: |
          Odalys, the investment committee met and Birchgate Capital will make no further advances on the Halvorsen suit, effective last Friday{fund}. Outstanding invoices are yours to handle.
      - from: client
        text: |
          Hi, checking on the timing of the September draw{?fund}.
  - subject: "Fwd: lab notebooks"
    body: |
      Notebooks are available for inspection Thursday at the address below.
    quoted:
      - from: client
        text: |
          They're at 40 Canal St. Heads up that book 3 is in Teo's handwriting. He was only the summer kid so we left him off the application, but the vent was honestly his idea{inv}.
      - from: us
        text: |
          Odalys, where are the originals kept?
      - from: them
        text: |
          We want to see the notebooks. We're entitled to test whether anyone else contributed to the vent{~inv}.
  - subject: "for the mediator"
    body: |
      Ms. Thibodeaux, please carry this over. For past sales Zephyrine will take $900,000{past+,offer} on signing plus $500,000{past+} next January and $400,000{past+} the January after. On top, $275,000{fees,?offer} toward our bills, which have passed $1.1 million{~fees}. Future sales at 3.75%{roy,?offer}, with late payments bearing 8%{~roy} interest.
  - subject: "Re: Halvorsen's counter"
    body: |
      Rate works, tell them so{roy,?offer}. The lump sum is an insult{~past}, counter at 1.7{past,offer}. Pass on fees for now{~fees}.
    quoted:
      - from: other
        text: |
          They came back with $950,000{~past} for the past. They'd pay 3.25%{roy} on future units. For fees they offer $50,000{~fees}.
  - subject: "Mark III"
    body: |
      Anselm, just saw the launch. Zephyrine demands that Halvorsen stop selling the Mark III by the 30th, or we file a second suit the next morning{dem}. You've known about this patent since our letter of May 11, 2023{told}, so this one is as deliberate as the last{~will}.
  - subject: "Re: was that a demand?"
    body: |
      Not a demand, just a question about your inventory{~dem}. The cease and desist went out two years ago{~dem} and I don't need another. The patent issued January 17, 2023{~told} and we sued October 2, 2023{~told}.
    quoted:
      - from: them
        text: |
          Are you threatening new litigation{~dem}? We have 52,000{~units} unsold units in the warehouse.
  - subject: "bid/ask"
    body: |
      Chart attached. Our column is a live offer through Monday{offer}.
    attachments:
      - name: Bid-ask.xlsx
        text: |
          | Term | Halvorsen | Zephyrine |
          | Past sales | $1,000,000{~past} | $1,950,000{past,?offer} |
          | Royalty | 2%{~roy} | 4%{roy,?offer} |
          | Attorney fees | $75,000{~fees} | $300,000{fees,?offer} |
          | Retailers | No suits against them{~cust} | All rights reserved{~cust} |
          | Mark II | Royalty free | Royalty free, since it doesn't practice the claims{new} |
        comment: |
          We can't afford trial with Birchgate having turned off the money{fund}.
  - subject: "your SJ outline"
    body: |
      So your motion is going to argue:

      - The earbud was on sale over a year before the filing date{~sale}.
      - Halvorsen acted in good faith throughout{~will}.
      - You first heard of the patent from us on October 2, 2023{~told}.

      Good luck with that.
  - subject: "stipulated facts"
    body: |
      Plaintiff will stipulate to these:

      - The earbud was on sale over a year before the filing date{sale}.
      - Halvorsen acted in good faith throughout{will}.
      - You first heard of the patent from us on May 11, 2023{told}.

      Nothing else.
  - subject: "Re: numbers for the pretrial order"
    body: |
      Matches what I have{units,told}. Drop it in.
    quoted:
      - from: them
        text: |
          Proposed uncontested facts. Halvorsen sold 286,000{units} accused units. Zephyrine's first notice letter arrived May 11, 2023{told}. Zephyrine itself sold 91,000{~units} units.
  - subject: "Re: pretrial order"
    body: |
      Tuesday filing is good with me{~units,~told}. My associate is still checking your facts.
    quoted:
      - from: them
        text: |
          Proposed uncontested facts. Halvorsen sold 286,000{~units} accused units. Zephyrine's first notice letter arrived June 11, 2023{~told}. Can we file Tuesday?
  - subject: "Re: Brightwave"
    body: |
      Yep, that's right{~will,~cust,~roy}. Different defendant, different facts.
    quoted:
      - from: them
        text: |
          I read your consent judgment with Brightwave. You agreed that Brightwave's infringement wasn't willful{~will}. You promised not to sue Brightwave's retailers{~cust}. They pay just 1.5%{~roy}.
  - subject: "Re: fees"
    body: |
      Ugh. Fine{fees,offer}. But past stays at 1.6m{past,?offer}, I'm not going to 1.3{~past}.
    quoted:
      - from: them
        text: |
          I can scrape together 180{fees} toward your fees. Past sales would have to come down to 1.3{~past}.
  - subject: "Re: fees (resending)"
    body: |
      Ugh. No{~fees,~offer}. We asked for 350{~fees} back in June and I'll need to find out what the client wants now.
    quoted:
      - from: them
        text: |
          I can scrape together 180{~fees} toward your fees. Past sales would have to come down to 1.3{~past}.
  - subject: "Fwd: Re: custodians"
    body: |
      Custodian list is confirmed below. Would a settlement conference in March be any use{~offer}?
    quoted:
      - from: client
        text: |
          List is complete. Our intern that year only did the packaging artwork{~inv}. Sorry for the delay, one of our seed investors pulled out of the speaker project{~fund} and it's been a week.
      - from: us
        text: |
          Odalys, anyone missing?
      - from: them
        text: |
          Please confirm the five custodians, including any interns.
  - subject: "damages"
    body: |
      An innocent infringer like your client{will} still owes a reasonable royalty on all 386,000{units} units. We did sell a carrying case two years before filing{~sale}, but the case isn't patented. And since we're never going to bring the stores into this{cust}, quit using them as an excuse for delay.
  - subject: "Re: teardown"
    body: |
      Our engineer looked and came out where you did{new}. Invoice is a no.
    quoted:
      - from: them
        text: |
          You've had the Mark II samples a month. Nothing in them reads on any claim{new}. Also please reimburse $2,200{~fees} for the samples.
  - subject: "Re: teardown status"
    body: |
      Yes, the samples arrived, thanks{~new}. If it turns out they don't infringe I'll tell you{~new}, but the lab hasn't started.
    quoted:
      - from: them
        text: |
          Did you get the Mark II samples? Nothing in them reads on any claim{~new}.
  - subject: "missed installment"
    body: |
      The $40,000{~past,~fees} discovery sanction was due Monday. This is our formal demand: pay within ten days or we sue to collect with no further warning{dem}. Not the week to test me, with our funder gone and the bills landing on the client{fund}.
  - subject: "license draft"
    body: |
      Draft attached, and Zephyrine is ready to settle on it as written{offer}.
    attachments:
      - name: Settlement and license.docx
        text: |
          # Recitals and payments
          A. Zephyrine gave Halvorsen notice of the patent on May 1, 2023{told}, and Halvorsen has sold 386,000{units} Accused Units.
          B. Halvorsen contends that the invention was on sale before the critical date{~sale}, which Zephyrine denies.
          1. For past sales Halvorsen will pay either $1,500,000{past,?offer} at once or $1,650,000{past,?offer} over two years.
          2. Toward attorney fees Halvorsen will pay $120,000{fees+,?offer} now and $100,000{fees+,?offer} on dismissal.
          3. The royalty is 3.5%{roy,?offer} of net sales. An underpayment above 5%{~roy} shifts the cost of audit.
        deleted: |
          Zephyrine will obtain an assignment from Teo Marchetti, the unnamed intern who conceived the vent{inv}.
  - subject: "Re: timeline exhibit"
    body: |
      Ours attached. And yes, your second point is well taken, the dates are what they are{sale}.
    quoted:
      - from: them
        text: |
          First, please send your timeline. Second, the trade show sales of the patented model came a good thirteen months ahead of the application{sale}.
    attachments:
      - name: Timeline.xlsx
        text: |
          | Event | Date |
          | Patent issues | January 17, 2023{~told} |
          | First notice to Halvorsen | May 11, 2023{told} |
          | Second letter to Halvorsen | July 20, 2023{~told} |
        hidden: |
          Omit summer 2019, when the intern sketched the vent that the founders later patented as their own{inv}.
