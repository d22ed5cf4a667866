"""Pages two to a side, in the order that makes a booklet when the leaves are stacked and folded."""

import io

from pypdf import PageObject, PdfReader, PdfWriter, Transformation
from pypdf.generic import NameObject

from panthan.sheets.job import PAPERS, Options
from panthan.sheets.page_layout import EDGE


def folding_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from 0. Those past the last page are blank."""
    last = -(-pages // 4) * 4 - 1
    return [(side, last - side) if side % 2 else (last - side, side) for side in range((last + 1) // 2)]


def _place(page: PageObject, side: PageObject, left: float, across: float, down: float) -> None:
    """Turned and scaled to that room, with its ink as far from the edges as it was."""
    page.pop("/Annots", None)
    width, height = page.mediabox.width, page.mediabox.height
    turned = Transformation().translate(-width / 2, -height / 2).rotate(90 * ((width > height) != (across > down)))
    sides = zip(sorted((across, down)), sorted((width, height)), strict=True)
    scale = min((room - 2 * EDGE) / (own - 2 * EDGE) for room, own in sides)
    side.merge_transformed_page(page, turned.scale(scale).translate(left + across / 2, down / 2))


def imposed(pdf: bytes, options: Options, bound: int) -> tuple[bytes, int]:
    """The PDF, and its number of sides. Links and bookmarks are left behind, and the characters come along.

    Each page after the first `bound` has a whole leaf to itself, with nothing on its back.
    """
    reader, writer = PdfReader(io.BytesIO(pdf)), PdfWriter()
    down, across = PAPERS[options.paper]
    for pair in folding_order(bound):
        side = writer.add_blank_page(across, down)
        for half, number in enumerate(pair):
            if number < bound:
                _place(reader.pages[number], side, half * across / 2, across / 2, down)
    for page in reader.pages[bound:]:
        _place(page, writer.add_blank_page(across, down), 0, across, down)
        writer.add_blank_page(across, down)
    for side in writer.pages:
        side.compress_content_streams()
    for key in ("/Names", "/Lang", "/ViewerPreferences"):
        if key in reader.root_object:
            writer.root_object[NameObject(key)] = reader.root_object[key].clone(writer)
    writer.metadata = reader.metadata
    writer.compress_identical_objects()
    writer.write(out := io.BytesIO())
    return out.getvalue(), len(writer.pages)
