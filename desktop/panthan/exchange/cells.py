"""Numbers and lists of skills as people type them into a cell."""

import re
import unicodedata
from collections.abc import Iterator

from panthan.errors import Refusal
from panthan.exchange.grids import UNWORKED
from panthan.rules.words import fold

_NOTHING = re.compile(r"(?i)[-–—−]*|n/?a|none|null|nan|\\N")
_NUMBER = re.compile(r"(?:(\d{1,3})(?:([,.'’ ])\d{3})(?:\2\d{3})*|\d+)(?P<zeros>[.,]0+)?")
_ERROR = re.compile(r"#(?:REF!|DIV/0!|VALUE!|NAME\?|N/A|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:\d{3}")
#: As most are typed.
_PLAIN_SKILL = re.compile(r" *+([A-Z][a-z]++)(?: (\d\d?))?")
_YES, _NO = ("yes", "y", "true", "x", "1"), ("no", "n", "false", "0")


def is_blank(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell.strip()))


def is_error(cell: str) -> bool:
    return cell == UNWORKED or bool(_ERROR.fullmatch(cell))


def why_error(cell: str) -> str:
    if cell == UNWORKED:
        return "This formula has no saved result. Open the workbook in a spreadsheet program, work it out and save it."
    return f"The spreadsheet shows the error {cell} here. Mend its formula, or clear the cell."


def read_number(cell: str, most: int) -> int:
    """Three digits after a point or a comma are thousands, unless that is past `most` and they are all zeros."""
    if len(cell) < 10 and cell.isdecimal() and int(cell) <= most:
        return int(cell)
    text = re.sub(r"(?i)^['+]|\s*(xp|pts?|points?|honou?r)$", "", unicodedata.normalize("NFKC", cell[:50]).strip())
    if re.fullmatch(r"\d(\.\d+)?[eE]\+?0?\d", text) and float(text).is_integer():
        text = str(int(float(text)))
    if not (found := _NUMBER.fullmatch(text)) or (text.startswith("0") and found[2] and text.strip("0.,")):
        raise Refusal(f"“{cell[:50]}” is not a whole number of 0 or more.")
    number = int(re.sub(r"\D", "", text.removesuffix(found["zeros"] or "")))
    if number > most and re.fullmatch(r"\d+[.,]000", text) and most < 1000:
        number //= 1000
    if number > most:
        raise Refusal(f"{cell[:50]} is past the limit of {most:,}.")
    return number


def is_truth(cell: str) -> bool:
    return fold(cell) in (*_YES, *_NO)


def read_truth(cell: str) -> bool:
    if not is_truth(cell):
        raise Refusal(f"“{cell[:50]}” is neither yes nor no.")
    return fold(cell) in _YES


def read_skills(cell: str) -> Iterator[tuple[str, str, str]]:
    """Each one's name, rating and note: from "Arms 3", "Arms: 3", "Arms (3)", "3 Arms", "Speak (Green) 2" or "Arms"."""
    if len(cell) > 5000:
        raise Refusal("This list of skills is longer than 5,000 characters.")
    for item in re.split(r"[,;\n|•、，](?![^()]{0,200}\))", unicodedata.normalize("NFKC", cell)):
        if plain := _PLAIN_SKILL.fullmatch(item):
            yield plain[1], plain[2] or "1", ""
            continue
        note = re.search(r"\(([^()]*[^()\d\s+.][^()]*)\)", item[:300])
        item = (item.replace(note[0], " ") if note else item).strip(" .*\t").removeprefix("and ").removeprefix("- ")
        words = [
            word.strip(" :=()[]+/").removesuffix(" x").removesuffix(" -") for word in re.split(r"(\d+(?:\.\d+)?)", item)
        ]
        names, numbers = words[::2], words[1::2]
        if numbers and not names[0]:
            names = names[1:]
        elif numbers and not names[-1]:
            names = names[:-1]
        if item and (not all(names) or (numbers and len(names) != len(numbers)) or re.search(r"\s-\d", item)):
            raise Refusal(f"“{item[:50]}” is not a skill with its rating, such as “Arms 3”.")
        for name, rating in zip(names, numbers or ["1"], strict=True) if item else ():
            yield name, rating, note[1].strip() if note else ""
