"""What each step of the history weighs, and which pictures it needs."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("steps", sa.Column("hashes", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("steps", sa.Column("size", sa.Integer, nullable=False, server_default="0"))
    op.create_index("ix_steps_size", "steps", ["size"])
