"""The rolls that a few hurried words may mean: "thuria oratory", "sera arms 4", "party stealth easy"."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from panthan.campaign import sessions
from panthan.model.character import Character
from panthan.rules import odds
from panthan.rules.asks import Ask, Order
from panthan.rules.dice import MOST_DICE
from panthan.rules.pool import Pool, plain_pool
from panthan.rules.ruleset import Ruleset, Step
from panthan.rules.words import count, likeness, plainly
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Reader
from panthan.store.search import words_of

_MOST_OFFERS = 5
#: How many of a name are looked at, of each kind of character.
_MOST_NAMESAKES = 8
_EVERYONE = ("party", "the party", "everyone")


class Chance(NamedTuple):
    name: str
    pool: Pool
    chance: Fraction


class Offer(NamedTuple):
    order: Order
    #: Such as "Sera Voss rolls Arms".
    title: str
    #: Such as "Normal, 3 successes".
    needs: str
    chances: tuple[Chance, ...]
    #: The first roller's chance at each difficulty.
    ladder: tuple[tuple[str, Fraction], ...]


def offers(reader: Reader, typed: str, campaign: Campaign) -> list[Offer]:
    """A name may stand before or after the skill, and a difficulty comes last."""
    personal, found = campaign.info().personal, {}
    for name, ask, needs in _readings(words_of(typed), reader.rules()):
        for called, who in _meant(reader, name, sessions.here(campaign)):
            # In My characters each rolls alone, and by their own rules.
            rules = reader.rules(who[0])
            if ask.key not in rules.rating_names or (personal and who[1:]):
                continue
            order = Order(ask, tuple(one.id for one in who), now=True)
            chances = tuple(_chance(one, ask, rules) for one in who)
            steps = rules.rolling.ranges if ask.mode == "shot" else rules.rolling.difficulties
            ladder = tuple((f"{s.name} ({s.at})", _odds(chances[0].pool, s.at, rules)) for s in steps)
            found[order] = Offer(order, f"{called} rolls {rules.rating_names[ask.key]}", needs, chances, ladder)
            if len(found) == _MOST_OFFERS:
                return list(found.values())
    return list(found.values())


def _chance(who: Character, ask: Ask, rules: Ruleset) -> Chance:
    pool = plain_pool(ask.key, who.standing(rules))
    return Chance(who.called, pool, _odds(pool, ask.needed, rules))


def _odds(pool: Pool, needed: int, rules: Ruleset) -> Fraction:
    return odds.success(min(pool.dice, MOST_DICE), needed, rules)


def _readings(words: list[str], rules: Ruleset) -> Iterator[tuple[list[str], Ask, str]]:
    """The words that are left for a name, what is asked of them, and what that needs."""
    for end in range(len(words), max(0, len(words) - 4), -1):
        head, tail = words[:end], words[end:]
        goals = _goals(tail, rules)
        parts = [part for cut in range(1, end) for part in ((head[:cut], head[cut:]), (head[cut:], head[:cut]))]
        # A skill alone is a rule to look up. With a difficulty it is a roll for the party.
        for name, rating in [*parts, *([([], head)] if tail else [])] if goals else ():
            for key in _ratings(rating, rules):
                skill = rules.skill_by_key.get(key)
                for shot, step in goals:
                    if not shot or (skill and skill.combat == "ranged"):
                        needs = (f"{step.name} range" if shot else step.name, count(step.at, "success", "successes"))
                        yield name, Ask("shot" if shot else "check", key, step.at), ", ".join(filter(None, needs))


def _goals(words: list[str], rules: Ruleset) -> list[tuple[bool, Step]]:
    """Each with whether it is a range."""
    steps, typed = rules.rolling.difficulties, " ".join(words)
    if not words or (typed.isdecimal() and len(typed) <= 2):
        needed = int(typed) if words else rules.rolling.usual_difficulty
        named = [step for step in steps if step.at == needed]
        return [(False, named[0] if named else Step(at=needed, name=""))] if 0 < needed <= MOST_DICE else []
    ranges = [(True, step) for step in rules.rolling.ranges if plainly(f"{step.name} range").startswith(typed)]
    return [*((False, step) for step in steps if plainly(step.name).startswith(typed)), *ranges]


def _ratings(words: list[str], rules: Ruleset) -> Collection[str]:
    if len(words) > 4 or (len(words[0]) < 2 and words[0].isascii()):
        return ()
    names = [(one.name, one.key) for one in rules.attributes]
    names += [(name, skill.key) for skill in rules.live_skills for name in (skill.name, *skill.also)]
    near = [(like, key) for name, key in names if (like := likeness(words, name))]
    return dict.fromkeys(key for _, key in sorted(near, key=lambda pair: -pair[0]))


def _meant(reader: Reader, words: list[str], here: Sequence[Character]) -> Iterator[tuple[str, Sequence[Character]]]:
    """Those at the table come first, and the NPCs last."""
    if not words or " ".join(words) in _EVERYONE:
        yield from [("The party", here)] if here else []
        return
    named = (one for kind in ("player", "npc") for one in reader.by_name(" ".join(words), _MOST_NAMESAKES, [kind]))
    ready = (reader.character(one.id) for one in named if not one.state and likeness(words, one.title))
    yield from ((who.called, [who]) for who in here if likeness(words, who.called))
    yield from ((who.called, [who]) for who in islice(filter(None, ready), _MOST_OFFERS))
