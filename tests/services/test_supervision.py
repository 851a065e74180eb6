from types import SimpleNamespace

import pytest
from sqlalchemy import update

from guard.errors import GuardError
from guard.services.access import OPERATOR, NotAllowedError, NotFoundError
from guard.store.tables import StatusRow
from tests.store.office import at, constraint, draft, matter

M = "HAR-014"


def notes(firm, actor):
    return [each.text for each in firm.status.list(actor, M)]


def test_only_an_address_that_is_new_to_the_matter_and_nobody_has_is_questioned(firm, staff):
    firm.people.set_active(staff.dev, at("marcus"), False)
    changed = matter(supervisor=at("ana"), team=[at("tom"), at("marcus"), at("zed")])
    assert firm.supervision.questions(staff.anna, [changed]) == (
        f"Nobody has the address {at('ana')} (the supervisor of {M}). Did you mean {at('anna')}?",
        f"{at('marcus')} (the team of {M}) belongs to someone who has left. Name someone else.",
        f"Nobody has the address {at('zed')} (the team of {M}). Check the spelling, or have them enrolled.",
    )
    firm.matters.save(OPERATOR, changed)
    assert firm.supervision.questions(OPERATOR, [changed]) == ()
    assert [each.matter_id for each in firm.supervision.stranded(staff.dev)] == [M]


def test_a_successor_gets_the_matters_and_is_told_of_the_waiting_requests(firm, staff):
    firm.matters.save(OPERATOR, matter("OLD-1", "Old Ltd", "Gone plc"))
    firm.matters.close(OPERATOR, "OLD-1")
    [asked] = firm.approvals.request(staff.tom, firm.checks.check(staff.tom, draft("oncology"), door="outlook").id)
    told = []
    outbox = firm.outbox(SimpleNamespace(enabled=True, send=lambda to, *_: told.append(to)))
    outbox.send_approvals()
    for stranding in (
        lambda: firm.people.set_active(staff.dev, at("anna"), False),
        lambda: firm.people.remove_address(staff.dev, at("anna")),
    ):
        with pytest.raises(GuardError, match=f"{M} without a supervisor"):
            stranding()
    handed = firm.supervision.withdraw(staff.dev, at("anna"), at("priya"))
    outbox.send_approvals()
    assert ([each.matter_id for each in handed], told) == ([M, "OLD-1"], [at("anna"), at("priya")])
    assert firm.approvals.grant(staff.priya, asked.id).state == "granted"
    assert firm.supervision.stranded(staff.dev) == () and not firm.people.get(OPERATOR, at("anna")).active
    assert firm.matters.get(staff.priya, M) == matter(supervisor=at("priya"))


@pytest.mark.parametrize(
    ("successor", "why"),
    [
        ("anna", "own successor"),
        ("dev", "cannot give yourself"),
        ("nobody", "Enrol them first"),
        ("lee", "cannot sign in"),
        ("joan", "has left"),
        ("marcus", "cannot take WAL-1"),
    ],
)
def test_a_successor_who_would_not_do_changes_nothing(firm, staff, successor, why):
    firm.people.enrol(OPERATOR, at("lee"))
    firm.people.set_active(OPERATOR, at("joan"), False)
    firm.matters.save(
        OPERATOR, matter("WAL-1", constraints=[constraint("wall", kind="recipient", barred=at("marcus"))])
    )
    end = firm.audit.checkpoint(OPERATOR)
    with pytest.raises(GuardError, match=why):
        firm.supervision.withdraw(staff.dev, at("anna"), at(successor))
    assert firm.audit.checkpoint(OPERATOR) == end and firm.matters.get(staff.anna, M).supervisor == at("anna")


def test_an_administrator_names_a_supervisor_in_the_log_and_reads_nothing(firm, staff):
    for other in (staff.anna, staff.tom, staff.ines, staff.dev.as_agent()):
        with pytest.raises(NotAllowedError):
            firm.supervision.hand_over(other, M, at("priya"))
    firm.supervision.hand_over(staff.dev, "har-014", at("priya"))
    logged = firm.audit.list(staff.ines)[0]
    assert (logged.who.name, logged.kind, logged.matter_id) == ("Dev", "supervisor_changed", M)
    assert logged.access_change == f"{at('priya')}: made supervisor; {at('anna')}: no longer supervisor"
    for outsider in (staff.dev, staff.anna):
        with pytest.raises(NotFoundError):
            firm.matters.get(outsider, M)


@pytest.mark.parametrize("by", ["administrator", "supervisor"])
def test_private_notes_stay_with_their_author_until_she_hands_them_over(firm, staff, by):
    firm.matters.save(OPERATOR, matter(team=[at("anna")]))
    firm.status.add(staff.anna, M, "From an older store")
    with firm.store.writing() as session:
        session.exec(update(StatusRow).values(person_id=None))
    note = firm.status.add(staff.anna, M, "Sam is unreliable")
    assert len(notes(firm, staff.anna)) == 2 and firm.status.kept(staff.anna) == ()
    if by == "administrator":
        with pytest.raises(GuardError, match="only they can hand over"):
            firm.supervision.hand_over(staff.dev, M, at("priya"), with_notes=True)
        firm.supervision.hand_over(staff.dev, M, at("priya"))
    else:
        firm.matters.save(staff.anna, matter(supervisor=at("priya"), team=[at("anna")]))
    firm.supervision.hand_over(staff.dev, M, at("priya"), with_notes=True)
    assert notes(firm, staff.priya) == [] and len(firm.status.kept(staff.anna)[0].notes) == 2
    with pytest.raises(NotFoundError):
        firm.status.resolve(staff.priya, M, note.id)
    firm.matters.save(staff.priya, matter(supervisor=at("priya")))
    assert [(each.count, each.notes) for each in firm.status.kept(staff.anna)] == [(2, ())]
    firm.status.hand_over(staff.anna, M)
    assert notes(firm, staff.priya) == ["Sam is unreliable", "From an older store"]


@pytest.mark.parametrize("with_notes", [False, True])
def test_a_leavers_notes_go_only_if_asked_for_and_the_guards_own_always(firm, staff, with_notes):
    firm.status.add(staff.anna, M, "Sam is unreliable")
    firm.outcomes.sent(staff.tom, draft("Calloway is lending."))
    firm.supervision.withdraw(staff.dev, at("anna"), at("priya"), with_notes=with_notes)
    assert [each.kind for each in firm.status.list(staff.priya, M)] == ["unwarned", *["handed_over"] * with_notes]
    assert any(each.kind == "notes_handed_over" for each in firm.audit.list(staff.ines)) == with_notes
