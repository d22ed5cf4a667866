"""Planning, starting, mending and deleting game sessions."""

import datetime
from collections.abc import Collection

from panthan.campaign import days, routes
from panthan.campaign.campaign_info import require_gm
from panthan.campaign.linking import keeping_links
from panthan.campaign.log import gather_into, open_session
from panthan.errors import Refusal, Stale
from panthan.model.character import Character
from panthan.model.identity import new_id
from panthan.model.ledger_merging import tombstone
from panthan.model.log import FATES
from panthan.model.noted_lines import is_tonights_note
from panthan.model.revisions import revised
from panthan.model.session import Session, State
from panthan.rules.ledger import Id, Kind, Line
from panthan.rules.values import Value
from panthan.store import play
from panthan.store.campaign_file import Campaign

#: The name among the games of the open session's absences.
ABSENCES = "absences"


class _Absences(Value):
    """A session's `present` cannot tell nobody from nothing said, nor the absent from a newcomer to the party."""

    session: Id
    who: tuple[Id, ...] = ()


def blank_session(campaign: Campaign, number: int | None = None) -> Session:
    """A planned session of today that is not saved yet. A new campaign counts on from its veterans' ledgers."""
    if number is None:
        last = campaign.last_session()
        number = last.number + 1 if last else _first_number(campaign)
    return Session.checked(id=new_id(), number=number, date=datetime.date.today(), state=State.PLANNED)


def _first_number(campaign: Campaign) -> int:
    """After the last in any ledger, unless that is tonight's, whose award the players have noted before the GM."""
    if (last := campaign.last_session_in_ledgers()) is None:
        return 1
    lines = (line for who in campaign.party() for line in who.live_lines)
    awards = [line for line in lines if line.kind is Kind.AWARD and line.session == last]
    return last if awards and all(is_tonights_note(line, datetime.date.today()) for line in awards) else last + 1


def session_in_hand(campaign: Campaign) -> Session:
    """The session that Start and End mean: the open one, the next planned one (dated today), or a new one."""
    if session := open_session(campaign):
        return session
    last = campaign.last_session(State.FINISHED)
    ahead = next((one for one in campaign.sessions(State.PLANNED) if not last or one.number > last.number), None)
    return ahead.but(date=datetime.date.today()) if ahead else blank_session(campaign)


def session_before(campaign: Campaign, session: Session) -> Session | None:
    """The last one that was played before it."""
    return next((one for one in campaign.sessions(State.FINISHED)[::-1] if one.number < session.number), None)


def here(campaign: Campaign) -> list[Character]:
    """Those of the party who are at the table: all but the absent of the open session."""
    session = open_session(campaign)
    absent = absent_from(campaign, session) if session else ()
    return [who for who in campaign.party() if who.id not in absent]


def absent_from(campaign: Campaign, session: Session) -> set[str]:
    """Their ids. Until it is finished, a session that says nothing of who came has nobody absent."""
    noted = play.game(campaign, ABSENCES, _Absences)
    if noted and noted.session == session.id:
        return set(noted.who) - set(session.present)
    said = session.present or session.state is State.FINISHED
    return campaign.names("player", ready=True).keys() - set(session.present) if said else set()


def set_here(campaign: Campaign, character_id: str, is_here: bool) -> None:
    with campaign.change() as change:
        session, who = open_session(campaign), campaign.character(character_id)
        if session is None:
            raise Refusal("No session is open. Start one, and say who is here.")
        others = [key for key in (*session.present, *(one.id for one in here(campaign))) if key != who.id]
        present = dict.fromkeys([*others, who.id] if is_here else others)
        save_session(campaign, session.but(present=tuple(present)), absent=() if is_here else [who.id])
        change.describe(f"Mark {who.called} {'here' if is_here else 'absent'}", routes.TABLE)


def save_session(
    campaign: Campaign, session: Session, *, seen: Session | None = None, absent: Collection[str] = ()
) -> Session:
    """Add a session, or change one. Its ledger lines follow a new number, and its awards a new date.

    Whoever is taken off an open session's `present` is absent from it, and so is each of `absent`.
    """
    with campaign.change() as change:
        require_gm(campaign)
        was = campaign.find_session(session.id)
        if seen is not None and seen != was:
            raise Stale(f"Session {seen.number} has been changed elsewhere in the meantime. Look at it again.")
        if (other := campaign.session_numbered(session.number)) and other.id != session.id:
            raise Refusal(f"There is a session {session.number} already. Pick another number.")
        if session.state is State.OPEN and (other := open_session(campaign)) and other.id != session.id:
            raise Refusal(f"Session {other.number} is still open. End it first.")
        renamed = (was, session) if was and was.called != session.called else ()
        with keeping_links(campaign, *(name for one in renamed for name in (one.called, f"Session {one.number}"))):
            change.save_session(session)
        if session.state is not State.PLANNED and (was is None or was.state is State.PLANNED):
            days.date_session(campaign, session.id)
        if session.state is State.OPEN:
            before = was if was and was.state is State.OPEN else session
            away = sorted({*absent_from(campaign, before), *before.present, *absent} - set(session.present))
            change.save_game(ABSENCES, _Absences(session=session.id, who=tuple(away)))
        elif was and was.state is State.OPEN:
            change.delete_game(ABSENCES)
        if was and (was.number, was.date) != (session.number, session.date):
            for character in campaign.characters_of_session(session.id):
                change.save_character(character.but(ledger=[_moved(x, session) for x in character.ledger]), character)
        change.describe(f"{'Edit' if was else 'Plan'} session {session.number}", routes.entry(session.id))
        return session


def start_session(campaign: Campaign, session: Session | None = None, absent: Collection[str] | None = None) -> Session:
    """Open `session`, or the one in hand, with all the party but the `absent`. Starting twice is starting once."""
    with campaign.change() as change:
        session = session or session_in_hand(campaign)
        held = campaign.find_session(session.id)
        if session.state is State.PLANNED and held and held.state is State.FINISHED:
            raise Stale(f"Session {held.number} has been played in the meantime.")
        if session.state is State.PLANNED:
            session = session.but(date=datetime.date.today())
        absent = absent_from(campaign, session) if absent is None else absent
        came = dict.fromkeys((*session.present, *campaign.names("player", ready=True)))
        session = session.but(state=State.OPEN, present=[key for key in came if key not in absent])
        session = save_session(campaign, session, absent=absent)
        gather_into(campaign, session)
        change.describe(f"Start session {session.number}", routes.entry(session.id))
        return session


def delete_session(campaign: Campaign, session: Session) -> None:
    """Its awards and its log go with it. Whatever else happened then is counted to the session before."""
    with campaign.change() as change:
        if session != campaign.find_session(session.id):
            raise Stale(f"Session {session.number} has been changed elsewhere in the meantime. Look at it again.")
        earlier = [s for s in campaign.sessions() if s.number < session.number and s.state is not State.PLANNED]
        stamp = {"session_id": earlier[-1].id if earlier else None, "session": earlier[-1].number if earlier else None}

        def without(line: Line) -> Line:
            if line.session_id != session.id or line.removed:
                return line
            return tombstone(line) if line.kind is Kind.AWARD else line.but(**stamp, revisions=revised(line.revisions))

        for character in campaign.characters_of_session(session.id):
            change.save_character(character.but(ledger=[without(line) for line in character.ledger]), character)
        for entry in play.entries_of(campaign, session.id):
            if entry.kind in FATES:
                change.save_log_entry(entry.but(session_id=stamp["session_id"]))
            else:
                change.delete_log_entry(entry.id)
        if session.state is State.OPEN:
            change.delete_game(ABSENCES)
        change.delete_session(session)
        change.describe(f"Delete session {session.number}", routes.entry(session.id))


def _moved(line: Line, session: Session) -> Line:
    if line.session_id != session.id:
        return line
    moved = line.but(session=session.number, date=(line.kind is Kind.AWARD and session.date) or line.date)
    return line if moved == line else moved.but(revisions=revised(line.revisions))
