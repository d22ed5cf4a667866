"""Keeping up what is derived from characters and entries: their rows in lists, their links, and their words.

Every run of one to three letters in a text is a word of the table `grams`. SQLite's own trigram index would find
nothing shorter than three letters, and many whole names in Chinese or Japanese are. A text with too many different
runs to save quickly has only the word `ANY`, and every search reads it through.
"""

import re
from collections.abc import Collection, Sequence

from sqlalchemy import Executable, bindparam, delete, select, text, union_all

from panthan.model.bands import likeness
from panthan.model.character import Character, Status
from panthan.model.kinds import KINDS
from panthan.model.links import LINK, flattened, key_of, links_in
from panthan.model.random_tables import is_a_table
from panthan.model.record import Record
from panthan.model.secrecy import for_players, is_shown
from panthan.model.session import State
from panthan.model.summary import INDEXED, Summary
from panthan.progress import Progress, unwatched
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import plainly
from panthan.store.database import Row
from panthan.store.read_cache import ReadCache
from panthan.store.records import Records
from panthan.store.statements import KEY, by_id, into
from panthan.store.tables import characters, entries, mentions, summaries, texts

# SQLite would break words at these signs. Their wide twins cannot occur in text that has been through `plainly`.
_SIGNS = {code: code + 0xFEE0 for code in range(0x21, 0x7F) if not chr(code).isalnum()}
_TEXTS = ("name", "public", "private")
#: Longer than any run.
ANY = "anything"
#: To change this, rebuild the index in a migration: a text is taken out by the words that it was put in by.
_MOST_THREES = 50_000

EVERY_ID = union_all(select(characters.c.id), select(entries.c.id))
_CHARACTERS = select(characters.c.id)
_POSITION = union_all(*(select(table.c.position).where(table.c.id == KEY) for table in (characters, entries)))
_WORDS = select(*(texts.c[name] for name in _TEXTS)).where(texts.c.number == KEY)
_DROP_WORDS = delete(texts).where(texts.c.number == KEY)
_MENTIONS = select(mentions.c.key, mentions.c.mark, mentions.c.private).where(mentions.c.source == bindparam("number"))
_DROP_MENTIONS = delete(mentions).where(mentions.c.source == bindparam("number"))
_ADD_GRAMS = text("INSERT INTO grams (rowid, name, public, private) VALUES (:number, :name, :public, :private)")
# The table keeps no copy of what it was given, so it must be told what to take out.
_DROP_GRAMS = text(
    "INSERT INTO grams (grams, rowid, name, public, private) VALUES ('delete', :number, :name, :public, :private)"
)
COMMAND_GRAMS = text("INSERT INTO grams (grams) VALUES (:command)")


def grams_of(word: str) -> set[str]:
    """Those that a text must have to hold `word`."""
    word = word.translate(_SIGNS)
    return {word[start : start + 3] for start in range(max(1, len(word) - 2))}


def _all_grams(words: str) -> str:
    threes = {word[start : start + 3] for word in set(words.translate(_SIGNS).split()) for start in range(len(word))}
    if len(threes) > _MOST_THREES:
        return ANY
    return " ".join(threes.union([gram[:2] for gram in threes], [gram[0] for gram in threes]))


def readable(record: Record, summary: Summary) -> tuple[str, str]:
    """The text that anyone may read, and the GM's. The name is in neither."""
    fields = record.text_fields | dict(list(record.headings.items())[1:])
    public, private = list[str](), list[str]()
    for name, words in fields.items():
        (public if is_shown(record, name) else private).append(words)
    return "\n".join([*public, f"{summary.people} {summary.occupation}".strip()]), "\n".join([*private, *record.tags])


def without_markup(words: str) -> str:
    return re.sub(r"\(picture/[0-9a-f]{16}\)", "", flattened(words))


def renew(records: Records, record_id: str, record: Record | None) -> None:
    """Bring the index into line with one character or entry, which is None if it is gone altogether."""
    database = records.database
    old, new = database.row(by_id(select, summaries), key=record_id), _row(records, record) if record else None
    if old != new:
        database.run(by_id(delete, summaries), key=record_id)
        if new:
            database.run(into(summaries), **new)
        records.outdate("summaries", record_id)
    _forget(records.cache, old, new)
    if record and new:
        words, links = _words_and_links(record, new)
        _renew_words(records, new["number"], words)
        _renew_mentions(records, new["number"], links)
    elif old:
        _renew_words(records, old["number"], [])
        _renew_mentions(records, old["number"], set())


def add_all(records: Records, numbered: Sequence[tuple[int, Record]]) -> None:
    """Of records that have just been added, each after its position."""
    rows: dict[Executable, list[Row]] = {into(summaries): [], into(texts): [], _ADD_GRAMS: [], into(mentions): []}
    for number, record in numbered:
        rows[into(summaries)].append(row := _row(records, record, number))
        words, links = _words_and_links(record, row)
        rows[into(texts)].append({"number": number, **dict(zip(_TEXTS, words, strict=True))})
        rows[_ADD_GRAMS].append({"number": number, **dict(zip(_TEXTS, map(_all_grams, words), strict=True))})
        rows[into(mentions)] += (
            {"source": number, "key": key, "mark": mark, "private": private} for key, mark, private in sorted(links)
        )
        records.changed["summaries"].add(record.id)
    for statement, added in rows.items():
        records.database.run_for_each(statement, added)
    records.cache.clear()


def _words_and_links(record: Record, row: Row) -> tuple[list[str], set[tuple[str, str, int]]]:
    summary = Summary(**{name: row[name] for name in INDEXED})
    public, private = readable(record, summary)
    sides = enumerate((f"{summary.title}\n{public}", private))
    links = {(link.key, link.mark, hidden) for hidden, side in sides for link in links_in(side)}
    return [plainly(without_markup(words)) for words in (summary.title, public, private)], links


def _forget(cache: ReadCache, old: Row | None, new: Row | None) -> None:
    """No more than the write has outdated: a clock's tick must not cost the listing of ten thousand entries."""

    def changed(*columns: str) -> bool:
        return not (old and new) or any(old[name] != new[name] for name in columns)

    for row in filter(None, (old, new)):
        cache.forget(f"every/{row['kind']}")
        if old != new:
            cache.forget(f"listed/{row['kind']}")
            cache.forget_only("named", row["key"], row["also"])
            if row["kind"] not in KINDS:
                cache.forget("names")
            if row["secret"]:
                cache.forget("secrets")
    if changed("tags", "binned", "kind"):
        cache.forget("tags")
    if changed("number", "kind", "title", "also", "secret", "binned"):
        cache.forget("as they are")


def renew_all(records: Records, record_ids: Collection[str]) -> None:
    """One may have the number that another had, so those that have lost theirs are taken out first."""
    for key in record_ids if len(record_ids) > 1 else ():
        old = records.database.row(by_id(select, summaries), key=key)
        if old and old["number"] != records.database.value(_POSITION, key=key):
            renew(records, key, None)
    for key in record_ids:
        renew(records, key, records.record(key))


def follow_rules(records: Records, old: Ruleset) -> None:
    """Lists show peoples and occupations by the names that the rules give them."""
    new = records.rules()
    if (old.peoples, old.occupations) != (new.peoples, new.occupations):
        for key in records.database.column(_CHARACTERS):
            renew(records, key, records.find_character(key))


def is_true(records: Records, record_id: str) -> bool:
    record = records.record(record_id)
    return records.database.row(by_id(select, summaries), key=record_id) == (record and _row(records, record))


def rebuild(records: Records, progress: Progress = unwatched) -> None:
    database = records.database
    records.cache.clear()
    for table in (summaries, texts, mentions):
        database.run(delete(table))
    database.run(COMMAND_GRAMS, command="delete-all")
    for done, key in enumerate(keys := database.column(EVERY_ID)):
        progress(done, len(keys))
        renew(records, key, records.record(key))
    records.cache.clear()


def _row(records: Records, record: Record, number: int = 0) -> Row:
    row: Row = {"also": "", "people": "", "occupation": "", "honor": 0, "secret": record.secret}
    row |= {"band": "", "open_band": "", "rollable": False}
    if isinstance(record, Character):
        rules = records.rules(record)
        state = record.status.value if record.status is not Status.ACTIVE else "" if record.finished else "draft"
        row |= {"title": record.name, "people": record.people(rules), "occupation": record.occupation(rules)}
        row |= {"honor": record.standing(rules).honor} if record.npc else {}
        if not record.binned and (alike := likeness(record, rules)):
            # The GM's notes on one member must not make them stand out to players.
            openly = "" if record.secret else likeness(for_players(record), rules) + state
            row |= {"band": alike + state, "open_band": openly}
    else:
        state, row["title"] = record.details.state, record.title
        row["rollable"] = is_a_table(record)
        if record.kind == "session" and (session := records.find_session(record.id)):
            state = "" if session.state is State.FINISHED else session.state.value
            row |= {"secret": record.secret or session.state is State.PLANNED}
            row |= {"also": f"session {session.number}"} if session.title else {}
    key, linked = key_of(row["title"]), " ".join(link.shown for link in links_in(row["title"]))
    return row | {
        "number": number or records.database.value(_POSITION, key=record.id),
        "id": record.id,
        "kind": record.kind,
        "binned": record.binned,
        "state": state,
        "key": key,
        # Guard 2 comes before Guard 10.
        "sort": re.sub(r"[0-9]{1,9}", lambda digits: digits[0].zfill(9), key),
        "tags": list(record.tags),
        # What a list's filter matches: for anyone, and for the GM alone.
        "facts": plainly(" ".join((LINK.sub("", row["title"]), row["people"], row["occupation"], state))),
        "marks": plainly("\n".join((f"secret{linked}" if record.secret else linked, *record.tags, ""))),
    }


def _renew_words(records: Records, number: int, words: list[str]) -> None:
    database = records.database
    old, new = database.row(_WORDS, key=number), dict(zip(_TEXTS, words, strict=False)) or None
    if old == new:
        return
    if old:
        database.run(_DROP_GRAMS, number=number, **{name: _all_grams(words) for name, words in old.items()})
        database.run(_DROP_WORDS, key=number)
    if new:
        database.run(_ADD_GRAMS, number=number, **{name: _all_grams(words) for name, words in new.items()})
        database.run(into(texts), number=number, **new)


def _renew_mentions(records: Records, number: int, new: set[tuple[str, str, int]]) -> None:
    database = records.database
    if new != {tuple(row.values()) for row in database.rows(_MENTIONS, number=number)}:
        database.run(_DROP_MENTIONS, number=number)
        for key, mark, private in sorted(new):
            database.run(into(mentions), source=number, key=key, mark=mark, private=private)
