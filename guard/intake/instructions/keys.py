"""A short name for a constraint."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import count
from typing import Any

from guard.domain.matter import Matter
from guard.intake.instructions.words import SMALL_WORDS
from guard.language.terms import folded

_OPENINGS = {"position": "never", "recipient": "no-contact", "copy": "copy", "hygiene": "clean", "timing": "when"}


def key_for(fields: dict[str, Any], matter: Matter, taken: Iterable[str] = ()) -> str:
    """A key that the matter does not use. It is seen more widely than the constraint, so a secret's gives no hint."""
    kind = fields.get("kind", "")
    named = ("never", "about", "acts", "step", "barred", "required", "requires", "forbids", "stamps")
    subject = next((fields[name] for name in named if fields.get(name)), "")
    text = subject if isinstance(subject, str) else subject[0].partition("@")[0].partition(".")[0]
    words = [word for word in re.findall(r"[a-z]{2,}", folded(text)) if word not in SMALL_WORDS][:4]
    ending = {"amount": "floor" if "min" in fields else "ceiling", "prerequisite": "step"}.get(kind, "")
    parts = ["secret"] if kind == "disclosure" else [_OPENINGS.get(kind, ""), *words, ending]
    base = "-".join(filter(None, parts)) or kind or "instruction"
    return free_key(base, [*taken, *(each.key for each in matter.constraints)])


def free_key(base: str, taken: list[str]) -> str:
    """KEY, or else KEY-2, and so on."""
    return next(key for key in (f"{base}-{n}" if n > 1 else base for n in count(1)) if key not in taken)
