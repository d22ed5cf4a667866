"""Handing a file or a folder to the program that the desktop opens it with."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

_SEARCH_PATHS = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH", "PATH")


def _look_for_libraries_in(folder: str | None) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(folder)


@contextmanager
def _outside(bundle: str | None) -> Iterator[None]:
    """A bundle points every search for a library at its own copies, which a viewer may crash on."""
    if bundle is None:
        yield
        return
    before = {name: os.environ[name] for name in _SEARCH_PATHS if name in os.environ}
    for name, folders in before.items():
        if kept := [folder for folder in folders.split(os.pathsep) if not Path(folder).is_relative_to(bundle)]:
            os.environ[name] = os.pathsep.join(kept)
        else:
            del os.environ[name]
    _look_for_libraries_in(None)
    try:
        yield
    finally:
        os.environ.update(before)
        _look_for_libraries_in(bundle)


def show_path(path: Path) -> None:
    with _outside(getattr(sys, "_MEIPASS", None)):
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))
