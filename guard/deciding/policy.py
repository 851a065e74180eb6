"""The one verdict: a pure function of what was found, what was answered, and the firm's setting for gaps."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from guard.domain.unchecked import WhenUnchecked
from guard.domain.values import Level
from guard.domain.verdict import Finding, ListedConflict, Needs, Objection, Reason, Verdict
from guard.kinds import Kind


def gravity(finding: Finding) -> tuple[bool, int, float]:
    """Sorts a stop before a warning, then what is hardest to undo, then what the guard is surest of."""
    constraint = finding.constraint
    return (
        constraint.level != Level.STOP,
        constraint.gravity if isinstance(constraint, Kind) else 9,
        -finding.confidence,
    )


def needs(level: Level, when_unchecked: WhenUnchecked, *, unchecked: bool, overflow: bool = False) -> Needs:
    """What it takes to get past one conflict, or one gap. `pass` is for doubt, and an overflow is no doubt."""
    if level == Level.STOP:
        return Needs.APPROVAL
    if unchecked and when_unchecked == WhenUnchecked.HOLD:
        return Needs.FULL_CHECK
    return Needs.NOTHING if unchecked and when_unchecked == WhenUnchecked.PASS and not overflow else Needs.SENDER


def verdict_for(
    objections: Sequence[Objection],
    silences: Iterable[Reason | None] = (),
    when_unchecked: WhenUnchecked = WhenUnchecked.TELL,
) -> Verdict:
    """`objections` are gravest first. `silences` say why the other constraints had nothing to say."""
    standing = [each for each in objections if not each.answer]
    if not standing:
        reasons = filter(None, (*silences, *(each.answer for each in objections)))
        return Verdict("silent", reason=max(reasons, key=list(Reason).index, default=Reason.NO_CONSTRAINTS))
    needed = (needs(e.level, when_unchecked, unchecked=e.unchecked, overflow=e.overflow) for e in standing)
    most = max(needed, key=list(Needs).index)
    conflicts = [each for each in standing if not each.unchecked]
    if not conflicts:
        gap = min(standing, key=lambda each: (each.level != Level.STOP, not each.overflow))
        return Verdict("unchecked", sentence=gap.sentence, level=gap.level, needs=most)
    # A gap that holds the draft makes a stop of a mere warning: every client offers Send Anyway for less.
    level, most = (Level.WARN, most) if most == Needs.SENDER else (Level.STOP, Needs.APPROVAL)
    listed = tuple(ListedConflict(e.constraint, e.level, e.sentence, e.passage, e.where) for e in conflicts)
    first = conflicts[0]
    return Verdict(
        "warn", first.constraint, first.sentence, None, level, first.passage, first.where, conflicts=listed, needs=most
    )
