"""One matter and a short way to write drafts for it."""

from datetime import date

from guard.domain.draft import Document, Draft, Layer, Passage
from guard.domain.matter import Matter
from guard.kinds import build_constraint

DAY = date(2026, 5, 4)
TOM, ANNA = "tom@reyeslaw.example", "anna@reyeslaw.example"
STONE, CLIENT, OPPONENT = "p.stone@stonewebb.example", "jo@harlow.example", "ceo@brightwater.example"
EXPERT, COURT = "ida@loadlab.example", "filing@court.example"


def matter(*constraints):
    common = {"says": "An instruction.", "source": "client call", "recorded": "2026-02-03"}
    return Matter(
        id="HAR-014",
        title="Harlow v Brightwater",
        locale="en-GB",
        supervisor=ANNA,
        firm_domains=["reyeslaw.example"],
        parties=[
            {"name": "Harlow Freight Ltd", "role": "client", "addresses": ["harlow.example"]},
            {"name": "Brightwater Logistics plc", "role": "opponent", "addresses": ["brightwater.example"]},
            {
                "name": "Stone & Webb LLP",
                "role": "opposing_counsel",
                "addresses": ["stonewebb.example", "law@brightwater.example"],
            },
            {"name": "Ida Brandt", "role": "expert", "addresses": [EXPERT]},
            {"name": "High Court", "role": "court", "addresses": ["court.example"]},
        ],
        constraints=[
            build_constraint({"key": each.get("kind", "plain")} | common | each, locale="en-GB") for each in constraints
        ],
    )


def document(name, text, *more, **fields):
    lines = [Passage(line, f"{name}, paragraph {n}") for n, line in enumerate(text.splitlines(), 1)]
    return Document(name, name, (*lines, *more), **fields)


def draft(text="", to=(STONE,), subject="Harlow", quoted="", quoted_from=STONE, **fields):
    body = [Passage(line, f"the message, paragraph {n}") for n, line in enumerate(text.splitlines(), 1)]
    body += [Passage(line, "the quoted history", Layer.QUOTED, quoted_from, 1) for line in quoted.splitlines()]
    return Draft(fields.pop("sender", TOM), tuple(to), subject=subject, body=tuple(body), **fields)
