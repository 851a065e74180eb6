"""Opening, changing and importing matters."""

import io

import pytest
from openpyxl import Workbook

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
    office.open(ANNA, f"{MATTER}/details").press("Save", {"team": f"Bell, Marcus <{MARCUS}>"})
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
    assert "Orchard v Vale" in page.press("Import 2 matters").text
    harlow = office.matter()
    assert (len(harlow.constraints), harlow.team, harlow.parties[-1].name) == (2, (TOM,), "Dr Amsel")


def test_an_import_cannot_take_over_another_s_matter(office):
    before, file = office.matter(), ("export.csv", b"Matter number,Title\nHAR-014,Mine now\n")
    page = office.open(MARCUS, "/import").press("Read the file", files=[("file", file)]).press("Import 1 matter")
    assert "The id HAR-014 is taken" in page.text and office.matter() == before
