"""Which matters a draft belongs to.

A matter offers signs, each under a short key that a store can index. A draft offers keys to look up. `weigh` then
judges the few matters that were found. One opposing firm, court or insurer is in many matters, so an address is
enough only when nothing in the draft points elsewhere and no other matter has as good a claim to it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from itertools import islice

from guard.domain.constraint import Constraint
from guard.domain.draft import Draft
from guard.domain.matter import Matter, Party
from guard.domain.values import Level, Role
from guard.kinds import Kind
from guard.language.compounds import spaced_out
from guard.language.names import short_forms
from guard.language.terms import folded
from guard.once import once
from guard.reading.body.links import CLOUD_LINK
from guard.reading.found import names
from guard.turns import in_time

CROWD = 12  # a name or address in more matters than this points to none of them by itself
_MOST_KEYS = 20_000
_MOST_TEXT = 300_000
_LONGEST = 200
_TOKEN = re.compile(r"[^\W\d_]+|\d+")
_CODE_NAMES = {"project", "operation"}  # "project heron" is a name even in small letters
_OF_ANY_PROJECT = names(
    "agreement budget company contract costs director documents finance lead management manager manual plan report"
    " schedule site team timetable"
)
_PRINCIPALS = {Role.CLIENT, Role.OPPONENT}


class SignKind(StrEnum):
    REFERENCE = "reference"
    NAME = "name"
    WITNESS = "witness"  # someone named in a constraint; counts as "Ms Novak", and only in mail to a party
    PRINCIPAL = "principal"  # the address of the client, the opponent or someone barred
    CONTACT = "contact"  # the address of anyone else
    SCREENED = "screened"  # a colleague who is barred, and who gets mail about everything else


class Tie(StrEnum):
    """Why a draft was checked against a matter."""

    CHOSEN = "chosen"
    REFERENCE = "reference"
    THREAD = "thread"
    RECIPIENTS_AND_NAMES = "recipients_and_names"
    RECIPIENTS = "recipients"
    NAMES = "names"
    MENTION = "mention"  # the draft is about something else, so only the matter's secrets and screens are looked for
    STOPPED = "stopped"  # the matter stopped this send before, and choosing another does not lift its stops
    STANDING = "standing"  # no matter is sure, so the firm's or a client's own instructions speak


class Unplaced(StrEnum):
    """Why the guard cannot tell whether a draft belongs to a matter. The values are in the audit chain."""

    UNREAD = "unread"
    TOO_LONG = "too_long"
    UNKNOWN_RECIPIENTS = "unknown_recipients"

    @property
    def sentence(self) -> str:
        """Fixed words, since with no matter there would be nothing to erase a file's name with."""
        cause = {
            Unplaced.UNREAD: "Part of this could not be read",
            Unplaced.TOO_LONG: "This is too long to search while you wait",
            Unplaced.UNKNOWN_RECIPIENTS: "Not all of the recipients are known",
        }
        return f"{cause[self]}, so the guard cannot tell which matter it belongs to, and it was not checked."


@dataclass(frozen=True, slots=True)
class Sign:
    key: str
    kind: str
    phrase: str


@dataclass(slots=True)
class Candidate:
    signs: list[Sign] = field(default_factory=list)  # those whose key the draft has
    in_thread: bool = False
    on_team: bool = False  # the sender is named on it
    whole_firm: bool = False


def signs_of(matter: Matter) -> frozenset[Sign]:
    signs = {sign for text in (matter.id, *matter.references) if (sign := _reference(text))}
    for party in matter.parties:
        kind = SignKind.PRINCIPAL if party.role in _PRINCIPALS else SignKind.CONTACT
        signs |= {Sign(f"@{address}", kind, "") for address in party.addresses if address not in matter.firm_domains}
        if party.role in _PRINCIPALS or party.role == Role.THIRD_PARTY:
            signs |= {sign for name in _names(party) if (sign := _name(name))}
    # The sides of "Okafor v Dunmore" and the "Project Heron" in a title, which a list of parties may not have.
    for run in re.findall(r"Project [A-Z]\w+|[A-Z][\w'’-]{2,}(?= vs?\.? )|(?<= v )[A-Z][\w'’-]{2,}$", matter.title):
        if (run.startswith("Project ") or not any(run in party.name for party in matter.parties)) and (s := _name(run)):
            signs.add(s)
    for constraint in matter.constraints:
        statement = constraint.unsayable if isinstance(constraint, Kind) else ""
        surnames = {folded(word) for word in re.findall(r"(?<=[\w.] )[A-Z][^\W\d_]{2,}\b(?! [A-Z])", statement)}
        signs |= {Sign(surname, SignKind.WITNESS, surname) for surname in surnames}
        terms = constraint.secret_names if isinstance(constraint, Kind) else ()
        signs |= {sign for term in terms if _is_code_name(term, constraint.says) and (sign := _name(term))}
        shut_out = constraint.barred_recipients if isinstance(constraint, Kind) else ()
        for entry in (*shut_out, *constraint.to):
            if "." in entry and not matter.parties_at(entry if "@" in entry else f"@{entry}"):
                barred = SignKind.CONTACT if entry in constraint.to else SignKind.PRINCIPAL
                signs.add(Sign(f"@{entry}", SignKind.SCREENED if matter.is_firm(entry) else barred, ""))
    return frozenset(sign for sign in signs if len(sign.key) <= _LONGEST)


def _is_code_name(term: str, says: str) -> bool:
    """Any other term, such as a bank's name or "project overrun", comes up in mail about other things."""
    words = _TOKEN.findall(term)
    if len(words) < 2 or words[0].lower() not in _CODE_NAMES or words[1].lower() in _OF_ANY_PROJECT:
        return False
    return words[1][0].isupper() or term.title() in says


def _names(party: Party) -> list[str]:
    """Without a person's given name: every second mail is to a Tom."""
    forms = short_forms(party)
    words = max(forms, key=len).split()
    given = words[0] if len(words) > 1 and words[-1] in forms else None
    return [form for form in forms if form != given or form in party.short_names]


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(folded(text[:_LONGEST]))


def _name(text: str) -> Sign | None:
    tokens = _tokens(text)
    return Sign(" ".join(tokens[:2]), SignKind.NAME, " ".join(tokens)) if len("".join(tokens)) > 2 else None


def _reference(text: str) -> Sign | None:
    tokens = _tokens(text)
    if not any(map(str.isdigit, tokens)):
        # One plain word, such as "Harlow", is as good as a name and no better.
        return Sign(" ".join(tokens[:2]), SignKind.REFERENCE, " ".join(tokens)) if len(tokens) > 1 else _name(text)
    if len(tokens) == 1 and len(tokens[0]) < 5:
        return None
    windows = [tokens[n : n + 3] for n in range(max(1, len(tokens) - 2))]
    rarest = max(reversed(windows), key=lambda window: sum(len(each) for each in window if each.isdigit()))
    return Sign(" ".join(rarest), SignKind.REFERENCE, " ".join(tokens))


def can_crowd(key: str) -> bool:
    """A key with a number in it is part of a reference, which counts however many matters share that part."""
    return key.startswith("@") or not any(map(str.isdigit, key))


def address_keys(address: str) -> list[str]:
    local, _, domain = address.rpartition("@")
    labels = domain.split(".")[-8:]
    mailboxes = [address, f"{local.partition('+')[0]}@{domain}"]
    return [f"@{each}" for each in (*mailboxes, *(".".join(labels[n:]) for n in range(len(labels) - 1)))]


def _word_keys(text: str, *, any_case: bool) -> Iterator[str]:
    for invisible in () if text.isascii() else [each for each in set(text) if not folded(each)]:
        text = text.replace(invisible, "")
    words = _TOKEN.findall(text)
    for n, word in enumerate(in_time(words)):
        ahead = words[n : n + 3]
        named = any_case or not word[0].islower() or word in _CODE_NAMES
        for size in range(1, len(ahead) + 1):
            if (named and size < 3) or any(map(str.isdigit, ahead[:size])):
                yield folded(" ".join(ahead[:size]))


class Clues:
    """What a draft offers. Unless `whole`, only as much is searched as a sender can wait for."""

    def __init__(self, draft: Draft, *, whole: bool = False) -> None:
        self._draft, self._most_keys = draft, None if whole else _MOST_KEYS
        documents = draft.documents
        files = [document.name for document in documents if not document.inline]
        self._heading = "\n".join(dict.fromkeys([draft.subject, *files, *map(spaced_out, files)]))
        # A reference sits at the head of a document, so every document's head comes before any document's rest.
        passages = [
            *draft.body,
            *(each for doc in documents for n, each in enumerate(doc.passages) if n < 30 or each.running),
            *(each for doc in documents for each in doc.passages[30:] if not each.running),
        ]
        text = "\n".join(passage.text for passage in passages)
        self._text = text if whole else text[:_MOST_TEXT]
        self._cut = len(self._text) < len(text)
        self.recipients = {key: address for address in draft.recipients for key in address_keys(address)}
        authors = {passage.author for passage in passages if passage.author and "@" in passage.author}
        self.authors = {key for author in authors for key in address_keys(author)}

    @property
    def unsearched(self) -> Unplaced | None:
        """Where a sign of a matter could lie unseen. Pictures in the body and links do not count: most mail has one."""
        draft = self._draft
        files = (part for each in draft.documents if not each.inline for part in each.unread)
        if any(part.why != CLOUD_LINK for part in (*draft.unread, *files)):
            return Unplaced.UNREAD
        if self._cut or len(self._words) > (self._most_keys or len(self._words)):
            return Unplaced.TOO_LONG
        return Unplaced.UNKNOWN_RECIPIENTS if draft.unexpanded else None

    @once
    def _words(self) -> dict[str, None]:
        return dict.fromkeys([*_word_keys(self._heading, any_case=True), *_word_keys(self._text, any_case=False)])

    @once
    def keys(self) -> list[str]:
        keys = dict.fromkeys([*self.recipients, *self.authors, *islice(self._words, self._most_keys)])
        return [key for key in keys if len(key) <= _LONGEST]

    @once
    def _plain(self) -> tuple[str, str]:
        return folded(self._heading), folded(self._text)

    @once
    def _spaced(self) -> tuple[str, ...]:
        return tuple(f" {' '.join(_TOKEN.findall(text))} " for text in self._plain)

    def heads_with(self, sign: Sign) -> bool:
        return f" {sign.phrase} " in self._spaced[0]

    def has(self, sign: Sign) -> bool:
        if sign.kind == SignKind.WITNESS:
            return any(f" {title} {sign.phrase} " in self._spaced[1] for title in ("mr", "mrs", "ms", "miss", "dr"))
        if not sign.phrase.replace(" ", "").isdigit():
            return any(f" {sign.phrase} " in text for text in self._spaced)
        # 2026-03 is not a reference inside 2026-03-04, nor is 10022 at the end of an address.
        whole = r"(?<![\d$£€])(?<!\d[-/.,])" + "[-/._]".join(sign.phrase.split()) + r"(?![-/.,]?\d)"
        lead = "" if " " in sign.phrase else r"(?:\b(?:ref|reference|matter|file|no|number)\b|#)[^\n\d]{0,12}"
        return bool(re.search(whole, self._plain[0]) or re.search(lead + whole, self._plain[1]))


@dataclass(slots=True)
class Claim:
    """What one draft shows of one matter."""

    candidate: Candidate
    cited: bool = False
    recipients: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)  # one entry for "Harlow" and "Harlow Freight"
    to_principal: bool = False
    to_outsider: bool = False
    to_screened: bool = False
    rare_name: bool = False
    full_name: bool = False
    in_heading: bool = False
    crowded: bool = True  # every address of it that the draft goes to is in a crowd of matters

    @property
    def evidence(self) -> set[str]:
        return self.recipients | self.names

    @property
    def is_own(self) -> bool:
        return self.candidate.on_team or self.candidate.whole_firm

    @property
    def plainly_named(self) -> bool:
        return self.rare_name and (len(self.names) > 1 or (self.is_own and self.in_heading))

    @property
    def well_named(self) -> bool:
        """By more than one word in passing, which may be somebody else's surname."""
        return self.plainly_named or self.full_name or self.in_heading


def claim_of(clues: Clues, candidate: Candidate, shared: Mapping[str, int]) -> Claim:
    claim, phrases = Claim(candidate), set()
    addressed = any(sign.key in clues.recipients for sign in candidate.signs)
    for sign in candidate.signs:
        rare = shared.get(sign.key, 1) <= CROWD
        if sign.kind == SignKind.REFERENCE:
            claim.cited |= clues.has(sign)
        elif sign.kind in (SignKind.NAME, SignKind.WITNESS):
            if (addressed or sign.kind == SignKind.NAME) and clues.has(sign):
                phrases.add(sign.phrase)
                claim.rare_name |= rare
                claim.full_name |= rare and " " in sign.phrase
                claim.in_heading |= rare and clues.heads_with(sign)
        elif sign.key in clues.recipients:
            claim.recipients.add(clues.recipients[sign.key])
            claim.to_outsider |= sign.kind != SignKind.SCREENED
            claim.to_screened |= sign.kind == SignKind.SCREENED
            claim.to_principal |= rare and sign.kind == SignKind.PRINCIPAL
            claim.crowded &= not rare
        elif sign.kind == SignKind.PRINCIPAL:  # the client's own mail, being forwarded
            claim.names.add(sign.key)
            claim.rare_name |= rare
            claim.full_name |= rare
    claim.names |= {one for one in phrases if not any(f" {one} " in f" {other} " for other in phrases - {one})}
    return claim


def claims_of(clues: Clues, candidates: Mapping[str, Candidate], shared: Mapping[str, int]) -> dict[str, Claim]:
    """`shared` says how many matters have each key."""
    return {matter: claim_of(clues, candidates[matter], shared) for matter in sorted(candidates)}


def weigh(claims: Mapping[str, Claim]) -> dict[str, Tie]:
    """The matters to check, surest first."""
    ties = {matter: Tie.REFERENCE for matter, claim in claims.items() if claim.cited}
    ties |= {matter: Tie.THREAD for matter, claim in claims.items() if claim.candidate.in_thread and matter not in ties}
    spoken_for = {address for matter in ties for address in claims[matter].recipients}
    addressed = _best({matter: claim for matter, claim in claims.items() if claim.recipients - spoken_for})
    certain = bool(ties)
    explained = {address for claim in addressed.values() if claim.well_named for address in claim.recipients}
    with_principal = {address for claim in addressed.values() if claim.to_principal for address in claim.recipients}

    for matter, claim in addressed.items():
        distinctive = claim.rare_name or (claim.names and not _equally_likely(matter, addressed))
        taken = explained if claim.to_principal else explained | with_principal
        if not claim.well_named and claim.recipients <= taken:
            continue
        if distinctive and (claim.to_principal or not certain):
            ties.setdefault(matter, Tie.RECIPIENTS_AND_NAMES)
        elif claim.to_principal:
            ties.setdefault(matter, Tie.RECIPIENTS)
    if not ties:
        ties = dict.fromkeys(_best({each: claim for each, claim in claims.items() if claim.plainly_named}), Tie.NAMES)
    if not ties:
        for matter, claim in addressed.items():
            if claim.to_outsider and not claim.crowded and not _equally_likely(matter, addressed):
                ties[matter] = Tie.RECIPIENTS
    if not ties:  # with nothing else to be about, a draft is about the one matter of the sender's that it names
        own = _best({matter: claim for matter, claim in claims.items() if claim.is_own and claim.rare_name})
        ties = dict.fromkeys(own if len(own) == 1 else (), Tie.NAMES)
    covered = {name for matter in ties for name in claims[matter].names}
    mentioned = _best({matter: claim for matter, claim in claims.items() if _is_mentioned(claim)})
    mentioned |= {matter: claim for matter, claim in claims.items() if claim.to_screened and claim.rare_name}
    return ties | {matter: Tie.MENTION for matter, claim in mentioned.items() if claim.names - covered}


def _is_mentioned(claim: Claim) -> bool:
    return claim.full_name or claim.plainly_named or (claim.rare_name and claim.candidate.on_team)


def _best(claims: Mapping[str, Claim]) -> dict[str, Claim]:
    """Drops a matter if another explains all that it does and more, or as much and is the sender's own."""
    seen = [(claim.evidence, claim.candidate.on_team) for claim in claims.values()]
    return {
        matter: claim
        for (matter, claim), (mine, _) in zip(claims.items(), seen, strict=True)
        if not any(mine < theirs or (mine == theirs and on_team and not claim.is_own) for theirs, on_team in seen)
    }


def _equally_likely(matter: str, claims: Mapping[str, Claim]) -> Sequence[str]:
    return [other for other, claim in claims.items() if other != matter and claim.evidence == claims[matter].evidence]


def addressees(constraint: Constraint, matter: Matter, recipients: Sequence[str]) -> tuple[str, ...]:
    """A sentence that was not understood could be about anyone outside the firm, the client included."""
    if isinstance(constraint, Kind):
        return constraint.addressees(matter, recipients)
    if constraint.to:
        return matter.audience_of(constraint, recipients)
    outside = (each for each in recipients if not matter.is_firm(each))
    return tuple(each for each in outside if not matter.is_excepted(each, constraint.except_))


def could_speak(matter: Matter, recipients: Sequence[str] | None, day: date) -> bool:
    """Whether any words at all could bring a warning from this matter. None stands for unknown recipients."""
    live = (each for each in matter.constraints if each.in_force(day) and each.level != Level.SHADOW)
    return any(recipients is None or addressees(each, matter, recipients) for each in live)


def narrowed(matter: Matter, tie: Tie) -> Matter:
    """The part of a matter that applies to a draft with this tie to it."""
    if tie not in (Tie.MENTION, Tie.STOPPED):
        return matter
    kept = tuple(
        each
        for each in matter.constraints
        if (tie == Tie.STOPPED and each.level == Level.STOP)
        or (isinstance(each, Kind) and (each.applies_on_mention or _screens_a_colleague(each, matter)))
    )
    return matter.model_copy(update={"constraints": kept})


def _screens_a_colleague(constraint: Kind, matter: Matter) -> bool:
    """Someone behind a wall is to hear nothing of the matter, under whatever reference the mail goes."""
    return any("@" in entry and matter.is_firm(entry) for entry in constraint.barred_recipients)
