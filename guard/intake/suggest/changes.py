"""Set what a letter says against what the matter already has: nothing new, a new version, or a step done."""

from __future__ import annotations

import re
from datetime import date
from typing import Any

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.intake.plain.grammar import any_of, find
from guard.intake.topics import likeness, topic_words
from guard.kinds.amount import Amount
from guard.kinds.fact import Fact
from guard.kinds.prerequisite import Prerequisite
from guard.kinds.timing import Timing
from guard.language.dates import days_in
from guard.language.names import names_any
from guard.meaning.stated_values import contradicts

_HAPPENED = (
    r"\b(?:approved|authori[sz]ed|consented|agreed|signed|received|arrived|completed|finished|cleared|passed|entered"
    r"|granted"
    r"|obtained|resolved|confirmed|given|gave|came|got|landed|okayed|reported|advised)\b"
    r"|\b(?:is|are) (?:now )?(?:in|done|complete|here|back|through)\b|^(?:I|we) (?:hereby )?(?:approve|consent)\b"
    r"|\bwe now have\b"
)
_NOT_YET = r"\?|n't\b|" + any_of(
    "not no never yet will would should must might may once if when until unless before after_it whether expect\\w* "
    "hope\\w* "
    "need\\w* wait\\w* await\\w* pending to_be refused rejected declined nearly almost draft partly half"
)
_ENDINGS = topic_words("approve receive complete confirm sign")
_OWN_FIELDS = ("barred", "required", "requires", "forbids", "forbid", "terms")


def finished_steps(sentence: str, matter: Matter, day: date) -> list[tuple[Prerequisite, date]]:
    """The open step that this sentence says has been taken, with its day."""
    text = sentence.replace("’", "'")
    said = next(
        (each for each in re.split(r"; | [-–—] |, (?=so |and |but |which )", text) if find(_HAPPENED, each)), ""
    )
    if not said or find(_NOT_YET, text[: text.index(said) + len(said)]) or "?" in text:
        return []
    fits = []
    for step in (e for e in matter.constraints if isinstance(e, Prerequisite) and not e.done and e.in_force(day)):
        wanted, have = topic_words(step.step), topic_words(said.replace("signed off", "approved"))
        things = wanted - _ENDINGS
        # "The board has approved" names who, and leaves out what. "The board has approved the budget" is no match.
        # It may name the act that waits for the step: "the board has approved the release".
        adds = have - wanted - _PASSING - topic_words(" ".join(step.acts))
        leaves_out = wanted & have & _ENDINGS and things & have and not adds and not find(r"^their\b", said)
        is_named = names_any(step.step, matter.parties) and len(things & have) > 1
        is_same_deed = not wanted & topic_words("approve") or have & topic_words("approve agree sign pass")
        if is_same_deed and ((things and len(things & have) * 3 >= len(things) * 2) or leaves_out or is_named):
            fits.append((len(wanted & have) / len(wanted), step))
    days = [each.exact for each in days_in(sentence, matter.locale) if each.exact and each.exact <= day]
    return [(max(fits, key=lambda each: each[0])[1], days[0] if days else day)] if fits else []


_PASSING = topic_words(
    "good news today yesterday morning afternoon night last week finally unanimously formally pleased say confirm "
    "monday tuesday wednesday thursday friday go ahead proceed meeting met terms deal everything "
    "give given gave granted "
    "january february march april june july august september october november december st nd rd th"
)


def earlier_version(new: Constraint, matter: Matter, *, side_assumed: bool = False) -> Constraint | None:
    """The constraint that this one repeats or would take the place of."""
    alike = [each for each in matter.constraints if each.kind == new.kind and not each.lifted]
    if isinstance(new, Amount):
        return _earlier_limit(new, [each for each in alike if isinstance(each, Amount)], matter, side_assumed)
    scored = [(_closeness(new, each, matter), each) for each in alike]
    score, closest = max(scored, key=lambda each: each[0], default=(0, None))
    return closest if score >= 0.6 else None


def _earlier_limit(new: Amount, limits: list[Amount], matter: Matter, side_assumed: bool) -> Amount | None:
    limits = [each for each in limits if (each.currency, each.unit) == (new.currency, new.unit)]
    same_way = [e for e in limits if None not in (new.min, e.min) or None not in (new.max, e.max)]
    if named := [each for each in limits if likeness(new.about, each.about, matter) >= 0.6]:
        return max(named, key=lambda each: (likeness(new.about, each.about, matter), each in same_way))
    # "You can go up to $400k" names nothing, and so means the one ceiling that the matter has.
    is_bare = new.about in {"settlement sum", "total settlement sum", "price", "total price"}
    meant = same_way or (limits if side_assumed else [])
    return meant[0] if is_bare and len(meant) == 1 else None


def _closeness(new: Constraint, old: Constraint, matter: Matter) -> float:
    match new, old:
        case Fact(), Fact():
            is_day = [bool(days_in(each.value, matter.locale)) for each in (new, old)]
            return likeness(new.about, old.about, matter) if is_day[0] == is_day[1] else 0
        case Timing(), Timing():
            same_side = (new.not_before and old.not_before) or (new.not_after and old.not_after)
            return bool(set(new.acts) & set(old.acts) and same_side)
    mine, theirs = new.as_fields(), old.as_fields()
    for name in ("never", "secret", "step"):
        if name in mine and name in theirs:
            return likeness(mine[name], theirs[name], matter) - 0.2
    repeats = all(set(mine.get(name, ())) <= set(theirs.get(name, ())) for name in (*_OWN_FIELDS, "acts"))
    return repeats and "secret" not in mine and (not old.to or set(new.to or "-") <= set(old.to))


def changed_fields(new: Constraint, old: Constraint, matter: Matter, *, side_assumed: bool) -> dict[str, Any]:
    """What a new version of `old` would change. Empty if the letter only repeats it."""
    mine, theirs = new.as_fields(), old.as_fields()
    if isinstance(new, Fact) and isinstance(old, Fact):
        return {"value": new.value} if contradicts(new.value, old.value, old.about, matter) else {}
    given: dict[str, Any] = {name: mine[name] for name in ("min", "max", "not_before", "not_after") if name in mine}
    sides = [name for name in ("min", "max") if name in theirs]
    if side_assumed and len(sides) == len(given) == 1:
        given = dict.fromkeys(sides, *given.values())
    has_lapsed = old.until and old.until < new.recorded
    if not given or (all(theirs.get(name) == value for name, value in given.items()) and not has_lapsed):
        return {}
    for low, high in (("min", "max"), ("not_before", "not_after")):
        after = theirs | given
        if low in after and high in after and after[low] > after[high]:
            given[high if low in given else low] = None
    return given | ({"until": new.until} if new.until or has_lapsed else {})
