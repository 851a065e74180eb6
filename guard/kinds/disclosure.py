"""A secret, or words that would give it away, which must not leave in any part of a message."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from guard.domain.draft import Document, Layer, Passage
from guard.domain.matter import Matter
from guard.domain.values import Role, Text, Texts
from guard.domain.verdict import Finding
from guard.kinds.fields import FieldError
from guard.kinds.kind import Kind, mid_sentence, who
from guard.kinds.scene import BANNER, SUBJECT, Line, Scene
from guard.kinds.shortlist import confidences, has_substance, moved, shortlist
from guard.language.names import names_any
from guard.language.terms import find_term
from guard.language.wording import listed

MOST_MENTIONS = 20
AMONG_STRANGERS, SEVERAL_SENTENCES = -1.0, -0.7  # in log-odds; the judge reads more into a longer passage
_PARTS = {
    Layer.QUOTED: "The earlier mail in {}",
    Layer.COMMENT: "A comment in {}",
    Layer.DELETED: "A tracked deletion in {}",
    Layer.HIDDEN: "Hidden text in {}",
    Layer.REDACTED: "Text under a redaction in {}",
    Layer.PROPERTIES: "The metadata of {}",
    Layer.TEXT: "{}",
}


class Disclosure(Kind):
    gravity = 0
    secret: Text | None = None
    terms: Texts = ()

    def complete(self) -> None:
        if not self.secret and not self.terms:
            raise FieldError("secret", "is missing; give the secret as a plain statement, or terms, or both")

    def rule(self, matter: Matter) -> str:
        secret = [f"reveal that {mid_sentence(self.secret, matter)}"] if self.secret else []
        terms = [f"mention {listed((f'“{term}”' for term in self.terms), 'or')}"] if self.terms else []
        return f"Nothing that leaves, quoted history and hidden parts included, may {', or '.join(secret + terms)}"

    def test(self, scene: Scene, act: str) -> list[Finding]:
        # Every passage is found, so that a sender's answer to one warning does not cover another leak.
        mentions = list(self.mentions(scene))
        revelations = self._revelations(scene, self.secret) if self.secret else []
        named = {each.where for each in mentions}
        return mentions + [each for each in revelations if each.where not in named]

    def _news_to(self, scene: Scene, passage: Passage) -> str | None:
        """Who would learn something. Quoting a person's own words back to them reveals nothing."""
        author, matter = passage.author if passage.layer == Layer.QUOTED else None, scene.matter
        for address in self.audience(scene):
            if address != author:
                return who(address, matter)
        return None if self.audience(scene) else "anyone outside"

    def mentions(self, scene: Scene) -> Iterator[Finding]:
        for document, passages in scene.all_passages:
            if not (outsider := self._news_to(scene, passages[0])):
                continue
            # Joined, because a term may be broken across two lines.
            text = "\n".join(passage.text for passage in passages)
            for term in self.terms:
                for span in islice(_places(term, text, scene.matter.locale), MOST_MENTIONS):
                    passage, around = _passage_at(passages, text, span)
                    parts = _part(passage, document), text[span[0] : span[1]], outsider
                    form = "{} mentions “{}”, which must not reach {}"
                    yield self.found(scene, form, *parts, passage=around, where=passage.where)

    def _revelations(self, scene: Scene, secret: str) -> list[Finding]:
        parts = [part for part in scene.all_parts if part and self._news_to(scene, part[0].passage)]
        places = [(part, n) for part in parts for n, line in enumerate(part) if not _repeats(line, scene)]
        chosen = [places[n] for n in shortlist(scene, [part[n] for part, n in places], secret)]
        lines = [part[n] for part, n in chosen]
        lines += [window for part, n in chosen[:1] if (window := _with_neighbours(part, n)) != part[n]]
        scores = confidences(scene, "disclosure", [(line, secret) for line in lines], [secret])
        scores[len(chosen) :] = [moved(score, SEVERAL_SENTENCES) for score in scores[len(chosen) :]]
        if not _is_about_these_people(scene, secret):
            scores = [moved(score, AMONG_STRANGERS) for score in scores]
        form, told = "{} seems to reveal that {}, which must not reach {}", mid_sentence(secret, scene.matter)
        return [
            self.found(
                scene,
                form,
                _part(line.passage, line.document),
                told,
                self._news_to(scene, line.passage) or "",
                passage=line.text,
                where=line.where,
                confidence=score,
            )
            for line, score in zip(lines, scores, strict=True)
        ]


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


def _places(term: str, text: str, locale: str) -> Iterator[tuple[int, int]]:
    at = 0
    while span := find_term(term, text[at:], locale):
        yield at + span[0], at + span[1]
        at += max(span[1], 1)


def _repeats(line: Line, scene: Scene) -> bool:
    """An earlier message's banner says nothing, unless it had another subject."""
    if line.passage.layer != Layer.QUOTED or not BANNER.match(line.text):
        return False
    return not line.text.startswith("Subject") or line.text.rpartition(": ")[2] in scene.draft.subject


def _with_neighbours(part: list[Line], n: int) -> Line:
    """A secret is often told over two or three sentences of a paragraph."""
    near = [line for line in part[max(0, n - 1) : n + 2] if line.passage is part[n].passage and has_substance(line)]
    text = " ".join(line.text for line in near)
    return replace(part[n], text=text) if len(text.split()) <= 75 else part[n]


def _passage_at(passages: list[Passage], text: str, span: tuple[int, int]) -> tuple[Passage, str]:
    start = 0
    for passage in passages:
        if span[0] <= (end := start + len(passage.text)):
            break
        start = end + 1
    return passage, text[max(start, span[0] - 200) : max(span[1], min(end, span[1] + 200))]


def _part(passage: Passage, document: Document | None) -> str:
    if document:
        return "An attachment's name" if passage.text == document.name else _PARTS[passage.layer].format(document.name)
    if passage.where == SUBJECT:
        return "The subject line"
    return {Layer.TEXT: "This", Layer.QUOTED: "The quoted history"}.get(
        passage.layer, _PARTS[passage.layer].format("this message")
    )
