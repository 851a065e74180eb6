"""Every conflict of a stored check: who may see the list, and a log that holds a long one."""

from guard.domain.draft import Document, Trace, TraceKind, Unread
from guard.domain.verdict import ListedConflict
from guard.services.access import OPERATOR
from guard.services.audit.log import Filter
from tests.store.office import RISK, at, constraint, draft, matter, secret

LEAK, GRAVE, BID = "Calloway is lending.", "The oncology report is in.", "Osprey bids."
BOTH = "HAR-014 and OST-203"
WALL = f"Please speak to {RISK} before you send this."


def listed(firm, actor, mail):
    return firm.checks.check(actor, mail, door="api").verdict.conflicts


def ostrander(firm, *constraints, **fields):
    firm.matters.save(OPERATOR, matter("OST-203", "Ostrander Ltd", "Quillon Ltd", constraints=constraints, **fields))


def test_two_matters_make_one_list_without_shadows_even_for_the_supervisor(firm, staff):
    ostrander(firm, secret("bid", "Osprey"), secret("quiet", "Heron", level="shadow"))
    conflicts = listed(firm, staff.anna, draft(LEAK, "Heron.", BID, GRAVE, subject=BOTH))
    assert [(each.constraint, each.level, each.passage, each.where) for each in conflicts] == [
        ("refinancing", "warn", LEAK, "the message, paragraph 1"),
        ("bid", "warn", BID, "the message, paragraph 3"),
        ("illness", "stop", GRAVE, "the message, paragraph 4"),
    ]


def test_what_was_answered_or_not_read_is_not_listed(firm, staff):
    firm.replies.acknowledge(staff.tom, firm.checks.check(staff.tom, draft(LEAK), door="api").id, "Sam agreed")
    locked = Document("Terms.docx", "0" * 64, unread=(Unread("Terms.docx", "is password-protected"),))
    assert [each.passage for each in listed(firm, staff.tom, draft(LEAK, GRAVE, attachments=(locked,)))] == [GRAVE]
    for sender in (staff.tom, staff.marcus):
        assert listed(firm, sender, draft("Hello.", attachments=(locked,))) == ()


def test_an_outsider_cannot_count_or_place_what_is_behind_a_wall(firm, staff):
    for mail in (draft(GRAVE), draft(LEAK, GRAVE, "Calloway again.")):
        assert listed(firm, staff.marcus, mail) == (ListedConflict(None, "stop", WALL),)


def test_a_wall_beside_the_senders_own_matter_shows_only_if_it_gave_the_sentence(firm, staff):
    ostrander(firm, secret("bid", "Osprey"), team=[at("marcus")])
    assert [each.constraint for each in listed(firm, staff.tom, draft(BID, GRAVE, subject=BOTH))] == ["illness"]
    wall, own = listed(firm, staff.marcus, draft(BID, GRAVE, LEAK, subject=BOTH))
    assert (wall, own.passage) == (ListedConflict(None, "stop", WALL), BID)


def test_an_agent_gets_the_list_only_of_a_matter_that_is_open_to_it(firm, staff):
    assert firm.agent_checks.check(staff.tom, draft(LEAK, GRAVE)).conflicts == ()
    firm.matters.open_to_agents(OPERATOR, "HAR-014")
    assert [each.passage for each in firm.agent_checks.check(staff.tom, draft(LEAK, GRAVE)).conflicts] == [LEAK, GRAVE]


def test_two_hundred_findings_are_logged_and_count_as_one_warning_and_one_note(firm, staff):
    firm.constraints.save(staff.anna, "HAR-014", constraint("clean", kind="hygiene", forbid=["comments"]))
    traces = tuple(Trace(TraceKind.COMMENTS, f"Deed.docx, comment {n}", f"Point {n}. " * 200) for n in range(200))
    deed = (Document("Deed.docx", "0" * 64, traces=traces),)
    check = firm.checks.check(staff.tom, draft("Attached.", attachments=deed), door="outlook", draft_key="1")
    [entry] = firm.audit.list(staff.anna, Filter(check_id=check.id))
    assert [each.where for each in entry.findings] == [each.where for each in traces]
    assert firm.reports.pilot(OPERATOR).total.warnings == 1
    firm.replies.acknowledge(staff.tom, check.id, "They asked for our comments")
    edited = firm.checks.check(staff.tom, draft("Here.", attachments=deed), door="outlook", draft_key="1")
    assert edited.verdict.reason == "acknowledged"
    firm.outcomes.sent(staff.anna, draft("Unchecked.", attachments=deed, message_id="<1@x>"))
    assert [each.kind for each in firm.status.list(staff.anna, "HAR-014")] == ["unwarned"]
    assert firm.audit.verify(OPERATOR).ok
