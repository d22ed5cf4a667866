"""What the several kinds of character sheet share."""

from collections.abc import Mapping, Sequence

from panthan.model.character import Status
from panthan.model.views import CharacterView
from panthan.rules import creation
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.sheets import parts
from panthan.sheets.columns import deal
from panthan.sheets.fonts import BOLD
from panthan.sheets.history import history
from panthan.sheets.masthead import masthead
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.prose import Prose
from panthan.sheets.ratings import GUTTER
from panthan.sheets.rows import Row, column_width, gap, in_columns, paragraph

REOPENING = "Drop this PDF on Panthan to open the character"


def sheet_masthead(view: CharacterView, width: float, type_: Type) -> list[Row]:
    character, rules = view.character, view.rules
    job = creation.occupation_of(character.live_build, rules)
    facts = [" ".join(filter(None, (character.people(rules), character.occupation(rules))))]
    facts += [] if character.npc else [f"played by {character.player or '_' * 14}"]
    facts += [] if character.status is Status.ACTIVE else [character.status.value]
    facts += [] if character.finished else ["unfinished"]
    return masthead(rules.name, character.name or "_" * 14, facts, width, type_, job.people if job else None)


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


def long_text(title: str, text: Prose, width: float, type_: Type, aside: str = "") -> list[Row]:
    return [*gap(8), *parts.heading(title, width, type_, aside, type_.hint), *text.rows(type_.body, width)]


def appendix(page_layout: PageLayout, character_view: CharacterView, type_: Type) -> None:
    if notes := Prose.of(character_view.character.gm_notes, character_view.enclosures):
        page_layout.flow(long_text("GM’s notes", notes, page_layout.width, type_))
    if page_layout.job.options.history:
        page_layout.flow(history(character_view.standing, page_layout.width, type_))
