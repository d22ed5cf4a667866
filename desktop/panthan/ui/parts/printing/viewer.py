"""The real PDF, with paging and zoom."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QPointF, QSize, Qt, QTimer
from PySide6.QtGui import QKeySequence, QPalette, QShortcut
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QFrame, QWidget

from panthan.sheets.job import Printed
from panthan.ui.kit import plain, theme
from panthan.ui.kit.pdf_document import open_pdf
from panthan.ui.parts.printing.forms.viewer import Ui_Viewer

ZOOMS = (0.5, 0.75, 1, 1.25, 1.5, 2, 3)


class PdfViewer(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        ui = self.ui = Ui_Viewer()
        ui.setupUi(self)
        self.printed: Printed | None = None
        self._document: QPdfDocument | None = None
        self.view = QPdfView()
        self.view.setAccessibleName("Preview")
        self.view.setFrameShape(QFrame.Shape.NoFrame)
        self.view.setPageMode(QPdfView.PageMode.MultiPage)
        self.view.setZoomMode(QPdfView.ZoomMode.FitInView)
        self.view.setDocumentMargins(QMargins(4, 4, 4, 4))
        self.view.setPageSpacing(10)
        self.view.setMinimumSize(QSize(theme.em(22), theme.em(22)))
        ui.body.addWidget(self.view, 1)
        self.view.pageNavigator().currentPageChanged.connect(self._show_controls)
        ui.previous.clicked.connect(lambda: self._turn_to(self.page - 1))
        ui.next.clicked.connect(lambda: self._turn_to(self.page + 1))
        ui.zoom_out.clicked.connect(lambda: self._zoom(-1))
        ui.zoom_in.clicked.connect(lambda: self._zoom(1))
        ui.fit.clicked.connect(self._fit)
        here = Qt.ShortcutContext.WidgetWithChildrenShortcut
        for keys, act in (
            (("Ctrl++", "Ctrl+="), ui.zoom_in.click),
            (("Ctrl+-",), ui.zoom_out.click),
            (("Ctrl+0",), ui.fit.click),
            (("Home",), self.rewind),
            (("End",), lambda: self._turn_to(self.printed.pages - 1 if self.printed else 0)),
        ):
            for key in keys:
                QShortcut(QKeySequence(key), self, act, context=here)
        self._share: Callable[[], float] = float
        self._waiting = QTimer(self, interval=750)
        self._waiting.timeout.connect(self._show_progress)
        self.show_words("Making the preview…")

    @property
    def page(self) -> int:
        return self.view.pageNavigator().currentPage()

    def await_update(self, share: Callable[[], float]) -> None:
        """What is showing is out of date. If its successor takes long, say so, and how far it has come."""
        self._share = share
        self._waiting.start()

    def _show_progress(self) -> None:
        self.printed = None
        self.ui.words.setText(f"Making the preview… {self._share():.0%}")
        self._show_controls()

    def show_words(self, words: str, *, offering_gms_copy: bool = False) -> None:
        self._waiting.stop()
        self.printed = None
        self.ui.words.setText(words)
        self._show_controls()
        self._offer_gms_copy(offering_gms_copy)

    def _offer_gms_copy(self, offering: bool) -> None:
        """The words then stand just above the button."""
        align = Qt.AlignmentFlag
        self.ui.words.setAlignment(align.AlignHCenter | (align.AlignBottom if offering else align.AlignVCenter))
        self.ui.gms_copy.setVisible(offering)

    def show_pdf(self, printed: Printed) -> None:
        """The place that was being looked at stays in view."""
        self._waiting.stop()
        bars = (self.view.horizontalScrollBar(), self.view.verticalScrollBar())
        scrolled, old = [bar.value() for bar in bars], self._document
        self.printed, self._document = printed, open_pdf(printed.pdf, self)
        self._show_controls()
        self.view.setDocument(self._document)
        if old:
            old.deleteLater()
        self._turn_to(0)
        for bar, value in zip(bars, scrolled, strict=True):
            bar.setValue(value)
        self._show_controls()

    def rewind(self) -> None:
        self._turn_to(0)

    def match_theme(self) -> None:
        palette = self.view.palette()
        palette.setColor(QPalette.ColorRole.Dark, theme.colour("well"))
        self.view.setPalette(palette)

    def _turn_to(self, page: int) -> None:
        self.view.pageNavigator().jump(page, QPointF())

    def _scale(self) -> float:
        """The zoom as it is, also while the page is fitted to the view."""
        if self.view.zoomMode() == QPdfView.ZoomMode.Custom or self._document is None:
            return self.view.zoomFactor()
        page = self._document.pagePointSize(0) * self.logicalDpiX() / 72
        return (
            page.scaled(self.view.viewport().size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio).width()
            / page.width()
        )

    def _zoom(self, way: int) -> None:
        now, bar = self._scale(), self.view.verticalScrollBar()
        place = bar.value() / (bar.maximum() + bar.pageStep())
        self.view.setZoomFactor(next((zoom for zoom in ZOOMS[::way] if (zoom - now) * way > 0.02), ZOOMS[::way][-1]))
        self.view.setZoomMode(QPdfView.ZoomMode.Custom)
        bar.setValue(round(place * (bar.maximum() + bar.pageStep())))
        self._show_controls()

    def _fit(self) -> None:
        page = self.page
        self.view.setZoomMode(QPdfView.ZoomMode.FitInView)
        self._turn_to(0)
        self._turn_to(page)
        self._show_controls()

    def _show_controls(self) -> None:
        self._offer_gms_copy(False)
        ui, printed = self.ui, self.printed
        ui.words.setVisible(printed is None)
        self.view.setVisible(printed is not None)
        ui.tools.setVisible(printed is not None)
        ui.warning.setVisible(bool(printed and printed.warnings))
        if printed:
            ui.warning.setText("\n".join(printed.warnings))
            ui.position.setText(f"Page {self.page + 1} of {printed.pages}")
            plain.allow(ui.previous, "This is the first page." if self.page == 0 else None)
            plain.allow(ui.next, "This is the last page." if self.page + 1 >= printed.pages else None)
            fitted = self.view.zoomMode() != QPdfView.ZoomMode.Custom
            ui.zoom.setText("Whole page" if fitted else f"{self.view.zoomFactor():.0%}")
            plain.allow(ui.fit, "The whole page is showing." if fitted else None)
