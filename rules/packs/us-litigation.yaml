# A starter pack: constraints in the form of a matter file, which the supervisor picks from and may reword.
#
#   why     shown beside the constraint when it is offered
#   needs   optional: a role that the matter must have for the constraint to be offered
#
# "supervisor" under `required` stands for the matter's supervisor. A pack is a starting point and no legal advice.

title: US litigation
about: Standing instructions for civil litigation in US state and federal courts.
constraints:
  - key: represented-party
    says: Do not write to the opposing party directly; they are represented by counsel.
    why: State versions of Model Rule 4.2 bar contact with a represented person without their lawyer's consent.
    needs: opposing_counsel
    kind: recipient
    barred: [opponent]
    level: stop
  - key: mark-offers
    says: Every settlement offer to the other side is marked as a Rule 408 settlement communication.
    why: The legend does not create the protection, but it makes the purpose of the letter plain.
    kind: wording
    requires: [Rule 408, FRE 408, Evid. 408, settlement communication, for settlement purposes]
    acts: [settlement]
    to: [opponent, opposing_counsel]
  - key: clean-attachments
    says: No attachment goes outside with comments, hidden text or readable text under a redaction.
    why: Comments and hidden text often hold work product. Redlines are left alone, since they are sent on purpose.
    kind: hygiene
    forbid: [comments, hidden_text, failed_redaction]
    except: [expert, insurer]
  - key: clean-filings
    says: Nothing goes to the court with tracked changes in it.
    why: A filing is public, and so is what its tracked changes show.
    kind: hygiene
    forbid: [tracked_changes]
    to: [court]
  - key: privilege-review
    says: No documents are produced until the privilege review is complete.
    why: A clawback depends on having taken reasonable steps first.
    kind: prerequisite
    step: Complete the privilege review
    acts: [production]
  - key: privileged-legend
    says: Nothing marked as attorney-client privileged or as work product goes to the other side.
    why: It catches a forwarded memo. Leave it out if the firm's mail footer uses these words.
    kind: disclosure
    terms: [Attorney-Client Privileged Communication, Attorney Work Product]
    to: [opponent, opposing_counsel]
  - key: copy-supervisor-on-offers
    says: Copy the supervising lawyer on every settlement offer or acceptance.
    why: The decision to settle is the client's, and the supervisor answers for it.
    kind: copy
    required: [supervisor]
    acts: [settlement]
    to: [opponent, opposing_counsel, mediator]
  - key: client-approves-release
    says: No release goes out for signature until the client has approved its terms.
    why: A signed release cannot be taken back.
    kind: prerequisite
    step: The client approves the terms of the release
    acts: [release]
