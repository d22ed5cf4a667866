"""What came with the GM's latest sheet, for a character's page in My characters."""

from html import escape

from PySide6.QtWidgets import QWidget

from panthan.model.character import Character
from panthan.model.news import News
from panthan.rules.words import day_words
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.widgets.reader import Reader

_GAP = "<p style='margin: 0; font-size: 8px'>&nbsp;</p>"


class NewsCard(Reader):
    """It scrolls, and has no frame of its own, so that it suits a tab."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName("News of the campaign")
        self.placeholder = "Drop your GM’s sheet on this window. It brings the campaign’s recaps and your ties."
        self._shown: object = None

    def show_character(self, character: Character) -> None:
        # Setting forty recaps takes too long to do at every click on the page.
        if (wanted := (character.news, character.called, theme.current())) != self._shown:
            self._shown, markup = wanted, Markup()
            self.show_html(_html(character.news, character.called, markup) if character.news else "", markup)


def _html(news: News, name: str, markup: Markup) -> str:
    face = "Federo" if theme.federo_spells(news.campaign) else "EB Garamond"
    parts = [f"<p style=\"font-family: '{face}'; font-size: x-large; margin: 0\">{escape(news.campaign)}</p>"]
    if news.deed:
        caption = markup.caption(f"Last time · session {news.deed.session}")
        parts.append(caption + markup.lines([escape(news.deed.text)]))
    if news.ties:
        parts.append(markup.caption("Ties") + markup.lines(escape(tie.told(name)) for tie in news.ties))
    for recap in news.recaps:
        when = f"· {day_words(recap.date)}" if recap.date else ""
        heading = f"<b>{escape(recap.called)}</b> {markup.quiet(when)}"
        caption = markup.caption("The story so far") if recap is news.recaps[0] else ""
        parts.append(caption + markup.lines([heading]) + markup.prose(recap.text))
    if not news.recaps:
        parts.append(markup.lines([markup.quiet("No recap yet. They come with your GM’s sheets.")]))
    return _GAP.join(parts)
