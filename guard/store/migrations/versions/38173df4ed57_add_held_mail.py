"""Add held mail."""

import sqlalchemy as sa
from alembic import op

revision = "38173df4ed57"
down_revision = "dc7b1d50e1db"


def upgrade() -> None:
    op.create_table(
        "held_mail",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("message", sa.String(), nullable=False),
        sa.Column("check_id", sa.String(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("held_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("notices", sa.Integer(), nullable=False),
        sa.Column("notice_due", sa.DateTime(timezone=True), nullable=True),
        sa.Column("approvals", sa.JSON(), nullable=False),
        sa.Column("awaiting_approval", sa.Boolean(), nullable=False),
        sa.Column("decided_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("decided_by", sa.String(), nullable=True),
        sa.Column("by_sender", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_held_mail_message"), "held_mail", ["message"], unique=False)
    op.create_index(op.f("ix_held_mail_notice_due"), "held_mail", ["notice_due"], unique=False)
    op.create_index(op.f("ix_held_mail_state"), "held_mail", ["state"], unique=False)
    op.create_table(
        "held_content",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("sealed", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["id"],
            ["held_mail.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
