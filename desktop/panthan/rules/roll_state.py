"""A check, a shot, a contest or a race, from round to round: a frozen state, and the moves that change it.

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
USUAL_GOAL = 8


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
    #: A Special Effect has taken them out. They count as beaten.
    fled: bool = False
    #: A skill for each complete success whose improvement roll is still to be made.
    owed: tuple[Key, ...] = ()
    #: The successes of a race's settled rounds.
    gained: int = 0
    #: The GM chose this side's skill, so it no longer follows the other side's.
    own_skill: bool = False
    #: A secret character who rolls in the open, unnamed.
    stranger: bool = False

    @property
    def reached(self) -> int:
        """A race's running total, with the open round."""
        return self.gained + (self.roll.successes if self.roll else 0)

    @property
    def unplayed(self) -> "Side":
        """Only what the GM chose."""
        return Side(roller=self.roller, own_skill=self.own_skill, stranger=self.stranger)


class RollState(Value):
    mode: Mode
    #: In a contest the first faces each of the others. Otherwise each rolls against `needed`, which is a race's goal.
    sides: tuple[Side, ...] = Field(min_length=1, max_length=MOST_SIDES)
    needed: int = Field(default=1, ge=1, le=99)
    #: How many rounds one who races alone has.
    rounds: int = Field(default=3, ge=1, le=99)
    #: The sides are whoever is at the table, and change when that does.
    whole_party: bool = False
    to_the_finish: bool = False
    secret: bool = False
    #: How many rounds have been rolled.
    round: int = 0
    #: The log entry of the open round.
    entry: Id | None = None

    @property
    def opposed(self) -> bool:
        """The sides roll against each other, and not each for themselves."""
        return self.mode in ("contest", "race")

    @property
    def race_is_run(self) -> bool:
        out_of_time = len(self.sides) == 1 and self.round >= self.rounds
        return self.mode == "race" and (out_of_time or any(side.reached >= self.needed for side in self.sides))

    @property
    def under_way(self) -> bool:
        """Something would be lost by starting afresh."""
        if self.mode == "race":
            return self.round > 0 and not self.race_is_run
        begun = any(side.has_banked or side.lost or side.beaten for side in self.sides)
        return begun or (self.to_the_finish and self.round > 0)

    def with_side(self, index: int, **changes: object) -> "RollState":
        return self.but(sides=[side.but(**changes) if at == index else side for at, side in enumerate(self.sides)])


def new_state(mode: Mode, rules: Ruleset, character: str | None = None) -> RollState:
    sides = [Side(roller=usual_roller(mode, rules, character))]
    sides += [Side(roller=usual_roller(mode, rules))] if mode in ("contest", "race") else []
    needed = {"shot": rules.rolling.usual_range, "race": USUAL_GOAL}.get(mode, rules.rolling.usual_difficulty)
    return RollState(mode=mode, sides=tuple(sides), needed=needed)


def opponents(state: RollState, index: int) -> list[int]:
    """Those who are still standing against this side."""
    if state.mode == "contest" and index:
        return [] if state.sides[0].beaten else [0]
    return [other for other, side in enumerate(state.sides) if state.opposed and other != index and not side.beaten]


def leaders(state: RollState) -> list[int]:
    """Those with a race's highest total."""
    best = max(side.reached for side in state.sides)
    return [index for index, side in enumerate(state.sides) if side.reached == best]


def pools(state: RollState, standings: Mapping[str, Standing], rules: Ruleset) -> list[Pool]:
    """What each side of a settled state would roll. Against several, Honor must lead them all."""
    own = [standings.get(side.roller.character or "") for side in state.sides]
    result = []
    for index, side in enumerate(state.sides):
        facing = [own[other] for other in opponents(state, index)]
        known = [standing.honor for standing in facing if standing]
        rival = max(known) if facing and len(known) == len(facing) else None
        result.append(pool_of(side.roller, own[index], rules, opponents_honor=rival, lost=side.lost))
    return result


def total(side: Side, rules: Ruleset) -> int:
    leaving = 0 if rules.rolling.banked_count_twice else side.banking
    return (side.roll.successes if side.roll else 0) + side.banked - leaving


def margin(state: RollState, opponent: int, rules: Ruleset) -> int:
    """By how much the first side leads `opponent` in the open round."""
    return total(state.sides[0], rules) - total(state.sides[opponent], rules)


def losses(state: RollState, index: int, rules: Ruleset) -> int:
    """The dice that the open round costs a side. One against several pays for each pairing lost."""
    roll = state.sides[index].roll
    if not (state.to_the_finish and roll):
        return 0
    facing = [other for other in opponents(state, index) if state.sides[other].roll]
    deficits = (margin(state, index, rules) if index else -margin(state, other, rules) for other in facing)
    return min(roll.dice, sum(max(0, deficit) for deficit in deficits))


def settled(state: RollState, rules: Ruleset) -> RollState:
    """Close the open round, if there is one."""
    sides = []
    for index, side in enumerate(state.sides):
        if side.roll:
            lost = losses(state, index, rules)
            beaten = state.to_the_finish and lost >= side.roll.dice
            gained = side.reached if state.mode == "race" else 0
            side = side.but(
                roll=None, banked=side.banking, banking=0, lost=side.lost + lost, beaten=beaten, gained=gained
            )
        sides.append(side)
    return state.but(sides=sides, entry=None)


def is_over(state: RollState) -> bool:
    return state.race_is_run or (state.mode == "contest" and (state.sides[0].beaten or not opponents(state, 0)))


def check_ready(state: RollState, dice: Sequence[int]) -> None:
    """Refuse, with the reason, if a settled state cannot roll these pools."""
    if state.race_is_run:
        raise Refusal("The race is over. Start a new one, or raise the goal.")
    if is_over(state):
        raise Refusal("The contest is over. End it to start another.")
    for number in dice:
        checked_pool(number)
    if state.mode == "race":
        odds.check_race(dice, state.needed)
    if state.to_the_finish:
        if any(number == 0 and not side.beaten for number, side in zip(dice, state.sides, strict=True)):
            raise Refusal("A side with no dice is beaten. End the contest, remove them, or take a penalty off.")
        for other in opponents(state, 0):
            odds.check_finish(dice[0], dice[other])


def rolled(state: RollState, rolls: Sequence[Roll | None]) -> RollState:
    """Open a round of a settled state. A beaten side has no roll. A complete success earns an improvement roll."""
    sides = []
    for side, roll in zip(state.sides, rolls, strict=True):
        earned = [side.roller.skill] if roll and roll.complete and side.roller.character and side.roller.skill else []
        sides.append(side.but(roll=roll, owed=(*side.owed, *earned)))
    return state.but(sides=sides, round=state.round + 1)


def why_no_bank(state: RollState, index: int) -> str | None:
    side = state.sides[index]
    if state.mode == "race":
        return "Nobody banks in a race."
    if side.has_banked:
        return f"Each side banks once in a {'contest' if state.mode == 'contest' else 'task'}."
    if side.roll is None:
        return "Successes are banked after the dice fall."
    return None if side.roll.successes else "There is no success to bank."


def banked(state: RollState, index: int, successes: int) -> RollState:
    if reason := why_no_bank(state, index):
        raise Refusal(reason)
    roll = state.sides[index].roll
    assert roll
    if not 1 <= successes <= roll.successes:
        raise Refusal(f"From 1 to {roll.successes} can be banked.")
    return state.with_side(index, banking=successes, has_banked=True)


def put_out(state: RollState, index: int, rules: Ruleset, *, fled: bool = False) -> RollState:
    return settled(state, rules).with_side(index, beaten=True, fled=fled)


def saved(state: RollState, index: int, rules: Ruleset) -> RollState:
    """The side gets back what the open round cost it."""
    return settled(state, rules).with_side(index, lost=state.sides[index].lost, beaten=False)


def lapsed(state: RollState, index: int, rules: Ruleset) -> RollState:
    """The side's next action does not follow from the last, so what it banked is gone."""
    return settled(state, rules).with_side(index, banked=0)


def afresh(state: RollState) -> RollState:
    """The same people and choices, with lost dice back and banks empty. Improvement rolls are still owed."""
    return state.but(sides=[side.unplayed.but(owed=side.owed) for side in state.sides], round=0, entry=None)
