"""Asking for files, and telling more than fits in a line."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from PySide6.QtCore import QFileInfo, QMimeData, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QFileIconProvider, QMessageBox, QWidget

from panthan import files
from panthan.locations import RESOURCES
from panthan.ui.kit import settings
from panthan.ui.kit.keyboard import wait_to_be_read

CAMPAIGNS = "Panthan campaigns (*.panthan)"
_IMPORTED = "*.pdf *.json *.csv *.tsv *.txt *.xlsx *.md *.docx *.zip *.toml"
IMPORTS = f"Sheets, forms, character files, rosters, notes and rules ({_IMPORTED})"
OURS = f"Campaigns, and all that can be imported (*.panthan {_IMPORTED})"
ANYTHING = "All files (*)"
_MOST_SHOWN = 10


def local_files(dropped: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]


class _ByNameAlone(QFileIconProvider):
    """Qt's own opens each file to tell its kind, which would drop the locks on a campaign. See open_databases.py."""

    def icon(self, of: object) -> QIcon:
        if isinstance(of, QFileIconProvider.IconType):
            return super().icon(of)
        return super().icon(self.IconType.Folder if isinstance(of, QFileInfo) and of.isDir() else self.IconType.File)

    def type(self, of: QFileInfo | str | bytes | os.PathLike[str]) -> str:
        return "Folder" if QFileInfo(of).isDir() else QFileInfo(of).suffix()


_by_name_alone = cache(_ByNameAlone)


def _dialog(parent: QWidget, title: str, filters: Sequence[str]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = next(filter(os.path.isdir, (settings.load().folder, documents)), Path.home())
    # It starts on a folder at once, so it is shown the user's only when it has stopped looking into files.
    dialog = QFileDialog(parent, title, str(RESOURCES / "themes"))
    dialog.setIconProvider(_by_name_alone())
    dialog.setDirectory(str(folder))
    dialog.setNameFilters(filters)
    return dialog


def _chosen(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        settings.remember(folder=str(paths[0].parent))
    return paths


def to_open(parent: QWidget, title: str, *filters: str, several: bool = False) -> list[Path]:
    dialog = _dialog(parent, title, (*filters, ANYTHING))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def to_folder(parent: QWidget, title: str) -> Path | None:
    dialog = _dialog(parent, title, ())
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return next(iter(_chosen(dialog)), None)


def to_save(parent: QWidget, title: str, name: str, suffix: str, kind: str, *, replaces: bool = True) -> Path | None:
    """Without `replaces`, the user is not asked about overwriting, because the caller will refuse to."""
    dialog = _dialog(parent, title, (kind,))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replaces)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(files.file_name(name, suffix))
    path = next(iter(_chosen(dialog)), None)
    # Qt takes the end of "Dr. Voss" for a suffix. Ours is added only where that overwrites nothing unasked.
    if path and path.suffix.lower() != suffix and not (whole := path.with_name(path.name + suffix)).exists():
        return whole
    return path


def tell(parent: QWidget, text: str, *offers: tuple[str, Callable[[], object]], close: str = "OK") -> None:
    sentences = text.split("\n")
    box = QMessageBox(parent, text="\n\n".join(sentences[:_MOST_SHOWN]), textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle("Panthan")
    if len(sentences) > _MOST_SHOWN:
        box.setDetailedText(text)
    stay = box.addButton(close, QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(stay)
    for words, action in offers:
        offer = box.addButton(words, QMessageBox.ButtonRole.ActionRole)
        offer.clicked.connect(lambda _checked=False, action=action: QTimer.singleShot(0, parent, action))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    wait_to_be_read(box)
    box.open()
