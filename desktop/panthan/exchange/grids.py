"""Spreadsheets as rows of text, whatever they were saved as."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from panthan.errors import Refusal
from panthan.rules.values import LONGEST_TEXT

Grid = list[list[str]]
#: Under the headings.
MOST_ROWS = 10_000
_MOST_CELLS = 3_100_000
#: Of a workbook, in megabytes: without its pictures, and with them.
_MOST_UNPACKED = (30, 120)
_MOST_PARTS = 2000
#: Of XML tags in a workbook: in its cells and texts, and in all else, which is far slower to read.
_MOST_TAGS = (1_500_000, 100_000)
#: Stands for a formula whose result was never saved.
UNWORKED = "#FORMULA"
#: What a spreadsheet would run as a formula, or would be read back as that with its apostrophe lost.
FORMULA = re.compile(r"'*\s*[=+\-@]|'*[\t\r]")


class TooLarge(Refusal):
    def __init__(self, most: int, what: str) -> None:
        super().__init__(f"It has more than {most:,} {what}, the most that Panthan reads at once. Split it.")


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


def _bounded(rows: Iterable[list[str]]) -> Grid:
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
    return _bounded(_rows(text, separator, strict=True))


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
    if separator != "\t":
        return re.sub(rf'{start}("(?:[^"]++|"")*+"){end}', r"\1", text)
    # Between tabs, spreadsheets quote only a cell that holds a line break or a tab. Any other quote is the cell's own.
    return re.sub(
        rf'{start}(?:("(?:[^"\t]++|"")*+"|"(?:[^"\n]++|"")*+"){end}|("[^\t\n]*))',
        lambda cell: cell[1] or '"' + cell[2].replace('"', '""') + '"',
        text,
    )


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def from_workbook(content: bytes, remarks: list[str]) -> dict[str, Grid]:
    """By the name of each sheet. What is not read is added to `remarks`."""
    import openpyxl

    try:
        _check_archive(content)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            grids = {sheet.title: _bounded(_rows_of(sheet)) for sheet in _at_most(book.worksheets)}
            if _has_unworked_formula(content):
                formulas = openpyxl.load_workbook(io.BytesIO(content), read_only=True, keep_links=False)
                for sheet in formulas.worksheets:
                    for row, written in zip(grids[sheet.title], _rows_of(sheet), strict=False):
                        row[:] = [
                            cell or (UNWORKED if other.startswith("=") else "")
                            for cell, other in zip(row, written, strict=False)
                        ]
            for hidden in (sheet.title for sheet in book.worksheets if sheet.sheet_state != "visible"):
                remarks.append(f"The sheet “{hidden}” is hidden, and is left out.")
                del grids[hidden]
            remarks += _unread(content)
            return grids

    except Refusal:
        raise
    except Exception as error:
        # A broken workbook makes openpyxl raise nearly anything.
        raise Refusal("This workbook is damaged, and cannot be read. Save it again, or as CSV.") from error


def _at_most(sheets: list[Any]) -> list[Any]:
    if len(sheets) > 50:
        raise Refusal("It has more than 50 sheets. Save the roster in a workbook of its own.")
    return sheets


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        if "[Content_Types].xml" not in archive.namelist() or not any(p.filename.startswith("xl/") for p in parts):
            raise Refusal("It is an archive, but no XLSX workbook. Save a roster as XLSX or CSV, and unpack a vault.")
        if len(parts) > _MOST_PARTS:
            raise TooLarge(_MOST_PARTS, "parts inside it")
        for most, counted in zip(_MOST_UNPACKED, (parts, archive.infolist()), strict=True):
            if sum(part.file_size for part in counted) > most * 2**20:
                raise TooLarge(most, "MB when unpacked")
        tags = [0, 0]
        for part in parts:
            tags[not re.search("worksheets/|sharedStrings|calcChain", part.filename)] += _read(archive, part).count(
                b"<"
            )
        for most, found, where in zip(_MOST_TAGS, tags, ("its cells", "its styles and drawings"), strict=True):
            if found > most:
                raise Refusal(f"It has more than {most:,} XML tags in {where}. Save the roster as CSV.")


def _read(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    # With a length, a part that lies about its size is not unpacked whole.
    with archive.open(part) as file:
        return file.read(part.file_size + 1)


def _has_unworked_formula(content: bytes) -> bool:
    """As scripts write them. A spreadsheet program always saves the result too."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        sheets = (_read(archive, part) for part in archive.infolist() if "worksheets/" in part.filename)
        return any(
            re.search(rb'<c (?![^>]{0,99}t="str")[^>]{0,99}><f>[^<]*</f>(<v ?/>|<v></v>|</c>)', sheet)
            for sheet in sheets
        )


def _unread(content: bytes) -> Iterator[str]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if any("comment" in name.lower() for name in archive.namelist()):
            yield "Comments on cells are not read."
        sheets = (_read(archive, part) for part in archive.infolist() if "worksheets/" in part.filename)
        if any(re.search(rb'<mergeCell ref="[A-Z]+(\d+):[A-Z]+(?!\1")', sheet) for sheet in sheets):
            yield "A cell that is merged down several rows counts for the first of them only."


def _rows_of(sheet: Any) -> Iterator[list[str]]:
    # Some programs write a wrong size, and the rows beyond it would be dropped.
    sheet.reset_dimensions()
    return ([_as_text(value) for value in row] for row in sheet.iter_rows(values_only=True))


def _as_text(value: object) -> str:
    if isinstance(value, float):
        # Never three decimals, which would be read as thousands.
        return str(round(value)) if abs(value - round(value)) < 1e-9 else re.sub(r"\.\d{3}$", r"\g<0>0", repr(value))
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return "" if value is None else str(value).strip()
