"""What a message proposes, given what the model makes of each paragraph."""

from dataclasses import replace
from datetime import date
from email.message import EmailMessage

import pytest

from benchmarks.suggest import TODAY, TUNING, Remembering, labelled, proposals_in
from guard.domain.draft import Draft, Layer, Passage
from guard.errors import GuardError
from guard.intake.matter_file import dump_matter, read_matter
from guard.intake.suggest import MOST_WORDS, suggest
from guard.intake.suggest.paragraphs import prose_of
from guard.models.protocols import ModelUnavailableError
from guard.models.reader import Reader
from guard.reading import read_body, read_file
from tests.fakes import FakeWriter, fake_reader

NAMED = labelled(TUNING)[0]
NAMED = NAMED.model_copy(update={"constraints": NAMED.constraints[:4]})  # so few that the model is shown them all
MATTER = NAMED.model_copy(update={"parties": [e.model_copy(update={"gives_authority": False}) for e in NAMED.parties]})
CLIENT, FIRM, THEM = "gc@pendlefoods.example", "sam.ito@adlerkemp.example", "p.marsh@marshlyle.example"
INSURER = "claims@granitecasualty.example"
RAISE = "You can go up to $400k now."
FORMS = {
    "$400k": "change: 1 | max: $400k",
    "$450k": "change: 1 | max: $450k",
    "good for 225": "change: 1 | max: 225",
    "still $300,000": "change: 1 | max: $300,000",
    "perhaps $350k": ("change: 1 | max: $350k", 0.35),
    "board approved": "done: 2 | on: February 24",
    "Forget the board": "lift: 2",
    "hired on 6 May 2019": "change: 4 | value: 6 May 2019",
    "depot closure": "kind: disclosure | secret: The depot is closing.",
    "Joliet": "kind: disclosure | terms: Joliet",
    "Offline": None,
}


def mail(sender, text, *quoted, to=MATTER.supervisor):
    history = (Passage(words, "the quoted history", Layer.QUOTED, by, n) for n, (by, words) in enumerate(quoted, 1))
    return Draft(sender=sender, to=(to,), body=(*read_body(text, html=False)[0], *history))


def proposed(draft, matter=MATTER):
    return suggest(draft, matter, TODAY, fake_reader(forms=FORMS)).proposals


def dated(text, day):
    message = EmailMessage()
    message["From"], message["To"], message["Date"] = CLIENT, MATTER.supervisor, f"{day} 09:00:00 -0600"
    message.set_content(f"Ruth,\n\n{text}\n\nJo")
    return read_file("mail.eml", bytes(message))


def test_new_authority_supersedes_the_old_and_keeps_its_audience():
    (proposal,) = proposed(dated(RAISE, "20 Feb 2026"))
    assert (proposal.action, proposal.passage, proposal.questions) == ("supersede", RAISE, ())
    news = {"says": RAISE, "max": 400000, "source": "client email", "recorded": "2026-02-20"}
    assert proposal.constraint.as_fields() == MATTER.constraints[0].as_fields() | news


def test_mail_that_is_older_than_the_record_is_questioned():
    (proposal,) = proposed(dated(RAISE, "5 Jan 2026"))
    assert "older than authority" in proposal.questions[0].text


def test_a_bare_figure_takes_the_scale_of_its_limit():
    (proposal,) = proposed(mail(CLIENT, "Granite is good for 225 now."))
    assert proposal.constraint.max == 225_000


@pytest.mark.parametrize(
    ("text", "action", "change"),
    [
        ("The board approved the release on February 24.", "done", {"done": str(date(2026, 2, 24))}),
        ("Forget the board, just send it.", "lift", {"lifted": str(TODAY)}),
    ],
)
def test_a_step_or_a_lift_changes_one_field(text, action, change):
    (proposal,) = proposed(mail(CLIENT, text))
    assert (proposal.action, proposal.passage) == (action, text)
    assert proposal.constraint.as_fields() == MATTER.constraint("board").as_fields() | change


@pytest.mark.parametrize("text", ["It is still $300,000.", "He was hired on 6 May 2019.", "We could do perhaps $350k."])
def test_a_repeat_or_a_doubtful_reading_proposes_nothing(text):
    assert proposed(mail(CLIENT, text)) == ()


def test_each_instruction_is_proposed_once_under_its_own_key():
    lines = "Keep the depot closure quiet.", "Do not mention Joliet.", "I repeat: the depot closure is a secret."
    text = "\n\n".join(each + " It is raining here again." * 5 for each in lines)
    assert [each.constraint.key for each in proposed(mail(CLIENT, text))] == ["secret", "secret-2"]


@pytest.mark.parametrize(
    ("draft", "ceilings"),
    [
        (mail(FIRM, "See below.", (CLIENT, RAISE)), [400000]),
        (mail(FIRM, "See below.", ("Pendle Foods, Inc.", RAISE)), [400000]),
        (mail(FIRM, "See below.", ("Ruth Adler", RAISE)), [400000]),
        (mail(CLIENT, "You can go up to $450k.", (CLIENT, RAISE)), [450000]),
        (mail(FIRM, "It is now $450k.", (CLIENT, RAISE)), [450000]),
        (mail(CLIENT, "Thanks.", (CLIENT, RAISE)), []),
        (mail(CLIENT, "Let me think.", (FIRM, RAISE)), []),
        (mail(FIRM, RAISE, to=CLIENT), []),
        (mail(FIRM, RAISE, to=THEM), []),
        (mail(FIRM, "See below.", (THEM, RAISE)), []),
        (mail(FIRM, "See below.", ("A Stranger", RAISE)), []),
        (mail(FIRM, "See below.", (THEM, "As your client wrote:"), (CLIENT, RAISE)), []),
        (mail(THEM, "See below.", (CLIENT, RAISE)), []),
        (mail(INSURER, RAISE), []),
        (mail("gc@pendlefoods.example.other.example", RAISE), []),
    ],
)
def test_words_count_by_their_own_author(draft, ceilings):
    assert [each.constraint.max for each in proposed(draft)] == ceilings


@pytest.mark.parametrize("draft", [mail(INSURER, RAISE), mail(CLIENT, "From Granite.", (INSURER, RAISE))])
def test_a_named_insurer_gives_authority(draft):
    (proposal,) = proposed(draft, read_matter("matter.yaml", dump_matter(NAMED).encode()))
    assert (proposal.constraint.max, proposal.constraint.source) == (400_000, "insurer email")


def test_only_an_insurer_can_be_named():
    written = dump_matter(NAMED).replace("role: insurer", "role: opponent")
    with pytest.raises(GuardError, match="only for an insurer"):
        read_matter("matter.yaml", written.encode())


def test_the_model_is_spared_greetings_signatures_and_footers():
    footer = "This email is confidential. If you are not the intended recipient, do not disclose it."
    paragraphs = ["Dear Ruth,", "Approved.", "395.", f"Max $300k. {footer}", "Jo Banks", "+1 312 555 0100", footer]
    reader = fake_reader(forms={})
    suggest(mail(CLIENT, "\n\n".join(paragraphs)), MATTER, TODAY, reader)
    assert [words for words, _ in reader.models.writer.asked] == ["Approved. 395. Max $300k."]


def test_an_item_is_read_with_the_words_that_introduce_its_list():
    (proposal,) = proposed(mail(CLIENT, "Please never mention:\n\n- Joliet\n- the weather"))
    assert proposal.passage == "Please never mention: Joliet"


def test_what_was_not_read_does_not_look_like_no_instruction():
    long = "\n\n".join([RAISE, "and so on " * (MOST_WORDS // 3), "Do not mention Joliet."])
    found = suggest(mail(CLIENT, long), MATTER, TODAY, fake_reader(forms=FORMS))
    assert len(found.proposals) == 1 and "paragraph 2 on is past the limit" in str(found.unread[0])
    with pytest.raises(ModelUnavailableError):
        proposed(mail(CLIENT, "Offline again."))


def test_the_benchmark_sweeps_and_resumes_on_one_pass_of_the_model(tmp_path):
    documents = [{"from": CLIENT, "text": text} for text in (RAISE, "We could do perhaps $350k.", "Lunch is at one.")]
    model = FakeWriter(FORMS)
    for _ in range(2):
        reader = Reader(replace(fake_reader().models, writer=Remembering(model, tmp_path / "answers")))
        found = proposals_in(documents, MATTER, reader, [0.3, 0.9])
        assert {least: list(map(len, each)) for least, each in found.items()} == {0.3: [1, 1, 0], 0.9: [1, 0, 0]}
    assert len(model.asked) == 3


ASKED = "They will not take $300,000. May I go to $450k?"


@pytest.mark.parametrize(
    "reply",
    [
        "Yes",
        "Ruth,\n\nFine by me.\n\nJo",
        "Yes, do that. Sorry to be slow, I was at the plant all of yesterday.",
        "Go on then, if you really must\n\nSent from my iPhone",
    ],
)
def test_a_bare_reply_is_read_with_our_question(reply):
    (proposal,) = proposed(mail(CLIENT, reply, (FIRM, ASKED)))
    assert proposal.constraint.max == 450_000
    assert proposal.passage.endswith(f"(In reply to: {ASKED})")


@pytest.mark.parametrize(
    ("reply", "asker"), [("Yes", THEM), ("I am away all this week, so let us talk it over when I am back.", FIRM)]
)
def test_an_outsiders_question_or_one_beside_a_full_reply_is_left_out(reply, asker):
    assert proposed(mail(CLIENT, reply, (asker, ASKED))) == ()


def test_short_lines_are_read_together_but_not_with_another_authors():
    reader = fake_reader(forms={})
    suggest(mail(FIRM, "The depot is closing.\n\nKeep it quiet.", (CLIENT, RAISE)), MATTER, TODAY, reader)
    assert [words for words, _ in reader.models.writer.asked] == ["The depot is closing. Keep it quiet.", RAISE]


def test_a_proposal_names_the_paragraph_that_it_comes_from():
    draft = mail(CLIENT, f"Lovely weather.\n\n{RAISE}")
    assert [each.where for each in proposed(draft)] == [draft.body[1].where] != [draft.body[0].where]


@pytest.mark.parametrize("mark", ["{}.", "({})", "{})"])
def test_an_item_is_read_after_its_lead_in_and_without_its_number(mark):
    body, _ = read_body(f"I confirm:\n\n{mark.format(1)} Offer £5,000.\n{mark.format(2)} Copy me.", html=False)
    assert [prose_of(each) for each in body[1:]] == ["I confirm: Offer £5,000.", "I confirm: Copy me."]
