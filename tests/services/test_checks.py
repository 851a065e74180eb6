from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from guard.domain.draft import Document, Unread
from guard.errors import GuardError
from guard.services.access import OPERATOR, NotAllowedError, NotFoundError
from guard.services.audit.log import Filter
from guard.services.held_mail.screening import Arrival, Parcel
from tests.store.office import CLIENT, COUNSEL, RISK, at, constraint, draft, matter, secret

LEAK, GRAVE = "Calloway is lending.", "The oncology report is in."
LOCKED = (Document("Terms.docx", "0" * 64, unread=(Unread("Terms.docx", "is password-protected"),)),)


def verdict(firm, actor, mail, **how):
    return firm.checks.check(actor, mail, **{"door": "outlook"} | how).verdict


def at_gateway(firm, sender, mail):
    parcel = Parcel(at(sender), mail.recipients, repr(mail).encode())
    check, held = firm.screening().screen(parcel, Arrival(at(sender), mail))
    assert held == (check.verdict.verdict != "silent")
    return check.verdict


def test_a_check_is_in_the_log_with_all_its_findings_and_without_the_draft(firm, staff):
    check = firm.checks.check(staff.tom, draft("An idle remark.", LEAK, GRAVE), door="outlook")
    assert (check.verdict.constraint, check.verdict.level, check.needs_approval) == ("illness", "stop", True)
    assert [each.constraint for each in check.conflicts] == ["illness", "refinancing"]
    logged = replace(check, explanations=(), verdict=replace(check.verdict, conflicts=()))
    assert logged == firm.checks.get(staff.tom, check.id)
    [entry] = firm.audit.list(staff.anna, Filter(check_id=check.id))
    assert (entry.who.name, entry.matter_id, entry.version, entry.door) == ("Tom", "HAR-014", 1, "outlook")
    assert (entry.sentence, entry.fingerprint) == (check.verdict.sentence, check.fingerprint)
    assert [each.passage for each in entry.findings] == [GRAVE, LEAK]
    assert "idle" not in "".join(firm.audit.export(OPERATOR, form="json"))


def test_every_silence_is_logged_with_its_reason(firm, staff):
    for mail in (draft("Lunch?", to=[at("anna")], subject="Lunch"), draft(LEAK, to=[CLIENT]), draft("Hello.")):
        verdict(firm, staff.tom, mail)
    reasons = [entry.reason for entry in firm.audit.entries(OPERATOR, Filter(verdict="silent"))]
    assert reasons == ["no_matter", "other_audience", "no_conflict"]


def test_a_live_send_uses_the_clock_in_the_matters_zone_and_never_the_date_header(firm, staff, clock):
    firm.matters.save(OPERATOR, matter(timezone="Pacific/Auckland", constraints=[secret(until="2026-03-04")]))
    mail = draft(LEAK, dated=datetime(2030, 1, 1, tzinfo=UTC))
    assert verdict(firm, staff.tom, mail).verdict == "warn"
    clock.move(hours=2)  # noon in London, and tomorrow in Auckland
    assert verdict(firm, staff.tom, mail).verdict == "silent"
    assert verdict(firm, staff.tom, mail, day=date(2026, 3, 4)).verdict == "warn"


@pytest.mark.parametrize("mail", [draft(LEAK), draft("Hello."), draft("Hello.", attachments=LOCKED), draft(GRAVE)])
def test_nothing_of_a_matter_reaches_a_sender_outside_its_team(firm, staff, mail):
    inside = firm.checks.check(staff.tom, mail := replace(mail, subject="Brightwater"), door="outlook")
    for outsider in (staff.marcus, staff.ines, staff.stranger, staff.tom.as_agent()):
        check = firm.checks.check(outsider, mail, door="outlook")
        assert (check.verdict.verdict, check.verdict.level) == (inside.verdict.verdict, inside.verdict.level)
        assert check.verdict.reason in (None, "no_matter")
        seen = [check, firm.checks.get(outsider, check.id), firm.finder.matters_for(outsider, mail)]
        if not outsider.agent and not outsider.auditor:
            assert check.verdict.verdict == "silent" or RISK in check.verdict.sentence
            seen += [firm.audit.list(outsider), "".join(firm.audit.export(outsider, form="json"))]
            if check.needs_approval:
                [asked] = firm.approvals.request(outsider, check.id)
                firm.approvals.refuse(staff.anna, asked.id, "Not in Harlow, thank you")
                seen += [asked, firm.approvals.list(outsider, own=True, state=None)]
        for word in ("HAR-014", "Harlow", "refinancing", "illness", "Calloway", "oncology", "client call", "anna"):
            assert word.lower() not in repr(seen).lower()


def test_the_supervisor_sees_what_a_walled_sender_wrote(firm, staff):
    check = firm.checks.get(staff.anna, firm.checks.check(staff.marcus, draft(LEAK), door="outlook").id)
    assert (check.walled, check.verdict.passage, check.sender.name) == (True, LEAK, "Marcus")


def test_a_delegate_is_warned_as_the_principal_only_when_sending_for_them(firm, staff):
    assert firm.checks.check(staff.joan, draft(LEAK, sender=at("joan")), door="outlook").walled
    assert firm.checks.check(staff.marcus, draft(LEAK, sender=at("anna")), door="outlook").walled
    check = firm.checks.check(staff.joan, mail := draft(LEAK, sender=at("anna")), door="outlook")
    assert firm.replies.acknowledge(staff.joan, check.id, "Anna says so").verdict.constraint == "refinancing"
    assert at_gateway(firm, "anna", mail).reason == "acknowledged"


def test_an_acknowledgement_holds_for_that_passage_version_recipients_and_sender(firm, staff):
    check = firm.checks.check(staff.tom, draft(LEAK), door="outlook")
    with pytest.raises(GuardError, match="reason is empty"):
        firm.replies.acknowledge(staff.tom, check.id, " ")
    with pytest.raises(NotAllowedError):
        firm.replies.acknowledge(staff.anna, check.id, "On his behalf")
    assert firm.replies.acknowledge(staff.tom, check.id, "Sam agreed").acknowledgement == "Sam agreed"

    assert verdict(firm, staff.tom, draft("A new opening line.", LEAK)).reason == "acknowledged"
    assert verdict(firm, staff.tom, draft("Calloway charges 9%.", LEAK)).passage == "Calloway charges 9%."
    assert verdict(firm, staff.tom, draft(LEAK, to=[COUNSEL, "x@press.example"])).verdict == "warn"
    assert verdict(firm, staff.anna, draft(LEAK)).verdict == "warn"
    firm.constraints.save(staff.anna, "HAR-014", secret(source="second call"))
    assert verdict(firm, staff.tom, draft(LEAK)).verdict == "warn"


def test_marking_a_warning_wrong_lets_nothing_through(firm, staff):
    check = firm.checks.check(staff.tom, draft(LEAK), door="outlook")
    assert firm.replies.mark_wrong(staff.tom, check.id, "It is public").marked_wrong
    firm.replies.mark_wrong(staff.tom, check.id)
    assert [each.note for each in firm.audit.list(staff.anna, Filter(kind="marked_wrong"))] == ["It is public"]
    assert verdict(firm, staff.tom, draft(LEAK)).verdict == "warn"


def test_an_approval_covers_one_draft_and_only_the_supervisor_gives_it(firm, staff):
    stop = firm.checks.check(staff.tom, draft(GRAVE), door="outlook")
    with pytest.raises(NotAllowedError, match="approval"):
        firm.replies.acknowledge(staff.tom, stop.id, "I am in a hurry")
    [asked] = firm.approvals.request(staff.tom, stop.id, "The court ordered it")
    again = firm.checks.check(staff.tom, draft(GRAVE), door="outlook")
    assert firm.approvals.request(staff.tom, again.id)[0].id == asked.id
    assert [(each.note, each.conflicts[0].passage) for each in firm.approvals.list(staff.anna)] == [(asked.note, GRAVE)]
    for other in (staff.tom, staff.joan, staff.priya, staff.dev, staff.anna.as_agent()):
        assert firm.approvals.list(other) == ()
        with pytest.raises((NotAllowedError, NotFoundError)):
            firm.approvals.grant(other, asked.id)
    assert verdict(firm, staff.tom, draft(GRAVE)).level == "stop"

    assert firm.approvals.grant(staff.anna, asked.id).decided_by.name == "Anna"
    assert firm.checks.get(staff.tom, stop.id).approval == "granted"
    assert verdict(firm, staff.tom, draft(GRAVE)).reason == "approved"
    assert verdict(firm, staff.tom, draft(GRAVE, "And another thing.")).level == "stop"
    assert verdict(firm, staff.tom, draft(GRAVE, cc=("x@press.example",))).level == "stop"
    with pytest.raises(GuardError, match="already granted"):
        firm.approvals.refuse(staff.anna, asked.id)


def test_a_refusal_keeps_the_stop(firm, staff):
    stop = firm.checks.check(staff.tom, draft(GRAVE), door="outlook")
    firm.approvals.refuse(staff.anna, firm.approvals.request(staff.tom, stop.id)[0].id, "Take it out")
    assert firm.approvals.list(staff.tom, own=True, state="refused")[0].reply == "Take it out"
    assert verdict(firm, staff.tom, draft(GRAVE)).level == "stop"


def test_an_unread_part_under_a_stop_is_held_even_behind_a_mere_warning(firm, staff):
    check = firm.checks.check(staff.tom, mail := draft(LEAK, attachments=LOCKED), door="outlook")
    assert (check.verdict.constraint, check.needs_approval) == ("refinancing", True)
    firm.approvals.grant(staff.anna, firm.approvals.request(staff.tom, check.id)[0].id)
    passed = verdict(firm, staff.tom, mail)
    assert (passed.reason, passed.unread) == ("approved", ("Terms.docx",))


def test_a_shadow_finding_is_logged_for_the_supervisor_and_never_shown(firm, staff):
    firm.constraints.set_level(staff.anna, "HAR-014", "refinancing", "shadow")
    check = firm.checks.check(staff.tom, draft(LEAK), door="outlook")
    assert check.verdict.verdict == "silent"
    assert LEAK not in repr([check, firm.checks.get(staff.tom, check.id), firm.audit.list(staff.tom)])
    assert [each.passage for each in firm.checks.get(staff.anna, check.id).withheld] == [LEAK]
    assert firm.reports.pilot(staff.anna).total.shadow == 1


def test_the_gateway_does_not_warn_again_of_what_was_answered_in_outlook(firm, staff):
    assert verdict(firm, staff.tom, draft(LEAK, cc=(CLIENT,))).verdict == "warn"
    copy = draft(LEAK, message_id="<1@x>")
    assert at_gateway(firm, "tom", copy).reason == "acknowledged"
    total = firm.reports.pilot(OPERATOR).total
    assert (total.sends, total.warnings, total.missed_hook) == (1, 1, 0)

    assert at_gateway(firm, "tom", replace(copy, to=("x@press.example",), message_id="<2@x>")).verdict == "warn"
    assert at_gateway(firm, "anna", copy).verdict == "warn"
    verdict(firm, staff.tom, draft(GRAVE))
    assert at_gateway(firm, "tom", draft(GRAVE)).level == "stop"


def test_copies_of_one_message_count_as_one_send(firm):
    for to in (COUNSEL, "clerk@stonewebb.example"):
        copy = draft(LEAK, to=[to], message_id="<1@x>")
        assert at_gateway(firm, "tom", copy).verdict == "warn"
    total = firm.reports.pilot(OPERATOR).total
    assert (total.sends, total.warnings, total.missed_hook) == (1, 1, 1)


def test_with_two_matters_the_graver_speaks_and_each_supervisor_sees_only_their_own(firm, staff):
    barred = constraint("no-contact", kind="recipient", barred=["stonewebb.example"], level="stop")
    firm.matters.save(
        OPERATOR, matter("OST-203", "Ostrander Ltd", "Quillon Ltd", supervisor=at("priya"), constraints=[barred])
    )
    check = firm.checks.check(staff.tom, draft(LEAK, subject="HAR-014 and OST-203"), door="outlook")
    assert [(each.matter_id, each.constraint) for each in check.conflicts] == [
        ("OST-203", "no-contact"),
        ("HAR-014", "refinancing"),
    ]
    annas = firm.checks.get(staff.anna, check.id)
    assert (annas.matter_id, annas.verdict.level, len(annas.conflicts)) == ("HAR-014", "warn", 1)
    assert "Calloway" not in repr([firm.checks.get(staff.priya, check.id), firm.audit.list(staff.priya)])
