"""The arch that takes a portrait: dropped, pasted or chosen."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QImage,
    QImageWriter,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QApplication, QMenu, QPushButton, QWidget

from panthan import files
from panthan.model import portrait
from panthan.model.portrait import SUFFIXES
from panthan.progress import Progress
from panthan.ui.kit import choosing, theme
from panthan.ui.kit.widgets import art, painting
from panthan.ui.kit.workspace import Workspace


def picture_in(data: QMimeData) -> Path | bytes | None:
    if paths := choosing.local_files(data):
        return paths[0]
    if not data.hasImage():
        return None
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"png")
    # Unpacked is quick, and the picture is scaled and packed afresh anyway.
    writer.setCompression(0)
    writer.write(QImage(data.imageData()))
    return bytes(buffer.data().data())


def choose_picture(parent: QWidget) -> list[Path]:
    return choosing.to_open(parent, "Choose a picture", f"Pictures ({' '.join('*' + suffix for suffix in SUFFIXES)})")


def upright_copy(source: Path | bytes, longest: int) -> bytes:
    content = files.read_whole(source, portrait.MOST_MEGABYTES) if isinstance(source, Path) else source
    return portrait.make_portrait(content, longest)


def prepare_picture(workspace: Workspace, source: Path | bytes, longest: int, then: Callable[[bytes], object]) -> None:
    def prepare(progress: Progress) -> bytes:
        picture = upright_copy(source, longest)
        progress(1, 1)
        return picture

    workspace.worker.with_progress("Preparing the picture…", prepare, then, workspace.refuse)


class Portrait(QPushButton):
    #: A picture's path, or its bytes.
    offered = Signal(object)
    removed = Signal()
    framing_wanted = Signal()
    #: A paste, when the clipboard holds no picture.
    nothing_to_paste = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.picture: QPixmap | None = None
        self.occupation: str | None = None
        self.setAcceptDrops(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip("Drop a picture here, paste one, or click to choose")
        self.choices = QMenu(self)
        self._frame = self.choices.addAction("Frame…", self.framing_wanted.emit)
        self.choices.addAction("Choose a picture…", self._choose)
        self.choices.addAction("Paste", self.paste)
        self._remove = self.choices.addAction("Remove", self.removed.emit)
        self.clicked.connect(lambda: self.choices.popup(self.mapToGlobal(self.rect().center())))

    def show_picture(self, picture: QPixmap | None, occupation: str | None) -> None:
        """Without a picture it has the emblem of that occupation, by its key."""
        for action in (self._frame, self._remove):
            action.setVisible(picture is not None)
        if picture is not self.picture or occupation != self.occupation:
            self.picture, self.occupation = picture, occupation
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(5.7), theme.em(7))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paste(self) -> None:
        data = QApplication.clipboard().mimeData()
        if not (data and self._take(data)):
            self.nothing_to_paste.emit()

    def _choose(self) -> None:
        for path in choose_picture(self):
            self.offered.emit(path)

    def _take(self, data: QMimeData) -> bool:
        if picture := picture_in(data):
            self.offered.emit(picture)
        return picture is not None

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if choosing.local_files(event.mimeData()) or event.mimeData().hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if self._take(event.mimeData()):
            event.acceptProposedAction()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        arch = art.arch_path(QRectF(self.rect()).adjusted(1, 1, -1, -1))
        lively = self.hasFocus() or self.underMouse()
        pen = QPen(theme.colour("accent" if lively else "edge"), 1.6 if lively else 1)
        with painting.painting(self) as painter:
            if self.picture:
                painting.cover(painter, self.rect(), self.picture)
            elif self.occupation and not self.underMouse():
                art.paint_emblem_arch(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), self.occupation)
            else:
                pen.setStyle(Qt.PenStyle.DashLine)
                painting.hint(painter, self.rect().adjusted(-4, 8, 4, 0), "Drop a portrait")
            painter.setPen(pen)
            painter.drawPath(arch)
