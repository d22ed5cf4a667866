"""The combatants in their order. A foe's row has a button that attacks them."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QToolTip, QWidget

from panthan.campaign.conflict_view import Board, Token
from panthan.rules.conflict import words
from panthan.rules.conflict.state import Combatant, Fight, Layer
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.grid import Index
from panthan.ui.kit.widgets.row_list import RowList
from panthan.ui.parts.board_drawing import paint_row
from panthan.ui.parts.token_drawing import blank

#: To attack them, or to have them act.
Button = Literal["attack", "act"]
_ICONS = {"attack": "conflict", "act": "forward"}


class Row(NamedTuple):
    about: str
    #: From the right. None leaves a place empty, so that the rows line up.
    buttons: tuple[Button | None, ...] = ()


def rows_of(fight: Fight, actor: Combatant | None, wounds: Mapping[int, int]) -> dict[int, Row]:
    free = not (fight.blow or fight.opening or fight.outcome or fight.save_due)

    def buttons(who: Combatant) -> tuple[Button | None, ...]:
        if not (fight.under_way and actor):
            return ()
        able = free and who.standing
        attack: Button | None = "attack" if able and actor.standing and who.side != actor.side else None
        act: Button | None = "act" if able and who is not actor else None
        return (attack,) if fight.layer >= Layer.TURNS else (attack, act)

    return {one.id: Row(words.state(fight, one, wounds.get(one.id, 0)), buttons(one)) for one in fight.combatants}


def _button_at(area: QRect, place: int) -> QRect:
    side = round(area.height() * 0.66)
    return QRect(area.right() - (place + 1) * (side + 3), area.center().y() - side // 2 + 1, side, side)


@lru_cache(maxsize=128)
def _drawn(token: Token, row: Row, selected: bool, width: int, height: int, ratio: float, _theme: str) -> QPixmap:
    """The list is repainted whole at each move, though a move changes only a row or two."""
    pixmap, area = blank(width, height, ratio, theme.colour("card")), QRect(0, 0, width, height)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if selected:
            painting.shape(painter, area.adjusted(0, 1, 0, -1), 6, "warn")
        paint_row(painter, area, token, row.about, area.right() - _button_at(area, len(row.buttons) - 1).left())
        for place, button in enumerate(row.buttons):
            if button:
                box, inset = _button_at(area, place), height // 9
                painting.shape(painter, box, box.height() / 2, "field", "edge")
                icon = theme.icon(_ICONS[button], "accent" if button == "attack" else "text")
                icon.paint(painter, box.adjusted(inset, inset, -inset, -inset))
    return pixmap


class _Rows(QStyledItemDelegate):
    def __init__(self, view: "CombatantList") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, area = self._view, option.rect
        row = *view.rows[view.keys[index.row()]], view.selectionModel().isSelected(index)
        look = area.width(), area.height(), view.devicePixelRatioF(), theme.current()
        painter.drawPixmap(area.topLeft(), _drawn(*row, *look))


class CombatantList(RowList):
    #: A Button, and a combatant's id.
    pushed = Signal(str, int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: dict[str, tuple[Token, Row]] = {}
        #: What a button would do, for its tooltip.
        self.explain: Callable[[Button, int], str] = lambda _button, _key: ""
        self.setItemDelegate(_Rows(self))
        self.verticalHeader().setDefaultSectionSize(theme.em(3.1))

    def show_board(self, board: Board, rows: Mapping[int, Row], selected: int | None) -> None:
        self.rows = {str(token.id): (token, rows[token.id]) for token in board.tokens}
        self.show_rows(list(self.rows), self._words, str(selected))

    def _words(self, key: str) -> tuple[str, str]:
        token, row = self.rows[key]
        left = "Resilience {} of {}".format(*token.resilience) if token.resilience else ""
        facts = ("Their turn" if token.on_turn else "", token.condition, left, row.about)
        return token.name, " · ".join(filter(None, facts))

    def buttons_of(self, key: int) -> dict[Button, QRect]:
        area = self.visualRect(self.grid.index(list(self.rows).index(str(key)), 0))
        return {one: _button_at(area, place) for place, one in enumerate(self.rows[str(key)][1].buttons) if one}

    def _under(self, point: QPoint) -> tuple[Button, int] | None:
        if not (index := self.indexAt(point)).isValid():
            return None
        key = int(self.keys[index.row()])
        return next(((button, key) for button, box in self.buttons_of(key).items() if box.contains(point)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (found := self._under(event.position().toPoint())):
            self.pushed.emit(*found)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # A hand that slips while it attacks must not choose the row under it.
        if not event.buttons():
            super().mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not (index := self.indexAt(point)).isValid():
            return
        area, row = self.visualRect(index), self.rows[self.keys[index.row()]][1]
        # The first click may have felled them, and taken the button away.
        if point.x() < _button_at(area, len(row.buttons) - 1).left():
            super().mouseDoubleClickEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (found := self._under(event.pos())):
            QToolTip.showText(event.globalPos(), plain.tip(self.explain(*found)), self)
            return True
        return super().viewportEvent(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(16), theme.em(12))
