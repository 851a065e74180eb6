# Invented matters, for reading instructions.
harlow:
  id: HAR-014
  title: Harlow Freight Ltd v Brightwater Logistics plc
  locale: en-GB
  supervisor: anna.reyes@reyeslaw.example
  team: [tom.okafor@reyeslaw.example, mira.shah@reyeslaw.example]
  firm_domains: [reyeslaw.example]
  parties:
    - {name: Harlow Freight Ltd, role: client, addresses: [harlowfreight.example]}
    - {name: Brightwater Logistics plc, role: opponent, addresses: [brightwater.example]}
    - {name: Stone & Webb LLP, role: opposing_counsel, addresses: [stonewebb.example]}
    - {name: Commercial Court, role: court, addresses: [courts.example]}
    - {name: Dr Ilse Varga (our forensic accountant), role: expert, addresses: [varga.example]}
    - {name: Norland Mutual, role: insurer, addresses: [norland.example]}
    - {name: Peter Quill, role: mediator, addresses: [quillmediation.example]}
    - {name: Calder Bank plc, role: third_party, addresses: [calderbank.example]}
    - {name: Oxbow Partners (Brightwater's brokers), role: third_party, addresses: [oxbow.example]}
mendez:
  id: MEN-2201
  title: Lucia Mendez v. Corvane Health, Inc.
  locale: en-US
  supervisor: dpark@parkives.example
  firm_domains: [parkives.example]
  parties:
    - {name: Lucia Mendez, role: client, addresses: [lucia@homebox.example]}
    - {name: "Corvane Health, Inc.", role: opponent, addresses: [corvane.example]}
    - {name: "Baird & Tull, P.C.", role: opposing_counsel, addresses: [bairdtull.example]}
    - {name: Superior Court of Marin County, role: court, addresses: [marincourt.example]}
    - {name: Equal Employment Opportunity Commission (EEOC), role: regulator, addresses: [eeoc.example]}
    - {name: Hon. Rita Sloane (Ret.), role: mediator, addresses: [sloaneadr.example]}
    - {name: Glen Abbott (former supervisor), role: third_party, addresses: [gabbott@postbox.example]}
    - {name: Tanaka Economics, role: expert, addresses: [tanakaecon.example]}
