"""The Journal, ties, and the index of names and words. The index is filled after every upgrade."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "entries",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "title")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("secret", "resolved", "binned")),
        sa.Column("tags", sa.JSON, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("body", "gm_notes")),
    )
    op.execute(
        "INSERT INTO entries SELECT id, "
        "(SELECT coalesce(max(position), 0) FROM characters) + row_number() OVER (ORDER BY number), 'session', "
        "trim(substr('Session ' || number || iif(title = '', '', ': ' || title), 1, 200)), 0, 0, 0, '[]', '', '' "
        "FROM sessions"
    )
    op.create_table(
        "ties",
        sa.Column("id", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False, index=True) for name in ("source", "target")),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("secret", sa.Boolean, nullable=False),
    )
    op.create_table(
        "things",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, index=True, unique=True),
        *(sa.Column(name, sa.Text, nullable=False, index=True) for name in ("key", "also")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "title", "sort", "state", "people")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("occupation", "tags", "facts", "marks")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("honor", "secret", "binned")),
    )
    op.create_index("ix_things_listed", "things", ["binned", "kind", "sort", "secret", "state", "id"])
    op.create_table(
        "texts",
        sa.Column("number", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "public", "private")),
    )
    op.create_table(
        "mentions",
        sa.Column("source", sa.Integer, nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("key", "mark")),
        sa.Column("private", sa.Integer, nullable=False),
    )
    op.create_index("ix_mentions_key", "mentions", ["key", "source"])
    op.execute(
        "CREATE VIRTUAL TABLE grams USING fts5(name, public, private, "
        "content='', detail=column, columnsize=0, tokenize=ascii)"
    )
    op.create_index("ix_sessions_state", "sessions", ["state", "number"])
