"""Proofreading a PDF with PDFium, which had no part in making it."""

from collections import defaultdict
from contextlib import closing
from dataclasses import replace

import pypdfium2
from PIL import Image, ImageChops
from pypdfium2 import raw

from panthan.model import tiles
from panthan.model.entry import Entry
from panthan.model.evening import Evening
from panthan.model.identity import new_id
from panthan.model.kinds.map import Map
from panthan.model.map_view import MapView, PinView
from panthan.model.standard_rules import standard_rules
from panthan.model.summary import Summary
from panthan.model.views import EntryView
from panthan.rules.ruleset import Skill
from panthan.rules.travel import Spot
from panthan.sheets.job import LAYOUTS, Job, Options, job_of_file
from panthan.sheets.printing import render
from tests.support import character_view_of, encoded, rendered

TEN_MM = 28.35
NAME = " ".join(["Kantos Kan of Lesser Helium"] * 5)[:120]
NOTES = [f"word{number}" for number in range(5000)]
LONG_WORD = "Q" * 300


def printed(*character_views, rules=None, entry_views=(), **options):
    chosen = Options(**options)
    chosen = chosen.but(gm=chosen.gm or LAYOUTS[chosen.layout].gm_only)
    job = job_of_file(character_views, chosen) if character_views else Job((), standard_rules(), chosen)
    entry_views = entry_views or (EntryView(Entry(id=new_id(), kind="place", title="Korad", body="A **dead** city.")),)
    imprint = {"campaign": "The Towers of Korad", "moment": "after session 9"}
    if chosen.layout == "tonight":
        job = replace(job, evening=Evening("Session 10", "", None, (), (), (), (), (), (), (), ()))
    if chosen.layout == "map":
        job = replace(job, map_views=(plain_map(),))
        entry_views = (EntryView(job.map_views[0].entry),)
    return render(replace(job, rules=rules or job.rules, entry_views=entry_views, **imprint))


def plain_map():
    details = Map(width=30, height=20, across=900)
    entry = Entry(id=new_id(), kind="map", title="The Shallows", body="Dry for ages. " * 30, details=details)
    pin = PinView(Summary(id=new_id(), kind="place", title="Korad"), Spot(0.2, 0.5))
    ground = tiles.cut(encoded(Image.new("RGB", (30, 20), "tan")))
    return MapView(entry, details, (pin,), party=Spot(0.7, 0.3), tiles=ground)


def overfull(rules=None):
    rules = rules or standard_rules()
    return character_view_of(
        rules,
        name=NAME,
        player="W" * 200,
        kind="npc",
        attributes={"Brawn": 12, "Presence": 7},
        skills={skill.name: 1 + place % 12 for place, skill in enumerate(rules.skills)},
        description=" ".join(NOTES),
        gear=f"{LONG_WORD}\n" + "rope\n" * 40,
        aspects=dict.fromkeys(("want", "flaw"), "A very long answer indeed. " * 30),
        skill_notes={"Speak Language": "Thark, " * 40},
    )


def forty_skills():
    rules = standard_rules()
    more = [Skill(key=f"more{n}", name=f"Radium Craft {n}", attribute=("brawn", "presence")[n % 2]) for n in range(16)]
    return rules.but(skills=(*rules.skills, *more))


def squeezed(text):
    return "".join(text.split())


def ink_near_edges(pdf, pages):
    """The numbers of the pages that have ink within 10 mm of an edge."""
    found = []
    for page in range(pages):
        image = rendered(pdf, page).convert("L")
        box = ImageChops.invert(image).getbbox()
        if box and min(box[0], box[1], image.width - box[2], image.height - box[3]) < TEN_MM:
            found.append(page)
    return found


def letters(pdf):
    """Page, character, size and the box of its ink, for all that is printed."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number, page in enumerate(document):
            text = page.get_textpage()
            for index in range(text.count_chars()):
                letter = chr(raw.FPDFText_GetUnicode(text, index))
                if not letter.isspace():
                    yield number, letter, raw.FPDFText_GetFontSize(text, index), text.get_charbox(index), index


def faults(pdf, smallest=8):
    """Letters that are too small, in the margin, or printed over a letter that is not their neighbour."""
    found, cells = [], defaultdict(list)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        sizes = [page.get_size() for page in document]
    for page, letter, size, (left, bottom, right, top), index in letters(pdf):
        width, height = sizes[page]
        if size < smallest or min(left, bottom, width - right, height - top) < 30:
            found.append((page, letter, size, round(left), round(bottom)))
        spanned = {(page, int(x // 20), int(y // 20)) for x in (left, right) for y in (bottom, top)}
        for other, (l2, b2, r2, t2), at in {item for cell in spanned for item in cells[cell]}:
            if index - at > 3 and min(right, r2) - max(left, l2) > 0.6 and min(top, t2) - max(bottom, b2) > 0.6:
                found.append((page, letter, "over", other, round(left), round(bottom)))
        for cell in spanned:
            cells[cell].append((letter, (left, bottom, right, top), index))
    return found[:5]
