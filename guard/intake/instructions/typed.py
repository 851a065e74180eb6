"""Turn a form into a matter file's fields. Code, and not the model, reads the sums, days and people."""

from __future__ import annotations

import re
from typing import Any

from guard.deciding.acts import load_acts
from guard.domain.draft import TraceKind
from guard.domain.values import Role, as_name
from guard.intake.instructions.forms import EVERY_MESSAGE, BadFormError, Form, items_of
from guard.intake.instructions.given import PEOPLE, PHRASES, check_given
from guard.intake.instructions.initials import by_initials, defined_as
from guard.intake.instructions.leftovers import passage_for
from guard.intake.instructions.people import OTHER_SIDE, addresses_for, audience_for
from guard.intake.instructions.result import Question, Understanding
from guard.intake.instructions.said import Said
from guard.intake.instructions.values import BOUNDS, day_of, limits, with_its_rate
from guard.kinds import FieldError, build_constraint, read_back
from guard.language.identifiers import Sort
from guard.language.terms import find_phrase

UNPLACED = "The guard could not place this sentence, so sends that it covers are reported as unchecked."
_DAYS = ("not_before", "not_after", "until", "done")
_SPEECH = {"position", "disclosure", "amount", "fact"}
# A draft carries the legend in full, however the note shortens it.
_LEGENDS = {
    "wp": ["without prejudice"],
    "wpsatc": ["without prejudice save as to costs"],
    "stc": ["subject to contract"],
    "aeo": ["AEO", "Attorneys' Eyes Only"],
    "408": ["Rule 408", "FRE 408"],
}
_SPARED = re.compile(
    r"\b(?:[Nn]o|any)(?:body|[- ]?one)(?: \w+)?,? (?:but|except|bar|other than|apart from) (?:to )?"
    r"([A-Z]\w+(?: [A-Z]\w+)*)(?![\w'’])"
)
_CODE_NAME = re.compile(r"\b((?:Project|Operation) [A-Z][\w-]+)|\b[Cc]ode[- ]?(?:named?|word) (?!Project)([A-Z][\w-]+)")


class _Typing:
    def __init__(self, form: Form, said: Said, earlier: dict[str, Any]) -> None:
        self.form, self.said, self.fields = form, said, dict(earlier)
        self.asked: list[Question] = []
        self.missing: list[Question] = []
        self.untested = [form["untested"]] if "untested" in form else []
        self.unfound: list[str] = []
        if form.keys() & set(BOUNDS):
            self.fields |= limits(form, said, earlier, self.asked)
        for name, value in form.items():
            if name not in {*BOUNDS, "unit", "untested"} and (typed := self.typed(name, value)):
                self.fields[name] = typed
        if not earlier.get("kind"):
            self.add_what_follows()

    def typed(self, name: str, value: str) -> Any:
        if name in PEOPLE:
            return self.people(name, items_of(value))
        if name in _DAYS:
            return self.day(name, value)
        if name in {*PHRASES, "unless_marked"}:
            is_one = re.search(rf"[\"“'‘]{re.escape(value)}[.,]?[\"”'’]", self.said.words)
            phrases = [each.strip("\"“”'‘’") for each in ([value] if is_one else items_of(value))]
            is_legend = name not in {"terms", "forbids"}
            phrases = [re.sub(r"(?i)^wp(?=,? \w)", "without prejudice", e) for e in phrases] if is_legend else phrases
            return [full for each in phrases for full in (is_legend and _LEGENDS.get(each.lower())) or [each]]
        if name == "forbid" and self.form.get("kind") == "identifier":
            # A sort that the guard cannot find takes none of the others with it.
            unknown = [each for each in items_of(value) if as_name(each) not in {sort.value for sort in Sort}]
            if known := [as_name(each) for each in items_of(value) if each not in unknown]:
                self.unfound += unknown
                return known
        if name in {"acts", "forbid", "as"}:
            names = (as_name(each) for each in items_of(value))
            # Hidden sheets, rows and slides are all found as hidden text.
            return list(dict.fromkeys(TraceKind.HIDDEN_TEXT.value if e.startswith("hidden_") else e for e in names))
        if name == "about":
            value = with_its_rate(self.form, self.said)
        if name in {"never", "secret", "about", "step"}:
            value = re.sub(r"\b[A-Z]{2,3}\b(?![- ]?\d)", self.spelt_out, value)
        if name in {"never", "secret"}:
            return value[0].upper() + value[1:] + "." * (value[-1] not in ".?!")
        return value

    def spelt_out(self, initials: re.Match[str]) -> str:
        """A draft never calls a party by the initials that a note uses."""
        if defined := defined_as(initials[0], self.said):
            return initials[0] if defined in initials.string else defined
        party, name = by_initials(initials[0], self.said.matter)
        return name if party and party.role in {Role.CLIENT, Role.OPPONENT} else initials[0]

    def day(self, name: str, text: str) -> str | None:
        latest = self.said.today if name == "done" else None
        if name == "not_before" and "not_after" in self.form:
            latest = day_of("not_after", self.form["not_after"], self.said, [])
        if day := day_of(name, text, self.said, self.asked, latest):
            return day.isoformat()
        if name == "until":
            self.untested.append(f"until {text}")
        else:
            self.missing.append(Question(name, f"Which day is “{text}”?"))
        return None

    def people(self, field: str, names: list[str]) -> list[str]:
        found = {name: (addresses_for if field == "required" else audience_for)(name, self.said) for name in names}
        entries = [entry for each in found.values() for entry in each]
        for name in (name.replace("_", " ") for name, each in found.items() if not each):
            who = f"Who is “{name}”? With no address for them,"
            if field == "to" and self.form.get("kind") in EVERY_MESSAGE:
                # A wider audience would have it speak on mail to anyone, whatever that mail says.
                asked = self.asked if entries else self.missing
                asked.append(Question(field, f"{who} mail to them is not covered."))
            elif field == "to":
                # Whoever the matter does not list is a third party, so that role is sure to cover them.
                entries += [Role.THIRD_PARTY.value] if entries else []
                wider = "every third party" if entries else "everyone outside"
                self.asked.append(Question(field, f"{who} this covers {wider}."))
            elif field == "except":
                self.asked.append(Question(field, f"{who} mail to them is checked too."))
            else:
                self.missing.append(Question(field, f"What is the address of “{name}”?"))
        return list(dict.fromkeys(entries))

    def add_what_follows(self) -> None:
        """What any lawyer would take to go with the words."""
        fields, matter, kind = self.fields, self.said.matter, self.fields.get("kind")
        to, excepted = fields.get("to", []), fields.get("except", [])
        opponents = {each for party in matter.parties if party.role == Role.OPPONENT for each in party.addresses}
        if kind in _SPEECH and set(to) & {Role.OPPONENT, *opponents}:
            to = [*to, Role.OPPOSING_COUNSEL.value]  # what a party's lawyers are told, the party is told
        elif kind in _SPEECH and Role.OPPOSING_COUNSEL in to:
            to = [Role.OPPONENT.value, *to]
        if kind == "amount" and set(to) & set(OTHER_SIDE) and matter.first(Role.MEDIATOR):
            to = [*to, Role.MEDIATOR.value]  # an offer made through the mediator is an offer
        if to := [each for each in dict.fromkeys(to) if each in fields["to"] or each not in excepted]:
            fields["to"] = to
        if kind == "amount" and fields.get("acts") == ["settlement"]:
            del fields["acts"]  # a limit is tested on offers anyway, and an offer in a deal settles nothing
        if kind == "disclosure" and not to and not excepted:
            spared = (entry for each in _SPARED.findall(self.said.words) for entry in audience_for(each, self.said))
            if entries := [each for each in spared if each not in {*OTHER_SIDE, *opponents}]:
                fields["except"] = entries
        if kind == "disclosure":
            terms = fields.get("terms", [])
            names = (found[1] or found[2] for found in _CODE_NAME.finditer(passage_for(self.form, self.said.words)))
            if terms := [*terms, *(name for name in dict.fromkeys(names) if not any(name in each for each in terms))]:
                fields["terms"] = terms
        if (
            kind in EVERY_MESSAGE
            and not fields.get("acts")
            and _is_about_offers(passage_for(self.form, self.said.words))
        ):
            fields["acts"] = ["settlement"]
        if kind in {"prerequisite", "timing", "review"}:
            # The model knows only the shipped acts.
            own = (name for name in self.said.acts if name not in load_acts())
            if named := [name for name in own if find_phrase(self.said.acts[name].label, self.said.words)]:
                fields["acts"] = named
        if kind in {"prerequisite", "timing"} and not fields.get("acts"):
            self.asked.append(Question("acts", "No act is named, so this holds up every message. Is that right?"))


def _is_about_offers(words: str) -> bool:
    """And about no other mail."""
    offers = r"\b(?:(?:any|every|all|each|make|making|accept\w*) (?:\w+ ){0,2}offers?|settlement offers?)\b"
    others = r"\b(?:includ|especially|even\b|everything|(?:letters?|mails?|correspondence)(?:,| and| or))"
    return bool(re.search(offers, words, re.IGNORECASE)) and not re.search(others, words, re.IGNORECASE)


def understood(form: Form, said: Said, onto: dict[str, Any]) -> Understanding:
    """`onto` holds the key and the words, or the whole constraint that the form changes. Raises BadFormError."""
    check_given(form, said)
    typing = _Typing(form, said, onto)
    if "kind" not in typing.fields or any(act not in said.acts for act in typing.fields.get("acts", ())):
        raise BadFormError("it has no kind, or an unknown act")
    lost = tuple(untested(each) for each in typing.untested)
    lost += tuple(f"“{each}” is not kept: the guard cannot find that in a draft." for each in typing.unfound)
    if typing.missing:
        return Understanding(typing.fields, False, UNPLACED, (*typing.missing, *typing.asked), lost)
    try:
        made = build_constraint(typing.fields | {"source": "-", "recorded": said.today}, locale=said.matter.locale)
    except FieldError as error:
        raise BadFormError(str(error)) from None
    fields = {name: value for name, value in made.as_fields().items() if name not in {"source", "recorded"}}
    return Understanding(fields, True, read_back(made, said.matter), tuple(typing.asked), lost)


def untested(condition: str) -> str:
    return f"“{condition}” is not kept: the guard cannot test it, so the constraint applies regardless."
