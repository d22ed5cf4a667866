"""Print stamps. They bypass the history: printing is nothing to undo, and paper stays printed."""

from collections.abc import Iterable

from sqlalchemy import select
from sqlalchemy.dialects.sqlite import insert

from panthan.model.print_stamp import Stamp, stamp_of
from panthan.model.views import CharacterView
from panthan.store.campaign_file import Campaign
from panthan.store.tables import print_stamps


def last_printed(campaign: Campaign) -> dict[str, dict[str, Stamp]]:
    """By edition, then by character."""
    found: dict[str, dict[str, Stamp]] = {}
    with campaign.database.transaction() as sql:
        for row in sql.execute(select(print_stamps)):
            character_id, _, edition = row.id.partition("/")
            found.setdefault(edition, {})[character_id] = Stamp(row.inked, row.pencilled)
    return found


def note_printed(campaign: Campaign, character_views: Iterable[CharacterView], edition: str) -> None:
    with campaign.writing() as sql:
        for character_view in character_views:
            stamp = vars(stamp_of(character_view))
            row = insert(print_stamps).values(id=f"{character_view.character.id}/{edition}", **stamp)
            sql.execute(row.on_conflict_do_update(index_elements=["id"], set_=stamp))
