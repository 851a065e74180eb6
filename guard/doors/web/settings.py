"""How the server listens, and how much it takes on."""

from __future__ import annotations

from pydantic import Field, SecretStr

from guard.settings import FromEnvironment, Place


class ServerSettings(FromEnvironment):
    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)

    tls_certificate: Place | None = None
    tls_key: Place | None = None
    """PEM files, to serve HTTPS directly."""

    proxies: str | None = None
    """The addresses or networks of the proxies that end TLS in front of this server, with commas between."""

    checks_at_once: int = Field(4, ge=1)
    checks_waiting: int = Field(16, ge=0)
    """Beyond these a check is refused at once, and the add-in reports it as unchecked."""

    largest_request_mb: int = Field(70, ge=1)
    upload_cache_mb: int = Field(256, ge=1)
    """Memory for the text of attachments that were uploaded ahead of Send."""

    metrics_token: SecretStr | None = None
    """If set, /metrics wants it as a bearer token."""
