"""Sends a second through `guard serve`, and what it does when it is given too many.

    python -m benchmarks.load [--sends 500] [--clients 4] [--matter-share 0.3] [--burst 60]

Starts its own server on loopback, with a throw-away store and the tests' stand-in for Entra. The matter mail is the
tuning cases, nearly all of which reach the model; each is sent once, so no answer comes from a cache. The rest is
mail inside the firm and mail that belongs to no matter. Attachments are not uploaded ahead, as the add-in's are.
"""

from __future__ import annotations

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from email import message_from_bytes
from email.utils import getaddresses
from pathlib import Path
from typing import Any

import requests

from benchmarks.sends import CASES, matters_in
from guard.protocol.wire import Attachment
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.settings import Settings
from tests.microsoft.entra import TENANT
from tests.microsoft.fixtures import Microsoft, running_microsoft

ADDIN_SECONDS = 3  # what keeps a check inside the five seconds after which Outlook shows a dialog
WARM_UP = 5
_ORDINARY = "<p>Could we move item {n} to next week? The room is taken on Tuesday, and I am away the day after.</p>"


@dataclass(frozen=True)
class Ask:
    kind: str
    sender: str
    message: dict[str, Any]


@dataclass(frozen=True)
class Answered:
    kind: str
    result: str
    seconds: float


def set_up(home: Path, microsoft: Microsoft) -> list[Ask]:
    """Saves the matters, enrols their lawyers, and returns their mail."""
    asks = []
    with Firm.open(Settings.load(home=home, store=None, secret_key=None, secret_key_file=None)) as firm:
        for matter, sends in matters_in(CASES / "tuning"):
            firm.matters.save(OPERATOR, matter)
            for send in sends:
                mail = message_from_bytes(send.content)
                lines = [line for name in ("From", "To", "Cc", "Bcc") for line in mail.get_all(name, [])]
                sender, *others = [address.lower() for _, address in getaddresses(lines)]
                for each in {sender, *filter(matter.is_firm, others)} - microsoft.entra.users.keys():
                    firm.people.enrol(OPERATOR, each, tenant=TENANT, object_id=microsoft.entra.user(each).object_id)
                file = Attachment.of("message.eml", send.content).model_dump(exclude_none=True)
                asks.append(Ask("matter mail", sender, {"file": file, "matter": matter.id}))
    return asks


def mix(matter_mail: list[Ask], sends: int, share: float, chance: random.Random) -> list[Ask]:
    """Takes the matter mail that it uses out of the list."""
    if (wanted := round(sends * share)) > len(matter_mail):
        sys.exit(f"That needs {wanted} matter messages, and {len(matter_mail)} are left. Ask for fewer sends.")
    senders = [each.sender for each in matter_mail]
    asks = [matter_mail.pop() for _ in range(wanted)]
    for n in range(sends - wanted):
        sender = chance.choice(senders)
        kind, to = ("inside the firm", sender) if n % 2 else ("no matter", f"sales@supplier{n}.example")
        body = _ORDINARY.format(n=chance.randrange(10**6)) * chance.randint(1, 20)
        asks.append(Ask(kind, sender, {"to": [to], "subject": f"Meeting {n}", "body": body, "html": True}))
    chance.shuffle(asks)
    return asks


@contextmanager
def started(home: Path, microsoft: Microsoft, command: str, **settings: object) -> Iterator[tuple[int, int]]:
    """`guard serve` or `guard gateway`, on a free port of loopback. Gives the port and the process's id."""
    kept = ("GUARD_MODEL_FOLDER", "GUARD_CACHE_FOLDER", "GUARD_THREADS", "GUARD_CHECKS_AT_ONCE", "GUARD_CHECKS_WAITING")
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GUARD_") or name in kept}
    settings = {"home": home, "sent_items_seconds": 0, "port": 0, "gateway_port": 0} | settings
    environment |= microsoft.environment() | {f"GUARD_{name.upper()}": str(value) for name, value in settings.items()}
    words = [sys.executable, "-c", "from guard.doors.cli.main import main; main()", command]
    with (
        (home / f"{command}.log").open("w") as log,
        subprocess.Popen(words, env=environment, stdout=subprocess.PIPE, stderr=log, encoding="utf-8") as process,
    ):
        try:
            ready = (found[1] for line in process.stdout or () if (found := re.search(r"0\.1(?::| port )(\d+)", line)))
            yield int(next(ready, None) or sys.exit(Path(log.name).read_text())), process.pid
        finally:
            process.terminate()


def drive(url: str, microsoft: Microsoft, asks: list[Ask], clients: int) -> tuple[list[Answered], float]:
    tokens = {sender: microsoft.entra.bearer(sender) for sender in {each.sender for each in asks}}

    def ask(each: Ask) -> Answered:
        body, began = each.message | {"client": "outlook", "seconds": ADDIN_SECONDS}, time.perf_counter()
        response = requests.post(f"{url}/api/v1/check", json=body, headers=tokens[each.sender], timeout=120)
        result = response.json()["verdict"] if response.ok else "refused" if response.status_code == 503 else "error"
        return Answered(each.kind, result, time.perf_counter() - began)

    began = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        return list(pool.map(ask, asks)), time.perf_counter() - began


def row(name: str, answers: list[Answered]) -> str:
    times = sorted(each.seconds * 1000 for each in answers)
    median, high = (times[min(len(times) - 1, int(len(times) * share))] for share in (0.5, 0.95))
    results = ", ".join(f"{count} {result}" for result, count in Counter(a.result for a in answers).most_common())
    return f"  {name:<16} median {median:6.0f} ms   95% {high:6.0f} ms   worst {times[-1]:6.0f} ms   {results}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sends", type=int, default=500)
    parser.add_argument("--clients", type=int, default=4, help="sending at once, each as soon as it has its answer")
    parser.add_argument("--matter-share", type=float, default=0.3)
    parser.add_argument("--burst", type=int, default=60, help="matter messages sent at the same instant; 0 for none")
    given = parser.parse_args()
    if not (given.sends > 0 and 0 < given.clients <= 200 and 0 <= given.burst <= 200 and 0 <= given.matter_share <= 1):
        parser.error("give at least 1 send, 1 to 200 clients, a burst of at most 200 and a share from 0 to 1")
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder, running_microsoft(home := Path(folder)) as microsoft:
        chance.shuffle(matter_mail := set_up(home, microsoft))
        warm_up, burst = mix(matter_mail, WARM_UP, 1, chance), mix(matter_mail, given.burst, 1, chance)
        steady = mix(matter_mail, given.sends, given.matter_share, chance)
        with started(home, microsoft, "serve") as (port, _):
            url = f"http://127.0.0.1:{port}"
            drive(url, microsoft, warm_up, 1)
            answers, seconds = drive(url, microsoft, steady, given.clients)
            judged = sum(each.result in ("silent", "warn") for each in answers)
            print(f"{given.sends} sends, {given.clients} at once, {os.cpu_count()} cores shared with the clients")
            print(f"  {judged / seconds:.1f} sends a second fully checked")
            for kind in sorted({each.kind for each in answers}):
                print(row(kind, [each for each in answers if each.kind == kind]))
            if burst:
                answers = drive(url, microsoft, burst, len(burst))[0]
                print(f"{len(burst)} matter messages at the same instant")
                for result in sorted({each.result for each in answers}):
                    print(row(result, [each for each in answers if each.result == result]))


if __name__ == "__main__":
    main()
