"""What a player keeps beside a character: private notes, news from the campaign, and how the portrait is framed."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("characters", sa.Column("private_notes", sa.Text, nullable=False, server_default=""))
    op.add_column("characters", sa.Column("news", sa.JSON))
    op.add_column("characters", sa.Column("framing", sa.JSON))
