"""Several messages in one file, as a mailbox is exported."""

import re

from guard.reading.found import Found, UnreadableError
from guard.reading.limits import too_many_files


def read(content: bytes, found: Found) -> None:
    messages = re.split(rb"(?m)^From \S+ [^\n]{0,60}\d{4}[^\n]{0,9}\n(?=[\w-]+:)", content)
    if len(messages) > found.limits.files:
        raise UnreadableError(too_many_files(found.limits))
    for number, message in enumerate(filter(None, messages), 1):
        found.enclose(f"message {number}.eml", message)
