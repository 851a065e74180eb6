"""From a file that a lawyer has given to the fields of a `document` constraint. The file itself goes no further."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from guard.domain.constraint import Constraint
from guard.errors import GuardError
from guard.kinds import FieldError
from guard.kinds.document import NamedDocument, fingerprint_of
from guard.reading import read_attachment
from guard.reading.limits import LIMITS


def fields_of_file(name: str, content: bytes, *, key: bytes = b"") -> dict[str, str]:
    """Raises FieldError if it cannot be read. Its name stands in for a title, since its heading may be the secret."""
    if not content:
        raise FieldError("file", f"{name} is empty; choose the document itself")
    fingerprint = fingerprint_of(read_attachment(name, content), key)
    return {"kind": "document", "title": name.rpartition(".")[0].replace("_", " ") or name, "fingerprint": fingerprint}


def with_file_read(fields: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """`file` is a path from `folder`. It is not for uploads, which must not name the server's own files."""
    others = {name: value for name, value in fields.items() if name != "file"}
    if fields.get("file") is None:
        return others
    if "text" in fields:
        raise FieldError("file", "cannot stand beside text; give one of them")
    path = folder / Path(str(fields["file"])).expanduser()
    try:
        with path.open("rb") as file:
            content = file.read(LIMITS.size + 1)
    except OSError as error:
        raise FieldError("file", f"{path} cannot be opened: {error.strerror}; check the path") from None
    read = fields_of_file(path.name, content)
    return read | others | {"fingerprint": read["fingerprint"]}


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


def is_sealed(constraint: Constraint) -> bool:
    return isinstance(constraint, NamedDocument) and constraint.is_sealed
