"""The bin: taking back a deletion long after, or letting it stand for good."""

from collections.abc import Mapping

from panthan.campaign import conflicts, places
from panthan.campaign.linking import keeping_links, with_links_rewritten
from panthan.errors import Refusal
from panthan.model.entry import Thing
from panthan.model.links import Link, key_of, veil_for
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


def empty_bin(campaign: Campaign) -> int:
    """Returns how many went. Their room comes back once this step has left the history."""
    with campaign.change() as change:
        # The players' window knows a stranger in a conflict by their being secret.
        fights = (conflicts.find(campaign, key) for key in conflicts.listed(campaign))
        fighting = {who.character for one in fights if one and not one.fight.ending for who in one.fight.combatants}
        going = [thing for thing in campaign.catalogue.in_the_bin() if not (thing.secret and thing.id in fighting)]
        if not going:
            raise Refusal("There is nothing in the bin that can go. A secret who is in a conflict stays until it ends.")
        _veil_for_good(campaign, {thing.id: thing for thing in going if thing.secret})
        for thing in going:
            if written := campaign.written(thing.id):
                change.delete_for_good(written)
        change.call("Empty the bin", places.HISTORY)
        return len(going)


def _veil_for_good(campaign: Campaign, secrets: Mapping[str, Thing]) -> None:
    """A link that leads nowhere shows its name. So those to a secret become what players have been reading."""

    def veil(link: Link) -> str | None:
        thing = campaign.catalogue.resolve(link)
        return veil_for(link, thing) if thing and thing.id in secrets else None

    with campaign.change() as change:
        for key in campaign.catalogue.naming(key_of(thing.title) for thing in secrets.values()):
            if was := campaign.written(key):
                change.save_written(with_links_rewritten(was, veil, leaving=["gm_notes"]), was)
