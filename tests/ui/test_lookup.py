"""Ctrl+K's answers, and a link's card."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from panthan.campaign import cast, characters, journal, ledger, log, routes
from panthan.campaign.characters import editing
from panthan.model.bestiary import bestiary
from panthan.rules.ledger import Kind
from panthan.ui.kit.widgets import peeking
from panthan.ui.parts.link_card import LinkCard


def look_up(user, words):
    user.press("Ctrl+K")
    user.keys(words)
    results = user.window.shell.results
    user.qtbot.waitUntil(lambda: not results.reading.isActive())
    return [result.title for result in results.results]


def last_roll(user):
    return user.window.workspace.reader.log(None)[0].detail


def test_a_rule_is_one_shortcut_and_its_name(gm):
    look_up(gm, "flanking")
    assert "+1 die in melee" in gm.reads() and gm.window.shell.route == routes.PARTY
    gm.press("Esc")
    assert "+1 die in melee" not in gm.reads()
    look_up(gm, "terrify")
    assert "flees or cowers" in gm.reads()
    gm.press("Down")
    assert "Manual" in gm.reads() and "flees or cowers" not in gm.reads()
    gm.press("Up")
    gm.keys("\n")
    assert gm.window.shell.route == routes.RULES


def test_a_roll_is_offered_and_made_but_not_while_secrets_are_hidden(gm, campaign, sera):
    with editing(campaign, sera) as edit:
        ledger.write_line(campaign, edit, "Wound", Kind.WOUND, 1)
    log.add_note(campaign, "The padwar lies")
    assert look_up(gm, "sera arms 4")[0] == "Sera Voss rolls Arms" and "6 dice: 34.4%" in gm.reads()
    gm.keys("\n")
    assert gm.window.shell.route == routes.TABLE and "Arms" in last_roll(gm)
    look_up(gm, "sera")
    gm.press("Tab")
    gm.press("Tab")
    gm.press("Space")
    assert "Piloting" in last_roll(gm) and gm.window.shell.results.isHidden()
    look_up(gm, "banth")
    gm.click("Brawling 12d")
    assert "12 dice" in last_roll(gm) and not campaign.characters("npc")
    assert "The padwar lies" in look_up(gm, "padwar lies")
    gm.press("Ctrl+Shift+H")
    assert look_up(gm, "padwar lies") == []
    gm.press("Esc")
    assert "Sera Voss rolls Arms" not in look_up(gm, "sera arms 4")


@pytest.fixture
def reading(gm, campaign, monkeypatch):
    """At an entry that links to an NPC."""
    for name in ("HOVER", "CARET"):
        monkeypatch.setattr(peeking, name, 0)
    (beast,) = cast.add_stock(campaign, bestiary()[0])
    characters.edit_text(campaign, beast.id, "gm_notes", "It is <b>poisoned</b>.")
    entry = journal.new_entry(campaign, "place", "Zor", body="A [[Thoat]] waits, and [[Nobody]] else.")
    # Noticed later, those writes would put a card away.
    gm.campaign.look_for_other_writers()
    gm.window.workspace.go(routes.entry(entry.id))
    gm.settle()
    return gm


def card_of(user):
    user.settle()
    return next((card for card in user.window.findChildren(LinkCard) if card.isVisible()), None)


def point_at(user, widget, point):
    QTest.mouseMove(user.window.windowHandle(), widget.mapTo(user.window, point))
    return card_of(user)


def hover(user, words):
    view = user.page.ui.entry.ui.body.ui.modes.currentWidget()
    cursor = view.document().find(words)
    cursor.setPosition(cursor.selectionStart() + 2)
    return point_at(user, view.viewport(), view.cursorRect(cursor).center())


def test_hovering_shows_a_card_whose_pools_roll(reading):
    gm, focused = reading, QApplication.focusWidget()
    assert not hover(gm, "waits") and not hover(gm, "Nobody")
    card = hover(gm, "Thoat")
    assert "Only you: It is <b>poisoned</b>." in gm.reads() and QApplication.focusWidget() is focused
    assert gm.window.shell.rect().contains(card.geometry())
    assert point_at(gm, card, QPoint(20, 20))
    gm.click("Brawling 9d")
    assert "Brawling" in last_roll(gm) and not card_of(gm)

    gm.press("Alt+Left")
    hover(gm, "Thoat")
    hover(gm, "waits")
    gm.qtbot.waitUntil(lambda: not card_of(gm))
    gm.press("Ctrl+Shift+H")
    assert hover(gm, "Thoat").card.buttons == [] and "eight-legged" in gm.reads() and "poisoned" not in gm.reads()


def test_the_card_by_keyboard_and_in_the_editor(reading):
    gm, body = reading, reading.page.ui.entry.ui.body
    point_at(gm, gm.window, QPoint(5, 300))
    body.ui.reader.setFocus()
    gm.press("Tab")
    gm.qtbot.waitUntil(lambda: card_of(gm) is not None)
    assert body.ui.reader.hasFocus()
    gm.press("F6")
    assert QApplication.focusWidget().text() == "Brawling 9d"
    gm.press("Esc")
    assert not card_of(gm) and body.ui.reader.textCursor().selectedText() == "Thoat" and body.ui.reader.hasFocus()

    body.edit("A [[Th")
    assert not card_of(gm)
    gm.press("Right")
    assert card_of(gm)
    gm.keys("r")
    assert not card_of(gm) and "[[Thorat]]" in body.ui.editor.toPlainText()
    gm.press("Backspace")
    body.ui.editor.suggestions.withdraw()
    gm.settle()
    gm.press("Left")
    gm.press("F6")
    gm.press("Shift+Tab")
    assert QApplication.focusWidget().text() == "As the opponent"
    gm.keys("\n")
    assert gm.window.shell.route == routes.TABLE and gm.buttons("Contest")[0].isChecked()


def test_a_sentence_goes_on_after_a_rule_is_looked_up(gm):
    gm.click("Table")
    gm.press("F6")
    gm.press("F6")
    gm.keys("Sera is flank")
    look_up(gm, "flanking")
    gm.press("Esc")
    gm.keys("ed by two\n")
    assert [line.headline for line in gm.window.workspace.reader.log(None)] == ["Sera is flanked by two"]
    gm.press("Esc")
    look_up(gm, "terrify")
    gm.press("Esc")
    gm.press("Space")
    assert gm.window.workspace.reader.log(None)[0].kind == "roll"


@pytest.mark.parametrize(("words", "title"), [("what is flanking?", "Flanking"), ("end the sess", "End session…")])
def test_the_small_words_of_a_question_are_passed_over(gm, words, title):
    assert look_up(gm, words)[0] == title


def test_a_recent_campaign_is_found_after_its_menu_has_been_filled_again(gm, campaign):
    menu = next(one for one in gm.window.menuBar().findChildren(QMenu) if one.title() == "&File")
    menu.aboutToShow.emit()
    gm.press("Ctrl+K")
    gm.keys(f"recent {campaign.path.stem}")
    results = gm.window.shell.results
    menu.aboutToShow.emit()
    assert results.isHidden()
    gm.press("Down")
    (found,) = (one for one in results.results if one.about == "Command · File > Open recent")
    found.act()
    assert gm.campaign.path == campaign.path
