"""Signing in with Entra, through msal. No step depends on which server process took the one before."""

from __future__ import annotations

import base64
import json
from typing import Annotated

import requests
from cryptography.fernet import Fernet, InvalidToken
from fastapi import APIRouter, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from guard.doors.web.callers import DEMO_COOKIE, DEMO_PICKER, UnknownCallerError, signed_in, the_firm
from guard.doors.web.console.links import on_this_server, with_query
from guard.doors.web.console.rendering import render
from guard.doors.web.console.visit import Visitor, is_https, session_cookie
from guard.doors.web.state import state_of
from guard.microsoft.entra import unreachable

router = APIRouter()

CALLBACK = "/auth/callback"  # the app registration's Web redirect URI
_FLOW_SECONDS = 900
_AGAIN = "That sign-in took too long, or did not begin in this browser. Sign in again."


def _seal(request: Request) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(the_firm(request).key.derive("sign-in")))


def _flow_cookie(state: str) -> str:
    """One for each attempt, since two tabs may be sent to sign in at once."""
    return f"__Host-guard_flow_{state}"


@router.get("/sign-in")
def sign_in(request: Request, next: str = "/", choose: bool = False) -> Response:
    state, onward = state_of(request), on_this_server(next)
    if state.tenant is None:
        return RedirectResponse(with_query(DEMO_PICKER, next=onward), 303)
    flow = state.tenant.entra.new_client().initiate_auth_code_flow(
        [],
        redirect_uri=f"{state.outlook.public_url}{CALLBACK}",
        response_mode="form_post",
        prompt="select_account" if choose else None,
    )
    response = RedirectResponse(flow.pop("auth_uri"), 303)
    sealed = _seal(request).encrypt(json.dumps([flow, onward]).encode()).decode()
    # Entra posts its answer from its own site, so a SameSite=Lax cookie would not come with it.
    response.set_cookie(_flow_cookie(flow["state"]), sealed, _FLOW_SECONDS, secure=True, httponly=True, samesite="none")
    return response


@router.post(CALLBACK)
def callback(
    request: Request,
    state: Annotated[str, Form()] = "",
    code: Annotated[str, Form()] = "",
    error_description: Annotated[str, Form()] = "",
) -> Response:
    server = state_of(request)
    if (tenant := server.tenant) is None:
        raise HTTPException(404, "Nobody signs in to the demonstration.")
    try:
        sealed = request.cookies.get(_flow_cookie(state), "").encode()
        flow, onward = json.loads(_seal(request).decrypt(sealed, _FLOW_SECONDS))
        client = tenant.entra.new_client()
        result = client.acquire_token_by_auth_code_flow(flow, {"state": state, "code": code}) if code else {}
    except requests.RequestException as error:
        raise unreachable(server.outlook.login_url, error) from None
    except (InvalidToken, ValueError, RuntimeError):
        raise UnknownCallerError(_AGAIN) from None
    if "id_token" not in result:
        why = str(result.get("error_description") or error_description or "no reason was given").splitlines()[0]
        raise UnknownCallerError(f"Microsoft did not sign you in: {why[:300]}")
    secret = the_firm(request).sessions.begin(signed_in(request, tenant.tokens.from_id_token(result["id_token"])))
    response = RedirectResponse(onward, 303)
    response.set_cookie(session_cookie(request), secret, secure=is_https(request), httponly=True, samesite="lax")
    response.delete_cookie(_flow_cookie(state), secure=True, httponly=True, samesite="none")
    return response


@router.post("/sign-out")
def sign_out(visit: Visitor) -> Response:
    cookie = session_cookie(visit.request)
    visit.firm.sessions.end(visit.request.cookies.get(cookie, ""))
    response = visit.go(DEMO_PICKER if visit.state.demo else "/signed-out")
    response.delete_cookie(cookie, secure=is_https(visit.request), httponly=True)
    response.delete_cookie(DEMO_COOKIE)
    return response


@router.get("/signed-out")
def signed_out(request: Request) -> Response:
    return render(request, "signed_out")
