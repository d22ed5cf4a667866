"""Setting up a roll: who rolls, and with what."""

from collections.abc import Sequence
from typing import Any

from panthan.model.character import Character
from panthan.rules import bout as bouts
from panthan.rules.bout import MOST_SIDES, Bout, Side
from panthan.rules.pool import rolling, usual_modifiers, usual_roller
from panthan.rules.ruleset import Ruleset


def with_choices(bout: Bout, places: Sequence[int], rules: Ruleset, **changes: Any) -> Bout:
    """Change what some sides roll. Dice that were rolled for something else are cleared away."""
    if changes.keys() & {"skill", "attribute", "bare"}:
        bout = bouts.settled(bout, rules)
    for place in places:
        old = bout.sides[place].roller
        new = old.but(**changes)
        # A weapon's bonus should not linger, unseen, on a roll of Charm.
        gone = {m.key for m in usual_modifiers(bout.mode, old, rules)} - {
            m.key for m in usual_modifiers(bout.mode, new, rules)
        }
        kept = {key: dice for key, dice in new.modifiers.items() if dice and key not in gone}
        bout = bout.with_side(place, roller=new.but(modifiers=kept))
    return bout


def with_people(bout: Bout, places: Sequence[int], characters: Sequence[str | None], rules: Ruleset) -> Bout:
    """Put `characters` where `places` were, to roll the same skill. Newcomers bring no modifiers and no bank."""
    # A latecomer can take a place in a contest without disturbing its open round.
    if any(bout.sides[place].roll for place in places):
        bout = bouts.settled(bout, rules)
    model, staying = bout.sides[places[0]].roller, {bout.sides[p].roller.character: bout.sides[p] for p in places}
    sides = list(bout.sides)
    sides[places[0] : places[-1] + 1] = [
        (staying[key] if key and key in staying else Side(roller=model)).but(
            roller=model.but(character=key, modifiers={}, free=0, free_label="")
        )
        for key in characters
    ]
    bout = bout.but(sides=sides[:MOST_SIDES])
    return bout if bout.under_way else bout.but(round=0)


def with_another(bout: Bout) -> Bout:
    """One more like the last, who joins from the next round."""
    return bout.but(sides=[*bout.sides, Side(roller=bout.sides[-1].roller.but(character=None))])


def with_opponent(bout: Bout, foe: Character, rules: Ruleset) -> Bout:
    """The foe takes the opponents' place, or joins them if the contest is under way, with their best melee skill."""
    if bout.under_way and any(side.roller.character == foe.id for side in bout.sides):
        return bout
    roller = usual_roller("contest", rules, foe.id)
    if best := next((skill for skill in foe.standing(rules).trained if skill.combat == "melee"), None):
        roller = roller.but(**rolling(best.key, rules))
    if bout.under_way:
        return bout.but(sides=[*bout.sides, Side(roller=roller)][:MOST_SIDES])
    return bouts.afresh(bout.but(sides=[bout.sides[0], Side(roller=roller)]))


def without(bout: Bout, place: int, rules: Ruleset) -> Bout:
    bout = bouts.settled(bout, rules)
    return bout.but(sides=[side for at, side in enumerate(bout.sides) if at != place])


def unrolled(bout: Bout) -> Bout:
    """The same choices, as if no die had fallen."""
    return bouts.afresh(bout).but(sides=[Side(roller=side.roller) for side in bout.sides])
