import pytest

from guard.deciding import decide
from tests.deciding.harlow import DAY, matter


@pytest.fixture
def verdict(reader):
    def of(draft, *constraints, day=DAY, **options):
        return decide(draft, matter(*constraints), day, reader, **options).verdict

    return of
