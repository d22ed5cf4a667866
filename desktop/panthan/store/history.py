"""The undo history, which lives in the file: each step holds its rows as they were before and after."""

import datetime
from collections.abc import Callable
from functools import cache
from typing import Any, TypedDict

from sqlalchemy import Connection, Insert, Table, bindparam, delete, insert, select, update

from panthan.store import index
from panthan.store.records import Records, Step
from panthan.store.tables import metadata, steps

KEPT_STEPS = 1000

Row = dict[str, Any]


class Edit(TypedDict):
    """An insert has no `before` and a delete no `after`. An update holds only the columns that changed."""

    table: str
    id: str
    before: Row | None
    after: Row | None


@cache
def by_id(verb: Callable[[Table], Any], table: Table) -> Any:
    """A statement on the row whose id is the parameter "key". Building one takes longer than running it."""
    return verb(table).where(table.c.id == bindparam("key"))


@cache
def _insert(table: Table) -> Insert:
    return insert(table)


_DROP_UNDONE = delete(steps).where(steps.c.undone)
_TOO_OLD = select(steps.c.id).order_by(steps.c.id.desc()).offset(bindparam("kept")).limit(1).scalar_subquery()
_DROP_OLD = delete(steps).where(steps.c.id <= _TOO_OLD)


def write(records: Records, sql: Connection, table_name: str, row_id: str, old: Row | None, new: Row | None) -> str:
    """Returns the id of what the row belongs to: its own, or for a ledger line its character's."""
    table, owner = metadata.tables[table_name], None
    if table_name == "ledger":
        owner = (old or new or {}).get("character") or records.owner_of_line(row_id)
    if new is None:
        sql.execute(by_id(delete, table), {"key": row_id})
    elif old is None:
        sql.execute(_insert(table), new)
    else:
        sql.execute(by_id(update, table), {**new, "key": row_id})
    records.outdate(table_name, row_id, owner)
    return owner or row_id


def record(sql: Connection, label: str, place: str, typing: str | None, edits: list[Edit], last: Step | None) -> Step:
    """Make a new step, or add to `last`, which is the same spell of typing."""
    if last:
        sql.execute(update(steps).where(steps.c.id == last.id), {"edits": _joined(_edits_of(sql, last), edits)})
        return last
    sql.execute(_DROP_UNDONE)
    made = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    row = {"label": label, "place": place, "made": made, "typing": typing, "undone": False, "edits": edits}
    step_id = sql.execute(_insert(steps), row).lastrowid
    sql.execute(_DROP_OLD, {"kept": KEPT_STEPS})
    return Step(step_id, label, place, typing)


def take(records: Records, sql: Connection, step: Step, *, back: bool) -> None:
    """Undo (`back`) or redo a step."""
    edits, rules, touched = _edits_of(sql, step), records.rules(), set()
    for edit in reversed(edits) if back else edits:
        old, new = (edit["after"], edit["before"]) if back else (edit["before"], edit["after"])
        owner = write(records, sql, edit["table"], edit["id"], old, new)
        if edit["table"] in ("characters", "ledger", "entries", "sessions"):
            touched.add(owner)
    for key in touched:
        index.renew(records, key, records.written(key))
    index.follow_rules(records, rules)
    sql.execute(by_id(update, steps), {"key": step.id, "undone": back, "typing": None})


def withdraw(records: Records, sql: Connection, step: Step) -> None:
    """Undo the last step as if it had never been made."""
    take(records, sql, step, back=True)
    sql.execute(delete(steps).where(steps.c.id == step.id))


def _edits_of(sql: Connection, step: Step) -> list[Edit]:
    edits: list[Edit] = sql.execute(by_id(select, steps), {"key": step.id}).one().edits
    return edits


def _joined(earlier: list[Edit], later: list[Edit]) -> list[Edit]:
    """Fold successive updates of one row into one, so that a long spell of typing stays small."""
    for edit in later:
        last = earlier[-1]
        same_row = (last["table"], last["id"]) == (edit["table"], edit["id"])
        if same_row and last["before"] and last["after"] and edit["before"] and edit["after"]:
            last["before"], last["after"] = edit["before"] | last["before"], last["after"] | edit["after"]
        else:
            earlier.append(edit)
    return earlier
