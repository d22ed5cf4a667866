"""Joining, and what the GM may change at any time."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any, Literal

from panthan.errors import Refusal
from panthan.rules.conflict import ranks, turns
from panthan.rules.conflict.moves import why_unable
from panthan.rules.conflict.settings import ConflictRules, Rank
from panthan.rules.conflict.state import MOST_COMBATANTS, MOST_IN_A_POOL, Combatant, Fight, Layer, Square
from panthan.rules.standing import Standing
from panthan.rules.values import LONGEST_NAME

Built = Literal["walls", "cover", "open"]


def joined(fight: Fight, newcomers: Sequence[Combatant], rules: ConflictRules) -> Fight:
    """They go last in the order, and stand with their side. Namesakes are numbered."""
    if len(fight.combatants) + len(newcomers) > min(MOST_COMBATANTS, fight.columns * fight.rows - len(fight.walls)):
        raise Refusal(f"A conflict has at most {MOST_COMBATANTS} combatants, and no more than its map has squares.")
    for one in newcomers:
        taken, band = {other.name for other in fight.combatants}, sum(other.name == one.name for other in newcomers) > 1
        names = (f"{one.name[: LONGEST_NAME - 4]} {number}" for number in count(1 if band else 2))
        name = next(name for name in names if name not in taken) if band or one.name in taken else one.name
        one = one.but(
            id=max((other.id for other in fight.combatants), default=0) + 1, name=name, at=_place(fight, one.side)
        )
        fight = fight.but(combatants=(*fight.combatants, turns.refreshed(fight, one, rules)))
    return turns.on_someone_able(fight, rules)


def _place(fight: Fight, side: str) -> Square:
    across, down, taken = fight.columns, fight.rows, {*fight.walls, *(one.at for one in fight.combatants)}
    camps = ((across // 3, down // 2), (across * 2 // 3, down // 2), (across // 2, 0), (across // 2, down - 1))
    x, y = camps[[*fight.sides, side].index(side) % len(camps)]
    free = ((column, row) for column in range(across) for row in range(down) if (column, row) not in taken)
    return min(free, key=lambda at: 3 * abs(at[0] - x) + abs(at[1] - y))


def overruled(fight: Fight, key: int, rules: ConflictRules, **changes: Any) -> Fight:
    who = fight[key].but(**changes)
    if not (who.name and who.side):
        raise Refusal("A combatant needs a name and a side.")
    if who.at != fight[key].at and not fight.is_free(who.at):
        raise Refusal("That square is taken, or off the map.")
    if who.pools != fight[key].pools:
        who = _with_own_pools(who, fight[key], rules)
    # Whoever is unhurt stays so when their full Resilience changes.
    unhurt = fight[key].resilience == fight[key].most == who.resilience
    most = max(who.most, who.resilience) if who.resilience > fight[key].resilience else who.most
    who = who.but(resilience=most if unhurt else min(who.resilience, most), most=most)
    who = who if fight.round else turns.refreshed(fight, who, rules)
    return turns.on_someone_able(fight.with_all([turns.within_means(fight, who, rules)]), rules)


def _with_own_pools(who: Combatant, was: Combatant, rules: ConflictRules) -> Combatant:
    """Each weapon's pool moves with that of the armed approach."""
    key = rules.armed.key if rules.armed else ""
    more = who.pools.get(key, 0) - was.pools.get(key, 0)
    arms = {weapon: min(MOST_IN_A_POOL, max(1, dice + more)) for weapon, dice in who.arms.items()}
    return who.but(arms=arms, from_sheet=False)


def ranked(fight: Fight, key: int, rank: Rank, standing: Standing | None, rules: ConflictRules) -> Fight:
    """They get the rank's numbers, and keep the share of their Resilience that they have left."""
    was = fight[key]
    if was.player:
        raise Refusal(f"{was.name} is a player character, and has no rank.")
    numbers = ranks.numbers_of(rank, standing, fight.layer, rules)
    left = ranks.with_most(was, numbers["most"]).resilience
    who = was.but(**numbers | {"resilience": left, "ap": min(was.ap, numbers["most_ap"])})
    return turns.on_someone_able(fight.with_all([who if fight.round else turns.refreshed(fight, who, rules)]), rules)


def toughened(fight: Fight, was: Layer, standings: Mapping[int, Standing | None], rules: ConflictRules) -> Fight:
    """After a change of layer, for those whose Resilience is still what their rank gave them."""

    def most(who: Combatant, layer: Layer) -> int:
        return ranks.resilience_of(who.rank, standings[who.id], layer, rules)

    unchanged = (one for one in fight.combatants if one.rank and one.most == most(one, was))
    return fight.with_all(ranks.with_most(one, most(one, fight.layer)) for one in unchanged)


def built(fight: Fight, what: Built, squares: Iterable[Square]) -> Fight:
    """No wall is put where someone stands."""
    chosen = {at for at in squares if fight.on_map(at) and not (what == "walls" and fight.occupant(at))}
    kept = {name: set(getattr(fight, name)) - chosen for name in ("walls", "cover")}
    return fight.but(**{name: sorted(held | chosen if name == what else held) for name, held in kept.items()})


def without(fight: Fight, key: int, rules: ConflictRules) -> Fight:
    # It passes the turn on just as if they had fallen.
    blow, opening = fight.blow, fight.opening
    blow = None if blow and key in (blow.attacker, blow.target) else blow
    opening = (
        opening.but(watchers=[x for x in opening.watchers if x != key]) if opening and opening.mover != key else None
    )
    fight = turns.on_someone_able(fight.with_(key, dead=True).but(blow=blow, opening=opening), rules)
    # The next to join may be given their id.
    throw = None if fight.throw and key in (fight.throw.who, fight.throw.target) else fight.throw
    return fight.but(combatants=[one for one in fight.combatants if one.id != key], throw=throw)


def reordered(fight: Fight, key: int, by: int) -> Fight:
    order = list(fight.combatants)
    place = order.index(fight[key])
    order.insert(max(0, place + by), order.pop(place))
    return fight.but(combatants=order)


def rearranged(fight: Fight, rules: ConflictRules, **changes: Any) -> Fight:
    """Change the layer, an option, the turn, the round or the map."""
    new = fight.but(**changes)
    if not new.name:
        raise Refusal("A conflict needs a name.")
    if outside := next((one for one in new.combatants if not new.on_map(one.at)), None):
        raise Refusal(f"{outside.name} would be off the map. Move them first.")
    new = new.but(walls=list(filter(new.on_map, new.walls)), cover=list(filter(new.on_map, new.cover)))
    if new.turn != fight.turn:
        if reason := why_unable(new, new[new.turn], rules):
            raise Refusal(reason)
        new = turns.given_to(new, new.turn)
    if fight.layer < Layer.AP <= new.layer:
        new = new.with_all(turns.refreshed(new, one, rules) for one in new.combatants)
    return turns.on_someone_able(new.but(opening=None) if new.layer < Layer.MOVEMENT else new, rules)
