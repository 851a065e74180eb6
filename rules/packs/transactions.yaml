# A starter pack. us-litigation.yaml explains the form.

title: Transactions
about: Standing instructions for acquisitions, financings and property deals.
constraints:
  - key: represented-party
    says: Do not write to the counterparty directly; go through their lawyers.
    why: Leave this out where the principals are on the working group's list by agreement.
    needs: opposing_counsel
    kind: recipient
    barred: [opponent]
  - key: subject-to-contract
    says: Every offer or acceptance to the other side is marked "subject to contract" or "non-binding".
    why: An exchange of emails can make a contract before anything is signed.
    kind: wording
    requires: [subject to contract, non-binding, subject to definitive]
    acts: [settlement]
    to: [opponent, opposing_counsel]
  - key: clean-attachments
    says: No attachment goes outside with comments, hidden text or readable text under a redaction.
    why: Margin comments often hold the client's fallback. Redlines are left alone, since they are sent on purpose.
    kind: hygiene
    forbid: [comments, hidden_text, failed_redaction]
  - key: funds-before-undertaking
    says: No undertaking is given until we hold cleared funds.
    why: The firm must pay on an undertaking whether or not the client does.
    kind: prerequisite
    step: Cleared funds are in the client account
    acts: [undertaking]
    level: stop
  - key: client-approves-waiver
    says: No condition or right is waived until the client has approved the waiver in writing.
    why: A waived condition cannot be revived.
    kind: prerequisite
    step: The client approves the waiver in writing
    acts: [waiver]
  - key: copy-supervisor-on-notices
    says: Copy the supervising lawyer on every formal notice under the contract.
    why: A notice starts time running, and a defective one may not be given again.
    kind: copy
    required: [supervisor]
    acts: [notice]
