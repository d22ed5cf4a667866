"""The to-do list, each item with its one-click fixes."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from panthan.rules.creation import Fix, Problem
from panthan.ui.kit import plain
from panthan.ui.kit.widgets.flow import chain_focus

_READY = "Nothing: this character is legal. Click Finish, or go on with the aspects."


class _Item(QWidget):
    def __init__(self, fixes: Sequence[Fix]) -> None:
        super().__init__()
        self.words = plain.label("", wrap=True)
        self.buttons = {plain.button(fix.label, "link"): fix for fix in fixes}
        row, links = QHBoxLayout(self), QVBoxLayout()
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        links.setSpacing(0)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        row.addWidget(plain.label("●"), 0, Qt.AlignmentFlag.AlignTop)
        row.addWidget(self.words, 1)
        row.addLayout(links)
        for button in self.buttons:
            links.addWidget(button, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)

    def show_task(self, task: str) -> None:
        self.words.setText(task)
        for button, fix in self.buttons.items():
            button.setAccessibleName(f"{task} {fix.label}")


class TodoList(QWidget):
    fix_wanted = Signal(Fix)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._box = QVBoxLayout(self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSpacing(4)
        #: By their fixes, so that "Spend 3 more" becomes "Spend 2 more" without new widgets.
        self._items: dict[tuple[Fix, ...], _Item] = {}
        self._ready = plain.label(_READY, wrap=True)
        self._box.addWidget(self._ready)

    def show_problems(self, problems: Sequence[Problem]) -> None:
        old, self._items = self._items, {}
        for place, problem in enumerate(problems):
            fixes = problem.fixes
            item = self._items[fixes] = old.pop(fixes) if fixes in old else self._new_item(fixes)
            item.show_task(problem.task)
            if self._box.indexOf(item) != place:
                self._box.insertWidget(place, item)
                item.show()
        for item in old.values():
            self._box.removeWidget(item)
            item.hide()
            item.deleteLater()
        self._ready.setVisible(not problems)
        chain_focus(self, [button for item in self._items.values() for button in item.buttons])

    def _new_item(self, fixes: Sequence[Fix]) -> _Item:
        item = _Item(fixes)
        for button, fix in item.buttons.items():
            button.clicked.connect(lambda _checked=False, fix=fix: self.fix_wanted.emit(fix))
        return item
