"""Fetch the pretrained models, check them against their checksums, and prepare the judge once."""

from __future__ import annotations

import hashlib
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from guard.errors import GuardError

ADAPTER = Path(__file__).with_name("adapter.safetensors")
_JUDGE, _SHORTLIST = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0", "Xenova/all-MiniLM-L6-v2"


class ModelUnavailableError(GuardError):
    pass


@dataclass(frozen=True)
class Published:
    repository: str
    name: str
    sha256: str

    def fetch(self, folder: Path | None) -> Path:
        path = self._in(folder) if folder else self._downloaded()
        with path.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != self.sha256:
                raise ModelUnavailableError(
                    f"{path} is not the file that the guard was trained with (SHA-256 {self.sha256}). "
                    f"Delete it and fetch {self.name} from {self.repository} again."
                )
        return path

    def _in(self, folder: Path) -> Path:
        path = folder / self.repository.partition("/")[2] / self.name
        if not path.is_file():
            raise ModelUnavailableError(f"{path} is missing. Copy {self.name} there from the model {self.repository}.")
        return path

    def _downloaded(self) -> Path:
        from huggingface_hub import hf_hub_download

        try:
            return Path(hf_hub_download(self.repository, self.name))
        except Exception as error:
            raise ModelUnavailableError(
                f"The model {self.repository} could not be fetched from Hugging Face ({type(error).__name__}). "
                "Check the connection, or name a folder that holds it in GUARD_MODEL_FOLDER."
            ) from error


WEIGHTS = Published(_JUDGE, "model.safetensors", "6e8f2af78c828dcbd5243aac40fb87430376f0b8a9c288f4993df3ea3558d557")
COPIED = {
    "judge.json": Published(
        _JUDGE, "tokenizer.json", "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202"
    ),
    "shortlist.json": Published(
        _SHORTLIST, "tokenizer.json", "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
    ),
    "shortlist.onnx": Published(
        _SHORTLIST, "onnx/model_quantized.onnx", "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"
    ),
}


def prepared(model_folder: Path | None, cache_folder: Path | None, adapter: Path | None) -> Path:
    """The folder of files that are ready to run. Its name changes with anything that went into it."""
    from platformdirs import user_cache_path

    recipe = Path(__file__).with_name("graph.py").read_bytes() + (adapter.read_bytes() if adapter else b"")
    cache = cache_folder or user_cache_path("presend-guard")
    ready = cache / f"model-{hashlib.sha256(recipe + repr((WEIGHTS, COPIED)).encode()).hexdigest()[:16]}"
    if ready.is_dir():
        return ready
    weights = WEIGHTS.fetch(model_folder)
    copied = {name: each.fetch(model_folder) for name, each in COPIED.items()}
    print("Preparing the model. This happens once.", file=sys.stderr)
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            work = Path(scratch, "model")
            work.mkdir()
            for name, path in copied.items():
                shutil.copyfile(path, work / name)
            # In its own process, so that a server does not keep the memory that building takes.
            command = [sys.executable, "-m", __name__, str(weights), str(work), str(adapter or "")]
            built = subprocess.run(command, capture_output=True, text=True, check=False)
            if built.returncode:
                raise OSError(built.stderr.strip().rpartition("\n")[2] or "it ran out of memory")
            work.rename(ready)
    except OSError as error:
        if not ready.is_dir():  # otherwise another process got there first
            raise ModelUnavailableError(
                f"The model could not be prepared in {cache}: {error}. It needs 500 MB of disk and 1.5 GB of memory; "
                "GUARD_CACHE_FOLDER names another folder."
            ) from error
    return ready


def _build(weights: str, folder: str, adapter: str) -> None:
    import numpy as np
    from safetensors.numpy import load_file

    from guard.language.graph import write_graph

    base = load_file(weights)
    np.save(Path(folder, "words.npy"), base.pop("deberta.embeddings.word_embeddings.weight"))
    write_graph(base, load_file(adapter) if adapter else {}, Path(folder, "judge.onnx"))


if __name__ == "__main__":
    _build(*sys.argv[1:])
