"""The firm's key for the fingerprints of `document` constraints, which are sealed with it before they are kept."""

from __future__ import annotations

from guard.domain.matter import Matter
from guard.intake.named_documents import is_sealed
from guard.settings import Settings

DOCUMENTS = "document fingerprints"


def key_for_file(matter: Matter, settings: Settings) -> bytes:
    """Only an export needs one. It is empty if none is configured, and a sealed fingerprint is then `unchecked`."""
    if not any(map(is_sealed, matter.constraints)):
        return b""
    from guard.store.key import Key, configured_secret  # slow to load

    secret = configured_secret(settings)
    return Key(secret).derive(DOCUMENTS) if secret else b""
