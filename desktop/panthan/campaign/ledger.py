"""Writing in a character's ledger, and correcting it."""

import datetime
from typing import Any

from panthan.campaign.campaign_info import require_gm
from panthan.campaign.characters import Editing, editing
from panthan.errors import Refusal, Stale
from panthan.model.character import Character, Status
from panthan.model.identity import new_id
from panthan.model.ledger_merging import tombstone
from panthan.model.links import links_in
from panthan.model.naming import handle_of
from panthan.model.noted_lines import NOTED, is_players_own
from panthan.model.revisions import revised
from panthan.model.session import Session, State
from panthan.rules import advancement, honor
from panthan.rules.ledger import Kind, Line, describe
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.rules.words import signed
from panthan.store.campaign_file import Campaign


def current_session(campaign: Campaign) -> Session | None:
    """The session in or after which things are happening: the open one, or else the last one played."""
    return campaign.last_session(State.OPEN) or campaign.last_session(State.FINISHED)


def new_line(character: Character, session: Session | None, kind: Kind, amount: int, **details: Any) -> Line:
    if session:
        stamp: dict[str, Any] = {"session_id": session.id, "session": session.number}
    else:
        # A player's own file has no sessions, but the ledger knows which was the last.
        played = [line for line in character.ledger if line.session is not None and not line.removed]
        last = max(played, key=lambda line: line.session or 0, default=None)
        stamp = {"session_id": last.session_id, "session": last.session} if last else {}
    return Line.checked(
        id=new_id(),
        revisions=revised(()),
        kind=kind,
        amount=amount,
        date=session.day_of_record if session and kind is Kind.AWARD else datetime.date.today(),
        position=max((line.position for line in character.ledger), default=0) + 1,
        **stamp,
        **details,
    )


def as_noted(line: Line) -> Line:
    return line.but(revisions=(NOTED, *line.revisions))


def require_finished(character: Character) -> None:
    if not character.finished:
        raise Refusal(f"{character.called} is still a draft. Finish the character first.")


def with_advance(character: Character, rules: Ruleset, session: Session | None, key: str) -> Character:
    standing = character.standing(rules)
    if reason := advancement.why_no_advance(standing, key, npc=character.npc):
        raise Refusal(f"{character.called} cannot raise {rules.rating_names[key]}. {reason}")
    mark = advancement.mark_to_spend(standing, key)
    return character.with_line(new_line(character, session, Kind.ADVANCE, 1, rating=key, mark=mark))


def spend_advance(campaign: Campaign, character_id: str, key: str, *, to: int | None = None) -> Standing:
    """Raise a rating by 1. `to` is the rating that the user expects to reach."""
    with editing(campaign, character_id) as edit:
        character, name = edit.character, edit.rules.rating_names[key]
        require_finished(character)
        if character.status is Status.DEAD:
            raise Refusal(f"{character.called} is dead, and cannot advance.")
        if to is not None and to != (now := character.standing(edit.rules).rating(key)) + 1:
            raise Stale(f"{name} is {now}, and an advance raises it by 1.")
        raised = with_advance(character, edit.rules, current_session(campaign), key)
        return edit.save(raised, f"Raise {name}").standing(edit.rules)


def adjust_honor(campaign: Campaign, character_id: str, amount: int, reason: str) -> Standing:
    with editing(campaign, character_id) as edit:
        label = f"Adjust the Honor of {edit.character.called} by {signed(amount)}"
        return write_line(campaign, edit, label, Kind.ADJUSTMENT, amount, reason=reason)


def grant_rating(campaign: Campaign, character_id: str, key: str, amount: int, reason: str) -> Standing:
    with editing(campaign, character_id) as edit:
        name, least = edit.rules.rating_names[key], edit.rules.floor(key)
        if (now := edit.character.standing(edit.rules).rating(key)) + amount < least:
            raise Refusal(f"{name} is {now}, and cannot go below {least}.")
        return write_line(
            campaign, edit, f"Grant {name} {signed(amount)}", Kind.GRANT, amount, rating=key, reason=reason
        )


def write_line(campaign: Campaign, edit: Editing, label: str, kind: Kind, amount: int, **details: Any) -> Standing:
    """Add a line in the current session. In My characters it is the player's note, which a GM may yet turn down."""
    require_finished(edit.character)
    line = new_line(edit.character, current_session(campaign), kind, amount, **details)
    return save_line(edit, as_noted(line) if campaign.info().personal else line, label)


def correct_line(campaign: Campaign, character_id: str, seen: Line, /, **changes: Any) -> Standing:
    """Change a line's `amount`, `rating` or `reason`, or move it to another `session`, given as a Session."""
    with editing(campaign, character_id) as edit:
        held = _mendable(campaign, edit, seen)
        if session := changes.pop("session", None):
            changes |= {"session_id": session.id, "session": session.number}
            if seen.kind is Kind.AWARD and session.id != seen.session_id:
                changes["date"] = session.date or seen.date
        # A reader may have told its reason with other names than those that are stored.
        line = held.but(**{name: value for name, value in changes.items() if value != getattr(seen, name)})
        if line == held:
            return edit.character.standing(edit.rules)
        track = honor.track_of(seen.rating, edit.rules)
        if line.kind is not Kind.GRANT and honor.track_of(line.rating, edit.rules) != track:
            raise Refusal(f"That {line.kind} can only go to another {track}.")
        return save_line(edit, line.but(revisions=revised(line.revisions)), f"Correct “{describe(seen, edit.rules)}”")


def remove_line(campaign: Campaign, character_id: str, seen: Line) -> Standing:
    with editing(campaign, character_id) as edit:
        return save_line(edit, tombstone(_mendable(campaign, edit, seen)), f"Remove “{describe(seen, edit.rules)}”")


def may_mend(line: Line, *, by_gm: bool) -> bool:
    """Without a GM, only one's own advances and notes can be changed."""
    return by_gm or is_players_own(line)


def save_line(edit: Editing, line: Line, label: str) -> Standing:
    """Every line passes these checks, whether it is new, corrected or removed."""
    was, rules = edit.character, edit.rules
    if not line.removed:
        if line.amount == 0:
            raise Refusal("A change of 0 changes nothing.")
        if line.amount < 0 and line.kind in (Kind.AWARD, Kind.START):
            raise Refusal("Honor is taken away by an adjustment, not by an award.")
        if line.kind in (Kind.ADJUSTMENT, Kind.GRANT) and not line.reason:
            raise Refusal(f"Give a reason for the {line.kind}, so that it makes sense later.")
    if "[[" in line.reason or line.names:
        line = line.but(names=edit.change.names_in(line.reason) | _still_named(line))
    character = was.with_line(line)
    standing = character.standing(rules)
    faults = honor.award_faults(was.called, was.ledger, character.ledger, rules)
    for key in advancement.ratings_past_the_cap(standing, was.standing(rules), npc=was.npc):
        faults.append(
            f"{rules.rating_names[key]} would be {standing.rating(key)}, and no rating goes past {rules.cap(was.npc)}."
        )
    if faults:
        raise Refusal(*faults)
    edit.save(character, label)
    return standing


def _still_named(line: Line) -> dict[str, str]:
    handles = set(map(handle_of, links_in(line.reason)))
    return {handle: key for handle, key in line.names.items() if handle in handles}


def _mendable(campaign: Campaign, edit: Editing, seen: Line) -> Line:
    """The line as it is stored."""
    held = next((line for line in edit.character.live_lines if line.id == seen.id), None)
    if held is None or held != seen.but(reason=held.reason, names=held.names):
        raise Stale("That line has been changed elsewhere in the meantime. Look at it again.")
    if not may_mend(held, by_gm=not campaign.info().personal):
        require_gm(campaign)
    return held
