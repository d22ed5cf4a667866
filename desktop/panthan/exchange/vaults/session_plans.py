"""Giving the notes that are sessions their numbers and dates."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress

from panthan.exchange.planning import Planner
from panthan.exchange.vaults import naming, words
from panthan.exchange.vaults.dates import date_in
from panthan.exchange.vaults.note import Note
from panthan.model.session import Session, State
from panthan.rules.values import LAST_SESSION
from panthan.rules.words import fold


def plan_sessions(planner: Planner, notes: Sequence[Note]) -> dict[str, Session]:
    """By id, those that are new or gain a date. A note that cannot be a session becomes just a note."""
    made: dict[int, Session] = {}
    # The numbers that other vaults of this import have taken.
    taken = {item.session.number for item in planner.plan.items.values() if item.session}
    unnumbered: list[tuple[Note, datetime.date | None, str]] = []
    # Of two with one number, the likelier is the session, and the other perhaps its preparation.
    likeliest = sorted(notes, key=lambda note: (bool(note.hidden_by), not note.among_sessions))
    for note in (note for note in likeliest if note.kind == "session"):
        (number, title), held = _number_and_title(note), planner.campaign.find_session(note.id)
        if not held and number is not None and number not in made and number not in taken and not planner.held(note.id):
            held = _awaiting(planner, number)
        if held:
            note.id, note.title, date = held.id, held.called, _take_date(planner, note, asking=not held.date)
            note.take("state", *_numbering(note))
            made[held.number] = held.but(date=held.date or date)
        elif planner.held(note.id):
            note.kind = "note"
        elif number is None:
            unnumbered.append((note, _take_date(planner, note, asking=True), title))
        elif number in made or number in taken or planner.campaign.session_numbered(number):
            note.kind = "note"
            planner.plan.remarks.append(f"{note.file}: There is another session {number}, so this comes in as a note.")
        else:
            made[number] = _session(note, number, _take_date(planner, note, asking=True), title)
    last = planner.campaign.last_session()
    number = max([*made, *taken, last.number if last else 0])
    for note, date, title in sorted(unnumbered, key=lambda one: one[1] or datetime.date.max):
        made[number] = _session(note, number := number + 1, date, title)
    if unnumbered:
        planner.plan.remarks.append("Sessions without a number are numbered by their dates, after the others.")
    return {one.id: one for one in made.values() if one != planner.campaign.find_session(one.id)}


def looks_like_one(note: Note) -> bool:
    """Whether it has a number, or lies among sessions and has a date."""
    dated = any(date_in(text) for text in (note.name, note.title, *map(note.said, words.known("properties", "dates"))))
    return _number_and_title(note).number is not None or (note.among_sessions and dated)


def _numbering(note: Note) -> list[str]:
    names = words.known("properties", "numbers") if note.among_sessions else ()
    return [name for name in names if note.said(name).isdecimal() and len(note.said(name)) < 6]


def _number_and_title(note: Note) -> naming.SessionName:
    titled, named = (
        naming.session_name(name, among_sessions=note.among_sessions)
        for name in (note.title, naming.without_notion_id(note.name))
    )
    numbers = (*(int(note.said(name)) for name in _numbering(note)), titled.number, named.number)
    title = re.sub(r"^Session \d+(: |$)", "", note.title) if note.ours else titled.title
    return naming.SessionName(next((number for number in numbers if number is not None), None), title)


def _awaiting(planner: Planner, number: int) -> Session | None:
    """The campaign's session of that number, unless a text has been written for it here."""
    held = planner.campaign.session_numbered(number)
    entry = held and planner.campaign.entry(held.id)
    return held if entry and (entry.imported or not (entry.body or entry.gm_notes)) else None


def _session(note: Note, number: int, date: datetime.date | None, title: str) -> Session:
    note.take(*_numbering(note))
    state = State.PLANNED if fold("".join(note.take("state"))).endswith("planned") else State.FINISHED
    session = Session.checked(id=note.id, number=min(number, LAST_SESSION), date=date, state=state, title=title)
    note.title = session.called
    return session


def _take_date(planner: Planner, note: Note, *, asking: bool) -> datetime.date | None:
    """A property that could be two dates, or is none, stays for the GM's notes."""
    with suppress(ValueError):
        if note.ours:
            return datetime.date.fromisoformat("".join(note.take("date"))[:10])
    names, day_first = words.known("properties", "dates"), planner.plan.choices.day_first
    texts = [(name, note.said(name) or note.fields.get(name, "")) for name in names]
    first_line = note.body[:100].partition("\n")[0]
    texts += [("", note.name), ("", note.title), ("", first_line if fold(first_line).startswith("date") else "")]
    for name, text in texts:
        if not (written := date_in(text)):
            continue
        if len(written.readings) == 1:
            note.take(name)
            return written.readings[0]
        if asking:
            planner.plan.doubtful_dates.append((note.file, written))
        return None if day_first is None else written.readings[0 if day_first else 1]
    if asking and (said := next(filter(None, map(note.said, names)), "")):
        planner.plan.remarks.append(f"{note.file}: “{said[:40]}” is no date that Panthan reads, so it has none.")
    return None
