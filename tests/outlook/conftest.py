from tests.microsoft.fixtures import microsoft, microsoft_server  # noqa: F401
from tests.web.browser import browser, page  # noqa: F401
from tests.web.running import guard, start_guard  # noqa: F401
