"""A document that is named on the command line, and then taken to another store."""

from pathlib import Path

from tests.kinds.test_document import REVIEW
from tests.reading import build

SAYS = "The depot review stays with us."


def test_a_named_document_is_still_known_after_import_and_is_refused_by_another_firm(stored, monkeypatch, tmp_path):
    Path("Depot review.docx").write_bytes(build.word(*REVIEW))
    Path("Notes.txt").write_text("\n\n".join(REVIEW))
    missing = stored("constraint", "add", "MER-077", SAYS, "--file", "gone.docx", "--yes")
    assert (missing.status, "gone.docx cannot be opened" in missing.err) == (2, True)
    ran = stored("constraint", "add", "MER-077", SAYS, "--file", "Depot review.docx", "--key", "review", "--yes")
    assert "Saved in MER-077 as review" in ran.out, ran.err
    Path("heron.yaml").write_text(exported := stored("matter", "export", "MER-077").out)
    assert "compressor" not in exported

    assert stored("matter", "import", "heron.yaml").status == 0
    [said] = stored("check", "--matter", "MER-077", "--to", "pat@elsewhere.example", "--json", "Notes.txt").objects
    assert said["sentence"].startswith("Notes.txt is a copy or version of “Depot review”")

    monkeypatch.setenv("GUARD_HOME", str(tmp_path / "another"))
    refused = stored("matter", "import", "heron.yaml")
    assert (refused.status, "secret key" in refused.err) == (2, True), refused.err
