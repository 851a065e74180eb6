"""From a file that a lawyer has given to the fields of a `document` constraint. The file itself goes no further."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from guard.kinds import FieldError
from guard.kinds.document import fingerprint_of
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
