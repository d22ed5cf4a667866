"""A spreadsheet as rows of text, and reading one that was saved or copied as text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator

from panthan.errors import Refusal
from panthan.rules.values import LONGEST_TEXT

Grid = list[list[str]]
#: Under the headings.
MOST_ROWS = 10_000
_MOST_CELLS = 3_100_000
#: Stands for a formula whose result was never saved.
UNWORKED = "#FORMULA"
#: What a spreadsheet would run as a formula, or would be read back as that with its apostrophe lost.
FORMULA = re.compile(r"'*\s*[=+\-@]|'*[\t\r]")


class TooLarge(Refusal):
    def __init__(self, most: int, what: str) -> None:
        super().__init__(f"It has more than {most:,} {what}, the most that Panthan reads at once. Split it.")


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


def bounded(rows: Iterable[list[str]]) -> Grid:
    grid: Grid = []
    cells = filled = 0
    for row in rows:
        cells, filled = cells + max(1, len(row)), filled + any(row)
        if cells > _MOST_CELLS:
            raise TooLarge(_MOST_CELLS, "cells")
        # The headings and what is above them are not found yet. `find_roster` then counts exactly.
        if filled > MOST_ROWS + 50:
            raise TooLarge(MOST_ROWS, "rows")
        grid.append(row)
    return grid


def from_text(text: str, score: Callable[[Grid], int]) -> Grid:
    """The separator is the one that gives the start of the text the best `score`."""
    if told := re.match(r'(?i)"?sep=([^\n"])"?[,;\t ]*(?=\n)', text):
        separator, text = told[1], text[told.end() :]
    else:
        separator = max("\t,;|", key=lambda one: score(list(_rows(text[:20_000], one, strict=False))))
    # Before any row is made, since one row may hold them all.
    if text.count(separator) > _MOST_CELLS:
        raise TooLarge(_MOST_CELLS, "cells")
    return bounded(_rows(text, separator, strict=True))


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    csv.field_size_limit(2**31 - 1)
    source, number = io.StringIO(_well_quoted(text, separator)), 1
    try:
        for row in csv.reader(source, delimiter=separator, skipinitialspace=True, strict=strict):
            if any(len(cell) > 2 * LONGEST_TEXT for cell in row):
                raise Refusal(f"Row {number}: a cell is longer than {LONGEST_TEXT:,} characters.")
            yield [_unguarded(cell.strip()) for cell in row]
            number += 1
    except csv.Error as error:
        raise Refusal(
            f"Row {number}: a quotation mark is unmatched. A cell with one in it goes in quotes, and has it doubled."
        ) from error


def _well_quoted(text: str, separator: str) -> str:
    """Without the spaces that line columns up after a closing quote, and with pasted cells quoted as in CSV."""
    start, end = rf"(?<![^{re.escape(separator)}\n]) *+", rf" *+(?![^{re.escape(separator)}\n])"
    # Each repeat takes memory, and a cell with more is too long anyway.
    most = f"{{0,{2 * LONGEST_TEXT}}}"
    if separator != "\t":
        return re.sub(rf'{start}("(?>(?:[^"]++|""){most})"){end}', r"\1", text)
    # Between tabs, spreadsheets quote only a cell that holds a line break or a tab. Any other quote is the cell's own.
    return re.sub(
        rf'{start}(?:("(?>(?:[^"\t]++|""){most})"|"(?>(?:[^"\n]++|""){most})"){end}|("[^\t\n]*))',
        lambda cell: cell[1] or '"' + cell[2].replace('"', '""') + '"',
        text,
    )


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
