"""A key does one thing, and one that was meant for a text never presses anything."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from panthan.campaign import cast, conflicts, journal, routes
from panthan.rules.conflict.state import FOES, PARTY, Layer
from panthan.store import play


def logged(user):
    return [entry.headline for entry in play.entries_of(user.campaign, None)]


def begin_conflict(user, sera, layer):
    campaign = user.campaign
    conflict = conflicts.add_characters(campaign, conflicts.new_conflict(campaign), [sera], PARTY)
    conflict = conflicts.add_typed(campaign, conflict, "2 soldiers", FOES)
    for added in list(Layer)[1 : layer + 1]:
        conflict = conflicts.rearrange(campaign, conflict, layer=added)
    first, second, _ = conflict.fight.combatants
    conflict = conflicts.overrule(campaign, conflict, first.id, at=(4, 4))
    conflict = conflicts.overrule(campaign, conflict, second.id, at=(5, 4))
    conflicts.begin(campaign, conflict, first.id)
    user.window.workspace.go(routes.conflict(conflict.id))
    user.window.workspace.dice = Random(1)
    user.settle()
    return conflict.fight[second.id]


def test_two_notes_in_a_row_are_two_notes_and_esc_goes_back_to_the_dice(gm):
    gm.click("Table")
    gm.click(gm.page.ui.log.ui.note)
    gm.keys("The gate is shut\n")
    gm.keys("A horn sounds twice\n")
    assert logged(gm) == ["A horn sounds twice", "The gate is shut"]
    gm.press("Esc")
    gm.keys(" ")
    assert len(logged(gm)) == 3


def test_naming_a_modifier_of_no_dice_rolls_nothing(gm):
    gm.click("Table")
    gm.click("Modifiers")
    gm.click("Other…")
    team = gm.page.dice.teams[0].ui
    team.free.setFocus()
    team.free.selectAll()
    gm.keys("0")
    gm.click(team.free_label)
    gm.keys("thick fog")
    assert (team.free_label.text(), logged(gm)) == ("thick fog", [])


@pytest.mark.parametrize("layer", list(Layer))
def test_a_creative_act_is_one_step_and_the_next_words_attack_nobody(gm, sera, layer):
    begin_conflict(gm, sera, layer)
    gm.keys("t")
    before = len(gm.campaign.steps())
    gm.click(gm.page.ui.card.ui.creative)
    gm.keys("Cuts the rope\n")
    gm.keys("and tips 1 lamp")
    assert len(gm.campaign.steps()) == before + 1
    assert gm.page.ui.card.ui.creative.text() == "and tips 1 lamp"


@pytest.mark.parametrize("again", [False, True], ids=["before the attack", "after it too"])
def test_enter_rolls_impact_after_a_click_on_a_token(gm, sera, again):
    foe, board = begin_conflict(gm, sera, Layer.MOVEMENT), gm.page.ui.map
    gm.click("Stop at every hit")
    for seed in range(50):
        gm.window.workspace.dice = Random(seed)
        gm.click_at(board, board.grid.rect(foe.at).center())
        gm.keys("1")
        if gm.buttons("Roll Impact"):
            break
        gm.press("Ctrl+Z")
    assert gm.page.conflict.fight.blow
    if again:
        gm.click_at(board, board.grid.rect(foe.at).center())
    gm.keys("\n")
    fight = gm.page.conflict.fight
    assert fight.blow is None and fight[foe.id].resilience < foe.resilience


def test_enter_in_the_list_of_combatants_attacks_nobody(gm, sera):
    begin_conflict(gm, sera, Layer.TURNS)
    before = gm.page.conflict
    gm.click_item(gm.page.ui.combatants, 1)
    gm.keys("\n")
    assert gm.page.conflict == before and QApplication.focusWidget().accessibleName() == "Physical attack"


def test_enter_on_an_npc_opens_them_and_presses_nothing_on_their_page(gm, monkeypatch):
    asked = []
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.exec", lambda dialog: asked.append(dialog.windowTitle()))
    (npc,) = cast.make_npcs(gm.campaign, dice=Random(1))
    gm.click("Cast")
    gm.click_item(gm.page.ui.table, 0)
    gm.keys("\n")
    assert (gm.page.subject, asked) == (npc.id, [])


def french(user, digit):
    """Ctrl, Shift and a digit, as X11 tells it where the digit needs Shift. Qt's menus then look for Ctrl and it."""
    editor, key = QApplication.focusWidget(), Qt.Key(ord(digit))
    control, shift = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
    claim = QKeyEvent(QEvent.Type.ShortcutOverride, key, control | shift, digit)
    claim.ignore()
    QApplication.sendEvent(editor, claim)
    if claim.isAccepted():
        QApplication.sendEvent(editor, QKeyEvent(QEvent.Type.KeyPress, key, control | shift, digit))
    else:
        QTest.keyClick(editor, key, control)
    user.settle()


@pytest.mark.parametrize(("digit", "sign"), [("1", "## "), ("7", "1. "), ("8", "- "), ("9", "> ")])
def test_the_editors_keys_work_where_digits_need_shift(gm, digit, sign):
    korad = journal.new_entry(gm.campaign, "place", "Korad", body="Gates")
    gm.window.workspace.go(routes.entry(korad.id))
    gm.click("Edit: Text · public")
    french(gm, digit)
    gm.press("Esc")
    assert (gm.campaign.entry(korad.id).body, gm.page.subject) == (f"{sign}Gates", korad.id)


def test_enter_in_a_title_opens_no_editor_while_secrets_are_hidden(gm):
    journal.new_entry(gm.campaign, "faction", "The Knives", secret=True)
    korad = journal.new_entry(gm.campaign, "place", "Korad", body="Held by [[The Knives]]")
    gm.window.workspace.go(routes.entry(korad.id))
    gm.press("Ctrl+Shift+H")
    gm.click(gm.page.ui.entry.ui.title)
    gm.keys("\n")
    assert not gm.page.ui.entry.ui.body.ui.editor.isVisible()


def test_a_target_and_a_half_typed_act_stay_in_their_own_conflict(gm, sera):
    begin_conflict(gm, sera, Layer.TURNS)
    first = gm.page.conflict.id
    begin_conflict(gm, sera, Layer.TURNS)
    gm.keys("t")
    assert "Target: Soldier 2" in gm.reads()
    gm.click(gm.page.ui.card.ui.creative)
    gm.keys("Cuts the")
    gm.window.workspace.go(routes.conflict(first))
    assert "Target: Soldier 1" in gm.reads() and gm.page.ui.card.ui.creative.text() == ""
