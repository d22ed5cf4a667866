"""Suggestions for who a character is: their aspects, their home and their look."""

import tomllib
from collections.abc import Container, Mapping, Sequence
from functools import cache
from random import Random

from panthan.locations import RESOURCES
from panthan.model.standard_rules import is_standard_occupation
from panthan.rules.ruleset import Occupation
from panthan.rules.values import Frozen, Sentence, Value

#: The aspects that make one story, in the order of its lines.
STORY = ("want", "obstacle", "plan")
_Lines = tuple[Sentence, ...]


class _Ideas(Value):
    strengths: _Lines = ()
    flaws: _Lines = ()
    stories: tuple[tuple[Sentence, Sentence, Sentence], ...] = ()
    homes: _Lines = ()
    looks: _Lines = ()


class _Book(Value):
    obstacles: _Lines
    plans: _Lines
    anyone: _Ideas
    peoples: Frozen[_Ideas]
    occupations: Frozen[_Ideas]


@cache
def _book() -> _Book:
    return _Book.checked(**tomllib.loads((RESOURCES / "people" / "ideas.toml").read_text(encoding="utf-8")))


def _suiting(job: Occupation | None) -> list[_Ideas]:
    """The most particular first."""
    book = _book()
    own = book.occupations.get(job.key) if job and is_standard_occupation(job) else None
    return [ideas for ideas in (own, job and book.peoples.get(job.people), book.anyone) if ideas]


def _stories_with(key: str, line: str) -> list[tuple[str, str, str]]:
    everyone = (_book().anyone, *_book().occupations.values())
    return [story for ideas in everyone for story in ideas.stories if story[STORY.index(key)] == line]


def _answers(key: str, job: Occupation | None, aspects: Mapping[str, str]) -> list[Sequence[str]]:
    """In ranks, the most fitting first."""
    suiting = _suiting(job)
    if key not in STORY:
        return [ideas.strengths if key == "strength" else ideas.flaws for ideas in suiting]
    place, told = STORY.index(key), [other for other in STORY if other != key and other in aspects]
    begun = [story[place] for other in told for story in _stories_with(other, aspects[other])]
    if told and key != "want":
        return [begun, _book().obstacles if key == "obstacle" else _book().plans]
    return [begun, *([story[place] for story in ideas.stories] for ideas in suiting)]


def _draw(ranks: Sequence[Sequence[str]], dice: Random, *shunned: Container[str]) -> str:
    """From the first rank that has a line in none of `shunned`. When none has, the last of those is given up."""
    for lines in ranks:
        if fresh := [line for line in lines if not any(line in used for used in shunned)]:
            return dice.choice(fresh)
    return _draw(ranks, dice, *shunned[:-1])


def suggest(
    key: str,
    job: Occupation | None,
    aspects: Mapping[str, str],
    dice: Random,
    taken: Container[str],
    seen: Container[str] = (),
) -> dict[str, str]:
    """A new answer for `key`, if possible none that others have `taken` or that was `seen` and passed over.

    A new want brings its own obstacle and plan in place of those that came with the old one.
    """
    old = aspects.get(key, "")
    line = _draw(_answers(key, job, aspects), dice, [old], taken, seen)
    answers = {key: line}
    if key == "want":
        for was in _stories_with(key, old):
            story = zip(STORY, was, _stories_with(key, line)[0], strict=True)
            answers |= {part: new for part, before, new in story if aspects.get(part) == before}
    return answers


def describe(job: Occupation | None, dice: Random, taken: Container[str]) -> str:
    """A home and a look."""
    suiting = _suiting(job)
    # A people's own lines say what its bodies are like, which those for anyone would get wrong.
    suiting = suiting[:-1] or suiting
    home = _draw([ideas.homes for ideas in (*suiting, _book().anyone)], dice, taken)
    return f"{home} {_draw([[look for ideas in suiting for look in ideas.looks]], dice, taken)}"
