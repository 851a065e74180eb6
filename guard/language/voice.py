"""Tell the model who is speaking. Training and checking must word a passage the same way."""

from __future__ import annotations

import re

_OURS = re.compile(r"\b(?:our|my) clients?\b(['’](?!s))?", re.IGNORECASE)
_YOURS = re.compile(r"\byour clients?\b(['’](?!s))?", re.IGNORECASE)


def with_names(text: str, client: str | None, opponent: str | None) -> str:
    """Put the parties' names in place of "our client" and "your client"."""
    if client:
        text = _OURS.sub(lambda found: client + ("'s" if found[1] else ""), text)
    if opponent:
        text = _YOURS.sub(lambda found: opponent + ("'s" if found[1] else ""), text)
    return text


def spoken_for(text: str, client: str | None, opponent: str | None) -> str:
    """The passage as the model reads it: the prefix says whose side "we" is on."""
    text = with_names(text, client, opponent)
    return f"For {client}: {text}" if client else text
