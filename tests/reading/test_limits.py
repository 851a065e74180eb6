from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guard.reading import Limits, read_attachment, read_body, read_file
from guard.reading.cache import Cache
from guard.reading.found import Found
from guard.reading.limits import MB
from guard.reading.office.compound import dump
from guard.reading.pool import POOL
from tests.reading import build
from tests.reading.build import mail, pdf, said, unread, word, write, zipped


@pytest.mark.parametrize(
    ("content", "limits", "clause"),
    [
        (bytes(MB + 1), Limits(size=MB), "a is larger than the limit of 1 MB"),
        (pdf(*[lambda canvas: write(canvas, "x")] * 3), Limits(pages=2), "a has more than the limit of 2 pages"),
        (zipped({"b": bytes(2 * MB)}), Limits(unpacked=MB), "a unpacks to more than the limit of 1 MB"),
        (zipped(dict.fromkeys("bcd", b"x")), Limits(files=2), "a holds more than the limit of 2 files"),
        (zipped({"b": zipped({"c": b"x"})}), Limits(nesting=2), "c in a is nested beyond the limit of 2 levels"),
        (b"Heron " * 10, Limits(characters=20), "a holds more than the limit of 20 characters"),
    ],
    ids=["size", "pages", "unpacked", "files", "nesting", "characters"],
)
def test_each_limit_is_named(content: bytes, limits: Limits, clause: str) -> None:
    assert unread(read_attachment("a", content, limits=limits)) == [clause]


def test_unpacked_size_is_counted_over_the_whole_message() -> None:
    files = {f"{n}.zip": zipped({"a.txt": b"%d " % n * (MB // 3)}) for n in range(3)}
    assert "2.zip unpacks to more than the limit of 1 MB" in unread(
        read_file("a", bytes(mail(files=files)), limits=Limits(unpacked=MB))
    )


def test_a_file_that_needs_too_much_memory_costs_only_itself() -> None:
    message = mail(files={"big.zip": zipped({"a": bytes(120 * MB)}), "b.docx": word("Read all the same.")})
    draft = read_file("a.eml", bytes(message), limits=Limits(memory=100 * MB))
    assert unread(draft) == ["big.zip could not be read within the limit of 100 MB of memory"]
    assert said(draft.attachments[1]) == ["Read all the same."]


def frozen_worker() -> int:
    POOL.close()
    read_attachment("a.docx", word(f"Starts a worker {os.urandom(4).hex()}"))
    os.kill(pid := POOL._idle[0].process.pid, signal.SIGSTOP)
    return pid


def test_a_hang_is_cut_short_and_not_remembered() -> None:
    content = word("After a hang.")
    frozen_worker()
    late = read_attachment("a.docx", content, limits=Limits(seconds=0.3))
    assert unread(late) == ["a.docx could not be read in its share of the 0.3 seconds that a message is given"]
    assert said(read_attachment("a.docx", content)) == ["After a hang."]


def test_a_crash_costs_one_file() -> None:
    message = bytes(mail(files={"a.docx": word("Lost to a crash."), "b.docx": word("After a crash.")}))
    threading.Timer(1, os.kill, (frozen_worker(), signal.SIGKILL)).start()
    draft = read_file("a.eml", message)
    assert [part.name for part in draft.all_unread] == ["a.docx"]
    assert said(draft.attachments[1]) == ["After a crash."]


STOPPED = "could not be read, because the process reading it was stopped from outside"


@pytest.mark.parametrize(
    ("end", "why"),
    [
        (signal.SIGTERM, f"{STOPPED} (SIGTERM)"),
        (signal.SIGKILL, f"{STOPPED} (SIGKILL, perhaps for lack of memory)"),
        (signal.SIGSEGV, "is damaged or could not be read within the limit of 2,048 MB of memory"),
    ],
)
def test_a_file_is_not_blamed_for_a_process_that_was_stopped_from_outside(end: signal.Signals, why: str) -> None:
    content, pid = word(f"Sound, whatever {end.name} does."), frozen_worker()
    threading.Timer(0.5, lambda: (os.kill(pid, end), end == signal.SIGKILL or os.kill(pid, signal.SIGCONT))).start()
    assert unread(read_attachment("a.docx", content)) == [f"a.docx {why}"]
    assert unread(read_attachment("a.docx", content)) == []


def test_threads_get_their_own_answers() -> None:
    def read(number: int) -> list[str]:
        return said(read_attachment("a.rtf", b"{\\rtf1 Letter %d}" % number))

    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(read, range(60))) == [[f"Letter {number}"] for number in range(60)]


def test_a_script_without_a_main_guard_loads_no_parser_itself(tmp_path: Path) -> None:
    (script := tmp_path / "script.py").write_text(
        "import sys\nfrom guard.reading import read_attachment\n"
        "print(read_attachment('a', open(sys.argv[1], 'rb').read()).passages[0].text)\n"
        "print(sorted({'docx', 'lxml', 'numpy', 'PIL', 'pypdfium2'} & set(sys.modules)))\n"
    )
    (letter := tmp_path / "a.docx").write_bytes(word("Heron"))
    done = subprocess.run([sys.executable, script, letter], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("Heron\n[]\n", "")


def test_the_same_content_is_parsed_once_under_any_name() -> None:
    content = word("Cached.")
    read_attachment("a.docx", content)
    POOL.close()
    assert read_attachment("b.docx", content).passages[0].where == "b.docx, paragraph 1"
    assert POOL._idle == []


def test_the_cache_is_bounded_in_size_and_age() -> None:
    cache, stale = Cache(size=5000), Cache(seconds=-1)
    for key in "abc":
        cache.put(key, Found())
        stale.put(key, Found())
    assert [cache.get(key) is not None for key in "abc"] == [False, True, True]
    assert stale.get("c") is None


SAMPLES = [
    bytes(mail("<p>Hi</p>", html=True, files={"a.txt": b"Heron"})),
    dump(build.outlook_message({0x1000: "Heron"})),
    build.winmail(b"{\\rtf1 Heron}", {"a.txt": b"Heron"}),
    *(
        content
        for name in ("letter.doc", "letter.rtf", "losses.xls")
        for content in build.parts((build.FILES / f"{name}.zip").read_bytes()).values()
    ),
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.integers(0, len(SAMPLES) - 1), st.integers(0, 9000), st.binary(max_size=8), st.booleans())
def test_damage_never_raises_or_leaves_text_that_cannot_be_stored(index: int, at: int, junk: bytes, cut: bool) -> None:
    at %= len(sample := SAMPLES[index])
    draft = read_file("a", sample[:at] + junk + (b"" if cut else sample[at + len(junk) :]))
    passages = [*draft.body, *(each for document in draft.documents for each in document.passages)]
    assert (
        b"\0"
        not in "".join([draft.subject, *draft.recipients, *(each.text + each.where for each in passages)]).encode()
    )


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(), st.booleans())
def test_any_body_is_read(body: str, html: bool) -> None:
    assert read_body(body, html=html)[1] == ()


@pytest.mark.parametrize(
    "content",
    [b"{\\rtf1 The floor is", build.winmail(b"{\\rtf1 Hi}", {"a.txt": b"Heron"})[:-12]],
    ids=["rtf", "winmail"],
)
def test_a_file_that_was_cut_short_says_so(content: bytes) -> None:
    assert "a is partly damaged" in unread(read_attachment("a", content))


@pytest.mark.parametrize("content", [b"", b"\r\n", b"\xef\xbb\xbf", bytes(4096)], ids=["none", "blank", "BOM", "NULs"])
@pytest.mark.parametrize("name", ["draft.eml", "Letter.docx", "Brief.pdf"])
def test_an_empty_file_is_named(name: str, content: bytes) -> None:
    assert unread(read_file(name, content)) == [f"{name} is empty"]
    assert unread(read_file("a.eml", bytes(mail(files={name: content})))) == [f"{name} is empty"]
    assert unread(read_file("All.zip", zipped({name: content}))) == [f"{name} in All.zip is empty"]


def test_what_may_rightly_be_empty() -> None:
    files = {"ATT00001.txt": b"", "ATT00002.htm": b"\n", "Code.zip": zipped({"__init__.py": b"", ".keep": b""})}
    assert unread(read_file("a.eml", bytes(mail("", files=files)))) == []
    assert unread(read_file("a.eml", bytes(mail(files={"Notes.txt": b""})))) == ["Notes.txt is empty"]
