"""The bundled typefaces, each read on first use."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from panthan.locations import RESOURCES

Face = Literal["Federo-Regular", "EBGaramond-Regular", "EBGaramond-Bold", "EBGaramond-Italic"]
DISPLAY: Face = "Federo-Regular"
ROMAN: Face = "EBGaramond-Regular"
BOLD: Face = "EBGaramond-Bold"
ITALIC: Face = "EBGaramond-Italic"

Ink = Literal["text", "quiet", "accent", "rule", "tint", "highlight", "paper"]


@dataclass(frozen=True)
class Style:
    face: Face
    size: float
    ink: Ink = "text"
    #: Extra space between letters, in points.
    tracking: float = 0
    struck: bool = False
    highlighted: bool = False
    #: The name of the place in the PDF that a click on it leads to.
    target: str = ""
    #: Shaped text is matched with its characters, to be selected and searched. That is most of the work of shaping.
    searchable: bool = True

    def but(self, **changes: Any) -> "Style":
        return replace(self, **changes)

    @property
    def leading(self) -> float:
        return self.size * 1.25


@cache
def widths(face: Face) -> dict[str, float]:
    """The width of each letter that the face has, in ems. This also registers the face."""
    # Without asciiReadable, only the letters that are used get embedded.
    font = TTFont(face, str(RESOURCES / "fonts" / f"{face}.ttf"), asciiReadable=False)
    pdfmetrics.registerFont(font)
    table: dict[int, float] = font.face.charWidths
    # ReportLab gives wrong Unicode for letters beyond the first plane, so those go to the shaper.
    return {chr(code): width / 1000 for code, width in table.items() if 32 <= code < 0xFFFF}
