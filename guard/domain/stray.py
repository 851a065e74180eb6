"""What only the store can tell about a draft: that some of it is going to a party of another matter."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Stray:
    """A recipient who is a stranger to the matter that the message, or one of its attachments, belongs to."""

    address: str
    attachment: str | None = None
    party: str | None = None  # who they are elsewhere, and in which matter; both are None behind a wall
    matter_id: str | None = None
    is_slip: bool = False  # nothing shows the matter but that this address is one slip from one of its own
