"""Opening, changing and importing matters."""

import io

import pytest
from openpyxl import Workbook

from guard.services.access import OPERATOR
from tests.console.office import ANNA, DEV, MARCUS, MATTER, TOM

PARTIES = {"party.name": ["Orchard Ltd", "", ""], "party.addresses": ["@Orchard.example", "", ""]}
ROWS = [
    ["Matter number", "Matter name", "Responsible attorney", "Party", "Role", "Email"],
    ["ORC-1", "Orchard v Vale", "Anna", "Orchard Ltd", "Client", "ceo@orchard.example"],
    ["HAR-014", "Harlow v Brightwater", "Anna", "Dr Amsel", "Expert", "ruth@amsel.example"],
    ["BEL-2", "Bell v Book", "Marcus", "Bell Ltd", "Client", "jo@bell.example"],
]


def as_csv() -> bytes:
    return "\r\n".join(";".join(row) for row in ROWS).encode("utf-8-sig")


def as_excel() -> bytes:
    book, file = Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("number", ["2026/014", "a b?c#d%2F~41", "..", "Müller&Søn"])
def test_a_matter_opens_under_any_number(office, number):
    page = office.open(ANNA, "/open-matter").press("Open the matter", {"id": number, "title": "O v V"} | PARTIES)
    assert (page.status, page.texts("//h1")) == (200, ["O v V"])
    matter = office.matter(number)
    assert (matter.supervisor, matter.locale, matter.firm_domains) == (ANNA, "en-GB", ("firm.example",))
    assert [(each.role, each.addresses) for each in matter.parties] == [("client", ("orchard.example",))]


def test_a_mistake_is_named_and_loses_nothing(office):
    fields = {"id": "O-1", "title": "O v V"} | PARTIES | {"party.addresses": ["orchard", "", ""]}
    page = office.open(ANNA, "/open-matter").press("Open the matter", fields)
    assert page.status == 400 and "Party 1, addresses: 'orchard' is not an address" in page.text
    assert (page.value("title"), page.value("party.name")) == ("O v V", "Orchard Ltd")
    assert page.press("More rows").value("party.addresses") == "orchard"


def test_opening_a_matter_never_overwrites_one(office):
    before = office.matter()
    page = office.open(ANNA, "/open-matter").press("Open the matter", {"id": "har-014", "title": "Another"})
    assert "Matter number: is taken" in page.text and office.matter() == before


def test_changing_the_team_keeps_everything_else(office):
    before = office.matter()
    page = office.open(ANNA, f"{MATTER}/details").press("Save", {"team": f"Bell, Marcus <{MARCUS}>"})
    assert page.texts("//*[@role='alert']//li") == [f"{MARCUS} joins the team.", f"{TOM} leaves the team."]
    assert "Everyone in the firm gains access" in page.press("Save", {"team": ""}).text and office.matter() == before
    assert page.press("Save").status == page.press("Save").status == 200
    assert office.matter() == before.model_copy(update={"team": (MARCUS,)})
    assert (office.open(TOM, MATTER).status, office.open(MARCUS, MATTER).status) == (404, 200)


def test_an_administrator_opens_a_matter_for_a_lawyer_and_cannot_read_it(office):
    page = office.open(DEV, "/open-matter").press(
        "Open the matter", {"id": "O-1", "title": "O v V", "supervisor": ANNA}
    )
    assert "is not among yours" in page.text
    assert (office.open(DEV, "/matters/O-1").status, office.open(ANNA, "/matters/O-1").status) == (404, 200)


def test_the_switches(office):
    agent, page = office.actor(TOM).as_agent(), office.open(ANNA, f"{MATTER}/details")
    page = page.press("Open to agents")
    assert [each.id for each in office.firm.matters.list(agent)] == ["HAR-014"]
    page = page.press("Close to agents").press("Close the matter")
    assert office.firm.matters.list(agent, closed=None) == ()
    assert office.check("Calloway").verdict.verdict == "silent"
    assert "HAR-014" in office.open(ANNA, "/").follow("Closed matters").text
    page.press("Reopen")
    assert office.check("Calloway").verdict.verdict == "warn"


@pytest.mark.parametrize("file", [("export.csv", as_csv()), ("export.xlsx", as_excel())], ids=["csv", "excel"])
def test_an_import_is_shown_before_it_is_saved(office, file):
    page = office.open(ANNA, "/import").press("Read the file", files=[("file", file)])
    assert f"BEL-2 is supervised by {MARCUS}" in page.text and "Client: Orchard Ltd (ceo@orchard.example)" in page.text
    assert office.open(ANNA, "/matters/ORC-1").status == 404
    assert "1 of 3 rows will not be imported" in page.text
    assert "Saved: 2 matters. 1 of 3 rows was not imported." in page.press("Import 2 matters").text
    assert office.matter("ORC-1").title == "Orchard v Vale"
    harlow = office.matter()
    assert (len(harlow.constraints), harlow.team, harlow.parties[-1].name) == (2, (TOM,), "Dr Amsel")


def test_an_import_cannot_take_over_another_s_matter(office):
    before, file = office.matter(), ("export.csv", b"Matter number,Title\nHAR-014,Mine now\n")
    page = office.open(MARCUS, "/import").press("Read the file", files=[("file", file)]).press("Import 1 matter")
    assert "The id HAR-014 is taken" in page.text and office.matter() == before


def with_team(office, *team):
    office.firm.matters.save(OPERATOR, office.matter().model_copy(update={"team": team}))


def test_an_older_tab_cannot_put_someone_back_on_the_team(office):
    older = office.open(ANNA, f"{MATTER}/details").press("More rows")
    with_team(office, MARCUS)
    page = older.press("Save", {"title": "Harlow appeal"})
    assert (page.status, page.value("team"), office.matter().team) == (400, MARCUS, (MARCUS,))
    assert "has changed since you opened the form" in page.text and "Title: Harlow appeal" in page.text
    page.press("Save", {"title": "Harlow appeal"})
    assert (office.matter().title, office.matter().team) == ("Harlow appeal", (MARCUS,))


def preview_of(office, partner: str):
    file = ("export.csv", f"Matter number,Title,Partner,Team\nHAR-014,Harlow appeal,{partner},{TOM}\n".encode())
    return office.open(ANNA, "/import").press("Read the file", files=[("file", file)])


def test_an_import_changes_access_only_where_that_is_ticked(office):
    with_team(office, DEV)
    page = preview_of(office, MARCUS)
    assert f"{MARCUS} becomes the supervisor in place of {ANNA}, who loses access. {TOM} joins" in " ".join(
        page.texts("//li//li")
    )
    assert "were left as they are in HAR-014" in page.press("Import 1 matter").text
    assert (office.matter().title, office.matter().supervisor, office.matter().team) == ("Harlow appeal", ANNA, (DEV,))
    preview_of(office, MARCUS).press("Import 1 matter", {"access": "HAR-014"})
    assert (office.matter().supervisor, office.matter().team) == (MARCUS, (DEV, TOM))


def test_an_older_preview_is_refused(office):
    older = preview_of(office, ANNA)
    with_team(office, MARCUS)
    page = older.press("Import 1 matter")
    assert "changed since the preview" in page.text and f"{TOM} joins the team" in page.text
    assert (office.matter().team, "appeal" in office.matter().title) == ((MARCUS,), False)
