"""From words to combatants: of the Cast, of the bestiary or only a name, each with a rank."""

import re
from collections.abc import Sequence

from panthan.campaign import mustering, sessions
from panthan.errors import Refusal
from panthan.model.bestiary import Stock, bestiary, preview_of
from panthan.model.character import Character, Status
from panthan.model.links import Link
from panthan.model.standard_rules import conflict_rules
from panthan.model.summary import Summary
from panthan.rules.conflict import ranks
from panthan.rules.conflict.settings import Rank
from panthan.rules.conflict.state import MOST_COMBATANTS, MOST_IN_A_POOL, Combatant, Fight
from panthan.rules.melee import muster
from panthan.rules.melee.muster import Part
from panthan.rules.standing import Standing
from panthan.rules.values import LONGEST_NAME
from panthan.rules.words import listed
from panthan.store.campaign_file import Campaign


def standing_of(campaign: Campaign, who: Combatant) -> Standing | None:
    """Their sheet as it is today, or the bestiary's."""
    if who.character:
        found = campaign.find_character(who.character)
        return found.standing(campaign.rules()) if found else None
    stock = next((one for one in bestiary() if one.name == who.stock), None)
    return preview_of(stock, campaign.rules()).standing if stock else None


def of_character(
    campaign: Campaign, fight: Fight, who: Character, side: str, rank: Rank | None = None, number: int = 1
) -> Combatant:
    """`number` is how many of their kind join at once."""
    if who.status is not Status.ACTIVE:
        raise Refusal(f"{who.called} is {who.status.value}, and cannot join a conflict.")
    rules, standing = conflict_rules(campaign.rules()), who.standing(campaign.rules())
    rank = (rank or ranks.usual_rank(standing, number, rules)) if who.npc else None
    numbers = ranks.numbers_of(rank, standing, fight.layer, rules)
    return Combatant.checked(name=who.called, side=side, character=who.id, **numbers)


def mustered(campaign: Campaign, fight: Fight, typed: str, side: str, *, strictly: bool = False) -> list[Combatant]:
    """Read `strictly`, an unknown name needs a rank or dice."""
    with campaign.database.snapshot():
        parts, links = mustering.parts_in(campaign, typed)
        heroes, made = sum(one.player for one in fight.combatants) or len(sessions.here(campaign)), []
        for part in parts:
            number = (1 if part.number is None else part.number) * (max(1, heroes) if part.each else 1)
            if part.name.isdecimal() or not 0 < number <= MOST_COMBATANTS:
                raise Refusal(f"Type a name, or a number up to {MOST_COMBATANTS} and a name, such as “eight Goons”.")
            found, rank = _looked_up(campaign, part, links)
            if strictly and not (found or rank or part.dice):
                name = part.name[:60]
                raise Refusal(f"“{name}” is in neither the Cast nor the bestiary. Give a rank: “{name} (soldier)”.")
            those = _combatants(campaign, fight, part, found, side, rank, number)
            made += [_with_dice(campaign, one, part.dice) for one in those]
        return made


def _looked_up(campaign: Campaign, part: Part, links: Sequence[Link]) -> tuple[Summary | Stock | None, Rank | None]:
    """A rank stands in brackets or in the name, unless that is somebody's own."""
    bracketed = None
    for extra in part.extras:
        bracketed, rest = ranks.rank_in(extra)
        if not bracketed or rest not in ("", "a", "as", "as a"):
            raise Refusal(f"“{extra[:60]}” is not a rank. The ranks are {listed(ranks.NAMES.values())}.")
    rank, rest = ranks.rank_in(part.name)
    if rank is None or part.link is not None:
        return mustering.meant(campaign, part, links), bracketed or rank
    if rest.casefold() in ("", "the"):
        return None, bracketed or rank
    # With dice only a whole name is looked up. "Two Zeth soldiers" are not Marok Zeth twice over.
    whole = part._replace(dice=1) if part.number else part
    if own := mustering.meant(campaign, whole, links):
        return own, bracketed
    return mustering.meant(campaign, whole._replace(name=rest), links), bracketed or rank


def _combatants(
    campaign: Campaign,
    fight: Fight,
    part: Part,
    found: Summary | Stock | None,
    side: str,
    rank: Rank | None,
    number: int,
) -> list[Combatant]:
    if isinstance(found, Summary):
        keys = mustering.members_of(found, part, number)
        return [of_character(campaign, fight, campaign.character(key), side, rank, len(keys)) for key in keys]
    rules = conflict_rules(campaign.rules())
    standing = preview_of(found, campaign.rules()).standing if found else None
    name = found.name if found else muster.singular(part.name) if number > 1 else part.name
    name = re.sub(r"^[Tt]he (?=boss$)", "", name)[: LONGEST_NAME - 4]
    numbers = ranks.numbers_of(rank or ranks.usual_rank(standing, number, rules), standing, fight.layer, rules)
    return [
        Combatant.checked(name=name[0].upper() + name[1:], side=side, stock=name if found else "", **numbers)
    ] * number


def _with_dice(campaign: Campaign, who: Combatant, dice: int | None) -> Combatant:
    if dice is None:
        return who
    if not 0 < dice <= MOST_IN_A_POOL:
        raise Refusal(f"A pool has 1 to {MOST_IN_A_POOL} dice, not {dice:,}.")
    return who.but(**ranks.even_pools(dice, conflict_rules(campaign.rules())))
