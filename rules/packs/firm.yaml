# The recommended standing instructions for a whole firm. The risk partner picks from them, and may reword them.
# Each starts in shadow, so nobody is warned until its level is raised. A pack is a starting point and no legal advice.

title: Recommended firm
about: Standing instructions against the commonest disasters, for every matter from its first day.
for: firm
constraints:
  - key: privilege
    says: Privileged advice and work product do not go to anyone but the client and co-counsel.
    why: Advice two messages down a forwarded chain is the commonest way to lose privilege.
    kind: privilege
    level: shadow
  - key: wrong-person
    says: Mail about one matter does not go to a party of another, or to someone who only looks like the right person.
    why: Autocomplete picks a namesake, and the file beside the right one gets attached.
    kind: misdirected
    level: shadow
  - key: eyes-only
    says: Documents stamped Attorneys' Eyes Only go only to counsel, experts, the mediator and the court.
    why: A protective order usually keeps these from the client too, and a breach can be contempt.
    kind: stamp
    stamps: [Attorneys' Eyes Only, Outside Counsel Eyes Only, Outside Counsel Only]
    except: [opposing_counsel, co_counsel, expert, mediator, court]
    level: shadow
  - key: personal-numbers
    says: Social security, National Insurance and card numbers are not sent outside in full.
    why: A number that goes to the wrong address is a breach that the firm may have to report.
    kind: identifier
    forbid: [ssn, ni_number, card]
    level: shadow
  - key: bank-details
    says: Bank details are not sent by email.
    why: Payment fraud relies on people being used to getting bank details from their lawyers by email.
    kind: identifier
    forbid: [bank_account]
    to: [client, opponent, opposing_counsel, co_counsel, court, expert, insurer, mediator, regulator, third_party]
    level: shadow
  - key: birth-dates-in-filings
    says: Dates of birth are cut to the year in anything that goes to a court.
    why: US federal courts require it (Rule 5.2), and so do many states. Leave it out where your courts ask for the date.
    kind: identifier
    forbid: [birth_date]
    to: [court]
    level: shadow
  - key: no-bcc-to-client
    says: The client is never blind-copied on mail to opposing counsel.
    why: A client who replies to all writes straight to the other side. Forward the sent message instead.
    kind: recipient
    barred: [client]
    alongside: [opposing_counsel]
    as: [bcc]
    level: shadow
  - key: failed-redactions
    says: No attachment goes outside with readable text under a redaction.
    why: A black box drawn over a PDF leaves the words beneath it.
    kind: hygiene
    forbid: [failed_redaction]
    level: shadow
