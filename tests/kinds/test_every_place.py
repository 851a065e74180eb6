"""The list of conflicts: which places are in it, and in what order."""

from dataclasses import replace

import pytest

from guard.deciding import decide
from guard.deciding.listing import in_draft_order
from guard.domain.draft import Trace, TraceKind
from guard.domain.values import Level
from guard.domain.verdict import ListedConflict
from guard.reading import read_attachment
from tests.deciding.harlow import ANNA, CLIENT, DAY, EXPERT, OPPONENT, STONE, document, draft, matter
from tests.fakes import fake_reader
from tests.reading.build import deleted, inserted, pdf, run, word, write

HERON = {"kind": "disclosure", "terms": ["Heron"]}
FORBIDDEN = {"kind": "wording", "forbids": ["guarantee", "best endeavours"]}
CLEAN = {"kind": "hygiene", "forbid": ["comments", "tracked_changes"]}


def decided(message, *constraints):
    return decide(message, matter(*constraints), DAY, fake_reader())


def places(message, *constraints):
    return [(each.where, each.passage) for each in decided(message, *constraints).verdict.conflicts]


def test_the_list_follows_the_draft_and_the_sentence_names_the_gravest():
    message = draft(
        "We guarantee it.\nHeron closes soon.",
        subject="Heron",
        cc=(OPPONENT,),
        quoted="First, Heron.\nHeron again.",
        quoted_from=CLIENT,
        attachments=(document("Heron.docx", "Hello.\nWe guarantee that too."), document("B.docx", "Heron.")),
    )
    barred, copy = {"kind": "recipient", "barred": ["opponent"]}, {"kind": "copy", "required": [ANNA]}
    verdict = decided(message, HERON | {"level": "stop"}, FORBIDDEN, barred, copy).verdict
    assert (verdict.constraint, verdict.level) == ("disclosure", "stop")
    assert [(each.constraint, each.level, each.where, each.passage) for each in verdict.conflicts] == [
        ("copy", "warn", "the recipients", f"{STONE}, {OPPONENT}"),
        ("recipient", "warn", "Cc", OPPONENT),
        ("disclosure", "stop", "the subject", "Heron"),
        ("wording", "warn", "the message, paragraph 1", "We guarantee it."),
        ("disclosure", "stop", "the message, paragraph 2", "Heron closes soon."),
        ("disclosure", "stop", "the quoted history", "First, Heron."),
        ("disclosure", "stop", "the quoted history", "Heron again."),
        ("disclosure", "stop", "the name of Heron.docx", "Heron.docx"),
        ("wording", "warn", "Heron.docx, paragraph 2", "We guarantee that too."),
        ("disclosure", "stop", "B.docx, paragraph 1", "Heron."),
    ]


@pytest.mark.parametrize(
    ("text", "passages"),
    [
        ("Late. | Fine. | Damaged. | Lost.", ["Late.", "Late. | Damaged.", "Late. | Lost."]),
        ("It was late. It was lost for a very long time.", ["It was late.", "It was lost for a…"]),
        (
            "No. Admit that the goods were delivered late by you.",
            ["No.", "Admit that the goods were delivered late by you. Admitted."],
        ),
    ],
)
def test_within_a_paragraph_a_cell_or_an_altered_passage_keeps_its_place(text, passages):
    listed = [ListedConflict("c", Level.WARN, "", each, "the message, paragraph 1") for each in passages]
    assert in_draft_order(draft(text), listed[::-1]) == tuple(listed)


def test_shadow_findings_are_never_listed():
    message = draft("We guarantee it.\nHeron closes soon.")
    assert places(message, HERON | {"level": "shadow"}) == []
    assert places(message, HERON | {"level": "shadow"}, FORBIDDEN) == [("the message, paragraph 1", "We guarantee it.")]


def test_each_sentence_with_a_forbidden_phrase():
    message = draft("We use best endeavours, and guarantee it. Tuesday suits. Café owners GUARANTEE it too.")
    both, again = decided(message, FORBIDDEN).verdict.conflicts
    assert (both.passage, again.passage) == (
        "We use best endeavours, and guarantee it.",
        "Café owners GUARANTEE it too.",
    )
    assert both.sentence.startswith("This says “best endeavours” and “guarantee”, which is wording")
    assert again.sentence.startswith("This says “GUARANTEE”, which is wording")


def test_each_tracked_change_of_a_word_file():
    blocks = run("The price is ") + deleted("ten pounds"), run("No change."), run("Pay ") + inserted("promptly")
    deed = read_attachment("Deed.docx", word(*(f"<w:p>{each}</w:p>" for each in blocks)))
    assert places(draft(attachments=(deed,)), CLEAN) == [
        ("Deed.docx, paragraph 1", "ten pounds"),
        ("Deed.docx, paragraph 3", "promptly"),
    ]


def test_each_comment_and_the_gravest_mark_speaks_whichever_file_has_it():
    first = document("A.docx", "Deed", traces=(Trace(TraceKind.TRACKED_CHANGES, "A.docx, formatting"),))
    comments = [Trace(TraceKind.COMMENTS, f"B.docx, comment {n}", "Too low?") for n in (1, 2)]
    message = draft(attachments=(first, document("B.docx", "Deed", traces=tuple(comments))))
    verdict = decided(message, CLEAN).verdict
    assert [each.where for each in verdict.conflicts] == [
        "A.docx, formatting",
        "B.docx, comment 1",
        "B.docx, comment 2",
    ]
    assert verdict.where == "B.docx, comment 1"


@pytest.mark.parametrize(("marks", "gaps"), [(200, 0), (5000, 1)])
def test_places_past_the_cap_are_a_gap(marks, gaps):
    traces = tuple(Trace(TraceKind.COMMENTS, f"A.docx, comment {n}", "No.") for n in range(marks))
    decision = decided(draft(attachments=(document("A.docx", "Deed", traces=traces),)), CLEAN)
    assert [each.where for each in decision.verdict.conflicts] == [each.where for each in traces[:200]]
    assert len(decision.gaps) == gaps


def test_each_barred_address_and_everyone_who_is_left_out():
    message = replace(draft(to=(STONE, OPPONENT)), bcc=(EXPERT,))
    barred = {"kind": "recipient", "barred": ["expert", "opponent"]}
    assert places(message, barred) == [("To", OPPONENT), ("Bcc", EXPERT)]
    [left_out] = decided(message, {"kind": "copy", "required": [ANNA, CLIENT]}).verdict.conflicts
    assert f"{ANNA} or {CLIENT}" in left_out.sentence


@pytest.mark.parametrize("unseen", [deleted, lambda text: run(text, "<w:vanish/>")])
@pytest.mark.parametrize(
    ("before", "piece", "after", "expected"),
    [
        ("We are solvent", " thanks to Heron", ".", "thanks to Heron"),
        ("Heron is", " very", " near.", "Heron is near."),
        ("It is He", "ro", "n.", "It is Heron."),
    ],
)
def test_one_mention_beside_a_deleted_or_hidden_piece_is_one_conflict(unseen, before, piece, after, expected):
    file = read_attachment("a.docx", word(f"<w:p>{run(before)}{unseen(piece)}{run(after)}</w:p>"))
    assert places(draft("Attached.", attachments=(file,)), HERON) == [("a.docx, paragraph 1", expected)]


def test_a_footer_is_listed_once_and_each_bates_number_in_it_is_listed():
    def page(number):
        def draw(canvas):
            write(canvas, "Heron is in the text." if number > 2 else "Nothing to report.")
            canvas.drawString(72, 40, f"Project Heron, page {number} of 4")
            canvas.drawString(72, 25, f"ABC00010{number}")

        return draw

    message = draft(attachments=tuple(read_attachment(f"page {n}.pdf", pdf(*map(page, range(1, 5)))) for n in (1, 2)))
    found = places(message, HERON | {"terms": ["Heron", "ABC000103-ABC000250"]})
    assert [each for each in found if each[0].startswith("page 2.pdf") and each[0].endswith("footer")] == [
        ("page 2.pdf, page 1, footer", "Project Heron, page 1 of 4"),
        ("page 2.pdf, page 3, footer", "ABC000103"),
        ("page 2.pdf, page 4, footer", "ABC000104"),
    ]
    assert len(found) == 10
