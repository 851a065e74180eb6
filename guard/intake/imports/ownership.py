"""Whether a matter that exists is that of the client whom an export gives its number to."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto

from guard.deciding.inheriting import clients_of, is_same_client
from guard.domain.matter import Matter, Party
from guard.domain.values import Role
from guard.intake.imports.columns import role_of
from guard.intake.imports.gathering import names_in
from guard.intake.imports.sheets import Row
from guard.language.names import name_words
from guard.language.terms import folded


class Whose(Enum):
    THEIRS = auto()
    ANOTHERS = auto()
    UNSURE = auto()


def whose(matter: Matter, rows: Sequence[Row], noted: Sequence[bool] = ()) -> Whose:
    """`rows` are one client's. `noted` says, of each client's number in the matter's references, if it is theirs."""
    if any(noted):
        return Whose.THEIRS
    named, recorded = _clients_in(rows), clients_of(matter)
    titles = {folded(" ".join(row.cells["title"].split())) for row in rows if "title" in row.cells}
    if any(is_same_client(one, other) for one in named for other in recorded):
        return Whose.UNSURE if noted else Whose.THEIRS  # namesakes, or a client with a new number
    if noted:
        return Whose.ANOTHERS
    if not (named and recorded):
        # With nothing to go by, a number such as HAR-014 is taken at its word, and a bare serial is not.
        is_same = folded(matter.title) in titles if titles else not matter.id.isdecimal()
        return Whose.THEIRS if is_same else Whose.UNSURE
    pairs = ((name_words(one.name), name_words(other.name)) for one in named for other in recorded)
    may_be_renamed = folded(matter.title) in titles or any(one <= other or other <= one for one, other in pairs)
    return Whose.UNSURE if may_be_renamed else Whose.ANOTHERS


def names_another_client(matter: Matter, rows: Sequence[Row]) -> bool:
    """For rows with no client's number. A list of contacts may add a joint client to a matter."""
    if not (_clients_in(rows) and clients_of(matter)) or whose(matter, rows) == Whose.THEIRS:
        return False
    titles = {folded(row.cells["title"]) for row in rows if "title" in row.cells}
    return any("client" in row.cells for row in rows) or bool(titles - {folded(matter.title)})


def _clients_in(rows: Sequence[Row]) -> list[Party]:
    cells = [row.cells.get("client", "") for row in rows]
    cells += [row.cells.get("name", "") for row in rows if role_of(row.cells.get("role", "")) == Role.CLIENT]
    return [Party(name=name, role=Role.CLIENT) for cell in dict.fromkeys(cells) for name in names_in(cell)]
