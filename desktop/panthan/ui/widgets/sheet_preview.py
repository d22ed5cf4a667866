"""The first page of the real PDF, made on the worker once the clicking pauses."""

from collections.abc import Callable

from PySide6.QtCore import QBuffer, QByteArray, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QImage, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from panthan.errors import Refusal
from panthan.rules.words import count
from panthan.sheets.job import Job, Printed
from panthan.ui import plain, theme
from panthan.ui.widgets import painting
from panthan.ui.worker import Worker

PAUSE = 250


def _first_page(job: Job, room: QSize) -> tuple[Printed, QImage]:
    from PySide6.QtPdf import QPdfDocument

    from panthan.sheets.printing import render

    printed = render(job)
    buffer, document = QBuffer(), QPdfDocument()
    buffer.setData(QByteArray(printed.pdf))
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(buffer)
    size = document.pagePointSize(0).toSize().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
    image = document.render(0, size)
    document.close()
    return printed, image


class SheetPreview(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.printed: Printed | None = None
        self._image: QImage | None = None
        self._words = ""
        self._source: tuple[Worker, Callable[[], Job]] | None = None
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self._make)

    def follow(self, worker: Worker, job: Callable[[], Job]) -> None:
        """Show `job` soon. It is only asked for then, so that a click pays nothing."""
        self._source = worker, job
        self._pause.start()

    def clear(self) -> None:
        self.printed = self._image = None
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(16))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._pause.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._pause.start()

    def _make(self) -> None:
        if not (self._source and self.isVisible()):
            return
        worker, source = self._source
        if worker.busy:
            self._pause.start()
            return
        try:
            job = source()
        except Refusal as refusal:
            self._refused(refusal)
            return
        # Twice as fine as the screen, since small type looks better scaled down than drawn small.
        room = self.size() * max(2, self.devicePixelRatioF())
        worker.submit(lambda: _first_page(job, room), self._arrived, self._refused)

    def _arrived(self, made: tuple[Printed, QImage]) -> None:
        self.printed, self._image = made
        more = f"Page 1 of {count(self.printed.pages, 'page')}" if self.printed.pages > 1 else ""
        self._words = "Some letters have no font" if self.printed.warnings else more
        self.setToolTip(plain.tip("\n".join(self.printed.warnings)))
        self.update()

    def _refused(self, refusal: Refusal) -> None:
        self._words = str(refusal)
        self.clear()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painting(self) as painter:
            if self._image is None:
                painting.hint(painter, self.rect(), self._words)
                return
            line = theme.em(1.8)
            size = self._image.size().scaled(self.size() - QSize(2, 2 + line), Qt.AspectRatioMode.KeepAspectRatio)
            page = QRect((self.width() - size.width()) // 2, 1, size.width(), size.height())
            painting.shape(painter, page.adjusted(-1, -1, 1, 2), 1, "edge")
            painter.fillRect(page, Qt.GlobalColor.white)
            painter.drawImage(page, self._image)
            below = QRect(0, page.bottom() + 3, self.width(), line)
            painting.text(painter, below, self._words, theme.font("lesser"), "quiet", painting.CENTRE)
