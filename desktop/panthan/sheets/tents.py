"""Name cards that fold and stand: the name faces the table, and the dice face the player."""

from collections.abc import Sequence

from panthan.model.views import CharacterView
from panthan.rules import reminders
from panthan.sheets import trained
from panthan.sheets.cards import piece_foot
from panthan.sheets.cutting import Grid, print_pieces
from panthan.sheets.emblems import likeness, skyline
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.masthead import horizon
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Draw, Row, draw_rows, first_of, height_of, paragraph
from panthan.sheets.sheet_parts import calling, people_of
from panthan.sheets.text import shrunk

GRID = Grid(1, 2, 492, 352)
_PADDING = 14
_WIDTH, _HEIGHT = GRID.width - 2 * _PADDING, GRID.height / 2 - 2 * _PADDING
_ARCH = (108, 136)
#: From few skills to many: the type, and the columns.
_FITS = (
    (Type(size=19, line=31), 2),
    (Type(size=15, line=25), 3),
    (Type(size=11.5, line=17), 3),
    (Type(size=9, line=12), 4),
)


def print_tents(page_layout: PageLayout, character_views: Sequence[CharacterView]) -> None:
    print_pieces(page_layout, GRID, [_tent(view, gm=page_layout.job.options.gm) for view in character_views])


def _tent(view: CharacterView, *, gm: bool) -> Draw:
    def draw(pen: Pen, x: float, y: float) -> None:
        fold = y + GRID.height / 2
        # The upper half is seen from the other side, once it is folded back.
        pen.canvas.saveState()
        pen.canvas.transform(-1, 0, 0, -1, 2 * x + GRID.width, 2 * (pen.height - fold))
        _draw_name(pen, view, x + _PADDING, fold + _PADDING)
        pen.canvas.restoreState()
        pen.path([(x, fold), (x + GRID.width, fold)], "rule", "3 4", 0.5)
        draw_rows(_dice(view, gm=gm), pen, x + _PADDING, fold + _PADDING)

    return draw


def _draw_name(pen: Pen, view: CharacterView, x: float, y: float) -> None:
    character, left = view.character, _ARCH[0] + 16
    room, ground = _WIDTH - left, y + _ARCH[1] + 2
    under = Style(DISPLAY, 14, "accent")
    facts = [
        row
        for words in filter(None, (calling(view), character.player and f"played by {character.player}"))
        for row in paragraph(words, shrunk(words, under, room - 150, 9), room - 150, align="left")
    ]
    name = paragraph(character.called, shrunk(character.called, Style(DISPLAY, 58), room, 17), room, align="left")
    likeness(pen, view, x, y + 2, *_ARCH)
    skyline(pen, people_of(view), x + _WIDTH - 150, ground - 46, 150, 46)
    draw_rows(first_of([Row(max(0.0, 80 - height_of(name))), *name, *facts], _ARCH[1]), pen, x + left, y)
    horizon(pen, x, ground, _WIDTH)


def _dice(view: CharacterView, *, gm: bool) -> list[Row]:
    standing, small = view.standing, Type(size=9.5, small_size=9)
    ladder = " · ".join(f"{name} {number}" for number, name in reminders.ladder(view.rules.rolling.difficulties))
    head = [*trained.attributes(standing, _WIDTH, small, 14), Row(3)]
    rules = first_of(paragraph(f"Untrained, roll the attribute alone. {ladder}", small.small, _WIDTH), 24)
    room, skills = _HEIGHT - height_of([*head, *rules]) - 8, trained.best_first(standing)
    tries = [*((*fit, len(skills)) for fit in _FITS), *((*_FITS[-1], fewer) for fewer in reversed(range(len(skills))))]
    for type_, columns, shown in tries:
        if height_of(dice := trained.dice_list(standing, skills[:shown], _WIDTH, type_, columns)) <= room:
            break
    rows = first_of([*head, *dice, Row(max(0.0, room - height_of(dice)) + 2), *rules], _HEIGHT)
    return [*rows, *piece_foot(_WIDTH, gm=gm, more=shown < len(skills))]
