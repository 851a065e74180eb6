"""The deadline binds every kind, counted in steps on a clock that moves only when it is looked at."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from itertools import count
from types import SimpleNamespace

import pytest

from benchmarks.growth import KINDS, email, offers, prose, rows
from guard import turns
from guard.deciding import decide
from guard.language import terms
from guard.models.question import Question, Task
from guard.once import Once
from tests.fakes import fake_reader
from tests.gateway.office import harlow

DAY = date(2026, 3, 2)


def matter_of(*constraints):
    matter = harlow(*(each | {"key": f"c{n}", "says": "As recorded."} for n, each in enumerate(constraints)))
    return matter.model_copy(update={"constraints": matter.constraints[-len(constraints) :]})


@pytest.fixture
def looks(monkeypatch):
    """Each look at the clock takes a second."""
    ticks = count()
    monkeypatch.setattr(turns, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + next(ticks)))
    return ticks


@pytest.fixture(scope="module")
def heavy():
    return email(offers(300), ledger_csv=rows(300), brief_txt=prose(300, "\n\n"))


@pytest.mark.parametrize("fields", [each for each in KINDS if each["kind"] not in ("privilege", "stamp")], ids=str)
def test_a_heavy_draft_is_given_up_at_the_deadline(heavy, looks, fields):
    reader = fake_reader()
    verdict = decide(heavy, matter_of(fields), DAY, reader, seconds=300).verdict
    assert (verdict.verdict, verdict.sentence[:12]) == ("unchecked", "Time ran out")
    assert next(looks) < 320


def test_a_term_is_still_found_when_there_is_no_time_for_the_models():
    secret = matter_of({"kind": "disclosure", "secret": "Harlow is short of cash.", "terms": ["Heron"]})
    decision = decide(email("Heron is what we call it."), secret, DAY, fake_reader(), seconds=0)
    assert (decision.verdict.verdict, len(decision.gaps)) == ("warn", 1)


def test_long_work_pauses_for_a_short_draft_and_is_not_starved(monkeypatch):
    pauses = []
    monkeypatch.setattr(turns._room, "wait_for", lambda free, longest: pauses.append((free(), longest)))
    with turns.going_first():
        turns.give_way(0.1, None)
    turns.give_way(3600, None)
    assert pauses == [(False, pytest.approx(0.3)), (True, 1)]


def test_a_short_drafts_question_passes_those_of_a_long_one():
    gate = threading.Event()
    reader = fake_reader(lambda question: question.words == "Short." or gate.wait(300))
    with ThreadPoolExecutor() as threads:
        long = threads.submit(reader.glance, [Question(Task.POSITION, "It is.", f"Long {n}.") for n in range(50)])
        with turns.going_first():
            assert reader.glance([Question(Task.POSITION, "It is.", "Short.")]) == [0.99]
        assert not long.done()
        gate.set()


def test_shared_work_is_done_once_and_holds_up_no_other_draft():
    began, gate = threading.Event(), threading.Event()
    slow = Once(lambda: [began.set(), gate.wait(300)])
    with ThreadPoolExecutor() as threads:
        both = [threads.submit(lambda: slow.value) for _ in range(2)]
        assert began.wait(300) and Once(lambda: "other").value == "other"
        gate.set()
    assert both[0].result() is both[1].result()


def test_each_limit_reads_the_figures_once_however_many_rivals_it_has(monkeypatch):
    matter = matter_of(*(KINDS[0] | {"about": f"price{n}"} for n in range(5)))
    kind, made = type(matter.constraints[0]), []
    real = kind.readings
    monkeypatch.setattr(kind, "readings", lambda self, scene: made.append(self.key) or real(self, scene))
    assert decide(email("We offer £1,000."), matter, DAY, fake_reader(lambda _: True)).findings
    assert sorted(made) == [f"c{n}" for n in range(5)]


@pytest.mark.parametrize("before", range(0, 60, 7))
def test_a_long_text_is_searched_in_stretches_with_the_same_result(monkeypatch, before):
    text = "é" * before + " Project  Heron, £5 Herons project-héron 12 xProject Heron " * 9 + "ABC000104"
    found = list(terms.phrase_places("Project Heron", text)), terms.find_term("ABC000100-ABC000250", text, "en-GB")
    monkeypatch.setattr(terms, "_STRETCH", 10)
    monkeypatch.setattr(terms, "_OVERLAP", 20)
    assert len(found[0]) == 18 and found[1]
    assert (
        list(terms.phrase_places("Project Heron", text)),
        terms.find_term("ABC000100-ABC000250", text, "en-GB"),
    ) == found


def test_the_search_for_a_term_looks_at_the_deadline_even_when_it_finds_nothing(looks):
    with turns.turn(time.monotonic() + 5, first=True), pytest.raises(turns.OutOfTimeError):
        terms.find_phrase("Heron", "Nothing. " * 100_000)


@pytest.mark.parametrize(("patience", "pauses"), [(100, 3), (0, 0)])
def test_work_that_must_be_finished_is_never_given_up_and_pauses_only_at_first(looks, monkeypatch, patience, pauses):
    paused = []
    monkeypatch.setattr(turns, "give_way", lambda *_: paused.append(1))
    monkeypatch.setattr(turns, "_PATIENCE", patience)
    with turns.turn(0, first=False), turns.giving_way():
        assert list(turns.in_time("abc")) == ["a", "b", "c"]
    assert len(paused) == pauses
