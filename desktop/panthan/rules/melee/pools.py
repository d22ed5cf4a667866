"""The dice of a fighter, which are as in any contest but for Superior Numbers."""

from collections.abc import Mapping

from panthan.rules.dice import MOST_DICE
from panthan.rules.melee.clash import Action
from panthan.rules.melee.state import Fighter, Melee
from panthan.rules.melee.terms import Terms
from panthan.rules.pool import Mode, Pool, Roller, pool_of, rolling, usual_modifiers, usual_roller
from panthan.rules.standing import Standing

_MODES: dict[Action, Mode] = {Action.SHOOT: "shot", Action.FLEE: "check"}


def best_rating(mode: Mode, standing: Standing) -> str:
    """The skill of that sort of combat which gives the most dice, with what they hold."""
    usual, combat = usual_roller(mode, standing.rules), "ranged" if mode == "shot" else "melee"
    skills = (skill.key for skill in standing.skills if skill.combat == combat)
    return max(skills, key=standing.pool, default=usual.attribute)


def roller_for(fighter: Fighter, action: Action, standing: Standing | None, terms: Terms) -> Roller:
    """One who shoots or flees keeps only the modifiers that suit it."""
    roller, rules = fighter.roller, terms.rules
    if roller.skill and roller.skill not in rules.skill_by_key:
        # An undo has taken a house rule's skill away again.
        roller = roller.but(skill=None)
    if action not in _MODES:
        return roller
    if not standing:
        own = fighter.shooting if action is Action.SHOOT else fighter.fleeing
        roller = roller.but(bare=roller.bare if own is None else own)
    elif action is Action.SHOOT:
        roller = roller.but(**rolling(best_rating("shot", standing), rules))
    elif terms.melee.fleeing in rules.rating_names:
        roller = roller.but(**rolling(terms.melee.fleeing, rules))
    else:
        roller = roller.but(skill=None)
    suiting = {modifier.key for modifier in usual_modifiers(_MODES[action], roller, rules)}
    return roller.but(modifiers={key: dice for key, dice in roller.modifiers.items() if key in suiting})


def rivals_honor(melee: Melee, standings: Mapping[str, Standing], *, foe: bool) -> int | None:
    """For a bonus, Honor must lead all of the other side."""
    others = [standings.get(one.roller.character or "") for one in melee.fighters if one.foe != foe]
    known = [standing.honor for standing in others if standing]
    return max(known) if known and len(known) == len(others) else None


def pool_for(fighter: Fighter, action: Action, standing: Standing | None, terms: Terms, honor: int | None) -> Pool:
    """Without Superior Numbers, and before any dice were lost in this fight."""
    return pool_of(roller_for(fighter, action, standing, terms), standing, terms.rules, opponents_honor=honor)


def with_losses(pool: Pool, fighter: Fighter, terms: Terms, *, outnumbering: bool) -> Pool:
    """What they roll now. Superior Numbers never takes a pool past the most that can be rolled."""
    pool = Pool((*pool.terms, ("lost", -fighter.lost))) if fighter.lost else pool
    bonus = terms.modifier(terms.melee.numbers)
    if not (outnumbering and bonus and fighter.action is not Action.FLEE and pool.dice < MOST_DICE):
        return pool
    return Pool((*pool.terms, (bonus.name.lower(), min(terms.numbers.outnumbering, MOST_DICE - pool.dice))))
