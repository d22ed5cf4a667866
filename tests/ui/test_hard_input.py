import pytest
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication

from panthan.campaign import journal, routes
from tests.support import HEIC

LONG = "x" * 12_000 + " 🚀 [[Sera Voss]] " + "dead city " * 900 + "end\nNext line"


def longest_paragraph(widget):
    return max(map(len, widget.document().toPlainText().split("\n")))


def test_a_huge_paragraph_is_shown_in_pieces_and_stays_one(gm, campaign):
    entry = journal.new_entry(campaign, "note", "Wall", body=LONG)
    gm.window.workspace.go(routes.entry(entry.id))
    card = gm.page.ui.entry.ui.body
    reader, editor = card.ui.reader, card.ui.editor
    assert longest_paragraph(reader) <= 5000 and reader.toPlainText().count("x") == LONG.count("x")
    card.edit()
    assert longest_paragraph(editor) <= 5001
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    editor.moveCursor(QTextCursor.MoveOperation.EndOfBlock)
    gm.keys("ab")
    edited = f"{LONG[:5000]}ab{LONG[5000:]}"
    editor.selectAll()
    editor.copy()
    assert QApplication.clipboard().text() == edited
    editor.moveCursor(QTextCursor.MoveOperation.End)
    editor.paste()
    assert longest_paragraph(editor) <= 5020
    card.finish()
    assert campaign.entry(entry.id).body == edited * 2


@pytest.mark.parametrize("page", ["party", "character", "entry"])
def test_a_dropped_heic_is_named_with_the_way_out(gm, campaign, sera, tmp_path, page):
    entry = journal.new_entry(campaign, "note", "Album")
    place = {"party": routes.PARTY, "character": routes.character(sera), "entry": routes.entry(entry.id)}[page]
    gm.window.workspace.go(place)
    (tmp_path / "IMG_0001.HEIC").write_bytes(HEIC)
    gm.drop(tmp_path / "IMG_0001.HEIC")
    assert "as a JPEG" in gm.told + gm.reads()


def test_a_heic_can_be_chosen_and_is_named(gm, campaign, tmp_path, monkeypatch):
    gm.window.workspace.go(routes.entry(journal.new_entry(campaign, "note", "Album").id))
    (tmp_path / "IMG.heic").write_bytes(HEIC)
    monkeypatch.setattr(
        "panthan.ui.kit.choosing.to_open",
        lambda _parent, _title, kinds: [tmp_path / "IMG.heic"] if "*.heic" in kinds else [],
    )
    gm.page.ui.entry.ui.body.edit()
    gm.click("Picture")
    gm.wait_for_work()
    assert "HEIC" in gm.told and "as a JPEG" in gm.told
