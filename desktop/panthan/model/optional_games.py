"""The games that a campaign can do without."""

from typing import Literal

from panthan.rules.values import Value

#: Each is also the name of its page, and of its layout.
Game = Literal["conflict", "expedition"]
GAMES: tuple[Game, ...] = ("conflict", "expedition")
#: Its name in the table of games.
HIDDEN = "hidden"


class HiddenGames(Value):
    games: tuple[Game, ...] = ()
