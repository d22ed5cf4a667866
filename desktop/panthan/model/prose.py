"""Markdown read into blocks and spans, which the window and the PDFs each draw in their own way.

No HTML is read, and a picture is only ever one of the campaign's own: so a text cannot make Panthan open anything.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token

from panthan.model.links import LINK, Link, flattened, link_of
from panthan.model.portrait import ADDRESS

#: Past this many signs of markup in one paragraph the parser takes seconds, so they are shown as typed.
MOST_SIGNS = 5000
#: Of a whole text: its lines, bullets and tables' cells, and its signs of markup. Past either, the rest is plain.
MOST_PARTS, MOST_SIGNS_IN_ALL = 5000, 30_000
PLAIN_FROM_HERE = "The rest of this text has too many lines, cells or marks to be set, and is shown plain."
#: What the parser stops at. It copies all that it has read of the paragraph at each.
_STOP = re.compile(r"[!#$%&*+\-:<=>@\[\\\]^_`{}~]")
_NESTING = re.compile(r"\s*+(?:>|[-+*] |\d{1,9}[.)] )")
#: Put before the signs that nest too deep, so that they are read as text.
_TOO_DEEP = "\ufeff"
_HELD = re.compile("\ue000(\\d+)\ue001")
_STYLES = {"strong": "bold", "em": "italic", "s": "struck"}


@dataclass(frozen=True)
class Span:
    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    link: Link | None = None


Spans = tuple[Span, ...]


@dataclass(frozen=True)
class Block:
    kind: Literal["paragraph", "heading", "code", "rule", "picture", "table"]
    #: A picture's are its caption.
    spans: Spans = ()
    #: Of a heading, from 1.
    level: int = 0
    #: How many lists it lies in, and the bullet or number if it begins an item.
    depth: int = 0
    bullet: str = ""
    quoted: bool = False
    address: str = ""
    #: A table's, the headings first.
    rows: tuple[tuple[Spans, ...], ...] = ()

    @property
    def words(self) -> str:
        return "".join(span.text for span in self.spans)


@cache
def _parser(*, inline: bool = True) -> MarkdownIt:
    # Indented code and underlined headings are off: they surprise people who have never heard of Markdown.
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    return parser.disable(["code", "lheading", "reference", "entity", "autolink", *([] if inline else ["inline"])])


@lru_cache(maxsize=64)
def read_prose(text: str) -> tuple[Block, ...]:
    end = _affordable(text)
    if not text[end:].strip():
        return _read(text[:end])
    plain = Span(PLAIN_FROM_HERE, italic=True), Span(flattened(text[end:]))
    return (*_read(text[:end]), *(Block("paragraph", (span,)) for span in plain))


def _depth(line: str) -> int:
    depth = at = 0
    while depth < 7 and (found := _NESTING.match(line, at)):
        depth, at = depth + 1, found.end()
    return depth


def _affordable(text: str) -> int:
    """The length of the lines that are within the limits. It is told without parsing, which is itself the cost."""
    parts = signs = columns = 0
    for found in re.finditer(r"(\n\n)?.+", text):
        line = found[0]
        if found[1] or line.isspace():
            columns = 0
        if "|" in line and not line.strip("|-:> \t\n"):
            # Every row of a table has as many cells as the dashes under its headings, however few were typed.
            columns = max(columns, len(re.findall("-+", line)))
        # A picture may take a page.
        parts += max(1, columns, _depth(line), 10 * line.count("](picture/"))
        signs += sum(map(line.count, "*_[`~"))
        if parts > MOST_PARTS or signs > MOST_SIGNS_IN_ALL:
            return found.end(1) if found[1] else found.start()
    return len(text)


def _read(text: str) -> tuple[Block, ...]:
    # Links are taken out first, so that a bar in one does not split a table, nor a star in a name start italics.
    held: list[tuple[str, Link | None]] = []

    def hold(found: re.Match[str]) -> str:
        held.append((found[0], link_of(found) if found["name"] else None))
        return f"\ue000{len(held) - 1}\ue001"

    # The parser drops what is nested past its limit, so the rest of such a line is taken as text.
    text = re.sub(r"(?m)^((?: *(?:>|[-+*] |\d{1,9}[.)] )){7} *)(?=\S)", rf"\1{_TOO_DEEP}", text)
    text = re.sub(r"(?m)^ {17,}", " " * 16, re.sub(r"(?m)^\t+", lambda tabs: "    " * len(tabs[0]), text))
    return tuple(_Reader(held).blocks(_parser(inline=False).parse(re.sub(f"{LINK.pattern}|\ue000", hold, text))))


class _Reader:
    def __init__(self, held: Sequence[tuple[str, Link | None]]) -> None:
        self._held = held

    def blocks(self, tokens: Sequence[Token]) -> Iterator[Block]:
        counters: list[int | None] = []
        rows: list[list[Spans]] | None = None
        quotes, bullet, level = 0, "", 0
        for token in tokens:
            made: list[Block] = []
            match token.type:
                case "bullet_list_open" | "ordered_list_open":
                    counters.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
                case "bullet_list_close" | "ordered_list_close":
                    counters.pop()
                case "list_item_open":
                    number = counters[-1]
                    bullet, counters[-1] = ("•", None) if number is None else (f"{number}.", number + 1)
                case "list_item_close" if bullet:
                    made = [Block("paragraph")]
                case "blockquote_open" | "blockquote_close":
                    quotes += token.nesting
                case "heading_open" | "heading_close":
                    level = int(token.tag[1]) if token.nesting > 0 else 0
                case "hr":
                    made = [Block("rule")]
                case "fence":
                    made = [Block("code", (Span(self._raw(token.content.removesuffix("\n")), code=True),))]
                case "table_open":
                    rows = []
                case "tr_open" if rows is not None:
                    rows.append([])
                case "table_close" if rows is not None:
                    made, rows = [Block("table", rows=tuple(map(tuple, rows)))], None
                case "inline" if rows is not None:
                    rows[-1].append(tuple(span for part in self._inline(token.content, 0) for span in part.spans))
                case "inline":
                    made = list(self._inline(token.content, level))
            for block in made:
                yield replace(block, depth=len(counters), bullet=bullet, quoted=quotes > 0)
                bullet = ""

    def _raw(self, text: str) -> str:
        return _HELD.sub(lambda found: self._held[int(found[1])][0], text.replace(_TOO_DEEP, ""))

    def _spans(self, text: str, style: Span) -> Iterator[Span]:
        for place, part in enumerate(_HELD.split(text)):
            typed, link = self._held[int(part)] if place % 2 else (part, None)
            if typed:
                yield replace(style, text=link.shown if link else typed, link=link)

    def _inline(self, source: str, level: int) -> Iterator[Block]:
        """A paragraph, cut in two wherever it holds a picture."""
        spans: list[Span] = []
        style, address = Span(""), ""
        source = source.replace(_TOO_DEEP, "")
        tangled = len(_STOP.findall(source)) > MOST_SIGNS
        tokens = [Token("text", "", 0, content=source)] if tangled else _parser().parseInline(source)[0].children

        def gathered() -> list[Block]:
            block = Block("heading" if level else "paragraph", tuple(spans), level)
            spans.clear()
            return [block] if block.words.strip() else []

        for token in tokens or ():
            if token.tag in _STYLES:
                style = replace(style, **{_STYLES[token.tag]: token.nesting > 0})  # type: ignore[arg-type]
            elif token.type in ("softbreak", "hardbreak"):
                spans += [Span("\n")] if spans else []
            elif token.type == "code_inline":
                spans.append(replace(style, text=self._raw(token.content), code=True))
            elif token.type == "image" and ADDRESS.fullmatch(str(token.attrs["src"])):
                yield from gathered()
                yield Block("picture", tuple(self._spans(token.content, Span(""))), address=str(token.attrs["src"]))
            elif token.type == "image":
                spans += self._spans(f"[{token.content or 'picture'}: {self._address(token, 'src')}]", style)
            elif token.type == "link_open":
                address = self._address(token, "href")
            else:
                # An address on the web is shown, never followed.
                spans += self._spans(f" ({address})" if token.type == "link_close" else token.content, style)
        yield from gathered()

    def _address(self, token: Token, attribute: str) -> str:
        return _parser().normalizeLinkText(str(token.attrs[attribute])).translate({0xE000: None})
