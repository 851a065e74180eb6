"""A secret, or words that would give it away, which must not leave in any part of a message."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import islice

from guard.domain.draft import Document, Layer, Passage
from guard.domain.matter import Matter
from guard.domain.values import Role, Text, Texts
from guard.domain.verdict import Finding
from guard.kinds.fields import FieldError
from guard.kinds.kind import MOST_FINDINGS, Kind, mid_sentence, part_in_words, who
from guard.language.names import names_any, plain_name
from guard.language.terms import find_term
from guard.language.wording import listed
from guard.large.drafts import quoted
from guard.meaning.lines import Line
from guard.meaning.readings import Reading, moved, readings_of, weighed
from guard.meaning.scene import Scene
from guard.models.question import Task
from guard.turns import in_time

AMONG_STRANGERS = -1.0  # in log-odds


class Disclosure(Kind):
    gravity = 0
    task = Task.DISCLOSURE
    applies_on_mention = True
    secret: Text | None = None
    terms: Texts = ()

    def complete(self) -> None:
        if not self.secret and not self.terms:
            raise FieldError("secret", "is missing; give the secret as a plain statement, or terms, or both")

    @property
    def unsayable(self) -> str:
        return self.secret or ""

    @property
    def secret_names(self) -> tuple[str, ...]:
        return self.terms

    def rule(self, matter: Matter) -> str:
        secret = [f"reveal that {mid_sentence(self.secret, matter)}"] if self.secret else []
        terms = [f"mention {listed((f'“{term}”' for term in self.terms), 'or')}"] if self.terms else []
        return f"Nothing that leaves, quoted history and hidden parts included, may {', or '.join(secret + terms)}"

    def test(self, scene: Scene, act: str) -> list[Finding]:
        # Every passage is found, so that a sender's answer to one warning does not cover another leak.
        mentions = list(self.mentions(scene))
        revelations = self._revelations(scene, self.secret) if self.secret else []
        named = {(each.where, each.passage) for each in mentions}
        return mentions + [
            each
            for each in revelations
            if not any(each.where == where and each.passage in text for where, text in named)
        ]

    def test_without_models(self, scene: Scene) -> Iterator[Finding]:
        return self.mentions(scene)

    def _news_to(self, scene: Scene, passage: Passage, bearers: Collection[str] = ()) -> str | None:
        """Who would learn something. Nobody does from their own words quoted back, or from their own name."""
        author, matter = passage.author, scene.matter
        for address in self.audience(scene):
            if address != author and address not in bearers:
                return who(address, matter)
        return None if self.audience(scene) else "anyone outside"

    def _shown_as_recipients(self, scene: Scene) -> Iterator[Finding]:
        """Everyone who gets a message sees its To and Cc lines. The people who bear the name know it already."""
        draft, matter = scene.draft, scene.matter
        audience, names = self.audience(scene), dict(draft.names)
        shown = {each: f"{names[each]} <{each}>" if each in names else each for each in draft.recipients if "@" in each}
        for term in self.terms if len(draft.recipients) > 1 else ():
            places = {each: span for each, text in shown.items() if (span := find_term(term, text, matter.locale))}
            strangers = (
                [each for each in audience if each not in places and not _knows(each, term, scene)] if places else []
            )
            for line, addresses in (("To", draft.to), ("Cc", draft.cc)):
                for address in (each for each in addresses if each in places and strangers):
                    text, form = shown[address], "The {} line shows “{}”, which must not reach {}"
                    parts = line, text[slice(*places[address])], who(strangers[0], matter)
                    yield self.found(scene, form, *parts, passage=address, where=line)

    def mentions(self, scene: Scene) -> Iterator[Finding]:
        yield from self._shown_as_recipients(scene)
        told: set[tuple[str, str]] = set()
        audience = self.audience(scene)
        bearers = {term: [each for each in audience if _is_called(each, term, scene.matter)] for term in self.terms}
        for document, passages in in_time(sorted(scene.all_passages, key=_is_metadata)):
            # Joined, because a term may be broken across two lines.
            text = "\n".join(passage.text for passage in passages)
            for term in self.terms:
                if not (outsider := self._news_to(scene, passages[0], bearers[term])):
                    continue
                for span in islice(_places(term, text, scene.matter.locale), MOST_FINDINGS + 1):
                    passage, around = _passage_at(passages, text, span)
                    if (passage.restored or passage.layer is Layer.PROPERTIES) and (term, passage.where) in told:
                        continue  # a paragraph or row that is kept again, with what was deleted or hidden
                    if passage.layer is not Layer.PROPERTIES:
                        told.add((term, passage.where))
                    parts = part_in_words(passage, document), text[span[0] : span[1]], outsider
                    form = "{} mentions “{}”, which must not reach {}"
                    yield self.found(scene, form, *parts, passage=around, where=passage.where)

    def readings(self, scene: Scene) -> list[Reading]:
        lines = (line for part in scene.all_parts if part and self._news_to(scene, part[0].passage) for line in part)
        return readings_of(scene, Task.DISCLOSURE, self.secret, lines) if self.secret else []

    def _revelations(self, scene: Scene, secret: str) -> list[Finding]:
        confidence = weighed(self.readings(scene))
        lean = 0 if not confidence or _is_about_these_people(scene, secret) else AMONG_STRANGERS
        return [self._revelation(scene, each, moved(score, lean)) for each, score in confidence.items()]

    def _revelation(self, scene: Scene, reading: Reading, score: float) -> Finding:
        form, line = "{} seems to reveal that {}, which must not reach {}", reading.lines[0]
        told, outsider = mid_sentence(reading.statement, scene.matter), self._news_to(scene, line.passage) or ""
        parts = part_in_words(line.passage, line.document), told, outsider
        return self.found(scene, form, *parts, passage=reading.passage, where=reading.where, confidence=score)

    def test_in_words(self, scene: Scene) -> str | None:
        return f"SECRET {quoted(self.secret)}" if self.secret else None

    def cited(self, scene: Scene, line: Line, words: str, value: str) -> Finding | None:
        if not self.secret or not self._news_to(scene, line.passage):
            return None
        return self._revelation(scene, Reading(scene, Task.DISCLOSURE, self.secret, (line,), 1), 1)


def _is_about_these_people(scene: Scene, secret: str) -> bool:
    """Talk of closing some deal gives nothing away where neither the parties nor anyone in the secret comes up."""
    matter, passages = scene.matter, [each for _, run in scene.all_passages for each in run]
    text = "\n".join(each.text for each in passages)
    sides = [party for party in matter.parties if party.role in {Role.CLIENT, Role.OPPONENT}]
    return (
        not sides
        or names_any(text, sides)
        or bool(re.search(r"\bclients?\b", text, re.IGNORECASE))
        or any(name in text for name in (matter.id, *re.findall(r"(?<= )[A-Z]\w{2,}", secret)))
        or any(each.author and matter.is_among(each.author, [Role.CLIENT]) for each in passages)
    )


def _is_metadata(run: tuple[Document | None, list[Passage]]) -> bool:
    document, (first, *_) = run
    return first.layer is Layer.PROPERTIES and not (document and first.text == document.name)


def _knows(address: str, term: str, scene: Scene) -> bool:
    """As one of the party that is so named, or from having written it in this thread."""
    texts = [party.name for party in scene.matter.parties_at(address)]
    texts += [each.text for each in scene.draft.body if each.author == address]
    return any(find_term(term, text, scene.matter.locale) for text in texts)


def _is_called(address: str, term: str, matter: Matter) -> bool:
    return any(find_term(term, plain_name(party), matter.locale) for party in matter.parties_at(address))


def _places(term: str, text: str, locale: str) -> Iterator[tuple[int, int]]:
    at = 0
    while span := find_term(term, text[at:], locale):
        yield at + span[0], at + span[1]
        at += max(span[1], 1)


def _passage_at(passages: list[Passage], text: str, span: tuple[int, int]) -> tuple[Passage, str]:
    start = 0
    for passage in passages:
        if span[0] <= (end := start + len(passage.text)):
            break
        start = end + 1
    return passage, text[max(start, span[0] - 200) : max(span[1], min(end, span[1] + 200))]
