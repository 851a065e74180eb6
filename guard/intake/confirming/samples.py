"""For each kind, a draft that should conflict with a constraint and one that should not. `trial` checks them."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal

from guard.deciding.acts import Acts
from guard.domain.draft import Document, Passage, Trace
from guard.domain.matter import Matter
from guard.domain.values import Role
from guard.kinds import Kind
from guard.kinds.amount import Amount
from guard.kinds.copy import Copy
from guard.kinds.disclosure import Disclosure
from guard.kinds.document import NamedDocument
from guard.kinds.fact import Fact
from guard.kinds.hygiene import Hygiene
from guard.kinds.identifier import Identifier
from guard.kinds.kind import mid_sentence
from guard.kinds.misdirected import Misdirected
from guard.kinds.position import Position
from guard.kinds.prerequisite import Prerequisite
from guard.kinds.privilege import Privilege
from guard.kinds.recipient import Recipient
from guard.kinds.stamp import Stamp
from guard.kinds.timing import Timing
from guard.kinds.wording import Wording
from guard.language.dates import days_in
from guard.language.identifiers import Sort
from guard.language.wording import day_in_words, the
from guard.meaning.stated_values import as_recorded

STRANGER = "someone@unlisted.invalid"

_ORDINARY = "Thank you for your letter, which we are considering."
_COVER = "Please see the attached."
_DAY = timedelta(days=1)
# Numbers that their issuers keep for examples.
_IDENTIFIERS = {
    Sort.SSN: ("Her Social Security number is 219-09-9999.", "Her Social Security number ends in 9999."),
    Sort.NI_NUMBER: ("Her National Insurance number is AB 12 34 56 C.", "We have her National Insurance number."),
    Sort.BANK_ACCOUNT: ("Please pay IBAN GB29 NWBK 6016 1331 9268 19.", "Please pay the account ending in 6819."),
    Sort.CARD: ("The card number is 4111 1111 1111 1111.", "The card ends in 1111."),
    Sort.BIRTH_DATE: ("Her date of birth is 14 March 1980.", "She was born in 1980."),
}


@dataclass(frozen=True, slots=True)
class Sample:
    text: str
    to: tuple[str, ...]
    cc: tuple[str, ...] = ()
    bcc: tuple[str, ...] = ()
    day: date | None = None  # where it is not today
    attachment: Document | None = None
    attached: str = ""  # the attachment, in words: "a file that has comments"


def samples(constraint: Kind, matter: Matter, today: date, acts: Acts) -> tuple[Sample | None, Sample]:
    """The first is None where nothing that would conflict can be made up."""
    act = _performing(constraint, acts)
    plain = Sample(act or _ORDINARY, (addressee(constraint, matter),))
    inside = replace(plain, to=(matter.supervisor,))

    def saying(text: str) -> Sample:
        offers_already = isinstance(constraint, Amount) and "settlement" in constraint.acts
        return replace(plain, text=text if offers_already else f"{act} {text}".strip())

    def attaching(name: str, words: str, *lines: str, traces: tuple[Trace, ...] = (), stamp: str = "") -> Sample:
        passages = [Passage(stamp, f"{name}, the page header", running=True)] if stamp else []
        passages += [Passage(line, f"{name}, paragraph {n}") for n, line in enumerate((*lines, _ORDINARY), 1)]
        return replace(saying(_COVER), attachment=Document(name, "0" * 64, tuple(passages), traces), attached=words)

    match constraint:
        case Position():
            return saying(constraint.never), saying(f"We deny that {mid_sentence(constraint.never, matter)}.")
        case Fact():
            thing, value = the(constraint.about), as_recorded(constraint.value, matter.locale)
            form = f"{thing[0].upper()}{thing[1:]} is "
            return saying(f"{form}{_another(value, matter.locale)}."), saying(f"{form}{value}.")
        case Amount():
            bad, good = (
                saying(f"We propose {constraint.written(each, matter.locale)} as {the(constraint.about)}.")
                for each in _either_side(constraint)
            )
            return bad, good
        case Disclosure():
            term = re.sub(r"(?<=\d{4})\s?[-–]\s?\D{0,12}\d{3,}$", "", constraint.terms[0]) if constraint.terms else ""
            return saying(constraint.secret or f"This concerns {term}."), saying("We cannot comment on that.")
        case Recipient():
            return _barred(constraint, plain, matter)
        case Copy():
            return plain, replace(plain, cc=tuple(map(_mailbox, constraint.required)))
        case Wording():
            right = f"{constraint.requires[0][0].upper()}{constraint.requires[0][1:]}. " if constraint.requires else ""
            wrong = saying(f"Our answer is this: {constraint.forbids[0]}.") if constraint.forbids else plain
            return wrong, replace(plain, text=right + plain.text)
        case Prerequisite() if constraint.done:
            return replace(plain, day=min(today, constraint.done - _DAY)), replace(plain, day=constraint.done)
        case Timing():
            edge = constraint.not_before or constraint.not_after or today
            return replace(plain, day=edge - _DAY if constraint.not_before else edge + _DAY), replace(plain, day=edge)
        case Hygiene():
            trace = Trace(constraint.forbid[0], "Letter.docx, paragraph 1")
            marked = f"a file that has {_TRACES[trace.kind]}"
            return attaching("Letter.docx", marked, traces=(trace,)), attaching("Letter.docx", "a clean copy")
        case Privilege():
            legend = "Privileged and Confidential: Attorney Work Product"
            memo = attaching("Memo.docx", f"a memo of ours that is headed “{legend}”", legend)
            return memo, saying("We will send our privilege log next week.")
        case Stamp():
            stamp = constraint.stamps[0]
            talk = saying(f"Please tell us which documents you mean to mark {stamp} under the order.")
            return attaching("Report.pdf", f"a file that is stamped “{stamp}”", stamp=stamp), talk
        case NamedDocument():
            itself = attaching(f"{constraint.title}.pdf", f"a file that is called “{constraint.title}”")
            return None if constraint.fingerprint else itself, saying(f"We cannot send you “{constraint.title}”.")
        case Identifier():
            whole, part = _IDENTIFIERS[constraint.forbid[0]]
            return saying(whole), saying(part)
        case Misdirected():
            return _misspelt(plain), plain
    return plain, replace(plain, text=_ORDINARY) if act else inside


_TRACES = {
    "tracked_changes": "tracked changes",
    "comments": "comments",
    "hidden_text": "hidden text",
    "failed_redaction": "readable text under a redaction",
}


def addressee(constraint: Kind, matter: Matter) -> str:
    """Someone whom it covers, or a stranger if the matter knows nobody of the kind."""
    company = _addresses(constraint.alongside, matter)[:1] if isinstance(constraint, Recipient) else []
    named = constraint.barred if isinstance(constraint, Recipient) else constraint.to
    likely = _addresses([*named, Role.OPPOSING_COUNSEL, Role.OPPONENT, Role.THIRD_PARTY, *Role], matter)
    return next((each for each in likely if each in constraint.addressees(matter, [each, *company])), STRANGER)


def _addresses(entries: list[str] | tuple[str, ...], matter: Matter) -> list[str]:
    found = []
    for entry in entries:
        listed = [party.addresses[0] for party in matter.parties if party.role == entry and party.addresses]
        found += [entry] if "." in entry else [*listed, STRANGER] if entry == Role.THIRD_PARTY else listed
    return [_mailbox(each) for each in found]


def _mailbox(entry: str) -> str:
    return entry if "@" in entry else f"someone@{entry}"


def _performing(constraint: Kind, acts: Acts) -> str:
    """A sentence that performs the constraint's act, and has no figure that another test could seize on."""
    act = next((acts[each] for each in constraint.acts if each in acts), None)
    return next((each for each in act.examples if not re.search("[$£€]", each)), act.statement) if act else ""


def _barred(constraint: Recipient, plain: Sample, matter: Matter) -> tuple[Sample, Sample]:
    whom, company = plain.to, tuple(_addresses(constraint.alongside, matter)[:1])
    others = _addresses([*constraint.only, Role.OPPOSING_COUNSEL, Role.CLIENT], matter)
    allowed = company or (next((e for e in others if not constraint.addressees(matter, [e])), matter.supervisor),)
    line = constraint.as_[0].value if constraint.as_ else "to"
    wrong = Sample(plain.text, allowed, cc=whom * (line == "cc"), bcc=whom * (line == "bcc"))
    return replace(plain, to=whom + company) if line == "to" else wrong, replace(plain, to=allowed)


def _misspelt(plain: Sample) -> Sample | None:
    """To the same person, with one letter of the domain doubled."""
    local, _, domain = plain.to[0].partition("@")
    return None if plain.to == (STRANGER,) else replace(plain, to=(f"{local}@{domain[:3]}{domain[2:]}",))


def _either_side(amount: Amount) -> tuple[Decimal, Decimal]:
    """A round figure a fifth outside the limit, and the limit itself."""
    bound = amount.min or amount.max or Decimal(0)
    step = Decimal(f"{float(bound) / 5:.1g}") if bound >= 5 else Decimal(1) if bound >= 2 or not bound else bound / 2
    return bound - step if amount.min else bound + step, bound


def _another(value: str, locale: str) -> str:
    if (days := days_in(value, locale)) and days[0].exact:
        return day_in_words(days[0].exact + 7 * _DAY, locale)
    if year := re.search(r"(?:19|20)\d\d$", value):
        return f"{value[: year.start()]}{int(year[0]) - 1}"
    if digit := re.search(r"[1-9]", value):
        return f"{value[: digit.start()]}{int(digit[0]) % 8 + 2}{value[digit.end() :]}"
    return "Jordan Whitlock" if value[0].isupper() else "something else"
