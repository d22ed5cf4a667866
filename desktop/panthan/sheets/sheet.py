"""The character sheet."""

from collections.abc import Mapping
from math import ceil

from panthan.model.character import Status
from panthan.model.views import CharacterView
from panthan.rules import honor, reminders
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.rules.words import listed
from panthan.sheets import parts
from panthan.sheets.columns import deal
from panthan.sheets.emblems import has_likeness, likeness
from panthan.sheets.fonts import BOLD
from panthan.sheets.history import history
from panthan.sheets.page_layout import TYPES, PageLayout, Type
from panthan.sheets.pen import Pen
from panthan.sheets.prose import Prose
from panthan.sheets.ratings import GUTTER, ratings_table
from panthan.sheets.rows import Row, beside, column_width, gap, height_of, in_columns, paragraph, ruled
from panthan.sheets.text import shrunk

BOXES = 10
PORTRAIT = (108, 132)
#: Pencil lines under Gear and Notes that the first page must have room for.
FEWEST_LINES = 2
#: More than a column of a page holds in any type.
_PAGEFUL = 10_000
LARGE = Type(size=15, small_size=14, title_size=38, line=24)
_GEAR = "Gear"
_NOTE = "Drop this PDF on Panthan to open the character"


def print_sheet(page_layout: PageLayout, character_view: CharacterView) -> None:
    page_layout.begin(character_view.character.called, TYPES[0], _NOTE)
    type_, upper, foot = _best_fit(character_view, page_layout.width, page_layout.room)
    foot_fits = height_of(foot) < page_layout.room / 3
    if foot_fits:
        page_layout.at_foot(foot)
    page_layout.flow(upper)
    _gear_and_notes(page_layout, character_view, type_)
    if not foot_fits:
        page_layout.flow(foot)
    _appendix(page_layout, character_view, type_)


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
    page_layout.flow(rules_in_brief(character_view.rules, width, LARGE))
    _appendix(page_layout, character_view, LARGE)


def _appendix(page_layout: PageLayout, character_view: CharacterView, type_: Type) -> None:
    if notes := Prose.of(character_view.character.gm_notes, character_view.enclosures):
        page_layout.flow(_long_text("GM’s notes", notes, page_layout.width, type_))
    if page_layout.job.options.history:
        page_layout.flow(history(character_view.standing, page_layout.width, type_))


def _best_fit(character_view: CharacterView, width: float, room: float) -> tuple[Type, list[Row], list[Row]]:
    """The roomiest type that gets everything on one page, or failing that all but the end of the notes."""
    tried, columns, character = [], _text_columns(character_view, width), character_view.character
    short = max(len(character.gear), len(character.description)) <= _PAGEFUL
    for type_ in TYPES:
        upper, foot = upper_part(character_view, width, type_), rules_in_brief(character_view.rules, width, type_)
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


def upper_part(character_view: CharacterView, width: float, type_: Type) -> list[Row]:
    return [
        *_masthead(character_view, width, type_),
        *ratings_table(character_view.standing, width, type_),
        *languages(character_view.standing, character_view.character.skill_notes, width, type_),
        *aspects(character_view.rules, character_view.character.aspects, width, type_),
        *gap(7),
    ]


def languages(standing: Standing, notes: Mapping[str, str], width: float, type_: Type, columns: int = 2) -> list[Row]:
    pairs = [(skill.note, notes.get(skill.key, "")) for skill in standing.skills if skill.note]
    each = column_width(width, columns, GUTTER)
    lists = [parts.labelled(column, each, type_) for column in deal(pairs, columns)]
    return [*gap(2), *in_columns(lists, each, GUTTER)]


def aspects(rules: Ruleset, answers: Mapping[str, str], width: float, type_: Type) -> list[Row]:
    pairs = [(aspect.label, answers.get(aspect.key, "")) for aspect in rules.aspects]
    return [*gap(7), *parts.heading("Aspects", width, type_), *parts.labelled(pairs, width, type_)] if pairs else []


def _masthead(character_view: CharacterView, width: float, type_: Type) -> list[Row]:
    character, rules, standing = character_view.character, character_view.rules, character_view.standing
    room = width - PORTRAIT[0] - 16
    facts = [character.occupation(rules), character.people(rules)]
    facts += [] if character.npc else [f"played by {character.player or '_' * 14}"]
    facts += [] if character.status is Status.ACTIVE else [character.status.value]
    facts += [] if character.finished else ["unfinished"]
    name = character.name or "_" * 16
    style = shrunk(name, type_.title, room, type_.size * 1.6)
    left = [
        *paragraph(name, style, room, leading=style.size * 1.22, align="left"),
        *paragraph(" · ".join(filter(None, facts)), type_.body.but(size=type_.size * 1.2), room),
        *gap(4),
        *parts.heading(f"Honor {standing.honor:,}", room, type_, standing.renown, type_.body),
        *honor_track(standing, room, type_),
        *tallies(standing, room, type_),
    ]
    for problem in standing.problems:
        left += paragraph(problem, type_.small.but(face=BOLD, ink="accent"), room)

    def portrait(pen: Pen, x: float, y: float) -> None:
        likeness(pen, character_view, x, y + 3, *PORTRAIT, smallest=type_.small_size)
        if not has_likeness(character_view):
            pen.text("portrait", type_.hint, x + PORTRAIT[0] / 2, y + PORTRAIT[1] * 0.58, "centre")

    return beside((0, left), (width - PORTRAIT[0], [Row(PORTRAIT[1] + 3, portrait)]))


def honor_track(standing: Standing, width: float, type_: Type) -> list[Row]:
    """Boxes from one skill advance to the next, to pencil in between printings."""
    rules = standing.rules
    stride = rules.advancement.skill_every
    filled, each = standing.honor % stride / stride * BOXES, column_width(width, BOXES, 2.5)

    def draw(pen: Pen, x: float, y: float) -> None:
        for index in range(BOXES):
            left, share = x + index * (each + 2.5), min(1, filled - index)
            if share > 0:
                pen.box(left, y + 2, each * share, type_.size - 1, None, "accent")
            pen.box(left, y + 2, each, type_.size - 1, "accent" if share > 0 else "quiet")

    ahead = [f"{t} at {mark:,}" for t in honor.TRACKS if (mark := standing.next_mark(t))]
    rows = [Row(type_.size + 3, draw)]
    rows += paragraph(f"A box is {stride / BOXES:,.10g} Honor. Next advance: {', '.join(ahead)}.", type_.small, width)
    if standing.waiting:
        rows += paragraph(f"To spend: {listed(standing.waiting)}.", type_.bold.but(ink="accent"), width)
    return rows


def tallies(standing: Standing, width: float, type_: Type) -> list[Row]:
    taken, points = parts.tally("Storyteller points", standing.storyteller_points, type_)
    needed, wounds = parts.tally("Wounds", standing.wounds, type_)
    return beside((0, [points]), (taken + 20, [wounds])) if taken + 20 + needed <= width else [points, wounds]


def rules_in_brief(rules: Ruleset, width: float, type_: Type) -> list[Row]:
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


def _long_text(title: str, text: Prose, width: float, type_: Type, aside: str = "") -> list[Row]:
    return [*gap(8), *parts.heading(title, width, type_, aside, type_.hint), *text.rows(type_.body, width)]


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
            overflow += _long_text(f"{title}, continued", rest, width, type_, _aside(character_view, title))
        else:
            head = parts.heading(title, each, type_, _aside(character_view, title), type_.hint)
        blank = gap(type_.line) * (lines - round(height_of(rows) / type_.line))
        columns.append((left, [*head, *rows, *ruled(blank, each)]))
    page_layout.flow(beside(*columns))
    if overflow:
        page_layout.new_page()
        page_layout.flow(overflow)
