import io

import pytest
from pypdf import PdfReader

from panthan.errors import Refusal
from panthan.exchange.sheet_files import attached_files
from panthan.sheets.booklet import folding_order
from tests.sheets.proofs import ink_near_edges, printed
from tests.support import character_view_of, pdf_pages


@pytest.mark.parametrize("pages", range(1, 14))
def test_folded_leaves_read_in_order(pages):
    sides = folding_order(pages)
    fronts, backs = sides[::2], sides[1::2]
    leaves = list(zip(fronts, backs, strict=True))
    inwards = [page for front, back in leaves for page in (front[1], back[0])]
    outwards = [page for front, back in reversed(leaves) for page in (back[1], front[0])]
    assert inwards + outwards == list(range(len(sides) * 2)) and 0 <= len(sides) * 2 - pages < 4


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_sheets_are_shrunk_two_to_a_side_and_keep_their_characters(paper):
    party = [character_view_of(name=f"Hero{n}") for n in range(1, 6)]
    made, flat = printed(*party, booklet=True, paper=paper), printed(*party, paper=paper)
    named = [[n for n in range(1, 6) if f"Hero{n}" in page] for page in pdf_pages(made.pdf)]
    assert named == [[1], [2], [3], [4, 5]] and ink_near_edges(made.pdf, made.pages) == []
    assert attached_files(made.pdf) == attached_files(flat.pdf) and len(made.pdf) < len(flat.pdf) * 1.3
    assert PdfReader(io.BytesIO(made.pdf)).metadata.title == PdfReader(io.BytesIO(flat.pdf)).metadata.title


def test_a_form_cannot_be_folded():
    with pytest.raises(Refusal, match="fields"):
        printed(layout="form", booklet=True)
