"""Serves the add-in from the same origin as the API. Its files hold nothing secret, and need no token."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response

from guard.doors.outlook import addin
from guard.doors.web.callers import TheFirm
from guard.protocol.client import DESCRIPTION_PATH
from guard.services.access import OPERATOR

router = APIRouter(include_in_schema=False)

# Outlook frames these pages from many hosts, and office.js loads further scripts of its own.
_POLICY = (
    "script-src 'self' 'unsafe-eval' https://appsforoffice.microsoft.com https://ajax.aspnetcdn.com; "
    "object-src 'none'; base-uri 'none'"
)
_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css", "png": "image/png"}
# A copy in the browser's cache lets the handler speak while the server is down.
_KEPT = "max-age=3600, stale-while-revalidate=604800, stale-if-error=604800"


@router.get("/outlook/{name}")
def file(request: Request, name: str) -> Response:
    settings = request.app.state.outlook
    icons = {f"icon-{size}.png": size for size in addin.ICON_SIZES}
    content: str | bytes
    if name == "guard.js":
        content = addin.script(settings)
    elif name in ("runtime.html", "pane.html") and not request.app.state.demo:
        content = addin.page(name, settings)
    elif name in ("pane.js", "pane.css"):
        content = (addin.FOLDER / name).read_bytes()
    elif name in icons:
        content = addin.icon(icons[name])
    elif name == "msal.js" and settings.msal_browser_file:
        content = settings.msal_browser_file.read_bytes()
    else:
        raise HTTPException(404, "The add-in has no such file.")
    headers = {"Content-Security-Policy": _POLICY, "Cache-Control": "no-store" if request.app.state.demo else _KEPT}
    return Response(content, media_type=_TYPES[name.rpartition(".")[2]], headers=headers)


@router.get("/.well-known/microsoft-officeaddins-allowed.json")
def allowed_script(request: Request) -> dict[str, list[str]]:
    """Classic Outlook gives a token only to a script that its own origin vouches for."""
    return {"allowed": [f"{request.app.state.outlook.public_url or ''}/outlook/guard.js"]}


@router.get(DESCRIPTION_PATH)
def description(request: Request, firm: TheFirm) -> dict[str, Any]:
    """What `guard login` needs to know before it has a token."""
    state = request.app.state
    if state.demo:
        return {"demo": True, "people": [each.address for each in firm.people.list(OPERATOR) if each.object_id]}
    return {"tenant_id": state.outlook.tenant_id, "client_id": state.outlook.client_id}


def install(app: FastAPI) -> None:
    app.include_router(router)
