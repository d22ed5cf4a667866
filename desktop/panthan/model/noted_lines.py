"""Lines of a ledger that a player wrote down for themselves, and how one is known for a line that the GM wrote too."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence

from panthan.model.revisions import revised
from panthan.rules.ledger import Kind, Line, in_order

#: Among the marks of such a line, whoever has corrected it since.
NOTED = "=noted"
#: A game can run past midnight, and either side may write it up the morning after.
_DAYS_APART = 1


def is_noted(line: Line) -> bool:
    return NOTED in line.revisions


def is_players_own(line: Line) -> bool:
    """A player may write and correct it, and a GM's sheet that lacks it does not take it away."""
    return line.kind is Kind.ADVANCE or is_noted(line)


def is_tonights_note(line: Line, today: datetime.date) -> bool:
    """An award that a player has just noted, and that the GM has yet to make."""
    fresh = (today - line.date).days <= _DAYS_APART
    return line.kind is Kind.AWARD and is_noted(line) and line.session_id is None and fresh


def _same_session(note: Line, line: Line) -> bool:
    return note.kind is line.kind is Kind.AWARD and note.session == line.session


def _same_evening(note: Line, line: Line) -> bool:
    alike = all(getattr(note, name) == getattr(line, name) for name in ("kind", "amount", "rating", "effect"))
    return alike and abs((note.date - line.date).days) <= _DAYS_APART


def doubles(players: Sequence[Line], gms: Sequence[Line]) -> Iterator[tuple[Line, Line]]:
    """Each note that the GM's ledger does not count, with its double there, which the player's lacks.

    Both copies find the same pairs, whichever meets the other first.
    """
    known = {line.id for line in players}
    # A note that the GM has struck already still uses its double up, or the next note would be taken for it too.
    counted = {line.id for line in gms if not line.removed}
    notes = in_order(line for line in players if is_noted(line) and not line.removed and line.id not in counted)
    unseen = in_order(line for line in gms if not line.removed and line.id not in known)
    tests: tuple[Callable[[Line, Line], bool], ...] = (_same_session, _same_evening)
    for same in tests:
        for note in list(notes):
            if matches := [line for line in unseen if same(note, line)]:
                # A session's award may have come in parts.
                used = matches if same is _same_session else matches[:1]
                notes.remove(note)
                unseen = [line for line in unseen if line not in used]
                yield note, matches[0]


def moved_behind(note: Line, double: Line, others: Iterable[Line]) -> Iterator[Line]:
    """The notes that followed `note`, put after the line that replaces it: a wound is taken before it is cleared."""
    for line in others:
        follows = line.kind is note.kind and in_order((note, line, double)) == [note, line, double]
        if follows and note.kind in (Kind.WOUND, Kind.STORYTELLER):
            stamp = {"session_id": double.session_id, "session": double.session}
            position = double.position + abs(line.position - note.position)
            yield line.but(**stamp, position=position, revisions=revised(line.revisions))
