"""A character or an entry in brief: for a link, and for the answer to a search."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from panthan.campaign import routes
from panthan.campaign.gists import Gist
from panthan.rules.asks import Ask, Order
from panthan.rules.dice import dice_words
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.items.giving import offer_to_give


def _wrapping(role: str = "") -> QLabel:
    label = plain.label("", role, wrap=True)
    # One very long word must not widen the card.
    label.setMinimumWidth(1)
    return label


class GistCard(QWidget):
    #: One of its buttons is about to act.
    used = Signal()

    def __init__(self, workspace: Workspace, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._workspace, self.gist = workspace, Gist("", "", "")
        self.title, self.about, self.text = _wrapping("heading"), _wrapping("quiet"), _wrapping()
        self.notes, self.match = _wrapping("notes"), _wrapping("quiet")
        self._pools = FlowBox()
        self._buttons: list[QPushButton] = []
        self._opponent = self._button("As the opponent", "link")
        self._opponent.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._opponent.setToolTip("Face them in a contest at the Table")
        self._opponent.clicked.connect(self._oppose)
        self._give = self._button("Give to…", "link")
        self._give.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._give.clicked.connect(self._offer_to_give)
        self._pin = self._button("On the map", "link")
        self._pin.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._pin.clicked.connect(self._go_to_pin)
        column, head = QVBoxLayout(self), QGridLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(7)
        head.setSpacing(0)
        head.addWidget(self.title, 0, 0, 1, 4)
        head.addWidget(self.about, 1, 0)
        head.addWidget(self._opponent, 1, 1, Qt.AlignmentFlag.AlignTop)
        head.addWidget(self._give, 1, 2, Qt.AlignmentFlag.AlignTop)
        head.setColumnStretch(0, 1)
        head.addWidget(self._pin, 1, 3, Qt.AlignmentFlag.AlignTop)
        column.addLayout(head)
        for part in (self._pools, self.match, self.text, self.notes):
            column.addWidget(part)
        column.addStretch()

    @staticmethod
    def _button(words: str, role: str) -> QPushButton:
        button = plain.button(words, role)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button

    @property
    def buttons(self) -> list[QPushButton]:
        """Those that can be pressed, in order."""
        return [
            one
            for one in (*self._buttons, self._opponent, self._give, self._pin)
            if one.isVisibleTo(self) and one.isEnabled()
        ]

    def show_gist(self, gist: Gist, *, match: str = "", rolling: bool = True) -> None:
        """`match` is the words that a search found in it."""
        self.gist = gist
        self._workspace.reserve(self._give, when=rolling and bool(gist.item))
        self._pin.setVisible(rolling and bool(gist.pin))
        rolling = rolling and (gist.stock or gist.roller is not None) and routes.TABLE not in self._workspace.shut
        theme.mark(self.title, "tone", "" if theme.federo_spells(gist.title) else "plain")
        empty = "" if gist.notes or gist.pools else "Nothing is written here yet."
        texts = {self.title: gist.title, self.about: gist.about, self.text: gist.text or empty}
        texts |= {self.match: f"Found in: {match}" if match else ""}
        texts |= {self.notes: f"Only you: {gist.notes}" if gist.notes else ""}
        for label, words in texts.items():
            label.setText(words)
            label.setVisible(bool(words))
        self._show_pools(rolling)
        self._opponent.setVisible(rolling and gist.roller is not None and gist.roller.kind == "npc")
        if layout := self.layout():
            layout.invalidate()
        self.setAccessibleName(gist.title)
        self.setAccessibleDescription("\n".join(filter(None, texts.values())))

    def _show_pools(self, rolling: bool) -> None:
        pools = self.gist.pools
        if len(pools) > len(self._buttons):
            for place in range(len(self._buttons), len(pools)):
                self._buttons.append(self._button("", "pool"))
                self._buttons[-1].clicked.connect(partial(self._roll, place))
            self._pools.fill(self._buttons)
        for place, button in enumerate(self._buttons):
            button.setVisible(place < len(pools))
        for button, (_, name, pool) in zip(self._buttons, pools, strict=False):
            button.setText(f"{plain.on_button(name, 30)} {pool.dice}d")
            button.setEnabled(rolling)
            button.setAccessibleName(f"{'Roll ' if rolling else ''}{name}, {dice_words(pool.dice)}")
            button.setToolTip(plain.tip(f"{pool.spelt_out}{'. Click to roll it.' if rolling else ''}"))
        self._pools.setVisible(bool(pools))

    def _roll(self, place: int, _checked: bool = False) -> None:
        gist, (key, _, pool) = self.gist, self.gist.pools[place]
        order = Order(Ask("check", key), now=True)
        self.used.emit()
        if gist.roller:
            self._workspace.roll(order._replace(who=(gist.roller.id,)))
        else:
            self._workspace.roll(order._replace(dice=pool.dice, name=gist.title))

    def _offer_to_give(self) -> None:
        item_id, at = self.gist.item, self._give.mapToGlobal(self._give.rect().bottomLeft())
        self.used.emit()
        offer_to_give(self._workspace, item_id, at)

    def _go_to_pin(self) -> None:
        route = self.gist.pin
        self.used.emit()
        self._workspace.go(route)

    def _oppose(self) -> None:
        if roller := self.gist.roller:
            self.used.emit()
            self._workspace.go(routes.opponent(roller.id))

    def event(self, event: QEvent) -> bool:
        """Space is for the button that has the focus, and not for the dice of the page behind."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Escape))
            return event.isAccepted()
        return super().event(event)
