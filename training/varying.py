"""Vary the examples of instructions, so that they are as untidy as real mail and no pass meets the same words twice."""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from guard.models.notation import is_reply
from training.examples import Example

RECORD_SIZES = (2, 3, 4, 4, 5, 5)
JOINED, WITH_ASIDES, ONLY_AN_ASIDE = 0.12, 0.35, 0.08  # shares of the mail
AS_MAIL = 0.3  # the share of notes that are shown as mail, which has few examples of the rarer kinds
_FIGURE = r"(?:(?<=[£$€])\d[\d,.]*\d|\b\d{2,3}(?=k\b))"
_NAME = r"(?<=[a-z,] )[A-Z][a-z]{3,}\b"
_NUMBER = r"(?:(?<=change: )|(?<=done: )|(?<=lift: ))\d\b"
_NOT_SHOWN = r" \| (?:to|except|unless_marked|alongside|as|level|untested|unit): [^|]*[^| ]"
# Out of its paragraph, a sentence with one of these might give an instruction or take one back.
_MAY_DIRECT = re.compile(
    r"(?i)\d|n't|\b(?:no|not|never|nothing|nobody|keep|only|until|but|so|it|that|they|cop\w+|cc|approv\w+|sign\w*)\b"
    r"|confiden|secre|quiet|sealed|should|must|stays"
)
_ANY_SUM = re.compile(r"about: [^|]*(?:settle|price|offer|claim|authority|damages|total|sum|payment)")


def _subjects(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[a-z]{4,}", re.sub(r"kind: \w+|\w+:|client", "", text.lower()))}


def _kind(form: str) -> str:
    return form.partition(" | ")[0]


class Varying:
    def __init__(self, known: Sequence[Example], chance: random.Random) -> None:
        self.chance = chance
        text = " ".join(each.words for each in known)
        small, found = set(re.findall(r"\b[a-z]+\b", text)), Counter(re.findall(_NAME, text))
        # Capitalised words that are rare and never written small are nearly all invented names.
        self.names = sorted(name for name, count in found.items() if name.lower() not in small and count <= 3)
        mail = [each for each in known if each.recorded is not None and not is_reply(each.words)]
        mail = [each for each in mail if each.file != "mail-prose"]
        self.instructing = [each for each in mail if each.forms != "none" and len(each.words.split()) < 30]
        sentences = (s for each in mail if each.forms == "none" for s in re.split(r"(?<=[a-z]{3}[.?!]) ", each.words))
        self.asides = [each for each in sentences if 2 <= len(each.split()) <= 14 and not _MAY_DIRECT.search(each)]
        forms = [re.sub(_NOT_SHOWN, "", form) for each in known for form in each.forms.split(" && ")]
        forms += [form for each in mail for form in each.recorded or ()]
        # A second limit on the settlement would leave it open which one "good for 225" changes.
        self.constraints = [e for e in forms if e.startswith("kind") and len(e) < 100 and not _ANY_SUM.search(e)]

    def __call__(self, example: Example) -> Example:
        example = self._renamed(example)
        if example.recorded is None:
            if example.is_short or example.instructs_only_as_a_note or self.chance.random() > AS_MAIL:
                return example
            example = replace(example, recorded=(), forms=re.sub("^cannot$", "none", example.forms))
        draw = 1 if is_reply(example.words) else self.chance.random()
        if example.forms == "none" and draw < ONLY_AN_ASIDE:
            example = replace(example, words=self.chance.choice(self.asides))
        elif example.forms != "none" and draw < JOINED:
            example = self._joined(example, self.chance.choice(self.instructing))
        elif draw < JOINED + WITH_ASIDES and len(example.words.split()) < 35:
            before, after = (self.chance.sample(self.asides, n) for n in self.chance.choice([(0, 1), (1, 0), (1, 1)]))
            example = replace(example, words=" ".join([*before, example.words, *after]))
        return self._in_a_fuller_record(example)

    def _renamed(self, example: Example) -> Example:
        known = set(self.names)
        swaps = {name: self.chance.choice(self.names) for name in re.findall(_NAME, example.words) if name in known}
        figures = re.findall(_FIGURE, example.words)
        if len(figures) == 1 and not example.recorded:  # several sums stand in some order, which a swap would upset
            swaps[figures[0]] = re.sub("[1-9]", lambda _: str(self.chance.randint(1, 9)), figures[0])

        def swapped(text: str) -> str:
            return re.sub(rf"\b[A-Z][a-z]+\b|{_FIGURE}", lambda found: swaps.get(found[0], found[0]), text)

        recorded = example.recorded and tuple(map(swapped, example.recorded))
        return replace(example, words=swapped(example.words), forms=swapped(example.forms), recorded=recorded)

    def _joined(self, first: Example, second: Example) -> Example:
        """Two instructions in one paragraph, unless either could be taken to bear on the other's record."""
        own = first.recorded or ()
        meant = [(second.recorded or ())[int(n) - 1] for n in re.findall(_NUMBER, second.forms)]
        are_sums = all(re.search("min:|max:", each) for each in (" ".join([first.forms, *own]), second.forms))
        is_near = _subjects(" ".join([first.forms, *own])) & _subjects(" ".join([second.forms, *meant]))
        if are_sums or is_near or len(own) + len(meant) > max(RECORD_SIZES) or len(first.words.split()) > 40:
            return first
        numbers = iter(range(len(own) + 1, 10))
        forms = f"{first.forms} && {re.sub(_NUMBER, lambda _: str(next(numbers)), second.forms)}"
        return replace(first, words=f"{first.words} {second.words}", forms=forms, recorded=(*own, *meant))

    def _in_a_fuller_record(self, example: Example) -> Example:
        """Writers give one or two constraints, and a matter shows five, with several of one kind."""
        own = list(example.recorded or ())
        record, size = list(own), self.chance.choice(RECORD_SIZES)
        liked = {"kind: amount", "kind: prerequisite", *map(_kind, own)}
        for each in self.chance.sample(self.constraints, 40):
            is_apart = not _subjects(each) & _subjects(" ".join([example.words, example.forms, *record]))
            is_twin = _kind(each) == "kind: timing" and "kind: timing" in " ".join([example.forms, *record])
            if len(record) < size and is_apart and not is_twin and (_kind(each) in liked or self.chance.random() < 0.4):
                record.append(each)
        self.chance.shuffle(record)
        forms = re.sub(_NUMBER, lambda found: str(record.index(own[int(found[0]) - 1]) + 1), example.forms)
        return replace(example, forms=forms, recorded=tuple(record))
