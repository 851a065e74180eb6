"""Add what standing instructions need: the index of clients, and exceptions."""

import sqlalchemy as sa
from alembic import op

revision = "4e6a1c8b20d7"
down_revision = "b91f4c27d6e5"


def upgrade() -> None:
    op.create_table(
        "client_key",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("matter_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["matter_id"], ["matter.id"]),
        sa.PrimaryKeyConstraint("key", "matter_id"),
    )
    op.create_index("ix_client_key_matter_id", "client_key", ["matter_id"])
    op.create_table(
        "standing_exception",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("matter_id", sa.String(), nullable=False),
        sa.Column("scope_id", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("until", sa.Date(), nullable=True),
        sa.Column("asked_by", sa.String(), nullable=False),
        sa.Column("asked_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("reply", sa.String(), nullable=False),
        sa.Column("granted_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("decided_by", sa.String(), nullable=True),
        sa.Column("decided_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(["matter_id"], ["matter.id"]),
        sa.ForeignKeyConstraint(["scope_id"], ["matter.id"]),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_standing_exception_matter_id", "standing_exception", ["matter_id"])
    op.create_index("ix_standing_exception_scope_id", "standing_exception", ["scope_id"])
