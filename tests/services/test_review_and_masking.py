"""A review is for one send, and an identifier reaches no table of the store."""

from dataclasses import replace

from guard.domain.door import Door
from guard.domain.draft import Unread
from guard.services.access import OPERATOR
from guard.store.schema import all_tables
from tests.deciding.harlow import document
from tests.store.office import constraint, draft, matter, secret


def test_each_send_needs_its_own_approval(firm, staff, clock):
    firm.constraints.save(staff.anna, "HAR-014", constraint("see-first", kind="review", to=["opposing_counsel"]))

    def press(text, key):
        return firm.checks.check(staff.tom, draft(text), door=Door.OUTLOOK, draft_key=key)

    first = press("Our dates follow.", "one")
    firm.approvals.grant(staff.anna, firm.approvals.request(staff.tom, first.id)[0].id)
    assert (first.needs_approval, press("Our dates follow.", "one").verdict.reason) == (True, "approved")
    assert press("Our dates follow.", "two").needs_approval
    assert press("Our other dates follow.", "one").needs_approval


def test_only_the_last_four_digits_are_stored_whichever_matter_speaks(firm, staff):
    firm.constraints.save(staff.anna, "HAR-014", constraint("numbers", kind="identifier", forbid=["ssn"]))
    firm.matters.save(OPERATOR, matter("OST-203", "Ostrander Ltd", "Quillon Ltd", constraints=[secret(term="Tern")]))
    file = document("W-2 412-55-8907.pdf", "Tern Ltd paid 412-55-8907")
    mail = draft("Calloway has 412558907.", subject="HAR-014 and OST-203: 412-55-8907", attachments=(file,))
    check = firm.checks.check(staff.tom, mail, door=Door.OUTLOOK)
    assert {each.constraint for each in check.conflicts} == {"numbers", "refinancing"}
    assert check.subject == "HAR-014 and OST-203: •••-••-8907"
    with firm.store.reading() as session:
        rows = str([tuple(row) for each in all_tables().sorted_tables for row in session.exec(each.select())])
    assert "8907" in rows
    assert not any(each in rows + str(check) for each in ("412-55", "412558907"))


def test_a_draft_is_searched_for_what_to_mask_before_the_log_is_locked(firm, staff, monkeypatch):
    numbers, order = constraint("numbers", kind="identifier", forbid=["ssn"]), []
    firm.constraints.save(staff.anna, "HAR-014", numbers)
    commit = firm.checks.commit
    monkeypatch.setattr(type(numbers), "unshowable", lambda *_: order.append("search"))
    monkeypatch.setattr(firm.checks, "commit", lambda *given, **more: order.append("log") or commit(*given, **more))
    mail = draft("Thank you.", subject="HAR-014")
    firm.checks.check(staff.tom, replace(mail, unread=(Unread("The message", "is damaged"),)), door=Door.OUTLOOK)
    assert order == ["search", "log"]
