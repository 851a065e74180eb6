"""The firm's key for the fingerprints of `document` constraints, which are sealed with it before they are kept."""

from __future__ import annotations

from guard.domain.constraint import Constraint
from guard.domain.matter import Matter
from guard.errors import GuardError
from guard.kinds.document import NamedDocument
from guard.settings import Settings

DOCUMENTS = "document fingerprints"


def sealed(constraint: Constraint, key: bytes, old: Constraint | None) -> Constraint:
    """A fingerprint that `old` already has is never refused: after a new key, it must still be possible to lift it."""
    if not isinstance(constraint, NamedDocument):
        return constraint
    if not (
        constraint.opens_with(key) or (isinstance(old, NamedDocument) and old.fingerprint == constraint.fingerprint)
    ):
        raise GuardError(
            f"The fingerprint in {constraint.key} was made with another secret key, so it would match nothing here. "
            "Nothing was saved. Give the document's file or text in its place, or leave the fingerprint out and add "
            "the file on the matter's page."
        )
    return constraint.sealed(key)


def key_for_file(matter: Matter, settings: Settings) -> bytes:
    """Only an export needs one. It is empty if none is configured, and a sealed fingerprint is then `unchecked`."""
    if not any(isinstance(each, NamedDocument) and each.is_sealed for each in matter.constraints):
        return b""
    from guard.store.key import Key, configured_secret  # slow to load

    secret = configured_secret(settings)
    return Key(secret).derive(DOCUMENTS) if secret else b""
