"""What keeps the monkey in its folder, and makes a seed always play alike."""

import importlib
import os
import pkgutil
import re
import subprocess
import sys
import threading
import traceback
from contextlib import ExitStack, contextmanager
from random import Random
from unittest.mock import MagicMock, patch

from PySide6.QtCore import QElapsedTimer, QProcess, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QFileDialog

import panthan.ui
from panthan.rules.expedition.simulation import simulate

#: As in pyproject.toml, which says why.
_HARMLESS = re.compile("This plugin does not support|Failed to create a precise timer")


def _ui_modules():
    return [importlib.import_module(found.name) for found in pkgutil.walk_packages(panthan.ui.__path__, "panthan.ui.")]


def _file_dialogs(folder, dice):
    """In place of QFileDialog. It is cancelled, or answers with something in `folder`."""

    def make(*_arguments, **_options):
        dialog = MagicMock()
        dialog.exec.side_effect = lambda: int(dice.random() < 0.7)
        dialog.selectedFiles.side_effect = lambda: [str(choose(dialog))]
        return dialog

    def choose(dialog):
        if dialog.setAcceptMode.called:
            return folder / f"saved {dice.randrange(4)}{dialog.setDefaultSuffix.call_args.args[0]}"
        if dialog.setFileMode.call_args.args[0] == QFileDialog.FileMode.Directory:
            return folder
        return dice.choice(sorted(path for path in folder.iterdir() if path.is_file()))

    kinds = {name: getattr(QFileDialog, name) for name in ("AcceptMode", "FileMode", "Option")}
    return MagicMock(spec=list(kinds), side_effect=make, **kinds)


def _escaped(*_arguments):
    raise AssertionError("The window has a new way to a file or print dialog, which needs a stand-in.")


@contextmanager
def confined(folder, dice):
    """The window browses nowhere, prints nothing and opens no other program. Its own files go in `folder`."""
    stand_ins = [(QFileDialog, _file_dialogs(folder / "files", dice))]
    stand_ins += [(QPrintDialog, MagicMock(**{"return_value.exec.return_value": 0}))]
    stand_ins += [(real, MagicMock()) for real in (QPrinter, QPrinterInfo, QDesktopServices, QProcess, subprocess)]
    # Thousands of journeys would take most of the monkey's time.
    stand_ins += [(simulate, lambda game, games, *more: simulate(game, min(games, 3), *more))]
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, PANTHAN_HOME=str(folder / "home")))
        for real in (QFileDialog, QPrintDialog):
            for showing in ("exec", "open", "show"):
                stack.enter_context(patch.object(real, showing, _escaped, create=True))
        for module in _ui_modules():
            for name, value in list(vars(module).items()):
                for real, stand_in in stand_ins:
                    if value is real:
                        stack.enter_context(patch.object(module, name, stand_in))
        yield


@contextmanager
def repeatable(seed, now):
    """Ids come from the seed, and stopwatches read `now()`, in milliseconds."""
    ids = Random(seed)

    def start(watch):
        watch.started = now()

    def has_expired(watch, milliseconds):
        return now() - watch.started > milliseconds

    with (
        patch("uuid.os", MagicMock(urandom=ids.randbytes)),
        patch.object(QElapsedTimer, "start", start),
        patch.object(QElapsedTimer, "hasExpired", has_expired),
    ):
        yield


@contextmanager
def catching(faults):
    """Exceptions on any thread, and Qt's warnings, are added to `faults`."""

    def caught(error):
        faults.append("".join(traceback.format_exception(error)))

    def said(kind, _context, text):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and not _HARMLESS.search(text):
            faults.append(f"Qt warned: {text}\n{''.join(traceback.format_stack(limit=7)[:-1])}")

    before = qInstallMessageHandler(said)
    try:
        with (
            patch.object(sys, "excepthook", lambda _kind, error, _trace: caught(error)),
            patch.object(sys, "unraisablehook", lambda failure: caught(failure.exc_value)),
            patch.object(threading, "excepthook", lambda failure: caught(failure.exc_value)),
        ):
            yield
    finally:
        qInstallMessageHandler(before)
