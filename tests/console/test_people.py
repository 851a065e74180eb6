"""Enrolling people, and keeping matters in someone's hands."""

from guard.services.access import OPERATOR
from tests.console.office import ANNA, DEV, INES, MARCUS, MARKUP, MATTER, PRIVATE, PRIVILEGED, TOM


def test_an_address_in_use_is_refused_and_a_name_is_changed_on_purpose(office):
    person = office.open(DEV, "/people").follow("Marcus")
    form = {"csrf": office.token(DEV), "name": "Nia Cole", "address": MARCUS}
    refused = office.client(DEV).post("/people", data=form)
    assert refused.status_code == 400 and f"{MARCUS} belongs to Marcus" in refused.text
    person.press("Change the name", {"name": f"Bell {MARKUP}"})
    log = office.open(INES, "/audit?show=all")
    assert f"renamed from Marcus to Bell {MARKUP}" in log.text and "<blink" not in log.response.text


def test_an_address_that_nobody_has_is_questioned_before_saving(office):
    page = office.open(ANNA, f"{MATTER}/details").press("Save", {"supervisor": "ana@firm.example"})
    assert f"Did you mean {ANNA}?" in page.text and "Not saved yet" in page.press("Save").text
    answer = page.tree.xpath("//input[@name='answered']/@value")
    page = page.press("Save", {"answered": answer, "team": "zed@firm.example"})
    assert "zed@firm.example (the team" in page.text and office.matter().supervisor == ANNA
    page.press("Save", {"team": TOM})
    assert office.matter().supervisor == "ana@firm.example"

    page = office.open(DEV, "/").follow("1 matter")
    assert "HAR-014" in page.text and not any(word in page.response.text for word in PRIVILEGED)
    assert "with the new supervisor" in page.press("Hand over", {"successor": ANNA}).text
    assert (office.open(ANNA, f"{MATTER}/status").status, office.open(DEV, MATTER).status) == (200, 404)


def test_an_import_questions_it_too(office):
    file = ("export.csv", b"Matter number,Title\nB-1,C v D\n")
    page = office.open(DEV, "/import").press("Read the file", {"supervisor": "ana@firm.example"}, [("file", file)])
    assert f"Did you mean {ANNA}?" in page.text and "imported" in page.press("Import 1 matter anyway").text


def test_withdrawing_a_supervisor_needs_a_successor(office):
    office.fill()
    page = office.open(DEV, "/people").follow("Anna")
    assert "Name a successor first" in page.press("Withdraw access").text and office.open(ANNA, MATTER).status == 200
    assert "Restore access" in page.press("Withdraw access", {"successor": MARCUS}).text
    assert "1 draft to approve" in office.open(MARCUS, "/").text
    assert PRIVATE not in office.open(MARCUS, f"{MATTER}/status").text
    fields = {"matter": "HAR-014", "successor": MARCUS, "with_notes": "yes"}
    office.open(DEV, "/people").press("Name the supervisor", fields)
    assert PRIVATE in office.open(MARCUS, f"{MATTER}/status").text


def test_a_former_supervisor_hands_over_her_own_notes(office):
    office.firm.status.add(office.actor(ANNA), "HAR-014", f"{PRIVATE} {MARKUP}")
    office.firm.matters.save(OPERATOR, office.matter().model_copy(update={"supervisor": MARCUS, "team": (ANNA,)}))
    page = office.open(ANNA, "/").follow("private notes")
    assert f"{PRIVATE} {MARKUP}" in page.text and PRIVATE not in office.open(MARCUS, f"{MATTER}/status").text
    assert "You have none" in page.press("Hand over to its supervisor").text
    assert PRIVATE in office.open(MARCUS, f"{MATTER}/status").text
