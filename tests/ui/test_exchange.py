from PySide6.QtWidgets import QApplication

from panthan.campaign import characters, ledger
from panthan.store.opening import create_campaign, open_campaign
from tests.support import add_sera, play, sent, standing


def test_pasted_cells_with_a_column_put_right_and_a_namesake_set_apart(gm, sera):
    QApplication.clipboard().setText("Wer\tHerkunft\nSera Voss\tHelium\nTul\tThark\n")
    gm.press("Ctrl+Shift+V")
    assert "No column is headed" in gm.reads() and not gm.front.ok.isEnabled()
    for heading, meaning in (("Wer", "Name"), ("Herkunft", "Description")):
        picker = gm.field(f"Meaning of {heading}")
        picker.setCurrentText(meaning)
        picker.activated.emit(0)
    gm.front.ui.tabs.setCurrentIndex(0)
    assert "1 new and 1 changed" in gm.reads() and "Description: nothing → “Helium”" in gm.reads()
    gm.click("This is another character of the same name")
    gm.click("Import")
    assert [who.description for who in gm.campaign.characters()] == ["", "Helium", "Thark"]


def test_the_preview_asks_and_waits_for_consent(gm, sera, tmp_path):
    gm.campaign.save_copy(tmp_path / "other.panthan")
    with open_campaign(tmp_path / "other.panthan") as other:
        for file, gear in ((gm.campaign, "Sword"), (other, "Pistol")):
            characters.edit_text(file, sera, "gear", gear)
        play(other, sera, 300)
        (tmp_path / "sera.dat").write_bytes(sent(other, sera))
    gm.drop(tmp_path / "sera.dat")
    assert "Theirs: “Pistol”" in gm.reads() and "+300 Honor" in gm.reads() and not gm.front.ok.isEnabled()
    gm.click("Take theirs")
    gm.click(gm.front.ui.consent)
    gm.click("Import")
    assert (gm.campaign.character(sera).gear, standing(gm.campaign, sera).honor) == ("Pistol", 300)


def test_a_vault_is_exported_and_dropped_back(gm, sera, tmp_path):
    gm.menu("File", "Export…")
    gm.click("Markdown vault")
    with gm.naming(tmp_path / "vault"):
        gm.click("Export…")
    with (tmp_path / "vault" / "Party" / "Sera Voss.md").open("a", encoding="utf-8") as note:
        note.write("Tall.")
    gm.drop(tmp_path / "vault")
    gm.click("Import")
    assert gm.campaign.character(sera).description == "Tall."


def test_a_newcomers_past_is_shown_and_can_be_left_or_turned_down(gm, tmp_path):
    with create_campaign(tmp_path / "other.panthan") as other:
        ledger.adjust_honor(other, who := add_sera(other, "Tul"), 9000, "Why not")
        (file := tmp_path / "Tul.json").write_bytes(sent(other, who))
        gm.drop(file)
        assert "Not a beginner: arrives with 9,000 Honor" in gm.reads()
        gm.click("Take the starting build alone")
        gm.click("Import")
        assert standing(gm.campaign, who).honor == 0
        ledger.adjust_honor(other, who, 700, "Why not")
        file.write_bytes(sent(other, who))
    gm.drop(file)
    assert not gm.buttons("Import")[0].isEnabled()
    gm.click("Turn it down, so that your next sheet corrects the player’s copy")
    gm.click("Import")
    assert [line.removed for line in gm.campaign.character(who).ledger] == [True, True]
