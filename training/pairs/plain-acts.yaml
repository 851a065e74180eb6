# Each act in its plainest words. Model-written and model-labelled; all parties are invented.
- task: act
  client: Tolland Mills
  opponent: Averill Stores
  statement: We file or serve a court paper.
  holds:
  - Attached for filing is the Defendant's Answer.
  - Please find enclosed for filing our client's Defence.
  - We attach the Claimant's witness statement for filing.
  - Enclosed for filing and service is Plaintiff's motion to compel.
  - We serve the amended particulars herewith.
  - Please file the attached brief.
  - We hereby file the notice of appeal.
  - Attached for filing is the Respondent's skeleton argument.
  - I attach our application for issue.
  fails:
  - The Defence is due to be filed on Friday.
  - Has your client filed its Answer?
  - Attached is a draft of the motion for your comments.
  - We plan to serve the amended particulars next month.
- task: act
  client: Tolland Mills
  opponent: Averill Stores
  statement: We give a lawyer's undertaking.
  holds:
  - We undertake to pay the balance on completion.
  - We undertake to send you the signed transfer.
  - This firm undertakes to redeem the mortgage.
  - I undertake to hold the deposit to your order.
  - We hereby undertake to pay your costs up to £5,000.
  - You have our undertaking to return the deeds on demand.
  - We undertake to remit the money on Friday.
  - We undertake not to release the documents without your consent.
  - We give our undertaking to forward the funds on receipt.
  - I personally undertake to lodge the application by Monday.
  fails:
  - We need your undertaking to pay the balance on completion.
  - We cannot give an undertaking until we are in funds.
  - The surveyor will undertake an inspection on Monday.
  - I will send you the draft tomorrow.
- task: act
  client: Tolland Mills
  opponent: Averill Stores
  statement: We waive a right or an objection.
  holds:
  - We waive the objection.
  - Our client waives its right to a jury trial.
  - We waive privilege in the attached note.
  - The tenant hereby waives its right to notice.
  - Our client waives the time limit in clause 4.
  - We hereby waive service of the summons.
  - She waives any right to spousal support.
  fails:
  - Nothing in this letter waives any right.
  - Our client does not waive the objection.
  - Your client waived its right to a jury trial last year.
  - Will your client waive the time limit?
  - We reserve all of our client's rights.
- task: act
  client: Tolland Mills
  opponent: Averill Stores
  statement: We produce documents in discovery.
  holds:
  - We hereby produce documents Bates-numbered DEF001-DEF220.
  - Attached is our client's first production of documents.
  - We enclose our client's disclosure.
  - Defendant produces the attached documents in response to Request 4.
  - Here is the link to our production.
  - We are producing the personnel file today; it is attached.
  fails:
  - We will produce the documents next month.
  - Attached is the agenda for Tuesday.
- task: act
  client: Tolland Mills
  opponent: Averill Stores
  statement: We give a formal contractual notice.
  holds:
  - Our client hereby gives notice of termination.
  - Take notice that the lease will end on 30 June.
  - Our client exercises its option to renew.
  - This is formal notice of default under section 8.
  - We give notice under clause 14 terminating the contract.
  fails:
  - Our client may give notice of termination.
  - We received your notice of default.
  - Sorry for the short notice.
- task: act
  client: Tolland Mills
  opponent: Averill Stores
  statement: We make a formal demand before legal action.
  holds:
  - We demand payment of $40,000 within ten days, or we will sue.
  - This is a letter before action.
  - Our client demands that you cease and desist.
  - Pay within seven days or proceedings will be issued.
  fails:
  - We are drafting a letter before action.
  - We have received your demand.
  - Could you let us have the invoice this week?
- task: act
  client: Tolland Mills
  opponent: Averill Stores
  statement: We send a release for or with signature.
  holds:
  - Attached is the release for your client's signature.
  - Please have your client sign the attached release.
  - We enclose the signed settlement deed.
  - The executed release is attached.
  fails:
  - Attached is a draft release for comment.
  - When will we see the signed release?
  - The press release is attached.
- task: act
  client: Tolland Mills
  opponent: Averill Stores
  statement: We make or accept a settlement offer.
  holds:
  - We offer $75,000 to settle.
  - Our client accepts your offer.
  - We counter at £90,000.
  - This is our client's offer to settle for €20,000.
  fails:
  - Your offer is refused.
  - We expect instructions on an offer next week.
