"""What changes in play, as boxes for a pencil: wounds, Storyteller points and Honor."""

from math import ceil

from panthan.rules import honor
from panthan.rules.standing import Standing
from panthan.rules.words import listed, with_article
from panthan.sheets import parts
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.page_layout import Type
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Row, beside, column_width, in_columns, paragraph
from panthan.sheets.text import measure

#: In points, a little over 5 mm: the least side of a box that a pencil is to mark.
BOX = 14.5
BOXES, HONOR_BOXES = 6, 10
_BETWEEN, _DIAMOND = 2.5, 9


def boxes(marked: int, width: float, count: int = BOXES, height: float = BOX) -> Row:
    """Those that are marked already have a light stroke, which can be crossed or struck out."""
    each = min(height * 1.4, column_width(width, count, _BETWEEN))

    def draw(pen: Pen, x: float, y: float) -> None:
        for index in range(count):
            left = x + index * (each + _BETWEEN)
            pen.box(left, y + 1, each, height, "text")
            if index < marked:
                pen.line(left + each * 0.25, y + height - 1, left + each * 0.75, y + 3, "quiet", 0.8)

    return Row(height + 3, draw)


def box_lines(count: int, marked: int, width: float) -> list[Row]:
    """So many square boxes, on as many lines as they need."""
    across = max(1, int((width + _BETWEEN) // (BOX + _BETWEEN)))
    lines = ((start, min(across, count - start)) for start in range(0, count, across))
    return [boxes(marked - start, number * (BOX + _BETWEEN) - _BETWEEN, number) for start, number in lines]


def tally(title: str, number: int, width: float, type_: Type) -> list[Row]:
    head = parts.heading(title, width, type_, f"{number:,}" if number else "", type_.bold)
    return [*head, boxes(number, width, height=_box_height(type_))]


def tallies(standing: Standing, width: float, type_: Type) -> list[Row]:
    each = column_width(width, 2, 13)
    counts = {"Wounds": standing.wounds, "Storyteller points": standing.storyteller_points}
    return in_columns([tally(title, number, each, type_) for title, number in counts.items()], each, 13)


def _box_height(type_: Type) -> float:
    return max(BOX, type_.size * 1.3)


def honor_track(standing: Standing, width: float, type_: Type, *, blank: bool = False) -> list[Row]:
    """Empty boxes onward from today's Honor, for at least the greatest award. `blank` leaves the figure out."""
    rules = standing.rules
    unit = ceil(max(rules.advancement.skill_every, honor.award_range(rules)[1]) / HONOR_BOXES)
    ahead = {track: mark for track in honor.TRACKS if (mark := standing.next_mark(track))}
    diamonds = {after for mark in ahead.values() if (after := ceil((mark - standing.honor) / unit)) <= HONOR_BOXES}
    figure = measure("" if blank else f"{standing.honor:,}", Style(DISPLAY, type_.size * 2.2))
    left, total = figure.width + 10 * (not blank), type_.size * 8.5
    room = width - left - total - 10
    if room < HONOR_BOXES * (BOX + _BETWEEN) + 2 * _DIAMOND:
        room, total = width - left, 0
    height = _box_height(type_)
    each = min(height * 1.7, column_width(room - _DIAMOND * len(diamonds), HONOR_BOXES, _BETWEEN))

    def draw_boxes(pen: Pen, x: float, y: float) -> None:
        for number in range(1, HONOR_BOXES + 1):
            pen.box(x, y + 1, each, height, "text")
            x += each + _BETWEEN
            if number in diamonds:
                parts.diamond(pen, x + (_DIAMOND - _BETWEEN) / 2, y + 1 + height / 2, 3, 5.5)
                x += _DIAMOND

    def draw_total(pen: Pen, x: float, y: float) -> None:
        for line, word in enumerate(("New", "total")):
            pen.text(word, type_.small, x, y + type_.small_size * (1.2 + 1.15 * line))
        pen.box(x + type_.small_size * 2.5, y + 1, total - type_.small_size * 2.5, height * 1.55, "text")

    rises = [f"{with_article(track).lower()} at {mark:,}" for track, mark in ahead.items()]
    words = f"A box is {unit:,}. {'The diamond marks an advance' if diamonds else 'Advances'}: {', '.join(rises)}."
    middle = [Row(height + 3.5, draw_boxes), *paragraph(words, type_.hint.but(ink="text"), room)]
    if standing.waiting:
        middle += paragraph(f"To spend: {listed(standing.waiting)}.", type_.bold.but(ink="accent"), room)
    number = Row(figure.style.size, lambda pen, x, y: pen.run(figure, x, y + figure.style.size * 0.86))
    end = [Row(height * 1.6, draw_total)] if total else []
    return [
        *parts.heading("Honor", width, type_, standing.renown),
        *beside((0, [] if blank else [number]), (left, middle), (width - total, end)),
    ]
