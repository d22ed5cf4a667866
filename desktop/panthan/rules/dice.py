"""Rolling a pool of six-sided dice, or taking the word of real ones."""

import re
import unicodedata
from collections.abc import Sequence
from random import Random

from panthan.errors import Refusal
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import Value
from panthan.rules.words import count

MOST_DICE = 60


class Roll(Value):
    dice: int
    #: Empty when only a count was typed in.
    faces: tuple[int, ...] = ()
    #: How many dice succeeded.
    hits: int
    #: The same, with the bonus of a complete success.
    successes: int

    @property
    def complete(self) -> bool:
        return 0 < self.dice == self.hits


def dice_words(number: int) -> str:
    return count(number, "die", "dice")


def checked_pool(dice: int) -> int:
    """A pool of 0 or fewer rolls nothing."""
    if dice > MOST_DICE:
        raise Refusal(f"A pool has at most {MOST_DICE} dice, and this one has {dice:,}.")
    return max(0, dice)


def score(hits: int, dice: int, rules: Ruleset) -> int:
    return hits + (rules.rolling.complete_bonus if 0 < dice == hits else 0)


def from_faces(faces: Sequence[int], dice: int, rules: Ruleset) -> Roll:
    dice = checked_pool(dice)
    if wrong := [face for face in faces if not 1 <= face <= 6]:
        raise Refusal(f"A die shows 1 to 6, not {wrong[0]}.")
    if len(faces) != dice:
        raise Refusal(f"The pool is {dice_words(dice)}, and that is {len(faces)}.")
    hits = sum(face >= rules.rolling.succeeds_on for face in faces)
    return Roll(dice=dice, faces=tuple(faces), hits=hits, successes=score(hits, dice, rules))


def from_count(successes: int, dice: int, rules: Ruleset) -> Roll:
    """A complete success may be counted with its bonus or without: both can only mean that every die succeeded."""
    dice = checked_pool(dice)
    if not (0 <= successes <= dice or successes == score(dice, dice, rules)):
        raise Refusal(f"{dice_words(dice)} cannot give {count(successes, 'success', 'successes')}.")
    hits = min(successes, dice)
    return Roll(dice=dice, hits=hits, successes=score(hits, dice, rules))


def throw(dice: int, rules: Ruleset, chance: Random) -> Roll:
    return from_faces([chance.randint(1, 6) for _ in range(checked_pool(dice))], dice, rules)


def read_faces(text: str, sides: int = 6) -> list[int]:
    """Faces as people type them: "6 5 2", "6,5,2", or for dice of one digit "652"."""
    text = unicodedata.normalize("NFKC", text)
    if stray := re.search(r"[^\d\s,;./+、，]", text):
        raise Refusal(f"“{stray[0]}” is not a face of a die. Type them like this: 6 5 2.")
    faces = [int(face) for face in re.findall(r"\d" if sides < 10 else r"\d{1,9}", text)]
    if wrong := [face for face in faces if not 1 <= face <= sides]:
        raise Refusal(f"A die shows 1 to {sides}, not {wrong[0]}.")
    return faces
