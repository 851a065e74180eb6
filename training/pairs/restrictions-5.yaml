# Whole matters. Model-written and model-labelled; all parties are invented.
- client: Ravnkilde Dental
  opponent: Mercurio Medica
  groups:
    - task: position
      statement: "The Distributor may sell only in the Territory."
      holds:
        - "2.4 Mercurio shall not, and shall procure that its Affiliates and dealers do not, sell, ship, consign or deliver the Products which it distributes hereunder to any person or place outside the Territory, or to any person within it whom it knows or has reason to believe intends to export them."
        - "The right of resale conferred upon you by this letter of appointment is exercisable within Chile and Peru (the 'Territory') and not elsewhere, and every order or enquiry reaching you from any other country shall be declined by you and passed to us without delay and without compensation."
        - "Reseller shall confine its sales to the Territory."
      fails:
        - "2.4 The Territory is the Distributor's area of primary responsibility only, and nothing in this Agreement shall be construed to prohibit it from selling the Products to customers located elsewhere, whether or not their orders were solicited."
        - "The Manufacturer shall sell the Products only outside the Territory, and shall not itself supply any clinic, laboratory or dealer within it, except for university hospitals taking part in a study which the Manufacturer sponsors."
        - "The Distributor may warehouse the Products only in the Territory, wherever it sells them."
    - task: position
      statement: "The Distributor may not change the packaging."
      holds:
        - "6.3 The Products shall be resold by you in the same sterile packs and cartons in which you receive them, and you shall not open, repack, over-label, deface or in any other way alter or tamper with such packs or cartons unless we have instructed you in writing to do so."
        - "Neither Mercurio nor any person acting under its authority as distributor shall make any modification, addition or deletion to the get-up, wrapping, boxes or inserts of the Products, the right to do which is reserved solely to the Manufacturer as holder of the registrations."
        - "Repackaging by Distributor is not allowed."
      fails:
        - "6.3 The Manufacturer shall not change the packaging or labelling of any Product without giving the Distributor one hundred and twenty days' notice, save where a shorter period is imposed by a competent authority."
        - "You need not resell the Products in our cartons and may, as our distributor, repack them in boxes of your own design bearing Spanish text, provided that the lot number is not obscured."
    - task: position
      statement: "The Distributor gets no compensation when the agreement ends."
      holds:
        - "15.5 Neither party shall by reason of the expiry, non-renewal or lawful termination of this Agreement be liable to the other for any compensation, indemnity, reimbursement or damages, whether on account of loss of clientele, goodwill or prospective profits or of expenditures, investments or commitments made in reliance hereon."
        - "Mercurio acknowledges that its margin on resales is its full reward for developing the market, and irrevocably renounces any severance, goodwill or termination payment to which a distributor might otherwise be entitled under the laws of the Territory upon its appointment coming to an end."
        - "Nothing is payable to Dealer for loss of the distributorship."
      fails:
        - "15.5 Upon expiry or termination otherwise than for its own breach the Distributor shall receive a goodwill payment of not less than one year's average gross margin, and no waiver of that payment shall be effective."
        - "The Manufacturer shall have no claim to compensation from the Distributor on the ending of this Agreement, whether for loss of market share or for the cost of finding and training a successor."
    - task: position
      statement: "The Distributor may not register the Manufacturer's trade marks."
      holds:
        - "10.2 You shall not, during your distributorship or at any time afterwards, apply for or obtain in any country the registration of any of our Marks, or of any word, device or transliteration confusingly similar thereto, whether as a trade mark, company name or domain name."
        - "Each party agrees that applications to register the other's trade marks may be filed by that other alone, and that it will neither make nor assist in making any such filing in its own name or in that of a nominee."
        - "Mercurio shall file no application for the marks of Ravnkilde, whose goods it distributes."
      fails:
        - "10.2 Where local law does not allow a foreign proprietor to apply, the Distributor may register the Manufacturer's Marks in its own name, and shall not be required to assign them until this Agreement has ended."
        - "The Manufacturer shall not register or seek to register the Distributor's trade name or its tooth-and-compass device, nor use either of them except in a list of authorised outlets."
        - "The Distributor may not print the Manufacturer's trade marks on clothing."
    - task: position
      statement: "The Manufacturer may not dictate the Distributor's resale prices."
      holds:
        - "5.6 Any price list for onward sales which Ravnkilde may circulate is by way of recommendation only, and Ravnkilde shall not, by threat, incentive, withholding of supplies or otherwise, fix or impose the prices or minimum prices at which its distributor resells the Products."
        - "The prices and terms upon which you resell as our distributor are a matter for you alone, and nothing in this Agreement or in any policy of ours gives us any right to prescribe, approve or control them."
        - "Supplier has no say in what Distributor charges its customers."
      fails:
        - "5.6 The Distributor shall not resell any Product otherwise than at the price notified to it from time to time by the Manufacturer, and shall have no discretion to depart from that price."
        - "The Manufacturer may not increase the prices at which it sells to the Distributor more than once in any calendar year, nor apply any increase to goods already ordered for resale."
    - task: position
      statement: "The Distributor may return expired stock."
      holds:
        - "7.8 All sales to Mercurio are final and no Product may be sent back for credit or exchange, with the exception of units which have passed their use-by date unopened in its warehouse, up to a limit of three per cent of its purchases as distributor in the preceding year."
        - "'Non-Returnable Goods' means all Products delivered to and accepted by the Dealer other than Products whose shelf life has run out before resale, which the Dealer may ship back freight prepaid in January and July of each year."
        - "Distributor has no right of return, except for out-of-date stock."
      fails:
        - "7.8 All sales to the Distributor are final and no Product may be sent back, expired stock being destroyed locally at the Distributor's cost, with the exception of units shipped in error which are still in date."
        - "The Distributor shall not withhold any stock return or sales report, except that it may omit from its monthly return customers whose accounts have expired."
    - task: position
      statement: "The Manufacturer may sell directly to government hospitals."
      holds:
        - "2.2 For so long as the Distributor attains the Targets, Ravnkilde shall not itself supply the Products it manufactures to any customer in the Territory, provided that this restriction shall have no application to tenders let by or for hospitals owned or operated by the State."
        - "'Exclusive Customers', to whom we agree to sell only through you as our distributor, means all dental practices, laboratories and clinics in the Territory, but not public-sector hospitals, which we reserve the right to serve ourselves."
        - "Government hospitals excepted, Manufacturer shall make no direct sales."
      fails:
        - "2.2 The Manufacturer shall not itself supply any customer in the Territory, government hospitals included, provided that this restriction shall have no application to free samples handed out at international congresses."
        - "The Distributor shall sell only through its approved dealers, except that it may sell directly to government hospitals where the tender rules forbid the use of an intermediary."
  routine:
    - "The Distributor shall furnish by the fifteenth day of each Quarter a rolling twelve-month forecast of its requirements, broken down by Product code, which shall not be binding on either party."
    - "Delivery shall be FCA the Manufacturer's works at Aarhus."
    - "9.1 Each party shall notify the other within forty-eight hours of any adverse incident involving a Product of which it becomes aware."
    - "The Manufacturer shall supply catalogues in reasonable quantities."
- client: Odalys Brennecke
  opponent: Larkhollow Press
  groups:
    - task: position
      statement: "The Publisher gets no film rights."
      holds:
        - "2(c) The grant in Clause 2(a) is of volume and electronic book rights only, and all motion picture, television and allied dramatic rights in the Work are excluded from it and are reserved to the Proprietor absolutely, to be dealt with as she thinks fit without reference or account to the Publishers."
        - "Nothing in this Agreement shall vest in Larkhollow, or entitle it as publisher to license, option or share in the proceeds of, any right to adapt the Work or its characters for the cinema or for any other screen medium now known or hereafter devised."
        - "You keep the film rights in your book; we take none."
      fails:
        - "2(c) The rights granted to the Publishers are not limited to volume form and include the sole right to license motion picture and television adaptations, the Author's share of the proceeds being not less than eighty per cent."
        - "The Publisher acquires no rights in the photographs and film stills reproduced in the plate section, permission for which extends to the first edition only and shall be cleared by the Author at her own expense."
    - task: position
      statement: "The Publisher may not use the book to train artificial intelligence."
      holds:
        - "19. Larkhollow shall not reproduce or otherwise use the Work which it publishes hereunder, nor knowingly license or permit any other person to do so, for the purpose of training, fine-tuning or developing any machine learning or generative artificial intelligence technology, without the Author's specific and seperate written consent."
        - "Neither party shall ingest the text of the Work, or cause it to be ingested, into any corpus or data set from which a language model or similar system is to learn, and no general words of grant in this Agreement shall be read as allowing it."
        - "We, your publishers, will not train AI on your book."
      fails:
        - "19. The Author shall not use artificial intelligence to write any part of the Work, and warrants that no passage of the typescript as delivered has been generated by such means, except for routine checks of spelling and grammar."
        - "The Publishers shall not require any further consent to use the Work, or to license its use, in the training of artificial intelligence systems, provided that not less than half of any fee received is credited to the Author."
        - "The Publisher may not use an artificial voice for the audiobook."
    - task: position
      statement: "The Author does not have to repay the advance if sales are poor."
      holds:
        - "8(b) The Advance shall be recoupable solely out of royalties and other sums accruing under this Agreement, and if these prove insufficient, by reason of disappointing sales or the remaindering of the Work, the unearned balance shall not be a debt of the Proprietor nor be recoverable from her."
        - "However few copies may be sold, we will never ask you to give back any part of the advance we have paid you for writing the book, the risk of its failing to earn out being ours and ours alone."
        - "An unearned Advance is non-returnable by Ms Brennecke."
      fails:
        - "8(b) If the Advance has not been earned out within three years of first publication the Author shall not be entitled to retain the shortfall and shall repay it within ninety days of demand."
        - "The Author does not have to repay or contribute to the cost of the launch, the publicity tour or the index, even if sales are poor, and no such cost shall be debited to her royalty account."
    - task: position
      statement: "The Author may not publish a competing book."
      holds:
        - "14. While the Work remains in print you will not, without our written consent as its publishers, write, edit or cause to be published under your own or any other name any book on the same subject which might reasonably be expected to compete with it or to injure its sale."
        - "The Proprietor undertakes that any other full-length work of hers issued during the first five years shall be confined to subjects other than the history of the Baltic amber trade, to the intent that no rival to the Work shall appear from her pen."
        - "Author shall bring out no competing title."
      fails:
        - "14. The Publishers shall not within two years of first publication commission or issue any book by another writer which competes directly with the Work, save for titles already under contract at the date hereof."
        - "Nothing in this Agreement restricts you from writing, or from placing with any other house, further books on the same or any subject, whether or not they compete with the Work."
    - task: position
      statement: "The Publisher may correct spelling and punctuation without asking the Author."
      holds:
        - "5(a) No alteration, abridgement or addition shall be made to the text by Larkhollow without the approval of the Author, other than such corrections of orthography, punctuation and grammar as its copy-editors consider necessary to conform the Work to house style."
        - "'Editorial Change', for which we must as publishers first obtain your agreement, means any change to the title or wording of the Work, but does not include putting right misspellings, stray commas and like slips, which we may do of our own motion."
        - "Spelling and punctuation apart, Publisher shall change nothing without Author's leave."
      fails:
        - "5(a) No alteration whatever, not even of spelling or punctuation, shall be made to the text without the approval of the Author, other than the addition of the Publishers' imprint and the copyright notice."
        - "The Author shall make no changes at proof stage without asking the Publisher, except that she may correct the spelling and punctuation of foreign names."
    - task: position
      statement: "The Author may post extracts on her own website."
      holds:
        - "3(d) The Proprietor shall not during the term reproduce or communicate to the public any part of the Work, provided that she may display passages not exceeding in all three thousand words upon her personal internet site together with a link to a bookseller."
        - "The electronic rights you grant us in your book are exclusive even against you, save only for the putting up of the opening chapter and short excerpts on a website which you yourself maintain."
        - "Except for extracts on her own site, Author shall not put the Work online."
      fails:
        - "3(d) The Proprietor shall not post any extract from the Work on her own or any other website, provided that she may display the jacket image and quote from published reviews."
        - "The Publisher shall not make the Work available free of charge, except that it may post extracts of up to ten per cent on the Publisher's own website and those of retailers."
    - task: position
      statement: "The Publisher may give away review copies without paying royalties."
      holds:
        - "9(f) Royalties shall be paid upon every copy of the Work which leaves the Publishers' warehouse, excepting only copies destroyed in transit and such copies as the Publishers think fit to present gratis to reviewers, prize juries and the press."
        - "Larkhollow shall not part with copies of the book it publishes otherwise than by sale at a royalty-bearing price; provided that up to two hundred may be sent out free for review, and on these nothing shall be due to the Author."
        - "Save for free review copies, Publisher shall distribute none royalty-free."
      fails:
        - "9(f) Royalties shall be paid upon every copy which leaves the Publishers' warehouse, including copies given away for review, excepting only those destroyed by fire or water."
        - "The Author shall not sell her twelve presentation copies, except that she may give them away or donate them to a charity auction without paying anything to the Publisher."
  routine:
    - "The Author shall deliver by 30 September the complete typescript of the Work, of not fewer than 90,000 words, in a standard word-processing format together with a list of illustrations."
    - "Royalty statements shall be made up to 30 June and 31 December."
    - "The Publishers shall print on the reverse of the title page of every copy a copyright notice in the Author's name followed by the year of first publication."
    - "All sums due shall be paid to the Author's agents, whose receipt shall be a good discharge."
- client: Calloway Aero Leasing
  opponent: Zephyrine Airways
  groups:
    - task: position
      statement: "The Lessee may not fly the aircraft to sanctioned countries."
      holds:
        - "10.3(b) Zephyrine shall not cause or permit the Aircraft leased to it to proceed to, land in or remain at any country or territory which is for the time being the subject of comprehensive sanctions imposed by the United Nations, the European Union or the United States, save for a landing compelled by an emergency in flight."
        - "The Operator may employ the Aircraft only upon routes every point of which lies in a state that is not a Sanctioned Country, and shall forthwith withdraw it from any destination which becomes one during the Lease Term."
        - "You must keep the Aircraft we lease to you out of embargoed countries."
      fails:
        - "10.3(b) Lessee shall not be in breach of this Lease by reason of operating scheduled services to a Sanctioned Country, and may do so, provided that it holds any licence required and that the Insurances are not thereby prejudiced."
        - "The Lessor shall not sell the Aircraft, or assign the Rent, to any person incorporated or resident in a sanctioned country, nor to any airline which flies in direct competition with the Lessee."
        - "The Lessee may not fly the Aircraft for crew training by other airlines."
    - task: position
      statement: "The Lessee has no option to buy the aircraft."
      holds:
        - "4.5 This Agreement is a true operating lease, and nothing in it or in any other Operative Document confers upon the Airline any option, right of pre-emption or other entitlement to purchase or acquire title to the Aircraft, whether during the Term, on its expiry or upon payment of any sum."
        - "The interest of Zephyrine in the Aircraft is and shall remain that of a bailee for hire only, and neither the payment of Rent nor the carrying out of improvements shall give it any equity therein or any right to call for a sale to it."
        - "No purchase option is granted to Lessee."
      fails:
        - "4.5 Provided no Event of Default is continuing, the Airline may by not less than six months' notice elect to purchase the Aircraft on the Expiry Date, and the Lessor shall not be entitled to refuse."
        - "The Lessor shall have no option to require the Lessee to buy the Aircraft, at the end of the Term or at any other time, and the whole of the residual value risk rests with the Lessor."
    - task: position
      statement: "The Lessor gives no warranty about the aircraft's condition."
      holds:
        - "5.1 THE AIRCRAFT IS DELIVERED 'AS IS, WHERE IS', AND CALLOWAY AS OWNER HAS NOT MADE AND SHALL NOT BE DEEMED TO HAVE MADE, AND HEREBY EXPRESSLY DISCLAIMS, ANY REPRESENTATION OR WARRANTY, EXPRESS OR IMPLIED, AS TO ITS AIRWORTHINESS, CONDITION, DESIGN, MERCHANTIBILITY OR FREEDOM FROM LATENT DEFECTS."
        - "In leasing the Aircraft to you we warrant only that we have title to it and nothing else, and you confirm that as to its physical state and repair you have relied entirely on your own inspection and demonstration flight."
        - "All warranties by Lessor of the Aircraft's condition are excluded."
      fails:
        - "5.1 Lessor warrants that at Delivery the Aircraft will have no defect or deferred maintenance item and will not be in any worse condition than that described in Schedule 2, and this warranty is not affected by Lessee's inspection."
        - "The Lessor gives no warranty as to the tax or accounting treatment of this Lease in the hands of the Lessee, or as to the Lessee's ability to obtain slots or traffic rights for the Aircraft."
    - task: position
      statement: "The Lessor may not interfere with the Lessee's use of the aircraft."
      holds:
        - "7.1 So long as no Event of Default has occurred and is continuing, neither the Owner nor any person lawfully claiming by, through or under it shall disturb, interrupt or interfere with the quiet use, possession and enjoyment of the Aircraft by the Airline during the Term."
        - "Calloway covenants that, having let the Aircraft, it will take no step to ground, detain or otherwise hinder its operation by Zephyrine for so long as Zephyrine performs its obligations, and will obtain a like undertaking from each Financing Party."
        - "We shall leave you in undisturbed use of the Aircraft you lease from us."
      fails:
        - "7.1 The Lessee shall not interfere with or obstruct the Lessor's use of the Aircraft records for remarketing, nor remove or cover the nameplates recording the Lessor's ownership, except during repainting."
        - "No covenant for quiet enjoyment is given or to be implied, and the Owner may at any time, whether or not a default exists, recall the Aircraft from service for its own purposes on forty-eight hours' notice."
    - task: position
      statement: "The Lessee may not change the aircraft's country of registration."
      holds:
        - "11.2 The Airline shall at its own cost keep the Aircraft on the civil aircraft register of Malta and no other throughout the Term, and shall not do or suffer anything whereby it might be deregistered or re-registered in another state, without the prior written consent of the Owner."
        - "Neither party shall apply for, or concur in any application for, the transfer of the Aircraft from the State of Registration to the register of any other country, and any power of attorney given hereunder shall be read subject to this Clause."
        - "Zephyrine shall not reflag the leased Aircraft."
      fails:
        - "11.2 The Airline shall not need the Owner's consent to re-register the Aircraft in any country listed in Schedule 8, provided that the Owner's title is no less well protected there and that it is put to no expense."
        - "The Lessee may not change its own country of incorporation or its registered name, nor merge with any other carrier, without giving the Lessor at least thirty days' prior notice."
    - task: position
      statement: "The Lessee may install the engines on its other aircraft."
      holds:
        - "12.4 No Engine shall be removed from the Airframe or fitted to any other airframe, except that the Operator may, so long as title is not affected, fit an Engine to another aircraft of the same type which it owns or holds on lease and operates in its own fleet."
        - "'Unpermitted Removal' means any detachment of an Engine by Zephyrine while it is on lease, other than for overhaul or for installation on another Zephyrine aeroplane, each of which Zephyrine may effect without notice."
        - "Lessee shall not swap Engines, save among its own aircraft."
      fails:
        - "12.4 No Engine shall be installed on any other aircraft, whether in the Operator's own fleet or not, nor removed from the Airframe at all except for the purpose of a shop visit."
        - "The Lessee shall not install any equipment in the cabin, other than seats and galley inserts taken from its other aircraft which do not affect the weight and balance or the engines."
    - task: position
      statement: "The Lessee may paint the aircraft in its own colours."
      holds:
        - "12.7 The Airline shall make no modification, alteration or addition to the exterior or interior of the Aircraft, provided that nothing in this Clause shall prevent it from applying its customary livery and insignia to the fuselage and tail at its own expense."
        - "Apart from repainting it in your house colours, which you are welcome to do, you must not change the appearance of the Aircraft during your lease or allow it to carry any advertising."
        - "Other than Zephyrine's own livery as lessee, no paint scheme may be applied."
      fails:
        - "12.7 The Airline shall keep the Aircraft in plain white and shall not apply its own livery, provided that nothing in this Clause shall prevent it from displaying the registration marks required by law."
        - "The Lessor shall carry out no work on the Aircraft during the Term, except that in the last ten days it may have the Aircraft painted in the colours of the next operator."
  routine:
    - "The Lessee shall within ten days after the end of each calendar month furnish a utilisation report stating the Flight Hours and Cycles operated by the Airframe and by each Engine."
    - "Rent is payable monthly in advance in US dollars."
    - "3.2 Delivery shall take place at Shannon, or at such other location as the parties agree, and shall be evidenced by the Lessee's execution of the Acceptance Certificate."
    - "The Security Deposit shall not bear interest."
- client: Thistlewood Athletic
  opponent: Bravado Beverages
  groups:
    - task: position
      statement: "The Club may not take on another soft drinks sponsor."
      holds:
        - "4.1 Thistlewood shall not during the Term grant, or agree or negotiate to grant, any sponsorship, advertising, endorsement or official supplier rights in relation to its team or ground to any person other than the Sponsor in respect of carbonated drinks, juices, waters or other non-alcoholic beverages."
        - "The Rights Holder warrants and undertakes that Bravado shall be and remain its one and only commercial partner in the Soft Drinks Category, and that any approach from another brand in that category will be declined."
        - "No rival soft drink may sponsor the Club."
      fails:
        - "4.1 The Sponsor shall not during the Term sponsor, or supply soft drinks on promotional terms to, any other football club whose ground lies within thirty miles of the Stadium, except for school and amateur sides."
        - "The Rights are not exclusive, and nothing herein shall prevent the Rights Holder from appointing further sponsors in any category, soft drinks included, provided that none is given greater prominence on the shirt."
        - "The Club may not take on a betting sponsor."
    - task: position
      statement: "The Sponsor has no say in team selection."
      holds:
        - "9.3 All sporting matters, including the engagement and dismissal of coaches and the picking of players for any Match, are within the exclusive province of the Club, and Bravado shall neither have nor seek, by virtue of its sponsorship, any voice in or influence over them."
        - "You acknowledge that your payment of the Sponsorship Fee buys promotional rights only and gives you no right to require, veto or be consulted upon the inclusion of any player in the side."
        - "Nothing herein lets Sponsor influence who plays."
      fails:
        - "9.3 The Club shall not leave the Featured Players out of the team for any televised Match, unless injured or suspended, without first obtaining the agreement of the Sponsor."
        - "The Club shall have no say in the selection of the creative agency or the marketing team which the Sponsor engages to activate the Rights, nor in the media which the Sponsor buys."
    - task: position
      statement: "The Sponsor may not reduce the fee if the Club is relegated."
      holds:
        - "6.4 The Fee has been agreed without reference to sporting performance and shall be paid by Bravado in full for every Season, with no rebate, abatement or renegotiation by reason of the First Team being relegated, suffering a points deduction or being eliminated from any cup."
        - "Demotion of the Club to a lower division shall not entitle you to withhold, scale down or reclaim any instalment of your sponsorship money, notwithstanding that fewer Matches may in consequence be broadcast."
        - "Relegation is no ground for Sponsor to pay less."
      fails:
        - "6.4 If the First Team is relegated the Sponsor shall not be obliged to pay more than sixty per cent of the Fee for any Season spent in the lower division, and may adjust its instalments accordingly."
        - "The Club may not increase the Fee if it is promoted, nor demand any bonus on that account, notwithstanding that the value of the Rights may be substantially enhanced."
    - task: position
      statement: "The Sponsor may use the Club's crest only in approved materials."
      holds:
        - "7.2 Bravado shall not reproduce the Crest on any can, label, poster, web page or other item produced in exercise of its sponsorship rights unless a sample of that very item has first been submitted to and approved in writing by the Club's commercial director."
        - "The licence of the club badge granted to you as sponsor extends solely to Approved Materials, and any artwork bearing it which has not been signed off under Schedule 3 is unlicensed and shall be withdrawn and pulped at your cost."
        - "Neither party shall use the other's crest or logo except in materials the other has approved."
      fails:
        - "7.2 The Club may use the Sponsor's logo only in materials which the Sponsor has approved, and shall not place it beside the Club's crest in such a way as to form a composite mark."
        - "The Sponsor shall not be required to submit any material for approval and may apply the Crest to whatever packaging and advertising it chooses, provided only that the colours are not altered."
    - task: position
      statement: "The Club's players may wear boots of other brands."
      holds:
        - "5.2 The Club shall procure that no Player wears or displays at any Match any item bearing the name or mark of a third party, other than football boots and goalkeeping gloves, which each Player may obtain from whichever manufacturer he pleases."
        - "'Branded Kit', which Thistlewood's squad must wear to the exclusion of all other brands, means shirts, shorts, socks and tracksuits, but does not include footwear, as to which the players' personal endorsement deals are unaffected and may be honoured."
        - "Boots excepted, Players shall wear no other brand."
      fails:
        - "5.2 The Club shall procure that no Player wears at any Match any item, boots included, of a brand not designated by the Sponsor, other than a medical brace or protective mask."
        - "No person shall display another brand in the technical area, save that match officials, who are not the Club's players or staff, may wear boots and clothing of the league's supplier."
    - task: position
      statement: "The Sponsor may give its match tickets away as competition prizes."
      holds:
        - "8.3 The Tickets allotted to Bravado under its sponsorship are for its own staff and guests and shall not be sold, auctioned or otherwise transferred, provided that up to twenty per Match may be awarded to the winners of consumer promotions and prize draws."
        - "You must not pass on your sponsor's allocation of seats to members of the public by any means other than as prizes in a free-to-enter competition run under your own brand."
        - "Except as competition prizes, Sponsor shall not part with its tickets."
      fails:
        - "8.3 The Tickets shall not be sold or offered as prizes in any competition or draw, provided that the Sponsor may hand back to the box office any which it does not need."
        - "The Club shall not reallocate seats in the Sponsor's block, except that the Club may give away as competition prizes any which remain unclaimed two days before the Match."
    - task: position
      statement: "The Club may cover the Sponsor's signs when competition rules require it."
      holds:
        - "5.6 The Rights Holder shall not remove, mask or obscure the Sponsor's perimeter boards or other Signage at any time, save for any fixture at which the regulations of the organising body oblige it to deliver a clean stadium, and then only for the duration of that fixture."
        - "Our promise as a club that your sponsor's branding will be visible at every home game does not apply where the rules of a cup or international tournament require it to be hidden, and in that case we can sheet it over without refund."
        - "Unless competition rules so require, Thistlewood shall not cover its sponsor's signs."
      fails:
        - "5.6 The Rights Holder shall not mask or obscure the Signage for any fixture, even one whose rules require a clean stadium, and shall stage such a fixture elsewhere, save that boards may be taken down overnight for repair."
        - "The Sponsor shall pay for the making and upkeep of its signs, except that the Club shall cover the cost of resizing them when competition rules require it."
  routine:
    - "The Sponsorship Fee shall be paid in two equal instalments on 1 August and 1 January of each Season against a valid invoice rendered not less than thirty days beforehand."
    - "Each party shall name a relationship manager."
    - "11.1 The Club shall within six weeks after the end of each Season deliver a report of attendances, broadcast minutes and social media reach."
    - "Words in the singular include the plural and the other way about."
