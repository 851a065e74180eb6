"""The next hop: an SMTP server on loopback that keeps what it is given."""

from __future__ import annotations

import asyncio
import socket
import ssl
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from email.message import EmailMessage
from typing import Any

from aiosmtpd.smtp import Envelope, Session

from guard.doors.gateway.smtp import Conversation


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def until(condition: Callable[[], Any], seconds: float = 90, pause: float = 0.05) -> Any:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(pause)
    return result


@dataclass
class Delivery:
    sender: str
    recipients: list[str]
    content: bytes
    options: list[str] = field(default_factory=list)
    client_certificate: bool = False

    @property
    def message(self) -> EmailMessage:
        return message_from_bytes(self.content, policy=policy.default)


class Hop:
    """It can be stopped, and started again on the same port."""

    def __init__(self, tls: ssl.SSLContext | None = None) -> None:
        self.port, self.deliveries, self.refuses, self._tls = free_port(), list[Delivery](), dict[str, str](), tls
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        listener, self._stop = socket.create_server(("127.0.0.1", self.port)), threading.Event()

        def conversation() -> Conversation:
            secured = {"tls_context": self._tls, "require_starttls": bool(self._tls)}
            return Conversation(self, hostname="hop.example", enable_SMTPUTF8=True, data_size_limit=0, **secured)

        async def serve() -> None:
            server = await asyncio.get_running_loop().create_server(conversation, sock=listener)
            while not self._stop.is_set():
                await asyncio.sleep(0.05)
            server.close()

        self._thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        if self._thread:
            self._stop.set()
            self._thread.join()
            self._thread = None

    def __enter__(self) -> Hop:
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()

    def next(self) -> Delivery:
        until(lambda: self.deliveries)
        return self.deliveries.pop(0)

    async def handle_EHLO(self, _server: Any, session: Session, _envelope: Any, name: str, lines: list[str]) -> Any:  # noqa: N802
        session.host_name = name
        return [lines[0], "250-DSN", *lines[1:]]

    async def handle_RCPT(self, server: Any, _session: Any, envelope: Envelope, address: str, _options: Any) -> str:  # noqa: N802
        if address not in self.refuses:
            envelope.rcpt_tos.append(address)
            envelope.rcpt_options += server.receipts
        return self.refuses.get(address, "250 OK")

    async def handle_DATA(self, _server: Any, session: Session, envelope: Envelope) -> str:  # noqa: N802
        options, proved = [*envelope.mail_options, *envelope.rcpt_options], session.ssl and session.ssl["peercert"]
        self.deliveries.append(
            Delivery(envelope.mail_from, envelope.rcpt_tos, envelope.original_content, options, bool(proved))
        )
        return "250 OK"
