"""A replay has only a warning's passage, subject and recipients. None is "Cannot tell"."""

import pytest

from guard.services.access import OPERATOR
from tests.fakes import fake_reader
from tests.store.office import at, constraint, draft, matter

LEGEND = {"kind": "wording", "requires": ["subject to contract", "STC"]}
SORRY = {"kind": "wording", "forbids": ["sorry"]}
COPY = {"kind": "copy", "required": [at("anna")]}
SECRET = {"kind": "disclosure", "terms": ["sorry"]}


@pytest.mark.parametrize(
    ("then", "change", "fires"),
    [
        (LEGEND, {}, True),
        (LEGEND, {"requires": ["Subject to Contract"]}, True),
        (LEGEND, {"requires": ["without prejudice"]}, None),
        (LEGEND, {"requires": ["subject to contract", "without prejudice"]}, None),
        (LEGEND, {"requires": ["next steps"]}, False),
        (LEGEND, {"requires": [], "forbids": ["prejudice"]}, None),
        (LEGEND, {"to": ["court"]}, False),
        (SORRY, {}, True),
        (SORRY, {"forbids": ["apologise"]}, False),
        (SORRY, {"requires": ["without prejudice"]}, True),
        (SORRY, {"forbids": [], "requires": ["without prejudice"]}, None),
        (SORRY | {"requires": ["without prejudice"]}, {"forbids": ["apologise"]}, None),
        (SORRY, {"unless_marked": ["without prejudice"]}, None),
        (SORRY, {"unless_marked": ["next steps"]}, False),
        (SORRY, {"acts": ["settlement"]}, None),
        (COPY, {"required": [at("priya")]}, True),
        (COPY, {"required": [at("tom")]}, False),
        (SECRET, SORRY, None),
    ],
)
def test_a_replay_answers_only_where_the_rest_of_the_draft_could_not_change_it(firm, staff, then, change, fires):
    firm.reader = fake_reader(lambda _: False)
    firm.matters.save(OPERATOR, matter(constraints=[constraint("rule", **then)]))
    mail = draft("Without prejudice", "We are sorry about that.", sender=at("tom"))
    assert firm.checks.check(staff.tom, mail, door="outlook").verdict.constraint == "rule"
    reworded = constraint("rule", **(change if "kind" in change else then | change))
    assert set(reworded.acts) <= set(firm.acts)
    assert [each.fires for each in firm.rewording.replay(staff.anna, "HAR-014", reworded)] == [fires]
