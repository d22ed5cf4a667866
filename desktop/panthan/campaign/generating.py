"""Whole characters at random."""

from random import Random

from panthan.campaign import building, places
from panthan.campaign.characters import editing
from panthan.campaign.ledger import new_line, with_advance
from panthan.errors import Refusal
from panthan.model.character import Character
from panthan.rules.advancement import random_advance
from panthan.rules.ledger import Kind
from panthan.rules.values import MOST_HONOR
from panthan.rules.words import count
from panthan.store.campaign_file import Campaign

MOST_AT_ONCE = 1000


def generate_characters(
    campaign: Campaign, number: int, dice: Random, *, occupation: str = "", honor: int | None = None, npc: bool = False
) -> list[Character]:
    """Legal, named characters, advanced as far as `honor` allows."""
    if not 1 <= number <= MOST_AT_ONCE:
        raise Refusal(f"Panthan makes 1 to {MOST_AT_ONCE:,} characters at a time.")
    if honor is not None and not 0 <= honor <= MOST_HONOR:
        raise Refusal(f"Honor goes from 0 to {MOST_HONOR:,}.")
    with campaign.change() as change:
        if occupation and campaign.rules().find_occupation(occupation)[0].retired:
            raise Refusal(f"{occupation} is not played in this campaign.")
        made = [_generate(campaign, dice, occupation, honor, npc) for _ in range(number)]
        change.call(f"Generate {made[0].name if number == 1 else count(number, 'character')}", places.PARTY)
        return made


def _generate(campaign: Campaign, dice: Random, occupation: str, honor: int | None, npc: bool) -> Character:
    character_id = building.new_character(campaign, npc=npc).id
    if occupation:
        building.set_occupation(campaign, character_id, occupation)
    building.fill_at_random(campaign, character_id, dice)
    if honor:
        with editing(campaign, character_id) as edit:
            edit.save(edit.character.with_line(new_line(edit.character, None, Kind.START, honor)), "Starting Honor")
    building.finish_character(campaign, character_id)
    with editing(campaign, character_id) as edit:
        character = edit.character
        while key := random_advance(character.standing(edit.rules), dice, npc=npc):
            character = with_advance(character, edit.rules, None, key)
        return edit.save(character, "Advance")
