"""The irreversible acts, as `rules/acts.yaml` and the firm's own file describe them."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml
from pydantic import ValidationError

from guard.domain.values import Audience, Record, Text, Texts, as_name
from guard.errors import GuardError
from guard.kinds.fields import explained
from guard.shipped import RULES


class Act(Record):
    label: Text
    does: Text
    statement: Text
    cues: Texts = ()
    formulas: Texts = ()
    examples: Texts = ()
    papers: Texts = ()
    papers_to: Audience = ()


Acts = Mapping[str, Act]


def load_acts(firm_file: Path | None = None) -> Acts:
    """The shipped acts, and the firm's. One of the firm's with a shipped act's name takes its place."""
    return {**_shipped(), **(_read(firm_file) if firm_file else {})}


@cache
def _shipped() -> Acts:
    return _read(RULES / "acts.yaml")


def _read(path: Path) -> Acts:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise GuardError(f"{path} cannot be opened ({error.strerror}). Correct GUARD_ACTS_FILE.") from None
    try:
        text = content.decode("utf-16" if content[:2] in {b"\xff\xfe", b"\xfe\xff"} else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    try:
        written = yaml.safe_load(text) or {}
    except yaml.YAMLError as error:
        raise GuardError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(written, dict) or not all(isinstance(each, dict) for each in written.values()):
        raise GuardError(f"{path} must give each act's name, with label, does and statement indented under it.")
    acts = {}
    for name, fields in written.items():
        try:
            acts[as_name(str(name))] = Act.model_validate(fields)
        except ValidationError as error:
            raise GuardError(f"{path}, act {name}, {explained(error, Act.model_fields)}") from None
    return acts
