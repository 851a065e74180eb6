"""Time and memory of reading, by format and length. From the repository's root:

python -m benchmarks.reading [--pages 30 300] [--scans 3] [--megabytes 100]
"""

from __future__ import annotations

import argparse
import os
import re
import statistics
import textwrap
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from guard.reading import read_file
from guard.reading.pool import POOL
from tests.reading import build

CLAUSE = (
    "The carrier delivered consignment {n} to the depot at Felixstowe on the agreed day, and the buyer signed for "
    "it without any reservation. The price of that consignment has been due for ninety days and remains unpaid, "
    "despite two written reminders and a meeting between the parties' directors."
)
CLAUSES_A_PAGE = 9


def clauses(pages: int, first: int = 0) -> list[str]:
    return [CLAUSE.format(n=first * CLAUSES_A_PAGE + n) for n in range(pages * CLAUSES_A_PAGE)]


def lines_of(page: int, width: int) -> list[str]:
    return [line for clause in clauses(1, page) for line in [*textwrap.wrap(clause, width), ""]]


def typed_pdf(pages: int, *, boxed: bool = False) -> bytes:
    def draw(page: int, canvas: Canvas) -> None:
        build.write(canvas, *lines_of(page, 92), step=13)
        if boxed:
            canvas.rect(72, 676, 200, 14, fill=1)

    return build.pdf(*(partial(draw, page) for page in range(pages)))


def scanned_pdf(pages: int) -> bytes:
    def draw(page: int, canvas: Canvas) -> None:
        canvas.drawImage(ImageReader(build.picture(*lines_of(page, 92), size=(1400, 1850))), 36, 36, 540, 720)

    return build.pdf(*(partial(draw, page) for page in range(pages)))


def worker_peak() -> str:
    """Linux only."""
    files = [Path(f"/proc/{worker.process.pid}/status") for worker in POOL._idle]
    peaks = [int(re.findall(r"VmHWM:\s*(\d+)", file.read_text())[0]) for file in files if file.exists()]
    return f"{max(peaks) / 1024:.0f} MB" if peaks else "-"


def timed(content: bytes) -> float:
    started = time.perf_counter()
    draft = read_file("sample", content)
    seconds = time.perf_counter() - started
    if draft.all_unread:
        raise SystemExit(f"not read in full: {draft.all_unread[0]}")
    return seconds


def report(label: str, make: Callable[[int], bytes], sizes: list[int], unit: str = "pages") -> None:
    for size in sizes:
        POOL.close()
        timed(make(1) + b"\n" * size)  # starts a worker and loads the format's library; the padding defeats the cache
        content = make(size)
        first, peak, again = timed(content), worker_peak(), timed(content)
        print(f"{label:26}{size:>6} {unit:6}{first * 1000:>9.0f} ms{again * 1000:>9.0f} ms{peak:>10}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pages", type=int, nargs="+", default=[30, 300])
    parser.add_argument("--scans", type=int, default=3, help="pages that need OCR")
    parser.add_argument("--megabytes", type=int, default=100, help="of attachment in one message")
    options = parser.parse_args()

    for label, body in (("plain", "\n\n".join(clauses(1)[:4])), ("HTML", "<p>".join(clauses(1)[:4]))):
        message = bytes(build.mail(body, html=label == "HTML"))
        print(f"short {label} message: {statistics.median(timed(message) for _ in range(200)) * 1000:.2f} ms")
    print(f"first Word file, starting a worker: {timed(build.word('One line.')) * 1000:.0f} ms")
    print(f"{'':39}{'read':>12}{'cached':>12}{'worker':>10}")
    report("Word", lambda pages: build.word(*clauses(pages)), options.pages)
    report("PDF", typed_pdf, options.pages)
    report("PDF, a box on every page", partial(typed_pdf, boxed=True), options.pages)
    report("HTML message", lambda pages: bytes(build.mail("<p>".join(clauses(pages)), html=True)), options.pages)
    report("Scanned PDF", scanned_pdf, [options.scans] if options.scans else [])

    def heavy(megabytes: int) -> bytes:
        letter = build.parts(build.word("One line.")) | {"word/fonts/font1.odttf": os.urandom(megabytes * 2**20)}
        return bytes(build.mail(files={"Bundle.docx": build.zipped(letter)}))

    report("Large attachment", heavy, [options.megabytes] if options.megabytes else [], "MB")


if __name__ == "__main__":
    main()
