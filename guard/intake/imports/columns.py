"""What practice-management systems call the columns and roles that the guard needs."""

from __future__ import annotations

import re
from collections.abc import Sequence

from guard.domain.values import Role

_LAWYER = (
    r"(?:responsible|supervising|lead|matter|managing) (?:attorney|lawyer|solicitor|partner|fee earner|person|staff)"
    r"|supervisor|partner(?: in charge| responsible)?|(?:person|attorney|lawyer) responsible|responsible"
)
_STAFF = (
    r"team(?: members?)?|matter team|fee earners?|(?:assigned|working|other) (?:attorneys?|staff|to|lawyers?|users?)"
    r"|staff(?: members?)?|associates?|paralegals?|person (?:acting|assisting)|timekeepers?|users?|assistants?"
)
_EMAIL = r"(?:primary |work )?(?:e ?mails?(?: address(?:es)?)?|domains?)"
_ROLES = {
    Role.OPPOSING_COUNSEL: r"(?:oppos\w+|adverse|other side'?s?|counterparty'?s?|opponent'?s?) "
    r"(?:counsel|attorneys?|solicitors?|lawyers?|(?:law )?firm)",
    Role.CO_COUNSEL: r"co ?counsel|(?:local|our|foreign) counsel|barrister",
    Role.OPPONENT: r"opponents?|(?:opposing|adverse|other) part(?:y|ies)|other side|counter ?part(?:y|ies)|adverse",
    Role.CLIENT: r"(?:our )?clients?|client contact",
    Role.COURT: r"court|tribunal|judge|court clerk|arbitrator",
    Role.EXPERT: r"experts?(?: witness)?",
    Role.INSURER: r"insurers?|insurance(?: company| carrier)?|carrier|(?:claims? )?adjuster",
    Role.MEDIATOR: r"mediator",
    Role.REGULATOR: r"regulator|(?:government )?agency",
    Role.THIRD_PARTY: r"third part(?:y|ies)|witness|other|lender|bank|broker|vendor",
}
# Where two columns could be one thing, the earlier pattern has it.
_COLUMNS = [
    (
        "id",
        r"display number|(?:matter|file) (?:id|no|nbr|number|num|ref|reference|code)|client matter(?: no| number| id)?",
    ),
    ("id", r"our ref(?:erence)?|case id|ref|reference"),
    ("id", r"id|number|no|case (?:no|number)|matter"),
    ("client_number", r"(?:client|clnt|cl) (?:id|no|nbr|number|num|ref|reference|code)"),
    ("title", r"(?:matter|case|file) (?:name|title)|title|caption"),
    ("title", r"(?:matter |case )?description|matter"),
    ("references", r"references|(?:court )?(?:case|claim|docket|index|cause) (?:no|number)|(?:project|code) name"),
    ("supervisor_email", rf"(?:{_LAWYER})(?: s)? {_EMAIL}"),
    ("supervisor", rf"(?:{_LAWYER})(?: name)?"),
    ("team_email", rf"(?:{_STAFF})(?: s)? {_EMAIL}"),
    ("team", rf"(?:{_STAFF})(?: names?)?"),
    ("status", r"(?:matter |case )?status"),
    ("locale", r"locale"),
    ("timezone", r"time ?zone"),
    ("firm_domains", r"firm domains?"),
    ("role", r"(?:party |contact )?(?:role|relationship)(?: type)?|(?:party|contact) type"),
    ("name", r"(?:party|contact|full|company|organi[sz]ation) name|party|contact|name"),
    ("email", rf"(?:party |contact )?{_EMAIL}|addresses"),
    ("short_names", r"short names?|alias(?:es)?|also known as"),
    *((f"{role}_email", rf"(?:{words})(?: s)? {_EMAIL}") for role, words in _ROLES.items()),
    *((str(role), rf"(?:{words})(?: names?)?") for role, words in _ROLES.items() if role != Role.THIRD_PARTY),
    (str(Role.THIRD_PARTY), r"third part(?:y|ies)(?: names?)?"),
]
_CLOSED = r"(?:(?:file|matter|case|settled|won|lost|withdrawn) (?:and )?)?(?:closed|archived|inactive|completed?)\b"
_REPEATABLE = {"team", "team_email", "references", "email", *(f"{role}_email" for role in Role)}


def _plain(text: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower().replace("#", " number").replace("’", "'")
    return " ".join(re.findall(r"[a-z]+", spaced.replace("'s ", " ").replace("(s)", "")))


def columns_of(header: Sequence[str]) -> list[str | None]:
    """Our name for each heading, or None for one that is not used."""
    plain = [_plain(cell) if len(cell) < 60 else "" for cell in header]
    columns: list[str | None] = [None] * len(header)
    for column, pattern in _COLUMNS:
        for n, heading in enumerate(plain):
            free = not columns[n] and (column in _REPEATABLE or column not in columns)
            if heading and free and re.fullmatch(pattern, heading):
                columns[n] = column
    # With no roles to go with it, a bare "Name" is the matter's.
    if "name" in columns and not {"role", "title", "email"} & set(columns):
        columns[columns.index("name")] = "title"
    return columns


def is_closed(status: str) -> bool:
    """True of "Closed - Settled" and "File closed", and not of "Pending close" or "Pleadings closed"."""
    plain = _plain(status)
    return bool(re.match(_CLOSED, plain)) and not re.search(r"\b(?:re ?opened|now open)\b", plain)


def role_of(text: str) -> str | None:
    """A party's role, or "supervisor" or "team" for one of the firm's own people."""
    roles = [*_ROLES.items(), ("supervisor", _LAWYER), ("team", _STAFF)]
    return next((str(role) for role, words in roles if re.fullmatch(words, _plain(text))), None)
