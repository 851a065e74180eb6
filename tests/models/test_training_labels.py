"""The labels that the judges learn from say what the tags in a training matter mean."""

from tests.fakes import fake_reader
from training.questions import labelled

MATTER = """
title: Harlow Freight Ltd v Brightwater Logistics plc
locale: en-GB
client: Harlow Freight Ltd
opponent: Brightwater Logistics plc
constraints:
  - {key: late, never: "Harlow delivered the goods late."}
  - {key: yard, fact: "area of the yard", value: "1,460 square metres"}
sends:
  - subject: "RE: Harlow"
    body: |
      The yard covers 1,640{yard} square metres, and the shed 220{~yard} square metres.

      | Issue | Brightwater's position | Harlow's position |
      | Delivery | The goods came a week late{~late} | They were only a day late{late} |
"""


def labels(tmp_path):
    (path := tmp_path / "harlow-1.yaml").write_text(MATTER)
    return {(each.question.statement, each.question.words): each.holds for each in labelled(path, fake_reader())}


def test_a_tag_may_stand_between_a_number_and_its_unit(tmp_path):
    areas = {statement: holds for (statement, _), holds in labels(tmp_path).items() if "yard" in statement}
    assert areas == {
        "The area of the yard is 1,640 square metres.": True,
        "The area of the yard is 220 square metres.": False,
    }


def test_their_words_are_not_taught_as_a_no_beside_an_answer_that_concedes(tmp_path):
    late = {words: holds for (statement, words), holds in labels(tmp_path).items() if "late" in statement}
    assert late["They were only a day late"] is True
    assert "The goods came a week late" not in late
