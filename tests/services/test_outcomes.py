from datetime import timedelta

import pytest

from guard.domain.draft import Document, Unread
from guard.services.access import OPERATOR, NotFoundError
from guard.services.audit.log import Filter
from tests.store.office import COUNSEL, at, draft, secret

LEAK = "Calloway is lending."


@pytest.fixture
def mailbox(firm):
    return firm.people.on_behalf(OPERATOR, at("tom"))


def hook(firm, staff, mail, **how):
    return firm.checks.check(staff.tom, mail, door="outlook", **how)


def test_a_warned_draft_that_left_as_it_was_is_sent_anyway_once(firm, staff, mailbox, clock):
    start, warning = clock.now, hook(firm, staff, draft(LEAK))
    left = firm.outcomes.sent(mailbox, draft(LEAK, message_id="<1@x>"))
    assert (left.hooked, left.settled, left.supervisors) == (True, {warning.id: "sent_anyway"}, ())
    end = firm.audit.checkpoint(OPERATOR)
    assert firm.outcomes.sent(mailbox, draft(LEAK, message_id="<1@x>")).again
    assert firm.audit.checkpoint(OPERATOR) == end
    assert [each.kind for each in firm.audit.entries(OPERATOR, Filter(check_id=warning.id))] == ["check", "outcome"]
    assert [each.check_id for each in firm.audit.list(OPERATOR, Filter(outcome="sent_anyway"))] == [warning.id]
    assert [each.id for each in firm.audit.overrides(OPERATOR, start)[at("anna")]] == [warning.id]
    assert firm.audit.overrides(staff.priya, start) == {}


def test_a_mended_draft_is_changed_and_sent_and_other_warnings_stay_open(firm, staff, mailbox):
    other = hook(firm, staff, draft(LEAK + " Soon.", subject="HAR-014: something else"))
    warning = hook(firm, staff, draft(LEAK))
    hook(firm, staff, draft("A bank is lending."))
    assert firm.outcomes.sent(mailbox, draft("A bank is lending.")).settled == {warning.id: "changed_and_sent"}
    assert [each.check_id for each in firm.outcomes.waiting(OPERATOR)] == [other.id]


def test_a_draft_key_follows_a_draft_whose_subject_and_recipients_changed(firm, staff, mailbox):
    warning = hook(firm, staff, draft(LEAK), draft_key="item 7")
    hook(firm, staff, mended := draft(LEAK, subject="Funding", to=[at("anna")]), draft_key="item 7")
    assert firm.outcomes.sent(mailbox, mended).settled == {warning.id: "changed_and_sent"}


def test_an_edit_that_keeps_the_conflict_is_sent_anyway_and_not_reported_as_unwarned(firm, staff, mailbox):
    warning = hook(firm, staff, draft(LEAK))
    left = firm.outcomes.sent(mailbox, draft(LEAK, "Sent with a footer."), check_id=warning.id)
    assert (left.hooked, left.settled, left.supervisors) == (True, {warning.id: "sent_anyway"}, ())
    total = firm.reports.pilot(OPERATOR).total
    assert (total.sends, total.warnings, total.missed_conflicts) == (1, 1, 0)


def test_mail_that_met_no_hook_is_checked_counted_and_put_to_the_supervisor(firm, staff, mailbox):
    borrowed = firm.checks.check(staff.anna, draft("Hello."), door="outlook").id
    left = firm.outcomes.sent(mailbox, draft(LEAK, message_id="<1@x>"), check_id=borrowed)
    assert (left.hooked, left.check.verdict.verdict, left.supervisors) == (False, "warn", (at("anna"),))
    assert firm.outcomes.sent(mailbox, draft(LEAK, message_id="<1@x>")).supervisors == ()
    [note] = firm.status.list(staff.anna, "HAR-014")
    assert (note.kind, note.passage, note.sender.name) == ("unwarned", LEAK, "Tom")
    total = firm.reports.pilot(OPERATOR).total
    assert (total.sends, total.missed_hook, total.missed_conflicts, total.warnings) == (2, 1, 1, 0)


def test_what_passed_unchecked_is_read_from_sent_items(firm, staff, mailbox):
    firm.constraints.lift(staff.anna, "HAR-014", "illness")
    unread = Document("a.txt", "", unread=(Unread("a.txt", "could not be fetched"),))
    first = hook(firm, staff, draft("Attached.", attachments=(unread,)))
    whole = draft("Attached.", attachments=(Document("a.txt", "1" * 64, draft(LEAK).body),))
    left = firm.outcomes.sent(mailbox, whole, check_id=first.id)
    assert (first.verdict.verdict, left.hooked, left.supervisors) == ("unchecked", True, (at("anna"),))


def test_past_mail_is_not_judged_by_an_instruction_given_later(firm, staff, mailbox, clock):
    sent = clock.now
    clock.move(days=2)
    firm.constraints.save(staff.anna, "HAR-014", secret("bid", "Osprey", recorded="2026-03-06"))
    assert firm.outcomes.sent(mailbox, draft("Osprey."), when=sent).check.verdict.verdict == "silent"


def test_a_warning_that_was_given_up_on_is_corrected_by_later_mail(firm, staff, mailbox, clock):
    toms, annas = hook(firm, staff, draft(LEAK)), firm.checks.check(staff.anna, draft(LEAK), door="outlook")
    clock.move(days=2)
    yesterday = clock.now - timedelta(days=1)
    assert firm.outcomes.give_up(OPERATOR, before=yesterday, sender=mailbox) == 1
    assert firm.outcomes.give_up(OPERATOR, before=yesterday) == 1
    assert [firm.checks.get(OPERATOR, each.id).outcome for each in (toms, annas)] == ["not_sent", "unknown"]
    firm.outcomes.sent(mailbox, draft(LEAK, bcc=(COUNSEL,), to=()))
    firm.outcomes.record(staff.tom, toms.id, "not sent")
    assert firm.checks.get(staff.tom, toms.id).outcome == "sent_anyway"
    with pytest.raises(NotFoundError):
        firm.outcomes.record(staff.marcus, toms.id, "not_sent")


def test_an_approved_draft_is_not_a_warning_ignored(firm, staff, mailbox, clock):
    stop = hook(firm, staff, mail := draft("The oncology report."))
    firm.approvals.grant(staff.anna, firm.approvals.request(staff.tom, stop.id)[0].id)
    hook(firm, staff, mail)
    firm.outcomes.sent(mailbox, mail)
    total = firm.reports.pilot(staff.anna).total
    assert (total.approved, total.sent_anyway, total.unknown) == (1, 0, 0)
    assert firm.audit.overrides(OPERATOR, clock.now) == {}
