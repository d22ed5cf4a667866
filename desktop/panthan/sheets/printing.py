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
from panthan.sheets.job import LAYOUTS, Job, Printed
from panthan.sheets.page_layout import PageLayout
from panthan.sheets.sheet import print_sheet

#: A title, and what prints it on a leaf of its own. One with no title follows on from the last.
Part = tuple[str, Callable[[PageLayout], None]]


def render(job: Job, progress: Progress = unwatched) -> Printed:
    """`progress` is called often, and stops the job by raising. Not for two threads at once: fonts keep state."""
    if (layout := LAYOUTS[job.options.layout]).gm_only and not job.options.gm:
        raise Refusal(f"“{layout.title}” is full of the GM’s secrets, so it prints only as the GM’s copy: add --gm.")
    if job.options.booklet and job.options.layout == "form":
        raise Refusal("A form cannot be a booklet, since its fields could no longer be filled in.")
    if job.options.prop and job.options.layout != "handout":
        raise Refusal("Only a handout can be a prop: add --layout handout.")
    character_views = job.shown
    if LAYOUTS[job.options.layout].of_characters and not character_views:
        secret = " Secret characters print only on the GM’s copy." if job.withheld else ""
        raise Refusal(f"There is no character to print.{secret}")
    on_paper = list(map(_without_links, character_views))
    parts, done = (_journal_parts if LAYOUTS[job.options.layout].of_journal else _parts)(job, on_paper), 0
    page_layout = PageLayout(job, lambda: progress(done, len(parts)))
    bound_parts, bound_pages = len(parts) - len(_loose_parts(job)), 0
    for title, print_part in parts:
        if title:
            page_layout.start_leaf(bookmark=title if len(parts) > 1 else "")
        print_part(page_layout)
        done += 1
        bound_pages = page_layout.pages if done <= bound_parts else bound_pages
    canvas = page_layout.pen.canvas
    canvas.setTitle(job.title)
    canvas.setAuthor(job.author)
    canvas.setSubject(job.rules.name)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    canvas.setKeywords(f"Panthan, {job.options.layout}")
    if LAYOUTS[job.options.layout].of_characters:
        attach(canvas, character_views)
    printed = Printed(page_layout.finish(), page_layout.pages, _warnings(page_layout.pen.missing, character_views))
    if job.options.booklet:
        from panthan.sheets.booklet import imposed

        return Printed(*imposed(printed.pdf, job.options, bound_pages), printed.warnings)
    return printed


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
    if evening := job.evening:
        from panthan.sheets.tonight import print_tonight

        own: Part = ("Tonight", partial(print_tonight, evening=evening, party=character_views))
        return [own, *maps.values(), *_loose_parts(job)]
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


def _loose_parts(job: Job) -> list[Part]:
    """What comes last in Tonight, for the players. It never shares a leaf with what is the GM's."""
    if not job.evening:
        return []
    from panthan.sheets.handout import print_handout, print_players_map

    maps: list[Part] = [
        (f"{view.entry.title}, for the players", partial(print_players_map, map_view=chart, entry_view=view))
        for chart, view in job.evening.players_maps
    ]
    return maps + [
        (one.entry.title, partial(print_handout, entry_view=one, foot=False)) for one in job.evening.handouts
    ]


def _parts(job: Job, character_views: Sequence[CharacterView]) -> list[Part]:
    layout = job.options.layout
    due = [view for view in character_views if view.character.id not in job.unchanged]
    if LAYOUTS[layout].one_each:
        return [(view.character.called, partial(_sheet_printer(layout), character_view=view)) for view in due]
    if layout != "pack":
        return [_part(layout, character_views)]
    sheets: list[Part] = [(view.character.called, partial(print_sheet, character_view=view)) for view in due]
    return [*sheets, *(_part(name, character_views) for name in ("primer", "party", "screen", "effects"))]


def _sheet_printer(layout: str) -> Callable[..., None]:
    """The usual sheet waits for no other layout to load."""
    if layout == "full":
        return print_sheet
    from panthan.sheets import classic, phone

    return {"classic": classic.print_classic, "large": classic.print_large_sheet, "phone": phone.print_phone}[layout]


def _part(layout: str, character_views: Sequence[CharacterView]) -> Part:
    from panthan.sheets import blank, cards, certificates, form, overview, primer, screen, tents, trackers

    printers: dict[str, Callable[[PageLayout], None]] = {
        "blank": blank.print_blank,
        "form": form.print_form,
        "primer": primer.print_primer,
        "screen": screen.print_screen,
        "effects": certificates.print_certificates,
        "cards": partial(cards.print_cards, character_views=character_views),
        "tents": partial(tents.print_tents, character_views=character_views),
        "party": partial(overview.print_overview, character_views=character_views),
        "conflict": partial(trackers.print_conflict, character_views=character_views),
        "expedition": partial(trackers.print_expedition, character_views=character_views),
    }
    return LAYOUTS[layout].title, printers[layout]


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
