# A starter pack. us-litigation.yaml explains the form.

title: England and Wales litigation
about: Standing instructions for civil disputes under the Civil Procedure Rules.
constraints:
  - key: represented-party
    says: Do not write to the other party directly; they have solicitors.
    why: Going round a party's solicitors risks a complaint, and a reply-all does it by accident.
    needs: opposing_counsel
    kind: recipient
    barred: [opponent]
  - key: mark-offers
    says: Every settlement offer to the other side is marked "without prejudice" or made under Part 36.
    why: An unmarked offer invites an argument over whether it may be shown to the court.
    kind: wording
    requires: [without prejudice, Part 36]
    acts: [settlement]
    to: [opponent, opposing_counsel]
  - key: offers-kept-from-court
    says: Nothing marked "without prejudice save as to costs" and no Part 36 offer goes to the court.
    why: The trial judge is not to learn of offers before deciding the case. Lift this when costs are argued.
    kind: disclosure
    terms: [without prejudice save as to costs, Part 36 offer]
    to: [court]
    level: stop
  - key: clean-attachments
    says: No attachment goes outside with comments, hidden text or readable text under a redaction.
    why: Comments and hidden text often hold advice. Tracked changes are left alone, since they are sent on purpose.
    kind: hygiene
    forbid: [comments, hidden_text, failed_redaction]
    except: [expert, insurer]
  - key: clean-filings
    says: Nothing goes to the court with tracked changes in it.
    why: Tracked changes show the drafting. Lift this to file an amended statement of case.
    kind: hygiene
    forbid: [tracked_changes]
    to: [court]
  - key: privilege-review
    says: No documents are handed over in disclosure until the privilege review is complete.
    why: Privilege is easily lost once the other side has read the document.
    kind: prerequisite
    step: Complete the privilege review
    acts: [production]
  - key: copy-supervisor-on-undertakings
    says: Copy the supervising lawyer on every undertaking.
    why: An undertaking binds the firm, whoever gives it.
    kind: copy
    required: [supervisor]
    acts: [undertaking]
  - key: client-approves-release
    says: No settlement deed goes out for signature until the client has approved its terms.
    why: A signed release cannot be taken back.
    kind: prerequisite
    step: The client approves the terms of the settlement deed
    acts: [release]
