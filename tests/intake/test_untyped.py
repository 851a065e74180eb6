"""A matter file's constraints that have no kind."""

from datetime import date

from guard.deciding import decide
from guard.deciding.acts import load_acts
from guard.domain.draft import Draft, Passage
from guard.intake.instructions.untyped import placed
from guard.intake.matter_file import dump_matter, read_matter
from tests.fakes import fake_reader
from tests.intake.examples import TODAY, harlow_with

BOARD = "kind: prerequisite | step: the board has approved | acts: filing"
BANK = "kind: recipient | barred: the bank"
BOTH = {"key": "hold", "says": "Nothing is filed until the board has approved, and no emails to the bank."}


def read(forms, *constraints, before=None):
    matter, notes = placed(harlow_with(*constraints), fake_reader(forms=forms), load_acts(), before)
    return matter, " ".join(note for _, note in notes)


def test_several_instructions_are_numbered_past_the_keys_in_use_and_read_back():
    other = {"key": "hold-2", "kind": "privilege"}
    matter, notes = read({"": f"{BOARD} && {BANK}"}, BOTH, other)
    assert [(each.key, each.kind) for each in matter.constraints] == [
        ("hold", "prerequisite"),
        ("hold-3", "recipient"),
        ("hold-2", "privilege"),
    ]
    assert "hold-3: Read as: Never write to anyone at calderbank.example." in notes


def test_the_files_own_fields_win_and_a_finished_step_lifts_nothing_else():
    given = {"level": "stop", "done": date(2026, 2, 20), "acts": ["release"]}
    step, bar = read({"": f"{BOARD} && {BANK}"}, BOTH | given)[0].constraints
    assert (step.level, step.done, step.acts) == ("stop", date(2026, 2, 20), ("release",))
    assert (bar.level, bar.lifted) == ("stop", None)


def test_done_lifts_what_was_not_read_as_a_step():
    (bar,) = read({"": BANK}, BOTH | {"done": date(2026, 2, 20)})[0].constraints
    assert bar.lifted == date(2026, 2, 20)


def test_an_unsure_reading_is_used_and_its_rival_is_reported():
    forms = [("kind: amount | about: price | max: £9m", 0.5), ("kind: amount | about: price | min: £9m", 0.4)]
    matter, notes = read({"": forms}, {"key": "price", "says": "Price: £9m."})
    assert (matter.constraints[0].max, matter.constraints[0].except_) == (9_000_000, ("expert", "insurer"))
    assert "not sure of that reading" in notes
    assert "It could also mean: Never offer, demand or accept less than £9,000,000" in notes


def test_one_that_cannot_be_placed_is_reported_and_the_rest_still_run():
    matter, notes = read({"bank": BANK}, {"key": "tone", "says": "Be nice."}, {"key": "bank", "says": "Not the bank."})
    assert "tone: The guard could not place this sentence" in notes

    def verdict(to):
        draft = Draft(to=(to,), body=(Passage("Hello.", "the message"),))
        found = decide(draft, matter, TODAY, fake_reader()).verdict
        return found.verdict, found.constraint

    assert verdict("jo@calderbank.example") == ("warn", "bank")
    assert verdict("pat@stonewebb.example")[0] == "unchecked"


def test_without_the_model_it_stays_untyped_and_says_why():
    matter, notes = read({"": None}, BOTH)
    assert matter.constraints[0].kind is None
    assert "could not be fetched" in notes


def test_a_later_model_does_not_change_what_was_stored_until_the_words_change():
    before, _ = read({"": f"{BOARD} && {BANK}"}, BOTH)
    assert read({"": BANK}, BOTH, before=before)[0] == before
    reworded, _ = read({"": BANK}, BOTH | {"says": "No emails to the bank."}, before=before)
    assert [each.kind for each in reworded.constraints] == ["recipient"]


def test_a_typed_file_never_asks_the_model():
    reader, typed = fake_reader(forms={}), harlow_with({"key": "inside", "kind": "privilege"})
    assert read_matter("m.yaml", dump_matter(typed).encode(), reader=reader) == typed
    assert reader.models.writer.asked == []


def test_a_mere_guess_is_not_used():
    matter, notes = read({"": (BANK, 0.2)}, BOTH)
    assert matter.constraints[0].kind is None
    assert "Give its kind and fields." in notes


def test_a_doubtful_extra_with_no_address_is_reported_and_not_kept():
    forms = [(f"{BANK} && kind: copy | required: the board", 0.5), (BANK, 0.45)]
    matter, notes = read({"": forms}, BOTH)
    assert [each.kind for each in matter.constraints] == ["recipient"]
    assert "perhaps a further instruction, of the kind copy. What is the address of “the board”?" in notes


def test_a_doubtful_extra_that_would_stop_all_mail_to_someone_is_reported_and_not_kept():
    late = "kind: position | never: delivery was late"
    forms = [(f"{late} && {BANK}", 0.5), (late, 0.45)]
    matter, notes = read({"": forms}, BOTH | {"says": "Never say delivery was late. No contact with the bank."})
    assert [each.kind for each in matter.constraints] == ["position"]
    assert "perhaps:" in notes
