"""For `guard doctor`: the faults that would show only as an add-in that does not load, or cannot sign in."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from typing import Any, Literal
from urllib.parse import urlsplit

import requests

from guard.doors.outlook import addin
from guard.microsoft.entra import Https
from guard.microsoft.settings import LOOPBACK, SCOPE, OutlookSettings

State = Literal["ok", "note", "WARN", "FAIL"]
Said = Iterator[tuple[State, str]]

OFFICE = "ea5a67f6-b6f3-4338-b240-c655ddc3cc8e"  # stands for all of Office's programs
NOTICE = timedelta(days=30)
_ALLOWED = "/.well-known/microsoft-officeaddins-allowed.json"
_INTRANET = ("local", "localdomain", "internal", "intranet", "lan", "corp", "home", "private")


def registration_faults(application: Mapping[str, Any], settings: OutlookSettings, now: datetime) -> Said:
    """`application` is the app registration, as Graph gives it."""
    api, uri = application.get("api") or {}, settings.application_uri

    def redirects(platform: str) -> list[str]:
        return [each.rstrip("/") for each in (application.get(platform) or {}).get("redirectUris") or ()]

    if api.get("requestedAccessTokenVersion") != 2:
        yield "FAIL", "Every token would be refused. Under Manifest, set api.requestedAccessTokenVersion to 2."
    if uri not in (application.get("identifierUris") or ()):
        yield "FAIL", f"Office would give error 13004. Under Expose an API, set the URI to {uri}"
    scopes = {e["id"] for e in api.get("oauth2PermissionScopes") or () if e["value"] == SCOPE and e["isEnabled"]}
    trusted = {each["appId"]: each["delegatedPermissionIds"] for each in api.get("preAuthorizedApplications") or ()}
    if not scopes:
        yield "FAIL", f"Nobody can sign in. Under Expose an API, add and enable the scope {SCOPE}."
    elif scopes.isdisjoint(trusted.get(OFFICE, ())):
        yield "FAIL", f"Office would give error 13005. Under Expose an API, authorise {OFFICE} for {SCOPE}."
    host = urlsplit(settings.public_url or "").netloc
    wanted: list[tuple[State, str, str, str, str]] = [
        ("FAIL", "Nobody can sign in to the console", "web", "web", f"{settings.public_url}/auth/callback"),
        ("FAIL", "Nested app authentication would fail", "spa", "single-page", f"brk-multihub://{host}"),
        (
            "note",
            "Word on the web may not sign in",
            "spa",
            "single-page",
            f"{settings.public_url}{addin.SIGNED_IN_PAGE}",
        ),
        ("note", "`guard login` would fail", "publicClient", "mobile and desktop", "http://localhost"),
    ]
    for state, effect, platform, name, address in wanted:
        if address not in redirects(platform):
            yield state, f"{effect}. Under Authentication, add the {name} redirect URI {address}"
    if (end := _credential_end(application, settings)) and end < now + NOTICE:
        yield "note", f"The secret or certificate ends on {end:%d %b %Y}. Add another under Certificates & secrets."


def _credential_end(application: Mapping[str, Any], settings: OutlookSettings) -> datetime | None:
    """A secret is known by its first three characters. Of several certificates, the newest is taken to be ours."""
    if settings.client_certificate:
        ours = application.get("keyCredentials") or []
    else:
        secret = settings.client_secret.get_secret_value() if settings.client_secret else ""
        ours = [each for each in application.get("passwordCredentials") or () if each.get("hint") == secret[:3]]
    return max((datetime.fromisoformat(each["endDateTime"]) for each in ours if each.get("endDateTime")), default=None)


def host_faults(settings: OutlookSettings) -> Said:
    host = urlsplit(settings.public_url or "").hostname or ""
    if host not in LOOPBACK and ("." not in host or host.rpartition(".")[2] in _INTRANET):
        remedy = "Use a name in a public domain of the firm's, with a certificate from a public authority."
        yield "note", f"{host} is an intranet name, from which Outlook may not load the add-in. {remedy}"


def proxy_faults(settings: OutlookSettings, largest_mb: int) -> Said:
    """What a proxy in front of the server, or a server with other settings, does to the add-in's files."""
    url = settings.public_url
    with Https(settings, seconds=5) as https:
        paths = (_ALLOWED, "/outlook/guard.js", "/outlook/msal.js", "/outlook/runtime.html")
        served = {path: https.get(f"{url}{path}", allow_redirects=False) for path in paths}
        is_limited = _refuses_size(https, f"{url}/api/v1/check", largest_mb * 1_000_000)
    if missing := [path for path, answer in served.items() if answer.status_code != 200]:
        yield "FAIL", f"Outlook cannot fetch {', '.join(missing)}. Have the proxy pass them on, with no sign-in."
        return
    if served["/outlook/guard.js"].text != addin.script(settings):
        yield "FAIL", "The add-in that is served has other settings, or is another release. Restart `guard serve`."
    if f"{url}/outlook/guard.js" not in served[_ALLOWED].text:
        yield "FAIL", f"Classic Outlook would not sign in. Have the proxy pass {_ALLOWED} on to the guard."
    headers = served["/outlook/runtime.html"].headers
    if "X-Frame-Options" in headers or "frame-ancestors" in headers.get("Content-Security-Policy", ""):
        remedy = "Stop the proxy adding X-Frame-Options or frame-ancestors under /outlook/ and /word/."
        yield "FAIL", f"Outlook on the web could not load the add-in. {remedy}"
    if is_limited:
        yield "FAIL", f"Large attachments would go unchecked. Have the proxy accept requests of {largest_mb} MB."


def _refuses_size(https: Https, url: str, size: int) -> bool:
    """Only the size is sent. The guard answers that there is no token, and a proxy that accepts it waits."""

    def declared(request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers.update({"Content-Length": str(size), "Connection": "close"})
        return request

    try:
        return https.post(url, auth=declared, timeout=3, allow_redirects=False).status_code == 413
    except requests.RequestException:
        return False
