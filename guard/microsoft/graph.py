"""Microsoft Graph through O365, with tokens from msal and a retry policy that loses nothing."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import quote

import requests
from O365 import Account, Connection, MSGraphProtocol
from O365.utils.token import MemoryTokenBackend

from guard.microsoft.entra import Https, MicrosoftError, unreachable
from guard.microsoft.settings import CloudSettings

# O365 logs bearer tokens and request bodies at DEBUG, and addresses at ERROR.
logging.getLogger("O365").setLevel(logging.CRITICAL)

TRIES = 5
TokenSource = Callable[[bool], str]  # given True, it must not answer from its cache


def mailbox_path(mailbox: str) -> str:
    """`mailbox` is an address or an object id."""
    return f"users/{quote(mailbox, safe='@')}"


class _Connection(Connection):  # type: ignore[misc]
    """O365's own policy cannot read a fractional Retry-After, never retries a POST, and hides the last response."""

    graph: Graph

    def oauth_request(self, url: str, method: str, **options: Any) -> requests.Response:
        return self.graph.request(method, url, **options)


class _Account(Account):  # type: ignore[misc]
    connection_constructor = _Connection


class Graph:
    def __init__(self, settings: CloudSettings, token: TokenSource, *, patience: float = 60) -> None:
        """`patience`: the most seconds that one request may spend waiting out throttling, or on an answer."""
        self._url, self._token, self._patience = settings.graph_url, token, patience
        protocol = type("Protocol", (MSGraphProtocol,), {"_protocol_url": f"{self._url}/"})()
        self.account = _Account(
            "guard",
            protocol=protocol,
            auth_flow_type="public",
            token_backend=MemoryTokenBackend(),  # the default writes tokens to the working directory
            requests_delay=0,
            # Ordinary ids change whenever a message is moved.
            default_headers={"Prefer": 'IdType="ImmutableId"'},
        )
        self.account.con.graph = self
        self.account.con.naive_session = Https(settings, seconds=patience)

    def request(self, method: str, path: str, **options: Any) -> requests.Response:
        """`path` is under /v1.0, or is a link that Graph gave. Raises MicrosoftError."""
        url = path if "://" in path else f"{self._url}/v1.0/{path}"
        if not url.startswith(f"{self._url}/"):
            raise MicrosoftError("Graph gave a link to another host, which was not followed.", 410)
        headers, give_up = options.pop("headers", {}), time.monotonic() + self._patience
        reading, fresh, attempt = method.lower() == "get", False, 0
        while True:
            attempt += 1
            signed = headers | {"Authorization": f"Bearer {self._token(fresh)}"}
            try:
                answer: requests.Response = self.account.con.naive_request(url, method, headers=signed, **options)
                return answer
            except requests.RequestException as error:
                refusal = error.response
                failure = unreachable(self._url, error) if refusal is None else _refused(refusal)
            if fresh := (failure.status == 401 and attempt == 1):
                continue
            # Any other failure of a POST may have come after the mail was sent, and a retry would send it twice.
            passing = failure.status == 429 or (reading and failure.status in (0, 500, 502, 503, 504))
            wait = _retry_after(refusal, attempt)
            if not passing or attempt == TRIES or time.monotonic() + wait > give_up:
                raise failure
            time.sleep(wait)

    def get(self, path: str, params: dict[str, str] | None = None, **options: Any) -> dict[str, Any]:
        try:
            return dict(self.request("get", path, params=params, **options).json())
        except ValueError:
            raise MicrosoftError("Graph's answer was not JSON. Check any proxy on the way.") from None

    def pages(self, path: str, params: dict[str, str] | None = None, **options: Any) -> Iterator[dict[str, Any]]:
        """Unlike O365's own paging, an empty page does not end it."""
        yield (page := self.get(path, params, **options))
        while link := page.get("@odata.nextLink"):
            yield (page := self.get(link, **options))

    def every(self, path: str, params: dict[str, str] | None = None) -> Iterator[dict[str, Any]]:
        for page in self.pages(path, params):
            yield from page.get("value", ())


def _refused(response: requests.Response) -> MicrosoftError:
    try:
        code = str(response.json()["error"]["code"])
    except (ValueError, KeyError, TypeError):
        code = ""
    return MicrosoftError(f"Graph answered {response.status_code} {code}".strip() + ".", response.status_code, code)


def _retry_after(response: requests.Response | None, attempt: int) -> float:
    try:
        return max(0.0, float(response.headers["Retry-After"] if response is not None else ""))
    except (KeyError, ValueError):
        return float(0.25 * 2**attempt)
