"""What each character holds, and their purse."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("characters", sa.Column("items", sa.JSON, nullable=False, server_default="{}"))
    op.add_column("characters", sa.Column("purse", sa.Integer, nullable=False, server_default="0"))
