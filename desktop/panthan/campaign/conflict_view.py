"""A conflict as it is drawn, for the GM or for the players."""

from dataclasses import dataclass, field
from itertools import cycle

from panthan.model.bestiary import bestiary
from panthan.model.links import flattened
from panthan.model.standard_rules import conflict_rules
from panthan.rules.conflict.state import PARTY, Combatant, Fight, Layer, Square, Throw
from panthan.rules.conflict.words import means, verdict
from panthan.rules.words import count
from panthan.store.reader import Reader

STRANGER = "A stranger"


@dataclass(frozen=True)
class Face:
    """The first of these that they have. With none, they are a stranger."""

    portrait: bytes | None = field(default=None, repr=False)
    occupation: str | None = None
    #: "beast", or a rank.
    sign: str = ""


@dataclass(frozen=True)
class Token:
    id: int
    name: str
    face: Face
    #: Of its side, among the palette's.
    colour: int
    at: Square
    condition: str
    dodging: bool
    on_turn: bool
    #: What is left, and the most. None where the viewer may not know.
    resilience: tuple[int, int] | None
    #: A player character's AP, feet and death saves.
    means: str


@dataclass(frozen=True)
class Rolled:
    """The latest dice."""

    who: Token
    target: Token | None
    #: Such as "Physical, against 11".
    what: str
    #: Each face, and whether it counted.
    dice: tuple[tuple[int, bool], ...]
    impact: tuple[int, ...]
    #: Such as "23 Stress".
    result: str
    succeeded: bool

    @property
    def words(self) -> str:
        faces = " ".join(str(face) for face, _ in self.dice)
        return f"{self.who.name}{f' → {self.target.name}' if self.target else ''}. {self.what}: {faces}. {self.result}."


@dataclass(frozen=True)
class Board:
    layer: Layer
    round: int
    columns: int
    rows: int
    tokens: tuple[Token, ...]
    walls: tuple[Square, ...]
    cover: tuple[Square, ...]
    rolled: Rolled | None
    #: Who has won, once it is decided.
    verdict: str
    picture: bytes | None = field(default=None, repr=False)


#: The party is red and their foes are blue, as in a melee.
_COLOURS = (0, 7, 1, 2, 4, 5, 6, 3)


def colours_of(fight: Fight) -> dict[str, int]:
    """By side, the players' first."""
    ours = {one.side for one in fight.combatants if one.player}
    sides = sorted(
        dict.fromkeys((*fight.sides, *(() if ours or len(fight.sides) > 1 else (PARTY,)))),
        key=lambda side: side not in (*ours, PARTY),
    )
    return dict(zip(sides, cycle(_COLOURS)))


def board_of(reader: Reader, fight: Fight) -> Board:
    colours = colours_of(fight)
    faces: dict[object, Face] = {}
    tokens = {}
    for one in fight.combatants:
        known = one.character is None or reader.may_name(one.character)
        if (look := (one.character, one.stock, one.rank)) not in faces:
            faces[look] = _face(reader, one) if known else Face()
        tokens[one.id] = Token(
            one.id,
            flattened(reader.veiled(one.name)) if known else STRANGER,
            faces[look],
            colours[one.side],
            one.at,
            fight.condition(one),
            one.dodging and one.standing,
            fight.under_way and fight.layer >= Layer.TURNS and one.id == fight.turn and not fight.outcome,
            (one.resilience, one.most) if reader.secrets or one.player else None,
            means(fight, one) if one.player else "",
        )
    mapped, ending = fight.layer >= Layer.MOVEMENT, fight.ending or fight.outcome
    return Board(
        fight.layer,
        fight.round,
        fight.columns,
        fight.rows,
        tuple(tokens.values()),
        fight.walls,
        fight.cover,
        _rolled(reader, fight, fight.throw, tokens) if fight.throw else None,
        # A side's name is the GM's own, and may be a secret's.
        "" if not ending else verdict(ending, "" if reader.secrets else _for_players(fight, ending.winner)),
        reader.picture(fight.picture) if mapped else None,
    )


def _for_players(fight: Fight, side: str) -> str:
    return "the party" if any(one.player and one.side == side for one in fight.combatants) else "the enemies"


def _face(reader: Reader, one: Combatant) -> Face:
    sign = one.rank or "champion"
    if who := reader.character(one.character) if one.character else None:
        beast = who.npc and not who.live_build.occupation and "beast" in who.tags
        return Face(reader.picture(who.portrait), who.live_build.occupation, "beast" if beast else sign)
    beast = any(stock.name == one.stock and not stock.occupation for stock in bestiary())
    return Face(sign="beast" if beast else sign)


def _rolled(reader: Reader, fight: Fight, throw: Throw, tokens: dict[int, Token]) -> Rolled:
    approach = conflict_rules(reader.rules()).approach(throw.approach)
    way, hits = approach.name if approach else "", throw.hits
    what = {
        "attack": f"{throw.gang} Goons together" if throw.gang > 1 else way,
        "heal": "Healing",
        "create": f"A creative act, {throw.needed} needed",
        "save": "Death save",
    }[throw.kind]
    if throw.kind in ("create", "save"):
        result = "A success" if hits >= throw.needed else "A failure"
    elif throw.impact:
        result = f"+{throw.total} Resilience" if throw.kind == "heal" else f"{throw.total} Stress"
        result += ", dodged" if throw.halved else ""
    else:
        result = count(hits, "hit") if hits else "No effect" if throw.kind == "heal" else "A miss"
    dice = tuple((face, face >= throw.threshold and hits > 0) for face in sorted(throw.faces, reverse=True))
    target = tokens.get(fight.blow.target if fight.blow else throw.target)
    against = f"{what}, against {throw.threshold}{', the lower of two' if throw.lower_of_two else ''}"
    return Rolled(tokens[throw.who], target, against, dice, throw.impact, result, hits >= throw.needed)
