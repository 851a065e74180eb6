"""Validates Entra's tokens. msal does not: it accepts an ID token with any signature, audience or expiry."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import jwt
import requests

from guard.errors import GuardError
from guard.microsoft.entra import Https, MicrosoftError, unreachable
from guard.microsoft.settings import SCOPE, OutlookSettings

log = logging.getLogger(__name__)

KEYS_GO_STALE = 3600
UNKNOWN_KEY_WAIT = 300  # or made-up key ids would have us hammer Entra
NO_KEYS_WAIT = 5
CLOCK_SKEW = 60

_PROBLEMS: dict[type[Exception], str] = {
    jwt.ExpiredSignatureError: "has expired; sign in again",
    jwt.ImmatureSignatureError: "is not valid yet; check the server's clock",
    jwt.InvalidAudienceError: "is for another application, or the registration's requestedAccessTokenVersion is not 2",
    jwt.InvalidIssuerError: "is from another tenant, or the registration's requestedAccessTokenVersion is not 2",
}


class BadTokenError(GuardError):
    def __init__(self, problem: str) -> None:
        super().__init__(f"The token {problem}.")


@dataclass(frozen=True, slots=True)
class Identity:
    """Tenant and object id say who this is. The address and name can change, and must not decide access."""

    tenant_id: str
    object_id: str
    address: str
    name: str
    roles: tuple[str, ...] = ()  # app roles assigned in Entra


class Tokens:
    def __init__(self, settings: OutlookSettings, clock: Callable[[], float] = time.monotonic) -> None:
        settings.require_entra()
        self._settings, self._clock = settings, clock
        self._https = Https(settings, seconds=5)
        self._lock = threading.Lock()
        self._keys: dict[str, Any] = {}
        self._tried = float("-inf")

    def from_access_token(self, token: str) -> Identity:
        claims = self._claims(token)
        # ID tokens and an application's own tokens have no scope.
        if SCOPE not in str(claims.get("scp", "")).split():
            raise BadTokenError(f"lacks the scope {SCOPE}")
        return _identity(claims)

    def from_id_token(self, token: str) -> Identity:
        """For the console, after msal has checked the sign-in's state and nonce."""
        return _identity(self._claims(token))

    def fetch_keys(self) -> int:
        self._tried = self._clock()
        try:
            found = self._https.get(f"{self._settings.authority}/v2.0/.well-known/openid-configuration")
            if found.status_code == 400:
                raise MicrosoftError("Entra does not know this tenant. Check GUARD_TENANT_ID.", 400)
            listed = jwt.PyJWKSet(self._https.get(found.json()["jwks_uri"]).json()["keys"])
        except (requests.RequestException, KeyError, jwt.PyJWTError) as error:
            raise unreachable(self._settings.login_url, error) from None
        self._keys = {each.key_id: each.key for each in listed.keys if each.key_id and each.key_type == "RSA"}
        return len(self._keys)

    def _claims(self, token: str) -> dict[str, Any]:
        try:
            claims: dict[str, Any] = jwt.decode(
                token,
                self._key(str(jwt.get_unverified_header(token).get("kid"))),
                algorithms=["RS256"],
                audience=self._settings.client_id,
                issuer=f"{self._settings.authority}/v2.0",
                leeway=CLOCK_SKEW,
                options={"require": ["exp", "iss", "aud", "tid", "oid"]},
            )
        except jwt.PyJWTError as error:
            raise BadTokenError(_PROBLEMS.get(type(error), "is not one that Entra signed for a person")) from None
        if claims["tid"] != self._settings.tenant_id:
            raise BadTokenError("is from another tenant")
        return claims

    def _key(self, key_id: str) -> Any:
        known = key_id in self._keys
        # While one request refreshes the keys, others whose key is known do not wait for it.
        if self._lock.acquire(blocking=not known):
            try:
                wait = KEYS_GO_STALE if key_id in self._keys else UNKNOWN_KEY_WAIT if self._keys else NO_KEYS_WAIT
                if self._clock() - self._tried >= wait:
                    self.fetch_keys()
            except MicrosoftError as error:
                log.warning("Signing keys were not refreshed: %s", error)
            finally:
                self._lock.release()
        if not self._keys:
            raise MicrosoftError("Entra's signing keys could not be fetched, so nobody can be signed in. Try again.")
        if (key := self._keys.get(key_id)) is None:
            raise BadTokenError("is signed with a key that Entra does not publish")
        return key


def _identity(claims: dict[str, Any]) -> Identity:
    address = str(claims.get("preferred_username") or claims.get("upn") or claims.get("email") or "").lower()
    return Identity(
        claims["tid"], claims["oid"], address, claims.get("name") or address, tuple(claims.get("roles", ()))
    )
