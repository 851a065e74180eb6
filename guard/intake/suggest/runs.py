"""What the model reads at once. "Keep it quiet" needs the line above it, and "395" the question that it answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from guard.domain.draft import Draft, Layer, Passage
from guard.domain.matter import Matter
from guard.intake.suggest.paragraphs import BARE_ANSWER, prose_of
from guard.intake.suggest.voices import Voice, author_of, may_instruct
from guard.language.figures import figures_in
from guard.language.sentences import sentences_of

LONGEST_RUN, LONGEST_REPLY, LONGEST_QUESTION = 45, 10, 50  # words


@dataclass(frozen=True, slots=True)
class Run:
    paragraphs: list[tuple[str, Voice]]
    answers: str = ""  # our question, if this is a bare reply

    @property
    def words(self) -> str:
        return " ".join(words for words, _ in self.paragraphs)

    def voice_of(self, passage: str) -> Voice:
        """That of the paragraph in which the passage starts."""
        start = self.words.find(passage)
        for words, voice in self.paragraphs:
            if (start := start - len(words) - 1) < 0:
                return voice
        return self.paragraphs[0][1]

    def has_room_for(self, words: str, voice: Voice) -> bool:
        last = self.paragraphs[-1][1]
        speakers = {(each.source, each.address, each.passage.layer, each.passage.depth) for each in (last, voice)}
        stands_alone = self.answers or last.passage.lead_in or voice.passage.lead_in
        return len(speakers) == 1 and not stands_alone and len(f"{self.words} {words}".split()) <= LONGEST_RUN


def runs_of(paragraphs: Sequence[tuple[str, Voice]], draft: Draft, matter: Matter) -> list[Run]:
    runs: list[Run] = []
    for words, voice in paragraphs:
        if runs and runs[-1].has_room_for(words, voice):
            runs[-1].paragraphs.append((words, voice))
        else:
            runs.append(Run([(words, voice)], "" if runs else _question_answered(words, voice, draft, matter)))
    return runs


def replied_to(draft: Draft, matter: Matter) -> tuple[Passage, ...]:
    """The firm's own message, quoted just below that of a client or a named insurer. It proposes nothing by itself."""
    if not draft.sender or matter.is_firm(draft.sender) or not may_instruct(draft.sender, matter):
        return ()
    below = (each for each in draft.body if each.layer == Layer.QUOTED and each.depth == 1)
    return tuple(each for each in below if (author := author_of(each, matter)) and matter.is_firm(author))


def _question_answered(words: str, voice: Voice, draft: Draft, matter: Matter) -> str:
    """Empty if we asked nothing, or the reply can stand alone."""
    if voice.passage.layer != Layer.TEXT or voice.passage not in draft.body:
        return ""
    is_brief = len(words.split()) <= LONGEST_REPLY
    if not is_brief and (len(words.split()) > LONGEST_RUN or len(sentences_of(words)[0].split()) > LONGEST_REPLY):
        return ""  # a brief answer is often followed by a reason or an apology
    ours = map(prose_of, replied_to(draft, matter))
    likeliest = max(ours, key=lambda text: ("?" in text, bool(figures_in(text, matter.locale)), len(text)), default="")
    asked, mark, _ = likeliest.rpartition("?")
    if not likeliest or not (mark or (is_brief and BARE_ANSWER.match(words))):
        return ""  # our advice is no instruction, and the client has not taken it up
    is_short = len(likeliest.split()) <= LONGEST_QUESTION
    return " ".join((likeliest if is_short or not mark else asked + mark).split()[-LONGEST_QUESTION:])
