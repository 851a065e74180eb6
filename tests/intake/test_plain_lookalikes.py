"""Sentences with words that belong to one kind and the meaning of another."""

from typing import Any

import pytest

from guard.intake.plain import understand
from tests.intake.examples import HARLOW, TODAY

PAT = "pat@harlowfreight.example"


@pytest.mark.parametrize(
    ("says", "fields"),
    [
        ("Never agree a markup above 9%.", {"kind": "amount", "max": 9}),
        ("Quote 24KB1187 in every letter to the court.", {"kind": "wording", "requires": ["24KB1187"]}),
        ('I do not want to see "goodwill" in our letters.', {"kind": "wording", "forbids": ["goodwill"]}),
        ("Our source, Ida Marsh, remains anonymous until we serve notice on 4 June 2026.", {"kind": "disclosure"}),
        ("It is no one's business that the depot is for sale.", {"secret": "The depot is for sale."}),
        ("The depot is for sale; if this gets out, the drivers will leave.", {"secret": "The depot is for sale."}),
        (
            "The other side is unaware that the depot is for sale, and must not learn it.",
            {"secret": "The depot is for sale.", "to": ["opponent", "opposing_counsel"]},
        ),
        ("It would be fatal to our defence to admit that the load was wet.", {"kind": "position", "to": None}),
        ("Never allow that the load was wet.", {"never": "The load was wet."}),
        ("For now don't say that the load was wet.", {"never": "The load was wet."}),
        ("The load was not wet, and nothing we write should say differently.", {"never": "The load was wet."}),
        ('No promising to drop the claim unless it is marked "Mediation".', {"kind": "position"}),
        (f"{PAT} goes on all letters to the court.", {"required": [PAT], "to": ["court"]}),
        (f"Just keep track of letters that leave {PAT} out.", {"required": [PAT], "level": "shadow"}),
        ("They would rather close than sell the depot, so do not offer to.", {"kind": "position", "acts": None}),
        ('Never use "sorry" in letters to the defence lawyers.', {"forbids": ["sorry"], "acts": None}),
        ("For now (through 4 June 2026) don't say that the load was wet.", {"until": "2026-06-04"}),
        ("Do not email their people directly.", {"barred": ["opponent"]}),
    ],
)
def test_read_by_meaning(says: str, fields: dict[str, Any]) -> None:
    understood = understand(says, HARLOW, today=TODAY)
    assert understood.placed
    assert {name: understood.fields.get(name) for name in fields} == fields
