from tests.store.office import clock, firm, furnished, staff  # noqa: F401
from tests.store.postgres import postgres, store_url  # noqa: F401
