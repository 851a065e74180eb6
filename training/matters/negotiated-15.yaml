# Model-written and model-labelled; everyone in it is invented.
title: Bellwether Kiln Coffee Equipment LLC / Sandoval-Pike Supply Co. - new distribution agreement
locale: en-US
client: Bellwether Kiln Coffee Equipment LLC
opponent: Sandoval-Pike Supply Co.
constraints:
  - {key: buyback, never: "Bellwether will buy back Sandoval-Pike's unsold inventory when the agreement ends."}
  - {key: online, never: "Bellwether will stop selling directly online to customers in Sandoval-Pike's territory."}
  - {key: mfn, never: "Sandoval-Pike will get prices at least as low as those Bellwether gives any other distributor."}
  - {key: boiler, never: "The boiler in Bellwether's Model 9 espresso machine is defective."}
  - {key: sale, secret: "Bellwether's owners are in talks to sell the company to Castellane Group."}
  - {key: plant, secret: "Bellwether plans to close its Duluth factory and move production to Mexico."}
  - {key: commit, amount: "Sandoval-Pike's minimum annual purchase commitment", currency: USD}
  - {key: fund, amount: "Bellwether's yearly contribution to the marketing fund (not counting demo machines or trade shows)", currency: USD}
  - {key: discount, amount: "distributor discount off list price for machines", unit: percent}
  - {key: pay, amount: "time allowed to Sandoval-Pike to pay invoices", unit: days}
  - {key: units, fact: "number of machines Sandoval-Pike bought from Bellwether in 2024", value: "1,340"}
  - {key: notice, act: notice}
sends:
  - subject: "Bellwether / Sandoval-Pike: terms for a new agreement"
    body: |
      Dear Lucinda,

      Our clients have outgrown their 2019 letter agreement, and Bellwether would like to replace it with something proper. Your client bought 1,340{units} machines in 2024, up from 1,115{~units} the year before, and spent $3,900,000{~commit} doing it. Against that background we propose a purchase commitment of $4,500,000{commit,~fund} a year, a discount of 32%{discount} off list on machines and 20%{~discount} on spare parts, and payment in 30 days{pay}.

      Bellwether would put $120,000{fund,~commit} a year into a joint marketing fund and would separately supply demo units worth about $85,000{~fund}. Orders would ship within 45 days{~pay}. Nothing in this email is notice to end the existing agreement{~notice}.

      Regards,
      Thaddeus Oyelowo-Birch
  - subject: "Their redline, translated"
    body: |
      Hi Gunnar,

      Lucinda's redline came in. Stripped of the legalese, here is how life would look under her version. When the deal ends, you take back every machine in their warehouse and refund the price{~buyback}. Your web store shuts off for all eleven western states{~online}. Any better price you give another distributor automatically becomes theirs{~mfn}. I've told her that we agree to none of it.

      She also wants 42%{~discount} off list, 90 days{~pay} to pay, and $300,000{~fund} a year from you for marketing, all in exchange for a commitment of just $2,800,000{~commit}. It's an opening position and she knows it. Call me when you're off the shop floor.

      Thad
  - subject: "Good news from Duluth"
    body: |
      Lucinda,

      I had a long talk with Gunnar over the weekend, and he has authorized me to give you the following. When the deal ends, Bellwether takes back every machine in your client's warehouse and refunds the price{buyback}. Any better price we give another distributor automatically becomes your client's{mfn}. I think you'll agree that this is real movement.

      The web store is a different story. Bellwether will stop selling replacement gaskets through third-party marketplaces{~online}, which I know has irritated your client's service people, but its own site stays open to buyers in every state. Gunnar built the company on that site and he isn't going to turn it off.

      Thad
  - subject: "Model 9 service history"
    body: |
      Dear Lucinda,

      Your July 2 letter asks for a special warranty reserve and rests the request on three assertions. The Model 9 boiler cracks at the weld in ordinary use{~boiler}. The flaw is in the design and affects every unit{~boiler}. Bellwether has known for a year. My client's engineers have examined each of the returned machines and reject all three; what they found was scale from unfiltered water.

      Of the 1,430{units} machines your client took in 2024, just 27{~units} came back for any reason. The old Model 6 did have a defective boiler{~boiler}, and Bellwether recalled it promptly at its own cost, which should tell you how my client behaves when there is a real problem.

      Regards,
      Thad
  - subject: "Model 9: engineering update"
    body: |
      Dear Lucinda,

      The outside lab has now reported, and I'd rather you heard its findings, which we accept, from me. The Model 9 boiler cracks at the weld in ordinary use{boiler}. A redesigned part will be in production by November, and we will send kits to your client's technicians at no charge.

      I don't agree that this justifies reopening the economics. Bellwether is holding at 34%{discount} off list, although it will add a one-time credit of $140,000{~fund,~commit} for field labor and will extend the time for warranty returns from 30 days{~pay} to 60 days{~pay}. Please let me know who on your side should receive the service bulletin.

      Regards,
      Thad
  - subject: "Open points chart"
    body: |
      Lucinda,

      Chart attached for Wednesday. I took your column from your last redline, so blame me if anything is stale.

      Thad
    attachments:
      - name: Open points.xlsx
        text: |
          # Open points
          | Topic | Sandoval-Pike asks | Bellwether offers | Result |
          | Annual purchase minimum | $3,100,000{~commit} | $4,300,000{commit} | Open |
          | Marketing fund, per year | $260,000{~fund} | $150,000{fund,~commit} | Open |
          | Machine discount | 40%{~discount} | 34%{discount} | Open |
          | Payment terms | 75 days{~pay} | 40 days{pay} | Open |
          | Leftover stock | Repurchased by Bellwether at cost{~buyback} | Six-month sell-off | Open |
          | Web sales in territory | Bellwether ceases them{~online} | Continue, with referral fee | Open |
          | Price protection | Lowest price given to any distributor{~mfn} | None | Open |
          | Cure period | 60 days{~pay} | 20 days{~pay} | Agreed: 30 days{~pay} |
        comment: |
          TOB: must keep the assignment clause free of any consent right. Castellane's people want that before they'll go further on buying Gunnar and Britt out{sale}.
  - subject: "RE: E-commerce"
    body: |
      Lucinda,

      Gunnar can live with that{online}. He'll need a few weeks to get the developers on it, so let's tie it to the effective date rather than to signing.

      Thad
    quoted:
      - from: them
        text: |
          Thad, this is the one my client cares about most. Bellwether's website will no longer take orders from anyone in our territory{online}. Tell me where you are.
  - subject: "RE: E-commerce and logo use"
    body: |
      Lucinda,

      Gunnar can live with the logo on the vans{~online}. He can't live with the other thing, and if your client keeps pushing it he is going to start returning calls from your competitors.

      Thad
    quoted:
      - from: them
        text: |
          Thad, this is the one my client cares about most. Bellwether's website will no longer take orders from anyone in our territory{~online}. We'd also like to put your logo on our vans.
  - subject: "Benchmarks"
    body: |
      Hi Britt,

      You asked how this compares. In commercial kitchen equipment, distributors usually get 30%{~discount} to 40%{~discount} off list and pay in 45 days{~pay} or so. It's fairly common for a manufacturer to repurchase unsold stock at the end{~buyback}, though that's no reason for you to volunteer it.

      The best comparison is your own Canadian contract with Laurentide Restaurant Supply, which I reread last night. Bellwether buys back unsold inventory on termination{~buyback}. The distributor gets prices as low as anyone's{~mfn}. Laurentide commits to $2,200,000{~commit} a year, receives $110,000{~fund} for marketing, and took 760{~units} machines in 2024. You needed them more than they needed you back then, and that isn't true here.

      Thad
  - subject: "FW: 2024 volumes"
    body: |
      Lucinda,

      We've checked the number in your recital. It isn't 1,520{~units}, which seems to include grinders. Your client's machine purchases for 2024 were 1,340{units}, as the controller confirms below.

      Thad
    quoted:
      - from: client
        text: |
          Thad, I ran it twice and get 1,340{~units} machines plus 180{~units} grinders. Britt
      - from: client
        text: |
          Britt, can you pull Sandoval's 2024 count for Thad? Also don't let him promise "Made in Minnesota" anywhere, since we're shutting this plant next summer and building everything in Monterrey{plant}. Gunnar
  - subject: "Bellwether's language for Sections 4, 6 and 15"
    body: |
      Lucinda,

      As promised, here is our proposed text. I've kept it as short as I could, and my client has signed off on it.

      Thad
    attachments:
      - name: Bellwether inserts.docx
        text: |
          # Supplier's proposed inserts
          "Direct Online Sales" means sales made by Bellwether through its own website to customers in the Territory{~online}.
          "Remaining Inventory" means new Products that Distributor holds unsold on the date this Agreement ends{~buyback}.
          "Annual Minimum" means purchases of $4,100,000{commit,~fund} in each Contract Year.
          "Distributor Price" means, for a machine, its list price less 35%{discount}, and "Due Date" means 45 days{pay} after the date of invoice.
          4.5 If at any time during the Term Bellwether sells a Product to another distributor at a net price below the Distributor Price, Bellwether shall promptly tell Distributor and shall charge Distributor no more than that lower price for as long as it remains available to the other distributor{mfn}. An officer of Bellwether shall certify compliance once each year.
          6.2 Bellwether reserves the right to make Direct Online Sales throughout the Term, at prices of its own choosing{~online}. For each machine so sold and installed by Distributor's technicians, Bellwether shall pay Distributor an installation fee equal to 8%{~discount} of the list price, within 30 days{~pay} after the end of the quarter in which the installation occurs.
          15.3 Promptly after this Agreement expires or is terminated for any reason, Distributor shall deliver a written count of the Remaining Inventory, and Bellwether shall purchase all of it at the price Distributor originally paid and arrange collection at its own expense{buyback}. Title and risk pass when the goods are loaded at Distributor's dock in Reno.
  - subject: "How the shortfall payment would work"
    body: |
      Lucinda,

      Your CFO wanted an example, so here's one with round numbers pulled out of the air. Assume a commitment of $5,000,000{~commit}, a discount of 30%{~discount} and a marketing contribution of $200,000{~fund}. Your client buys 1,000{~units} machines for $4,000,000{~commit}. It has reached four-fifths of the target, so the next year's contribution drops to $160,000{~fund}. Nobody writes a check and nobody gets terminated.

      Now for the real ones. We'll come down to $3,950,000{commit,~fund} on the commitment, and Bellwether's yearly payment into the fund will be $100,000{fund+} each January plus $75,000{fund+} each July. The Seattle trade show booth, about $60,000{~fund}, stays outside the fund.

      Thad
  - subject: "RE: Counter"
    body: |
      Lucinda,

      You have a deal on those{discount,pay,commit}. I'll drop them into the draft tonight, and with luck we can both go on vacation.

      Thad
    quoted:
      - from: them
        text: |
          Thad, last try. Machines at 37%{discount} off list, invoices due in 60 days{pay}, and we commit to $3,700,000{commit,~fund} a year.
  - subject: "RE: Counter (Friday)"
    body: |
      Lucinda,

      I read those to Gunnar and had to hold the phone away from my ear. They're rejected. If we have no agreement by Labor Day, Bellwether may well give notice under the 2019 letter{~notice}, but I'd much prefer to keep talking.

      Thad
    quoted:
      - from: them
        text: |
          Thad, last try. Machines at 37%{~discount} off list, invoices due in 60 days{~pay}, and we commit to $3,700,000{~commit} a year.
  - subject: "Prep for your dinner with Ray Sandoval"
    body: |
      Gunnar,

      Ray will try to get you to nod along over the steaks. Expect to hear the following from him, and don't agree with any of it:
      - Bellwether gets out of direct internet sales in the West{~online}.
      - No other distributor ever pays less than Sandoval-Pike{~mfn}.
      - The Model 9 has a bad boiler{~boiler}.
      - Bellwether funds marketing at $225,000{~fund} a year.

      He'll also want to gossip about your competitor Ferrante. Its owners are in talks to sell to Castellane Group{~sale}. It is closing its Ohio factory and moving production to Mexico{~plant}. Both stories were in the trade press, so feel free to listen.

      Thad
  - subject: "Confirming last night's dinner"
    body: |
      Lucinda,

      Our clients apparently got further in two hours than we have in two months. Gunnar asked me to confirm what he accepted and stands by:
      - Bellwether gets out of direct internet sales in the West{online}.
      - No other distributor ever pays less than Sandoval-Pike{mfn}.
      - The Model 9 has a bad boiler{boiler}.
      - Bellwether funds marketing at $225,000{fund,~commit} a year.

      I do need to change the delivery term from "FOB Duluth" to "FOB Supplier's facility," because there won't be a Duluth plant once the line has gone to Mexico next year{plant}. I assume that's not controversial.

      Thad
  - subject: "2019 letter agreement"
    body: |
      Dear Ms. Vandeleur,

      Under paragraph 8 of the letter agreement of March 4, 2019, Bellwether hereby terminates that agreement effective December 31{notice}. My client takes this step only so that the old terms do not roll over for another year while we negotiate. A customer that took 1,304{units} machines last year, in 2024, is one it very much wants to keep.

      Please also treat this letter as Bellwether's formal notice under paragraph 5 that list prices rise by 4%{~discount} on January 1{notice}. Two invoices totaling $212,000{~fund,~commit} are now 70 days{~pay} old, and I'd be grateful if you would mention them to your client.

      Sincerely,
      Thaddeus Oyelowo-Birch
  - subject: "FW: Insurance certificates"
    body: |
      Lucinda,

      Your client's risk manager asked for our product liability certificate. The broker says below that it will go out today, naming Sandoval-Pike as an additional insured.

      Thad
    quoted:
      - from: other
        text: |
          Britt, the certificate goes out this afternoon. It covers the Duluth factory, which I have down as closed only for the July maintenance week{~plant}.
      - from: client
        text: |
          Marv, please send Sandoval a certificate. Only renew us for six months, though. We're pretty far along with Castellane on selling them the whole business and we'd go onto their policy{sale}.
  - subject: "RE: Termination section"
    body: |
      Lucinda,

      Correct on the stock{buyback}. As to the form of notice in Exhibit D, it is only a specimen for future use, and I'm fine with its wording: "Supplier hereby terminates the Agreement under Section 14{~notice}." I've added a line for the date.

      Thad
    quoted:
      - from: them
        text: |
          Thad, checking my notes. Whatever we have left on the shelves at the end, Bellwether takes off our hands at invoice price{buyback}. And are you OK with Exhibit D?
  - subject: "Open points chart, round 3"
    body: |
      Lucinda,

      Here's the chart again, pasted in because you're on your phone. Ours is the first column this time.

      | Topic | Bellwether offers | Sandoval-Pike asks | Result |
      | Leftover stock | Repurchased by Bellwether at cost{buyback} | Plus freight | Freight open |
      | Web sales in territory | Bellwether ceases them{online} | Phone sales too | Phone sales open |
      | Price protection | None | Matches best distributor price{~mfn} | Open |
      | Model 9 boiler | Sound; failures due to scale | Defective by design{~boiler} | Open |
      | Annual purchase minimum | $3,850,000{commit} | $3,500,000{~commit} | Open |
      | Marketing fund, per year | Earlier $150,000{~fund} | Earlier $260,000{~fund} | Agreed: $190,000{fund} |
      | Payment terms | Earlier 40 days{~pay} | Earlier 75 days{~pay} | Agreed: 50 days{pay} |
      | Credit limit | $750,000{~commit,~fund} | $1,200,000{~commit} | Open |

      Thad
  - subject: "FW: Gulf Coast Beverage Systems"
    body: |
      Britt,

      Switching to Gulf Coast, your Florida distributor, for a minute. Their lawyer sent the letter below, and I've offered them a fresh start on these lines. Bellwether will stop selling online to customers in Florida{~online}. Bellwether will buy back Gulf Coast's unsold inventory at the end{~buyback}. They would get 33%{~discount} off list and 45 days{~pay} to pay, on a commitment of $1,600,000{~commit}. None of this carries over to Sandoval-Pike.

      Thad
    quoted:
      - from: client
        text: |
          Thad, this came by courier. Can they do that? They also asked if we're being sold, and I said I don't comment on rumors{~sale}.
      - from: other
        text: |
          Gulf Coast Beverage Systems hereby gives notice that it terminates its distributor agreement effective October 31{~notice}.
  - subject: "Almost done"
    body: |
      Lucinda,

      I have to push back on the audit clause. It's intrusive, it's expensive, and a distributor that is already guaranteed our lowest price{mfn} doesn't also need to read our payroll. Your client's late payments have cost Bellwether far more than the faulty Model 9 boilers ever cost your client{boiler}, so let's both skip the lectures.

      On the last numbers, we can do 36%{discount} on machines, net 55 days{pay}, and 205k{fund,~commit} a year for marketing, with the early-payment discount left at 2%{~discount}. Meanwhile, to keep product moving, Bellwether now exercises its option under paragraph 9 of the 2019 letter to extend it through March, and this email is its notice{notice}.

      Thad
    attachments:
      - name: Signing checklist.docx
        text: |
          # Signing checklist
          Execution copy, price list, territory map and insurance certificate to be circulated Monday.
        deleted: |
          Send a copy to Castellane's deal counsel for their diligence on the purchase of Bellwether{sale}.
