"""The demonstration firm's mail, as drafts for the compose page."""

from __future__ import annotations

from email import message_from_bytes, policy
from email.utils import getaddresses, parseaddr
from typing import Any

from guard.protocol.wire import Attachment
from guard.services import demo
from guard.services.access import Actor

# To open the pane on a message that was received, where it offers "Record this".
_RECEIVED = {
    "title": "Received: the client gives new instructions",
    "received": True,
    "from": "sam.harlow@harlowfreight.example",
    "to": ["tom.okafor@reyeslaw.example"],
    "subject": "Harlow v Brightwater",
    "body": "Tom,\n\nWe have talked it over. You may now settle for £220,000, but do not accept less than that.\n\nSam",
}


def samples(actor: Actor) -> list[dict[str, Any]]:
    """The person's own drafts if they have any, with one that draws a warning first."""
    every = [(each, _as_draft(each)) for each in demo.sends()]
    own = [pair for pair in every if pair[1]["from"] == actor.address] or every
    first = next((draft for each, draft in own if each.conflicts_with), own[0][1])
    return [first, *(draft for _, draft in own if draft is not first), _RECEIVED]


def _as_draft(send: demo.DemoSend) -> dict[str, Any]:
    message = message_from_bytes(send.file.read_bytes(), policy=policy.default)
    body = message.get_body(("plain",))
    files = [(part.get_filename() or "", part.get_payload(decode=True)) for part in message.iter_attachments()]
    attachments = [Attachment.of(name, content) for name, content in files if isinstance(content, bytes)]
    return {
        "title": send.what,
        "from": parseaddr(message["From"])[1],
        "subject": str(message["Subject"]),
        "body": body.get_content().replace("\r\n", "\n") if body else "",
        "attachments": [each.model_dump(include={"name", "content"}) for each in attachments],
    } | {line: [each for _, each in getaddresses(message.get_all(line, []))] for line in ("to", "cc", "bcc")}
