"""A band: NPCs who are numbered namesakes and otherwise alike, such as Guard 1 to Guard 6.

Nothing stores who is in one. Whoever is renamed, or given texts or ratings of their own, is no longer like the rest.
"""

import hashlib
import json
import re

from panthan.model.character import Character
from panthan.rules.ruleset import Ruleset

_NUMBERED = re.compile(r"(.*\S) [0-9]+")


def stem_of(name: str) -> str:
    """A name without its number, or nothing if it has none."""
    return numbered[1] if (numbered := _NUMBERED.fullmatch(name)) else ""


def band_name(name: str, size: int) -> str:
    """`name` is any member's."""
    return f"{stem_of(name)} × {size:,}"


def likeness(character: Character, rules: Ruleset) -> str:
    """The same for all the members of a band, and empty for whoever cannot be in one."""
    if not (character.npc and character.finished and (stem := stem_of(character.name))):
        return ""
    standing = character.standing(rules)
    texts = (stem, character.text_fields, dict(character.skill_notes), character.tags, character.portrait)
    numbers = (character.occupation(rules), dict(standing.ratings), standing.honor)
    held = sorted(thing.model_dump_json() for thing in character.items.values())
    return hashlib.sha256(json.dumps([texts, numbers, *held], sort_keys=True).encode()).hexdigest()[:16]
