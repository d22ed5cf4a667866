"""Making maps, pinning things on them, and covering and revealing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, count
from typing import Any

from panthan.campaign import cast, journal, places, routes
from panthan.errors import Refusal
from panthan.model.cover import Cover
from panthan.model.entry import Entry
from panthan.model.identity import new_id
from panthan.model.kinds.map import LONGEST_TRAIL, MOST_PINS, PINNED_KINDS, PINS, SHOWS, Map, Pin
from panthan.model.links import Link, linkable
from panthan.model.relation import Bond, Relation
from panthan.model.summary import Summary
from panthan.model.tiles import Tiles
from panthan.rules.travel import Spot, Unit
from panthan.rules.values import LONGEST_NAME
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience


def details_of(campaign: Campaign, map_id: str) -> Map:
    entry = campaign.find_entry(map_id)
    if entry is None or entry.binned or not isinstance(entry.details, Map):
        raise Refusal("That map is no longer in this campaign.")
    return entry.details


def new_map(campaign: Campaign, title: str, picture: Tiles | Map, place_id: str = "", **fields: Any) -> Entry:
    """From a picture that `tiles.cut` has read, or from details that name a drawing. A secret place's is secret."""
    with campaign.change() as change:
        details = picture if isinstance(picture, Map) else Map(**_kept(campaign, picture))
        secret = bool(place_id) and campaign.entry(place_id).secret
        entry = journal.new_entry(campaign, "map", title, **{"secret": secret, "details": details} | fields)
        places.set_place_of_map(campaign, entry.id, place_id)
        change.describe("New map", routes.world_map(entry.id))
        return entry


def from_picture(campaign: Campaign, name: str, tiles: Tiles, place_id: str = "") -> Entry:
    """Named for its place or its file, but not just as anything else is, or links to that would have two meanings."""
    with campaign.change():
        name = campaign.entry(place_id).title if place_id else " ".join(name.replace("_", " ").split())
        name = linkable(name)[: LONGEST_NAME - 12]
        titles = chain([name], (f"Map of {name} {number}".removesuffix(" 1") for number in count(1)))
        return new_map(
            campaign, next(one for one in titles if not campaign.catalogue.resolve(Link(one))), tiles, place_id
        )


def _kept(campaign: Campaign, tiles: Tiles) -> dict[str, Any]:
    with campaign.change() as change:
        return {"picture": change.keep_picture(tiles.packed()), "width": tiles.width, "height": tiles.height}


def _change(campaign: Campaign, map_id: str, label: str, **changes: Any) -> None:
    with campaign.change() as change:
        details, entry = details_of(campaign, map_id), campaign.entry(map_id)
        change.save_entry(entry.but(details=details.but(**changes)))
        change.describe(label.format(entry.title), routes.world_map(map_id))


def replace_picture(campaign: Campaign, map_id: str, tiles: Tiles) -> None:
    """Its pins, its cover and its scale stay."""
    with campaign.change():
        _change(campaign, map_id, "Change the picture of {}", drawing="", **_kept(campaign, tiles))


def set_secret(campaign: Campaign, map_id: str, secret: bool) -> None:
    with _keeping_places_in_step(campaign, map_id), campaign.change() as change:
        journal.set_secret(campaign, map_id, secret)
        change.describe(change.label, routes.world_map(map_id))


def change_map(campaign: Campaign, map_id: str, title: str, place_id: str, *, secret: bool) -> None:
    with campaign.change() as change:
        entry = journal.edit_entry(campaign, map_id, "title", title)
        places.set_place_of_map(campaign, map_id, place_id)
        set_secret(campaign, map_id, secret)
        change.describe(f"Change the map {entry.title}", routes.world_map(map_id))


def delete_map(campaign: Campaign, map_id: str) -> None:
    with campaign.change() as change:
        journal.delete_entry(campaign, map_id)
        change.describe(change.label, routes.world_map(map_id))


def set_scale(campaign: Campaign, map_id: str, across: float, unit: Unit) -> None:
    _change(campaign, map_id, "Set the scale of {}", across=across, unit=unit, globe=None)


def _pins(campaign: Campaign, map_id: str) -> dict[str, tuple[Bond, Pin]]:
    """By the id of what is pinned."""
    bonds = campaign.catalogue.parts(map_id, PINS)
    return {bond.target.id: (bond, pin) for bond in bonds if isinstance(pin := bond.relation.data, Pin)}


def _pin(campaign: Campaign, map_id: str, target_id: str) -> tuple[Bond, Pin]:
    if not (found := _pins(campaign, map_id).get(target_id)):
        raise Refusal("That pin is no longer on the map.")
    return found


def _out_of_sight(campaign: Campaign, map_id: str) -> set[str]:
    cover, secret = Cover.read(details_of(campaign, map_id).covered), campaign.entry(map_id).secret
    pins = _pins(campaign, map_id).items()
    return {key for key, (bond, pin) in pins if secret or bond.relation.secret or cover.hides(pin.spot)}


def _is_known_otherwise(campaign: Campaign, place: Summary) -> bool:
    players = campaign.seen_by(Audience.PLAYERS)
    return bool(places.pinned_on(players, place.id) or players.bonds(place.id) or players.mentions_of(place, 1))


@contextmanager
def _keeping_places_in_step(campaign: Campaign, map_id: str, *, sparing: str = "") -> Iterator[None]:
    """A place that players know only by its pin is a secret while they cannot see that, or the Journal would tell."""
    with campaign.change() as change:
        before = {*_out_of_sight(campaign, map_id), sparing}
        yield
        described, after = (change.label, change.route), _out_of_sight(campaign, map_id)
        for key, (bond, pin) in _pins(campaign, map_id).items():
            if key in after and key not in before and bond.target.kind == "place":
                if not (bond.target.secret or _is_known_otherwise(campaign, bond.target)):
                    _make_secret(campaign, key)
                    change.save_relation(bond.relation.but(data=pin.but(keeps_secret=True)))
            elif pin.keeps_secret and key not in after:
                journal.set_secret(campaign, key, False)
                change.save_relation(bond.relation.but(data=pin.but(keeps_secret=False)))
        change.describe(*described)


def _make_secret(campaign: Campaign, place_id: str) -> None:
    """Its own map would name it. That stays secret until the GM shows it."""
    for key in (place_id, *(bond.source.id for bond in campaign.catalogue.bonds(place_id, SHOWS))):
        journal.set_secret(campaign, key, True)


def pin(campaign: Campaign, map_id: str, target_id: str, spot: Spot, *, hidden: bool = False) -> None:
    """A map has one pin for each thing, so a second moves the first. A place comes to lie in the map's own."""
    # Marking where a known place lies does not make it unknown.
    sparing = "" if hidden else target_id
    with _keeping_places_in_step(campaign, map_id, sparing=sparing), campaign.change() as change:
        target, pins = campaign.catalogue.summary(target_id), _pins(campaign, map_id)
        if target is None or target.binned or target.kind not in PINNED_KINDS:
            raise Refusal("A pin is a place, a person or an item. Choose one.")
        if target_id in pins:
            bond, held = pins[target_id]
            moved = held.but(x=spot.x, y=spot.y)
            change.save_relation(bond.relation.but(data=moved, secret=bond.relation.secret or hidden))
            change.describe(f"Move the pin of {target.called}", routes.world_map(map_id))
            return
        if len(pins) >= MOST_PINS:
            raise Refusal(f"A map holds at most {MOST_PINS:,} pins.")
        data = Pin.checked(x=spot.x, y=spot.y)
        change.save_relation(
            Relation(id=new_id(), source=map_id, role=PINS, target=target_id, data=data, secret=hidden)
        )
        reader = campaign.seen_by(Audience.GM)
        if target.kind == "place" and not places.around(reader, target_id):
            for _, _, outer in campaign.catalogue.parts(map_id, SHOWS):
                if outer.kind == "place" and target not in (outer, *places.around(reader, outer.id)):
                    places.put_inside(campaign, target_id, outer.id)
        change.describe(f"Pin {target.called}", routes.world_map(map_id))


def pin_new_place(campaign: Campaign, map_id: str, title: str, spot: Spot, *, hidden: bool = False) -> Entry:
    if not title.strip():
        raise Refusal("Give the place a name.")
    with _keeping_places_in_step(campaign, map_id):
        place = journal.new_entry(campaign, "place", title)
        pin(campaign, map_id, place.id, spot, hidden=hidden)
    return campaign.entry(place.id)


def hide_pin(campaign: Campaign, map_id: str, target_id: str, hidden: bool) -> None:
    """Showing the pin of a secret makes that known."""
    with _keeping_places_in_step(campaign, map_id), campaign.change() as change:
        bond, held = _pin(campaign, map_id, target_id)
        if not hidden and bond.target.secret:
            if bond.target.kind == "place" and Cover.read(details_of(campaign, map_id).covered).hides(held.spot):
                held = held.but(keeps_secret=True)
            else:
                (cast.set_secret if bond.target.is_character else journal.set_secret)(campaign, target_id, False)
        change.save_relation(bond.relation.but(secret=hidden, data=held))
        change.describe(f"{'Hide' if hidden else 'Show'} the pin of {bond.target.called}", routes.world_map(map_id))


def remove_pin(campaign: Campaign, map_id: str, target_id: str) -> None:
    """What it stood for stays."""
    with campaign.change() as change:
        bond, _ = _pin(campaign, map_id, target_id)
        change.delete_relation(bond.relation.id)
        change.describe(f"Remove the pin of {bond.target.called}", routes.world_map(map_id))


def cover_all(campaign: Campaign, map_id: str, *, covering: bool = True) -> None:
    with _keeping_places_in_step(campaign, map_id):
        label = "Cover all of {}" if covering else "Reveal all of {}"
        _change(campaign, map_id, label, covered=Cover.whole().text if covering else "")


def brush(campaign: Campaign, map_id: str, path: Sequence[Spot], radius: float, *, covering: bool) -> None:
    """Cover or reveal along a path. `radius` is a share of the map's width."""
    with _keeping_places_in_step(campaign, map_id):
        details = details_of(campaign, map_id)
        cover = Cover.read(details.covered).brushed(path, radius, details.depth, covering=covering)
        _change(campaign, map_id, "Cover part of {}" if covering else "Reveal part of {}", covered=cover.text)


def move_party(campaign: Campaign, map_id: str, spot: Spot, *, leaving_a_trail: bool = False) -> None:
    """No time passes. Without a trail, it only corrects where the marker stands."""
    with campaign.change():
        for key in campaign.catalogue.listed(["map"], secrets=True):
            if key != map_id and details_of(campaign, key).has_party:
                _change(campaign, key, "", has_party=False)
        trail = details_of(campaign, map_id).trail
        trail = (*(trail if leaving_a_trail else trail[:-1]), spot)[-LONGEST_TRAIL:]
        _change(campaign, map_id, "Move the party", trail=trail, has_party=True)


def clear_trail(campaign: Campaign, map_id: str, *, marker_too: bool = False) -> None:
    with campaign.change():
        if marker_too:
            _change(campaign, map_id, "Take the party off {}", trail=(), has_party=False)
        else:
            _change(campaign, map_id, "Clear the party’s trail", trail=details_of(campaign, map_id).trail[-1:])
