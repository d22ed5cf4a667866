"""An item as an entry of the Journal, and as the thing that a character holds."""

from panthan.model.entry import Entry
from panthan.model.kinds.item import PARTY, Item
from panthan.model.links import flattened
from panthan.model.summary import Summary
from panthan.rules.items import Thing
from panthan.rules.ruleset import Ruleset

THE_PARTY = Summary(PARTY, PARTY, "The party")
_DETAILS = ("quantity", "weapon", "dice", "skills")


def holder_of(entry: Entry | None) -> str:
    """Nobody holds what is in the bin, or is no item."""
    return entry.details.holder if entry and isinstance(entry.details, Item) and not entry.binned else ""


def thing_of(entry: Entry) -> Thing:
    details = Item.made_from(entry.details)
    texts = {"name": entry.title, "text": entry.body, "gm_notes": entry.gm_notes}
    return Thing.checked(**texts, secret=entry.secret, **{name: getattr(details, name) for name in _DETAILS})


def entry_of(item_id: str, thing: Thing, holder: str, was: Entry | None = None) -> Entry:
    details = {name: getattr(thing, name) for name in _DETAILS} | {"holder": holder}
    fields = {"title": thing.name, "body": thing.text, "gm_notes": thing.gm_notes, "secret": thing.secret}
    fields |= {"id": item_id, "kind": "item", "details": details, "binned": False}
    return was.but(**fields) if was else Entry.checked(**fields)


def whereabouts(holder: Summary) -> str:
    if holder.id == PARTY:
        return "With the party"
    return f"{'At' if holder.kind == 'place' else 'Held by'} {flattened(holder.called)}"


def facts_of(thing: Thing, rules: Ruleset) -> list[str]:
    facts = (
        f"× {thing.quantity:,}" if thing.quantity > 1 else "",
        "weapon" if thing.weapon else "",
        thing.bonus(rules),
    )
    return list(filter(None, facts))
