"""The one place where the models are chosen and put together. Each is loaded when it is first asked something."""

from __future__ import annotations

import hashlib
import json
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from guard.models import gate
from guard.models.model_files import BASES, WRITER, Base, prepared
from guard.models.protocols import Calibration, Models, ModelUnavailableError
from guard.models.question import Task
from guard.models.reader import Reader

if TYPE_CHECKING:
    from guard.settings import Settings

TRAINED = Path(__file__).parent / "trained"
RETRY_AFTER = 60  # seconds before a model that failed to load is tried again


def reader_for(settings: Settings) -> Reader:
    return Reader(local_models(settings.model_folder, settings.cache_folder), settings.threads)


def local_models(model_folder: Path | None = None, cache_folder: Path | None = None, trained: Path = TRAINED) -> Models:
    """`trained` holds an adapter for each model, and their calibration. A model with none runs as it was published."""
    adapters = {name: path for name in BASES if (path := trained / f"{name}.safetensors").exists()}
    scales = (trained / "calibration.json").read_bytes()
    version = hashlib.sha256(repr(BASES).encode() + scales)
    for each in adapters.values():
        with each.open("rb") as file:
            hashlib.file_digest(file, lambda: version)
    shortlist, skim, glance, close = (
        _OnDemand(base, opener, adapters.get(name), model_folder, cache_folder)
        for (name, base), opener in zip(BASES.items(), (_embedder, _judge, _judge, _judge), strict=True)
    )
    calibration = {Task(task): Calibration(**fields) for task, fields in json.loads(scales).items()}
    writer = _writer(trained / "instructions.safetensors", model_folder, cache_folder)
    return Models(f"local-{version.hexdigest()[:12]}", shortlist, skim, glance, close, calibration, writer)


@lru_cache(maxsize=1)
def _writer(adapter: Path, model_folder: Path | None, cache_folder: Path | None) -> gate.Gated | None:
    """Shared, so that reading many matter files loads it once."""
    writer = _OnDemand(WRITER, _form_writer, adapter, model_folder, cache_folder)
    return gate.Gated(writer, adapter.with_name(gate.FILE)) if adapter.exists() else None


def _embedder(folder: Path) -> Callable[..., Any]:
    from guard.models.onnx_models import OnnxEmbedder

    return OnnxEmbedder(folder)


def _judge(folder: Path) -> Callable[..., Any]:
    from guard.models.onnx_models import OnnxJudge

    return OnnxJudge(folder)


def _form_writer(folder: Path) -> Callable[..., Any]:
    from guard.models.form_writer import OnnxWriter

    return OnnxWriter(folder)


@dataclass
class _OnDemand:
    base: Base
    opener: Callable[[Path], Callable[..., Any]]
    adapter: Path | None
    model_folder: Path | None
    cache_folder: Path | None

    def __post_init__(self) -> None:
        self._lock = threading.Lock()
        self._model: Callable[..., Any] | None = None
        self._failure: tuple[float, str] | None = None

    def __call__(self, *asked: Any) -> Any:
        with self._lock:
            if self._model is None:
                if self._failure and time.monotonic() - self._failure[0] < RETRY_AFTER:
                    raise ModelUnavailableError(self._failure[1])
                try:
                    self._model = self._open()
                except ModelUnavailableError as error:
                    self._failure = (time.monotonic(), str(error))
                    raise
        return self._model(*asked)

    def _open(self) -> Callable[..., Any]:
        folder = prepared(self.base, self.adapter, self.model_folder, self.cache_folder)
        try:
            return self.opener(folder)
        except Exception as error:
            raise ModelUnavailableError(
                f"The prepared model in {folder} is damaged. Delete that folder, and it will be prepared again."
            ) from error
