import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter

from panthan import artwork
from panthan.model.portrait import make_portrait
from panthan.model.standard_rules import standard_rules
from panthan.sheets import emblems
from panthan.sheets.art import draw_in_inks
from panthan.sheets.pen import BLACK, COLOUR, Pen
from panthan.ui.kit.widgets import art
from tests.sheets.proofs import printed, squeezed
from tests.support import character_view_of, pdf_text, phone_photo, rendered

RULES = standard_rules()
EMBLEMS = [artwork.emblem(key) for key in (*RULES.occupation_by_key, None)]
SKYLINES = [artwork.skyline(key) for key in (*RULES.people_by_key, None)]


def drawings_in(pdf):
    pages = PdfReader(io.BytesIO(pdf)).pages
    forms = (form for page in pages for form in page["/Resources"].get("/XObject", {}).items())
    return {(name.partition("art-")[2], form.idnum) for name, form in forms if "art-" in name}


def test_each_occupation_and_people_has_its_own_drawing_and_any_other_the_neutral_one():
    assert len({path.read_bytes() for path in EMBLEMS + SKYLINES}) == 12 + 4
    for key in ("knight", "../barsoom", ""):
        assert (artwork.emblem(key), artwork.skyline(key)) == (EMBLEMS[-1], SKYLINES[-1])


@pytest.mark.parametrize("drawing", [*EMBLEMS, *SKYLINES, artwork.MASTHEAD], ids=lambda path: path.stem)
def test_the_window_and_paper_draw_the_same_picture(drawing):
    width, height = (330, 330) if drawing in EMBLEMS else (1080, 330)
    pen = Pen((width, height), BLACK)
    draw_in_inks(pen, drawing, 0, 0, width)
    paper = rendered(pen.finish())
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        art.paint_drawing(painter, QRect(0, 0, width, height), drawing, ("#000000", "#808080", "#ffffff"))
    window = Image.frombytes("RGB", (width, height), bytes(image.constBits()), "raw", "BGRX")
    assert ImageStat.Stat(paper).mean[0] < 230
    assert max(ImageStat.Stat(ImageChops.difference(paper, window)).mean) < 3


@pytest.mark.parametrize("layout", ["full", "cards"])
def test_an_emblem_is_stored_once_and_gives_way_to_a_portrait(layout):
    airmen = [character_view_of(name=f"Hero {number}") for number in range(7)]
    skylines = ["skylines-red"] * (layout == "full")
    assert sorted(name for name, _ in drawings_in(printed(*airmen, layout=layout).pdf)) == ["emblems-airman", *skylines]
    pictured = replace(airmen[0], portrait=make_portrait(phone_photo()))
    assert [name for name, _ in drawings_in(printed(pictured, layout=layout).pdf)] == skylines


def test_other_rules_get_neutral_art_and_a_ribbon_only_if_its_words_fit():
    pen = Pen((400, 300), COLOUR)
    emblems.emblem_arch(pen, "knight", "Knight", 0, 0, 108, 132)
    emblems.emblem_arch(pen, "keeper", "Keeper of the Atmosphere Plant", 120, 0, 108, 132)
    emblems.skyline(pen, "saxon", 0, 150, 400, 70)
    pdf = pen.finish()
    assert {name for name, _ in drawings_in(pdf)} == {"emblems-neutral", "skylines-neutral"}
    assert squeezed(pdf_text(pdf)) == "KNIGHT"
