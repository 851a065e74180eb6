"""The instructions that usually go with one just recorded. They are offered, never added, and then follow it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.domain.values import Role
from guard.intake.restating import restated
from guard.kinds import build_constraint, read_back
from guard.kinds.amount import Amount
from guard.kinds.disclosure import Disclosure
from guard.kinds.hygiene import Hygiene
from guard.kinds.kind import in_words
from guard.kinds.position import Position
from guard.kinds.recipient import Recipient
from guard.language.wording import listed, the

Offer = tuple[str, dict[str, Any]]  # the question, and the constraint's fields

_TRACES = ("comments", "hidden_text", "failed_redaction")
_BOUNDS = {"floor": "min", "ceiling": "max"}
# As `_secret_limit` words them. The rest names the thing and its figure.
_OPENINGS = re.compile(
    r"The (?:lowest|highest) that .+ is authorised to agree as (?=.+ is )"
    r"|Nobody outside is told that our (?:floor|ceiling) for (?=.+ is )"
)


@dataclass(frozen=True, slots=True)
class Companion:
    """`amends` is true where `constraint` is a new version of the one given, and false where it stands beside it."""

    question: str
    constraint: Constraint
    read_back: str
    amends: bool


def companions(constraint: Constraint, matter: Matter) -> tuple[Companion, ...]:
    """What to offer beside this constraint. Nothing that the matter already has is offered."""
    found = []
    for offer in (_secret_limit, _own_advisers, _mediator, _clean_attachments, _marked_offers):
        for question, fields in offer(constraint, matter):
            record = {"source": constraint.source, "recorded": constraint.recorded}
            made = build_constraint(record | fields, locale=matter.locale)
            found.append(Companion(question, made, read_back(made, matter), made.key == constraint.key))
    return tuple(found)


def followed_by(constraint: Constraint, matter: Matter) -> list[Constraint]:
    secrets = (matter.constraint(f"{constraint.key}-{name}-secret") for name in _BOUNDS)
    return [each for each in secrets if isinstance(constraint, Amount) and isinstance(each, Disclosure)]


def with_followers(given: Iterable[Constraint], record: Mapping[str, Constraint], locale: str) -> list[Constraint]:
    """What to save in place of `given`. A companion that is given too changes only where it is in our own words."""
    saving = {each.key: each for each in given}
    stored = {key: each for key, each in record.items() if key not in saving}
    for new in list(saving.values()):
        moved = followers(None, new, saving, locale) + followers(record.get(new.key), new, stored, locale)
        saving |= {each.key: each for each in moved}
    return list(saving.values())


def followers(
    old: Constraint | None, new: Constraint, record: Mapping[str, Constraint], locale: str
) -> tuple[Constraint, ...]:
    """New versions of the secrets that guard this limit: with its figure, and with its end if they shared it."""
    moved = []
    for name, field in _BOUNDS.items():
        secret = record.get(f"{new.key}-{name}-secret")
        if not (isinstance(new, Amount) and isinstance(secret, Disclosure)):
            continue
        changes: dict[str, Any] = {}
        if (bound := getattr(new, field)) is not None:
            rest = f"{the(new.about)} is {new.written(bound, locale)}."
            changes |= {each: _following(getattr(secret, each), rest, old, new, locale) for each in ("says", "secret")}
            changes["terms"] = tuple(_following(each, rest, old, new, locale) for each in secret.terms)
            if changes["secret"] != secret.secret or changes["terms"] != secret.terms:
                changes |= {"source": new.source, "recorded": new.recorded}
        ends = (each for each in ("until", "lifted") if old and getattr(old, each) == getattr(secret, each))
        changes |= {each: getattr(new, each) for each in ends}
        if (follower := secret.model_copy(update=changes)) != secret:
            moved.append(follower)
    return tuple(moved)


def _following(text: str | None, rest: str, old: Constraint | None, new: Amount, locale: str) -> str | None:
    if text and (opening := _OPENINGS.match(text)):
        return opening[0] + rest
    return restated(text, old, new, locale) if text and old else text


def _others(constraint: Constraint, matter: Matter) -> list[Constraint]:
    return [each for each in matter.constraints if each.key != constraint.key and not each.lifted]


def _secret_limit(constraint: Constraint, matter: Matter) -> Iterator[Offer]:
    if not isinstance(constraint, Amount):
        return
    # The figure itself is no term: offering exactly the limit is allowed, and saying that it is the limit is not.
    for name, side, bound in (("floor", "lowest", constraint.min), ("ceiling", "highest", constraint.max)):
        if bound is None:
            continue
        client, figure = matter.first(Role.CLIENT), constraint.written(bound, matter.locale)
        who, key = client.name if client else "our client", f"{constraint.key}-{name}-secret"
        secret = f"The {side} that {who} is authorised to agree as {the(constraint.about)} is {figure}."
        kept = [each for each in _others(constraint, matter) if isinstance(each, Disclosure)]
        if not any(figure in (each.secret or "") or figure in each.terms for each in kept):
            says = f"Nobody outside is told that our {name} for {the(constraint.about)} is {figure}."
            fields = {"key": key, "says": says, "kind": "disclosure", "secret": secret, "until": constraint.until}
            yield f"Keep the {name} of {figure} secret too?", fields | {"except": _present(matter, Role.INSURER)}


def _present(matter: Matter, *roles: Role) -> list[str]:
    return [role.value for role in roles if matter.first(role)]


def _own_advisers(constraint: Constraint, matter: Matter) -> Iterator[Offer]:
    if constraint.to or not isinstance(constraint, Amount | Position | Disclosure | Hygiene):
        return
    if roles := [role for role in _present(matter, Role.EXPERT, Role.INSURER) if role not in constraint.except_]:
        fields = constraint.as_fields() | {"except": [*constraint.except_, *roles]}
        yield f"Leave our own {listed(roles)} out of the audience, so that mail to them is not flagged?", fields


def _mediator(constraint: Constraint, matter: Matter) -> Iterator[Offer]:
    if isinstance(constraint, Recipient):
        return
    pair = {Role.OPPONENT.value, Role.OPPOSING_COUNSEL.value}
    missing = [role for role in sorted(pair) if role not in constraint.to] if pair & set(constraint.to) else []
    if isinstance(constraint, Amount) and pair & set(constraint.to) and Role.MEDIATOR not in constraint.to:
        missing += _present(matter, Role.MEDIATOR)
    if isinstance(constraint, Amount | Position | Disclosure) and missing:
        fields = constraint.as_fields() | {"to": [*constraint.to, *missing]}
        yield f"Apply it to {in_words(missing, 'and')} as well?", fields


def _clean_attachments(constraint: Constraint, matter: Matter) -> Iterator[Offer]:
    if isinstance(constraint, Disclosure) and not any(isinstance(e, Hygiene) for e in _others(constraint, matter)):
        says = "No attachment goes outside with comments, hidden text or readable text under a redaction."
        fields = {"key": "clean-attachments", "says": says, "kind": "hygiene", "forbid": _TRACES}
        yield "Also flag attachments that carry comments, hidden text or a failed redaction?", fields


def _marked_offers(constraint: Constraint, matter: Matter) -> Iterator[Offer]:
    in_dispute = matter.first(Role.COURT) or matter.first(Role.MEDIATOR)
    if not (isinstance(constraint, Amount) and constraint.currency and in_dispute):
        return
    if not any(each.kind == "wording" and "settlement" in each.acts for each in _others(constraint, matter)):
        american = matter.locale.endswith("US")
        marks = ["Rule 408", "FRE 408", "settlement communication"] if american else ["without prejudice"]
        fields = {
            "key": "mark-offers",
            "says": f"Every settlement offer to the other side is marked “{marks[0]}”.",
            "kind": "wording",
            "requires": marks,
            "acts": ["settlement"],
            "to": [Role.OPPONENT.value, Role.OPPOSING_COUNSEL.value],
        }
        yield f"Require “{marks[0]}” on every settlement offer?", fields
