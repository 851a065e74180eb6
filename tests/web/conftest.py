from tests.microsoft.fixtures import microsoft, microsoft_server  # noqa: F401
