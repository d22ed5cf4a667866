"""The newest schema. Any change here needs a migration in db/versions, and version.REVISION set to it.

No foreign key cascades: a cascade would escape the undo history. Ids are UUIDs, since integers get reused.
"""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Index, Integer, LargeBinary, MetaData, String, Table, Text

metadata = MetaData(
    naming_convention={"ix": "ix_%(table_name)s_%(column_0_name)s", "fk": "fk_%(table_name)s_%(column_0_name)s"}
)
Json = JSON(none_as_null=True)


def _refers_to(target: str) -> ForeignKey:
    # Checked at commit, so that an undo may put rows back in any order.
    return ForeignKey(target, deferrable=True, initially="DEFERRED")


# Stored once under their hash and never changed, so outside the history.

rulesets = Table(
    "rulesets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("document", Text, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("id", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

# Outside the history as well, and so without a foreign key: an undo may take the character away.
print_stamps = Table(
    "print_stamps",
    metadata,
    Column("id", Text, primary_key=True),
    Column("inked", Text, nullable=False),
    Column("pencilled", Text, nullable=False),
)

# A mark for each of the last writes, by which another writer is told from another version.
lineage = Table("lineage", metadata, Column("number", Integer, primary_key=True), Column("mark", Text, nullable=False))

# What the history records. Each has a text key named "id".

campaign = Table(
    "campaign",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("personal", Boolean, nullable=False),
    Column("rules", Text, _refers_to("rulesets.id"), nullable=False),
)

characters = Table(
    "characters",
    metadata,
    Column("id", Text, primary_key=True),
    Column("position", Integer, nullable=False, index=True),
    Column("kind", Text, nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("player", Text, nullable=False),
    Column("secret", Boolean, nullable=False),
    Column("binned", Boolean, nullable=False),
    Column("colour", Integer, nullable=False),
    Column("portrait", Text, _refers_to("pictures.id")),
    Column("build", Json),
    Column("draft", Json),
    Column("built_under", Text, _refers_to("rulesets.id")),
    Column("own_rules", Text, _refers_to("rulesets.id")),
    Column("aspects", Json, nullable=False),
    Column("skill_notes", Json, nullable=False),
    Column("revisions", Json, nullable=False),
    Column("description", Text, nullable=False),
    Column("gear", Text, nullable=False),
    Column("gm_notes", Text, nullable=False),
    Column("tags", Json, nullable=False, server_default="[]"),
    Column("items", Json, nullable=False, server_default="{}"),
    Column("purse", Integer, nullable=False, server_default="0"),
    Column("private_notes", Text, nullable=False, server_default=""),
    Column("news", Json),
    Column("framing", Json),
)

ledger = Table(
    "ledger",
    metadata,
    Column("id", Text, primary_key=True),
    Column("character", Text, _refers_to("characters.id"), nullable=False, index=True),
    Column("position", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("amount", Integer, nullable=False),
    Column("rating", Text),
    Column("mark", Integer),
    Column("effect", Text),
    Column("dice", Json, nullable=False),
    Column("reason", Text, nullable=False),
    Column("names", Json, nullable=False, server_default="{}"),
    # No foreign key: a line may have come from another file, with a session that this one never had.
    Column("session_id", Text, index=True),
    Column("session", Integer),
    Column("date", Text, nullable=False),
    Column("revisions", Json, nullable=False),
    Column("removed", Boolean, nullable=False),
)

sessions = Table(
    "sessions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("number", Integer, nullable=False, index=True, unique=True),
    Column("date", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("present", Json, nullable=False),
    Index("ix_sessions_state", "state", "number"),
)

entries = Table(
    "entries",
    metadata,
    Column("id", Text, primary_key=True),
    # Counted together with the characters', so that of any two namesakes one is the older.
    Column("position", Integer, nullable=False, index=True),
    *(Column(name, Text, nullable=False) for name in ("kind", "title")),
    *(Column(name, Boolean, nullable=False) for name in ("secret", "binned")),
    Column("tags", Json, nullable=False),
    *(Column(name, Text, nullable=False) for name in ("body", "gm_notes")),
    Column("imported", Json, nullable=False, server_default="[]"),
    Column("details", Json, nullable=False, server_default="{}"),
)

# No foreign keys: either end is a character or an entry.
relations = Table(
    "relations",
    metadata,
    Column("id", Text, primary_key=True),
    *(Column(name, Text, nullable=False, index=True) for name in ("source", "target")),
    Column("role", Text, nullable=False),
    Column("data", Json, nullable=False),
    Column("secret", Boolean, nullable=False),
)

log = Table(
    "log",
    metadata,
    Column("id", Text, primary_key=True),
    Column("position", Integer, nullable=False, index=True),
    Column("session_id", Text, _refers_to("sessions.id"), index=True),
    *(Column(name, Text, nullable=False) for name in ("date", "kind", "headline", "detail")),
    *(Column(name, Boolean, nullable=False) for name in ("highlight", "secret")),
    Column("throws", Json, nullable=False),
    Column("about", Json, nullable=False, server_default="[]"),
    Column("names", Json, nullable=False, server_default="{}"),
)

# The frozen state of each game in progress, by the route that shows it.
games = Table("games", metadata, Column("id", Text, primary_key=True), Column("state", Json, nullable=False))

RECORDED = (campaign, characters, ledger, sessions, entries, relations, log, games)

# Derived from the characters and entries by index.py, and so outside the history. `number` is their `position`.

summaries = Table(
    "summaries",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, index=True, unique=True),
    *(Column(name, Text, nullable=False, index=True) for name in ("key", "also")),
    # What the members of a band have in common, as the GM knows them and as players do. See model/bands.py.
    *(Column(name, Text, nullable=False, index=True) for name in ("band", "open_band")),
    *(Column(name, Text, nullable=False) for name in ("kind", "title", "sort", "state", "people")),
    *(Column(name, Text, nullable=False) for name in ("occupation", "facts", "marks")),
    Column("tags", Json, nullable=False),
    Column("honor", Integer, nullable=False),
    *(Column(name, Boolean, nullable=False) for name in ("secret", "binned", "rollable")),
    Index("ix_summaries_listed", "binned", "kind", "sort", "secret", "state", "id"),
)

texts = Table(
    "texts",
    metadata,
    Column("number", Integer, primary_key=True),
    *(Column(name, Text, nullable=False) for name in ("name", "public", "private")),
)

mentions = Table(
    "mentions",
    metadata,
    Column("source", Integer, nullable=False, index=True),
    *(Column(name, Text, nullable=False) for name in ("key", "mark")),
    Column("private", Integer, nullable=False),
    Index("ix_mentions_key", "key", "source"),
)

GRAMS = (
    "CREATE VIRTUAL TABLE grams USING fts5(name, public, private, "
    "content='', detail=column, columnsize=0, tokenize=ascii)"
)

# The history itself.

steps = Table(
    "steps",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("label", Text, nullable=False),
    Column("route", Text, nullable=False),
    Column("made", Text, nullable=False),
    Column("typing", Text),
    Column("undone", Boolean, nullable=False, index=True),
    Column("edits", Json, nullable=False),
    # Of the pictures and rulesets that it brought into use or took out of it. They stay for as long as it does.
    Column("hashes", Json, nullable=False, server_default="[]"),
    # In bytes: its edits, and the pictures that it took out of use.
    Column("size", Integer, nullable=False, server_default="0", index=True),
    sqlite_autoincrement=True,
)


# Alembic's own.
versions = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))
