"""Adds the record of a policy file, and a reply that waits on a gate's card."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "policy_file",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("path", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.add_column("thread", sa.Column("refused_at", sa.Double(), nullable=True))
    op.add_column("thread", sa.Column("kept_back", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("turn", sa.Column("due_at", sa.Double(), nullable=True))
    op.add_column("turn", sa.Column("takeovers", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("gate", sa.Column("reply", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("gate", sa.Column("stopped_by", sa.String(), nullable=True))
    op.add_column("gate", sa.Column("vetted_under", sa.String(), nullable=True))
    # What was typed at a sign-in may be a password, and nothing reads it once it is sent.
    op.execute(
        """UPDATE gate SET words = '""' """
        "WHERE kind = 'sign_in' AND verdict = 'reply' AND state IN ('sending', 'closed')"
    )
