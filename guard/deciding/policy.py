"""Turn all that was found into the one thing that the sender is told."""

from __future__ import annotations

from collections.abc import Sequence

from guard.deciding.listing import in_draft_order
from guard.domain.draft import Draft
from guard.domain.values import Level
from guard.domain.verdict import Explanation, Finding, Gap, ListedConflict, Reason, Verdict
from guard.kinds import Kind


def gravity(finding: Finding) -> tuple[bool, int, float]:
    """Sorts a stop before a warning, then what is hardest to undo, then what the guard is surest of."""
    constraint = finding.constraint
    return (
        constraint.level != Level.STOP,
        constraint.gravity if isinstance(constraint, Kind) else 9,
        -finding.confidence,
    )


def verdict_for(
    draft: Draft, findings: Sequence[Finding], gaps: Sequence[Gap], explanations: Sequence[Explanation]
) -> Verdict:
    unread = tuple(dict.fromkeys(part.name for part in draft.all_unread))
    held = next((gap for gap in gaps if gap.constraint.level == Level.STOP), None)
    if findings:
        first = findings[0]
        # A stop that could not be applied holds the draft, even where the sentence is about a mere warning.
        key, level = first.constraint.key, Level.STOP if held else first.constraint.level
        listed = [
            ListedConflict(f.constraint.key, f.constraint.level, f.sentence, f.passage, f.where) for f in findings
        ]
        conflicts = in_draft_order(draft, listed)
        return Verdict("warn", key, first.sentence, None, level, first.passage, first.where, unread, None, conflicts)
    if gaps:
        gap = held or gaps[0]
        return Verdict("unchecked", sentence=gap.sentence, level=gap.constraint.level, unread=unread)
    reasons = [each.reason for each in explanations if each.reason]
    return Verdict("silent", reason=max(reasons, key=list(Reason).index, default=Reason.NO_CONSTRAINTS), unread=unread)
