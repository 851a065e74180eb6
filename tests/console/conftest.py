import pytest

from tests.console.office import Office, open_office
from tests.fakes import fake_reader
from tests.microsoft.fixtures import microsoft, microsoft_server  # noqa: F401


@pytest.fixture(scope="package")
def _office(microsoft_server, tmp_path_factory, reader):  # noqa: F811
    with open_office(microsoft_server, tmp_path_factory.mktemp("console"), reader) as office:
        yield office


@pytest.fixture
def office(_office: Office, microsoft) -> Office:  # noqa: F811
    _office.reset()
    return _office


@pytest.fixture
def reading_as(office, monkeypatch):
    """Gives the firm models that read notes as they are told to, and judge by shared words."""
    return lambda forms, *answer: monkeypatch.setattr(office.firm, "reader", fake_reader(*answer, forms=forms))
