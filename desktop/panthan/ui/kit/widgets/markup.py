"""HTML for a Reader. It is always our own, with users' words escaped."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from html import escape
from typing import TypeVar

from panthan.model.embeds import Fetch, fetch_nothing
from panthan.model.links import Link
from panthan.model.markdown.blocks import Block, Blocks, Span, Spans
from panthan.model.markdown.embedding import expanded
from panthan.model.markdown.lists import lists_in, typed_item
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.long_text import parted

_T = TypeVar("_T")
Act = Callable[[], object]
#: Given the line of the text on which a box was clicked.
Tick = Callable[[int], object]
#: Frames are tables, and Qt lays a table out several times for each that it lies in. Deeper ones lose their frame.
_DEEPEST_FRAME = 3


class Markup:
    """HTML in the making, and what its anchors do."""

    def __init__(
        self, follow: Callable[[Link], tuple[Act, bool, bool]] | None = None, fetch: Fetch = fetch_nothing
    ) -> None:
        """`follow` gives what a click on a link does, whether it leads to something, and whether to call it secret."""
        self._follow, self._fetch = follow, fetch
        self.acts: list[Act] = []
        #: Given a list's items, picks one by its place. With it, lists offer to be rolled on.
        self.roll: Callable[[Sequence[str]], int] | None = None
        #: Given the name of an item's anchor. The Reader that shows this sets it.
        self.point_at: Callable[[str], object] = str
        self._watched: list[tuple[Callable[[], object], object]] = []

    def watching(self, read: Callable[[], _T]) -> _T:
        """For what can change while the text does not."""
        self._watched.append((read, value := read()))
        return value

    @property
    def watches(self) -> bool:
        return bool(self._watched)

    def is_outdated(self) -> bool:
        return any(read() != value for read, value in self._watched)

    def anchor(self, words: str, act: Act, ink: str = "accent") -> str:
        return f'<a href="{self._address_of(act)}" style="color: {theme.colour(ink).name()}">{escape(words)}</a>'

    def _address_of(self, act: Act) -> str:
        self.acts.append(act)
        return f"do:{len(self.acts) - 1}"

    def quiet(self, words: str) -> str:
        return f'<span style="color: {theme.colour("quiet").name()}">{escape(words)}</span>'

    def caption(self, words: str) -> str:
        size = f"font-size: {theme.font('small').pointSizeF():.1f}pt"
        return f'<p style="margin: 0 0 4px 0; font-weight: 600; {size}">{self.quiet(words.upper())}</p>'

    def lines(self, lines: Iterable[str], gap: int = 3) -> str:
        return "".join(f'<p style="margin: 0 0 {gap}px 0">{line}</p>' for line in lines)

    def table(self, rows: Iterable[Iterable[str]]) -> str:
        cell = f'<td style="border-bottom: 1px solid {theme.colour("line").name()}; padding: 3px 10px 3px 0">'
        inner = "".join(f"<tr>{''.join(f'{cell}{html}</td>' for html in row)}</tr>" for row in rows)
        return f'<table width="100%" style="border-collapse: collapse; margin-bottom: 9px">{inner}</table>'

    def aside(self, html: str, bar: str, ground: str = "") -> str:
        """Beside a bar, and perhaps on a ground. Both are names of colours."""
        fill = f"background-color: {theme.colour(ground).name()}; padding: 6px 9px" if ground else "padding-left: 9px"
        cells = f'<td width="3" bgcolor="{theme.colour(bar).name()}"></td><td style="{fill}">{html}</td>'
        return f'<table width="100%" cellspacing="0" style="margin: 3px 0 9px 0"><tr>{cells}</tr></table>'

    def prose(self, text: str, owner: str = "", tick: Tick | None = None) -> str:
        """`owner` is the id of that whose public text this is. Without `tick` its boxes cannot be clicked."""
        return self._blocks(expanded(text, self._fetch, owner), tick, 0)

    def spans(self, spans: Iterable[Span]) -> str:
        return "".join(map(self._span, spans))

    def _cell(self, spans: Spans) -> str:
        first, *rest = map(self.spans, parted(spans))
        return first + self.lines(rest)

    def _span(self, span: Span) -> str:
        html = escape(span.text).replace("\n", "<br>")
        if span.picture:
            picture = f'<img src="{span.picture}" style="max-width: {theme.em(7)}px; vertical-align: middle">'
            return f"{picture}<br>{html}" if html else picture
        if span.footnote:
            return f'<sup style="color: {theme.colour("accent").name()}"><b>{html}</b></sup>'
        if span.link and self._follow:
            act, exists, secret = self._follow(span.link)
            # The usual colour of a link would be too faint on a highlight.
            ink = "text" if span.highlighted else "accent"
            html = self.anchor(span.text if exists else f"{span.text} (+)", act, ink if exists else "quiet")
            html += f"<sup>{self.quiet(' secret')}</sup>" if secret else ""
        if span.highlighted:
            html = f'<span style="background-color: {theme.colour("highlight").name()}">{html}</span>'
        for tag, wanted in (("b", span.bold), ("i", span.italic), ("s", span.struck), ("code", span.code)):
            html = f"<{tag}>{html}</{tag}>" if wanted else html
        return html

    def _blocks(self, blocks: Blocks, tick: Tick | None, frames: int, style: str = "") -> str:
        """`frames` is how many lie around them, and `style` is for their paragraphs."""
        html = []
        names, offers = self._rolls(blocks)
        for place, block in enumerate(blocks):
            if block.kind == "footnote" and place and blocks[place - 1].kind != "footnote":
                html.append(self._block(Block("rule"), None, frames, ""))
            close = block.bullet or (frames and place == len(blocks) - 1)
            own = f"{style} margin: 0 0 {theme.em(0.2 if close else 0.65)}px 0"
            made = self._block(block, tick, frames, own)
            bullet = f'<a name="{names[place]}">{block.bullet}</a>' if place in names else self._bullet(block, tick)
            html.append(_beside(bullet, made, block.depth, style, offers.get(place, "")) if block.depth else made)
        return "".join(html)

    def _rolls(self, blocks: Blocks) -> tuple[dict[int, str], dict[int, str]]:
        """By place among `blocks`: a name for each item that can come up, and an anchor for the first of each list."""

        def roll(places: list[int]) -> None:
            assert self.roll
            self.point_at(names[places[self.roll([typed_item(blocks, place) for place in places])]])

        names: dict[int, str] = {}
        offers: dict[int, str] = {}
        for places in lists_in(blocks) if self.roll else ():
            offers[places[0]] = f"<small>{self.anchor('Roll', partial(roll, places))}</small>"
            names |= {place: f"item {len(self.acts)}.{place}" for place in places}
        return names, offers

    def _bullet(self, block: Block, tick: Tick | None) -> str:
        if block.ticked is None:
            return block.bullet
        state = "ticked" if block.ticked else "unticked"
        # Qt keeps a picture by its address, so that must change with the theme.
        box = f'<img src="{state}:{theme.current()}" alt="{state}" style="vertical-align: middle">'
        return f'<a href="{self._address_of(partial(tick, block.line))}">{box}</a>' if tick else box

    def _block(self, block: Block, tick: Tick | None, frames: int, style: str) -> str:
        match block.kind:
            case "rule":
                return f'<hr style="background-color: {theme.colour("line").name()}">'
            case "table":
                head, *rows = ([self._cell(cell) for cell in row] for row in block.rows)
                return self.table([[f"<b>{cell}</b>" for cell in head], *rows])
            case "picture":
                picture = f'<img src="{block.address}" style="max-width: {100 - 8 * (frames + block.depth)}%">'
                return f'<p align="center">{picture}<br><i>{self._cell(block.spans)}</i></p>'
            case "footnote":
                quiet = f"color: {theme.colour('quiet').name()};"
                return _beside(f"{block.words}.", self._blocks(block.children, tick, frames + 1, quiet), 1, quiet)
            case "quote" | "callout" | "embed":
                return self._framed(block, tick, frames + 1)
            case "heading":
                face = "Federo" if theme.federo_spells(block.words) else "EB Garamond"
                size = {1: "xx-large", 2: "x-large"}.get(block.level, "large")
                style = f"font-family: '{face}'; font-size: {size}; margin: {theme.em(0.7)}px 0 {theme.em(0.3)}px 0"
                start = f'<p style="{style}"><a name="{escape(block.words[:400].casefold())}"></a>'
            case _:
                start = f'<p style="white-space: pre-wrap; line-height: 118%; {style}">'
        return "".join(f"{start}{self.spans(spans)}</p>" for spans in parted(block.spans))

    def _framed(self, block: Block, tick: Tick | None, frames: int) -> str:
        if block.kind == "quote":
            bar, ground, html = "honor", "", self._blocks(block.children, tick, frames, "font-style: italic;")
        elif block.kind == "embed":
            # Its boxes belong to another text.
            title = self.lines([f"<small>{self._cell(block.spans)}</small>"])
            bar, ground, html = "edge", "", title + self._blocks(block.children, None, frames)
        else:
            plain = block.tone == "plain"
            bar, ground = ("pip", "hover") if plain else (f"{block.tone}_text", block.tone)
            ink = theme.colour("text" if plain else bar).name()
            title = self.lines([f'<b style="color: {ink}">{self._cell(block.spans)}</b>'])
            html = title + self._blocks(block.children, tick, frames)
        return html if frames > _DEEPEST_FRAME else self.aside(html, bar, ground)


def _beside(bullet: str, html: str, depth: int, style: str, margin: str = "") -> str:
    start = f'<p style="white-space: pre; line-height: 118%; {style}">'
    cells = f'<td width="{theme.em(1.8 * depth)}" align="right">{start}{bullet} </p></td>'
    cells += f'<td style="padding-left: 2px">{html}</td>'
    cells += f'<td width="{theme.em(2.6)}" align="right">{margin}</td>' if margin else ""
    width = 'width="100%"' if margin else ""
    return f'<table {width} cellspacing="0" style="margin-bottom: 3px"><tr>{cells}</tr></table>'
