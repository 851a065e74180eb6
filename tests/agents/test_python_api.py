import re
import subprocess
import sys
from pathlib import Path

import pytest

from guard import Guard, GuardError, Verdict
from guard.intake.matter_file import dump_matter
from guard.protocol.client import Client
from guard.services.access import OPERATOR
from tests.agents.harlow import CLIENT, COUNSEL, harlow
from tests.web.running import CLEAN, LEAK, SUBJECT, mail

ROOT = Path(__file__).parents[2]


@pytest.fixture(params=["file", "server", "agent"])
def guard(request, tmp_path):
    if request.param == "file":
        (tmp_path / "harlow.yaml").write_text(dump_matter(harlow()), encoding="utf-8")
        return Guard.for_matter(tmp_path / "harlow.yaml")
    request.getfixturevalue("sign_in")()
    return Guard.signed_in(matter="HAR-014", agent=request.param == "agent")


def test_the_documented_example_prints_what_the_page_says(monkeypatch, capsys):
    page = (ROOT / "docs/python-api.md").read_text(encoding="utf-8")
    code, printed = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", page, re.S).groups()
    monkeypatch.chdir(ROOT)
    exec(code, {})
    assert capsys.readouterr().out == printed


def test_every_way_in_gives_the_same_verdicts(guard, tmp_path):
    warned = guard.check(to=CLIENT, cc=[f"Helen <{COUNSEL}>"], subject=SUBJECT, body=LEAK)
    assert isinstance(warned, Verdict)
    assert (warned.verdict, warned.constraint, warned.level, warned.passage) == ("warn", "refinancing", "warn", LEAK)
    assert guard.check(to=CLIENT, body=LEAK).verdict == "silent"
    assert guard.check(to=COUNSEL, body=CLEAN, attachments=[("Note.txt", LEAK.encode())]).verdict == "warn"
    assert guard.check(to=COUNSEL, attachments=[("Terms.docx", b"PK\x03\x04 cut short")]).verdict == "unchecked"
    (tmp_path / "mail.eml").write_bytes(mail(LEAK).as_bytes())
    assert guard.check_file(tmp_path / "mail.eml").verdict == "warn"
    assert guard.check_file(("Letter.txt", LEAK.encode()), to=COUNSEL).verdict == "warn"
    for wrong in (
        lambda: guard.check(body=LEAK),
        lambda: guard.check(to="Helen", body=LEAK),
        lambda: guard.check(to=COUNSEL, attachments=[tmp_path / "missing.docx"]),
        lambda: guard.check_file(("Letter.txt", LEAK.encode())),
    ):
        with pytest.raises(GuardError):
            wrong()


def test_every_way_in_lists_every_conflict(guard):
    verdict = guard.check(to=COUNSEL, subject=SUBJECT, body=LEAK, attachments=[("Note.txt", LEAK.encode())])
    assert [(each.constraint, each.level, each.passage, each.where) for each in verdict.conflicts] == [
        ("refinancing", "warn", LEAK, "the message, paragraph 1"),
        ("refinancing", "warn", LEAK, "Note.txt, paragraph 1"),
    ]
    assert guard.check(to=CLIENT, body=LEAK).conflicts == ()


def test_a_server_that_cannot_list_them_gives_the_one_that_it_names(sign_in, monkeypatch):
    sign_in()
    request = Client.request  # an older server passes over the query, which is the same as not sending it
    monkeypatch.setattr(Client, "request", lambda *call, json, params: request(*call, json=json))
    verdict = Guard.signed_in().check(to=COUNSEL, subject=SUBJECT, body=f"{LEAK}\n\nCalloway again.")
    assert [(each.sentence, each.passage) for each in verdict.conflicts] == [(verdict.sentence, LEAK)]
    assert Guard.signed_in().check(to=CLIENT, subject=SUBJECT, body=LEAK).conflicts == ()


def test_through_the_server_it_needs_a_sign_in_and_is_logged(server, sign_in):
    with pytest.raises(GuardError, match="guard login"):
        Guard.signed_in()
    sign_in()
    verdict = Guard.signed_in().check(to=COUNSEL, subject=SUBJECT, body=LEAK)
    assert server.firm.checks.get(OPERATOR, verdict.check_id).verdict.sentence == verdict.sentence


def test_importing_the_package_loads_nothing_else():
    code = "import sys, guard; print([m for m in sys.modules if m.startswith(('guard.', 'pydantic', 'numpy'))])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"
