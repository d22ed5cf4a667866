"""Which verb saves a text."""

from collections.abc import Callable

from panthan.campaign import adventures, characters, journal
from panthan.model.character import Character
from panthan.model.manuscript import Manuscript
from panthan.model.record import Record


def text_verb(owner: Record) -> Callable[..., Record]:
    """Each takes the campaign, the owner's id, the field and the text, and then `seen` and `typing`."""
    if isinstance(owner, Character):
        return characters.edit_text
    return adventures.write if isinstance(owner, Manuscript) else journal.edit_entry
