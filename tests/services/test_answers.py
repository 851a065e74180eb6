"""An answer covers only what was shown, and only as far as it reaches."""

import random
from dataclasses import replace

import pytest

from guard.domain.draft import Document, Trace, TraceKind, Unread
from guard.errors import GuardError
from guard.kinds.kind import MOST_FINDINGS
from guard.models.protocols import ModelUnavailableError
from guard.services.access import OPERATOR, NotAllowedError
from guard.services.firm import Firm
from tests.fakes import fake_reader
from tests.store.office import CLIENT, COUNSEL, at, constraint, draft, matter, secret

LEAK, DEPOT, GRAVE = "Calloway is lending.", "Meet at the Calloway Road depot.", "The oncology report is in."
OPPONENT = "jo@brightwater.example"
CLEAN = constraint("clean", kind="hygiene", forbid=["comments"])
BARRED = constraint("no-contact", kind="recipient", barred=["opponent"])


def press(firm, staff, mail, key="1", **how):
    return firm.checks.check(staff.tom, mail, door="outlook", draft_key=key, **how)


def go_ahead(firm, staff, mail, key="1"):
    return firm.replies.acknowledge(staff.tom, press(firm, staff, mail, key).id, "Agreed")


def record(firm, *constraints):
    firm.matters.save(OPERATOR, matter(constraints=constraints))
    for key in {"refinancing", "illness"} - {each.key for each in constraints}:
        if (old := firm.matters.get(OPERATOR, "HAR-014").constraint(key)) and not old.lifted:
            firm.constraints.lift(OPERATOR, "HAR-014", key)


def locked(name="Terms.docx"):
    return Document(name, "0", unread=(Unread(name, "is password-protected"),))


def commented(*texts):
    traces = tuple(Trace(TraceKind.COMMENTS, f"Deed.docx, comment {n}", text) for n, text in enumerate(texts, 1))
    return draft("Attached.", attachments=(Document("Deed.docx", str(texts), traces=traces),))


def reopened(firm, when_unchecked, reader=None):
    settings = firm.settings.model_copy(update={"when_unchecked": when_unchecked})
    return Firm(settings, firm.store, firm.key, reader or fake_reader(), firm.clock.now)


@pytest.mark.parametrize("keys", [("1", "2"), (None, None)])
def test_a_reason_for_a_barred_address_a_missing_copy_or_a_legend_ends_with_that_mail(firm, staff, clock, keys):
    copy = constraint("copy", kind="copy", required=[at("anna")])
    record(firm, BARRED, copy, constraint("legend", kind="wording", requires=["without prejudice"]))
    went = go_ahead(firm, staff, mail := draft("Tuesday?", to=[OPPONENT]), keys[0])
    assert press(firm, staff, mail, keys[0]).verdict.reason == "acknowledged"
    other = press(firm, staff, draft("Something else.", to=[OPPONENT]), keys[1])
    assert {each.constraint for each in other.conflicts} == {"no-contact", "copy", "legend"}
    firm.outcomes.record(staff.tom, other.id, "sent_anyway")
    assert [each.id for each in firm.audit.overrides(OPERATOR, clock.now)[at("anna")]] == [went.id, other.id]


def test_words_are_answered_down_the_thread_for_seven_days_and_nowhere_else(firm, staff, clock):
    go_ahead(firm, staff, draft(LEAK))
    clock.move(days=6)
    reply = draft("As I said:", LEAK, subject="RE: HAR-014: next steps")
    assert press(firm, staff, reply, "2").verdict.reason == "acknowledged"
    assert press(firm, staff, replace(reply, unexpanded=("Board",)), "3").verdict.passage == LEAK
    assert press(firm, staff, draft(LEAK, subject="HAR-014: costs"), "4").verdict.passage == LEAK
    clock.move(days=2)
    assert press(firm, staff, reply, "5").verdict.passage == LEAK


def test_every_place_is_shown_and_one_that_was_not_still_warns(firm, staff):
    record(firm, secret(), CLEAN)
    go_ahead(firm, staff, draft(DEPOT))
    assert [each.passage for each in press(firm, staff, draft(DEPOT, LEAK)).conflicts] == [LEAK]
    assert [each.passage for each in go_ahead(firm, staff, commented("Check", "Why?"), "2").conflicts] == [
        "Check",
        "Why?",
    ]
    gained = press(firm, staff, commented("Check", "Why?", "Check"), "2")
    assert [each.where for each in gained.conflicts] == ["Deed.docx, comment 3"]


def test_going_ahead_on_the_places_within_the_cap_says_nothing_of_the_rest(firm, staff):
    record(firm, CLEAN)
    go_ahead(firm, staff, mail := commented(*(f"Point {n}" for n in range(MOST_FINDINGS + 1))))
    assert f"more than {MOST_FINDINGS} places" in press(firm, staff, mail).verdict.sentence


def test_going_ahead_on_a_warning_does_not_answer_a_gap(firm, staff):
    record(firm, secret())
    go_ahead(firm, staff, mail := draft(LEAK, attachments=(locked(),)))
    assert go_ahead(firm, staff, mail).verdict.verdict == "unchecked"
    assert press(firm, staff, mail).verdict.reason == "acknowledged"
    assert press(reopened(firm, "hold"), staff, mail).verdict.needs == "full_check"


@pytest.mark.parametrize("trouble", ["locked file", "model down"])
def test_where_the_firm_holds_unchecked_mail_no_reason_lets_it_go(firm, staff, trouble):
    def down(_question):
        raise ModelUnavailableError("down")

    record(firm, secret(secret="Calloway is lending."))
    firm = reopened(firm, "hold")
    go_ahead(firm, staff, mail := draft(LEAK))
    if trouble == "model down":
        firm = reopened(firm, "hold", fake_reader(down))
    else:
        mail = replace(mail, attachments=(locked(),))
    answered_before, fresh = press(firm, staff, mail), press(firm, staff, replace(mail, subject="HAR-014: new"), "2")
    assert (answered_before.verdict.needs, fresh.verdict.verdict, fresh.verdict.level) == ("full_check", "warn", "stop")
    for check in (answered_before, fresh):
        with pytest.raises(NotAllowedError):
            firm.replies.acknowledge(staff.tom, check.id, "Urgent")
    firm.approvals.grant(staff.anna, firm.approvals.request(staff.tom, fresh.id)[0].id)
    assert press(firm, staff, replace(mail, subject="HAR-014: new"), "2").verdict.reason == "approved"


def test_a_reason_does_not_answer_what_lay_unseen_behind_a_wall(firm, staff):
    wall = matter("OST-203", "Ostrander Ltd", "Quillon Ltd", team=[at("marcus")], constraints=[secret("bid", "Osprey")])
    firm.matters.save(OPERATOR, wall)
    assert not go_ahead(firm, staff, mail := draft(LEAK, "OST-203 is Osprey.")).walled
    assert go_ahead(firm, staff, mail).walled
    assert press(firm, staff, mail).verdict.reason == "acknowledged"


@pytest.mark.parametrize("key", ["1", None])
def test_an_approved_draft_goes_once(firm, staff, clock, key):
    firm.approvals.grant(staff.anna, firm.approvals.request(staff.tom, press(firm, staff, draft(GRAVE), key).id)[0].id)
    clock.move(days=9)
    assert press(firm, staff, draft(GRAVE), key).verdict.reason == "approved"
    clock.move(hours=1)
    assert press(firm, staff, draft(GRAVE), key).needs_approval


@pytest.mark.parametrize("first_choice", [None, "HAR-014"])
def test_choosing_another_matter_does_not_lift_a_stop(firm, staff, first_choice):
    record(firm, constraint("never", kind="wording", forbids=["we concede"], level="stop"))
    firm.matters.save(OPERATOR, matter("OST-203", "Ostrander Ltd", "Quillon Ltd", constraints=[]))
    mail = draft("We concede.", subject="Hello" if first_choice else "Brightwater")
    assert press(firm, staff, mail, matter_id=first_choice).needs_approval
    assert press(firm, staff, mail, matter_id="OST-203").needs_approval
    mended = press(firm, staff, draft("We agree.", subject="Hello"), matter_id="OST-203")
    assert (mended.verdict.verdict, mended.matter_id) == ("silent", "OST-203")


def test_another_press_hides_neither_the_wait_nor_the_refusal(firm, staff):
    def seen_by_both(mail):
        check = press(firm, staff, mail)
        views = (check, *(firm.checks.get(who, check.id) for who in (staff.tom, staff.anna)))
        [seen] = {(each.approval, each.supervisor_reply, each.requests) for each in views}
        return seen

    [asked] = firm.approvals.request(staff.tom, press(firm, staff, draft(GRAVE)).id)
    assert seen_by_both(draft(GRAVE)) == ("waiting", None, (asked.id,))
    firm.approvals.refuse(staff.anna, asked.id, "Take it out")
    for mail in (draft(GRAVE), draft(GRAVE, "Please.")):
        assert seen_by_both(mail) == ("refused", "Take it out", (asked.id,))
    firm.approvals.request(staff.tom, press(firm, staff, draft(GRAVE, "Please.")).id)
    assert [each.refused_before for each in firm.approvals.list(staff.anna)] == [("Take it out",)]


def test_asking_about_a_new_version_withdraws_the_request_about_the_old(firm, staff):
    old, new = (
        firm.approvals.request(staff.tom, press(firm, staff, mail).id)[0] for mail in (draft(GRAVE), draft(GRAVE, "PS"))
    )
    assert [each.id for each in firm.approvals.list(staff.anna)] == [new.id]
    assert firm.approvals.grant(staff.anna, old.id).state == "out_of_date"
    assert press(firm, staff, draft(GRAVE)).needs_approval


def test_a_request_made_before_a_rewording_is_out_of_date_for_both(firm, staff):
    stop = press(firm, staff, draft(GRAVE))
    [asked] = firm.approvals.request(staff.tom, stop.id)
    firm.constraints.save(staff.anna, "HAR-014", secret("illness", "oncology", level="stop", says="Say nothing of it."))
    assert firm.approvals.grant(staff.anna, asked.id).state == "out_of_date"
    assert firm.checks.get(staff.tom, stop.id).approval == "out_of_date"
    again = press(firm, staff, draft(GRAVE))
    assert again.may_ask
    firm.approvals.grant(staff.anna, firm.approvals.request(staff.tom, again.id)[0].id)
    assert press(firm, staff, draft(GRAVE)).verdict.reason == "approved"


def _with_paragraph(mail, text):
    return replace(mail, body=draft(*(each.text for each in mail.body), text).body)


ADDITIONS = (
    lambda mail, n: _with_paragraph(mail, f"Calloway lends {n}."),
    lambda mail, n: _with_paragraph(mail, f"See oncology report {n}."),
    lambda mail, n: replace(mail, cc=(*mail.cc, f"person{n}@brightwater.example")),
    lambda mail, n: replace(mail, attachments=(*mail.attachments, locked(f"Terms {n}.docx"))),
    lambda mail, n: replace(
        mail, attachments=(*mail.attachments, replace(locked("image.png"), digest=str(n), inline=True))
    ),
    lambda mail, n: replace(mail, attachments=(*mail.attachments, *commented(*["Check"] * n).attachments)),
    lambda mail, n: replace(mail, unexpanded=(*mail.unexpanded, f"List {n}")),
)


@pytest.mark.parametrize("when_unchecked", ["tell", "hold"])
def test_whatever_was_answered_a_new_conflict_or_unread_part_is_never_silent(firm, staff, when_unchecked):
    record(firm, secret(), secret("illness", "oncology", level="stop", to=["opposing_counsel"]), BARRED, CLEAN)
    firm, chance, passed = reopened(firm, when_unchecked), random.Random(when_unchecked), 0
    for email in range(6):
        mail, key = (
            draft("Hello.", to=[chance.choice([COUNSEL, "x@press.example"]), CLIENT]),
            chance.choice([None, "1"]),
        )
        additions = [each for each in ADDITIONS if COUNSEL in mail.to or each is not ADDITIONS[1]]
        for step, add in enumerate(chance.sample(additions, 4), 1):
            mail = add(mail, 4 * email + step)
            check = press(firm, staff, mail, key)
            assert check.verdict.verdict != "silent", mail
            for _ in range(2):  # a warning, and then the gap beside it
                if check.needs_approval:
                    firm.approvals.grant(staff.anna, firm.approvals.request(staff.tom, check.id)[0].id)
                elif check.verdict.needs == "sender":
                    firm.replies.acknowledge(staff.tom, check.id, "Agreed")
                else:
                    break
                check = press(firm, staff, mail, key)
            passed += check.verdict.verdict == "silent"
    assert passed >= 12  # or the answers were never put to the test


@pytest.mark.parametrize("crowd", ["comments", "comments and a locked file", "two mentions in each place"])
def test_places_past_the_cap_speak_even_where_the_firm_passes_unchecked_mail(firm, staff, crowd):
    record(firm, secret(), CLEAN)
    mail = commented(*(f"Point {n}" for n in range(MOST_FINDINGS + 1)))
    if crowd == "comments and a locked file":
        mail = replace(mail, attachments=(locked(), *mail.attachments))
    elif crowd != "comments":
        mail = draft(*(f"Calloway Road, unit {n}, Calloway." for n in range(MOST_FINDINGS // 2 + 1)), LEAK)
    firm = reopened(firm, "pass")
    go_ahead(firm, staff, mail)
    rest = go_ahead(firm, staff, mail).verdict
    assert (rest.needs, f"more than {MOST_FINDINGS} places" in rest.sentence) == ("sender", True)
    assert press(firm, staff, mail).verdict.reason == "acknowledged"


def test_forbidden_wording_is_found_to_the_end_of_a_long_paragraph(firm, staff):
    record(firm, constraint("never", kind="wording", forbids=["we concede"]))
    mail = draft(" ".join(f"We concede {n} and we concede more." for n in range(MOST_FINDINGS // 2 + 9)))
    assert len(press(firm, staff, mail).conflicts) == MOST_FINDINGS // 2 + 9


def test_with_no_key_an_edit_and_another_matter_do_not_lift_a_stop(firm, staff, clock):
    record(firm, constraint("never", kind="wording", forbids=["we concede"], level="stop"))
    firm.matters.save(OPERATOR, matter("OST-203", "Ostrander Ltd", "Quillon Ltd", constraints=[]))

    def stopped(text, subject="Hello", matter_id="OST-203"):
        return press(firm, staff, draft(text, subject=subject), None, matter_id=matter_id).needs_approval

    assert stopped("We concede.", matter_id="HAR-014")
    assert stopped("We concede. Thanks.")
    assert not stopped("We agree.")
    assert not stopped("We concede.", "Ovens")
    clock.move(days=8)
    assert not stopped("We concede the ovens.")


def test_a_request_stops_waiting_when_the_mended_mail_has_left(firm, staff):
    stop = press(firm, staff, draft(GRAVE))
    [asked] = firm.approvals.request(staff.tom, stop.id)
    firm.outcomes.sent(staff.tom, draft("Hello."), check_id=press(firm, staff, draft("Hello.")).id)
    assert firm.approvals.list(staff.anna) == ()
    late = firm.approvals.grant(staff.anna, asked.id)
    assert (late.state, late.has_gone) == ("out_of_date", True)


@pytest.mark.parametrize("words", [GRAVE, LEAK])
def test_a_stale_page_cannot_answer_for_a_version_that_never_left(firm, staff, clock, words):
    old = press(firm, staff, draft(words))
    firm.outcomes.sent(staff.tom, draft("Hello."), check_id=press(firm, staff, draft("Hello.")).id)
    assert not firm.checks.get(staff.tom, old.id).may_ask
    with pytest.raises(GuardError, match="been sent"):
        (firm.approvals.request if words == GRAVE else firm.replies.acknowledge)(staff.tom, old.id, "Please")
    assert (firm.approvals.list(staff.anna), firm.audit.overrides(OPERATOR, clock.now)) == ((), {})


def test_the_supervisor_is_told_that_whoever_asked_has_left(firm, staff):
    firm.approvals.request(staff.tom, press(firm, staff, draft(GRAVE)).id)
    firm.people.set_active(OPERATOR, at("tom"), False)
    assert [each.sender_has_left for each in firm.approvals.list(staff.anna)] == [True]


def test_other_mail_on_the_subject_from_a_phone_does_not_end_a_draft_that_awaits_approval(firm, staff):
    [asked] = firm.approvals.request(staff.tom, press(firm, staff, draft(GRAVE)).id)
    firm.outcomes.sent(staff.tom, draft("More to follow."))
    assert firm.approvals.grant(staff.anna, asked.id).state == "granted"
    assert press(firm, staff, draft(GRAVE)).verdict.reason == "approved"
