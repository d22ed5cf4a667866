from random import Random

import pytest
from PySide6.QtCore import QPoint, QRect

from panthan.campaign import cast, characters, routes, ties
from panthan.model.portrait import make_portrait
from panthan.ui.kit.widgets import art
from tests.support import phone_photo


@pytest.fixture
def emblems_on(monkeypatch):
    """Gives the names of the drawings that a widget paints."""
    painted, paint = set(), art.paint_drawing

    def noting(painter, area, drawing, inks):
        painted.add(drawing.stem)
        paint(painter, area, drawing, inks)

    def emblems_on(widget):
        painted.clear()
        widget.grab()
        return set(painted)

    monkeypatch.setattr(art, "paint_drawing", noting)
    return emblems_on


def test_the_emblem_stands_in_until_there_is_a_portrait(gm, sera, emblems_on):
    def seen():
        gm.menu("View", "Party")
        party = emblems_on(gm.page)
        gm.menu("View", "Table")
        return [party, emblems_on(gm.page), emblems_on(gm.window.players)]

    gm.press("Ctrl+Shift+P")
    assert seen() == [{"airman"}] * 3
    characters.set_portrait(gm.campaign, sera, make_portrait(phone_photo()))
    assert seen() == [set()] * 3


def test_players_see_no_emblem_of_a_secret_character(gm, sera, emblems_on):
    killer = cast.make_npcs(gm.campaign, Random(1), occupation="Assassin")[0].id
    cast.set_secret(gm.campaign, killer, True)
    ties.add_tie(gm.campaign, killer, "hunts", sera)
    for expected in ({"assassin"}, set()):
        gm.window.workspace.go(routes.ties(sera))
        gm.settle()
        assert emblems_on(gm.page) - {"airman"} == expected
        gm.press("Ctrl+Shift+H")


@pytest.mark.parametrize("size", ["Usual", "Largest"])
def test_the_welcome_page_shows_its_art_and_every_choice_on_a_small_screen(start, size, emblems_on):
    user = start()
    user.menu("View", "Text size", size)
    user.window.resize(960, 540)
    user.settle()
    assert emblems_on(user.window) == {"masthead"}
    for words in ("Build a character", "Start a campaign", "Try the sample", "Open a file"):
        (choice,) = user.buttons(words)
        assert QRect(0, 0, 960, 540).contains(QRect(choice.mapTo(user.window, QPoint()), choice.size()))
    user.menu("View", "Text size", "Usual")
