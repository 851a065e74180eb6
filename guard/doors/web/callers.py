"""Who is asking: by an Entra token or, in the demonstration, by whom they picked."""

from __future__ import annotations

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from guard.doors.web.state import state_of
from guard.errors import GuardError
from guard.microsoft.tokens import Identity
from guard.protocol.client import DEMO_TOKEN_PREFIX
from guard.services.access import OPERATOR, Actor, StoreUnavailableError
from guard.services.firm import Firm

DEMO_COOKIE = "guard_demo_person"
DEMO_PICKER = "/demo"  # ?next=/a/path says where to go afterwards

_bearer = HTTPBearer(auto_error=False, scheme_name="Entra", description="An access token with scope access_as_user.")


class UnknownCallerError(GuardError):
    """Answered with 401."""


def the_firm(request: Request) -> Firm:
    return state_of(request).firm


def signed_in(request: Request, identity: Identity) -> Actor:
    """The person behind a token that has been validated."""
    people = the_firm(request).people
    return people.sign_in(identity.tenant_id, identity.object_id, name=identity.name, address=identity.address)


def picked(request: Request) -> Actor | None:
    """Whom the visitor chose to be in the demonstration. Always None on a real server."""
    return _demo_person(request, request.cookies.get(DEMO_COOKIE, ""))


def _demo_person(request: Request, who: str) -> Actor | None:
    if not (state_of(request).demo and who):
        return None
    people = the_firm(request).people
    try:
        return people.actor(people.get(OPERATOR, who).id)
    except StoreUnavailableError:
        raise
    except GuardError:
        return None


def caller(request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> Actor:
    if (tenant := state_of(request).tenant) is None:
        who = bearer and bearer.credentials.removeprefix(DEMO_TOKEN_PREFIX)
        if actor := _demo_person(request, who) if who else picked(request):
            return actor
        raise UnknownCallerError(f"Pick who you are at {DEMO_PICKER}, or send the bearer token demo:ADDRESS.")
    if not bearer:
        raise UnknownCallerError("This needs an Entra access token, sent as a bearer token.")
    return signed_in(request, tenant.tokens.from_access_token(bearer.credentials))


Caller = Annotated[Actor, Depends(caller)]
TheFirm = Annotated[Firm, Depends(the_firm)]
