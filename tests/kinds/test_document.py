"""One particular document, known again from its fingerprint."""

import random
import textwrap

import pytest

from guard.errors import GuardError
from guard.intake.matter_file import dump_matter, load_matter, read_matter
from guard.intake.named_documents import fields_of_file
from guard.kinds import FieldError
from tests.deciding.harlow import CLIENT, document, draft, matter
from tests.kinds.checking import attaching, verdict
from tests.reading import build

LETTERHEAD = [
    f"Reyes and Company, floor {n}, Fourteen Cathedral Close, Saint Swithun Street, Winchester" for n in range(6)
]
REVIEW = [
    "The night shift at the Leith depot loaded trailer nineteen without checking the refrigeration log, which had "
    "shown a failing compressor since the previous Sunday. Nobody rang the engineer, because the supervisor believed "
    "that a replacement unit was already on order and did not want a second call-out charged to his budget.",
    "By the time that the driver reached Carlisle the load had warmed to eleven degrees. He was told to carry on and "
    "to say nothing at the gate. The delivery note was altered afterwards, in a different ink, to show a departure "
    "two hours later than the true one, and the original tachograph file has not been found.",
    "We conclude that the loss was avoidable and that the fault lay with our own people. We recommend that the board "
    "replace the depot manager, tell the insurer at once, and set aside four hundred thousand for the claim.",
]
WORDS = " ".join(REVIEW).split()
TITLE = "Leith Depot Review"


@pytest.fixture(scope="module")
def rule():
    return fields_of_file(f"{TITLE}.docx", build.word(*LETTERHEAD, *REVIEW))


def test_it_is_known_renamed_and_as_a_pdf(rule):
    lines = [line for each in REVIEW for line in textwrap.wrap(each, 80)]
    pages = (lambda canvas: build.write(canvas, *lines[:5]), lambda canvas: build.write(canvas, *lines[5:]))
    found = verdict(attaching("Background.zip", build.zipped({"Notes.pdf": build.pdf(*pages)})), rule)
    assert found.sentence.startswith(f"Notes.pdf in Background.zip is a copy or version of “{TITLE}”, which must not")
    assert verdict(attaching("a.docx", build.word(*REVIEW), to=[CLIENT]), rule).verdict == "silent"


@pytest.mark.parametrize("seed", range(20))
def test_it_is_known_with_one_word_in_twelve_changed(rule, seed):
    chance, words = random.Random(seed), list(WORDS)
    for _ in range(len(words) // 12):
        at = chance.randrange(len(words))
        words[at : at + 1] = chance.choice([[], ["perhaps"], [words[at], "very", "plainly"]])
    assert verdict(draft(attachments=(document("v2.docx", " ".join(words)),)), rule).verdict == "warn"


def test_fifty_words_from_anywhere_in_it_are_caught_and_forty_are_not(rule):
    for start in range(len(WORDS) - 50):
        said = [verdict(draft(f"See: {' '.join(WORDS[start : start + n])}"), rule).verdict for n in (50, 40)]
        assert said == ["warn", "silent"], start


def test_a_passage_is_caught_in_the_quoted_history_and_only_its_opening_is_kept(rule):
    found = verdict(draft("See below.", quoted=REVIEW[1], quoted_from=CLIENT), rule)
    assert found.sentence.startswith(f"The quoted history holds a passage from “{TITLE}”")
    assert found.passage == "By the time that the driver reached Carlisle"


def test_talk_of_it_and_the_same_letterhead_are_not_it(rule):
    letter = build.word(*LETTERHEAD, "Dear Mr Stone", f"We will not give you the {TITLE}, on the night shift at Leith.")
    assert verdict(attaching(f"{TITLE}.docx", letter), rule).verdict == "silent"


def test_a_picture_with_no_words_is_known_by_its_bytes():
    drawing, other = (build.png(build.picture(size=(400, n))) for n in (400, 401))
    rule = fields_of_file("Plan.png", drawing)
    assert [verdict(attaching("b.png", each), rule).verdict for each in (drawing, other)] == ["warn", "silent"]


def test_with_only_a_title_it_is_known_by_name_or_heading():
    def said(name, text):
        return verdict(draft(attachments=(document(name, text),)), {"kind": "document", "title": TITLE}).verdict

    assert said("Leith_Depot_Review v3 (final).pdf", "Text") == said("a.pdf", f"{TITLE.upper()}\nText") == "warn"
    assert said(f"Letter about the {TITLE}.pdf", f"Dear Mr Stone\n{TITLE}\nWe refuse.") == "silent"


def test_an_export_holds_none_of_its_words_and_still_works(tmp_path):
    (tmp_path / "review.docx").write_bytes(build.word(*REVIEW))
    entry = "- {key: r, says: Keep it in., kind: document, source: call, recorded: 2026-02-03, file: review.docx}\n"
    written = dump_matter(matter()).replace("constraints: []", f"constraints:\n{entry}")
    (tmp_path / "m.yaml").write_text(written)
    exported = dump_matter(load_matter(tmp_path / "m.yaml"))
    assert "compressor" not in exported and "review.docx" not in exported
    (again,) = read_matter("m.yaml", exported.encode()).constraints
    assert verdict(draft(REVIEW[0]), again.as_fields()).verdict == "warn"
    with pytest.raises(GuardError, match="is damaged"):
        read_matter("m.yaml", exported.replace(again.fingerprint, again.fingerprint[:-8]).encode())
    with pytest.raises(GuardError, match="cannot be opened from here"):
        read_matter("m.yaml", written.replace("review.docx", str(tmp_path / "review.docx")).encode())


def test_a_file_that_cannot_be_read_is_refused():
    with pytest.raises(FieldError, match="password-protected"):
        fields_of_file("Review.pdf", build.pdf(lambda canvas: build.write(canvas, "Text"), password="secret"))


def test_the_name_is_the_place_only_where_renaming_would_mend_it(rule):
    def place(name, text, fields):
        return verdict(draft(attachments=(document(name, text),)), fields).where

    titled = {"kind": "document", "title": TITLE}
    assert place("scan.pdf", " ".join(WORDS), rule) == place("scan.pdf", TITLE, titled) == "the contents of scan.pdf"
    assert place(f"{TITLE}.pdf", TITLE, titled) == f"the contents of {TITLE}.pdf"
    assert place(f"{TITLE}.pdf", "Text", titled) == f"the name of {TITLE}.pdf"
