"""What the GM does between rounds. The open round is left as it fell; `ahead` is the same melee with it settled."""

from collections.abc import Sequence

from panthan.errors import Refusal
from panthan.rules.melee import pairing
from panthan.rules.melee.clash import Action, Intent
from panthan.rules.melee.state import MOST_A_SIDE, MOST_FIGHTERS, Fighter, Melee, Out


def check_room(number: int) -> None:
    if number > MOST_A_SIDE:
        raise Refusal(f"A side has at most {MOST_A_SIDE} fighters, and that would be {number:,}.")


def joined(melee: Melee, ahead: Melee, newcomers: Sequence[Fighter]) -> Melee:
    """They fight from the next round."""
    for foe in (False, True):
        check_room(len(ahead.standing(foe=foe)) + sum(one.foe == foe for one in newcomers))
    if len(melee.fighters) + len(newcomers) > MOST_FIGHTERS:
        raise Refusal(f"A fight has room for {MOST_FIGHTERS} in all, with the fallen. End it, and begin another.")
    first = max(melee.by_id, default=0) + 1
    return melee.but(fighters=[*melee.fighters, *(one.but(id=key) for key, one in enumerate(newcomers, first))])


def removed(melee: Melee, key: int) -> Melee:
    if melee.by_id[key].has_rolled:
        raise Refusal("They have been in the fight. They can flee or yield.")
    pairs = [pair for pair in melee.pairs if key not in pair]
    return melee.but(fighters=[one for one in melee.fighters if one.id != key], pairs=pairs)


def _require_fighting(ahead: Melee, *keys: int) -> None:
    if any(key not in ahead.by_id or ahead.by_id[key].out for key in keys):
        raise Refusal("They are out of the fight.")


def moved(melee: Melee, ahead: Melee, mover: int, target: int) -> Melee:
    """Onto an opponent, they engage them. Onto an ally, the two change places."""
    _require_fighting(ahead, mover, target)
    if (mover in melee.foes) == (target in melee.foes):
        pairs = pairing.swapped(ahead.pairs, mover, target)
    else:
        pairs = pairing.engaged_with(ahead.pairs, mover, target, melee.foes)
        melee = melee.with_fighter(mover, intent=None)
    return melee.but(pairs=pairs, placed=sorted({*melee.placed, mover, target}))


def intending(melee: Melee, ahead: Melee, key: int, intent: Intent | None, *, stepping_back: bool = False) -> Melee:
    """One who shoots steps back too, which takes an ally to keep the other side busy."""
    _require_fighting(ahead, key)
    fighter = ahead.by_id[key]
    if intent and intent.action is Action.SHOOT:
        _require_fighting(ahead, intent.target)
        if ahead.by_id[intent.target].foe == fighter.foe:
            raise Refusal("A shot is at one of the other side.")
        if reason := why_no_stepping_back(ahead, key):
            raise Refusal(reason)
        stepping_back = True
    if stepping_back:
        melee = melee.but(pairs=[pair for pair in melee.pairs if key not in pair])
    elif intent:
        # They stay with the opponent whom the board shows.
        melee = melee.but(pairs=ahead.pairs)
    return melee.with_fighter(key, intent=intent)


def why_no_stepping_back(ahead: Melee, key: int) -> str | None:
    foe, engaged = ahead.by_id[key].foe, pairing.facing(ahead.pairs)
    covered = any(one.id != key and (one.id in engaged or not one.intent) for one in ahead.standing(foe=foe))
    pressed = any(not one.intent for one in ahead.standing(foe=not foe))
    return "Nobody else is left to keep the other side off them." if pressed and not covered else None


def put_out(melee: Melee, ahead: Melee, key: int, out: Out) -> Melee:
    _require_fighting(ahead, key)
    return melee.with_fighter(key, out=out)


def back_in(melee: Melee, ahead: Melee, key: int) -> Melee:
    """Of one who fled or yielded."""
    out = ahead.by_id[key].out
    if not out or out.fallen:
        raise Refusal("Only one who has fled or yielded can come back.")
    check_room(len(ahead.standing(foe=key in melee.foes)) + 1)
    if key in melee.turn_of and not melee.by_id[key].out:
        melee = melee.with_turn(key, intent=Intent(Action.OTHER))
    return melee.with_fighter(key, out=None, intent=None)
