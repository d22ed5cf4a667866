"""What the several kinds of character sheet share."""

from collections.abc import Mapping, Sequence

from panthan.model.character import Status
from panthan.model.gear import line_of
from panthan.model.links import flattened
from panthan.model.markdown.blocks import Span
from panthan.model.views import CharacterView
from panthan.rules import creation
from panthan.rules.attacks import attacks
from panthan.rules.items import in_order
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.sheets import parts
from panthan.sheets.columns import deal
from panthan.sheets.fonts import BOLD, DISPLAY, Style
from panthan.sheets.history import history
from panthan.sheets.masthead import masthead
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.prose import Prose
from panthan.sheets.ratings import GUTTER
from panthan.sheets.rows import Row, beside, column_width, gap, in_columns, paragraph, ruled

REOPENING = "Drop this PDF on Panthan to open the character"


def calling(view: CharacterView) -> str:
    """Such as "Red Martian Airman"."""
    return " ".join(filter(None, (view.character.people(view.rules), view.character.occupation(view.rules))))


def people_of(view: CharacterView) -> str | None:
    """Their key, for a skyline."""
    job = creation.occupation_of(view.character.live_build, view.rules)
    return job.people if job else None


def sheet_masthead(view: CharacterView, width: float, type_: Type) -> list[Row]:
    character, rules, facts = view.character, view.rules, [calling(view)]
    facts += [] if character.npc else [f"played by {character.player or '_' * 14}"]
    facts += [] if character.status is Status.ACTIVE else [character.status.value]
    facts += [] if character.finished else ["unfinished"]
    return masthead(rules.name, character.name or "_" * 14, facts, width, type_, people_of(view))


def problems(standing: Standing, width: float, type_: Type) -> list[Row]:
    style = type_.small.but(face=BOLD, ink="accent")
    return [row for words in standing.problems for row in paragraph(words, style, width)]


def languages(standing: Standing, notes: Mapping[str, str], width: float, type_: Type, columns: int = 2) -> list[Row]:
    pairs = [(skill.note, notes.get(skill.key, "")) for skill in standing.skills if skill.note]
    each = column_width(width, columns, GUTTER)
    return in_columns([parts.labelled(column, each, type_) for column in deal(pairs, columns)], each, GUTTER)


def known_languages(view: CharacterView) -> list[tuple[str, str]]:
    """Labels and words, for the skills with a note that is filled in, or is to be."""
    notes, standing = view.character.skill_notes, view.standing
    return [
        (skill.note, notes.get(skill.key, ""))
        for skill in standing.skills
        if skill.note and (notes.get(skill.key) or standing.rating(skill.key))
    ]


def aspects(
    rules: Ruleset, answers: Mapping[str, str], width: float, type_: Type, more: Sequence[tuple[str, str]] = ()
) -> list[Row]:
    pairs = [*((aspect.label, answers.get(aspect.key, "")) for aspect in rules.aspects), *more]
    return [*parts.heading("Aspects", width, type_), *parts.labelled(pairs, width, type_)] if pairs else []


def in_a_fight(view: CharacterView, width: float, type_: Type) -> tuple[list[Row], list[Row]]:
    """A heading, and a line for each attack."""
    rows, figure, left = list[Row](), Style(DISPLAY, min(type_.size * 1.35, type_.line)), width * 0.56
    for name, rolled, dice in attacks(view.standing):
        rows += beside(
            (0, paragraph(flattened(name), type_.bold, left - 6, leading=type_.line, align="left")),
            (left, paragraph(rolled, type_.body, width - left - 24, leading=type_.line)),
            (width - 24, paragraph(str(dice), figure, 24, leading=type_.line, align="right")),
        )
    return parts.heading("In a fight", width, type_, "dice"), ruled(rows, width)


def carried(view: CharacterView) -> Prose:
    """Weapons that are among the attacks are not listed twice."""
    character, rules = view.character, view.rules
    things = [
        line_of(thing, rules)
        for thing in in_order(character.items).values()
        if not (thing.weapon and rules.skill_by_key.keys() & thing.skills)
    ]
    return Prose.as_typed("\n".join([*things, character.gear]))


def friends_and_foes(view: CharacterView) -> Prose:
    spans: list[Span] = []
    for tie in view.ties:
        words = tie.told(flattened(view.character.called))
        before, after = ("", words.removeprefix(tie.other)) if tie.inward else (words.removesuffix(tie.other), "")
        spans += [Span("\n" * bool(spans) + before), Span(tie.other, bold=True), Span(after)]
    return Prose.of_spans(spans)


def long_text(title: str, text: Prose, width: float, type_: Type, aside: str = "") -> list[Row]:
    return [*gap(8), *parts.heading(title, width, type_, aside, type_.hint), *text.rows(type_.body, width)]


def appendix(page_layout: PageLayout, character_view: CharacterView, type_: Type) -> None:
    if notes := Prose.of(character_view.character.gm_notes, character_view.enclosures):
        page_layout.flow(long_text("GM’s notes", notes, page_layout.width, type_))
    if page_layout.job.options.history:
        page_layout.flow(history(character_view.standing, page_layout.width, type_))
