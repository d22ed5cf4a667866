"""A conflict as it is drawn, for the GM or for the players."""

from dataclasses import dataclass, field

from panthan.rules.conflict.state import Fight, Layer, Square
from panthan.store.reader import Reader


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


def board_of(reader: Reader, fight: Fight) -> Board:
    sides = fight.sides
    tokens = tuple(
        Token(
            one.id,
            reader.veiled(one.name) if one.character is None or reader.may_name(one.character) else "A stranger",
            _COLOURS[sides.index(one.side) % len(_COLOURS)],
            one.at,
            fight.condition(one),
            fight.under_way and fight.layer >= Layer.TURNS and one.id == fight.turn,
            (one.resilience, one.most) if reader.secrets or one.player else None,
        )
        for one in fight.combatants
    )
    picture = reader.picture(fight.picture) if fight.layer >= Layer.MOVEMENT else None
    return Board(fight.layer, fight.round, fight.columns, fight.rows, tokens, picture)
