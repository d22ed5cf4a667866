"""What the window owes to the desktop that it runs on."""

import os
import sys
from types import SimpleNamespace

from PySide6.QtGui import QAction, QDesktopServices
from PySide6.QtWidgets import QMessageBox

from panthan.ui.app import application
from panthan.ui.app.menus import Menus
from panthan.ui.kit import plain
from panthan.ui.kit.other_programs import show_path


def test_on_a_mac_keys_have_their_own_names_and_undo_stays_in_its_menu(start, campaign, monkeypatch):
    monkeypatch.setattr(plain, "sys", SimpleNamespace(platform="darwin"))
    window = start(campaign.path).window
    assert window.shell.ui.search.placeholderText().endswith("⌘K") and window.shell.ui.hidden.toolTip() == "⇧⌘H"
    assert window.findChild(Menus).undo.menuRole() == QAction.MenuRole.NoRole


def test_a_fault_at_the_start_is_shown(monkeypatch):
    shown = []
    monkeypatch.setattr(application, "Window", lambda: 1 / 0)
    monkeypatch.setattr(application.signal, "signal", lambda *_: None)
    monkeypatch.setattr(QMessageBox, "exec", lambda box: shown.extend([box.text(), box.detailedText()]))
    assert application.run(None) == 1
    assert "could not start" in shown[0] and "errors.log" in shown[0] and "ZeroDivisionError" in shown[1]


def test_a_viewer_is_not_handed_the_bundles_libraries(tmp_path, monkeypatch):
    ours = {"LD_LIBRARY_PATH": f"{tmp_path}{os.pathsep}theirs", "QT_PLUGIN_PATH": str(tmp_path / "plugins")}
    for name, value in ours.items():
        monkeypatch.setenv(name, value)
    handed = []
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: handed.extend(map(os.environ.get, ours)))
    show_path(tmp_path / "Sera.pdf")
    assert handed == ["theirs", None] and ours.items() <= os.environ.items()
