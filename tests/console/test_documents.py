"""The supervisor drops a document on the matter's page."""

from guard.store.schema import all_tables
from tests.console.office import ANNA, MATTER, TOM
from tests.kinds.test_document import REVIEW
from tests.reading import build


def dropped(office, name, content):
    return office.open(ANNA, MATTER).press("Take its fingerprint", files=[("document", (name, content))])


def test_a_dropped_document_is_read_back_recorded_and_caught_and_its_words_are_not_kept(office):
    page = dropped(office, "Depot_review.docx", build.word(*REVIEW))
    assert "“Depot review” must not leave under any name or format" in page.text
    assert not office.matter().constraint("depot-review")
    page = page.press("Read the form back", {"except": ["expert"]})
    page.press("Confirm and record")
    saved = office.matter().constraint("depot-review")
    assert (saved.kind, saved.except_, bool(saved.fingerprint)) == ("document", ("expert",), True)
    with office.firm.store.reading() as session:
        rows = str([tuple(row) for each in all_tables().sorted_tables for row in session.exec(each.select())])
    assert saved.fingerprint in rows and "compressor" not in rows

    mail = {"to": "helen@stonewebb.example", "subject": "HAR-014", "body": REVIEW[0]}
    assert "holds a passage from “Depot review”" in office.open(TOM, "/try").press("Check", mail).text


def test_a_file_that_cannot_be_read_or_no_file_is_refused(office):
    locked = build.pdf(lambda canvas: build.write(canvas, "Text"), password="secret")
    page = dropped(office, "Review.pdf", locked)
    assert "Review.pdf is password-protected" in page.text and "Confirm and record" not in page.text
    assert "none was chosen" in office.open(ANNA, MATTER).press("Take its fingerprint").text
