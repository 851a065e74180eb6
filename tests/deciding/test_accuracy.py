"""A floor under the real models' accuracy, on one live tuning matter. It catches a bad adapter or threshold."""

import shutil

from benchmarks.accuracy import by_place, by_warning, each_against_its_matter
from benchmarks.sends import CASES


def test_accuracy_on_a_live_matter_stays_above_its_floor(reader, tmp_path):
    shutil.copy(CASES / "live-tuning" / "hladik-scissor-lift.yaml", tmp_path)
    results = list(each_against_its_matter(tmp_path, reader))
    warnings, places = by_warning(results), by_place(results)
    assert (warnings.expected, places.expected) == (11, 16)
    assert warnings.right >= 9
    assert warnings.wrong <= 2
    assert places.right >= 13
    assert places.wrong <= 3
