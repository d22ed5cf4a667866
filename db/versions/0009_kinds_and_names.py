"""Entries get details, ties become relations, and lines of the log and the ledger hold the ids behind their names."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("entries", sa.Column("details", sa.JSON, nullable=False, server_default="{}"))
    op.execute("""UPDATE entries SET details = '{"resolved": true}' WHERE kind = 'thread' AND resolved""")
    with op.batch_alter_table("entries") as entries:
        entries.drop_column("resolved")
    op.alter_column("steps", "place", new_column_name="route")

    op.create_table(
        "relations",
        sa.Column("id", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False, index=True) for name in ("source", "target")),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("secret", sa.Boolean, nullable=False),
    )
    op.execute("INSERT INTO relations SELECT id, source, target, 'tie', json_object('label', label), secret FROM ties")
    op.drop_table("ties")

    # It is derived, and is filled again after every upgrade.
    op.drop_table("things")
    op.create_table(
        "summaries",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, index=True, unique=True),
        *(sa.Column(name, sa.Text, nullable=False, index=True) for name in ("key", "also", "band", "open_band")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "title", "sort", "state", "people")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("occupation", "facts", "marks")),
        sa.Column("tags", sa.JSON, nullable=False),
        sa.Column("honor", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("secret", "binned", "rollable")),
    )
    op.create_index("ix_summaries_listed", "summaries", ["binned", "kind", "sort", "secret", "state", "id"])

    op.add_column("log", sa.Column("about", sa.JSON, nullable=False, server_default="[]"))
    for table in ("log", "ledger"):
        op.add_column(table, sa.Column("names", sa.JSON, nullable=False, server_default="{}"))
    _match_names(op.get_bind())


def _match_names(sql: sa.Connection) -> None:
    """Where it is certain: the name is there whole, is no part of a longer one, and only one thing has it."""
    owners: dict[str, list[str]] = defaultdict(list)
    characters = dict[str, str](sql.exec_driver_sql("SELECT id, name FROM characters").all())
    for key, name in (*characters.items(), *sql.exec_driver_sql("SELECT id, title FROM entries")):
        owners[name].append(key)
    certain = {name: keys[0] for name, keys in owners.items() if len(keys) == 1}
    by_first_word: dict[str, list[str]] = defaultdict(list)
    for name in sorted(owners, key=len, reverse=True):
        if first := re.match(r"\w+", name):
            by_first_word[first[0]].append(name)

    def people_in(text: str) -> Iterator[tuple[str, str]]:
        done = 0
        for word in re.finditer(r"\w+", text):
            for name in by_first_word.get(word[0], ()) if word.start() >= done else ():
                end = word.start() + len(name)
                if text.startswith(name, word.start()) and not text[end : end + 1].isalnum():
                    done = end
                    if certain.get(name) in characters:
                        yield name, certain[name]
                    break

    for key, kind, headline, detail, throws in sql.exec_driver_sql(
        "SELECT id, kind, headline, detail, throws FROM log"
    ).all():
        doers = "\n".join([headline, *(throw["name"] for throw in json.loads(throws))])
        doers += f"\n{detail}" if kind in ("contest", "conflict") else ""
        about = [] if kind in ("deed", "note") else sorted({who for _, who in people_in(doers)})
        if names := dict(people_in(f"{doers}\n{detail}")):
            values = (json.dumps(about), json.dumps(names), key)
            sql.exec_driver_sql("UPDATE log SET about = ?, names = ? WHERE id = ?", values)
    for key, reason in sql.exec_driver_sql("SELECT id, reason FROM ledger WHERE instr(reason, '[[')").all():
        names = {name: certain[name] for name in re.findall(r"\[\[([^\[\]|#^]+)[\]|#]", reason) if name in certain}
        sql.exec_driver_sql("UPDATE ledger SET names = ? WHERE id = ?", (json.dumps(names), key))
