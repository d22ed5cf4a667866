"""Spending advances, and keeping ratings under the cap."""

from collections.abc import Iterator
from random import Random

from panthan.rules import honor
from panthan.rules.creation import Fix, Problem
from panthan.rules.random_build import liking, pick
from panthan.rules.standing import Standing


def why_no_advance(standing: Standing, key: str, *, npc: bool = False) -> str | None:
    """The reason that an advance cannot raise `key`, or None if it can."""
    rules = standing.rules
    track, name = honor.track_of(key, rules), rules.rating_names[key]
    if problems := standing.problems:
        return problems[0]
    if standing.rating(key) >= rules.cap(npc):
        return f"{name} is already {standing.rating(key)}, and no rating goes past {rules.cap(npc)}."
    if track == "skill" and rules.skill_by_key[key].retired:
        return f"{name} is no longer played in this campaign."
    if standing.unspent(track):
        return None
    if mark := standing.next_mark(track):
        return f"No {track} advance is waiting. The next comes at {mark:,} Honor, {mark - standing.honor:,} from now."
    return f"The {track} advance comes once, and has been spent."


def why_no_improvement(standing: Standing, key: str, *, npc: bool = False) -> str | None:
    name, rating, cap = standing.rules.rating_names[key], standing.rating(key), standing.rules.cap(npc)
    if key not in standing.rules.skill_by_key or not rating:
        return f"Only a trained skill gets an improvement roll, and {name} is none."
    return f"{name} is already {rating}, and no rating goes past {cap}." if rating >= cap else None


def mark_to_spend(standing: Standing, key: str) -> int:
    """The lowest mark reached that no advance names yet. There is one whenever an advance is unspent."""
    track = honor.track_of(key, standing.rules)
    return next(m for m in honor.marks(track, standing.honor, standing.rules) if m not in standing.spent[track])


def random_advance(standing: Standing, dice: Random, *, npc: bool = False) -> str | None:
    """A rating that suits the character and that an advance can raise, or None if there is none."""
    open_to = [key for key in standing.rules.rating_names if why_no_advance(standing, key, npc=npc) is None]
    weight = liking(standing.build, standing.rules)
    return pick(open_to, lambda key: weight(key) * (3 if standing.rating(key) else 1), dice) if open_to else None


def ratings_past_the_cap(standing: Standing, before: Standing | None = None, *, npc: bool = False) -> list[str]:
    """Ratings that the ledger takes past the cap. One that was as high `before` is left in peace: caps can change."""
    raised = dict.fromkeys(line.rating for line in standing.lines if line.rating and line.amount > 0)
    cap = standing.rules.cap(npc)
    return [key for key in raised if standing.rating(key) > max(cap, before.rating(key) if before else 0)]


def reassignments(replayed: Standing, today: Standing | None, *, npc: bool = False) -> Iterator[Problem]:
    """What must move before a changed starting build can carry the ledger."""
    rules = replayed.rules
    for key in ratings_past_the_cap(replayed, today, npc=npc):
        line = next(line for line in reversed(replayed.lines) if line.rating == key and line.amount > 0)
        yield Problem(
            f"With what it has gained in play, {rules.rating_names[key]} would be {replayed.rating(key)}, "
            f"past the cap of {rules.cap(npc)}.",
            (Fix("Move one", "reassign", line.id),),
        )
