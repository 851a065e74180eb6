"""Fetch the pretrained models, check them against their checksums, and prepare them once."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from guard.errors import GuardError

JUDGE, SHORTLIST = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0", "sentence-transformers/all-MiniLM-L6-v2"
_HERE = Path(__file__).parent


class Adapters(NamedTuple):
    """What we trained. None runs that model as it was published."""

    judge: Path | None
    shortlist: Path | None


ADAPTERS = Adapters(_HERE / "judge.safetensors", _HERE / "shortlist.safetensors")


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


WEIGHTS = (
    Published(JUDGE, "model.safetensors", "6e8f2af78c828dcbd5243aac40fb87430376f0b8a9c288f4993df3ea3558d557"),
    Published(SHORTLIST, "model.safetensors", "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
)
COPIED = {
    "judge.json": Published(
        JUDGE, "tokenizer.json", "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202"
    ),
    "shortlist.json": Published(
        SHORTLIST, "tokenizer.json", "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"
    ),
}


def prepared(model_folder: Path | None, cache_folder: Path | None, adapters: Adapters) -> Path:
    """The folder of files that are ready to run. Its name changes with anything that went into it."""
    from platformdirs import user_cache_path

    recipe = b"|".join(
        each.read_bytes() if each else b"" for each in (_HERE / "graph.py", _HERE / "networks.py", *adapters)
    )
    cache = cache_folder or user_cache_path("presend-guard")
    ready = cache / f"model-{hashlib.sha256(recipe + repr((WEIGHTS, COPIED)).encode()).hexdigest()[:16]}"
    if ready.is_dir():
        return ready
    sources = [
        str(path or "")
        for each, adapter in zip(WEIGHTS, adapters, strict=True)
        for path in (each.fetch(model_folder), adapter)
    ]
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
            command = [sys.executable, "-P", "-m", "guard.models.networks", str(work), *sources]
            found_here = os.environ | {"PYTHONPATH": str(_HERE.parents[1])}
            built = subprocess.run(command, env=found_here, capture_output=True, text=True, check=False)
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
