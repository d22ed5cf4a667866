import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QPlainTextEdit, QPushButton, QWidget

from panthan.ui.parts.rating_row import RatingRow
from panthan.ui.parts.sheet_preview import SheetPreview


def covered(user):
    return [
        one.accessibleName() or one
        for one in user.window.shell.findChildren(QWidget)
        if isinstance(one, QAbstractButton | QLineEdit | QPlainTextEdit | RatingRow)
        and not isinstance(one, SheetPreview)
        and one.visibleRegion().translated(one.mapTo(user.window, QPoint())).intersects(user.window.toast.geometry())
    ]


@pytest.mark.parametrize(("size", "room_made"), [((1280, 720), False), ((960, 540), True)])
def test_the_toast_after_finish_covers_no_control(start, size, room_made):
    user = start()
    user.window.resize(*size)
    for words in ("Build a character", "Fill the rest at random", "Finish"):
        user.click(words)
    assert "Send your GM" in user.told and covered(user) == []
    assert bool(user.window.contentsMargins().bottom()) == room_made
    user.click("Dismiss")
    assert user.window.contentsMargins().bottom() == 0


def test_a_toast_moves_off_a_control_that_appears_under_it(gm, qtbot):
    gm.window.workspace.say("Done.")
    button = QPushButton("Late", gm.window.shell)
    button.move(gm.window.shell.mapFrom(gm.window, gm.window.toast.pos()))
    button.show()
    assert covered(gm) == [button]
    qtbot.waitUntil(lambda: covered(gm) == [])
    assert gm.told == "Done."
