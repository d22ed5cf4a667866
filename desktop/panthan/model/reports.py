"""A character as the command line reports one. The JSON keys are a promise: add to them, never change them."""

from collections.abc import Iterator
from typing import Any

from panthan.model.character import Character
from panthan.model.gear import coin_of, line_of, money_words
from panthan.rules.honor import TRACKS
from panthan.rules.items import Thing, in_order
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import listed


def facts_of_character(character: Character, rules: Ruleset) -> dict[str, Any]:
    standing = character.standing(rules)
    return {
        "id": character.id,
        "name": character.name,
        "kind": character.kind,
        "status": character.status.value,
        "finished": character.finished,
        "player": character.player,
        "people": character.people(rules) or None,
        "occupation": character.occupation(rules) or None,
        "attributes": {attribute.name: standing.rating(attribute.key) for attribute in rules.attributes},
        "skills": {skill.name: standing.rating(skill.key) for skill in standing.trained},
        "honor": standing.honor,
        "renown": standing.renown or None,
        "advances": {track: standing.unspent(track) for track in TRACKS},
        "storyteller_points": standing.storyteller_points,
        "wounds": standing.wounds,
        "description": character.description,
        "gear": character.gear,
        "items": [facts_of_item(key, thing, rules) for key, thing in in_order(character.items).items()],
        "purse": character.purse,
        "coin": coin_of(rules),
        "gm_notes": character.gm_notes,
        "aspects": dict(character.aspects),
        "problems": character.problems(rules),
    }


def facts_of_item(item_id: str, thing: Thing, rules: Ruleset) -> dict[str, Any]:
    return {"id": item_id, **dict(thing), "skills": [rules.rating_names.get(key, key) for key in thing.skills]}


def in_words(character: Character, rules: Ruleset) -> Iterator[str]:
    standing = character.standing(rules)
    facts = (character.occupation(rules), character.people(rules), character.player and f"played by {character.player}")
    yield f"{character.called} ({role(character)}, {character.id})"
    yield " · ".join(filter(None, facts))
    yield " · ".join(f"{attribute.name} {standing.rating(attribute.key)}" for attribute in rules.attributes)
    for skill in standing.trained:
        yield f"  {skill.name} {standing.rating(skill.key)} ({standing.unwounded_pool(skill.key)} dice)"
    yield " · ".join(filter(None, (f"{standing.honor:,} Honor", standing.renown)))
    texts = {
        "To spend": listed(standing.waiting),
        "Storyteller points": standing.storyteller_points,
        "Wounds": standing.wounds,
        **{aspect.label: character.aspects.get(aspect.key) for aspect in rules.aspects},
        **{skill.note: character.skill_notes.get(skill.key) for skill in rules.skills if skill.note},
        "Description": character.description,
        "Items": "; ".join(line_of(thing, rules) for thing in in_order(character.items).values()),
        "Purse": character.purse and money_words(character.purse, rules),
        "Gear": character.gear,
        "GM’s notes": character.gm_notes,
    }
    yield from (f"{label}: {text}" for label, text in texts.items() if text)
    yield from (f"Problem: {problem}" for problem in character.problems(rules))


def role(character: Character) -> str:
    words = ["NPC" if character.npc else "player"]
    words += [] if character.finished else ["draft"]
    words += [] if character.status == "active" else [character.status.value]
    return ", ".join(words)
