"""Reading and writing Markdown in the window."""

from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from panthan.campaign import cast, characters, journal, routes
from tests.support import add_sera


def click_box(user, reader, words):
    """The tick box to the left of these words."""
    cursor = reader.document().find(words)
    cursor.setPosition(cursor.selectionStart())
    start = reader.cursorRect(cursor).center()
    user.click_at(reader.viewport(), start - QPoint(14, 0))


def test_tick_boxes_are_written_and_ticked(gm, campaign):
    entry = journal.new_entry(campaign, "note", "Stores")
    gm.window.workspace.go(routes.entry(entry.id))
    gm.click("Edit: Text · public")
    gm.click("Tick boxes")
    gm.keys("Rope\nWater")
    gm.click("Highlight")
    gm.press("Esc")
    click_box(gm, gm.page.ui.entry.ui.body.ui.reader, "Water")
    assert campaign.entry(entry.id).body == "- [ ] Rope\n- [x] ==Water=="
    gm.window.workspace.undo()
    assert campaign.entry(entry.id).body == "- [ ] Rope\n- [ ] ==Water=="


def test_an_embed_follows_its_source_and_keeps_its_secrets(gm, campaign):
    journal.new_entry(campaign, "place", "Lair", body="Zqx", secret=True)
    inn = journal.new_entry(campaign, "place", "Inn", body="- [ ] Eel from [[Lair]]", gm_notes="Zqx")
    board = journal.new_entry(campaign, "note", "Board", body="![[Inn]]\n\n![[Lair]]")
    journal.edit_entry(campaign, inn.id, "title", "Tavern")
    gm.window.workspace.go(routes.entry(board.id))
    gm.settle()
    assert "Tavern" in gm.reads() and "Eel from Lair" in gm.reads() and "Zqx" not in gm.reads()
    click_box(gm, gm.page.ui.entry.ui.body.ui.reader, "Eel")
    gm.press("Esc")
    assert campaign.entry(board.id).body == "![[Tavern]]\n\n![[Lair]]" and "[ ]" in campaign.entry(inn.id).body
    gm.choose(gm.page.ui.entry.ui.exhibit.menu(), "Show its text")
    shown = gm.window.players.handout.toPlainText()
    assert "Eel from somewhere" in shown and shown.endswith("\nsomewhere")
    assert "Lair" not in repr(gm.window.players.view)
    gm.menu("View", "Hide secrets")
    gm.window.workspace.go(routes.entry(board.id))
    assert "Eel from somewhere" in gm.reads() and "Lair" not in gm.reads()


def test_a_description_is_written_like_an_entry_and_can_have_the_page(gm, campaign, sera, tmp_path):
    Image.new("RGB", (90, 60), "#00ff00").save(tmp_path / "Scar.png")
    gm.window.workspace.go(routes.character(sera))
    texts = gm.page.ui.texts.ui
    texts.tabs.setCurrentWidget(texts.description_tab)
    gm.click_at(texts.description.ui.reader.viewport(), QPoint(20, 20))
    low = texts.description.height()
    gm.click("Enlarge")
    assert texts.description.height() > 2 * low and QApplication.focusWidget() is texts.description.ui.editor
    gm.keys("A **grey** braid")
    gm.drop(tmp_path / "Scar.png")
    gm.press("Esc")
    assert "A grey braid" in gm.reads() and "picture/" not in gm.reads()
    assert "![Scar](picture/" in campaign.character(sera).description and not campaign.character(sera).portrait
    texts.tabs.setCurrentWidget(texts.aspects_tab)
    gm.settle()
    assert gm.page.ui.ratings.isVisible()


def test_a_description_that_hides_a_secret_cannot_be_changed_by_a_player(gm, campaign, sera):
    journal.new_entry(campaign, "place", "Lair", secret=True)
    characters.edit_text(campaign, sera, "description", text := "- [ ] Find [[Lair]]")
    gm.menu("View", "Hide secrets")
    gm.window.workspace.go(routes.character(sera))
    texts = gm.page.ui.texts.ui
    texts.tabs.setCurrentWidget(texts.description_tab)
    gm.settle()
    click_box(gm, texts.description.ui.reader, "Find somewhere")
    assert campaign.character(sera).description == text
    assert not texts.description.editing and not texts.description.ui.edit.isEnabled()


def test_the_cast_shows_a_whole_description_and_the_notes_to_the_gm_alone(gm, campaign):
    npc = campaign.character(add_sera(campaign, "Tal"))
    cast.make_npc(campaign, npc.id)
    characters.edit_text(campaign, npc.id, "description", "## Looks\n" + "*Tall.* " * 100 + "One eye.")
    characters.edit_text(campaign, npc.id, "gm_notes", "A **spy**.")
    gm.click("Cast")
    gm.click_item(gm.page.ui.table, 0)
    assert "Tall. One eye." in gm.reads() and "A spy." in gm.reads() and "##" not in gm.reads()
    gm.menu("View", "Hide secrets")
    gm.click("Cast")
    gm.click_item(gm.page.ui.table, 0)
    assert "One eye." in gm.reads() and "spy" not in gm.reads()
