"""The party on one page: everyone's dice pools, Honor and aspects."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from panthan.model.views import CharacterView
from panthan.rules.party import best_at
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.sheets import parts
from panthan.sheets.columns import deal
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.masthead import masthead
from panthan.sheets.page_layout import PageLayout, Type, best_fit
from panthan.sheets.pen import Pen
from panthan.sheets.prose import Prose
from panthan.sheets.rows import Row, beside, gap, kept, overlaid, paragraph, underlined
from panthan.sheets.tables import Column, table
from panthan.sheets.text import shrunk

#: More characters than this go on to another page.
MOST_COLUMNS = 8
_TYPES = tuple(
    Type(size=size, small_size=small, line=line)
    for size, small, line in ((10.5, 9.5, 15.5), (10, 9, 13.6), (9, 8.5, 12), (8.5, 8, 10.8), (8, 8, 9.8))
)


def print_overview(page_layout: PageLayout, character_views: Sequence[CharacterView]) -> None:
    everyone = [view.standing for view in character_views]
    for group in deal(character_views, ceil(len(character_views) / MOST_COLUMNS)):
        wounds = "; wounds are off the dice" if any(one.standing.wounds for one in group) else ""
        page_layout.begin("The party", _TYPES[2], note=f"Bold is trained; a box marks the best{wounds}")
        page_layout.flow(
            best_fit(
                partial(_page, group, everyone, page_layout.job.rules, page_layout.width), page_layout.room, _TYPES
            )[1]
        )


def _page(
    group: Sequence[CharacterView], everyone: Sequence[Standing], rules: Ruleset, width: float, type_: Type
) -> list[Row]:
    indent = type_.size * 10.5
    each, standings = (width - indent) / len(group), [character_view.standing for character_view in group]

    def line(label: Sequence[Row], cells: Sequence[Sequence[Row]]) -> list[Row]:
        return beside((0, label), *((indent + place * each, cell) for place, cell in enumerate(cells)))

    def cell(text: str, style: Style, *, boxed: bool = False, leading: float = type_.line) -> list[Row]:
        first, *more = paragraph(text, shrunk(text, style, each - 4, 8), each - 4, leading=leading, align="centre")

        def box(pen: Pen, x: float, y: float) -> None:
            pen.box(x + each / 2 - 13, y + 0.9, 22, leading - 1.8, "accent", "tint", 0.5)

        return [overlaid(first, box) if boxed else first, *more]

    def ruled_line(label: str, style: Style, cells: Sequence[Sequence[Row]], *, strong: bool = False) -> list[Row]:
        *first, last = line(paragraph(label, style, indent - 4, leading=type_.line), cells)
        return [*first, underlined(last, width, "accent" if strong else "rule", 0.7 if strong else 0.4)]

    names = [
        cell(character_view.character.called, Style(DISPLAY, type_.size + 3), leading=type_.size + 5)
        for character_view in group
    ]
    rows = [*masthead(rules.name, "The party", [], width, Type(title_size=26)), *line([], names)]
    rows += ruled_line("", type_.body, [cell(d.character.occupation(d.rules), type_.hint) for d in group], strong=True)
    rows += ruled_line("Honor", type_.bold, [cell(f"{one.honor:,}", type_.bold) for one in standings])
    rows += ruled_line(
        "Storyteller points", type_.body, [cell(str(s.storyteller_points), type_.body) for s in standings]
    )
    rows += ruled_line("Wounds", type_.body, [cell(str(one.wounds), type_.body) for one in standings])
    for attribute in rules.attributes:
        skills = [
            s
            for s in rules.skills
            if s.attribute == attribute.key and (not s.retired or any(x.rating(s.key) for x in standings))
        ]
        for key in (attribute.key, *(skill.key for skill in skills)):
            best = {id(one) for one, is_best in zip(everyone, best_at(everyone, key), strict=True) if is_best}
            cells = [
                cell(
                    str(one.pool(key)),
                    type_.bold if one.rating(key) else type_.body.but(ink="quiet"),
                    boxed=id(one) in best and any(other.rating(key) for other in everyone),
                )
                for one in standings
            ]
            if key == attribute.key:
                rows += [*gap(3), *kept(ruled_line(attribute.name.upper(), type_.heading, cells, strong=True))]
            else:
                rows += ruled_line(rules.rating_names[key], type_.body, cells)
    if rules.aspects:
        rows += [*gap(type_.line / 2), *parts.heading("Aspects", width, type_)]
        rows += _aspects(group, rules, width, replace(type_, size=type_.small_size, line=type_.small.leading + 3))
    if noted := [one for one in group if one.character.gm_notes.strip()]:
        rows += [*gap(3), *parts.heading("GM’s notes", width, type_)]
        for one in noted:
            rows += Prose.of(one.character.gm_notes, one.enclosures).after_label(
                one.character.called, type_.small, width
            )
    return rows


def _aspects(group: Sequence[CharacterView], rules: Ruleset, width: float, type_: Type) -> list[Row]:
    """A row for each character, and five aspects to a table."""
    rows: list[Row] = []
    for aspects in deal(rules.aspects, ceil(len(rules.aspects) / 5)):
        columns = [Column("", 68, bold=True), *(Column(aspect.label) for aspect in aspects)]
        cells = [[one.character.called, *(one.character.aspects.get(a.key, "") for a in aspects)] for one in group]
        rows += table(columns, cells, width, type_)
    return rows
