"""The character sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from panthan.model.gear import money_words
from panthan.model.markdown.blocks import Span
from panthan.model.views import CharacterView
from panthan.rules import reminders
from panthan.rules.ruleset import Ruleset
from panthan.sheets import parts, tracks, trained
from panthan.sheets.back import print_back
from panthan.sheets.emblems import likeness
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.prose import Prose
from panthan.sheets.ratings import GUTTER
from panthan.sheets.rows import Row, beside, column_width, gap, height_of, in_columns, ruled, whole
from panthan.sheets.sheet_parts import (
    REOPENING,
    appendix,
    aspects,
    carried,
    friends_and_foes,
    in_a_fight,
    known_languages,
    long_text,
    problems,
    sheet_masthead,
)

_ARCH = (112, 140)
#: Texts are not measured past so many lines, since no first page has more to give.
_PAGEFUL = 30


class _Fit(NamedTuple):
    type_: Type
    #: The height of a skill's row, and the radius of an attribute's medallion.
    skill: float
    radius: float
    #: Between two sections.
    space: float


#: From roomy to tight. Only skills, weapons and aspects tighten the page past the second: long prose goes overleaf.
_FITS = (
    _Fit(Type(line=17), 23, 19, 8),
    _Fit(Type(line=15.5), 20.5, 18, 6),
    _Fit(Type(size=10, small_size=8, title_size=31, line=14.2), 17.5, 16, 5),
    _Fit(Type(size=10, small_size=8, title_size=28, line=13.2), 15.5, 15, 4),
    _Fit(Type(size=9.5, small_size=8, title_size=26, line=12.2), 14, 13.5, 2.5),
)


@dataclass(frozen=True)
class _Lined:
    """A text on ruled lines. What they do not hold goes overleaf."""

    title: str
    text: Prose
    aside: str = ""


@dataclass
class _Band:
    """One or two texts side by side, on the same number of lines."""

    texts: Sequence[_Lined]
    width: float
    type_: Type
    #: How many it gets before the page is tightened, if its texts need them.
    due: int
    #: A column to the left of the text, with its heading. It is never cut.
    fixed: tuple[Sequence[Row], Sequence[Row]] | None = None

    def __post_init__(self) -> None:
        self.each = column_width(self.width, len(self.texts) + bool(self.fixed), GUTTER)
        self._fixed_lines = self._count(self.fixed[1]) if self.fixed else 0
        pagefuls = [self._set(one, _PAGEFUL) for one in self.texts]
        self.needed = max(self._fixed_lines, *(self._count(rows) for rows, _ in pagefuls))
        if any(rest for _, rest in pagefuls):
            self.needed = _PAGEFUL + 1
        self.lines = max(1, self._fixed_lines, min(self.needed, self.due))

    def _count(self, rows: Sequence[Row]) -> int:
        return round(height_of(rows) / self.type_.line)

    def _set(self, lined: _Lined, lines: int) -> tuple[list[Row], Prose]:
        return lined.text.on_lines(self.type_.body, self.each, self.type_.line, lines)

    def rows(self) -> list[Row]:
        columns = [self.fixed] if self.fixed else []
        for one in self.texts:
            rows, rest = self._set(one, self.lines)
            aside = " · ".join(filter(None, (one.aside, "continued overleaf" if rest else "")))
            columns.append((parts.heading(one.title, self.each, self.type_, aside), rows))
        filled = [
            [*head, *rows, *ruled(gap(self.type_.line) * (self.lines - self._count(rows)), self.each)]
            for head, rows in columns
        ]
        return in_columns(list(map(whole, filled)), self.each, GUTTER)

    def rest(self) -> list[Row]:
        rests = [(one.title, self._set(one, self.lines)[1]) for one in self.texts]
        return [
            row
            for title, text in rests
            if text
            for row in long_text(f"{title}, continued", text, self.width, self.type_)
        ]


class _Page:
    """The first page in one fit."""

    def __init__(self, view: CharacterView, width: float, fit: _Fit, *, back: bool) -> None:
        self._view, self._width, self.fit = view, width, fit
        type_, character = fit.type_, view.character
        half = column_width(width, 2, GUTTER)
        self.foot = _rules_in_brief(view.rules, width, type_, effects=not back and fit is not _FITS[-1])
        self._upper = self._upper_rows(spare=int(fit in _FITS[:3]))
        self._aspects = aspects(view.rules, character.aspects, width, type_, known_languages(view))
        description = Prose.of(character.description, view.enclosures, character.id)
        self._gear = _Band([_carried(view)], width, type_, 4, in_a_fight(view, half, type_))
        self._story = _Band([_ties(view), _last_time(view)], width, type_, 3)
        self._look = [_Band([_Lined("Description", description)], width, type_, 2)] if description else []
        self.bands = [self._gear, self._story, *self._look]

    def _upper_rows(self, spare: int) -> list[Row]:
        view, width, (type_, line, radius, space) = self._view, self._width, self.fit
        standing, left = view.standing, _ARCH[0] + GUTTER + 2
        arch = Row(_ARCH[1] + 5, lambda pen, x, y: likeness(pen, view, x, y, *_ARCH))
        pencilled = [
            *tracks.tally("Wounds", standing.wounds, _ARCH[0], type_),
            *gap(space * 0.6),
            *tracks.tally("Storyteller", standing.storyteller_points, _ARCH[0], type_),
        ]
        rolled = [
            *trained.attributes(standing, width - left, type_, radius),
            *trained.skills_table(standing, width - left, type_, line, spare),
        ]
        return [
            *sheet_masthead(view, width, type_),
            *beside((0, whole([arch, *pencilled])), (left, rolled)),
            *gap(space * 0.7),
            *trained.untrained(standing, width, type_),
            *gap(space * 0.7),
            *tracks.honor_track(standing, width, type_),
            *problems(standing, width, type_),
        ]

    def rows(self) -> list[Row]:
        sections = (self._gear.rows(), self._aspects, *(band.rows() for band in (*self._look, self._story)))
        return [*self._upper, *(row for rows in sections if rows for row in (Row(self.fit.space), *rows))]

    def fill(self, room: float) -> bool:
        """Gives spare lines to texts that need them, and then to the pencil. False if the page is too full as it is."""
        spare = (room - height_of(self.foot) - height_of(self.rows())) // self.fit.type_.line
        for _ in range(int(spare)):
            if wanting := [band for band in self.bands if band.lines < band.needed]:
                min(wanting, key=lambda band: band.needed - band.lines).lines += 1
            else:
                min(self._gear, self._story, key=lambda band: band.lines - band.needed).lines += 1
        return spare >= 0

    @property
    def holds_all(self) -> bool:
        return all(band.lines >= band.needed for band in self.bands)


def print_sheet(page_layout: PageLayout, character_view: CharacterView) -> None:
    back = page_layout.job.options.back
    note = "Special Effects and your Honor log are overleaf" if back else REOPENING
    page_layout.begin(character_view.character.called, _FITS[0].type_, note)
    page = _best_page(character_view, page_layout.width, page_layout.room, back=back)
    first, foot_fits = page_layout.pages, height_of(page.foot) < page_layout.room / 3
    if foot_fits:
        page_layout.at_foot(page.foot)
    page_layout.flow(page.rows() if foot_fits else [*page.rows(), *page.foot])
    rest = [row for band in page.bands for row in band.rest()]
    if back:
        print_back(page_layout, character_view, rest)
    elif rest:
        if page_layout.pages == first:
            page_layout.new_page()
        page_layout.flow(rest)
    appendix(page_layout, character_view, page.fit.type_)


def _best_page(view: CharacterView, width: float, room: float, *, back: bool) -> _Page:
    """The roomiest that holds everything. If none does, the roomiest that holds all but the ends of the texts."""
    fitting = []
    for fit in _FITS:
        page = _Page(view, width, fit, back=back)
        if page.fill(room):
            if page.holds_all:
                return page
            fitting.append(page)
            if sum(band.needed - band.lines for band in page.bands if band.needed > band.lines) > _PAGEFUL / 3:
                break
    return fitting[0] if fitting else page


def _carried(view: CharacterView) -> _Lined:
    purse = view.character.purse
    return _Lined("Carries", carried(view), money_words(purse, view.rules) if purse else "")


def _ties(view: CharacterView) -> _Lined:
    return _Lined("Friends and foes", friends_and_foes(view))


def _last_time(view: CharacterView) -> _Lined:
    if not (deed := view.last_deed):
        return _Lined("Notes", Prose.as_typed(""))
    return _Lined("Last time", Prose.of_spans([Span(deed.text, italic=True)]), f"session {deed.session}")


@lru_cache(maxsize=16)
def _rules_in_brief(rules: Ruleset, width: float, type_: Type, *, effects: bool) -> tuple[Row, ...]:
    """The same on every sheet of a party."""
    wide, narrow = (width - 2 * GUTTER) * 0.42, (width - 2 * GUTTER) * 0.29
    spans = [
        span
        for place, (dice, names) in enumerate(reminders.extra_dice(rules))
        for span in (Span(" · " * bool(place)), Span(f"{dice} ".replace(" ", "\xa0"), bold=True), Span(names))
    ]
    columns = [
        (0, [*parts.heading("Extra dice", wide, type_), *Prose.of_spans(spans).rows(type_.small, wide)]),
        (wide + GUTTER, parts.section("Contests", reminders.contests_in_brief(), narrow, type_)),
        (width - narrow, parts.section("Improving", reminders.improvement(rules), narrow, type_)),
    ]
    rows = [*gap(4), *beside(*((left, whole(column)) for left, column in columns))]
    if effects and rules.live_effects:
        names = " · ".join(effect.name.replace(" ", "\xa0") for effect in rules.live_effects)
        rows += [*gap(2), *parts.run_in("A Storyteller point buys", names, width, type_.small)]
    return tuple(rows)
