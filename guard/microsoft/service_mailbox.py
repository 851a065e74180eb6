"""Mail from the service mailbox. A notice says that something is waiting and links to it; it holds nothing else."""

from __future__ import annotations

import logging

from guard.microsoft.graph import Graph, mailbox_path
from guard.microsoft.settings import OutlookSettings

log = logging.getLogger(__name__)


class ServiceMailbox:
    def __init__(self, settings: OutlookSettings, graph: Graph | None) -> None:
        self._settings, self._graph = settings, graph

    @property
    def enabled(self) -> bool:
        """False in the demonstration, and where the firm has named no service mailbox."""
        return bool(self._graph and self._settings.service_mailbox)

    def send(self, to: str, subject: str, text: str, path: str) -> bool:
        """Mails `text` and a link to `path` on this server. Returns False where notices are not enabled.

        Mail is copied, forwarded and archived, so `subject` and `text` must be fixed words and counts:
        no matter's name, no constraint, nothing from a draft.
        Raises MicrosoftError when Graph does not take it, so that the caller can try again later.
        """
        if not (self._graph and self._settings.service_mailbox):
            log.info("A notice was not sent, since there is no service mailbox.")
            return False
        link = f"{self._settings.public_url}/{path.lstrip('/')}"
        message = {
            "subject": subject,
            "body": {"contentType": "text", "content": f"{text}\n\n{link}\n"},
            "toRecipients": [{"emailAddress": {"address": to}}],
            # Keeps out-of-office replies from coming back.
            "internetMessageHeaders": [{"name": "x-auto-response-suppress", "value": "All"}],
        }
        account = self._graph.account
        url = f"{account.protocol.service_url}{mailbox_path(self._settings.service_mailbox)}/sendMail"
        account.con.post(url, data={"message": message})
        return True
