"""A workbook's sheets as rows of text, with what their author had hidden."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

from panthan.errors import Refusal
from panthan.exchange import archives
from panthan.exchange.grids import UNWORKED, Grid, TooLarge, bounded

#: Of a workbook, in megabytes: without its pictures, and with them.
_MOST_UNPACKED = (30, 120)
_MOST_PARTS = 2000
#: Of XML tags in a workbook: in its cells and texts, and in all else, which is far slower to read.
_MOST_TAGS = (1_500_000, 100_000)
_HIDDEN = rb"""\bhidden=["'](?:1|true)"""


class Sheet(NamedTuple):
    grid: Grid
    #: Their indexes.
    hidden_rows: set[int]
    hidden_columns: set[int]


def is_workbook(archive: zipfile.ZipFile) -> bool:
    names = archive.namelist()
    return "[Content_Types].xml" in names and any(name.startswith("xl/") for name in names)


def read_workbook(content: bytes, remarks: list[str]) -> dict[str, Sheet]:
    """By the name of each sheet. What is not read is added to `remarks`."""
    import openpyxl

    try:
        parts = _parts_within_limits(archives.opened(content))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            grids = {sheet.title: bounded(_rows_of(sheet)) for sheet in _at_most(book.worksheets)}
            if unworked := _unworked_results(parts):
                formulas = openpyxl.load_workbook(io.BytesIO(content), read_only=True, keep_links=False)
                for sheet in formulas.worksheets:
                    for row, written in zip(grids[sheet.title], _rows_of(sheet), strict=False):
                        row[:] = [
                            UNWORKED if cell in unworked and other.startswith("=") else cell
                            for cell, other in zip(row, written, strict=False)
                        ]
        sheets = {}
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # When it only reads, openpyxl does not tell what is hidden.
                sheets[sheet.title] = Sheet(grids[sheet.title], *_hidden_in(parts[sheet._worksheet_path]))  # type: ignore[attr-defined]
            else:
                remarks.append(f"The sheet “{sheet.title}” is hidden, and is left out.")
        remarks += _unread(parts)
        return sheets
    except Refusal:
        raise
    except Exception as error:
        # A broken workbook makes openpyxl raise nearly anything.
        raise Refusal("This workbook is damaged, and cannot be read. Save it again, or as CSV.") from error


def _at_most(sheets: list[Any]) -> list[Any]:
    if len(sheets) > 50:
        raise Refusal("It has more than 50 sheets. Save the roster in a workbook of its own.")
    return sheets


def _parts_within_limits(archive: zipfile.ZipFile) -> dict[str, bytes]:
    """All but its pictures, by name."""
    listed = [part for part in archive.infolist() if "/media/" not in part.filename]
    if len(listed) > _MOST_PARTS:
        raise TooLarge(_MOST_PARTS, "parts inside it")
    for most, counted in zip(_MOST_UNPACKED, (listed, archive.infolist()), strict=True):
        if sum(part.file_size for part in counted) > most * 2**20:
            raise TooLarge(most, "MB when unpacked")
    parts, tags = {part.filename: archives.read(archive, part) for part in listed}, [0, 0]
    for name, content in parts.items():
        tags[not re.search("worksheets/|sharedStrings|calcChain", name)] += content.count(b"<")
    for most, found, where in zip(_MOST_TAGS, tags, ("its cells", "its styles and drawings"), strict=True):
        if found > most:
            raise Refusal(f"It has more than {most:,} XML tags in {where}. Save the roster as CSV.")
    return parts


def _in_a_sheet(parts: dict[str, bytes], pattern: bytes) -> bool:
    return any(re.search(pattern, content) for name, content in parts.items() if "worksheets/" in name)


def _unworked_results(parts: dict[str, bytes]) -> tuple[str, ...]:
    """What stands for the result of a formula that a script wrote. A spreadsheet program saves the true one."""
    # XlsxWriter puts 0, and asks whoever opens the workbook to work everything out.
    asks = re.search(rb'fullCalcOnLoad="(1|true)"', parts.get("xl/workbook.xml", b""))
    if asks and _in_a_sheet(parts, rb"</f><v>0</v>"):
        return "", "0"
    return ("",) if _in_a_sheet(parts, rb'<c (?![^>]{0,99}t="str")[^>]{0,99}><f>[^<]*</f>(<v ?/>|<v></v>|</c>)') else ()


def _hidden_in(sheet: bytes) -> tuple[set[int], set[int]]:
    def number(name: bytes, tag: bytes) -> int:
        found = re.search(rb"""\b%b=["'](\d{1,9})""" % name, tag)
        return int(found[1]) if found else 0

    rows, columns = set[int](), set[int]()
    row = 0
    for found in re.finditer(rb"<(?:\w+:)?(row|col)\b[^<>]*+", sheet) if re.search(_HIDDEN, sheet) else ():
        tag, is_hidden = found[0], re.search(_HIDDEN, found[0])
        if found[1] == b"row":
            row = number(b"r", tag) or row + 1
            rows.update([row - 1] if is_hidden else ())
        elif is_hidden:
            columns.update(range(number(b"min", tag) - 1, min(1000, number(b"max", tag))))
    return rows, columns


def _unread(parts: dict[str, bytes]) -> Iterator[str]:
    if any("comment" in name.lower() for name in parts):
        yield "Comments on cells are not read."
    if _in_a_sheet(parts, rb'<mergeCell ref="[A-Z]+(\d+):[A-Z]+(?!\1")'):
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
    # Excel writes a carriage return so, and openpyxl leaves it.
    return "" if value is None else re.sub(r"_x000D_\n?|_x000A_", "\n", str(value)).strip()
