"""Dice of any kind for the Conflict and the Expedition: thrown by the program, or typed in as they are needed."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from random import Random

from panthan.errors import Refusal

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
    text = unicodedata.normalize("NFKC", text)
    if stray := re.search(r"[^\d\s,;./+、]", text):
        raise Refusal(f"“{stray[0]}” is not a face of a die. Type the numbers, with spaces between.")
    faces = [int(face) for face in re.findall(r"\d" if needed.sides < 10 else r"\d{1,9}", text)]
    if wrong := [face for face in faces if not 1 <= face <= needed.sides]:
        raise Refusal(f"A d{needed.sides} shows 1 to {needed.sides}, not {wrong[0]}.")
    if len(faces) != needed.number:
        raise Refusal(f"That takes {needed.number}d{needed.sides}, and you typed {len(faces)}.")
    return faces
