"""Reading a campaign as values."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import ConfigDict, TypeAdapter

from panthan.errors import Refusal, damaged
from panthan.model.character import Character
from panthan.model.embeds import Embedded, Enclosures, enclosures_of
from panthan.model.entry import Entry, EntryKind
from panthan.model.issuing import stamp_of
from panthan.model.links import Link, rewritten
from panthan.model.session import Session, State
from panthan.model.views import CharacterView
from panthan.rules.ledger import Line
from panthan.rules.ruleset import Ruleset
from panthan.store.catalogue import Catalogue
from panthan.store.database import Database
from panthan.store.read_cache import ReadCache

_JSON_COLUMNS = frozenset(
    ("build", "draft", "aspects", "skill_notes", "revisions", "dice", "present", "tags", "imported")
)
# From SQLite to pydantic as one JSON text: twice as fast as row by row, which years of ledger show at start-up.
_LINE_FIELDS = (
    f"'{name}', json({name})" if name in _JSON_COLUMNS else f"'{name}', {name}" for name in Line.model_fields
)
_LINES_AS_JSON = (
    f"SELECT json_group_array(json_object({', '.join(_LINE_FIELDS)})) "
    "FROM ledger WHERE id IN (SELECT value FROM json_each(?))"
)
_LINES = TypeAdapter(list[Line], config=ConfigDict(defer_build=True))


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

    def outdate(self, table: str, row_id: str, owner: str | None = None) -> None:
        """A row has been written. `owner` is the character of a ledger line."""
        self.cache.forget(table, f"{table}/{row_id}")
        if owner:
            self.cache.forget(f"characters/{owner}", f"ledgers/{owner}")
            self._lines_of(owner).pop(row_id, None)

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """SQLite's checks do not look inside a row."""
        try:
            yield
        except (ValueError, TypeError, RecursionError) as error:
            raise damaged(self.database.path, "one of its records cannot be read") from error

    def info(self) -> CampaignInfo:
        def read() -> CampaignInfo:
            with self.decoding():
                (row,) = self.database.rows("SELECT * FROM campaign")
                return CampaignInfo(row["id"], row["name"], bool(row["personal"]), self._ruleset(row["rules"]))

        return self.cache.get("campaign", "heading", read)

    def rules(self, character: Character | None = None) -> Ruleset:
        """The rules in force, for one character or for the campaign."""
        return character.own_rules if character and character.own_rules else self.info().rules

    def find_character(self, character_id: str) -> Character | None:
        """The character with this id, even one in the bin."""

        def read() -> Character | None:
            with self.database.snapshot(), self.decoding():
                rows = self._decoded("SELECT * FROM characters WHERE id = ?", character_id)
                return self._character(rows[0], self._ledger(character_id)) if rows else None

        return self.cache.get(f"characters/{character_id}", "", read)

    def character(self, character_id: str) -> Character:
        found = self.find_character(character_id)
        if found is None or found.binned:
            raise Refusal("That is no longer in this campaign.")
        return found

    def characters(self, kind: Literal["player", "npc"] | None = None) -> list[Character]:
        """In the order in which they joined."""
        if kind == "player":
            with self.database.snapshot():
                return list(map(self.character, self.names(kind)))
        return self._characters("NOT binned AND c.kind = coalesce(?, c.kind)", kind)

    def party(self, most: int | None = None) -> list[Character]:
        with self.database.snapshot():
            return list(map(self.character, list(self.names("player", ready=True))[:most]))

    def names(
        self, kind: Literal["player", "npc"] | None = None, *, ready: bool = False, gm: bool = True
    ) -> Mapping[str, str]:
        """Names by id: far cheaper than whole characters. `ready` is for those who are finished and active."""
        which = "kind = ?" if kind else "kind IN ('player', 'npc') AND ? IS NULL"
        which += " AND state = ''" * ready + " AND NOT secret" * (not gm)
        query = f"SELECT id, title FROM things WHERE binned = 0 AND {which} ORDER BY +number"
        return self.cache.get(
            "names", (kind, ready, gm), lambda: {row["id"]: row["title"] for row in self.database.rows(query, kind)}
        )

    def ready_names(self) -> Mapping[str, str]:
        """Everyone who can be put into play: the party, and then the NPCs."""
        return self.cache.get(
            "names", "ready", lambda: {**self.names("player", ready=True), **self.names("npc", ready=True)}
        )

    def colours_in_use(self) -> list[int]:
        rows = self.database.rows("SELECT colour FROM characters WHERE kind = 'player' AND NOT binned")
        return [row["colour"] for row in rows]

    def characters_of_session(self, session_id: str) -> list[Character]:
        """Everyone, in the bin or not, with a ledger line in that session."""
        rows = self.database.rows("SELECT DISTINCT character FROM ledger WHERE session_id = ?", session_id)
        return [who for row in rows if (who := self.find_character(row["character"]))]

    def awards_of_session(self, session_id: str) -> dict[str, int]:
        """Honor by character."""
        query = "SELECT character, sum(amount) AS honor FROM ledger WHERE session_id = ? AND kind = 'award'"
        rows = self.database.rows(f"{query} AND NOT removed GROUP BY character", session_id)
        return {row["character"]: row["honor"] for row in rows}

    def owner_of_line(self, line_id: str) -> str | None:
        owner: str | None = self.database.value("SELECT character FROM ledger WHERE id = ?", line_id)
        return owner

    def last_session_in_ledgers(self) -> int | None:
        query = "SELECT max(session) FROM ledger JOIN characters c ON c.id = character WHERE NOT (removed OR binned)"
        number: int | None = self.database.value(query)
        return number

    def sessions(self, state: State | None = None) -> Sequence[Session]:
        which, values = ("state = ?", [state]) if state else ("1", [])
        return self.cache.get("sessions", state, lambda: self._sessions(f"{which} ORDER BY number", *values))

    def find_session(self, session_id: str) -> Session | None:
        return next(iter(self._sessions("id = ?", session_id)), None)

    def session_numbered(self, number: int) -> Session | None:
        return next(iter(self._sessions("number = ?", number)), None)

    def last_session(self, state: State | None = None) -> Session | None:
        which, values = ("state = ?", [state]) if state else ("1", [])
        return next(iter(self._sessions(f"{which} ORDER BY number DESC LIMIT 1", *values)), None)

    def find_entry(self, entry_id: str) -> Entry | None:
        """The entry with this id, even one in the bin."""
        return next(iter(self._entries("id = ?", entry_id)), None)

    def entry(self, entry_id: str) -> Entry:
        found = self.find_entry(entry_id)
        if found is None or found.binned:
            raise Refusal("That entry is no longer in the Journal.")
        return found

    def entries(self, kind: EntryKind | None = None) -> list[Entry]:
        return self._entries("NOT binned AND kind = coalesce(?, kind) ORDER BY position", kind)

    def record(self, record_id: str) -> Character | Entry | None:
        return self.find_entry(record_id) or self.find_character(record_id)

    def picture(self, picture_id: str | None) -> bytes | None:
        """By its hash, or by the start of it."""
        query = "SELECT content FROM pictures WHERE id BETWEEN ? AND ? || 'z' LIMIT 1"
        content: bytes | None = self.database.value(query, picture_id, picture_id)
        return content

    def character_view(self, character: Character) -> CharacterView:
        veils, bonds = self.catalogue.veils(character.text_fields.values()), self.catalogue.bonds(character.id)
        portrait = self.picture(character.portrait)
        enclosures, stamp = self.enclosures(character.description, character.gm_notes), self._stamp_for(character)
        return CharacterView(character, self.rules(character), portrait, veils, bonds, stamp, enclosures=enclosures)

    def embedded(self, link: Link, *, gm: bool = False) -> Embedded | None:
        """What ![[link]] shows: the public text of what is not secret. Only for the GM are its links not veiled."""
        summary = self.catalogue.resolve(link)
        if not summary or summary.secret or summary.binned or not (record := self.record(summary.id)):
            return None
        text = record.description if isinstance(record, Character) else record.body
        return Embedded(summary.id, summary.called, text if gm else rewritten(text, self.catalogue.veils([text]).get))

    def enclosures(self, *texts: str) -> Enclosures:
        return enclosures_of(texts, self.embedded, self.picture)

    def _stamp_for(self, character: Character) -> str:
        """Only a player character as a GM's campaign has them now gets one: not as they were after some session."""
        if character.npc or self.info().personal or self.find_character(character.id) != character:
            return ""
        try:
            written = self.database.path.stat().st_mtime
        except OSError:
            return ""
        return stamp_of(self.info().id, written, self.database.value("SELECT max(number) FROM lineage") or 0)

    def next_undo(self) -> Step | None:
        return self._step("NOT undone ORDER BY id DESC")

    def next_redo(self) -> Step | None:
        return self._step("undone = 1 ORDER BY id")

    def steps(self) -> list[dict[str, Any]]:
        """The `id`, `label`, `made` and `undone` of each, the latest first."""
        return self.database.rows("SELECT id, label, made, undone FROM steps ORDER BY id DESC")

    def last_step_id(self) -> int:
        return int(self.database.value("SELECT max(id) FROM steps") or 0)

    def _step(self, which: str) -> Step | None:
        rows = self.database.rows(f"SELECT id, label, place AS route, typing FROM steps WHERE {which} LIMIT 1")
        return Step(**rows[0]) if rows else None

    def _decoded(self, query: str, *parameters: object) -> list[dict[str, Any]]:
        """`query` is SQL of our own. Whatever a user typed goes in `parameters`."""
        rows = self.database.rows(query, *parameters)
        for row in rows:
            for name in row.keys() & _JSON_COLUMNS:
                row[name] = () if row[name] == "[]" else row[name] and json.loads(row[name])
        return rows

    def _sessions(self, which: str, *parameters: object) -> list[Session]:
        with self.decoding():
            return list(
                map(Session.model_validate, self._decoded(f"SELECT * FROM sessions WHERE {which}", *parameters))
            )

    def _entries(self, which: str, *parameters: object) -> list[Entry]:
        query = f"SELECT {', '.join(Entry.model_fields)} FROM entries WHERE {which}"
        with self.decoding():
            return list(map(Entry.model_validate, self._decoded(query, *parameters)))

    def _lines_of(self, character_id: str) -> dict[str, Line]:
        """The lines read so far. One new line does not cost the reading of years of others."""
        return self.cache.get(f"lines/{character_id}", "", dict)

    def _ledger(self, character_id: str) -> tuple[Line, ...]:
        def read() -> tuple[Line, ...]:
            known = self._lines_of(character_id)
            query = "SELECT group_concat(id) FROM (SELECT id FROM ledger WHERE character = ? ORDER BY position, id)"
            ids = (self.database.value(query, character_id) or "").split(",")
            if missing := set(ids) - known.keys():
                lines = _LINES.validate_json(self.database.value(_LINES_AS_JSON, json.dumps(list(missing))))
                known.update((line.id, line) for line in lines)
            return tuple(known[key] for key in ids if key)

        return self.cache.get(f"ledgers/{character_id}", "", read)

    def _characters(self, which: str, *parameters: object) -> list[Character]:
        ledgers: dict[str, list[dict[str, Any]]] = defaultdict(list)
        lines = (
            f"SELECT l.* FROM characters c JOIN ledger l ON l.character = c.id WHERE {which} ORDER BY l.position, l.id"
        )
        with self.database.snapshot(), self.decoding():
            for line in self._decoded(lines, *parameters):
                ledgers[line.pop("character")].append(line)
            rows = self._decoded(f"SELECT * FROM characters c WHERE {which} ORDER BY position", *parameters)
            return [self._character(row, ledgers[row["id"]]) for row in rows]

    def _character(self, row: dict[str, Any], ledger: Iterable[object]) -> Character:
        del row["position"]
        for name in ("built_under", "own_rules"):
            row[name] = row[name] and self._ruleset(row[name])
        return Character.model_validate({**row, "ledger": ledger})

    def _ruleset(self, digest: str) -> Ruleset:
        if digest not in self._rulesets:
            document = self.database.value("SELECT document FROM rulesets WHERE id = ?", digest)
            self._rulesets[digest] = Ruleset.model_validate_json(document)
        return self._rulesets[digest]
