"""Add the addresses that are learnt from a matter's mail."""

import sqlalchemy as sa
from alembic import op

revision = "a83d52f0c6b1"
down_revision = "4e6a1c8b20d7"


def upgrade() -> None:
    op.create_table(
        "address_proposal",
        sa.Column("matter_id", sa.String(), nullable=False),
        sa.Column("entry", sa.String(), nullable=False),
        sa.Column("party", sa.String(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("seen", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("dismissed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["matter_id"], ["matter.id"]),
        sa.PrimaryKeyConstraint("matter_id", "entry"),
    )
