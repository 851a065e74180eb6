import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest

from guard.reading import read_attachment, read_quickly
from guard.reading.found import Found
from guard.reading.pages import ocr
from guard.reading.pool import POOL
from guard.reading.rooms import Room
from guard.reading.table import parse
from tests.gateway.hop import until
from tests.reading.build import mail, said, unread, word
from tests.reading.rooms import occupied, scan


def test_the_smallest_file_that_waits_goes_in_first():
    room, order = Room(0), []
    while room.enter(0, 0):
        pass

    def visit(size):
        assert room.enter(size, 300)
        order.append(size)
        room.leave()

    with ThreadPoolExecutor(3) as threads:
        threads.map(visit, (30, 10, 20))
        until(lambda: len(room._waiting) == 3)
        room.leave()
    assert order == [10, 20, 30]


def test_a_file_that_never_got_its_turn_says_so():
    with patch.object(POOL.rooms.small, "enter", return_value=False):
        late = read_attachment("a.docx", word("Never opened."))
    assert unread(late) == ["a.docx was still waiting behind other files when time ran out"]
    with patch.object(POOL.rooms.scans, "enter", return_value=False):
        late = read_attachment("a.pdf", scan("Never scanned"))
    assert unread(late) == ["a.pdf has scanned pages that were still waiting to be read when time ran out"]


def test_a_scan_that_is_given_up_says_how_far_it_was_read(monkeypatch):
    found = Found()

    def slowly(_picture):
        found.deadline = time.monotonic() - 1
        return ocr.Recognised([], True)

    monkeypatch.setattr(ocr, "recognise", slowly)
    parse(scan("Slow"), found)
    assert [each.why for each in found.unread] == ["is a scan that takes too long to read from page 2 on"]


def test_a_small_file_that_proves_slow_makes_room_and_is_still_read(monkeypatch):
    POOL.close()
    read_attachment("a.docx", word("Starts a worker, to be frozen."))
    os.kill(POOL._idle[0].process.pid, signal.SIGSTOP)
    monkeypatch.setattr("guard.reading.pool.SMALL_FILE_SECONDS", 0.1)
    assert said(read_attachment("a.docx", word("Read at the second try."))) == ["Read at the second try."]


def test_a_quick_reading_never_joins_the_scans():
    with occupied(POOL.rooms.scans) as waiting:
        assert read_quickly("a.eml", bytes(mail(files={"a.pdf": scan("Long")})), 300) is None
        assert read_quickly("a.eml", bytes(mail(files={"a.docx": word("Short.")})), 300).attachments
    assert waiting == []


PARENT = """
import pickle, sys, time
from guard.reading.found import Found
from guard.reading.limits import LIMITS
from guard.reading.pool import POOL, _Worker

class Endless(bytes):
    def __reduce__(self):
        return eval, ("type('B', (bytes,), {'__getitem__': lambda *_: __import__('time').sleep(3600)})(b'x')",)

worker = _Worker(LIMITS.memory, POOL.rooms.small)
worker.ask(b"Started.", Found(), 3600, 3600)
pickle.dump((Endless(), Found(), 3600), worker.process.stdin)
worker.process.stdin.flush()
print(worker.process.pid, flush=True)
time.sleep(3600)
"""


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGTERM])
def test_a_worker_in_the_middle_of_a_file_ends_with_its_parent(end):
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE, text=True) as parent:
        worker = parent.stdout.readline().strip()
        parent.send_signal(end)

    def state():
        return subprocess.run(["ps", "-o", "stat=", "-p", worker], capture_output=True, text=True, check=False).stdout

    assert worker.isdigit()
    until(lambda: state().strip()[:1] in ("", "Z"), 120, pause=0.2)


def test_a_scan_that_is_cut_off_is_not_said_to_have_been_waiting(monkeypatch):
    real = POOL._parse_in
    monkeypatch.setattr(POOL, "_parse_in", lambda room, *more: None if room.scanned_pages else real(room, *more))
    assert unread(read_attachment("a.pdf", scan("Cut off"))) == [
        "a.pdf could not be read in its share of the 120 seconds that a message is given"
    ]


def test_a_large_file_leaves_the_process_for_letters_alone():
    POOL.close()
    read_attachment("a.docx", word("Starts a process."))
    [for_letters] = POOL._idle
    read_attachment("a.txt", b"A long note. " * 30_000)
    assert len(POOL._idle) == 2 and POOL._idle[0] is for_letters
