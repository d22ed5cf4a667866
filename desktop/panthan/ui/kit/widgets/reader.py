"""Text with things to click in it. The HTML is always our own, with users' words escaped."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from html import escape
from typing import Any

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QTextBrowser, QWidget

from panthan.model.links import Link
from panthan.model.portrait import ADDRESS
from panthan.model.prose import Block, Span, Spans, read_prose
from panthan.ui.kit import theme
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.long_text import parted

Act = Callable[[], object]


class Markup:
    """HTML in the making, and what its anchors do."""

    def __init__(self, follow: Callable[[Link], tuple[Act, bool, bool]] | None = None) -> None:
        """`follow` gives what a click on a link does, whether it leads to something, and whether to call it secret."""
        self._follow = follow
        self.acts: list[Act] = []

    def anchor(self, words: str, act: Act, ink: str = "accent") -> str:
        self.acts.append(act)
        return f'<a href="do:{len(self.acts) - 1}" style="color: {theme.colour(ink).name()}">{escape(words)}</a>'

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

    def prose(self, text: str) -> str:
        html = []
        for block in read_prose(text):
            first, *rest = parted(block.spans)
            html.append(self._block(replace(block, spans=first)))
            html += [self._block(replace(block, kind="paragraph", spans=spans, bullet="")) for spans in rest]
        return "".join(html)

    def spans(self, spans: Iterable[Span]) -> str:
        return "".join(map(self._span, spans))

    def _cell(self, spans: Spans) -> str:
        first, *rest = map(self.spans, parted(spans))
        return first + self.lines(rest)

    def _span(self, span: Span) -> str:
        html = escape(span.text).replace("\n", "<br>")
        if span.link and self._follow:
            act, exists, secret = self._follow(span.link)
            html = self.anchor(span.text if exists else f"{span.text} (+)", act, "accent" if exists else "quiet")
            html += f"<sup>{self.quiet(' secret')}</sup>" * secret
        for tag, wanted in (("b", span.bold), ("i", span.italic), ("s", span.struck), ("code", span.code)):
            html = f"<{tag}>{html}</{tag}>" if wanted else html
        return html

    def _block(self, block: Block) -> str:
        line, em, inner = theme.colour("line").name(), theme.em, self.spans(block.spans)
        if block.kind == "rule":
            return f'<hr style="background-color: {line}">'
        if block.kind == "table":
            head, *rows = ([self._cell(cell) for cell in row] for row in block.rows)
            return self.table([[f"<b>{cell}</b>" for cell in head], *rows])
        if block.kind == "picture":
            return f'<p align="center"><img src="{block.address}" style="max-width: 100%"><br><i>{inner}</i></p>'
        if block.kind == "heading":
            face = "Federo" if theme.federo_spells(block.words) else "EB Garamond"
            size = {1: "xx-large", 2: "x-large"}.get(block.level, "large")
            style = f"font-family: '{face}'; font-size: {size}; margin: {em(0.7)}px 0 {em(0.3)}px 0"
            return f'<p style="{style}"><a name="{escape(block.words.casefold())}"></a>{inner}</p>'
        style = f"white-space: pre-wrap; line-height: 118%; margin: 0 0 {em(0.2 if block.bullet else 0.65)}px 0"
        html = f'<p style="{style}">{f"<i>{inner}</i>" if block.quoted else inner}</p>'
        if block.depth:
            bullet = f'<td width="{em(1.8 * block.depth)}" align="right"><p style="{style}">{block.bullet} </p></td>'
            html = f'<table cellspacing="0" style="margin-bottom: 3px"><tr>{bullet}<td>{html}</td></tr></table>'
        if block.quoted:
            bar = f'<td width="3" bgcolor="{theme.colour("honor").name()}"></td>'
            cell = f'<td style="padding-left: 9px">{html}</td>'
            html = f'<table cellspacing="0" style="margin-bottom: 8px"><tr>{bar}{cell}</tr></table>'
        return html


class Reader(QTextBrowser):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, openLinks=False)
        self.setProperty("role", "bare")
        self.setFont(theme.font("greater"))
        self.document().setDocumentMargin(1)
        #: Shown while there is no text.
        self.placeholder = ""
        #: Gives a picture by the start of its hash.
        self.pictures: Callable[[str], bytes | None] = lambda _hash: None
        self._html = ""
        self._acts: list[Act] = []
        self.anchorClicked.connect(self._act, Qt.ConnectionType.QueuedConnection)

    def show_html(self, html: str, markup: Markup) -> None:
        self._acts = markup.acts
        if html != self._html:
            scrolled, self._html = self.verticalScrollBar().value(), html
            self.setHtml(html)
            self.verticalScrollBar().setValue(scrolled)

    def rewind(self, to: int = 0) -> None:
        if to:
            # A long text is otherwise laid out bit by bit, and cannot be scrolled that far yet.
            self.document().pageCount()
        self.verticalScrollBar().setValue(to)

    def point_out(self, words: str) -> bool:
        """Select the first place where they all stand together, or else the longest of them."""
        for wanted in (words, max(words.split(), key=len)):
            if not (found := self.document().find(wanted)).isNull():
                self.setTextCursor(found)
                return True
        return False

    def _act(self, url: QUrl) -> None:
        if url.path().isdecimal() and int(url.path()) < len(self._acts):
            self._acts[int(url.path())]()

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        # Never None: Qt would then look for a file of that name.
        found = ADDRESS.fullmatch(QUrl(name).toString())
        picture = self.pictures(found[1]) if found else None
        return QImage.fromData(picture) if picture else QImage(1, 1, QImage.Format.Format_Alpha8)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(11), theme.em(4.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._html:
            with painting.painting(self.viewport()) as painter:
                painting.hint(painter, self.viewport().rect(), self.placeholder)
