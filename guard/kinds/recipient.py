"""Someone who must not be written to."""

from __future__ import annotations

from collections.abc import Iterable

from guard.domain.matter import Matter
from guard.domain.values import Audience
from guard.domain.verdict import Finding
from guard.kinds.fields import FieldError
from guard.kinds.kind import Kind, in_words, who
from guard.meaning.scene import Scene


class Recipient(Kind):
    gravity = 0
    barred: Audience

    def complete(self) -> None:
        if not self.barred:
            raise FieldError("barred", "is empty; list the roles or addresses that must not be written to")

    @property
    def reads_text(self) -> bool:
        return False

    @property
    def barred_recipients(self) -> tuple[str, ...]:
        return self.barred

    def addressees(self, matter: Matter, recipients: Iterable[str]) -> tuple[str, ...]:
        among = matter.is_among
        return tuple(each for each in recipients if among(each, self.barred) and not among(each, self.except_))

    def rule(self, matter: Matter) -> str:
        return f"Never write to {in_words(self.barred)}"

    def test(self, scene: Scene, act: str) -> list[Finding]:
        findings, draft = [], scene.draft
        for address in self.audience(scene):
            field = "To" if address in draft.to else "Cc" if address in draft.cc else "Bcc"
            goes = {"To": "addressed", "Cc": "copied", "Bcc": "blind-copied"}[field]
            name = who(address, scene.matter)
            whom = address if name == address or address in self.barred else f"{address} ({name})"
            form = f"This is {goes} to {{}}, but the instruction is “{{}}”"
            findings.append(self.found(scene, form, whom, self.says.rstrip("."), passage=address, where=field))
        return findings
