"""The days that a sentence names, as whole dates."""

from __future__ import annotations

import calendar
from datetime import date, timedelta

from guard.intake.instructions.result import Question
from guard.intake.plain.grammar import find, find_all
from guard.intake.plain.marks import DAY
from guard.intake.plain.sentence import Sentence
from guard.language.dates import DayMention
from guard.language.wording import day_in_words

ONE_DAY = timedelta(days=1)


def day_of(sentence: Sentence, mark: str, questions: list[Question], field: str, *, last: bool = False) -> date:
    """A missing year is that of the sentence's next date, or else the coming one. A bare month gives an end."""
    mention: DayMention = sentence.marks.value(mark)
    text = sentence.text
    later = [sentence.marks.value(each[0]) for each in find_all(DAY, text[text.find(mark) :])]
    dated = next((each for each in later if each.year), None)
    if dated:
        year = dated.year - (mention.month > dated.month)
    else:
        year = sentence.today.year + ((mention.month, mention.day or 31) < (sentence.today.month, sentence.today.day))
    year = min(max(year, 1900), 9000)
    length = calendar.monthrange(year, mention.month)[1]
    says_end = find(rf"\bend of {mark}", text)
    day = date(year, mention.month, min(mention.day or (length if last or says_end else 1), length))
    if not dated or not (mention.day or says_end):
        taken = day_in_words(day, sentence.matter.locale)
        questions.append(Question(field, f"“{mention.text}” was taken as {taken}. Is that the day?"))
    return day
