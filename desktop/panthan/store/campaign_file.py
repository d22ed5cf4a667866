"""An open campaign, and the single door through which it changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from panthan.errors import Refusal
from panthan.store.database import Database
from panthan.store.file_guard import FileGuard
from panthan.store.records import Records, Step

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from panthan.store.change import Change


@dataclass(frozen=True)
class Notice:
    """Sent to every listener once a change is on disk."""

    cause: Literal["done", "undone", "redone", "outside"]
    step: Step | None = None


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

    @contextmanager
    def writing(self) -> Iterator["Connection"]:
        """Used directly only for what is outside the history."""
        try:
            with self.guard.writing() as sql:
                yield sql
        except BaseException:
            # What was read since the transaction began has been rolled back with it.
            self.cache.clear()
            raise

    @contextmanager
    def change(self, typing: str | None = None, *, afresh: bool = False) -> Iterator["Change"]:
        """One transaction, one undo step, one notice. A verb called inside another joins its change.

        Changes with one `typing` token make one step. `afresh` first withdraws the earlier ones.
        """
        from panthan.store import history
        from panthan.store.change import Change

        if self._change:
            yield self._change
            return
        step = None
        try:
            with self.writing() as sql:
                last = self.next_undo() if typing and not self.next_redo() else None
                spell = last if last and last.typing == typing else None
                if spell and afresh:
                    history.withdraw(self, sql, spell)
                change = self._change = Change(self, sql, continues_typing=spell is not None)
                yield change
                if change.edits and change.undoable:
                    assert change.label, "Every change is named."
                    joins = None if afresh else spell
                    step = history.record(sql, change.label, change.route, typing, change.edits, joins)
        finally:
            self._change = None
        if step or (spell and afresh):
            self._tell(Notice("done", step))

    def forget_history(self) -> None:
        with self.writing():
            self.database.run("DELETE FROM steps")

    def undo(self) -> Step:
        return self._take(back=True)

    def redo(self) -> Step:
        return self._take(back=False)

    def _take(self, *, back: bool) -> Step:
        from panthan.store import history

        with self.writing() as sql:
            step = self.next_undo() if back else self.next_redo()
            if step is None:
                raise Refusal(f"There is nothing to {'undo' if back else 'redo'}.")
            history.take(self, sql, step, back=back)
        self._tell(Notice("undone" if back else "redone", step))
        return step

    def go_to(self, step_id: int) -> None:
        """Undo or redo, all at once, until this step is the last one done. 0 is before the first."""
        from panthan.store import history

        with self.writing() as sql:
            if step_id and not self.database.value("SELECT 1 FROM steps WHERE id = ?", step_id):
                raise Refusal("That step is no longer in the history.")
            while (step := self.next_undo()) and step.id > step_id:
                history.take(self, sql, step, back=True)
            while (step := self.next_redo()) and step.id <= step_id:
                history.take(self, sql, step, back=False)
        self._tell(Notice("undone"))

    def prepare_to_write(self) -> None:
        """Load now, while nobody is waiting, what the first change would otherwise have to."""
        with suppress(Refusal), self.database.transaction():
            import_module("panthan.store.change")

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
