"""Writing values inside one change, with every row noted for the history."""

from sqlalchemy import Connection, Table, func, select
from sqlalchemy.dialects.sqlite import insert

from panthan.model.character import Character
from panthan.model.log import LogEntry
from panthan.model.portrait import picture_id
from panthan.model.session import Session
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Value
from panthan.store import history, tables
from panthan.store.history import Edit, Row


def keep_rules(sql: Connection, rules: Ruleset) -> str:
    if sql.scalar(select(tables.rulesets.c.id).where(tables.rulesets.c.id == rules.digest)) is None:
        sql.execute(insert(tables.rulesets), {"id": rules.digest, "document": rules.model_dump_json()})
    return rules.digest


class Change:
    def __init__(self, sql: Connection, continues_typing: bool) -> None:
        self._sql = sql
        #: It will become part of the last step.
        self.continues_typing = continues_typing
        self.label = ""
        self.place = ""
        self.edits: list[Edit] = []

    def call(self, label: str, place: str) -> None:
        """Name the step for the Undo menu, and say where it shows. The last call wins: the outermost verb's."""
        self.label, self.place = label, place

    def save_character(self, character: Character, was: Character | None = None) -> None:
        """Ledger lines that are as in `was` are not written again."""
        row = character.model_dump(mode="json", exclude={"ledger", "built_under", "own_rules"})
        for name, rules in (("built_under", character.built_under), ("own_rules", character.own_rules)):
            row[name] = keep_rules(self._sql, rules) if rules else None
        if was is None:
            row["position"] = self._next_position(tables.characters)
        self._put(tables.characters, row)
        unchanged = {line.id: line for line in was.ledger} if was else {}
        for line in character.ledger:
            if unchanged.get(line.id) is not line:
                self._put(tables.ledger, line.model_dump(mode="json") | {"character": character.id})

    def save_session(self, session: Session) -> None:
        self._put(tables.sessions, session.model_dump(mode="json"))

    def delete_session(self, session: Session) -> None:
        self._delete(tables.sessions, session.id)

    def save_entry(self, entry: LogEntry, *, new: bool = False) -> None:
        self._put(
            tables.log, entry.model_dump(mode="json") | ({"position": self._next_position(tables.log)} if new else {})
        )

    def delete_entry(self, entry_id: str) -> None:
        self._delete(tables.log, entry_id)

    def save_game(self, name: str, state: Value) -> None:
        self._put(tables.games, {"id": name, "state": state.model_dump(mode="json")})

    def save_heading(self, campaign_id: str, name: str, rules: Ruleset) -> None:
        self._put(tables.campaign, {"id": campaign_id, "name": name, "rules": keep_rules(self._sql, rules)})

    def keep_picture(self, content: bytes) -> str:
        row = {"id": picture_id(content), "content": content}
        self._sql.execute(insert(tables.pictures).on_conflict_do_nothing(), row)
        return picture_id(content)

    def _next_position(self, table: Table) -> int:
        return int(self._sql.scalar(select(func.max(table.c.position))) or 0) + 1

    def _delete(self, table: Table, row_id: str) -> None:
        if row := self._row(table, row_id):
            self._write(table, row_id, row, None)

    def _row(self, table: Table, row_id: str) -> Row | None:
        row = self._sql.execute(select(table).where(table.c.id == row_id)).mappings().first()
        return dict(row) if row else None

    def _put(self, table: Table, row: Row) -> None:
        old = self._row(table, row["id"])
        if old is None:
            self._write(table, row["id"], None, row)
        elif changed := {name: value for name, value in row.items() if old[name] != value}:
            self._write(table, row["id"], {name: old[name] for name in changed}, changed)

    def _write(self, table: Table, row_id: str, before: Row | None, after: Row | None) -> None:
        history.write(self._sql, table.name, row_id, before, after)
        self.edits.append({"table": table.name, "id": row_id, "before": before, "after": after})
