"""The bin: taking back a deletion long after, or letting it stand for good."""

from collections.abc import Mapping

from panthan.campaign import conflicts, routes
from panthan.campaign.linking import keeping_links, with_links_rewritten
from panthan.errors import Refusal
from panthan.model.entry import Summary
from panthan.model.links import Link, key_of, veil_for
from panthan.store.campaign_file import Campaign


def take_from_bin(campaign: Campaign, record_id: str) -> None:
    """It comes back with its ledger and ties. Links that have gone to a namesake since stay with the namesake."""
    with campaign.change() as change:
        summary, record = campaign.catalogue.summary(record_id), campaign.record(record_id)
        if not (summary and record and record.binned):
            raise Refusal("That is no longer in the bin.")
        with keeping_links(campaign, summary.title):
            change.save_record(record.but(binned=False), record)
        change.describe(f"Bring back {summary.called}", routes.of(summary))


def empty_bin(campaign: Campaign) -> int:
    """Returns how many went. Their room comes back once this step has left the history."""
    with campaign.change() as change:
        # The players' window knows a stranger in a conflict by their being secret.
        fights = (conflicts.find(campaign, key) for key in conflicts.listed(campaign))
        fighting = {who.character for one in fights if one and not one.fight.ending for who in one.fight.combatants}
        going = [
            summary for summary in campaign.catalogue.in_the_bin() if not (summary.secret and summary.id in fighting)
        ]
        if not going:
            raise Refusal("There is nothing in the bin that can go. A secret who is in a conflict stays until it ends.")
        _veil_for_good(campaign, {summary.id: summary for summary in going if summary.secret})
        for summary in going:
            if record := campaign.record(summary.id):
                change.delete_for_good(record)
        change.describe("Empty the bin", routes.HISTORY)
        return len(going)


def _veil_for_good(campaign: Campaign, secrets: Mapping[str, Summary]) -> None:
    """A link that leads nowhere shows its name. So those to a secret become what players have been reading."""

    def veil(link: Link) -> str | None:
        summary = campaign.catalogue.resolve(link)
        return veil_for(link, summary) if summary and summary.id in secrets else None

    with campaign.change() as change:
        for key in campaign.catalogue.naming(key_of(summary.title) for summary in secrets.values()):
            if was := campaign.record(key):
                change.save_record(with_links_rewritten(was, veil, leaving=["gm_notes"]), was)
