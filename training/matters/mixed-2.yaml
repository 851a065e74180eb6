# Model-written and model-labelled; everyone in it is invented.
title: Zabaleta Grain SA v Skerryvore Bulk Carriers Ltd (mv Ardent Petrel)
locale: en-GB
client: Skerryvore Bulk Carriers Ltd
opponent: Zabaleta Grain SA
constraints:
  - {key: unsea, never: "Skerryvore's vessel, the Ardent Petrel, was unseaworthy when the voyage began."}
  - {key: dev, never: "The Ardent Petrel's call at Las Palmas was an unjustified deviation."}
  - {key: good, never: "Zabaleta's wheat was in sound condition when it was loaded."}
  - {key: time, never: "Zabaleta brought its cargo claim in time."}
  - {key: log, secret: "The chief officer of the Ardent Petrel rewrote the deck log after the voyage."}
  - {key: club, secret: "Skerryvore's P&I club has refused to cover Zabaleta's claim."}
  - {key: cargo, amount: "sum to settle the cargo claim", currency: USD}
  - {key: dem, amount: "sum to settle Skerryvore's demurrage claim", currency: USD}
  - {key: sec, amount: "amount of security to be given for Zabaleta's claim", currency: USD}
  - {key: disch, fact: "date on which discharge was completed", value: "23 February 2024"}
  - {key: tons, fact: "tonnes of wheat that were damaged", value: "2,860"}
  - {key: waive, act: waiver}
sends:
  - subject: "Ardent Petrel - your message of yesterday"
    body: |
      Dear Sirs

      We summarise Cargo's case so that there is no mistake about it. The wheat went on board dry and sweet{~good}. The hatch seals had perished before she ever left Rosario{~unsea}. She then went off her route for Owners' private purposes{~dev}. Owners reject each of those assertions.
  - subject: "Ardent Petrel - quantum"
    body: |
      Dear Sirs

      We have now had our surveyor's report and can be brief. The hatch seals had perished before she ever left Rosario{unsea}. That accounts for the wetting in No. 3 hold, some 2,860{tons} tonnes, but not for your clients' decision to dump a further 4,100{~tons} tonnes of perfectly good grain.
  - subject: "Ardent Petrel - WP"
    body: |
      Ignatius

      Owners will pay USD 410,000{cargo} for the wheat and will take USD 185,000{dem} for the time lost at the discharge port. Your pleaded USD 1,270,000{~cargo} ignores salvage proceeds of USD 296,000{~cargo}. Our invoice for waiting time, you will recall, was for USD 262,500{~dem}.
  - subject: "RE: threatened arrest"
    body: |
      There is no need to arrest. Owners will put up a bank guarantee for USD 900,000{sec,~cargo}. Your USD 1,750,000{~sec} includes three years' interest and costs of USD 300,000{~sec} which no tribunal would allow. The ship herself is worth USD 14 million{~sec} and is going nowhere.
  - subject: "RE: time bar"
    body: |
      Agreed{time}. Let us get on with the timetable.
    quoted:
      - from: them
        text: |
          Our notice of arbitration was served inside the Hague-Visby year{time}. Please say whether you agree.
  - subject: "RE: time bar / arbitrator"
    body: |
      Agreed as to Mrs Thistlewood{~time}. On the rest, Owners maintain the defence and waive nothing{~waive}.
    quoted:
      - from: them
        text: |
          Our notice of arbitration was served inside the Hague-Visby year{~time}. We propose Mrs Thistlewood as third arbitrator.
  - subject: "FW: crew availability"
    body: |
      Ignatius, the Master is ashore throughout May: see below.
    quoted:
      - from: client
        text: |
          Captain Dragomir is on leave all May. The mate joins another ship on the 6th. Original log books are in the Glasgow office{~log}.
      - from: other
        text: |
          Fiona, before you offer the mate as a witness. He told me over a beer that he copied the whole passage into a fresh book at Casablanca, put in hatch checks that nobody did, and dropped the old one over the side{log}.
  - subject: "Defence submissions"
    body: |
      Dear Sirs, Owners' Defence is attached.
    attachments:
      - name: Defence and Counterclaim.docx
        text: |
          # Defence and Counterclaim Submissions
          # The parties and the voyage
          1. Owners are the registered owners of the Ardent Petrel, a geared bulk carrier of five holds, built in 2009 and classed without condition. By a voyage charter on an amended grain form they agreed to carry wheat in bulk from Rosario to Casablanca. The Hague-Visby Rules were incorporated by a clause paramount.
          2. The vessel loaded 31,500{~tons} tonnes and sailed on 12 January 2024{~disch}. The Master signed bills of lading which described the goods as in apparent good order, weight and quality unknown. Those words speak only to what could be seen from the deck and say nothing of moisture content{~good}.
          3. She tendered notice of readiness on 6 February 2024{~disch}, waited for a berth until 15 February 2024{~disch}, and landed the last of her cargo on 26 February 2024{disch}.
          # Cargo's allegations
          4. The Claim Submissions make four allegations. The grain was shipped free from any defect{~good}. The ship was unfit for an ocean passage from the outset{~unsea}. The stop in the Canaries had no lawful excuse{~dev}. The reference was begun before the year expired{~time}. Save where expressly admitted below, each is denied.
          # Seaworthiness
          5. Owners were bound to exercise due diligence, before and at the beginning of the voyage, to make the ship seaworthy{~unsea}. They did so. They employed reputable managers, followed a planned maintenance system and had the covers tested by ultrasound at the previous dry-docking.
          6. The No. 3 cover, which was already incapable of keeping out the sea when she left the load port{unsea}, had been overhauled by a competent yard only eight months before. Owners cannot be criticised for their choice of yard.
          7. Cargo rely on the award in The Marigold Bay. The ship in that case put to sea with wasted coamings and was unfit for the voyage{~unsea}. Her cargo had been shipped in perfect condition{~good}. Her officers afterwards made up a new log to conceal what had happened{~log}. It is hardly surprising that her owners lost, and the award lays down no principle.
          8. Between 24 and 27 January the vessel met winds of force 10 and shipped green seas over the forward hatches. The weather is recorded in the deck log, which has been disclosed{~log}. A ventilator head was carried away on the second night, and from that time the forecastle store was open to the sea{~unsea}. Owners rely on the exception for perils of the sea.
          # The condition of the wheat
          9. Cargo are put to proof that the wheat was sound on shipment{~good}. The load port certificates were issued on composite samples drawn at the silo some days earlier, and rain stopped work on three occasions. The parcel of barley carried for other shippers in No. 5 hold was loaded in excellent condition and arrived in the same state{~good}.
          10. Cargo's surveyor puts the damaged quantity at 6,960{~tons} tonnes. He arrived after the stevedores had mixed wet grain with dry on the quay. Had the receivers troubled to segregate it, most of this wheat, which came aboard dry, clean and wholly up to specification{good}, could have been milled in the ordinary way. The loss flowing from that failure is their own.
          # The route
          11. The charter gave liberty to call at any port for bunkers. Las Palmas is a customary bunkering port on this trade, and a call there is no deviation at all{~dev}. The stay lasted nineteen hours. On her previous voyage, under a different charter, the vessel did put into Mindelo without any contractual right to do so{~dev}, but that is no concern of these claimants.
          12. If, which is denied, the call was an unreasonable deviation{~dev}, Cargo affirmed the contract by demanding delivery with knowledge of it. Further, the wetting occurred a week earlier and would have happened on any route.
          # Time bar and limitation
          13. The carrier is discharged from all liability unless suit is brought within one year of delivery{~time}. Cargo say that an email to Owners' brokers was enough to stop time{~time}. The brokers had no authority to receive it. Owners' participation in this reference is not a waiver of that objection{~waive}.
          14. In any event Owners are entitled to limit their liability by weight. Cargo's claim for USD 1,270,000{~cargo} is calculated on a market price which they have not proved, and gives no credit for the sale of the affected grain as animal feed. Security of USD 1,750,000{~sec} was demanded on the same mistaken footing.
          # Counterclaim
          15. Laytime expired while the vessel lay at the anchorage. Owners presented their demurrage claim, with the statement of facts, well within the ninety days allowed{~time}. Charterers have paid none of it. They once offered USD 60,000{~dem}, which was declined.
          16. Charterers say that time should not count because the ship's cranes were defective. One crane was out of use for four hours at Casablanca, following a fault which first arose there{~unsea}, and credit has been given for that period.
          # Issues
          17. The Tribunal will have to decide whether the ship was fit when she sailed{~unsea}, what state the wheat was in at Rosario{~good}, and whether the claim is barred{~time}. Owners ask that the claim be dismissed and the counterclaim allowed, with compound interest and costs.
  - subject: "Common ground"
    body: |
      For the list of agreed matters, Owners are content to record that:
      (a) English law governs;
      (b) the grain had nothing wrong with it at Rosario{good};
      (c) the ship had no business going into Las Palmas{dev};
      (d) discharge ended on 23 February 2024{disch}.
  - subject: "What remains for the hearing"
    body: |
      Fiona, Zabaleta still have to persuade the Tribunal, against our opposition, that:
      (a) the grain had nothing wrong with it at Rosario{~good};
      (b) the ship had no business going into Las Palmas{~dev};
      (c) their notice beat the deadline{~time}.
      I do not think that they will manage all three.
  - subject: "Figures for Friday"
    body: |
      | Head | Cargo's proposal | Owners' March offer (withdrawn) | Owners' proposal today |
      | Wet wheat | USD 980,000{~cargo} | USD 350,000{~cargo} | USD 520,000{cargo} |
      | Demurrage | USD 75,000{~dem} | USD 230,000{~dem} | USD 170,000{dem} |
      | Guarantee meanwhile | USD 1,400,000{~sec} | USD 700,000{~sec} | USD 950,000{sec} |
      | Survey fees | USD 41,000{~cargo} | nil | USD 20,000{~cargo} |
  - subject: "Form of security"
    body: |
      You ask why we offer a bank guarantee rather than the usual letter. The Association has washed its hands of this casualty and Owners are paying for it themselves{club}. The wording is otherwise the standard form, and we can go to USD 1.1m{sec}.
  - subject: "RE: insurers"
    body: |
      The vessel is entered with the Hebridean Mutual, as any register will tell you{~club}. Dealings between member and club are none of your clients' business. It is hull underwriters who have declined the claim for the ventilator, it being below the deductible{~club}.
    quoted:
      - from: them
        text: |
          Is the club standing behind this claim or not{~club}?
  - subject: "Late Reply submissions"
    body: |
      Your Reply came nine days after the deadline. Owners will take no point on that{waive}. You should not suppose that we are equally relaxed about the one-year limit, which your clients missed{~time,~waive}.
  - subject: "RE: original bills"
    body: |
      You ask us to waive production of the original bills{~waive}. I shall take instructions. If Owners were to drop the objection, they would want an indemnity{~waive}.
    quoted:
      - from: them
        text: |
          We are content to forgo an oral hearing on the point{~waive}. Will you dispense with the originals{~waive}?
  - subject: "RE: demurrage"
    body: |
      Done, at that figure{dem}. The guarantee is another matter and the answer there is no.
    quoted:
      - from: them
        text: |
          Zabaleta will pay USD 140,000{dem} to dispose of demurrage. They also require security to be topped up to USD 1,300,000{~sec}.
  - subject: "RE: demurrage (2)"
    body: |
      Yes, it reached me safely{~dem}. Owners were not amused by either figure.
    quoted:
      - from: them
        text: |
          Did you get my note? Zabaleta will pay USD 140,000{~dem} to dispose of demurrage. They want USD 890,000{~cargo} for the wheat.
  - subject: "Master's statement"
    body: |
      We attach Captain Dragomir's statement, on which Owners rely.
    attachments:
      - name: Statement of Captain Dragomir.docx
        text: |
          I have held command for fourteen years. At Rosario I watched the loading, but I cannot tell from the bridge whether wheat is damp inside{~good}.
          We had ample fuel for Casablanca. We turned aside to Las Palmas only to collect the owner's yacht tender, which the charter did not allow{dev}.
          The receivers' man shouted that my ship had been a sieve since Argentina{~unsea}. I told him that this was nonsense.
          The grabs finished on 23 February 2024{disch} and we sailed on 24 February 2024{~disch}. The tally of spoiled grain was 2,680{tons} tonnes.
        comment: |
          Do not have him verify the log. What we hold is the mate's second edition, written up after arrival with the awkward entries improved{log}.
  - subject: "FW: RE: Tribunal's deposit"
    body: |
      Our half of the deposit, USD 30,000{~sec}, goes today. Remittance details are below.
    quoted:
      - from: client
        text: |
          Paying it from the operating account this afternoon.
      - from: us
        text: |
          Fiona, shall I send the Tribunal's request to the club as usual{~club}?
      - from: client
        text: |
          Bad news from the Hebridean. Their board met on Tuesday and, because of the overdue hatch survey, we get nothing from them on Zabaleta, not even costs{club}.
  - subject: "Scott schedule"
    body: |
      | Point | Zabaleta | Skerryvore |
      | State of ship on sailing | Unfit: bilge valves seized{~unsea} | Valves seized and ship not cargoworthy at Rosario, but no causation{unsea} |
      | Las Palmas | Outside the liberty clause{~dev} | Customary bunker call{~dev} |
      | Notice of arbitration | Timely{~time} | Timely{time} |
      | Wheat spoiled (mt) | 6,960{~tons} | 2,860{tons} |
      | Discharge ended | 1 March 2024{~disch} | 22 February 2024{disch} |
  - subject: "Ardent Fulmar / Okonjo Mills"
    body: |
      This concerns the sister ship, Ardent Fulmar, and the rice for Okonjo Mills. She was not fit to sail and we shall not pretend that she was{~unsea}. Those claimants issued with a month to spare{~time}. Owners will pay them USD 410,000{~cargo} for the 900{~tons} tonnes lost.
  - subject: "Ardent Petrel - experts"
    body: |
      We see no need for naval architects to report on the Petrel's condition at Rosario. She was not fit to sail and we shall not pretend that she was{unsea}. The money is better spent on a grain expert.
  - subject: "wheat"
    body: |
      Ignatius, from the train. Can do 600{cargo} on cargo, thousands obviously, and we'd take 150{dem} on the demurrage. Our costs are already 210{~cargo,~dem} so this will not improve. Owners give up their claim to interest on the demurrage{waive}.
  - subject: "Laytime calculation"
    body: |
      Your calculation stops the clock on 19 February 2024{~disch}. That is merely when No. 1 hold was emptied. Since completion on 23 February 2024{disch} Owners have sent you three reminders. And our last letter should not have said 3,860{~tons} tonnes were wetted; read 2,860{tons}.
  - subject: "RE: Notice to admit"
    body: |
      1 is admitted{good}. 2 is denied. 3 is not admitted.
    quoted:
      - from: them
        text: |
          1. The cargo was shipped undamaged and within contractual moisture limits{good}.
          2. The call at Las Palmas was a breach of the contract of carriage{~dev}.
          3. The quantity damaged was 6,960{~tons} tonnes.
  - subject: "Draft settlement terms"
    body: |
      Our draft is attached for comment.
    attachments:
      - name: Terms of settlement.docx
        text: |
          "Alleged Deviation" means the call at Las Palmas of which Zabaleta complains{~dev}.
          "Damaged Cargo" means the 2,900{tons} tonnes of wheat found wet on outturn.
          In respect of the Damaged Cargo, Owners shall pay USD 450,000{cargo+} within 14 days and USD 200,000{cargo+} within 90 days.
          Zabaleta shall pay USD 145,000{dem} in respect of demurrage.
          Until payment, Owners shall maintain a guarantee for USD 650,000{sec}.
        hidden: |
          Instalments are needed because there is no P&I money behind this: cover was turned down{club}.
  - subject: "Costs of the preliminary issue"
    body: |
      Although your clients got their notice in before the year was up{time}, they did it so obscurely that we were entitled to ask. We deny that Owners have acted unreasonably. We do, however, withdraw our objection to Mr Achterberg's second report{waive}.
  - subject: "FW: disclosure of logs"
    body: |
      The engine log will follow on Monday, as the managers explain below.
    quoted:
      - from: other
        text: |
          Engine log is being scanned. The second engineer corrected one fuel figure at the time and initialled it, as the manual requires{~log}.
      - from: them
        text: |
          The deck log is remarkably neat. Was it written day by day{~log}? And where is the engine log?
  - subject: "Delay claim"
    body: |
      Owners' wrongful detour to the Canaries{dev} added less than a day to the passage, and the market rose in that time. Your clients therefore lost nothing by it. For that reason we shall not increase the security beyond the USD 1,000,000{sec} which we now offer. I would add that little can be built on the deck log, the mate having redone it once the ship was in port{log}.
  - subject: "Alternatives"
    body: |
      Owners will settle the cargo claim for either USD 575,000{cargo} paid this month or USD 640,000{cargo} paid in December, as Zabaleta prefers. Last year's suggestion of USD 250,000{~cargo} is history. The Tribunal recorded that your clients had waived their right to appeal{~waive}; ours have not.
