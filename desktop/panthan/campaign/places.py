"""Places inside places, and where things are found on the maps."""

import math

from panthan.campaign import routes
from panthan.errors import Refusal
from panthan.model.identity import new_id
from panthan.model.kinds.map import PINS, SHOWS, Map
from panthan.model.kinds.place import INSIDE
from panthan.model.map_view import MapView, PinView
from panthan.model.relation import Relation
from panthan.model.summary import Summary
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience, Reader

#: As a share of the map.
_BESIDE = 0.02


def around(reader: Reader, place_id: str) -> list[Summary]:
    """The place that it lies in, the one that that lies in, and so on."""
    found: dict[str, Summary] = {}
    key = place_id
    while outer := next((bond.target for bond in reader.bonds(key, INSIDE) if bond.source.id == key), None):
        if outer.id == place_id or outer.id in found:
            break
        found[key := outer.id] = outer
    return list(found.values())


def inside(reader: Reader, place_id: str) -> list[Summary]:
    return [bond.source for bond in reader.bonds(place_id, INSIDE) if bond.target.id == place_id]


def map_of(reader: Reader, place_id: str) -> Summary | None:
    return next((bond.source for bond in reader.bonds(place_id, SHOWS) if bond.target.id == place_id), None)


def pinned_on(reader: Reader, record_id: str) -> list[Summary]:
    """The maps that have a pin for it."""
    return [bond.source for bond in reader.bonds(record_id, PINS) if bond.target.id == record_id]


def locate(reader: Reader, record_id: str, sooner: str = "") -> tuple[str, str] | None:
    """The id of a map that shows it, and that of the pin: its own, or that of a place around it. A map has no pin.

    Of several maps it is `sooner`, or else the party's.
    """
    summary = reader.summary(record_id)
    if summary is None or summary.kind == "map":
        return summary and (record_id, "")
    for one in (summary, *around(reader, record_id)):
        if keys := [found.id for found in pinned_on(reader, one.id)]:
            return next(key for key in (sooner, partys_map(reader), *keys) if key in keys), one.id
        if own := map_of(reader, one.id):
            return own.id, ""
    return None


def found_at(reader: Reader, view: MapView, pin: PinView) -> list[Summary]:
    """People and things: tied to a place or to one inside it, left there, pinned beside it, or on its own map."""
    if pin.target.kind != "place":
        return []
    keys = [pin.target.id, *(one.id for one in inside(reader, pin.target.id))]
    found = [bond.source for key in keys for bond in reader.bonds(key) if bond.source.state != "dead"]
    found += filter(None, map(reader.summary, reader.held_by(pin.target.id)))
    found += [one.target for one in view.pins if math.dist(one.spot, pin.spot) < _BESIDE]
    if own := map_of(reader, pin.target.id):
        found += [bond.target for bond in reader.bonds(own.id, PINS)]
    return list({one.id: one for one in found if one.kind != "place"}.values())


def has_party(reader: Reader, view: MapView, pin: PinView) -> bool:
    own = map_of(reader, pin.target.id)
    entry = reader.entry(own.id) if own and own.id != view.entry.id else None
    return view.party == pin.spot or bool(entry and isinstance(entry.details, Map) and entry.details.has_party)


def maps_above(reader: Reader, map_id: str) -> list[Summary]:
    """The map that has a pin for this one's place, the one above that, and so on."""
    found: dict[str, Summary] = {}
    key = map_id
    while True:
        shown = (bond.target.id for bond in reader.bonds(key, SHOWS))
        above = (one for place in shown for one in pinned_on(reader, place) if one.id not in (map_id, *found))
        if not (outer := next(above, None)):
            return list(found.values())
        found[key := outer.id] = outer


def partys_map(reader: Reader) -> str:
    """The id of the map that the party last moved on, or else of the oldest. Empty if there is none."""
    keys = reader.listed(["map"], order="age")
    entries = filter(None, map(reader.entry, keys))
    with_party = (one.id for one in entries if isinstance(one.details, Map) and one.details.has_party)
    return next(with_party, keys[0] if keys else "")


def _place(campaign: Campaign, place_id: str) -> Summary:
    place = campaign.catalogue.summary(place_id)
    if place is None or place.binned or place.kind != "place":
        raise Refusal("Choose a place.")
    return place


def _lead(campaign: Campaign, source_id: str, role: str, target_id: str) -> None:
    """In place of wherever that role led before."""
    with campaign.change() as change:
        held = [one for one in campaign.catalogue.relations(source_id) if (one.source, one.role) == (source_id, role)]
        if [one.target for one in held] == [target_id]:
            return
        for one in held:
            change.delete_relation(one.id)
        if target_id:
            change.save_relation(Relation(id=new_id(), source=source_id, role=role, target=target_id))


def put_inside(campaign: Campaign, place_id: str, outer_id: str) -> None:
    """With no `outer_id` it lies in nothing."""
    with campaign.change() as change:
        place, outer = _place(campaign, place_id), _place(campaign, outer_id) if outer_id else None
        if outer and outer.id == place.id:
            raise Refusal("A place cannot lie inside itself.")
        if outer and place in around(campaign.seen_by(Audience.GM), outer.id):
            raise Refusal(f"{outer.title} lies inside {place.title}, so it cannot also lie around it.")
        _lead(campaign, place_id, INSIDE, outer_id)
        label = f"Put {place.title} inside {outer.title}" if outer else f"Put {place.title} inside nothing"
        change.describe(label, routes.entry(place_id))


def set_place_of_map(campaign: Campaign, map_id: str, place_id: str) -> None:
    """That place's pin then opens it. A place has one map, so another that it had is then of no place."""
    with campaign.change() as change:
        title = campaign.entry(map_id).title
        if place_id:
            _place(campaign, place_id)
            if (other := map_of(campaign.seen_by(Audience.GM), place_id)) and other.id != map_id:
                _lead(campaign, other.id, SHOWS, "")
        _lead(campaign, map_id, SHOWS, place_id)
        change.describe(f"Say what {title} is the map of", routes.world_map(map_id))
