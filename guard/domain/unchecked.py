"""What a firm does with mail that could not be checked: GUARD_WHEN_UNCHECKED."""

from enum import StrEnum

from guard.domain.values import Level


class WhenUnchecked(StrEnum):
    """The add-in's scripts repeat this rule, since they need it when the server is down."""

    TELL = "tell"
    PASS = "pass"
    HOLD = "hold"

    @property
    def sender_may_go_ahead(self) -> bool:
        """Past something that was not checked, on their own word."""
        return self != WhenUnchecked.HOLD

    def holds(self, verdict: str) -> bool:
        return verdict == "unchecked" and not self.sender_may_go_ahead

    def interrupts(self, level: Level) -> bool:
        """Whether a constraint of this level, which could not be applied, keeps the mail from simply leaving."""
        return self != WhenUnchecked.PASS or level == Level.STOP
