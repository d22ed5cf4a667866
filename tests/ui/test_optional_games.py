import pytest

from panthan.campaign import routes
from panthan.campaign.lookup import look_up
from tests.support import gm_of


@pytest.mark.parametrize("game", ["conflict", "expedition"])
def test_a_hidden_game_takes_its_page_its_layout_and_its_rules_until_it_is_undone(gm, game):
    def rules():
        return [
            hit for hit in look_up(gm_of(gm.campaign), f"rule {game}", []) if hit.about == f"Rule of the {game.title()}"
        ]

    title, shell = game.title(), gm.window.shell
    gm.click(title)
    assert rules()
    gm.menu("Campaign", "Optional games", f"The {title}")
    assert (shell.route, gm.buttons(title), rules()) == (routes.PARTY, [], [])
    gm.window.workspace.go(game)
    assert shell.route == routes.PARTY
    gm.window.workspace.go(routes.printing(game))
    assert gm.page.ui.layouts.value == "full" and not gm.buttons(title)
    gm.press("Ctrl+Z")
    assert shell.route == game and gm.buttons(title)
