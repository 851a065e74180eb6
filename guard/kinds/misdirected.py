"""The wrong person: someone from another matter, or someone who only looks like one of this matter's people."""

from __future__ import annotations

from collections.abc import Iterable

from guard.domain.matter import Matter
from guard.kinds.kind import Kind


class Misdirected(Kind):
    gravity = 0
    usual_audience = "anyone outside the firm, the client included"

    def addressees(self, matter: Matter, recipients: Iterable[str]) -> tuple[str, ...]:
        return super().addressees(matter, recipients) if self.to else self.all_outside(matter, recipients)

    @property
    def reads_text(self) -> bool:
        return False

    def rule(self, matter: Matter) -> str:
        return (
            "A draft or attachment of one matter must not go to a party of another, "
            "or to a new address that looks like one of the matter's people"
        )
