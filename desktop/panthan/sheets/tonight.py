"""The next session, for a GM with no screen at the table."""

from collections.abc import Sequence
from dataclasses import replace

from panthan.model.bestiary import Preview
from panthan.model.evening import Contender, Evening, Fight, Scene
from panthan.model.kinds import kind_of
from panthan.model.links import flattened
from panthan.model.markdown.blocks import walk
from panthan.model.standard_rules import melee_terms
from panthan.model.views import CharacterView, EntryView
from panthan.rules import reminders
from panthan.rules.conflict.ranks import NAMES as RANKS
from panthan.rules.conflict.state import Combatant
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing, best_pools
from panthan.sheets import parts, tracks
from panthan.sheets.emblems import likeness
from panthan.sheets.entry_text import deeds, ties
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.masthead import masthead
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.prose import Prose
from panthan.sheets.rows import Row, beside, column_width, gap, in_columns, kept, paragraph, ruled, underlined, whole
from panthan.sheets.sheet_parts import calling
from panthan.sheets.tables import Column, table
from panthan.sheets.text import measure, shrunk

_TYPE = Type(size=11, small_size=9.5, title_size=27, line=16)
_SMALL = Type(size=9.5, small_size=8.5, line=14)
_ARCH = (34, 42)
_GUTTER = 16
#: The tallest that a picture is in a scene, and in a note.
_PICTURE, _SMALL_PICTURE = 220, 80
#: A clock or a pool that is longer has a line to write on, and no boxes.
_MOST_BOXES = 40


def print_tonight(page_layout: PageLayout, evening: Evening, party: Sequence[CharacterView]) -> None:
    rules, width = page_layout.job.rules, page_layout.width
    page_layout.begin(flattened(evening.title), _TYPE)
    page_layout.flow(masthead(rules.name, page_layout.title, ["Tonight", evening.today], width, _TYPE))
    page_layout.flow([*_last_time(evening.last_time, width), *_party(party, width), *_pressures(evening, width)])
    for title, scenes in evening.scenes:
        rows = [row for scene in scenes for row in _scene(scene, width)]
        page_layout.flow(_section(flattened(title), rows, width, "tick each scene as it is played"))
    if not evening.scenes:
        words = "Nothing is prepared. Write the session’s preparation or an adventure, and it is printed here."
        page_layout.flow(_section("Scenes", paragraph(words, _TYPE.hint, width), width))
    people = [row for name, view in evening.people for row in _person(name, view, width)]
    people += [row for beast in evening.beasts for row in _beast(beast, width)]
    page_layout.flow(_section("Whom they may meet", people, width, "dice, with wounds taken off"))
    page_layout.flow(_section("Places and things", [row for one in evening.lore for row in _lore(one, width)], width))
    page_layout.flow(_section("The rules in brief", _rules(rules, width), width))
    if (lines := int(page_layout.room // 20) - 1) > 2:
        page_layout.flow(_section("What happened", ruled(gap(20) * lines, width), width, "deeds, names and promises"))


def _section(title: str, rows: Sequence[Row], width: float, aside: str = "") -> list[Row]:
    head = [*parts.heading(title, width, _TYPE, aside), Row(2, keep=True)]
    return [*head, *rows, Row(10)] if rows else []


def _last_time(view: EntryView | None, width: float) -> list[Row]:
    if view is None:
        return []
    rows = Prose.of(view.entry.body, view.enclosures, view.entry.id).rows(_TYPE.body, width)
    return _section("Last time", [*rows, *deeds(view, _SMALL, width)], width, flattened(view.entry.title))


def _dice(standing: Standing) -> str:
    names = standing.rules.rating_names
    return " · ".join(f"{names[key]}\xa0{dice}d" for key, dice in best_pools(standing))


def _party(party: Sequence[CharacterView], width: float) -> list[Row]:
    narrow = width < 450
    track, award = (tracks.BOX + 2.5) * (2 if narrow else 3) + 8, 0 if narrow else 36
    columns = [
        Column("", width * 0.2),
        Column("Dice, with wounds taken off"),
        Column("Wounds", track),
        Column("Points", track),
        *[Column("Award", award)] * (not narrow),
    ]
    room, wide = width * 0.2 - 8, width * 0.8 - 2 * track - award - 8
    cells: list[list[str | Sequence[Row]]] = []
    for view in party:
        who, standing = view.character, view.standing
        facts = " · ".join(filter(None, (who.player, f"{standing.honor:,}\xa0Honor")))
        wants = [(one.label, who.aspects.get(one.key, "")) for one in view.rules.aspects if one.key in ("want", "flaw")]
        about = [row for label, text in wants if text for row in parts.run_in(label, text, wide, _SMALL.small)]
        about += Prose.of(who.gm_notes, view.enclosures).after_label("GM’s notes", _SMALL.small, wide)
        cells.append(
            [
                [
                    *paragraph(who.called, shrunk(who.called, _TYPE.bold, room, 9), room),
                    *paragraph(facts, _SMALL.hint, room),
                ],
                [*paragraph(_dice(standing), _SMALL.body, wide), *about],
                *(_tally(number, track - 8) for number in (standing.wounds, standing.storyteller_points)),
                *[""] * (not narrow),
            ]
        )
    return _section("The party", table(columns, cells, width, _SMALL) if cells else [], width)


def _tally(number: int, width: float) -> list[Row]:
    beyond = paragraph(f"{number:,} in all", _SMALL.hint, width) if number > tracks.BOXES else []
    return [*tracks.box_lines(tracks.BOXES, number, width), *beyond]


def _boxes(count: int, marked: int, width: float) -> list[Row]:
    if count > _MOST_BOXES:
        return ruled(paragraph(f"{marked:,} of {count:,}", _SMALL.body, width, leading=17), width)
    return tracks.box_lines(count, marked, width)


def _pressures(evening: Evening, width: float) -> list[Row]:
    clocks: list[Row] = []
    for view, clock in evening.clocks:
        name = paragraph(_title(view), _TYPE.bold, width * 0.4 - 8, leading=17.5)
        clocks += whole(beside((0, name), (width * 0.4, _boxes(clock.length, clock.filled, width * 0.6))))
        clocks += [*_in_brief("", view, width), Row(2)]
    dated = [row for day, what in evening.deadlines for row in parts.run_in(day, flattened(what), width, _TYPE.body)]
    threads = [row for view in evening.threads for row in (*_in_brief(_title(view), view, width), Row(2))]
    return [
        *_section("Clocks", clocks, width),
        *_section("Deadlines", dated, width),
        *_section("Open threads", threads, width),
    ]


def _title(view: EntryView) -> str:
    return flattened(view.entry.title) + " (secret)" * view.entry.secret


def _in_brief(label: str, view: EntryView, width: float) -> list[Row]:
    text = Prose.of(view.entry.body, view.enclosures, view.entry.id)
    if label:
        rows = text.after_label(label, _SMALL.body, width) or paragraph(label, _SMALL.bold, width)
    else:
        rows = text.rows(_SMALL.body, width, tallest=_SMALL_PICTURE)
    return [*rows, *Prose.of(view.entry.gm_notes, view.enclosures).after_label("GM’s notes", _SMALL.small, width)]


def _scene(scene: Scene, width: float) -> list[Row]:
    """Each fight has its boxes where it is told of."""
    head, rows = list[Row](), list[Row]()
    if scene.to_play:
        title = paragraph(flattened(scene.title), Style(DISPLAY, 15), width - 22)
        head = kept([Row(6), *beside((0, tracks.box_lines(1, 0, 20)), (22, title)), Row(3)])
    text, start = Prose.of(scene.view.entry.gm_notes, scene.view.enclosures), 0
    for end, block in enumerate(text.blocks, 1):
        fights = [scene.fights[one] for one in walk([block]) if one in scene.fights]
        if fights or end == len(text.blocks):
            rows += replace(text, blocks=text.blocks[start:end]).rows(_TYPE.body, width, tallest=_PICTURE)
            rows[-2:] = kept(rows[-2:]) if fights else rows[-2:]
            rows += [row for fight in fights for row in _fight(fight, width)]
            start = end
    return [*head, *kept(rows[:1]), *rows[1:], Row(4)]


def _fight(fight: Fight, width: float) -> list[Row]:
    if fight.trouble:
        return [*paragraph(f"This fight could not be read. {fight.trouble}", _TYPE.hint, width), Row(6)]
    if fight.combatants:
        return _conflict(fight.combatants, width)
    across = 2 if width > 450 else 1
    each, rows = column_width(width, across, _GUTTER), [Row(4)]
    for title, foe in (("The foes", True), ("The party", False)):
        side = [_contender(one, each) for one in fight.contenders if one.foe == foe]
        rows += parts.heading(title, width, _SMALL, "cross off each die that is lost" * foe) if side else []
        for start in range(0, len(side), across):
            rows += in_columns(side[start : start + across], each, _GUTTER)
        rows += gap(3)
    return [*whole(rows), Row(4)]


def _conflict(combatants: Sequence[Combatant], width: float) -> list[Row]:
    columns = [
        Column("Combatant", width * 0.3, bold=True),
        Column("Rank", 56),
        Column("Best pool", 56, "centre"),
        Column("Resilience"),
    ]
    cells = [
        [flattened(one.name), RANKS[one.rank] if one.rank else "", f"{one.best_pool}d20", str(one.resilience)]
        for one in sorted(combatants, key=lambda one: one.player)
    ]
    return [Row(4), *table(columns, cells, width, _TYPE), Row(6)]


def _contender(one: Contender, width: float) -> list[Row]:
    name = paragraph(f"{flattened(one.name)}, {one.dice}d", _SMALL.bold, width * 0.3 - 4, leading=13)
    made_of = paragraph(flattened(one.made_of), _SMALL.hint.but(size=8), width * 0.7) if one.made_of else []
    boxes = [*_boxes(one.dice, 0, width * 0.7), *made_of]
    return whole([Row(2), *beside((0, name), (width * 0.3, boxes)), Row(1)])


def _named(name: str, facts: Sequence[str], width: float) -> list[Row]:
    style, words = Style(DISPLAY, 13), " · ".join(filter(None, facts))
    title, left = paragraph(name, style, width, align="left"), measure(name, style).width + 8
    if left + measure(words, _SMALL.hint).width > width:
        return kept([*title, *paragraph(words, _SMALL.hint, width)])
    return kept(beside((0, title), (left, paragraph(words, _SMALL.hint, width - left, leading=style.leading + 2))))


def _person(name: str, view: CharacterView, width: float) -> list[Row]:
    who, room = view.character, width - _ARCH[0] - 8
    status = "" if who.status == "active" else who.status.value
    facts = (calling(view), f"{view.standing.honor:,} Honor", status, "secret" * who.secret)
    lines = [("Carries", "; ".join([*view.belongings, *who.gear.splitlines()]))]
    lines += [(aspect.label, who.aspects.get(aspect.key, "")) for aspect in view.rules.aspects]
    rows = [
        *_named(flattened(name), facts, room),
        *paragraph(_dice(view.standing), _SMALL.bold, room),
        *Prose.of(who.description, view.enclosures, who.id).rows(_SMALL.body, room),
        *(row for label, text in lines if text for row in parts.run_in(label, flattened(text), room, _SMALL.body)),
        *ties(view.bonds, Type(), room),
        *Prose.of(who.gm_notes, view.enclosures).after_label("GM’s notes", _SMALL.body, room),
    ]
    arch = Row(_ARCH[1] + 2, lambda pen, x, y: likeness(pen, view, x, y + 2, *_ARCH))
    return whole([*beside((0, [arch]), (width - room, rows)), underlined(Row(4), width), Row(3)])


def _beast(beast: Preview, width: float) -> list[Row]:
    rows = [*_named(beast.name, [beast.about], width), *paragraph(_dice(beast.standing), _SMALL.bold, width)]
    return whole([*rows, *paragraph(beast.description, _SMALL.body, width), underlined(Row(4), width), Row(3)])


def _lore(view: EntryView, width: float) -> list[Row]:
    entry = view.entry
    facts = [kind_of(entry.kind).noun, *map(flattened, entry.details.facts), "secret" * entry.secret]
    return whole([*_named(flattened(entry.title), facts, width), *_in_brief("", view, width), Row(7)])


def _rules(rules: Ruleset, width: float) -> list[Row]:
    ladder = ", ".join(f"{name} {number}" for number, name in reminders.ladder(rules.rolling.difficulties))
    lines = [
        ("Rolling", f"{reminders.rolling(rules)} {ladder}. {reminders.wounds(rules)}"),
        ("Extra dice", "; ".join(f"{dice} {names}" for dice, names in reminders.extra_dice(rules))),
        ("Range", ", ".join(f"{name} {number}" for number, name in reminders.ladder(rules.rolling.ranges))),
        ("Improving", reminders.improvement(rules)),
        ("Contests", reminders.contests(rules)),
        *reminders.melee(melee_terms(rules)),
        ("Honor", ", ".join(f"{award.name} {award.at:,}" for award in rules.awards)),
        ("Special Effects", " · ".join(effect.name for effect in rules.live_effects)),
    ]
    return whole([row for term, words in lines if words for row in parts.run_in(term, words, width, _SMALL.body)])
