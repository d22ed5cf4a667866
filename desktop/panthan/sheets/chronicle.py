"""The campaign as a book."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from panthan.model.bands import band_name, likeness
from panthan.model.character import Status
from panthan.model.gear import is_stock_text
from panthan.model.holding import whereabouts
from panthan.model.kinds import KINDS
from panthan.model.kinds.event import day_of
from panthan.model.links import flattened
from panthan.model.session import State
from panthan.model.views import CharacterView, EntryView
from panthan.rules.honor import session_totals
from panthan.rules.words import count, day_words, listed, plainly
from panthan.sheets import parts
from panthan.sheets.contents import Contents
from panthan.sheets.entry_text import for_gm, ties, told
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.handout import print_told_map
from panthan.sheets.honor_chart import honor_chart
from panthan.sheets.job import Job
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.pen import Pen
from panthan.sheets.prose import Prose
from panthan.sheets.rows import Row, beside, gap, kept, paragraph, underlined
from panthan.sheets.text import shrunk

BOOK = Type(size=11.5, small_size=9.5, title_size=28)
_PORTRAIT = (62, 76)
#: Lines as wide as the page would be tiring to read.
_INSET = 22


@dataclass(frozen=True)
class _Section:
    key: str
    title: str
    rows: Callable[[float], list[Row]]


class Chronicle:
    def __init__(self, job: Job, character_views: Sequence[CharacterView]) -> None:
        self._job, self._contents = job, Contents()
        self._party = [one for one in character_views if not one.character.npc and one.character.finished]
        self._played = [a.session for a in job.entry_views if a.session and a.session.state is not State.PLANNED]
        self._awards: dict[str | None, dict[str, int]] = defaultdict(dict)
        for one in character_views:
            for (session_id, _), amount in session_totals(one.character.ledger).items():
                self._awards[session_id][one.character.id] = amount
        self._names = {one.character.id: one.character.called for one in character_views}
        bands: dict[str, list[CharacterView]] = defaultdict(list)
        for one in sorted(character_views, key=lambda one: plainly(one.character.name)):
            if one.character.npc:
                bands[likeness(one.character, one.rules) or one.character.id].append(one)
        cast = [
            band for band in bands.values() if any(one.bonds or any(one.character.text_fields.values()) for one in band)
        ]
        entry_views = sorted(job.entry_views, key=_place_in_time)
        chapters = {
            "The company": [self._person(one) for one in self._party],
            **{
                kind.chapter: [self._entry(one) for one in entry_views if one.entry.kind == kind.key and _is_told(one)]
                for kind in KINDS.values()
                if kind.listed
            },
            "The cast": [self._person(*band) for band in cast],
        }
        self._chapters = {title: sections for title, sections in chapters.items() if sections}

    def parts(self) -> list[tuple[str, Callable[[PageLayout], None]]]:
        chapters = [(title, partial(self._chapter, title)) for title in self._chapters]
        return [("Title", self._title_page), *([("Contents", self._table_of_contents)] if chapters else []), *chapters]

    def _title_page(self, page_layout: PageLayout) -> None:
        job, width = self._job, page_layout.width
        page_layout.begin(job.campaign, BOOK)
        dates = [session.date for session in self._played]
        span = " to ".join(dict.fromkeys(map(day_words, (min(dates), max(dates))))) if dates else ""
        lines = (
            listed(one.character.called for one in self._party[:12]),
            f"{count(len(dates), 'session')}, {span}" if dates else "Its story is still to be told.",
            "The GM’s edition" if job.options.gm else "",
        )
        rows = [
            *gap(page_layout.room * 0.27),
            *paragraph("The chronicle of", BOOK.hint.but(size=15), width, align="centre"),
        ]
        rows += _centred_title(job.campaign, Type(title_size=44), width)
        for line in filter(None, lines):
            rows += [*paragraph(line, BOOK.body.but(size=13), width, align="centre"), *gap(6)]
        page_layout.flow(rows)
        page_layout.numbered = True

    def _table_of_contents(self, page_layout: PageLayout) -> None:
        width = page_layout.width - 2 * _INSET
        page_layout.begin("Contents", BOOK)
        rows = _centred_title("Contents", BOOK, width)
        for number, (title, sections) in enumerate(self._chapters.items()):
            rows += kept(
                [*gap(7), *self._contents.line(f"chapter{number}", title, Style(DISPLAY, 12.5, "accent"), width)]
            )
            for section in sections:
                rows += self._contents.line(section.key, section.title, BOOK.body.but(size=10.5), width, 14)
        page_layout.flow(beside((_INSET, rows)))

    def _chapter(self, title: str, page_layout: PageLayout) -> None:
        number = list(self._chapters).index(title)
        (self._plates if title == KINDS["map"].chapter else self._sections)(title, number, page_layout)
        if number == len(self._chapters) - 1:
            self._contents.fill_in(page_layout.pen)

    def _plates(self, _title: str, number: int, page_layout: PageLayout) -> None:
        def marked(keys: Sequence[str], row: Row) -> Row:
            for key in keys:
                row = self._contents.marked(page_layout, key, row)
            return row

        for place, view in enumerate(self._job.map_views):
            keys = [view.entry.id] if place else [view.entry.id, f"chapter{number}"]
            print_told_map(page_layout, view, partial(marked, keys))

    def _sections(self, title: str, number: int, page_layout: PageLayout) -> None:
        page_layout.begin(title, BOOK)
        width = page_layout.width - 2 * _INSET
        first, *rest = _centred_title(title, BOOK, width)
        rows = [self._contents.marked(page_layout, f"chapter{number}", first), *rest]
        last = max((session.number for session in self._played), default=0)
        if title == "The company" and (chart := honor_chart(self._party, last, width, BOOK)):
            rows += [*parts.heading("Honor by session", width, BOOK), *chart]
        page_layout.flow(beside((_INSET, rows)))
        for section in self._chapters[title]:
            first, *rest = kept(paragraph(section.title, Style(DISPLAY, 16), width))
            rows = [*gap(14), self._contents.marked(page_layout, section.key, first), *rest, *section.rows(width)]
            page_layout.flow(beside((_INSET, rows)))

    def _entry(self, entry_view: EntryView) -> _Section:
        def rows(width: float) -> list[Row]:
            entry, session = entry_view.entry, entry_view.session
            facts = ["Secret" if entry.secret else "", entry_view.when, *map(flattened, entry.details.facts)]
            if holder := entry_view.holder:
                facts.append(whereabouts(holder))
            if session:
                awards = self._awards[session.id]
                there = [key for key in dict.fromkeys((*session.present, *awards)) if key in self._names]
                facts += ["Planned" if session.state is State.PLANNED else "", day_words(session.date)]
                facts += [self._names[key] + (f" +{awards[key]:,}" if key in awards else "") for key in there]
            return [*_facts([*facts, *entry.tags], width), *told(entry_view, BOOK, width)]

        return _Section(entry_view.entry.id, entry_view.entry.title, rows)

    def _person(self, character_view: CharacterView, *rest_of_band: CharacterView) -> _Section:
        band = (character_view, *rest_of_band)

        def some(word: str, number: int) -> str:
            return word if number == len(band) else f"{number} {word.lower()}" if number else ""

        def rows(width: float) -> list[Row]:
            who, rules, standing = character_view.character, character_view.rules, character_view.standing
            statuses = [one.character.status for one in band]
            facts = [
                some("Secret", sum(one.character.secret for one in band)),
                who.occupation(rules),
                who.people(rules),
            ]
            facts += [] if who.npc else [who.player and f"played by {who.player}", f"{standing.honor:,} Honor"]
            facts += [standing.renown, *(some(end.value, statuses.count(end)) for end in (Status.RETIRED, Status.DEAD))]
            facts += who.tags
            bonds = {bond.relation.id: bond for one in band for bond in one.bonds}
            room = width - (_PORTRAIT[0] + 12 if character_view.portrait else 0)
            made = Prose.of(who.description, character_view.enclosures, who.id).rows(BOOK.body, room)
            for aspect in rules.aspects if self._job.options.gm or not who.npc else ():
                if answer := who.aspects.get(aspect.key):
                    made += parts.run_in(aspect.label, answer, room, BOOK.body.but(size=10.5))
            if character_view.belongings and (self._job.options.gm or not who.npc):
                made += parts.run_in("Carries", "; ".join(character_view.belongings), room, BOOK.body.but(size=10.5))
            if fate := character_view.fate:
                telling = fate.telling + (" (secret)" if fate.secret else "")
                made += parts.run_in(day_words(fate.date), telling, room, BOOK.body.but(size=10.5))
            if character_view.portrait:
                arch = Row(_PORTRAIT[1] + 4, lambda pen, x, y: pen.portrait(character_view.portrait, x, y, *_PORTRAIT))
                made = beside((0, made), (width - _PORTRAIT[0], [arch]))
            notes = Prose.of(who.gm_notes, character_view.enclosures).rows(BOOK.body, width - 10)
            return [
                *_facts(facts, width),
                *made,
                *ties(list(bonds.values()), BOOK, width),
                *for_gm("GM’s notes", notes, width),
            ]

        called = character_view.character.called
        return _Section(character_view.character.id, band_name(called, len(band)) if rest_of_band else called, rows)


def _place_in_time(entry_view: EntryView) -> float:
    """Events go by their days. All else keeps its order."""
    day = day_of(entry_view.entry.details) if entry_view.entry.kind == "event" else None
    return math.inf if day is None else day


def _is_told(entry_view: EntryView) -> bool:
    """An item with no story of its own is only named, beside its holder."""
    entry = entry_view.entry
    return entry.kind != "item" or bool(entry.gm_notes or (entry.body and not is_stock_text(entry.body)))


def _centred_title(title: str, type_: Type, width: float) -> list[Row]:
    def flourish(pen: Pen, x: float, y: float) -> None:
        for side in (-1, 1):
            pen.line(x + width / 2 + side * 8, y + 8, x + width / 2 + side * 70, y + 8, "accent", 0.7)
        pen.circle(x + width / 2, y + 8, 2.4, "accent", "accent")

    return [*paragraph(title, shrunk(title, type_.title, width, 20), width, align="centre"), Row(26, flourish)]


def _facts(facts: Sequence[str], width: float) -> list[Row]:
    words = " · ".join(filter(None, facts))
    return [
        *kept([*(paragraph(words, BOOK.hint, width) if words else ()), underlined(Row(2), width, "accent"), Row(4)]),
    ]
