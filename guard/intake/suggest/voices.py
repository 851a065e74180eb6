"""Which passages are the client's or the firm's own word. Nobody else can put a proposal in the queue."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from guard.domain.draft import Document, Draft, Layer, Passage
from guard.domain.matter import OUR_SIDE, Matter, Party
from guard.domain.values import Role
from guard.intake.plain.audience import mailboxes_of
from guard.language.names import name_words, names_any
from guard.meaning.authorship import speaks_for_us

_NOTE = re.compile(r"(?:\b|_)(?:memo\w*|notes?|attendance|instructions?|minutes|resolution)(?:\b|_)", re.IGNORECASE)
_OUTWARD = re.compile(r"^(?:dear\b|to:|in the .{0,40}court|without prejudice|by (?:e-?mail|post|hand))", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Voice:
    """A passage, and who speaks in it."""

    passage: Passage
    source: str
    address: str | None = None
    client: Party | None = None  # None for the firm
    is_earlier: bool = False  # quoted mail that later mail may have overtaken


def voices_in(draft: Draft, matter: Matter) -> Iterator[Voice]:
    """The newest words first. What an outsider sends is never trusted, not even its quotations of the client."""
    if draft.sender and not _is_ours(draft.sender, matter):
        return
    # What we write to the other side is advocacy, and no instruction.
    hostile = {Role.OPPONENT, Role.OPPOSING_COUNSEL, Role.COURT, Role.MEDIATOR, Role.REGULATOR}
    if not any(matter.roles_of(each) & hostile for each in draft.recipients):
        yield from (_voice(each, draft.sender, matter) for each in draft.body if each.layer == Layer.TEXT)
        for document in draft.attachments:
            if _is_our_note(document, draft, matter):
                client = _client_at(draft.sender, matter)
                visible = (each for each in document.passages if each.layer == Layer.TEXT and not each.running)
                yield from (Voice(each, document.name, draft.sender, client) for each in visible)
    quoted = [(each, _author(each, matter)) for each in draft.body if each.layer == Layer.QUOTED]
    # Below an outsider's message, the history is as the outsider gave it.
    untrusted = min((each.depth for each, author in quoted if not author), default=len(quoted) + 99)
    for passage, author in quoted:
        was_outward = any(each.depth == passage.depth + 1 and not by for each, by in quoted)
        if author and passage.depth < untrusted and not (was_outward and matter.is_firm(author)):
            yield _voice(passage, author, matter, is_earlier=passage.depth > 1 or author == draft.sender)


def _is_ours(address: str, matter: Matter) -> bool:
    return matter.roles_of(address) <= {Role.CLIENT}


def _client_at(address: str | None, matter: Matter) -> Party | None:
    return next((party for party in matter.parties_at(address or "") if party.role == Role.CLIENT), None)


def _voice(passage: Passage, address: str | None, matter: Matter, *, is_earlier: bool = False) -> Voice:
    client = _client_at(address, matter)
    source = "client email" if client else "internal email" if address else "note"
    return Voice(passage, source, address, client, is_earlier)


def _author(passage: Passage, matter: Matter) -> str | None:
    """The address of a quoted message's author, if that is the client or the firm. A banner may give only a name."""
    author = passage.author or ""
    if "@" not in author and len(name_words(author)) > 1:
        named = [party for party in matter.parties if name_words(party.name) == name_words(author)]
        entry = next(iter(named[0].addresses if named else mailboxes_of(author, matter)), "")
        author = entry if "@" in entry or not entry else f"someone@{entry}"
    return author if "@" in author and _is_ours(author, matter) else None


def _is_our_note(document: Document, draft: Draft, matter: Matter) -> bool:
    """A file dropped in by itself is taken for a note unless it shows otherwise; an attachment must say that it is."""
    head = [each.text for each in document.passages if each.layer == Layer.TEXT][:8]
    others = [party for party in matter.parties if party.role not in OUR_SIDE]
    if not speaks_for_us(document, draft, matter):
        return False
    if _NOTE.search(f"{document.name} {' '.join(head[:2])[:120]}"):
        return not any(line.lower().startswith("to:") and names_any(line, others) for line in head)
    is_letter = any(_OUTWARD.match(line) for line in head)
    from_client = names_any(" ".join(each.text for each in document.passages[-2:]), set(matter.parties) - set(others))
    return (
        not draft.body
        and not draft.sender
        and (not is_letter or (from_client and not names_any(" ".join(head[:3]), others)))
    )
