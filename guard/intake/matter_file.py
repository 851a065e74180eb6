"""Read and write matter files."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from guard.deciding.acts import Acts, load_acts
from guard.domain.constraint import Constraint
from guard.domain.matter import Matter, Party
from guard.errors import GuardError
from guard.intake.named_documents import with_file_read
from guard.intake.places import checked_locale, checked_zone
from guard.intake.typed_text import text_of
from guard.intake.written_yaml import Written
from guard.kinds import FieldError, Plain, build_constraint
from guard.kinds.fields import explained, not_one_of
from guard.language.dates import days_in
from guard.models.factory import reader_for
from guard.models.reader import Reader
from guard.settings import Settings

LARGEST = 5 * 2**20

# Lists whose items never hold a comma, and so may be written on one line without brackets.
_LISTS = {"team", "firm_domains", "addresses", "to", "except", "acts", "barred", "required", "forbid"}
_LISTS |= {"only", "alongside", "as"}
_DAYS = ("recorded", "until", "lifted", "done", "not_before", "not_after", "value")


def load_matter(
    path: Path,
    *,
    acts: Acts | None = None,
    report: Callable[[str], None] | None = None,
    reader: Reader | None = None,
    stored: Callable[[str], Matter | None] | None = None,
) -> Matter:
    """The matter, with its plain-English constraints placed. Only those need the `reader`, or load one.

    `report` is given lines that say how each of those was read, and what was assumed or not kept.
    These lines quote the constraints, so they are for the person who holds the file and not for a log.
    `stored` gives the matter with an id as it was saved before, so that the same words keep their meaning.
    """
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST + 1)
    except OSError as error:
        raise GuardError(f"{path} cannot be opened: {error.strerror}. Check the path.") from None
    return read_matter(str(path), content, acts=acts, report=report, folder=path.parent, reader=reader, stored=stored)


def read_matter(
    name: str,
    content: bytes,
    *,
    acts: Acts | None = None,
    report: Callable[[str], None] | None = None,
    folder: Path | None = None,
    reader: Reader | None = None,
    stored: Callable[[str], Matter | None] | None = None,
) -> Matter:
    """`load_matter` for a file that was uploaded, which has no `folder` for its documents to be found in."""
    if len(content) > LARGEST:
        raise GuardError(f"{name} is over {LARGEST // 2**20} MB, which no matter file is. Check the path.")
    acts = acts or load_acts()
    written = Written(name, text_of(name, content))
    if not isinstance(written.data, dict):
        raise GuardError(f"{name} is no matter file. One starts with lines such as “id: HAR-014” and “title: …”.")
    fields = _tidied(written.data)
    matter = _without_constraints(written, fields)
    notes: list[tuple[int, str]] = []
    constraints: dict[str, Constraint] = {}
    place: dict[str, int] = {}
    for n, entry in enumerate(_entries(written, fields, "constraints", "key: settlement-floor")):
        try:
            given = with_file_read(entry, folder) if folder else entry
            constraint = _constraint(given, matter.locale, acts, has_locale="locale" in fields)
        except FieldError as error:
            key = f" of {entry['key']}" if isinstance(entry.get("key"), str) else ""
            raise GuardError(
                f"{written.at(('constraints', n, *error.path))}, {error.field}{key}: {error.problem}"
            ) from None
        if constraint.key in constraints:
            notes.append((n, f"{constraint.key}: This supersedes the earlier constraint with the same key."))
        constraints[constraint.key], place[constraint.key] = constraint, n
    matter = matter.model_copy(update={"constraints": tuple(constraints.values())})
    if any(isinstance(each, Plain) for each in matter.constraints):
        from guard.intake.instructions.untyped import placed  # slow to import, and most files have no use for it

        matter, said = placed(
            matter, reader or reader_for(Settings.load()), acts, stored(matter.id) if stored else None
        )
        notes += [(place[key], note) for key, note in said]
    if report:
        for n, note in sorted(notes, key=lambda each: each[0]):
            report(f"{written.at(('constraints', n))}, {note}")
    return matter


def dump_matter(matter: Matter) -> str:
    fields = matter.model_dump(mode="json", exclude_defaults=True, exclude={"constraints"})
    fields |= {"locale": matter.locale, "constraints": [each.as_fields() for each in matter.constraints]}
    return yaml.dump(fields, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Text that opens with a curly quotation mark is quoted, or the mark would be read back as YAML's."""
        return self.represent_scalar("tag:yaml.org,2002:str", data, style='"' if data[:1] in "“„”‘" else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def _tidied(fields: dict[str, Any]) -> dict[str, Any]:
    """Without the fields left blank, and with "to: opponent, court" as a list."""

    def tidy(name: str, value: Any) -> Any:
        if name in _LISTS and isinstance(value, str) and "<" not in value:
            return [each for each in re.split(r"\s*[,;]\s*", value.strip()) if each]
        return value

    return {name: tidy(name, value) for name, value in fields.items() if value is not None}


def _entries(written: Written, fields: dict[str, Any], name: str, example: str) -> list[dict[str, Any]]:
    entries = fields.get(name, [])
    for n, entry in enumerate(entries) if isinstance(entries, list) else [(0, None)]:
        if not isinstance(entry, dict):
            remedy = f"start each entry with a dash and a field, as in “- {example}”"
            raise GuardError(f"{written.at((name, n))}, {name}: is not a list of entries; {remedy}")
    return [_tidied(entry) for entry in entries]


def _without_constraints(written: Written, fields: dict[str, Any]) -> Matter:
    parties = _entries(written, fields, "parties", "name: Harlow Freight Ltd")
    try:
        checked = {
            name: check(fields[name])
            for name, check in (("locale", checked_locale), ("timezone", checked_zone))
            if name in fields
        }
        try:
            matter = Matter.model_validate(fields | checked | {"parties": parties, "constraints": ()})
        except ValidationError as error:
            in_party = len(explained(error, ()).path) > 2
            raise explained(error, Party.model_fields if in_party else Matter.model_fields) from None
        if not matter.firm_domains:
            raise FieldError("firm_domains", "is empty; list the firm's own mail domains")
    except FieldError as error:
        raise GuardError(f"{written.at(error.path)}, {error}") from None
    return matter


def _constraint(fields: dict[str, Any], locale: str, acts: Acts, *, has_locale: bool) -> Constraint:
    for name in _DAYS:
        _check_order(name, fields.get(name), locale if has_locale else None)
    for name in ("min", "max"):
        text = fields.get(name)
        is_sum = isinstance(text, str) and ("currency" in fields or not text[:1].isdigit())
        if (
            is_sum
            and locale.startswith("en")
            and re.fullmatch(r"\D*[1-9]\d{0,2}\.\d{3}(?:\s?[A-Z]{3}|\s?€)?", str(text))
        ):
            raise FieldError(name, f"{text!r} could be thousands or a decimal; write it as 250000 or 250,000")
    if "version" in fields:
        raise FieldError("version", "is not a field here; remove it")
    if (
        "kind" not in fields
        and (typed := [name for name in fields if name not in {*Constraint.model_fields, "except", "done"}])
        and typed[0] in {"never", "about", "value", "min", "max", "secret", "terms", "barred", "required", "step"}
    ):
        raise FieldError("kind", f"is missing, though {typed[0]} is given; add the kind, or remove {typed[0]}")
    constraint = build_constraint(fields, locale=locale)
    for act in constraint.acts:
        if act not in acts:
            raise FieldError("acts", f"{act!r} is not an act; {not_one_of(act, acts)}")
    return constraint


def _check_order(name: str, text: object, locale: str | None) -> None:
    """02/13/2026 in a British file shows that its 02/03/2026 may not be the day that it seems."""
    numbers = re.fullmatch(r"(\d\d?)[-/.](\d\d?)[-/.]\d{2,4}", text) if isinstance(text, str) else None
    if not numbers:
        return
    if not locale and days_in(numbers[0], "en-US") != days_in(numbers[0], "en-GB"):
        raise FieldError(name, f"{text!r} could be either of two days; add “locale: en-GB” or “locale: en-US”")
    month = locale and days_in("01/02/2026", locale)[0].month
    if month and int(numbers[month]) > 12 and days_in(numbers[0], "en-US"):
        raise FieldError(name, f"{text!r} has day and month the wrong way round for {locale}; write days as 2026-02-13")
