"""Whether an enrolment is about someone who is already known, or would take what is theirs."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from uuid import UUID

from guard.errors import GuardError
from guard.store.tables import PersonRow

_RENAME = "If this is the same person, change their name on their page, or with `guard people set --name`."


def is_object_id(text: str | None) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", text or ""))


def checked_object_id(text: str) -> str:
    """As a token spells it. Any other spelling would enrol someone who can never sign in."""
    try:
        return str(UUID(text.strip().lower()))
    except ValueError:
        raise GuardError(
            f"{text[:100]!r} is not an Entra object id, which looks like 0b1c2d3e-4f50-4a6b-8c7d-9e0f1a2b3c4d. "
            "Copy it from the person's page under Users in the Entra admin centre."
        ) from None


def require_unused(
    addresses: Sequence[str],
    name: str,
    identity: tuple[str, str] | None,
    account: PersonRow | None,
    holders: Mapping[str, PersonRow],
    *,
    from_entra: bool,
) -> None:
    """`account` has the object id now, and `holders` the addresses. Entra's own list may rename or readdress people."""
    owner = account if account and account.address else None
    if owner:
        has_address = any(each.id == owner.id for each in holders.values())
        has_name = not _has_name(owner) or _is_called(owner, name, in_part=from_entra)
        if not ((has_address or has_name) if from_entra else has_address):
            raise GuardError(
                f"The object id {owner.object_id} belongs to {owner.name} ({owner.address}). Check the id. "
                "If this is the same person, add the address to those that they have."
            )
    person = owner or holders.get(addresses[0])
    for address, holder in holders.items():
        if holder is not person and not _is_only_seen(holder):
            raise GuardError(f"{address} belongs to {holder.name}. Use another address, or remove it from them first.")
    if account and not owner and not from_entra and _has_name(account):
        # They have signed in, so their checks are in the log under the name that Entra gave.
        claimed = name or (person.name if person and _has_name(person) else "")
        if not _is_called(account, claimed, in_part=True):
            raise GuardError(
                f"The object id {account.object_id} belongs to {account.name}, not to {claimed}. "
                f"Check the id and the address. {_RENAME}"
            )
    if person is None:
        return
    # An id that no token can carry was mistyped, and may be corrected.
    if identity and not owner and (is_object_id(person.object_id) or (person.object_id and not person.active)):
        raise GuardError(
            f"{addresses[0]} belongs to {person.name}, who has another Entra account. Remove it from them first."
        )
    if _has_name(person) and not (owner and from_entra) and not _is_called(person, name, in_part=from_entra):
        raise GuardError(f"{addresses[0]} belongs to {person.name}. Give {name} another address. {_RENAME}")


def _has_name(row: PersonRow) -> bool:
    return "@" not in row.name and row.name != row.object_id


def _is_called(row: PersonRow, name: str, *, in_part: bool) -> bool:
    """The order of the words does not count, and to give no name is to claim no other."""
    known, given = (set(re.findall(r"\w+", each.casefold())) for each in (row.name, name))
    return not name or known == given or (in_part and (known < given or given < known))


def _is_only_seen(row: PersonRow) -> bool:
    """Mail has come from the address, and nobody has said whose it is."""
    return row.name == row.address and row.active and not (row.object_id or row.auditor or row.administrator)
