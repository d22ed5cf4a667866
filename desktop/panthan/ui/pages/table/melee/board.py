"""The melee's board: fighters to click, to drag, and to reach with the arrow keys."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QLine, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from panthan.campaign.melee_view import Figure, MeleeBoard
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting
from panthan.ui.parts import melee_drawing

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
#: A longer board than this, in ems, leaves its dice to the tooltips.
_LONGEST_WITH_DICE = 48
_EMPTY = "Add the party, and say whom they face."


class Board(QWidget):
    #: With the fighter, and where their menu belongs on the screen.
    chosen = Signal(int, QPoint)
    #: With the fighter who is moved, and the one whom they are put on.
    moved = Signal(int, int)
    #: With a place that should be in view.
    reached = Signal(QRect)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.board, self._succeeds_on = MeleeBoard(0, ()), 0
        #: By the bout's place: its odds in a few words, and in a sentence.
        self.odds: Mapping[int, tuple[str, str]] = {}
        self.current: int | None = None
        self._hovered: int | None = None
        #: Who is held by the mouse, where it went down, and where it has been dragged to.
        self._held: tuple[int, QPoint] | None = None
        self._dragged_to: QPoint | None = None
        self._arrange()

    def show_board(self, board: MeleeBoard, succeeds_on: int) -> None:
        if (board, succeeds_on) != (self.board, self._succeeds_on):
            self.board, self._succeeds_on = board, succeeds_on
            self._arrange()
            self.setAccessibleDescription(melee_drawing.words_of(figure for _, figure in self.plan.cells))
            self.update()

    def show_odds(self, odds: Mapping[int, tuple[str, str]]) -> None:
        if odds != self.odds:
            self.odds = odds
            self.update()

    def _arrange(self) -> None:
        unit = theme.em(100) / 100
        self.plan = melee_drawing.plan_of(self.board, self.width(), unit, with_dice=True)
        if self.plan.height > theme.em(_LONGEST_WITH_DICE):
            self.plan = melee_drawing.plan_of(self.board, self.width(), unit, with_dice=False)
        self.setMinimumHeight(self.plan.height or theme.em(8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def cell_of(self, key: int | None) -> tuple[QRect, Figure] | None:
        return next((cell for cell in self.plan.cells if cell[1].id == key), None)

    def _at(self, point: QPoint) -> int | None:
        """The room above and below one who faces several is theirs too."""
        bout = next((box for box, _ in self.plan.bouts if box.contains(point)), QRect())
        beside = (
            cell
            for cell in self.plan.cells
            if bout.contains(cell[0]) and cell[0].left() <= point.x() <= cell[0].right()
        )
        near = [(max(box.top() - point.y(), point.y() - box.bottom()), figure.id) for box, figure in beside]
        return min(near)[1] if near else None

    def _target(self, mover: int, point: QPoint) -> int | None:
        """Dropped anywhere else in an engagement, they take on its nearest foe."""
        held, over = self.cell_of(mover), self.cell_of(self._at(point))
        if over and not over[1].out:
            return None if over[1].id == mover else over[1].id
        bout = next((box for box, _ in self.plan.bouts if box.contains(point)), QRect())
        foes = [(box, one) for box, one in self.plan.cells if held and one.foe != held[1].foe and not one.out]
        near = [(abs(box.center().y() - point.y()), one.id) for box, one in foes if bout.contains(box.center())]
        return min(near)[1] if near else None

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painting(self) as painter:
            if not self.plan.cells:
                painting.hint(painter, self.rect(), _EMPTY)
            held = self.cell_of(self._held[0]) if self._held else None
            target = self._target(held[1].id, self._dragged_to) if held and self._dragged_to else None
            for key in (self._hovered, held and held[1].id):
                if cell := self.cell_of(key):
                    painting.shape(painter, cell[0], 5, "hover")
            odds = {place: words for place, (words, _) in self.odds.items()}
            melee_drawing.paint_plan(painter, self.plan, self.board, self._succeeds_on, event.rect(), odds)
            if ringed := self.cell_of(self._current() if self.hasFocus() and target is None else target):
                painting.shape(painter, ringed[0], 5, None, "accent", 2)
            if held and self._dragged_to:
                painter.setPen(QPen(theme.colour("accent"), 2, Qt.PenStyle.DashLine))
                painter.drawLine(QLine(held[0].center(), self._dragged_to))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        key = self._at(event.position().toPoint())
        if key is not None and event.button() == Qt.MouseButton.LeftButton:
            self._held, self.current = (key, event.position().toPoint()), key

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._held and (point - self._held[1]).manhattanLength() > QApplication.startDragDistance():
            self._dragged_to = point
            self.reached.emit(QRect(point, point))
            self.update()
        self._hover(None if self._dragged_to else self._at(point))

    def _hover(self, key: int | None) -> None:
        if key != self._hovered:
            self._hovered = key
            self.setCursor(Qt.CursorShape.ArrowCursor if key is None else Qt.CursorShape.PointingHandCursor)
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, dragged, self._held, self._dragged_to = self._held, self._dragged_to, None, None
        self.update()
        if not (held and self.cell_of(held[0])):
            return
        if dragged is None:
            self.chosen.emit(held[0], event.globalPosition().toPoint())
        elif (target := self._target(held[0], event.position().toPoint())) is not None:
            self.moved.emit(held[0], target)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            self._open_current()
        elif (key := self._at(event.pos())) is not None:
            self.chosen.emit(key, event.globalPos())

    def _current(self) -> int | None:
        return self.current if self.cell_of(self.current) else next((one.id for _, one in self.plan.cells), None)

    def _open_current(self) -> None:
        if cell := self.cell_of(self._current()):
            self.chosen.emit(cell[1].id, self.mapToGlobal(cell[0].center()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cell, key = self.cell_of(self._current()), Qt.Key(event.key())
        if cell and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open_current()
        elif cell and key in _STEPS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._move(*cell, _STEPS[key])
        elif cell and key in _STEPS:
            column = [one for _, one in self.plan.cells if one.foe == cell[1].foe]
            self._go_to(column[(column.index(cell[1]) + _STEPS[key]) % len(column)].id)
        elif cell and key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            across = ((abs(box.y() - cell[0].y()), one.id) for box, one in self.plan.cells if one.foe != cell[1].foe)
            self._go_to(min(across, default=(0, cell[1].id))[1])
        else:
            super().keyPressEvent(event)

    def _move(self, box: QRect, figure: Figure, step: int) -> None:
        """To the engagement above or below."""
        bouts = [area for area, _ in self.plan.bouts]
        place = next(place for place, area in enumerate(bouts) if area.contains(box.center()))
        if (target := self._target(figure.id, bouts[(place + step) % len(bouts)].center())) is not None:
            self.moved.emit(figure.id, target)
        self._go_to(figure.id)

    def _go_to(self, key: int) -> None:
        self.current = key
        if cell := self.cell_of(key):
            self.setAccessibleName(f"The fighters. {melee_drawing.words_of([cell[1]])}")
            self.reached.emit(cell[0])
        self.update()

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().event(event)
        if cell := self.cell_of(self._at(event.pos())):
            words = f"{melee_drawing.words_of([cell[1]])}\n{f'Next roll: {cell[1].sum}' if cell[1].sum else ''}"
        else:
            place = next((at for at, (box, _) in enumerate(self.plan.bouts) if box.contains(event.pos())), -1)
            words = self.odds.get(place, ("", self.board.fallen if place < 0 else ""))[1]
        QToolTip.showText(event.globalPos(), plain.tip(words.strip()), self)
        return True
