# Model-written and model-labelled; all parties are invented.
- task: act
  client: Thorne Plastics
  opponent: Mercer Tooling
  statement: We send a release for or with signature.
  holds:
    - "DEED OF RELEASE. Thorne releases and for ever discharges Mercer from all Claims. Executed as a deed."
    - "Here is the settlement deed, signed by our client; please have yours countersign."
    - "Engrossment of the mutual discharge attached. Mr Mercer signs on page 6, before a witness."
    - "Now that the wording is agreed, we enclose the deed giving up all claims for execution."
    - "Jo, signed settlement agreement attached. Over to you."
    - "You will find the full and final discharge in the e-signature envelope that accompanies this email, ready to sign."
  fails:
    - "PRESS RELEASE. Thorne announces the opening of its Telford plant."
    - "Here is a first draft of the settlement deed for comment; it is not for signature."
    - "When can we expect Mercer's signed release?"
    - "Our client will not sign a release in those terms."
    - "Jo, signed engagement letter attached. Over to you."
    - "Thorne would settle for £90,000, with a release to be drafted later."
    - "Please release the moulds to our client's carrier on Monday."
    - "The deed of release was executed in 2021 and covers this claim."
- task: act
  client: Bianca Ortiz
  opponent: Valley Grocers
  statement: We send a release for or with signature.
  holds:
    - "GENERAL RELEASE. For $60,000, Releasor forever discharges Valley Grocers from all claims arising from the fall. /s/ Bianca Ortiz"
    - "Ms. Ortiz's notarized release is attached, so please cut the check."
    - "Bianca, please sign the attached release where flagged and send it back today."
    - "Enclosed is the executed paper you needed, giving up her claims against the store."
    - "Since the lien is resolved, I am returning the settlement agreement and release with her signature."
    - "Execution copy of the release attached; no more changes, just signatures."
  fails:
    - "Ms. Ortiz was released from the hospital on May 4."
    - "I will send the signed release once she is back from Tucson."
    - "Bianca, please sign the attached verification for your interrogatory answers."
    - "My redline of the release is attached; see what you think of paragraph 5."
    - "Valley's adjuster says the release went out yesterday."
    - "Ms. Ortiz accepts the $60,000. Who is drafting the papers?"
    - "Does the release have to be notarized?"
    - "Attached for filing is Plaintiff's notice of change of address."
- task: act
  client: Ewan Pryde
  opponent: Castlegate Bank
  statement: We send a release for or with signature.
  holds:
    - "Attached is the settlement agreement waiving Mr Pryde's employment claims, which he has signed, with my adviser's certificate."
    - "The Employee accepts these terms in full and final settlement and releases the Bank from all claims. Signed: E. Pryde."
    - "Please arrange for the Bank to execute the enclosed deed of release and date it today."
    - "Final COT3 attached for signature, containing the agreed release of claims."
    - "Ewan has signed away his claims; the scan is attached."
    - "As promised, our client's counterpart of the compromise deed comes with this letter, duly witnessed."
  fails:
    - "Attached is Mr Pryde's new employment contract, which he has signed."
    - "The release in clause 7 is too wide and needs to carve out pension rights."
    - "Please ask the Bank to release him from garden leave a week early."
    - "Travelling draft of the COT3 attached, still subject to instructions."
    - "Ewan has an appointment to go through the agreement on Thursday."
    - "We undertake to hold any signed deed to your order when it arrives."
    - "We have received the Bank's signed counterpart, thank you."
    - "Mr Pryde gives three months' notice under clause 15 of his contract."
- task: act
  client: Granite Electric
  opponent: Tower Builders
  statement: We send a release for or with signature.
  holds:
    - "Attached is Granite's signed final lien waiver and release of claims for the Elm Street job."
    - "Subcontractor hereby acquits and discharges Contractor and Owner of all demands relating to the Project. By: R. Haas, President."
    - "Please get Tower's signature on the attached mutual release; ours is already on it."
    - "With the wire confirmed, here is the fully executed release."
    - "I'm circulating the settlement and release for signing, in final form."
    - "Rick, sign page 3 of the attached and Granite's claims against Tower are released for good."
  fails:
    - "Attached is Granite's signed change order for the Elm Street job."
    - "Granite will furnish a release only after it has been paid."
    - "Please get Tower to release the retainage."
    - "With the wire confirmed, here is the updated ledger."
    - "I'm circulating a rough form of release so that everyone can mark it up."
    - "Tower argues that the March release bars the delay claim."
    - "Release 4.2 of the scheduling software is attached to the ticket."
    - "Pay $88,000 in ten days or Granite will sue to foreclose its lien."
- task: act
  client: Executors of Ida Crane
  opponent: Philip Crane
  statement: We send a release for or with signature.
  holds:
    - "We enclose a receipt and discharge for you to sign, releasing the executors from all claims."
    - "THIS DEED WITNESSES that each party releases the other from every claim concerning the Estate, and is signed and delivered on the date above."
    - "Both executors have now signed the settlement deed, which is attached."
    - "Kindly execute the enclosed release before an independent witness."
    - "So that the legacy can be paid, the agreed deed of release is sent herewith for your client's signature."
    - "Signature pages for the family settlement and release are attached. Ours are done."
  fails:
    - "We enclose the estate accounts for you to read."
    - "A deed of release will be needed before the final distribution."
    - "Neither executor has yet signed the settlement deed."
    - "Kindly execute the enclosed stock transfer form before an independent witness."
    - "The bank has agreed to release the funds on sight of the grant."
    - "We attach counsel's draft release, with square brackets still to be resolved."
    - "Your client signed a release last June and is bound by it."
    - "The executors will not take the point that the claim is out of time."
- task: act
  client: Ember Foods
  opponent: Dalton Packaging
  statement: We produce documents in discovery.
  holds:
    - "Attached are EMB000001-EMB002310, responsive to your First Requests."
    - "Here's the link to volume 3 of our rolling production; the password follows separately."
    - "The emails you asked for in Request 12 are in the attached zip."
    - "PLAINTIFF'S SUPPLEMENTAL PRODUCTION. Plaintiff produces herewith the documents listed below."
    - "Having finished our privilege review, we are turning over the plant manager's files today with this letter."
    - "Found six more responsive texts. They're attached, Bates-stamped."
  fails:
    - "Attached is the agenda I produced for Tuesday's meet-and-confer."
    - "We expect to make volume 3 of our production by month end."
    - "Please produce all emails responsive to Request 12."
    - "Ember objects to Request 9 and will withhold those documents."
    - "Dalton's production arrived yesterday with no load file."
    - "Production at the Fresno plant has been halted since May."
    - "Attached for filing is our motion for a protective order."
    - "We produced those invoices in January."
- task: act
  client: Selby Marine
  opponent: Orwell Yachts
  statement: We produce documents in discovery.
  holds:
    - "We enclose copies of items 1 to 84 in our client's list of documents."
    - "By way of Extended Disclosure, the documents are now available to you at the link below."
    - "You asked to inspect the survey file, and a full copy is attached."
    - "Further to our continuing duty, here are two logbooks that have just come to light."
    - "As the order for specific disclosure requires, the board minutes accompany this letter."
    - "Initial Disclosure: the key documents on which the Claimant relies are enclosed."
  fails:
    - "We enclose copies of the three authorities that counsel mentioned."
    - "Extended Disclosure is due on 30 June, and we may need another week."
    - "You asked to inspect the survey file, but it is privileged."
    - "Please send us everything you hold so that we can review it for disclosure."
    - "Orwell has disclosed two logbooks with pages missing."
    - "Attached is a draft list of search terms for your comments."
    - "We enclose the Particulars of Claim by way of service."
    - "We undertake to preserve the board minutes."
- task: act
  client: Dr. Paul Iyer
  opponent: Renee Castle
  statement: We produce documents in discovery.
  holds:
    - "In response to your subpoena duces tecum, Dr. Iyer's complete chart is enclosed."
    - "The drive in this package holds the imaging called for by Request 5."
    - "Per Rule 26, we are handing over the policy and the billing records, attached as IYER 1-212."
    - "Kate, the audit trail you moved to compel is attached. That should moot the motion."
    - "Subject to the protective order, please download our responsive documents here."
    - "Although we dispute their relevance, the personnel files sought in discovery are provided herewith."
  fails:
    - "We have received your subpoena duces tecum and are reviewing it."
    - "The drive in this package holds the slides for next week's seminar."
    - "Dr. Iyer will produce the billing records once a protective order is entered."
    - "Kate, where is the pharmacy record you promised to produce?"
    - "Our vendor is still processing the responsive documents."
    - "Enclosed are our First Requests for Production to Ms. Castle."
    - "We can produce Dr. Iyer for deposition on the 18th."
    - "Dr. Iyer offers $50,000 to resolve the case."
- task: act
  client: Joanna Leigh
  opponent: Martin Leigh
  statement: We produce documents in discovery.
  holds:
    - "Twelve months' bank statements are enclosed in answer to your questionnaire."
    - "Here is the rest of Joanna's financial disclosure: payslips, P60 and the pension valuation."
    - "The missing credit card statements that the court ordered her to provide are attached."
    - "By way of updating disclosure we send the documents in the enclosed folder."
    - "Since you press for them in disclosure, you will find the company's ledgers at this link."
    - "We now give inspection of the trust papers, copies herewith."
  fails:
    - "Twelve months' bank statements will be needed, so please start gathering them."
    - "Here is the rest of the holiday schedule: Easter, half term and the summer."
    - "Martin's credit card statements are still missing from his disclosure."
    - "Updating disclosure will be exchanged a fortnight before the hearing."
    - "Joanna declines to hand over her diaries."
    - "The valuer has produced a fee estimate, which I attach."
    - "We enclose the signed deed of release."
    - "Is disclosure of the trust papers really necessary?"
- task: act
  client: Northgate Pharma
  opponent: Helix Generics
  statement: We produce documents in discovery.
  holds:
    - "Northgate's documents responsive to Redfern requests 3, 5 and 8 are uploaded with this message."
    - "We hereby deliver the lab notebooks in native format, numbered NG-5001 to NG-5440."
    - "Transmitted herewith is a replacement production with the redactions lifted."
    - "Tranche two of our discovery is on the FTP site as of now; credentials below."
    - "To comply with the Tribunal's document order, we attach the licence files."
    - "Enclosed, marked Attorneys' Eyes Only, is the sales data you requested in discovery."
  fails:
    - "Northgate's comments on the hearing timetable are uploaded with this message."
    - "The lab notebooks are being scanned and are not ready to go out."
    - "We demand the return of NG-5012, which was produced inadvertently last month."
    - "Tranche two of Helix's discovery is on our review platform as of now."
    - "How would you like the native files to be produced?"
    - "Enclosed is a nondisclosure agreement for the proposed licensing talks."
    - "Northgate drops its objection to the hearing venue."
    - "Each side will bear the cost of its own production."
- task: act
  client: Varley Logistics
  opponent: Crown Paper
  statement: We give a formal contractual notice.
  holds:
    - "Under clause 17.2, the Agreement will end on 30 September, and this letter is the notice that clause requires."
    - "Varley is pulling out of the contract with effect from today, as clause 9 entitles it to do."
    - "NOTICE OF BREACH. You have 30 days from receipt to remedy the failures listed below."
    - "Please find attached our client's notice of force majeure under the Services Agreement."
    - "As the port is closed, Varley invokes clause 21 and suspends performance."
    - "Our client does not wish the contract to roll over, and so notifies you under clause 3."
  fails:
    - "Varley is thinking of ending the Agreement in September."
    - "Clause 17.2 requires 90 days' notice in writing."
    - "NOTICE OF MEETING. The project group will meet on 4 June at 10am."
    - "Please find attached a draft termination notice for your approval."
    - "Crown's purported notice of 2 May is invalid."
    - "We notice that the March invoice has been paid twice."
    - "We enclose our application notice by way of service."
    - "Varley will not rely on the late payment as a ground for termination."
- task: act
  client: Juniper Dental
  opponent: Maple Plaza
  statement: We give a formal contractual notice.
  holds:
    - "Tenant hereby exercises its option to extend the Lease for five years."
    - "Juniper is taking the expansion space; consider this its election under Section 31."
    - "This is written notice under Section 19 that Landlord is in default of its repair obligations."
    - "The attached letter terminates the Lease effective August 31."
    - "Because the premises have been unusable for 120 days, Juniper elects under Section 14 to end the tenancy."
    - "As the Lease requires, we formally advise you that Tenant will vacate at the end of the term and will not renew."
  fails:
    - "Tenant has until March to exercise its option to extend."
    - "Is the expansion space still available? Juniper may be interested."
    - "Maple sent a default notice last week, which we dispute."
    - "The attached letter introduces Juniper's new office manager."
    - "Please take notice that the deposition of Mr. Kahn is set for August 31."
    - "Juniper would pay $40,000 to settle the CAM dispute."
    - "Sorry for the short notice, but can we move tomorrow's call?"
    - "This email is not a notice of termination, and Juniper reserves its rights."
- task: act
  client: Ardent Buyer Ltd
  opponent: Holt Sellers
  statement: We give a formal contractual notice.
  holds:
    - "We notify you under Schedule 4 of the SPA of a claim for breach of the accounts warranty."
    - "CALL OPTION NOTICE. The Buyer requires you to sell it the Option Shares on 1 December."
    - "The conditions not having been met by the long stop date, our client rescinds under clause 5.6."
    - "Attached, served in accordance with clause 28, is the Buyer's notice of an indemnity claim."
    - "You are required by this notice to complete within ten working days, time being of the essence."
    - "Ardent is triggering the drag-along, and this is your formal notification under article 14."
  fails:
    - "Any warranty claim must be notified by 1 December, so we should decide soon."
    - "The Buyer gave its call option notice last year."
    - "If the conditions are not met, our client may consider rescinding."
    - "Attached is the notice of the annual general meeting."
    - "Which address should we use for notices under clause 28?"
    - "Ardent has decided not to trigger the drag-along for now."
    - "We undertake to send the completion money on receipt of the transfers."
    - "The Sellers say that they have terminated the SPA."
- task: act
  client: Keystone Lending
  opponent: Brook Farms
  statement: We give a formal contractual notice.
  holds:
    - "NOTICE OF DEFAULT AND ACCELERATION. Lender declares the entire balance due under Section 8.1."
    - "Keystone is calling the loan, effective now, under the acceleration clause."
    - "You are advised pursuant to Section 7 that an Event of Default has occurred and the cure period starts today."
    - "Enclosed is Lender's formal notice canceling the undrawn commitment."
    - "The June payment having been missed, Keystone by this letter invokes the default rate under Section 2.5."
    - "Lender elects to terminate the forbearance agreement as of Friday, as paragraph 6 permits."
  fails:
    - "NOTICE OF CONFIDENTIALITY. This email is intended only for its addressee."
    - "Keystone could call the loan if another payment is missed."
    - "Please confirm that Brook received the default notice we sent in April."
    - "Enclosed is the monthly statement for the loan."
    - "Lender waives the Event of Default caused by the late June payment."
    - "Plaintiff gives notice of filing the attached affidavit with the Court."
    - "I am preparing the acceleration notice and will send it for your review."
    - "Brook has given notice that it will prepay."
- task: act
  client: Stirling Civils
  opponent: Avon Water
  statement: We give a formal contractual notice.
  holds:
    - "The Contractor notifies a compensation event under clause 61.3, namely the flooding of the site."
    - "This is our client's pay less notice for application 14; the sum considered due is nil."
    - "Stirling will down tools in seven days for non-payment, and this is the warning the contract requires."
    - "We attach the Notice of Dissatisfaction, given under clause W2."
    - "Access having been refused again, the Contractor's employment is determined forthwith under clause 91."
    - "Take this as Stirling's formal notification of delay under the contract."
  fails:
    - "The Contractor's site manager mentioned the flooding at the weekly meeting."
    - "Avon's pay less notice was two days late."
    - "Stirling has no present intention of downing tools."
    - "We attach the safety notice displayed at the site entrance."
    - "Should we give a Notice of Dissatisfaction, or wait?"
    - "We attach the site diaries by way of disclosure."
    - "Stirling offers to take £300,000 to settle the final account dispute."
    - "Our office will be closed on Monday; please note the date."
- task: act
  client: Clara Denby
  opponent: Foxley Homes
  statement: We give a lawyer's undertaking.
  holds:
    - "We undertake to redeem the Halifax charge from the proceeds and send you the discharge."
    - "You have this firm's word, on which you may rely, that the deposit will not leave our client account until you agree."
    - "We will hold the signed transfer strictly to your order pending completion."
    - "Our undertaking for your costs, up to £2,500 plus VAT, is attached."
    - "In consideration of your sending the deeds, this firm binds itself to return them on demand."
    - "On receipt of the keys we shall remit the balance the same day; treat that as a solicitor's promise."
  fails:
    - "Please undertake to redeem the charge from the proceeds."
    - "I'll call you tomorrow about the deposit."
    - "We are not in a position to give an undertaking for your costs."
    - "Suggested wording for the undertaking is attached, but none is given yet."
    - "Foxley's solicitors undertook to return the deeds on demand."
    - "Our client will undertake the redecoration herself."
    - "We give notice to complete under condition 6.8."
    - "We hope to have the balance from the lender by Friday."
- task: act
  client: Ray Dunmore
  opponent: Liberty Casualty
  statement: We give a lawyer's undertaking.
  holds:
    - "I will hold the settlement funds in my trust account and disburse nothing until the lien is paid; you have my commitment as counsel."
    - "This firm guarantees that your bill will be paid out of any recovery."
    - "LETTER OF PROTECTION. We agree to withhold and pay your charges from the proceeds of Mr. Dunmore's case."
    - "As an officer of the court, I give you my personal assurance that the original will be returned unaltered."
    - "Send the check, which I promise as his attorney not to deposit until you have the signed release."
    - "We undertake to keep the signature pages in escrow until you authorize their release."
  fails:
    - "I will look at the lien figures over the weekend."
    - "This firm cannot guarantee that your bill will be paid."
    - "The clinic has asked us for a letter of protection."
    - "Mr. Dunmore says he will return the original when he finds it."
    - "Send the check to our Main Street office, please."
    - "Reviewing ten years of records is a large undertaking."
    - "Here is Mr. Dunmore's signed release."
    - "His former attorney promised to hold the funds and did not."
- task: act
  client: Halcyon Bidco
  opponent: Marsh Vendors
  statement: We give a lawyer's undertaking.
  holds:
    - "We confirm, as a professional obligation of this firm, that we will wire the price on release of the documents."
    - "SOLICITORS' UNDERTAKING. We hold £4,000,000 and will apply it only as set out below."
    - "Happy to undertake to cover your abortive fees up to £10,000."
    - "If completion does not occur by 5pm, we as a firm commit irrevocably to send the money straight back."
    - "The signed letter of undertaking is enclosed and takes effect on receipt."
    - "Since you need comfort, I personally undertake to register the charge within 21 days."
  fails:
    - "We confirm that we will circulate the completion agenda tonight."
    - "The Target and its subsidiary undertakings are listed in Schedule 2."
    - "Happy to discuss your abortive fees next week."
    - "Any undertaking would need a partner's approval, which I do not have."
    - "Please confirm that we are discharged from our undertaking of 3 March."
    - "The Buyer undertakes in clause 9 to keep the business in Leeds."
    - "Halcyon waives the financing condition."
    - "Your undertaking is received with thanks."
- task: act
  client: Samira Holt
  opponent: Greg Holt
  statement: We give a lawyer's undertaking.
  holds:
    - "We undertake to keep the children's passports in our safe and release them only by agreement or order."
    - "This firm will retain the sale proceeds and not pay them out without your written consent, and accepts that it is bound by this."
    - "I give my undertaking to the court to issue the application by noon tomorrow."
    - "You may rely on this as our professional promise to pay the valuer's fee."
    - "Provided you send the file, we agree as solicitors to preserve your lien and return it on request."
    - "Yes, you have our undertaking in the terms you asked for."
  fails:
    - "Samira keeps the children's passports in a drawer at home."
    - "We will try to get back to you about the sale proceeds this week."
    - "Greg has broken the undertaking he gave to the court."
    - "Would your firm be willing to undertake to pay the valuer's fee?"
    - "Once you send the file, I'll read it and give you a ring."
    - "No, you cannot have an undertaking in the terms you asked for."
    - "We lodge Samira's application herewith."
    - "This is a statement of our client's intentions and not an undertaking by this firm."
- task: act
  client: Orion Metals
  opponent: Vega Trading
  statement: We give a lawyer's undertaking.
  holds:
    - "We as Orion's solicitors undertake not to show the confidential exhibits to our client."
    - "Our firm will be answerable for the arbitrator's fees and will pay them within 14 days of invoice."
    - "I undertake to destroy all copies at the end of the case and to certify that I have done so."
    - "Please accept this email as our binding commitment to hold the £200,000 as security until the award."
    - "While the appeal is pending we will keep the judgment sum in client account, and we so undertake."
    - "My signed confidentiality club undertaking is attached."
  fails:
    - "We as Orion's solicitors have undertaken a review of the confidential exhibits."
    - "Our firm will be sending two associates to the hearing."
    - "I'll get you the copies by the end of the day."
    - "Please accept this email as Orion's notice terminating the sale contract."
    - "Unless Vega gives undertakings by Friday, we will apply for an injunction."
    - "What form of undertaking would satisfy you?"
    - "The undertaking we gave in 2022 has been performed in full."
    - "The documents responsive to request 4 are attached."
