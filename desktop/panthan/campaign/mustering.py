"""From words to fighters: of the Cast, of the bestiary, or a name with a pool."""

import re
from collections.abc import Collection, Sequence

from panthan.campaign.melee_context import context_of
from panthan.campaign.roll_context import why_not_in_play
from panthan.errors import Refusal
from panthan.model.bands import stem_of
from panthan.model.bestiary import Stock, bestiary, preview_of
from panthan.model.character import Character
from panthan.model.links import Link, rewritten
from panthan.model.standard_rules import melee_terms
from panthan.model.summary import CHARACTER_KINDS, Summary
from panthan.rules.dice import checked_pool
from panthan.rules.melee import moves, muster, pools
from panthan.rules.melee.muster import Part
from panthan.rules.melee.state import Fighter, Melee
from panthan.rules.melee.terms import Terms
from panthan.rules.pool import Roller, rolling, usual_roller
from panthan.rules.values import LONGEST_NAME
from panthan.rules.words import fold, likeness, listed, nearest
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience

_MOST_NAMESAKES = 12
_SIGNED = re.compile(r"[+−-]\s*\d{1,2}\b")


def fighter_of(campaign: Campaign, who: Character, *, foe: bool) -> Fighter:
    """With their best skill for it."""
    if reason := why_not_in_play(who):
        raise Refusal(reason)
    rules = campaign.rules()
    key = pools.best_rating("contest", who.standing(rules))
    return Fighter(foe=foe, roller=Roller.checked(character=who.id, **rolling(key, rules)))


def fighter_from(stock: Stock, terms: Terms) -> Fighter:
    """One who uses a weapon has it."""
    rules = terms.rules
    standing = preview_of(stock, rules).standing
    key, weapon = pools.best_rating("contest", standing), terms.modifier(terms.melee.weapon)
    armed = weapon and key in terms.melee.armed and standing.rating(key)
    modifiers = {weapon.key: weapon.dice[0]} if weapon and armed else {}
    fleeing = terms.melee.fleeing if terms.melee.fleeing in rules.rating_names else rules.attributes[0].key
    return Fighter(
        roller=usual_roller("contest", rules).but(name=stock.name, bare=standing.pool(key), modifiers=modifiers),
        plural=muster.plural(stock.name.lower()),
        fleeing=standing.pool(fleeing),
        shooting=standing.pool(pools.best_rating("shot", standing)),
    )


def parts_in(campaign: Campaign, typed: str) -> tuple[list[Part], list[Link]]:
    """With the links that they refer to."""
    links: list[Link] = []

    def marked(link: Link) -> str:
        links.append(link)
        return muster.link_mark(len(links) - 1)

    parts = muster.parts_of(rewritten(typed[: muster.LONGEST_MUSTER + 1], marked))
    if not parts:
        raise Refusal("Say who joins, such as “six city guards” or “a pirate 5d”.")
    # A name of the Cast may itself have "and", a comma or a number in it.
    whole = campaign.catalogue.resolve(Link(typed.strip()))
    if whole and whole.is_character and not whole.binned:
        return [Part(muster.link_mark(0))], [Link(typed.strip())]
    return parts, links


def meant(campaign: Campaign, part: Part, links: Sequence[Link]) -> Summary | Stock | None:
    """Of the Cast or the bestiary."""
    linked = links[part.link :] if part.link is not None else ()
    return _linked(campaign, linked[0]) if linked else _named(campaign, part)


def mustered(campaign: Campaign, typed: str, heroes: int, *, foe: bool = True) -> list[Fighter]:
    """All whom the words name. A Refusal says what cannot be read."""
    with campaign.database.snapshot():
        parts, links = parts_in(campaign, typed)
        fighters: list[Fighter] = []
        for part in parts:
            fighters += _fighters(campaign, part, links, heroes)
            moves.check_room(len(fighters))
        return [one.but(foe=foe) for one in fighters]


def _fighters(campaign: Campaign, part: Part, links: Sequence[Link], heroes: int) -> list[Fighter]:
    number, terms = muster.how_many(part, heroes), melee_terms(campaign.rules())
    found = meant(campaign, part, links)
    if found is None and (shorter := muster.with_last_number_as_dice(part)) != part:
        return _fighters(campaign, shorter, links, heroes)
    if isinstance(found, Summary):
        ids = members_of(found, part, number)
        moves.check_room(len(ids))
        models = [fighter_of(campaign, campaign.character(key), foe=True) for key in ids]
    elif found:
        models = [fighter_from(found, terms)] * number
    else:
        models = [_nameless(part, number, terms)] * number
    made = {one: _with_dice(campaign, _with_extras(one, part.extras, terms), part.dice) for one in set(models)}
    return [made[one] for one in models]


def _linked(campaign: Campaign, link: Link) -> Summary | Stock:
    summary = campaign.seen_by(Audience.GM).resolve(link)
    if summary and summary.is_character:
        return summary
    if stock := next((one for one in bestiary() if muster.is_called(link.name, one.name)), None):
        return stock
    raise Refusal(f"“{link.name[:60]}” is not a character in this campaign.")


def _named(campaign: Campaign, part: Part) -> Summary | Stock | None:
    """With a number, the bestiary comes before the Cast. With dice, only a whole name is looked up."""
    name, reader = re.sub(r"(?i)^the\s+", "", part.name), campaign.seen_by(Audience.GM)
    forms = dict.fromkeys((name, muster.singular(name)))
    near = [one for form in forms for one in reader.by_name(form, _MOST_NAMESAKES, CHARACTER_KINDS)]
    cast = [one for one in near if muster.is_called(name, stem_of(one.title) if one.members else one.title)]
    stock = [one for one in bestiary() if muster.is_called(name, one.name)]
    found: Sequence[Summary | Stock] = [*stock, *cast] if part.number else [*cast, *stock]
    if not found and part.dice is None:
        stock = [one for one in bestiary() if muster.is_called(name, one.name.split()[-1])]
        found = stock or list({one.id: one for one in near if not one.state and _has_word(one.title, name)}.values())
        if len(found) > 1:
            names = listed((one.title if isinstance(one, Summary) else one.name for one in found[:4]), "or")
            raise Refusal(f"“{name[:60]}” could be {names}. Type more of the name.")
    if found and isinstance(found[0], Stock) and part.number is None and name != muster.singular(name):
        raise Refusal(f"How many {name[:60]}? Try “three {name[:60]}”.")
    return found[0] if found else None


def _has_word(title: str, typed: str) -> bool:
    return set(map(fold, typed.split())) <= set(map(fold, title.split()))


def members_of(summary: Summary, part: Part, number: int) -> Sequence[str]:
    """One NPC can stand for several."""
    if not summary.members:
        if number > 1 and summary.kind != "npc":
            raise Refusal(f"There is only one {summary.called}.")
        return [summary.id] * number
    if number > len(summary.members):
        raise Refusal(f"The Cast has only {len(summary.members)} called {stem_of(summary.title)}.")
    return summary.members[:number] if part.number or part.each else summary.members


def _nameless(part: Part, number: int, terms: Terms) -> Fighter:
    if part.dice is None:
        hint = nearest(muster.singular(part.name), (one.name for one in bestiary()))
        name = part.name[:60]
        raise Refusal(f"“{name}” is in neither the Cast nor the bestiary.{hint or f' Give their dice: “{name} 5d”.'}")
    several = (part.number or 1) > 1
    name = (muster.singular(part.name) if several else part.name)[: LONGEST_NAME - 8]
    common = several or part.each or (part.number and name[0].islower())
    plural = (part.name[:LONGEST_NAME] if several else muster.plural(name)) if common else ""
    return Fighter(roller=usual_roller("contest", terms.rules).but(name=name[0].upper() + name[1:]), plural=plural)


def _with_extras(fighter: Fighter, extras: Collection[str], terms: Terms) -> Fighter:
    """Each is a modifier, a skill, or dice of the GM's own with their reason: "+2 for rage"."""
    roller, rules = fighter.roller, terms.rules
    for extra in extras:
        signed = _SIGNED.search(extra)
        dice = int(signed[0].replace("−", "-").replace(" ", "")) if signed else 0
        words = [word for word in _SIGNED.sub(" ", extra).split() if word.lower() not in ("for", "with", "a")]
        modifier = next((one for one in rules.modifiers if words and likeness(words, one.name)), None)
        skill = next((one for one in rules.live_skills if fold(one.name) == fold("".join(words))), None)
        if modifier:
            roller = roller.but(modifiers={**roller.modifiers, modifier.key: dice or modifier.dice[0]})
        elif skill and roller.character and not dice:
            roller = roller.but(**rolling(skill.key, rules))
        elif dice:
            roller = roller.but(free=roller.free + dice, free_label=" ".join(words)[:LONGEST_NAME])
        else:
            hint = nearest(extra, (one.name for one in rules.modifiers))
            raise Refusal(f"“{extra[:60]}” is not a modifier.{hint or ' For one of your own, write “(+1 for rage)”.'}")
    return fighter.but(roller=roller)


def _with_dice(campaign: Campaign, fighter: Fighter, dice: int | None) -> Fighter:
    """Dice that are given are the whole pool, with the weapon and every modifier."""
    if dice is None:
        return fighter
    if not checked_pool(dice):
        raise Refusal("A fighter needs at least one die.")
    roller = fighter.roller
    if not roller.character:
        return fighter.but(roller=roller.but(bare=max(0, dice - sum(roller.modifiers.values()) - roller.free)))
    has = context_of(campaign, Melee(fighters=(fighter,))).whole[fighter.id]
    return fighter.but(roller=roller.but(free=roller.free + dice - has))
