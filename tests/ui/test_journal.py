from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from panthan.campaign import characters, journal, routes
from tests.support import pdf_text, play


def body(user):
    return user.page.ui.entry.ui.body


def test_an_entry_is_written_without_knowing_markdown(gm, campaign):
    gm.click("Journal")
    gm.choose(gm.page.ui.add.menu(), "Place")
    gm.keys("Korad\nA ")
    gm.click("Bold")
    gm.keys("dead")
    gm.click("Bold")
    gm.keys(" city, home of [[vos\n.\n")
    gm.click("Numbered list")
    gm.keys("Gate\nPits\n\na < b & <i>c")
    gm.press("Esc")
    (entry,) = campaign.entries()
    assert (entry.title, entry.body) == (
        "Korad",
        "A **dead** city, home of [[Sera Voss]].\n1. Gate\n2. Pits\n\na < b & <i>c",
    )
    assert "A dead city, home of Sera Voss." in gm.reads() and "a < b & <i>c" in gm.reads()
    gm.click_at(body(gm).ui.reader.viewport(), QPoint(200, 200))
    assert QApplication.focusWidget() is body(gm).ui.editor


def test_an_entrys_text_has_most_of_the_room_and_keeps_it_while_it_is_edited(gm, campaign):
    gm.window.resize(1366, 768)
    gm.window.workspace.go(routes.entry(journal.new_entry(campaign, "place", "Korad", body="A dead city.").id))
    gm.settle()
    pane = gm.page.ui.entry.ui
    height = pane.texts.height()
    assert height > 2 * pane.below.height()
    gm.click_at(body(gm).ui.reader.viewport(), QPoint(200, 200))
    assert body(gm).editing and pane.texts.height() == height


def test_links_lead_on_back_and_forward_and_to_what_is_not_there_yet(gm, campaign, sera):
    note = journal.new_entry(campaign, "note", "Diary", body="[[Sera Voss]] flew to [[Zor]].")
    gm.window.workspace.go(routes.entry(note.id))
    gm.follow("Zor")
    gm.choose(menu := QApplication.activePopupWidget(), "Create the place “Zor”")
    menu.close()
    assert gm.field("Title").text() == "Zor"
    gm.follow("Diary")
    gm.follow("Sera Voss")
    assert gm.window.shell.route == routes.character(sera)
    gm.click("Back")
    gm.menu("View", "Back")
    assert gm.field("Title").text() == "Zor"
    gm.click("Forward")
    assert gm.field("Title").text() == "Diary"


def test_a_tie_is_added_changed_and_removed(gm, campaign):
    gm.window.workspace.go(routes.entry(journal.new_entry(campaign, "faction", "The Navy").id))
    gm.follow("Add a tie…")
    gm.type("Who", "nobody")
    gm.click("Add")
    assert "Nothing is called “nobody”" in gm.reads()
    gm.field("Who").setText("sera")
    gm.click("serves")
    gm.click("Add")
    assert "Sera Voss serves The Navy" in gm.reads()
    gm.follow("change")
    gm.type("Tie", "deserted")
    gm.click("Save")
    assert [tie.label for tie in campaign.catalogue.relations()] == ["deserted"]
    gm.follow("change")
    gm.click("Remove")
    assert campaign.catalogue.relations() == []


def test_a_picture_is_dropped_shown_to_the_players_and_printed(gm, campaign, tmp_path):
    Image.new("RGB", (900, 600), "#00ff00").save(tmp_path / "The map.png")
    gm.window.workspace.go(routes.entry(journal.new_entry(campaign, "note", "Letter", body="Come at once.").id))
    gm.drop(tmp_path / "The map.png")
    gm.choose(gm.page.ui.entry.ui.exhibit.menu(), "Show the picture The map")
    players = gm.window.players
    assert players.grab().toImage().pixelColor(players.rect().center()).green() > 250
    gm.choose(gm.page.ui.entry.ui.exhibit.menu(), "Show its text")
    assert "Come at once." in players.handout.toPlainText()
    gm.click("Secret")
    assert not players.handout.isVisible()
    gm.click("Secret")
    gm.click("Print…")
    with gm.naming(tmp_path / "h.pdf") as offered:
        gm.click("Save as PDF…")
    gm.wait_for_work()
    assert offered == ["Letter.pdf"] and "Come at once." in pdf_text((tmp_path / "h.pdf").read_bytes())


def test_the_next_session_view(gm, campaign, sera):
    play(campaign, sera, 500, 500)
    journal.edit_entry(campaign, campaign.sessions()[-1].id, "body", "The tower fell.")
    characters.edit_text(campaign, sera, "aspects.obstacle", "The witness")
    journal.new_entry(campaign, "thread", "Who lit it?")
    journal.new_entry(campaign, "thread", "Done with", details={"resolved": True})
    gm.menu("View", "Next session")
    assert all(
        words in gm.reads() for words in ("tower fell", "The witness", "Who lit it?", "1 skill advance to spend")
    )
    assert "Done with" not in gm.reads()
    gm.click("Prepare it")
    assert gm.field("Title").text() == "Session 3"
    gm.click("Threads")
    gm.type("Filter", "LIT")
    assert [gm.campaign.entry(key).title for key in gm.page.ui.entries.keys] == ["Who lit it?"]


def test_search_finds_things_and_runs_commands(gm, campaign):
    journal.new_entry(campaign, "place", "Zor", body="A dark tower")
    gm.press("Ctrl+K")
    gm.keys("dark")
    titles = [title for title, *_ in gm.window.shell.results.results]
    assert titles[0] == "Dark"
    for _ in range(titles.index("Zor")):
        gm.press("Down")
    gm.keys("\n")
    assert gm.field("Title").text() == "Zor" and gm.window.shell.results.isHidden()
    gm.press("Ctrl+K")
    gm.keys("new thr\n")
    assert [entry.kind for entry in campaign.entries()] == ["place", "thread"]


def test_the_sample_opens_as_a_fresh_copy_each_time(start):
    user = start()
    user.click("Try the sample")
    first = user.campaign.path
    user.menu("File", "Try the sample campaign")
    assert user.campaign.path != first and first.exists() and len(user.campaign.party()) == 4


def test_bold_goes_round_a_whole_link_and_closes_before_a_space(gm):
    entry = journal.new_entry(gm.campaign, "note", "Lair", body="Of [[Sera Voss]]")
    gm.window.workspace.go(routes.entry(entry.id))
    gm.page.ui.entry.ui.body.edit("[[Sera Vo")
    gm.press("Ctrl+B")
    gm.press("End")
    gm.keys(" ")
    gm.press("Ctrl+I")
    gm.keys("slant ")
    gm.press("Ctrl+I")
    gm.keys("end ")
    gm.press("Ctrl+L")
    gm.press("Esc")
    gm.page.ui.entry.ui.body.finish()
    assert gm.campaign.entry(entry.id).body == "Of **[[Sera Voss]]** *slant* end "


def test_search_turns_to_the_match_and_back_returns_to_it(gm):
    entry = journal.new_entry(gm.campaign, "note", "Long", gm_notes="Filler.\n\n" * 200 + "Smash the lens.")
    other = journal.new_entry(gm.campaign, "note", "Short")
    gm.press("Ctrl+K")
    gm.keys("the lens\n")
    reader = gm.page.ui.entry.ui.notes.ui.reader
    assert reader.textCursor().selectedText() == "the lens" and reader.verticalScrollBar().value() > 1000
    for key in (other.id, entry.id):
        gm.window.workspace.go(routes.entry(key))
    assert reader.verticalScrollBar().value() > 1000


def test_a_link_in_an_enlarged_text_leads_to_the_whole_entry(gm):
    journal.new_entry(gm.campaign, "place", "Helium", body="Twin towers.", gm_notes="A spy.")
    korad = journal.new_entry(gm.campaign, "place", "Korad", gm_notes="Far from [[Helium]].")
    gm.window.workspace.go(routes.entry(korad.id))
    gm.click(gm.page.ui.entry.ui.notes.ui.enlarge)
    gm.follow("Helium")
    assert "Twin towers." in gm.reads() and "A spy." in gm.reads()
