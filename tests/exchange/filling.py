"""Filling in a form: as a player does, through PDFium's form engine, and more quickly through pypdf."""

import ctypes
import io
from functools import cache

import pypdfium2
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, PdfObject, TextStringObject
from pypdfium2 import raw

from panthan.model.standard_rules import standard_rules
from panthan.sheets.job import Job, Options
from panthan.sheets.printing import render

SCOUT = {
    "name": "Tavia",
    "player": "Ada",
    "occupation": "scout",
    "attribute_brawn": "4",
    "attribute_presence": "3",
    "skill_hunting": "3",
    "skill_riding": "2",
    "skill_stealth": "1",
    "skill_firearms": "1",
    "skill_lore": "1",
    "skill_speak": "1",
}


@cache
def blank(rules=None):
    return render(Job((), rules or standard_rules(), Options(layout="form"))).pdf


def widgets(document):
    """Page, field name and widget."""
    for number, page in enumerate(document.pages):
        for widget in (one.get_object() for one in page.get("/Annots", ())):
            yield number, widget.get("/T") or widget["/Parent"]["/T"], widget


def typed(pdf, answers, *, incremental=False):
    """Clicks each box or button, and types over what is there."""
    places = {}
    for number, name, widget in widgets(PdfReader(io.BytesIO(pdf))):
        left, bottom, right, top = map(float, widget["/Rect"])
        if "/Parent" not in widget or f"/{answers.get(name)}" in widget["/AP"]["/N"]:
            places[name] = number, (left + right) / 2, (bottom + top) / 2, "/Parent" not in widget
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    engine, pages = document.formenv, list(document)
    for name, text in answers.items():
        number, x, y, is_box = places[name]
        for act in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
            act(engine, pages[number], 0, ctypes.c_double(x), ctypes.c_double(y))
        if is_box:
            raw.FORM_SelectAllText(engine, pages[number])
            for letter in text.replace("\n", "\r") or "\b":
                raw.FORM_OnChar(engine, pages[number], ord(letter), 0)
        raw.FORM_ForceToKillFocus(engine)
    document.save(saved := io.BytesIO(), flags=raw.FPDF_INCREMENTAL if incremental else 0)
    document.close()
    return saved.getvalue()


@cache
def _opened_blank():
    """Parsed once."""
    return PdfReader(io.BytesIO(blank()))


def filled(pdf=None, *, incremental=False, radio=("/V", "/AS"), **answers):
    """`radio` is where a choice is stored: in its field, on its button, or both."""
    source = PdfReader(io.BytesIO(pdf)) if pdf else _opened_blank()
    writer = PdfWriter(source, incremental=True) if incremental else PdfWriter(clone_from=source)
    for _, name, widget in widgets(writer):
        if name not in answers:
            continue
        value = answers[name]
        if "/Parent" not in widget:
            widget[NameObject("/V")] = value if isinstance(value, PdfObject) else TextStringObject(value)
            continue
        if "/V" in radio:
            widget["/Parent"][NameObject("/V")] = NameObject(f"/{value}")
        if "/AS" in radio:
            widget[NameObject("/AS")] = NameObject(f"/{value}" if f"/{value}" in widget["/AP"]["/N"] else "/Off")
    return written(writer)


@cache
def scout(**changes):
    return filled(**SCOUT | changes)


def written(writer):
    writer.write(saved := io.BytesIO())
    return saved.getvalue()
