"""One request for a page: who is asking, what they typed, and the ways to answer."""

from __future__ import annotations

import hmac
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, TypeVar
from urllib.parse import urlsplit

from anyio import from_thread
from fastapi import Depends, Request, Response
from fastapi.responses import RedirectResponse
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData, UploadFile

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.doors.web.callers import UnknownCallerError, picked, the_firm
from guard.doors.web.console.links import constraint_step, named, with_query
from guard.doors.web.console.rendering import render
from guard.doors.web.state import ServerState, state_of
from guard.errors import GuardError
from guard.kinds import FieldError
from guard.kinds.fields import read_day
from guard.services.access import Actor, NotAllowedError, NotFoundError, Standing
from guard.services.firm import Firm

Result = TypeVar("Result")
TOKEN_FIELD = "csrf"


def session_cookie(request: Request) -> str:
    """With this prefix, a browser refuses the cookie from a neighbouring host or over plain HTTP."""
    return "__Host-guard_session" if is_https(request) else "guard_session"


def is_https(request: Request) -> bool:
    return (state_of(request).outlook.public_url or "").startswith("https://")


@dataclass(frozen=True)
class Visit:
    request: Request
    firm: Firm
    actor: Actor
    token: str  # each form carries it, and another site cannot know it
    form: FormData

    @property
    def state(self) -> ServerState:
        return state_of(self.request)

    def text(self, name: str) -> str:
        return next(iter(self.texts(name)), "")

    def texts(self, name: str) -> list[str]:
        """From the form or, for a GET, from the address."""
        given = (self.form if self.request.method == "POST" else self.request.query_params).getlist(name)
        return [each.replace("\0", "").replace("\r\n", "\n").strip() for each in given if isinstance(each, str)]

    def number(self, name: str) -> int | None:
        return int(text) if (text := self.text(name)).isdecimal() and len(text) < 10 else None

    def day(self, name: str, locale: str = "en-GB") -> date | None:
        try:
            return read_day(name, self.text(name), locale) if self.text(name) else None
        except FieldError as error:
            raise GuardError(f"{error.problem}.") from None

    def files(self, name: str) -> list[tuple[str, bytes]]:
        given = [each for each in self.form.getlist(name) if isinstance(each, UploadFile) and each.filename]
        return [(str(each.filename)[-255:], each.file.read()) for each in given]

    def matter(self, step: str, least: Standing = Standing.TEAM, *, to_change: bool = False) -> Matter:
        return self.firm.matters.get(self.actor, named(step), least, to_change=to_change)

    def own_matter(self, step: str) -> Matter:
        """One that the visitor supervises and may change."""
        return self.matter(step, Standing.SUPERVISOR, to_change=True)

    def constraint(self, matter: Matter, step: str) -> Constraint:
        for each in matter.constraints:
            if constraint_step(self.firm, matter.id, each.key) == step:
                return each
        raise NotFoundError(f"{matter.id} has no such constraint. Choose one from the matter's page.")

    def is_stale(self, constraint: Constraint) -> bool:
        """Whether the form was drawn from another version. One that names no version acts on the latest."""
        return bool(self.text("version")) and self.number("version") != constraint.version

    def details_mark(self, *matters: Matter) -> str:
        """A form carries this, to show which parties, team and supervisor it was drawn from."""
        details = (each.model_dump_json(exclude={"constraints", "keep_from_large_model"}) for each in matters)
        return self.firm.key.digest("details", *details) if matters else ""

    def with_model(self, work: Callable[[], Result], *, long: bool = False) -> Result:
        """In the queues that Outlook's checks use, so that pages cannot crowd them out unseen."""
        result: Result = from_thread.run((self.state.lanes.long if long else self.state.lanes.short).run, work)
        return result

    def page(self, template: str, status: int = 200, **values: Any) -> Response:
        if matter := values.get("matter"):
            summary = self.firm.matters.summary(self.actor, matter.id)
            values |= {"summary": summary, "may_change": summary.supervised and not summary.closed_at}
            values |= {"today": self.firm.clock.today(matter)}
        return render(self.request, template, status, **values)

    def go(self, path: str, done: str | None = None, **values: object) -> Response:
        """`done` names a line in `words.DONE`. An address never carries a sentence of its own to be shown."""
        return RedirectResponse(with_query(path, done=done, **values), 303)


def identify(request: Request) -> tuple[Actor, str] | None:
    """The visitor, and the token that their forms carry."""
    firm, secret = the_firm(request), request.cookies.get(session_cookie(request), "")
    actor = picked(request) if state_of(request).demo else firm.sessions.holder(secret) if secret else None
    return (actor, firm.key.digest("form", actor.id, secret)) if actor else None


def _from_another_site(request: Request) -> bool:
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin, own = request.headers.get("origin"), urlsplit(state_of(request).outlook.public_url or "").netloc
    return origin is not None and origin.partition("://")[2] not in (request.headers.get("host"), own)


async def _visit(request: Request) -> AsyncIterator[Visit]:
    posting = request.method == "POST"
    if posting and _from_another_site(request):
        raise NotAllowedError("That form came from another site, so nothing was done. Open the page here instead.")
    known = await run_in_threadpool(identify, request)
    # A stranger's form is read only so that their words can be handed back, and only if it is small.
    length = request.headers.get("content-length", "")
    wanted = posting and (known or (length.isdecimal() and int(length) < 200_000))
    largest = state_of(request).server.largest_request_mb * 1_000_000
    form = await request.form(max_fields=5000, max_part_size=largest) if wanted else FormData()
    request.state.form = form
    try:
        if not known:
            raise UnknownCallerError("You are signed out, so nothing was saved. Sign in, and then try again.")
        request.state.visit = visit = Visit(request, the_firm(request), *known, form)
        if posting and not hmac.compare_digest(visit.text(TOKEN_FIELD).encode(), visit.token.encode()):
            raise NotAllowedError("That form is out of date, so nothing was done. Reload its page and try again.")
        yield visit
    finally:
        await form.close()


Visitor = Annotated[Visit, Depends(_visit)]
