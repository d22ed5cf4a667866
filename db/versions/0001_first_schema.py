"""Characters, their ledgers, sessions and the undo history."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def refers_to(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=name, deferrable=True, initially="DEFERRED")


def upgrade() -> None:
    op.create_table(
        "rulesets", sa.Column("id", sa.Text, primary_key=True), sa.Column("document", sa.Text, nullable=False)
    )
    op.create_table(
        "pictures", sa.Column("id", sa.Text, primary_key=True), sa.Column("content", sa.LargeBinary, nullable=False)
    )
    op.create_table(
        "campaign",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("personal", sa.Boolean, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        refers_to("campaign", "rules", "rulesets"),
    )
    op.create_table(
        "characters",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False, index=True),
        sa.Column("kind", sa.Text, nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("status", "name", "player")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("secret", "binned")),
        sa.Column("colour", sa.Integer, nullable=False),
        sa.Column("portrait", sa.Text),
        *(sa.Column(name, sa.JSON) for name in ("build", "draft")),
        *(sa.Column(name, sa.Text) for name in ("built_under", "own_rules")),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("aspects", "skill_notes", "revisions")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("description", "gear", "gm_notes")),
        refers_to("characters", "portrait", "pictures"),
        refers_to("characters", "built_under", "rulesets"),
        refers_to("characters", "own_rules", "rulesets"),
    )
    op.create_table(
        "ledger",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("character", sa.Text, nullable=False, index=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("amount", sa.Integer, nullable=False),
        sa.Column("rating", sa.Text),
        sa.Column("mark", sa.Integer),
        sa.Column("effect", sa.Text),
        sa.Column("dice", sa.JSON, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("session_id", sa.Text, index=True),
        sa.Column("session", sa.Integer),
        sa.Column("date", sa.Text, nullable=False),
        sa.Column("revisions", sa.JSON, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
        refers_to("ledger", "character", "characters"),
    )
    op.create_table(
        "sessions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False, index=True, unique=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("date", "state", "title")),
        sa.Column("present", sa.JSON, nullable=False),
    )
    op.create_table(
        "steps",
        sa.Column("id", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("label", "place", "made")),
        sa.Column("typing", sa.Text),
        sa.Column("undone", sa.Boolean, nullable=False, index=True),
        sa.Column("edits", sa.JSON, nullable=False),
        sqlite_autoincrement=True,
    )
