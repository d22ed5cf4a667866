"""A death, a retirement or a return to play: an event in the log, with its day and its story."""

import datetime

from panthan.campaign import building, conflicts, expeditions, log, routes, ties
from panthan.campaign.characters import editing, set_status
from panthan.errors import Refusal
from panthan.model.character import Character, Status
from panthan.model.log import FATE_OF
from panthan.model.session import State
from panthan.store.campaign_file import Campaign

_HEADLINES = {Status.DEAD: "{} dies", Status.RETIRED: "{} retires", Status.ACTIVE: "{} is back in play"}
SUCCESSOR = "is the successor of"


def record_fate(
    campaign: Campaign, character_id: str, status: Status, story: str = "", day: datetime.date | None = None
) -> None:
    """The dead and the retired leave every game. "My characters" has neither a log nor games."""
    with campaign.change():
        who, day = campaign.character(character_id), day or datetime.date.today()
        if who.status is status:
            raise Refusal(f"{who.called} is {status.value} already.")
        if not campaign.info().personal:
            told = {"headline": _HEADLINES[status].format(who.called), "detail": story.strip(), "about": [who.id]}
            session_id = _session_of(campaign, day)
            log.write_entry(campaign, kind=FATE_OF[status], highlight=True, date=day, session_id=session_id, **told)
            if status is not Status.ACTIVE:
                _leave_games(campaign, who.id)
        set_status(campaign, who.id, status)


def _session_of(campaign: Campaign, day: datetime.date) -> str | None:
    """The open one, unless an earlier day is named on which another was played."""
    session = log.open_session(campaign)
    if session is None or day < session.day_of_record:
        session = next((one for one in campaign.sessions(State.FINISHED)[::-1] if one.date == day), session)
    return session.id if session else None


def _leave_games(campaign: Campaign, character_id: str) -> None:
    for key, (_, stage) in conflicts.listed(campaign).items():
        if stage is not conflicts.Stage.OVER and (conflict := conflicts.find(campaign, key)):
            for place in [one.id for one in conflict.fight.combatants if one.character == character_id]:
                conflict = conflicts.remove(campaign, conflict, place)
    trip = expeditions.current(campaign)
    if trip and trip.hero == character_id and trip.journey.phase != "over":
        with campaign.change() as change:
            change.save_game(routes.EXPEDITION, trip.but(hero=""))


def begin_successor(campaign: Campaign, character_id: str) -> Character:
    """A draft for the same player, tied to the one before."""
    with campaign.change() as change:
        before = campaign.character(character_id)
        with editing(campaign, building.new_character(campaign).id) as edit:
            heir = edit.save(edit.character.with_field("player", before.player), "New character")
        if not campaign.info().personal:
            ties.add_tie(campaign, heir.id, SUCCESSOR, before.id)
        change.describe(f"Begin a successor to {before.called}", routes.builder(heir.id))
        return heir
