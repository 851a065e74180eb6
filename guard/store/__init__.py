"""The firm's record, in SQLite or PostgreSQL.

To add tables, put SQLModel classes (`table=True`) in a new module of this package; every module here is imported.
Then run `python -m guard.store.schema "add held mail"`, which writes their Alembic revision on the current head.

- Backup and restore cover every such table.
- Erasing a matter deletes the rows of every table that has a `matter_id` column. A table that needs something else
  sets `__table_args__ = {"info": {"erase": function}}`, called as `function(session, matter_id)`, or `KEPT`.
- Datetimes are aware, and come back in UTC. NUL characters and lone surrogates never reach the database.
"""
