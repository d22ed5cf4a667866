"""From a job to a PDF."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from panthan.errors import Refusal
from panthan.model.links import flattened
from panthan.model.views import CharacterView
from panthan.progress import Progress, unwatched
from panthan.rules.words import listed
from panthan.sheets.attachments import attach
from panthan.sheets.blank import print_blank
from panthan.sheets.cards import print_cards
from panthan.sheets.certificates import print_certificates
from panthan.sheets.classic import print_classic, print_large_sheet
from panthan.sheets.job import LAYOUTS, Job, Printed
from panthan.sheets.overview import print_overview
from panthan.sheets.page_layout import PageLayout
from panthan.sheets.screen import print_screen
from panthan.sheets.sheet import print_sheet

Part = tuple[str, Callable[[PageLayout], None]]


def render(job: Job, progress: Progress = unwatched) -> Printed:
    """`progress` is called often, and stops the job by raising. Not for two threads at once: fonts keep state."""
    if (layout := LAYOUTS[job.options.layout]).gm_only and not job.options.gm:
        raise Refusal(f"“{layout.title}” is full of the GM’s secrets, so it prints only as the GM’s copy: add --gm.")
    character_views = job.shown
    if LAYOUTS[job.options.layout].of_characters and not character_views:
        secret = " Secret characters print only on the GM’s copy." if job.withheld else ""
        raise Refusal(f"There is no character to print.{secret}")
    on_paper = list(map(_without_links, character_views))
    parts, done = (_journal_parts if LAYOUTS[job.options.layout].of_journal else _parts)(job, on_paper), 0
    page_layout = PageLayout(job, lambda: progress(done, len(parts)))
    for title, print_part in parts:
        page_layout.start_leaf(bookmark=title if len(parts) > 1 else "")
        print_part(page_layout)
        done += 1
    canvas = page_layout.pen.canvas
    canvas.setTitle(job.title)
    canvas.setAuthor(job.author)
    canvas.setSubject(job.rules.name)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    canvas.setKeywords(f"Panthan, {job.options.layout}")
    if LAYOUTS[job.options.layout].of_characters:
        attach(canvas, character_views)
    return Printed(page_layout.finish(), page_layout.pages, _warnings(page_layout.pen.missing, character_views))


def _without_links(character_view: CharacterView) -> CharacterView:
    """In the texts that are not set as Markdown."""
    character = character_view.character
    for field, text in character.text_fields.items():
        if "[[" in text and field not in ("description", "gm_notes"):
            character = character.with_text(field, flattened(text))
    return character_view if character is character_view.character else replace(character_view, character=character)


def _journal_parts(job: Job, character_views: Sequence[CharacterView]) -> list[Part]:
    from panthan.sheets.chronicle import Chronicle
    from panthan.sheets.handout import print_handout, print_told_map

    if job.options.layout == "chronicle":
        return Chronicle(job, character_views).parts()
    maps: dict[str, Part] = {
        one.entry.id: (one.entry.title, partial(print_told_map, map_view=one)) for one in job.map_views
    }
    if job.options.layout == "map":
        if not maps:
            raise Refusal(f"There is no map to print.{' A secret map prints only on the GM’s copy.' * job.withheld}")
        return list(maps.values())
    if not job.entry_views:
        secret = " An adventure, a secret entry or a planned session prints only on the GM’s copy."
        raise Refusal(f"There is no entry to print.{secret if job.withheld else ''}")
    return [
        maps.get(one.entry.id) or (one.entry.title, partial(print_handout, entry_view=one)) for one in job.entry_views
    ]


def _parts(job: Job, character_views: Sequence[CharacterView]) -> list[Part]:
    """Each part has a title, and starts on a leaf of its own."""
    one_each = {"large": print_large_sheet, "classic": print_classic}.get(job.options.layout, print_sheet)
    due = [character_view for character_view in character_views if character_view.character.id not in job.unchanged]
    sheets: list[Part] = [
        (character_view.character.called, partial(one_each, character_view=character_view)) for character_view in due
    ]
    others: dict[str, Callable[[PageLayout], None]] = {
        "blank": print_blank,
        "form": _print_form,
        "cards": partial(print_cards, character_views=character_views),
        "party": partial(print_overview, character_views=character_views),
        "screen": print_screen,
        "effects": print_certificates,
        "conflict": _print_tracker,
        "expedition": _print_tracker,
    }
    single = {name: (LAYOUTS[name].title, print_part) for name, print_part in others.items()}
    if job.options.layout == "pack":
        return [*sheets, single["party"], single["screen"], single["effects"]]
    return [single[job.options.layout]] if job.options.layout in single else sheets


def _print_form(page_layout: PageLayout) -> None:
    from panthan.sheets.form import print_form

    print_form(page_layout)


def _print_tracker(page_layout: PageLayout) -> None:
    from panthan.sheets import trackers

    (trackers.print_conflict if page_layout.job.options.layout == "conflict" else trackers.print_expedition)(
        page_layout
    )


def _warnings(missing: set[str], character_views: Sequence[CharacterView]) -> tuple[str, ...]:
    if not missing:
        return ()

    def some(words: list[str]) -> str:
        return listed(words if len(words) <= 8 else [*words[:8], f"{len(words) - 8:,} more"])

    letters = [
        f"“{c}” ({' '.join(filter(None, (f'U+{ord(c):04X}', unicodedata.name(c, ''))))})" for c in sorted(missing)
    ]
    texts = {
        d.character.called: d.character.model_dump_json(exclude={"built_under", "own_rules"}) for d in character_views
    }
    owners = [name for name, text in texts.items() if not missing.isdisjoint(unicodedata.normalize("NFC", text))]
    where = f" in the text of {some(owners)}" if owners else ""
    return (f"No font on this computer has {some(letters)}{where}, so a box is printed. Install a font that has it.",)
