"""Writing values inside one change, with every row noted for the history."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Executable, Table, func, select, union_all
from sqlalchemy.dialects.sqlite import insert

from panthan.model.character import Character
from panthan.model.entry import Entry
from panthan.model.holding import entry_of, holder_of, thing_of
from panthan.model.links import links_in
from panthan.model.log import LogEntry
from panthan.model.naming import handle_of
from panthan.model.portrait import picture_id
from panthan.model.record import Record
from panthan.model.relation import Relation
from panthan.model.session import Session, State
from panthan.rules.items import Thing
from panthan.rules.ledger import Line
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Value
from panthan.store import history, index, tables, taking_back
from panthan.store.database import Database, Row
from panthan.store.history import Edit
from panthan.store.records import Records
from panthan.store.statements import KEY, by_id, into

_KEEP_PICTURE = insert(tables.pictures).on_conflict_do_nothing()
_LAST_RECORD, _LAST_LOGGED = (
    union_all(*(select(func.max(table.c.position)) for table in counted))
    for counted in ((tables.characters, tables.entries), (tables.log,))
)
_HAS_RULES = select(tables.rulesets.c.id).where(tables.rulesets.c.id == KEY)


def keep_rules(database: Database, rules: Ruleset) -> str:
    if database.value(_HAS_RULES, key=rules.digest) is None:
        database.run(into(tables.rulesets), id=rules.digest, document=rules.model_dump_json())
    return rules.digest


def _row_of(character: Character) -> Row:
    row = character.model_dump(mode="json", exclude={"ledger", "built_under", "own_rules"})
    for name, rules in (("built_under", character.built_under), ("own_rules", character.own_rules)):
        row[name] = rules.digest if rules else None
    return row


def _row_of_line(line: Line, character: Character) -> Row:
    return line.model_dump(mode="json") | {"character": character.id, "names": dict(line.names)}


class Change:
    def __init__(self, records: Records, continues_typing: bool) -> None:
        self._records, self._database = records, records.database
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

    def names_in(self, *texts: str) -> dict[str, str]:
        """The id behind each link, for a line of the log or of a ledger."""
        ends = ((link, self._records.catalogue.resolve(link)) for text in texts for link in links_in(text))
        return {handle_of(link): summary.id for link, summary in ends if summary}

    def save_character(self, character: Character, was: Character | None = None) -> None:
        """Ledger lines that are as in `was` are not written again."""
        row = _row_of(character)
        for rules in filter(None, (character.built_under, character.own_rules)):
            keep_rules(self._database, rules)
        if was is None:
            row["position"] = self._next_position(_LAST_RECORD)
        self._put(tables.characters, row)
        if was is None or was.ledger != character.ledger:
            unchanged = {line.id: line for line in was.ledger} if was else {}
            for line in character.ledger:
                if unchanged.get(line.id) is not line:
                    self._put(tables.ledger, _row_of_line(line, character))
        index.renew(self._records, character.id, character)
        if character.items != (held := was.items if was else {}) and not self._records.info().personal:
            self._bring_entries_into_line(character, held)

    def _bring_entries_into_line(self, holder: Character, held: Mapping[str, Thing]) -> None:
        for key in {**held, **holder.items}:
            thing, entry = holder.items.get(key), self._records.find_entry(key)
            if thing and thing != held.get(key) and (new := entry_of(key, thing, holder.id, entry)) != entry:
                self.save_entry(new, new=entry is None)
            elif entry and not thing and holder_of(entry) == holder.id:
                self.save_entry(entry.with_text("holder", ""))

    def bring_holders_into_line(self, entry: Entry, was: Entry | None) -> None:
        """Whoever holds an item has it as its entry says, and whoever held it before does not."""
        for key in filter(None, dict.fromkeys((holder_of(was), holder_of(entry)))):
            thing = thing_of(entry) if key == holder_of(entry) else None
            if (who := self._records.find_character(key)) and who.items.get(entry.id) != thing:
                # A spell of typing leaves one mark. A renaming starts afresh at each pause.
                again = (
                    self.continues_typing and was is not None and was.body != entry.body and was.title == entry.title
                )
                self.save_character(who.with_item(entry.id, thing, again=again), who)

    def save_entry(self, entry: Entry, *, new: bool = False) -> None:
        was = None if new else self._records.find_entry(entry.id)
        route = {"position": self._next_position(_LAST_RECORD)} if new else {}
        self._put(tables.entries, entry.model_dump(mode="json") | route)
        index.renew(self._records, entry.id, entry)
        self.bring_holders_into_line(entry, was)

    def save_record(self, record: Record, was: Record | None, *, new: bool = False) -> None:
        if isinstance(record, Character):
            self.save_character(record, was if isinstance(was, Character) else None)
        else:
            self.save_entry(record, new=new)

    def add_records(self, records: Sequence[Record]) -> None:
        """Far quicker than one by one. All are new, with every line of their ledgers, and none is or holds an item."""
        numbered = list(enumerate(records, self._next_position(_LAST_RECORD)))
        rows: dict[Table, list[Row]] = {tables.characters: [], tables.ledger: [], tables.entries: []}
        rulesets: dict[str, Ruleset] = {}
        for position, record in numbered:
            if isinstance(record, Character):
                rulesets |= {rules.digest: rules for rules in (record.built_under, record.own_rules) if rules}
                rows[tables.characters].append(_row_of(record) | {"position": position})
                rows[tables.ledger] += (_row_of_line(line, record) for line in record.ledger)
            else:
                rows[tables.entries].append(record.model_dump(mode="json") | {"position": position})
        for rules in rulesets.values():
            keep_rules(self._database, rules)
        for table, added in rows.items():
            self._database.run_for_each(into(table), added)
            for row in added:
                self._records.changed[table.name].add(row["id"])
                self._note(table, row["id"], None, row)
        index.add_all(self._records, numbered)

    def delete_for_good(self, record: Record) -> None:
        """With its ledger and its relations."""
        for relation in self._records.catalogue.relations(record.id):
            self.delete_relation(relation.id)
        for line in record.ledger if isinstance(record, Character) else ():
            self._delete(tables.ledger, line.id)
        self._delete(tables.characters if isinstance(record, Character) else tables.entries, record.id)
        index.renew(self._records, record.id, None)

    def save_relation(self, relation: Relation) -> None:
        self._put(tables.relations, relation.model_dump(mode="json"))

    def delete_relation(self, relation_id: str) -> None:
        self._delete(tables.relations, relation_id)

    def save_session(self, session: Session) -> None:
        """Its entry is made with it, and keeps its number and title."""
        self._put(tables.sessions, session.model_dump(mode="json") | {"date": str(session.date or "")})
        held = self._records.find_entry(session.id)
        fields = {"kind": "session", "title": session.called, "binned": False}
        self.save_entry(held.but(**fields) if held else Entry.checked(id=session.id, **fields), new=held is None)

    def delete_session(self, session: Session) -> None:
        """What was written about it waits in the bin, as a note. That of a planned one was secret, and stays so."""
        self._delete(tables.sessions, session.id)
        entry = self._records.entry(session.id)
        self.save_entry(entry.but(kind="note", binned=True, secret=entry.secret or session.state is State.PLANNED))

    def save_log_entry(self, entry: LogEntry, *, new: bool = False) -> None:
        row = entry.model_dump(mode="json")
        if new:
            self._write(tables.log, entry.id, None, row | {"position": self._next_position(_LAST_LOGGED)})
        else:
            self._put(tables.log, row)
        self._records.cache.put(f"log/{entry.id}", "", entry)

    def delete_log_entry(self, entry_id: str) -> None:
        self._delete(tables.log, entry_id)

    def save_game(self, name: str, state: Value, *, lean: bool = False) -> None:
        """A `lean` one is stored without the fields that are at their defaults, so those must never change."""
        self._put(tables.games, {"id": name, "state": state.model_dump(mode="json", exclude_defaults=lean)})
        self._records.cache.put(f"games/{name}", "", state)

    def delete_game(self, name: str) -> None:
        self._delete(tables.games, name)

    def save_info(self, campaign_id: str, name: str, rules: Ruleset) -> None:
        old = self._records.rules()
        self._put(tables.campaign, {"id": campaign_id, "name": name, "rules": keep_rules(self._database, rules)})
        index.follow_rules(self._records, old)

    def keep_picture(self, content: bytes) -> str:
        self._database.run(_KEEP_PICTURE, id=picture_id(content), content=content)
        return picture_id(content)

    def _next_position(self, last: Executable) -> int:
        return max(filter(None, self._database.column(last)), default=0) + 1

    def _delete(self, table: Table, row_id: str) -> None:
        if row := self._database.row(by_id(select, table), key=row_id):
            self._write(table, row_id, row, None)

    def _put(self, table: Table, row: Row) -> None:
        old = self._database.row(by_id(select, table), key=row["id"])
        if old is None:
            self._write(table, row["id"], None, row)
        elif changed := {name: value for name, value in row.items() if old[name] != value}:
            self._write(table, row["id"], {name: old[name] for name in changed}, changed)

    def _write(self, table: Table, row_id: str, before: Row | None, after: Row | None) -> None:
        history.write(self._records, table.name, row_id, before, after)
        self._note(table, row_id, before, after)

    def _note(self, table: Table, row_id: str, before: Row | None, after: Row | None) -> None:
        # SQLAlchemy's own kind of string is far slower to write as JSON.
        self.edits.append({"table": str(table.name), "id": row_id, "before": before, "after": after})
        if self.importing and table.name in taking_back.TABLES:
            self.edits[-1]["imported"] = True
