"""Errors that are meant to be shown to a person."""


class GuardError(Exception):
    """Something that the user can mend. The message names the cause and the remedy."""


class UpstreamError(GuardError):
    """A service that the guard relies on refused, or could not be reached. `status` is 0 where no answer came."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status
