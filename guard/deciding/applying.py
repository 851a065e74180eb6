"""Apply one constraint to one draft: the cheap tests first, and the model last."""

from __future__ import annotations

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace

from guard.deciding.acts import Acts
from guard.deciding.belonging import addressees
from guard.deciding.marking import marked_documents, message_is_marked
from guard.deciding.opinions import Opinion
from guard.domain.constraint import Constraint
from guard.domain.draft import Draft
from guard.domain.verdict import LONGEST_SENTENCE, Finding, Reason
from guard.kinds import Kind
from guard.kinds.kind import MOST_FINDINGS
from guard.language.wording import listed, shortened
from guard.meaning.scene import Scene
from guard.models.protocols import ModelUnavailableError
from guard.models.question import Task
from guard.turns import OutOfTimeError

_TOO_MANY = f"An instruction is broken in more than {MOST_FINDINGS} places, so the rest were not checked."
_DIGITS, _PAGE = re.compile(r"\d+"), re.compile(r"page \d+")


@dataclass(frozen=True)
class Outcome:
    """`detail` is for --explain. `reason` is why the constraint is silent, and `gap` why it was not fully applied."""

    detail: str
    reason: Reason | None = None
    findings: tuple[Finding, ...] = ()
    doubt: Finding | None = None
    gap: str | None = None
    act: str | None = None
    overflow: bool = False


def apply(constraint: Constraint, scene: Scene, acts: Acts, opinion: Opinion | None = None) -> Outcome:
    opinion = opinion or Opinion(acts)
    if not constraint.in_force(scene.day):
        return Outcome("It is not in force on the day of sending.", Reason.NOT_IN_FORCE)
    draft, matter = scene.draft, scene.matter
    addressed = addressees(constraint, matter, draft.recipients)
    # A bare document is on its way out, to someone.
    is_bare = not draft.recipients and not draft.unexpanded
    bound_out = is_bare and not constraint.to and not _is_about_recipients(constraint)
    unknown = _unknown_audience(constraint, scene)
    if not addressed and not bound_out and not unknown:
        if draft.recipients and all(map(matter.is_firm, draft.recipients)):
            return Outcome("Every recipient is in the firm.", Reason.INTERNAL)
        return Outcome("No recipient is in its audience.", Reason.OTHER_AUDIENCE)
    if constraint.unless_marked:
        letters = marked_documents(scene, constraint.unless_marked)
        reads_words = isinstance(constraint, Kind) and constraint.reads_text
        if message_is_marked(scene, constraint.unless_marked) or (letters and not reads_words):
            return Outcome("The draft carries the heading that it allows.", Reason.MARKED)
        scene = scene.without(letters) if letters else scene
    if not isinstance(constraint, Kind):
        return _gap(f"The instruction “{shortened(constraint.says, 140)}” was not understood, so it was not applied.")
    if missing := [name for name in constraint.acts if name not in acts]:
        return _gap(f"The act “{missing[0]}” is not defined, so this was not checked against {constraint.key}.")
    if hindrance := constraint.hindrance(scene):
        return _gap(hindrance)
    try:
        with scene.timed(by_code=not constraint.task):
            outcome = _tested(constraint, scene, acts, opinion)
    except OutOfTimeError:
        failure = _gap("Time ran out before the draft was fully read, so it was not fully checked.")
        outcome = _without_models(constraint, scene, opinion, failure)
    except ModelUnavailableError as error:
        gap = "The guard's model could not be loaded, so the meaning of this was not checked."
        outcome = _without_models(constraint, scene, opinion, Outcome(str(error), gap=gap))
    if unknown and constraint.about_recipients and not outcome.findings:
        return _gap(unknown)
    if unknown and outcome.findings and (constraint.required_recipients or not (addressed or bound_out)):
        return _gap(unknown)
    return outcome


def _without_models(constraint: Kind, scene: Scene, opinion: Opinion, failure: Outcome) -> Outcome:
    """Terms need no model. The gap stays beside them, or an answered mention would turn the failure into silence."""
    if constraint.acts:
        return failure
    with scene.timed(by_code=True):
        return _with_findings(failure, scene, opinion.without_models(constraint, scene))


def _with_findings(outcome: Outcome, scene: Scene, found: list[Finding]) -> Outcome:
    """Repeats count towards the cap: a kind stops looking there, whether or not the places that it found differ."""
    margins = scene.shared("margins", lambda: _margins(scene.draft)) if found[1:] else {}

    def place(finding: Finding) -> Hashable:
        if margin := margins.get(finding.where):  # the sentence tells one Bates number from the next
            return margin, finding.sentence, _DIGITS.sub("", finding.passage)
        return finding.where, finding.passage

    distinct = {place(each): each for each in reversed(found)}
    findings = tuple(each for each in found if distinct[place(each)] is each)[:MOST_FINDINGS]
    if len(found) <= MOST_FINDINGS:
        return replace(outcome, findings=findings)
    gap = shortened(f"{_TOO_MANY} {outcome.gap or ''}".strip(), LONGEST_SENTENCE)
    return replace(outcome, findings=findings, gap=gap, overflow=True)


def _margins(draft: Draft) -> dict[str, tuple[str, str]]:
    """A header, footer or watermark is one place, however many pages it is printed on."""
    return {
        each.where: (document.name, margin)
        for document in draft.documents
        for each in document.passages
        if each.running and (margin := _PAGE.sub("", own := each.where.removeprefix(document.name))) != own
    }


def _is_about_recipients(constraint: Constraint) -> bool:
    """A draft without recipients cannot break such a constraint."""
    return isinstance(constraint, Kind) and bool(constraint.about_recipients or constraint.required_recipients)


def _unknown_audience(constraint: Constraint, scene: Scene) -> str | None:
    draft = scene.draft
    if draft.unexpanded:
        return f"The members of {shortened(listed(draft.unexpanded), 150)} are not known, so they were not checked."
    if draft.partial_audience and isinstance(constraint, Kind) and constraint.absent_could_hide(scene):
        return "Only some of this message's recipients are known, so who was copied was not checked."
    if not draft.recipients and constraint.to and not _is_about_recipients(constraint):
        return "This has no recipients, and an instruction depends on who gets it, so it was not fully checked."
    return None


def _gap(sentence: str) -> Outcome:
    return Outcome(sentence, gap=shortened(sentence, LONGEST_SENTENCE))


def _tested(constraint: Kind, scene: Scene, acts: Acts, opinion: Opinion) -> Outcome:
    scales = scene.reader.models.calibration
    speak_at, doubt_at = (
        (scales[constraint.task].speak_at, scales[constraint.task].doubt_at) if constraint.task else (1, 1)
    )
    found = sorted(opinion.findings(constraint, scene, ""), key=lambda each: -each.confidence)
    sure = [each for each in found if each.confidence >= speak_at]
    doubt = found[0] if found and not sure and found[0].confidence >= doubt_at else None
    unread = _unread(constraint, scene)
    could_hide = constraint.unread_could_hide(scene)

    name, missed_act = None, False
    if constraint.acts and (sure or doubt):
        performed = {each: opinion.performance(constraint, scene, each) for each in constraint.acts}
        name, act = max(performed.items(), key=lambda each: each[1].confidence)
        score, for_acts = act.confidence, scales[Task.ACT]
        if score >= for_acts.doubt_at and sure:
            worded = opinion.findings(constraint, scene, f"seems to {acts[name].does}")
            sure = [each for each in sorted(worded, key=lambda each: -each.confidence) if each.confidence >= speak_at]
            sure = [replace(each, confidence=min(each.confidence, score)) for each in sure]
            if constraint.about_the_act or sure[0].where == "the message":
                sure = [replace(sure[0], passage=act.passage, where=act.where)]
        if score < for_acts.speak_at:
            doubt = replace(sure[0], confidence=score) if sure and score >= for_acts.doubt_at else None
            could_hide, sure, name, missed_act = could_hide or bool(sure), [], None, True

    gap = (unread if could_hide else None) or _incomparable(constraint, scene, opinion)
    if sure:
        scored = f" The model's score was {sure[0].confidence:.2f}." if sure[0].confidence < 1 else ""
        return _with_findings(Outcome(f"It conflicts with {sure[0].where}.{scored}", gap=gap, act=name), scene, sure)
    if gap:
        return Outcome(gap, gap=gap, doubt=doubt)
    if doubt:
        detail = f"The model's score for {doubt.where} was {doubt.confidence:.2f}, which is not enough to speak."
        return Outcome(detail, Reason.IN_DOUBT, doubt=doubt)
    if missed_act:
        labels = listed((acts[each].does for each in constraint.acts), "or")
        return Outcome(f"The draft does not {labels}.", Reason.NO_ACT)
    nearest = f" The nearest passage, in {found[0].where}, scored {found[0].confidence:.2f}." if found else ""
    theirs = [each.name for each in scene.draft.documents if each.passages and each not in scene.our_documents]
    if theirs and constraint.own_words_only:
        return Outcome(f"Nothing conflicts, and {listed(theirs)} is someone else's words.", Reason.NOT_OWN_WORDS)
    return Outcome(f"Nothing in the draft conflicts with it.{nearest}", Reason.NO_CONFLICT)


def _incomparable(constraint: Kind, scene: Scene, opinion: Opinion) -> str | None:
    if not (sentence := constraint.incomparable(scene)) or not constraint.acts:
        return sentence
    speak_at = scene.reader.models.calibration[Task.ACT].speak_at
    performed = (opinion.performance(constraint, scene, each) for each in constraint.acts)
    return sentence if any(each.confidence >= speak_at for each in performed) else None


def _unread(constraint: Kind, scene: Scene) -> str | None:
    parts = constraint.unread_parts(scene)
    if not parts:
        return None
    others = "it was" if len(parts) == 1 else f"it and {len(parts) - 1} other part{'s' * (len(parts) > 2)} were"
    return f"{shortened(parts[0].name, 80)} {shortened(parts[0].why, 110)}, so {others} not checked."
