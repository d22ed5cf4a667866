"""The manual in a window of its own, from the files that come with the program."""

import re
from html import escape

from markdown_it import MarkdownIt
from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QDialog, QWidget

from panthan import locations
from panthan.model.manual import PAGES, anchor_of, text_of
from panthan.ui.app.forms.manual import Ui_Manual
from panthan.ui.kit import plain, theme
from panthan.version import __version__


def _anchored(found: re.Match[str]) -> str:
    slug = anchor_of(re.sub("<[^>]+>", "", found[2]))
    size = "xx-large" if found[1] == "1" else "x-large"
    return f'<p style="font-family: Federo; font-size: {size}; margin-top: 14px"><a name="{slug}"></a>{found[2]}</p>'


def _linked(found: re.Match[str]) -> str:
    """The pages for programmers do not come with the program."""
    return found[0] if found[1].removesuffix(".md") in ("", *PAGES) else found[2]


def html_of(markdown: str) -> str:
    html = re.sub(r"<h(\d)>(.*?)</h\d>", _anchored, MarkdownIt("commonmark").enable("table").render(markdown))
    html = re.sub(r'(?s)<a href="([^"#]*)[^"]*">(.*?)</a>', _linked, html)
    cells = f"border-bottom: 1px solid {theme.colour('line').name()}; padding: 4px 10px 4px 0; text-align: left"
    style = f"<style>td, th {{ {cells} }} pre {{ white-space: pre-wrap; font-size: small }}</style>"
    return style + html.replace("<table>", '<table width="100%" style="border-collapse: collapse">')


def _html(page: str) -> str:
    html = html_of(plain.with_native_keys(text_of(page)))
    if page == "about":
        html = html.replace("About Panthan</p>", f"About Panthan {__version__}</p>")
        for path in locations.licences():
            html += f"<p><b>{path.name}</b></p><pre>{escape(path.read_text(encoding='utf-8'))}</pre>"
    return html


class Manual(QDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        ui = self.ui = Ui_Manual()
        ui.setupUi(self)
        self.setWindowTitle("The Panthan manual")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._titles = {page: text_of(page).partition("\n")[0].removeprefix("# ") for page in PAGES}
        ui.pages.verticalHeader().setDefaultSectionSize(theme.em(2.4))
        ui.pages.setMinimumWidth(theme.em(18.5))
        ui.pages.chosen.connect(self.turn_to)
        ui.text.setFont(theme.font("greater"))
        ui.text.anchorClicked.connect(self._follow)
        self.resize(QSize(theme.em(80), theme.em(54)).boundedTo(window.size()))

    def turn_to(self, page: str, heading: str = "") -> None:
        self.ui.pages.show_rows(PAGES, lambda key: (self._titles[key], ""), page)
        html, text = _html(page), self.ui.text
        for name in re.findall(r'<img src="([^"]+)"', html):
            # Scaled here, since the browser's own scaling is jagged.
            ratio, picture = self.devicePixelRatioF(), QImage(str(locations.MANUAL / name))
            width = min(picture.width(), text.viewport().width() - theme.em(2))
            picture = picture.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(ratio)
            text.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
        text.setHtml(html)
        if heading:
            self.ui.text.scrollToAnchor(heading)

    def _follow(self, url: QUrl) -> None:
        if (page := url.path().removesuffix(".md") or self.ui.pages.key) in PAGES and page:
            self.turn_to(page, url.fragment())


def show_manual(window: QWidget, page: str, heading: str = "") -> None:
    manual = next((one for one in window.findChildren(Manual) if one.isVisible()), None) or Manual(window)
    manual.show()
    manual.raise_()
    manual.turn_to(page, heading)
