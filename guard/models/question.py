"""What a judge is asked. Training and checking both word it here, so they cannot drift apart."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from guard.language.wording import first_words, last_words

AT_A_GLANCE = 26  # words: a shorter sentence is made up to this from what comes before it


class Task(StrEnum):
    POSITION = "position"
    DISCLOSURE = "disclosure"
    FACT = "fact"
    AMOUNT = "amount"
    ACT = "act"


@dataclass(frozen=True, slots=True)
class Question:
    """Do these words, where they stand, put the statement forward?"""

    task: Task
    statement: str
    words: str
    side: str = ""  # whom the writer speaks for
    label: str = ""  # of a cell: its row and column headings
    setting: str = ""  # from further up: the title, the heading, the lead-in, how the paragraph opens
    before: str = ""
    after: str = ""
    answer: str = ""  # where the words are someone's request or question: what the writer says to it

    def at_a_glance(self) -> Question:
        room = 0 if self.label or self.answer else AT_A_GLANCE - len(self.words.split())
        before = last_words(self.before, room) if room > 4 else ""
        after = first_words(self.after, 10) if self.label else ""  # the next cell may be the answer to this one
        return replace(self, setting="", before=before, after=after, answer=first_words(self.answer, 20))

    @property
    def passage(self) -> str:
        """As one text, with the words between marks that a draft cannot forge."""
        lead = [f"For {self.side}:" * bool(self.side), self.setting, "Asked:" * bool(self.answer), self.before]
        parts = [*lead, self.label, self.words, self.after, f"Reply: {self.answer}" * bool(self.answer)]
        parts = [part.replace("«", '"').replace("»", '"') for part in parts]
        parts[len(lead) + 1] = f"« {parts[len(lead) + 1]} »"
        return " ".join(filter(None, parts))
