import io
import re
from dataclasses import replace

import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfReader

from panthan.campaign import ledger
from panthan.cli.printing import LAYOUT_NAMES
from panthan.errors import Refusal
from panthan.model.portrait import make_portrait
from panthan.sheets.job import LAYOUTS, PAPERS, paper_for
from tests.sheets import proofs
from tests.sheets.proofs import faults, ink_near_edges, printed, squeezed
from tests.support import character_view_of, gm_of, pdf_pages, pdf_text, phone_photo, play, rendered

ASPECTS = dict.fromkeys(("strength", "flaw", "want", "obstacle", "plan"), "Can fly anything that still floats")
#: For a party of five. Any other layout is one page.
PAGES = {"full": 5, "classic": 5, "large": 10, "phone": 40, "pack": 11, "form": 3, "screen": 3, "tents": 3}
PAGES |= {"chronicle": 4}


def party(rules=None, size=5):
    return [
        character_view_of(rules, name=f"Hero Number{n}", aspects=ASPECTS, gear="Sword\nPistol") for n in range(size)
    ]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("forty", [False, True], ids=["24 skills", "40 skills"])
def test_every_layout_fits_its_pages(layout, paper, forty):
    rules = proofs.forty_skills() if forty else None
    made = printed(*party(rules), layout=layout, paper=paper)
    assert forty or made.pages == PAGES.get(layout, 1)
    assert layout == "phone" or sorted(pypdfium2.PdfDocument(made.pdf)[0].get_size()) == pytest.approx(PAPERS[paper])
    assert (faults(made.pdf, 14 if layout == "large" else 8), ink_near_edges(made.pdf, made.pages)) == ([], [])
    if forty and (LAYOUTS[layout].has_sheets or layout in ("party", "screen", "blank", "form")):
        assert "RadiumCraft15" in squeezed(pdf_text(made.pdf))


@pytest.mark.parametrize(("layout", "paper"), [("full", "a4"), ("full", "letter"), ("large", "a4")])
def test_all_of_an_overfull_character_is_there_and_nothing_overlaps(layout, paper, rules):
    made = printed(proofs.overfull(), layout=layout, paper=paper)
    text = pdf_text(made.pdf)
    assert re.findall(r"word\d+", text) == proofs.NOTES
    assert (text.count("Q"), text.count("rope"), text.count("Thark")) == (300, 40, 40)
    assert all(squeezed(words) in squeezed(text) for words in (proofs.NAME, *(skill.name for skill in rules.skills)))
    assert (faults(made.pdf), ink_near_edges(made.pdf, made.pages), made.warnings) == ([], [], ())


def test_a_crowded_overview_goes_on_to_more_pages():
    made = printed(proofs.overfull(), *party(size=11), layout="party")
    assert all(f"Number{n}" in pdf_text(made.pdf) for n in range(11))
    assert faults(made.pdf) == []


@pytest.mark.parametrize("layout", ["screen", "blank", "effects", "full"])
def test_swollen_house_rules_are_not_cut(rules, layout):
    def many(summaries):
        words = [f"Thing {'long ' * (n % 9)}no{n}x" for n in range(90)]
        return [summaries[0].but(key=f"k{n}", name=text, meaning=text) for n, text in enumerate(words)]

    house = rules.but(effects=many(rules.effects), modifiers=many(rules.modifiers))
    house = house.but(
        occupations=[
            *rules.occupations,
            *(rules.occupations[0].but(key=f"j{n}", titles=[f"no{n}x {'y ' * n}"[:99]]) for n in range(90)),
        ]
    )
    made = printed(character_view_of(house), layout=layout)
    assert all(f"no{n}x" in pdf_text(made.pdf) for n in range(90))
    assert faults(made.pdf) == []


def test_the_reference_pages_follow_the_campaigns_rules(rules):
    house = rules.but(
        creation=rules.creation.but(skill_points=11),
        awards=[rules.awards[0].but(at=125)],
        effects=[effect.but(retired="Lust" in effect.name) for effect in rules.effects],
    )
    screen, effects, blank = (
        pdf_text(printed(rules=house, layout=name).pdf) for name in ("screen", "effects", "blank")
    )
    assert "Minimum 125" in screen and "Put 11 points" in blank
    assert "Terrify" in effects and "Lust" not in screen + effects


def test_the_history_is_an_option(campaign, sera):
    play(campaign, sera, 200)
    ledger.adjust_honor(campaign, sera, -50, "Fled the duel")
    character_view = gm_of(campaign).character_view(campaign.character(sera))
    assert "−50 Honor adjustment: Fled the duel" in pdf_text(printed(character_view, history=True).pdf)
    assert "Fled" not in pdf_text(printed(character_view).pdf)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_ink_saving_black_has_no_colour(layout):
    pictured = replace(character_view_of(), portrait=make_portrait(phone_photo()))

    def colourful(**options):
        red, _, blue = rendered(printed(pictured, layout=layout, **options).pdf).split()
        return ImageChops.difference(red, blue).getbbox() is not None

    assert colourful() and not colourful(black=True)


def test_duplex_gives_everyone_their_own_leaves_and_the_pack_has_bookmarks():
    two_pages = character_view_of(name="Wordy Дея", description="line\n" * 30)
    made = printed(party()[0], two_pages, party()[1], layout="pack", duplex=True)
    reader = PdfReader(io.BytesIO(made.pdf))
    assert [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline] == [
        *(("Hero Number0", 0), ("Wordy Дея", 2), ("Hero Number1", 4)),
        *(("Primer", 6), ("Party overview", 8), ("GM’s screen", 10), ("Certificates", 16)),
    ]
    assert [bool(page) for page in pdf_pages(made.pdf)] == [True, False, True, True] + [True, False] * 7


def test_every_font_is_embedded_and_an_ordinary_sheet_is_small():
    pdf = printed(party()[0]).pdf
    fonts = [font.get_object() for font in PdfReader(io.BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values()]
    assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert len(pdf) < 120_000


def test_nobody_to_print_is_a_sentence():
    with pytest.raises(Refusal, match="only on the GM’s copy"):
        printed(character_view_of(secret=True))


@pytest.mark.parametrize(
    ("name", "paper"),
    [("en_US.UTF-8", "letter"), ("fr-CA", "letter"), ("en_GB", "a4"), ("C.UTF-8", "a4"), ("ca", "a4")],
)
def test_paper_follows_the_locale(name, paper):
    assert paper_for(name) == paper


def test_the_command_offers_every_layout():
    assert set(LAYOUT_NAMES) == set(LAYOUTS)


@pytest.mark.parametrize("layout", ["party", "cards"])
def test_a_name_from_right_to_left_is_not_printed_over_what_follows_it(layout):
    assert faults(printed(character_view_of(name="שרה כהן", aspects=ASPECTS), layout=layout).pdf) == []
