"""Awarding Honor for a session."""

import datetime
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

from panthan.campaign import adventures, log, recaps, routes, sessions
from panthan.campaign.characters import editing
from panthan.campaign.ledger import as_noted, new_line, require_finished, save_line
from panthan.errors import Refusal, Stale
from panthan.model.character import Character
from panthan.model.kinds.scene import Stage
from panthan.model.ledger_merging import tombstone
from panthan.model.noted_lines import is_noted
from panthan.model.revisions import revised
from panthan.model.session import Session, State
from panthan.rules import honor
from panthan.rules.ledger import Kind, Line
from panthan.rules.standing import Standing
from panthan.store.campaign_file import Campaign

#: A note from this long before a session is of another game's session with the same number.
_ANOTHER_GAME = datetime.timedelta(days=6)


@dataclass(frozen=True)
class Awarded:
    character: Character
    amount: int
    honor: int
    #: Advances earned and renown gained.
    gains: list[str]


def awarded_in(character: Character, session: Session) -> int:
    return honor.session_totals(character.ledger)[session.id, session.number]


def noted_for(character: Character, session: Session) -> list[Line]:
    """What the player noted for a session that the GM had yet to award."""
    notes = (line for line in character.live_lines if line.kind is Kind.AWARD and is_noted(line))
    return [
        line
        for line in notes
        if (line.session_id, line.session) == (None, session.number)
        and session.day_of_record - line.date < _ANOTHER_GAME
    ]


def without_notes_for(character: Character, session: Session) -> Character:
    """The GM's award takes their place, so that it is counted once."""
    return reduce(Character.with_line, map(tombstone, noted_for(character, session)), character)


def with_notes_counted_to(character: Character, session: Session) -> Character:
    """The GM lets them stand as that session's award."""
    stamp = {"session_id": session.id, "date": session.day_of_record}
    counted = (line.but(**stamp, revisions=revised(line.revisions)) for line in noted_for(character, session))
    return reduce(Character.with_line, counted, character)


def next_to_note(character: Character) -> int:
    """The number of the session after the one that was last awarded."""
    awarded = [(line.date, line.session or 0) for line in character.live_lines if line.kind is Kind.AWARD]
    return max(awarded)[1] + 1 if awarded else 1


def note_award(campaign: Campaign, character_id: str, number: int, amount: int, reason: str = "") -> Standing:
    """In My characters, what the GM awarded at the table for session `number`."""
    with editing(campaign, character_id) as edit:
        character = edit.character
        require_finished(character)
        had = sum(total for (_, held), total in honor.session_totals(character.ledger).items() if held == number)
        # One who comes from another game has old awards under the numbers to come.
        if had and number != next_to_note(character):
            raise Refusal(f"{character.called} has {had:,} Honor from session {number} already. See the ledger.")
        line = new_line(character, None, Kind.AWARD, amount, reason=reason).but(session_id=None, session=number)
        return save_line(edit, as_noted(line), f"Note {amount:,} Honor for session {number}")


def attendance(campaign: Campaign, session: Session) -> list[tuple[Character, bool]]:
    """Those who can be given Honor for it, and whether each is taken to have been there."""
    absent = sessions.absent_from(campaign, session)
    return [
        (who, who.id not in absent)
        for who in campaign.characters("player")
        if who.in_party or (who.finished and who.id in session.present)
    ]


def award_honor(
    campaign: Campaign, amount: int, character_ids: Sequence[str] = (), *, number: int | None = None, reason: str = ""
) -> tuple[Session, list[Awarded]]:
    """Award the same to some characters, or to the whole party, in session `number` or the obvious one."""
    with campaign.change() as change:
        characters = [campaign.character(key) for key in dict.fromkeys(character_ids)] or campaign.party()
        if not characters:
            raise Refusal("There is no active player character to award Honor to.")
        if amount <= 0:
            least, most = honor.award_range(campaign.rules())
            raise Refusal(f"A session awards {least:,} to {most:,} Honor. To take Honor away, make an adjustment.")
        if number is None:
            session = _obvious_session(campaign, characters)
        else:
            session = campaign.session_numbered(number) or sessions.blank_session(campaign, number)
        if session.state is State.PLANNED:
            session = session.but(state=State.FINISHED, date=min(session.day_of_record, datetime.date.today()))
        session, awarded = _award(campaign, session, {character.id: amount for character in characters}, reason)
        to = characters[0].name if len(characters) == 1 else len(characters)
        change.describe(f"Award Honor to {to}", routes.PARTY)
        return session, awarded


def end_session(
    campaign: Campaign,
    session: Session,
    amounts: Mapping[str, int],
    reason: str = "",
    *,
    absent: Collection[str] = (),
    recap: str = "",
    recap_seen: str = "",
    last_scene: str = "",
) -> list[Awarded]:
    """Finish a session. `amounts` is by the id of each who was there; 0 gives nothing more.

    A `session` that is finished already gets late awards. One that the caller still takes for unfinished is refused.
    `last_scene` is the id of one that was played to its end, and has yet to be recorded.
    """
    with campaign.change() as change:
        late = session.state is State.FINISHED
        if not late and (held := campaign.find_session(session.id)) and held.state is State.FINISHED:
            raise Stale(f"Session {session.number} has been ended already.")
        if last_scene:
            adventures.set_stage(campaign, last_scene, Stage.PLAYED)
        present = [key for key in session.present if key not in absent]
        _, awarded = _award(campaign, session.but(state=State.FINISHED, present=present), amounts, reason)
        if not late:
            log.gather_into(campaign, session)
        recaps.save_recap(campaign, session, recap, recap_seen)
        change.describe(f"{'Award Honor in' if late else 'End'} session {session.number}", routes.PARTY)
        return awarded


def _obvious_session(campaign: Campaign, characters: list[Character]) -> Session:
    if session := log.open_session(campaign):
        return session
    today = [session for session in campaign.sessions() if session.date == datetime.date.today()]
    if today and not any(awarded_in(character, today[-1]) for character in characters):
        return today[-1]
    return sessions.blank_session(campaign)


def _award(
    campaign: Campaign, session: Session, amounts: Mapping[str, int], reason: str
) -> tuple[Session, list[Awarded]]:
    session = sessions.save_session(campaign, session.but(present=tuple(dict.fromkeys((*session.present, *amounts)))))
    awarded: list[Awarded] = []
    faults: list[str] = []
    for character_id, amount in amounts.items():
        with editing(campaign, character_id) as edit:
            require_finished(edit.character)
            if noted_for(edit.character, session):
                settle = without_notes_for if amount else with_notes_counted_to
                edit.save(settle(edit.character, session), "Award")
            if not amount:
                continue
            before = edit.character.standing(edit.rules)
            line = new_line(edit.character, session, Kind.AWARD, amount, reason=reason)
            try:
                after = save_line(edit, line, "Award").honor
            except Refusal as refusal:
                faults += refusal.sentences
            else:
                awarded.append(Awarded(edit.character, amount, after, before.gains(amount)))
    if faults:
        raise Refusal(*faults)
    return session, awarded
