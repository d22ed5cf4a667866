"""Storyteller points as certificates, to cut out and hand over."""

from functools import partial

from panthan.sheets import parts
from panthan.sheets.columns import deal
from panthan.sheets.cutting import Grid, print_pieces
from panthan.sheets.emblems import skyline
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.job import Job
from panthan.sheets.masthead import horizon
from panthan.sheets.ornaments import frame, seal
from panthan.sheets.page_layout import TYPES, PageLayout, Type
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Row, beside, column_width, draw_rows, height_of, paragraph, whole
from panthan.sheets.text import shrunk

#: Rules with many effects get fewer, larger certificates.
_GRIDS = tuple(Grid(1, rows, 510, 711 / rows) for rows in (3, 2, 1))
_TYPE = Type(size=9.5, small_size=8.5, line=22)
_ACROSS, _DOWN = 22, 14


def print_certificates(page_layout: PageLayout) -> None:
    for grid in _GRIDS:
        rows = _certificate(page_layout.job, grid.width - 2 * _ACROSS)
        if (spare := grid.height - 2 * _DOWN - height_of(rows)) >= 0:
            print_pieces(page_layout, grid, [partial(_draw, grid, [Row(spare / 2), *rows])] * grid.rows)
            return
    page_layout.begin("One Storyteller Point", TYPES[0])
    page_layout.flow(_certificate(page_layout.job, page_layout.width))


def _draw(grid: Grid, rows: list[Row], pen: Pen, x: float, y: float) -> None:
    frame(pen, x + 6, y + 6, grid.width - 12, grid.height - 12)
    draw_rows(rows, pen, x + _ACROSS, y + _DOWN)


def _certificate(job: Job, width: float) -> list[Row]:
    left, art, each = 62, 140, column_width(width, 2, 10)
    room, giver = width - left - art, (job.campaign or job.rules.name).upper()
    title = [
        *paragraph(giver, shrunk(giver, _TYPE.heading.but(tracking=1.2), room, 8), room, align="left"),
        *paragraph("One Storyteller Point", Style(DISPLAY, 27), room),
    ]

    def draw_art(pen: Pen, x: float, y: float) -> None:
        skyline(pen, None, x + width - art, y - 46, art, 46)
        horizon(pen, x + left, y, width - left)
        seal(pen, x + 28, y - 21, 25)

    lines = beside(
        (0, parts.labelled([("Given to", "")], each - 50, _TYPE)),
        (each - 40, parts.labelled([("For", "")], width - each + 40, _TYPE)),
    )
    # The later effects have the longer names.
    lists = [
        (start, whole([row for one in column for row in parts.run_in(one.name, one.meaning, across, _TYPE.small)]))
        for column, start, across in zip(
            deal(job.rules.live_effects, 2), (0, each - 20), (each - 24, each + 30), strict=True
        )
    ]
    promise = "The bearer may hand it back for one Special Effect, which needs no roll and simply happens."
    return [
        *beside((left, title)),
        Row(10, draw_art),
        *lines,
        *paragraph(promise, _TYPE.hint.but(size=10, ink="accent"), width, leading=20, align="centre"),
        *beside(*lists),
    ]
