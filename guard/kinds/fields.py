"""Read a field's value as people write it, or say what is wrong with it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import PlainSerializer, ValidationError

from guard.errors import GuardError
from guard.language.dates import days_in

Bound = Annotated[Decimal, PlainSerializer(lambda value: int(value) if value == int(value) else float(value))]


class FieldError(GuardError):
    def __init__(self, field: str, problem: str, path: tuple[str | int, ...] = ()) -> None:
        super().__init__(f"{field}: {problem}")
        self.field, self.problem, self.path = field, problem, path or (field,)


def not_one_of(value: object, choices: Iterable[str]) -> str:
    choices = list(choices)
    close = get_close_matches(str(value), choices, 1)
    return f"did you mean {close[0]}?" if close else f"use one of {', '.join(choices)}"


def explained(error: ValidationError, known: Iterable[str]) -> FieldError:
    """A misspelt field is also a missing one; the misspelling is the more useful thing to hear."""
    first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "")
    if first["type"] == "extra_forbidden":
        problem = f"is not a field here; {not_one_of(field, known)}"
    elif first["type"] == "missing" or first["input"] is None:
        problem = "is missing; add it"
    elif first["type"] == "enum":
        choices = re.findall(r"'(\w+)'", first["ctx"]["expected"])
        problem = f"{first['input']!r} is not allowed; {not_one_of(first['input'], choices)}"
    elif first["type"] == "string_type":
        problem = "must be text; put it in quotation marks"
    else:
        problem = first["msg"].removeprefix("Value error, ").replace("Input should be", "must be")
    return FieldError(field, problem, first["loc"])


def read_day(field: str, value: Any, locale: str) -> Any:
    if not isinstance(value, str):
        return value
    text = re.sub(r"[T\s]\d\d?:\d\d.*$|^[A-Za-z]{3,6}day,?\s+|^the\s+", "", value.strip())
    found = days_in(text, locale)
    if len(found) == 1 and found[0].text == text and isinstance(found[0].exact, date):
        return found[0].exact
    raise FieldError(field, f"{value!r} is not a whole day with its year; write it as 2026-02-03 or 3 February 2026")
