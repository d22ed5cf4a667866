"""Print stamps. They bypass the history: printing is nothing to undo, and paper stays printed."""

from collections.abc import Iterable

from sqlalchemy import select
from sqlalchemy.dialects.sqlite import insert

from panthan.model.dossier import Dossier
from panthan.model.print_stamp import Stamp, stamp_of
from panthan.store.campaign_file import Campaign
from panthan.store.tables import print_stamps


def last_printed(campaign: Campaign) -> dict[str, Stamp]:
    with campaign.database.transaction() as sql:
        return {row.id: Stamp(row.inked, row.pencilled) for row in sql.execute(select(print_stamps))}


def note_printed(campaign: Campaign, dossiers: Iterable[Dossier]) -> None:
    with campaign.database.transaction(writing=True) as sql:
        for dossier in dossiers:
            stamp = vars(stamp_of(dossier))
            row = insert(print_stamps).values(id=dossier.character.id, **stamp)
            sql.execute(row.on_conflict_do_update(index_elements=["id"], set_=stamp))
