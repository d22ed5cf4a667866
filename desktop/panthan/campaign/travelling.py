"""The party's journeys across a map."""

from collections.abc import Collection, Mapping

from panthan.campaign import days, log, maps, routes
from panthan.errors import Refusal
from panthan.model.map_view import MapView
from panthan.model.summary import Moment
from panthan.rules.ruleset import Ruleset
from panthan.rules.travel import Means, Scale, Speeds, Spot
from panthan.rules.words import count
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience

#: How far to either side the party sees, as a share of the map's width.
_SIGHT = 0.025


def days_by_means(rules: Ruleset, scale: Scale, start: Spot, end: Spot) -> dict[Means, int]:
    speeds = rules.travel or Speeds()
    return {means: speeds.days(scale.distance(start, end), scale.unit, means) for means in Means}


def days_words(number: int) -> str:
    return {0: "under a day", 1: "a day"}.get(number) or count(number, "day")


def way_words(rules: Ruleset, scale: Scale, start: Spot, end: Spot) -> str:
    """Such as "2,900 haads: a day by flier, 12 days by thoat, 29 days on foot"."""
    taken, distance = days_by_means(rules, scale, start, end), scale.words(scale.distance(start, end))
    times = ", ".join(f"{days_words(taken[means])} {means.words}" for means in reversed(Means))
    return f"{distance}: {times}" if any(taken.values()) else distance


def travel(
    campaign: Campaign,
    map_id: str,
    goal: Spot,
    means: Means,
    number: int,
    *,
    revealing: bool = False,
    showing_pin: bool = False,
    healed: Mapping[str, int] | None = None,
    made_known: Collection[str] = (),
) -> list[Moment]:
    """It takes that `number` of days. `healed`, `made_known` and the result are as when any days pass."""
    with campaign.change() as change:
        view = campaign.seen_by(Audience.GM).map_view(map_id, pixels=False)
        if view is None or view.party is None:
            raise Refusal("The party is not on this map. Put it there first.")
        if view.party == goal:
            raise Refusal("The party is there already.")
        if revealing and view.cover:
            maps.brush(campaign, map_id, [view.party, goal], _SIGHT, covering=False)
        if (pin := view.pin_at(goal)) and showing_pin:
            maps.hide_pin(campaign, map_id, pin.target.id, False)
        maps.move_party(campaign, map_id, goal, leaving_a_trail=True)
        scale = view.details.scale
        facts = (scale.words(scale.distance(view.party, goal)) if scale else "", days_words(number))
        ends = f"{_named(campaign, view, 'from', view.party)}{_named(campaign, view, 'to', goal)}"
        headline = f"The party travels{ends} {means.words}"
        detail = ", ".join(filter(None, facts))
        log.write_entry(campaign, kind="day", headline=headline, detail=detail, highlight=pin is not None)
        due = days.let_days_pass(campaign, number, made_known=made_known) if number else []
        days.heal(campaign, healed or {})
        change.describe(f"Travel to {pin.target.called}" if pin else "Travel", routes.world_map(map_id))
        return due


def _named(campaign: Campaign, view: MapView, word: str, spot: Spot) -> str:
    """A link to a secret is veiled. What players know of, but cannot see on the map, is not named at all."""
    players = campaign.seen_by(Audience.PLAYERS).map_view(view.entry.id, pixels=False)
    pin = view.pin_at(spot)
    target = pin and campaign.catalogue.summary(pin.target.id)
    if target and (target.secret or (players and players.pin_of(target.id))):
        return f" {word} {campaign.catalogue.link_to(target).typed}"
    return ""
