"""Pages two to a side, in the order that makes a booklet when the leaves are stacked and folded."""

import io

from pypdf import PdfReader, PdfWriter, Transformation
from pypdf.generic import NameObject

from panthan.sheets.job import PAPERS, Options
from panthan.sheets.page_layout import EDGE


def folding_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from 0. Those past the last page are blank."""
    last = -(-pages // 4) * 4 - 1
    return [(side, last - side) if side % 2 else (last - side, side) for side in range((last + 1) // 2)]


def scale_of(options: Options) -> float:
    """How much a page shrinks, so that its ink keeps as far from the edges of half a leaf as of a whole one."""
    (width, height), (down, across) = options.page, PAPERS[options.paper]
    return min(1, (across / 2 - 2 * EDGE) / (width - 2 * EDGE), (down - 2 * EDGE) / (height - 2 * EDGE))


def imposed(pdf: bytes, options: Options) -> tuple[bytes, int]:
    """The PDF, and its number of sides. Links and bookmarks are left behind, and the characters come along."""
    reader, writer, scale = PdfReader(io.BytesIO(pdf)), PdfWriter(), scale_of(options)
    down, across = PAPERS[options.paper]
    for pair in folding_order(len(reader.pages)):
        side = writer.add_blank_page(across, down)
        for half, number in enumerate(pair):
            if number < len(reader.pages):
                page = reader.pages[number]
                page.pop("/Annots", None)
                width, height = page.mediabox.width, page.mediabox.height
                turned = Transformation().translate(-width / 2, -height / 2).rotate(90 if width > height else 0)
                side.merge_transformed_page(page, turned.scale(scale).translate(across * (1 + 2 * half) / 4, down / 2))
        side.compress_content_streams()
    for key in ("/Names", "/Lang", "/ViewerPreferences"):
        if key in reader.root_object:
            writer.root_object[NameObject(key)] = reader.root_object[key].clone(writer)
    writer.metadata = reader.metadata
    writer.compress_identical_objects()
    writer.write(out := io.BytesIO())
    return out.getvalue(), len(writer.pages)
