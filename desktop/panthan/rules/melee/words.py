"""A melee in words. Names are given by each fighter's id."""

from collections import Counter
from collections.abc import Mapping, Sequence
from operator import itemgetter

from panthan.rules.dice import dice_words
from panthan.rules.melee import muster
from panthan.rules.melee.clash import Action
from panthan.rules.melee.estimate import Estimate
from panthan.rules.melee.rounds import Result
from panthan.rules.melee.state import Fighter, Melee, Out
from panthan.rules.words import count, listed

Names = Mapping[int, str]
#: Of one, and of several.
FATES = {
    Out.BEATEN: ("is beaten", "are beaten"),
    Out.KILLED: ("is killed", "are killed"),
    Out.SENSELESS: ("is knocked senseless", "are knocked senseless"),
    Out.FLED: ("gets away", "get away"),
    Out.YIELDED: ("yields", "yield"),
}
_MOST_NAMED = 3


def _some(names: Sequence[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{rest} more"] if rest > 1 else names)


def headline(melee: Melee, results: Mapping[int, Result], names: Names) -> str:
    """Who left the fight in the open round."""
    fallen, fled = ([key for key, result in results.items() if result.out is out] for out in (Out.BEATEN, Out.FLED))
    news = []
    if len(fallen) == 1:
        news.append(f"{names[fallen[0]]} falls to {names[results[fallen[0]].hurt_by[0]]}")
    elif fallen:
        news.append(f"{_some([names[key] for key in fallen])} fall")
    if fled:
        news.append(f"{_some([names[key] for key in fled])} {FATES[Out.FLED][len(fled) > 1]}")
    return f"Round {melee.round}: {'; '.join(news)}" if news else f"Round {melee.round}"


def detail(melee: Melee, results: Mapping[int, Result], names: Names) -> str:
    """A line on the dice that were lost, and then one for each fighter."""
    lost = {key: result.lost for key, result in results.items() if result.lost}
    ours = [f"{names[key]}\xa0−{dice}" for key, dice in lost.items() if key not in melee.foes]
    theirs = [f"{names[key]}\xa0−{dice}" for key, dice in lost.items() if key in melee.foes]
    if len(theirs) > 2:
        theirs = [f"the foes\xa0−{sum(dice for key, dice in lost.items() if key in melee.foes)}"]
    lines = [f"Dice: {', '.join((*ours, *theirs))}" if lost else "Nobody is hurt"]
    for turn in (turn for turn in melee.turns if turn.roll):
        assert turn.roll
        result, faces = results[turn.fighter], " ".join(map(str, sorted(turn.roll.faces, reverse=True)))
        hurt = listed(names[other] for other in result.hurt)
        notes = (
            count(result.total, "success", "successes") + (f" [{faces}]" if faces else ""),
            f"banks {turn.banking}" if turn.banking else "",
            f"{'shoots' if _shot(melee, turn.fighter) else 'hits'} {hurt}" if hurt else "",
            f"loses {dice_words(result.lost)}" if result.lost else "",
        )
        lines.append(f"{names[turn.fighter]}: {', '.join(filter(None, notes))}")
    return "\n".join(lines)


def _shot(melee: Melee, key: int) -> bool:
    intent = melee.turn_of[key].intent
    return bool(intent and intent.action is Action.SHOOT)


def band(fighters: Sequence[Fighter], names: Names) -> str:
    """Such as "Ky Doran, a banth and four city guards"."""
    crowds = Counter((one.roller.name, one.plural) for one in fighters if not one.roller.character)
    named = [names[one.id] for one in fighters if one.roller.character]
    for (name, plural), number in crowds.items():
        if number > 1:
            named.append(f"{muster.in_words(number)} {plural or muster.plural(name)}")
        else:
            named.append(muster.one_of(plural) if plural else name)
    return listed(named)


def verdict(melee: Melee) -> str:
    """On a settled melee that is over."""
    if melee.standing(foe=False):
        return "The party wins"
    return "The party has lost" if melee.standing(foe=True) else "Nobody is left fighting"


def account(melee: Melee, names: Names) -> str:
    """A settled melee in one sentence, with what became of those who have names."""
    party, foes = ([one for one in melee.fighters if one.foe == foe] for foe in (False, True))
    rounds = count(melee.round, "round")
    if not (melee.is_over and any(not one.out for one in melee.fighters)):
        start, told = f"{band(party, names)} fought {band(foes, names)} for {rounds}", melee.fighters
    else:
        winners, losers = (party, foes) if melee.standing(foe=False) else (foes, party)
        verb = "drove off" if all(one.out is Out.FLED for one in losers) else "beat"
        start = f"{band(winners, names)} {verb} {band(losers, names)}{f' in {rounds}' if melee.round else ''}"
        obvious = Out.BEATEN if verb == "beat" else Out.FLED
        told = (*winners, *(one for one in losers if one.out is not obvious))
    verbs = {"beaten": "fell", "killed": "died", "senseless": "lay senseless", "fled": "got away", "yielded": "yielded"}
    fates = (
        (verb, [one for one in told if (one.foe, one.out) == (foe, out)])
        for foe in (False, True)
        for out, verb in verbs.items()
    )
    ends = [f"{band(those, names)} {verb}" for verb, those in fates if those]
    return "; ".join((start, *ends)) + "."


def about(share: float) -> str:
    """An estimate is never a certainty."""
    return "over 99%" if share > 0.99 else "under 1%" if share < 0.01 else f"about {share:.0%}"


def length(estimate: Estimate, noun: str = "round") -> str:
    return count(max(1, round(estimate.rounds)), noun)


def outlook(estimate: Estimate, melee: Melee, names: Names) -> str:
    """How long it is likely to last, and which of the party is likeliest to fall."""
    rounds = length(estimate, "more round" if melee.round else "round")
    key, share = max(
        ((key, share) for key, share in estimate.falls.items() if key not in melee.foes), key=itemgetter(1)
    )
    if len(melee.standing(foe=False)) == 1:
        return f"About {rounds}."
    if share < 0.01:
        return f"About {rounds}. None of the party is in danger."
    return f"About {rounds}. {names[key]} is the likeliest to fall ({about(share).removeprefix('about ')})."


def evening(found: tuple[int, float], now: int, plural: str) -> str:
    """`found` is the number of these foes that comes nearest to even, with its chance, and `now` how many there are."""
    number, share = found
    crowd = muster.one_of(plural) if number == 1 else f"{muster.in_words(number)} {plural}"
    if number == now:
        return "It is as even as it can be." if abs(share - 0.5) < 0.2 else ""
    if not number:
        return f"Without the {plural} the party wins {about(share)}."
    if abs(share - 0.5) >= 0.2:
        return ""
    return f"Nearest to even {'with' if now else 'by adding'} {crowd}: {about(share)}."
