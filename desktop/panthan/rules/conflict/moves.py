"""What a combatant may do now, and why not. It changes nothing."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import comb
from typing import Literal

from panthan.rules.conflict import ground
from panthan.rules.conflict.settings import HEALING, ConflictRules, Rank
from panthan.rules.conflict.state import SQUARE, Combatant, Fight, Layer, Square, Weapon, feet_between

Kind = Literal[
    "attack", "heal", "move", "create", "pass", "concede", "save", "dodge", "guard", "impact", "opportunity", "let go"
]
D20 = 20


@dataclass(frozen=True)
class Move:
    kind: Kind
    who: int
    target: int | None = None
    approach: str = ""
    weapon: Weapon | None = None
    #: By the GM's ruling. Range brings its own.
    disadvantage: bool = False
    helpers: tuple[int, ...] = ()
    to: Square = (0, 0)
    words: str = ""
    #: The successes that a creative act needs, if it is rolled with an approach.
    needed: int = 1
    #: A Goon's fellows do the same, as many as can.
    together: bool = False


@dataclass(frozen=True)
class Aim:
    dice: int
    threshold: int
    disadvantage: bool = False
    #: The one die is the lower of two.
    lower_of_two: bool = False

    @cached_property
    def _each(self) -> Fraction:
        return Fraction(D20 + 1 - self.threshold, D20) ** (1 + self.lower_of_two)

    @property
    def chance(self) -> Fraction:
        return 1 - (1 - self._each) ** self.dice

    def chance_of(self, needed: int) -> Fraction:
        """Of at least so many successes."""
        each, dice = self._each, self.dice
        return sum((comb(dice, n) * each**n * (1 - each) ** (dice - n) for n in range(needed, dice + 1)), Fraction())

    @cached_property
    def mean(self) -> Fraction:
        """Of the Impact, misses included."""
        return self.dice * self._each * Fraction(D20 + 1, 2)


def ranges(who: Combatant, move: Move, rules: ConflictRules) -> tuple[int, int]:
    """In feet: as it is, and at Disadvantage."""
    if move.kind == "heal":
        return rules.healing_reach, rules.healing_reach
    if not ((approach := rules.approach(move.approach)) and approach.armed):
        return rules.unarmed, rules.unarmed
    return {
        "melee": (rules.melee, rules.melee),
        "projectile": (rules.projectile, rules.far_projectile),
        "improvised": (rules.improvised, rules.far_improvised),
    }[move.weapon or who.weapon]


def gang_of(fight: Fight, move: Move, rules: ConflictRules) -> list[Combatant]:
    """Whoever makes the move, and the Goons who make it with them."""
    who = fight[move.who]
    fellows = [one for one in fight.fellows(who) if one.id not in move.helpers] if move.together else []
    if move.kind == "move":
        return [who, *(one for one in fellows if not (why_unable(fight, one, rules) or _is_engaged(fight, one, rules)))]
    alone = replace(move, together=False, helpers=())
    return [who, *(one for one in fellows if not why_not(fight, replace(alone, who=one.id), rules))]


def _is_engaged(fight: Fight, who: Combatant, rules: ConflictRules) -> bool:
    foes = (one for one in fight.combatants if one.side != who.side and one.standing)
    return any(feet_between(one.at, who.at) <= rules.melee for one in foes)


def _dice_of(fight: Fight, who: Combatant, move: Move, rules: ConflictRules) -> tuple[int, bool]:
    """Their own pool, and whether it is at Disadvantage."""
    if move.kind == "heal":
        return who.pools.get(HEALING, 1), False
    if move.kind == "create":
        return who.pools.get(move.approach, 1), move.disadvantage
    armed, target = rules.armed and rules.armed.key == move.approach, fight.find(move.target)
    pool = (armed and who.arms.get(move.weapon or who.weapon)) or who.pools.get(move.approach, 1)
    if fight.layer < Layer.MOVEMENT or not target:
        return pool, move.disadvantage
    near, farthest = ranges(who, move, rules)
    far = near < feet_between(who.at, target.at) <= farthest
    sheltered = armed and ground.in_cover(fight, target.at, who.at)
    return pool, bool(move.disadvantage or far or sheltered or move.kind == "opportunity")


def aim_of(fight: Fight, move: Move, rules: ConflictRules) -> Aim:
    """Goons who act together roll their pools as one."""
    target, approach = fight.find(move.target), rules.approach(move.approach)
    (pool, hindered), *others = (_dice_of(fight, one, move, rules) for one in gang_of(fight, move, rules))
    pool += rules.helper_dice * len(move.helpers) + sum(max(1, dice - less) for dice, less in others)
    if move.kind == "heal":
        return Aim(pool, rules.healing_threshold)
    theirs = target.thresholds.get(move.approach) if target and move.kind != "create" else None
    threshold = theirs or (approach and approach.threshold) or rules.threshold
    return Aim(max(1, pool - hindered), threshold, hindered, hindered and pool == 1)


def usual_weapon(fight: Fight, who: Combatant, target: int | None, rules: ConflictRules) -> Weapon:
    """Of melee and a projectile weapon that they have, the better that reaches. Without a sheet, the last one used."""
    if not (who.arms and rules.armed):
        return who.weapon
    weapons: tuple[Weapon, ...] = ("melee", "projectile") if who.shoots else ("melee",)
    attack = Move("attack", who.id, target, rules.armed.key)
    return _best(fight, [replace(attack, weapon=weapon) for weapon in weapons], rules).weapon or who.weapon


def best_attack(fight: Fight, move: Move, rules: ConflictRules) -> Move:
    """`move` with the approach that deals most Stress, of those that reach."""
    move = replace(move, weapon=move.weapon or usual_weapon(fight, fight[move.who], move.target, rules))
    return _best(fight, [replace(move, approach=one.key) for one in rules.approaches], rules)


def _best(fight: Fight, attacks: list[Move], rules: ConflictRules) -> Move:
    def worth(move: Move) -> tuple[bool, Fraction]:
        target = fight.find(move.target)
        reaches = not (target and _why_out_of_range(fight, move, fight[move.who], target, rules))
        return reaches, aim_of(fight, move, rules).mean

    return max(attacks, key=worth)


def opportunity(watcher: int, mover: int, rules: ConflictRules) -> Move:
    return Move("opportunity", watcher, mover, (rules.armed or rules.approaches[0]).key, "melee")


def cost_of_a_foot(fight: Fight, who: Combatant, rules: ConflictRules) -> int:
    return 1 if fight.on_turn(who) else rules.reaction_slowness


def reach_of(fight: Fight, who: Combatant, rules: ConflictRules) -> int:
    """How far one move can take them now."""
    return min(rules.stride, who.feet) // cost_of_a_foot(fight, who, rules) // SQUARE * SQUARE


def why_unable(fight: Fight, who: Combatant, rules: ConflictRules, *, free: bool = False) -> str | None:
    if not fight.takes_turns(who):
        return f"{who.name} {'has' if who.conceded and not who.dead else 'is'} {fight.condition(who)}."
    if not free and fight.layer >= Layer.AP and who.ap < rules.cost:
        return f"{who.name} has no AP left this round."
    return None


def helpers_for(fight: Fight, who: Combatant, rules: ConflictRules) -> list[Combatant]:
    return [x for x in fight.combatants if x.side == who.side and x is not who and not why_unable(fight, x, rules)]


def reactions(fight: Fight, rules: ConflictRules) -> list[Move]:
    """Those that are possible at this moment."""
    if blow := fight.blow:
        target = fight[blow.target]
        allies = (one for one in fight.combatants if one.side == target.side and one is not target)
        offered = [Move("dodge", target.id), *(Move("guard", one.id) for one in allies)]
    elif opening := fight.opening:
        offered = [opportunity(watcher, opening.mover, rules) for watcher in opening.watchers]
    else:
        return []
    return [move for move in offered if not why_not(fight, move, rules)]


def why_not(fight: Fight, move: Move, rules: ConflictRules) -> str | None:
    if not fight.under_way:
        return "The conflict is over." if fight.ending else "The conflict has not begun."
    who = fight[move.who]
    if move.kind in ("guard", "impact") or (move.kind == "dodge" and fight.blow):
        return _why_no_answer(fight, move, who, rules)
    if fight.blow:
        return "The hit on the table must be settled first."
    if move.kind in ("opportunity", "let go"):
        if not fight.opening or (move.kind == "opportunity" and who.id not in fight.opening.watchers):
            return "Nobody is leaving their reach."
        return (
            None if move.kind == "let go" else why_unable(fight, who, rules) or _why_no_attack(fight, move, who, rules)
        )
    if fight.opening:
        return "The attacks of opportunity must be made or passed up first."
    if fight.outcome:
        return "No enemy is left standing."
    if move.kind == "save" or fight.save_due:
        due = move.kind == "save" and fight.save_due and fight.turn == who.id
        return (
            None if due else f"{fight[fight.turn].name} must make a death save." if fight.save_due else "None is due."
        )
    if reason := why_unable(fight, who, rules, free=move.kind in ("pass", "concede")):
        return reason
    able = {one.id for one in helpers_for(fight, who, rules)} if move.helpers else set()
    if len(able.intersection(move.helpers)) < len(move.helpers):
        return "Only an ally who can still act can collaborate, and only once."
    if move.kind == "attack" and any(fight.burnt_out(fight[key]) for key in move.helpers):
        return "Someone who is Burnt Out cannot join in an attack."
    return _why_no_action(fight, move, who, rules)


def _why_no_action(fight: Fight, move: Move, who: Combatant, rules: ConflictRules) -> str | None:
    if move.kind in ("attack", "pass") and not fight.on_turn(who):
        return f"It is not {who.name}’s turn."
    match move.kind:
        case "pass":
            return "Without turn order there is no turn to pass." if fight.layer == Layer.SIMPLE else None
        case "attack":
            return _why_no_attack(fight, move, who, rules)
        case "heal":
            target = fight.find(move.target)
            if target is None or target.dead or target.resilience >= target.most:
                return f"{target.name} is {'dead' if target.dead else 'unhurt'}." if target else "Choose whom to heal."
            return _why_out_of_range(fight, move, who, target, rules)
        case "dodge":
            return _why_no_dodge(fight, who, rules) if fight.has_reactions else "Reactions are not switched on."
        case "create" if move.approach:
            if not rules.approach(move.approach):
                return "These rules have no such approach."
            dice = aim_of(fight, move, rules).dice
            return None if 0 < move.needed <= dice else f"{dice}d20 cannot make {move.needed} successes."
        case "move":
            return _why_no_move(fight, who, move.to, rules)
    return None


def _why_no_attack(fight: Fight, move: Move, who: Combatant, rules: ConflictRules) -> str | None:
    target = fight.find(move.target)
    if fight.burnt_out(who):
        return f"{who.name} is Burnt Out, and cannot deal Stress."
    if target is None or target.side == who.side:
        return "Choose an enemy."
    if not (target.standing or (fight.hardcore and fight.burnt_out(target))):
        return f"{target.name} is out of the fight."
    if not rules.approach(move.approach):
        return "These rules have no such approach."
    return _why_out_of_range(fight, move, who, target, rules)


def _why_out_of_range(fight: Fight, move: Move, who: Combatant, target: Combatant, rules: ConflictRules) -> str | None:
    apart, reach = feet_between(who.at, target.at), max(ranges(who, move, rules))
    if fight.layer < Layer.MOVEMENT:
        return None
    if ground.walled_off(fight, who.at, target.at):
        return f"A wall stands between {who.name} and {target.name}."
    return f"{target.name} is {apart} ft away, and this reaches {reach} ft." if apart > reach else None


def _why_no_move(fight: Fight, who: Combatant, to: Square, rules: ConflictRules) -> str | None:
    if fight.layer < Layer.MOVEMENT:
        return "Movement is not switched on."
    if not fight.on_map(to) or fight.occupant(to):
        return "That square is taken." if fight.on_map(to) else "That is off the map."
    apart, reach = ground.feet_on_foot(fight, who.at, to), reach_of(fight, who, rules)
    if apart is None:
        return "That is a wall." if to in fight.walls else "The walls leave no way there."
    when = "" if fight.on_turn(who) else " out of turn"
    return f"That is {apart} ft, and {who.name} can move {reach} ft{when} now." if apart > reach else None


def _why_no_dodge(fight: Fight, who: Combatant, rules: ConflictRules) -> str | None:
    if who.dodging:
        return f"{who.name} is dodging already."
    if who.dodged:
        return f"A dodge is for the first hit suffered, and {who.name} has had that since their last turn."
    if not (blow := fight.blow):
        return None
    if who.id != blow.target or blow.dodged:
        return "Only the one who is hit can dodge, and only once."
    futile = 0 < who.resilience <= max(1, blow.hits // rules.dodge_divisor)
    return f"A dodge would not save {who.name}." if futile else None


def feet_to_guard(fight: Fight, who: Combatant, ally: Combatant) -> int | None:
    """How far they must go to take the ally's place. None if there is no way."""
    return ground.feet_on_foot(fight, who.at, ally.at) if fight.layer >= Layer.MOVEMENT else 0


def _why_no_answer(fight: Fight, move: Move, who: Combatant, rules: ConflictRules) -> str | None:
    if not (blow := fight.blow):
        return "Nobody has been hit."
    if move.kind == "impact":
        return None
    if not fight.has_reactions:
        return "Reactions are not switched on."
    if reason := why_unable(fight, who, rules):
        return reason
    if move.kind == "dodge":
        return _why_no_dodge(fight, who, rules)
    target = fight[blow.target]
    if blow.taken or blow.dodged or who is target or who.side != target.side or not who.standing:
        return "One ally who is still standing can take a hit, before any dodge."
    feet, reach = feet_to_guard(fight, who, target), min(rules.guard_reach, reach_of(fight, who, rules))
    return f"{target.name} is beyond the {reach} ft that {who.name} can move." if feet is None or feet > reach else None


def worth_asking(fight: Fight, rules: ConflictRules) -> bool:
    """Whether play stops at a hit: when it is likely to fell someone who matters, and a reaction could prevent that."""
    assert fight.blow
    target, possible = fight[fight.blow.target], reactions(fight, rules)
    if fight.free_reactions:
        return bool(possible)
    likely = fight.blow.hits * Fraction(D20 + 1, 2) / (rules.dodge_divisor if target.dodging else 1)
    if target.rank in (Rank.GOON, Rank.SOLDIER) or likely < target.resilience:
        return False
    return any(
        move.kind == "dodge" or fight[move.who].resilience > target.resilience or not fight[move.who].player
        for move in possible
    )
