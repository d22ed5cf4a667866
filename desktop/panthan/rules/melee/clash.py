"""What the successes of one round come to."""

from collections.abc import Container, Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from panthan.rules.melee.pairing import Pair


class Action(StrEnum):
    FIGHT = "fight"
    SHOOT = "shoot"
    FLEE = "flee"
    #: Anything else, or nothing.
    OTHER = "other"


class Intent(NamedTuple):
    """Of one who does not fight hand to hand."""

    action: Action
    #: Of a shot.
    target: int = 0
    needed: int = 0


#: Who dealt it, who took it, and the dice.
Harm = tuple[int, int, int]


def harm(pairs: Iterable[Pair], totals: Mapping[int, int], intents: Mapping[int, Intent], shot: int) -> list[Harm]:
    """Each pairing's loser pays the margin to one who fights. `shot` is what a bare hit costs."""
    dealt = []
    for ours, theirs in pairs:
        margin = totals[ours] - totals[theirs]
        if margin > 0 and ours not in intents:
            dealt.append((ours, theirs, margin))
        elif margin < 0 and theirs not in intents:
            dealt.append((theirs, ours, -margin))
    for one, (action, target, needed) in intents.items():
        if action is Action.SHOOT and totals[one] >= needed:
            dealt.append((one, target, shot + totals[one] - needed))
    return dealt


def escaping(dealt: Iterable[Harm], intents: Mapping[int, Intent]) -> list[int]:
    """Those who flee, and whom no foe has beaten."""
    hurt = {taker for _, taker, _ in dealt}
    return [one for one, intent in intents.items() if intent.action is Action.FLEE and one not in hurt]


def aimed(
    one: int, intent: Intent, dice: Mapping[int, int], foes: Container[int], engaged: Container[int]
) -> Intent | None:
    """A shooter who is engaged must fight, and one whose target is gone turns to the strongest who is left."""
    if intent.action is not Action.SHOOT:
        return intent
    targets = [other for other in dice if (other in foes) != (one in foes)]
    if one in engaged or not targets:
        return None
    return intent if intent.target in targets else intent._replace(target=max(targets, key=dice.__getitem__))
