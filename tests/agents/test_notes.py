import pytest
from hypothesis import given
from hypothesis import strategies as st

from guard.errors import GuardError
from guard.services.access import OPERATOR, NotFoundError
from guard.store.notes import ranked
from tests.agents.harlow import ANNA, MARCUS, TOM, cli, harlow, person

MATTER = "HAR-014"


def recalled(firm, address=TOM, **how):
    return [each.text for each in firm.notes.recall(person(firm, address).as_agent(), MATTER, **how)]


def remember(firm, text, key=None, address=TOM, matter=MATTER):
    firm.notes.remember(person(firm, address).as_agent(), matter, text, key)


def test_a_key_overwrites_only_that_authors_note_and_no_key_appends(firm):
    remember(firm, "Fight.", "strategy")
    remember(firm, "Settle.", "strategy")
    remember(firm, "Mediate.", "strategy", ANNA)
    remember(firm, "Rang the clerk.")
    remember(firm, "Rang the clerk.")
    assert recalled(firm, key="strategy") == ["Settle.", "Mediate."]
    assert recalled(firm, ANNA) == ["Mediate.", "Settle.", "Rang the clerk.", "Rang the clerk."]
    assert recalled(firm, query="fight") == []


def test_search_ranks_stems_and_stays_in_its_matter(firm):
    firm.matters.save(OPERATOR, harlow().model_copy(update={"id": "OST-203"}))
    firm.matters.open_to_agents(OPERATOR, "OST-203")
    remember(firm, "The expert reports on brakes.", matter="OST-203")
    notes = ["The expert reported on the brakes.", "Booked the expert.", "Müller offered £250,000.", "The van is red."]
    for text in notes:
        remember(firm, text)
    assert recalled(firm, query="What did the experts report?") == notes[:2]
    assert recalled(firm, query="muller") == recalled(firm, query="250000") == [notes[2]]
    assert recalled(firm, query='brakes" NOT (expert* OR text:') == notes[:2]


def test_notes_are_apart_from_constraints_and_the_private_status(firm):
    anna = person(firm, ANNA)
    firm.status.add(anna, MATTER, "I doubt our witness.")
    remember(firm, "Never mention Tuesday.", "status", ANNA)
    assert recalled(firm, ANNA, key="status") == ["Never mention Tuesday."]
    assert recalled(firm, ANNA, query="witness Calloway refinancing") == []
    assert [each.text for each in firm.status.list(anna, MATTER)] == ["I doubt our witness."]
    assert len(firm.matters.get(anna, MATTER).constraints) == len(harlow().constraints)


def test_walls_closing_to_agents_and_erasure(firm):
    remember(firm, "Zanzibar is the code word.")
    with pytest.raises(NotFoundError):
        recalled(firm, MARCUS)
    firm.matters.open_to_agents(OPERATOR, MATTER, False)
    for attempt in (lambda: recalled(firm), lambda: remember(firm, "More.")):
        with pytest.raises(NotFoundError, match="open to agents"):
            attempt()
    firm.matters.close(OPERATOR, MATTER)
    firm.matters.erase(OPERATOR, MATTER)
    assert firm.notes.recall(OPERATOR, MATTER) == ()
    assert not any(b"anzibar" in file.read_bytes() for file in firm.settings.home.iterdir() if file.is_file())


def test_a_refused_note_leaves_the_old_one(firm):
    remember(firm, "Kept.", "Session digest")
    for text, key, why in ((" ", "session-digest", "is empty"), ("x" * 10_001, "session-digest", "Shorten")):
        with pytest.raises(GuardError, match=why):
            remember(firm, text, key)
    with pytest.raises(GuardError, match="use one of: status, strategy"):
        remember(firm, "Lost.", "plan")
    assert recalled(firm) == ["Kept."]


def test_the_operator_can_read_what_agents_kept(firm, monkeypatch):
    monkeypatch.setenv("GUARD_HOME", str(firm.settings.home))
    monkeypatch.setenv("GUARD_STORE", firm.settings.store)
    remember(firm, "Mediate first.", "strategy")
    assert cli("notes", MATTER) == (0, f"strategy, Tom, {firm.clock.today()}\n  Mediate first.\n")
    assert cli("notes", MATTER, "trial") == (0, "No note matches.\n")


@given(st.text())
def test_no_query_is_read_as_search_syntax(query):
    assert ranked([(1, "a note")], query, 5) in ([], [1])
