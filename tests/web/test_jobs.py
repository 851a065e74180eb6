import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from guard.runtime.jobs import Jobs
from guard.store import jobs as turns
from guard.store.database import Store


@pytest.fixture
def store(tmp_path):
    with closing(Store.open(f"sqlite:///{tmp_path}/guard.db")) as opened:
        yield opened


def process(store, work, seconds=86400, **options):
    jobs = Jobs(Store(str(store.url)), **options)
    jobs.every(seconds, "digest", work)
    return jobs


def test_of_several_processes_one_runs_a_job_and_a_restart_does_not_repeat_it(store):
    runs = []
    with ThreadPoolExecutor(4) as pool:
        ran = list(pool.map(lambda _: process(store, lambda: runs.append(1)).run_if_due("digest"), range(4)))
    assert (sum(ran), runs) == (1, [1])
    assert not process(store, runs.clear).run_if_due("digest")


def test_a_job_is_taken_over_when_its_process_dies_and_tried_again_when_it_fails(store):
    assert turns.claim(store, "digest", "a process that died", 0)
    with pytest.raises(ZeroDivisionError):
        process(store, lambda: 1 / 0, lease_seconds=0.05).run_if_due("digest")
    time.sleep(0.06)
    assert process(store, list).run_if_due("digest")


def test_a_job_goes_on_running_after_a_failure(store):
    runs, twice = [], threading.Event()

    def work():
        runs.append(1)
        assert len(runs) > 1
        twice.set()

    jobs = process(store, work, seconds=0.05)
    jobs.start()
    assert twice.wait(60)
    jobs.stop()
