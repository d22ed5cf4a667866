"""Clocks: named countdowns, open or secret."""

from panthan.campaign import journal, log, routes
from panthan.errors import Refusal
from panthan.model.entry import Entry
from panthan.model.kinds.clock import LONGEST_CLOCK, Clock
from panthan.model.summary import Summary
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Reader


def running(reader: Reader) -> list[tuple[Entry, Clock]]:
    """The oldest first."""
    entries = filter(None, map(reader.entry, reader.listed(["clock"], order="age")))
    return [(entry, entry.details) for entry in entries if isinstance(entry.details, Clock)]


def _checked(name: str, length: int) -> None:
    if not name.strip():
        raise Refusal("A clock needs a name: what happens when it runs out?")
    if not 1 <= length <= LONGEST_CLOCK:
        raise Refusal(f"A clock has 1 to {LONGEST_CLOCK} steps.")


def new_clock(campaign: Campaign, name: str, length: int, *, secret: bool) -> Entry:
    _checked(name, length)
    with campaign.change() as change:
        clock = journal.new_entry(campaign, "clock", name, details=Clock(length=length), secret=secret)
        change.describe(f"Start the clock “{clock.title}”", routes.TABLE)
        return clock


def change_clock(campaign: Campaign, clock_id: str, name: str, length: int, *, secret: bool) -> None:
    _checked(name, length)
    with campaign.change() as change:
        entry = journal.edit_entry(campaign, clock_id, "title", name)
        filled = min(length, Clock.made_from(entry.details).filled)
        change.save_entry(entry.but(details=Clock(length=length, filled=filled), secret=secret))
        change.describe(f"Change the clock “{entry.title}”", routes.TABLE)


def turn_clock(campaign: Campaign, clock_id: str, by: int) -> None:
    """Its running out goes in the log, for the GM alone if it is secret."""
    with campaign.change() as change:
        entry = campaign.entry(clock_id)
        was = Clock.made_from(entry.details)
        if not 0 <= was.filled + by <= was.length:
            raise Refusal(f"“{entry.title}” {'has run out' if by > 0 else 'has not begun'}.")
        change.save_entry(entry.but(details=(now := was.but(filled=was.filled + by))))
        if now.run_out:
            link = campaign.catalogue.link_to(Summary(entry.id, entry.kind, entry.title))
            headline = f"Time runs out: {link.typed}"
            log.write_entry(campaign, kind="clock", headline=headline, about=[entry.id], highlight=True)
        change.describe(f"Turn “{entry.title}” to {now.state}", routes.TABLE)
