"""The campaign as a book."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from panthan.model.bands import band_name, likeness
from panthan.model.character import Status
from panthan.model.embeds import Enclosures
from panthan.model.gear import is_stock_text
from panthan.model.holding import whereabouts
from panthan.model.kinds import KINDS
from panthan.model.kinds.event import day_of
from panthan.model.links import flattened
from panthan.model.session import State
from panthan.model.views import CharacterView, EntryView
from panthan.rules.honor import session_totals
from panthan.rules.words import day_words, plainly
from panthan.sheets import emblems, parts
from panthan.sheets.columns import deal
from panthan.sheets.contents import Contents
from panthan.sheets.cover import print_cover
from panthan.sheets.entry_text import for_gm, ties, told
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.handout import print_told_map
from panthan.sheets.honor_chart import honor_chart
from panthan.sheets.job import Job
from panthan.sheets.ornaments import flourish
from panthan.sheets.page_layout import PageLayout, Type
from panthan.sheets.prose import Prose
from panthan.sheets.rows import (
    Row,
    beside,
    column_width,
    draw_rows,
    gap,
    height_of,
    in_columns,
    kept,
    paragraph,
    underlined,
)
from panthan.sheets.text import shrunk

BOOK = Type(size=11.5, small_size=9.5, title_size=28)
_PORTRAIT = (62, 76)
#: The height of a chapter's title, with the space above it and a line to spare.
_CHAPTER_HEAD = 110
_COMPANY, _INDEX = "The company", "Index"
#: The chapters whose every section is in the contents, and fewer if that saves a page. The index has the rest.
_LISTED = ((_COMPANY, KINDS["session"].chapter, KINDS["map"].chapter), (KINDS["session"].chapter,))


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
            _COMPANY: [self._person(one) for one in self._party],
            **{
                kind.chapter: [self._entry(one) for one in entry_views if one.entry.kind == kind.key and _is_told(one)]
                for kind in KINDS.values()
                if kind.listed
            },
            "The cast": [self._person(*band) for band in cast],
        }
        self._chapters = {title: sections for title, sections in chapters.items() if sections}
        self._maps = self._chapters.pop(KINDS["map"].chapter, [])
        sections = [*self._maps, *(one for sections in self._chapters.values() for one in sections)]
        self._titles = {section.key: section.title for section in sections}
        stands_for = {one.character.id: band[0].character.id for band in cast for one in band}
        leads = {link: stands_for.get(key, key) for link, key in job.targets.items()}
        self._targets = {link: key for link, key in leads.items() if key in self._titles}

    def parts(self) -> list[tuple[str, Callable[[PageLayout], None]]]:
        """The maps are at the front, like endpapers, so that no page of the story is left short before one."""
        cover = ("Cover", partial(print_cover, party=self._party, played=self._played))
        if not self._titles:
            return [cover]
        plates = [(KINDS["map"].chapter, self._plates)] if self._maps else []
        chapters = [("", partial(self._chapter, title)) for title in self._chapters]
        return [cover, ("Contents", self._table_of_contents), *plates, *chapters, ("", self._index)]

    def _table_of_contents(self, page_layout: PageLayout) -> None:
        page_layout.numbered = True
        page_layout.begin("Contents", BOOK)
        width = page_layout.width - 2 * page_layout.inset
        chapters = {**({KINDS["map"].chapter: self._maps} if self._maps else {}), **self._chapters, _INDEX: []}
        for listed in _LISTED:
            rows = _centred_title("Contents", width)
            for title, sections in chapters.items():
                rows += [*gap(5), *self._contents.line(_key(title), title, Style(DISPLAY, 13, "accent"), width)]
                for section in sections if title in listed else ():
                    rows += self._contents.line(section.key, section.title, BOOK.body, width, 14)
            if height_of(rows) <= page_layout.room:
                break
        page_layout.flow(beside((page_layout.inset, rows)))

    def _plates(self, page_layout: PageLayout) -> None:
        def marked(keys: Sequence[str], row: Row) -> Row:
            for key in keys:
                row = self._contents.marked(page_layout, key, row)
            return row

        for place, view in enumerate(self._job.map_views):
            keys = [view.entry.id] if place else [view.entry.id, _key(KINDS["map"].chapter)]
            print_told_map(page_layout, view, partial(marked, keys))

    def _opening(self, page_layout: PageLayout, title: str, *, afresh: bool) -> None:
        """A chapter follows on from the last, unless that leaves it too little of the page."""
        if afresh or page_layout.share_left < 0.3:
            page_layout.begin(title, BOOK)
        else:
            page_layout.title = title
            page_layout.flow(gap(30))
        page_layout.pen.canvas.addOutlineEntry(title, _key(title))
        first, *rest = _centred_title(title, page_layout.width)
        page_layout.flow([self._contents.marked(page_layout, _key(title), first), *rest])

    def _chapter(self, title: str, page_layout: PageLayout) -> None:
        self._opening(page_layout, title, afresh=title == next(iter(self._chapters)))
        inset, width = page_layout.inset, page_layout.width - 2 * page_layout.inset
        for section in self._chapters[title]:
            first, *rest = kept(paragraph(section.title, Style(DISPLAY, 16), width))
            rows = [self._contents.marked(page_layout, section.key, first), *rest, *section.rows(width)]
            page_layout.flow([*beside((inset, rows)), Row(14)])
        last = max((session.number for session in self._played), default=0)
        if title == _COMPANY and (chart := honor_chart(self._party, last, width, BOOK)):
            page_layout.flow(beside((inset, [*parts.heading("Honor by session", width, BOOK), *chart])))

    def _index(self, page_layout: PageLayout) -> None:
        """It is set closer if that lets it end on this page."""
        pen = page_layout.pen
        width, tried = min(pen.width, pen.height) - 2 * page_layout.margin, []
        for across, size in ((2, 11), (3, 10)) if page_layout.inset else ((2, 10), (2, 8.5)):
            each = column_width(width, across, 14)
            tried.append((self._contents.index(pen, self._titles, BOOK.body.but(size=size), each), across, each))
        fitting = [one for one in tried if height_of(one[0]) / one[1] < page_layout.room - _CHAPTER_HEAD]
        rows, across, each = fitting[0] if fitting else tried[len(self._titles) > 200]
        self._opening(page_layout, _INDEX, afresh=not self._chapters or (not fitting and page_layout.share_left < 0.6))
        while rows:
            most = across * int(page_layout.room // rows[0].height)
            columns = [Row(height_of(column), partial(draw_rows, column)) for column in deal(rows[:most], across)]
            page_layout.flow(in_columns([[column] for column in columns], each, 14))
            if rows := rows[most:]:
                page_layout.new_page()
        self._contents.fill_in(pen)

    def _linking(self, view: CharacterView | EntryView) -> Enclosures:
        return replace(view.enclosures, targets=self._targets)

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
            text = told(replace(entry_view, enclosures=self._linking(entry_view)), BOOK, width)
            return _under_facts([*facts, *entry.tags], text, width)

        return _Section(entry_view.entry.id, flattened(entry_view.entry.title), rows)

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
            pictured = bool(character_view.portrait) or not who.npc
            room = width - (_PORTRAIT[0] + 12) * pictured
            made = Prose.of(who.description, self._linking(character_view), who.id).rows(BOOK.body, room)
            for aspect in rules.aspects if self._job.options.gm or not who.npc else ():
                if answer := who.aspects.get(aspect.key):
                    made += parts.run_in(aspect.label, answer, room, BOOK.body.but(size=10.5))
            things = "; ".join(filter(None, (*character_view.belongings, *who.gear.splitlines())))
            if things and (self._job.options.gm or not who.npc):
                made += parts.run_in("Carries", things, room, BOOK.body.but(size=10.5))
            if fate := character_view.fate:
                telling = fate.telling + (" (secret)" if fate.secret else "")
                made += parts.run_in(day_words(fate.date), telling, room, BOOK.body.but(size=10.5))
            if pictured:
                arch = Row(_PORTRAIT[1] + 4, lambda pen, x, y: emblems.likeness(pen, character_view, x, y, *_PORTRAIT))
                made = beside((0, made), (width - _PORTRAIT[0], [arch]))
            notes = Prose.of(who.gm_notes, self._linking(character_view)).rows(BOOK.body, width - 10)
            made += [*ties(list(bonds.values()), BOOK, width), *for_gm("GM’s notes", notes, width)]
            return _under_facts(facts, made, width)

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


def _key(chapter: str) -> str:
    return "chapter-" + chapter.encode().hex()


def _centred_title(title: str, width: float) -> list[Row]:
    return [*paragraph(title, shrunk(title, BOOK.title, width, 20), width, align="centre"), flourish(width, 26)]


def _under_facts(facts: Sequence[str], text: Sequence[Row], width: float) -> list[Row]:
    """The heading stays with the first two lines of the text."""
    words = " · ".join(filter(None, facts))
    head = [*(paragraph(words, BOOK.hint, width) if words else ()), underlined(Row(2), width, "accent"), Row(4)]
    return [*kept([*head, *text[:1]]), *text[1:]]
