"""Whole characters at random."""

from collections.abc import Collection
from random import Random

from panthan.campaign import routes
from panthan.campaign.building import free_colour
from panthan.campaign.ledger import new_line, with_advance
from panthan.errors import Refusal
from panthan.model.character import Character
from panthan.model.identity import new_id
from panthan.rules import random_build
from panthan.rules.advancement import random_advance
from panthan.rules.creation import Build
from panthan.rules.ledger import Kind
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import MOST_HONOR
from panthan.rules.words import count
from panthan.store.campaign_file import Campaign

MOST_AT_ONCE = 1000


def check_order(number: int, honor: int | None) -> None:
    if not 1 <= number <= MOST_AT_ONCE:
        raise Refusal(f"Panthan makes 1 to {MOST_AT_ONCE:,} characters at a time.")
    if honor is not None and not 0 <= honor <= MOST_HONOR:
        raise Refusal(f"Honor goes from 0 to {MOST_HONOR:,}.")


def generate_characters(
    campaign: Campaign, number: int, dice: Random, *, occupation: str = "", honor: int | None = None, npc: bool = False
) -> list[Character]:
    check_order(number, honor)
    with campaign.change() as change:
        info, taken, made = campaign.info(), list(campaign.names().values()), []
        for _ in range(number):
            character = random_character(info.rules, dice, taken, occupation=occupation, honor=honor, npc=npc)
            made.append(character.but(colour=free_colour(campaign), own_rules=info.rules if info.personal else None))
            taken.append(character.name)
            change.save_character(made[-1])
        label = f"Generate {made[0].name if number == 1 else count(number, 'character')}"
        change.describe(label, routes.CAST if npc else routes.PARTY)
        return made


def random_character(
    rules: Ruleset, dice: Random, taken: Collection[str], *, occupation: str, honor: int | None, npc: bool
) -> Character:
    """Legal, named, and advanced as far as `honor` allows. Not saved yet."""
    build = Build()
    if occupation:
        job, title = rules.find_occupation(occupation)
        if job.retired:
            raise Refusal(f"{title} is not played in this campaign.")
        build = Build(occupation=job.key, title=title)
    build = random_build.complete(build, rules, dice)
    name = random_build.random_name(build, rules, dice, taken)
    character = Character(id=new_id(), kind="npc" if npc else "player", name=name, build=build, built_under=rules)
    if start := rules.creation.starting_honor if honor is None else honor:
        character = character.with_line(new_line(character, None, Kind.START, start))
    while key := random_advance(character.standing(rules), dice, npc=npc):
        character = with_advance(character, rules, None, key)
    return character
