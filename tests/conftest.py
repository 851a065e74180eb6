import os
from pathlib import Path

import pytest
from hypothesis import settings

from guard.models.factory import local_models
from guard.models.reader import Reader

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _no_real_firm(tmp_path_factory):
    """Keeps the tests away from the settings and the store of whoever runs them."""
    with pytest.MonkeyPatch.context() as patch:
        for name in os.environ.keys() - {"GUARD_MODEL_FOLDER", "GUARD_CACHE_FOLDER"}:
            if name.startswith("GUARD_"):
                patch.delenv(name)
        patch.setenv("GUARD_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def reader():
    return Reader(local_models(os.environ.get("GUARD_MODEL_FOLDER") and Path(os.environ["GUARD_MODEL_FOLDER"])))
