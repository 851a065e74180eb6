"""Puts the server together. Each part adds its routes in an `install(app)`.

On `app.state`, when `install` is called:

    firm        guard.services.firm.Firm. Every call blocks, so write routes with `def`, not `async def`
    demo        True under --demo, where nobody signs in and `tokens`, `entra` and `graph` are None
    outlook     OutlookSettings: `.public_url`, `.tenant_id`, `.when_unchecked`
    server      ServerSettings
    tokens      Tokens: `.from_id_token(token)` validates a browser sign-in, which msal does not
    entra       Entra: `.new_client()` is an msal client for `initiate_auth_code_flow`
    graph       Graph, as the application
    notices     ServiceMailbox: `.send(to, subject, text, path)`; returns False where there is no service mailbox
    drafts      Drafts: `.read(actor, message, seconds)` makes a Draft of the API's Message, with lists expanded
    workers     Workers: `await workers.run(work)` for anything that runs the model; it refuses under overload
    jobs        Jobs: `jobs.every(seconds, "name", work)` adds a periodic job, which one process runs each time
                that it is due, in a thread. A test runs it at once with `app.state.jobs.run("name")`
    error_page  set it to `function(request, status, sentence) -> Response` to show errors outside /api as pages

`guard.doors.web.callers` says who is asking: `Caller` for an API route, and `picked(request)` and `signed_in(request,
identity)` for pages. A GuardError that a route lets through becomes a 400, 403, 404 or 503 with its sentence.

Every response gets the headers in `edge`, unless it sets them itself. They allow scripts and styles from
this server's files alone: nothing inline.

A test makes one with `create_app(firm, microsoft.settings(url))`, or `create_app(firm, demo=True)`. Periodic jobs
run only while the app is being served, or inside `with TestClient(app)`.
"""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool

from guard.doors.outlook import routes as addin
from guard.doors.outlook.sent_items import SentItems
from guard.doors.web import agent_api, api, console, edge, health, held, notice_jobs, reference, refusals
from guard.doors.web import demo as demonstration
from guard.doors.web.settings import ServerSettings
from guard.microsoft.entra import Entra
from guard.microsoft.graph import Graph
from guard.microsoft.lists import Lists
from guard.microsoft.service_mailbox import ServiceMailbox
from guard.microsoft.settings import OutlookSettings
from guard.microsoft.tokens import Tokens
from guard.protocol.drafts import Drafts
from guard.runtime.jobs import Jobs
from guard.runtime.workers import Workers
from guard.services.firm import Firm

SENT_ITEMS_JOB = "sent items"


def create_app(
    firm: Firm, outlook: OutlookSettings | None = None, server: ServerSettings | None = None, *, demo: bool = False
) -> FastAPI:
    """Load the models first, with `firm.reader.load()`, or the first check that needs them waits for it."""
    app = FastAPI(
        title="Pre-send guard",
        version=version("presend-guard"),
        openapi_url=reference.SCHEMA_PATH,
        docs_url=None,  # FastAPI's own pages load scripts from the internet
        redoc_url=None,
        lifespan=_lifespan,
    )
    state = app.state
    state.firm, state.demo, state.error_page = firm, demo, None
    # The demonstration must not pick up a real tenant from the environment.
    state.outlook = outlook or (OutlookSettings.model_construct() if demo else OutlookSettings.load())
    state.server = server or ServerSettings.load()
    state.tokens = state.entra = state.graph = None
    if not demo:
        state.tokens, state.entra = Tokens(state.outlook), Entra(state.outlook)
        state.graph = Graph(state.outlook, state.entra.graph_token)
    state.outbox = firm.outbox(ServiceMailbox(state.outlook, state.graph))
    state.drafts = Drafts(
        firm.store, firm.key, state.graph and Lists(state.graph), state.server.upload_cache_mb * 1_000_000
    )
    state.workers = Workers(state.server.checks_at_once, state.server.checks_waiting)
    state.jobs = Jobs(firm.store)
    notice_jobs.schedule(state.jobs, state.outbox)
    if state.graph:
        sent_items = SentItems(firm, state.outlook, state.graph, state.drafts, state.outbox, state.jobs.stopping)
        state.jobs.every(state.outlook.sent_items_seconds or 3600, SENT_ITEMS_JOB, sent_items.follow)

    for part in (refusals, health, api, reference, addin, *([demonstration] if demo else []), agent_api, held, console):
        part.install(app)
    edge.install(app)  # last, so that it is outermost
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.jobs.start()
    try:
        yield
    finally:
        await run_in_threadpool(app.state.jobs.stop)
