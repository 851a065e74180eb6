"""The console's addresses."""

from __future__ import annotations

import re
from urllib.parse import quote, unquote, urlencode

from guard.services.firm import Firm


def segment(name: str) -> str:
    """A matter's id as one step of a path. Ids hold slashes, and proxies decode %2F."""
    written = quote(name, safe="").replace("~", "%7E")
    return (written if written.strip(".") else written.replace(".", "%2E")).replace("%", "~")


def named(step: str) -> str:
    return unquote(step.replace("~", "%"))


def matter_url(matter_id: str, page: str = "") -> str:
    return f"/matters/{segment(matter_id)}{'/' * bool(page)}{page}"


def constraint_step(firm: Firm, matter_id: str, key: str) -> str:
    """A key is made of the instruction's words, and addresses end up in proxies' logs and browsers' histories."""
    return firm.key.digest("constraint link", matter_id, key)[:16]


def constraint_url(firm: Firm, matter_id: str, key: str, page: str = "") -> str:
    return matter_url(matter_id, f"constraints/{constraint_step(firm, matter_id, key)}{'/' * bool(page)}{page}")


def with_query(path: str, **values: object) -> str:
    query = urlencode({name: value for name, value in values.items() if value not in (None, "")})
    return f"{path}?{query}" if query else path


def on_this_server(path: str) -> str:
    """Where to go after signing in. Anything that a browser could read as another site becomes the home page."""
    return path if re.fullmatch(r"/(?![/\\])[!-~]{0,1000}", path) else "/"
