"""Fetch the pretrained models, check them against their checksums, and prepare them once."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from guard.models.protocols import ModelUnavailableError

_HERE = Path(__file__).parent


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


@dataclass(frozen=True)
class Base:
    """A published model, which one of our adapters is merged into."""

    repository: str
    weights: str  # SHA-256, as is the next
    tokenizer: str
    builder: tuple[str, ...] = field(default=("networks", "pieces"), repr=False)  # what prepares it, and its parts


_DEBERTA_TOKENIZER = "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202"
BASES = {
    "shortlist": Base(
        "sentence-transformers/all-MiniLM-L6-v2",
        "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
        "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    ),
    "skim": Base(
        "MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33",
        "56b89067a4e60362f498f39b7067020911618fad37d64fa23a5f959a04fd4080",
        _DEBERTA_TOKENIZER,
    ),
    "glance": Base(
        "MoritzLaurer/deberta-v3-base-zeroshot-v2.0",
        "6e8f2af78c828dcbd5243aac40fb87430376f0b8a9c288f4993df3ea3558d557",
        _DEBERTA_TOKENIZER,
    ),
    "close": Base(
        "MoritzLaurer/deberta-v3-large-zeroshot-v2.0",
        "2031ec34340911b2cecf4f95f5e24db91b2a5d7ea0fa1e704e9cd6d61585e477",
        _DEBERTA_TOKENIZER,
    ),
}
WRITER = Base(
    "google/flan-t5-base",
    "1dfb70afdcedceb9f9fae2f9b68e004ad934361fb35b9b2bd50b45ea90790fc8",
    "fe2ebbbbde2985be723e0ce18217853e4020c5e9d35bd07be2c27ab9d3ead57a",
    ("t5_graphs", "t5_layout"),
)


def prepared(base: Base, adapter: Path | None, model_folder: Path | None, cache_folder: Path | None) -> Path:
    """The folder of one model's files, ready to run. Its name changes with anything that went into it."""
    from platformdirs import user_cache_path

    code = (_HERE / f"{name}.py" for name in ("graph", *base.builder))
    recipe = b"|".join(each.read_bytes() for each in (*code, adapter) if each)
    cache = cache_folder or user_cache_path("presend-guard")
    ready = cache / f"model-{hashlib.sha256(recipe + repr(base).encode()).hexdigest()[:16]}"
    if ready.is_dir():
        return ready
    weights = Published(base.repository, "model.safetensors", base.weights).fetch(model_folder)
    tokenizer = Published(base.repository, "tokenizer.json", base.tokenizer).fetch(model_folder)
    print(f"Preparing the model {base.repository}. This happens once.", file=sys.stderr)
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            work = Path(scratch, "model")
            work.mkdir()
            shutil.copyfile(tokenizer, work / "tokenizer.json")
            # In its own process, so that a server does not keep the memory that building takes.
            builder = f"guard.models.{base.builder[0]}"
            command = [sys.executable, "-P", "-m", builder, str(work), str(weights), str(adapter or "")]
            found_here = os.environ | {"PYTHONPATH": str(_HERE.parents[1])}
            built = subprocess.run(command, env=found_here, capture_output=True, text=True, check=False)
            if built.returncode:
                raise OSError(built.stderr.strip().rpartition("\n")[2] or "it ran out of memory")
            work.rename(ready)
    except OSError as error:
        if not ready.is_dir():  # otherwise another process got there first
            raise ModelUnavailableError(
                f"The model could not be prepared in {cache}: {error}. The models need 1.5 GB of disk and 3 GB "
                "of memory; GUARD_CACHE_FOLDER names another folder."
            ) from error
    return ready
