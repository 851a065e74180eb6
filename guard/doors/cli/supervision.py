"""Questions about who supervises a matter. A person at a terminal is asked, and a script is told and goes on."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from guard.doors.cli import options
from guard.doors.cli.printing import aside, say

if TYPE_CHECKING:
    from guard.domain.matter import Matter
    from guard.services.firm import Firm
    from guard.services.matters.supervision import Supervised
    from guard.services.people.directory import Person

WithNotes = Annotated[bool, typer.Option("--with-notes", help="Hand over the private notes of a supervisor who left.")]


def at_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def question_addresses(firm: Firm, matters: Sequence[Matter], *, yes: bool) -> None:
    from guard.services.access import OPERATOR

    if not (questions := firm.supervision.questions(OPERATOR, matters)):
        return
    # A new firm often imports its matters first, and then every address would be in question.
    if not any(each.object_id or each.name != each.address for each in firm.people.list(OPERATOR)):
        aside("Nobody is enrolled yet, so the supervisors’ and teams’ addresses were not checked.")
        return
    for question in questions:
        aside(question)
    options.confirm("Save anyway?", yes=yes or not at_terminal())


def question_changes(pairs: Sequence[tuple[Matter, Matter]], *, yes: bool) -> None:
    """Each pair is a stored matter and what an import would make of it. An old file can undo a later change."""
    from guard.intake.confirming.superseding import changes
    from guard.intake.restating import in_step
    from guard.services.matters.succession import access_in_words

    lines = [f"{old.id}, change of access: {each}" for old, new in pairs for each in access_in_words(old, new)]
    for matter, constraint in ((old, each) for old, new in pairs for each in new.constraints):
        if stored := matter.constraint(constraint.key):
            lines += [f"{matter.id}, {stored.key}, {each}" for each in changes(stored, constraint, matter)]
            if in_step(constraint, stored, matter.locale) != constraint:
                lines.append(f"{matter.id}, {stored.key}: its sentence still gives the old figure or day. Mend `says`.")
    for line in lines:
        aside(line)
    options.confirm("Make these changes?", yes=yes or not (lines and at_terminal()))


def listed(matters: Sequence[Supervised]) -> str:
    more = f" and {len(matters) - 20:,} more" if matters[20:] else ""
    return ", ".join(each.matter_id for each in matters[:20]) + more


def warn_of_stranded(matters: Sequence[Supervised]) -> None:
    if matters:
        aside(f"Nobody now supervises {listed(matters)}. Name someone with `guard matter supervisor MATTER ADDRESS`.")


def show_handed_over(successor: Person, matters: str, *, with_notes: bool) -> None:
    notes = "were handed over too" if with_notes else "stay with their author"
    say(f"{successor.name} now supervises {matters}, with any waiting requests. Private notes {notes}.")
    if not successor.object_id:
        say("They cannot sign in until you add them with --tenant and --object-id.", indent=2)
