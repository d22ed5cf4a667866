import errno
import threading
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import DEFAULT, Mock

import pytest
from PIL import ImageChops
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrinterInfo

from panthan.campaign import characters, journal, ledger, routes
from panthan.sheets import printing
from panthan.ui.pages.printing import printer
from panthan.ui.parts.printing import saving
from tests.sheets.proofs import printed
from tests.support import add_sera, character_view_of, pdf_pages, pdf_text, play, rendered


def previewed(user, check):
    viewer = user.page.ui.viewer
    user.qtbot.waitUntil(lambda: viewer.printed is not None and check(viewer.printed), timeout=20_000)
    return viewer.printed


def save(user, path):
    with user.naming(path):
        user.click("Save as PDF…")
    user.wait_for_work()


def test_the_pack_is_one_click_from_the_party_and_can_be_paged_and_zoomed(gm):
    gm.click("Print table pack")
    previewed(gm, lambda made: made.pages == 7)
    gm.click("Next page")
    gm.click("Zoom in")
    assert "Page 2 of 7" in gm.reads() and "%" in gm.page.ui.viewer.ui.zoom.text()


def test_tonight_is_one_click_from_the_next_session_and_is_never_opened_unasked(campaign, sera, start):
    user = start(campaign.path)
    user.menu("View", "Next session")
    user.click("Print tonight")
    previewed(user, lambda made: "GM’s copy" in pdf_text(made.pdf) and "Sera Voss" in pdf_text(made.pdf))
    user.click("Letter")
    user.click("Sheets")
    assert not user.page.job().options.gm
    user.click("GM’s copy, with secrets")
    user.click("Phone")
    assert not user.page.job().options.gm
    user.click("Tonight")
    user.click("Party")
    user.click("Print")
    assert (user.page.job().options.layout, user.page.job().options.gm) == ("full", False)


def test_a_second_side_a_booklet_and_a_prop(campaign, sera, start):
    letter = journal.new_entry(campaign, "note", "Reward", body="Alive.")
    user = start(campaign.path)
    user.click("Print")
    user.click("Add a second side")
    previewed(user, lambda made: made.pages == 2 and "HONOR LOG" in pdf_pages(made.pdf)[1])
    user.click("As a booklet, to fold")
    previewed(user, lambda made: rendered(made.pdf).width > 700)
    user.window.workspace.go(routes.printing(letter.id))
    user.click("As a proclamation")
    previewed(user, lambda made: pdf_text(made.pdf).split() == ["REWARD", "Alive."])


def test_down_at_the_end_of_the_suggestions_still_leaves_one_to_take(campaign, sera, start):
    journal.new_entry(campaign, "note", "Reward", body="Alive.")
    user = start(campaign.path)
    user.click("Print")
    user.click("Handout")
    user.click(user.page.ui.entry)
    user.keys("Rew")
    user.press("Down")
    user.keys("\n")
    assert user.page.ui.entry.text() == "Reward"
    previewed(user, lambda made: "Alive." in pdf_text(made.pdf))


def test_choices_are_remembered_but_never_the_gms_copy(campaign, sera, start):
    add_sera(campaign, "Kor Vash")
    user = start(campaign.path)
    for button in ("Print", "Cards", "Letter", "Ink-saving black", "GM’s copy, with secrets"):
        user.click(button)
    user.click_item(user.page.ui.characters, 0)
    previewed(user, lambda made: "GM’s copy" in pdf_text(made.pdf) and "Sera" not in pdf_text(made.pdf))
    user.window.close()
    user = start()
    user.click("Print")
    job = user.page.job()
    assert (job.options.layout, job.options.paper, job.options.black, job.options.gm) == (
        "cards",
        "letter",
        True,
        False,
    )
    assert [character_view.character.name for character_view in job.character_views] == ["Kor Vash"]


def test_only_changed_sheets_and_honor_alone_does_not_count(campaign, sera, start, tmp_path):
    kor = add_sera(campaign, "Kor Vash")
    user = start(campaign.path)
    user.click("Print")
    user.click("Only sheets changed since they were last printed")
    save(user, tmp_path / "all.pdf")
    assert len(pdf_pages(tmp_path / "all.pdf")) == 2
    assert "No sheet has changed" in user.page.ui.save.toolTip() and campaign.next_undo().label == "Finish Kor Vash"
    play(campaign, sera, 200)
    characters.edit_text(campaign, sera, "gm_notes", "Not on the sheet")
    ledger.grant_rating(campaign, kor, "lore", 1, "A book")
    user.campaign.look_for_other_writers()
    assert [character_view.character.id for character_view in user.page.job().shown] == [kor]
    for other_kind, back in (("Large print", "Sheets"), ("GM’s copy, with secrets",) * 2):
        user.click(other_kind)
        assert len(user.page.job().shown) == 2
        user.click(back)
    user.click("A change of Honor alone counts too")
    assert len(user.page.job().shown) == 2


def test_one_file_each_under_names_that_windows_accepts(campaign, start, tmp_path):
    for name in ('Tal "Jed" Kova', "A/B: C?", "CON", "Sola", "sola"):
        add_sera(campaign, name)
    folder = tmp_path / "out"
    folder.mkdir()
    (folder / "SOLA.pdf").write_bytes(b"mine")
    user = start(campaign.path)
    user.click("Print")
    user.click("One file for each")
    save(user, folder)
    names = {"Tal _Jed_ Kova", "A_B_ C_", "CON_", "Sola (2)", "sola (3)", "SOLA"}
    assert ({path.stem for path in folder.iterdir()}, (folder / "SOLA.pdf").read_bytes()) == (names, b"mine")
    assert "A/B: C?" in pdf_text(folder / "A_B_ C_.pdf")


@pytest.mark.parametrize("one_each", [False, True])
def test_a_full_disk_leaves_no_half_file_and_harms_no_old_one(gm, tmp_path, monkeypatch, one_each):
    add_sera(gm.campaign, "Kor Vash")
    folder, real = tmp_path / "out", Path.write_bytes
    folder.mkdir()
    (folder / "old.pdf").write_bytes(b"old")
    fits = iter([True] if one_each else [])

    def write_bytes(path, content):
        if path.parent == folder and not next(fits, False):
            real(path, content[:100])
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, content)

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    gm.click("Print")
    if one_each:
        gm.click("One file for each")
        save(gm, folder)
    else:
        saving.save_pdf(gm.window.workspace, gm.page.job(), folder / "old.pdf")
        gm.wait_for_work()
    assert "no space left" in gm.told
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {"old.pdf": b"old"}


def test_a_long_job_shows_progress_and_can_be_cancelled(gm, tmp_path, monkeypatch, qtbot):
    go_on, real = threading.Event(), printing.print_sheet
    monkeypatch.setattr(
        printing, "print_sheet", lambda press, character_view: go_on.wait(20) and real(press, character_view)
    )
    gm.open_card()
    with gm.naming(tmp_path / "slow.pdf"):
        gm.click("Save as PDF…")
    qtbot.waitUntil(lambda: "Making the PDF" in gm.reads())
    gm.click("Cancel")
    go_on.set()
    gm.wait_for_work()
    assert [*tmp_path.glob("*.pdf"), *tmp_path.glob("*.part")] == [] and gm.front is gm.window


def test_the_dark_theme_prints_the_same_pages(gm, tmp_path):
    gm.click("Print")
    for theme in ("Dark", "Light"):
        gm.menu("View", "Theme", theme)
        save(gm, tmp_path / f"{theme}.pdf")
    assert ImageChops.difference(rendered(tmp_path / "Dark.pdf"), rendered(tmp_path / "Light.pdf")).getbbox() is None


def test_a_sheet_dropped_on_the_window_becomes_the_character(gm, tmp_path):
    typed = "First\n\na < b & <i>c"
    (tmp_path / "sent.pdf").write_bytes(printed(character_view_of(name="Дея", description=typed)).pdf)
    gm.drop(tmp_path / "sent.pdf")
    gm.click("Import")
    assert (gm.told, gm.page.character.description) == ("Imported Дея.", typed)
    assert gm.page.ui.texts.ui.description.ui.reader.toPlainText() == "First\na < b & <i>c"


def test_a_missing_letter_is_named_beside_the_preview(gm, campaign, sera):
    characters.edit_text(campaign, sera, "gear", "\U0010fffd")
    gm.click("Print")
    previewed(gm, lambda made: True)
    assert "U+10FFFD" in gm.reads()


def print_to_file(monkeypatch, name):
    """Gives the numbers of copies that the system's dialog is opened with."""
    asked = []

    def answer(device, _window):
        asked.append(device.copyCount())
        device.setOutputFileName(str(name))
        return DEFAULT

    # On Windows and macOS the dialog is the system's own, and cannot be clicked from here.
    monkeypatch.setattr(printer, "QPrintDialog", Mock(side_effect=answer))
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Helium"])
    return asked


def test_the_system_dialog_gets_the_choices_and_its_file_is_the_real_pdf(gm, tmp_path, monkeypatch):
    asked = print_to_file(monkeypatch, tmp_path / "printed.pdf")
    gm.click("Print")
    gm.page.ui.copies.setValue(3)
    gm.click("Print…")
    gm.wait_for_work()
    assert asked == [3] and "Sera Voss" in pdf_text(tmp_path / "printed.pdf")


def test_no_printer_and_the_odd_files_of_windows_and_macos_all_lead_to_a_pdf(gm, tmp_path, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    gm.click("Print")
    gm.click("Print…")
    assert "no printer" in gm.told
    with gm.naming(tmp_path / "offered.pdf"):
        gm.click("Save as PDF…", within=gm.window.toast)
    print_to_file(monkeypatch, "FILE:")
    with gm.naming(tmp_path / "named.pdf"):
        gm.click("Print…")
    print_to_file(monkeypatch, tmp_path / "preview.pdf")
    monkeypatch.setattr(printer, "sys", SimpleNamespace(platform="darwin"))
    printer.print_job(gm.window.workspace, gm.page.job(), 1)
    assert {path.stem for path in tmp_path.glob("*.pdf")} == {"offered", "named", "preview"}


def test_pages_reach_the_printer_at_actual_size_for_the_paper_and_sides_chosen(gm, tmp_path):
    gm.click("Print")
    gm.click("Print on both sides")
    device = printer.printer_for(gm.page.job(), copies=2)
    device.setOutputFileName(str(tmp_path / "spool.pdf"))
    device.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
    pdf = printing.render(printer.as_chosen(gm.page.job(), device)).pdf
    printer.spool(pdf, device, lambda *_: None)

    def ink(source, page):
        return ImageChops.invert(rendered(source, page, scale=2)).getbbox()

    assert [bool(ink(tmp_path / "spool.pdf", page)) for page in range(4)] == [True, False, True, False]
    assert ink(tmp_path / "spool.pdf", 0) == pytest.approx(ink(pdf, 0), abs=1)
