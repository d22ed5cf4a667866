import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from panthan.rules.values import tidy_text
from panthan.sheets.fonts import DISPLAY, ROMAN, Style
from panthan.sheets.text import measure, wrap
from tests.sheets.proofs import faults, ink_near_edges, letters, printed, squeezed
from tests.support import character_view_of, pdf_text, rendered

BODY = Style(ROMAN, 10)


@pytest.mark.parametrize("name", ["Źdźisław", "Дея", "Θυβία", "火星の姫", "ديجا", "שָׁלוֹם", "क्षत्रिय", "Sola 🗡", "👨‍👩‍👧"])
def test_a_name_in_any_script_is_drawn_and_can_be_found(name):
    made = printed(character_view_of(name=name))
    assert name in unicodedata.normalize("NFC", pdf_text(made.pdf)) and made.warnings == ()
    darkest, _ = rendered(made.pdf).crop((45, 45, 300, 86)).convert("L").getextrema()
    assert darkest < 80


@pytest.mark.parametrize(
    "words", ["مرحبا بالعالم ", "שלום עולם ", "नमस्ते दुनिया ", "火星のプリンセスは、小説である。", "สวัสดีชาวโลก"]
)
def test_a_paragraph_in_any_script_wraps_whole(words):
    made = printed(character_view_of(description=words * 120))
    assert sum(letter == words[0] for _, letter, *_ in letters(made.pdf)) == words.count(words[0]) * 120
    assert ink_near_edges(made.pdf, made.pages) == []
    assert all(run.width <= 280.5 for run in wrap(words * 120, BODY, 280))


def test_arabic_is_joined_and_runs_from_the_right():
    run = measure("ببب ا", BODY)
    shapes = run.glyphs.glyphs
    assert run.right_to_left and [glyph.character for glyph in shapes] == list("ا ببب")
    assert len({glyph.outline for glyph in shapes[2:]}) == 3


def test_a_letter_that_no_font_has_is_named():
    (warning,) = printed(character_view_of(name="Sola \U0010fffd")).warnings
    assert "(U+10FFFD) in the text of Sola" in warning


def test_a_name_that_federo_cannot_spell_changes_face_whole():
    assert [measure(name, Style(DISPLAY, 30)).style.face for name in ("Zoë", "Źdźisław")] == [DISPLAY, ROMAN]


def test_markup_and_blank_lines_are_printed_as_typed():
    typed = 'a < b & <i>c\n\n<img src="/etc/passwd"/> (x) \\ &amp;'
    pdf = printed(character_view_of(name="Bob <the Bold> Jr", description=typed)).pdf
    assert all(line in pdf_text(pdf) for line in ("Bob <the Bold> Jr", *typed.split("\n")))
    assert [run.text for run in wrap(typed, BODY, 300)] == typed.split("\n")
    assert faults(pdf) == []


@given(st.text(st.sampled_from("ab W-/\n\t.\xa0é火بׁ́🗡"), max_size=150), st.integers(30, 300))
def test_wrapping_loses_nothing_and_keeps_to_the_width(text, width):
    text = unicodedata.normalize("NFC", tidy_text(text))
    runs = wrap(text, BODY, width)
    assert squeezed("".join(run.text for run in runs)) == squeezed(text)
    assert all(run.width <= width + 3 for run in runs)


@pytest.mark.parametrize("word", ["שלום", "नमस्ते", "hero 😀"])
def test_shaped_text_keeps_bold_and_italic(word):
    def ink(marks):
        return rendered(printed(character_view_of(description=f"{word} {marks}{word}{marks}")).pdf).tobytes()

    assert len({ink(""), ink("**"), ink("*")}) == 3
