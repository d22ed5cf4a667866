"""Printing through the system's dialog, at actual size."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QTransform
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

from panthan.errors import Cancelled, Refusal
from panthan.progress import Progress
from panthan.sheets.job import Job, Paper
from panthan.ui.kit.pdf_document import open_pdf
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.printing import saving

#: Qt cannot hand a PDF to a printer as it is, so pages go as pictures of this many dots to the inch.
DOTS = 400
#: What Windows' dialog gives for "Print to file", as it has not asked for a name.
_UNNAMED = "FILE:"
_SIZES: dict[Paper, QPageSize.PageSizeId] = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def printer_for(job: Job, copies: int) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(job.title)
    printer.setPageSize(QPageSize(_SIZES[job.options.paper]))
    printer.setCopyCount(copies)
    # Uncollated, two copies of one page could share a leaf.
    printer.setCollateCopies(True)
    sides = QPrinter.DuplexMode.DuplexLongSide if job.options.duplex else QPrinter.DuplexMode.DuplexNone
    printer.setDuplex(QPrinter.DuplexMode.DuplexShortSide if job.options.booklet else sides)
    return printer


def as_chosen(job: Job, printer: QPrinter) -> Job:
    """The job, made for the paper and the sides that were chosen in the system's dialog."""
    size = printer.pageLayout().pageSize().id()
    paper = next((name for name, known in _SIZES.items() if known == size), job.options.paper)
    # A booklet is always on both sides, and that is no reason for blank pages in it.
    duplex = job.options.duplex or (printer.duplex() != QPrinter.DuplexMode.DuplexNone and not job.options.booklet)
    return replace(job, options=job.options.but(paper=paper, duplex=duplex))


def _keep_paper(job: Job, printer: QPrinter) -> None:
    """On Linux the dialog goes back to the printer's usual paper by itself. What was previewed should be printed."""
    usual = QPrinterInfo(printer).defaultPageSize()
    if sys.platform == "linux" and printer.pageLayout().pageSize().id() == usual.id():
        printer.setPageSize(QPageSize(_SIZES[job.options.paper]))


def print_job(workspace: Workspace, job: Job, copies: int) -> None:
    if not QPrinterInfo.availablePrinterNames():
        refusal = Refusal("This computer has no printer set up. A PDF can be printed from another.")
        workspace.refuse(refusal, ("Save as PDF…", lambda: saving.save_pdf(workspace, job)))
        return
    printer = printer_for(job, copies)
    dialog = QPrintDialog(printer, workspace.window)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return
    _keep_paper(job, printer)
    job = as_chosen(job, printer)
    if name := printer.outputFileName():
        # The dialog's "Print to File" would make pictures of pages, with no character inside.
        saving.save_pdf(workspace, job, None if name == _UNNAMED else Path(name))
        if sys.platform == "darwin":
            # "Open in Preview" looks for the file as soon as the window is idle.
            workspace.worker.wait()
        return

    def work(progress: Progress) -> Sequence[str]:
        from panthan.sheets.printing import render

        printed = render(job, progress)
        spool(printed.pdf, printer, progress)
        return printed.warnings

    saving.carry_out(workspace, job, "Printing…", work, f"Sent to {printer.printerName()}.")


def spool(pdf: bytes, printer: QPrinter, progress: Progress) -> None:
    document = open_pdf(pdf)
    pages = list(range(document.pageCount())) * (1 if printer.supportsMultipleCopies() else printer.copyCount())
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst and not printer.supportsMultipleCopies():
        # A system that makes the copies reverses the pages too.
        pages.reverse()
    # From the paper's corner, not the printable area's, and so never shrunk to fit.
    printer.setFullPage(True)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    failed = Refusal(f"{printer.printerName() or 'The printer'} did not take the job. Check it, or save a PDF instead.")
    painter = QPainter()
    if not painter.begin(printer):
        raise failed
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for done, page in enumerate(pages):
            progress(done, len(pages))
            if done and not printer.newPage():
                raise failed
            points = document.pagePointSize(page)
            ink = document.render(page, (points * DOTS / 72).toSize())
            if points.width() > points.height():
                points, ink = points.transposed(), ink.transformed(QTransform().rotate(-90))
            paper = QImage(ink.size(), QImage.Format.Format_RGB32)
            paper.fill("white")
            with QPainter(paper) as flattening:
                flattening.drawImage(0, 0, ink)
            across, down = printer.logicalDpiX() / 72, printer.logicalDpiY() / 72
            painter.drawImage(QRectF(0, 0, points.width() * across, points.height() * down), paper)
    except Cancelled:
        printer.abort()
        raise
    finally:
        painter.end()
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise failed
