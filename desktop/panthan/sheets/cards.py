"""A playing card for each character or NPC. It says so when there is more on the sheet."""

from collections.abc import Iterator, Sequence

from panthan.model.views import CharacterView
from panthan.rules.words import count
from panthan.sheets import parts, tracks, trained
from panthan.sheets.cutting import Grid, print_pieces
from panthan.sheets.emblems import likeness
from panthan.sheets.fonts import BOLD, DISPLAY, Style
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.pen import Pen
from panthan.sheets.prose import Prose
from panthan.sheets.rows import Draw, Row, beside, draw_rows, first_of, gap, height_of, paragraph, ruled, underlined
from panthan.sheets.sheet_parts import calling, known_languages
from panthan.sheets.text import shrunk

#: 63 by 88 mm, which fits the usual sleeves.
GRID = Grid(4, 2, 178.6, 249.4)
MORE = "More on the sheet"
_TYPE = Type(size=9, small_size=8, line=12.5)
_PORTRAIT = (40, 50)
_PADDING = 12
_WIDTH, _HEIGHT = GRID.width - 2 * _PADDING, GRID.height - 2 * _PADDING + 3
#: More letters than a card has room for. No text is measured past them.
_CARDFUL = 1500


def print_cards(page_layout: PageLayout, character_views: Sequence[CharacterView]) -> None:
    pieces = []
    for character_view in character_views:
        page_layout.checkpoint()
        pieces.append(_card(character_view, gm=page_layout.job.options.gm))
    print_pieces(page_layout, GRID, pieces)


def piece_foot(width: float, *, gm: bool, more: bool) -> list[Row]:
    """Once cut out, a piece must say by itself that it is the GM's."""
    return beside(
        (0, paragraph("GM’s copy" * gm, Style(BOLD, 8, "accent"), width / 2)),
        (width / 2, paragraph(MORE * more, _TYPE.hint, width / 2, align="right")),
    )


def _card(view: CharacterView, *, gm: bool) -> Draw:
    standing, label = view.standing, paragraph("WOUNDS", _TYPE.heading.but(size=8, tracking=0.3), 50, leading=17)
    track = [Row(3), *beside((0, label), (_WIDTH - 100, [tracks.boxes(standing.wounds, 100)]))]
    room = _HEIGHT - height_of(track) - _TYPE.hint.leading
    rows, skills = _head(view), trained.best_first(standing)
    for shown in range(len(skills), -1, -1):
        dice = trained.dice_list(standing, skills[:shown], _WIDTH, _TYPE, 2)
        if height_of([*rows, *dice]) <= room:
            break
    rows += [*dice, Row(3)]
    left_out = []
    for text in _texts(view):
        if height_of([*rows, *text]) <= room:
            rows += text
        else:
            left_out.append(text)
    if left_out and room - height_of(rows) > 3 * _TYPE.small.leading:
        rows += left_out[0]
    rows = first_of(rows, room)
    rows += ruled(gap(tracks.BOX) * int((room - height_of(rows)) // tracks.BOX), _WIDTH)
    foot = piece_foot(_WIDTH, gm=gm, more=bool(left_out) or shown < len(skills))

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.rounded(x + 6, y + 6, GRID.width - 12, GRID.height - 12, 6, "accent")
        draw_rows([*rows, Row(room - height_of(rows)), *track, *foot], pen, x + _PADDING, y + _PADDING - 1)

    return draw


def _head(view: CharacterView) -> list[Row]:
    character, standing, room = view.character, view.standing, _WIDTH - _PORTRAIT[0] - 5
    points = standing.storyteller_points
    facts = (f"{standing.honor:,} Honor", count(points, "Storyteller point") if points else "")
    numbers = " · ".join(f"{one.name}\xa0{standing.rating(one.key)}" for one in view.rules.attributes)
    rows = [
        *paragraph(character.called, shrunk(character.called, Style(DISPLAY, 16), room, 9), room, align="left"),
        *(paragraph(calling(view), _TYPE.small, room) if calling(view) else ()),
        *paragraph(" · ".join(filter(None, facts)), _TYPE.hint, room),
        *paragraph(numbers, shrunk(numbers, Style(DISPLAY, 11, "accent"), room, 8), room),
    ]
    arch = Row(_PORTRAIT[1] + 3, lambda pen, x, y: likeness(pen, view, x, y + 1, *_PORTRAIT))
    return [*beside((0, rows), (_WIDTH - _PORTRAIT[0], [arch])), underlined(Row(2), _WIDTH, "text", 0.8)]


def _texts(view: CharacterView) -> Iterator[list[Row]]:
    """What matters most at the table comes first."""
    character, rules = view.character, view.rules
    for label, text, owner in (("GM’s notes", character.gm_notes, ""), ("Notes", character.description, character.id)):
        yield Prose.of(text[:_CARDFUL], view.enclosures, owner).after_label(label, _TYPE.small, _WIDTH)
    lines = [
        ("Gear", "; ".join(filter(None, (*view.belongings, *character.gear.splitlines())))),
        *known_languages(view),
        *((aspect.label, character.aspects.get(aspect.key, "")) for aspect in rules.aspects),
    ]
    yield from (parts.run_in(label, text[:_CARDFUL], _WIDTH, _TYPE.small) for label, text in lines if text.strip())
