"""Whose turn it is, and what a new round gives back."""

from itertools import zip_longest

from panthan.errors import Refusal
from panthan.rules.conflict.settings import ConflictRules, Rank
from panthan.rules.conflict.state import Combatant, Fight, Layer


def refreshed(fight: Fight, who: Combatant, rules: ConflictRules) -> Combatant:
    return within_means(fight, who.but(ap=who.most_ap, feet=rules.feet), rules)


def within_means(fight: Fight, who: Combatant, rules: ConflictRules) -> Combatant:
    """Someone who is Burnt Out keeps only so much. Someone above 0 has no death saves to count."""
    if fight.burnt_out(who):
        return who.but(ap=min(who.ap, rules.burnt_out_ap), feet=min(who.feet, rules.burnt_out_feet))
    return (
        who.but(saves=0, failures=0, stable=False)
        if who.standing and (who.saves or who.failures or who.stable)
        else who
    )


def why_no_beginning(fight: Fight) -> str | None:
    return None if len({one.side for one in fight.combatants if one.standing}) > 1 else "A conflict needs two sides."


def order_from(fight: Fight, aggressor: int) -> list[Combatant]:
    """The aggressor goes first, and then the sides alternate, each in the order that it has. Its Goons go as one."""
    sides: dict[str, dict[int, list[Combatant]]] = {}
    for one in sorted(fight.combatants, key=lambda one: one.id != aggressor):
        sides.setdefault(one.side, {}).setdefault(0 if one.rank is Rank.GOON else one.id, []).append(one)
    rows = zip_longest(*(places.values() for places in sides.values()), fillvalue=())
    return [one for row in rows for place in row for one in place]


def begin(fight: Fight, aggressor: int, rules: ConflictRules) -> Fight:
    if reason := "It has begun already." if fight.round else why_no_beginning(fight):
        raise Refusal(reason)
    order = [refreshed(fight, one, rules) for one in order_from(fight, fight[aggressor].id)]
    return on_someone_able(fight.but(combatants=order, round=1, turn=aggressor), rules)


def given_to(fight: Fight, key: int) -> Fight:
    """Their turn begins, and with it their next chance to dodge."""
    who, fight = fight[key], fight.but(turn=key, saved=False)
    return fight.with_(key, dodged=False, dodging=False) if who.dodged or who.dodging else fight


def next_turn(fight: Fight, rules: ConflictRules) -> Fight:
    done = (*fight.done, fight.turn)
    if later := next((one for one in fight.combatants if one.id not in done and fight.takes_turns(one)), None):
        return given_to(fight.but(done=done), later.id)
    regained = (x.but(resilience=x.most) if x.regains == "round" and x.standing else x for x in fight.combatants)
    fight = fight.but(combatants=[refreshed(fight, one, rules) for one in regained], round=fight.round + 1, done=())
    return given_to(fight, next(filter(fight.takes_turns, fight.combatants)).id)


def on_someone_able(fight: Fight, rules: ConflictRules) -> Fight:
    """The turn passes over whoever is out, or has no AP left, once nothing is waiting to be settled."""
    if fight.layer == Layer.SIMPLE or not fight.under_way or fight.blow or fight.opening or fight.outcome:
        return fight
    last = fight.round + 1
    while (
        (who := fight.find(fight.turn)) is None
        or not fight.takes_turns(who)
        or (
            # Under house rules that give nobody the AP to act, a new round still stops at someone.
            fight.layer >= Layer.AP and who.ap < rules.cost and not fight.save_due and fight.round < last
        )
    ):
        fight = next_turn(fight, rules)
    return fight
