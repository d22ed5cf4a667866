"""Writing in the Journal."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from panthan.campaign import routes
from panthan.campaign.campaign_info import require_gm
from panthan.campaign.linking import keeping_links
from panthan.errors import Refusal, Stale
from panthan.model.entry import Entry, read_tags
from panthan.model.identity import new_id
from panthan.model.kinds import kind_of
from panthan.model.links import Link
from panthan.model.portrait import address_of
from panthan.rules.words import with_article
from panthan.store.campaign_file import Campaign

_FIELDS = {"title": "title", "body": "text", "gm_notes": "GM’s notes"}

#: The tag of an entry that a scene offers to show to the players.
HANDOUT = "handout"


def new_entry(campaign: Campaign, kind: str, title: str = "", **fields: Any) -> Entry:
    """A session's entry is made with the session."""
    assert kind != "session"
    with campaign.change() as change:
        require_gm(campaign)
        titles = (f"New {kind_of(kind).noun} {number}".removesuffix(" 1") for number in count(1))
        title = title.strip() or next(free for free in titles if not campaign.catalogue.resolve(Link(free)))
        entry = Entry.checked(id=new_id(), kind=kind, title=title, **fields)
        change.save_entry(entry, new=True)
        change.describe(f"New {kind_of(kind).noun}", routes.entry(entry.id))
        return entry


def entry_for_link(campaign: Campaign, kind: str, link: Link) -> Entry:
    """For a link that leads nowhere. It starts secret if any text that players cannot read has the link."""
    with campaign.change():
        return new_entry(campaign, kind, link.name, secret=campaign.catalogue.is_named_in_secret(link))


def handout_for_link(campaign: Campaign, link: Link) -> Entry:
    """It is secret until it is handed out."""
    return new_entry(campaign, "note", link.name, tags=[HANDOUT], secret=True)


def edit_entry(
    campaign: Campaign, entry_id: str, field: str, text: str, *, seen: str | None = None, typing: str | None = None
) -> Entry:
    """Set the `title`, `body`, `gm_notes` or a text of its details. `seen` is what the editor started from."""
    renaming = field == "title"
    with campaign.change(typing, afresh=renaming) as change:
        was = campaign.entry(entry_id)
        entry = was.with_text(field, text)
        if entry == was:
            return was
        if seen not in (None, was.text(field)) and not change.continues_typing:
            called = _FIELDS.get(field) or f"“{was.details.title_of(field)}”"
            raise Stale(f"The {called} of {was.title} was changed elsewhere while you typed.")
        if not entry.title:
            raise Refusal("An entry needs a title.")
        if renaming and was.kind == "session":
            raise Refusal("A session’s title is changed with its number and date.")
        with keeping_links(campaign, *([was.title, entry.title] if renaming else [])):
            change.save_entry(entry)
        change.describe(f"Rename {was.title}" if renaming else f"Edit {was.title}", routes.entry(entry_id))
        return campaign.entry(entry_id)


@contextmanager
def _changing(campaign: Campaign, entry_id: str, label: str, **changes: Any) -> Iterator[Entry]:
    with campaign.change() as change:
        was = campaign.entry(entry_id)
        yield was
        change.save_entry(was.but(**changes))
        change.describe(label.format(was.title), routes.entry(entry_id))


def set_kind(campaign: Campaign, entry_id: str, kind: str) -> None:
    """It keeps those of its details that the new kind has too."""
    with _changing(campaign, entry_id, f"Make {{}} {with_article(kind_of(kind).noun).lower()}", kind=kind) as was:
        for one in (kind_of(kind), kind_of(was.kind)):
            if not one.stands_alone:
                raise Refusal(f"{with_article(one.noun)} stays what it is, and nothing else becomes one.")


def set_secret(campaign: Campaign, entry_id: str, secret: bool) -> None:
    with _changing(campaign, entry_id, "Make {} secret" if secret else "Make {} known", secret=secret):
        pass


def switch_detail(campaign: Campaign, entry_id: str, field: str, on: bool) -> None:
    with campaign.change():
        entry = campaign.entry(entry_id)
        if field not in type(entry.details).model_fields:
            raise Stale(f"{entry.title} has become another kind of entry in the meantime.")
        label = f"Mark {{}} as {'' if on else 'not '}{entry.details.title_of(field).lower()}"
        with _changing(campaign, entry_id, label, details=entry.details.but(**{field: on})):
            pass


def set_tags(campaign: Campaign, entry_id: str, typed: str) -> None:
    with _changing(campaign, entry_id, "Tag {}", tags=read_tags(typed)):
        pass


def delete_entry(campaign: Campaign, entry_id: str) -> None:
    """Whatever it owns goes with it."""
    with _changing(campaign, entry_id, "Delete {}", binned=True) as was:
        if was.kind == "session":
            raise Refusal("A session is deleted as a whole, with its awards and its log.")
        for bond in campaign.catalogue.parts(entry_id, kind_of(was.kind).owns):
            delete_entry(campaign, bond.target.id)


def keep_picture(campaign: Campaign, picture: bytes) -> str:
    """The address by which a text can show it. `picture` comes from `make_portrait`."""
    with campaign.change() as change:
        change.keep_picture(picture)
        return address_of(picture)
