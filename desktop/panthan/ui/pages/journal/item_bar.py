"""What an item's entry has beyond its texts: who holds it, its dice, and the way to hand it over."""

from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from panthan.campaign import items
from panthan.model.holding import facts_of, thing_of, whereabouts
from panthan.model.views import EntryView
from panthan.ui.kit import plain, theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.items.giving import fill_with_takers
from panthan.ui.parts.items.item_dialog import ItemDialog


class ItemBar(QWidget):
    _view: EntryView

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.facts, self.holder = plain.label("", wrap=True), plain.button("", "link")
        self.change, self.give = plain.button("Dice and quantity…"), plain.button("Give to…", "menu")
        self.give.setMenu(QMenu(self))
        self.facts.setMinimumWidth(theme.em(4))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.holder, self.facts, self.change, self.give):
            row.addWidget(widget, int(widget is self.facts))

    def bind(self, workspace: Workspace) -> None:
        self._workspace, menu = workspace, self.give.menu()
        workspace.reserve(self.change, self.give)
        menu.aboutToShow.connect(lambda: fill_with_takers(menu, workspace, self._view.entry.id))
        self.change.clicked.connect(self._change)
        self.holder.clicked.connect(self._go_to_holder)

    def show_item(self, view: EntryView) -> None:
        self._view, holder, thing = view, view.holder, thing_of(view.entry)
        self.holder.setVisible(holder is not None)
        self.holder.setText(plain.on_button(whereabouts(holder), 36) if holder else "")
        facts = (
            "" if holder else self._workspace.reserved("Nobody has it"),
            *facts_of(thing, self._workspace.reader.rules()),
        )
        self.facts.setText(" · ".join(filter(None, facts)))

    def _go_to_holder(self) -> None:
        if self._view.holder:
            self._workspace.go(items.route_of(self._view.holder))

    def _change(self) -> None:
        self._workspace.settling.emit()
        if entry := self._workspace.reader.entry(self._view.entry.id):
            ItemDialog(self._workspace, "", entry.id, thing_of(entry)).open()
