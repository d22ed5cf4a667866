"""What each character's sheet showed when it was last printed."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "print_stamps",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("inked", sa.Text, nullable=False),
        sa.Column("pencilled", sa.Text, nullable=False),
    )
