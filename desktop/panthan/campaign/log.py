"""The session log."""

import datetime
from collections import Counter
from typing import Any

from panthan.campaign import routes
from panthan.campaign.campaign_info import require_gm
from panthan.errors import Refusal, Stale
from panthan.model import strangers
from panthan.model.identity import new_id
from panthan.model.log import LogEntry
from panthan.model.session import Session, State
from panthan.rules.words import listed
from panthan.store import play
from panthan.store.campaign_file import Campaign


def open_session(campaign: Campaign) -> Session | None:
    return campaign.last_session(State.OPEN)


def save_entry(campaign: Campaign, entry: LogEntry, *, new: bool = False) -> LogEntry:
    """For other verbs. It gets the id behind each link, and behind the name of each character that it is about."""
    with campaign.change() as change:
        doers = [doer for key in entry.about if (doer := campaign.catalogue.summary(key))]
        times = Counter(doer.called for doer in doers)
        names = {doer.called: doer.id for doer in doers if times[doer.called] == 1}
        # What it knew already stays: a name in it may be one that its owner has given up since.
        entry = entry.but(names={**change.names_in(entry.headline, entry.detail), **entry.names, **names})
        change.save_log_entry(entry, new=new)
        return entry


def write_entry(campaign: Campaign, **fields: Any) -> LogEntry:
    """For other verbs, which name the change. The entry goes to the open session, if there is one."""
    with campaign.change():
        require_gm(campaign)
        session = open_session(campaign)
        usual = {"id": new_id(), "session_id": session and session.id, "date": datetime.date.today()}
        return save_entry(campaign, LogEntry.checked(**usual | fields), new=True)


def add_note(campaign: Campaign, text: str) -> None:
    if not text.strip():
        raise Refusal("The note is empty.")
    with campaign.change() as change:
        write_entry(campaign, kind="note", headline=text.strip(), highlight=True, secret=True)
        change.describe("Add a note", routes.TABLE)


def add_deed(campaign: Campaign, session: Session, text: str, *, secret: bool = False) -> None:
    """Something done in a session that the chronicle should tell. Players can read it."""
    if not text.strip():
        raise Refusal("Say what was done.")
    with campaign.change() as change:
        if not campaign.find_session(session.id):
            raise Refusal(f"Session {session.number} has been deleted in the meantime.")
        fields = {"kind": "deed", "headline": text.strip(), "highlight": True, "secret": secret}
        entry = LogEntry.checked(id=new_id(), session_id=session.id, date=session.day_of_record, **fields)
        save_entry(campaign, entry, new=True)
        change.describe("Record a deed", routes.entry(session.id))


def stored_entry(campaign: Campaign, entry_id: str) -> LogEntry:
    """In the words that were written, with its links. A reader gives it in those of today."""
    if entry := play.entry(campaign, entry_id):
        return entry
    raise Refusal("That line has been removed from the log in the meantime.")


def reword_entry(campaign: Campaign, seen: LogEntry, headline: str, detail: str, route: str = routes.TABLE) -> None:
    """`seen` is the stored line that the editing started from, and `detail` is without its tally."""
    with campaign.change() as change:
        require_gm(campaign)
        entry = stored_entry(campaign, seen.id)
        if (entry.headline, entry.detail) != (seen.headline, seen.detail):
            raise Stale("That line has been changed elsewhere in the meantime. Look at it again.")
        if not headline.strip():
            raise Refusal("A line of the log needs some words. To be rid of it, remove it.")
        original = f"{entry.headline}\n{entry.detail}"
        headline, detail = (strangers.linked_again(text, original) for text in (headline, detail))
        detail = "\n".join(filter(None, (detail.strip(), entry.tally)))
        save_entry(campaign, entry.but(headline=headline.strip(), detail=detail))
        change.describe("Edit a line of the log", route)


def set_highlight(campaign: Campaign, entry_id: str, highlight: bool, route: str = routes.TABLE) -> None:
    with campaign.change() as change:
        change.save_log_entry(stored_entry(campaign, entry_id).but(highlight=highlight))
        change.describe("Mark for the chronicle" if highlight else "Leave out of the chronicle", route)


def set_secret(campaign: Campaign, entry_id: str, secret: bool, route: str = routes.TABLE) -> None:
    with campaign.change() as change:
        entry = stored_entry(campaign, entry_id)
        doers = list(map(campaign.catalogue.summary, entry.about))
        if not secret and None in doers:
            raise Refusal("This line is about someone who has been deleted for good, so it stays secret.")
        if not secret and (hidden := [doer.called for doer in doers if doer and doer.secret]):
            raise Refusal(f"This line is about {listed(hidden)}, and is secret for as long as they are.")
        change.save_log_entry(entry.but(secret=secret))
        change.describe(f"Make a line of the log {'secret' if secret else 'known'}", route)


def remove_entry(campaign: Campaign, entry_id: str, route: str = routes.TABLE) -> None:
    """Only the log changes: a gain or a point stays in its ledger."""
    with campaign.change() as change:
        change.delete_log_entry(entry_id)
        change.describe("Remove from the log", route)


def entries_for(campaign: Campaign, session: Session) -> list[LogEntry]:
    """A session's entries, the latest first. Until it is finished, that includes today's loose ones."""
    loose = [] if session.state is State.FINISHED else play.loose_entries_of(campaign, datetime.date.today())
    return [*play.entries_of(campaign, session.id), *loose]


def gather_into(campaign: Campaign, session: Session) -> None:
    """Rolls made today before anyone thought of starting the session belong to it."""
    with campaign.change() as change:
        for entry in play.loose_entries_of(campaign, datetime.date.today()):
            change.save_log_entry(entry.but(session_id=session.id))
