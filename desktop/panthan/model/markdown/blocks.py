"""What a text is read into: blocks and spans, which the window and the PDFs each draw in their own way."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from panthan.model.links import Link

Tone = Literal["plain", "good", "warn", "bad"]


@dataclass(frozen=True)
class Span:
    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    highlighted: bool = False
    code: bool = False
    #: Its text is the number of a footnote.
    footnote: bool = False
    link: Link | None = None
    #: The address of a picture in a table's cell. Its text is then the caption.
    picture: str = ""


Spans = tuple[Span, ...]


@dataclass(frozen=True)
class Block:
    kind: Literal["paragraph", "heading", "code", "rule", "picture", "table", "quote", "callout", "embed", "footnote"]
    #: A picture's are its caption, a callout's its title, an embed's its link, and a footnote's its number.
    spans: Spans = ()
    #: Of a heading, from 1.
    level: int = 0
    #: How many lists it lies in, and the bullet or number if it begins an item.
    depth: int = 0
    bullet: str = ""
    #: Of an item with a tick box: whether it is ticked, and on which line of the text it stands, from 0.
    ticked: bool | None = None
    line: int = 0
    address: str = ""
    #: A table's, the headings first.
    rows: tuple[tuple[Spans, ...], ...] = ()
    #: What a quote, a callout, an embed or a footnote holds.
    children: tuple["Block", ...] = ()
    tone: Tone = "plain"

    @property
    def words(self) -> str:
        return words_of(self.spans)

    @property
    def all_spans(self) -> Spans:
        """With those in its cells."""
        return (*self.spans, *(span for row in self.rows for cell in row for span in cell))


Blocks = tuple[Block, ...]


def words_of(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def as_typed(spans: Iterable[Span]) -> str:
    """Their words, with the links as they were typed."""
    return "".join(span.link.typed if span.link else span.text for span in spans)


def between(spans: Spans, start: int, end: int) -> Spans:
    """By places in their words."""
    at, found = 0, []
    for span in spans:
        if text := span.text[max(0, start - at) : max(0, end - at)]:
            found.append(span if text == span.text else replace(span, text=text))
        at += len(span.text)
    return tuple(found)


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Each block, and then those that it holds."""
    for block in blocks:
        yield block
        yield from walk(block.children)


def pictures_in(blocks: Iterable[Block]) -> Iterator[tuple[str, str]]:
    """The address and the caption of each."""
    for block in walk(blocks):
        if block.address:
            yield block.address, block.words
        yield from ((span.picture, span.text) for span in block.all_spans if span.picture)
