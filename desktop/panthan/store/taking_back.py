"""What Undo and Redo do to the rows that travel between copies of a character.

A sheet may have been sent since the step was made, so such rows are not simply put back as they were. Their values
are, but their revision marks go on, and a ledger line stays as a tombstone. Undoing an import is different: it only
forgets that the file came, so that the file can come again.
"""

from panthan.model.character import NOT_FIELDS
from panthan.model.revisions import revised, taken_back
from panthan.store.database import Row

TABLES = ("characters", "ledger")


def row_after(table: str, held: Row, old: Row | None, new: Row | None, *, back: bool, forgetting: bool) -> Row | None:
    """What to write over `held` to go from `old` to `new`, which have only the columns that the step changed."""

    def chain(now: list[str], was: list[str], wanted: list[str]) -> list[str]:
        if now == was and (forgetting or not back):
            return wanted
        kept = [mark for mark in now if mark in wanted or mark not in was] if forgetting else now
        return list(taken_back(tuple(kept), tuple(wanted)))

    if new is None:
        if table == "characters" or forgetting or not back:
            return None
        return {"removed": True, "reason": "", "revisions": list(revised(tuple(held["revisions"])))}
    if "revisions" not in new:
        return new
    if table == "ledger":
        return new | {"revisions": chain(held["revisions"], old["revisions"] if old else [], new["revisions"])}
    marks, before, after = dict(held["revisions"]), old["revisions"] if old else {}, new["revisions"]
    for name in before | after:
        was, wanted = before.get(name, []), after.get(name, [])
        if was != wanted:
            marks[name] = wanted if name in NOT_FIELDS else chain(marks.get(name, []), was, wanted)
    return new | {"revisions": {name: kept for name, kept in marks.items() if kept}}
