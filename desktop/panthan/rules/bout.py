"""A check, a shot or a contest, from round to round: a frozen state, and the moves that change it.

A round stays open after its dice fall, so that a side can bank. It is settled by whatever comes next.
"""

from collections.abc import Mapping, Sequence

from pydantic import Field

from panthan.errors import Refusal
from panthan.rules import odds
from panthan.rules.dice import Roll, checked_pool
from panthan.rules.ledger import Id
from panthan.rules.pool import Mode, Pool, Roller, pool_of, usual_roller
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.rules.values import Key, Value

MOST_SIDES = 20


class Side(Value):
    roller: Roller
    #: The dice of the open round.
    roll: Roll | None = None
    #: Successes that came from the round before, and those that are going on to the next.
    banked: int = 0
    banking: int = 0
    has_banked: bool = False
    #: Dice lost in settled rounds.
    lost: int = 0
    beaten: bool = False
    #: A skill for each complete success whose improvement roll is still to be made.
    owed: tuple[Key, ...] = ()


class Bout(Value):
    mode: Mode
    #: In a contest the first faces each of the others. Otherwise each rolls against `needed`.
    sides: tuple[Side, ...] = Field(min_length=1, max_length=MOST_SIDES)
    needed: int = Field(default=1, ge=1, le=99)
    to_the_finish: bool = False
    secret: bool = False
    #: How many rounds have been rolled.
    round: int = 0
    #: The log entry of the open round.
    entry: Id | None = None

    @property
    def under_way(self) -> bool:
        """Something would be lost by starting afresh."""
        return any(side.has_banked or side.lost for side in self.sides) or (self.to_the_finish and self.round > 0)

    def with_side(self, index: int, **changes: object) -> "Bout":
        return self.but(sides=[side.but(**changes) if at == index else side for at, side in enumerate(self.sides)])


def new_bout(mode: Mode, rules: Ruleset, character: str | None = None) -> Bout:
    sides = [Side(roller=usual_roller(mode, rules, character))]
    sides += [Side(roller=usual_roller(mode, rules))] if mode == "contest" else []
    needed = rules.rolling.usual_range if mode == "shot" else rules.rolling.usual_difficulty
    return Bout(mode=mode, sides=tuple(sides), needed=needed)


def opponents(bout: Bout, index: int) -> list[int]:
    """Those who are still standing against this side."""
    others = () if bout.mode != "contest" else [0] if index else range(1, len(bout.sides))
    return [other for other in others if not bout.sides[other].beaten]


def pools(bout: Bout, standings: Mapping[str, Standing], rules: Ruleset) -> list[Pool]:
    """What each side of a settled bout would roll. Against several, Honor must lead them all."""
    own = [standings.get(side.roller.character or "") for side in bout.sides]
    result = []
    for index, side in enumerate(bout.sides):
        facing = [own[other] for other in opponents(bout, index)]
        known = [standing.honor for standing in facing if standing]
        rival = max(known) if facing and len(known) == len(facing) else None
        result.append(pool_of(side.roller, own[index], rules, opponents_honor=rival, lost=side.lost))
    return result


def total(side: Side, rules: Ruleset) -> int:
    leaving = 0 if rules.rolling.banked_count_twice else side.banking
    return (side.roll.successes if side.roll else 0) + side.banked - leaving


def margin(bout: Bout, opponent: int, rules: Ruleset) -> int:
    """By how much the first side leads `opponent` in the open round."""
    return total(bout.sides[0], rules) - total(bout.sides[opponent], rules)


def losses(bout: Bout, index: int, rules: Ruleset) -> int:
    """The dice that the open round costs a side. One against several pays for each pairing lost."""
    roll = bout.sides[index].roll
    if not (bout.to_the_finish and roll):
        return 0
    facing = [other for other in opponents(bout, index) if bout.sides[other].roll]
    deficits = (margin(bout, index, rules) if index else -margin(bout, other, rules) for other in facing)
    return min(roll.dice, sum(max(0, deficit) for deficit in deficits))


def settled(bout: Bout, rules: Ruleset) -> Bout:
    """Close the open round, if there is one."""
    sides = []
    for index, side in enumerate(bout.sides):
        if side.roll:
            lost = losses(bout, index, rules)
            beaten = bout.to_the_finish and lost >= side.roll.dice
            side = side.but(roll=None, banked=side.banking, banking=0, lost=side.lost + lost, beaten=beaten)
        sides.append(side)
    return bout.but(sides=sides, entry=None)


def is_over(bout: Bout) -> bool:
    return bout.mode == "contest" and (bout.sides[0].beaten or not opponents(bout, 0))


def check_ready(bout: Bout, dice: Sequence[int]) -> None:
    """Refuse, with the reason, if a settled bout cannot roll these pools."""
    if is_over(bout):
        raise Refusal("The contest is over. End it to start another.")
    for number in dice:
        checked_pool(number)
    if bout.to_the_finish:
        if any(number == 0 and not side.beaten for number, side in zip(dice, bout.sides, strict=True)):
            raise Refusal("A side with no dice is beaten. End the contest, remove them, or take a penalty off.")
        for other in opponents(bout, 0):
            odds.check_finish(dice[0], dice[other])


def rolled(bout: Bout, rolls: Sequence[Roll | None]) -> Bout:
    """Open a round of a settled bout. A beaten side has no roll. A complete success earns an improvement roll."""
    sides = []
    for side, roll in zip(bout.sides, rolls, strict=True):
        earned = [side.roller.skill] if roll and roll.complete and side.roller.character and side.roller.skill else []
        sides.append(side.but(roll=roll, owed=(*side.owed, *earned)))
    return bout.but(sides=sides, round=bout.round + 1)


def why_no_bank(bout: Bout, index: int) -> str | None:
    side = bout.sides[index]
    if side.has_banked:
        return f"Each side banks once in a {'contest' if bout.mode == 'contest' else 'task'}."
    if side.roll is None:
        return "Successes are banked after the dice fall."
    return None if side.roll.successes else "There is no success to bank."


def banked(bout: Bout, index: int, successes: int) -> Bout:
    if reason := why_no_bank(bout, index):
        raise Refusal(reason)
    roll = bout.sides[index].roll
    assert roll
    if not 1 <= successes <= roll.successes:
        raise Refusal(f"From 1 to {roll.successes} can be banked.")
    return bout.with_side(index, banking=successes, has_banked=True)


def lapsed(bout: Bout, index: int, rules: Ruleset) -> Bout:
    """The side's next action does not follow from the last, so what it banked is gone."""
    return settled(bout, rules).with_side(index, banked=0)


def afresh(bout: Bout) -> Bout:
    """The same people and choices, with lost dice back and banks empty. Improvement rolls are still owed."""
    return bout.but(sides=[Side(roller=side.roller, owed=side.owed) for side in bout.sides], round=0, entry=None)
