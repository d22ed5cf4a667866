"""Keeping links true when a name changes, and the ties between things."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from panthan.campaign import routes
from panthan.campaign.campaign_info import require_gm
from panthan.errors import Refusal
from panthan.model.character import Character
from panthan.model.entry import Entry, Summary, Tie
from panthan.model.identity import new_id
from panthan.model.links import Link, key_of, linkable, links_in, rewritten
from panthan.rules.words import plainly
from panthan.store.campaign_file import Campaign

#: What a character can be tied to.
TIED_TO = ("player", "npc", "place", "faction")


@contextmanager
def keeping_links(campaign: Campaign, *names: str) -> Iterator[None]:
    """Around a renaming from one of `names` to another. Afterwards every link leads where it led before."""
    catalogue, keys = campaign.catalogue, set(map(key_of, names))
    with campaign.change() as change:
        sources = [record for key in catalogue.naming(keys) if (record := campaign.record(key))]
        links = {x for one in sources for text in one.text_fields.values() for x in links_in(text) if x.key in keys}
        led_to = {link: summary for link in links if (summary := catalogue.resolve(link))}
        yield
        mended = {link: new.typed for link, summary in led_to.items() if (new := _mended(campaign, link, summary))}
        for source in sources if mended else ():
            was = campaign.record(source.id)
            assert was
            change.save_record(with_links_rewritten(was, mended.get), was)


def with_links_rewritten(
    record: Character | Entry, rewrite: Callable[[Link], str | None], leaving: Collection[str] = ()
) -> Character | Entry:
    """`leaving` names fields that stay as they are."""
    for field, text in record.text_fields.items():
        if field not in leaving and (new_text := rewritten(text, rewrite)) != text:
            record = record.with_text(field, new_text)
            record = record.revise(field) if isinstance(record, Character) else record
    return record


def _mended(campaign: Campaign, link: Link, was: Summary) -> Link | None:
    now, leads_to = campaign.catalogue.summary(was.id), campaign.catalogue.resolve(link)
    assert now
    respelt = now.title != was.title and link.name == linkable(was.title)
    if leads_to and leads_to.id == now.id and not respelt:
        return None
    new = campaign.catalogue.link_to(now)
    return link._replace(name=new.name, mark=new.mark)


def add_tie(campaign: Campaign, source_id: str, label: str, target_id: str, *, secret: bool = False) -> Tie:
    """Making a tie that is there already only sets whether it is secret."""
    with campaign.change() as change:
        require_gm(campaign)
        source, target = campaign.character(source_id), campaign.catalogue.summary(target_id)
        if target is None or target.binned or target.kind not in TIED_TO or target.id == source.id:
            raise Refusal("A tie leads from a character to another, to a place or to a faction. Choose one.")
        tie = Tie.checked(id=new_id(), source=source.id, label=label, target=target.id, secret=secret)
        if not tie.label:
            raise Refusal("Say what the tie is, such as “serves” or “sworn enemy of”.")
        for held in campaign.catalogue.ties(source.id):
            if (held.target, plainly(held.label)) == (tie.target, plainly(tie.label)):
                tie = tie.but(id=held.id)
        change.save_tie(tie)
        change.describe(f"Tie {source.called} to {target.called}", routes.character(source.id))
        return tie


def remove_tie(campaign: Campaign, tie: Tie) -> None:
    with campaign.change() as change:
        change.delete_tie(tie.id)
        change.describe(f"Remove the tie “{tie.label}”", routes.character(tie.source))


def change_tie(campaign: Campaign, old: Tie, source_id: str, label: str, target_id: str, *, secret: bool) -> None:
    with campaign.change() as change:
        change.delete_tie(old.id)
        add_tie(campaign, source_id, label, target_id, secret=secret)
        change.describe(f"Change the tie “{old.label}”", routes.character(source_id))
