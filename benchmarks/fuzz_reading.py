"""Fuzzes the readers. Not run in CI; each find becomes a test. From the repository's root:

python -m benchmarks.fuzz_reading [--rounds 5000] [--seed 1] [--keep FOLDER]

It looks for a reader that raises or hangs, a body that loses words or fails to parse, a truncated file that
loses its text without saying so, and input whose cost grows faster than its size.
"""

from __future__ import annotations

import argparse
import random
import time
from collections.abc import Iterator
from pathlib import Path

from guard.domain.draft import Draft
from guard.reading import Limits, read_body, read_file
from guard.reading.office.compound import dump
from tests.reading import build

PIECES = [
    *(
        "\n",
        "\n\n",
        " ",
        "> ",
        ">",
        "\t",
        "-",
        "_" * 9,
        ":",
        ".",
        ",",
        ";",
        "@",
        '"',
        "(",
        "<",
        "[",
        "=",
        "a",
        "1",
        "é",
        "和",
    ),
    *("From: ", "Sent: ", "To: ", "Subject: ", "On ", " wrote:", "3 March 2026", "09:12", "03/03/2026 09:12 AM"),
    *("-----Original Message-----", "Begin forwarded message:", "ben@x.example", "comments below ", "[AR: ", "the "),
    *("http://", "1. ", "begin 644 a\n", "=?utf-8?q?", "--a\n"),
]
MARKUP = [
    "<p>",
    "</p>",
    "<br>",
    "<blockquote type=cite>",
    "</blockquote>",
    "<td>",
    "<style>",
    "<!--",
    "<a href=x>",
    "{",
    "/*",
]
HEAD = "From: a@x.example\nTo: b@x.example"
FRAMES = {
    "plain": HEAD + "\n\n%s",
    "html": HEAD + "\nContent-Type: text/html\n\n%s",
    "recipients": HEAD + ", %s\n\n",
    "subject": HEAD + "\nSubject: %s\n\n",
    "parts": HEAD + "\nContent-Type: multipart/mixed; boundary=a\n\n%s",
    "parameters": HEAD + "\nContent-Type: text/plain; %s\n\n",
    "text": "%s",
}
Find = tuple[str, bytes]


def samples() -> list[bytes]:
    legacy = [each for path in sorted(build.FILES.glob("*.zip")) for each in build.parts(path.read_bytes()).values()]
    return [
        *legacy,
        build.letter(),
        build.workbook(),
        build.slides(),
        build.pdf(*[lambda canvas: build.write(canvas, "The floor is £250,000.")] * 2),
        dump(build.outlook_message({0x1000: "The floor is lower."}, build.outlook_item({0x3701: b"Heron"}))),
        build.winmail(b"{\\rtf1 The floor is lower.}", {"a.txt": b"Heron"}),
    ]


def words_of(draft: Draft) -> set[str]:
    passages = [*draft.body, *(each for document in draft.documents for each in document.passages)]
    return {word for each in passages for word in each.text.split()}


def bodies(chance: random.Random, rounds: int) -> Iterator[Find]:
    for _ in range(rounds):
        text = "".join(chance.choices(PIECES, k=chance.randrange(40)))
        passages, unread = read_body(text, html=False)
        if unread or [c for each in passages for c in each.text if c.isalnum()] != [c for c in text if c.isalnum()]:
            yield "a body lost words", text.encode()
        markup = "".join(chance.choices(PIECES + MARKUP * 3, k=chance.randrange(40)))
        if read_body(markup, html=True)[1]:
            yield "an HTML body was not read", markup.encode()
        message = (chance.choice([FRAMES[each] for each in FRAMES if each != "text"]) % text).encode()
        draft = read_file("a.eml", message)
        if "b@x.example" not in draft.to or any("damaged" in part.why for part in draft.unread):
            yield "a message lost its recipient or was not read", message


def files(chance: random.Random, rounds: int) -> Iterator[Find]:
    whole = {sample: words_of(read_file("a", sample)) for sample in samples()}
    for _ in range(rounds):
        sample = chance.choice(list(whole))
        content, cut = bytearray(sample), chance.random() < 0.3
        if cut:
            del content[chance.randrange(64, len(content)) :]
        for _ in range(0 if cut else chance.randint(1, 6)):
            at = chance.randrange(len(content))
            content[at : at + 4] = chance.choice([b"\xff" * 4, bytes(4), chance.randbytes(4)])
        draft = read_file("a", bytes(content), limits=Limits(seconds=20))
        if any("limit of 20 seconds" in part.why for part in draft.all_unread):
            yield "a reader hung", bytes(content)
        # winmail.dat has no end mark: cut between two records, it is a whole, shorter file.
        if cut and not draft.all_unread and not sample.startswith(b"x\x9f") and whole[sample] - words_of(draft):
            yield "a truncated file lost words in silence", bytes(content)


def growth(chance: random.Random, rounds: int) -> Iterator[Find]:
    def cost(content: bytes) -> float:
        started = time.process_time()
        read_file("a", content)
        return time.process_time() - started

    for _ in range(rounds):
        name = chance.choice(list(FRAMES))
        unit = "".join(chance.choices(PIECES + (MARKUP * 3 if name == "html" else []), k=chance.randint(1, 3)))
        small, large = ((FRAMES[name] % (unit * (size // len(unit)))).encode() for size in (4000, 32000))
        if (slow := cost(large)) > 0.15 and slow > 20 * cost(small):
            yield f"{name} of {unit!r} repeated costs more than its size ({slow:.1f} s)", large


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="write each find here")
    options = parser.parse_args()
    chance, count = random.Random(options.seed), 0
    for search, share in ((bodies, 1), (files, 4), (growth, 4)):
        for problem, content in search(chance, options.rounds // share):
            count += 1
            print(f"{count}: {problem}: {len(content)} bytes, {content[:100]!r}", flush=True)
            if options.keep:
                options.keep.mkdir(parents=True, exist_ok=True)
                (options.keep / f"{count}.bin").write_bytes(content)
    print(f"{count} finds in {options.rounds} rounds with seed {options.seed}")
    return int(count > 0)


if __name__ == "__main__":
    raise SystemExit(main())
