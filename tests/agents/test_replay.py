import json
import mailbox
from datetime import UTC, datetime, timedelta

import pytest

from guard.doors.cli import past_mail
from guard.intake.matter_file import dump_matter
from tests.agents.harlow import CLIENT, COUNSEL, TOM, cli, harlow
from tests.web.running import CLEAN, LEAK, OPPONENT, mail

KESTREL = "Project Kestrel is off."
FILE = ("--matter", "harlow.yaml")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GUARD_HOME", str(tmp_path / "home"))
    (tmp_path / "harlow.yaml").write_text(dump_matter(harlow()), encoding="utf-8")
    (tmp_path / "mail/older").mkdir(parents=True)
    messages = {
        "clean": mail(CLEAN, From=TOM),
        "older/leak": mail(LEAK, From=TOM, Date="Tue, 03 Mar 2026 10:00:00 +0000", Message_ID="<1@firm.example>"),
        "kestrel": mail(KESTREL, From=TOM),
        "direct": mail(CLEAN, OPPONENT, From=TOM),
        "received": mail(LEAK, f"{TOM}, {OPPONENT}", From=COUNSEL),
        "elsewhere": mail(LEAK, "sam@cafe.example", "Lunch", From=TOM),
    }
    for name, message in messages.items():
        (tmp_path / f"mail/{name}.eml").write_bytes(message.as_bytes())
    return tmp_path / "mail"


def replayed(*arguments):
    status, said = cli("replay", *arguments, "--json")
    *lines, last = map(json.loads, said.splitlines())
    totals = {name: number for name, number in last["totals"].items() if number}
    return status, [(e["change"], e["message"].removeprefix("mail/"), e.get("constraint")) for e in lines], totals


def test_against_a_matter_every_warning_is_gained(folder):
    (folder / "z copy.eml").write_bytes((folder / "older/leak.eml").read_bytes())
    assert replayed("mail", *FILE) == (
        1,
        [("gained", "direct.eml", "no-contact"), ("gained", "z copy.eml", "refinancing")],
        {"messages": 7, "checked": 4, "gained": 2, "received": 1, "other_matters": 1, "copies": 1},
    )
    assert ("gained", "elsewhere.eml", "refinancing") in replayed("mail", *FILE, "--all")[1]


def test_a_change_lists_what_is_gained_and_lost(tmp_path):
    (tmp_path / "edited.yaml").write_text(dump_matter(harlow()).replace("Calloway", "Kestrel"), encoding="utf-8")
    wanted = [("gained", "kestrel.eml", "refinancing"), ("lost", "older/leak.eml", "refinancing")]
    for change in (
        ("--set", "refinancing.terms=Kestrel"),
        ("--set", "refinancing.says=Never mention Project Kestrel to the other side."),
        ("--changed", "edited.yaml"),
    ):
        status, lines, totals = replayed("mail", *FILE, *change)
        assert (status, lines, totals["kept"]) == (1, wanted, 1)
    said = cli("replay", "mail", *FILE, "--changed", "edited.yaml")[1]
    assert "Replayed 4 of 6 messages: 1 warning gained, 1 lost, 1 kept. Nobody was warned." in said


def test_a_level_matters_only_where_it_changes_who_hears():
    assert replayed("mail", *FILE, "--set", "no-contact.level=stop")[:2] == (0, [])
    assert replayed("mail", *FILE, "--set", "no-contact.level=shadow")[1] == [("lost", "direct.eml", "no-contact")]


def test_each_message_is_judged_on_its_own_day():
    assert replayed("mail/older", *FILE, "--set", "refinancing.lifted=2026-03-10")[1] == []
    assert replayed("mail/older", *FILE, "--set", "refinancing.lifted=2026-03-01")[1][0][0] == "lost"
    assert replayed("mail/older", *FILE, "--since", "2026-04-01") == (0, [], {"messages": 1, "other_days": 1})


def test_the_store_is_left_exactly_as_it_was():
    cli("matter", "import", "harlow.yaml")
    before = cli("audit", "checkpoint"), cli("matter", "export", "HAR-014"), cli("people", "list")
    assert [line[1] for line in replayed("mail")[1]] == ["direct.eml", "older/leak.eml"]
    assert replayed("mail", "--matter", "har-014", "--set", "refinancing.terms=Kestrel")[2]["lost"] == 1
    assert (cli("audit", "checkpoint"), cli("matter", "export", "HAR-014"), cli("people", "list")) == before


def test_an_mbox_is_its_messages_and_a_reply_follows_its_thread(tmp_path):
    box = mailbox.mbox(tmp_path / "Sent.mbox")
    box.add(mail("From what I hear, all is well.", CLIENT, From=TOM, Message_ID="<7@firm.example>"))
    box.add(mail(LEAK, "sam@cafe.example", "FW: news", From=TOM, In_Reply_To="<7@firm.example>"))
    box.close()
    assert replayed("Sent.mbox", *FILE)[1] == [("gained", "Sent.mbox, message 2", "refinancing")]


def test_what_cannot_be_read_is_unchecked_and_never_lost(tmp_path):
    (tmp_path / "odd").mkdir()
    (tmp_path / "odd/all.pst").write_bytes(b"!BDN")
    message = mail(CLEAN, From=TOM)
    message.add_attachment(b"PK\x03\x04 cut short", "application", "octet-stream", filename="Terms.docx")
    (tmp_path / "odd/terms.eml").write_bytes(message.as_bytes())
    assert replayed("odd", *FILE)[:2] == (3, [("unchecked", "odd/all.pst", None), ("unchecked", "odd/terms.eml", None)])
    vague = ("--set", "refinancing.kind=", "--set", "refinancing.terms=")
    assert replayed("mail/older", *FILE, *vague)[:2] == (3, [("unchecked", "older/leak.eml", None)])


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (FILE, "Name a folder"),
        (("nowhere", *FILE), "does not exist"),
        (("mail", "--set", "a.b=c"), "Name it with --matter"),
        (("mail", *FILE, "--set", "refinancin.terms=x"), "Did you mean refinancing?"),
        (("mail", *FILE, "--set", "refinancing.term=x"), "refinancing.term"),
        (("mail", *FILE, "--set", "min=3"), "KEY.FIELD=VALUE"),
        ((*FILE, "--mailbox", TOM), "Microsoft 365 is not set up"),
    ],
)
def test_a_wrong_call_names_its_remedy(arguments, remedy):
    status, said = cli("replay", *arguments)
    assert status == 2 and remedy in said


def test_sent_items(microsoft, monkeypatch):
    for name, value in microsoft.environment().items():
        monkeypatch.setenv(name, value)
    graph, now = microsoft.graph, datetime.now(UTC)
    graph.page_size, graph.empty_pages, graph.repeat_entries = 2, True, True
    graph.groups["all@firm.example"] = [TOM, COUNSEL]
    graph.put_sent(TOM, mail(LEAK), sent_at=now - timedelta(days=45))
    graph.put_sent(TOM, mail(CLEAN, Bcc=OPPONENT), sent_at=now - timedelta(days=2))
    graph.put_sent(TOM, mail(LEAK, "all@firm.example"), sent_at=now - timedelta(days=9))
    graph.put_sent(TOM, mail(CLEAN))
    graph.throttle(2)

    status, lines, totals = replayed(*FILE, "--mailbox", TOM)

    assert (status, [line[2] for line in lines], totals["checked"]) == (1, ["refinancing", "no-contact"], 3)
    assert all(request.startswith("GET ") for request in graph.requests)
    earlier = ("--until", str((now - timedelta(days=40)).date()))
    assert replayed(*FILE, "--mailbox", TOM, *earlier)[2] == {"messages": 1, "checked": 1, "gained": 1}
    monkeypatch.setattr(past_mail, "MOST_LISTED", 3)
    assert "some would be missed" in cli("replay", *FILE, "--mailbox", TOM)[1]
    graph.out_of_scope.add(TOM)
    assert "Mail.Read" in cli("replay", *FILE, "--mailbox", TOM)[1]
