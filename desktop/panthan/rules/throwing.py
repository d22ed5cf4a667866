"""Dice of any kind for the Conflict and the Expedition: thrown by the program, or typed in as they are needed."""

from collections.abc import Callable, Iterable
from random import Random

from panthan.errors import Refusal
from panthan.rules.dice import read_faces

#: Given how many dice, of how many sides, and what for: their faces.
Dice = Callable[[int, int, str], list[int]]


class Needed(Exception):
    """The move got as far as dice that have not been typed yet. It can be made again once they have."""

    def __init__(self, number: int, sides: int, why: str) -> None:
        self.number, self.sides, self.why = number, sides, why


def thrown(chance: Random) -> Dice:
    # From random() alone: its sequence for a seed is the one that Python promises to keep.
    return lambda number, sides, _why: [int(chance.random() * sides) + 1 for _ in range(number)]


def given(throws: Iterable[list[int]]) -> Dice:
    waiting = iter(throws)

    def dice(number: int, sides: int, why: str) -> list[int]:
        if (faces := next(waiting, None)) is None:
            raise Needed(number, sides, why)
        if len(faces) != number:
            raise Refusal(f"That takes {number}d{sides}, not {len(faces)}.")
        return faces

    return dice


def read_throw(text: str, needed: Needed) -> list[int]:
    faces = read_faces(text, needed.sides)
    if len(faces) != needed.number:
        raise Refusal(f"That takes {needed.number}d{needed.sides}, and you typed {len(faces)}.")
    return faces
