"""`guard constraint add`: a note is read once, read back, and saved as it was shown."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from guard.doors.cli import options, supervision
from guard.doors.cli.printing import count, say
from guard.errors import GuardError

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from guard.domain.constraint import Constraint
    from guard.domain.matter import Matter
    from guard.intake.confirming.preview import Preview
    from guard.intake.confirming.superseding import Change
    from guard.intake.confirming.trial import Trial, Tried
    from guard.intake.instructions import Instruction, Note, Understanding
    from guard.services.firm import Firm

_LEFT_OUT = "none"


def add(
    matter: options.MatterId,
    sentence: Annotated[str, typer.Argument(metavar="SENTENCE", help="One instruction or several, in plain English.")],
    source: Annotated[str, typer.Option(metavar="TEXT", help="Cited in warnings: “client call”.")] = "file note",
    recorded: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Cited too. Default: today.")] = None,
    key: Annotated[
        str | None, typer.Option("--key", metavar="KEY", help="Its name. A key in use supersedes that constraint.")
    ] = None,
    level: Annotated[str | None, typer.Option(metavar="warn|stop|shadow", help="Default: warn.")] = None,
    corrections: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="[N.]FIELD=VALUE", help="Give or correct a field, of instruction N or of all."),
    ] = None,
    choices: Annotated[
        list[str] | None,
        typer.Option("--choose", metavar="[N=]READING", help="Take this reading of instruction N, or “none”."),
    ] = None,
    trials: Annotated[
        list[str] | None, typer.Option("--try", metavar="SENTENCE", help="Check this against it before saving.")
    ] = None,
    file: Annotated[
        str | None, typer.Option("--file", metavar="FILE", help="The document that must not leave. It is not kept.")
    ] = None,
    yes: options.Yes = False,
) -> None:
    """Record a note's instructions. The guard reads back what it understood, and saves all or none once you confirm."""
    from guard.deciding.inheriting import reach
    from guard.intake.confirming.noted import keyed, with_own_sentences
    from guard.intake.confirming.preview import preview
    from guard.intake.confirming.trial import Trial
    from guard.intake.instructions import read_note
    from guard.services.access import OPERATOR
    from guard.services.validation import checked_text

    sentence, given = checked_text(sentence, "The sentence"), _fields(corrections or [])
    key = given.pop("key", None) or key
    given |= {"level": level} if level else {}
    given = _with_document(given | ({"file": file} if file else {}))
    with options.firm() as firm:
        found = firm.matters.get(OPERATOR, matter, to_change=True)
        today = firm.clock.today(found)
        cited = {"source": source, "recorded": options.day(recorded, "--recorded") or today}
        note = read_note(sentence, found, firm.reader, today=today, acts=firm.acts)
        note = keyed(with_own_sentences(note), found, key)
        for each in note.not_kept if note.instructions else ():
            say(f"“{each}” went into no constraint.", style="yellow")
        chosen = _chosen(note, given, choices or [], asking=not yes)
        several = len(note.instructions) > 1
        made = {n: _built(each, cited, _given_for(n, given), found, f"{n}." * several) for n, each in chosen.items()}
        if len({each.key for each in made.values()}) < len(made):
            raise GuardError("Two of the instructions would have one key. Nothing was saved. Give each its own.")

        trial, constraints = Trial(found, today, firm.reader, firm.acts, firm.document_key), list(made.values())
        for n, constraint in made.items():
            effects = preview(constraint, found, today, constraints)
            say(f"{n}. " * several + effects.read_back, style="bold")
            if where := reach(constraint, found):
                say(where, indent=2)
            _show_doubts(chosen[n], _given_for(n, given), f"{n}." * several)
            _show_effects(effects, sentence)
            for example in trial.examples(constraint):
                _show_tried(example, why=not example.as_meant)
        _try(trial, constraints, trials or [], asking=not yes and supervision.at_terminal())
        options.confirm(f"Save all {len(made)}?" if len(made) > 1 else "Save it?", yes=yes)
        for saved in firm.constraints.save_all(OPERATOR, found, [e.read_with(note.large_model) for e in constraints]):
            say(f"Saved in {found.id} as {saved.key}, version {saved.version}.")
            _offer_companions(saved, firm.matters.get(OPERATOR, found.id))
        if not yes and supervision.at_terminal():
            _ask_for_addresses(firm, found, constraints)


def _fields(corrections: list[str]) -> dict[str, Any]:
    """A field that is given twice becomes a list, and one that is given empty is removed."""
    fields: dict[str, list[str]] = {}
    for correction in corrections:
        name, equals, value = correction.partition("=")
        if not equals:
            raise GuardError(f"--set {correction!r} has no value. Write FIELD=VALUE, such as --set to=opponent.")
        fields.setdefault(name.strip(), []).append(value.strip())
    return {name: values if values[1:] else values[0] or None for name, values in fields.items()}


def _with_document(given: Mapping[str, Any]) -> dict[str, Any]:
    from pathlib import Path

    from guard.intake.named_documents import with_file_read
    from guard.kinds import FieldError

    try:
        return with_file_read(given, Path())
    except FieldError as error:
        raise GuardError(f"{error.problem}. Nothing was saved.") from None


def _given_for(n: int, given: Mapping[str, Any]) -> dict[str, Any]:
    own = {name.removeprefix(f"{n}."): value for name, value in given.items() if name.startswith(f"{n}.")}
    return {name: value for name, value in given.items() if "." not in name} | own


def _chosen(note: Note, given: Mapping[str, Any], choices: list[str], *, asking: bool) -> dict[int, Understanding]:
    """The reading of each instruction that is not left out, by its place in the note."""
    numbers = [str(n) for n in range(1, max(len(note.instructions), 1) + 1)]
    unsure = [str(n) for n, each in enumerate(note.instructions, 1) if not each.is_sure] or numbers
    answers = {each.rpartition("=")[0].strip() or unsure[0]: each.rpartition("=")[2].strip() for each in choices}
    for named in (*answers, *(name.partition(".")[0] for name in given if "." in name)):
        if named not in numbers:
            raise GuardError(f"The note has {count(len(numbers), 'instruction')}, and none is number {named}.")
    if not note.instructions:
        if not given.keys() - {"level"}:
            raise GuardError(_refusal(note))
        return {1: note.form}
    chosen = {}
    for n, instruction in enumerate(note.instructions, 1):
        readings = {str(m): each for m, each in enumerate(instruction.readings, 1)}
        # Naming the kind, as --file does, is a choice already.
        kind = _given_for(n, given).get("kind")
        of_that_kind = [m for m, each in readings.items() if kind and each.fields.get("kind") == kind]
        settled = "1" if instruction.is_sure else of_that_kind[0] if len(of_that_kind) == 1 else None
        answer = answers.get(str(n)) or settled or _asked(n, instruction, asking=asking)
        if answer in readings:
            chosen[n] = readings[answer]
        elif answer.lower() == _LEFT_OUT:
            say(f"Instruction {n} is left out: {instruction.best.read_back}", style="yellow")
        else:
            raise GuardError(f"Instruction {n} has no reading {answer!r}. Choose {', '.join(readings)} or {_LEFT_OUT}.")
    if not chosen:
        raise GuardError("Every instruction is left out, so nothing was saved.")
    return chosen


def _refusal(note: Note) -> str:
    from guard.intake.confirming.noted import found_in

    found = [f"  {value} could be {' or '.join(names)}" for value, names in found_in(note.form.fields).items()]
    return "\n".join(
        [note.refusal or "", *found, "Nothing was saved. Reword it, or add --set kind=... and its fields."]
    )


def _asked(n: int, instruction: Instruction, *, asking: bool) -> str:
    say(f"The guard is not sure of instruction {n}. It could mean:", style="yellow")
    for m, reading in enumerate(instruction.readings, 1):
        wanting = " ".join(each.text for each in reading.questions if not reading.placed)
        say(f"{m}) {f'A rule that needs an answer first. {wanting}' if wanting else reading.read_back}", indent=2)
    if asking:
        try:
            return str(typer.prompt(f"Which is it? Give its number, or {_LEFT_OUT}")).strip()
        except typer.Abort:
            say()
    raise GuardError(f"Nothing was saved. Choose a reading, as with --choose {n}=1, or reword the note.")


def _built(
    reading: Understanding, cited: Mapping[str, Any], given: Mapping[str, Any], matter: Matter, place: str
) -> Constraint:
    from contextlib import suppress

    from guard.domain.constraint import Constraint
    from guard.domain.values import as_name
    from guard.intake.confirming.superseding import in_place_of
    from guard.intake.restating import in_step
    from guard.kinds import FieldError, build_constraint

    which = f"instruction {place[:-1]}" if place else "this sentence"
    if not reading.placed and not given.keys() - {"level"}:
        asked = [f"  {each.text} (--set {place}{each.field}=...)" for each in reading.questions]
        remedy = "Nothing was saved. Reword it, or add --set."
        raise GuardError("\n".join([f"The guard could not place {which}.", *asked, remedy]))
    read, kind = reading.fields, as_name(given.get("kind") or reading.fields.get("kind"))
    if kind != read.get("kind"):  # the other kind's own fields go, and so does what code alone found and nobody chose
        common = {field.alias or name for name, field in Constraint.model_fields.items()}
        usable = common if "kind" in read else {"key", "says"}
        read = {name: value for name, value in read.items() if name in usable} | {"kind": kind}
    if old := matter.constraint(str(given.get("key") or read["key"])):
        read = in_place_of(old, read)
    try:
        constraint = build_constraint({**read, **cited, **given}, locale=matter.locale)
    except FieldError as error:
        remedy = f"Mend it with --set {place}{error.field}=..."
        raise GuardError(f"{error.field}: {error.problem}. Nothing was saved. {remedy}") from None
    if constraint.kind is None:
        raise GuardError("The guard cannot tell what kind of instruction this is. Reword it, or add --set kind=...")
    with suppress(FieldError):
        return in_step(constraint, build_constraint({**read, **cited}, locale=matter.locale), matter.locale)
    return constraint


def _show_doubts(reading: Understanding, given: Mapping[str, Any], place: str) -> None:
    for question in reading.questions:
        if question.field not in given:
            say(f"{question.text} (--set {place}{question.field}=...)", style="yellow", indent=2)
    for condition in reading.not_kept:
        say(condition, style="yellow", indent=2)


def _show_effects(effects: Preview, typed: str) -> None:
    if effects.constraint.says not in " ".join(typed.split()):
        say(f"Its sentence will be “{effects.constraint.says}”", style="yellow", indent=2)
    if effects.old:
        say(f"This supersedes {effects.old.key}: “{effects.old.says}”", style="yellow", indent=2)
        _show_changes(effects.changes, "says")
    for key, changes in effects.followers:
        say(f"{key} follows it:", style="yellow", indent=2)
        _show_changes(changes, "says", "source", "recorded")
    sentences = (each.sentence for each in (*effects.clashes, effects.unreached) if each)
    for sentence in (*sentences, *effects.cautions):
        say(sentence, style="yellow", indent=2)


def _show_changes(changes: Sequence[Change], *but: str) -> None:
    for each in changes:
        if each.field not in but:
            say(str(each), indent=4)


def _show_tried(tried: Tried, *, why: bool) -> None:
    draft = f": “{tried.text}” ({tried.envelope})" if tried.text else "."
    say(tried.heading + draft, style="" if tried.as_meant else "yellow", indent=2)
    if why or tried.verdict != "silent":
        say(tried.outcome, style="dim", indent=4)


def _try(trial: Trial, constraints: Sequence[Constraint], sentences: list[str], *, asking: bool) -> None:
    for sentence in sentences:
        _show_tried(trial.own(sentence, (), constraints), why=True)
    while asking and (sentence := _optional("Try a sentence of your own, or press Enter")):
        _show_tried(trial.own(sentence, (), constraints), why=True)


def _optional(question: str) -> str:
    return str(typer.prompt(question, default="", show_default=False)).strip()


def _offer_companions(constraint: Constraint, matter: Matter) -> None:
    from guard.intake.companions import companions

    for companion in companions(constraint, matter):
        say(f"Also consider: {companion.question}", style="dim", indent=2)


def _ask_for_addresses(firm: Firm, matter: Matter, constraints: Sequence[Constraint]) -> None:
    from guard.intake.reach import unreached
    from guard.protocol.recipients import entries
    from guard.services.access import OPERATOR

    missed = (unreached(each, matter) for each in constraints)
    for party in dict.fromkeys(party for each in missed if each for party in each.parties):
        while typed := _optional(f"The mailbox or domain of {party.name}, or press Enter"):
            try:
                firm.addresses.add(OPERATOR, matter.id, party.name, party.role, entries(typed))
                break
            except GuardError as error:
                say(str(error), style="yellow")
