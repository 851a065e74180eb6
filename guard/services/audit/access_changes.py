"""Says whose access an event changed, and how. It names only the firm's own people, so auditors may read it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from guard.services.checking.events import Event
from guard.services.people.directory import Who

_SWITCHES = {  # older events also list a role that did not change, so these say only how it stands
    "auditor": ("is not now an auditor", "is now an auditor"),
    "administrator": ("is not now an administrator", "is now an administrator"),
    "active": ("access withdrawn", "access restored"),
}
_AGENTS = {"opened_to_agents": "given access", "closed_to_agents": "access withdrawn"}


def people_named(event: Event) -> list[str]:
    return [event.facts[name] for name in ("person", "principal") if event.facts.get(name)]


def access_change(event: Event, people: Mapping[str, Who]) -> tuple[str | None, str | None]:
    """Whose, for a spreadsheet to filter by, and what happened to each of them."""
    changes: dict[str, list[str]] = {}
    for who, what in _changes(event, people):
        changes.setdefault(who, []).append(what)
    return ", ".join(changes) or None, "; ".join(f"{who}: {', '.join(what)}" for who, what in changes.items()) or None


def _changes(event: Event, people: Mapping[str, Who]) -> Iterator[tuple[str, str]]:
    if "person" in event.facts:
        yield from ((_named(people[event.facts["person"]]), what) for what in _of_person(event, people))
    elif event.kind in _AGENTS:
        yield "the team’s AI agents", _AGENTS[event.kind]
    elif access := event.text.get("access"):
        for name, what in (("supervisor", "made supervisor"), ("former", "no longer supervisor")):
            yield from [(access[name], what)] if name in access else ()
        for name, what in (("joined", "joined the team"), ("left", "left the team")):
            yield from ((address, what) for address in access.get(name, ()))
        if "whole_firm" in access:
            yield "everyone in the firm", "given access" if access["whole_firm"] else "access withdrawn"


def _of_person(event: Event, people: Mapping[str, Who]) -> Iterator[str]:
    facts, text = event.facts, event.text
    if event.kind == "person_enrolled":
        account = f"the Entra account {facts['object_id']}" if facts.get("object_id") else "no account"
        yield f"enrolled at {', '.join(text.get('addresses', ()))} with {account}"
    elif event.kind == "person_changed":
        yield from (words[facts[name]] for name, words in _SWITCHES.items() if name in facts)
    elif event.kind == "address_removed":
        yield f"address {text.get('address')} removed"
    elif event.kind == "delegate_set":
        yield f"{'made' if facts['allowed'] else 'no longer'} a delegate of {_named(people[facts['principal']])}"
    elif event.kind == "notes_handed_over":
        yield "given an earlier supervisor’s private notes"
    if "former_name" in text:
        yield f"renamed from {text['former_name']} to {text['name']}"


def _named(who: Who) -> str:
    return f"{who.name} ({who.address})" if who.address not in (None, who.name) else who.name
