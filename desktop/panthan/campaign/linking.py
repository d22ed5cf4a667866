"""Keeping links true when a name changes, and making links of plain names."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from panthan.campaign import routes
from panthan.errors import Stale
from panthan.model.links import Link, key_of, linkable, links_in, rewritten
from panthan.model.naming import with_name_linked
from panthan.model.record import Record, with_edit
from panthan.model.secrecy import is_shown
from panthan.model.summary import Summary
from panthan.store.campaign_file import Campaign


@contextmanager
def keeping_links(campaign: Campaign, *names: str) -> Iterator[None]:
    """Around a renaming from one of `names` to another. Afterwards every link leads where it led before."""
    catalogue, keys = campaign.catalogue, set(map(key_of, names))
    with campaign.change():
        links = {link for text in _texts_naming(campaign, keys) for link in links_in(text) if link.key in keys}
        led_to = {link: summary for link in links if (summary := catalogue.resolve(link))}
        yield
        if mended := {link: new.typed for link, was in led_to.items() if (new := _mended(campaign, link, was))}:
            rewrite_links(campaign, keys, mended.get)


def _records_naming(campaign: Campaign, keys: Collection[str]) -> Iterator[Record]:
    return filter(None, map(campaign.record, campaign.catalogue.naming(keys)))


def _texts_naming(campaign: Campaign, keys: Collection[str]) -> Iterator[str]:
    if keys:
        yield campaign.info().name
        for record in _records_naming(campaign, keys):
            yield from (record.headings | record.text_fields).values()
        for relation in campaign.catalogue.relations_with_links():
            yield from relation.data.text_fields.values()


def rewrite_links(
    campaign: Campaign, keys: Collection[str], rewrite: Callable[[Link], str | None], *, only_shown: bool = False
) -> None:
    """For other verbs. In every text that has a link by one of `keys`, but for log and ledger lines, which hold ids."""
    with campaign.change() as change:
        for was in _records_naming(campaign, keys):
            record = was
            for field, text in (was.headings | was.text_fields).items():
                if is_shown(was, field) or not only_shown:
                    record = with_edit(record, field, rewritten(text, rewrite))
            change.save_record(record, was)
            if (session := campaign.find_session(was.id)) and "[[" in session.title:
                change.save_session(session.but(title=rewritten(session.title, rewrite)))
        for relation in campaign.catalogue.relations_with_links():
            texts = {name: rewritten(text, rewrite) for name, text in relation.data.text_fields.items()}
            change.save_relation(relation.but(data=relation.data.but(**texts)))
        info = campaign.info()
        change.save_info(info.id, rewritten(info.name, rewrite), info.rules)


def _mended(campaign: Campaign, link: Link, was: Summary) -> Link | None:
    now, leads_to = campaign.catalogue.summary(was.id), campaign.catalogue.resolve(link)
    assert now
    respelt = now.title != was.title and link.name == linkable(was.title)
    if leads_to and leads_to.id == now.id and not respelt:
        return None
    new = campaign.catalogue.link_to(now)
    return link._replace(name=new.name, mark=new.mark)


def link_name(campaign: Campaign, record_id: str, named_id: str) -> None:
    """Make a link of a name wherever it stands as plain words in those of a record's texts that players can read."""
    with campaign.change() as change:
        was, own, named = campaign.record(record_id), *map(campaign.catalogue.summary, (record_id, named_id))
        if not (was and own and named):
            raise Stale("That has been deleted in the meantime.")
        record, link = was, campaign.catalogue.link_to(named)
        for field, text in was.text_fields.items():
            if is_shown(was, field):
                record = with_edit(record, field, with_name_linked(text, named.title, link))
        change.save_record(record, was)
        change.describe(f"Link to {named.called}", routes.of(own))
