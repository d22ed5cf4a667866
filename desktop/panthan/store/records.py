"""Reading a campaign as values."""

import json
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, Literal

from panthan.errors import Refusal
from panthan.model.character import Character
from panthan.model.dossier import Dossier
from panthan.model.session import Session, State
from panthan.rules.ruleset import Ruleset
from panthan.store.database import Database

_JSON_COLUMNS = frozenset(("build", "draft", "aspects", "skill_notes", "revisions", "dice", "present", "tags"))


@dataclass(frozen=True)
class Step:
    id: int
    label: str
    #: Where the change shows: "party", "sessions", "character/<id>".
    place: str
    #: Names one spell of typing in one field, all of which is a single step.
    typing: str | None = None


@dataclass(frozen=True)
class Heading:
    id: str
    name: str
    #: True for "My characters", which has no GM.
    personal: bool
    rules: Ruleset


class Records:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._rulesets: dict[str, Ruleset] = {}

    def heading(self) -> Heading:
        (row,) = self.database.rows("SELECT * FROM campaign")
        return Heading(row["id"], row["name"], bool(row["personal"]), self._ruleset(row["rules"]))

    def rules(self, character: Character | None = None) -> Ruleset:
        """The rules in force, for one character or for the campaign."""
        return character.own_rules if character and character.own_rules else self.heading().rules

    def find_character(self, character_id: str) -> Character | None:
        """The character with this id, even one in the bin."""
        return next(iter(self._characters("c.id = ?", character_id)), None)

    def character(self, character_id: str) -> Character:
        found = self.find_character(character_id)
        if found is None or found.binned:
            raise Refusal("That character is no longer in this campaign.")
        return found

    def characters(self, kind: Literal["player", "npc"] | None = None) -> list[Character]:
        """In the order in which they joined."""
        return self._characters("NOT binned AND c.kind = ?", kind) if kind else self._characters("NOT binned")

    def party(self) -> list[Character]:
        return [character for character in self.characters("player") if character.in_party]

    def names(self, kind: Literal["player", "npc"] | None = None, *, ready: bool = False) -> dict[str, str]:
        """Names by id: far cheaper than whole characters. `ready` is for those who are finished and active."""
        which = "NOT binned AND kind = coalesce(?, kind)" + (
            " AND build NOT NULL AND status = 'active'" if ready else ""
        )
        rows = self.database.rows(f"SELECT id, name FROM characters WHERE {which} ORDER BY position", kind)
        return {row["id"]: row["name"] for row in rows}

    def colours_in_use(self) -> list[int]:
        rows = self.database.rows("SELECT colour FROM characters WHERE kind = 'player' AND NOT binned")
        return [row["colour"] for row in rows]

    def characters_of_session(self, session_id: str) -> list[Character]:
        """Everyone, in the bin or not, with a ledger line in that session."""
        return self._characters("c.id IN (SELECT character FROM ledger WHERE session_id = ?)", session_id)

    def owner_of_line(self, line_id: str) -> str | None:
        owner: str | None = self.database.value("SELECT character FROM ledger WHERE id = ?", line_id)
        return owner

    def last_session_in_ledgers(self) -> int | None:
        query = "SELECT max(session) FROM ledger JOIN characters c ON c.id = character WHERE NOT (removed OR binned)"
        number: int | None = self.database.value(query)
        return number

    def sessions(self, state: State | None = None) -> list[Session]:
        rows = self._decoded("SELECT * FROM sessions WHERE state = coalesce(?, state) ORDER BY number", state)
        return [Session.model_validate(row) for row in rows]

    def picture(self, picture_id: str | None) -> bytes | None:
        content: bytes | None = self.database.value("SELECT content FROM pictures WHERE id = ?", picture_id)
        return content

    def dossier(self, character: Character) -> Dossier:
        return Dossier(character, self.rules(character), self.picture(character.portrait))

    def next_undo(self) -> Step | None:
        return self._step("NOT undone ORDER BY id DESC")

    def next_redo(self) -> Step | None:
        return self._step("undone = 1 ORDER BY id")

    def _step(self, which: str) -> Step | None:
        rows = self.database.rows(f"SELECT id, label, place, typing FROM steps WHERE {which} LIMIT 1")
        return Step(**rows[0]) if rows else None

    def _decoded(self, query: str, *parameters: object) -> list[dict[str, Any]]:
        rows = self.database.rows(query, *parameters)
        for row in rows:
            for name in row.keys() & _JSON_COLUMNS:
                row[name] = row[name] and json.loads(row[name])
        return rows

    def _characters(self, which: str, *parameters: object) -> list[Character]:
        """`which` is SQL of our own. Whatever a user typed goes in `parameters`."""
        ledgers: dict[str, list[dict[str, Any]]] = defaultdict(list)
        lines = (
            f"SELECT l.* FROM characters c JOIN ledger l ON l.character = c.id WHERE {which} ORDER BY l.position, l.id"
        )
        with self.database.snapshot():
            for line in self._decoded(lines, *parameters):
                ledgers[line.pop("character")].append(line)
            rows = self._decoded(f"SELECT * FROM characters c WHERE {which} ORDER BY position", *parameters)
        for row in rows:
            del row["position"]
            for name in ("built_under", "own_rules"):
                row[name] = row[name] and self._ruleset(row[name])
        return [Character.model_validate({**row, "ledger": ledgers[row["id"]]}) for row in rows]

    def _ruleset(self, digest: str) -> Ruleset:
        if digest not in self._rulesets:
            document = self.database.value("SELECT document FROM rulesets WHERE id = ?", digest)
            self._rulesets[digest] = Ruleset.model_validate_json(document)
        return self._rulesets[digest]
