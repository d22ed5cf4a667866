"""Print stamps. They bypass the history: printing is nothing to undo, and paper stays printed."""

from collections.abc import Iterable

from sqlalchemy import select
from sqlalchemy.dialects.sqlite import insert

from panthan.model.print_stamp import Stamp, stamp_of
from panthan.model.views import CharacterView
from panthan.store.campaign_file import Campaign
from panthan.store.tables import print_stamps

_ALL = select(print_stamps)
_NOTE = insert(print_stamps).prefix_with("OR REPLACE")


def last_printed(campaign: Campaign) -> dict[str, dict[str, Stamp]]:
    """By edition, then by character."""
    found: dict[str, dict[str, Stamp]] = {}
    for row in campaign.database.rows(_ALL):
        character_id, _, edition = row.pop("id").partition("/")
        found.setdefault(edition, {})[character_id] = Stamp(**row)
    return found


def note_printed(campaign: Campaign, views: Iterable[CharacterView], edition: str) -> None:
    with campaign.writing():
        for view in views:
            campaign.database.run(_NOTE, id=f"{view.character.id}/{edition}", **vars(stamp_of(view)))
