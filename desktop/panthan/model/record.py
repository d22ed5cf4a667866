"""What characters and entries have in common: an id, a kind, a name, texts, tags, a secret and a place in the bin."""

from panthan.model.character import Character
from panthan.model.entry import Entry

Record = Character | Entry


def with_edit(record: Record, field: str, text: str) -> Record:
    """A character's text is marked as edited, so that it travels to their other copies."""
    if text == record.text(field):
        return record
    record = record.with_text(field, text)
    return record.revise(field) if isinstance(record, Character) else record
