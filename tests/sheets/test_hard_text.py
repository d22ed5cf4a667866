import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops
from PySide6.QtGui import QTextLayout, QTextLine
from reportlab.pdfgen.canvas import Canvas

from panthan.model.embeds import Enclosures
from panthan.model.entry import Entry
from panthan.model.identity import new_id
from panthan.model.portrait import address_of
from panthan.model.views import EntryView
from panthan.rules.values import tidy_text
from panthan.sheets import shaping
from panthan.sheets.fonts import ROMAN, Style
from panthan.sheets.text import wrap
from tests.sheets.proofs import printed, squeezed
from tests.support import character_view_of, encoded, pdf_text, rendered

BODY = Style(ROMAN, 10)
WORDS = ["क्षत्रिय", "தமிழ்", "বাংলা", "ไทย", "ខ្មែរ", "မြန်", "لا", "שָׁ", "火", "한", "a", "𝔄", " ", "\u200d", "\u0301"]
EMOJI = ["🚀", "👨‍👩‍👧", "🇫🇷", "👍🏽", "1️⃣"]


def handout(body, **more):
    return printed(
        layout="handout", entry_views=(EntryView(Entry(id=new_id(), kind="note", title="T", body=body), **more),)
    )


@pytest.mark.parametrize("name", ["क्षत्रिय 🚀", "தமிழ்🗡", "🚀 বাংলা 👍🏽", "ไทย 🚀"])
def test_a_name_that_mixes_a_script_with_emoji_prints(name):
    made = printed(character_view_of(name=name))
    assert squeezed(name) in squeezed(pdf_text(made.pdf)) and made.warnings == ()


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS + EMOJI), max_size=25), st.integers(12, 200))
def test_any_mix_of_scripts_and_emoji_is_drawn_whole(words, width):
    text = tidy_text("".join(words))
    runs = wrap(text, BODY, width)
    assert squeezed("".join(run.text for run in runs)).replace("\u200b", "") == squeezed(text)
    drawn = [glyph.character for run in runs if run.glyphs for glyph in run.glyphs.glyphs]
    assert [drawn.count(sign) for sign in "🚀👧🇷火"] == [text.count(sign) for sign in "🚀👧🇷火"]


@pytest.fixture
def shaped(monkeypatch):
    """The length of each text that Qt was given to lay out."""
    lengths = []
    monkeypatch.setattr(shaping, "QTextLayout", lambda text, font: lengths.append(len(text)) or QTextLayout(text, font))
    shaping.QTextLayout.FormatRange = QTextLayout.FormatRange
    shaping.QTextLayout.GlyphRunRetrievalFlag = QTextLayout.GlyphRunRetrievalFlag
    return lengths


@pytest.mark.parametrize("layout", ["full", "cards"])
def test_a_long_text_is_shaped_in_parts_and_about_once(layout, shaped):
    printed(character_view_of(description="مدينة ميتة " * 5000), layout=layout)
    assert max(shaped) <= 2000 and sum(shaped) < 2 * 55_000


def test_the_parts_of_a_paragraph_do_not_show():
    text = "مدينة ميتة " * 500
    *full, _ = runs = wrap(text, BODY, 300)
    assert " ".join(run.text for run in runs) == text.strip() and min(run.width for run in full) > 260


def test_a_very_long_text_has_the_same_ink_for_a_call_a_line(monkeypatch):
    start, calls, ask = "مَدينة لا क्षत्रिय 🚀 火星 " * 200, [], QTextLine.glyphRuns
    short = handout(start)
    monkeypatch.setattr(QTextLine, "glyphRuns", lambda *given: calls.append(1) or ask(*given))
    long = handout(f"{start}\U0010fffd\n\n{'a ' * 15_000}")
    difference = ImageChops.difference(rendered(short.pdf, scale=2), rendered(long.pdf, scale=2)).convert("L")
    assert sum(difference.histogram()[128:]) < 200
    assert len(calls) < 200 and "U+10FFFD" in long.warnings[0]


def test_emoji_joined_without_end_still_wrap():
    runs = wrap("👩\u200d" * 300, BODY, 200)
    ends = [(x + glyph.box[2]) / 1000 for run in runs for x, glyph in zip(*run.glyphs, strict=True) if glyph.outline]
    assert max(ends) * BODY.size < 203 and sum(run.text.count("👩") for run in runs) == 300


def test_lines_past_the_limit_are_run_together():
    assert len(wrap("a\n" * 5000 + "b", BODY, 300)) == 5001
    assert [run.text for run in wrap("a\n" * 5000 + "b\n\nc\nd", BODY, 300)[4999:]] == ["a", "b c d"]


def test_a_picture_shown_many_times_is_unpacked_once(monkeypatch):
    picture, drawn, draw = encoded(Image.new("RGB", (400, 300), "red"), "JPEG"), [], Canvas.drawImage
    monkeypatch.setattr(Canvas, "drawImage", lambda *given: drawn.append(1) or draw(*given))
    made = handout(
        f"![]({address_of(picture)})\n\n" * 5, enclosures=Enclosures(pictures={address_of(picture)[-16:]: picture})
    )
    assert len(drawn) == 1 and rendered(made.pdf, 1).getpixel((300, 200)) == pytest.approx((255, 0, 0), abs=4)
