"""The to-do list, each item with its one-click fixes."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from panthan.rules.creation import Fix, Problem
from panthan.ui import plain
from panthan.ui.widgets.flow import FlowBox, chain_focus


class _Item(FlowBox):
    """Its words are labels of their own, so that a fix can follow the last of them on the same line."""

    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self.buttons = {plain.button(fix.label, "link"): fix for fix in problem.fixes}
        for button in self.buttons:
            button.setAccessibleName(f"{problem.task} {button.text()}")
        self.set_spacing(self.fontMetrics().horizontalAdvance(" "), 0)
        self.fill([*map(plain.label, ("●", *problem.task.split())), *self.buttons])


class TodoList(QWidget):
    fix_wanted = Signal(Fix)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._box = QVBoxLayout(self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSpacing(4)
        self.items: dict[Problem, _Item] = {}
        self._ready = plain.label(
            "Nothing: this character is legal. Click Finish, or go on with the aspects.", wrap=True
        )
        self._box.addWidget(self._ready)

    def show_problems(self, problems: Sequence[Problem]) -> None:
        old, self.items = self.items, {}
        for place, problem in enumerate(problems):
            item = self.items[problem] = old.pop(problem) if problem in old else self._new_item(problem)
            if self._box.indexOf(item) != place:
                self._box.insertWidget(place, item)
                item.show()
        for item in old.values():
            self._box.removeWidget(item)
            item.hide()
            item.deleteLater()
        self._ready.setVisible(not problems)
        self.setAccessibleDescription(" ".join(problem.task for problem in problems))
        chain_focus(self, [button for item in self.items.values() for button in item.buttons])

    def _new_item(self, problem: Problem) -> _Item:
        item = _Item(problem)
        for button, fix in item.buttons.items():
            button.clicked.connect(lambda _checked=False, fix=fix: self.fix_wanted.emit(fix))
        return item
