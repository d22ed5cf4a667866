from PySide6.QtWidgets import QApplication

from panthan.campaign import characters, journal, ledger
from panthan.exchange.rules_files import dump_rules
from panthan.store.opening import create_campaign, open_campaign
from tests.exchange.test_vaults import make
from tests.support import add_sera, play, sent, standing


def test_pasted_cells_with_a_column_put_right_and_a_namesake_set_apart(gm, sera):
    QApplication.clipboard().setText("Wer\tHerkunft\nSera Voss\tHelium\nTul\tThark\n")
    gm.press("Ctrl+Shift+V")
    assert "No column is headed" in gm.reads() and not gm.front.ok.isEnabled()
    gm.click("The first row is headings, not a character")
    for heading, meaning in (("Wer", "Name"), ("Herkunft", "Description")):
        choose(gm, f"Meaning of {heading}", meaning)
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
    assert not gm.front.ok.isEnabled() and "needs your consent" in gm.front.ok.toolTip()
    assert "1 change to take or turn down" in gm.reads() and "unchanged" not in gm.reads()
    gm.click("Turn it down, so that your next sheet corrects the player’s copy")
    gm.click("Import")
    assert [line.removed for line in gm.campaign.character(who).ledger] == [True, True]


def choose(gm, name, text):
    picker = gm.field(name)
    picker.setCurrentText(text)
    picker.activated.emit(picker.currentIndex())
    gm.settle()


def test_the_encoding_is_shown_only_when_guessed_and_can_be_put_right(gm, tmp_path):
    roster = "Name,Herkunft\nNúñez,Helium\n"
    (path := tmp_path / "crew.csv").write_bytes(roster.encode())
    gm.drop(path)
    assert "Núñez" in gm.reads() and "Encoding" not in gm.reads()
    gm.click("Cancel")
    path.write_bytes(roster.encode("cp1252"))
    gm.drop(path)
    gm.front.ui.tabs.setCurrentIndex(1)
    choose(gm, "Meaning of Herkunft", "Description")
    choose(gm, "Encoding", "Central European (Windows-1250)")
    assert "“Núńez”" in gm.reads()
    choose(gm, "Encoding", "Western (Windows-1252)")
    gm.click("Import")
    assert characters.find_character(gm.campaign, "Núñez").description == "Helium"


def test_a_chosen_encoding_spares_the_notes_in_unicode_and_one_that_cannot_be_is_refused(gm, tmp_path):
    (vault := tmp_path / "vault").mkdir()
    (vault / "Old.md").write_bytes("Dvořák šťastný".encode("cp1250"))
    (vault / "New.md").write_bytes("Núñez".encode())
    gm.drop(vault)
    choose(gm, "Encoding", "Western (Mac Roman)")
    choose(gm, "Encoding", "Western (Windows-1252)")
    assert "vault/Old.md: It is not in Western (Windows-1252)" in gm.reads()
    assert gm.field("Encoding").currentText() == "Western (Mac Roman)"
    choose(gm, "Encoding", "Central European (Windows-1250)")
    assert [item.record.body for item in gm.front.plan.changes] == ["Núñez", "Dvořák šťastný"]


def test_the_encoding_of_a_rules_file_can_be_put_right(gm, rules, tmp_path):
    text = dump_rules(rules).decode().replace('name = "Arms"', 'name = "Dvořák"')
    (path := tmp_path / "rules.toml").write_bytes(text.encode("cp1250"))
    gm.drop(path)
    choose(gm, "Encoding", "Western (Windows-1252)")
    assert "Dvoøák" in gm.reads()
    choose(gm, "Encoding", "Central European (Windows-1250)")
    gm.click("Apply")
    assert gm.campaign.rules().rating_names["arms"] == "Dvořák"


def test_somebody_elses_vault_starts_secret_and_is_opened_by_folder_and_by_note(gm, tmp_path):
    notes = {
        "Folk/Oss.md": "Tall",
        "Places/Bay.md": "Blue, near [[Pit]].\n## GM Notes\nZqx",
        "Places/GM/Pit.md": "Deep",
    }
    gm.drop(
        make(tmp_path / "Mars", notes | {"Session 1.md": "---\ndate: 3/4/2025\n---\nWe met.", "Big.md": "x" * 2**21})
    )
    dialog = gm.front
    assert "read none of these 4 entries" in gm.reads() and "Big.md" in gm.reads()
    for answer in ("Leave it out", "4 Mar 2025"):
        assert not dialog.ok.isEnabled()
        gm.click(answer)
    dialog.ui.tabs.setCurrentWidget(dialog.ui.folders_tab)
    choose(gm, "What Folk becomes", "NPCs")
    choose(gm, "Who can read Places", "Players can read them")
    dialog.ui.tabs.setCurrentIndex(0)
    names = [dialog.plan.items[key].name for key in dialog.ui.items.keys]
    gm.click_item(dialog.ui.items, names.index("Bay"))
    assert "Zqx" in gm.reads()
    gm.click("As players see it")
    assert "Blue, near somewhere." in gm.reads() and "Zqx" not in gm.reads()
    gm.click_item(dialog.ui.items, names.index("Oss"))
    gm.click("Players can read this")
    assert "read 2 of these 4 entries" in gm.reads()
    gm.click("Import")
    records = (*gm.campaign.entries(), *gm.campaign.characters("npc"))
    assert {one.called: one.secret for one in records} == {"Session 1": True, "Bay": False, "Pit": True, "Oss": False}
    assert str(gm.campaign.sessions()[0].date) == "2025-03-04"
    gm.click("Make known…")
    gm.click("All but those marked as the GM’s")
    gm.click("Make 1 known")
    assert [one.title for one in gm.campaign.entries() if one.secret] == ["Pit"]


def test_the_journal_makes_many_known_in_one_step(gm):
    for kind, title, body in (("place", "Bay", "By [[Dun]] and [[Plot]]"), ("place", "Dun", ""), ("note", "Plot", "")):
        journal.new_entry(gm.campaign, kind, title, body=body, secret=True)
    gm.click("Journal")
    gm.click("Make known…")
    assert "By somewhere and something" in gm.reads() and not gm.front.ok.isEnabled()
    gm.click("Places")
    gm.click("All 2 of these")
    assert "By Dun and something" in gm.reads()
    gm.click("Make 2 known")
    assert [one.secret for one in gm.campaign.entries()] == [False, False, True] and not gm.buttons("Make known…")
    gm.press("Ctrl+Z")
    assert all(one.secret for one in gm.campaign.entries())
