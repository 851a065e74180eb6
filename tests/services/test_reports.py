import csv
import io
import json
from datetime import date

import pytest

from guard.errors import GuardError
from guard.services.access import OPERATOR
from guard.services.audit.exports import as_cell
from guard.services.audit.log import Filter
from guard.services.audit.report_figures import percent
from tests.store.office import at, draft, matter, secret


def warn(firm, staff, text, outcome=None, **fields):
    check = firm.checks.check(staff.tom, draft(text, **fields), door="outlook")
    if outcome:
        firm.outcomes.record(staff.tom, check.id, outcome)
    return check


@pytest.fixture
def pilot(firm, staff, clock):
    """An old instruction that is heeded, a new one that is not, and another partner's quiet matter."""
    firm.matters.save(
        OPERATOR, matter(constraints=[secret(recorded="2025-06-01"), secret("bid", "Osprey", recorded="2026-03-03")])
    )
    firm.matters.save(OPERATOR, matter("OST-203", "Ostrander Ltd", "Quillon Ltd", supervisor=at("priya")))
    for outcome in ("changed_and_sent", "changed_and_sent", "not_sent", None):
        warn(firm, staff, "Calloway.", outcome)
    clock.move(days=1)
    for _ in range(3):
        last = warn(firm, staff, "Osprey.", "sent_anyway")
    firm.replies.mark_wrong(staff.tom, last.id)
    for subject in ("HAR-014", "OST-203", "Lunch"):
        warn(firm, staff, "Hello.", subject=subject)


def test_the_report_counts_and_reads(firm, staff, pilot):
    report = firm.reports.pilot(OPERATOR)
    assert (report.since, report.until, len(report.by_day)) == (date(2026, 2, 20), date(2026, 3, 5), 14)
    assert [row.counts.sends for row in report.by_day[-3:]] == [0, 4, 6]
    assert [(row.label, row.counts.sends, row.counts.warnings) for row in report.by_matter] == [
        ("HAR-014", 8, 7),
        ("OST-203", 1, 0),
    ]
    assert [(row.label, row.counts.heeded, row.counts.ignored) for row in report.by_constraint] == [
        ("refinancing", 3, 0),
        ("bid", 0, 3),
    ]
    assert [row.counts.warnings for row in report.by_age] == [3, 0, 0, 4]
    assert report.reading == (
        "The guard checked 10 sends and was silent on 30%. It gave 7 warnings.",
        "Where it changed outcomes: 2 drafts were changed before sending and 1 draft was not sent at all, "
        "after warnings from refinancing in HAR-014.",
        "Where it was theatre: most warnings on bid in HAR-014 were marked wrong or sent anyway.",
        "The outcome of 1 warning is not known.",
        "Where the outcome is known, 100% of warnings were heeded when the instruction was at least 30 days old, "
        "and 0% when it was newer.",
    )
    assert [firm.reports.pilot(who).total.sends for who in (staff.anna, staff.priya, staff.tom, staff.ines)] == [
        8,
        1,
        0,
        10,
    ]
    assert firm.reports.pilot(OPERATOR, until=date(2026, 3, 4)).total.warnings == 4
    assert firm.reports.pilot(OPERATOR, limit=1).cut
    with pytest.raises(GuardError, match="Swap"):
        firm.reports.pilot(OPERATOR, since=date(2027, 1, 1))


def test_an_ignored_constraint_is_put_to_the_supervisor_and_keeps_warning_until_they_act(firm, staff, pilot):
    [found] = firm.reports.struggling(staff.anna)
    assert found.constraint == "bid"
    assert (
        found.advice == "Of its 3 warnings, 1 was marked wrong and 3 were sent anyway. Reword it, or set it to shadow."
    )
    assert warn(firm, staff, "Osprey.").verdict.verdict == "warn"
    past = firm.audit.past_warnings(staff.anna, "HAR-014", "bid")
    assert [(each.conflict.passage, each.marked_wrong) for each in past[:2]] == [("Osprey.", False), ("Osprey.", True)]
    firm.constraints.save(staff.anna, "HAR-014", secret("bid", "Project Osprey"))
    assert firm.reports.struggling(staff.anna) == ()


def test_the_log_filters_and_pages(firm, staff, pilot):
    def found(who=staff.anna, **only):
        return len(firm.audit.list(who, Filter(kind="check", **only)))

    assert [found(), found(staff.priya), found(staff.tom), found(staff.marcus)] == [8, 1, 10, 0]
    assert [found(interventions=True), found(outcome="not_sent"), found(person=at("anna"))] == [7, 1, 0]
    assert [found(since=date(2026, 3, 5)), found(until=date(2026, 3, 4)), found(until=date.max)] == [4, 4, 8]
    first = firm.audit.list(staff.anna, limit=5)
    rest = firm.audit.list(staff.anna, before=first[-1].seq)
    assert first + rest == firm.audit.list(staff.anna, before=10**30) == tuple(firm.audit.entries(staff.anna))[::-1]


def test_exports_keep_text_as_text(firm, staff):
    passage = '=HYPERLINK("x"), Calloway £'
    warn(firm, staff, passage)
    text = "".join(firm.audit.export(staff.anna, Filter(verdict="warn")))
    assert text.startswith("\ufeffseq,")
    assert [row["passage"] for row in csv.DictReader(io.StringIO(text))] == [f"'{passage}"]
    assert json.loads("".join(firm.audit.export(staff.anna, form="json")))[-1]["passage"] == passage
    assert json.loads("".join(firm.audit.export(staff.marcus, form="json"))) == []


def test_no_cell_starts_a_formula():
    cells = ["+1", "-1", " @a", "a;=b", "a\n=b", "a - b", 3, None]
    assert list(map(as_cell, cells)) == ["'+1", "'-1", "' @a", "a;'=b", "a\n'=b", "a - b", "3", ""]


def test_a_share_is_never_rounded_to_all_or_none():
    assert [percent(part, 100_000) for part in (0, 1, 50_000, 99_999, 100_000)] == [
        "0%",
        "0.1%",
        "50%",
        "99.9%",
        "100%",
    ]
