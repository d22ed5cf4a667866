"""The sample campaign and the starter. The usual verbs make them, so they are always of today's schema and rules."""

import datetime
from functools import cache
from pathlib import Path
from typing import Any

from panthan import files, locations
from panthan.campaign import (
    adventures,
    atlas,
    awards,
    days,
    items,
    journal,
    ledger,
    log,
    places,
    routes,
    sessions,
    ties,
)
from panthan.campaign.building import COLOURS
from panthan.errors import Refusal
from panthan.model import gear
from panthan.model.character import Character
from panthan.model.identity import new_id
from panthan.model.links import Link
from panthan.rules.creation import Build
from panthan.rules.ledger import Kind
from panthan.store.campaign_file import Campaign
from panthan.store.opening import create_campaign


def create_starter(path: Path, name: str = "") -> Campaign:
    def fill(campaign: Campaign) -> None:
        add_starter(campaign)
        campaign.forget_history()

    return create_campaign(path, name, fill=fill)


@cache
def _starter_title() -> str:
    return str(atlas.bundled("starter")["adventure"]["title"])


def has_starter(campaign: Campaign) -> bool:
    held = campaign.catalogue.resolve(Link(_starter_title()))
    return held is not None and not held.binned


def add_starter(campaign: Campaign) -> str:
    """The adventure for a first evening, with its people and places. Returns its id."""
    starter = atlas.bundled("starter")
    with campaign.change() as change:
        title = starter["adventure"]["title"]
        if has_starter(campaign):
            raise Refusal(f"“{title}” is in the Journal already.")
        key = _fill(campaign, starter)
        change.describe(f"Add “{title}”", routes.entry(key))
        return key


def create_sample(path: Path, name: str = "") -> Campaign:
    """Never overwrites. Its sessions are dated a week apart, up to the one planned for today."""
    sample = atlas.bundled("campaign")

    def fill(campaign: Campaign) -> None:
        with campaign.change():
            _fill(campaign, sample)
        campaign.forget_history()

    return create_campaign(path, name or sample["name"], fill=fill)


def fresh_sample() -> Campaign:
    """A new copy in the user's data folder. An earlier one may have been played in, and is left alone."""
    return create_sample(files.free_path(files.made_folder(locations.user_folder()), "Sample campaign", ".panthan"))


def _fill(campaign: Campaign, sample: dict[str, Any]) -> str:
    """Returns the id of its adventure."""
    plans = {}
    for place, given in enumerate(sample["character"]):
        advances, carried = given.pop("advances", []), given.pop("carries", [])
        if not (character := _add_character(campaign, given, place)).npc:
            plans[character.id] = advances
        for name in carried:
            items.add_item(campaign, character.id, gear.thing_called(name, campaign.rules()))
    for week, given in enumerate(played := sample.get("session", ()), 1 - len(played)):
        date = datetime.date.today() + datetime.timedelta(weeks=week)
        session = sessions.save_session(campaign, sessions.blank_session(campaign).but(title=given["title"], date=date))
        for field, key in (("body", "text"), ("gm_notes", "gm_notes")):
            journal.edit_entry(campaign, session.id, field, given.get(key, "").strip())
        if "day" in given:
            days.set_day(campaign, session.id, given["day"])
        for deed in given.get("deeds", ()):
            log.add_deed(campaign, session, deed)
        amounts = {key: amount for key, amount in zip(plans, given.get("awards", ()), strict=False) if amount}
        for awarded in awards.end_session(campaign, session, amounts, session.title) if amounts else ():
            plan = plans[awarded.character.id]
            if plan and awarded.character.standing(campaign.rules()).waiting:
                ledger.spend_advance(campaign, awarded.character.id, plan.pop(0))
    ids = {name: key for key, name in campaign.names().items()}
    for given in sample["entry"]:
        texts = {"body": given.pop("text", "").strip(), "gm_notes": given.pop("gm_notes", "").strip()}
        if holder := given.pop("holder", ""):
            given["details"] = given.get("details", {}) | {"holder": ids.get(holder, holder)}
        outer = given.pop("inside", "")
        ids[given["title"]] = journal.new_entry(campaign, **given, **texts).id
        if outer:
            places.put_inside(campaign, ids[given["title"]], ids[outer])
    if pins := sample.get("barsoom_pin"):
        barsoom = atlas.bundled("barsoom")
        atlas.add_map(campaign, barsoom | {"pin": [*barsoom["pin"], *pins]})
    atlas.add_map(campaign, sample["map"])
    if "today" in sample:
        days.set_calendar(campaign, today=sample["today"])
    for tie in sample["tie"]:
        ties.add_tie(campaign, ids[tie["source"]], tie["label"], ids[tie["target"]], secret=tie.get("secret", False))
    return adventures.new_adventure(campaign, sample["adventure"]["title"], sample["adventure"]["text"].strip()).id


def _add_character(campaign: Campaign, given: dict[str, Any], place: int) -> Character:
    rules, build, honor = campaign.rules(), Build(ratings=given.pop("ratings")), given.pop("honor", 0)
    if title := given.pop("occupation", ""):
        job, title = rules.find_occupation(title)
        build = build.but(occupation=job.key, title=title)
    kind = "npc" if given.pop("npc", False) else "player"
    given = {field: value.strip() if isinstance(value, str) else value for field, value in given.items()}
    character = Character.checked(
        id=new_id(), kind=kind, colour=place % COLOURS, build=build, built_under=rules, **given
    )
    if honor:
        character = character.with_line(ledger.new_line(character, None, Kind.START, honor))
    with campaign.change() as change:
        change.save_character(character)
    return character
