"""Read and write matter files."""

from __future__ import annotations

from pathlib import Path

import yaml
from pydantic import ValidationError

from guard.deciding.acts import Acts
from guard.domain.matter import Matter
from guard.errors import GuardError
from guard.kinds import FieldError, build_constraint
from guard.kinds.fields import explained


def load_matter(path: Path, *, acts: Acts | None = None) -> Matter:
    fields = yaml.safe_load(path.read_text(encoding="utf-8-sig"))
    locale = fields.get("locale", "en-US")
    try:
        constraints = [build_constraint(each, locale=locale) for each in fields.get("constraints") or []]
        return Matter.model_validate(fields | {"constraints": constraints})
    except FieldError as error:
        raise GuardError(f"{path}, {error}") from None
    except ValidationError as error:
        raise GuardError(f"{path}, {explained(error, Matter.model_fields)}") from None


def dump_matter(matter: Matter) -> str:
    fields = matter.model_dump(mode="json", exclude_defaults=True, exclude={"constraints"})
    fields |= {"locale": matter.locale, "constraints": [each.as_fields() for each in matter.constraints]}
    return yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=120)
