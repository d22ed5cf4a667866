import pytest
from PIL import Image
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from panthan.campaign import characters, ledger
from panthan.rules import creation
from tests.support import encoded, pdf_text, phone_photo, play, rendered, standing


def test_reopened_as_a_scout_nothing_is_wiped(campaign, sera, start):
    play(campaign, sera, 500, 500, 200)
    ledger.spend_advance(campaign, sera, "arms")
    before, user = campaign.character(sera), start(campaign.path)
    user.open_card()
    user.choose(user.page.ui.more.menu(), "Reopen creation")
    user.click("Scout")
    assert campaign.character(sera).draft.ratings == before.build.ratings
    user.pip("courtesy", 1)
    user.pip("mechanician", 1)
    user.click("A Scout needs Hunting. Add it")
    user.click("A Scout needs Riding. Add it")
    user.click("Finish")
    after = campaign.character(sera)
    assert [counter.spent for counter in creation.counters(after.build, campaign.rules())] == [7, 9, 6]
    assert (after.build.occupation, after.ledger, standing(campaign, sera).rating("arms")) == (
        "scout",
        before.ledger,
        4,
    )


def test_an_advance_that_would_pass_the_cap_is_moved_from_the_to_do_list(gm, campaign, sera):
    ledger.adjust_honor(campaign, sera, 3000, "veteran")
    for _ in range(3):
        ledger.spend_advance(campaign, sera, "arms")
    gm.open_card()
    gm.choose(gm.page.ui.more.menu(), "Reopen creation")
    gm.pip("arms", 4)
    gm.pip("piloting", 1)
    assert not gm.page.ui.finish.isEnabled()
    gm.click("Move one")
    gm.field("Rating").setCurrentText("Lore")
    gm.click("Correct")
    gm.click("Finish")
    assert [standing(campaign, sera).rating(key) for key in ("arms", "lore")] == [6, 1]


def test_double_clicks_make_one_character_and_one_award(start, campaign):
    user = start(campaign.path)
    user.click("New character")
    user.click("Fill the rest at random")
    user.double_click("Finish")
    assert user.front is user.window
    user.click("Party")
    user.click("End session…")
    user.double_click("Award and end")
    (character,) = campaign.characters()
    assert ([line.amount for line in character.ledger], len(campaign.sessions())) == ([200], 1)


def test_a_draft_and_its_last_keystroke_outlast_closing(start):
    user = start()
    user.click("Build a character")
    user.pip("lore", 2)
    user.type("Wants", "a < b & <i>c")
    user.window.close()
    user = start()
    user.open_card()
    assert (user.field("Wants").text(), user.page.ui.ratings.rows["lore"].shown.rating) == ("a < b & <i>c", 2)


def test_typing_is_saved_on_a_pause_without_moving_the_caret_and_undone_as_one(gm, campaign, sera, qtbot):
    gm.open_card()
    field = gm.type("Wants", "Her father ")
    qtbot.waitUntil(lambda: campaign.character(sera).aspects == {"want": "Her father"})
    qtbot.keyClicks(field, "freed")
    gm.click("Party")
    assert campaign.character(sera).aspects == {"want": "Her father freed"}
    gm.press("Ctrl+Z")
    assert gm.field("Wants").text() == ""


def test_text_changed_elsewhere_is_neither_overwritten_nor_lost(gm, campaign, sera):
    gm.open_card()
    characters.edit_text(campaign, sera, "player", "Theirs")
    gm.type("Player", "Mine")
    gm.press("Tab")
    assert "changed elsewhere" in gm.told and campaign.character(sera).player == "Theirs"
    gm.click("Keep mine")
    assert campaign.character(sera).player == "Mine"


def test_ratings_by_keyboard(gm):
    gm.press("Ctrl+N")
    gm.page.ui.ratings.rows["brawn"].setFocus()
    for key in ("4", "Down", "Right", "Right", "Left", "Down", "9"):
        gm.press(key)
    assert gm.page.character.draft.ratings == {"brawn": 4, "presence": 1, "agility": 1, "arms": 6}
    assert "Arms 6" in QApplication.focusWidget().accessibleName()


def test_the_preview_is_the_real_sheet_and_follows_the_clicks(gm, qtbot):
    gm.click("New character")
    gm.pip("arms", 3)
    preview = gm.page.ui.preview
    qtbot.waitUntil(lambda: preview.printed is not None and "Arms 3" in pdf_text(preview.printed.pdf), timeout=20_000)


@pytest.mark.parametrize("way", ["drop on the arch", "drop on the page", "choose"])
def test_a_phone_photo_is_upright_in_the_window_and_on_paper(gm, tmp_path, way, qtbot):
    photo = tmp_path / "me.JPG"
    photo.write_bytes(phone_photo())
    gm.open_card()
    arch, preview = gm.page.ui.portrait, gm.page.ui.preview
    if way == "choose":
        with gm.naming(photo):
            gm.choose(arch.choices, "Choose a picture…")
        gm.wait_for_work()
    else:
        gm.drop(photo, arch if "arch" in way else None)
    shown = arch.grab().toImage()
    top, bottom = (shown.pixelColor(shown.width() // 2, shown.height() * tenths // 10) for tenths in (2, 9))
    assert top.red() > 200 < bottom.blue()
    qtbot.waitUntil(lambda: preview.printed is not None and b"/Image" in preview.printed.pdf, timeout=20_000)
    page = rendered(preview.printed.pdf)
    assert page.getpixel((95, 135))[0] > 200 > page.getpixel((95, 235))[0]


def test_a_pasted_picture_with_transparency_has_no_black_box(gm):
    gm.open_card()
    QApplication.clipboard().setImage(QImage.fromData(encoded(Image.new("RGBA", (50, 50), (0, 0, 0, 0)))))
    gm.press("Ctrl+V")
    gm.wait_for_work()
    QApplication.clipboard().clear()
    assert gm.page.ui.portrait.picture.toImage().pixelColor(9, 9).lightness() > 250


def test_an_untouched_draft_is_used_again(gm, campaign):
    for _ in range(2):
        gm.click("New character")
        gm.click("Party")
    assert len(campaign.characters()) == 2


def test_a_fill_that_takes_something_back_says_so(gm):
    gm.click("New character")
    gm.pip("lore", 6)
    gm.click("Fill the rest at random")
    assert "Lore went from 6 to 4" in gm.told


def test_finish_is_ready_with_the_first_letter_of_the_name(gm):
    gm.click("New character")
    gm.click("Fill the rest at random")
    gm.page.ui.name.clear()
    gm.press("Tab")
    gm.type("Name", "Bo")
    gm.click("Finish")
    assert gm.page.character.name == "Bo" and gm.page.character.finished
