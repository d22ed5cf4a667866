"""Storyteller points as certificates, to cut out and hand over."""

from dataclasses import replace

from panthan.sheets import parts
from panthan.sheets.columns import deal
from panthan.sheets.cutting import Grid, print_pieces
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.job import Job
from panthan.sheets.page_layout import TYPES, PageLayout
from panthan.sheets.rows import Row, column_width, gap, height_of, in_columns, paragraph

#: Rules with many effects get fewer, larger certificates.
_GRIDS = (Grid(2, 3), Grid(2, 2), Grid(1, 2), Grid(1, 1))


def print_certificates(page_layout: PageLayout) -> None:
    for grid in _GRIDS:
        rows = _certificate(page_layout.job, grid.inside[0])
        if (spare := grid.inside[1] - height_of(rows)) >= 0:
            print_pieces(page_layout, grid, [[*gap(min(spare / 2, 12)), *rows]] * (grid.columns * grid.rows))
            return
    page_layout.begin("One Storyteller Point", TYPES[0])
    page_layout.flow(_certificate(page_layout.job, page_layout.width))


def _certificate(job: Job, width: float) -> list[Row]:
    type_, each = replace(TYPES[2], size=9, line=17), column_width(width, 2, 4)
    effects = [parts.ticked(effect.name, type_.small, each) for effect in job.rules.live_effects]
    lists = [[row for effect in column for row in effect] for column in deal(effects, 2)]
    return [
        *paragraph(job.campaign or job.rules.name, type_.hint, width, align="centre"),
        *paragraph("One Storyteller Point", Style(DISPLAY, 19, "accent"), width, align="centre"),
        *parts.labelled([("Given to", ""), ("For", "")], width, type_),
        *gap(7),
        *paragraph("Hand it back for one Special Effect, which simply happens.", type_.hint, width, align="centre"),
        *gap(4),
        *in_columns(lists, each, 4),
    ]
