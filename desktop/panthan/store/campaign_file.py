"""An open campaign, and the single door through which it changes."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Set
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from sqlalchemy import delete

from panthan.errors import Refusal
from panthan.store import history, tables
from panthan.store.change import Change
from panthan.store.database import Database
from panthan.store.file_guard import FileGuard
from panthan.store.reader import Audience, GmReader, PlayersReader, Reader
from panthan.store.records import Records, Step


@dataclass(frozen=True)
class Notice:
    """Sent to every listener once a change is on disk."""

    cause: Literal["done", "undone", "redone", "outside"]
    step: Step | None = None
    #: By table, the ids of the rows. "summaries" is there when a list would change. None when that is not known.
    changed: Mapping[str, Set[str]] | None = None

    def touches(self, *tables: str) -> bool:
        return self.changed is None or not self.changed.keys().isdisjoint(tables)

    def touches_only(self, *tables: str) -> bool:
        return self.changed is not None and self.changed.keys() <= set(tables)

    def is_typing_in(self, table: str) -> bool:
        """Whether it is no more than a pause in the typing of a text, which no list shows."""
        return self.cause == "done" and bool(self.step and self.step.typing) and self.touches_only(table)


class Campaign(Records):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.listeners: list[Callable[[Notice], None]] = []
        self._change: Change | None = None
        self._data_version = database.version
        self.guard = FileGuard(database)

    @property
    def path(self) -> Path:
        return self.database.path

    def seen_by(self, audience: Audience) -> Reader:
        return GmReader(self) if audience is Audience.GM else PlayersReader(self)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Used directly only for what is outside the history."""
        self.changed = defaultdict(set)
        try:
            with self.guard.writing():
                yield
                self.cache.forget("steps")
        except BaseException:
            # What was read since the transaction began has been rolled back with it.
            self.cache.clear()
            raise

    @contextmanager
    def change(self, typing: str | None = None, *, afresh: bool = False) -> Iterator[Change]:
        """One transaction, one undo step, one notice. A verb called inside another joins its change.

        Changes with one `typing` token make one step. `afresh` first withdraws the earlier ones.
        """

        if self._change:
            yield self._change
            return
        step = None
        try:
            with self.writing():
                last = self.next_undo() if typing and not self.next_redo() else None
                spell = last if last and last.typing == typing else None
                if spell and afresh:
                    history.withdraw(self, spell)
                change = self._change = Change(self, continues_typing=spell is not None)
                yield change
                if change.edits and change.undoable:
                    assert change.label, "Every change is named."
                    joins = None if afresh else spell
                    step = history.record(self.database, change.label, change.route, typing, change.edits, joins)
        finally:
            self._change = None
        if step or (spell and afresh):
            self._tell(Notice("done", step, self.changed))

    def forget_history(self) -> None:
        with self.writing():
            self.database.run(delete(tables.steps))

    def undo(self) -> Step:
        return self._take(back=True)

    def redo(self) -> Step:
        return self._take(back=False)

    def _take(self, *, back: bool) -> Step:

        with self.writing():
            step = self.next_undo() if back else self.next_redo()
            if step is None:
                raise Refusal(f"There is nothing to {'undo' if back else 'redo'}.")
            history.take(self, step, back=back)
        self._tell(Notice("undone" if back else "redone", step, self.changed))
        return step

    def go_to(self, step_id: int) -> None:
        """Undo or redo, all at once, until this step is the last one done. 0 is before the first."""

        with self.writing():
            if step_id and not any(step["id"] == step_id for step in self.steps()):
                raise Refusal("That step is no longer in the history.")
            while (step := self.next_undo()) and step.id > step_id:
                history.take(self, step, back=True)
            while (step := self.next_redo()) and step.id <= step_id:
                history.take(self, step, back=False)
        self._tell(Notice("undone", None, self.changed))

    def look_for_other_writers(self) -> None:
        """Tell the listeners if another program has written since the last look. It may raise Replaced."""
        if self.database.driver.in_transaction:
            return
        self.guard.check()
        seen, self._data_version = self._data_version, self.database.version
        if seen != self._data_version:
            self._tell(Notice("outside"))

    def save_copy(self, path: Path, *, new: bool = False) -> None:
        if path.exists() and self.path.exists() and path.samefile(self.path):
            raise Refusal("That is the open campaign itself, and it is saved already. Give the copy another name.")
        self.guard.copy_ours(path, new=new)

    def go_on_in_copy(self, path: Path) -> None:
        """For when the file cannot be written, or is no longer ours. That file is left alone."""
        self.save_copy(path, new=True)
        self.guard.move_to(path)
        self.look_for_other_writers()

    def _tell(self, notice: Notice) -> None:
        for listener in list(self.listeners):
            listener(notice)

    def close(self) -> None:
        self.listeners.clear()
        self.guard.close()
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()
