"""Characters and NPCs as cards, six to a page. What does not fit on one card goes on to the next."""

from collections.abc import Iterator, Sequence

from panthan.model.views import CharacterView
from panthan.rules.words import count
from panthan.sheets import parts
from panthan.sheets.columns import deal
from panthan.sheets.cutting import Grid, print_pieces
from panthan.sheets.emblems import has_likeness, likeness
from panthan.sheets.fonts import BOLD, DISPLAY, Style
from panthan.sheets.page_layout import GM_COPY, PageLayout, Type, best_fit
from panthan.sheets.prose import Prose
from panthan.sheets.rows import (
    Row,
    beside,
    column_width,
    gap,
    height_of,
    in_columns,
    needed_for,
    paragraph,
    ruled,
    underlined,
)
from panthan.sheets.text import measure, shrunk

GRID = Grid(2, 3)
_TYPES = (Type(size=10, small_size=8.5, line=13.5), Type(size=8.5, small_size=8, line=11))
_PENCIL_LINE = 17
_PORTRAIT = (38, 46)
#: More characters than a card has room for.
_CARDFUL = 3000


def print_cards(page_layout: PageLayout, character_views: Sequence[CharacterView]) -> None:
    pieces = []
    for character_view in character_views:
        page_layout.checkpoint()
        pieces += list(_cards_of(character_view, gm=page_layout.job.options.gm))
    print_pieces(page_layout, GRID, pieces)


def _cards_of(character_view: CharacterView, *, gm: bool) -> Iterator[list[Row]]:
    """Once cut out, each card must say by itself that it is the GM's, and that it has fellows."""
    width, height = GRID.inside
    note = Style(BOLD, 8, "accent")
    room = height - note.leading
    types = _TYPES[-1:] if sum(map(len, character_view.character.text_fields.values())) > _CARDFUL else _TYPES
    _, rows = best_fit(lambda type_: _content(character_view, width, type_), room, types)
    cards: list[list[Row]] = [[]]
    for index, row in enumerate(rows):
        if height_of(cards[-1]) + needed_for(rows, index) > room:
            cards.append([*paragraph(f"{character_view.character.called}, continued", _TYPES[-1].hint, width), *gap(2)])
        cards[-1].append(row)
    cards[-1] += ruled(gap(_PENCIL_LINE) * int((room - height_of(cards[-1])) // _PENCIL_LINE), width)
    for number, card in enumerate(cards, 1):
        foot = " · ".join(filter(None, (GM_COPY * gm, f"card {number} of {len(cards)}" if len(cards) > 1 else "")))
        yield [*card, *gap(room - height_of(card)), *paragraph(foot, note, width, align="right")]


def _content(character_view: CharacterView, width: float, type_: Type) -> list[Row]:
    character, rules, standing = character_view.character, character_view.rules, character_view.standing
    room = width - (_PORTRAIT[0] + 8 if has_likeness(character_view) else 0)
    facts = (character.occupation(rules), character.people(rules), f"{standing.honor:,} Honor")
    numbers = [f"{attribute.name} {standing.rating(attribute.key)}" for attribute in rules.attributes]
    rows = [
        *paragraph(character.called, shrunk(character.called, Style(DISPLAY, 18), room, 10), room, align="left"),
        *paragraph(" · ".join(filter(None, facts)), type_.small, room),
        *paragraph(" · ".join(numbers), Style(DISPLAY, type_.size + 2, "accent"), room, leading=type_.size + 8),
    ]
    if has_likeness(character_view):
        arch = Row(_PORTRAIT[1] + 4, lambda pen, x, y: likeness(pen, character_view, x, y + 1, *_PORTRAIT))
        rows = beside((0, rows), (width - _PORTRAIT[0], [arch]))
    rows += [underlined(Row(1), width, "accent", 0.7)]
    each = column_width(width, 2, 10)
    lists = []
    for column in deal(standing.trained, 2):
        entries: list[Row] = []
        for skill in column:
            pool, words = f"{standing.pool(skill.key)}d", f"{skill.name} {standing.rating(skill.key)}"
            taken = measure(pool, type_.bold).width + 3
            style = shrunk(words, type_.body, each - taken, 8)
            first, *more = paragraph(words, style, each - taken, leading=type_.line)
            entries += [parts.figure_at(first, pool, type_.bold, each), *more]
        lists.append(ruled(entries, each))
    rows += [*in_columns(lists, each, 10), *gap(3)]
    wounds = f"{count(standing.wounds, 'wound')}, already off the dice"
    tallies = (count(standing.storyteller_points, "Storyteller point"), wounds)
    texts = [
        ("", " · ".join(words for words in tallies if not words.startswith("0"))),
        *((skill.note, character.skill_notes.get(skill.key, "")) for skill in rules.skills if skill.note),
        *((aspect.label, character.aspects.get(aspect.key, "")) for aspect in rules.aspects),
        ("Gear", "\n".join(filter(None, ("; ".join(character_view.belongings), character.gear)))),
    ]
    rows += [row for label, text in texts if text.strip() for row in parts.run_in(label, text, width, type_.small)]
    for label, text, owner in (("Notes", character.description, character.id), ("GM’s notes", character.gm_notes, "")):
        rows += Prose.of(text, character_view.enclosures, owner).after_label(label, type_.small, width)
    return rows
