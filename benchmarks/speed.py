"""Time warm checks, from a message's bytes to its verdict: `python -m benchmarks.speed`."""

from __future__ import annotations

import argparse
import compileall
import random
import resource
import subprocess
import sys
import time
from email import message_from_bytes, policy
from pathlib import Path

import numpy as np
import yaml

import guard
from benchmarks.sends import CASES, Send, matters_in, message, pdf, word
from guard.deciding import decide
from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.models.factory import local_models
from guard.models.reader import Reader
from guard.reading import read_file
from guard.shipped import DEMO

WORDS_A_PAGE = 300  # a double-spaced pleading


def milliseconds(content: bytes, matter: Matter, send: Send, reader: Reader) -> float:
    started = time.perf_counter()
    decide(read_file("draft.eml", content), matter, send.day, reader)
    return 1000 * (time.perf_counter() - started)


def edited(send: Send) -> bytes:
    mail = message_from_bytes(send.content, policy=policy.default)
    body = mail.get_body()
    body.set_content(f"I am sorry that this has taken so long to reach you.\n\n{body.get_content()}")
    return mail.as_bytes()


def report(name: str, times: list[float]) -> None:
    median, slow = np.percentile(times, [50, 95])
    print(f"{name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms, over {len(times)} sends")


def filing(folder: Path, matter: Matter, pages: int, edit: str = "") -> bytes:
    """Numbered paragraphs made of the cases' own sentences, no two alike."""
    cases = [case for path in sorted(folder.glob("*.yaml")) for case in yaml.safe_load(path.read_text())["cases"]]
    prose = sorted({line for case in cases for line in case["body"].splitlines() if len(line.split()) > 15})
    random.Random(1).shuffle(prose)
    paragraphs: list[str] = []
    while sum(len(each.split()) for each in paragraphs) < pages * WORDS_A_PAGE:
        paragraphs.append(f"{len(paragraphs) + 1}. {prose[len(paragraphs) % len(prose)]}")
    paragraphs[len(paragraphs) // 2] += edit
    outside = [
        f"counsel@{a}" if "@" not in a else a
        for p in matter.parties
        if p.role == "opposing_counsel"
        for a in p.addresses
    ]
    attached = [{"name": "Brief.docx", "text": "\n".join(paragraphs)}]
    return message(
        {"from": matter.supervisor, "to": outside[:1], "subject": "Brief", "body": "Attached.", "attachments": attached}
    )


def long_filing(folder: Path, matter: Matter, send: Send, reader: Reader, pages: int) -> None:
    reader.forget()
    content = filing(folder, matter, pages)
    first = milliseconds(content, matter, send, reader)
    again = milliseconds(filing(folder, matter, pages, " The hearing was adjourned."), matter, send, reader)
    print(f"a {pages}-page filing: {first:.0f} ms, and {again:.0f} ms after a one-line edit")


def crowded(matters: list[Matter], sends: list[Send], reader: Reader) -> None:
    """One matter with its neighbours' constraints too, repeated on other subjects until there are 100."""
    every = [each for matter in matters for each in matter.constraints]

    def numbered(n: int) -> Constraint:
        each, lot = every[n % len(every)], n // len(every)
        words = {name: text for name in ("about", "never", "secret") if lot and (text := getattr(each, name, None))}
        changes = {name: f"{text} (lot {lot})" for name, text in words.items()}
        return each.model_copy(update=changes | {"key": f"c{n}"})

    matter = matters[0].model_copy(update={"constraints": tuple(map(numbered, range(100)))})
    reader.forget()
    report("100 constraints on one matter", [milliseconds(send.content, matter, send, reader) for send in sends])


def cold(*words: object) -> float:
    compileall.compile_dir(Path(guard.__file__).parent, quiet=1)  # as installing does
    times = []
    for _ in range(5):
        started = time.perf_counter()
        done = subprocess.run([Path(sys.executable).with_name("guard"), *map(str, words)], capture_output=True)
        times.append(1000 * (time.perf_counter() - started))
        assert done.returncode < 2, done.stderr
    return float(np.median(times))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, default=CASES / "tuning")
    parser.add_argument("--pages", type=int, default=30, help="0 leaves out the filing")
    args = parser.parse_args()
    matters, reader = list(matters_in(args.cases)), Reader(local_models())
    reader.load()
    sends = [(matter, send) for matter, each in matters for send in each]
    for name, make in (("warm.docx", word), ("warm.pdf", pdf)):
        read_file(name, make({"text": "This starts the process that reads attachments."}))

    def inside(matter: Matter) -> bytes:
        return message(
            {"from": matter.supervisor, "to": [matter.supervisor], "subject": "Note", "body": "We were late."}
        )

    report("internal mail", [milliseconds(inside(matter), matter, send, reader) for matter, send in sends])
    first, again = [], []
    for matter, send in sends:
        first.append(milliseconds(send.content, matter, send, reader))
        again.append(milliseconds(edited(send), matter, send, reader))
    report("emails and letters", first)
    report("the same after a one-line edit", again)
    if args.pages:
        long_filing(args.cases, *sends[0], reader, args.pages)
    crowded([matter for matter, _ in matters], matters[0][1][:20], reader)
    print(f"most resident: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")

    print(f"guard --help: {cold('--help'):.0f} ms")
    for name in ("dates.eml", "offer.eml"):
        took = cold("check", "--matter", DEMO / "matters" / "harlow.yaml", DEMO / "mail" / name)
        print(f"a cold guard check of {name}: {took:.0f} ms")


if __name__ == "__main__":
    main()
