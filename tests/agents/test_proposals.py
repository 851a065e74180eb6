from datetime import UTC, datetime, timedelta

import pytest
from sqlmodel import select

from guard.errors import GuardError
from guard.services.access import OPERATOR, NotAllowedError, NotFoundError
from guard.services.matters import proposal_queue
from guard.services.matters.proposals import State
from guard.store.proposals import ProposalRow
from tests.agents.harlow import ANNA, BOARD, COUNSEL, FLOOR, MARCUS, SECRET, TOM, constraint, outgoing, person, received

LEAK = "Project Kestrel closes in May."
NEW_FLOOR = "We will now settle for no less than £200,000."


def queued(firm, body=SECRET, **more):
    [one] = firm.proposals.suggest(person(firm, TOM), received(body, **more)).proposals
    return one


def verdict(firm, body):
    return firm.checks.check(person(firm, TOM), outgoing(body), door="api").verdict


def test_a_proposal_warns_only_once_the_supervisor_confirms_it(firm):
    one, anna = queued(firm), person(firm, ANNA)
    assert (one.matter_id, one.action, one.passage, one.proposed_by.name) == ("HAR-014", "new", SECRET, "Tom")
    assert firm.proposals.list(anna) == (one,)
    assert verdict(firm, LEAK).verdict == "silent"

    saved = firm.proposals.confirm(anna, one.id)

    assert verdict(firm, LEAK).constraint == saved.key
    assert firm.proposals.count(anna) == 0
    with pytest.raises(GuardError, match="already been confirmed"):
        firm.proposals.dismiss(anna, one.id)


def test_only_the_supervisor_in_person_decides(firm):
    one, queue = queued(firm), firm.proposals
    refused = [
        (person(firm, TOM), NotAllowedError),
        (person(firm, MARCUS), NotFoundError),
        (person(firm, ANNA).as_agent(), NotAllowedError),
        (firm.people.on_behalf(OPERATOR, ANNA), NotAllowedError),
    ]
    for actor, error in refused:
        for act in (queue.get, queue.confirm, queue.dismiss, queue.recover):
            with pytest.raises(error):
                act(actor, one.id)
        assert queue.list(actor) == ()
    assert queue.get(OPERATOR, one.id).state == State.WAITING


def test_one_message_is_queued_once_and_stays_dismissed(firm):
    one, queue = queued(firm), firm.proposals
    firm.clock.now = lambda: datetime.now(UTC) + timedelta(days=2)
    assert queued(firm).id == one.id
    queue.dismiss(person(firm, ANNA), one.id)
    again = queue.suggest(person(firm, TOM), received())
    assert (again.added, again.proposals[0].state) == (0, State.DISMISSED)
    assert queued(firm, subject="I meant it").state == State.WAITING


def test_the_other_side_proposes_nothing(firm):
    found = firm.proposals.suggest(person(firm, TOM), received(sender=COUNSEL), "HAR-014")
    assert found.proposals == ()
    assert found.sentence == "This is from neither the client in HAR-014 nor the firm, so it proposes nothing."


def test_someone_outside_the_team_cannot_hand_in_or_learn_of_the_matter(firm):
    with pytest.raises(GuardError, match="no sign of your matters"):
        firm.proposals.suggest(person(firm, MARCUS), received())
    with pytest.raises(NotFoundError):
        firm.proposals.suggest(person(firm, MARCUS), received(), "HAR-014")


def test_a_new_proposal_never_overwrites_a_constraint_that_took_its_key(firm):
    one, anna = queued(firm), person(firm, ANNA)
    firm.constraints.save(anna, "HAR-014", constraint(FLOOR, key=one.constraint.key))
    assert firm.proposals.confirm(anna, one.id).key == f"{one.constraint.key}-2"
    assert firm.matters.get(anna, "HAR-014").constraint(one.constraint.key).kind == "amount"


def test_the_supervisor_can_correct_it_first(firm):
    one = queued(firm)
    firm.proposals.confirm(person(firm, ANNA), one.id, constraint(one.constraint.as_fields(), level="stop"))
    assert verdict(firm, LEAK).level == "stop"


def test_new_authority_supersedes_the_old(firm):
    anna = person(firm, ANNA)
    firm.constraints.save(anna, "HAR-014", constraint(FLOOR))
    one = queued(firm, NEW_FLOOR)
    assert (one.action, one.replaces.min) == ("supersede", 250_000)
    saved = firm.proposals.confirm(anna, one.id)
    assert (saved.key, saved.version, saved.min) == ("floor", 2, 200_000)


def test_an_old_email_does_not_overwrite_a_later_instruction_unseen(firm):
    anna, queue = person(firm, ANNA), firm.proposals
    firm.constraints.save(anna, "HAR-014", constraint(FLOOR))
    one = queued(firm, NEW_FLOOR)
    firm.constraints.save(anna, "HAR-014", constraint(FLOOR, min=300_000))
    with pytest.raises(GuardError, match="floor has changed since"):
        queue.confirm(anna, one.id)
    shown = queue.get(anna, one.id)
    assert (shown.outdated, shown.replaces.min) == (True, 300_000)
    assert queue.confirm(anna, one.id, replacing=shown.replaces.version).min == 200_000


def test_a_finished_step_keeps_what_else_has_changed(firm):
    anna = person(firm, ANNA)
    firm.constraints.save(anna, "HAR-014", constraint(BOARD))
    one = queued(firm, "The board has approved.")
    assert one.action == "done"
    firm.constraints.set_level(anna, "HAR-014", "board", "stop")
    saved = firm.proposals.confirm(anna, one.id, replacing=2)
    assert (saved.key, saved.done, saved.level) == ("board", firm.clock.today(), "stop")


def test_a_changed_limit_keeps_what_else_has_changed_and_is_not_left_lifted(firm):
    anna = person(firm, ANNA)
    firm.constraints.save(anna, "HAR-014", constraint(FLOOR))
    one = queued(firm, NEW_FLOOR)
    firm.constraints.save(anna, "HAR-014", constraint(FLOOR, level="stop", max=900_000, lifted="2026-02-04"))
    with pytest.raises(GuardError, match="has changed since"):
        firm.proposals.confirm(anna, one.id, replacing=1)
    saved = firm.proposals.confirm(anna, one.id, replacing=2)
    assert (saved.min, saved.max, saved.level, saved.lifted, saved.says) == (200_000, 900_000, "stop", None, NEW_FLOOR)


def test_a_lift_keeps_the_instruction_and_its_source(firm):
    before = firm.constraints.save(OPERATOR, "HAR-014", constraint(FLOOR))
    one = queued(firm, "You can forget the floor.")
    assert (one.action, one.replaces) == ("lift", before)
    saved = firm.proposals.confirm(OPERATOR, one.id)
    assert saved.as_fields() == before.as_fields() | {"lifted": str(firm.clock.today())}
    assert firm.constraints.history(OPERATOR, "HAR-014", "floor")[-1].change == "lifted"


def test_the_earlier_of_two_changes_says_that_a_later_one_waits(firm):
    firm.constraints.save(OPERATOR, "HAR-014", constraint(FLOOR))
    queued(firm, NEW_FLOOR), queued(firm, "You can forget the floor.")
    assert [each.has_later for each in firm.proposals.list(OPERATOR)] == [True, False]


def test_one_that_lacks_an_address_waits_and_cannot_be_confirmed_as_it_is(firm):
    one = queued(firm, "Please copy Dev Anand on everything.")
    assert one.unfinished["kind"] == "copy" and "Dev Anand" in one.questions[0].text
    with pytest.raises(GuardError, match="is not complete"):
        firm.proposals.confirm(OPERATOR, one.id)
    whole = constraint(dict(one.unfinished), required=["dev@harlow.example"])
    assert firm.proposals.confirm(OPERATOR, one.id, whole).required == ("dev@harlow.example",)


def test_a_dismissed_proposal_is_recovered_once(firm):
    one, queue, anna = queued(firm), firm.proposals, person(firm, ANNA)
    queue.dismiss(anna, one.id)
    assert [each.id for each in queue.list(anna, state=State.DISMISSED)] == [one.id]
    for _ in range(2):
        queue.recover(anna, one.id)
    assert queue.list(anna) == (one,)
    assert sum(each.kind == "proposal_recovered" for each in firm.audit.entries(OPERATOR)) == 1
    queue.confirm(anna, one.id)
    with pytest.raises(GuardError, match="has been confirmed"):
        queue.recover(anna, one.id)


def test_recovering_does_not_double_one_that_has_come_again(firm):
    firm.proposals.dismiss(OPERATOR, (one := queued(firm)).id)
    again = queued(firm, subject="I meant it")
    firm.proposals.recover(OPERATOR, one.id)
    assert firm.proposals.list(OPERATOR) == (again,)


def test_an_agent_passing_on_new_authority_proposes_superseding_and_changes_nothing(firm):
    firm.constraints.save(OPERATOR, "HAR-014", constraint(FLOOR))
    one = firm.proposals.propose(person(firm, ANNA).as_agent(), "HAR-014", NEW_FLOOR, "client call")
    assert (one.action, one.constraint.min, one.constraint.source) == ("supersede", 200_000, "client call")
    assert firm.matters.get(OPERATOR, "HAR-014").constraint("floor").min == 250_000


def test_an_agent_cannot_bury_the_queue(firm, monkeypatch):
    monkeypatch.setattr(proposal_queue, "MOST_FROM_AN_AGENT", 1)
    agent = person(firm, TOM).as_agent()
    assert firm.proposals.propose(agent, "HAR-014", SECRET, "client call").by_agent
    with pytest.raises(GuardError, match="are waiting"):
        firm.proposals.propose(agent, "HAR-014", "Never write to the court.", "client call")


def test_its_words_go_with_the_matter_and_never_enter_the_log(firm):
    firm.proposals.dismiss(OPERATOR, queued(firm).id)
    queued(firm, subject="Again")
    logged = [each for each in firm.audit.entries(OPERATOR) if each.kind.startswith("propos")]
    assert sorted(each.kind for each in logged) == ["proposal_dismissed", "proposed", "proposed"]
    assert "Kestrel" not in repr(logged)
    firm.matters.close(OPERATOR, "HAR-014")
    assert firm.proposals.count(person(firm, ANNA)) == 0
    firm.matters.erase(OPERATOR, "HAR-014")
    with firm.store.reading() as session:
        assert session.exec(select(ProposalRow)).all() == []
    assert not any(b"Kestrel" in file.read_bytes() for file in firm.settings.home.iterdir() if file.is_file())
    assert firm.audit.verify(OPERATOR).ok
