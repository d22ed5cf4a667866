"""Reading a campaign as it is stored, secrets and all. What is to be shown to anyone comes from a reader."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeVar

from sqlalchemy import Executable, Select, bindparam, false, func, select, union_all

from panthan.errors import Refusal
from panthan.model.character import Character
from panthan.model.entry import Entry
from panthan.model.record import Record
from panthan.model.revisions import MEANT_SECRET
from panthan.model.session import Session, State
from panthan.rules.ledger import Kind, Line
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Value
from panthan.store import tables
from panthan.store.catalogue import Catalogue
from panthan.store.database import Database, Row
from panthan.store.read_cache import ReadCache
from panthan.store.statements import KEY, by_id, unindexed
from panthan.store.tables import characters, entries, ledger, pictures, sessions, steps, summaries

_V = TypeVar("_V", bound=Value)
CharacterKind = Literal["player", "npc"]

_INFO = select(tables.campaign)
_LIVE = select(characters).where(~characters.c.binned).order_by(characters.c.position)
_IN_ORDER = (ledger.c.position, ledger.c.id)
_LINES = select(ledger).order_by(*_IN_ORDER)
_LINES_OF = _LINES.where(ledger.c.character == KEY)
_LINE_IDS = select(ledger.c.id).where(ledger.c.character == KEY).order_by(*_IN_ORDER)
_OWNER = select(ledger.c.character).where(ledger.c.id == KEY)
_NAMING = select(ledger.c.character).where(ledger.c.names != {}).distinct()
_OF_SESSION = select(ledger.c.character).where(ledger.c.session_id == KEY).distinct()
_AWARDS = (
    select(ledger.c.character, func.sum(ledger.c.amount).label("honor"))
    .where(ledger.c.session_id == KEY, ledger.c.kind == Kind.AWARD.value, ~ledger.c.removed)
    .group_by(ledger.c.character)
)
_LAST_PLAYED = select(func.max(ledger.c.session)).join(characters).where(~ledger.c.removed, ~characters.c.binned)
_COLOURS = select(characters.c.colour).where(characters.c.kind == "player", ~characters.c.binned)
_SESSIONS = select(sessions).order_by(sessions.c.number)
_SESSIONS_IN_STATE = _SESSIONS.where(sessions.c.state == KEY)
_NUMBERED = select(sessions).where(sessions.c.number == KEY)
_LAST_SESSION = select(sessions).order_by(sessions.c.number.desc()).limit(1)
_LAST_IN_STATE = _LAST_SESSION.where(sessions.c.state == KEY)
_ENTRY = select(*(entries.c[name] for name in Entry.model_fields))
_ENTRY_BY_ID = _ENTRY.where(entries.c.id == KEY)
_LISTED = select(func.json_each(KEY).table_valued("value").c.value)
_ENTRIES_BY_IDS = _ENTRY.where(entries.c.id.in_(_LISTED))
_IDS_AMONG = union_all(*(select(table.c.id).where(table.c.id.in_(_LISTED)) for table in (characters, entries)))
_MEANT_SECRET = union_all(
    *(
        select(marks.table.c.id).where(marks.table.c.secret, func.instr(marks, MEANT_SECRET) > 0)
        for marks in (characters.c.revisions, entries.c.imported)
    )
)
_ENTRIES = _ENTRY.where(~entries.c.binned).order_by(entries.c.position)
_HOLDERS = (
    select(entries.c.id, entries.c.details["holder"].as_string().label("holder"))
    .join(summaries, summaries.c.id == entries.c.id)
    .where(summaries.c.binned == false(), summaries.c.kind == "item")
)
_PICTURE = select(pictures.c.content).where(pictures.c.id.between(KEY, bindparam("end"))).limit(1)
_STEP = select(steps.c.id, steps.c.label, steps.c.route, steps.c.typing).limit(1)
_NEXT_UNDO = _STEP.where(~steps.c.undone).order_by(steps.c.id.desc())
_NEXT_REDO = _STEP.where(steps.c.undone).order_by(steps.c.id)
_STEPS = select(steps.c.id, steps.c.label, steps.c.made, steps.c.undone).order_by(steps.c.id.desc())
_LAST_STEP = select(func.max(steps.c.id))


@cache
def _names(kind: CharacterKind | None, ready: bool) -> Select[Any, Any]:
    which = summaries.c.kind.in_([kind] if kind else ["player", "npc"])
    query = select(summaries.c.id, summaries.c.title).where(~summaries.c.binned, which)
    return (query.where(summaries.c.state == "") if ready else query).order_by(unindexed(summaries.c.number))


@dataclass(frozen=True)
class Step:
    id: int
    label: str
    #: Where the change shows: "party", "journal/<id>", "character/<id>".
    route: str
    #: Names one spell of typing in one field, all of which is a single step.
    typing: str | None = None


@dataclass(frozen=True)
class CampaignInfo:
    id: str
    name: str
    #: True for "My characters", which has no GM.
    personal: bool
    rules: Ruleset


class Records:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.cache = ReadCache(database)
        self.catalogue = Catalogue(database, self.cache)
        self._rulesets: dict[str, Ruleset] = {}
        #: By table, the ids of the rows that the write in hand has changed.
        self.changed: dict[str, set[str]] = defaultdict(set)

    def outdate(self, table: str, row_id: str, owner: str | None = None) -> None:
        """A row has been written. `owner` is the character of a ledger line."""
        self.changed[table].add(row_id)
        self.cache.forget(table, f"{table}/{row_id}", "until any write")
        self.cache.forget_only(f"each of {table}", row_id)
        if owner:
            self.cache.forget(f"characters/{owner}", f"ledgers/{owner}")
            self._lines_of(owner).pop(row_id, None)

    def read(self, kind: type[_V], query: Executable, /, **values: object) -> list[_V]:
        with self.database.decoding():
            return list(map(kind.model_validate, self.database.rows(query, **values)))

    def read_one(self, kind: type[_V], query: Executable, /, **values: object) -> _V | None:
        return next(iter(self.read(kind, query, **values)), None)

    def info(self) -> CampaignInfo:
        def read() -> CampaignInfo:
            with self.database.decoding():
                (row,) = self.database.rows(_INFO)
                return CampaignInfo(row["id"], row["name"], row["personal"], self._ruleset(row["rules"]))

        return self.cache.get("campaign", "", read)

    def rules(self, character: Character | None = None) -> Ruleset:
        """The rules in force, for one character or for the campaign."""
        return character.own_rules if character and character.own_rules else self.info().rules

    def find_character(self, character_id: str) -> Character | None:
        """The character with this id, even one in the bin."""

        def read() -> Character | None:
            with self.database.snapshot(), self.database.decoding():
                row = self.database.row(by_id(select, characters), key=character_id)
                return self._character(row, self._ledger(character_id)) if row else None

        return self.cache.get(f"characters/{character_id}", "", read)

    def character(self, character_id: str) -> Character:
        found = self.find_character(character_id)
        if found is None or found.binned:
            raise Refusal("That is no longer in this campaign.")
        return found

    def characters(self, kind: CharacterKind | None = None) -> list[Character]:
        """In the order in which they joined."""
        with self.database.snapshot(), self.database.decoding():
            if kind == "player":
                return list(map(self.character, self.names(kind)))
            ledgers: dict[str, list[Row]] = defaultdict(list)
            for line in self.database.rows(_LINES):
                ledgers[line.pop("character")].append(line)
            rows = self.database.rows(_LIVE)
            return [self._character(row, ledgers[row["id"]]) for row in rows if kind in (None, row["kind"])]

    def party(self, most: int | None = None) -> list[Character]:
        with self.database.snapshot():
            return list(map(self.character, list(self.names("player", ready=True))[:most]))

    def names(self, kind: CharacterKind | None = None, *, ready: bool = False) -> Mapping[str, str]:
        """Names by id: far cheaper than whole characters. `ready` is for those who are finished and active."""
        return self.cache.get(
            "names", (kind, ready), lambda: {row["id"]: row["title"] for row in self.database.rows(_names(kind, ready))}
        )

    def ready_names(self) -> Mapping[str, str]:
        """Everyone who can be put into play: the party, and then the NPCs."""
        return self.cache.get(
            "names", "ready", lambda: {**self.names("player", ready=True), **self.names("npc", ready=True)}
        )

    def colours_in_use(self) -> list[int]:
        return self.database.column(_COLOURS)

    def characters_of_session(self, session_id: str) -> list[Character]:
        """Everyone, in the bin or not, with a ledger line in that session."""
        return list(filter(None, map(self.find_character, self.database.column(_OF_SESSION, key=session_id))))

    def characters_with_names(self) -> list[Character]:
        """Everyone, in the bin or not, with a ledger line that names something."""
        return list(filter(None, map(self.find_character, self.database.column(_NAMING))))

    def awards_of_session(self, session_id: str) -> dict[str, int]:
        """Honor by character."""
        return {row["character"]: row["honor"] for row in self.database.rows(_AWARDS, key=session_id)}

    def owner_of_line(self, line_id: str) -> str | None:
        owner: str | None = self.database.value(_OWNER, key=line_id)
        return owner

    def last_session_in_ledgers(self) -> int | None:
        number: int | None = self.database.value(_LAST_PLAYED)
        return number

    def sessions(self, state: State | None = None) -> Sequence[Session]:
        query = _SESSIONS_IN_STATE if state else _SESSIONS
        return self.cache.get("sessions", state, lambda: self.read(Session, query, key=state))

    def find_session(self, session_id: str) -> Session | None:
        query = by_id(select, sessions)
        return self.cache.get("sessions", session_id, lambda: self.read_one(Session, query, key=session_id))

    def session_numbered(self, number: int) -> Session | None:
        return self.read_one(Session, _NUMBERED, key=number)

    def last_session(self, state: State | None = None) -> Session | None:
        query = _LAST_IN_STATE if state else _LAST_SESSION
        return self.cache.get("sessions", ("last", state), lambda: self.read_one(Session, query, key=state))

    def find_entry(self, entry_id: str) -> Entry | None:
        """The entry with this id, even one in the bin."""
        return self.cache.get("each of entries", entry_id, lambda: self.read_one(Entry, _ENTRY_BY_ID, key=entry_id))

    def read_entries_ahead(self, entry_ids: Iterable[str]) -> None:
        """In one query."""
        if missing := [key for key in entry_ids if not self.cache.has("each of entries", key)]:
            for entry in self.read(Entry, _ENTRIES_BY_IDS, key=json.dumps(missing)):
                self.cache.put("each of entries", entry.id, entry)

    def entry(self, entry_id: str) -> Entry:
        found = self.find_entry(entry_id)
        if found is None or found.binned:
            raise Refusal("That entry is no longer in the Journal.")
        return found

    def entries(self, kind: str | None = None) -> list[Entry]:
        return [entry for entry in self.read(Entry, _ENTRIES) if kind in (None, entry.kind)]

    def held_by(self, holder: str) -> Sequence[str]:
        """The ids of the items that the party or a place has."""

        def read() -> dict[str, list[str]]:
            held = defaultdict(list)
            for row in self.database.rows(_HOLDERS):
                held[row["holder"]].append(row["id"])
            return held

        return self.cache.get("every/item", "holders", read).get(holder, ())

    def ids_among(self, ids: Iterable[str]) -> set[str]:
        """Those that a character or an entry has, in the bin or not."""
        return set(self.database.column(_IDS_AMONG, key=json.dumps(list(ids))))

    def meant_secret(self) -> set[str]:
        """The ids of those that came from a note which its author had marked as the GM's."""
        return set(self.database.column(_MEANT_SECRET))

    def record(self, record_id: str) -> Record | None:
        return self.find_entry(record_id) or self.find_character(record_id)

    def picture(self, picture_id: str | None) -> bytes | None:
        """By its hash, or by the start of it."""
        content: bytes | None = (
            self.database.value(_PICTURE, key=picture_id, end=f"{picture_id}z") if picture_id else None
        )
        return content

    def next_undo(self) -> Step | None:
        return self._step(_NEXT_UNDO)

    def next_redo(self) -> Step | None:
        return self._step(_NEXT_REDO)

    def steps(self) -> list[Row]:
        """The `id`, `label`, `made` and `undone` of each, the latest first."""
        return self.database.rows(_STEPS)

    def last_step_id(self) -> int:
        return int(self.database.value(_LAST_STEP) or 0)

    def _step(self, query: Executable) -> Step | None:
        row = self.cache.get("steps", query, lambda: self.database.row(query))
        return Step(**row) if row else None

    def _lines_of(self, character_id: str) -> dict[str, Line]:
        """The lines read so far. One new line does not cost the reading of years of others."""
        return self.cache.get(f"lines/{character_id}", "", dict)

    def _ledger(self, character_id: str) -> tuple[Line, ...]:
        def read() -> tuple[Line, ...]:
            known, ids = self._lines_of(character_id), self.database.column(_LINE_IDS, key=character_id)
            if len(missing := set(ids) - known.keys()) > 5:
                rows = self.database.rows(_LINES_OF, key=character_id)
            else:
                rows = [row for key in missing for row in self.database.rows(by_id(select, ledger), key=key)]
            for row in rows:
                del row["character"]
                known[row["id"]] = Line.model_validate(row)
            return tuple(known[key] for key in ids)

        return self.cache.get(f"ledgers/{character_id}", "", read)

    def _character(self, row: Row, lines: Iterable[object]) -> Character:
        del row["position"]
        for name in ("built_under", "own_rules"):
            row[name] = row[name] and self._ruleset(row[name])
        return Character.model_validate({**row, "ledger": lines})

    def _ruleset(self, digest: str) -> Ruleset:
        if digest not in self._rulesets:
            row = self.database.row(by_id(select, tables.rulesets), key=digest) or {"document": ""}
            self._rulesets[digest] = Ruleset.model_validate_json(row["document"])
        return self._rulesets[digest]
