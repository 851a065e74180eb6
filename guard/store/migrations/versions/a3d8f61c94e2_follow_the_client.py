"""Add what following the client needs: named insurers, followed Inboxes, and drafts that a proposal would allow."""

import sqlalchemy as sa
from alembic import op

revision = "a3d8f61c94e2"
down_revision = "a83d52f0c6b1"


def upgrade() -> None:
    op.add_column("party", sa.Column("gives_authority", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("proposal", sa.Column("unfinished", sa.JSON(), nullable=True))
    op.add_column("proposal", sa.Column("from_inbox", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_table(
        "allowed_draft",
        sa.Column("check_id", sa.String(), nullable=False),
        sa.Column("proposal_id", sa.Integer(), nullable=False),
        sa.Column("matter_id", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("told", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["matter_id"], ["matter.id"]),
        sa.ForeignKeyConstraint(["proposal_id"], ["proposal.id"]),
        sa.PrimaryKeyConstraint("check_id", "proposal_id"),
    )
    op.create_index("ix_allowed_draft_proposal_id", "allowed_draft", ["proposal_id"])
    op.create_table(
        "followed_matter",
        sa.Column("matter_id", sa.String(), nullable=False),
        sa.Column("person_id", sa.String(), nullable=False),
        sa.Column("since", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["matter_id"], ["matter.id"]),
        sa.PrimaryKeyConstraint("matter_id"),
    )
    op.create_index("ix_followed_matter_person_id", "followed_matter", ["person_id"])
    op.create_table(
        "followed_inbox",
        sa.Column("person_id", sa.String(), nullable=False),
        sa.Column("since", sa.DateTime(timezone=True), nullable=False),
        sa.Column("link", sa.String(), nullable=True),
        sa.Column("read_to", sa.DateTime(timezone=True), nullable=True),
        sa.Column("failure", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("person_id"),
    )
    op.create_table(
        "missed_mail",
        sa.Column("matter_id", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("received_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("noted_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("sender", sa.String(), nullable=False),
        sa.Column("why", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["matter_id"], ["matter.id"]),
        sa.PrimaryKeyConstraint("matter_id", "key"),
    )
