"""Adds a turn's origin, who sees its notice, and how a gate closed."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

# The openings of the three notices that schema 0001 showed to the whole thread.
_PUBLIC_NOTICES = (
    "The next message here starts",
    "I will answer only mentions",
    "I am following this thread",
)


def upgrade() -> None:
    op.add_column("turn", sa.Column("origin", sa.String(), nullable=False, server_default="person"))
    op.add_column(
        "turn", sa.Column("audience", sa.String(), nullable=False, server_default="author")
    )
    op.add_column("gate", sa.Column("closure", sa.String(), nullable=True))
    for opening in _PUBLIC_NOTICES:
        op.execute(
            "UPDATE turn SET audience = 'thread' "
            f"""WHERE state = 'telling' AND CAST(notice AS TEXT) LIKE '"{opening}%'"""
        )
    for event in ("taken", "moved_on", "overtaken", "not_taken", "cancelled"):
        op.execute(
            f"UPDATE gate SET closure = '{event}' "
            f"WHERE id IN (SELECT gate_id FROM audit WHERE event = '{event}')"
        )
    op.execute(
        "UPDATE gate SET closure = 'interrupted' "
        """WHERE closure = 'cancelled' AND CAST(remark AS TEXT) = '""'"""
    )
