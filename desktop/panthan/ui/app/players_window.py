"""The players' window, for a second screen: the party and the latest roll, a handout or a map, large and read-only."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QApplication, QWidget

from panthan.campaign.players_view import PlayersView
from panthan.model.kinds.clock import Clock
from panthan.model.log import LogEntry
from panthan.model.views import CharacterView
from panthan.rules.words import count
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.dice import faces_of, fitting, paint_dice
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.parts import journey_drawing, melee_drawing
from panthan.ui.parts.board_drawing import paint_board
from panthan.ui.parts.clock_drawing import paint_dial
from panthan.ui.parts.maps.picture import MapPicture

_MOST_ACROSS = 6
#: In characters of HTML. Such a one fills the window, and need not be laid out to find that out.
_LONG_HANDOUT = 20_000


def _facts(character_view: CharacterView) -> tuple[str, str]:
    standing = character_view.standing
    tallies = ((standing.storyteller_points, "point"), (standing.wounds, "wound"))
    return f"{standing.honor:,} Honor", " · ".join(count(number, noun) for number, noun in tallies if number)


def _sized(font: QFont, pixels: float, text: str = "", width: int = 0) -> QFont:
    """At that size, or down to half of it if `text` would not fit in `width`."""
    font.setPixelSize(max(1, round(pixels)))
    if text and (natural := QFontMetrics(font).horizontalAdvance(text)) > width:
        font.setPixelSize(max(1, int(pixels * max(0.5, width / natural * 0.98))))
    return font


class PlayersWindow(QWidget):
    def __init__(self) -> None:
        # With a parent it would stay on top of the GM's window, and shrink with it.
        super().__init__()
        self.setWindowTitle("Players’ window – Panthan")
        self.setAccessibleName("The players’ window")
        self.setMinimumSize(480, 300)
        self.resize(QSize(1100, 620).boundedTo(self.screen().availableSize()))
        self.view: PlayersView | None = None
        self._pictures: dict[bytes, QPixmap] = {}
        self._picture = QPixmap()
        self.handout = Reader(self)
        self.handout.setAccessibleName("The handout")
        self.handout.hide()
        self.map = MapPicture(self)
        self.map.setAccessibleName("The map")
        self.map.hide()

    def appear(self, gms: QScreen) -> None:
        """On another screen than the GM's, if there is one, and filling it."""
        other = next((screen for screen in QApplication.screens() if screen is not gms), None)
        # Unless it covers the GM's window, the keys stay there.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, other is not None)
        if other and not self.isVisible():
            self.move(other.geometry().topLeft())
            self.showFullScreen()
        else:
            self.show()
            self.raise_()

    def show_view(self, view: PlayersView) -> None:
        if view.picture and not (self.view and self.view.picture == view.picture):
            self._picture.loadFromData(view.picture)
        self.view = view
        self._show_handout()
        self.map.show_map(view.map)
        self.map.setVisible(view.map is not None)
        self._pictures = {d.portrait: self._pictures.get(d.portrait) or QPixmap() for d in view.party if d.portrait}
        for content, pixmap in self._pictures.items():
            if pixmap.isNull():
                pixmap.loadFromData(content)
        latest = [view.latest.headline, *(f"{t.name}: {t.result}" for t in view.latest.throws)] if view.latest else []
        latest += [melee_drawing.words_of((*bout.party, *bout.foes)) for bout in view.melee.bouts] if view.melee else []
        latest = [view.board.rolled.words] if view.board and view.board.rolled else latest
        party = [" ".join((character_view.character.called, *_facts(character_view))) for character_view in view.party]
        clocks = [f"{name}: {clock.state}" for name, clock in view.clocks]
        latest += [journey_drawing.words_of(view.journey)] if view.journey else []
        self.setAccessibleDescription(view.passage or "\n".join([*latest, *party, *clocks]))
        self.update()

    def _show_handout(self) -> None:
        entry_view, markup, html = self.view and self.view.handout, Markup(), ""
        if entry_view:
            unit = min(self.height() / 26, self.width() / 40)
            face = theme.display_font(entry_view.entry.title).families()[0]
            style = f"font-family: '{face}'; font-size: {round(unit * 1.9)}px; color: {theme.colour('accent').name()}"
            entry, markup = entry_view.entry, Markup(fetch=entry_view.enclosures.embeds.get)
            html = f'<p align="center" style="{style}">{escape(entry.title)}</p>{markup.prose(entry.body, entry.id)}'
            self.handout.pictures = entry_view.enclosures.pictures.get
            self.handout.document().setDefaultFont(_sized(QFont("EB Garamond"), unit * 1.05))
            side = max(round(unit), round(self.width() / 2 - unit * 19))
            self.handout.setGeometry(self.rect().adjusted(side, round(unit), -side, -round(unit)))
        self.handout.show_html(html, markup)
        if entry_view and len(html) < _LONG_HANDOUT:
            # A short one lies in the middle.
            self.handout.document().setTextWidth(self.handout.width())
            spare = self.handout.height() - round(self.handout.document().size().height())
            self.handout.setGeometry(self.handout.geometry().adjusted(0, max(0, spare * 2 // 5), 0, 0))
        self.handout.setVisible(bool(entry_view))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_handout()
        self.map.letter = max(theme.em(), round(min(self.height() / 44, self.width() / 70)))
        self.map.setGeometry(self.rect())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        elif event.matches(QKeySequence.StandardKey.Close):
            self.close()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.view is None:
            return
        unit = min(self.height() / 36, self.width() / 58)
        page = self.rect().adjusted(*(round(unit * side) for side in (1.5, 1, -1.5, -1.5)))
        lines = -(-len(self.view.party) // _MOST_ACROSS)
        strip = QRect(page)
        strip.setTop(page.bottom() - round(unit * min(13, 6.5 * lines)))
        with painting.painting(self) as painter:
            painter.fillRect(self.rect(), theme.colour("page"))
            if self.view.picture:
                area = QRect(
                    page.topLeft(), self._picture.size().scaled(page.size(), Qt.AspectRatioMode.KeepAspectRatio)
                )
                area.moveCenter(self.rect().center())
                painter.drawPixmap(area, self._picture)
            if self.view.passage:
                _paint_passage(painter, page, self.view.passage, unit)
            if self.view.has_exhibit:
                return
            if self.view.journey:
                journey_drawing.paint_journey(painter, page, self.view.journey)
                return
            if self.view.board:
                paint_board(painter, page, self.view.board, unit)
                return
            if self.view.melee and self.view.latest:
                _paint_melee(painter, page, self.view, unit)
                return
            title = QRect(page.x(), page.y(), page.width(), round(unit * 2))
            font = _sized(theme.display_font(self.view.campaign), unit * 1.4)
            painting.text(painter, title, self.view.campaign, font, "accent", painting.CENTRE)
            stage = QRect(page.x(), title.bottom(), page.width(), strip.top() - title.bottom() - round(unit))
            if self.view.clocks:
                side = QRect(stage)
                side.setLeft(stage.right() - round(unit * 11))
                _paint_clocks(painter, side, self.view.clocks, unit)
                stage.setRight(side.left() - round(unit))
            if self.view.latest:
                self._paint_roll(painter, stage, self.view.latest, self.view.succeeds_on, unit)
            else:
                font = _sized(theme.font(), unit * 1.6)
                painting.text(painter, stage, "The next roll will show here.", font, "quiet", painting.CENTRE)
            self._paint_party(painter, strip, self.view.party, lines, unit)

    def _paint_roll(self, painter: QPainter, stage: QRect, entry: LogEntry, succeeds_on: int, unit: float) -> None:
        if entry.kind == "melee":
            _paint_passage(painter, stage, entry.headline, unit * 0.8)
            return
        head = QRect(
            stage.x(), stage.y(), stage.width(), round(unit * 5.2) if entry.throws else stage.height() * 2 // 3
        )
        font = _sized(theme.display_font(entry.headline), unit * 3.4, entry.headline, head.width())
        painting.text(painter, head, entry.headline, font, align=painting.CENTRE)
        rest = stage.adjusted(0, head.height(), 0, 0)
        if entry.kind == "roll":
            what, line = (
                entry.detail.partition("\n")[0],
                QRect(rest.x(), rest.y() - round(unit), rest.width(), round(unit * 2)),
            )
            painting.text(
                painter, line, what, _sized(theme.font(), unit * 1.5, what, line.width()), "quiet", painting.CENTRE
            )
            rest.setTop(line.bottom() + round(unit / 2))
        if not entry.throws:
            painter.setFont(_sized(theme.font(), unit * 1.5))
            painter.drawText(
                rest.adjusted(0, -round(unit * 4), 0, 0),
                Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap,
                entry.detail,
            )
        across = 1 if len(entry.throws) < 3 else 2 if len(entry.throws) < 9 else 4
        cells = _cells(rest, len(entry.throws), across, unit)
        for throw, cell in zip(entry.throws, cells, strict=True):
            painting.shape(painter, cell, unit * 0.7, "card", "line")
            size = min(unit * 1.8, cell.height() / 4.2)
            inner = cell.adjusted(*(round(size * side) for side in (0.8, 0.4, -0.8, -0.4)))
            words, top = f"{throw.name}: {throw.result}", QRect(inner.x(), inner.y(), inner.width(), round(size * 1.7))
            # At half size, what is still too long for one line gets two.
            painter.setFont(_sized(theme.font(bold=True), size, words, top.width()))
            painter.setPen(theme.colour("text"))
            painter.drawText(top, painting.CENTRE | Qt.TextFlag.TextWordWrap, words)
            area, faces = inner.adjusted(0, top.height(), 0, 0), faces_of(throw.roll, succeeds_on)
            rows = 1 + len(faces) // 21
            pitch, per_line = fitting(len(faces), area.width(), min(round(unit * 7), area.height() // rows), rows)
            spare = area.width() - pitch * min(per_line, len(faces)), area.height() - pitch * -(-len(faces) // per_line)
            paint_dice(
                painter,
                area.translated(spare[0] // 2 + pitch // 16, spare[1] // 2 + pitch // 16),
                faces,
                pitch,
                per_line,
            )

    def _paint_party(
        self, painter: QPainter, strip: QRect, party: Sequence[CharacterView], lines: int, unit: float
    ) -> None:
        across = -(-len(party) // max(1, lines))
        for character_view, cell in zip(party, _cells(strip, len(party), max(1, across), unit), strict=True):
            character, size = character_view.character, min(cell.height() / 5.6, cell.width() / 13)
            painting.shape(painter, cell, unit * 0.7, "card", "line")
            face = QRect(0, 0, round(size * 3.4), round(size * 3.4))
            face.moveCenter(cell.center())
            face.moveLeft(cell.x() + round(size * 0.6))
            picture = self._pictures.get(character_view.portrait or b"")
            painting.avatar(painter, face, character.name, character.colour, picture, character.live_build.occupation)
            line = QRect(face.right() + round(size * 0.6), cell.center().y() - round(size * 2.2), 0, round(size * 1.5))
            line.setRight(cell.right() - round(size * 0.4))
            fonts = (
                (theme.display_font(character.called), 1.45, "text"),
                (theme.font(bold=True), 1, "text"),
                (theme.font(), 1, "quiet"),
            )
            for words, (font, scale, ink) in zip((character.called, *_facts(character_view)), fonts, strict=True):
                painting.text(painter, line, words, _sized(font, size * scale, words, line.width()), ink)
                line.translate(0, line.height())


def _paint_melee(painter: QPainter, page: QRect, view: PlayersView, unit: float) -> None:
    assert view.melee and view.latest
    words = ". ".join(filter(None, (view.latest.headline, view.melee.verdict)))
    head = QRect(page.x(), page.y(), page.width(), round(unit * 3.2))
    font = _sized(theme.display_font(words), unit * 2.4, words, head.width())
    painting.text(painter, head, words, font, align=painting.CENTRE)
    stage = page.adjusted(0, head.height() + round(unit / 2), 0, 0)
    if view.clocks:
        side = QRect(stage)
        side.setLeft(stage.right() - round(unit * 8))
        _paint_clocks(painter, side, view.clocks, unit)
        stage.setRight(side.left() - round(unit))
    melee_drawing.paint_fitted(painter, stage, view.melee, view.succeeds_on)


def _paint_passage(painter: QPainter, page: QRect, passage: str, unit: float) -> None:
    """As large as fits."""
    area, flags = page.adjusted(round(unit * 4), 0, -round(unit * 4), 0), painting.CENTRE | Qt.TextFlag.TextWordWrap
    font, size = QFont("EB Garamond", italic=True), unit * 2.8
    while (
        size > unit * 0.7
        and QFontMetrics(_sized(font, size)).boundingRect(area, flags, passage).height() > area.height()
    ):
        size *= 0.85
    painter.setFont(_sized(font, size))
    painter.setPen(theme.colour("text"))
    painter.drawText(area, flags, passage)


def _paint_clocks(painter: QPainter, area: QRect, clocks: Sequence[tuple[str, Clock]], unit: float) -> None:
    for (name, clock), cell in zip(clocks, _cells(area, len(clocks), 1 + len(clocks) // 4, unit), strict=True):
        side = min(cell.width() * 0.7, cell.height() * 0.6)
        line, top = round(min(unit * 1.8, cell.height() * 0.19)), cell.center().y() - round(side * 0.7)
        paint_dial(painter, QRectF(cell.center().x() - side / 2, max(top, cell.top()), side, side), clock)
        below = QRect(cell.x(), max(top, cell.top()) + round(side), cell.width(), line)
        for words, font, ink in ((name, theme.font(bold=True), "text"), (clock.state, theme.font(), "quiet")):
            painting.text(painter, below, words, _sized(font, line * 0.68, words, cell.width()), ink, painting.CENTRE)
            below.translate(0, line)


def _cells(area: QRect, number: int, across: int, unit: float) -> list[QRect]:
    gap, down = round(unit * 0.7), max(1, -(-number // across))
    width, height = (area.width() + gap) // across, (area.height() + gap) // down
    return [
        QRect(area.x() + place % across * width, area.y() + place // across * height, width - gap, height - gap)
        for place in range(number)
    ]
