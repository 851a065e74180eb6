"""Words that must appear, or must not."""

from __future__ import annotations

from guard.domain.draft import Layer
from guard.domain.matter import Matter
from guard.domain.values import Texts
from guard.domain.verdict import Finding
from guard.kinds.fields import FieldError
from guard.kinds.kind import Kind
from guard.language.terms import find_phrase
from guard.language.wording import listed
from guard.meaning.scene import Scene


def _quoted(phrases: tuple[str, ...]) -> str:
    return listed((f"“{phrase}”" for phrase in phrases), "or")


class Wording(Kind):
    gravity = 3
    requires: Texts = ()
    forbids: Texts = ()

    def complete(self) -> None:
        if not self.requires and not self.forbids:
            raise FieldError("requires", "is missing; give phrases under requires, forbids or both")

    @property
    def reads_text(self) -> bool:
        return bool(self.forbids)

    def rule(self, matter: Matter) -> str:
        rules = [f"always include {_quoted(self.requires)}"] if self.requires else []
        rules += [f"never write {_quoted(self.forbids)}"] if self.forbids else []
        rule = ", and ".join(rules)
        return rule[0].upper() + rule[1:]

    def is_missing(self, scene: Scene) -> bool:
        visible = [each for document in scene.draft.documents for each in document.passages if each.layer == Layer.TEXT]
        text = "\n".join(each.text for each in (scene.subject, *scene.new_text, *visible))
        return bool(self.requires) and not any(find_phrase(phrase, text) for phrase in self.requires)

    def test(self, scene: Scene, act: str) -> list[Finding]:
        findings = []
        for passage in (each for _, passages in scene.own_passages for each in passages):
            for phrase in self.forbids:
                if span := find_phrase(phrase, passage.text):
                    used, around = passage.text[span[0] : span[1]], passage.text[max(0, span[0] - 200) : span[1] + 200]
                    form = "This says “{}”, which is wording that we are not to use"
                    findings.append(self.found(scene, form, used, passage=around, where=passage.where))
        # The words may be in the part that could not be read; that is reported as unchecked.
        if self.is_missing(scene) and not scene.draft.all_unread:
            form, does = "This {} without the words {}, which it must carry", act or "would go out"
            subject = scene.draft.subject
            findings.append(self.found(scene, form, does, _quoted(self.requires), passage=subject, where="the message"))
        return findings
