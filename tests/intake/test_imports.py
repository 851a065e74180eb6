import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from guard.errors import GuardError
from guard.intake.imports import import_matters
from tests.intake.examples import HERE, harlow_with

TEXT = (HERE / "matters.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(TEXT)))
MATTERS = import_matters("m.csv", TEXT.encode()).matters


def workbook(**sheets: list[list[object]]) -> bytes:
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_row_a_matter() -> None:
    imported = import_matters("m.csv", TEXT.encode(), locale="en-GB")
    harlow, estate = imported.matters
    assert (harlow.id, harlow.title, harlow.locale) == ("00042-Harlow", "Harlow v Brightwater, cargo claim", "en-GB")
    assert (estate.supervisor, estate.firm_domains) == ("tom.okafor@reyeslaw.example", ("reyeslaw.example",))
    assert [(each.name, each.role, each.addresses) for each in harlow.parties] == [
        ("Harlow Freight Ltd", "client", ("harlowfreight.example",)),
        ("Société Brightwater", "opponent", ()),
        ("Stone & Webb, LLP", "opposing_counsel", ("p.stone@stonewebb.example", "clerk@stonewebb.example")),
    ]
    assert imported.notes == (
        "m.csv: these columns were not used: Open Date.",
        "00042-Harlow: Société Brightwater has no address, so mail to them is not recognised.",
        "m.csv, line 4: 00007-Dunn was passed over because it is closed.",
    )


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([[], [["Matter list"], ["Printed", "2 March 2026"], []], [["sep=;"]]]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from([str, str.upper, lambda heading: heading.replace(" ", "_").lower()]),
    st.permutations(range(len(ROWS[0]))),
)
def test_it_reads_the_same_however_it_was_saved(delimiter, codec, end, title, quoting, heading, order) -> None:  # type: ignore[no-untyped-def]
    header, *rows = ([row[n] for n in order] for row in ROWS)
    writer = csv.writer(saved := io.StringIO(), delimiter=delimiter, lineterminator=end, quoting=quoting)
    writer.writerows([*title, map(heading, header), rows[0], [""] * len(header), *rows[1:], ["Total: 3"]])
    imported = import_matters("m.csv", saved.getvalue().encode(codec))
    assert (imported.matters, imported.problems) == (MATTERS, ())


def test_a_workbook_with_sheets_of_matters_parties_and_team() -> None:
    content = workbook(
        Matters=[["Open matters"], [], ["Matter No.", "Matter Name", "Partner"], [1042, "Harlow", "Reyes, Anna"]],
        Contacts=[
            ["Matter No.", "Contact Name", "Relationship", "E-mail Address"],
            [1042, "Stone & Webb LLP", "Opposing Attorney", "Stone, Pat <P.Stone@stonewebb.example>"],
            [None, "Norland Mutual", "Carrier", "@norland.example"],
            [1042, "Tom Okafor", "Associate", None],
        ],
        Rates=[["Grade", "Rate"], ["A", 500]],
    )
    people = {"Anna Reyes": "anna@reyeslaw.example", "Tom Okafor": "tom@reyeslaw.example"}
    imported = import_matters("Book.xlsx", content, people=people)
    (matter,) = imported.matters
    assert (matter.id, matter.supervisor, matter.team) == ("1042", "anna@reyeslaw.example", ("tom@reyeslaw.example",))
    assert [(each.role, each.addresses) for each in matter.parties] == [
        ("opposing_counsel", ("p.stone@stonewebb.example",)),
        ("insurer", ("norland.example",)),
    ]
    assert "sheet Rates was passed over" in imported.notes[0]


def test_importing_again_loses_nothing() -> None:
    matter = harlow_with({"key": "bank", "kind": "recipient", "barred": ["calderbank.example"]})
    content = b"Matter ID,Name,Role,Email\nhar-014,Stone & Webb LLP,opposing counsel,sw.example\n"
    (updated,) = import_matters("p.csv", content, existing=[matter]).matters
    assert (updated.id, updated.team, updated.constraints) == (matter.id, matter.team, matter.constraints)
    assert len(updated.parties) == len(matter.parties)
    assert updated.parties[2].addresses == ("stonewebb.example", "sw.example")


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        (
            "B,Two,a@f.example,Acme,Plaintiff,acme.example",
            "line 3, Role: “Plaintiff” is not a role that the guard knows; use",
        ),
        (
            "B,Two,Ann Lee,Acme,client,acme.example",
            "line 3, Partner: “Ann Lee” is nobody whom the guard knows; give their",
        ),
        ("B,Two,a@f.example,Acme,client,acme", "line 3, Email: 'acme' is not an address; write"),
        ("B,,a@f.example,Acme,client,acme.example", "line 3, Title: is missing for B; fill it in"),
        (",Two,a@f.example,Acme,client,acme.example", "line 3, Ref: is empty; give the matter's number"),
    ],
)
def test_a_bad_matter_is_named_and_the_others_are_kept(row: str, problem: str) -> None:
    content = f"Ref,Title,Partner,Name,Role,Email\nA,One,a@f.example,Bly,client,bly.example\n{row}\n"
    imported = import_matters("m.csv", content.encode())
    assert [each.id for each in imported.matters] == ["A"]
    assert imported.problems[0].startswith(f"m.csv, {problem}")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no header row"),
        (b"a,b\n1,2\n", "no header row"),
        (b"PK\x03\x04 broken", "damaged, password-protected or no workbook"),
        (b"%PDF-1.7", "not plain text"),
        (b"Ref,Title\nA,Smith, Jones\n", "line 2 has more cells than the header"),
        (b'Ref,Title\nA,"Smith\nB,Jones\n', "line 2: a quotation mark opens and never closes"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(content: bytes, message: str) -> None:
    with pytest.raises(GuardError, match=message):
        import_matters("m.csv", content)


def numbered(*rows: str, existing=()):
    content = "\n".join(["Client No,Matter No,Description,Client,Status", *rows]).encode()
    return import_matters("m.csv", content, supervisor="a@f.example", existing=existing)


def test_a_matter_s_number_is_joined_to_its_client_s() -> None:
    imported = numbered(*(f"{1000 + n},0001,General advice,Client {n},Open" for n in range(20)))
    assert [(each.id, len(each.parties)) for each in imported.matters] == [(f"{1000 + n}-0001", 1) for n in range(20)]
    assert imported.notes[0] == "Client No and Matter No were joined, as in 1000-0001."
    mixed = numbered(
        "7,2,A,Bly,", "7,HAR-014,B,Bly,", "7,GEN,C,Bly,", "8,GEN,D,Cox,", "1001,1001.02,E,Day,", ",3,F,Eve,"
    )
    assert [each.id for each in mixed.matters] == ["7-2", "HAR-014", "7-GEN", "8-GEN", "1001.02"]
    assert mixed.problems == ("m.csv, line 7, Client No: is empty, and 3 alone could be any client's; fill it in",)


def test_numbers_that_have_lost_their_zeros_are_the_same_matter() -> None:
    earlier = numbered("01001,0002,Lease,Bly,").matters
    assert [each.id for each in numbered("1001,2,Lease,Bly,", existing=earlier).matters] == ["01001-0002"]


def test_clients_who_share_a_serial_are_not_merged_for_want_of_their_numbers() -> None:
    imported = import_matters(
        "m.csv", b"Matter No,Title,Client\n1,Advice,Bly\n1,Advice,Cox\n", supervisor="a@f.example"
    )
    assert not imported.matters and "1 is given to 2 clients; add a Client No column" in imported.problems[0]


def test_a_matter_that_was_imported_by_its_number_alone_is_not_opened_twice() -> None:
    earlier = import_matters("m.csv", b"Matter No,Title,Client\n52,Lease,Bly\n", supervisor="a@f.example").matters
    assert numbered("7,52,New lease,Bly,Open", existing=earlier).matters[0].id == "52"
    assert numbered("8,52,Lease,Cox,Open", existing=earlier).matters[0].id == "8-52"
    assert "is missing for 8-52" in numbered("8,52,,,Open", existing=earlier).problems[0]


def listed(imported):
    return [(each.id, each.title, [party.name for party in each.parties]) for each in imported.matters]


THETA, IOTA = "1007,LIT-1,Theta claim,Theta Ltd,", "1008,LIT-1,Iota claim,Iota Ltd,"


def theta(noted: bool):
    """An earlier release did not note the client's number."""
    return [each if noted else each.model_copy(update={"references": ()}) for each in numbered(THETA).matters]


@pytest.mark.parametrize("noted", [True, False])
def test_a_later_import_keeps_two_clients_with_one_number_apart(noted: bool) -> None:
    later = numbered(IOTA, existing=theta(noted))
    assert listed(later) == [("1008-LIT-1", "Iota claim", ["Iota Ltd"])]
    assert later.notes[0] == "Client No and Matter No were joined, as in 1008-LIT-1."
    for existing in (theta(noted), [*theta(noted), *later.matters]):
        both = numbered("1008,LIT-1,Iota appeal,Iota Ltd,", "1007,LIT-1,Theta appeal,Theta Ltd,", existing=existing)
        assert listed(both) == [("1008-LIT-1", "Iota appeal", ["Iota Ltd"]), ("LIT-1", "Theta appeal", ["Theta Ltd"])]
    (again,) = numbered("01007,LIT-1,Theta appeal,THETA Limited,", existing=theta(noted)).matters
    assert (again.id, again.title, len(again.references)) == ("LIT-1", "Theta appeal", 1)


def test_a_joined_matter_is_updated_by_a_file_that_holds_only_its_client() -> None:
    earlier = numbered(THETA, IOTA).matters
    assert listed(numbered(IOTA, existing=earlier)) == [("1008-LIT-1", "Iota claim", ["Iota Ltd"])]


def test_the_client_s_number_outlasts_a_new_name_and_tells_namesakes_apart() -> None:
    assert numbered("1007,LIT-1,Kappa claim,Kappa Ltd,", existing=theta(True)).matters[0].id == "LIT-1"
    assert numbered("1008,LIT-1,Another claim,,", existing=theta(True)).matters[0].id == "1008-LIT-1"
    namesake = numbered("1008,LIT-1,Another claim,Theta Ltd,", existing=theta(True))
    assert not namesake.matters and "number it 1008-LIT-1" in namesake.problems[0]


@pytest.mark.parametrize("row", ["Theta claim,Kappa Ltd", "Appeal,Theta Holdings Ltd", "Appeal,"])
def test_a_client_who_may_be_the_same_is_refused_with_remedies_that_work(row: str) -> None:
    refused = numbered(f"1008,LIT-1,{row},", existing=theta(False))
    assert (refused.matters, refused.left_out(())) == ((), 1)
    assert refused.problems == (
        "m.csv, line 2, Matter No: LIT-1 is already “Theta claim”, for Theta Ltd, and this may be another client's; "
        "if so, number it 1008-LIT-1, and if not, add 1008-LIT-1 to the matter's other names under Details",
    )
    assert numbered(f"1008,1008-LIT-1,{row},", existing=theta(False)).matters[0].id == "1008-LIT-1"
    named = [theta(False)[0].model_copy(update={"references": ("1008-LIT-1",)})]
    assert numbered(f"1008,LIT-1,{row},", existing=named).matters[0].id == "LIT-1"
    assert numbered(f"1008,LIT-1,{row},Closed", existing=theta(False)).problems == ()


def test_another_client_with_no_number_is_refused_but_a_contact_may_be_a_joint_client() -> None:
    refused = import_matters("m.csv", b"Matter No,Title,Client\nLIT-1,Iota claim,Iota Ltd\n", existing=theta(True))
    assert not refused.matters and "give its Client No" in refused.problems[0]
    joint = import_matters("m.csv", b"Matter No,Name,Role\nLIT-1,Iota Ltd,client\n", existing=theta(True))
    assert listed(joint) == [("LIT-1", "Theta claim", ["Theta Ltd", "Iota Ltd"])]


def test_a_sheet_of_parties_follows_its_matter_to_the_joined_number() -> None:
    book = workbook(
        Matters=[["Client No", "Matter No", "Title"], [1008, "LIT-1", "Iota claim"]],
        Parties=[["Matter No", "Name", "Role"], ["LIT-1", "Iota Ltd", "client"], [None, "Mu plc", "opponent"]],
    )
    imported = import_matters("m.xlsx", book, supervisor="a@f.example", existing=theta(False))
    assert listed(imported) == [("1008-LIT-1", "Iota claim", ["Iota Ltd", "Mu plc"])]


@pytest.mark.parametrize(
    ("status", "closed"),
    [
        *((each, True) for each in ("Closed - Settled", "CLOSED (won)", "File closed", "Settled & closed", "Archived")),
        *((each, False) for each in ("Open", "Pending close", "Pleadings closed", "Closed - reopened", "Completion")),
    ],
)
def test_what_counts_as_closed(status: str, closed: bool) -> None:
    imported = numbered(f"7,2,A,Bly,{status}")
    assert imported.left_out(imported.matters) == closed


def test_a_number_that_a_spreadsheet_has_rounded_is_refused() -> None:
    imported = numbered("7,1.23457E+11,A,Bly,", '"1,2E+11",2,B,Cox,', "7,12E4,C,Bly,")
    assert [each.id for each in imported.matters] == ["12E4"] and imported.left_out(imported.matters) == 2
    assert imported.problems[0].startswith("m.csv, line 2, Matter No: “1.23457E+11” is a number whose digits")
    book = workbook(Matters=[["Matter No", "Title"], [123456789012, "A"], [1.234567890123457e17, "B"]])
    imported = import_matters("m.xlsx", book, supervisor="a@f.example")
    assert ([each.id for each in imported.matters], len(imported.problems)) == (["123456789012"], 1)


def test_the_parties_under_a_refused_number_do_not_join_the_matter_above() -> None:
    content = b"Ref,Title,Name,Role\nA,One,Bly,client\n1.2E+11,Two,Cox,client\n,,Day,opponent\n"
    (matter,) = import_matters("m.csv", content, supervisor="a@f.example").matters
    assert [each.name for each in matter.parties] == ["Bly"]
