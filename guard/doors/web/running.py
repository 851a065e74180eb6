"""Starts the server. Whatever is wrong with the settings is said before the models are loaded."""

from __future__ import annotations

import logging
import os
import signal
import socket
import ssl
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import uvicorn
from fastapi import FastAPI

from guard.deciding.warming import warm_up
from guard.doors.web.settings import ServerSettings
from guard.errors import GuardError
from guard.microsoft.settings import LOOPBACK, OutlookSettings
from guard.runtime.workers import settle_in
from guard.services.demo import demonstration
from guard.services.empty_store import empty_store_warning
from guard.services.firm import Firm

log = logging.getLogger(__name__)


class CreateServer(Protocol):
    def __call__(
        self, firm: Firm, outlook: OutlookSettings | None, server: ServerSettings, *, demo: bool
    ) -> FastAPI: ...


def run(
    create_server: CreateServer,
    *,
    demo: bool,
    host: str | None,
    port: int | None,
    say: Callable[[str], None],
    keep: Path | None = None,
) -> None:
    given = {name: value for name, value in (("host", host), ("port", port)) if value is not None}
    if keep and not demo:
        raise GuardError("--keep is for the demonstration; add --demo. A real server keeps its store in GUARD_HOME.")
    outlook = None
    if demo:
        if host and host not in LOOPBACK:
            raise GuardError(
                "In the demonstration anyone can be anyone, so it stays on this machine. Leave out --host."
            )
        server = ServerSettings.load(**{"host": "127.0.0.1", **given}, tls_certificate=None, tls_key=None)
    else:
        outlook, server = OutlookSettings.load(), ServerSettings.load(**given)
        check_settings(outlook, server)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s %(message)s")
    logging.getLogger("guard").setLevel(logging.WARNING if demo else logging.INFO)
    # uvicorn stops cleanly and then raises the signal again, which must still let the store be closed or thrown away.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with (
        suppress(KeyboardInterrupt),
        _bound(server) as listener,
        demonstration(keep=keep) if demo else Firm.open() as firm,
    ):
        if warning := None if demo else empty_store_warning(firm):
            log.warning("%s", warning)
        app = create_server(firm, outlook, server, demo=demo)
        say("Loading the models…")
        warm_up(firm.reader)
        settle_in()
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,  # it would hold matter ids and searches
            server_header=False,
            ssl_certfile=server.tls_certificate,
            ssl_keyfile=server.tls_key,
            forwarded_allow_ips=server.proxies or "127.0.0.1",
            timeout_keep_alive=75,
            timeout_graceful_shutdown=10,
        )
        listener.listen(config.backlog)
        name = f"[{server.host}]" if ":" in server.host else server.host
        url = f"{'https' if server.tls_certificate else 'http'}://{name}:{listener.getsockname()[1]}"
        if warning:
            say(f"Warning: {warning}")
        say(f"The demonstration is at {url}/demo (Ctrl-C stops it)" if demo else f"Ready at {url}")
        uvicorn.Server(config).run([listener])


def check_settings(outlook: OutlookSettings, server: ServerSettings) -> None:
    outlook.require_entra()
    if (library := outlook.msal_browser_file) and not library.is_file():
        raise GuardError(f"GUARD_MSAL_BROWSER_FILE names {library}, which is not a file. Correct it or unset it.")
    if server.tls_certificate or server.tls_key:
        try:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(server.tls_certificate or "", server.tls_key, password="")
        except OSError:
            raise GuardError(
                "GUARD_TLS_CERTIFICATE and GUARD_TLS_KEY must name readable PEM files: a certificate with its chain, "
                "and its key without a password."
            ) from None
    elif server.host not in LOOPBACK and not server.proxies:
        raise GuardError(
            f"Drafts would reach {server.host} unencrypted. Set GUARD_TLS_CERTIFICATE and GUARD_TLS_KEY or, behind a "
            "proxy that ends TLS, set GUARD_PROXIES to its address."
        )


def _bound(server: ServerSettings) -> socket.socket:
    """Not yet listening: a connection is refused, and not left waiting, until the models are loaded."""
    # With IPPROTO_TCP, asyncio turns off Nagle's delay on each connection.
    family = socket.AF_INET6 if ":" in server.host else socket.AF_INET
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((server.host, server.port))
    except OSError as error:
        listener.close()
        place = f"{server.host} port {server.port}"
        raise GuardError(f"The server cannot listen on {place}: {error.strerror}. Try another --port.") from None
    return listener
