"""`guard serve`, as a process."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
import requests
from playwright.sync_api import expect

from guard.doors.cli.server import create_server
from guard.doors.web.running import run
from guard.errors import GuardError
from guard.microsoft.entra import Https
from guard.protocol.client import Client
from tests.web.browser import lengthen_deadlines, press


@pytest.fixture(autouse=True)
def no_settings(monkeypatch, tmp_path):
    for name in os.environ:
        if name.startswith("GUARD_") and not name.endswith("_FOLDER"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("GUARD_HOME", str(tmp_path / "home"))


@contextmanager
def serve(*words, **environment):
    command = [sys.executable, "-c", "from guard.doors.cli.main import main; main()", "serve", "--port", "0", *words]
    with subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield next(found[0] for line in process.stdout if (found := re.search(r"https?://127.0.0.1:\d+", line)))
        finally:
            process.terminate()
        assert process.wait(60) == 0


@pytest.mark.parametrize(
    ("entra", "environment", "given", "words"),
    [
        (False, {}, {}, "set GUARD_PUBLIC_URL, GUARD_TENANT_ID.*guard serve --demo"),
        (False, {}, {"demo": True, "host": "guard.firm.example"}, "stays on this machine"),
        (True, {}, {"host": "guard.firm.example"}, "unencrypted. Set GUARD_TLS_CERTIFICATE"),
        (True, {"GUARD_TLS_KEY": "missing.pem"}, {}, "must name readable PEM files"),
        (True, {"GUARD_PUBLIC_URL": "http://guard.firm.example"}, {}, "GUARD_PUBLIC_URL: .* use https"),
        (True, {"GUARD_CLIENT_ID": "Guard"}, {}, "GUARD_CLIENT_ID: is not an id"),
        (True, {}, {}, "cannot listen on 127.0.0.1 port .* Try another --port"),
    ],
)
def test_it_refuses_to_start_and_says_why(microsoft, monkeypatch, entra, environment, given, words):
    for name, value in ((microsoft.environment() if entra else {}) | environment).items():
        monkeypatch.setenv(name, value)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(GuardError, match=words):
        run(create_server, **({"demo": False, "host": None, "port": taken.getsockname()[1]} | given), say=print)


def test_it_serves_https_from_a_settings_file(microsoft, tmp_path):
    tls = {"GUARD_TLS_CERTIFICATE": microsoft.certificate.file, "GUARD_TLS_KEY": microsoft.certificate.key_file}
    file = tmp_path / "guard.env"
    file.write_text("".join(f"{name}={value}\r\n" for name, value in (microsoft.environment() | tls).items()))
    with serve(GUARD_SETTINGS=str(file)) as url, Https(microsoft.settings(), seconds=60) as https:
        assert url.startswith("https://") and https.get(f"{url}/healthz").json() == {"status": "ready"}
        answer = https.post(f"{url}/api/v1/check", json={}, headers=microsoft.entra.bearer("tom@firm.example"))
        assert answer.json()["verdict"] == "silent"


def test_in_the_demonstration_anyone_can_press_send_and_see_the_guard_speak(page, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    with serve("--demo", TMPDIR=str(scratch)) as url:
        lengthen_deadlines(page, requests.get(f"{url}/outlook/guard.js").text)
        page.goto(f"{url}/demo/compose")
        page.get_by_role("button", name="Tom Okafor").click()
        press(page, "Send")
        expect(page.get_by_role("dialog")).to_contain_text(re.compile("£200,000.*£250,000"))
        press(page, "Don’t Send")
        check_id = page.evaluate("outlook.headers['x-guard-check']")
        page.get_by_label("Message").fill(page.get_by_label("Message").input_value().replace("200,000", "260,000"))
        press(page, "Send")
        expect(page.locator("#result")).to_have_text("Sent. The guard said nothing.")

        client = Client.sign_in(url, print, demo_address="tom.okafor@reyeslaw.example")
        assert client.request("GET", f"/api/v1/checks/{check_id}")["outcome"] == "changed_and_sent"
        assert requests.get(f"{url}/demo", headers={"Host": "elsewhere.example"}).status_code == 400
        picked = {"who": "tom.okafor@reyeslaw.example", "next": "//elsewhere.example"}
        assert requests.post(f"{url}/demo", picked, allow_redirects=False).headers["Location"] == "/demo/compose"
    assert not list(scratch.glob("guard-demo-*"))
