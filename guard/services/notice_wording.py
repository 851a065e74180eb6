"""What each notice says: fixed words, a count and a link.

Mail is forwarded and archived, and is read on locked screens, so it names no matter and quotes no draft.
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from guard.services.held_mail.reminders import DueNotice

_NOT_SENT = "It shows in Sent Items, but has not been delivered. Open this page to send it or discard it."
_TO_SENDER = {
    "held": ("Your message is being held", f"A message that you have just sent is being held. {_NOT_SENT}"),
    "reminder": ("Your message is still being held", f"A message that you sent is still being held. {_NOT_SENT}"),
    "answered": (
        "Your held message is waiting for you",
        "The supervising lawyer has answered. Your message stays held until you send it or discard it on this page.",
    ),
    "stuck": (
        "Your released message has not left yet",
        "A message of yours was released, but the mail gateway has not sent it yet. It will go on trying. "
        "Tell an administrator.",
    ),
    "released": ("Your held message has been sent", "Someone else released a message of yours that was being held."),
    "discarded": (
        "Your held message was discarded",
        "Someone else discarded a message of yours that was being held. It has not been delivered.",
    ),
}
_TO_SUPERVISOR = (
    "A held message needs your attention",
    "A message on a matter that you supervise is being held, and its sender has not dealt with it. "
    "It has not been delivered.",
)


@dataclass(frozen=True, slots=True)
class Notice:
    to: str
    subject: str
    text: str
    path: str  # of the page that it links to


def approval_asked(supervisor: str, approval_id: str) -> Notice:
    text = "A draft on one of your matters was stopped, and its sender has asked for your approval."
    return Notice(supervisor, "A draft is waiting for your approval", text, f"/approvals/{approval_id}")


def approval_answered(sender: str, approval_id: str) -> Notice:
    subject = "Your request for approval has been answered"
    return Notice(sender, subject, "The answer is on this page.", f"/approvals/{approval_id}")


def exception(to: str, exception_id: str, *, waiting: bool) -> Notice:
    path = f"/exceptions/{exception_id}"
    if waiting:
        text = "A supervising lawyer has asked that one of your standing instructions should not apply to their matter."
        return Notice(to, "A request for an exception is waiting", text, path)
    return Notice(to, "An exception has been answered or withdrawn", "This page says how it now stands.", path)


def digest(supervisor: str, day: date, overrides: int) -> Notice:
    text = f"Senders went ahead after {overrides:,} warning{'' if overrides == 1 else 's'} on your matters on {day}."
    return Notice(supervisor, "Daily digest: warnings that were overridden", text, f"/overrides?day={day}")


def proposals_waiting(supervisor: str, waiting: int, *, unread: bool) -> Notice:
    said = (
        f"{waiting:,} {'proposal waits' if waiting == 1 else 'proposals wait'} for you. None applies until confirmed."
    )
    missed = "Some mail that the guard follows for you could not be read, so look for instructions in it yourself."
    subject = "Proposals are waiting for you" if waiting else "Some of your clients' mail was not read"
    return Notice(supervisor, subject, " ".join([said] * bool(waiting) + [missed] * unread), "/proposals")


def proposal_would_allow(supervisor: str, proposal_id: int) -> Notice:
    text = (
        "A draft on one of your matters breaks a constraint. A proposal that waits for you would remove that conflict."
    )
    return Notice(supervisor, "A waiting proposal would allow a draft", text, f"/proposals#proposal-{proposal_id}")


def sent_in_conflict(supervisor: str, check_id: str) -> Notice:
    text = "A message that has already been sent conflicts with the record of a matter that you supervise."
    return Notice(supervisor, "Sent mail needs your attention", text, f"/checks/{check_id}")


def held_mail(due: DueNotice) -> list[Notice]:
    path = f"/held/{due.held_id}"
    to_sender = [Notice(due.sender, *_TO_SENDER[due.about], path)] if due.sender else []
    return to_sender + [Notice(supervisor, *_TO_SUPERVISOR, path) for supervisor in due.supervisors]
