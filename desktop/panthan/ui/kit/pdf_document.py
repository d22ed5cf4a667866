"""Opening a PDF that is in memory."""

from PySide6.QtCore import QBuffer, QByteArray, QObject
from PySide6.QtPdf import QPdfDocument


def open_pdf(pdf: bytes, parent: QObject | None = None) -> QPdfDocument:
    document = QPdfDocument()
    document.setParent(parent)
    # The document reads from the buffer for as long as it lives.
    buffer = QBuffer(document)
    buffer.setData(QByteArray(pdf))
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(buffer)
    return document
