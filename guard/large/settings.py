"""The settings for the firm's own large model. Without an address it is off."""

from __future__ import annotations

from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, SecretStr, model_validator

from guard.settings import FromEnvironment, Place

_LOOPBACK = ("127.0.0.1", "localhost", "::1")


def _endpoint(url: str) -> str:
    parts = urlsplit(url.strip())
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    try:
        has_bad_port = parts.port == 0
    except ValueError:
        has_bad_port = True
    if parts.scheme not in ("http", "https") or not parts.hostname or has_bad_port:
        raise ValueError("is not an address; write it as https://models.firm.example/v1")
    if parts.username or parts.password:
        raise ValueError("holds a password; take it out, and give the key in GUARD_LARGE_MODEL_KEY")
    if parts.query or "/openai/deployments" in path:
        raise ValueError("must end in /v1; for Azure, write it as https://RESOURCE.openai.azure.com/openai/v1")
    if parts.scheme == "http" and parts.hostname not in _LOOPBACK:
        raise ValueError("is not encrypted, and privileged text would cross the network; use https://")
    usual = "/openai/v1" if ".azure." in parts.hostname else "/v1"
    return f"{parts.scheme}://{parts.netloc}{path or usual}"


def _key(key: SecretStr) -> SecretStr:
    text = key.get_secret_value().strip()
    if not (text.isascii() and text.isprintable()):
        raise ValueError("holds a character that no key has; copy it again")
    return SecretStr(text)


class LargeModelSettings(FromEnvironment):
    large_model_url: Annotated[str, AfterValidator(_endpoint)] | None = None
    """Any OpenAI-compatible endpoint."""

    large_model_name: str = "default"
    """The model, or Azure's deployment. A server with one model may not care."""

    large_model_key: Annotated[SecretStr, AfterValidator(_key)] | None = None

    large_model_entra_scope: str | None = None
    """In place of a key: the scope for which the guard's app registration gets a token."""

    large_model_seconds: float = Field(10, gt=0, le=600)
    """The longest that a Send waits for it. A door with a deadline of its own may wait less."""

    large_model_daily_tokens: int | None = Field(None, ge=0)

    ca_file: Place | None = None

    @model_validator(mode="after")
    def _one_credential(self) -> Self:
        if self.large_model_key and self.large_model_entra_scope:
            raise ValueError("Give GUARD_LARGE_MODEL_KEY or GUARD_LARGE_MODEL_ENTRA_SCOPE, and not both.")
        if self.large_model_entra_scope and not self.large_model_entra_scope.endswith("/.default"):
            raise ValueError(
                "GUARD_LARGE_MODEL_ENTRA_SCOPE must end in /.default, as https://ai.azure.com/.default does."
            )
        return self
