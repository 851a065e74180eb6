"""What the store keeps of message and conversation ids: keyed digests."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date

from guard.domain.draft import Draft
from guard.store.key import Key

_REPLY = re.compile(r"^(?:\s*(?:re|fw|fwd|aw|wg|tr|sv)\s*:)+", re.IGNORECASE)


def bare_subject(draft: Draft) -> str:
    return _REPLY.sub("", draft.subject)


def is_reply(draft: Draft) -> bool:
    return bool(draft.thread or _REPLY.match(draft.subject))


def subject_keys(person_id: str, draft: Draft, month: date, key: Key) -> list[str]:
    """In place of the ids that a new message does not have yet. Subjects recur, so each key is for one month."""
    subject = " ".join(bare_subject(draft).casefold().split())
    recipients = sorted(draft.recipients)[:50] if subject else []
    return [key.digest("subject thread", person_id, f"{month:%Y-%m}", subject, each) for each in recipients]


def message_keys(ids: Iterable[str | None], key: Key) -> list[str]:
    plain = list(dict.fromkeys(each.strip().strip("<>") for each in ids if each and each.strip(" <>")))
    return [key.digest("message", each) for each in plain[:10] + plain[10:][-40:]]
