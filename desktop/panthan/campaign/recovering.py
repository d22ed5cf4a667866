"""Taking back a deletion long after, or many steps at once."""

from panthan.campaign import places
from panthan.campaign.linking import keeping_links
from panthan.errors import Refusal
from panthan.store.campaign_file import Campaign


def take_from_bin(campaign: Campaign, thing_id: str) -> None:
    """It comes back with its ledger and ties. Links that have gone to a namesake since stay with the namesake."""
    with campaign.change() as change:
        thing, written = campaign.catalogue.thing(thing_id), campaign.written(thing_id)
        if not (thing and written and written.binned):
            raise Refusal("That is no longer in the bin.")
        with keeping_links(campaign, thing.title):
            change.save_written(written.but(binned=False), written)
        change.call(f"Bring back {thing.called}", places.of(thing))
