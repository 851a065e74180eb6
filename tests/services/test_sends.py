"""One email is one send, with one outcome, and is not lost for want of a matter."""

from dataclasses import replace

import pytest

from guard.domain.draft import Document, Passage, Unread
from guard.services.access import OPERATOR
from guard.services.audit.log import Filter
from guard.services.held_mail.screening import Arrival, Parcel
from tests.store.office import CLIENT, at, constraint, draft, matter

LEAK, GRAVE = "Calloway is lending.", "The oncology report is in."
STRANGER = "nick@brokers.example"
LETTER = Document("Letter.docx", "1", (Passage(f"Our ref: HAR-014. {LEAK}", "Letter.docx, paragraph 1"),))
SLOW = Document("Letter.docx", "1", unread=(Unread("Letter.docx", "could not be read in time"),))


def press(firm, staff, mail, key="1", **how):
    return firm.checks.check(staff.tom, mail, door="outlook", draft_key=key, **how)


def leaves(firm, mail, **how):
    return firm.outcomes.sent(firm.people.on_behalf(OPERATOR, at("tom")), replace(mail, message_id="<1@x>"), **how)


def outcomes(firm, *checks):
    return [firm.checks.get(OPERATOR, each.id).outcome for each in checks]


@pytest.mark.parametrize("key", ["1", None])
def test_four_presses_are_one_send_one_override_and_no_theatre(firm, staff, clock, key):
    presses = [press(firm, staff, draft(LEAK), key) for _ in range(4)]
    firm.replies.mark_wrong(staff.tom, presses[0].id)
    leaves(firm, draft(LEAK))
    report = firm.reports.pilot(OPERATOR)
    total = report.total
    assert (total.sends, total.warnings, total.sent_anyway, total.marked_wrong, report.struggling) == (1, 1, 1, 1, ())
    assert outcomes(firm, *presses) == ["superseded"] * 3 + ["sent_anyway"]
    assert [each.id for each in firm.audit.overrides(OPERATOR, clock.now)[at("anna")]] == [presses[-1].id]
    assert [each.check_id for each in firm.audit.list(OPERATOR, Filter(outcome="sent_anyway"))] == [presses[-1].id]
    assert press(firm, staff, draft(LEAK), key).send_id != presses[0].send_id


def test_a_send_counts_as_the_gravest_thing_said_of_it(firm, staff):
    for mail in (draft("Hello."), draft(LEAK), draft("Hello again.")):
        press(firm, staff, mail)
    leaves(firm, draft("Hello again."))
    total = firm.reports.pilot(staff.anna).total
    assert (total.sends, total.silent, total.warnings, total.changed) == (1, 0, 1, 1)


def test_a_send_with_two_reasons_is_one_override(firm, staff, clock):
    for mail, reason in ((draft(LEAK), "Sam agreed"), (draft(LEAK, "Calloway wants 9%."), "So did Anna")):
        firm.replies.acknowledge(staff.tom, press(firm, staff, mail).id, reason)
    [listed] = firm.audit.overrides(OPERATOR, clock.now)[at("anna")]
    assert listed.acknowledgement == "Sam agreed; So did Anna"


def test_a_version_that_never_left_and_an_approved_send_are_not_sent_anyway(firm, staff, clock):
    abandoned = press(firm, staff, draft(GRAVE, "Another draft."), "2")
    first, second = press(firm, staff, draft(GRAVE, "In full.")), press(firm, staff, draft(GRAVE))
    firm.approvals.grant(staff.anna, firm.approvals.request(staff.tom, second.id)[0].id)
    leaves(firm, draft(GRAVE), check_id=press(firm, staff, draft(GRAVE)).id)
    assert outcomes(firm, abandoned, first, second) == [None, "superseded", "approved"]
    assert (firm.reports.pilot(OPERATOR).total.sent_anyway, firm.audit.overrides(OPERATOR, clock.now)) == (0, {})


@pytest.mark.parametrize(("checked_again", "outcome"), [(False, "sent_unchecked"), (True, "cleared")])
def test_a_check_that_ran_out_of_time_is_not_sent_anyway(firm, staff, checked_again, outcome):
    firm.constraints.lift(staff.anna, "HAR-014", "illness")
    whole = draft("Attached.", attachments=(replace(SLOW, unread=()),))
    late = press(firm, staff, replace(whole, attachments=(SLOW,)))
    if checked_again:
        press(firm, staff, whole)
    leaves(firm, whole)
    assert (outcomes(firm, late), firm.reports.pilot(OPERATOR).total.sends) == ([outcome], 1)


def test_a_warning_that_never_reached_its_sender_was_not_ignored(firm, staff):
    warning = press(firm, staff, draft(LEAK))
    leaves(firm, draft(LEAK), unanswered=True)
    total = firm.reports.pilot(OPERATOR).total
    assert (outcomes(firm, warning), total.warnings, total.missed_conflicts) == (["sent_unwarned"], 0, 1)


def test_mail_in_sent_items_that_the_gateway_then_discards_was_not_sent(firm, staff):
    press(firm, staff, mail := draft(GRAVE))
    leaves(firm, mail)
    arrival = Arrival(at("tom"), replace(mail, message_id="<1@x>"))
    check, held = firm.screening().screen(Parcel(at("tom"), mail.to, b"mail"), arrival)
    firm.held_mail().discard(staff.tom, firm.held_mail().list(staff.tom)[0].id)
    total = firm.reports.pilot(OPERATOR).total
    assert (held, outcomes(firm, check), total.sends, total.not_sent, total.sent_anyway) == (
        True,
        ["not_sent"],
        1,
        1,
        0,
    )


def test_a_matter_chosen_on_a_new_message_holds_for_the_reply(firm, staff):
    press(firm, staff, mail := draft("Hello.", to=[STRANGER], subject="Hello"), matter_id="HAR-014")
    leaves(firm, replace(mail, thread=("conversation",)))
    for thread in ("<1@x>", "conversation"):
        reply = draft(LEAK, to=[STRANGER], subject="RE: Hello", thread=(thread,))
        assert press(firm, staff, reply, thread).verdict.constraint == "refinancing"


@pytest.mark.parametrize("where", ["attachment", "far down", "list"])
def test_a_sign_that_could_not_be_seen_is_unchecked_and_judged_again_from_sent_items(firm, staff, where):
    mail = draft("Attached.", to=[STRANGER], subject="Hello")
    long = draft("and so on " * 31_000, LETTER.passages[0].text, to=[STRANGER], subject="Hello")
    to_client = draft(LEAK, to=[CLIENT, STRANGER], subject="Hello")
    at_hook, as_sent = {
        "attachment": (replace(mail, attachments=(SLOW,)), replace(mail, attachments=(LETTER,))),
        "far down": (long, long),
        "list": (replace(to_client, to=(), unexpanded=("Everyone",)), to_client),
    }[where]
    check = press(firm, staff, at_hook, seconds=60)
    assert (check.verdict.verdict, check.verdict.needs, check.walled) == ("unchecked", "sender", False)
    assert "cannot tell which matter" in firm.checks.get(staff.tom, check.id).verdict.sentence
    left = leaves(firm, as_sent, check_id=check.id)
    assert (left.check.verdict.constraint, left.supervisors) == ("refinancing", (at("anna"),))
    total = firm.reports.pilot(OPERATOR).total
    assert (outcomes(firm, check), total.sends, total.missed_conflicts) == (["sent_unchecked"], 1, 1)


def test_mail_whose_matter_cannot_be_told_can_be_answered_and_is_held_only_for_someone_who_can(firm, staff):
    mail = draft("Attached.", to=[STRANGER], subject="Hello", attachments=(SLOW,))
    firm.replies.acknowledge(staff.tom, press(firm, staff, mail).id, "It is my own")
    assert press(firm, staff, mail).verdict.reason == "acknowledged"
    for sender, held in ((at("billing"), False), (at("anna"), True)):
        assert firm.screening().screen(Parcel(sender, mail.to, b"mail"), Arrival(sender, mail))[1] == held
    assert [each.sender for each in firm.reminders.owed()] == [at("anna")]
    [held] = firm.held_mail().list(OPERATOR)
    firm.held_mail().release(staff.anna, held.id)
    assert firm.screening().still_released(held.id, Arrival(at("anna"), mail))


@pytest.mark.parametrize("how", [{"door": "cli"}, {"door": "outlook", "draft_key": "edited"}])
def test_a_screen_holds_under_another_matters_reference_and_a_silence_does_not_show_it(firm, staff, how):
    screen = constraint("screen", kind="recipient", barred=[at("marcus")], level="stop")
    firm.constraints.save(staff.anna, "HAR-014", screen)
    firm.matters.save(OPERATOR, matter("OST-203", "Ostrander Ltd", "Quillon Ltd", team=[]))
    for sender in (staff.tom, staff.priya):
        about, aside = (
            firm.checks.check(sender, draft(text, to=[at("marcus")], subject="OST-203"), **how)
            for text in ("Any view on Harlow?", "Any view on Quillon?")
        )
        assert (about.needs_approval, aside.verdict.reason) == (True, "internal")
    for to in (at("marcus"), at("joan"), "clerk@nowhere.example"):
        lunch = firm.checks.check(staff.priya, draft("Lunch?", to=[to], subject="Lunch"), door="outlook")
        assert lunch.verdict.reason == "no_matter"


def test_a_choice_holds_for_the_reply_though_the_mail_was_never_seen_to_leave(firm, staff, clock):
    def reply(subject="RE: Hello", to=STRANGER):
        return press(firm, staff, draft(LEAK, to=[to], subject=subject), None).verdict.constraint

    press(firm, staff, draft("Hello.", to=[STRANGER], subject="Hello"), matter_id="HAR-014")
    clock.move(days=30)
    assert (reply(), reply("Hello"), reply(to="else@brokers.example")) == ("refinancing", None, None)
    clock.move(days=35)
    assert reply() is None


def test_a_like_subject_never_sets_a_matter_aside(firm, staff):
    firm.constraints.save(staff.anna, "HAR-014", constraint("never", kind="wording", forbids=["we concede"]))
    firm.matters.save(OPERATOR, matter("OST-203", "Ostrander Ltd", "Quillon Ltd", constraints=[]))
    press(firm, staff, draft("Hello.", subject="Update"), matter_id="OST-203")
    reply = draft("For Harlow Freight we concede.", subject="RE: Update")
    assert press(firm, staff, reply, "2").verdict.constraint == "never"


def test_an_unread_file_with_no_matter_speaks_only_where_a_constraint_could_be_hidden(firm, staff):
    def said(who, *to, **more):
        mail = draft("Attached.", to=to, subject="Hello", attachments=(SLOW,), **more)
        return firm.checks.check(who, mail, door="outlook").verdict.verdict

    assert (said(staff.tom, at("marcus")), said(staff.tom, at("marcus"), STRANGER)) == ("silent", "unchecked")
    firm.constraints.save(staff.anna, "HAR-014", constraint("screen", kind="recipient", barred=[at("marcus")]))
    assert (said(staff.tom, at("marcus")), said(staff.tom, at("joan"))) == ("unchecked", "silent")
    assert said(staff.priya, at("marcus")) == "silent"  # or she would learn that he is screened
    for key in ("refinancing", "illness"):
        firm.constraints.lift(staff.anna, "HAR-014", key)
    assert (said(staff.tom, STRANGER), said(staff.tom, unexpanded=("All",))) == ("silent", "unchecked")
    firm.constraints.lift(staff.anna, "HAR-014", "screen")
    assert said(staff.tom, unexpanded=("All",)) == "silent"


def test_internal_mail_that_was_let_through_unread_is_still_judged_from_sent_items(firm, staff):
    firm.constraints.save(staff.anna, "HAR-014", constraint("screen", kind="recipient", barred=[at("marcus")]))
    mail = draft("Attached.", to=[at("marcus")], subject="Hello", attachments=(SLOW,))
    assert firm.checks.check(staff.priya, mail, door="outlook").verdict.verdict == "silent"
    left = firm.outcomes.sent(firm.people.on_behalf(OPERATOR, at("priya")), replace(mail, attachments=(LETTER,)))
    assert left.supervisors == (at("anna"),)
