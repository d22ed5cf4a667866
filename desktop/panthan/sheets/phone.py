"""One character on narrow pages, with tabs that lead from each to the others."""

from panthan.model.embeds import Enclosures
from panthan.model.gear import money_words
from panthan.model.views import CharacterView
from panthan.rules import odds, reminders
from panthan.rules.dice import MOST_DICE
from panthan.rules.standing import Standing
from panthan.rules.words import day_words, listed
from panthan.sheets import parts, trained
from panthan.sheets.emblems import likeness
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.masthead import horizon
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.pen import Pen
from panthan.sheets.primer import how_to_play, the_world
from panthan.sheets.prose import Prose
from panthan.sheets.rows import Row, beside, kept, paragraph, underlined, whole
from panthan.sheets.sheet_parts import (
    appendix,
    calling,
    carried,
    friends_and_foes,
    in_a_fight,
    known_languages,
    long_text,
    problems,
)
from panthan.sheets.text import shrunk

_TYPE = Type(size=14, small_size=12, line=22)
_ARCH = (58, 72)
#: Tall enough for a thumb.
_TAB = 36


def print_phone(page_layout: PageLayout, character_view: CharacterView) -> None:
    view, width = character_view, page_layout.width
    effects = [(effect.name, effect.meaning) for effect in view.rules.live_effects]
    tabs = {
        "Dice": _dice(view, width),
        "Gear": _gear(view, width),
        "Story": _story(view, width),
        "Rules": [*how_to_play(view.rules, width, _TYPE), *parts.terms("Special Effects", effects, width, _TYPE)],
        "World": the_world(view.rules, width, _TYPE),
        "Recaps": _recaps(view, width),
    }
    # Each has a target of its own, since the party may be in one file.
    targets = {name: f"{name}-{page_layout.pages}" for name, rows in tabs.items() if rows}
    for name, target in targets.items():
        page_layout.tabs = [_tab_bar(targets, name, width)]
        page_layout.begin(view.character.called, Type(small_size=10))
        page_layout.pen.anchor(target, 0)
        page_layout.flow(tabs[name])
        if name == "Story":
            appendix(page_layout, view, _TYPE)


def _tab_bar(targets: dict[str, str], chosen: str, width: float) -> Row:
    each = width / len(targets)

    def draw(pen: Pen, x: float, y: float) -> None:
        for place, (name, target) in enumerate(targets.items()):
            left, own = x + place * each, name == chosen
            pen.box(left, y, each, _TAB - 8, "accent", "accent" if own else None)
            pen.text(name, Style(DISPLAY, 12, "paper" if own else "accent"), left + each / 2, y + 18, "centre")
            pen.link(target, left, y - 8, each, _TAB + 8)

    return Row(_TAB, draw)


def _dice(view: CharacterView, width: float) -> list[Row]:
    character, standing, room = view.character, view.standing, width - _ARCH[0] - 10
    name = paragraph(character.called, shrunk(character.called, Style(DISPLAY, 30), room, 14), room, align="left")
    facts = "\n".join(filter(None, (calling(view), character.player and f"played by {character.player}")))
    arch = Row(_ARCH[1] + 4, lambda pen, x, y: likeness(pen, view, x, y, *_ARCH, _TYPE.small_size))
    return [
        *beside((0, [*name, *paragraph(facts, _TYPE.small, room)]), (width - _ARCH[0], [arch])),
        Row(11, lambda pen, x, y: horizon(pen, x, y, width)),
        *trained.attributes(standing, width, Type(size=12, small_size=12), 17),
        *_skills(standing, width),
        Row(6),
        *trained.untrained(standing, width, _TYPE),
        *problems(standing, width, _TYPE),
    ]


def _skills(standing: Standing, width: float) -> list[Row]:
    rules, steps = standing.rules, trained.usual_steps(standing.rules)[:3]
    rows, room = [Row(4), *parts.heading("Skills", width, _TYPE, "dice")], width - 40
    for skill in trained.best_first(standing):
        pool = standing.unwounded_pool(skill.key)
        chances = (f"{s.name} {trained.in_100(odds.success(min(pool, MOST_DICE), s.at, rules))}%" for s in steps)
        words = [
            *paragraph(f"{skill.name} {standing.rating(skill.key)}", _TYPE.bold, room, leading=18),
            *paragraph(" · ".join(chances).replace("–%", "–"), _TYPE.small.but(ink="quiet"), room),
        ]
        figure = paragraph(str(pool), Style(DISPLAY, 24), 40, leading=33, align="right")
        rows += whole([*beside((0, whole(words)), (room, figure)), underlined(Row(2), width)])
    return rows


def _gear(view: CharacterView, width: float) -> list[Row]:
    standing, purse = view.standing, view.character.purse
    head, attacks = in_a_fight(view, width, _TYPE)
    state = [
        ("Honor", " · ".join(filter(None, (f"{standing.honor:,}", standing.renown)))),
        ("To spend", listed(standing.waiting)),
        ("Storyteller points", str(standing.storyteller_points)),
        ("Wounds", f"{standing.wounds}. {reminders.wounds(view.rules)}" if standing.wounds else "none"),
        ("Purse", money_words(purse, view.rules) if purse else ""),
    ]
    things = long_text("Carries", text, width, _TYPE) if (text := carried(view)) else []
    return [*head, *attacks, Row(10), *parts.terms("As things stand", state, width, _TYPE), *things]


def _story(view: CharacterView, width: float) -> list[Row]:
    character = view.character
    answers = [(aspect.label, character.aspects.get(aspect.key, "")) for aspect in view.rules.aspects]
    texts = {
        "Description": Prose.of(character.description, view.enclosures, character.id),
        "Friends and foes": friends_and_foes(view),
        "Last time": Prose.as_typed(view.last_deed.text if view.last_deed else ""),
    }
    rows = parts.terms("Aspects", [*answers, *known_languages(view)], width, _TYPE)
    rows += [row for title, text in texts.items() if text for row in long_text(title, text, width, _TYPE)]
    return rows or paragraph("Nothing is written of them yet.", _TYPE.hint, width)


def _recaps(view: CharacterView, width: float) -> list[Row]:
    """The latest first."""
    rows: list[Row] = []
    for recap in view.news.recaps if view.news else ():
        rows += kept(paragraph(recap.called, Style(DISPLAY, 17, "accent"), width))
        rows += kept(paragraph(day_words(recap.date), _TYPE.hint, width))
        rows += [*Prose.of(recap.text, Enclosures()).rows(_TYPE.body, width), Row(14)]
    return rows
