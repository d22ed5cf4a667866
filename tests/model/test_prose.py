import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from panthan.model.markdown.blocks import walk
from panthan.model.markdown.tree import read_prose
from panthan.rules import words
from panthan.rules.values import tidy_text


def table(columns, rows, row="x"):
    return "|h" * columns + "\n" + "|-" * columns + "\n" + f"{row}\n" * rows


def parts_of(blocks):
    return sum(max(1, block.depth, sum(map(len, block.rows))) for block in blocks)


@pytest.mark.parametrize(
    "text",
    [table(200, 200), table(3, 4000, "|x|y|z|"), (table(50, 50) + "\n") * 5, "- x\n" * 12_000, "- - - x\n" * 4000],
    ids=["bare rows", "three columns", "many tables", "items", "nested items"],
)
def test_past_the_limit_the_rest_is_plain_and_nothing_is_lost(text):
    *styled, notice, rest = blocks = read_prose(f"{text}\n[[Korad|the end]]")
    assert 4500 < parts_of(styled) <= 5000 and "shown plain" in notice.words and rest.words.endswith("\nthe end")
    cells = [span.text for block in blocks for row in block.rows for cell in row for span in cell]
    assert "".join([*cells, *(block.words for block in (*styled, rest))]).count("x") == text.count("x")


@pytest.mark.parametrize(
    ("unit", "most"),
    [("# a\n\n", 5000), ("*a* " * 50 + "\n\n", 300), (f"![](picture/{'0' * 16})\n\n", 500)],
    ids=["lines", "signs", "pictures"],
)
def test_a_text_is_set_up_to_the_limit_exactly(unit, most):
    assert len(read_prose(unit * most)) == most
    assert read_prose(unit * (most + 1))[-1].words.strip() == unit.strip()


def test_what_nests_too_deep_is_shown_as_typed():
    assert [block.words for block in walk(read_prose(">" * 300))] == ["", ">" * 282]


def test_a_paragraph_of_too_many_signs_is_not_parsed():
    assert read_prose("*a* " + "<" * 4998)[0].words.startswith("a ")
    assert read_prose("*a* " + "<" * 4999)[0].words.startswith("*a* ")


@pytest.mark.parametrize("tidy", [tidy_text, words.plainly, words.fold, words.caseless])
def test_python_is_never_left_to_sort_a_pile_of_marks(tidy, monkeypatch):
    """It sorts by swapping neighbours."""
    swaps, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: swaps.append(text.count("\u0301\u0316")) or normalize(form, text)
    )
    tidy("x" + "\u0301\u0316" * 1000)
    assert sum(swaps) == 0


@given(st.text("ae\u0301\u0316\u0344\u0f73\u0f71\uff9e\u2126\u1100\u1161🚀", max_size=8), st.integers(1, 90))
def test_sorting_first_changes_no_result(signs, times):
    text = f"e{signs * times}"
    for form in ("NFC", "NFKC", "NFKD"):
        assert words.normalised(form, text) == unicodedata.normalize(form, text)
