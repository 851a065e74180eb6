"""What the store keeps of message and conversation ids: keyed digests."""

from __future__ import annotations

from collections.abc import Iterable

from guard.store.key import Key


def message_keys(ids: Iterable[str | None], key: Key) -> list[str]:
    plain = list(dict.fromkeys(each.strip().strip("<>") for each in ids if each and each.strip(" <>")))
    return [key.digest("message", each) for each in plain[:10] + plain[10:][-40:]]
