"""`guard gateway` and `guard held`."""

import json
import os
import smtplib
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from guard.doors.cli.main import app
from guard.services.firm import Firm
from guard.settings import Settings
from tests.gateway.hop import Hop
from tests.gateway.office import COUNSEL, COURT, LEAK, LOOP, ROUTE, SECRETS, STOPPED, TOM, mail, set_up

USUAL = {f"GUARD_{name.upper()}": value for name, value in SECRETS.items()} | {"GUARD_GATEWAY_PORT": "0"}


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"GUARD_GATEWAY_LOOP_SECRET": ""}, "two different secrets"),
        ({"GUARD_GATEWAY_LOOP_SECRET": ROUTE}, "two different secrets"),
        ({"GUARD_GATEWAY_ROUTE_SECRET": "too-short"}, "GUARD_GATEWAY_ROUTE_SECRET: must be 32 to 64"),
        ({"GUARD_GATEWAY_MODE": "Hold"}, "Nobody would be told"),
        ({"GUARD_GATEWAY_MODE": "block"}, "'log' or 'hold'"),
        ({"GUARD_GATEWAY_PEERS": "0.0.0.0/0"}, "lets anyone send"),
        ({"GUARD_GATEWAY_PEERS": "postfix"}, "'postfix' is not an address"),
        ({"GUARD_GATEWAY_PORT": "10026"}, "relay to itself"),
    ],
)
def test_a_wrong_setting_is_named(changes, said):
    assert said in str(CliRunner().invoke(app, ["gateway"], env=USUAL | changes).exception)


def test_the_command_relays_and_stops_cleanly(microsoft, tmp_path):
    with Firm.open(Settings(home=tmp_path)) as firm:
        set_up(firm, microsoft)
    with Hop() as hop:
        settings = USUAL | {"GUARD_HOME": str(tmp_path), "GUARD_GATEWAY_RELAY_PORT": str(hop.port)}
        command = [sys.executable, "-c", "from guard.doors.cli.main import main; main()", "gateway"]
        with subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE, text=True) as gateway:
            try:
                ready = next(line for line in gateway.stdout if line.startswith("Ready"))
                assert "nothing is held" in ready
                with smtplib.SMTP("127.0.0.1", int(ready.split()[4].rstrip(",")), "postfix.example") as client:
                    client.sendmail(TOM, [COUNSEL], mail(LEAK))
            finally:
                gateway.terminate()
        assert (gateway.returncode, hop.next().message["X-Guard-Gateway"]) == (0, LOOP)


def test_the_operator_lists_releases_and_discards(office, tmp_path):
    def run(*words):
        return CliRunner().invoke(app, ["held", *words], env={"GUARD_HOME": str(tmp_path)})

    stopped, leak = office.hold(mail(STOPPED, COURT), COURT), office.hold(mail(LEAK))
    assert [json.loads(line)["id"] for line in run("list", "--json").output.splitlines()] == [stopped.id, leak.id]
    assert f"{TOM}  HAR-014  (held, sender not yet told)" in run("list").output
    assert "no such held message" in str(run("discard", "nothing").exception)
    assert run("discard", leak.id).exit_code == 0
    assert run("release", stopped.id, "--reason", "Anna rang.").exit_code == 0
    assert office.hop.next().recipients == [COURT]
