"""A conflict at one moment."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from panthan.errors import Stale
from panthan.rules.conflict.settings import HEALING, Face, Few, Rank, Resilience
from panthan.rules.values import Frozen, FrozenDict, Name, Sentence, Value

#: Feet to a square of the map.
SQUARE = 5
MOST_COMBATANTS = 100
MOST_IN_A_POOL = 40
PARTY, FOES = "The party", "Enemies"
Square = tuple[int, int]
Weapon = Literal["melee", "projectile", "improvised"]
Count = Annotated[int, Field(ge=0, le=100_000)]
Pool = Annotated[int, Field(ge=1, le=MOST_IN_A_POOL)]


class Layer(IntEnum):
    """Each has those before it."""

    SIMPLE = 0
    TURNS = 1
    AP = 2
    MOVEMENT = 3


def feet_between(one: Square, other: Square) -> int:
    return SQUARE * max(abs(one[0] - other[0]), abs(one[1] - other[1]))


class Combatant(Value):
    id: int = 0
    name: Name
    side: Name
    #: The id of the campaign's character, if this is one.
    character: str | None = None
    #: The bestiary's name for them, if they come from there.
    stock: Name = ""
    player: bool = False
    #: None for a player character, and for anyone who joined in release 1.0.0.
    rank: Rank | None = None
    resilience: Count
    most: Resilience
    ap: Count = 0
    most_ap: Few
    #: Of this round's movement.
    feet: Count = 0
    at: Square = (0, 0)
    #: By approach, and for healing.
    pools: Frozen[Pool]
    #: By weapon, where the armed approach's pool depends on it.
    arms: Frozen[Pool] = FrozenDict()
    #: They have a projectile weapon or the skill for one, and turn to it when melee does not reach.
    shoots: bool = False
    #: Their pools follow their sheet, until the GM overwrites one.
    from_sheet: bool = False
    #: By approach, where the GM has set one against this target.
    thresholds: Frozen[Face] = FrozenDict()
    weapon: Weapon = "melee"
    #: The percentage of Stress that is reflected.
    thorns: int = Field(default=0, ge=0, le=1000)
    regains: Literal["", "attack", "round"] = ""
    #: They have paid for a dodge, and the next hit on them is halved.
    dodging: bool = False
    #: They have been hit since their last turn began, so it is too late to dodge. The name is release 1.0.0's.
    dodged: bool = False
    conceded: bool = False
    dead: bool = False
    saves: Count = 0
    failures: Count = 0
    stable: bool = False
    #: Resilience before the last blow, which Save in Combat gives back.
    before_blow: Count = 0

    @property
    def best_pool(self) -> int:
        return max((dice for way, dice in self.pools.items() if way != HEALING), default=1)

    @property
    def standing(self) -> bool:
        return self.resilience > 0 and not (self.conceded or self.dead)


class Blow(Value):
    """An attack that has hit, and waits for reactions before its Impact."""

    attacker: int
    target: int
    hits: int
    dodged: bool = False
    #: An ally has stepped in.
    taken: bool = False


class Opening(Value):
    """A move that waits for the attacks of opportunity that it invites."""

    mover: int
    to: Square
    watchers: tuple[int, ...]


class Throw(Value):
    """The latest dice, for drawing."""

    kind: Literal["attack", "heal", "create", "save"]
    who: int
    target: int = 0
    approach: str = ""
    #: How many act as one.
    gang: Count = 1
    faces: tuple[Face, ...]
    threshold: Face
    lower_of_two: bool = False
    #: The successes that a creative act needs.
    needed: Count = 1
    impact: tuple[Face, ...] = ()
    halved: bool = False
    #: The Stress dealt, or the Resilience restored.
    total: Count = 0

    @property
    def hits(self) -> int:
        return sum(face >= self.threshold for face in ([min(self.faces)] if self.lower_of_two else self.faces))


class Ending(Value):
    kind: Literal["victory", "concession", "win-win", "draw"]
    winner: Name = ""
    fate: Sentence = ""


class Fight(Value):
    name: Name
    layer: Layer = Layer.SIMPLE
    hardcore: bool = False
    #: Play stops at every hit that anyone could react to. Without AP, there are no reactions unless it does.
    free_reactions: bool = False
    #: In the order of their turns.
    combatants: tuple[Combatant, ...] = Field(default=(), max_length=MOST_COMBATANTS)
    #: 0 while it is being prepared.
    round: Count = 0
    turn: int = 0
    #: Those who have had their turn this round. The order can change under them.
    done: tuple[int, ...] = ()
    #: The last move was a concession.
    yielded: bool = False
    #: The characters who have taken part, and left.
    left: tuple[str, ...] = ()
    #: Release 1.0.0 noted no more than that one of those was secret.
    secret: bool = False
    #: This turn's death save has been made.
    saved: bool = False
    blow: Blow | None = None
    opening: Opening | None = None
    throw: Throw | None = None
    #: Set once the GM has closed it.
    ending: Ending | None = None
    columns: int = Field(default=20, ge=4, le=60)
    rows: int = Field(default=14, ge=4, le=60)
    walls: tuple[Square, ...] = ()
    cover: tuple[Square, ...] = ()
    #: The mark of the words in a scene from which it was started.
    prepared: str = ""
    #: The hash of the map's background.
    picture: str | None = None
    #: How many lines its account has.
    told: Count = 0

    def __getitem__(self, key: int) -> Combatant:
        if found := self.find(key):
            return found
        raise Stale("That combatant has left the conflict.")

    def find(self, key: int | None) -> Combatant | None:
        return self._by_id.get(key)

    @cached_property
    def _by_id(self) -> dict[int | None, Combatant]:
        return {one.id: one for one in self.combatants}

    def with_(self, key: int, **changes: Any) -> Self:
        return self.with_all([self[key].but(**changes)])

    def with_all(self, changed: Iterable[Combatant]) -> Self:
        new = {one.id: one for one in changed}
        return self.but(combatants=[new.get(one.id, one) for one in self.combatants])

    @property
    def sides(self) -> list[str]:
        """In the order in which they joined."""
        return list(dict.fromkeys(one.side for one in sorted(self.combatants, key=lambda one: one.id)))

    @property
    def under_way(self) -> bool:
        return self.round > 0 and self.ending is None

    def on_map(self, square: Square) -> bool:
        return 0 <= square[0] < self.columns and 0 <= square[1] < self.rows

    def is_free(self, square: Square) -> bool:
        return self.on_map(square) and square not in self.walls and not self.occupant(square)

    def occupant(self, square: Square) -> Combatant | None:
        return next((one for one in self.combatants if one.at == square), None)

    def burnt_out(self, who: Combatant) -> bool:
        return self.layer >= Layer.AP and who.player and not (who.resilience or who.conceded or who.dead)

    def takes_turns(self, who: Combatant) -> bool:
        return who.standing or self.burnt_out(who)

    def on_turn(self, who: Combatant) -> bool:
        if self.layer == Layer.SIMPLE or self.turn == who.id:
            return True
        first = self.find(self.turn)
        return bool(
            first and first.rank is who.rank is Rank.GOON and first.side == who.side and who.id not in self.done
        )

    def fellows(self, who: Combatant) -> list[Combatant]:
        """The other Goons of a Goon's side who are standing. They share a turn."""
        goons = (one for one in self.combatants if one.rank is who.rank is Rank.GOON)
        return [one for one in goons if one.side == who.side and one.id != who.id and one.standing]

    @property
    def has_reactions(self) -> bool:
        return self.layer >= Layer.AP or self.free_reactions

    def condition(self, who: Combatant) -> str:
        if who.standing:
            return ""
        return "dead" if who.dead else "conceded" if who.conceded else "Burnt Out" if self.burnt_out(who) else "out"

    @property
    def save_due(self) -> bool:
        who = self.find(self.turn)
        return bool(self.hardcore and who and self.burnt_out(who) and not (who.stable or self.saved))

    @property
    def outcome(self) -> Ending | None:
        """How it ends if nobody steps in."""
        left = list(dict.fromkeys(one.side for one in self.combatants if one.standing))
        if not self.round or len(left) > 1:
            return None
        if not left:
            return Ending(kind="draw")
        gave_up = self.yielded or all(one.conceded for one in self.combatants if one.side != left[0])
        return Ending(kind="concession" if gave_up else "victory", winner=left[0])
