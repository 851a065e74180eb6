"""What is shown before a constraint is saved, and what follows it afterwards."""

import pytest

from guard.deciding.acts import load_acts
from guard.domain.matter import Party
from guard.intake.companions import companions, with_followers
from guard.intake.confirming.trial import Trial
from guard.intake.likely_addresses import likely_addresses
from guard.intake.reach import unreached
from guard.intake.restating import in_step
from guard.intake.review import concerns
from guard.kinds import KINDS
from guard.models.protocols import ModelUnavailableError
from tests.fakes import fake_reader
from tests.intake.examples import HARLOW, TODAY, harlow_with

FLOOR = {"key": "floor", "kind": "amount", "about": "settlement sum", "min": 250000, "currency": "GBP"}
MONTHS = {"kind": "amount", "about": "non-compete period", "max": 24, "unit": "months"}
READ_BY_MODELS = [
    FLOOR,
    MONTHS,
    {"kind": "position", "never": "Harlow delivered the goods late."},
    {"kind": "fact", "about": "date of the contract", "value": "14 March 2024"},
    {"kind": "disclosure", "secret": "Harlow is closing its Leeds depot."},
    {"kind": "prerequisite", "step": "The board approves", "acts": ["settlement"]},
    {"kind": "timing", "not_before": "2030-07-01", "acts": ["filing"]},
]
COMPARED_BY_CODE = [
    {"kind": "disclosure", "terms": ["ABC000100-ABC000250"]},
    {"kind": "recipient", "barred": ["opponent"]},
    {"kind": "recipient", "only": ["client"]},
    {"kind": "recipient", "barred": ["client"], "alongside": ["opposing_counsel"], "as": ["bcc"]},
    {"kind": "copy", "required": ["insurer.example"], "to": ["opposing_counsel"]},
    {"kind": "wording", "requires": ["without prejudice"]},
    {"kind": "wording", "requires": ["subject to contract"], "forbids": ["final offer"], "level": "shadow"},
    {"kind": "prerequisite", "step": "The conflict check", "done": "2026-01-05"},
    {"kind": "timing", "not_after": "2030-07-01"},
    {"kind": "hygiene", "forbid": ["comments"]},
    {"kind": "privilege"},
    {"kind": "stamp", "stamps": ["Attorneys' Eyes Only"]},
    {"kind": "document", "title": "Board paper"},
    *({"kind": "identifier", "forbid": [each]} for each in ("ssn", "ni_number", "bank_account", "card", "birth_date")),
    {"kind": "misdirected"},
    {"kind": "review", "to": ["opposing_counsel"]},
]


def made(fields):
    return harlow_with({"key": "it"} | fields).constraints[0]


def examples(fields, reader, matter=HARLOW):
    return Trial(matter, TODAY, reader, load_acts()).examples(made(fields))


@pytest.mark.parametrize("fields", READ_BY_MODELS + COMPARED_BY_CODE, ids=lambda each: each["kind"])
def test_each_kind_has_an_example_that_warns_and_one_that_does_not(fields, reader):
    tried = examples(fields, reader if fields in READ_BY_MODELS else fake_reader())
    assert [(each.verdict, each.as_meant) for each in tried] == [("warn", True), ("silent", True)], tried


def test_no_kind_is_left_without_examples():
    assert {each["kind"] for each in READ_BY_MODELS + COMPARED_BY_CODE} == set(KINDS)


def test_an_example_that_the_check_does_not_bear_out_says_so():
    def failing(_question):
        raise ModelUnavailableError("The model is missing.")

    position = READ_BY_MODELS[2]
    assert examples(position, fake_reader(lambda _: False))[0].heading == "This should warn, but it would pass"
    assert examples(position, fake_reader(lambda _: True))[1].heading == "This should pass, but it would warn"
    assert examples(position, fake_reader(failing))[0].heading == "This could not be checked"


@pytest.mark.parametrize(
    "fields", [{"kind": "misdirected"}, {"kind": "document", "title": "Paper", "text": "The board is asked. " * 12}]
)
def test_where_no_example_can_be_made_up_none_is_claimed(fields):
    wrong, _ = examples(fields, fake_reader(), HARLOW.model_copy(update={"parties": ()}))
    assert (wrong.heading, wrong.text) == ("No example that would warn can be made up", "")


def test_a_standing_instruction_is_tried_on_parties_that_it_is_lent():
    firm = HARLOW.model_copy(update={"id": "_firm", "parties": ()})
    wrong, _ = examples({"kind": "recipient", "barred": ["opponent"]}, fake_reader(), firm)
    assert wrong.envelope == "To the opposing party" and wrong.verdict == "warn"


@pytest.mark.parametrize(
    ("fields", "says", "change", "restated"),
    [
        (FLOOR, "No less than 250 after the £40k paid.", {"min": 300000}, "No less than £300,000 after the £40k paid."),
        (FLOOR, "Up from £250k to £300k.", {"min": 300000}, "Up from £250k to £300k."),
        (FLOOR | {"max": 300000}, "£250k to £300k.", {"min": 300000, "max": 400000}, "£300,000 to £400,000."),
        (MONTHS, "Two years at most.", {"max": 18}, "18 months at most."),
        ({"kind": "timing", "not_before": "2026-07-01"}, "Not before 1 July.", {"not_before": "2026-08-03"}, None),
        ({"kind": "fact", "about": "expert", "value": "Dr Amsel"}, "It is Dr Amsel.", {"value": "Dr Roy"}, None),
    ],
)
def test_a_sentence_is_restated_with_its_fields(fields, says, change, restated):
    restated = restated or {"timing": "Not before 3 Aug 2026.", "fact": "It is Dr Roy."}[fields["kind"]]
    old, new = made(fields | {"says": says}), made(fields | {"says": says} | change)
    assert in_step(new, old, "en-GB").says == restated


def test_a_file_with_a_raised_floor_and_the_old_secret_is_mended_the_same_way_each_time():
    old, raised = made(FLOOR), made(FLOOR | {"min": 300000})
    secret = companions(old, HARLOW)[0].constraint
    (stale,) = concerns(HARLOW.model_copy(update={"constraints": (raised, secret)}), TODAY)
    assert stale.keys == ("floor-floor-secret", "floor")
    saved = with_followers([raised, secret], {each.key: each for each in (old, secret)}, "en-GB")
    assert saved[1].secret.endswith("is £300,000.")
    assert with_followers([raised, secret], {each.key: each for each in saved}, "en-GB") == saved


def test_a_companion_in_the_lawyer_s_own_words_follows_too():
    secret = made({"key": "floor-floor-secret", "kind": "disclosure", "secret": "We would take £250k.", "terms": ["X"]})
    _, moved = with_followers([made(FLOOR | {"min": 300000})], {"floor": made(FLOOR), secret.key: secret}, "en-GB")
    assert (moved.secret, moved.terms) == ("We would take £300,000.", ("X",))


def with_parties(*parties):
    return HARLOW.model_copy(update={"parties": tuple(Party(name=n, role=r, addresses=a) for n, r, a in parties)})


def test_who_is_out_of_reach():
    matter = with_parties(("Vale Ltd", "opponent", ()), ("Pike LLP", "opposing_counsel", "pike.example"))
    assert unreached(made(FLOOR), matter) is unreached(made(FLOOR | {"to": ["third_party", "court"]}), matter) is None
    partly = unreached(made(FLOOR | {"to": ["opponent", "opposing_counsel"]}), matter)
    assert partly.sentence == "The matter has no address for Vale Ltd, so mail to them is not checked against this."
    assert unreached(made({"kind": "recipient", "barred": ["pike.example"], "alongside": ["court"]}), matter).wholly


@pytest.mark.parametrize(
    ("address", "entry"),
    [
        ("jo@stoneandwebb.example", "stoneandwebb.example"),
        ("jo@mail.stone-webb-law.example", "mail.stone-webb-law.example"),
        ("maeve.oneill77@homebox.example", "maeve.oneill77@homebox.example"),
        ("cfo@vale.example", "vale.example"),
        ("cfo@vale-group.example", None),  # Vale has an address, and this only looks like it
        ("jo@keystone.example", None),
        ("maeve@homebox.example", None),
        ("jo@law.example", None),
    ],
)
def test_which_addresses_are_proposed(address, entry):
    matter = with_parties(
        ("Stone & Webb LLP", "opposing_counsel", ()),
        ("Maeve O'Neill", "client", ()),
        ("Vale Ltd", "opponent", "ceo@vale.example"),
    )
    assert [each for _, each, _ in likely_addresses(matter, [address])] == ([entry] if entry else [])
