"""`guard standing`, `guard exception`, and a replay of standing instructions."""

from pathlib import Path

import pytest

PRIYA, SELLER = "priya.shah@reyeslaw.example", "lee@askhampryor.example"
CARD = "My card number is 4539 1488 0343 6467."
CLIENT = """\
id: _client
title: Merrow
supervisor: priya.shah@reyeslaw.example
firm_domains: reyeslaw.example
parties: [{name: MERROW HOLDINGS, role: client}]
constraints:
  - {key: lender, says: Hush., kind: disclosure, terms: Calloway, source: guidelines, recorded: 2026-01-05}
"""


def mail(name, text, to="pat@elsewhere.example", subject="Lunch", sender="marcus.bell@reyeslaw.example", more=""):
    heading = f"From: {sender}\nTo: {to}\nSubject: {subject}\nDate: Tue, 3 Mar 2026 10:00:00 +0000\n{more}"
    Path("mail").mkdir(exist_ok=True)
    Path("mail", name).write_text(f"{heading}\n{text}\n")
    return f"mail/{name}"


def on_heron(name, text, **more):
    return mail(name, text, SELLER, "MER-077, subject to contract", **more)


@pytest.fixture
def guarded(stored):
    assert stored("standing", "firm", PRIYA).status == 0
    assert "Recorded in shadow: personal-numbers." in stored("standing", "pack", "personal-numbers").out
    return stored


def test_the_pack_starts_in_shadow_and_warns_once_it_is_raised(guarded):
    file = mail("card.eml", CARD)
    assert guarded("check", "--json", file).objects[0]["reason"] == "shadow"
    assert guarded("standing", "pack", "personal-numbers").out == "The firm already has those.\n"
    guarded("constraint", "level", "_firm", "personal-numbers", "warn")
    (said,) = guarded("check", "--json", file).objects
    assert (said["constraint"], "matter" in said) == ("firm/personal-numbers", False)
    assert "4539" not in guarded("audit", "export").out


def test_the_firms_instruction_is_recorded_like_a_matters(guarded):
    form = "--set", "kind=recipient", "--set", "barred=webmail.example", "--key", "webmail", "--level", "stop"
    added = guarded("constraint", "add", "_firm", "Never write to webmail.example.", *form, "--yes")
    assert f"and to mail that belongs to none, which {PRIYA} approves." in added.out
    said = guarded("check", "--json", mail("home.eml", "Noon?", "pat@webmail.example")).objects[0]
    assert (said["constraint"], said["level"]) == ("firm/webmail", "stop")


def test_a_mistake_names_its_remedy(stored):
    Path("client.yaml").write_text(CLIENT)
    Path("matter.yaml").write_text(CLIENT.replace("_client", "MER-078"))
    for call, remedy in (
        (("standing", "pack", "--all"), "guard standing firm"),
        (("standing", "pack", "privelege"), "privilege"),
        (("standing", "client", "Merrow", "--owner", PRIYA, "--address", "no address"), "not an address"),
        (("standing", "export", "MER-077"), "is a matter"),
        (("matter", "import", "client.yaml"), "guard standing import"),
        (("standing", "import", "client.yaml", "matter.yaml"), "guard matter import"),
        (("exception", "grant", "12"), "no such request"),
    ):
        ran = stored(*call)
        assert (ran.status, remedy in ran.err) == (2, True), call
    assert stored("standing", "list", "--json").objects == []


def test_a_clients_file_is_known_by_the_client_and_not_by_its_id(stored):
    stored("standing", "client", "Someone Else Ltd", "--owner", PRIYA)
    Path("client.yaml").write_text(CLIENT.replace("_client", "_client-1"))
    assert stored("standing", "import", "client.yaml").out.splitlines() == [
        "_client-2: added, with 1 constraint.",
        "They apply to 1 open matter: MER-077.",
    ]
    assert "as _client-2" in stored("standing", "client", "Merrow Holdings plc", "--owner", "x@reyeslaw.example").err
    stored("standing", "export", "_client-2", "-o", "again.yaml")
    assert stored("standing", "import", "again.yaml").out.startswith("_client-2: no change.")
    assert stored("check", "--json", on_heron("a.eml", "Calloway lends.")).objects[0]["constraint"] == "client-2/lender"


def test_an_exception_is_shown_on_the_matter_and_holds_in_a_replay(guarded):
    on_heron("card.eml", CARD)
    assert "Did you mean firm/personal-numbers?" in guarded("exception", "ask", "MER-077", "personal-numbers", "x").err
    guarded("exception", "ask", "MER-077", "firm/personal-numbers", "It is a card dispute.")
    (waiting,) = guarded("exception", "list", "--waiting", "--json").objects
    replays = [("replay", "mail"), ("replay", "mail", "--matter", "_firm"), ("replay", "mail", "--matter", "MER-077")]
    assert [guarded(*each).status for each in replays] == [1, 1, 1]
    assert "does not apply to MER-077" in guarded("exception", "grant", waiting["id"]).out
    assert "from The firm, exception granted" in guarded("matter", "show", "MER-077").out
    assert [guarded(*each).status for each in replays] == [0, 0, 0]


def test_a_change_to_the_firms_instruction_is_tried_on_mail_with_a_matter_and_without(guarded):
    mail("loose.eml", CARD), on_heron("heron.eml", CARD)
    *lines, _ = guarded("replay", "mail", "--matter", "_firm", "--set", "personal-numbers.forbid=ssn", "--json").objects
    assert {(each["change"], each["matter"]) for each in lines} == {("lost", None), ("lost", "MER-077")}


def test_the_pack_is_replayed_without_saving_anything(stored):
    mail("loose.eml", CARD), mail("lunch.eml", "Noon?"), mail("in.eml", CARD, PRIYA, sender="pat@elsewhere.example")
    on_heron("bcc.eml", "Project Heron closes on Friday.", more="Bcc: jo@merrow.example\n")
    ran = stored("replay", "mail", "--pack", "firm")
    assert "Replayed 3 of 4 messages: 2 warnings gained." in ran.out
    assert "firm/no-bcc-to-client 1" in ran.out
    assert stored("standing", "list", "--json").objects == []


def test_the_pack_is_replayed_before_there_is_a_store(guard):
    mail("loose.eml", CARD)
    assert "--firm-domain" in guard("replay", "mail", "--pack", "firm").err
    line, _ = guard("replay", "mail", "--pack", "firm", "--firm-domain", "reyeslaw.example", "--json").objects
    assert (line["constraint"], line["matter"]) == ("firm/personal-numbers", None)
    assert not Path("home/guard.db").exists()


def test_silent_mail_with_no_matter_says_that_the_firms_instructions_were_applied(guarded):
    file = mail("lunch.eml", "Noon?")
    assert guarded("check", file).out.splitlines()[1:] == ["  It was still checked against 1 standing instruction."]
    assert "still checked" not in guarded("check", on_heron("heron.eml", "Noon?")).out
