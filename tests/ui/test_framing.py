import io

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from panthan.campaign import characters
from panthan.exchange.handing_over import copy_to
from panthan.model.portrait import make_portrait
from panthan.store.opening import create_campaign
from panthan.store.space import compact
from tests.support import encoded


@pytest.fixture
def group_photo(tmp_path):
    """Red, green and blue, side by side."""
    picture = Image.new("RGB", (3600, 1200), "lime")
    picture.paste("red", (0, 0, 1200, 1200))
    picture.paste("blue", (2400, 0, 3600, 1200))
    picture.save(tmp_path / "friends.jpg")
    return tmp_path / "friends.jpg"


def portrait_of(campaign, who):
    """Its size, and the colours that are in it."""
    picture = Image.open(io.BytesIO(campaign.picture(campaign.character(who).portrait)))
    return picture.size, [name for name, (_, most) in zip("RGB", picture.getextrema(), strict=True) if most > 99]


def drag(user, across):
    finder = user.front.ui.finder
    middle = finder.rect().center()
    QTest.mousePress(finder, Qt.MouseButton.LeftButton, pos=middle)
    QTest.mouseMove(finder, middle + QPoint(across, 0))
    QTest.mouseRelease(finder, Qt.MouseButton.LeftButton, pos=middle + QPoint(across, 0))


def test_a_portrait_is_dragged_and_zoomed_and_can_be_framed_again_later(gm, campaign, sera, group_photo):
    gm.open_card()
    gm.drop(group_photo)
    assert portrait_of(campaign, sera) == ((720, 900), ["G"])
    gm.click("Frame it…")
    drag(gm, 2000)
    gm.click("Keep this framing")
    assert portrait_of(campaign, sera) == ((720, 900), ["R"])
    compact(gm.campaign)
    gm.choose(gm.page.ui.portrait.choices, "Frame…")
    for _ in range(75):
        gm.press("Left")
    assert "Prints sharply" in gm.reads()
    gm.keys("+" * 12)
    assert "Will print blurred" in gm.reads()
    gm.press("Return")
    (_, height), colours = portrait_of(campaign, sera)
    assert colours == ["B"] and height < 300
    gm.press("Ctrl+Z")
    assert portrait_of(campaign, sera) == ((720, 900), ["R"])


def test_a_portrait_from_elsewhere_is_framed_within_itself(gm, start, campaign, sera, group_photo, tmp_path):
    gm.open_card()
    gm.drop(group_photo)
    create_campaign(tmp_path / "other.panthan").close()
    copy_to(campaign, sera, tmp_path / "other.panthan")
    other = start(tmp_path / "other.panthan")
    other.open_card()
    other.choose(other.page.ui.portrait.choices, "Frame…")
    assert other.front.ui.finder.picture.size().toTuple() == (720, 900)
    other.press("Escape")
    characters.set_portrait(other.campaign, sera, make_portrait(encoded(Image.new("RGB", (50, 1), "red"))))
    other.choose(other.page.ui.portrait.choices, "Frame…")
    other.keys("+++\n")
    assert portrait_of(other.campaign, sera) == ((1, 1), ["R"])
