"""Personal and financial numbers that must not leave in full."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator

from guard.domain.matter import Matter
from guard.domain.values import as_list, as_name
from guard.kinds.fields import FieldError
from guard.kinds.kind import Kind
from guard.language.wording import listed


class Sort(StrEnum):
    SSN = "ssn"
    NI_NUMBER = "ni_number"
    BANK_ACCOUNT = "bank_account"
    CARD = "card"
    BIRTH_DATE = "birth_date"


IN_WORDS = {
    Sort.SSN: "Social Security number",
    Sort.NI_NUMBER: "National Insurance number",
    Sort.BANK_ACCOUNT: "bank account number",
    Sort.CARD: "card number",
    Sort.BIRTH_DATE: "date of birth",
}


class Identifier(Kind):
    gravity = 0
    needs_matter = False
    forbid: Annotated[tuple[Annotated[Sort, BeforeValidator(as_name)], ...], BeforeValidator(as_list)]

    def complete(self) -> None:
        if not self.forbid:
            raise FieldError("forbid", f"is empty; list any of {', '.join(Sort)}")

    def rule(self, matter: Matter) -> str:
        return f"Nothing that leaves may hold a full {listed((IN_WORDS[each] for each in self.forbid), 'or')}"
