"""The notices that the console sends: fixed words, a count and a link."""

from __future__ import annotations

from collections.abc import Iterable

from guard.doors.web.console.words import counted
from guard.microsoft.entra import MicrosoftError
from guard.microsoft.service_mailbox import ServiceMailbox
from guard.services.firm import Firm
from guard.services.notices import Untold, mark_told

APPROVALS_JOB, DIGEST_JOB = "approval notices", "digest of overrides"


def tell(firm: Firm, notices: ServiceMailbox, untold: Iterable[Untold]) -> None:
    """What Graph refuses is tried again on the next run. One bad address does not hold up the others."""
    refusal = None
    for notice in untold:
        try:
            notices.send(notice.to, *_worded(notice))
        except MicrosoftError as error:
            if error.status != 400:
                raise
            refusal = error
        else:
            mark_told(firm, notice)
    if refusal:
        raise refusal


def _worded(notice: Untold) -> tuple[str, str, str]:
    if notice.about == "overrides":
        text = f"Senders went ahead after {counted(notice.count, 'warning')} on your matters on {notice.which}."
        return "Daily digest: warnings that were overridden", text, f"/overrides?day={notice.which}"
    link = f"/approvals/{notice.which}"
    if notice.about == "asked":
        text = "A draft on one of your matters was stopped, and its sender has asked for your approval."
        return "A draft is waiting for your approval", text, link
    return "Your request for approval has been answered", "The answer is on this page.", link
