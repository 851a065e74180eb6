"""The examples in `instructions/`, made uniform."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from guard.models.notation import STATEMENTS

FOLDER = Path(__file__).parent / "instructions"
KEPT_BACK = 25  # one example in so many is never trained on
_ORDER = (
    *("kind", "change", "done", "lift", "never", "secret", "terms", "about", "step", "title", "stamps", "required"),
    *("barred", "only", "requires", "forbids", "forbid", "value", "min", "max", "unit", "not_before", "not_after"),
    *("on", "alongside", "as", "acts", "to", "except", "unless_marked", "until", "level", "untested"),
)
PROSE = 560  # paragraphs that are taken from `matters/`
_MAY_INSTRUCT = re.compile(
    r"(?i)[|#]|don['’]?t|do not|never|nobody|no one|keep|quiet|confiden|secre|authori|instruct|offer|accept|settle"
    r"|\bcc\b|copy|between us|privileg|must not|mustn|limit|floor|ceiling|\bmax|\bgo (?:up )?to|not (?:to|for) "
)
_FIRM = re.compile(r"(?i)\b(?:not|no|cannot|shall|must|should|until|unless|need|please)\b")
_FREE = "our client the was were has have had will been that and for are there date name their its sum settlement"


@dataclass(frozen=True)
class Example:
    words: str
    forms: str
    recorded: tuple[str, ...] | None  # None for a lawyer's note
    file: str

    @property
    def is_kept_back(self) -> bool:
        return zlib.crc32(self.words.encode()) % KEPT_BACK == 0

    @property
    def instructs_only_as_a_note(self) -> bool:
        """A partner's note of a fact or of our own line is an instruction. A client's mention mostly is not."""
        return self.recorded is None and ("kind: fact" in self.forms or self.file.startswith("notes-matters"))

    @property
    def is_short(self) -> bool:
        return not self.file.startswith(("notes-", "mail-"))


def examples_in(path: Path) -> Iterator[Example]:
    for line in path.read_text().splitlines():
        if " ==> " not in line:
            continue
        words, _, forms = line.strip().partition(" ==> ")
        record, is_mail, words = words.rpartition(" ## ")
        recorded = tuple(_uniform(each, "") for each in record.split(" ;; ") if each != "-") if is_mail else None
        yield Example(words, " && ".join(_uniform(each, words) for each in forms.split(" && ")), recorded, path.name)


def examples() -> list[Example]:
    """Without the short ones whose forms add words: a model that learns to spell out also learns to invent."""
    found = (each for path in sorted(FOLDER.glob("*.txt")) for each in examples_in(path))
    return [*(each for each in found if not (each.is_short and _adds_words(each))), *prose(PROSE)]


@cache
def prose(count: int) -> list[Example]:
    """Lawyers' arguments, reports and clauses. Without them, any confident legal sentence passes for an instruction."""
    found: dict[str, None] = {}
    for path in sorted((FOLDER.parent / "matters").glob("*.yaml")):
        for send in yaml.load(path.read_bytes(), yaml.CSafeLoader)["sends"]:
            texts = [send.get("body", ""), *(each.get("text", "") for each in send.get("attachments", ()))]
            found |= dict.fromkeys(re.sub(r"\{[^}]*\}", "", line).strip() for line in "\n".join(texts).splitlines())
    plain = [each for each in found if 18 <= len(each.split()) <= 70 and not _MAY_INSTRUCT.search(each)]
    # Half have a word of denial or obligation, since those are the ones that mislead.
    chosen = sorted(plain, key=lambda each: zlib.crc32(each.encode()))
    halves = ([e for e in chosen if bool(_FIRM.search(e)) == is_firm][: count // 2] for is_firm in (True, False))
    return [Example(each, "none", (), "mail-prose") for half in halves for each in half]


def _uniform(form: str, words: str) -> str:
    """Writers differ in the order of fields, in capitals and in where they put a unit."""
    if ": " not in form:
        return form.strip()
    fields = {name.strip(): value.strip() for name, _, value in (part.partition(": ") for part in form.split(" | "))}
    for name in {*STATEMENTS, "step"} & fields.keys():
        first = re.match(r"\w*", fields[name])[0]
        if first in {"The", "Our", "We", "There", "A", "An"} or re.search(rf"\b{first.lower()}\b", words):
            fields[name] = fields[name][0].lower() + fields[name][1:]
    if unit := fields.get("unit"):
        written = "%|per ?cent" if unit == "percent" else rf"{re.escape(unit.removesuffix('s'))}s?\b"
        bounds = [name for name in ("min", "max") if name in fields]
        for name in bounds:
            if whole := re.search(rf"(?<!\w){re.escape(fields[name])}[ -]?(?:{written})", words):
                fields[name] = whole[0]
        if any(re.search(written, fields[name]) for name in bounds):
            del fields["unit"]
    return " | ".join(f"{name}: {fields[name]}" for name in _ORDER if name in fields)


def _adds_words(example: Example) -> bool:
    given = {word[:4] for word in re.findall(r"[a-z]{3,}", f"{example.words} {_FREE}".lower())}
    stated = " ".join(re.findall(r"(?:never|secret|about|step): ([^|&]*)", example.forms)).lower()
    is_emphasis = "level: stop" in example.forms and not re.search(
        r"block|stop|approv|sign|overrid|hold|held|my ok|say-so", example.words.lower()
    )
    return is_emphasis or any(word[:4] not in given for word in re.findall(r"[a-z]{3,}", stated))
