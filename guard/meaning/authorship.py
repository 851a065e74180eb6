"""Whether an attachment speaks for the firm or its client. In doubt it does: most attachments are ours."""

from __future__ import annotations

import re
from collections.abc import Sequence

from guard.domain.draft import Document, Draft, Layer
from guard.domain.matter import OUR_SIDE, Matter, Party
from guard.domain.values import Role
from guard.language.names import short_forms
from guard.language.terms import folded

_EXHIBIT = re.compile(r"(?:exhibit|exh?\.?)[\s_-]+(?:no\.?\s)?(?:[a-z]{1,3}[\s-]?\d*|\d+)\b(?<!list)", re.IGNORECASE)
_CLOSING = re.compile(
    r"(?:yours\b|very truly|sincerely|respectfully|(?:kind|best) regards|regards\b|signed\b|executed\b|/s/)",
    re.IGNORECASE,
)
_PAPER = (
    r"(?:letter|e-?mail|offer|proposal|report|notice|demand|draft|statement|defen[cs]e|complaint|motion|brief|claim)"
)
_BYLINE = r"(?:from|author|by|(?:prepared|drafted|lodged|filed|served|submitted|issued) (?:by|on behalf of))\b"
_AGREEMENT = re.compile(
    r"^(?!.*\b(?:motion|report|notice|brief|memo\w*|opposition|re|breach|claim)\b).*"
    r"\b(?:agreement|deed|lease|licen[cs]e|contract|heads of terms|term sheet|stipulation|consent order)\b",
    re.IGNORECASE,
)
_ANSWERING = re.compile(r"\b(?:to|re|reply|response|answer|opposition|comments?|mark-?up|redline|our)\b", re.IGNORECASE)


def speaks_for_us(document: Document, draft: Draft, matter: Matter) -> bool:
    lines = _lines(document)
    name = document.name.rpartition(".")[0].replace("_", " ") or document.name
    if not lines or _EXHIBIT.match(name) or _EXHIBIT.match(lines[0]):
        return False
    others = _either([party for party in matter.parties if party.role not in OUR_SIDE])
    signatures = _signatures(lines)
    if _names_firm(signatures, matter):
        return True
    if not _is_for_both_to_sign(lines) and _is_signed_by_others(signatures, others, matter):
        return False
    if _has_byline(lines, others):
        return False
    if re.search(r"^\W*(?:it is (?:hereby |so )?ordered|so ordered)\b", "\n".join(lines), re.I | re.M):
        return bool(re.search("proposed|draft|consent|agreed|stipul", f"{name} {' '.join(lines[:8])}", re.IGNORECASE))
    theirs = rf"\bfrom (?:{others})|^(?:their\b|(?:{others})(?:['’]s?)?\s(?:\w+\s)?{_PAPER})"
    if re.search(theirs, name, re.IGNORECASE) and not _ANSWERING.search(name):
        return False
    return not _introduced_as_theirs(draft, others)


def is_written_by(parties: Sequence[Party], document: Document, draft: Draft, matter: Matter) -> bool:
    """Only where its byline, its signature or the cover note says so."""
    lines, named = _lines(document), _either(parties)
    signatures = _signatures(lines)
    if not parties or _names_firm(signatures, matter):
        return False
    is_signed = bool(_CLOSING.match(signatures) and re.search(named, signatures))
    return is_signed or _has_byline(lines, named) or _introduced_as_theirs(draft, named)


def _lines(document: Document) -> list[str]:
    return [each.text for each in document.passages if each.layer == Layer.TEXT and not each.running]


def _has_byline(lines: list[str], named: str) -> bool:
    return bool(re.search(rf"^{_BYLINE}:?\s.{{0,30}}(?:{named})", "\n".join(lines[:8]), re.I | re.M))


def _either(parties: Sequence[Party]) -> str:
    return "|".join(rf"\b{re.escape(form)}\b" for party in parties for form in short_forms(party)) or "(?!)"


def _is_for_both_to_sign(lines: list[str]) -> bool:
    """Whose block comes last in an agreement says nothing of who drafted it."""
    opening = lines[:8]
    is_letter = any(line.lower().startswith("dear ") for line in opening)
    return not is_letter and any(len(line.split()) <= 12 and _AGREEMENT.search(line) for line in opening[:3])


def _is_signed_by_others(signatures: str, others: str, matter: Matter) -> bool:
    if re.search(rf"(?:counsel|attorneys?|solicitors?) for (?:the )?(?:\w+ )?(?:{others})", signatures, re.IGNORECASE):
        return True
    if re.search(_either([party for party in matter.parties if party.role in OUR_SIDE]), signatures):
        return False
    advisers = _either([party for party in matter.parties if party.role not in OUR_SIDE | {Role.OPPONENT, Role.COURT}])
    return bool(re.search(others if _CLOSING.match(signatures) else advisers, signatures))


def _signatures(lines: list[str]) -> str:
    """Every block from the first closing words on, or failing those the short lines at the foot."""
    foot = [line for line in lines[-30:] if not re.match(r"(?:cc|bcc|copy|copies|to|encl?)\b", line, re.IGNORECASE)]
    for n, line in enumerate(foot):
        if _CLOSING.match(line) and (len(line.split()) <= 16 or n >= len(foot) - 7):
            # Those on whom a paper was served did not sign it.
            return re.split(r"(?i)(?:certificate|proof) of service", "\n".join(foot[n:]))[0]
    return "\n".join(
        line for line in foot[-2:] if len(line.split()) <= 12 and not line.endswith(".") and len(lines) > 2
    )


def _names_firm(text: str, matter: Matter) -> bool:
    """The record holds the firm's domain and not its name: "Reyes & Co" is looked for as in reyesco.example."""
    squashed = re.sub(r"\band\b|[^a-z]", "", folded(text))
    labels = (re.sub(r"[^a-z]|(?:law|legal|llp)$", "", each.partition(".")[0]) for each in matter.firm_domains)
    return any(len(label) > 3 and label in squashed for label in labels)


def _introduced_as_theirs(draft: Draft, others: str) -> bool:
    if len([each for each in draft.attachments if not each.inline]) != 1:
        return False
    cover = " ".join(each.text for each in draft.body if each.layer == Layer.TEXT)
    whose = rf"(?:their|your(?: client['’]s)?|the other side['’]s|opposing counsel['’]s|(?:{others})(?: \w+)?['’]s?)"
    attach = r"\b(?:attach(?:ed|ing)?|enclos(?:ed?|ing)|forward(?:ing)?|here)(?: is| are| please find)?(?: a copy of)?"
    received = rf"(?:the|a) (?:\w+ )?{_PAPER} (?:that )?(?:(?:we|I) (?:have )?(?:just )?)?(?:received )?(?:\w+ )?from"
    pattern = (
        rf"{attach} (?:{whose} (?:\w+ ){{0,2}}{_PAPER}|{received} (?:{others}|the other side|opposing counsel))"
        rf"|(?:^|[.,] ){whose} (?:\w+ ){{0,2}}{_PAPER}[^.]{{0,30}} is (?:attached|enclosed)"
    )
    reworked = re.search(r"\b(?:our|my) (?:\w+ )?(?:changes|comments|amendments|mark-?up|edits)|signed", cover, re.I)
    return bool(re.search(pattern, cover, re.IGNORECASE)) and not reworked
