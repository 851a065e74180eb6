"""What is kept from the large model, what the log and the report say of it, and how it records."""

import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from guard import turns
from guard.domain.draft import Draft, Passage
from guard.domain.second_reading import Use
from guard.doors.cli.doctor_large_model import large_model as doctor
from guard.errors import GuardError
from guard.intake.instructions import read_note
from guard.intake.matter_file import dump_matter, read_matter
from guard.services.access import OPERATOR, NotAllowedError
from guard.services.audit.exports import as_fields
from guard.services.checking.events import Stage
from guard.services.firm import Firm
from guard.services.held_mail.screening import Arrival, Parcel
from guard.store.large_model import LargeModelCounts
from tests.cli.conftest import guard  # noqa: F401
from tests.console.office import ANNA, MATTER, open_office
from tests.fakes import fake_reader
from tests.large.stand_in import TOKENS
from tests.store.office import CLIENT, COUNSEL, Clock, Staff, at, constraint, draft, furnish, matter, settings

SLIP = "The lorries did miss their slot, we accept."
LATE = constraint("late", kind="position", never="Harlow delivered the goods late.")
CITED = [("delivered", "miss their slot")]
NOTE = "Never go above £90k."
SMALL = {"£90k": "kind: amount | about: small reading | max: £90k"}


def small_models():
    return fake_reader(lambda asked: 0.2 * ("lorries" in asked.words) + 0.95 * ("vans" in asked.words), forms=SMALL)


@pytest.fixture
def opened(server, tmp_path):
    firms, clock = [], Clock()

    def open_():
        firms.append(Firm.open(settings(None, tmp_path / "home"), reader=small_models(), now=clock))
        return firms[-1]

    furnish(open_())
    firms[0].constraints.save(OPERATOR, "HAR-014", LATE)
    yield firms[0], open_, clock
    for each in firms:
        each.close()


@pytest.fixture
def firm(opened):
    return opened[0]


def check(firm, text=SLIP, who="tom", door="outlook", subject="HAR-014: next steps", **how):
    return firm.checks.check(getattr(Staff(firm), who), draft(text, subject=subject), door=door, **how)


def logged(firm, kind="check"):
    entries = sorted(firm.audit.entries(OPERATOR), key=lambda each: each.seq)
    return [as_fields(each)["large_model"] for each in entries if each.kind == kind]


def test_the_log_says_whether_it_was_used_and_the_report_counts_each_send_once(firm, server):
    server.cited = CITED
    assert [check(firm, draft_key="one").verdict.verdict for _ in range(2)] == ["warn", "warn"]
    server.cited = []
    assert check(firm, "The vans were punctual.", draft_key="two").verdict.verdict == "silent"
    check(firm, "Shall we have lunch?", draft_key="three")
    server.failure = "cut off"
    assert {check(firm, "The vans were not.", draft_key="four").verdict.verdict for _ in range(2)} == {"warn"}

    assert logged(firm) == ["used", "used", "used", "not_needed", "cut_off", "cut_off"]
    assert logged(firm, "large_model_called") == ["used", "used", "cut_off", "cut_off"]
    report = firm.reports.pilot(Staff(firm).anna)
    assert report.large_model == LargeModelCounts(4, 4 * TOKENS, added=1, removed=1, fell_back=1)
    assert "took 4 calls and 4,936 tokens. It added 1 warning and removed 1." in report.reading[-1]
    assert firm.reports.pilot(Staff(firm).marcus).large_model is None
    assert firm.audit.verify(OPERATOR).ok


def is_held(firm, text):
    mail = draft(text, message_id="<1@x>")
    return firm.screening().screen(Parcel(at("tom"), mail.to, b"mail"), Arrival(at("tom"), mail))[1]


@pytest.mark.parametrize(("failure", "cited"), [("loading", []), (None, [("delivered", "vans were punctual")])])
def test_the_gateway_does_not_hold_what_the_large_model_passed_at_send(opened, server, failure, cited):
    firm, open_, _ = opened
    assert check(firm, "The vans were punctual.").verdict.verdict == "silent"
    server.failure, server.cited = failure, cited
    assert not is_held(open_(), "The vans were punctual.")
    assert (logged(firm), len(server.requests)) == (["used", "used"], 1)


@pytest.mark.parametrize("failure", ["loading", None])
def test_its_stop_and_the_approval_outlast_a_restart_and_another_answer(opened, server, failure):
    firm, open_, clock = opened
    firm.constraints.set_level(OPERATOR, "HAR-014", "late", "stop")
    text, staff, server.cited = f"{SLIP} It was a wet week.", Staff(firm), CITED
    first = check(firm, text, draft_key="one")
    server.failure, server.cited = failure, [("delivered", "wet week")]
    again = check(open_(), text, draft_key="one")
    assert (again.verdict.level, again.verdict.sentence) == ("stop", first.verdict.sentence)
    firm.approvals.grant(staff.anna, firm.approvals.request(staff.tom, again.id)[0].id)
    clock.move(days=1)
    assert check(open_(), text, draft_key="one").verdict.reason == "approved"
    assert not is_held(open_(), text)
    assert len(server.requests) == 1


@pytest.mark.parametrize("change", ["words", "constraint", "new constraint", "sender", "review"])
def test_an_earlier_reading_covers_only_that_draft_and_that_constraint(opened, server, change):
    firm, open_, _ = opened
    text = "The vans were punctual."
    assert check(firm, text, draft_key="one").verdict.verdict == "silent"
    server.failure = "loading"
    if change.endswith("constraint"):
        key = "late" if change == "constraint" else "other"
        firm.constraints.save(OPERATOR, "HAR-014", constraint(key, kind="position", never="Harlow was slow."))
    how = {"who": "anna" if change == "sender" else "tom", "review": change == "review", "draft_key": "one"}
    assert check(open_(), text + " Quite." * (change == "words"), **how).verdict.verdict == "warn"


def test_an_approval_of_an_act_holds_wherever_the_large_model_then_sees_it(opened, server):
    firm, open_, _ = opened
    step = constraint("board", kind="prerequisite", step="Ask the board", acts=["release"], level="stop")
    firm.constraints.lift(OPERATOR, "HAR-014", "late")
    firm.constraints.save(OPERATOR, "HAR-014", step)
    mail, staff, server.failure = draft("The vans are released.", "Please sign it."), Staff(firm), "loading"
    stop = firm.checks.check(staff.tom, mail, door="outlook", draft_key="one")
    firm.approvals.grant(staff.anna, firm.approvals.request(staff.tom, stop.id)[0].id)
    server.failure, server.cited = None, [("a release", "Please sign it")]
    assert open_().checks.check(staff.tom, mail, door="outlook", draft_key="one").verdict.reason == "approved"
    assert logged(firm) == ["down", "used"]


def test_nothing_gives_way_to_a_check_that_waits_for_it(firm, server):
    def short_check():
        with turns.going_first():
            began.set()
            return check(firm).verdict.verdict, turns._going_first

    began, server.cited = threading.Event(), CITED
    server.may_answer.clear()
    with ThreadPoolExecutor() as threads:
        checking = threads.submit(short_check)
        assert began.wait(50)
        with turns._room:
            assert turns._room.wait_for(lambda: not turns._going_first, 50)
        assert not checking.done()
        server.may_answer.set()
    assert (checking.result(), turns._going_first) == (("warn", 1), 0)


def test_the_days_budget_is_shared_by_every_process(opened, server, monkeypatch):
    _, open_, clock = opened
    monkeypatch.setenv("GUARD_LARGE_MODEL_DAILY_TOKENS", str(TOKENS + 1000))
    one, other = open_(), open_()
    check(one)
    assert check(other, "The vans were not.").verdict.verdict == "warn"
    clock.move(days=1)
    check(other, "The vans were not.")
    assert (logged(one), len(server.requests)) == (["used", "over_budget", "used"], 2)


@pytest.mark.parametrize("how", [{"door": "word"}, {"door": "console"}, {"door": "cli", "review": True}])
def test_a_review_is_read_whole_without_a_candidate(firm, server, how):
    server.cited = [("delivered", "pallets were overdue")]
    assert check(firm, "The pallets were overdue.").verdict.verdict == "silent"
    assert check(firm, "The pallets were overdue.", **how).verdict.verdict == "warn"


def test_a_draft_that_is_still_being_written_is_not_sent(firm, server):
    attempt = firm.checks.prepare(Staff(firm).tom, draft(SLIP), "outlook", Stage.BEFORE)
    firm.checks.judge(attempt, rehearsal=True)
    assert server.requests == []


def everything(firm):
    check(firm)
    check(firm, door="word")
    read_note(NOTE, firm.matters.get(OPERATOR, "HAR-014"), firm.reader, today=date(2026, 3, 4))
    firm.proposals.suggest(OPERATOR, Draft(CLIENT, (at("anna"),), body=(Passage(NOTE, "the message"),)), "HAR-014")


@pytest.mark.parametrize("whole_client", [False, True])
def test_nothing_of_a_kept_matter_or_client_is_sent(firm, server, whole_client):
    staff = Staff(firm)
    kept = firm.scopes.begin_client(staff.anna, "HAR-014", "Harlow Freight Ltd") if whole_client else "HAR-014"
    with pytest.raises(GuardError if whole_client else NotAllowedError):
        firm.matters.keep_from_large_model(staff.tom, kept)
    firm.matters.keep_from_large_model(staff.anna, kept)
    everything(firm)
    assert (server.requests, logged(firm)) == ([], ["kept", "kept"])
    firm.matters.keep_from_large_model(staff.anna, kept, False)
    everything(firm)
    assert len(server.requests) == 3  # the review asked what the send had


def test_a_draft_that_touches_a_kept_matter_is_not_sent_for_another(firm, server):
    firm.matters.save(OPERATOR, matter("OST-002", "Ostrander Mills Ltd", "Quill plc", keep_from_large_model=True))
    check(firm, subject="HAR-014 and OST-002")
    assert (server.requests, logged(firm)) == ([], ["kept"])


def test_only_a_file_that_says_so_lifts_the_keeping(firm):
    def saved(line):
        file = dump_matter(matter()) + line
        firm.matters.save(OPERATOR, read_matter("harlow.yaml", file.encode()))
        return "keep_from_large_model: true" in dump_matter(firm.matters.get(OPERATOR, "HAR-014"))

    lines = ("", "keep_from_large_model: true", "", "keep_from_large_model: false")
    assert [saved(each) for each in lines] == [False, True, True, False]


def forms(choice, **fields):
    filled = [{"fields": [{"name": name, "value": value} for name, value in fields.items()]}]
    return {"forms": filled * bool(fields), "choice": choice}


@pytest.mark.parametrize(
    ("answer", "about", "is_sure"),
    [
        (forms("sure", kind="amount", about="offer", max="£90k"), "offer", True),
        (forms("unsure", kind="amount", about="offer", max="£90k"), "offer", False),
        (forms("sure", kind="amount", about="offer", max="£900k"), "small reading", True),
        (forms("sure", kind="amount", about="offer", max="£90k", to="court"), "small reading", True),
        (forms("sure", kind="spell", about="offer"), "small reading", True),
        (forms("sure", kind="amount", max="£90k"), "small reading", True),
        (forms("sure", lift="1"), "small reading", True),
        (forms("sure"), "small reading", True),
        (None, "small reading", True),
    ],
)
def test_its_forms_meet_the_same_tests_and_the_small_model_stands_behind(firm, server, answer, about, is_sure):
    server.forms = answer
    (found,) = read_note(NOTE, matter(), firm.reader, today=date(2026, 3, 4)).instructions
    assert (found.best.fields["about"], int(found.best.fields["max"]), found.is_sure) == (about, 90000, is_sure)


def test_what_it_reads_in_the_clients_mail_waits_for_the_supervisor(firm, server):
    firm.constraints.save(
        OPERATOR, "HAR-014", constraint("cap", kind="amount", about="offer", max=70000, currency="GBP")
    )
    server.forms = forms("sure", change="4", max="£90k")
    mail = Draft(CLIENT, (at("anna"),), body=(Passage("You can go to £90k now, if it helps.", "the message"),))
    (proposal,) = firm.proposals.suggest(OPERATOR, mail, "HAR-014").proposals
    assert (proposal.action, firm.matters.get(OPERATOR, "HAR-014").constraint("cap").max) == ("supersede", 70000)
    assert logged(firm, "large_model_called") == ["used"]


@pytest.mark.parametrize("use", ["used", "down", "wrong_form", "kept"])
def test_a_proposal_and_its_constraint_say_who_read_the_words(firm, server, use):
    server.forms = forms("sure", kind="amount", about="offer", max="£900k" if use == "wrong_form" else "£90k")
    server.failure = "loading" if use == "down" else None
    firm.matters.keep_from_large_model(OPERATOR, "HAR-014", use == "kept")
    mail = Draft(CLIENT, (at("anna"),), body=(Passage(NOTE, "the message"),))
    (proposal,) = firm.proposals.suggest(OPERATOR, mail, "HAR-014").proposals
    saved = firm.proposals.confirm(OPERATOR, proposal.id)
    firm.constraints.lift(OPERATOR, "HAR-014", saved.key)
    assert (logged(firm, "proposed"), logged(firm, "constraint_saved")[-2:]) == ([use], [use, "not_needed"])


def test_a_constraint_from_a_command_or_a_file_says_who_read_it(firm, server, guard, tmp_path, monkeypatch):  # noqa: F811
    for module in ("guard.models.factory", "guard.services.readers", "guard.services.firm"):
        monkeypatch.setattr(f"{module}.reader_for", lambda _: small_models())
    server.forms = forms("sure", kind="amount", about="offer", max="£90k")
    plain = f"constraints: [{{key: top, says: {NOTE}, source: call, recorded: 2026-03-01}}]"
    (tmp_path / "m.yaml").write_text(dump_matter(matter()).partition("constraints:")[0] + plain)
    before = len(logged(firm, "constraint_saved"))
    assert guard("constraint", "add", "HAR-014", NOTE, "--source", "call", "--yes").status == 0
    assert guard("matter", "import", "m.yaml", "--yes").status == 0
    assert logged(firm, "constraint_saved")[before:] == ["used", "used"]
    assert "recorded, large model used" in guard("audit", "list", "--kind", "constraint_saved").out


@pytest.mark.parametrize("choice", ["sure", "unsure"])
def test_a_constraint_from_the_console_says_who_read_it(server, microsoft, tmp_path, choice):
    server.forms = forms(choice, kind="amount", about="offer", max="£90k")
    with open_office(microsoft, tmp_path, small_models()) as office:
        page = office.open(ANNA, MATTER).press("Read it back", {"says": NOTE})
        page = page.press("Read the form back") if choice == "sure" else page
        page.press("Confirm and record", {} if choice == "sure" else {"choice.0": "0"})
        assert logged(office.firm, "constraint_saved")[-2:] == ["not_needed", "used"]


def test_a_note_that_cites_a_kept_matter_is_not_sent_for_another(firm, server):
    firm.matters.save(OPERATOR, matter("OST-002", "Ostrander Mills Ltd", "Quill plc", keep_from_large_model=True))
    note = read_note(f"{NOTE} That is what OST-002 cost.", matter(), firm.reader, today=date(2026, 3, 4))
    assert (server.requests, note.large_model) == ([], "kept")


def test_a_mistyped_port_is_named_as_a_wrong_address(server, monkeypatch):
    monkeypatch.setenv("GUARD_LARGE_MODEL_URL", "http://127.0.0.1:80x/v1")
    with pytest.raises(GuardError, match="GUARD_LARGE_MODEL_URL: is not an address"):
        list(doctor())


def test_the_doctor_tries_it_on_invented_words(server):
    server.cited = [("delivered", "arrived a week after")]
    assert "read a test draft" in next(doctor())[1]
    server.cited = [("delivered", "lunch")]
    with pytest.raises(GuardError, match="misreads"):
        list(doctor())
    server.failure = "no deployment"
    with pytest.raises(GuardError, match=r"HTTP 404\. Check GUARD_LARGE_MODEL_NAME"):
        list(doctor())


def test_the_commands(firm, server, guard, tmp_path, monkeypatch):  # noqa: F811
    for module in ("guard.models.factory", "guard.services.readers", "guard.services.firm"):
        monkeypatch.setattr(f"{module}.reader_for", lambda _: small_models())
    (tmp_path / "mail").mkdir()
    for n, text in enumerate((SLIP, "The vans were punctual.", "Shall we have lunch?")):
        head = f"From: {at('tom')}\nTo: {COUNSEL}\nSubject: HAR-014\nDate: Wed, 4 Mar 2026 10:00:00 +0000\n\n"
        (tmp_path / "mail" / f"{n}.eml").write_text(head + text)
    (tmp_path / "harlow.yaml").write_text(dump_matter(firm.matters.get(OPERATOR, "HAR-014")))
    server.cited = lambda text: CITED * ("lorries" in text)

    *lines, totals = guard("replay", "mail", "--large-model", "--json").objects
    assert [(each["change"], each["passage"]) for each in lines] == [
        ("gained", SLIP),
        ("lost", "The vans were punctual."),
    ]
    assert (totals["totals"]["calls"], totals["totals"]["tokens"]) == (2, 2 * TOKENS)
    assert guard("check", "--matter", "harlow.yaml", "mail/0.eml").status == 1
    assert guard("check", "--matter", "harlow.yaml", "--all", "mail/2.eml").status == 0
    assert guard("replay", "mail").status == 1
    assert len(server.requests) == 4

    assert guard("matter", "large-model", "HAR-014", "--deny").out == "HAR-014 is kept from the large model.\n"
    assert "Kept from the large model." in guard("matter", "show", "HAR-014").out
    assert guard("check", "--matter", "harlow.yaml", "mail/0.eml").status == 0  # the file is older than the switch
    assert guard("replay", "mail", "--large-model").status == 0
    assert len(server.requests) == 4
    assert json.loads(guard("report", "--json").out)["large_model"]["calls"] == 4


def test_the_console_keeps_a_matter_or_a_client(server, microsoft, tmp_path):
    with open_office(microsoft, tmp_path, small_models()) as office:
        page = office.open(ANNA, f"{MATTER}/details").press("Keep from the large model")
        assert office.matter().keep_from_large_model
        page.press("Save")
        assert office.matter().keep_from_large_model
        office.open(ANNA, f"{MATTER}/details").press("Allow the large model")
        client = office.firm.scopes.begin_client(office.actor(ANNA), "HAR-014", "Harlow")
        office.open(ANNA, f"/matters/{client}/settings").press("Keep from the large model")
        assert "by a standing instruction" in office.open(ANNA, f"{MATTER}/details").text
        office.check(SLIP)
        assert f"The large model {Use.KEPT.in_words}" in office.open(ANNA, "/audit?show=all").text


def test_the_client_is_imported_only_when_it_is_on():
    code = "import sys, guard.services.firm as f; f.Firm.open().close(); print('openai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "False\n"


def test_a_form_cannot_be_altered_to_say_that_another_model_read_the_note(server, microsoft, tmp_path):
    server.forms = forms("sure", kind="amount", about="offer", max="£90k")
    with open_office(microsoft, tmp_path, small_models()) as office:
        page, before = (
            office.open(ANNA, MATTER).press("Read it back", {"says": NOTE}),
            logged(office.firm, "constraint_saved"),
        )
        assert "nothing was saved" in page.press("Confirm and record", {"large_model": "kept"}).text
        assert logged(office.firm, "constraint_saved") == before
