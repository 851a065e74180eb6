"""Recognises one draft in the add-in, in Sent Items and at the gateway, without keeping any of it.

Those three see different bytes: markup is rewritten, lines are rewrapped, pictures are renamed and re-encoded, and
the gateway cannot tell To from Bcc. So only the letters, the figures and the attached files count.
An approval needs more than recognition, so two closer digests go with that one.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from guard.domain.draft import Document, Draft, Layer
from guard.services.matters.threads import bare_subject
from guard.store.key import Key
from guard.turns import in_time

VERSION = "v1"  # raise it with any change below, so that old and new fingerprints never match by accident
_ADDED_BY_CLIENTS = re.compile(r"\[(?:cid|image):[^\]]{0,200}\]|<(?:https?|mailto|tel):[^<>\s]{0,4000}>")
# Signs that change a figure stay: £250 is not $250, and 2.50 is not 250.
_KEPT = re.compile(r"[^\W_]+|[$£€¥₹%]|(?<=\d)[.,/:-](?=\d)")
_RECIPIENT = 12
_UNSEEN = (", a link", ", hidden text", ", struck-out text")  # as `guard.reading` names these places


@dataclass(frozen=True, slots=True)
class Fingerprint:
    content: str  # the same on every copy of a message that was split by recipient
    recipients: frozenset[str]
    audience: str  # one digest of all the recipients
    unnamed: str  # of the lists and names that have no known address; empty if there are none
    substance: str  # the content with its links, hidden text and the words in its pictures, which every door sees
    exact: str = field(compare=False)  # everything as one client hands it over, so it differs from door to door

    def __str__(self) -> str:
        return f"{VERSION}.{self.content}.{self.audience}"

    @property
    def listed(self) -> str:
        return " ".join(sorted(self.recipients))

    def goes_to(self, listed: str, *, partly: bool) -> bool:
        """Whether it has these recipients or, if it may be one copy of several, some of them."""
        return self.recipients <= set(listed.split()) if partly else self.recipients == set(listed.split())


def essence(text: str) -> str:
    return "".join(_KEPT.findall(_ADDED_BY_CLIENTS.sub(" ", unicodedata.normalize("NFKC", text).casefold())))


def fingerprint(draft: Draft, key: Key) -> Fingerprint:
    words = "".join(essence(each.text) for each in in_time(draft.body) if each.layer in (Layer.TEXT, Layer.QUOTED))
    unread = sorted(essence(part.name) for part in draft.unread)
    content = key.digest(f"content {VERSION}", essence(draft.subject), words, *_files(draft.attachments), "", *unread)
    recipients = frozenset(key.digest("recipient", each.strip().lower())[:_RECIPIENT] for each in draft.recipients)
    unnamed = key.digest("unnamed", *sorted(draft.unexpanded)) if draft.unexpanded else ""
    audience = key.digest("audience", *sorted(recipients))[:16]
    substance = key.digest("substance", content, *_beside_the_words(draft))
    return Fingerprint(content, recipients, audience, unnamed, substance, key.digest("exact", substance, *_all(draft)))


def _beside_the_words(draft: Draft) -> list[str]:
    unseen = [each for each in draft.body if each.where.endswith(_UNSEEN)]
    pictured = [each for document in draft.attachments if document.inline for each in document.passages]
    return sorted({essence(each.text) for each in (*unseen, *pictured)})


def _all(draft: Draft) -> list[str]:
    lines = (" ".join(sorted(line)) for line in (draft.to, draft.cc, draft.bcc, draft.unexpanded))
    pictures = sorted(each.digest for each in draft.attachments if each.inline)
    return [*lines, draft.subject, draft.markup, *pictures, "", *(each.text for each in draft.body)]


def _files(documents: Iterable[Document]) -> list[str]:
    return sorted(_file(document) for document in documents if not document.inline)


def _file(document: Document) -> str:
    quoted = [essence(each.text) for each in document.passages if each.layer == Layer.QUOTED]
    if quoted:  # an attached message, which Exchange writes out afresh, under a name of its own, each time
        return "/".join(["".join(quoted), *_files(document.inner)])
    return f"{essence(document.name)}/{document.digest}"


def conversation(draft: Draft, key: Key) -> str:
    """The subject without its "RE:", or nothing where there is none."""
    subject = essence(bare_subject(draft))
    return key.digest("subject", subject) if subject else ""
