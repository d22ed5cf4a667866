"""A text read into blocks.

No HTML is read, and a picture is only ever one of the campaign's own: so a text cannot make Panthan open anything.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from markdown_it.token import Token

from panthan.model.links import flattened
from panthan.model.markdown.blocks import Block, Blocks, Span, Spans, Tone, walk, words_of
from panthan.model.markdown.limits import affordable
from panthan.model.markdown.parser import parse_inline, parser, with_bars_escaped
from panthan.model.portrait import ADDRESS

PLAIN_FROM_HERE = "The rest of this text has too many lines, cells or marks to be set, and is shown plain."
_STYLES = {"strong": "bold", "em": "italic", "s": "struck", "mark": "highlighted"}
_CALLOUT = re.compile(r"\[!(?P<kind>[\w-]{1,40})(?:\|[^\]\n]{0,200})?\][+-]?[ \t]*(?P<title>.*)\n?")
_TONES: dict[Tone, str] = {
    "good": "tip hint important success check done",
    "warn": "warning caution attention question help faq",
    "bad": "danger error failure fail missing bug",
}


@lru_cache(maxsize=64)
def read_prose(text: str) -> Blocks:
    """Its footnotes come last. Its embeds are still empty: see embedding.py."""
    end = affordable(text)
    blocks = _Reader(text[:end]).read()
    if not text[end:].strip():
        return blocks
    plain = Span(PLAIN_FROM_HERE, italic=True), Span(flattened(text[end:]))
    return (*blocks, *(Block("paragraph", (span,)) for span in plain))


def with_tick_turned(text: str, line: int) -> str:
    """Tick the box on that line, or untick it."""
    lines = text.split("\n")
    lines[line] = re.sub(r"\[[ xX]\]", lambda box: "[x]" if box[0] == "[ ]" else "[ ]", lines[line], count=1)
    return "\n".join(lines)


def unticked(text: str) -> str:
    for line in [block.line for block in walk(read_prose(text)) if block.ticked]:
        text = with_tick_turned(text, line)
    return text


class _Reader:
    def __init__(self, text: str) -> None:
        self._env: dict[str, Any] = {}
        self._tokens = iter(parser().parse(with_bars_escaped(text), self._env))
        self._definitions: list[tuple[str, Blocks]] = []

    def read(self) -> Blocks:
        return (*self._blocks(), *self._footnotes())

    def _blocks(self, *, quoted: bool = False) -> Iterator[Block]:
        """Up to the end of the text, or of the quotation or footnote that has just been opened."""
        counters: list[int | None] = []
        item: dict[str, Any] = {}
        level, first = 0, quoted
        for token in self._tokens:
            made: Iterable[Block] = ()
            match token.type:
                case "blockquote_close" | "footnote_reference_close":
                    return
                case "bullet_list_open" | "ordered_list_open":
                    counters.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
                case "bullet_list_close" | "ordered_list_close":
                    counters.pop()
                case "list_item_open" if token.map:
                    number = counters[-1]
                    bullet, counters[-1] = ("•", None) if number is None else (f"{number}.", number + 1)
                    item = {"bullet": bullet, "ticked": token.meta.get("checked"), "line": token.map[0]}
                case "list_item_close" if item:
                    made = [Block("paragraph")]
                case "blockquote_open":
                    made = self._quote(inside_another=quoted)
                case "footnote_reference_open":
                    self._definitions.append((token.meta["label"], tuple(self._blocks())))
                case "heading_open" | "heading_close":
                    level = int(token.tag[1]) if token.nesting > 0 else 0
                case "hr":
                    made = [Block("rule")]
                case "fence":
                    made = [Block("code", (Span(token.content.removesuffix("\n"), code=True),))]
                case "table_open":
                    made = [self._table()]
                case "inline" if first and (found := _CALLOUT.match(token.content)):
                    made = [self._callout(found), *_cut_up(self._inline(token.content[found.end() :]))]
                case "inline":
                    made = _cut_up(self._inline(token.content), level)
            first = first and token.type == "paragraph_open"
            for block in made:
                yield replace(block, depth=block.depth + len(counters), **item) if counters else block
                item = {}

    def _callout(self, found: re.Match[str]) -> Block:
        kind = found["kind"].lower()
        tones = (tone for tone, kinds in _TONES.items() if kind in kinds.split())
        return Block("callout", self._inline(found["title"]) or (Span(kind.capitalize()),), tone=next(tones, "plain"))

    def _quote(self, *, inside_another: bool) -> Blocks:
        blocks = tuple(self._blocks(quoted=True))
        # A callout that has no children yet is this quotation's own title.
        if blocks and blocks[0].kind == "callout" and not blocks[0].children:
            return (replace(blocks[0], children=blocks[1:]),)
        return blocks if inside_another or not blocks else (Block("quote", children=blocks),)

    def _table(self) -> Block:
        rows: list[list[Spans]] = []
        while (token := next(self._tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "inline":
                rows[-1].append(self._inline(token.content))
        return Block("table", rows=tuple(map(tuple, rows)))

    def _footnotes(self) -> Iterator[Block]:
        """In the order of their numbers. Those that nothing refers to follow, so that no words are lost."""
        places = {label: place for place, (label, _) in enumerate(self._definitions)}
        unused, notes = dict(enumerate(self._definitions)), []
        for note in self._env.get("footnotes", {}).get("list", {}).values():
            if "tokens" in note:
                notes.append(tuple(_cut_up(self._spans(note["tokens"]))))
            else:
                notes.append(unused.pop(places[note["label"]])[1])
        for number, blocks in enumerate([*notes, *(blocks for _, blocks in unused.values())], 1):
            yield Block("footnote", (Span(str(number)),), children=blocks)

    def _inline(self, source: str) -> Spans:
        return self._spans(parse_inline(source, self._env))

    def _spans(self, tokens: Iterable[Token]) -> Spans:
        spans: list[Span] = []
        style, address = Span(""), ""
        for token in tokens:
            match token.type:
                case _ if token.tag in _STYLES:
                    style = replace(style, **{_STYLES[token.tag]: token.nesting > 0})  # type: ignore[arg-type]
                case "softbreak" | "hardbreak":
                    spans.append(Span("\n"))
                case "code_inline":
                    spans.append(replace(style, text=token.content, code=True))
                case "wiki_link":
                    spans.append(replace(style, text=token.meta["link"].shown, link=token.meta["link"]))
                case "footnote_ref":
                    spans.append(Span(str(token.meta["id"] + 1), footnote=True))
                case "image" if ADDRESS.fullmatch(source := str(token.attrs["src"])):
                    spans.append(Span(flattened(token.content), picture=source))
                case "image":
                    words = f"[{flattened(token.content) or 'picture'}: {parser().normalizeLinkText(source)}]"
                    spans.append(replace(style, text=words))
                case "link_open":
                    address = parser().normalizeLinkText(str(token.attrs["href"]))
                case "link_close":
                    # An address on the web is shown, never followed.
                    spans.append(replace(style, text=f" ({address})"))
                case _ if token.content:
                    spans.append(replace(style, text=token.content))
        return tuple(spans)


def _cut_up(spans: Spans, level: int = 0) -> Iterator[Block]:
    """A paragraph or a heading, cut in two wherever it holds a picture or an embed."""
    for apart, group in groupby(spans, lambda span: bool(span.picture or (span.link and span.link.embedded))):
        if apart:
            for span in group:
                caption = (Span(span.text),) if span.text else ()
                yield Block("picture", caption, address=span.picture) if span.picture else Block("embed", (span,))
        elif words_of(run := tuple(group)).strip():
            start, end = int(run[0].text == "\n"), len(run) - (run[-1].text == "\n")
            yield Block("heading" if level else "paragraph", run[start:end], level)
