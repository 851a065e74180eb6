"""What a firm does with mail that could not be checked: GUARD_WHEN_UNCHECKED."""

from enum import StrEnum


class WhenUnchecked(StrEnum):
    """`guard.deciding.policy` applies it. The add-in has a copy, for when the server is down."""

    TELL = "tell"
    PASS = "pass"
    HOLD = "hold"

    @property
    def sender_may_go_ahead(self) -> bool:
        """Past something that was not checked, on their own word."""
        return self != WhenUnchecked.HOLD
