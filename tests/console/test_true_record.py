"""What is listed as in force is what the guard will do, after any change."""

import pytest

from guard.domain.matter import Party
from guard.services.access import OPERATOR, NotAllowedError
from tests.console.office import ANNA, MATTER, TOM, draft, open_office
from tests.console.test_recording import read, record
from tests.store.postgres import postgres, store_url  # noqa: F401

FLOOR = {"kind": "amount", "about": "settlement sum", "min": 250000, "currency": "GBP", "says": "Not under £250k."}
CHANGES = "//table[@class='changes']/tbody/tr"


@pytest.fixture
def office(store_url, microsoft, tmp_path, reader):  # noqa: F811
    """On SQLite and on PostgreSQL."""
    with open_office(microsoft, tmp_path, reader, store=store_url) as office:
        yield office


@pytest.fixture(autouse=True)
def _reading(reading_as):
    reading_as({"£300k": "kind: amount | about: settlement sum | min: £300k"})


def rows(page):
    return [[" ".join(cell.text_content().split()) for cell in row] for row in page.tree.xpath(CHANGES)]


def with_parties(office, **addresses):
    parties = [each for each in office.matter().parties if each.role not in addresses]
    parties += [Party(name="Brightwater Logistics plc", role=role, addresses=each) for role, each in addresses.items()]
    office.firm.matters.save(OPERATOR, office.matter().model_copy(update={"parties": tuple(parties)}))


def test_a_floor_s_secret_follows_it(office):
    record(office, "floor", **FLOOR)
    office.open(ANNA, office.path("floor")).press("Yes: Keep the floor of £250,000 secret too?")
    leak = office.matter().constraint("floor-floor-secret").secret.replace("250", "300")
    assert office.check(leak).verdict.constraint != "floor-floor-secret"

    page = office.open(ANNA, office.path("floor") + "/reword").press("Read the form back", {"amount.min": "£300k"})
    assert "floor-floor-secret follows it" in page.text and rows(page)[-1][2] == leak
    page = page.press("Confirm and record")
    assert office.check(leak).verdict.constraint == "floor-floor-secret"
    assert office.matter().constraint("floor-floor-secret").says.endswith("is £300,000.")

    page = page.press("Lift")
    assert office.matter().constraint("floor-floor-secret").lifted == office.matter().constraint("floor").lifted
    page.press("Put it back in force")
    assert office.matter().constraint("floor-floor-secret").lifted is None


def test_another_secret_with_the_old_figure_is_pointed_out_and_left_alone(office):
    record(office, "floor", **FLOOR)
    record(office, "debt", kind="disclosure", secret="Harlow owes the bank £250k.")
    page = office.open(ANNA, office.path("floor") + "/reword").press("Read the form back", {"amount.min": "£300k"})
    assert "debt still guards the old figure, £250,000" in page.text
    page.press("Confirm and record")
    assert office.matter().constraint("debt").version == 1


def test_editing_the_figure_restates_the_sentence_and_shows_old_beside_new(office):
    record(office, "floor", **FLOOR)
    page = office.open(ANNA, office.path("floor") + "/reword").press("Read the form back")
    page = page.press("Confirm and record", {"amount.min": "£300k"})
    assert rows(page) == [
        ["The instruction", "Not under £250k.", "Not under £300,000."],
        ["No less than", "£250,000", "£300,000"],
    ]
    assert office.matter().constraint("floor").version == 1
    page.press("Confirm and record")
    assert "Not under £300,000." in office.open(TOM, MATTER).text


def test_a_new_instruction_does_not_begin_done_lifted_or_ended(office):
    spent = {"done": "2026-03-01", "lifted": "2026-03-02", "until": "2026-03-03", "level": "shadow"}
    record(office, "board", kind="prerequisite", step="The board approves", **spent)
    page = office.open(ANNA, office.path("board")).follow("Supersede")
    page = page.press("Read the form back", {"prerequisite.step": "The bank consents", "says": "Wait for the bank."})
    assert ["Done on", "1 Mar 2026", "none"] in rows(page) and ["Lifted from", "2 Mar 2026", "none"] in rows(page)
    page.press("Confirm and record")
    assert "The bank consents" in office.check("Here it is.").verdict.sentence


def test_rewording_a_finished_step_says_that_it_will_warn_nobody(office):
    record(office, "board", kind="prerequisite", step="The board approves", done="2026-03-01")
    assert "will warn nobody" in office.open(ANNA, office.path("board") + "/reword").press("Read the form back").text


@pytest.mark.parametrize("way", ["from the list", "from its page"])
def test_raising_a_stop_floor_leaves_it_a_stop(office, way):
    record(office, "floor", **FLOOR, level="stop", **{"except": ["expert"]})
    said = "The settlement sum is now at least £300k."
    if way == "from the list":
        page = read(office, said).press("Supersede floor with this")
    else:
        page = office.open(ANNA, office.path("floor")).follow("Supersede").press("Read this sentence", {"says": said})
    assert "would no longer wait" in page.press("Read the form back", {"level": "warn"}).text
    page.press("Confirm and record")
    saved = office.matter().constraint("floor")
    assert (saved.min, saved.level, saved.except_, saved.says) == (300000, "stop", ("expert",), said)


def test_a_coming_lift_or_step_is_on_the_list(office):
    record(office, "board", kind="prerequisite", step="The board approves", done="2026-04-01", lifted="2026-05-01")
    assert "lifted from 1 May 2026 · step done from 1 Apr 2026" in office.open(TOM, MATTER).text


def test_a_rule_that_cannot_fire_says_so_and_asks_for_the_address(office):
    with_parties(office, opponent=())
    fields = {"says": "No contact.", "kind": "recipient", "recipient.barred": ["opponent"]}
    page = office.open(ANNA, f"{MATTER}/record").press("Read the form back", fields)
    assert "no address for Brightwater Logistics plc, so this cannot fire" in page.text
    assert "This should warn, but it would pass" in page.text
    assert "Mailbox or domain of Brightwater Logistics plc" in page.press("Confirm and record").text
    assert "Cannot fire" in (team := office.open(TOM, MATTER).text) and "Add the address" not in team

    page = office.open(ANNA, MATTER)
    assert "is not an address" in page.press("Add the address", {"address": "brightwater"}).text
    assert "the firm's own domain" in page.press("Add the address", {"address": "firm.example"}).text
    assert "Cannot fire" not in page.press("Add the address", {"address": "@BW.example"}).text
    assert office.check("Hello.", "ceo@bw.example").verdict.verdict == "warn"


def test_a_rule_for_a_role_with_no_party_asks_for_the_party(office):
    record(office, "quiet", kind="recipient", barred=["insurer"])
    page = office.open(ANNA, MATTER)
    for _ in range(2):
        page.press("Add the address", {"party": "Norland Mutual", "address": "norland.example"})
    assert [(each.name, each.addresses) for each in office.matter().parties[4:]] == [
        ("Norland Mutual", ("norland.example",))
    ]


def test_an_address_is_learnt_from_the_mail_and_changes_nothing_until_confirmed(office):
    with_parties(office, opponent=())
    record(office, "no-contact", kind="recipient", barred=["opponent"])
    for to in ("ceo@brightwaterlogistics.example", "cfo@brightwaterlogistics.example", "jo@brightwater-plc.example"):
        assert office.check("Hello.", to).verdict.verdict == "silent"
    office.firm.checks.check(office.actor(TOM), draft("Lunch?", "a@brightwater.example", "Friday"), door="outlook")
    proposed = office.firm.addresses.proposed
    assert {e.entry for e in proposed(office.actor(ANNA))} == {
        "brightwaterlogistics.example",
        "brightwater-plc.example",
    }
    assert proposed(office.actor(TOM)) == ()
    with pytest.raises(NotAllowedError):
        office.firm.addresses.dismiss(office.actor(TOM), "HAR-014", "brightwater-plc.example")

    page = office.open(ANNA, MATTER).press("No, dismiss brightwater-plc.example")
    office.check("Hello again.", "jo@brightwater-plc.example")
    assert "seen in the mail" not in page.press("Yes, add brightwaterlogistics.example").text
    assert office.check("Hello.", "ceo@brightwaterlogistics.example").verdict.constraint == "no-contact"


def test_an_address_in_mail_that_is_handed_in_waits_among_the_proposals(office):
    with_parties(office, opponent=())
    mail = b"From: ceo@harlow.example\r\nTo: tom@firm.example\r\nCc: jo@brightwater.example\r\n\r\nThank you."
    page = office.open(TOM, "/proposals?matter=HAR-014").press("Read it", files=[("files", ("a.eml", mail))])
    assert "brightwater.example" not in page.text
    page = office.open(ANNA, "/").follow("1 proposal to confirm").press("Yes, add brightwater.example")
    assert "Nothing is waiting" in page.text and office.matter().parties[-1].addresses == ("brightwater.example",)


STEP = {"kind": "prerequisite", "step": "Get the board's approval", "acts": ["release"]}


@pytest.mark.parametrize(
    ("fields", "button", "typed"),
    [
        (FLOOR, "Lift", {}),
        (FLOOR, "Set", {"level": "shadow"}),
        (FLOOR, "Yes: Keep the floor of £250,000 secret too?", {}),
        (FLOOR | {"recorded": "2025-01-06"}, "It still stands", {"source": "client call"}),
        (FLOOR | {"lifted": "2026-03-01"}, "Put it back in force", {}),
        (STEP, "Mark done", {}),
        (STEP | {"done": "2026-03-01"}, "Reopen the step", {}),
    ],
)
def test_a_stale_tab_cannot_change_an_instruction_that_it_never_showed(office, fields, button, typed):
    record(office, "rule", **fields)
    stale = office.open(ANNA, office.path("rule"))
    record(office, "rule", **fields | {"says": "A later instruction."})
    before = office.matter().constraints
    refused = stale.press(button, typed)
    assert (refused.status, office.matter().constraints) == (400, before)
    assert "rule has changed since you opened that page" in refused.text
    assert refused.texts("//section//p[@class='words']") == ["A later instruction."]
    assert refused.press(button, typed).status == 200 and office.matter().constraints != before


def test_a_second_press_is_no_fault_and_a_form_with_no_version_still_works(office):
    record(office, "floor", **FLOOR)
    page = office.open(ANNA, office.path("floor"))
    assert [page.press("Lift").status for _ in range(2)] == [200, 200]
    assert office.matter().constraint("floor").version == 2
    page.client.post(office.path("floor"), data={"csrf": office.token(ANNA), "action": "restore"})
    assert office.matter().constraint("floor").lifted is None
    assert page.press("Lift").status == 400
