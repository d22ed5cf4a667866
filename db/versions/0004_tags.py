"""The GM's tags on characters."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("characters", sa.Column("tags", sa.JSON, nullable=False, server_default="[]"))
