"""Really checks drafts against a constraint that is not yet saved. Nothing is logged."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from guard.deciding import decide
from guard.deciding.acts import Acts
from guard.domain.constraint import Constraint
from guard.domain.draft import Draft, Passage
from guard.domain.matter import Matter, Party
from guard.domain.scope import is_scope
from guard.domain.values import Level, Role
from guard.intake.confirming.samples import STRANGER, Sample, addressee, samples
from guard.kinds import Kind
from guard.kinds.document import NamedDocument
from guard.kinds.kind import in_words, who
from guard.language.wording import day_in_words, listed
from guard.models.reader import Reader

SECONDS = 20
_SPEAKS = {Level.WARN: "warn", Level.STOP: "be stopped", Level.SHADOW: "be logged"}


@dataclass(frozen=True, slots=True)
class Tried:
    heading: str  # what the check found: "This would warn"
    text: str  # empty where no draft could be made up
    envelope: str  # "To Stone & Webb LLP, on 3 May 2026"
    outcome: str  # the warning, or why there was none
    verdict: Literal["warn", "silent", "unchecked"]
    as_meant: bool = True


@dataclass(frozen=True, slots=True)
class Trial:
    matter: Matter
    today: date
    reader: Reader
    acts: Acts
    document_key: bytes = field(default=b"", repr=False)

    def examples(self, constraint: Constraint) -> tuple[Tried, ...]:
        """One that is meant to conflict and one that is not, each headed by what the check made of it."""
        if not isinstance(constraint, Kind):
            return ()
        wrong, right = samples(constraint, self._peopled, self.today, self.acts)
        first = self._checked(wrong, [constraint], "warn") if wrong else _unmade(constraint)
        return first, self._checked(right, [constraint], "silent")

    def own(self, text: str, to: Sequence[str], constraints: Sequence[Constraint]) -> Tried:
        """The lawyer's own words, to these addresses or roles, or else to someone whom the constraints cover."""
        matter = self._peopled
        usual = (
            addressee(each, matter) for each in constraints if isinstance(each, Kind) and not each.about_recipients
        )
        first = (addressee(each, matter) for each in constraints if isinstance(each, Kind))
        return self._checked(Sample(text, tuple(to) or (next(usual, None) or next(first, STRANGER),)), constraints)

    @property
    def _peopled(self) -> Matter:
        """The firm and a client have no opponents of their own, so they are lent one party for each role."""
        if not is_scope(self.matter.id):
            return self.matter
        lent = (
            Party(name=in_words([role]), role=role, addresses=(f"{role.replace('_', '-')}.invalid",))
            for role in Role
            if not any(each.role == role and each.addresses for each in self.matter.parties)
        )
        return self.matter.model_copy(update={"parties": (*self.matter.parties, *lent)})

    def _checked(self, sample: Sample, constraints: Sequence[Constraint], meant: str = "") -> Tried:
        levels = {each.key: each.level for each in constraints}
        heard = tuple(e.model_copy(update={"level": Level.WARN}) if e.level == Level.SHADOW else e for e in constraints)
        matter = self._peopled.model_copy(update={"constraints": heard})
        lines = [line.strip() for line in sample.text.splitlines() if line.strip()]
        draft = Draft(
            f"a.colleague@{matter.supervisor.partition('@')[2]}",
            sample.to,
            sample.cc,
            sample.bcc,
            "" if is_scope(matter.id) else matter.id,
            tuple(Passage(line, f"the message, paragraph {n}") for n, line in enumerate(lines, 1)),
            (sample.attachment,) if sample.attachment else (),
        )
        day, key = sample.day or self.today, self.document_key
        decision = decide(draft, matter, day, self.reader, acts=self.acts, seconds=SECONDS, document_key=key)
        said, why = decision.verdict, " ".join(dict.fromkeys(each.detail for each in decision.explanations))
        speaks = _SPEAKS[levels.get(said.constraint or "") or max(levels.values(), key=list(_SPEAKS).index)]
        tried = Tried("", sample.text, _envelope(sample, matter), said.sentence or _without_scores(why), said.verdict)
        if said.verdict == "unchecked":
            return replace(tried, heading="This could not be checked", as_meant=False)
        if said.verdict == "warn":
            heading = f"This should pass, but it would {speaks}" if meant == "silent" else f"This would {speaks}"
        else:
            heading = f"This should {speaks}, but it would pass" if meant == "warn" else "This would pass"
        return replace(tried, heading=heading, as_meant=meant in ("", said.verdict))


def _unmade(constraint: Kind) -> Tried:
    if isinstance(constraint, NamedDocument):
        why = "Only a fingerprint of the document is kept. Paste 50 words of it as your own sentence to see a warning."
    else:
        why = "The matter lists no address that could be mistaken for another."
    return Tried("No example that would warn can be made up", "", "", why, "unchecked", as_meant=False)


def _without_scores(detail: str) -> str:
    """`--explain` gives the model's scores, which would mean nothing here."""
    if "not enough to speak" in detail:
        return "The guard was not sure enough to speak."
    return detail.partition(" The nearest passage")[0]


def _envelope(sample: Sample, matter: Matter) -> str:
    def name(address: str) -> str:
        if address == STRANGER:
            return "an address that the matter does not list"
        return f"{address}, in the firm" if matter.is_firm(address) else who(address, matter)

    lines = (("To", sample.to), ("copied to", sample.cc), ("blind-copied to", sample.bcc))
    parts = [f"{line} {listed(map(name, addresses))}" for line, addresses in lines if addresses]
    parts += [f"with {sample.attached}"] if sample.attached else []
    return ", ".join([*parts, *([f"on {day_in_words(sample.day, matter.locale)}"] if sample.day else [])])
