"""The first page of the real PDF, made on the worker once the clicking pauses."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFocusEvent, QImage, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from panthan.errors import Refusal
from panthan.progress import Progress
from panthan.sheets.job import Job, Printed
from panthan.ui.kit import plain, theme
from panthan.ui.kit.live_pdf import LivePdf
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.workspace import Workspace


def _first_page(job: Job, room: QSize, checkpoint: Progress) -> tuple[Printed, QImage]:
    from panthan.sheets.printing import render
    from panthan.ui.kit.pdf_document import open_pdf

    printed = render(job, checkpoint)
    checkpoint(1, 1)
    document = open_pdf(printed.pdf)
    return printed, document.render(
        0, document.pagePointSize(0).toSize().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
    )


class SheetPreview(QPushButton):
    """A click enlarges it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.printed: Printed | None = None
        self._image: QImage | None = None
        self._words = ""
        self._current = self._wanted = self._yielding = False
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._enlarge)

    def bind(self, workspace: Workspace, job: Callable[[], Job]) -> None:
        def prepare() -> Callable[[Progress], tuple[Printed, QImage]]:
            # Twice as fine as the screen, since small type looks better scaled down than drawn small.
            return partial(_first_page, job(), self.size() * max(2, self.devicePixelRatioF()))

        self._workspace = workspace
        self._live = LivePdf(self, workspace, prepare, self._arrived, self._refused)

    def renew(self) -> None:
        self._current = False
        self._live.renew()

    def _enlarge(self) -> None:
        """As soon as it shows all that has been typed."""
        from panthan.ui.parts.printing.sheet_dialog import SheetDialog

        self._workspace.settling.emit()
        self._wanted = not self._current
        if self.printed and self._current:
            SheetDialog(self._workspace, self.printed).open()

    def clear(self) -> None:
        self.printed = self._image = None
        self._wanted = False
        self.update()

    def give_way(self, yielding: bool) -> None:
        """Whether it shrinks to a thumbnail, or to its words alone, sooner than make the page scroll."""
        self._yielding = yielding
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(2 if self._yielding else 16))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.renew()

    def showEvent(self, event: QShowEvent) -> None:
        self.renew()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # Whoever has gone on to something else is not to be interrupted.
        self._wanted = False
        super().focusOutEvent(event)

    def _arrived(self, made: tuple[Printed, QImage]) -> None:
        self.printed, self._image = made
        more = f"Page 1 of {self.printed.pages} · click to enlarge" if self.printed.pages > 1 else "Click to enlarge"
        self._words = "Some letters have no font" if self.printed.warnings else more
        self.setToolTip(plain.tip("\n".join(self.printed.warnings)))
        self._current = True
        self.update()
        if self._wanted:
            self._enlarge()

    def _refused(self, refusal: Refusal) -> None:
        self._words = str(refusal)
        self.clear()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painting(self) as painter:
            if self._image is None:
                painting.hint(painter, self.rect(), self._words)
                return
            line = theme.em(1.8)
            if self.height() < 3 * line:
                painting.text(painter, self.rect(), "Click to see it", theme.font(), "accent", painting.CENTRE)
                return
            size = self._image.size().scaled(self.size() - QSize(2, 2 + line), Qt.AspectRatioMode.KeepAspectRatio)
            page = QRect((self.width() - size.width()) // 2, 1, size.width(), size.height())
            lit = self.underMouse() or (self.hasFocus() and self.property("keyboard"))
            painting.shape(painter, page.adjusted(-1, -1, 1, 2), 1, "accent" if lit else "edge")
            painter.fillRect(page, Qt.GlobalColor.white)
            painter.drawImage(page, self._image)
            below = QRect(0, page.bottom() + 3, self.width(), line)
            painting.text(painter, below, self._words, theme.font("lesser"), "quiet", painting.CENTRE)
