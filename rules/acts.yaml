# The acts that cannot be taken back, and how the guard recognises each.
#
# A sentence of the sender's own is put to the model when it holds one of the act's `cues`, or is close in
# meaning to one of its `examples`. The model then answers whether the sentence performs the `statement`.
# Talking about an act, asking about it or reporting it is not performing it.
#
#   label      the act's name on a page
#   does       completes "This seems to ...", in a warning
#   statement  what the model is asked. The model was trained on these eight, so leave their wording alone
#   cues       beginnings of words, in any letter case
#   formulas   optional: set phrases that make the model's yes count for more. With no cue it counts for less
#   examples   typical sentences
#   papers     optional: headings of documents that perform the act by being sent, unless marked as drafts
#   papers_to  optional: the roles that such a document must be going to
#
# A firm adds its own acts in a file of the same form, named in GUARD_ACTS_FILE.

filing:
  label: Filing
  does: file or serve a court paper
  statement: We file or serve a court paper.
  cues: [file, filing, e-fil, lodg, serve, service, serving, docket, submit, issue, issuing, seal, clerk, registry]
  formulas: [attached for filing, enclosed for filing, attached by way of service, enclose by way of service,
             hereby serve, hereby served, hereby file]
  examples:
    - Attached for filing and service is the defendant's motion.
    - We enclose by way of service the claim form and particulars of claim.
  papers:
    [motion, complaint, petition, answer, brief, memorandum, opposition, reply, declaration, affidavit, application,
     claim form, particulars of claim, statement of claim, defence, defense, counterclaim, skeleton argument,
     witness statement, grounds of, notice of, stipulation, response, submissions, summons]
  papers_to: [court]

demand_letter:
  label: Demand letter
  does: make a formal demand
  statement: We make a formal demand before legal action.
  cues: [demand, cease, desist, before action, before claim, letter of claim, pre-action, unless, failing, proceedings,
         lawsuit, sue, suit, legal action, final notice, require]
  formulas: [hereby demand, hereby demands, this is a letter before, this letter is a formal demand]
  examples:
    - Unless you pay within 14 days, we will issue proceedings without further notice.
    - Our client demands that you cease and desist immediately.
  papers: [letter before action, letter before claim, letter of claim, cease and desist, demand letter, statutory demand]

settlement:
  label: Settlement offer
  does: make or accept a settlement offer
  statement: We make or accept a settlement offer.
  cues: [offer, settle, accept, counter, propos, full and final, resolve, compromise, deal, all in, all-in, walk away,
         drop hands, willing to, prepared to, authori, will pay, would pay, would take, will take, live with, part 36]
  examples:
    - Our client will pay $50,000 to end the dispute.
    - We accept your offer.

waiver:
  label: Waiver
  does: waive a right or an objection
  statement: We waive a right or an objection.
  cues: [waive, waiving, forgo, forego, give up, gives up, giving up, abandon, withdraw, relinquish, drop, object,
         take the point, take no point, take any point, insist, not rely, not enforce, not pursu, not contest, not oppos,
         not challeng, not rais, not assert, not seek, not exercis, consent, dispense]
  formulas: [hereby waive, hereby waives, we waive, our client waives]
  examples:
    - Our client will not take any point on late service.
    - We give up the right to claim interest.

release:
  label: Release
  does: send out a release
  statement: We send a release for or with signature.
  cues: [release, discharge, deed, signature, sign, countersign, execut, settlement agreement, docusign, engross]
  examples:
    - The settlement agreement and release is attached for your client's signature.
    - I enclose the deed, signed by our client.

production:
  label: Production of documents
  does: produce documents
  statement: We produce documents in discovery.
  cues: [produc, disclos, discovery, bates, responsive, inspection, subpoena, request, tranche, volume]
  formulas: [hereby produce, hereby produces, we are producing]
  examples:
    - Enclosed are the documents responsive to your first request for production.
    - Here are copies of the documents on our client's disclosure list.

notice:
  label: Contractual notice
  does: give formal notice
  statement: We give a formal contractual notice.
  cues: [notice, notif, terminat, exercis, rescind, elect, hereby, at an end, cancel, invoke, break]
  formulas: [hereby terminates, hereby gives notice, hereby give notice, hereby exercises, take notice]
  examples:
    - Our client hereby terminates the agreement under clause 12.
    - Please treat this letter as notice that our client exercises its option.
  papers: [notice of termination, termination notice, notice of default, notice of exercise, break notice, notice to quit]

undertaking:
  label: Undertaking
  does: give an undertaking
  statement: We give a lawyer's undertaking.
  cues: [undertak, to your order, our word, my word, guarantee, promise, assur, this firm, my firm, we will hold,
         we will pay, we will send, we will transfer, we will remit, we will not release, personally, commit]
  formulas: [we undertake to, I undertake to, hereby undertake, this firm undertakes]
  examples:
    - We undertake to send you the funds on completion.
    - This firm will hold the money to your order.
