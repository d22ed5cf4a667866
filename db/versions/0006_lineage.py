"""The marks by which another writer is told from another version of the file."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "lineage", sa.Column("number", sa.Integer, primary_key=True), sa.Column("mark", sa.Text, nullable=False)
    )
