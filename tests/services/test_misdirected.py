"""The wrong person, with every matter in one store."""

from dataclasses import replace

import pytest
from sqlmodel import select

from guard.domain.door import Door
from guard.domain.draft import Passage, Unread
from guard.domain.matter import Party
from guard.domain.scope import FIRM
from guard.services.access import OPERATOR
from guard.services.what_if.replay import Replay
from guard.store.schema import all_tables
from guard.store.tables import ThreadRow
from tests.deciding.harlow import document
from tests.store.office import CLIENT, COUNSEL, RISK, at, constraint, draft, matter

BAKER, INSURER, AMSEL = "ruth.lowe@ostranderbakeries.example", "claims@northam.example", "ruth@amselconsulting.example"
TIMETABLE = document("Timetable.docx", "Ostrander Bakeries Ltd v Quillon Ovens Ltd\nInspection by 27 March")


def ostrander(**fields):
    found = matter("OST-203", "Ostrander Bakeries Ltd", "Quillon Ovens Ltd", constraints=[], **fields)
    insurer = Party(name="Northam Mutual", role="insurer", addresses=["northam.example"])
    return found.model_copy(update={"parties": (*found.parties, insurer)})


def add_to_harlow(firm, **party):
    harlow = firm.matters.get(OPERATOR, "HAR-014")
    firm.matters.save(OPERATOR, harlow.model_copy(update={"parties": (*harlow.parties, Party(**party))}))


@pytest.fixture
def check(firm, staff):
    firm.matters.save(OPERATOR, ostrander())
    add_to_harlow(firm, name="Dr Ruth Amsel", role="expert", addresses=[AMSEL])
    firm.scopes.begin_firm(OPERATOR, at("priya"))
    firm.constraints.save(OPERATOR, FIRM, constraint("wrong-person", kind="misdirected"))
    return lambda mail, **more: firm.checks.check(staff.tom, mail, door=Door.OUTLOOK, **more)


def test_a_draft_of_one_matter_to_a_party_of_another(check):
    for subject in ("HAR-014", "Harlow and Brightwater", "Brightwater: next steps"):
        found = check(draft("Dear Sam,", to=[CLIENT], cc=(BAKER,), subject=subject))
        assert (found.matter_id, found.verdict.passage, found.verdict.where) == ("HAR-014", BAKER, "Cc")
        assert "goes to Ostrander Bakeries Ltd, who is in OST-203 and not in that matter" in found.verdict.sentence


def test_the_wrong_attachment_and_the_second_press_with_the_right_one(check):
    cited = document("Note.docx", "Our ref: OST-203")
    for n, wrong in enumerate((TIMETABLE, cited)):
        mail = draft("Attached.", to=[CLIENT], subject="Timetable", attachments=(wrong,), thread=(f"conversation {n}",))
        assert check(mail, draft_key=f"d{n}").verdict.sentence.startswith(f"{wrong.name} seems to belong to OST-203")
        mended = replace(mail, attachments=(document("Timetable.docx", "Inspection in May"),))
        assert check(mended, draft_key=f"d{n}").verdict.verdict == "silent"


def test_whoever_is_in_both_matters_or_in_none_is_no_stranger(check, firm):
    quiet = [
        draft("Attached.", attachments=(TIMETABLE,)),
        draft("Please print this.", to=["desk@printers.example"]),
        draft("Dear Ruth,", "Unlike Brightwater, they will settle.", to=[BAKER], subject="Quillon"),
        draft("Dear Tom,", to=[at("marcus")], attachments=(TIMETABLE,)),
        draft(
            "Thanks.",
            to=[INSURER],
            attachments=(document("Notice.pdf", "Northam Mutual\nOur ref: HAR-014"),),
            subject="Notice",
        ),
    ]
    assert [check(each).verdict.sentence for each in quiet] == [None] * len(quiet)
    assert check(draft("Notice.", to=[INSURER])).verdict.verdict == "warn"
    add_to_harlow(firm, name="Northam Mutual", role="insurer")
    assert check(draft("Notice.", to=[INSURER])).verdict.verdict == "silent"


def test_one_word_that_the_recipients_own_matter_also_uses_is_no_sign_of_another(check, firm):
    mail = draft("Attached.", to=[CLIENT], attachments=(document("Survey.docx", "Surveyed by Mr Quillon"),))
    assert check(mail).verdict.verdict == "warn"
    add_to_harlow(firm, name="Piers Quillon", role="expert")
    assert check(mail).verdict.verdict == "silent"


def test_a_reply_to_someone_who_wrote_about_the_matter_is_meant_for_them(check):
    theirs = Passage("Do you act in the Harlow and Brightwater case?", "the quoted history", "quoted", INSURER, 1)
    mail = draft("We do.", to=[INSURER], subject="RE: Harlow and Brightwater")
    assert check(replace(mail, body=(*mail.body, theirs))).verdict.verdict == "silent"


@pytest.mark.parametrize(
    ("address", "looks_like"),
    [
        ("helen@stonewebbb.example", "stonewebb.example"),
        ("helen@stone-webb.example", "stonewebb.example"),
        ("helen@stonewebb.test", "stonewebb.example"),
        ("sam@harlowfrieght.example", "harlowfreight.example"),
        ("anna@reyeslavv.example", at("anna")),
        ("ruth@arnselconsulting.example", AMSEL),
        ("ruth.amsel@postbox.example", AMSEL),
        ("ramsel@university.example", AMSEL),
        ("helen@stonehouse.example", None),
        ("ruth@postbox.example", None),
        ("office@amselconsulting.example", None),
        ("helen@leeds.stonewebb.example", None),
    ],
)
def test_a_new_address_that_looks_like_one_of_the_matters(check, address, looks_like):
    sentence = check(draft("Please see below.", to=[address])).verdict.sentence
    assert (sentence and sentence.partition(" (")[0]) == (
        looks_like and f"This goes to {address}, which is new to HAR-014 and looks like {looks_like}"
    )


def test_a_slip_in_the_address_is_caught_though_the_draft_names_no_matter(check, firm, staff):
    mail = draft("Dear Sam,", to=["sam@harlowfrieght.example"], cc=("ruth.amsel@postbox.example",), subject="Keys")
    assert [each.passage for each in check(mail).conflicts] == ["sam@harlowfrieght.example"]
    assert firm.checks.check(staff.marcus, mail, door=Door.OUTLOOK).verdict.verdict == "silent"


def test_a_greeting_that_fits_the_matters_own_ruth(check):
    for to in (BAKER, "ruth.hale@postbox.example"):
        mail = draft("Dear Ruth,", "Could you look at the Brightwater figures?", to=[to], subject="Figures")
        assert check(mail).verdict.sentence.startswith(f"The greeting fits {AMSEL} in HAR-014, but this goes to {to}")
    assert check(draft("Dear Ruth Hale,", to=["ruth.hale@postbox.example"])).verdict.verdict == "silent"


def test_walls_hold_in_the_sentence(check, firm):
    for hidden in ({"team": [at("marcus")]}, {"supervisor": at("priya")}):  # from the sender; from Harlow's supervisor
        firm.matters.save(OPERATOR, ostrander(**hidden))
        sentence = check(draft("Notice.", to=[INSURER])).verdict.sentence
        assert f"goes to {INSURER}, who is not in that matter" in sentence
        assert "OST" not in sentence and "Northam Mutual" not in sentence
    firm.matters.save(OPERATOR, ostrander(team=[at("marcus")]))
    found = check(draft("Attached.", to=[CLIENT], attachments=(TIMETABLE,)))
    assert (found.verdict.sentence, found.matter_id) == (f"Please speak to {RISK} before you send this.", None)


def test_a_file_that_cannot_be_read_could_be_anybodys(check):
    locked = document("Terms.pdf", "", unread=(Unread("Terms.pdf", "is password-protected"),))
    assert check(draft("Attached.", to=[CLIENT], attachments=(locked,))).verdict.verdict == "unchecked"


def test_nothing_warns_once_it_is_lifted_and_a_replay_finds_what_a_check_would(check, firm):
    mail = draft("Attached.", to=[CLIENT], attachments=(TIMETABLE,), sender=at("tom"))
    lines = Replay(firm.settings, firm.reader, firm.acts, None, firm.store).run(mail)
    assert [(each.matter, each.sentence) for each in lines] == [("OST-203", check(mail).verdict.sentence)]
    firm.constraints.lift(OPERATOR, FIRM, "wrong-person")
    assert check(mail).verdict.verdict == "silent"
    assert check(draft("Hello.", to=[COUNSEL])).verdict.verdict == "silent"


def test_parties_of_two_matters_on_one_message_that_names_neither(check):
    found = check(draft("Dear Sam,", "The keys are here.", to=[CLIENT], cc=(INSURER,), subject="Keys"))
    assert (found.matter_id, found.verdict.passage) == ("HAR-014", INSURER)
    meant = draft("Dear Sam and Ruth,", "You two should meet.", to=[CLIENT], cc=(BAKER,), subject="Lunch")
    circular = draft(
        "Our seminar is in May.", to=[CLIENT], bcc=(BAKER, *(f"{n}@guests.example" for n in "abcde")), subject="May"
    )
    shared = draft("Dear Sam,", to=[CLIENT], cc=(COUNSEL,), subject="Keys")
    assert [check(each).verdict.sentence for each in (meant, circular, shared)] == [None] * 3


def test_an_answer_to_one_matters_party_that_goes_to_anothers(check):
    theirs = Passage("Is Tuesday good?", "the quoted history", "quoted", AMSEL, 1)
    mail = draft("yes, it is.", to=[INSURER], subject="RE: Tuesday")
    mail = replace(mail, body=(*mail.body, theirs))
    assert check(mail).verdict.sentence.startswith("This seems to belong to HAR-014")
    assert check(replace(mail, subject="FW: Tuesday")).verdict.verdict == "silent"


def test_a_greeting_for_someone_in_another_of_the_senders_matters(check, firm):
    mail = draft("Dear Dr Amsel,", "The keys are here.", to=[BAKER], subject="Keys")
    assert check(mail).verdict.sentence.startswith("This seems to belong to HAR-014")
    assert check(replace(mail, to=("info@northam.example",))).verdict.verdict == "silent"  # anyone may read a desk
    harlow = firm.matters.get(OPERATOR, "HAR-014")
    firm.matters.save(OPERATOR, harlow.model_copy(update={"title": "Sale of Pendle Tools Ltd"}))
    assert check(replace(mail, to=(INSURER,), subject="Pendle keys")).verdict.verdict == "warn"
    firm.matters.save(OPERATOR, harlow.model_copy(update={"team": (at("marcus"),)}))
    assert check(mail).verdict.verdict == "silent"  # nothing behind a wall is guessed at


def test_a_greeting_is_learnt_as_a_digest_and_erased_with_its_matter(check, firm):
    def greetings():
        with firm.store.reading() as session:
            rows = str([tuple(row) for each in all_tables().sorted_tables for row in session.exec(each.select())])
            assert "saskia" not in rows.lower()
            return session.exec(select(ThreadRow.matter_id)).all()

    mail = draft("Dear Saskia,", "The keys are here.", to=[BAKER], subject="Keys")
    assert check(replace(mail, to=("joe.bloom@ostranderbakeries.example",))).verdict.verdict == "silent"
    check(draft("Dear Saskia,", to=["s.ibbotson@stonewebb.example"]))
    assert check(mail).verdict.sentence.startswith("This seems to belong to HAR-014")
    # He was called that before, in mail that was surely his matter's.
    again = draft("Dear Saskia,", "And the card.", to=["joe.bloom@ostranderbakeries.example"], subject="Card")
    assert check(again).verdict.verdict == "silent"
    assert sorted(greetings()) == ["HAR-014", "OST-203"]
    firm.matters.close(OPERATOR, "HAR-014")
    firm.matters.erase(OPERATOR, "HAR-014")
    assert greetings() == ["OST-203"]
