"""Awards, renown, and the marks at which Honor earns an advance."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from panthan.rules.ledger import Kind, Line
from panthan.rules.ruleset import Ruleset

Track = Literal["skill", "attribute"]
TRACKS: tuple[Track, Track] = ("skill", "attribute")


def track_of(key: str | None, rules: Ruleset) -> Track:
    return "attribute" if key in rules.attribute_by_key else "skill"


def renown(honor: int, rules: Ruleset) -> str:
    """The highest degree reached, or "" below the first."""
    reached = [step for step in rules.renown if step.at <= honor]
    return max(reached, key=lambda step: step.at).name if reached else ""


def marks(track: Track, honor: int, rules: Ruleset) -> range:
    """The marks of one track that `honor` has reached. Each pays one advance, however often it is crossed."""
    plan = rules.advancement
    step = plan.skill_every if track == "skill" else plan.attribute_at
    repeats = track == "skill" or plan.attribute_repeats
    return range(step, (honor if repeats else min(honor, step)) + 1, step)


def nth_mark(track: Track, number: int, rules: Ruleset) -> int | None:
    """The Honor that earns the track's `number`th advance, counting from 1, if there is such an advance."""
    step = marks(track, 0, rules).step
    return step * number if len(marks(track, step * number, rules)) == number else None


def award_range(rules: Ruleset) -> tuple[int, int]:
    amounts = [award.at for award in rules.awards]
    return min(amounts), max(amounts)


def session_totals(ledger: Iterable[Line]) -> Counter[tuple[str | None, int | None]]:
    """Honor awarded, by the session's id and number."""
    totals: Counter[tuple[str | None, int | None]] = Counter()
    for line in ledger:
        if line.kind is Kind.AWARD and not line.removed:
            totals[line.session_id, line.session] += line.amount
    return totals


def award_faults(name: str, before: Iterable[Line], after: Iterable[Line], rules: Ruleset) -> list[str]:
    """A sentence for each session whose total the change would put outside the range."""
    least, most = award_range(rules)
    old = session_totals(before)
    return [
        f"{name} would have {total:,} Honor from session {session[1]}, and a session awards {least:,} to {most:,}. "
        "For any other amount, make an adjustment."
        for session, total in session_totals(after).items()
        if total != old.get(session) and not least <= total <= most
    ]
