"""A document's fingerprint is kept only as sealed with the firm's secret key."""

import pytest

from guard import Guard
from guard.errors import GuardError
from guard.intake.matter_file import dump_matter, read_matter
from guard.language.fingerprints import Fingerprint, words_of
from guard.services import operations
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.store.schema import all_tables
from tests.kinds.test_document import REVIEW
from tests.store.office import COUNSEL, Staff, constraint, draft, matter, settings

RULE = constraint("review", kind="document", title="Depot review", text="\n".join(REVIEW))


@pytest.fixture
def export(firm):
    firm.constraints.save(OPERATOR, "HAR-014", RULE)
    return dump_matter(firm.matters.get(OPERATOR, "HAR-014").model_copy(update={"constraints": (kept(firm),)}))


def kept(firm):
    return firm.matters.get(OPERATOR, "HAR-014").constraint("review")


def said(firm):
    return firm.checks.check(Staff(firm).tom, draft(REVIEW[0]), door="api").verdict


def test_a_guess_cannot_be_tested_without_the_key(firm, export):
    with firm.store.reading() as session:
        rows = str([tuple(row) for each in all_tables().sorted_tables for row in session.exec(each.select())])
    assert kept(firm).fingerprint in rows and RULE.fingerprint not in rows + export and "open." not in rows
    stored, guess = Fingerprint.read(kept(firm).fingerprint), words_of(" ".join(REVIEW))
    assert stored.stretches(guess, firm.document_key)
    assert not any(stored.stretches(guess, key) for key in (b"", stored.seal, b"k" * 32))
    assert said(firm).verdict == "warn"


def test_the_export_or_the_same_text_again_changes_nothing_and_a_backup_restores(firm, export, tmp_path):
    for again in (read_matter("m.yaml", export.encode()), matter(constraints=[RULE])):
        assert firm.matters.save(OPERATOR, again).unchanged == ("review",)
    operations.backup(firm.settings, file := tmp_path / "backup.zip")
    operations.restore(elsewhere := settings(None, tmp_path / "elsewhere"), file)
    with Firm.open(elsewhere, reader=firm.reader) as restored:
        assert said(restored).verdict == "warn"


def test_another_firm_refuses_the_export(export, tmp_path):
    with Firm.open(settings(None, tmp_path / "other")) as other:
        with pytest.raises(GuardError, match=r"another secret key.*Give the document's file or text"):
            other.matters.save(OPERATOR, read_matter("m.yaml", export.encode()))
        assert not other.matters.list(OPERATOR)


def test_an_exported_file_needs_the_key_and_no_store(firm, export, tmp_path, monkeypatch):
    (file := tmp_path / "m.yaml").write_text(export, encoding="utf-8")
    monkeypatch.setenv("GUARD_HOME", str(tmp_path / "empty"))
    assert Guard.for_matter(file).check(to=COUNSEL, body=REVIEW[0]).verdict == "unchecked"
    monkeypatch.setenv("GUARD_SECRET_KEY", firm.key.secret)
    assert Guard.for_matter(file).check(to=COUNSEL, body=REVIEW[0]).verdict == "warn"


def test_after_a_new_key_it_is_unchecked_until_the_text_is_given_again(firm, export):
    firm.settings.key_file.unlink()
    assert operations.adopt_key(firm.settings)
    with Firm.open(firm.settings, reader=firm.reader) as renewed:
        assert (said(renewed).verdict, "must be given again" in said(renewed).sentence) == ("unchecked", True)
        assert renewed.constraints.set_level(OPERATOR, "HAR-014", "review", "stop").version == 2
        renewed.constraints.save(OPERATOR, "HAR-014", RULE)
        assert said(renewed).verdict == "warn"
