"""Time in the world: today, the calendar, events, and letting days pass."""

from collections.abc import Collection, Mapping
from typing import Any

from panthan.campaign import character_events, journal, log, routes
from panthan.campaign.campaign_info import require_gm
from panthan.errors import Refusal
from panthan.model.character import Character
from panthan.model.entry import Entry
from panthan.model.kinds.calendar import CALENDAR, LAST_DAY, Calendar
from panthan.model.kinds.event import Dated, day_of
from panthan.model.kinds.session import PLAYED
from panthan.model.summary import CHARACTER_KINDS, Moment
from panthan.rules.words import count
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience, Reader

#: The kinds that a timeline can be narrowed to.
FOLLOWED = (*CHARACTER_KINDS, "place", "faction", "item", "thread")


def calendar_of(reader: Reader) -> Calendar:
    """A campaign that does not count days yet is on day 1."""
    return reader.calendar() or Calendar()


def _calendar(campaign: Campaign) -> Calendar:
    return calendar_of(campaign.seen_by(Audience.GM))


def today(campaign: Campaign) -> int:
    return _calendar(campaign).today


def day_in_words(reader: Reader, day: int, *, short: bool = False) -> str:
    """Such as "Day 74", or "14 Frost 412" in the GM's months. The `short` form leaves out this year."""
    return calendar_of(reader).words(day, short=short)


def concerning(reader: Reader, *record_ids: str) -> list[Moment]:
    """The dated events and sessions of any of these people, places or factions, the earliest first.

    Those are the ones that link to them, and the sessions that they were at or whose scenes link to them.
    """
    wanted = {one.id: one for one in map(reader.summary, record_ids) if one}
    naming = {one.id: one for summary in wanted.values() for one in reader.mentions_of(summary)}
    scenes = (key for key, one in naming.items() if one.kind == "scene")
    found = {*naming, *(bond.source.id for key in scenes for bond in reader.bonds(key, PLAYED))}

    def was_there(moment: Moment) -> bool:
        session = reader.session(moment.summary.id) if moment.summary.kind == "session" else None
        return session is not None and not wanted.keys().isdisjoint(session.present)

    people = any(one.is_character for one in wanted.values())
    return [one for one in reader.moments() if one.summary.id in found or (people and was_there(one))]


def undated(reader: Reader) -> list[str]:
    """The ids of the events, and of the sessions that have begun, that have no day."""
    dated, planned = {one.summary.id for one in reader.moments()}, reader.listed(["session"], states=["planned"])
    return [key for key in reader.listed(["event", "session"]) if key not in dated and key not in planned]


def deadlines(reader: Reader) -> list[Moment]:
    """The events of today and of the days to come, the nearest first."""
    return [one for one in reader.moments(calendar_of(reader).today - 1) if one.summary.kind == "event"]


def falling_due(reader: Reader, number: int) -> list[Moment]:
    """The events whose day would come if so many days passed."""
    now = calendar_of(reader).today
    return [one for one in deadlines(reader) if now < one.day <= now + number]


def wounded(campaign: Campaign) -> list[tuple[Character, int]]:
    """Those of the party who have wounds, and how many."""
    return [(who, wounds) for who in campaign.party() if (wounds := who.standing(campaign.rules(who)).wounds)]


def set_calendar(campaign: Campaign, /, **changes: Any) -> None:
    """Change fields of the `Calendar`. Nothing falls due by a new `today`, and every event keeps its day's number."""
    with campaign.change() as change:
        require_gm(campaign)
        held = campaign.find_entry(CALENDAR)
        entry = held or Entry(id=CALENDAR, kind="calendar", title="The calendar")
        details = _calendar(campaign).but(**changes)
        change.save_entry(entry.but(details=details, binned=False, secret=False), new=held is None)
        change.describe("Change the calendar", routes.TIMELINE)


def let_days_pass(
    campaign: Campaign,
    number: int,
    *,
    healed: Mapping[str, int] | None = None,
    made_known: Collection[str] = (),
    quietly: bool = False,
) -> list[Moment]:
    """Returns the events that fell due. A secret one stays so, unless its id is in `made_known`.

    `healed` is how many wounds each character is rid of, by id. Passing `quietly`, they log only what fell due.
    """
    with campaign.change() as change:
        was = _calendar(campaign)
        if number < 1:
            raise Refusal("At least 1 day must pass. To go back, undo, or set the day in the calendar.")
        if was.today + number > LAST_DAY:
            raise Refusal(f"The calendar ends on day {LAST_DAY:,}.")
        due = falling_due(campaign.seen_by(Audience.GM), number)
        set_calendar(campaign, today=was.today + number)
        if not quietly:
            passing = "A day passes" if number == 1 else f"{number:,} days pass"
            log.write_entry(campaign, kind="day", headline=passing, detail=was.words(was.today + number))
        for day, event in due:
            if event.id in made_known:
                journal.set_secret(campaign, event.id, False)
            headline = f"Falls due: {campaign.catalogue.link_to(event).typed}"
            log.write_entry(campaign, kind="day", headline=headline, detail=was.words(day), about=[event.id])
        heal(campaign, healed or {})
        change.describe(f"Let {count(number, 'day')} pass", routes.TIMELINE)
        return due


def heal(campaign: Campaign, healed: Mapping[str, int]) -> None:
    with campaign.change() as change:
        for character_id, wounds in healed.items():
            if wounds > 0:
                character_events.change_wounds(campaign, character_id, -wounds, "Healed with time")
                change.describe("Heal wounds", routes.TIMELINE)


def new_event(campaign: Campaign, title: str, day: int, *, secret: bool | None = None, body: str = "") -> Entry:
    """Unless it is said, one that is still to come is secret."""
    if not title.strip():
        raise Refusal("An event needs a name: what happens?")
    with campaign.change() as change:
        hidden = day > today(campaign) if secret is None else secret
        event = journal.new_entry(campaign, "event", title, details=Dated.checked(day=day), secret=hidden, body=body)
        _start_counting(campaign)
        change.describe(f"Add the event “{event.title}”", routes.timeline(event.id))
        return event


def set_day(campaign: Campaign, entry_id: str, day: int | None) -> None:
    """Of an event or a session. An event that had none, and is now still to come, becomes secret."""
    with campaign.change() as change:
        require_gm(campaign)
        entry = campaign.entry(entry_id)
        if not isinstance(entry.details, Dated):
            raise Refusal(f"{entry.title} is neither an event nor a session, and has no day.")
        foretold = entry.kind == "event" and entry.details.day is None and day is not None and day > today(campaign)
        change.save_entry(entry.but(details=entry.details.but(day=day), secret=entry.secret or foretold))
        if day is not None:
            _start_counting(campaign)
        change.describe(f"Set the day of {entry.title}", routes.timeline(entry_id))


def change_event(campaign: Campaign, seen: Entry, title: str, day: int, *, secret: bool, body: str) -> None:
    """`seen` is the event as the editing began."""
    with campaign.change() as change:
        for field, text in (("body", body), ("title", title)):
            if text != seen.text(field):
                journal.edit_entry(campaign, seen.id, field, text, seen=seen.text(field))
        set_day(campaign, seen.id, day)
        journal.set_secret(campaign, seen.id, secret)
        change.describe(f"Change the event “{title}”", routes.timeline(seen.id))


def date_session(campaign: Campaign, session_id: str) -> None:
    """For other verbs. A session that begins with no day gets today's, if the campaign counts days."""
    calendar = campaign.seen_by(Audience.GM).calendar()
    if calendar and day_of(campaign.entry(session_id).details) is None:
        set_day(campaign, session_id, calendar.today)


def _start_counting(campaign: Campaign) -> None:
    if not campaign.seen_by(Audience.GM).calendar():
        set_calendar(campaign)
