"""Read a paragraph of a client's mail beside what is recorded."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from guard.deciding.acts import Acts, load_acts
from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.domain.second_reading import Use
from guard.intake.instructions.choosing import Candidate, same_effect, weighed
from guard.intake.instructions.forms import BadFormError, Form, as_text
from guard.intake.instructions.keys import key_for
from guard.intake.instructions.leftovers import conditions_lost, passage_for
from guard.intake.instructions.meant import PLAINLY_NAMED, is_alluded_to, lift_meant, limit_meant, words_shared
from guard.intake.instructions.record import in_brief, in_force, nearest
from guard.intake.instructions.result import Heard
from guard.intake.instructions.said import Said
from guard.intake.instructions.typed import understood, untested
from guard.intake.instructions.values import BOUNDS, is_in_measure_of
from guard.intake.instructions.words import overlap, pieces_of
from guard.intake.instructions.writers import forms_for
from guard.language.figures import figures_in
from guard.language.numbers import numbers_in
from guard.language.sentences import sentences_of
from guard.models.notation import NO_INSTRUCTION, in_reply, is_reply
from guard.models.protocols import Written
from guard.models.reader import Reader

SHORTEST_LEFT, BRIEF = 6, 8  # words
UNNAMED = 0.5  # what is left of the confidence in a lift, if the mail has no word of the constraint
DOUBT_COUNTS, IF_PLAIN = 3, 1  # how many times a doubt whether there is any instruction counts
_FIGURE = re.compile(r"[$£€]?\d(?:[\d,.]*\d)?\w*%?")
_ORDERS = re.compile(r"(?i)\b(?:must|should|please|keep|never|do not|don['’]?t|(?:is|are) (?:not )?to|nothing|nobody)")
_DIRECTS = re.compile(r"\b(?:cannot|not|no|never|nothing|nobody|keep|please|must)\b|n['’]t\b", re.IGNORECASE)
_CHANGEABLE = {*BOUNDS, "value", "not_before", "not_after", "until"}


def read_mail(
    paragraph: str,
    matter: Matter,
    reader: Reader,
    *,
    today: date,
    author: str | None = None,
    acts: Acts | None = None,
    answers: str = "",
    read_on: date | None = None,
) -> tuple[Heard, ...]:
    """Raises ModelUnavailableError, so that a failure does not look like mail with no instruction in it.

    `today` is the day of the mail, and `author` its sender, whom "me" stands for. The model is shown the constraints
    in force that are nearest to the paragraph, numbered in the matter's order: all of them, if there are five or fewer.
    `answers` is our own question, where the paragraph is a bare reply to it. `read_on` is a later day on which the
    mail is read: what has been lifted by then is no longer there to change.
    """
    if read_on:
        matter = _without_lifted(matter, read_on)
    if answers and (re.search(r"\d", sentences_of(paragraph)[0]) or figures_in(paragraph, matter.locale)):
        answers = _without_figures(answers, matter.locale)
    heard: list[Heard] = []
    for words in [in_reply(paragraph, answers)] if answers else pieces_of(paragraph):
        said = Said(words, matter, today, author or matter.supervisor, acts or load_acts())
        found = list(_read(said, reader))
        # The model is apt to stop after one instruction, so what it left is read alone.
        left = " ".join(each for each in sentences_of(words) if not any(each in passage for *_, passage in found))
        if found and not answers and len(left.split()) >= SHORTEST_LEFT:
            more = _read(replace(said, words=left), reader)
            found += [each for each in more if all(_gist(each[0]) != _gist(known) for known, *_ in found)]
        for candidate, use, confidence, passage in found:
            fields, lost = candidate.reading.fields, candidate.reading.not_kept
            if fields["kind"] == "amount" and candidate.action in {"new", "change"}:
                lost = lost or tuple(map(untested, conditions_lost(passage, candidate.form, [candidate.form])))
            if candidate.action == "new":
                fields = fields | {"key": key_for(fields, matter, [each.reading.fields["key"] for each in heard])}
            fields = fields | {"says": passage} if candidate.action in {"new", "change"} else fields
            reading = replace(candidate.reading, fields=fields, not_kept=lost)
            heard.append(Heard(candidate.action, reading, confidence, passage, use))
    return tuple(heard)


def _without_lifted(matter: Matter, day: date) -> Matter:
    left = tuple(each for each in matter.constraints if each.lifted is None or day < each.lifted)
    return matter.model_copy(update={"constraints": left})


def _without_figures(question: str, locale: str) -> str:
    """Or the model takes our figure for the client's."""
    question = _FIGURE.sub("that", question)
    for each in reversed(numbers_in(question, locale)):
        question = f"{question[: each.start]}that{question[each.end :]}"
    return question


def _read(said: Said, reader: Reader) -> Iterator[tuple[Candidate, Use, float, str]]:
    """First whether there is any instruction, and then which. Each comes with its confidence and its passage."""
    shown = nearest(said, reader)
    read = partial(_candidate, said, shown)
    written, use = forms_for(said, reader, read, [as_text(in_brief(each, said)) for each in shown])
    any_at_all = 1 - sum(each.chance for each in written if each.forms == NO_INSTRUCTION)
    if_so = [Written(e.forms, e.chance / any_at_all) for e in written if e.forms != NO_INSTRUCTION and any_at_all > 0]
    for readings in weighed(if_so, said, read):
        best = readings[0][0]
        # A doubt about a detail, such as the audience, is for the supervisor to settle.
        share = min(sum(share for each, share in readings if _gist(each) == _gist(best)), 1)
        yield best, use, _believed(best, any_at_all, said) * share, _passage(best, said.words)


def _believed(found: Candidate, any_at_all: float, said: Said) -> float:
    """Doubt of any instruction marks a wrong proposal, unless the mail is brief or names what it changes."""
    old = next((e for e in in_force(said) if found.action != "new" and e.key == found.reading.fields["key"]), None)
    shared = words_shared(old, said) if old else 0
    is_unnamed = old and found.action == "lift" and not shared and not is_alluded_to(old, said)
    is_plain = shared >= PLAINLY_NAMED or len(said.words.split()) <= BRIEF
    return any_at_all ** (IF_PLAIN if is_plain else DOUBT_COUNTS) * (UNNAMED if is_unnamed else 1)


def _passage(found: Candidate, words: str) -> str:
    """With a sentence nearby where that holds the order itself: "Craig has left. He is not to be sent anything"."""
    if is_reply(words):
        return words
    passage = passage_for(found.form, words)
    if found.action != "new":
        return passage
    before, _, after = (sentences_of(each.strip()) for each in words.partition(passage))
    wider = [passage], [passage, *after[:1]], [*before[-1:], passage], [passage, *after[:2]]
    return next((text for sign in (_ORDERS, _DIRECTS) for text in map(" ".join, wider) if sign.search(text)), passage)


def _gist(found: Candidate) -> tuple[str, ...]:
    return found.action, found.reading.fields["kind"], found.reading.fields["key"]


def _candidate(said: Said, shown: Sequence[Constraint], form: Form) -> Candidate | None:
    action = next((each for each in ("change", "done", "lift") if each in form), None)
    if action is None:
        return _new(said, form)
    if form[action] not in map(str, range(1, len(shown) + 1)):
        raise BadFormError("it names nothing that is recorded")
    meant, given = shown[int(form[action]) - 1], {name: each for name, each in form.items() if name != action}
    if action == "change":
        return _changed(said, limit_meant(meant, shown, given, said).as_fields(), given)
    old = (lift_meant(meant, said) if action == "lift" else meant).as_fields()
    if action == "lift":
        return Candidate({}, understood({}, said, old | {"lifted": said.today}), "lift")
    if old["kind"] != "prerequisite":
        raise BadFormError("only a step can be done")
    if "done" in old:
        return None
    reading = understood({"done": given["on"]} if "on" in given else {}, said, old | {"done": said.today})
    if not reading.placed or reading.fields["done"] > said.today.isoformat():
        reading = understood({}, said, old | {"done": said.today})
    return Candidate({}, reading, "done")


def _new(said: Said, form: Form) -> Candidate | None:
    """A repeat of what is recorded is nothing new, and a second limit on the same thing is a change."""
    reading = understood(form, said, {"key": "new", "says": said.words})
    recorded = [each.as_fields() for each in in_force(said) if each.kind == form["kind"]]
    if reading.placed and any(same_effect(reading.fields, {n: old.get(n) for n in reading.fields}) for old in recorded):
        return None
    given = {name: value for name, value in form.items() if name in _CHANGEABLE}
    for old in recorded:
        is_same_measure = all(reading.fields.get(name) == old.get(name) for name in ("currency", "unit"))
        if (
            "about" in old
            and overlap(form["about"], old["about"]) == 1
            and given.keys() <= old.keys()
            and is_same_measure
        ):
            return _changed(said, old, given)
    days = [e for e in in_force(said) if e.kind == form["kind"] == "timing" and words_shared(e, said) >= PLAINLY_NAMED]
    for old in (each.as_fields() for each in days):
        if given and given.keys() <= old.keys() and reading.fields.get("acts") == old.get("acts"):
            return _changed(said, old, given)
    return Candidate(form, reading)


def _changed(said: Said, old: dict[str, Any], given: Form) -> Candidate | None:
    given = {name: value for name, value in given.items() if name != "unit"}
    if not given or not given.keys() <= _CHANGEABLE:
        raise BadFormError("it changes what cannot be changed")
    if not is_in_measure_of(old, given, said):
        raise BadFormError("its figure measures something else")
    sides, new_sides = ([name for name in BOUNDS if name in each] for each in (old, given))
    if len(sides) == len(new_sides) == 1:
        given[sides[0]] = given.pop(new_sides[0])  # a floor that moves is still a floor
    reading = understood(given, said, old)
    is_same = reading.placed and all(reading.fields.get(name) == old.get(name) for name in given)
    return None if is_same else Candidate(given, reading, "change")
