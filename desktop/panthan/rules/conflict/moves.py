"""What a combatant may do now, and why not. It changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from panthan.rules.conflict.settings import HEALING, ConflictRules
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


@dataclass(frozen=True)
class Aim:
    dice: int
    threshold: int
    disadvantage: bool = False
    #: The one die is the lower of two.
    lower_of_two: bool = False

    @property
    def _each(self) -> Fraction:
        return Fraction(D20 + 1 - self.threshold, D20) ** (1 + self.lower_of_two)

    @property
    def chance(self) -> Fraction:
        return 1 - (1 - self._each) ** self.dice

    @property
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


def aim_of(fight: Fight, move: Move, rules: ConflictRules) -> Aim:
    who, target, approach = fight[move.who], fight.find(move.target), rules.approach(move.approach)
    pool = who.pools.get(HEALING if move.kind == "heal" else move.approach, 1) + rules.helper_dice * len(move.helpers)
    if move.kind == "heal":
        return Aim(pool, rules.healing_threshold)
    threshold = (
        (target and target.thresholds.get(move.approach)) or (approach and approach.threshold) or rules.threshold
    )
    far = fight.layer >= Layer.MOVEMENT and target and feet_between(who.at, target.at) > ranges(who, move, rules)[0]
    hindered = bool(move.disadvantage or far or move.kind == "opportunity")
    return Aim(max(1, pool - hindered), threshold, hindered, hindered and pool == 1)


def opportunity(watcher: int, mover: int, rules: ConflictRules) -> Move:
    approach = next((one for one in rules.approaches if one.armed), rules.approaches[0])
    return Move("opportunity", watcher, mover, approach.key, "melee")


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
    if move.kind in ("dodge", "guard", "impact"):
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
    too_far = fight.layer >= Layer.MOVEMENT and apart > reach
    return f"{target.name} is {apart} ft away, and this reaches {reach} ft." if too_far else None


def _why_no_move(fight: Fight, who: Combatant, to: Square, rules: ConflictRules) -> str | None:
    if fight.layer < Layer.MOVEMENT:
        return "Movement is not switched on."
    if not fight.on_map(to) or fight.occupant(to):
        return "That square is taken." if fight.on_map(to) else "That is off the map."
    apart, reach = feet_between(who.at, to), reach_of(fight, who, rules)
    when = "" if fight.on_turn(who) else " out of turn"
    return f"That is {apart} ft, and {who.name} can move {reach} ft{when} now." if apart > reach else None


def _why_no_answer(fight: Fight, move: Move, who: Combatant, rules: ConflictRules) -> str | None:
    if not (blow := fight.blow):
        return "Nobody has been hit."
    if move.kind == "impact":
        return None
    target = fight[blow.target]
    if fight.layer < Layer.AP and not fight.free_reactions:
        return "Reactions are not switched on."
    if reason := why_unable(fight, who, rules):
        return reason
    if move.kind == "dodge":
        return (
            "Only the one who is hit can dodge, once a round."
            if who is not target or who.dodged or blow.dodged
            else None
        )
    if blow.taken or blow.dodged or who is target or who.side != target.side or not who.standing:
        return "One ally who is still standing can take a hit, before any dodge."
    far = fight.layer >= Layer.MOVEMENT and feet_between(who.at, target.at) > rules.guard_reach
    return f"{target.name} is more than {rules.guard_reach} ft away." if far else None


def legal_moves(fight: Fight, rules: ConflictRules) -> Iterator[Move]:
    """Without their helpers."""
    squares = [(x, y) for x in range(fight.columns) for y in range(fight.rows)] if fight.layer >= Layer.MOVEMENT else []
    yield from reactions(fight, rules)
    for who in fight.combatants:
        alone: tuple[Kind, ...] = ("create", "pass", "concede", "save", "impact", "let go")
        moves = [Move(kind, who.id) for kind in alone] + [Move("heal", who.id, one.id) for one in fight.combatants]
        moves += [Move("attack", who.id, one.id, way.key) for one in fight.combatants for way in rules.approaches]
        moves += [
            Move("move", who.id, to=to) for to in squares if feet_between(who.at, to) <= reach_of(fight, who, rules)
        ]
        yield from (move for move in moves if not why_not(fight, move, rules))
