"""The session log."""

import datetime
from collections import Counter
from typing import Any

from panthan.campaign import routes
from panthan.campaign.campaign_info import require_gm
from panthan.errors import Refusal
from panthan.model.identity import new_id
from panthan.model.log import LogEntry
from panthan.model.session import Session, State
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
        entry = entry.but(names=change.names_in(entry.headline, entry.detail) | dict(entry.names) | names)
        change.save_log_entry(entry, new=new)
        return entry


def write_entry(campaign: Campaign, **fields: Any) -> LogEntry:
    """For other verbs, which name the change. The entry goes to the open session, if there is one."""
    with campaign.change():
        require_gm(campaign)
        session = open_session(campaign)
        entry = LogEntry.checked(id=new_id(), session_id=session and session.id, date=datetime.date.today(), **fields)
        return save_entry(campaign, entry, new=True)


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
        entry = LogEntry.checked(id=new_id(), session_id=session.id, date=session.date, **fields)
        save_entry(campaign, entry, new=True)
        change.describe("Record a deed", routes.entry(session.id))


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
