"""Whether Exchange Online found that a message really comes from the domain in its From line."""

from __future__ import annotations

import re
from collections.abc import Iterable

Headers = Iterable[tuple[str, str]]  # from the top of the message down

_QUOTED_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*"|\([^()]*\)')
# "bestguesspass": the domain publishes no DMARC policy, and the message would have passed one.
_PASSES = (["pass"], ["bestguesspass"])


def passed_checks(headers: Headers, sender: str, *, is_colleague: bool = False) -> bool:
    """Exchange puts its own results on top. Any further down are the sender's word, and count for nothing."""
    headers = list(headers)
    if is_colleague:  # an in-house client, whose mail never left the tenant and so has no such results
        return _values(headers, "x-ms-exchange-organization-authas") == ["internal"]
    results = _QUOTED_OR_COMMENT.sub(" ", next(iter(_values(headers, "authentication-results")), ""))

    def given(name: str) -> list[str]:
        return re.findall(rf"(?:^|[;\s]){re.escape(name)}=([^;\s]*)", results)

    is_for_sender = given("header.from") == [sender.rpartition("@")[2]]
    return is_for_sender and given("dmarc") in _PASSES and given("compauth") in ([], ["pass"])


def is_automatic(headers: Headers) -> bool:
    """An out-of-office reply says whom to copy and whom not to write to, and instructs nobody."""
    return any(value.partition(";")[0] != "no" for value in _values(headers, "auto-submitted"))


def _values(headers: Headers, name: str) -> list[str]:
    return [" ".join(value.lower().split()) for each, value in headers if each.lower() == name]
