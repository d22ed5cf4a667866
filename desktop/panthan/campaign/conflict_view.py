"""A conflict as it is drawn, for the GM or for the players."""

from dataclasses import dataclass, field

from panthan.rules.conflict.state import Fight, Layer, Square
from panthan.store.campaign_file import Campaign


@dataclass(frozen=True)
class Token:
    id: int
    name: str
    #: Of its side, among the palette's.
    colour: int
    at: Square
    condition: str
    on_turn: bool
    #: What is left, and the most. None where the viewer may not know.
    resilience: tuple[int, int] | None


@dataclass(frozen=True)
class Board:
    layer: Layer
    round: int
    columns: int
    rows: int
    tokens: tuple[Token, ...]
    picture: bytes | None = field(default=None, repr=False)


#: Blue and red first, as the two that are easiest to tell apart.
_COLOURS = (7, 0, 1, 2, 4, 5, 6, 3)


def board_of(campaign: Campaign, fight: Fight, *, gm: bool) -> Board:
    sides, tokens = fight.sides, []
    for one in fight.combatants:
        summary = None if gm else campaign.catalogue.summary(one.character or "")
        tokens.append(
            Token(
                one.id,
                "A stranger" if summary and summary.secret else one.name,
                _COLOURS[sides.index(one.side) % len(_COLOURS)],
                one.at,
                fight.condition(one),
                fight.under_way and fight.layer >= Layer.TURNS and one.id == fight.turn,
                (one.resilience, one.most) if gm or one.player else None,
            )
        )
    mapped = fight.picture and fight.layer >= Layer.MOVEMENT
    picture = campaign.cache.get("pictures", fight.picture, lambda: campaign.picture(fight.picture)) if mapped else None
    return Board(fight.layer, fight.round, fight.columns, fight.rows, tuple(tokens), picture)
