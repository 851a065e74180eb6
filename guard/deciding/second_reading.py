"""A second reading by the firm's own large model, which thinks while the small models finish theirs."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING

from guard.deciding.acts import Acts
from guard.deciding.applying import Outcome
from guard.deciding.opinions import SURE, About, Opinion, Quotation, SecondOpinion
from guard.domain.constraint import Constraint
from guard.domain.second_reading import SecondReading, Use
from guard.domain.verdict import Finding, Reason
from guard.kinds import Kind
from guard.language.terms import folded
from guard.large.drafts import Cited, DraftRequest, Topic, quoted
from guard.large.protocols import NoAnswerError, Purpose
from guard.meaning.excerpts import Paragraph, around, in_full, paragraphs_of, setting_of
from guard.meaning.scene import Scene
from guard.models.question import Task
from guard.turns import OutOfTimeError

if TYPE_CHECKING:
    from guard.large.model import Asked, LargeModel

log = logging.getLogger(__name__)

WORTH_A_GLANCE = 0.03  # after a skim: what the skim alone doubts is glanced at before it can earn a call
WORTH_ASKING = 0.04  # the confidence after a glance that earns a call; docs/evidence.md shows the trade
SCOUTING_SHARE = 0.5  # of the time; the answers are kept, so only the order of the work changes
TO_FINISH = 0.3  # seconds that are kept back from the wait
REVIEW_SECONDS = 120
_NEVER = 2.0

Outcomes = Mapping[str, Outcome]
ReadBefore = Mapping[str, Sequence[Finding]]  # all that was found when the large model read this very draft, by key
Applying = Callable[[Sequence[Constraint], Scene, Opinion], Outcomes]


class _Scout(Opinion):
    """Notes each question that applying the constraints comes to, so that none is asked that code has settled."""

    def __init__(self, acts: Acts) -> None:
        super().__init__(acts)
        self.tests: dict[str, dict[About, str]] = {}  # by constraint
        self.places: list[tuple[float, str]] = []

    def findings(self, constraint: Kind, scene: Scene, act: str) -> list[Finding]:
        tests = self.tests.setdefault(constraint.key, {})
        if test := constraint.test_in_words(scene):
            tests["constraint", constraint.key] = test
        if constraint.acts and (test or super().findings(constraint, scene, act)):
            tests |= {("act", each): f"ACT {quoted(self.acts[each].statement)}" for each in constraint.acts}
        found = super().findings(constraint, scene, act)
        self.places += [(each.confidence, each.where) for each in found if each.confidence >= WORTH_A_GLANCE]
        return found


class SecondReader:
    """Of one draft against one matter: `begin`, then the small models' own reading, then `finish`."""

    def __init__(
        self, model: LargeModel, scene: Scene, acts: Acts, apply: Applying, before: ReadBefore, *, review: bool
    ) -> None:
        self._model, self._scene, self._apply, self._review = model, scene, apply, review
        self._before = before
        self._scout = _Scout(acts)
        self._read = [each for each in scene.matter.constraints if isinstance(each, Kind) and (each.task or each.acts)]
        self._topics: dict[About, Topic] = {}
        self._paragraphs: list[Paragraph] = []
        self._asked: list[tuple[list[Paragraph], DraftRequest, Asked]] = []
        self._until, self._otherwise = 0.0, Use.NOT_NEEDED

    def begin(self) -> None:
        if not self._read:
            return
        scene, now = self._scene, time.monotonic()
        scales = {
            task: replace(
                scale,
                glance_at=min(scale.glance_at, WORTH_A_GLANCE),
                look_again_at=_NEVER,
                doubt_at=WORTH_ASKING if task == Task.ACT else _NEVER,  # so no rival reading drops a figure
                speak_at=WORTH_ASKING,
            )
            for task, scale in scene.reader.models.calibration.items()
        }
        hasty = scene.reader.calibrated(scales)
        deadline = scene.deadline and now + (scene.deadline - now) * SCOUTING_SHARE
        outcomes = self._apply(self._read, replace(scene, reader=hasty, deadline=deadline), self._scout)
        if (candidates := _candidates(outcomes)) or self._review:
            self._ask(candidates)

    def catch_up(self, first: Outcomes) -> None:
        """For a candidate that the scouting had no time to reach."""
        candidates = _candidates({each.key: first[each.key] for each in self._read})
        if candidates and not self._asked and self._otherwise == Use.NOT_NEEDED:
            self._ask(candidates)

    def _ask(self, candidates: Sequence[Finding]) -> None:
        if self._before and all(key in self._before for key, tests in self._scout.tests.items() if tests):
            return
        try:
            with self._scene.timed(by_code=True):
                if self._model.is_kept_from(self._scene.matter, self._scene.draft):
                    self._otherwise = Use.KEPT
                else:
                    self._send(candidates)
        except OutOfTimeError:
            self._asked, self._otherwise = [], Use.SLOW
        except Exception as error:
            # The type alone: an exception's message may quote the draft.
            log.error("asking the large model failed with %s", type(error).__name__)
            self._asked, self._otherwise = [], Use.DOWN

    def _send(self, candidates: Sequence[Finding]) -> None:
        scene = self._scene
        for constraint in self._read:
            for about, test in self._scout.tests.get(constraint.key, {}).items():
                earlier = self._topics[about].says if about in self._topics else ()
                self._topics[about] = Topic(test, (*earlier, constraint.says))
        asked_of = [each for each in self._read if ("constraint", each.key) in self._topics]
        self._paragraphs = paragraphs_of(scene, hidden_too=not all(each.own_words_only for each in asked_of))
        if not self._topics or not self._paragraphs:
            return
        patience = max(REVIEW_SECONDS * self._review, self._model.seconds)
        self._until = time.monotonic() + patience
        self._until = min(self._until, scene.deadline - TO_FINISH) if scene.deadline else self._until
        places = chain((each.where for each in candidates), (where for _, where in sorted(self._scout.places)[::-1]))
        purpose = Purpose.REVIEW if self._review else Purpose.SEND
        for shown in in_full(self._paragraphs) if self._review else [around(self._paragraphs, places)]:
            put = DraftRequest(setting_of(scene), [*self._topics.values()], [(each.part, each.text) for each in shown])
            self._asked.append((shown, put, self._model.ask(scene.matter, put.request, purpose, self._until, put.vet)))

    def finish(self, first: Outcomes, opinion: Opinion) -> tuple[Outcomes, SecondReading]:
        """`first` is what came of the small models' `opinion`. An earlier reading comes before a new one."""
        second, use, answered = self._answered(first, opinion)
        if before := {key: each for key, each in self._before.items() if self._scout.tests.get(key)}:
            second |= {key: _as_before(first[key], each) for key, each in before.items()}
            use = Use.USED if use == Use.NOT_NEEDED else use
        added = tuple(key for key, each in second.items() if each.findings and not first[key].findings)
        removed = tuple(key for key, each in second.items() if first[key].findings and not each.findings)
        for key in added:
            second[key] = replace(
                second[key], detail=f"The large model found a conflict in {second[key].findings[0].where}."
            )
        for key in removed:
            detail = f"The large model overruled a warning about {first[key].findings[0].where}."
            second[key] = replace(second[key], detail=detail)
        read = tuple(key for key, each in second.items() if (key in answered or key in before) and not each.gap)
        return {**first, **second}, SecondReading(use, added, removed, read)

    def _answered(self, first: Outcomes, opinion: Opinion) -> tuple[dict[str, Outcome], Use, set[str]]:
        """No outcome unless every request is answered. The keys are those with no question left open."""
        if not self._asked:
            return {}, self._otherwise, set()
        try:
            read = self._quotations()
        except NoAnswerError as error:
            return {}, error.use, set()
        seen = {each for shown, _, _ in self._asked for each in shown}
        unseen = {each.where for each in self._paragraphs if each not in seen}
        again = self._apply(self._read, self._scene, SecondOpinion(opinion, read, unseen))
        second = {key: first[key] if _is_spoilt(first[key], each) else each for key, each in again.items()}
        answered = {key for key, tests in self._scout.tests.items() if tests and tests.keys() <= read.keys()}
        return second, Use.USED if len(read) == len(self._topics) else Use.MISQUOTED, answered

    def _quotations(self) -> dict[About, list[Quotation]]:
        """Without any question on which it cited words that are not in the draft."""
        abouts = list(self._topics)
        found: dict[About, list[Quotation | None]] = {about: [] for about in abouts}
        for shown, put, asked in self._asked:
            for topic, cited in put.cited_in(asked.answer(self._until)):
                found[abouts[topic]].append(_quotation(cited, shown))
        return {about: list(filter(None, each)) for about, each in found.items() if all(each)}


def _as_before(first: Outcome, before: Sequence[Finding]) -> Outcome:
    """A model that answers otherwise, or not at all, must not reopen what a sender or supervisor has settled.

    What code finds now still counts, and so does any gap.
    """
    by_code = [each for each in first.findings if each.confidence >= 1]
    known = {tuple(folded(each.passage).split()) for each in by_code}
    others = [replace(each, confidence=SURE) for each in before if tuple(folded(each.passage).split()) not in known]
    if found := (*by_code, *others):
        acts = found[0].constraint.acts
        act = first.act or (acts[0] if len(acts) == 1 else None)
        return replace(
            first, detail=f"It conflicts with {found[0].where}.", reason=None, findings=found, doubt=None, act=act
        )
    if first.findings:
        return Outcome(first.detail, None if first.gap else Reason.IN_DOUBT, doubt=first.findings[0], gap=first.gap)
    return first


def _is_spoilt(first: Outcome, second: Outcome) -> bool:
    """A warning is never traded for a failure."""
    return bool(first.findings and not second.findings and second.gap and second.gap != first.gap)


def _candidates(outcomes: Outcomes) -> list[Finding]:
    """The likeliest first. What code found needs no second reading."""
    found = (each for outcome in outcomes.values() for each in outcome.findings if each.confidence < 1)
    return sorted(found, key=lambda each: -each.confidence)


def _quotation(cited: Cited, shown: Sequence[Paragraph]) -> Quotation | None:
    """Models miscount, so words that are in just one other passage are taken to be from there."""
    lines = [each.line_with(cited.words) for each in shown[max(cited.passage, 1) - 1 : max(cited.passage, 0)]]
    found = list(filter(None, lines)) or list(filter(None, (each.line_with(cited.words) for each in shown)))
    return Quotation(found[0], cited.words, cited.value, cited.choice == "breaks") if len(found) == 1 else None
