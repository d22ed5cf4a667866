"""Lines of the log in a list."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence

from panthan.campaign import log
from panthan.model.log import LogEntry
from panthan.ui.kit.widgets.entry_list import Entry, EntryList
from panthan.ui.kit.workspace import Workspace


def as_entries(entries: Iterable[LogEntry], *, whole: bool = False) -> list[Entry]:
    """A conflict's blows are shown only if it is wanted `whole`."""

    def entry(one: LogEntry) -> Entry:
        if one.kind == "note":
            return Entry(one.id, one.headline, "GM’s note")
        headline = f"Secret · {one.headline}" if one.secret else one.headline
        return Entry(one.id, headline, one.detail if whole or one.kind != "conflict" else "")

    return list(map(entry, entries))


def allow_removal(entries: EntryList, workspace: Workspace, route: Callable[[], str]) -> None:
    """By the Delete key or a right click. `route` is where an undo of it leads."""

    def remove() -> None:
        if (chosen := entries.chosen) and workspace.attempt(log.remove_entry, chosen, route()):
            workspace.say_done("Removed from the log. Ledgers are as they were.")

    action = QAction("Remove from the log", entries, shortcut=QKeySequence(QKeySequence.StandardKey.Delete))
    action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    action.triggered.connect(remove)
    workspace.reserve(action)
    entries.addAction(action)
    entries.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
