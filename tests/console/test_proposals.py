"""The queue of proposals, and the page on which a supervisor follows the client."""

import pytest

from guard.domain.matter import Party
from guard.doors.cli.server import INBOX_JOB, create_server
from guard.doors.web.state import state_of
from guard.intake.companions import companions
from guard.services.access import OPERATOR
from tests.console.browsing import Page
from tests.console.office import ANNA, MARKUP, MATTER, TOM, URL, constraint
from tests.outlook.test_inbox import FAILED, PASSED

RAISE = "You can go up to £400k now."
FORMS = {
    "the insurer directly": "kind: recipient | barred: insurer",
    "£400k": "change: 3 | max: £400k",
    "copy Dev Anand": "kind: copy | required: Dev Anand",
    "Forget the ceiling": "lift: 3",
    "Offline": None,
}


@pytest.fixture(autouse=True)
def _model(reading_as):
    reading_as(FORMS, lambda question: "offer" in question.words)


def limit(office, **changes):
    fields = {"kind": "amount", "about": "settlement sum", "max": 300000, "currency": "GBP"} | changes
    return office.firm.constraints.save(OPERATOR, "HAR-014", constraint("authority", **fields))


def pasted(office, text=RAISE):
    return office.open(ANNA, "/proposals?matter=HAR-014").press("Read it", {"text": text})


def arrives(office, results, body):
    mime = f"{results}From: dana@harlow.example\nTo: {ANNA}\nSubject: News {MARKUP}\n\n{body}\n"
    office.microsoft.graph.put_received(office.microsoft.entra.user(ANNA).address, mime.encode(), at=office.clock)
    state_of(office.app).jobs.run(INBOX_JOB)


def test_a_client_s_email_waits_in_the_queue_until_it_is_confirmed(office):
    mail = (
        "From: ceo@{}.example\r\nTo: tom@firm.example\r\nSubject: HAR-014\r\n\r\nDo not contact the insurer directly."
    )
    files = [("files", (f"{name}.eml", mail.format(name).encode())) for name in ("harlow", "stonewebb")]
    page = office.open(TOM, "/proposals?matter=HAR-014").press("Read it", files=files)
    first, second = page.texts("//*[@role='status']")
    assert "1 proposal waits" in first and "proposes nothing" in second
    assert "Nothing is waiting for you" in page.text and len(office.matter().constraints) == 2

    queue = office.open(ANNA, "/").follow("1 proposal to confirm")
    assert queue.texts("//blockquote/span") == ["Do not contact the insurer directly."]
    queue.follow("Correct").press("Read the form back", {"level": "stop"}).press("Confirm and record")
    saved = office.matter().constraints[-1]
    assert (saved.barred, saved.level) == (("insurer",), "stop")
    assert "already been confirmed" in queue.press("Dismiss").text


def test_new_authority_in_a_pasted_note_supersedes_the_old(office):
    limit(office)
    note = {"text": "You can go up to £400k now.", "source": "client call"}
    page = office.open(ANNA, "/proposals?matter=HAR-014").press("Read it", note)
    assert page.texts("//dt") == ["Now", "Proposed"] and office.matter().constraint("authority").max == 300000
    page.press("Confirm")
    saved = office.matter().constraint("authority")
    assert (saved.max, saved.version, saved.source) == (400000, 2, "client call")


def test_the_clients_mail_is_followed_and_confirmed_in_one_click(office):
    limit(office)
    page = office.open(ANNA, MATTER).follow("Client’s mail")
    assert "is not following" in page.text and "is following" in page.press("Follow the client").text
    arrives(office, PASSED, f"{RAISE} {MARKUP}")
    arrives(office, FAILED, "You can go up to £400k and more.")

    queue = office.open(ANNA, "/proposals")
    assert RAISE in queue.texts("//blockquote/span")[0] and "Found in the Inbox of Anna" in queue.text
    assert "From dana@harlow.example, 10 Mar 2026, 12:00: it did not pass" in queue.text
    assert not queue.tree.xpath("//blink") and "dana" not in office.open(TOM, "/proposals").text
    queue.press("Confirm")
    assert office.matter().constraint("authority").max == 400000
    assert "already been confirmed" in queue.press("Confirm").text
    assert "is not following" in office.open(ANNA, f"{MATTER}/follow").press("Stop following").text


def test_a_limits_companion_is_shown_to_follow_it_and_does(office):
    secret = companions(limit(office), office.matter())[0].constraint
    office.firm.constraints.save(OPERATOR, "HAR-014", secret)
    page = pasted(office)
    assert f"{secret.key} changes with it" in page.text
    page.press("Confirm")
    assert office.matter().constraint(secret.key).secret.endswith("£400,000.")


def test_a_proposal_that_could_never_fire_says_so(office):
    assert "has no address for the insurer" in pasted(office, "Do not contact the insurer directly.").text


def test_a_server_that_reads_no_mailbox_says_so(office):
    client = office.client(ANNA, create_server(office.firm, office.microsoft.settings(URL, sent_items_seconds=0)))
    page = Page(client, client.get(f"{MATTER}/follow"))
    assert "set to read no mailbox" in page.text and "Follow the client" not in page.text
    assert client.post(f"{MATTER}/follow", data={"csrf": office.token(ANNA), "action": "on"}).status_code == 400


def test_a_named_insurer_stays_named_when_the_details_are_saved(office):
    matter, granite = office.matter(), Party(name="Granite", role="insurer", addresses="granite.example")
    office.firm.matters.save(OPERATOR, matter.model_copy(update={"parties": (*matter.parties, granite)}))
    page = office.open(ANNA, f"{MATTER}/follow").press("Take its authority")
    assert "from harlow.example, granite.example that passed" in page.text
    office.open(ANNA, f"{MATTER}/details").press("Save", {"title": "A v B"})
    assert (office.matter().title, office.matter().parties[-1].gives_authority) == ("A v B", True)
    page.press("Stop taking its authority")
    assert not office.matter().parties[-1].gives_authority


def test_a_stale_tab_cannot_overwrite_a_later_instruction(office):
    limit(office)
    stale = pasted(office)
    limit(office, max=350000)
    assert "has changed since this was proposed" in stale.press("Confirm").text
    assert office.matter().constraint("authority").max == 350000
    fresh = office.open(ANNA, "/proposals")
    assert "As it stands: Never offer, demand or accept more than £350,000" in fresh.text
    fresh.press("Confirm in its place")
    assert office.matter().constraint("authority").max == 400000


@pytest.mark.parametrize("words", [RAISE, "Forget the ceiling."])
def test_a_proposal_for_a_lifted_constraint_names_the_one_in_force(office, words):
    limit(office)
    assert "is not in force" not in pasted(office, words).text
    office.firm.constraints.lift(OPERATOR, "HAR-014", "authority")
    for key, about in (("authority-2", "the settlement sum"), ("costs", "legal costs")):
        fields = {"kind": "amount", "about": about, "max": 350000, "currency": "GBP", "says": "Up to £350,000."}
        office.firm.constraints.save(OPERATOR, "HAR-014", constraint(key, **fields))
    queue = office.open(ANNA, "/proposals")
    for page in (queue, queue.follow("Correct")):
        assert page.text.count("on the same thing") == 1
        assert (
            "authority is not in force, but authority-2 is, on the same thing: “Up to £350,000.” "
            "Confirming this will not change authority-2."
        ) in page.text


def test_a_dismissed_proposal_is_recovered(office):
    limit(office)
    page = pasted(office).press("Dismiss")
    assert "Nothing is waiting" in page.text and page.texts("//details[@open]//blockquote/span") == [RAISE]
    page.press("Recover").press("Confirm")
    assert office.matter().constraint("authority").max == 400000


def test_a_dismissed_message_that_comes_again_is_offered_for_recovery(office):
    limit(office)
    pasted(office).press("Dismiss")
    theirs = office.open(TOM, "/proposals?matter=HAR-014").press("Read it", {"text": RAISE})
    assert "The supervisor can bring it back" in theirs.text and "Recover" not in theirs.texts("//button")
    page = pasted(office)
    assert "with Recover" in page.text and page.texts("//details[@open]//blockquote/span") == [RAISE]
    page.press("Recover").press("Confirm")
    assert office.matter().constraint("authority").max == 400000


def test_a_proposal_that_lacks_an_address_is_completed_in_the_form(office):
    queue = pasted(office, "Please copy Dev Anand on everything.")
    assert "Confirm" not in queue.texts("//button")
    form = queue.follow("Complete it")
    form.press("Read the form back", {"copy.required": "dev@harlow.example"}).press("Confirm and record")
    assert office.matter().constraints[-1].required == ("dev@harlow.example",)
    assert office.firm.proposals.count(OPERATOR) == 0


def test_without_the_model_the_page_says_so_and_keeps_the_words(office):
    page = pasted(office, "Offline today.")
    assert (page.status, page.value("text")) == (400, "Offline today.") and "could not be fetched" in page.text


def test_the_supervisor_sees_beside_a_stopped_draft_that_a_proposal_would_allow_it(office):
    limit(office, level="stop")
    pasted(office)
    within, beyond = (office.check(f"We offer £{n},000.", subject=f"HAR-014 {n}") for n in (380, 500))
    [request] = office.firm.approvals.request(office.actor(TOM), within.id, "Please")
    for path in (f"/checks/{within.id}", f"/approvals/{request.id}"):
        assert f"A waiting proposal would allow this {RAISE}" in office.open(ANNA, path).text
        assert "proposal" not in office.open(TOM, path).text
    assert "A proposal to change this constraint is waiting" in office.open(ANNA, f"/checks/{beyond.id}").text
    assert office.open(ANNA, "/proposals").link("A draft").endswith(within.id)
