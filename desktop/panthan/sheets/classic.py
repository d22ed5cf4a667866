"""The sheets that have a grid of every skill: the classic one, and large print."""

from math import ceil

from panthan.model.views import CharacterView
from panthan.rules import reminders
from panthan.rules.ruleset import Ruleset
from panthan.sheets import parts, tracks
from panthan.sheets.back import print_back
from panthan.sheets.emblems import likeness
from panthan.sheets.page_layout import TYPES, PageLayout, Type
from panthan.sheets.prose import Prose
from panthan.sheets.ratings import GUTTER, ratings_table
from panthan.sheets.rows import Row, beside, gap, height_of, paragraph, ruled
from panthan.sheets.sheet_parts import REOPENING, appendix, aspects, languages, long_text, problems, sheet_masthead

PORTRAIT = (68, 85)
#: Pencil lines under Gear and Notes that the first page must have room for.
FEWEST_LINES = 2
#: More than a column of a page holds in any type.
_PAGEFUL = 10_000
LARGE = Type(size=15, small_size=14, title_size=38, line=24)
_GEAR = "Gear"


def print_classic(page_layout: PageLayout, character_view: CharacterView) -> None:
    page_layout.begin(character_view.character.called, TYPES[0], REOPENING)
    type_, upper, foot = _best_fit(character_view, page_layout.width, page_layout.room)
    foot_fits = height_of(foot) < page_layout.room / 3
    if foot_fits:
        page_layout.at_foot(foot)
    page_layout.flow(upper)
    _gear_and_notes(page_layout, character_view, type_)
    if not foot_fits:
        page_layout.flow(foot)
    if page_layout.job.options.back:
        print_back(page_layout, character_view)
    appendix(page_layout, character_view, type_)


def print_large_sheet(page_layout: PageLayout, character_view: CharacterView) -> None:
    """Two pages for an ordinary character: what is rolled on the first, and what is read on the second."""
    width, character = page_layout.width, character_view.character
    page_layout.begin(character.called, LARGE)
    first_page = page_layout.pages
    page_layout.flow(
        [*_masthead(character_view, width, LARGE), *gap(8), *ratings_table(character_view.standing, width, LARGE)]
    )
    page_layout.flow(languages(character_view.standing, character.skill_notes, width, LARGE, columns=1))
    if page_layout.pages == first_page:
        page_layout.new_page()
    page_layout.flow([*aspects(character_view.rules, character.aspects, width, LARGE), *gap(7)])
    for _, _, title, text in _text_columns(character_view, width):
        lines = text.on_lines(LARGE.body, width, LARGE.line)[0]
        head = parts.heading(title, width, LARGE, _aside(character_view, title), LARGE.hint)
        blank = gap(LARGE.line) * (3 - round(height_of(lines) / LARGE.line))
        page_layout.flow([*head, *lines, *ruled(blank, width), *gap(6)])
    page_layout.flow(_rules_in_brief(character_view.rules, width, LARGE))
    if page_layout.job.options.back:
        print_back(page_layout, character_view, type_=LARGE)
    appendix(page_layout, character_view, LARGE)


def _best_fit(character_view: CharacterView, width: float, room: float) -> tuple[Type, list[Row], list[Row]]:
    """The roomiest type that gets everything on one page, or failing that all but the end of the notes."""
    tried, columns, character = [], _text_columns(character_view, width), character_view.character
    short = max(len(character.gear), len(character.description)) <= _PAGEFUL
    for type_ in TYPES:
        upper, foot = _upper_part(character_view, width, type_), _rules_in_brief(character_view.rules, width, type_)
        lines = (room - height_of(upper) - height_of(foot)) / type_.line - 1.4
        rests = (text.on_lines(type_.body, each, type_.line, int(lines))[1] for _, each, _, text in columns)
        if short and lines >= FEWEST_LINES and not any(rests):
            return type_, upper, foot
        tried.append((lines >= FEWEST_LINES, (type_, upper, foot)))
    return max(tried, key=lambda attempt: attempt[0])[1]


def _text_columns(character_view: CharacterView, width: float) -> list[tuple[float, float, str, Prose]]:
    """The left, width, title and text of each."""
    narrow, character = ceil(width * 0.39), character_view.character
    return [
        (0, narrow, _GEAR, Prose.as_typed("\n".join([*character_view.belongings, character.gear]))),
        (
            narrow + GUTTER,
            width - narrow - GUTTER,
            "Description and notes",
            Prose.of(character.description, character_view.enclosures, character.id),
        ),
    ]


def _aside(character_view: CharacterView, title: str) -> str:
    """Whoever reads "+1 Arms" under Gear must not add it a second time."""
    counted = any(thing.bonus(character_view.rules) for thing in character_view.character.items.values())
    return "counted in the dice" if counted and title == _GEAR else ""


def _upper_part(character_view: CharacterView, width: float, type_: Type) -> list[Row]:
    return [
        *_masthead(character_view, width, type_),
        *ratings_table(character_view.standing, width, type_),
        *languages(character_view.standing, character_view.character.skill_notes, width, type_),
        *gap(7),
        *aspects(character_view.rules, character_view.character.aspects, width, type_),
        *gap(7),
    ]


def _masthead(character_view: CharacterView, width: float, type_: Type) -> list[Row]:
    standing, room = character_view.standing, width - PORTRAIT[0] - 16
    pencilled = [
        *tracks.honor_track(standing, room, type_),
        *gap(2),
        *tracks.tallies(standing, room, type_),
        *problems(standing, room, type_),
    ]
    arch = Row(PORTRAIT[1] + 3, lambda pen, x, y: likeness(pen, character_view, x, y, *PORTRAIT, type_.small_size))
    return [*sheet_masthead(character_view, width, type_), *beside((0, [arch]), (width - room, pencilled)), *gap(4)]


def _rules_in_brief(rules: Ruleset, width: float, type_: Type) -> list[Row]:
    def rungs(pairs: list[tuple[str, str]]) -> str:
        return "\n".join(f"{number}: {name}" for number, name in pairs)

    topics = [
        ("Rolling", f"{reminders.rolling(rules)} {reminders.wounds(rules)}"),
        ("Improving", reminders.improvement(rules)),
        ("Difficulty", rungs(reminders.ladder(rules.rolling.difficulties))),
        ("Range", rungs(reminders.ladder(rules.rolling.ranges))),
    ]
    if width < type_.small_size * 50:
        rows = [*gap(2), *parts.heading("The rules in brief", width, type_)]
        rows += [
            row for title, text in topics for row in parts.run_in(title, text.replace("\n", " · "), width, type_.small)
        ]
    else:
        columns, left = [], 0.0
        for (title, text), share in zip(topics, (0.33, 0.27, 0.22, 0.18), strict=True):
            each = (width - 3 * GUTTER) * share
            columns.append((left, parts.section(title, text, each, type_)))
            left += each + GUTTER
        rows = [*gap(6), *beside(*columns)]
    if rules.live_effects:
        rows += [*gap(3), *parts.heading("Special Effects", width, type_, "one Storyteller point each", type_.hint)]
        rows += paragraph(
            " · ".join(effect.name.replace(" ", "\xa0") for effect in rules.live_effects), type_.small, width
        )
    return rows


def _gear_and_notes(page_layout: PageLayout, character_view: CharacterView, type_: Type) -> None:
    """Side by side on ruled lines down to the foot of the page. What is left over runs on, at full width."""
    width = page_layout.width
    columns, overflow = [], []
    for left, each, title, text in _text_columns(character_view, width):
        head = parts.heading(title, each, type_, "continued overleaf", type_.hint)
        if page_layout.room < height_of(head) + type_.line:
            page_layout.new_page()
        lines = int((page_layout.room - height_of(head)) // type_.line)
        rows, rest = text.on_lines(type_.body, each, type_.line, lines)
        if rest:
            overflow += long_text(f"{title}, continued", rest, width, type_, _aside(character_view, title))
        else:
            head = parts.heading(title, each, type_, _aside(character_view, title), type_.hint)
        blank = gap(type_.line) * (lines - round(height_of(rows) / type_.line))
        columns.append((left, [*head, *rows, *ruled(blank, each)]))
    page_layout.flow(beside(*columns))
    if overflow:
        page_layout.new_page()
        page_layout.flow(overflow)
