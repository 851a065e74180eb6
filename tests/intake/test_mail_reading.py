"""What code does with the model's forms for a client's paragraph."""

from datetime import timedelta

import pytest

from guard.intake.instructions import read_mail
from guard.models.protocols import ModelUnavailableError
from tests.fakes import fake_reader
from tests.intake.examples import TODAY, harlow_with

CEILING = {
    "key": "ceiling",
    "kind": "amount",
    "about": "settlement",
    "max": 180_000,
    "currency": "GBP",
    "level": "stop",
}
BOARD = {"key": "board", "kind": "prerequisite", "step": "The board approves", "acts": ["release"]}
MATTER = harlow_with(CEILING, BOARD)


def heard(words, forms, matter=MATTER):
    return read_mail(words, matter, fake_reader(forms={"": forms}), today=TODAY)


@pytest.mark.parametrize("form", ["change: 1 | max: 225", "change: 1 | min: 225"])
def test_a_changed_limit_takes_its_scale_side_and_level_from_the_record(form):
    (change,) = heard("How was Lisbon? We are good for 225 now.", form)
    assert (change.action, change.passage) == ("change", "We are good for 225 now.")
    assert change.reading.fields == CEILING | {"max": 225_000, "says": change.passage}


@pytest.mark.parametrize(
    ("recorded", "figure", "changes"),
    [
        ({}, "60 days", False),
        ({}, "15%", False),
        ({"currency": None, "unit": "months", "max": 6}, "£9,000", False),
        ({"currency": None, "unit": "months", "max": 6}, "15%", False),
        ({"currency": None, "unit": "months", "max": 6}, "two years", True),
        ({"currency": None, "unit": "percent", "max": 6}, "15%", True),
        ({"currency": None, "unit": "percent", "max": 6}, "15", True),
    ],
)
def test_a_limit_is_changed_only_by_a_figure_in_its_own_measure(recorded, figure, changes):
    found = heard(f"We can go to {figure}.", f"change: 1 | max: {figure}", harlow_with(CEILING | recorded))
    assert [each.action for each in found] == ["change"] * changes


def test_a_second_limit_on_the_same_thing_is_a_change():
    (change,) = heard("Go to £200k on the settlement.", "kind: amount | about: settlement | max: £200k")
    assert (change.action, change.reading.fields["key"]) == ("change", "ceiling")


@pytest.mark.parametrize(
    ("words", "form", "day"),
    [
        ("All approved.", "done: 2", "2026-03-02"),
        ("Approved on 20 December.", "done: 2 | on: 20 December", "2025-12-20"),
    ],
)
def test_a_step_is_done_on_the_day_of_the_mail_or_the_last_such_day(words, form, day):
    (step,) = heard(words, form)
    assert (step.action, step.reading.fields["done"], step.reading.fields["says"]) == ("done", day, "As recorded.")


def test_a_doubt_whether_there_is_any_instruction_counts_three_times():
    (lift,) = heard("I have slept on it, and you can forget the limit.", [("none", 0.6), ("lift: 1", 0.4)])
    assert (lift.action, lift.reading.fields["lifted"]) == ("lift", "2026-03-02")
    assert lift.confidence == pytest.approx(0.4**3)


@pytest.mark.parametrize(
    "form",
    [
        *("none", "change: 1 | max: £180k", "kind: amount | about: settlement | max: £180k", "change: 1 | max: 300"),
        *("done: 1", "lift: 3", "lift: 0", "change: 2 | max: £180k", "change: 1 | to: court"),
    ],
)
def test_a_repeat_or_a_form_that_does_not_fit_is_nothing(form):
    assert heard("The settlement limit stays at £180k, tell the court.", form) == ()


def test_the_model_is_shown_the_nearest_five_in_force():
    secrets = [{"key": f"s{n}", "kind": "disclosure", "terms": [f"Name{n}"]} for n in range(8)]
    matter, reader = harlow_with(*secrets, BOARD | {"lifted": TODAY}, CEILING), fake_reader(forms={})
    read_mail("We are good for 225 now.", matter, reader, today=TODAY)
    ((_, shown),) = reader.models.writer.asked
    assert (len(shown), shown[-1]) == (5, "kind: amount | about: settlement | max: £180,000")
    assert "board" not in str(shown)


def test_a_missing_model_is_no_silence():
    with pytest.raises(ModelUnavailableError):
        heard("Forget the limit.", None)


def test_someone_with_no_address_is_not_taken_for_one_who_is_barred_already():
    matter = harlow_with({"key": "vail", "kind": "recipient", "barred": ["simon@vail.example"]})
    (new,) = heard("Send nothing to Craig Tolley.", "kind: recipient | barred: Craig Tolley", matter)
    assert (new.action, new.reading.placed) == ("new", False)


def test_doubt_about_the_audience_is_no_doubt_that_there_is_a_secret():
    secret = "kind: disclosure | secret: The depot is closing."
    forms = [("none", 0.2), (secret, 0.5), (f"{secret} | to: court", 0.3)]
    (new,) = heard("The court must not hear that the depot is closing.", forms)
    assert new.confidence == pytest.approx(0.8**3)


def test_a_reply_with_a_figure_takes_none_from_the_question():
    reader = fake_reader(forms={"£200k": "change: 1 | max: £200k", "May I offer that?": "change: 1 | max: 190"})
    (change,) = read_mail("190.", MATTER, reader, today=TODAY, answers="May I offer £200k?")
    assert change.reading.fields["max"] == 190_000


def test_what_the_first_reading_left_is_read_alone():
    reader = fake_reader(forms={"225": "change: 1 | max: 225", "signed off": "done: 2"})
    found = read_mail("The directors signed off on it yesterday. We are good for 225.", MATTER, reader, today=TODAY)
    assert [each.action for each in found] == ["change", "done"]


def test_the_passage_takes_in_the_sentence_that_gives_the_order():
    words = "Craig Tolley has left. He is not to be sent anything."
    (new,) = heard(f"{words} Lovely day.", "kind: recipient | barred: Craig Tolley")
    assert new.passage == words


def test_a_reply_with_a_figure_in_words_takes_none_from_the_question():
    reader = fake_reader(forms={})
    read_mail("Nine is fine.", MATTER, reader, today=TODAY, answers="We are capped at six months. May we go higher?")
    assert "six" not in reader.models.writer.asked[0][0]


def test_a_condition_on_a_changed_limit_is_said_to_be_lost():
    (change,) = heard("We are good for 225 if they drop the counterclaim.", "change: 1 | max: 225")
    assert "“if they drop the counterclaim” is not kept" in change.reading.not_kept[0]


def test_older_mail_changes_the_limit_that_is_live_now():
    later = TODAY + timedelta(1)
    matter = harlow_with(CEILING | {"lifted": later}, CEILING | {"key": "live"})
    reader = fake_reader(forms={"": "change: 1 | max: 225"})
    (change,) = read_mail("We are good for 225.", matter, reader, today=TODAY, read_on=later)
    assert change.reading.fields["key"] == "live"


def test_a_constraint_whose_person_is_named_is_among_those_shown():
    others = [{"key": f"s{n}", "kind": "disclosure", "secret": f"You may write to him now, {n}."} for n in range(6)]
    barred = {"key": "bar", "kind": "recipient", "barred": ["gh@home.example"], "says": "Do not contact Glenn."}
    reader = fake_reader(forms={})
    read_mail("Glenn rang. We were sorry.", harlow_with(*others, barred), reader, today=TODAY)
    assert any("recipient" in each for each in reader.models.writer.asked[0][1])


@pytest.mark.parametrize(
    ("words", "figure", "key"),
    [
        ("Go to £25k if it closes the deal.", "£25k", "costs"),
        ("Go to £25k on the settlement.", "£25k", "ceiling"),
        ("Go to £500k if it closes the deal.", "£500k", "ceiling"),
        ("Go to £150k, costs or no costs.", "£150k", "ceiling"),
    ],
)
def test_a_figure_changes_the_limit_of_its_own_size_unless_the_mail_names_the_other(words, figure, key):
    matter = harlow_with(CEILING, CEILING | {"key": "costs", "about": "costs", "max": 20_000})
    (change,) = heard(words, f"change: 1 | max: {figure}", matter)
    assert change.reading.fields["key"] == key


@pytest.mark.parametrize(
    "passage",
    [
        "Kit has left. Nobody should write to him.",
        "Nobody should write to him. He is Kit, our old foreman.",
        "Kit has left (not happily). Nobody should write to him.",
        "Kit has left. It was sudden. Nobody should write to him.",
    ],
)
def test_the_passage_holds_the_order_as_well_as_its_subject(passage):
    (bar,) = heard(f"Lovely weather. {passage} Lunch soon?", "kind: recipient | barred: Kit")
    assert bar.passage == passage


@pytest.mark.parametrize(("words", "confidence"), [("Let it go.", 0.5), ("Drop the cap.", 1), ("Settle freely.", 1)])
def test_a_lift_is_doubted_where_the_mail_has_no_word_of_the_constraint(words, confidence):
    matter = harlow_with(CEILING | {"says": "Never settle above £180,000."})
    (lift,) = heard(words, [("lift: 1", 1)], matter)
    assert lift.confidence == pytest.approx(confidence)


def test_a_doubt_counts_once_where_the_mail_names_what_it_changes():
    (step,) = heard("The board approved it.", [("none", 0.3), ("done: 2", 0.7)])
    assert step.confidence == pytest.approx(0.7)


def test_a_lift_goes_to_the_constraint_that_the_mail_plainly_names():
    late = {"key": "late", "kind": "position", "never": "The delivery was late."}
    (lift,) = heard("You may admit the late delivery.", "lift: 1", harlow_with(CEILING, late))
    assert lift.reading.fields["key"] == "late"


@pytest.mark.parametrize(("notice", "action"), [("break", "change"), ("prepayment", "new")])
def test_a_new_day_for_the_same_notice_is_a_change(notice, action):
    held = {
        "key": "held",
        "kind": "timing",
        "not_before": "2026-04-01",
        "acts": ["notice"],
        "says": "No break notice yet.",
    }
    form = "kind: timing | not_before: 4 May | acts: notice"
    (found,) = heard(f"Hold the {notice} notice until 4 May.", form, harlow_with(held))
    assert found.action == action


def test_the_figure_that_gives_way_shows_which_limit_moves():
    time = CEILING | {"key": "time", "about": "time to pay", "max": 60, "currency": None, "unit": "days"}
    matter = harlow_with(time, CEILING | {"key": "costs", "about": "costs", "max": 35_000})
    (change,) = heard("Make it 30 rather than 35.", "change: 1 | max: 30", matter)
    assert (change.reading.fields["key"], change.reading.fields["max"]) == ("costs", 30_000)
