"""The clean copy in Try it."""

import base64

from guard.reading import read_attachment
from tests.console.office import COUNSEL, MARKUP, TOM
from tests.reading.build import deleted, footnote, pdf, run, said, traces, with_footnotes, word

LETTER = word(f"<w:p>{run('We will pay')}{deleted(' once Calloway lends')}{run('.')}</w:p>")


def tried(office, name, content):
    return office.open(TOM, "/try").press("Check", {"to": COUNSEL, "subject": "HAR-014"}, {"files": (name, content)})


def test_a_clean_copy_is_made_checked_again_and_downloaded(office):
    asked = tried(office, f"Letter {MARKUP}.docx", LETTER).press("Make a clean copy")
    assert asked.status == 400 and "Say whether to accept, reject or keep them" in asked.text
    page = asked.press("Make a clean copy", {"changes": "accept"})
    assert "1 tracked change (accepted)" in page.text and "<blink" not in page.response.text
    [link] = page.tree.xpath("//a[@download]")
    copy = read_attachment("a.docx", base64.b64decode(link.get("href").partition(",")[2]))
    assert (said(copy), traces(copy), link.get("download")[-12:]) == (["We will pay."], set(), "(clean).docx")
    assert sorted(each.verdict for each in office.firm.audit.list(office.actor(TOM))) == ["silent", "warn"]


def test_a_secret_that_the_choice_brings_back_is_warned_of_again(office):
    page = tried(office, "Letter.docx", LETTER).press("Make a clean copy", {"changes": "reject"})
    assert "Calloway" in " ".join(page.texts("//mark"))


def test_no_copy_is_offered_of_another_format(office):
    assert "clean copy" not in tried(office, "Letter.pdf", pdf(lambda canvas: None)).text


def test_no_copy_is_offered_for_a_conflict_that_it_would_leave(office):
    noted = word(f"<w:p>{run('We will pay.')}{footnote(1)}</w:p>", change=with_footnotes(run("Once Calloway lends.")))
    page = tried(office, "Letter.docx", noted)
    assert "footnote 1" in page.text and "clean copy" not in page.text
    assert "Make a clean copy" in tried(office, "Letter.docx", word("We will pay.")).text
