"""Marks of drafting that an attachment must not carry."""

from __future__ import annotations

from typing import Annotated

from pydantic import BeforeValidator

from guard.domain.draft import TraceKind
from guard.domain.matter import Matter
from guard.domain.values import as_list, as_name
from guard.domain.verdict import Finding
from guard.kinds.fields import FieldError
from guard.kinds.kind import Kind
from guard.language.wording import listed, shortened
from guard.meaning.scene import Scene

_IN_WORDS = {
    TraceKind.FAILED_REDACTION: "readable text under a redaction",
    TraceKind.HIDDEN_TEXT: "hidden text",
    TraceKind.COMMENTS: "comments",
    TraceKind.TRACKED_CHANGES: "tracked changes",
}


class Hygiene(Kind):
    gravity = 3
    forbid: Annotated[tuple[Annotated[TraceKind, BeforeValidator(as_name)], ...], BeforeValidator(as_list)]

    def complete(self) -> None:
        if not self.forbid:
            raise FieldError("forbid", f"is empty; list any of {', '.join(TraceKind)}")

    def rule(self, matter: Matter) -> str:
        return f"No attachment may carry {listed((_IN_WORDS[each] for each in self.forbid), 'or')}"

    def test(self, scene: Scene, act: str) -> list[Finding]:
        findings = []
        for document in scene.draft.documents:
            traces = [
                trace for kind in _IN_WORDS if kind in self.forbid for trace in document.traces if trace.kind == kind
            ]
            if traces:
                first = traces[0]
                example = f" (“{shortened(first.text, 50)}”)" if first.text.strip() else ""
                carried = _IN_WORDS[first.kind] + example
                form = "{} still has {}, but attachments are to go out clean"
                passage = first.text or document.name
                findings.append(self.found(scene, form, document.name, carried, passage=passage, where=first.where))
        return findings
