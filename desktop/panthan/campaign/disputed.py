"""Keeping a typed text, whatever has become of the character or entry that it was typed in."""

from collections.abc import Callable

from panthan.campaign import journal, recovering
from panthan.model.record import Record
from panthan.store.campaign_file import Campaign


def keep_text(campaign: Campaign, owner_id: str, field: str, text: str, name: str, verb: Callable[..., Record]) -> str:
    """The id of what holds it now: its owner, out of the bin if need be, or else a new secret note.

    `verb` is the one that could not save it.
    """
    with campaign.change():
        owner = campaign.record(owner_id)
        if owner is None:
            return journal.new_entry(campaign, "note", f"Typed in {name[:60]}", body=text, secret=True).id
        if owner.binned:
            recovering.take_from_bin(campaign, owner_id)
        return verb(campaign, owner_id, field, text).id
