"""`guard send`: the very bytes that the server checked go to Graph, as the person who is signed in."""

from __future__ import annotations

import base64
import hashlib
import mimetypes
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path
from urllib.parse import quote

import requests

from guard.doors.cli import options
from guard.errors import GuardError
from guard.microsoft.entra import Https, MicrosoftError
from guard.microsoft.graph import Graph
from guard.protocol.client import Client
from guard.protocol.wire import CHECK_HEADER, Answer, Attachment, FullAnswer, Message

ONE_REQUEST = 3_000_000  # bytes that fit, as base64, in one request to Graph
_PIECE = 10 * 320 * 1024
_UNCHANGED = policy.SMTP.clone(refold_source="none")
# What a saved message says of its earlier life.
_STALE = ("From", "Sender", "Date", "Message-ID", "X-Unsent", "Received", "Return-Path", "DKIM-Signature", CHECK_HEADER)
_TEXT_HEADERS = {"Content-type": "text/plain"}  # O365 quotes the body as JSON under any other spelling


@dataclass(frozen=True, slots=True)
class Result:
    answer: FullAnswer
    sent: bool = False
    approval_asked: bool = False


def compose(
    file: Path,
    *,
    to: Sequence[str] = (),
    cc: Sequence[str] = (),
    bcc: Sequence[str] = (),
    subject: str | None = None,
    body: str | None = None,
) -> EmailMessage:
    """A .eml file as it is, or any other file as the attachment of a new message."""
    try:
        content = file.read_bytes()
    except OSError as error:
        raise GuardError(f"{file} cannot be read: {error.strerror}.") from None
    if not content.strip():
        raise GuardError(f"{file} is empty, so it was not sent.")
    if file.suffix.lower() == ".msg":
        raise GuardError(f"Graph cannot send {file.name} as it is. Save it as .eml, or send it from Outlook.")
    if file.suffix.lower() == ".eml":
        if body is not None:
            raise GuardError(f"{file.name} has a body of its own. --body is for a letter.")
        message = _saved_message(file.name, content)
    else:
        message = EmailMessage(_UNCHANGED)
        message.set_content(body or "")
        kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
        message.add_attachment(content, *kind.split("/"), filename=file.name)
        subject = file.stem if subject is None else subject
    for header in _STALE:
        del message[header]
    if subject is not None:
        del message["Subject"]
        message["Subject"] = " ".join(subject.split())
    for header, added in (("To", to), ("Cc", cc), ("Bcc", bcc)):
        _add_recipients(message, header, added)
    if not any(message[header] for header in ("To", "Cc", "Bcc")):
        raise GuardError(f"{file.name} has no recipients. Add --to ADDRESS.")
    return message


def _saved_message(name: str, content: bytes) -> EmailMessage:
    message = message_from_bytes(content.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=_UNCHANGED)
    if not any(header in message for header in ("To", "Cc", "Bcc", "Subject", "From")):
        raise GuardError(f"{name} is not a mail message, so it was not sent. Save it again from your mail program.")
    return message


def _add_recipients(message: EmailMessage, header: str, added: Sequence[str]) -> None:
    if addresses := options.mailboxes(added, f"--{header.lower()}"):
        everyone = [*(str(each) for each in message.get_all(header, []) if each), *addresses]
        del message[header]
        message[header] = ", ".join(everyone)


def check_and_send(client: Client, message: EmailMessage, matter: str | None, reason: str | None) -> Result:
    if client.demo:
        raise GuardError("The demonstration has no mailboxes. Press Send on its compose page instead.")
    sender = client.request("GET", "/api/v1/me")["address"]
    if sender:
        message["From"] = sender
    message["Message-ID"] = make_msgid(domain=(sender or "guard.invalid").rpartition("@")[2])
    file = Attachment.of("message.eml", message.as_bytes())
    # Running the command again on a corrected file is the same draft.
    draft = hashlib.sha256(repr([str(message[each]) for each in ("To", "Cc", "Subject")]).encode()).hexdigest()
    question = Message(file=file, matter=matter, draft=draft)
    answer = first = client.check_all(question)

    def reply(to: Answer, what: str, **words: str) -> None:
        client.request("POST", f"/api/v1/checks/{to.check_id}/{what}", json=words)

    reason = (reason or "").strip()
    if reason and answer.level == "stop":
        reply(answer, "approval", note=reason)
        return Result(answer, approval_asked=True)
    if reason and answer.verdict != "silent" and not answer.held:
        reply(answer, "acknowledge", reason=reason)
        answer = client.check_all(question)  # the record may have changed, and the last word is the server's
    if answer.verdict != "silent":
        reply(answer, "outcome", outcome="not_sent")
        return Result(answer)
    message[CHECK_HEADER] = answer.check_id or ""
    _deliver(client, message)
    with suppress(GuardError):  # it has left, and must not look as if it had not; Sent Items will tell
        reply(first, "outcome", outcome="sent_anyway")  # also after silence: this ends the send, and its approval
    return Result(first, sent=True)


def _deliver(client: Client, message: EmailMessage) -> None:
    large = len(message.as_bytes()) > ONE_REQUEST
    permissions = ["Mail.Send", "Mail.ReadWrite"] if large else ["Mail.Send"]
    client.graph_token(permissions)
    graph = Graph(client.settings, lambda fresh: client.graph_token(permissions, fresh))
    try:
        if large:
            _deliver_in_pieces(graph, Https(client.settings, seconds=120), message)
        else:
            graph.request("post", "me/sendMail", data=base64.b64encode(message.as_bytes()), headers=_TEXT_HEADERS)
    except MicrosoftError as error:
        if 400 <= error.status < 500:
            remedy = f" The app registration needs {' and '.join(permissions)}." if error.status == 403 else ""
            raise GuardError(f"The message was not sent: {error}{remedy}") from None
        raise GuardError(f"{error} The message may have left: look in Sent Items before trying again.") from None


def _deliver_in_pieces(graph: Graph, https: Https, message: EmailMessage) -> None:
    """Makes a draft without the attachments, uploads them, and sends it."""
    parts = list(message.iter_parts()) if message.get_content_type() == "multipart/mixed" else []
    files = [part for part in parts[1:] if part.get_filename() and not part.is_multipart()]
    if files:
        message.set_payload([part for part in parts if part not in files])
    if len(rest := message.as_bytes()) > ONE_REQUEST:
        raise GuardError("Apart from its attached files this is over 3 MB, too much for Graph. Send it from Outlook.")
    made = graph.request("post", "me/messages", data=base64.b64encode(rest), headers=_TEXT_HEADERS).json()
    draft = f"me/messages/{quote(made['id'], safe='')}"
    try:
        for part in files:
            content = part.get_payload(decode=True)
            _attach(graph, https, draft, str(part.get_filename()), content if isinstance(content, bytes) else b"")
    except (MicrosoftError, requests.RequestException):
        with suppress(MicrosoftError):
            graph.request("delete", draft)
        raise GuardError("An attachment could not be uploaded, so the message was not sent. Try again.") from None
    graph.request("post", f"{draft}/send")


def _attach(graph: Graph, https: Https, draft: str, name: str, content: bytes) -> None:
    if len(content) < ONE_REQUEST:
        file = {"@odata.type": "#microsoft.graph.fileAttachment", "contentBytes": base64.b64encode(content).decode()}
        graph.request("post", f"{draft}/attachments", data=file | {"name": name})
        return
    item = {"AttachmentItem": {"attachmentType": "file", "name": name, "size": len(content)}}
    url = graph.request("post", f"{draft}/attachments/createUploadSession", data=item).json()["uploadUrl"]
    for start in range(0, len(content), _PIECE):
        piece = content[start : start + _PIECE]
        place = f"bytes {start}-{start + len(piece) - 1}/{len(content)}"
        headers = {"Content-Type": "application/octet-stream", "Content-Range": place}
        https.put(url, data=piece, headers=headers).raise_for_status()  # the URL carries its own authority
