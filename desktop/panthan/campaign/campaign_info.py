"""The campaign as a whole."""

from panthan.campaign import routes
from panthan.errors import Refusal
from panthan.model.optional_games import GAMES, HIDDEN, Game, HiddenGames
from panthan.rules.values import Name, Value
from panthan.store import play
from panthan.store.campaign_file import Campaign


class _Title(Value):
    name: Name


def rename_campaign(campaign: Campaign, name: str) -> None:
    name = _Title.checked(name=name).name
    if not name:
        raise Refusal("A campaign needs a name.")
    with campaign.change() as change:
        info = campaign.info()
        change.save_info(info.id, name, info.rules)
        change.describe("Rename the campaign", routes.PARTY)


def show_game(campaign: Campaign, game: Game, shown: bool) -> None:
    """A hidden game keeps its numbers, and whatever is in progress."""
    with campaign.change() as change:
        require_gm(campaign)
        was = set(play.hidden_games(campaign))
        hidden = was - {game} if shown else was | {game}
        change.save_game(HIDDEN, HiddenGames(games=tuple(one for one in GAMES if one in hidden)))
        change.describe(f"{'Show' if shown else 'Hide'} the {game.capitalize()}", game)


def require_gm(campaign: Campaign) -> None:
    if campaign.info().personal:
        raise Refusal("That is for a GM to do, and “My characters” has none. Copy the character to a campaign.")
