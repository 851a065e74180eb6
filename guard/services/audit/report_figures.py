"""The pilot report's figures, and what they mean in plain words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from guard.language.wording import listed
from guard.store.large_model import LargeModelCounts

ENOUGH = 3  # warnings, before anything is said against a constraint or an act
OLD = 30  # days, after which an instruction is no longer fresh in anyone's mind


@dataclass(frozen=True, slots=True)
class Counts:
    """A send counts once, under the matter that gave its verdict. Rows by constraint and age have no sends."""

    sends: int = 0
    silent: int = 0
    unchecked: int = 0
    missed_hook: int = 0  # first seen at the gateway or in Sent Items
    warnings: int = 0
    changed: int = 0
    not_sent: int = 0
    sent_anyway: int = 0
    approved: int = 0  # sent unchanged, with the supervisor's approval
    marked_wrong: int = 0
    ignored: int = 0  # sent anyway, marked wrong, or both
    missed_conflicts: int = 0  # found after the mail had left
    shadow: int = 0  # findings that were logged and not shown
    cleared: int = 0  # sent unchanged, after a later check found nothing

    @property
    def silent_share(self) -> float | None:
        return self.silent / self.sends if self.sends else None

    @property
    def heeded(self) -> int:
        return self.changed + self.not_sent

    @property
    def unknown(self) -> int:
        return self.warnings - self.heeded - self.sent_anyway - self.approved - self.cleared

    @property
    def spoke(self) -> int:
        return self.sends - self.silent - self.unchecked

    @property
    def is_theatre(self) -> bool:
        return self.ignored >= ENOUGH and self.ignored >= 2 * self.heeded and 2 * self.ignored > self.warnings


@dataclass(frozen=True, slots=True)
class Row:
    label: str  # a day, a matter's id, an act, a constraint's key ("#3" for an auditor), or an age
    counts: Counts
    matter_id: str | None = None
    title: str | None = None  # the matter's, or what the constraint says; only for someone who may see words


@dataclass(frozen=True, slots=True)
class Struggling:
    """A constraint whose present wording keeps being marked wrong or ignored. Only its supervisor can mute it."""

    matter_id: str
    constraint: str
    says: str | None
    counts: Counts
    version: int

    @property
    def advice(self) -> str:
        counts = self.counts
        fates = {"marked wrong": counts.marked_wrong, "sent anyway": counts.sent_anyway}
        told = " and ".join(
            f"{number} {'was' if number == 1 else 'were'} {fate}" for fate, number in fates.items() if number
        )
        return f"Of its {counts.warnings} warnings, {told}. Reword it, or set it to shadow."


@dataclass(frozen=True, slots=True)
class Report:
    since: date
    until: date
    total: Counts
    by_day: tuple[Row, ...]  # every day of the period
    by_matter: tuple[Row, ...]  # most warnings first, and cut at the limit
    by_act: tuple[Row, ...]
    by_constraint: tuple[Row, ...]  # likewise
    by_age: tuple[Row, ...]  # of the constraint when it spoke
    struggling: tuple[Struggling, ...]
    reading: tuple[str, ...] = ()  # short paragraphs
    large_model: LargeModelCounts | None = None  # None: it was not called on in the period
    cut: bool = False  # there are more matters or constraints than are listed
    standing: bool = (
        False  # the warnings are the firm's or a client's alone, though the sends met other constraints too
    )


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _were(number: int, noun: str) -> str:
    return f"{_count(number, noun)} {'was' if number == 1 else 'were'}"


def percent(part: int, whole: int) -> str:
    """Never rounds "nearly all" up to all, or "a few" down to none."""
    share = 100 * part / whole
    return f"{min(max(share, 0.1), 99.9):.1f}%" if 0 < part < whole and not 1 <= share <= 99 else f"{share:.0f}%"


def _named(rows: Sequence[Row]) -> str:
    names = [f"{row.label} in {row.matter_id}" if row.matter_id else row.label.lower() for row in rows]
    return listed([*names[:3], *([_count(len(names) - 3, "other")] if names[3:] else [])], "and")


def reading(report: Report, fresh: Counts, old: Counts) -> Iterator[str]:
    yield from _of_sends(report, fresh, old)
    if large := report.large_model:
        fell_back = f" For {_count(large.fell_back, 'send')} it gave no answer, and the small models decided alone."
        yield (
            f"The firm's large model took {_count(large.calls, 'call')} and {_count(large.tokens, 'token')}. "
            f"It added {_count(large.added, 'warning')} and removed {large.removed:,}."
        ) + fell_back * bool(large.fell_back)


def _of_sends(report: Report, fresh: Counts, old: Counts) -> Iterator[str]:
    total = report.total
    if not total.sends:
        yield "No send was checked in this period, so there is nothing to judge the guard by."
        return
    who = "These standing instructions" if report.standing else "It"
    spoke = f"{who} gave {_count(total.warnings, 'warning') if total.warnings else 'no warning'}."
    quiet = percent(total.silent, total.sends)
    yield f"The guard checked {_count(total.sends, 'send')} and was silent on {quiet}. {spoke}"
    if total.warnings:
        yield from _outcomes(report)
    if min(fresh.warnings - fresh.unknown, old.warnings - old.unknown) >= ENOUGH:
        shares = [percent(each.heeded, each.warnings - each.unknown) for each in (old, fresh)]
        yield (
            f"Where the outcome is known, {shares[0]} of warnings were heeded when the instruction was at least "
            f"{OLD} days old, and {shares[1]} when it was newer."
        )
    if total.unchecked:
        yield f"{_were(total.unchecked, 'send')} not fully checked. Look in the log for what could not be read."
    if total.missed_hook or total.missed_conflicts:
        missed = f"{_count(total.missed_hook, 'send')} ({percent(total.missed_hook, total.sends)}) met no hook. "
        late = f"{_were(total.missed_conflicts, 'conflict')} found only after the mail had left."
        yield (missed if total.missed_hook else "") + (late if total.missed_conflicts else "None left with a conflict.")
    if total.shadow:
        yield f"Shadow constraints would have added {_count(total.shadow, 'warning')}."


def _outcomes(report: Report) -> Iterator[str]:
    total = report.total
    if total.unknown == total.warnings and not total.marked_wrong:
        yield (
            "What became of the warned drafts is not known, so it is too early to say whether the guard changed "
            "anything. Outcomes come from Sent Items and the gateway."
        )
        return
    if total.heeded:
        paid = sorted((row for row in report.by_constraint if row.counts.heeded), key=lambda row: -row.counts.heeded)
        fates = {"changed before sending": total.changed, "not sent at all": total.not_sent}
        told = " and ".join(f"{_were(number, 'draft')} {fate}" for fate, number in fates.items() if number)
        yield f"Where it changed outcomes: {told}" + (f", after warnings from {_named(paid)}." if paid else ".")
    else:
        yield "No warning is known to have changed what was sent."
    theatre = [row for row in (*report.by_constraint, *report.by_act) if row.counts.is_theatre]
    if theatre:
        yield f"Where it was theatre: most warnings on {_named(theatre)} were marked wrong or sent anyway."
    elif total.ignored:
        yield (
            f"{_were(total.ignored, 'warning')} marked wrong or sent anyway, but no constraint or act was ignored "
            "often enough to call it theatre."
        )
    else:
        yield "No warning was marked wrong or sent anyway, so nothing looks like theatre."
    if total.unknown:
        yield f"The outcome of {_count(total.unknown, 'warning')} is not known."
