"""Errors that are meant to be shown to a person."""


class GuardError(Exception):
    """Something that the user can mend. The message names the cause and the remedy."""
