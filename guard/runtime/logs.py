"""What the operational log may say of a failure."""

from __future__ import annotations

import traceback
from pathlib import Path

from guard.microsoft.entra import MicrosoftError
from guard.store.database import StoreUnavailableError


def described(error: BaseException) -> str:
    """Its type and where it happened. The message is left out unless it is known not to quote a draft."""
    if isinstance(error, MicrosoftError | StoreUnavailableError):
        return str(error)
    frames = reversed(traceback.extract_tb(error.__traceback__)[-8:])
    places = (f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} at {' < '.join(places)}"
