"""Each character's file, carried inside the PDF."""

from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from panthan.model.character_file import ATTACHMENT_SUFFIX, dump
from panthan.model.views import CharacterView


def attach(canvas: Canvas, character_views: Sequence[CharacterView]) -> None:
    # pypdf could do this, but only by loading itself and rewriting the whole file, which doubles the time of a sheet.
    document: Any = canvas._doc  # type: ignore[attr-defined]
    entries: list[object] = []
    for number, character_view in enumerate(character_views, 1):
        # Readers search the names by halves, so they must be in order.
        name = pdfdoc.PDFString(f"character-{number:05}{ATTACHMENT_SUFFIX}")
        kind = pdfdoc.PDFDictionary({"Type": "/EmbeddedFile", "Subtype": "/application#2Fjson"})
        stream = pdfdoc.PDFStream(kind, dump([character_view], indent=None), filters=[pdfdoc.PDFZCompress])
        file = {
            "Type": "/Filespec",
            "F": name,
            "UF": name,
            "Desc": pdfdoc.PDFString(character_view.character.called),
            "EF": pdfdoc.PDFDictionary({"F": document.Reference(stream)}),
        }
        entries += [name, document.Reference(pdfdoc.PDFDictionary(file))]
    tree = pdfdoc.PDFDictionary({"Names": pdfdoc.PDFArray(entries)})
    document.Catalog.Names = pdfdoc.PDFDictionary({"EmbeddedFiles": tree})
