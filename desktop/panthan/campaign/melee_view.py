"""A melee as it is drawn, for the GM or for the players: paired for the next round, with the dice of the last."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from panthan.campaign.log_naming import numbered
from panthan.campaign.melee_context import MeleeContext
from panthan.model.links import flattened
from panthan.rules.dice import Roll
from panthan.rules.melee import pairing, words
from panthan.rules.melee.clash import Action
from panthan.rules.melee.state import Fighter
from panthan.rules.words import signed
from panthan.store.reader import Reader


class Figure(NamedTuple):
    id: int
    foe: bool
    name: str
    #: What they do, and for the GM their modifiers.
    notes: str = ""
    #: The pool's sum, for the GM.
    sum: str = ""
    #: The dice that keep them standing, and those that they would have unhurt.
    left: int = 0
    whole: int = 0
    #: Of the last round.
    roll: Roll | None = None
    lost: int = 0
    won: bool = False
    #: Such as "is beaten".
    out: str = ""


class Bout(NamedTuple):
    """An engagement, or those who are in none. Whoever has just left the fight is with their opponent."""

    party: tuple[Figure, ...]
    foes: tuple[Figure, ...]
    engaged: bool = True
    #: The last round's successes, such as "5 to 2, 0".
    score: str = ""


class MeleeBoard(NamedTuple):
    round: int
    bouts: tuple[Bout, ...]
    #: Those who fell in earlier rounds.
    fallen: str = ""
    verdict: str = ""


def board_of(reader: Reader, context: MeleeContext) -> MeleeBoard:
    ahead, names = context.ahead, _names(reader, context)
    groups = [[*party, *foes] for party, foes in pairing.engagements(ahead.pairs)]
    place_of = {key: place for place, group in enumerate(groups) for key in group}
    rest, fallen = [], []
    for one in (one for one in ahead.fighters if one.id not in place_of):
        result = context.results.get(one.id)
        opponents = (*result.hurt_by, *context.faced.get(one.id, ())) if result and one.out else ()
        if beside := next((groups[place_of[key]] for key in opponents if key in place_of), None):
            beside.append(one.id)
        elif one.out and one.out.fallen and not result:
            fallen.append(one)
        else:
            rest.append(one.id)

    def bout(keys: Iterable[int], *, engaged: bool) -> Bout:
        figures = [_figure(context, ahead.by_id[key], names, secrets=reader.secrets) for key in keys]
        figures.sort(key=lambda figure: bool(figure.out))
        party, foes = (tuple(figure for figure in figures if figure.foe == foe) for foe in (False, True))
        return Bout(party, foes, engaged, _score(context, party, foes) if engaged else "")

    bouts = [bout(group, engaged=True) for group in groups] + ([bout(rest, engaged=False)] if rest else [])
    earlier = flattened(reader.veiled(words.band(fallen, names)))
    return MeleeBoard(ahead.round, tuple(bouts), earlier, words.verdict(ahead) if ahead.is_over else "")


def _names(reader: Reader, context: MeleeContext) -> dict[int, str]:
    ids = (one.roller.character for one in context.melee.fighters)
    called = [
        flattened(reader.veiled(name)) if key is None or reader.may_name(key) else "A stranger"
        for key, name in zip(ids, context.called, strict=True)
    ]
    return dict(zip(context.melee.by_id, numbered(called), strict=True))


def _figure(context: MeleeContext, one: Fighter, names: dict[int, str], *, secrets: bool) -> Figure:
    turn, result = context.melee.turn_of.get(one.id), context.results.get(one.id)
    figure = Figure(
        one.id,
        one.foe,
        names[one.id],
        left=context.left(one.id),
        whole=context.whole[one.id],
        roll=turn.roll if turn else None,
        lost=result.lost if result else 0,
        won=bool(result and result.hurt and not result.lost),
    )
    if one.out:
        return figure._replace(out=words.FATES[one.out][0])
    notes, pool = [_doing(context, one, names), f"{one.banked} banked" if one.banked else ""], context.pools[one.id]
    if (roll := figure.roll) and roll.successes > roll.hits:
        notes.append(f"complete success {signed(roll.successes - roll.hits)}")
    if secrets:
        unsaid = {"", "lost", *context.terms.rules.rating_names.values()}
        notes += [f"{label} {signed(dice)}" for label, dice in pool.terms if label not in unsaid]
    return figure._replace(notes=" · ".join(filter(None, notes)), sum=pool.spelt_out if secrets else "")


def _doing(context: MeleeContext, one: Fighter, names: dict[int, str]) -> str:
    if not one.intent:
        # Their dice and their win were against somebody else.
        before, now = (set(faces.get(one.id, ())) for faces in (context.faced, context.facing))
        left = [key for key in sorted(before) if not ((out := context.ahead.by_id[key].out) and out.fallen)]
        return f"from {names[left[0]]}" if left and not before & now else ""
    if one.action is Action.SHOOT:
        return f"shoots at {names[one.intent.target]}"
    if one.action is Action.FLEE:
        turn = context.melee.turn_of.get(one.id)
        return "not away yet: flees again" if turn and turn.intent == one.intent else "flees"
    return "only defends" if one.id in context.facing else "stands back"


def _score(context: MeleeContext, party: Sequence[Figure], foes: Sequence[Figure]) -> str:
    """Of the last round's engagement that this one carries on, if it does."""
    here = {one.id for one in (*party, *foes)}
    fighting = [[one.id for one in side if not one.out] for side in (party, foes)]
    alone = [side[0] for side in fighting if len(side) == 1]
    for sides in pairing.engagements(context.melee.fought):
        if all(here.intersection(side) for side in sides) and any(key in side for key in alone for side in sides):
            score = " to ".join(", ".join(str(context.results[key].total) for key in side) for side in sides)
            unchanged = all(key in sides[0] or key in sides[1] for side in fighting for key in side)
            return score if unchanged else f"was {score}"
    return ""
