"""Keeping up what is derived from characters and entries: their rows in lists, their links, and their words.

Every run of one to three letters in a text is a word of the table `grams`. SQLite's own trigram index would find
nothing shorter than three letters, and many whole names in Chinese or Japanese are.
"""

import json
import re
from typing import Any

from panthan.model.character import Character
from panthan.model.entry import Entry
from panthan.model.links import flattened, key_of, links_in
from panthan.model.session import State
from panthan.progress import Progress, unwatched
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import plainly
from panthan.store.records import Records

# SQLite would break words at these signs. Their wide twins cannot occur in text that has been through `plainly`.
_SIGNS = {code: code + 0xFEE0 for code in range(0x21, 0x7F) if not chr(code).isalnum()}
_TEXTS = ("name", "public", "private")


def grams_of(word: str) -> set[str]:
    """Those that a text must have to hold `word`."""
    word = word.translate(_SIGNS)
    return {word[start : start + 3] for start in range(max(1, len(word) - 2))}


def _all_grams(text: str) -> str:
    words = set(text.translate(_SIGNS).split())
    threes = {word[start : start + 3] for word in words for start in range(len(word))}
    return " ".join(threes.union([gram[:2] for gram in threes], [gram[0] for gram in threes]))


def readable(record: Character | Entry, calling: str = "") -> tuple[str, str]:
    """The text that anyone may read, and the GM's."""
    texts = dict(record.text_fields)
    private = "\n".join([texts.pop("gm_notes"), *record.tags])
    more = [record.player, calling, *record.skill_notes.values()] if isinstance(record, Character) else []
    return "\n".join([*texts.values(), *more]), private


def without_markup(text: str) -> str:
    return re.sub(r"\(picture/[0-9a-f]{16}\)", "", flattened(text))


def renew(records: Records, record_id: str, record: Character | Entry | None) -> None:
    """Bring the index into line with one character or entry, which is None if it is gone altogether."""
    database = records.database
    old = next(iter(database.rows("SELECT * FROM things WHERE id = ?", record_id)), None)
    new = record and _row(records, record)
    if old != new:
        database.run("DELETE FROM things WHERE id = ?", record_id)
        if new:
            database.run(f"INSERT INTO things ({', '.join(new)}) VALUES ({', '.join('?' * len(new))})", *new.values())
        records.cache.forget("things")
        if not (old and new) or (old["tags"], old["binned"]) != (new["tags"], new["binned"]):
            records.cache.forget("tags")
        if any(row and row["kind"] in ("player", "npc") for row in (old, new)):
            records.cache.forget("names")
    if record and new:
        public, private = readable(record, f"{new['people']} {new['occupation']}")
        _renew_words(records, new["number"], [plainly(without_markup(t)) for t in (new["title"], public, private)])
        found = {(x.key, x.mark, hidden) for hidden, text in enumerate((public, private)) for x in links_in(text)}
        _renew_mentions(records, new["number"], found)
    elif old:
        _renew_words(records, old["number"], [])
        _renew_mentions(records, old["number"], set())


def follow_rules(records: Records, old: Ruleset) -> None:
    """Lists show peoples and occupations by the names that the rules give them."""
    new = records.rules()
    if (old.peoples, old.occupations) != (new.peoples, new.occupations):
        for row in records.database.rows("SELECT id FROM characters"):
            renew(records, row["id"], records.find_character(row["id"]))


def is_true(records: Records, record_id: str) -> bool:
    record, held = records.record(record_id), records.database.rows("SELECT * FROM things WHERE id = ?", record_id)
    return held == ([_row(records, record)] if record else [])


def rebuild(records: Records, progress: Progress = unwatched) -> None:
    database = records.database
    records.cache.clear()
    for table in ("things", "texts", "mentions"):
        database.run(f"DELETE FROM {table}")
    database.run("INSERT INTO grams (grams) VALUES ('delete-all')")
    rows = database.rows("SELECT id FROM characters UNION ALL SELECT id FROM entries")
    for done, row in enumerate(rows):
        progress(done, len(rows))
        renew(records, row["id"], records.record(row["id"]))
    records.cache.clear()


def _row(records: Records, record: Character | Entry) -> dict[str, Any]:
    row: dict[str, Any] = {"also": "", "people": "", "occupation": "", "honor": 0, "secret": record.secret}
    if isinstance(record, Character):
        rules, table = records.rules(record), "characters"
        state = record.status.value.replace("active", "") or ("" if record.finished else "draft")
        row |= {"title": record.name, "people": record.people(rules), "occupation": record.occupation(rules)}
        row |= {"honor": record.standing(rules).honor} if record.npc else {}
    else:
        table, state, row["title"] = (
            "entries",
            "resolved" * (record.kind == "thread" and record.resolved),
            record.title,
        )
        if record.kind == "session" and (session := records.find_session(record.id)):
            state = session.state.value.replace("finished", "")
            row |= {"secret": record.secret or session.state is State.PLANNED}
            row |= {"also": f"session {session.number}"} if session.title else {}
    key = key_of(row["title"])
    return row | {
        "number": records.database.value(f"SELECT position FROM {table} WHERE id = ?", record.id),
        "id": record.id,
        "kind": record.kind,
        "binned": record.binned,
        "state": state,
        "key": key,
        # Guard 2 comes before Guard 10.
        "sort": re.sub(r"[0-9]{1,9}", lambda digits: digits[0].zfill(9), key),
        "tags": json.dumps(record.tags, ensure_ascii=False),
        "facts": plainly(" ".join((row["title"], row["people"], row["occupation"], state))),
        "marks": plainly("\n".join(("secret" * record.secret, *record.tags, ""))),
    }


def _renew_words(records: Records, number: int, new: list[str]) -> None:
    database, columns = records.database, ", ".join(_TEXTS)
    old = [
        text for row in database.rows(f"SELECT {columns} FROM texts WHERE number = ?", number) for text in row.values()
    ]
    if old == new:
        return
    if old:
        # The table keeps no copy of what it was given, so it must be told what to take out.
        deletion = f"INSERT INTO grams (grams, rowid, {columns}) VALUES ('delete', ?, ?, ?, ?)"
        database.run(deletion, number, *map(_all_grams, old))
        database.run("DELETE FROM texts WHERE number = ?", number)
    if new:
        database.run(f"INSERT INTO grams (rowid, {columns}) VALUES (?, ?, ?, ?)", number, *map(_all_grams, new))
        database.run(f"INSERT INTO texts (number, {columns}) VALUES (?, ?, ?, ?)", number, *new)


def _renew_mentions(records: Records, number: int, new: set[tuple[str, str, int]]) -> None:
    database = records.database
    rows = database.rows("SELECT key, mark, private FROM mentions WHERE source = ?", number)
    if new != {tuple(row.values()) for row in rows}:
        database.run("DELETE FROM mentions WHERE source = ?", number)
        for mention in sorted(new):
            database.run("INSERT INTO mentions (source, key, mark, private) VALUES (?, ?, ?, ?)", number, *mention)
