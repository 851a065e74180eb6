"""Standing instructions, as the administrator, the risk partner and a supervisor meet them."""

from guard.domain.scope import FIRM
from guard.services.access import OPERATOR
from tests.console.office import ANNA, DEV, MARCUS, MARKUP, MATTER, TOM, TYPED, constraint


def with_a_firm_secret(office):
    office.firm.scopes.begin_firm(OPERATOR, MARCUS)
    office.firm.constraints.save(
        OPERATOR, FIRM, constraint("merger", kind="disclosure", terms=["Osprey"], says="Hush.")
    )


def test_the_pack_is_offered_rule_by_rule_and_starts_in_shadow(office):
    assert "See the pack" not in office.open(MARCUS, "/").text
    naming = office.open(DEV, "/").follow("See the pack")
    assert (
        "Did you mean marcus@firm.example?"
        in naming.press("Name the risk partner", {"owner": "marcs@firm.example"}).text
    )
    naming.press("Name the risk partner", {"owner": MARCUS})
    assert "See the pack" not in office.open(DEV, "/").text
    pack = office.open(MARCUS, "/").follow("See the pack")
    assert "Nothing was ticked" in pack.press("Record those ticked").text
    for _ in range(2):
        pack.press("Record those ticked", {"key": ["privilege", "eyes-only"]})
    saved = [(each.key, each.level, each.version) for each in office.matter(FIRM).constraints]
    assert saved == [("privilege", "shadow", 1), ("eyes-only", "shadow", 1)]
    assert "See the pack" not in office.open(MARCUS, "/").text
    assert "Inherited Privileged advice" in office.open(TOM, MATTER).text


def test_a_declined_pack_is_not_offered_again(office):
    office.firm.scopes.begin_firm(OPERATOR, MARCUS)
    page = office.open(MARCUS, "/").press("Not now")
    assert "See the pack" not in page.text + office.open(MARCUS, "/").text
    assert "Record those ticked" in page.follow("start from a pack").text


def test_a_clients_instruction_is_recorded_on_the_matters_own_screens(office):
    client = office.open(ANNA, MATTER).press("Begin standing instructions for Harlow")
    fields = {"says": "Keep the depot quiet.", "kind": "disclosure", "disclosure.terms": "Tilbury"}
    read = client.follow("fill in a form").press("Read the form back", fields)
    assert "It applies on every matter of this client" in read.text
    read.press("Confirm and record")
    check = office.check("Tilbury is closing.")
    assert "Inherited from Harlow" in office.open(TOM, f"/checks/{check.id}").follow("Keep the depot quiet.").text
    assert "1 warning" in office.open(ANNA, "/standing").follow("Harlow").text


def test_an_exception_from_the_asking_to_its_withdrawal(office):
    with_a_firm_secret(office)
    assert "Ask for an exception" not in office.open(TOM, MATTER).follow("Hush.").text
    asked = office.open(ANNA, MATTER).follow("Hush.").press("Ask", {"reason": TYPED})
    assert MARKUP not in asked.response.text
    waiting = office.open(MARCUS, "/").follow("1 request for an exception")
    assert "HAR-014" in waiting.text
    assert "Harlow" not in waiting.text
    granted = waiting.press("Grant", {"reply": "For now."})
    assert "already granted" in waiting.press("Refuse").text
    assert office.check("Osprey has called.").verdict.verdict == "silent"
    assert "Exception" in office.open(TOM, MATTER).text
    granted.press("Withdraw")
    assert office.check("Osprey has called.").verdict.constraint == "firm/merger"
    assert "Granted, for HAR-014 from firm/merger: For now." in office.open(ANNA, "/audit?show=exception").text


def test_a_stale_tab_neither_asks_for_nor_grants_an_exception(office):
    with_a_firm_secret(office)
    asking = office.open(ANNA, MATTER).follow("Hush.")
    office.firm.constraints.set_level(OPERATOR, FIRM, "merger", "stop")
    assert "merger has changed since" in asking.press("Ask", {"reason": "It is public."}).text
    office.open(ANNA, MATTER).follow("Hush.").press("Ask", {"reason": "It is public."})
    granting = office.open(MARCUS, "/").follow("1 request for an exception")
    office.firm.constraints.set_level(OPERATOR, FIRM, "merger", "warn")
    assert "merger has changed since" in granting.press("Grant").text
    assert [each.state for each in office.firm.exceptions.list(OPERATOR)] == ["waiting"]


def test_a_matter_is_shown_where_it_contradicts_what_it_inherits(office):
    with_a_firm_secret(office)
    office.firm.constraints.save(OPERATOR, "HAR-014", constraint("heading", kind="wording", requires=["Osprey"]))
    assert "heading and firm/merger cannot both be kept" in office.open(ANNA, MATTER).text


def test_try_it_with_no_matter_and_the_risk_partners_approval(office):
    with_a_firm_secret(office)
    office.firm.constraints.set_level(OPERATOR, FIRM, "merger", "stop")
    tried = office.open(TOM, "/try").press("Check", {"to": "pat@elsewhere.example", "body": "Osprey has called."})
    assert "Stopped" in tried.text
    (logged,) = office.firm.audit.list(office.actor(TOM))
    page = office.open(TOM, f"/checks/{logged.check_id}")
    assert "to mail that belongs to none, which marcus@firm.example approves" in page.follow("Hush.").text
    page.press("Ask for approval")
    assert "Approved" in office.open(MARCUS, "/approvals").follow("Osprey").press("Approve").text
    assert "Hush." in office.open(MARCUS, f"/report?matter={FIRM}").text


def test_an_export_is_read_back_before_it_is_imported(office):
    with_a_firm_secret(office)
    settings = office.open(MARCUS, f"/matters/{FIRM}/settings")
    edited = settings.client.get(settings.link("Export")).text.replace("Osprey", "Kestrel")
    read = settings.press("Read the file", files=[("file", ("firm.yaml", edited.encode()))])
    assert "It supersedes merger" in read.text
    office.firm.constraints.set_level(OPERATOR, FIRM, "merger", "stop")
    again = read.press("Confirm and record")
    assert office.matter(FIRM).constraints[0].terms == ("Osprey",)
    again.press("Confirm and record")
    assert office.matter(FIRM).constraints[0].terms == ("Kestrel",)


def test_a_clients_other_name_brings_in_its_matters(office):
    firm = office.firm
    party = office.matter().parties[0].model_copy(update={"name": "Quayside Haulage Ltd", "addresses": ()})
    firm.matters.save(OPERATOR, office.matter().model_copy(update={"id": "QUA-001", "parties": (party,)}))
    settings = office.open(ANNA, MATTER).press("Begin standing instructions for Harlow").follow("Settings")
    assert "is empty" in settings.press("Save", {"names": ""}).text
    saved = settings.press("Save", {"names": "Harlow\nQuayside Haulage Limited"})
    assert "QUA-001" in saved.follow("Constraints").text
    saved.press("Close")
    assert firm.exceptions.clients(OPERATOR, "QUA-001") == ()


def test_the_hook_and_an_agent_hear_the_firm_on_mail_with_no_matter(office):
    with_a_firm_secret(office)
    client, bearer = office.client(), office.microsoft.entra.bearer(TOM)
    mail = {"to": ["pat@elsewhere.example"], "subject": "Lunch", "body": "Osprey has called."}
    said = [client.post(f"/api/v1/{each}", json=mail, headers=bearer).json() for each in ("check", "agent/check")]
    assert [(each["verdict"], each["constraint"]) for each in said] == [("warn", "firm/merger")] * 2
    pane = client.get(f"/api/v1/checks/{said[0]['check_id']}", headers=bearer).json()
    assert (pane["matter"], [each["says"] for each in pane["conflicts"]]) == (None, ["Hush."])
    assert [each["id"] for each in client.get("/api/v1/matters", headers=bearer).json()] == ["HAR-014"]
    assert client.put("/api/v1/thread", json={"matter": FIRM, "thread": ["<1@x>"]}, headers=bearer).status_code == 400
    note = {"matter": FIRM, "text": "For everyone"}
    assert client.post("/api/v1/agent/notes", json=note, headers=bearer).status_code == 404


def test_the_firms_report_does_not_chart_the_matters_own_warnings_as_its_own(office):
    with_a_firm_secret(office)
    for text in ("Osprey has called.", "Calloway A", "Calloway B"):
        office.check(text)
    page = office.open(MARCUS, f"/report?matter={FIRM}")
    charted = [each.partition(" · ")[2] for each in page.texts("//svg[@class='columns']/rect")]
    assert charted == ["Warned: 1", "Warned by another constraint: 2"]
    assert "These standing instructions gave 1 warning." in page.text
    assert "another constraint" not in office.open(ANNA, "/report").text
    assert "The firm’s instructions" in page.text and FIRM not in page.text
