"""Making a person of a build: suggested aspects, a home and a look, or a ready-made hero."""

from collections.abc import Container, Mapping
from random import Random

from panthan.campaign import outfitting, routes
from panthan.campaign.characters import edit_text, editing
from panthan.errors import Refusal
from panthan.model import ideas
from panthan.model.character import Character
from panthan.model.heroes import Hero
from panthan.rules.creation import occupation_of
from panthan.rules.ruleset import Ruleset
from panthan.store.campaign_file import Campaign


def _others(campaign: Campaign, character_id: str) -> list[Character]:
    return [one for one in campaign.characters("player") if one.id != character_id]


def said_of_party(campaign: Campaign, but: str) -> str:
    """One text, in which to look for a line before suggesting it."""
    return "\n".join(text for one in _others(campaign, but) for text in (one.description, *one.aspects.values()))


def _with_texts(character: Character, texts: Mapping[str, str]) -> Character:
    for field, text in texts.items():
        if character.text(field) != text:
            character = character.with_text(field, text).revise(field)
    return character


def rounded_out(character: Character, rules: Ruleset, dice: Random, taken: Container[str]) -> Character:
    """With a description and every aspect. What is written already stays."""
    job, aspects = occupation_of(character.draft or character.live_build, rules), dict(character.aspects)
    for aspect in rules.aspects:
        if aspect.key not in aspects:
            aspects |= ideas.suggest(aspect.key, job, aspects, dice, taken)
    texts = {f"aspects.{key}": text for key, text in aspects.items()}
    return _with_texts(character, texts | {"description": character.description or ideas.describe(job, dice, taken)})


def suggest_aspect(campaign: Campaign, character_id: str, key: str, dice: Random, seen: Container[str] = ()) -> None:
    """`seen` are the answers that have been passed over."""
    with editing(campaign, character_id) as edit:
        who = edit.character
        job = occupation_of(who.draft or who.live_build, edit.rules)
        answers = ideas.suggest(key, job, who.aspects, dice, said_of_party(campaign, who.id), seen)
        texts = {f"aspects.{part}": text for part, text in answers.items()}
        edit.save(_with_texts(who, texts), "Suggest an answer", outfitting.page_of(who))


def heroes_taken(campaign: Campaign, character_id: str) -> set[str]:
    """The names that the other player characters have."""
    return {one.name for one in _others(campaign, character_id)}


def take_hero(campaign: Campaign, character_id: str, hero: Hero) -> None:
    """The draft becomes that hero, with their kit. Its player and its portrait stay."""
    with editing(campaign, character_id) as edit:
        who, rules = edit.character, edit.rules
        if who.finished:
            raise Refusal(f"{who.called} is finished. Begin a new character to take a ready-made hero.")
        if not hero.is_legal(rules):
            raise Refusal(f"{hero.name} is not legal under these rules.")
        if hero.name in heroes_taken(campaign, who.id):
            raise Refusal(f"{hero.name} has been taken already.")
        if outfitting.has_whole_kit(who, rules):
            outfitting.return_kit(campaign, who.id)
        edit_text(campaign, who.id, "name", hero.name)
        texts = {f"aspects.{one.key}": hero.aspects[one.key] for one in rules.aspects}
        texts |= {f"skill_notes.{one.key}": hero.skill_notes.get(one.key, "") for one in rules.skills if one.note}
        edit.character = campaign.character(who.id)
        label = f"Take {hero.name}"
        who = _with_texts(edit.character, texts | {"description": hero.description}).but(draft=hero.build)
        if outfitting.kit_of(edit.save(who, label), rules):
            outfitting.take_kit(campaign, who.id)
        edit.change.describe(label, routes.builder(who.id))
