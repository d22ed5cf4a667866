"""A sheet finds the file that holds its character, and a player takes only their own from the party's."""

import shutil

import pytest

from panthan.campaign import journal
from panthan.exchange.handing_over import copy_to, save_character_file
from panthan.print_jobs import job_for
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from panthan.store.opening import create_campaign, open_my_characters
from panthan.ui.kit import settings
from panthan.ui.parts.character.news import NewsCard
from tests.support import FIXTURES, add_sera, play, standing


@pytest.fixture
def other(tmp_path):
    create_campaign(path := tmp_path / "Other.panthan").close()
    return path


@pytest.fixture
def returned(campaign, sera, tmp_path):
    """The GM's sheet of Sera, who has earned 300 Honor since she was put into My characters."""
    with open_my_characters() as mine:
        copy_to(campaign, sera, mine.path)
    play(campaign, sera, 300)
    (path := tmp_path / "Sera.pdf").write_bytes(render(job_for(campaign, Options(), campaign.party())).pdf)
    return path


def test_opened_while_another_campaign_was_the_last_it_goes_home(start, sera, returned, other):
    user = start(other)
    user.window.resume(returned)
    user.wait_for_work()
    assert "Import into My characters" in user.reads() and "Sera Voss is in My characters, so that" in user.reads()
    user.click("Import")
    assert user.campaign.info().personal and standing(user.campaign, sera).honor == 300


def test_dropped_on_the_wrong_file_it_goes_home_and_can_be_brought_back(start, sera, returned, other):
    user = start(other)
    user.drop(returned)
    assert user.campaign.info().personal
    user.click("Import into Other instead")
    user.wait_for_work()
    user.click("Import")
    assert user.campaign.path == other and list(user.campaign.names()) == [sera]


def test_where_two_hold_it_the_welcome_page_asks_and_one_of_them_does_not(start, campaign, returned, tmp_path):
    (damaged := tmp_path / "Damaged.panthan").write_bytes(b"nothing")
    old = shutil.copy(FIXTURES / "release-1.0.0" / "campaign.panthan", tmp_path / "Old.panthan")
    before = old.read_bytes()
    for path in (damaged, old, tmp_path / "Gone.panthan"):
        settings.remember_campaign(path)
    user = start(campaign.path)
    user.window.close_campaign()
    user.window.open_paths([returned])
    user.settle()
    assert "Sera Voss is in more than one." in user.reads() and user.buttons("My characters")
    user.click("Korad")
    user.wait_for_work()
    assert "Import into Korad" in user.reads() and old.read_bytes() == before
    user.click("Cancel")
    user.drop(returned)
    assert "Import into Korad" in user.reads()


def test_one_built_in_my_characters_joins_the_campaign_that_it_is_dropped_on(gm, tmp_path):
    with open_my_characters() as mine:
        save_character_file(mine, tul := add_sera(mine, "Tul"), path := tmp_path / "Tul.json")
    gm.drop(path)
    assert "Import into Korad" in gm.reads() and gm.buttons("Import into My characters instead")
    gm.click("Import")
    assert gm.campaign.character(tul).name == "Tul"


def test_from_the_partys_pdf_a_player_takes_only_their_own(start, campaign, sera, tmp_path, qtbot):
    tul, _ = add_sera(campaign, "Tul"), add_sera(campaign, "Dun")
    open_my_characters().close()
    user = start()
    user.window.open_my_characters()

    def drop_the_party():
        pdf = render(job_for(campaign, Options(layout="party"), campaign.party())).pdf
        (path := tmp_path / "Party.pdf").write_bytes(pdf)
        user.drop(path)

    drop_the_party()
    assert "Which of these is yours?" in user.reads() and not user.front.ok.isEnabled()
    for name in ("Dun", "Tul", "Dun", "Import"):
        user.click(name)
    assert list(user.campaign.names()) == [tul]
    play(campaign, tul, 200)
    journal.edit_entry(campaign, campaign.sessions()[0].id, "body", "A **long** <night>.")
    drop_the_party()
    assert "only if you choose them" in user.reads()
    user.click("Import")
    assert list(user.campaign.names()) == [tul] and standing(user.campaign, tul).honor == 200
    qtbot.addWidget(card := NewsCard())
    card.show_character(user.campaign.character(tul))
    assert "Korad" in card.toPlainText() and "A long <night>." in card.toPlainText()
