"""The stand-in as pytest fixtures: one server for the session, emptied before each test."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest
from starlette.applications import Starlette

from guard.microsoft.settings import OutlookSettings
from tests.microsoft.entra import CLIENT_ID, CLIENT_SECRET, TENANT, Entra
from tests.microsoft.graph import Graph
from tests.microsoft.serving import Certificate, make_certificate, serving

SERVICE_MAILBOX = "guard@firm.example"


class Microsoft:
    def __init__(self, url: str, certificate: Certificate) -> None:
        self.url, self.certificate = url, certificate
        self.entra = Entra(url)
        self.graph = Graph(url, self.entra)

    def reset(self) -> None:
        self.entra.reset()
        self.graph.reset()

    def settings(self, public_url: str = "https://guard.firm.example", **changes: Any) -> OutlookSettings:
        return OutlookSettings(**(self._fields(public_url) | changes))

    def environment(self, public_url: str = "https://guard.firm.example") -> dict[str, str]:
        return {f"GUARD_{name.upper()}": value for name, value in self._fields(public_url).items()}

    def _fields(self, public_url: str) -> dict[str, str]:
        return {
            "public_url": public_url,
            "tenant_id": TENANT,
            "client_id": CLIENT_ID,
            "client_secret": CLIENT_SECRET,
            "service_mailbox": SERVICE_MAILBOX,
            "login_url": self.url,
            "graph_url": self.url,
            "ca_file": str(self.certificate.file),
        }


@contextmanager
def running_microsoft(folder: Path) -> Iterator[Microsoft]:
    """For scripts, which have no fixtures."""
    certificate, made = make_certificate(folder), []

    def make_app(url: str) -> Starlette:
        made.append(Microsoft(url, certificate))
        return Starlette(routes=made[0].graph.routes() + made[0].entra.routes())

    with serving(make_app, certificate):
        yield made[0]


@pytest.fixture(scope="session")
def microsoft_server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Microsoft]:
    with running_microsoft(tmp_path_factory.mktemp("microsoft")) as running:
        yield running


@pytest.fixture
def microsoft(microsoft_server: Microsoft) -> Microsoft:
    microsoft_server.reset()
    return microsoft_server
