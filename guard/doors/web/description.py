"""What the server says of itself to a client that has no token yet."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, FastAPI, Request

from guard.doors.web.callers import TheFirm
from guard.doors.web.state import state_of
from guard.protocol.client import DESCRIPTION_PATH
from guard.services.access import OPERATOR

router = APIRouter(include_in_schema=False)


@router.get(DESCRIPTION_PATH)
def description(request: Request, firm: TheFirm) -> dict[str, Any]:
    """What `guard login` needs to know before it has a token."""
    state = state_of(request)
    if state.demo:
        return {"demo": True, "people": [each.address for each in firm.people.list(OPERATOR) if each.object_id]}
    return {"tenant_id": state.outlook.tenant_id, "client_id": state.outlook.client_id}


def install(app: FastAPI) -> None:
    app.include_router(router)
