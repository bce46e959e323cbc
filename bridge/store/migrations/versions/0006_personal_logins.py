"""Adds each person's own context in a thread, and the device flow that gets them a login."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column(
        "turn", sa.Column("is_personal", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_table(
        "conversation",
        sa.Column("thread_id", sa.String(), nullable=False),
        sa.Column("person", sa.String(), nullable=False),
        sa.Column("account", sa.String(), nullable=False),
        sa.Column("began_after", sa.String(), nullable=True),
        sa.Column("context_id", sa.String(), nullable=True),
        sa.Column("seen_ts", sa.String(), nullable=True),
        sa.Column("answers_seen_ts", sa.String(), nullable=True),
        sa.Column("sent", sa.JSON(), nullable=False),
        sa.Column("skipped", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("thread_id", "person"),
    )
    op.create_table(
        "device_flow",
        sa.Column("person", sa.String(), nullable=False),
        sa.Column("sealed", sa.String(), nullable=False),
        sa.Column("interval", sa.Double(), nullable=False),
        sa.Column("poll_at", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.Column("end", sa.String(), nullable=True),
        sa.Column("ended_at", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("person"),
    )
