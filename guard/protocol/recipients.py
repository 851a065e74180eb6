"""Recipients as people write them: "Lee, Jo <jo@a.example>; sam@b.example". No door splits such a line itself.

The doors read a well-formed line alike. They differ on a doubtful one, as each function here says.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from email.utils import getaddresses, parseaddr

from guard.services.validation import mailbox

_BETWEEN_ENTRIES = re.compile(r"[;\n]|(?<=>)")
_NAMED = re.compile(r"<([^<>]*)>")
_MAILBOX = re.compile(r"[^\s@/<>,;][^\s@<>,;]*@[^\s@<>,;]+\.[^\s@<>,;]+")
# Exchange's wrapping of an address that is not SMTP. Its domain is the firm's, whoever it stands for.
_WRAPPED = re.compile(r"imcea\w*-")


def recipients(given: str | Iterable[str]) -> list[str]:
    """From a script or an agent. A name with no address is refused, and an address within a name counts."""
    found = []
    for line in [given] if isinstance(given, str) else given:
        for entry in _BETWEEN_ENTRIES.split(line):
            parts = entry.split(",")
            if named := _NAMED.search(entry):
                parts = [*re.findall(r"[^\s,\"'<>()]+@[^\s,\"'<>()]+", entry[: named.start()]), named[1]]
            found += [mailbox(part) for part in parts if part.strip()]
    return list(dict.fromkeys(found))


def addresses_in(text: str) -> list[str]:
    """From a form. Spaces separate addresses too, and bad ones are kept, for the form to point at."""
    found = []
    for entry in _BETWEEN_ENTRIES.split(text):
        if named := re.fullmatch(r"(.*)<([^<>]+)>", entry.strip()):
            found += [*(each for each in named[1].split(",")[:-1] if "@" in each), named[2]]
        else:
            found += [w for each in entry.split(",") for w in (each.split() if each.count("@") > 1 else [each])]
    return [each.strip() for each in found if each.strip()]


def entries_in_option(text: str) -> list[str]:
    """From a command's option. A name with no address is passed over, unless it is all that there is."""
    return [part for part in re.split(r"[;,]", text) if "@" in part] or [text]


def addresses_to_send_to(lines: Iterable[str]) -> list[str]:
    """For a mail header, and so by its rules: a name with a comma needs quotation marks."""
    return [address for _, address in getaddresses([each.replace(";", ",").strip(" ,") for each in lines])]


def bare_addresses(entries: Iterable[str], unknown: list[str]) -> tuple[str, ...]:
    """Adds to `unknown` whatever is no mail address, such as Exchange's /o=.../cn=... for a colleague."""
    addresses = []
    for entry in filter(None, map(str.strip, entries)):
        address = (parseaddr(entry)[1] if "<" in entry else entry).lower().removeprefix("smtp:").removeprefix("mailto:")
        if _MAILBOX.fullmatch(address) and not _WRAPPED.match(address):
            addresses.append(address)
        else:
            unknown.append(entry)
    return tuple(dict.fromkeys(addresses))
