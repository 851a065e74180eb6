import json
import shutil
import time
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import hf_hub_download

from guard.errors import GuardError
from guard.models.model_files import COPIED, SHORTLIST
from guard.models.reader import OutOfTimeError, Reader

PYTORCH = json.loads(Path(__file__).with_name("pytorch_answers.json").read_text(encoding="utf-8"))


def test_the_prepared_judge_answers_as_pytorch_does(reader):
    scores = reader.holds([(each["passage"], each["statement"]) for each in PYTORCH])
    gaps = np.abs(np.array(scores) - [each["score"] for each in PYTORCH])
    assert gaps.mean() < 0.03
    assert np.sort(gaps)[-2] < 0.2


def test_the_prepared_shortlist_answers_as_pytorch_does(reader):
    passages, statements = (reader.embed([each[part] for each in PYTORCH]) for part in ("passage", "statement"))
    assert (passages * statements).sum(axis=1) == pytest.approx([each["cosine"] for each in PYTORCH], abs=0.08)


def test_a_pair_is_judged_once(reader):
    pair = ("The van broke down on the way.", "The van was reliable.")
    first, before = reader.holds([pair, pair]), reader.pairs_judged
    assert reader.holds([pair]) == first[:1]
    assert reader.pairs_judged == before


def test_no_question_is_begun_after_the_deadline(reader):
    with pytest.raises(OutOfTimeError):
        reader.holds([("Never asked before.", "Nor this.")], time.monotonic() - 1)


def test_a_model_folder_with_a_file_missing_says_which(tmp_path):
    with pytest.raises(GuardError, match=r"model\.safetensors is missing\. Copy"):
        Reader(tmp_path, tmp_path).load()


def test_a_model_folder_is_read_and_held_to_its_checksums(tmp_path):
    published, copy = COPIED["shortlist.json"], tmp_path / "all-MiniLM-L6-v2" / "tokenizer.json"
    copy.parent.mkdir()
    shutil.copyfile(hf_hub_download(SHORTLIST, "tokenizer.json"), copy)
    assert published.fetch(tmp_path) == copy
    copy.write_text("{}")
    with pytest.raises(GuardError, match="is not the file that the guard was trained with"):
        published.fetch(tmp_path)
