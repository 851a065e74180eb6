"""Whether anyone waits for someone else's draft, timed on a live `guard serve` and `guard gateway`. Linux only.

    python -m benchmarks.turns [first] [csv] [prose] [scans] [reason] [kill] [gateway]

Both run on loopback with the real models, a throw-away store and the tests' stand-in for Entra. Run it on an idle
machine. Exit status 1 if anything misses its aim.
"""

from __future__ import annotations

import argparse
import os
import signal
import smtplib
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from email import message_from_bytes, policy
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Any

import requests

from benchmarks.growth import KINDS, chain, prose, rows
from benchmarks.load import started
from benchmarks.reading import scanned_pdf
from guard.protocol.wire import Attachment
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.settings import Settings
from tests.gateway.hop import Hop
from tests.gateway.office import COUNSEL, SECRETS, SUBJECT, TOM, harlow, mail, set_up
from tests.microsoft.fixtures import Microsoft, running_microsoft
from tests.reading.build import word

AT_ONCE, TRIES = 4, 9
SETTLING = 3  # seconds for heavy work to get under way
PATIENCE = 300
_numbers = count(1)  # no draft comes twice, so nothing is answered from a cache

Line = tuple[str, str, bool]  # what was done, what came of it, and whether that meets the aim


@dataclass(frozen=True)
class Server:
    url: str
    pid: int
    token: dict[str, str]

    def post(self, path: str, **draft: Any) -> tuple[float, dict[str, Any]]:
        draft = {
            "client": "outlook",
            "to": [COUNSEL],
            "subject": SUBJECT,
            "body": "See attached.",
            "seconds": 4,
        } | draft
        response = requests.post(f"{self.url}/api/v1/{path}", json=draft, headers=self.token, timeout=PATIENCE)
        return response.elapsed.total_seconds(), response.json() if response.ok else {"verdict": response.status_code}

    def check(self, **draft: Any) -> tuple[float, dict[str, Any]]:
        return self.post("check", **draft)

    def email(self) -> tuple[float, dict[str, Any]]:
        return self.check(body=f"Could we move item {next(_numbers)} to next week? The room is taken on Tuesday.")

    def letter(self) -> tuple[float, dict[str, Any]]:
        return self.check(attachments=[file("Letter.docx", word(f"The room is free for item {next(_numbers)}."))])

    def prepare_scans(self) -> list[str]:
        prepared = (self.post("prepare", attachments=[file("Bundle.pdf", scan())]) for _ in range(AT_ONCE))
        ids = [answer["attachments"][0] for _, answer in prepared]
        time.sleep(SETTLING)
        return ids


def file(name: str, content: bytes) -> dict[str, Any]:
    return Attachment.of(name, content).model_dump(exclude_none=True)


_scanned = cache(scanned_pdf)


def scan() -> bytes:
    return _scanned(40) + b"\n" * next(_numbers)


def timed(answers: list[tuple[float, dict[str, Any]]]) -> tuple[float, float, str]:
    """The median, the worst, and both in words with the verdicts."""
    times, verdicts = [seconds for seconds, _ in answers], Counter(each["verdict"] for _, each in answers)
    median, said = statistics.median(times), ", ".join(f"{n} {verdict}" for verdict, n in verdicts.items())
    return median, max(times), f"median {median:.2f} s, worst {max(times):.2f} s; {said}"


def quick(what: str, answers: list[tuple[float, dict[str, Any]]], aim: float) -> Line:
    median, _, words = timed(answers)
    return what, words, median <= aim and all(each["verdict"] in ("silent", 250) for _, each in answers)


def first(server: Server) -> Iterator[Line]:
    for which in ("The first Send after a start", "Another like it"):
        body = f"<p>We can meet on {next(_numbers)} May.</p><pre>{chain(1)}</pre>"
        seconds, answer = server.check(body=body, html=True, attachments=[file("a.docx", word(prose(2)))])
        yield which, f"{seconds:.2f} s; {answer['verdict']}", answer["verdict"] == "silent"
    yield quick("A short email, with nothing else going on", [server.email() for _ in range(TRIES)], 0.1)
    yield quick("A one-line Word file, likewise", [server.letter() for _ in range(TRIES)], 0.1)


def heavy(what: str, make: Callable[[], dict[str, Any]], server: Server) -> Iterator[Line]:
    drafts, others, health = [make() for _ in range(AT_ONCE)], [], Counter[int]()
    with ThreadPoolExecutor(AT_ONCE) as pool:
        asked = [pool.submit(server.check, **each) for each in drafts]
        while not (others and all(each.done() for each in asked)):
            time.sleep(0.2)
            others.append(server.email())
            health[requests.get(f"{server.url}/healthz", timeout=PATIENCE).status_code] += 1
    _, worst, words = timed(answers := [each.result() for each in asked])
    yield f"{what}, four at once", words, worst <= 5 and all("check_id" in each for _, each in answers)
    yield quick("  Short emails meanwhile", others, 0.5)
    yield "  /healthz meanwhile", ", ".join(f"{n} of {code}" for code, n in health.items()), set(health) == {200}
    yield quick("  Short emails just after", [server.email() for _ in range(TRIES)], 0.5)


def reason(server: Server, uploads: list[str]) -> Iterator[Line]:
    """There is not room for all at once, so some are stopped part of the way through, and some may never begin."""
    give_up = time.monotonic() + PATIENCE
    for upload in uploads:
        said = still_reading = "could not be read in time"
        while still_reading in said and time.monotonic() < give_up:
            said = server.check(attachments=[{"name": "Bundle.pdf", "id": upload}])[1].get("sentence") or "It was read."
        yield "The reason for a scan that is stopped", said, still_reading not in said and "the limit of" not in said


def kill(server: Server) -> Iterator[Line]:
    server.prepare_scans()
    workers = [pid for pid, parent in _processes().items() if parent == server.pid]
    os.kill(server.pid, signal.SIGKILL)
    began = time.monotonic()
    while (left := _processes().keys() & workers) and time.monotonic() - began < 10:
        time.sleep(0.05)
    words = f"{len(left)} of {len(workers)} workers left after {time.monotonic() - began:.1f} s"
    yield "kill -9 of the server, in the middle of scans", words, bool(workers) and not left


def _processes() -> dict[int, int]:
    """The parent of each that has not ended."""
    found = {}
    for each in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent = each.read_text().rpartition(")")[2].split()[:2]
            found |= {} if state == "Z" else {int(each.parent.name): int(parent)}
    return found


def gateway(home: Path, microsoft: Microsoft) -> Iterator[Line]:
    def send(content: bytes) -> tuple[float, dict[str, Any]]:
        began = time.perf_counter()
        try:
            with smtplib.SMTP("127.0.0.1", port, "postfix.example", PATIENCE) as client:
                client.sendmail(TOM, [COUNSEL], content)
        except smtplib.SMTPResponseException as refusal:
            return time.perf_counter() - began, {"verdict": refusal.smtp_code}
        return time.perf_counter() - began, {"verdict": 250}

    def scanned() -> bytes:
        message = message_from_bytes(mail("The bundle is attached."), policy=policy.SMTP)
        message.add_attachment(scan(), "application", "pdf", filename="Bundle.pdf")
        return message.as_bytes()

    with (
        Hop() as hop,
        ThreadPoolExecutor(AT_ONCE) as pool,
        started(home, microsoft, "gateway", gateway_mode="hold", gateway_relay_port=hop.port, **SECRETS) as (port, pid),
    ):
        yield quick(
            "“Lunch?” at the gateway, with nothing else going on", [send(mail("Lunch?")) for _ in range(TRIES)], 0.2
        )
        sending = [pool.submit(send, each) for each in [scanned() for _ in range(AT_ONCE)]]
        lunches = [time.sleep(1) or send(mail("Lunch?")) for _ in range(TRIES)]
        what, words, met = quick("“Lunch?” at the gateway, behind four 40-page scans", lunches, 0.2)
        yield what, words, met and len(hop.deliveries) == 2 * TRIES and not any(each.done() for each in sending)
        os.kill(pid, signal.SIGKILL)  # it would first finish the scans


def measured(wanted: list[str], home: Path, microsoft: Microsoft) -> Iterator[Line]:
    steps = {
        "first": first,
        "csv": partial(heavy, "A CSV of 30,000 rows", lambda: {"attachments": [file("a.csv", rows(30_000).encode())]}),
        "prose": partial(heavy, "Two million characters", lambda: {"body": "\n\n".join(prose(5) for _ in range(7700))}),
    }
    if {"scans", "reason", "kill", "gateway"} & {*wanted}:
        scan()
    if wanted != ["gateway"]:
        with started(home, microsoft, "serve") as (port, pid):
            server = Server(f"http://127.0.0.1:{port}", pid, microsoft.entra.bearer(TOM))
            for name in (each for each in steps if each in wanted):
                yield from steps[name](server)
            ids = server.prepare_scans() if {"scans", "reason"} & {*wanted} else []
            if "scans" in wanted:
                behind = [server.letter() for _ in range(TRIES)]
                yield quick("A one-line Word file, behind four 40-page scans", behind, 0.1)
            yield from reason(server, ids) if "reason" in wanted else ()
            yield from kill(server) if "kill" in wanted else ()
    yield from gateway(home, microsoft) if "gateway" in wanted else ()


def main() -> int:
    every = ["first", "csv", "prose", "scans", "reason", "kill", "gateway"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("steps", nargs="*", help="default: all")
    if unknown := set(wanted := parser.parse_args().steps or every) - {*every}:
        parser.error(f"there is no step called {unknown.pop()}")
    missed = 0
    with tempfile.TemporaryDirectory() as folder, running_microsoft(home := Path(folder)) as microsoft:
        with Firm.open(Settings.load(home=home, store=None, secret_key=None, secret_key_file=None)) as firm:
            set_up(firm, microsoft)
            firm.matters.save(
                OPERATOR, harlow(*(each | {"key": f"c{n}", "says": "As recorded."} for n, each in enumerate(KINDS)))
            )
        for what, words, met in measured(wanted, home, microsoft):
            missed += not met
            print(f"{'ok' if met else 'MISSED':7}{what:52}{words}", flush=True)
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
