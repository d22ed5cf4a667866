"""The session log, and games in progress."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    session = sa.ForeignKey("sessions.id", name="fk_log_session_id", deferrable=True, initially="DEFERRED")
    op.create_table(
        "log",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False, index=True),
        sa.Column("session_id", sa.Text, session, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("date", "kind", "headline", "detail")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("highlight", "secret")),
        sa.Column("throws", sa.JSON, nullable=False),
    )
    op.create_table("games", sa.Column("id", sa.Text, primary_key=True), sa.Column("state", sa.JSON, nullable=False))
