"""The quick tokenizer gives the judges the very tokens that they were trained on."""

import shutil
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download
from hypothesis import example, given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer

from guard.models.model_files import BASES
from guard.models.pieces import Pieces, set_apart

MOST = 64
ODD = ["[CLS]", "[UNK]", "[MASK]", "[SEP]", "［UNK］", "<0x00>", " ", "\n", "▁", "\0", "ﬁ", "e\u0301", "𐀀𐀁", "£", "000"]
TEXTS = st.lists(st.sampled_from(ODD) | st.text(max_size=2), max_size=6).map("".join)


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    folder, published = tmp_path_factory.mktemp("pieces"), hf_hub_download(BASES["skim"].repository, "tokenizer.json")
    shutil.copyfile(published, folder / "tokenizer.json")
    set_apart(folder)
    whole = Tokenizer.from_file(published)
    whole.enable_truncation(MOST)
    return Pieces(folder), whole


def assert_alike(both, first, second):
    assert both[0].of_pair(first, second, MOST) == both[1].encode(first, second).ids


def test_prose(both):
    for line in (Path(__file__).parents[2] / "docs" / "senders.md").read_text("utf-8").splitlines():
        assert_alike(both, line, "Harlow’s floor is £250,000.")


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(TEXTS, TEXTS)
@example("https://stonewebb.example/" + "a1b2" * 30, "")
def test_odd_text(both, first, second):
    assert_alike(both, first, second)


@pytest.mark.parametrize("first", [0, 30, 31, 45, 61, 62, 200])
@pytest.mark.parametrize("second", [0, 30, 31, 45, 62])
def test_a_pair_that_is_too_long(both, first, second):
    assert_alike(both, "late " * first, "goods " * second)
