"""NPCs: making them, copying them, keeping them secret, and changing who plays them."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import count as counting
from random import Random

from panthan.campaign import routes
from panthan.campaign.building import COLOURS, free_colour, new_character
from panthan.campaign.characters import delete_character, edit_text, editing
from panthan.campaign.generating import check_order, random_character
from panthan.campaign.ledger import new_line
from panthan.errors import Refusal
from panthan.model.bands import band_name
from panthan.model.bestiary import Stock
from panthan.model.character import Character
from panthan.model.entry import read_tags
from panthan.model.identity import new_id
from panthan.model.links import Link
from panthan.model.revisions import revised
from panthan.rules import creation
from panthan.rules.advancement import ratings_past_the_cap
from panthan.rules.ledger import Kind
from panthan.rules.values import LONGEST_NAME
from panthan.rules.words import caseless
from panthan.store.campaign_file import Campaign


def make_npcs(
    campaign: Campaign, dice: Random, *, people: str = "", occupation: str = "", honor: int = 0, number: int = 1
) -> list[Character]:
    """One named NPC, advanced as `honor` allows, or a numbered band who are all alike. `people` is a key."""
    check_order(number, honor)
    with campaign.change():
        rules = campaign.rules()
        if not occupation:
            jobs = [job for job in rules.live_occupations if people in ("", job.people)]
            if not jobs:
                raise Refusal("No occupation of that people is played in this campaign.")
            occupation = dice.choice(dice.choice(jobs).titles)
        model = random_character(rules, dice, campaign.names().values(), occupation=occupation, honor=honor, npc=True)
        model = model.but(colour=dice.randrange(COLOURS), name=model.name if number == 1 else model.occupation(rules))
        return add_copies(campaign, model, number)


def add_stock(campaign: Campaign, stock: Stock, number: int = 1) -> list[Character]:
    check_order(number, stock.honor)
    with campaign.change():
        rules = campaign.rules()
        model = Character(
            id=new_id(),
            kind="npc",
            name=stock.name,
            description=stock.description,
            tags=(stock.tag,),
            colour=stock.colour % COLOURS,
            build=stock.build(rules),
            built_under=rules,
        )
        return add_copies(
            campaign, model.with_line(new_line(model, None, Kind.START, stock.honor)) if stock.honor else model, number
        )


def duplicate(campaign: Campaign, character_id: str) -> Character:
    with campaign.change() as change:
        original = campaign.character(character_id)
        (copy,) = add_copies(campaign, original, 1)
        change.describe(f"Duplicate {original.called}", routes.CAST)
        return copy


def npc_for_link(campaign: Campaign, link: Link) -> Character:
    """A draft, for a link that leads nowhere. They start secret if any text that players cannot read has the link."""
    with campaign.change() as change:
        secret = campaign.catalogue.is_named_in_secret(link)
        npc = edit_text(campaign, new_character(campaign, npc=True).id, "name", link.name)
        set_secret(campaign, npc.id, secret)
        change.describe(f"Add {npc.called}", routes.builder(npc.id))
        return campaign.character(npc.id)


def set_secret(campaign: Campaign, character_id: str, secret: bool) -> None:
    with editing(campaign, character_id) as edit:
        if secret and not edit.character.npc:
            raise Refusal("Only an NPC can be secret.")
        label = f"Make {edit.character.called} {'secret' if secret else 'known'}"
        edit.save(edit.character.but(secret=secret), label, routes.CAST)


def set_tags(campaign: Campaign, character_id: str, typed: str) -> None:
    with editing(campaign, character_id) as edit:
        edit.save(edit.character.but(tags=read_tags(typed)), f"Tag {edit.character.called}", routes.CAST)


def set_band_secret(campaign: Campaign, members: Sequence[str], secret: bool) -> None:
    _to_each(campaign, members, "Make {} secret" if secret else "Make {} known", partial(set_secret, secret=secret))


def set_band_tags(campaign: Campaign, members: Sequence[str], typed: str) -> None:
    _to_each(campaign, members, "Tag {}", partial(set_tags, typed=typed))


def delete_band(campaign: Campaign, members: Sequence[str]) -> None:
    _to_each(campaign, members, "Delete {}", delete_character)


def _to_each(campaign: Campaign, members: Sequence[str], label: str, verb: Callable[[Campaign, str], None]) -> None:
    with campaign.change() as change:
        called = band_name(campaign.character(members[0]).name, len(members))
        for member in members:
            verb(campaign, member)
        change.describe(label.format(called), routes.CAST)


def make_npc(campaign: Campaign, character_id: str) -> None:
    with editing(campaign, character_id) as edit:
        edit.save(edit.character.with_field("kind", "npc"), f"Make {edit.character.called} an NPC")


def make_player(campaign: Campaign, character_id: str) -> Character:
    """One who breaks the rules of creation becomes a draft, with every rating as it was and a list of what to mend."""
    with editing(campaign, character_id) as edit:
        character, rules = edit.character.with_field("kind", "player"), edit.rules
        build = character.live_build
        if creation.problems(build, character.built_under or rules) or ratings_past_the_cap(character.standing(rules)):
            character = character.but(draft=character.draft or build, built_under=None).with_field("build", None)
        character = character.but(secret=False, colour=free_colour(campaign))
        return edit.save(character, f"Make {character.called} a player character")


def add_copies(campaign: Campaign, model: Character, number: int) -> list[Character]:
    """Each has ids of its own, down to its ledger lines and items, so that nothing done to one can touch another."""
    with campaign.change() as change:
        names = _free_names(model.called, set(map(caseless, campaign.names().values())), numbered=number > 1)
        made = []
        for _ in range(number):
            ledger = [line.but(id=new_id(), revisions=revised(())) for line in model.live_lines]
            items = {new_id(): thing for thing in model.items.values()}
            made.append(model.but(id=new_id(), name=next(names), ledger=ledger, items=items, revisions={}))
            change.save_character(made[-1])
        change.describe(f"Add {made[0].name if number == 1 else band_name(made[0].name, number)}", routes.CAST)
        return made


def _free_names(name: str, taken: Collection[str], *, numbered: bool) -> Iterator[str]:
    if not numbered and caseless(name) not in taken:
        yield name
    stem = re.sub(r" \d+$", "", name)[: LONGEST_NAME - 8]
    numbers = counting(2 if caseless(stem) in taken else 1)
    yield from (candidate for number in numbers if caseless(candidate := f"{stem} {number}") not in taken)
