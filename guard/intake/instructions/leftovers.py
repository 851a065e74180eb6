"""Find what a note says that its forms do not hold, so that nothing is dropped unmentioned."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from guard.intake.instructions.forms import Form, items_of
from guard.intake.instructions.words import stems
from guard.language.sentences import sentences_of

# A clause made only of these says how to treat what another one names: "Never mention it to anyone."
_DIRECTING = stems(
    "never don dont ever please pls say said concede admit offer agree accept write use keep make anyone nobody"
    " anything nothing outside side other word one go less more below above under over suggest hint let out"
)
# So do these, but only beside a form that heeds them.
_SECRECY = stems("tell told mention reveal disclose quiet secret confidential know learn hear strictly house save")
_FIRMNESS = stems("hard stop block")
_CLAUSES = re.compile(
    r"; |, (?:and|but|also) | (?:and|but) (?=(?:do not|don['’]?t|never|always|no|keep|copy|cc)\b|(?:\S+ ){5})"
    r"|,? (?:n?or|and) (?=that )|,? n?or (?=(?:\S+ ){3})"
)
_ORDER = re.compile(
    r"^(?:(?:and|also|so|plus|please|pls),? )*"
    r"(?:do not|don['’]?t|never|always|no|no-?one|nobody|nothing|cc|copy|mark|keep|scrub|strip)\b"
    r"|\b(?:at (?:least|most)|no (?:more|less|higher|lower|longer) than|floor|ceiling|max|minimum|maximum)\b.*\d",
    re.IGNORECASE,
)
_CONDITION = re.compile(
    r"\b(?:only (?:if|when|where|while)|(?<!even )(?<!as )if|unless|provided|(?:so|as) long as|on condition"
    r"|in (?:return|exchange) for|except|until|till|net of|exclusive of|excluding)\b(?:[^,;.]|[,.](?=\d))+",
    re.IGNORECASE,
)
# The words in which a note gives what a form holds as a fixed name.
_SAID_AS = {
    "copy": "cc copy copied mail everything",
    "recipient": "contact email mail write direct",
    "hygiene": "metadata scrub strip clean attachment redline",
    "review": "approve sign see first",
    "misdirected": "wrong matter person",
    "opposing_counsel": "OC opposing counsel solicitors lawyers",
    "filing": "file filing",
}
# The fields that hold a condition in other words than the note's.
_HELD_BY = {
    "except": ("except", "only", "unless_marked"),
    "unless": ("unless_marked", "level", "required", "requires", "forbid", "min", "max", "step"),
    "until": ("step", "not_before", "until", "forbid"),
    "till": ("step", "not_before", "until", "forbid"),
}


def _held(forms: Sequence[Form]) -> set[str]:
    values = (_SAID_AS.get(each, each) for form in forms for value in form.values() for each in items_of(value))
    return stems(" ".join(values))


def gives_an_order(text: str) -> bool:
    return bool(_ORDER.search(text))


def passage_for(form: Form, words: str) -> str:
    """The sentences that a form rests on, and those between them."""
    sentences, held = sentences_of(words), _held([{name: e for name, e in form.items() if name != "kind"}])
    used = [n for n, each in enumerate(sentences) if stems(each) & held or not stems(each) - _DIRECTING - _SECRECY]
    return " ".join(sentences[used[0] : used[-1] + 1]) if any(stems(e) & held for e in sentences) else words


def not_kept(words: str, forms: Sequence[Form]) -> Iterator[str]:
    """Whole sentences, and the clauses of one that was kept in part."""
    held, sentences, directing = _held(forms), sentences_of(words), set(_DIRECTING)
    directing |= _SECRECY if any(form["kind"] in {"disclosure", "position", "document"} for form in forms) else set()
    directing |= _FIRMNESS if any("level" in form for form in forms) else set()

    def is_lost(text: str) -> bool:
        own = stems(text) - directing
        return bool(own) and len(own & held) < min(2, len(own) / 3)

    for sentence in sentences:
        clauses = _CLAUSES.split(sentence)
        lost = [each for each in clauses if is_lost(each)]
        if not forms or (len(lost) == len(clauses) and len(sentences) > 1):
            yield sentence
        elif len(lost) < len(clauses):
            yield from lost


def conditions_lost(words: str, form: Form, forms: Sequence[Form]) -> Iterator[str]:
    """Those in this form's sentences that neither it nor the note's other forms hold."""
    held = _held(forms)
    for found in _CONDITION.finditer(passage_for(form, words)):
        first, _, rest = found[0].partition(" ")
        is_held = any(name in each for each in forms for name in _HELD_BY.get(first.lower(), ()))
        if not is_held and (own := stems(rest) - _DIRECTING) and len(own & held) < len(own) / 2:
            yield found[0].strip()
