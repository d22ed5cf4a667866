"""A Word document as Markdown. Its hidden text and its comments are marked as the GM's."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from panthan.errors import Refusal
from panthan.exchange import archives
from panthan.exchange.vaults import words
from panthan.exchange.vaults.html_markup import from_html
from panthan.rules.values import LONGEST_TEXT
from panthan.rules.words import MEGABYTE

MOST_MEGABYTES = 50
#: In megabytes: its XML, and all of it.
_MOST_TEXT, _MOST_UNPACKED = 10, 120
#: Of its XML's elements, those that become HTML cost far more than the rest.
_MOST_ELEMENTS = (
    (5000, "paragraphs", rb"<(?:\w++:)?p[\s/>]"),
    (
        15_000,
        "pieces of text and formatting",
        rb"<(?:\w++:)?(?:[prbi]|strike|vertAlign|vanish|br|tbl|t[rc]|hyperlink|bookmarkStart|blip|imagedata)[\s/>]",
    ),
    (75_000, "XML elements", rb"<[^/]"),
)
_DAMAGED = "This Word document is damaged, and cannot be read. Save it again."
_VANISH = rb'<w:vanish(?: w:val="(?:1|true|on)")? ?/>'
#: The library does not tell of hidden text, but it does of highlights. So that is passed to it as one.
_HIDDEN = b'<w:highlight w:val="hidden"/>'
_STYLES = """
highlight[color='hidden'] => span.secret
p[style-name='Title'] => h1:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
p[style-name='List Bullet'] => ul > li:fresh
p[style-name='List Number'] => ol > li:fresh
"""


def is_document(archive: zipfile.ZipFile) -> bool:
    names = archive.namelist()
    return "[Content_Types].xml" in names and any(name.startswith("word/") for name in names)


def read_document(content: bytes, keep: Callable[[bytes], str]) -> str:
    """`keep` is given each picture, and returns its address."""
    import mammoth

    archive, comments, shown = archives.opened(content), list[str](), 0
    if not is_document(archive):
        raise Refusal("It is not a Word document. Save it again as DOCX.")
    prepared, styles = _prepared(archive)

    def noting(document: Any) -> Any:
        # Word refers to each footnote once. The library would repeat it at every reference.
        references = mammoth.transforms.get_descendants_of_type(document, mammoth.documents.NoteReference)
        if len({(one.note_type, one.note_id) for one in references}) < len(references):
            raise Refusal(_DAMAGED)
        comments.extend(mammoth.raw_text.extract_raw_text_from_element(part) for part in _bodies(document.comments))
        return _with_styles_hidden(document, styles, hidden=False)

    def picture(image: Any) -> dict[str, str]:
        nonlocal shown
        with image.open() as file:
            shown += len(pixels := file.read())
        # One picture may be shown any number of times.
        if shown > _MOST_UNPACKED * MEGABYTE:
            raise Refusal(f"It unpacks to more than {_MOST_UNPACKED} MB. Split it.")
        return {"src": keep(pixels)}

    try:
        page = mammoth.convert_to_html(
            prepared,
            style_map=_STYLES,
            include_embedded_style_map=False,
            transform_document=noting,
            convert_image=mammoth.images.img_element(picture),
        ).value
        text = from_html(_with_footnotes(page))
    except Refusal:
        raise
    except Exception as error:
        # A broken document makes the library raise nearly anything.
        raise Refusal(_DAMAGED) from error
    return "\n\n".join([text, *(f"%%{comment.replace('%', '% ').strip()} %%" for comment in comments)])


def _bodies(comments: list[Any]) -> Iterator[Any]:
    return (part for comment in comments for part in comment.body)


def _with_footnotes(page: str) -> str:
    """As Markdown writes them, so that one which only hidden text refers to is hidden with it."""
    page = re.sub(r'<sup><a href="#(foot|end)note-(\d+)"[^<>]*>[^<>]*</a></sup>', r"[^\1\2]", page)
    page = re.sub(r' <a href="#(?:foot|end)note-ref-\d+">↑</a>', "", page)
    text, first, notes = page.partition(opening[0]) if (opening := _NOTES.search(page)) else (page, "", "")
    notes = (first + notes).removeprefix("<ol>").replace("</p><p>", " ")
    return text + re.sub(r'<li id="(foot|end)note-(\d+)"><p>', r"<p>[^\1\2]: ", notes)


_NOTES = re.compile(r'<ol><li id="(?:foot|end)note-')


def _prepared(archive: zipfile.ZipFile) -> tuple[io.BytesIO, set[str]]:
    """A copy that is within the limits, and the ids of the styles that hide."""
    parts = archive.infolist()
    texts = [part for part in parts if "/media/" not in part.filename and "/fonts/" not in part.filename]
    for most, counted in ((_MOST_TEXT, texts), (_MOST_UNPACKED, parts)):
        if sum(part.file_size for part in counted) > most * MEGABYTE:
            raise Refusal(f"It unpacks to more than {most} MB. Split it.")
    contents = {part.filename: archives.read(archive, part) for part in parts}
    whole = b"".join(content for name, content in contents.items() if name.endswith((".xml", ".rels")))
    for most, what, opening in _MOST_ELEMENTS:
        if next(islice(re.finditer(opening, whole), most, None), None):
            raise Refusal(f"It has more than {most:,} {what}. Split it.")
    if sum(map(len, re.findall(rb">([^<>]++)</w:t>", whole))) > 8 * LONGEST_TEXT:
        raise Refusal(f"It is longer than {LONGEST_TEXT:,} characters. Split it.")
    # Word writes neither. An entity can stand for gigabytes, and UTF-16 would pass all these checks unseen.
    if b"<!DOCTYPE" in whole or b"\0" in whole:
        raise Refusal(_DAMAGED)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name, content in contents.items():
            copy.writestr(name, _with_vanish_marked(content) if name.endswith(".xml") else content)
    styles = contents.get("word/styles.xml", b"").split(b"<w:style ")[1:]
    named = ((re.search(rb'w:styleId="([^"]*)"', style), style) for style in styles)
    return file, {found[1].decode(errors="replace") for found, style in named if found and re.search(_VANISH, style)}


def _with_vanish_marked(content: bytes) -> bytes:
    """First among a run's properties, since of two highlights the library takes the first."""
    pieces = content.split(b"<w:rPr>")
    return b"<w:rPr>".join(
        [pieces[0], *(_HIDDEN + x if re.search(_VANISH, x.partition(b"</w:rPr>")[0]) else x for x in pieces[1:])]
    )


def _with_styles_hidden(element: Any, styles: set[str], *, hidden: bool) -> Any:
    """Also text in a style with a name such as "GM Note"."""
    name = getattr(element, "style_name", None) or ""
    hidden = hidden or getattr(element, "style_id", None) in styles or words.heading_hides(name)
    if hidden and hasattr(element, "highlight"):
        return element.copy(highlight="hidden")
    if hasattr(element, "children"):
        return element.copy(children=[_with_styles_hidden(one, styles, hidden=hidden) for one in element.children])
    return element
