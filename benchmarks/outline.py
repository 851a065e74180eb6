"""Show how the cost of finding a draft's structure grows with its length: `python -m benchmarks.outline`."""

from __future__ import annotations

import time

from guard.reading import read_body

UNITS = ("(a) x:\n", "RESPONSE: x\n", "Q. x\n", "| a\n", "a | b\n\n", "a\tb\n", "1. x\n")


def milliseconds(text: str) -> float:
    started = time.process_time()
    read_body(text, html=False)
    return 1000 * (time.process_time() - started)


def main() -> None:
    for unit in UNITS:
        short, long = (milliseconds(unit * count) for count in (1000, 10_000))
        print(f"{unit!r}: {short:.0f} ms for 1,000 lines, and {long:.0f} ms for 10,000")


if __name__ == "__main__":
    main()
