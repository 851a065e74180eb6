"""Our advice, the client's instructions and our work product, which must stay on our side."""

from __future__ import annotations

from guard.domain.matter import Matter
from guard.domain.verdict import Finding
from guard.kinds.kind import Kind
from guard.meaning.legends import legend_on
from guard.meaning.scene import Scene


class Privilege(Kind):
    gravity = 0
    needs_matter = False

    def rule(self, matter: Matter) -> str:
        return (
            "Nothing that leaves may quote, forward or attach advice or instructions that passed on our side, "
            "or a document of ours that is headed as privileged or work product"
        )

    def test(self, scene: Scene, act: str) -> list[Finding]:
        findings, form = [], "{} is headed “{}”, so it must not reach {}"
        for document in scene.our_documents:
            if legend := legend_on(document, ("privileged", "work product")):
                parts = document.name, legend.text, self.outsider(scene)
                findings.append(self.found(scene, form, *parts, passage=legend.text, where=legend.where))
        return findings
