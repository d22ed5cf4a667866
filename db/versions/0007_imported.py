"""What each entry has had from a vault."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("entries", sa.Column("imported", sa.JSON, nullable=False, server_default="[]"))
