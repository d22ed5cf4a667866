"""A card for each character."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractListModel, QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from panthan.model.character import Character, Status
from panthan.rules import honor
from panthan.rules.standing import Standing
from panthan.rules.words import count
from panthan.store.reader import Reader
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.grid import ROOT, Index, has_keyboard
from panthan.ui.kit.widgets.pictures import pixmap_of

GAP = 12


@dataclass(frozen=True)
class Card:
    character: Character
    standing: Standing
    picture: QPixmap | None

    @property
    def calling(self) -> str:
        character = self.character
        status = "" if character.status is Status.ACTIVE else character.status.value
        return " · ".join(filter(None, (character.occupation(self.standing.rules), character.player, status)))

    def ratings(self, keys: Sequence[str]) -> str:
        return " · ".join(f"{self.standing.rules.rating_names[key]} {self.standing.rating(key)}" for key in keys)

    @property
    def flag(self) -> tuple[str, str]:
        """What needs doing, and its tone."""
        if self.character.draft:
            return "Creation reopened" if self.character.finished else "Draft · click to finish", "warn"
        if self.standing.problems:
            return "More spent than earned", "bad"
        waiting = 0 if self.character.status is Status.DEAD else sum(map(self.standing.unspent, honor.TRACKS))
        return f"{count(waiting, 'advance')} to spend" if waiting else "", "warn"

    @property
    def wounds(self) -> str:
        return count(self.standing.wounds, "wound") if self.standing.wounds else ""

    @property
    def explained(self) -> str:
        standing = self.standing
        keys = [*standing.rules.attribute_by_key, *(skill.key for skill in standing.trained)]
        return "\n".join(
            [self.character.called, standing.explain_honor(), *map(standing.explain, keys), *standing.problems]
        )


class _Cards(QAbstractListModel):
    """Reads a character only when their card is drawn."""

    reader: Reader

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ids: Sequence[str] = ()
        self.cards: dict[str, Card] = {}

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def card(self, row: int) -> Card | None:
        key = self.ids[row]
        if key not in self.cards and (character := self.reader.character(key)):
            standing = character.standing(self.reader.rules(character))
            self.cards[key] = Card(character, standing, pixmap_of(self.reader, character.portrait))
        return self.cards.get(key)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole) or not (
            card := self.card(index.row())
        ):
            return None
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain.tip(card.explained)
        facts = (card.character.called, card.calling, f"{card.standing.honor:,} Honor", card.wounds, card.flag[0])
        return ", ".join(filter(None, facts))


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "CardsView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card = self._view.cards.card(index.row())
        if card is None:
            return
        em, character, standing = theme.em, card.character, card.standing
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = has_keyboard(self._view, index)
        lively = focused or index.row() == self._view.hovered
        frame = self._view.frame_of(index)
        painting.shape(painter, frame, 10, "card", "accent" if lively else "line", 2 if focused else 1)
        inner = frame.adjusted(14, 13, -14, -12)

        def line(top: float, height: float = 1.45, indent: float = 0) -> QRect:
            return QRect(inner.x() + em(indent), inner.y() + em(top), inner.width() - em(indent), em(height))

        face = QRect(inner.topLeft(), QSize(em(3.85), em(3.85)))
        painting.avatar(painter, face, character.name, character.colour, card.picture, character.live_build.occupation)
        painting.text(painter, line(0.2, 2, 4.75), character.called, theme.display_font(character.called))
        painting.text(painter, line(2.15, indent=4.75), card.calling, theme.font("lesser"), "quiet")
        painting.text(painter, line(4.45), card.ratings(list(standing.rules.attribute_by_key)), theme.font(bold=True))
        painting.text(painter, line(5.85), card.ratings([skill.key for skill in standing.trained[:2]]), theme.font())
        needed, share = standing.progress
        taken = painting.text(painter, line(7.75), f"{standing.honor:,} Honor", theme.font(bold=True))
        rest = line(7.75).adjusted(taken + 6, 0, 0, 0)
        words = f"{needed:,} to {'next advance' if inner.width() > em(17) else 'go'}"
        painting.text(painter, rest, words, theme.font("lesser"), "quiet", painting.RIGHT)
        painting.bar(painter, line(9.5, 0.55), share)
        (flag, tone), foot = card.flag, line(10.85, 1.9)
        if card.wounds:
            foot.setLeft(foot.left() + painting.pill(painter, foot, card.wounds, "bad") + 6)
        if flag:
            painting.pill(painter, foot, flag, tone)
        else:
            painting.text(painter, foot, standing.renown or "No renown yet", theme.font(), "quiet")


class CardsView(QListView):
    opened = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "bare")
        self.cards = _Cards(self)
        self.setModel(self.cards)
        self.setItemDelegate(_Painter(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.clicked.connect(lambda index: self.opened.emit(self.cards.ids[index.row()]))
        self._fills_page = False
        self._columns = 1
        self.hovered = -1

    def show_cards(self, reader: Reader, ids: Sequence[str], *, fills_page: bool) -> None:
        """Unless it fills the page, it takes two rows at most."""
        cards = self.cards
        cards.reader, cards.cards = reader, {}
        if ids != cards.ids:
            cards.beginResetModel()
            cards.ids = ids
            cards.endResetModel()
        self._fills_page = fills_page
        self._fit()
        self.viewport().update()

    def frame_of(self, index: Index) -> QRect:
        """The card within its cell. The gaps are shared out so that the outer cards touch both edges."""
        column, cell = index.row() % self._columns, self.visualRect(index)
        width = (self.viewport().width() - GAP * (self._columns - 1)) / self._columns
        return QRect(round(column * (width + GAP)), cell.y(), round(width), cell.height() - GAP)

    def _fit(self) -> None:
        most = max(1, (self.width() + GAP) // (theme.em(15.5) + GAP))
        usual = max(1, (self.width() + GAP) // (theme.em(19) + GAP))
        self._columns = min(most, max(usual, len(self.cards.ids)))
        height = theme.em(12.8) + 25 + GAP
        # The view keeps room for a scroll bar when it wraps, whether or not one shows.
        self.setGridSize(QSize(max(1, (self.width() - 16) // self._columns), height))
        rows = -(-len(self.cards.ids) // self._columns)
        shown = height * min(rows, 1 if self._fills_page else 2) - GAP
        self.setMinimumHeight(max(0, shown))
        self.setMaximumHeight(10**6 if self._fills_page else max(0, shown))
        scrolls = self._fills_page or rows > 2
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(policy.ScrollBarAsNeeded if scrolls else policy.ScrollBarAlwaysOff)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.hovered = self.indexAt(event.position().toPoint()).row()
        over_card = self.hovered >= 0
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if over_card else Qt.CursorShape.ArrowCursor)
        self.viewport().update()

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered = -1
        self.viewport().update()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self.opened.emit(self.cards.ids[self.currentIndex().row()])
        else:
            super().keyPressEvent(event)
