"""Which matter, which acts, and the policy that turns findings into one verdict."""

from guard.deciding.decision import decide

__all__ = ["decide"]
