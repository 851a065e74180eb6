"""Starts the gateway. Whatever is wrong with the settings is said before the models are loaded."""

from __future__ import annotations

import asyncio
import logging
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from guard.deciding.warming import warm_up
from guard.doors.gateway.filter import Filter
from guard.doors.gateway.settings import GatewaySettings
from guard.doors.gateway.smtp import Handler
from guard.errors import GuardError
from guard.microsoft.settings import OutlookSettings
from guard.runtime.jobs import Jobs
from guard.runtime.logs import described
from guard.runtime.workers import settle_in
from guard.services.empty_store import empty_store_warning
from guard.services.firm import Firm

log = logging.getLogger(__name__)

LOOK_SECONDS = 2.0  # between looks for released mail
RETRY_SECONDS = 30.0
_JOB = "released mail"


def run(*, say: Callable[[str], None]) -> None:
    settings, outlook = GatewaySettings.load(), OutlookSettings.load()
    check_settings(settings, outlook)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s %(message)s")
    logging.getLogger("guard").setLevel(logging.INFO)
    with bound(settings) as listener, Firm.open() as firm:
        if warning := empty_store_warning(firm):
            log.warning("%s", warning)
        say("Loading the models…")
        warm_up(firm.reader)
        settle_in()
        stop = threading.Event()
        for each in (signal.SIGTERM, signal.SIGINT):
            signal.signal(each, lambda *_: stop.set())
        with serving(firm, settings, outlook, listener):
            doing = "holding conflicts" if settings.gateway_mode == "hold" else "logging only: nothing is held"
            if warning:
                say(f"Warning: {warning}")
            say(f"Ready on {settings.gateway_host} port {listener.getsockname()[1]}, {doing}.")
            stop.wait()


def check_settings(settings: GatewaySettings, outlook: OutlookSettings) -> None:
    settings.require_secrets()
    if settings.gateway_mode == "hold" and not (outlook.service_mailbox and outlook.public_url):
        raise GuardError(
            "Nobody would be told that their mail is held. Set GUARD_SERVICE_MAILBOX and GUARD_PUBLIC_URL, "
            "here and for `guard serve`, or set GUARD_GATEWAY_MODE=log."
        )
    if (settings.gateway_host, settings.gateway_port) == (settings.gateway_relay_host, settings.gateway_relay_port):
        raise GuardError("The gateway would relay to itself. Set GUARD_GATEWAY_RELAY_PORT to Postfix's return port.")


def bound(settings: GatewaySettings) -> socket.socket:
    """Not yet listening: until the models are loaded Postfix is refused, and keeps the mail."""
    host, port = settings.gateway_host, settings.gateway_port
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        remedy = "Check GUARD_GATEWAY_HOST and GUARD_GATEWAY_PORT."
        raise GuardError(f"The gateway cannot listen on {host} port {port}: {error.strerror}. {remedy}") from None
    return listener


@contextmanager
def serving(
    firm: Firm, settings: GatewaySettings, outlook: OutlookSettings, listener: socket.socket
) -> Iterator[Filter]:
    screen, stop = Filter(firm, settings, outlook), threading.Event()
    handler = Handler(screen, settings)

    async def converse() -> None:
        server = await asyncio.get_running_loop().create_server(handler.conversation, sock=listener)
        await asyncio.to_thread(stop.wait)
        server.close()
        await handler.finish()

    listener.listen()
    work: list[Callable[[], None]] = [lambda: asyncio.run(converse()), lambda: _send_released(firm, screen, stop)]
    threads = [threading.Thread(target=each, daemon=True) for each in work]
    for thread in threads:
        thread.start()
    try:
        yield screen
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def _send_released(firm: Firm, screen: Filter, stop: threading.Event) -> None:
    """Of several gateways on one store, one at a time does this."""
    jobs, wait = Jobs(firm.store, lease_seconds=RETRY_SECONDS), LOOK_SECONDS
    jobs.every(0, _JOB, lambda: screen.send_released(LOOK_SECONDS))
    while not stop.wait(wait):
        try:
            failed = screen.has_released() and jobs.run_if_due(_JOB) and screen.has_released()
        except Exception as error:
            failed = True
            log.error("Released mail was not looked for: %s", described(error))
        wait = min(wait * 2, RETRY_SECONDS) if failed else LOOK_SECONDS
