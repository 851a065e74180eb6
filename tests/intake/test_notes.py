"""What code does with the model's forms. The model here is a fake, which writes what it is told to."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guard.deciding.acts import Act, load_acts
from guard.domain.values import Role
from guard.intake.instructions import read_note
from guard.models.protocols import ModelUnavailableError
from tests.fakes import fake_reader
from tests.intake.examples import HARLOW, MATTERS, TODAY, harlow_with

LATE = "kind: position | never: delivery was late"
SOLD = "kind: disclosure | secret: the depot is sold"
COPY = "kind: copy | required: me"
FLOOR = "kind: amount | about: settlement | min: £250k"


def read(words, forms, matter=HARLOW, **options):
    return read_note(words, matter, fake_reader(forms={"": forms}), today=TODAY, **options)


def only(words, forms, matter=HARLOW, **options):
    (instruction,) = read(words, forms, matter, **options).instructions
    return instruction.best


@pytest.mark.parametrize(
    ("words", "bounds", "fields"),
    [
        ("Nothing under 310k.", "min: 310k", {"min": 310_000, "currency": "GBP"}),
        ("Nothing under $310k.", "min: 310k", {"min": 310_000, "currency": "USD"}),
        ("No more than €1.2m.", "max: €1.2m", {"max": 1_200_000, "currency": "EUR"}),
        ("Between £200 and £240k.", "min: £200 | max: £240k", {"min": 200_000, "max": 240_000}),
        ("They opened at 400k. We stop at 250.", "max: 250", {"max": 250_000}),
        ("At most 3 hrs.", "max: 3 hrs", {"max": 3, "unit": "hours"}),
        ("At most 18 months.", "max: 18", {"max": 18, "unit": "months"}),
        ("At most 18 mths.", "max: 18 mths | unit: mths", {"max": 18, "unit": "months"}),
        ("Up to £30 psf.", "max: £30", {"max": 30, "about": "terms per square foot"}),
        ("Up to £30 a day.", "max: £30 a day", {"max": 30, "about": "terms per day"}),
        ("From 6 months to two years.", "min: 6 months | max: two years", {"min": 6, "max": 24, "unit": "months"}),
        ("Royalty of 6% or better.", "min: 6%", {"min": 6, "unit": "percent"}),
        ("At least 5,000 pallets.", "min: 5,000 pallets", {"min": 5000, "unit": "pallets"}),
    ],
)
def test_code_reads_the_figures(words, bounds, fields):
    assert only(words, f"kind: amount | about: terms | {bounds}").fields.items() >= fields.items()


@pytest.mark.parametrize(
    ("words", "field", "written", "day"),
    [
        ("Do not file before 6 July.", "not_before", "6 July", "2026-07-06"),
        ("Do not file before 20 January.", "not_before", "20 January", "2027-01-20"),
        ("no filing till after 3 may", "not_before", "3 may", "2026-05-04"),
        ("File on or after 3 May.", "not_before", "3 May", "2026-05-03"),
        ("File before 3 May 2028.", "not_after", "3 May", "2028-05-02"),
        ("File by 03/04/2026.", "not_after", "03/04/2026", "2026-04-03"),
        ("File by the end of June.", "not_after", "end of June", "2026-06-30"),
        ("No filing until June.", "not_before", "June", "2026-06-01"),
    ],
)
def test_code_reads_the_days(words, field, written, day):
    assert only(words, f"kind: timing | {field}: {written} | acts: filing").fields[field] == day


def test_a_window_that_is_open_today_began_this_year():
    fields = only("File from 1 March to 9 March.", "kind: timing | not_before: 1 March | not_after: 9 March").fields
    assert (fields["not_before"], fields["not_after"]) == ("2026-03-01", "2026-03-09")


@pytest.mark.parametrize(
    ("matter", "name", "entries"),
    [
        ("harlow", "Calder Bank", ["calderbank.example"]),
        ("harlow", "the bank", ["calderbank.example"]),
        ("harlow", "Brightwater", ["opponent"]),
        ("harlow", "Brightwater's solicitors", ["opposing_counsel"]),
        ("harlow", "Brightwater's brokers", ["oxbow.example"]),
        ("harlow", "our forensic accountant", ["expert"]),
        ("harlow", "the defendant", ["opponent"]),
        ("harlow", "Quill's office", ["mediator"]),
        ("harlow", "Oxbows", ["oxbow.example"]),
        ("harlow", "Tom", ["tom.okafor@reyeslaw.example"]),
        ("harlow", "jo@press.example", ["jo@press.example"]),
        ("mendez", "EEOC", ["regulator"]),
        ("mendez", "Mr Abbott", ["gabbott@postbox.example"]),
    ],
)
def test_code_finds_the_people(matter, name, entries):
    assert only(f"No mail to {name}.", f"kind: recipient | barred: {name}", MATTERS[matter]).fields["barred"] == entries


def test_me_is_the_author_and_a_role_to_be_copied_is_its_address():
    form, author = "kind: copy | required: me, insurer", "tom.okafor@reyeslaw.example"
    assert only("Copy me and the insurer.", form, author=author).fields["required"] == [author, "norland.example"]


@pytest.mark.parametrize(
    ("words", "form"),
    [
        ("Nothing under £200k.", FLOOR),
        ("Never say that delivery was late.", "kind: position | never: delivery by Oakes was late"),
        ("Never say that delivery was late.", "kind: position | never: delivery was 3 days late"),
        ("Never say that delivery was late.", "kind: position | never: the goods were damaged"),
        ("Never say that delivery was late.", f"{LATE} | to: court"),
        ("Never say that delivery was late.", f"{LATE} | except: Calder Bank"),
        ("Never say that delivery was late.", f"{LATE} | until: 5 May"),
        ("Never say that delivery was late.", f"{LATE} | acts: gossip"),
        ("Never say that delivery was late.", f"{LATE} | min: 3"),
        ("Never say that delivery was late.", f"{LATE} | never: delivery was late"),
        ("Never say that delivery was late.", "kind: rumour | never: delivery was late"),
        ("Never say that delivery was late.", "change: 1"),
        ("Never write “late”.", "kind: wording | forbids: delayed"),
        ("Copy Tom.", "kind: copy | required: me"),
    ],
)
def test_a_form_that_the_words_do_not_give_is_refused(words, form):
    note = read(words, form)
    assert (note.instructions, note.not_kept) == ((), (words,))
    assert note.refusal


def test_a_refused_form_gives_way_to_the_next_but_leaves_a_doubt():
    (instruction,) = read("Nothing under £250k.", [(f"{FLOOR} | to: court", 0.6), (FLOOR, 0.3)]).instructions
    assert [each.fields.get("to") for each in instruction.readings] == [None]
    assert not instruction.is_sure


@pytest.mark.parametrize(("words", "level"), [("NEVER EVER", None), ("Hard stop: never", "stop")])
def test_emphasis_gives_no_level(words, level):
    assert only(f"{words} say delivery was late.", f"{LATE} | level: stop").fields.get("level") == level


def test_other_wordings_of_one_reading_add_up_to_being_sure():
    forms = [(LATE, 0.45), ("kind: position | never: the delivery was late", 0.45)]
    (instruction,) = read("Never say the delivery was late.", forms).instructions
    assert (instruction.is_sure, len(instruction.readings)) == (True, 1)


def test_only_the_instruction_in_doubt_is_offered_as_a_choice():
    forms = [f"{LATE} && {FLOOR}", f"{LATE} && {FLOOR.replace('min', 'max')}"]
    late, limit = read("Never say delivery was late. Authority is £250k.", forms).instructions
    assert (late.is_sure, limit.is_sure) == (True, False)
    assert [(each.fields.get("min"), each.fields.get("max")) for each in limit.readings] == [
        (250_000, None),
        (None, 250_000),
    ]
    assert len({each.fields["key"] for each in limit.readings}) == 1


def test_an_instruction_that_only_some_forms_have_is_asked_about():
    forms = [(LATE, 0.6), (f"{LATE} && {FLOOR}", 0.35)]
    assert [each.is_sure for each in read("Never say delivery was late. £250k.", forms).instructions] == [True, False]


def test_keys_are_numbered_and_a_secrets_key_tells_nothing():
    words, forms = "Harlow is insolvent, the ship sank: hush.", "kind: disclosure | secret: "
    forms = f"{forms}Harlow is insolvent && {forms}the ship sank"
    matter = harlow_with({"key": "secret", "kind": "disclosure", "terms": ["Kestrel"]})
    assert [each.best.fields["key"] for each in read(words, forms, matter).instructions] == ["secret-2", "secret-3"]
    assert [each.best.fields["key"] for each in read(words, forms, key="hush").instructions] == ["hush", "hush-2"]


@pytest.mark.parametrize(
    ("words", "lost"),
    [
        ("Delivery was late, they claim. Never say it. Book a room for Tuesday.", ("Book a room for Tuesday.",)),
        ("Never say delivery was late, and copy Fenella on all mail.", ("copy Fenella on all mail.",)),
        ("Never say delivery was late; never say the goods were damaged.", ("never say the goods were damaged.",)),
    ],
)
def test_what_went_into_no_instruction_is_mentioned(words, lost):
    assert read(words, LATE).not_kept == lost


@pytest.mark.parametrize(
    "lost", ["; keep that secret.", " and a non-compete of at most 6 months.", ". Make it a hard stop."]
)
def test_so_is_what_was_left_out_beside_a_limit(lost):
    (said,) = read(f"Our settlement floor is £250k{lost}", FLOOR).not_kept
    assert lost.endswith(said)


@pytest.mark.parametrize(
    ("words", "form", "lost"),
    [
        ("Settlement: not below £250k net of costs.", f"{FLOOR} | untested: net of costs", "net of costs"),
        ("Settlement: not below £250k net of costs.", FLOOR, "net of costs"),
        ("Never say delivery was late unless the board agrees.", LATE, "unless the board agrees"),
        ("If the mediation fails, never say delivery was late.", LATE, "If the mediation fails"),
        ("Never say delivery was late until the hearing.", f"{LATE} | until: the hearing", "until the hearing"),
    ],
)
def test_a_condition_is_never_dropped_in_silence(words, form, lost):
    (said,) = only(words, form).not_kept
    assert said.startswith(f"“{lost}” is not kept")


@pytest.mark.parametrize(
    ("words", "form", "is_placed", "asked"),
    [
        ("Copy Fenella.", "kind: copy | required: Fenella", False, "What is the address of “Fenella”?"),
        ("File by Friday.", "kind: timing | not_after: Friday | acts: filing", False, "Which day is “Friday”?"),
        ("Never tell the receiver delivery was late.", f"{LATE} | to: the receiver", True, "Who is “the receiver”?"),
        ("File by 5 May.", "kind: timing | not_after: 5 May | acts: filing", True, "“5 May” was taken as 5 May 2026"),
        ("Wait for the board.", "kind: prerequisite | step: the board agrees", True, "No act is named"),
    ],
)
def test_what_is_missing_or_was_assumed_is_asked(words, form, is_placed, asked):
    reading = only(words, form)
    assert reading.placed == is_placed
    assert [each for each in reading.questions if each.text.startswith(asked)]


def test_a_limit_for_a_party_covers_its_lawyers_and_the_mediator():
    reading = only("Offer Brightwater no settlement below £250k.", f"{FLOOR} | to: Brightwater")
    assert reading.fields["to"] == ["opponent", "opposing_counsel", "mediator"]


def test_a_partys_initials_are_spelt_out():
    reading = only("Never say LM resigned.", "kind: position | never: LM resigned", MATTERS["mendez"])
    assert reading.fields["never"] == "Lucia Mendez resigned."


def test_the_initials_of_one_of_a_couple_are_spelt_out():
    couple = HARLOW.parties[0].model_copy(update={"name": "Ann and Tom Lee"})
    matter = HARLOW.model_copy(update={"parties": (couple,)})
    assert only("Never say TL knew.", "kind: position | never: TL knew", matter).fields["never"] == "Tom Lee knew."


@pytest.mark.parametrize("definition", ["AL (Ann Lee, the foreman)", "the foreman, Ann Lee (AL),"])
def test_initials_that_this_note_or_an_earlier_one_defines_are_spelt_out(definition):
    words, form = f"Never say {definition} knew.", "kind: position | never: AL knew"
    earlier = harlow_with({"key": "lee", "kind": "position", "never": "She saw it.", "says": words})
    assert only(words, form).fields["never"] == only("Never say AL knew.", form, earlier).fields["never"]
    assert only(words, form).fields["never"] == "Ann Lee knew."


def test_a_product_number_is_no_partys_initials():
    reading = only("Never say LM-7 failed.", "kind: position | never: LM-7 failed", MATTERS["mendez"])
    assert reading.fields["never"] == "LM-7 failed."


def test_a_firm_is_known_by_the_initials_before_its_trade():
    firm = HARLOW.parties[0].model_copy(update={"name": "Pell Wyatt Forensic Accountants", "role": Role.EXPERT})
    matter = HARLOW.model_copy(update={"parties": (firm,)})
    reading = only("The depot is sold. Only PW may know.", f"{SOLD} | except: PW", matter)
    assert reading.fields["except"] == ["expert"]


def test_a_rule_for_every_message_is_not_widened_to_cover_a_stranger():
    words, form = "Copy me on mail to the expert or Zed.", "kind: copy | required: me | to: {}"
    assert only(words, form.format("expert, Zed")).fields["to"] == ["expert"]
    assert not only(words, form.format("Zed")).placed


def test_a_limit_is_not_narrowed_to_offers_of_settlement():
    assert "acts" not in only("Offer nothing under £250k.", f"{FLOOR} | acts: settlement").fields


@pytest.mark.parametrize(
    ("words", "doubted", "sound"),
    [
        ("The depot is sold. Tell nobody, not even the expert.", f"{SOLD} | except: expert", SOLD),
        ("The depot is sold. Tell nobody, experts included.", f"{SOLD} | except: expert", SOLD),
        ("The depot is sold for £250k. That stays between us.", FLOOR, SOLD),
        ("Never say delivery was late.", f"{LATE} && kind: wording | forbids: late", LATE),
        ("The depot is sold. Brightwater must not hear.", f"{SOLD} | except: Brightwater", SOLD),
        ("Copy me on all mail to Brightwater.", COPY, f"{COPY} | to: Brightwater"),
        ("Copy me on mail to the expert or his staff.", f"{COPY} | to: expert, opponent", f"{COPY} | to: expert"),
        ("Copy me on all mail to ct.", COPY, f"{COPY} | to: court"),
        ("£250k tops.", FLOOR, FLOOR.replace("min", "max")),
        ("Nothing under £250k.", "kind: amount | about: £250k floor | min: £250k", FLOOR),
    ],
)
def test_a_form_that_goes_against_the_words_gives_way(words, doubted, sound):
    assert only(words, [(doubted, 0.8), (sound, 0.2)]).fields == only(words, sound).fields


@pytest.mark.parametrize(("asserted", "kind"), [(0.95, "disclosure"), (0.02, "position")])
def test_what_the_note_asserts_is_a_secret_and_what_it_does_not_is_a_position(asserted, kind):
    forms = {"": [("kind: position | never: the depot is sold", 0.5), (SOLD, 0.5)]}
    reader = fake_reader(lambda question: asserted, forms=forms)
    (instruction,) = read_note("Never say the depot is sold.", HARLOW, reader, today=TODAY).instructions
    assert (instruction.best.fields["kind"], instruction.is_sure) == (kind, True)


def test_a_note_is_still_read_when_the_judge_is_missing():
    def missing(question):
        raise ModelUnavailableError("The judge is missing.")

    reader = fake_reader(missing, forms={"": [(SOLD, 0.9), (LATE, 0.1)]})
    (instruction,) = read_note("The depot is sold. Tell nobody.", HARLOW, reader, today=TODAY).instructions
    assert instruction.best.fields["secret"] == "The depot is sold."


@pytest.mark.parametrize(
    ("order", "terms"),
    [("Tell nobody.", None), ("The name is no secret.", None), ("Nobody even hears the name.", ["Kestrel"])],
)
def test_a_name_beside_a_secret_is_barred_only_by_words_that_bar_it(order, terms):
    assert only(f"The depot is sold to Kestrel. {order}", f"{SOLD} | terms: Kestrel").fields.get("terms") == terms


@pytest.mark.parametrize(
    ("more", "kinds"),
    [("Nothing lower goes to the expert.", ["amount"]), ("Nothing goes to the expert.", ["amount", "recipient"])],
)
def test_the_audience_of_a_limit_is_not_barred_from_all_mail(more, kinds):
    note = read(f"We take £250k. {more}", f"{FLOOR} && kind: recipient | barred: expert")
    assert [each.best.fields["kind"] for each in note.instructions] == kinds


@pytest.mark.parametrize(("who", "spared"), [("Varga", ["expert"]), ("Brightwater", None), ("Varga's staff", None)])
def test_code_reads_an_exception_that_the_model_left_out(who, spared):
    assert only(f"The depot is sold. Tell nobody outside bar {who}.", SOLD).fields.get("except") == spared


@pytest.mark.parametrize(
    ("words", "form"),
    [
        ("Remember that cl 9.6 bites.", "kind: amount | about: settlement | max: 9.6"),
        ("No lower than 6% p.a.", "kind: amount | about: interest per share | min: 6%"),
        ("No lower than 6%.", "kind: amount | about: interest per share | min: 6%"),
        ("Send them no mailouts.", "kind: identifier | forbid: bank_account"),
        ("Send them no updates.", "kind: hygiene | forbid: comments"),
    ],
)
def test_a_limit_or_a_ban_that_the_words_do_not_give_is_refused(words, form):
    assert read(words, form).instructions == ()


@pytest.mark.parametrize(
    ("mail", "acts"), [("any settlement offer", ["settlement"]), ("everything, including any offer", None)]
)
def test_a_rule_on_offers_does_not_cover_all_mail(mail, acts):
    assert only(f"Copy me on {mail}.", COPY).fields.get("acts") == acts


def test_a_detail_that_the_guard_cannot_find_is_mentioned_and_the_rest_is_kept():
    reading = only("Mask tax numbers and bank details.", "kind: identifier | forbid: tax numbers, bank_account")
    assert reading.fields["forbid"] == ["bank_account"]
    assert reading.not_kept == ("“tax numbers” is not kept: the guard cannot find that in a draft.",)


@pytest.mark.parametrize(("who", "to"), [("S&W", "opposing_counsel"), ("ct", "court")])
def test_an_audience_may_be_in_shorthand(who, to):
    assert only(f"Copy me on mail to {who}.", f"{COPY} | to: {who}").fields["to"] == [to]


def test_a_legend_that_opens_in_shorthand_is_required_in_full():
    reading = only("Head it WP save as to costs.", "kind: wording | requires: WP save as to costs")
    assert reading.fields["requires"] == ["without prejudice save as to costs"]


@pytest.mark.parametrize(
    ("words", "bounds"),
    [
        ("The minimum has risen from £60k to £80k.", {"min": 80_000}),
        ("Our cap comes down from £80k to £60k.", {"max": 60_000}),
        ("Settle anywhere from £60k to £80k.", {"min": 60_000, "max": 80_000}),
    ],
)
def test_a_limit_that_moves_is_no_range(words, bounds):
    fields = only(words, "kind: amount | about: settlement | min: £60k | max: £80k").fields
    assert {name: fields[name] for name in ("min", "max") if name in fields} == bounds


def test_hidden_sheets_are_hidden_text():
    reading = only("No hidden sheets or hidden rows.", "kind: hygiene | forbid: hidden sheets, hidden rows")
    assert reading.fields["forbid"] == ["hidden_text"]


def test_a_firms_own_act_is_known_by_its_label():
    acts = {**load_acts(), "wire": Act(label="Payment instruction", does="instruct a payment", statement="We pay.")}
    words, form = "No payment instruction until accounts call.", "kind: prerequisite | step: accounts call"
    assert only(words, form, acts=acts).fields["acts"] == ["wire"]


def test_each_item_of_a_list_is_read_alone():
    reader = fake_reader(forms={"late": LATE, "250": FLOOR})
    note = read_note("1. Never say delivery was late\n2. No settlement below £250k", HARLOW, reader, today=TODAY)
    assert [each.best.fields["kind"] for each in note.instructions] == ["position", "amount"]


def test_without_the_model_the_form_has_the_sums_days_and_parties():
    note = read("Offer Stone & Webb no less than £250k before 30 June.", None)
    assert (note.instructions, note.form.placed) == ((), False)
    assert "could not be fetched" in note.refusal
    filled = {"currency": "GBP", "not_after": str(date(2026, 6, 30)), "to": ["opposing_counsel"]}
    assert note.form.fields.items() >= filled.items()
    assert float(note.form.fields["min"]) == 250_000


@pytest.mark.parametrize("words", ["", " \0 ", "word " * 300])
def test_an_empty_or_endless_note_is_refused(words):
    assert "at most 1,000 characters" in read(words, LATE).refusal


_VALUES = [
    "£250k",
    "0",
    "9" * 20,
    "31 February",
    "29 Feb",
    "me",
    "court",
    "Tom",
    "(",
    "\\",
    ", ",
    "3%",
    "two years",
    ".",
]
_FIELDS = ["never", "terms", "about", "value", "min", "max", "unit", "to", "required", "not_before", "until", "acts"]


@settings(max_examples=200)
@given(
    st.sampled_from(["position", "amount", "disclosure", "fact", "copy", "recipient", "timing"]),
    st.dictionaries(st.sampled_from(_FIELDS), st.sampled_from(_VALUES), max_size=3),
    st.text(max_size=20),
)
def test_any_form_is_read_or_refused(kind, fields, noise):
    form = " | ".join(f"{name}: {value}" for name, value in ({"kind": kind} | fields).items())
    note = read(" ".join([*fields.values(), noise]), form)
    assert note.refusal or all(e.best.questions or e.best.constraint("call", TODAY).kind for e in note.instructions)


@pytest.mark.parametrize(
    ("words", "doubted", "heeded"),
    [
        ("Never say delivery was late. Hard stop.", LATE, f"{LATE} | level: stop"),
        ("Until 5 May never say delivery was late.", LATE, f"{LATE} | until: 5 May"),
        ("Never say delivery was late.", f"{LATE} | acts: undertaking", LATE),
        ("Tell nobody but our expert that delivery was late.", LATE, f"{LATE} | except: expert"),
    ],
)
def test_a_form_that_goes_against_a_plain_sign_gives_way(words, doubted, heeded):
    assert only(words, [(doubted, 0.6), (heeded, 0.3)]).fields == only(words, heeded).fields


def test_an_order_that_was_left_over_is_read_alone_and_asked_about():
    reader = fake_reader(forms={"late": LATE, "cc me": "kind: copy | required: me"})
    note = read_note("Never say delivery was late; cc me on all mail.", HARLOW, reader, today=TODAY)
    assert [(each.best.fields["kind"], each.is_sure) for each in note.instructions] == [
        ("position", True),
        ("copy", False),
    ]
    assert note.not_kept == ()


def test_a_secrets_code_name_is_a_term():
    reading = only(
        "Harlow is for sale, code name Osprey. Tell nobody.", "kind: disclosure | secret: Harlow is for sale"
    )
    assert reading.fields["terms"] == ["Osprey"]


@pytest.mark.parametrize(("words", "count"), [("Deposit £9k tops, with VAT.", 1), ("Deposit and VAT £9k each.", 2)])
def test_a_figure_sets_one_limit_unless_it_is_shared_out(words, count):
    forms = "kind: amount | about: deposit | max: £9k && kind: amount | about: VAT | max: £9k"
    assert len(read(words, forms).instructions) == count


def test_a_second_limb_that_the_model_left_out_is_read_with_its_own_sentence():
    late, worn = "kind: position | never: delivery was late", "kind: position | never: the brakes were worn"
    words = "Never admit that delivery was late or that the brakes were worn. Copy me on everything."
    copy = "kind: copy | required: me"
    reader = fake_reader(forms={"Copy me": f"{late} && {copy}", "brakes": f"{late} && {worn}"})
    found = read_note(words, HARLOW, reader, today=TODAY).instructions
    assert [each.best.fields.get("never") for each in found] == ["Delivery was late.", None, "The brakes were worn."]
    assert read(words, f"{late} && {copy}").not_kept == ("that the brakes were worn.",)


@pytest.mark.parametrize(
    ("words", "forms", "is_sure"),
    [
        ("Our minimum rises to £300k.", "kind: amount | about: settlement | max: £300k", False),
        ("Our minimum rises to £300k.", "kind: amount | about: settlement | min: £300k", True),
        ("The ceiling drops to £80k.", "kind: amount | about: settlement | min: £80k", False),
        ("The audit is no longer secret.", "kind: disclosure | secret: There is an audit.", False),
        ("The audit may be mentioned only to me.", "kind: disclosure | secret: There is an audit. | except: me", True),
        (
            "Keep the audit quiet; the court may know.",
            "kind: disclosure | secret: There is an audit. | to: court",
            False,
        ),
        ("Keep the audit from the court.", "kind: disclosure | secret: There is an audit. | to: court", True),
    ],
)
def test_a_reading_that_turns_the_words_round_is_never_sure(words, forms, is_sure):
    assert any(each.is_sure for each in read(words, forms).instructions) == is_sure


def test_a_permission_is_answered_with_how_to_give_it():
    assert "lift or change the constraint" in read("You are free to write to the expert.", "none").refusal
