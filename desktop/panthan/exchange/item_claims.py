"""Whether the items on an arriving character are theirs to have. In a campaign each has at most one holder."""

from panthan.exchange.plan import Item
from panthan.exchange.planning import Planner
from panthan.model.character import ITEM, Character
from panthan.model.entry import Entry
from panthan.model.holding import holder_of
from panthan.model.kinds.item import PARTY
from panthan.model.revisions import age_of, joined, revised


def settle_claims(planner: Planner, item: Item, theirs: Character, claims: dict[str, str], *, new: bool) -> Character:
    """Their copy, without what somebody else has here or the GM has made secret. `claims` are of this import so far.

    Our marks for such an item are moved past theirs, so that the GM's next sheet takes it off their copy too.
    """
    for key, thing in theirs.items.items():
        ours, name = item.record, f"{ITEM}{key}"
        assert isinstance(ours, Character)
        if (why := _why_not(planner, key, theirs.id, claims)) is None:
            claims[key] = theirs.id
            if isinstance(entry := planner.held(key), Entry) and not thing.gm_notes and entry.gm_notes:
                theirs = theirs.but(items={**theirs.items, key: thing.but(gm_notes=entry.gm_notes)})
            continue
        marks, their_marks = () if new else ours.revisions.get(name, ()), theirs.revisions.get(name, ())
        if new or age_of(their_marks, marks) != "older":
            marks = revised(joined(marks, their_marks))
            item.record = ours.but(revisions={**ours.revisions, name: marks})
            item.found.remarks += [] if thing.secret and not new else [f"{thing.name} is left out, since {why}."]
        others = {other: one for other, one in theirs.items.items() if other != key}
        theirs = theirs.but(items=others, revisions={**theirs.revisions, name: marks})
    return theirs


def _why_not(planner: Planner, key: str, claimant: str, claims: dict[str, str]) -> str | None:
    entry = planner.held(key)
    if entry and entry.kind != "item":
        return f"{entry.called} is no item here"
    assert isinstance(entry, Entry | None)
    holder = planner.held(holder_id := claims.get(key) or holder_of(entry))
    given_up = isinstance(holder, Character) and key not in holder.items and key not in claims
    if holder_id == PARTY:
        return "the party has it"
    if holder and holder.id != claimant and not given_up:
        return f"{holder.called} has it"
    return "it is secret here" if entry and entry.secret else None
