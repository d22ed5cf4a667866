"""A character's ledger, on paper."""

from panthan.model.links import flattened
from panthan.rules.ledger import describe, stamped
from panthan.rules.standing import Standing
from panthan.sheets import parts
from panthan.sheets.page_layout import Type
from panthan.sheets.rows import Row, beside, gap, paragraph, underlined


def history(standing: Standing, width: float, type_: Type) -> list[Row]:
    rows = [*gap(8), *parts.heading("History", width, type_)]
    indent, leading = min(type_.size * 15, width * 0.4), type_.size * 1.45
    for line in standing.lines:
        words = ": ".join(filter(None, (describe(line, standing.rules), flattened(line.reason))))
        *first, last = beside(
            (0, paragraph(stamped(line), type_.body.but(ink="quiet"), indent - 8, leading=leading)),
            (indent, paragraph(words, type_.body, width - indent, leading=leading)),
        )
        rows += [*first, underlined(last, width)]
    return rows if standing.lines else [*rows, *paragraph("Nothing has happened yet.", type_.hint, width)]
