"""Each character's file, carried inside the PDF."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from panthan.model.character_file import ATTACHMENT_SUFFIX, NEWS_KEY, dump, news_to_send
from panthan.model.views import CharacterView


def attach(canvas: Canvas, character_views: Sequence[CharacterView]) -> None:
    # pypdf could do this, but only by loading itself and rewriting the whole file, which doubles the time of a sheet.
    document: Any = canvas._doc  # type: ignore[attr-defined]
    entries: list[object] = []
    for number, character_view in enumerate(character_views, 1):
        # Readers search the names by halves, so they must be in order.
        name = pdfdoc.PDFString(f"character-{number:05}{ATTACHMENT_SUFFIX}")
        kind = pdfdoc.PDFDictionary({"Type": "/EmbeddedFile", "Subtype": "/application#2Fjson"})
        content = dump([replace(character_view, news=None)], indent=None)
        stream = pdfdoc.PDFStream(kind, content, filters=[pdfdoc.PDFZCompress])
        file = {
            "Type": "/Filespec",
            "F": name,
            "UF": name,
            "Desc": pdfdoc.PDFString(character_view.character.called),
            "EF": pdfdoc.PDFDictionary({"F": document.Reference(stream)}),
        }
        if news := news_to_send(character_view):
            told = news.model_dump_json(exclude_defaults=True).encode()
            file[NEWS_KEY] = document.Reference(pdfdoc.PDFStream(content=told, filters=[pdfdoc.PDFZCompress]))
        entries += [name, document.Reference(pdfdoc.PDFDictionary(file))]
    tree = pdfdoc.PDFDictionary({"Names": pdfdoc.PDFArray(entries)})
    document.Catalog.Names = pdfdoc.PDFDictionary({"EmbeddedFiles": tree})
