"""What a character's sheet showed when it was last printed."""

import hashlib
from dataclasses import dataclass

from panthan.model.views import CharacterView


@dataclass(frozen=True)
class Stamp:
    #: A hash of all that only a new sheet can show.
    inked: str
    #: The same for what is pencilled in between printings: Honor, Storyteller points, wounds and money.
    pencilled: str


def stamp_of(character_view: CharacterView) -> Stamp:
    character, rules, standing = character_view.character, character_view.rules, character_view.standing
    inked = (
        *(character.name, character.player, character.description, character.gear, character.portrait),
        *(character.status.value, character.finished, character.occupation(rules), rules.digest),
        *(sorted(character.aspects.items()), sorted(character.skill_notes.items())),
        [standing.rating(key) for key in rules.rating_names],
        *sorted(thing.public for thing in character.items.values()),
    )
    money = [character.purse] if character.purse else []
    return Stamp(_hash(inked), _hash((standing.honor, standing.storyteller_points, standing.wounds, *money)))


def needs_reprinting(character_view: CharacterView, last: Stamp | None, *, pencil_too: bool = False) -> bool:
    now = stamp_of(character_view)
    return last is None or (now != last if pencil_too else now.inked != last.inked)


def _hash(facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]
