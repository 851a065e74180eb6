"""Add browser sessions and notices."""

import sqlalchemy as sa
from alembic import op

revision = "7c1e5d90b3a4"
down_revision = "3472b621e7e8"


def upgrade() -> None:
    op.create_table(
        "browser_session",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("person_id", sa.String(), nullable=False),
        sa.Column("ends_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_table(
        "notice",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
