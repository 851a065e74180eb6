from datetime import date

import pytest

from guard.errors import GuardError
from guard.intake.matter_file import load_matter
from guard.services import demo
from guard.services.access import OPERATOR, NotAllowedError
from tests.store.office import at, constraint, draft, matter, secret

M = "HAR-014"


def test_matters_of_every_kind_come_back_as_they_were_saved(firm):
    for file in sorted((demo.DEMO / "matters").glob("*.yaml")):
        given = load_matter(file).model_copy(update={"id": file.stem})
        firm.matters.save(OPERATOR, given)
        assert firm.matters.get(OPERATOR, file.stem.upper()) == given
        end = firm.audit.checkpoint(OPERATOR)
        assert len(firm.matters.save(OPERATOR, given).unchanged) == len(given.constraints)
        assert firm.audit.checkpoint(OPERATOR) == end


def test_saving_again_supersedes_and_never_drops(firm, staff):
    saved = firm.matters.save(staff.anna, matter(constraints=[secret(term="Dunmore"), secret("bid", "Osprey")]))
    assert (saved.added, saved.superseded, saved.kept) == (("bid",), ("refinancing",), ("illness",))
    now = firm.matters.get(staff.tom, M).constraints
    assert [(each.key, each.version) for each in now] == [("refinancing", 2), ("illness", 1), ("bid", 1)]


def test_a_matter_with_one_bad_constraint_is_not_saved_at_all(firm):
    with pytest.raises(GuardError, match="not known"):
        firm.matters.save(OPERATOR, matter("NEW-1", constraints=[secret(), secret("b", acts=["fileing"])]))
    assert [each.id for each in firm.matters.list(OPERATOR)] == [M]


def test_history_says_what_was_in_force_on_any_day(firm, staff, clock):
    clock.move(days=2)
    firm.constraints.save(staff.anna, M, secret(term="Dunmore"))
    clock.move(days=2)
    firm.constraints.set_level(staff.anna, M, "refinancing", "Stop")
    firm.constraints.lift(staff.anna, M, "refinancing", date(2026, 3, 10))

    def on(day):
        held = firm.constraints.in_force_on(staff.tom, M, date(2026, 3, day))
        return [(each.terms[0], each.level) for each in held if each.key == "refinancing"]

    assert [on(day) for day in (3, 5, 6, 9, 10)] == [
        [],
        [("Calloway", "warn")],
        [("Dunmore", "warn")],
        [("Dunmore", "stop")],
        [],
    ]
    history = firm.constraints.history(staff.tom, M, "refinancing")
    assert [each.change for each in history] == ["recorded", "superseded", "level", "lifted"]
    assert history[-1].saved_by.name == "Anna"


def test_only_a_step_can_be_done_and_doing_it_twice_keeps_the_first_day(firm, staff, clock):
    firm.constraints.save(
        staff.anna, M, constraint("board", kind="prerequisite", step="Ask the board", acts=["release"])
    )
    firm.constraints.done(staff.anna, M, "board")
    clock.move(days=1)
    again = firm.constraints.done(staff.anna, M, "board")
    assert (again.done, again.version) == (date(2026, 3, 4), 2)
    with pytest.raises(GuardError, match="no step"):
        firm.constraints.done(staff.anna, M, "illness")
    with pytest.raises(GuardError, match="Did you mean board"):
        firm.constraints.lift(staff.anna, M, "bord")


def test_a_closed_matter_is_not_checked_or_changed_until_reopened(firm, staff):
    firm.checks.check(staff.tom, mail := draft("Calloway.", message_id="<1@x>"), door="api")
    firm.matters.close(staff.anna, M)
    assert firm.checks.check(staff.tom, mail, door="api").verdict.reason == "no_matter"
    with pytest.raises(GuardError, match="is closed"):
        firm.checks.check(staff.tom, mail, door="api", matter_id=M)
    with pytest.raises(GuardError, match="Reopen it"):
        firm.constraints.lift(staff.anna, M, "illness")
    firm.matters.reopen(staff.anna, M)
    assert firm.checks.check(staff.tom, draft("Calloway."), door="api").verdict.verdict == "warn"


def test_a_lawyer_opens_their_own_matters_and_pages_through_them(firm, staff):
    for n in range(3):
        firm.matters.save(staff.priya, matter(f"NEW-{n}", title=f"Sale of 10{n}% of Tidewell", supervisor=at("priya")))
    with pytest.raises(NotAllowedError, match="that you supervise"):
        firm.matters.save(staff.priya, matter("NEW-9"))
    assert [each.id for each in firm.matters.list(staff.tom, after="har-014", limit=2)] == ["NEW-0", "NEW-1"]
    assert [each.id for each in firm.matters.list(staff.priya, search="tidewell 1%")] == ["NEW-1"]
