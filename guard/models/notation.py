"""How words and forms are spelt for the model that reads instructions. Training and use share it.

Every token costs time, so `kind: position | never: The skipper was asleep. | to: opposing_counsel` is written
`never: the skipper was asleep | to: opposing counsel`.
"""

from __future__ import annotations

from collections.abc import Sequence

NEXT_FORM, NEXT_FIELD = " • ", " | "
STATEMENTS = ("never", "secret")
_OPENINGS = {
    "kind: position | never:": "never:",
    "kind: disclosure | secret:": "secret:",
    "kind: disclosure | terms:": "terms:",
    "kind: amount | about:": "amount:",
    "kind: fact | about:": "fact:",
    "kind: prerequisite | step:": "wait:",
    "kind: copy | required:": "copy:",
    "kind: recipient | barred:": "barred:",
    "kind: recipient | only:": "only:",
    "kind: wording | requires:": "requires:",
    "kind: wording | forbids:": "forbids:",
    "kind: hygiene | forbid:": "clean:",
    "kind: identifier | forbid:": "redact:",
    "kind: stamp | stamps:": "stamp:",
    "kind: document | title:": "document:",
    "kind: timing": "timing",
    "kind: privilege": "privilege",
    "kind: review": "review",
    "kind: misdirected": "misdirected",
}
OPENINGS = tuple(_OPENINGS.values())
_COPIED = {"never", "secret", "terms", "about", "value", "step", "requires", "forbids", "stamps", "title", "untested"}
_NAMES = {
    "opponent, opposing_counsel": "other side",
    "tracked_changes, comments, hidden_text": "metadata",
    "co_counsel": "co-counsel",
} | {
    name: name.replace("_", " ")
    for name in (
        *("opposing_counsel", "third_party", "demand_letter", "not_before", "not_after", "unless_marked"),
        *("tracked_changes", "hidden_text", "failed_redaction", "ni_number", "bank_account", "birth_date"),
    )
}


def prompt(words: str, recorded: Sequence[str] | None) -> str:
    words = words.replace("•", "-").replace("|", "/")
    if recorded is None:
        return f"Instruction: {words}"
    listed = " ".join(f"({n}) {shortened(each)}" for n, each in enumerate(recorded, 1))
    return f"Client's email: {words} On record: {listed or 'nothing'}"


def shortened(forms: str) -> str:
    def field(text: str) -> str:
        name, colon, value = text.partition(": ")
        if name in _COPIED:
            return text.removesuffix(".") if name in STATEMENTS else text
        for long, short in _NAMES.items():
            value = value.replace(long, short)
        return _NAMES.get(name, name) + colon + value

    def form(text: str) -> str:
        text = NEXT_FIELD.join(map(field, text.split(NEXT_FIELD)))
        return next((short + text[len(long) :] for long, short in _OPENINGS.items() if text.startswith(long)), text)

    return NEXT_FORM.join(map(form, forms.split(" && ")))


def in_full(written: str) -> str:
    def field(text: str) -> str:
        name, colon, value = text.partition(": ")
        if name in _COPIED:
            return text
        for long, short in _NAMES.items():
            name, value = long if name == short else name, f", {value},".replace(f", {short},", f", {long},")[2:-1]
        return name + colon + value

    def form(text: str) -> str:
        text = next((long + text[len(short) :] for long, short in _OPENINGS.items() if text.startswith(short)), text)
        return NEXT_FIELD.join(map(field, text.split(NEXT_FIELD)))

    return " && ".join(map(form, written.split(NEXT_FORM)))
