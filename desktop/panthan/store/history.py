"""The undo history, which lives in the file: each step holds its rows as they were before and after."""

import datetime
from itertools import accumulate
from typing import NotRequired, TypedDict

from sqlalchemy import bindparam, delete, func, select, update

from panthan.errors import Refusal
from panthan.rules.words import MEGABYTE
from panthan.store import index, splices, taking_back
from panthan.store.database import Database, Row, as_json
from panthan.store.hashes import hashes_in
from panthan.store.records import Records, Step
from panthan.store.statements import by_id, into
from panthan.store.tables import ledger, metadata, pictures, steps

KEPT_STEPS = 1000
#: Older steps go once the history weighs more than this, with the pictures that only it still needs.
KEPT_BYTES = 12 * MEGABYTE
#: So many of the latest stay whatever they weigh.
ALWAYS_KEPT = 20
_LONG_TEXT = 500


class Edit(TypedDict):
    """An insert has no `before` and a delete no `after`. An update holds only the columns that changed."""

    table: str
    id: str
    before: Row | None
    after: Row | None
    #: By column, in place of both versions of a long text.
    splices: NotRequired[dict[str, list[splices.Splice]]]
    imported: NotRequired[bool]


_DROP_UNDONE = delete(steps).where(steps.c.undone)
_TOO_OLD = select(steps.c.id).order_by(steps.c.id.desc()).offset(bindparam("kept")).limit(1).scalar_subquery()
_DROP_OLD = delete(steps).where(steps.c.id <= _TOO_OLD)
_WEIGHT = select(func.sum(steps.c.size))
_WEIGHTS = select(steps.c.size).order_by(steps.c.id.desc())
_PICTURE_SIZE = select(func.length(pictures.c.content)).where(pictures.c.id.between(bindparam("a"), bindparam("z")))
_LINES_OF = select(ledger.c.id).where(ledger.c.character == bindparam("key"))


def write(records: Records, table_name: str, row_id: str, old: Row | None, new: Row | None) -> str:
    """Returns the id of what the row belongs to: its own, or for a ledger line its character's."""
    table, owner = metadata.tables[table_name], None
    if table_name == "ledger":
        owner = (old or new or {}).get("character") or records.owner_of_line(row_id)
    if new is None:
        records.database.run(by_id(delete, table), key=row_id)
    elif old is None:
        records.database.run(into(table), **new)
    else:
        records.database.run(by_id(update, table), key=row_id, **new)
    records.outdate(table_name, row_id, owner)
    return owner or row_id


def record(
    database: Database, label: str, route: str, typing: str | None, edits: list[Edit], last: Step | None
) -> Step:
    """Make a new step, or add to `last`, which is the same spell of typing."""
    earlier = database.row(by_id(select, steps), key=last.id) if last else None
    edits = _joined(earlier["edits"], edits) if earlier else edits
    packed, went = list(map(_packed, edits)), set[str]()
    came = hashes_in([edit["after"] for edit in edits if edit["before"] is None])
    for edit in (edit for edit in edits if edit["before"] is not None):
        was, now = hashes_in(edit["before"]), hashes_in(edit["after"])
        came |= now - was
        went |= was - now
    released = (database.value(_PICTURE_SIZE, a=start, z=f"{start}z") or 0 for start in went - came)
    row = {
        "edits": packed,
        "hashes": sorted({*came, *went, *(earlier["hashes"] if earlier else ())}),
        "size": len(as_json(packed).encode()) + sum(released),
    }
    if last:
        database.run(by_id(update, steps), key=last.id, **row)
    else:
        database.run(_DROP_UNDONE)
        made = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
        row |= {"label": label, "route": route, "made": made, "typing": typing, "undone": False}
        last = Step(database.run(into(steps), **row).lastrowid, label, route, typing)
    database.run(_DROP_OLD, kept=_affordable(database))
    return last


def _affordable(database: Database) -> int:
    """How many of the latest steps the history has room for."""
    if (database.value(_WEIGHT) or 0) <= KEPT_BYTES:
        return KEPT_STEPS
    fitting = sum(weight <= KEPT_BYTES for weight in accumulate(database.column(_WEIGHTS)))
    return min(KEPT_STEPS, max(ALWAYS_KEPT, fitting))


def take(records: Records, step: Step, *, back: bool, forgetting: bool = False) -> None:
    """Undo (`back`) or redo a step."""
    database = records.database
    edits: list[Edit] = database.rows(by_id(select, steps), key=step.id)[0]["edits"]
    rules, touched = records.rules(), set()
    for edit in reversed(edits) if back else edits:
        table, key = edit["table"], edit["id"]
        held = database.row(by_id(select, metadata.tables[table]), key=key)
        old, new = _versions(edit, held, back=back)
        if old is not None and held is None:
            # A tombstone that came outside the history, and went when its character's making was undone.
            continue
        if held and table in taking_back.TABLES:
            forgets = back and (forgetting or edit.get("imported", False))
            new = taking_back.row_after(table, held, old, new, back=back, forgetting=forgets)
        if table == "characters" and new is None:
            # The tombstones that earlier steps have left.
            for line in database.column(_LINES_OF, key=key):
                write(records, "ledger", line, {"character": key}, None)
        owner = write(records, table, key, held, new)
        if table in ("characters", "ledger", "entries", "sessions"):
            touched.add(owner)
    index.renew_all(records, touched)
    index.follow_rules(records, rules)
    database.run(by_id(update, steps), key=step.id, undone=back, typing=None)
    records.cache.forget("steps")


def withdraw(records: Records, step: Step) -> None:
    """Undo the last step as if it had never been made."""
    take(records, step, back=True, forgetting=True)
    records.database.run(by_id(delete, steps), key=step.id)


def _packed(edit: Edit) -> Edit:
    before, after = edit["before"] or {}, edit["after"] or {}
    long = {
        name: splices.between(old, after[name])
        for name, old in before.items()
        if isinstance(old, str) and isinstance(after.get(name), str) and len(old) > _LONG_TEXT
    }
    if not long:
        return edit
    before, after = ({name: value for name, value in row.items() if name not in long} for row in (before, after))
    return {**edit, "before": before, "after": after, "splices": long}


def _versions(edit: Edit, held: Row | None, *, back: bool) -> tuple[Row | None, Row | None]:
    """The row's columns on this side of the edit and on the other. Long texts are worked out from those `held`."""
    old, new = (edit["after"], edit["before"]) if back else (edit["before"], edit["after"])
    for name, changes in edit.get("splices", {}).items():
        if not held or (text := splices.applied(held[name], changes, back=back)) is None:
            raise Refusal("That text has been changed by another program than Panthan, so this step no longer fits it.")
        old, new = {**(old or {}), name: held[name]}, {**(new or {}), name: text}
    return old, new


def _joined(earlier: list[Edit], later: list[Edit]) -> list[Edit]:
    """Fold successive updates of one row into one, so that a long spell of typing stays small."""
    for edit in later:
        # Typing in a held item writes two rows in turn: its entry and its holder.
        at = -2 if len(earlier) > 1 and earlier[-2]["id"] == edit["id"] != earlier[-1]["id"] else -1
        last, before, after = earlier[at], edit["before"], edit["after"]
        same_row = (last["table"], last["id"]) == (edit["table"], edit["id"])
        if same_row and before and after and last.get("splices", {}).keys() <= before.keys():
            between, first = _versions(last, before, back=True)
            if between and first:
                earlier[at] = {
                    "table": edit["table"],
                    "id": edit["id"],
                    "before": before | first,
                    "after": between | after,
                }
                continue
        earlier.append(edit)
    return earlier
