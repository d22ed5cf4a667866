"""The boxes of a PDF form. They are drawn on the page, with a bare field over each, so that they show in any viewer.

ReportLab's own fields are not used: they refuse a choice of one, and mark every choice as required.
"""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString

from panthan.sheets.pen import Pen

_LINES, _NO_SPELLING = 1 << 12, 1 << 22
_RADIO = 1 << 14 | 1 << 15
_PRINTS = 4
#: The side of a round button.
BUTTON = 13


class Fields:
    """The fields of one PDF. Tab goes through them in the order in which they are drawn."""

    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._document: Any = pen.canvas._doc  # type: ignore[attr-defined]
        self._fields, self._choices = PDFArray([]), dict[str, Any]()
        # What is typed is set by the viewer, which has this font, and finds others for the letters that it lacks.
        font = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Times-Roman", "Encoding": "/WinAnsiEncoding"}
        fonts = PDFDictionary({"Font": PDFDictionary({"TiRo": self._kept(font)})})
        self._document.Catalog.AcroForm = self._kept({"Fields": self._fields, "DR": fonts, "DA": _lettering(12)})
        self._looks = {"on": self._look(_dot(BUTTON / 2, BUTTON * 0.29)), "off": self._look("")}

    def _kept(self, entries: dict[str, Any]) -> Any:
        return self._document.Reference(PDFDictionary(entries))

    def _look(self, operators: str) -> Any:
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": PDFArray([0, 0, BUTTON, BUTTON])}
        return self._document.Reference(PDFStream(PDFDictionary(entries), f"q {operators} Q"))

    def _widget(self, x: float, y: float, width: float, height: float, entries: dict[str, Any]) -> Any:
        top = self._pen.height - y
        place = {"Rect": PDFArray([x, top - height, x + width, top]), "P": self._document.thisPageRef()}
        widget = PDFDictionary({"Type": "/Annot", "Subtype": "/Widget", "F": _PRINTS, **place, **entries})
        self._pen.canvas._addAnnotation(widget)  # type: ignore[attr-defined]
        return self._document.Reference(widget)

    def text(self, name: str, label: str, x: float, y: float, width: float, height: float, *, most: int) -> None:
        """A box that is tall enough for two lines takes any number of them."""
        self._pen.box(x, y, width, height, "quiet", "tint", 0.5)
        lines = height > 30
        kind = {"Ff": _LINES if lines else _NO_SPELLING, "DA": _lettering(11 if lines else 13), "MaxLen": most}
        self._typed(name, label, (x + 2, y + 1, width - 4, height - 2), kind)

    def number(self, name: str, label: str, x: float, y: float, side: float) -> None:
        self._pen.box(x, y, side, side, "text", "tint", 0.7)
        self._typed(name, label, (x, y, side, side), {"Ff": _NO_SPELLING, "Q": 1, "DA": _lettering(side * 0.62)})

    def _typed(self, name: str, label: str, box: tuple[float, float, float, float], kind: dict[str, Any]) -> None:
        entries = {"FT": "/Tx", "T": PDFString(name), "TU": PDFString(label), **kind}
        self._fields.sequence.append(self._widget(*box, entries))

    def option(self, name: str, label: str, value: str, x: float, y: float) -> None:
        """One of the round buttons of the choice `name`."""
        if name not in self._choices:
            entries = {"FT": "/Btn", "Ff": _RADIO, "T": PDFString(name), "TU": PDFString(label), "Kids": PDFArray([])}
            self._choices[name] = PDFDictionary(entries)
            self._fields.sequence.append(self._document.Reference(self._choices[name]))
        choice = self._choices[name]
        self._pen.circle(x + BUTTON / 2, y + BUTTON / 2, BUTTON / 2, "text", "tint", 0.7)
        looks = PDFDictionary({"N": PDFDictionary({value: self._looks["on"], "Off": self._looks["off"]})})
        # "l" is the dot, for the viewers that draw a button themselves.
        entries = {"AS": "/Off", "AP": looks, "MK": PDFDictionary({"CA": PDFString("l")})}
        button = self._widget(x, y, BUTTON, BUTTON, {"Parent": self._document.Reference(choice), **entries})
        choice["Kids"].sequence.append(button)


def _lettering(size: float) -> PDFString:
    return PDFString(f"/TiRo {size:.0f} Tf 0 g")


def _dot(middle: float, radius: float) -> str:
    return f"0 G 1 J {2 * radius:.2f} w {middle} {middle} m {middle + 0.01} {middle} l S"
