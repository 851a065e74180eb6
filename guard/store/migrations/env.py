"""Runs migrations inside the transaction that `guard.store.schema` holds."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import DateTime, String, TypeDecorator

from guard.store.schema import all_tables, is_modelled


def _plain_type(kind: str, item: Any, _context: Any) -> str | Literal[False]:
    """A revision names SQLAlchemy's own types, so that it still runs when SQLModel's wrappers have changed."""
    if kind == "type" and isinstance(item, TypeDecorator) and isinstance(item.impl, String | DateTime):
        return f"sa.{item.impl!r}"
    return False


def _without_info(_context: Any, _revision: Any, scripts: Any) -> None:
    """How a table is erased is the model's business, and a function cannot be written into a revision."""
    for operation in scripts[0].upgrade_ops.ops:
        if hasattr(operation, "info"):
            operation.info = {}


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=all_tables(),
    include_name=is_modelled,
    render_item=_plain_type,
    process_revision_directives=_without_info,
    transactional_ddl=True,
)
context.run_migrations()
