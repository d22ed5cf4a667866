"""A whole evening, as a new user would play it: by mouse, by keyboard alone, and in the dark at 200%."""

import os
import subprocess
import sys
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from panthan.ui.kit import settings
from tests.benchmarks.measuring import ROOT
from tests.exchange.test_rosters import LISTS
from tests.support import pdf_text, standing
from tests.ui.user import User


class Typist(User):
    """Reaches everything by the Tab key."""

    def reach(self, widget):
        widget.window().activateWindow()
        self.settle()
        for _ in range(250):
            if widget.hasFocus():
                return
            QTest.keyClick(QApplication.focusWidget() or self.front, Qt.Key.Key_Tab)
        raise AssertionError(f"Tab never comes to {widget.accessibleName() or widget.objectName() or widget}.")

    def click_at(self, widget, point):
        self.reach(widget)
        self.press("Space")

    def click_item(self, view, row):
        self.reach(view)
        for keys in ("Ctrl+Home", "Home", *["Down"] * row, "Return"):
            if (
                keys != "Return"
                or (view.currentIndex().row() == row and not view.selectedIndexes())
                or "ard" in view.objectName()
            ):
                self.press(keys)

    def pip(self, key, number):
        rows = self.page.ui.ratings.rows
        self.reach(next(row for row in rows.values() if row.focusPolicy() & Qt.FocusPolicy.TabFocus))
        for keys in ["Up"] * len(rows) + ["Down"] * len(rows):
            if not rows[key].hasFocus():
                self.press(keys)
        self.press(str(number))

    def type(self, name, text):
        self.reach(self.field(name))
        return super().type(name, text)


def save(user, button, path):
    with user.naming(path):
        user.click(button)
    user.wait_for_work()
    return pdf_text(path.read_bytes())


def take_in(user, path):
    with user.naming(path):
        user.press("Ctrl+Shift+I")
    user.wait_for_work()
    user.click("Import")


@pytest.mark.parametrize("way", [User, Typist], ids=["mouse", "keyboard"])
def test_an_evening(start, tmp_path, way, qtbot):
    settings.remember(theme=os.environ.get("EVENING_THEME", "light"))
    user = way(start().window, qtbot)
    user.click("Build a character")
    user.type("Name", "Dalia Ran")
    user.click("Airman")
    user.pip("arms", 3)
    user.click("Fill the rest at random")
    user.click("Finish")
    assert "Dalia Ran" in save(user, "Save as PDF…", tmp_path / "Dalia.pdf")

    with user.naming(tmp_path / "Korad"):
        user.press("Ctrl+Shift+N")
    user.window.workspace.dice = Random(1)
    (tmp_path / "crew.csv").write_text(LISTS, encoding="utf-8")
    for name in ("Dalia.pdf", "crew.csv"):
        take_in(user, tmp_path / name)
    dalia = user.campaign.party()[0].id
    for amount in ("500 · Maximum", "200 · Standard"):
        user.click("End session…")
        user.click(amount)
        user.click("Award and end")
    user.press("Ctrl+K")
    user.keys("plan a session\n")
    user.type("Title", "The ambush")
    user.click(user.front.ok)
    user.click("Edit: Preparation · only for you")
    user.keys("Six goons wait.")
    user.click("Start session")
    user.click("Start")
    user.press("Ctrl+1")
    user.click(user.page.ui.pack)
    pack = save(user, "Save as PDF…", tmp_path / "pack.pdf")
    assert "Jat Or" in pack and "Paid by Jahar" not in pack

    user.click("Table")
    user.click("Roll")
    user.click("Contest")
    user.click(user.page.dice.ui.finish)
    while user.page.dice.ui.roll.isEnabled():
        user.click("Roll")
    user.click("End the contest")
    if user.front is not user.window:
        user.click(user.front.ok)

    user.click("Conflict")
    user.click("Set up a conflict")
    user.click("Add the party")
    user.type("Who joins", "two Goons")
    user.click("Add")
    user.click(user.page.ui.begin)
    while not user.page.conflict.fight.outcome:
        user.press("T")
        user.press("1")
    user.click("End…")
    user.click("End it")

    user.click("Expedition")
    user.click("Set out")
    for _ in range(10):
        user.press("A")
    assert user.page.expedition.journey.moves > 2

    user.press("Ctrl+Shift+E")
    assert "Victory for the party" in user.reads() + str([entry.headline for entry in user.front.ui.highlights.entries])
    user.click("200 · Standard")
    user.click("Award and end")
    user.click("Party")
    user.open_card()
    ledger = user.page.ui.ledger
    user.click_item(ledger, next(row for row, line in enumerate(ledger.entries) if "+500" in line.headline))
    user.click("Correct…")
    user.type("Change", "300")
    user.click(user.front.ok)
    assert standing(user.campaign, dalia).honor == 700 and "700" in save(user, "Save as PDF…", tmp_path / "again.pdf")


def test_the_evening_and_every_page_in_the_dark_at_200_percent():
    chosen = (
        "tests/ui/test_evening.py::test_an_evening[mouse]",
        "tests/ui/test_look.py::test_nothing_is_clipped[usual font]",
    )
    scaled = os.environ | {"QT_SCALE_FACTOR": "2", "EVENING_THEME": "dark"}
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *chosen],
        cwd=ROOT,
        env=scaled,
        capture_output=True,
        text=True,
        check=False,
    )
    assert "2 passed" in result.stdout, result.stdout
