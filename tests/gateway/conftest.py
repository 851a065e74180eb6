from contextlib import ExitStack

import pytest

from guard.doors.cli.server import create_server
from guard.doors.gateway import running
from guard.doors.gateway.settings import GatewaySettings
from guard.services.firm import Firm
from guard.settings import Settings
from tests.gateway.hop import Hop
from tests.gateway.office import SECRETS, URL, Office, set_up
from tests.microsoft.fixtures import microsoft, microsoft_server  # noqa: F401
from tests.store.postgres import postgres, store_url  # noqa: F401


@pytest.fixture
def start(microsoft, tmp_path, monkeypatch):  # noqa: F811
    """Takes the gateway's settings. Called twice, it gives two gateways on one store."""
    monkeypatch.setattr(running, "LOOK_SECONDS", 0.05)
    monkeypatch.setattr(running, "RETRY_SECONDS", 0.5)
    with ExitStack() as stack:

        def start(*, store=None, when_unchecked="tell", hop=None, **changes) -> Office:
            own = Settings(home=tmp_path, store=store, risk_contact="Priya Shah", when_unchecked=when_unchecked)
            firm = stack.enter_context(Firm.open(own))
            set_up(firm, microsoft)
            hop = hop or stack.enter_context(Hop())
            usual = {"gateway_mode": "hold", "gateway_port": 0, "gateway_relay_port": hop.port}
            settings = GatewaySettings(**(SECRETS | usual | changes))
            outlook = microsoft.settings(URL, when_unchecked=when_unchecked)
            listener = stack.enter_context(running.bound(settings))
            screen = stack.enter_context(running.serving(firm, settings, outlook, listener))
            return Office(firm, microsoft, create_server(firm, outlook), hop, listener.getsockname()[1], screen)

        yield start


@pytest.fixture
def office(start) -> Office:
    return start()
