"""A map as a note in a vault: its scale, cover, trail and pins as properties."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from panthan.model.kinds.map import Map, Pin
from panthan.model.links import LINK, Link, link_of
from panthan.model.map_pictures import whole_drawing
from panthan.model.map_view import MapView
from panthan.model.relation import Relation
from panthan.rules.travel import Spot

_NUMBER = r"\d*\.?\d+(?:e-\d+)?"
_UNTIL_SEEN = "secret until seen"
_AT = re.compile(rf" *(?:at)? *({_NUMBER})[, ]+({_NUMBER})[, ]*({_UNTIL_SEEN})? *")
#: By whether they are hidden.
PIN_PROPERTIES = {False: "pins", True: "hidden_pins"}


class WrittenPin(NamedTuple):
    link: Link
    pin: Pin


def as_written(view: MapView, details: Map) -> Map:
    """For players, without the name of a drawing that is partly covered, and with the end of the trail that shows."""
    if view.secrets:
        return details
    trail: list[Spot] = [view.party] if view.party else []
    for start, end in reversed(view.legs):
        if trail[:1] != [end]:
            break
        trail.insert(0, start)
    return details.but(trail=trail, drawing=details.drawing if whole_drawing(view) else "")


def properties(details: Map, pins: Iterable[Relation], names: Mapping[str, str]) -> dict[str, object]:
    """In place of those that any details have. `names` are those of the vault's notes, by id."""
    lines: dict[str, list[str]] = {name: [] for name in PIN_PROPERTIES.values()}
    for one in pins:
        if isinstance(pin := one.data, Pin) and one.target in names:
            until = f", {_UNTIL_SEEN}" if pin.keeps_secret else ""
            lines[PIN_PROPERTIES[one.secret]].append(f"[[{names[one.target]}]] at {pin.x}, {pin.y}{until}")
    trail, globe = [f"{x}, {y}" for x, y in details.trail], ", ".join(map(str, details.globe or ()))
    return {"across": details.across or "", "globe": globe, "trail": trail, **lines}


def read_details(given: Mapping[str, object]) -> dict[str, object]:
    """From properties that have been read as texts and lists of texts."""

    def numbers(text: object) -> list[str]:
        return str(text).replace(",", " ").split()

    details = dict(given)
    if globe := given.get("globe"):
        details["globe"] = numbers(globe)
    if isinstance(trail := given.get("trail"), list):
        details["trail"] = list(map(numbers, trail))
    return details


def read_pin(line: str) -> WrittenPin | None:
    link = LINK.match(line)
    if not (link and (at := _AT.fullmatch(line, link.end()))) or max(x := float(at[1]), y := float(at[2])) > 1:
        return None
    return WrittenPin(link_of(link), Pin(x=x, y=y, keeps_secret=bool(at[3])))
