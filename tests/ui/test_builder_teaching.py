import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support import pdf_text


def in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_the_lesson_follows_the_pointer_the_keys_and_the_numbers(gm):
    gm.click("New character")
    assert "Spend 7 points on Brawn and Presence" in gm.reads()
    QTest.mouseMove(gm.page.ui.ratings.rows["battle"], QPoint(9, 9))
    assert "your own sword is Arms" in gm.reads()
    gm.pip("brawn", 4)
    for key in ("Down", "Right"):
        gm.press(key)
    assert "For the hands, see Dexterity" in gm.reads() and "5 dice: Normal half the time" in gm.reads()
    gm.pip("presence", 5)
    assert "! 2 attribute points too many" in gm.reads()


def test_the_occupations_are_one_stop_and_arrows_only_look(gm):
    gm.click("New character")
    gm.keys("\t\t\t")
    gm.press("Left")
    assert "Black Martian: The First Born" in gm.reads() and gm.page.character.draft.occupation is None
    gm.press("Space")
    gm.press("Tab")
    assert gm.page.character.draft.occupation == "pirate"
    assert QApplication.focusWidget() is gm.page.ui.ratings.rows["brawn"]


def test_suggestions_do_not_come_round_and_a_typed_answer_can_be_had_back(gm):
    gm.click("New character")
    gm.type("Greatest flaw", "Mine")
    gm.click("Suggest: Greatest flaw")
    assert "replaces “Mine”" in gm.told
    gm.menu("Edit", "Undo Suggest an answer")
    answers = [gm.field("Greatest flaw").text()]
    for _ in range(6):
        gm.click("Suggest: Greatest flaw")
        answers.append(gm.field("Greatest flaw").text())
    assert len(set(answers)) == 7 and (answers[0], answers[-1]) == ("Mine", gm.page.character.aspects["flaw"])


def test_a_long_answer_stays_in_view_and_on_one_line(gm):
    gm.click("New character")
    field = gm.type("Wants", "")
    QApplication.clipboard().setText("a long\nway home " * 20)
    gm.press("Ctrl+V")
    gm.keys("\nnow")
    QApplication.clipboard().clear()
    assert field.text() == "a long way home " * 20 + "now"
    assert field.verticalScrollBar().maximum() == 0 and field.height() > 2 * gm.field("Greatest flaw").height()


def test_a_player_takes_a_hero_and_reads_the_sheet(start, qtbot):
    user = start()
    user.click("Build a character")
    user.type("Player", "Ada")
    user.click("Ready-made heroes…")
    user.press("Left")
    user.press("Return")
    user.click("Preview of the sheet")
    qtbot.waitUntil(lambda: user.front is not user.window, timeout=20_000)
    assert all(words in pdf_text(user.front.viewer.printed.pdf) for words in ("Xerel", "Ada", "free port", "torch"))
    user.click("Close")
    user.click("Finish")
    assert user.page.character.finished


@pytest.mark.parametrize("size", ["Usual", "Largest"])
def test_the_counters_and_the_lesson_stay_in_view_at_960_by_540(gm, size):
    gm.menu("View", "Text size", size)
    gm.press("Ctrl+N")
    gm.window.resize(960, 540)
    gm.settle()
    ui = gm.page.ui
    ui.ratings.rows["brawn"].setFocus()
    gm.press("Up")
    seen = (ui.attribute_points, ui.skills, ui.skill_points, ui.finish, ui.lesson, ui.ratings.rows["telepathy"])
    assert [in_view(widget) for widget in seen] == [True] * len(seen)
    assert (gm.window.size().toTuple(), ui.scroll.horizontalScrollBar().maximum()) == ((960, 540), 0)


def test_the_longest_to_do_list_fits_1280_by_720(gm):
    gm.window.resize(1280, 720)
    gm.click("New character")
    gm.click("Slave")
    assert gm.page.ui.scroll.verticalScrollBar().maximum() == 0 and in_view(gm.page.ui.preview)


def test_a_narrow_builder_says_what_is_next_and_leads_to_the_list(gm):
    gm.click("New character")
    ui = gm.page.ui
    assert not ui.to_list.isVisible()
    gm.window.resize(960, 540)
    gm.type("Name", "Tavia")
    gm.click("Scout")
    assert in_view(ui.next_task) and ui.next_task.text().startswith("A Scout needs")
    gm.click(ui.to_list)
    assert in_view(ui.todo)
    gm.click("Fill the rest at random")
    assert not (ui.next_task.isVisible() or ui.to_list.isVisible())
