"""Bytes to a Draft. Nothing here raises on bad content: what cannot be read comes back as Unread."""

from guard.reading.drafts import read_attachment, read_body, read_file

__all__ = ["read_attachment", "read_body", "read_file"]
