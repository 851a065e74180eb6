"""The working notes that people's agents keep on a matter, and the search over them."""

from __future__ import annotations

import re
import sqlite3
import unicodedata
from collections.abc import Iterable
from contextlib import closing
from datetime import datetime

from sqlalchemy import UniqueConstraint
from sqlmodel import Field, SQLModel

_MOST_WORDS = 64
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")
_COMMON = frozenset(
    re.findall(
        r"\w+",
        "a about an and any are as at be by did do does for from had has have how i in is it of on or our s that "
        "the their this to was we were what when where which who why with",
    )
)


class NoteRow(SQLModel, table=True):
    __tablename__ = "note"
    __table_args__ = (
        UniqueConstraint("matter_id", "key", "author", name="uq_note_key"),  # notes without a key never collide
        {"sqlite_autoincrement": True},
    )

    id: int = Field(default=None, primary_key=True)
    matter_id: str = Field(foreign_key="matter.id")
    key: str | None = None
    author: str
    by_agent: bool
    at: datetime
    text: str


def ranked(notes: Iterable[tuple[int, str]], query: str, limit: int) -> list[int]:
    """The ids of the notes that have any word of the query, best first by BM25, and of equals the newest.

    The index is SQLite's FTS5, built in memory for one matter. So both databases rank alike, one matter's words
    cannot sway another's ranking, and an erased note leaves nothing behind in an index.
    """
    words = list(dict.fromkeys(re.findall(r"[^\W_]+", _plain(query).lower())))
    words = ([word for word in words if word not in _COMMON] or words)[:_MOST_WORDS]
    if not words:
        return []
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE note USING fts5(text, content='', tokenize='porter unicode61')")
        index.executemany("INSERT INTO note (rowid, text) VALUES (?, ?)", ((n, _plain(text)) for n, text in notes))
        # In quotes, a word such as NOT or NEAR is only a word.
        wanted = " OR ".join(f'"{word}"' for word in words)
        found = index.execute(
            "SELECT rowid FROM note WHERE note MATCH ? ORDER BY rank, rowid DESC LIMIT ?", (wanted, limit)
        )
        return [number for (number,) in found]


def _plain(text: str) -> str:
    """250,000 is one word, and a ligature from a PDF is its letters."""
    return _THOUSANDS.sub("", unicodedata.normalize("NFKC", text))
