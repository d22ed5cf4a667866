"""The bin: taking back a deletion long after, or letting it stand for good."""

from collections.abc import Mapping, Set

from panthan.campaign import routes
from panthan.campaign.linking import keeping_links, rewrite_links
from panthan.errors import Refusal
from panthan.model.kinds import kind_of
from panthan.model.links import Link, key_of
from panthan.model.summary import Summary
from panthan.model.veils import veil_for
from panthan.store import play
from panthan.store.campaign_file import Campaign


def take_from_bin(campaign: Campaign, record_id: str) -> Summary:
    """It comes back with its ledger and ties. Links that have gone to a namesake since stay with the namesake."""
    with campaign.change() as change:
        summary, record = campaign.catalogue.summary(record_id), campaign.record(record_id)
        if not (summary and record and record.binned):
            raise Refusal("That is no longer in the bin.")
        with keeping_links(campaign, summary.title):
            change.save_record(record.but(binned=False), record)
        for relation in campaign.catalogue.relations(record_id):
            # What it owns comes back with it, and so does what owns it.
            source, target = (campaign.catalogue.summary(key) for key in (relation.source, relation.target))
            if source and target and relation.role == kind_of(source.kind).owns and (source.binned or target.binned):
                take_from_bin(campaign, source.id if source.binned else target.id)
        change.describe(f"Bring back {summary.called}", routes.of(summary))
        return summary


def empty_bin(campaign: Campaign) -> int:
    """Returns how many went. Their room comes back once this step has left the history."""
    with campaign.change() as change:
        if not (going := campaign.catalogue.in_the_bin()):
            raise Refusal("The bin is empty.")
        _veil_for_good(campaign, {summary.id: summary for summary in going if summary.secret})
        _forget_ids(campaign, {summary.id for summary in going if not summary.secret})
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

    rewrite_links(campaign, {key_of(summary.title) for summary in secrets.values()}, veil, only_shown=True)


def _forget_ids(campaign: Campaign, known: Set[str]) -> None:
    """A line takes an id that leads nowhere for a secret's. So those that players knew go back to plain words."""

    def others(names: Mapping[str, str]) -> dict[str, str]:
        return {name: key for name, key in names.items() if key not in known}

    with campaign.change() as change:
        for entry in play.entries_with_names(campaign):
            if not known.isdisjoint((*entry.about, *entry.names.values())):
                about = [key for key in entry.about if key not in known]
                change.save_log_entry(entry.but(about=about, names=others(entry.names)))
        for who in campaign.characters_with_names():
            ledger = [line.but(names=others(line.names)) if line.names else line for line in who.ledger]
            change.save_character(who.but(ledger=ledger), who)
