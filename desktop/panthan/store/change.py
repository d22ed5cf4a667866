"""Writing values inside one change, with every row noted for the history."""

from sqlalchemy import Connection, Table, select
from sqlalchemy.dialects.sqlite import insert

from panthan.model.character import Character
from panthan.model.entry import Entry, Tie
from panthan.model.log import LogEntry
from panthan.model.portrait import picture_id
from panthan.model.session import Session
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Value
from panthan.store import history, index, tables, taking_back
from panthan.store.history import Edit
from panthan.store.records import Records
from panthan.store.taking_back import Row


def keep_rules(sql: Connection, rules: Ruleset) -> str:
    if sql.scalar(select(tables.rulesets.c.id).where(tables.rulesets.c.id == rules.digest)) is None:
        sql.execute(insert(tables.rulesets), {"id": rules.digest, "document": rules.model_dump_json()})
    return rules.digest


class Change:
    def __init__(self, records: Records, sql: Connection, continues_typing: bool) -> None:
        self._records, self._sql = records, sql
        #: It will become part of the last step.
        self.continues_typing = continues_typing
        self.label = ""
        self.route = ""
        self.edits: list[Edit] = []
        #: Undoing an import forgets it, where undoing anything else is a change that travels. See taking_back.py.
        self.importing = False
        #: False for what changes nothing that anybody can see.
        self.undoable = True

    def describe(self, label: str, route: str) -> None:
        """Name the step for the Undo menu, and say where it shows. The last call wins: the outermost verb's."""
        self.label, self.route = label, route

    def save_character(self, character: Character, was: Character | None = None) -> None:
        """Ledger lines that are as in `was` are not written again."""
        row = character.model_dump(mode="json", exclude={"ledger", "built_under", "own_rules"})
        for name, rules in (("built_under", character.built_under), ("own_rules", character.own_rules)):
            row[name] = keep_rules(self._sql, rules) if rules else None
        if was is None:
            row["position"] = self._next_position(tables.characters, tables.entries)
        self._put(tables.characters, row)
        if was is None or was.ledger != character.ledger:
            unchanged = {line.id: line for line in was.ledger} if was else {}
            for line in character.ledger:
                if unchanged.get(line.id) is not line:
                    self._put(tables.ledger, line.model_dump(mode="json") | {"character": character.id})
        index.renew(self._records, character.id, character)

    def save_entry(self, entry: Entry, *, new: bool = False) -> None:
        route = {"position": self._next_position(tables.characters, tables.entries)} if new else {}
        self._put(tables.entries, entry.model_dump(mode="json") | route)
        index.renew(self._records, entry.id, entry)

    def save_record(self, record: Character | Entry, was: Character | Entry | None, *, new: bool = False) -> None:
        if isinstance(record, Character):
            self.save_character(record, was if isinstance(was, Character) else None)
        else:
            self.save_entry(record, new=new)

    def delete_for_good(self, record: Character | Entry) -> None:
        """With its ledger and its ties."""
        for tie in self._records.catalogue.ties(record.id):
            self.delete_tie(tie.id)
        for line in record.ledger if isinstance(record, Character) else ():
            self._delete(tables.ledger, line.id)
        self._delete(tables.characters if isinstance(record, Character) else tables.entries, record.id)
        index.renew(self._records, record.id, None)

    def save_tie(self, tie: Tie) -> None:
        self._put(tables.ties, tie.model_dump(mode="json"))

    def delete_tie(self, tie_id: str) -> None:
        self._delete(tables.ties, tie_id)

    def save_session(self, session: Session) -> None:
        """Its entry is made with it, and keeps its number and title."""
        self._put(tables.sessions, session.model_dump(mode="json"))
        held = self._records.find_entry(session.id)
        fields = {"kind": "session", "title": session.called, "binned": False}
        self.save_entry(held.but(**fields) if held else Entry.checked(id=session.id, **fields), new=held is None)

    def delete_session(self, session: Session) -> None:
        """What was written about it waits in the bin, as a note."""
        self._delete(tables.sessions, session.id)
        self.save_entry(self._records.entry(session.id).but(kind="note", binned=True))

    def save_log_entry(self, entry: LogEntry, *, new: bool = False) -> None:
        self._put(
            tables.log, entry.model_dump(mode="json") | ({"position": self._next_position(tables.log)} if new else {})
        )

    def delete_log_entry(self, entry_id: str) -> None:
        self._delete(tables.log, entry_id)

    def save_game(self, name: str, state: Value) -> None:
        self._put(tables.games, {"id": name, "state": state.model_dump(mode="json")})

    def delete_game(self, name: str) -> None:
        self._delete(tables.games, name)

    def save_info(self, campaign_id: str, name: str, rules: Ruleset) -> None:
        old = self._records.rules()
        self._put(tables.campaign, {"id": campaign_id, "name": name, "rules": keep_rules(self._sql, rules)})
        index.follow_rules(self._records, old)

    def keep_picture(self, content: bytes) -> str:
        row = {"id": picture_id(content), "content": content}
        self._sql.execute(insert(tables.pictures).on_conflict_do_nothing(), row)
        return picture_id(content)

    def _next_position(self, *counted: Table) -> int:
        value = self._records.database.value
        return max(int(value(f"SELECT max(position) FROM {table.name}") or 0) for table in counted) + 1

    def _delete(self, table: Table, row_id: str) -> None:
        if row := history.read_row(self._sql, table, row_id):
            self._write(table, row_id, row, None)

    def _put(self, table: Table, row: Row) -> None:
        old = history.read_row(self._sql, table, row["id"])
        if old is None:
            self._write(table, row["id"], None, row)
        elif changed := {name: value for name, value in row.items() if old[name] != value}:
            self._write(table, row["id"], {name: old[name] for name in changed}, changed)

    def _write(self, table: Table, row_id: str, before: Row | None, after: Row | None) -> None:
        history.write(self._records, self._sql, table.name, row_id, before, after)
        self.edits.append({"table": table.name, "id": row_id, "before": before, "after": after})
        if self.importing and table.name in taking_back.TABLES:
            self.edits[-1]["imported"] = True
