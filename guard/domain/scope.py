"""The firm and its clients, as holders of standing instructions.

Each is kept in the form of a matter, under a reserved id, with its owner as the supervisor. So its constraints are
recorded, versioned, logged, backed up and erased by the same code as a matter's.
"""

from __future__ import annotations

import re

FIRM = "_firm"
NEW_CLIENT = "_client"  # in a file, for a client that the store may not know yet
SCOPE_ID = r"^_(firm|client-[1-9][0-9]{0,5})$"
MOST_CONSTRAINTS = 999  # of one scope


def is_scope(matter_id: str | None) -> bool:
    return bool(matter_id and re.match(SCOPE_ID, matter_id))


def is_reserved(matter_id: str) -> bool:
    return is_scope(matter_id.lower()) or matter_id.lower() == NEW_CLIENT


def serial_of(scope_id: str) -> int:
    return 0 if scope_id == FIRM else int(scope_id.rpartition("-")[2])


def scope_id(serial: int) -> str:
    """A client's id does not name the client, since auditors see ids and erasure leaves them."""
    return f"{NEW_CLIENT}-{serial}" if serial else FIRM


def inherited_key(scope: str, key: str) -> str:
    """What a matter, and so a verdict, calls a standing constraint: "firm/privilege", "client-3/eyes-only"."""
    return f"{scope[1:]}/{key}"


def is_inherited(key: str) -> bool:
    return "/" in key and is_reserved(f"_{key.partition('/')[0]}")


def logged_number(matter_id: str, place: int) -> int:
    """What the log calls a constraint. A standing one's is negative, and the same in every matter that inherits it."""
    return -(serial_of(matter_id) * (MOST_CONSTRAINTS + 1) + place) if is_scope(matter_id) else place


def recorded_at(matter_id: str, number: int) -> tuple[str, int]:
    """Whose constraint a logged number stands for, and its place among theirs."""
    if number >= 0:
        return matter_id, number
    serial, place = divmod(-number, MOST_CONSTRAINTS + 1)
    return scope_id(serial), place


def without_words(number: int) -> str:
    """A constraint's name for someone who may not see its key: "#3", "firm/#3"."""
    holder, place = recorded_at("", number)
    return inherited_key(holder, f"#{place}") if holder else f"#{place}"
