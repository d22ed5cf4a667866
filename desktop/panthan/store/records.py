"""Reading a campaign as values."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from sqlalchemy import ColumnElement, Select, func, select

from panthan.errors import Refusal
from panthan.model.character import Character, Status
from panthan.model.dossier import Dossier
from panthan.model.session import Session, State
from panthan.rules.ruleset import Ruleset
from panthan.store import tables
from panthan.store.database import Database

_T = TypeVar("_T")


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
        with self.database.transaction() as sql:
            row = sql.execute(select(tables.campaign)).one()
            return Heading(row.id, row.name, row.personal, self._ruleset(row.rules))

    def rules(self, character: Character | None = None) -> Ruleset:
        """The rules in force, for one character or for the campaign."""
        return character.own_rules if character and character.own_rules else self.heading().rules

    def find_character(self, character_id: str) -> Character | None:
        """The character with this id, even one in the bin."""
        return next(iter(self._characters(tables.characters.c.id == character_id)), None)

    def character(self, character_id: str) -> Character:
        found = self.find_character(character_id)
        if found is None or found.binned:
            raise Refusal("That character is no longer in this campaign.")
        return found

    def characters(self, kind: Literal["player", "npc"] | None = None) -> list[Character]:
        """In the order in which they joined."""
        column = tables.characters.c
        return self._characters(~column.binned & (column.kind == kind) if kind else ~column.binned)

    def party(self) -> list[Character]:
        return [character for character in self.characters("player") if character.in_party]

    def names(self, kind: Literal["player", "npc"] | None = None, *, ready: bool = False) -> dict[str, str]:
        """Names by id: far cheaper than whole characters. `ready` is for those who are finished and active."""
        column = tables.characters.c
        query = select(column.id, column.name).where(~column.binned).order_by(column.position)
        if ready:
            query = query.where(column.build.is_not(None), column.status == Status.ACTIVE.value)
        with self.database.transaction() as sql:
            return {row.id: row.name for row in sql.execute(query.where(column.kind == kind) if kind else query)}

    def colours_in_use(self) -> list[int]:
        column = tables.characters.c
        with self.database.transaction() as sql:
            return list(sql.scalars(select(column.colour).where(~column.binned, column.kind == "player")))

    def characters_of_session(self, session_id: str) -> list[Character]:
        """Everyone, in the bin or not, with a ledger line in that session."""
        owners = select(tables.ledger.c.character).where(tables.ledger.c.session_id == session_id)
        return self._characters(tables.characters.c.id.in_(owners))

    def owner_of_line(self, line_id: str) -> str | None:
        return self._scalar(select(tables.ledger.c.character).where(tables.ledger.c.id == line_id), str)

    def last_session_in_ledgers(self) -> int | None:
        line, who = tables.ledger.c, tables.characters.c
        query = select(func.max(line.session)).where(line.character == who.id, ~line.removed, ~who.binned)
        return self._scalar(query, int)

    def sessions(self, state: State | None = None) -> list[Session]:
        query = select(tables.sessions).order_by(tables.sessions.c.number)
        with self.database.transaction() as sql:
            rows = sql.execute(query.where(tables.sessions.c.state == state.value) if state else query).mappings()
            return [Session.model_validate(dict(row)) for row in rows]

    def picture(self, picture_id: str | None) -> bytes | None:
        if picture_id is None:
            return None
        return self._scalar(select(tables.pictures.c.content).where(tables.pictures.c.id == picture_id), bytes)

    def dossier(self, character: Character) -> Dossier:
        return Dossier(character, self.rules(character), self.picture(character.portrait))

    def _scalar(self, query: Select[Any], kind: type[_T]) -> _T | None:
        with self.database.transaction() as sql:
            value = sql.scalar(query)
        return value if isinstance(value, kind) else None

    def _characters(self, which: ColumnElement[bool]) -> list[Character]:
        who, line = tables.characters, tables.ledger
        ledgers: dict[str, list[dict[str, Any]]] = defaultdict(list)
        found = []
        with self.database.transaction() as sql:
            for row in sql.execute(select(line).join(who).where(which).order_by(line.c.position, line.c.id)).mappings():
                fields = dict(row)
                ledgers[fields.pop("character")].append(fields)
            for row in sql.execute(select(who).where(which).order_by(who.c.position)).mappings().all():
                fields = {**row, "ledger": ledgers[row["id"]]}
                del fields["position"]
                for name in ("built_under", "own_rules"):
                    fields[name] = fields[name] and self._ruleset(fields[name])
                found.append(Character.model_validate(fields))
        return found

    def _ruleset(self, digest: str) -> Ruleset:
        if digest not in self._rulesets:
            with self.database.transaction() as sql:
                query = select(tables.rulesets.c.document).where(tables.rulesets.c.id == digest)
                self._rulesets[digest] = Ruleset.model_validate_json(sql.execute(query).scalar_one())
        return self._rulesets[digest]
