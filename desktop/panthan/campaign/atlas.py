"""The maps that come with Panthan: Barsoom, and those of the sample and the starter."""

import tomllib
from typing import Any

from panthan import locations
from panthan.campaign import journal, maps, routes
from panthan.model.entry import Entry
from panthan.model.kinds.map import Map
from panthan.rules.travel import Spot
from panthan.rules.words import caseless
from panthan.store.campaign_file import Campaign


def bundled(name: str) -> dict[str, Any]:
    return tomllib.loads((locations.RESOURCES / "sample" / f"{name}.toml").read_text(encoding="utf-8"))


def add_barsoom(campaign: Campaign) -> Entry:
    """With its gazetteer. A campaign that has it already gets that one back, as the GM has left it."""
    with campaign.change() as change:
        entry = add_map(campaign, bundled("barsoom"))
        change.describe("Add Barsoom", routes.world_map(entry.id))
        return entry


def add_map(campaign: Campaign, given: dict[str, Any]) -> Entry:
    """From a table like barsoom.toml. Places that the campaign has already keep their text and their secrecy."""
    details = Map.checked(**given["details"])
    with campaign.change():
        held = {key: maps.details_of(campaign, key) for key in campaign.catalogue.listed(["map"], secrets=True)}
        if same := next((key for key, one in held.items() if one.drawing == details.drawing), None):
            return campaign.entry(same)
        summaries = map(campaign.catalogue.summary, campaign.catalogue.listed(["place"], secrets=True))
        places = {caseless(one.title): one.id for one in summaries if one}

        def spot(at: list[float]) -> Spot:
            return Spot(at[0] / details.width, at[1] / details.height)

        shown = places[caseless(given["shows"])] if "shows" in given else ""
        key = maps.new_map(campaign, given["title"], details, shown, body=given["text"]).id
        for pin in given["pin"]:
            place = places.get(caseless(pin["title"])) or _new_place(campaign, pin)
            maps.pin(campaign, key, place, spot(pin["at"]))
        # A party that is on a map of the GM's own stays there.
        if not any(one.has_party for one in held.values()):
            for stop in given.get("trail", ()):
                maps.move_party(campaign, key, spot(stop), leaving_a_trail=True)
        return campaign.entry(key)


def _new_place(campaign: Campaign, pin: dict[str, Any]) -> str:
    fields = {name: pin[name] for name in ("title", "tags", "secret", "gm_notes") if name in pin}
    return journal.new_entry(campaign, "place", body=pin["text"], **fields).id
