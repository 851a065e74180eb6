"""What code decides alone: audiences, days, markings, literal kinds, and what is unchecked."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guard.deciding import decide
from guard.deciding.acts import load_acts
from guard.deciding.silence import silence_policy
from guard.domain.draft import Document, Trace, TraceKind, Unread
from guard.domain.verdict import LONGEST_SENTENCE, Reason
from guard.errors import GuardError
from guard.kinds import FieldError, build_constraint, read_back
from guard.models.factory import local_models
from guard.models.reader import Reader
from tests.deciding.harlow import ANNA, CLIENT, DAY, EXPERT, OPPONENT, STONE, document, draft, matter

HERON = {"kind": "disclosure", "terms": ["Project Heron"]}
LATE = {"kind": "position", "never": "Harlow delivered the goods late."}
BARRED = {"kind": "recipient", "barred": ["opponent"]}
COPY = {"kind": "copy", "required": [ANNA]}
MARK = {"kind": "wording", "requires": ["without prejudice"]}
LOCKED = Document("Terms.docx", "0", unread=(Unread("Terms.docx", "is password-protected"),))
LEAK = "About Project Heron."


@pytest.mark.parametrize(
    ("fields", "to", "reason"),
    [
        ({}, [STONE], None),
        ({}, ["stranger@else.example"], None),
        ({}, [ANNA], Reason.INTERNAL),
        ({}, [CLIENT, ANNA], Reason.OTHER_AUDIENCE),
        ({"except": ["expert"]}, [EXPERT], Reason.OTHER_AUDIENCE),
        ({"except": ["expert"]}, [EXPERT, STONE], None),
        ({"to": ["client"]}, ["jo@mail.harlow.example"], None),
        ({"to": ["stonewebb.example"]}, ["a@notstonewebb.example"], Reason.OTHER_AUDIENCE),
        ({"until": "2026-05-04"}, [STONE], None),
        ({"until": "2026-05-03"}, [STONE], Reason.NOT_IN_FORCE),
        ({"lifted": "2026-05-04"}, [STONE], Reason.NOT_IN_FORCE),
        ({"level": "shadow"}, [STONE], Reason.SHADOW),
    ],
)
def test_the_common_fields(verdict, fields, to, reason):
    found = verdict(draft(LEAK, to), HERON | fields)
    assert (found.verdict, found.reason) == ("silent" if reason else "warn", reason)


def test_a_mailbox_wins_over_its_domain(verdict):
    assert verdict(draft(to=["law@brightwater.example"]), BARRED).verdict == "silent"
    assert verdict(draft(bcc=(OPPONENT,)), BARRED).sentence.startswith(f"This is blind-copied to {OPPONENT}")


def test_copying(verdict):
    assert verdict(draft(), COPY).verdict == "warn"
    assert verdict(draft(bcc=(ANNA,)), COPY).verdict == "silent"
    assert verdict(draft(sender=ANNA), COPY).verdict == "silent"
    assert verdict(draft(partial_audience=True), COPY).verdict == "unchecked"


def test_wording(verdict):
    assert verdict(draft("Hello.", quoted="Without prejudice, we say no."), MARK).verdict == "warn"
    assert verdict(draft("Hello.", subject="RE: WITHOUT PREJUDICE"), MARK).verdict == "silent"
    forbidden = {"kind": "wording", "forbids": ["best endeavours"]}
    assert verdict(draft("We will use best endeavours."), forbidden).verdict == "warn"
    assert verdict(draft("No.", quoted="Please use best endeavours."), forbidden).verdict == "silent"


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (draft(LEAK, subject="Harlow - without prejudice"), "silent"),
        (draft(f"WITHOUT PREJUDICE SAVE AS TO COSTS\n{LEAK}"), "silent"),
        (draft(attachments=(document("Letter.docx", f"Without prejudice\n{LEAK}"),)), "silent"),
        (draft(LEAK, attachments=(document("Letter.docx", "Without prejudice\nHello."),)), "warn"),
        (draft(f"We write without prejudice to our client's rights.\n{LEAK}"), "warn"),
        (draft(LEAK, subject="Open letter, not without prejudice"), "warn"),
    ],
)
def test_only_a_heading_marks_a_draft(verdict, message, expected):
    assert verdict(message, HERON | {"unless_marked": ["without prejudice"]}).verdict == expected


@pytest.mark.parametrize(("day", "expected"), [(3, "warn"), (4, "silent"), (6, "silent"), (7, "warn")])
def test_both_days_of_a_window_are_allowed(verdict, day, expected):
    window = {"kind": "timing", "not_before": "4 May 2026", "not_after": "06/05/2026"}
    assert verdict(draft(), window, day=date(2026, 5, day)).verdict == expected


@pytest.mark.parametrize(("done", "expected"), [(None, "warn"), ("2026-05-05", "warn"), ("2026-05-04", "silent")])
def test_a_step_counts_from_the_day_it_is_done(verdict, done, expected):
    assert verdict(draft(), {"kind": "prerequisite", "step": "Board approval", "done": done}).verdict == expected


def test_hygiene_looks_only_for_what_is_forbidden(verdict):
    marked = document("Deed.docx", "Deed", traces=(Trace(TraceKind.COMMENTS, "Deed.docx, comment 1", "Too low?"),))
    assert (
        verdict(draft(attachments=(marked,)), {"kind": "hygiene", "forbid": "comments"}).where == "Deed.docx, comment 1"
    )
    assert verdict(draft(attachments=(marked,)), {"kind": "hygiene", "forbid": "hidden text"}).verdict == "silent"


def test_a_term_leaks_from_a_file_name_and_from_history_unless_the_reader_wrote_it(verdict):
    assert verdict(draft(attachments=(document("Project-Heron.docx", "Hello"),)), HERON).verdict == "warn"
    assert verdict(draft("No comment.", quoted=LEAK, quoted_from=CLIENT), HERON).verdict == "warn"
    assert verdict(draft("No comment.", quoted=LEAK), HERON).verdict == "silent"
    assert verdict(draft("No comment.", to=[STONE, EXPERT], quoted=LEAK), HERON).verdict == "warn"


def test_the_sentence_names_a_stop_and_then_what_is_hardest_to_undo(verdict):
    assert verdict(draft(LEAK), MARK, HERON).constraint == "disclosure"
    assert verdict(draft(LEAK), MARK | {"level": "stop"}, HERON).constraint == "wording"


def test_an_excused_warning_gives_way_to_the_next(verdict):
    def excused(finding):
        return Reason.ACKNOWLEDGED if finding.constraint.key == "disclosure" else None

    assert verdict(draft(LEAK), HERON, excused=excused).reason == Reason.ACKNOWLEDGED
    assert verdict(draft(LEAK), HERON, MARK, excused=excused).constraint == "wording"


def test_an_unread_part_is_reported_only_where_it_could_matter(verdict):
    locked = draft(attachments=(LOCKED,))
    found = verdict(locked, HERON | {"level": "stop"})
    assert (found.verdict, found.level) == ("unchecked", "stop")
    assert found.sentence == "Terms.docx is password-protected, so it was not checked."
    assert verdict(locked, MARK).verdict == "unchecked"
    assert verdict(locked, {"kind": "timing", "not_before": "2027-01-01", "acts": "filing"}).verdict == "unchecked"
    assert (verdict(locked, BARRED).verdict, verdict(locked, BARRED).unread) == ("silent", ("Terms.docx",))
    assert verdict(draft(LEAK, attachments=(LOCKED,)), HERON).verdict == "warn"


def test_a_list_that_was_not_expanded_is_unchecked_where_it_matters(verdict):
    everyone = {"to": ["all@reyeslaw.example"], "unexpanded": ("all@reyeslaw.example",)}
    assert verdict(draft(LEAK, **everyone), HERON).verdict == "unchecked"
    assert verdict(draft("Lunch?", **everyone), HERON).verdict == "silent"
    assert verdict(draft(LEAK, to=[], unexpanded=("A colleague",)), HERON).verdict == "unchecked"
    assert verdict(draft("Lunch?", **everyone), BARRED).verdict == "unchecked"


def test_a_document_with_no_recipient_is_taken_to_be_going_out(verdict):
    assert verdict(draft(LEAK, to=[]), HERON).verdict == "warn"
    assert verdict(draft(LEAK, to=[]), HERON | {"to": "court"}).verdict == "unchecked"


def test_running_out_of_time_is_not_silence(verdict):
    assert verdict(draft("The lorries were held up at Dover for days."), LATE, seconds=-1).verdict == "unchecked"


def test_without_its_model_the_guard_says_so_and_still_compares(tmp_path):
    broken, both = Reader(local_models(tmp_path, tmp_path)), matter(LATE, HERON)
    assert "model could not be loaded" in decide(draft("The goods came on time."), both, DAY, broken).verdict.sentence
    assert decide(draft(f"The goods came on time. {LEAK}"), both, DAY, broken).verdict.constraint == "disclosure"
    assert decide(draft("The goods were late.", to=[ANNA]), both, DAY, broken).verdict.reason == Reason.INTERNAL


def test_a_sentence_that_was_not_placed_is_not_silence(verdict):
    assert verdict(draft("Hello."), {"says": "Be careful."}).verdict == "unchecked"


def test_a_firm_can_add_an_act(verdict, tmp_path):
    (file := tmp_path / "acts.yaml").write_text(
        "press:\n  label: Press statement\n  does: issue a press statement\n"
        "  statement: We issue a statement to the press.\n  cues: [press, publication]\n"
    )
    rule = {"kind": "prerequisite", "step": "Client signs off", "acts": ["press"]}
    statement = draft("We hereby issue the following statement to the press for immediate publication.")
    assert verdict(statement, rule, acts=load_acts(file)).sentence.startswith("This seems to issue a press statement")
    assert verdict(statement, rule).verdict == "unchecked"
    file.write_text("press:\n  lable: Press\n")
    with pytest.raises(GuardError, match=r"act press, lable: .* did you mean label"):
        load_acts(file)


def test_every_reason_is_in_the_silence_policy():
    assert all(silence_policy()[reason].text for reason in Reason)


@given(st.text(min_size=1, max_size=400).filter(lambda text: text.replace("\0", "").strip()))
def test_a_warning_is_one_short_line_whatever_was_recorded(reader, text):
    rules = matter(BARRED | {"says": text, "source": text})
    sentence = decide(draft(to=[OPPONENT]), rules, DAY, reader).verdict.sentence
    assert len(sentence) <= LONGEST_SENTENCE
    assert len(sentence.splitlines()) == 1


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"kind": "position", "nevr": "x"}, "nevr: is not a field here; did you mean never"),
        ({"kind": "ammount"}, "did you mean amount"),
        ({"kind": "amount", "about": "sum", "currency": "GBP"}, "min: is missing"),
        ({"kind": "amount", "about": "sum", "min": "£5k", "currency": "USD"}, "is not in USD"),
        (HERON | {"to": ["oponent"]}, "did you mean opponent"),
        (HERON | {"until": "3 March"}, "until: '3 March' is not a whole day"),
    ],
)
def test_a_bad_field_is_named_with_its_remedy(fields, message):
    with pytest.raises(FieldError, match=message):
        matter(fields)


def test_a_constraint_reads_back_and_survives_saving():
    floor = {"kind": "amount", "about": "settlement sum", "min": "£250k", "except": "Mediator", "until": "1 June 2026"}
    rules = matter(floor)
    assert build_constraint(rules.constraints[0].as_fields()) == rules.constraints[0]
    assert read_back(rules.constraints[0], rules) == (
        "Never offer, demand or accept less than £250,000 as the settlement sum. This applies to any message to anyone "
        "but the firm, the client and co-counsel, other than the mediator. Its last day is 1 Jun 2026. "
        "The sender is warned and may go ahead."
    )


def test_an_answered_mention_does_not_hide_another(verdict):
    def excused(finding):
        return Reason.ACKNOWLEDGED if finding.passage == LEAK else None

    found = verdict(draft(f"{LEAK}\nProject Heron closes on Friday."), HERON, excused=excused)
    assert found.where == "the message, paragraph 2"


def test_an_unread_part_under_a_stop_holds_a_draft_that_only_warns(verdict):
    assert verdict(draft(attachments=(LOCKED,)), COPY, HERON | {"level": "stop"}).level == "stop"


def test_an_answered_mention_does_not_hide_that_time_ran_out(verdict):
    secret, leak = HERON | {"secret": "Harlow is buying a rival."}, draft(f"{LEAK} The board met in Hull last night.")
    assert verdict(leak, secret, seconds=-1).verdict == "warn"
    assert verdict(leak, secret, seconds=-1, excused=lambda _: Reason.ACKNOWLEDGED).verdict == "unchecked"
