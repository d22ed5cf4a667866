"""Every attribute with its skills, in as many columns as fit."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLayout, QWidget

from panthan.rules.standing import Standing
from panthan.sheets.columns import deal, share_columns
from panthan.ui.kit.widgets.flow import chain_focus, empty
from panthan.ui.kit.widgets.scrolling import bring_into_view
from panthan.ui.parts.rating_row import RatingRow, Shown

_MARGIN, _GUTTER, _BETWEEN = 12, 14, 10
_SHORTEST_COLUMN = 8


@dataclass
class _Card:
    grid: QGridLayout
    head: RatingRow
    skills: list[RatingRow]

    def widths(self, columns: int) -> list[int]:
        return [max((row.sizeHint().width() for row in part), default=0) for part in deal(self.skills, columns)]

    def width(self, columns: int) -> int:
        return max(sum(self.widths(columns)) + _GUTTER * (columns - 1), self.head.sizeHint().width()) + 2 * _MARGIN + 2


class RatingsBoard(QWidget):
    picked = Signal(str, int)
    rolled = Signal(str)
    #: The pointer or the focus has come to this rating.
    pointed = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: dict[str, RatingRow] = {}
        self._cards: list[_Card] = []
        self._made_for: object = None
        #: Each way to share out columns with the width that it takes, the widest first.
        self._plans: list[tuple[list[int], int]] = []
        self._shares: Sequence[int] = ()
        self._room = (0, 0)
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSpacing(_BETWEEN)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def show_standing(
        self, standing: Standing, cap: int, shown: Callable[[str], Shown], *, free: bool, badged: Collection[str] = ()
    ) -> None:
        """`badged` are the skills that can come to be marked as required."""
        # An imported draft can have any rating at all. What is beyond every cap is shown as a number.
        most = standing.rules.cap(npc=True)
        pips = max([cap, *(rating for rating in standing.ratings.values() if rating <= most)])
        if self._made_for != (made_for := (standing.rules.attributes, standing.skills, pips, badged)):
            self._made_for = made_for
            self._build(standing, pips, badged)
        for key, row in self.rows.items():
            row.free = free
            row.show_state(shown(key))

    def _build(self, standing: Standing, pips: int, badged: Collection[str]) -> None:
        empty(self._box)
        self._cards, self._shares = [], ()
        for attribute in standing.rules.attributes:
            frame = QFrame()
            frame.setProperty("role", "card")
            grid = QGridLayout(frame)
            grid.setContentsMargins(_MARGIN, 8, _MARGIN, 8)
            grid.setHorizontalSpacing(_GUTTER)
            grid.setVerticalSpacing(0)
            grid.setAlignment(Qt.AlignmentFlag.AlignTop)
            skills = [
                RatingRow(s.key, s.name, pips, attribute=False, room_for="required" if s.key in badged else "")
                for s in standing.skills
                if s.attribute == attribute.key
            ]
            self._cards.append(_Card(grid, RatingRow(attribute.key, attribute.name, pips, attribute=True), skills))
            self._box.addWidget(frame)
        self.rows = {row.key: row for card in self._cards for row in (card.head, *card.skills)}
        for row in self.rows.values():
            row.picked.connect(self.picked)
            row.rolled.connect(self.rolled)
            row.pointed.connect(self.pointed)
            row.left.connect(self._step)
            row.entered.connect(self._follow_focus)
        lengths = [len(card.skills) for card in self._cards]
        most = max(len(lengths), -(-sum(lengths) // _SHORTEST_COLUMN))
        self._plans = [
            (
                shares,
                sum(card.width(share) + _BETWEEN for card, share in zip(self._cards, shares, strict=True)) - _BETWEEN,
            )
            for shares in (share_columns(lengths, columns) for columns in range(most, len(lengths) - 1, -1))
        ]
        self._arrange()
        chain_focus(self, self.rows.values())
        self._follow_focus(self._cards[0].head.key)

    def _arrange(self) -> None:
        if not self._plans:
            return
        shares, needed = next((plan for plan in self._plans if plan[1] <= self.width()), self._plans[-1])
        side_by_side = needed <= self.width()
        if not side_by_side:
            shares = [next((n for n in (3, 2) if card.width(n) <= self.width()), 1) for card in self._cards]
        self._box.setDirection(QBoxLayout.Direction.LeftToRight if side_by_side else QBoxLayout.Direction.TopToBottom)
        for index, (card, share) in enumerate(zip(self._cards, shares, strict=True)):
            self._box.setStretch(index, card.width(share) if side_by_side else 0)
            if shares != self._shares:
                while card.grid.takeAt(0):
                    pass
                for column in range(card.grid.columnCount()):
                    card.grid.setColumnStretch(column, 0)
                card.grid.addWidget(card.head, 0, 0, 1, share)
                for column, (part, width) in enumerate(zip(deal(card.skills, share), card.widths(share), strict=True)):
                    card.grid.setColumnStretch(column, width)
                    for line, row in enumerate(part, 1):
                        card.grid.addWidget(row, line, column)
        self._shares = shares

    def minimumSizeHint(self) -> QSize:
        beside, alone = self._room
        return QSize(
            next((width for _, width in self._plans if width <= beside), alone), super().minimumSizeHint().height()
        )

    def claim(self, beside: int, alone: int) -> None:
        """Take as many columns as fit in the width `beside` a neighbour. If none do, take the whole width, `alone`."""
        self._room = beside, alone
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(self._plans[0][1] if self._plans else 0, super().sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _follow_focus(self, key: str) -> None:
        """The board is one stop for the Tab key. The arrow keys move within it."""
        for row in self.rows.values():
            row.setFocusPolicy(Qt.FocusPolicy.StrongFocus if row.key == key else Qt.FocusPolicy.ClickFocus)

    def _step(self, key: str, by: int) -> None:
        keys = list(self.rows)
        reason = Qt.FocusReason.TabFocusReason
        row = self.rows[keys[(keys.index(key) + by) % len(keys)]]
        row.setFocus(reason)
        bring_into_view(row)
